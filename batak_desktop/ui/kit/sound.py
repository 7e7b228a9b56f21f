"""The table's sounds, mixed and played off the window's thread."""

import atexit
import ctypes
import sys
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import Protocol

from batak_desktop.assets import asset

NAMES = ("deal", "card", "ruff", "trick", "bid", "turn", "illegal", "sink", "made", "win")
SAMPLE_RATE = 32_000

# The device outlives a sound by this much, so that one opening serves a whole trick.
_LINGER_SECONDS = 1.2
# Without a device, look again this seldom: headphones may be plugged in later.
_RETRY_SECONDS = 20.0
# A sound that had to wait this long for the device no longer matches the table.
_STALE_SECONDS = 1.0
_CLOSE_SECONDS = 0.3
_MOST_VOICES = 6

_Stream = Generator[bytes, int, None]


class _Device(Protocol):
    def start(self, stream: _Stream, /) -> None: ...
    def close(self) -> None: ...


@cache
def _silence_alsa() -> object:
    """Stop ALSA listing on stderr each card it cannot find. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


def _open_device() -> _Device:
    # Here, since a sound library that will not load must not stop the game.
    import miniaudio

    if sys.platform == "linux":
        _silence_alsa()
    # Left to choose, miniaudio also tries JACK, which prints, and then a device that only pretends.
    backends = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
    device: _Device = miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=30,
        backends=[miniaudio.Backend[name] for name in backends],
        app_name="Batak",
    )
    return device


@cache
def _samples(name: str) -> "array[int]":
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


class _Mixer:
    """Sums the sounds in progress for the device's own thread."""

    def __init__(self, gain: Callable[[], float]) -> None:
        self._gain = gain
        self._voices: list[memoryview] = []
        self._lock = threading.Lock()

    def add(self, samples: "array[int]") -> None:
        with self._lock:
            self._voices = [*self._voices, memoryview(samples)][-_MOST_VOICES:]

    def stream(self) -> _Stream:
        frames = yield b""
        while True:
            with self._lock:
                heard = [voice[:frames] for voice in self._voices]
                self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
            gain = self._gain()
            levels = (int(sum(frame) * gain) for frame in zip_longest(*heard, fillvalue=0))
            mixed = array("h", [max(-32768, min(32767, level)) for level in levels])
            frames = yield mixed.tobytes().ljust(frames * mixed.itemsize, b"\0")


class Sounds:
    """Plays the sounds in NAMES. No call waits for the device, and having none is no error."""

    def __init__(self) -> None:
        self._gain = 1.0
        self._closed = False
        self._requests: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"unknown sound {name!r}; the sounds are {', '.join(NAMES)}")
        if self._closed or not self._gain:
            return
        if self._thread.ident is None:
            self._thread.start()
            # A device must not call back into an interpreter that is shutting down.
            atexit.register(self.close)
        self._requests.put((name, time.monotonic()))

    def set_volume(self, percent: int) -> None:
        """0 is mute and 100 is full; the scale follows the ear rather than the amplitude."""
        self._gain = (max(0, min(100, percent)) / 100) ** 1.5

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._thread.ident is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._thread.join(_CLOSE_SECONDS)

    def _serve(self) -> None:
        retry_at = 0.0
        while not self._closed and (request := self._requests.get()):
            if self._gain and time.monotonic() >= retry_at:
                try:
                    self._play_until_quiet(request)
                except Exception:
                    # Whatever ails the driver, the library or a file, the game goes on in silence.
                    retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_quiet(self, request: tuple[str, float] | None) -> None:
        mixer = _Mixer(lambda: self._gain)
        stream = mixer.stream()
        next(stream)
        device = _open_device()
        try:
            device.start(stream)
            quiet_at = 0.0
            with suppress(Empty):
                while request:
                    name, asked_at = request
                    now = time.monotonic()
                    if now - asked_at < _STALE_SECONDS:
                        samples = _samples(name)
                        mixer.add(samples)
                        quiet_at = max(quiet_at, now + len(samples) / SAMPLE_RATE)
                    request = self._requests.get(timeout=max(0, quiet_at - now) + _LINGER_SECONDS)
        finally:
            device.close()
