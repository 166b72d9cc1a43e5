"""A turn as it is stored, and the open turn of a card that the referee knows.

Theory of operation: a turn opens when its card is shown, sounds arrive in the order of their starts, and the first
ruling closes it. Only a fair call can still be taken back, by a sound that belongs to it. A dealt game,
`referee judge` and practice all run this. With real cards not even the turns are known, so `real/` weighs them too.
"""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from referee.core.events import Event, Heard
from referee.core.messages import Message
from referee.core.speakers import in_turn_of
from referee.core.window import Window
from referee.games.parrattle.actions import MoveMark
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import PARRATTLE, Card
from referee.games.parrattle.rules.race import WHO_WAS_SLOWEST, Players, hear_race, is_shout, rule_race
from referee.games.parrattle.rules.ruling import Ruling, Verdict
from referee.games.parrattle.rules.transcript import LONGEST_CALL
from referee.games.parrattle.rules.turn import rule_turn

Game = TypeVar("Game")
RACE = Due(frozenset({PARRATTLE}), Rule.RACE, WHO_WAS_SLOWEST)


def _as_called(sound: Heard, due: Due, seat: int, players: Players) -> Heard:
    """Everybody shouts in a race, and a speech bubble is copied in either language."""
    return sound if due.rule in (Rule.RACE, Rule.COPY) else in_turn_of(sound, seat, [one.language for one in players])


@dataclass(frozen=True)
class Turn(Generic[Game]):
    """A turn that has been ruled on, as the record stores it."""

    number: int
    """From 1."""
    seat: int
    card: Card | None
    due: Due
    window: Window | None
    """None where no clock ran."""
    limit: float
    ruling: Ruling
    game: Game
    """As it stood for this call, to go on from if the verdict changes."""
    by_table: bool = False
    guessed: bool = False
    """Whether the card's moment is a guess."""
    named: bool = True
    """False where the seat is only the referee's best guess."""
    marked: bool = False
    """The table has moved the card's moment, in a photo finish."""

    @property
    def race(self) -> bool:
        return self.due.rule is Rule.RACE

    @property
    def call(self) -> Heard | None:
        """The sound that was taken for the call."""
        sounds = self.window.sounds if self.window and self.ruling.heard else ()
        return next((sound for sound in sounds if sound.start == self.ruling.start), None)

    @property
    def moment(self) -> float | None:
        """Of the call, or else of the card."""
        return self.window.shown if self.window and self.ruling.start is None else self.ruling.start

    @property
    def shouts(self) -> list[Heard]:
        """Those of a race, in order."""
        return [*filter(is_shout, self.window.answers())] if self.race and self.window else []

    @property
    def lesson(self) -> tuple[int, float] | None:
        """The seat and the start of a fair call, from which that seat's voice can be learnt."""
        fair = self.ruling.verdict is Verdict.FAIR and not self.race
        return (self.seat, self.ruling.start) if fair and self.ruling.start is not None else None

    @property
    def latency(self) -> float | None:
        """Seconds from the card to what was heard."""
        return None if self.ruling.start is None or not self.window else round(self.ruling.start - self.window.shown, 3)

    @property
    def takers(self) -> tuple[int, ...]:
        return self.ruling.losers or ((self.seat,) if self.ruling.verdict is Verdict.FOUL else ())

    def overruled(self, ruling: Ruling) -> "Turn[Game]":
        return replace(self, ruling=ruling, by_table=True, named=True)

    def decided(self, fair: bool) -> "Turn[Game]":
        verdict = Verdict.FAIR if fair else Verdict.FOUL
        why = Message("parrattle-why-table-fair" if fair else "parrattle-why-table-foul")
        return self.overruled(replace(self.ruling, verdict=verdict, why=why, reason=None, losers=()))

    def with_mark(self, moved: MoveMark) -> "Turn[Game]":
        """Timed from the table's own moment for the card. Its verdict is left as it is."""
        window = Window(moved.shown, reaction=0.0, sounds=moved.sounds)
        call = next((sound for sound in moved.sounds if sound.start == moved.call), None)
        ruling = replace(self.ruling, heard=call.call, start=call.start) if call else self.ruling
        return replace(self, window=window, ruling=ruling, guessed=False, marked=True, by_table=True)

    def taken_back(self, sound: Heard, players: Players) -> "Turn[Game] | None":
        """This turn with its new ruling, if a sound that was reported late spoils a fair call."""
        fair = self.ruling.verdict is Verdict.FAIR and not self.by_table and not self.race
        if not fair or not self.window or self.ruling.start is None or sound.start > self.ruling.start + LONGEST_CALL:
            return None
        window = self.window.with_event(_as_called(sound, self.due, self.seat, players))
        ruling = rule_turn(window, self.due, players[self.seat].rules, sound.start, seat=self.seat)
        return replace(self, window=window, ruling=ruling) if ruling and ruling.verdict is not Verdict.FAIR else None

    def timed(self, shown: float, shouts: tuple[Heard, ...], players: Players, heard_up_to: float) -> "Turn[Game]":
        """This race, ruled from a microphone or a buzzer for each player. A shout's channel is its seat."""
        window = Window(shown, self.window.error if self.window and not self.guessed else 0.0, sounds=shouts)
        return replace(self, window=window, ruling=rule_race(window, players, heard_up_to))


