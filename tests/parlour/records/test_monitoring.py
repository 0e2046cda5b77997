import asyncio

from prometheus_client.parser import text_string_to_metric_families

from parlour.app.monitoring import Monitor
from pipeline.stream import Stream
from tests.rigs.back_office import site
from tests.rigs.reports import report
from tests.rigs.servers import eventually


def test_metrics_carry_the_kiosks_name_and_nobody_elses(tmp_path):
    stream = Stream()
    monitor = Monitor(site(tmp_path, name='east "wing"'), stream)
    stream.publish(report("state", state="idle"))
    stream.publish(report("state", state="ringing"))
    stream.publish(report("transfer", to="Maria Lopez", by="phone"))
    stream.publish(report("message", to="Maria Lopez", text="Maria, ring me"))
    stream.publish(report("reply", seconds=0.4))
    stream.publish(report("outbox", undelivered=2))
    stream.problem("phone", "Maria's phone is away")
    text = monitor.metrics().decode()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    assert {sample.labels.pop("kiosk") for sample in samples} == {'east "wing"'} and "Maria" not in text
    values = {
        (sample.name.removeprefix("parlour_"), *sample.labels.values()): sample.value for sample in samples
    }
    assert values.items() >= {
        (("state", "idle"), 0),
        (("state", "ringing"), 1),
        (("transfers_total", "phone"), 1),
        (("messages_total",), 1),
        (("emergencies_total",), 0),
        (("reply_seconds_bucket", "0.5"), 1),
        (("undelivered_messages",), 2),
        (("problem", "phone"), 1),
    }


async def test_the_heartbeat_goes_only_while_the_kiosk_can_hear(tmp_path, hook):
    stream, url = Stream(), f"http://127.0.0.1:{hook.port}/ping"
    monitor = Monitor(site(tmp_path, monitoring={"heartbeat_url": url, "heartbeat_seconds": 0.01}), stream)
    monitor.start()
    stream.publish(report("state", state="fault"))
    await asyncio.sleep(0.1)
    assert (hook.received, monitor.health().status) == ([], "down")
    stream.publish(report("state", state="idle"))
    await eventually(lambda: hook.received[:2] == ["/ping", "/ping"])
    assert monitor.health().status == "ok"
    await hook.down()
    await eventually(lambda: monitor.health().status == "degraded")
    await hook.up()
    await eventually(lambda: monitor.health().status == "ok")
    await monitor.close()
