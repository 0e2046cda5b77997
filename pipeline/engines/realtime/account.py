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
    language: str  # its English name; spoken until the visitor uses another

    @property
    def http_url(self) -> str:
        """The same service, for a plain request. The SDK adds its path at the end, so `query` goes apart."""
        return re.sub("^ws", "http", self.url.partition("?")[0])

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))
