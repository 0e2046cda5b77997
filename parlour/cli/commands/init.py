"""`parlour init DIR`: write a starter site."""

import shlex
from argparse import Namespace

from parlour.site.folder import write_site


def main(args: Namespace) -> None:
    file = write_site(args.folder)
    config = f"--config {shlex.quote(str(file))}"
    print(
        f"Wrote {file}, with a made-up firm's staff and answers, and a sample scenario.\n"
        "Put in your own staff, fallback contact and mail server, by hand or in the console. Then:\n"
        f"  parlour check {config}\n"
        f"  parlour run {config}"
    )
