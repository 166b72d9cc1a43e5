import asyncio
from types import SimpleNamespace

from referee.ui.web import hub


def test_a_flood_of_messages_is_refused_until_it_slows(monkeypatch):
    clock, replies = SimpleNamespace(monotonic=lambda: 0.0), []
    monkeypatch.setattr(hub, "time", clock)

    class Socket:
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
