"""Loads Parrattle's deck, default house rules, lessons and announcements, as plain data."""

from typing import Any

from referee.catalog.games import game_table


def deck_table() -> dict[str, Any]:
    return dict(game_table("parrattle", "game.toml")["deck"])


def house_rule_table() -> dict[str, Any]:
    return dict(game_table("parrattle", "game.toml")["house-rules"])


def lesson_table(language: str = "en") -> list[dict[str, str]]:
    return list(game_table("parrattle", f"lessons.{language}.toml")["lessons"])


def announcement_table(language: str = "en") -> dict[str, Any]:
    return game_table("parrattle", f"announcements.{language}.toml")
