"""Small files that unpack into a great deal, for the tests and for bench/files.py."""

import struct
from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

OFFICE = "http://schemas.openxmlformats.org"
MAIN = f'xmlns="{OFFICE}/spreadsheetml/2006/main"'
LINKS = f"{OFFICE}/officeDocument/2006/relationships"
TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def cell(text: str, place: str = "") -> str:
    return f'<c {place and f"r={place!r} "}t="inlineStr"><is><t>{text}</t></is></c>'


def row(*texts: str) -> str:
    return f"<row>{''.join(map(cell, texts))}</row>"


def many(xml: str, thousands: int) -> Iterable[str]:
    return repeat(xml * 1000, thousands)


# Both a staff file and an answers file.
TOP = row("Name", "Question", "Answer", "Aliases") + row("Ann Lee", "Wifi?", "Join Guest.")


def workbook(
    path: Path, rows=(), *, top=TOP, strings=(), styles=(), sheets=1, doctype="", packing=ZIP_DEFLATED
):
    """Every one of its `sheets` is the same part."""

    def links(**parts: str) -> str:
        each = (
            f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{to}"/>' for kind, to in parts.items()
        )
        return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{"".join(each)}</Relationships>'

    names = (f'<sheet name="S{n}" sheetId="{n + 1}" r:id="worksheet"/>' for n in range(sheets))
    parts = {
        "[Content_Types].xml": [
            f'<Types xmlns="{OFFICE}/package/2006/content-types">',
            f'<Override PartName="/xl/workbook.xml" ContentType="{TYPE}.sheet.main+xml"/>',
            f'<Override PartName="/xl/strings.xml" ContentType="{TYPE}.sharedStrings+xml"/></Types>',
        ],
        "_rels/.rels": [links(officeDocument="xl/workbook.xml")],
        "xl/_rels/workbook.xml.rels": [
            links(worksheet="sheet.xml", sharedStrings="strings.xml", styles="styles.xml")
        ],
        "xl/workbook.xml": [f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>', *names, "</sheets></workbook>"],
        "xl/strings.xml": chain([f"<sst {MAIN}>"], strings, ["</sst>"]),
        "xl/styles.xml": chain([f"<styleSheet {MAIN}><cellXfs>"], styles, ["</cellXfs></styleSheet>"]),
        "xl/sheet.xml": chain(
            [f"{doctype}<worksheet {MAIN}><sheetData>{top}"], rows, ["</sheetData></worksheet>"]
        ),
    }
    with ZipFile(path, "w", packing, compresslevel=1) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                for piece in pieces:
                    part.write(piece.encode())


def understated(path: Path) -> None:
    workbook(path, many(" " * 1000, 250))
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)  # the sheet's size, unpacked
    path.write_bytes(data)


def many_parts(path: Path) -> None:
    workbook(path)
    with ZipFile(path, "a") as archive:
        for n in range(6000):
            archive.writestr(f"xl/sheet{n}.xml", "")


def shared(text: str) -> list[str]:
    return [f"<si><t>{text}</t></si>"]


FIRST_STRING = '<c t="s"><v>0</v></c>'
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))

# By file name: how to write it, and the cause that its refusal gives.
REFUSED = {
    "last-column.xlsx": (
        lambda path: workbook(path, (f"<row>{cell('x', f'XFD{n}')}</row>" for n in range(3, 15_000))),
        "over 2,500,000 cells",
    ),
    "cells.xlsx": (
        lambda path: workbook(path, many(f"<row>{'<c/>' * 200}</row>", 15)),
        "over 2,500,000 cells",
    ),
    "one-row.xlsx": (
        lambda path: workbook(path, ["<row>", *many("<c/>", 2000), "</row>"]),
        "over 16,384 columns",
    ),
    "unpacked.xlsx": (
        lambda path: workbook(path, many(" " * 1000, 201)),
        "over 200 MB in it once it is unpacked",
    ),
    "empty-rows.xlsx": (
        lambda path: workbook(path, many("<row/>", 3000)),
        "styles, empty rows and unused texts",
    ),
    "strings.xlsx": (lambda path: workbook(path, strings=many(*shared("a"), 3000)), "unused texts"),
    "styles.xlsx": (lambda path: workbook(path, styles=many("<xf/>", 3000)), "over 1,200,000 styles"),
    "long-string.xlsx": (
        lambda path: workbook(path, [f"<row>{FIRST_STRING}</row>"], strings=shared("a" * 20_000_000)),
        "characters in one cell",
    ),
    "long-tag.xlsx": (
        lambda path: workbook(path, [f'<row a="{"a" * 20_000_000}"/>']),
        "characters in one cell",
    ),
    "repeated-string.xlsx": (
        lambda path: workbook(
            path, many(f"<row>{FIRST_STRING * 10}</row>", 15), strings=shared("a " * 16_000)
        ),
        "over 50,000,000 characters",
    ),
    "phrases.xlsx": (
        lambda path: workbook(
            path,
            many(f"<row>{cell('Bo Li')}{FIRST_STRING * 3}</row>", 15),
            strings=shared("".join(f"{n}|" for n in range(250))),
        ),
        "over 200,000 (aliases and topics|questions)",
    ),
    "parts.xlsx": (many_parts, "over 5,000 sheets"),
    "understated.xlsx": (understated, "not a workbook that can be read"),
    "bzip2.xlsx": (lambda path: workbook(path, packing=ZIP_BZIP2), "not a workbook that can be read"),
    "nested.xlsx": (lambda path: workbook(path, [*many("<a>", 1000), *many("</a>", 1000)]), "not a workbook"),
    "entities.xlsx": (
        lambda path: workbook(
            path, [row("&e5;")], doctype=f'<!DOCTYPE worksheet [<!ENTITY e0 "a">{ENTITIES}]>'
        ),
        "not a workbook that can be read",
    ),
    "cells.csv": (
        lambda path: path.write_text("Name,Question,Answer\n" + f"Ann Lee{',' * 200}\n" * 15_000),
        "over 2,500,000 cells",
    ),
    "one-row.csv": (
        lambda path: path.write_text("Name,Question,Answer\nAnn Lee" + "," * 3_000_000),
        "over 16,384 cells in row 2",
    ),
}

WIDE = ",".join(f"Column {n}" for n in range(16_000))
# These hold little, and cost little.
READ = {
    "far-row.xlsx": lambda path: workbook(path, [f'<row r="2000000000">{cell(" ")}</row>']),
    "stray-cell.xlsx": lambda path: workbook(path, [f"<row>{cell('note', 'XFD3')}</row>"]),
    "one-sheet-many-times.xlsx": lambda path: workbook(path, many("<row/>", 100), sheets=5000),
    "wide-header.csv": lambda path: path.write_text(
        f"Name,Question,Answer,{WIDE}\nAnn Lee,Wifi?,Join Guest.\n" + "Ann Lee\n" * 5000
    ),
}
