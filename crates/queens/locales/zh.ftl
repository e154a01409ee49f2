## Frames

error = 错误：{ $text }
warning = 警告：{ $text }
note = 提示：{ $text }
because = { $context }：{ $cause }
at-line = 第 { $line } 行：{ $text }
more-lines = ……还有 { $lines } 行
range = { $first } 到 { $last }
range-of-some = { $range }（共 { $count } 种大小）
square = 第 { $row } 行第 { $column } 列
attack = { $line ->
    [row] { $first }和{ $second }的皇后在同一行，互相攻击
    [column] { $first }和{ $second }的皇后在同一列，互相攻击
   *[diagonal] { $first }和{ $second }的皇后在同一条对角线上，互相攻击
}
rough-time = { $unit ->
    [years] { $amount } 年
    [days] { $amount } 天
    [hours] { $amount } 小时
    [minutes] { $amount } 分钟
   *[seconds] { $amount } 秒
}
progress-left = 大约还需 { $time }
progress-estimating = 正在估计
progress-searching = 已搜索 { $seconds } 秒；可以用 --time-limit 限定秒数
unconfined = 程序不在沙箱里运行，权限和你一样：它能读取、修改和发送你的文件。不可信的代码请放到虚拟机或容器里评测。

## Help

heading-usage = 用法：
heading-commands = 命令：
heading-arguments = 参数：
heading-options = 选项：
about-queens = 快速、精确的 N 皇后与 2N 皇后求解器，也能评测你自己的程序
more-queens =
    不带命令时读取标准输入：只有 n，就列出全部解（n-queens）；n 后面跟着由 1 和 0 组成的棋盘，就给出 2N 皇后的方案数（2n-queens）。

    示例：
      queens show 2n-queens
      queens judge 2n-queens mine.cpp
      echo 8 | queens
      queens solve cses-1624 < board.txt
      queens count 18
      queens find 12 --format board

    n 的上限：list 32，count 30（有障碍格时 26），pairs 16，在给定棋盘上 find 64，在空棋盘上 find 以及 check 10,000,000。题目输入最大 64 MiB。

    退出码：0 已给出答案；1 无解、摆法有误或程序未通过；2 输入、用法或读写出错。
about-help = 显示本帮助，或某个命令的帮助
about-show = 显示题目：题意、输入、输出、限制和样例
more-show =
    示例：
      queens show basic-27
about-judge = 编译程序，用题目的测试点评测，并说明出错的原因
more-judge =
    示例：
      queens judge 2n-queens mine.cpp
      queens judge P1219 class/ --csv marks.csv
      queens judge cases.zip Main.java

    { unconfined }
about-stress = 对拍：找出一组让程序出错的小数据
more-stress =
    示例：
      queens stress 2n-queens mine.cpp
      queens stress sums mine.py --generator gen.py --reference slow.cpp

    { unconfined }
about-mark = 批改全班作业，并为每名学生生成一页反馈
more-mark =
    示例：
      queens mark 2n-queens class.zip --out marks

    { unconfined }
about-generate = 生成带答案的测试数据，供你自己的评测系统使用
more-generate =
    示例：
      queens generate 2n-queens --out data.zip --cases 10
      queens generate 2n-queens --out twoqueens.zip --layout kattis
about-submission = 输出一份带注释、可以提交的简短题解
more-submission =
    示例：
      queens submission basic-27
      queens submission n-queens --style plain --out first.py
about-trace = 一步一步演示回溯（n 最大 12）
more-trace =
    示例：
      queens trace 4
      queens trace 8 --open
      queens trace 5 --pairs --format json
about-solve = 读取标准输入（最大 64 MiB），严格按题目的格式输出答案
more-solve =
    示例：
      echo 8 | queens solve luogu-p1219
about-problems = 列出全部题目
about-count = 统计解的个数（n 最大 30；有障碍格时最大 26）
more-count =
    示例：
      queens count 16
      queens count --board board.txt
      queens count 22 --shard 3/16 --checkpoint 3.checkpoint
      queens count 24 --gpu --checkpoint 24.checkpoint
about-pairs = 统计放置 n 个黑皇后和 n 个白皇后的方案数（n 最大 16）
more-pairs =
    示例：
      queens pairs 12
      queens pairs --board board.txt
about-list = 按字典序列出全部解（n 最大 32）
more-list =
    示例：
      queens list 8
      queens list 20 --limit 3 --format board
about-find = 输出一个解（n 最大 10,000,000；用 --board 时最大 64）
more-find =
    示例：
      queens find 1000000 --seed 7
      queens find 1000 --fixed half.txt
      queens find --board board.txt --format svg > board.svg
about-check = 检查 `line` 或 `board` 格式的摆法是不是一个解（n 最大 10,000,000）
more-check =
    示例：
      echo 2 4 1 3 | queens check
about-merge = 合并分片计数的断点文件，求出总数
more-merge =
    示例：
      queens merge *.checkpoint --verify 10
about-completions = 输出命令行补全脚本
more-completions =
    示例：
      source <(queens completions bash)
help-help = 显示帮助
help-version = 显示版本
help-locale = 提示信息的语言 [默认：QUEENS_LOCALE；未设置时，在终端里跟随系统]
help-problem = 题目的编号或名称，见 `queens problems`
help-judge-problem = 题目的编号或名称（见 `queens problems`），或者装有自己题目测试点的文件夹或 zip 文件
help-mark-problem = { help-judge-problem }
help-stress-problem = 题目的编号或名称（见 `queens problems`），或者自己题目的文件夹或名称
help-generate-problem = { help-stress-problem }
help-programs = .c、.cpp、.rs、.java、.py、.js、.go 文件或可执行文件，也可以是装着它们的文件夹
help-program = .c、.cpp、.rs、.java、.py、.js、.go 文件或可执行文件
help-class = 一个文件夹或 zip 文件，其中每名学生对应一个文件、文件夹或 zip 文件
help-cmd = 用一条命令代替文件，按命令行的规则切分
help-dir = 用这个文件夹或 zip 文件里的测试点，不用内置的
help-stress-dir = 把出错的数据存到 DIR/PROBLEM/ [默认：当前文件夹]
help-case = 只评测这一个测试点
help-time-limit = CPU 时间限制，对所有语言都一样 [默认：题目的限制]
help-memory-limit = 内存限制，也是栈的大小 [默认：题目的限制]
help-lenient = 只有空白字符不同的输出也算通过
help-exact = 输出必须与答案逐字节相同
help-hard = 加上题面允许的极限数据，它们比真实评测的数据更强
help-sanitize = 在每个测试点上检查 C 和 C++ 的越界与未定义行为
help-jobs = 同时运行的程序数 [默认：每个核心一个]
help-json = 每个测试点输出一行 JSON
help-csv = 写出表格文件，每个程序一行
help-checker = 自己的检查器（Special Judge），命令或源文件：参数是输入、输出和答案文件，退出码 0 表示正确
help-generator = 自己的数据生成器：参数是随机种子，输出一组数据
help-reference = 自己的标程（确定正确的程序）
help-validator = 自己的数据校验器：读入一组数据，退出码 0 表示符合题面
help-seed = 用同一个种子重现之前的数据 [默认：随机]
help-tries = 尝试的数据组数 [默认：1000 组，或 8 秒内能跑完的组数]
help-mark-out = 存放 marks.csv、index.html 和学生反馈页的文件夹
help-mark-file = 只评测名字匹配的文件，例如 '*queen*' [默认：取学生得分最高的程序]
help-generate-out = 文件夹或 zip 文件。不会覆盖内容不同的文件
help-layout = flat：1.in、1.out 等；kattis：DOMjudge 和 Kattis 的题目包 [默认：flat]
help-generate-seed = 种子不同，随机数据就不同 [默认：1]
help-cases = 测试点个数：样例和边界数据最多占一半，其余随机 [默认：20]
help-lang = rust、cpp、java 或 python [默认：按 --out 的扩展名；否则评测网站支持 Rust 时用 rust，其余用 cpp]
help-style = fast：足够通过评测；plain：初学者的写法（n-queens 和 2n-queens）[默认：fast]
help-submission-out = 写入这个文件（必须是新文件）
help-n = 空棋盘的大小
help-board = 棋盘文件：每行由 .（可放）、#（障碍）、Q（固定的皇后）组成，也可以是 2n-queens 的输入；- 表示标准输入
help-pairs = 演示 2N 皇后的搜索：先放 n 个黑皇后，再放 n 个白皇后
help-trace-limit = 走完 K 步后停止 [默认：100000]
help-trace-format = text：每步一句话和一张棋盘；json：每行一个对象；html：可离线打开的网页 [默认：text；带 --open 或 --out 时是 html]
help-trace-out = 把网页写入这个文件
help-open = 写出网页（默认是 queens-trace.html）并用浏览器打开
help-threads = 线程数 [默认：全部核心]
help-backend = 使用的向量指令：avx512、avx2、neon 或 portable [默认：本机最快的]
help-gpu = 用最好的 GPU 统计空棋盘。WHICH 是适配器的编号；写 `any` 则允许使用软件适配器
help-merge-gpu = 在 GPU 上完成 --verify 的重新计算，用法同 `count --gpu`
help-checkpoint = 把已完成的部分记入 FILE，下次从那里继续
help-shard = 把工作均分成 K 片，只做第 I 片（I 从 1 到 K）；再用 `queens merge` 合并各片的断点文件
help-split = 划分工作的方法：necklaces-1（空棋盘）、colours-1、colours-2、prefixes-1 或 prefixes-2 [默认：沿用断点文件的，否则取最快的]
help-unique = 只统计本质不同的解：空棋盘旋转或翻转后相同的算一个
help-list-limit = 输出 K 个解后停止
help-list-format = line：每行皇后的列号，从 1 开始；board：由 . # Q 组成的棋盘；json：每行一个数组 [默认：line]
help-fixed = 补全大小为 N 的棋盘：FILE 按 `line` 格式给出已有的皇后，0 表示该行还空着
help-find-seed = 解随 S 而变，S 相同则解相同。各个解出现的概率并不相等
help-find-time-limit = 超过这个时间就放弃，报告“未知”，退出码为 2
help-find-format = line：每行皇后的列号，从 1 开始；json：同样内容的数组；board 或 svg：图（n 最大 10,000）[默认：line]
help-check-file = 摆法文件；- 表示标准输入 [默认：-]
help-files = 同一次计数的断点文件
help-verify = 随机抽 N 个单元重新计算（默认 8 个），并用模 8 的余数检验空棋盘的总数
help-shell = bash、elvish、fish、powershell 或 zsh

