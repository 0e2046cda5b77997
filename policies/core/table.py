"""The form of a table of transitions: for each phase and cue, what is done, and where that may lead."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from types import UnionType
from typing import Generic, TypeVar

from policies.core.state import Phase

StepT = TypeVar("StepT")


class Cue(Enum):
    """What can happen in any conversation. A mode adds cues of its own."""

    # A turn of the visitor's
    TURN_ENDED = auto()  # The words are not known yet, but the engine could answer already.
    WORDS = auto()
    LATE_WORDS = auto()  # Their turn has already been answered or overtaken.
    NOISE = auto()  # The turn brought nothing to act on, or its words never came.
    YES = auto()
    NO = auto()
    UNCLEAR = auto()  # The reply was neither yes nor no.
    GOODBYE = auto()
    EARLY_ANSWER = auto()  # The reply may be a yes, but the question is still playing.

    # A button, wired or on a screen
    TALK_BUTTON = auto()
    YES_BUTTON = auto()
    NO_BUTTON = auto()

    # The kiosk's own lines
    ASKED = auto()  # The last line was a yes-or-no question, and has been heard to its end.
    SPOKE = auto()  # The last line has ended, whole or cut short.
    QUIET = auto()  # The last line was whole, and now nobody is speaking.

    # Time
    SILENCE = auto()
    TIME_UP = auto()


# A command is a cue too, and so is the class of a proposal, of an outcome or of any other event.
AnyCue = Enum | type


@dataclass(frozen=True)
class Transition(Generic[StepT]):
    action: Callable[[StepT], None]
    leads_to: tuple[type[Phase], ...]


def do(action: Callable[[StepT], None], *leads_to: type[Phase]) -> Transition[StepT]:
    """The action leaves the visit in the same phase or in one of these. The tests hold every row to that."""
    return Transition(action, leads_to)


Table = Mapping[type[Phase] | UnionType, Mapping[AnyCue, Transition[StepT]]]


def find_transition(table: Table[StepT], phase: Phase, cue: AnyCue) -> Transition[StepT] | None:
    """The first row that fits wins, so a table puts single phases ahead of groups of them."""
    fitting = (rows[cue] for phases, rows in table.items() if cue in rows and isinstance(phase, phases))
    return next(fitting, None)
