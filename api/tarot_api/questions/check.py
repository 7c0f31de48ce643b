"""What the checks of a call, a discard and a handful have in common."""

from msgspec import Struct

from tarot_api.common.faults import Fault


class Check(Struct):
    valid: bool | None
    """Whether it is allowed; null if there was nothing to check."""
    faults: list[Fault]
    """Why it is not."""
    explanation: str
    """The rule for this hand, in a sentence."""
    source: str
    """The rule's document and page."""
