import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.core.events import Din, Heard, Kind, Origin, Playback, Reading, Silence
from referee.core.messages import Message
from referee.core.window import Window
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CALLS, COLOUR_CARD
from referee.games.parrattle.rules.race import rule_race
from referee.games.parrattle.rules.turn import rule_turn
from referee.games.parrattle.turns import Known, OpenTurn

SHOWN = 2400.0


def reading(name, chance):
    """`name` is a call, `parra` for one that is left hanging, or a kind."""
    if name == "parra":
        return Reading(Kind.OTHER, name, chance)
    if name in CALLS:
        return Reading(Kind.CLUCK if name == "cluck" else Kind.CALL, name, chance)
    return Reading(Kind(name), None, chance)


def sound(names, start, length=0.3, stranger=0.01, **fields):
    """`names` is one clear reading, a doubtful one with a question mark, or several with their chances."""
    if isinstance(names, str):
        bare = names.rstrip("?")
        rest = "noise" if bare in ("cluck", "other") else "other"
        names = {bare: 0.9995, rest: 0.0005} if names == bare else {bare: 0.55, rest: 0.45}
    length = 0.05 if "cluck" in names and length == 0.3 else length
    readings, start = [reading(*entry) for entry in names.items()], start + SHOWN
    return Heard.read_as(readings, start, start + length, start + length, stranger=stranger, **fields)


def window_of(events):
    window = Window(SHOWN)
    for event in events:
        window = window.with_event(sound(*event) if isinstance(event, tuple) else event)
    return window


def ruled(right, *events, rules=(), up_to=10.0, closed=False, seat=None):
    due = Due(frozenset([right]), Rule.ANIMAL_COLOUR, Message("parrattle-why-unseen"))
    return rule_turn(window_of(events), due, GAME.players(["North"], rules)[0].rules, SHOWN + up_to, closed, seat)


def outcome(*turn, **options):
    ruling = ruled(*turn, **options)
    return ruling and (ruling.reason or ruling.verdict)


