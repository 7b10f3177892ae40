"""Finds what Safari 13.1 or Chrome 80 would trip over in a script."""

import re

import tree_sitter_javascript
from tree_sitter import Language, Parser

PARSER = Parser(Language(tree_sitter_javascript.language()))


def names(text):
    return frozenset(text.split())


# The grammar takes any JavaScript, so the level is set by listing the nodes and tokens that may appear.
ES5 = names("""
    program comment identifier property_identifier statement_identifier this null undefined true false number
    string string_fragment escape_sequence regex regex_pattern regex_flags array object pair arguments
    formal_parameters function_declaration function_expression variable_declaration variable_declarator
    assignment_expression augmented_assignment_expression binary_expression call_expression member_expression
    new_expression parenthesized_expression sequence_expression subscript_expression ternary_expression
    unary_expression update_expression statement_block break_statement continue_statement do_statement
    empty_statement expression_statement for_in_statement for_statement if_statement labeled_statement
    return_statement switch_statement throw_statement try_statement while_statement
    catch_clause else_clause finally_clause switch_body switch_case switch_default
    break case catch continue default delete do else finally for function if in instanceof new return switch
    throw try typeof var void while
    ( ) [ ] { } , . : ; ? " ' ! != !== = == === < <= > >= && || + - * / % ++ -- += -= *= /= %=
    & | ^ ~ << >> >>> &= |= ^= <<= >>= >>>=
""")
# ECMAScript 2020, less BigInt and `export * as`.
OLDEST_SUPPORTED = ES5 | names("""
    array_pattern assignment_pattern object_assignment_pattern object_pattern pair_pattern rest_pattern
    shorthand_property_identifier shorthand_property_identifier_pattern computed_property_name spread_element
    arrow_function await_expression generator_function generator_function_declaration yield_expression
    class_body class_declaration class_heritage method_definition lexical_declaration meta_property
    export_clause export_specifier export_statement import_clause import_specifier import_statement
    named_imports namespace_import optional_chain template_string template_substitution
    as async await class const export extends from get import let meta of set static super target yield
    ${ ` => ... ** **= ?. ??
""")
FUNCTIONS = names("""
    arrow_function function_declaration function_expression generator_function generator_function_declaration
    method_definition
""")

NEWER_GLOBALS = names("""
    AggregateError BigInt BigInt64Array BroadcastChannel CSSStyleSheet CompressionStream DataTransfer
    EventTarget FinalizationRegistry Iterator MediaRecorder OffscreenCanvas SubmitEvent Temporal URLPattern
    WeakRef cookieStore navigation reportError requestIdleCallback scheduler structuredClone
""")
NEWER_MEMBERS = names("""
    adoptedStyleSheets checkVisibility commitStyles findLast findLastIndex getAnimations hidePopover inert
    isSubsetOf isSupersetOf isWellFormed randomUUID replaceAll replaceChildren requestFullscreen
    requestIdleCallback requestSubmit setHTMLUnsafe showModal showPicker showPopover startViewTransition
    structuredClone submitter symmetricDifference throwIfAborted toReversed toSorted toSpliced togglePopover
    AbortSignal.abort AbortSignal.any AbortSignal.timeout Array.fromAsync Intl.DisplayNames
    Intl.DurationFormat Intl.ListFormat Intl.Locale Intl.RelativeTimeFormat Intl.Segmenter Map.groupBy
    Object.groupBy Object.hasOwn Promise.any Promise.try Promise.withResolvers RegExp.escape Response.json
    URL.canParse URL.parse
""")
# Our own objects have fields of such names, so only a call counts.
NEWER_METHODS = names("at difference intersection union with")
NEEDING_HTTPS = names("""
    crypto.subtle navigator.clipboard navigator.locks navigator.mediaDevices navigator.serviceWorker
    navigator.share navigator.storage navigator.wakeLock
""")


def too_new_in_script(source, syntax=OLDEST_SUPPORTED):
    """As (line, what)."""
    found, waiting = [], [PARSER.parse(source.encode()).root_node]
    while waiting:
        node = waiting.pop()
        if node.is_missing or node.type not in syntax or _is_newer(node):
            found.append((node.start_point.row + 1, node.text.decode()[:60]))
        else:
            waiting += node.children
    return sorted(found)


def _is_newer(node):
    match node.type:
        case "number":
            return bool(re.search(r"_|n$", _text(node)))
        case "regex_pattern":
            return bool(re.search(r"\(\?(<[=!]|[ims-]+:)", _text(node)))
        case "regex_flags":
            return not set(_text(node)) <= set("gimsuy")
        case "await":
            return not _is_in_a_function(node)
        case "identifier":
            return _text(node) in NEWER_GLOBALS
        case "member_expression":
            return _is_newer_member(node)
    return False


def _is_newer_member(node):
    owner, member = (_text(node.child_by_field_name(field)) for field in ("object", "property"))
    owner = owner.removeprefix("window.")
    return bool(
        {member, f"{owner}.{member}"} & (NEWER_MEMBERS | NEEDING_HTTPS)
        or (member in NEWER_METHODS and node.parent.type == "call_expression")
        or (member in NEWER_GLOBALS and owner == "window")
        or (member == "finished" and ".animate(" in owner)
        or (member == "addEventListener" and "matchMedia(" in owner)
    )


def _is_in_a_function(node):
    return node is not None and (node.type in FUNCTIONS or _is_in_a_function(node.parent))


def _text(node):
    return node.text.decode()
