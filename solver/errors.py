"""The two ways a question can fail. Their messages are written for the person who asked."""


class InputError(ValueError):
    """A maze, option or link that makes no sense."""


class OverBudgetError(Exception):
    """A fair question that needs more work or memory than is allowed."""


def quote(text: str) -> str:
    """Someone's text, shortened and made printable, to stand in a message."""
    return repr(text if len(text) <= 30 else text[:30] + "…")
