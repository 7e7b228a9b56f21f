import base64
import hashlib
import http.server
import os
import shutil
import subprocess
import sys
import threading
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from batak_desktop import system_libraries as libraries
from tools.bootstrap import ROOT, environment, system
from tools.bootstrap.fetch_pip import fetch_wheel, pip_setting
from tools.bootstrap.lock import Lock

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")

WHEEL = b"a wheel"
WHEEL_HASH = hashlib.sha256(WHEEL).hexdigest()


def locked(groups=(), **machine):
    lines = Lock(ROOT / "uv.lock").requirements(groups).splitlines()
    assert all(" --hash=sha256:" in line for line in lines)
    wanted = [Requirement(line.partition(" --hash")[0]) for line in lines]
    chosen = [each for each in wanted if not each.marker or each.marker.evaluate(machine)]
    versions = {each.name: str(each.specifier).removeprefix("==") for each in chosen}
    assert len(versions) == len(chosen), "two versions of one package"
    return versions


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14", "3.15"])
def test_every_python_gets_one_qt_with_its_own_shiboken(python):
    versions = locked(python_version=python, python_full_version=f"{python}.1")
    assert versions["pyside6-essentials"] == versions["shiboken6"]
    assert (versions["shiboken6"] == "6.9.3") == (python < "3.14")


def test_playing_installs_no_test_tools():
    assert "pytest" not in locked()
    assert {"pytest", "pluggy", "cffi"} <= set(locked(["dev"]))


def test_a_package_for_windows_alone_stays_off_other_systems():
    assert "colorama" in locked(["dev"], sys_platform="win32")
    assert "colorama" not in locked(["dev"], sys_platform="linux")


def test_the_lock_holds_every_dependency_that_the_project_declares():
    declared = {Requirement(line).name.lower() for line in metadata.requires("batak-desktop")}
    assert declared <= set(locked())


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Çağrı'nın oyunu"
    root.mkdir()
    for name in ("uv.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, root)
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


def test_a_changed_solver_is_built_again(checkout):
    root, installs = checkout
    source = root / "batak_desktop/bots/solver/solver.c"
    source.parent.mkdir(parents=True)
    for text in (b"/* slow */", b"/* slow */", b"/* fast */"):
        source.write_bytes(text)
        environment.prepare(root=root)
    assert len(installs) == 2


def test_a_changed_lock_or_a_moved_checkout_installs_again(checkout):
    root, installs = checkout
    environment.prepare("dev", root=root)
    (root / "uv.lock").write_text("# newer")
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
    shutil.copy(ROOT / "uv.lock", tmp_path)
    pip = [sys.executable, "-c", f"raise SystemExit({status})"]
    monkeypatch.setattr(environment, "_pip", lambda *_: pip)
    installed = tmp_path / ".venv/half a package"
    with pytest.raises(SystemExit, match="Run the same command"):
        environment.prepare(root=tmp_path)
    installed.touch()
    with pytest.raises(SystemExit, match="Run the same command"):
        environment.prepare(root=tmp_path)
    assert installed.exists() == kept


@pytest.fixture
def pip_conf(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "pip.conf"


@pytest.fixture
def index():
    """A package index that wants a password."""
    pages = {
        "/simple/pip/": b'<a href="../../files/pip-1-py3-none-any.whl#sha256=0">pip</a>',
        "/files/pip-1-py3-none-any.whl": WHEEL,
    }

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            known = self.headers["Authorization"] == f"Basic {base64.b64encode(b'me:p@w').decode()}"
            self.send_response(200 if known else 401)
            self.end_headers()
            self.wfile.write(pages[self.path] if known else b"")

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://me:p%40w@127.0.0.1:{server.server_port}/simple"
        server.shutdown()


def test_pips_environment_variable_outranks_its_file(pip_conf, monkeypatch):
    pip_conf.write_text("[global]\ncert = from the file\n")
    assert pip_setting("cert") == "from the file"
    monkeypatch.setenv("PIP_CERT", "from the environment")
    assert pip_setting("cert") == "from the environment"


def test_pip_comes_from_the_configured_index(pip_conf, index, tmp_path):
    pip_conf.write_text(f"[install]\nindex-url = {index}\n")
    wheel = fetch_wheel("pip", "unused/pip-1-py3-none-any.whl", WHEEL_HASH, tmp_path)
    assert wheel.read_bytes() == WHEEL


@pytest.mark.parametrize(
    ("version", "sha256", "reason"), [(1, "0" * 64, "checksum"), (2, WHEEL_HASH, "does not list")]
)
def test_a_pip_other_than_the_locked_one_is_refused(
    pip_conf, index, tmp_path, version, sha256, reason
):
    pip_conf.write_text(f"[install]\nindex-url = {index}\n")
    with pytest.raises(OSError, match=reason):
        fetch_wheel("pip", f"unused/pip-{version}-py3-none-any.whl", sha256, tmp_path)
    assert not list(tmp_path.glob("*.whl"))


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
