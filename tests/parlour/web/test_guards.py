"""Who may see and do what, on the real service's own loopback ports."""

import re
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from parlour.web import access
from parlour.web.guards import UPLOAD_MEGABYTES
from parlour.web.server import PAGES
from tests.rigs.pages import Client
from tests.rigs.servers import unused_port

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec_WebSocket_Version": "13",
    "Sec_WebSocket_Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
ROUTES = [
    (route.method, "/console" + re.sub(r"\{.*?\}", "visits", route.path))
    for module in PAGES
    for route in module.routes
    if route.path != "/sign-in"
]


def test_every_console_route_needs_the_password(service):
    stranger = Client(service.url)
    for method, path in ROUTES:
        answer = stranger.request(method, path)
        assert (answer.status, answer.headers["Location"].partition("?")[0]) == (303, "/console/sign-in"), (
            path
        )


def test_every_form_needs_its_token(service):
    operator = Client(service.url).sign_in(service.password)
    anothers = Client(service.url).sign_in(service.password).token
    for path in (path for method, path in ROUTES if method == "POST"):
        assert [operator.post(path, {"token": token}).status for token in ("", anothers)] == [403, 403], path


@pytest.mark.parametrize("origin", ["http://example.com", "null", "http://127.0.0.1"])
def test_another_sites_page_is_refused(service, origin):
    operator = Client(service.url).sign_in(service.password)
    assert operator.post("/console/hours", Origin=origin).status == 403
    assert operator.post("/console/sign-in", {"password": service.password}, Origin=origin).status == 403
    for path in ("/events", "/console/desk/events", "/console/scenarios/trial"):
        assert operator.get(path, Origin=origin, **UPGRADE).status == 403
    assert operator.get("/events", Origin=service.url, **UPGRADE).status == 101


def test_only_its_own_names_are_served(service):
    client = Client(service.url)
    assert client.get("/", Host=f"localhost:{service.port}").status == 200
    for host in ("example.com", "localhost.example.com", "[", ""):
        assert client.get("/", Host=host).status in (400, 403), host


def test_pages_load_nothing_from_elsewhere_and_cannot_be_framed(service):
    for path in ("/", "/console/sign-in", "/nowhere"):
        policy = Client(service.url).get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "frame-ancestors 'none'" in policy


def test_signing_in_leads_only_to_the_console(service):
    answer = Client(service.url).post("/console/sign-in?next=//example.com", {"password": service.password})
    assert answer.headers["Location"].startswith("/console")
    assert {"HttpOnly", "SameSite=Strict"} <= set(answer.headers["Set-Cookie"].split("; "))


def test_guesses_are_limited_for_each_address(service):
    guesser = Client(service.url, source="127.0.0.2")
    guesses = [*"abcde", service.password]
    assert [guesser.post("/console/sign-in", {"password": g}).status for g in guesses] == [401] * 4 + [
        429
    ] * 2
    assert Client(service.url).sign_in(service.password).get("/console").status == 200


def test_signing_out_and_a_new_password_end_a_session(service):
    leaving, staying = (Client(service.url).sign_in(service.password) for _ in range(2))
    leaving.post("/console/sign-out")
    assert (leaving.get("/console").status, staying.get("/console").status) == (303, 200)
    old, new = service.password, service.run("password", "--reset").strip()
    assert staying.get("/console").status == 303
    assert Client(service.url).post("/console/sign-in", {"password": old}).status == 401
    assert Client(service.url).sign_in(new).get("/console").status == 200
    assert new not in service.log.read_text()


def test_an_open_desk_page_learns_nothing_more_once_signed_out(kiosk, operator):
    sockets = f"ws://127.0.0.1:{kiosk.port}"
    with (
        connect(
            f"{sockets}/console/desk/events", additional_headers={"Cookie": operator.cookie}, proxy=None
        ) as desk,
        connect(f"{sockets}/events", proxy=None) as screen,
    ):
        desk.recv(30)
        operator.post("/console/sign-out")
        screen.send('{"do": "start", "choice": ""}')
        with pytest.raises(ConnectionClosed):
            desk.recv(30)


def test_an_upload_over_the_limit_is_refused(service):
    operator = Client(service.url).sign_in(service.password)
    answer = operator.upload("staff.csv", b"x" * (UPLOAD_MEGABYTES * 1024 * 1024 + 1))
    assert (answer.status, f"The limit is {UPLOAD_MEGABYTES} MB" in answer.text) == (413, True)


def test_one_setting_opens_the_console_alone_to_the_network(kiosk, operator):
    port = unused_port()
    kiosk.change({"console_on_network = false": f"network_port = {port}"})

    def listens(address, port):
        with socket.socket() as probe:
            return probe.connect_ex((address, port)) == 0

    assert not listens("127.0.0.1", port)
    operator.post("/console/setup", {"web.console_on_network": "True"})
    kiosk.until(lambda: listens("127.0.0.1", port))
    assert (listens("127.0.0.2", port), listens("127.0.0.2", kiosk.port)) == (True, False)

    office = Client(f"https://127.0.0.1:{port}")
    assert "Secure" in office.post("/console/sign-in", {"password": kiosk.password}).headers["Set-Cookie"]
    assert office.sign_in(kiosk.password).get("/console").status == 200
    assert office.get("/").headers["Location"] == "/console"
    assert office.get("/events", Host="localhost", **UPGRADE).status == 404
    assert office.get("/console", Host="example.com").status == 403

    operator.post("/console/setup", {"web.console_on_network": "False"})
    kiosk.until(lambda: not listens("127.0.0.1", port))


def test_the_wait_between_guesses_grows_and_ends():
    now = 0.0
    door = access.Doorkeeper(lambda: now)
    waits = []
    for _ in range(12):
        now += door.must_wait("there")
        assert door.sign_in("there", "wrong", "right") is None
        waits.append(door.must_wait("there"))
    assert waits == [0, 0, 0, 0, 30, 60, 120, 240, 480, 900, 900, 900]
    now += 900
    assert door.sign_in("there", "right", "right")
    assert door.sign_in("there", "", "") is None


def test_a_session_expires_unless_the_desk_page_is_open():
    now = 0.0
    door = access.Doorkeeper(lambda: now)
    session = door.sign_in("there", "right", "right")
    with door.kept_open(session):
        now += access.IDLE_SECONDS + 1
        assert door.session(session.key, "right") is session
    now += access.IDLE_SECONDS + 1
    assert door.session(session.key, "right") is None
