"""Rules on a play once the stories agree on it.

A foul is told at once, as the next card is on its way. A fair call is told as soon as it is clear whose it was, and a
doubtful one waits for the sounds that follow, which usually settle it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from referee.core.messages import Message
from referee.games.parrattle.real.follower import Chances
from referee.games.parrattle.real.steps import MISSED
from referee.games.parrattle.real.story import Play, Story
from referee.games.parrattle.rules.cards import CLUCK, PARRA_COLOURS, PARRATTLE, quoted, word
from referee.games.parrattle.rules.decision import decide
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.rules.turn import question

AGREED = 0.9
"""The chance from which a fair call, and whose it was, is told without waiting."""
_PATIENCE = 3.0
"""Seconds after which the likeliest account of a play is told, if it is likelier than not."""
_STALE = 4.0
"""Seconds after which the table has either played on or dealt with a fault itself."""
_WORTH_ASKING = 0.55
"""The chance of a foul under which nothing is asked. A question here is spoken over the next player's turn."""
_FALSE_FOUL = 10.0
"""Against a question, which costs twice as much here for the same reason."""
_NAMED = 0.8
"""The share of a foul's chance that one seat must have to be named aloud."""
_ONE_TURN = 0.5
"""Seconds within which two stories' cards, or calls, are the same one."""


@dataclass(frozen=True)
class Told:
    play: Play
    """With the ruling that the table is given."""
    again: bool
    """It takes the place of the turn that was told last."""


@dataclass
class _Call:
    """One sound, or one silence, over all the stories that have it for a play."""

    plays: list[tuple[float, Play, Story]] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return sum(chance for chance, _, _ in self.plays)

    def likeliest(self, fouls: bool) -> tuple[float, Play, Story]:
        """The chance of the likeliest seat, with its best play and story."""
        plays = [each for each in self.plays if each[1].foul is fouls] or self.plays
        seats: dict[int, float] = defaultdict(float)
        for chance, play, _ in plays:
            seats[play.seat] += chance
        seat = max(seats, key=seats.__getitem__)
        return seats[seat], *next((play, story) for _, play, story in plays if play.seat == seat)

    def ruled(self) -> tuple[Play, Story, float]:
        """With the chance that it was that seat's play."""
        foul = sum(chance for chance, play, _ in self.plays if play.foul)
        clear = sum(chance * _clear(play) for chance, play, _ in self.plays if play.foul)
        # A sound that was no call at all is no foul either.
        verdict = decide(1 - foul, clear, _FALSE_FOUL) if foul >= _WORTH_ASKING else Verdict.FAIR
        named, play, story = self.likeliest(fouls=verdict is not Verdict.FAIR)
        ruling = play.ruling
        if verdict is Verdict.UNSURE:
            ruling = _question(play)
        elif verdict is Verdict.FAIR and play.call != PARRATTLE:
            ruling = _let_stand(play)
        own = sum(chance for chance, other, _ in self.plays if other.seat == play.seat)
        return (
            replace(play, ruling=replace(ruling, foul_chance=round(foul, 4)), named=named >= _NAMED * foul),
            story,
            own,
        )


def _clear(play: Play) -> float:
    """Two voices at once can sound like anything."""
    return math.prod(1 - said.sound.overlap**2 for said in play.said) if play.ruling.reason != Reason.HESITATION else 1


def _let_stand(play: Play) -> Ruling:
    doubt = Message("parrattle-why-let-stand") if play.call else MISSED.why
    why = play.due.why if play.ruling.verdict is Verdict.FAIR and play.call else doubt
    return replace(play.ruling, verdict=Verdict.FAIR, why=why, reason=None)


def _question(play: Play) -> Ruling:
    ruling = play.ruling
    if ruling.reason is Reason.HESITATION:
        return replace(ruling, verdict=Verdict.UNSURE, why=Message("parrattle-why-maybe-late"), reason=None)
    if play.call and not play.due.calls and play.due.why.id.startswith("parrattle-why-forbidden"):
        colour = word(PARRA_COLOURS.get(play.call, play.call))
        why = Message("parrattle-why-maybe-forbidden", call=quoted(play.call), colour=colour)
        return replace(ruling, verdict=Verdict.UNSURE, why=why, reason=None)
    return question(ruling, play.due)


def _same_turn(play: Play, told: Play) -> bool:
    if play.time == told.time:
        return True
    same_card = play.card is not None and told.card is not None and abs(play.card - told.card) < _ONE_TURN
    return play.seat == told.seat and (play.number == told.number or same_card)


def _news(story: Story, told: Play | None) -> Iterator[Play]:
    for play in story.plays:
        if told and _same_turn(play, told):
            worse = play.foul and told.ruling.verdict is Verdict.FAIR
            if not told.foul and (worse or (told.call in (CLUCK, None) and play.call not in (told.call, None))):
                yield play
        elif not told or play.time > told.time:
            yield play


def _key(play: Play) -> object:
    """Which of several clicks was the cluck, or which knock the card, makes no odds."""
    return (play.seat, play.number) if play.call in (CLUCK, None) else play.time


def tell(chances: Chances, told: Play | None, now: float) -> list[Told]:
    """What is ready to be told after the play that was told last, in order."""
    calls: dict[object, _Call] = defaultdict(_Call)
    for chance, story in chances:
        for play in _news(story, told):
            calls[_key(play)].plays.append((chance, play, story))
    likely = [call for call in calls.values() if call.chance > 0.5]
    for call in sorted(likely, key=lambda call: -call.plays[0][1].time):
        play, story, own = call.ruled()
        if play.ruling.verdict is not Verdict.FAIR and now - play.time > _STALE and play.call != PARRATTLE:
            play = replace(play, ruling=_let_stand(play))
        if not _ripe(play, call.chance, own, now):
            continue
        earlier = [one for one in _news(story, told) if one.time < play.time and one.call != PARRATTLE]
        plays = [*(_in_passing(one, calls[_key(one)]) for one in earlier), play]
        first, *rest = plays
        if (again := told is not None and _same_turn(first, told)) and told and first.call == told.call:
            # A fair call is taken back only for a sure foul.
            if not first.foul and not rest:
                continue
            if not first.foul:
                return [Told(one, False) for one in rest]
        return [Told(first, again), *(Told(one, False) for one in rest)]
    return []


def _in_passing(play: Play, call: _Call) -> Play:
    """A play that was too doubtful to tell before the next one was. It is too late for a question."""
    ruled, _, _ = call.ruled()
    return ruled if ruled.foul else replace(play, ruling=_let_stand(play))


def _ripe(play: Play, chance: float, own: float, now: float) -> bool:
    if play.foul:
        return True
    if not play.call and (play.ruling.verdict is Verdict.UNSURE or (play.ruling.foul_chance or 0) > 0.1):
        # A silence is no question until a late call shows it to have been one.
        return False
    if play.call == PARRATTLE:
        # Loud talk can pass for a race. One that goes untold is still settled by the next round.
        return chance >= AGREED
    asks = play.ruling.verdict is Verdict.UNSURE
    return asks or own >= AGREED or now - play.time > _PATIENCE
