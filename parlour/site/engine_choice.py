"""Which engine the settings lead to, and so whether a visitor's words may leave the device."""

from parlour.settings import Settings
from policies.core.errors import OperatorError
from policies.core.reports import EngineName


def may_go_online(settings: Settings) -> bool:
    return settings.engine != "local" and bool(settings.secret("OPENAI_API_KEY"))


def engine_name(settings: Settings) -> EngineName:
    if may_go_online(settings):
        return "realtime"
    if settings.engine == "realtime":
        raise OperatorError('The realtime engine needs a key. Set OPENAI_API_KEY, or use engine "auto".')
    return "local"
