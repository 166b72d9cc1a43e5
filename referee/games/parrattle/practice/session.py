"""What lessons, drills and games against recorded voices share: putting a card to the player, and the verdict.

    intro --next--> showing --shown--> prompt --> listening --> verdict --next, or by itself--> showing | done

A verdict counts only once it is left, so until then the player can overrule it. An unsure one never counts: the
card is put again. One loop calls every method: `hear` with the ears' events, and `tick` between them.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from typing import Any

import numpy as np

from referee.audio.chimes import Cue, chime
from referee.audio.sources import Audio
from referee.audio.takes import levelled
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break, Event, Heard, HeardUpTo, Kind, Playback, Silence
from referee.core.window import MOST_SOUNDS, REACTION, Window
from referee.games.parrattle.practice.answers import rule_answer
from referee.games.parrattle.practice.packs import Prompt
from referee.games.parrattle.practice.progress import Attempt, Progress
from referee.games.parrattle.practice.report import sitting_summary
from referee.games.parrattle.practice.schedule import slow_after
from referee.games.parrattle.rules.calls import Due, quoted
from referee.games.parrattle.rules.cards import in_order
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.typed import typed_sounds
from referee.games.parrattle.umpire import card_view
from referee.match.ears import USUAL_DELAY, Ears

TICK = 0.05
"""Seconds between calls of `tick`: too short for anyone to feel."""
GLANCE, READING = 1.5, 3.0
"""Seconds for which a verdict stays: one that only says "right", and one with a sentence to read."""
TRIES = 3
"""Unsure hearings of one card after which it waits for the player, who may have left or may be out of earshot."""
_DISPLAY_ERROR = 0.03
_UNPLAYED = 1.0
"""Seconds after which a prompt that never began is given up: a loudspeaker opens in a tenth of that."""
_AROUND = 0.25
"""Seconds played back on either side of what was said."""
_MISSES = {Reason.HESITATION: "Too slow", Reason.SLOWEST: "Too slow", Reason.STUTTER: "A stutter", Reason.FILLER: "Um…"}


@dataclass(frozen=True)
class Learner:
    name: str
    rules: HouseRules
    progress: Progress
    ears: Callable[[], Ears]
    """They are replaced when a microphone comes on."""
    chimes: bool = True


@dataclass(frozen=True)
class Banner:
    title: str
    text: str = ""
    tone: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    """Each action that fits, with its label. An action is named as it is said: `next`, `fair`, `blue out`."""


class Session(ABC):
    def __init__(self, learner: Learner, exercise: str, title: str, intro: Banner) -> None:
        self.learner, self.rules, self.title = learner, learner.rules, title
        self.history = learner.progress.attempts(learner.name)
        self.attempts: list[Attempt] = []
        self.phase, self.banner = "intro", intro
        self.prompt: Prompt | None = None
        self.ruling: Ruling | None = None
        self.showing = 0
        """Counts the times that a card has been put up."""
        self.now = 0.0
        """How far hearing has got."""
        self._exercise, self._began = exercise, datetime.now().astimezone()
        self._slow_after = slow_after(self.history, self.rules.limit)
        self._paused: str | None = None
        self._warning: str | None = None
        self._sound: Audio | None = None
        self._events: deque[Heard | Silence | Playback] = deque(maxlen=MOST_SOUNDS)
        self._shown = 0.0
        self._prompted: float | None = None
        """When the prompt was handed to the loudspeaker."""
        self._asked = 0
        """How often the card that is up has been put."""
        self._seconds: float | None = None
        self._said: Audio | None = None
        self._spoken = True
        self._leaves: float | None = None

    @abstractmethod
    def _advance(self, attempt: Attempt | None) -> None:
        """Goes on from the introduction, or from a verdict and what it counted for."""

    @abstractmethod
    def _details(self) -> dict[str, Any]: ...

    @property
    def due(self) -> Due:
        assert self.prompt
        return self.prompt.due(self.rules.identical_animals)

    @property
    def running(self) -> bool:
        return not self._paused and self.phase not in ("intro", "done")

    @property
    def waits(self) -> bool:
        """Whether it cannot go on without the player."""
        if self.phase == "listening" and not self._paused:
            return self._spoken
        return bool(self._paused) or (self._leaves is None and self.phase not in ("showing", "prompt", "watching"))

    def view(self) -> dict[str, Any]:
        prompt, ears = None if self._paused else self.prompt, self.learner.ears()
        window = self._window() if self.phase in ("listening", "watching") and not self._paused else None
        banner = Banner("Paused", self._paused, "pause", {"next": "Go on"}) if self._paused else self.banner
        # A prompt that the microphone did not hear may be muted, so then it is written as well.
        listen = self._sound is not None and (self.phase in ("showing", "prompt") or ears.delay is not None)
        return {
            "title": self.title,
            "player": self.learner.name,
            "phase": "paused" if self._paused else self.phase,
            "showing": self.showing if self.phase == "showing" and not self._paused else None,
            "banner": vars(banner) | {"choices": list(banner.choices.items())},
            "card": card_view(prompt.card if prompt else None),
            "other": card_view(prompt.other if prompt else None),
            "forbidden": in_order(self.prompt.forbidden) if self.prompt else [],
            "previous": prompt.previous if prompt and (self.ruling or not listen) else None,
            "limit": self.rules.limit,
            "clock": {"shown": round(window.shown, 2), "limit": self.rules.limit} if window else None,
            "heard": self.ruling.heard if self.ruling else None,
            "seconds": self._seconds,
            "summary": sitting_summary(self.attempts, self.history) if self.phase == "done" else None,
            "warning": self._warning,
        } | self._details()

    def shown(self, showing: int, time: float) -> None:
        """The card with that number could be seen from that moment."""
        if self.phase != "showing" or showing != self.showing or self._paused:
            return
        self._shown, self._prompted, self.phase = time, None, "listening"
        if self._sound is not None:
            self.phase, self.banner = "prompt", Banner("Listen…")
            self.learner.ears().play(self._sound)

    def hear(self, event: Event) -> None:
        if isinstance(event, Break):
            self.pause(str(event.cause))
        elif isinstance(event, HeardUpTo):
            self.now = event.time
            self._listen()
        elif isinstance(event, Heard) and event.sure and event.kind in (Kind.COMMAND, Kind.SWAP) and self._obey(event):
            pass
        elif isinstance(event, Playback) and self.phase == "prompt" and event.start >= self._shown - REACTION:
            self._prompted = event.start
        elif isinstance(event, Heard | Playback) or (isinstance(event, Silence) and not self._window().deaf):
            self._events.append(event)

    def call(self, text: str, time: float) -> None:
        """A call that was tapped or typed."""
        if self.phase in ("prompt", "listening") and not self._paused:
            self._spoken = False
            if self.phase == "prompt":
                self._skip_prompt()
            self._events += typed_sounds(text, max(time, self._window().shown + 2 * REACTION))

    def act(self, action: str) -> bool:
        """Whether it did anything."""
        action = {"go on": "next"}.get(action, action)
        if action == "pause":
            return self.pause("carry on when you are ready")
        if action not in (("next",) if self._paused else self.banner.choices):
            return False
        if self._paused:
            self._paused = None
            if self.phase in ("showing", "prompt", "listening", "watching"):
                self._show()
        else:
            self.learner.ears().hush()
            self._choose(action)
        return True

    def pause(self, cause: str) -> bool:
        if not self.running:
            return False
        self._paused = f"{cause[:1].upper()}{cause[1:]}."
        self.learner.ears().hush()
        return True

    def tick(self) -> None:
        ears = self.learner.ears()
        if self._paused:
            return
        if self.phase == "prompt" and self._prompted is None:
            if not ears.playing and ears.now() > self._shown + _UNPLAYED:
                self._skip_prompt()
        elif self.phase == "prompt" and ears.now() >= self._window().shown:
            self.phase, self.banner = "listening", Banner("Call it!")
        elif self._leaves is not None and self.now >= self._leaves:
            self._go_on()

    def close(self) -> None:
        self.learner.ears().hush()
        self._count()

    def _obey(self, sound: Heard) -> bool:
        return self.act(f"{sound.text} out" if sound.kind is Kind.SWAP else sound.text or "")

    def _choose(self, action: str) -> None:
        if action == "replay" and self._said is not None:
            self.learner.ears().play(self._said)
        elif action == "fair" and self.ruling:
            # The player has the last word, but a time that the referee did not accept sets no record.
            self._asked += 1
            self._rule(Ruling(Verdict.FAIR, self.due.why))
        elif action == "skip":
            self.ruling = None
            self._go_on()
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._leaves = None
        if self.ruling and self.ruling.verdict is Verdict.UNSURE:
            self._show()
        else:
            self._advance(self._count())

    def _put(self, prompt: Prompt, sound: Audio | None = None) -> None:
        self.prompt, self._asked = prompt, 0
        self._sound = sound if self.learner.ears().can_play else None
        self._show()

    def _show(self) -> None:
        self.phase, self.banner = "showing", Banner("Call it!" if self._sound is None else "Listen…")
        self.ruling = self._seconds = self._said = self._prompted = self._leaves = None
        self.showing, self._asked, self._spoken = self.showing + 1, self._asked + 1, True
        self._events.clear()

    def _skip_prompt(self) -> None:
        self._sound, self._prompted, self._shown = None, None, self.learner.ears().now()
        self.phase, self.banner = "listening", Banner("Call it!")

    def _delay(self) -> float:
        delay = self.learner.ears().delay
        return USUAL_DELAY if delay is None else delay

    def _window(self) -> Window:
        """The clock starts where the prompt ends in the room. The loop's delay is measured while it plays."""
        shown = self._shown
        if self._sound is not None and self._prompted is not None:
            shown = self._prompted + len(self._sound) / RATE + self._delay()
        return reduce(Window.with_event, self._events, Window(shown, _DISPLAY_ERROR))

    def _listen(self) -> None:
        if self.phase == "listening" and not self._paused and (ruling := self._ruling(self._window())):
            self._rule(ruling)

    def _ruling(self, window: Window) -> Ruling | None:
        early = [sound for sound in self._events if isinstance(sound, Heard) and sound.start >= self._shown]
        return rule_answer(window, self.due, self.rules, self.now, early=early)

    def _rule(self, ruling: Ruling) -> None:
        window = self._window()
        self.phase, self.ruling = "verdict", ruling
        self._seconds = None if ruling.start is None else round(ruling.start - window.shown, 3)
        self._said = None if ruling.verdict is Verdict.FAIR else self._recording(window.answers())
        overrule = {"fair": "It was right"} | ({} if self._said is None else {"replay": "Hear it"})
        if ruling.verdict is Verdict.FAIR:
            title = "Right, but be quicker" if self._slow else "Right!"
            self._tell(Banner(title, ruling.why, "fair", {"next": "Next"}), Cue.FAIR, GLANCE)
        elif ruling.verdict is Verdict.UNSURE:
            choices = self._unsure_choices() | {"next": "Again"}
            banner = Banner("Once more", f"{ruling.why} It does not count against you.", "unsure", choices)
            self._tell(banner, Cue.UNSURE, READING if self._asked < TRIES else None)
        else:
            wrong = f"Not {quoted(ruling.heard)}" if ruling.heard and ruling.heard not in self.due.calls else "A miss"
            title = _MISSES.get(ruling.reason or Reason.WRONG_CALL, wrong)
            reason = (
                ruling.why if ruling.reason in (Reason.WRONG_CALL, Reason.SLOWEST) else f"{ruling.why} {self.due.why}"
            )
            self._tell(Banner(title, reason, "foul", overrule | {"next": "Next"}), Cue.FOUL, None, self._said)

    def _unsure_choices(self) -> dict[str, str]:
        return {"fair": "It was right"}

    def _tell(self, banner: Banner, cue: Cue | None, stays: float | None, then: Audio | None = None) -> None:
        """With no time for which it `stays`, it waits for the player."""
        self.banner, ears = banner, self.learner.ears()
        self._leaves = None if stays is None else ears.now() + stays
        sounds = [*([chime(cue)] if cue and self.learner.chimes else []), *([] if then is None else [then])]
        if sounds:
            ears.play(np.concatenate(sounds))

    def _recording(self, sounds: Sequence[Heard]) -> Audio | None:
        """What the player said, if there is a way to play it."""
        said, ears = [sound for sound in sounds if sound.kind is not Kind.NOISE], self.learner.ears()
        if not said or not self._spoken or not ears.can_play:
            return None
        return levelled(ears.recent(said[0].start - _AROUND, min(said[-1].end + _AROUND, ears.received)))

    @property
    def _timed(self) -> float | None:
        """A card that was put again was no surprise, so its time says nothing."""
        return self._seconds if self._asked == 1 else None

    @property
    def _slow(self) -> bool:
        return self._spoken and self._timed is not None and self._timed > self._slow_after

    def _count(self) -> Attempt | None:
        if self.phase != "verdict" or not self.prompt or not self.ruling or self.ruling.verdict is Verdict.UNSURE:
            return None
        attempt = Attempt(
            player=self.learner.name,
            when=datetime.now().astimezone(),
            sitting=self._began,
            exercise=self._exercise,
            rule=self.due.rule,
            position=self.prompt.key,
            right=self.ruling.verdict is Verdict.FAIR,
            reason=self.ruling.reason,
            heard=self.ruling.heard,
            seconds=self._timed,
            slow=self._slow,
            spoken=self._spoken and not self.learner.ears().deaf,
        )
        self.attempts.append(attempt)
        try:
            self.learner.progress.add(attempt)
        except RefereeError as error:
            self._warning = str(error)
        return attempt

    def _finish(self, banner: Banner) -> None:
        self.phase, self.prompt, self.ruling, self._seconds = "done", None, None, None
        self._tell(replace(banner, tone=banner.tone or "crown"), Cue.CORRECTED, None)
