"""Lessons and drills: a row of positions, into which what was missed or slow is put back."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from referee.audio.chimes import Cue, chime
from referee.audio.echo import PAUSE
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.games.parrattle.practice import lessons, schedule
from referee.games.parrattle.practice.lessons import Lesson
from referee.games.parrattle.practice.packs import Pack, Prompt, read_sound
from referee.games.parrattle.practice.progress import Attempt
from referee.games.parrattle.practice.session import Banner, Learner, Session
from referee.games.parrattle.practice.shelf import STARTER, Shelf
from referee.games.parrattle.rules.calls import Rule, quoted

CARDS, MOST_CARDS = 15, 200
"""In a drill. The usual one takes a minute or two."""
AFTER_A_MISS, AFTER_A_SLOW_CALL = 2, 5
"""Cards in between, before a position comes back: enough that its answer is no longer in the ear."""
RETURNS = 2
"""The most that one position comes back in one sitting, so that a bad day has an end."""
_SHORTEST_WORD = 0.25
"""Seconds."""


def _prompt_sound(path: Path) -> Audio:
    """One cluck is too like another to tell the prompt's echo from the answer, so a chime goes before it."""
    sound = read_sound(path)
    if len(sound) >= _SHORTEST_WORD * RATE:
        return sound
    return np.concatenate([chime(Cue.LISTEN), np.pad(sound, (PAUSE, 0))])


class Drill(Session):
    def __init__(
        self, learner: Learner, exercise: str, title: str, intro: Banner, prompts: Sequence[Prompt], lot: random.Random
    ) -> None:
        """It reads the prompts' sound, and so takes a moment."""
        super().__init__(learner, exercise, title, intro)
        voices = list(Shelf().read(STARTER).voices.values())
        # The starter pack lends a voice where the rule needs the call before and the pack has no recording of it.
        self._waiting = [
            replace(prompt, audio=lot.choice(voices)[prompt.previous])
            if prompt.previous and not prompt.audio and prompt.due(self.rules.identical_animals).rule is Rule.COPY
            else prompt
            for prompt in prompts
        ]
        self._sounds = {prompt.audio: _prompt_sound(prompt.audio) for prompt in self._waiting if prompt.audio}
        self._returns: Counter[Prompt] = Counter()
        self.following: Lesson | None = None

    def _advance(self, attempt: Attempt | None) -> None:
        if attempt and self.prompt and (attempt.slow or not attempt.right) and self._returns[self.prompt] < RETURNS:
            self._returns[self.prompt] += 1
            self._waiting.insert(AFTER_A_SLOW_CALL if attempt.right else AFTER_A_MISS, self.prompt)
        if self._waiting:
            prompt = self._waiting.pop(0)
            self._put(prompt, self._sounds[prompt.audio] if prompt.audio else None)
        else:
            flawed = any(one.slow or not one.right for one in self.attempts)
            self._finish(Banner("Done!", "What was missed or slow comes back first." if flawed else "Well called."))

    def _unsure_choices(self) -> dict[str, str]:
        return super()._unsure_choices() | {"skip": "Skip"}

    def _details(self) -> dict[str, Any]:
        marks = ["slow" if one.right and one.slow else "fair" if one.right else "foul" for one in self.attempts]
        up = ["up"] * (self.phase not in ("intro", "done"))
        following = self.following and {"rule": self.following.rule, "title": self.following.title}
        return {"marks": [*marks, *up, *[""] * len(self._waiting)], "following": following}


def start_lesson(learner: Learner, lesson: Lesson, seed: int | None = None) -> Drill:
    """It opens with a worked example, and mixes in earlier rules so that the player has to tell them apart."""
    lot, course = random.Random(seed), lessons.lessons()
    number, prompts = course.index(lesson), Shelf().read(STARTER).prompts
    example, first, *own = lot.sample([one for one in prompts if one.due().rule is lesson.rule], lessons.NEW_CARDS + 1)
    earlier = [one for one in prompts if one.due().rule in [before.rule for before in course[:number]]]
    rest = own + lot.sample(earlier, min(len(earlier), lessons.OLD_CARDS))
    rules = replace(learner.rules, limit=max(learner.rules.limit, lessons.LIMIT), identical_animals=True)
    intro = Banner(lesson.title, f"{lesson.text} Here: {quoted(*example.due().listed)}.", "book", {"next": "Try it"})
    title, row = f"Lesson {number + 1} of {len(course)}", [first, *lot.sample(rest, len(rest))]
    drill = Drill(replace(learner, rules=rules), lesson.exercise, title, intro, row, lot)
    drill.prompt, drill.following = example, next(iter(course[number + 1 :]), None)
    return drill


def start_drill(
    learner: Learner, pack: Pack, cards: int = CARDS, rule: Rule | None = None, seed: int | None = None
) -> Drill:
    if not 1 <= cards <= MOST_CARDS:
        raise RefereeError(f"A drill has from 1 to {MOST_CARDS} cards, not {cards}.")
    prompts = [prompt for prompt in pack.prompts if rule in (None, prompt.due(learner.rules.identical_animals).rule)]
    if not prompts:
        raise RefereeError(f'"{pack.title}" has no position for that rule. Pick another pack or rule.')
    lot, history = random.Random(seed), learner.progress.attempts(learner.name)
    chosen = schedule.choose(prompts, history, cards, datetime.now().astimezone(), lot)
    text = f"Call the card in the bright frame within {learner.rules.limit:g} s. If a voice speaks, let it finish."
    intro = Banner(f"{len(chosen)} card{'s' * (len(chosen) > 1)}", text, "cards", {"next": "Start"})
    return Drill(learner, "drill", pack.title, intro, chosen, lot)
