from hypothesis import given, settings
from hypothesis import strategies as st

from referee.games.parrattle.rules import hidden
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import CALLS, FACES, Colour, in_order, parse_pawns
from referee.games.parrattle.rules.game import Game, accept, due, lay, swap

PAWNS = parse_pawns("red+green")


def possible(*calls, last=hidden.NO_CARD):
    for call in calls:
        last = last.then(call)
    return {call for call in CALLS if hidden.moves(last, True)[call][hidden.PAIRS.index(PAWNS)].any()}


def odds_after(*calls):
    odds, last = hidden.Knowledge.told(PAWNS, True).odds, hidden.NO_CARD
    for call in calls:
        odds, last = hidden.loosened(odds @ hidden.moves(last, True)[call]), last.then(call)
    return odds


def test_what_cannot_be_right_whatever_the_cards():
    assert not {"red", "green", "parra-red", "tiger", "parrattle"} & possible()
    assert "parra-blue" not in possible("yellow", "blue")
    assert "gorilla" not in possible("blue", "tiger")


def test_a_speech_bubble_hides_the_card_that_it_is_on():
    assert "parra-blue" in possible("yellow", "blue", "blue")
    assert "parra-blue" in possible("yellow", "parra-blue")


def test_on_an_unknown_card_only_the_pawns_count():
    calls = possible(last=hidden.UNKNOWN)
    assert {"parra-blue", "tiger", "parrattle"} <= calls
    assert not {"red", "green"} & calls


def test_a_silent_swap_is_worked_out_from_the_calls():
    assert hidden.Knowledge.of(odds_after("parra-blue"), True).forbidden == {"blue"}
    assert hidden.Knowledge.of(odds_after("parra-blue", "red"), True).forbidden == {"blue", "green"}


def test_a_told_swap_settles_it_even_if_the_parra_call_was_missed():
    for call, forbidden in (("parra-blue", {"blue", "green"}), ("blue", {"green"})):
        assert hidden.Knowledge.of(hidden.after_swap(odds_after(call), Colour.RED), True).forbidden == forbidden


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.booleans())
def test_a_right_call_is_always_possible_and_leads_to_the_right_pawns(lot, animals):
    game, last = Game(((FACES[0],) * 40,) * 2, PAWNS), hidden.NO_CARD
    for _ in range(30):
        game = lay(game, lot.choice([*FACES, *FACES[:1] * 15]))
        right, before = due(game, animals), hidden.PAIRS.index(game.forbidden)
        assert all(hidden.moves(last, animals)[call][before].any() for call in right.calls)
        if right.rule is Rule.RACE:
            break
        call = lot.choice(right.listed)
        game = swap(accept(game, right, call), lot.choice(in_order(game.forbidden)))
        assert hidden.moves(last, animals)[call][before, hidden.PAIRS.index(game.forbidden)]
        last = last.then(call)
