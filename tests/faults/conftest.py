import sys
from contextlib import closing

import pytest

from tests import services

if sys.platform != "linux":
    collect_ignore_glob = ["test_*.py"]  # They freeze processes and limit their files.


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A district with --services, and otherwise a laptop."""
    from tests.faults.sites import District, Laptop

    with closing((District if services.IN_USE else Laptop)(tmp_path_factory.mktemp("site"))) as site:
        yield site.start()


@pytest.fixture(scope="module")
def lesson(site):
    from tests.faults.lessons import Lesson

    with closing(Lesson(site)) as lesson:
        yield lesson
