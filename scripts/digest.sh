# shellcheck shell=bash
# The SHA-256 of standard input, with the programs that Linux and macOS both come with.

digest_hex() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64
}

digest_base64() {
    printf '%b' "$(digest_hex | sed 's/../\\x&/g')" | base64
}
