"""What the table needs for Pug Party alone: its set-up, its deck, and the hand of someone who plays alone."""

import asyncio
from typing import Annotated, Literal

from pydantic import Base64Bytes, Field

from referee.core.house import LONGEST_NAME
from referee.games.pug_party import Setup, start_match
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.rules.cards import Card
from referee.games.pug_party.rules.game import MOST_PLAYERS, most_players
from referee.games.pug_party.rules.house import OPTIONS
from referee.games.pug_party.setup import usual_rules
from referee.games.pug_party.umpire import GAME, PugUmpire
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.preferences import Preferences
from referee.table.uploads import read_upload


class PugParty(Part):
    name = "pug"

    def __init__(self, play: Play, preferences: Preferences, seed: int | None) -> None:
        self._play, self._preferences, self._seed = play, preferences, seed
        self._rules = [
            {"name": name, "help": rule.help, "per_player": rule.per_player, "choices": [["on", "on"], ["off", "off"]]}
            | {"usual": "on" if usual_rules()[name] else "off"}
            for name, rule in OPTIONS.items()
        ]
        self._use([Card(card) for card in preferences.stored.decks.get(GAME, ()) if card in list(Card)])

    def view(self) -> object:
        return self._view | {"alone": self._lone_hand()}

    @action
    async def start(
        self,
        players: list[str],
        mode: Literal["dealt", "real"],
        first: int,
        computers: Annotated[int, Field(ge=0, le=MOST_PLAYERS)] = 0,
    ) -> None:
        if self._play.match:  # A double click.
            return
        rules, keep_sound = self._preferences.rules_among(OPTIONS, players), self._preferences.stored.keep_sound
        setup = Setup(players, mode, rules, first, computers, self._deck, self._seed, keep_sound)
        match = await asyncio.to_thread(start_match, setup, self._play.matches)
        await self._preferences.remember(players=players, mode=mode)
        await self._play.open(match)

    @action
    async def load_deck(self, name: str = "", content: Base64Bytes | None = None) -> None:
        """With no file, it goes back to the usual deck."""
        cards = [] if content is None else await asyncio.to_thread(read_upload, read_deck, name, content)
        self._use(cards)
        await self._preferences.remember(decks=self._preferences.stored.decks | {GAME: [*map(str, cards)]})

    def _use(self, own: list[Card]) -> None:
        self._deck = own or read_deck()
        self._view: dict[str, object] = {
            "limits": {"least": 1, "most": most_players(len(self._deck)), "nameLength": LONGEST_NAME},
            "house_rules": self._rules,
            "deck": {"own": bool(own), "counts": [[card, self._deck.count(card)] for card in Card]},
        }

    def _lone_hand(self) -> object:
        """Computers do not peek, so one person needs no phone."""
        match = self._play.match
        if match and isinstance(match.umpire, PugUmpire) and len(match.umpire.holders()) == 1:
            return match.umpire.seat_view(match.state, 0)
        return None
