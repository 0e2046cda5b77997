"""Choosing a microphone and a speaker, and a format that both accept."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

# This lets ALSA convert, so that two cards with no rate in common still make one stream.
os.environ.setdefault("PA_ALSA_PLUGHW", "1")

RATES = (48000, 44100, 32000, 24000, 16000, 8000)
# Asked for one channel, ALSA averages all of a card's, and a sound server mixes any that were not asked for.
# So capture takes as many as an array has. ALSA's devices claim 32 or 128, whatever the card has.
ARRAY_CHANNELS = 6

Device = Mapping[str, Any]


class NoCard(Exception):
    """The text tells the operator what is missing."""


@dataclass(frozen=True)
class Card:
    name: str
    devices: tuple[int, int]
    channels: tuple[int, int]
    rate: int


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        raise NoCard("PortAudio is not installed. Run: sudo apt install libportaudio2") from None
    except Exception as error:  # Importing it starts the sound system.
        raise NoCard(f"The sound system does not start ({error}).") from None
    return sounddevice


def find_card(microphone: str, speaker: str) -> Card:
    """Call only while no stream is open: PortAudio has to be restarted to see what was plugged in."""
    audio = portaudio()
    with suppress(audio.PortAudioError):  # It is not running if the last start failed.
        audio._terminate()
    try:
        audio._initialize()
    except audio.PortAudioError as error:
        raise NoCard(f"The sound system does not start ({error.args[0]}).") from None
    devices = list(audio.query_devices())
    default_in, default_out = audio.default.device
    source = choose(devices, "input", microphone, default_in)
    sink = choose(devices, "output", speaker, _speaker_for(source, devices, default_out))
    input_counts = (min(source["max_input_channels"], ARRAY_CHANNELS), source["max_input_channels"], 2, 1)
    output_counts = (1, 2, sink["max_output_channels"])
    for rate in RATES:
        inputs = _first_accepted(audio.check_input_settings, source, input_counts, rate)
        outputs = _first_accepted(audio.check_output_settings, sink, output_counts, rate)
        if inputs and outputs:
            name = " and ".join(dict.fromkeys([source["name"], sink["name"]]))
            return Card(name, (source["index"], sink["index"]), (inputs, outputs), rate)
    raise NoCard(
        f"{source['name']} and {sink['name']} cannot be opened together. Is another program using one?"
    )


def choose(devices: Sequence[Device], direction: str, wanted: str, default: int) -> Device:
    """The device whose name holds `wanted`; with no name, the default, else a USB one, else any."""
    kind = "microphone" if direction == "input" else "speaker"
    usable = [device for device in devices if device[f"max_{direction}_channels"]]
    if not usable:
        raise NoCard(f"There is no {kind}. Plug one in.")
    if not wanted:
        return min(usable, key=lambda device: (device["index"] != default, not _is_usb(device)))
    if matches := [device for device in usable if wanted.casefold() in device["name"].casefold()]:
        return min(matches, key=lambda device: len(device["name"]))
    names = ", ".join(f'"{device["name"]}"' for device in usable)
    raise NoCard(f'No {kind} is called "{wanted}". Plug it in, or set audio.{kind} to one of: {names}.')


def _speaker_for(microphone: Device, devices: Sequence[Device], default: int) -> int:
    """The microphone's own, else a USB one. A Pi's default is its first socket, even an empty one."""
    speakers = [device for device in devices if device["max_output_channels"]]
    own = [device for device in speakers if _card_of(device) == _card_of(microphone)]
    if microphone in own:
        return int(microphone["index"])
    return next((device["index"] for device in [*own, *filter(_is_usb, speakers)]), default)


def _card_of(device: Device) -> str:
    """A card may be listed once for each direction: "Name: Audio (plughw:2,0)" and "… (plughw:2,1)"."""
    alsa_card = re.search(r"hw:\d+", device["name"])
    return alsa_card[0] if alsa_card else str(device["name"])


def _is_usb(device: Device) -> bool:
    return "usb" in device["name"].lower()


def _first_accepted(check: Any, device: Device, channel_counts: Sequence[int], rate: int) -> int:
    for count in dict.fromkeys(channel_counts):
        try:
            check(device=device["index"], channels=count, dtype="int16", samplerate=rate)
        except portaudio().PortAudioError:
            continue
        return int(count)
    return 0
