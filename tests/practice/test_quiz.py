"""Pug Party's and Pablo's spoken drills, at a desk whose loudspeaker the microphone hears."""

import random
from pathlib import Path

import pytest

from benchmarks.alone import Desk
from referee.audio.files import read_audio
from referee.core.events import RATE
from referee.core.messages import to_json
from referee.games import pablo, pug_party
from referee.games.pablo.finding import find_cards
from referee.games.pablo.tomato_drill import QUESTIONS, lines, tomato_drill
from referee.games.pug_party.practice import drill, lesson, question
from referee.hearing.engines import open_recogniser
from referee.practice.quiz import Quiz
from referee.practice.report import report
from referee.store.progress import Progress
from tests.rooms import hiss

PLAYS = Path(__file__).parents[2] / "fixtures" / "audio" / "plays"
LANGUAGES = "en", "de", "fr", "pt"
TOPICS = [topic.rule for topic in pug_party.GAME.syllabus.topics]


@pytest.fixture
def sit():
    desks = []

    def sit_(game, exercise, listening=False):
        words = game.words.of("en").for_practice()
        desks.append(desk := Desk(open_recogniser(words) if listening else None, hiss(5), vocabulary=words))
        quiz = Quiz(game, game.players(["North"])[0], exercise, lambda: desk.ears)
        desk.run(quiz, lambda: False, 1)
        quiz.choose("next")
        return desk, quiz

    yield sit_
    for desk in desks:
        desk.ears.close()


def right_answer(asked):
    return next(answer for answer in [*to_json(asked.scene)["hand"], "pick up"] if asked.judge(answer)[0])


@pytest.mark.parametrize("topic", TOPICS)
def test_a_lesson_is_learnt_and_charted(sit, topic):
    exercise = lesson(topic, "en", random.Random(0))
    desk, quiz = sit(pug_party.GAME, exercise)
    for asked in exercise.questions:
        assert desk.run(quiz, lambda: quiz.phase == "asking")
        quiz.answer(right_answer(asked), desk.now + 0.5)
    assert desk.run(quiz, lambda: quiz.phase == "done")
    rules = report(Progress(game="pug-party").attempts("North"), pug_party.GAME.syllabus).rules
    assert [(one.rule, one.accuracy) for one in rules if one.learnt] == [(topic, 1)]
    assert Progress(game="parrattle").attempts() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_a_recording_a_right_answer_and_a_wrong_one(language):
    rng = random.Random(1)
    for asked in (question(topic, language, rng) for topic in TOPICS * 20):
        assert asked.recording.is_file() and asked.recording.parent.name == language
        assert {asked.judge(answer)[0] for answer in [*to_json(asked.scene)["hand"], "pick up"]} == {True, False}


def test_a_miss_comes_back_and_a_doubt_or_a_pause_counts_for_nothing(sit):
    exercise = lesson("numbers", "en", random.Random(0))
    desk, quiz = sit(pug_party.GAME, exercise)
    quiz.answer("pick up", desk.now, sure=False, spoken=True)
    quiz.choose("pause")
    quiz.answer("pick up", desk.now)
    assert (quiz.view().scene, Progress().attempts()) == (None, [])
    quiz.choose("next")

    first, second, third, *_ = exercise.questions
    for answer in "pick up", right_answer(second), right_answer(third):
        quiz.answer(answer, desk.now)
        quiz.choose("next")
    assert quiz.view().scene == first.scene
    assert [one.right for one in Progress().attempts()] == [False, True, True]


def test_the_recording_is_never_taken_for_the_answer_and_a_spoken_one_is_timed(sit):
    exercise = drill([], "en", random.Random(3))
    desk, quiz = sit(pug_party.GAME, exercise, listening=True)
    for _ in range(3):
        assert not desk.run(quiz, lambda: quiz.phase == "verdict", 3)
        desk.say(0.3 * read_audio(PLAYS / "af_river" / "pick-up.flac"), desk.now)
        assert desk.run(quiz, lambda: quiz.phase == "verdict")
        quiz.choose("next")
    attempts = Progress().attempts()
    assert [(one.heard, one.spoken) for one in attempts] == [("pick up", True)] * 3
    assert all(1 < one.seconds < 3 for one in attempts[1:])


def test_the_tomato_drill_is_answered_aloud(sit, clip):
    exercise = tomato_drill("en", random.Random(0))
    desk, quiz = sit(pablo.GAME, exercise, listening=True)
    assert desk.run(quiz, lambda: quiz.phase == "asking")
    desk.say(0.3 * clip("no"), desk.now + 0.6)
    assert desk.run(quiz, lambda: quiz.phase == "verdict")
    assert quiz.view().words == exercise.questions[0].words
    quiz.close()
    [attempt] = Progress(game="pablo").attempts()
    assert (attempt.rule, attempt.heard) == ("tomato", "not sung")
    assert attempt.right == exercise.questions[0].judge("not sung")[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tomato_line_is_ruled_as_it_would_be_in_a_game(language):
    found = [*lines(language)]
    assert len(found) > QUESTIONS
    for line in found:
        assert 1 < len(read_audio(line.recording)) / RATE < 6
        met = [find_cards([card], line.text, language)[0].met for card in (*line.sung, *line.missing)]
        assert met == ["yes"] * len(line.sung) + ["no"] * len(line.missing), line.text
