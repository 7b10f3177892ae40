"""Adults and children sign in through a real OpenID provider on loopback. It is one story, in order."""

from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.journeys.accessibility.inspector import Inspector
from tests.journeys.openid.running import CLIENT_ID, SECRET, running_provider
from tests.journeys.tablets import Tablet

RETURN = "/school-accounts/return/"
HEADS_EMAIL = "head@hill.test"
SIGNED_IN = ".account-bar form[data-presence]"


def person(name, email, *, verified=True, **forged):
    return {"claims": {"name": name, "email": email, "email_verified": verified}, "forged": forged or None}


PEOPLE = {
    "head": person("Ruth Hale", HEADS_EMAIL),
    "ann": person("Ann Day", "ann@hill.test"),
    "maya": person("Maya Quill", "maya@hill.test"),
    "leo": person("Leo Marsh", "leo@hill.test"),
    "stranger": person("Sam Field", "sam@hill.test"),
    "unverified": person("Ruth Hale", HEADS_EMAIL, verified=False),
    "namesake": person("Ruth Hale", HEADS_EMAIL),
    # Each of these comes back with a well-signed token that names the head.
    "for-another-app": person("", "", sub="head", aud="another-app"),
    "from-another-issuer": person("", "", sub="head", iss="https://elsewhere.test"),
    "expired": person("", "", sub="head", exp=1),
    "from-another-trip": person("", "", sub="head", nonce="another"),
}


@pytest.fixture(scope="module")
def provider(server, tmp_path_factory):
    with running_provider(tmp_path_factory.mktemp("provider"), server.url + RETURN, PEOPLE) as provider:
        yield provider


@pytest.fixture(scope="module")
def school(server):
    staged = server.stage("veterans", names=["Maya", "Leo"], step={"activity": "drill", "minutes": 5})
    server.query("update classroom_schoolrole set role = 'administrator'")
    server.query("update classroom_user set username = ?1, email = ?1 where not is_child", HEADS_EMAIL)
    return staged


@pytest.fixture
def new_tab(new_page, server):
    """A browser whose pages can be inspected as the accessibility tours do."""
    tabs = []

    def open_tab():
        tabs.append(Inspector(new_page(reduced_motion="reduce"), server, {}, "en"))
        return tabs[-1]

    yield open_tab
    assert [fault for tab in tabs for fault in tab.faults] == []


def inspect(tab, name, once):
    tab.page.locator(once).first.wait_for()
    tab.noticed.clear()  # The provider is another host, on purpose.
    tab.inspect(name)


def with_password(page, school, address="/"):
    page.goto(f"/sign-in/?next={address}")
    page.fill("[name=username]", HEADS_EMAIL)
    page.fill("[name=password]", school["teacher"]["password"])
    page.click("main form .go")
    expect(page.locator(SIGNED_IN)).to_be_visible()
    return page


def at_provider(page, who):
    page.fill("#who", who)
    page.press("#who", "Enter")


def with_school_account(page, who, address="/"):
    page.goto(f"/sign-in/?next={address}")
    page.click("#school-account")
    at_provider(page, who)
    return page


def is_signed_out(page):
    page.goto("/account/")
    return urlsplit(page.url).path == "/sign-in/"


def test_the_owner_sets_it_up_and_links_her_own_account(server, provider, school, new_tab):
    tab = new_tab()
    page = with_password(tab.page, school, "/school-accounts/")
    expect(page.locator("#redirect-address")).to_have_text(server.url + RETURN)
    assert provider.requests == []

    def save(**fields):
        for name, value in fields.items():
            page.fill(f"[name={name}]", value)
        tab.submit("#provider .go")

    save(issuer=provider.issuer + "/staff", client_id=CLIENT_ID, secret="mistyped")
    expect(page.locator("#id_issuer_error")).to_contain_text("no OpenID Connect provider")
    save(issuer=provider.issuer + "/")
    expect(page.locator("#id_secret_error")).to_contain_text("refused Sheepfold's client ID or secret")
    inspect(tab, "school accounts, refused", "#provider")
    page.check("[name=for_children]")
    save(secret=SECRET)
    expect(page.locator(".notice-success")).to_contain_text("knows the redirect address")
    assert SECRET not in page.content()
    inspect(tab, "school accounts, on", "#state")

    tab.submit("#state .go")
    inspect(tab, "link", "[name=password]")
    page.fill("[name=password]", school["teacher"]["password"])
    page.click("main form .go")
    at_provider(page, "head")
    expect(page.locator("#own-school-account")).to_contain_text(f"Ruth Hale · {HEADS_EMAIL}")
    inspect(tab, "account, linked", "#own-school-account")


