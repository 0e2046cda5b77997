"""The published events: what the lights, the pages, the journal, the metrics and `--json` are told.

The JSON and the manual's reference of events are both made from these classes. A docstring is the text that
the manual shows, so write it for an operator.
"""

from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, Literal

from policies.core.findings import Finding
from policies.guards.consent import Verdict

Mode = Literal["reception", "practice"]
EngineName = Literal["local", "realtime"]
Source = Literal["voice", "button", "touch", "typed"]
Activity = Literal["idle", "listening", "thinking", "speaking", "ringing", "connected", "muted", "fault"]
Ending = Literal[
    "goodbye", "silence", "transferred", "finished", "limit", "emergency", "support", "forgotten", "left",
    "muted", "fault", "shutdown",
]  # fmt: skip
HostReply = Literal["coming", "wait", "message"]
News = Literal[HostReply, "not told"]
# An alert can get as far as any of these, and the best comes first.
Via = Literal["person", "channel", "fallback", "pending", "desk"]  # They are in order, with the best first.
Reach = Literal[Via, "nobody"]


@dataclass(frozen=True)
class Report:
    event: ClassVar[str]
    visit: str = field(default="", kw_only=True)  # The conductor fills this in for a policy.

    def __init_subclass__(cls, event: str) -> None:
        cls.event = event

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self)
        visit = fields.pop("visit")
        return {"event": self.event, **fields, **({"visit": visit} if visit else {})}


# The kiosk


@dataclass(frozen=True)
class StateChanged(Report, event="state"):
    """The state changes. The first `idle` means that the kiosk can be woken."""

    state: Activity


@dataclass(frozen=True)
class Reloaded(Report, event="reloaded"):
    """Changed settings have been taken up."""


@dataclass(frozen=True)
class ProblemFound(Report, event="problem"):
    """A part of the kiosk needs the operator."""

    part: str
    text: str


@dataclass(frozen=True)
class Recovered(Report, event="recovered"):
    """That part works again."""

    part: str


# Any visit


@dataclass(frozen=True)
class VisitStarted(Report, event="started"):
    """A visit begins."""

    mode: Mode
    engine: EngineName
    source: Source


@dataclass(frozen=True)
class TurnHeard(Report, event="heard"):
    """A turn's words are known. A turn that was resumed is heard again, whole."""

    text: str


@dataclass(frozen=True)
class TurnRefused(Report, event="refused"):
    """A typed turn is over 4,000 characters, and none of it is taken. The text says so."""

    text: str


@dataclass(frozen=True)
class Captioned(Report, event="caption"):
    """A line starts to play, or its words grow. `in_role` is true when the practice character speaks."""

    text: str
    in_role: bool


@dataclass(frozen=True)
class LineSaid(Report, event="said"):
    """A line has played. If it was cut short, `complete` is false."""

    text: str
    intent: str
    complete: bool
    in_role: bool


@dataclass(frozen=True)
class QuestionChanged(Report, event="question"):
    """A yes-or-no question opens, or closes, and then its `id` is null."""

    id: int | None


@dataclass(frozen=True)
class ReplyTimed(Report, event="reply"):
    """An answer starts to sound, this long after the end of the visitor's turn."""

    seconds: float


@dataclass(frozen=True)
class EngineChanged(Report, event="engine"):
    """The local engine takes over."""

    engine: EngineName
    reason: str


@dataclass(frozen=True)
class MoneySpent(Report, event="cost"):
    """A model reports its usage."""

    dollars: float


@dataclass(frozen=True)
class Decision(Report, event="decision"):
    """The policy does or refuses something, such as `not transferred`."""

    what: str
    reason: str
    evidence: str = ""


@dataclass(frozen=True)
class VisitEnded(Report, event="ended"):
    """A visit ends."""

    reason: Ending


# The front desk


@dataclass(frozen=True)
class OfferMade(Report, event="offer"):
    """An offer has been played to its end. `to` is the name as it stands in the directory."""

    to: str


@dataclass(frozen=True)
class ReplyJudged(Report, event="consent"):
    """The reply to an offer is judged."""

    verdict: Verdict
    reason: str


@dataclass(frozen=True)
class TransferBegan(Report, event="transfer"):
    """The kiosk starts to ring or alert that person."""

    to: str
    by: Literal["phone", "alert"]


@dataclass(frozen=True)
class TransferOutcome(Report, event="outcome"):
    """A transfer gets somewhere. Only `told` and `pending` have `via`, which says who has the alert.

    A host's reply, or the end of a `pending` alert, usually comes after `ended`, with that visit's id.
    """

    to: str
    outcome: Literal["connected", "unanswered", "cancelled", "told", "pending", News]
    via: Via | None = None

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if value is not None}


@dataclass(frozen=True)
class Announcement(Report, event="announcement"):
    """News is called out between visits, by the visitor's number. A `said` follows once it is passed on."""

    ticket: int
    outcome: News
    text: str


@dataclass(frozen=True)
class Cleared(Report, event="cleared"):
    """The desk forgets the visitor's name and words, and a screen must do so too."""


@dataclass(frozen=True)
class MessageTaken(Report, event="message"):
    """A message is handed to the outbox. If the visitor did not confirm it, `complete` is false."""

    to: str
    text: str
    complete: bool


@dataclass(frozen=True)
class EmergencyReported(Report, event="emergency"):
    """A visitor reports an emergency. Its alert is not a `transfer`."""

    reason: str


@dataclass(frozen=True)
class AnswerMissing(Report, event="unanswered"):
    """The operator's list has no answer to a question."""

    text: str


@dataclass(frozen=True)
class WaitingChanged(Report, event="waiting"):
    """The desk page's list of waiting visitors changes."""

    count: int


@dataclass(frozen=True)
class OutboxChanged(Report, event="outbox"):
    """The number of messages that wait to be delivered changes."""

    undelivered: int


# The practice booth


@dataclass(frozen=True)
class ScenarioBegan(Report, event="scenario"):
    """A role-play is chosen, or starts again. `jobs` holds the wordings of its four jobs."""

    name: str
    title: str
    briefing: str
    character: str
    jobs: tuple[str, ...]


@dataclass(frozen=True)
class ProgressMade(Report, event="progress"):
    """A job is done, with one event for each. `jobs` counts them, and a new attempt reports its start."""

    jobs: int
    evidence: str
    by: Literal["local", "model"]


@dataclass(frozen=True)
class ReviewGiven(Report, event="review"):
    """The review is ready. `live` is the count of jobs that was reached during the visit."""

    jobs: tuple[Finding, ...]
    live: int
    worked: str
    to_try: str
    example: str
    reviewer: str
    scenario: str
    note: str


@dataclass(frozen=True)
class ErasureAsked(Report, event="forget"):
    """The learner asks for the visit to be erased.

    If the booth is unsure, it first asks, with the intent `confirm_erase`.
    """
