"""The one error that is meant for an operator's eyes."""


class OperatorError(Exception):
    """A mistake that the operator can mend. Its text names the place and the fix, and is shown as it is."""
