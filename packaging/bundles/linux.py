"""The .deb and the tarball."""

import gzip
import re
import shutil
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from batak_desktop import __version__
from batak_desktop.system_libraries import LIBRARIES
from bundles.workshop import BUNDLED_PYTHON, DIST, PACKAGING, Workshop, emptied, require, run
from tools.bootstrap import ROOT

DEB = DIST / f"batak_{__version__}_amd64.deb"
TARBALL = DIST / f"Batak-{__version__}-linux-x86_64.tar.xz"

_SOURCES = PACKAGING / "linux"
_XCB_PACKAGES = ("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm")
_GLIBC = re.compile(r"(lib(c|dl|m|mvec|pthread|resolv|rt|util)|ld-linux-x86-64)\.so\.\d")


def build(workshop: Workshop) -> list[Path]:
    require("dpkg-deb", "objdump", "strip", "xz")
    home = workshop.conda("linux-python", f"python={BUNDLED_PYTHON}", *_XCB_PACKAGES)
    workshop.install("--python", home / "bin/python", "--python-platform", "x86_64-manylinux_2_28")
    program = workshop.freeze("linux", [home / "bin/python"]) / "batak"
    # Not NumPy's or Qt's libraries: stripping breaks files that their wheels have patched.
    inside = program / "_internal"
    run("strip", "--strip-unneeded", *inside.glob("libpython*"), *inside.glob("**/lib-dynload/*"))
    _build_deb(program, emptied(workshop.folder / "deb"))
    _build_tarball(program, emptied(workshop.folder / "tarball") / f"Batak-{__version__}")
    return [DEB, TARBALL]


def _build_deb(program: Path, tree: Path) -> None:
    shutil.copytree(program, tree / "usr/lib/batak", symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/batak").symlink_to("../lib/batak/batak")
    share = tree / "usr/share"
    _add_desktop_files(share)
    _write(share / "doc/batak/copyright", _filled("copyright"))
    _write(share / "doc/batak/changelog.gz", _filled("changelog"))
    _write(share / "man/man6/batak.6.gz", _filled("batak.6"))
    _write(share / "lintian/overrides/batak", _filled("lintian-overrides"))
    size = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    _write(tree / "DEBIAN/control", _filled("control", size=size, depends=_depends(program)))
    _set_modes(tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, DEB)


def _build_tarball(program: Path, tree: Path) -> None:
    shutil.copytree(program, tree, symlinks=True)
    _add_desktop_files(tree / "share")
    shutil.copy(_SOURCES / "add-to-menu", tree)
    _set_modes(tree)
    run("tar", "--owner=0", "--group=0", "-Ixz -T0", "-cf", TARBALL, "-C", tree.parent, tree.name)


def _add_desktop_files(share: Path) -> None:
    _write(share / "applications/batak.desktop", _filled("batak.desktop"))
    _write(share / "mime/packages/batak.xml", _filled("mime.xml"))
    _write(share / "metainfo/local.batak.Batak.metainfo.xml", _filled("metainfo.xml"))
    icons = ROOT / "resources/icons"
    for icon in [icons / "app.svg", *icons.glob("app-*.png")]:
        side = icon.stem.partition("-")[2]
        folder = share / "icons/hicolor" / (f"{side}x{side}" if side else "scalable") / "apps"
        folder.mkdir(parents=True)
        shutil.copy(icon, folder / f"batak{icon.suffix}")


def _filled(name: str, **values: object) -> str:
    now = datetime.now(UTC)
    template = Template((_SOURCES / name).read_text("utf-8"))
    dates = {"date": now.date(), "mail_date": format_datetime(now)}
    return template.substitute(values, version=__version__, **dates)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    content = text.encode()
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def _set_modes(tree: Path) -> None:
    """Whatever the builder's umask, and whatever the wheels had."""
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            is_program = path.name in ("batak", "add-to-menu") and path.stat().st_mode & 0o100
            path.chmod(0o755 if path.is_dir() or is_program else 0o644)


def _depends(program: Path) -> str:
    """Debian's packages for what the bundle's binaries ask for and it does not hold."""
    libraries = list(program.rglob("*.so*"))
    headers = run("objdump", "-p", program / "batak", *libraries)
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers)) - {path.name for path in libraries}
    needed = {name for name in needed if not _GLIBC.fullmatch(name)}
    if unknown := needed - set(LIBRARIES):
        raise SystemExit(f"Add {', '.join(sorted(unknown))} to batak_desktop/system_libraries.py.")
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers)))
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted({LIBRARIES[name][0] for name in needed})])
