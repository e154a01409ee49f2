## Frames

error = error: { $text }
warning = warning: { $text }
note = note: { $text }
because = { $context }: { $cause }
at-line = line { $line }: { $text }
more-lines = … and { $lines } more lines
range = { $first } to { $last }
range-of-some = { $range } ({ $count } different sizes)
square = row { $row }, column { $column }
attack = the queens at { $first } and { $second } attack each other along a { $line }
rough-time = { $amount } { $unit }
progress-left = about { $time } left
progress-estimating = estimating
progress-searching = still searching after { $seconds } s; --time-limit SECONDS sets an end
unconfined = Programs run unconfined, with your rights: they can read, change and send your files. Judge code that you do not trust in a virtual machine or a container.

## Help

heading-usage = Usage:
heading-commands = Commands:
heading-arguments = Arguments:
heading-options = Options:
about-queens = A fast exact N-Queens and 2N-Queens solver, and a judge for your own programs
more-queens =
    With no command, reads standard input: a size alone lists every solution (n-queens), and a size with a board of 1s and 0s gives the 2N count (2n-queens).

    Examples:
      queens show 2n-queens
      queens judge 2n-queens mine.cpp
      echo 8 | queens
      queens solve cses-1624 < board.txt
      queens count 18
      queens find 12 --format board

    Largest n: list 32, count 30 (with blocked squares 26), pairs 16, find on a board 64, find on an open board and check 10,000,000. Contest input: 64 MiB.

    Exit codes: 0 answered; 1 no solution, a faulty placement, or a program that fails; 2 bad input, usage or I/O.
about-help = Print this message, or the help of a command
about-show = Show a problem: its task, input, output, limits and a sample
more-show =
    Example:
      queens show basic-27
about-judge = Build programs, run them on a problem's cases, and say why they fail
more-judge =
    Examples:
      queens judge 2n-queens mine.cpp
      queens judge P1219 class/ --csv marks.csv
      queens judge cases.zip Main.java

    { unconfined }
about-stress = Hunt for a small input that a program gets wrong
more-stress =
    Examples:
      queens stress 2n-queens mine.cpp
      queens stress sums mine.py --generator gen.py --reference slow.cpp

    { unconfined }
about-mark = Mark a class, with a page of feedback for each student
more-mark =
    Example:
      queens mark 2n-queens class.zip --out marks

    { unconfined }
about-generate = Write inputs with their answers, for a judge of your own
more-generate =
    Examples:
      queens generate 2n-queens --out data.zip --cases 10
      queens generate 2n-queens --out twoqueens.zip --layout kattis
about-submission = Print a short, commented answer to submit
more-submission =
    Examples:
      queens submission basic-27
      queens submission n-queens --style plain --out first.py
about-trace = Show backtracking step by step (n up to 12)
more-trace =
    Examples:
      queens trace 4
      queens trace 8 --open
      queens trace 5 --pairs --format json
about-solve = Answer standard input (up to 64 MiB) in a judge's exact format
more-solve =
    Example:
      echo 8 | queens solve luogu-p1219
about-problems = List the judges' problems
about-count = Count the solutions (n up to 30; with blocked squares, up to 26)
more-count =
    Examples:
      queens count 16
      queens count --board board.txt
      queens count 22 --shard 3/16 --checkpoint 3.checkpoint
      queens count 24 --gpu --checkpoint 24.checkpoint
about-pairs = Count the ways to place n black and n white queens (n up to 16)
more-pairs =
    Examples:
      queens pairs 12
      queens pairs --board board.txt
about-list = List the solutions in lexicographic order (n up to 32)
more-list =
    Examples:
      queens list 8
      queens list 20 --limit 3 --format board
about-find = Print one solution (n up to 10,000,000; with --board, up to 64)
more-find =
    Examples:
      queens find 1000000 --seed 7
      queens find 1000 --fixed half.txt
      queens find --board board.txt --format svg > board.svg
about-check = Say whether a placement in `line` or `board` format is a solution (n up to 10,000,000)
more-check =
    Example:
      echo 2 4 1 3 | queens check
about-merge = Add up the checkpoint files of a sharded count
more-merge =
    Example:
      queens merge *.checkpoint --verify 10
about-completions = Print a completion script for a shell
more-completions =
    Example:
      source <(queens completions bash)
