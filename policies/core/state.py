"""Where any conversation stands: its phase, whose turn it is, and what was last said."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, Literal

from policies.core.events import EngineTraits, Heard
from policies.core.proposals import Proposal
from policies.core.reports import Ending
from policies.core.speech import Intent, Speech


class Expect(Enum):
    """What the visitor is likely to say next. It sets how long a pause may last."""

    REQUEST = auto()
    ANSWER = auto()
    DICTATION = auto()
    STORY = auto()  # A learner speaks at length in the role-play.


@dataclass(frozen=True)
class Phase:
    """A state of a mode's table of transitions."""

    expects: ClassVar[Expect] = Expect.REQUEST


@dataclass(frozen=True)
class Timed(Phase):
    """A phase with a deadline of its own, which the visit's limit does not cut short."""

    until: float = field(kw_only=True)


@dataclass(frozen=True)
class Leaving(Timed):
    """The visit ends when its farewell has been heard."""

    reason: Ending
    repeated: bool = False


@dataclass(kw_only=True)
class State:
    """Every field holds a frozen value, and each step works on a copy. Only a policy assigns to one."""

    id: str
    phase: Phase
    engine: EngineTraits
    limit: float  # At this time the visit has lasted as long as it may.
    deadline: float = 0  # Every state has one, so that no visit hangs.

    # The visitor's side
    turn: int = 0
    due: float | None = None  # While that turn is unanswered, its words are awaited until this time.
    unheard: frozenset[int] = frozenset()  # These turns since the last question still await their words.
    silences: int = 0  # Only silences in a row are counted.
    misses: int = 0  # It counts the turns in a row that brought nothing to act on.

    # The kiosk's side
    lines: tuple[Speech, ...] = ()  # The kiosk is saying these, or said them last.
    unplayed: tuple[Speech, ...] = ()  # These lines have not been heard to their end.
    playing: bool = False
    quiet_since: float = 0  # It is set when the lines begin, and again when they end.
    told: frozenset[Intent] = frozenset()  # All of these were heard to their end in this visit.
    allowed: tuple[type[Proposal], ...] = ()  # The engine may propose these in a turn that is left to it.

    # The yes-or-no question
    question: int | None = None  # A question is open from when it is heard out until anything else is said.
    questions: int = 0
    asked_at: float = 0  # A question counts as asked when it finishes playing.
    early_answer: Heard | None = None  # An answer may come while the question's last words are still playing.

    @property
    def cut_short(self) -> bool:
        """The kiosk has fallen silent before the end of its last line."""
        return not self.playing and self.lines[-1] in self.unplayed

    @property
    def phase_ends(self) -> float:
        """The phase is over at this time, however much is being said."""
        return self.phase.until if isinstance(self.phase, Timed) else self.limit

    @property
    def expects(self) -> Expect:
        return self.phase.expects

    @property
    def may_overrun(self) -> bool:
        """In some phases, the turn in progress may be finished even if the phase ends meanwhile."""
        return False

    @property
    def may_retract(self) -> bool:
        """A yes can still be taken back, so no voice may be overlooked."""
        return False

    @property
    def call(self) -> Literal["ringing", "connected"] | None:
        return None

    @property
    def finished(self) -> bool:
        """Only the last words remain, so whoever types now is a new visitor."""
        return False

    @property
    def deserted(self) -> bool:
        """Whoever presses Talk or Start now is a new visitor, and gets a visit of their own."""
        return False
