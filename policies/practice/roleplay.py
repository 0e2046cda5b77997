"""The role-play itself: each turn is judged, the count moves, and the character answers from that count."""

from dataclasses import replace

from policies.core.events import Played
from policies.core.proposals import UpdateProgress
from policies.core.reports import ProgressMade, ScenarioBegan
from policies.core.speech import Converse, Say
from policies.core.step import known
from policies.practice import claims, direction, endings
from policies.practice.attempt import Attempt, ProgressClaim
from policies.practice.character import reply
from policies.practice.intents import Booth, Role
from policies.practice.phases import OfferingRetry, Playing, Reviewing
from policies.practice.progress import Evidence, less_rudeness, worth_at_count
from policies.practice.readings import Meaning, ProgressReading
from policies.practice.scenario import Scenario
from policies.practice.visit import BoothStep


def begin(step: BoothStep, scenario: Scenario) -> None:
    facts = {"briefing": scenario.briefing, "character": scenario.character}
    briefing = Say(Booth.FROM_THE_TOP) if step.visit.attempt else Say(Booth.BRIEFING, facts)
    _start(step, Attempt.at_the_opening(scenario, step.visit.turn))
    step.speak(*_notice(step), briefing, direction.opening(scenario))


def start_over(step: BoothStep) -> None:
    begin(step, step.attempt.scenario)


def retry(step: BoothStep) -> None:
    _start(step, step.attempt.rewound(known(step.visit.phase, OfferingRetry).count, step.visit.turn))
    resume(step)


def resume(step: BoothStep) -> None:
    step.enter(Playing())
    step.speak(*_notice(step), Say(Booth.RESUMING), direction.again(step.attempt))


def answer_early(step: BoothStep) -> None:
    if step.attempt.opened:
        step.answer_without_words()
        _answer(step, step.event.turn)


def heard(step: BoothStep) -> None:
    attempt, words, reading = step.attempt, step.words, step.reading
    exchange, scenario = attempt.exchange(words.turn), attempt.scenario
    if words.turn <= attempt.since or exchange.learner:
        return
    if not attempt.opened and not words.typed:
        # Whoever talks over the briefing is ready to begin, but must still hear what is stored.
        step.speak(*_notice(step), direction.opening(scenario))
        return
    if reading.meaning.remark == "farewell":
        endings.stop(step)
        return
    meaning = less_rudeness(scenario, reading.meaning)
    # The built-in judge reads only English, and must not overrule a model elsewhere.
    earned = Meaning() if reading.foreign else worth_at_count(scenario, attempt.count, meaning)
    after = attempt.noting(replace(exchange, learner=words.text, meaning=meaning, worth=earned))
    after = after.seeing(*(Evidence(job, quote, words.turn) for job, quote in earned.moves.items()))
    judged_here = not step.visit.engine.judges_progress
    if judged_here:
        after = after.crediting_all()
    else:
        after, refusals = claims.weigh_waiting(after, words.turn, reading.quoted)
        after = claims.backstop(after)
        for refusal in refusals:
            step.decide("progress refused", refusal)
    _move_on(step, after)
    if step.reply_owed or (judged_here and _is_answering(step, words.turn)):
        _answer(step, words.turn, was=attempt.count)
    else:
        _settle_if_finished(step)


def weigh_report(step: BoothStep) -> None:
    claim = ProgressClaim(step.event.turn, step.proposal(UpdateProgress))
    attempt, refusal = claims.weigh(step.attempt, claim, known(step.event.reading, ProgressReading))
    step.rule(refusal or "noted; do not mention it", accepted=not refusal)
    if refusal:
        step.decide("progress refused", refusal)
    _move_on(step, attempt)
    _settle_if_finished(step)


def refuse(step: BoothStep) -> None:
    step.rule("only progress can be reported, and only during the role-play", accepted=False)


def spoke(step: BoothStep) -> None:
    played, phase = known(step.event, Played), step.visit.phase
    if played.speech.intent in (Role.OPENING, Role.AGAIN) and played.text:
        step.visit.attempt = replace(step.attempt, opened=True)
    if not isinstance(played.speech, Converse) or not isinstance(phase, Playing | Reviewing):
        return
    last = step.attempt.exchanges[-1]
    if played.complete and not played.text and played.speech.allowed:
        _answer(step, last.turn, may_report=False)  # The model reported, and forgot to speak.
        return
    answered = replace(last, character=played.text, answered=True, cut_short=not played.complete)
    _move_on(step, claims.backstop(step.attempt.noting(answered)))
    if isinstance(phase, Playing):
        _settle_if_finished(step)


def fell_back(step: BoothStep) -> None:
    """From here on the built-in judge's word counts, for the turns already heard too."""
    was, last = step.attempt.count, step.attempt.exchanges[-1]
    _move_on(step, step.attempt.crediting_all())
    if last.learner and _is_answering(step, last.turn):
        _answer(step, last.turn, was=was)
    else:
        _settle_if_finished(step)


def _notice(step: BoothStep) -> list[Say]:
    """The notice of what is stored comes before the character, until it has been heard to its end."""
    return [] if Booth.NOTICE in step.visit.told else [Say(Booth.NOTICE, {"stored": step.booth.stored})]


def _answer(step: BoothStep, turn: int, *, was: int | None = None, may_report: bool = True) -> None:
    """`was` is the count before this turn, if the turn has been judged."""
    attempt = step.visit.attempt = step.attempt.noting(step.attempt.exchange(turn))
    step.visit.misses = 0
    script = reply(attempt, turn, attempt.count if was is None else was, step.booth.stock_lines)
    if not script:
        endings.look_back(step, "limit", Say(Booth.GOING_ROUND))
        return
    step.speak(direction.turn(attempt, script, may_report=may_report))
    if attempt.finished:
        endings.look_back(step, "finished")


def _start(step: BoothStep, attempt: Attempt) -> None:
    visit, scenario = step.visit, attempt.scenario
    if visit.attempt and visit.attempt.learner_spoke:
        visit.abandoned = visit.attempt
    visit.attempt = attempt
    step.enter(Playing())
    step.emit(
        ScenarioBegan(scenario.name, scenario.title, scenario.briefing, scenario.character, scenario.jobs)
    )
    step.emit(ProgressMade(attempt.count, attempt.steps[-1].words if attempt.steps else "", "local"))


def _move_on(step: BoothStep, attempt: Attempt) -> None:
    """The count rises here and nowhere else."""
    was, step.visit.attempt = step.attempt.count, attempt
    for count, evidence in enumerate(attempt.steps[was:], was + 1):
        step.emit(ProgressMade(count, evidence.words, evidence.by))


def _is_answering(step: BoothStep, turn: int) -> bool:
    visit = step.visit
    return turn == visit.turn and visit.playing and isinstance(visit.lines[-1], Converse)


def _settle_if_finished(step: BoothStep) -> None:
    """The last job may be credited outside its own turn. A model that reported it is already closing."""
    attempt = step.attempt
    if attempt.finished and attempt.steps[-1].by != "model" and not step.visit.playing:
        _answer(step, attempt.exchanges[-1].turn)
    elif attempt.finished:
        endings.look_back(step, "finished")
