import pytest

from referee.core.events import Din
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import COLOUR_CARD
from referee.games.parrattle.soundtrack import Soundtrack
from referee.games.parrattle.turns import Known, OpenTurn


@pytest.mark.parametrize(
    ("start", "verdict"), [(9.5, "foul"), (9.8, "unsure"), (11, "unsure"), (12.8, "unsure"), (13, "foul")]
)
def test_a_din_excuses_a_missing_call_if_any_of_it_lies_within_the_limit(start, verdict):
    due = Due(frozenset(["red"]), Rule.ANIMAL_COLOUR, Message("parrattle-why-unseen"))
    turn = OpenTurn(1, 0, GAME.players(["North"]), Known(COLOUR_CARD, due), None, Window(10.0))
    assert Soundtrack([], 20, dins=[Din(start, start + 0.5)]).play(turn, 20).ruling.verdict == verdict
