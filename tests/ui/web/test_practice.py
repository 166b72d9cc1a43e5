"""Practice in a real browser: by taps, and by voice through a real microphone."""

import csv
import re
import zipfile

from playwright.sync_api import expect

from referee.core.events import CardShown, HeardUpTo
from referee.games.parrattle.actions import TurnCard
from referee.games.parrattle.live import umpire_for
from referee.games.parrattle.practice.shelf import Shelf
from referee.games.parrattle.setup import Setup
from referee.match.match import start_match
from referee.store.matches import Matches
from referee.store.progress import Progress
from tests.ui.web.test_voices import TRIES, room  # noqa: F401

NAME = "=<b>João"


def press(page, name):
    within = page.get_by_role("dialog").last if page.get_by_role("dialog").count() else page
    within.get_by_role("button", name=name).first.click()


def tap(page, call):
    expect(page.locator("main")).to_have_attribute("data-phase", "listening")
    page.locator(".pad").get_by_text(call, exact=True).click()


def go_on(page, marks):
    """A right answer's banner leaves by itself, so the key is pressed from within the page, if it is still there."""
    page.wait_for_function(
        """marks => document.querySelectorAll('.marks :is(.fair, .slow, .foul)').length >= marks
            || void document.querySelector('main[data-phase=verdict] .banner .main')?.click()""",
        arg=marks,
        polling=200,
    )


def test_a_lesson_a_drill_packs_and_the_charts(seeded, open_page, tmp_path):
    match = start_match(umpire_for(Setup(["North", "East"], seed=1)), Matches())
    match.apply(TurnCard(), CardShown(0), HeardUpTo(4))
    match.close()
    page = open_page(seeded("--no-mic").url)
    banner = page.locator(".banner")
    press(page, "Practice")
    page.locator(".practice-menu h1 button").click()
    page.get_by_label("Another name").fill(NAME)
    press(page, "That's me")
    expect(page.locator(".practice-menu h1")).to_contain_text(NAME)

    press(page, "Colours")
    expect(banner).to_contain_text("call the animal's colour")
    press(page, "Try it")
    for done in range(1, 5):
        expect(page.locator("main")).to_have_attribute("data-phase", "listening")
        tap(page, page.locator(".pile.played").inner_text().split()[0])
        go_on(page, done)
    expect(page.locator(".results")).to_contain_text("4 of 4")
    press(page, "Back to practice")
    expect(page.locator(".step.learnt")).to_have_count(1)

    press(page, "Packs")
    for sheet, shown in ("pink,red+green", "mine.zip/prompts.csv, row 2"), ("red tiger blue hat,red+green", "1 prompt"):
        with zipfile.ZipFile(tmp_path / "mine.zip", "w") as archive:
            archive.writestr("prompts.csv", f"card,forbidden\n{sheet}\n")
        page.locator("dialog input[type=file]").set_input_files(tmp_path / "mine.zip")
        expect(page.get_by_role("dialog")).to_contain_text(re.compile(rf"(?<!\d){shown}"))
        expect(page.locator("dialog input[type=file]")).to_have_value("")
    press(page, "North")
    expect(page.get_by_role("dialog")).to_contain_text("North's lost turns")
    page.get_by_role("listitem").filter(has_text="mine").get_by_role("button", name="Drill").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator(".banner").get_by_role("button", name="Start").click()
    tap(page, "red")
    expect(banner).to_contain_text("Red is forbidden")
    expect(page.locator(".reaction")).to_have_text(re.compile(r"\d\.\d\d s"))
    go_on(page, 1)
    tap(page, "blue")
    expect(page.locator(".results")).to_contain_text("1 of 2")
    press(page, "Back to practice")

    press(page, "Progress")
    over_time, by_rule = (page.get_by_role("group", name=f"Right answers, by {what}") for what in ("sitting", "rule"))
    expect(over_time.locator("circle")).to_have_text([re.compile("100%"), re.compile("50%")])
    expect(by_rule).to_contain_text("Colours100%Forbidden colours50%")
    expect(page.get_by_role("dialog")).to_contain_text("4 in a row")
    with page.expect_download() as export:
        press(page, "Export as CSV")
    assert re.fullmatch(r"parrattle-+b-João-[\d-]+\.csv", export.value.suggested_filename)
    with export.value.path().open(encoding="utf-8-sig") as file:
        assert [row["player"] for row in csv.DictReader(file)] == [f"'{NAME}"] * 6


