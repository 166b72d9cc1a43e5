"""A match as it stands, and the step that each event or action makes in it.

Theory of operation: every play, fair or not, is a `Turn` that remembers the game before it. So a second number in the
same breath, a correction and an overruling are all one thing: go back to a turn, and rule on it again. A computer
plays when the audio clock has run on long enough. Its play is thus no step for undo, and stops when the match does.
"""

import random
from dataclasses import dataclass, replace

from referee.core.events import Heard, HeardUpTo, Kind, Playback
from referee.games.pug_party.rules.cards import Act, Play, in_words, parse_play
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import ROW, Game, Source, give_turn, recount
from referee.games.pug_party.rules.ruling import Reason, Ruling, Verdict, allow, holds, rule
from referee.games.pug_party.setup import Opening
from referee.match.actions import Correct, Decide, Move, Next, Recount, SetComputer, SetPlayer
from referee.core.umpire import Entry

ONE_PLAY = 0.4
"""Seconds. Numbers that are closer than this are one player's play. From the rules."""
AFTER_NO = 1.0
"""Seconds from a "no" within which a play corrects the last one. A comma is half that; a groan of "no!" and then the
next player's card take longer."""
AFTERTHOUGHT = 1.0
"""Seconds within which "pick up" only repeats what took the pile, as in "I can't. Pick up." Gathering takes longer."""
THINKING = 1.6
"""Seconds that a computer waits, for the table to take in the last play and to start a correction."""


@dataclass(frozen=True)
class Turn:
    number: int
    before: Game
    ruling: Ruling
    sounds: tuple[Heard, ...] = ()
    by_computer: bool = False
    by_table: bool = False
    corrects: "Turn | None" = None

    @property
    def seat(self) -> int:
        return self.before.player


@dataclass(frozen=True)
class Table:
    game: Game
    computers: frozenset[int]
    turns: tuple[Turn, ...] = ()
    spoken: Heard | None = None
    """The end of the last play, to which another number may still belong."""
    no: Heard | None = None
    """A "no" that no play has followed yet."""
    since: float | None = None
    """When a computer began to think. None until the clock is next seen."""

    @property
    def computers_turn(self) -> bool:
        return self.game.player in self.computers and self.game.loser is None

    @property
    def correctable(self) -> Turn | None:
        """The last play of a person. Not a blind card that the referee turned, nor one from before a recount."""
        if self.turns and self.turns[-1].ruling.after != self.game:
            return None
        turn = next((turn for turn in reversed(self.turns) if not turn.by_computer), None)
        turned = turn and turn.before.seat.source is Source.BLIND and None not in turn.before.seat.blind
        return None if turned else turn


def _with(table: Table, turn: Turn) -> Table:
    """Any later turns are dropped."""
    spoken = turn.sounds[-1] if turn.sounds and not turn.by_table else None
    return Table(turn.ruling.after, table.computers, (*table.turns[: turn.number - 1], turn), spoken)


def _ruled(opening: Opening, game: Game, play: Play, sounds: tuple[Heard, ...] = ()) -> Ruling:
    ruling = rule(game, play, opening.must_play[game.player])
    # A doubtful sound whose best reading may be laid is fair. Any other doubt moves no card.
    if ruling.verdict is Verdict.REFUSED and not all(sound.sure for sound in sounds):
        said = f'"{play}"' if isinstance(play, Act) else in_words(play)
        return Ruling(play, Verdict.UNSURE, f"That sounded like {said}, which is not allowed. Say it again.", game)
    return ruling


def _play(opening: Opening, table: Table, play: Play, *sounds: Heard) -> Table:
    if table.game.loser is not None:
        return table
    ruling = _ruled(opening, table.game, play, sounds)
    return _with(table, Turn(len(table.turns) + 1, table.game, ruling, sounds, table.computers_turn))


def _correct(opening: Opening, table: Table, play: Play, *sounds: Heard) -> Table:
    if not (old := table.correctable):
        return table
    return _with(table, Turn(old.number, old.before, _ruled(opening, old.before, play, sounds), sounds, corrects=old))


def _meant_as_correction(opening: Opening, old: Turn, play: Play) -> bool:
    """After a "no". The next player may say that too, before a play of their own."""
    if play is Act.PICK_UP:  # "No, I can't."
        return not all(sound.sure for sound in old.sounds)
    # A card that was tapped in a dealt hand was not misheard, and one that is not in it is someone else's.
    return opening.mode == "real" or (bool(old.sounds) and (isinstance(play, Act) or holds(old.before, play)))


