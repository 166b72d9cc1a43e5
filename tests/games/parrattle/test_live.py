import json
import random
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from referee.audio.files import read_audio
from referee.core import window
from referee.core.actions import Decide, GoOn, Pause, SetPlayer, Undo
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break
from referee.core.messages import Message, to_json
from referee.games import games
from referee.games.parrattle import turns
from referee.games.parrattle.actions import EndRound, Losers, SetPawns, StartRound, Swap
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.real import context, steps, story, telling
from referee.games.parrattle.rules import hidden, turn
from referee.games.parrattle.rules.cards import CALLS, Colour
from referee.games.parrattle.setup import Setup
from referee.match.match import resume_match, start_match
from referee.store.clips import Clips
from referee.store.matches import Matches

PLAYERS = ("Weiß", "João", "Олена")
WORDS = [*CALLS, "um", "b-blue", "hello", "red out", "referee undo", "referee fair", "referee foul", "referee next"]


def anything(table, rng):
    colours = rng.sample(list(map(str, Colour)), 2)
    taps = [
        *(kind() for kind in (Undo, Pause, GoOn, GoOn, GoOn)),
        *(kind() for kind in (StartRound, StartRound, EndRound)),
        Decide(fair=rng.random() < 0.7, turn=rng.choice([None, None, 1, 3])),
        Losers(seats=rng.sample(range(4), rng.randint(1, 2))),
        Swap(out=colours[0]),
        SetPawns(colours=colours),
        SetPlayer(seat=rng.randrange(4)),
        Break(table.time, Message("match-cause-no-sound")),
    ]
    rng.choice(
        [
            table.card,
            table.card,
            lambda: table.wait(rng.uniform(0, 4)),
            lambda: table.say(rng.choice(WORDS), rng.uniform(0, 1), sure=rng.random() < 0.8),
            lambda: table.say(rng.choice(WORDS)),
            lambda: table.do(rng.choice(taps)),
            lambda: table.do(rng.choice(taps), GoOn()),
        ]
    )()


@pytest.mark.parametrize("mode", ["dealt", "real"])
@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_no_card_is_lost_and_the_record_gives_the_same_match(table_for, mode, seed):
    rng, matches = random.Random(seed), Matches()
    setup = Setup(PLAYERS, mode, [f"cards-each={3 + 3 * seed}"], forbidden=("red", "green"), seed=seed)
    table = table_for(start_match(umpire_for(setup), matches))
    for _ in range(300):
        anything(table, rng)
        view = json.loads(json.dumps(to_json(table.match.view()), allow_nan=False))
        assert min(table.hands) >= 0
        if mode == "dealt":
            assert sum(table.hands) + sum(pile["count"] for pile in view["piles"]) == 3 * (3 + 3 * seed)
    table.do(GoOn(), Break(0.0, Message("match-cause-resumed"))).match.close()
    resumed = resume_match(matches, table.match.id, games())
    assert resumed.view() == table.match.view()
    assert table_for(resumed).do(Undo()).match.view() == table.do(Undo()).match.view()
    resumed.close()
    assert matches.list()[0].players == PLAYERS


@pytest.mark.parametrize("mode", ["dealt", "real"])
def test_a_stored_match_is_the_same_after_the_rules_have_changed(table_for, monkeypatch, mode):
    def played():
        rng, setup = random.Random(4), Setup(PLAYERS, mode, forbidden=("red", "green"), seed=4)
        table = table_for(start_match(umpire_for(setup), Matches()))
        for _ in range(600):
            anything(table, rng)
        table.do(GoOn(), Pause()).match.close()
        return table.match

    def undone(match):
        return [(match.history(), match.view(), match.apply(Undo())) for _ in range(20)]

    original = played()
    verdicts = [ruled.verdict for ruled in original.history()]
    for module in (window, turn, turns, hidden, context, steps, story, telling):
        for name, value in vars(module).items():
            if name.lstrip("_").isupper() and isinstance(value, float):
                monkeypatch.setattr(module, name, value * 20)
    assert [ruled.verdict for ruled in played().history()] != verdicts
    for module, name in ((turns, "rule_turn"), (steps, "rule_transcript")):
        monkeypatch.setattr(module, name, lambda *_, **__: pytest.fail("a stored turn was judged again"))
    with closing(resume_match(Matches(), original.id, games())) as resumed:
        assert undone(resumed) == undone(original)


KILLED = """
import sys
from referee.games.parrattle.live import umpire_for
from referee.core.events import CardShown, HeardUpTo
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.setup import Setup
from referee.match.match import start_match
from referee.store.matches import Matches

match = start_match(umpire_for(Setup(["North", "East"], seed=1)), Matches())
match.apply(TurnCard(), CardShown(500), HeardUpTo(504), TurnCard(), CardShown(505))
print(match.id, flush=True)
sys.stdin.read()
"""


def test_a_killed_match_goes_on_where_it_stood(table_for):
    with subprocess.Popen([sys.executable, "-c", KILLED], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        id = program.stdout.readline().decode().strip()
        with pytest.raises(RefereeError, match="is being played"):
            resume_match(Matches(), id, games())
        program.kill()
    table = table_for(resume_match(Matches(), id, games()))
    assert (table["phase"], table["last"]["reason"]) == ("paused", "hesitation")
    assert table.do(GoOn()).card().wait(2)["phase"] == "listening"
    assert table.wait(2)["last"]["turn"] == 2
    table.match.close()


@pytest.mark.parametrize("keep", [True, False])
def test_only_the_sound_around_a_ruling_is_kept(table_for, home, keep):
    table = table_for(start_match(umpire_for(Setup(PLAYERS, seed=1, keep_sound=keep)), Matches()))
    table.match.recent = lambda start, end: np.full(round((end - start) * RATE), 0.1, np.float32)
    table.wait(99.5).turns("blue").wait(60).match.close()
    found = Clips(home / "matches" / table.match.id).find(1)
    assert len(list(home.rglob("*.flac"))) == keep
    if keep:
        assert (found[1], len(read_audio(found[0])) / RATE) == pytest.approx((99.5, 2.38))


@pytest.mark.parametrize(
    "setup", [Setup(PLAYERS, "real"), Setup(PLAYERS, first=3), Setup(PLAYERS, rules=["cards-each=40"])]
)
def test_a_refused_set_up_leaves_no_record(setup):
    with pytest.raises(RefereeError):
        start_match(umpire_for(setup), Matches())
    assert Matches().list() == []


@pytest.mark.parametrize(
    "message",
    [{"type": "swap", "out": "pink"}, {}, {"type": "fly"}, {"type": "player", "seat": -1}, {"type": "decide"}],
)
def test_what_is_no_action_is_refused(message):
    with pytest.raises(RefereeError):
        umpire_for(Setup(PLAYERS)).parse_action(message)
