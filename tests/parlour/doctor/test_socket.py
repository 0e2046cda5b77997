"""Two kiosks on one state folder: the doctor's socket stays with the first."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from parlour.app.panel import make_buttons, make_lights
from parlour.doctor import control
from parlour.doctor.control import Control, Remote, socket_path
from pipeline.stream import Stream
from tests.rigs.back_office import site

HUNG_KIOSK = """
import socket, sys, time
listening = socket.socket(socket.AF_UNIX)
listening.bind(sys.argv[1])
listening.listen(0)
print(flush=True)
time.sleep(60)
"""


@pytest.fixture
def settings(tmp_path):
    return site(tmp_path)


@asynccontextmanager
async def kiosk(settings, name):
    """It tells the doctor its name as a problem."""
    stream, lights, buttons = Stream(), make_lights(settings), make_buttons(settings, print, print)
    stream.problem("name", name)
    running = Control(settings, stream, None, lights, buttons)
    await running.start()
    try:
        yield
    finally:
        await running.close()
        lights.close()
        buttons.close()


@asynccontextmanager
async def hung_kiosk(settings):
    """A process that accepts no connection, and ends by SIGKILL."""
    settings.state_dir.mkdir(parents=True, exist_ok=True)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HUNG_KIOSK, socket_path(settings), stdout=asyncio.subprocess.PIPE
    )
    try:
        await process.stdout.readline()
        yield
    finally:
        process.kill()
        await process.wait()


async def who_answers(settings):
    remote = Remote(settings)
    return (await remote.ask("status"))["problems"]["name"] if await remote.is_running() else None


async def test_a_second_kiosk_neither_takes_the_socket_nor_removes_it(settings, caplog):
    async with kiosk(settings, "first"):
        async with kiosk(settings, "second"):
            assert await who_answers(settings) == "first"
        assert await who_answers(settings) == "first"
    assert "Another kiosk uses" in caplog.text
    assert not socket_path(settings).exists()


async def test_a_hung_kiosk_keeps_its_socket_until_it_is_killed(settings):
    async with hung_kiosk(settings):
        its_file = socket_path(settings).stat().st_ino
        for _ in range(3):  # its queue fills up
            async with kiosk(settings, "second"):
                assert socket_path(settings).stat().st_ino == its_file
    assert socket_path(settings).is_socket()
    async with kiosk(settings, "next"):
        assert await who_answers(settings) == "next"


async def test_the_second_kiosk_gets_the_socket_when_the_first_has_gone(settings, monkeypatch):
    monkeypatch.setattr(control, "RETRY_SECONDS", 0.01, raising=False)
    async with AsyncExitStack() as second:
        async with kiosk(settings, "first"):
            await second.enter_async_context(kiosk(settings, "second"))
        async with asyncio.timeout(10):
            while not (name := await who_answers(settings)):
                await asyncio.sleep(0.01)
        assert name == "second"


async def test_a_kiosk_removes_no_socket_but_its_own(settings):
    with socket.socket(socket.AF_UNIX) as other:
        async with kiosk(settings, "first"):
            socket_path(settings).unlink()
            other.bind(str(socket_path(settings)))
        assert socket_path(settings).is_socket()
