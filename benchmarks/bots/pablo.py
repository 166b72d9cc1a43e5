"""Singers who lay one card a song, which the referee then hears."""

import random

from benchmarks.bots import PLAYERS
from referee.core.actions import Next
from referee.core.events import HeardUpTo
from referee.core.umpire import Entry
from referee.games.pablo.actions import Lay, Sing, SongHeard
from referee.games.pablo.deck import read_deck
from referee.games.pablo.rules.game import Game
from referee.games.pablo.setup import Setup, umpire_for
from referee.games.pablo.state import CardHeard, State
from referee.games.pablo.umpire import FullUmpire, HastyUmpire
from referee.match.match import Match


def umpire(seed: int) -> FullUmpire | HastyUmpire:
    return umpire_for(Setup(PLAYERS, "dealt", deck=read_deck()[:30], seed=seed))


def plays(match: Match[State[Game]], rng: random.Random) -> list[Entry]:
    game, now = match.state.game, match.state.open
    if not now:
        return [Sing(seat=0) if game.player is None else Next()]
    seat = now.song.singer
    if not now.song.laid[seat]:
        assert isinstance(match.umpire, FullUmpire)
        return [Lay(card=match.umpire.opening.numbers[game.seats[seat].hand[0]], seat=seat), HeardUpTo(match.now + 10)]
    if now.singing or now.heard:
        return [Next()]
    cards = tuple(tuple(CardHeard(True, card.word()) for card in laid) for laid in now.song.laid)
    return [SongHeard(began=now.began, span=(now.began, match.now), cards=cards)]
