"""Checks of what the kiosk depends on: its settings, the models, the key, the phone and the alerts."""

from collections.abc import AsyncIterator

from parlour.app.devices import make_phone
from parlour.app.realtime import probe
from parlour.doctor.findings import CheckResult, Examination
from parlour.records.alerts import check_alerts, has_alerts, send_test_alert, trial_result
from parlour.site.checks import faults_of, warnings_of
from parlour.site.desk import load_desk
from parlour.site.engine_choice import may_go_online
from parlour.site.models import model_store, needed_models
from pipeline.stream import Stream
from pipeline.understanding.embeddings import Embedder
from policies.core.errors import OperatorError

TOLD_ELSEWHERE = ("sound", "phone")


async def service(exam: Examination) -> AsyncIterator[CheckResult]:
    if not exam.running:
        yield CheckResult(
            "skipped", "No kiosk is running, so the doctor opens the sound card and pins itself."
        )
        return
    yield CheckResult("ok", "The kiosk is running.")
    for part, text in (await exam.hardware.run("status"))["problems"].items():
        if part not in TOLD_ELSEWHERE:
            yield CheckResult("warning", f"It reports, under {part}: {text}")


async def settings(exam: Examination) -> AsyncIterator[CheckResult]:
    faults = faults_of(exam.settings)
    for fault in faults:
        yield CheckResult("failed", fault)
    if not faults:
        checked = exam.settings.file or "With no settings file, the demonstration"
        yield CheckResult("ok", f"{checked} is in order.")
    for warning in warnings_of(exam.settings):
        yield CheckResult("warning", warning)


async def models(exam: Examination) -> AsyncIterator[CheckResult]:
    """A model that is missing or damaged is fetched."""
    repairs: list[str] = []
    store = model_store(exam.settings, repairs.append)
    wanted, whole = needed_models(exam.settings, store), 0
    for model in wanted:
        try:
            store.path(model)
            whole += 1
        except OperatorError as error:
            yield CheckResult("failed", str(error))
    for repair in repairs:
        yield CheckResult("warning", repair, "If this happens again, replace the SD card.")
    if whole == len(wanted):
        yield CheckResult("ok", f"All {whole} are in {store.root}, with the right checksums.")


async def key(exam: Examination) -> AsyncIterator[CheckResult]:
    if exam.settings.engine != "realtime" and not may_go_online(exam.settings):
        yield CheckResult("skipped", "The local engine is in use, and needs no OpenAI key.")
    else:
        yield CheckResult("ok", await probe(exam.settings))


async def phone(exam: Examination) -> AsyncIterator[CheckResult]:
    line = make_phone(exam.settings, Stream())
    if line is None:
        yield CheckResult("skipped", "No phone is set up.")
        return
    if exam.running:  # A second registration could push out the kiosk's own.
        problem = (await exam.hardware.run("status"))["problems"].get("phone", "")
    else:
        await line.start()
        try:
            await line.settled()
            problem = line.problem
        finally:
            await line.close()
    if problem:
        yield CheckResult("failed", problem)
    elif server := exam.settings.phone.server:
        yield CheckResult("ok", f"It is registered at {server}.")
    else:
        yield CheckResult("ok", "It is ready to dial the directory's SIP addresses.")


async def alerts(exam: Examination) -> AsyncIterator[CheckResult]:
    if not has_alerts(exam.settings):
        yield CheckResult("skipped", "No e-mail or channel is set up.")
        return
    if mistakes := check_alerts(exam.settings):
        raise OperatorError(" ".join(mistakes))
    embed = Embedder(model_store(exam.settings))
    to = load_desk(exam.settings, embed).fallback
    if to is None:
        raise OperatorError("A test alert goes to the fallback contact. Name one under [desk.fallback].")
    question = f"Send a test alert to {to.name}, and to every channel?"
    if not (exam.send_alert or (exam.operator and await exam.operator.confirms(question))):
        yield CheckResult(
            "skipped", "The URLs are well formed. To try them: parlour doctor alerts --send-alert"
        )
        return
    results = await send_test_alert(exam.settings, to)
    if not results:
        raise OperatorError(f"{to.name} has no e-mail address. Give them one under [desk.fallback].")
    for name, accepted in results:
        if accepted:
            yield CheckResult("ok", trial_result(name, accepted))
        else:
            fix = "Check the network, and the server, user and password in its URL. See docs/formats.md."
            yield CheckResult("failed", trial_result(name, accepted), fix)
