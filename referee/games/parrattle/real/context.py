"""Turns each sound into a clue, by what hearing made of it and by what went just before it."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from referee.core.events import STRANGERS, CardSound, Heard, Kind, Origin, Playback, Reading, Voiceprint
from referee.games.parrattle.real.clues import Clue
from referee.games.parrattle.real.speakers import Common, Print, Speaker, card_odds
from referee.games.parrattle.rules.cards import CLUCK
from referee.games.parrattle.rules.evidence import is_click, readings
from referee.hearing.knocks import Knocks, Sort

# Nats, by logistic regression on the knocks of the half of the corpus that is for tuning, and rounded.
_CARD, _LIKE_A_CARD = 0.4, {None: 0.0, False: 1.0, True: 2.0}
_CARD_IF_CLUCK, _CARD_IF_FAR, _CARD_IN_CLATTER = -0.6, -0.25, -0.7
_CLUCK, _CLUCK_IF_FAR = 1.2, -0.45
_CLUCK_IF_CLUCK = {False: 0.5, True: 0.3}
"""For each nat that hearing gives against a cluck, and for one."""
_IN_A_VOICE = -2.0
_TAIL, _CLUCK_IN_A_TAIL = 0.25, -2.0
"""Seconds after a voice in which a click is more often the mouth closing, and the nats against its being a cluck."""
_CLATTER = 0.3
"""Seconds after a knock in which the next may be more of the same."""
_LONGEST_SLIDE, _SLIDE = 0.5, 1.0
"""A rustle of no more seconds than the first may be a card that slides, with that likelihood."""

_STRAYS = {
    Kind.CALL: (0.00002, 0.001, 0.00005),
    Kind.FILLER: (0.0006, 0.003, 0.003),
    Kind.STUTTER: (0.00015, 0.002, 0.001),
    Kind.SWAP: (0.0005, 0.0005, 0.002),
    Kind.COMMAND: (0.0002, 0.0005, 0.005),
    Kind.OTHER: (0.003, 0.013, 0.05),
    Kind.NOISE: (0.012, 0.012, 0.01),
}
"""In the units of the rules' evidence: from the table while it plays, from beyond it, and on top of the first while
the table has stopped."""
_IN_TALK, _TALK_LINGERS = 0.005, 0.5
"""The rate of game words just after talk at the table, and the seconds over which that fades."""
_ECHO, _ECHO_LINGERS = 0.0015, 0.3
"""The same just after a call, which people repeat, correct and mock."""
_CALLS_IN_TALK = 0.2
"""How much a clear call counts towards the table's having stopped."""
_SENTENCE = 0.6
"""Seconds of talk that count in full towards the table's having stopped."""
_ENROLLED_FOR = 4
"""Calls after which voices from a hello, or from an earlier game, count no more."""
_KNOCKS = 24
"""How many of the latest knocks, and of the latest cards, are remembered."""
_LEVEL_KNOWN, _FAINT_MOST = 2, 6.0
"""Calls after which hearing knows the players' level, and the most nats that it gives to the sounds before them."""
_FAINT = {False: (8.0, 2.0), True: (17.0, 3.0)}
"""A voice, and a knock, so many decibels under that level says nothing either way. Each step of so many more is a nat
for its being a stranger's."""
_UNLABELLED = Kind.CALL, Kind.FILLER, Kind.STUTTER
_FAINTEST, _OF_THE_BEST = 0.05, 5e-4
"""A reading is not followed up if its likelihood is under the first, or under that share of the best one's."""


def _nats(chance: float) -> float:
    return math.log((chance + 0.003) / (1.003 - chance))


def _chance(sound: Heard, *kinds: Kind) -> float:
    return sum(reading.chance for reading in readings(sound, cluck_due=False) if reading.kind in kinds)


