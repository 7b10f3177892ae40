"""95% intervals for the bots' contests."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

Z_95 = 1.96


def margin(samples: Sequence[float]) -> float:
    return Z_95 * stdev(samples) / sqrt(len(samples))


def with_interval(samples: Sequence[float], scale: int = 1) -> str:
    return f"{fmean(samples) * scale:.1f} ± {margin(samples) * scale:.1f}"


def wilson_interval(shares: Sequence[float]) -> tuple[float, float]:
    """For the mean of shares from 0 to 1. Unlike `margin`, it is not zero wide after a clean sweep."""
    mean, spread = fmean(shares), Z_95**2 / len(shares)
    half = sqrt(spread * mean * (1 - mean) + spread**2 / 4)
    return (mean + spread / 2 - half) / (1 + spread), (mean + spread / 2 + half) / (1 + spread)
