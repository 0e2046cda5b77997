#!/bin/bash
# Installs Parlour as a service. Each version gets a folder of its own, and a link says which one runs.
set -euo pipefail
umask 022

SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
HOME_FOLDER=/opt/parlour
CURRENT=$HOME_FOLDER/current
PREVIOUS=$HOME_FOLDER/previous
SETTINGS=/etc/parlour
STATE=/var/lib/parlour
CACHE=/var/cache/parlour
UNITS=/etc/systemd/system
COMMAND=/usr/local/bin/parlour
SPARE=/run/parlour-records.db
START_SECONDS=180
TRIAL_SECONDS=3

usage() {
    cat <<END
Usage: sudo $0 [--console network|local] [--screen]    install, or upgrade
       sudo $0 rollback                                go back to the version before
       sudo $0 uninstall [--purge]                     remove Parlour

  --console   whether other computers may open the console; asked at the first install
  --screen    show the kiosk page on an attached display
  --purge     also erase the settings, visits and messages
END
}

say() { printf '\n== %s\n' "$*"; }

fail() {
    printf '\n%s\n' "$*" >&2
    exit 1
}

# The service's folders are its own, so root never follows a link that it may have left there.
as_parlour() { runuser -u parlour -- "$@"; }

check_machine() {
    [[ -f $SOURCE/constraints.txt ]] || fail "To install or upgrade, run install.sh from a copy of Parlour's source."
    [[ $(getconf LONG_BIT) == 64 ]] || fail "Parlour needs the 64-bit Raspberry Pi OS. This system is 32-bit."
    mkdir -p $HOME_FOLDER
    (($(df --output=avail -BM $HOME_FOLDER | tr -dc 0-9) >= 2000)) || fail "Parlour needs 2 GB of free disk space."
}

ask_about_console() {
    local reply=no
    if [[ -z $console && ! -e $SETTINGS/parlour.toml && -t 0 ]]; then
        echo "The console is the web page where you set up the kiosk and see its visitors. It has a password."
        read -rp "Open it to other computers on this network? [y/N] " reply
        [[ ${reply,,} == y* ]] && console=network || console=local
    fi
}

install_packages() {
    say "Installing system packages"
    local packages=(ca-certificates dbus libportaudio2 python3-venv)
    apt-get update -qq
    # Only Raspberry Pi OS has it, and PyPI has no working build for every Python.
    if apt-cache show python3-lgpio &>/dev/null; then packages+=(python3-lgpio); fi
    # Bookworm's Cage does not start without Xwayland, and does not depend on it.
    if $screen; then packages+=(cage chromium fonts-inter kbd libpam-systemd xwayland); fi
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}"
}

add_user() {
    id "$1" &>/dev/null || useradd --system --user-group --home-dir "$2" --shell /usr/sbin/nologin "$1"
}

prepare_folders() {
    add_user parlour $STATE
    groupadd --system --force gpio
    usermod --append --groups audio,gpio parlour
    install -d -o parlour -g parlour -m 750 $SETTINGS $CACHE
    install -d -o parlour -g parlour -m 700 $STATE
    install -d -m 700 /etc/credstore
}

build() {
    say "Installing Parlour into $1"
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --no-cache-dir --use-pep517 --compile \
        --constraint "$SOURCE/constraints.txt" "$SOURCE"
    # For lgpio. It comes last on the path, so the pinned packages win.
    for packages in "$1"/lib/python3*/site-packages; do
        echo /usr/lib/python3/dist-packages >"$packages/system.pth"
    done
    install -D -m 755 -t "$1/systemd" "$SOURCE"/systemd/{install.sh,parlour}
    install -m 644 -t "$1/systemd" "$SOURCE"/systemd/{*.service,configure.py}
}

point() {
    ln -sfn "$2" "$1.new"
    mv -T "$1.new" "$1"
}

