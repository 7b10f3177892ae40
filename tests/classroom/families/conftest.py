import pytest

from tests.classroom.browsing import browser
from tests.classroom.families.school_days import WEDNESDAY, turn_to


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It starts on a Wednesday. Calling it with a moment moves it there, and lets the workers catch up."""
    monkeypatch.setattr("classroom.families.building.SECONDS_A_ROUND", 600)
    monkeypatch.setattr("django.utils.timezone.now", lambda: WEDNESDAY)
    return lambda moment: turn_to(monkeypatch, moment)


@pytest.fixture
def read(mayas_parent):
    return lambda address: browser(mayas_parent).get(address)
