import io
import json
import struct
import sys
import zipfile
import zlib

import openpyxl
import pytest
from PIL import Image

MATCH = "kind: match\nteams: [Red, Blue]\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30))


def png_claiming(width, height):
    data = io.BytesIO()
    Image.new("1", (1, 1)).save(data, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data.getvalue()[24:29]
    return data.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + data.getvalue()[33:]


def workbook_with_a_far_cell():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "name", "x"
    book.save(data)
    return data.getvalue()


def zip_bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 51 * 2**20)
    return data.getvalue()


TOO_LARGE = {
    "yaml file": (MATCH + "#" * 2**20, "1 MB"),
    "nesting": (MATCH + "title: " + "[" * 200_000, "20 levels"),
    "nesting by alias": (MATCH + DEEP_ALIASES, "20 levels"),
    "self-reference": (MATCH + "title: &a [*a]", "20 levels"),
    "alias bomb": (MATCH + BOMB, "100,000 values"),
    "values": (MATCH + f"title: [{'a,' * 100_001}]", "100,000 values"),
    "count": ("kind: team\nname: Red\nstarters: 1" + "0" * 9000, "500 lancers"),
    "list": (f"kind: team\nname: Red\nstarters: [{'a,' * 501}]", "500 lancers"),
    "both lists": ("kind: team\nname: Red\nstarters: 300\nsubstitutes: 201", "500 lancers"),
    "squad": ("kind: scenario\nsquad: {starters: 300, substitutes: 201}", "500 lancers"),
    "cards": (MATCH + "deck: {copies: 556}", "5,000 cards"),
    "teams": (f"kind: league\nteams: [{', '.join(map(str, range(129)))}]", "128 teams"),
    "turns": ("kind: scenario\nvictory: {turns: 201}", "200 turns"),
    "rumps": ("kind: scenario\nvictory: {rumps: 201}", "200 rumps"),
    "dice": ("kind: scenario\ntables: {x: {dice: 11d6, rows: [{roll: 1+, result: R}]}}", "10 dice"),
    "sides": ("kind: scenario\ntables: {x: {dice: d101, rows: [{roll: 1+, result: R}]}}", "100 sides"),
    "name": (MATCH + "title: " + "a" * 81, "80 characters"),
    "text": ("kind: scenario\nbriefing: " + "a" * 4001, "4,000 characters"),
}
TOO_LARGE_FILES = {
    "image file": ("emblem", lambda: bytes(20 * 2**20 + 1), "20 MB"),
    "pixels": ("emblem", lambda: png_claiming(8000, 8000), "60 megapixels"),
    "many more pixels": ("emblem", lambda: png_claiming(90_000, 90_000), "60 megapixels"),
    "spreadsheet file": ("roster", lambda: bytes(20 * 2**20 + 1), "20 MB"),
    "rows": ("roster", lambda: b"name\n" + b"a\n" * 2_000_000, "500 lancers"),
    "cells": ("roster", workbook_with_a_far_cell, "5,000,000 cells"),
    "unpacked": ("roster", zip_bomb, "50 MB"),
}


@pytest.fixture
def assert_refused(spawn, write):
    def cap_memory():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    def assert_refused(text, limit):
        result = spawn("check", write(text), "--json", preexec_fn=cap_memory if sys.platform == "linux" else None)
        [problem] = json.loads(result.stdout)["problems"]
        assert (result.returncode, problem["code"]) == (1, "too-large")
        assert limit in problem["message"]

    return assert_refused


@pytest.mark.parametrize("case", TOO_LARGE)
def test_past_a_limit_is_refused(assert_refused, case):
    assert_refused(*TOO_LARGE[case])


@pytest.mark.parametrize("case", TOO_LARGE_FILES)
def test_a_file_past_a_limit_is_refused(assert_refused, write, case):
    key, make, limit = TOO_LARGE_FILES[case]
    assert_refused(f"kind: team\nname: Red\n{key}: {write(make(), 'big.file')}", limit)
