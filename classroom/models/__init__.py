from classroom.models.assignments import Assignment, Step, StepTable
from classroom.models.classes import Classroom, Enrolment, StaffRole
from classroom.models.people import ParentLink, School, SchoolRole, User
from classroom.models.sign_in import Invitation, SignInCard
from classroom.models.totals import DailyTotal

__all__ = [
    "Assignment",
    "Classroom",
    "DailyTotal",
    "Enrolment",
    "Invitation",
    "ParentLink",
    "School",
    "SchoolRole",
    "SignInCard",
    "StaffRole",
    "Step",
    "StepTable",
    "User",
]
