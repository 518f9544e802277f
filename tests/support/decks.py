"""Spreadsheets and Anki packages, with as little in them as their readers need."""

import json
import sqlite3
import zipfile
from contextlib import closing
from html import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def archive(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return path


def xlsx(path, sheets, more_xml=""):
    """`sheets` maps each name to its rows."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    members, listed, links = {}, "", ""
    for at, (name, rows) in enumerate(sheets.items(), 1):
        listed += f'<sheet name="{name}" sheetId="{at}" r:id="s{at}"/>'
        links += (
            f'<Relationship Id="s{at}" Type="{OFFICE}/worksheet" Target="worksheets/{at}.xml"/>'
        )
        xml = "".join(
            f'<row r="{y}">'
            + "".join(cell(f"{chr(65 + x)}{y}", it) for x, it in enumerate(row) if it != "")
            + "</row>"
            for y, row in enumerate(rows, 1)
        )
        members[f"xl/worksheets/{at}.xml"] = (
            f"<worksheet><sheetData>{xml}{more_xml}</sheetData></worksheet>"
        )
    book = f'<Relationship Id="b" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    members |= {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    return archive(path, members)


def ods(path, sheets, more_xml=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + f"{more_xml}</table:table>"
        for name, rows in sheets.items()
    )
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{tables}</office:document-content>",
    }
    return archive(path, members)


def collection(types, is_new):
    """`types` maps each name to its fields' names, followed by its notes."""
    with closing(sqlite3.connect(":memory:")) as store:
        store.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        store.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds)")
        store.execute("CREATE TABLE col (models)")
        if is_new:
            store.execute("CREATE TABLE notetypes (id, name COLLATE unicase)")
            store.execute("CREATE TABLE fields (ntid, ord, name COLLATE unicase)")
        models = {}
        for at, (name, (fields, *notes)) in enumerate(types.items()):
            rows = [(at, "\x1f".join(map(str, note))) for note in notes]
            store.executemany("INSERT INTO notes VALUES (NULL, ?, ?)", rows)
            if is_new:
                store.execute("INSERT INTO notetypes VALUES (?, ?)", (at, name))
                store.executemany(f"INSERT INTO fields VALUES ({at}, ?, ?)", enumerate(fields))
            else:
                models[at] = {"name": name, "flds": [{"name": field} for field in fields]}
        store.execute("INSERT INTO col VALUES (?)", [json.dumps(models)])
        store.commit()
        return store.serialize()


def old_apkg(path, types):
    return archive(path, {"collection.anki2": collection(types, False), "0": "a sound"})


def new_apkg(path, types):
    import zstandard

    notice = collection({"Basic": [("Front", "Back"), ("Please update Anki", "")]}, False)
    packed = zstandard.compress(collection(types, True))
    return archive(path, {"collection.anki2": notice, "collection.anki21b": packed})


FORMATS = {"a.xlsx": xlsx, "a.ods": ods, "old.apkg": old_apkg, "NEW.APKG": new_apkg}
