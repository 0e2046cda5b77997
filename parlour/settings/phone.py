"""Settings for the SIP phone. Its password is the secret PARLOUR_PHONE_PASSWORD."""

import re
from typing import Annotated, Literal

from pydantic import Field, field_validator

from device.phone.dialling import HOST, USER
from parlour.settings.section import ANY_CASE, Section


class PhoneSettings(Section):
    enabled: bool = False
    server: str = ""  # With no PBX named here, the directory's SIP addresses are dialled directly.
    user: str = "parlour"
    login: str = ""  # Some PBXs have an authentication ID apart from the user.
    transport: Annotated[Literal["udp", "tcp"], ANY_CASE] = "udp"
    ring_seconds: float = Field(default=25, gt=0, le=90)
    silence_seconds: float = Field(default=45, gt=0)
    call_minutes: float = Field(default=10, gt=0, le=120)

    @field_validator("server")
    @classmethod
    def _is_a_host(cls, written: str) -> str:
        server = written.strip().removeprefix("sip:")
        if server and not re.fullmatch(HOST, server):
            raise ValueError('write the PBX\'s name or address alone, as in "pbx.example.com:5060".')
        return server

    @field_validator("user", "login")
    @classmethod
    def _is_a_user(cls, user: str) -> str:
        if user and not re.fullmatch(USER, user):
            raise ValueError('write it with no spaces and no @, as in "200".')
        return user
