"""Synthesise resources/sounds/: `python -m tools.art.sounds`. Every run gives the same files."""

import math
import random
import wave
from array import array
from pathlib import Path

from batak_desktop.ui.kit.sound import SAMPLE_RATE

FOLDER = Path(__file__).parents[2] / "resources" / "sounds"

Signal = list[float]

# The Hicaz scale on D, in hertz.
D3, A3, D4, E_FLAT4, F_SHARP4, G4, A4, D5 = 146.8, 220.0, 293.7, 313.5, 367.5, 391.6, 440.0, 587.3


def _times(seconds: float) -> Signal:
    return [n / SAMPLE_RATE for n in range(int(seconds * SAMPLE_RATE))]


def _mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sum signals, each given as (start in seconds, gain, signal)."""
    mixed = [0.0] * max(int(start * SAMPLE_RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for n, value in enumerate(signal, int(start * SAMPLE_RATE)):
            mixed[n] += gain * value
    return mixed


def _rustle(seed: int, pitch: float, attack: float, decay: float) -> Signal:
    """Paper: a swell of noise through a broad band-pass filter about `pitch`, less its hiss."""
    noise = random.Random(seed)
    tuning = 2 * math.sin(math.pi * pitch / SAMPLE_RATE)
    low = band = soft = 0.0
    signal = []
    for t in _times(attack + 6 * decay):
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - 0.9 * band)
        soft += 0.4 * (band - soft)
        signal.append(soft * ((t / attack) ** 2 if t < attack else math.exp((attack - t) / decay)))
    return signal


def _ring(*modes: tuple[float, float, float]) -> Signal:
    """Something struck, from its modes: (hertz, gain, decay in seconds)."""
    return [
        min(1.0, t / 0.001)
        * sum(
            gain * math.exp(-t / decay) * math.sin(math.tau * hz * t) for hz, gain, decay in modes
        )
        for t in _times(6 * max(decay for _, _, decay in modes))
    ]


def _knock(pitch: float) -> Signal:
    """A knuckle on the table."""
    wood = _ring((pitch, 1, 0.022), (pitch * 2.3, 0.6, 0.014), (pitch * 4.1, 0.3, 0.007))
    return _mix((0, 1, wood), (0, 0.5, _rustle(5, 1800, 0.001, 0.003)))


def _clink() -> Signal:
    """A spoon against a tea glass."""
    return _ring((1760, 1, 0.075), (1767, 0.4, 0.08), (4310, 0.3, 0.035), (7150, 0.08, 0.015))


def _pluck(pitch: float, decay: float) -> Signal:
    """A bağlama course: two wires not quite in tune, plucked near the bridge."""
    modes = [
        (pitch * n * detune, math.sin(n * math.pi / 7.5) / n**0.9, decay / (1 + 0.13 * (n - 1)))
        for detune in (0.9985, 1.0015)
        for n in range(1, 15)
    ]
    return _mix((0, 1, _ring(*modes)), (0, 0.5, _rustle(9, 3200, 0.001, 0.003)))


def _riffle() -> Signal:
    jitter = random.Random(52)
    flicks = [
        (
            0.72 * (n / 40) ** 0.85 + 0.004 * jitter.random(),
            (0.35 + 0.65 * math.sin(math.pi * n / 42)) * (0.6 + 0.4 * jitter.random()),
            _rustle(n, 2000 + 35 * n, 0.001, 0.004),
        )
        for n in range(40)
    ]
    return _mix(*flicks, (0.72, 0.3, _rustle(60, 1700, 0.07, 0.025)), (0.88, 0.35, _knock(190)))


def _tune(*notes: tuple[float, float, float]) -> Signal:
    """Notes on the bağlama: (start, pitch, decay)."""
    return _mix(*((start, 1, _pluck(pitch, decay)) for start, pitch, decay in notes))


def _finish(signal: Signal, peak: float) -> "array[int]":
    scale = 32767 * peak / max(map(abs, signal))
    fade = len(signal) / 8
    return array(
        "h",
        (
            round(value * scale * min(1, (len(signal) - 1 - n) / fade))
            for n, value in enumerate(signal)
        ),
    )


def sounds() -> dict[str, "array[int]"]:
    card = _mix(
        (0, 0.35, _rustle(1, 3000, 0.02, 0.006)),
        (0.02, 1, _rustle(2, 1700, 0.001, 0.011)),
        (0.02, 0.4, _ring((170, 1, 0.016), (330, 0.5, 0.01))),
    )
    # The card is slapped down: the table booms, and a spoon jumps in its glass.
    ruff = _mix(
        (0, 0.3, _rustle(6, 2400, 0.02, 0.005)),
        (0.02, 1.3, _rustle(7, 2100, 0.001, 0.014)),
        (0.02, 0.8, _ring((105, 1, 0.045), (215, 0.8, 0.028), (470, 0.45, 0.014))),
        (0.065, 0.035, _clink()),
    )
    trick = _mix((0, 1, _rustle(3, 1500, 0.11, 0.04)), (0.17, 0.7, _rustle(4, 1100, 0.002, 0.012)))
    run = [(0.11 * n, pitch, 0.1) for n, pitch in enumerate((D4, E_FLAT4, F_SHARP4, G4, A4))]
    strum = [(0.8 + 0.018 * n, pitch, 0.22) for n, pitch in enumerate((D3, A3, D4, A4, D5))]
    fall = [(0, G4, 0.09), (0.17, F_SHARP4, 0.09), (0.34, E_FLAT4, 0.1), (0.56, D4, 0.14)]
    return {
        "deal": _finish(_riffle(), 0.35),
        "card": _finish(card, 0.4),
        "ruff": _finish(ruff, 0.49),
        "trick": _finish(trick, 0.22),
        "bid": _finish(_knock(360), 0.3),
        "turn": _finish(_mix((0, 0.7, _clink()), (0.11, 1, _clink())), 0.12),
        "illegal": _finish(_mix((0, 1, _knock(190)), (0.11, 0.8, _knock(160))), 0.32),
        "sink": _finish(_tune(*((at, pitch / 2, decay) for at, pitch, decay in fall)), 0.32),
        "made": _finish(_tune((0, D4, 0.1), (0.1, A4, 0.1), (0.2, D5, 0.14)), 0.3),
        "win": _finish(_tune(*run, (0.55, A4, 0.07), (0.66, A4, 0.07), *strum), 0.42),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(samples.itemsize)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
