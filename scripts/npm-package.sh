#!/usr/bin/env bash
# Packs the site in the current folder as searchscope-VERSION.tgz, laid out as `npm pack` would, without Node.js.
set -euo pipefail
root=$(dirname "$0")/..
version=$(sed -n 's/^version = "\(.*\)".*/\1/p' "$root/Cargo.toml")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
package=$scratch/package

mkdir -p "$package/site"
cp ./* "$package/site"
cp "$root"/npm/{*.mjs,README.md} "$root/LICENSE" "$root/docs/api.md" "$package"
sed "s/\"0.0.0\"/\"$version\"/" "$root/npm/package.json" >"$package/package.json"
# Without the variable, macOS adds a hidden file for each file.
COPYFILE_DISABLE=1 tar --format ustar -czf "searchscope-$version.tgz" -C "$scratch" package
