## Help

about-count = 统计解的个数（n 最大 30；有障碍格时最大 26）
more-count =
    示例：
      queens count 16
      queens count --board board.txt
      queens count 22 --shard 3/16 --checkpoint 3.checkpoint
      queens count 24 --gpu --checkpoint 24.checkpoint
about-pairs = 统计放置 n 个黑皇后和 n 个白皇后的方案数（n 最大 18）
more-pairs =
    示例：
      queens pairs 12
      queens pairs --board board.txt
      queens pairs 18 --shard 3/8 --checkpoint 3.checkpoint
about-merge = 合并分片计数的断点文件，求出总数
more-merge =
    示例：
      queens merge *.checkpoint --verify 10
help-threads = 线程数 [默认：全部核心]
help-backend = 使用的向量指令：avx512、avx2、neon 或 portable [默认：本机最快的]
help-gpu = 用最好的 GPU 统计空棋盘。WHICH 是适配器的编号；写 `any` 则允许使用软件适配器
help-merge-gpu = 在 GPU 上完成 --verify 的重新计算，用法同 `count --gpu`
help-checkpoint = 把已完成的部分记入 FILE，下次从那里继续
help-shard = 把工作均分成 K 片，只做第 I 片（I 从 1 到 K）；再用 `queens merge` 合并各片的断点文件
help-split = 划分工作的方法：necklaces-1（空棋盘）、colours-1、colours-2、prefixes-1 或 prefixes-2 [默认：沿用断点文件的，否则取最快的]
help-pairs-split = 划分工作的方法：目前只有 pairs-1 [默认：沿用断点文件的，否则取最快的]
help-unique = 只统计本质不同的解：空棋盘旋转或翻转后相同的算一个
help-files = 同一次计数的断点文件
help-count-json = 把大小和计数输出为一个 JSON 对象
help-pairs-json = { help-count-json }
help-merge-json = { help-count-json }
help-verify = 随机抽 N 个单元重新计算（默认 8 个），并与记录比较

## Counting

cannot-start-threads = 无法启动线程
only-necklaces-go-so-far = n 大于 { $limit } 时只能用 necklaces-1 划分；请去掉 --split
too-little-memory = 这次计数每个线程最多需要 { $each } GB 内存，但只有 { $free } GB 空闲
threads-need-more-memory = 这次计数每个线程最多需要 { $each } GB 内存，现有 { $free } GB 空闲；请用 --threads { $threads }
fewer-threads = 提示：只用 { $threads } 个线程，因为每个线程最多需要 { $each } GB 内存，现有 { $free } GB 空闲
long-count = 这次计数大约需要 { $time }。可以随时中断，再运行同一条命令即可继续。
long-count-unsaved = 这次计数大约需要 { $time }。加上 --checkpoint FILE 就可以中断，以后再继续。
wrong-remainder = 总数 { $total } 是错的。根据棋盘的对称性，它模 { $modulus } 应余 { $expected }，实际余 { $found }。如果有断点文件，`queens merge FILE... --verify N` 会重新计算其中 N 个单元，并指出算错的单元
wrong-negative = 各条记录加起来是 { $total }，所以其中必有错误。`queens merge FILE... --verify N` 会重新计算 N 个单元，并指出算错的单元
right-remainder = 总数模 { $modulus } 的余数正确。
unique-needs-open-board = --unique 只适用于 `queens count` 统计空棋盘的断点文件
gpu-not-built = 这个 queens 在编译时没有包含 GPU 引擎。wheel 包和发布的压缩包里有；从源码安装请运行 `cargo install --locked --path crates/queens --features gpu`
gpu-needs-open-board = --gpu 只能统计空棋盘，而这个棋盘有障碍格或固定的皇后；请去掉 --gpu
gpu-needs-necklaces = --gpu 只支持 necklaces-1 划分，而这次计数用的是 { $split }；请去掉 --gpu
gpu-counting-on = 正在使用适配器 { $adapter }。
gpu-none = 没有找到 GPU。需要支持 Vulkan、Metal 或 DirectX 12 的驱动程序
gpu-only-software = 没有找到 GPU，只有软件适配器 { $adapter }，它比不加 --gpu 慢得多。如果仍要使用，请写 --gpu=any
gpu-no-such-adapter =
    没有编号为 { $number } 的适配器。现有的是：
    { $present }
gpu-no-assigned-card =
    { $variable } 的值是 `{ $value }`，不是本机任何一块显卡的编号。请修改它，或者用 --gpu=编号 从下面选一个：
    { $present }
gpu-workgroup-too-small = 这个大小需要 { $needed } 字节的工作组内存，而 GPU 只有 { $present } 字节
gpu-buffer-too-small = GPU 内存不足：需要 { $needed } KiB 的缓冲区，最多只允许 { $allowed } KiB
gpu-out-of-memory = GPU 的空闲内存不够分配 { $needed } KiB 的缓冲区；请关闭其他占用它的程序
gpu-overflow = 单元 { $unit } 的计数在 GPU 上溢出，没有记录它。去掉 --gpu 可以改用 CPU 计算
gpu-cut-short = 驱动程序在单元 { $unit } 中提前结束了循环，没有记录它。软件适配器在大棋盘上会出现这种情况
gpu-unfinished = GPU 没有做完单元 { $unit }，因此没有记录它。可能是系统为了保持屏幕响应而中止了计算。请再运行同一条命令；如果用了断点文件，已完成的单元都还在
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
checkpoint-other-job = 它所属的计数和你要求的计数不同：{ $difference }
other-size = 前者是 n = { $first }，后者是 n = { $second }
other-board = 棋盘不同
other-command = 前者是 `queens { $first }`，后者是 `queens { $second }`
other-shard = 前者是分片 { $first }，后者是分片 { $second }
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
