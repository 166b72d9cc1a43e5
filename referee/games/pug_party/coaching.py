"""What a coach says in Pug Party, and the hint that a young child gets after a miss. Neither tells of any hand."""

from collections.abc import Iterator

from referee.core.game import Mode
from referee.core.messages import Message
from referee.core.umpire import Tip
from referee.games.pug_party.rules.game import Source
from referee.games.pug_party.rules.pile import BURN
from referee.games.pug_party.rules.ruling import Reason
from referee.games.pug_party.state import State, Turn


def rule_text(rule: str) -> Message:
    return Message("pug-party-tip-rule", rule=rule)


def _rules(state: State, mode: Mode) -> Iterator[str]:
    game, last = state.game, state.turns[-1] if state.turns else None
    if last and isinstance(last.play, tuple) and not last.play[0].number:
        yield last.play[0]
    if game.pile.run == BURN - 1 or (last and last.cleared == "burn"):
        yield "burn"
    if game.seat.source is not Source.HAND:
        yield game.seat.source
    if game.out:
        yield "out"
    if not last:
        yield from ("deal", "aim", "say") if mode == "real" else ("aim", "tap")
    elif game.pile.cards:
        yield from ("numbers", "pick-up", "specials")
        if mode == "real" and game.deck:
            yield "draw"


def tips(state: State, mode: Mode) -> Iterator[Tip]:
    return (Tip(rule, rule_text(rule)) for rule in _rules(state, mode))


def hint(turn: Turn, player: str) -> Message | None:
    if turn.takes_pile or not turn.reason or turn.reason is Reason.TABLE:
        return None
    misfit = turn.reason in (Reason.TOO_LOW, Reason.TOO_HIGH, Reason.MUST_PLAY)
    advice = Message("pug-party-tip-fits", need=turn.before.pile.need) if misfit else turn.why
    return Message("pug-party-tip-hint", player=player, hint=advice)
