"""Seats, spoken to as a phone's page would. Phones are served on loopback here."""

import json
import signal
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from referee.games.pug_party.rules.cards import Card, in_order
from referee.games.pug_party.setup import Setup, umpire_for
from referee.ui.web import lan
from tests.ui.web.test_server import Tab, tab_on

PLAYERS, SEED = ["North", "East"], 3
FLAGS = "--seed", str(SEED), "--phones-at", "127.0.0.1"


def until(tab, holds):
    while not (tab.state and holds(tab.state)):
        tab.receive()
    return tab.state


def codes(laptop):
    laptop.ask("phones.switch", on=True)
    state = until(laptop, lambda state: all(seat["url"] for seat in state["phones"]["seats"]))
    return [seat["url"] for seat in state["phones"]["seats"]]


@pytest.fixture
def scan():
    with ExitStack() as stack:

        def scan_(url, origin=None):
            _, host, _, _, token = urlsplit(url)
            socket = connect(f"ws://{host}/socket?seat={token}", origin=origin or f"http://{host}", proxy=None)
            return Tab(stack.enter_context(socket))

        yield scan_


@pytest.fixture
def table(start_table):
    return start_table(*FLAGS)


@pytest.fixture
def laptop(table):
    with tab_on(table) as tab:
        tab.ask("pug.start", players=PLAYERS, mode="dealt", first=0)
        yield tab


def named_cards(data):
    """Every card in a message, but for the list of those that would fit."""
    if isinstance(data, dict):
        data = [value for name, value in data.items() if name != "fits"]
    if isinstance(data, list):
        return {card for value in data for card in named_cards(value)}
    return {data} & set(Card)


def test_a_seat_can_neither_read_nor_play_another_hand(laptop, scan):
    seats = umpire_for(Setup(PLAYERS, "dealt", seed=SEED)).start().game.seats
    face_up, urls = {*seats[0].up, *seats[1].up}, codes(laptop)
    north, east = phones = [scan(url) for url in urls]
    for phone, own, other in zip(phones, seats, seats[::-1], strict=True):
        state = until(phone, bool)
        assert list(state) == ["seat", "buzzer"] and state["seat"]["own"]["hand"] == in_order(own.hand)
        assert named_cards(state) == {*own.hand, *face_up}
        assert set(other.hand) - named_cards(state) and set(own.blind) - named_cards(state), "the deal hides nothing"
    assert named_cards([laptop.state["play"], laptop.state["pug"]["alone"]]) == face_up
    assert urlsplit(urls[0]).fragment not in json.dumps(east.state)

    card = seats[0].hand[0]
    assert "error" in east.ask("seat.play", play=card)
    assert "error" in east.ask("seat.play", play=card, seat=0)
    assert "error" in east.ask("play.act", step={"type": "move", "play": card})
    assert "error" in east.ask("seat.act", step={"type": "move", "play": card, "seat": 0})
    for step in {"type": "undo"}, {"type": "player"}, {"type": "computer", "on": True}:
        assert "error" in east.ask("seat.act", step=step)
    assert "error" in east.ask("phones.renew", name="North")
    assert east.state["seat"]["match"]["last"] is None
    north.ask("seat.play", play=card)
    assert until(east, lambda state: state["seat"]["match"]["last"])["seat"]["match"]["last"]["heard"] == card

    # The phones' server has the page, and nothing else of the table's.
    with httpx.Client(base_url=urls[0].partition("#")[0], trust_env=False) as client:
        assert "Your hand" in client.get("/").text
        assert client.get("/", headers={"host": "other.example"}).status_code == 403
    with pytest.raises(InvalidStatus):
        scan(urls[0], origin="http://other.example")
    for wrong in (urls[0][:-1], urls[0].partition("#")[0]):
        with pytest.raises(ConnectionClosed, match="no seat"):
            scan(wrong).receive()


def test_phones_are_served_only_while_switched_on_and_keep_their_seats(table, laptop, scan, start_table):
    assert laptop.state["phones"]["address"] is None
    assert [seat["url"] for seat in laptop.state["phones"]["seats"]] == [None, None]
    assert "error" in laptop.ask("phones.switch", on=True, address="127.0.0.2")
    urls = codes(laptop)
    phone = scan(urls[0])
    own = until(phone, bool)["seat"]["own"]
    assert until(laptop, lambda state: state["phones"]["seats"][0]["joined"])["phones"]["seats"][0]["url"] is None

    laptop.ask("phones.switch", on=False)
    with pytest.raises(ConnectionClosed):
        until(phone, lambda _: False)
    table.stop(signal.SIGKILL)
    with tab_on(start_table(*FLAGS)) as again:
        assert until(again, bool)["phones"]["address"] is None
        again.ask("phones.switch", on=True)
        front = again.state["phones"]["url"].partition("#")[0]
        phone, other = (scan(f"{front}#{urlsplit(url).fragment}") for url in urls)
        assert until(phone, bool)["seat"]["own"] == own

        again.ask("phones.renew", name="North")
        assert until(phone, lambda state: not state["seat"]["valid"])["seat"]["own"] is None
        assert "no seat" in phone.ask("seat.play", play=own["hand"][0])["error"]

        # A phone follows its player to another seat, and a new group lets it go.
        again.ask("play.leave")
        again.ask("pug.start", players=["East", "West"], mode="dealt", first=0)
        until(other, lambda state: state["seat"]["seat"] == 0)
        again.ask("evening.new_group")
        assert until(other, lambda state: not state["seat"]["valid"])["seat"]["own"] is None


def test_only_addresses_on_private_networks_are_offered(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.2", "203.0.113.9", "192.168.1.20", ("fe80::1", 0, 1)]
    adapter = lan.ifaddr.Adapter("all", "all", [lan.ifaddr.IP(address, 24, "all") for address in addresses])
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [adapter])
    assert lan.home_addresses() == ["192.168.1.20", "172.17.0.2"]
