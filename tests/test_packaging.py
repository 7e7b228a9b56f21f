import re
import tomllib
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).parent.parent
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


def files_under(folder):
    files = (path for path in (ROOT / folder).rglob("*") if path.is_file())
    return {path for path in files if "__pycache__" not in path.parts and path.name != ".DS_Store"}


def shipped_data(package):
    folder = ROOT / SETUPTOOLS["package-dir"].get(package, package.replace(".", "/"))
    unwanted = SETUPTOOLS["exclude-package-data"].get(package, [])
    return {
        path
        for pattern in SETUPTOOLS["package-data"].get(package, [])
        for path in folder.glob(pattern)
        # Unlike pathlib, setuptools passes over hidden files.
        if not path.name.startswith(".") and not any(fnmatch(path, each) for each in unwanted)
    }


def test_every_package_is_listed_for_the_wheel():
    folders = {path.parent for path in (ROOT / "batak_desktop").rglob("*.py")}
    found = {".".join(folder.relative_to(ROOT).parts) for folder in folders}
    assert set(SETUPTOOLS["packages"]) == found | {"batak_desktop.resources"}


def test_every_data_file_but_the_translators_source_is_shipped():
    shipped = set().union(*map(shipped_data, SETUPTOOLS["packages"]))
    files = files_under("batak_desktop") | files_under("resources")
    assert {path for path in files - shipped if path.suffix not in (".py", ".ts")} == set()


def test_no_two_files_differ_only_in_case():
    files = files_under("batak_desktop") | files_under("resources")
    assert len({str(path).casefold() for path in files}) == len(files)


def test_the_lock_file_points_only_at_the_public_index():
    hosts = set(re.findall(r'"(\w+://[^/"]*)', (ROOT / "uv.lock").read_text("utf-8")))
    assert hosts == {"https://pypi.org", "https://files.pythonhosted.org"}
