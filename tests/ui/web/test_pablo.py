"""Pablo in a real browser. The sound takes the real path from the ears on, and a stand-in takes the model's place."""

import asyncio
import re
import threading
from contextlib import suppress

import numpy as np
import pytest
import uvicorn
from playwright.sync_api import expect

from referee.audio.sources import LIVE_BLOCK, Feed
from referee.core.errors import RefereeError
from referee.core.events import RATE
from referee.core.messages import to_json, verbatim
from referee.games.pablo.rules.cards import Card, Level
from referee.match.ears import Ears
from referee.store.settings import Settings, save_settings
from referee.ui.web.parts import open_table
from referee.ui.web.server import bind, configured, make_app
from tests.songs import StandIn, tone

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
WORDS = (
    "love heart night rain moon river fire dream road window garden summer money train dance water king stone bird snow"
)
DECK = [Card(Level.EASY, {"en": word, "pt": f"{word}zinho"}) for word in WORDS.split()]


class Room:
    """The table, served from a thread, with a microphone that hears room tone and whatever is sung."""

    def __init__(self, seed=7, phones_at="127.0.0.1", recogniser_for=lambda words: None):
        self._seed, self._phones_at, self._recogniser_for = seed, phones_at, recogniser_for
        self.reader, self.opened = StandIn("la"), 0
        self.fetch = lambda progress: None
        self._feed, self._turn, self._closed = Feed(), threading.Lock(), threading.Event()
        listener = bind(0)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self._threads = [
            threading.Thread(target=job) for job in (lambda: asyncio.run(self._serve(listener)), self._hum)
        ]
        for thread in self._threads:
            thread.start()

    def view(self, part):
        async def look():
            return self._hub.parts[part].view()

        return asyncio.run_coroutine_threadsafe(look(), self._loop).result()

    def read(self, passage, language):
        return self.reader.read(passage, language)

    def aside(self, passage):
        return self.reader.aside(passage)

    def sing(self, page, lyrics, done=False, language="en"):
        """It ends with "done", or else with quiet."""
        expect(page.locator(".voice")).to_be_visible()
        expect(page.locator(".microphone")).not_to_contain_text("Getting ready")
        self.reader = StandIn(lyrics, aside="done" if done else "", language=language)
        self.hear(self.hush(0.6), tone(4), *([self.hush(0.7), tone(0.4), self.hush(0.7)] if done else [self.hush(3.3)]))

    def hear(self, *sounds):
        with self._turn:
            self._feed.put(np.concatenate(sounds))

    @staticmethod
    def hush(seconds):
        return np.random.default_rng(0).normal(0, 0.0005, round(seconds * RATE))

    def close(self):
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _hum(self):
        while not self._closed.wait(LIVE_BLOCK):
            self.hear(self.hush(LIVE_BLOCK))

    def _open_ears(self, words, emit, progress):
        with self._turn:
            self._feed = Feed()
        return Ears(self._feed, self._recogniser_for(words), words, emit)

    def open_reader(self, engine, model, progress):
        self.opened += 1
        self.fetch(progress)
        return self

    async def _serve(self, listener):
        hub = self._hub = open_table(self._open_ears, self._seed, phones_at=self._phones_at)
        self._loop = asyncio.get_running_loop()
        server = uvicorn.Server(configured(make_app(hub, listener.getsockname()[1])))
        parts, serving = asyncio.create_task(hub.run()), asyncio.create_task(server.serve([listener]))
        await asyncio.to_thread(self._closed.wait)
        server.should_exit = True
        await serving
        parts.cancel()
        with suppress(asyncio.CancelledError):
            await parts


