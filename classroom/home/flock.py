"""The sheep on a child's home page, dressed by the wool that they have earned."""

FLOCK_SIZE = 8
WOOL_FOR_A_SCARF = 20


def flock_for(wool: int) -> list[bool]:
    """For each sheep, whether it has a scarf."""
    return [wool >= WOOL_FOR_A_SCARF * (place + 1) for place in range(FLOCK_SIZE)]
