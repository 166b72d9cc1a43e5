import json
from dataclasses import replace

import numpy as np
import pytest

from referee.core.errors import RefereeError
from referee.core.events import RATE, Break, Heard, HeardUpTo, Kind, Playback
from referee.games.pug_party import Setup, resume_match, start_match
from referee.games.pug_party.rules.cards import Card, spell
from referee.games.pug_party.setup import opening_for
from referee.games.pug_party.umpire import PugUmpire
from referee.match.actions import Correct, Decide, GoOn, Move, Pause, Recount, SetComputer, SetPlayer, Undo
from referee.match.match import Match
from referee.store.matches import Matches

PLAYERS = ["North", "East", "South"]
COMMANDS = ("no", "undo", "pause", "go on", "fair", "foul")


class Room:
    def __init__(self, match):
        self.match, self.now = match, 0.0

    def say(self, *texts, after=2.0, then=0.2):
        """Gives what is announced. A `?` marks a doubtful hearing."""
        cues = []
        for index, text in enumerate(texts):
            start = self.now + (then if index else after)
            self.now, words = start + 0.4, text.rstrip("?")
            kind = Kind.COMMAND if words in COMMANDS else Kind.CALL
            cues += self.match.apply(Heard.of(kind, words, start, self.now, self.now, sure=words == text))
        return [(cue.kind, cue.text) for cue in cues]

    def play(self, *texts):
        return [self.say(text) for text in texts][-1]

    def wait(self, seconds):
        ticks = [HeardUpTo(self.now + tick / 10) for tick in range(round(10 * seconds))]
        self.now += seconds
        return [cue.text for cue in self.match.apply(*ticks)]

    @property
    def stands(self):
        game = self.match.state.game
        return spell(game.pile.cards), game.player


@pytest.fixture
def real():
    return Room(start_match(Setup(PLAYERS)))


def dealt(computers=0):
    """North holds 5 5 9, and East holds 2 7 7."""
    opening = opening_for(Setup(PLAYERS[: 2 - computers], "dealt", computers=computers))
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
    rehearsed = real.match.umpire.rehearsal()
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
    assert (real.stands, real.match.view()["deck"]) == (("7 7 7", 2), 52 - 27 - 3)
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
    assert real.play("9") == [("fair", "East loses the game.")]
    view = real.match.view()
    assert (view["phase"], view["winner"], view["loser"]) == ("over", 0, 1)
    assert real.play("10") == []


@pytest.mark.parametrize("seats", [((1, 1, 1),), ((1, 4, 1),) * 3, ((0, 0, 0),) * 3])
def test_counts_that_cannot_be_change_nothing(real, seats):
    before = real.match.state
    real.match.apply(Recount(deck=1, seats=seats))
    assert real.match.state is before


@pytest.mark.parametrize("stop", [Pause(), Break(0.0, "the microphone stopped")])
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
        return json.dumps([match.view(), match.umpire.seat_view(match.state, 0)])

    opening = opening_for(Setup(PLAYERS[:2], "dealt", seed=1))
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


def test_a_game_that_computers_finish_resumes_the_same_from_its_record():
    room = Room(start_match(Setup(["Олена"], "dealt", computers=2, seed=4), matches := Matches()))
    room.match.apply(SetComputer(seat=0, on=True))
    room.wait(900)
    assert room.match.view()["phase"] == "over"
    room.match.close()
    again = resume_match(matches, room.match.id)
    again.close()
    assert again.state.turns == room.match.state.turns


def test_a_spoken_game_resumes_paused_with_its_undo_and_its_sound(home):
    room = Room(start_match(Setup(PLAYERS), matches := Matches()))
    room.match.recent = lambda start, end: np.full(round((end - start) * RATE), 0.1, np.float32)
    room.say("3", "3")
    room.say("9", "no", "8")
    room.match.close()
    again = Room(resume_match(matches, room.match.id))
    assert (again.stands, again.match.view()["phase"]) == (("3 3 8", 2), "paused")
    again.match.apply(Undo())
    again.match.close()
    assert again.stands == ("3 3 9", 2)
    assert list(home.glob("matches/*/turn-2-*"))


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
        start_match(setup)


def test_one_player_may_be_let_off_the_duty_to_play():
    assert opening_for(Setup(PLAYERS, rules=["east.must-play=off"])).must_play == (True, False, True)
