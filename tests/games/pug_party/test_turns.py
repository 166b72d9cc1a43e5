from dataclasses import replace

import pytest

from referee.core.actions import Decide, GoOn, Pause, SetPlayer, Undo
from referee.core.errors import RefereeError
from referee.core.events import Break, Heard, Kind, Playback
from referee.core.messages import to_json, verbatim
from referee.games.pug_party.actions import Correct, Move, Recount
from referee.games.pug_party.judge import judge_recording
from referee.games.pug_party.rules.cards import Act, Card
from referee.games.pug_party.setup import Setup, umpire_for
from referee.games.pug_party.umpire import PugUmpire
from referee.match.match import Match
from tests.games.pug_party.room import PLAYERS, Room


@pytest.fixture
def real():
    return Room(Match(umpire_for(Setup(PLAYERS))))


def dealt(computers=0):
    """North holds 5 5 9, and East holds 2 7 7."""
    opening = umpire_for(Setup(PLAYERS[: 2 - computers], "dealt", computers=computers)).opening
    deck = tuple(Card(str(number)) for number in [5, 5, 9, 2, 7, 7, *[8] * 6, *[10] * 6, *[1] * 6])
    return Room(Match(PugUmpire(replace(opening, deck=deck))))


@pytest.mark.parametrize(
    ("plays", "cues"),
    [
        (["7"], [("fair", "")]),
        (["7", "3"], [("foul", "Not allowed, East: that is too low.")]),
        (["7", "3?"], [("unsure", "What was that card?")]),
        (["7", "8?"], [("fair", "")]),
        (["7", "pick up"], [("fair", "East takes the pile.")]),
        (["7", "breakdancer"], [("fair", "Going down.")]),
        (["breakdancer", "poop"], [("fair", "Going up.")]),
        (["breakdancer", "pick up"], [("fair", "East takes the pile."), ("news", "Going up.")]),
        (["7 7", "7 7"], [("fair", "Four of a kind burns the pile."), ("news", "East plays again.")]),
        (["megapug"], [("fair", "MegaPug clears the pile."), ("news", "North plays again.")]),
    ],
)
def test_what_is_announced_has_been_rehearsed(real, plays, cues):
    assert real.play(*plays) == cues
    rehearsed = list(map(str, real.match.rehearsal()))
    assert all(phrase in rehearsed for _, text in cues if text for phrase in text.split(": "))


@pytest.mark.parametrize(
    ("said", "gap", "stands"),
    [
        (["7", "7"], 0.39, ("3 7 7", 2)),
        (["7", "7"], 0.41, ("3 7 7", 0)),
        (["7", "7", "7"], 0.1, ("3 7 7 7", 2)),
        (["7", "8"], 0.2, ("3", 1)),
        (["megapug", "4"], 0.2, ("4", 2)),
        (["7", "no", "8"], 0.2, ("3 8", 2)),
        (["no", "7"], 0.3, ("7", 1)),
        (["no", "7", "7"], 0.3, ("7 7", 1)),
        (["no", "7"], 1.5, ("3 7", 2)),
        (["no", "pick up"], 0.2, ("", 2)),
        (["poop?", "no", "pick up"], 0.6, ("", 2)),
    ],
)
def test_words_that_follow_each_other(real, said, gap, stands):
    real.play("3")
    real.say(*said, then=gap)
    assert real.stands == stands


def test_i_cant_and_then_pick_up_is_said_once(real):
    real.play("3")
    assert real.say("pick up", "pick up", then=0.7) == [("fair", "East takes the pile.")]
    assert real.say("pick up") == [("foul", "Not allowed, South: there is no pile.")]


def test_a_number_in_talk_and_other_sounds_are_no_play(real):
    sounds = [Heard.of(kind, "7", 1, 2, 2, sure=False) for kind in (Kind.OTHER, Kind.NOISE, Kind.CLUCK, Kind.STUTTER)]
    assert real.match.apply(*sounds) == []
    assert real.stands == ("", 0)


def test_a_correction_takes_back_a_burn_and_the_cards_drawn(real):
    real.play("7 7", "7 7")
    assert real.say("no", "7") == [("corrected", "Corrected: a seven.")]
    assert (real.stands, real.match.view().deck) == (("7 7 7", 2), 52 - 27 - 3)
    real.match.apply(Correct(play="9 9"))
    assert real.stands == ("7 7 9 9", 2)


def test_undo_takes_back_a_whole_play_or_a_correction(real):
    real.play("3")
    real.say("7", "7")
    real.say("no", "8")
    assert [(real.play("undo"), real.stands)[1] for _ in range(3)] == [("3 7 7", 2), ("3", 1), ("", 0)]


def test_the_table_overrules_either_way_and_can_go_back_to_an_earlier_play(real):
    real.play("7", "3", "fair")
    assert real.stands == ("7 3", 2)
    real.play("4", "foul")
    assert real.stands == ("7 3", 2)
    real.match.apply(Decide(fair=False, turn=1))
    assert real.stands == ("", 0)
    real.match.apply(Undo())
    assert real.stands == ("7 3", 2)


def test_counts_and_the_turn_are_set_by_hand_and_no_correction_loses_them(real):
    real.play("7")
    real.match.apply(Recount(deck=0, seats=((0, 0, 0), (2, 0, 0), (0, 0, 1))), SetPlayer(seat=2), Correct(play="8"))
    assert real.stands == ("7", 2)
    assert real.play("9") == [("fair", "East loses the game."), ("news", "North was out first, and wins!")]
    view = real.match.view()
    assert (view.phase, view.winner, view.loser) == ("over", 0, 1)
    assert real.play("10") == []


