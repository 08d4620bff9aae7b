#!/usr/bin/env bash
# Runs the three fuzz targets side by side, from the project's own cases. Usage: fuzz/run.sh [SECONDS]
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=fuzz/corpus
mkdir -p $corpus/{reader,link,lesson}

# The reader's first byte chooses the puzzle, in the order of PUZZLES.
number=0
for puzzle in link sokoban spider maze knight fork queens pick; do
    for file in tests/cases/*/$puzzle/*.in; do
        { printf '%b' "\\036$number"; cat "$file"; } >"$corpus/reader/$puzzle-$(basename "$file")"
    done
    number=$((number + 1))
done
split -l 1 <(cut -d' ' -f1 tests/fixtures/1/links.txt) $corpus/link/
cp tests/fixtures/1/lesson.json $corpus/lesson/

# The crate has no unsafe code, so it needs no sanitizer, and with that no nightly compiler.
options=(--sanitizer none --codegen-units 16)
cargo fuzz build "${options[@]}"
for target in reader link lesson; do
    cargo fuzz run "${options[@]}" $target -- -max_total_time="${1:-600}" -max_len=2000 -timeout=60 2>&1 | tail -n 30 &
done
for job in $(jobs -p); do wait "$job"; done
