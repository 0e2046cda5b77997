"""A desk together with what is searched on its behalf."""

from dataclasses import dataclass

from pipeline.understanding.answers.search import Answers
from pipeline.understanding.directory.search import Directory
from policies.reception.desk import Desk


@dataclass(frozen=True, kw_only=True)
class KnownDesk(Desk):
    directory: Directory
    answers: Answers
