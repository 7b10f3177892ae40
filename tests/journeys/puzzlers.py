"""A child at the logic course, by finger or by keyboard alone."""

import re

from playwright.sync_api import expect

from tests.journeys.shepherds import Shepherd

MOST_TABS = 40


class Puzzler(Shepherd):
    def choose(self, selector):
        target = self.page.locator(f"{selector} >> visible=true").first
        target.wait_for()
        self.page.wait_for_load_state("domcontentloaded")
        if not self.uses_keyboard:
            return self.touch(selector)
        for _ in range(MOST_TABS):
            if target.evaluate("target => target === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"The Tab key never reaches {selector}.")

    def go_by(self, selector):
        with self.page.expect_navigation():
            self.choose(selector)

    def open_course(self):
        self.go_by('form[action$="/puzzles/"] button')
        return self

    def open_puzzle(self, chapter, number):
        self.go_by(f'a[href$="/chapters/{chapter}/"]')
        self.go_by(f'button[value="{number}"]')

    def go_on(self):
        self.go_by("#onward")

    def back_to_map(self):
        self.go_by('.top-bar a[aria-label="Back to the chapter"]')
        self.go_by('a[aria-label="All the chapters"]')

    def press(self, step):
        self.choose(", ".join(f'[data-{way}="{step}"]' for way in ("move", "pick", "answer", "act")))
        if self.sees(".offer"):
            self.choose(f'[data-offered="{step}"]')

    def do(self, *steps):
        for step in steps:
            seen = self.fact("seen")
            self.press(step)
            expect(self.page.locator(".board")).not_to_have_attribute("data-seen", seen)

    def follow_the_hand(self):
        while self.fact("mood") != "solved":
            self.do(self.page.locator(".target.pointed").get_attribute("data-move"))

    def set_paused(self, is_paused):
        """As the teacher's pause does, but with no curtain in the way."""
        loaded = self.page.evaluate("performance.getEntriesByType('resource').map(file => file.name)")
        attention = next(url for url in loaded if "/js/attention." in url)
        self.page.evaluate("async ([url, to]) => (await import(url)).setPaused(to)", [attention, is_paused])

    def attempts(self, server, columns):
        sitting = re.search(r"/puzzles/([^/]+)/", self.page.url)[1].replace("-", "")
        sql = f"select {columns} from games_puzzleattempt where sitting_id = ? order by started_at"
        return server.query(sql, sitting)
