"""The table's one code, spoken to as a phone's page would. Phones are served on loopback here."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from referee.ui.web import codes
from tests.ui.web.test_phones import FLAGS, scan, until  # noqa: F401
from tests.ui.web.test_server import tab_on


class Night:
    def __init__(self, laptop, scan_):
        laptop.ask("phones.switch", on=True)
        self.laptop, self.scan, self.url = laptop, scan_, laptop.state["phones"]["url"]
        self.front = self.url.partition("#")[0]

    def knock(self, name):
        door = self.scan(self.url)
        door.error = door.ask("door.knock", name=name).get("error")
        return door

    def seat(self, door):
        token = until(door, lambda state: state["door"]["token"])["door"]["token"]
        phone = self.scan(f"{self.front}#{token}")
        phone.token = token
        until(phone, bool)
        return phone

    def join(self, name):
        return self.seat(self.knock(name))

    def answer(self, let_in):
        [knock] = until(self.laptop, lambda state: state["phones"]["knocks"])["phones"]["knocks"]
        self.laptop.ask("phones.answer", number=knock["number"], let_in=let_in)


@pytest.fixture
def night(seeded, scan):  # noqa: F811
    with tab_on(seeded(*FLAGS[2:], rules=["cards-each=3"])) as laptop:
        yield Night(laptop, scan)


def test_a_guest_types_a_name_or_picks_a_free_seat_and_nobody_takes_an_occupied_one(night):
    night.laptop.ask("people.seat", players=["Ana", "Ben"])
    ana = night.join("ana")
    assert ana.state["seat"]["name"] == "Ana"
    night.join("Cy")
    assert until(night.laptop, lambda state: state["people"]["arrivals"])["people"]["arrivals"] == ["Cy"]

    ana.connection.close()
    until(night.laptop, lambda state: not state["phones"]["seats"][0]["joined"])
    thief = night.knock("ANA ")
    assert "ANA" in thief.error
    assert thief.state == {"door": {"free": ["Ben"], "asked": None, "refused": False, "token": None}}
    for call in "seat.act", "play.act", "phones.answer", "people.delete":
        assert "error" in thief.ask(call)
    assert night.knock(" ").error and night.knock("x" * 41).error

    # The phone that slept finds its seat by the table's code, and the token that it kept.
    back = night.scan(f"{night.url}&kept={ana.token}")
    assert until(back, bool)["seat"]["name"] == "Ana"


def test_a_hand_that_is_dealt_is_given_only_with_the_hosts_leave(night):
    night.laptop.ask("pug.start", players=["Ana", "Ben"], mode="dealt", first=0)
    peeper = night.knock("Ana")
    night.answer(let_in=False)
    assert until(peeper, lambda state: state["door"]["refused"])["door"]["token"] is None
    peeper.ask("door.knock", name="Ben")
    assert peeper.state["door"]["asked"] is None

    door = night.knock("Ana")
    night.answer(let_in=True)
    assert len(night.seat(door).state["seat"]["own"]["hand"]) == 3


def test_a_guest_who_was_removed_must_ask_to_come_back(night):
    phone = night.join("Cy")
    night.laptop.ask("phones.renew", name="Cy")
    until(phone, lambda state: not state["seat"]["valid"])
    door = night.knock("Dee").state["door"]
    assert (door["asked"], door["token"]) == ("Dee", None)


def test_wrong_guesses_bar_even_the_right_code_but_never_a_phone_that_has_joined(night):
    ana = night.join("Ana")
    ana.connection.close()
    for guess in ["AAAAAA"] * codes.WRONG_EACH:
        with pytest.raises(ConnectionClosed, match="no seat"):
            night.scan(f"{night.front}#{guess}").receive()
    with pytest.raises(ConnectionClosed, match="Too many"):
        night.scan(night.url).receive()
    assert until(night.scan(f"{night.front}#{ana.token}"), bool)["seat"]["valid"]


def test_guesses_from_many_addresses_add_up_and_are_forgiven_after_a_minute(monkeypatch):
    guesses, now = codes.Guesses(), codes.time.monotonic()
    for number in range(codes.WRONG_IN_ALL):
        assert not guesses.barred("another")
        guesses.missed(str(number))
    assert guesses.barred("another")
    monkeypatch.setattr(codes.time, "monotonic", lambda: now + 2 * codes.MINUTE)
    assert not guesses.barred("another")


def test_phones_buzz_in_the_race_and_answer_only_open_questions(night):
    laptop, (north, east) = night.laptop, map(night.join, ["North", "East"])
    laptop.ask("parrattle.start", players=["North", "East"], mode="dealt", first=0)
    for call in "green", "green", "parra-yellow", "blue":
        laptop.turn(call)
        if call == "parra-yellow":
            assert "error" not in north.ask("seat.act", step={"type": "swap", "out": "blue"})
        laptop.match("ready")
    for step in {"type": "decide", "fair": False}, {"type": "undo"}, {"type": "won", "seat": 1}:
        assert "error" in east.ask("seat.act", step=step)
    assert "error" in east.ask("buzzer.turn")

    laptop.turn(None)
    # East's press arrives last, but was made first.
    now = north.ask("tab.clock")["result"]
    north.ask("buzzer.press", at=now, error=0.01)
    east.ask("buzzer.press", at=now - 0.2, error=0.01)
    last = laptop.match("ready")["last"]
    assert (last["reason"], last["takes_pile"]) == ("slowest", ["North"])
    assert east.token not in json.dumps(north.state)


def test_a_phone_answers_the_referees_question_once(night):
    laptop, east = night.laptop, night.join("East")
    laptop.ask("parrattle.start", players=["North", "East"], mode="dealt", first=0)
    laptop.turn("parrattle")
    laptop.match("unsure")
    assert "error" not in east.ask("seat.act", step={"type": "decide", "fair": False, "turn": 1})
    assert laptop.match("ready")["last"]["takes_pile"] == ["North"]
    assert "error" in east.ask("seat.act", step={"type": "decide", "fair": True, "turn": 1})


def test_a_press_for_a_stage_that_is_over_is_refused(night):
    laptop = night.laptop
    laptop.ask("pug.start", players=["Ana", "Ben"], mode="real", first=0)
    five = {"step": {"type": "move", "play": "5"}, "stage": laptop.state["play"]["stage"]}
    assert ["error" in laptop.ask("play.act", **five) for _ in range(2)] == [False, True]
    assert laptop.state["play"]["match"]["pile"]["count"] == 1
    assert "error" not in laptop.ask("play.act", step={"type": "pause"}, stage=five["stage"])


def test_ctrl_c_lets_the_phones_go_without_a_fault(start_table, scan):  # noqa: F811
    table = start_table(*FLAGS)
    with tab_on(table) as laptop:
        phone = Night(laptop, scan).join("Ana")
        assert table.stop() == ""
    with pytest.raises(ConnectionClosed, match="1012"):
        until(phone, lambda _: False)
