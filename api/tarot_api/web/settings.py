"""How the service is run. Each setting is a flag of `tarot-arbiter serve` and an environment variable."""

from dataclasses import dataclass

from tarot_api.common import limits


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    cors_origins: tuple[str, ...] = ("*",)
    access_log: bool = False
    claim_queue: int = 8
    header_seconds: int = limits.HEADER_SECONDS
    body_seconds: int = limits.BODY_SECONDS
