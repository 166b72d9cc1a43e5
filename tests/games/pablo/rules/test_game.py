import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.errors import RefereeError
from referee.games.pablo.rules import game as rules
from referee.games.pablo.rules import hasty
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.rules.game import deal, draw, exchange, fill, recover, start_turn
from referee.games.pablo.rules.song import Fault, Token, Tomato, begin, lay, ruled, take_back, tally, throw

DECK = [Card(Level.EASY, {"en": f"word{number}"}) for number in range(40)]
NORTH, EAST, SOUTH = range(3)


def dealt(first=NORTH, **changes):
    return replace(deal(DECK, 3, 30, first), **changes)


def song_of(game, singer, *counts):
    """Each seat lays so many cards from the front of its hand."""
    song = begin(singer, len(game.seats))
    for seat, count in enumerate(counts):
        for card in game.seats[seat].hand[:count]:
            song = lay(song, seat, card)
    return song


def settle(game, song):
    return rules.settle(game, song, tally(song))


def points(game):
    return [seat.points for seat in game.seats]


def with_points(game, *scores):
    return replace(game, seats=tuple(replace(seat, points=own) for seat, own in zip(game.seats, scores, strict=True)))


def all_cards(game):
    return Counter(sum((seat.hand for seat in game.seats), game.deck + game.row + game.discards + game.fresh))


def test_the_deal_gives_five_cards_and_three_tokens_each_and_a_row_of_five():
    game = deal(DECK, 3, 30)
    assert [(len(seat.hand), seat.tokens) for seat in game.seats] == [(5, 3)] * 3
    assert (len(game.row), len(game.deck), all_cards(game)) == (5, 20, Counter(DECK))


def test_a_table_that_the_deck_has_no_room_for_is_refused():
    with pytest.raises(RefereeError, match="at most 6"):
        deal(DECK, 7, 30)


def test_anybody_may_open_with_a_song_but_not_with_an_exchange_and_play_goes_on_clockwise():
    game = dealt(first=None)
    assert all(map(game.may_start, range(3)))
    assert exchange(game, EAST, game.seats[EAST].hand[:1]) is game
    game = fill(settle(game, song_of(game, SOUTH, 0, 0, 1)), SOUTH)
    assert [game.may_start(seat) for seat in range(3)] == [True, False, False]


def test_those_who_sing_along_score_their_own_combo_but_not_the_token():
    game = dealt()
    game = settle(game, replace(song_of(game, NORTH, 1, 3, 2), token=Token.PLAYED))
    assert points(game) == [2, 6, 2]
    assert [seat.tokens for seat in game.seats] == [2, 3, 3]


def test_a_token_wrongly_played_is_spent_and_doubles_nothing():
    game = settle(dealt(), replace(song_of(dealt(), NORTH, 2), token=Token.WRONG))
    assert (game.seats[NORTH].points, game.seats[NORTH].tokens) == (2, 2)


@pytest.mark.parametrize(("target", "scores"), [(NORTH, [0, 1, 4]), (EAST, [2, 0, 4])])
def test_a_just_tomato_costs_its_target_the_song_and_the_hand(target, scores):
    before = dealt()
    song = throw(song_of(before, NORTH, 2, 1, 1), Tomato(SOUTH, target, Fault.NOT_SUNG, 0))
    game = settle(before, ruled(song, True))
    assert points(game) == scores
    assert game.seats[target].hand == before.deck[:5]
    assert set(before.seats[target].hand) <= set(game.fresh)
    assert target not in game.drawing


def test_an_unjust_tomato_takes_the_thrower_below_zero_and_the_song_stands():
    song = throw(song_of(dealt(), NORTH, 2), Tomato(EAST, NORTH, Fault.NOT_THE_LYRIC))
    assert points(settle(dealt(), ruled(song, False))) == [2, -3, 0]


def test_there_is_one_tomato_and_after_it_no_card_moves():
    song = throw(song_of(dealt(), NORTH, 1, 1), Tomato(SOUTH, NORTH, Fault.NOT_THE_LYRIC))
    assert throw(song, Tomato(NORTH, EAST, Fault.NOT_THE_LYRIC)) is song
    assert lay(song, SOUTH, DECK[2]) is song
    assert take_back(song, NORTH, 0) is song


@pytest.mark.parametrize(
    "tomato",
    [
        Tomato(NORTH, NORTH, Fault.NOT_THE_LYRIC),
        Tomato(EAST, SOUTH, Fault.NOT_THE_LYRIC),
        Tomato(EAST, NORTH, Fault.NOT_SUNG),
        Tomato(EAST, NORTH, Fault.NOT_SUNG, 1),
        Tomato(EAST, NORTH, Fault.TOKEN),
    ],
)
def test_a_tomato_needs_something_of_another_player_to_hit(tomato):
    song = song_of(dealt(), NORTH, 1)
    assert throw(song, tomato) is song


