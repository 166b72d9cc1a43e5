"""Takes the referee's own sound out of what the microphone heard.

Each sound that is played is known in full, so its echo can be predicted. The loop's delay is found by correlation;
then the room is fitted to what was heard, as a gain for each band and a ringing that dies away. The fit is to powers,
not to the waveform, so it needs no time to converge, and is deaf to clock drift and to small loudspeakers' distortion.
Moments that the prediction explains become the room's own noise. Moments that it does not explain have a player in
them, and only lose the frequencies at which the echo is the stronger.

The fit has to hear some of the sound first, so audio is held back a little while the referee is audible. That delays
events and moves none. When nothing was played, audio passes untouched.
"""

import itertools

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from referee.audio.ring import Ring
from referee.audio.sources import Audio
from referee.core.events import RATE

Powers = NDArray[np.float64]
"""A row for each frame, and a column for each frequency or band."""

FRAME, HOP = 512, 256
EARLIEST, LATEST = round(-0.15 * RATE), round(0.8 * RATE)
"""The delays that are searched, in samples: from an error of the clock up to a Bluetooth loudspeaker's."""
PROMINENCE = 10.0
"""Standard deviations by which a delay's correlation must stand out. Unrelated speech reaches about 8."""
BRIEF = round(0.12 * RATE)
"""Samples. A shorter sound, such as a cluck, matches any knock in the room, so it is placed only once every delay has
been heard. The chimes are longer."""
PAUSE = round(0.25 * RATE)
"""Samples of digital silence. A sound that has such a pause is placed by what comes before it."""
REFIT = round(0.25 * RATE)
"""Samples heard between one fit and the next."""
AHEAD = round(0.2 * RATE)
"""Samples that a fit must have heard beyond what it is used on: a new sound may excite new bands."""
AFTER = round(0.25 * RATE)
"""Samples after a sound that its ringing is fitted on. Nobody answers sooner."""
RINGS = round(1.5 * RATE)
"""Samples after which any home's ringing has gone."""
ROOMS = tuple(itertools.product((0.3, 0.5, 0.8, 1.2), (0.02, 0.08, 0.3, 1.0, 4.0)))
"""The rooms that are tried: seconds to fall by 60 dB, and the ringing's power over that of the direct sound."""
LINGER = 1.2
"""The ringing is predicted this much longer than it was fitted, as the true room lies between those tried."""
DISTORTION = 3e-3
"""The share of a sound's power (-25 dB) that a small loudspeaker may smear over all frequencies."""
COLOURING = 30.0
"""The most (15 dB) by which the loop favours one band over the whole. More than that is someone speaking."""
MARGIN = 8.0
"""How far (9 dB) a band must rise over the prediction to be a player's. Set on simulated rooms, as are the next two."""
BANDS_NEEDED = 3
SHARE_NEEDED = 0.1
"""What rises over the margin must have this share of the predicted echo's power."""
REACH = 4
"""Frames on either side of a player's that are kept with them, for soft starts and ends."""

_WINDOW = np.sqrt(np.hanning(FRAME + 1)[:-1])
_EDGES = np.array([0, 6, 10, 14, 19, 24, 30, 37, 45, 54, 64, 76, 90, 106, 124, 145, 170, 198, 228])
_WIDTHS = np.diff(_EDGES, append=FRAME // 2 + 1)
_LOOK = (REACH + 2) * HOP
_TINY = 1e-10


def _spectra(samples: Audio) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(samples, FRAME)[::HOP] * _WINDOW)


def _power(samples: Audio) -> Powers:
    return np.abs(_spectra(samples)) ** 2


def _bands(power: Powers) -> Powers:
    return np.add.reduceat(power, _EDGES, axis=-1)


def _ringing(direct: Powers, seconds: float, share: float) -> Powers:
    decay = 10 ** (-6 * HOP / RATE / seconds)
    tail = np.zeros_like(direct)
    for frame in range(1, len(direct)):
        tail[frame] = decay * tail[frame - 1] + (1 - decay) * direct[frame - 1]
    return direct + share * tail


