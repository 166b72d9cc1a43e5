"""What lessons, drills and games against recorded voices share: putting a card to the player, and the verdict.

    intro --next--> showing --shown--> prompt --> listening --> verdict --next, or by itself--> showing | done

A verdict counts only once it is left, so until then the player can overrule it. An unsure one never counts: the
card is put again. One loop calls every method: `hear` with the ears' events, and `tick` between them.
"""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import ClassVar

import numpy as np

from referee.audio.chimes import Cue, chime
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import Break, Din, Event, Heard, HeardUpTo, Playback, Silence
from referee.core.messages import Message, listed
from referee.core.window import REACTION
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.answers import is_final
from referee.games.parrattle.practice.packs import Prompt
from referee.games.parrattle.practice.question import Learner, Question
from referee.games.parrattle.practice.schedule import slow_after
from referee.games.parrattle.practice.views import CHOICES, PAWN_OUT, Banner, Choice, Offer, Phase, SessionView
from referee.games.parrattle.rules.calls import Due
from referee.games.parrattle.rules.cards import Colour, in_order, quoted
from referee.games.parrattle.rules.ruling import Reason, Ruling, Verdict
from referee.games.parrattle.turns import OpenTurn, Turn
from referee.games.parrattle.views import ClockView, card_view
from referee.match.pace import Pacer
from referee.practice.report import sitting_summary
from referee.store.progress import Attempt

TICK = 0.05
"""Seconds between calls of `tick`: too short for anyone to feel."""
GLANCE, READING = 1.5, 3.0
"""Seconds for which a verdict stays: one that only says "right", and one with a sentence to read."""
TRIES = 3
"""Unsure hearings of one card after which it waits for the player, who may have left or may be out of earshot."""
_UNPLAYED = 1.0
"""Seconds after which a prompt that never began is given up: a loudspeaker opens in a tenth of that."""

START: Offer = Choice.NEXT, Message("practice-start")
NEXT: Offer = Choice.NEXT, Message("practice-next")
_AGAIN: Offer = Choice.NEXT, Message("practice-again")
_GO_ON: Offer = Choice.NEXT, Message("practice-go-on")
OVERRULE: Offer = Choice.FAIR, Message("practice-overrule")
_REPLAY: Offer = Choice.REPLAY, Message("practice-replay")
_CALL_IT, _LISTEN = Banner(Message("practice-call-it")), Banner(Message("practice-listen"))


def _missed(ruling: Ruling, due: Due, choices: tuple[Offer, ...]) -> Banner:
    """It always says what the right call was."""
    reason = ruling.reason or Reason.WRONG_CALL
    title = Message("practice-miss", reason=reason)
    if reason is Reason.WRONG_CALL and ruling.heard and ruling.heard not in due.calls:
        title = Message("practice-wrong-call", call=quoted(ruling.heard))
    text = ruling.why if reason in (Reason.WRONG_CALL, Reason.SLOWEST) else listed([ruling.why, due.why], "space")
    return Banner(title, text, "foul", choices)


