"""The viewers, and how to write an expectation. Every route is asked about Maya, her class or her school."""

from dataclasses import dataclass, field

STRANGER = {"stranger"}
CHILD = {"child"}
CLASSMATE = {"classmate"}
PARENT = {"parent"}
OTHER_PARENT = {"another parent"}
TEACHER = {"teacher"}
SUBSTITUTE = {"substitute"}
EXPIRED = {"expired substitute"}
ADMINISTRATOR = {"administrator"}
OUTSIDER = {"another school's administrator"}

CHILDREN = CHILD | CLASSMATE
TEACHING = TEACHER | SUBSTITUTE
ADULTS = PARENT | OTHER_PARENT | TEACHING | EXPIRED | ADMINISTRATOR | OUTSIDER
EVERYONE = STRANGER | CHILDREN | ADULTS


@dataclass
class Expected:
    """For a route that needs more than a set of viewers.

    `arguments` says which of the world's values fills a part of the address, where that is not the value of
    the same name.
    """

    admitted: set[str]
    arguments: dict[str, str] = field(default_factory=dict)
    checks_csrf: bool = True


def only(admitted, *, checks_csrf=True, **arguments):
    return Expected(admitted, arguments, checks_csrf)
