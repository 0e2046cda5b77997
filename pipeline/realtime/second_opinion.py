"""The device's own hearing, as a check on the service's. A transcriber can write down a yes that was a no.

The device knows only English. Of another language it can tell only silence, or a no.
"""

from rapidfuzz.fuzz import ratio

from pipeline.engine import Transcript
from policies import consent
from policies.language import Languages, fold
from policies.safety import emergency

SAME_WORDS = 80  # per cent, since two recognisers spell a name differently


def is_urgent(text: str, languages: Languages) -> bool:
    """Whether these words stop a ring or raise an alarm, which no second opinion may delay."""
    cancels = consent.cancels(text, languages, languages.detect(text) or "en")
    return cancels or emergency(text, languages) is not None


def reconciled(written: Transcript, on_device: Transcript, languages: Languages) -> Transcript:
    """A no from either wins. A yes is sure only if the device bears it out."""
    text, heard = written.text, on_device.text
    if not text:
        return Transcript(heard, sure=not heard)
    if not heard:
        return Transcript(text, sure=False)
    given, verdict = (consent.judge(words, languages).verdict for words in (text, heard))
    if not _has_english_assent(text, languages):
        return Transcript(text, written.sure and (verdict != "no" or given == "no"))
    if verdict != given and (verdict in ("no", "goodbye") or consent.cancels(heard, languages, "en")):
        return Transcript(heard, sure=False)
    alike = consent.harmless(heard, languages, "en") or ratio(fold(heard), fold(text)) >= SAME_WORDS
    return Transcript(text, written.sure and (alike or not on_device.sure))


def _has_english_assent(text: str, languages: Languages) -> bool:
    english = languages.get("en")
    plain_yes = english is not None and english.find("plain_yes", english.words(text))
    return bool(plain_yes) or consent.harmless(text, languages, "en")
