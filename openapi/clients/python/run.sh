#!/bin/sh
# Generate the client, type-check the example and run it. Needs `pip install -r requirements.txt`.
# Usage: run.sh [URL]
set -eu
cd "$(dirname "$0")"

openapi-python-client generate --path ../../openapi.json --meta none --output-path tarot_client \
    --config generator.yaml --overwrite --fail-on-warning >&2
mypy --strict --python-executable "$(command -v python3)" example.py >&2
python3 example.py "${1:-http://127.0.0.1:8000}"
