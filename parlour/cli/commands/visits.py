"""`parlour visits`: list, explain, export and erase what the kiosk has stored."""

import json
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from parlour.cli.options import settings_from
from parlour.records import Records
from parlour.records.database import Page, StorageError
from parlour.records.export import in_words, messages_csv, visits_csv
from parlour.records.notices import one_line
from parlour.records.visits import StoredVisit
from pipeline.stream import Stream
from policies.core.errors import OperatorError

NO_SUCH_VISIT = "No such visit is stored. `parlour visits` lists those that are."


async def main(args: Namespace) -> int:
    records = Records(settings_from(args), Stream())
    with suppress(StorageError):  # The stream has logged the cause.
        try:
            await ACTIONS[args.action](records, args)
        finally:
            await records.close()
        return 0
    return 1


async def _list(records: Records, args: Namespace) -> None:
    page = await records.visits.page(args.page, mode=args.only, disagreements_first=args.disagreements)
    for visit in page.items:
        print(_as_json(visit) if args.json else _headline(visit))
        if visit.disagrees and not args.json:
            for step in visit.trail:
                if step.kind == "progress" or step.what.endswith("unlike live"):
                    print(f"    {one_line(in_words(step))}")
    if not args.json:
        _print_footer(page, "visits")


async def _explain(records: Records, args: Namespace) -> None:
    if args.id:
        visit = await records.visits.get(args.id)
    else:
        visit = next(iter((await records.visits.page(size=1)).items), None)
    if visit is None:
        raise OperatorError(NO_SUCH_VISIT)
    if args.json:
        print(_as_json(visit))
        return
    print(_headline(visit))
    print(f"Started by {visit.source}; {visit.seconds} s; engine: {visit.engine}; ${visit.dollars:.2f}")
    for step in visit.trail:
        print(f"  {one_line(in_words(step))}")
    print(f"  ended: {visit.ended}")


async def _messages(records: Records, args: Namespace) -> None:
    page = await records.outbox.page(args.page)
    for letter in page.items:
        if args.json:
            print(json.dumps({**asdict(letter), "state": letter.state}))
            continue
        kind = letter.kind if letter.complete else f"incomplete {letter.kind}"
        when = letter.created[:16].replace("T", " ")
        print(f"{letter.visit}  {when}  {kind} for {one_line(letter.to)}: {letter.state}")
        print(f"    {one_line(' / '.join(filter(None, (letter.sender, letter.reason, letter.reply_to))))}")
    if not args.json:
        _print_footer(page, "messages")


async def _questions(records: Records, args: Namespace) -> None:
    questions = await records.visits.unanswered()
    for question in questions:
        line = f"{question.times:4}  {question.last_day}  {one_line(question.text)}"
        print(json.dumps(question._asdict()) if args.json else line)
    if not questions and not args.json:
        print("No unanswered questions are stored.")


async def _export(records: Records, args: Namespace) -> None:
    if args.json and args.messages:
        raise OperatorError("For messages as JSON, use `parlour visits messages --json`.")
    if args.json:
        async for visit in records.visits.all():
            print(_as_json(visit))
    else:
        async for line in messages_csv(records.outbox) if args.messages else visits_csv(records.visits):
            print(line, end="")


async def _erase(records: Records, args: Namespace) -> None:
    if bool(args.ids) + bool(args.before) + args.all != 1:
        raise OperatorError("Say what to erase: the ids of visits, or --before YYYY-MM-DD, or --all.")
    erased = await records.visits.erase(args.ids, args.before, args.all, args.undelivered)
    if args.ids and not any(erased):
        raise OperatorError(NO_SUCH_VISIT)
    print(f"Visits erased: {erased.visits}. Messages erased: {erased.messages}.")
    if erased.undelivered_kept:
        print(f"Undelivered messages kept: {erased.undelivered_kept}. Add --undelivered to erase those too.")


def _headline(visit: StoredVisit) -> str:
    summary = one_line(visit.summary)
    if visit.live is not None:
        summary += f": live {visit.live}, review {'none' if visit.reviewed is None else visit.reviewed}"
    mark = "  DISAGREE" if visit.disagrees else ""
    return f"{visit.id}  {visit.day} {visit.time[:5]:5}  {visit.mode:9}  {summary}{mark}"


def _as_json(visit: StoredVisit) -> str:
    return json.dumps({**vars(visit), "trail": [step._asdict() for step in visit.trail]})


def _print_footer(page: Page[Any], things: str) -> None:
    if not page.total:
        print(f"No {things} are stored.")
    elif page.pages > 1:
        print(f"Page {page.number} of {page.pages}; {page.total} {things}. Choose another with --page.")


ACTIONS = {
    "list": _list,
    "messages": _messages,
    "explain": _explain,
    "questions": _questions,
    "export": _export,
    "erase": _erase,
}
