"""The settings: one TOML file, overridden by PARLOUR_* variables, then by options."""

import os
import socket
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_cache_path, user_state_path
from pydantic import Field

from parlour.settings.desk import DeskSettings
from parlour.settings.hardware import AudioSettings, PinSettings, WakeSettings
from parlour.settings.local import LocalSettings
from parlour.settings.phone import PhoneSettings
from parlour.settings.practice import PracticeSettings
from parlour.settings.realtime import RealtimeSettings
from parlour.settings.records import AlertSettings, MonitoringSettings, PrivacySettings
from parlour.settings.section import ANY_CASE, Section, SitePath
from parlour.settings.web import WebSettings


class LimitSettings(Section):
    reception_minutes: float = Field(default=5, gt=0, le=55)
    practice_minutes: float = Field(default=15, gt=0, le=55)  # A realtime connection ends at 60.
    silence_seconds: float = Field(default=8, gt=0)  # Reception waits this long to prompt or say goodbye.


class Settings(Section):
    file: Path | None = Field(default=None, exclude=True)  # Only the demonstration has no settings file.
    name: str = Field(default_factory=socket.gethostname)
    mode: Annotated[Literal["reception", "practice"], ANY_CASE] = "reception"
    engine: Annotated[Literal["auto", "local", "realtime"], ANY_CASE] = "auto"
    state_dir: SitePath = Field(default_factory=lambda: user_state_path("parlour"))
    cache_dir: SitePath = Field(default_factory=lambda: user_cache_path("parlour"))
    desk: DeskSettings = DeskSettings()
    alerts: AlertSettings = AlertSettings()
    phone: PhoneSettings = PhoneSettings()
    practice: PracticeSettings = PracticeSettings()
    audio: AudioSettings = AudioSettings()
    wake: WakeSettings = WakeSettings()
    pins: PinSettings = PinSettings()
    local: LocalSettings = LocalSettings()
    realtime: RealtimeSettings = RealtimeSettings()
    limits: LimitSettings = LimitSettings()
    privacy: PrivacySettings = PrivacySettings()
    web: WebSettings = WebSettings()
    monitoring: MonitoringSettings = MonitoringSettings()

    @property
    def demonstration(self) -> bool:
        return self.file is None

    @property
    def secrets_dir(self) -> Path:
        """Where the console keeps the secrets that it is given."""
        return self.state_dir / "secrets"

    def secret(self, name: str) -> str:
        """A secret from the environment, the console or systemd's credentials, in that order, or ""."""
        if value := os.environ.get(name):
            return value
        for folder in (str(self.secrets_dir), os.environ.get("CREDENTIALS_DIRECTORY")):
            if folder and (path := Path(folder, name)).is_file():
                return path.read_text().strip()
        return ""
