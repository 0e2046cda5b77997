"""Setting a kiosk up without a shell."""

import re
import stat
import tomllib

import pytest
from playwright.sync_api import expect

from parlour.settings.load import load_settings
from scenarios.booth.roleplay import load_scenario
from scenarios.desk.answers import read_answers
from tests.rigs.pages import Served

pytestmark = pytest.mark.slow

STAFF = (
    "Our people\n\nName;Department;E-mail\nZoë Marsh;Legal;zoe@example.org\nIan Bell;Legal;ian@example.org\n"
)
STORY = {
    "Title": "The lost coat",
    "Briefing": "You run the cloakroom. A guest has come back for a coat.",
    "Character's name": "Noor",
    "Who they are": "a wedding guest",
    "Their first words": "You've given my coat to somebody else, haven't you?",
    "What happened": "I handed it in at six, and now the peg is empty.",
    "What they believe": "Nobody here was watching the rail at all.",
    "Why they distrust you": "Your colleague just shrugged at me.",
    "Their real concern": "My house keys are in the pocket, and I can't get in tonight.",
    "What would settle it": "Ring the other guests, and call me by ten tonight.",
    "Topic 1": "what the coat looks like",
    "What they say to topic 1": "It's long and green, with wooden buttons.",
}


def fill(page, values):
    for label, value in values.items():
        page.get_by_label(label, exact=True).fill(value)


def files_of(site):
    return {path: path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_from_the_demonstration_to_a_desk_of_ones_own(tmp_path, mail, open_page, audit):
    served = Served(tmp_path, program="tests.rigs.hasty")
    with served:
        screen, page = open_page(served.url), open_page(f"{served.url}/console")
        audit(page)
        page.get_by_label("Password").fill(served.run("password").strip())
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("link", name="Set up your own kiosk").click()
        audit(page)
        form = {"Company name": "Marsh & Bell", "Volume": "60", "Emergency number": "999"}
        form |= {"Mail server": f"127.0.0.1:{mail.port}", "Sender's address": "kiosk@example.org"}
        fill(page, form | {"Their e-mail": "office@example.org", "A number for visitors to ring": "0123 456"})
        page.get_by_role("button", name="Save and continue").click()
        expect(page.get_by_role("alert")).to_contain_text("Name a fallback contact")
        fill(page, {"Fallback contact": "The office"})  # the rest is still filled in
        page.get_by_role("button", name="Save and continue").click()
        expect(screen.get_by_role("heading", name="This kiosk is not set up yet")).to_be_visible()
        audit(screen)

        page.get_by_role("link", name="Upload a staff file").click()
        expect(page.get_by_text("The kiosk knows nobody yet.")).to_be_visible()
        file = {"name": "Our People.CSV", "mimeType": "text/csv", "buffer": STAFF.encode("cp1252")}
        page.get_by_label("Staff file").set_input_files(file)
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_role("row", name="Zoë Marsh")).to_contain_text("zoe@example.org")
        audit(page)
        assert not (served.state / "site" / "staff.csv").exists()
        page.get_by_role("button", name="Use this file").click()
        expect(screen.get_by_role("heading", name="Welcome")).to_be_visible()

        page.get_by_role("button", name="Send a test alert").click()
        expect(page.get_by_role("status")).to_contain_text("accepted by e-mail")
        assert [to for to, _ in mail.received] == [["office@example.org"]]
        audit(page)
        page.get_by_role("link", name="See the sign").click()
        for words in ("Marsh & Bell", "Hey Jarvis", "in Legal", "0123 456", "ring 999", "talking to an AI"):
            expect(page.get_by_role("article")).to_contain_text(words)
        audit(page)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1

    settings = load_settings(served.state / "site" / "parlour.toml")
    assert (settings.audio.volume, settings.desk.answers, settings.alerts.email) == (60, None, "")
    assert stat.S_IMODE((served.state / "secrets" / "PARLOUR_ALERTS_EMAIL").stat().st_mode) == 0o600
    expect(screen.get_by_role("status")).to_have_text("Reconnecting")
    with served:  # the site is found again with no option, and the open page comes back by itself
        expect(screen.get_by_role("status")).to_have_text("Cannot hear")
        expect(screen.get_by_role("heading", name="Marsh & Bell")).to_be_visible()


def test_a_scenario_is_tried_before_it_is_saved(kiosk, open_page, audit):
    page = open_page(f"{kiosk.url}/console/scenarios", kiosk.password)
    audit(page)
    page.get_by_role("link", name="Write a scenario").click()
    fill(page, STORY)
    before = files_of(kiosk.site)
    page.get_by_role("button", name="Try it").click()
    expect(page.get_by_role("log")).to_contain_text(STORY["Their first words"])
    expect(page.locator("#advice")).to_contain_text("only one entry")
    page.get_by_label("What the learner says").fill("I'm so sorry. I can see why you're upset about this.")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#jobs .done")).to_have_count(1)
    audit(page)
    assert files_of(kiosk.site) == before
    assert not kiosk.all("started")

    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Edit The lost coat").click()
    file = kiosk.site / "scenarios" / "the-lost-coat.yaml"
    assert load_scenario(file).character == "Noor"
    file.write_text(file.read_text() + "voice: male\n")
    fill(page, {"Character's name": "No"})
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Edit The lost coat").click()
    assert (load_scenario(file).character, load_scenario(file).voice) == ("No", "male")

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("status")).to_have_text("Saved.")
    assert files_of(kiosk.site) == before


