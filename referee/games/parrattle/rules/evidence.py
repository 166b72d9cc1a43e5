"""How much one sound speaks for being the player's, and how much for being anybody else's.

Hearing gives each reading a chance with no knowledge of the game. Here those chances meet how often such sounds turn
up at a table. Every rate is in sounds a second, divided by how much likelier than any one call hearing already takes
that kind of sound to be. They are round figures from the half of the corpus that is for tuning.
"""

import math
from collections.abc import Callable

from referee.core.events import STRANGERS, Heard, Kind, Origin, Reading
from referee.core.window import Window
from referee.games.parrattle.rules.cards import CLUCK

CARD_SETTLES = 0.35
"""Seconds in which a card that is laid goes on making noise, from recordings of cards."""
_LONGEST_KNOCK = 0.1
"""Seconds. No syllable is this short."""

_STRAYS = {
    Kind.CALL: (0.00007, 0.002),
    Kind.CLUCK: (0.001, 0.006),
    Kind.FILLER: (0.0009, 0.003),
    Kind.STUTTER: (0.0004, 0.002),
    Kind.SWAP: (0.0005, 0.0005),
    Kind.COMMAND: (0.0002, 0.0005),
    Kind.OTHER: (0.013, 0.013),
    Kind.NOISE: (0.012, 0.012),
}
"""The rates of sounds that are no answer: from the rest of the table, and from beyond it."""
_KNOCKS, _CARD_KNOCKS = 0.15, 0.8
"""The rate of knocks that are no cluck: at any time, and while the card settles."""
_GARBLED = 0.002
"""Of the chance that hearing withholds from its best reading, the share that goes to a call which it missed."""
_ODD_CLUCK = 0.003
"""Some mouths make a cluck that is like no other, so any knock may be one."""
_UNHEARD, _UNHEARD_IF_DEAF = 0.0004, 0.7
"""The share of calls that leave no trace at all, in a quiet room."""
_HIDES_A_WORD, _HIDES_A_CLUCK, _TWO_VOICES_HIDE = 0.004, 0.1, 0.3
"""The share that leave none if they fall under somebody else's voice."""
_FAINTER, _FAINTER_STEP, _FAINTER_MOST = 6.0, 3.0, 2.5
"""A sound that many decibels under the turn's loudest call is as likely as not a stranger's. Each further step of so
many is a nat, up to the last figure."""


def is_knock(sound: Heard) -> bool:
    return sound.kind is Kind.NOISE and sound.end - sound.start <= _LONGEST_KNOCK


def is_click(sound: Heard) -> bool:
    return sound.kind is Kind.CLUCK or is_knock(sound)


def readings(sound: Heard, cluck_due: bool) -> list[Reading]:
    """Hearing's own, and last a call with no label: one that it failed to make out."""
    known = [*sound.readings]
    if not known:  # A tap, or a sound from an old record.
        label = sound.label if sound.kind is not Kind.OTHER or sound.stalled else None
        rest = Kind.NOISE if is_click(sound) or sound.kind is Kind.OTHER else Kind.OTHER
        known = [Reading(sound.kind, label, 1.0)] if sound.sure else [Reading(sound.kind, label, 0.5)]
        known += [] if sound.sure else [Reading(rest, None, 0.5)]
    if sound.source is Origin.TAP:
        return known
    if is_click(sound):
        return [*known, Reading(Kind.CLUCK, CLUCK, _ODD_CLUCK)] if cluck_due else known
    return [*known, Reading(Kind.CALL, None, _GARBLED * (1 - known[0].chance))]


class Voices:
    """How much likelier a sound is from the player, from the rest of the table, and from a stranger, than at large."""

    def __init__(self, sound: Heard, window: Window, seat: int | None) -> None:
        self._sound, self._window = sound, window
        self.player = self._table = (1 - sound.stranger + 1e-3) / (1 - STRANGERS)
        self._stranger = sound.stranger / STRANGERS
        if seat is not None and (count := len(sound.seats)) > 1:
            self.player = (sound.seats[seat] + 1e-3) * count / (1 - STRANGERS)
            self._table = (sum(sound.seats) - sound.seats[seat] + 1e-3) * count / (count - 1) / (1 - STRANGERS)
        # Before the table's level is learnt, a later call in the same turn can show what it is.
        later = [one.level for one in window.sounds if one.kind is Kind.CALL and one.start > sound.start and one.level]
        if later and sound.level and not is_click(sound):
            nats = (max(later) - sound.level - _FAINTER) / _FAINTER_STEP
            self._stranger *= math.exp(min(max(nats, -_FAINTER_MOST), _FAINTER_MOST))

    def stray(self, possible: list[Reading], blamed: Kind | None = None) -> float:
        """The rate of such sounds that are no answer. At the table, those of the `blamed` kind are all the player's."""
        sound = self._sound
        if sound.source is Origin.TAP:
            return 0.0
        rate = 0.0
        for reading in possible:
            table, strangers = _STRAYS[reading.kind]
            if reading.kind is Kind.NOISE and is_click(sound):
                table = _CARD_KNOCKS if sound.start - self._window.shown <= CARD_SETTLES else _KNOCKS
                strangers = _KNOCKS
            rate += reading.chance * (table * self._table * (reading.kind is not blamed) + strangers * self._stranger)
        return rate + 1e-9


def unheard(window: Window, cluck_due: bool, called_by: Callable[[float], float], until: float) -> float:
    """The chance that a call was made and left no trace. `called_by` gives the chance of one before any moment."""
    chance = (_UNHEARD_IF_DEAF if window.deaf else max(window.din, _UNHEARD)) * called_by(until)
    for sound in window.sounds:
        if sound.source is Origin.MICROPHONE and not is_click(sound):
            # What began before the card was never read as an answer, so all of it is in doubt.
            overlap = 1.0 if sound.start <= window.shown + window.reaction and sound.call else sound.overlap
            hides = (_HIDES_A_CLUCK if cluck_due else _HIDES_A_WORD) + _TWO_VOICES_HIDE * overlap
            chance += (
                hides * (1 - sound.stranger) * (called_by(min(sound.end, until)) - called_by(min(sound.start, until)))
            )
    return chance
