"""Whole visits in Chromium, against the real service."""

import re

import pytest
from playwright.sync_api import expect

from tests.rigs.pages import LARGE, Client
from tests.rigs.servers import unused_port

pytestmark = pytest.mark.slow

MARKUP = '<img src=x onerror="alert(1)">'


def touch(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def your_turn(page):
    page.wait_for_selector("body[data-state=listening]")


def write(kiosk, page, text):
    """Type a turn, and wait for the whole of the answer."""
    start = len(kiosk.events)
    page.get_by_label("Type here").fill(text)
    touch(page, "Send")

    def answered():
        since = [entry.get("state", entry["event"]) for entry in kiosk.events[start:]]
        return "heard" in since and {"listening", "ended"} & set(since[since.index("heard") :])

    kiosk.until(answered)


def test_a_visit_by_touch_alone_gets_the_desks_reply(kiosk, mail, open_page, audit):
    desk = open_page(f"{kiosk.url}/console", kiosk.password)
    expect(desk.locator("#connection")).to_have_text("Live")
    page = open_page(kiosk.url)
    page.clock.install()
    expect(page.get_by_role("contentinfo")).to_contain_text("You are talking to an AI.")
    audit(page)

    touch(page, "Start")
    your_turn(page)
    page.get_by_label("Type here").tap()
    for key in ["Shift", "M", *"ariq", "Delete", "a"]:
        touch(page, key)
    audit(page)
    touch(page, "Send")
    expect(page.get_by_role("button", name="Yes")).to_be_visible()
    expect(page.get_by_role("log", name="Captions")).to_contain_text(re.compile("You Maria.*Maria Lopez"))
    audit(page)
    assert not kiosk.all("transfer")

    touch(page, "Yes")
    card = desk.get_by_role("article").filter(has_text="for Maria Lopez")
    expect(card).to_be_visible()
    expect(desk).to_have_title(re.compile(r"^\(\d+\) Desk"))
    assert kiosk.until(lambda: mail.received)[0][0] == ["maria.lopez@example.com"]
    audit(desk)
    card.get_by_role("button", name="On my way").click()
    expect(page.locator("#board")).to_contain_text("for Maria Lopez: someone is on the way")
    expect(card).to_contain_text("Shown on the kiosk's screen")
    assert kiosk.all("ended")[0]["reason"] == "transferred"
    assert kiosk.all("said")[-1]["intent"] == "host_coming"
    audit(page)

    page.clock.fast_forward("00:30")
    expect(page.locator("#board")).to_be_visible()
    page.clock.fast_forward("00:31")
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()  # with no touch
    assert "Maria" not in page.content()
    card.get_by_role("button", name="Done").click()
    expect(card).to_have_count(0)


def test_the_next_visitor_sees_and_inherits_nothing_of_one_who_is_waiting(kiosk, mail, open_page):
    desk, page = open_page(f"{kiosk.url}/console", kiosk.password), open_page(kiosk.url)
    expect(desk.locator("#connection")).to_have_text("Live")
    write(kiosk, page, "I'm Sam Hill, here to see Priya Raman about my test results")
    touch(page, "Yes")
    expect(page.get_by_role("log", name="Captions")).to_contain_text("I've sent Priya Raman a message")
    assert not re.search("Sam Hill|results", page.content())

    touch(page, "Next visitor")
    your_turn(page)
    write(kiosk, page, "I'm here to see Priya Raman")
    first = desk.get_by_role("article").filter(has_text="Sam Hill")
    first.get_by_role("button", name="On my way").click()
    expect(first).to_contain_text("Not passed on")
    assert "on the" not in page.get_by_role("main").inner_text()
    touch(page, "Yes")
    kiosk.until(lambda: len(mail.received) == 2)
    assert not re.search("Sam Hill|results", mail.received[1][1].get_content())
    expect(first).to_contain_text("Shown on the kiosk's screen")

    console = open_page(f"{kiosk.url}/console/visits/{kiosk.all('ended')[0]['visit']}")
    console.once("dialog", lambda dialog: dialog.accept())
    console.get_by_role("button", name="Erase this visit").click()
    expect(first).to_have_count(0)


def test_a_double_tap_does_not_land_on_the_yes_that_appears_under_it(kiosk, open_page):
    page = open_page(kiosk.url, real_timers=True)
    page.clock.install()
    touch(page, "Start")
    expect(page.get_by_role("button", name="A person, please")).to_be_enabled()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)  # so that a slow test is still a quick finger
    touch(page, "A person, please")
    yes = page.get_by_role("button", name="Yes")
    expect(yes).to_be_visible()
    page.clock.run_for(600)
    yes.tap(force=True)
    page.clock.resume()
    touch(page, "No")
    assert [entry["verdict"] for entry in kiosk.until(lambda: kiosk.all("consent"))] == ["no"]


