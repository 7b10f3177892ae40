from games.models.tables import Move, Occupancy, OccupancyQuerySet, Round, Seat, Table, TurnNote

__all__ = ["Move", "Occupancy", "OccupancyQuerySet", "Round", "Seat", "Table", "TurnNote"]
