"""What is made of a player's answers: the schedule, the report, the file and its export."""

import csv
import io
import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from referee.core.messages import to_json
from referee.games.parrattle import GAME
from referee.games.parrattle.practice.schedule import choose
from referee.practice.report import report, sitting_summary
from referee.store.progress import Attempt, Progress, as_csv
from referee.ui.cli.main import main

START = datetime(2030, 1, 5, 19, tzinfo=UTC)


def attempt(day=0, **fields):
    when = START + timedelta(days=day)
    usual = {"player": "North", "exercise": "drill", "rule": "cluck", "position": "colour card", "right": True}
    return Attempt(game="parrattle", when=when, sitting=when, **usual | {"seconds": 1.0} | fields)


def test_the_next_drill_starts_from_what_was_missed_then_what_was_slow(starter):
    missed, slow, quick, new = prompts = starter.prompts[:4]
    history = [
        attempt(position=quick.key),
        attempt(position=slow.key, slow=True),
        attempt(position=missed.key, right=False),
    ]

    def chosen(count, **later):
        return set(choose(prompts, history, count, START + timedelta(**later), random.Random(0)))

    assert chosen(2, minutes=1) == {missed, new}
    assert chosen(2, hours=1) == {missed, slow}
    assert chosen(3, days=2) == {missed, slow, quick}
    history.append(attempt(2, position=quick.key))
    assert chosen(3, days=4) == {missed, slow, new}


def test_the_report_has_times_and_accuracy_over_time_and_by_rule():
    first = [attempt(seconds=time) for time in (1.0, 2.0, 1.5)] + [attempt(rule="parra", right=False)] * 3
    second = [attempt(1, rule="race", seconds=time) for time in (0.5, 0.7, 0.9, 0.6)]
    figures = to_json(report(first + second, GAME.syllabus))
    assert [(one["seconds"], one["accuracy"]) for one in figures["sittings"]] == [(1.5, 0.5), (0.65, 1)]
    tried = {one["rule"]: (one["seconds"], one["accuracy"]) for one in figures["rules"] if one["answers"]}
    assert tried == {"cluck": (1.5, 1), "parra": (None, 0), "race": (0.65, 1)}
    assert (figures["bests"], figures["weakest"]) == ({"fastest": 0.5, "sitting": 0.65, "streak": 4}, "parra")
    assert sitting_summary(second, first, GAME.syllabus).records == figures["bests"]


def test_tapped_times_count_only_until_the_player_speaks():
    tapped = attempt(spoken=False, seconds=0.4)
    assert [report(answers, GAME.syllabus).fastest for answers in ([tapped], [tapped, attempt()])] == [0.4, 1]


def test_each_player_has_their_own_and_a_torn_line_costs_only_itself(home):
    progress = Progress()
    progress.add(attempt(player="João"))
    with (home / "progress.jsonl").open("ab") as file:
        file.write(b'\n{"player":"Jo')
    for name in "East", "JOA\u0303O":
        progress.add(attempt(player=name))
    assert (len(progress.attempts("joão")), len(progress.players())) == (2, 2)
    assert [(name, len(own)) for name, own in progress.by_player().items()] == [("JOA\u0303O", 2), ("East", 1)]
    progress.forget("João")
    assert progress.players() == ["East"]


def test_the_progress_of_many_players_is_read_once(monkeypatch, capsys):
    for name in "North", "East", "South":
        Progress().add(attempt(player=name))
    reads, read = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: reads.append(path.name) or read(path))
    assert main(["progress", "--json"]) == 0
    assert (len(capsys.readouterr().out.splitlines()), reads.count("progress.jsonl")) == (3, 1)


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@x", "\t=1", "007", "1/2", "TRUE", "May 4"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    [row] = csv.DictReader(io.StringIO(as_csv([attempt(player=name)], []).decode("utf-8-sig")))
    assert (row["player"], row["seconds"]) == (f"'{name}", "1.0")


@pytest.mark.parametrize("name", ["Олена", "Weiß", 'A "B", C; =D', "May"])
def test_any_other_name_is_exported_as_it_is(name):
    [row] = csv.DictReader(io.StringIO(as_csv([attempt(player=name)], []).decode("utf-8-sig")))
    assert row["player"] == name


def test_each_game_has_its_own_progress(capsys):
    Progress().add(attempt())
    Progress().add(attempt().model_copy(update={"game": "pug-party", "rule": "poop", "right": False}))
    for flags, rule in ([], "cluck"), (["--game", "pug-party"], "poop"):
        assert main(["progress", "--json", *flags]) == 0
        [figures] = map(json.loads, capsys.readouterr().out.splitlines())
        assert [one["rule"] for one in figures["rules"] if one["answers"]] == [rule]

    Progress(game="pug-party").forget("North")
    assert [one.game for one in Progress().attempts()] == ["parrattle"]
