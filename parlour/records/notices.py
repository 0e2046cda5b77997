"""The wording of alerts. A visitor's words go in the body only, each item on one line behind its label."""

from dataclasses import dataclass, replace
from datetime import datetime

from parlour.records.messages import StoredMessage
from policies.core.orders import Transfer


@dataclass(frozen=True)
class Notice:
    to: str
    title: str
    body: str
    urgent: bool = False


def visitor_waiting(kiosk: str, order: Transfer, ticket: int, link: str) -> Notice:
    to = order.to.name
    items = {"Name": order.visitor, "About": order.about, "Visitor number": str(ticket), "Kiosk": kiosk}
    body = _lines(f"Someone is waiting for {to} at the front desk.", items | {"Answer them": link})
    return Notice(to, one_line(f"A visitor for {to}"), body)


def message_notice(kiosk: str, message: StoredMessage) -> Notice:
    stamp = {"Time": f"{datetime.fromisoformat(message.created):%H:%M on %A %d %B %Y}", "Kiosk": kiosk}
    if message.kind == "alarm":
        opening = (
            "Someone at the front desk reported an emergency. The kiosk cannot call the emergency services."
        )
        body = _lines(opening, {"They said": message.reason, **stamp})
        return Notice(message.to, "EMERGENCY at the front desk", body, urgent=True)
    opening = f"A visitor left a message for {message.to}."
    title = f"A message for {message.to}"
    if not message.complete:
        opening += " It is incomplete: they did not confirm it."
        title += " (incomplete)"
    items = {"From": message.sender, "Message": message.reason, "Reply to": message.reply_to}
    body = _lines(opening, {label: text or "not given" for label, text in items.items()} | stamp)
    return Notice(message.to, one_line(title), body)


def trial_notice(kiosk: str, to: str) -> Notice:
    body = _lines("This is a test. Alerts from the front desk will reach you like this.", {"Kiosk": kiosk})
    return Notice(to, "A test alert from the front desk", body)


def passed_to_fallback(notice: Notice) -> Notice:
    note = one_line(f"This comes to you, the fallback contact, because e-mail cannot reach {notice.to}.")
    return replace(notice, body=f"{notice.body}\n\n{note}")


def one_line(text: str) -> str:
    """Remove line breaks, terminal escapes and the marks that reverse the direction of text."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _lines(opening: str, items: dict[str, str]) -> str:
    return "\n".join(map(one_line, [opening, "", *(f"{k}: {text}" for k, text in items.items() if text)]))
