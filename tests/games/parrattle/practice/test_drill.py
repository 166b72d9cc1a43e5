from dataclasses import replace

import numpy as np
import pytest

from referee.core.events import RATE, Break, Heard, Kind
from referee.core.messages import verbatim
from referee.games.parrattle.practice.drill import start_drill, start_lesson
from referee.games.parrattle.practice.lessons import LESSONS, next_lesson
from referee.games.parrattle.practice.views import Choice
from referee.games.parrattle.rules.calls import Rule
from referee.store.progress import Progress
from tests.rooms import echoed


@pytest.fixture
def drill(seat, starter):
    def start(rule=Rule.HAT_COLOUR, cards=8):
        player = seat()
        return player.begin(start_drill(player.learner, starter, cards, rule, seed=0))

    return start


def test_the_lessons_bring_in_one_rule_at_a_time(seat):
    player, taught = seat(), []
    for _ in LESSONS:
        lesson = next_lesson(Progress().attempts())
        taught.append(lesson.rule)
        player.begin(start_lesson(player.learner, lesson, seed=1))
        while player.until("listening", "done") != "done":
            assert player.answer() == "fair"
        assert lesson.rule in {attempt.rule for attempt in player.session.attempts} <= set(taught)
    assert taught == ["animal-colour", "hat-colour", "cluck", "same-animal", "copy", "parra", "race"]
    assert player.desk.now < 5 * 60


def test_a_verdict_has_its_time_and_reason_and_a_miss_is_played_back(drill):
    player = drill()
    player.until("listening")
    player.desk.say(tone := (0.1 * np.sin(np.arange(RATE // 2))).astype(np.float32), player.desk.now + 0.6)
    assert player.answer("tiger", after=0.8) == "foul"
    assert player["seconds"] == pytest.approx(0.8, abs=0.1)
    assert (player["heard"], player["banner"]["text"]) == ("tiger", str(player.session.due.why))
    player.wait(2)
    assert player.session.act(Choice.REPLAY)
    player.wait(0.1)
    (_, after_the_buzz), (_, again) = player.desk.played
    assert np.array_equal(after_the_buzz[-len(again) :], again)
    assert np.abs(np.correlate(again, tone[:100] / np.square(tone[:100]).sum())).max() > 1


@pytest.mark.parametrize(("words", "after", "between"), [("tiger", 0.6, 2), (None, 2.5, 5), (None, 0.6, None)])
def test_a_miss_comes_back_soon_and_a_slow_call_later(drill, words, after, between):
    player, seen = drill(), []
    player.answer(words, after)
    first = player.session.prompt
    while player.session.act(Choice.NEXT) and player.until("listening", "done") != "done":
        seen.append(player.session.prompt)
        player.answer()
    assert (seen.index(first) if first in seen else None) == between


def test_an_unsure_hearing_is_asked_again_and_does_not_count(drill):
    player = drill(cards=1)
    first = player.session.prompt
    assert player.answer("tiger", sure=False) == "unsure"
    assert (player.answer(), player.session.prompt) == ("fair", first)
    player.until("done")
    assert [(attempt.right, attempt.seconds) for attempt in Progress().attempts()] == [(True, None)]


def test_a_knock_where_a_cluck_is_due_is_never_a_miss(drill):
    player = drill(Rule.CLUCK)
    player.until("listening")
    player.session.hear(Heard.of(Kind.NOISE, None, at := player.desk.now + 0.25, at + 0.02, at + 0.1))
    assert player.answer("") == "unsure"


def test_the_player_can_overrule_a_miss_by_voice(drill):
    player = drill(cards=1)
    assert player.answer("") == "foul"
    player.hear("referee fair")
    player.until("done")
    assert player["summary"]["right"] == player["summary"]["answers"] == 1


def test_a_break_pauses_and_the_card_is_timed_afresh(drill):
    player = drill()
    player.wait(2.5)
    player.session.hear(Break(player.desk.now, verbatim("the microphone stopped")))
    player.wait(10)
    assert (player["phase"], player["card"], Progress().attempts()) == ("paused", None, [])
    player.hear("referee go on")
    assert player.answer(after=1) == "fair"


def test_practice_goes_on_without_a_disk(drill, home):
    (home / "progress.lock").mkdir()
    player = drill(cards=1)
    player.answer()
    player.until("done")
    assert "not being saved" in player["warning"]
    assert player["summary"]["right"] == 1


@pytest.mark.parametrize("answers", [True, False])
@pytest.mark.parametrize(("call", "delay", "gain"), [("green", 0.45, 2), ("gorilla", 0.05, 0.5), ("cluck", 0.48, 1)])
def test_a_prompt_is_never_taken_for_the_answer(seat, starter, recogniser, clip, call, delay, gain, answers):
    player = seat(recogniser, ["limit=1.5"], loop=lambda sound: gain * echoed(sound), delay=delay)
    pack = replace(starter, prompts=tuple(prompt for prompt in starter.prompts if prompt.previous == call))
    player.begin(start_drill(player.learner, pack)).wait(0.1)
    [(began, prompt)] = player.desk.played
    ended = began + delay + len(prompt) / RATE
    if answers:
        word = clip(call)
        player.desk.say(0.3 * echoed(word[np.argmax(np.abs(word) > 0.02) :], seed=1), ended + 0.3)
    player.until("verdict")
    ruling = player.session.ruling
    if answers and (call != "cluck" or ruling.heard):
        assert (ruling.verdict, player["seconds"]) == ("fair", pytest.approx(0.3, abs=0.08))
    else:
        assert ruling.heard is None
        assert ruling.verdict != ("foul" if answers else "fair")


def test_with_headphones_the_players_cluck_is_not_taken_for_the_prompts_echo(seat, starter, recogniser, clip):
    player = seat(recogniser, ["limit=1.5"], loop=lambda sound: 0 * sound)
    pack = replace(starter, prompts=tuple(prompt for prompt in starter.prompts if prompt.previous == "cluck"))
    player.begin(start_drill(player.learner, pack)).wait(0.1)
    [(began, prompt)] = player.desk.played
    player.desk.say(0.3 * echoed(clip("cluck")), began + len(prompt) / RATE + 0.45)
    player.until("verdict")
    assert player.session.ruling.verdict != "foul"
