"""Settings for the kiosk page and the console. Its password is the secret PARLOUR_CONSOLE_PASSWORD."""

from pydantic import Field

from parlour.settings.section import Section


class WebSettings(Section):
    port: int = Field(default=8080, ge=0, le=65535)  # both pages, on this machine only
    console_on_network: bool = False
    network_port: int = Field(default=8443, ge=0, le=65535)  # the console alone, with TLS
    network_name: str = Field(default="", pattern=r"^[A-Za-z0-9.-]*$")  # empty for HOSTNAME.local
    number_to_ring: str = ""  # shown to visitors, on the sign and when the kiosk cannot help
