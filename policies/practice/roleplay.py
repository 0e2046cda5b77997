"""The role-play itself: each turn is judged, the count moves, and the character answers from that count."""

from dataclasses import replace

from policies.core.effects import Ruling
from policies.core.events import Heard, Played, Proposed
from policies.core.proposals import UpdateProgress
from policies.core.reports import ProgressMade, ScenarioBegan
from policies.core.speech import Converse, Say, Speech
from policies.practice import claims, direction, endings
from policies.practice.attempt import Attempt, ProgressClaim
from policies.practice.character import reply
from policies.practice.intents import Booth, Role
from policies.practice.jobs import GUIDES
from policies.practice.listener import Meaning
from policies.practice.progress import Evidence
from policies.practice.review import example_line
from policies.practice.scenario import Scenario
from policies.practice.visit import Playing, Reviewing, Step


def begin(step: Step, scenario: Scenario) -> None:
    lines: list[Speech] = []
    if not step.visit.told_what_is_stored:
        lines.append(Say(Booth.NOTICE, {"stored": step.kit.stored}))
    if step.visit.attempt:
        lines.append(Say(Booth.FROM_THE_TOP))
    else:
        lines.append(Say(Booth.BRIEFING, {"briefing": scenario.briefing, "character": scenario.character}))
    _start(step, Attempt.at_the_opening(scenario, step.visit.turn))
    step.speak(*lines, direction.opening(scenario))


def retry(step: Step, count: int) -> None:
    _start(step, step.attempt.rewound(count, step.visit.turn))
    resume(step)


def resume(step: Step) -> None:
    step.enter(Playing())
    step.speak(Say(Booth.RESUMING), direction.again(step.attempt))


def repeat(step: Step) -> None:
    lines = step.visit.lines
    if lines[-1].in_role and step.attempt.opened:
        step.speak(direction.again(step.attempt))
    else:
        step.speak(*lines)


def hint(step: Step) -> None:
    """Advice first. The second hint for the same job adds words to borrow."""
    attempt = step.attempt
    advice = GUIDES[attempt.count].advice.format(name=attempt.scenario.character)
    again = attempt.count in attempt.hinted
    example = example_line(attempt.scenario, attempt.transcript, attempt.count) if again else ""
    step.note(attempt=replace(attempt, hinted=attempt.hinted | {attempt.count}))
    step.say(Booth.HINT, advice=advice, example=example)


def strike(step: Step, turn: int) -> None:
    """That turn was meant for the booth, so it is no part of the role-play."""
    if step.visit.attempt:
        step.note(attempt=step.attempt.without(turn))


def heard(step: Step, words: Heard, *, owed: bool) -> None:
    attempt, listener = step.attempt, step.kit.listener
    exchange = attempt.exchange(words.turn)
    if words.turn <= attempt.since or (exchange and exchange.learner):
        return
    if not attempt.opened and not words.typed:
        # Whoever talks over the briefing is ready to begin, but must still hear what is stored.
        notice = [line for line in step.visit.unplayed if line.intent is Booth.NOTICE]
        step.speak(*notice, direction.opening(attempt.scenario))
        return
    meaning = listener.understand(attempt.scenario, attempt.transcript_before(words.turn), words.text)
    if meaning.remark == "farewell":
        strike(step, words.turn)
        endings.look_back(step, "goodbye")
        return
    meaning = listener.at_count(attempt.scenario, attempt.count, meaning)
    if step.kit.languages.detect(words.text) not in (None, "en"):
        meaning = Meaning()  # the local judge reads only English, and must not overrule a model elsewhere
    after = attempt.noting(words.turn, learner=words.text, meaning=meaning)
    after = after.seeing(*(Evidence(job, quote, words.turn) for job, quote in meaning.moves.items()))
    if step.visit.engine == "local":
        after = after.crediting_all()
    else:
        after, refusals = claims.weigh_waiting(after)
        after = claims.backstop(after)
        for refusal in refusals:
            step.decide("progress refused", refusal)
    _move_on(step, after)
    if owed or (step.visit.engine == "local" and _is_answering(step, words.turn)):
        answer(step, words.turn, was=attempt.count)
    elif after.finished:
        _settle(step)