def test_she_signs_in_with_it_and_arrives_where_she_was_going(provider, school, new_tab):
    tab, contacts, children = new_tab(), provider.requests, f"/classes/{school['class']}/children/"
    tab.page.goto(children)
    inspect(tab, "sign-in, with school accounts", "#school-account")
    assert provider.requests == contacts

    tab.page.click("#school-account")
    at_provider(tab.page, "head")

    expect(tab.page.locator("#children")).to_contain_text("Maya")
    assert urlsplit(tab.page.url).path == children
    # A child who sits down after her meets the provider's own page, though it still knows her.
    tab.submit(f"{SIGNED_IN} button")
    tab.page.goto("/school-accounts/sign-in/")
    expect(tab.page.locator("#who")).to_be_visible()


@pytest.mark.parametrize(
    ("who", "told"),
    [
        ("stranger", "not linked"),
        ("unverified", "not linked"),
        ("namesake", "not linked"),
        ("for-another-app", "could not be trusted"),
        ("from-another-issuer", "could not be trusted"),
        ("expired", "could not be trusted"),
        ("from-another-trip", "could not be trusted"),
        ("nobody", "cancelled"),
    ],
)
def test_others_get_nowhere(server, new_page, who, told):
    people = server.query("select * from classroom_user")

    page = with_school_account(new_page(), who)

    expect(page.locator(".notice-error")).to_contain_text(told)
    assert is_signed_out(page)
    assert server.query("select * from classroom_user") == people


def test_a_state_works_once_and_only_in_its_own_browser(provider, new_page):
    page, returns = new_page(), []
    page.on("request", lambda request: RETURN in urlsplit(request.url).path and returns.append(request.url))
    with_school_account(page, "head")
    page.click(f"{SIGNED_IN} button")
    expect(page.locator("#code")).to_be_visible()
    exchanges = provider.requests.count("/token")

    for again in (page, new_page()):
        again.goto(returns[0])
        expect(again.locator(".notice-error")).to_contain_text("used or out of date")
        assert is_signed_out(again)
    assert provider.requests.count("/token") == exchanges


def test_an_invited_teacher_joins_with_hers_and_chooses_a_password_later(server, school, new_tab):
    server.query(
        "insert into classroom_invitation (kind, code, school_id, classroom_id, expires_at)"
        " select 'teacher', 'CDF346CDF346', school_id, id, '2999-01-01' from classroom_classroom"
    )
    tab = new_tab()
    page = tab.page
    page.goto("/join/CDF346CDF346/")
    inspect(tab, "join, with school accounts", "#school-account")
    page.click("#school-account")
    at_provider(page, "ann")
    expect(page.locator("main")).to_contain_text("Lambs")

    page.goto("/account/")
    inspect(tab, "account, no password", "#own-school-account")
    expect(page.get_by_role("button", name="Remove the link")).to_have_count(0)
    page.get_by_role("button", name="Choose a password").click()
    at_provider(page, "ann")
    for name in ("password", "password_again"):
        page.fill(f"[name={name}]", "three quiet lambs")
    tab.submit("main form .go")
    page.goto("/account/")
    page.get_by_role("button", name="Remove the link").click()

    expect(page.locator(".notice-success")).to_contain_text("removed")
    expect(with_school_account(new_tab().page, "ann").locator(".notice-error")).to_contain_text("not linked")


