"""What is wrong with a site, as `parlour check`, the doctor and the console tell it."""

from parlour.records.alerts import check_alerts
from parlour.settings import Settings
from parlour.site.booth import booth_warnings, check_booth
from parlour.site.desk_checks import check_desk, desk_warnings
from parlour.site.engine_choice import engine_name
from policies.core.errors import OperatorError


def faults_of(settings: Settings) -> list[str]:
    """Each fault names its file and its fix."""
    faults = []
    if settings.mode == "reception":
        faults += check_desk(settings) + check_alerts(settings)
    if _has_scenarios(settings):
        faults += check_booth(settings)
    try:
        engine_name(settings)
    except OperatorError as error:
        faults.append(str(error))
    return faults


def warnings_of(settings: Settings) -> list[str]:
    warnings = desk_warnings(settings) if settings.mode == "reception" else []
    return warnings + (booth_warnings(settings) if _has_scenarios(settings) else [])


def _has_scenarios(settings: Settings) -> bool:
    """A front desk's own scenarios are checked too, for the day that it switches."""
    return settings.mode == "practice" or settings.practice.folder is not None
