#!/usr/bin/env bash
# Records what other clients than Java's answer. Sarama needs Go, and KafkaJS needs Node.js.
#
#   record.sh librdkafka | sarama | kafkajs | sarama-keys    rewrites that file in tests/kafka
#   record.sh CLIENT SEED COUNT                              prints COUNT other cases for each strategy
set -euo pipefail
cd "$(dirname "$0")"

name=${1:?name a recording}
seed=${2:-1}
count=${3:-100}

cases() {
  ../../../scripts/with-tools --python python -B -m recorder "$name" "$seed" "$count" "$@"
}

build_sarama() { go build -C sarama -o ../target/sarama; }

record() {
  case $name in
    librdkafka) cases ;;
    sarama)
      build_sarama
      cases target/sarama assign
      ;;
    sarama-keys)
      build_sarama
      target/sarama keys
      ;;
    kafkajs)
      npm install --silent --no-save --prefix target kafkajs@2.2.4 >&2
      cases node kafkajs/assign.js
      ;;
    *)
      echo "record.sh: expected librdkafka, sarama, kafkajs or sarama-keys" >&2
      exit 2
      ;;
  esac
}

mkdir -p target
if [ $# -gt 1 ]; then
  record
else
  record >"target/$name.jsonl"
  mv "target/$name.jsonl" ..
fi
