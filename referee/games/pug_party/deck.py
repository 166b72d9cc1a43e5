"""Reads a deck: a CSV file with a row for each kind of card."""

import re
from pathlib import Path

from referee.core.errors import RefereeError
from referee.core.paths import data_folder
from referee.games.pug_party.rules.cards import Card, in_order
from referee.games.pug_party.rules.game import CARDS_EACH, FEWEST_PLAYERS
from referee.games.pug_party.typed import read_card
from referee.store.sheets import read_sheet

LARGEST_DECK = 208
"""Cards: four boxes shuffled together."""


def _card(text: str) -> Card:
    if not (card := read_card(text)):
        raise RefereeError(f'"{text[:40]}" is no card. The cards are 1 to 10, Poop, MegaPug and BreakDancer.')
    return card


def _count(text: str) -> int:
    if not (found := re.fullmatch(r"[x×]? ?(\d{1,6})([.,]0{0,2})?(e\+00)? ?[x×]?", text.casefold())):
        raise RefereeError(f'"{text[:40]}" is no count. Write how many of that card there are, like 4.')
    return int(found[1])


def read_deck(path: Path | None = None) -> list[Card]:
    """The usual deck, or the one in that file. Without the column `count`, each row is one card."""
    path = path or data_folder("games") / "pug-party" / "deck.csv"
    cards: list[Card] = []
    for row in read_sheet(path, ("card", "count"), "card"):
        card, count = row.need("card", _card, "Name the card, like 7 or MegaPug."), 1
        if "count" in row.cells:
            count = row.need("count", _count, "Write how many of that card there are.")
            if card in cards:
                raise row.refusal(f"the {card.word} is listed twice. Give it one row, with its whole count.")
        if len(cards) + count > LARGEST_DECK:
            raise row.refusal(f"that makes more than {LARGEST_DECK} cards, which is the most. Check the counts.")
        cards += [card] * count
    if len(cards) < (least := FEWEST_PLAYERS * CARDS_EACH):
        raise RefereeError(
            f"{path}: it has {len(cards)} cards, and two players need {least}. "
            'List every card under "card", with how many there are under "count".'
        )
    return in_order(cards)
