"""Reading the operator's table of questions and answers."""

import re
from pathlib import Path

from policies.core.errors import OperatorError
from scenarios.files.limits import MOST_PHRASES, too_large
from scenarios.files.table import Row, headings, read_table

QUESTION = headings("question, questions, q, topic, faq, vraag, frage, pregunta")
ANSWER = headings("answer, answers, a, reply, response, antwoord, antwort, réponse, respuesta")
LONGEST = 1000  # So many characters take over a minute to say.


def read_answers(path: Path) -> tuple[tuple[str, str], ...]:
    """Return pairs of question and answer. A cell may hold several wordings, each ending in "?" or "|"."""
    pairs = []
    for row in read_rows(path):
        questions, answer = row.first(QUESTION), row.first(ANSWER)
        if max(len(questions), len(answer)) > LONGEST:
            raise OperatorError(
                f"{path}, row {row.number}: a cell is over {LONGEST:,} characters. Shorten it."
            )
        if answer and not questions:
            raise OperatorError(f"{path}, row {row.number}: this answer has no question. Add one.")
        if answer:  # A question alone is one that the operator has yet to answer.
            wordings = (wording.strip(" ;,/") for wording in re.split(r"\||(?<=\?)", questions))
            pairs += [(wording, answer) for wording in wordings if any(map(str.isalnum, wording))]
        if len(pairs) > MOST_PHRASES:
            raise too_large(path, MOST_PHRASES, "questions")
    return tuple(pairs)


def read_rows(path: Path) -> list[Row]:
    return read_table(path, _is_header, '"Question" and "Answer"')


def _is_header(found: set[str]) -> bool:
    return not found.isdisjoint(QUESTION) and not found.isdisjoint(ANSWER)
