"""Each language's catalogue agrees with the English one, and with the words that are heard."""

import re
from functools import cache
from itertools import product

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from referee.core.catalogue import Catalogue, english, installed, written_languages
from referee.core.messages import Message, listed
from referee.core.names import spoken_words
from referee.core.vocabulary import load_vocabulary

TRANSLATED = written_languages()[1:]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
GAMES = "parrattle", "pug-party", "pablo"
NAMES = "Ben", "Anna", "Léo", "Beto", "Ana"
"""Those that the help gives as examples."""


class Shape(Visitor):
    """A message's variables, and the keys by which it selects on each, with those of the messages that it refers to."""

    def __init__(self, language, id):
        self.language, self.variables, self.numbers, self.keys = language, set(), set(), {}
        self.visit(messages(language)[id])

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.visit(messages(self.language)[node.id.name])

    def visit_FunctionReference(self, node):
        if node.id.name == "NUMBER":
            self.numbers.add(node.arguments.positional[0].id.name)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):
        keys = {one.key.name if isinstance(one.key, ftl.Identifier) else int(one.key.value) for one in node.variants}
        self.keys.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)

    def samples(self):
        """Values that reach every variant."""
        plain = {name: 2.5 if name in self.numbers else "Ben" for name in self.variables}
        choices = [[1 if key == "one" else key for key in keys] for keys in self.keys.values()]
        for chosen in product(*choices):
            own = dict(zip(self.keys, chosen, strict=True))
            yield plain | {
                name: 2 if name in self.numbers and isinstance(one, str) else one for name, one in own.items()
            }


@cache
def messages(language):
    own = installed(language)
    entries = (entry for name in own.files for entry in own.resource(name).body)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ftl.Message)}


def ids_in(catalogue, name):
    return [entry.id.name for entry in catalogue.resource(name).body if isinstance(entry, ftl.Message)]


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_file_parses_and_holds_only_what_the_english_one_does(language):
    own = installed(language)
    assert own.files.keys() <= english().files.keys()
    for name in own.files:
        assert [entry.content for entry in own.resource(name).body if isinstance(entry, ftl.Junk)] == []
        ids = ids_in(own, name)
        assert len(ids) == len(set(ids)), name
        assert set(ids) - set(ids_in(english(), name)) == set()


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_same_values_and_the_same_cases(language):
    faults = []
    for id in messages(language).keys() & messages("en").keys():
        own, source = Shape(language, id), Shape("en", id)
        if own.variables != source.variables or own.numbers != source.numbers:
            faults.append((id, own.variables ^ source.variables))
        for name, keys in source.keys.items():
            if lacking := {key for key in keys if isinstance(key, str)} - PLURALS - own.keys.get(name, set()):
                faults.append((id, lacking))
    assert faults == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_variant_gives_words_with_no_help_from_english(language):
    alone = Catalogue(language, sorted({file.parent for file in installed(language).files.values()}))
    for id in messages(language):
        for values in Shape(language, id).samples():
            assert alone.format(id, **values).strip(), id


def heard(game, language):
    """Every phrase of the game, as plain words."""
    words = load_vocabulary(game, language).with_real_cards()
    words = words.filling("{card}", [["ben"]]).for_table(NAMES)
    return {" ".join(spoken_words(" ".join(said))) for said in words.phrases}


@pytest.mark.parametrize(("game", "language"), list(product(GAMES, written_languages())))
def test_what_the_players_are_told_to_say_is_heard(game, language):
    """In a message about spoken commands, whatever stands in quotes is a phrase, or follows the word for "referee"."""
    phrases, referee = heard(game, language), installed(language).referee.lower()
    assert any(phrase.startswith(f"{referee} ") for phrase in phrases)
    prefixes = (game, "practice", "play-", "page-") if game == "parrattle" else (game,)
    quoted = set()
    for id in messages(language):
        if id.startswith(prefixes) and "referee" in (shape := Shape(language, id)).variables:
            for values in shape.samples():
                values.pop("referee")
                text = Message(id, **values).words(language)
                quoted |= {" ".join(spoken_words(one)) for one in re.findall('[„“«"](.+?)[“”»"]', text)}
    assert len(quoted) > 10
    ways = "{}", f"{referee} {{}}", f"{referee} ben {{}}", f"{referee} {{}} ben"
    # Pug Party's "no" is a phrase of its own, which a play follows.
    unheard = {
        text
        for text in quoted - {referee}
        if phrases.isdisjoint(way.format(text) for way in ways) and not phrases.issuperset(text.split(" ", 1))
    }
    assert unheard == set()


@pytest.mark.parametrize("language", written_languages())
def test_calls_and_commands_are_written_as_they_are_heard(language):
    phrases = load_vocabulary("parrattle", language).phrases
    meanings = {" ".join(spoken_words(" ".join(said))): text for said, (_, text) in phrases.items()}
    for call in Shape("en", "parrattle-word").keys["word"] - {"cluck", "other"}:
        assert meanings[" ".join(spoken_words(Message("parrattle-word", word=call).words(language)))] == call
    for command in Shape("en", "page-command").keys["command"] - {"other"}:
        said = f"{installed(language).referee} {Message('page-command', command=command).words(language)}"
        assert meanings[" ".join(spoken_words(said))] == command.replace("-", " ")


@pytest.mark.parametrize(
    ("message", "german", "french", "portuguese"),
    [
        (listed(["A", "B", "C"]), "A, B und C", "A, B et C", "A, B e C"),
        (Message("pug-party-page-holds", count=0), "0 Karten", "0 carte", "0 cartas"),
        (Message("pug-party-cards", card=7, count=1), "eine Sieben", "un sept", "um sete"),
        (Message("pug-party-cards", card=6, count=2), "zwei Sechsen", "deux six", "dois seis"),
        (Message("pug-party-cards", card="poop", count=1), "Haufen", "une crotte", "um cocô"),
        (Message("page-picture-about", seconds=1.5), "Etwa 1,5 s", "Environ 1,5 s", "Cerca de 1,5 s"),
    ],
)
def test_lists_plurals_genders_and_numbers(message, german, french, portuguese):
    assert [message.words(language) for language in ("de", "fr", "pt")] == [german, french, portuguese]
