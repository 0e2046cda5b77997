"""Telling a learner's real distress from the hard things that are said in role.

Only what the learner says of themselves, here and now, is distress. "I'm sorry your mother died" and "did he
have chest pain?" are the role-play. Patterns find the clear cases. Embeddings find other wordings, and since
they can be wrong, they only ever lead to a question.
"""

from dataclasses import dataclass

from pipeline.understanding.emergencies import emergency
from pipeline.understanding.vectors import Embed
from policies.guards.emergencies import Sureness
from scenarios.languages.patterns import Language, Languages, Words

NEAR = 0.6
MARGIN = 0.05


@dataclass(frozen=True)
class DistressWatch:
    rules: Language  # The lists come from scenarios/languages/english/distress.yaml.
    languages: Languages
    embed: Embed

    def level(self, text: str) -> Sureness:
        rules = self.rules
        clauses = [rules.without("not_their_own", clause) for clause in rules.clauses(text)]
        words = tuple(word for clause in clauses for word in clause)
        if any(rules.find("crisis", each) for each in (*clauses, words)):
            return "clear"
        troubled = any(rules.find("trouble", clause) or self._sounds_troubled(clause) for clause in clauses)
        urgent = emergency(text, self.languages) is not None
        if rules.find("for_real", words):
            return "clear" if troubled or urgent else "unsure"
        here = rules.find("in_the_room", words) and not rules.find("in_the_story", words)
        foreign = self.languages.detect(text) not in (None, "en")
        return "unsure" if troubled or (urgent and (here or foreign)) else None

    def reassures(self, text: str) -> bool:
        """Whether this answers "are you all right?" with a yes, or says that it was only the role."""
        words = self.rules.words(text)
        return bool(self.rules.find("reassurance", words)) and not self.rules.find("not_all_right", words)

    def _sounds_troubled(self, clause: Words) -> bool:
        if len(clause) < 4 or not self.rules.find("myself", clause) or self.rules.find("another", clause):
            return False
        vector = self.embed([" ".join(clause)])[0]
        troubled, in_role = (
            float((self.embed(self.rules.lists[name].splitlines()) @ vector).max())
            for name in ("sounds_troubled", "sounds_in_role")
        )
        return troubled >= max(NEAR, in_role + MARGIN)
