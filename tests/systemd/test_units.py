import re
import shutil
import subprocess

import pytest

from tests.rigs.machine import CHECKOUT

UNITS = sorted((CHECKOUT / "systemd").glob("*.service"))

pytestmark = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


def analyse(*words):
    done = subprocess.run(["systemd-analyze", *words], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_service_scores_three_or_better():
    analyse("security", "--offline=yes", "--threshold=30", CHECKOUT / "systemd/parlour.service")


def test_systemd_understands_every_line(tmp_path):
    for unit in UNITS:  # their programs are not installed here
        (tmp_path / unit.name).write_text(
            re.sub(r"(?m)^(Exec\w+=[-+]*)/\S+", r"\1/bin/true", unit.read_text())
        )
    analyse("verify", "--recursive-errors=yes", "--man=no", *tmp_path.glob("*.service"))


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)
def test_no_unit_counts_on_the_memory_controller_which_a_pi_boots_without(unit):
    assert not re.findall(r"(?m)^(?:Memory(?!DenyWriteExecute)|ManagedOOM)\w+", unit.read_text())


def test_every_secret_can_be_a_credential():
    sources = "".join(path.read_text() for path in (CHECKOUT / "parlour").rglob("*.py"))
    secrets = set(re.findall(r'(?:secret\(|SECRET = )"(\w+)"', sources))
    unit = (CHECKOUT / "systemd/parlour.service").read_text()
    assert "OPENAI_API_KEY" in secrets and secrets <= set(re.findall(r"LoadCredential=(\w+)", unit))