@dataclass(frozen=True)
class Known:
    """The referee dealt the card, or was told it."""

    card: Card
    right: Due

    def review(self, ruling: Ruling, due: Due, window: Window) -> tuple[Ruling, Due]:
        return ruling, due


@dataclass(frozen=True)
class OpenTurn(Generic[Game]):
    number: int
    seat: int
    players: Players
    cards: Known
    game: Game
    window: Window | None
    """None until the card can be seen."""

    def hearing(self, event: Event) -> "OpenTurn[Game]":
        """The very same object if the event is nothing to this turn."""
        event = _as_called(event, self.cards.right, self.seat, self.players) if isinstance(event, Heard) else event
        window = self.window and self.window.with_event(event)
        return self if window is self.window else replace(self, window=window)

    def rule(self, heard_up_to: float, closed: bool = False) -> Turn[Game] | None:
        """None until there is a ruling. If the turn's sound is `closed` at `heard_up_to`, there always is one."""
        if not (window := self.window):
            return None
        due = self.cards.right
        if due.rule is Rule.RACE:
            ruling = hear_race(window, self.players, heard_up_to, closed)
        else:
            ruling = rule_turn(window, due, self.players[self.seat].rules, heard_up_to, closed, self.seat)
        return self.ruled(*self.cards.review(ruling, due, window)) if ruling else None

    def ruled(self, ruling: Ruling, due: Due | None = None) -> Turn[Game]:
        due, limit = due or self.cards.right, self.players[self.seat].rules.limit
        return Turn(self.number, self.seat, self.cards.card, due, self.window, limit, ruling, self.game)

    def unruled(self) -> Turn[Game]:
        """For the table, or a timed race, to rule on."""
        return self.ruled(Ruling(Verdict.UNSURE, WHO_WAS_SLOWEST))

    def play_through(self, sounds: list[Heard], end: float) -> Turn[Game]:
        """Takes a recorded turn's sounds one by one, just as a live table would have had them."""
        turn, ruled = self, None
        for sound in sounds:
            ruled = ruled or turn.rule(sound.start)
            turn = turn.hearing(sound)
            ruled = (ruled.taken_back(sound, self.players) or ruled) if ruled else turn.rule(sound.start)
        whole = turn.rule(end, closed=True)
        assert whole
        if not ruled:
            return whole
        # A call that came too late changes no verdict, but the recording tells how late it was.
        alike = (whole.ruling.verdict, whole.ruling.reason) == (ruled.ruling.verdict, ruled.ruling.reason)
        return whole if alike and ruled.ruling.start is None else replace(ruled, window=turn.window)
