#!/usr/bin/env bash
# Names the site in the current folder after its contents: in index.html, and in a service worker offline.js.
set -euo pipefail
scripts=$(dirname "$0")
. "$scripts/digest.sh"

worker=$scripts/../www/offline.js
files=(app.js icon.svg lessons.json searchscope_bg.wasm style.css support.js)
build=$(cat index.html "${files[@]}" "$worker" | digest_hex | cut -c1-12)

page=$(sed "s/?v=[0-9A-Za-z]*\"/?v=$build\"/" index.html)
printf '%s\n' "$page" >index.html
{
    echo "const BUILD = \"$build\";"
    echo "const DIGESTS = {"
    for file in "${files[@]}"; do echo "  \"$file\": \"$(digest_hex <"$file")\","; done
    echo "};"
    cat "$worker"
} >offline.js
