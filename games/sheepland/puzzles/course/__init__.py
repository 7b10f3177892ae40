"""The course. Each chapter is a guided example and then its puzzles, easiest first.

Progress is kept by name, so a name is never used twice, and a puzzle that changes much needs a new one.
"""

from games.sheepland.puzzles.course import deducing, observing, planning, weighing
from games.sheepland.puzzles.puzzle import Puzzle
from games.sheepland.puzzles.skills import Chapter

COURSE: dict[str, tuple[Puzzle, ...]] = {
    Chapter.COUNTING.value: observing.COUNTING,
    Chapter.DICE.value: observing.DICE,
    Chapter.ROUTES.value: planning.ROUTES,
    Chapter.HERDING.value: planning.HERDING,
    Chapter.FENCING.value: planning.FENCING,
    Chapter.PRICES.value: weighing.PRICES,
    Chapter.LAST_TURN.value: weighing.LAST_TURN,
    Chapter.SECRETS.value: deducing.SECRETS,
}