switch_to() {
    sync -f "$1" # a power cut must not leave the link pointing at files that were never written
    point $CURRENT "$1"
    ln -sfn $CURRENT/systemd/parlour $COMMAND
    install -m 644 -t $UNITS "$1"/systemd/*.service
    systemctl daemon-reload
    systemctl enable --quiet parlour
}

stays_up() {
    local first
    first=$(systemctl show --value -p InvocationID parlour)
    sleep $TRIAL_SECONDS
    systemctl is-active --quiet parlour && [[ $(systemctl show --value -p InvocationID parlour) == "$first" ]]
}

show_log() { journalctl --unit parlour --lines 20 --no-pager --output cat >&2; }

# shellcheck disable=SC2016
restore() {
    as_parlour sh -ec 'umask 077; cat >"$0.new"; sync "$0.new"; rm -f "$0-journal"; mv "$0.new" "$0"' "$1" <$SPARE
}

# Version 0.1.0 would never erase this copy. A later version, now that it runs, makes it again within a minute.
drop_message_copy() { as_parlour rm -f $STATE/undelivered.jsonl $STATE/undelivered.new; }

# Runs version $1 in place of version $2, or puts $2 back with the records as they were.
replace() {
    local records=$STATE/records.db
    trap '' HUP INT # an SSH connection that drops must not leave the kiosk stopped
    systemctl stop parlour
    # The new version may change the database into a form that the old one cannot read.
    # The copy stays in memory, so that no erased word can live on in it.
    rm -f $SPARE
    if [[ -e $records ]] && ! (umask 077 && as_parlour cat $records >$SPARE); then
        rm -f $SPARE
        systemctl start parlour
        fail "The records could not be copied, so nothing was changed."
    fi
    if switch_to "$1" && timeout $START_SECONDS systemctl start parlour && stays_up; then
        rm -f $SPARE
        drop_message_copy
        point $PREVIOUS "$2"
        return
    fi
    systemctl stop parlour
    if [[ -e $SPARE ]]; then restore $records || echo "The records could not be put back." >&2; fi
    rm -f $SPARE
    switch_to "$2"
    show_log || true
    systemctl start parlour || fail "Neither version starts. Run: sudo parlour doctor"
    drop_message_copy
    fail "That version did not come up, so the one that was running is running again."
}

remove_unused_versions() {
    for release in "$HOME_FOLDER"/releases/*; do
        [[ $release -ef $CURRENT || $release -ef $PREVIOUS ]] || rm -rf "$release"
    done
}

start_screen() {
    add_user parlour-screen /run/parlour-screen
    systemctl enable --quiet parlour-screen
    systemctl restart parlour-screen || echo "The screen did not start. See: journalctl -t parlour-screen"
}

introduce() {
    say "Parlour is running"
    echo "$1"
    echo "Password: $($COMMAND password </dev/null)"
    echo "Set up the kiosk in the console. To test the hardware, run: sudo parlour doctor"
}

install_or_upgrade() {
    check_machine
    ask_about_console
    if systemctl is-enabled --quiet parlour-screen 2>/dev/null; then screen=true; fi
    install_packages
    prepare_folders
    local new address
    new=$HOME_FOLDER/releases/$(date +%Y%m%d-%H%M%S)-$$
    trap remove_unused_versions EXIT
    build "$new"
    address=$(as_parlour "$new/bin/python" "$new/systemd/configure.py" $SETTINGS/parlour.toml "$console")
    say "Fetching the speech models"
    "$new/systemd/parlour" models </dev/null
    say "Starting the kiosk"
    if [[ -e $CURRENT ]]; then
        replace "$new" "$(readlink $CURRENT)"
    else
        switch_to "$new"
        systemctl start parlour || { show_log && fail "Parlour is installed, but does not start. Run: sudo parlour doctor"; }
    fi
    if $screen; then start_screen; fi
    introduce "$address"
}

rollback() {
    [[ -e $PREVIOUS ]] || fail "There is no earlier version to go back to."
    replace "$(readlink $PREVIOUS)" "$(readlink $CURRENT)"
    say "The version before is running again"
}

uninstall() {
    for unit in parlour-screen.service parlour.service parlour-no-swap.service; do
        if [[ -e $UNITS/$unit ]]; then systemctl disable --quiet --now $unit; fi
        rm -f $UNITS/$unit
    done
    systemctl daemon-reload
    rm -rf $HOME_FOLDER $CACHE $COMMAND
    if ! $purge; then
        say "Parlour is removed. Its settings are still in $SETTINGS, and its records in $STATE."
        return
    fi
    # The two keys without Parlour's name may serve other programs too.
    rm -rf $SETTINGS $STATE /etc/default/parlour /etc/credstore/PARLOUR_* $UNITS/parlour{,-screen,-no-swap}.service.d
    for user in parlour-screen parlour; do
        id $user &>/dev/null || continue
        systemctl stop "user-$(id -u $user).slice" # the screen's login outlives its unit
        userdel $user
    done
    say "Parlour is removed, with its settings and records."
    find /etc/credstore \( -name OPENAI_API_KEY -o -name PICOVOICE_ACCESS_KEY \) \
        -printf 'Delete %p if nothing else uses it.\n' 2>/dev/null || true
}

main() {
    local action=install_or_upgrade console='' screen=false purge=false
    while (($#)); do
        case $action:$1:${2-} in
        install_or_upgrade:--console:network | install_or_upgrade:--console:local) console=$2 && shift ;;
        install_or_upgrade:--screen:*) screen=true ;;
        install_or_upgrade:rollback: | install_or_upgrade:uninstall:*) action=$1 ;;
        uninstall:--purge:) purge=true ;;
        *:--help:* | *:-h:*) usage && exit ;;
        *) fail "$(usage)" ;;
        esac
        shift
    done
    ((EUID == 0)) || fail "Run this with sudo."
    [[ -d /run/systemd/system ]] || fail "This machine does not run systemd. To try Parlour here, run: make run"
    exec 9>/run/parlour-install.lock
    flock --nonblock 9 || fail "Another install is under way."
    cd /
    $action
}

main "$@"
