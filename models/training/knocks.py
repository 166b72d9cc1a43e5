"""Synthetic tongue clicks, and the knocks that must not be taken for them: cards, pawns, glass, claps, lips."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import maximum_filter1d

from models.training.signals import add, band, between, clock, count, filtered, gain, hiss, ripple, wander
from models.training.takes import RATE, Samples, envelope
from models.training.work import Rng


def _blank(seconds: float) -> Samples:
    return np.zeros(count(seconds), np.float32)


def _unit(samples: Samples) -> Samples:
    return np.asarray(samples / (np.abs(samples).max() + 1e-12), np.float32)


def _ring(rng: Rng, pitch: float, decay: float, glide: float = 0.0, rise: float = 2e-4) -> Samples:
    """A damped tone. A mouth changes shape as it opens, so its tones glide; a solid's do not."""
    t = clock(min(7 * decay + 0.005, 0.7))
    pitches = np.minimum(pitch * (1 + glide * (1 - np.exp(-t / 0.015))), 7900)
    phase = 2 * np.pi * np.cumsum(pitches) / RATE + rng.uniform(0, 6.3)
    return _unit(np.sin(phase) * np.exp(-t / decay) * (1 - np.exp(-t / rise)))


def _burst(rng: Rng, decay: float, low: float, high: float, rise: float = 2e-4) -> Samples:
    t = clock(7 * decay + 3 * rise + 0.01)
    noise = hiss(rng, len(t)) * np.exp(-t / decay) * (1 - np.exp(-t / rise))
    return _unit(filtered(noise, lambda f: band(f, low, high, rng.uniform(1, 2)) * ripple(rng, f, 4, 14)))


def _crackle(rng: Rng, seconds: float) -> Samples:
    """Wet skin peels apart in many small snaps, with a little friction between them."""
    t = clock(seconds * 2.5 + 0.04)
    peak = rng.uniform(0, 0.4) * seconds * (rng.random() < 0.6)
    shape = np.exp(-np.abs(t - peak) / np.where(t < peak, 0.4 * peak + 1e-4, seconds / 2.5))
    snaps = (rng.random(len(t)) < between(rng, 150, 2500) / RATE) * rng.laplace(size=len(t))
    snaps[count(peak)] = rng.uniform(1, 5)
    return _unit((snaps + hiss(rng, len(t)) * between(rng, 0.02, 0.4)) * shape)


def _cavity(rng: Rng, source: Samples, peaks: list[float], low: float, high: float) -> Samples:
    def response(f: Samples) -> Samples:
        total = np.full_like(f, between(rng, 0.02, 0.35))
        for index, peak in enumerate(peaks):
            width = peak / between(rng, 3, 40)
            total += gain(rng.uniform(-16, 2) * (index > 0)) / np.hypot(1, 2 * (f - peak) / width)
        shaped: Samples = total * band(f, low, high, rng.uniform(1.5, 3))
        return shaped

    return _unit(filtered(source, response))


def _wide(rng: Rng, source: Samples) -> Samples:
    return _unit(filtered(source, lambda f: band(f, between(rng, 300, 1200), 20000, 1.5) * ripple(rng, f, 4, 24)))


def hollow_cluck(rng: Rng) -> Samples:
    sound, pitch, decay = _blank(0.2), between(rng, 600, 2700), between(rng, 0.003, 0.022)
    glide, ratio = rng.normal(0.02, 0.12), rng.uniform(1.5, 3.2)
    add(sound, _ring(rng, pitch, decay, glide, between(rng, 1e-4, 4e-3)) * gain(rng.uniform(-8, 0)), 0)
    add(sound, _ring(rng, pitch * ratio, decay * rng.uniform(0.3, 0.9), glide) * gain(rng.uniform(-26, -4)), 0)
    peaks = [pitch, pitch * ratio, rng.uniform(3500, 7000)]
    snap = _cavity(rng, _crackle(rng, between(rng, 0.002, 0.014)), peaks, pitch * 0.6, 8000)
    add(sound, snap * gain(rng.uniform(-20, 2)), 0)
    if rng.random() < 0.3:  # The tongue lands on the floor of the mouth.
        slap = _burst(rng, between(rng, 0.001, 0.004), 500, between(rng, 1200, 4000))
        add(sound, slap * gain(rng.uniform(-24, -6)), count(rng.uniform(0.01, 0.05)))
    return sound


