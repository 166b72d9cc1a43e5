"""What a line typed during a live game means."""

import re
from collections.abc import Mapping
from typing import Any

from referee.core.errors import RefereeError
from referee.core.house import seat_of
from referee.core.window import REACTION
from referee.games.parrattle.typed import typed_sounds
from referee.match.actions import Decide, GoOn, Losers, Pause, Swap, TurnCard, Undo
from referee.core.umpire import Entry

HELP = "You can also type fair, foul, undo, pause or quit."
_WORDS: dict[str, Entry] = {
    "fair": Decide(fair=True),
    "foul": Decide(fair=False),
    "undo": Undo(),
    "pause": Pause(),
    "go on": GoOn(),
}


def hint(view: Mapping[str, Any]) -> str | None:
    """How to answer what the game is waiting for."""
    seats = ", ".join(f"{seat} for {player['name']}" for seat, player in enumerate(view["players"], 1))
    return {
        "swap": 'Say or type "{} out" or "{} out".'.format(*view["forbidden"]),
        "unsure": 'Type fair or foul, or say "referee fair" or "referee foul".',
        "race": f"Type {seats}; several for a tie.",
        "paused": 'Press Enter, or say "referee go on".',
    }.get(view["phase"])


def _losers(text: str, players: list[str]) -> list[Entry]:
    numbers = {str(seat + 1): seat for seat in range(len(players))}
    for names in ([text], re.split(r"\s*[+,&]\s*| and ", text), text.split()):
        try:
            return [
                Losers(seats=tuple({numbers[name] if name in numbers else seat_of(name, players) for name in names}))
            ]
        except RefereeError:
            continue
    return []


def entries_for(line: str, view: Mapping[str, Any], now: float) -> list[Entry]:
    text, phase = " ".join(line.casefold().split()).removeprefix("referee "), view["phase"]
    if text in _WORDS:
        return [_WORDS[text]]
    if text in ("", "next"):
        return [GoOn() if phase == "paused" else TurnCard()]
    if phase == "race":
        return _losers(text, [player["name"] for player in view["players"]])
    if phase == "swap":
        # Where the call was not made out, the colour that comes in is named as well.
        colours = re.findall(r"\w+", text)
        into = next((colour for colour in colours if colour in view["swap_choices"]), None)
        return [Swap(out=colour, into=into) for colour in colours if colour in view["forbidden"]]
    if phase != "listening":
        return []
    # A line from a pipe comes sooner than any person could answer.
    return [*typed_sounds(text, max(now, view["clock"]["shown"] + 2 * REACTION))]
