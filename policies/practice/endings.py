"""How a visit closes: with a review, with a support contact, or by being forgotten."""

from dataclasses import replace

from policies.core.effects import End, RequestReview
from policies.core.findings import JOBS, Review
from policies.core.reports import Ending, ErasureAsked, ReviewGiven
from policies.core.speech import Say, Speech
from policies.practice.intents import Booth
from policies.practice.review import local_review, verified
from policies.practice.visit import (
    Checking,
    ConfirmingErasure,
    Leaving,
    OfferingRetry,
    Phase,
    Reviewing,
    Step,
)

REVIEW_SECONDS = 15  # for a model; then the local review is given
CLOSING_SECONDS = 120

GUIDANCE = "This is guidance, not a grade. It judges words only, never tone of voice."
SHARED_PARTS = "This review shares its parts with the live judge."
_NUMBERS = ("none", "one", "two", "three", "all")


def look_back(step: Step, reason: Ending, *lines: Speech) -> None:
    """Close the role-play, and ask for its review if there is anything to review."""
    if isinstance(step.visit.phase, Reviewing):
        return
    if not _take_up_review(step):
        leave(step, reason, *lines, Say(Booth.FAREWELL))
        return
    attempt = step.attempt
    step.enter(Reviewing(reason, until=step.at + REVIEW_SECONDS))
    step.effects.append(RequestReview(attempt.scenario.briefing, attempt.transcript))
    if reason != "finished" or not step.visit.playing:
        step.speak(*lines, Say(Booth.LOOKING_BACK))


def reviewed(step: Step, review: Review | None) -> None:
    now = step.visit.phase
    phase = now.back_to if isinstance(now, ConfirmingErasure) else now
    if not isinstance(phase, Reviewing) or phase.review:
        return
    attempt = step.attempt
    review = verified(review, attempt.scenario, attempt.transcript) if review else None
    ready = replace(phase, review=review or _local_review(step))
    if isinstance(now, ConfirmingErasure):
        step.note(phase=replace(now, back_to=ready))
        return
    step.note(phase=ready)
    if not step.visit.playing and step.visit.due is None:
        give_review(step)


def give_review(step: Step) -> None:
    """The booth has fallen quiet: give the review, or say that it is coming."""
    phase = step.visit.phase
    assert isinstance(phase, Reviewing)
    if phase.review is None:
        if step.visit.lines[-1].intent is not Booth.LOOKING_BACK:
            step.say(Booth.LOOKING_BACK)
        return
    lines = _publish(step, phase.review)
    found = next((place for place, each in enumerate(phase.review.findings) if not each.found), len(JOBS))
    stuck_at = min(found, step.attempt.count)
    if stuck_at == len(JOBS) or phase.reason == "silence" or step.at >= step.visit.limit:
        leave(step, phase.reason, *lines, Say(Booth.FAREWELL))
    else:
        step.enter(OfferingRetry(phase.reason, stuck_at))
        step.speak(*lines, Say(Booth.OFFER_RETRY))


def leave(step: Step, reason: Ending, *lines: Speech) -> None:
    step.enter(Leaving(reason, until=step.at + CLOSING_SECONDS))
    step.speak(*lines or (Say(Booth.FAREWELL),))


def support(step: Step, reason: str) -> None:
    step.decide("practice stopped", reason)
    if _erasure_stands(step.visit.phase):
        forget(step, distressed=True)
    else:
        leave(step, "support", _support_line(step))


def forget(step: Step, *, distressed: bool = False) -> None:
    """Erasing ends the visit, so a learner who may be in distress is given the support contact first."""
    step.note(attempt=None, abandoned=None, forgotten=True)
    step.report(ErasureAsked())
    if distressed or _may_need_support(step.visit.phase):
        leave(step, "support", _support_line(step), Say(Booth.FORGOTTEN))
    else:
        leave(step, "forgotten", Say(Booth.FORGOTTEN))


def left(step: Step, reason: Ending) -> None:
    """There is no time to ask a model, so a review that is still owed is the local one."""
    if _erasure_stands(step.visit.phase):
        forget(step)
    elif isinstance(step.visit.phase, ConfirmingErasure):
        step.enter(step.visit.phase.back_to)
    phase = step.visit.phase
    if _take_up_review(step):
        ready = phase.review if isinstance(phase, Reviewing) else None
        step.speak(*_publish(step, ready or _local_review(step)))
    if isinstance(phase, Reviewing | OfferingRetry | Leaving) and reason == "left":
        reason = phase.reason
    step.effects.append(End(reason))


def _support_line(step: Step) -> Say:
    facts = {"contact": step.kit.support_contact, "emergency_number": step.kit.emergency_number}
    return Say(Booth.SUPPORT, facts)


def _erasure_stands(phase: Phase) -> bool:
    """Whether a doubtful request has been neither confirmed nor taken back."""
    if isinstance(phase, Checking):
        return phase.may_want_erasure
    return isinstance(phase, ConfirmingErasure) and phase.stands


def _may_need_support(phase: Phase) -> bool:
    if isinstance(phase, ConfirmingErasure):
        return _may_need_support(phase.back_to)
    return isinstance(phase, Checking) or (isinstance(phase, Leaving) and phase.reason == "support")


def _take_up_review(step: Step) -> bool:
    """Whether a review is owed. If so, `step.attempt` is now what it is owed for."""
    visit, phase = step.visit, step.visit.phase
    if isinstance(phase.back_to if isinstance(phase, Checking) else phase, OfferingRetry | Leaving):
        return False
    if visit.abandoned and not step.attempt.learner_spoke:
        step.note(attempt=visit.abandoned)
    return visit.attempt is not None and step.attempt.learner_spoke


def _local_review(step: Step) -> Review:
    return local_review(step.attempt.scenario, step.attempt.transcript, step.kit.listener)


def _publish(step: Step, review: Review) -> tuple[Say, Say]:
    """Report the review, and return its spoken form."""
    scenario = step.attempt.scenario
    step.report(
        ReviewGiven(
            jobs=review.findings,
            live=step.attempt.count,
            worked=review.worked,
            to_try=review.to_try,
            example=review.example,
            reviewer=review.reviewer,
            scenario=scenario.name,
            note=f"{GUIDANCE} {SHARED_PARTS}" if review.reviewer == "local" else GUIDANCE,
        )
    )
    jobs = list(zip(scenario.jobs, review.findings, strict=True))
    found = [wording for wording, finding in jobs if finding.found]
    missing = [wording for wording, finding in jobs if not finding.found]
    summary = {"count": _NUMBERS[len(found)], "found": _listed(found), "missing": _listed(missing)}
    advice = {"worked": review.worked, "to_try": review.to_try, "example": review.example}
    return Say(Booth.REVIEW, summary), Say(Booth.ADVICE, advice)


def _listed(wordings: list[str]) -> str:
    return "; ".join(wording[0].lower() + wording[1:].rstrip(".") for wording in wordings)
