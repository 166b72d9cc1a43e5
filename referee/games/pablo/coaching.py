"""What a coach says in Pablo. It says nothing while a song is sung, or while its cards are being named."""

from collections.abc import Iterator

from referee.core.game import Mode
from referee.core.messages import Message
from referee.core.umpire import Tip
from referee.games.pablo.rules.cards import Level
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.state import State


def _tip(rule: str) -> Tip:
    return Tip(rule, Message("pablo-tip-rule", rule=rule))


def _rules(state: State[Game], mode: Mode) -> Iterator[str]:
    game, now, turns = state.game, state.open, len(state.turns)
    if now and now.why:
        yield "arbiter"
    elif now and not now.singing and now.song.laid[now.song.singer]:
        yield "tomato"
    elif not now and game.drawing:
        yield from ("draw", "recover")
    elif not now:
        yield from ("deal", "song", "name") if mode == "real" else ("song", "tap")
        # A hand is hidden and is likely to hold a wild, so these come before anybody needs them.
        yield from ("wild", "audience")
        if turns:
            yield from ("draw", "combo", "along")
        if turns > 1:
            yield from ("token", "recover")


def full(state: State[Game], mode: Mode) -> Iterator[Tip]:
    return map(_tip, _rules(state, mode))


def hasty(state: State[Hasty]) -> Iterator[Tip]:
    if state.open and state.open.why:
        yield _tip("arbiter")
    elif not state.open:
        yield _tip("hasty")
        if state.game.card and state.game.card.level is Level.WILD:
            yield _tip("kind")
