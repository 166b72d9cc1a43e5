"""A game with real cards, played with what hearing would report of the players' words."""

import numpy as np
import pytest

from referee.core.events import RATE, Heard, Kind
from referee.core.messages import to_json
from referee.games.pablo import GAME
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.take import Take
from referee.match.match import resume_match
from referee.store.matches import Matches
from tests.games.pablo.playing import DECK, EAST, NORTH, SOUTH, Game
from tests.songs import StandIn, tone


class Aloud(Game):
    def __init__(self, **setup):
        super().__init__(**setup)
        self.words = self.match.umpire.vocabulary(GAME.vocabulary)
        self._commands = {" ".join(said): text for said, (_, text) in self.words.phrases.items()}

    def say(self, *lines, sure=True, after=1.0):
        for line in lines:
            start = self.match.now + after
            self(Heard(Kind.COMMAND, start, start + 0.4, start + 0.6, sure=sure, command=self._commands[line]))
        return self

    def song(self, singer, *lines):
        return self.say(f"referee {singer} sings").play(self["player"], "done").say(*lines)

    @property
    def laid(self):
        return {line["seat"]: [card["word"] for card in line["cards"]] for line in self["song"]["lines"]}


def test_the_singer_and_those_who_sang_along_name_their_cards():
    game = Aloud().song("east")
    assert game.said == ["Which cards, East?: When all are named, say “referee”, and then “next”."]
    game.say("love", "moon", "referee south sang along")
    assert game.said == ["Which cards, South?"]
    game.say("animal", "referee east's cards", "tunea", "referee token")
    assert game.laid == {EAST: ["love", "moon", "tunea"], SOUTH: ["animal"]}
    assert game.say("referee next").points == [0, 16, 1]
    assert game["player"] == SOUTH


@pytest.mark.parametrize(
    ("language", "named", "shown"),
    [
        ("de", ["herz", "stadt oder bundesland"], ["Herz", "Stadt oder Bundesland"]),
        ("fr", ["cœur", "été"], ["cœur", "été"]),
    ],
)
def test_the_usual_deck_is_named_in_german_and_french(language, named, shown):
    game = Aloud(deck=(), language=language).song("north", *named)
    assert (game.laid, game.words.answers.language) == ({NORTH: shown}, language)
    assert all(
        shown[at] in (name, name.capitalize(), *game.words.written.get(name, ())) for at, name in enumerate(named)
    )


def test_a_cards_word_counts_only_while_cards_are_asked_for():
    game = Aloud().say("love", "tomato", "referee north sings", "moon", "tomato")
    assert (game["phase"], game.laid) == ("singing", {})
    game.play(NORTH, "done").say("moon", after=0.1).say("love", sure=False)
    assert game.laid == {}
    assert game.say("referee pause", "love", "referee go on", "moon", "moon").laid == {NORTH: ["moon"]}


def test_a_misheard_card_is_put_right():
    game = Aloud().song("north", "love", "moon", "animal", "referee not moon")
    assert game.laid == {NORTH: ["love", "animal"]}
    assert game.say("referee undo", "referee undo").laid == {NORTH: ["love", "moon"]}


def test_what_was_heard_stays_hidden_until_the_fault_is_named():
    game = Aloud().song("north", "love", "moon").hear("moon").say("tomato")
    assert game.said[0].startswith("Who threw that?")
    game.say("moon", "referee north throws", "referee east throws")
    assert game.said == ["Which word was not sung, East?"]
    game.say("animal")
    assert "secret" not in str(to_json(game.match.view())) and game.laid == {NORTH: ["love", "moon"]}
    assert game.say("moon").points == [0, 3, 0]
    assert "secret" in str(game["last"])


def test_a_tomato_is_called_off_or_goes_to_the_arbiter():
    game = Aloud().song("north", "love", "referee token", "tomato", "referee no tomato", "moon")
    assert (game["song"]["throwing"], game.laid) == (False, {NORTH: ["love", "moon"]})
    game.say("referee east throws", "referee wrong token")
    assert (game["phase"], game["song"]["tomato"]["fault"]) == ("question", "token")
    game.say("referee undo", "referee wrong lyric", "referee fair")
    assert game.points == [6, -3, 0]


def test_a_tomato_finds_whoever_laid_the_card():
    game = Aloud().song("north", "love", "referee east sang along", "moon").hear("moon")
    assert game.say("referee north throws", "moon").points == [4, 0, 0]


def test_a_card_that_the_deck_lacks_is_laid_by_its_level_and_left_to_the_arbiter():
    game = Aloud(players=["North", "East"], arbiter=EAST)
    game.song("north", "referee hard card", "referee hard card").hear().say("tomato", "referee hard card")
    assert (game["phase"], game["song"]["why"]) == ("question", "Was the card’s word sung? It was not named.")
    assert game.say("referee fair").points == [6, -3]


def test_the_next_singer_scores_the_open_song_and_turns_are_spoken():
    game = Aloud().song("north", "moon").song("east", "referee sing on")
    assert (game.points, game["phase"]) == ([2, 0, 0], "singing")
    game.say("referee next", "referee north sings", "referee next", "referee next", "referee south's turn")
    assert (game["phase"], game["player"], game["number"]) == ("turn", SOUTH, 2)
    assert game.say("referee ask the audience")["player"] == NORTH


def test_a_throw_that_was_begun_is_resumed():
    game = Aloud(matches=(matches := Matches())).song("north", "love", "referee wild card", "referee east throws")
    game.match.close()
    resumed = resume_match(matches, game.match.id, {"pablo": GAME})
    assert to_json(resumed.view())["song"] == game["song"]
    resumed.close()


def test_a_hasty_card_is_named_claimed_and_passed():
    game = Aloud(target="hasty").say("moon", "love")
    assert game["card"]["word"] == "moon"
    game.say("referee not moon", "love").song("east").hear()
    assert game.points == [0, 1, 0]
    assert game.say("referee pass")["deck"] == len(DECK) // 2 - 2


@pytest.mark.parametrize(("language", "word"), [("en", "moon"), ("pt", "lua")])
def test_a_tables_own_deck_is_named_in_the_language_of_its_cards(language, word):
    deck = [
        *DECK,
        Card(Level.HARD, {"en": "🎵"}),
        Card(Level.HARD, {"en": "{card} <b>"}),
        Card(Level.EASY, {"en": "Referee"}),
    ]
    assert Aloud(deck=deck, language=language).song("north", word).laid == {NORTH: [word]}


def test_a_dealt_game_listens_for_no_card():
    assert Aloud(mode="dealt").words.phrases == GAME.vocabulary.phrases


def test_cards_named_in_a_break_of_a_song_are_not_sung():
    sound, reader = tone(9), StandIn("la")
    take = Take(lambda start, end: sound[round(start * RATE) : round(end * RATE)], 0.0, 9.0)
    take.breaks, take.end = [(4.0, 9.0)], 9.0
    take.follow(reader, 9.0)
    (cards,) = take.heard(0.0, [(Card(Level.HARD),)]).cards
    assert sum(np.count_nonzero(passage) for passage in reader.passages) <= 4 * RATE
    assert cards[0].met is None


def test_again_repeats_the_question_and_after_a_win_starts_another_game():
    game = Aloud().song("north", "love", "referee east throws", "referee again")
    assert game.said == ["Which word was not sung, East?"]
    game.say("referee no tomato", "moon", "animal", "referee hard card", "referee token", "referee next")
    assert [cue.kind for cue in game.match.apply(Heard(Kind.COMMAND, 0, 1, 1, command="again"))] == ["again"]
    assert game.match.umpire.rematch(game.match.state).start().turns == ()
