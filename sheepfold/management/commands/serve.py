import os
import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import gettext as _

from sheepfold.address import room_addresses
from sheepfold.home import make_private_folder
from sheepfold.server.background import start_celery
from sheepfold.server.room import room_notice
from sheepfold.server.web import WebServer


class Command(BaseCommand):
    help = _("Prepare the data folder and serve Sheepfold.")

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        # The entry point looks for --demo in full, so --dem must not reach the real database.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help=_("The port to serve on (default 8000)."))
        parser.add_argument("--lan", action="store_true", help=_("Also serve the room's network."))
        parser.add_argument("--demo", action="store_true", help=_("Use a separate, simulated class."))

    def handle(self, *args: Any, port: int, lan: bool, demo: bool, **options: Any) -> None:
        listener = self._listen("0.0.0.0" if lan else "127.0.0.1", port)
        port = listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        try:
            make_private_folder(settings.HOME)
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["htm*4*", "ext"])
        except OSError as error:
            message = _("Cannot write to %(folder)s (%(cause)s). Set SHEEPFOLD_HOME to another folder.")
            raise CommandError(message % {"folder": settings.HOME, "cause": error.strerror}) from error
        call_command("migrate", interactive=False, verbosity=0)
        call_command("clearsessions")
        if lan:
            self._open_to_room(port)
        call_command("make_demo" if demo else "invite_first_teacher", url=url, stdout=self.stdout)
        server = WebServer()
        start_celery()
        self.stdout.write(_("Data is kept in %(folder)s") % {"folder": settings.HOME})
        self.stdout.write(_("Sheepfold is running at %(url)s (Ctrl+C stops it)") % {"url": url})
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            server.run(sockets=[listener])

    def _listen(self, host: str, port: int) -> socket.socket:
        try:
            listener = socket.create_server((host, port), backlog=1024)
        except (OSError, OverflowError) as error:
            cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
            message = _("Cannot serve on port %(port)s (%(cause)s). Choose another with --port.")
            raise CommandError(message % {"port": port, "cause": cause}) from error
        # Accepted connections inherit this. Without it, each small reply waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener

    def _open_to_room(self, port: int) -> None:
        if addresses := room_addresses():
            settings.ROOM_URL = f"http://{addresses[0]}:{port}"
            self.stdout.write(room_notice(settings.ROOM_URL, settings.HOME))
        else:
            self.stderr.write(_("This computer is on no network. Join the room's Wi-Fi, then start again."))
