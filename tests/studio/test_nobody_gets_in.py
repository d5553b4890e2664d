"""The token, the headers, the folder's edge, and users' text."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from browsing import picture

NIGHT = "kind: match\nteams: [Red, Blue]\n"
EDIT = {"do": "set", "at": ["title"], "value": "Theirs", "versions": {}}


@pytest.fixture
def night(studio):
    (studio.folder / "night.yaml").write_text(NIGHT)
    return studio.folder / "night.yaml"


def test_it_listens_on_loopback_with_a_new_token_each_time(start):
    one, other = start(), start()
    assert one.address.startswith("http://127.0.0.1:")
    assert len(one.token) >= 32 and one.token != other.token
    status, headers, _ = one.ask(f"/?token={one.token}", token=False)
    assert status == 200 and all(word in headers["Set-Cookie"] for word in ("HttpOnly", "SameSite=Strict"))
    assert one.ask(f"/?token={other.token}", token=False)[0] == 403


@pytest.mark.parametrize(
    "how", [{"token": False}, {"Host": "club.example"}, {"Origin": "http://club.example"}, {"Origin": "null"}]
)
def test_a_stranger_reads_and_writes_nothing(studio, night, how):
    asks = [("/", None), ("/night/night.yaml", None), ("/preview/kit/night.yaml", None), ("/static/base.css", None)]
    asks += [("/edit/night.yaml", EDIT), ("/delete/night.yaml", ""), ("/start/night", ""), ("/upload/fonts", "x")]
    assert {studio.ask(path, body, **how)[0] for path, body in asks} == {403}
    assert (list(studio.folder.iterdir()), night.read_text()) == ([night], NIGHT)


def test_nothing_outside_the_folder_is_read_or_written(studio, night, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "team.yaml").write_text("kind: team\nname: Secret")
    (outside / "face.png").write_bytes(picture("lime")["buffer"])
    for name in ("link", "output", "pictures"):
        (studio.folder / name).symlink_to(outside)
    (studio.folder / "linked.yaml").symlink_to(outside / "team.yaml")
    before = {path: path.read_bytes() for path in outside.iterdir()}
    for name in ("linked.yaml", "link/team.yaml", "../outside/team.yaml", "%2e%2e/outside/team.yaml"):
        assert studio.ask(f"/team/{name}")[0] == studio.ask(f"/edit/{name}", EDIT)[0] == 404
        (studio.folder / "uses.yaml").write_text(f"kind: match\nteams: [Red, '{name}']")
        assert b"Secret" not in studio.ask("/night/uses.yaml")[2] + studio.ask("/")[2]
        studio.ask("/edit/uses.yaml", EDIT | {"at": ["teams", 1, "name"]})
    (studio.folder / "league.yaml").write_text("kind: league\nteams: [Red, Blue]\nresults: link/results.csv")
    score = {"round": "1", "home": "Red", "away": "Blue", "home_rumps": "10", "away_rumps": "7"}
    for path, body in [
        ("/picture/link/face.png", None),
        ("/output/face.png", None),
        ("/print", {"what": "kit", "name": "night.yaml"}),
        ("/upload/pictures?name=new.png", picture("red")["buffer"]),
        ("/edit/league.yaml", EDIT | {"do": "result", "value": score}),
        ("/edit/night.yaml", EDIT | {"do": "set-file", "value": "../outside/face.png"}),
        ("/pulse", {"link/team.yaml": ""}),
    ]:
        status, _, answer = studio.ask(path, body)
        assert (status, b"outside the studio" in answer) == (422, True), path
    assert {path: path.read_bytes() for path in outside.iterdir()} == before


def test_an_upload_has_the_limits_of_a_file_and_a_name_of_ours(studio):
    for sort, data, words in [
        ("pictures", bytes(21 * 2**20), "limit of 20 MB"),
        ("pictures", b"not a picture", "is damaged"),
        ("fonts", b"not a font", "is damaged"),
    ]:
        assert words in studio.ask(f"/upload/{sort}?name=a.png", data)[2].decode()
    assert list(studio.folder.iterdir()) == []
    names = [studio.ask("/upload/pictures?name=../../CON.png", picture(each)["buffer"])[2] for each in ("red", "blue")]
    assert [json.loads(each)["name"] for each in names] == ["pictures/con-2.png", "pictures/con-3.png"]


def test_users_text_and_svg_stay_inert(page, studio):
    name = "<img src=x onerror=alert(1)>{{7*7}}\"'"
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script><circle r="9"/></svg>'
    (studio.folder / "badge.svg").write_text(drawing)
    league = {"kind": "league", "title": name, "teams": [{"name": name, "emblem": "badge.svg"}, "Blue"]}
    (studio.folder / "league.yaml").write_text(json.dumps(league))
    for address in ("/", "/league/league.yaml", "/hall/league.yaml", "/deck/league.yaml"):
        policy = page.goto(address).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        expect(page.locator("main")).to_contain_text(name)
        assert page.locator("img[src=x]").count() == 0
    assert studio.ask("/picture/badge.svg")[1]["Content-Type"] == "image/png"


def test_other_commands_do_not_load_the_studio():
    script = "import sys, pigtickler.cli.commands, pigtickler.api; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert [
        name for name in loaded if name.startswith(("flask", "waitress", "pigtickler.studio", "pigtickler.app.edit"))
    ] == []
