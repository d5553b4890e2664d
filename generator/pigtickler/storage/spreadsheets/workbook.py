"""Opens an XLSX, ODS or XLS workbook, by what is in it and not by its name."""

import io
import zipfile

from pigtickler.core.codes import Code
from pigtickler.core.problems import Problem
from pigtickler.storage.decoding import decoding
from pigtickler.storage.loader import FileReference
from pigtickler.storage.spreadsheets.worksheet import Worksheet, check_size


def sheets_of(data: bytes, file: FileReference) -> list[Worksheet]:
    with decoding(unreadable_workbook(file)):
        return _sheets(data, file) or [Worksheet("", hidden=False)]


def unreadable_workbook(file: FileReference) -> Problem:
    message = f"{file.path.name} is damaged, or is not a workbook that can be opened."
    return Problem(Code.SYNTAX, file.place, message, "save it again as XLSX, ODS or CSV, with no password.")


def _sheets(data: bytes, file: FileReference) -> list[Worksheet]:
    if not data.startswith(b"PK"):
        from pigtickler.storage.spreadsheets.xls import xls_sheets

        return xls_sheets(data, file.place)
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(file.place, unpacked=sum(member.file_size for member in archive.infolist()))
    if "content.xml" in archive.namelist():
        from pigtickler.storage.spreadsheets.ods import ods_sheets

        return ods_sheets(archive, data, file.place)
    from pigtickler.storage.spreadsheets.xlsx import xlsx_sheets

    return xlsx_sheets(archive, data, unreadable_workbook(file))
