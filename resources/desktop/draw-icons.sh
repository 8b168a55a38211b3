#!/usr/bin/env bash
# Draws the other icon files from escarp.svg. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"
sizes=$(mktemp -d)
trap 'rm -r "$sizes"' EXIT

for size in 16 32 48 128 256 512; do
    rsvg-convert --width $size --height $size escarp.svg --output "$sizes/$size.png"
done
cp "$sizes/128.png" escarp.png
icotool --create --output escarp.ico "$sizes"/{16,32,48}.png --raw "$sizes/256.png"
png2icns escarp.icns "$sizes"/{16,32,128,256,512}.png