## Faults in the arguments

usage-try-help = 加上 --help 可以查看用法。
usage-needs-value = “{ $argument }”后面需要一个值
usage-not-a-choice = “{ $argument }”不能是“{ $value }”，可选的值有：{ $choices }
usage-bad-value = “{ $argument }”不能是“{ $value }”：{ $why }
usage-unknown-argument = 不认识的参数“{ $argument }”
usage-unknown-command = 没有“{ $command }”这个命令
usage-conflict = “{ $argument }”不能和“{ $other }”一起使用
usage-missing = 缺少必需的参数：{ $argument }
usage-other = 无法理解这些参数：{ $argument }
usage-nearest = 你是不是想写“{ $nearest }”？
value-whole = 应为 { $least } 到 { $most } 之间的整数
value-size = 应为整数，从 0 到该命令的上限
value-seconds = 应为秒数，大于 0 且不超过一百万
value-backend = 这台机器的处理器支持 { $names }
value-split = 划分方法有 { $names }
value-shard = 应写成 I/K，I 从 1 到 K，K 最大 { $most }
value-gpu = 应为适配器的编号，或 `any`
value-pattern = 应为文件名，* 代表任意文字，? 代表一个字符
unknown-locale = 没有 `{ $name }` 语言的提示信息；可用的语言有 { $known }
unknown-problem = 没有 `{ $name }` 这道题；你是不是想写 `{ $nearest }`？`queens problems` 会列出全部题目
problem-comes-first = { $file } 是程序，但题目应该写在前面，例如 `queens judge 2n-queens { $file }`
size-over-limit = `queens { $command }` 的 n 最大是 { $limit }，不能是 { $size }

## Files

system-error = { $kind ->
    [NotFound] 文件或文件夹不存在
    [PermissionDenied] 没有权限
    [IsADirectory] 这是一个文件夹
    [NotADirectory] 路径中有一段不是文件夹
    [AlreadyExists] 文件已经存在
    [StorageFull] 磁盘已满
    [ReadOnlyFilesystem] 文件系统是只读的
   *[other] { $text }
}
cannot-open = 无法打开 { $path }
cannot-read = 无法读取 { $path }：{ $cause }
cannot-write = 无法写入 { $path }：{ $cause }
cannot-read-input = 无法读取输入：{ $cause }
cannot-write-answer = 无法写出答案：{ $cause }
cannot-write-report = 无法写出报告
would-replace = { $path } 里已有别的内容，没有改动它；请删除它，或换一个文件名
there-already = { $path } 已经存在且内容不同；请删除它，或换一个 --out
not-a-regular-file = 它不是普通文件
neither-folder-nor-zip = { $path } 既不是文件夹，也不是 zip 文件
cannot-read-zip = 无法把 { $path } 当作 zip 文件读取：{ $fault }
zip-damaged = 它不是 zip 文件，或者已损坏、设了密码
zip-too-large = 内容超过了 { $limit } MiB，这是 zip 文件（连同其中的 zip 文件）的上限
zip-too-many-entries = 它有 { $entries } 项，上限是 { $limit } 项
zip-entry-lies = 其中的 { $entry } 比它声明的要大
zip-too-deep = 没有打开 { $name }，因为它外面已经套了 { $depth } 层 zip 文件

## Reading input

standard-input = 标准输入
type-this = 请输入数据。{ $what }
type-board = 棋盘的各行：. 可放，# 障碍，Q 皇后。
type-placement = 在一行里写出每行皇后的列号，或者输入棋盘的各行。
type-fixed = 在一行里写出每行皇后的列号，还空着的行写 0。
type-size-or-board =
    输入 n 会列出全部解；粘贴 n 和由 1、0 组成的棋盘，会给出 2N 皇后的方案数。
    想逐行输入棋盘，请运行 `queens solve 2n-queens`。更多用法见 `queens --help`。
skipped-title = 提示：跳过了数据前面的一行标题
skipped-titles = 提示：跳过了数据前面的 { $lines } 行标题
input-refused = 第 { $line } 行：这里应该是{ $expected }，实际却是{ $found }
quantity = { $which ->
   *[Size] 棋盘大小 n
    [CapitalSize] 棋盘大小 N
    [SizeOrDrawnRow] 由 `.`、`#`、`Q` 组成的一行，或棋盘大小 n
    [Row] 行号
    [Column] 列号
    [FixedColumn] 该行固定的列号或 0
    [SquareValue] 格子里的数
    [SolutionNumber] 解的序号 b
    [Queens] 皇后的个数
    [Holes] 洞的个数
    [Cases] 数据的组数
    [Boards] 棋盘的个数
}
legend = { $which ->
    [OneIsOpen] 1 可放，0 障碍
    [DotIsOpen] {"."} 可放，* 障碍
    [StarIsOpen] {"*"} 可放，. 障碍
    [StarIsAQueen] {"."} 空格，* 皇后
   *[Drawn] {"."} 可放，# 障碍，Q 皇后
}
expected-number = { $quantity }（{ $least } 到 { $most } 的整数）
expected-no-thousands-mark = 不带千位分隔符的{ $quantity }
expected-square = 棋盘（{ $size }×{ $size }）的第 { $row } 行第 { $column } 列（{ $legend }）
expected-values-in-row = 第 { $row } 行的 { $values } 个值
expected-column-of-row = 第 { $row } 行（共 { $size } 行）的列号（1 到 { $size }，没有皇后写 0）
expected-value = 两个分隔符之间的一个值
expected-at-most = 不超过 { $limit } MiB 的输入
expected-plain-title = 不含可疑数字的标题，或者 `n = 8` 这样的数据
expected-second-zero = 结尾 `0 0` 的第二个 0
expected-completable = 能补全成一个解的皇后
expected-solvable-size = 有解的 n
expected-size-alone = 单独的 n，或者不超过 { $most } 的 n 加一个棋盘
end-of-input = 输入的结尾
found-empty-input = 空的输入
found-empty-cell = 空的单元格
found-more = 更多的内容
found-one-number-or-two = `{ $text }`，分不清是一个数还是两个数
found-title-or-data = `{ $line }`，分不清是标题还是数据
found-no-completion = 无法补全的摆法
found-size-with-more = `{ $size }`，后面还有别的内容
row-too-long = 这一行有 { $size } 格，但该命令最多接受 { $limit } 格
too-many-columns = 共有 { $size } 个列号，但该命令最多接受 { $limit } 个
size-or-column = 分不清第一个数 { $first } 是 n 还是第 1 行的列号。请把 n 单独写一行，下一行写出每一行的列号；或者不写 n
lone-number-is-not-the-size = 单独成行的数表示棋盘大小，但它是 { $first }，而棋盘大小是 { $size }。请在同一行里写出每一行的列号
pairs-or-columns = 这些数两个一组，像是“行号 列号”。请只按顺序写出每行皇后的列号，并写在同一行里
placement-from-zero = 列号应该从 1 到 { $size }，但这些数像是从 0 开始的：请给每个数加 1

