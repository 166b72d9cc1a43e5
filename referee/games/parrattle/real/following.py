"""Brings what the table has been told up to date with the stories: the turns, the pawns, the round and the winner."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from referee.core.messages import Message
from referee.games.parrattle.real.follower import Chances
from referee.games.parrattle.real.state import HiddenGame, Real
from referee.games.parrattle.real.story import Play
from referee.games.parrattle.real.telling import AGREED, Told, tell
from referee.games.parrattle.rules.cards import CLUCK, PARRATTLE
from referee.games.parrattle.rules.hidden import Knowledge
from referee.games.parrattle.rules.race import lost_by
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.turns import RACE, Turn

_PROBABLY = 0.7
"""The chance from which the screen says that a round has ended, whose turn it is, or that a card is down."""
_TEACHES = {False: 0.95, True: 0.7}
"""The chance that a seat made a word, and a cluck, from which its voice is learnt from it."""
_EXACT = 0.8
"""The chance of being right from which the count of cards is shown as no estimate."""
_WON_AFTER, _ASKED_AFTER, _LONG_STOP = 4.0, 8.0, 16.0
"""Seconds without a call: after the last card, after what may well have been the last, and after any that could be."""
_FEW = 2
"""Cards by which an estimate may well be out."""
_PLAYED_ON = 3
"""Calls that show a game not to be over after all."""
_HEARD_BEFORE = 3.0
"""Seconds of sounds that a turn keeps from before a call whose card was not heard."""


def followed(state: Real, now: float) -> Real:
    chances = state.follower.chances(now)
    news = tell(chances, state.told, now)
    if state.winner is not None:
        if len(news) < _PLAYED_ON:
            return replace(state, looked=now)
        state = replace(state, winner=None)
    for told in news:
        state = _with_turn(state, told, chances)
    return _ended(_as_it_stands(replace(state, looked=now), chances, bool(news)), now)


def _with_turn(state: Real, told: Told, chances: Chances) -> Real:
    play, players, game = told.play, state.follower.players, state.game
    turns = state.turns[: len(state.turns) - told.again]
    if play.opens and not (told.again and state.told and state.told.opens):
        game = replace(game, starter=play.seat, round=game.round + bool(turns))
        turns = (*turns[:-1], _settled(turns[-1], play.seat, state)) if turns else turns
    counted = sum(chance * story.counted for chance, story in chances if _has(story.plays, play))
    stacks = play.stacks if counted >= _EXACT and not state.follower.muddled else play.stacks.doubted()
    before = replace(game, known=Knowledge.of(play.pawns, game.known.animals), player=play.seat, stacks=stacks)
    first = play.time - _HEARD_BEFORE if play.card is None else play.card
    window = replace(play.window, sounds=tuple(sound for sound in state.follower.sounds if sound.end > first))
    racing = play.call == PARRATTLE
    due, limit = RACE if racing else play.due, players[play.seat].rules.limit
    turn = Turn(len(turns) + 1, play.seat, None, due, window, limit, play.ruling, before, guessed=play.card is None)
    if not play.named or state.follower.muddled:
        turn = replace(turn, named=False)
    return replace(
        state,
        game=replace(game, player=(play.seat + (not play.foul)) % game.seats, stacks=stacks.laid(play.seat)),
        follower=state.follower.learnt(play),
        turns=(*turns, turn),
        round_on=not play.foul and not racing,
        told=play,
        maybe_winner=None,
    )


def _has(plays: tuple[Play, ...], play: Play) -> bool:
    return any((one.seat, one.stacks) == (play.seat, play.stacks) for one in plays)


def _settled(last: Turn[HiddenGame], opener: int, state: Real) -> Turn[HiddenGame]:
    """Whoever opens a round lost the race before it, or made a slip that only the table could see."""
    players = state.follower.players
    if last.takers and not last.named:
        return replace(last, seat=opener).overruled(last.ruling)
    if last.takers or (last.by_table and last.ruling.verdict is Verdict.FAIR):
        return last
    if last.race:
        return last.overruled(lost_by([opener], players))
    if opener != last.seat:
        return last
    why = Message("parrattle-why-opened", player=players[opener].name)
    return last.overruled(replace(last.ruling, verdict=Verdict.FOUL, why=why, reason=None))


def _as_it_stands(state: Real, chances: Chances, just_told: bool) -> Real:
    game, seats, cards, between = state.game, defaultdict[int, float](float), 0.0, 0.0
    for chance, story in chances:
        seats[story.seat] += chance
        cards += chance * (story.card is not None)
        between += chance * story.between_rounds
    odds = np.sum([chance * story.pawns for chance, story in chances], axis=0)
    round_on = state.round_on and (just_told or between < _PROBABLY)
    seat = max(seats, key=seats.__getitem__)
    # A ruled foul names the next player itself, until play goes on.
    player = seat if seats[seat] >= _PROBABLY and not state.takers and not just_told else game.player
    card = next((story.card for _, story in chances if story.card is not None), None) if cards >= _PROBABLY else None
    game = replace(game, known=Knowledge.of(odds, game.known.animals), player=player)
    return replace(state, game=game, round_on=round_on, card=card, lesson=_lesson(state, chances))


def _lesson(state: Real, chances: Chances) -> tuple[int, float] | None:
    """The earliest call that is not learnt from yet, of those whose seat is clear by now."""
    if not state.follower.anchor or not state.follower.anchor.trusted:
        return state.lesson
    learnt = state.lesson[1] if state.lesson else -np.inf
    calls: dict[tuple[float, int, bool], float] = defaultdict(float)
    for chance, story in chances:
        for play in story.plays:
            if play.time > learnt and play.call not in (None, PARRATTLE) and play.said[-1].sound.overlap < 1 - AGREED:
                calls[play.time, play.seat, play.call == CLUCK] += chance
    clear = sorted(call for call, chance in calls.items() if chance >= _TEACHES[call[2]])
    return (clear[0][1], clear[0][0]) if clear else state.lesson


def _ended(state: Real, now: float) -> Real:
    """Names the winner, or asks, once play has stopped after a player's last card."""
    stacks, last = state.game.stacks, state.told
    if not last or not stacks.hands or state.turns[-1].takers or state.card is not None:
        return state
    left, quiet = stacks.hands[last.seat], now - last.time
    if not left and stacks.exact and last.ruling.verdict is Verdict.FAIR and quiet >= _WON_AFTER:
        return replace(state, winner=last.seat, declared=False)
    # A pile that was put down to the wrong player leaves the count far out, but nobody wins without laying a hand.
    could_be = not stacks.exact and sum(turn.seat == last.seat for turn in state.turns) + _FEW >= stacks.dealt
    if (left <= (0 if stacks.exact else _FEW) and quiet >= _ASKED_AFTER) or (could_be and quiet >= _LONG_STOP):
        return replace(state, maybe_winner=last.seat)
    return state
