"""Pug Party as a `Match` runs it: its steps, what is announced, and its record."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from referee.catalog.games import game_table
from referee.games.pug_party import turns, view
from referee.games.pug_party.rules.cards import Card, in_words
from referee.games.pug_party.rules.ruling import Verdict
from referee.games.pug_party.setup import Opening, Setup, opening_for
from referee.games.pug_party.turns import Table, Turn
from referee.match.actions import Move
from referee.core.umpire import Entry
from referee.match.match import Cue, Match, Passage, resumed
from referee.store.matches import Matches

GAME = "pug-party"
_MARGIN = 0.7
"""Seconds of sound kept on each side of a play: enough to hear whether it was part of a sentence."""


def _new_turn(before: Table, after: Table) -> Turn | None:
    return after.turns[-1] if after.turns is not before.turns and after.turns else None


class PugUmpire:
    def __init__(self, opening: Opening) -> None:
        self.opening, self.players = opening, opening.players
        self.phrases: Mapping[str, Any] = game_table(GAME, "announcements.en.toml")

    def rehearsal(self) -> list[str]:
        say, causes = self.phrases, self.phrases["causes"]
        texts = [say[name] for name in ("down", "up", "burn", "megapug", "unsure", "undone", "pause")]
        for template in ("takes", "again", "blind", "out"):
            texts += [say[template].format(player=name) for name in self.players]
        for cause in causes.values():
            texts += [say["refused"].format(player=name, cause=cause) for name in self.players[: self.opening.people]]
        for name in self.players[self.opening.people :]:
            texts += [say["lays"].format(player=name, cards=in_words((card,))) for card in Card]
        return list(dict.fromkeys(phrase for text in texts for phrase in Cue("fair", text).phrases))

    def start(self) -> Table:
        return Table(self.opening.deal(), frozenset(range(self.opening.people, len(self.players))))

    def step(self, state: Table, entry: Entry, now: float) -> Table:
        return turns.step(self.opening, state, entry)

    def halt(self, state: Table, now: float) -> Table:
        return replace(state, no=None, since=None, spoken=None)

    def undoable(self, before: Table, after: Table) -> bool:
        turn = _new_turn(before, after)
        return turn is not None and not turn.by_computer and not _goes_on(before, turn)

    def cues(self, before: Table, after: Table) -> list[Cue]:
        if not (turn := _new_turn(before, after)):
            return []
        ruling, say, player = turn.ruling, self.phrases, self.players[turn.seat]
        if ruling.verdict is Verdict.UNSURE:
            return [Cue("unsure", say["unsure"])]
        if ruling.reason:
            template = say["blind" if ruling.takes_pile else "refused"]
            return [Cue("foul", template.format(player=player, cause=say["causes"][ruling.reason]))]
        first, *more = [*self._news(turn)] or [""]
        # A sentence a cue, since each has been rendered by itself.
        return [
            Cue("corrected" if turn.corrects or turn.by_table else "fair", first),
            *(Cue("news", text) for text in more),
        ]

    def _news(self, turn: Turn) -> Iterator[str]:
        ruling, say, after = turn.ruling, self.phrases, turn.ruling.after
        facts = {"player": self.players[turn.seat], "cards": in_words(ruling.play)}
        happened = {
            "corrected": turn.corrects and not ruling.takes_pile,
            "lays": turn.by_computer and not ruling.takes_pile,
            "takes": ruling.takes_pile,
            after.cleared or "": after.cleared,
            after.pile.direction: after.loser is None and after.pile.direction != turn.before.pile.direction,
            "again": after.cleared and after.player == turn.seat and not turn.by_computer,
            "out": not after.seats[turn.seat].count and after.loser is None,
        }
        yield from (say[name].format(**facts) for name, true in happened.items() if true)
        if after.loser is not None:
            yield say["loses"].format(player=self.players[after.loser])

    def passage(self, before: Table, after: Table, now: float) -> Passage | None:
        turn = _new_turn(before, after)
        if not turn or not turn.sounds or turn.by_table:
            return None
        return Passage(turn.number, max(turn.sounds[0].start - _MARGIN, 0.0), turn.sounds[-1].end + _MARGIN)

    def view(self, state: Table) -> dict[str, Any]:
        return view.table_view(self.opening, state)

    def summary(self, state: Table) -> dict[str, Any]:
        winner = None if state.game.loser is None else self.players[state.game.out[0]]
        return {"turns": len(state.turns), "winner": winner}

    def holders(self) -> Mapping[int, str]:
        return dict(enumerate(self.players[: self.opening.people])) if self.opening.mode == "dealt" else {}

    def seat_view(self, state: Table, seat: int) -> dict[str, Any]:
        return view.seat_view(self.opening, state, seat)

    def seat_action(self, seat: int, play: str) -> Move:
        return Move(play=play, seat=seat)


def _goes_on(before: Table, turn: Turn) -> bool:
    """Whether the turn only gained another word."""
    return before.spoken is not None and before.spoken in turn.sounds


def start_match(setup: Setup, matches: Matches | None = None) -> Match[Table]:
    """With no `matches`, nothing is stored."""
    opening = opening_for(setup)
    return Match(PugUmpire(opening), matches.create(GAME, asdict(opening)) if matches else None, opening.keep_sound)


def resume_match(matches: Matches, id: str) -> Match[Table]:
    return resumed(matches, id, "Pug Party", Opening, PugUmpire)
