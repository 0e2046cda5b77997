"""What a policy is told of the words in an event. It is worked out in `pipeline/understanding`."""

from dataclasses import dataclass
from enum import Enum

from policies.guards.consent import Consent


class Command(Enum):
    """Each value names a list in the language files."""

    REPEAT = "repeat"
    HUMAN = "human"
    START_OVER = "start_over"
    HINT = "hint"
    PAUSE = "pause"
    RESUME = "resume"
    STOP = "stop"
    WITHDRAW = "withdraw"  # "never mind", which a learner may well say in role
    FORGET = "forget"


class Reading:
    """Each mode lists its own kinds in its `readings.py`."""


@dataclass(frozen=True, kw_only=True)
class TurnReading(Reading):
    consent: Consent  # the turn, taken as the answer to a yes-or-no question
    murmur: bool  # it is only a listener's noise, such as "mm-hm"
    harmless: bool  # it is no more than thanks, a murmur or assent
    command: Command | None