## Statements' rules, and checkers

breaks-the-statement = 不符合题面：{ $breach }
breach-not-ascii = 它不是纯 ASCII 文本
breach-goes-on = 输入应该在第 { $line } 行之后结束
breach-missing-line = 缺少第 { $line } 行
breach-missing-closing = 缺少结尾的 `{ $closing }`
breach-not-one-number = 第 { $line } 行应该是一个 { $least } 到 { $most } 的数
breach-not-the-numbers = 第 { $line } 行应该是 { $count } 个 { $least } 到 { $most } 的数
rule-different-squares = 这个格子前面已经出现过
rule-drawn-row = 每行必须是 { $size } 个 `.` 或 `*`
rule-one-completion = 这些皇后必须恰好能补全成一个解
rule-peaceful-queens = 固定的皇后不能互相攻击
rule-size-is-one-of = n 必须是 { $sizes } 之一
rule-size-within = N 必须在 { $least } 到 { $most } 之间
rule-most-boards = 棋盘最多 { $most } 个
rule-plain-arguments = 每个参数必须全是字母，或者是 0 到 { $most } 的数
fault-not-a-column = `{ $word }` 不是 1 到 { $size } 的列号
fault-wrong-length = 输出了 { $columns } 个列号，应该是 { $size } 个
fault-fixed-queen-moved = 第 { $row } 行的皇后必须留在第 { $column } 列
fault-attack = 第 { $first } 行和第 { $second } 行的皇后互相攻击
fault-can-be-completed = 输出了 -1，但这个棋盘是有解的
fault-not-a-list-of-lists = 结果不是由各个解组成的二维数组
fault-no-solution = { $item } 不是正确的解，或者写法与题目要求不同
fault-twice = { $item } 出现了两次
fault-wrong-number = 给出了 { $found } 个解，应该是 { $expected } 个

## Finding and checking

no-solution = 无解
no-solution-because = 无解：{ $attack }
unknown-gave-up = 未知：不能确定这个棋盘能否补全。搜索已经放弃，既没有找到解，也没有证明无解。换一个 --seed 也许能找到
unknown-out-of-time = 未知：不能确定这个棋盘能否补全。搜索了 { $seconds } 秒，既没有找到解，也没有证明无解
row-has-no-queen = 第 { $row } 行没有皇后
solver-too-large = n = { $size } 超过了上限 { $limit }
solver-fixed-queens = 2N 皇后的计数不能有固定的皇后
solver-not-open = 划分方法 necklaces-1 只适用于空棋盘

## Counting

cannot-start-threads = 无法启动线程
only-necklaces-go-so-far = n 大于 { $limit } 时只能用 necklaces-1 划分；请去掉 --split
too-little-memory = 这次计数每个线程最多需要 { $each } GB 内存，但只有 { $free } GB 空闲
too-many-threads = 这次计数每个线程最多需要 { $each } GB 内存，现有 { $free } GB 空闲；请用 --threads { $threads }
fewer-threads = 提示：只用 { $threads } 个线程，因为每个线程最多需要 { $each } GB 内存，现有 { $free } GB 空闲
long-count = 这次计数大约需要 { $time }。可以随时中断，再运行同一条命令即可继续。
long-count-unsaved = 这次计数大约需要 { $time }。加上 --checkpoint FILE 就可以中断，以后再继续。
wrong-modulo-8 = 总数 { $total } 是错的。根据棋盘的对称性，它模 8 应余 { $expected }，实际余 { $found }
right-modulo-8 = 总数模 8 的余数正确。
unique-needs-open-board = --unique 只适用于空棋盘的计数
gpu-not-built = 这个 queens 在编译时没有包含 GPU 引擎。wheel 包和发布的压缩包里有；从源码安装请运行 `cargo install --locked --path crates/queens --features gpu`
gpu-needs-open-board = --gpu 只能统计空棋盘，而这个棋盘有障碍格或固定的皇后；请去掉 --gpu
gpu-needs-necklaces = --gpu 只支持 necklaces-1 划分，而这次计数用的是 { $split }；请去掉 --gpu
gpu-counting-on = 正在使用适配器 { $adapter }。
gpu-none = 没有找到 GPU。需要支持 Vulkan、Metal 或 DirectX 12 的驱动程序
gpu-only-software = 没有找到 GPU，只有软件适配器 { $adapter }，它比不加 --gpu 慢得多。如果仍要使用，请写 --gpu=any
gpu-no-such-adapter =
    没有编号为 { $number } 的适配器。现有的是：
    { $present }
gpu-workgroup-too-small = 这个大小需要 { $needed } 字节的工作组内存，而 GPU 只有 { $present } 字节
gpu-buffer-too-small = GPU 内存不足：需要 { $needed } KiB 的缓冲区，最多只允许 { $allowed } KiB
gpu-out-of-memory = GPU 的空闲内存不够分配 { $needed } KiB 的缓冲区；请关闭其他占用它的程序
gpu-overflow = 单元 { $unit } 的计数在 GPU 上溢出，没有记录它。去掉 --gpu 可以改用 CPU 计算
gpu-cut-short = 驱动程序在单元 { $unit } 中提前结束了循环，没有记录它。软件适配器在大棋盘上会出现这种情况
gpu-lost = 与 GPU 的连接中断了，可能是显卡被重置（{ $said }）。如果用了断点文件，已完成的单元都还在
gpu-driver-error = GPU 驱动程序报错：{ $said }
gpu-disagrees = 这块 GPU 不可靠：单元 { $unit } 它算出 { $gpu }，CPU 算出 { $cpu }

## Checkpoints

cannot-use-checkpoint = 无法使用断点文件 { $path }
cannot-write-checkpoint = 无法写入断点文件 { $path }
checkpoint-empty = 它是空的，或者文件头不完整
checkpoint-not-one = 它不是断点文件
checkpoint-in-use = 另一个进程正在使用它
checkpoint-cannot-lock = 无法锁定它：{ $cause }；它必须放在支持文件锁的文件系统上
checkpoint-other-job = 它属于另一次计数：{ $difference }
other-size = 一个是 n = { $first }，一个是 n = { $second }
other-board = 棋盘不同
other-shard = 一个是分片 { $first }，一个是分片 { $second }
checkpoint-other-split = 它是用 --split { $split } 开始的；请去掉 --split，或换一个文件
checkpoint-other-units = 文件头写着 { $stored } 个单元，但这次计数有 { $own } 个
checkpoint-other-version = 它的格式版本是 { $found }，本版本只能读取 { $own }
checkpoint-later-split = 它用的划分方法是 `{ $split }`，需要更新版本的 queens
checkpoint-later-size = 它统计的是 n = { $size }，需要更新版本的 queens
checkpoint-cut-header = 它的文件头不完整，而且不属于这次计数
checkpoint-lacks-field = 它的文件头缺少 `{ $field }`
checkpoint-header-damaged = 它的文件头已损坏
checkpoint-line-damaged = 第 { $line } 行已损坏
checkpoint-line-disagrees = 第 { $line } 行与前面单元 { $unit } 的记录不一致
checkpoint-end-damaged = 它的结尾已损坏：太长了，不可能只是一条没写完的记录
checkpoint-crlf = 它的换行符变成了 CRLF，多半是编辑器或文本模式传输造成的；请改回 LF，例如用 `dos2unix`
checkpoint-counts-too-large = 记录的计数大得不可能是真的
files-of-different-jobs = { $first } 和 { $second } 属于不同的计数：{ $difference }
files-split-differently = 这些文件属于不同的计数：划分方法不同
files-disagree = 各文件对单元 { $unit } 的记录不一致：{ $first } 是 { $first_count }，{ $second } 是 { $second_count }
recount-differs = 单元 { $unit } 重新算得 { $count }，但 { $file } 里是 { $stored }
recount-agrees = 重新计算了 { $all } 个单元中的 { $recounted } 个，全部一致。
no-total-yet = 还没有总数：{ $units } 个单元中有 { $undone } 个没有完成
missing-shards = 缺少的分片：{ $shards }
unfinished-shards = 未完成的分片：{ $shards }
to-mend-run = 请运行：
to-mend-merge-only = 请只合并 { $split } 的文件
to-mend-merge-only-after = 请先运行下面的命令，再只合并 { $split } 的文件：
and-likewise = 其余 { $more } 个依此类推

