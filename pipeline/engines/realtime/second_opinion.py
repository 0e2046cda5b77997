"""The device's own hearing, as a check on the service's. A transcriber can write down a yes that was a no.

The device knows only English. Of another language it can tell only silence, or a no.
"""

from rapidfuzz.fuzz import ratio

from pipeline.engines.engine import Transcript
from pipeline.understanding import assent as consent
from pipeline.understanding.emergencies import emergency
from scenarios.languages.patterns import Languages
from scenarios.languages.tokens import fold

SAME_WORDS = 80  # Two recognisers may spell a name differently, so a match of this percentage is enough.


def is_urgent(text: str, languages: Languages) -> bool:
    """Words that stop a ring or raise an alarm must not wait for a second opinion."""
    cancels = consent.cancels(text, languages, languages.detect(text) or "en")
    return cancels or emergency(text, languages) is not None


def unless_invented(written: Transcript, on_device: Transcript) -> Transcript:
    """Words that only one of the two heard are in doubt."""
    if written.text and on_device.text:
        return written
    either = written.text or on_device.text
    return Transcript(either, sure=not either)


def reconciled(written: Transcript, on_device: Transcript, languages: Languages) -> Transcript:
    """Settle a turn that may give or take back a yes. A no from either wins, and a yes needs both."""
    text, heard = written.text, on_device.text
    if not (text and heard):
        return unless_invented(written, on_device)
    given, verdict = (consent.judge(words, languages).verdict for words in (text, heard))
    if consent.cancels(heard, languages, "en") or (verdict in ("no", "goodbye") and verdict != given):
        return Transcript(heard, sure=False)
    alike = consent.harmless(heard, languages, "en") or ratio(fold(heard), fold(text)) >= SAME_WORDS
    return Transcript(text, written.sure and (alike or _is_foreign(text, languages)))


def _is_foreign(text: str, languages: Languages) -> bool:
    """A short yes has too few words to tell its language by, but it is a yes only in its own."""
    if consent.harmless(text, languages, "en"):
        return False
    assents = any(consent.harmless(text, languages, language.code) for language in languages)
    return assents or languages.detect(text) not in (None, "en")