@pytest.mark.parametrize("seats", [((1, 1, 1),), ((1, 4, 1),) * 3, ((0, 0, 0),) * 3])
def test_counts_that_cannot_be_change_nothing(real, seats):
    before = real.match.state
    real.match.apply(Recount(deck=1, seats=seats))
    assert real.match.state is before


@pytest.mark.parametrize("stop", [Pause(), Break(0.0, verbatim("the microphone stopped"))])
def test_nothing_is_laid_during_a_pause(real, stop):
    real.match.apply(stop, Move(play="5"))
    real.play("7", "go on", "3")
    assert real.stands == ("3", 1)


def test_a_dealt_play_comes_from_the_hand_of_the_seat_whose_turn_it_is():
    room = dealt()
    assert room.play("7") == [("foul", "Not allowed, North: you do not have that.")]
    room.match.apply(Move(play="5", seat=1), Move(play="7", seat=1), SetPlayer(seat=1))
    assert room.stands == ("", 0)
    room.match.apply(Move(play="5 5", seat=0))
    assert room.stands == ("5 5", 1)


def test_the_next_players_no_does_not_take_back_a_dealt_play():
    room = dealt()
    room.play("5")
    room.say("no", "5 5")
    room.say("no", "7")
    assert room.stands == ("5 5 7", 0)
    room = dealt()
    room.match.apply(Move(play="5", seat=0))
    room.say("no", "9")
    assert room.stands == ("5", 1)


def test_no_view_changes_with_cards_that_its_reader_may_not_see():
    def views(deck):
        match = Match(PugUmpire(replace(opening, deck=tuple(deck))))
        match.apply(Move(play="pick up"), Move(play=deck[0]))
        return to_json([match.view(), match.history(), match.umpire.seat_view(match.state, 0)])

    opening = umpire_for(Setup(PLAYERS[:2], "dealt", seed=1)).opening
    # East's hand, all the blind cards, and the deck under the card that North draws.
    secret = {*range(3, 6), *range(12, 18), *range(19, 52)}
    assert views([Card.ONE if at in secret else card for at, card in enumerate(opening.deck)]) == views(opening.deck)


def test_a_computer_waits_for_the_announcer_and_for_a_pause_and_its_play_is_no_step_for_undo():
    room = dealt(computers=1)
    room.play("5", "7")
    assert (room.wait(1), room.stands) == ([], ("5", 1))
    room.match.apply(Playback(room.now, room.now + 3))
    assert room.wait(3) == []
    room.match.apply(Pause())
    assert room.wait(5) == []
    room.match.apply(GoOn())
    assert room.wait(2) == ["Robot 1 lays two sevens."]
    room.match.apply(Undo())
    assert room.stands == ("", 0)


def test_a_turn_that_is_given_away_and_back_can_still_be_put_right(real):
    real.play("7")
    real.match.apply(SetPlayer(seat=2), SetPlayer(seat=1), Correct(play="8"))
    assert real.stands == ("8", 1)


def test_a_name_with_a_colon_is_announced_whole():
    [cue] = Match(umpire_for(Setup(["Dr: Who", "East"]))).apply(Move(play="pass"))
    assert [*map(str, cue.phrases)] == ["Not allowed, Dr: Who", "you cannot pass now."]


def test_a_page_spells_a_play_and_anything_else_is_refused(real):
    def play(given):
        return real.match.umpire.parse_action({"type": "move", "play": given, "seat": 0}).play

    assert [play("7 7"), play("pick up")] == [(Card.SEVEN, Card.SEVEN), Act.PICK_UP]
    for wrong in ("", "11", "7 pass", "7 " * 201, 7, None, [], {"7": 2}):
        with pytest.raises(RefereeError, match="is no play"):
            play(wrong)


def test_a_recording_has_a_line_for_each_correction_that_was_not_undone(real):
    said = ["3", "no 4 4", "no 5", "undo", "no 6", "2", "fair"]
    sounds = [
        Heard.of(Kind.CALL if word.isdigit() else Kind.COMMAND, word, start, start + 0.4, start + 0.4)
        for phrase, words in enumerate(said)
        for index, word in enumerate(words.split())
        for start in [5 * phrase + index / 2]
    ]
    lines = [(line.turn, line.heard, line.corrects, line.time) for line in judge_recording(real.match, sounds)]
    assert lines == [(1, "3", False, 0), (2, "4 4", True, 5), (3, "6", True, 20), (4, "2", False, 25)]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(PLAYERS, "dealt", computers=3), "at most 5 players"),
        (Setup(PLAYERS, computers=1), "cannot hold real cards"),
        (Setup(PLAYERS, first=3), "not at the table"),
        (Setup(PLAYERS, rules=["limit=3"]), "must-play"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(setup, cause):
    with pytest.raises(RefereeError, match=cause):
        umpire_for(setup)


def test_one_player_may_be_let_off_the_duty_to_play():
    players = umpire_for(Setup(PLAYERS, rules=["east.must-play=off"])).opening.players
    assert [player.rules.must_play for player in players] == [True, False, True]


def test_a_computer_takes_no_name_that_a_person_has():
    assert umpire_for(Setup(["robot 1"], "dealt", computers=2)).names == ("robot 1", "Robot 2", "Robot 3")
