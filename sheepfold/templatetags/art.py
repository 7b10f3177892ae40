from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def art(sheet: str, name: object, css_class: str = "art") -> SafeString:
    """One decorative picture from a sprite in `static/art/`. What it means goes in text beside it."""
    return _picture(sheet, str(name), css_class)


@lru_cache(1024)
def _picture(sheet: str, name: str, css_class: str) -> SafeString:
    return format_html(
        '<svg class="{}" aria-hidden="true" focusable="false"><use href="{}#{}"/></svg>',
        css_class,
        static(f"art/{sheet}.svg"),
        name,
    )


@register.simple_tag
def icon(name: str) -> SafeString:
    return art("icons", name, "icon")


@register.simple_tag
def badge(animal: str, colour: str) -> SafeString:
    """A child's animal on its coloured disc."""
    return format_html('<span class="badge badge-{}">{}</span>', colour, art("animals", animal))
