"""A second server, for phones. It runs only while it is switched on, and has no way to the table's own socket."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import uvicorn
from fastapi import APIRouter, WebSocket

from referee.core.errors import RefereeError
from referee.ui.web.files import phone_page
from referee.ui.web.guard import Guard
from referee.ui.web.language import Language
from referee.ui.web.server import USUAL_PORT, configured, page_app

PHONES_PORT = USUAL_PORT + 1
"""Staying on one port lets a phone find its seat again after a restart."""
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The private ranges. Home routers mostly use the first, and virtual machines the last."""

Talk = Callable[[WebSocket], Awaitable[None]]


def home_addresses() -> list[str]:
    """This computer's addresses on private networks, the likeliest first. A public one is never offered."""
    own = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [str(address) for network in _HOME_NETWORKS for address in own if address in network]


def phone_app(talk: Talk, address: str, port: int) -> Language:
    front = APIRouter()
    front.add_api_route("/", phone_page)
    return Language(Guard(page_app(talk, [front]), port, {}, [address]))


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl+C is for the table's own server."""
        yield


def _listen(address: str) -> socket.socket:
    for port in (PHONES_PORT, 0):
        with suppress(OSError):
            return socket.create_server((address, port))
    raise RefereeError("server-no-phones", address=address)


class Lan:
    """It serves from the moment that it is made, on the running loop."""

    def __init__(self, address: str, talk: Talk) -> None:
        listener = _listen(address)
        port = listener.getsockname()[1]
        self.address, self.url = address, f"http://{address}:{port}/"
        self._server = _Server(configured(phone_app(talk, address, port)))
        self._task = asyncio.create_task(self._server.serve([listener]))

    async def close(self) -> None:
        self._server.should_exit = True
        await self._task
