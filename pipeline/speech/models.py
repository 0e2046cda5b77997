"""Where the models are: fetched from the hub once into the cache, or read from the operator's folder."""

import fcntl
import hashlib
import json
import logging
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from policies.core.errors import OperatorError

log = logging.getLogger(__name__)

MANIFEST = "manifest.json"  # It holds the size and checksum that each file was written with.
NOT_ON_HUB = "the hub has no model of that name. Check its spelling in the settings."


@dataclass(frozen=True)
class Model:
    kind: Literal["recogniser", "voice", "embeddings"]
    name: str


EMBEDDINGS = Model("embeddings", "Xenova/all-MiniLM-L6-v2")


class UnknownModel(OperatorError):
    """The hub answered that it has no such model."""


class Models:
    """The models on this machine. Its methods block, and may be called from any thread or process."""

    def __init__(
        self, cache_dir: Path, folder: Path | None = None, *, problem: Callable[[str], None] = log.warning
    ) -> None:
        self.cache_dir = cache_dir
        self.root = folder or cache_dir / "models"
        self._may_fetch = folder is None
        self.problem = problem

    @classmethod
    def filling(cls, folder: Path) -> "Models":
        """These models are fetched into a folder, for a kiosk to read from later."""
        models = cls(folder)
        models.root = folder
        return models

    def has(self, model: Model) -> bool:
        """Whether it is here with every file at its full size, which is cheap enough to ask at each line."""
        return _intact(self.place(model), checksums=False)

    def path(self, model: Model) -> Path:
        """The model's folder, fetched first if it is missing or damaged.

        Every byte is checked, since a model with wrong weights loads well and then talks nonsense.
        """
        place = self.place(model)
        if _intact(place, checksums=True):
            return place
        if not self._may_fetch:
            raise OperatorError(
                f"The {model.kind} {model.name} is {'damaged in' if place.exists() else 'missing from'} "
                f"{self.root}. On a machine with a network, run: parlour models --into {self.root}"
            )
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with place.with_name(f".{place.name}.lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not _intact(place, checksums=True):  # Another process may have been quicker.
                    self._replace(model, place)
        except OSError as error:
            raise OperatorError(
                f"Cannot store the {model.kind} {model.name} in {self.root}: {error.strerror}. "
                "Make room there, or set cache_dir to a folder that can be written."
            ) from error
        return place

    def place(self, model: Model) -> Path:
        return self.root / re.sub(r"[^\w.-]|^\.", "--", model.name)

    def _replace(self, model: Model, place: Path) -> None:
        if place.exists():
            self.problem(f"The {model.kind} {model.name} was damaged, so it is fetched again.")
        unfinished = place.with_name(f".{place.name}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        try:
            _fetch(model, unfinished)
            _write_manifest(unfinished)
            shutil.rmtree(place, ignore_errors=True)
            unfinished.rename(place)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)


def _write_manifest(folder: Path) -> None:
    files = {path.name: [path.stat().st_size, _checksum(path)] for path in folder.iterdir()}
    (folder / MANIFEST).write_text(json.dumps(files))
    for path in folder.iterdir():  # The next start may follow a power cut, and have no network.
        with path.open("rb") as file:
            os.fsync(file.fileno())


def _fetch(model: Model, folder: Path) -> None:
    """Download and convert in a process of its own, so that the memory that this takes is given back."""
    log.info("Fetching the %s %s. This happens once.", model.kind, model.name)
    command = [sys.executable, "-P", "-m", "pipeline.speech.download", model.kind, model.name, str(folder)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        reason = done.stdout.strip() or "the download stopped. Check the free memory and disk space."
        kind = UnknownModel if reason == NOT_ON_HUB else OperatorError
        raise kind(f"Cannot fetch the {model.kind} {model.name}: {reason}")


def _intact(folder: Path, *, checksums: bool) -> bool:
    try:
        files = json.loads((folder / MANIFEST).read_text())
        return bool(files) and all(
            (folder / name).stat().st_size == size and (not checksums or _checksum(folder / name) == checksum)
            for name, (size, checksum) in files.items()
        )
    except (OSError, ValueError, TypeError, AttributeError):  # The manifest can be damaged too.
        return False


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
