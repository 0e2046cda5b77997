"""The local engine's understanding of messages, deliveries and other requests with tell-tale words."""

import re
from collections.abc import Mapping
from dataclasses import replace

from pipeline.understanding.desk.corrections import read_correction
from pipeline.understanding.desk.dictation import read_details
from pipeline.understanding.desk.introductions import purpose
from pipeline.understanding.desk.said import Said
from policies.core.proposals import AskForHuman, EndVisit, LookUp, Proposal, TakeDelivery, TakeMessage
from policies.reception.lines import Line
from policies.reception.proposals import SmallTalk

_TO_BE_TOLD = re.compile(
    r"(?i)\b(?:make sure(?: that)?|I(?:'d| would)? (?:like|want|need)) "
    r"(?!to )(\w+(?: \w+)?) (?:knows|to know)"
)
_TO_BE_PASSED_ON = re.compile(r"(?i)\bpass (?:it )?(?:on|along) to (?=\w+(?: \w+)? that\b)")
_ADDRESSED = re.compile(r"\b(?:for|addressed to) (?!you\b|the office)([^,;?!]{2,60})")
_BEFORE_AN_ADDRESSEE = re.compile(r"^(?:.{0,20}?\bfor |it'?s |it is |it says )", re.IGNORECASE)


def errand(said: Said) -> Proposal | None:
    if message := _new_message(said):
        return message
    if said.affirms("delivery") and not said.has("no_delivery"):
        return _delivery(said)
    if said.has("staff_details") and not (said.has("wants_someone") if said.found else said.answerable):
        return SmallTalk(said.text, Line.PRIVATE)
    if said.has("who_handles") and not said.answerable:
        return said.look_up() if said.found else AskForHuman()
    if said.has("does_not_know_who") and not said.found:
        return AskForHuman()
    if said.affirms("any_person") and not said.found and not said.has("what_i_am"):
        return said.look_up() if said.has("by_name") else AskForHuman()
    return None


def detail(said: Said, draft: Mapping[str, str]) -> Proposal | None:
    """The reply to a question about one detail of a message."""
    asked = draft["asked"]
    details = read_details(said.text, asked, knows_sender=bool(draft["sender"]))
    if not details.reply_to and not said.affirms("relay") and (other := _not_a_detail(said, draft)):
        return other
    corrects = said.has("corrects") or ", not" in said.text or not details.reason
    if corrects and not getattr(details, asked) and (correction := read_correction(said.text, draft)):
        return correction
    if draft["reason"] and details.reason:
        details = replace(details, reason=f"{draft['reason']} {details.reason}")
    return details if details != TakeMessage() else None


def addressee(said: Said) -> Proposal | None:
    """A courier's reply to "Who is it for?"."""
    if said.affirms("signature"):
        return _delivery(said)
    if not said.found and said.verdict in ("goodbye", "question"):
        return said.interjection
    if not said.found and (said.has("does_not_know_who") or not said.names_someone):
        return TakeDelivery()
    return TakeDelivery(_BEFORE_AN_ADDRESSEE.sub("", said.text).rstrip(". "))


def _new_message(said: Said) -> TakeMessage | None:
    """ "Tell Maria I'll be late" is a message. "Tell Maria I'm here" asks for her."""
    said = replace(said, text=_TO_BE_PASSED_ON.sub("tell ", _TO_BE_TOLD.sub(r"tell \1", said.text)))
    one = said.found[0].name if len(said.found) == 1 else ""
    announces_themselves = said.has("arrived") and not said.has("a_thing_arrived")
    if said.affirms("message") or (said.affirms("relay") and not announces_themselves):
        details = read_details(said.text)
        if said.affirms("message") or details.reason:
            return replace(details, recipient=details.recipient or (one if said.names_someone else ""))
    if one and said.affirms("call_back") and not said.has("has_business"):
        about = purpose(said.text)
        reason = f"Please call me back about {about}." if about else "Please call me back."
        return replace(read_details(said.text), recipient=one, reason=reason)
    return None


def _not_a_detail(said: Said, draft: Mapping[str, str]) -> Proposal | None:
    """Almost anything can be the message itself, even "Thanks for your help" or a question."""
    dictating = draft["asked"] == "reason"
    if said.has("only_a_farewell") or (not dictating and said.short and said.verdict == "goodbye"):
        return EndVisit()
    if said.wants_time:
        return said.small_talk
    if said.has("rather_speak") and (not dictating or said.has("corrects")):
        return said.look_up() if said.found else LookUp(draft["recipient"])
    if draft["asked"] == "recipient" and said.has("does_not_know_who") and said.desk.fallback:
        return TakeMessage(recipient=said.desk.fallback.name)
    if draft["asked"] == "recipient":
        return None if said.found else errand(said) or said.interjection
    return said.interjection if said.verdict == "question" and not dictating else None


def _delivery(said: Said) -> Proposal:
    if said.affirms("signature"):
        return LookUp(said.text, "a courier", "a delivery to sign for") if said.found else AskForHuman()
    if addressed := _ADDRESSED.search(said.text):
        return TakeDelivery(addressed[1].rstrip(". "))
    return TakeDelivery(said.found[0].name if len(said.found) == 1 else "")
