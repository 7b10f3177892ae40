"""How much practice a card game gives: scripted children play one through the real pages, in real time.

Run it from the checkout as `python -m benchmarks.answers_per_minute`. It needs Chromium on PATH.
"""

import argparse
import json
import tempfile
import time
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests.journeys.browsers import TABLET, launch
from tests.journeys.server import Server
from tests.journeys.tablets import Tablet

PACE = {"turnMs": 10_000, "answerMs": 4_000, "passMs": 1_000}
SCRIPTED_CHILD = Path(__file__).with_suffix(".js").read_text()
NAMES = ["Maya", "Leo", "Zoe", "Kai"]


@dataclass
class Seating:
    name: str
    target: int
    tablets: list[int]  # How many children share each.
    seats: int
    warmed_up: bool = False
    child_ids: list[int] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)


def sit_down(seating: Seating, server: Server, browser: Browser, minutes: int) -> None:
    count = sum(seating.tablets)
    step = {
        "minutes": minutes,
        "warmed_up": seating.warmed_up,
        "table_size": seating.seats,
        "with_classmates": len(seating.tablets) > 1,
    }
    cards = list(server.stage_class(NAMES[:count], **step).values())
    seating.child_ids = [card["id"] for card in cards]
    for sharing in seating.tablets:
        tablet = Tablet(browser.new_context(base_url=server.url, viewport=TABLET).new_page())
        tablet.sign_in(*(cards.pop() for _ in range(sharing)))
        tablet.press_play()
        seating.pages.append(tablet.page)
    for page in seating.pages:
        page.evaluate(f"() => {{ ({SCRIPTED_CHILD})({json.dumps(PACE)}); }}")


def rates(seating: Seating, server: Server) -> list[tuple[float, float]]:
    """For each child, first tries a minute from the deal to the last move: all, and pad questions alone."""
    table_id = Tablet(seating.pages[0]).table_id.replace("-", "")
    [(began, ended)] = server.query("select started_at, finished_at from games_table where id = ?", table_id)
    minutes = (datetime.fromisoformat(ended) - datetime.fromisoformat(began)).total_seconds() / 60
    counting = (
        "select count(*), sum(source = 'question') from practice_answer a"
        " join practice_sitting s on s.id = a.sitting_id where child_id = ?"
        " and first_try and answered_at <= ?"
    )
    counts = [server.query(counting, child_id, ended)[0] for child_id in seating.child_ids]
    return [(answers / minutes, questions / minutes) for answers, questions in counts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10)
    minutes = parser.parse_args().minutes
    seatings = [
        Seating("four seats, a device each", 8, [1, 1, 1, 1], seats=4),
        Seating("alone with three bots", 6, [1], seats=4),
        Seating("three to a tablet", 3, [3], seats=3),
        Seating("three to a tablet, after the warm-up", 3, [3], seats=3, warmed_up=True),
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        server.start()
        try:
            browser = launch(playwright)
            for seating in seatings:
                sit_down(seating, server, browser, minutes)
            time.sleep(minutes * 60)
            print("| Seating | Target | Each child's answers a minute | Of which pad questions |")
            print("| --- | --- | --- | --- |")
            for seating in seatings:
                seating.pages[0].wait_for_selector("#finish", timeout=300_000)
                columns = [
                    ", ".join(f"{rate:.1f}" for rate in kind)
                    for kind in zip(*rates(seating, server), strict=True)
                ]
                print(f"| {seating.name} | {seating.target} | {' | '.join(columns)} |")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
