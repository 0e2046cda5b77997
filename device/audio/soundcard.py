"""The audio loop: one duplex stream, kept open for as long as there is a card to open."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, Protocol

import numpy as np

from device.audio.backlog import Backlog
from device.audio.cards import Card, NoCard, find_card, portaudio
from device.audio.channels import ChannelPicker
from device.audio.echo import EchoControl, EchoFilter
from device.audio.playback import Playback
from device.audio.samples import BLOCK_SECONDS, Samples

log = logging.getLogger(__name__)

STALL_SECONDS = 0.4  # A lost card sends no error: its blocks just stop.
RETRY_SECONDS = 0.5
HUNG_SECONDS = 10
MAX_BACKLOG_BLOCKS = 250
QUIET_PEAK, QUIET_BLOCKS, BATCH_BLOCKS = 150, 50, 10
STOPPED = "The sound card has stopped. Check its cable."

Block = tuple[float, Samples, Samples | None]  # It holds its age, the microphone and the speaker.


class Duplex(Protocol):
    """A microphone and a speaker. Both callbacks come from the audio thread."""

    playback: Playback
    muted: bool

    @property
    def level(self) -> float | None:
        """The microphone's present level, in decibels."""

    def start(self, on_audio: Callable[[bytes], None], on_status: Callable[[str], None]) -> None:
        """`on_status` gets "" when sound flows, and otherwise why it does not."""

    def close(self) -> None: ...


def decibels(samples: Samples) -> float:
    """The level relative to full scale."""
    power = np.mean(np.square(samples, dtype=np.float64)) if len(samples) else 0
    return float(10 * np.log10(max(power, 1) / 32768**2))


class SoundCard:
    def __init__(
        self, *, microphone: str = "", speaker: str = "", echo: EchoControl = "cancel", buffer_ms: int = 40
    ) -> None:
        self.playback = Playback()
        self.muted = False  # Muting closes the stream, so that nothing at all is captured.
        self.card: Card | None = None
        self.tap: Callable[[Samples, bytes], None] | None = None  # It gets each block, raw and cleaned.
        self._wanted = microphone, speaker, echo, buffer_ms
        self._recent: deque[Samples] = deque(maxlen=15)
        self._closing = threading.Event()
        self._beat = time.monotonic()
        self._thread: threading.Thread | None = None

    @property
    def level(self) -> float | None:
        blocks = list(self._recent)
        return decibels(np.concatenate(blocks)) if blocks else None

    def choose(self, *, microphone: str, speaker: str, echo: EchoControl, buffer_ms: int) -> None:
        """A stream that is open is reopened, if this is a change."""
        self._wanted = microphone, speaker, echo, buffer_ms

    def alive(self) -> bool:
        """Whether the loop is turning. Waiting for a card counts, since a restart would not cure that."""
        return time.monotonic() - self._beat < HUNG_SECONDS

    def start(self, on_audio: Callable[[bytes], None], on_status: Callable[[str], None]) -> None:
        self._thread = threading.Thread(
            target=self._loop, args=(on_audio, on_status), name="audio", daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join(timeout=2)  # ALSA can hang on a card that was pulled.

    def _loop(self, on_audio: Callable[[bytes], None], on_status: Callable[[str], None]) -> None:
        while not self._closing.is_set():
            self._beat = time.monotonic()
            if not self.muted:
                try:
                    self._listen(find_card(*self._wanted[:2]), on_audio, on_status)
                except NoCard as error:
                    on_status(str(error))
                except portaudio().PortAudioError as error:
                    on_status(f"The sound card does not open ({error.args[0]}). Is another program using it?")
                except Exception as error:
                    on_status(f"Listening failed ({type(error).__name__}). Run: parlour doctor")
            self._closing.wait(RETRY_SECONDS)

    def _listen(
        self, card: Card, on_audio: Callable[[bytes], None], on_status: Callable[[str], None]
    ) -> None:
        """Pass sound on until the card is lost, or no longer wanted."""
        wanted = self._wanted
        echo = EchoFilter(card.rate, wanted[2])
        self.playback.rate = card.rate
        try:
            with closing(self._blocks(card, lambda: on_status(STOPPED))) as blocks:
                for microphone, speaker in blocks:
                    if self.muted or self._closing.is_set() or self._wanted != wanted:
                        return
                    self._beat = time.monotonic()
                    if self.card is None:
                        self.card = card
                        log.info("Listening on %s at %d Hz", card.name, card.rate)
                        on_status("")
                    self._recent.append(microphone)
                    cleaned = echo.clean(microphone, speaker)
                    if self.tap:
                        self.tap(microphone, cleaned)
                    if cleaned:
                        on_audio(cleaned)
        finally:
            self.card = None
            self._recent.clear()

    def _blocks(
        self, card: Card, on_stall: Callable[[], None]
    ) -> Generator[tuple[Samples, Samples | None], None, None]:
        """What was captured, with what was played meanwhile."""
        blocks: queue.SimpleQueue[Block] = queue.SimpleQueue()
        held: list[Block] = []
        picker = ChannelPicker()
        quiet = 0

        def exchange(captured: Samples, to_play: Samples, frames: int, times: Any, _: object) -> None:
            nonlocal quiet
            played = self.playback.pull(frames)
            to_play[:] = 0 if played is None else played[:, None]
            microphone = picker.pick(captured, playing=played is not None)
            held.append((times.currentTime - times.inputBufferAdcTime, microphone, played))
            quiet = quiet + 1 if played is None and microphone.max() < QUIET_PEAK else 0
            # Waking a thread costs more than its work, so a quiet room is handed over in batches.
            if quiet < QUIET_BLOCKS or len(held) == BATCH_BLOCKS:
                for block in held if blocks.qsize() < MAX_BACKLOG_BLOCKS else ():
                    blocks.put(block)
                held.clear()

        while True:
            stream = portaudio().Stream(
                device=card.devices,
                channels=card.channels,
                samplerate=card.rate,
                dtype="int16",
                blocksize=round(card.rate * BLOCK_SECONDS),
                latency=self._wanted[3] / 1000,
                callback=exchange,
            )
            backlog = Backlog()
            with closing(stream):
                stream.start()
                while block := self._next(blocks):
                    yield block[1:]
                    if backlog.should_reopen(*block) and blocks.empty():
                        break
                else:
                    on_stall()  # This comes before closing, which can hang.
                    return

    def _next(self, blocks: "queue.SimpleQueue[Block]") -> Block | None:
        # It waits twice, since this process may be what stalled. A card also takes a while to start.
        for seconds in (STALL_SECONDS, STALL_SECONDS if self.card else 5 * STALL_SECONDS):
            with suppress(queue.Empty):
                return blocks.get(timeout=seconds)
        return None
