import subprocess
import sys
import threading
import time
import wave
from array import array
from itertools import zip_longest

import pytest

from batak_desktop.assets import asset
from batak_desktop.ui.kit import sound
from batak_desktop.ui.kit.sound import NAMES, SAMPLE_RATE, Sounds
from tools.art import sounds as make_sounds


class FakeDevice:
    def __init__(self):
        self.openers = []
        self.stream = None
        self.closed = threading.Event()

    def open(self):
        self.openers.append(threading.current_thread())
        return self

    def start(self, stream):
        self.stream = stream

    def close(self):
        self.closed.set()

    def hear(self, frames):
        return list(array("h", self.stream.send(frames)))


@pytest.fixture
def device(monkeypatch):
    fake = FakeDevice()
    monkeypatch.setattr(sound, "_open_device", fake.open)
    return fake


@pytest.fixture
def sounds(device):
    player = Sounds()
    yield player
    player.close()


def recorded(name):
    with wave.open(str(asset("sounds", f"{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, SAMPLE_RATE)
        return list(array("h", file.readframes(file.getnframes())))


def play_all(sounds, *names):
    """Closing waits for the requests to reach the mixer, whose stream can still be heard."""
    for name in names:
        sounds.play(name)
    wait_until(sounds._requests.empty)
    sounds.close()
    sounds._thread.join(10)


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def run_python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=30)
    return done.returncode, done.stdout, done.stderr


def test_a_sound_is_played_whole_and_then_there_is_silence(sounds, device):
    play_all(sounds, "card")
    card = recorded("card")
    assert device.hear(700) + device.hear(len(card)) == card + [0] * 700


def test_overlapping_sounds_are_mixed_on_one_device(sounds, device):
    play_all(sounds, "card", "turn")
    both = [a + b for a, b in zip_longest(recorded("card"), recorded("turn"), fillvalue=0)]
    assert device.hear(len(both)) == both
    assert len(device.openers) == 1


def test_a_pile_of_sounds_clips_instead_of_overflowing(sounds, device):
    play_all(sounds, *["card"] * 20)
    assert max(map(abs, device.hear(4000))) in (32767, 32768)


@pytest.mark.parametrize(("percent", "gain"), [(25, 0.125), (100, 1), (250, 1), (0, 0), (-5, 0)])
def test_the_volume_applies_even_to_a_sound_in_progress(sounds, device, percent, gain):
    play_all(sounds, "bid")
    sounds.set_volume(percent)
    assert device.hear(1000) == [int(level * gain) for level in recorded("bid")[:1000]]


def test_mute_opens_no_device_and_starts_no_thread(sounds, device):
    before = set(threading.enumerate())
    sounds.set_volume(0)
    sounds.play("win")
    assert set(threading.enumerate()) <= before
    assert device.openers == []


def test_the_device_is_opened_off_the_calling_thread(sounds, device):
    play_all(sounds, "card")
    assert device.openers[0] is not threading.current_thread()


def test_the_device_is_released_in_silence_and_opened_again(sounds, device, monkeypatch):
    monkeypatch.setattr(sound, "_LINGER_SECONDS", 0.01)
    sounds.play("card")
    assert device.closed.wait(10)
    sounds.play("card")
    wait_until(lambda: len(device.openers) == 2)


def test_closing_releases_the_device_for_good(sounds, device):
    play_all(sounds, "win")
    assert device.closed.is_set()
    sounds.play("card")
    assert not sounds._thread.is_alive()


@pytest.mark.parametrize(("retry_seconds", "attempts"), [(60, 1), (0, 3)])
def test_a_missing_device_is_sought_only_now_and_then(sounds, monkeypatch, retry_seconds, attempts):
    tried = []

    def refuse():
        tried.append(True)
        raise OSError("no device")

    monkeypatch.setattr(sound, "_open_device", refuse)
    monkeypatch.setattr(sound, "_RETRY_SECONDS", retry_seconds)
    for _ in range(3):
        sounds.play("card")
    wait_until(lambda: sounds._requests.empty() and len(tried) >= attempts)
    play_all(sounds)
    assert len(tried) == attempts


def test_a_sound_that_waited_too_long_for_the_device_is_dropped(sounds, device, monkeypatch):
    monkeypatch.setattr(sound, "_STALE_SECONDS", 0)
    play_all(sounds, "card")
    assert not any(device.hear(4000))


def test_an_unknown_sound_is_named_in_the_error(sounds):
    with pytest.raises(ValueError, match="'gong'"):
        sounds.play("gong")


def test_a_device_that_hangs_does_not_hold_up_the_exit():
    code = """
import threading
from batak_desktop.ui.kit import sound
opening = threading.Event()
sound._open_device = lambda: (opening.set(), threading.Event().wait())
sound.Sounds().play("card")
opening.wait()
"""
    assert run_python(code) == (0, "", "")


def test_the_real_library_loads_late_and_prints_nothing():
    code = """
import contextlib, sys
from batak_desktop.ui.kit import sound
sound.Sounds()
assert "miniaudio" not in sys.modules
import miniaudio
with contextlib.suppress(miniaudio.MiniaudioError):
    sound._open_device().close()
"""
    assert run_python(code) == (0, "", "")


def test_the_committed_sounds_are_what_the_generator_makes():
    made = make_sounds.sounds()
    assert set(made) == set(NAMES)
    for name, samples in made.items():
        # Platforms differ in the last digit of a sine.
        assert max(abs(a - b) for a, b in zip(samples, recorded(name), strict=True)) <= 1, name


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_quiet_and_starts_and_ends_without_a_click(name):
    samples = recorded(name)
    assert len(samples) < 2.5 * SAMPLE_RATE
    assert 2000 < max(map(abs, samples)) < 16384
    assert samples[0] == samples[-1] == 0
