"""The questions that the kiosk may answer."""

import asyncio
import csv
import io

from aiohttp import web

from parlour.settings import Settings
from parlour.web.console.context import fields, form_at, kiosk_of, redirect, save, searched, show
from parlour.web.editor import Change, settings_file
from policies.core.errors import OperatorError
from scenarios.desk.answers import ANSWER, LONGEST, QUESTION, read_rows

routes = web.RouteTableDef()

Row = dict[str, str]  # The cells are keyed by their headings.


async def answers_page(request: web.Request, error: str = "") -> web.Response:
    lines = await asyncio.to_thread(_read, kiosk_of(request).settings)
    editing = next((line for line in lines if line["Question"] == request.query.get("edit")), None)
    if editing:
        form = {"was": editing["Question"], "question": editing["Question"], "answer": editing["Answer"]}
    else:
        form = {"was": "", "question": request.query.get("question", ""), "answer": ""}
    return await show(
        request,
        "answers",
        error=error,
        form=form | (await fields(request)),
        longest=LONGEST,
        **searched(request, lines, lambda line: f"{line['Question']} {line['Answer']}"),
    )


@form_at(routes, "/answers", answers_page)
async def save_answer(request: web.Request) -> web.Response:
    form = {"was": "", "question": "", "answer": ""} | (await fields(request))
    news = await save(request, await asyncio.to_thread(_change, kiosk_of(request).settings, form))
    raise redirect(request, "/answers", news)


def _change(settings: Settings, form: dict[str, str]) -> Change:
    # The question may be a visitor's words, and the file may be opened in a spreadsheet.
    question, answer = " ".join(form["question"].split()).lstrip("=+-@ "), " ".join(form["answer"].split())
    lines = _read(settings)
    same = next((line for line in lines if line["Question"] == (form["was"] or question)), None)
    if "remove" in form:
        lines = [line for line in lines if line is not same]
    elif not (question and answer) or max(len(question), len(answer)) > LONGEST:
        raise OperatorError(f"Write a question and its answer, each of at most {LONGEST:,} characters.")
    elif same:
        same.update(Question=question, Answer=answer)
    else:
        lines.insert(0, {"Question": question, "Answer": answer})
    text = io.StringIO()
    headings = dict.fromkeys(["Question", "Answer", *(heading for line in lines for heading in line)])
    writer = csv.DictWriter(text, list(headings))
    writer.writeheader()
    writer.writerows(lines)
    data = text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.
    if (path := settings.desk.answers) and path.suffix.lower() == ".csv":
        return Change(files={path: data})
    path = settings_file(settings).parent / "answers.csv"
    return Change(settings={"desk.answers": path.name}, files={path: data})


def _read(settings: Settings) -> list[Row]:
    """The rows as they were written, so that an unanswered question and a column of notes are kept."""
    path = settings.desk.answers
    if path is None or not path.exists():
        return []
    return [
        {"Question": row.first(QUESTION), "Answer": row.first(ANSWER)}
        | {heading: cell for heading, cell in row.cells.items() if heading not in ("", *QUESTION, *ANSWER)}
        for row in read_rows(path)
    ]
