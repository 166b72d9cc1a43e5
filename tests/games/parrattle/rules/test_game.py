from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.errors import RefereeError
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import Colour, in_order, parse_card, parse_pawns
from referee.games.parrattle.rules.game import Game, accept, deal, due, lay, swap, take_piles
from referee.games.parrattle.setup import full_deck

PAWNS = parse_pawns("blue+purple")
TIGER, COLOUR, BUBBLE = map(parse_card, ["blue tiger red hat", "colour card", "red parrot red hat bubble"])


def play(game, call):
    game = lay(game)
    return accept(game, due(game), call)


@pytest.mark.parametrize(("seats", "each"), [(2, 47), (3, 31), (4, 23), (5, 19), (6, 15)])
def test_equal_shares_are_dealt(seats, each):
    assert [len(hand) for hand in deal(full_deck(), seats, 0, PAWNS).hands] == [each] * seats
    with pytest.raises(RefereeError, match=f"only {each} cards each"):
        deal(full_deck(), seats, each + 1, PAWNS)


def test_a_colour_card_swaps_a_pawn_and_its_copy_swaps_none():
    game = play(play(Game(((TIGER, BUBBLE, TIGER), (COLOUR, TIGER)), PAWNS), "red"), "parra-yellow")
    assert (game.swap_in, game.player) == ("yellow", 1)
    assert swap(game, Colour.RED) is game
    game = swap(game, Colour.BLUE)
    assert (game.forbidden, game.player) == ({"yellow", "purple"}, 0)
    game = play(game, "parra-yellow")
    assert (game.swap_in, game.player, game.piles) == (None, 1, ((TIGER, BUBBLE), (COLOUR,)))


def test_after_a_foul_the_piles_go_under_the_hand_and_the_pawns_stay():
    game = take_piles(lay(play(Game(((TIGER, TIGER), (COLOUR, BUBBLE)), PAWNS), "red")), [1])
    assert game == Game(((TIGER,), (BUBBLE, TIGER, COLOUR)), PAWNS, player=1, starter=1, round=2)


def test_a_last_card_wins_only_with_a_right_call():
    game = Game(((COLOUR,), (TIGER,)), PAWNS)
    assert play(game, "parra-red").winner == 0
    assert take_piles(lay(game), [0]).winner is None


def test_tied_players_share_clockwise_from_whoever_began_the_round():
    game = take_piles(Game(((TIGER,),) * 4, PAWNS, player=0, starter=2, laid=(TIGER,) * 5), [1, 3])
    assert ([len(hand) for hand in game.hands], game.player) == ([1, 3, 1, 4], 3)


@pytest.mark.parametrize(("losers", "winner"), [([0], 2), ([2], None), ([0, 1, 2], None)])
def test_a_last_card_wins_its_race_unless_it_is_lost_or_tied(losers, winner):
    game = Game(((TIGER,), (TIGER,), ()), PAWNS, player=2, starter=0, laid=(BUBBLE, BUBBLE))
    assert take_piles(game, losers).winner == winner


@given(st.randoms(use_true_random=True), st.integers(2, 6), st.sampled_from([0, 1, 3]), st.booleans())
def test_no_card_is_lost_or_doubled_and_there_is_always_a_right_call(lot, seats, each, animals):
    game = deal(lot.sample(full_deck(), 95), seats, each, PAWNS)
    cards = Counter(sum(game.hands, ()))
    for _ in range(150):
        game = lay(game)
        right = due(game, animals)
        assert right.calls
        if right.rule is Rule.RACE:
            game = take_piles(game, lot.sample(range(seats), lot.randint(1, seats)))
        elif lot.random() < 0.2:
            game = take_piles(game, [game.player])
        else:
            game = swap(accept(game, right, lot.choice(right.listed)), lot.choice(in_order(game.forbidden)))
        assert Counter(sum(game.hands, game.laid)) == cards
        assert len(game.forbidden) == 2
        assert [seat for seat, hand in enumerate(game.hands) if not hand] == [game.winner] * (game.winner is not None)
        if game.winner is not None:
            break


def test_a_call_that_stood_unheard_leaves_its_copy_open():
    game = play(Game(((COLOUR, TIGER), (BUBBLE, TIGER)), PAWNS), None)
    assert due(lay(replace(game, player=1))).listed == ["parra-yellow", "parra-green", "parra-red"]
    assert swap(game, Colour.BLUE, Colour.RED).forbidden == {"red", "purple"}
