"""The local engine at reception: from a visitor's words to the proposal that a model would make."""

import re
from dataclasses import replace

from pipeline.understanding.desk.corrections import read_correction
from pipeline.understanding.desk.dictation import read_details
from pipeline.understanding.desk.errands import addressee, detail, errand
from pipeline.understanding.desk.gist import gist
from pipeline.understanding.desk.introductions import introduction
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.desk.said import Said, has_cue
from pipeline.understanding.vectors import Embed
from policies.core.proposals import (
    AnswerQuestion,
    AskForHuman,
    EndVisit,
    LookUp,
    Proposal,
    TakeDelivery,
    TakeMessage,
)
from policies.core.speech import Converse
from policies.reception.lines import Line
from policies.reception.proposals import AnswerAndLookUp, SmallTalk
from scenarios.languages.patterns import Languages

_PRONOUN = re.compile(r"\b(?:her|him|them)\b")
_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) |,? (?:and|but) (?=wh|is |can |do )")


def propose(
    text: str, speech: Converse, desk: KnownDesk, languages: Languages, embed: Embed
) -> Proposal | None:
    """None means that nothing was understood, or that nothing needs doing."""
    said = Said(" ".join(text.replace("’", "'").split()), desk, languages, embed)
    match speech.intent:
        case Line.NOTE_DETAILS:
            proposal = detail(said, speech.facts)
        case Line.NOTE_CORRECTION if said.has("no_change"):
            proposal = TakeMessage()
        case Line.NOTE_CORRECTION:
            proposal = read_correction(said.text, speech.facts) or said.interjection
        case Line.NOTE_DELIVERY:
            proposal = addressee(said)
        case Line.ASIDE | Line.UNCLEAR | Line.STILL_UNCLEAR | Line.DECLINED:
            proposal = _instead_of_an_answer(said, speech)
        case Line.IDENTIFY | Line.HELP_FIND if said.has("nothing_more"):
            proposal = AskForHuman()
        case Line.IDENTIFY:
            proposal = errand(said) or _clarification(said)
        case Line.HELP_MORE:
            proposal = _anything_else(said, speech.facts["discussed"])
        case _:
            proposal = errand(said) or _request(said)
    return proposal if isinstance(proposal, speech.allowed) else None


def _request(said: Said) -> Proposal | None:
    wants_someone = said.has("wants_someone")
    if said.found and (
        wants_someone or said.names_someone or not (said.answerable or said.has("asks_hours"))
    ):
        leaves = said.verdict == "goodbye" and (said.has("signs_off") or not wants_someone)
        return EndVisit() if leaves else _with_any_question(said)
    if said.languages.detect(said.text) not in ("en", None):
        return SmallTalk(said.text, Line.ONLY_ENGLISH)
    if said.answerable and not (wants_someone and said.plainly_names_someone):
        return AnswerQuestion(said.text)
    if said.verdict == "goodbye" or (said.has("gives_up") and not said.plainly_names_someone):
        return EndVisit()
    if said.small_talk and said.short and not wants_someone and not introduction(said.text):
        return said.small_talk
    if said.names_someone and (wants_someone or said.plainly_names_someone):
        return said.look_up()
    return _without_a_name(said)


def _without_a_name(said: Said) -> Proposal | None:
    has_business = said.has("question_about") or (said.has("has_business") and said.verdict != "question")
    if said.affirms("wants_someone"):
        return said.look_up(named=said.has("wants_a_role") and not has_business)
    if introduction(said.text) or has_business:
        return said.look_up(named=False)
    if said.interjection:
        return said.interjection
    if said.names_someone:
        return said.look_up()
    return gist(said.text, said.embed) or (said.look_up(named=False) if said.has("has_a_need") else None)


def _with_any_question(said: Said) -> LookUp:
    """ "What floor is Maria on?" is answered, and she is offered too."""
    request = said.look_up()
    for sentence in _SENTENCE_BREAK.split(said.text):
        part = replace(said, text=_in_place_of(said.found[0].name, "she", sentence))
        if part.verdict == "question" and not part.has("wants_someone") and part.answerable:
            return AnswerAndLookUp(request.query, request.visitor, request.about, part.text)
    return request