## The trace

trace-legend = Q 皇后，q 还没搜索到的固定皇后，# 障碍，x 不能放的格子，[ ] 与它冲突的皇后
trace-legend-pairs = B 黑皇后，W 白皇后，# 障碍，x 不能放的格子，[ ] 与它冲突的皇后
trace-keys = 按任意键走下一步，按 n 跳到下一个解，按 q 退出。
trace-step = 第 { $number } 步：{ $sentence }
trace-queen = { $colour ->
    [black] 黑皇后
    [white] 白皇后
   *[none] 皇后
}
trace-place = { $square }是安全的：放一个{ $queen }
trace-remove = { $square }的{ $queen }往下已经试完了：把她撤回
trace-solution = 第 { $number } 个解：{ $columns }
trace-solution-pairs = 第 { $number } 个解：黑 { $black }，白 { $white }
trace-blocked = { $square }是障碍格
trace-fixed = { $square }不是这一行固定皇后的位置
trace-taken = { $square }已经有黑皇后了
trace-column = { $square }与第 { $row } 行的{ $queen }在同一列
trace-diagonal = { $square }与第 { $row } 行的{ $queen }在同一条对角线上
trace-over = 搜索结束，共 { $steps } 步，找到 { $solutions } 个解
trace-cut = 搜索在 { $steps } 步后被截断；用 --limit K 可以看到更多
trace-page-is-full = 搜索在 { $steps } 步后被截断，这是网页能容纳的上限
trace-out-needs-html = --open 和 --out 只能用于 --format html
trace-no-browser = 已写出 { $path }，但无法启动浏览器；请自己打开这个文件
trace-opened = 已打开 { $path }。

## What keeps the judge from judging

cannot-start = 无法启动 `{ $program }`：{ $cause }
supervisor-ended = 负责监视程序的进程已经退出
empty-command = 命令是空的
unclosed-quote = 无法切分 `{ $command }`：有引号没有闭合
script-has-crlf = 无法启动 `{ $path }`：它的第一行以 CRLF 结尾，系统因此找不到解释器；请用 LF 换行符保存
not-a-program = { $path } 不是 .c、.cpp、.rs、.java、.py、.js 或 .go 文件，也不是可执行文件
tool-missing = 找不到 `{ $program }`：请安装 { $package }，或者用环境变量 { $variable } 指定它
named-tool-missing = 环境变量 { $variable } 指定的 `{ $named }` 不存在：请取消这个变量，或者安装 { $package }
package-to-install = { $tool ->
    [CC-windows] MinGW-w64（例如 MSYS2 或 Dev-C++ 自带的），并把它的 `bin` 文件夹加入 PATH
    [CXX-windows] MinGW-w64（例如 MSYS2 或 Dev-C++ 自带的），并把它的 `bin` 文件夹加入 PATH
    [CC-unix] GCC 或 Clang（例如运行 `sudo apt install gcc` 或 `xcode-select --install`）
    [CXX-unix] GCC 或 Clang（例如运行 `sudo apt install g++` 或 `xcode-select --install`）
    [JAVAC-windows] JDK（例如 Eclipse Temurin）
    [JAVA-windows] JDK（例如 Eclipse Temurin）
    [JAVAC-unix] JDK（例如运行 `sudo apt install default-jdk`）
    [JAVA-unix] JDK（例如运行 `sudo apt install default-jdk`）
    [PYTHON-windows] Python 3（从 python.org 下载）
    [PYTHON-unix] Python 3（例如运行 `sudo apt install python3`）
   *[other] 它（从该语言的官网下载）
}
broken-toolchain =
    本机的 { $language } 工具不能正常工作：出错的原因不在你的程序里，所以没有评测结果。请检查安装和磁盘剩余空间，或者用环境变量 { $variable } 指定别的工具。
    { $said }
no-sanitizers = 编译器无法用 -fsanitize=address,undefined 编译 { $source }；请去掉 --sanitize
tool = { $which ->
   *[Checker] 检查器
    [Validator] 数据校验器
    [Generator] 数据生成器
    [Reference] 标程
}
tool-failed = { $tool }出错：{ $failure }
tool-says = { $tool }说：{ $words }
tool-refuses = { $tool }判为不通过（{ $exit }）
checker-refuses-the-answer = 检查器连测试点 { $case } 的标准答案都不接受，不能用它评测：{ $objection }
generated-input-is-invalid = 数据生成器生成了不符合题面的数据：{ $breach }
two-snapshots = { $folder } 里的 { $first } 和 { $second } 属于同一个测试点
snapshot-without-input = 快照 { $path } 没有对应的输入文件
bad-snapshot = 无法读取快照 { $path }：两行 `---` 之间是文件头，之后每行必须以 `|` 开头、以 `$` 结尾
no-cases-in = { $path } 里没有测试点
no-such-cases = 没有 `{ $name }` 这个文件夹或 zip 文件；可以用 `queens generate` 生成
no-such-case = 没有 `{ $name }` 这个测试点
no-programs-in = { $path } 里没有程序
programs-not-judged = 有 { $count } 个程序无法评测
not-used = 未使用：{ $path }：{ $why }
unused-hidden = 它是隐藏文件
unused-unreadable = 无法读取：{ $cause }
unused-loop-of-links = 无法读取：链接形成了循环
unused-leads-out = 它的路径指向 zip 文件之外
unused-link = 它是一个链接
unused-not-a-case = 从名字看，它既不是输入也不是答案
unused-no-answer = 没有同名的答案文件
unused-no-input = 没有同名的输入文件
unused-other-answer = 对应的输入已经有别的答案文件
unused-other-problem = 里面是另一道题的测试点
unused-not-a-program = 它不是源文件，也不是可执行文件

## Verdicts

verdict-meaning = { $verdict ->
    [AC] 答案正确
    [WA] 答案错误
    [PE] 格式错误
    [TLE] 时间超限
    [MLE] 内存超限
    [OLE] 输出超限
    [RE] 运行错误
    [CE] 编译错误
    [NEW] 没有答案可比较
    [NONE] 没有可评测的程序
   *[ERROR] 无法评测
}
nothing-to-compare = 没有可供比较的快照或答案文件
too-much-output = 输出超过了 { $limit } MiB
too-much-memory = 内存超过了 { $limit } MB
too-slow = 运行时间超过了 { $limit } 秒
asleep = { $waited } 秒后仍未结束：程序在休眠或等待
crashed-saying =
    { $exit }；标准错误输出：
    { $errors }
exit-code = 退出码 { $code }
killed-by-signal = { $which ->
    [signal11] 段错误（SIGSEGV），多半是数组越界或递归太深
    [signal8] 算术错误（SIGFPE），多半是除以零
    [signal6] 程序异常终止（SIGABRT）
    [signal4] 非法指令（SIGILL）
   *[other] 被信号终止（{ $signal }）
}
killed-by-exception = { $which ->
    [xc0000005] 非法访问内存（{ $code }），多半是数组越界
    [xc0000094] 除以零（{ $code }）
    [xc00000fd] 栈溢出（{ $code }），多半是递归太深
    [xc0000135] 找不到程序需要的 DLL（{ $code }）
   *[other] 因异常 { $code } 而终止
}
wrong-exit-code = 对于这些参数，退出码应该是 { $expected }，实际是{ $found }
never-returned = 函数还没返回，程序就结束了
wrong-return-value = 输出的内容正确，但返回值是 { $found }，应该是 { $expected }
sanitizers-report = 内存检查工具发现问题：{ $what }
sanitizers-report-line = 内存检查工具在 { $file } 第 { $line } 行发现问题：{ $what }
first-difference = 第一处不同在第 { $line } 行第 { $column } 个字符：
end-of-output = （输出结束）
label-input = 输入：
label-expected = 正确答案：
label-found = 你的输出：
label-errors = 标准错误输出：
nothing = （空）
memory-unknown = 内存未知
does-not-compile = { $name } 编译失败：
does-not-compile-saying =
    { $name } 编译失败：
    { $message }
