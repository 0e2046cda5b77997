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
    WITHDRAW = "withdraw"  # A learner may well say "never mind" in role, so it is not a stop.
    FORGET = "forget"


class Reading:
    """Each mode lists its own kinds in its `readings.py`."""


@dataclass(frozen=True, kw_only=True)
class TurnReading(Reading):
    consent: Consent  # Every turn is judged as if it answered a yes-or-no question.
    murmur: bool  # The turn is only a listener's noise, such as "mm-hm".
    harmless: bool  # The turn is no more than thanks, a murmur or assent.
    command: Command | None
