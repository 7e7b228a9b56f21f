"""A Debian with nothing on it, which shows what a used machine hides."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from bundles.workshop import Workshop, require, run
from checks.playing import expect

HOME = "/home/oyuncu/Çağrı Işık"
_USER = "oyuncu"
_TURKISH = "tr_TR.UTF-8"
_CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"
# The mounts are private to this one command, so none can outlive it.
_ENTER = (
    'mount -t proc proc "$0/proc" && mount -t tmpfs tmpfs "$0/dev/shm" && '
    'mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && exec chroot "$@"'
)


class Debian:
    def __init__(self, workshop: Workshop, suite: str) -> None:
        require("debootstrap", "unshare")
        if sys.platform != "linux" or os.geteuid():
            sys.exit("This check makes a chroot, so run it as root on Linux.")
        base = workshop.folder / f"{suite}-base"
        if not base.exists():
            run("debootstrap", "--variant=minbase", suite, base)
        self.root = workshop.folder / suite
        self.home = self.root / HOME.lstrip("/")
        if self.root.exists():
            shutil.rmtree(self.root)
        run("cp", "-a", base, self.root)
        for folder in (Path("/tmp/.X11-unix"), self.root / "tmp/.X11-unix", self.home):
            folder.mkdir(parents=True, exist_ok=True)
        self.as_root("useradd", "--home-dir", HOME, _USER)
        self.give_home()
        self.install("locales")
        self.as_root("localedef", "-i", "tr_TR", "-f", "UTF-8", _TURKISH)
        mark = self.as_player("locale", "decimal_point").strip()
        expect(mark == ",", f"the player's {suite} is a Turkish system")
        expect(not any(self.root.glob("usr/bin/*cc")), "it has no compiler")

    def give_home(self) -> None:
        self.as_root("chown", "-R", f"{_USER}:", HOME)

    def install(self, *packages: str) -> None:
        self.as_root("apt-get", "install", "-y", "--no-install-recommends", *packages)

    def trust_our_certificates(self) -> None:
        """So that pip gets as far in there as it does out here."""
        shutil.copy(Path("/", _CERTIFICATES), self.root / _CERTIFICATES)

    def as_root(self, *command: str) -> str:
        return self._enter([], [], {"DEBIAN_FRONTEND": "noninteractive"}, command)

    def as_player(
        self, *command: str, env: Mapping[str, str] | None = None, online: bool = False
    ) -> str:
        """As an ordinary user with a Turkish locale, in their home folder."""
        isolation = [] if online else ["--net"]
        user = [f"--userspec={_USER}:{_USER}"]
        return self._enter(isolation, user, {"LANG": _TURKISH, **(env or {})}, command)

    def _enter(
        self,
        isolation: list[str],
        user: list[str],
        env: Mapping[str, str],
        command: tuple[str, ...],
    ) -> str:
        usual = {"HOME": HOME, "LANG": "C.UTF-8", "PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
        settings = [f"{name}={value}" for name, value in {**usual, **env}.items()]
        unshare = ("unshare", "--mount", *isolation, "sh", "-c", _ENTER, str(self.root))
        inside = ("env", "-i", "-C", HOME, *settings, *command)
        return run(*unshare, *user, self.root, *inside, with_errors=True)
