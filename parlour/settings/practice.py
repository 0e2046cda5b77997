"""Settings for the practice booth."""

from typing import Annotated, Literal

from parlour.settings.section import ANY_CASE, Section, SitePath


class PracticeSettings(Section):
    scenario: str = ""  # pins one, by name or file
    menu: tuple[str, ...] = ()  # empty for all
    folder: SitePath | None = None  # the trainer's own scenarios
    # None leaves it to the scenario.
    difficulty: Annotated[Literal["gentle", "firm", "tough"] | None, ANY_CASE] = None
    support_contact: str = ""
    review_model: str = "gpt-5.4-mini"  # used with the realtime engine; empty keeps the review on the device
    review_prices: tuple[float, float] = (0.75, 4.5)  # its dollars for a million tokens, in and out
