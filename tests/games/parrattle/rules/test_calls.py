from collections import Counter
from itertools import combinations

import pytest

from referee.core.errors import RefereeError
from referee.games.parrattle.rules.calls import Rule, right_call
from referee.games.parrattle.rules.cards import CALLS, FACES, Colour, parse_card, parse_pawns
from referee.games.parrattle.setup import full_deck


def call_for(card, other, forbidden, previous=None, animals=True):
    last = frozenset([previous] if previous else [])
    return right_call(parse_card(card), other and parse_card(other), parse_pawns(forbidden), last, animals)


BUBBLE = "blue parrot red hat bubble"


@pytest.mark.parametrize(
    ("card", "other", "forbidden", "previous", "right"),
    [
        # The rulebook's examples, in its order.
        ("yellow tiger red hat", "blue gorilla red hat", "green+purple", "blue", "yellow"),
        ("green tiger red hat", "blue gorilla red hat", "green+purple", "blue", "red"),
        ("red tiger green hat", "blue gorilla red hat", "red+green", "blue", "cluck"),
        ("colour card", "blue tiger red hat", "blue+purple", "red", "parra-yellow parra-green"),
        (BUBBLE, "yellow tiger red hat", "green+purple", "yellow", "yellow"),
        (BUBBLE, "colour card", "red+green", "parra-red", "parra-red"),
        (BUBBLE, None, "red+green", None, "blue"),
        ("blue parrot red hat", "yellow parrot green hat", "red+green", "yellow", "parrot"),
        (BUBBLE, "yellow parrot green hat", "red+green", "yellow", "parrattle"),
        # What it leaves to be worked out.
        ("yellow parrot green hat", BUBBLE, "red+green", "blue", "parrattle"),
        (BUBBLE, BUBBLE, "red+green", "blue", "parrattle"),
        (BUBBLE, "red tiger green hat", "red+green", "cluck", "cluck"),
        (BUBBLE, "red tiger green hat", "red+green", "tiger", "tiger"),
        (BUBBLE, None, "blue+red", None, "cluck"),
        ("red gorilla red hat", "green gorilla red hat", "red+green", "cluck", "gorilla"),
        ("red gorilla red hat", None, "red+green", None, "cluck"),
        ("colour card", None, "red+green", None, "parra-blue parra-yellow parra-purple"),
        ("colour card", "colour card", "red+green", "parra-red", "parra-blue parra-yellow parra-purple"),
        ("blue tiger red hat", BUBBLE, "red+green", "yellow", "blue"),
    ],
)
def test_the_right_call(card, other, forbidden, previous, right):
    assert call_for(card, other, forbidden, previous).listed == right.split()


def test_without_identical_animals_there_are_no_animal_calls_and_no_race():
    assert call_for("blue tiger red hat", "red tiger red hat", "red+green", animals=False).listed == ["blue"]
    assert call_for(BUBBLE, BUBBLE, "red+green", "yellow", animals=False).rule is Rule.COPY


def test_any_two_cards_have_a_right_call_and_one_sentence_for_it():
    for pawns in map(frozenset, combinations(Colour, 2)):
        for card in FACES:
            for other in (None, *FACES[::3]):
                due = right_call(card, other, pawns)
                assert due.calls and due.calls <= set(CALLS) - pawns
                assert str(due.why).count(".") == 1


def test_the_deck_has_the_totals_on_the_box():
    deck = full_deck()
    assert Counter(card.animal for card in deck) == {"parrot": 35, "gorilla": 25, "tiger": 25, None: 10}
    assert Counter(card.colour for card in deck if card.bubble) == dict.fromkeys(Colour, 2)


def test_every_card_reads_back_from_its_name():
    assert [parse_card(str(card)) for card in FACES] == list(FACES)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  Blue TIGER, red hat ", "blue tiger red hat"),
        ("blue-tiger-red-hat", "blue tiger red hat"),
        ("a green parrot with a speech bubble and a red hat", "green parrot red hat bubble"),
        ("Color Card", "colour card"),
    ],
)
def test_cards_as_people_type_them(typed, clean):
    assert str(parse_card(typed)) == clean


@pytest.mark.parametrize("text", ["", "blue lion red hat", "blue tiger", "blue tiger red hat bubble", "card"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(RefereeError, match="is no card"):
        parse_card(text)


@pytest.mark.parametrize("text", ["red", "red+red", "red+pink", "red+green+blue"])
def test_the_pawns_are_two_different_colours(text):
    with pytest.raises(RefereeError, match="two different colours"):
        parse_pawns(text)
