class Refusal(Exception):
    """Something that may not be done. The message gives the rule and the remedy; `field` names the input at fault."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class NotYours(Refusal):
    """Somebody else could do this, but not the one who asked."""


class Conflict(Refusal):
    """The request disagrees with something that has happened since it was prepared."""


class TooFast(Refusal):
    """It would do, after so many seconds."""

    def __init__(self, message: str, seconds: int, field: str | None = None) -> None:
        super().__init__(message, field)
        self.seconds = seconds


class Outdated(Conflict):
    """The terms that were on the screen no longer hold."""


class Unconfirmed(Refusal):
    """It would do more than was shown. The message asks whether to go ahead."""
