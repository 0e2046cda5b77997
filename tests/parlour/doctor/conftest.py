from contextlib import AsyncExitStack, asynccontextmanager, closing
from types import SimpleNamespace

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from device.audio.soundcheck import SoundReport
from parlour.app.devices import make_buttons, make_lights
from parlour.app.front_desk.lobby import Lobby
from parlour.app.hardware_tests import HardwareTests
from parlour.web.server import WebServer
from pipeline.stream import Stream
from tests.rigs.back_office import site
from tests.rigs.reports import report


@pytest.fixture
def pins(monkeypatch):
    with MockFactory() as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        yield factory


@pytest.fixture
def settings(tmp_path):
    return site(tmp_path, pins={"yes": 24}, web={"port": 0})


@pytest.fixture
def healthy():
    return SoundReport(card="USB", rate=48000, room=-60, clipped=0, played=True, echo=-25, echo_left=-58)


@pytest.fixture
def serve(pins, healthy):
    """Starts an idle kiosk that has the real server, lights and buttons, but no models and no sound card."""

    async def sound_check():
        return healthy

    @asynccontextmanager
    async def serve(settings):
        stream, desk = Stream(), SimpleNamespace(set_up=True)
        kiosk = SimpleNamespace(settings=settings, stream=stream, lobby=Lobby(stream), desk=desk)
        async with AsyncExitStack() as parts:
            lights = parts.enter_context(closing(make_lights(settings)))
            stream.subscribe(lights.show)
            buttons = make_buttons(settings, lambda name: stream.publish(report("heard", text=name)), print)
            parts.callback(buttons.close)
            kiosk.web = WebServer(kiosk, HardwareTests(stream, sound_check, lights, buttons))
            await kiosk.web.start()
            parts.push_async_callback(kiosk.web.close)
            stream.publish(report("state", state="idle"))
            yield kiosk

    return serve
