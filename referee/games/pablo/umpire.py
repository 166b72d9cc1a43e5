"""Pablo as a `Match` runs it: its steps, what is announced, and its record."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, Generic

from referee.catalog.games import game_table
from referee.games.pablo import hasty, turns, view
from referee.games.pablo.rules import game as game_rules
from referee.games.pablo.rules import hasty as hasty_rules
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.setup import Opening, Setup, opening_for
from referee.games.pablo.stage import Position, Table, Turn
from referee.match.actions import Move
from referee.core.umpire import Entry
from referee.match.match import Cue, Match, Passage, resumed
from referee.store.matches import Matches

GAME = "pablo"
_LIKELY_POINTS = (1, 2, 3, 4)
"""What one or two cards mostly make. Other scores are rendered when they come."""


def _ruled_turn(before: Table[Position], after: Table[Position]) -> tuple[Turn[Position], bool] | None:
    """The turn that has just been settled, and whether that was for the second time."""
    for old, new in zip(before.turns, after.turns, strict=False):
        if old.after is not new.after:
            return new, True
    return (after.turns[-1], False) if len(after.turns) > len(before.turns) else None


def _new_question(before: Table[Position], after: Table[Position]) -> bool:
    return bool(after.open and after.open.why and not (before.open and before.open.why))


class PabloUmpire(ABC, Generic[Position]):
    def __init__(self, opening: Opening) -> None:
        self.opening, self.players = opening, opening.players
        self.phrases: Mapping[str, Any] = game_table("pablo", "announcements.en.toml")

    @abstractmethod
    def winners(self, game: Position) -> list[int]: ...

    def halt(self, state: Table[Position], now: float) -> Table[Position]:
        return replace(state, open=replace(state.open, broken=True)) if state.open and state.open.singing else state

    def undoable(self, before: Table[Position], after: Table[Position]) -> bool:
        return False

    def passage(self, before: Table[Position], after: Table[Position], now: float) -> Passage | None:
        old, new = before.latest, after.latest
        if not (old and new and new.span and old.began == new.began and old.span != new.span):
            return None
        return Passage(len(after.turns) + bool(after.open), *new.span)

    def summary(self, state: Table[Position]) -> dict[str, Any]:
        return {"turns": len(state.turns), "winner": self._names(self.winners(state.game)) or None}

    def holders(self) -> Mapping[int, str]:
        return dict(enumerate(self.players)) if self.opening.mode == "dealt" else {}

    def seat_action(self, seat: int, play: str) -> Move:
        return Move(play=play, seat=seat)

    def _names(self, seats: list[int]) -> str:
        return " and ".join(self.players[seat] for seat in seats)

    def _say(self, name: str, seat: int | None = None, points: int = 0) -> str:
        player, arbiter = "" if seat is None else self.players[seat], self.players[self.opening.arbiter]
        return str(self.phrases[name].format(player=player, points=points, arbiter=arbiter))

    def _win(self, game: Position) -> list[Cue]:
        seats = self.winners(game)
        text = self.phrases["wins" if len(seats) == 1 else "share"].format(players=self._names(seats))
        return [Cue("win", text)] if seats else []

    def _rehearsed(self, plain: list[str], each: list[str]) -> list[str]:
        texts = [self._say(name) for name in (*plain, "undone", "pause")]
        texts += [self._say(name, seat) for name in each for seat in range(len(self.players))]
        return [phrase for text in texts for phrase in Cue("fair", text).phrases]


class FullUmpire(PabloUmpire[Game]):
    def rehearsal(self) -> list[str]:
        scores = [self._say("gains", seat, points) for points in _LIKELY_POINTS for seat in range(len(self.players))]
        return self._rehearsed(["window", "arbiter", "unjust"], ["next", "just", "audience"]) + scores

    def start(self) -> Table[Game]:
        opening = self.opening
        deck = opening.cards if opening.mode == "dealt" else None
        return Table(game_rules.deal(deck, len(self.players), int(opening.target), opening.first, opening.shuffles))

    def step(self, state: Table[Game], entry: Entry, now: float) -> Table[Game]:
        return turns.step(self.opening, state, entry, now)

    def winners(self, game: Game) -> list[int]:
        return [] if game.winner is None else [game.winner]

    def cues(self, before: Table[Game], after: Table[Game]) -> list[Cue]:
        game, ruled = after.game, _ruled_turn(before, after)
        cues = self._outcome(*ruled) if ruled else []
        if _new_question(before, after):
            cues.append(Cue("unsure", self._say("arbiter")))
        elif before.open and after.open and before.open.singing and not after.open.singing:
            cues += [Cue("news", self._say("window"))] * bool(after.open.song.laid[after.open.song.singer])
        elif game.winner is not None:
            cues += self._win(game) * bool(ruled)
        elif not after.open and not game.drawing and (ruled or before.game.drawing):
            cues.append(Cue("news", self._say("next", game.player)))
        return cues

    def _outcome(self, turn: Turn[Game], overruled: bool) -> list[Cue]:
        if not turn.performance:
            return [Cue("news", self._say("audience", turn.seat))]
        song = turn.performance.song
        gains = {seat: gain for seat in turn.before.clockwise(song.singer) if (gain := song.gain(seat))}
        scores = " ".join(self._say("gains" if gain > 0 else "loses", seat, abs(gain)) for seat, gain in gains.items())
        if not song.tomato:
            return [Cue("fair", scores)]
        text = self._say("unjust" if song.hit is None else "just", song.hit)
        ruling = Cue("corrected" if overruled else "fair" if song.hit is None else "foul", text)
        return [ruling, Cue("news", scores)] if scores else [ruling]

    def view(self, state: Table[Game]) -> dict[str, Any]:
        return view.table_view(self.opening, state)

    def seat_view(self, state: Table[Game], seat: int) -> dict[str, Any]:
        return view.seat_view(self.opening, state, seat)


class HastyUmpire(PabloUmpire[Hasty]):
    def rehearsal(self) -> list[str]:
        return self._rehearsed(["question"], ["takes", "refused"])

    def start(self) -> Table[Hasty]:
        cards = self.opening.cards
        return Table(
            hasty_rules.deal(cards if self.opening.mode == "dealt" else [None] * len(cards), len(self.players))
        )

    def step(self, state: Table[Hasty], entry: Entry, now: float) -> Table[Hasty]:
        return hasty.step(self.opening, state, entry, now)

    def winners(self, game: Hasty) -> list[int]:
        return game.winners

    def cues(self, before: Table[Hasty], after: Table[Hasty]) -> list[Cue]:
        if _new_question(before, after):
            return [Cue("unsure", self._say("question"))]
        if not (ruled := _ruled_turn(before, after)):
            return []
        turn, overruled = ruled
        if not turn.performance:
            return self._win(after.game)
        sung = turn.performance.song.hit is None
        text = self._say("takes" if sung else "refused", turn.seat)
        return [Cue("corrected" if overruled else "fair" if sung else "foul", text), *self._win(after.game)]

    def view(self, state: Table[Hasty]) -> dict[str, Any]:
        return view.hasty_view(self.opening, state)

    def seat_view(self, state: Table[Hasty], seat: int) -> dict[str, Any]:
        """Nobody holds cards. A phone is a buzzer."""
        return {"seat": seat, "hand": []}


def _umpire(opening: Opening) -> FullUmpire | HastyUmpire:
    return HastyUmpire(opening) if opening.target == "hasty" else FullUmpire(opening)


def start_match(setup: Setup, matches: Matches | None = None) -> Match[Any]:
    """With no `matches`, nothing is stored."""
    umpire = _umpire(opening := opening_for(setup))
    # A deck that is too small is refused before there is a record.
    umpire.start()
    return Match[Any](umpire, matches.create(GAME, asdict(opening)) if matches else None, opening.keep_sound)


def resume_match(matches: Matches, id: str) -> Match[Any]:
    return resumed(matches, id, "Pablo", Opening, _umpire)
