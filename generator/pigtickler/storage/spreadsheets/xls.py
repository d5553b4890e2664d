"""XLS workbooks, through xlrd: calamine reads them too, but shows their error cells as blanks."""

import io
from contextlib import suppress
from typing import Literal

import xlrd
from xlrd.sheet import Cell as XlsCell

from pigtickler.core.problems import Place
from pigtickler.storage.spreadsheets.worksheet import ERROR_CELL, Merge, Survey, Worksheet, check_size


def xls_sheets(data: bytes, place: Place) -> list[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
    )
    sheets, spent = [], 0
    for index in range(book.nsheets):
        sheet, survey = book.sheet_by_index(index), Survey()
        spent += sum(map(sheet.row_len, range(sheet.nrows)))
        check_size(place, cells=spent)
        survey.merges = [Merge(left, top, below - 1) for top, below, left, _ in sheet.merged_cells]
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    style = book.format_map[book.xf_list[cell.xf_index or 0].format_key].format_str
                    survey.note_format(row, column, float(cell.value), style or "")
        values = ([_value(cell, book.datemode) for cell in row] for row in sheet.get_rows())
        sheets.append(survey.worksheet(sheet.name, bool(sheet.visibility), values))
    return sheets


def _value(cell: XlsCell, date_mode: Literal[0, 1]) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return ERROR_CELL
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError, ValueError):
            moment = xlrd.xldate_as_datetime(float(cell.value), date_mode)
            return moment.time() if float(cell.value) < 1 else moment
    return cell.value
