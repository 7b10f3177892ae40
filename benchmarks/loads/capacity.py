"""The most children that a server holds: each run has more, until one is too slow."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from benchmarks.http_child import HttpChild
from benchmarks.loads.herding import herding
from benchmarks.loads.paced import Timings, paced
from benchmarks.loads.sites import Site, children_at

HELD_UNDER_MS = 250
RUN_SECONDS = 15
FIRST_TABLES, GROWTH, CLOSE_ENOUGH = 32, 1.5, 1.1


@dataclass
class Search:
    """Counted in tables, so that no table is split. `run` gives the children at them, and their timings."""

    name: str
    run: Callable[[int], tuple[int, Timings]]
    tables: int
    children: int = 0
    errors: int = 0
    _held: int = field(default=0, repr=False)
    _too_many: int = field(default=0, repr=False)

    @property
    def held_all(self) -> bool:
        return self._held == self.tables

    @property
    def is_over(self) -> bool:
        return self.held_all or 0 < self._too_many <= max(self._held * CLOSE_ENOUGH, self._held + 1)

    @property
    def result(self) -> str:
        return f"{self.children} or more" if self.held_all else str(self.children)

    def step(self) -> None:
        more = round(self._held * GROWTH) or FIRST_TABLES
        tables = (self._held + self._too_many) // 2 if self._too_many else min(more, self.tables)
        children, timings = self.run(tables)
        print(f"{self.name}, {children} children: p95 {timings.p95_ms:.0f} ms", file=sys.stderr)
        self.errors += len(timings.failures)
        if timings.p95_ms < HELD_UNDER_MS and not timings.failures:
            self._held, self.children = tables, children
        else:
            self._too_many = tables


def in_turns(*searches: Search) -> None:
    while unfinished := [each for each in searches if not each.is_over]:
        for search in unfinished:
            search.step()


def at_cards(name: str, site: Site, group: str) -> Search:
    return _search(name, site, group, site.seat, partial(paced, seconds=RUN_SECONDS))


def at_round_up(name: str, site: Site, group: str) -> Search:
    return _search(name, site, group, site.herd, lambda tables: herding(children_at(tables), RUN_SECONDS))


def _search(
    name: str, site: Site, group: str, seat: Callable[..., Any], play: Callable[[Any], Timings]
) -> Search:
    seated: list[list[HttpChild]] = []

    def run(tables: int) -> tuple[int, Timings]:
        seated.extend(seat(group, slice(len(seated), tables)))
        timings = play(seated[:tables])
        site.catch_up()
        return len(children_at(seated[:tables])), timings

    return Search(name, run, len(site.cards[group]))
