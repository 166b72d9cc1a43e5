"""A whole evening in Firefox and in WebKit, with one phone in a network namespace. `.ci/browsers` sets that up."""

import os
import signal
import subprocess
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count

import httpx
import pytest

from tests.ui.web.evenings import Evening, open_night
from tests.ui.web.test_pablo import open_room  # noqa: F401
from tests.waiting import until

NETWORK = os.environ.get("REFEREE_PHONE_NETWORK", "").split()
"""The namespace, the laptop's address and the phone's."""
if not NETWORK:
    pytest.skip("these are run by .ci/browsers", allow_module_level=True)

from selenium import webdriver  # noqa: E402
from selenium.common import WebDriverException  # noqa: E402
from selenium.webdriver.support.wait import WebDriverWait  # noqa: E402

PORTS = count(4500, 10)
WATCH = """
window.faults = [];
addEventListener("error", ({ message }) => window.faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
"""


class Screen:
    def __init__(self, stack, browser, url, size, away=False):
        port, host = next(PORTS), NETWORK[2] if away else "127.0.0.1"
        inside = ["ip", "netns", "exec", NETWORK[0]] if away else []
        if browser == "firefox":
            command, options = ["geckodriver", f"--websocket-port={port + 1}"], webdriver.FirefoxOptions()
        else:
            command, options = ["WebKitWebDriver"], webdriver.WebKitGTKOptions()
        # Each has a display of its own, so that no window hides another.
        display = ["xvfb-run", f"--server-num={port}", "-s", "-screen 0 1400x900x24"]
        self.process = subprocess.Popen(
            [*inside, *display, *command, f"--host={host}", f"--port={port}"],
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        stack.callback(self.process.wait)
        stack.callback(self.signal, signal.SIGTERM)
        stack.callback(self.signal, signal.SIGCONT)
        until(lambda: answers(f"http://{host}:{port}/status"))
        self.driver = webdriver.Remote(f"http://{host}:{port}", options=options)
        self.driver.set_window_size(*size)
        self.driver.get(url)

    def signal(self, which):
        os.killpg(self.process.pid, which)

    def until(self, expression):
        return self._wait().until(lambda driver: driver.execute_script(f"return {expression}"), expression)

    def click(self, selector):
        self._on(f"{selector}:not(:disabled)", lambda element: element.click())

    def type(self, selector, text):
        self._on(selector, lambda element: element.send_keys(text))

    def _on(self, selector, act):
        def attempt(driver):
            shown = [one for one in driver.find_elements("css selector", selector) if one.is_displayed()]
            return shown and not shown[0].get_dom_attribute("aria-disabled") and (act(shown[0]) or True)

        self._wait().until(attempt, selector)

    def _wait(self):
        """The page may be redrawn or reloaded under a command."""
        return WebDriverWait(self.driver, 90, 0.1, [WebDriverException])


def answers(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_whole_evening(browser, open_room, tmp_path):  # noqa: F811
    room = open_night(open_room, phones_at=NETWORK[1])
    with ExitStack() as stack:
        laptop = Screen(stack, browser, room.url, (1366, 780))
        evening = Evening(room, laptop)
        evening.invite(lambda url: Screen(stack, browser, url, (390, 800), away=bool(evening.phones)), 2)
        near, far = evening.phones
        for name, screen in ("laptop", laptop), ("near", near), ("far", far):
            stack.callback(screen.driver.save_screenshot, tmp_path / f"{name}.png")
            screen.driver.execute_script(WATCH)

        def sleep_and_wake():
            """Frozen, the phone answers no ping, and the table gives its socket up."""
            hand = far.until(cards := "document.querySelector('.held')?.innerHTML")
            far.signal(signal.SIGSTOP)
            until(lambda: evening.joined() == ["Ana"])
            far.signal(signal.SIGCONT)
            until(lambda: evening.joined() == ["Ana", "Ben"])
            assert far.until(cards) == hand

        games = evening.parrattle, partial(evening.pug_party, sleep_and_wake), evening.pablo
        for played, game in enumerate(games, 1):
            game()
            assert [one.played for one in evening.standings(played)] == [played] * 2
            evening.go_home()
        laptop.click("[name=Podium]")
        laptop.until("!!document.querySelector('.podium text')")
        assert [screen.driver.execute_script("return window.faults") for screen in (laptop, near, far)] == [[]] * 3
