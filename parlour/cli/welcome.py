"""What a person at the terminal is told before the first visit."""

from parlour.settings import Settings
from pipeline.understanding.desk.known_desk import KnownDesk
from scenarios.desk.answers import read_answers
from scenarios.desk.staff import read_staff


def describe_site(settings: Settings) -> str:
    place = "practice booth" if settings.mode == "practice" else "front desk"
    if not settings.demonstration:
        return f"This is the {place} set up in {settings.file}."
    nobody = " Nobody is really called." if settings.mode == "reception" else ""
    return f"There is no settings file, so this is a demonstration {place}.{nobody}"


def require_readable_desk(settings: Settings) -> None:
    """A service carries on without a file that it cannot read. Someone who is trying one out is stopped."""
    if settings.mode == "reception" and settings.desk.directory:
        read_staff(settings.desk.directory)
    if settings.mode == "reception" and settings.desk.answers:
        read_answers(settings.desk.answers)


def things_to_say(settings: Settings, desk: KnownDesk, wake_phrase: str) -> str:
    if settings.mode == "practice":
        after = ["The first one.", "Hint."] if not settings.practice.scenario else ["Hint.", "Stop."]
    else:
        # Only a demonstration names anyone: these lines may go to a log.
        listed = [person for person in desk.directory.people if not person.unlisted]
        request = f"I'm here to see {listed[0].name}." if settings.demonstration and listed else ""
        after = [request or "I'd like to speak to a person.", "Yes, please."]
    first = f'  1. "{wake_phrase.title()}."  (or press Enter)'
    return "\n".join(
        ["Three things to say:", first, *(f'  {n}. "{line}"' for n, line in enumerate(after, 2))]
    )
