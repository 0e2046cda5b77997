"""Handing one notice to one service, through Apprise."""

import asyncio
import logging
import re
import threading
from concurrent.futures import Future
from typing import Literal

from parlour.records.notices import Notice

log = logging.getLogger(__name__)

Receipt = Literal["accepted", "failed", "no such recipient"]

# A service that is slow to answer usually has the notice already, so giving up early would send it twice.
ANSWER_SECONDS = 300
# These pass text on as it is. Any other service may be a chat that acts on mentions and links.
LITERAL_SERVICES = re.compile(r"((mailto|json|xml|form)s?|o365|azure)://", re.IGNORECASE)
MENTION = re.compile(r"(?<!\w)@|@(?=(?:everyone|here|channel|all|room)\b)", re.IGNORECASE)
# Apprise tells why it failed only in its log. The second form is smtplib's, for a recipient refused with a
# 5xx code. RFC 5321 has clients take 552 as temporary there.
REFUSED_FOR_GOOD = re.compile(r"There are no Email recipients|Socket Exception: \{.+?: \((?!552)5\d\d,")


async def send(url: str, notice: Notice) -> Receipt:
    """Each sending has a daemon thread, so that a hung service holds up no other, nor the process's exit."""
    receipt: Future[Receipt] = Future()
    receipt.set_running_or_notify_cancel()

    def work() -> None:
        try:
            receipt.set_result(_send(url, notice))
        except Exception as error:  # Its text could quote the URL's password.
            log.error("An alert could not be sent: %s", type(error).__name__)
            receipt.set_result("failed")

    threading.Thread(target=work, name="alert", daemon=True).start()
    return await asyncio.wrap_future(receipt)


def _send(url: str, notice: Notice) -> Receipt:
    from apprise import Apprise, AppriseAsset
    from apprise.plugins.email import NotifyEmail

    apprise_log = logging.getLogger("apprise")
    apprise_log.propagate = False  # At this level, the log holds the visitor's words.
    apprise_log.setLevel(logging.DEBUG)
    asset = AppriseAsset(
        app_id="Parlour", app_desc="Parlour front desk", image_url_mask="", service_timeout=0
    )
    service = Apprise.instantiate(url, asset=asset)
    if service is None:
        return "failed"
    service.socket_read_timeout = ANSWER_SECONDS
    if isinstance(service, NotifyEmail):  # Mail uses this one timeout for everything.
        service.socket_connect_timeout = ANSWER_SECONDS
    result = Apprise(service, asset=asset).notify(
        title=notice.title,
        body=notice.body if LITERAL_SERVICES.match(url) else _defused(notice.body),
        body_format="text",
        notify_type="failure" if notice.urgent else "info",
        log_level=logging.DEBUG,
    )
    if result:
        return "accepted"
    refused = any(REFUSED_FOR_GOOD.match(entry.message) for entry in result.logs())
    return "no such recipient" if refused else "failed"


def _defused(text: str) -> str:
    """Keep the text readable, but let no part of it act as a mention, a tag or a disguised link."""
    return MENTION.sub("@\u200b", text).replace("<", "‹").replace(">", "›").replace("](", "] (")
