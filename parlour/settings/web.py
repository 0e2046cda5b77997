"""Settings for the kiosk page and the console. Its password is the secret PARLOUR_CONSOLE_PASSWORD."""

from pydantic import Field

from parlour.settings.section import Section


class WebSettings(Section):
    port: int = Field(default=8080, ge=0, le=65535)  # It serves both pages, to this machine only.
    console_on_network: bool = False
    network_port: int = Field(default=8443, ge=0, le=65535)  # It serves the console alone, with TLS.
    network_name: str = Field(default="", pattern=r"^[A-Za-z0-9.-]*$")  # Left empty, it is HOSTNAME.local.
    number_to_ring: str = ""  # Visitors see it on the sign, and when the kiosk cannot help.