def test_typing_that_is_too_long_is_refused_and_kept(kiosk, open_page):
    page = open_page(kiosk.url)
    field = page.get_by_label("Type here")
    field.focus()
    page.keyboard.insert_text(long := "word " * 801)
    touch(page, "Send")
    assert "over 4,000 characters" in field.evaluate("field => field.validationMessage")
    assert field.input_value() == long and not kiosk.all("heard")
    write(kiosk, page, fits := long[:3999])
    assert kiosk.all("heard")[0]["text"] == fits


def test_the_console_explains_a_visit_and_keeps_its_words_as_text(kiosk, open_page, audit):
    page = open_page(kiosk.url)
    write(kiosk, page, f"Do you have a swimming pool {MARKUP}?")
    expect(page.get_by_role("log", name="Captions")).to_contain_text(MARKUP)
    write(kiosk, page, "I'm here to see Priya Raman")
    write(kiosk, page, "How long will that take?")

    page.reload()  # a page that comes late still has the open offer
    touch(page, "No")
    kiosk.until(lambda: kiosk.all("consent")[-1]["verdict"] == "no")
    touch(page, "Finish")
    visit = kiosk.until(lambda: kiosk.all("ended"))[0]["visit"]
    assert not kiosk.all("transfer")

    console = open_page(f"{kiosk.url}/console/visits", kiosk.password)
    audit(console)
    console.locator(f"a[href$='{visit}']").click()
    expect(console.get_by_role("main")).to_contain_text("Not transferred: the reply was a question")
    expect(console.get_by_role("main")).to_contain_text(MARKUP)
    audit(console)

    console.goto(f"{kiosk.url}/console/visits/unanswered")
    audit(console)
    question = console.get_by_role("row").filter(has_text=MARKUP)
    question.get_by_role("link", name="Write an answer").click()
    console.get_by_label("Answer", exact=True).fill("The pool is on the roof.")
    console.get_by_role("button", name="Save").click()
    expect(console.get_by_role("cell", name="The pool is on the roof.")).to_be_visible()
    audit(console)
    console.get_by_role("link", name="Unanswered questions").click()
    expect(console.get_by_role("heading", name="Unanswered questions")).to_be_visible()
    expect(question).to_have_count(0)

    console.goto(f"{kiosk.url}/console/visits/{visit}")
    console.once("dialog", lambda dialog: dialog.accept())
    console.get_by_role("button", name="Erase this visit").click()
    expect(console.get_by_role("status")).to_contain_text("erased")
    assert console.goto(f"{kiosk.url}/console/visits/{visit}").status == 404


def test_a_message_shows_its_delivery_and_can_be_tried_again(kiosk, mail, open_page):
    mail.replies["omar.haddad@example.com"] = "451 Try again later"
    desk, page = open_page(f"{kiosk.url}/console", kiosk.password), open_page(kiosk.url)
    for words in ["A message for Omar Haddad, please", "Sam Hill", f"Pay;=1+1 {MARKUP}", "0123 456 789"]:
        write(kiosk, page, words)
    touch(page, "Yes")
    message = desk.get_by_role("article").filter(has_text="Sam Hill for Omar Haddad")
    expect(message).to_contain_text("Not delivered yet")
    expect(message).to_contain_text(MARKUP)
    message.get_by_role("button", name="Retry now").click()
    expect(desk.locator("#outcome")).to_have_text("Trying again now.")

    mail.replies.clear()
    expect(message.get_by_text("Delivered", exact=True)).to_be_visible()
    with desk.expect_download() as download:
        desk.goto(f"{kiosk.url}/console/health")
        desk.get_by_role("link", name="Messages as CSV").click()
    assert "'=1+1" in download.value.path().read_text()


