"""How a visit closes: with a review, with a support contact, or by being forgotten."""

from dataclasses import replace

from policies.core.effects import RequestReview
from policies.core.events import Left, Reviewed
from policies.core.findings import JOBS, Review
from policies.core.reports import Ending, ErasureAsked, ReviewGiven
from policies.core.speech import Say, Speech
from policies.core.state import Leaving, Phase
from policies.core.step import known
from policies.practice.intents import Booth
from policies.practice.phases import Checking, ConfirmingErasure, OfferingRetry, Reviewing
from policies.practice.readings import ReviewReading
from policies.practice.review import BUILT_IN, local_review, verified
from policies.practice.visit import CLOSING_SECONDS, BoothStep

REVIEW_SECONDS = 15  # If a model takes longer, the local review is given.

GUIDANCE = "This is guidance, not a grade. It judges words only, never tone of voice."
SHARED_PARTS = "This review shares its parts with the live judge."
_NUMBERS = ("none", "one", "two", "three", "all")


def stop(step: BoothStep) -> None:
    step.strike_turn()
    look_back(step, "goodbye")


def gave_up(step: BoothStep) -> None:
    look_back(step, "silence")


def out_of_time(step: BoothStep) -> None:
    look_back(step, "limit", Say(Booth.OUT_OF_TIME))


def look_back(step: BoothStep, reason: Ending, *lines: Speech) -> None:
    """Close the role-play, and ask for its review if there is anything to review."""
    if isinstance(step.visit.phase, Reviewing):
        return
    if not _take_up_review(step):
        leave(step, reason, *lines, Say(Booth.FAREWELL))
        return
    attempt = step.attempt
    step.enter(Reviewing(reason, until=step.at + REVIEW_SECONDS))
    step.emit(RequestReview(attempt.scenario.briefing, attempt.transcript))
    if reason != "finished" or not step.visit.playing:
        step.speak(*lines, Say(Booth.LOOKING_BACK))


def reviewed(step: BoothStep) -> None:
    """A model's review has come, or has failed to. The built-in one stands in for any that cannot be used."""
    visit, now, event = step.visit, step.visit.phase, step.event
    phase = now.back_to if isinstance(now, ConfirmingErasure) else now
    if not isinstance(phase, Reviewing) or phase.review:
        return
    review = None
    if isinstance(event, Reviewed) and event.review:
        review = verified(event.review, known(event.reading, ReviewReading), step.attempt)
    ready = replace(phase, review=review or local_review(step.attempt))
    if isinstance(now, ConfirmingErasure):
        visit.phase = replace(now, back_to=ready)
        return
    visit.phase = ready
    if not visit.playing and visit.due is None:
        give_review(step)


def review_overdue(step: BoothStep) -> None:
    if known(step.visit.phase, Reviewing).review:
        overran(step)
    else:
        reviewed(step)


def resume_review(step: BoothStep) -> None:
    if not step.visit.playing:
        give_review(step)


def give_review(step: BoothStep) -> None:
    """The booth has fallen quiet: give the review, or say that it is coming."""
    phase = known(step.visit.phase, Reviewing)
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


def decline_retry(step: BoothStep) -> None:
    leave(step, known(step.visit.phase, OfferingRetry).reason)


def leave(step: BoothStep, reason: Ending, *lines: Speech) -> None:
    step.enter(Leaving(reason, until=step.at + CLOSING_SECONDS))
    step.speak(*lines or (Say(Booth.FAREWELL),))


def end(step: BoothStep) -> None:
    step.end(known(step.visit.phase, Leaving).reason)


def support(step: BoothStep, reason: str) -> None:
    step.decide("practice stopped", reason)
    if _erasure_stands(step.visit.phase):
        forget(step, distressed=True)
    else:
        leave(step, "support", _support_line(step))


def forget(step: BoothStep, *, distressed: bool = False) -> None:
    """Erasing ends the visit, so a learner who may be in distress is given the support contact first."""
    step.visit.attempt, step.visit.abandoned, step.visit.forgotten = None, None, True
    step.emit(ErasureAsked())
    if distressed or _may_need_support(step.visit.phase):
        leave(step, "support", _support_line(step), Say(Booth.FORGOTTEN))
    else:
        leave(step, "forgotten", Say(Booth.FORGOTTEN))


def left(step: BoothStep) -> None:
    _end_now(step, known(step.event, Left).reason)


def overran(step: BoothStep) -> None:
    _end_now(step, "limit")


def _end_now(step: BoothStep, reason: Ending) -> None:
    """There is no time to ask a model, so a review that is still owed is the local one."""
    if _erasure_stands(step.visit.phase):
        forget(step)
    elif isinstance(step.visit.phase, ConfirmingErasure):
        step.enter(step.visit.phase.back_to)
    phase = step.visit.phase
    if _take_up_review(step):
        ready = phase.review if isinstance(phase, Reviewing) else None
        step.speak(*_publish(step, ready or local_review(step.attempt)))
    if isinstance(phase, Reviewing | OfferingRetry | Leaving) and reason == "left":
        reason = phase.reason
    step.end(reason)


def _support_line(step: BoothStep) -> Say:
    facts = {"contact": step.booth.support_contact, "emergency_number": step.booth.emergency_number}
    return Say(Booth.SUPPORT, facts)


def _erasure_stands(phase: Phase) -> bool:
    """A doubtful request stands until it is confirmed or taken back."""
    if isinstance(phase, Checking):
        return phase.may_want_erasure
    return isinstance(phase, ConfirmingErasure) and phase.stands


def _may_need_support(phase: Phase) -> bool:
    if isinstance(phase, ConfirmingErasure):
        return _may_need_support(phase.back_to)
    return isinstance(phase, Checking) or (isinstance(phase, Leaving) and phase.reason == "support")


def _take_up_review(step: BoothStep) -> bool:
    """Return whether a review is owed. If so, `step.attempt` becomes the attempt to review."""
    visit, phase = step.visit, step.visit.phase
    if isinstance(phase.back_to if isinstance(phase, Checking) else phase, OfferingRetry | Leaving):
        return False
    if visit.abandoned and not step.attempt.learner_spoke:
        visit.attempt = visit.abandoned
    return visit.attempt is not None and step.attempt.learner_spoke


def _publish(step: BoothStep, review: Review) -> tuple[Say, Say]:
    """Report the review, and return its spoken form."""
    scenario = step.attempt.scenario
    step.emit(
        ReviewGiven(
            jobs=review.findings,
            live=step.attempt.count,
            worked=review.worked,
            to_try=review.to_try,
            example=review.example,
            reviewer=review.reviewer,
            scenario=scenario.name,
            note=f"{GUIDANCE} {SHARED_PARTS}" if review.reviewer == BUILT_IN else GUIDANCE,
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
