"""Chooses the umpire for a live match."""

from typing import Any

from pydantic import TypeAdapter

from referee.games.parrattle.dealt import DealtUmpire
from referee.games.parrattle.real.umpire import RealUmpire
from referee.games.parrattle.setup import Opening, Setup, opening_for
from referee.games.parrattle.umpire import ParrattleUmpire


def _umpire(opening: Opening) -> ParrattleUmpire[Any]:
    return DealtUmpire(opening) if opening.mode == "dealt" else RealUmpire(opening)


def umpire_for(setup: Setup) -> ParrattleUmpire[Any]:
    return _umpire(opening_for(setup))


def stored_umpire(opening: object) -> ParrattleUmpire[Any]:
    return _umpire(TypeAdapter(Opening).validate_python(opening))
