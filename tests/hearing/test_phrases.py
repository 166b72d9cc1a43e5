import pytest

from referee.core.events import Kind
from referee.hearing.phrases import Phrasebook
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Word

NAMES = {"_": OTHER, "um": FILLER, "b-": FRAGMENT}


def spoken(line):
    """Words of 0.3 s. "..." is a pause of 0.4 s, "?" marks doubt, "!" stands apart, and "/" gives a rival."""
    words, time = [], 0.0
    for token in line.split():
        if token != "...":
            text, _, rival = token.rstrip("?!").partition("/")
            words.append(Word(NAMES.get(text, text), time, time + 0.3, "?" not in token, rival or None, "!" in token))
        time += 0.4 if token == "..." else 0.3
    return words


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("blue", "call blue"),
        ("blue?", "call blue?"),
        ("parra ... red", "call parra-red"),
        ("parra red?", "call parra-red?"),
        ("parra ... ... red", "other parra?, call red"),
        ("parra/parrot?", "call parrot?"),
        ("parrot/parra? red", "call parra-red?"),
        ("parrot/parra? ... red", "call parrot?, call red"),
        ("parrot red", "call parrot, call red"),
        ("red parra", "call red, other parra?"),
        ("blue no red", "call blue, call red"),
        ("blue out", "swap blue"),
        ("out", "other"),
        ("referee ... undo", "command undo"),
        ("undo", "other"),
        ("_ referee fair", "other"),
        ("um red", "filler, call red"),
        ("um _ _", "other"),
        ("b- ... b- blue", "stutter, call blue"),
        ("b- b-? blue", "stutter, call blue"),
        ("b-", "stutter?"),
        ("parra ... parra red", "stutter, call parra-red"),
        ("_ red _ _", "other red?"),
        ("_ _ ... red", "other, call red"),
        ("_ red! _", "other, call red?, other"),
        ("_/green?", "other green?"),
    ],
)
def test_words_make_phrases(vocabulary, line, expected):
    phrases = Phrasebook(vocabulary).phrases(spoken(line))
    assert ", ".join(f"{p.kind} {p.text or ''}".strip() + "?" * (not p.sure) for p in phrases) == expected


def test_every_phrase_of_the_vocabulary_is_understood(vocabulary):
    for words, meaning in vocabulary.phrases.items():
        said = [Word(text, at, at + 1, True) for at, text in enumerate(words)]
        assert [(p.kind, p.text, p.sure) for p in Phrasebook(vocabulary).phrases(said)] == [(*meaning, True)]


def test_what_was_not_ruled_out_is_passed_on(vocabulary):
    talk = [Word(OTHER, at, at + 1, True, possible=frozenset({text})) for at, text in enumerate(("red", "blue"))]
    call = Word("green", 3, 4, True, possible=frozenset({"tiger"}))
    phrases = Phrasebook(vocabulary).phrases([*talk, call])
    assert [(p.sure, p.possible) for p in phrases] == [(True, {"red", "blue", "cluck"}), (True, {"tiger"})]


def test_only_parra_without_a_colour_is_stalled(vocabulary):
    phrases = Phrasebook(vocabulary).phrases(spoken("parra red ... referee ... ... parra"))
    assert [(p.kind, p.stalled) for p in phrases] == [(Kind.CALL, False), (Kind.OTHER, False), (Kind.OTHER, True)]


@pytest.mark.parametrize(
    ("line", "waits"),
    [("parra", True), ("referee", True), ("b-", True), ("parrot/parra?", True), ("blue", False), ("", False)],
)
def test_a_speaker_is_given_time_only_in_the_middle_of_a_phrase(vocabulary, line, waits):
    assert bool(Phrasebook(vocabulary).patience(spoken(line))) is waits
