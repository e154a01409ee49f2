## Help

about-count = Count the solutions (n up to 30; with blocked squares, up to 26)
more-count =
    Examples:
      queens count 16
      queens count --board board.txt
      queens count 22 --shard 3/16 --checkpoint 3.checkpoint
      queens count 24 --gpu --checkpoint 24.checkpoint
about-pairs = Count the ways to place n black and n white queens (n up to 18)
more-pairs =
    Examples:
      queens pairs 12
      queens pairs --board board.txt
      queens pairs 18 --shard 3/8 --checkpoint 3.checkpoint
about-merge = Add up the checkpoint files of a sharded count
more-merge =
    Example:
      queens merge *.checkpoint --verify 10
help-threads = Threads to use [default: every core]
help-backend = Vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
help-gpu = Count an open board on the best GPU. WHICH is an adapter's number, or `any` to allow a software one
help-merge-gpu = Do the recounting of --verify on a GPU, as `count --gpu` would
help-checkpoint = Record finished work in FILE, and resume from it
help-shard = Do only the I-th of K even shares, I from 1 to K; `queens merge` adds up their checkpoints
help-split = How to cut up the work: necklaces-1 (open boards), colours-1, colours-2, prefixes-1 or prefixes-2 [default: the checkpoint's, or else the quickest]
help-pairs-split = How to cut up the work: pairs-1 is the only way so far [default: the checkpoint's, or else the quickest]
help-unique = Count only solutions that differ by more than a turn or a flip of the open board
help-files = Checkpoint files of one count
help-count-json = Print the size and the count as one JSON object
help-pairs-json = { help-count-json }
help-merge-json = { help-count-json }
help-verify = Count N random units again, 8 if not given, and compare them with their records

## Counting

cannot-start-threads = cannot start the threads
only-necklaces-go-so-far = above n = { $limit }, the only split is necklaces-1; leave --split out
too-little-memory = a thread needs up to { $each } GB for this count, and only { $free } GB are free
threads-need-more-memory = a thread needs up to { $each } GB for this count, and { $free } GB are free; use --threads { $threads }
fewer-threads = note: using { $threads } threads, as each needs up to { $each } GB and { $free } GB are free
long-count = This count will take roughly { $time }. You can stop it at any time; the same command resumes it.
long-count-unsaved = This count will take roughly { $time }. With --checkpoint FILE you could stop it, and resume it later.
wrong-remainder = the total { $total } is wrong. By the board's symmetries it must be { $expected } modulo { $modulus }, but it is { $found }. If there are checkpoints, `queens merge FILE... --verify N` counts N of their units again, and names one that is wrong
wrong-negative = the records add up to { $total }, so one of them is wrong. `queens merge FILE... --verify N` counts N units again, and names one that is wrong
right-remainder = The total is right modulo { $modulus }.
unique-needs-open-board = --unique takes only the checkpoints of `queens count` for an open board
gpu-not-built = this build of queens has no GPU engine. The wheel and the release archives have it; from source, run `cargo install --locked --path crates/queens --features gpu`
gpu-needs-open-board = --gpu counts open boards only, and this one has a blocked square or a fixed queen; leave --gpu out
gpu-needs-necklaces = --gpu counts only the split necklaces-1, and this count has { $split }; leave --gpu out
gpu-counting-on = Counting on adapter { $adapter }.
gpu-none = no GPU was found. It needs a driver for Vulkan, Metal or DirectX 12
gpu-only-software = no GPU was found, only the software adapter { $adapter }, which is far slower than counting without --gpu. To use it all the same, give --gpu=any
gpu-no-such-adapter =
    there is no adapter { $number }. These are present:
    { $present }
gpu-no-assigned-card =
    { $variable } is `{ $value }`, which is not the number of a card here. Change it, or choose one of these with --gpu=NUMBER:
    { $present }
gpu-workgroup-too-small = this size needs { $needed } bytes of workgroup memory, and the GPU has { $present }
gpu-buffer-too-small = the GPU has too little memory: a buffer of { $needed } KiB is needed, and { $allowed } KiB are allowed
gpu-out-of-memory = the GPU has too little free memory for a buffer of { $needed } KiB; close other programs that use it
gpu-overflow = a counter on the GPU overflowed in unit { $unit }, so that unit was not recorded. Without --gpu, the CPU can count it
gpu-cut-short = the driver ended a loop early in unit { $unit }, so that unit was not recorded. Software adapters do that on large boards
gpu-unfinished = the GPU left part of unit { $unit } undone, so that unit was not recorded. The system may have stopped it to keep the screen alive. Run the same command again; finished units stay in the checkpoint, if there is one
gpu-lost = the GPU was lost, as happens when it is reset ({ $said }). Finished units stay in the checkpoint, if there is one
gpu-driver-error = the GPU's driver reports an error: { $said }
gpu-disagrees = this GPU cannot be trusted: it counts { $gpu } for unit { $unit }, and the CPU counts { $cpu }

## Checkpoints

cannot-use-checkpoint = cannot use checkpoint { $path }
cannot-write-checkpoint = cannot write checkpoint { $path }
checkpoint-empty = it is empty, or ends within its header
checkpoint-not-one = it is not a checkpoint file
checkpoint-in-use = another process is using it
checkpoint-cannot-lock = cannot lock it: { $cause }; it must be on a file system that supports locks
checkpoint-other-job = it belongs to another job than you asked for: { $difference }
other-size = n = { $first } against n = { $second }
other-board = the boards differ
other-command = `queens { $first }` against `queens { $second }`
other-shard = shard { $first } against shard { $second }
checkpoint-other-split = it was started with --split { $split }; leave --split out, or name another file
checkpoint-other-units = the header says { $stored } units, but the job has { $own }
checkpoint-other-version = it says format version { $found }; this release reads version { $own }
checkpoint-later-split = its work is split as `{ $split }`, which needs a later release of queens
checkpoint-later-size = it counts n = { $size }, which needs a later release of queens
checkpoint-cut-header = its header is cut short, and is not this job's
checkpoint-lacks-field = its header has no `{ $field }`
checkpoint-header-damaged = its header is damaged
checkpoint-line-damaged = line { $line } is damaged
checkpoint-line-disagrees = line { $line } disagrees with an earlier record of unit { $unit }
checkpoint-end-damaged = its end is damaged: too long to be one torn record
checkpoint-crlf = its line ends have become CRLF, as an editor or a transfer in text mode makes them; turn them back into LF, such as with `dos2unix`
checkpoint-counts-too-large = the recorded counts are too large to be true
files-of-different-jobs = { $first } and { $second } belong to different jobs: { $difference }
files-split-differently = the files belong to different jobs: the work is split differently
files-disagree = the files disagree on unit { $unit }: { $first } has { $first_count }, { $second } has { $second_count }
recount-differs = unit { $unit } comes to { $count }, but { $file } has { $stored }
recount-agrees = Recomputed { $recounted } of { $all } units; all agree.
no-total-yet = no total yet: { $undone } of { $units } units are not done
missing-shards = missing shards: { $shards }
unfinished-shards = unfinished shards: { $shards }
to-mend-run = to mend it, run:
to-mend-merge-only = to mend it, merge only the files of { $split }
to-mend-merge-only-after = to mend it, merge only the files of { $split }, after running:
and-likewise = and likewise for { $more } more
