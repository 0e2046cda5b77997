"""Settings for the practice booth."""

from typing import Annotated, Literal

from parlour.settings.section import ANY_CASE, Section, SitePath


class PracticeSettings(Section):
    scenario: str = ""  # A name or a file here pins the booth to that scenario.
    menu: tuple[str, ...] = ()  # An empty menu offers every scenario.
    folder: SitePath | None = None  # The trainer's own scenarios are kept here.
    # None leaves it to the scenario.
    difficulty: Annotated[Literal["gentle", "firm", "tough"] | None, ANY_CASE] = None
    support_contact: str = ""
    review_model: str = "gpt-5.4-mini"  # Only the realtime engine uses it. If empty, the device reviews.
    review_prices: tuple[float, float] = (0.75, 4.5)  # A million tokens in, and out, cost these dollars.
