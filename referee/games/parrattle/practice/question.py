"""One showing of a card to the player: when its clock starts, and what is heard meanwhile."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

from referee.audio.sources import Audio
from referee.audio.takes import levelled
from referee.core.events import RATE, Din, Heard, Kind, Playback, Silence
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.window import MOST_SOUNDS, REACTION, Window
from referee.games.parrattle.dealt import DISPLAY_ERROR
from referee.games.parrattle.practice.answers import asked
from referee.games.parrattle.practice.packs import Prompt
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.turns import OpenTurn
from referee.games.parrattle.typed import typed_sounds
from referee.match.ears import USUAL_DELAY, Ears
from referee.store.progress import Progress

_AROUND = 0.25
"""Seconds played back on either side of what was said, so that its soft ends are not cut off."""


@dataclass(frozen=True)
class Learner:
    player: Player[HouseRules]
    progress: Progress
    ears: Callable[[], Ears]
    """They are replaced when a microphone comes on."""
    chimes: bool = True
    hint: Callable[[Message], None] = lambda why: None
    """Is told the reason for the right call after a miss, to say it to a young child."""


class Question:
    def __init__(self, learner: Learner, sound: Audio | None = None) -> None:
        self.sound = sound
        """The recorded prompt, which is played before the clock starts."""
        self.shown = 0.0
        self.prompted: float | None = None
        """When the prompt was handed to the loudspeaker."""
        self.spoken = True
        """The answer was not tapped or typed."""
        self._learner = learner
        self._events: deque[Heard | Silence | Playback | Din] = deque(maxlen=MOST_SOUNDS)

    @property
    def delay(self) -> float:
        """Seconds from the loudspeaker to the microphone. It is measured while a sound plays."""
        delay = self._learner.ears().delay
        return USUAL_DELAY if delay is None else delay

    @property
    def window(self) -> Window:
        """The clock starts where the prompt ends in the room."""
        start = self.shown
        if self.sound is not None and self.prompted is not None:
            start = self.prompted + len(self.sound) / RATE + self.delay
        return reduce(Window.with_event, self._events, Window(start, DISPLAY_ERROR))

    def hear(self, event: Heard | Silence | Playback | Din) -> None:
        # A silence or a din is reported again and again while it lasts, and would push the sounds out.
        known = (
            self.window.deaf if isinstance(event, Silence) else isinstance(event, Din) and event.lost <= self.window.din
        )
        if not known:
            self._events.append(event)

    def tap(self, text: str, time: float) -> None:
        """A line from a pipe comes sooner than any person could answer, so it is put off."""
        self.spoken = False
        self._events += typed_sounds(text, max(time, self.window.shown + 2 * REACTION), [self._learner.player.language])

    def skip_prompt(self) -> None:
        self.sound, self.prompted, self.shown = None, None, self._learner.ears().now()

    def turn(self, prompt: Prompt) -> OpenTurn[Prompt]:
        since_the_card = [sound for sound in self._events if isinstance(sound, Heard) and sound.start >= self.shown]
        return asked(prompt, self._learner.player, self.window, since_the_card)

    def recording(self) -> Audio | None:
        """What the player said, if there is a way to play it."""
        said, ears = [sound for sound in self.window.answers() if sound.kind is not Kind.NOISE], self._learner.ears()
        if not said or not self.spoken or not ears.can_play:
            return None
        return levelled(ears.recent(said[0].start - _AROUND, min(said[-1].end + _AROUND, ears.received)))
