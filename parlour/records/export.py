"""The records as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from parlour.records.outbox import Outbox
from parlour.records.visits import BATCH, COLUMNS, TrailStep, Visits

BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel misreads accents.
MESSAGE_COLUMNS = ("created", "kind", "to", "sender", "reason", "reply_to", "complete", "state", "delivered")
# A formula can also follow a semicolon, a tab or a line break, where some spreadsheets start a new cell.
FORMULA = re.compile(r"""[;\t\r\n](?=[ "]*[=+\-@\t\r＝＋－＠])""")


async def visits_csv(visits: Visits) -> AsyncIterator[str]:
    yield BYTE_ORDER_MARK + _line(COLUMNS)
    async for visit in visits.all():
        yield _line({**vars(visit), "trail": " | ".join(map(in_words, visit.trail))}.values())


async def messages_csv(outbox: Outbox) -> AsyncIterator[str]:
    yield BYTE_ORDER_MARK + _line(MESSAGE_COLUMNS)
    for number in range(1, (await outbox.page(size=BATCH)).pages + 1):
        for message in (await outbox.page(number, BATCH)).items:
            yield _line(getattr(message, column) for column in MESSAGE_COLUMNS)


def in_words(step: TrailStep) -> str:
    return step.what + (step.reason and f": {step.reason}") + (step.evidence and f" “{step.evidence}”")


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(map(_as_text, cells))
    return text.getvalue()


def _as_text(cell: object) -> object:
    """Put an apostrophe before each formula. The added semicolon lets FORMULA match at the start too."""
    return FORMULA.sub(lambda start: f"{start[0]}'", f";{cell}")[1:] if isinstance(cell, str) else cell
