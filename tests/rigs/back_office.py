"""The records and the switchboard of a small office, without the talking."""

import asyncio
from contextlib import asynccontextmanager

from parlour.app.front_desk.switchboard import Switchboard
from parlour.records import Records
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.findings import JOBS
from policies.core.orders import SaveMessage
from policies.core.people import Message, Person
from tests.rigs.reports import collect, report

MARIA = Person(name="Maria Lopez", email="maria+desk@example.com", phone="201")
NO_ADDRESS = Person(name="Bo Chen")  # so their messages go to the fallback contact and the channels
OFFICE = Person(name="The office", email="office@example.com", phone="100")


def site(folder, **values):
    return Settings.model_validate(
        {"file": folder / "parlour.toml", "name": "lobby", "state_dir": folder / "state", **values}
    )


class BackOffice:
    def __init__(self, settings, line):
        self.stream = Stream()
        self.events = collect(self.stream)
        self.fallback = OFFICE
        self.records = Records(settings, self.stream, lambda: self.fallback)
        self.switchboard = Switchboard(settings, self.stream, self.records, line)
        self.outbox, self.visits, self.lobby = (
            self.records.outbox,
            self.records.visits,
            self.switchboard.lobby,
        )

    async def order(self, order, visit="v1"):
        """The list of its outcomes, which may still grow."""
        outcomes = []
        await self.switchboard.carry_out(visit, order, outcomes.append)
        return outcomes

    async def leave_message(self, reason="The parcel is here", to=MARIA, visit="v1", **items):
        return await self.order(SaveMessage(Message(to=to, reason=reason, **items)), visit)

    async def states(self):
        return [message.state for message in (await self.outbox.page()).items]

    def visit(self, id, *events, mode="reception"):
        self.stream.publish(report("started", visit=id, mode=mode, engine="local", source="voice"))
        for event, fields in events:
            self.stream.publish(report(event, visit=id, **fields))
        self.stream.publish(report("ended", visit=id, reason="goodbye"))

    def practice(self, id, live, found, *more, title="The angry parent", words="That sounds hard"):
        jobs = [{"job": job, "found": job in found, "reason": f"about {job}", "evidence": ""} for job in JOBS]
        self.visit(
            id,
            ("scenario", {"title": title}),
            *(("progress", {"jobs": n, "evidence": words, "by": "local"}) for n in range(live + 1)),
            ("review", {"jobs": jobs, "live": live}),
            *more,
            mode="practice",
        )


@asynccontextmanager
async def back_office(settings, line=None):
    office = BackOffice(settings, line)
    await office.records.start()
    try:
        yield office
    finally:
        await asyncio.gather(office.switchboard.close(), office.records.close())


def counts(office):
    """How the number of undelivered messages has gone."""
    return [event["undelivered"] for event in office.events if event["event"] == "outbox"]


def stored_bytes(settings):
    return b"".join(path.read_bytes() for path in settings.state_dir.rglob("*") if path.is_file())
