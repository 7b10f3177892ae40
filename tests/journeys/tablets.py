"""A child at a tablet. It knows only what is on the screen, and taps."""

import re
from dataclasses import dataclass

from playwright.sync_api import expect

# Longer than the pages' guard against double taps.
BETWEEN_TAPS_MS = 320


@dataclass(frozen=True)
class Given:
    """A first try, as the child made it."""

    source: str
    sign: str
    right: bool


class Tablet:
    def __init__(self, page):
        self.page = page
        self.given = []
        self._last_spot = None

    @property
    def table_id(self):
        return re.search(r"/tables/([^/]+)/", self.page.url)[1]

    @property
    def hand(self):
        cards = self.page.locator("#hand .card").evaluate_all("all => all.map(card => ({...card.dataset}))")
        return [card["tap"].removeprefix("card:") for card in cards for _ in range(int(card["copies"]))]

    def fact(self, name):
        return self.page.locator(".board").get_attribute(f"data-{name}")

    def sees(self, selector):
        return self.page.locator(selector).first.is_visible()

    def tap(self, selector):
        button = self.page.locator(f"{selector} >> visible=true").first
        box = button.bounding_box()
        spot = box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if spot and self._last_spot and abs(complex(*spot) - complex(*self._last_spot)) < 40:
            self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        self._last_spot = spot
        button.click()

    def taps(self, *names):
        for name in names:
            self.tap(f'[data-tap="{name}"]:enabled')

    def press_play(self):
        self.tap("#big-button")
        self.page.wait_for_url("**/tables/**")

    def play(self, *names):
        """Tap out a move, and wait for the table to take it."""
        turn = self.fact("turn")
        self.taps(*names)
        expect(self.page.locator(".board")).not_to_have_attribute("data-turn", turn)

    def question(self):
        self.page.wait_for_selector("#pad[data-listening]")
        left, sign, right, _ = self.page.inner_text("#pad-asked").split()
        return int(left), "+" if sign == "+" else "-", int(right)

    def type_number(self, number):
        self.page.wait_for_selector("#pad[data-listening]")
        for key in [*str(number), "Enter"]:
            self.tap(f'[data-key="{key}"]')

    def answer(self, rightly=True):
        left, sign, right = self.question()
        result = left + right if sign == "+" else left - right
        source = "tally" if self.sees("#tally .adding") else "question"
        self.given.append(Given(source, sign, rightly))
        if not rightly:
            self.type_number(result + 1)
            expect(self.page.locator("#pad-picture")).to_be_visible()
        self.type_number(result)
        self.page.wait_for_selector("#pad.right", state="hidden")

    def answer_until(self, selector):
        """Answer whatever the pad asks until `selector` is in view."""
        while True:
            self.page.locator(f"#pad[data-listening], {selector}").locator("visible=true").first.wait_for()
            if self.sees("#pad[data-listening]"):
                self.answer()
            elif self.sees(selector):
                return

    def follow_the_hand(self):
        """Tap where the hand points until the move is made."""
        turn = self.fact("turn")
        self.page.wait_for_selector(".pointed")
        while self.fact("turn") == turn:
            if self.sees(".pointed:enabled"):
                self.tap(".pointed:enabled")
            self.page.wait_for_timeout(BETWEEN_TAPS_MS)