KNOCK = {"noise": 0.999, "cluck": 0.001}
CLEAR = {
    "a right call": ("red", [("red", 1)], "fair"),
    "a wrong call": ("red", [("blue", 1)], "wrong-call"),
    "the first game word counts": ("red", [("blue", 1), ("red", 1.6)], "wrong-call"),
    "what follows a right call is talk": ("red", [("red", 1), ("filler", 1.35), ("blue", 1.8)], "fair"),
    "a word from before the card": ("red", [("blue", -0.1), ("red", 1)], "fair"),
    "a word within 150 ms of the card": ("red", [("blue", 0.15), ("red", 1)], "fair"),
    "nothing": ("red", [], "hesitation"),
    "nothing where a cluck is due": ("cluck", [], "hesitation"),
    "on the limit": ("red", [("red", 3.0)], "fair"),
    "past the limit": ("red", [("red", 3.01)], "hesitation"),
    "past the limit by less than the error": ("red", [sound("red", 3.03, error=0.04)], "fair"),
    "begun in time and ended after it": ("red", [("red", 2.8, 0.6)], "fair"),
    "a call longer than 2 s": ("red", [("red", 1, 2.1)], "hesitation"),
    "parra with no colour": ("parra-red", [("parra", 0.5)], "hesitation"),
    "a long pause inside the call": ("parra-red", [("parra", 0.5), ("red", 1.7)], "hesitation"),
    "a short pause inside the call": ("parra-red", [("parra", 0.5), ("red", 1.3)], "fair"),
    "the colour without parra": ("parra-red", [("red", 1.4)], "wrong-call"),
    "talk and noise are no foul": ("red", [("noise", 0.2), ("other", 0.6), ("red", 2)], "fair"),
    "another word does not stop the clock": ("red", [("other", 1)], "hesitation"),
    "talk does not stop the clock": ("red", [("other", 1), ("red", 3.5)], "hesitation"),
    "parrattle with no race": ("red", [("parrattle", 1)], "unsure"),
    "a stutter": ("blue", [("stutter", 0.7), ("blue", 1.1)], "stutter"),
    "a stutter alone": ("blue", [("stutter", 0.7)], "stutter"),
    "a filler just before the call": ("red", [("filler", 0.5), ("red", 1.1)], "filler"),
    "a filler with no call in time": ("red", [("filler", 0.5), ("red", 3.5)], "filler"),
    "an earlier filler": ("red", [("filler", 0.5), ("red", 1.4)], "unsure"),
    "one cluck": ("cluck", [("cluck", 1)], "fair"),
    "a cluck and its echo": ("cluck", [("cluck", 1), ("cluck", 1.1)], "fair"),
    "two clucks": ("cluck", [("cluck", 1), ("cluck", 1.4)], "wrong-call"),
    "a cluck long after the cluck": ("cluck", [("cluck", 1), ("cluck", 1.6)], "fair"),
    "a word where a cluck is due": ("cluck", [("red", 1)], "wrong-call"),
    "a cluck where a word is due": ("red", [("cluck", 1)], "wrong-call"),
    "a pawn set down before the call": ("red", [("cluck", 1), ("red", 1.9)], "fair"),
    "a pawn set down before a late call": ("red", [("cluck", 2.6), ("red", 3.3)], "hesitation"),
}
"""Sounds that leave no doubt, which must be ruled as the same words are when they are typed."""
DOUBTFUL = {
    "a doubtful right call": ("red", [("red?", 1)], "fair"),
    "a doubtful wrong call": ("red", [("blue?", 1)], "unsure"),
    "a wrong call that is faintly like the right one": ("red", [({"blue": 0.995, "red": 0.005}, 1)], "unsure"),
    "a wrong call that may be another wrong one": ("red", [({"blue": 0.98, "green": 0.02}, 1)], "wrong-call"),
    "a doubtful call with the right one close behind": ("red", [({"blue": 0.7, "red": 0.3}, 1)], "fair"),
    "a lone word that may well be the call": ("red", [({"other": 0.7, "red": 0.3}, 1)], "fair"),
    "a lone word that may be another call": ("red", [({"other": 0.6, "blue": 0.4}, 1)], "unsure"),
    "talk that may hide the call": ("red", [({"other": 0.999, "red": 0.001}, 1)], "unsure"),
    "a late call shows that it did not": ("red", [({"other": 0.9999, "red": 0.0001}, 1), ("red", 3.4)], "hesitation"),
    "a doubtful word and then the clear call": ("red", [({"other": 0.9, "blue": 0.1}, 0.4), ("red", 1.5)], "fair"),
    "a wrong word after what may have been the call": (
        "red",
        [({"other": 0.7, "red": 0.3}, 0.5), ("blue", 1.5)],
        "fair",
    ),
    "a right word too early may hide the answer": ("red", [("red", 0.1, 1.0)], "unsure"),
    "a parrot with no t": ("parrot", [({"parra": 0.7, "parrot": 0.3}, 0.5)], "fair"),
    "parrot and then the colour": ("parra-red", [({"parrot": 0.96, "parra": 0.04}, 1), ("red", 1.4)], "fair"),
    "a card's snap before a slow call": ("red", [("cluck?", 0.2), ("red", 2.6)], "fair"),
    "a card's snap before the cluck": ("cluck", [("cluck?", 0.2), ("cluck", 0.6)], "fair"),
    "a card's snap before a wrong word": ("cluck", [({"noise": 0.99, "cluck": 0.01}, 0.2), ("red", 0.9)], "wrong-call"),
    "a cluck that may be a knock": ("red", [({"cluck": 0.8, "noise": 0.2}, 0.6), ("red", 2.4)], "fair"),
    "a knock that may be a cluck": ("cluck", [({"noise": 0.9, "cluck": 0.1}, 0.9)], "fair"),
    "a second cluck that may be a knock": ("cluck", [("cluck", 1), ({"cluck": 0.95, "noise": 0.05}, 1.3)], "unsure"),
    "a knock where a cluck is due": ("cluck", [(KNOCK, 1)], "unsure"),
    "a knock where a word is due": ("red", [(KNOCK, 1)], "hesitation"),
    "a wrong call from two voices at once": ("red", [sound("parra-red", 1, overlap=0.8)], "unsure"),
    "a stutter that may be another voice": ("red", [sound("stutter", 1, overlap=0.8), ("red", 1.4)], "unsure"),
    "two voices that may hide the call": ("red", [sound("other", 0.5, 1, overlap=0.8)], "unsure"),
    "a doubtful stutter": ("blue", [("stutter?", 0.7), ("blue", 1.1)], "unsure"),
    "a doubtful filler": ("red", [("filler?", 0.5), ("red", 1)], "unsure"),
    "the next table's wrong word": ("red", [sound("blue", 0.5, stranger=0.95), ("red", 1.2)], "fair"),
    "a far fainter wrong word, before the table's level is learnt": (
        "red",
        [sound("blue", 0.5, stranger=0.2, level=-42), sound("red", 1.2, level=-28)],
        "fair",
    ),
    "a correction, before the table's level is learnt": (
        "red",
        [sound("blue", 0.7, stranger=0.1, level=-28), sound("red", 1.4, level=-28)],
        "wrong-call",
    ),
    "a whispered right call": ("red", [sound("red", 1, stranger=0.8)], "fair"),
    "a right call that may have begun before the card": ("red", [sound("red", 0.1, error=0.14)], "fair"),
    "a wrong one is a question": ("red", [sound("blue", 0.1, error=0.14)], "unsure"),
    "the referee's own voice": ("red", [Playback(SHOWN, SHOWN + 2), ("blue", 1)], "unsure"),
    "a microphone that gives zeros": ("red", [Silence(SHOWN - 1, SHOWN + 3.2)], "unsure"),
    "a busy room may hide the call": ("red", [Din(SHOWN, SHOWN + 0.5, lost=0.015)], "unsure"),
    "but not one that comes late": ("red", [Din(SHOWN, SHOWN + 0.5, lost=0.015), ("red", 3.5)], "hesitation"),
    "a room that drowns calls": ("red", [Din(SHOWN, SHOWN + 0.5)], "unsure"),
}
CASES = CLEAR | DOUBTFUL


