"""Plays Pug Party's computer players against one another: two seats, the usual deck, and each starting half the games.

Run it as `python -m benchmarks.computers [--games N] [--seed N]`.
"""

import argparse
import math
import random
import time
from collections.abc import Sequence

from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.computer import Level, choose
from referee.games.pug_party.rules.game import deal
from referee.games.pug_party.rules.ruling import rule

LONGEST = 2000
"""Plays after which a game counts as lost for the first level."""
PAIRS: tuple[tuple[Level, Level], ...] = ("hard", "normal"), ("normal", "easy"), ("hard", "easy"), ("hard", "hard")


def duel(levels: Sequence[Level], games: int, seed: int) -> tuple[int, int, int]:
    """The games that the first level won, those that did not end, and the plays made."""
    rng, deck = random.Random(seed), read_deck()
    won = endless = plays = 0
    for number in range(games):
        game = deal(rng.sample(deck, len(deck)), 2, number % 2)
        for _ in range(LONGEST):
            game, plays = rule(game, choose(game, rng, levels[game.player])).after, plays + 1
            if game.loser is not None:
                break
        won, endless = won + (game.loser == 1), endless + (game.loser is None)
    return won, endless, plays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for levels in PAIRS:
        began = time.process_time()
        won, endless, plays = duel(levels, args.games, args.seed)
        share, each = won / args.games, 1000 * (time.process_time() - began) / plays
        error = 1.96 * math.sqrt(share * (1 - share) / args.games)
        print(f"{' beats '.join(levels)}: {share:.1%} ± {error:.1%}, {endless} endless, {each:.2f} ms a play")


if __name__ == "__main__":
    main()
