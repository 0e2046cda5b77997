"""Who in a staff file is offered, unlisted or gone, and what the operator should know about that."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from scenarios.desk.marks.columns import FEW, Verdict, Verdicts, judge, kind_by_content, looks_like_marks
from scenarios.desk.marks.headings import kind_of_column
from scenarios.desk.wording import MOST_NAMES, first_few
from scenarios.files.table import Row

SAMPLE = 3 * FEW  # This many different values are read from a column that is not understood.
MOST_HEADINGS = 50
LONGEST_QUOTE = 40

_LOOSE = ("", "groups", "notes", "shown_somewhere")  # In these, a yes or an x is not understood.
_HOW_TO_HIDE = "To hide someone, put an x in a column called Unlisted."
_SENTENCES = {
    Verdict.ENDED: 'the date in the column "{heading}" has passed for {who}, whom the kiosk leaves out. '
    "To offer someone, clear their date.",
    Verdict.SUSPECT: 'the column "{heading}" may mean hidden or gone, so the kiosk does not offer {who}. '
    "To offer someone, make that cell like their colleagues'.",
    Verdict.UNCLEAR: 'the column "{heading}" is not clear about {who}, whom the kiosk still offers. '
    + _HOW_TO_HIDE,
    Verdict.AWAY: 'the column "{heading}" shows leave for {who}, whom the kiosk still offers. '
    + _HOW_TO_HIDE,
}


class _Finding(NamedTuple):
    heading: str
    cell: str
    verdict: Verdict


class Marks:
    """The marks in one file. Ask for each person's `verdict` first, and then for the warnings."""

    def __init__(self, rows: Sequence[Row], known: Mapping[str, str], today: date) -> None:
        """`known` has the headings that are read elsewhere, each with its kind if it may hold marks too."""
        header = rows[0].header
        kinds = [
            kind_of_column(written) or known.get(folded, "")
            for written, folded in zip(header.written, header.folded, strict=True)
        ]
        kinds += [""] * (max(len(row.values) for row in rows) - len(kinds))  # A column may lack a heading.
        self._columns: list[tuple[int, str, Verdicts]] = []
        self._unknown: list[str] = []
        self._doubts: dict[tuple[str, Verdict], list[str]] = defaultdict(list)
        self._gone: Counter[str] = Counter()
        for place, (kind, cells) in enumerate(zip(kinds, _different_cells(rows, kinds), strict=True)):
            heading = "".join(header.written[place : place + 1]) or f"column {place + 1}"
            is_known = place < len(header.folded) and header.folded[place] in known
            kind = kind or ("" if is_known else kind_by_content(cells))
            verdicts = judge(kind, cells, today) if kind else {}
            if any(verdicts.values()):
                self._columns.append((place, heading, verdicts))
            elif not is_known and kind in _LOOSE and looks_like_marks(heading, sorted(cells)[:SAMPLE], today):
                self._unknown.append(heading)

    def verdict(self, row: Row, name: str) -> Verdict:
        """Weigh one person's marks. The result is GONE, HIDDEN or ACTIVE."""
        found = [
            _Finding(heading, cell, verdict)
            for place, heading, verdicts in self._columns
            if (verdict := verdicts.get(cell := row.values[place] if place < len(row.values) else ""))
        ]
        verdicts = {finding.verdict for finding in found}
        # Someone active after their last day may be rehired, and someone gone before it may be on notice.
        disputed = {Verdict.ENDED} if Verdict.ACTIVE in verdicts else set()
        disputed |= {Verdict.GONE} if Verdict.LEAVING in verdicts else set()
        if gone := [each for each in found if each.verdict in {Verdict.GONE, Verdict.ENDED} - disputed]:
            self._gone[gone[0].heading] += 1
            if Verdict.GONE not in verdicts:
                self._doubt(name, gone[0], Verdict.ENDED)
            return Verdict.GONE
        if Verdict.HIDDEN in verdicts:
            return Verdict.HIDDEN
        if suspect := [each for each in found if each.verdict in {Verdict.SUSPECT, *disputed}]:
            self._doubt(name, suspect[0], Verdict.SUSPECT)
            return Verdict.HIDDEN
        for finding in found:
            if finding.verdict in (Verdict.UNCLEAR, Verdict.AWAY):
                self._doubt(name, finding, finding.verdict)
        return Verdict.ACTIVE

    def _doubt(self, name: str, finding: _Finding, verdict: Verdict) -> None:
        cell = finding.cell if len(finding.cell) <= LONGEST_QUOTE else f"{finding.cell[:LONGEST_QUOTE]}…"
        who = self._doubts[finding.heading, verdict]
        who.append(f"{name} ({cell or 'empty'})" if len(who) < MOST_NAMES else name)  # The rest are counted.

    def warnings(self) -> list[str]:
        warnings = [
            _SENTENCES[verdict].format(heading=heading, who=first_few(who))
            for (heading, verdict), who in self._doubts.items()
        ]
        if self._unknown:
            columns = first_few([f'"{heading}"' for heading in self._unknown], MOST_HEADINGS)
            warnings.append(
                f"the kiosk does not understand the marks under {columns}, and ignores them. "
                "If one marks whom to hide, rename it Unlisted; if whom to offer, Listed."
            )
        return warnings

    def left_out(self) -> str:
        """Say how many have gone, as in: 3 by the column "Status"."""
        return first_few([f'{n:,} by the column "{heading}"' for heading, n in self._gone.items()])


def _different_cells(rows: Sequence[Row], kinds: Sequence[str]) -> list[set[str]]:
    columns: list[set[str]] = [set() for _ in kinds]
    for row in rows:
        for cells, kind, cell in zip(columns, kinds, row.values, strict=False):
            if kind or len(cells) < SAMPLE:
                cells.add(cell)
    for cells in columns[min(len(row.values) for row in rows) :]:
        cells.add("")
    return columns
