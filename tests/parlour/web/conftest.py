import pytest
from aiosmtpd.controller import Controller
from axe_playwright_python.sync_playwright import Axe

from parlour.site.folder import write_site
from tests.rigs.pages import SMALL, Client, Served, chromium
from tests.rigs.servers import MailServer

# A new button ignores touches for up to a second. This makes every such short wait of a page shorter.
QUICK_TIMERS = """{
  const real = window.setTimeout;
  window.setTimeout = (act, ms, ...more) => real(act, ms > 250 && ms <= 1000 ? ms / 10 : ms, ...more);
}"""


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    with Served(folder, "--config", write_site(folder / "site"), program="tests.rigs.hasty") as served:
        yield served


@pytest.fixture
def mail():
    server = MailServer()
    controller = Controller(server, hostname="127.0.0.1", port=server.port, ready_timeout=60)
    controller.start()
    yield server
    controller.stop()


@pytest.fixture
def kiosk(service, mail):
    """The starter site, with its alerts going to `mail`."""
    service.begin_again({'email = ""  # reaches': f'email = "{mail.url}"  # reaches'})
    return service


@pytest.fixture
def operator(kiosk):
    return Client(kiosk.url).sign_in(kiosk.password)


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while it is open, no asyncio test can run."""
    with chromium() as opened:
        yield opened


@pytest.fixture
def open_page(browser):
    """Opens an address on a 7-inch touch screen. A script's error or a blocked resource fails the test."""
    context, errors = browser.new_context(viewport=SMALL, has_touch=True, ignore_https_errors=True), []
    context.set_default_timeout(30_000)
    context.on("weberror", lambda failure: errors.append(failure.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))

    def open_page(url, password=None, *, real_timers=False):
        page = context.new_page()
        if not real_timers:
            page.add_init_script(QUICK_TIMERS)
        page.goto(url)
        if password:
            page.get_by_label("Password").fill(password)
            page.get_by_role("button", name="Sign in").click()
        return page

    yield open_page
    context.close()
    assert not errors


@pytest.fixture(scope="session")
def audit():
    """axe-core's default rules, and WCAG 2.2's target size. The page must also fit its screen's width."""
    axe, options = Axe(), {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": 1}}}

    def audit(page):
        results = axe.run(page, options=options)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return audit
