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
from referee.core.house import parse_setting
from referee.core.messages import Message
from referee.core.players import Player, same_name
from referee.core.syllabus import AFTER_A_MISS, RETURNS
from referee.games.parrattle import GAME
from referee.games.parrattle.practice import lessons, schedule
from referee.games.parrattle.practice.lessons import LESSONS, Lesson
from referee.games.parrattle.practice.packs import Pack, Prompt, read_sound
from referee.games.parrattle.practice.question import Learner
from referee.games.parrattle.practice.session import OVERRULE, START, Session
from referee.games.parrattle.practice.shelf import STARTER, Shelf, voiced_in
from referee.games.parrattle.practice.views import Banner, Choice, DrillView, LessonView, Mark, Phase
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import quoted
from referee.games.parrattle.rules.house import HouseRules
from referee.store.progress import Attempt

CARDS, MOST_CARDS = 15, 200
"""In a drill. The usual one takes a minute or two."""
AFTER_A_SLOW_CALL = 5
"""Cards in between, before a position comes back: enough that its answer is no longer in the ear."""
_SHORTEST_WORD = 0.25
"""Seconds: a quick "red"."""


def _prompt_sound(path: Path) -> Audio:
    """One cluck is too like another to tell the prompt's echo from the answer, so a chime goes before it."""
    sound = read_sound(path)
    if len(sound) >= _SHORTEST_WORD * RATE:
        return sound
    return np.concatenate([chime(Cue.LISTEN), np.pad(sound, (PAUSE, 0))])


def _mark(attempt: Attempt) -> Mark:
    if not attempt.right:
        return "foul"
    return "slow" if attempt.slow else "fair"


class Drill(Session):
    when_unsure = OVERRULE, (Choice.SKIP, Message("practice-skip"))

    def __init__(
        self,
        learner: Learner,
        exercise: str,
        title: Message | str,
        intro: Banner,
        prompts: Sequence[Prompt],
        rng: random.Random,
    ) -> None:
        """It reads the prompts' sound, and so takes a moment."""
        super().__init__(learner, exercise, title, intro)
        voices = list(voiced_in(Shelf().read(STARTER), learner.player.language).voices.values())
        # The starter pack lends a voice where the rule needs the call before and the pack has no recording of it.
        self._waiting = [
            replace(prompt, audio=rng.choice(voices)[prompt.previous])
            if prompt.previous and not prompt.audio and prompt.due(self.rules.identical_animals).rule is Rule.COPY
            else prompt
            for prompt in prompts
        ]
        self._sounds = {prompt.audio: _prompt_sound(prompt.audio) for prompt in self._waiting if prompt.audio}
        self._returns: Counter[Prompt] = Counter()
        self.following: Lesson | None = None

    def view(self) -> DrillView:
        marks = [*map(_mark, self.attempts)]
        if self.phase not in (Phase.INTRO, Phase.DONE):
            marks.append("up")
        marks += ["" for _ in self._waiting]
        following = LessonView(self.following.rule, self.following.title) if self.following else None
        return DrillView(**vars(super().view()), marks=marks, following=following)

    def _advance(self, attempt: Attempt | None) -> None:
        if attempt and self.prompt and _mark(attempt) != "fair" and self._returns[self.prompt] < RETURNS:
            self._returns[self.prompt] += 1
            self._waiting.insert(AFTER_A_SLOW_CALL if attempt.right else AFTER_A_MISS, self.prompt)
        if self._waiting:
            prompt = self._waiting.pop(0)
            self._put(prompt, self._sounds[prompt.audio] if prompt.audio else None)
        else:
            flawed = any(_mark(one) != "fair" for one in self.attempts)
            self._finish(Banner(Message("quiz-done"), Message("practice-done-text", flawed=flawed), "crown"))


def start_lesson(learner: Learner, lesson: Lesson, seed: int | None = None) -> Drill:
    """It opens with a worked example, and mixes in earlier rules so that the player has to tell them apart."""
    rng, prompts = random.Random(seed), voiced_in(Shelf().read(STARTER), learner.player.language).prompts
    example, first, *own = rng.sample([one for one in prompts if one.due().rule is lesson.rule], lessons.NEW_CARDS + 1)
    taught = [before.rule for before in LESSONS if before.number < lesson.number]
    earlier = [one for one in prompts if one.due().rule in taught]
    rest = own + rng.sample(earlier, min(len(earlier), lessons.OLD_CARDS))
    player = learner.player
    rules = replace(player.rules, limit=max(player.rules.limit, lessons.LIMIT), identical_animals=True)
    learner = replace(learner, player=replace(player, rules=rules))
    text = Message("lessons-example", text=lesson.text, calls=quoted(*example.due().listed))
    intro = Banner(lesson.title, text, "book", ((Choice.NEXT, Message("lessons-try")),))
    title = Message("lessons-heading", number=lesson.number, count=len(LESSONS))
    drill = Drill(learner, lesson.exercise, title, intro, [first, *rng.sample(rest, len(rest))], rng)
    drill.prompt, drill.following = example, next(iter(LESSONS[lesson.number :]), None)
    return drill


def under_rules_of(pack: Pack, player: Player[HouseRules]) -> Player[HouseRules]:
    """A pack of lost turns has the rules of its match. Anybody but its own player takes only those of the table."""
    own = not pack.player or same_name(pack.player, player.name)
    settings = (parse_setting(GAME.settable, rule) for rule in pack.rules)
    usable = (one for one in settings if one.name in GAME.options and (own or not GAME.options[one.name].per_player))
    changes: dict[str, Any] = {setting.name.replace("-", "_"): setting.value for setting in usable}
    return replace(player, rules=replace(player.rules, **changes))


def start_drill(
    learner: Learner, pack: Pack, cards: int = CARDS, rule: Rule | None = None, seed: int | None = None
) -> Drill:
    if not 1 <= cards <= MOST_CARDS:
        raise RefereeError("practice-drill-length", most=MOST_CARDS, cards=cards)
    learner = replace(learner, player=under_rules_of(pack, learner.player))
    rules, pack = learner.player.rules, voiced_in(pack, learner.player.language)
    prompts = [prompt for prompt in pack.prompts if rule in (None, prompt.due(rules.identical_animals).rule)]
    if not prompts:
        raise RefereeError("practice-drill-no-position", pack=pack.title)
    rng, history = random.Random(seed), learner.progress.attempts(learner.player.name)
    chosen = schedule.choose(prompts, history, cards, datetime.now().astimezone(), rng)
    title, text = Message("practice-drill-cards", cards=len(chosen)), Message("practice-drill-how", limit=rules.limit)
    return Drill(learner, "drill", pack.title, Banner(title, text, "cards", (START,)), chosen, rng)
