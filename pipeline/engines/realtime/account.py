"""Which realtime service to call, and as whom."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True, kw_only=True)
class Account:
    key: str = field(repr=False)
    url: str  # http(s) or ws(s)
    model: str
    voice: str
    transcriber: str
    language: str  # in English; the model speaks it until the visitor uses another

    @property
    def http_url(self) -> str:
        """The address for a plain request. The SDK appends a path to it, so the `query` is kept apart."""
        return re.sub("^ws", "http", self.url.partition("?")[0])

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))
