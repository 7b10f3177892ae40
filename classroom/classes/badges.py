"""The animal on a coloured disc by which a child who cannot read finds themselves."""

from collections import Counter
from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

ANIMALS = {
    "cat": _("cat"),
    "dog": _("dog"),
    "rabbit": _("rabbit"),
    "bear": _("bear"),
    "panda": _("panda"),
    "pig": _("pig"),
    "cow": _("cow"),
    "horse": _("horse"),
    "duck": _("duck"),
    "owl": _("owl"),
    "frog": _("frog"),
    "mouse": _("mouse"),
    "lion": _("lion"),
    "tiger": _("tiger"),
    "monkey": _("monkey"),
    "elephant": _("elephant"),
    "giraffe": _("giraffe"),
    "zebra": _("zebra"),
    "penguin": _("penguin"),
    "koala": _("koala"),
    "hedgehog": _("hedgehog"),
    "turtle": _("turtle"),
    "fish": _("fish"),
    "whale": _("whale"),
    "octopus": _("octopus"),
    "crab": _("crab"),
    "bee": _("bee"),
    "ladybird": _("ladybird"),
    "butterfly": _("butterfly"),
    "snail": _("snail"),
}
COLOURS = {
    "yellow": _("yellow"),
    "blue": _("blue"),
    "pink": _("pink"),
    "green": _("green"),
    "purple": _("purple"),
    "orange": _("orange"),
}
BADGES = [(animal, colour) for animal in ANIMALS for colour in COLOURS]


def free_badge(taken: Collection[tuple[str, str]]) -> tuple[str, str]:
    """The class's rarest animal, on the rarest colour that this animal does not have yet."""
    animals = Counter(animal for animal, _colour in taken)
    colours = Counter(colour for _animal, colour in taken)
    free = (badge for badge in BADGES if badge not in taken)
    return min(free, key=lambda badge: (animals[badge[0]], colours[badge[1]]))
