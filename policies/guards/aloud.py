"""What a model may say aloud: no claim that the code has not made true, no slip of role, a proper offer."""

from dataclasses import dataclass

from policies.core.speech import Claim, Speech

# For each kind of statement: what must be true for it to be made, and the objection to it otherwise.
STATEMENTS = {
    "transfer": ({Claim.TRANSFER}, "it claimed a transfer that has not been ordered"),
    "sent": ({Claim.MESSAGE_SENT}, "it claimed that a message was sent, and none has been"),
    "telling": (set(Claim), "it claimed that someone is being told, and nobody is"),
    "coming": ({Claim.HELP_COMING}, "it claimed that someone is coming, which is not known"),
}


@dataclass(frozen=True)
class LineReading:
    """What a model's words for a line amount to, as far as they have come."""

    statements: frozenset[str]
    leaves_role: bool
    spoils_offer: bool


def objection(line: Speech, reading: LineReading) -> str | None:
    """Why those words may not be spoken as this line, if so. The model is told, and tries once more."""
    if reading.leaves_role:
        return "it left the role, or mentioned the exercise, its progress or a score"
    for statement, (true_if, complaint) in STATEMENTS.items():
        if statement in reading.statements and not true_if & line.may_claim:
            return complaint
    if reading.spoils_offer:
        return "it did not end with the one yes-or-no question, naming that person in full and nobody else"
    return None
