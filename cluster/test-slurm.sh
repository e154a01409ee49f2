#!/usr/bin/env bash
# Tests slurm-count.sh on a throw-away one-node cluster on loopback: it kills a running task,
# requeues it, and expects the published count. Needs root, and Debian's slurm-wlm.
set -euo pipefail
cd "$(dirname "$0")/.."

# Slurm listens on its host's own address, so it gets a private host name that means loopback.
if [ "$(hostname)" != localhost ]; then
  exec unshare --uts bash -c 'hostname localhost && exec bash cluster/test-slurm.sh'
fi

cargo build --quiet --release --package queens
export PATH=$PWD/target/release:$PATH
state=$(mktemp -d)
chmod 755 "$state"
daemons=()
finish() {
  local status=$?
  [ "$status" = 0 ] || tail -n 15 "$state"/*.log "$state"/count/*.log >&2 || true
  scancel --quiet --me 2>/dev/null || true
  kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$state"
}
trap finish EXIT

wait_until() {
  for _ in $(seq 1200); do
    eval "$1" && return
    sleep 0.2
  done
  echo "gave up waiting until: $1" >&2
  return 1
}

export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=queens
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$state/munge.socket,cred_expire=5
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
CONF

mungekey --create --keyfile="$state/munge.key"
munged --foreground --force --key-file="$state/munge.key" --socket="$state/munge.socket" \
  --pid-file="$state/munge.pid" --seed-file="$state/munge.seed" >"$state/munge.log" 2>&1 &
daemons+=($!)
wait_until "[ -S '$state/munge.socket' ]"
slurmctld -D >"$state/controller.log" 2>&1 &
daemons+=($!)
slurmd -D >"$state/node.log" 2>&1 &
daemons+=($!)
# shellcheck disable=SC2016 # It is expanded at each try.
wait_until '[ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ]'

read -r array _ < <(bash cluster/slurm-count.sh 20 4 "$state/count" --export=NONE)
checkpoint=$state/count/shard-1.checkpoint
wait_until "[ \$(cat '$checkpoint' 2>/dev/null | wc -l) -gt 20 ]"
# Requeueing a running task kills it.
scontrol requeue "${array}_1"
wait_until "[ \"\$(squeue --noheader --jobs=${array}_1 --format=%T)\" = PENDING ]"
cp "$checkpoint" "$state/at-kill"
wait_until "[ -e '$state/count/total' ]"

grep -q 'REQUEUE' "$state/count/shard-1.log"
before=$(wc -l <"$state/at-kill")
after=$(wc -l <"$checkpoint")
[ "$before" -lt "$after" ]
cmp <(head -n "$before" "$state/at-kill") <(head -n "$before" "$checkpoint")
[ "$(cat "$state/count/total")" = 39029188884 ]
echo "shard 1 was killed after $((before - 1)) of $((after - 1)) units; total $(cat "$state/count/total")"
