"""The page in a real browser, on a machine with no microphone."""

import queue
import re
import signal

import pytest
from playwright.sync_api import expect

from referee.audio.sources import Silent
from referee.core.errors import RefereeError
from referee.core.messages import verbatim
from referee.core.players import player_id
from referee.match.ears import Ears
from referee.store.matches import Matches
from referee.store.settings import Settings, load_settings, save_settings
from tests.serving import serving
from tests.waiting import until

MARKUP = "<img src=x onerror=alert(1)>"
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
RUN_ON = """async seconds => {
  const { state, watch } = await import("/shell/connection.js");
  const until = state.sound.now + seconds;
  await new Promise(resolve => watch(({ sound }) => sound.now >= until && resolve()));
}"""


def press(page, key, then):
    page.keyboard.press(key)
    expect(page.locator("body")).to_contain_text(then)


def enter(page, name):
    expect(button := page.get_by_role("button", name=name, exact=True)).to_be_enabled()
    button.press("Enter")


def turn(page):
    expect(page.get_by_role("button", name="turn a card")).to_be_enabled()
    page.keyboard.press("Space")
    await_call(page)


def await_call(page):
    expect(page.locator(".countdown.running")).to_be_visible()
    react(page)


def react(page):
    """Lets the table's own clock run on. Nobody reacts sooner, so the rules take an earlier call for none."""
    page.evaluate(RUN_ON, 0.3)


def start(page):
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    press(page, "Space", "North starts")


def test_a_dealt_game_by_keyboard_alone(seeded, open_page):
    page = open_page(seeded(rules=["cards-each=3"]).url)
    expect(page.locator(".microphone")).to_contain_text("Tap your calls")
    start(page)
    turn(page)
    expect(page.locator(".played .card")).to_have_accessible_name("red tiger green hat")
    press(page, "g", "Fair, North!")
    turn(page)
    press(page, "b", "East takes the pile")
    expect(page.locator(".banner")).to_contain_text("Blue is forbidden")
    expect(page.locator(".piles .card")).to_have_count(2)
    press(page, "o", "Fair, East!")
    press(page, "u", "East takes the pile")
    press(page, "o", "Fair, East!")
    turn(page)
    press(page, "Shift+Y", "Which pawn goes out?")
    page.keyboard.press("1")
    expect(page.locator(".forbidden figcaption")).to_have_text(["yellow", "red"])
    turn(page)
    press(page, "b", "Fair, East!")
    turn(page)
    press(page, "e", "Who was slowest?")
    press(page, "2", "North wins!")
    press(page, "n", "Who is playing?")

    enter(page, "Past matches")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text("5 turns · North won")
    enter(page, "Delete this match")
    enter(page, "Delete")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text("No matches yet.")


def test_real_cards_by_touch_alone_and_names_stay_text(seeded, open_page):
    page = open_page(seeded().url, viewport={"width": 768, "height": 1024}, has_touch=True)

    def tap(name, then=None):
        page.get_by_role("button", name=name, exact=True).last.tap()
        if then:
            expect(page.locator("body")).to_contain_text(then)

    tap("Add a player")
    page.get_by_label("Player 2", exact=True).fill("North")
    tap("Start the game", "Two players have the same name")
    page.get_by_label("Player 2", exact=True).fill(MARKUP)
    page.get_by_label("Player 3", exact=True).fill("Олена")
    tap("House rules")
    page.get_by_label("start of the call: Олена").select_option("20 s")
    tap("Done")
    page.get_by_text("Our real cards").tap()
    tap("yellow")
    page.get_by_role("radio", name="Олена").tap()
    tap("Start the game", "Олена starts")
    expect(page.locator(".forbidden figcaption")).to_have_text(["yellow", "green"])
    expect(page.get_by_role("timer")).to_have_text("20")

    tap("Start the round", "The round is on")
    page.locator(".seat", has_text=MARKUP).tap()
    expect(page.locator(".whose strong")).to_have_text(MARKUP)
    react(page)
    tap("green", f"{MARKUP} takes the pile")
    expect(page.locator("main img")).to_have_count(0)

    tap("Right call?", "The tiger is blue")
    page.get_by_role("region", name="other pile").get_by_text("tiger", exact=True).tap()
    expect(page.locator(".ruling .call")).to_have_text("tiger")
    tap("Close")
    tap("Winner")
    tap("Олена", "Олена wins!")
    tap("New game")

    page.reload()
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Олена")
    expect(page.get_by_role("radio", name="Our real cards")).to_be_checked()
    tap("House rules")
    expect(page.get_by_label("start of the call: Олена")).to_have_value("20 s")


