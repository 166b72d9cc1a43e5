"""A made-up language: the English catalogues in Armenian letters. Any Latin word that is left bypassed them."""

import re
import string
from contextlib import contextmanager

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

from referee.core.catalogue import english

LANGUAGE = "el"
"""Any will do that both Babel and a browser know, and whose dates have no Latin letters."""
_SMALL = "".join(chr(ord("ա") + number) for number in range(26))
_LETTERS = str.maketrans(string.ascii_letters, _SMALL + _SMALL.upper())


def made_up(text):
    return text.translate(_LETTERS)


def latin_words(text, besides=""):
    """Of two letters or more, as a single letter names a key."""
    words = (set(re.findall(r"[a-zß-öø-ÿ]{2,}", one.lower())) for one in (text, besides))
    return next(words) - next(words)


class _Translator(Visitor):
    def visit_TextElement(self, node):
        node.value = made_up(node.value)

    def visit_Placeable(self, node):
        if isinstance(node.expression, ast.StringLiteral) and "\\" not in node.expression.value:
            node.expression.value = made_up(node.expression.value)
        self.generic_visit(node)

    def visit_Message(self, node):
        if node.id.name == "page-locale":
            node.value = ast.Pattern([ast.TextElement(LANGUAGE)])
        else:
            self.generic_visit(node)


@contextmanager
def speaking_made_up(folder):
    """In this process, and in any that it starts."""
    (folder := folder / LANGUAGE).mkdir()
    for name, path in english().files.items():
        _Translator().visit(resource := FluentParser(with_spans=False).parse(path.read_text("utf-8")))
        (folder / f"{name}.ftl").write_text(FluentSerializer().serialize(resource), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFEREE_MESSAGES", str(folder))
        yield
