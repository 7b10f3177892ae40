"""The product's settings, with one more route. Only the benchmark's own servers are started on them."""

from sheepfold.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.loads.floor"
