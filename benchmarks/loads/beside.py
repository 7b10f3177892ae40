"""This checkout against an earlier commit, each driven as its own pages drive it, in turns."""

import io
import subprocess
import tarfile
import tempfile
import venv
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.loads import capacity
from benchmarks.loads.flat_out import answering, moving
from benchmarks.loads.report import Report
from benchmarks.loads.sites import THIS_ONE, Group, Release, Site, children_at, laptop, tables_for

CLIENTS, WEEKS, FLAT_OUT_SECONDS = 30, 2, 12
MOST_CHILDREN = {"now": 750, "then": 420}


@contextmanager
def installed(commit: str) -> Iterator[Release]:
    archive = subprocess.run(
        ["git", "archive", "--end-of-options", commit], cwd=THIS_ONE.root, capture_output=True
    )
    if archive.returncode:
        raise SystemExit(f"This clone has no commit {commit}.")
    with tempfile.TemporaryDirectory(prefix="sheepfold-beside-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        builder = venv.EnvBuilder(with_pip=True)
        builder.create(Path(folder, ".venv"))
        python = builder.ensure_directories(Path(folder, ".venv")).env_exe
        pins = ["install", "--quiet", "--disable-pip-version-check", "-r", "requirements.txt"]
        if (
            pip := subprocess.run([python, "-m", "pip", *pins], cwd=folder, capture_output=True, text=True)
        ).returncode:
            raise SystemExit(pip.stderr)
        yield Release(Path(folder), python)


def measure_beside(report: Report, commit: str) -> None:
    with ExitStack() as cleanups:

        def start(side: str) -> Site:
            release = THIS_ONE if side == "now" else cleanups.enter_context(installed(commit))
            groups = {
                "school": Group(tables_for(MOST_CHILDREN[side]), WEEKS),
                "lesson": Group(tables_for(CLIENTS), WEEKS),
                "pairs": Group([2] * CLIENTS),
            }
            return cleanups.enter_context(laptop(release, **groups))

        with ThreadPoolExecutor() as pool:
            now, then = pool.map(start, MOST_CHILDREN)
        searches = capacity.at_cards("Now", now, "school"), capacity.at_cards(commit, then, "school")
        capacity.in_turns(*searches)
        report.errors += sum(each.errors for each in searches)
        for name, title in (("answers", "Answers a second"), ("moves", "Card moves a second")):
            rates = _rates(report, name, {"now": now, "then": then})
            _compare(report, name, title, rates["now"], rates["then"], least=1.5)
        title = f"The most children held with a p95 under {capacity.HELD_UNDER_MS} ms"
        title += "".join(f" ({each.name} held all that there were)" for each in searches if each.held_all)
        _compare(report, "children", title, *(each.children for each in searches), least=2)
        report.errors += now.logged_errors() + then.logged_errors()


def _rates(report: Report, name: str, sites: dict[str, Site]) -> dict[str, float]:
    loads = {
        side: [*map(answering, children_at(site.seat("lesson")))]
        if name == "answers"
        else [*map(moving, site.seat("pairs"))]
        for side, site in sites.items()
    }
    # A server goes on counting after its turn, which must not fall on the other's.
    return report.rates(loads, FLAT_OUT_SECONDS, between=lambda side: sites[side].catch_up())


def _compare(report: Report, name: str, title: str, now: float, then: float, least: float) -> None:
    if not then:
        raise SystemExit(f"{title}: the earlier commit managed none. Is something else using this computer?")
    report.figures[f"{name}_ratio"] = ratio = now / then
    report.add(title, f"{now:.0f} against {then:.0f}, {ratio:.2f} times", f"{least} times", ratio >= least)
