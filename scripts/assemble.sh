#!/usr/bin/env bash
# Trunk's post-build hook: makes the site, the single file and the npm package out of what Trunk has staged.
set -euo pipefail
shopt -s nullglob
# Files sort alike on every machine.
export LC_ALL=C
root=$PWD
www=$root/www
cd "$TRUNK_STAGING_DIR"

if [ "$TRUNK_PROFILE" = release ] && command -v wasm-opt >/dev/null; then
    # Tuned for the gzipped size: like functions side by side compress better, and so does code that the
    # skipped passes would make shorter but less regular. The features are only those that Chrome 109 has.
    wasm-opt --one-caller-inline-max-function-size 20 --low-memory-unused \
        --skip-pass={memory-packing,local-cse,merge-similar-functions} \
        -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-producers \
        --enable-simd --enable-bulk-memory --enable-reference-types --enable-multivalue \
        --enable-sign-ext --enable-nontrapping-float-to-int --enable-mutable-globals \
        searchscope_bg.wasm -o searchscope_bg.wasm
fi

# Drops indentation and lines that are only a comment.
lean() { sed -E '/^ *(\/\/|\/\*.*\*\/$)/d; /^ *\/\*/,/\*\/$/d; s/^ +//' "$@"; }

lean searchscope.js "$www/boot.js" >app.js
cat "$www/api.js" >>searchscope.js

# The rooms override everything else, so they come last.
styles=("$www"/styles/{theme,controls,icons,layout,panels,stage}.css)
for file in "$www"/styles/*.css; do
    [[ " ${styles[*]} " = *" $file "* || $file = */rooms.css ]] || styles+=("$file")
done
lean "${styles[@]}" "$www/styles/rooms.css" >style.css

{
    separator=
    printf '['
    for file in "$www"/lessons/*.json; do
        printf '%s' "$separator"
        cat "$file"
        separator=,
    done
    printf ']\n'
} >lessons.json

bash "$root/scripts/single-file.sh" >searchscope.html
bash "$root/scripts/stamp.sh"
bash "$root/scripts/npm-package.sh"
