#!/bin/bash
# Runs a bot under bubblewrap. It sees the system's programs and its own folder, read-only, and a
# small /tmp of its own: no network, no other process, no other entry, and not the run's seed.
#
#   examples/confine.sh FOLDER COMMAND...
#   battleship tournament 'ann=examples/confine.sh entries/ann python3 bot.py' density
#
# COMMAND runs in FOLDER, and its interpreter must be installed below /usr.
set -euo pipefail

if (($# < 2)); then
  echo "usage: $0 FOLDER COMMAND..." >&2
  exit 2
fi
folder=$1
shift

# Of /etc, only what the loader and Java need.
system=()
for path in /usr /bin /lib /lib64 /etc/alternatives /etc/ld.so.cache /etc/java*; do
  system+=(--ro-bind-try "$path" "$path")
done

exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp --setenv LANG C.UTF-8 \
  "${system[@]}" --proc /proc --dev /dev --size 67108864 --tmpfs /tmp \
  --ro-bind "$folder" /bot --chdir /bot --remount-ro /dev --remount-ro / -- "$@"
