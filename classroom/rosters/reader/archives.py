"""Unpacks a zip in memory, within the limit. An xlsx or ods file is a zip too."""

import io
import struct
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from classroom.rosters.reader.roster import MOST_UNPACKED_BYTES, Refusal, RosterError

_MOST_MEMBERS = 5000
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_FAULTS = (BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, OverflowError, ValueError)


class Archive:
    def __init__(self, data: bytes, room: int = MOST_UNPACKED_BYTES) -> None:
        try:
            with ZipFile(io.BytesIO(data)) as archive:
                members = archive.infolist()
                self.room = room - sum(member.file_size for member in members)
                _check(members, self.room)
                files = {_path(member): _unpack(archive, member) for member in members}
        except _FAULTS as error:
            raise RosterError(Refusal.DAMAGED) from error
        self.files = {path: content for path, content in files.items() if not _is_litter(path)}
        if b"encryption-data" in self.files.get("META-INF/manifest.xml", b""):
            raise RosterError(Refusal.PASSWORD)

    @property
    def is_workbook(self) -> bool:
        is_ods = b"opendocument.spreadsheet" in self.files.get("mimetype", b"")
        return is_ods or any(path.lower().startswith("xl/workbook") for path in self.files)

    @property
    def is_document(self) -> bool:
        return "[Content_Types].xml" in self.files or "mimetype" in self.files

    def count_inner(self, data: bytes) -> None:
        """A zipped workbook unpacks a second time, against the same limit."""
        self.room = Archive(data, self.room).room


def _check(members: list[ZipInfo], room: int) -> None:
    if room < 0:
        raise RosterError(Refusal.TOO_BIG_UNPACKED)
    if len(members) > _MOST_MEMBERS:
        raise RosterError(Refusal.TOO_MANY_SHEETS)
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise RosterError(Refusal.PASSWORD)
    # Python unpacks the other methods without a bound.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise RosterError(Refusal.DAMAGED)


def _unpack(archive: ZipFile, member: ZipInfo) -> bytes:
    """Never more than the member declares. One that lies about its size fails its checksum."""
    with archive.open(member) as content:
        return content.read(member.file_size + 1)


def _path(member: ZipInfo) -> str:
    """Most zip tools write names in the computer's own encoding, and leave no mark of it."""
    if not member.flag_bits & _UTF8_NAME:
        for encoding in ("utf-8", "gb18030"):
            try:
                return member.filename.encode("cp437").decode(encoding).replace("\\", "/")
            except UnicodeError:
                continue
    return member.filename.replace("\\", "/")


def _is_litter(path: str) -> bool:
    return any(part.startswith(("__MACOSX", "._", "~$")) for part in path.split("/"))
