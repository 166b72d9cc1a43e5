from hypothesis import given, settings
from hypothesis import strategies as st

from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import FACES, Colour, in_order, parse_pawns
from referee.games.parrattle.rules.game import Game, accept, due, lay, swap

PAWNS = parse_pawns("red+green")


def after(*calls):
    known = hidden.begin(PAWNS, animals=True)
    for call in calls:
        known = hidden.after_call(known, call)
    return known


def test_what_cannot_be_right_whatever_the_cards():
    assert not {"red", "green", "parra-red", "tiger", "parrattle"} & hidden.possible(after())
    assert "parra-blue" not in hidden.possible(after("blue"))
    assert "gorilla" not in hidden.possible(after("blue", "tiger"))


def test_a_speech_bubble_hides_the_card_that_it_is_on():
    assert "parra-blue" in hidden.possible(after("blue", "blue"))
    assert "parra-blue" in hidden.possible(after("parra-blue"))


def test_blurring_forgets_the_cards_and_keeps_the_pawns():
    calls = hidden.possible(hidden.blur(after("blue")))
    assert {"parra-blue", "tiger", "parrattle"} <= calls
    assert not {"red", "parra-red"} & calls


def test_an_untold_swap_is_worked_out_from_the_calls_but_not_from_one():
    assert after("parra-blue").forbidden == {"blue"}
    once, twice = after("parra-blue", "red"), after("parra-blue", "red", "yellow", "red")
    assert "green" in hidden.possible(once) - hidden.possible(once, likely=True)
    assert "green" not in hidden.possible(twice)


def test_a_told_swap_settles_it_even_if_the_parra_call_was_missed():
    assert hidden.after_swap(after("parra-blue"), Colour.RED).forbidden == {"blue", "green"}
    assert hidden.after_swap(after("blue"), Colour.RED).forbidden == {"green"}


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.booleans())
def test_a_right_call_is_always_among_the_likeliest(lot, animals):
    game, known = Game(((FACES[0],) * 40,) * 2, PAWNS), hidden.begin(PAWNS, animals)
    for _ in range(30):
        game = lay(game, lot.choice([*FACES, *FACES[:1] * 15]))
        right = due(game, animals)
        assert right.calls <= hidden.possible(known, likely=True)
        if right.rule is Rule.RACE:
            break
        call = lot.choice(right.listed)
        game = swap(accept(game, right, call), lot.choice(in_order(game.forbidden)))
        known = hidden.after_call(known, call)
        assert known.forbidden <= game.forbidden
