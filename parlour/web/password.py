"""The console's password. It is kept readable, in a private file, so that a command can show it again."""

import os
import secrets

from parlour.settings import Settings
from parlour.web.files import PRIVATE, replace_file
from policies.core.errors import OperatorError

SECRET = "PARLOUR_CONSOLE_PASSWORD"
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None of these is easily taken for another.


def read_password(settings: Settings) -> str:
    """The password is empty if there is none yet."""
    try:
        return settings.secret(SECRET)
    except OSError as error:
        raise OperatorError(
            f"{settings.secrets_dir} could not be read: {error.strerror}. Try again with sudo."
        ) from None


def reset_password(settings: Settings) -> str:
    if os.environ.get(SECRET):
        raise OperatorError(f"The password comes from the variable {SECRET}. Change it there.")
    password = "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(4))
    replace_file(settings.secrets_dir / SECRET, f"{password}\n".encode(), PRIVATE)
    return password
