import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.events import Heard, Kind, Playback, Silence
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CALLS, COLOUR_CARD
from referee.games.parrattle.rules.race import rule_race
from referee.games.parrattle.rules.turn import rule_turn
from referee.games.parrattle.turns import Known, OpenTurn

SHOWN = 2400.0


def sound(name, start, length=0.3, **fields):
    """`name` is a call, or a kind with an optional text (`other:red`); a question mark makes it unsure."""
    bare = name.rstrip("?")
    kind, _, text = (f"call:{bare}" if bare in CALLS[:-1] else bare.replace("cluck", "cluck:cluck")).partition(":")
    length = 0.03 if kind == "cluck" else length
    start += SHOWN
    return Heard.of(Kind(kind), text or None, start, start + length, start + length, name == bare, **fields)


def window_of(events):
    window = Window(SHOWN)
    for event in events:
        window = window.with_event(sound(*event) if isinstance(event, tuple) else event)
    return window


def outcome(right, *events, rules=(), up_to=10.0, closed=False):
    due = Due(frozenset([right]), Rule.ANIMAL_COLOUR, Message("parrattle-why-unseen"))
    ruling = rule_turn(window_of(events), due, GAME.players(["North"], rules)[0].rules, SHOWN + up_to, closed)
    return ruling and (ruling.reason or ruling.verdict)