@dataclass(frozen=True)
class Context:
    """What went just before a sound, which is the same in every story."""

    card: CardSound | None = None
    playback: Playback | None = None
    knock: float = -math.inf
    voice: float = -math.inf
    talk: float = -math.inf
    call: float = -math.inf
    """When the latest of each ended."""
    voiceprint: Voiceprint | None = None
    words: Common = field(default_factory=Common)
    """Of the clear calls."""
    knocks: Common = field(default_factory=Common)
    latest_knocks: Speaker = field(default_factory=Speaker)
    cards: Speaker = field(default_factory=Speaker)
    sorts: Knocks = field(default_factory=Knocks)

    def after(self, clue: Clue) -> "Context":
        sound, heard = clue.sound, clue.heard
        if is_click(sound):
            if not heard:
                return replace(self, knock=sound.start)
            latest = self.latest_knocks.learnt(heard, _KNOCKS)
            knocks, sorts = self.knocks.learnt(heard), self.sorts.heard(heard.start, heard.timbre, heard.level)
            return replace(self, knock=sound.start, knocks=knocks, latest_knocks=latest, sorts=sorts)
        if sound.kind is Kind.NOISE or sound.stranger > 0.5:
            return self
        talk = sound.end if sound.kind is Kind.OTHER and not sound.stalled else self.talk
        after = replace(self, voice=sound.end, talk=talk, call=sound.end if sound.kind is Kind.CALL else self.call)
        return replace(after, words=self.words.learnt(heard)) if heard and sound.call and sound.sure else after

    def again(self, sound: Heard, then: "Context") -> Clue:
        """An earlier sound, with what has been learnt of the table since. At first nobody knew how loud it is."""
        if then.words.count < _LEVEL_KNOWN and sound.level is not None:
            faint, step = _FAINT[is_click(sound)]
            fainter = (self.words.level - sound.level - faint) / step
            nats = _nats(sound.stranger) + min(max(fainter, -_FAINT_MOST), _FAINT_MOST)
            sound = replace(sound, stranger=1 / (1 + math.exp(-nats)))
        return self._compared(then._alone(sound))

    def _compared(self, clue: Clue) -> Clue:
        if not clue.click or not (heard := clue.heard):
            return replace(clue, common=self.words)
        cluck = self.sorts.cluck_odds(heard.start, heard.timbre, heard.level)
        said = tuple((one, own * cluck) for one, own in clue.said if own * cluck >= _FAINTEST / 2)
        return replace(clue, said=said, common=self.knocks, like_the_cards=card_odds(self.cards, heard, self.knocks))

    def with_card(self, time: float | None) -> "Context":
        """The knock at that moment has turned out to be a card."""
        if not (heard := next((one for one in self.latest_knocks.prints if one.start == time), None)):
            return self
        return replace(self, cards=self.cards.learnt(heard, _KNOCKS), sorts=self.sorts.sorted(heard.start, Sort.CARD))

    def with_cluck(self, time: float) -> "Context":
        return replace(self, sorts=self.sorts.sorted(time, Sort.CLUCK))

    def _voiced(self, clue: Clue) -> Clue:
        own, sound = self.voiceprint, clue.sound
        if not own or own.start != sound.start or sound.level is None or sound.overlap > 0.5:
            return clue
        heard = Print(np.array(own.timbre), sound.level, own.cluck, sound.start, None if own.cluck else sound.label)
        enrolled = 1 - self.words.count / _ENROLLED_FOR
        return replace(clue, heard=heard, enrolled=max(0.0, enrolled))

    def clue(self, sound: Heard) -> Clue:
        return self._compared(self._alone(sound))

    def _alone(self, sound: Heard) -> Clue:
        if sound.source is Origin.TAP:
            meant = sound.kind in (Kind.CALL, Kind.CLUCK, Kind.SWAP, Kind.FILLER, Kind.STUTTER) or sound.stalled
            return Clue(sound, said=((readings(sound, False)[0], 1.0),), stray=0.0) if meant else Clue(sound)
        under_own_voice = self.playback is not None and self.playback.start <= sound.start < self.playback.end
        if is_click(sound):
            return self._voiced(self._click(sound, under_own_voice))
        drowned = replace(sound, overlap=1.0, stranger=0.5, seats=())
        return self._voiced(self._speech(drowned if under_own_voice else sound))

    def _click(self, sound: Heard, under_own_voice: bool) -> Clue:
        cluck, far = _nats(_chance(sound, Kind.CLUCK)), _nats(max(sound.stranger, 0.01))
        drowned = _IN_A_VOICE * (sound.start < self.voice)
        like_a_card = self.card.sure if self.card and self.card.time == sound.start else None
        card = _CARD + _LIKE_A_CARD[like_a_card] + _CARD_IF_CLUCK * max(cluck, 0) + _CARD_IF_FAR * far
        card += _CARD_IN_CLATTER * (sound.start - self.knock < _CLATTER)
        own = math.exp(
            _CLUCK
            + _CLUCK_IN_A_TAIL * (0 <= sound.start - self.voice < _TAIL)
            + _CLUCK_IF_CLUCK[cluck > 0] * cluck
            + _CLUCK_IF_FAR * far
            + drowned
        )
        # What is left of the referee's own chime is much like a cluck.
        own *= math.exp(_IN_A_VOICE * under_own_voice)
        return Clue(sound, math.exp(card + drowned), ((Reading(Kind.CLUCK, CLUCK, 1.0), own),))

    def _speech(self, sound: Heard) -> Clue:
        possible = readings(sound, cluck_due=False)
        near, far = (1 - sound.stranger + 1e-3) / (1 - STRANGERS), sound.stranger / STRANGERS
        beyond = far * sum(one.chance * _STRAYS[one.kind][1] for one in possible)
        stray = beyond + near * sum(one.chance * _STRAYS[one.kind][0] for one in possible)
        lingering = _IN_TALK * math.exp(min(self.talk - sound.start, 0) / _TALK_LINGERS)
        lingering += _ECHO * math.exp(min(self.call - sound.start, 0) / _ECHO_LINGERS)
        stray += near * lingering * _chance(sound, Kind.CALL, Kind.FILLER, Kind.STUTTER)
        talk = near * sum(one.chance * _STRAYS[one.kind][2] for one in possible) / stray
        # A clear call is no sign of talk, whatever else it may faintly be.
        talk *= max(1 - _chance(sound, Kind.CALL), _CALLS_IN_TALK)
        seconds = sound.end - sound.start
        said = [(one, one.chance * near / stray) for one in possible if one.label or one.kind in _UNLABELLED]
        least = max([_FAINTEST, *(_OF_THE_BEST * likelihood for _, likelihood in said)])
        return Clue(
            sound,
            knock=_SLIDE * _chance(sound, Kind.NOISE) * (seconds <= _LONGEST_SLIDE),
            said=tuple(each for each in said if each[1] >= least and each[0].kind is not Kind.COMMAND),
            talk=talk * (min(1.0, seconds / _SENTENCE) if sound.kind is Kind.OTHER else 1.0),
            other=_chance(sound, Kind.OTHER) * near / stray,
            far=beyond / stray,
        )
