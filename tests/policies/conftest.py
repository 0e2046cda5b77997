from functools import cache

import pytest

from pipeline.understanding import assent
from pipeline.understanding.directory.search import Directory
from pipeline.understanding.moves.judge import MoveJudge
from policies.practice import policy as booth
from policies.reception import policy as desk
from scenarios.booth import roleplay
from scenarios.languages.patterns import Language
from tests.rigs.policy import checked

# Seeded visits say the same few sentences again and again, and these depend on their arguments alone.
PURE = (
    (Language, "words"),
    (Language, "clauses"),
    (Language, "find"),
    (assent, "judge"),
    (Directory, "find"),
    (MoveJudge, "read"),
    (roleplay, "examine"),
)


@pytest.fixture(scope="module", autouse=True)
def checked_tables_and_remembered_readings():
    with pytest.MonkeyPatch.context() as patch:
        for mode in (desk, booth):
            patch.setattr(mode, "TRANSITIONS", checked(mode.TRANSITIONS))
        for owner, name in PURE:
            patch.setattr(owner, name, cache(getattr(owner, name)))
        yield
