"""A relay on a real Redis, with the test standing in for the other processes."""

import queue

from sheepfold.live import relay
from tests.services import needs_services, wait_for

EVERYONE = object()


@needs_services
def test_news_is_passed_on_and_a_process_that_falls_silent_wakes_every_page():
    woken = queue.Queue()
    relay.Relay(woken.put, lambda: woken.put(EVERYONE)).start()
    assert woken.get(timeout=30) is EVERYONE

    relay.publish(["table:1"], sender="about to die")

    wait_for(lambda: woken.get(timeout=30) == "table:1", "the news")
    wait_for(lambda: woken.get(timeout=30) is EVERYONE, "the silence to be noticed")
