"""Settings for sound, waking and pins."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from parlour.settings.section import Section


class AudioSettings(Section):
    microphone: str = ""  # Part of the card's name will do. Left empty, it is the default card.
    speaker: str = ""
    volume: int = Field(default=100, ge=0, le=100)
    echo_cancelling: bool = True
    half_duplex: bool = False  # In half duplex, the kiosk does not listen while it speaks.
    buffer_ms: int = Field(default=40, ge=40, le=160)  # Any deeper, and the echo is too late to find.


class WakeSettings(Section):
    phrase: str = Field(default="hey jarvis", min_length=1)  # It may be the path of a Porcupine .ppn file.
    sensitivity: float = Field(default=0.5, ge=0, le=1)


def _on_the_header(pin: int) -> int:
    if not 2 <= pin <= 27:
        raise ValueError("should be a GPIO (BCM) number from 2 to 27, not a position on the header")
    return pin


Pin = Annotated[int, AfterValidator(_on_the_header)]


class PinSettings(Section):
    """BCM numbers."""

    red: Pin = 17
    green: Pin = 27
    blue: Pin = 22
    common_anode: bool = False  # Set it if the status LED's long leg goes to 3.3 V, not to ground.
    progress: tuple[Pin, ...] = (5, 6, 13, 19)
    talk: Pin | None = 23
    yes: Pin | None = None
    no: Pin | None = None
    mute: Pin | None = None

    @model_validator(mode="after")
    def _one_use_each(self) -> Self:
        if len(self.progress) != 4:
            raise ValueError("progress needs four pins, as in [5, 6, 13, 19]")
        uses = [(name, getattr(self, name)) for name in ("red", "green", "blue", "talk", "yes", "no", "mute")]
        users: dict[int, str] = {}
        for name, pin in [*uses, *(("progress", pin) for pin in self.progress)]:
            if pin in users:
                raise ValueError(f"{users[pin]} and {name} both use GPIO{pin}. Give each a pin of its own.")
            if pin is not None:
                users[pin] = name
        return self
