import ifaddr

from sheepfold.address import room_addresses, shareable_url
from sheepfold.server.room import room_notice

MONDAY, TUESDAY = "http://192.168.1.5:8000", "http://192.168.1.9:8000"


def test_the_teacher_is_warned_only_when_the_rooms_address_has_changed(tmp_path):
    notices = [room_notice(url, tmp_path) for url in (MONDAY, MONDAY, TUESDAY, TUESDAY)]

    assert ["Warning" in notice for notice in notices] == [False, False, True, False]
    assert f"changed from {MONDAY}" in notices[2]
    assert f"can open {TUESDAY}" in notices[2]


def test_the_rooms_network_comes_before_virtual_ones_and_loopback_never(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "eth1": ("fe80::1", 0, 2),
        "Wi-Fi": "192.168.1.5",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert list(map(str, room_addresses())) == ["192.168.1.5", "172.17.0.1"]


def test_paper_carries_the_public_address_or_else_the_rooms_or_else_the_browsers(rf, settings):
    request = rf.get("/")
    assert shareable_url(request, "/k/") == "http://testserver/k/"

    settings.ROOM_URL = MONDAY
    assert shareable_url(request, "/k/") == f"{MONDAY}/k/"

    settings.PUBLIC_URL = "https://school.example"
    assert shareable_url(request, "/k/") == "https://school.example/k/"
