"""The last resort for a turn with no tell-tale words: which of a few example sentences is it most like?"""

from functools import lru_cache

from pipeline.understanding.vectors import Embed, Vectors
from policies.core.proposals import AskForHuman, EndVisit, LookUp, Proposal, TakeDelivery, TakeMessage

LEAST_LIKENESS = 0.55

_EXAMPLES: tuple[tuple[Proposal, str], ...] = (
    (AskForHuman(), "I would rather deal with a member of staff."),
    (AskForHuman(), "I don't want to talk to a machine."),
    (AskForHuman(), "Nobody told me who my contact is."),
    (AskForHuman(), "I need somebody to come out and help me."),
    (TakeDelivery(), "I have a parcel to drop off."),
    (TakeDelivery(), "I've brought the food that you ordered."),
    (TakeDelivery(), "Here is today's post."),
    (TakeDelivery(), "There are supplies in the van for you."),
    (TakeMessage(), "I'd like to leave a message."),
    (TakeMessage(), "Please write something down and pass it on."),
    (EndVisit(), "I'm going to leave now."),
    (EndVisit(), "I'll come back another day."),
    (EndVisit(), "I don't need anything."),
    (LookUp(""), "I have an appointment."),
    (LookUp(""), "I'm a visitor, and I've just arrived."),
)


@lru_cache(maxsize=1)
def _vectors(embed: Embed) -> Vectors:
    return embed([sentence for _, sentence in _EXAMPLES])


def gist(text: str, embed: Embed) -> Proposal | None:
    likeness = _vectors(embed) @ embed([text])[0]
    return _EXAMPLES[likeness.argmax()][0] if likeness.max() >= LEAST_LIKENESS else None
