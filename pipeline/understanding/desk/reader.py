"""Reads each event of a visit to the front desk, for its policy."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from pipeline.understanding import assent
from pipeline.understanding.commands import desk_command
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.emergencies import emergency
from pipeline.understanding.kiosk_lines import offer_language
from policies.core.events import Event, Heard, Played, Proposed
from policies.core.people import Person
from policies.core.proposals import (
    AnswerQuestion,
    LookUp,
    Proposal,
    ProposeTransfer,
    TakeDelivery,
    TakeMessage,
)
from policies.core.readings import Reading
from policies.reception.phases import Offering
from policies.reception.proposals import AnswerAndLookUp, SmallTalk
from policies.reception.readings import Enquiry, ErrandReading, OfferReading, Subject, VisitorReading
from policies.reception.visit import DeskVisit
from scenarios.languages.patterns import Languages
from scenarios.languages.tokens import fold

_IS_THIS_A_FIRM = re.compile(r"\b[Ii]s this [A-Z]")
_NEXT_QUESTION = re.compile(r"[?,]? (?:[Aa]nd|[Aa]lso),? (?=wh|how|is |can |do )")


@dataclass(frozen=True)
class DeskReader:
    desk: KnownDesk
    languages: Languages

    def read(self, state: DeskVisit, event: Event) -> Reading | None:
        match event:
            case Heard():
                return self._turn(state, event, state.offer)
            case Proposed():
                return self._errand(event.proposal, state.among)
            case Played() if isinstance(state.phase, Offering):
                return self._offer(state, event.text, state.phase)
        return None

    def _turn(self, visit: DeskVisit, words: Heard, offer: Offering | None) -> VisitorReading:
        """A reply to an offer is judged in the offer's language, and may repeat its name."""
        text, languages = words.text, self.languages
        spoken = (visit.engine.multilingual and languages.detect(text)) or visit.language
        language, name = (offer.language or spoken, offer.person.name) if offer else (spoken, "")
        return VisitorReading(
            consent=assent.judge(text, languages, lang=language, sure=words.sure, offered=name),
            murmur=assent.is_backchannel(text),
            harmless=assent.harmless(text, languages, language),
            command=desk_command(text, languages),
            language=spoken,
            emergency=emergency(text, languages),
            cancels=assent.cancels(text, languages, language),
            approves=assent.approves(text, languages, language),
            wants_the_person=self._says("asks_transfer", text),
        )

    def _offer(self, visit: DeskVisit, said: str, offer: Offering) -> OfferReading:
        language = None if offer.by_button else offer_language(said, offer.person.name, self.languages)
        if early := visit.early_answer:
            early = replace(early, reading=self._turn(visit, early, replace(offer, language=language)))
        return OfferReading(language, early)

    def _errand(self, proposal: Proposal, among: tuple[Person, ...]) -> ErrandReading:
        match proposal:
            case SmallTalk():
                return ErrandReading()
            case AnswerQuestion(question):
                return ErrandReading(enquiry=self._enquiry(question))
            case AnswerAndLookUp(query, question=question):
                return replace(self._people(query, among), enquiry=self._enquiry(question))
            case LookUp(name) | ProposeTransfer(name) | TakeMessage(name) | TakeDelivery(name):
                return self._people(name.strip(), among)
        return ErrandReading()

    def _people(self, name: str, among: tuple[Person, ...]) -> ErrandReading:
        if not name:
            return ErrandReading()
        directory, fallback = self.desk.directory, self.desk.fallback
        matches = directory.find(name)
        narrowed = (directory.narrow(name, among) if among else ()) or matches
        if narrowed == among:  # Nothing told them apart, so it may be a different request.
            narrowed = matches or among
        offered = {*narrowed[:1], *([fallback] if fallback else [])}
        unnamed = (person for person in offered if self._needs_department(person, "" if among else name))
        return ErrandReading(matches=matches, narrowed=narrowed, needs_department=frozenset(unnamed))

    def _needs_department(self, person: Person, asked_for: str) -> bool:
        """For someone who was not asked for by name, if the offer can still be verified with it."""
        by_name = any(fold(part) in fold(asked_for) for part in person.name.split())
        wording = f"Shall I call {person.name} in {person.department}?"
        return not by_name and offer_language(wording, person.name, self.languages) is not None

    def _enquiry(self, question: str) -> Enquiry:
        subjects = {subject for subject in get_args(Subject) if self._says(f"asks_{subject}", question)}
        if _IS_THIS_A_FIRM.search(question):
            subjects.add("place")
        return Enquiry(question, self._listed_answer(question), frozenset(subjects))

    def _listed_answer(self, question: str) -> str | None:
        """Two questions in one breath get both their answers."""
        parts = _NEXT_QUESTION.split(question, maxsplit=1)
        found = [self.desk.answers.find(part) for part in parts]
        if len(parts) > 1 and not all(found):
            return self.desk.answers.find(question)
        return " ".join(dict.fromkeys(filter(None, found))) or None

    def _says(self, pattern: str, text: str) -> bool:
        return any(language.occurs(pattern, text) for language in self.languages)
