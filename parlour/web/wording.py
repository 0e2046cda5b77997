"""What the kiosk page and the printed sign tell a visitor. It follows the settings, so that it is true."""

from string import capwords

from parlour.app.kiosk import Kiosk
from parlour.settings import Settings
from parlour.site.engine_choice import may_go_online
from pipeline.wake.phrase import spoken_phrase


class Wording:
    def __init__(self, kiosk: Kiosk) -> None:
        settings, desk = kiosk.settings, kiosk.desk
        reception = settings.mode == "reception"
        self.mode = settings.mode
        self.company = desk.company if reception else settings.desk.company
        self.demonstration = reception and settings.demonstration
        self.set_up = desk.set_up or not reception
        self.out_of_order = kiosk.pipeline.ability == "none"
        self.wake_phrase = capwords(spoken_phrase(settings.wake.phrase))
        self.privacy = _privacy(settings)
        self.number = settings.web.number_to_ring
        self.emergency_number = desk.emergency_number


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
