import asyncio

import pytest

from tests.rigs.realtime_server import RealtimeServer
from tests.rigs.virtual_time import run_in_virtual_time


@pytest.fixture
def play():
    """Runs `story(server)` in virtual time, and checks that the client kept to the protocol."""

    def run(story, *model, violations=(), **options):
        async def serve():
            async with RealtimeServer(*model, **options) as server:
                result = await story(server)
                await asyncio.sleep(1)
                assert not any(session.open for session in server.sessions)
            assert server.violations == list(violations)
            return result

        return run_in_virtual_time(serve())

    return run
