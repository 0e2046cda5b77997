"""When a reply's audio may be played.

A held line waits until all its words have passed. Any other plays as it comes, until it breaks a rule.
"""

import re

from pipeline.engines.realtime.reply import Reply
from pipeline.understanding.kiosk_lines import read_line
from policies.core.speech import Speech
from policies.guards import aloud
from scenarios.languages.patterns import Languages


class Objection(Exception):
    """Why an attempt at a line may not be spoken, in words for the model."""


class Screening:
    def __init__(self, speech: Speech, languages: Languages) -> None:
        self._speech = speech
        self._languages = languages
        self._judged: tuple[str, bool, str] | None = None
        self._clear = False

    def clears(self, reply: Reply) -> bool:
        """Return whether what has come so far may be played now. Raise `Objection` if it never may."""
        so_far = reply.words, reply.worded, reply.status
        if so_far != self._judged:
            self._judged, self._clear = so_far, self._judge(*so_far)
        return self._clear

    def _judge(self, words: str, whole: bool, status: str) -> bool:
        if status not in ("", "completed"):
            raise Objection("it was cut off before its end")
        over, held = bool(status), self._speech.hold
        if not words:
            return not (over or held)
        if held and not (over or whole):
            return False
        if objection := self._objection(words, final=over):
            if over or whole or not self._is_asking(words):
                raise Objection(objection)
            return False
        # The words can be whole before the audio is. But an offer may yet follow in a second message.
        return over or not held or not self._objection(words, final=True)

    def _objection(self, words: str, *, final: bool) -> str | None:
        return aloud.objection(self._speech, read_line(words, self._speech, self._languages, final=final))

    def _is_asking(self, words: str) -> bool:
        """Until its question mark comes, "What shall I tell her" reads like "I tell her"."""
        unfinished = re.split(r"[.!?,;:]", words)[-1]
        return any(
            language.find(opening, language.words(unfinished))
            for language in self._languages
            for opening in ("question", "may_i")
        )
