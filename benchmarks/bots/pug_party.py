"""Dealt Pug Party, played as the computer would play it. About half the plays are spoken, and the rest tapped."""

import random

from benchmarks.bots import PLAYERS
from referee.core.events import Heard, HeardUpTo, Kind
from referee.core.umpire import Entry
from referee.games.pug_party.actions import Move
from referee.games.pug_party.rules.cards import Act, spell
from referee.games.pug_party.rules.computer import choose
from referee.games.pug_party.setup import Setup, umpire_for
from referee.games.pug_party.state import State
from referee.games.pug_party.umpire import PugUmpire
from referee.match.match import Match


def umpire(seed: int) -> PugUmpire:
    return umpire_for(Setup(PLAYERS, "dealt", seed=seed))


def plays(match: Match[State], rng: random.Random) -> list[Entry]:
    play, at = choose(match.state.game, rng), match.now + 2
    said = Heard(Kind.CALL, at, at + 0.5, at + 0.7, call=spell(play))
    return [Move(play=play)] if play is Act.BLIND or rng.random() < 0.5 else [said, HeardUpTo(said.end)]