build-too-slow = 编译时间超过了 { $limit } 秒的上限
build-too-much-memory = 编译占用的内存超过了 { $limit } MB 的上限
build-too-large = 编译出的程序超过了 { $limit } MB 的上限；给巨大的数组写初值会造成这种情况
build-no-main = 没有任何一个类含有 `public static void main(String[] args)`

## What the real judge would mind

other-standard-than-compilers = 程序按编译器默认的标准编译不过，已改用 { $needed }。提交时请选 { $needed }
other-standard-than-judges = 程序需要 { $needed }，而该评测网站默认是 { $default }。提交时请选 { $needed }
standard-not-offered = 程序需要 { $needed }，但真实的评测网站只提供 { $offered }，会判为编译错误（CE）
class-is-not-main = 真实的评测网站要求类名是 Main，不会接受 `{ $class }`
has-package = 真实的评测网站不允许 `package` 语句：提交前请删掉 `package { $package };`
source-too-large = 源代码有 { $bytes } 字节，真实的评测网站最多接受 { $limit } 字节
language-not-offered = 这道题在真实的评测中只接受 { $offered }
has-own-main = 真实的评测会自带 `main`：提交前请删掉你的 `main`
no-function = 真实的评测会调用函数 `{ $name }`。这个文件被当作完整的程序运行，n 从标准输入给出
foreign-name-compiles-here = `{ $name }` 只在 Windows 上才有，多数评测网站会判为编译错误（CE）

## Reports

first-failure = 第一个未通过的测试点是 { $case }。
run-it-again = 改好后再测这个点：{ $command }
passed-and-failed = { $passed } 个通过，{ $failed } 个未通过
passed-failed-and-skipped = { $passed } 个通过，{ $failed } 个未通过，{ $skipped } 个跳过
cases-pass = { $all } 个测试点中有 { $passed } 个通过，最多用时 { $time } ms，内存 { $memory }
cases-fail = { $meaning }，共 { $count } 个：{ $names }
skipped-after-time-outs = 连续 { $time_outs } 次超时，其余 { $skipped } 个测试点已跳过。
sanitize-ignored = --sanitize 只适用于 C 或 C++ 源文件，{ $name } 照常运行
sanitize-needs-source = --sanitize 只适用于 C 或 C++ 源文件
column-program = 程序
column-verdict = 结果
column-passed = 通过
column-slowest = 最长用时
column-memory = 内存
column-first-failure = 首个未通过的测试点
programs-pass = { $all } 个程序中有 { $passed } 个通过
stress-seed = 随机种子 { $seed }
stress-shrinking = 第 { $number } 组数据（{ $bytes } 字节）出错，正在把它缩小
stress-no-failure = 试了 { $inputs } 组不同的数据，没有发现错误
stress-unchecked = 另有 { $inputs } 组对朴素解法来说太大，之后改用了较小的数据
stress-sizes = 覆盖的规模：n = { $sizes }
stress-needs-tools = 自己的题目需要 --generator，以及 --reference 或 --checker
no-input-to-vary = { $id } 没有输入，无法对拍；请用 `queens judge { $id }`
saved-as = 数据已存为 { $path }
generate-needs-tools = 自己的题目需要 --generator 和 --reference
input-breaks-the-statement = 第 { $number } 组数据不符合题面：{ $breach }
wrote-cases = 已把 { $cases } 个测试点写入 { $path }
wrote-all-cases = 已把 { $cases } 个测试点写入 { $path }；没有更多不同的数据了
data-needs-a-checker = 这道题的正确答案不唯一，这些数据需要配合检查器（Special Judge）。只比较文件的评测系统会把正确的程序判错
older-cases-remain = { $path } 里还留有 { $count } 个旧的测试点，评测时也会用到：{ $names }。不需要的话请删除
package-needs-known-problem = --layout kattis 只适用于 `queens problems` 里的题目，且不能带自己的工具：只有这些题目有题面
package-needs-streams = { $id } 不是从标准输入读取数据的，而 DOMjudge 和 Kattis 只能这样调用程序

## Causes

