"""Compiles the game's C files with `ziglang`. pyproject.toml has the rest of the build.

A wheel gets the libraries for every computer. A checkout gets its own, beside the sources.
"""

import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

NATIVE = runpy.run_path("batak_desktop/bots/native.py")
FLAGS = ("-O3", "-shared", "-s", "-nostdlib", "-ffreestanding", "-fno-stack-protector")
# A fused multiply rounds differently, and a seed must give the same move on every computer.
FLAGS += ("-ffp-contract=off",)


def compile_library(source: Path, computer: str, folder: Path) -> None:
    library = folder / NATIVE["library_of"](source, computer)
    with tempfile.TemporaryDirectory() as scratch:
        # The compiler leaves caches and, for Windows, an import library.
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), scratch)
        built = Path(scratch, library.name)
        command = [sys.executable, "-m", "ziglang", "cc", "-target", NATIVE["TARGETS"][computer]]
        if subprocess.call([*command, *FLAGS, source, "-o", built], env=os.environ | caches):
            # In an editable install, setuptools would turn an exception into a warning.
            sys.exit(f"{source.name} could not be compiled for {computer}.")
        # Writing into a library would crash a game that has it open.
        library.unlink(missing_ok=True)
        library.write_bytes(built.read_bytes())


class BuildWithLibraries(build_py):
    def run(self) -> None:
        super().run()
        computers = [NATIVE["this_computer"]()] if self.editable_mode else NATIVE["TARGETS"]
        if only := os.environ.get("BATAK_COMPILE_ONLY"):
            computers = [computer for computer in computers if computer == only]
        for source in NATIVE["sources"]():
            for computer in computers:
                compile_library(
                    source, computer, Path("" if self.editable_mode else self.build_lib)
                )


setup(
    # resources/ lies beside the package, where no search would find it under this name.
    packages=[*find_packages(include=["batak_desktop*"]), "batak_desktop.resources"],
    cmdclass={"build_py": BuildWithLibraries},
)
