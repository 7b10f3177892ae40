from games.models.puzzles import PuzzleAttempt
from games.models.tables import Move, Occupancy, OccupancyQuerySet, Round, Seat, Table, TurnNote

__all__ = ["Move", "Occupancy", "OccupancyQuerySet", "PuzzleAttempt", "Round", "Seat", "Table", "TurnNote"]
