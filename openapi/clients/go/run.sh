#!/bin/sh
# Generate the client, compile it with the example and run it. Needs `pip install -r requirements.txt`, and
#     apt-get install golang-go default-jre-headless
# Usage: run.sh [URL]
set -eu
cd "$(dirname "$0")"

rm -rf generated build
openapi-generator-cli generate --input-spec ../../openapi.json --config generator.yaml --output generated >&2
go build -o build/example example.go >&2
build/example "${1:-http://127.0.0.1:8000}"
