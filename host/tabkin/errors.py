"""Failures that a person can act on."""


class TabkinError(Exception):
    """The message is shown as it is; `code` names the failure in the protocol."""

    def __init__(self, message: str, code: str = "invalid") -> None:
        super().__init__(message)
        self.code = code
