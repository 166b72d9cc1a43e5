"""The photo finish and the race in a real browser. The test feeds the microphone, so it also moves the clock."""

import re
import tempfile
from contextlib import ExitStack

import numpy as np
import pytest
from playwright.sync_api import expect

from referee.audio.files import write_audio
from referee.audio.sources import Feed
from referee.match.ears import Ears
from referee.store.settings import Settings, save_settings
from tests.rooms import Recorder, add, hiss
from tests.serving import serving
from tests.waiting import until

DROP = """async ([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
# Gives the state that a replay reaches when it opens by itself, long after any gesture.
OPEN_BY_ITSELF = """(async () => {
  const until = async (condition) => { while (!condition()) await new Promise(requestAnimationFrame); };
  await until(() => document.querySelector(".banner") && !navigator.userActivation.isActive);
  (await import("/replay/ruling.js")).replayRuling({ turn: 1, title: "A ruling" });
  const states = { playing: ".cursor[visibility=visible]", refused: ".viewer button.main", failed: ".notice" };
  const reached = () => Object.keys(states).find((name) => document.querySelector(states[name]));
  await until(reached);
  return reached();
})()"""
VOICES = ("first", "second")


class Stage:
    """Blue and red are forbidden. The right calls are green, green, parra-yellow, blue and the race."""

    def __init__(self, clip, inputs):
        self.feed, self.speaker, self._clip, self._inputs, self.page = Feed(), Recorder(), clip, inputs, None

    def hears(self, seconds, *sounds):
        """A sound is its start, its name and its player. Other microphones hear it 10 dB down."""
        tracks = np.array([hiss(seconds, seed=seed) for seed in range(self._inputs)])
        for at, name, seat in sounds:
            for own, track in enumerate(tracks):
                add(track, self._clip(name, VOICES[seat]), at, 0.3 if self._inputs == 1 or own == seat else 0.095)
        self.feed.put(tracks)

    def press(self, key, then):
        self.page.keyboard.press(key)
        self.sees(then)

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def turn(self):
        self.page.get_by_role("button", name="turn a card").click()
        expect(self.page.locator(".countdown.running")).to_be_visible()

    def play_to_the_race(self):
        for seat, call in enumerate(["green", "green", "parra-yellow", "blue"]):
            self.turn()
            self.hears(2, (0.4, call, seat % 2))
            if call == "parra-yellow":
                self.page.get_by_role("button", name="blue out").click()
        self.turn()

    @property
    def gap(self):
        readout, pattern = self.page.locator(".readout strong"), re.compile(r"^(\d+\.\d\d) s ± (0\.\d\d)$")
        expect(readout).to_have_text(pattern)
        found = pattern.match(readout.inner_text())
        return float(found[1]), float(found[2])

    def drag_mark(self, pixels):
        box = self.page.locator(".picture .mark").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + pixels, y, steps=4)


@pytest.fixture
def stage(open_page, recogniser, clip, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    with ExitStack() as stack:

        def start(*rules, mode="dealt", inputs=1, play=True, **options):
            save_settings(Settings(rules=list(rules), mode=mode, voice="sounds"))
            stage = Stage(clip, inputs)
            url = stack.enter_context(
                serving(
                    lambda words, emit, _: Ears(stage.feed, recogniser, words, emit, stage.speaker),
                    seed=1080,
                    open_recogniser=lambda _: recogniser,
                )
            )
            stage.page = open_page(url, **options)
            stack.callback(stage.page.close)
            expect(stage.page.locator(".microphone")).to_have_text("Listening")
            stage.hears(1.5)
            if play:
                stage.press("Space", "North starts")
            return stage

        yield start


def test_a_hesitation_is_replayed_saved_and_overturned(stage, tmp_path):
    stage = stage()
    page = stage.page
    stage.turn()
    stage.hears(6.5, (1.2, "card", 0), (3.5, "green", 0))
    stage.sees("North takes the pile")
    stage.press("v", "s ± 0.")
    gap, error = stage.gap
    assert gap == pytest.approx(3.5, abs=0.15)
    assert 0.03 < error < 0.2
    expect(page.locator(".picture")).to_contain_text(re.compile("green.*Limit 3 s.*Card"))
    expect(page.locator(".picture .wave")).to_be_visible()
    expect(page.get_by_role("button", name="Card later")).to_have_count(0)

    cursor = page.locator(".picture .cursor")
    page.keyboard.press("l")
    expect(cursor).to_have_attribute("visibility", "visible")
    expect(cursor).not_to_have_attribute("transform", cursor.get_attribute("transform"))
    with page.expect_download() as saved:
        page.keyboard.press("d")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    # This is the page's own sound, as far as the referee can tell.
    stage.hears(2.5, (0.2, "referee-undo", 0))
    stage.press("f", "Fair, North!")
    expect(page.get_by_role("dialog")).to_have_count(0)
    stage.sees("East: turn a card")

    page.keyboard.press("h")
    page.get_by_role("button", name="Past matches").click()
    page.get_by_role("listitem").get_by_role("button").first.click()
    stage.sees("Paused")
    stage.press("v", "s ± 0.")
    assert stage.gap == (gap, error)
    expect(page.locator(".picture .wave")).to_be_visible()


def open_by_itself(page):
    """Playwright's own calls count as gestures, so this goes round them."""
    options = {"expression": OPEN_BY_ITSELF, "awaitPromise": True, "userGesture": False}
    return page.context.new_cdp_session(page).send("Runtime.evaluate", options)["result"]["value"]


