"""Reads a deck: a table with a row for each kind of card."""

import re
from pathlib import Path

from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.games.pug_party import GAME
from referee.games.pug_party.rules.cards import Card, in_order
from referee.games.pug_party.rules.game import CARDS_EACH
from referee.games.pug_party.typed import read_card
from referee.store.sheets import read_sheet

SMALLEST_DECK, LARGEST_DECK = GAME.seats[0] * CARDS_EACH, 208
"""Cards: one deal for the fewest players, and four boxes shuffled together."""


def _card(text: str) -> Card:
    if not (card := read_card(text)):
        raise RefereeError("pug-party-deck-no-card", text=text[:40])
    return card


def _count(text: str) -> int:
    if not (found := re.fullmatch(r"[x×]? ?(\d{1,6})([.,]0{0,2})?(e\+00)? ?[x×]?", text.casefold())):
        raise RefereeError("pug-party-deck-no-count", text=text[:40])
    return int(found[1])


def read_deck(path: Path | None = None) -> list[Card]:
    """The usual deck, or the one in that file. Without the column `count`, each row is one card."""
    path = path or GAME.folder / "deck.csv"
    cards: list[Card] = []
    for row in read_sheet(path, ("card", "count"), "card"):
        card, count = row.need("card", _card, Message("pug-party-deck-card-needed")), 1
        if "count" in row.cells:
            count = row.need("count", _count, Message("pug-party-deck-count-needed"))
            if card in cards:
                raise row.refusal("pug-party-deck-twice", card=Message("pug-party-word", card=card.key))
        if len(cards) + count > LARGEST_DECK:
            raise row.refusal("pug-party-deck-too-large", most=LARGEST_DECK)
        cards += [card] * count
    if len(cards) < SMALLEST_DECK:
        raise RefereeError("pug-party-deck-too-small", path=path, count=len(cards), least=SMALLEST_DECK)
    return in_order(cards)
