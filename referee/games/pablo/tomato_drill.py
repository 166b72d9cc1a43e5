"""The tomato drill: a recorded voice gives a line, and the player says whether a card's word was in it."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from referee.core.events import Heard
from referee.core.languages import Language
from referee.core.messages import Message
from referee.games.pablo import GAME
from referee.games.pablo.deck import read_deck
from referee.games.pablo.finding import find_cards
from referee.games.pablo.rules.cards import Card
from referee.games.pablo.views import face
from referee.practice.quiz import Exercise, Question, recorded_in

QUESTIONS = 8
SUNG, NOT_SUNG = "sung", "not sung"
"""The answers, as the words files spell them."""


@dataclass(frozen=True)
class Line:
    text: str
    recording: Path
    sung: list[Card]
    missing: list[Card]
    """Cards that the line's sound or its subject brings to mind."""


def lines(language: str) -> Iterator[Line]:
    deck, folder = {card.word(): card for card in read_deck()}, GAME.folder / "practice"
    with (folder / "lines.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["language"] == language]
    for number, row in enumerate(rows, 1):
        sung, missing = ([deck[word] for word in row[column].split("+")] for column in ("sung", "missing"))
        yield Line(row["line"], folder / language / f"{number}.ogg", sung, missing)


def _question(line: Line, sung: bool, language: str, rng: random.Random) -> Question:
    card = rng.choice(line.sung if sung else line.missing)
    word, why = card.word(language), Message("pablo-why-missing", word=card.word(language))
    if sung:
        found = find_cards([card], line.text, cast(Language, language))[0].word or word
        same = found.casefold() == word.casefold()
        why = Message("pablo-why-sung", word=word) if same else Message("pablo-why-sung-as", word=word, heard=found)
    return Question(
        topic="tomato",
        position=f"{card.word()}/{line.text}",
        ask=Message("pablo-practice-was-it-sung"),
        scene=face(card, language),
        recording=line.recording,
        words=line.text,
        judge=lambda answer: (answer == (SUNG if sung else NOT_SUNG), why),
    )


def _answer_in(sound: Heard) -> str | None:
    return sound.command if sound.command in (SUNG, NOT_SUNG) else None


def tomato_drill(language: str, rng: random.Random) -> Exercise:
    language = recorded_in(GAME, language)
    chosen = rng.sample([*lines(language)], QUESTIONS)
    questions = [_question(line, rng.random() < 0.5, language, rng) for line in chosen]
    return Exercise("drill", Message("pablo-practice-tomato"), Message("pablo-practice-how"), questions, _answer_in)
