"""Visitors in a row at the whole kiosk, and the news for those who have sat down."""

import asyncio
from random import Random

from parlour.records import Records
from pipeline.stream import Stream
from tests.rigs.servers import eventually

HOSTS = {"Maria": "maria@example.com", "Omar": "omar@example.com"}
NAMES = ("Ann Bell", "Leo Grant", "Ida Moss", "Ravi Shah", "Una Voss", "Kit Pryce", "Eli Nash", "Zoe Ward")
REASONS = ("lawsuit", "piano", "audit", "visa", "roof", "patent", "wedding", "boiler")


def waiting_for(site, visitor):
    return next(one for one in site.lobby.waiting() if one.visitor == visitor)


async def test_of_many_visitors_in_a_row_nothing_of_one_reaches_the_next(site, mail):
    random, spans, announced = Random(11), [], []
    async with site.screen():
        for number in range(24):
            name, reason = NAMES[number % 8], REASONS[number % 8]
            host = random.choice(list(HOSTS))
            site.pipeline.press("talk")
            await asyncio.sleep(0.01)
            await site.settled()
            began = len(site.events)
            await site.type(f"I'm {name}, here to see {host} about the {reason}.")
            ending = random.choice(("yes", "yes", "walks off at the offer", "walks off in a message"))
            if ending == "yes":
                await site.type("Yes please.")
                announced.append((HOSTS[host], name, reason))
                site.lobby.reply(random.choice(site.lobby.waiting()).id, random.choice(("coming", "wait")))
            elif ending == "walks off in a message":
                await site.type("No.", f"Tell {host} that the {reason} is late.")
            spans.append((name, reason, site.events[began:]))
        await site.leave()
    for name, reason, events in spans:
        others = [word for word in (*NAMES, *REASONS) if word not in (name, reason)]
        assert [word for word in others if word in str(events)] == []

    alerts = [(to, sent.get_content()) for [to], sent in mail.received if "visitor for" in sent["Subject"]]
    assert len(alerts) == len(announced) > 8
    for (to, body), (address, name, reason) in zip(alerts, announced, strict=True):
        assert to == address and [word for word in (*NAMES, *REASONS) if word in body] == [name, reason]

    present = None
    for entry in site.on_screen:
        present = {"started": entry.get("visit"), "ended": None}.get(entry["event"], present)
        if entry["event"] == "announcement":
            assert present is None and not any(word in entry["text"] for word in (*NAMES, *REASONS))
        elif entry["event"] != "ended":
            assert entry.get("visit", present) == present


async def test_a_reply_waits_for_the_next_visitor_to_finish_and_calls_its_own_by_number(site):
    for name in NAMES[:2]:
        await site.type(f"I'm {name}, here to see Maria.", "Yes.")
    assert site.all("said", "intent").count("notice") == 2  # each is told that this is a machine
    assert [text for text in site.all("said", "text") if "visitor number" in text] == [
        f"You're visitor number {ticket}. Listen out for that, in case there's any news." for ticket in (1, 2)
    ]
    await site.type("What can you do?")
    second = waiting_for(site, NAMES[1])
    site.lobby.reply(second.id, "coming")
    await asyncio.sleep(0.2)
    assert not site.all("announcement") and not second.passed_on

    await site.leave()
    await eventually(lambda: second.passed_on == "aloud")
    assert site.all("announcement", "text") == [
        "Visitor number 2, for Maria Lopez: someone is on the way to meet you."
    ]
    assert (await site.kiosk.records.visits.get(second.visit)).summary == "Maria Lopez is on the way"


async def test_a_reply_that_a_visit_cuts_short_is_called_again(site):
    site.kiosk.voice.seconds = 1
    await site.type("I'm Ann Bell, here to see Maria.", "Yes.")
    waiting = waiting_for(site, "Ann Bell")
    site.lobby.reply(waiting.id, "wait")
    await eventually(lambda: site.all("announcement"))
    site.kiosk.voice.seconds = 0.1
    await site.type("What can you do?")
    assert not waiting.passed_on
    await site.leave()
    await eventually(lambda: waiting.passed_on)
    assert len(site.all("announcement")) == 2


async def test_with_no_sound_a_reply_is_passed_on_only_by_a_screen(site):
    site.pipeline.mute(True)
    await site.type("I'm Ann Bell, here to see Maria.", "Yes.")
    waiting = waiting_for(site, "Ann Bell")
    site.lobby.reply(waiting.id, "message")
    await asyncio.sleep(0.3)  # This is three times what a screen would need.
    assert not waiting.passed_on
    async with site.screen():
        await eventually(lambda: waiting.passed_on == "on screen")
    assert "leave a message" in next(e["text"] for e in site.on_screen if e["event"] == "announcement")


async def test_a_late_touch_does_not_answer_the_next_visitors_offer(site):
    async with site.screen() as screen:
        for _ in range(2):
            await site.leave()
            await site.type("I'm here to see Maria.")
        for button, visit in zip(("yes", "no"), site.all("started", "visit"), strict=True):
            await screen.send_json({"do": "press", "button": button, "question": 1, "visit": visit})
        await eventually(lambda: site.all("consent"))
    assert site.all("consent", "verdict") == ["no"]


async def test_a_screens_yes_is_there_after_a_wake_by_voice(site):
    assert not site.pipeline.wake("voice").policy.rules.yes_button
    await site.leave()
    async with site.screen():
        assert site.pipeline.wake("voice").policy.rules.yes_button


async def test_a_visitor_whom_another_process_erases_leaves_the_desk_page(site):
    for name in NAMES[:2]:
        await site.type(f"I'm {name}, here to see Maria.", "Yes.")
    await asyncio.sleep(0.3)
    other = Records(site.kiosk.settings, Stream())
    assert (await other.visits.erase([waiting_for(site, NAMES[0]).visit])).visits == 1
    await other.database.close()
    await eventually(lambda: [one.visitor for one in site.lobby.waiting()] == [NAMES[1]], 5)
