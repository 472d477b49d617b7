#!/bin/bash
# Runs a tournament in shards with GNU Parallel, a shard for each core, and merges them.
#
#   examples/parallel.sh LOGINS SHARDS OUT TOURNAMENT-ARGUMENTS...
#   examples/parallel.sh :,ann@box1,box2 64 league density parity dfs --games 1000000
#
# LOGINS goes to --sshlogin, where : is this machine. Every machine needs rsync,
# battleship, and any outside bots at the same absolute paths. OUT is a folder in this one. Set
# BATTLESHIP if the program is not in PATH, and SEED to repeat a run. After a failure, run the same
# command again: finished games are kept.
set -euo pipefail

if (($# < 5)); then
  echo "usage: $0 LOGINS SHARDS OUT TOURNAMENT-ARGUMENTS..." >&2
  exit 2
fi
logins=$1 shards=$2 out=${3%/}
shift 3
battleship=${BATTLESHIP:-battleship}

# All shards need one seed, and so does a second attempt.
mkdir -p "$out.shards"
[[ -s $out.shards/seed ]] || echo "0x$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')" >"$out.shards/seed"
seed=${SEED:-$(<"$out.shards/seed")}

# Other machines keep their shards, so each run has a folder of its own, which a second attempt finds.
run=$out.shards/$(printf '%s\0' "$(<"$out.shards/seed")" "$seed" "$shards" "$@" | sha256sum | head -c 12)

seq "$shards" |
  parallel --sshlogin "$logins" --halt soon,fail=1 --quote --return "$run/{}" \
    "$battleship" tournament "$@" --seed "$seed" --threads 1 --resume \
    --shard "{}/$shards" --out "$run/{}" >/dev/null

"$battleship" merge "$run"/*/ --out "$out"
