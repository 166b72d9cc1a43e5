"""Each screen is in its own browser's language, and German, which has the longest words, fits on it."""

import json
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient
from websockets.sync.client import connect

from referee.core.catalogue import speaking
from referee.ui.web.hub import Hub
from referee.ui.web.server import make_app

ASK = 'async ([call, args]) => (await import("/shell/connection.js")).ask(call, args)'
PHONE = {"width": 390, "height": 664}
SPILLS = """() => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#screen");
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!top.contains(parent) || parent.closest("svg, select")) continue;
    if (!parent.checkVisibility({ opacityProperty: true })) continue;
    let box = parent;
    while (["inline", "contents"].includes(getComputedStyle(box).display)) box = box.parentElement;
    const edges = [box, parent.closest("button, label, dialog") ?? box].map((one) => one.getBoundingClientRect());
    if (edges[0].width < 2) continue;
    edges.push({ left: 0, right: innerWidth });
    for (const word of text.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const { left, right } = range.getBoundingClientRect();
      const out = edges.some((edge) => left < edge.left - 2 || right > edge.right + 2);
      if (out || range.getClientRects().length > 1) found.push(word[0]);
    }
  }
  return found;
}"""
"""The words that stick out of their box or of the window, or are broken in two."""


def language_of(client, accepted, query=""):
    return client.get(f"/contents.json{query}", headers={"Accept-Language": accepted}).json()["language"]


def client_of(**options):
    return TestClient(make_app(Hub(), 7277, **options), base_url="http://127.0.0.1:7277")


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("de-AT,de;q=0.9,en;q=0.8", "de"), ("ja, PT-pt;q=0.8, en;q=0.5", "pt"), ("en-US,de;q=0.5", "en"), ("../de", "fr")],
)
def test_the_browser_chooses_and_else_the_terminal(accepted, language):
    with speaking("fr"):
        client = client_of()
    assert language_of(client, accepted) == language
    assert f'<html lang="{language}">' in client.get("/", headers={"Accept-Language": accepted}).text


def test_the_flag_beats_the_browser_and_an_older_switch_but_not_a_newer_one():
    plain, flagged = client_of(), client_of(language="pt")
    assert [language_of(plain, "de", "?lang=fr"), language_of(plain, "de"), language_of(plain, "de", "?lang=xx")] == [
        "fr"
    ] * 3
    flagged.cookies = plain.cookies
    assert language_of(flagged, "de") == "pt"
    assert [language_of(flagged, "de", "?lang=en"), language_of(flagged, "de")] == ["en"] * 2


def test_a_refusal_is_in_the_language_of_whoever_asked(start_table):
    table = start_table("--no-mic")
    host = urlsplit(table.url).netloc
    with connect(f"ws://{host}/socket?lang=pt", origin=f"http://{host}", proxy=None) as socket:
        socket.send(json.dumps({"id": 1, "call": "no.such"}))
        assert next(reply for reply in map(json.loads, socket) if "id" in reply)["error"].startswith("O juiz não")
    headers = {"Origin": f"http://{host}", "Accept-Language": "de"}
    answer = httpx.post(f"{table.url}pug-deck?name=a.csv", content=b"", headers=headers, trust_env=False, timeout=60)
    assert "Die Datei ist leer" in answer.json()["error"]


def test_the_table_and_a_phone_each_have_their_own_and_the_switch_changes_one(start_table, open_page):
    page = open_page(start_table("--no-mic", "--seed", "3", "--phones-at", "127.0.0.1").url, locale="fr-CA")
    page.get_by_label("Langue de la page").select_option("Deutsch")
    expect(page.locator("h1")).to_have_text("Plapparagei")
    assert page.evaluate(SPILLS) == []

    page.evaluate(ASK, ["pug.start", {"players": ["Nord", "Ost"], "mode": "dealt", "first": 0}])
    page.evaluate(ASK, ["phones.switch", {"on": True}])
    codes = 'import("/shell/connection.js").then(({ state }) => state.phones.seats.map((seat) => seat.url))'
    expect(page.locator("dialog[open] .phones svg").nth(1)).to_be_visible()
    north, east = (
        open_page(url, locale=locale, viewport=PHONE)
        for url, locale in zip(page.evaluate(codes), ("de-DE", "pt-BR"), strict=True)
    )
    expect(page.get_by_text("Verbunden")).to_have_count(2)
    page.locator("dialog[open] button.main").click()
    expect(north.locator("h1")).to_have_text("Du bist dran!")
    expect(east.locator("h1")).to_have_text("Vez de Nord")
    north.evaluate(ASK, ["seat.act", {"step": {"type": "move", "play": "pick up"}}])
    expect(east.locator(".news")).to_contain_text("Não há monte para pegar")
    expect(north.locator(".news")).to_contain_text("Es gibt keinen Stapel")
    expect(page.locator("main")).to_contain_text("Es gibt keinen Stapel")
    assert [one.evaluate(SPILLS) for one in (page, north, east)] == [[]] * 3
