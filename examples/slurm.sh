#!/bin/bash
# Runs a tournament as a Slurm job array, and merges the shards once all have succeeded.
#
#   examples/slurm.sh SHARDS OUT TOURNAMENT-ARGUMENTS...
#   examples/slurm.sh 100 league density parity dfs --games 10000000
#
# Run it on a login node, in a folder that all nodes share. Set BATTLESHIP if the program is not in
# PATH, and SEED to repeat a run; sbatch reads SBATCH_PARTITION, SBATCH_TIMELIMIT and the like. A
# requeued task goes on where it was. After a failure, run the same command again.
#
#SBATCH --job-name=battleship
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail

if (($# < 4)); then
  echo "usage: $0 SHARDS OUT TOURNAMENT-ARGUMENTS..." >&2
  exit 2
fi
shards=$1 out=${2%/}
shift 2
battleship=${BATTLESHIP:-battleship}

# sbatch runs this same script for each task.
if [[ -n ${SLURM_ARRAY_TASK_ID:-} ]]; then
  exec "$battleship" tournament "$@" --seed "$SEED" --threads "${SLURM_CPUS_PER_TASK:-1}" --resume \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out.shards/$SLURM_ARRAY_TASK_ID"
fi

# All shards need one seed, and so does a second attempt.
mkdir -p "$out.shards"
[[ -s $out.shards/seed ]] || echo "0x$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')" >"$out.shards/seed"
export SEED=${SEED:-$(<"$out.shards/seed")}

array=$(sbatch --parsable --export=ALL --array="1-$shards" --output="$out.shards/%a.log" "$0" "$shards" "$out" "$@")
sbatch --dependency="afterok:${array%;*}" --kill-on-invalid-dep=yes --output="$out.shards/merge.log" \
  --wrap "$(printf '%q merge %q/*/ --out %q' "$battleship" "$out.shards" "$out")"
