from datetime import timedelta

from django.db import OperationalError, connection
from django.utils import timezone
from kombu.transport.memory import Transport

from classroom.tasks import sweep
from tests.cast import answer, make_sitting


def test_a_working_server_is_well(client, db):
    response = client.get("/healthz")

    assert response.status_code == 200
    assert response.json() == {
        "ok": True,
        "database": {"ok": True},
        "broker": {"ok": True},
        "aggregation": {"ok": True, "oldest_wait_seconds": 0},
    }


def test_answers_left_uncounted_make_it_unwell_until_they_are_swept(client, maya, classmate):
    answer(make_sitting(classmate), 2, "+", 3, 5)
    assert client.get("/healthz").status_code == 200

    answer(make_sitting(maya), 2, "+", 3, 5, at=timezone.now() - timedelta(minutes=5))
    response = client.get("/healthz")
    assert response.status_code == 503
    assert response.json()["aggregation"]["oldest_wait_seconds"] >= 300

    sweep()
    assert client.get("/healthz").status_code == 200


def test_a_failing_database_is_named(client, db):
    def fail(*query):
        raise OperationalError("disk I/O error")

    with connection.execute_wrapper(fail):
        response = client.get("/healthz")

    assert response.status_code == 503
    assert (response.json()["database"], response.json()["broker"]) == ({"ok": False}, {"ok": True})


def test_a_failing_broker_is_named(client, db, monkeypatch):
    def refuse(transport):
        raise ConnectionRefusedError

    monkeypatch.setattr(Transport, "establish_connection", refuse)
    response = client.get("/healthz")

    assert response.status_code == 503
    assert (response.json()["database"], response.json()["broker"]) == ({"ok": True}, {"ok": False})