def test_a_replay_plays_by_itself_after_any_gesture_and_else_offers_play(stage):
    stage = stage()
    page = stage.page
    stage.turn()
    stage.hears(6, (0.5, "green", 0))
    stage.sees("Fair, North!")
    assert open_by_itself(page) == "playing"

    page.reload()
    assert open_by_itself(page) == "refused"
    stage.sees("Press Play to hear it.")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".cursor")).to_have_attribute("visibility", "visible")
    expect(page.get_by_role("dialog")).not_to_contain_text("Press Play")


def test_a_guessed_card_is_dragged_and_ruled_on_again(stage):
    stage = stage(mode="real")
    page, readout = stage.page, stage.page.locator(".readout")
    stage.press("Space", "The round is on")
    stage.hears(9, (0.5, "blue", 0), (5.2, "yellow", 1))
    stage.sees("Heard yellow")
    stage.press("v", "its moment is a guess")
    expect(readout).to_have_attribute("data-tone", "fair")

    stage.drag_mark(-260)
    expect(readout).to_have_attribute("data-tone", "foul")
    assert stage.gap[0] > 3
    page.mouse.up()
    stage.drag_mark(300)
    page.mouse.up()
    expect(readout).to_have_attribute("data-tone", "fair")

    stage.press("b", "1. Heard blue")
    stage.press("n", "2. Heard yellow")
    stage.press("x", "East takes the pile")


def test_a_microphone_each_names_the_slowest(stage):
    stage = stage(inputs=2)
    stage.play_to_the_race()
    stage.hears(4.6, (0.6, "parrattle", 0), (0.85, "parrattle", 1))
    stage.sees('East was the slowest to shout "parrattle"')
    stage.press("v", re.compile(r"0\.[23]\d s behind"))
    expect(stage.page.locator(".picture")).to_contain_text(re.compile(r"North 0\.\d\d s.*East [01]\.\d\d s"))
    stage.press("1", "North takes the pile")


def test_one_microphone_suggests_the_slowest_and_the_table_confirms(stage):
    stage = stage()
    stage.play_to_the_race()
    played = len(stage.speaker.sounds)
    stage.hears(2.8, (0.6, "parrattle", 1), (1.1, "parrattle", 0))
    stage.sees("Shouts began at")
    assert max(map(len, stage.speaker.sounds[played:]), default=0) == 0, "it spoke over the race"
    stage.hears(2)
    stage.sees("Was North slowest?")
    until(lambda: any(map(len, stage.speaker.sounds[played:])))
    expect(stage.page.locator(".banner")).to_have_attribute("data-tone", "unsure")
    with stage.page.expect_response(re.compile("wav")):
        stage.press("v", "The race")
        stage.page.keyboard.press("Space")
    expect(stage.page.locator(".picture .start")).to_have_count(2)
    stage.page.keyboard.press("Escape")
    expect(stage.page.get_by_role("dialog")).to_have_count(0)
    stage.press("1", "North takes the pile")


