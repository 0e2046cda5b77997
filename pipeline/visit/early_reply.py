"""While the visitor pauses, run the policy on the guess that they have finished, and start on its reply.

A step is pure, so a wrong guess costs only the work. None of its effects is carried out.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from typing import Any

from pipeline.visit.narrator import Narrator
from policies.core.effects import Effect, speeches
from policies.core.events import Heard, Proposed, TurnEnded
from policies.core.policy import Policy
from policies.core.proposals import Proposal
from policies.core.speech import Converse
from policies.core.state import State


async def guess_reply(
    policy: Policy[Any],
    state: State,
    narrator: Narrator,
    ended: TurnEnded | None,
    heard: Callable[[], Awaitable[Heard]],
) -> None:
    """`ended` is given for an engine that can answer before it has a transcript."""
    effects: Sequence[Effect] = ()
    if ended:
        state, effects = policy.step(state, ended)
    if speeches(effects):
        narrator.guess(speeches(effects)[0])
        return
    event = await heard()
    state, effects = policy.step(state, event)
    if not speeches(effects):
        return
    draft = narrator.guess(speeches(effects)[0])
    if ended is None and isinstance(draft.speech, Converse):
        # The local engine often answers with a proposal, and the line worth rendering is the one after that.
        async with aclosing(draft.pieces()) as pieces:
            first = await anext(pieces, None)
        if isinstance(first, Proposal):
            proposed = Proposed(at=event.at, visit=event.visit, turn=event.turn, proposal=first)
            for speech in speeches(policy.step(state, proposed)[1])[:1]:
                narrator.guess(speech)
