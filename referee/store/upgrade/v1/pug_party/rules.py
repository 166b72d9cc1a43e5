"""The rules. A card is its spelling, or None where it is a real one that is not known."""

import random
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from referee.store.upgrade.v1.log import Json, listed, message

CARDS = (*map(str, range(1, 11)), "poop", "breakdancer", "megapug")

Cards = tuple[Any, ...]
Play = Cards | str
"""Cards, or `pick up`, `pass` or `blind`."""


def parse(text: str) -> Play:
    """Empty where it is no play."""
    if text in ("pick up", "pass", "blind"):
        return text
    return tuple(text.split()) if set(text.split()) <= set(CARDS) else ()


def _key(card: str) -> int | str:
    return int(card) if card.isdigit() else card


def in_words(play: Play) -> Json:
    if isinstance(play, str):
        return message("pug-party-act", act=play.replace(" ", "_"))
    words, *more = (message("pug-party-cards", card=_key(card), count=play.count(card)) for card in dict.fromkeys(play))
    for kind in more:
        words = listed([words, kind])
    return words


def because(name: str, /, **values: object) -> Json:
    return message(f"pug-party-why-{name}", **values)


@dataclass(frozen=True)
class Pile:
    cards: Cards = ()
    direction: str = "up"

    @property
    def mark(self) -> int | None:
        top = next((card for card in reversed(self.cards) if card != "breakdancer"), "")
        return int(top) if top.isdigit() else None

    @property
    def run(self) -> int:
        return len(list(takewhile(lambda card: card == self.cards[-1], reversed(self.cards))))

    @property
    def need(self) -> Json:
        first, last = (1, 10) if self.direction == "up" else (10, 1)
        if self.mark in (None, first):
            return message("pug-party-need-any")
        if self.mark == last:
            return message("pug-party-need-another", number=last)
        return message("pug-party-need-from", number=self.mark, direction=self.direction)

    def fits(self, card: str) -> bool:
        if self.mark is None or not card.isdigit():
            return True
        return int(card) >= self.mark if self.direction == "up" else int(card) <= self.mark

    def under(self, cards: Cards) -> "Pile":
        rising = self.direction == "up"
        for card in cards:
            rising = not rising if card == "breakdancer" else rising or card == "poop"
        return Pile(self.cards + cards, "up" if rising else "down")


@dataclass(frozen=True)
class Seat:
    hand: Cards
    up: Cards
    blind: Cards

    @property
    def source(self) -> str:
        return "hand" if self.hand else "up" if self.up else "blind"

    @property
    def live(self) -> Cards:
        return self.hand or self.up or self.blind

    @property
    def dealt_blind(self) -> str | None:
        return self.blind[0] if self.source == "blind" else None

    def holds(self, cards: Cards) -> bool:
        return None in self.live or all(self.live.count(card) >= cards.count(card) for card in cards)

    def without(self, cards: Cards) -> "Seat":
        live = list(self.live)
        for card in cards[: len(live)]:
            live.remove(card if card in live else None)
        return replace(self, **{self.source: tuple(live)})


@dataclass(frozen=True)
class Game:
    seats: tuple[Seat, ...]
    deck: Cards
    player: int
    pile: Pile = Pile()
    gone: Cards = ()
    out: tuple[int, ...] = ()
    may_pass: bool = False

    @property
    def seat(self) -> Seat:
        return self.seats[self.player]

    @property
    def over(self) -> bool:
        return len(self.out) == len(self.seats) - 1

    def with_seat(self, seat: Seat, **changes: Any) -> "Game":
        seats = (*self.seats[: self.player], seat, *self.seats[self.player + 1 :])
        return replace(self, seats=seats, out=self.out if seat.live else (*self.out, self.player), **changes)

    def onward(self) -> "Game":
        clockwise = [(self.player + step + 1) % len(self.seats) for step in range(len(self.seats))]
        return replace(self, player=next(index for index in clockwise if self.seats[index].live), may_pass=False)

    def taking_pile(self, turned: Cards) -> "Game":
        seat, taken = self.seat.without(turned), (*self.pile.cards, *turned)
        hand = seat.hand + ((None,) * len(taken) if None in self.seat.live else taken)
        return self.with_seat(replace(seat, hand=hand), pile=Pile()).onward()


@dataclass(frozen=True)
class Ruling:
    play: Play
    verdict: str
    why: Json
    after: Game
    reason: str | None = None
    takes_pile: bool = False
    cleared: str | None = None


