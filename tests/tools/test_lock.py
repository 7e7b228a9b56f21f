import re
import tomllib
from itertools import product

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from packaging import tags
from tools.bootstrap import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
WHEEL_TAGS = {
    wheel["hash"]: parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
    for package in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    for wheel in package.get("wheels", ())
}
# The table in docs/en/install.md: for each Python, the oldest macOS and the oldest glibc on a PC.
OLDEST = {"3.11": (12, 28), "3.12": (12, 28), "3.13": (12, 28), "3.14": (15, 34), "3.15": (26, 34)}
ARM_GLIBC = 39
COMPUTERS = [
    *product(["linux"], ["x86_64", "aarch64"]),
    *product(["win32"], ["AMD64", "ARM64"]),
    *product(["darwin"], ["x86_64", "arm64"]),
]


def markers(python, system, machine):
    return {
        "python_version": python,
        "python_full_version": f"{python}.1",
        "sys_platform": system,
        "platform_machine": machine,
    }


def accepted_tags(python, system, machine):
    macos, glibc = OLDEST[python]
    if system == "linux":
        minors = range(5, 1 + (glibc if machine == "x86_64" else ARM_GLIBC))
        platforms = [f"manylinux_2_{minor}_{machine}" for minor in minors]
    elif system == "darwin":
        platforms = list(tags.mac_platforms((macos, 0), machine))
    else:
        platforms = [f"win_{machine.lower()}"]
    version, name = tuple(map(int, python.split("."))), "cp" + python.replace(".", "")
    own = tags.cpython_tags(version, [name], platforms)
    return {*own, *tags.compatible_tags(version, name, platforms)}


def pinned(group, computer):
    """Each package that pip takes from the group's file: its version and its files' hashes."""
    text = (ROOT / f"requirements/{group}.txt").read_text("utf-8").replace("\\\n", "")
    found = {}
    for line in re.findall(r"^\w.*", text, re.MULTILINE):
        wanted, *hashes = map(str.strip, line.split("--hash="))
        pin = Requirement(wanted)
        if not pin.marker or pin.marker.evaluate(computer):
            assert pin.name not in found, f"two versions of {pin.name}"
            found[pin.name] = str(pin.specifier).removeprefix("=="), hashes
    return found


@pytest.mark.parametrize("python", OLDEST)
@pytest.mark.parametrize(("system", "machine"), COMPUTERS)
def test_play_and_tests_are_set_up_with_no_compiler(python, system, machine):
    computer, accepted = markers(python, system, machine), accepted_tags(python, system, machine)
    without_wheel = [
        name
        for name, (_, hashes) in (pinned("setup", computer) | pinned("dev", computer)).items()
        if not any(WHEEL_TAGS.get(each, set()) & accepted for each in hashes)
    ]
    assert without_wheel == []


@pytest.mark.parametrize("python", OLDEST)
@pytest.mark.parametrize(("system", "machine"), COMPUTERS)
def test_the_pins_meet_what_the_project_declares(python, system, machine):
    computer, groups = markers(python, system, machine), PROJECT["dependency-groups"]
    game = [*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"]]
    for group, more in (("setup", game), ("dev", []), ("build", [])):
        pins = pinned(group, computer)
        for need in map(Requirement, [*groups[group], *more]):
            if not need.marker or need.marker.evaluate(computer):
                assert pins[canonicalize_name(need.name)][0] in need.specifier, need


@pytest.mark.parametrize(
    ("computer", "name", "too_new"),
    [
        (("3.11", "linux", "x86_64"), "numpy", "2.4.0"),
        (("3.14", "win32", "AMD64"), "numpy", "2.4.0"),
        (("3.13", "darwin", "x86_64"), "ziglang", "0.14.0"),
        (("3.13", "darwin", "arm64"), "PySide6-Essentials", "6.10.0"),
        (("3.14", "darwin", "arm64"), "PySide6-Essentials", "6.12.0"),
    ],
)
def test_plain_pip_is_kept_from_what_an_older_computer_cannot_run(computer, name, too_new):
    declared = [*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"]]
    assert any(
        need.name == name and too_new not in need.specifier
        for need in map(Requirement, declared)
        if not need.marker or need.marker.evaluate(markers(*computer))
    )