def _clarification(said: Said) -> Proposal | None:
    """The reply to "Which one?" or "Could you spell it?"."""
    if not said.found and said.has("gives_up"):
        return EndVisit()
    if not said.found and said.interjection and not said.has("wants_someone"):
        return said.interjection
    return None if said.verdict == "yes" else said.look_up()


def _anything_else(said: Said, discussed: str) -> Proposal | None:
    """The reply to "Is there anything else?", in which "her" is the person who was last discussed."""
    if said.has("nothing_more"):
        return EndVisit()
    if other := _someone_other_than(discussed, said):
        return other
    if discussed and not said.found:
        if said.has("changed_mind"):
            return LookUp(discussed)
        if any(map(said.affirms, ("wants_someone", "message", "relay"))):
            said = replace(said, text=_PRONOUN.sub(lambda _: discussed, said.text, count=1))
    proposal = errand(said) or _request(said)
    asks_nothing = proposal in (None, said.small_talk, LookUp(""))
    return EndVisit() if said.verdict == "no" and asks_nothing else proposal


def _instead_of_an_answer(said: Said, speech: Converse) -> Proposal | None:
    """After a yes-or-no question, a department that is only mentioned is not a new request."""
    offered, request = speech.facts.get("offered"), errand(said)
    in_hand = offered or speech.facts.get("declined") or speech.facts.get("message_for", "")
    another = any(person.name != in_hand for person in said.found)
    if offered and said.has("says_yes") and not another and not said.affirms("message"):
        # "Yes, I'm Sam" and "Yes, and tell her I've brought it" get the offer again, and the host is told.
        about = request.reason if isinstance(request, TakeMessage) else ""
        if about or introduction(said.text):
            return replace(said.look_up(), query=offered, about=about)
    if offered and not request and said.found and not another and introduction(said.text):
        return replace(said.look_up(), query=offered)  # It may be the next visitor, for the same host.
    if isinstance(request, AskForHuman) and said.has("does_not_know_who"):
        return AnswerQuestion("Who is that?") if offered and "who" in said.text else None
    if isinstance(request, TakeDelivery) and _PRONOUN.fullmatch(request.recipient):
        return TakeDelivery(in_hand)
    if request := request or _someone_other_than(in_hand, said):
        return request
    if "message_for" in speech.facts and not another and said.affirms("asks_transfer"):
        return LookUp(in_hand)
    stranger = not said.found and said.plainly_names_someone
    if (another or stranger) and (said.has("wants_someone") or said.verdict != "question"):
        return said.look_up()
    if said.answerable:
        return AnswerQuestion(said.text)
    if said.verdict == "question" or "?" in said.text or said.wants_time:
        return said.small_talk or AnswerQuestion(said.text)
    if "message_for" in speech.facts and not said.short:
        return read_details(said.text, "reason")
    return EndVisit() if said.has("leaving") and not (offered and said.has("says_yes")) else None


def _someone_other_than(name: str, said: Said) -> Proposal | None:
    """ "The other David" is a namesake. "Someone else" is the fallback contact, so as not to list staff."""
    meant = (
        any(person.name == name for person in said.found) if said.found else not said.plainly_names_someone
    )
    if not name or not meant:
        return None
    if said.found and said.affirms("someone_else"):
        return AskForHuman()
    if not has_cue(_in_place_of(name, "one", said.text), "the_other_one"):
        return None
    first_name = name.split()[0]
    namesakes = said.found or said.desk.directory.find(first_name)
    others = [person.name for person in namesakes if person.name != name]
    if len(namesakes) < 2:
        return SmallTalk(said.text, Line.ONLY_MATCH)
    return LookUp(others[0] if len(others) == 1 else first_name)


def _in_place_of(name: str, word: str, text: str) -> str:
    parts = "|".join(map(re.escape, name.split()))
    return re.sub(rf"(?i)\b(?:{parts})(?: (?:{parts}))*\b", word, text)
