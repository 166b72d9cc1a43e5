"""Requests are made in the process, to the application itself: no socket is opened."""

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from referee.ui.web.guard import MAX_MESSAGE_BYTES
from referee.ui.web.hub import Hub
from referee.ui.web.server import make_app

OWN = "http://127.0.0.1:7277"
FOREIGN_ORIGINS = ["http://other.example", "null", "http://127.0.0.1:7278", "https://127.0.0.1:7277", ""]
FOREIGN_HOSTS = ["other.example:7277", "127.0.0.1:7277.other.example", "127.0.0.1:7278", "127.0.0.1", ""]


@pytest.fixture
def client():
    return TestClient(make_app(Hub(), 7277), base_url=OWN)


@pytest.mark.parametrize("host", ["127.0.0.1:7277", "localhost:7277"])
def test_the_page_is_served_and_may_load_nothing_from_outside(client, host):
    response = client.get("/", headers={"host": host})
    assert response.status_code == 200
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    "headers",
    [{"origin": origin} for origin in FOREIGN_ORIGINS]
    + [{"host": host} for host in FOREIGN_HOSTS]
    + [{"host": host, "origin": f"http://{host}"} for host in FOREIGN_HOSTS],
)
def test_another_site_gets_neither_a_file_nor_the_socket(client, headers):
    for path in ("/", "/main.js", "/nothing"):
        response = client.get(path, headers=headers)
        assert (response.status_code, OWN in response.text) == (403, True)
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect("ws://127.0.0.1:7277/socket", headers={"origin": OWN} | headers).__enter__()


def test_only_reading_needs_no_origin(client):
    assert client.post("/").status_code == 403
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect("ws://127.0.0.1:7277/socket").__enter__()
    with client.websocket_connect("ws://127.0.0.1:7277/socket", headers={"origin": OWN}) as socket:
        socket.send_json({"id": 1, "call": "tab.clock"})
        assert socket.receive_json()["result"] > 0


def test_a_body_is_refused_unread_if_it_is_large_or_of_unknown_length(client):
    assert client.post("/", content=b"x" * (MAX_MESSAGE_BYTES + 1), headers={"origin": OWN}).status_code == 413
    assert client.post("/", content=iter([b"x"]), headers={"origin": OWN}).status_code == 411


@pytest.mark.parametrize("path", ["/%2e%2e/server.py", "/..%2fserver.py", "/docs", "/openapi.json"])
def test_nothing_but_the_page_is_served(client, path):
    assert client.get(path).status_code == 404
