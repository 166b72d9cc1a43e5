"""A row of questions about a game, each with a recorded prompt, into which a miss is put back.

    intro --next--> prompt --> asking --answer--> verdict --next, or by itself--> prompt | done

There is no time limit. A verdict counts only once it is left, so that until then the player can overrule a word that
was misheard. One loop calls every method: `hear` with the ears' events, and `tick` between them.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from referee.audio.chimes import Cue, chime
from referee.audio.files import read_audio
from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError
from referee.core.events import ELSEWHERE, RATE, Break, Event, Heard, Playback
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.players import Player
from referee.core.syllabus import AFTER_A_MISS, RETURNS
from referee.match.ears import USUAL_DELAY, Ears
from referee.practice.report import SummaryView, sitting_summary
from referee.store.progress import Attempt, Progress

Phase = Literal["intro", "prompt", "asking", "verdict", "done", "paused"]
Choice = Literal["next", "pause", "fair", "replay"]
"""What the player can do besides answering."""
Mark = Literal["fair", "foul", "up", ""]

READING = 3.0
"""Seconds for which a right answer's reason stays."""
_SPOKEN: dict[str | None, Choice] = {
    "next": "next",
    "go on": "next",
    "pause": "pause",
    "fair": "fair",
    "replay": "replay",
}


@dataclass(frozen=True, eq=False)
class Question:
    topic: str
    position: str
    """As the progress keeps it."""
    ask: Message
    scene: object
    """What the game's page draws."""
    recording: Path
    words: Message | str
    """What the recording says. They are shown where it cannot be played, and with the verdict."""
    judge: Callable[[str], tuple[bool, Message]]
    """Whether an answer is right, and why."""


@dataclass(frozen=True)
class Exercise:
    name: str
    """As the progress keeps it."""
    title: Message
    intro: Message
    questions: Sequence[Question]
    answer_in: Callable[[Heard], str | None]
    following: str | None = None
    """The rule whose lesson comes next."""


@dataclass(frozen=True)
class _Verdict:
    answer: str
    right: bool
    why: Message
    seconds: float | None
    spoken: bool


@dataclass(frozen=True, kw_only=True)
class QuizView:
    game: str
    player: str
    title: Message
    phase: Phase
    tone: str
    heading: Message
    text: Message | None
    choices: Sequence[Choice]
    scene: Any
    words: Message | str | None
    answer: str | None
    marks: Sequence[Mark]
    summary: SummaryView | None
    following: str | None
    warning: Message | None


def recorded_in(game: Game[Any], language: str) -> str:
    """That language, if the game has prompts in it."""
    return language if (game.folder / "practice" / language).is_dir() else ENGLISH


