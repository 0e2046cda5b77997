"""A YAML file as plain text values that remember their lines, so that a mistake can be pointed at."""

import re
from dataclasses import dataclass

import yaml

LONGEST_FILE = 100_000
DEEPEST = 6

Place = tuple[str | int, ...]
Value = str | list["Value"] | dict[str, "Value"]


class UnreadableYaml(Exception):
    def __init__(self, line: int, advice: str) -> None:
        super().__init__(advice)
        self.line = line


@dataclass(frozen=True)
class YamlFile:
    fields: dict[str, Value]
    lines: dict[Place, int]

    def line_of(self, place: Place) -> int:
        """For something that is missing, this gives the line of what should hold it."""
        return self.lines.get(place) or (self.line_of(place[:-1]) if place else 1)


def read_yaml(text: str) -> YamlFile:
    """Every value stays text, so that a character called No, or an opening of 10:30, is left alone."""
    if len(text) > LONGEST_FILE:
        raise UnreadableYaml(1, f"the file is longer than {LONGEST_FILE:,} characters. Shorten it.")
    # Word processors and web pages indent with tabs and non-breaking spaces, which YAML does not take.
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text.replace("\xa0", " "))
    text = re.sub(r"(?m)^```.*", "", text)  # A code fence may be left over from pasting.
    lines: dict[Place, int] = {}
    try:
        _refuse_tricks(text)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _explained(error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise UnreadableYaml(line, "there is an invisible control character. Type the line again.") from None
    fields = _value(root, (), lines) if root else None
    if not isinstance(fields, dict):
        raise UnreadableYaml(
            1, "this is not a scenario. Each part should start with its name, as in `title: …`."
        )
    return YamlFile(fields, lines)


def _refuse_tricks(text: str) -> None:
    """Aliases and deep nesting can make a small file take any amount of time and memory."""
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise UnreadableYaml(line, "text that starts with * must be in quotation marks.")
        if depth > DEEPEST:
            raise UnreadableYaml(line, "this is nested more deeply than any part of a scenario.")


def _explained(error: yaml.MarkedYAMLError) -> UnreadableYaml:
    problem = error.problem or ""
    unclosed = error.context_mark and re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    if "mapping values" in problem:
        advice = "text with a colon in it must be in quotation marks, and parts must line up."
    elif "another document" in problem:
        advice = "a file holds one scenario. Remove the --- or start another file."
    else:
        advice = f"check the indentation, brackets and quotation marks here ({problem})."
    return UnreadableYaml(mark.line + 1 if mark else 1, advice)


def _value(node: yaml.Node, place: Place, lines: dict[Place, int]) -> Value:
    lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        return " ".join(node.value.split())
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, (*place, number), lines) for number, item in enumerate(node.value)]
    fields: dict[str, Value] = {}
    name = ""
    for key, item in node.value:
        line = key.start_mark.line + 1
        has_no_colon = (
            item.value == "" and not item.style and item.start_mark.buffer[item.start_mark.index - 1] != ":"
        )
        if has_no_colon and isinstance(last := fields.get(name), str):
            fields[name] = f"{last}, {key.value}"  # The comma in {says: Well, no.} is part of the sentence.
            continue
        name = re.sub(r"[\s-]+", "_", str(key.value).strip().lower())
        if name in fields:
            raise UnreadableYaml(line, f"`{name}` is given twice. Keep one.")
        lines[*place, name] = line
        fields[name] = _value(item, (*place, name), lines)
    return fields
