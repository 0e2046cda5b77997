"""What counts as an emergency at the desk, or as distress in the booth. Either outranks every dialogue."""

from enum import Enum
from typing import Literal


class Danger(Enum):
    """The value is the reason that is recorded. The name, in lower case, is a list in the language files."""

    FIRE = "fire, smoke or gas"
    MEDICAL = "someone is ill or hurt"
    VIOLENCE = "violence or a threat"
    ALARM = "a call for help"


# The kiosk acts at once on what is clear. When it is unsure, it asks.
Sureness = Literal["clear", "unsure"] | None
