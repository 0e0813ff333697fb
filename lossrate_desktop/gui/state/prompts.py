"""What a command may ask of the user."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Protocol


@dataclass(frozen=True)
class Words:
    label: str
    value: str = ""
    # Shown while the line is empty.
    hint: str = ""
    required: bool = False


@dataclass(frozen=True)
class Number:
    """Its answer is None where it is left empty."""

    label: str
    value: float | None
    limits: tuple[float, float]
    required: bool = False


@dataclass(frozen=True)
class Day:
    label: str
    value: date


@dataclass(frozen=True)
class OneOf:
    label: str
    value: object
    options: Mapping[Any, object]


Entry = Words | Number | Day | OneOf


@dataclass(frozen=True)
class Form:
    title: str
    about: str
    entries: Mapping[str, Entry]
    action: str


class Prompts(Protocol):
    """Each gives nothing where the user declines."""

    def tell(self, message: str) -> None: ...

    def confirm(self, question: str, action: str) -> bool: ...

    def choose_action(self, question: str, actions: Sequence[str]) -> str | None: ...

    def fill_in(self, form: Form) -> dict[str, Any] | None: ...

    def choose_tables(self, folder: Path) -> list[Path]: ...

    def choose_file(self, title: str, folder: Path, suffix: str) -> Path | None: ...

    def choose_folder(self, folder: Path) -> Path | None: ...

    def choose_output(self, suggested: Path) -> Path | None: ...
