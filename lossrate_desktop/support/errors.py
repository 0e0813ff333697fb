"""The errors that users are told about in plain words."""

from lossrate_desktop.support.language import Text


class UserError(Exception):
    """Something that the user can put right. The message names the file, sheet, column or row, and what to do."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class OutputLockedError(UserError):
    """The output cannot be replaced, usually because Excel or WPS has it open. Another name will do."""
