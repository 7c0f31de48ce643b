#!/bin/sh
# Generate the client, compile it with the example and run it. Needs `pip install -r requirements.txt`, and
#     apt-get install default-jdk-headless libjackson2-databind-java libjakarta-annotation-api-java
# Usage: run.sh [URL]
set -eu
cd "$(dirname "$0")"

rm -rf generated build
openapi-generator-cli generate --input-spec ../../openapi.json --config generator.yaml --output generated >&2

# Debian lacks Jackson's module for dates, and the API has no dates. With Maven, skip these three lines.
client=generated/src/main/java/tarot/client
rm $client/RFC3339InstantDeserializer.java $client/RFC3339JavaTimeModule.java
sed -i /JavaTimeModule/d $client/ApiClient.java $client/JSON.java

classes=build
for jar in jackson-core jackson-annotations jackson-databind jakarta-annotation-api; do
    classes=$classes:/usr/share/java/$jar.jar
done
javac --release 11 -encoding UTF-8 -cp $classes -d build Example.java $client/*.java $client/*/*.java >&2
java -cp $classes Example "${1:-http://127.0.0.1:8000}"
