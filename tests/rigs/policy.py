"""What the desk's and the booth's rigs share: the engines' traits, and a table that checks itself."""

from pipeline.engines.local import LocalEngine
from pipeline.engines.realtime.engine import RealtimeEngine
from policies.core.state import Leaving
from policies.core.table import Transition
from policies.reception.phases import Saving

TRAITS = {"local": LocalEngine.traits, "realtime": RealtimeEngine.traits}


def _checked(cue, row):
    def action(step):
        before = type(step.visit.phase)
        row.action(step)
        after = step.visit.phase
        on_the_way_out = Leaving in row.leads_to and isinstance(after, Saving) and after.then_leave
        assert type(after) in (before, *row.leads_to) or on_the_way_out, (before, cue, after)

    return Transition(action, row.leads_to)


def checked(table):
    """The same table, failing the test whenever a row leads to a phase that it does not name."""
    return {phases: {cue: _checked(cue, row) for cue, row in rows.items()} for phases, rows in table.items()}
