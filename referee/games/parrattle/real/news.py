"""What is announced in a game with real cards, where the table plays on while the referee speaks."""

from collections.abc import Iterator, Sequence

from referee.core.messages import Message
from referee.core.umpire import Cue
from referee.games.parrattle.real.state import Real
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.umpire import swap_cue, verdict_cue

LAST_CARDS = 3
_STALE = 1.5
"""Seconds after a call's start at which its chime would be taken for the next call's."""


def unprompted(before: Real, after: Real, names: Sequence[str], now: float) -> Iterator[Cue]:
    """For what the referee has worked out by itself. What the next round's opener settles is old news."""
    if after.told is not before.told and after.told:
        new = after.turns[len(before.turns) :] or after.turns[-1:]
        turn = next((one for one in reversed(new) if one.ruling.verdict is not Verdict.FAIR and not one.by_table), None)
        if turn:
            yield verdict_cue(turn, None, names)
        elif now - after.told.time < _STALE:
            yield Cue("fair")
        old, stacks, seat = before.game.stacks.taken(before.takers), after.game.stacks, after.told.seat
        if not turn and stacks.hands and 0 < stacks.hands[seat] <= LAST_CARDS < old.hands[seat]:
            left = Message("parrattle-say-last-cards", player=names[seat], count=stacks.hands[seat], exact=stacks.exact)
            yield Cue("news", left)
    said_out = any(sound.swap_out for sound in after.follower.sounds[-1:])
    if said_out and after.forbidden != before.forbidden and len(after.forbidden) == 2:
        yield swap_cue(after.forbidden)
    if after.winner is not None and before.winner is None:
        yield Cue("win", Message("parrattle-say-wins", player=names[after.winner]))
    elif after.maybe_winner not in (None, before.maybe_winner) and after.maybe_winner is not None:
        yield Cue("unsure", Message("parrattle-say-who-won", player=names[after.maybe_winner]))
