import random
from dataclasses import replace

import pytest

from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import Verdict, rule


def with_hidden_cards_shuffled(game, rng):
    others = [seat for index, seat in enumerate(game.seats) if index != game.player]
    hidden = [*game.deck, *(card for seat in others for card in seat.hand), *(c for s in game.seats for c in s.blind)]
    rng.shuffle(hidden)

    def take(cards):
        return tuple(hidden.pop() for _ in cards)

    seats = [
        replace(seat, blind=take(seat.blind), hand=seat.hand if index == game.player else take(seat.hand))
        for index, seat in enumerate(game.seats)
    ]
    return replace(game, seats=tuple(seats), deck=take(game.deck))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("players", [2, 4])
def test_a_computer_plays_by_the_rules_and_never_peeks(level, players):
    rng, deck = random.Random(0), read_deck()
    game = deal(rng.sample(deck, len(deck)), players, 0)
    for turn in range(2000):
        play = choose(game, random.Random(turn), level)
        assert play == choose(with_hidden_cards_shuffled(game, rng), random.Random(turn), level)
        ruling = rule(game, play)
        assert ruling.verdict is Verdict.FAIR or play == "blind"
        if (game := ruling.after).loser is not None:
            break
    assert game.loser is not None
