"""The local engine's line for each intent."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Formatter

import yaml

from policies.core.speech import Speech


def blanks(template: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(template) if name]


@dataclass(frozen=True)
class Phrasebook:
    templates: Mapping[str, Sequence[str]]

    def line(self, speech: Speech) -> str:
        """The scenario's own words, or else the first template that the facts can fill."""
        if speech.script:
            return speech.script
        choices = self.templates[speech.intent.key]
        fits = (template for template in choices if all(speech.facts.get(name) for name in blanks(template)))
        template = next(fits, choices[-1])
        return " ".join(template.format(**dict.fromkeys(blanks(template), "") | dict(speech.facts)).split())

    def fixed_lines(self) -> Iterator[str]:
        """The lines that never vary, which are worth rendering ahead."""
        return (
            template for choices in self.templates.values() for template in choices if not blanks(template)
        )


@cache
def load_phrasebook(mode: str) -> Phrasebook:
    entries = yaml.load(
        files("scenarios").joinpath("phrasebooks", f"{mode}.yaml").read_bytes(), yaml.CSafeLoader
    )
    return Phrasebook({key: [entry] if isinstance(entry, str) else entry for key, entry in entries.items()})
