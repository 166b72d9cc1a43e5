"""Reads the list of a game's turns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.core.players import seat_of
from referee.games.parrattle.rules.cards import Card, Pawns
from referee.games.parrattle.typed import in_english, read_card, read_pawns, split_names
from referee.store.sheets import Row, parse_seconds, read_sheet

COLUMNS = ("card", "forbidden", "time", "said", "after", "slowest", "round", "player")
LONGEST_SAID = 500
"""Characters: several sentences."""


@dataclass(frozen=True)
class ListedTurn:
    row: Row
    card: Card
    forbidden: Pawns | None
    time: float | None
    """When the card was shown, where there is a recording."""
    said: str
    after: float
    slowest: tuple[int, ...]
    round: str | None
    seat: int | None


def _seats(text: str, players: Sequence[str]) -> tuple[int, ...]:
    try:
        return (seat_of(text, players),)
    except RefereeError:
        return tuple(seat_of(name, players) for name in split_names(text))


def _said(text: str) -> str:
    if len(text) > LONGEST_SAID:
        raise RefereeError("parrattle-error-said-too-long", most=LONGEST_SAID)
    return text


def _round(text: str) -> str:
    if not re.search(r"\w", text):
        raise RefereeError("parrattle-error-round", text=text)
    return re.sub(r"^0+|[.,]0*$", "", text.casefold()) or "0"


def read_turns(path: Path, players: Sequence[str], recorded: bool) -> list[ListedTurn]:
    """`recorded` says whether there is a recording, which needs times; without one, what was said is needed."""
    rows = read_sheet(path, COLUMNS, "card", in_english)
    if not rows:
        raise RefereeError("parrattle-error-no-turns", path=path)
    if recorded and "time" not in rows[0].cells:
        raise RefereeError("parrattle-error-no-time-column", path=path)
    if not recorded and "said" not in rows[0].cells:
        raise RefereeError("parrattle-error-no-said-column", path=path)
    rows[0].need("forbidden", read_pawns, Message("parrattle-error-need-pawns"))
    turns: list[ListedTurn] = []
    latest = -1.0
    for row in rows:
        card = row.need("card", read_card, Message("parrattle-error-need-card"))
        time = row.read("time", parse_seconds)
        if recorded:
            time = row.need("time", parse_seconds, Message("parrattle-error-need-time"))
        if time is not None and time <= latest:
            raise row.refusal("parrattle-error-order", time=time, before=latest)
        latest = latest if time is None else time
        turns.append(
            ListedTurn(
                row,
                card,
                row.read("forbidden", read_pawns),
                time,
                row.read("said", _said) or "",
                row.read("after", parse_seconds) or 0.0,
                row.read("slowest", partial(_seats, players=players)) or (),
                row.read("round", _round),
                row.read("player", partial(seat_of, players=players)),
            )
        )
    return turns
