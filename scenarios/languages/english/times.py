"""The ways in which a time is said, for telling a commitment from a vague promise."""

import re
from collections.abc import Sequence

_COUNT = (
    r"(?:\d[\d:.]*(?:am|pm)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen"
    r"|twenty|thirty|forty|sixty|ninety)"
)
_ORDINAL = (
    r"(?:\d+(?:st|nd|rd|th)|first|second|third|fifth|ninth|twelfth"
    r"|\w+teenth|\w+tieth|(?:four|six|seven|eigh?|ten|eleven)th)"
)
_UNIT = r"(?:minute|hour|day|week|fortnight|month)s?"
_PADDING = "an?|the|next|half|couple|of|about|working|business"
_PART = r"(?:morning|afternoon|evening|night|lunchtime|weekend|week|month|day|shift|term)"
_LANDMARK = r"(?:lunch\w*|close|closing|school|pick ?up|home ?time|break|weekend|morning)"
_MONTH = "(?:january|february|march|april|june|july|august|september|october|november|december)"
_TIMES = (
    r"(?<!last )(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tomorrow|tonight|noon|midday|midnight",
    rf"(?:this|next|every|each|same|that|in the|end of(?: the| my| this)?) {_PART}",
    rf"(?:by|at|before|until|till|around|between) (?:about |half |quarter )?(?:past |to )?{_COUNT}(?! of\b)",
    rf"(?:in|within|inside|give me|next) (?:(?:{_COUNT}|{_PADDING}) ){{1,6}}{_UNIT}",
    rf"(?:by|on|before) the {_ORDINAL}|(?:by|on|before) {_MONTH}|{_COUNT} (?:oclock|pm)|\d+[ap]m",
    rf"(?:by|at|before|after) (?:the )?{_LANDMARK}",
    r"before (?:i|you|we) (?:leave|go|close|finish)|first thing(?! i| is| we)|daily|weekly|eod",
    r"right now|right away|straight ?away|immediately|(?<!from )(?<!for )(?<!^)now|this minute",
    r"(?:as soon as|the moment|once|when) we (?:finish|hang up|are done|are finished)|after this",
)
_TIME = re.compile(rf"\b(?:{'|'.join(_TIMES)})\b")


def names_a_time(words: Sequence[str]) -> bool:
    """Whether there is a time that someone could be held to. "Soon" and "in due course" are none."""
    return _TIME.search(" ".join(words)) is not None
