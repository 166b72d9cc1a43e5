"""Names are shown whole, and in their order."""

import pytest
from playwright.sync_api import expect

from referee.store.settings import Settings, save_settings
from tests.ui.web.set_ups import REAL_CARDS
from tests.ui.web.test_languages import ASK

NAMES = ["Christopher", "Christina", "Alexander", "Alexandra", "Maximilian", "Margaret", "Marguerite", "Grandma Jo"]
CUT = """names => names.filter((name) => {
  const range = new Range();
  range.selectNodeContents(name);
  const [text, seat] = [range.getBoundingClientRect(), name.closest(".seat, .player, .score").getBoundingClientRect()];
  const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
  const spills = text.left < seat.left || text.right > Math.min(seat.right, innerWidth);
  return spills || lines > name.innerText.split(" ").length;
}).map((name) => name.innerText)"""


@pytest.mark.parametrize(("game", "seats"), [("parrattle", 6), ("pug", 8), ("pablo", 8)])
def test_a_full_table_of_ordinary_names(start_table, open_page, game, seats):
    save_settings(Settings(games={"pug-party": {"deck": ["7"] * 80}}))
    page = open_page(start_table("--no-mic").url)
    expect(page.locator("main.home")).to_be_visible()
    page.evaluate(ASK, [f"{game}.start", {"players": NAMES[:seats], "mode": "real", "first": 0} | REAL_CARDS[game]])
    names = page.locator(":is(.seat, .player, .score) .name")
    expect(names).to_have_text(NAMES[:seats])
    for width, height in (1366, 680), (390, 720):
        page.set_viewport_size({"width": width, "height": height})
        assert names.evaluate_all(CUT) == []


def test_past_matches_name_their_game_are_filtered_and_keep_right_to_left_names_in_order(start_table, open_page):
    page, names = open_page(start_table("--no-mic").url), ["דנה", "عمر"]
    expect(page.locator("main.home")).to_be_visible()
    for game, players, mode in ("parrattle", names, "dealt"), ("pug", ["Ana", "Ben"], "real"):
        page.evaluate(ASK, [f"{game}.start", {"players": players, "mode": mode, "first": 0}])
        page.evaluate(ASK, ["play.leave", {}])
    page.get_by_role("button", name="Past matches").click()
    rows = page.get_by_role("listitem")
    expect(rows).to_have_count(2)
    first, second = (rows.get_by_text(name, exact=True).bounding_box()["x"] for name in names)
    assert first < second

    page.get_by_role("dialog").get_by_role("combobox").select_option("Ben")
    expect(rows).to_contain_text(["Pug Party · real cards"])
    expect(rows).to_have_count(1)