def test_a_player_has_their_own_rules_however_the_name_is_typed(seeded, open_page):
    page = open_page(seeded("--no-mic", rules=["Mia.limit=7", "Bob.limit=9"]).url)
    press(page, "Practice")
    for name, limit in ("mia", 7), ("Ann", 30):
        page.locator(".practice-menu h1 button").click()
        page.get_by_label("Another name").fill(name)
        press(page, "That's me")
        expect(page.locator(".practice-menu h1")).to_contain_text(name)
        expect(page.get_by_role("dialog")).to_have_count(0)
        press(page, "Start a drill")
        expect(page.locator(".banner")).to_contain_text(f"within {limit} s")
        press(page, "Back to practice")


def test_a_pack_is_recorded_and_drilled_by_voice(room):  # noqa: F811
    """A starved machine drops sound, so each step is tried again as a player would."""
    page, booth = room.page, room.page.locator(".booth")
    press(page, "Practice")
    press(page, "Record a pack")
    for _ in range(TRIES):
        booth.get_by_role("button", name="Record").click()
        expect(booth).to_contain_text("Listening")
        room.say("blue")
        expect(booth).not_to_contain_text("Listening")
        if booth.get_by_role("button", name="Play").count():
            break
    for name, takes in ("Ann", 0), ("North", 1):
        page.keyboard.press("Escape")
        page.locator(".practice-menu h1 button").click()
        page.get_by_label("Another name").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(".practice-menu h1")).to_contain_text(name)
        press(page, "Record a pack")
        expect(page.locator(".lines button")).not_to_have_count(0)
        expect(page.locator(".lines use:not([href$=plus])")).to_have_count(takes)
    press(page, "Save the pack")
    expect(page.get_by_role("combobox", name="Pack")).to_have_value("North's voice")
    [prompt] = Shelf().read("north-s-voice").prompts
    assert prompt.audio.stem == prompt.previous == "blue"

    press(page, "Start a drill")
    page.locator(".banner").get_by_role("button", name="Start").click()
    for _ in range(TRIES):
        page.wait_for_selector("main[data-phase=listening], main[data-phase=paused]")
        room.say("blue")
        page.wait_for_selector("main[data-phase=done], main[data-phase=paused], .banner[data-tone=unsure]")
        if page.locator("main[data-phase=done]").count():
            break
        if page.locator("main[data-phase=paused]").count():
            page.keyboard.press("Space")
    [attempt] = Progress().attempts()
    assert (attempt.right, attempt.heard, attempt.spoken) == (True, "blue", True)


def test_a_pack_of_lost_turns_keeps_its_rules_and_says_whose_it_is(seeded, open_page):
    match = start_match(umpire_for(Setup(["Mia", "East"], rules=["Mia.limit=7"], seed=1)), Matches())
    match.apply(TurnCard(), CardShown(0), HeardUpTo(8))
    match.close()
    page = open_page(seeded("--no-mic").url)
    press(page, "Practice")
    press(page, "Packs")
    for _ in range(2):
        page.locator(".lost").get_by_role("button", name="Mia").click()
    pack = page.get_by_role("listitem").filter(has_text="lost turns")
    pack.get_by_role("button", name="Drill as Mia").click()
    expect(page.locator(".banner")).to_contain_text("within 7 s")
    expect(page.locator("h1")).to_contain_text("as Mia")
    assert len(Shelf().summaries()) == 2
