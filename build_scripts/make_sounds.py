"""Synthesise the game's sounds into assets/sounds. Every run writes the same files."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Samples = list[float]


def envelope(time: float, attack: float, decay: float) -> float:
    """Rise smoothly for `attack` seconds and die away with time constant `decay`."""
    rise = math.sin(math.pi / 2 * min(1.0, time / attack)) ** 2
    return rise * math.exp(-time / decay)


def tone(pitch: float, decay: float, attack: float = 0.004) -> Samples:
    """A soft mallet note, whose overtones fade sooner than its fundamental."""
    return [
        sum(
            gain * math.sin(math.tau * pitch * n * i / RATE) * envelope(i / RATE, attack, decay / n)
            for n, gain in ((1, 1.0), (2, 0.22), (3, 0.06))
        )
        for i in range(int(RATE * decay * 6))
    ]


def paper(brightness: float, decay: float, attack: float) -> Samples:
    """A puff of band-passed noise; `brightness` runs from 0 (dull) to 1 (hissing)."""
    noise = random.Random(1)
    first = second = rumble = 0.0
    samples = []
    for i in range(int(RATE * decay * 6)):
        first += brightness * (noise.uniform(-1, 1) - first)
        second += brightness * (first - second)
        rumble += 0.08 * (second - rumble)
        samples.append((second - rumble) * envelope(i / RATE, attack, decay))
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Sum parts given as (start in seconds, gain, samples)."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            total[i] += gain * sample
    return total


def write(name: str, peak: float, samples: Samples) -> None:
    """Save at `peak` of full scale, fading the last tenth so that the end cannot click."""
    scale = 32767 * peak / max(map(abs, samples))
    last = len(samples) - 1
    frames = [round(s * scale * min(1.0, 10 * (last - i) / last)) for i, s in enumerate(samples)]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    write("pick", 0.16, mix((0, 1, paper(0.55, 0.012, 0.008)), (0, 0.08, tone(420, 0.008))))
    write("drop", 0.24, mix((0, 1, paper(0.38, 0.014, 0.002)), (0, 0.22, tone(210, 0.014))))
    write("home", 0.15, mix((0, 1, tone(783.99, 0.045)), (0.012, 0.3, tone(1174.66, 0.035))))
    write("refuse", 0.28, mix((0, 1, tone(165, 0.03, 0.008)), (0.05, 0.6, tone(131, 0.035, 0.01))))
    c_major = (261.63, 329.63, 392.00, 523.25, 659.26, 783.99, 1046.50)
    notes = [(0.09 * i, 1 - 0.06 * i, tone(pitch, 0.22, 0.008)) for i, pitch in enumerate(c_major)]
    write("win", 0.32, mix(*notes, (0.54, 0.5, tone(261.63, 0.23, 0.03))))


if __name__ == "__main__":
    main()
