#!/usr/bin/env bash
# Trunk's post-build hook: joins wasm-bindgen's glue to the page's script and to the JavaScript API.
set -euo pipefail
www=$PWD/www
cd "$TRUNK_STAGING_DIR"

if [ "$TRUNK_PROFILE" = release ] && command -v wasm-opt >/dev/null; then
    # Like functions side by side compress better. The features are only those that Chrome 109 has.
    wasm-opt --one-caller-inline-max-function-size 20 -Oz --reorder-functions-by-name --strip-producers \
        --enable-simd --enable-bulk-memory --enable-reference-types --enable-multivalue \
        --enable-sign-ext --enable-nontrapping-float-to-int --enable-mutable-globals \
        searchscope_bg.wasm -o searchscope_bg.wasm
fi

cat searchscope.js "$www/boot.js" >app.js
cat "$www/api.js" >>searchscope.js
cat "$www"/styles/{theme,controls,icons,layout,panels,stage,rooms}.css >style.css
