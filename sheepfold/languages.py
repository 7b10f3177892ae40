"""What differs between the languages, beyond their catalogues."""

import re
from collections.abc import Iterable, Mapping

from django.utils.translation import pgettext

_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.
_TRADITIONAL = re.compile(r"zh[_-](hant|tw|hk|mo)")


def language_of_computer(environ: Mapping[str, str]) -> str:
    locale = next(filter(None, map(environ.get, _LOCALE_VARIABLES)), "").lower()
    if _TRADITIONAL.match(locale):
        return "zh-hant"
    return "zh-hans" if locale.startswith("zh") else "en"


def listed(items: Iterable[object]) -> str:
    return pgettext("between the items of a list", ", ").join(map(str, items))
