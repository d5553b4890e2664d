"""What a user does in the studio, for the tests that drive a browser."""

import io
import os
from typing import ClassVar

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from paper import Pdf
from pigtickler.press.raster import _PDFIUM


class PrintedPdf(Pdf):
    """PDFium allows one call at a time, and the studio in this process may be drawing a preview."""

    kept: ClassVar = []  # since closing one is a call too

    def __init__(self, path):
        with _PDFIUM:
            super().__init__(path)
            self.kept.append((self, self.texts))

    def image(self, *where):
        with _PDFIUM:
            return super().image(*where)


def settled(page, status="Saved in"):
    """Once everything has been sent, and the page has caught up."""
    expect(page.locator("#saved")).to_contain_text(status)
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()
    page.wait_for_load_state()
    settled(page)


def unfold(page, words):
    page.locator("summary", has_text=words).first.click()


def enter(page, label, text):
    box = page.get_by_label(label, exact=True).first
    box.fill(text)
    box.blur()
    settled(page)


def score(page, *rumps, status="Saved in"):
    page.locator("[data-score]").first.focus()
    for each in rumps:
        page.keyboard.press("Control+A")
        page.keyboard.type(f"{each}\n")
    settled(page, status)


def printed(page, name):
    """The PDF that a button hands over, and what the dialog says of it."""
    with page.expect_download() as download:
        page.get_by_role("button", name=name).first.click()
    advice = page.get_by_role("dialog").inner_text()
    page.get_by_role("button", name="Done").click()
    return PrintedPdf(download.value.path()), advice


def keys_of(path):
    return yaml.load(path.read_bytes(), yaml.BaseLoader)


def picture(colour, name="face.png"):
    data = io.BytesIO()
    Image.new("RGB", (60, 80), colour).save(data, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": data.getvalue()}


def spreadsheet(text):
    return {"name": "sign-up.csv", "mimeType": "text/csv", "buffer": text.encode()}


def needs(found, what):
    if not found:
        (pytest.fail if os.environ.get("BROWSER_REQUIRED") else pytest.skip)(
            f"not tested in a browser: found no {what}"
        )
    return found
