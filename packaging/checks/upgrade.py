"""This build, installed over the first release in each of the three ways."""

import shutil
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from batak_desktop import __version__
from bundles.linux import DEB
from bundles.windows import INSTALLER, PORTABLE
from bundles.wine import virtual_screen
from bundles.workshop import WHEEL, Workshop, emptied, run
from checks.chroot import Debian
from checks.household import Household
from checks.keyboard import keyboard_at
from checks.linux import STABLE
from checks.playing import expect, players_locale, starter
from checks.python import bare_python
from checks.windows import DATA, PROGRAM, windows_user
from tools.bootstrap import ROOT

_RELEASE, _COMMIT = "1.0.0", "c600911"
_LINUX_DATA = ".local/share/batak-desktop"
_NO_LOCALE = {"LC_ALL": "C.UTF-8"}


def _released(workshop: Workshop, job: str, file: Path) -> Path:
    """The release's own such file, built by its own scripts. `--work` keeps it."""
    checkout = workshop.folder / "release"
    if not checkout.exists():
        run("git", "clone", "--no-checkout", ROOT, checkout)
        run("git", "checkout", _COMMIT, cwd=checkout)
    built = checkout / "dist" / file.name.replace(__version__, _RELEASE)
    if not built.exists():
        run(sys.executable, "packaging/build.py", job, cwd=checkout)
    return built


def check_wheel(workshop: Workshop) -> None:
    home = emptied(workshop.folder / "Çağrı'nın evi")
    pip, program = bare_python(home / "venv")
    run(*pip, "install", "--no-compile", _released(workshop, "python", WHEEL))
    with virtual_screen() as display, keyboard_at(display) as keys:
        env = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "HOME": str(home)}
        env |= {"BATAK_DATA_DIR": str(home / _LINUX_DATA), **players_locale()}
        household = Household(starter(program, env=env, cwd=home), keys, home, home / _LINUX_DATA)
        released = starter(program, env=env | _NO_LOCALE, cwd=home)
        household.upgrade(released, partial(run, *pip, "install", "--no-compile", workshop.wheel))
    (packages,) = home.glob("venv/lib/*/site-packages")
    _holds_only(packages / "batak_desktop", _packed(workshop.wheel, "batak_desktop/"))


def check_deb(workshop: Workshop) -> None:
    debian = Debian(workshop, STABLE)

    def install(package: Path) -> None:
        shutil.copy(package, debian.root / "tmp")
        debian.install(f"/tmp/{package.name}")

    install(_released(workshop, "linux", DEB))
    with virtual_screen() as display, keyboard_at(display) as keys:
        batak = partial(debian.as_player, "batak", env={"DISPLAY": display})
        household = Household(batak, keys, debian.home, debian.home / _LINUX_DATA)
        debian.give_home()
        released = partial(batak, env={"DISPLAY": display, **_NO_LOCALE})
        household.upgrade(released, partial(install, DEB))
    listed = debian.as_root("dpkg-query", "--listfiles", "batak").splitlines()
    _holds_only(debian.root / "usr/lib/batak", (n.removeprefix("/usr/lib/batak/") for n in listed))


def check_windows(workshop: Workshop) -> None:
    old = _released(workshop, "windows", INSTALLER)
    with windows_user(workshop) as (home, env), keyboard_at(env["DISPLAY"]) as keys:
        wine = starter("wine", env=env, cwd=home)
        wine(old, "/S")
        batak = partial(wine, home / PROGRAM)
        # Qt's own file dialog, where the same keys serve as on Linux.
        released = partial(batak, env=env | {"WINEQT_QPA_PLATFORM": "windows:dialogs=none"})
        Household(batak, keys, home, home / DATA).upgrade(released, partial(wine, INSTALLER, "/S"))
    _holds_only((home / PROGRAM).parent, [*_packed(PORTABLE, "Batak/"), "Uninstall.exe"])


def _packed(archive: Path, folder: str) -> list[str]:
    with ZipFile(archive) as packed:
        return [name.removeprefix(folder) for name in packed.namelist()]


def _holds_only(folder: Path, names: Iterable[str]) -> None:
    files = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    stale = {path.relative_to(folder).as_posix() for path in files} - set(names)
    expect(files and not stale, f"none of {len(files)} files is stale {' '.join(stale)}".strip())
