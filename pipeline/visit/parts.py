"""All that takes part in one visit."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from pipeline.engines.engine import Engine
from pipeline.visit.services import Reviewer, Services
from policies.core.policy import Policy
from policies.core.reports import Mode


def new_visit_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True, kw_only=True)
class VisitParts:
    mode: Mode
    policy: Policy[Any]
    local: Engine
    services: Services
    realtime: Engine | None = None
    reviewer: Reviewer | None = None
    visit: str = field(default_factory=new_visit_id)
