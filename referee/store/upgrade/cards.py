"""Pablo's cards, in records and settings, from version 2 to 3: their fields `en` and `pt` become words by language."""

from typing import Any

_LANGUAGES = "en", "pt"
_FIELDS = frozenset({"level", "en", "pt", "members_en", "members_pt"})
_UNNAMED = "?"


def by_language(stored: Any) -> Any:
    """Changes the cards wherever they stand. A message's values stay as they are."""
    if isinstance(stored, list):
        return [*map(by_language, stored)]
    if not isinstance(stored, dict) or "values" in stored:
        return stored
    if "level" not in stored or not stored.keys() <= _FIELDS:
        return {name: by_language(value) for name, value in stored.items()}
    words = {own: stored[own] for own in _LANGUAGES if stored.get(own) not in (None, "", _UNNAMED)}
    members = {own: names for own in _LANGUAGES if (names := stored.get(f"members_{own}"))}
    return {"level": stored["level"], "words": words, "members": members}
