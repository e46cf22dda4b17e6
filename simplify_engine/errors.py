"""Failures that a user can do something about. The message is one line and names the cause."""


class KlaartaalError(Exception):
    pass


class BadInput(KlaartaalError):
    """A file or a text that cannot be used as it is."""


class Unavailable(KlaartaalError):
    """A model or a program that the job needs is missing, and could not be fetched."""
