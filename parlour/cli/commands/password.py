"""`parlour password`: show or reset the console's password."""

from argparse import Namespace

from parlour.cli.options import settings_from
from parlour.web.password import read_password, reset_password


def main(args: Namespace) -> None:
    settings = settings_from(args)
    print(reset_password(settings) if args.reset else read_password(settings) or reset_password(settings))