def test_hands_are_refilled_from_the_singer_on_and_the_row_only_after_each():
    before = dealt(first=EAST)
    game = settle(before, song_of(before, EAST, 1, 2))
    assert game.drawing == (EAST, NORTH)
    assert draw(game, NORTH) is game
    assert not game.may_start(SOUTH)
    game = draw(game, EAST, 2)
    assert (game.seats[EAST].hand[-1], len(game.row)) == (before.row[2], 4)
    game = draw(game, EAST)
    assert (game.seats[EAST].hand[-1], len(game.row), game.drawing) == (before.deck[0], 5, (NORTH,))
    assert fill(game, NORTH).may_start(SOUTH)


def test_asking_the_audience_is_a_whole_turn_with_ones_own_cards():
    before = dealt()
    assert exchange(before, NORTH, ()) is before
    assert exchange(before, NORTH, before.seats[EAST].hand[:1]) is before
    assert exchange(before, EAST, before.seats[EAST].hand[:1]) is before
    game = fill(exchange(before, NORTH, before.seats[NORTH].hand), NORTH)
    assert (game.seats[NORTH].hand, game.fresh, game.player) == (before.deck[:5], before.seats[NORTH].hand, EAST)


def test_the_first_to_claim_a_fresh_discard_has_it_for_two_cards_until_the_next_turn_starts():
    before = dealt()
    wanted, price = before.seats[NORTH].hand[0], before.seats[SOUTH].hand[:2]
    offered = fill(exchange(before, NORTH, (wanted,)), NORTH)
    assert recover(offered, SOUTH, wanted, price[:1]) is offered
    assert recover(offered, SOUTH, wanted, price[:1] * 2) is offered
    game = recover(offered, SOUTH, wanted, price)
    assert (game.seats[SOUTH].hand[-1], game.fresh, game.drawing) == (wanted, price, (SOUTH,))
    assert recover(game, EAST, wanted, game.seats[EAST].hand[:2]) is game
    late = start_turn(offered)
    assert recover(late, SOUTH, wanted, price) is late


def test_an_empty_deck_is_made_from_the_discards_and_spares_those_that_can_be_recovered():
    before = dealt(deck=(), discards=dealt().deck)
    game = fill(exchange(before, NORTH, before.seats[NORTH].hand[:2]), NORTH)
    assert (len(game.deck), game.discards, len(game.fresh)) == (18, (), 2)
    assert game.deck != before.discards[2:]


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((28, 28, 28), None), ((29, 28, 0), NORTH), ((29, 29, 29), EAST), ((29, 0, 29), SOUTH), ((32, 29, 29), NORTH)],
)
def test_the_highest_at_the_target_wins_and_a_tie_goes_to_the_singer_and_then_clockwise(scores, winner):
    game = with_points(dealt(first=EAST), *scores)
    assert settle(game, song_of(game, EAST, 1, 1, 1)).winner == winner


def test_a_thrower_can_win_with_the_tomato():
    game = with_points(dealt(), 29, 27, 0)
    assert (
        settle(game, ruled(throw(song_of(game, NORTH, 1), Tomato(EAST, NORTH, Fault.NOT_THE_LYRIC)), True)).winner
        == EAST
    )


@settings(max_examples=40)
@given(st.integers(), st.integers(2, 8), st.integers(0, 8), st.sampled_from([30, 50, 100]))
def test_any_game_keeps_every_card_fills_every_hand_and_ends(seed, players, spare, target):
    rng = random.Random(seed)
    deck = [Card(rng.choice(list(Level)), {"en": f"word{rng.randrange(30)}"}) for _ in range(5 * players + 10 + spare)]
    game, seats = deal(deck, players, target, 0, seed), range(players)
    for _ in range(500):
        assert [len(seat.hand) for seat in game.seats] == [5] * players
        assert len(game.row) == 5
        if rng.random() < 0.2:
            game = exchange(game, game.player, game.seats[game.player].hand[: rng.randint(1, 5)])
        else:
            song = song_of(game, game.player, *(rng.randint(seat == game.player, 5) for seat in seats))
            thrown = throw(song, Tomato(rng.choice(seats), rng.choice(seats), Fault.NOT_THE_LYRIC))
            song = ruled(thrown, rng.random() < 0.5) if thrown.tomato else song
            before, game = game, settle(game, song)
            gains = {line.seat: line.gain for line in tally(song)}
            assert points(game) == [seat.points + gains.get(index, 0) for index, seat in enumerate(before.seats)]
        while game.drawing:
            assert all_cards(game) == Counter(deck)
            if game.fresh and rng.random() < 0.1:
                seat = rng.choice(seats)
                game = recover(game, seat, rng.choice(game.fresh), game.seats[seat].hand[:2])
            game = draw(game, game.drawing[0], rng.choice([None, *range(len(game.row))]))
        assert all_cards(game) == Counter(deck)
        if game.winner is not None:
            break
    assert game.seats[game.winner].points == max(points(game)) >= target


@given(st.lists(st.sampled_from([None, NORTH, EAST, SOUTH]), min_size=20, max_size=20))
def test_the_hasty_play_half_the_deck_for_a_point_a_card_and_level_counts_share_the_win(takers):
    game = hasty.deal(DECK, 3)
    for taker in takers:
        assert not game.winners
        game = hasty.turn_next(game, taker)
    counts = [takers.count(seat) for seat in range(3)]
    assert list(game.won) == counts
    assert game.winners == [seat for seat in range(3) if counts[seat] == max(counts)]
