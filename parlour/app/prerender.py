"""Turns the most likely lines into sound ahead of time, so that they can be spoken at once."""

import asyncio

from parlour.settings import Settings
from parlour.site.booth import lines_ahead
from pipeline.speech.speaking.voice import Voice
from pipeline.understanding.desk.known_desk import KnownDesk
from policies.core.speech import Say
from policies.reception.lines import Line
from scenarios.phrasebooks import load_phrasebook

MOST_OFFERS = 100  # In a larger office, an offer is rendered when it is first made.


async def render_ahead(voice: Voice, settings: Settings, desk: KnownDesk) -> None:
    if settings.mode == "reception":
        await voice.warm(_desk_lines(desk))
    else:
        for name, lines in (await asyncio.to_thread(lines_ahead, settings)).items():
            await voice.warm(lines, name)


def _desk_lines(desk: KnownDesk) -> list[str]:
    phrasebook = load_phrasebook("reception")
    lines = list(phrasebook.fixed_lines())
    listed = [person for person in desk.directory.people if not person.unlisted]
    if len(listed) <= MOST_OFFERS:
        for person in listed:
            offer = Line.OFFER_CALL if person.phone in desk.numbers else Line.OFFER_ALERT
            lines.insert(0, phrasebook.line(Say(offer, {"name": person.name})))
    return lines
