import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from parlour.cli import main
from pipeline.speech.models import EMBEDDINGS, MANIFEST, Model, Models
from policies.core.errors import OperatorError

pytestmark = pytest.mark.slow

WEIGHTS = bytes(range(256)) * 8


class Hub(BaseHTTPRequestHandler):
    """Has every file of the embeddings, and nothing else."""

    def do_HEAD(self):
        self.send_response(200 if EMBEDDINGS.name in self.path else 404)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.server.downloads += self.path.endswith(".onnx")
        self.do_HEAD()
        self.wfile.write(WEIGHTS)

    def log_message(self, *_): ...


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.downloads = 0
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


def test_a_model_is_fetched_once_with_a_progress_bar_and_then_needs_no_network(
    hub, tmp_path, monkeypatch, capfd
):
    monkeypatch.setenv("TQDM_POSITION", "-1")  # the bar is otherwise drawn only on a terminal
    monkeypatch.delenv("HF_HUB_DISABLE_PROGRESS_BARS", raising=False)
    with ThreadPoolExecutor() as threads:
        [folder] = set(threads.map(Models(tmp_path).path, [EMBEDDINGS] * 3))
    assert hub.downloads == 1
    printed = capfd.readouterr()
    assert "100%" in printed.err and not printed.out  # standard output is the event stream
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert (
        Models(tmp_path).path(EMBEDDINGS)
        == Models(tmp_path / "other", folder.parent).path(EMBEDDINGS)
        == folder
    )
    with pytest.raises(OperatorError, match="Connect to the internet once"):
        Models(tmp_path / "other").path(EMBEDDINGS)


@pytest.mark.parametrize(
    ("file", "damage"), [("model.onnx", WEIGHTS[::-1]), (MANIFEST, b"[1]")], ids=["bits", "list"]
)
def test_a_damaged_model_is_fetched_again_and_reported(hub, tmp_path, file, damage):
    problems = []
    models = Models(tmp_path, problem=problems.append)
    (models.path(EMBEDDINGS) / file).write_bytes(damage)
    with pytest.raises(OperatorError, match=r"is damaged in .* parlour models --into"):
        Models(tmp_path, models.root).path(EMBEDDINGS)
    assert (models.path(EMBEDDINGS) / "model.onnx").read_bytes() == WEIGHTS
    assert problems == [f"The embeddings {EMBEDDINGS.name} was damaged, so it is fetched again."]


@pytest.mark.parametrize("name", ["en_US-nobody-medium", "../../elsewhere"])
def test_a_misspelt_model_is_named_and_leaves_nothing_behind(hub, tmp_path, name):
    models = Models(tmp_path / "cache")
    with pytest.raises(OperatorError, match="Check its spelling"):
        models.path(Model("voice", name))
    assert [path.suffix for path in models.root.iterdir()] == [".lock"]


def test_a_cache_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OperatorError, match="set cache_dir"):
        Models(tmp_path / "file").path(EMBEDDINGS)


def test_the_command_lists_what_a_site_needs_without_fetching_it_twice(hub, capsys):
    assert main(["models"]) == 0
    kinds = [line.split()[0] for line in capsys.readouterr().out.splitlines()[:-1]]
    assert kinds == ["recogniser", "embeddings", "voice", "voice", "voice"]


def test_sentences_of_like_meaning_lie_close(embed):
    bill, invoice, toilet = embed(
        ["I came about a bill.", "A question on an invoice.", "Where is the toilet?"]
    )
    assert bill @ invoice > bill @ toilet
    assert np.linalg.norm(embed(["word " * 1000, "", "\ud800"]), axis=1) == pytest.approx(1, abs=1e-4)
    assert embed([]).shape == (0, 384)
