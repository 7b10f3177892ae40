"""Who may use each route: one table for each app, and one line for each route. See tests/test_access.py."""