STALL = replace(sound("other:parra", 0.5), stalled=True)
CASES = {
    "a right call": ("red", [("red", 1)], "fair"),
    "a wrong call": ("red", [("blue", 1)], "wrong-call"),
    "a wrong call that is faintly like the right one": ("red", [sound("blue", 1, alternatives=("red",))], "unsure"),
    "a wrong call that is faintly like another": ("red", [sound("blue", 1, alternatives=("green",))], "wrong-call"),
    "talk that may hide the call": ("parra-red", [sound("other", 1, alternatives=("red",))], "unsure"),
    "talk that may hide only another call": ("red", [sound("other", 1, alternatives=("cluck",))], "hesitation"),
    "a wrong call after such talk": ("red", [sound("other", 1, alternatives=("red",)), ("blue", 1.5)], "unsure"),
    "a long call from before the card": ("red", [("parra-red", 0.1, 1.5)], "unsure"),
    "a lone parra as it is heard": ("parra-red", [replace(STALL, sure=False)], "hesitation"),
    "a parrot with no t": ("parrot", [replace(STALL, sure=False)], "fair"),
    "a cluck that may be a knock": ("red", [sound("cluck", 0.6, may_be_knock=True), ("red", 2.4)], "fair"),
    "a second cluck that may be a knock": ("cluck", [("cluck", 1), sound("cluck", 1.3, may_be_knock=True)], "unsure"),
    "an unclear cluck and no word": ("red", [sound("cluck", 0.6, may_be_knock=True)], "wrong-call"),
    "a doubtful right call": ("red", [("red?", 1)], "fair"),
    "a doubtful wrong call": ("red", [("blue?", 1)], "unsure"),
    "a doubtful call with the right one close behind": ("red", [sound("blue?", 1, alternatives=("red",))], "fair"),
    "a lone word that may well be the call": ("red", [sound("other:red?", 1, lone=True)], "fair"),
    "a lone word that may be another call": ("red", [sound("other:blue?", 1, lone=True)], "unsure"),
    "a card's snap before a slow call": ("red", [sound("cluck", 0.2, may_be_knock=True), ("red", 2.6)], "fair"),
    "a card's snap before the cluck": ("cluck", [sound("cluck", 0.2, may_be_knock=True), ("cluck", 0.6)], "fair"),
    "a wrong call from two voices at once": ("red", [sound("parra-red", 1, overlapped=True)], "unsure"),
    "a stutter that may be another voice": (
        "red",
        [sound("stutter", 1, overlapped=True), ("red", 1.3)],
        "unsure",
    ),
    "two voices that may hide the call": ("red", [sound("other", 1, overlapped=True)], "unsure"),
    "a laugh that may hide the call": ("red", [sound("noise", 1, alternatives=("red",))], "unsure"),
    "the first game word counts": ("red", [("blue", 1), ("red", 1.6)], "wrong-call"),
    "what follows a right call is talk": ("red", [("red", 1), ("filler", 1.35), ("blue", 1.8)], "fair"),
    "a word from before the card": ("red", [("blue", -0.1), ("red", 1)], "fair"),
    "a word within 150 ms of the card": ("red", [("blue", 0.15), ("red", 1)], "fair"),
    "a right word too early is no answer": ("red", [("red", 0.1)], "hesitation"),
    "an early sound long enough to hide the call": ("red", [("other?", 0.0, 1.5)], "unsure"),
    "nothing": ("red", [], "hesitation"),
    "on the limit": ("red", [("red", 3.0)], "fair"),
    "past the limit": ("red", [("red", 3.01)], "hesitation"),
    "past the limit by less than the error": ("red", [sound("red", 3.03, error=0.04)], "fair"),
    "begun in time and ended after it": ("red", [("red", 2.8, 0.6)], "fair"),
    "a call longer than 2 s": ("red", [("red", 1, 2.1)], "hesitation"),
    "parra with no colour": ("parra-red", [STALL], "hesitation"),
    "a long pause inside the call": ("parra-red", [STALL, ("red", 1.7)], "hesitation"),
    "parra where parrot is due": ("parrot", [STALL], "unsure"),
    "time runs out after what may have been the call": ("red", [("other?", 1)], "unsure"),
    "time runs out after a doubtful noise": ("cluck", [("noise?", 1)], "unsure"),
    "time runs out after talk that held the call": ("red", [("other:red", 1)], "unsure"),
    "talk and noise are no foul": ("red", [("noise", 0.2), ("other:blue", 0.6), ("red", 2)], "fair"),
    "talk does not stop the clock": ("red", [("other", 1), ("red", 3.5)], "hesitation"),
    "a wrong word after what may have been the call": ("red", [("other?", 0.5), ("blue", 1.5)], "unsure"),
    "a wrong call among other voices": ("red", [("other", 0.8, 1), ("blue", 1)], "unsure"),
    "parrattle with no race": ("red", [("parrattle", 1)], "unsure"),
    "a stutter": ("blue", [("stutter", 0.7), ("blue", 1)], "stutter"),
    "a stutter alone": ("blue", [("stutter", 0.7)], "stutter"),
    "a doubtful stutter": ("blue", [("stutter?", 0.7), ("blue", 1)], "unsure"),
    "a filler just before the call": ("red", [("filler", 0.5), ("red", 1.25)], "filler"),
    "a filler inside the call": ("parra-red", [("parra-red", 0.5, 1.2), ("filler", 0.9)], "filler"),
    "a filler with no call in time": ("red", [("filler", 0.5), ("red", 3.5)], "filler"),
    "an earlier filler": ("red", [("filler", 0.5), ("red", 1.4)], "unsure"),
    "a doubtful filler": ("red", [("filler?", 0.5), ("red", 1)], "unsure"),
    "one cluck": ("cluck", [("cluck", 1)], "fair"),
    "a cluck and its echo": ("cluck", [("cluck", 1), ("cluck", 1.1)], "fair"),
    "two clucks": ("cluck", [("cluck", 1), ("cluck", 1.5)], "wrong-call"),
    "two clucks, one doubtful": ("cluck", [("cluck", 1), ("cluck?", 1.3)], "unsure"),
    "a cluck long after the cluck": ("cluck", [("cluck", 1), ("cluck", 1.6)], "fair"),
    "a word where a cluck is due": ("cluck", [("red", 1)], "wrong-call"),
    "a cluck where a word is due": ("red", [("cluck", 1), ("red", 2.1)], "wrong-call"),
    "a pawn set down before the call": ("red", [("cluck", 1), ("red", 1.9)], "fair"),
    "a pawn set down before a late call": ("red", [("cluck", 2.6), ("red", 3.3)], "hesitation"),
    "a pawn set down before an unclear word": ("red", [("cluck", 1), ("other?", 1.5)], "unsure"),
    "the tail of the card's sound": ("red", [("noise", 0.1, 0.05), ("cluck", 0.4), ("red", 2)], "fair"),
    "a knock where a cluck is due": ("cluck", [("noise", 1, 0.05)], "unsure"),
    "a knock where a word is due": ("red", [("noise?", 1, 0.05)], "hesitation"),
    "only the card where a cluck is due": ("cluck", [("noise?", 0.2, 0.05)], "hesitation"),
    "parrot and then the colour": ("parra-red", [("parrot", 1), ("red", 1.4)], "unsure"),
    "some word and then the colour": ("parra-red", [("other", 1), ("red", 1.4)], "unsure"),
    "the colour without parra": ("parra-red", [("red", 1.4)], "wrong-call"),
    "the referee's own voice": ("red", [Playback(SHOWN, SHOWN + 2), ("blue", 1)], "unsure"),
    "a microphone that gives zeros": ("red", [Silence(SHOWN - 1, SHOWN + 3.2)], "unsure"),
}