def find_delay(reference: Audio, heard: Audio) -> int | None:
    """How many samples into `heard` the reference starts, by whitened cross-correlation. None if it is not there."""
    if not len(heard):
        return None
    size = 1 << (len(reference) + len(heard)).bit_length()
    played = np.fft.rfft(reference, size)
    # A sharp edge would correlate with any click.
    edges = np.minimum(np.arange(len(heard)), np.arange(len(heard))[::-1])
    cross = np.fft.rfft(heard * np.minimum(1, edges / FRAME), size) * played.conj()
    # Frequencies that the reference lacks would add only noise.
    weight = np.minimum(1, np.abs(played) / (0.1 * np.abs(played).mean() + _TINY))
    match = np.abs(np.fft.irfft(weight * cross / (np.abs(cross) + _TINY), size)[: min(len(heard), LATEST - EARLIEST)])
    needed = PROMINENCE * np.sqrt(np.mean(match**2))
    if match.max() <= needed:
        return None
    # The strongest peak may be a player who says the same again, and then the loudspeaker's lies a whole sound before.
    before = match[: max(0, int(match.argmax()) - len(reference))]
    return int((before if before.max(initial=0) > max(needed, 0.4 * match.max()) else match).argmax())


def _opening(reference: Audio) -> Audio:
    sounding = np.flatnonzero(reference[:RATE])
    before_pauses = sounding[:-1][np.diff(sounding) > PAUSE]
    return reference[: before_pauses[0] + 1 if len(before_pauses) else RATE]


