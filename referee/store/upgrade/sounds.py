"""A sound that was heard, from version 1 to 2: what `text` and `possible` held gets fields of its own."""

from typing import Any

_LABELLED = {"call": "call", "cluck": "call", "swap": "swap_out", "command": "command"}


def upgraded_sound(old: dict[str, Any]) -> dict[str, Any]:
    new = {name: value for name, value in old.items() if name != "lone"}
    text, possible = new.pop("text"), new.pop("possible", ())
    return new | {
        _LABELLED.get(old["kind"], "resembles"): text,
        "source": "microphone" if old.get("error") else "tap",
        "overlap": float("two voices" in possible),
    }


def upgraded_labels(old: dict[str, Any]) -> dict[str, Any]:
    """Of a clip."""
    return {"version": 2, "sounds": [*map(upgraded_sound, old["sounds"])]}
