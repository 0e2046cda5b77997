"""Which kiosk the doctor reaches, who else may test its hardware, and what is said when that fails."""

import asyncio
import errno
import os
import socket
import stat
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from parlour.app import hardware_tests
from parlour.doctor import through_kiosk
from parlour.doctor.examine import examine
from parlour.doctor.through_kiosk import ThroughKiosk
from parlour.web import server
from parlour.web.password import read_password, reset_password
from parlour.web.port_file import PortFile
from policies.core.errors import OperatorError
from tests.rigs.back_office import site
from tests.rigs.reports import report
from tests.rigs.servers import eventually, unused_port

HUNG_KIOSK = """
import pathlib, socket, sys, time
from parlour.web.port_file import PortFile
listening = socket.create_server(("127.0.0.1", 0))
PortFile(pathlib.Path(sys.argv[1])).publish(listening.getsockname()[1])
print(flush=True)
time.sleep(60)
"""


@pytest.fixture
def named(serve, settings):
    """Starts a kiosk that tells the doctor its name as a problem."""

    @asynccontextmanager
    async def named(name):
        async with serve(settings) as kiosk:
            kiosk.stream.problem("name", name)
            yield

    return named


@asynccontextmanager
async def hung_kiosk(settings):
    """This process answers no request, and ends by SIGKILL."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HUNG_KIOSK, settings.state_dir, stdout=asyncio.subprocess.PIPE
    )
    try:
        await process.stdout.readline()
        yield
    finally:
        process.kill()
        await process.wait()


async def who_answers(settings):
    kiosk = ThroughKiosk(settings)
    return (await kiosk.run("status"))["problems"]["name"] if await kiosk.is_running() else None


async def findings(settings, *parts):
    return [(finding.verdict, finding.text) async for _, finding in examine(settings, parts, None)]


async def status_of(url, form, **headers):
    async with (
        aiohttp.ClientSession(headers=headers) as session,
        session.post(f"{url}/doctor/status", data=form, ssl=False) as answer,  # It signs its own certificate.
    ):
        return answer.status


async def test_a_second_kiosk_neither_takes_the_doctor_nor_sends_it_away(settings, named, caplog):
    async with named("first"):
        async with named("second"):
            assert await who_answers(settings) == "first"
        assert await who_answers(settings) == "first"
    assert "Another kiosk uses" in caplog.text
    assert await who_answers(settings) is None


async def test_a_hung_kiosk_keeps_its_place_until_it_is_killed(settings, named, monkeypatch):
    async with hung_kiosk(settings):
        its_port = PortFile(settings.state_dir).read()
        async with named("second"):
            assert PortFile(settings.state_dir).read() == its_port
            with monkeypatch.context() as patch, pytest.raises(OperatorError, match="does not answer"):
                patch.setattr(through_kiosk, "ANSWER_SECONDS", 0.05)
                await findings(settings, "service")
    assert await who_answers(settings) is None  # The port that it left behind is not trusted.
    async with named("next"):
        assert await who_answers(settings) == "next"


async def test_the_second_kiosk_is_reached_when_the_first_has_gone(settings, named, monkeypatch):
    monkeypatch.setattr(server, "RETRY_SECONDS", 0.01)
    async with AsyncExitStack() as second:
        async with named("first"):
            await second.enter_async_context(named("second"))
        await eventually(PortFile(settings.state_dir).read)
        assert await who_answers(settings) == "second"


async def test_a_kiosk_whose_port_is_taken_can_still_say_so(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "RETRY_SECONDS", 0.01)
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        async with serve(settings := site(tmp_path, web={"port": port})) as kiosk:
            _, (verdict, text) = await findings(settings, "service")
            assert verdict == "warning" and f"Port {port} is in use" in text and not kiosk.web.url
            other_program.close()
            await eventually(lambda: PortFile(settings.state_dir).read() == port)
            assert await findings(settings, "service") == [("ok", "The kiosk is running.")]


async def test_the_doctor_follows_a_change_of_port_and_of_password(serve, settings, tmp_path):
    async with serve(settings) as kiosk:
        kiosk.settings = site(tmp_path, web={"port": (port := unused_port())})
        kiosk.stream.publish(report("reloaded"))
        await eventually(lambda: PortFile(settings.state_dir).read() == port)
        reset_password(settings)
        assert await findings(settings, "service") == [("ok", "The kiosk is running.")]


async def test_only_the_operator_on_this_machine_may_test_the_hardware(serve, tmp_path):
    settings = site(tmp_path, web={"port": 0, "console_on_network": True, "network_port": 0})
    async with serve(settings) as kiosk:
        here, right = kiosk.web.url, {"password": read_password(settings)}
        async with aiohttp.request(
            "POST", f"{here}/console/sign-in", data=right, allow_redirects=False
        ) as signed_in:
            cookie = signed_in.headers["Set-Cookie"].split(";")[0]
        assert await status_of(here, right) == 200
        assert await status_of(here, {"password": "wrong"}) == 401
        assert await status_of(here, None, Cookie=cookie) == 401
        for origin in (here, "http://example.com", "null"):
            assert await status_of(here, right, Origin=origin) == 403
        assert await status_of(here, right, Host="example.com") == 403
        assert await status_of(URL(kiosk.web.network_url).with_host("127.0.0.1"), right) == 404
    assert stat.S_IMODE(PortFile(settings.state_dir).path.stat().st_mode) == 0o600


async def test_guesses_are_limited_as_at_the_console(serve, settings):
    async with serve(settings) as kiosk:
        for guess in "abcde":
            await status_of(kiosk.web.url, {"password": guess})
        assert "Too many tries" in (await findings(settings, "service"))[-1][1]


async def test_a_refused_password_is_explained_and_tried_only_once(serve, settings, monkeypatch):
    async with serve(settings):
        with monkeypatch.context() as patch:
            patch.setattr(through_kiosk, "read_password", lambda settings: "another")
            running, *found = await findings(settings, "service", "disk", "sound", "lights", "buttons")
        refused = [verdict for verdict, text in found if "PARLOUR_CONSOLE_PASSWORD" in text]
        assert (running[0], refused, len(found)) == ("ok", ["failed"] * 4, 5)
        assert await findings(settings, "service") == [("ok", "The kiosk is running.")]


async def test_a_kiosk_that_could_not_write_its_port_is_known_to_be_running(serve, settings, monkeypatch):
    def disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "pwrite", disk_full)
    async with serve(settings):
        running, unreached = await findings(settings, "service")
    assert running[0] == "ok" and unreached == ("failed", through_kiosk.NO_PORT)


async def test_a_kiosk_that_stops_during_a_check_is_reported(serve, settings):
    doctor = ThroughKiosk(settings)
    async with serve(settings):
        waiting = asyncio.create_task(doctor.run("button", "yes"))
        await doctor.run("status")
    for check in (waiting, doctor.run("status")):
        with pytest.raises(OperatorError, match="stopped during this check"):
            await check


async def test_a_doctor_that_is_killed_leaves_no_light_dark(serve, settings, pins, monkeypatch):
    monkeypatch.setattr(hardware_tests, "LIT_SECONDS", 0.05)
    async with serve(settings) as kiosk:
        kiosk.stream.publish(report("state", state="listening"))
        await ThroughKiosk(settings).run("light", "red")
        await eventually(lambda: (pins.pin(17).state, pins.pin(27).state) == (False, True))
        assert [each.state for each in pins.pin(17).states[-2:]] == [True, False]
