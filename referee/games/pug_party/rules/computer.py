"""A computer player. It goes by what a person in its seat could see."""

import random

from referee.games.pug_party.rules.cards import Act, Card, Play, in_order
from referee.games.pug_party.rules.game import Game, Source
from referee.games.pug_party.rules.pile import BURN, Direction

AT_RANDOM = 0.15
"""The share of turns on which any card that fits will do. Players who never vary can pass one pile round for ever."""


def choose(game: Game, rng: random.Random) -> Play:
    """Burns the pile if it can, or else sheds the number nearest the pile's. Specials are kept for when none fits."""
    seat, pile = game.seat, game.pile
    if seat.source is Source.BLIND:
        return Act.BLIND
    fitting = in_order({card for card in seat.live if card and pile.fits(card)})
    if not fitting:
        return Act.PICK_UP

    def every(card: Card) -> tuple[Card, ...]:
        return (card,) * (seat.hand.count(card) or 1)

    for card in fitting:
        if len(every(card)) + (pile.run if pile.cards[-1:] == (card,) else 0) >= BURN:
            return every(card)
    numbers = [card for card in fitting if card.number]
    if rng.random() < AT_RANDOM:
        card = fitting[int(rng.random() * len(fitting))]
    else:
        card = numbers[0 if pile.direction is Direction.UP else -1] if numbers else fitting[0]
    return every(card) if card.number else (card,)
