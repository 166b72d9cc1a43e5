import pytest

from referee.core.events import Kind
from referee.core.vocabulary import load_vocabulary
from referee.hearing.phrases import Phrasebook
from referee.hearing.recogniser import FILLER, FRAGMENT, OTHER, Utterance

NAMES = {"_": OTHER, "um": FILLER, "b-": FRAGMENT}


def spoken(line):
    """Utterances of 0.3 s. "..." is a pause of 0.4 s, "+" joins words in one breath, and "/" gives a close rival."""
    utterances, time = [], 0.0
    for token in line.split():
        if token != "...":
            saids = [NAMES.get(name) or tuple(name.split("+")) for name in token.split("/")]
            chances = dict(zip(saids, (0.6, 0.4), strict=True)) if saids[1:] else {OTHER: 0.001} | {saids[0]: 0.999}
            utterances.append(Utterance(time, time + 0.3, chances))
        time += 0.4 if token == "..." else 0.3
    return utterances


def shown(phrases):
    best = (phrase.readings[0] for phrase in phrases)
    return ", ".join(f"{one.kind} {one.label or ''}".strip() + "?" * (one.chance < 0.85) for one in best)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("blue", "call blue"),
        ("blue/_", "call blue?"),
        ("parra+red", "call parra-red"),
        ("parra ... red", "call parra-red"),
        ("parra red/green", "call parra-red?"),
        ("parra ... ... red", "other parra, call red"),
        ("parrot/parra", "call parrot?"),
        ("parrot/parra ... red", "call parra-red"),
        ("parrot red", "call parrot, call red"),
        ("red parra", "call red, other parra"),
        ("blue+no+red", "call blue, other, call red"),
        ("blue ... out", "swap blue"),
        ("out", "other"),
        ("referee ... undo", "command undo"),
        ("undo", "other"),
        ("um red", "filler, call red"),
        ("b- ... b- blue", "stutter, call blue"),
        ("_/b- blue", "stutter?, call blue"),
        ("b-/_", "other"),
        ("parra ... parra+red", "stutter, call parra-red"),
        ("_ ... red", "other, call red"),
    ],
)
def test_utterances_make_phrases(vocabulary, line, expected):
    assert shown(Phrasebook(vocabulary).phrases(spoken(line))) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("seven seven", "call 7 7"),
        ("two sevens", "call 7 7"),
        ("seven ... ... seven", "call 7, call 7"),
        ("no+one+seven", "command no, call 7"),
    ],
)
def test_numbers_in_one_breath_are_one_play(line, expected):
    assert shown(Phrasebook(load_vocabulary("pug-party")).phrases(spoken(line))) == expected


@pytest.mark.parametrize("game", ["parrattle", "pug-party", "pablo"])
def test_every_phrase_is_understood_whole_and_word_by_word(game):
    vocabulary = load_vocabulary(game)
    for words, meaning in vocabulary.phrases.items():
        for parts in [words], [(word,) for word in words]:
            said = [Utterance(at, at + 1, {part: 1.0}) for at, part in enumerate(parts)]
            [phrase] = Phrasebook(vocabulary).phrases(said)
            assert [(one.kind, one.label, one.chance) for one in phrase.readings] == [(*meaning, 1)]


def test_a_faint_reading_is_passed_on(vocabulary):
    [phrase] = Phrasebook(vocabulary).phrases([Utterance(0, 1, {OTHER: 0.998, ("red",): 0.002})])
    assert (phrase.kind, phrase.chance(Kind.CALL)) == (Kind.OTHER, 0.002)


@pytest.mark.parametrize(
    ("line", "waits"),
    [("parra", True), ("referee", True), ("b-", True), ("parrot/parra", True), ("blue", False), ("", False)],
)
def test_a_speaker_is_given_time_only_in_the_middle_of_a_phrase(vocabulary, line, waits):
    assert bool(Phrasebook(vocabulary).patience(spoken(line))) is waits
