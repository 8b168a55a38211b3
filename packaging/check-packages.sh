#!/usr/bin/env bash
# check-packages.sh [clone] [deb] [archive] tries each way of installing Escarp in a clean Debian 12 root. Run it as root.
#   clone     clones the last commit and runs run.sh, test.sh and package.sh. Leaves the packages for the other two.
#   deb       lints and installs the .deb in build/release/packages.
#   archive   unpacks the archive there, on a system that has only graphics drivers and the font library.
# ESCARP_TOOLS lists the files and folders that make up this machine's GCC, CMake and Node.js, for the clone to borrow.
# ESCARP_TESTS narrows the tests in the clone to a pattern, and DEBIAN_MIRROR replaces debootstrap's own.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"
packages=$root/build/release/packages
base=$root/build/debian-12.tar

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Runs a command in the root. The mount and every process go when it ends.
as_root() {
    unshare --mount --pid --fork --kill-child --mount-proc --root="$system" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"
}

as_designer() {
    as_root runuser -u designer -- env -C /home/designer XDG_RUNTIME_DIR=/home/designer/.run "$@"
}

install_in_root() {
    as_root apt-get install --quiet --yes --no-install-recommends "$@" >"$work/apt.log" 2>&1 || fail "$(tail "$work/apt.log")"
}

make_clean_root() {
    rm -rf "$system"
    if [ ! -f "$base" ]; then
        debootstrap --variant=minbase bookworm "$system" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
        mkdir -p "$root/build"
        tar --create --file "$base.part" --directory "$system" .
        mv "$base.part" "$base"
    fi
    mkdir -p "$system"
    tar --extract --file "$base" --directory "$system"
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/quick"
    # Debian's installer adds this source, which has LLVM 22. debootstrap does not.
    echo "deb http://deb.debian.org/debian-security bookworm-security main" >>"$system/etc/apt/sources.list"
    as_root useradd --create-home designer
    as_designer mkdir --mode=700 .run
    as_root apt-get update --quiet >/dev/null
}

wait_for() {
    for _ in $(seq 240); do
        "$@" >/dev/null && return
        sleep 0.5
    done
    fail "waited in vain for: $* $(cat "$work/editor.log")"
}

press_in() {
    wait_for xdotool search --onlyvisible --name "$1"
    xdotool search --onlyvisible --name "$1" windowfocus --sync
    sleep 2
    xdotool "${@:2}"
}

# use EDITOR CLI SAMPLES renders and converts a sample, then opens it in a window and exports it by the keyboard.
use() {
    local editor=$1 cli=$2 level="Furt über 川.escarp"
    as_designer cp "$3/river-crossing.escarp" "$level"

    as_designer "$editor" "$level" --render plain.png
    as_designer "$editor" "$level" --render top.png --view top
    cmp --silent "$home/plain.png" "$home/top.png" && fail "two views gave one picture, so the board was not drawn"
    for ending in json tmx glb png; do
        as_designer "$cli" convert "$level" "converted.$ending" 2>/dev/null || fail "no export as .$ending"
    done
    as_designer "$cli" info converted.json
    as_designer cp "$3/../scripts/text-map.mjs" .
    echo '{"format": "escarp-project", "version": 1, "levels": ["."], "scripts": ["text-map.mjs"]}' >"$home/a.escarp-project"
    as_designer "$cli" convert "$level" converted.txt --trust 2>/dev/null || fail "no export by a script"
    rm "$home/a.escarp-project"

    as_designer env DISPLAY="$DISPLAY" XAUTHORITY=/display "$editor" "$level" 2>"$work/editor.log" &
    local running=$!
    press_in "^Furt" key ctrl+shift+e
    press_in "^Export Level" type exported.json
    xdotool key Return
    wait_for test -f "$home/exported.json"
    cmp "$home/exported.json" "$home/converted.json"
    press_in "^Furt" key ctrl+s sleep 2 key ctrl+q
    wait_for test ! -d /proc/$running
    wait $running || fail "the editor ended with status $?"
    ! grep -E 'qrc:|[Ff]ailed|[Cc]annot|[Cc]ould not' "$work/editor.log" || fail "the editor complained"
}

