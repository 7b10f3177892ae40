from tests.access.viewers import CHILD, EVERYONE, only

ROUTES = {
    "games:table": CHILD,
    "games:board": CHILD,
    "games:start": CHILD,
    "games:leave": CHILD,
    "games:advance": CHILD,
    "games:tallied": CHILD,
    "games:ready": CHILD,
    "games:stand-in": CHILD,
    "games:come-back": CHILD,
    "games:move": CHILD,
    "games:hint": CHILD,
    "games:replay": only(CHILD, table_id="finished_table"),
    "games:rules": EVERYONE,
    "games:island-rules": EVERYONE,
    "games:table-island-rules": EVERYONE,  # The table is named only to link back to it.
    "games:puzzle": only(CHILD, sitting_id="puzzle_sitting"),
    "games:puzzle-open": only(CHILD, sitting_id="puzzle_sitting"),
    "games:puzzle-act": only(CHILD, sitting_id="puzzle_sitting"),
    "games:puzzle-map": only(CHILD, sitting_id="puzzle_sitting"),
    "games:puzzle-chapter": only(CHILD, sitting_id="puzzle_sitting"),
}