@pytest.fixture
def open_room(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    rooms = []

    monkeypatch.setattr("referee.games.pablo.web.songs.open_song_reader", lambda *given: rooms[-1].open_reader(*given))

    def open_(deck=(), room=Room, **settings):
        settings["games"] = {"pablo": {"deck": to_json(deck)}} | settings.get("games", {})
        save_settings(Settings(**{"game": "pablo", "players": ["North", "East", "South"], "mode": "real"} | settings))
        rooms.append(room())
        return rooms[-1]

    yield open_
    for room in rooms:
        room.close()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def says(page, text):
    expect(page.locator(".banner")).to_contain_text(text)


def scores(page, *points):
    expect(page.locator(".score b")).to_have_text([str(own).replace("-", "−") for own in points])


def lay(page, typed, word):
    field = page.get_by_role("combobox", name="A card’s word")
    field.fill(typed)
    expect(page.get_by_role("option", selected=True).filter(has_text=word)).to_be_visible()
    field.press("Enter")
    expect(page.locator(f'.scene [data-word="{word}"]')).to_be_visible()


def hand_of(phone):
    cards = phone.get_by_role("region", name="Your hand").locator(".note-card")
    expect(cards).to_have_count(5)
    return [card.get_attribute("data-word") for card in cards.all()]


def test_a_dealt_turn_with_a_sing_along_and_a_tomato(open_room, open_page):
    room = open_room(mode="dealt", players=["North", "East"], deck=DECK)
    page = open_page(room.url)
    press(page, "Start the game")
    page.get_by_role("switch").check()
    urls = [page.get_by_label(f"{name}’s code").get_attribute("data-url") for name in ("North", "East")]
    north, east = phones = [open_page(url, **PHONE) for url in urls]
    own, other = hand_of(north), hand_of(east)
    press(page, "Play")

    press(north, "I have a song!")
    for word in own[:3]:
        press(north, f"Lay {word}")
    press(north, "Token: × 2")
    room.sing(page, f"la la my {own[0]}s and {own[1]} and {own[2]}")
    says(page, "Any tomato?")
    press(east, f"Lay {other[0]}")
    expect(page.locator(".sum")).to_have_text(["(1 + 1 + 1) × 2 combo × 2 token = 12", "1"])
    expect(page.locator(".lyrics")).to_have_count(0)

    press(north, "Tomato!")
    with page.expect_response(re.compile(r"replay/\d+\.wav")) as passage:
        press(north, f"East did not sing {other[0]}")
    assert passage.value.ok
    expect(page.locator(".lyrics .now")).to_have_count(1)
    expect(page.locator(".verdict")).to_contain_text("Splat! East is hit")
    expect(page.locator(".lyrics mark")).to_have_text([f"{own[0]}s", own[1], own[2]])
    scores(page, 15, 0)
    assert not set(hand_of(east)) & set(other)

    taken = page.locator(".market .note-card[data-word]").first.get_attribute("data-word")
    press(north, f"Take {taken}")
    press(east, f"Recover {own[0]}")
    for place in (0, 1):
        east.get_by_role("button", name="Give up").nth(place).click()
    press(east, f"Recover “{own[0]}”")
    for phone in phones:
        press(phone, "Fill from the deck")
    assert taken in hand_of(north)
    assert own[0] in hand_of(east)

    press(east, "Ask the audience")
    press(east, f"Give up {own[0]}")
    press(east, "Exchange 1 card")
    says(page, "East takes 1 card")
    page.keyboard.press("Space")
    says(page, "North’s turn")


def test_real_cards_are_completed_and_a_ruling_is_overruled_and_undone(open_room, open_page):
    room = open_room()
    page = open_page(room.url)
    press(page, "Start the game")
    press(page, "East")
    room.sing(page, "my loving dog", done=True)
    says(page, "Which cards, East?")
    lay(page, "AMOR", "love")
    lay(page, "anim", "animal")
    page.get_by_label("Whose card").select_option(index=2)
    page.get_by_role("combobox", name="A card’s word").fill("<b>zebra")
    page.get_by_role("option", name="Hard").click()
    expect(page.get_by_role("region", name="South")).to_contain_text("<b>zebra")

    press(page, "Tomato!")
    page.get_by_role("dialog").get_by_text("North", exact=True).click()
    press(page, "East did not sing love")
    expect(page.locator(".verdict")).to_contain_text("“love” was sung, as “loving”.")
    scores(page, -3, 3, 3)
    press(page, "Overrule")
    scores(page, 3, 0, 3)
    press(page, "Undo")
    scores(page, -3, 3, 3)
    says(page, "South’s turn")


def test_a_hasty_game_is_played_to_its_end(open_room, open_page):
    room = open_room(mode="dealt", deck=DECK)
    page = open_page(room.url)
    page.get_by_text("card by card").click()
    press(page, "Start the game")
    press(page.get_by_role("dialog"), "Play")
    word = page.locator(".hurry [data-word]").get_attribute("data-word")
    page.keyboard.press("2")
    room.sing(page, f"oh {word} of mine")
    expect(page.locator(".verdict")).to_contain_text(f"East takes “{word}”")
    page.keyboard.press("3")
    room.sing(page, "nothing at all")
    says(page, "North decides")
    press(page, "Sung")
    for left in range(8, 0, -1):
        expect(page.locator(".hurry")).to_contain_text(f"{left} left")
        page.keyboard.press("P")
    says(page, "East and South share the win!")
    scores(page, 0, 1, 1)


@pytest.mark.parametrize(
    "error", [RefereeError(verbatim("The download broke off.")), OSError("The download broke off.")]
)
def test_the_model_is_fetched_only_for_a_game_and_play_does_not_wait_for_it(open_room, open_page, error):
    room, fail = open_room(), threading.Event()

    def fetch(progress):
        progress(250_000_000, 970_000_000)
        fail.wait(60)
        raise error

    room.fetch = fetch
    page = open_page(room.url)
    expect(page.locator(".microphone")).to_contain_text("Listening")
    assert room.opened == 0
    press(page, "Start the game")
    expect(page.locator(".microphone")).to_contain_text("250 of 970 MB")
    press(page, "North")
    room.sing(page, "love")
    says(page, "Which cards, North?")
    lay(page, "love", "love")
    press(page, "Score it")
    scores(page, 1, 0, 0)
    fail.set()
    expect(page.locator(".microphone")).to_contain_text("The download broke off.")
    room.fetch = lambda progress: None
    press(page, "Try again")
    expect(page.locator(".microphone")).to_contain_text("Listening")


def test_a_drill_forgives_a_false_start_and_runs_out_of_time(open_room, open_page):
    room = open_room(deck=DECK)
    page = open_page(room.url)
    press(page, "Practice")
    page.get_by_text("30 seconds").click()
    press(page, "Start")
    says(page, "Ready?")
    expect(page.locator(".microphone")).to_contain_text("Listening")
    press(page, "Show the word")
    word = page.locator(".hurry [data-word]").get_attribute("data-word")
    room.sing(page, f"oh {word} of mine")
    says(page, "Sung! 1 point")
    press(page, "Next word")
    room.sing(page, "nothing at all")
    room.hear(room.hush(30))
    says(page, "this time")
    for _ in range(8):
        press(page, "Next word")
        press(page, "Skip")
    press(page, "See the score")
    says(page, "1 of 10 words. That is your best!")


def test_with_no_microphone_an_own_deck_is_played_and_survives_a_restart(start_table, open_page, tmp_path):
    save_settings(Settings(game="pablo"))
    table = start_table()
    page = open_page(table.url)
    press(page, "Deck")
    rows = ["Level;Word", *(f"Hard;{card.word()}" for card in DECK)]
    for name, lines, outcome in [
        ("bad", [*rows, "tricky;sea"], "bad.csv, row 22"),
        ("good", rows, "Your own 20 cards"),
    ]:
        (path := tmp_path / f"{name}.csv").write_text("\r\n".join(lines), encoding="utf-8-sig")
        page.get_by_role("dialog").locator("input[type=file]").set_input_files(path)
        expect(page.get_by_role("dialog")).to_contain_text(outcome)
    press(page, "Done")
    press(page, "Start the game")
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    press(page, "East")
    page.get_by_role("button", name="show hand").last.click()
    press(page, "Show them")
    page.get_by_role("dialog").get_by_role("button", name="Lay").first.click()
    press(page, "Hide")
    press(page, "Done")
    press(page, "Tomato!")
    page.get_by_role("button", name="East did not sing").click()
    says(page, "no microphone")

    table.stop()
    page = open_page(start_table().url)
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.locator(".banner").get_by_role("button", name="Go on").click()
    press(page, "Sung")
    scores(page, -3, 3)


def test_german_cards_are_typed_in_any_language_and_met_by_a_german_song(open_room, open_page):
    room = open_room()
    page = open_page(room.url)
    page.get_by_role("combobox", name="Cards in").select_option(label="Deutsch")
    press(page, "Start the game")
    expect(page.locator(".score b")).to_have_count(3)
    page.keyboard.press("1")
    room.sing(page, "im Mondschein auf den Straßen", done=True, language="de")
    for typed, word in ("lune", "Mond"), ("strasse", "Straße"), ("regensch", "Regenschirm"), ("märch", "Märchenwesen"):
        lay(page, typed, word)
    press(page, "Tomato!")
    page.get_by_role("dialog").get_by_text("East", exact=True).click()
    press(page, "North did not sing Regenschirm")
    says(page, "The referee is not sure")
    expect(page.locator(".lyrics mark")).to_have_text(["Mondschein", "Straßen"])
