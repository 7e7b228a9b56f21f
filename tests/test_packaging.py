import re
import subprocess
import tomllib
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path

import pytest

from batak_desktop.bots.native import TARGETS

ROOT = Path(__file__).parent.parent
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


@pytest.fixture
def contents(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module("bundles.contents")


def files_under(folder):
    files = (path for path in (ROOT / folder).rglob("*") if path.is_file())
    return {path for path in files if "__pycache__" not in path.parts and path.name != ".DS_Store"}


def shipped_data(package):
    folder = ROOT / SETUPTOOLS["package-dir"].get(package, package.replace(".", "/"))
    unwanted = SETUPTOOLS["exclude-package-data"].get(package, [])
    return {
        path
        for key in (package, "*")
        for pattern in SETUPTOOLS["package-data"].get(key, [])
        for path in folder.glob(pattern)
        # Unlike pathlib, setuptools passes over hidden files.
        if not path.name.startswith(".") and not any(fnmatch(path, each) for each in unwanted)
    }


def test_every_data_file_but_the_translators_source_is_shipped():
    folders = (path.parent.relative_to(ROOT) for path in ROOT.glob("batak_desktop/**/__init__.py"))
    packages = [*(".".join(folder.parts) for folder in folders), "batak_desktop.resources"]
    shipped = set().union(*map(shipped_data, packages))
    files = files_under("batak_desktop") | files_under("resources")
    left = {path for path in files - shipped if not path.name.endswith(tuple(TARGETS))}
    assert {path for path in left if path.suffix not in (".py", ".ts")} == set()


def test_no_two_files_differ_only_in_case():
    files = files_under("batak_desktop") | files_under("resources")
    assert len({str(path).casefold() for path in files}) == len(files)


def test_the_lock_file_points_only_at_the_public_index():
    hosts = set(re.findall(r'"(\w+://[^/"]*)', (ROOT / "uv.lock").read_text("utf-8")))
    assert hosts == {"https://pypi.org", "https://files.pythonhosted.org"}


@pytest.mark.parametrize(
    "place",
    [
        "PySide6/Qt/lib/libQt6Svg.so.6",
        "PySide6/Qt/plugins/platforms/libqwayland-generic.so",
        "PySide6\\plugins\\imageformats\\qsvg.dll",
        "PySide6\\translations\\qtbase_tr.qm",
        "PySide6/QtWidgets.abi3.so",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/lib/QtGui.framework/Resources",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "batak_desktop/resources/translations/batak_tr.qm",
    ],
)
def test_a_bundle_keeps_what_the_game_loads(contents, place):
    assert contents.is_used(place)


@pytest.mark.parametrize(
    "place",
    [
        "libQt6Quick.so.6",
        "PySide6\\opengl32sw.dll",
        "libcrypto-3-x64.dll",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/lib/QtPdf.framework/Versions/Current",
        "QtPdf",
    ],
)
def test_a_bundle_drops_what_it_does_not(contents, place):
    assert not contents.is_used(place)


@pytest.mark.parametrize(("failures", "gives_up"), [(0, False), (6, False), (7, True)])
def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(monkeypatch, failures, gives_up):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    macos = import_module("bundles.macos")
    busy = subprocess.CompletedProcess([], 1, "", "Resource busy")
    answers = [*[busy] * failures, subprocess.CompletedProcess([], 0, "created")]
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: answers.pop(0))
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    if gives_up:
        with pytest.raises(SystemExit, match="Resource busy"):
            macos.hdiutil("create")
    else:
        assert macos.hdiutil("create") == "created"


def test_the_game_imports_nothing_that_bundles_leave_out(contents):
    source = "".join(path.read_text("utf-8") for path in (ROOT / "batak_desktop").rglob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) ([\w.]+)", source, re.MULTILINE))
    assert "PySide6.QtWidgets" in imported
    assert imported.isdisjoint(contents.UNUSED_MODULES)
    assert [name for name in imported if not contents.is_used(name.replace(".", "/"))] == []