cause-label = 原因（{ $id }）：
change-label = 怎么改：
cause-one-diagonal-name = 只检查了一条对角线
cause-one-diagonal-what = 你的输出和“只检查一个方向的对角线”的程序完全一样。
cause-one-diagonal-change = 两个方向都要检查。两个皇后的“行 + 列”相同，或者“行 - 列”相同，就在同一条对角线上。合起来就是 abs(row1 - row2) == abs(column1 - column2)。
cause-no-diagonals-name = 没有检查对角线
cause-no-diagonals-what = 你的输出和“只检查行和列、不检查对角线”的程序完全一样。
cause-no-diagonals-change = 如果某个已放的皇后与这一格的行差等于列差，即 abs(row1 - row2) == abs(column1 - column2)，就不能放。如果已经写了这个判断，请看看它为什么从不成立。
cause-folded-diagonal-name = 两条对角线共用了一个标记
cause-folded-diagonal-what = 你的输出和“用 abs(行 - 列) 作对角线下标”的程序完全一样。这样两条不同的对角线会共用一个标记，本来能放的格子也被排除了。
cause-folded-diagonal-change = 改用“行 - 列 + n”作下标，数组开到 2 * n。
cause-no-undo-name = 回溯时没有恢复现场
cause-no-undo-what = { $detail ->
    [square] 你的输出和“撤回皇后之后没有把格子还原”的程序完全一样。
    [stuck] 你的输出和“第一次走进死胡同之后就再也退不出来”的程序完全一样。最常见的原因是撤回皇后之后没有清除标记。
   *[line] 你的输出和“撤回皇后之后没有清除列或对角线的标记”的程序完全一样。
}
cause-no-undo-change = 递归调用返回后，立刻恢复现场：调用前改过的每个标记，还有格子本身，都要改回去。{ $detail ->
    [stuck] 如果都已经改回去了，就检查循环有没有接着尝试下一列：循环里的 return 或 break，或者把循环变量定义成全局变量，也会得到同样的输出。
   *[other] {""}
}
cause-blocked-ignored-name = 皇后放到了障碍格上
cause-blocked-ignored-what = 你的输出和“把皇后放到障碍格上”的程序完全一样。
cause-blocked-ignored-change = 放每一个皇后之前（黑白都一样），先判断输入里这一格是否能放。再核对一下本题用哪个符号表示能放。
cause-shared-square-name = 黑白皇后放在了同一格
cause-shared-square-what = 你的输出和“允许白皇后放在黑皇后的格子上”的程序完全一样。
cause-shared-square-change = 放下黑皇后时把这一格标为已占用，撤回她时再还原。
cause-colours-unordered-name = 没有计入黑白互换的方案
cause-colours-unordered-what = 你的每个输出都恰好是正确答案的一半。黑白互换之后是另一种方案，也要计入。
cause-colours-unordered-change = 让每个解都当一次黑方、当一次白方，不要除以 2。
cause-always-zero-name = 一个解也找不到
cause-always-zero-what = 只要棋盘大于 1 × 1，你的程序就找不到解。很多错误都会这样，所以无法确定是哪一个。
cause-always-zero-change = { $detail ->
    [pairs] 常见的有：把格子当字符串读入却和数字比较（"1" 不等于 1）；黑白皇后共用一套标记，于是互相攻击；皇后和她自己比较；标记没有恢复。
   *[other] 常见的有：皇后和她自己比较；标记没有恢复；递归的结束条件永远不成立；把格子当字符串读入却和数字比较；计数器改的只是一个副本。
}
cause-zero-based-name = 列号从 0 开始了
cause-zero-based-what = 你找到的解是对的，但列号从 0 开始。本题从 1 开始：n = 4 的第一个解是 2 4 1 3，不是 1 3 0 2。
cause-zero-based-change = 输出时给每个列号加 1。
cause-wrong-order-name = 解的顺序不对
cause-wrong-order-what = 你找到的解是对的，但顺序和题目要求的不同。
cause-wrong-order-change = 从小到大枚举位置，并核对题目是按行还是按列（见 `queens show`）。也可以先把解排好序再输出。
cause-first-only-name = 找到第一个解就停了
cause-first-only-what = 你的程序找到第一个解就停止了。n = 4 时有两个解，题目要的不止一个。
cause-first-only-change = 找到一个解之后，返回上一层，让循环继续。不要退出程序，也不要用“已找到”的标志结束搜索。
cause-state-kept-name = 计数器没有清零
cause-state-kept-what = { $detail ->
    [calls] 你的函数只调用一次时是对的，再调用就错了。真实的评测在同一个进程里运行所有测试，全局变量和静态变量会保留上一次的值。没有初始化就使用的内存里，也可能留着上一次调用的内容。
   *[cases] 你的每个答案里都带着前面几组数据留下的值。有变量在各组数据之间没有重置。
}
cause-state-kept-change = 每组数据开始时，把计数器、列表和最优值都重新初始化。
cause-prompt-name = 输出了多余的文字
cause-prompt-what = 你的程序在答案之外还输出了“{ $detail }”。评测系统会把所有输出都当成答案。
cause-prompt-change = 只输出题目要求的内容。在 Python 里，input() 的括号中不要写提示文字。
cause-own-files-name = 读写了文件
cause-own-files-what = 你的程序用到了文件 { $detail }。评测系统通过标准输入给数据，从标准输出读答案。
cause-own-files-change = 删掉打开文件的语句。在 C 和 C++ 里，也可以把它们放在 #ifndef ONLINE_JUDGE 和 #endif 之间。
cause-reads-past-end-name = 输入结束后还在读
cause-reads-past-end-what = 你的程序在等待按键，或者读入的内容比输入的多。评测时没有人敲键盘，输入读完就没有了。
cause-reads-past-end-change = 删掉结尾用来暂停的语句。严格按输入格式读入；循环读入时，输入结束就要退出，例如 while (scanf("%d", &n) == 1)。
cause-missing-return-name = 函数缺少返回值
cause-missing-return-what = 有一个应该返回值的函数，可能执行到末尾却没有 return。在 C++ 里，即使本机看起来正常，评测时也可能崩溃或死循环。
cause-missing-return-change = 让它的每条执行路径都以 return 结束。如果不需要返回值，就声明为 void。
cause-foreign-header-name = 用了评测系统没有的头文件
cause-foreign-header-what = { $detail } 是 Windows 或 Visual Studio 专有的，评测系统上没有。
cause-foreign-header-change = 删掉这一行，以及依赖它的调用，例如 getch()。
cause-foreign-function-name = 用了评测系统没有的函数
cause-foreign-function-what = { $detail } 是 Windows 或 Visual Studio 专有的，评测系统上没有。
cause-foreign-function-change = 改用标准函数，例如把 scanf_s 换成 scanf。只用来暂停程序的调用，直接删掉。
cause-void-main-name = 写成了 void main
cause-void-main-what = main 必须返回 int。返回值不是 0，评测系统就判为运行错误；C++ 则根本不允许 void main。
cause-void-main-change = 改成 int main()，并在最后写上 return 0;
cause-wide-character-name = 代码里有全角字符
cause-wide-character-what = 代码里有{ $detail }。它看起来和半角的差不多，但编译器不认识。
cause-wide-character-change = 把输入法切换到英文，重新输入这个字符。如果代码是从网页上复制的，其他地方可能还有。
wide-sign = 一个全角符号 { $sign }（{ $code }），在这一行的第 { $column } 个字符
wide-space = 一个特殊的空格（{ $code }），在这一行的第 { $column } 个字符
example-false-solution = n = { $size } 时，这样的程序会把下图当成解，但{ $attack }：
example-missed = n = { $size } 时，这样的程序会漏掉这个解：
example-folded = n = { $size } 时它会漏掉这个解，因为{ $first }和{ $second }的皇后都用了 { $mark } 号标记：
example-blocked = 这样的程序会用到下面的摆法，但{ $square }是障碍格：
example-shared = n = 4 时，这样的程序会把下面的黑皇后（B）和白皇后（W）算成一种方案：
example-swapped = n = 4 时，下面是两种不同的方案（B 黑，W 白）：
fact-no-solution = 你输出的第 { $number } 个摆法不是解：{ $attack }。
fact-missing = 你的输出漏掉的第一个解：
fact-all-solutions = 全部的解如下：
fact-all-pairs = 全部的方案如下（B 是黑皇后，W 是白皇后）：
fact-board = 这个测试点的棋盘（# 是障碍格）：

## Marking

no-students-in = { $path } 里没有学生的作业
marks-go-elsewhere = --out 不能是存放作业的文件夹本身；请换一个
case-has-no-answer = 测试点 { $case } 没有答案，所有学生都会不通过；请补上答案文件，或者删掉它
handed-in-nothing = 没有提交任何文件
handed-in-no-program = 没有提交 .c、.cpp、.rs、.java、.py、.js 或 .go 文件，只有：{ $names }
handed-in-no-match = 没有名字匹配 `{ $pattern }` 的程序；提交的文件有：{ $names }
too-many-programs = 共有 { $all } 个程序，只评测了前 { $judged } 个。
older-page-remains = { $path } 是以前批改时留下的，不属于这次的任何学生
marked = 已批改 { $students } 名学生：{ $full } 人满分，平均分 { $mean }。请打开 { $index }
students-not-marked = 有 { $count } 名学生没有分数，因为评测程序无法运行他们的代码；请解决上面的问题后重新批改
page-marks-title = { $problem } 成绩单
page-marks-summary = 学生 { $students } 人，平均分 { $mean }。
page-commonest-causes = 最常见的错误原因
page-marks = 成绩
page-failures-by-case = 各测试点的未通过人数
page-cause = 原因
page-students = 人数
page-student = 学生
page-score = 分数
page-verdict = 结果
page-file = 文件
page-case = 测试点
page-cases = 各测试点
page-failed-of-ran = 未通过 / 运行的程序数
page-score-of = 得分：{ $score } / 100。
page-see-line = 见第 { $line } 行。
page-why-not-run = 未能运行的原因

## Answers to submit

no-answer-for-coursework = { $id } 是计入成绩的课程作业，所以不提供题解。请从教程 docs/tutorial.zh-CN.md 学习方法，用 `queens show { $id }` 查看题目，再用 `queens judge { $id } FILE` 评测自己的程序
no-plain-answer = { $id } 没有 plain 写法的题解；不加 --style 时有：{ $present }
no-answer-in = { $id } 没有 { $language } 的题解；现有的是：{ $present }
language-to-pick = 提交时选择的语言（{ $judge }）：{ $language }。
pick-rust = { $site ->
    [luogu] Rust，并开启 O2 优化
    [baekjoon] Rust 2021；Baekjoon 已于 2026 年 4 月关闭，请先确认它是否恢复评测
    [usual] Rust 2018 或更新的版本
   *[other] Rust
}
pick-rust-unconfirmed = Rust（不确定该网站是否支持）
pick-cpp = { $site ->
    [hdu] G++
    [uva] C++11
   *[other] C++，任何版本都可以
}
pick-java = Java 8 或更新的版本；类名必须保持为 `Main`
pick-python = Python 3 或 PyPy 3
pick-and-replace = { $language }；请替换编辑框里的全部内容

## The comments of the founding problems' answers. The English must be the comment's very words.

