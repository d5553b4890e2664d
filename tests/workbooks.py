"""Writes small workbooks for the tests, in each format that is read."""

import io
import zipfile
from html import escape
from typing import NamedTuple

import openpyxl
import xlwt

ERROR, HUGE_DURATION = "#REF!", 1e12


class Tab(NamedTuple):
    name: str
    rows: list
    hidden: bool = False
    merged: tuple = ()  # column, first row and last row, from 0


def xlsx(*tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for tab in tabs:
        sheet = book.create_sheet(tab.name)
        sheet.sheet_state = "hidden" if tab.hidden else "visible"
        for row in tab.rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if cell.value == HUGE_DURATION):
            cell.number_format = "[h]:mm"
        for column, top, bottom in tab.merged:
            sheet.merge_cells(None, top + 1, column + 1, bottom + 1, column + 1)
    book.active = next((index for index, tab in enumerate(tabs) if not tab.hidden), 0)
    book.save(data)
    return data.getvalue()


def xls(*tabs):
    book, data = xlwt.Workbook(), io.BytesIO()
    for tab in tabs:
        sheet = book.add_sheet(tab.name)
        sheet.visibility = int(tab.hidden)
        for number, row in enumerate(tab.rows):
            for column, value in enumerate(row):
                if value == ERROR:
                    sheet.row(number).set_cell_error(column, ERROR)
                elif value is not None:
                    sheet.write(
                        number, column, value, xlwt.easyxf(num_format_str="[h]:mm" if value == HUGE_DURATION else None)
                    )
        for column, top, bottom in tab.merged:
            sheet.merged_ranges.append((top, bottom, column, column))
    book.save(data)
    return data.getvalue()


def ods(*tabs):
    def cell(value, spanned):
        span = f' table:number-rows-spanned="{spanned}"' if spanned else ""
        if value is None:
            return "<table:table-cell/>"
        if value == ERROR:
            kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
        else:
            kind = (
                'office:value-type="string"'
                if isinstance(value, str)
                else f'office:value-type="float" office:value="{value}"'
            )
        return f"<table:table-cell {kind}{span}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def table(tab):
        spans = {(top, column): bottom - top + 1 for column, top, bottom in tab.merged}
        rows = (
            "".join(cell(value, spans.get((y, x))) for x, value in enumerate(row)) for y, row in enumerate(tab.rows)
        )
        body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
        return f'<table:table table:name="{tab.name}" table:style-name="shown-{not tab.hidden}">{body}</table:table>'

    return ods_holding("".join(map(table, tabs)))


def ods_holding(tables):
    spaces = "".join(
        f' xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text", "style")
    )
    spaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    styles = "".join(
        f'<style:style style:name="shown-{shown}" style:family="table">'
        f'<style:table-properties table:display="{str(shown).lower()}"/></style:style>'
        for shown in (True, False)
    )
    content = (
        f"<office:document-content{spaces}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return data.getvalue()
