import json

import pytest

from referee.core.actions import Decide, GoOn, Pause, Undo
from referee.core.events import Break, CardShown, Silence
from referee.games.parrattle.actions import Losers, Swap, TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.setup import Setup
from referee.games.parrattle.web.table import Parrattle
from referee.match.match import start_match

BLUE, YELLOW, CLUCK = "blue tiger red hat", "green gorilla yellow hat", "red tiger green hat"
PARROT, BUBBLE = "blue parrot red hat", "yellow parrot red hat bubble"


def test_a_foul_sends_the_piles_to_the_player_and_says_why(dealt):
    table = dealt(BLUE, YELLOW).turns("blue", "green")
    assert table.said == [("foul", "East takes the pile: green is forbidden.")]
    assert (table.hands, table["player"], table["phase"]) == ([4, 6, 5], 1, "ready")
    assert json.loads(json.dumps(table["last"]))["latency"] == 0.8
    assert set(map(str, table.cues[0].phrases)) <= set(map(str, table.match.rehearsal()))


def test_no_card_is_timed_unseen_and_a_held_key_turns_one(dealt):
    table = dealt(BLUE).do(TurnCard(), TurnCard()).wait(60)
    assert (table["phase"], table.hands) == ("showing", [4, 5, 5])
    assert table.do(CardShown(60)).wait(3.1)["phase"] == "listening"
    assert table.wait(0.2)["last"]["reason"] == "hesitation"


@pytest.mark.parametrize("by_voice", [True, False])
def test_the_next_card_waits_for_the_swap(dealt, by_voice):
    table = dealt("colour card").turns("parra blue").do(TurnCard(), Swap(out="yellow"))
    assert (table["phase"], table["swap_in"]) == ("swap", "blue")
    table = table.say("red out", sure=False) if by_voice else table.do(Swap(out="red"))
    assert (table["forbidden"], table["player"]) == (["blue", "green"], 1)
    assert table.said == [("swap", "Blue and green are forbidden.")]


def test_a_second_cluck_takes_back_the_verdict_with_any_card_laid_since(dealt):
    table = dealt(CLUCK).turns("cluck").do(TurnCard())
    assert table["last"]["verdict"] == "fair"
    table.say("cluck", after=0.2)
    assert (table["last"]["reason"], table.hands, table["phase"]) == ("wrong-call", [6, 4, 5], "ready")


@pytest.mark.parametrize(("word", "hands"), [("fair", [4, 5, 5]), ("go on", [4, 5, 5]), ("foul", [5, 5, 5])])
def test_nobody_is_punished_for_a_doubt_until_the_table_says_so(dealt, word, hands):
    table = dealt(BLUE).card().say("red", sure=False).wait(4).do(TurnCard())
    assert (table["phase"], table.hands) == ("unsure", [4, 5, 5])
    assert (table.say(f"referee {word}")["phase"], table.hands) == ("ready", hands)


def test_a_foul_is_overruled_after_the_next_card_and_that_is_undone(dealt):
    table = dealt(BLUE, YELLOW).turns("blue", "red").card().do(Decide(fair=True))
    assert (table.hands, table["player"], table.cues[0].kind) == ([4, 4, 5], 2, "corrected")
    assert (table.do(Undo()).hands, table["phase"]) == ([4, 5, 5], "showing")


def test_undo_takes_back_a_verdict_with_its_card(dealt):
    table = dealt(BLUE, YELLOW).turns("blue")
    before = table.match.view()
    assert table.turns("red").say("referee undo").match.view() == before
    assert "undo" not in table.do(Undo())["can"]


def test_a_doubtful_command_does_nothing(dealt):
    assert dealt(BLUE).turns("blue").say("referee undo", sure=False).hands == [4, 5, 5]


def test_the_table_picks_who_lost_the_race(dealt):
    table = dealt(PARROT, BUBBLE).turns("blue", "parrattle").do(Decide(fair=True), Losers(seats=(7,)))
    assert table["phase"] == "race"
    assert table.do(Losers(seats=(2, 1))).hands == [4, 5, 6]
    assert (table.do(Losers(seats=(0,))).hands, table["last"]["reason"]) == ([6, 4, 5], "slowest")


def test_a_win_can_be_overruled(dealt):
    table = dealt(BLUE, rules=["cards-each=1"]).turns("blue")
    assert (table["phase"], table.said) == ("over", [("win", "North wins!")])
    assert (table.do(Decide(fair=False))["winner"], table.hands) == (None, [1, 1, 1])


@pytest.mark.parametrize("fault", [Break(1.0, "the microphone stopped"), Pause()])
def test_a_fault_pauses_and_the_card_is_timed_afresh(dealt, fault):
    table = dealt(BLUE).card().do(fault).wait(30).say("red")
    assert (table["phase"], table["last"]) == ("paused", None)
    assert table.say("referee go on")["phase"] == "showing"
    assert table.do(CardShown(table.time)).say("blue")["last"]["verdict"] == "fair"


def test_zeros_make_a_turn_unsure_and_ten_seconds_of_them_a_pause(dealt):
    table = dealt(BLUE).card().do(Silence(0, 4)).wait(3.5)
    assert table["phase"] == "unsure"
    assert "microphone" in table.wait(6).do(Silence(0, 10))["pause"]
    assert table.do(GoOn(), Silence(0, 11))["phase"] == "unsure"
    assert table.do(Silence(0, 60))["phase"] == "unsure"
    assert table.do(Silence(61, 71))["phase"] == "paused"


def test_a_name_with_a_colon_is_announced_whole(table_for):
    table = table_for(start_match(umpire_for(Setup(["Dr: Who", "East"], seed=1)))).card().wait(4)
    assert [*map(str, table.cues[0].phrases)] == ["Dr: Who takes the pile", "too slow."]


def test_an_argument_is_settled_from_the_two_top_cards():
    def argue(card, other, previous=None, animals=True):
        return Parrattle(None).argue(card, other, ["red", "green"], previous, animals)

    assert str(argue(YELLOW, BLUE).why).startswith("Green is forbidden and the hat is yellow")
    assert argue(BUBBLE, BLUE, "blue").expected == ["blue"]
    assert "copies" in str(argue(BUBBLE, BLUE).why)
    assert argue(BLUE, CLUCK, animals=False).expected == ["blue"]
