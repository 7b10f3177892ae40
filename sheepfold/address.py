"""The address by which other devices reach this server."""

from ipaddress import IPv4Address

import ifaddr
from django.conf import settings
from django.http import HttpRequest


def shareable_url(request: HttpRequest, path: str) -> str:
    """A link for paper. The teacher's own 127.0.0.1 would be useless on a tablet."""
    base = settings.PUBLIC_URL or settings.ROOM_URL
    return base + path if base else request.build_absolute_uri(path)


def room_addresses() -> list[IPv4Address]:
    """This machine's addresses on local networks, likeliest first, read from its own interfaces."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    virtual = ("docker", "br-", "veth", "vir", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "hyper-v")
    found.sort(key=lambda pair: (pair[0].startswith(virtual), not pair[1].is_private))
    return [address for _, address in found if not (address.is_loopback or address.is_link_local)]
