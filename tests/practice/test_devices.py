import pytest
from django.contrib import auth
from django.test import RequestFactory

from practice.devices import MOST_CHILDREN, Device, DeviceFullError
from tests.cast import PASSWORD, make_child, tablet
from tests.classroom.browsing import browser, url


def holders(client):
    request = RequestFactory().get("/")
    request.session = client.session
    adult = auth.get_user(request)
    return ([adult] if adult.is_authenticated else []) + Device.of(request).children


def test_a_child_signing_in_signs_the_adult_out(teacher, maya):
    client = browser(teacher)
    assert holders(client) == [teacher]

    client.get(url("card", maya.card.key))

    assert holders(client) == [maya]


def test_an_adult_signing_in_signs_the_children_out(teacher, maya, classmate):
    client = tablet(maya, classmate)
    assert holders(client) == [maya, classmate]

    client.post(url("sign-in"), {"username": teacher.username, "password": PASSWORD})

    assert holders(client) == [teacher]


def test_the_next_child_replaces_the_last_under_a_new_cookie_on_the_same_device(maya, classmate):
    client = tablet(maya)
    cookie, device = client.session.session_key, client.session["device"]

    tablet(classmate, client=client)

    assert holders(client) == [classmate]
    assert client.session.session_key != cookie
    assert client.session["device"] == device != tablet(maya).session["device"]


def test_a_device_holds_six_children_at_most_and_each_once(classroom, maya):
    six = [make_child(classroom, f"Child {number}") for number in range(MOST_CHILDREN)]

    assert len(holders(tablet(*six, six[0]))) == 6
    with pytest.raises(DeviceFullError):
        tablet(*six, maya)


@pytest.mark.parametrize("change", [{"password": "!a new card"}, {"is_active": False}])
def test_a_child_whose_sign_in_is_withdrawn_drops_out_and_the_friend_stays(maya, classmate, change):
    client = tablet(maya, classmate)

    type(maya).objects.filter(pk=maya.pk).update(**change)

    assert holders(client) == [classmate]
