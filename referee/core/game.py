"""A game, as the rest of the program knows it: one object, listed in `referee.games`.

Every command builds on that list, so a game's object imports the rest of its package only in the methods that need it.
"""

import argparse
import sys
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, Protocol, runtime_checkable

from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError
from referee.core.house import LANGUAGE, YOUNG, Choice, Option, parse_setting, seat_settings
from referee.core.languages import languages
from referee.core.messages import Message
from referee.core.paths import data_folder
from referee.core.players import Player, Rules, check_names, player_id
from referee.core.syllabus import Syllabus
from referee.core.vocabulary import Vocabulary
from referee.core.wordbook import Wordbook

if TYPE_CHECKING:
    from referee.console.terminal import Keyboard
    from referee.core.umpire import Umpire
    from referee.table.part import Part
    from referee.table.table import Table

Mode = Literal["dealt", "real"]


@dataclass(frozen=True)
class Setup:
    """What a table chooses before a match. A game's own set-up adds to it."""

    players: Sequence[str]
    """Clockwise."""
    mode: Mode = "dealt"
    rules: Sequence[str] = ()
    """Such as `limit=5` or `North.stutters=off`."""
    first: int | None = None
    """Who starts, if the table has chosen."""
    seed: int | None = None
    keep_sound: bool = True
    practice: bool = False


class Game(ABC, Generic[Rules]):
    name: str
    """In flags, records and the ids of its messages, and of its folder in games/."""
    seats: range
    """How many can play."""
    house_rules: type[Rules]
    """A dataclass with a field for each option. game.toml has the usual values."""
    options: Mapping[str, Option]
    has_calls = True
    """Whether its words file holds calls for `referee hear` to find."""
    microphones = range(0)
    """How many inputs it can use, where a microphone for each player helps."""
    syllabus = Syllabus()

    @abstractmethod
    def umpire(self, opening: object) -> "Umpire[Any]":
        """For the opening that a record holds."""

    @abstractmethod
    def parts(self, table: "Table") -> "Sequence[Part]":
        """What it adds to the table. The page's side of it is `static/page.js`, and a phone's `static/phone.js`."""

    def commands(self) -> Sequence[ModuleType]:
        """Its own commands: modules with a `register`, each named for its command."""
        return ()

    @property
    def title(self) -> Message:
        return Message(f"{self.name}-title")

    @property
    def folder(self) -> Path:
        """Its data: game.toml, words, messages and decks."""
        return data_folder("games") / self.name

    @property
    def static(self) -> Path:
        return Path(str(sys.modules[type(self).__module__].__file__)).with_name("static")

    @cached_property
    def data(self) -> Mapping[str, Any]:
        return tomllib.loads((self.folder / "game.toml").read_text(encoding="utf-8"))

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """Those that it has a words file for."""
        return languages(self.folder)

    @cached_property
    def words(self) -> Wordbook:
        return Wordbook(self.folder)

    @property
    def vocabulary(self) -> Vocabulary:
        """In English, as it is installed."""
        return self.words.installed(ENGLISH)

    @property
    def settable(self) -> Mapping[str, Option]:
        """All that `--rule` takes."""
        return {**self.options, LANGUAGE: Option(per_player=True, languages=self.languages), YOUNG: Option(True)}

    def speaking(self, language: str | None, settings: Iterable[str] = ()) -> list[str]:
        """The settings, with that language for whoever has none. A game that lacks it stays in English."""
        return [f"{LANGUAGE}={language}", *settings] if language in self.languages else [*settings]

    def seat(self, names: Iterable[str], settings: Iterable[str] = (), first: int = 0) -> tuple[Player[Rules], ...]:
        """The players of a match, each with their own house rules."""
        names = tuple(names)
        if len(names) not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            raise RefereeError("players-count", game=self.title, least=least, most=most, count=len(names))
        if first not in range(len(names)):
            raise RefereeError("players-no-starter")
        return self.players(names, settings)

    def players(self, names: Iterable[str], settings: Iterable[str] = ()) -> tuple[Player[Rules], ...]:
        """The same for any number, as in practice."""
        names = check_names(names)
        players = []
        common, each = seat_settings(self.settable, names, settings)
        usual = self._rules({**self.data["house-rules"], **common})
        for name, own in zip(names, each, strict=True):
            chosen = {LANGUAGE: ENGLISH, YOUNG: False, **common, **own}
            young = bool(chosen[YOUNG])
            eased = self.for_a_child(usual) if young else {}
            rules = self._rules({**self.data["house-rules"], **common, **eased, **own})
            players.append(Player(player_id(name), name, rules, str(chosen[LANGUAGE]), young, rules != usual))
        return tuple(players)

    def for_a_child(self, usual: Rules) -> Mapping[str, Choice]:
        """The house rules that are eased for a young child, given the table's. The child's own settings beat them."""
        return {}

    def _rules(self, chosen: Mapping[str, Choice]) -> Rules:
        return self.house_rules(**{name.replace("-", "_"): chosen[name] for name in self.data["house-rules"]})

    def rules_among(self, settings: Iterable[str], names: Iterable[str]) -> list[str]:
        """The stored settings that are for this game and these players. A faulty one leaves the usual rule."""
        present, usable = {"", *map(player_id, names)}, []
        for setting in settings:
            with suppress(RefereeError):
                if player_id(parse_setting(self.settable, setting).player) in present:
                    usable.append(setting)
        return usable


@runtime_checkable
class Judged(Protocol):
    """What a game adds for `referee judge`. The message `GAME-cli-turns` describes its list of turns."""

    def add_judge_options(self, parser: argparse.ArgumentParser) -> Sequence[argparse.Action]:
        """Adds the flags that only this game takes, and gives them."""

    def judge(self, args: argparse.Namespace) -> None: ...


@runtime_checkable
class Typed(Protocol):
    """What a game adds for `referee play`."""

    def keyboard(self) -> "Keyboard": ...
