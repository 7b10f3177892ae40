"""The school week's journey sends one through a real SMTP server."""

import email.policy
import re
import smtplib
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.core.mail.backends.locmem import EmailBackend
from django.test import Client
from django.utils.translation import get_language

from classroom.families import letters
from classroom.families.mailing import RETRY_AFTER, WAIT_FOR_REPORT, send_due
from classroom.models import ParentLink, Subscription, User
from tests.cast import make_adult
from tests.classroom.browsing import browser, url
from tests.classroom.families.school_days import DOUBLES, NEXT_MONDAY, WEDNESDAY, WEEK, add, week_url


def ask_for_mail(parent, child, wanted="yes", **headers):
    User.objects.filter(pk=parent.pk).update(email=f"{parent.username}@home.example")
    return browser(parent).post(url("report-mail", child), {"wanted": wanted}, headers=headers)


@pytest.fixture(autouse=True)
def subscribed(settings, clock, maya, mayas_parent):
    settings.MAIL_IS_SET, settings.PUBLIC_URL = True, "http://sheep.example"
    ask_for_mail(mayas_parent, maya)
    add(maya, DOUBLES)


@pytest.fixture
def sent_by(clock, mailoutbox):
    def run_until(moment):
        clock(moment)
        send_due()
        return len(mailoutbox)

    return run_until


def fail_with(error):
    def fail(*arguments):
        raise error

    return fail


def test_one_copy_goes_on_monday_morning_to_those_who_asked(sent_by, mailoutbox, maya):
    silent = make_adult("silent")
    User.objects.filter(pk=silent.pk).update(email="silent@home.example")
    ParentLink.objects.create(parent=silent, child=maya)

    assert [sent_by(NEXT_MONDAY + timedelta(hours=hours)) for hours in (-2, 0, 0, 5)] == [0, 1, 1, 1]

    [letter] = mailoutbox
    assert (letter.to, letter.subject) == (
        ["parent@home.example"],
        "Maya's week in Sheepfold, Mar 4 to Mar 10",
    )
    assert "4 of 4 right first time" in letter.body
    assert "Try at home" in letter.body
    assert f"http://sheep.example{week_url(maya)}" in letter.body


def test_a_second_worker_in_the_middle_of_sending_sends_nothing(sent_by, monkeypatch):
    send = EmailBackend.send_messages

    def overlapped(backend, messages):
        monkeypatch.setattr(EmailBackend, "send_messages", send)
        send_due()
        return send(backend, messages)

    monkeypatch.setattr(EmailBackend, "send_messages", overlapped)

    assert sent_by(NEXT_MONDAY) == 1


def test_neither_a_late_answer_nor_asking_again_sends_a_second_copy(sent_by, maya, mayas_parent):
    sent_by(NEXT_MONDAY)
    add(maya, DOUBLES, WEDNESDAY)
    for wanted in ("no", "yes", "yes"):
        ask_for_mail(mayas_parent, maya, wanted)

    assert sent_by(NEXT_MONDAY + RETRY_AFTER) == 1


def test_mail_waits_for_answers_that_are_not_counted_yet(sent_by, clock, maya, mailoutbox):
    clock(NEXT_MONDAY)
    add(maya, [(6, 2)], WEDNESDAY, off_by=1)
    send_due()
    assert not mailoutbox

    sent_by(NEXT_MONDAY + WAIT_FOR_REPORT)
    assert "4 of 5 right first time" in mailoutbox[0].body


def test_a_week_without_play_sends_nothing_and_the_next_is_sent(sent_by, maya):
    add(maya, DOUBLES, WEDNESDAY + 2 * WEEK)

    assert [sent_by(NEXT_MONDAY + weeks * WEEK) for weeks in range(3)] == [1, 1, 2]


