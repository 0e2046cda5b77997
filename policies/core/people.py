"""Who can be visited, and what can be left for them."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    department: str = ""
    title: str = ""
    aliases: tuple[str, ...] = ()
    handles: tuple[str, ...] = ()  # A visitor may come to them about these subjects.
    phone: str = ""
    email: str = ""
    deputy: str = ""  # It names another entry in the directory.
    unlisted: bool = False


FRONT_DESK = Person(name="the front desk")  # It stands in where there is no fallback contact.


@dataclass(frozen=True, kw_only=True)
class Message:
    to: Person
    sender: str = ""
    reason: str = ""
    reply_to: str = ""
    complete: bool = True  # A message is incomplete if the visitor did not confirm it.
