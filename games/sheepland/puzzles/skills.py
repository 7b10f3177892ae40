"""The chapters of the course, in order, and the skill that each trains."""

from enum import StrEnum


class Skill(StrEnum):
    OBSERVING = "observing"
    PLANNING = "planning"
    WEIGHING = "weighing"
    DEDUCING = "deducing"


class Chapter(StrEnum):
    COUNTING = "counting"
    DICE = "dice"
    ROUTES = "routes"
    HERDING = "herding"
    FENCING = "fencing"
    PRICES = "prices"
    LAST_TURN = "last-turn"
    SECRETS = "secrets"


SKILL_OF: dict[str, Skill] = {
    Chapter.COUNTING: Skill.OBSERVING,
    Chapter.DICE: Skill.OBSERVING,
    Chapter.ROUTES: Skill.PLANNING,
    Chapter.HERDING: Skill.PLANNING,
    Chapter.FENCING: Skill.PLANNING,
    Chapter.PRICES: Skill.WEIGHING,
    Chapter.LAST_TURN: Skill.WEIGHING,
    Chapter.SECRETS: Skill.DEDUCING,
}
