"""The zipped XML inside a workbook: measured before any of it is parsed, then read a piece at a time."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from scenarios.files.limits import MOST_CELLS, MOST_CHARACTERS, MOST_UNPACKED_MEGABYTES, too_large
from scenarios.files.text import read_bytes

MOST_PARTS = 5_000
ELEMENTS_IN_A_CELL = 4  # The cell and its value make two, and a shared string and its text two more.
MOST_OTHER_ELEMENTS = 1_200_000  # That is enough to format every row that Excel has.
LONGEST_ELEMENT = 1_000_000  # The limit is on the characters in one tag, or between two.
DEEPEST = 50
PIECE_BYTES = 1 << 16

_ZIP_ENTRY = b"PK\x01\x02"
_CELL = re.compile(rb"<(?:\w{1,9}+:)?+c[\s/>]")

Element = tuple[str, str, dict[str, str], str]  # The parent's tag precedes its own tag, attributes and text.


class Archive:
    def __init__(self, path: Path) -> None:
        self._path, self._characters = path, 0
        data = read_bytes(path)
        if data.count(_ZIP_ENTRY) > MOST_PARTS:  # This comes before ZipFile makes an object of each.
            raise too_large(path, MOST_PARTS, "sheets, pictures and other parts")
        self._zip = ZipFile(io.BytesIO(data))
        self.names = frozenset(self._zip.namelist())
        self._measure()

    def _measure(self) -> None:
        """Counting bytes is some twenty times quicker than parsing them, so a refusal comes at once."""
        parts = self._zip.infolist()
        # A part that understates its size gains nothing: ZipFile stops there, and the checksum fails.
        if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES * 1_000_000:
            raise too_large(self._path, MOST_UNPACKED_MEGABYTES, "MB in it once it is unpacked")
        cells = elements = 0
        most_elements = ELEMENTS_IN_A_CELL * MOST_CELLS + MOST_OTHER_ELEMENTS
        for piece in (piece for part in parts for piece in self._pieces(part)):
            cells += len(_CELL.findall(piece))
            elements += piece.count(b"<") - piece.count(b"</")
            if cells > MOST_CELLS:
                raise too_large(self._path, MOST_CELLS, "cells")
            if elements > most_elements:
                break
        if elements > ELEMENTS_IN_A_CELL * cells + MOST_OTHER_ELEMENTS:
            raise too_large(self._path, MOST_OTHER_ELEMENTS, "styles, empty rows and unused texts")

    def _pieces(self, part: ZipInfo) -> Iterator[bytes]:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # ZipFile unpacks any other at one go.
            raise BadZipFile("not packed as a workbook is")
        with self._zip.open(part) as packed:
            while piece := packed.read(PIECE_BYTES):
                yield piece

    def elements(self, name: str) -> Iterator[Element]:
        """Yield each element of a part as it closes, so children come before their parent."""
        opened: list[tuple[str, dict[str, str]]] = [("", {})]
        closed: list[Element] = []
        texts: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            opened.append((tag.rpartition(":")[2], attributes))
            texts.clear()

        def end(_: str) -> None:
            tag, attributes = opened.pop()
            closed.append((opened[-1][0], tag, attributes, "".join(texts)))
            texts.clear()

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = texts.append
        parser.StartDoctypeDeclHandler = _refuse_entities
        fed = 0
        for piece in self._pieces(self._zip.getinfo(name)):
            parser.Parse(piece)
            fed += len(piece)
            self._characters += sum(len(element[3]) for element in closed)
            if self._characters > MOST_CHARACTERS:
                raise too_large(self._path, MOST_CHARACTERS, "characters of text")
            if max(fed - parser.CurrentByteIndex, sum(map(len, texts))) > LONGEST_ELEMENT:
                raise too_large(self._path, LONGEST_ELEMENT, "characters in one cell")
            if len(opened) > DEEPEST:
                raise expat.ExpatError("nested too deeply")
            yield from closed
            closed.clear()
        parser.Parse(b"", True)
        yield from closed


def _refuse_entities(*_: object) -> None:
    raise expat.ExpatError("a workbook has no document type, whose entities could expand without end")
