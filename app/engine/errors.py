"""How the engine refuses what it cannot use."""

from app.engine.messages import Text


class BadInput(ValueError):
    """Input that cannot be read or is not allowed. Its `message` is a sentence for the player."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message


class NoNumber(BadInput):
    """Text in which no number can be made out, for no reason that can be named."""


class BadSetting(BadInput):
    """A setting that clashes with another. `name` says which one to change."""

    def __init__(self, name: str, message: Text) -> None:
        super().__init__(message)
        self.name = name