class Session(ABC):
    when_unsure: ClassVar[tuple[Offer, ...]] = (OVERRULE,)
    """What is offered besides another try."""

    def __init__(self, learner: Learner, exercise: str, title: Message | str, intro: Banner) -> None:
        self.learner, self.rules, self.title = learner, learner.player.rules, title
        self.history = learner.progress.attempts(learner.player.name)
        self.attempts: list[Attempt] = []
        self.phase, self.banner = Phase.INTRO, intro
        self.prompt: Prompt | None = None
        self.showing = 0
        """Counts the times that a card has been put up."""
        self.now = 0.0
        """How far hearing has got."""
        self._exercise, self._began = exercise, datetime.now().astimezone()
        self._slow_after = slow_after(self.history, self.rules.limit)
        self._paused: Message | None = None
        self._warning: Message | None = None
        self._question = Question(learner)
        self._tries = 0
        """How often the card that is up has been put."""
        self._turn: Turn[Prompt] | None = None
        self._said: Audio | None = None
        self._pacer = Pacer()
        self._stays: float | None = None
        """Seconds of quiet after which the banner leaves by itself. With none, it waits for the player."""

    @abstractmethod
    def _advance(self, attempt: Attempt | None) -> None:
        """Goes on from the introduction, or from a verdict and what it counted for."""

    @property
    def due(self) -> Due:
        assert self.prompt
        return self.prompt.due(self.rules.identical_animals)

    @property
    def ruling(self) -> Ruling | None:
        return self._turn.ruling if self._turn else None

    @property
    def running(self) -> bool:
        return not self._paused and self.phase not in (Phase.INTRO, Phase.DONE)

    @property
    def waits(self) -> bool:
        """Whether it cannot go on without the player."""
        if self._paused:
            return True
        if self.phase is Phase.LISTENING:
            return self._question.spoken
        return self._stays is None and self.phase not in (Phase.SHOWING, Phase.PROMPT, Phase.WATCHING)

    def view(self) -> SessionView:
        phase, prompt, banner, limit = self.phase, self.prompt, self.banner, self.rules.limit
        if self._paused:
            cause = Message("quiz-paused-because", cause=self._paused)
            phase, prompt, banner = Phase.PAUSED, None, Banner(Message("quiz-paused"), cause, "pause", (_GO_ON,))
        timed = phase in (Phase.LISTENING, Phase.WATCHING)
        # A prompt that the microphone did not hear may be muted, so then it is written as well.
        audible = phase in (Phase.SHOWING, Phase.PROMPT) or self.learner.ears().delay is not None
        by_ear = self._question.sound is not None and audible and not self.ruling
        return SessionView(
            title=self.title,
            player=self.learner.player.name,
            phase=phase,
            showing=self.showing if phase is Phase.SHOWING else None,
            banner=banner,
            card=card_view(prompt.card if prompt else None),
            other=card_view(prompt.other if prompt else None),
            forbidden=in_order(self.prompt.forbidden) if self.prompt else [],
            previous=prompt.previous if prompt and not by_ear else None,
            limit=limit,
            clock=ClockView(round(self._question.window.shown, 2), limit) if timed else None,
            heard=self.ruling.heard if self.ruling else None,
            seconds=self._turn.latency if self._turn else None,
            summary=sitting_summary(self.attempts, self.history, GAME.syllabus) if phase is Phase.DONE else None,
            warning=self._warning,
        )

    def shown(self, showing: int, time: float) -> None:
        """The card with that number could be seen from that moment."""
        if self.phase is not Phase.SHOWING or showing != self.showing or self._paused:
            return
        self._question.shown, self.phase = time, Phase.LISTENING
        if self._question.sound is not None:
            self.phase = Phase.PROMPT
            self.learner.ears().play(self._question.sound)

    def hear(self, event: Event) -> None:
        match event:
            case Break(cause=cause):
                self.pause(cause)
            case HeardUpTo(time=time):
                self.now = time
                self._listen()
            case Heard(sure=True) if self._obey(event):
                pass
            case Playback(start=start) if self.phase is Phase.PROMPT and start >= self._question.shown - REACTION:
                self._question.prompted = start
            case Heard() | Playback() | Silence() | Din():
                self._question.hear(event)

    def call(self, text: str, time: float) -> None:
        """A call that was tapped or typed."""
        if self.phase in (Phase.PROMPT, Phase.LISTENING) and not self._paused:
            if self.phase is Phase.PROMPT:
                self._skip_prompt()
            self._question.tap(text, time)

    def act(self, choice: Choice) -> bool:
        """Whether it did anything."""
        if choice is Choice.PAUSE:
            return self.pause(Message("quiz-cause-asked"))
        if choice not in dict([_GO_ON] if self._paused else self.banner.choices):
            return False
        if self._paused:
            self._paused = None
            self._resume()
        else:
            self.learner.ears().hush()
            self._choose(choice)
        return True

    def pause(self, cause: Message) -> bool:
        if not self.running:
            return False
        self._paused = cause
        self.learner.ears().hush()
        return True

    def tick(self) -> None:
        ears, question = self.learner.ears(), self._question
        if self._paused:
            return
        if self.phase is not Phase.PROMPT:
            if self._pacer.due(self.now, self._stays):
                self._go_on()
        elif question.prompted is None:
            if not ears.playing and ears.now() > question.shown + _UNPLAYED:
                self._skip_prompt()
        elif ears.now() >= question.window.shown:
            self.phase, self.banner = Phase.LISTENING, _CALL_IT

    def close(self) -> None:
        self.learner.ears().hush()
        self._count()

    def _resume(self) -> None:
        """A card that was waiting for its call is timed afresh."""
        if self.phase in (Phase.SHOWING, Phase.PROMPT, Phase.LISTENING, Phase.WATCHING):
            self._show(self._question.sound)
        else:
            self._pacer.restart(self.learner.ears().now())

    def _obey(self, sound: Heard) -> bool:
        choice = PAWN_OUT[Colour(sound.swap_out)] if sound.swap_out else CHOICES.get(sound.command)
        return choice is not None and self.act(choice)

    def _choose(self, choice: Choice) -> None:
        match choice:
            case Choice.REPLAY if self._said is not None:
                self.learner.ears().play(self._said)
            case Choice.FAIR if self._turn:
                # The player has the last word, but a time that the referee did not accept sets no record.
                self._tries += 1
                self._conclude(self._turn.overruled(Ruling(Verdict.FAIR, self.due.why)))
            case Choice.SKIP:
                self._turn = None
                self._go_on()
            case _:
                self._go_on()

    def _go_on(self) -> None:
        self._stays = None
        if self.ruling and self.ruling.verdict is Verdict.UNSURE:
            self._show(self._question.sound)
        else:
            self._advance(self._count())

    def _put(self, prompt: Prompt, sound: Audio | None = None) -> None:
        self.prompt, self._tries = prompt, 0
        self._show(sound if self.learner.ears().can_play else None)

    def _show(self, sound: Audio | None) -> None:
        self.phase, self.banner = Phase.SHOWING, _CALL_IT if sound is None else _LISTEN
        self._question, self._turn, self._stays = Question(self.learner, sound), None, None
        self.showing += 1
        self._tries += 1

    def _skip_prompt(self) -> None:
        self._question.skip_prompt()
        self.phase, self.banner = Phase.LISTENING, _CALL_IT

    def _listen(self) -> None:
        listening = self.phase is Phase.LISTENING and not self._paused
        if listening and self.prompt and (turn := self._rule(self._question.turn(self.prompt))):
            self._conclude(turn)

    def _rule(self, turn: OpenTurn[Prompt]) -> Turn[Prompt] | None:
        ruled = turn.rule(self.now)
        return ruled if ruled and is_final(ruled.ruling, self.now) else None

    def _conclude(self, turn: Turn[Prompt]) -> None:
        self.phase, self._turn, ruling = Phase.VERDICT, turn, turn.ruling
        self._said = self._question.recording() if ruling.verdict is Verdict.FOUL else None
        if ruling.verdict is Verdict.FAIR:
            banner = Banner(Message("quiz-right", slow=self._slow), ruling.why, "fair", (NEXT,))
            self._tell(banner, Cue.FAIR, GLANCE)
        elif ruling.verdict is Verdict.UNSURE:
            text = Message("practice-does-not-count", why=ruling.why)
            banner = Banner(Message("practice-once-more"), text, "unsure", (*self.when_unsure, _AGAIN))
            self._tell(banner, Cue.UNSURE, READING if self._tries < TRIES else None)
        else:
            choices = (OVERRULE, NEXT) if self._said is None else (OVERRULE, _REPLAY, NEXT)
            self._tell(_missed(ruling, turn.due, choices), Cue.FOUL, then=self._said)
            self.learner.hint(turn.due.why)

    def _tell(
        self, banner: Banner, cue: Cue | None = None, stays: float | None = None, then: Audio | None = None
    ) -> None:
        self.banner, self._stays, ears = banner, stays, self.learner.ears()
        self._pacer.restart(ears.now())
        sounds = [chime(cue)] if cue and self.learner.chimes else []
        if then is not None:
            sounds.append(then)
        if sounds:
            ears.play(np.concatenate(sounds))

    @property
    def _seconds(self) -> float | None:
        """The time that counts. A card that was put again was no surprise, so it has none."""
        return self._turn.latency if self._turn and self._tries == 1 else None

    @property
    def _slow(self) -> bool:
        return self._question.spoken and self._seconds is not None and self._seconds > self._slow_after

    def _count(self) -> Attempt | None:
        if self.phase is not Phase.VERDICT or not (turn := self._turn) or turn.ruling.verdict is Verdict.UNSURE:
            return None
        attempt = Attempt(
            game=GAME.name,
            player=self.learner.player.name,
            when=datetime.now().astimezone(),
            sitting=self._began,
            exercise=self._exercise,
            rule=turn.due.rule,
            position=turn.game.key,
            right=turn.ruling.verdict is Verdict.FAIR,
            reason=turn.ruling.reason,
            heard=turn.ruling.heard,
            seconds=self._seconds,
            slow=self._slow,
            spoken=self._question.spoken and not self.learner.ears().deaf,
        )
        self.attempts.append(attempt)
        try:
            self.learner.progress.add(attempt)
        except RefereeError as error:
            self._warning = error.message
        return attempt

    def _finish(self, banner: Banner) -> None:
        self.phase, self.prompt, self._turn = Phase.DONE, None, None
        self._tell(banner, Cue.CORRECTED)
