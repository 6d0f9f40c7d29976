"""Wood taps and marimba notes, all in C major so that they agree when they overlap."""

import math
import struct
import wave
from random import Random

from .paths import DATA, output

RATE = 22050
Samples = list[float]
# Each partial is (multiple of the pitch, level, share of the decay time).
Timbre = tuple[tuple[float, float, float], ...]

MARIMBA: Timbre = ((1, 1, 1), (2, 0.06, 0.6), (4, 0.22, 0.25), (9.9, 0.04, 0.08))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.45, 0.6), (2.57, 0.28, 0.4), (4.1, 0.1, 0.25))
CHIME: Timbre = ((1, 1, 1), (2, 0.2, 0.6), (3, 0.07, 0.35))


def pitch(note: str) -> float:
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1]) - 57
    return 440 * math.pow(2, semitones / 12)


def strike(hertz: float, decay: float, timbre: Timbre) -> Samples:
    samples = [0.0] * int(RATE * decay * 7)
    for multiple, level, share in timbre:
        # Partials near half the sample rate would fold back as harsh tones.
        if hertz * multiple > RATE * 0.4:
            continue
        for i in range(len(samples)):
            t = i / RATE
            envelope = min(1, t / 0.002) * math.exp(-t / (decay * share))
            samples[i] += level * envelope * math.sin(math.tau * hertz * multiple * t)
    return samples


def brush(seconds: float, cutoff: float) -> Samples:
    """Dull noise that swells and dies, like something sliding on cloth."""
    rng = Random(1)
    count, ease = int(RATE * seconds), 1 - math.exp(-math.tau * cutoff / RATE)
    samples, first, second = [], 0.0, 0.0
    for i in range(count):
        first += (rng.uniform(-1, 1) - first) * ease
        second += (first - second) * ease
        samples.append(second * math.sin(math.pi * math.sqrt(i / count)) ** 2)
    return samples


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Adds parts given as (start in seconds, level, samples)."""
    total = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            total[i] += level * sample
    return total


def run(notes: str, gap: float, decay: float, timbre: Timbre = MARIMBA) -> Samples:
    strikes = (strike(pitch(note), decay, timbre) for note in notes.split())
    return mixed(*((i * gap, 1, samples) for i, samples in enumerate(strikes)))


def tap(note: str, decay: float) -> Samples:
    return strike(pitch(note), decay, WOOD)


def in_room(dry: Samples) -> Samples:
    echoes = (0, 1), (0.043, 0.16), (0.079, 0.11), (0.127, 0.07), (0.191, 0.04)
    return mixed(*((delay, level, dry) for delay, level in echoes))


def write(name: str, samples: Samples, peak_db: float = -12) -> None:
    peak = max(map(abs, samples))
    end = max(i for i, sample in enumerate(samples) if abs(sample) > peak * 0.003)
    gain = 32767 * math.pow(10, peak_db / 20) / peak
    # Both ends fade to zero, or the speaker would click.
    levels = [
        round(sample * gain * min(1, i / 16, (end - i) / (end * 0.2)))
        for i, sample in enumerate(samples[: end + 1])
    ]
    with wave.open(str(output(DATA / "sounds" / f"{name}.wav")), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(levels)}h", *levels))


def bake() -> None:
    # The sounds heard most often are a little quieter, so that they do not tire.
    write("click", mixed((0, 1, tap("E5", 0.014)), (0, 0.4, tap("E4", 0.018))), -13)
    write("lift", mixed((0, 1, run("G4 C5", 0.035, 0.028)), (0, 0.9, brush(0.09, 1200))), -14)
    ratchet = (0, 0.6, tap("G5", 0.008)), (0.045, 1, tap("D5", 0.012))
    write("turn", mixed(*ratchet, (0, 0.5, brush(0.08, 1600))), -14)
    thud = (0, 1, tap("G3", 0.028)), (0, 0.5, tap("G4", 0.013)), (0.052, 0.16, tap("C4", 0.016))
    write("drop", mixed(*thud, (0, 1.2, brush(0.05, 700))))
    write("refuse", run("C4 A3", 0.12, 0.075), -13)
    write("tick", mixed((0, 1, run("G5", 0, 0.022)), (0, 0.3, tap("G4", 0.01))), -14)
    write("go", in_room(run("C5 G5 C6", 0.012, 0.13)))
    flourish = (0, 0.8, run("G4 C5 E5 G5", 0.06, 0.08)), (0.24, 0.8, run("C6 E6", 0.014, 0.15))
    write("alert", in_room(mixed(*flourish)))
    write("score", in_room(run("C6 E6 G6 C7", 0.05, 0.075, CHIME)), -14)
    fanfare = mixed(
        (0, 0.9, run("G4 C5 E5 G5", 0.13, 0.11)),
        (0, 0.5, run("C4 E4", 0.39, 0.16)),
        (0.65, 0.9, run("E5 G5", 0.13, 0.1)),
        (0.93, 0.6, run("C4 G4 E5 C6", 0.014, 0.26)),
        (0.97, 0.25, run("C6 E6 G6 C7", 0.075, 0.15, CHIME)),
    )
    write("win", in_room(fanfare))
