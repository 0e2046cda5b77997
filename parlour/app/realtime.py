"""Makes the realtime engine from the settings. The SDK is slow to import, so that is put off."""

import os
import time
from collections.abc import Callable

from parlour.settings import Settings
from pipeline.engines.engine import Engine, EngineFailed, LineFailed, Sound
from pipeline.engines.realtime.account import Account
from policies.core.errors import OperatorError
from policies.core.speech import Intent, Say
from scenarios.languages.load import load_languages
from scenarios.languages.patterns import Languages

OPENAI = "https://api.openai.com/v1"


class _Probe(Intent):
    HELLO = "Greet the visitor with a single word."


def openai_account(settings: Settings) -> Account:
    """Only this decides where a visitor's words are sent. The SDK is never left to choose."""
    chosen = settings.realtime
    return Account(
        key=settings.secret("OPENAI_API_KEY").strip(),
        url=chosen.url or os.environ.get("OPENAI_BASE_URL") or OPENAI,
        model=chosen.model,
        voice=chosen.voice,
        transcriber=chosen.transcriber,
        language=chosen.language,
    )


def realtime_engine(
    settings: Settings, languages: Languages, on_cost: Callable[[float], None], *, spoken: bool
) -> Engine:
    """Make one visit's engine. Unless `spoken`, it answers in text alone. `on_cost` is given dollars."""
    from pipeline.engines.realtime.engine import RealtimeEngine

    return RealtimeEngine(openai_account(settings), languages, on_cost, spoken=spoken)


async def probe(settings: Settings) -> str:
    """Have the model say one word, in a session like a visit's. Returns how that went."""
    costs: list[float] = []
    engine = realtime_engine(settings, load_languages(), costs.append, spoken=True)
    began = time.monotonic()
    engine.open(settings.mode, {})
    try:
        sounds = [
            time.monotonic() async for piece in engine.respond(Say(_Probe.HELLO)) if isinstance(piece, Sound)
        ]
    except EngineFailed as failure:
        raise OperatorError(str(failure)) from None
    except LineFailed:
        sounds = []
    finally:
        await engine.close()
    model = settings.realtime.model
    if not sounds:
        raise OperatorError(f"{model} answered, but did not speak. Set realtime.model to a realtime model.")
    return f"{model} spoke {sounds[0] - began:.1f} s after connecting began, for ${sum(costs):.4f}"


def preload() -> None:
    """Import the SDK so that the first visitor does not wait for it. This blocks, so use a thread."""
    from pipeline.engines.realtime.connection import client

    client()
