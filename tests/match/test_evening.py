"""Standings across the games, read from records that bots have played."""

import json
import random
import re
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from benchmarks.bots import PLAYERS, bot_for
from referee.core.actions import Undo
from referee.core.messages import to_json
from referee.games import games
from referee.games.parrattle.actions import Won
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.match.evening import Evenings, finishers
from referee.match.match import resume_match, start_match
from referee.store.matches import Matches
from referee.store.settings import Settings, save_settings
from referee.ui.cli.main import main


def played(game, seed=0):
    bot, rng = bot_for(game), random.Random(seed)
    with closing(bot.start(seed, Matches())) as match:
        while entries := bot.step(match, rng):
            match.apply(*entries)
    return match


def won_by(seat, names=("Ana", "Ben", "Cy"), hours_ago=None, home=None):
    with closing(start_match(umpire_for(Setup(names, "real", forbidden=["red", "green"])), Matches())) as match:
        match.apply(Won(seat=seat))
    if hours_ago:
        record, ended = home / "matches" / match.id / "record.jsonl", datetime.now() - timedelta(hours=hours_ago)
        record.write_text(re.sub(r'("ended": ?")[^"]+', rf"\g<1>{ended.astimezone().isoformat()}", record.read_text()))
    return match


@pytest.fixture
def evening(capsys):
    def printed():
        assert main(["evening", "--json"]) == 0
        lines = map(json.loads, capsys.readouterr().out.splitlines())
        return [(line["player"], line["points"], line["played"], line["won"]) for line in lines]

    return printed


def test_all_three_games_count_by_finishing_place(evening):
    assert evening() == []
    parrattle, pug, pablo = matches = [played(game) for game in ("parrattle", "pug-party", "pablo")]

    order = [[one.name for one in finishers(match)] for match in matches]
    assert [names[0] for names in order] == [str(Matches().summary(match.id).winner) for match in matches]
    assert order[1] == [PLAYERS[seat] for seat in (*pug.state.game.out, pug.state.game.loser)]
    assert [one.points for one in finishers(pug)] == [3, 2, 1]
    scores = {player["name"]: player["points"] for player in to_json(pablo.view())["players"]}
    assert [scores[name] for name in order[2]] == sorted(scores.values(), reverse=True)

    totals = {
        name: sum(one.points for match in matches for one in finishers(match) if one.name == name) for name in PLAYERS
    }
    assert {name: (points, count) for name, points, count, _ in evening()} == {
        name: (totals[name], 3) for name in PLAYERS
    }
    assert [line[1] for line in evening()] == sorted(totals.values(), reverse=True)

    story = {str(one.title): one for one in parrattle.umpire.highlights(parrattle.state) if one}
    calls = [turn for turn in to_json(parrattle.history()) if turn["verdict"] == "fair"]
    fastest = min(calls, key=lambda turn: turn["latency"])
    assert (str(story["Fastest call"].players), str(story["Fastest call"].figure)) == (
        fastest["player"],
        f"{fastest['latency']:.2f} s",
    )
    assert story["Closest photo finish"].turn == max(calls, key=lambda turn: turn["latency"])["turn"]
    assert "Biggest combo" in [str(one.title) for one in pug.umpire.highlights(pug.state) if one]


def test_a_player_is_one_however_the_name_is_typed_and_a_latecomer_has_played_less(evening):
    won_by(0, ["Ana", "Ben"])
    won_by(2, ["BEN", "ana", "Cy"])
    assert evening() == [("ana", 3, 2, 1), ("Cy", 3, 1, 1), ("BEN", 2, 2, 0)]


def test_a_long_break_or_a_new_group_ends_an_evening(evening, home):
    for seat, hours_ago in (2, 30), (0, 20), (0, 15):
        won_by(seat, hours_ago=hours_ago, home=home)
    assert evening() == [("Ana", 6, 2, 2), ("Ben", 2, 2, 0), ("Cy", 2, 2, 0)]
    assert Evenings(Matches(), games()).latest(tonight=True) == []

    won_by(1, hours_ago=1, home=home)
    assert evening()[0] == ("Ben", 3, 1, 1)
    save_settings(Settings(new_group=datetime.now().astimezone() - timedelta(minutes=1)))
    assert evening() == []
    won_by(2)
    assert evening()[0] == ("Cy", 3, 1, 1)


def test_a_win_that_is_undone_or_damaged_counts_for_nothing(evening, home):
    won_by(0)
    undone, damaged = won_by(1), won_by(2)
    with closing(resume_match(Matches(), undone.id, games())) as match:
        match.apply(Undo())
    record = home / "matches" / damaged.id / "record.jsonl"
    record.write_bytes(record.read_bytes().replace(b'"setup"', b'"spoilt"'))
    assert evening()[0] == ("Ana", 3, 1, 1)
