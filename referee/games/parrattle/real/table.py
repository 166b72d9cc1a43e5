"""The table's own word on a game with real cards: overruling, the pile, the pawns and whose turn it is.

Cards that were laid stay laid, whatever is ruled. So the piles that someone takes hold all that came down since.
"""

import math
from dataclasses import replace

from referee.core.messages import Message, listed
from referee.core.window import Window
from referee.games.parrattle.actions import MoveMark
from referee.games.parrattle.real.state import HiddenGame, Real
from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.cards import PARRA_COLOURS, Colour, Pawns
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST, lost_by
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.turns import Turn

_STILL_OPEN = 3
"""How many turns back "referee fair" looks for a verdict to lift."""


def _knowing(state: Real, odds: hidden.Odds) -> Real:
    return replace(state, game=replace(state.game, known=hidden.Knowledge.of(odds, state.game.known.animals)))


def unruled(state: Real, seat: int, now: float) -> Turn[HiddenGame]:
    """A turn of which nothing was heard, for the table or a timed race to rule on."""
    game = replace(state.game, player=seat, stacks=state.game.stacks.taken(state.takers))
    due, limit = hidden.UNSEEN, state.follower.players[seat].rules.limit
    window, ruling = Window(now, math.inf), Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST)
    return Turn(len(state.turns) + 1, seat, None, due, window, limit, ruling, game, guessed=True)


def lost(state: Real, turn: Turn[HiddenGame], now: float) -> Real:
    """The round ended with this turn. Any after it are void."""
    game, stacks = state.game, state.game.stacks
    if turn.number > len(state.turns):
        stacks = turn.game.stacks.laid(turn.seat)
    elif any(later.game.round != turn.game.round for later in state.turns[turn.number :]):
        game, stacks = turn.game, turn.game.stacks.laid(turn.seat).doubted()
    elif turn.seat != state.turns[turn.number - 1].seat:
        stacks = stacks.doubted()
    known = game.known if turn.number <= state.pawns_set else turn.game.known
    player = game.in_order(turn.takers)[0] if turn.takers else turn.seat
    return replace(
        state,
        game=replace(game, known=known, player=player, stacks=stacks),
        turns=(*state.turns[: turn.number - 1], turn),
        round_on=False,
        winner=None,
        pawns_set=min(state.pawns_set, turn.number),
    ).restarted(now, named=bool(turn.ruling.losers))


def _meant(state: Real, fair: bool) -> int:
    """The turn that a ruling without a number is about: the last call, or the latest that stands against a player."""
    faulted = (turn for turn in reversed(state.turns[-_STILL_OPEN:]) if turn.ruling.verdict is not Verdict.FAIR)
    return next((turn.number for turn in faulted if fair and not turn.by_table), len(state.turns))


def decide(state: Real, fair: bool, number: int | None, now: float) -> Real:
    if not 0 < (number := number or _meant(state, fair)) <= len(state.turns):
        return state
    turn = state.turns[number - 1]
    if turn.ruling.verdict is (Verdict.FAIR if fair else Verdict.FOUL) or (turn.race and not fair):
        return state
    if not fair:
        return lost(state, turn.decided(False), now)
    state = replace(state, turns=(*state.turns[: number - 1], turn.decided(True), *state.turns[number:]))
    if number < len(state.turns):
        # Play has gone on as if it were fair already.
        return state
    if turn.race:
        # There was no race, so the shout was no turn.
        return replace(state, game=turn.game, round_on=True).restarted(now)
    if number > state.pawns_set and (call := turn.ruling.heard):
        moves = hidden.moves(hidden.UNKNOWN, turn.game.known.animals)[call]
        state = _knowing(state, hidden.loosened(_maybe_swapped(turn.game.known.odds) @ moves))
    game = replace(state.game, player=(turn.seat + 1) % state.game.seats)
    return replace(state, game=game, round_on=True).restarted(now)


def move_mark(state: Real, moved: MoveMark, now: float) -> Real:
    turns = tuple(turn.with_mark(moved) if turn.number == moved.turn else turn for turn in state.turns)
    return decide(replace(state, turns=turns), moved.fair, moved.turn, now)


def _maybe_swapped(odds: hidden.Odds) -> hidden.Odds:
    """A forbidden colour that the table allows shows that a swap went unheard."""
    swaps = hidden.moves(hidden.UNKNOWN, True)
    return odds + sum(odds @ swaps[call] for call in PARRA_COLOURS)


def give_piles(state: Real, seats: tuple[int, ...], now: float) -> Real:
    """Ends a race, or rules the last call a foul and names who made it."""
    players, losers = state.follower.players, tuple(sorted(set(seats)))
    last = state.turns[-1] if state.turns else None
    if last and last.race and not state.round_on:
        return lost(state, last.overruled(lost_by(seats, players)), now)
    why = Message("parrattle-why-table-pile", players=listed(players[seat].name for seat in losers))
    ruling = Ruling(Verdict.FOUL, why, losers=losers)
    # The player who is due has made no call to rule on.
    if not last or (not last.takers and losers == ((last.seat + 1) % len(players),)):
        return lost(state, unruled(state, losers[0], now).overruled(ruling), now)
    ruling = replace(ruling, heard=last.ruling.heard, start=last.ruling.start)
    return lost(state, replace(last.overruled(ruling), seat=last.seat if last.seat in losers else losers[0]), now)


def set_player(state: Real, seat: int, now: float) -> Real:
    """After a foul or a race, whoever plays next takes the pile."""
    if (state.takers or state.racing) and seat not in state.takers:
        return give_piles(state, (seat,), now)
    return replace(state, game=replace(state.game, player=seat)).restarted(now, named=True)


def set_pawns(state: Real, forbidden: Pawns, now: float) -> Real:
    game = replace(state.game, known=hidden.Knowledge.told(forbidden, state.game.known.animals))
    return replace(state, game=game, pawns_set=len(state.turns)).restarted(now)


def swap(state: Real, out: Colour, now: float) -> Real:
    return _knowing(state, hidden.after_swap(state.game.known.odds, out)).restarted(now)


def start_round(state: Real, now: float) -> Real:
    game = state.game
    stacks = game.stacks.taken(state.takers or (game.player,))
    game = replace(game, starter=game.player, round=game.round + bool(game.stacks.pile), stacks=stacks)
    return replace(state, game=game, round_on=True).restarted(now)
