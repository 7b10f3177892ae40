"""The page on which the owner sets school accounts up."""

from django.contrib import messages
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from classroom.common.access import adult_of, adult_required
from classroom.common.owner import owned_school
from classroom.models import AccountProvider, School, SchoolAccount
from classroom.school_accounts import provider as providers
from classroom.school_accounts.addresses import is_private
from classroom.school_accounts.forms import NEEDS_PASSWORD, ProviderForm
from classroom.school_accounts.trouble import SchoolAccountError, Trouble


@sensitive_post_parameters()
@adult_required
def setting_up(request: HttpRequest) -> HttpResponse:
    owner, saved, site = adult_of(request), providers.current(), providers.site_of(request)
    if (school := owned_school(owner)) is None:
        raise Http404
    if "turn_off" in request.POST:
        if owner.has_usable_password():
            providers.turn_off(owner, school)
        else:
            messages.error(request, NEEDS_PASSWORD)
        return redirect("classroom:school-accounts")
    form = ProviderForm(saved, owner, request.POST if request.method == "POST" else None)
    if form.is_valid() and _check_and_save(request, form, school):
        return redirect("classroom:school-accounts")
    in_use = SchoolAccount.objects.in_use()
    adults = in_use.filter(user__is_child=False)
    context = {
        "form": form,
        "provider": saved,
        "site": site,
        "redirect_address": providers.redirect_address(site),
        "is_private": is_private(site),
        "is_https": site.startswith("https:"),
        "may_try": providers.offered(request) and not adults.filter(user=owner).exists(),
        "adults": adults.count(),
        "children": in_use.filter(user__is_child=True).count(),
        "without_password": adults.filter(user__password__startswith=UNUSABLE_PASSWORD_PREFIX).count(),
    }
    return render(request, "classroom/school_accounts/setting_up.html", context)


def _check_and_save(request: HttpRequest, form: ProviderForm, school: School) -> bool:
    from classroom.school_accounts.checking import check

    provider = AccountProvider(site=providers.site_of(request), **form.cleaned_data)
    try:
        knows_address = check(request, provider)
    except SchoolAccountError as error:
        if error.code == Trouble.DOWN:
            form.add_error(
                "issuer", _("Nothing answered there. Check the address, and this computer's internet.")
            )
        else:
            form.add_error("secret" if error.code == Trouble.WRONG_CLIENT else "issuer", error.words)
        return False
    providers.set_up(provider, adult_of(request), school)
    if knows_address:
        messages.success(request, _("Saved. The provider answered, and knows the redirect address."))
    else:
        words = _(
            "Saved, but the provider did not confirm the redirect address. Check that it has it exactly."
        )
        messages.warning(request, words)
    return True