comment-pairs-idea = 黑皇后是 n 皇后问题在可放格子上的一个解，白皇后也是。所以先用回溯列出这些解，再统计没有公共格子的有序对。三个掩码记录下一行被攻击的格子：列，以及两个方向的对角线。每往下一行，后两个掩码各移动一列。
comment-open-bits = 某一行的第 c 位为 1，表示该行第 c 列可以放。
comment-squares-in-bytes = `squares` 中每个已填的行占一个字节，皇后所在的位为 1：整个棋盘正好 64 位。
comment-bit-of-each-row = 每一行皇后所在列对应的二进制位。
comment-lowest-bit = 最低位的 1。
comment-squares-in-bits = `squares` 中每个已填的行占 `size` 位，皇后所在的位为 1。
comment-adds-each-way = 记录填满 `rows` 的每种方法，某一行的第 c 位为 1 表示第 c 列可以放。`squares` 中每个已填的行占一个字节，皇后所在的位为 1：整个棋盘正好 64 位。
comment-plain-pairs-idea = 用回溯逐行放好所有黑皇后。每得到一种放法，再用同样的办法放白皇后。皇后只和同色的皇后冲突，但必须放在空着的格子上：所以放下皇后时把格子标为占用，撤回她时再恢复。
comment-columns-by-colour = 每种颜色在每一行的皇后所在的列。
comment-ways-on = 从这种颜色的这一行继续往下放，共有多少种方案。
comment-safe-from-her-colour = 把皇后放在这一格，是否不会被前面各行的同色皇后攻击。
comment-safe-in-next-row = 把皇后放在下一行的这一列，是否不会被上面各行的皇后攻击。
comment-queens-of-a-colour = `queens` 记录这种颜色在已填各行的列号。返回继续往下放的方案数。
comment-masks-idea = 用回溯列出全部解。从左到右枚举列，解就自然按字典序排列。三个掩码记录下一行被攻击的格子：列，以及两个方向的对角线。每往下一行，后两个掩码各移动一列。
comment-columns = 每一行的皇后所在的列。
comment-columns-from-one = 已填各行的皇后所在的列，从 1 开始。
comment-plain-idea = 用回溯列出全部解。每行放一个皇后：从左到右尝试每个不被上方皇后攻击的列，然后去放下一行。下面放完了，或者走不通，就换下一列。两个皇后的行差等于列差时，她们在同一条对角线上。
comment-safe = 把皇后放在这一格，是否不会被前面各行的皇后攻击。
comment-fills-this-row = 填好这一行和下面各行，返回找到的解的个数。
comment-queens-so-far = `queens` 记录已填各行的列号。返回找到的解的个数。

## Statements

