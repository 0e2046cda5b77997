"""Which devices are opened, from lists in the form and order in which PortAudio 19.6 builds them."""

from types import SimpleNamespace

import pytest

from device.audio import cards

# Each is a name, with its input and output channels.
JACK = ("bcm2835 Headphones: - (plughw:0,0)", 0, 128)
HDMI = ("vc4-hdmi-0: MAI PCM i2s-hifi-0 (plughw:1,0)", 0, 128)
SPEAKERPHONE = ("Jabra SPEAK 410 USB: Audio (plughw:3,0)", 128, 128)
USB_MICROPHONE = ("USB PnP Sound Device: Audio (plughw:2,0)", 128, 0)
USB_SPEAKER = ("UACDemoV1.0: USB Audio (plughw:4,0)", 0, 128)
USB_ADAPTER = ("C-Media: USB Audio (plughw:5,0)", 128, 128)
HAT_IN, HAT_OUT = ("voice-hat: capture (plughw:2,1)", 128, 0), ("voice-hat: playback (plughw:2,0)", 0, 128)
FIRST_SOCKET = ("default", 0, 128)
LITE = [("sysdefault", 0, 128), ("dmix", 0, 2), FIRST_SOCKET]
SOUND_SERVER = ("default", 32, 32)
DESKTOP = [("sysdefault", 0, 128), ("pulse", 32, 32), SOUND_SERVER]


def portaudio(listed):
    devices = [
        {"index": index, "name": name, "max_input_channels": inputs, "max_output_channels": outputs}
        for index, (name, inputs, outputs) in enumerate(listed)
    ]

    def default(direction):
        """ALSA's `default` if it works in this direction, and otherwise the first that does."""
        usable = [device for device in devices if device[f"max_{direction}_channels"]]
        return min(usable, key=lambda device: device["name"] != "default")["index"]

    return SimpleNamespace(
        PortAudioError=RuntimeError,
        _terminate=lambda: None,
        _initialize=lambda: None,
        query_devices=lambda: devices,
        default=SimpleNamespace(device=(default("input"), default("output"))),
        check_input_settings=lambda **_: None,
        check_output_settings=lambda **_: None,
    )


CASES = {
    "speakerphone": ([JACK, HDMI, SPEAKERPHONE, *LITE], "", "", SPEAKERPHONE, SPEAKERPHONE),
    "speakerphone, named": ([HDMI, SPEAKERPHONE, *LITE], "jabra", "", SPEAKERPHONE, SPEAKERPHONE),
    "own speaker before another": ([USB_SPEAKER, SPEAKERPHONE, *LITE], "", "", SPEAKERPHONE, SPEAKERPHONE),
    "card listed in two halves": ([JACK, HAT_OUT, HAT_IN, *LITE], "", "", HAT_IN, HAT_OUT),
    "microphone only": ([JACK, HDMI, USB_MICROPHONE, *LITE], "", "", USB_MICROPHONE, FIRST_SOCKET),
    "two USB cards": ([HDMI, USB_MICROPHONE, USB_SPEAKER, *LITE], "", "", USB_MICROPHONE, USB_SPEAKER),
    "speaker named": ([JACK, SPEAKERPHONE, *LITE], "", "headphones", SPEAKERPHONE, JACK),
    "speaker with an empty socket": (
        [USB_MICROPHONE, USB_ADAPTER],
        "",
        "c-media",
        USB_MICROPHONE,
        USB_ADAPTER,
    ),
    "desktop": ([JACK, SPEAKERPHONE, *DESKTOP], "", "", SOUND_SERVER, SOUND_SERVER),
    "desktop, named": ([JACK, SPEAKERPHONE, *DESKTOP], "jabra", "", SPEAKERPHONE, SPEAKERPHONE),
}


@pytest.mark.parametrize(("listed", "microphone", "speaker", "hears", "speaks"), CASES.values(), ids=CASES)
def test_replies_go_to_the_speaker_that_was_meant(monkeypatch, listed, microphone, speaker, hears, speaks):
    monkeypatch.setattr(cards, "portaudio", lambda: portaudio(listed))
    source, sink = cards.find_card(microphone, speaker).devices
    assert (listed[source], listed[sink]) == (hears, speaks)
