import json
import random
import subprocess
import sys

import numpy as np
import pytest

from referee.audio.files import read_audio
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break
from referee.games.parrattle import Setup, resume_match, start_match
from referee.games.parrattle.rules.cards import CALLS, Colour
from referee.match import actions
from referee.store.clips import Clips
from referee.store.matches import Matches

PLAYERS = ("Weiß", "João", "Олена")
WORDS = [*CALLS, "um", "b-blue", "hello", "red out", "referee undo", "referee fair", "referee foul", "referee next"]


def anything(table, lot):
    colours = lot.sample(list(map(str, Colour)), 2)
    taps = [
        *(kind() for kind in (actions.Undo, actions.Pause, actions.GoOn, actions.GoOn, actions.GoOn)),
        *(kind() for kind in (actions.StartRound, actions.StartRound, actions.EndRound)),
        actions.Decide(fair=lot.random() < 0.7, turn=lot.choice([None, None, 1, 3])),
        actions.Losers(seats=lot.sample(range(4), lot.randint(1, 2))),
        actions.Swap(out=colours[0]),
        actions.SetPawns(colours=colours),
        actions.SetPlayer(seat=lot.randrange(4)),
        Break(table.time, "the microphone stopped"),
    ]
    lot.choice(
        [
            table.card,
            table.card,
            lambda: table.wait(lot.uniform(0, 4)),
            lambda: table.say(lot.choice(WORDS), lot.uniform(0, 1), sure=lot.random() < 0.8),
            lambda: table.say(lot.choice(WORDS)),
            lambda: table.do(lot.choice(taps)),
            lambda: table.do(lot.choice(taps), actions.GoOn()),
        ]
    )()


@pytest.mark.parametrize("mode", ["dealt", "real"])
@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_no_card_is_lost_and_the_record_gives_the_same_match(table_for, mode, seed):
    lot, matches = random.Random(seed), Matches()
    setup = Setup(PLAYERS, mode, [f"cards-each={3 + 3 * seed}"], forbidden=("red", "green"), seed=seed)
    table = table_for(start_match(setup, matches))
    for _ in range(300):
        anything(table, lot)
        view = json.loads(json.dumps(table.match.view(), allow_nan=False))
        if mode == "dealt":
            assert sum(table.hands) + sum(pile["count"] for pile in view["piles"]) == 3 * (3 + 3 * seed)
    table.do(actions.GoOn(), Break(0.0, "the match was resumed")).match.close()
    resumed = resume_match(matches, table.match.id)
    assert resumed.view() == table.match.view()
    assert table_for(resumed).do(actions.Undo()).match.view() == table.do(actions.Undo()).match.view()
    resumed.close()
    assert matches.list()[0].players == PLAYERS


KILLED = """
import sys
from referee.core.events import CardShown, HeardUpTo
from referee.match.actions import TurnCard
from referee.games.parrattle import Setup, start_match
from referee.store.matches import Matches

match = start_match(Setup(["North", "East"], seed=1), Matches())
match.apply(TurnCard(), CardShown(500), HeardUpTo(504), TurnCard(), CardShown(505))
print(match.id, flush=True)
sys.stdin.read()
"""


def test_a_killed_match_goes_on_where_it_stood(table_for):
    with subprocess.Popen([sys.executable, "-c", KILLED], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        id = program.stdout.readline().decode().strip()
        with pytest.raises(RefereeError, match="is being played"):
            resume_match(Matches(), id)
        program.kill()
    table = table_for(resume_match(Matches(), id))
    assert (table["phase"], table["last"]["reason"]) == ("paused", "hesitation")
    assert table.do(actions.GoOn()).card().wait(2)["phase"] == "listening"
    assert table.wait(2)["last"]["turn"] == 2
    table.match.close()


@pytest.mark.parametrize("keep", [True, False])
def test_only_the_sound_around_a_ruling_is_kept(table_for, home, keep):
    table = table_for(start_match(Setup(PLAYERS, seed=1, keep_sound=keep), Matches()))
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
        start_match(setup, Matches())
    assert Matches().list() == []


@pytest.mark.parametrize("message", [None, {}, {"type": "fly"}, {"type": "player", "seat": -1}, {"type": "decide"}])
def test_what_is_no_action_is_refused(message):
    with pytest.raises(RefereeError):
        actions.parse_action(message)