def _hear(opening: Opening, table: Table, sound: Heard, play: Play) -> Table:
    no, old = table.no, table.correctable
    if no and old and sound.start - no.end <= AFTER_NO and _meant_as_correction(opening, old, play):
        return _correct(opening, table, play, no, sound)
    just_taken = table.spoken and sound.start - table.spoken.end < AFTERTHOUGHT and table.turns[-1].ruling.takes_pile
    if play is Act.PICK_UP and just_taken:
        return table
    if table.spoken and sound.start - table.spoken.end < ONE_PLAY:
        last = table.turns[-1]
        earlier, sounds = last.ruling.play, (*last.sounds, sound)
        # Whoever clears the pile goes again, as fast as they like.
        again = last.ruling.verdict is Verdict.FAIR and last.ruling.after.cleared
        if earlier == play and isinstance(play, Act):
            return table
        if isinstance(earlier, tuple) and isinstance(play, tuple) and not (again and play[0] != earlier[0]):
            ruling = _ruled(opening, last.before, earlier + play, sounds)
            return _with(table, replace(last, ruling=ruling, sounds=sounds))
    return table if table.computers_turn else _play(opening, table, play, sound)


def _decide(table: Table, fair: bool, number: int | None) -> Table:
    number = number or len(table.turns)
    if not 0 < number <= len(table.turns):
        return table
    turn = table.turns[number - 1]
    old = turn.ruling
    if turn.by_computer or old.verdict is (Verdict.FAIR if fair else Verdict.REFUSED):
        return table
    if not fair:
        ruling = Ruling(old.play, Verdict.REFUSED, "The table does not allow it.", turn.before, Reason.TABLE)
    elif old.reason is not Reason.BLIND_DUE and (allowed := allow(turn.before, old.play)):
        ruling = replace(allowed, why="The table lets it stand.")
    else:
        return table
    return _with(table, replace(turn, ruling=ruling, by_table=True))


def _recount(table: Table, counts: Recount) -> Table:
    fits = len(counts.seats) == len(table.game.seats) and all(max(seat[1:]) <= ROW for seat in counts.seats)
    if not fits or not any(map(any, counts.seats)):
        return table
    return replace(table, game=recount(table.game, counts.deck, counts.seats))


def _think(opening: Opening, table: Table, now: float) -> Table:
    if table.since is None:
        return replace(table, since=now)
    if now < table.since + THINKING:
        return table
    return _play(opening, table, choose(table.game, random.Random(f"{opening.whims}/{len(table.turns)}")))


def step(opening: Opening, table: Table, entry: Entry) -> Table:
    game, real = table.game, opening.mode == "real"
    match entry:
        case Heard(kind=Kind.CALL, text=str(text)) if play := parse_play(text):
            return _hear(opening, table, entry, play)
        case Heard(kind=Kind.COMMAND, text="no"):
            return replace(table, no=entry, since=None)
        case Move(seat=seat) if seat in (None, game.player) and not table.computers_turn:
            play = parse_play(entry.play)
            return _play(opening, table, play) if play and not (real and play is Act.BLIND) else table
        case Next() if not real and not table.computers_turn and game.seat.source is Source.BLIND:
            return _play(opening, table, Act.BLIND)
        case Correct() if (play := parse_play(entry.play)) and play is not Act.BLIND:
            return _correct(opening, table, play)
        case Decide():
            return _decide(table, entry.fair, entry.turn)
        case HeardUpTo(time=now) if table.computers_turn:
            return _think(opening, table, now)
        case Playback(end=end) if table.computers_turn:
            # The referee finishes its sentence, and takes a breath, before a computer gives it another.
            return replace(table, since=max(end - THINKING / 2, table.since or entry.start))
        case SetPlayer(seat=seat) if real and seat < len(game.seats) and game.seats[seat].count and seat != game.player:
            return replace(table, game=give_turn(game, seat))
        case Recount() if real:
            return _recount(table, entry)
        case SetComputer(seat=seat, on=on) if not real and seat < opening.people and on != (seat in table.computers):
            return replace(table, computers=table.computers ^ {seat}, since=None)
    return table
