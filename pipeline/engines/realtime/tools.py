"""The model's tools. Each is a proposal, which the policy accepts or refuses."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields

from openai.types.realtime import RealtimeFunctionToolParam
from pydantic import TypeAdapter

from policies.core import proposals
from policies.core.proposals import Proposal
from policies.core.reports import Mode

LONGEST_ARGUMENT = 2000


@dataclass(frozen=True)
class Tool:
    proposal: type[Proposal]
    use: str
    arguments: Mapping[str, str] = field(default_factory=dict)


RECEPTION = {
    "look_up": Tool(
        proposals.LookUp,
        "Find whom the visitor wants: a person, a department, or whoever deals with their need. "
        "Call it each time they name or spell someone, also if you have called it before.",
        {
            "query": "Only the name, as they gave it. Failing that, the department or need, in English. "
            "Never the visitor's own name.",
            "visitor": "The visitor's own name, and their firm as 'NAME from FIRM', if they gave them.",
            "about": "What the visit is about, in a few of their words, if they said.",
        },
    ),
    "propose_transfer": Tool(
        proposals.ProposeTransfer,
        "The visitor asks to be put through to a named person. It contacts nobody: the desk asks first.",
        {"name": "The person's name."},
    ),
    "ask_for_human": Tool(
        proposals.AskForHuman, "The visitor wants any real person, or does not know whom they are meeting."
    ),
    "answer_question": Tool(
        proposals.AnswerQuestion,
        "Get the office's answer to a practical question, such as toilets, parking, Wi-Fi or opening hours.",
        {"question": "The question, in English."},
    ),
    "take_delivery": Tool(
        proposals.TakeDelivery,
        "The visitor has brought a parcel, post or food.",
        {"recipient": "Whom it is for, if they said."},
    ),
    "take_message": Tool(
        proposals.TakeMessage,
        "Begin a message, or add to or correct it. Give only what the visitor has just said, and leave out "
        "the rest. The desk tracks what is missing, and has the message read back before it is sent.",
        {
            "recipient": "Whom the message is for.",
            "sender": "The visitor's name.",
            "reason": "The message itself, whole, in the visitor's own words and language.",
            "reply_to": "Their phone number in digits, or their e-mail address.",
        },
    ),
    "end_visit": Tool(proposals.EndVisit, "The visitor says goodbye, or needs nothing more."),
}
PRACTICE = {
    "update_practice_progress": Tool(
        proposals.UpdateProgress,
        "Report the highest job that the learner has newly done. Judge meaning, not wording.",
        {
            "job": "The job's number, from 1 to 4, or 0 if they have done no new one.",
            "quote": "The learner's exact words that did it: a short stretch of one turn. Empty for job 0.",
        },
    )
}
TOOLS: Mapping[Mode, Mapping[str, Tool]] = {"reception": RECEPTION, "practice": PRACTICE}
_READERS = {tool.proposal: TypeAdapter[Proposal](tool.proposal) for tool in (RECEPTION | PRACTICE).values()}


def definitions(mode: Mode) -> list[RealtimeFunctionToolParam]:
    return [
        {"type": "function", "name": name, "description": tool.use, "parameters": _schema(tool)}
        for name, tool in TOOLS[mode].items()
    ]


def proposal(mode: Mode, name: str, arguments: str) -> Proposal | None:
    try:
        given = {
            key: value[:LONGEST_ARGUMENT] if isinstance(value, str) else value
            for key, value in json.loads(arguments or "{}").items()
            if value is not None
        }
        return _READERS[TOOLS[mode][name].proposal].validate_python(given)
    except (KeyError, ValueError, AttributeError):
        return None


def _schema(tool: Tool) -> dict[str, object]:
    described = [each for each in fields(tool.proposal) if each.name in tool.arguments]
    kinds = {each.name: "integer" if each.type is int else "string" for each in described}
    return {
        "type": "object",
        "properties": {name: {"type": kinds[name], "description": tool.arguments[name]} for name in kinds},
        "required": [each.name for each in described if each.default is MISSING],
    }
