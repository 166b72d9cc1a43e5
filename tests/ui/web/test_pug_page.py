"""Pug Party in a real browser: with real cards, dealt to two phones, alone, and by voice."""

from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from referee.audio.files import read_audio
from referee.games.pug_party.rules.cards import Card
from referee.store.settings import Settings, save_settings
from tests.ui.web.test_voices import Room
from tests.workbooks import ods, xlsx

PLAYS = Path(__file__).parents[3] / "fixtures" / "audio" / "plays"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SMALL_DECK = [*Card, *[Card.TEN] * 5]
"""With the seed below, it gives a short game that has a pick-up in it."""
DECK = [*"666888", *["megapug"] * 12]
STANDING = (
    "[...document.querySelectorAll('.player')].map(seat => seat.title) + document.querySelector('main').dataset.phase"
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


@pytest.fixture
def home_page(start_table, open_page):
    def open_(mode, deck=(), players=("North", "East")):
        games = {"pug-party": {"deck": [*map(str, deck)]}}
        save_settings(Settings(game="pug-party", mode=mode, games=games, players=list(players)))
        return open_page(start_table("--seed", "20", "--phones-at", "127.0.0.1").url)

    return open_


def test_real_cards_are_tapped_corrected_counted_and_played_to_the_loser(home_page):
    page = home_page("real", players=["<b>Weiß</b>", "Олена"])
    banner, pile = page.locator(".banner"), page.locator(".laid figcaption")
    press(page, "Deck")
    for rows, answer in (("Joker,20", 'mine.csv, row 2: "Joker" is no card'), ("7,30", "30 cards, for up to 3")):
        file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": f"card,count\n{rows}".encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_role("dialog")).to_contain_text(answer)
    press(page, "Done")
    press(page, "Start the game")
    expect(page.locator(".deck figcaption")).to_have_text("Deck 12")

    press(page, "Lay 7")
    press(page, "Correct it to 2 × 7")
    expect(banner).to_contain_text("<b>Weiß</b> lays two sevens")
    page.keyboard.press("b")
    expect(page.locator(".course")).to_have_text("Going down7 or lower")
    press(page, "Lay 9")
    expect(banner).to_contain_text("A nine is too high")
    press(page, "Allow it")
    expect(pile).to_have_text("Pile 4")
    press(page, "Undo")
    press(page, "Correct it to a pick-up")
    expect(page.locator(".player").first).to_contain_text("6 in hand")

    press(page, "Counts")
    for label, count in (("Cards in the deck", 0), ("Олена: in hand", 0), ("Олена: face up", 0), ("Олена: blind", 1)):
        page.get_by_label(label).fill(str(count))
    press(page, "Set the counts")
    press(page, "Lay Poop")
    expect(banner).to_contain_text("<b>Weiß</b> loses")
    press(page, "New game")
    expect(page.get_by_role("heading", name="Pug Party")).to_be_visible()


def test_a_stored_deck_that_seats_nobody_gives_way_to_the_usual_one(home_page):
    page = home_page("real", [Card.SEVEN])
    press(page, "Start the game")
    expect(page.locator(".deck figcaption")).to_have_text("Deck 34")


def test_a_deck_may_be_a_workbook_or_too_large_for_the_socket_and_can_be_put_away(home_page):
    page = home_page("real")
    press(page, "Deck")
    for name, content, answer in (
        ("mine.xlsx", xlsx([["card", "count"], [7, 20], ["Poop", 4]]), "24 cards, for up to 2"),
        ("mine.ods", ods([["card", "count"], [7, 40]]), "40 cards, for up to 4"),
        ("mine.csv", b"card,count\n7,30" + b"\n" * 50_000, "30 cards, for up to 3"),
        ("mine.csv", b"\n" * 1_000_001, "mine.csv is too large for a deck"),
    ):
        page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
        expect(page.get_by_role("dialog")).to_contain_text(answer)
    press(page, "Use the usual deck")
    expect(page.get_by_role("dialog")).to_contain_text("52 cards, for up to 5")


def test_a_stored_deck_of_one_card_gives_way_to_the_usual_one(home_page):
    page = home_page("real", deck=[Card.TEN])
    press(page, "Deck")
    expect(page.get_by_role("dialog")).to_contain_text("52 cards, for up to 5")


def take_turn(phone):
    """Lays the lowest card that fits, turns a blind one, or picks up."""
    cards = phone.locator(".held button:enabled")
    if not cards.count():
        return phone.get_by_role("button", name="Pick up the pile").tap()
    blind = phone.get_by_role("button", name="Turn a blind card").count()
    cards.first.tap()
    return None if blind else phone.locator("[name=lay]").tap()


def test_two_phones_join_by_their_codes_and_play_a_dealt_game_to_its_end(home_page, open_page):
    page = home_page("dealt", SMALL_DECK)
    press(page, "Start the game")
    page.get_by_role("switch").click()
    urls = [page.get_by_label(f"{name}’s code").get_attribute("data-url") for name in ("North", "East")]
    phones = [open_page(url, **PHONE) for url in urls]
    expect(page.get_by_text("Joined")).to_have_count(2)
    press(page, "Play")
    expect(page.locator(".held")).to_be_hidden()
    expect(phones[0].get_by_role("heading", level=1)).to_have_text("Your turn!")
    expect(phones[1].locator(".held button:disabled")).to_have_count(3)

    # East drops out, and comes back to the same hand.
    hand = phones[1].locator(".held").inner_html()
    phones[1].goto("about:blank")
    expect(page.locator(".player").last).to_contain_text("no phone")
    phones[1].goto(urls[1])
    assert phones[1].locator(".held").inner_html() == hand

    for turn in range(1, 100):
        take_turn(next(phone for phone in phones if phone.locator("header.due").count()))
        for phone in phones:
            expect(phone.locator(".news")).to_have_attribute("data-turn", str(turn))
        if phones[0].locator(".standings").count():
            break
    expect(page.locator(".banner")).to_contain_text("loses")
    assert {phone.get_by_role("heading", level=1).inner_text() for phone in phones} == {
        "You came 1st!",
        "You lose this time",
    }
    assert all(map(fits_its_width, phones))

    press(page, "New game")
    press(page, "Settings")
    page.get_by_role("switch", name="Let phones on this Wi-Fi join").click()
    expect(phones[0].locator("body")).to_contain_text("Looking for the table")


def test_one_person_plays_a_computer_with_no_phone(home_page):
    page = home_page("dealt", players=["North"])
    press(page, "Start the game")
    page.locator(".held button").first.click()
    page.keyboard.press("Space")
    expect(page.locator(".banner")).to_contain_text("Robot 1")
    for width, height in ((360, 700), (820, 1100)):
        page.set_viewport_size({"width": width, "height": height})
        assert fits_its_width(page)


def test_plays_are_spoken_into_a_real_microphone_and_can_be_heard_again(
    start_table, open_page, virtual_mic, recogniser, tmp_path
):
    """`recogniser` is asked for so that its model has been fetched."""
    save_settings(Settings(game="pug-party", mode="real"))
    table = start_table("--announce", "sounds", prefix=virtual_mic)
    page = open_page(table.url)
    room = Room(page, table.pulse, tmp_path, lambda name, _: read_audio(PLAYS / f"{name}.flac"))
    try:
        expect(page.locator(".microphone")).to_contain_text("Listening", timeout=120_000)
        press(page, "Start the game")
        room.says("af_river/two-twos", then="North lays two twos")
        room.says("am_michael/no", "am_michael/one-seven", then="North lays a seven")
        press(page, "Plays")
        press(page, "Hear it")
        press(page.get_by_role("dialog", name="North lays a seven"), "Refuse it")
        expect(page.locator(".laid figcaption")).to_have_text("Pile 0")
    finally:
        room.tone.terminate()
        room.tone.wait()


def test_a_whole_game_with_real_cards_needs_no_click_or_key_after_the_start(
    start_table, open_page, virtual_mic, recogniser, tmp_path, clip
):
    """The shortest that there is: each sheds a hand, and then North has six MegaPugs on the table."""
    save_settings(
        Settings(game="pug-party", mode="real", players=["North", "East"], games={"pug-party": {"deck": DECK}})
    )
    table = start_table("--announce", "sounds", prefix=virtual_mic)
    page = open_page(table.url)
    room = Room(
        page, table.pulse, tmp_path, lambda name, _: read_audio(PLAYS / f"{name}.flac") if "/" in name else clip(name)
    )
    main, banner = page.locator("main"), page.locator(".banner")

    def due():
        if main.get_attribute("data-phase") == "paused":  # A starved machine drops sound.
            return "referee-go-on"
        north, east = ("9" in seat.get_attribute("title") for seat in page.locator(".player").all())
        return "af_river/three-sixes" if north else "am_eric/three-eights" if east else "af_river/megapug"

    try:
        expect(page.locator(".microphone")).to_contain_text("Listening", timeout=120_000)
        press(page, "Start the game")
        expect(banner).to_contain_text("North starts")
        for _ in range(20):
            if main.get_attribute("data-phase") == "over":
                break
            before = page.evaluate(STANDING)
            room.say(due())
            # As at a table, a play that gets no answer is said again.
            with suppress(PlaywrightTimeout):
                page.wait_for_function(f"before => ({STANDING}) !== before", arg=before, timeout=10_000)
        expect(banner).to_contain_text("East loses")
        expect(banner).to_contain_text("North was the first out.")
        expect(page.locator(".player").last).to_have_attribute("title", "6 cards")
    finally:
        room.tone.terminate()
        room.tone.wait()
