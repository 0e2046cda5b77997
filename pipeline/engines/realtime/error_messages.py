"""What the operator is told when the service fails: the cause, and the fix.

The service's own error messages are never passed on, since they can quote the key or a visitor.
"""

import re
import ssl

from websockets.exceptions import ConnectionClosed, InvalidStatus

NO_KEY = "There is no key for the realtime engine. Set OPENAI_API_KEY."
REFUSED_KEY = (
    "The realtime service refused the key. Set OPENAI_API_KEY to a valid key that may use the model."
)
NO_MODEL = (
    "The realtime model is unknown or retired. Set realtime.model to a current one, and check realtime.url."
)
RATE_LIMIT = "The realtime service's rate limit was reached. If it happens often, raise the account's limits."
NO_CREDIT = "The realtime account's quota is used up. Add credit, or raise its spending limit."
STALLED = "The realtime service stalled: it did not answer in time. Check the network."
DROPPED = "The connection to the realtime service was dropped. Check the network."
MALFORMED = "The realtime service sent a malformed event. If it happens again, check realtime.url."
UNREACHABLE = "The realtime service cannot be reached. Check the network, realtime.url and OPENAI_BASE_URL."
UNTRUSTED = "The realtime service's certificate was not accepted. Check the device's clock, and any proxy."

_BY_STATUS = {401: REFUSED_KEY, 403: REFUSED_KEY, 404: NO_MODEL, 410: NO_MODEL, 429: RATE_LIMIT}
_BY_CODE = {
    "api_key|authentication|permission": REFUSED_KEY,
    "model_not_found|invalid_model|model_deprecated": NO_MODEL,
    "quota|billing": NO_CREDIT,
    "rate_limit": RATE_LIMIT,
}
_SETTINGS = {
    "voice": "realtime.voice",
    "transcription": "realtime.transcriber",
    "include": "realtime.transcriber",
}


def fatal(*codes: str | None) -> str | None:
    """Return the message, if these codes name an error that every later request would meet too."""
    return next((cause for signs, cause in _BY_CODE.items() if re.search(signs, _named(*codes))), None)


def refusal(code: str | None = None, kind: str | None = None, param: str | None = None) -> str:
    for part, setting in _SETTINGS.items():
        if part in (param or ""):
            return f"The realtime service does not accept the setting {setting}. Choose one that it offers."
    named = _named(code or kind, param) or "no code"
    return fatal(code, kind) or f"The realtime service reported an error ({named}). Check its status page."


def stalled(last_error: str) -> str:
    return f"{STALLED} Its last error was {_named(last_error)}." if last_error else STALLED


def broken(error: Exception) -> str:
    match error:
        case InvalidStatus(response=response):
            codes = re.findall(r'"code":\s*"(\w+)"', bytes(response.body).decode(errors="replace"))
            status = response.status_code
            return fatal(*codes) or _BY_STATUS.get(status) or refusal(f"HTTP {status}")
        case ConnectionClosed(rcvd=goodbye):
            return (goodbye and fatal(goodbye.reason)) or DROPPED
        case ssl.SSLCertVerificationError():
            return UNTRUSTED
    return UNREACHABLE


def _named(*codes: str | None) -> str:
    return ", ".join(code[:80] for code in codes if code)
