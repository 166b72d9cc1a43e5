import pytest

from referee.core.errors import RefereeError
from referee.games.pug_party.rules.cards import Card, parse_play
from referee.games.pug_party.rules.game import Game, Seat, deal, recount
from referee.games.pug_party.rules.pile import Pile
from referee.games.pug_party.rules.ruling import allow, rule


def cards(text):
    """A `?` is a real card, which the referee has not seen."""
    return tuple(None if name == "?" else Card(name) for name in text.split())


def game(pile="", hand="? ? ? ?", up="? ? ?", blind="? ? ?", deck="", players=3):
    heap = Pile().under(*cards(pile))
    other = Seat(*[cards("? ? ?")] * 3)
    return Game((Seat(cards(hand), cards(up), cards(blind)), *[other] * (players - 1)), cards(deck), 0, heap)


def play(text, *pile, must_play=True, **seat):
    return rule(game(*pile, **seat), parse_play(text), must_play)


@pytest.mark.parametrize(
    ("pile", "fitting", "direction"),
    [
        ("", range(1, 11), "up"),
        ("5", range(5, 11), "up"),
        ("10", [10], "up"),
        ("10 poop", range(1, 11), "up"),
        ("5 breakdancer", range(1, 6), "down"),
        ("5 breakdancer 1", [1], "down"),
        ("5 breakdancer breakdancer", range(5, 11), "up"),
        ("5 breakdancer 3 breakdancer", range(3, 11), "up"),
        ("5 breakdancer poop", range(1, 11), "up"),
        ("5 poop breakdancer", range(1, 11), "down"),
        ("breakdancer", range(1, 11), "down"),
        ("breakdancer 8", range(1, 9), "down"),
    ],
)
def test_what_goes_on_a_pile(pile, fitting, direction):
    fair = [card for card in Card if play(card, pile).verdict == "fair"]
    assert fair == [*map(str, fitting), "poop", "breakdancer", "megapug"]
    assert game(pile).pile.direction == direction