def dental_cluck(rng: Rng) -> Samples:
    first = rng.uniform(2000, 7600)
    peaks = [first, *(between(rng, 1500, 7800) for _ in range(rng.integers(1, 5)))]
    low = rng.uniform(0.3, 0.9) * min(peaks)
    if rng.random() < 0.4:  # The mouth behind the tongue rings too, as the seal opens.
        peaks.append(between(rng, 900, 2000))
        low = rng.uniform(0.4, 0.9) * peaks[-1]
    source = _crackle(rng, between(rng, 0.003, 0.025))
    sound = _cavity(rng, source, peaks, low, between(rng, 5000, 20000))
    if rng.random() < 0.5:  # Close to the mouth, the snap itself is heard across the band.
        add(sound, _wide(rng, source) * gain(rng.uniform(-14, 6)), 0)
    return sound


def cluck(rng: Rng) -> Samples:
    hollow = rng.random() < 0.35
    snap = _unit(hollow_cluck(rng) if hollow else dental_cluck(rng))
    if rng.random() < (0.35 if hollow else 0.1):
        return snap
    # The seal leaks before it breaks: a hiss that swells into the snap, higher because the pocket is still small.
    leak = rng.uniform(0.005, 0.026)
    peaks = [between(rng, 2000, 7800) for _ in range(rng.integers(1, 4))]
    swell = _crackle(rng, leak * 1.5)[: count(leak)][::-1]
    sound = np.zeros(count(leak + 0.25), np.float32)
    if rng.random() < 0.5:  # Or it gives way at once, and hisses evenly until the snap.
        swell = _unit(hiss(rng, len(swell)) * gain(4 * wander(rng, len(swell), 6)))
    swell = np.pad(swell, (0, 200))
    leaking = _cavity(rng, swell, peaks, between(rng, 900, 3500), 12000) if rng.random() < 0.65 else _wide(rng, swell)
    add(sound, leaking * gain(rng.uniform(-15, 1) - 6 * hollow), 0)
    add(sound, snap, count(leak))
    return sound


def _thump(rng: Rng) -> Samples:
    """The table's own low answer to whatever lands on it."""
    sound = _blank(0.3)
    for _ in range(rng.integers(2, 7)):
        add(sound, _ring(rng, between(rng, 80, 700), between(rng, 0.004, 0.035)) * gain(rng.uniform(-12, 0)), 0)
    return _unit(sound)


def _rustle(rng: Rng, seconds: float) -> Samples:
    size = count(seconds)
    shape = np.hanning(size) ** rng.uniform(0.3, 2) * gain(5 * wander(rng, size, int(rng.integers(3, 30))))
    low = between(rng, 200, 2500)
    noise = hiss(rng, size) * shape
    return _unit(filtered(noise, lambda f: band(f, low, between(rng, 3000, 12000), 1) * ripple(rng, f, 3)))


def card(rng: Rng) -> Samples:
    sound, at = _blank(0.6), 0
    if rng.random() < 0.6:
        slide = _rustle(rng, between(rng, 0.05, 0.35))
        add(sound, slide * gain(rng.uniform(-24, 0)), 0)
        at = int(len(slide) * rng.uniform(0.5, 1))
        if rng.random() < 0.15:  # Its corner snaps off the stack.
            add(sound, _burst(rng, between(rng, 0.002, 0.012), between(rng, 400, 2500), 12000), at)
            return sound
        if rng.random() < 0.25:
            return sound
    for _ in range(rng.integers(1, 4)):
        slap = _burst(rng, between(rng, 0.003, 0.02), between(rng, 80, 500), between(rng, 2000, 9000))
        add(sound, slap * gain(rng.uniform(-8, 0)), at)
        add(sound, _thump(rng) * gain(rng.uniform(-20, 2)), at)
        at += count(between(rng, 0.004, 0.06))
    return sound


