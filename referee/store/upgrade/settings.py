"""Settings, from each version to the next."""

from typing import Any

from referee.store.upgrade.cards import by_language


def upgraded_settings(old: dict[str, Any], version: int) -> dict[str, Any]:
    for step in (_in_sections, _cards_by_language)[max(version, 1) - 1 :]:
        old = step(old)
    return old


def _cards_by_language(old: dict[str, Any]) -> dict[str, Any]:
    """To version 3."""
    games = old.get("games")
    if not isinstance(games, dict) or "pablo" not in games:
        return old
    return old | {"games": games | {"pablo": by_language(games["pablo"])}}


def _in_sections(old: dict[str, Any]) -> dict[str, Any]:
    """To version 2: each game's choices move into a section of its own."""
    new = dict(old)
    decks, pablo, pablo_deck = (new.pop(name, None) for name in ("decks", "pablo", "pablo_deck"))
    games = {game: {"deck": deck} for game, deck in decks.items()} if isinstance(decks, dict) else {}
    if isinstance(pablo, dict) or pablo_deck:
        games["pablo"] = (pablo if isinstance(pablo, dict) else {}) | {"deck": pablo_deck or []}
    return new | {"games": games}
