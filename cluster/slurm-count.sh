#!/usr/bin/env bash
# Counts on a Slurm cluster: a job array with one task a shard, and a merge job behind it.
#
#   cluster/slurm-count.sh N SHARDS FOLDER [SBATCH OPTION...]
#
# FOLDER must be shared by the nodes, and `queens` must be on the PATH. The total ends up in
# FOLDER/total. Running it again resumes every shard. It prints the two jobs' ids.
set -euo pipefail
[ $# -ge 3 ] || { echo "usage: $0 N SHARDS FOLDER [SBATCH OPTION...]" >&2; exit 2; }
export QUEENS_SIZE=$1 QUEENS_SHARDS=$2
mkdir -p "$3"
cd "$3"
shift 3

array=$(sbatch --parsable --job-name=queens-count --array="1-$QUEENS_SHARDS" --requeue \
  --output=shard-%a.log --open-mode=append "$@" <<'JOB'
#!/bin/sh
exec queens count "$QUEENS_SIZE" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --shard "$SLURM_ARRAY_TASK_ID/$QUEENS_SHARDS" --checkpoint "shard-$SLURM_ARRAY_TASK_ID.checkpoint"
JOB
)
array=${array%%;*}

# After any outcome: if a shard failed, merge.log names it, where `afterok` would wait for ever.
merge=$(sbatch --parsable --job-name=queens-merge --dependency="afterany:$array" \
  --output=merge.log "$@" <<'JOB'
#!/bin/sh
queens merge shard-*.checkpoint --verify 8 --threads "${SLURM_CPUS_PER_TASK:-1}" >total.part &&
  mv total.part total
JOB
)
echo "$array ${merge%%;*}"
