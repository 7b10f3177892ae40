"""A teacher invites colleagues and parents, and takes their access away."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import invitations
from classroom.accounts.access import adult_of, adult_required, number_in, taught_class
from classroom.classes.children import enrolled_child
from classroom.classes.links import pending, reach
from classroom.models import Invitation, ParentLink, School


@adult_required
def school_teachers(request: HttpRequest, school_id: int) -> HttpResponse:
    school = get_object_or_404(School.objects.run_by(adult_of(request)), pk=school_id)
    if request.method == "POST":
        invitations.invite_teacher(school, None, number_in(request.POST, "newest_seen"))
        return redirect("classroom:school-teachers", school_id)
    context = {
        "school": school,
        "staff": school.roles.select_related("adult").order_by("pk"),
        **pending(request, Invitation.objects.usable().filter(school=school, classroom=None).order_by("pk")),
        **reach(request),
    }
    return render(request, "classroom/classes/school_teachers.html", context)


@require_POST
@adult_required
def invite_co_teacher(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    invitations.invite_teacher(classroom.school, classroom, number_in(request.POST, "newest_seen"))
    return redirect(reverse("classroom:class-settings", args=[class_id]) + "#teachers")


@require_POST
@adult_required
def invite_parent(request: HttpRequest, class_id: int, child_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    child = enrolled_child(classroom, child_id)
    invitations.invite_parent(classroom, child, number_in(request.POST, "newest_seen"))
    return redirect(reverse("classroom:parent-invitations", args=[class_id], query={"child": child_id}))


@require_POST
@adult_required
def revoke_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(Invitation.objects.managed_by(adult_of(request)), pk=invitation_id)
    invitations.revoke(invitation)
    if invitation.used_at:
        messages.warning(request, _("Too late: someone has already joined with that invitation."))
    else:
        messages.success(request, _("That invitation no longer works."))
    if invitation.child_id:
        return redirect("classroom:child-details", invitation.classroom_id, invitation.child_id)
    if invitation.classroom_id:
        return redirect("classroom:class-settings", invitation.classroom_id)
    return redirect("classroom:school-teachers", invitation.school_id)


@require_POST
@adult_required
def unlink_parent(request: HttpRequest, class_id: int, link_id: int) -> HttpResponse:
    taught_class(request, class_id)
    link = get_object_or_404(ParentLink.objects.managed_by(request.user), pk=link_id)
    invitations.unlink(link)
    names = {"parent": link.parent.name, "child": link.child.name}
    messages.success(request, _("%(parent)s can no longer see %(child)s.") % names)
    return redirect("classroom:child-details", class_id, link.child_id)
