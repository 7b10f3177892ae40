"""Inviting adults, and what an invitation gives them."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classroom.accounts.codes import new_code
from classroom.accounts.services import create_adult
from classroom.models import Classroom, Invitation, ParentLink, School, SchoolRole, StaffRole, User

Kind = Invitation.Kind
# 20^12 codes: short enough to type from paper, and too many to guess.
CODE_LENGTH = 12
LIFETIMES = {
    Kind.FIRST_TEACHER: timedelta(days=7),
    Kind.TEACHER: timedelta(days=7),
    Kind.PARENT: timedelta(days=30),
}


class InvitationSpentError(Exception):
    pass


@transaction.atomic
def invite_first_teacher() -> Invitation | None:
    if SchoolRole.objects.exists():
        return None
    return Invitation.objects.usable().filter(kind=Kind.FIRST_TEACHER).first() or _invite(Kind.FIRST_TEACHER)


def invite_teacher(school: School, classroom: Classroom | None, newest_seen: int) -> Invitation:
    return _invite_once(newest_seen, Kind.TEACHER, school, classroom)


def invite_parent(classroom: Classroom, child: User, newest_seen: int) -> Invitation:
    return _invite_once(newest_seen, Kind.PARENT, classroom.school, classroom, child)


@transaction.atomic
def invite_missing_parents(classroom: Classroom) -> None:
    for child in User.objects.enrolled_in(classroom).without_parent().order_by("pk"):
        invite_parent(classroom, child, newest_seen=0)


def revoke(invitation: Invitation) -> None:
    Invitation.objects.filter(pk=invitation.pk, revoked_at=None).update(revoked_at=timezone.now())


def unlink(link: ParentLink) -> None:
    ParentLink.objects.filter(pk=link.pk, revoked_at=None).update(revoked_at=timezone.now())


def gives_nothing_new(invitation: Invitation, adult: User) -> bool:
    if invitation.child_id:
        return User.objects.children_of(adult).filter(pk=invitation.child_id).exists()
    if invitation.classroom_id:
        return Classroom.objects.taught_by(adult).filter(pk=invitation.classroom_id).exists()
    return adult.school_roles.filter(school=invitation.school).exists()


@transaction.atomic
def join(invitation: Invitation, username: str, name: str, password: str, school_name: str = "") -> User:
    adult = create_adult(username, name, password)
    accept(invitation, adult, school_name)
    return adult


@transaction.atomic
def accept(invitation: Invitation, adult: User, school_name: str = "") -> None:
    # Left unspent, it still serves the person it was meant for.
    if gives_nothing_new(invitation, adult):
        return
    if not Invitation.objects.usable().filter(pk=invitation.pk).update(used_at=timezone.now(), used_by=adult):
        raise InvitationSpentError
    if invitation.child:
        ParentLink.objects.create(parent=adult, child=invitation.child)
    elif invitation.classroom:
        role = {"role": StaffRole.Role.CO_TEACHER, "expires_at": None}
        StaffRole.objects.update_or_create(classroom=invitation.classroom, adult=adult, defaults=role)
    elif invitation.school:
        SchoolRole.objects.create(school=invitation.school, adult=adult)
    else:
        school = School.objects.create(name=school_name)
        SchoolRole.objects.create(school=school, adult=adult, role=SchoolRole.Role.ADMINISTRATOR)


@transaction.atomic
def _invite_once(
    newest_seen: int, kind: Kind, school: School, classroom: Classroom | None, child: User | None = None
) -> Invitation:
    """An invitation newer than any on the teacher's page came from this same form, sent twice."""
    School.objects.select_for_update().get(pk=school.pk)
    alike = Invitation.objects.usable().filter(kind=kind, school=school, classroom=classroom, child=child)
    return alike.filter(pk__gt=newest_seen).first() or _invite(kind, school, classroom, child)


def _invite(
    kind: Kind, school: School | None = None, classroom: Classroom | None = None, child: User | None = None
) -> Invitation:
    return Invitation.objects.create(
        kind=kind,
        code=new_code(CODE_LENGTH),
        school=school,
        classroom=classroom,
        child=child,
        expires_at=timezone.now() + LIFETIMES[kind],
    )
