# The one PyInstaller description. packaging/build.py runs it in the Python that is to be bundled.
# ruff: noqa: F821
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)

from batak_desktop import __version__
from batak_desktop.assets import asset
from batak_desktop.bots import native
from bundles import contents, identity, licences

installed = Path(native.__file__).parents[2]
# The wheel has every computer's libraries, and a bundle needs only its own.
libraries = [native.library_of(source) for source in native.sources()]
sources_and_libraries = ["**/*.[ch]", *(f"**/*-{computer}" for computer in native.TARGETS)]
# A library for Linux ends in .so, and would pass for a module.
modules = collect_submodules("batak_desktop", lambda name: "-" not in name, on_error="raise")
analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    binaries=[
        *contents.extra_libraries(),
        *((str(library), str(library.parent.relative_to(installed))) for library in libraries),
    ],
    datas=collect_data_files("batak_desktop", excludes=sources_and_libraries),
    # The bot worker imports modules by name, and miniaudio imports cffi's from C.
    hiddenimports=[*modules, "_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
)
binaries = contents.trim(analysis.binaries)
datas = contents.trim(analysis.datas)
datas += licences.gather([*binaries, *analysis.pure], Path(workpath, "licences"))

details = {}
if sys.platform == "win32":
    details = {
        "icon": str(asset("icons", "app.ico")),
        "version": identity.windows_version(__version__),
    }
elif sys.platform == "darwin":
    details = {"codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None}

name = "batak" if sys.platform == "linux" else "Batak"
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    # Qt spells file names in UTF-8 whatever the locale, so Python must too.
    [("X utf8", None, "OPTION")] if sys.platform == "linux" else [],
    name=name,
    exclude_binaries=True,
    # The bot worker is this same program, so it has no console either.
    console=sys.platform == "linux",
    upx=False,
    **details,
)
folder = COLLECT(program, binaries, datas, name=name, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Batak.app",
        icon=str(asset("icons", "app.icns")),
        bundle_identifier=identity.IDENTIFIER,
        version=__version__,
        info_plist=identity.info_plist(__version__),
    )
