"""Loads Parrattle's deck, default house rules and announcements, as plain data."""

import tomllib
from functools import cache
from typing import Any

from referee.catalog.paths import data_folder


@cache
def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((data_folder("games") / "parrattle" / name).read_text(encoding="utf-8"))


def deck_table() -> dict[str, Any]:
    return dict(_load("game.toml")["deck"])


def house_rule_table() -> dict[str, Any]:
    return dict(_load("game.toml")["house-rules"])


def announcement_table(language: str = "en") -> dict[str, Any]:
    return _load(f"announcements.{language}.toml")
