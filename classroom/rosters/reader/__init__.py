"""Reads a class list as a school has it, and keeps only names and ids."""

from dataclasses import replace

from classroom.rosters.reader.decoding import decode
from classroom.rosters.reader.pupils import read_sheet
from classroom.rosters.reader.roster import MOST_BYTES, Doubt, Pupil, Refusal, Roster, RosterError
from classroom.rosters.reader.rows import split_rows

__all__ = ["Pupil", "Roster", "RosterError", "read_file", "read_text"]


def read_file(data: bytes) -> Roster:
    text, is_guessed = decode(data)
    roster = read_text(text)
    return replace(roster, doubts=roster.doubts | {Doubt.ENCODING}) if is_guessed else roster


def read_text(text: str) -> Roster:
    if len(text) > MOST_BYTES:
        raise RosterError(Refusal.TOO_BIG)
    return read_sheet(split_rows(text))
