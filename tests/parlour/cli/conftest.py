import subprocess
import sys

import pytest


@pytest.fixture
def parlour(tmp_path):
    def run(*words, stdin=""):
        command = [sys.executable, "-m", "parlour", *map(str, words)]
        done = subprocess.run(command, input=stdin, text=True, capture_output=True, cwd=tmp_path, timeout=300)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
