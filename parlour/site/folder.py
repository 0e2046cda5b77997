"""A site: the folder that holds one kiosk's settings, staff, answers and scenarios."""

from pathlib import Path
from string import Template

from policies.core.errors import OperatorError
from scenarios import example_desk

SETTINGS = "parlour.toml"
SCENARIOS = "scenarios"
STARTER = Path(__file__).with_name("starter")
SAMPLE_SCENARIO = STARTER / "changed-shift.yaml"


def site_file(state_dir: Path) -> Path:
    """The console starts a site here for a kiosk that was given no settings file."""
    return state_dir / "site" / SETTINGS


def starter_settings(*, example: bool = False) -> str:
    """Without the `example`, it names nobody: a real desk must never offer made-up staff."""
    values = {
        "company": example_desk.COMPANY,
        "directory": example_desk.STAFF.name,
        "answers": example_desk.ANSWERS.name,
        "fallback": example_desk.FALLBACK,
    }
    return Template((STARTER / SETTINGS).read_text(encoding="utf-8")).substitute(
        values if example else dict.fromkeys(values, ""),
        scenarios=f'{"" if example else "# "}folder = "{SCENARIOS}"  # your own role-plays',
    )


def write_site(folder: Path) -> Path:
    """Return the settings file. A staff file, answers or scenario that is already there is kept."""
    file = folder / SETTINGS
    contents = {
        folder / example_desk.STAFF.name: example_desk.STAFF.read_bytes(),
        folder / example_desk.ANSWERS.name: example_desk.ANSWERS.read_bytes(),
        folder / SCENARIOS / SAMPLE_SCENARIO.name: SAMPLE_SCENARIO.read_bytes(),
        file: starter_settings(example=True).encode(),  # It comes last, so that a failure can be retried.
    }
    try:
        if file.exists():
            raise OperatorError(f"{file} is already there, and was left as it is. Name another folder.")
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.write_bytes(data)
    except OSError as error:
        raise OperatorError(f"{error.filename}: {error.strerror}. Name another folder.") from None
    return file