help-help = Print help
help-version = Print the version
help-locale = The language of messages [default: QUEENS_LOCALE, or else the system's at a terminal]
help-problem = An id or name from `queens problems`
help-judge-problem = An id or name from `queens problems`, or a folder or zip file of your own problem's cases
help-mark-problem = { help-judge-problem }
help-stress-problem = An id or name from `queens problems`, or your own problem's folder or name
help-generate-problem = { help-stress-problem }
help-programs = A .c, .cpp, .rs, .java, .py, .js or .go file, an executable, or a folder of such files
help-program = A .c, .cpp, .rs, .java, .py, .js or .go file, or an executable
help-class = A folder or zip file with a file, folder or zip file for each student
help-cmd = A command to run in place of a file, split into words as a shell would
help-dir = Judge the cases in this folder or zip file, not the built-in ones
help-stress-dir = Save a failing case in DIR/PROBLEM/ [default: the current folder]
help-case = Judge this case alone
help-time-limit = CPU time allowed, in any language [default: the problem's]
help-memory-limit = Memory allowed, which is also the size of the stack [default: the problem's]
help-lenient = Pass output that differs in white space only
help-exact = Demand the expected output byte for byte
help-hard = Also use the statement's worst cases, which are harder than real judges' data
help-sanitize = Watch C and C++ for bad indexes and undefined behaviour on every case
help-jobs = Programs to run at once [default: one a core]
help-json = Print one JSON object a line for each case
help-csv = Write a row for each program, for a spreadsheet
help-checker = Your own checker, a command or a source file: called with the input, output and answer files; accepts by exit code 0
help-generator = Your own generator: called with a seed; prints an input
help-reference = Your own program that is known to be right
help-validator = Your own validator: reads an input; says that it keeps to the statement by exit code 0
help-seed = Repeat the inputs of an earlier run [default: random]
help-tries = Inputs to try [default: 1000, or as many as fit in 8 seconds]
help-mark-out = The folder for marks.csv, index.html and the students' pages
help-mark-file = Judge only files whose name fits, such as '*queen*' [default: a student's best program]
help-generate-out = A folder, or a zip file. No file that holds something else is replaced
help-layout = flat: 1.in, 1.out and so on; kattis: a problem package for DOMjudge and Kattis [default: flat]
help-generate-seed = Another seed gives other random inputs [default: 1]
help-cases = Cases to write: up to half are samples and edge cases, and the rest random [default: 20]
help-lang = rust, cpp, java or python [default: by the name of --out; or else rust where the judge takes it, and cpp elsewhere]
help-style = fast: quick enough for the judge; plain: a beginner's first program (n-queens and 2n-queens) [default: fast]
help-submission-out = Write it to this file, which must be new
help-n = The size of an open board
help-board = A board: rows of . open, # blocked and Q a fixed queen, or the 2n-queens input; - is standard input
help-pairs = Trace the 2N search: n black queens, then n white ones
help-trace-limit = Stop after K steps [default: 100000]
help-trace-format = text: a sentence and a board for each step; json: one object a line; html: a page that works offline [default: text, or html with --open or --out]
help-trace-out = Write the page to this file
help-open = Write the page, by default to queens-trace.html, and show it in the browser
help-threads = Threads to use [default: every core]
help-backend = Vector instructions to use: avx512, avx2, neon or portable [default: the fastest here]
help-gpu = Count an open board on the best GPU. WHICH is an adapter's number, or `any` to allow a software one
help-merge-gpu = Do the recounting of --verify on a GPU, as `count --gpu` would
help-checkpoint = Record finished work in FILE, and resume from it
help-shard = Do only the I-th of K even shares, I from 1 to K; `queens merge` adds up their checkpoints
help-split = How to cut up the work: necklaces-1 (open boards), colours-1, colours-2, prefixes-1 or prefixes-2 [default: the checkpoint's, or else the quickest]
help-unique = Count only solutions that differ by more than a turn or a flip of the open board
help-list-limit = Stop after K solutions
help-list-format = line: the column of each row's queen, from 1; board: rows of . # and Q; json: an array a line [default: line]
help-fixed = Complete the board of N whose queens FILE gives in `line` format, with 0 for an empty row
help-find-seed = Give a solution that varies with S, and is the same for the same S. Not all solutions are equally likely
help-find-time-limit = Give up after this long, with "unknown" and exit code 2
help-find-format = line: the column of each row's queen, from 1; json: the same as an array; board or svg: a picture (n up to 10,000) [default: line]
help-check-file = The placement; - is standard input [default: -]
help-files = Checkpoint files of one count
help-verify = Recompute N random units, 8 if not given, and check an open board's total modulo 8
help-shell = bash, elvish, fish, powershell or zsh

## Faults in the arguments

usage-try-help = For more information, try '--help'.
usage-needs-value = '{ $argument }' needs a value
usage-not-a-choice = '{ $argument }' cannot be '{ $value }'; it can be: { $choices }
usage-bad-value = '{ $argument }' cannot be '{ $value }': { $why }
usage-unknown-argument = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $command }'
usage-conflict = '{ $argument }' cannot be used with '{ $other }'
usage-missing = these arguments are required: { $argument }
usage-other = the arguments cannot be read: { $argument }
usage-nearest = Did you mean '{ $nearest }'?
value-whole = expected a whole number from { $least } to { $most }
value-size = expected a whole number from 0 up to the command's limit
value-seconds = expected seconds above 0, and at most a million
value-backend = this processor runs { $names }
value-split = the splits are { $names }
value-shard = expected I/K with I from 1 to K, and K at most { $most }
value-gpu = expected an adapter's number, or `any`
value-pattern = expected a file's name, with * for any text and ? for one character
unknown-locale = there are no messages in `{ $name }`; the languages are { $known }
unknown-problem = unknown problem `{ $name }`; did you mean `{ $nearest }`? `queens problems` lists them all
problem-comes-first = { $file } is a program, but the problem comes first, as in `queens judge 2n-queens { $file }`
size-over-limit = `queens { $command }` takes n up to { $limit }, not { $size }

## Files

system-error = { $text }
cannot-open = cannot open { $path }
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-read-input = cannot read the input: { $cause }
cannot-write-answer = cannot write the answer: { $cause }
cannot-write-report = cannot write the report
would-replace = { $path } holds something else, and was left as it is; remove it, or name another file
there-already = { $path } is there already and differs; remove it, or choose another --out
not-a-regular-file = it is not a regular file
neither-folder-nor-zip = { $path } is neither a folder nor a zip file
cannot-read-zip = cannot read { $path } as a zip file: { $fault }
zip-damaged = it is not one, or is damaged or locked with a password ({ $cause })
zip-too-large = it holds over { $limit } MiB, the limit for a zip file and those within it
zip-too-many-entries = it has { $entries } entries; the limit is { $limit }
zip-entry-lies = its entry { $entry } is larger than it says
zip-too-deep = { $name } was not opened, as it lies within { $depth } other zip files

## Reading input

standard-input = standard input
type-this = Type the input. { $what }
type-board = The board's rows: . open, # blocked, Q a queen.
type-placement = The column of each row's queen on one line, or a board's rows.
type-fixed = The column of each row's queen on one line, with 0 for an empty row.
type-size-or-board =
    Type n to list its solutions, or paste n and a board of 1s and 0s for the 2N count.
    To type a board line by line, run `queens solve 2n-queens`. `queens --help` has more.
skipped-title = note: skipped a title line before the data
skipped-titles = note: skipped { $lines } title lines before the data
input-refused = line { $line }: expected { $expected }, found { $found }
quantity = { $which ->
   *[Size] n
    [CapitalSize] N
    [SizeOrDrawnRow] a row of `.`, `#` and `Q`, or n
    [Row] a row
    [Column] a column
    [FixedColumn] a row's fixed column, or 0
    [SquareValue] a square's value
    [SolutionNumber] b
    [Queens] the number of queens
    [Holes] the number of holes
    [Cases] the number of cases
    [Boards] the number of boards
}
legend = { $which ->
    [OneIsOpen] 1 open, 0 blocked
    [DotIsOpen] {"."} open, * blocked
    [StarIsOpen] {"*"} open, . blocked
    [StarIsAQueen] {"."} empty, * a queen
   *[Drawn] {"."} open, # blocked, Q a queen
}
expected-number = { $quantity } (a whole number from { $least } to { $most })
expected-no-thousands-mark = { $quantity } with no mark between thousands
expected-square = row { $row }, column { $column } of the { $size }x{ $size } board ({ $legend })
expected-values-in-row = { $values } values in row { $row }
expected-column-of-row = the column of row { $row } of { $size } (1 to { $size }, or 0 for none)
expected-value = a value between the separators
expected-at-most = at most { $limit } MiB of input
expected-plain-title = a title with no number that could be data, or data as in `n = 8`
expected-second-zero = the second 0 of the closing `0 0`
expected-completable = queens that can be completed
expected-solvable-size = an n that has a solution
expected-size-alone = n alone, or n of at most { $most } before a board
end-of-input = the end of the input
found-empty-input = an empty input
found-empty-cell = an empty cell
found-more = more
found-one-number-or-two = `{ $text }`, which could be one number or two
found-title-or-data = `{ $line }`, which could be either
found-no-completion = no completion
found-size-with-more = `{ $size }` with more after it
row-too-long = the row has { $size } squares, but this command takes at most { $limit }
too-many-columns = there are { $size } columns, but this command takes at most { $limit }
size-or-column = the first number, { $first }, could be n or the column of row 1. Put n on a line of its own with one column for each row on the next, or leave n out
lone-number-is-not-the-size = a number on a line of its own is the size, but it is { $first } and the board is of { $size }. Write one column for each row, all on one line
pairs-or-columns = the numbers come in pairs, as if each pair were a row and a column. Write only the column of each row's queen, in order and all on one line
placement-from-zero = columns go from 1 to { $size }, but these seem to be 0-based: add 1 to each

## Statements' rules, and checkers

breaks-the-statement = breaks the statement: { $breach }
breach-not-ascii = it is not plain ASCII text
breach-goes-on = the input should end after line { $line }
breach-missing-line = line { $line } is missing
breach-missing-closing = the closing `{ $closing }` is missing
breach-not-one-number = line { $line } should hold one number from { $least } to { $most }
breach-not-the-numbers = line { $line } should hold { $count } numbers from { $least } to { $most }
rule-different-squares = this square was given before
rule-drawn-row = a row must be { $size } of `.` and `*`
rule-one-completion = the queens must have exactly one completion
rule-peaceful-queens = the fixed queens must not attack each other
rule-size-is-one-of = n must be one of { $sizes }
rule-size-within = N must be from { $least } to { $most }
rule-most-boards = there may be at most { $most } boards
rule-plain-arguments = each argument must be a word of letters, or a number from 0 to { $most }
fault-not-a-column = `{ $word }` is not a column from 1 to { $size }
fault-wrong-length = it has { $columns } columns, not { $size }
fault-fixed-queen-moved = the queen of row { $row } must stay on column { $column }
fault-attack = the queens of rows { $first } and { $second } attack each other
fault-can-be-completed = it says -1, but the board can be completed
fault-not-a-list-of-lists = it is not a JSON array of boards, each an array itself
fault-no-solution = { $item } is no solution, or is not written as the problem asks
fault-twice = { $item } comes twice
fault-wrong-number = it has { $found } boards, not { $expected }

## Finding and checking

no-solution = no solution
no-solution-because = no solution: { $attack }
unknown-gave-up = it is unknown whether this board can be completed. The search gave up with no solution, and with no proof that there is none. Another --seed may find one
unknown-out-of-time = it is unknown whether this board can be completed. After { $seconds } s the search had no solution, and no proof that there is none
row-has-no-queen = row { $row } has no queen
solver-too-large = n = { $size } is over the limit of { $limit }
solver-fixed-queens = the 2N count takes no fixed queens
solver-not-open = the necklace split takes open boards only

## Counting

cannot-start-threads = cannot start the threads
only-necklaces-go-so-far = above n = { $limit }, the only split is necklaces-1; leave --split out
too-little-memory = a thread needs up to { $each } GB for this count, and only { $free } GB are free
too-many-threads = a thread needs up to { $each } GB for this count, and { $free } GB are free; use --threads { $threads }
fewer-threads = note: using { $threads } threads, as each needs up to { $each } GB and { $free } GB are free
long-count = This count will take roughly { $time }. You can stop it at any time; the same command resumes it.
long-count-unsaved = This count will take roughly { $time }. With --checkpoint FILE you could stop it, and resume it later.
wrong-modulo-8 = the total { $total } is wrong. By the board's symmetries it must be { $expected } modulo 8, but it is { $found }
right-modulo-8 = The total is right modulo 8.
unique-needs-open-board = --unique takes the count of an open board only
gpu-not-built = this build of queens has no GPU engine. The wheel and the release archives have it; from source, run `cargo install --locked --path crates/queens --features gpu`
gpu-needs-open-board = --gpu counts open boards only, and this one has a blocked square or a fixed queen; leave --gpu out
gpu-needs-necklaces = --gpu counts only the split necklaces-1, and this count has { $split }; leave --gpu out
gpu-counting-on = Counting on adapter { $adapter }.
gpu-none = no GPU was found. It needs a driver for Vulkan, Metal or DirectX 12
gpu-only-software = no GPU was found, only the software adapter { $adapter }, which is far slower than counting without --gpu. To use it all the same, give --gpu=any
gpu-no-such-adapter =
    there is no adapter { $number }. These are present:
    { $present }
gpu-workgroup-too-small = this size needs { $needed } bytes of workgroup memory, and the GPU has { $present }
gpu-buffer-too-small = the GPU has too little memory: a buffer of { $needed } KiB is needed, and { $allowed } KiB are allowed
gpu-out-of-memory = the GPU has too little free memory for a buffer of { $needed } KiB; close other programs that use it
gpu-overflow = a counter on the GPU overflowed in unit { $unit }, so that unit was not recorded. Without --gpu, the CPU can count it
gpu-cut-short = the driver ended a loop early in unit { $unit }, so that unit was not recorded. Software adapters do that on large boards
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
checkpoint-other-job = it belongs to another job: { $difference }
other-size = n = { $first } against n = { $second }
other-board = the boards differ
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

## The trace

trace-legend = Q a queen, q a fixed queen yet to be reached, # blocked, x the square rejected, [ ] the queen in its way
trace-legend-pairs = B a black queen, W a white queen, # blocked, x the square rejected, [ ] the queen in its way
trace-keys = Press any key for the next step, n for the next solution, or q to quit.
trace-step = step { $number }: { $sentence }
trace-queen = { $colour ->
    [black] black queen
    [white] white queen
   *[none] queen
}
trace-place = { $square } is safe: place a { $queen }
trace-remove = nothing is left to try after the { $queen } on { $square }: take her back
trace-solution = solution { $number }: { $columns }
trace-solution-pairs = solution { $number }: black { $black }, white { $white }
trace-blocked = { $square } is blocked
trace-fixed = { $square } is not where the row's fixed queen stands
trace-taken = { $square } already holds a black queen
trace-column = { $square } shares a column with the { $queen } in row { $row }
trace-diagonal = { $square } shares a diagonal with the { $queen } in row { $row }
trace-over = the search is over after { $steps } steps; solutions: { $solutions }
trace-cut = the search was cut after { $steps } steps; --limit K shows more
trace-page-is-full = the search was cut after { $steps } steps, the most that a page holds
trace-out-needs-html = --open and --out are for --format html
trace-no-browser = wrote { $path }, but cannot start a browser; open the file yourself
trace-opened = Opened { $path }.

## What keeps the judge from judging

cannot-start = cannot start `{ $program }`: { $cause }
supervisor-ended = the process that watches the programs has ended
empty-command = the command is empty
unclosed-quote = cannot split `{ $command }`: a quote is not closed
script-has-crlf = cannot start `{ $path }`: its first line ends in CRLF, so the system looks for an interpreter whose name ends in CR; save it with LF line ends
not-a-program = { $path } is not a .c, .cpp, .rs, .java, .py, .js or .go file, nor an executable
tool-missing = `{ $program }` was not found: install { $package }, or name it in { $variable }
named-tool-missing = { $variable } names `{ $named }`, which was not found: unset it, or install { $package }
package-to-install = { $tool ->
    [CC-windows] MinGW-w64, such as MSYS2's or the one in Dev-C++, and add its `bin` folder to the PATH
    [CXX-windows] MinGW-w64, such as MSYS2's or the one in Dev-C++, and add its `bin` folder to the PATH
    [CC-unix] GCC or Clang, such as with `sudo apt install gcc` or `xcode-select --install`
    [CXX-unix] GCC or Clang, such as with `sudo apt install g++` or `xcode-select --install`
    [JAVAC-windows] a JDK, such as Eclipse Temurin
    [JAVA-windows] a JDK, such as Eclipse Temurin
    [JAVAC-unix] a JDK, such as with `sudo apt install default-jdk`
    [JAVA-unix] a JDK, such as with `sudo apt install default-jdk`
    [PYTHON-windows] Python 3, from python.org
    [PYTHON-unix] Python 3, such as with `sudo apt install python3`
   *[other] it from the language's own site
}
broken-toolchain =
    the tools for { $language } do not work here: they fail for a reason that is not in the program, so it gets no verdict. Check the installation and the free disk space, or name other tools in { $variable }.
    { $said }
no-sanitizers = the compiler cannot build { $source } with -fsanitize=address,undefined; leave --sanitize out
tool = { $which ->
   *[Checker] the checker
    [Validator] the validator
    [Generator] the generator
    [Reference] the reference
}
tool-failed = { $tool } failed: { $failure }
tool-says = { $tool } says: { $words }
tool-refuses = { $tool } refuses it, with { $exit }
checker-refuses-the-answer = the checker refuses the right answer of case { $case }, so it cannot be trusted with any program: { $objection }
generated-input-is-invalid = the generator made an input that breaks the statement: { $breach }
two-snapshots = { $first } and { $second } in { $folder } both belong to one case
snapshot-without-input = snapshot { $path } has no input
bad-snapshot = cannot read snapshot { $path }: after a header between lines of `---`, each line must start with `|` and end with `$`
no-cases-in = no cases in { $path }
no-such-cases = there is no folder or zip file `{ $name }`; `queens generate` makes one
no-such-case = there is no case `{ $name }`
no-programs-in = no programs in { $path }
programs-not-judged = { $count } of the programs could not be judged
not-used = not used: { $path }: { $why }
unused-hidden = it is hidden
unused-unreadable = it cannot be read: { $cause }
unused-loop-of-links = it cannot be read: it is a loop of links
unused-leads-out = its path leads out of the zip file
unused-link = it is a link
unused-not-a-case = it is not named as an input or an answer
unused-no-answer = no answer is named like it
unused-no-input = no input is named like it
unused-other-answer = its input has another answer
unused-other-problem = it holds another problem's cases
unused-not-a-program = it is not a source file or an executable

## Verdicts

verdict-meaning = { $verdict ->
    [AC] accepted
    [WA] wrong answer
    [PE] wrong spacing
    [TLE] too slow
    [MLE] too much memory
    [OLE] too much output
    [RE] crashed
    [CE] does not compile
    [NEW] nothing to compare with
    [NONE] nothing to judge
   *[ERROR] could not be judged
}
nothing-to-compare = there is no snapshot or answer file to compare with
too-much-output = it wrote more than { $limit } MiB
too-much-memory = it used more than { $limit } MB
too-slow = it ran for more than { $limit } s
asleep = it had not ended after { $waited } s: it sleeps or waits
crashed-saying =
    { $exit }; standard error ends:
    { $errors }
exit-code = exit code { $code }
killed-by-signal = killed by { $signal }: { $description }
killed-by-exception = { $which ->
    [xc0000005] killed by an access violation ({ $code })
    [xc0000094] killed by a division by zero ({ $code })
    [xc00000fd] killed by a stack overflow ({ $code })
    [xc0000135] a DLL that it needs was not found ({ $code })
   *[other] killed by exception { $code }
}
wrong-exit-code = for these arguments it must end with exit code { $expected }, but it gave { $found }
never-returned = the program ended before its function had returned
wrong-return-value = it printed the right lines, but returned { $found } and not { $expected }
sanitizers-report = the sanitizers report: { $what }
sanitizers-report-line = the sanitizers report { $file }:{ $line }: { $what }
first-difference = first difference at line { $line }, column { $column }:
end-of-output = (end of output)
label-input = input:
label-expected = expected:
label-found = found:
label-errors = standard error:
nothing = (nothing)
memory-unknown = memory unknown
does-not-compile = { $name } does not compile:
does-not-compile-saying =
    { $name } does not compile:
    { $message }
build-too-slow = compiling took more than { $limit } s, the limit
build-too-much-memory = compiling took more than { $limit } MB of memory, the limit
build-too-large = the compiled program is larger than { $limit } MB, the limit; a huge array with initial values does that
build-no-main = no class has a `public static void main(String[] args)`

## What the real judge would mind

other-standard-than-compilers = it was built as { $needed }, as it does not compile in the compiler's default. Pick { $needed } at the judge
other-standard-than-judges = it needs { $needed }, and this judge's default is { $default }. Pick { $needed } there
standard-not-offered = it needs { $needed }, but the real judge offers only { $offered }, and would give CE
class-is-not-main = the real judge needs the class to be called Main, and would refuse `{ $class }`
has-package = the real judge takes no `package` line: remove `package { $package };` before you submit
source-too-large = the source has { $bytes } bytes, and the real judge takes at most { $limit }
language-not-offered = the real judge takes only { $offered } for this problem
has-own-main = the real judge brings its own `main`: remove yours before you submit
no-function = the real judge calls a function `{ $name }`. This file was run as a whole program, with n on standard input
foreign-name-compiles-here = `{ $name }` exists only on Windows, and most judges would give CE

## Reports

first-failure = The first failure is { $case }.
run-it-again = run it again: { $command }
passed-and-failed = { $passed } passed, { $failed } failed
passed-failed-and-skipped = { $passed } passed, { $failed } failed, { $skipped } skipped
cases-pass = { $passed } of { $all } cases pass, in at most { $time } ms and { $memory }
cases-fail = { $meaning }, in { $count }: { $names }
skipped-after-time-outs = The other { $skipped } cases were skipped, after { $time_outs } time-outs in a row.
sanitize-ignored = --sanitize needs C or C++ source, so { $name } runs as usual
sanitize-needs-source = --sanitize needs a C or C++ source file
column-program = program
column-verdict = verdict
column-passed = passed
column-slowest = slowest
column-memory = memory
column-first-failure = first failure
programs-pass = { $passed } of { $all } programs pass
stress-seed = seed { $seed }
stress-shrinking = try { $number } fails, with { $bytes } bytes of input; shrinking
stress-no-failure = no failure on { $inputs } different inputs
stress-unchecked = { $inputs } more were too large for the naive solver, so later ones stayed smaller
stress-sizes = sizes covered: n = { $sizes }
stress-needs-tools = a problem of your own needs --generator, and --reference or --checker
no-input-to-vary = { $id } has no input to vary; use `queens judge { $id }`
saved-as = saved as { $path }
generate-needs-tools = a problem of your own needs --generator and --reference
input-breaks-the-statement = input { $number } breaks the statement: { $breach }
wrote-cases = wrote { $cases } cases to { $path }
wrote-all-cases = wrote { $cases } cases to { $path }; there are no more different inputs
data-needs-a-checker = this problem has many right answers, so this data needs a checker. A judge that only compares files will refuse right programs
older-cases-remain = { $path } also holds { $count } older cases, which a judge would run too: { $names }. Remove them if they are not wanted
package-needs-known-problem = --layout kattis needs a problem from `queens problems`, with no tools of your own: only those have a statement
package-needs-streams = { $id } is not read from standard input, which is how DOMjudge and Kattis call a program

## Causes

cause-label = Cause ({ $id }):
change-label = What to change:
cause-one-diagonal-name = Only one diagonal is checked
cause-one-diagonal-what = Your answers are those of a search that checks only one direction of diagonal.
cause-one-diagonal-change = Check both. Two queens share a diagonal if row + column is the same for both, or row - column is. In one test: abs(row1 - row2) == abs(column1 - column2).
cause-no-diagonals-name = No diagonal is checked
cause-no-diagonals-what = Your answers are those of a search that keeps queens out of each other's rows and columns, but not diagonals.
cause-no-diagonals-change = Refuse a square if an earlier queen is as many columns from it as rows: abs(row1 - row2) == abs(column1 - column2). If you have such a test, see why it is never true.
cause-folded-diagonal-name = Two diagonals share a mark
cause-folded-diagonal-what = Your answers are those of a search that marks a diagonal at abs(row - column). Then two different diagonals share one mark, and good squares are refused.
cause-folded-diagonal-change = Use row - column + n as the index, in an array of 2 * n marks.
cause-no-undo-name = A mark is not taken back
cause-no-undo-what = { $detail ->
    [square] Your answers are those of a search that never frees a square after its queen has been taken back.
    [stuck] Your answers are those of a search that never recovers from its first dead end. Usually that is a mark which stays after its queen has been taken back.
   *[line] Your answers are those of a search that leaves the mark on a column or a diagonal after its queen has been taken back.
}
cause-no-undo-change = Right after the recursive call, undo every change that you made before it: each mark that you set, and the square itself.{ $detail ->
    [stuck] {" "}If you already do, see that the loop then goes on to the next column: a return or a break inside it, or a global loop variable, gives the same answers.
   *[other] {""}
}
cause-blocked-ignored-name = Blocked squares are used
cause-blocked-ignored-what = Your answers are those of a search that puts queens on blocked squares.
cause-blocked-ignored-change = Before you place any queen, of either colour, test that the input left her square open. Check which symbol means open in this problem.
cause-shared-square-name = Two queens share a square
cause-shared-square-what = Your answers are those of a search that lets a white queen stand on a black queen's square.
cause-shared-square-change = Close a square while a black queen stands on it, and open it again when you take her back.
cause-colours-unordered-name = Swapped colours are not counted
cause-colours-unordered-what = Each of your answers is exactly half of the right one. Swapping the colours gives another way, and it counts.
cause-colours-unordered-change = Try every solution as the black one with every solution as the white one, and do not divide by 2.
cause-always-zero-name = No solution is ever found
cause-always-zero-what = Your program never finds a solution on a board larger than one square. Many mistakes do that, so this does not tell which one it is.
cause-always-zero-change = { $detail ->
    [pairs] Look for the usual ones: cells read as text and compared with a number ("1" is not 1); black and white queens that share their marks, and so attack each other; a queen that is tested against herself; a mark that is not taken back.
   *[other] Look for the usual ones: a queen that is tested against herself; a mark that is not taken back; a test for the last row that is never true; cells read as text and compared with a number; a counter that is only changed in a copy.
}
cause-zero-based-name = Columns are counted from 0
cause-zero-based-what = Your solutions are right, but their columns count from 0. This problem counts them from 1: the first solution of n = 4 is 2 4 1 3, not 1 3 0 2.
cause-zero-based-change = Add 1 to each column as you print it.
cause-wrong-order-name = Solutions are in another order
cause-wrong-order-what = You find the right solutions, but in another order than the problem asks for.
cause-wrong-order-change = Try positions from the smallest to the largest, and check whether the problem goes by rows or by columns: `queens show` says which. Or sort the solutions before you print them.
cause-first-only-name = It stops at the first solution
cause-first-only-what = Your program stops at its first solution. For n = 4 there are two, and the problem asks for more than one.
cause-first-only-change = After a solution, return to the caller and let its loop go on. Do not exit, and do not pass "found" up to end the search.
cause-state-kept-name = A counter is not reset
cause-state-kept-what = { $detail ->
    [calls] Your function is right when it is called once, and wrong when it is called again. The real judge runs all its tests in one process, so a global or static variable keeps its value. Memory that you use before setting it may also hold what the last call left.
   *[cases] Each of your answers also holds what the cases before it left behind. A variable is not reset between them.
}
cause-state-kept-change = Reset each counter, list and best value at the start of every case.
cause-prompt-name = Extra text is printed
cause-prompt-what = Your program prints "{ $detail }" with its answer. A judge takes all that is printed for the answer.
cause-prompt-change = Print only what the problem asks for. In Python, call input() with no text in it.
cause-own-files-name = It uses files
cause-own-files-what = Your program uses the file { $detail }. A judge gives the input on standard input, and reads the answer from standard output.
cause-own-files-change = Remove the lines that open files. In C and C++ you may keep them between #ifndef ONLINE_JUDGE and #endif.
cause-reads-past-end-name = It reads past the end of the input
cause-reads-past-end-what = Your program waits for a key, or reads more than the input holds. At a judge nobody types: the input just ends.
cause-reads-past-end-change = Remove any pause at the end. Read just what the input format gives, and end a reading loop when the input does, as in while (scanf("%d", &n) == 1).
cause-missing-return-name = A return is missing
cause-missing-return-what = A function that must return a value can reach its end without one. In C++ that can crash or loop for ever, even if it seemed to work on your machine.
cause-missing-return-change = End every path through it with a return. If it has nothing to return, declare it void.
cause-foreign-header-name = A header that judges lack
cause-foreign-header-what = { $detail } belongs to Windows or to Visual Studio, and judges do not have it.
cause-foreign-header-change = Remove this line, and any call that needs it, such as getch().
cause-foreign-function-name = A function that judges lack
cause-foreign-function-what = { $detail } belongs to Windows or to Visual Studio, and judges do not have it.
cause-foreign-function-change = Use the standard function, such as scanf for scanf_s. Remove a call that only pauses the program.
cause-void-main-name = main is declared void
cause-void-main-what = main must return an int. A judge takes any result but 0 for a crash, and C++ does not allow void main at all.
cause-void-main-change = Write int main(), and end it with return 0;
cause-wide-character-name = A full-width sign in the code
cause-wide-character-what = The code has { $detail }. It looks like a plain one, but the compiler does not know it.
cause-wide-character-change = Switch the keyboard to English, and type it again. If the code was copied from a web page, look for more of them.
wide-sign = the sign { $sign } ({ $code }) as character { $column } of this line
wide-space = a special space ({ $code }) as character { $column } of this line
example-false-solution = For n = { $size }, such a search takes this for a solution, but { $attack }:
example-missed = For n = { $size }, such a search misses this solution:
example-folded = For n = { $size } it misses this solution, as the queens at { $first } and { $second } both use mark { $mark }:
example-blocked = Such a search uses this placement, though { $square } is blocked:
example-shared = For n = 4, such a search counts these black queens together with these white ones:
example-swapped = For n = 4, these are two different ways:
fact-no-solution = Your board number { $number } is no solution: { $attack }.
fact-missing = The first solution that your output lacks:
fact-all-solutions = These are all the solutions:
fact-all-pairs = These are all the ways, with B for a black queen and W for a white one:
fact-board = The board of this case, with # for a blocked square:

## Marking

no-students-in = there are no students in { $path }
marks-go-elsewhere = --out is the class's own folder; name another
case-has-no-answer = case { $case } has no answer, so every student would fail it; add its answer file, or remove it
handed-in-nothing = nothing was handed in
handed-in-no-program = no .c, .cpp, .rs, .java, .py, .js or .go file was handed in, only: { $names }
handed-in-no-match = no program's name fits `{ $pattern }`; these were handed in: { $names }
too-many-programs = Of { $all } programs, only the first { $judged } were judged.
older-page-remains = { $path } is from an earlier marking, and belongs to nobody in this class
marked = marked { $students } students: { $full } with full marks, and a mean of { $mean }. Open { $index }
students-not-marked = { $count } of the students have no score, as the judge could not run their programs; mend that, and mark again
page-marks-title = Marks for { $problem }
page-marks-summary = Students: { $students }. Mean score: { $mean }.
page-commonest-causes = The commonest causes
page-marks = Marks
page-failures-by-case = How many failed each case
page-cause = Cause
page-students = Students
page-student = Student
page-score = Score
page-verdict = Verdict
page-file = File
page-case = Case
page-cases = Cases
page-failed-of-ran = Failed, of the programs that ran
page-score-of = Score: { $score } of 100.
page-see-line = See line { $line }.
page-why-not-run = Why it was not run

## Answers to submit

no-answer-for-coursework = { $id } is graded school work, so there is no answer to hand in. Learn the method from the tutorial, docs/tutorial.md, read the task with `queens show { $id }`, and check your own program with `queens judge { $id } FILE`
no-plain-answer = { $id } has no answer in the plain style; without --style it has: { $present }
no-answer-in = { $id } has no answer in { $language }; it has: { $present }
language-to-pick = Language to pick ({ $judge }): { $language }.
pick-rust = { $site ->
    [luogu] Rust, with O2 switched on
    [baekjoon] Rust 2021; Baekjoon closed in April 2026, so check that it judges again
    [usual] Rust, edition 2018 or later
   *[other] Rust
}
pick-rust-unconfirmed = Rust, which this judge is not known to take
pick-cpp = { $site ->
    [hdu] G++
    [uva] C++11
   *[other] C++, any version
}
pick-java = Java, version 8 or later; the class must stay `Main`
pick-python = Python 3, or PyPy 3
pick-and-replace = { $language }; replace all of the editor's text

## The comments of the founding problems' answers. The English must be the comment's very words.

comment-pairs-idea = The black queens are a solution of the n-queens problem on the open squares, and so are the white. So list those solutions once, by backtracking, and count the pairs that share no square. Three masks hold the squares of the next row that are attacked: down a column, and along each kind of diagonal. Going down a row moves the last two by one column.
comment-open-bits = Bit c of a row is set if its column c is open.
comment-squares-in-bytes = `squares` has a byte for each row so far, with the bit of its queen: the board in 64 bits.
comment-bit-of-each-row = For each row, the bit of its queen's column.
comment-lowest-bit = The lowest set bit.
comment-squares-in-bits = `squares` has `size` bits for each row so far, of which its queen's is set.
comment-adds-each-way = Adds each way to fill `rows`, where bit c of a row is set if its column c is open. `squares` has a byte for each row so far, with the bit of its queen: the whole board in 64 bits.
comment-plain-pairs-idea = Place all the black queens by backtracking, a row at a time. For each way to do that, place the white queens in the same way. A queen fears only its own colour, but needs an open square: so a square is closed while a queen stands on it, and opened again when she is taken back.
comment-columns-by-colour = For each colour, the column of its queen in each row.
comment-ways-on = The ways to go on from this row of this colour.
comment-safe-from-her-colour = Whether a queen on this square is safe from those of her colour in the earlier rows.
comment-safe-in-next-row = Whether a queen in this column of the next row is safe from those in the rows above.
comment-queens-of-a-colour = `queens` holds the column of this colour's queen in each row so far. Returns the ways to go on.
comment-masks-idea = Lists every solution by backtracking. Trying the columns from left to right keeps them in order. Three masks hold the squares of the next row that are attacked: down a column, and along each kind of diagonal. Going down a row moves the last two by one column.
comment-columns = The column of the queen in each row.
comment-columns-from-one = The column of the queen in each row so far, from 1.
comment-plain-idea = Lists every solution by backtracking. Each row gets one queen: try each column, from left to right, that no queen above attacks, and go on to the next row. When that is done, or leads nowhere, try the next column. Two queens share a diagonal if they are as many rows as columns apart.
comment-safe = Whether a queen on this square is safe from those in the earlier rows.
comment-fills-this-row = Fills this row and those below, and returns the number of solutions found.
comment-queens-so-far = `queens` holds the column of the queen in each row so far. Returns the solutions found.

## Statements

show-heading = { $id }: { $title } ({ $judge })
judge-name = { $problem ->
    [n-queens] many judges
   *[other] { $name }
}
show-task = Task
show-input = Input
show-output = Output
show-limits = Limits
show-sample-input = Sample input
show-sample-output = Sample output
show-limits-text = { $seconds } s and { $megabytes } MB. Java gets { $java } s, and Python and JavaScript { $script } s.
show-limits-unconfirmed = Where the real judge's limit is not known, 1 s and 128 MB stand in for it.
spacing-words = Any white space may stand between the words.
spacing-lines = Spaces at the ends of lines, and empty lines at the very end, do not matter.
spacing-exact = Every space and every line end must be just so.
-rule-of-attack = Two queens attack each other if they share a row, a column or a diagonal.
problem-n-queens-title = List every solution
problem-n-queens-task = Place n queens on an n by n board so that none attacks another, in every possible way. { -rule-of-attack }
problem-n-queens-input = One number, n, from 1 to 10.
problem-n-queens-output = One line for each solution: the column of the queen in each row, from 1, each followed by a space. Solutions come in ascending order, by row 1's column first. The last line is `Total:` and their number, with no space between.
problem-2n-queens-title = Count the ways to place n black and n white queens
problem-2n-queens-task = Place n black and n white queens on the open squares of an n by n board, at most one on a square. No two queens of the same colour may share a row, a column or a diagonal; queens of different colours do not mind each other. A blocked square does not stop an attack. Count the ways. Swapping the colours gives a different way.
problem-2n-queens-input = A line with n, from 1 to 8. Then n lines of n numbers, with spaces between them: 1 for an open square, 0 for a blocked one.
problem-2n-queens-output = The number of ways.
problem-luogu-p1219-title = The first three solutions and the count
problem-luogu-p1219-task = Place n queens on an n by n board so that none attacks another. Find the first three solutions, and count them all. { -rule-of-attack }
problem-luogu-p1219-input = One number, n, from 6 to 13.
problem-luogu-p1219-output = The first three solutions in ascending order, one a line: the column of the queen in each row, from 1, with single spaces between. Then a line with the number of all solutions.
problem-luogu-p1562-title = Count with blocked squares
problem-luogu-p1562-task = Count the ways to place n queens on the open squares of an n by n board so that none attacks another. { -rule-of-attack } A blocked square does not stop an attack.
problem-luogu-p1562-input = A line with n, from 1 to 14. Then n lines of n characters: `*` for an open square, `.` for a blocked one. This is the other way round from most problems.
problem-luogu-p1562-output = The number of ways.
problem-cses-1624-title = Count on a chessboard with blocked squares
problem-cses-1624-task = Count the ways to place eight queens on the open squares of a chessboard so that none attacks another. { -rule-of-attack } A blocked square does not stop an attack.
problem-cses-1624-input = Eight lines of eight characters: `.` for an open square, `*` for a blocked one.
problem-cses-1624-output = The number of ways.
problem-kattis-holeynqueensbatman-title = Count on many boards with holes
problem-kattis-holeynqueensbatman-task = For each board, count the ways to place N queens so that none attacks another and none stands on a hole. { -rule-of-attack } A hole does not stop an attack.
problem-kattis-holeynqueensbatman-input = Up to 1000 boards. Each is a line with N, from 3 to 12, and M, which may be 0. Then come M lines with the row and the column of a hole, both from 0. A line `0 0` in place of a board ends the input.
problem-kattis-holeynqueensbatman-output = A line for each board, with its number of ways.
problem-kattis-8queens-title = Is this a solution of the chessboard?
problem-kattis-8queens-task = Say whether a chessboard holds exactly eight queens, of which none attacks another. { -rule-of-attack }
problem-kattis-8queens-input = Eight lines of eight characters: `*` for a queen, `.` for an empty square. There may be more or fewer than eight queens.
problem-kattis-8queens-output = One line: `valid` or `invalid`.
problem-kattis-queens-title = Do these N queens keep the peace?
problem-kattis-queens-task = N queens stand on an N by N board. Say whether none attacks another. { -rule-of-attack }
problem-kattis-queens-input = A line with N, from 1 to 5000. Then N lines with the x and the y of a queen, both from 0.
problem-kattis-queens-output = One line: `CORRECT` if none attacks another, and `INCORRECT` otherwise.
problem-aoj-alds1-13-a-title = Complete a chessboard
problem-aoj-alds1-13-a-task = Some queens stand on a chessboard. Add more until there are eight, of which none attacks another. There is exactly one way. { -rule-of-attack }
problem-aoj-alds1-13-a-input = A line with k, from 1 to 8. Then k lines with the row and the column of a queen, both from 0.
problem-aoj-alds1-13-a-output = The board as eight lines of eight characters: `Q` for a queen, `.` for an empty square.
problem-boj-9663-title = Count the solutions
problem-boj-9663-task = Count the ways to place n queens on an n by n board so that none attacks another. { -rule-of-attack }
problem-boj-9663-input = One number, n, from 1 to 14.
problem-boj-9663-output = The number of ways.
problem-boj-3344-title = Any solution of a huge board
problem-boj-3344-task = Place n queens on an n by n board so that none attacks another. Any one way will do. { -rule-of-attack }
problem-boj-3344-input = One number, n, which is 8, 26, 213, 2012, 99991 or 99999.
problem-boj-3344-output = n lines: the column of the queen in each row, from 1.
problem-boj-30243-title = Complete a board, or prove it impossible
problem-boj-30243-task = Some queens stand on an n by n board, and none attacks another. Add more until there are n, of which none attacks another. { -rule-of-attack }
problem-boj-30243-input = A line with n, from 1 to 30. Then a line of n numbers: for each row the column of its queen, from 1, or 0 if it has none.
problem-boj-30243-output = One line with the column of the queen in each row, from 1, of any one completion. If there is none, `-1`.
problem-leetcode-51-title = Every board
problem-leetcode-51-task = Place n queens on an n by n board so that none attacks another, in every possible way. { -rule-of-attack }
problem-leetcode-51-input = Write the method `solveNQueens(n)` of `class Solution`; in C, JavaScript and Go, a function of that name; in Rust, `solve_n_queens`. n is from 1 to 9. All tests run in one process.
problem-leetcode-51-output = Return the boards in any order. Each is a list of n strings, with `Q` for a queen and `.` for an empty square. What you print is ignored.
problem-leetcode-52-title = Count the solutions
problem-leetcode-52-task = Count the ways to place n queens on an n by n board so that none attacks another. { -rule-of-attack }
problem-leetcode-52-input = Write the method `totalNQueens(n)` of `class Solution`; in C, JavaScript and Go, a function of that name; in Rust, `total_n_queens`. n is from 1 to 9. All tests run in one process.
problem-leetcode-52-output = Return the number of ways. What you print is ignored.
problem-hdu-2553-title = Count, for very many queries
problem-hdu-2553-task = For each n, count the ways to place n queens on an n by n board so that none attacks another. { -rule-of-attack } The same n comes very many times, so remember its answer.
problem-hdu-2553-input = One n a line, from 1 to 10. A line with 0 ends the input.
problem-hdu-2553-output = A line for each n, with its number of ways.
problem-acwing-843-title = Draw every solution
problem-acwing-843-task = Place n queens on an n by n board so that none attacks another, in every possible way. { -rule-of-attack }
problem-acwing-843-input = One number, n, from 1 to 9.
problem-acwing-843-output = Each solution as n lines of n characters, with `Q` for a queen and `.` for an empty square, and then an empty line. Solutions come in ascending order, by row 1's column first.
problem-openjudge-2698-title = Draw the 92 solutions, by column
problem-openjudge-2698-task = Find all 92 ways to place eight queens on a chessboard so that none attacks another. { -rule-of-attack }
problem-openjudge-2698-input = There is none.
problem-openjudge-2698-output = For k from 1 to 92: a line `No. k`, then eight lines of eight numbers, each followed by a space: 1 for a queen, 0 for an empty square. Boards come in ascending order of the queen's row in column 1, then in column 2, and so on.
problem-openjudge-2754-title = The b-th solution
problem-openjudge-2754-task = Write each solution of eight queens as eight digits: the column of the queen in each row, from 1. Sort these 92 numbers, and give the b-th. { -rule-of-attack }
problem-openjudge-2754-input = A line with the number of cases. Then a line for each, with b from 1 to 92.
problem-openjudge-2754-output = A line for each case, with its eight digits.
problem-lanqiao-adv203-title = The best sum under a solution
problem-lanqiao-adv203-task = Each square of a chessboard holds a number. Place eight queens so that none attacks another, and the sum of their squares is as large as it can be. { -rule-of-attack }
problem-lanqiao-adv203-input = Eight lines of eight numbers from 0 to 99.
problem-lanqiao-adv203-output = The largest sum.
problem-uva-167-title = The best sum, on several boards
problem-uva-167-task = Each square of a chessboard holds a number. Place eight queens so that none attacks another, and the sum of their squares is as large as it can be. { -rule-of-attack }
problem-uva-167-input = A line with k, from 1 to 20. Then k boards, each eight lines of eight numbers from 1 to 99.
problem-uva-167-output = A line for each board, with its largest sum right-aligned in five characters.
problem-uva-11085-title = The fewest queens to move
problem-uva-11085-task = A chessboard has one queen in each column. A move takes a queen to any row of her column. Find the fewest moves after which none attacks another. { -rule-of-attack }
problem-uva-11085-input = Up to 1000 lines, until the input ends. Each has eight numbers from 1 to 8: the row of the queen in each column.
problem-uva-11085-output = For each, a line `Case k: m`, where k counts from 1 and m is the fewest moves.
problem-uva-11195-title = Count on several boards with blocked squares
problem-uva-11195-task = For each board, count the ways to place n queens on its open squares so that none attacks another. { -rule-of-attack } A blocked square does not stop an attack.
problem-uva-11195-input = Up to 10 boards. Each is a line with n, from 3 to 15, and n lines of n characters: `.` for an open square, `*` for a blocked one. A line with 0 ends the input.
problem-uva-11195-output = For each, a line `Case k: m`, where k counts from 1 and m is the number of ways.
problem-uva-750-title = Every solution through a square
problem-uva-750-task = Find every way to place eight queens on a chessboard so that none attacks another, and one stands on a given square. { -rule-of-attack }
problem-uva-750-input = A line with the number of cases. Each case is an empty line, and a line with the square's row and column, both from 1 to 8.
problem-uva-750-output = For each case: the two lines of heading that the sample shows, an empty line, and a line for each solution. That has its number from 1, right-aligned in two characters, six spaces, and the row of the queen in each column, with single spaces between. Solutions come in ascending order. An empty line stands between two cases, and none after the last.
problem-alx-nqueens-title = Every solution, for the n in the arguments
problem-alx-nqueens-task = Write a Python program that places N queens on an N by N board so that none attacks another, in every possible way. { -rule-of-attack }
problem-alx-nqueens-input = N is the program's one argument, as in `./0-nqueens.py 4`. It is judged up to 10. Nothing comes on standard input.
problem-alx-nqueens-output = One line for each solution, in any order: the row and the column of each queen, from 0 and by row, as Python prints a list of lists. For bad arguments, print one line on standard output and exit with 1: `Usage: nqueens N` unless there is exactly one, `N must be a number`, or `N must be at least 4`.
problem-42-ten-queens-title = Print the solutions of ten queens
problem-42-ten-queens-task = Find every way to place ten queens on a 10 by 10 board so that none attacks another. { -rule-of-attack }
problem-42-ten-queens-input = Write the C function `int ft_ten_queens_puzzle(void)`, with no `main`. It is built with `-Wall -Wextra -Werror`.
problem-42-ten-queens-output = Print each solution on a line as ten digits: the position of the queen in each column, from 0. They come in ascending order. Return their number.
problem-gfg-n-queen-title = Every solution, as lists of columns
problem-gfg-n-queen-task = Place n queens on an n by n board so that none attacks another, in every possible way. { -rule-of-attack }
problem-gfg-n-queen-input = Write the method `nQueen(n)` of `class Solution`. n is from 1 to 10. All tests run in one process. The site's own code, between its two `Driver Code` comments, may stay in the file.
problem-gfg-n-queen-output = Return the solutions in any order. Each is a list of n numbers: the column of the queen in each row, from 1. What you print is ignored.
problem-programmers-12952-title = Count the solutions
problem-programmers-12952-task = Count the ways to place n queens on an n by n board so that none attacks another. { -rule-of-attack }
problem-programmers-12952-input = Write the function `solution(n)`; in Java, as a method of `class Solution`. n is from 1 to 12. Each test gets a new process.
problem-programmers-12952-output = Return the number of ways. What you print is ignored.
sanitizers-bad-index = index { $index } out of bounds for type '{ $array }'
