"""Chooses the umpire for a live match."""

from pydantic import TypeAdapter

from referee.games.parrattle.dealt import DealtUmpire
from referee.games.parrattle.real import RealUmpire
from referee.games.parrattle.setup import Opening, Setup, opening_for


def _umpire(opening: Opening) -> DealtUmpire | RealUmpire:
    return DealtUmpire(opening) if opening.mode == "dealt" else RealUmpire(opening)


def umpire_for(setup: Setup) -> DealtUmpire | RealUmpire:
    return _umpire(opening_for(setup))


def stored_umpire(opening: object) -> DealtUmpire | RealUmpire:
    return _umpire(TypeAdapter(Opening).validate_python(opening))
