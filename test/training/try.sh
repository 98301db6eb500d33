#!/bin/sh
# Tries every training step in small, going on from the shipped networks, and then reads a picture with the result.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
node dist/src/training/main.js "$folder" --effort 0.001 --from src/vision/nn/models
node dist/src/training/rolling/main.js "$folder" --evenings 4

export MEXICO_MODELS="$folder"
node dist/src/cli/main.js calibrate --images test/fixtures/clear-dim/setup-*.jpg --out "$folder/table.json"
node dist/src/cli/main.js read test/fixtures/clear-dim/27.jpg --calibration "$folder/table.json" --json | grep '"roll":"66"'
node dist/src/cli/main.js replay test/fixtures/clear-dim/two-throws.mp4 --calibration "$folder/table.json" | grep 54
echo 'Every training step ran, and the result reads dice.'
