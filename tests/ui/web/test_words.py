"""The page fills in messages by itself, and must give the same words as the server does."""

from itertools import product

import httpx
import pytest

from referee.core.messages import Message, listed

NUMBERS = [0, 1, 2, 3, 11, 0.5, 2.25, 0.125, 1 / 3, 1234.5, 1_000_000, -1.5]
TEXTS = ["émile <b>", "ß", "", 1, 1234.5]
SAY = """async cases => {
  const { t } = await import("/shell/words.js");
  return cases.map(([id, values]) => t(id, values));
}"""
EVERY_FEATURE = """
page-test = { CAPITAL($name) } has { NUMBER($count, useGrouping: 1) } { page-test-noun }{ "." }
page-test-noun =
    { NUMBER($count, minimumFractionDigits: 1) ->
        [0] nothing
        [one] point
       *[other] points
    }
"""


def nodes(tree, messages):
    """Every node of a message's syntax tree, and of those that it refers to."""
    if isinstance(tree, dict):
        yield tree
        if tree.get("type") == "MessageReference":
            yield from nodes(messages[tree["id"]["name"]], messages)
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from nodes(child, messages)


def variables(tree, messages):
    return {node["id"]["name"] for node in nodes(tree, messages) if node.get("type") == "VariableReference"}


def values_for(tree, messages):
    """Every combination of what its selectors can choose, and beside those a few values of each other variable."""
    shown, selecting = dict.fromkeys(variables(tree, messages), TEXTS), {}
    for node in nodes(tree, messages):
        if node.get("type") == "FunctionReference" and node["id"]["name"] == "NUMBER":
            shown |= dict.fromkeys(variables(node, messages), NUMBERS)
    for node in nodes(tree, messages):
        if node.get("type") == "SelectExpression":
            keys = [one["key"].get("name") or float(one["key"]["value"]) for one in node["variants"]]
            counts = any(key == "one" or isinstance(key, float) for key in keys)
            numbers = [*NUMBERS, *(key for key in keys if isinstance(key, float))]
            for name in variables(node["selector"], messages):
                selecting[name] = [*selecting.get(name, []), *(numbers if counts else [*keys, True, False, "unknown"])]
    for index in range(len(NUMBERS)):
        others = {name: values[index % len(values)] for name, values in shown.items()}
        for chosen in (
            product(*selecting.values()) if index == 0 else [[one[index % len(one)] for one in selecting.values()]]
        ):
            yield others | dict(zip(selecting, chosen, strict=True))


@pytest.fixture
def page(start_table, open_page, tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "page.ftl").write_text(EVERY_FEATURE)
    monkeypatch.setenv("REFEREE_MESSAGES", str(tmp_path / "en"))
    return open_page(start_table().url)


def test_every_message_has_the_same_words_on_the_page(page):
    messages = httpx.get(f"{page.url}contents.json", trust_env=False, timeout=60).json()["messages"]
    assert {"page-test", "page-close", "common-list", "parrattle-word", "parrattle-page-takes"} <= messages.keys()
    cases = [[id, values] for id, tree in messages.items() for values in values_for(tree, messages)]
    pairs = zip(cases, page.evaluate(SAY, cases), strict=True)
    worded = [(id, text, str(Message(id, **values))) for (id, values), text in pairs]
    assert [(id, page, server) for id, page, server in worded if page != server] == []


def test_lists_are_the_same_on_the_page(page):
    cases = [[list("ABCD"[:count]), joiner] for count in range(1, 5) for joiner in ("and", "or", "comma", "space")]
    script = """async cases => {
      const { listed } = await import("/shell/words.js");
      return cases.map((one) => listed(...one));
    }"""
    assert page.evaluate(script, cases) == [str(listed(*case)) for case in cases]
