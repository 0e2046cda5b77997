"""Calls out news for those who are waiting: aloud and on the screen, and only between visits.

In someone else's visit, "someone is on the way" would be taken as meant for them.
"""

import asyncio
from typing import TYPE_CHECKING

from device.audio.samples import RATE
from parlour.app.front_desk.lobby import Lobby, Waiting
from pipeline.engines.engine import EngineFailed
from pipeline.speech.speaking.voice import Voice
from pipeline.stream import Stream
from policies.core import reports
from policies.core.speech import Say
from policies.reception.lines import Line
from scenarios.phrasebooks import load_phrasebook

if TYPE_CHECKING:
    from pipeline.voice_pipeline import VoicePipeline

READING_SECONDS: float = 5  # With no sound, the screen must have shown the news for this long.
LOOK_SECONDS = 1  # This is how often to look for a screen or a speaker that has come back.
LINES: dict[reports.News, Line] = {
    "coming": Line.HOST_COMING,
    "wait": Line.HOST_SAYS_WAIT,
    "message": Line.HOST_UNAVAILABLE,
    "not told": Line.ALERT_FAILED,
}


class Announcer:
    def __init__(self, lobby: Lobby, pipeline: "VoicePipeline", stream: Stream, voice: Voice) -> None:
        self._lobby = lobby
        self._pipeline = pipeline
        self._stream = stream
        self._voice = voice
        self._lobby_changed = asyncio.Event()
        self._disturbed = False
        stream.subscribe(self._follow)

    @property
    def can_announce(self) -> bool:
        return self._pipeline.audible or self._lobby.open_pages["kiosk"] > 0

    async def run(self) -> None:
        while True:
            await self._pipeline.vacant()
            self._lobby_changed.clear()
            if (news := self._lobby.next_news()) is None:
                await self._lobby_changed.wait()
            elif self.can_announce:
                await self._announce(*news)
            else:
                await asyncio.sleep(LOOK_SECONDS)

    async def _announce(self, waiting: Waiting, news: reports.News) -> None:
        """It counts as passed on only if no visit began before its end. Otherwise it is called again."""
        speech = Say(LINES[news], {"ticket": str(waiting.ticket), "name": waiting.to})
        text, visit = load_phrasebook("reception").line(speech), waiting.visit
        try:
            pcm = await self._voice.render(text, RATE) if self._pipeline.audible else b""
        except EngineFailed:  # The screen may still show it.
            pcm = b""
        if self._pipeline.conductor:
            return
        self._disturbed = False
        self._stream.publish(reports.Announcement(waiting.ticket, news, text, visit=visit))
        aloud = self._pipeline.call_out(pcm)
        await asyncio.sleep(len(pcm) / 2 / RATE if aloud else READING_SECONDS)
        if not self._disturbed and (aloud or self._lobby.open_pages["kiosk"]):
            self._lobby.passed_on(waiting, news, "aloud" if aloud else "on screen")
            intent = speech.intent.key
            self._stream.publish(reports.LineSaid(text, intent, complete=True, in_role=False, visit=visit))

    def _follow(self, report: reports.Report) -> None:
        match report:
            case reports.WaitingChanged():
                self._lobby_changed.set()
            case reports.VisitStarted() | reports.StateChanged("muted" | "fault"):
                self._disturbed = True
