"""What the kiosk page and the printed sign tell a visitor. It follows the settings, so that it is true."""

from dataclasses import dataclass
from string import capwords
from typing import TYPE_CHECKING

from parlour.app.reviewer import may_go_online
from parlour.settings import Settings
from pipeline.wake.phrase import spoken_phrase

if TYPE_CHECKING:
    from parlour.app.kiosk import Kiosk


@dataclass(frozen=True, kw_only=True)
class Wording:
    mode: str
    company: str
    demonstration: bool
    set_up: bool
    out_of_order: bool
    wake_phrase: str
    privacy: str
    number: str  # to ring when the kiosk cannot help
    emergency_number: str

    @classmethod
    def of(cls, kiosk: "Kiosk") -> "Wording":
        settings = kiosk.settings
        desk = kiosk.desk
        reception = settings.mode == "reception"
        return cls(
            mode=settings.mode,
            company=desk.company if reception else settings.desk.company,
            demonstration=reception and settings.demonstration,
            set_up=desk.set_up or not reception,
            out_of_order=kiosk.pipeline.ability == "none",
            wake_phrase=capwords(spoken_phrase(settings.wake.phrase)),
            privacy=_privacy(settings),
            number=settings.web.number_to_ring,
            emergency_number=desk.emergency_number,
        )


def _privacy(settings: Settings) -> str:
    if may_go_online(settings):
        where = "Once you start, what you say goes to OpenAI."
    else:
        where = "Speech is understood on this device."
    if settings.privacy.transcripts:
        kept = "A transcript is"
    else:
        kept = (
            "Messages and brief notes are" if settings.mode == "reception" else "Anonymous short quotes are"
        )
    days = settings.privacy.keep_days
    period = "a day" if days == 1 else f"{days} days"
    return f"You are talking to an AI. {where} It stores no audio. {kept} kept for {period}."
