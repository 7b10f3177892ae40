"""A real SMTP server on loopback, which can be made to keep its callers waiting and then refuse them."""

import asyncio
import email.policy
import queue
import socket
import threading

from aiosmtpd.controller import Controller

PATIENCE_SECONDS = 30


class Mailbox:
    def __init__(self):
        self.letters = queue.Queue()
        self.is_broken = False
        self.keeps_one_waiting, self.may_refuse = threading.Event(), threading.Event()
        with socket.socket() as spare:
            spare.bind(("127.0.0.1", 0))
            port = spare.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{port}"
        self.controller = Controller(
            self, "127.0.0.1", port, server_hostname="localhost", ready_timeout=PATIENCE_SECONDS
        )

    async def handle_DATA(self, server, session, envelope):
        if self.is_broken:
            self.keeps_one_waiting.set()
            await asyncio.to_thread(self.may_refuse.wait, PATIENCE_SECONDS)
            return "451 Try again later"
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.letters.put((envelope.rcpt_tos, letter))
        return "250 OK"

    def next_letter(self):
        return self.letters.get(timeout=PATIENCE_SECONDS)
