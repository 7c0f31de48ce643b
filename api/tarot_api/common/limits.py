"""The limits of one request. Those of lists and strings are on their fields."""

BODY_BYTES = 1024 * 1024
BODY_SECONDS = 8
WAITING_BYTES = 32 * BODY_BYTES  # of the large requests that a worker holds
HEADER_BYTES = 32 * 1024  # always taken; the server may take more if it comes in one piece
HEADER_COUNT = 100  # the server's own limit, which cannot be set
HEADER_SECONDS = 10