check_clone() {
    install_in_root git sudo libatomic1
    local tools
    read -ra tools <<<"${ESCARP_TOOLS:?Debian 12 has older tools than the build needs: see the top of this script}"
    tar --create --directory / "${tools[@]#/}" | tar --extract --directory "$system"
    as_root ldconfig
    echo "designer ALL=(ALL) NOPASSWD: ALL" >"$system/etc/sudoers.d/designer"
    git clone --quiet --bare "file://$root" "$home/origin.git"
    as_root chown -R designer /home/designer/origin.git
    as_designer git clone --quiet file:///home/designer/origin.git escarp
    as_designer escarp/packaging/run.sh --version >"$work/build.log" 2>&1 || fail "$(tail -n 40 "$work/build.log")"
    use escarp/packaging/run.sh escarp/build/release/bin/escarp-cli escarp/resources/samples

    as_designer escarp/packaging/package.sh >"$work/build.log" 2>&1 || fail "$(tail -n 40 "$work/build.log")"
    mkdir -p "$packages"
    cp "$home"/escarp/build/release/packages/escarp* "$packages"

    cp /etc/ssl/certs/ca-certificates.crt "$system/host.crt" # So that npm trusts whom this machine trusts.
    as_designer env NODE_EXTRA_CA_CERTS=/host.crt escarp/packaging/test.sh -R "${ESCARP_TESTS:-.}" \
        >"$work/build.log" 2>&1 || fail "$(tail -n 60 "$work/build.log")"
    grep "tests passed" "$work/build.log"
}

check_deb() {
    local deb
    deb=$(ls -t "$packages"/escarp_*.deb | head -n 1)
    lintian --allow-root --fail-on error,warning "$deb"
    cp "$deb" "$system/escarp.deb"
    install_in_root /escarp.deb
    desktop-file-validate "$system"/usr/share/applications/org.escarp.Escarp.desktop
    appstreamcli validate --no-net "$system"/usr/share/metainfo/org.escarp.Escarp.metainfo.xml
    use escarp escarp-cli /usr/share/escarp/samples

    install_in_root shared-mime-info
    grep --quiet 'application/x-escarp-level:\*\.escarp' "$system/usr/share/mime/globs2" || fail "no file type"
    as_root dpkg --purge escarp >/dev/null
    [ -z "$(find "$system/usr" -iname '*escarp*')" ] || fail "removing the package left files behind"
}

check_archive() {
    local folder="Meine Programme ü"
    install_in_root libgl1 libegl1 libopengl0 libgl1-mesa-dri libfontconfig1
    as_designer mkdir "$folder"
    as_designer tar --extract --gzip --strip-components=1 --directory "$folder" \
        <"$(ls -t "$packages"/escarp-*.tar.gz | head -n 1)"
    ! as_designer find "$folder/lib" -type f -name '*.so*' -exec ldd {} + | grep "not found" || fail "a library is missing"
    use "$folder/bin/escarp" "$folder/bin/escarp-cli" "$folder/share/escarp/samples"
}

[ "$(id -u)" = 0 ] || fail "making a root needs root: run this with sudo"
[ $# -gt 0 ] || set -- clone deb archive
if [ -z "${ESCARP_OWN_DISPLAY:-}" ]; then # The X server stays outside, so that it brings no library into a root.
    install_packages check-packages
    ESCARP_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$0" "$@"
fi

work=$(mktemp --directory --tmpdir=/var/tmp)
system=$work/root
home=$system/home/designer
trap '[ $? = 0 ] && rm -rf "$work" || echo "The root is left in $work." >&2' EXIT
for way in "$@"; do
    declare -F "check_$way" >/dev/null || fail "$way is not clone, deb or archive"
    make_clean_root
    install --mode=644 "$XAUTHORITY" "$system/display"
    "check_$way"
    echo "PASSED: $way"
done