def answer(step: Step, turn: int, *, was: int | None = None, may_report: bool = True) -> None:
    """`was` is the count before this turn, if the turn has been judged."""
    attempt = step.attempt.noting(turn)
    step.note(attempt=attempt, misses=0)
    script = reply(attempt, turn, attempt.count if was is None else was, step.kit.stock_lines)
    if not script:
        endings.look_back(step, "limit", Say(Booth.GOING_ROUND))
        return
    step.speak(direction.turn(attempt, script, may_report=may_report))
    if attempt.finished:
        endings.look_back(step, "finished")


def proposed(step: Step, event: Proposed) -> None:
    report = event.proposal
    if not isinstance(report, UpdateProgress) or not isinstance(step.visit.phase, Playing):
        step.effects.append(
            Ruling(report, False, "only progress can be reported, and only during the role-play")
        )
        return
    attempt, refusal = claims.weigh(step.attempt, ProgressClaim(event.turn, report))
    step.effects.append(Ruling(report, not refusal, refusal or "noted; do not mention it"))
    if refusal:
        step.decide("progress refused", refusal)
    _move_on(step, attempt)
    if attempt.finished:
        _settle(step)


def played(step: Step, event: Played) -> None:
    attempt, speech = step.attempt, event.speech
    if speech.intent in (Role.OPENING, Role.AGAIN) and event.text:
        step.note(attempt=replace(attempt, opened=True))
    if not isinstance(speech, Converse) or not isinstance(step.visit.phase, Playing | Reviewing):
        return
    turn = attempt.exchanges[-1].turn
    if event.complete and not event.text and speech.allowed:
        answer(step, turn, may_report=False)  # the model reported, and forgot to speak
        return
    attempt = attempt.noting(turn, character=event.text, answered=True, cut_short=not event.complete)
    _move_on(step, claims.backstop(attempt))
    if step.attempt.finished and isinstance(step.visit.phase, Playing):
        _settle(step)


def fell_back(step: Step) -> None:
    """From here on the local judge's word counts, for the turns already heard too."""
    step.note(engine="local")
    if not isinstance(step.visit.phase, Playing):
        return
    was, last = step.attempt.count, step.attempt.exchanges[-1]
    _move_on(step, step.attempt.crediting_all())
    if last.learner and _is_answering(step, last.turn):
        answer(step, last.turn, was=was)
    elif step.attempt.finished:
        _settle(step)


def _start(step: Step, attempt: Attempt) -> None:
    scenario = attempt.scenario
    if step.visit.attempt and step.attempt.learner_spoke:
        step.note(abandoned=step.attempt)
    step.note(attempt=attempt)
    step.enter(Playing())
    step.report(
        ScenarioBegan(
            name=scenario.name,
            title=scenario.title,
            briefing=scenario.briefing,
            character=scenario.character,
            jobs=scenario.jobs,
        )
    )
    step.report(
        ProgressMade(jobs=attempt.count, evidence="".join(s.words for s in attempt.steps[-1:]), by="local")
    )


def _move_on(step: Step, attempt: Attempt) -> None:
    """The one place where the count rises."""
    was = step.attempt.count
    step.note(attempt=attempt)
    for count, evidence in enumerate(attempt.steps[was:], was + 1):
        step.report(ProgressMade(jobs=count, evidence=evidence.words, by=evidence.by))


def _is_answering(step: Step, turn: int) -> bool:
    visit = step.visit
    return turn == visit.turn and visit.playing and isinstance(visit.lines[-1], Converse)


def _settle(step: Step) -> None:
    """The last job was credited outside its own turn. A model that reported it is already closing."""
    if step.attempt.steps[-1].by == "local" and not step.visit.playing:
        answer(step, step.attempt.exchanges[-1].turn)
    else:
        endings.look_back(step, "finished")
