"""Times whole pigtickler processes, each run in turn with a bare ReportLab script. Needs Linux or macOS.

Usage: run.py [--runs N] [--yardstick SCRIPT] [--only WORDS] [--tenfold] [--large]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from studio_edits import editing

MIB = 2**20
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Job(NamedTuple):
    name: str
    arguments: str
    text: str
    bare_cards: int
    target: float | None = None
    pictures: str = ""  # a script that makes them
    is_repeated: bool = False  # built over its last output and with its record, as a league is every week


def horde(starters: int) -> str:
    teams = ", ".join(f"{{name: {name}, starters: {starters}, substitutes: 2}}" for name in ("Red", "Blue"))
    return f"kind: match\nscenario: friendly\nteams: [{teams}]"


def league(teams: int) -> str:
    return f"kind: league\ntitle: Bench\nteams: [{', '.join(f'Team {n + 1}' for n in range(teams))}]"


def heats(lancers: int, rounds: int) -> str:
    names = ", ".join(f"Rider {n + 1}" for n in range(lancers))
    return f"kind: league\nschedule: heats\nrounds: {rounds}\nlancers: [{names}]"


def solo(lancers: int) -> str:
    scenario = "{based_on: free-for-all, unicycle_damage: true, activation: cards}"
    return f"kind: match\nscenario: {scenario}\nlancers: {lancers}"


def portrayed(teams: int) -> str:
    def team(number: int) -> str:
        starters = ", ".join(f"{{portrait: {8 * number + n}.jpg}}" for n in range(4))
        substitutes = ", ".join(f"{{portrait: {8 * number + n}.jpg}}" for n in range(4, 8))
        return f"{{name: Team {number}, starters: [{starters}], substitutes: [{substitutes}]}}"

    return f"kind: league\ndeck: {{substitutes: true}}\nteams: [{', '.join(map(team, range(teams)))}]"


PORTRAITS = """
from PIL import Image
photo = Image.merge("RGB", [Image.effect_noise((378, 504), 40).resize((3024, 4032)) for _ in "RGB"])
for n in range(128):
    photo.paste((n, 0, 0), (900, 900, 1200, 1200))
    photo.save(f"{n}.jpg", quality=90)
"""
HUGE_PNG = """
from PIL import Image
ramp = Image.linear_gradient("L").resize((7680, 7680))
Image.merge("RGBA", [ramp, ramp.rotate(90), ramp, ramp.rotate(180)]).save("huge.png")
"""
REGULATION = (Path(__file__).parents[1] / "templates/starters/demo.yaml").read_text(encoding="utf-8")
JOBS = [
    Job("deck, regulation", "deck --backs none", REGULATION, 9, 2.2),
    Job("build, regulation kit", "build", REGULATION, 9, 4),
    Job("build, that kit in German", "build --language de", REGULATION, 9),
    Job("deck, 91 cards", "deck --backs none", horde(45), 90),
    Job("deck, 901 cards", "deck --backs none", horde(450), 900, 1.4),
    Job("playtest, 2,000 regulation games", "playtest", REGULATION, 9, 8),
    Job("dealing ten scenarios", "scenario deal --count 10 --seed", "", 9, 15),
    Job("build, 5 teams (10 fixtures)", "build", league(5), 90),
    Job("build, 16 teams (120 fixtures)", "build", league(16), 900, 4),
    Job("build, those 16 over their last output", "build", league(16), 900, 4, is_repeated=True),
    Job("build, those 16 again with a record", "build", league(16) + "\nresults: r.csv", 900, 4, is_repeated=True),
    Job("drawing heats, 40 lancers in 12 rounds", "league fixtures --json", heats(40, 12), 9),
    Job("drawing heats, 128 lancers in 30 rounds", "league fixtures --json", heats(128, 30), 9),
]
# Each with the same at ten times the size.
TENFOLD = [
    (Job("deck, 99 cards to 991", "deck", horde(49), 9), {"text": horde(495)}),
    (Job("build, 8 a side to 80", "build", horde(8), 9), {"text": horde(80)}),
    (Job("build, 120 fixtures to 1,225", "build", league(16), 9), {"text": league(50)}),
    (Job("playtest, 2,000 games to 20,000", "playtest", REGULATION, 9), {"arguments": "playtest --games 20000"}),
    (
        Job("dealing, 10 scenarios to 100", "scenario deal --count 10 --seed", "", 9),
        {"arguments": "scenario deal --count 100 --seed"},
    ),
]
# Each of these is run once.
LARGE_JOBS = [
    Job("build, 50 solo lancers", "build", solo(50), 900),
    Job("build, 500 solo lancers", "build", solo(500), 900),
    Job("build, 128 teams (8,128 fixtures)", "build", league(128), 900),
    Job("build, a 59-megapixel PNG", "build", "kind: team\nname: Red\nemblem: huge.png", 900, pictures=HUGE_PNG),
    Job("deck, 128 phone portraits", "deck", portrayed(16), 900, pictures=PORTRAITS),
]


def measure(*command: object) -> tuple[float, float]:
    """Seconds on the clock, and peak MiB."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss * RSS_UNIT / MIB


