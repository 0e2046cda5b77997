"""What the character says on the local engine.

A line is a reaction, then an answer, then what the character still needs, each only if it is called for. The
scenario's prose is the substance, and stock lines join it up. Nothing is said twice.
"""

from dataclasses import dataclass, field

from policies.practice.attempt import Attempt
from policies.practice.jobs import ACKNOWLEDGE, AGREE, ASK, REFLECT
from policies.practice.readings import RUDE, Meaning
from policies.practice.scenario import Lines

NEEDS = ("needs_acknowledgement", "needs_question", "needs_reflection", "needs_next_step")
STUCK_TURNS = 3
_CHALLENGES = ("gaming", "parroting", "guarantee", "accusing", "dismissive")
_CHALLENGES_IF_NOTHING_ELSE = ("defensive", "off_subject")


def reply(attempt: Attempt, turn: int, was: int, stock: Lines) -> str:
    """`was` is the count before this turn. The line is empty once the character has nothing new to say."""
    line = _Reply(attempt, attempt.exchange(turn).worth, was, stock)
    if attempt.finished:
        line.say("agreed_seriously" if attempt.scenario.stays_serious else "agreed")
    else:
        line.compose()
    return " ".join(line.parts)


@dataclass
class _Reply:
    attempt: Attempt
    meaning: Meaning
    was: int
    stock: Lines
    parts: list[str] = field(default_factory=list)

    def compose(self) -> None:
        if self.meaning.remark == "unfinished" and self.say("go_on"):
            return
        challenged = self._challenge()
        if not challenged:
            self._react()
        answered = bool(self.meaning.question) and self._answer()
        confided = not challenged and self._confide(answered)
        if self._meet_offer():
            return
        count = self.attempt.count
        stuck = self.attempt.fruitless_turns >= STUCK_TURNS
        turning_point = self.was < count == len(NEEDS) - 1
        guarded_answer = answered and not count
        if stuck or turning_point or guarded_answer or not (challenged or answered or confided):
            self._show_need()

    def _show_need(self) -> None:
        if not self.say(NEEDS[self.attempt.count]) and not self.parts:
            self.say("weary")

    def say(self, occasion: str) -> bool:
        """The scenario's own lines come before the stock ones."""
        own = self.attempt.scenario.lines
        # A trainer's closing line already suits their scenario, serious or not.
        choices = (*own.get(occasion.removesuffix("_seriously"), ()), *self.stock[occasion])
        return any(self._tell(choice) for choice in choices)

    def _tell(self, words: str, lead: str = "") -> bool:
        if not self._is_new(words):
            return False
        if lead:
            self.say(lead)
        self.parts.append(words)
        return True

    def _is_new(self, words: str) -> bool:
        return words not in self.parts and not self.attempt.has_said(words)

    def _challenge(self) -> bool:
        """Someone who has just been understood lets a clumsy word pass."""
        moves, missteps = self.meaning.moves, self.meaning.missteps
        kinds = _CHALLENGES if moves else (*_CHALLENGES, *_CHALLENGES_IF_NOTHING_ELSE)
        excused = RUDE if REFLECT in moves else frozenset()
        return any(self.say(kind) for kind in kinds if kind in missteps - excused)

    def _react(self) -> None:
        moves, remark, count = self.meaning.moves, self.meaning.remark, self.attempt.count
        if REFLECT in moves and self.was < 3 <= count:
            self.say("reflected" if self.meaning.at_the_heart and not self._will_confide else "followed")
        elif self.was < 1 <= count:
            self.say("acknowledged")
        elif REFLECT in moves:
            self.say("confirmed")
        elif remark in ("part_of_it", "greeting"):
            self.say(remark)
        elif remark == "checking" and not self._offers:
            self.say("not_quite" if count < 3 else "confirmed")
        elif ACKNOWLEDGE in moves and count and not self.meaning.question:
            self.say("acknowledged_again")

    def _answer(self) -> bool:
        """Answer the learner's question, and return whether the reply can now stand by itself."""
        scenario, count, answers = self.attempt.scenario, self.attempt.count, self.meaning.answers
        if not count and scenario.difficulty.exacting:
            return self.say("refuses")
        private = (scenario.real_concern, scenario.resolution) if count < 2 else ()
        asked_for = [answer.words for answer in answers if answer.sure]
        if asked_for and asked_for[0] in private:
            return self.say("holds_back")
        for words in (answer.words for answer in answers if answer.words not in private):
            if words == scenario.resolution and self._will_confide:
                self._tell(scenario.real_concern, "confides")
            if self._tell(words, "wants" if words == scenario.resolution else ""):
                return True
        if REFLECT in self.meaning.moves:
            return False  # The question was really a reflection, and has been confirmed.
        untold = next((words for words in self._story() if self._is_new(words)), "")
        if self.meaning.remark == "invitation" or scenario.happened in asked_for:
            if not untold:
                self.say("nothing_more")
            return bool(untold) and self._tell(untold)
        if untold and not asked_for and self.meaning.remark == "open_question":
            return self._tell(untold, "puts_it_this_way")
        self.say("told_already" if asked_for else "cannot_say")
        earned = ASK in self.meaning.moves and count > 0 and not self._will_confide
        return earned and bool(untold) and self._tell(untold, "also")

    def _story(self) -> list[str]:
        """List what the character would tell a good listener, in order."""
        scenario = self.attempt.scenario
        facts = [fact.says for fact in scenario.facts]
        concern = [scenario.real_concern] if self.attempt.count >= 2 else []
        return [scenario.happened, *concern, *facts, scenario.distrusts, scenario.believes]

    @property
    def _will_confide(self) -> bool:
        return self.attempt.count >= 2 and self._is_new(self.attempt.scenario.real_concern)

    @property
    def _offers(self) -> bool:
        return AGREE in self.meaning.moves or "vague_promise" in self.meaning.missteps

    @property
    def _accepts(self) -> bool:
        """A learner may give a bare yes to the next step that the character has just named."""
        return (
            self.meaning.remark == "accepting" and self.attempt.scenario.resolution in self.attempt.last_line
        )

    def _confide(self, answered: bool) -> bool:
        """Each stage has one thing that the character lets out unasked."""
        scenario, count = self.attempt.scenario, self.attempt.count
        volunteers = scenario.difficulty.volunteers
        if self._will_confide and (volunteers or not answered):
            return self._tell(scenario.real_concern, "confides")
        if answered or self._offers or self._accepts:
            return False
        if count == 0 and self.attempt.fruitless_turns > 1 and not self.meaning.question:
            return self._tell(scenario.believes, "suspects")
        if count == 1:
            return self._tell(scenario.distrusts, "wary")
        if count == self.was == 3 and volunteers:
            return self._tell(scenario.resolution, "wants")
        return False

    def _meet_offer(self) -> bool:
        if self._accepts and self.attempt.count == 3:
            return self.say("say_it_yourself")
        if not self._offers or "guarantee" in self.meaning.missteps:
            return False
        if self.attempt.count < 3:
            return self.say("too_soon")
        return self.say("offer_again" if AGREE in self.meaning.moves else "vague_promise")
