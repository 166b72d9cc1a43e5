"""Players who make only right plays, in every game, as the events and actions that a match is given."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from referee.core.events import CardShown, Heard, HeardUpTo, Kind
from referee.games import parrattle, pug_party
from referee.games.pablo import setup as pablo_setup
from referee.games.pablo import umpire as pablo
from referee.games.pablo.deck import read_deck
from referee.games.parrattle.rules.game import due
from referee.games.parrattle.typed import typed_sounds
from referee.games.pug_party.rules.cards import spell
from referee.games.pug_party.rules.computer import choose
from referee.match.actions import CardHeard, GoOn, Losers, Move, Next, SongHeard, Swap, TurnCard
from referee.core.umpire import Entry
from referee.match.match import Match
from referee.store.matches import Matches

PLAYERS = ("Weiß", "João", "Олена")


def _parrattle(match: Match[Any], lot: random.Random) -> list[Entry]:
    state = match.state
    if state.phase == "listening":
        said = typed_sounds(min(due(state.game).calls), state.window.shown + lot.uniform(0.5, 2))
        return [*said, HeardUpTo(said[-1].end)]
    if state.phase == "swap":
        return [Swap(out=min(state.forbidden))]
    if state.phase == "race":
        return [Losers(seats=(lot.randrange(len(PLAYERS)),))]
    return [CardShown(match.now) if state.phase == "showing" else TurnCard()]


def _pug_party(match: Match[Any], lot: random.Random) -> list[Entry]:
    play, at = spell(choose(match.state.game, lot)), match.now + 2
    said = Heard.of(Kind.CALL, play, at, at + 0.5, at + 0.7)
    return [Move(play=play)] if play == "blind" or lot.random() < 0.5 else [said, HeardUpTo(said.end)]


def _pablo(match: Match[Any], lot: random.Random) -> list[Entry]:
    game, song = match.state.game, match.state.open
    if not song:
        return [Move(play="sing", seat=0) if game.player is None else Next()]
    seat = song.song.singer
    if not song.song.laid[seat]:
        card = match.umpire.opening.numbers[game.seats[seat].hand[0]]  # type: ignore[attr-defined]
        return [Move(play=f"lay {card}", seat=seat), HeardUpTo(match.now + 10)]
    if song.singing or song.heard:
        return [Next()]
    cards = tuple(tuple(CardHeard(met=True, word=card.en) for card in laid) for laid in song.song.laid)
    return [SongHeard(began=song.began, span=(song.began, match.now), cards=cards)]


@dataclass(frozen=True)
class Bot:
    start: Callable[[int, Matches | None], Match[Any]]
    """Given a seed."""
    resume: Callable[[Matches, str], Match[Any]]
    _plays: Callable[[Match[Any], random.Random], list[Entry]]

    def step(self, match: Match[Any], lot: random.Random) -> list[Entry]:
        """What happens next. Nothing, once the game is over."""
        if match.umpire.summary(match.state)["winner"]:
            return []
        return [GoOn()] if match.paused else self._plays(match, lot)


BOTS = {
    "parrattle": Bot(
        lambda seed, matches: parrattle.start_match(parrattle.Setup(PLAYERS, seed=seed), matches),
        parrattle.resume_match,
        _parrattle,
    ),
    "pug-party": Bot(
        lambda seed, matches: pug_party.start_match(pug_party.Setup(PLAYERS, "dealt", seed=seed), matches),
        pug_party.resume_match,
        _pug_party,
    ),
    "pablo": Bot(
        lambda seed, matches: pablo.start_match(
            pablo_setup.Setup(PLAYERS, "dealt", deck=read_deck()[:30], seed=seed), matches
        ),
        pablo.resume_match,
        _pablo,
    ),
}