def test_a_held_key_a_hidden_tab_a_second_tab_and_a_kill_lose_nothing(seeded, start_table, open_page):
    table = seeded()
    page = open_page(table.url)
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    page.keyboard.down("Space")
    expect(page.locator(".banner")).to_contain_text("North starts")
    for _ in range(3):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    press(page, "Escape", "Paused")
    expect(page.locator(".played")).to_have_count(0)
    press(page, "Escape", "North starts")

    turn(page)
    page.evaluate(HIDE, True)
    expect(page.locator(".banner")).to_contain_text("out of sight")
    expect(page.locator(".countdown.running")).to_have_count(0)
    page.evaluate(HIDE, False)

    second = open_page(table.url)
    expect(second.get_by_role("heading", name="The table is open in another tab")).to_be_visible()
    press(second, "Space", "Paused")
    expect(page.get_by_role("heading", name="The table is open in another tab")).to_be_visible()
    second.evaluate(HIDE, True)
    expect(page.locator(".banner")).to_contain_text("Paused")
    second.close()

    table.stop(signal.SIGKILL)
    expect(page.get_by_role("heading", name="The referee has stopped")).to_be_visible()
    start_table("--port", table.port)
    expect(page.locator(".played .card")).to_have_accessible_name("red tiger green hat")
    page.reload()
    page.get_by_role("button", name="Go on").last.click()
    await_call(page)
    press(page, "g", "Fair, North!")

    press(page, "s", "for 7 days")
    page.get_by_text("Wildly").click()
    page.keyboard.press("Escape")
    expect(page.locator(".played .card")).to_have_accessible_name("blue parrot green hat")


@pytest.fixture
def slow_download(monkeypatch):
    """A table whose download stands at a third until it is given its ending: None, or an error."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    endings = queue.Queue()

    def open_ears(vocabulary, emit, progress):
        progress(100_000_000, 300_000_000)
        if error := endings.get():
            raise error
        source = Silent()
        source.trouble = None
        return Ears(source, None, vocabulary, emit)

    with serving(open_ears) as url:
        yield url, endings


def test_a_game_can_start_while_the_model_is_being_fetched(slow_download, open_page):
    url, endings = slow_download
    page = open_page(url)
    expect(page.locator(".microphone")).to_contain_text("100 of 300 MB")
    start(page)
    expect(page.locator(".pad")).to_be_visible()

    endings.put(RefereeError(verbatim("The download was cut off.")))
    expect(page.locator(".microphone")).to_contain_text("The download was cut off.")
    page.get_by_role("button", name="Try again").click()
    endings.put(None)
    expect(page.locator(".microphone")).to_have_text("Listening")
    expect(page.locator(".pad")).to_be_hidden()
    expect(page.locator(".banner")).to_contain_text("North starts")


def test_a_workers_fault_is_reported_on_every_screen_and_covers_nothing(slow_download, open_page):
    url, endings = slow_download
    page = open_page(url)
    fault = page.get_by_role("alert")
    endings.put(ZeroDivisionError(MARKUP))
    expect(fault).to_contain_text(f"ZeroDivisionError: {MARKUP}")
    start(page)
    turn(page)
    press(page, "g", re.compile("Fair, North|North takes the pile"))
    expect(fault).to_be_in_viewport(ratio=1)
    expect(page.locator("main")).to_be_in_viewport(ratio=0.999)
    strip = fault.bounding_box()
    assert strip["y"] + strip["height"] <= page.locator("main").bounding_box()["y"]

    page.get_by_role("button", name="Dismiss").click()
    expect(fault).to_have_count(0)
    page.reload()
    expect(page.locator(".banner")).to_be_visible()
    expect(fault).to_have_count(0)


def test_quit_ends_the_program_and_the_page_carries_on_when_it_is_started_anew(seeded, start_table, open_page):
    table = seeded()
    page = open_page(table.url)
    page.get_by_role("button", name="Quit").click()
    assert table.ended() == (0, "")
    expect(page.get_by_role("heading", name="Referee has been closed")).to_be_visible()
    expect(page.locator("main")).to_contain_text("You can close this tab.")

    table = start_table("--port", table.port)
    start(page)
    table.stop(signal.SIGKILL)
    expect(page.get_by_role("heading", name="The referee has stopped")).to_be_visible()


@pytest.fixture
def unsaved(seeded, open_page):
    """A table whose disk was full for North's fair call. East's clock is running. `make_room()` mends the disk."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit the files of a running program")
    table = seeded()
    page = open_page(table.url)
    start(page)
    usual = resource.prlimit(table.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(table.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    turn(page)
    press(page, "g", "Fair, North!")
    turn(page)
    return table, page, lambda: resource.prlimit(table.pid, resource.RLIMIT_FSIZE, usual)


def saved_turns():
    (match,) = Matches().list()
    return match.turns


@pytest.mark.parametrize(
    ("room", "answer", "turns"), [(False, "Leave anyway", 0), (True, "Leave anyway", 1), (True, "Try again", 1)]
)
def test_leaving_on_a_full_disk_asks_first(unsaved, room, answer, turns):
    _, page, make_room = unsaved
    press(page, "h", "The latest turns are not saved")
    expect(page.get_by_role("dialog")).to_contain_text("This match is not being saved")
    expect(page.locator(".banner")).to_contain_text("Paused")
    expect(page.locator(".countdown.running")).to_have_count(0)
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".played .card")).to_be_visible()

    press(page, "h", "The latest turns are not saved")
    if room:
        make_room()
    page.get_by_role("button", name=answer).click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    assert saved_turns() == turns


