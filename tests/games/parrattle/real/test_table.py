"""What the players say or tap, when they know better than the referee."""

import pytest

from referee.core.actions import Decide, GoOn, SetPlayer, Undo
from referee.core.events import Kind
from referee.core.messages import to_json
from referee.games import games
from referee.games.parrattle.actions import EndRound, Losers, SetPawns, StartRound, Swap
from referee.match.match import resume_match
from referee.store.matches import Matches


def test_a_foul_means_the_last_call_however_long_the_table_has_argued(begun):
    table = begun().turns("yellow", "blue").talk(7, then=0).command("foul")
    assert (table.ruled[-1], table["last"]["takes_pile"]) == (("Bob", "blue", "foul"), ["Bob"])


@pytest.mark.parametrize("ruling", [Losers(seats=(1,)), Decide(fair=False)])
def test_a_foul_takes_back_its_swap(begun, ruling):
    table = begun(forbidden=("yellow", "red")).turns("blue", "parra-green").do(ruling)
    assert table["forbidden"] == ["yellow", "red"]
    assert table.talk().turns("green", by=1).ruled[-1] == ("Bob", "green", "fair")


@pytest.mark.parametrize(("call", "fair"), [("blue", False), ("red", True)])
def test_overruling_keeps_the_pawns_that_the_table_has_set(begun, call, fair):
    table = begun().turns(call).do(SetPawns(colours=("yellow", "purple")), Decide(fair=fair))
    assert table["forbidden"] == ["yellow", "purple"]


def test_moving_the_pawns_may_take_its_time(begun):
    table = begun().turns("parra-blue").wait(6)
    assert (table["phase"], table["last"]["heard"], table["maybe_forbidden"]) == (
        "listening",
        "parra-blue",
        ["green", "red"],
    )
    assert table.do(Swap(out="red"))["forbidden"] == ["blue", "green"]


def test_naming_the_right_seat_after_a_foul_moves_the_foul_and_the_pile(begun):
    table = begun("cards-each=10").turns("red").do(SetPlayer(seat=2))
    assert (table["last"]["player"], table["last"]["takes_pile"], table["player"]) == ("Cy", ["Cy"], 2)
    assert table.hands[2] == max(table.hands) and sum(table.hands) == 30


def test_the_pile_goes_to_a_player_who_never_called(begun):
    table = begun("cards-each=10").wait(2).command("takes 0")
    assert (table.ruled[-2:], table.hands) == ([("Cy", "purple", "fair"), ("Ann", None, "foul")], [14, 8, 8])


def test_a_question_can_be_answered_after_play_has_gone_on(begun):
    def asked():
        table = begun("cards-each=10").card().say("red", chance=0.97, rival=(Kind.CALL, "blue"))
        return table.turns("yellow", by=1)

    assert (asked().command("fair").ruled[-2][2], asked().command("fair")["player"]) == ("fair", 2)
    table = asked().do(Decide(fair=False, turn=7))
    assert (table["player"], table["phase"], table.hands) == (0, "between", [15, 7, 8])


def test_overruling_a_forbidden_colour_puts_the_pawns_in_doubt(begun):
    table = begun().turns("red").command("fair").turns("red", "red")
    assert (table.ruled[-1], table["forbidden"]) == (("Cy", "red", "fair"), ["green"])


def test_everything_that_a_key_does_can_be_said(begun):
    table = begun()
    assert table.command("next")["player"] == 1
    assert table.command("turn 2")["player"] == 2
    assert table.command("pawns blue yellow")["forbidden"] == ["blue", "yellow"]
    assert table.command("end round")["phase"] == "between"
    assert table.turns("red", "parrattle", by=2).wait(1).command("slowest 1")["last"]["takes_pile"] == ["Bob"]
    assert table.command("again").said[-1] == table.said[-2]
    assert table.command("wins 2")["winner"] == 2
    assert table.command("again").cues[-1].kind == "again"
    assert table.match.umpire.rematch(table.match.state).start().game.player == 2


def test_one_naming_puts_all_the_voices_right(real):
    table = real().turns(*["blue", "yellow", "purple"] * 4, by=1)
    assert table["player"] == 0
    table.command("turn 1").turns(*["blue", "yellow", "purple"] * 2)
    assert [player for player, _, _ in table.ruled[-3:]] == ["Bob", "Cy", "Ann"]


def test_a_race_that_was_none_leaves_the_round_on(begun):
    table = begun().turns("yellow", "parrattle").wait(1)
    assert (table.do(Decide(fair=True))["phase"], table["player"]) == ("listening", 1)
    assert (table.do(Undo(), Losers(seats=(2,)))["phase"], table["player"]) == ("between", 2)


def test_rounds_can_still_be_started_and_ended_by_key(real):
    table = real("cards-each=5").do(StartRound()).turns("blue").do(EndRound())
    assert (table["phase"], table.do(StartRound())["phase"], table.hands) == ("between", "listening", [4, 6, 5])


def test_a_resumed_game_has_its_cards_and_pawns_and_is_followed_again(begun):
    table = begun("cards-each=10", matches=Matches()).turns("parra-blue").wait(3)
    before = to_json(table.match.view())
    table.match.close()
    table.match, table.time = resume_match(Matches(), table.match.id, games()), 0.0
    assert all(table[key] == before[key] for key in ("players", "forbidden", "maybe_forbidden", "turns", "estimated"))
    assert table.do(GoOn()).turns("yellow", "b-blue")["last"]["takes_pile"] == ["Cy"]
    table.match.close()