def _bouncing(rng: Rng, strike: Samples, chance: float) -> Samples:
    sound, at, gap, level = _blank(0.8), 0, between(rng, 0.012, 0.09), 1.0
    add(sound, strike, 0)
    while rng.random() < chance:
        at, gap, level = at + count(gap), gap * rng.uniform(0.5, 1.1), level * rng.uniform(0.3, 1)
        add(sound, strike * level, at)
    return sound


def pawn(rng: Rng) -> Samples:
    strike = _thump(rng) * gain(rng.uniform(-14, 4))
    add(strike, _burst(rng, between(rng, 5e-4, 0.004), 200, between(rng, 2000, 12000)) * gain(rng.uniform(-10, 0)), 0)
    for _ in range(rng.integers(2, 9)):
        add(strike, _ring(rng, between(rng, 600, 7000), between(rng, 0.002, 0.02)) * gain(rng.uniform(-20, -3)), 0)
    return _bouncing(rng, strike, 0.45)


def glass(rng: Rng) -> Samples:
    strike, decay = _blank(0.7), between(rng, 0.014, 0.2)
    add(strike, _burst(rng, between(rng, 3e-4, 0.003), 400, 12000) * gain(rng.uniform(-15, 6)), 0)
    for _ in range(rng.integers(1, 8)):
        add(strike, _ring(rng, rng.uniform(900, 7800), decay * rng.uniform(0.6, 1.3)) * gain(rng.uniform(-16, 0)), 0)
    add(strike, _thump(rng) * gain(rng.uniform(-40, -4)), 0)
    return _bouncing(rng, strike, 0.3)


def tin(rng: Rng) -> Samples:
    """A can or a bottle, hit with something hard: a loud tick, and tones that are far fainter but last."""
    strike, decay, lowest = _blank(0.5), between(rng, 0.015, 0.12), between(rng, 250, 5000)
    add(strike, _burst(rng, between(rng, 8e-4, 0.008), between(rng, 200, 2000), 12000), 0)
    for _ in range(rng.integers(1, 4) if lowest > 2000 else rng.integers(4, 16)):
        tone = _ring(rng, between(rng, lowest, 6800), decay * rng.uniform(0.4, 1.3))
        add(strike, tone * gain(rng.uniform(-30, -8)), 0)
    return _bouncing(rng, strike, 0.35)


def clap(rng: Rng) -> Samples:
    """Of one pair of hands, or of a few that are not quite together."""
    sound = _blank(0.3)
    for hands in range(rng.choice([1, 1, 2, 3, 4])):
        slap = _burst(rng, between(rng, 0.004, 0.03), between(rng, 200, 900), between(rng, 1200, 5000))
        add(sound, slap * gain(rng.uniform(-6, 0)), count(hands * rng.uniform(0.006, 0.015)))
    return sound


def key(rng: Rng) -> Samples:
    """A key or a switch: down, and a softer click on the way up."""
    sound = _blank(0.4)
    for at, level in ((0, 0), (count(rng.uniform(0.03, 0.14)), rng.uniform(-14, 0))):
        add(sound, _burst(rng, between(rng, 5e-4, 0.006), between(rng, 100, 600), 12000) * gain(level), at)
        add(sound, _thump(rng) * gain(level + rng.uniform(-22, -2)), at)
    return sound


