"""What the referee works out by ear alone."""

import pytest

from referee.core.events import Din, Kind, Playback


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("red", "wrong-call"),
        ("parra-green", "wrong-call"),
        ("b-blue", "stutter"),
        ("um blue", "filler"),
    ],
)
def test_a_foul_that_can_be_heard_is_told_before_the_next_card(begun, said, reason):
    table = begun().turns("yellow", said)
    assert (table["last"]["reason"], table["last"]["takes_pile"]) == (reason, ["Bob"])
    assert (table["phase"], table["player"]) == ("between", 1)
    assert table.said[-1].startswith("Bob takes the pile")


def test_calls_that_no_card_could_make_right(begun):
    assert begun().turns("yellow", "parra-yellow").ruled[-1] == ("Bob", "parra-yellow", "foul")
    assert begun().turns("tiger", "gorilla").ruled[-1] == ("Bob", "gorilla", "foul")


def test_another_word_is_a_foul_only_by_the_strict_rule(begun):
    assert begun("strict=on").card().say("hello", rival=(Kind.NOISE, None))["last"]["takes_pile"] == ["Ann"]
    assert begun().card().say("hello", rival=(Kind.NOISE, None)).say("yellow").ruled[-1] == ("Ann", "yellow", "fair")


def test_a_players_own_rules_hold(begun):
    assert begun("Ann.stutters=off").turns("b-blue").ruled[-1] == ("Ann", "blue", "fair")
    assert begun("Ann.limit=6").card().say("blue", 4.5).wait(3).ruled[-1] == ("Ann", "blue", "fair")


def test_a_second_cluck_counts_against_the_first_once_the_tables_clucks_are_known(begun):
    table = begun().turns(*["cluck"] * 6).card().say("cluck cluck").wait(0.3)
    assert table["last"]["verdict"] != "fair" and "clucks" in table["last"]["why"]


def test_the_first_round_needs_no_start_and_a_fair_call_waits_for_nothing(real):
    table = real().wait(300).turns("blue")
    assert (table["phase"], table.ruled, table.cues[-1].kind) == ("listening", [("Ann", "blue", "fair")], "fair")


def test_after_a_foul_the_next_round_is_heard_to_begin(begun):
    table = begun().turns("red").talk().turns("blue", "yellow", "green", by=0)
    assert table.ruled[-3:] == [("Ann", "blue", "fair"), ("Bob", "yellow", "fair"), ("Cy", "green", "foul")]
    assert table["round"] == 2


def test_colours_in_the_talk_between_rounds_are_free(begun):
    table = (
        begun().turns("red").talk(1.5, then=0).say("red", 0.1, by=1).talk(1.5, then=0).say("green out", 0.1).wait(30)
    )
    assert (len(table["turns"]), table["forbidden"]) == (7, ["green", "red"])


def test_whoever_opens_the_next_round_took_the_pile_for_a_slip_that_only_the_table_saw(begun):
    table = begun("cards-each=10").turns("yellow", "blue").talk()
    assert table["phase"] == "between"
    table.turns("yellow", "purple", by=1)
    assert [turn["takes_pile"] for turn in table["turns"][-3:]] == [["Bob"], [], []]
    assert (table.ruled[-1][0], table.hands, table.said) == ("Cy", [7, 14, 7], [])


def test_a_round_goes_on_after_a_chat(begun):
    table = begun("cards-each=10").talk(then=1).turns("yellow", "blue")
    assert table.ruled[-2:] == [("Ann", "yellow", "fair"), ("Bob", "blue", "fair")]
    assert (table["round"], table.hands) == (1, [7, 7, 8])


def test_the_next_round_settles_a_race_and_the_question_blocks_nothing(begun):
    table = begun().turns("parrattle").say("parrattle", 0.1, by=1)
    assert table["phase"] == "race"
    table.talk().turns("blue", "yellow", by=2)
    race = table["turns"][-3]
    assert (race["reason"], race["takes_pile"], table["phase"], table["player"]) == ("slowest", ["Cy"], "listening", 1)


def test_the_pile_holds_a_card_that_was_laid_since_the_foul(begun):
    table = begun("cards-each=10").turns("red", "blue").talk().turns("yellow", "blue", by=0)
    assert table.hands == [14, 6, 8]


def test_a_table_that_plays_on_from_a_foul_is_followed(begun):
    table = begun("cards-each=10").turns("red", "blue", "yellow", "purple", "blue")
    assert (table.ruled[-1], table.hands) == (("Bob", "blue", "fair"), [6, 6, 7])


def test_a_loser_who_does_not_open_the_next_round_still_has_the_pile(begun):
    table = begun("cards-each=10").turns("red").talk(4.5).turns("blue", "yellow", "purple", by=2)
    assert (table.ruled[-1][0], table.hands) == ("Bob", [13, 7, 7])


def test_a_skipped_turn_is_mended_within_two_calls(begun):
    table = begun().turns("yellow", "blue", by=1)
    assert (table.ruled[-1][0], table["player"]) == ("Cy", 0)


def test_a_call_that_went_unheard_still_moves_the_turn_on(begun):
    table = begun().card().wait(0.9).turns("yellow", "blue", by=1)
    assert (table.ruled[-1][0], table["player"]) == ("Cy", 0)


def test_knocks_between_the_turns_move_nobody(begun):
    table = begun().knock(after=0.2).turns("yellow").card(0.2).turns("blue")
    assert [player for player, _, _ in table.ruled[6:]] == ["Ann", "Bob"]


