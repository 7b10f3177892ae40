from classroom.rosters.reader.roster import Pupil

__all__ = ["Pupil"]