def test_buzzers_decide_a_race_by_key_and_by_touch(stage):
    stage = stage("buzzers=on", has_touch=True)
    stage.play_to_the_race()
    stage.hears(0.5)
    stage.page.keyboard.press(".")
    expect(stage.page.get_by_role("button", name="East’s buzzer")).to_have_attribute("aria-pressed", "true")
    stage.hears(0.2)
    stage.page.get_by_role("button", name="North’s buzzer").tap()
    stage.sees('North was the slowest to shout "parrattle"')


def test_a_dropped_recording_gets_a_photo_finish_or_a_clear_refusal(stage, clip, tmp_path, monkeypatch):
    stage = stage(play=False)
    page = stage.page
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    page.evaluate(DROP, ["<b>notes.m4a", list(b"no recording")])
    expect(page.get_by_role("alert")).to_contain_text("<b>notes.m4a: it is damaged")

    write_audio(tmp_path / "memo.flac", add(hiss(70), clip("tiger"), 65.4, 0.3))
    page.locator("[type=file]").set_input_files(tmp_path / "memo.flac")
    for moment, then in [("soon", '"soon" is no time'), ("2:00", "memo.flac: it ends"), ("1:02", "s ± 0.")]:
        page.get_by_label("The card is shown at").fill(moment)
        stage.press("Enter", then)
    assert stage.gap[0] == pytest.approx(3.4, abs=0.15)
    stage.sees("Foul. The call came after the limit")
    stage.drag_mark(120)
    page.mouse.up()
    stage.sees("Fair. The call came within")

    assert list(tmp_path.glob("referee-*/recording"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start the game").click()
    stage.sees("North starts")
    until(lambda: not list(tmp_path.glob("referee-*")))


def saved_words(page):
    """The text of the picture that D saves."""
    page.evaluate(
        """() => {
          const serialize = XMLSerializer.prototype.serializeToString;
          XMLSerializer.prototype.serializeToString = function (sheet) {
            window.saved = sheet.textContent;
            return serialize.call(this, sheet);
          };
        }"""
    )
    with page.expect_download():
        page.keyboard.press("d")
    return page.evaluate("saved")


def test_a_moved_mark_is_the_same_in_the_picture_on_the_screen_and_in_the_record(stage):
    stage = stage(mode="real")
    page = stage.page
    stage.press("Space", "The round is on")
    stage.hears(9, (0.5, "blue", 0), (5.2, "yellow", 1))
    stage.sees("Heard yellow")
    stage.press("o", "East takes the pile")
    stage.press("v", "its moment is a guess")
    stage.drag_mark(-60)
    page.mouse.up()
    expect(page.locator(".readout")).to_have_attribute("data-tone", "fair")
    expect(page.get_by_role("dialog").locator("h3")).not_to_contain_text("takes the pile")
    gap, words = stage.gap, saved_words(page)
    assert f"{gap[0]:.2f} s" in words and "takes the pile" not in words

    stage.press("f", "Fair, East!")
    page.reload()
    stage.sees("East")
    stage.press("v", "Photo finish")
    assert stage.gap == gap
    expect(page.locator(".picture")).to_contain_text("the referee")
    page.set_viewport_size({"width": 390, "height": 720})
    expect(page.locator(".picture")).to_have_attribute("viewBox", re.compile(r"^0 0 \d{3} "))
    heights = page.locator(".picture text").evaluate_all("all => all.map(one => one.getBoundingClientRect().height)")
    assert min(heights) >= 11


def test_a_typed_time_moves_the_recording_and_a_saved_picture_names_the_marks_moment(stage, clip, tmp_path):
    stage = stage(play=False)
    page = stage.page
    write_audio(tmp_path / "memo.flac", add(hiss(12), clip("tiger"), 8.4, 0.3))
    page.get_by_role("button", name="Dispute").click()
    page.locator("[type=file]").set_input_files(tmp_path / "memo.flac")
    page.get_by_label("The card is shown at").fill("0:05.00")
    expect(page.locator("video")).to_have_js_property("currentTime", 5)
    stage.press("Enter", "Foul. The call came after")
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".readout strong")).to_contain_text(re.compile(r"^2\.[78]"))
    expect(page.locator(".readout")).to_have_attribute("data-tone", "fair")
    words = saved_words(page)
    moment, gap = (float(re.search(pattern, words)[1]) for pattern in (r"0:(\d\d\.\d\d)", r"(\d\.\d\d) s ±"))
    assert moment > 5.4 and moment + gap == pytest.approx(8.4, abs=0.1)