def test_hours_are_saved_into_the_file_with_its_comments(kiosk, open_page, audit):
    comments = re.findall("#.*", (kiosk.site / "parlour.toml").read_text())
    page = open_page(f"{kiosk.url}/console/hours", kiosk.password)
    fill(page, {"Monday": "9-5", "Tuesday": "9am-5pm", "Holidays": "2027-12-24 to 2027-12-26"})
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("main")).to_contain_text("We are open Monday and Tuesday from 9 am to 5 pm.")
    expect(page.get_by_label("Holidays")).to_have_value("2027-12-24 to 2027-12-26")
    text = (kiosk.site / "parlour.toml").read_text()
    assert tomllib.loads(text)["desk"]["hours"]["wed"] == "closed"
    assert re.findall("#.*", text) == comments
    audit(page)
    for view in ("directory", "health"):
        page.goto(f"{kiosk.url}/console/{view}")
        audit(page)
    expect(page.get_by_role("main")).to_contain_text("There is no microphone")


def test_a_mistake_is_explained_and_changes_nothing(kiosk, operator):
    (kiosk.site / "staff.csv").write_text(STAFF + "Grace Okafor;Office;grace@example.org")
    before = files_of(kiosk.site) | files_of(kiosk.state / "secrets")
    for path, form, explanation in [
        ("hours", {"Monday": "whenever"}, "is not a span of time"),
        ("hours", {"holidays": "25/12/2027"}, "Write the year first"),
        ("hours", {"timezone": "Lundon"}, "Europe/London"),
        ("setup", {"audio.volume": "loud"}, "audio.volume"),
        ("setup", {"mode": "party"}, "reception"),
        ("setup", {"OPENAI_API_KEY": "my key is this"}, "Paste the key alone"),
        ("setup", {"PARLOUR_ALERTS_CHANNELS": "nosuchservice://x"}, "not a URL that Apprise can use"),
        ("setup", {"remove PARLOUR_ALERTS_EMAIL": "on", "desk.fallback.name": "Al"}, "no way to reach Al"),
        ("answers", {"question": "Why?"}, "Write a question and its answer"),
        ("scenarios/write", {"title": "Half done"}, "“briefing” is missing"),
    ]:
        answer = operator.post(f"/console/{path}", form)
        assert (answer.status, explanation in answer.text) == (400, True), form
    for name, data, explanation in [
        ("staff.pdf", b"%PDF", "Save it as CSV"),
        ("staff.csv", b"just,some\nwords,here\n", "staff.csv: no header row"),
        ("staff.xlsx", b"not a workbook", "not a workbook that can be read"),
    ]:
        answer = operator.upload(name, data)
        assert (answer.status, explanation in answer.text) == (400, True), name
    assert files_of(kiosk.site) | files_of(kiosk.state / "secrets") == before


def test_a_column_of_marks_that_is_not_understood_is_named(kiosk, operator):
    staff = "Name,Email,VIP\nAnn Lee,ann@example.org,x\nGrace Okafor,grace@example.org,\n"
    preview = operator.upload("staff.csv", staff.encode()).headers["Location"]
    assert "does not understand the marks under &#34;VIP" in operator.get(preview).text
    operator.post(preview, {"use": ""})
    assert "does not understand the marks under &#34;VIP" in operator.get("/console/directory").text


def test_a_new_fallback_contact_does_not_keep_the_last_ones_address(kiosk, operator):
    address = {"desk.fallback.email": "grace.okafor@example.com"}
    for form in (address, address | {"desk.fallback.name": "Omar Haddad"}):
        assert operator.post("/console/setup", form).status == 303
    assert load_settings(kiosk.site).desk.fallback.email == ""


def test_a_secret_is_stored_apart_and_never_shown_again(kiosk, operator, mail):
    channel = f"{mail.url}&to=never-shown@example.org"
    assert operator.post("/console/setup", {"PARLOUR_ALERTS_CHANNELS": channel}).status == 303
    assert operator.post("/console/setup", {"desk.company": 'A "B"\\ C'}).status == 303  # and it is kept
    secret = kiosk.state / "secrets" / "PARLOUR_ALERTS_CHANNELS"
    assert secret.read_text() == channel
    assert load_settings(kiosk.site).desk.company == 'A "B"\\ C'
    for text in (operator.get("/console/setup").text, (kiosk.site / "parlour.toml").read_text()):
        assert "never-shown" not in text
    operator.post("/console/setup", {"remove PARLOUR_ALERTS_CHANNELS": "on"})
    assert not secret.exists()


@pytest.mark.parametrize(
    "secrets",
    [
        {"mail_server": "smtp.example.com", "mail_from": "kiosk@example.com", "mail_password": "hunter2"},
        {"mail_server": "mailtos://kiosk:hunter2@example.com"},
        {"OPENAI_API_KEY": "sk-hunter2", "PARLOUR_ALERTS_CHANNELS": "json://127.0.0.1:9/hunter2"},
    ],
)
def test_a_form_with_a_mistake_sends_no_secret_back(operator, secrets):
    answer = operator.post("/console/setup", secrets | {"audio.volume": "loud"})
    assert answer.status == 400 and "hunter2" not in answer.text and "Type them again" in answer.text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_editing_an_answer_keeps_the_rest_of_the_file(kiosk, operator, encoding):
    file = kiosk.site / "answers.csv"
    file.write_text("Question;Answer;Notes\nCafé?;Upstairs.;ask Ian\nLifts?;Left.;\nGym?;;\n", encoding)
    operator.post("/console/answers", {"was": "Café?", "question": "Café?", "answer": "Downstairs."})
    operator.post("/console/answers", {"was": "Lifts?", "remove": ""})
    assert read_answers(file) == (("Café?", "Downstairs."),)
    assert "ask Ian" in file.read_text()
    assert "Gym?" in file.read_text()
