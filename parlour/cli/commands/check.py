"""`parlour check`: validate the settings, the directory and the scenarios, without starting anything."""

import sys
from argparse import Namespace

from parlour.cli.options import settings_from
from parlour.site.checks import faults_of, warnings_of


def main(args: Namespace) -> int:
    args.config = args.site or args.config
    settings = settings_from(args)
    faults = faults_of(settings)
    for warning in warnings_of(settings):
        print(f"Note: {warning}")
    for fault in faults:
        print(fault, file=sys.stderr)
    if not faults:
        print(f"{settings.file or 'With no settings file this is a demonstration, and it'} is in order.")
    return 1 if faults else 0
