import json

from classroom.accounts.invitations import accept, invite_parent
from classroom.models import AccessEvent
from tests.cast import PICTURES, answer, make_adult, make_sitting
from tests.classroom.browsing import browser, url
from tests.classroom.privacy.traces import HOLDINGS, fill_every_holding
from tests.games.tables.screens import deal


def export(adult, child):
    return browser(adult).post(url("export-child", child))


def test_an_export_has_every_holding_and_nothing_of_a_classmate(teacher, classroom, maya, classmate):
    sitting, others = make_sitting(maya), make_sitting(classmate)
    answer(sitting, 2, "+", 3, 6)
    answer(others, 4, "+", 4, 8)
    fill_every_holding(maya, sitting)

    response = export(teacher, maya)

    records = json.loads(response.content)["records"]
    assert [holding.name for holding in HOLDINGS if not records[holding.name]] == []
    assert [(each["left"], each["given"], each["correct"]) for each in records["answers"]] == [(2, 6, False)]
    assert (records["child"][0]["name"], records["classes"][0]["classroom"]) == ("Maya", "Lambs")
    assert "Leo" not in response.text
    assert str(others.pk) not in response.text
    assert response["Content-Disposition"].startswith("attachment")


def test_an_export_has_the_childs_own_moves_and_points(teacher, classroom):
    ann, ben = deal(classroom, "1 2", "6")
    ann.play("draw")
    ben.play("match 6")

    [game] = json.loads(export(teacher, ann.child).content)["records"]["games"]

    assert ([move["notation"] for move in game["moves"]], game["points"]) == (["draw"], [4])


def test_an_export_signs_nobody_in(teacher, classroom, maya):
    invitation = invite_parent(classroom, maya, 0, teacher)

    text = export(teacher, maya).text

    secrets = [maya.card.key, maya.password, invitation.code, classroom.code, PICTURES[0]]
    assert [secret for secret in secrets if secret in text] == []


def test_a_parents_export_does_not_show_the_other_parent(teacher, classroom, maya, mayas_parent):
    other = make_adult("estranged")
    accept(invite_parent(classroom, maya, 0, teacher), other)
    export(other, maya)

    records = json.loads((response := export(mayas_parent, maya)).content)["records"]

    assert "Estranged" not in response.text
    assert [len(records[name]) for name in ("parents", "invitations", "access_log")] == [1, 0, 1]
    assert "Estranged" in export(teacher, maya).text


def test_an_export_is_logged(teacher, classroom, maya):
    export(teacher, maya)

    event = AccessEvent.objects.get()
    assert (event.action, event.actor, event.child) == ("exported", teacher, maya)
    assert "Exported a child" in browser(teacher).get(url("class-privacy", classroom)).text
