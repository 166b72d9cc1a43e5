"""The pace and the clock, with no server and a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from referee.core.events import Heard, HeardUpTo, Kind
from referee.core.messages import to_json
from referee.games import games
from referee.games.parrattle import GAME
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.match.pace import HOLD, READING, UNANSWERED
from referee.store.settings import Settings, save_settings
from referee.table import play as play_module
from referee.table.play import Play
from referee.table.preferences import Preferences


class Voice:
    busy = False

    def __init__(self):
        self.said, self.hushes = [], 0

    def announce(self, chime, *phrases):
        self.said += map(str, phrases)

    def hush(self):
        self.hushes += 1


class Game:
    def __init__(self, monkeypatch):
        self.now, self.awake, self.voice = 100.0, False, Voice()
        monkeypatch.setattr(play_module, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(play_module.Awake, "keep", lambda _, wanted: setattr(self, "awake", wanted))
        sound = SimpleNamespace(announcer=self.voice, place=float, recent=None, rehearse=list, listen_to_match=str)
        sound.ears, sound.clocks = SimpleNamespace(now=lambda: self.now), []
        self.settings = Preferences(games())
        self.play = Play(sound, self.settings, seed=1080)
        asyncio.run(self.play.start(GAME, Setup(["North", "East"]), umpire_for))

    @property
    def match(self):
        return to_json(self.play.view().match)

    def wait(self, seconds):
        self.now += seconds
        self.play.on_event(HeardUpTo(self.now))
        self.play.tick()
        return self.match["phase"]

    def show(self, at=None):
        self.play.shown(self.play.view().showing, at or self.now)

    def say(self, call):
        self.now += 1
        self.play.on_event(Heard.of(Kind.CALL, call, self.now - 0.5, self.now - 0.2, self.now))
        self.wait(0)

    def turn(self, call):
        self.play.turn()
        self.show()
        self.say(call)


@pytest.fixture
def game(monkeypatch):
    game = Game(monkeypatch)
    yield game
    asyncio.run(game.play.close())


def test_no_clock_runs_until_the_page_has_painted_the_card(game):
    game.play.turn()
    assert game.wait(60) == "showing"
    game.show()
    assert game.wait(2.9) == "listening"
    game.wait(1)
    assert game.match["last"]["reason"] == "hesitation"


def test_a_call_that_overtakes_the_pages_report_still_counts(game):
    game.play.turn()
    painted = game.now
    game.say("green")
    game.show(painted)
    game.wait(0)
    assert (game.match["last"]["verdict"], game.match["last"]["latency"]) == ("fair", 0.5)


def test_a_report_from_before_a_pause_starts_no_clock(game):
    game.play.turn()
    stale = game.play.view().showing
    game.play.on_unseen()
    game.play.act({"type": "go-on"})
    game.play.shown(stale, game.now)
    assert game.wait(60) == "showing"


def test_a_key_on_its_way_as_a_foul_is_ruled_turns_no_card(game):
    game.turn("red")
    assert game.voice.said[0] == "North takes the pile"
    game.play.turn()
    assert game.wait(HOLD + 0.01) == "ready"
    game.play.turn()
    assert game.match["phase"] == "showing"


def test_no_card_turns_until_the_referee_is_silent(game):
    game.voice.busy, game.voice.hushes = True, 0
    game.play.turn()
    assert (game.wait(5), game.voice.hushes) == ("ready", 1)
    game.voice.busy = False
    assert game.wait(0) == "showing"


def test_cards_turn_at_the_chosen_pace_and_later_after_a_foul(game):
    game.settings.stored.pace = 2.0
    assert game.wait(60) == "ready"
    game.turn("green")
    assert [game.wait(1.9), game.wait(0.2)] == ["ready", "showing"]
    game.show()
    game.say("red")
    assert [game.wait(READING + 1.9), game.wait(0.2)] == ["ready", "showing"]


def test_cards_stop_turning_in_an_empty_room(game):
    game.settings.stored.pace = 1.0
    game.play.turn()
    for _ in range(UNANSWERED):
        game.show()
        game.wait(4)
        game.wait(10)
    assert game.match["pause"] == "nobody is answering"
    game.play.act({"type": "go-on"})
    assert game.wait(2) == "showing"


def test_the_laptop_stays_awake_only_while_the_game_is_on(game):
    assert game.awake
    game.play.act({"type": "pause"})
    assert not game.awake
    game.play.act({"type": "go-on"})
    assert game.awake
    asyncio.run(game.play.leave())
    assert not game.awake


def test_what_the_page_plays_back_is_not_taken_for_the_players(game):
    def pause_is_heard(at):
        game.play.on_event(Heard.of(Kind.COMMAND, "pause", at, at + 0.5, at + 0.6))
        return game.match["phase"] == "paused"

    game.play.overhear(30)
    game.wait(2)
    game.play.overhear(0)
    assert not pause_is_heard(101)
    assert pause_is_heard(103)


def test_turns_that_are_not_saved_are_not_dropped_unasked(home, monkeypatch):
    (home / "matches").write_text("in the way")
    game = Game(monkeypatch)
    game.turn("green")
    assert "not being saved" in str(asyncio.run(game.play.leave()))
    assert game.match["last"]["verdict"] == "fair"
    (home / "matches").unlink()
    assert (asyncio.run(game.play.leave()), game.match) == (None, None)
    assert [match.turns for match in game.play.matches.list()] == [1]


def test_a_faulty_rule_in_the_settings_leaves_the_usual_one(monkeypatch):
    save_settings(Settings(rules=["limit=abc", "north.limit=7"]))
    game = Game(monkeypatch)
    assert [player["limit"] for player in game.match["players"]] == [7, 3]
    asyncio.run(game.play.close())


def test_no_card_turns_and_no_clock_runs_behind_a_dialog(game):
    game.turn("green")
    game.play.on_covered()
    game.settings.stored.pace = 1.0
    assert game.wait(60) == "ready"
    game.play.on_uncovered(settled=False)
    assert [game.wait(0.9), game.wait(0.2)] == ["ready", "showing"]

    game.show()
    game.play.on_covered()
    assert game.wait(60) == "paused"
    game.play.on_uncovered(settled=False)
    assert (game.wait(60), game.match["last"]["turn"]) == ("paused", 1)


def test_a_coach_explains_each_rule_once_before_its_card_and_never_while_a_clock_runs(game):
    game.play.coach(on=True)
    told = []
    for call in "green", "green", "parra-yellow":
        for _ in range(5):
            game.wait(30)
        told.append(game.play.view().tip.rule)
        game.play.turn()
        game.show()
        before = len(game.voice.said)
        assert (game.wait(1), len(game.voice.said)) == ("listening", before)
        game.say(call)
    assert told == ["hat-colour", "hat-colour", "parra"]
    assert len(game.voice.said) == len(set(game.voice.said)) >= 4


@pytest.mark.parametrize(("rules", "limit", "phrases"), [([], 3, 2), (["North.young=on"], 6, 3)])
def test_only_a_young_child_gets_more_time_and_a_hint(monkeypatch, rules, limit, phrases):
    save_settings(Settings(rules=rules))
    game = Game(monkeypatch)
    game.turn("red")
    assert (game.match["players"][0]["limit"], len(game.voice.said)) == (limit, phrases), game.voice.said
    asyncio.run(game.play.close())
