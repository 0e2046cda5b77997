import json
import subprocess
import sys
import wave
from pathlib import Path

import pytest
import soundfile

from tests.rigs.visitor import spoken


def events(done, kind):
    return [entry for entry in map(json.loads, done.stdout.splitlines()) if entry["event"] == kind]


def test_a_chat_transfers_on_a_last_yes_and_stores_nothing(tmp_path):
    """This one is a process of its own, which has to end when its pipe does."""
    (tmp_path / "staff.csv").write_text("Name;Department\nNora Quill;Legal\n")
    command = [sys.executable, "-m", "parlour", "chat", "--json", "--directory", "staff.csv"]
    typed = "Is Nora in?\n\nyes please"
    done = subprocess.run(command, input=typed, text=True, capture_output=True, cwd=tmp_path, timeout=300)
    assert [entry["to"] for entry in events(done, "transfer")] == ["Nora Quill"]
    assert "demonstration" in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "state").exists()


def test_a_turn_that_is_too_long_is_refused_whole(parlour):
    said = parlour("chat", stdin=f"Tell Maria that {'very ' * 800}late is fine.\n").stdout
    assert "over 4,000 characters" in said and "message for" not in said


def test_the_end_of_input_is_the_visitor_leaving(parlour):
    done = parlour("chat", "--json", stdin="Maria Lopez, please\n")
    assert not events(done, "transfer")
    assert events(done, "ended")[0]["reason"] == "left"


def test_a_live_chat_is_on_record(parlour):
    visit = events(parlour("chat", "--json", "--live", stdin="goodbye\n"), "ended")[0]["visit"]
    assert visit[:6] in parlour("visits", "list").stdout


def test_a_chat_refuses_a_missing_directory_and_a_missing_key(parlour):
    assert "nobody.csv" in parlour("chat", "--directory", "nobody.csv").stderr
    done = parlour("chat", "--engine", "realtime")
    assert (done.returncode, "OPENAI_API_KEY" in done.stderr) == (1, True)


def test_a_starter_site_passes_the_check_until_it_is_broken(parlour, tmp_path):
    parlour("init", "site")
    assert parlour("check", "site").returncode == 0
    (tmp_path / "site" / "staff.csv").unlink()
    done = parlour("check", "--config", "site/parlour.toml")
    assert (done.returncode, "staff.csv" in done.stderr) == (1, True)


def test_judge_answers_each_line_in_its_place(parlour, tmp_path):
    soundfile.write(tmp_path / "no.wav", spoken("No, thank you."), 16000)
    rows = '{"text": "ja, graag", "lang": "nl"}\nnot json\n{"audio": "no.wav"}\n{"text": 3}\n'
    done = parlour("judge", "consent", stdin=rows)
    assert [json.loads(row).get("verdict") for row in done.stdout.splitlines()] == ["yes", None, "no", None]
    assert (done.returncode, "Line 2" in done.stderr) == (1, True)

    row = {"previous": "My order is late again.", "text": "When was it due?"}
    assert json.loads(parlour("judge", "moves", stdin=json.dumps(row)).stdout) == {"moves": ["ask"]}
    assert json.loads(parlour("judge", "wake", stdin='{"audio": "no.wav"}').stdout) == {"woke": False}


@pytest.mark.sound
def test_the_demo_runs_from_a_built_wheel(tmp_path):
    """The wheel goes ahead of the checkout on the path, and borrows only its dependencies."""
    uv, site = Path(sys.executable).with_name("uv"), tmp_path / "site"
    subprocess.run([uv, "build", "-q", "--wheel", "-o", tmp_path, Path(__file__).parents[3]], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([uv, "pip", "install", "-q", "--no-deps", "--target", site, wheel], check=True)
    command = ["env", f"PYTHONPATH={site}", sys.executable, "-m", "parlour", "demo", "--json"]
    done = subprocess.run(command, text=True, capture_output=True, cwd=tmp_path, timeout=400)
    assert [entry["to"] for entry in events(done, "transfer")] == ["Maria Lopez"], done.stdout + done.stderr
    assert events(done, "review")[0]["live"] == 4, done.stdout
    with wave.open(str(tmp_path / "parlour-demo.wav")) as recording:
        assert recording.getnframes() > 30 * recording.getframerate()