@pytest.mark.parametrize(("right", "events", "expected"), CLEAR.values(), ids=CLEAR)
def test_typed_words_get_the_same_ruling(right, events, expected):
    heard = window_of(events).sounds
    assert outcome(right, *(replace(one, source=Origin.TAP, readings=(), sure=True) for one in heard)) == expected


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
        ("strict=on", [("noise", 0.5), sound("other", 0.6, stranger=0.9), ("red", 1)], "fair"),
    ],
)
def test_house_rules(rule, events, expected):
    assert outcome("red", *events, rules=[rule]) == expected


def test_a_fair_call_waits_for_nothing_and_a_hesitation_waits_for_hearing():
    assert outcome("red", ("red", 1), up_to=0) == "fair"
    assert outcome("red", up_to=3.05) is None
    assert outcome("red", up_to=3.2) == "hesitation"
    assert outcome("red", ("cluck", 1), up_to=1.9) is None


def test_a_clear_wrong_call_waits_for_nothing_and_a_doubtful_one_for_the_right_call():
    assert outcome("red", ("blue", 1), up_to=1.3) == "wrong-call"
    assert outcome("red", ({"other": 0.9, "blue": 0.1}, 0.4), up_to=1) is None


def test_a_question_about_the_time_waits_for_a_late_call():
    assert outcome("cluck", (KNOCK, 1), up_to=3.2) is None
    assert outcome("cluck", (KNOCK, 1), ("cluck", 3.6), up_to=3.6) == "hesitation"


def test_a_wrong_word_in_another_seats_voice_is_no_foul():
    events = sound("blue", 0.5, seats=(0.01, 0.97, 0.01)), sound("red", 1.2, seats=(0.97, 0.01, 0.01))
    assert outcome("red", *events, seat=0) in ("fair", "unsure")
    assert outcome("red", *events, seat=1) == "wrong-call"


def test_a_typed_call_under_the_referees_own_voice_is_ruled_at_once():
    typed = Heard.of(Kind.CALL, "blue", SHOWN + 0.3, SHOWN + 0.4, SHOWN + 0.4, source=Origin.TAP)
    assert outcome("red", Playback(SHOWN - 1, SHOWN + 0.5), typed, up_to=0.4) == "wrong-call"


def test_a_wrong_call_that_is_nearly_sure_waits_and_becomes_a_foul():
    nearly = {"green": 0.88, "other": 0.12}, 0.6
    assert [outcome("red", nearly, up_to=time) for time in (0.9, 2.5)] == [None, "wrong-call"]


def test_a_ruling_says_how_likely_a_foul_was():
    chances = [ruled("red", ({"blue": 1 - red, "red": red}, 1)).foul_chance for red in (1e-5, 1e-3, 0.1, 0.4)]
    assert chances == sorted(chances, reverse=True) and chances[0] > 0.99 and chances[-1] < 0.05


@pytest.mark.parametrize(("right", "events", "expected"), CASES.values(), ids=CASES)
def test_sounds_that_come_one_by_one_get_the_same_ruling(right, events, expected):
    due = Due(frozenset([right]), Rule.ANIMAL_COLOUR, Message("parrattle-why-unseen"))
    whole = window_of(events)
    turn = OpenTurn(1, 0, GAME.players(["North"]), Known(COLOUR_CARD, due), None, replace(whole, sounds=()))
    ruling = turn.play_through(sorted(whole.sounds, key=lambda sound: sound.start), SHOWN + 10).ruling
    assert (ruling.reason or ruling.verdict) == expected


def test_a_turn_that_ends_before_its_limit_is_no_hesitation():
    assert outcome("red", up_to=2, closed=True) == "unsure"


@given(st.lists(st.tuples(st.sampled_from([*CALLS, "filler", "stutter"]), st.floats(0.3, 2)), min_size=1, max_size=3))
def test_no_foul_comes_of_sounds_that_may_each_be_the_right_call(sounds):
    doubtful = (({name: 0.6, "red": 0.4} if name != "red" else "red?", start) for name, start in sounds)
    assert outcome("red", *doubtful) in ("fair", "unsure")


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
    assert race(0.5, None, 0.6, also=[sound({"other": 0.6, "parrattle": 0.4}, 0.4, channel=1)]) == "unsure"
    assert race(0.5, None, 0.6, up_to=2) == "unsure"


def test_alone_one_races_the_limit():
    assert (race(2.5), race(3.5)) == ("fair", (0,))


def test_a_half_heard_call_that_a_cards_slide_ran_into_can_be_fair_but_is_no_foul():
    half_heard = sound({"other": 0.55, "green": 0.45}, -0.03, 0.85, error=0.4)
    assert outcome("green", half_heard) == "fair"
    assert outcome("red", half_heard) == "unsure"
