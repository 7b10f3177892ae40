"""Checked access to untrusted JSON. Every complaint says where the value is and what belongs there."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from games.errors import MalformedError

T = TypeVar("T")

_REQUIRED = object()
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Field:
    value: object
    path: str

    def must_be(self, expectation: str) -> MalformedError:
        return MalformedError(f"{self.path} must be {expectation}, not {self._described()}")

    def get(self, key: str, default: object = _REQUIRED) -> "Field":
        if not isinstance(self.value, dict):
            raise self.must_be("an object")
        if key not in self.value and default is _REQUIRED:
            raise MalformedError(f'{self.path} has no "{key}"')
        return Field(self.value.get(key, default), f"{self.path}.{key}")

    def items(self) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self.must_be("a list")
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def entries(self, keys: Iterable[str]) -> dict[str, "Field"]:
        """An object whose keys must all be among `keys`, so that a misspelt one is not passed over."""
        if not isinstance(self.value, dict):
            raise self.must_be("an object")
        allowed = list(keys)
        return {Field(key, f"a key of {self.path}").one_of(allowed): self.get(key) for key in self.value}

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.must_be("text")
        return self.value

    def parsed(self, parser: Callable[[str], T]) -> T:
        text = self.text()
        try:
            return parser(text)
        except MalformedError as error:
            raise MalformedError(f"{self.path}: {error}") from error

    def number(self, lowest: int, highest: int) -> int:
        # Not isinstance, to which JSON's true is the number 1.
        if type(self.value) is not int or not lowest <= self.value <= highest:
            raise self.must_be(f"a whole number from {lowest} to {highest}")
        return self.value

    def one_of(self, choices: Iterable[T]) -> T:
        # Compared as JSON, in which 10.0 is not 10 and 1 is not true.
        spellings = {json.dumps(choice): choice for choice in choices}
        if self._described() not in spellings:
            raise self.must_be(f"one of {', '.join(spellings)}")
        return spellings[self._described()]

    def _described(self) -> str:
        if isinstance(self.value, list):
            return f"a list of {len(self.value)}"
        if isinstance(self.value, dict):
            return "an object"
        quoted = json.dumps(self.value, default=repr)
        return quoted if len(quoted) <= _LONGEST_QUOTE else f"{quoted[:_LONGEST_QUOTE]}..."
