"""Puts a passage of sound before the table: a ruling of any game, or a moment in a recording."""

import asyncio
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Response
from pydantic import Field, FiniteFloat
from typing_extensions import TypedDict

from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE, Playback
from referee.core.messages import Message
from referee.core.views import HeardView
from referee.core.vocabulary import Vocabulary
from referee.hearing.recogniser import Recogniser
from referee.match.match import Match
from referee.match.passages import Excerpt
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.sound import Sound


@dataclass(frozen=True)
class ShoutView:
    start: float
    name: str
    error: float = 0.0


Mark = Literal["screen", "sound", "guess", "table"]
FinishView = TypedDict(
    "FinishView",
    {
        "mark": Mark,
        "from": float,
        "limit": float,
        "to": float | None,
        "error": float | None,
        "heard": str | None,
        "verdict": str,
        "why": Message,
        "shouts": list[ShoutView],
    },
)
"""A photo finish. `mark` says where its first moment came from."""


@dataclass(frozen=True)
class ExhibitView:
    start: float
    end: float
    missing: float
    url: str | None
    peaks: list[float]
    sounds: list[HeardView]
    playback: Sequence[Playback]
    """When the referee's own chime or voice was in the room."""
    finish: FinishView | None


OpenRecogniser = Callable[[Vocabulary], Recogniser]
Rule = Callable[[float | None], FinishView]
"""Gives a photo finish as it stands, or with the card's mark moved to a moment."""
Finisher = Callable[[Match[Any], int, Excerpt | None], tuple[Excerpt, Rule] | None]
"""Gives the photo finish of the turn with that number, from its sound if that was kept. None where no clock ran."""

COLUMNS = 900
"""Of a waveform: about one for each pixel of a laptop's dialog."""
PEAK, MOST_GAIN = 0.7, 30.0
"""A table's sound is faint, so it is turned up to this peak; but not so far (30 dB) that an empty room roars."""


def audible(samples: Audio) -> Audio:
    louder: Audio = samples * min(MOST_GAIN, PEAK / (float(np.abs(samples).max(initial=0)) + 1e-9))
    return louder


def _peaks(samples: Audio) -> list[float]:
    """From 0 to 1. The root keeps a soft start visible beside a card's slap."""
    columns = np.array([part.max(initial=0) for part in np.array_split(np.abs(samples), COLUMNS)], float)
    return list(np.round((columns / PEAK) ** 0.6, 2).tolist())


class Replay(Part):
    name = "replay"

    def __init__(self, play: Play, sound: Sound, open_recogniser: OpenRecogniser) -> None:
        self._play, self._sound = play, sound
        self.open_recogniser = open_recogniser
        """For a recording. The ears may be listening for another game, or be switched off."""
        self.finishers: dict[str, Finisher] = {}
        """By game. Any other game's rulings are only played back."""
        self._excerpt = Excerpt(0.0, 0.0, None, ())
        self._rule: Rule | None = None
        self._number = 0
        self.routes = APIRouter()
        self.routes.add_api_route("/replay/{number}.wav", self._wav)

    def exhibit(self, excerpt: Excerpt, rule: Rule | None = None) -> ExhibitView:
        """Makes this the passage that the page can play and rule on, and gives what there is to draw."""
        self._excerpt, self._rule = excerpt, rule
        self._number += 1
        return ExhibitView(
            start=excerpt.start,
            end=excerpt.end,
            missing=excerpt.missing,
            url=None if excerpt.samples is None else f"replay/{self._number}.wav",
            peaks=[] if excerpt.samples is None else _peaks(audible(excerpt.samples)),
            sounds=[*map(HeardView.of, excerpt.sounds)],
            playback=excerpt.playback,
            finish=rule(None) if rule else None,
        )

    @action
    async def turn(self, number: Annotated[int, Field(ge=0, le=10**9)]) -> ExhibitView | None:
        """None where there is nothing to show."""
        match, passages = self._play.match, self._play.passages
        if not match or not passages:
            return None
        excerpt = await asyncio.to_thread(passages.find, number)
        if finisher := self.finishers.get(match.umpire.game):
            finish = finisher(match, number, excerpt)
            return self.exhibit(*finish) if finish else None
        return self.exhibit(excerpt) if excerpt else None

    @action
    def move(self, shown: float) -> FinishView:
        """The ruling if the card was shown at that moment. The match is left as it is."""
        if not self._rule:
            raise RefereeError("table-no-mark")
        return self._rule(min(max(shown, self._excerpt.start), self._excerpt.end))

    @action
    def sounding(self, seconds: Annotated[float, Field(ge=0, le=1000)]) -> None:
        """The page is going to play for so long, or has stopped."""
        self._sound.announcer.hush()
        self._play.overhear(seconds)

    def _wav(self, number: int, start: FiniteFloat) -> Response:
        excerpt = self._excerpt
        if number != self._number or excerpt.samples is None:
            return Response(status_code=404)
        first = round(min(max(0.0, start - excerpt.start), excerpt.end - excerpt.start) * RATE)
        write_audio(wav := io.BytesIO(), audible(excerpt.samples)[first:], "WAV")
        return Response(wav.getvalue(), media_type="audio/wav")
