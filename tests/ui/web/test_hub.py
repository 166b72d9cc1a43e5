import asyncio
from types import SimpleNamespace

from fastapi.websockets import WebSocketState

from referee.table.part import Part
from referee.ui.web import hub


def test_a_flood_of_messages_is_refused_until_it_slows(monkeypatch):
    clock, replies = SimpleNamespace(monotonic=lambda: 0.0), []
    monkeypatch.setattr(hub, "time", clock)

    class Socket:
        application_state = WebSocketState.CONNECTED

        async def accept(self):
            pass

        async def receive(self):
            if len(replies) == hub.MAX_RATE + 5:
                clock.monotonic = lambda: 1.5
            kind = "receive" if len(replies) <= hub.MAX_RATE + 5 else "disconnect"
            return {"type": f"websocket.{kind}", "text": '{"id": 1, "call": "tab.clock"}'}

        async def send_json(self, message):
            replies.append(message)

    asyncio.run(hub.Hub().serve(Socket()))
    assert ["error" in reply for reply in replies] == [False] * hub.MAX_RATE + [True] * 5 + [False]


class Faulty(Part):
    name = "faulty"
    runs, closed = 0, False

    def on_event(self, event):
        raise KeyError("event")

    async def run(self):
        self.runs += 1
        if self.runs < 3:
            raise KeyError("run")

    async def close(self):
        self.closed = True


class Steady(Part):
    name = "steady"
    event = None

    def on_event(self, event):
        self.event = event


def test_a_part_that_fails_is_logged_and_run_again_and_stops_no_other(monkeypatch, caplog):
    monkeypatch.setattr(hub, "RESTART", 0)
    table, faulty, steady = hub.Hub(), Faulty(), Steady()
    table.add(faulty, steady)

    async def evening():
        running = asyncio.create_task(table.run())
        table.dispatch("a call")
        while faulty.runs < 3:
            await asyncio.sleep(0)
        table.stop()
        await running

    asyncio.run(asyncio.wait_for(evening(), 60))
    assert (steady.event, faulty.closed) == ("a call", True)
    assert [record.exc_info[1].args[0] for record in caplog.records] == ["event", "run", "run"]