def lip_pop(rng: Rng) -> Samples:
    """The lips spring open, so the tone leaps up."""
    sound, pitch = _blank(0.2), between(rng, 180, 620)
    glide = rng.uniform(0 if pitch < 400 else 1, 3.5)
    add(sound, _ring(rng, pitch, between(rng, 0.004, 0.02), glide, between(rng, 3e-4, 0.012)), 0)
    peaks = [between(rng, 700, 1600), between(rng, 2000, 4000)]
    add(sound, _cavity(rng, _crackle(rng, between(rng, 0.002, 0.02)), peaks, 200, 5000) * gain(rng.uniform(-24, 0)), 0)
    return sound


def kiss(rng: Rng) -> Samples:
    """Lips peel for much longer than a tongue does."""
    peaks = [between(rng, 1500, 6000), *rng.uniform(800, 7000, 4)]
    peel = _crackle(rng, seconds := between(rng, 0.07, 0.35))
    if rng.random() < 0.5:  # The suck builds up, and ends in a smack.
        peel = np.concatenate([peel[: count(seconds)][::-1] * gain(rng.uniform(-10, 0)), _crackle(rng, 0.015)])
    return _cavity(rng, peel, peaks, 250, 9000)


def smack(rng: Rng) -> Samples:
    """Wet lips come apart in several goes."""
    sound, at = _blank(0.4), 0
    for _ in range(rng.integers(3, 7)):
        peaks = [between(rng, 1200, 7000) for _ in range(3)]
        click = _cavity(rng, _crackle(rng, between(rng, 0.001, 0.01)), peaks, between(rng, 500, 2500), 12000)
        add(sound, click * gain(rng.uniform(-12, 0)), at)
        at += count(between(rng, 0.014, 0.07))
    return sound


def rattle(rng: Rng) -> Samples:
    """Teeth, dice or a riffled deck: the same small knock, too fast for clucking."""
    sound, gap = _blank(rng.uniform(0.3, 1.2)), between(rng, 0.015, 0.095)
    peaks = [between(rng, 600, 6000) for _ in range(4)]
    strike = _cavity(rng, _crackle(rng, between(rng, 0.001, 0.006)), peaks, between(rng, 150, 1200), 9000)
    for at in np.arange(0, len(sound) / RATE - 0.05, gap):
        add(sound, strike * gain(rng.normal(0, 3)), count(at + rng.uniform(0, gap / 4)))
    return sound


def paper(rng: Rng) -> Samples:
    sound = _rustle(rng, between(rng, 0.15, 1.0)) * gain(rng.uniform(-14, 0))
    for _ in range(rng.integers(0, 14)):
        snap = _burst(rng, between(rng, 5e-4, 0.005), between(rng, 200, 2500), 12000)
        add(sound, snap * gain(rng.uniform(-14, 3)), int(rng.integers(len(sound))))
    return np.asarray(sound, np.float32)


def beep(rng: Rng) -> Samples:
    t = clock(between(rng, 0.02, 0.5))
    pitch, fade = between(rng, 300, 3500), np.exp(-t / between(rng, 0.03, 1))
    tone = np.sin(2 * np.pi * pitch * t) + rng.uniform(0, 0.4) * np.sin(4 * np.pi * pitch * t)
    return _unit(tone * fade * np.minimum(1, np.minimum(t, t[::-1]) / between(rng, 0.001, 0.01)))


OTHER_KNOCKS: tuple[Callable[[Rng], Samples], ...] = (
    pawn, pawn, pawn, glass, tin, tin, clap, clap, key, lip_pop, lip_pop, kiss, smack, rattle, paper, beep,
)  # fmt: skip


def rises(samples: Samples, decibels: float = 8) -> list[int]:
    """Where a knock starts: the sound's own start, and each later jump of `decibels` over the 40 ms before."""
    power = envelope(samples, 0.003)
    size, lag = count(0.04), count(0.005)
    before = np.roll(maximum_filter1d(power, size, origin=(size - 1) // 2, mode="constant"), lag)
    before[:lag] = 0
    found = [0]
    for at in np.flatnonzero((power > before * gain(2 * decibels)) & (power > power.max() / 100)):
        if at - found[-1] > count(0.06):
            found.append(int(at))
    return found
