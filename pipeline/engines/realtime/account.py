"""Which realtime service to call, and as whom."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True, kw_only=True)
class Account:
    key: str = field(repr=False)
    url: str
    model: str
    voice: str
    transcriber: str
    language: str  # It is named in English, and the model speaks it until the visitor uses another.

    @property
    def http_url(self) -> str:
        """The SDK appends a path to the address of a plain request, so the `query` is kept apart."""
        return re.sub("^ws", "http", self.url.partition("?")[0])

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))
