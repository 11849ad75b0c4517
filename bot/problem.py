"""The operator's counterpart of a `Refusal`."""


class Problem(Exception):
    """Something that the operator can put right. The message says what, and is shown with no traceback."""
