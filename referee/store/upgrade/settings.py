"""Settings, from version 1 to 2: each game's choices move into a section of its own."""

from typing import Any


def upgraded_settings(old: dict[str, Any]) -> dict[str, Any]:
    new = dict(old)
    decks, pablo, pablo_deck = (new.pop(name, None) for name in ("decks", "pablo", "pablo_deck"))
    games = {game: {"deck": deck} for game, deck in decks.items()} if isinstance(decks, dict) else {}
    if isinstance(pablo, dict) or pablo_deck:
        games["pablo"] = (pablo if isinstance(pablo, dict) else {}) | {"deck": pablo_deck or []}
    return new | {"games": games}
