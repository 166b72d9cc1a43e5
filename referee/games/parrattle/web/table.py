"""What the table needs for Parrattle alone: its set-up, tapped calls, and the ruling on two top cards."""

import asyncio
from dataclasses import dataclass
from functools import partial

from referee.core.errors import RefereeError
from referee.core.game import Mode
from referee.core.messages import Message, listed
from referee.games.parrattle import GAME
from referee.games.parrattle.finish import finish_of, photo_finish
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.rules.calls import right_call
from referee.games.parrattle.rules.cards import CALLS, PARRATTLE, parse_card, parse_pawns
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.typed import typed_sounds
from referee.games.parrattle.web.buzzer import Buzzer
from referee.games.parrattle.web.packs import Packs
from referee.games.parrattle.web.practice import Practice
from referee.games.parrattle.web.race import Race
from referee.games.parrattle.web.recording import DroppedRecording
from referee.games.parrattle.web.studio import Recorder
from referee.table.part import Part, action
from referee.table.setup import SetupView, limits, rule_menus
from referee.table.table import Table


@dataclass(frozen=True)
class ArgumentView:
    expected: list[str]
    why: Message


class Parrattle(Part):
    name = "parrattle"

    def __init__(self, table: Table) -> None:
        self._table, self._view = table, SetupView(limits=limits(GAME), house_rules=rule_menus(GAME))

    def view(self) -> SetupView:
        return self._view

    @action
    async def start(self, players: list[str], mode: Mode, first: int, forbidden: list[str] | None = None) -> None:
        await self._table.play.start(GAME, Setup(players, mode, first=first, forbidden=forbidden), umpire_for)

    @action
    def call(self, text: str, at: float) -> None:
        """A call that was tapped at that `time.monotonic()` moment."""
        self._table.play.apply(*typed_sounds(text, self._table.sound.place(at)))

    @action
    async def settle(self, turn: int, shown: float, fair: bool) -> None:
        """Rules on a turn with real cards, and keeps the card's mark at that moment on the audio clock."""
        play = self._table.play
        if (match := play.match) and play.passages:
            excerpt = await asyncio.to_thread(play.passages.find, turn)
            if match is not play.match or not (finish := finish_of(match, turn, excerpt)) or finish.turn.race:
                raise RefereeError("table-no-mark")
            play.perform(finish.settled(shown, fair), None)

    @action
    def argue(
        self, card: str, other: str | None, forbidden: list[str], previous: str | None, animals: bool
    ) -> ArgumentView:
        """The right call for the two top cards. `previous` is the call before, which a speech bubble copies."""
        if previous and previous not in CALLS:
            raise RefereeError("parrattle-error-call", text=previous, calls=listed(CALLS, "comma"))
        played, beside = parse_card(card), parse_card(other) if other else None
        last = frozenset({previous} if previous else ())
        due = right_call(played, beside, parse_pawns("+".join(forbidden)), last, animals)
        if played.bubble and beside and not previous and PARRATTLE not in due.calls:
            return ArgumentView([], Message("parrattle-why-copy-unknown"))
        return ArgumentView(due.listed, due.why)


def parts(table: Table) -> list[Part]:
    table.replay.finishers[GAME.name] = photo_finish
    race = Race(table.play, table.sound)
    table.for_phones.append(partial(Buzzer, table.play, race))
    return [
        Parrattle(table),
        race,
        DroppedRecording(table.replay, table.sound),
        Practice(table),
        Packs(table),
        Recorder(table),
    ]
