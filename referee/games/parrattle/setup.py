"""From what the table chooses to a game that is ready to start."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from referee.core.errors import RefereeError
from referee.games.parrattle.data import deck_table, house_rule_table
from referee.games.parrattle.rules.calls import right_call
from referee.games.parrattle.rules.cards import (
    CALLS,
    COLOUR_CARD,
    Animal,
    Card,
    Colour,
    in_order,
    parse_card,
    parse_pawns,
)
from referee.games.parrattle.rules.house import OPTIONS, HouseRules, check_players, seat_rules


@dataclass(frozen=True)
class Setup:
    players: Sequence[str]
    """Clockwise."""
    mode: Literal["dealt", "real"] = "dealt"
    rules: Sequence[str] = ()
    """Such as `limit=5` or `North.stutters=off`."""
    first: int = 0
    forbidden: Sequence[str] | None = None
    """Drawn by lot in a dealt game that names none."""
    seed: int | None = None
    keep_sound: bool = True


@dataclass(frozen=True)
class Opening:
    """A set-up with nothing left to chance or to defaults, so that its record replays the same in any release."""

    players: tuple[str, ...]
    mode: Literal["dealt", "real"]
    rules: tuple[HouseRules, ...]
    """By seat."""
    first: int
    forbidden: tuple[Colour, ...]
    deck: tuple[str, ...]
    keep_sound: bool


def full_deck() -> list[Card]:
    table = deck_table()
    plain = [Card(Animal(animal), colour, hat) for animal in table["animals"] for colour in Colour for hat in Colour]
    return [*plain, *map(parse_card, table["more"]), *[COLOUR_CARD] * table["colour-cards"]]


def rules_for(players: Sequence[str], settings: Iterable[str] = ()) -> tuple[HouseRules, ...]:
    defaults = HouseRules(**{name.replace("-", "_"): value for name, value in house_rule_table().items()})
    return seat_rules(defaults, players, settings)


def house_rules() -> list[dict[str, Any]]:
    """What can be switched, for a form or a help text."""
    defaults = house_rule_table()
    return [
        {"name": name, "default": defaults[name], "per_player": rule.per_player, "help": rule.help, "span": rule.span}
        for name, rule in OPTIONS.items()
    ]


def opening_for(setup: Setup) -> Opening:
    players = check_players(setup.players)
    if not 0 <= setup.first < len(players):
        raise RefereeError("The player who starts is not at the table. Pick one of the players.")
    if setup.mode == "real" and not setup.forbidden:
        raise RefereeError("Say which two colours are forbidden: the pawns in the middle of the table.")
    lot = random.Random(setup.seed)
    deck = [str(card) for card in full_deck()] if setup.mode == "dealt" else []
    lot.shuffle(deck)
    forbidden = parse_pawns("+".join(setup.forbidden or lot.sample(list(Colour), 2)))
    rules = rules_for(players, setup.rules)
    return Opening(players, setup.mode, rules, setup.first, tuple(in_order(forbidden)), tuple(deck), setup.keep_sound)


def settle_argument(
    card: str, other: str | None, forbidden: Sequence[str], previous: str | None = None, rules: Iterable[str] = ()
) -> dict[str, Any]:
    """The right call for the two top cards, and why. `previous` is the call before, which a speech bubble copies."""
    if previous and previous not in CALLS:
        raise RefereeError(f'"{previous}" is no call. The calls are {", ".join(CALLS)}.')
    [house] = rules_for(["anyone"], (rule for rule in rules if "." not in rule.partition("=")[0]))
    played, beside = parse_card(card), parse_card(other) if other else None
    last = frozenset({previous} if previous else ())
    due = right_call(played, beside, parse_pawns("+".join(forbidden)), last, house.identical_animals)
    if played.bubble and beside and not previous and "parrattle" not in due.calls:
        return {"expected": [], "why": "A parrot with a speech bubble copies the last call, whatever that was."}
    return {"expected": due.listed, "why": due.why}