def test_two_children_link_theirs_on_one_chromebook_and_the_teacher_approves(school, new_tab):
    tab, teacher = new_tab(), new_tab()
    for name in ("Maya", "Leo"):
        Tablet(tab.page).sign_in(school["cards"][name])
        inspect(tab, "menu, with school accounts", "#school-account")
        tab.tap("#school-account")
        at_provider(tab.page, name.lower())  # Leo is asked too, though the provider is signed in as Maya.
        inspect(tab, "asked", "#asked")
        tab.submit("#asked .go")
        expect(tab.page.locator("#school-account")).to_have_count(0)
    early = new_tab()
    early.page.goto("/")
    inspect(early, "class code, with school accounts", "#school-account")
    early.tap("#school-account")
    at_provider(early.page, "maya")
    inspect(early, "not yet approved", "#refused")

    with_password(teacher.page, school, f"/classes/{school['class']}/children/")
    teacher.submit("#accounts-asked a")
    expect(teacher.page.locator("#waiting li", has_text="maya@hill.test")).to_contain_text("Approve Maya")
    teacher.submit("[name=approve]")
    inspect(teacher, "children's school accounts", "#waiting")
    teacher.submit("[name=approve]")

    expect(teacher.page.locator("#linked li")).to_have_count(2)


def test_a_chromebook_that_is_still_signed_in_as_yesterdays_child_asks_first(new_tab):
    tab = new_tab()
    page = tab.page
    page.goto("/")
    tab.tap("#school-account")
    at_provider(page, "maya")
    inspect(tab, "is it you", "#it-is-me")
    tab.submit("#it-is-me")
    expect(page.locator(".name-tag")).to_contain_text("Maya")
    assert urlsplit(page.url).path == "/home/"

    page.context.clear_cookies(name="sheepfold_session")  # The night.
    page.goto("/")
    inspect(tab, "animals, with school accounts", ".animals")
    tab.tap("#school-account")
    expect(page.locator(".is-it-you")).to_contain_text("Maya")
    tab.tap("#not-me")
    at_provider(page, "leo")
    expect(page.locator(".is-it-you")).to_contain_text("Leo")
    tab.submit("#it-is-me")

    expect(page.locator(".name-tag")).to_have_text("Leo")
    assert is_signed_out(page)


def test_a_sessions_link_leads_through_a_school_account_to_the_work(school, new_page):
    desk = with_password(new_page(), school, f"/classes/{school['class']}/sessions/")
    desk.get_by_role("link", name="Link to share").click()
    page = new_page()

    page.goto(desk.input_value("#session-link"))
    page.press("#school-account", "Enter")
    at_provider(page, "maya")
    page.press("#it-is-me", "Enter")

    page.wait_for_url("**/sittings/**")
    expect(page.locator(".name-tag")).to_contain_text("Maya")


def test_neither_route_serves_the_other_kind_of_account(new_page):
    childs = with_school_account(new_page(), "maya")
    expect(childs.locator(".notice-error")).to_contain_text("not linked")
    adults = new_page()
    adults.goto("/school-accounts/child/")
    at_provider(adults, "head")
    expect(adults.locator("#refused")).to_be_visible()

    assert is_signed_out(childs)
    assert is_signed_out(adults)


def test_no_token_is_kept(server):
    tables = server.query(
        "select name from sqlite_master where type = 'table' and name like '%account\\_%' escape '\\'"
    )

    assert len(tables) == 5
    assert [name for (name,) in tables if server.query(f"select * from {name}")] == []
    assert SECRET not in server.output


def test_a_provider_that_hangs_locks_nobody_out(provider, school, new_page):
    page = new_page()
    page.goto("/school-accounts/sign-in/")

    page.wait_for_selector("#who")  # It hangs just after it has sent her back.
    reply = page.evaluate("location.href") + "?who=head"
    while RETURN not in urlsplit(reply).path:
        reply = urljoin(reply, page.request.get(reply, max_redirects=0).headers["location"])

    with provider.hung():
        page.goto(reply)
        expect(page.locator(".notice-error")).to_contain_text("not answering")
        with_password(page, school, "/school-accounts/")
        page.on("dialog", lambda dialog: dialog.accept())
        page.click("[name=turn_off]")
        expect(page.locator("#state")).to_have_count(0)

    visitor = new_page()
    visitor.goto("/sign-in/")
    expect(visitor.locator("#school-account")).to_have_count(0)
