"""What the two live modes share: the players, what is announced, and the view that a screen draws."""

import math
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, Protocol

from referee.core.events import Heard, Kind
from referee.core.window import Window
from referee.games.parrattle.data import announcement_table
from referee.games.parrattle.rules.calls import Rule, quoted
from referee.games.parrattle.rules.cards import CLUCK, Animal, Card, Colour, Pawns, in_order
from referee.games.parrattle.rules.race import listed, rule_race
from referee.games.parrattle.rules.ruling import Reason, Verdict
from referee.games.parrattle.setup import Opening
from referee.games.parrattle.turns import Turn
from referee.match.actions import Raced
from referee.match.match import Cue, Passage

_TURNS_SHOWN = 20
_BEFORE = {"dealt": 0.5, "real": 1.5}
"""Seconds of sound kept before the card: enough to hear it land, and with real cards to move its mark."""
_AFTER, _AFTER_NO_CALL = 1.0, 2.5
"""Seconds kept after the ruling. A late call, or a race's last shout, has still to come."""
_UNHEARD_CARD = 3.0
"""Seconds kept beyond the limit, back from a call, where nothing tells when its card was laid."""
_LONGEST_PASSAGE = 35.0
"""Seconds: the longest limit that a table can set, with its margins."""


class Standing(Protocol):
    @property
    def turns(self) -> tuple[Turn[Any], ...]: ...
    @property
    def window(self) -> Window | None: ...
    @property
    def forbidden(self) -> Pawns: ...
    @property
    def winner(self) -> int | None: ...


def card_view(card: Card | None) -> dict[str, Any] | None:
    return asdict(card) | {"text": str(card)} if card else None


def _sound_view(sound: Heard) -> dict[str, Any]:
    return {"kind": sound.kind, "text": sound.text, "start": sound.start, "end": sound.end, "sure": sound.sure}


def _new_ruling(before: Standing, after: Standing) -> tuple[Turn[Any] | None, Turn[Any] | None]:
    """The turn that was just ruled on, and what it was before if it had a ruling already."""
    if after.turns is before.turns or not after.turns:
        return None, None
    turn = after.turns[-1]
    old = before.turns[turn.number - 1] if turn.number <= len(before.turns) else None
    return (None, None) if turn is old else (turn, old)


class ParrattleUmpire:
    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.players, self.rules = opening.players, opening.rules
        self.animals = opening.rules[0].identical_animals
        self.phrases: Mapping[str, Any] = announcement_table()

    def seated(self, *seats: int) -> bool:
        return all(seat < len(self.players) for seat in seats)

    def rehearsal(self) -> list[str]:
        causes = self.phrases["causes"]
        likely = [
            *(causes[name] for name in ("hesitation", "slowest", "filler", "stutter", "table")),
            *(causes["forbidden"].format(colour=colour) for colour in Colour),
            *(causes["call"].format(calls=call) for call in (*Colour, *Animal, quoted(CLUCK))),
        ]
        fouls = [self.phrases["foul"].format(players=name, cause=cause) for cause in likely for name in self.players]
        texts = [*(self.phrases[name] for name in ("unsure", "race", "pause", "undone")), *fouls]
        return list(dict.fromkeys(phrase for text in texts for phrase in Cue("foul", text).phrases))

    def cues(self, before: Standing, after: Standing) -> list[Cue]:
        turn, old = _new_ruling(before, after)
        if after.winner is not None and after.winner != before.winner:
            return [Cue("win", self.phrases["win"].format(player=self.players[after.winner]))]
        if turn:
            return [self._verdict_cue(turn, old)]
        if after.forbidden != before.forbidden and len(after.forbidden) == 2:
            colours = listed(in_order(after.forbidden)).capitalize()
            return [Cue("swap", self.phrases["swapped"].format(colours=colours))]
        return []

    def passage(self, before: Standing, after: Standing, now: float) -> Passage | None:
        turn, old = _new_ruling(before, after)
        # The table may overrule, or undo, long after the sound has gone.
        if not turn or not turn.window or (old and (turn.by_table or old.by_table or old.takers)):
            return None
        after_it = _AFTER if turn.call and not turn.race else _AFTER_NO_CALL
        end = max([now, *(sound.end for sound in turn.window.sounds)]) + after_it
        start = turn.window.shown - _BEFORE[self.opening.mode]
        if math.isinf(turn.window.error):
            start = (turn.call.start if turn.call else now) - turn.limit - _UNHEARD_CARD
        return Passage(turn.number, max(start, end - _LONGEST_PASSAGE, 0.0), end)

    def raced(self, turn: Turn[Any], race: Raced) -> Turn[Any] | None:
        """The turn with its loser, if there surely is one yet."""
        error = turn.window.error if turn.window and not turn.guessed else 0.0
        window = Window(race.shown, error, sounds=race.sounds)
        ruling = rule_race(window, self.players, self.rules, race.up_to)
        return replace(turn, window=window, ruling=ruling) if ruling.losers else None

    def summary(self, state: Standing) -> dict[str, Any]:
        return {"turns": len(state.turns), "winner": None if state.winner is None else self.players[state.winner]}

    def shared_view(self, state: Standing) -> dict[str, Any]:
        turns = [self._turn_view(turn) for turn in state.turns[-_TURNS_SHOWN:]]
        sounds = [sound for sound in state.window.sounds if sound.kind is not Kind.NOISE] if state.window else []
        rules = {name.replace("_", "-"): value for name, value in asdict(self.rules[0]).items()}
        return {
            "game": "parrattle",
            "mode": self.opening.mode,
            "winner": state.winner,
            "forbidden": in_order(state.forbidden),
            "heard": _sound_view(sounds[-1]) if sounds else None,
            "last": turns[-1] if turns else None,
            "turns": turns,
            "rules": rules,
        }

    def _turn_view(self, turn: Turn[Any]) -> dict[str, Any]:
        return turn.line(self.players) | {
            "seat": turn.seat,
            "card": card_view(turn.card),
            "race": turn.race,
            "by_table": turn.by_table,
            "shown": turn.window.shown if turn.window else None,
            "limit": turn.limit,
            "guessed": turn.guessed,
            "sounds": [_sound_view(sound) for sound in turn.window.sounds] if turn.window else [],
        }

    def _verdict_cue(self, turn: Turn[Any], old: Turn[Any] | None) -> Cue:
        if turn.ruling.verdict is Verdict.UNSURE:
            return Cue("unsure", self.phrases["race" if turn.race else "unsure"])
        if turn.ruling.verdict is Verdict.FOUL:
            names = listed([self.players[seat] for seat in turn.takers])
            phrase = self.phrases["shared" if len(turn.takers) > 1 else "foul"]
            return Cue("foul", phrase.format(players=names, cause=self._cause(turn)))
        if old and old.ruling.verdict is Verdict.FOUL:
            return Cue("corrected", self.phrases["corrected"].format(player=self.players[turn.seat]))
        return Cue("fair")

    def _cause(self, turn: Turn[Any]) -> str:
        causes: Mapping[str, str] = self.phrases["causes"]
        heard = turn.ruling.heard
        if turn.ruling.reason is not Reason.WRONG_CALL:
            return causes[turn.ruling.reason or "table"]
        if heard == CLUCK and CLUCK in turn.due.calls:
            return causes["two-clucks"]
        if heard and (colour := heard.removeprefix("parra-")) in turn.position.forbidden:
            return causes["forbidden"].format(colour=colour)
        if turn.due.rule is Rule.UNSEEN:
            return causes["impossible"]
        return causes["call"].format(calls=quoted(*turn.due.listed).replace('"', ""))
