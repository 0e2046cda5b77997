"""What a model may say aloud: no claim that the code has not made true, no slip of role, a proper offer."""

from dataclasses import dataclass

from policies.core.speech import Claim, Speech

# Each kind of statement needs one of its claims to be true, and otherwise meets its objection.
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
    """Return why the words may not be spoken as this line, if so. The model is told, and tries again."""
    if reading.leaves_role:
        return "it left the role, or mentioned the exercise, its progress or a score"
    for statement, (true_if, complaint) in STATEMENTS.items():
        if statement in reading.statements and not true_if & line.may_claim:
            return complaint
    if reading.spoils_offer:
        return "it did not end with the one yes-or-no question, naming that person in full and nobody else"
    return None
