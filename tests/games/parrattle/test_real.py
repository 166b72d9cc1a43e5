import json
import random

import pytest

from referee.core.actions import Decide, SetPlayer, Undo
from referee.core.events import CardSound, Heard, Kind, Playback
from referee.core.messages import to_json
from referee.games.parrattle.actions import EndRound, Losers, SetPawns, StartRound, Won
from referee.games.parrattle.rules.calls import Rule
from referee.games.parrattle.rules.cards import CALLS, FACES, in_order, parse_pawns
from referee.games.parrattle.rules.game import Game, accept, due, lay, swap, take_piles
from referee.games.parrattle.typed import typed_sounds


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("red", "wrong-call"),
        ("parra-green", "wrong-call"),
        ("parra-yellow", "wrong-call"),
        ("b-blue", "stutter"),
        ("um blue", "filler"),
        ("cluck cluck", "wrong-call"),
    ],
)
def test_fouls_that_can_be_heard(real, said, reason):
    table = real().turns("blue", "yellow", said)
    assert (table["last"]["reason"], table["last"]["takes_pile"]) == (reason, ["South"])
    assert (table["phase"], table["player"]) == ("between", 2)
    json.dumps(to_json(table.match.view()), allow_nan=False)


def test_talk_between_rounds_is_free(real):
    table = real().turns("red", "green", "red out").wait(20)
    assert (len(table["turns"]), table["forbidden"]) == (1, ["green", "red"])
    assert table.say("referee next").wait(20).turns("blue")["last"]["verdict"] == "fair"
    assert len(table.do(EndRound()).turns("red")["turns"]) == 2


def test_the_clock_starts_at_the_cards_sound(real):
    table = real().turns("blue").wait(1).card().wait(3.1)
    assert table["phase"] == "listening"
    assert table.wait(0.3)["last"]["reason"] == "hesitation"


def test_with_a_guessed_start_a_hesitation_is_a_question_that_lapses(real):
    table = real().turns("blue").wait(6)
    assert (table["last"]["verdict"], table["last"]["guessed"], table["player"]) == ("unsure", True, 1)
    assert table.do(Decide(fair=False))["last"]["takes_pile"] == ["East"]
    table.do(Undo()).wait(60).say("yellow")
    assert [(turn["seat"], turn["verdict"]) for turn in table["turns"]] == [(0, "fair"), (1, "fair")]


def test_a_doubtful_card_times_only_a_question_unless_it_surely_lands(real):
    table = real().turns("blue").wait(1)
    assert table.do(CardSound(table.time, sure=False)).wait(3.5)["last"]["verdict"] == "unsure"
    table = real().turns("blue").wait(1)
    table.do(CardSound(table.time, sure=False), CardSound(table.time + 0.2))
    assert table.wait(3.5)["last"]["reason"] == "hesitation"


def test_a_doubtful_cluck_before_any_card_is_the_card(real):
    table = real().say("cluck", sure=False).say("blue", 1.5)
    assert [(turn["seat"], turn["heard"]) for turn in table["turns"]] == [(0, "blue")]


def test_the_referees_own_chime_is_no_turn(real):
    table = real().turns("blue")
    assert table.do(Playback(table.time + 0.7, table.time + 1.1)).say("cluck")["player"] == 1


def test_a_table_whose_cards_make_no_sound_is_still_refereed(real):
    assert real().say("blue").say("yellow", 1.5).say("green", 1.5)["last"]["takes_pile"] == ["South"]
    assert real().say("b-blue")["last"]["reason"] == "stutter"


def test_what_is_no_turn_moves_nobody(real):
    assert real().turns("blue, red")["player"] == 1
    assert real().turns("blue").say("yellow", sure=False)["player"] == 1
    assert real().turns("parra-blue").say("cluck")["player"] == 1
    assert real().card().say("cluck").say("blue", 0.7)["player"] == 1


def test_a_missed_call_still_moves_the_turn_on(real):
    table = real().turns("blue").card().say("mumble", sure=False).turns("parra-blue")
    assert [(turn["seat"], turn["verdict"]) for turn in table["turns"]] == [(0, "fair"), (1, "fair"), (2, "fair")]


def test_a_sound_that_was_passed_over_may_have_been_a_turn(real):
    assert real().turns("blue").say("yellow", sure=False).turns("parra-blue")["last"]["verdict"] == "fair"


def test_a_cluck_that_sounded_like_a_card_still_counts_once(real):
    table = real().turns("blue").card().wait(0.3).card().say("noise", 0).wait(0.3).turns("yellow")
    assert table["last"]["seat"] == 2


def test_a_parra_call_heard_as_two_words_puts_the_pawns_in_doubt(real):
    assert real().turns("yellow", "parrot blue", "red")["last"]["verdict"] == "unsure"


def test_a_card_that_was_heard_only_as_a_knock_still_counts(real):
    table = real().turns("blue").say("noise").say("yellow", sure=False)
    assert table["player"] == 2
    table.card().wait(1).do(Heard.of(Kind.OTHER, "blue", table.time - 0.4, table.time, table.time, False, 0.02))
    assert table.say("noise").say("yellow")["last"]["seat"] == 0


def test_a_tap_on_a_can_between_two_turns_is_no_turn(real):
    table = real().turns("blue", "yellow").say("cluck").turns("red")
    assert table["last"]["takes_pile"] == ["South"]


