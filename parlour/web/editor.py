"""Changes the operator's files. They are checked first, and put back if the kiosk then refuses them."""

import asyncio
import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from parlour.app.kiosk import Kiosk
from parlour.records.alerts import check_alerts
from parlour.settings import Settings
from parlour.settings.load import parse_settings
from parlour.site.checks import faults_of
from parlour.site.fallback_contact import note_file
from parlour.site.folder import site_file, starter_settings
from parlour.web.files import PRIVATE, replace_file
from policies.core.errors import OperatorError
from scenarios.files.text import read_text


@dataclass(frozen=True, kw_only=True)
class Change:
    settings: Mapping[str, object] = field(default_factory=dict)  # Keys are dotted names. None removes one.
    secrets: Mapping[str, str] = field(default_factory=dict)  # An empty value removes one.
    files: Mapping[Path, bytes | None] = field(default_factory=dict)  # None removes one.


def settings_file(settings: Settings) -> Path:
    """The demonstration has no file, so its first change starts a site."""
    return settings.file or site_file(settings.state_dir)


def value_of(settings: Settings, key: str) -> Any:
    return reduce(getattr, key.split("."), settings)


class Editor:
    def __init__(self, kiosk: Kiosk) -> None:
        self._kiosk = kiosk
        self._busy = asyncio.Lock()

    async def apply(self, change: Change) -> str:
        """Returns what to tell the operator. After an OperatorError, every file is as it was."""
        async with self._busy:
            settings = self._kiosk.settings
            contents = await asyncio.to_thread(self._checked, change)
            before: dict[Path, bytes | None] = {}
            try:
                await asyncio.to_thread(_write, contents, settings, before)
                await self._kiosk.reload(settings_file(settings))
            except OperatorError:
                await asyncio.to_thread(_write, before, settings, {})
                raise
        if fixed := [name for name in (*change.settings, *change.secrets) if self._is_overridden(name)]:
            return f"Saved, but a start-up option or variable overrides {', '.join(fixed)}."
        return "Saved."

    def _checked(self, change: Change) -> dict[Path, bytes | None]:
        settings = self._kiosk.settings
        file = settings_file(settings)
        text = _edited(read_text(file) if file.exists() else starter_settings(), change.settings, file)
        try:
            parse_settings(text, file)  # An option must not hide a mistake in the file.
        except OperatorError as error:
            raise OperatorError(str(error).replace(f"{file}: ", "")) from None
        candidate = parse_settings(text, file, self._kiosk.options)
        secrets = {
            settings.secrets_dir / name: value.encode() or None for name, value in change.secrets.items()
        }
        contents = {**change.files, **secrets}
        with tempfile.TemporaryDirectory() as stage:
            staged = _staged(candidate, contents, Path(stage))
            faults = faults_of(staged)
            # A site that is being set up may be saved a step at a time, but a sound one must stay sound.
            if faults and (
                settings.demonstration or faults_of(settings.model_copy(update={"mode": staged.mode}))
            ):
                faults = check_alerts(staged) if change.secrets else []
        if faults:
            raise OperatorError("\n".join(faults).replace(f"{stage}/", "").replace(f"{file}: ", ""))
        return {**contents, file: text.encode()}

    def _is_overridden(self, name: str) -> bool:
        variable = name if name.isupper() else "PARLOUR_" + name.replace(".", "_").upper()
        return bool(os.environ.get(variable)) or self._kiosk.options.get(name) is not None


def _edited(text: str, changes: Mapping[str, object], file: Path) -> str:
    import tomlkit

    try:
        document = tomlkit.parse(text)
    except tomlkit.exceptions.TOMLKitError as error:
        raise OperatorError(f"{file}: {error}. Mend the file by hand first.") from None
    for key, value in changes.items():
        *tables, name = key.split(".")
        table: Any = document
        for part in tables:
            table = table.setdefault(part, {})
        if value is None:
            table.pop(name, None)
        elif isinstance(value, dict) and name in table:  # Going line by line keeps their comments.
            for gone in table[name].keys() - value.keys():
                del table[name][gone]
            table[name].update(value)
        else:
            table[name] = value
    return tomlkit.dumps(document)


def _staged(candidate: Settings, contents: Mapping[Path, bytes | None], stage: Path) -> Settings:
    """The same settings, but reading the new files and secrets from copies in `stage`."""

    def file(path: Path | None, into: Path) -> Path | None:
        if path is None or path not in contents:
            return path
        if (data := contents[path]) is not None:
            (into / path.name).write_bytes(data)
        return into / path.name

    def folder(path: Path | None, into: Path) -> Path | None:
        if path is None:
            return None
        into.mkdir()
        for each in {*path.glob("*"), *(new for new in contents if new.parent == path)}:
            if file(each, into) == each:
                (into / each.name).symlink_to(each)
        return into

    desk, practice = candidate.desk, candidate.practice
    staged = candidate.model_copy(
        update={
            "state_dir": stage,
            "desk": desk.model_copy(
                update={"directory": file(desk.directory, stage), "answers": file(desk.answers, stage)}
            ),
            "practice": practice.model_copy(update={"folder": folder(practice.folder, stage / "scenarios")}),
        }
    )
    folder(candidate.secrets_dir, staged.secrets_dir)
    note_file(staged).symlink_to(note_file(candidate))
    return staged


def _write(
    contents: Mapping[Path, bytes | None], settings: Settings, before: dict[Path, bytes | None]
) -> None:
    """Notes in `before` what each changed file held."""
    for path, data in contents.items():
        try:
            old = path.read_bytes() if path.exists() else None
            if data is None:
                path.unlink(missing_ok=True)
            elif data != old:
                replace_file(path, data, PRIVATE if path.parent == settings.secrets_dir else None)
        except OSError as error:
            raise OperatorError(f"{path} could not be changed: {error.strerror}.") from None
        before[path] = old
