"""A week runs from Monday to Sunday in the class's time zone, and is named by its Monday."""

from datetime import date, datetime, time, timedelta, tzinfo

from classroom.reports.periods import Days

WEEK = timedelta(days=7)
_EARLIEST_YEAR = 2000


def week_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_at(now: datetime, zone: tzinfo) -> date:
    return week_of(now.astimezone(zone).date())


def days_of(week: date) -> Days:
    return week, week + timedelta(days=6)


def start_of(week: date, zone: tzinfo) -> datetime:
    return datetime.combine(week, time(), zone)


def end_of(week: date, zone: tzinfo) -> datetime:
    return start_of(week + WEEK, zone)


def week_named(text: str, latest: date) -> date | None:
    """From an address. None unless it is a Monday, and no later than `latest`."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.weekday() == 0 and day.year >= _EARLIEST_YEAR and day <= latest else None
