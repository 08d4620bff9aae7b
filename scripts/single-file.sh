#!/usr/bin/env bash
# Prints the site in the current folder as one page that asks for no other file.
set -euo pipefail
. "$(dirname "$0")/digest.sh"

if grep -ilE '</(script|style)|<!--' app.js support.js style.css >&2; then
    echo "searchscope: the files above hold markup that would end their element early" >&2
    exit 1
fi

# A browser hashes a script after it has turned CRLF into LF.
text() { tr -d '\r' <"$1"; }
allowed() { echo "'sha256-$(text "$1" | digest_base64)'"; }
inline() { printf '<%s>' "$1" && text "$2" && printf '</%s>\n' "$1"; }
packed() { printf '<script type="application/gzip" id="%s">' "$1" && gzip -9n <"$1" | base64 && printf '</script>\n'; }

policy="default-src 'none'; script-src $(allowed support.js) $(allowed app.js) 'wasm-unsafe-eval'"
policy+="; style-src $(allowed style.css); img-src data: blob:; worker-src blob:; base-uri 'none'; form-action 'none'"

while IFS= read -r line || [ -n "$line" ]; do
    case $line in
    *'content="default-src'*) printf '%s\n' "${line%%content=\"default-src*}content=\"$policy\"${line#*default-src*\"}" ;;
    *'href="icon.svg'*) echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64 <icon.svg | tr -d '\n')\" />" ;;
    *'href="style.css'*) inline style style.css ;;
    *'src="support.js'*) inline script support.js ;;
    *'src="app.js'*) packed searchscope_bg.wasm && packed lessons.json && inline script app.js ;;
    *) printf '%s\n' "$line" ;;
    esac
done <index.html
