"""What the referee says aloud. Each sentence is a cue of its own, so that a voice can render it ahead of play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.core.messages import Message
from referee.core.umpire import Cue
from referee.games.pug_party.rules.cards import Card, Play, in_words
from referee.games.pug_party.rules.game import Game
from referee.games.pug_party.rules.pile import Clearing, Direction
from referee.games.pug_party.rules.ruling import Reason, Verdict
from referee.games.pug_party.state import State, Turn

_UNSURE, _BLIND_CAUSE = Message("pug-party-say-unsure"), Message("pug-party-say-blind-cause")
_GOING = {direction: Message("pug-party-say-going", direction=direction) for direction in reversed(Direction)}
_CLEARED = {clearing: Message("pug-party-say-cleared", by=clearing) for clearing in Clearing}
_CAUSES = {reason: Message("pug-party-say-cause", reason=reason) for reason in Reason}


def _lays(player: str, play: Play) -> Message:
    return Message("pug-party-say-lays", player=player, cards=in_words(play))


def _takes(player: str) -> Cue:
    return Cue("news", Message("pug-party-say-takes", player=player))


def _news(turn: Turn, player: str, over: bool) -> Iterator[Cue]:
    if turn.takes_pile:
        yield _takes(player)
    elif turn.corrected:
        yield Cue("news", Message("pug-party-say-corrected"), Message("pug-party-say-play", play=in_words(turn.play)))
    elif turn.by_computer:
        yield Cue("news", _lays(player, turn.play))
    if turn.cleared:
        yield Cue("news", _CLEARED[turn.cleared])
    if not over and turn.direction != turn.before.pile.direction:
        yield Cue("news", _GOING[turn.direction])
    if turn.cleared and not turn.went_out and not turn.by_computer:
        yield Cue("news", Message("pug-party-say-again", player=player))


def _verdict(turn: Turn, player: str, over: bool) -> list[Cue]:
    if turn.verdict is Verdict.UNSURE:
        return [Cue("unsure", _UNSURE)]
    if turn.reason and turn.takes_pile:
        return [Cue("foul", Message("pug-party-say-blind", player=player), _BLIND_CAUSE)]
    if turn.reason:
        return [Cue("foul", Message("pug-party-say-refused", player=player), _CAUSES[turn.reason])]
    return list(_news(turn, player, over))


def _standings(before: Game, after: Game, names: Sequence[str]) -> Iterator[Cue]:
    if after.loser is None:
        for seat in (seat for seat in after.out if seat not in before.out):
            yield Cue("news", Message("pug-party-say-out", player=names[seat]))
    elif after.loser != before.loser:
        yield Cue("news", Message("pug-party-say-loses", player=names[after.loser]))
        yield Cue("news", Message("pug-party-say-wins", player=names[after.out[0]]))


def cues_for(before: State, after: State, names: Sequence[str]) -> list[Cue]:
    """The first cue's kind gives the sound by which the table knows that it was heard."""
    if after.position is before.position or after.position.computers != before.position.computers:
        return []
    game, kept = after.game, after.shared_turns(before)
    *earlier, turn = after.turns[kept:] or [None]
    cues = [_takes(names[one.seat]) for one in earlier if one and one.unheard and one.takes_pile]
    if turn:
        verdict = _verdict(turn, names[turn.seat], game.loser is not None)
        if turn.verdict is not Verdict.FAIR:
            return verdict
        cues += verdict
    elif game.player != before.game.player and game.loser is None:
        cues.append(Cue("news", Message("pug-party-say-turn", player=names[game.player])))
    first, *more = [*cues, *_standings(before.game, game, names)] or [Cue("news")]
    # A play that only gained another word is no correction.
    taken_back = kept < len(before.turns) and not (turn and set(turn.sounds) & set(before.turns[-1].sounds))
    corrected = not turn or turn.corrected or turn.by_table or taken_back
    return [replace(first, kind="corrected" if corrected else "fair"), *more]


def likeliest(people: Sequence[str], computers: Sequence[str]) -> list[Message]:
    named = "pug-party-say-takes", "pug-party-say-again", "pug-party-say-blind", "pug-party-say-out"
    return [
        *(*_GOING.values(), *_CLEARED.values(), _UNSURE, _BLIND_CAUSE),
        *(Message(id, player=name) for id in named for name in (*people, *computers)),
        *(Message("pug-party-say-refused", player=name) for name in people),
        *_CAUSES.values(),
        *(_lays(name, (card,)) for name in computers for card in Card),
    ]
