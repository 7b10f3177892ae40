"""Remakes the README's picture from the running product: `.venv/bin/python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.journeys.browsers import launch
from tests.journeys.server import ROOT, Server
from tests.journeys.tablets import Tablet

HANDS = [[2, 3, 6, 8, "fox", "king", "black"], [1, 2, 4, 6, 7], [1, 4, 4, 9, 9, 10], [1, 2, 5, 10]]


def photograph_table(server: Server) -> None:
    cards = server.stage_class(["Maya", "Leo", "Zoe"], rounds=1, table_size=len(HANDS), bot_level=2)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        size = {"width": 1100, "height": 660}
        tablets = [Tablet(browser.new_page(base_url=server.url, viewport=size)) for _ in cards]
        for tablet, card in zip(tablets, cards.values(), strict=True):
            tablet.page.goto(card["link"])
            tablet.press_play()
        maya = tablets[0]
        maya.tap("#start")
        maya.page.wait_for_selector(".playing")
        server.lay_cards(maya.table_id, hands=HANDS, pen=[5], draw=[1, 2, 3])
        maya.page.reload()
        maya.taps("card:3", "sign:+")
        maya.page.screenshot(path=ROOT / "docs" / "images" / "table.png", animations="disabled")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            photograph_table(server)
        finally:
            server.kill()
