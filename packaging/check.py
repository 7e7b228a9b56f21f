"""Install and play what packaging/build.py left in dist/. See docs/developers/building.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bundles.workshop import Workshop, run, run_chosen
from checks import linux, mac_libraries, native, python, windows, wine_tests
from checks.playing import expect
from tools.bootstrap import ROOT


def _check_workflow(workshop: Workshop) -> None:
    tools = workshop.conda("linters", "actionlint", "shellcheck") / "bin"
    remarks = run(tools / "actionlint", f"-shellcheck={tools / 'shellcheck'}", cwd=ROOT)
    remarks += run(tools / "shellcheck", ".ci/run", "packaging/linux/add-to-menu", cwd=ROOT)
    expect(not remarks, "actionlint and shellcheck have no remarks")


_ON_DEBIAN = {
    "wheel": python.check_wheel,
    "sources": python.check_sources,
    "oldest": python.check_oldest,
    "newest": python.check_newest,
    "workflow": _check_workflow,
    "deb": linux.check_deb,
    "tarball": linux.check_tarball,
    "newcomer": linux.check_newcomer,
    "wine": windows.check,
    "wine-tests": wine_tests.check,
    "mac-libraries": mac_libraries.check,
}


def _check_all(workshop: Workshop) -> None:
    for check in _ON_DEBIAN.values():
        check(workshop)


if __name__ == "__main__":
    run_chosen(__doc__, {"all": _check_all, **_ON_DEBIAN, "native": native.check})