def test_weeks_that_a_failing_server_missed_go_when_it_is_back(sent_by, maya, monkeypatch, caplog):
    add(maya, DOUBLES, WEDNESDAY + WEEK)
    refusal = smtplib.SMTPRecipientsRefused({"parent@home.example": (450, b"Busy")})
    with monkeypatch.context() as broken:
        broken.setattr(EmailBackend, "send_messages", fail_with(refusal))
        assert sent_by(NEXT_MONDAY) == sent_by(NEXT_MONDAY + WEEK) == 0

    assert [sent_by(NEXT_MONDAY + WEEK + RETRY_AFTER) for _ in range(3)] == [1, 2, 2]
    assert "will be tried again" in caplog.text
    assert "home.example" not in caplog.text


def test_a_server_that_fails_after_taking_the_mail_gets_no_second_copy(sent_by, monkeypatch):
    monkeypatch.setattr(EmailBackend, "close", fail_with(smtplib.SMTPException()))

    assert sent_by(NEXT_MONDAY) == sent_by(NEXT_MONDAY + RETRY_AFTER) == 1


def test_a_revoked_link_gets_no_mail_even_when_the_parent_is_invited_again(sent_by, maya, mayas_parent):
    mayas_parent.child_links.update(revoked_at=WEDNESDAY)
    ParentLink.objects.create(parent=mayas_parent, child=maya)

    assert sent_by(NEXT_MONDAY) == 0


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann\r\nBcc: x@else.example", "Ann Bcc: x@else.example"),
        ("=?utf-8?q?=0AX?=", "= ?utf-8?q?=0AX?="),
        ("王小明", "王小明"),
    ],
)
def test_a_name_stays_text_in_the_subject(sent_by, mailoutbox, maya, name, shown):
    User.objects.filter(pk=maya.pk).update(short_name=name)
    sent_by(NEXT_MONDAY)

    arrived = email.message_from_bytes(mailoutbox[0].message().as_bytes(), policy=email.policy.default)

    assert arrived["Subject"].lstrip().startswith(f"{shown}'s week")
    assert arrived["Bcc"] is None


def test_each_parent_gets_their_own_language(sent_by, mailoutbox, maya, mayas_parent, monkeypatch):
    User.objects.filter(pk=mayas_parent.pk).update(language="zh-hant")
    other = ParentLink.objects.create(parent=make_adult("other"), child=maya).parent
    ask_for_mail(other, maya, accept_language="zh-CN")
    monkeypatch.setattr(letters, "_paragraphs", lambda report: [get_language()])

    sent_by(NEXT_MONDAY)

    languages = {tuple(letter.to): re.search(r"zh-han.", letter.body)[0] for letter in mailoutbox}
    assert languages == {("parent@home.example",): "zh-hant", ("other@home.example",): "zh-hans"}


def test_one_click_unsubscribes_without_signing_in_and_opening_the_link_does_not(sent_by, mailoutbox, maya):
    sent_by(NEXT_MONDAY)
    headers, stranger = mailoutbox[0].extra_headers, Client(enforce_csrf_checks=True)
    path = urlsplit(headers["List-Unsubscribe"].strip("<>")).path

    assert "Maya" not in stranger.get(path).text
    assert stranger.post(path[:-2] + "/").status_code == 404
    assert Subscription.objects.exists()
    for _ in range(2):
        assert "is stopped" in stranger.post(path, dict([headers["List-Unsubscribe-Post"].split("=")])).text
    add(maya, DOUBLES)
    assert sent_by(NEXT_MONDAY + WEEK) == 1


def test_it_is_offered_only_with_a_mail_server_and_an_address(read, settings, maya, mayas_parent):
    ask_for_mail(mayas_parent, maya, "no")
    assert 'id="start-mail"' in read(url("child-progress", maya)).text

    for is_set, address, why in ((False, "a@home.example", "cannot send"), (True, "", "First add your")):
        settings.MAIL_IS_SET = is_set
        User.objects.filter(pk=mayas_parent.pk).update(email=address)
        page = browser(mayas_parent).post(url("report-mail", maya), {"wanted": "yes"}, follow=True).text
        assert why in page
        assert 'id="start-mail"' not in page
    assert not Subscription.objects.exists()