def _lay(game: Game, cards: Cards) -> Ruling:
    seat, pile = game.seat.without(cards), game.pile.under(cards)
    drawn = max(3 - len(seat.hand), 0)
    seat = replace(seat, hand=seat.hand + game.deck[:drawn])
    after = game.with_seat(seat, deck=game.deck[drawn:], pile=pile)
    if cleared := "burn" if pile.run >= 4 else "megapug" if "megapug" in cards else None:
        after = replace(after, pile=Pile(), gone=game.gone + pile.cards)
    after = replace(after, may_pass=cleared == "burn") if cleared and seat.live else after.onward()
    if cleared == "burn":
        why = because(
            "burn", cards=message("pug-party-plural", card=_key(cards[-1])), again=after.player == game.player
        )
    elif cleared:
        why = because("megapug", again=after.player == game.player)
    elif cards[-1] == "poop":
        why = because("poop")
    elif cards[-1] == "breakdancer":
        why = because("breakdancer", count=len(cards), direction=pile.direction)
    else:
        why = because("fits", need=game.pile.need) if game.pile.cards else because("starts")
    return Ruling(cards, "fair", why, after, cleared=cleared)


def allow(game: Game, play: Play) -> Ruling | None:
    if play == "pass":
        return Ruling(play, "fair", because("pass"), game.onward())
    if play == "pick up":
        turned = (None,) if game.seat.source == "blind" and None in game.seat.blind else ()
        why = because("pick-up", count=len(game.pile.cards) + len(turned))
        return Ruling(play, "fair", why, game.taking_pile(turned), takes_pile=True)
    return _lay(game, play) if isinstance(play, tuple) and game.seat.holds(play) else None


def _objection(game: Game, play: Play, must_play: bool) -> tuple[str, Json] | None:
    seat, pile = game.seat, game.pile
    if play == "pass":
        return None if game.may_pass else ("no-pass", because("no-pass"))
    if play == "blind":
        return "blind-early", because("blind-early")
    if isinstance(play, str):
        if not pile.cards:
            return "empty-pile", because("empty-pile")
        if must_play and seat.dealt_blind:
            return "blind-due", because("blind-untried")
        can_lay = any(card and pile.fits(card) for card in seat.live)
        return ("must-play", because("must-play")) if must_play and can_lay else None
    if len(set(play)) > 1:
        return "mixed", because("mixed", cards=in_words(play))
    if not seat.hand and len(play) > 1:
        return "one-at-a-time", because("one-at-a-time")
    if len(play) > len(seat.live):
        return "too-many", because("too-many", count=len(play), held=len(seat.live))
    if not seat.holds(play):
        return "not-held", because("not-held", source=seat.source, cards=in_words(play))
    if not pile.fits(play[0]):
        why = because("misfit", card=in_words(play[:1]), direction=pile.direction, need=pile.need)
        return "too-low" if pile.direction == "up" else "too-high", why
    return None


def rule(game: Game, play: Play, must_play: bool) -> Ruling:
    if hidden := game.seat.dealt_blind:
        if isinstance(play, tuple):
            return Ruling(play, "refused", because("blind-named"), game, "blind-due")
        play = (hidden,) if play == "blind" else play
    if objection := _objection(game, play, must_play):
        reason, why = objection
        if game.seat.source == "blind" and reason in ("too-low", "too-high"):
            return Ruling(
                play, "refused", because("blind-misfit", misfit=why), game.taking_pile((*play,)), reason, True
            )
        return Ruling(play, "refused", why, game, reason)
    allowed = allow(game, play)
    assert allowed
    return allowed


def choose(game: Game, rng: random.Random) -> Play:
    seat, pile = game.seat, game.pile
    if seat.source == "blind":
        return "blind"
    every = {card: (card,) * (seat.hand.count(card) or 1) for card in CARDS if card in seat.live and pile.fits(card)}
    if not (fitting := list(every)):
        return "pick up"
    for card in fitting:
        if len(every[card]) + (pile.run if pile.cards[-1:] == (card,) else 0) >= 4:
            return every[card]
    numbers = [card for card in fitting if card.isdigit()]
    if rng.random() < 0.15:
        card = fitting[int(rng.random() * len(fitting))]
    else:
        card = numbers[0 if pile.direction == "up" else -1] if numbers else fitting[0]
    return every[card] if card.isdigit() else (card,)


def recount(game: Game, deck: int, counts: list[list[int]]) -> Game:
    seats = tuple(Seat(*((None,) * count for count in seat)) for seat in counts)
    out = [index for index in dict.fromkeys([*game.out, *range(len(seats))]) if not seats[index].live]
    game = replace(game, seats=seats, deck=(None,) * deck, out=tuple(out))
    return game if game.seat.live else game.onward()
