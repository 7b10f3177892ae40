"""Finds what Safari 13.1 or Chrome 80 would drop from a style sheet."""

import re

import tinycss2

from tests.compatibility.scripts import names

# These sets are small, so they list what both browsers have. Look a name up before adding it.
AT_RULES = names("charset keyframes media page supports")
MEDIA_FEATURES = names("""
    any-hover any-pointer hover max-aspect-ratio max-height max-width min-aspect-ratio min-height min-width
    orientation pointer prefers-color-scheme prefers-reduced-motion
""")
PSEUDOS = names("""
    active after before checked default disabled empty enabled first-child first-letter first-line
    first-of-type focus focus-within hover indeterminate invalid lang last-child last-of-type link not
    nth-child nth-last-child nth-last-of-type nth-of-type only-child only-of-type optional placeholder
    placeholder-shown read-only required root selection target valid visited
""")
FUNCTIONS = names("""
    attr blur brightness calc circle clamp conic-gradient contrast counter counters cubic-bezier drop-shadow
    ellipse env fit-content grayscale hsl hsla hue-rotate inset invert linear-gradient matrix max min minmax
    opacity perspective polygon radial-gradient rect repeat repeating-linear-gradient
    repeating-radial-gradient rgb rgba rotate rotatex rotatey saturate scale scalex scaley sepia skew skewx
    skewy steps translate translate3d translatex translatey url var
""")
UNITS = names("ch cm deg em ex fr in mm ms pt px rem s turn vh vmax vmin vw")

# Not scroll-margin or scroll-padding: a page looks the same without them.
NEWER_PROPERTY = re.compile(
    r"""
    accent-color | anchor-name | aspect-ratio | contain(er)?(-.*)? | content-visibility | field-sizing
    | inset(-.*)? | (margin|padding|border)-(block|inline)(-color|-style|-width)? | line-clamp
    | border-(start|end)-.* | offset(-.*)? | overscroll-behavior.* | position-.* | rotate | scale | translate
    | scrollbar-.* | text-wrap.* | transition-behavior | view-transition-.*
""",
    re.VERBOSE,
)
NEWER_DECLARATION = re.compile(r"overflow(-[xy])?: clip|grid-template.*subgrid|.*: revert(-layer)?$")
NEEDING_A_PREFIX = names("""
    appearance backdrop-filter backface-visibility box-decoration-break hyphens mask mask-image
    print-color-adjust text-size-adjust user-select
""")
# Grids had these long before flex boxes did.
NEWER_IN_FLEX = re.compile(
    r"(grid-)?(row-|column-)?gap: (?!0$).*|(align|justify|place)-\w+:.* (start|end)\b.*"
)
# A browser drops a rule whose selector it does not know. Dropping this one only keeps the focus ring.
HIDES_THE_FOCUS_RING = ":focus:not(:focus-visible)"


def too_new_in_styles(source):
    """As (line, what)."""
    return sorted((node.source_line, what) for node, what in _in_rules(source))


def _in_rules(content):
    for rule in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if rule.type == "error":
            yield rule, rule.message
        elif rule.type == "qualified-rule":
            if not _is_old_selector(rule.prelude):
                yield rule, _text(rule.prelude)
            yield from _in_block(rule.content)
        elif rule.type == "at-rule":
            keyword, condition = rule.lower_at_keyword, _text(rule.prelude)
            features = set(re.findall(r"\(([^():]+)[:)]", condition)) if keyword == "media" else set()
            if keyword not in AT_RULES or features - MEDIA_FEATURES:
                yield rule, f"@{keyword} {condition}"
            elif keyword != "supports":
                yield from _in_rules(rule.content or [])


def _is_old_selector(tokens):
    selector = re.sub(r"\[.*?\]", "[]", _text(tokens))
    if all(HIDES_THE_FOCUS_RING in each for each in selector.split(",")):
        selector = selector.replace(HIDES_THE_FOCUS_RING, "")
    return (
        set(re.findall(r":(?!-webkit-)([\w-]+)", selector)) <= PSEUDOS
        # Chrome 80 negates one simple selector only.
        and not re.search(r":not\((?!([.#:]?[\w-]+(\([^()]*\))?|\[\])\))", selector)
        and not re.search(r":nth-[\w-]+\([^)]* of ", selector)
    )


def _in_block(content):
    parts = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
    values = {part.lower_name: _text(part.value) for part in parts if part.type == "declaration"}
    for part in parts:
        if part.type != "declaration":
            yield part, "a nested or broken rule"
            continue
        name, line = part.lower_name, f"{part.lower_name}: {_text(part.value)}"
        if (
            NEWER_PROPERTY.fullmatch(name)
            or NEWER_DECLARATION.match(line)
            or not _is_old_value(part.value)
            or (name in NEEDING_A_PREFIX and f"-webkit-{name}" not in values)
            or (NEWER_IN_FLEX.fullmatch(line) and "flex" in values.get("display", ""))
            or (name in ("gap", "row-gap") and "grid" not in values.get("display", ""))
            or (line == "overflow-wrap: anywhere" and values.get("word-break") != "break-word")
        ):
            yield part, line


def _is_old_value(tokens):
    for token in tokens:
        if token.type == "function" and not (
            token.lower_name in FUNCTIONS and _is_old_value(token.arguments)
        ):
            return False
        if token.type == "() block" and not _is_old_value(token.content):
            return False
        if token.type == "dimension" and token.lower_unit not in UNITS:
            return False
    return True


def _text(tokens):
    return tinycss2.serialize(tokens).strip()
