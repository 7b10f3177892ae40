"""What the commands need to know of the installation that they run in."""

from pathlib import Path

from django.db import connection

from classroom.models import Classroom

USUAL_URL = "http://127.0.0.1:8000"


def is_empty() -> bool:
    """Whether the database has yet to be made."""
    # Connecting to a SQLite file that is missing would make it.
    is_unopened = connection.vendor == "sqlite" and connection.connection is None
    if is_unopened and not Path(connection.settings_dict["NAME"]).exists():
        return True
    return Classroom._meta.db_table not in connection.introspection.table_names()
