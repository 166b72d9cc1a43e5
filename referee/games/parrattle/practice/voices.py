"""Recorded opponents: when they call, what they say, and how they slip.

What a voice says is known, and is never taken from the microphone, but it meets the same rules as the player's call.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from referee.audio.sources import Audio
from referee.audio.takes import levelled
from referee.core.events import RATE
from referee.core.players import Player
from referee.core.window import REACTION, Window
from referee.games.parrattle.practice.answers import asked
from referee.games.parrattle.practice.packs import Prompt
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CLUCK, PARRATTLE, Call, in_order, parra
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import Ruling
from referee.games.parrattle.typed import typed_sounds

_SPREAD = 0.25
"""Of the logarithm of a voice's time, as people's times spread."""
_SPARE, _LATE = 0.3, 1.0
"""Seconds by which a voice is clearly in time, and clearly not."""
_BREATH = round(0.2 * RATE)
"""Samples between an "um" and its call: near enough for the two to be a foul."""
_FILLER = "um"


@dataclass
class Line:
    """What the voices are about to say."""

    after: float
    """Seconds from the card."""
    words: list[str]
    sound: Audio
    ruling: Ruling | None = None
    """On one voice's call. A race has none yet."""
    said: bool = False


@dataclass(frozen=True)
class Opponent:
    player: Player[HouseRules]
    sounds: Mapping[str, Audio]
    pace: float
    """Its usual seconds over a card."""
    slips: float
    """The share of its calls that are fouls."""
    rng: random.Random

    def time(self) -> float:
        drawn = self.pace * self.rng.lognormvariate(0, _SPREAD)
        return max(2 * REACTION, min(drawn, self.player.rules.limit - _SPARE))

    def answer(self, prompt: Prompt, may_slip: bool) -> Line:
        rng, rules = self.rng, self.player.rules
        due = prompt.due(rules.identical_animals)
        after, words = self.time(), [rng.choice(due.listed)]
        if may_slip and rng.random() < self.slips:
            slips = ["wrong", "wrong", "wrong", "late"]
            if rules.fillers and _FILLER in self.sounds:
                slips.append("filler")
            match rng.choice(slips):
                case "wrong":
                    words = [rng.choice(_tempting(prompt, due))]
                case "late":
                    after = rules.limit + _LATE
                case "filler":
                    words.insert(0, _FILLER)
        heard = typed_sounds(" ".join(words), after)
        turn = asked(prompt, self.player, Window(0.0)).play_through(heard, after + rules.limit)
        sound = np.concatenate([np.pad(self.sounds[word], (_BREATH, 0)) for word in words])
        return Line(after, words, sound[_BREATH:], turn.ruling)


def _tempting(prompt: Prompt, due: Due) -> list[Call]:
    """The wrong calls that a person might make."""
    pawns, card = in_order(prompt.forbidden), prompt.card
    likely = map(parra, pawns) if due.rule is Rule.PARRA else [card.colour, card.hat, *pawns, CLUCK]
    return [str(call) for call in likely if call and call not in due.calls]


def chorus(opponents: Mapping[int, Opponent], times: Mapping[int, float]) -> Line:
    """The shouts of a race as one sound. Both mappings are by seat."""
    first = min(times.values())
    shouts = [np.pad(opponents[seat].sounds[PARRATTLE], (round((at - first) * RATE), 0)) for seat, at in times.items()]
    mixed = np.sum([np.pad(shout, (0, max(map(len, shouts)) - len(shout))) for shout in shouts], axis=0)
    return Line(first, [PARRATTLE], levelled(mixed))
