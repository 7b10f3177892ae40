"""Whether school accounts are on, where they work, and who decides."""

from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest
from django.urls import reverse

from classroom.common import audit
from classroom.models import AccountProvider, School, SchoolAccount, User


def current() -> AccountProvider | None:
    return AccountProvider.objects.first()


def site_of(request: HttpRequest) -> str:
    return str(settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/"))


def redirect_address(site: str) -> str:
    return site + reverse("classroom:school-return")


def offered(request: HttpRequest) -> AccountProvider | None:
    """Only at the address to which the provider sends people back, since the trip is tied to a cookie."""
    provider = current()
    if provider is None or provider.site != site_of(request):
        return None
    is_same_host = urlsplit(provider.site).hostname == urlsplit(f"//{request.get_host()}").hostname
    return provider if is_same_host else None


def offered_to_children(request: HttpRequest) -> AccountProvider | None:
    provider = offered(request)
    return provider if provider and provider.for_children else None


def offered_or_404(request: HttpRequest, *, to_children: bool = False) -> AccountProvider:
    if provider := (offered_to_children if to_children else offered)(request):
        return provider
    raise Http404


@transaction.atomic
def set_up(provider: AccountProvider, by: User, school: School) -> None:
    """Links to another issuer stay, and open nothing unless it comes back."""
    AccountProvider.objects.all().delete()
    provider.save()
    SchoolAccount.objects.waiting().exclude(issuer=provider.issuer).delete()
    audit.record(audit.Action.PROVIDER_SET, by, school)


@transaction.atomic
def turn_off(by: User, school: School) -> None:
    if AccountProvider.objects.all().delete()[0]:
        SchoolAccount.objects.waiting().delete()
        audit.record(audit.Action.PROVIDER_REMOVED, by, school)