show-heading = { $id }：{ $title }（{ $judge }）
judge-name = { $problem ->
    [n-queens] 多个评测网站
    [luogu-p1219] 洛谷 P1219
    [luogu-p1562] 洛谷 P1562
    [lanqiao-adv203] 蓝桥杯 ADV-203
   *[other] { $name }
}
show-task = 题目描述
show-input = 输入格式
show-output = 输出格式
show-limits = 时空限制
show-sample-input = 样例输入
show-sample-output = 样例输出
show-limits-text = { $seconds } 秒，{ $megabytes } MB。Java 为 { $java } 秒，Python 和 JavaScript 为 { $script } 秒。
show-limits-unconfirmed = 真实评测的限制未经确认时，按 1 秒、128 MB 计。
spacing-words = 各项之间的空白字符不限。
spacing-lines = 行末的空格和文末的空行不影响结果。
spacing-exact = 每个空格和换行都必须完全一致。
-rule-of-attack = 两个皇后在同一行、同一列或同一条对角线上，就会互相攻击。
problem-n-queens-title = 列出全部解
problem-n-queens-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求出所有放法。{ -rule-of-attack }
problem-n-queens-input = 一个整数 n（1 到 10）。
problem-n-queens-output = 每个解一行：依次输出每一行皇后的列号（从 1 开始），每个数后面跟一个空格。各个解按字典序排列。最后一行是 `Total:` 紧接解的个数，中间没有空格。
problem-2n-queens-title = 放 n 个黑皇后和 n 个白皇后的方案数
problem-2n-queens-task = 在 n×n 棋盘的可放格子上放 n 个黑皇后和 n 个白皇后，每格最多一个。同色的两个皇后不能在同一行、同一列或同一条对角线上；不同色的互不影响。障碍格不会挡住攻击。求方案数。黑白互换算作不同的方案。
problem-2n-queens-input = 第一行是 n（1 到 8）。接下来 n 行，每行 n 个用空格隔开的数：1 表示可以放，0 表示不能放。
problem-2n-queens-output = 一个整数，即方案数。
problem-luogu-p1219-title = 前三个解和解的总数
problem-luogu-p1219-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击。求前三个解和解的总数。{ -rule-of-attack }
problem-luogu-p1219-input = 一个整数 n（6 到 13）。
problem-luogu-p1219-output = 前三行是字典序最小的三个解：依次是每一行皇后的列号（从 1 开始），用一个空格隔开。第四行是解的总数。
problem-luogu-p1562-title = 有障碍格时的解数
problem-luogu-p1562-task = 在 n×n 棋盘的可放格子上放 n 个皇后，使她们互不攻击，求方案数。{ -rule-of-attack }障碍格不会挡住攻击。
problem-luogu-p1562-input = 第一行是 n（1 到 14）。接下来 n 行，每行 n 个字符：`*` 表示可以放，`.` 表示不能放。注意这和多数题目相反。
problem-luogu-p1562-output = 一个整数，即方案数。
problem-cses-1624-title = 8×8 棋盘有障碍格时的解数
problem-cses-1624-task = 在 8×8 棋盘的可放格子上放 8 个皇后，使她们互不攻击，求方案数。{ -rule-of-attack }障碍格不会挡住攻击。
problem-cses-1624-input = 8 行，每行 8 个字符：`.` 表示可以放，`*` 表示不能放。
problem-cses-1624-output = 一个整数，即方案数。
problem-kattis-holeynqueensbatman-title = 多个带洞棋盘的解数
problem-kattis-holeynqueensbatman-task = 对每个棋盘，求放 N 个互不攻击的皇后的方案数，皇后不能放在洞上。{ -rule-of-attack }洞不会挡住攻击。
problem-kattis-holeynqueensbatman-input = 最多 1000 个棋盘。每个棋盘的第一行是 N（3 到 12）和 M（可以是 0），接下来 M 行是洞的行号和列号，都从 0 开始。在应该出现棋盘的位置读到 `0 0`，表示输入结束。
problem-kattis-holeynqueensbatman-output = 每个棋盘输出一行，即方案数。
problem-kattis-8queens-title = 这是八皇后的一个解吗？
problem-kattis-8queens-task = 判断 8×8 棋盘上是否恰好有 8 个皇后，并且互不攻击。{ -rule-of-attack }
problem-kattis-8queens-input = 8 行，每行 8 个字符：`*` 是皇后，`.` 是空格。皇后可能多于或少于 8 个。
problem-kattis-8queens-output = 一行：`valid`（是）或 `invalid`（不是）。
problem-kattis-queens-title = 这 N 个皇后互不攻击吗？
problem-kattis-queens-task = N×N 的棋盘上有 N 个皇后，判断她们是否互不攻击。{ -rule-of-attack }
problem-kattis-queens-input = 第一行是 N（1 到 5000）。接下来 N 行是每个皇后的坐标 x 和 y，都从 0 开始。
problem-kattis-queens-output = 一行：互不攻击输出 `CORRECT`，否则输出 `INCORRECT`。
problem-aoj-alds1-13-a-title = 补全八皇后
problem-aoj-alds1-13-a-task = 8×8 棋盘上已有几个皇后。请补足 8 个，使她们互不攻击。恰好有一种补法。{ -rule-of-attack }
problem-aoj-alds1-13-a-input = 第一行是 k（1 到 8）。接下来 k 行是已有皇后的行号和列号，都从 0 开始。
problem-aoj-alds1-13-a-output = 8 行，每行 8 个字符：`Q` 是皇后，`.` 是空格。
problem-boj-9663-title = 解的个数
problem-boj-9663-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求方案数。{ -rule-of-attack }
problem-boj-9663-input = 一个整数 n（1 到 14）。
problem-boj-9663-output = 一个整数，即方案数。
problem-boj-3344-title = 超大棋盘的任意一个解
problem-boj-3344-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，给出任意一种放法。{ -rule-of-attack }
problem-boj-3344-input = 一个整数 n，是 8、26、213、2012、99991、99999 之一。
problem-boj-3344-output = n 行，依次是每一行皇后的列号（从 1 开始）。
problem-boj-30243-title = 补全棋盘，或判定无解
problem-boj-30243-task = n×n 的棋盘上已有一些互不攻击的皇后。请补足 n 个，使她们仍然互不攻击。{ -rule-of-attack }
problem-boj-30243-input = 第一行是 n（1 到 30）。第二行 n 个数，依次是每一行已有皇后的列号（从 1 开始），没有则为 0。
problem-boj-30243-output = 一行，任意一种补法中每一行皇后的列号（从 1 开始）。无解则输出 `-1`。
problem-leetcode-51-title = 返回所有棋盘
problem-leetcode-51-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求出所有放法。{ -rule-of-attack }
problem-leetcode-51-input = 请实现 `class Solution` 的方法 `solveNQueens(n)`；C、JavaScript 和 Go 写同名函数，Rust 写 `solve_n_queens`。n 从 1 到 9。所有测试在同一个进程里运行。
problem-leetcode-51-output = 按任意顺序返回所有棋盘。每个棋盘是 n 个字符串，`Q` 是皇后，`.` 是空格。打印的内容不参与评测。
problem-leetcode-52-title = 解的个数
problem-leetcode-52-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求方案数。{ -rule-of-attack }
problem-leetcode-52-input = 请实现 `class Solution` 的方法 `totalNQueens(n)`；C、JavaScript 和 Go 写同名函数，Rust 写 `total_n_queens`。n 从 1 到 9。所有测试在同一个进程里运行。
problem-leetcode-52-output = 返回方案数。打印的内容不参与评测。
problem-hdu-2553-title = 大量询问下的解数
problem-hdu-2553-task = 对每个 n，求在 n×n 棋盘上放 n 个互不攻击的皇后的方案数。{ -rule-of-attack }同一个 n 会询问很多次，请把答案存下来。
problem-hdu-2553-input = 每行一个 n（1 到 10）。读到 0 表示输入结束。
problem-hdu-2553-output = 每个 n 输出一行，即方案数。
problem-acwing-843-title = 画出全部解
problem-acwing-843-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求出所有放法。{ -rule-of-attack }
problem-acwing-843-input = 一个整数 n（1 到 9）。
problem-acwing-843-output = 每个解占 n 行，每行 n 个字符，`Q` 是皇后，`.` 是空格，之后输出一个空行。各个解按每行皇后列号的字典序排列。
problem-openjudge-2698-title = 按列画出 92 个解
problem-openjudge-2698-task = 求出在 8×8 棋盘上放 8 个互不攻击的皇后的全部 92 种放法。{ -rule-of-attack }
problem-openjudge-2698-input = 没有输入。
problem-openjudge-2698-output = 对 k = 1 到 92：先输出一行 `No. k`，再输出 8 行，每行 8 个数，每个数后面跟一个空格：1 是皇后，0 是空格。各个解按列排序：先比较第 1 列皇后的行号，再比较第 2 列，依此类推。
problem-openjudge-2754-title = 第 b 个解
problem-openjudge-2754-task = 把八皇后的每个解写成 8 位数字，依次是每一行皇后的列号（从 1 开始）。把这 92 个数从小到大排序，求第 b 个。{ -rule-of-attack }
problem-openjudge-2754-input = 第一行是数据组数。接下来每组一行，是 b（1 到 92）。
problem-openjudge-2754-output = 每组输出一行，即对应的 8 位数字。
problem-lanqiao-adv203-title = 八皇后所在格子的最大和
problem-lanqiao-adv203-task = 8×8 棋盘的每一格有一个数。放 8 个互不攻击的皇后，使她们所在格子的数之和最大。{ -rule-of-attack }
problem-lanqiao-adv203-input = 8 行，每行 8 个整数（0 到 99）。
problem-lanqiao-adv203-output = 一个整数，即最大的和。
problem-uva-167-title = 多个棋盘上的最大和
problem-uva-167-task = 8×8 棋盘的每一格有一个数。放 8 个互不攻击的皇后，使她们所在格子的数之和最大。{ -rule-of-attack }
problem-uva-167-input = 第一行是 k（1 到 20）。接下来 k 个棋盘，每个 8 行，每行 8 个整数（1 到 99）。
problem-uva-167-output = 每个棋盘输出一行，即最大的和，占 5 个字符宽，右对齐。
problem-uva-11085-title = 最少移动几个皇后
problem-uva-11085-task = 8×8 棋盘的每一列有一个皇后。每次可以把一个皇后移到本列的任意一行。求最少移动几次能使她们互不攻击。{ -rule-of-attack }
problem-uva-11085-input = 最多 1000 行，读到文件末尾为止。每行 8 个整数（1 到 8），依次是每一列皇后的行号。
problem-uva-11085-output = 每组输出一行 `Case k: m`，k 从 1 开始，m 是最少的移动次数。
problem-uva-11195-title = 多个有障碍格的棋盘的解数
problem-uva-11195-task = 对每个棋盘，求在可放格子上放 n 个互不攻击的皇后的方案数。{ -rule-of-attack }障碍格不会挡住攻击。
problem-uva-11195-input = 最多 10 个棋盘。每个棋盘的第一行是 n（3 到 15），接下来 n 行，每行 n 个字符：`.` 表示可以放，`*` 表示不能放。读到 0 表示输入结束。
problem-uva-11195-output = 每组输出一行 `Case k: m`，k 从 1 开始，m 是方案数。
problem-uva-750-title = 经过指定格子的全部解
problem-uva-750-task = 在 8×8 棋盘上放 8 个互不攻击的皇后，要求指定的格子上有皇后，求出所有放法。{ -rule-of-attack }
problem-uva-750-input = 第一行是数据组数。每组先是一个空行，再是一行，给出格子的行号和列号（1 到 8）。
problem-uva-750-output = 每组先输出样例中的两行表头和一个空行，然后每个解一行：序号（从 1 开始，占 2 个字符宽，右对齐）、6 个空格，再依次是每一列皇后的行号，用一个空格隔开。各个解按字典序排列。两组之间空一行，最后一组之后不空行。
problem-alx-nqueens-title = 按命令行参数列出全部解
problem-alx-nqueens-task = 写一个 Python 程序，求出在 N×N 棋盘上放 N 个互不攻击的皇后的所有放法。{ -rule-of-attack }
problem-alx-nqueens-input = N 是程序唯一的命令行参数，例如 `./0-nqueens.py 4`，评测到 10 为止。标准输入没有内容。
problem-alx-nqueens-output = 每个解一行，顺序不限：按行列出每个皇后的行号和列号（从 0 开始），格式同 Python 打印的嵌套列表。参数有误时，向标准输出打印一行并以退出码 1 结束：参数个数不是 1，输出 `Usage: nqueens N`；不是整数，输出 `N must be a number`；小于 4，输出 `N must be at least 4`。
problem-42-ten-queens-title = 输出十皇后的全部解
problem-42-ten-queens-task = 求出在 10×10 棋盘上放 10 个互不攻击的皇后的所有放法。{ -rule-of-attack }
problem-42-ten-queens-input = 请实现 C 函数 `int ft_ten_queens_puzzle(void)`，不要写 `main`。编译选项是 `-Wall -Wextra -Werror`。
problem-42-ten-queens-output = 每个解输出一行 10 位数字，依次是每一列皇后的位置（从 0 开始），按从小到大排列。函数返回解的个数。
problem-gfg-n-queen-title = 以列号列表返回全部解
problem-gfg-n-queen-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求出所有放法。{ -rule-of-attack }
problem-gfg-n-queen-input = 请实现 `class Solution` 的方法 `nQueen(n)`。n 从 1 到 10。所有测试在同一个进程里运行。网站自带的、位于两条 `Driver Code` 注释之间的代码可以留在文件里。
problem-gfg-n-queen-output = 按任意顺序返回所有解。每个解是 n 个数的列表，依次是每一行皇后的列号（从 1 开始）。打印的内容不参与评测。
problem-programmers-12952-title = 解的个数
problem-programmers-12952-task = 在 n×n 的棋盘上放 n 个皇后，使她们互不攻击，求方案数。{ -rule-of-attack }
problem-programmers-12952-input = 请实现函数 `solution(n)`；Java 写成 `class Solution` 的方法。n 从 1 到 12。每个测试使用新的进程。
problem-programmers-12952-output = 返回方案数。打印的内容不参与评测。
sanitizers-bad-index = 数组越界，下标 { $index } 超出了 { $array } 的范围