class _Echo:
    """One sound on its way back into the microphone. Positions are samples on the audio clock."""

    def __init__(self, first: int, reference: Audio, noise: Powers) -> None:
        self.first, self.reference, self.noise = first, reference, noise
        self.delay: int | None = None
        self.examined = first
        self.settled = False
        """Whether the fit is final."""
        self._origin = 0
        self._predicted: Powers = np.zeros((0, FRAME // 2 + 1))
        self._rooms: list[Powers] = []

    @property
    def stop(self) -> int:
        return self.first + (self.delay or 0) + len(self.reference)

    @property
    def known_until(self) -> int:
        return self.examined - AHEAD if len(self._predicted) else self.first + EARLIEST

    def is_over(self, position: int) -> bool:
        """Whether it has sunk 20 dB under the room's noise. From then on nothing need be held back."""
        left = self._predicted[max(0, (position - self._origin) // HOP - 2) :].sum(axis=1)
        return self.settled and bool(left.max(initial=0) <= 0.01 * self.noise.sum() + _TINY)

    def cut(self, position: int) -> None:
        self.reference, self._rooms = self.reference[: max(1, position - self.first)], []
        self.settled = False

    def fit(self, ring: Ring, heard_until: int) -> None:
        if not self._rooms:
            self._lay_out()
        until = min(heard_until, self.stop + AFTER)
        heard = _bands(_power(ring.read(self._origin, max(until, self._origin + FRAME))))
        noise = _bands(self.noise)
        fits = [self._gains(room[: len(heard)], heard, noise) for room in self._rooms]
        best = min(range(len(fits)), key=lambda room: fits[room][0])
        seconds, share = ROOMS[best]
        power = _ringing(self._direct, LINGER * seconds, share) * np.repeat(fits[best][1], _WIDTHS)
        self._predicted = power + DISTORTION * power.mean(axis=1, keepdims=True)
        self.settled = until == self.stop + AFTER

    def predict(self, first: int, frames: int) -> Powers:
        rows = np.arange(frames) + (first - self._origin) // HOP
        known = (rows >= 0) & (rows < len(self._predicted))
        power = np.zeros((frames, FRAME // 2 + 1))
        power[known] = self._predicted[rows[known]]
        return power

    def _lay_out(self) -> None:
        arrival = self.stop - len(self.reference)
        self._origin = (arrival - 2 * FRAME) // HOP * HOP
        power = _power(np.pad(self.reference, (arrival - self._origin, RINGS)))
        # The strongest peak may be a reflection, so the direct sound can come a frame sooner.
        power[:-1] = np.maximum(power[:-1], 0.3 * power[1:])
        self._direct = power
        direct = _bands(power)
        tails = {seconds: _ringing(direct, seconds, 1.0) - direct for seconds, _ in dict(ROOMS).items()}
        self._rooms = [direct + share * tails[seconds] for seconds, share in ROOMS]

    @staticmethod
    def _gains(room: Powers, heard: Powers, noise: Powers) -> tuple[float, Powers]:
        """How badly a room fits, and its gain for each band. Medians, so that a player's word does not sway them."""
        ratio = np.maximum(heard - noise, 0) / (room + _TINY)
        loud = room >= 0.05 * room.max(axis=0)
        ranked = np.sort(np.where(loud, ratio, np.inf), axis=0)
        gains = ranked[loud.sum(axis=0) // 2, np.arange(room.shape[1])]
        strength = room.sum(axis=0) + _TINY
        gains = np.minimum(gains, COLOURING * np.average(gains, weights=strength))
        # The room is judged where the sound is strong. Elsewhere it would be fitted to whoever speaks.
        misfit = np.abs(np.log((heard + noise + _TINY) / (gains * room + 2 * noise + _TINY))).mean(axis=0)
        return float(np.average(misfit, weights=np.sqrt(strength))), gains


class EchoRemover:
    """For one track, through one stretch. `ring` holds the track as the microphone gave it."""

    def __init__(self, ring: Ring, first: int) -> None:
        self._ring = ring
        self._first = self._released = self._stop = first
        self._echoes: list[_Echo] = []
        self._hiss = np.random.default_rng(0).standard_normal(2 * RATE).astype(np.float32) / np.sqrt(FRAME / 2)
        self.delay: float | None = None
        """Seconds from a sound's being handed over to its being heard, when that was last measured."""

    def expect(self, first: int, reference: Audio) -> None:
        """A sound was handed to the loudspeaker at this position on the audio clock."""
        before = _power(self._ring.read(min(max(self._first, self._stop - 3 * RATE), self._stop - FRAME), self._stop))
        loudness = before.sum(axis=1)
        self._echoes.append(_Echo(first, reference, before[loudness <= np.quantile(loudness, 0.3)].mean(axis=0)))

    def cut(self, position: int) -> None:
        """The loudspeaker was hushed."""
        for echo in self._echoes:
            echo.cut(position)

    def feed(self, samples: Audio) -> Audio:
        """Takes what was just written to the ring. What comes back follows on from what came back before."""
        self._stop += len(samples)
        if not self._echoes and self._released == self._stop - len(samples):
            self._released = self._stop
            return samples
        for echo in list(self._echoes):
            if not echo.settled and self._stop >= min(echo.examined + REFIT, self._due(echo)):
                self._examine(echo)
        if not self._echoes:
            return self._release(self._stop)
        known = min([self._stop] + [echo.known_until for echo in self._echoes if not echo.settled])
        cleaned = self._release(known - _LOOK)
        self._echoes = [echo for echo in self._echoes if not echo.is_over(self._released)]
        return cleaned

    def finish(self) -> Audio:
        for echo in list(self._echoes):
            self._examine(echo)
        return self._release(self._stop)

    def _due(self, echo: _Echo) -> int:
        return echo.examined + REFIT if echo.delay is None else echo.stop + AFTER

    def _examine(self, echo: _Echo) -> None:
        echo.examined = self._stop
        if echo.delay is None:
            opening = _opening(echo.reference)
            if len(opening) < BRIEF and self._stop < echo.first + LATEST + len(opening):
                return
            found = find_delay(opening, self._ring.read(echo.first + EARLIEST, self._stop))
            if found is not None:
                echo.delay = EARLIEST + found
                self.delay = echo.delay / RATE
            elif self._stop < echo.first + LATEST + len(opening) // 2:
                return
            elif self.delay is not None:
                # Drowned out this once, perhaps. Twice running means headphones, or a muted loudspeaker.
                echo.delay, self.delay = round(self.delay * RATE), None
            else:
                self._echoes.remove(echo)
                return
        echo.fit(self._ring, self._stop)

    def _release(self, until: int) -> Audio:
        start, self._released = self._released, max(self._released, until)
        if until <= start or not self._echoes:
            return self._ring.read(start, until)
        first = (start - _LOOK) // HOP * HOP
        stop = (until + _LOOK) // HOP * HOP
        heard = _spectra(self._ring.read(first, stop))
        power, noise = np.abs(heard) ** 2, self._echoes[-1].noise
        echo = np.sum([echo.predict(first, len(heard)) for echo in self._echoes], axis=0)

        excess = np.maximum(_bands(power) - MARGIN * _bands(echo + noise), 0)
        player = ((excess > 0).sum(axis=1) >= BANDS_NEEDED) & (excess.sum(axis=1) > SHARE_NEEDED * echo.sum(axis=1))
        player = sliding_window_view(np.pad(player, REACH), 2 * REACH + 1).any(axis=1)
        kept = (noise + _TINY) / (noise + _TINY + MARGIN * echo)
        kept[player] = np.maximum(kept, 1 - 3 * echo / (power + _TINY))[player]

        hiss = _spectra(np.take(self._hiss, np.arange(first, stop), mode="wrap"))
        frames = np.fft.irfft(np.sqrt(kept) * heard + np.sqrt((1 - kept) * noise) * hiss) * _WINDOW
        joined = (frames[:-1, HOP:] + frames[1:, :HOP]).ravel()
        cleaned: Audio = joined[start - first - HOP : until - first - HOP].astype(np.float32)
        return cleaned
