#!/bin/sh
# Generate the types, type-check the example and run it. Needs Node 18.17 or later, and npm.
# Usage: run.sh [URL]
set -eu
cd "$(dirname "$0")"

npm ci --no-audit --no-fund >&2
npx --no-install openapi-typescript ../../openapi.json --output generated/tarot.ts \
    --root-types --root-types-no-schema-prefix >&2
npx --no-install tsc >&2
node build/example.js "${1:-http://127.0.0.1:8000}"
