"""The step that each event or action makes in a match.

A computer plays when the audio clock has run on long enough. Its play is thus no step for undo, and stops when the
match does.
"""

import random
from dataclasses import replace

from referee.core.actions import Decide, Next, SetPlayer
from referee.core.events import ELSEWHERE, Heard, HeardUpTo, Kind, Playback
from referee.core.messages import Message
from referee.core.umpire import Entry
from referee.games.pug_party.actions import Correct, Count, Move, Out, Recount, SetComputer, Takes
from referee.games.pug_party.plays import hear, make, remake, with_turn
from referee.games.pug_party.rules.cards import Act, parse_play
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import ROW, Game, Source, give_turn, recount
from referee.games.pug_party.rules.ruling import Reason, Ruling, Verdict
from referee.games.pug_party.state import Opening, State
from referee.games.pug_party.tracking import follow

THINKING = 1.6
"""Seconds that a computer waits, for the table to take in the last play and to start a correction."""


def _decide(state: State, fair: bool, number: int) -> State:
    if not 0 < number <= len(state.turns):
        return state
    old = state.turns[number - 1]
    if old.by_computer or old.verdict is (Verdict.FAIR if fair else Verdict.REFUSED):
        return state
    if not fair:
        ruling = Ruling(old.play, Verdict.REFUSED, Message("pug-party-why-table-refuses"), old.before, Reason.TABLE)
    elif allowed := old.allowed:
        ruling = replace(allowed, why=Message("pug-party-why-table-allows"))
    else:
        return state
    return with_turn(state, old, ruling, old.sounds, by_table=True, corrected=old.corrected)


def _set_by_hand(state: State, game: Game) -> State:
    as_ruled = state.position.as_ruled or state.game
    position = replace(state.position, game=game, as_ruled=None if game == as_ruled else as_ruled)
    return State(position, state.turns, confusion=state.confusion)


def _recount(state: State, counts: Recount) -> State:
    fits = len(counts.seats) == len(state.game.seats) and all(max(seat[1:]) <= ROW for seat in counts.seats)
    if not fits or not any(map(any, counts.seats)):
        return state
    return _set_by_hand(state, recount(state.game, counts.deck, counts.seats))


def _count(state: State, deck: int, seat: int | None, changes: dict[Source, int]) -> State:
    counts = [{Source.HAND: len(s.hand), Source.UP: len(s.up), Source.BLIND: len(s.blind)} for s in state.game.seats]
    seats = [(own | changes if index == seat else own).values() for index, own in enumerate(counts)]
    return _recount(state, Recount.model_validate({"deck": deck, "seats": [*map(tuple, seats)]}))


def _takes(opening: Opening, state: State, seat: int) -> State:
    if not state.game.pile.cards:
        return state
    return make(opening, _set_by_hand(state, give_turn(state.game, seat)), Act.PICK_UP)


def _think(opening: Opening, state: State, now: float) -> State:
    if state.since is None:
        return replace(state, since=now)
    if now < state.since + THINKING:
        return state
    rng = random.Random(f"{opening.seed}/{len(state.turns)}")
    return make(opening, state, choose(state.game, rng, opening.level))


def step(opening: Opening, state: State, entry: Entry) -> State:
    game, computers, real = state.game, state.position.computers, opening.mode == "real"
    match entry:
        case Heard(command="no", sure=True):
            return replace(state, no=entry, since=None)
        case Heard() if real and game.loser is None:
            return follow(opening, state, entry)
        case Heard(kind=Kind.CALL, call=str(call)) if entry.stranger < ELSEWHERE and (play := parse_play(call)):
            return hear(opening, state, entry, play)
        case Move(seat=seat, play=play) if seat in (None, game.player) and not state.computers_turn:
            return state if real and play is Act.BLIND else make(opening, state, play)
        case Next() if game.seat.dealt_blind and not state.computers_turn:
            return make(opening, state, Act.BLIND)
        case Correct(play=play) if play is not Act.BLIND and (old := state.correctable):
            return remake(opening, state, old, play, corrected=True)
        case Decide():
            return _decide(state, entry.fair, entry.turn or len(state.turns))
        case HeardUpTo(time=now) if state.computers_turn:
            return _think(opening, state, now)
        case Playback(end=end) if state.computers_turn:
            # The referee finishes its sentence, and takes a breath, before a computer gives it another.
            return replace(state, since=max(end - THINKING / 2, state.since or entry.start))
        case SetPlayer(seat=seat) if real and seat < len(game.seats) and seat not in (game.player, *game.out):
            return _set_by_hand(state, give_turn(game, seat))
        case Recount() if real:
            return _recount(state, entry)
        case Count(seat=seat, cards=cards) if real:
            return _count(state, cards if seat is None else len(game.deck), seat, {entry.source: cards})
        case Out(seat=seat) if real and game.loser is None:
            return _count(state, len(game.deck), seat, dict.fromkeys(Source, 0))
        case Takes(seat=seat) if real and seat < len(game.seats) and seat not in game.out and game.loser is None:
            return _takes(opening, state, seat)
        case SetComputer(seat=seat, on=on) if not real and seat < opening.people and on != (seat in computers):
            return replace(state, position=replace(state.position, computers=computers ^ {seat}), since=None)
    return state
