"""Serving the room's network from a laptop."""

import io
from pathlib import Path

import segno
from django.utils.translation import gettext as _


def room_notice(url: str, folder: Path) -> str:
    """What to print for the teacher. It remembers the address, to warn when printed codes have gone stale."""
    code = io.StringIO()
    segno.make(url, micro=False).terminal(out=code, compact=True)
    lines = [_("Tablets on this network can open %(url)s or scan this:") % {"url": url}, code.getvalue()]
    remembered = folder / "room-address"
    if remembered.exists() and (before := remembered.read_text()) != url:
        warning = _(
            "Warning: this computer's address has changed from %(before)s. "
            "Printed QR codes carry the old one, so print the cards and invitations again."
        )
        lines.append(warning % {"before": before})
    remembered.write_text(url)
    return "\n".join(lines)
