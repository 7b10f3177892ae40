"""Where the points of a trend go. The template draws them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from classroom.reports.figures import Figure, Figures

# The plot's edges within the template's viewBox of 320 by 160.
LEFT, RIGHT, TOP, BOTTOM = 52, 308, 10, 134

Days = list[tuple[date, Figures]]


class Point(NamedTuple):
    x: int
    y: int


class Level(NamedTuple):
    value: int
    y: int


@dataclass(frozen=True)
class Chart:
    levels: list[Level]
    addition: list[Point]
    subtraction: list[Point]


@dataclass(frozen=True)
class Trend:
    days: Days
    accuracy: Chart
    speed: Chart

    @property
    def first_day(self) -> date:
        return self.days[0][0]

    @property
    def last_day(self) -> date:
        return self.days[-1][0]


def trend_of(days: Days) -> Trend | None:
    """One day makes no trend."""
    if len(days) < 2:
        return None
    slowest = max(figure.seconds or 0 for _, day in days for figure in (day.addition, day.subtraction))
    even_top = max(2 * math.ceil(slowest / 2), 4)
    accuracy = _chart(days, lambda figure: figure.percent, top=100)
    return Trend(days, accuracy, speed=_chart(days, lambda figure: figure.seconds, top=even_top))


def _chart(days: Days, measure: Callable[[Figure], float | None], top: int) -> Chart:
    def height(value: float) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / top)

    def line(figures: list[Figure]) -> list[Point]:
        step = (RIGHT - LEFT) / (len(figures) - 1)
        values = enumerate(map(measure, figures))
        return [Point(round(LEFT + step * i), height(value)) for i, value in values if value is not None]

    return Chart(
        levels=[Level(value, height(value)) for value in (0, top // 2, top)],
        addition=line([day.addition for _, day in days]),
        subtraction=line([day.subtraction for _, day in days]),
    )
