"""`/health`: is the service up?"""

from importlib.metadata import version

from msgspec import Struct

from tarot_api.common.language.words import Translator
from tarot_api.common.operation import operation

VERSION = version("tarot-arbiter")


class Health(Struct):
    """The service is up."""

    status: str
    """Always `ok`."""
    version: str
    """The release."""


@operation("/health")
def get_health(words: Translator) -> Health:
    """Check that the service is up"""
    return Health("ok", VERSION)
