"""What the referee says aloud. Each sentence is a cue of its own, so that a voice can render it ahead of play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.core.messages import Message
from referee.core.umpire import Cue
from referee.games.pug_party.rules.cards import Card, Play, in_words
from referee.games.pug_party.rules.pile import Clearing, Direction
from referee.games.pug_party.rules.ruling import Reason, Verdict
from referee.games.pug_party.state import Turn

_UNSURE, _BLIND_CAUSE = Message("pug-party-say-unsure"), Message("pug-party-say-blind-cause")
_GOING = {direction: Message("pug-party-say-going", direction=direction) for direction in reversed(Direction)}
_CLEARED = {clearing: Message("pug-party-say-cleared", by=clearing) for clearing in Clearing}
_CAUSES = {reason: Message("pug-party-say-cause", reason=reason) for reason in Reason}


def _lays(player: str, play: Play) -> Message:
    return Message("pug-party-say-lays", player=player, cards=in_words(play))


def _news(turn: Turn, player: str, loser: str | None) -> Iterator[Cue]:
    if turn.takes_pile:
        yield Cue("news", Message("pug-party-say-takes", player=player))
    elif turn.corrected:
        yield Cue("news", Message("pug-party-say-corrected"), Message("pug-party-say-play", play=in_words(turn.play)))
    elif turn.by_computer:
        yield Cue("news", _lays(player, turn.play))
    if turn.cleared:
        yield Cue("news", _CLEARED[turn.cleared])
    if not loser and turn.direction != turn.before.pile.direction:
        yield Cue("news", _GOING[turn.direction])
    if turn.cleared and not turn.went_out and not turn.by_computer:
        yield Cue("news", Message("pug-party-say-again", player=player))
    if loser:
        yield Cue("news", Message("pug-party-say-loses", player=loser))
    elif turn.went_out:
        yield Cue("news", Message("pug-party-say-out", player=player))


def cues_for(turn: Turn, player: str, loser: str | None) -> list[Cue]:
    if turn.verdict is Verdict.UNSURE:
        return [Cue("unsure", _UNSURE)]
    if turn.reason and turn.takes_pile:
        return [Cue("foul", Message("pug-party-say-blind", player=player), _BLIND_CAUSE)]
    if turn.reason:
        return [Cue("foul", Message("pug-party-say-refused", player=player), _CAUSES[turn.reason])]
    first, *more = [*_news(turn, player, loser)] or [Cue("news")]
    return [replace(first, kind="corrected" if turn.corrected or turn.by_table else "fair"), *more]


def likeliest(people: Sequence[str], computers: Sequence[str]) -> list[Message]:
    named = "pug-party-say-takes", "pug-party-say-again", "pug-party-say-blind", "pug-party-say-out"
    return [
        *(*_GOING.values(), *_CLEARED.values(), _UNSURE, _BLIND_CAUSE),
        *(Message(id, player=name) for id in named for name in (*people, *computers)),
        *(Message("pug-party-say-refused", player=name) for name in people),
        *_CAUSES.values(),
        *(_lays(name, (card,)) for name in computers for card in Card),
    ]
