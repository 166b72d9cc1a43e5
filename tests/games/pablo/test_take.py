import numpy as np
import pytest

from referee.core.events import RATE
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.take import Take
from tests.songs import StandIn, tone

DOG, MOON = Card(Level.EASY, {"en": "dog", "pt": "cachorro"}), Card(Level.EASY, {"en": "moon", "pt": "lua"})
ANIMAL = Card(Level.WILD, {"en": "animal", "pt": "animal"}, {"en": ("dog", "cat"), "pt": ("cachorro", "gato")})


def hush(seconds):
    return np.random.default_rng(0).normal(0, 0.0005, round(seconds * RATE)).astype(np.float32)


def followed(reader, *sounds, key=0.0):
    """A take that is given all of its sound at once, as on a computer that has fallen behind."""
    sound = np.concatenate(sounds)
    take = Take(lambda start, end: sound[round(start * RATE) : round(end * RATE)], 0.0, key)
    take.follow(reader, len(sound) / RATE)
    return take


def met(take, *cards):
    return [card.met for card in take.heard(0.0, [cards]).cards[0]]


def test_a_song_ends_at_its_quiet_and_not_after_the_talk_that_follows():
    take = followed(StandIn("my dog"), hush(1), tone(4), hush(4), tone(4))
    assert take.over
    assert take.fed == pytest.approx(8, abs=0.5)


def test_a_sound_before_the_key_does_not_start_the_wait_for_quiet():
    assert not followed(StandIn("my dog"), hush(0.5), tone(1.2), hush(8), key=2.0).over


@pytest.mark.parametrize(("lyrics", "found"), [("my dog", [None, None]), ("my dog and your dog", [True, True])])
def test_two_cards_that_need_one_sung_word_are_both_in_doubt(lyrics, found):
    assert met(followed(StandIn(lyrics), hush(1), tone(4), hush(1)), DOG, ANIMAL) == found


@pytest.mark.parametrize(("partial", "found"), [(False, [True, False]), (True, [True, None])])
def test_a_word_is_surely_missing_only_from_a_whole_song(partial, found):
    take = followed(StandIn("my dogs"), hush(1), tone(4), hush(1))
    take.partial = partial
    assert met(take, DOG, MOON) == found


def test_a_card_of_an_older_match_is_met_in_german_and_french():
    for language, lyrics in ("de", "im Mondschein"), ("fr", "sous la lune"):
        take = followed(StandIn(lyrics, language=language), hush(1), tone(4), hush(1))
        assert met(take, MOON, DOG) == [True, None]


def test_a_typed_word_gets_its_language_and_its_translation():
    assert met(followed(StandIn("the moon"), hush(1), tone(4), hush(1)), Card(Level.HARD, {"en": "lua"})) == [True]


@pytest.mark.parametrize(
    ("reader", "sound", "why"),
    [(StandIn("dog"), hush(4), "The referee heard no singing."), (None, tone(4), "The song model was not ready.")],
)
def test_nothing_is_found_or_missed_without_singing_or_a_model(reader, sound, why):
    heard = followed(reader, hush(1), sound).heard(0.0, [(DOG,)])
    assert (heard.cards, str(heard.deaf)) == ((), why)
