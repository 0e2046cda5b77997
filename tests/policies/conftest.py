import pytest

from policies.practice import policy as booth
from policies.reception import policy as desk
from tests.rigs.policy import checked


@pytest.fixture(scope="session", autouse=True)
def every_row_leads_where_it_says():
    with pytest.MonkeyPatch.context() as patch:
        for mode in (desk, booth):
            patch.setattr(mode, "TRANSITIONS", checked(mode.TRANSITIONS))
        yield
