"""The command line at three sizes, and every other feature on a small and a large store."""

import os
import shutil
import subprocess
import sys
import time

from tabkin.store import profiles
from tests.bench.material import VISITS_PER_PAGE
from tests.bench.timing import median, shown, timed
from tests.support.host import Host

SIZES = (1_000, 10_000, 100_000)
DAY = 86_400
# Started from this small process, a command's peak memory does not count the benchmark's.
MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def run(*arguments):
    """Seconds, and peak memory in MB."""
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "tabkin", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    seconds, peak = map(float, done.stdout.split())
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def at_three_sizes(material):
    results = {"group": [], "import": [], "export": [], "replay": []}
    for size in SIZES:
        material.home()
        file = material.trace(size, 1)
        for name, runs in results.items():
            runs.append(run(name, *(["--format", "json"] if name == "export" else [file])))
    for name, runs in results.items():
        times = ", ".join(shown(seconds) for seconds, _ in runs)
        yield f"`{name}` on 1,000, 10,000 and 100,000 pages", f"{times}; {runs[-1][1]:.0f} MB"


def years_of_history(material):
    if not material.years.exists():
        home = material.home()
        seconds, peak = run("import", material.trace(SIZES[-1], VISITS_PER_PAGE))
        sys.stderr.write(f"Imported the large store in {shown(seconds)} and {peak:.0f} MB.\n")
        with Host() as host:  # Its first start makes the backup.
            host.open(profiles.folders()[0].name)
            while not any(home.glob("profiles/*/backup.sqlite")):
                time.sleep(1)
            time.sleep(2)
        shutil.copytree(home, material.years)
    return material.years


def _features():
    with Host() as host:
        host.open(profiles.folders()[0].name)
        host.request("regroup")
        task = max(host.request("tasks")["tasks"], key=lambda each: each["pages"])
        pages, now = host.request("pages", task=task["id"])["pages"], task["lastSeen"]
        tabs, one = [{"url": page["url"]} for page in pages], {"task": task["id"]}
        host.request("tabs", open=[{"tab": n, **tab} for n, tab in enumerate(tabs)])
        for name, kind, fields in (
            ("List tasks", "tasks", {}),
            ("A task's pages", "pages", one),
            ("A day's timeline", "timeline", {"start": now - DAY, "end": now}),
            ("Time per task, a week", "time", {"start": now - 7 * DAY, "end": now}),
            ("Why is this tab here", "why", tabs[0]),
            ("Group now", "regroup", {}),
            ("Export a task", "export", {"format": "markdown", **one}),
            ("Resume", "resume", one),
        ):
            yield name, median([timed(host.request, kind, **fields) for _ in range(5)])
        rename = {"kind": "edit", "name": "Renamed", **one}
        yield "Rename, to the new plan", median([timed(host.events, rename) for _ in range(5)])
        yield "Put away", shown(timed(host.request, "put_away", tabs=tabs, **one))
        yield "Forget a page, scrubbed", shown(timed(host.request, "forget", **tabs[0]))
    for arguments in (["--help"], ["tasks"], ["search", "debian"], ["doctor"], ["learn"]):
        command = [sys.executable, "-m", "tabkin", *arguments]
        times = [timed(subprocess.run, command, capture_output=True, env=os.environ) for _ in "123"]
        yield f"`tabkin {arguments[0]}`", median(times)


def on_both_stores(material):
    material.home()
    run("import", material.trace(SIZES[0], VISITS_PER_PAGE))
    small = list(_features())
    material.home(years_of_history(material))
    for (name, on_small), (_, on_large) in zip(small, list(_features()), strict=True):
        yield f"{name}: 1,000 and 100,000 pages stored", f"{on_small}, {on_large}"
