"""The program itself, spoken to as its page would."""

import json
import signal
import socket
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from referee.ui.cli.main import main
from referee.ui.web import server
from referee.ui.web.guard import MAX_MESSAGE_BYTES


class Tab:
    def __init__(self, connection):
        self.connection, self.state = connection, {}

    def receive(self):
        message = json.loads(self.connection.recv(timeout=30))
        self.state |= message.get("state", {})
        return message

    def ask(self, call, /, **arguments):
        self.connection.send(json.dumps({"id": 1, "call": call, "with": arguments}))
        while "id" not in (message := self.receive()):
            pass
        return message

    def match(self, phase):
        while (self.state.get("play", {}).get("match") or {}).get("phase") != phase:
            self.receive()
        return self.state["play"]["match"]

    def turn(self, call):
        self.ask("play.turn")
        self.match("showing")
        self.ask("play.shown", showing=self.state["play"]["showing"], at=self.ask("tab.clock")["result"] - 0.5)
        self.match("listening")
        if call:
            self.ask("parrattle.call", text=call, at=self.ask("tab.clock")["result"])


@contextmanager
def tab_on(table):
    with connect(f"ws://127.0.0.1:{table.port}/socket", origin=table.url.rstrip("/"), proxy=None) as connection:
        yield Tab(connection)


def test_a_killed_table_resumes_where_it_stood(seeded, start_table):
    table = seeded()
    with tab_on(table) as tab:
        tab.ask("parrattle.start", players=["Weiß", "Олена"], mode="dealt", first=0)
        tab.turn("green")
        tab.turn(None)
        before = tab.match("listening")
        table.stop(signal.SIGKILL)

    with tab_on(start_table("--port", table.port)) as tab:
        after = tab.match("paused")
        kept = ("id", "players", "player", "piles", "forbidden", "turns")
        assert [after[name] for name in kept] == [before[name] for name in kept]
        assert after["clock"] is None
        tab.ask("play.act", step={"type": "go-on"})
        tab.turn("green")
        assert [(turn["player"], turn["verdict"]) for turn in tab.match("ready")["turns"]] == [
            ("Weiß", "fair"),
            ("Олена", "fair"),
        ]


def test_bad_messages_are_refused_and_the_table_goes_on(start_table):
    table = start_table()
    with tab_on(table) as tab:
        for call, arguments, said in [
            ("play.nothing", {}, "does not know"),
            ("play._close", {}, "does not know"),
            ("play.turn", {"self": 1}, "does not know"),
            ("play.act", {"step": "cheat"}, "step"),
            ("play.shown", {"showing": 1, "at": "nan"}, "finite"),
            ("play.resume", {"id": "../settings.json"}, "no match"),
            ("play.delete", {"id": ".."}, "no match"),
            ("settings.change", {"changes": {"pace": -1}}, "pace"),
            ("settings.change", {"changes": {"open_match": "x"}}, "open_match"),
            ("parrattle.start", {"players": ["North"], "mode": "dealt", "first": 0}, "2 to 6"),
            ("parrattle.start", {"players": ["N" * 999, "East"], "mode": "dealt", "first": 0}, "characters"),
        ]:
            assert said in tab.ask(call, **arguments)["error"]
        tab.ask("parrattle.start", players=["North", "East"], mode="dealt", first=0)
        assert "cheat" in tab.ask("play.act", step={"type": "cheat"})["error"]

    for message, code in [("{", 1003), (b"\xff", 1003), ("[" * 9999, 1003), ("x" * (MAX_MESSAGE_BYTES + 1), 1009)]:
        with tab_on(table) as tab, pytest.raises(ConnectionClosedError) as closed:
            tab.connection.send(message)
            while True:
                tab.receive()
        assert closed.value.rcvd.code == code

    assert httpx.get(table.url, trust_env=False).status_code == 200
    assert (table.stop(), table.process.returncode) == ("", 0)


def test_it_binds_to_loopback_and_leaves_its_usual_port_to_whoever_has_it(monkeypatch):
    with server.bind(0) as first:
        monkeypatch.setattr(server, "USUAL_PORT", first.getsockname()[1])
        with server.bind(None) as second:
            assert second.getsockname()[0] == "127.0.0.1"
            assert second.getsockname() != first.getsockname()


def test_a_port_in_use_is_named_with_the_cure(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["table", "--no-browser", "--port", str(port)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"Port {port} is in use" in line
    assert "--port 0" in line


@pytest.mark.parametrize("flags", [["--port", "70000"], ["--port=-1"], ["--model", "no-such-folder"]])
def test_a_wrong_flag_is_one_line(capsys, flags):
    assert main(["table", "--no-browser", *flags]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_browser_is_sent_to_the_page(start_table, tmp_path):
    opened = tmp_path / "opened"
    browser = tmp_path / "browser"
    browser.write_text(f"#!{sys.executable}\nimport sys\nopen({str(opened)!r}, 'w').write(sys.argv[1])")
    browser.chmod(0o700)
    table = start_table(browser=browser)
    for _ in range(600):
        if opened.exists() and opened.read_text():
            break
        time.sleep(0.05)
    assert opened.read_text() == table.url
