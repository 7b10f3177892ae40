from classroom.models.assignments import Assignment, Step, StepTable
from classroom.models.classes import Classroom, Enrolment, StaffRole
from classroom.models.people import ParentLink, School, SchoolRole, User
from classroom.models.privacy import AccessEvent, Consent, Tombstone
from classroom.models.sign_in import Invitation, PasswordLink, SignInCard
from classroom.models.totals import DailyTotal

__all__ = [
    "AccessEvent",
    "Assignment",
    "Classroom",
    "Consent",
    "DailyTotal",
    "Enrolment",
    "Invitation",
    "ParentLink",
    "PasswordLink",
    "School",
    "SchoolRole",
    "SignInCard",
    "StaffRole",
    "Step",
    "StepTable",
    "Tombstone",
    "User",
]
