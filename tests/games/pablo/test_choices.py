import json

import pytest

from referee.core.messages import to_json
from referee.games.pablo import GAME
from referee.games.pablo.choices import Choices, OwnDeck
from referee.table.preferences import Preferences
from tests.games.pablo.playing import DECK

CARDS = [
    {"level": card.level, **card.words, **{f"members_{own}": names for own, names in card.members.items()}}
    for card in DECK
]
"""As settings held them before version 3."""


def stored(home, choices, deck):
    (home / "settings.json").write_text(json.dumps({"version": 1, "pablo": choices, "pablo_deck": deck}))
    preferences = Preferences({GAME.name: GAME})
    return preferences.choices(GAME, Choices), preferences.choices(GAME, OwnDeck).deck


@pytest.mark.parametrize(
    "deck", [CARDS[:1], CARDS * 20, [*CARDS, {"level": "easy"}], [*CARDS, {"level": "tough", "en": "sea"}], "love"]
)
def test_a_deck_that_cannot_be_played_gives_way_to_the_usual_one(home, deck):
    choices, cards = stored(home, {"target": 50}, deck)
    assert (choices.target, cards) == (50, [])


def test_a_faulty_choice_costs_neither_the_others_nor_the_deck(home):
    choices, cards = stored(home, {"target": 7, "language": "pt", "records": {"all 20": 12}}, CARDS)
    assert (choices.target, choices.language, choices.records, cards) == (30, "pt", {"all 20": 12}, DECK)
    assert choices.model_dump()["deck"] == to_json(DECK)
