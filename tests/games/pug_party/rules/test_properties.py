import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.games.pug_party.rules.cards import Act, Card, parse_play, spell
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import allow, rule

DECK = [*Card] * 4
LONGEST_GAME = 2000
PLAYS = [*Act, *((card,) * count for card in Card for count in (1, 1, 2, 4)), (Card.TWO, Card.TEN)]

seeds, tables = st.integers(0, 2**32), st.integers(2, 5)


def everywhere(game):
    held = [card for seat in game.seats for card in (*seat.hand, *seat.up, *seat.blind)]
    return [*held, *game.deck, *game.pile.cards, *game.gone]


def counts(game):
    return [(len(seat.hand), len(seat.up), len(seat.blind)) for seat in game.seats], len(game.deck), game.player


@settings(max_examples=40)
@given(seeds, tables, st.booleans())
def test_no_card_is_lost_or_doubled_whatever_is_tried_or_overruled(seed, players, must_play):
    rng = random.Random(seed)
    game = deal(rng.sample(DECK, len(DECK)), players)
    for _ in range(400):
        play = rng.choice(PLAYS) if rng.random() < 0.5 else choose(game, rng)
        ruling = (rng.random() < 0.1 and allow(game, play)) or rule(game, play, must_play)
        assert str(ruling.why).endswith(".")
        assert ruling.after == game or ruling.verdict == "fair" or ruling.takes_pile
        game = ruling.after
        assert Counter(everywhere(game)) == Counter(DECK)
        assert not game.deck or all(len(seat.hand) >= 3 for seat in game.seats)
        assert set(game.out) == {index for index, seat in enumerate(game.seats) if not seat.count}
        assert game.seat.count and game.pile.run < 4
        if game.loser is not None:
            break


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_computers_finish_their_games_and_real_cards_are_counted_alike(players):
    for seed in range(25):
        rng = random.Random(seed)
        dealt, real = deal(rng.sample(DECK, len(DECK)), players), deal([None] * len(DECK), players)
        for _ in range(LONGEST_GAME):
            ruling = rule(dealt, choose(dealt, rng))
            assert ruling.verdict == "fair" or ruling.takes_pile
            dealt, real = ruling.after, rule(real, ruling.play).after
            assert (counts(real), real.pile, len(everywhere(real))) == (counts(dealt), dealt.pile, len(DECK))
            if dealt.loser is not None:
                break
        assert sorted([*dealt.out, real.loser]) == list(range(players))


@given(seeds)
def test_a_computer_does_not_peek(seed):
    rng = random.Random(seed)
    game = deal(rng.sample(DECK, len(DECK)), 2)
    game = rule(game, choose(game, rng)).after
    unseen = deal([None] * len(DECK), 2)
    own = replace(game.seat, blind=unseen.seat.blind)
    seats = tuple(own if index == game.player else unseen.seat for index in range(2))
    assert choose(replace(game, seats=seats, deck=()), random.Random(0)) == choose(game, random.Random(0))


def test_every_play_is_read_back_from_its_spelling():
    assert [parse_play(spell(play)) for play in PLAYS] == PLAYS
    assert [parse_play(text) for text in ("", "11", "7 pass")] == [None] * 3
