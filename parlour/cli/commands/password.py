"""Show or reset the console's password."""

from argparse import ArgumentParser, Namespace

from parlour.cli.commands.options import add_config, settings_from


def add_arguments(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--reset", action="store_true", help="make a new one, and sign everybody out")


def main(args: Namespace) -> int:
    from parlour.web.password import read_password, reset_password

    settings = settings_from(args)
    print(reset_password(settings) if args.reset else read_password(settings) or reset_password(settings))
    return 0
