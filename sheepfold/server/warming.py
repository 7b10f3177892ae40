"""Work done once at start-up, so that it does not fall on a child's tap."""

import gc

from django.urls import get_resolver

YOUNG_OBJECTS = 20_000


def warm_up() -> None:
    _ = get_resolver().reverse_dict  # Imports every view.
    # A full collection stops every thread while it walks all that was imported, none of which is garbage.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
