"""A computer player, at three levels. It goes by what a person in its seat could see."""

import random
from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import Literal

from referee.games.pug_party.rules.cards import Act, Card, Play, in_order
from referee.games.pug_party.rules.game import Game, Source, pass_on
from referee.games.pug_party.rules.pile import BURN, Direction, Pile

Level = Literal["easy", "normal", "hard"]
AT_RANDOM = 0.15
"""The share of turns on which any card that fits will do. Players who never vary can pass one pile round for ever."""

# What the hard level weighs, in tens kept for later. A search over simulated two-player games found these figures.
_SPECIALS = {Card.POOP: 1.1, Card.BREAKDANCER: 1.7, Card.MEGAPUG: 2.1}
_LOW_ON_THE_WAY_DOWN = 2.1
"""Going down, a low number leaves the next player little, and is of no use later."""
_SHEDDING, _CLEARING = 0.6, 0.7
_EACH_PICKED_UP = 0.2
"""For each card that the next player has to pick up. It counts only once the deck is gone."""
_LAPSES = 0.05
"""Its own `AT_RANDOM`, once the deck is gone."""


def choose(game: Game, rng: random.Random, level: Level = "normal") -> Play:
    seat = game.seat
    if seat.source is Source.BLIND:
        return Act.BLIND
    fitting = in_order({card for card in seat.live if card and game.pile.fits(card)})
    if not fitting:
        return Act.PICK_UP
    if level == "easy" or (level == "hard" and not game.deck and rng.random() < _LAPSES):
        return rng.choice([*_plays(game, fitting)])
    if level == "normal":
        return _by_habit(game, fitting, rng)
    unseen = _unseen(game)
    return max(_plays(game, fitting), key=lambda cards: _worth(game, cards, unseen))


def _plays(game: Game, fitting: list[Card]) -> Iterator[tuple[Card, ...]]:
    for card in fitting:
        yield (card,)
        if (held := game.seat.hand.count(card)) > 1:
            yield (card,) * held


def _unseen(game: Game) -> Counter[Card | None]:
    """The deck, the other hands and the blind cards as one heap, which anybody who counts the cards knows."""
    hands = (card for index, seat in enumerate(game.seats) if index != game.player for card in seat.hand)
    return Counter([*game.deck, *hands, *(card for seat in game.seats for card in seat.blind)])


def _chance_of_a_pick_up(game: Game, pile: Pile, unseen: Counter[Card | None]) -> float:
    following = pass_on(game).seat
    if following.source is Source.UP:
        return not any(card and pile.fits(card) for card in following.up)
    misfits = sum(count for card, count in unseen.items() if card and not pile.fits(card))
    tries = len(following.hand) or 1
    return comb(misfits, tries) / comb(unseen.total(), tries)


def _worth(game: Game, cards: tuple[Card, ...], unseen: Counter[Card | None]) -> float:
    pile, height = game.pile.under(*cards), ((cards[0].number or 1) - 1) / 9
    worth = len(cards) * (_SHEDDING - _SPECIALS.get(cards[0], height))
    if game.pile.direction is Direction.DOWN:
        worth -= _LOW_ON_THE_WAY_DOWN * height
    if pile.clearing:
        return worth + _CLEARING
    return worth if game.deck else worth + _EACH_PICKED_UP * len(pile.cards) * _chance_of_a_pick_up(game, pile, unseen)


def _by_habit(game: Game, fitting: list[Card], rng: random.Random) -> Play:
    """Burns the pile if it can, or else sheds the number nearest the pile's. Specials are kept for when none fits."""
    seat, pile = game.seat, game.pile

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