class Timing(NamedTuple):
    seconds: float
    ratio: float
    peak: float
    size: int


def timed(job: Job, yardstick: Path, runs: int) -> Timing:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.yaml").write_text(job.text, encoding="utf-8")
        if job.pictures:  # in a process of its own, since a child's peak memory starts from its parent's
            subprocess.run([sys.executable, "-c", job.pictures], cwd=folder, check=True)
        output = () if job.arguments.startswith(("playtest", "league")) else ("-o", folder / "out")
        ours = ("-m", "pigtickler", *job.arguments.split(), folder / "job.yaml" if job.text else "bench", *output)
        pairs = []
        for _ in range(runs):
            if not job.is_repeated:
                shutil.rmtree(folder / "out", ignore_errors=True)
            pairs.append((measure(*ours), measure(yardstick, job.bare_cards, folder / "bare.pdf")))
        size = sum(path.stat().st_size for path in (folder / "out").glob("*"))
    pairs = pairs[1:] or pairs  # the first warms the caches
    seconds = statistics.median(mine[0] for mine, _ in pairs)
    ratio = statistics.median(mine[0] / bare[0] for mine, bare in pairs)
    return Timing(seconds, ratio, max(mine[1] for mine, _ in pairs), size)


def report_growth(job: Job, larger: dict[str, str], yardstick: Path) -> str:
    usual, large = timed(job, yardstick, 4), timed(job._replace(**larger), yardstick, 4)
    return f"| {job.name} | {large.seconds / usual.seconds:.1f} | {large.peak / usual.peak:.1f} |"


def report(job: Job, yardstick: Path, runs: int) -> str:
    seconds, ratio, peak, size = timed(job, yardstick, runs)
    cells = [job.name, f"{seconds:.2f} s", f"{ratio:.2f} × {job.bare_cards}", job.target or "", f"{peak:.0f} MiB"]
    return f"| {' | '.join(map(str, cells))} | {size / 1024:,.0f} KiB |"


def report_preview(yardstick: Path, runs: int) -> str:
    """Edits in turn with the yardstick, and the server's memory after the 100th edit and the 500th."""
    with tempfile.TemporaryDirectory() as name, editing(Path(name), REGULATION) as studio:
        pairs = [(studio.edit(), measure(yardstick, 9, Path(name, "bare.pdf"))[0]) for _ in range(3 * runs)]
        memory = {}
        while studio.edits < 500:
            studio.edit()
            memory[studio.edits] = studio.memory() if studio.edits in (100, 500) else 0
    seconds, ratio = (
        statistics.median(each) for each in zip(*((mine, mine / bare) for mine, bare in pairs), strict=True)
    )
    held = f"{memory[100]:.0f} MiB after 100 edits, {memory[500]:.0f} after 500"
    return f"| studio, an edit to its preview | {seconds:.2f} s | {ratio:.1f} × 9 | 1.0 | {held} | |"


def report_results(teams: int = 128) -> str:
    """A result and a redraw in a round robin that is under way and has a latecomer, against showing its table."""
    with tempfile.TemporaryDirectory() as name:
        file, text = Path(name, "league.yaml"), league(teams - 1) + "\nresults: results.csv"

        def run(command: str, *arguments: str) -> float:
            return measure("-m", "pigtickler", "league", command, file, *arguments)[0]

        file.write_text(text, encoding="utf-8")
        run("result", "Team 2", f"Team {teams - 1}", "10-7")
        file.write_text(text.replace("]", f", Team {teams}]") + "\nwithdrawn: {Team 1: 1}", encoding="utf-8")
        run("update")
        result = run("result", "Team 3", f"Team {teams - 2}", "10-7")
        table, redraw = run("standings"), run("redraw")
    rows = (("league result", result), ("league redraw", redraw))
    return "\n".join(
        f"| {job}, {teams} teams | {own:.1f} s | {own / table:.1f} × standings | 3 | | |" for job, own in rows
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--yardstick", type=Path, default=Path(__file__).with_name("bare_cards.py"))
    parser.add_argument("--only", default="", help="just the jobs whose names have this in them")
    parser.add_argument("--large", action="store_true", help="add the largest jobs, which take some minutes")
    parser.add_argument("--tenfold", action="store_true", help="only how time and memory grow with the job")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode, and so has the yardstick
    if options.tenfold:
        print("| ten times the job | × time | × memory |\n| --- | --- | --- |")
        for job, larger in TENFOLD:
            print(report_growth(job, larger, options.yardstick), flush=True)
        return
    print("| job | median time | median ratio × bare cards | at most | peak memory | files |")
    print("| --- " * 6 + "|")
    for job in (each for each in JOBS if options.only in each.name):
        print(report(job, options.yardstick, options.runs + 1), flush=True)
    if options.only:
        return
    print(report_preview(options.yardstick, options.runs), flush=True)
    print(report_results(), flush=True)
    for job in LARGE_JOBS if options.large else ():
        print(report(job, options.yardstick, 1), flush=True)


if __name__ == "__main__":
    main()
