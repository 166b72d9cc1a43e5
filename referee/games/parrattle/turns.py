"""A turn that has been ruled on, with all that is needed to show it, replay it and rule on it again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from referee.core.events import Heard
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import Card
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.turn import LONGEST_CALL, rule_turn

Position = TypeVar("Position")


@dataclass(frozen=True)
class Turn(Generic[Position]):
    number: int
    """From 1."""
    seat: int
    card: Card | None
    due: Due
    window: Window | None
    """None where no clock ran."""
    limit: float
    ruling: Ruling
    position: Position
    """The game as it stood for this call, to go on from if the verdict changes."""
    by_table: bool = False
    guessed: bool = False
    """Whether the card's moment is a guess."""

    @property
    def race(self) -> bool:
        return self.due.rule is Rule.RACE

    @property
    def call(self) -> Heard | None:
        """The sound that was taken for the call."""
        sounds = self.window.sounds if self.window and self.ruling.heard else ()
        return next((sound for sound in sounds if sound.start == self.ruling.start), None)

    @property
    def takers(self) -> tuple[int, ...]:
        return self.ruling.losers or (self.seat,) * (self.ruling.verdict is Verdict.FOUL)

    def decided(self, fair: bool) -> "Turn[Position]":
        why = f"The table says it was {'fair' if fair else 'a foul'}."
        ruling = replace(self.ruling, verdict=Verdict.FAIR if fair else Verdict.FOUL, why=why, reason=None, losers=())
        return replace(self, ruling=ruling, by_table=True)

    def taken_back(self, sound: Heard, rules: HouseRules) -> "Turn[Position] | None":
        """This turn with its new ruling, if a sound that was reported late spoils a fair call."""
        fair = self.ruling.verdict is Verdict.FAIR and not self.by_table
        if not fair or not self.window or self.ruling.start is None or sound.start > self.ruling.start + LONGEST_CALL:
            return None
        window = self.window.with_event(sound)
        ruling = rule_turn(window, self.due, rules, sound.start)
        return replace(self, window=window, ruling=ruling) if ruling and ruling.verdict is not Verdict.FAIR else None

    def line(self, players: Sequence[str]) -> dict[str, Any]:
        """The fields that `referee judge --json` prints."""
        start = self.ruling.start
        return {
            "turn": self.number,
            "player": players[self.seat],
            "verdict": self.ruling.verdict,
            "reason": self.ruling.reason,
            "expected": self.due.listed,
            "heard": self.ruling.heard,
            "latency": None if start is None or not self.window else round(start - self.window.shown, 3),
            "takes_pile": [players[seat] for seat in self.takers],
            "why": self.ruling.why,
        }
