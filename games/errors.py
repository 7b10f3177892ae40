"""The two ways in which any game turns input away."""

from enum import StrEnum


class RuleError(Exception):
    """A well-formed move that the rules do not allow now. Templates choose the words for `code`."""

    def __init__(self, code: StrEnum) -> None:
        super().__init__(code)
        self.code = code


class MalformedError(ValueError):
    """A move or a record that cannot be read at all."""
