"""The wheel's libraries for the Mac, as far as they can be judged without one."""

import hashlib
import re
import shutil
import struct
from pathlib import Path

from bundles.workshop import Workshop, emptied, require, run
from checks.playing import expect
from tools.bootstrap import ROOT

_PROCESSORS = {"x86_64": "X86_64", "aarch64": "ARM64"}
_OLDEST_MACOS = 12
_SYSTEM = "/usr/lib/libSystem.B.dylib"
# What a compiler may call unasked. The system's library has them all.
_ALWAYS_THERE = {"_bzero", "___bzero", "_memcpy", "_memmove", "_memset", "dyld_stub_binder"}


def check(workshop: Workshop) -> None:
    require("llvm-objdump", "llvm-nm")
    wheel = emptied(workshop.folder / "mac-libraries")
    shutil.unpack_archive(workshop.wheel, wheel, "zip")
    for source in (ROOT / "batak_desktop").rglob("*.c"):
        promised = set(re.findall(r"^EXPORT .*?(\w+)\(", source.read_text("utf-8"), re.MULTILINE))
        for processor in _PROCESSORS:
            name = f"{source.stem}-{processor}-macos.dylib"
            _check(wheel / source.relative_to(ROOT).with_name(name), processor, promised)


def _check(library: Path, processor: str, promised: set[str]) -> None:
    name = library.name
    headers = run("llvm-objdump", "--macho", "--private-headers", library)
    expect(re.search(rf" {_PROCESSORS[processor]} .* DYLIB ", headers), f"{name} is {processor}")
    (oldest,) = re.findall(r"minos (\S+)", headers)
    expect(int(oldest.split(".")[0]) <= _OLDEST_MACOS, f"{name} runs from macOS {oldest}")
    listed = run("llvm-objdump", "--macho", "--exports-trie", library)
    exported = set(re.findall(r"^0x\w+ +_(\w+)", listed, re.MULTILINE))
    expect(promised and promised <= exported, f"{name} exports its {len(promised)} functions")
    linked = re.findall(r"LC_LOAD_DYLIB\n.*\n +name (\S+)", headers)
    imported = set(run("llvm-nm", "--undefined-only", "--just-symbol-name", library).split())
    # A Mac loads no library that is not linked to the system's.
    expect(
        linked == [_SYSTEM] and imported <= _ALWAYS_THERE,
        f"{name} needs only the system's library: {linked}, for {sorted(imported)}",
    )
    if processor == "aarch64":
        found = re.search(r"LC_CODE_SIGNATURE\n.*\n +dataoff (\d+)", headers)
        expect(found and _is_signed(library.read_bytes(), int(found[1])), f"{name} is signed")


def _is_signed(content: bytes, signature: int) -> bool:
    """Apple silicon kills a program at the first page that does not match its SHA-256."""
    (offset,) = struct.unpack_from(">I", content, signature + 16)
    directory = content[signature + offset :]
    magic, start, limit, shift = struct.unpack_from(">I12xI12xI3xB", directory)
    pages = (content[at : min(at + 2**shift, limit)] for at in range(0, limit, 2**shift))
    hashes = b"".join(hashlib.sha256(page).digest() for page in pages)
    return magic == 0xFADE0C02 and limit == signature and directory[start:].startswith(hashes)