@pytest.mark.parametrize(("right", "events", "expected"), CASES.values(), ids=CASES)
def test_rulings(right, events, expected):
    assert outcome(right, *events) == expected


@pytest.mark.parametrize(
    ("rule", "events", "expected"),
    [
        ("limit=5", [("red", 4.9)], "fair"),
        ("stutters=off", [("stutter", 0.7), ("red", 1)], "fair"),
        ("stutters=off", [("stutter", 2.8), ("red", 3.6)], "fair"),
        ("stutters=off", [("stutter", 2.8)], "hesitation"),
        ("stutters=off", [("stutter", 0.7), ("blue", 1)], "wrong-call"),
        ("fillers=off", [("filler", 0.7), ("red", 1)], "fair"),
        ("strict=on", [("other", 0.5), ("red", 1)], "wrong-call"),
        ("strict=on", [("noise", 0.5), ("other?", 0.6), ("red", 1)], "fair"),
    ],
)
def test_house_rules(rule, events, expected):
    assert outcome("red", *events, rules=[rule]) == expected


def test_a_fair_call_waits_for_nothing_and_a_hesitation_waits_for_hearing():
    assert outcome("red", ("red", 1), up_to=0) == "fair"
    assert outcome("red", up_to=3.05) is None
    assert outcome("red", up_to=3.2) == "hesitation"
    assert outcome("red", ("cluck", 1), up_to=1.9) is None


def test_a_wrong_call_waits_for_a_voice_that_began_under_it():
    assert outcome("red", ("blue", 1), up_to=1.1) is None
    assert outcome("red", ("blue", 1), ("other", 1.1), up_to=1.4) == "unsure"
    assert outcome("red", ("blue", 1), up_to=1.31) == "wrong-call"


@pytest.mark.parametrize(("right", "events", "expected"), CASES.values(), ids=CASES)
def test_sounds_that_come_one_by_one_get_the_same_ruling(right, events, expected):
    due = Due(frozenset([right]), Rule.ANIMAL_COLOUR, Message("parrattle-why-unseen"))
    whole = window_of(events)
    turn = OpenTurn(1, 0, GAME.players(["North"]), Known(COLOUR_CARD, due), None, replace(whole, sounds=()))
    ruling = turn.play_through(sorted(whole.sounds, key=lambda sound: sound.start), SHOWN + 10).ruling
    assert (ruling.reason or ruling.verdict) == expected


def test_a_turn_that_ends_before_its_limit_is_no_hesitation():
    assert outcome("red", up_to=2, closed=True) == "unsure"


@given(
    st.lists(st.tuples(st.sampled_from([*CALLS, "filler", "stutter", "other", "noise"]), st.floats(0.2, 3)), min_size=1)
)
def test_no_foul_comes_of_doubtful_sounds(sounds):
    result = outcome("red", *((f"{name}?", start) for name, start in sounds))
    # A click, however doubtful, was no word, so the silence around it is sure.
    assert result in (["hesitation"] if all(name == "cluck" for name, _ in sounds) else ["fair", "unsure"])


def race(*starts, rules=(), also=(), up_to=math.inf):
    players = ["North", "East", "South"][: len(starts)]
    shouts = [sound("parrattle", start, channel=seat) for seat, start in enumerate(starts) if start]
    ruling = rule_race(window_of([*shouts, *also]), GAME.players(players, rules), SHOWN + up_to)
    return ruling.losers or ruling.verdict


def test_the_race():
    assert race(0.5, 0.9, 0.6) == (1,)
    assert race(0.5, 0.9, 0.85) == (1, 2)
    assert race(0.5, 0.9, 0.85, rules=["tie=0.01"]) == (1,)
    assert race(None, 0.9, 3.5) == (0, 2)
    assert race(None, None, None) == "unsure"
    assert race(0.5, 0.9, 0.6, also=[sound("filler", 0.2), sound("parrot", 0.2, channel=2)]) == (1,)


def test_a_race_in_doubt_is_for_the_table():
    assert race(0.5, None, 0.6, also=[sound("other?", 0.4, channel=1)]) == "unsure"
    assert race(0.5, None, 0.6, up_to=2) == "unsure"


def test_alone_one_races_the_limit():
    assert (race(2.5), race(3.5)) == ("fair", (0,))
