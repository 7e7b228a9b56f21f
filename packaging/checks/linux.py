"""The .deb, the tarball and the README's commands, each on a bare Debian."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bundles.linux import DEB, TARBALL
from bundles.wine import virtual_screen
from bundles.workshop import Workshop, emptied, require, run
from checks.chroot import HOME, Debian
from checks.playing import (
    expect,
    holds_everything,
    is_within,
    loads_everything,
    plays,
    plays_a_hand,
    wait_until,
)
from tools.bootstrap import ROOT

STABLE, _OLD = "bookworm", "bullseye"


def check_deb(workshop: Workshop) -> None:
    is_within(DEB, 50)
    debian = Debian(workshop, STABLE)
    shutil.copy(DEB, debian.root / "tmp")
    debian.install(f"/tmp/{DEB.name}")
    holds_everything(debian.root / "usr/lib/batak")
    loads_everything(debian.root / "usr/lib/batak/batak")
    _validate(debian.root / "usr/share", emptied(workshop.folder / "mime"))
    with virtual_screen() as display:
        batak = partial(debian.as_player, "batak", env={"DISPLAY": display})
        plays(batak, debian.home, "the .deb, offline on X11,")
    with _compositor(debian.root / "tmp/wayland") as name:
        batak = partial(debian.as_player, "batak", env={"WAYLAND_DISPLAY": f"/tmp/wayland/{name}"})
        plays_a_hand(batak, "the .deb, offline on Wayland,")
    debian.as_root("apt-get", "purge", "-y", "batak")
    expect(not any((debian.root / "usr").rglob("*batak*")), "the .deb is removed without trace")


def _validate(share: Path, scratch: Path) -> None:
    require("appstreamcli", "desktop-file-validate", "lintian", "update-mime-database")
    remarks = run("desktop-file-validate", share / "applications/batak.desktop")
    expect(not remarks, f"the desktop entry is valid {remarks}".strip())
    run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*.xml"))
    shutil.copytree(share / "mime/packages", scratch / "packages")
    run("update-mime-database", scratch)
    expect("x-batak:*.batak" in (scratch / "globs").read_text("utf-8"), "the MIME type registers")
    remarks = run("lintian", "--fail-on", "error,warning", DEB)
    expect(not remarks, f"lintian has no remarks {remarks}".strip())


@contextmanager
def _compositor(folder: Path) -> Iterator[str]:
    require("weston")
    socket = emptied(folder) / "wayland-0"
    command = ["weston", "--backend=headless-backend.so", "--use-pixman", f"--socket={socket.name}"]
    env = {**os.environ, "XDG_RUNTIME_DIR": str(folder)}
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as weston:
        try:
            wait_until(socket.exists, "Weston starts")
            socket.chmod(0o777)
            yield socket.name
        finally:
            weston.terminate()


def check_tarball(workshop: Workshop) -> None:
    """On an older system than the .deb's, and without the X11 helpers that the bundle brings."""
    is_within(TARBALL, 50)
    debian = Debian(workshop, _OLD)
    debian.as_root("apt-get", "satisfy", "-y", "--no-install-recommends", _depends())
    run("tar", "-xf", TARBALL, "-C", debian.home)
    debian.give_home()
    program = f"{HOME}/{next(debian.home.glob('Batak-*')).name}"
    holds_everything(next(debian.home.glob("Batak-*")))
    loads_everything(next(debian.home.glob("Batak-*/batak")))
    with virtual_screen() as display:
        batak = partial(debian.as_player, f"{program}/batak", env={"DISPLAY": display})
        plays(batak, debian.home, f"the tarball, on {_OLD},")
    debian.as_player(f"{program}/add-to-menu")
    entry = debian.home / ".local/share/applications/batak.desktop"
    run("desktop-file-validate", entry)
    expect(f'Exec="{program}/batak" %f' in entry.read_text("utf-8"), "the tarball joins the menu")


def _depends() -> str:
    return run("dpkg-deb", "--field", DEB, "Depends").strip()


def check_newcomer(workshop: Workshop) -> None:
    """The README's commands, for a user with git and a Python that has no pip."""
    debian = Debian(workshop, STABLE)
    debian.install("ca-certificates", "git", "python3")
    debian.trust_our_certificates()
    checkout = debian.home / "batak"
    run("git", "clone", "--no-hardlinks", ROOT, checkout)
    debian.give_home()
    play = ("python3", "batak/tools/play.py")
    with virtual_screen() as display:
        env = {"DISPLAY": display}
        refusal = debian.as_player("sh", "-c", f"! {' '.join(play)}", env=env)
        line = refusal.strip().splitlines()[-1].strip()
        expect(line.startswith("apt-get update && "), "a user is told what to install")
        debian.as_root("sh", "-c", line)
        batak = partial(debian.as_player, *play, env=env)
        plays_a_hand(partial(batak, online=True), "a first run")
        plays_a_hand(batak, "a second run, offline,")
    outcome = debian.as_player("python3", "batak/tools/test.py", "-q", online=True).splitlines()[-1]
    expect("passed" in outcome, f"the test command: {outcome}")
