#!/usr/bin/env bash
# Plays scenarios against a real Kafka broker, and compares the engine with what happened.
# Needs cargo, JDK 17 and Maven; and for the scenarios of other clients, Python, Node.js or Go.
#
#   play.sh [--record] [SCENARIO...]
#
# SCENARIO is a name in tests/conformance/scenarios, or any scenario file. Without one, all are
# played. The recordings go to target/conformance, and with --record replace the committed ones.
# TAKES is how often each is played, and AT_ONCE how many are played at a time.
set -euo pipefail
# shellcheck source=tests/kafka/live/harness.sh
source "$(dirname "$0")/harness.sh"
root=$(cd "$live/../../.." && pwd)
committed=$root/tests/conformance

record=false
if [[ ${1-} == --record ]]; then
  record=true
  shift
fi
(($# > 0)) || set -- "$committed"/scenarios/*.yaml

out=$root/target/conformance
rm -rf "$out"
mkdir -p "$out"/{scenarios,plans,recordings}
for scenario in "$@"; do
  [[ -f $scenario ]] || scenario=$committed/scenarios/$scenario.yaml
  cp "$scenario" "$out/scenarios"
done

step() {
  CONFORMANCE_WORK=$out cargo test --quiet --manifest-path "$root/Cargo.toml" --test conformance \
    -- --ignored --nocapture "$1"
}

is_played() { grep -rq "\"client\":\"$1\"" "$out/plans"; }

# Each RUN_ variable is a command, with a word on each line.
prepare_clients() {
  if is_played librdkafka; then
    RUN_librdkafka=$("$root/scripts/with-tools" --python which python)$'\n'$live/clients/librdkafka.py
  fi
  if is_played kafkajs; then
    npm install --silent --no-save --prefix "$live/target" kafkajs@2.2.4
    RUN_kafkajs=node$'\n'$live/clients/kafkajs.js
  fi
  if is_played sarama; then
    RUN_sarama=$live/target/sarama
    go build -C "$live/clients/sarama" -o "$RUN_sarama"
  fi
  export RUN_librdkafka RUN_kafkajs RUN_sarama
}

step write_plans
prepare_clients
harness live.Main "$out/plans" "$out/recordings" "${TAKES:-1}" "${AT_ONCE:-4}"
harness live.Verdicts "$committed/settings.txt" "$out/settings.txt"
if $record; then
  cp "$out/settings.txt" "$committed"
  for plan in "$out"/plans/*; do
    rm -f "$committed/recordings/$(basename "$plan")".*.txt
  done
  cp "$out"/recordings/* "$committed/recordings"
fi
step compare_live