def test_a_cup_that_lands_like_a_card_is_no_turn(real):
    table = real().turns("blue").card().say("cough", 0.3).wait(0.3).turns("red")
    assert table["last"]["takes_pile"] == ["East"]


def test_a_card_that_snaps_like_a_tongue_is_no_turn(real):
    table = real().turns("blue").say("cluck", 0.5).say("red", 1.5)
    assert table["last"]["takes_pile"] == ["East"]


def test_a_cluck_counts_with_no_card_where_cards_are_never_heard(real):
    table = real().say("blue").say("yellow", 1.5).say("blue", 1.5).say("cluck", 1.5).say("red", 1.5)
    assert table["last"]["takes_pile"] == ["East"]


def test_a_doubtful_parra_call_leaves_no_doubt_about_its_colour(real):
    table = real().card().say("parra-blue", sure=False).say("red out")
    assert table.turns("blue", "yellow", "blue")["last"]["reason"] == "wrong-call"


def test_tapped_calls_are_turns_though_no_card_is_heard(real):
    table = real()
    for call in ("cluck", "blue", "cluck", "red"):
        table.wait(1.2).do(*typed_sounds(call, table.time + 0.05))
    assert [turn["seat"] for turn in table["turns"]] == [0, 1, 2, 0]


def test_a_call_just_after_the_table_names_the_player_counts(real):
    assert real().turns("blue").do(SetPlayer(seat=2)).say("red", 0.2)["last"]["takes_pile"] == ["South"]


def test_swaps_are_followed(real):
    table = real().turns("parra-blue")
    assert (table["forbidden"], table["maybe_forbidden"]) == (["blue"], ["green", "red"])
    assert table.say("red out").turns("red", "green")["last"]["takes_pile"] == ["South"]


def test_a_question_does_not_stop_play_and_can_be_answered_late(real):
    table = real().card().say("red", sure=False).turns("blue")
    assert table.do(Decide(fair=True, turn=1))["player"] == 2
    assert (table.do(Decide(fair=False, turn=1))["player"], table["phase"]) == (0, "between")


def test_overruling_a_forbidden_colour_puts_the_pawns_in_doubt(real):
    table = real().turns("red").do(Decide(fair=True)).turns("red", "red")
    assert (table["last"]["verdict"], table["forbidden"]) == ("fair", ["green"])


def test_the_table_puts_things_right(real):
    table = real().turns("blue")
    assert table.say("referee next")["player"] == 2
    assert table.do(SetPlayer(seat=0), SetPawns(colours=("blue", "red"))).turns("blue")["last"]["seat"] == 0
    assert table.do(Losers(seats=(1,)))["last"]["takes_pile"] == ["East"]
    assert table.do(StartRound()).turns("yellow").say("referee foul")["last"]["takes_pile"] == ["East"]
    assert table.do(Won(seat=2)).said[0][1] == "South wins!"


def test_a_race_ends_the_round_unless_there_was_none(real):
    table = real().turns("blue", "parrattle").say("parrattle")
    assert table["phase"] == "race"
    assert (table.do(Decide(fair=True))["phase"], table["player"]) == ("listening", 1)
    assert (table.do(Undo(), Losers(seats=(2,)))["phase"], table["player"]) == ("between", 2)


def fair_game(lot, turns):
    """What a table that makes no foul sounds like: for each turn, its sounds and the game after it."""
    game = Game(((FACES[0],) * turns,) * 3, parse_pawns("red+green"))
    for _ in range(turns):
        game = lay(game, lot.choice([*FACES[:76], *FACES[76::3], *FACES[:1] * 9]))
        right = due(game)
        call, out = lot.choice(right.listed), lot.choice(in_order(game.forbidden))
        sounds = ["card", call, *[f"{out} out"] * (right.rule is Rule.PARRA)]
        racing = right.rule is Rule.RACE
        game = take_piles(game, [lot.randrange(3)]) if racing else swap(accept(game, right, call), out)
        yield sounds, game


def test_with_one_event_in_twenty_dropped_or_added_the_referee_recovers(real):
    turns = false_fouls = wrong_pawns = 0
    for seed in range(20):
        lot, table = random.Random(seed), real()
        for sounds, game in fair_game(lot, 100):
            provoked = False
            for sound in sounds:
                mishap = lot.choice(["dropped", "added"]) if lot.random() < 1 / 20 else None
                added = [lot.choice(["card", "cluck", "hello", lot.choice(CALLS)])] * (mishap == "added")
                provoked |= bool(set(added) - {"card", "hello"})
                for each in added + [sound] * (mishap != "dropped"):
                    table.card() if each == "card" else table.say(each)
            turns += 1
            # A stray word that is sure and forbidden cannot be told from a foul. Nothing else may cause one.
            false_fouls += table["phase"] == "between" and not provoked
            if not game.laid:
                table.do(Losers(seats=(game.player,)), StartRound())
            elif table["phase"] != "listening":
                table.do(Decide(fair=True))
            wrong_pawns += not set(table["forbidden"]) <= game.forbidden
            # One tap is always enough to put it back on the right player.
            if table["player"] != game.player:
                table.do(SetPlayer(seat=game.player))
            assert (table["phase"], table["player"]) == ("listening", game.player)
    assert false_fouls <= turns / 500
    assert wrong_pawns <= turns / 50
