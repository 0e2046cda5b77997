"""Settings for alerts, for what is stored, and for monitoring."""

from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from parlour.settings.section import Section


def _has_scheme(url: str) -> str:
    if url and "://" not in url:
        raise ValueError(
            "should be a service's URL, such as mailtos://USER:PASSWORD@example.com. See docs/formats.md."
        )
    return url.strip()


AlertUrl = Annotated[str, AfterValidator(_has_scheme)]


class AlertSettings(Section):
    """Apprise URLs. One that holds a password belongs in the secret of the same name."""

    email: AlertUrl = ""  # It reaches each person at their address in the directory.
    channels: tuple[AlertUrl, ...] = ()  # Channels are shared, so they learn as little as will do.


class PrivacySettings(Section):
    transcripts: bool = False
    keep_days: int = Field(default=30, ge=1, le=3650)


class MonitoringSettings(Section):
    heartbeat_url: str = ""  # It is fetched while the kiosk can hear, and may be given as a secret.
    heartbeat_seconds: float = Field(default=60, gt=0)

    @field_validator("heartbeat_url")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        if url and not url.lower().startswith(("http://", "https://")):
            raise ValueError("should start with https:// or http://")
        return url
