"""nginx, with the manual's configuration and a certificate made for the occasion."""

import ssl
import subprocess

from benchmarks.http_tablet import Address
from tests.faults import manual
from tests.services import Service, find_program, is_listening

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Proxy(Service):
    def configure(self, heading, web_ports):
        """`web_ports` maps the manual's ports to the real ones."""
        name = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", "-out", "certificate.pem"]
        make = [find_program("openssl"), "req", "-x509", "-days", "2", *name, *files]
        subprocess.run(make, check=True, capture_output=True, **self.run_as)
        self.address = Address(self.port, ssl.create_default_context(cafile=self.folder / "certificate.pem"))

        text = manual.blocks(heading, "nginx")[0] + manual.blocks("A school server", "nginx")[1]
        for documented, real in web_ports.items():
            text = text.replace(f":{documented}", f":{real}")
        text = text.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        text = text.replace("/etc/ssl/sheepfold", str(self.folder))
        paths = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in TEMPORARY)
        whole = f"daemon off; pid {self.folder}/pid; events {{}} http {{ access_log off; {paths}\n{text} }}"
        (self.folder / "nginx.conf").write_text(whole)
        (self.folder / "nginx.conf").chmod(0o644)
        return self

    def command(self):
        return [find_program("nginx"), "-e", "stderr", "-c", self.folder / "nginx.conf"]

    def answers(self):
        return is_listening(self.port)
