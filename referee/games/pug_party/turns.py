"""The step that each event or action makes in a match.

Every play, fair or not, is a `Turn` that remembers the game before it. So a second number in the same breath, a
correction and an overruling are all one thing: go back to a turn, and rule on it again. A computer plays when the
audio clock has run on long enough. Its play is thus no step for undo, and stops when the match does.
"""

import random
from dataclasses import replace

from referee.core.actions import Decide, Next, SetPlayer
from referee.core.events import Heard, HeardUpTo, Kind, Playback
from referee.core.messages import Message
from referee.core.umpire import Entry
from referee.core.views import HeardView
from referee.games.pug_party.actions import Correct, Move, Recount, SetComputer
from referee.games.pug_party.rules.cards import Act, Play, in_words, parse_play
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import ROW, Game, give_turn, recount
from referee.games.pug_party.rules.ruling import Reason, Ruling, Verdict, allow, holds, rule
from referee.games.pug_party.state import Opening, Position, State, Turn

ONE_PLAY = 0.4
"""Seconds. Numbers that are closer than this are one player's play. From the rules."""
AFTER_NO = 1.0
"""Seconds from a "no" within which a play corrects the last one. A comma is half that; a groan of "no!" and then the
next player's card take longer."""
AFTERTHOUGHT = 1.0
"""Seconds within which "pick up" only repeats what took the pile, as in "I can't. Pick up." Gathering takes longer."""
ELSEWHERE = 0.7
"""The chance of a stranger from which a number is no play. A play that is missed is only said again."""
THINKING = 1.6
"""Seconds that a computer waits, for the table to take in the last play and to start a correction."""


def _with(state: State, old: Turn | None, ruling: Ruling, sounds: tuple[HeardView, ...], **marks: bool) -> State:
    """Adds a turn, or puts one in the place of `old` and drops all that came after it."""
    earlier, before = (state.turns[: old.number - 1], old.before) if old else (state.turns, state.game)
    after = ruling.after
    turn = Turn(
        number=len(earlier) + 1,
        before=before,
        play=ruling.play,
        verdict=ruling.verdict,
        reason=ruling.reason,
        why=ruling.why,
        expected=before.pile.fitting,
        takes_pile=ruling.takes_pile,
        cleared=ruling.cleared,
        went_out=before.player in after.out,
        next=after.player if after.loser is None else None,
        pile=len(after.pile.cards),
        direction=after.pile.direction,
        sounds=sounds,
        **marks,
    )
    return State(Position(after, state.position.computers), (*earlier, turn))


def _ruled(opening: Opening, game: Game, play: Play, sounds: tuple[HeardView, ...]) -> Ruling:
    ruling = rule(game, play, opening.players[game.player].rules.must_play)
    # A doubtful sound whose best reading may be laid is fair. Any other doubt moves no card.
    if ruling.verdict is Verdict.REFUSED and not all(sound.sure for sound in sounds):
        why = Message("pug-party-why-unsure", play=in_words(play), names_cards=isinstance(play, tuple))
        return Ruling(play, Verdict.UNSURE, why, game)
    return ruling


def _play(opening: Opening, state: State, play: Play, *sounds: HeardView) -> State:
    if state.game.loser is not None:
        return state
    return _with(state, None, _ruled(opening, state.game, play, sounds), sounds, by_computer=state.computers_turn)


def _again(opening: Opening, state: State, old: Turn, play: Play, *sounds: HeardView, corrected: bool) -> State:
    return _with(state, old, _ruled(opening, old.before, play, sounds), sounds, corrected=corrected)


def _meant_as_correction(opening: Opening, old: Turn, play: Play) -> bool:
    """After a "no". The next player may say that too, before a play of their own."""
    if play is Act.PICK_UP:  # "No, I can't."
        return not all(sound.sure for sound in old.sounds)
    # A card that was tapped in a dealt hand was not misheard, and one that is not in it is someone else's.
    return opening.mode == "real" or (bool(old.sounds) and (isinstance(play, Act) or holds(old.before, play)))


def _hear(opening: Opening, state: State, heard: Heard, play: Play) -> State:
    sound, no, old = HeardView.of(heard), state.no, state.correctable
    if no and old and heard.start - no.end <= AFTER_NO and _meant_as_correction(opening, old, play):
        return _again(opening, state, old, play, HeardView.of(no), sound, corrected=True)
    if state.spoken:
        last, gap = state.turns[-1], heard.start - state.spoken.end
        if play is Act.PICK_UP and last.takes_pile and gap < AFTERTHOUGHT:
            return state
        if isinstance(play, Act) and play == last.play and gap < ONE_PLAY:
            return state
        if isinstance(play, tuple) and isinstance(last.play, tuple) and gap < ONE_PLAY:
            # Whoever clears the pile goes again, as fast as they like.
            goes_again = last.cleared and play[0] != last.play[0]
            if not goes_again:
                return _again(opening, state, last, last.play + play, *last.sounds, sound, corrected=last.corrected)
    return state if state.computers_turn else _play(opening, state, play, sound)


def _decide(state: State, fair: bool, number: int) -> State:
    if not 0 < number <= len(state.turns):
        return state
    old = state.turns[number - 1]
    if old.by_computer or old.verdict is (Verdict.FAIR if fair else Verdict.REFUSED):
        return state
    if not fair:
        ruling = Ruling(old.play, Verdict.REFUSED, Message("pug-party-why-table-refuses"), old.before, Reason.TABLE)
    elif old.reason is not Reason.BLIND_DUE and (allowed := allow(old.before, old.play)):
        ruling = replace(allowed, why=Message("pug-party-why-table-allows"))
    else:
        return state
    return _with(state, old, ruling, old.sounds, by_table=True, corrected=old.corrected)


def _set_by_hand(state: State, game: Game) -> State:
    as_ruled = state.position.as_ruled or state.game
    return replace(state, position=replace(state.position, game=game, as_ruled=None if game == as_ruled else as_ruled))


def _recount(state: State, counts: Recount) -> State:
    fits = len(counts.seats) == len(state.game.seats) and all(max(seat[1:]) <= ROW for seat in counts.seats)
    if not fits or not any(map(any, counts.seats)):
        return state
    return _set_by_hand(state, recount(state.game, counts.deck, counts.seats))


def _think(opening: Opening, state: State, now: float) -> State:
    if state.since is None:
        return replace(state, since=now)
    if now < state.since + THINKING:
        return state
    return _play(opening, state, choose(state.game, random.Random(f"{opening.seed}/{len(state.turns)}")))


def step(opening: Opening, state: State, entry: Entry) -> State:
    game, computers, real = state.game, state.position.computers, opening.mode == "real"
    match entry:
        case Heard() if entry.stranger >= ELSEWHERE:
            return state
        case Heard(kind=Kind.CALL, call=str(call)) if play := parse_play(call):
            after = _hear(opening, state, entry, play)
            return state if after is state else replace(after, spoken=entry)
        case Heard(command="no"):
            return replace(state, no=entry, since=None)
        case Move(seat=seat, play=play) if seat in (None, game.player) and not state.computers_turn:
            return state if real and play is Act.BLIND else _play(opening, state, play)
        case Next() if game.seat.dealt_blind and not state.computers_turn:
            return _play(opening, state, Act.BLIND)
        case Correct(play=play) if play is not Act.BLIND and (old := state.correctable):
            return _again(opening, state, old, play, corrected=True)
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
        case SetComputer(seat=seat, on=on) if not real and seat < opening.people and on != (seat in computers):
            return replace(state, position=replace(state.position, computers=computers ^ {seat}), since=None)
    return state