@pytest.mark.parametrize(
    ("text", "pile", "seat", "reason", "why"),
    [
        ("4", "5", {}, "too-low", "A four is too low: the pile is going up, and takes 5 or higher."),
        ("8", "5 breakdancer", {}, "too-high", "An eight is too high: the pile is going down, and takes 5 or lower."),
        ("6 7", "5", {}, "mixed", "not a six and a seven"),
        ("7 7 7", "", {"hand": "? ?"}, "too-many", "3 cards from a hand of 2"),
        ("7 7", "", {"hand": ""}, "one-at-a-time", "one at a time"),
        ("4", "5", {"hand": ""}, "too-low", "too low"),
        ("7 7", "", {"hand": "7 8"}, "not-held", "does not hold two sevens"),
        ("9", "", {"hand": "7", "up": "9"}, "not-held", "The hand does not hold a nine."),
        ("9", "", {"hand": "", "up": "7", "blind": "9"}, "not-held", "face-up cards do not hold"),
        ("blind", "", {"hand": "", "up": "7", "blind": "9"}, "blind-early", "come after"),
        ("pick up", "", {}, "empty-pile", "no pile"),
        ("pick up", "5", {"hand": "2 poop"}, "must-play", "may not pick up"),
        ("pick up", "5", {"hand": "", "up": "", "blind": "2"}, "blind-due", "tried first"),
        ("pass", "5", {}, "no-pass", "just burnt"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(text, pile, seat, reason, why):
    ruling = play(text, pile, **seat)
    assert (ruling.verdict, ruling.reason, ruling.after) == ("refused", reason, game(pile, **seat))
    assert why in str(ruling.why)


@pytest.mark.parametrize(
    ("text", "pile"),
    [
        ("8", "3 8 8 8"),
        ("8 8", "8 8"),
        ("8 8 8 8", "2"),
        ("8 8", "8 8 8"),
        ("poop", "9 poop poop poop"),
        ("breakdancer breakdancer", "breakdancer breakdancer"),
        ("2", "5 breakdancer 2 2 2"),
    ],
)
def test_four_of_a_kind_burn_the_pile_and_the_player_goes_again_or_passes(text, pile):
    ruling = play(text, pile)
    assert (ruling.after.pile, ruling.after.player) == (Pile(), 0)
    assert ruling.after.gone == cards(f"{pile} {text}")
    assert "burn" in str(ruling.why)
    assert rule(ruling.after, parse_play("pass")).after.player == 1


def test_a_breakdancer_between_them_is_no_four_of_a_kind():
    assert len(play("8 8", "8 8 breakdancer").after.pile.cards) == 5


def test_after_a_megapug_the_player_draws_and_must_play_again_going_up():
    after = play("megapug", "5 breakdancer", hand="megapug 2 3", deck="9 10").after
    assert (after.pile, after.player, after.seat.hand) == (Pile(), 0, cards("2 3 9"))
    assert rule(after, parse_play("pass")).verdict == "refused"


@pytest.mark.parametrize(("laid", "direction"), [(1, "down"), (2, "up"), (3, "down")])
def test_each_breakdancer_turns_the_direction(laid, direction):
    assert play("breakdancer " * laid, "5").after.pile.direction == direction


@pytest.mark.parametrize(
    ("hand", "deck", "held", "left"),
    [("7 7 2", "3 4 5", "2 3 4", "5"), ("7 7 2", "3", "2 3", ""), ("7 7 1 1 2", "3", "1 1 2", "3")],
)
def test_a_hand_is_drawn_up_to_three(hand, deck, held, left):
    after = play("7 7", hand=hand, deck=deck).after
    assert (after.seats[0].hand, after.deck) == (cards(held), cards(left))


@pytest.mark.parametrize(
    ("seat", "held"),
    [
        ({"hand": "9"}, "9 5 breakdancer"),
        ({"hand": "2", "must_play": False}, "2 5 breakdancer"),
        ({"hand": "?"}, "? ? ?"),
        ({"hand": "", "up": "9 8"}, "5 breakdancer"),
    ],
)
def test_a_pick_up_ends_the_turn_and_the_next_pile_rises(seat, held):
    ruling = play("pick up", "5 breakdancer", **seat)
    assert ruling.takes_pile and ruling.verdict == "fair"
    assert (ruling.after.seats[0].hand, ruling.after.pile, ruling.after.player) == (cards(held), Pile(), 1)
    assert ruling.after.seats[0].up == cards(seat.get("up", "? ? ?"))


@pytest.mark.parametrize(
    ("text", "blind", "held"), [("blind", "2 9", "5 2"), ("2", "? ?", "? ?"), ("pick up", "? ?", "? ?")]
)
def test_a_blind_card_that_does_not_fit_goes_into_the_hand_with_the_pile(text, blind, held):
    ruling = play(text, "5", hand="", up="", blind=blind)
    assert ruling.takes_pile
    assert (ruling.after.seats[0].hand, len(ruling.after.seats[0].blind), ruling.after.player) == (cards(held), 1, 1)


def test_blind_cards_cannot_be_found_out_by_naming_them():
    answers = {play(card, "5", hand="", up="", blind="9 2").why for card in Card}
    assert len(answers) == 1


@pytest.mark.parametrize(("text", "pile"), [("9", "5"), ("megapug", "5"), ("5", "5 5 5")])
def test_whoever_lays_their_last_card_is_out_and_is_passed_over(text, pile):
    after = play(text, pile, hand="", up="", blind="?").after
    assert (after.out, after.player, after.loser, after.may_pass) == ((0,), 1, None, False)
    for _ in range(2):
        after = rule(after, cards("poop")).after
    assert after.player == 1


def test_the_last_player_with_cards_loses():
    assert play("blind", hand="", up="", blind="9", players=2).after.loser == 1


def test_the_table_can_allow_a_misfit_but_not_a_card_that_is_not_there():
    assert allow(game("5", hand="2"), cards("2")).after.pile.cards == cards("5 2")
    assert allow(game("5", hand="2"), cards("9")) is None


def test_a_recount_can_put_a_player_out_and_bring_them_back():
    without = recount(game(), 0, [(0, 0, 0), (1, 0, 0), (2, 0, 1)])
    assert (without.out, without.player) == ((0,), 1)
    assert recount(without, 0, [(1, 0, 0)] * 3).out == ()


def test_each_player_is_dealt_three_of_each_sort():
    dealt = deal([None] * 52, 5)
    assert {(len(seat.hand), len(seat.up), len(seat.blind)) for seat in dealt.seats} == {(3, 3, 3)}
    assert len(dealt.deck) == 7


@pytest.mark.parametrize(("size", "players", "cause"), [(52, 6, "most 5 "), (208, 9, "most 8 "), (52, 1, "least 2")])
def test_a_table_that_does_not_fit_the_deck_is_refused(size, players, cause):
    with pytest.raises(RefereeError, match=cause):
        deal([None] * size, players)
