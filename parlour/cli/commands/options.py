"""The options that several commands share, and the settings that they lead to."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parlour.settings import Settings

SETTING_OF_OPTION = {
    "mode": "mode",
    "engine": "engine",
    "directory": "desk.directory",
    "scenario": "practice.scenario",
    "wake_word": "wake.phrase",
    "port": "web.port",
}


def absolute(text: str) -> Path:
    return Path(text).absolute()


def name_or_file(text: str) -> str:
    return str(absolute(text)) if Path(text).is_file() else text


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=absolute, metavar="FILE", help="the settings file")


def add_engine(parser: ArgumentParser) -> None:
    parser.add_argument("--engine", choices=["auto", "local", "realtime"], help="what does the talking")


def add_wake_word(parser: ArgumentParser) -> None:
    parser.add_argument("--wake-word", type=name_or_file, metavar="PHRASE", help="what wakes the kiosk")


def add_site_options(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--mode", choices=["reception", "practice"])
    add_engine(parser)
    parser.add_argument("--directory", type=absolute, metavar="FILE", help="the staff: CSV, XLSX or vCard")
    parser.add_argument("--scenario", type=name_or_file, metavar="NAME|FILE", help="the role-play")


def add_visit_options(parser: ArgumentParser) -> None:
    add_site_options(parser)
    parser.add_argument("--json", action="store_true", help="print the event stream, one JSON line each")


def options_from(args: Namespace) -> dict[str, object]:
    options = {setting: getattr(args, option, None) for option, setting in SETTING_OF_OPTION.items()}
    if options["practice.scenario"] and not options["mode"]:
        options["mode"] = "practice"
    return options


def settings_from(args: Namespace) -> "Settings":
    """With no file named, the site that was set up from the console, if there is one."""
    from parlour.settings.load import load_settings
    from parlour.site.folder import site_file

    settings = load_settings(args.config, options_from(args))
    if settings.demonstration and (file := site_file(settings.state_dir)).is_file():
        return load_settings(file, options_from(args))
    return settings
