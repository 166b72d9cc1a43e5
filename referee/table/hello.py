"""The optional hello, which gives the referee a start on a player's voice, and the choice to keep or delete one."""

import asyncio
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from referee.core.events import ELSEWHERE, Break, Event, Heard, Kind, Voiceprint
from referee.core.players import LONGEST_NAME, player_id
from referee.hearing.seats import Sample
from referee.match.voices import Voices
from referee.store.voices import kept_voices
from referee.table.part import Part, action

WORDS, CLUCKS = 4, 3
_POSSIBLE_CLUCK = 0.02
"""A chance. A cluck has just been asked for, and the odd ones are the ones most worth learning."""

Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


@dataclass(frozen=True)
class VoiceView:
    name: str
    known: bool
    kept: bool


@dataclass(frozen=True)
class HelloView:
    player: str
    words: int = WORDS
    clucks: int = CLUCKS
    """Both still to come."""


@dataclass
class _Greeting:
    view: HelloView
    samples: list[Sample] = field(default_factory=list)
    voiceprint: Voiceprint | None = None


class Hello(Part):
    name = "hello"

    def __init__(self, voices: Voices) -> None:
        self._voices = voices
        self._greeting: _Greeting | None = None

    def view(self) -> HelloView | None:
        return self._greeting.view if self._greeting else None

    @action
    async def voices(self, players: Annotated[list[Name], Field(max_length=20)]) -> list[VoiceView]:
        """Those of these players, and then every other that is kept."""
        kept = {player_id(voice.name): voice.name for voice in await asyncio.to_thread(kept_voices)}
        names = {player_id(name): name for name in players}
        names |= {id: name for id, name in kept.items() if id not in names}
        return [VoiceView(name, self._voices.of(name).known, id in kept) for id, name in names.items()]

    @action
    def start(self, player: Name) -> None:
        self._greeting = _Greeting(HelloView(player))

    @action
    def stop(self) -> None:
        """What was heard of a hello counts once its words are said, so that one who cannot cluck can stop there."""
        greeting, self._greeting = self._greeting, None
        if greeting and not greeting.view.words:
            self._voices.of(greeting.view.player).learn(greeting.samples)

    @action
    async def keep(self, player: Name) -> None:
        await asyncio.to_thread(self._voices.keep, player)

    @action
    async def forget(self, player: Name) -> None:
        await asyncio.to_thread(self._voices.forget, player)

    def on_unseen(self) -> None:
        self.stop()

    def on_event(self, event: Event) -> None:
        if not (greeting := self._greeting):
            return
        match event:
            case Break():
                self.stop()
            case Voiceprint():
                greeting.voiceprint = event
            case Heard() if (own := greeting.voiceprint) and own.start == event.start and event.stranger < ELSEWHERE:
                self._hear(greeting, own, event)

    def _hear(self, greeting: _Greeting, own: Voiceprint, sound: Heard) -> None:
        view = greeting.view
        clucked = any(one.kind is Kind.CLUCK and one.chance >= _POSSIBLE_CLUCK for one in sound.readings)
        if view.words and not own.cluck:
            greeting.view = replace(view, words=view.words - 1)
        elif not view.words and clucked:
            greeting.view = replace(view, clucks=view.clucks - 1)
        else:
            return
        greeting.samples.append(Sample(own.cluck, own.timbre, sound.level))
        if not greeting.view.clucks:
            self.stop()
