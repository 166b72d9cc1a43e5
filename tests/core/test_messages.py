"""The catalogues and the code agree."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from referee.core.catalogue import Catalogue, english
from referee.core.messages import Message, listed
from referee.core.paths import PACKAGE

TAKES_AN_ID = {"Message", "RefereeError", "say", "words", "refusal"}
SOURCES = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js"))


class Needs(Visitor):
    def __init__(self, entry):
        self.variables, self.messages = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


@cache
def entries():
    """By id, each message and the name of its file."""
    bodies = ((name, entry) for name in english().files for entry in english().resource(name).body)
    return {entry.id.name: (entry, name) for name, entry in bodies if isinstance(entry, ftl.Message)}


def variables(id):
    needs = Needs(entries()[id][0])
    return needs.variables.union(*map(variables, needs.messages))


def calls(path):
    """Each message that a Python file makes by a literal id, with the names of its values if all are spelled out."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if not (isinstance(node, ast.Call) and node.args):
            continue
        if getattr(node.func, "id", getattr(node.func, "attr", None)) in TAKES_AN_ID:
            first, names = node.args[0], {keyword.arg for keyword in node.keywords}
            for id in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                if isinstance(id, ast.Constant) and isinstance(id.value, str):
                    yield id.value, None if None in names else names


@pytest.mark.parametrize("name", english().files)
def test_a_file_is_sound_and_holds_the_messages_that_are_looked_for_in_it(name):
    body = english().resource(name).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    ids = [entry.id.name for entry in body if isinstance(entry, ftl.Message)]
    assert len(ids) == len(set(ids))
    for id in ids:
        assert max((file for file in english().files if id.startswith(f"{file}-")), key=len) == name, id
        assert Needs(entries()[id][0]).messages <= set(ids), id


def test_every_message_that_the_code_names_exists_and_is_given_its_values():
    faults = []
    for path in SOURCES:
        if path.suffix == ".py":
            named = calls(path)
        else:
            named = ((id, None) for id in re.findall(r'\bt\(\s*"([^"]+)"', path.read_text("utf-8")))
        for id, given in named:
            if id not in entries() or (given is not None and not variables(id) <= {*given, "referee"}):
                faults.append((path.name, id))
    assert faults == []


def test_every_message_is_used():
    code = "\n".join(path.read_text("utf-8") for path in SOURCES)
    literal = set(re.findall(r"""["']([\w-]+)(?=["'])""", code)).union(
        *(Needs(entry).messages for entry, _ in entries().values())
    )
    templates = re.findall(r'(?:f"|`)((?:[a-z-]|\$?\{[^{}]+\})+)["`]', code)
    patterns = {re.sub(r"\$?\{[^{}]+\}", ".+", one) for one in templates if re.search(r"(^|-)[a-z]+(-|$)", one)}
    built = re.compile("|".join([*patterns, ".+-rule-.+"]))
    assert [id for id in entries() if id not in literal and not built.fullmatch(id)] == []


def test_lists_numbers_and_users_text():
    assert [str(listed(["Ann", "Bob", "Cy"][:count])) for count in (1, 2, 3)] == [
        "Ann",
        "Ann and Bob",
        "Ann, Bob and Cy",
    ]
    assert str(listed([7277, 3.0, "{ $text }"], "or")) == "7277, 3 or { $text }"
    assert str(Message("common-verbatim", text="x" * 10_000)).endswith("x…")


def test_a_truth_is_not_given_the_words_of_an_equal_number():
    assert [str(Message("common-verbatim", text=value)) for value in (1, True, False, 0)] == ["1", "yes", "no", "0"]


def test_a_message_is_stored_as_its_id_and_values():
    message = Message("common-in-file", path=PACKAGE, problem=Message("players-name-length", most=40))
    problem = {"id": "players-name-length", "values": {"most": 40}}
    assert message.stored() == {"id": "common-in-file", "values": {"path": str(PACKAGE), "problem": problem}}
    assert Message.parse(message.stored()) == message


@pytest.mark.parametrize("stored", [None, {}, {"id": "no-such"}, {"id": "players-name-length"}, {"id": 1}])
def test_what_is_no_message_is_refused(stored):
    with pytest.raises(ValueError):
        Message.parse(stored)


def test_a_translation_falls_back_on_english_where_it_is_missing_or_faulty(tmp_path):
    text = "players-same-name = Zwei heißen gleich.\nplayers-name-length = { $wrong }\n"
    (tmp_path / "players.ftl").write_text(text, encoding="utf-8-sig")
    german = Catalogue("de", [tmp_path], english())
    assert german.format("players-same-name") == "Zwei heißen gleich."
    assert german.format("players-name-length", most=40).startswith("Give each player")
    assert german.format("match-say-paused") == "Paused."
