"""Published events as their JSON, which is how the tests spell them."""

import json
from dataclasses import MISSING, fields

from policies.core.findings import Finding
from policies.core.reports import Report

KINDS = {kind.event: kind for kind in Report.__subclasses__()}


def report(event, **given):
    """The typed event, with blanks for the fields that a test does not care about."""
    blanks = {field.name: "" for field in fields(KINDS[event]) if field.default is MISSING}
    if event == "review":
        given["jobs"] = tuple(Finding(**{"job": "", "reason": ""} | job) for job in given["jobs"])
    return KINDS[event](**blanks | given)


def as_json(report):
    return json.loads(json.dumps(report.as_json()))


def collect(stream):
    """A list that every later event is added to."""
    events = []
    stream.subscribe(lambda report: events.append(as_json(report)))
    return events


def fields_of(event, effects):
    """The fields of each such event among a policy's effects."""
    found = (as_json(effect) for effect in effects if isinstance(effect, KINDS[event]))
    return [{name: value for name, value in each.items() if name != "event"} for each in found]
