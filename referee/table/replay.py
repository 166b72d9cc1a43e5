"""Puts a passage of sound before the table: a ruling of any game, or a moment in a recording."""

import asyncio
import io
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from fastapi import APIRouter, Response
from pydantic import Field, FiniteFloat

from referee.audio.files import write_audio
from referee.audio.sources import Audio
from referee.catalog.vocabulary import Vocabulary
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.games.parrattle.finish import Finish
from referee.games.parrattle.rules.gap import sound_line
from referee.games.parrattle.umpire import ParrattleUmpire
from referee.hearing.recogniser import Recogniser
from referee.match.passages import Excerpt
from referee.table.part import Part, action
from referee.table.play import Play
from referee.table.sound import Sound

OpenRecogniser = Callable[[Vocabulary], Recogniser]
Rule = Callable[[float | None], dict[str, Any]]
"""Gives a photo finish's marks, gap and verdict: as they stand, or with the card's mark moved to a moment."""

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
        self._excerpt = Excerpt(0.0, 0.0, None, ())
        self._rule: Rule | None = None
        self._number = 0
        self.routes = APIRouter()
        self.routes.add_api_route("/replay/{number}.wav", self._wav)

    def exhibit(self, excerpt: Excerpt, rule: Rule | None) -> dict[str, Any]:
        """Makes this the passage that the page can play and rule on, and gives what there is to draw."""
        self._excerpt, self._rule = excerpt, rule
        self._number += 1
        return {
            "start": excerpt.start,
            "end": excerpt.end,
            "missing": excerpt.missing,
            "url": None if excerpt.samples is None else f"replay/{self._number}.wav",
            "peaks": [] if excerpt.samples is None else _peaks(audible(excerpt.samples)),
            "sounds": [sound_line(sound) for sound in excerpt.sounds],
            "finish": rule(None) if rule else None,
        }

    @action
    async def turn(self, number: Annotated[int, Field(ge=0, le=10**9)]) -> dict[str, Any] | None:
        """None where there is nothing to show."""
        match, passages = self._play.match, self._play.passages
        if not match or not passages:
            return None
        excerpt = await asyncio.to_thread(passages.find, number)
        if not isinstance(match.umpire, ParrattleUmpire):
            return self.exhibit(excerpt, None) if excerpt else None
        turns = match.state.turns
        finish = Finish.of(match.umpire, turns[number - 1], excerpt) if 0 < number <= len(turns) else None
        return self.exhibit(finish.excerpt, finish.line) if finish else None

    @action
    def move(self, shown: float) -> dict[str, Any]:
        """The ruling if the card was shown at that moment. The match is left as it is."""
        if not self._rule:
            raise RefereeError("There is no mark to move. Open the replay again.")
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
