"""What ends the table's server, and what must not."""

import asyncio
import socket
import threading

import httpx
import pytest

from referee.ui.cli.main import main
from referee.ui.web import parts
from referee.ui.web.hub import Hub


@pytest.fixture
def run_table(monkeypatch, home):
    """Runs a table whose hub stops after `visit(port)`. Gives the status, the loop's type and the result."""

    def run(visit):
        results = []

        class Visited(Hub):
            async def run(self):
                results.append(type(asyncio.get_running_loop()))
                results.append(await asyncio.to_thread(visit, int((home / "table.port").read_text())))

        monkeypatch.setattr(parts, "open_table", lambda *_, **__: Visited())
        return main(["table", "--no-browser", "--port", "0"]), *results

    return run


def page_at(port):
    return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False, timeout=60).status_code


def test_when_the_hub_stops_the_program_ends_cleanly(run_table, capsys, home):
    status, _, answer = run_table(page_at)
    assert (status, answer, capsys.readouterr().err) == (0, 200, "")
    assert not (home / "table.port").exists()


def test_a_phone_that_drops_as_it_is_accepted_leaves_the_listener_open(run_table, monkeypatch, capsys):
    accept, dropped = socket.socket.accept, threading.Event()

    def drop_once(listener):
        if not dropped.is_set():
            dropped.set()
            raise ConnectionResetError
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", drop_once)
    # On Windows the default would be the Proactor.
    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("the default loop was used"))
    assert run_table(page_at) == (0, asyncio.SelectorEventLoop, 200)
    assert (dropped.is_set(), capsys.readouterr().err) == (True, "")
