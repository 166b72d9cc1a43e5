"""Starts and resumes live matches."""

from dataclasses import asdict
from typing import Any

from referee.games.parrattle.dealt import DealtUmpire
from referee.games.parrattle.real import RealUmpire
from referee.games.parrattle.setup import Opening, Setup, opening_for
from referee.match.match import Match, Umpire, resumed
from referee.store.matches import Matches


def _umpire(opening: Opening) -> Umpire[Any]:
    return DealtUmpire(opening) if opening.mode == "dealt" else RealUmpire(opening)


def start_match(setup: Setup, matches: Matches | None = None) -> Match[Any]:
    """With no `matches`, nothing is stored."""
    opening = opening_for(setup)
    umpire = _umpire(opening)
    # A deal that cannot be made is refused before it leaves a record behind.
    umpire.start()
    return Match(umpire, matches.create("parrattle", asdict(opening)) if matches else None, opening.keep_sound)


def resume_match(matches: Matches, id: str) -> Match[Any]:
    return resumed(matches, id, "Parrattle", Opening, _umpire)