class Quiz:
    def __init__(
        self,
        game: Game[Any],
        player: Player[Any],
        exercise: Exercise,
        ears: Callable[[], Ears],
        chimes: bool = True,
        hint: Callable[[Message], None] = lambda why: None,
    ) -> None:
        """It reads the recordings and the progress, and so takes a moment."""
        self.phase: Phase = "intro"
        self.paused: Message | None = None
        self._game, self._player, self._exercise, self._ears, self._chimes = game, player, exercise, ears, chimes
        self._progress, self._began = Progress(game=game.name), datetime.now().astimezone()
        self._history = self._progress.attempts(player.name)
        self._sounds = {path: read_audio(path) for path in {one.recording for one in exercise.questions}}
        self._waiting, self._attempts = list(exercise.questions), list[Attempt]()
        self._returns: Counter[Question] = Counter()
        self._question: Question | None = None
        self._verdict: _Verdict | None = None
        self._doubt = False
        """A word has been heard that would be wrong, but not surely."""
        self._since = 0.0
        """When the prompt ends in the room, or when the verdict was given."""
        self._prompts = 0
        """How often the question has been shown, as the first is in the intro. Only a surprise is timed."""
        self._warning: Message | None = None
        self._summary: SummaryView | None = None
        self._hint = hint

    @property
    def running(self) -> bool:
        return not self.paused and self.phase not in ("intro", "done")

    @property
    def stage(self) -> object:
        """What decides the meaning of a press."""
        _, heading, _ = self._banner()
        return self._marks(), heading

    def view(self) -> QuizView:
        question, verdict = None if self.paused else self._question, self._verdict
        tone, heading, text = self._banner()
        shown = self._waiting[0] if self.phase == "intro" else question
        return QuizView(
            game=self._game.name,
            player=self._player.name,
            title=self._exercise.title,
            phase="paused" if self.paused else self.phase,
            tone=tone,
            heading=heading,
            text=text,
            choices=self._choices(),
            scene=shown.scene if shown else None,
            words=question.words if question and (verdict or not self._ears().can_play) else None,
            answer=verdict.answer if verdict else None,
            marks=self._marks(),
            summary=self._summary,
            following=self._exercise.following,
            warning=self._warning,
        )

    def hear(self, event: Event) -> None:
        match event:
            case Break(cause=cause):
                self.pause(cause)
            case Playback(end=end) if self.phase == "prompt":
                self._since = end
            case Heard(sure=True) if _SPOKEN.get(event.command) in self._choices():
                self.choose(_SPOKEN[event.command])
            # The recording's own words are no answer, however loud they come back.
            case Heard() if self.phase == "asking" and event.start >= self._since and event.stranger < ELSEWHERE:
                if answer := self._exercise.answer_in(event):
                    self.answer(answer, event.start, event.sure, spoken=True)

    def answer(self, answer: str, time: float, sure: bool = True, spoken: bool = False) -> None:
        if self.paused or self.phase not in ("prompt", "asking") or not self._question:
            return
        right, why = self._question.judge(answer)
        self._doubt = not (right or sure)
        if not self._doubt:
            seconds = round(time - self._since, 3) if self._prompts == 1 and time > self._since else None
            self._conclude(_Verdict(answer, right, why, seconds, spoken))

    def choose(self, choice: Choice) -> None:
        if choice not in self._choices():
            return
        self._ears().hush()
        if choice == "pause":
            self.pause(Message("quiz-cause-asked"))
        elif choice == "fair" and self._verdict:
            self._conclude(replace(self._verdict, right=True, why=Message("quiz-overruled"), seconds=None))
        elif self.paused or choice == "replay":
            self.paused, self._since = None, self._ears().now()
            if not self._verdict:
                self._put()
        else:
            self._go_on()

    def pause(self, cause: Message) -> None:
        if self.running:
            self.paused = cause
            self._ears().hush()

    def tick(self) -> None:
        now = self._ears().now()
        if not self.paused and self.phase == "prompt" and now >= self._since:
            self.phase = "asking"
        elif not self.paused and self._verdict and self._verdict.right and now >= self._since + READING:
            self._go_on()

    def close(self) -> None:
        self._ears().hush()
        self._count()

    def _marks(self) -> list[Mark]:
        marks: list[Mark] = ["fair" if one.right else "foul" for one in self._attempts]
        marks += ["up"] if self._question else []
        return marks + ["" for _ in self._waiting]

    def _choices(self) -> list[Choice]:
        if not self.running:
            return [] if self.phase == "done" else ["next"]
        if not (verdict := self._verdict):
            return ["pause", "replay"] if self._ears().can_play else ["pause"]
        return ["pause", "fair", "next"] if verdict.spoken and not verdict.right else ["pause", "next"]

    def _banner(self) -> tuple[str, Message, Message | None]:
        if self.paused:
            return "pause", Message("quiz-paused"), Message("quiz-paused-because", cause=self.paused)
        if verdict := self._verdict:
            heading = Message("quiz-right", slow=False) if verdict.right else Message("quiz-wrong")
            return "fair" if verdict.right else "foul", heading, verdict.why
        if self._question:
            return (
                ("unsure", self._question.ask, Message("quiz-doubt")) if self._doubt else ("", self._question.ask, None)
            )
        if self.phase == "intro":
            return "book", self._exercise.title, self._exercise.intro
        return "crown", Message("quiz-done"), None

    def _put(self) -> None:
        assert self._question
        ears, sound = self._ears(), self._sounds[self._question.recording]
        self.phase, self._doubt, self._since = "prompt", False, ears.now()
        self._prompts += 1
        if ears.can_play:
            ears.play(sound)
            self._since += len(sound) / RATE + (ears.delay or USUAL_DELAY)

    def _conclude(self, verdict: _Verdict) -> None:
        ears = self._ears()
        self.phase, self._verdict, self._since = "verdict", verdict, ears.now()
        ears.hush()
        if self._chimes:
            ears.play(chime(Cue.FAIR if verdict.right else Cue.FOUL))
        if not verdict.right:
            self._hint(verdict.why)

    def _go_on(self) -> None:
        question, missed = self._question, self._verdict and not self._verdict.right
        self._count()
        if question and missed and self._returns[question] < RETURNS:
            self._returns[question] += 1
            self._waiting.insert(AFTER_A_MISS, question)
        self._question, self._prompts = self._waiting.pop(0) if self._waiting else None, int(self.phase == "intro")
        if self._question:
            self._put()
        else:
            self.phase, self._summary = "done", sitting_summary(self._attempts, self._history, self._game.syllabus)

    def _count(self) -> None:
        (question, verdict), self._verdict = (self._question, self._verdict), None
        if not question or not verdict:
            return
        attempt = Attempt(
            game=self._game.name,
            player=self._player.name,
            when=datetime.now().astimezone(),
            sitting=self._began,
            exercise=self._exercise.name,
            rule=question.topic,
            position=question.position,
            right=verdict.right,
            heard=verdict.answer,
            seconds=verdict.seconds,
            spoken=verdict.spoken,
        )
        self._attempts.append(attempt)
        try:
            self._progress.add(attempt)
        except RefereeError as error:
            self._warning = error.message
