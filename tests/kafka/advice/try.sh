#!/usr/bin/env bash
# Tries the product's advice on real clients, against a real Kafka broker. Needs cargo, JDK 17 and Maven.
#
#   try.sh [TRIAL...]
#
# Without a name, all trials and controls are run. AT_ONCE is how many run at a time.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)

out=$here/target/run
rm -rf "$out"
mkdir -p "$out"
TRIALS_FILE=$out/trials.json cargo test --quiet --manifest-path "$root/Cargo.toml" --test import \
  -- --ignored write_trials
for project in "$here/../live" "$here"; do
  mvn --batch-mode --quiet --file "$project" compile dependency:build-classpath \
    -Dmdep.outputFile=target/classpath </dev/null
done
cd "$here"
exec "$root/scripts/with-tools" --python python -B -m trials "$out" "${AT_ONCE:-6}" "$@"