def test_quitting_on_a_full_disk_asks_first(unsaved):
    table, page, make_room = unsaved
    page.keyboard.press("s")
    page.get_by_role("button", name="Quit Referee").click()
    expect(page.get_by_role("dialog").last).to_contain_text("This match is not being saved")
    expect(page.locator(".countdown.running")).to_have_count(0)
    make_room()
    page.get_by_role("button", name="Quit anyway").click()
    expect(page.get_by_role("heading", name="Referee has been closed")).to_be_visible()
    assert table.ended()[0] == 0
    assert saved_turns() == 1


def test_a_players_own_rules_follow_them_however_the_name_is_typed(start_table, open_page):
    save_settings(
        Settings(players=["MIA", "Dr. Strauß"], rules=["mia.limit=4", "Mia.limit=5", "dr. strauss.fillers=off"])
    )
    page = open_page(start_table().url)
    page.get_by_role("button", name="House rules").click()
    limit, fillers = page.get_by_label("start of the call: MIA"), page.get_by_label('"um" is a foul: Dr. Strauß')
    expect(limit).to_have_value("5 s")
    expect(fillers).to_have_value("off")
    limit.select_option("20 s")
    fillers.select_option("same")
    until(lambda: load_settings().rules == ["MIA.limit=20"])
    page.get_by_role("button", name="Done").click()

    page.get_by_label("Player 1", exact=True).fill("mia")
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("timer")).to_have_text("20")


def test_the_page_takes_the_same_names_for_one_player_as_the_server(start_table, open_page):
    letters = [letter for letter in map(chr, range(0x10000)) if letter.lower() != letter.upper()]
    names = [*letters, "ΟΔΥΣΣΕΥΣ", "οδυσσευς", "ss", "Zoe\u0308", "ZO\u00cb", " Mary  Ann ", "mary\u00a0ann"]
    script = """async names => names.map((await import("/views/names.js")).playerId)"""
    on_the_page, on_the_server = open_page(start_table().url).evaluate(script, names), [*map(player_id, names)]
    pairs = set(zip(on_the_page, on_the_server, strict=True))
    assert len(pairs) == len(set(on_the_page)) == len(set(on_the_server))


def test_a_table_chooses_its_own_word_for_the_referee(start_table, open_page):
    save_settings(Settings(game="pablo", players=["Sophie", "Ben"]))
    page = open_page(start_table().url)
    page.get_by_role("button", name="Settings").click()
    field, dialog = page.get_by_role("textbox", name="The word that calls"), page.get_by_role("dialog")
    for typed, note in ("mellow", "too like “yellow”"), ("Sofie", "sounds like Sophie"), ("Umpire", "“umpire, undo”"):
        field.fill(typed)
        field.press("Tab")
        expect(dialog).to_contain_text(note)
    until(lambda: load_settings().attention == "umpire")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="How to play").click()
    expect(dialog).to_contain_text("say “umpire”")


def test_the_number_keys_answer_who_was_slowest_with_real_cards(seeded, open_page):
    page = open_page(seeded().url)
    page.get_by_text("Our real cards").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".banner")).to_contain_text("Just play")
    page.keyboard.press("e")
    expect(page.locator(".banner")).to_contain_text("Who was slowest?")
    expect(page.locator('[aria-keyshortcuts="2"]')).to_have_count(1)
    page.keyboard.press("2")
    expect(page.locator(".banner")).to_contain_text("East takes the pile")
    page.keyboard.press("1")
    expect(page.locator(".banner")).to_contain_text("North takes the pile")
