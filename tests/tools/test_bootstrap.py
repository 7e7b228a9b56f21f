import os
import shutil
import subprocess
import sys

import pytest

from batak_desktop import system_libraries as libraries
from tools.bootstrap import ROOT, environment, system

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Çağrı'nın oyunu"
    root.mkdir()
    shutil.copytree(ROOT / "requirements", root / "requirements")
    installs = []

    def install(_root, folder, groups):
        installs.append(groups)
        python = environment.python_in(folder)
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    monkeypatch.setattr(environment, "_install", install)
    return root, installs


def test_a_second_run_installs_nothing(checkout):
    root, installs = checkout
    for groups in ([], [], ["dev"], [], ["dev"]):
        environment.prepare(*groups, root=root)
    assert installs == [("setup",), ("setup", "dev")]


@pytest.mark.parametrize(
    "name", ["batak_desktop/bots/solver/solver.c", "pyproject.toml", "setup.py"]
)
def test_a_change_to_what_is_built_builds_again(checkout, name):
    root, installs = checkout
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    for text in (b"slow", b"slow", b"fast"):
        (root / name).write_bytes(text)
        environment.prepare(root=root)
    assert len(installs) == 2


def test_another_python_installs_again(checkout, monkeypatch):
    root, installs = checkout
    environment.prepare(root=root)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 99))
        environment.prepare(root=root)
    assert len(installs) == 2


def test_going_back_to_an_older_lock_installs_its_test_tools_again(checkout):
    root, installs = checkout
    pins = root / "requirements/dev.txt"
    older = pins.read_bytes()
    environment.prepare("dev", root=root)
    for text, groups in ((b"# newer", []), (older, []), (older, ["dev"])):
        pins.write_bytes(text)
        environment.prepare(*groups, root=root)
    assert installs[1:] == [("setup",), ("setup",), ("setup", "dev")]


def test_a_changed_lock_or_a_moved_checkout_installs_again(checkout):
    root, installs = checkout
    environment.prepare("dev", root=root)
    (root / "requirements/dev.txt").write_text("# newer")
    environment.prepare(root=root)
    environment.prepare("dev", root=root)
    environment.prepare("dev", root=root.rename(root.with_name("moved")))
    assert len(installs) == 4


@pytest.mark.parametrize(
    "failure", [subprocess.CalledProcessError(1, "pip"), OSError("disk full"), KeyboardInterrupt()]
)
def test_a_set_up_that_failed_says_so_and_is_tried_again(checkout, monkeypatch, failure):
    root, installs = checkout

    def fail(*_):
        raise failure

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Run the same command"):
        patch.setattr(environment, "_install", fail)
        environment.prepare(root=root)
    environment.prepare(root=root)
    assert len(installs) == 1


@pytest.mark.parametrize(("status", "kept"), [(1, True), (9, False)])
def test_what_a_killed_pip_left_is_thrown_away(tmp_path, monkeypatch, status, kept):
    pip = [sys.executable, "-c", f"raise SystemExit({status})"]
    monkeypatch.setattr(environment, "_pip", lambda *_: pip)
    installed = tmp_path / ".venv/half a package"
    with pytest.raises(SystemExit, match="Run the same command"):
        environment.prepare(root=tmp_path)
    installed.touch()
    with pytest.raises(SystemExit, match="Run the same command"):
        environment.prepare(root=tmp_path)
    assert installed.exists() == kept


@pytest.mark.parametrize(
    ("environ", "display"),
    [
        ({}, {}),
        ({"DISPLAY": ":0"}, libraries.X11),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, libraries.WAYLAND),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, libraries.X11),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, {}),
    ],
)
def test_only_the_display_in_use_needs_its_libraries(environ, display):
    assert set(libraries.needs(environ)) == {*libraries.ALWAYS, *display, libraries.FONT}


@pytest.fixture
def bare_linux(monkeypatch):
    missing, ran = {"libEGL.so.1", libraries.FONT}, []

    def become(uid, programs, permitted=True):
        def run(command, **_):
            ran.append(" ".join(command))
            if permitted:
                missing.clear()

        monkeypatch.setattr(os, "geteuid", lambda: uid)
        monkeypatch.setattr(os, "isatty", lambda _: False)
        monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)
        monkeypatch.setattr(subprocess, "run", run)
        return ran

    monkeypatch.setattr(libraries, "is_present", lambda need: need not in missing)
    return become


@linux_only
@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "apt-get install -y --no-install-recommends fonts-dejavu-core libegl1"),
        ("dnf", "dnf install -y dejavu-sans-fonts 'libEGL.so.1()(64bit)'"),
        ("pacman", "pacman -S --needed --noconfirm libglvnd ttf-dejavu"),
        ("zypper", "zypper --non-interactive install dejavu-fonts 'libEGL.so.1()(64bit)'"),
    ],
)
def test_an_ordinary_user_is_given_the_line_to_run(bare_linux, manager, line):
    ran = bare_linux(1000, [manager])
    with pytest.raises(SystemExit) as stop:
        system.ensure_qt_can_start({})
    assert line in str(stop.value)
    assert ran == []


@linux_only
@pytest.mark.parametrize(("uid", "prefix"), [(0, ""), (1000, "sudo -n ")])
def test_libraries_are_installed_where_that_is_permitted(bare_linux, uid, prefix):
    ran = bare_linux(uid, ["pacman", "sudo"])
    system.ensure_qt_can_start({})
    assert ran == [f"{prefix}pacman -S --needed --noconfirm libglvnd ttf-dejavu"]


@linux_only
def test_a_sudo_that_refuses_ends_with_the_line_to_run(bare_linux):
    bare_linux(1000, ["apt-get", "sudo"], permitted=False)
    with pytest.raises(SystemExit, match="sudo apt-get update && sudo apt-get install"):
        system.ensure_qt_can_start({})


@linux_only
def test_debians_python_without_pip_is_told_its_package(bare_linux, monkeypatch):
    bare_linux(1000, ["apt-get"])
    monkeypatch.setattr(libraries, "is_present", lambda need: need != libraries.PIP)
    with pytest.raises(SystemExit, match=rf"recommends python3\.{sys.version_info.minor}-venv"):
        system.ensure_qt_can_start({})


@linux_only
def test_a_library_is_present_only_if_it_loads():
    assert libraries.is_present("libz.so.1")
    assert not libraries.is_present("libbatak-absent.so.0")


@linux_only
def test_a_command_with_no_window_also_asks_for_pip(bare_linux, monkeypatch, tmp_path):
    bare_linux(1000, ["dnf"])
    monkeypatch.setattr(environment, "_succeeds", lambda *_: False)
    monkeypatch.setattr(libraries, "is_present", lambda need: need != libraries.PIP)
    with pytest.raises(SystemExit, match="dnf install -y python3-pip"):
        environment.prepare(root=tmp_path)
