"""Every command with its options. Nothing slow is imported here, so that help comes at once."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

DEFAULT_WAV = "parlour-demo.wav"
MODES = ["reception", "practice"]


def absolute(text: str) -> Path:
    return Path(text).absolute()


def name_or_file(text: str) -> str:
    return str(absolute(text)) if Path(text).is_file() else text


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write the day as year-month-day, such as 2027-01-31") from None


SHARED: dict[str, dict[str, Any]] = {
    "--config": {"type": absolute, "metavar": "FILE", "help": "the settings file"},
    "--mode": {"choices": MODES},
    "--engine": {"choices": ["auto", "local", "realtime"], "help": "what does the talking"},
    "--directory": {"type": absolute, "metavar": "FILE", "help": "the staff: CSV, XLSX or vCard"},
    "--scenario": {"type": name_or_file, "metavar": "NAME|FILE", "help": "the role-play"},
    "--json": {"action": "store_true", "help": "print the event stream, one JSON line each"},
    "--wake-word": {"type": name_or_file, "metavar": "PHRASE", "help": "what wakes the kiosk"},
}
SITE = ("--config", "--mode", "--engine", "--directory", "--scenario")


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="parlour", description="A practice booth and a front-desk kiosk.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *shared: str) -> Callable[..., object]:
        """Returns the function that adds an argument of the command's own."""
        added = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        added.set_defaults(command=name)
        for option in shared:
            added.add_argument(option, **SHARED[option])
        return added.add_argument

    add = command("run", "start the kiosk", *SITE, "--json", "--wake-word")
    add("--port", type=int, help="of the kiosk page and the console")
    add("--or-demo", action="store_true", help="with no microphone, run the demo instead")

    purpose = "let a synthetic visitor speak to the kiosk, and save the exchange as a WAV"
    add = command("demo", purpose, "--config")
    add("--wav", type=absolute, default=DEFAULT_WAV, metavar="FILE", help="where to save it")
    add("--json", **SHARED["--json"])

    add = command("chat", "hold one visit by typing", *SITE, "--json")
    add("--live", action="store_true", help="really send alerts, and store the visit")

    add = command("init", "write a starter site into a folder")
    add("folder", type=Path, metavar="DIR", help="made if it is not there")

    add = command("check", "validate the settings, the directory and the scenarios", *SITE)
    add("site", nargs="?", type=absolute, help="a site's folder or settings file")

    add = command("doctor", "test the hardware and the services", "--config")
    add("parts", nargs="*", metavar="CHECK", help="only these, such as: sound lights alerts")
    add("--unattended", action="store_true", help="leave out what needs a person")
    add("--send-alert", action="store_true", help="send a test alert without asking")
    add("--json", action="store_true", help="print one JSON line for each finding")

    add = command("directory", "show the people read from a staff file")
    add("file", type=Path, metavar="FILE", help="the staff: CSV, XLSX or vCard")
    add("--json", action="store_true", help="print one JSON line for each person")
    add("--find", metavar="WORDS", help="show only whom a visitor who said this would be offered")

    add = command("rehearse", "play a scenario's example conversations", "--config", "--engine")
    add(
        "scenario",
        nargs="?",
        type=name_or_file,
        metavar="SCENARIO",
        help="a name or a file; the menu if none",
    )
    add("--show", action="store_true", help="print each conversation in full")

    add = command("visits", "list, explain, export and erase visits", "--config")
    add("--json", action="store_true", help="print one JSON line for each")
    _add_actions(commands.choices["visits"])

    add = command("judge", "give the kiosk's own judgement on JSON lines", "--config", "--wake-word")
    add("what", choices=["consent", "moves", "wake"])

    add = command("models", "fetch the speech models ahead of time", "--config")
    add("--into", type=absolute, metavar="FOLDER", help="fill a folder, to carry to a kiosk with no network")

    add = command("password", "show or reset the console's password", "--config")
    add("--reset", action="store_true", help="make a new one, and sign everybody out")
    return parser


def _add_actions(visits: ArgumentParser) -> None:
    visits.set_defaults(action="list", page=1, only="", disagreements=False)
    actions = visits.add_subparsers(metavar="ACTION")

    def action(name: str, purpose: str, *, as_json: bool = True) -> Callable[..., object]:
        added = actions.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(action=name)
        # A default here would overwrite the same option given before the action.
        added.add_argument("--config", **SHARED["--config"], default=SUPPRESS)
        if as_json:
            added.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON lines")
        return added.add_argument

    add = action("list", "show the newest visits (the default)")
    add("--mode", choices=MODES, dest="only", default="")
    add("--disagreements", action="store_true", help="those that the review disputes first")
    add("--page", type=int, default=1)

    add = action("messages", "show the messages, the undelivered first")
    add("--page", type=int, default=1)

    add = action("explain", "show one visit's decisions, with reasons and evidence")
    add("id", nargs="?", help="as in the list; the newest if left out")

    action("questions", "show the questions that the kiosk could not answer")

    add = action("export", "print every visit as CSV")
    add("--messages", action="store_true", help="the messages instead")

    add = action("erase", "erase visits and their messages for good", as_json=False)
    add("ids", nargs="*", metavar="ID")
    add("--before", type=day, metavar="YYYY-MM-DD", help="every visit before this day")
    add("--all", action="store_true", help="every visit")
    add("--undelivered", action="store_true", help="also messages that nobody has received")
