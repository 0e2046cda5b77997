"""The kiosk's SIP account, and what it dials: only one number or one plain address from the directory."""

import re
from dataclasses import dataclass, field
from typing import Literal

HOST = r"(?:[A-Za-z0-9](?:[A-Za-z0-9.-]{0,251}[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(?::\d{1,5})?"
USER = r"[A-Za-z0-9_.+*-]{1,64}"
_ADDRESS = re.compile(rf"(?i:sip:)?({USER}@{HOST})|(?i:sip:)({HOST})", re.ASCII)
_NUMBER = re.compile(r"(?i:tel:|ext\.?|extension|x)?(\+?[0-9*]{1,20})", re.ASCII)
_PUNCTUATION = re.compile(r"[ \u00a0().\-\u2010-\u2013\u202a\u202c]")  # Phones add marks of direction.


@dataclass(frozen=True, kw_only=True)
class SipAccount:
    server: str = ""  # It is empty when there is no PBX.
    user: str = "parlour"
    login: str = ""
    password: str = field(default="", repr=False)
    transport: Literal["udp", "tcp"] = "udp"


def sip_address(cell: str, server: str) -> str | None:
    """What to dial, or None. A number needs a PBX, the `server`; an address does not."""
    if address := _ADDRESS.fullmatch(cell):
        return f"sip:{address[1] or address[2]}"
    if cell.startswith("+"):
        cell = cell.replace("(0)", "")  # The zero in "+44 (0)20" is not dialled.
    number = _NUMBER.fullmatch(_PUNCTUATION.sub("", cell))
    return f"sip:{number[1]}@{server}" if number and server else None
