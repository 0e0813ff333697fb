"""What a command may ask of the user."""

from pathlib import Path
from typing import Protocol


class Prompts(Protocol):
    """A chooser gives nothing where the user declines."""

    def tell(self, message: str) -> None: ...

    def confirm(self, question: str, action: str) -> bool: ...

    def choose_tables(self, folder: Path) -> list[Path]: ...

    def choose_model(self, folder: Path) -> Path | None: ...

    def choose_folder(self, folder: Path) -> Path | None: ...

    def choose_output(self, suggested: Path) -> Path | None: ...
