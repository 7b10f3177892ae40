"""What a sheep can wear. Each garment is a picture in art/wardrobe.svg."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Garment:
    key: str
    name: Promise
    worn_on: str
    wool: int


# Raising a price would put children into debt for what their sheep already wear.
GARMENTS = {
    garment.key: garment
    for garment in (
        Garment("scarf", _("Scarf"), "neck", 10),
        Garment("bow", _("Bow"), "neck", 20),
        Garment("bobble", _("Bobble hat"), "head", 20),
        Garment("red-boots", _("Red boots"), "feet", 30),
        Garment("yellow-boots", _("Yellow boots"), "feet", 30),
        Garment("flowers", _("Flowers"), "head", 40),
        Garment("bell", _("Bell"), "neck", 50),
        Garment("glasses", _("Glasses"), "eyes", 60),
        Garment("party-hat", _("Party hat"), "head", 80),
        Garment("crown", _("Crown"), "head", 150),
    )
}


def cost_of(keys: Iterable[str]) -> int:
    return sum(GARMENTS[key].wool for key in keys)


def putting_on(worn: Iterable[str], key: str) -> list[str]:
    """It takes the place of whatever is on that part of the sheep."""
    return [*(each for each in worn if GARMENTS[each].worn_on != GARMENTS[key].worn_on), key]
