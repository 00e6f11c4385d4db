#!/usr/bin/env bash
# Holds the Python to ruff and mypy, and the Go to gofmt and go vet.
set -euo pipefail
cd "$(dirname "$0")"

ruff format --check recorder
ruff check recorder
mypy
if command -v go >/dev/null; then
  diff <(gofmt -d sarama) /dev/null
  go vet -C sarama
else
  echo "lint.sh: without Go, the Sarama recorder is not checked" >&2
fi
