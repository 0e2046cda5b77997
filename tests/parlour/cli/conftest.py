import os
import sys
from subprocess import CompletedProcess

import pytest

from parlour.cli import main


@pytest.fixture
def parlour(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, with `stdin` on the real descriptor 0."""
    monkeypatch.chdir(tmp_path)
    own_input = os.dup(0)

    def run(*words, stdin=""):
        (file := tmp_path / "typed.txt").write_text(stdin)
        with file.open() as typed:
            os.dup2(typed.fileno(), 0)
            monkeypatch.setattr(sys, "stdin", typed)
            status = main(list(map(str, words)))
        done = CompletedProcess(words, status, *capsys.readouterr())
        assert "Traceback" not in done.stderr, done.stderr
        return done

    yield run
    os.dup2(own_input, 0)
    os.close(own_input)