def test_a_cluck_is_a_turn_but_the_referees_own_chime_is_none(begun):
    assert begun().turns("cluck", "blue").ruled[-2:] == [("Ann", "cluck", "fair"), ("Bob", "blue", "fair")]
    table = begun()
    table.do(Playback(table.time, table.time + 0.5)).say("cluck", 0.2).turns("blue")
    assert table.ruled[6:] == [("Ann", "blue", "fair")]


def test_a_doubtful_first_cluck_is_found_again_once_the_voices_are_known(real):
    table = real().wait(3).say("cluck", chance=0.04).turns("blue", "yellow", by=1).wait(3)
    assert table.ruled[0] == ("Ann", "blue", "fair")
    table.turns(*["cluck", "blue", "yellow", "purple", "yellow", "blue"] * 4)
    assert table.ruled[-1][0] == "Cy"


def test_the_clock_starts_at_the_cards_sound(begun):
    table = begun().card().wait(3.0)
    assert table["clock"] and table["phase"] == "listening"
    assert (table.wait(1)["last"]["reason"], table["last"]["takes_pile"]) == ("hesitation", ["Ann"])
    assert len(table.say("blue", 0.2).talk()["turns"]) == 7


def test_a_table_that_pauses_or_talks_is_not_hesitating(begun):
    assert len(begun().wait(20)["turns"]) == 6
    assert len(begun().card().talk(4.5).wait(10)["turns"]) == 6
    assert begun().wait(6).turns("yellow").wait(4).ruled[-1] == ("Ann", "yellow", "fair")


def test_no_hesitation_is_ruled_in_a_din(begun):
    table = begun().card()
    assert len(table.do(Din(table.time, table.time + 3, lost=0.4)).wait(6)["turns"]) == 6


def test_a_table_whose_cards_make_no_sound_is_still_refereed(real):
    table = real().turns(*["blue", "yellow"] * 4, "cluck", "purple", "green", cards=False)
    assert table.ruled[-1] == ("Bob", "green", "foul")


def test_a_doubtful_foul_is_a_question_that_does_not_stop_play(begun):
    table = begun().card().say("red", chance=0.97, rival=(Kind.CALL, "blue"))
    assert table["last"]["verdict"] == "unsure"
    assert table.turns("yellow", by=1).ruled[-1] == ("Bob", "yellow", "fair")
    assert begun().card().say("red", overlap=0.6)["last"]["verdict"] == "unsure"


def test_a_silent_swap_is_worked_out(begun):
    table = begun().turns("parra-blue").wait(2)
    assert (table["forbidden"], table["maybe_forbidden"]) == (["blue"], ["green", "red"])
    assert table.turns("red", "yellow", "red").ruled[-1][2] == "fair"
    assert table["forbidden"] == ["blue", "green"]
    assert table.turns("green").ruled[-1] == ("Bob", "green", "foul")


def test_a_spoken_swap_is_followed(begun):
    table = begun().turns("parra-blue").say("red out", by=0).wait(0.5)
    assert (table["forbidden"], table.said) == (["blue", "green"], ["Blue and green are forbidden."])


def test_a_parra_call_heard_as_two_words_swaps_all_the_same(begun):
    assert begun().turns("parrot blue").wait(2).turns("red").ruled[-1] == ("Bob", "red", "fair")


def test_a_parra_call_that_lost_the_round_swaps_nothing(begun):
    table = begun().turns("parra-blue").talk(4.5).turns("blue", "yellow", by=0)
    assert (table["forbidden"], table.ruled[-2]) == (["green", "red"], ("Ann", "blue", "fair"))


def test_tapped_calls_are_turns_though_no_card_is_heard(real):
    table = real().tap("cluck").tap("blue").tap("cluck").tap("red")
    assert [(player, verdict) for player, _, verdict in table.ruled] == [
        ("Ann", "fair"),
        ("Bob", "fair"),
        ("Cy", "fair"),
        ("Ann", "foul"),
    ]


def test_the_last_cards_are_announced_and_the_winner_is_named(begun):
    table = begun("cards-each=4")
    assert table.said[0] == "Ann has 3 cards left."
    table.turns("yellow", "blue", "yellow", "purple").talk(then=1)
    assert (table["phase"], table.said[-1], table["estimated"]) == ("over", "Ann wins!", False)


def test_a_winner_is_taken_back_if_play_goes_on(begun):
    table = begun("cards-each=3").turns("yellow").talk()
    assert table["winner"] == 0
    table.turns("blue", "yellow", "purple", "blue", by=0)
    assert (table["winner"], table.ruled[-1], table.hands) == (None, ("Ann", "blue", "fair"), [5, 0, 0])


def test_a_long_stop_brings_the_question_even_if_the_count_is_far_out(begun):
    table = (
        begun("cards-each=4").turns("red").talk().turns("yellow", "blue", "purple", by=0).turns("blue", "yellow", by=1)
    )
    table.turns("purple").talk().wait(5)
    assert (table["estimated"], table["maybe_winner"], table.hands[0] > 2) == (True, None, True)
    assert table.wait(8).said[-1] == "Has Ann won?"


def test_with_a_doubtful_count_the_referee_asks_who_has_won(begun):
    table = begun("cards-each=4").turns("yellow", "blue", "purple", "yellow", by=1).talk().wait(3)
    assert (table["estimated"], table["winner"], table.said[-1]) == (True, None, "Has Bob won?")
    assert table.command("wins 1").said[-1] == "Bob wins!"
