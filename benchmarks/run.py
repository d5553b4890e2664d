"""Times whole pigtickler processes, each run in turn with a bare ReportLab script. Needs Linux or macOS.

Usage: run.py [--runs N] [--yardstick SCRIPT]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

MIB = 2**20
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Job(NamedTuple):
    name: str
    arguments: str
    text: str
    bare_cards: int
    target: float | None = None
    portraits: int = 0


def horde(starters: int) -> str:
    teams = ", ".join(f"{{name: {name}, starters: {starters}, substitutes: 2}}" for name in ("Red", "Blue"))
    return f"kind: match\nscenario: friendly\nteams: [{teams}]"


def league(teams: int) -> str:
    return f"kind: league\ntitle: Bench\nteams: [{', '.join(f'Team {n + 1}' for n in range(teams))}]"


def portrayed(teams: int) -> str:
    def team(number: int) -> str:
        starters = ", ".join(f"{{portrait: {8 * number + n}.jpg}}" for n in range(4))
        substitutes = ", ".join(f"{{portrait: {8 * number + n}.jpg}}" for n in range(4, 8))
        return f"{{name: Team {number}, starters: [{starters}], substitutes: [{substitutes}]}}"

    return f"kind: league\ndeck: {{substitutes: true}}\nteams: [{', '.join(map(team, range(teams)))}]"


def write_portraits(folder: Path, count: int) -> None:
    """In a process of its own, since a child's peak memory starts from its parent's."""
    script = f"""
from PIL import Image
photo = Image.merge("RGB", [Image.effect_noise((378, 504), 40).resize((3024, 4032)) for _ in "RGB"])
for n in range({count}):
    photo.paste((n, 0, 0), (900, 900, 1200, 1200))
    photo.save(f"{{n}}.jpg", quality=90)
"""
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)


REGULATION = (Path(__file__).parents[1] / "templates/starters/demo.yaml").read_text(encoding="utf-8")
JOBS = [
    Job("deck, regulation", "deck --backs none", REGULATION, 9, 3.5),
    Job("build, regulation kit", "build", REGULATION, 9, 6),
    Job("deck, 91 cards", "deck --backs none", horde(45), 90),
    Job("deck, 901 cards", "deck --backs none", horde(450), 900, 4),
    Job("build, 5 teams (10 fixtures)", "build", league(5), 90),
    Job("build, 16 teams (120 fixtures)", "build", league(16), 900, 20),
    Job("deck, 128 phone portraits", "deck", portrayed(16), 90, portraits=128),
]


def measure(*command: object) -> tuple[float, float]:
    """Seconds on the clock, and peak MiB."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss * RSS_UNIT / MIB


def report(job: Job, yardstick: Path, runs: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.yaml").write_text(job.text, encoding="utf-8")
        if job.portraits:
            write_portraits(folder, job.portraits)
            runs = 1
        ours = ("-m", "pigtickler", *job.arguments.split(), folder / "job.yaml", "-o", folder / "out")
        pairs = [(measure(*ours), measure(yardstick, job.bare_cards, folder / "bare.pdf")) for _ in range(runs + 1)]
        size = sum(path.stat().st_size for path in (folder / "out").iterdir())
    del pairs[0]  # it warmed the caches
    seconds = statistics.median(mine[0] for mine, _ in pairs)
    ratio = statistics.median(mine[0] / bare[0] for mine, bare in pairs)
    peak = max(mine[1] for mine, _ in pairs)
    cells = [job.name, f"{seconds:.2f} s", f"{ratio:.1f} × {job.bare_cards}", job.target or "", f"{peak:.0f} MiB"]
    return f"| {' | '.join(map(str, cells))} | {size / 1024:,.0f} KiB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--yardstick", type=Path, default=Path(__file__).with_name("bare_cards.py"))
    options = parser.parse_args()
    print("| job | median time | median ratio × bare cards | at most | peak memory | files |")
    print("| --- " * 6 + "|")
    for job in JOBS:
        print(report(job, options.yardstick, options.runs), flush=True)


if __name__ == "__main__":
    main()
