"""For install.sh: starts the settings file if there is none, and prints the console's address.

Arguments: the file, and "network", "local", or "" to leave the console as it is.
"""

import socket
import sys
from pathlib import Path

import tomlkit

from parlour.settings.load import load_settings
from parlour.site.folder import starter_settings
from parlour.web.files import replace_file
from policies.core.errors import OperatorError
from scenarios.files.text import read_text


def configure(file: Path, console: str) -> str:
    if not file.exists():
        replace_file(file, starter_settings().encode())
    load_settings(file)  # A mistake in it is named before anything is changed.
    if console:
        document = tomlkit.parse(read_text(file))
        document.setdefault("web", {})["console_on_network"] = console == "network"
        replace_file(file, tomlkit.dumps(document).encode())
    web, hostname = load_settings(file).web, socket.gethostname().split(".")[0].lower() + ".local"
    if web.console_on_network:
        return (
            f"Console:  https://{web.network_name or hostname}:{web.network_port}/console\n"
            "          The kiosk made its own certificate, so your browser will warn you once."
        )
    return (
        f"Console:  http://localhost:{web.port}/console\n"
        f"          From another computer, first run: ssh -L {web.port}:localhost:{web.port} USER@{hostname}"
    )


if __name__ == "__main__":
    try:
        print(configure(Path(sys.argv[1]), sys.argv[2]))
    except OperatorError as error:
        sys.exit(str(error))
