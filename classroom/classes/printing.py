"""Sign-in cards and parents' invitations, laid out for paper."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.access import adult_of, adult_required, managed_class, number_in, taught_class
from classroom.accounts.invitations import invite_missing_parents
from classroom.classes.children import enrolled_child
from classroom.classes.links import link_to, pending, reach
from classroom.classes.services import note_cards_opened
from classroom.classes.setting_up import next_step
from classroom.models import Classroom, Invitation, User
from classroom.models.people import UserQuerySet


@adult_required
def sign_in_cards(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    children = _chosen_children(request, classroom).select_related("card").order_by("pk")
    cards = [(child, link_to(request, "card", child.card.key)) for child in children]
    context = {"classroom": classroom, "cards": cards, "step": next_step(classroom), **reach(request)}
    if cards and "child" not in request.GET:
        note_cards_opened(classroom)
    return render(request, "classroom/classes/cards.html", context)


@adult_required
def parent_invitations(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = managed_class(request, class_id)
    if request.method == "POST":
        invite_missing_parents(classroom, adult_of(request))
        return redirect("classroom:parent-invitations", class_id)
    children = _chosen_children(request, classroom)
    invitations = Invitation.objects.usable().filter(classroom=classroom, child__in=children)
    context = {
        "classroom": classroom,
        "has_children": children.exists(),
        "uninvited": children.without_parent().exclude(pk__in=invitations.values("child")).count(),
        "join_address": link_to(request, "invitation-code").rstrip("/"),
        **pending(request, invitations.select_related("child").order_by("child", "pk")),
        **reach(request),
    }
    return render(request, "classroom/classes/parent_invitations.html", context)


def _chosen_children(request: HttpRequest, classroom: Classroom) -> UserQuerySet:
    children = User.objects.enrolled_in(classroom)
    if "child" in request.GET:
        return children.filter(pk=enrolled_child(classroom, number_in(request.GET, "child")).pk)
    return children
