"""The settings that a command's options lead to."""

from argparse import Namespace

from parlour.settings import Settings
from parlour.settings.load import load_settings
from parlour.site.folder import site_file

SETTING_OF_OPTION = {
    "mode": "mode",
    "engine": "engine",
    "directory": "desk.directory",
    "scenario": "practice.scenario",
    "wake_word": "wake.phrase",
    "port": "web.port",
}


def options_from(args: Namespace) -> dict[str, object]:
    options = {setting: getattr(args, option, None) for option, setting in SETTING_OF_OPTION.items()}
    if options["practice.scenario"] and not options["mode"]:
        options["mode"] = "practice"
    return options


def settings_from(args: Namespace) -> Settings:
    """If no file is named, this finds the site that was set up from the console."""
    settings = load_settings(args.config, options_from(args))
    if settings.demonstration and (file := site_file(settings.state_dir)).is_file():
        return load_settings(file, options_from(args))
    return settings