def test_a_host_answers_once_by_the_link_in_the_alert(kiosk, mail, open_page, audit):
    network = f'console_on_network = true\nnetwork_port = {unused_port()}\nnetwork_name = "127.0.0.1"'
    kiosk.change({"console_on_network = false": network})
    kiosk.until(lambda: re.search(r"network_port = (\d+)", network)[1] in kiosk.log.read_text())
    page = open_page(kiosk.url)
    write(kiosk, page, "I'm here to see James Whitfield about my divorce")
    touch(page, "Yes")
    alert = kiosk.until(lambda: mail.received)[0][1].get_body(["plain"]).get_content()
    link = re.search(r"https://\S+", alert)[0]
    office = Client(link)
    assert office.get(link).status == 200  # a mail scanner's look does not use it up
    assert "divorce" in alert and "divorce" not in office.get(link).text  # a channel gets the link too
    assert office.get(link[:-4] + "none").status == 410

    phone = open_page(link)
    audit(phone)
    phone.get_by_role("button", name="Please wait").click()
    expect(page.locator("#board")).to_contain_text("for James Whitfield: you're asked to wait")
    assert office.post(link, {"reply": "coming"}).status == 410
    assert [entry["outcome"] for entry in kiosk.all("outcome")] == ["told", "wait"]


def test_a_practice_can_be_erased_while_its_review_outlasts_it(kiosk, open_page):
    def stored():
        return kiosk.run("visits", "--json", "--config", kiosk.site)

    kiosk.change({'mode = "reception"': 'mode = "practice"'})
    page = open_page(kiosk.url)
    page.get_by_role("button", name="The shift that was changed").tap()
    your_turn(page)
    write(kiosk, page, "I'm really sorry. I can see why you're upset, and you were right to raise it.")
    touch(page, "Stop and review")
    touch(page, "No")  # to trying again
    visit = kiosk.until(lambda: kiosk.all("ended"))[0]["visit"]
    kiosk.until(lambda: visit in stored())
    touch(page, "Forget this")
    kiosk.until(lambda: visit not in stored())
    assert "right to raise it" not in page.content()


def test_a_practice_with_its_review_and_a_retry(kiosk, open_page, audit):
    page = open_page(kiosk.url)
    kiosk.change({'mode = "reception"': 'mode = "practice"'})  # the open page follows by itself
    card = page.get_by_role("button", name="The shift that was changed")
    expect(card).to_be_visible()
    audit(page)
    card.tap()
    your_turn(page)
    panel = page.get_by_role("complementary")
    expect(panel).to_contain_text("Guidance, not a grade")
    expect(panel).to_contain_text("You plan the rota.")

    write(kiosk, page, "I'm really sorry. I can see why you're upset, and you were right to raise it.")
    write(kiosk, page, "Can you tell me what happened?")
    expect(panel.locator(".done")).to_have_count(2)
    expect(panel.locator(".done").last).to_contain_text("tell me what happened")
    audit(page)

    touch(page, "Stop and review")
    expect(page.get_by_role("heading", name="Your review: 2 of 4 jobs found")).to_be_focused()
    for finding in kiosk.until(lambda: kiosk.all("review"))[0]["jobs"]:
        expect(page.locator("#findings")).to_contain_text(finding["reason"])
    assert page.get_by_alt_text("QR code").evaluate("image => image.decode().then(() => image.width)") > 200
    audit(page)
    page.set_viewport_size(LARGE)
    audit(page)

    touch(page, "Yes")  # to trying again
    expect(panel).to_be_visible()
    page.reload()
    expect(panel.locator(".done")).to_have_count(2)
    touch(page, "Finish")
    expect(card).to_be_visible()
    assert "tell me what happened" not in page.content()

    console = open_page(f"{kiosk.url}/console", kiosk.password)
    stuck = console.get_by_role("row").filter(has_text="1 practice")
    expect(stuck.get_by_role("cell")).to_have_text([re.compile(rf"^\s*{n} ") for n in (0, 0, 1, 0, 0)])
    audit(console)
