#!/usr/bin/env bash
# Unpacks the zip of package-windows.sh in a new Wine prefix, and uses it as a designer would. Compares the output of its
# escarp-cli with that of the Linux build in build/release. Leaves screenshots in build/windows/check.
set -euo pipefail
source "$(dirname "$0")/prepare.sh"

if [ -z "${ESCARP_OWN_DISPLAY:-}" ]; then
    install_packages check-windows-package
    ESCARP_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" "$0" "$@"
fi

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

wait_until() {
    for _ in $(seq 240); do
        "$@" >/dev/null && return
        sleep 0.5
    done
    fail "timeout in: $*"
}

# run_cli_commands OUTPUT_DIRECTORY COMMAND... runs `COMMAND ARGUMENT...` on a copy of each sample.
run_cli_commands() (
    cp -r "$package/share/escarp/samples" "$1"
    cd "$1"
    for level in *.escarp; do
        for extension in copy.escarp json glb tmx tmj tscn png csv html; do
            "${@:2}" convert "$level" "${level%.escarp}.$extension" || echo "status $?"
        done
        for command in info entities costs check report; do
            "${@:2}" $command "$level" || echo "status $?"
        done
        "${@:2}" simulate "$level" --runs 20 --seed 1 || echo "status $?"
    done >output.txt 2>/dev/null </dev/null
)

check_cli() {
    ESCARP_USER_DIRECTORY=$output_directory/user \
        run_cli_commands "$output_directory/linux" "${ESCARP_LINUX_CLI:-$root/build/release/bin/escarp-cli}"
    run_cli_commands "$output_directory/windows" wine "$package/bin/escarp-cli.exe"
    diff --recursive --brief "$output_directory"/{linux,windows} || fail "escarp-cli writes other bytes than on Linux"
    echo "PASSED: escarp-cli writes the same bytes as on Linux"
}

# send_input TITLE XDOTOOL_ARGUMENT...
send_input() {
    wait_until xdotool search --onlyvisible --name "$1"
    xdotool search --onlyvisible --name "$1" windowfocus --sync sleep 1
    xdotool "${@:2}" sleep 2
}

take_screenshot() {
    import -window root "$output_directory/$1.png"
}

check_editor() {
    cd "$package/share/escarp/samples"
    local level="Tal über 川.escarp"
    cp valley.escarp "$level"
    wine "$package/bin/escarp.exe" "$level" --render "Z:$output_directory/render.png"
    wine "$package/bin/escarp.exe" "$level" 2>"$output_directory/editor.log" &
    local editor=$!
    send_input ^Tal sleep 10
    take_screenshot 1-opened
    send_input ^Tal key q mousemove 600 450 sleep 0.5 mousedown 1 mousemove 680 470 sleep 0.5 mousemove 760 490 sleep 0.5 mouseup 1
    take_screenshot 2-raised
    send_input ^Tal key p keydown ctrl mousemove 680 470 sleep 0.5 click 1 keyup ctrl mousemove 760 490
    take_screenshot 3-range
    send_input ^Tal key ctrl+shift+e
    send_input "^Export Level" key Return
    wait_until test -f "${level%.escarp}.json"
    send_input ^Tal key ctrl+s
    take_screenshot 4-saved
    send_input ^Tal key ctrl+q
    wait_until test ! -d /proc/$editor
    wait $editor || fail "the editor exited with status $?"
    ! cmp --silent valley.escarp "$level" || fail "the stroke was not saved"
    wine "$package/bin/escarp-cli.exe" export --check "$level" || fail "the export differs from the saved level"
    ! grep -E 'qrc:|[Cc]annot|[Cc]ould not' "$output_directory/editor.log" || fail "the editor printed a warning"
    echo "PASSED: the editor"
}

work_directory=${ESCARP_WINDOWS_BUILD:-$root/build/windows}
output_directory=$work_directory/check
rm -rf "$output_directory"
mkdir -p "$output_directory"
export LANG=C.UTF-8
configure_wine "$output_directory/wine"
start_wine_server
package="$WINEPREFIX/drive_c/Meine Programme ü"
cmake -E chdir "$output_directory" cmake -E tar xf "$(ls -t "$work_directory"/escarp/packages/escarp-*.zip | head -n 1)"
mv "$output_directory"/escarp-*-windows-* "$package"
[ $# -gt 0 ] || set -- cli editor
for part in "$@"; do
    "check_$part"
done
