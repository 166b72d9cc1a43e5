import pytest

from referee.core.errors import RefereeError
from referee.core.events import Heard, Kind
from referee.core.speakers import in_turn_of
from referee.core.vocabulary import load_vocabulary, mixed
from referee.hearing.engines import vosk_folder
from referee.hearing.phrases import Phrasebook
from referee.hearing.polyglot import pooled
from referee.hearing.recogniser import FILLER, OTHER, Utterance


def said(words, chance=0.98, start=0.0, end=0.4):
    return Utterance(start, end, {OTHER: 1 - chance} | {words: chance})


def heard(game, **readings):
    words = mixed(load_vocabulary(game, language) for language in readings)
    phrases = Phrasebook(words).phrases(pooled(readings))
    return [Heard.read_as(one.readings, one.start, one.end, one.end, versions=one.versions) for one in phrases]


def test_a_word_of_one_language_is_sure_whoever_said_it():
    [sound] = heard("parrattle", en=[said(OTHER, 1)], de=[said(("gelb",))])
    for read in (sound, in_turn_of(sound, 1, ["en", "de"])):
        assert (read.call, read.sure) == ("yellow", True)
    assert in_turn_of(sound, 0, ["en", "de"]).call == "yellow"


@pytest.mark.parametrize(
    ("readings", "meant"),
    [
        ({"en": ("nine",), "de": ("nein",)}, [(Kind.CALL, "9"), (Kind.COMMAND, "no")]),
        ({"en": FILLER, "pt": ("um",)}, [(Kind.FILLER, None), (Kind.CALL, "1")]),
    ],
)
def test_a_word_of_two_languages_is_read_by_whose_turn_and_voice_it_is(readings, meant):
    [sound] = heard("pug-party", **{language: [said(words)] for language, words in readings.items()})
    assert not sound.sure
    for seat in (0, 1):
        read = in_turn_of(sound, seat, [*readings])
        assert (read.kind, read.label, read.sure, read.versions) == (*meant[seat], True, ())
    assert in_turn_of(sound.placed(0.0, (0.003, 0.997)), 0, [*readings]).kind is meant[1][0]


def test_a_call_in_two_breaths_is_joined_in_its_own_language():
    german = [said(("plappara",), end=0.5), said(("rot",), start=0.75, end=1.1)]
    [sound] = heard("parrattle", en=[said(OTHER, 1, end=1.1)], de=german)
    assert sound.call == "parra-red"
    assert {language for language, one in sound.versions if one.label == "parra-red"} == {"de"}


@pytest.mark.parametrize(("language", "word"), [("de", "plappara"), ("fr", "papo")])
def test_the_first_word_of_a_parra_call_hangs_as_the_rules_know_it(language, word):
    [sound] = heard("parrattle", **{language: [said((word,))]})
    assert (sound.stalled, sound.label) == (True, "parra")


def model(folder):
    (folder / "am").mkdir(parents=True)
    (folder / "am" / "final.mdl").touch()
    return folder


def test_vosk_takes_each_languages_model_from_one_folder(tmp_path):
    english, german = model(tmp_path / "vosk-model-small-en-us-0.15"), model(tmp_path / "de")
    assert [vosk_folder(language, tmp_path, None, only="en") for language in ("en", "de")] == [english, german]
    for given in (tmp_path, english):
        with pytest.raises(RefereeError, match='no Vosk model for the language "fr"'):
            vosk_folder("fr", given, None, only="fr")


def test_a_vosk_model_whose_name_tells_no_language_serves_only_one(tmp_path):
    mine = model(tmp_path / "my-model")
    assert vosk_folder("de", mine, None, only="de") == vosk_folder("it", mine, None, only="it") == mine
    with pytest.raises(RefereeError, match='language "fr"'):
        vosk_folder("fr", mine, None, only="de")
    with pytest.raises(RefereeError, match="no Vosk model to fetch"):
        vosk_folder("it", None, None, only="it")
