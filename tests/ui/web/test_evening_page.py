"""A whole evening in Chromium, with three phones."""

import json

from playwright.sync_api import expect

from referee.ui.cli.main import main
from tests.ui.web.evenings import NAMES, Evening, open_night
from tests.ui.web.test_languages import SPILLS
from tests.ui.web.test_pablo import PHONE, open_room, press  # noqa: F401


class Screen:
    def __init__(self, page):
        self.page = page

    def until(self, expression):
        return self.page.wait_for_function(f"() => {expression}").json_value()

    def click(self, selector):
        self.page.locator(f"{selector}:not(:disabled):visible").first.click()

    def type(self, selector, text):
        self.page.locator(selector).fill(text)


def test_three_guests_join_once_and_play_every_game_to_the_podium(open_room, open_page, capsys, monkeypatch):  # noqa: F811
    said = []
    monkeypatch.setattr("referee.table.evening.announce", lambda _, cue: said.append(str(cue.text)))
    room = open_night(open_room)
    page = open_page(room.url)
    evening = Evening(room, Screen(page))
    evening.invite(lambda url: Screen(open_page(url, **PHONE)), 3)

    for played, game in enumerate([evening.parrattle, evening.pug_party, evening.pablo], 1):
        game()
        standings = evening.standings(played)
        expect(page.locator(".story li").first).to_be_visible()
        assert [screen.page.evaluate(SPILLS) for screen in (evening.laptop, *evening.phones)] == [[]] * 4
        evening.go_home()
    assert {(one.player, one.played) for one in standings} == {(name, 3) for name in NAMES}
    assert len(said) == 3 and all(name in said[-1] for name in NAMES), said
    assert main(["evening", "--json"]) == 0
    lines = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert all(line.items() <= vars(shown).items() for line, shown in zip(lines, standings, strict=True))

    press(page, "Podium")
    expect(page.locator(".podium")).to_contain_text("3 games")
    with page.expect_download() as saved:
        press(page, "Save the picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "New group")
    press(page.get_by_role("dialog").last, "New group")
    expect(page.locator(".ranking")).to_have_count(0)
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("North")
    expect(evening.phones[0].page.locator(".joining")).to_be_visible()
