"""The one stream of events that lights, pages, the terminal, the journal and the metrics follow."""

import logging
from collections.abc import Callable

from policies.core.reports import ProblemFound, Recovered, Report

log = logging.getLogger(__name__)

Subscriber = Callable[[Report], None]


class Stream:
    """Used from the event loop's thread only. A subscriber must not block it."""

    def __init__(self) -> None:
        self._subscribers: list[Subscriber] = []
        self.problems: dict[str, str] = {}

    def subscribe(self, subscriber: Subscriber) -> Callable[[], None]:
        """Return the function that unsubscribes."""
        self._subscribers.append(subscriber)
        return lambda: self._subscribers.remove(subscriber)

    def publish(self, report: Report) -> None:
        for subscriber in tuple(self._subscribers):
            try:
                subscriber(report)
            except Exception as error:
                # The error's own text could quote a visitor.
                log.error("A subscriber failed on a %s event: %s", report.event, type(error).__name__)

    def problem(self, part: str, text: str) -> None:
        """Tell the operator, once, that a part needs attention. The text holds no visitor's words."""
        if self.problems.get(part) != text:
            self.problems[part] = text
            log.warning("%s: %s", part, text)
            self.publish(ProblemFound(part, text))

    def recovered(self, part: str) -> None:
        if self.problems.pop(part, None) is not None:
            log.info("%s: working again", part)
            self.publish(Recovered(part))
