"""Who can be visited, and what can be left for them."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    department: str = ""
    title: str = ""
    aliases: tuple[str, ...] = ()
    handles: tuple[str, ...] = ()  # what a visitor may come to them about
    phone: str = ""
    email: str = ""
    deputy: str = ""  # the name of another entry
    unlisted: bool = False


FRONT_DESK = Person(name="the front desk")  # stands in where there is no fallback contact


@dataclass(frozen=True, kw_only=True)
class Message:
    to: Person
    sender: str = ""
    reason: str = ""
    reply_to: str = ""
    complete: bool = True  # False if the visitor left before confirming it
