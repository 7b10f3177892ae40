"""A child's first drill and check, in a real browser."""

import json

from playwright.sync_api import expect

from practice.facts import facts_within
from practice.learning.strategies import strategy_of
from tests.journeys.tablets import Tablet

MINUTE_MS = 60_000


def at_home(server, new_page, supports=(), **step):
    card = server.stage_class(["Maya"], **step)["Maya"]
    if supports:
        insert = "insert into practice_childsettings (child_id, supports) values (?, ?)"
        server.query(insert, card["id"], json.dumps(supports))
    child = Tablet(new_page(), uses_keyboard=True)
    child.page.clock.install()
    child.page.goto(card["link"])
    return child, card["id"]


def begin(child, button):
    child.tap(button)
    child.tap("#begin")


def logged(server, child_id, table, columns, order="rowid"):
    sittings = "select id from practice_sitting where child_id = ?"
    sql = f"select {columns} from practice_{table} where sitting_id in ({sittings}) order by {order}"
    return server.query(sql, child_id)


def test_a_first_drill_warms_up_places_teaches_and_outlasts_the_wifi(server, new_page):
    child, child_id = at_home(server, new_page, warmed_up=False)
    page = child.page
    begin(child, "#drill")

    assert child.pad_mode() == "copy"
    expect(page.locator(".pad-keys .lit")).to_have_text(page.inner_text("#pad-before")[0])
    while child.pad_mode() == "copy":
        child.get_ready()

    while child.pad_mode() == "question":
        child.answer()
    placed_after = len(child.given)
    assert placed_after <= 21
    expect(page.locator("#scene-picture .counter").first).to_be_visible()
    child.answer()
    for _ in range(3):
        child.answer()

    page.context.set_offline(True)
    missed = child.question()
    child.answer(rightly=False)
    asked_offline = []
    for _ in range(5):
        asked_offline.append(child.question())
        child.answer()
    assert missed in asked_offline[1:]
    expect(page.locator("#unsaved")).to_be_visible()

    child.question()
    page.clock.fast_forward(2 * MINUTE_MS)
    child.answer_until("#finish")
    expect(page.locator("#earned")).to_have_text(f"+{len(child.given)}")
    page.context.set_offline(False)
    expect(page.locator("#unsaved")).to_be_hidden()
    child.tap("#finish")
    expect(page.locator(".wool b")).to_have_text(str(len(child.given)))

    tries = logged(server, child_id, "answer", "first_try, correct, submit_ms")
    first_tries = [(bool(correct), ms) for first_try, correct, ms in tries if first_try]
    assert sorted(correct for correct, _ in first_tries) == sorted(each.right for each in child.given)
    assert len(tries) == len(child.given) + 1
    assert {ms for _, ms in first_tries[:placed_after]} == {None}
    assert any(ms for _, ms in first_tries[placed_after:])
    [(times,)] = logged(server, child_id, "warmup", "times_ms")
    assert len(json.loads(times)) == 5
    assert ("zero",) in logged(server, child_id, "lesson", "strategy")


def test_a_check_gives_one_try_at_each_fact_and_survives_a_reload(server, new_page):
    child, child_id = at_home(server, new_page, activity="check")
    begin(child, "#big-button")
    for place in range(36):
        if place == 10:
            child.page.reload()
            child.tap("#begin")
        child.answer(rightly=place != 3)
        expect(child.page.locator("#stones .passed")).to_have_count(place + 1)
    expect(child.page.locator("#finish")).to_be_visible()

    tries = logged(server, child_id, "answer", "correct, clock_ms", order="id")
    assert [correct for correct, _ in tries] == [place != 3 for place in range(36)]
    assert [ms for _, ms in tries] == sorted(ms for _, ms in tries)
    assert not child.sees("#clock")


def test_a_check_stops_at_four_minutes(server, new_page):
    child, child_id = at_home(server, new_page, activity="check", shows_clock=True)
    begin(child, "#big-button")
    child.answer()
    child.question()
    child.tap('[data-key="Skip"]')
    expect(child.page.locator("#stones .passed")).to_have_count(2)

    child.question()
    child.page.clock.fast_forward(3 * MINUTE_MS)
    expect(child.page.locator("#clock")).to_contain_text("0:5")
    child.page.clock.fast_forward(MINUTE_MS)

    expect(child.page.locator("#finish")).to_be_visible()
    assert logged(server, child_id, "answer", "correct") == [(True,)]


def test_counters_are_shown_and_a_repeated_tap_is_ignored_for_a_child_who_needs_that(server, new_page):
    child, _ = at_home(server, new_page, supports=["counters", "tap_guard"], warmed_up=False)
    begin(child, "#drill")

    assert child.pad_mode() == "question"  # Nothing is timed, so there is no warm-up.
    expect(child.page.locator("#pad-counters")).to_be_visible()
    child.page.dblclick('.pad-keys [data-key="1"]', delay=200)
    expect(child.page.locator("#pad-typed")).to_have_text("1")


def test_every_facts_own_strategy_ends_on_its_answer_and_shows_that_many_sheep(server, new_page):
    child, _ = at_home(server, new_page)
    facts = facts_within(20)
    asked = [
        [strategy_of(fact), {"left": fact.left, "operation": fact.operation, "right": fact.right}]
        for fact in facts
    ]

    endings = child.page.evaluate(
        """async (asked) => {
          const { scenesOf } = await import("/static/practice/strategies.js");
          return asked.map(([strategy, fact]) => {
            const { makes, line, sheep } = scenesOf(strategy, fact).pop();
            const left = (sheep || []).filter(({ look }) => look !== "gone");
            const spots = left.map(({ column, row }) => `${column} ${row}`);
            return [makes, line ? line.at : new Set(spots).size];
          });
        }""",
        asked,
    )

    assert endings == [[fact.result, fact.result] for fact in facts]
