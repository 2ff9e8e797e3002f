### Every sentence of the app and the commands, in Simplified Chinese. A model wrote it; corrections are welcome.
###
### It has the entries of en.ftl, in the same order. docs/languages.md lists the main terms.
### Chinese has no plural, so `[one]` never matches: use `[1]`.

## Small words and numbers

verbatim = { $text }
sentence = { $text }。
heading = { $title }：
list-name = 、{ $item }
list-phrase = ，{ $item }
list-clause = ；{ $item }
system-error = { $error }
system-not-found = 文件或文件夹不存在（{ $error }）
system-denied = 没有权限（{ $error }）
system-is-a-folder = 这是一个文件夹（{ $error }）
system-not-a-folder = 路径中有一级不是文件夹（{ $error }）
system-full = 磁盘空间不足（{ $error }）
none = 无
empty = 空
unknown = 未知
undo = 撤销
redo = 重做
clear = 清除
details = 详情
number-abridged = { $start }…{ $end }（{ $digits } 位）
percent = { $percent }%
percent-tiny = 不到 0.0001%
percent-nearly-all = 超过 99.9999%
percent-estimated = { $percent }%（95% 置信区间 { $low }% 至 { $high }%）

## The reader

input-at = 第 { PLAIN($line) } 行第 { PLAIN($column) } 列：{ $what }
input-found = { $wanted }，却读到 `{ $found }`
input-missing = 应为{ $item }，但输入已结束
input-binary = 应为文本（UTF-8，或带 BOM 的 UTF-16），却读到二进制数据
input-expected = 应为{ $item }
input-too-many-cards = 牌数上限是 { PLAIN($limit) }
input-too-many-armies = 军队数上限是 { PLAIN($limit) }
input-too-many-boxes = 购买数上限是 { PLAIN($limit) }
input-grouped-digits = 每行应只有一个数，数字之间不能有空格
input-cut-short = 这组数据应有 { PLAIN($expected) } 张牌，但只读到 { PLAIN($found) } 张，输入就结束了
input-too-few-boxes = 购买数应在 1 到盲盒总数 { PLAIN($boxes) } 之间
input-not-in-stock = 第 { $place } 盒是 { $colour } 号色，但库存只有 0 到 { $last } 号色
input-boxes-end = 数据结束时盲盒已用完，但还有 { PLAIN($owed) } 盒待拆
note-one-digit-each = 每位数字算作一盒，所以不会出现 10 号及以后的颜色
input-boxes-run-out = 盲盒到这里就用完了，但还有 { PLAIN($owed) } 盒待拆
input-crowded-first-line = 第 1 行应为购买数，盲盒写在下面，不应有第三个数
input-swap-lines = 盲盒写在了购买数之前，这种顺序最多只能容纳 { PLAIN($room) } 盒：请交换这两行
input-after-end-mark = Ctrl-Z 之后输入应结束，但后面还有内容
input-not-strict = 不符合题面格式：{ $breach }
input-number-in-heading = 标题中不应有数据（请把这个数移到下一行，或删掉）
input-no-data = 前 { PLAIN($limit) } 个字符中应有数据，但没有找到
input-too-large = 应用最多接受 { $megabytes } MB，更大的输入请用 `ternion solve`
item-stock-size = 牌数（只含数字）
item-card = 一张牌（1 到 13，或 A、J、Q、K）
item-armies = 军队数（只含数字）
item-purchase = 购买数（至少为 1，只含数字）
item-colour = 颜色（0 到 9 的一位数字）
breach-carriage-return = 有回车符（CR），行尾只能用换行符（LF）
breach-byte-order-mark = 有字节序标记（BOM）
breach-character = 不是半角数字、空格或换行符
breach-spacing = 有多余的空格或空行
breach-line-break-missing = 这里应另起一行
breach-line-break = 这里应接在上一行
breach-leading-zero = 有前导零
breach-no-final-line-break = 最后一行缺少换行符
note-ignored = 已忽略{ $what }
note-repeated = { $what }（共 { PLAIN($times) } 处）
note-heading = 数据上方的标题
note-no-closing-zero = 输入末尾缺少表示结束的 0
note-text-after-end = 数据结束后的文字
note-stock-size = 牌数不在题面规定的 { PLAIN($least) } 到 { PLAIN($most) } 张之间
note-many-armies = 军队超过题面规定的 { PLAIN($most) } 支
note-many-queries = 数据超过题面规定的 { PLAIN($most) } 组
note-ends-mid-line = 有一组数据在行中间结束：是 N 写错了，还是两行连在了一起？
note-one-line = 购买数和盲盒写在了同一行
note-boxes-first = 盲盒在前、购买数在后，与洛谷相同

## Luogu's format

luogu-not-a-box = 第 1 行第 { PLAIN($column) } 列：不符合洛谷格式：应为表示盲盒的数字，或单独的换行符
luogu-boxes = 第 1 行：不符合洛谷格式：应先给出 { $least } 到 { $most } 个盲盒，却读到 { $found } 个
luogu-too-many-boxes = 第 1 行：不符合洛谷格式：盲盒超过 { $most } 个
luogu-purchase = 第 2 行：不符合洛谷格式：购买数应在 { $least } 到 { $most } 之间
luogu-more-than-there-are = 第 2 行：购买数超过了盲盒总数 { $boxes }
luogu-ending = 第 2 行：不符合洛谷格式：购买数之后应只有一个换行符

## Solving, and other long work

solve-cannot-read = 无法读取输入：{ $error }
solve-cannot-write = 无法写出答案：{ $error }
solve-too-long = 答案太长，内存放不下，但可以保存到文件
solve-cancelled = 已取消
activity-browsing = 选择文件
activity-charting = 绘制图表
activity-grading = 批改全班作业
activity-checking = 检查程序
activity-comparing = 比对答案
activity-counting = 计算步数
activity-dealing = 发牌
activity-editing = 编辑
activity-filling-the-table = 填表
activity-finding-the-position = 查找局面
activity-keeping = 保留你的输入
activity-dealing-game = 准备新一局
activity-auditing = 检验盲盒
activity-odds = 计算概率
activity-opening = 读取文件
activity-playing = 推演本局
activity-reading = 读取输入
activity-saving = 保存
activity-simulating = 模拟对局
activity-solving = 求解
work-cancel = 取消
work-cancelled = 任务已取消。
work-resume = 继续

## The command line

cli-seconds = 应为大于 0 的秒数
cli-cannot-open = 无法打开 { $path }：{ $error }
cli-cannot-save = 无法保存 { $path }：{ $error }
cli-cannot-write = 无法写入 { $path }：{ $error }
cli-input-saved = 输入已保存到 { $path }
cli-feedback-written = 成绩和每份提交的反馈已写入 { $path }；打开 index.html 可查看全部
cli-save-over-work = --save 会覆盖 { $path }，但它是你自己的文件，不是检查时保存的输入。请换一个文件名
cli-standard = 应为以下之一：{ $names }
cli-hydro-limits = Hydro 默认每道题最多接受 { $most } 组输入，而这里有 { $inputs } 组。可以减小 --count
cli-exists = { $path } 已存在，未写入任何内容
cli-package-name = Kattis 要求题目包的文件夹名只含小写字母和数字
cli-cannot-report = 无法写出报告：{ $error }
cli-input-cut = 输入太长，无法完整显示；可用 `--save FILE` 保存
cli-set-written = { PLAIN($inputs) } 个输入及其答案已写入 { $path }
cli-no-house-rules = 自定规则只适用于 turtles
cli-price = 应为 0.0001 到 1000000000 之间的价格，如 30 或 1.5
cli-weight = 应为数量、比例或百分比，如 30、0.3、1/3 或 30%
cli-stock-sizes = { $one } 给出 { $first } 种颜色，{ $other } 却给出 { $second } 种
cli-same-name = 有两种颜色都叫 `{ $name }`
cli-give-names = { $why }可用 --names 给库存的各颜色命名。
cli-bad-name = `{ $name }` 不能用作颜色名：必须以汉字、字母或表情开头
cli-lucky = 应为颜色，或颜色加上 0 到 65535 的奖励盒数，如 7 或 10:2
cli-lucky-unknown = --lucky { $colour }：库存只有 0 到 { $last } 号色。可用 --colours、--weights 和 --names 修改。
cli-lucky-twice = --lucky 重复指定了 { $colour } 号色
cli-deck-too-small = 一副牌只有 { $cards } 张
-without-a-window = 不开窗口也能得到答案：`ternion solve PUZZLE FILE`。
window-no-display =
    没有图形界面，无法打开窗口。
    { -without-a-window }
window-cannot-open =
    无法打开窗口：连接不到图形界面，或缺少系统库。
    在 Linux 上需要 OpenGL、libxkbcommon-x11、libXcursor 和 libXi。系统提示：{ $cause }
    { -without-a-window }
window-cannot-open-on-windows =
    无法打开窗口。本程序需要 OpenGL 2，它随显卡驱动程序一起安装。
    系统提示：{ $cause }
    { -without-a-window }
window-error-title = Ternion 无法启动
window-not-built =
    此版本不带窗口：构建时使用了 --no-default-features。
    { -without-a-window }

## Files and the kept state

file-link-loop = 它的符号链接形成了循环
file-not-ordinary = 它不是普通文件
file-read-only = 它是只读的
state-other-version = 它的格式版本是 { $found }，而当前的 Ternion 只支持 { $known }
state-no-home = 找不到主文件夹，输入将不会保留。
state-set-aside = 无法读取上次保存的状态：{ $why }。已将它移到 { $path }。
state-left-alone = 无法读取上次保存的状态：{ $why }。{ $path } 保持原样，新的输入将不会保留。
state-not-kept = 无法把你的输入保留到 { $path }：{ $error }。
state-text-missing = 与你的内容一同保存的一份长文本已经丢失，所以那里现在是空的。
prompt-title-log = 保存记录
prompt-title-open-log = 打开拆盒记录
prompt-title-open = 打开输入
prompt-title-output = 打开程序的输出
prompt-title-program = 选择源文件、程序或文件夹
prompt-title-grades = 保存成绩表
prompt-title-feedback = 把反馈保存到文件夹
prompt-title-input = 保存输入
prompt-title-answers = 保存答案
prompt-title-csv = 导出图表数据
prompt-title-png = 导出图表图片
prompt-path = 路径
prompt-exists = 文件已存在，要替换吗？
prompt-changed = 这个文件在此打开之后可能已被改动。要替换吗？
prompt-undecoded = 这个文件有一部分不是 UTF-8，保存会丢失未能读出的字符。要替换吗？
prompt-recent = 最近的文件
prompt-open-recent = 重新打开 { $name }
prompt-nothing-chosen = 未选择文件。如果没有弹出对话框，请直接输入路径。
prompt-replace = 替换
prompt-save = 保存文件
prompt-open = 打开文件
prompt-browse = 浏览…
prompt-close = 关闭

## Notices

notice-dismiss = 知道了
notice-copied = 已复制。
notice-copy = 复制
notice-handed-over = 已把 { $path } 交给浏览器。如果没有开始下载，可以改为复制。
notice-archive-handed-over = 已把 { $path } 交给浏览器。如果没有开始下载，请用系统自带的浏览器打开本网站。
notice-not-copied = 未能复制：{ $why }。
notice-saved = 已保存 { $path }。
notice-not-saved = 未能保存 { $path }：{ $why }。
notice-not-opened = 无法打开 { $path }：{ $why }。
notice-pair-not-opened = 无法打开 { $path }：{ $why }。因此也没有打开 { $other }。
notice-some-not-opened = 每页一次只能打开一份输入和它的输出：{ $opened }。未打开：{ $left }。
notice-not-started = “{ $activity }”未能开始：{ $why }。
notice-too-long = 内容太长：{ $why }。
notice-random = 这是种子 { PLAIN($seed) } 生成的随机输入。
notice-house-rules-aside = 已停用你的自定规则，使这里的答案与“查错”所用的一致。
notice-close-anyway = { $failure }再关闭一次即可直接退出。
notice-crash = Ternion 自身出了错，“{ $activity }”未能完成。你的输入不受影响。
paste-refused = 未能粘贴：{ $why }。
paste-too-long-for-field = 内容太长，这个输入框放不下

## The frame and its widgets

menu-view = 视图
menu-help = 帮助
menu-all = 菜单
zoom-in = 放大
zoom-out = 缩小
zoom-reset = 默认大小
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
start-page = 首页
start-headline = Ternion 精确求解三道竞赛题，并讲清答案为什么对
start-text = 可以亲手试玩、学习思路、求解任意输入，或找出你的程序错在哪里。
start-picture = { $puzzle }的示意图
start-solve = 求解
start-way = { $way }{ $puzzle }
start-follow = 跟拆一单直播
start-choose-first = 请先选择一道题
drop-hint = 松开即可在本页打开
drop-hint-start = 请先选择一道题
drop-hint-check = 松开即可打开输出、输入或两者
view-play = 试玩
view-input = 输入
view-answer = 答案
view-replay = 回放
view-learn = 讲解
view-charts = 图表
view-odds = 概率
view-buy = 购买
view-check = 查错
input-as-text = 以文本输入
input-samples = 样例
input-open = 打开…
input-save = 保存
input-save-input = 保存输入
input-save-as = 输入另存为…
input-fold = 收起文本
input-unfold = 展开文本
input-resize = 文本框的高度
input-size = { $puzzle ->
    [triples] 张数
    [maximus] N 至多
   *[turtles] 盒数
}
input-save-answers = 保存答案…
input-copy-input = 复制输入
input-copy-answers = 复制答案
input-random = 随机输入
input-random-hint = 同一个种子在任何设备上都生成同样的输入
input-seed = 种子
editor-no-case = 还没有可编辑的数据。请添加一组，或直接输入。
present = 演示
present-reveal = 揭晓
present-hide = 隐藏
present-leave = 退出
present-nothing = 还没有可演示的答案。
picture-menu = 图片
picture-copy = 复制
picture-copy-long = 复制图片
picture-save = 保存图片…
picture-caption = { $puzzle } · { $case } · { $result }
sentences = { $first }{ $second }
editor-name = 输入文本
editor-error = 错误：{ $error }
editor-note = 提示：{ $note }
editor-go-there = 定位
editor-place = 在文本中的位置
answer-none-for-an-error = 还没有答案：输入有误，已在文本中标出。
answer-none-without-cases = 输入中没有数据。请添加一组，或选一个样例。
answer-pending = 计算中…
cases-title = 共 { $cases } 组
cases-go-to = 转到组号
cases-row = 第 { PLAIN($case) } 组：{ $input }，{ $answer }
cases-differs = { $input } · 不一致
cases-add = 添加一组
cases-remove = 删除此组
cases-number = 组
cases-result = 结果
cases-margin = 差距
cases-group = { $name }：{ $cases }
cases-wrong = 答错
cases-filter = 筛选
cases-shown = 显示 { $cases } 组
cases-size-from = { $size }从
cases-size-to = 到
pager-earlier = 上一页
pager-later = 下一页
pager-range = { $first }～{ $last }，共 { $all }
field-whole-number = 未修改：请输入 { $least } 到 { $most } 的整数。
field-weight = 未修改：请输入 0 到 { $most } 的数量、比例或百分比。
field-price = 未修改：请输入 0 到 { $most } 的价格，如 12.50。
field-too-long = 未添加：这个输入框放不下。
big-number-digits = 全部 { $digits } 位：
big-number-about = 约 { $start } × 10^{ PLAIN($power) }
big-number-copy = 复制
big-number-copy-name = 复制完整的数
playback-start = 回到开头
playback-back = 后退一步
playback-play = 播放回放
playback-pause = 暂停
playback-forward = 前进一步
playback-end = 跳到结尾
playback-scrub = 进度
playback-speed = 速度
playback-rate = 每秒 { $steps } 步
playback-rate-short = { $steps }/秒
stepper-less = { $name }：减一
stepper-more = { $name }：加一
chart-name = 图表：{ $title }
chart-export = 导出为 { $format }：{ $title }
chart-copy = 复制为图片：{ $title }
chart-zoom-in = 放大：{ $title }
chart-zoom-out = 缩小：{ $title }
chart-all = 全部
chart-zoom-all = 显示全部：{ $title }
chart-reading = { $name }：{ $value }
chart-band = { $low } 至 { $high }
chart-click = 点击即可在回放中查看。
chart-merged = 每 { $points } 个点取平均绘制
chart-banded = { $name }（阴影：{ $band }）
chart-too-little = 数据太少，无法作图。
# The number is already in millions or thousands, so 万 would be wrong, and 20千 is not Chinese.
chart-millions = { $number }M
chart-thousands = { $number }k

## Check

check-cannot-start = 无法启动 { $program }：{ $cause }
check-passed = 通过：共 { $cases } 组数据，运行 { PLAIN($runs) } 次。
check-cannot-run = 无法进行检查：{ $error }
check-invalid-input = 生成的输入不合法，这是 Ternion 自身的错误：{ $error }
check-bad-file = { $path }：{ $why }
check-no-temporary-folder = 无法在 { $path } 中创建临时文件夹：{ $error }。可用 TMPDIR（Windows 上为 TMP）指定位置。
check-no-such-file = 没有这个文件
check-open-quote = 命令行中有引号没有闭合
check-unknown-language = 它不是文件夹或 zip 文件，文件名也不以 .c、.cpp、.pas、.rs、.java 或 .py 结尾。要直接运行程序，请在它前面加上 `--`
check-no-program = 编译器没有生成程序。
check-compiler-filled = 编译器已被终止：它写入了超过 { $megabytes } MB。是不是给很大的数组赋了初值？
check-standard-unknown = { $compiler } 版本太旧，不支持 { $standard }
check-broken = { $program } 连正确的程序也无法处理，因此无法评判这个程序。它的输出是：{ $printed }
check-broken-confined = { $program } 连正确的程序也无法处理，因此无法评判这个程序。如果它需要读取安装目录以外的文件，可以加上 `--unconfined`。它的输出是：{ $printed }
check-near-the-limit = 程序偏慢：有一次运行已接近时限，换一台机器可能会超时。
check-runs-alone = 有一次运行在并行时出错、单独运行时通过，因此其余的改为逐个运行。程序是不是用了临时文件？
check-as-one = 作为一个程序检查
check-rules = 程序在这台电脑上运行，按题面规则评判。
check-program-hint = 源文件、命令行，或者文件夹、zip 文件
check-timeout = 时限（秒）
build-entry = 程序入口是 { $entry }
build-entry-with = 程序入口是 { $entry }，连同 { $others }
build-under = { $files }，按 { $standard } 编译。
dialect-function = `{ $name }` 是 Visual C++ 特有的，而评测机用的是 GCC。标准 C 的写法是 `{ $standard }`。
dialect-precompiled = `{ $header }` 是 Visual Studio 的预编译头，评测机上没有。请直接包含标准头文件。
dialect-header = `{ $header }` 只在 Windows 上才有，而评测机运行的是 Linux。
dialect-i64 = `%I64d` 这类写法只适用于 Windows 的 C 库，例如 Visual C++ 和 Dev-C++。在其他系统上，它会把数字补齐到 64 列，而且只取 32 位。请改用 `%lld`。
dialect-void-main = `void main` 是 Visual C++ 和 Turbo C 的习惯写法。请写成 `int main` 并返回 0：评测机会把其他退出状态当作运行错误。
dialect-python-2 = 这看起来是 Python 2 的代码，而这里用 Python 3 运行。
marks-total = 得分：{ $mark } 分（满分 100）
marks-not-tried = { $name }（已有两个子任务超时，未测试）
subtask-triples-tiny = 不超过 { $cards } 张牌
subtask-triples-perfect = 不超过 { $cards } 张牌，由完美三元组决出胜负
subtask-triples-clear = 不超过 { $cards } 张牌，普通三元组至少相差两个
subtask-triples-large = 不超过 { $cards } 张牌，没有胜负接近的对局
subtask-triples-full = 任意对局，包括胜负接近的
subtask-maximus-tiny = 只有一个询问，N 不超过 { $most }
subtask-maximus-between = N 从 { $least } 到 { $most }
subtask-maximus-full = 任意询问，N 不超过 { $most }
subtask-turtles-pairs = 只出现对子的短局
subtask-turtles-cleared = 出现清台的短局
subtask-turtles-distinct = 出现全家福的短局
subtask-turtles-both = 两种奖励都出现，不超过 { $boxes } 个盲盒
subtask-turtles-full = 任意一局，不超过 { $boxes } 个盲盒
confine-cannot = 这里无法隔离提交的程序：{ $cause }。加上 `--unconfined` 后，它们会以你的权限运行，能读写你能访问的任何文件
confine-not-possible = 程序将以你的权限运行，因为这里无法隔离它：{ $cause }
confine-no-landlock = 内核没有 Landlock 或未启用它；它需要 Linux 5.13 或更新的版本
confine-no-seccomp = 内核拒绝带监听器的 seccomp 过滤器（{ $error }）
confine-no-children = /proc 没有列出进程的子进程
confine-other-system = Ternion 只支持在 Linux 和 Windows 上隔离程序
confine-no-containers = 这个系统没有应用容器
confine-no-container = Windows 无法创建应用容器（错误 { $code }）
confine-not-contained = Windows 没有把它放进应用容器，因此已将它终止。加上 `--unconfined` 可以用你的权限运行它
denied = 已拒绝：程序试图{ $what }。和在评测机上一样，它只能使用输入、自己的文件和自己的文件夹。
denied-read = 读取 `{ $path }`
denied-write = 创建或修改 `{ $path }`
denied-start = 运行 `{ $path }`
denied-network = 访问网络地址 `{ $address }`
denied-other-process = 向其他进程发送信号或查看其他进程
denied-more-processes = 同时运行超过 { $most } 个进程或线程
denied-detach = 让进程脱离本次运行
gist-filled = 你的程序向文件写入过多
fault-filled = 输出过多：程序写入的文件超过 { $megabytes } MB，已被终止。
fault-timeout = 超时：程序的 CPU 时间超过了 { $limit }。
fault-waiting = 按实际时间判为超时：程序休眠或等待超过了 { $limit }，几乎没有占用 CPU。
check-source-too-large = 源文件不能超过 { $megabytes } MB
check-no-main-class = 没有哪个类含有 `public static void main(String[] args)`。
check-compiler-too-slow = 编译超过 { $seconds } 秒，已被终止。
check-compiler-too-large = 编译器占用内存过多，已被终止。
check-bad-files-name = 应为不含路径的名字，如 `triples` 表示 triples.in 和 triples.out
check-not-compiled = 编译错误：程序未能通过编译。
check-usage = 最长用时 { $seconds } 秒，内存峰值 { $megabytes } MB
check-warning = 警告：{ $warning }
check-lesson = 详见应用中“讲解”的第 { $step } 步：{ $title }。
own-test-luogu = 它像洛谷那样先给出盲盒。请加上 `--judge luogu`，或交换它的两行
own-test-not-luogu = 它是购买数在前的题面格式，不是洛谷格式
own-test-no-case = 其中没有任何数据
own-test-none = 其中没有 .in 文件
own-test-too-large = 单个测试点不能超过 { $megabytes } MB
own-test-disputed = { $name } 附带的答案与 Ternion 的不同，仍以附带的为准
untidy-mark = 输出以字节序标记（U+FEFF）开头，很多评测机不接受
untidy-return = 输出只用回车符（CR）换行，很多评测机不接受
untidy-trailing = 输出中有一行以 { $character }结尾，很多评测机不接受
character-name = U+{ $code }（{ $key ->
    [u0000] 空字符
    [u0009] 制表符
    [u001B] 转义符
    [u00A0] 不换行空格
    [u00AD] 软连字符
    [u200B] 零宽空格
    [u200C] 零宽不连字符
    [u200D] 零宽连字符
    [u200E] 从左至右标记
    [u200F] 从右至左标记
    [u2060] 词连接符
    [u3000] 全角空格
    [uFEFF] 字节序标记
   *[other] { $kind ->
        [control] 控制字符
        [space] 特殊空格
       *[other] 没有字形的标记
    }
}）
check-stopped = 检查已停止
gist-passed = 没有发现你的程序有错
gist-wrong = 你的程序答案有误
gist-missing = 你的程序漏了答案
gist-extra = 你的程序输出了多余的内容
gist-crash = 你的程序崩溃了
gist-timeout = 你的程序太慢，或停不下来
gist-memory = 你的程序占用内存过多
gist-not-compiled = 你的程序无法通过编译
gist-no-result = 无法进行检查
start-no-such-program = 没有这个程序
start-not-on-the-path = 当前文件夹中的程序请写成 ./NAME；如果是脚本，请检查它的第一行
start-not-executable = { $error }。源文件请直接给出，不加 `--`；或在前面写上解释器，如 `python3 solution.py`（Windows 上是 `py solution.py`）
start-not-installed = 它没有安装，或不在 PATH 中。请先安装；在 Debian 和 Ubuntu 上，软件包是 `{ $package }`
start-not-installed-on-windows = 它没有安装，或不在 PATH 中。请安装 { $product }，确认它在 PATH 中，然后打开新的终端或重新启动应用
fault-wrong = 答案错误：第 { PLAIN($case) } 组应为 `{ $expected }`，实际输出 `{ $got }`。
fault-wrong-at-digit = 答案错误：第 { PLAIN($case) } 组从第 { $digit } 位起不同。
fault-expected = 应为
fault-got = 实际
fault-excerpt-expected = { $excerpt }（{ $digits } 位）
fault-excerpt-got = { $excerpt }（{ $characters } 个字符）
fault-missing = 输出不足：应有 { $expected } 行，实际有 { PLAIN($got) } 行。
fault-extra = 输出多余：应有 { $expected } 行，实际有 { PLAIN($got) } 行。
fault-flood = 输出多余：程序的输出远多于答案，已被终止。
fault-crash = 运行错误：程序异常退出，状态为 { $status }。
fault-memory = 内存超限：程序占用的内存超过 { $megabytes } MB。
advice-one-answer-a-line = 数值都对，但每个答案应独占一行，中间不能有空行。
advice-only-together = 几组数据放在一起才会出错：是不是多测没清空？
advice-may-shrink-further = 缩小输入的时间已用完，更小的输入也可能出错。
advice-interrupted = 检查提前停止了。这是目前找到的最小出错输入。
advice-does-not-repeat = 这个错误并非每次都出现：用同一输入重跑 { $runs } 次，通过了 { $passed } 次。请留意未初始化的内存、下标越界、随机数，或用时是否接近时限。
advice-invisible = 输出中有不可见字符 { $character }，这里显示为 `{ $shown }`。
advice-never-ends = 连最小的输入也运行不完。程序是在等待更多输入，还是陷入了死循环？
advice-compared-elsewhere = 比对用的是其他输入。它在这个输入上崩溃，可能也是同一个错误造成的。
advice-recursion = 栈也计入内存，所以无限递归也会是这个结果。
advice-own-test = 这个错误是用你的测试点 { $name } 发现的。
advice-own-test-not-strict = 正确的程序也可能在你的测试点 { $name } 上出错：{ $why }。
advice-own-test-disputed = 这是你的测试点 { $name }。它的答案与 Ternion 的不同，所以错的也可能是测试点。
advice-uses-files = 程序似乎在读 { $name }.in，而不是标准输入。如果你的评测机采用文件读写，请加上 `--files { $name }`，或在应用中填写“文件名”。
advice-uses-input-txt = 程序似乎在读 input.txt。它应从标准输入读入，并把答案写到标准输出。
advice-no-output-file = 答案应写入 { $name }.out，但其中没有任何内容。
slow-spare-cards = 打出完美三元组后，该输入中有一手牌还剩 { $spare } 张要分组{ $cases ->
    [1] { "" }
   *[other] ，而且共有 { $cases } 组数据
}。枚举所有分法非常耗时。应先试最多的组数，不行再减一，一旦成功就停止；让最小的牌要么用上、要么跳过：最坏也只需几百步。
slow-cards = 输入有 { $cases } 组数据，每组最多 { $cards } 张牌。请边读边统计各点数的张数：打出完美三元组后，最多只剩 26 张需要搜索。
slow-few-armies = 每多一支军队，步数就翻一倍以上，{ $armies } 支军队的步数多到无法逐步模拟或递归。对每一叠军队只需记两个步数，每个方向一个。
slow-many-armies = 输入有 { $cases } 次询问，最多 { $armies } 支军队，步数非常长。递推一遍就能回答所有 N；高精度压 9 位，速度是不压位的 9 倍。
trap-many-boxes = 这个输入有 { $boxes } 个盲盒，而短得多的输入都没有出错。是数组开小了，还是循环提前结束了？
trap-many-cards = 这个输入有 { $cards } 张牌，而小得多的输入都没有出错。是数组开小了，还是计数器溢出了？
slow-few-boxes = 总共只有 { $boxes } 个盲盒，拆开其中 { $opened } 个，所以这是死循环。某一轮没有任何消除时游戏即结束，不会用到最后一盒之后的盲盒。
slow-boxes = 输入有 { $boxes } 个盲盒，拆开其中 { $opened } 个。每轮都复制、查找或移动剩下的盲盒，耗时是平方级的：用一个下标记住下一盒即可。
check-block-compiler = 编译器信息
check-block-mistake = 可能的错因
check-block-input = 输入
check-block-expected = 正确输出
check-block-output = 你的程序的输出
check-block-errors = 标准错误输出
check-block-why = 解释
check-block-empty = （空）
check-block-more = （还有 { PLAIN($lines) } 行）
check-program-title = 找出让你的程序出错的最小输入
check-program = 程序
check-choose = 选择…
check-seed = 测试种子
check-cases = 数据组数
check-memory = 内存（MB）
check-files = 文件名
check-files-hint = NAME 即 NAME.in
check-luogu = 洛谷格式：盲盒在前
check-to-lesson = 看讲解：{ $title }
check-usage-sentence = 本次检查中，{ $usage }。
check-run = 开始检查
check-stop = 停止检查
check-running = 运行中
check-shrinking = 发现错误，正在缩小输入
check-no-result = 没有结果：{ $why }。
check-load = 载入此输入并解释
check-right-answer = 正确答案
check-your-answer = 你的答案
pasted-title = 或者，比对它对本页输入的输出
pasted-explain = 解释第 { PLAIN($case) } 组
pasted-next-wrong = 下一个错误
check-details = 输出和原因
check-again = 再次检查
check-run-on-input = 用当前输入运行
check-open-input = （当前页面的输入）
check-copy-input = 复制这个输入
check-block-clue = 线索
progress-mended = 上次的错误已经改好了。
progress-gained = 新通过：{ $subtasks }。
progress-lost = 不再通过：{ $subtasks }。
advice-still-fails = 上次的错误还没有改好：那个输入仍然出错。
advice-also-slow = 它在另一个输入上还会超时。{ $timeout }
fault-thread-crash = 运行错误：程序的一个线程因未捕获的异常而结束。
activity-explaining-output = 正在查找错误
pasted-title-browser = 比对它对本页输入的输出
pasted-open = 打开输出…
pasted-paste = 粘贴输出
pasted-hint = 把输出粘贴到这里
pasted-clear = 清除输出
pasted-undo = 撤销对输出的改动
pasted-outdated = 这份输出对应的是另一份输入，所以没有比对。
pasted-compare-anyway = 与当前输入比对
pasted-agrees = 答案全部一致
pasted-right = 对 { $cases } 个
pasted-wrong = 错 { $cases } 个
pasted-differs = { $cases } 个答案中有 { $differing } 个错误
pasted-no-answers = 没有可比对的答案：{ $why }。

## Grading a class

grade-verdict = { $verdict ->
    [passed] 通过
    [wrong-answer] 答案错误
    [missing-output] 输出不足
    [extra-output] 输出多余
    [crash] 运行错误
    [time-out] 运行超时
    [memory] 内存超限
    [unrepeatable] 时对时错
    [compile-error] 编译错误
   *[not-run] 未运行
}
grade-summary = 共 { $submissions } 份，通过 { $passed } 份
grade-submission = 提交
grade-column-verdict = 结果
grade-mistake = 错因
grade-seconds = 秒
grade-megabytes = MB
grade-mark = 得分
grade-clue = 线索
grade-subtasks = 子任务
grade-subtask = { $number } { $name }：{ $points } 分
grade-groups = 错法相同的提交
grade-group = { $count } 份：{ $title }
grade-group-named = { $keyword }：{ $habit }
grade-group-unnamed = { $verdict }，未通过 { $subtasks }
grade-left-out = 以下不是提交，已略过：{ $names }
grade-several = { $name } 中有 { $programs } 个独立的程序，每个各占一行。如果它们属于不同的学生，请把该文件夹单独作为一个班级批改
grade-guessed-names = 以下文件名不是 UTF-8 编码，其中的文字是推测出来的：{ $names }
grade-rights = 提交的程序以你的权限运行，能读写你能访问的任何文件
grade-nothing = 其中没有任何像是提交的内容
grade-unconfined = 不隔离，以我的权限批改
grade-pick = 选择一份提交可查看报告，选择表头可排序。
grade-to-go = 还有 { $submissions } 份待批改
sort-by = 按{ $column }排序
handed-not-a-class = 它既不是文件夹也不是 zip 文件。单个程序请用 `ternion check`
handed-empty = 没有提交任何内容
handed-not-source = 它不是 C、C++、Pascal、Rust、Java 或 Python 文件，也不是 zip 文件
handed-no-source = 其中没有 C、C++、Pascal、Rust、Java 或 Python 文件，只有 { $names }
handed-other-puzzle = 没有提交 { $puzzle } 的程序，只有 { $names }
handed-many-programs = 其中有 { $programs } 个独立的程序，不像是一位学生的提交。可以用 `ternion grade` 把它当作一个班级来批改
handed-passed-over = 以下是测试、工具、副本或其他程序，已略过：{ $names }。
handed-unread = 无法读取 { $name }：{ $why }
handed-link = 它是链接，可能指向别人的文件，因此不予跟随
handed-password = 它设有密码
handed-wrong-size = 它比目录中记录的要大
handed-bad-archive = 文件已损坏，或者不是能读取的 zip 文件（{ $error }）
handed-archive-too-large = 嵌套的 zip 文件最大为 { $megabytes } MB
handed-too-nested = 它嵌套的文件夹或 zip 文件层数太多
handed-too-much = 其中的文件超过 { $files } 个，或者源文件和小文件合计超过 { $megabytes } MB
feedback-name = 姓名：{ $name }
feedback-puzzle = 题目：{ $puzzle }
feedback-no-mark = 未能运行，暂无得分
feedback-spared = { $kept } 被修改过或不是 Ternion 写的，因此保持原样。新文件是 { $new }
feedback-saved-beside = 已保存到 { $path }。修改过的文件保持原样（共 { $files } 个），新文件放在旁边，文件名带有 .new。
page-title = { $puzzle }：{ $class }
page-notes = 说明
grade-not-run = { $name } 未运行：{ $why }
grade-stopped = 批改已停止，还剩 { $submissions } 份
grade-run = 批改全班
grade-save-table = 保存成绩表…
grade-save-feedback = 保存反馈…
grade-note = 提示：{ $note }
grade-hint = { $name }：{ $hint }

## Classic mistakes

mistake-habit = 从表现看，你的程序可能{ $habit }。
mistake-evidence = 在比对的全部 { $answers } 组数据上，这样的程序与你的答案完全相同，其中 { $wrong } 组是错的。
clue-foretold = 据此预测了它对 { $answers } 组新数据的回答，全部吻合，其中 { $wrong } 个是错的。
clue-held-on-wrong = 它在新数据上的 { $answers } 个错误答案全都如此。
clue-held-on-inputs = 在 { $inputs } 个新输入上全都如此。
clue-seen-in-output = 全部 { $cases } 组数据都是如此。
clue-repeated = 又运行了 { $runs } 次，每次都对。
clue-happened-again = 在这个输入或与它相近的输入上又运行，同样的情况再出现了 { $runs } 次。
clue-compiler-warns = 编译器对此给出了警告。开启优化后，这样的程序什么结果都可能出现。
clue-stopped = 在这个输入上中断了它 { $runs } 次，每次都停在那里。
clue-return-games = 让这手牌与已知得分的手牌再赛 { $games } 局，结果全部吻合。
clue-trait = 测试中它出错的每{ $noun ->
    [query] 个询问
   *[game] 一局
}都满足：{ $feature }。
clue-trait-evidence = 试过的数据中，不满足这一点的 { $cases } 组全部答对。满足的当中有 { $percent }% 答错。
clue-only-after = 测试中，只有当前一组数据满足以下条件时，它才出错：{ $feature }。
clue-pairs-right = 不满足这一点的 { $pairs } 对新数据全部答对。
clue-carry-over = 每组数据单独运行都对，跟在别的数据后面才出错：上一组留下了什么，或者读入错位了。
clue-right-alone = 出错输入中的 { $cases } 组数据，单独运行时全部答对。
clue-nearest = 如果{ $change }，它就是对的。
clue-nothing = 空
clue-quoted = `{ $text }`
clue-constant = 无论数据是什么，它的输出都是 { $answer }。
clue-words = 它输出了 `{ $words }`，而评测机只要答案。
clue-silent = 它没有任何输出。输出缓冲区刷新了吗？输出语句执行到了吗？
clue-line-after = 它在答案之后多输出了一行。是不是把结尾的 0 也当成了数据？
clue-line-before = 它在答案之前多输出了一行。
clue-first-only = 它只回答了第一组数据。
clue-last-only = 它只回答了最后一组数据。
clue-no-last = 它漏掉了最后一组数据。
clue-no-first = 它漏掉了第一组数据。
clue-one-line = 它把答案全部输出在了同一行。
clue-blank-lines = 它的答案之间夹有空行。
clue-exponential = 它的用时按指数增长：{ $unit ->
    [spare] 手中每多一张剩余的牌
    [card] 每多一张牌
    [army] 每多一支军队
   *[box] 每多一个盲盒
}，用时就变为约 { $factor } 倍。
clue-power = { $unit ->
    [spare] 手中剩余的牌
    [card] 牌数
    [army] 军队数
   *[box] 盲盒数
}翻一倍，它的用时约为原来的 { $factor } 倍。
clue-timed = 测量了 { $sizes } 种规模。较小的几种预测出了最后一种：规模 { $size } 用时 { $seconds } 秒。
incident-an-array = 数组
incident-out-of-bounds = { $file } 第 { PLAIN($line) } 行在 { $array } 的{ $side ->
    [before] 开头之前
   *[after] 末尾之后
}越界{ $access ->
    [write] 写入
   *[read] 读取
}。
incident-bad-address = { $file } 第 { PLAIN($line) } 行访问了不属于程序的地址，多半是下标或指针错了。
incident-too-deep = 递归过深，位置在 { $file } 第 { PLAIN($line) } 行。
incident-recursing = 它的时间都花在 { $file } 第 { PLAIN($line) } 行的深层递归里。
incident-no-return = 在 { $file } 第 { PLAIN($line) } 行，函数可能没有返回值就结束了。
incident-error = { $file } 第 { PLAIN($line) } 行出错：`{ $error }`。
incident-stopped-at = 它的时间都花在 { $file } 第 { PLAIN($line) } 行。
incident-stopped-between = 它的时间都花在 { $file } 第 { PLAIN($first) } 至 { PLAIN($last) } 行。
trait-both = { $one }，并且{ $other }
trait-either = { $one }，或者{ $other }
trait-larger = 规模比后一组大
trait-smaller = 规模比后一组小
trait-same = 与后一组完全相同
trait-card = 有点数为 { $card } 的牌{ $card ->
    [8] { "" }
    [11] （J）
    [12] （Q）
    [13] （K）
   *[other] { "" }
}
trait-copies = 有一手牌中点数为 { $card } 的至少有 { $least } 张
trait-cards-alike = 有一手牌中至少有 { $least } 张点数相同
trait-perfect = 有一手牌至少有 { $least } 个完美三元组
trait-common = 有一手牌至少有 { $least } 个普通三元组
trait-odd-stock = 牌数是奇数
trait-even-stock = 牌数是偶数
trait-tie = 正确答案是平局
trait-winner = 真正的赢家是玩家 { $player }
trait-won-on-perfect = 胜负由完美三元组决定
trait-won-with-fewer = 赢家的普通三元组比输家少
trait-flat = 有一手牌剩下的牌中有三张满足 a + b = c
trait-tight = 有一手牌剩下的牌中有三张刚好构成三角形，即 a + b = c + 1
trait-spare-pair = 有一手牌除完美三元组外还有一对点数相同的牌
trait-lowest-left = 有一手牌不用剩下的最小一张也能达到最优
trait-left-over = 有一手牌至少有三张用不上
trait-greed-loses = 有一手牌按排序后相邻三张来取不是最优
trait-many-cards = 至少有 { $least } 张牌
trait-few-cards = 至多有 { $most } 张牌
trait-many-armies = N 至少为 { $least }{ $landmark ->
    [composite] ，这时出现了第一支向后行军的军队
    [digits] ，这时答案首次达到 { $digits } 位
   *[none] { "" }
}
trait-few-armies = N 至多为 { $most }
trait-prime = N 是 1 或质数
trait-composite = N 是合数
trait-odd-armies = N 是奇数
trait-even-armies = N 是偶数
trait-leading-zero = 答案从右起每 { $width } 位一组，有一组以 0 开头
trait-nines = 答案末尾至少有 { $least } 个 9
trait-cleared = 出现了清台
trait-distinct = 至少出现 { $least } 次全家福
trait-pair = 出现了对子
trait-full-grid = 九个格子曾经放满
trait-turtles-alike = 格子里曾有至少 { $least } 只同色乌龟
trait-pairs-in-a-round = 有一轮至少有 { $least } 个对子
trait-left-on-grid = 取走对子后格子里还留有乌龟
trait-short-grid = 格子没放满时出现了对子
trait-pair-of = 出现了颜色 { $colour } 的对子
trait-colour = 开出了颜色 { $colour } 的乌龟
trait-no-spare-box = 没有多余的盲盒，最后一个也被打开了
trait-spare-box = 有盲盒始终没有打开
trait-many-boxes = 至少有 { $least } 个盲盒
trait-many-opened = 至少打开了 { $least } 个盲盒
trait-many-bought = 至少买了 { $least } 个盲盒
trait-few-bought = 至多买了 { $most } 个盲盒
trait-many-rounds = 至少有 { $least } 轮
change-both = { $one }，并且{ $other }
change-last-card-gone = 去掉最后一张牌
change-card-added = 再加一张点数为 { $value } 的牌
change-hands-swapped = 交换两位玩家的牌
change-every-card = 把所有的 { $old } 改成 { $new }
change-card = 把第 { $place } 张牌从 { $old } 改成 { $new }
change-armies = 改为 N = { PLAIN($armies) }
change-bought = 改为买 { $bought } 个
change-spare-boxes = 在末尾再添一些盲盒
change-row-cut = 把盲盒截短到 { $boxes } 个
change-colours-swapped = 交换颜色 { $old } 和 { $new }
change-box = 把第 { $place } 个盲盒从 { $old } 改成 { $new }
clue-plays-as-if = 它的表现就像是：{ $changes }。
change-ignores = 点数为 { $card } 的牌完全不算
change-ignores-perfect = 点数为 { $card } 的牌不能组成完美三元组
change-ignores-common = 点数为 { $card } 的牌不能用于普通三元组
change-perfect-of = 完美三元组的个数是张数除以 { $cards }，而不是除以 3
change-spare-modulo = 剩下的张数是对 { $modulus } 取余，而不是对 3 取余
change-keeps-perfect = 完美三元组用过的牌还能再用于普通三元组
change-one-perfect = 每种点数最多只有一个完美三元组
change-triangle = 三角形的条件是 `{ $test }`，而不是 `a + b > c`
change-no-low-pair = 三角形较短的两边不能相等，例如 4 4 7
change-no-high-pair = 三角形较长的两边不能相等，例如 2 7 7
change-no-pair = 普通三元组中不能有两边相等
change-never-skips = 剩下的最小一张牌必须用上，不能舍弃
change-most-common = 一手牌最多只有 { $most } 个普通三元组
change-perfect-worth = 一个完美三元组只抵 { $worth } 个普通三元组，而它本应胜过任意多个
change-common-first = 先比较普通三元组，再比较完美三元组
change-fewer-perfect = 完美三元组少的一方获胜
change-fewer-common = 普通三元组少的一方获胜
change-skips-first = 第一张牌没有发出去
change-skips-last = 最后一张牌没有发出去
clue-renamed = 它判对了胜负，但平局时输出 { $tie }，玩家 1 获胜时输出 { $first }，玩家 2 获胜时输出 { $second }。
clue-wrong-are-all = 测试中，它答错时给出的总是 { $answer }。
clue-order-matters = 同样的牌换个顺序摸到，它的答案就变了，请检查读入和发牌。
clue-seats-differ = 它对两位玩家的处理不一样：双方的牌完全相同时，它并不总是判平局。
clue-shown-by = 有 { $games } 局新数据表明了这一点。
clue-other-growth = 它的答案增长速度不对，较长的答案位数约为正确答案的 { $percent }%。
amount-boundless = 把应得的盲盒一次全部打开，就像格子没有上限
clue-finds-common = 你的程序在 { $hand } 中找到 { $found } 个普通三元组，实际是 { $right } 个。
clue-finds-both = 你的程序把 { $hand } 当作有 { $perfect } 个完美、{ $common } 个普通三元组的手牌，实际分别是 { $right_perfect } 个和 { $right_common } 个。
clue-marches-forwards = 它让军队 { $armies } 向前行军，就像编号是质数一样。
clue-marches-backwards = 它让军队 { $armies } 向后行军，就像编号是合数一样。
clue-marches-both = 它弄反了这些军队的方向：{ $forwards } 向前，{ $backwards } 向后。
clue-read-so-far = { $statement }军队 { $last } 之后的方向未能读出。
clue-other-armies = 它输出的是 { $armies } 的答案。
clue-formula = 它输出的是 `{ $formula }`，其中 `count` 是正确答案。
clue-modulo = 它输出的是答案对 { $modulus } 取余的结果，而题目要求完整的数。
clue-digits-reversed = 它把答案的各位数字倒着输出了。
clue-top-limb-only = 答案每 { $width } 位一组，它只输出了最高的一组。
clue-no-top-limb = 答案每 { $width } 位一组，它漏掉了最高的一组。
clue-no-second-limb = 答案每 { $width } 位一组，它漏掉了次高的一组。
clue-no-last-limb = 答案每 { $width } 位一组，它漏掉了最低的一组。
clue-top-limb-padded = 它在答案前面补了 0，把最高的一组凑满 { $width } 位。
clue-top-limb-twice = 答案每 { $width } 位一组，它把最高的一组输出了两遍。
clue-limbs-overpadded = 它在每组 { $width } 位数字前多输出了一个 0。
clue-only-last-digits = 它的答案只有最后 { $digits } 位是错的。
clue-last-digits-right = 它的答案最后 { $digits } 位总是对的，请检查进位，或者更高位的输出。
clue-never-longer = 无论正确答案有多长，它的错误答案都不超过 { $digits } 位。
clue-minus-signs = 测试中，它的每个错误答案里都有负号。
clue-to-c1 = 它输出的是把军队移到 C1 的步数，而目标是 C2。
clue-no-army-one = 它漏掉了军队 1。
clue-army-zero = 它多算了一支军队：军队 1 下面还有一支军队 0。
clue-empty-stack = 它把没有军队时移动一个和两个国家的步数当作 { $ahead } 和 { $behind }，而两者都应为 0。
clue-recurrence = 对{ $armies ->
    [forwards] 向前行军的军队
    [backwards] 向后行军的军队
   *[all] 每支军队
}，它的算法相当于 `{ $found }`，正确的是 `{ $right }`。其中 `near` 是把整叠军队顺着它的方向移动一个国家的步数，`far` 是反方向的步数，`'` 表示它上面的那一叠。
clue-mixes-costs = 它输出的是 `{ $formula }`，其中 `c1` 和 `c2` 分别是到达 C1 和 C2 的步数。题目只要 `c2`。
clue-purchase = 它输出的是购买的盲盒数，没有算上赠送的。
clue-it-does = 它{ $changes }。
amount-both = { $one }。它还{ $other }
amount-pair = 给每个对子奖励 { $boxes } 个盲盒，而规则是 1 个
amount-distinct = 给全家福奖励 { $boxes } 个盲盒，而规则是 10 个
amount-cleared = 给清台奖励 { $boxes } 个盲盒，而规则是 8 个
amount-extra = 输出的数比这一局得到的乌龟{ $way ->
    [more] 多
   *[fewer] 少
} { $turtles } 只
amount-bought = 打开的盲盒比应得的{ $way ->
    [more] 多
   *[fewer] 少
} { $boxes } 个
amount-cells = 往格子里放 { $cells } 只乌龟，而格子共有 9 个
amount-distinct-at = 在格子里有 { $colours } 种不同颜色时发全家福奖励，而不是 9 种
amount-cleared-at = 在格子里还剩一只乌龟时发清台奖励，而不是在清空时
amount-skipped = 跳过了第一个盲盒
amount-never-pairs = 从不给颜色 { $colour } 的乌龟配对
clue-off-by = 测试中，它答错时总是{ $way ->
    [more] 多
   *[fewer] 少
}了 { $turtles } 只。
clue-round = { $round ->
    [1] 进行完第 1 轮，它就已经错了
   *[other] 如果在第 { $round } 轮之前截断这一局，它是对的；进行完这一轮就错了
}：{ $grid }，{ $events }。
mistake-neighbours = 只在排序后取相邻的三张牌
mistake-neighbours-why = 一张小牌可能需要两张大牌来配：1 1 5 5 9 9 能组成 (1 5 5) 和 (1 9 9)，只取相邻的却只能找到一组。
mistake-first-fit = 给每张牌配上最先合适的两张，从不回溯
mistake-first-fit-why = 最先合适的两张，可能正是后面的牌离不开的。应逐一尝试，剩下的牌配不成就撤回。
mistake-flat = 把 a + b = c 的退化三角形也算上了
mistake-flat-why = 边长 1、2、3 只能摆成一条线。两条短边之和必须大于最长边。
mistake-any-three = 把任意三张余牌都算作普通三元组
mistake-any-three-why = 三张牌能围成三角形才算数，1、2、9 就不行。
mistake-added = 把完美三元组和普通三元组加在了一起
mistake-added-why = 一个完美三元组胜过任意多个普通三元组，后者只在前者打平时才比较。
mistake-perfect-only = 只比较了完美三元组
mistake-perfect-only-why = 完美三元组一样多时，由普通三元组决定胜负。
mistake-stale = 没有清空上一组数据的计数或得分
mistake-stale-why = 每组数据都从空手、零个三元组开始。两位玩家的 13 种点数都要清零，别漏了 K。
mistake-odd-card = 在牌数为奇数时漏掉了最后一张
mistake-odd-card-why = 那张牌归玩家 1，它可能正好凑成一个三元组。
mistake-players = 把第一张牌发给了玩家 2
mistake-players-why = 玩家 1 先摸牌。请检查下标是从 0 还是从 1 开始。
mistake-overflow = 用 { $bits } 位整数计数，导致溢出
mistake-overflow-why = 步数会超出 { $bits } 位整数的范围，N = 5,000 时有 2,061 位数字，需要用高精度。
mistake-floats = 用了浮点数计数
mistake-floats-why = double 只有约 16 位有效数字，而步数的每一位都要准确，需要用高精度。
mistake-carry = 丢掉了最高一段的进位，只保留了末 { $digits } 位
mistake-carry-why = 和可能比加数更长。还有进位时要新增一段，并为 2,061 位数字留足空间。
mistake-unpadded = 在输出压位高精度时没有补齐前导零
mistake-unpadded-why = 除最高一段外，每段都要补零到完整宽度，比如用 %09d。
mistake-sorted = 按排序后的顺序回答了询问
mistake-sorted-why = 排序是避免重复计算的好办法，但答案必须按询问的原顺序输出。
mistake-army-one = 让 1 号军队逆行了
mistake-army-one-why = 1 不是质数，但规则规定它和质数一样顺行。
mistake-directions = 弄反了两个方向，或停在了 C1
mistake-directions-why = 1 号和质数号军队从 C0 到 C1 再到 C2，其余的方向相反，终点是 C2。
mistake-sieve = 筛质数或判质数的范围不够，从 { PLAIN($army) } 号军队开始判错
mistake-sieve-why = 要一直筛到 5,000；试除要试到平方根，包括平方根本身。
mistake-all-forwards = 让所有军队都顺行了
mistake-all-forwards-why = 合数号军队方向相反，这会让某些转移更省步数。
mistake-wrong-end = 把军队的编号顺序弄反了
mistake-wrong-end-why = N 号军队随时能动，相当于汉诺塔最小的圆盘，1 号在最底下。所以 N 的答案并不是在 N − 1 的底下再加一个圆盘。
mistake-pair-missed = 漏掉了对对碰的奖励
mistake-pair-doubled = 给每次对对碰奖励了两盒
mistake-pair-why = 每次对对碰奖励 1 盒：两只乌龟共 1 盒，不是各 1 盒。
mistake-distinct-missed = 漏掉了全家福（九色各不相同）的奖励
mistake-distinct-doubled = 把全家福（九色各不相同）的奖励算了两次
mistake-distinct-why = 先判全家福，再判对对碰。九只全部拿走，奖励 10 盒，只算一次，然后游戏继续。
mistake-cleared-missed = 漏掉了清台的奖励
mistake-cleared-doubled = 把清台的奖励算了两次
mistake-cleared-why = 拿走所有成对的乌龟后再看九宫格。这时如果空了，就奖励 8 盒，只算一次。
mistake-order = 弄错了判定顺序，把全家福当作清台来奖励
mistake-order-why = 全家福奖励 10 盒，本轮判定到此结束。只有靠对对碰清空九宫格，才有清台的 8 盒。
mistake-three-alike = 把三只同色的乌龟全拿走了
mistake-three-alike-why = 乌龟只能成对拿走，所以三只中有一只要留到下一轮。
mistake-exact-pairs = 只在恰好两只同色时才算对对碰
mistake-exact-pairs-why = 三只同色有一对，四只有两对。把每种颜色的只数除以 2 即可。
mistake-one-pair = 在有好几对时只奖励了一对（至少在它们同色时如此）
mistake-one-pair-why = 所有成对的乌龟在同一轮拿走，每对奖励 1 盒，所以四只同色奖励 2 盒。
mistake-at-once = 一拆出对子就立刻拿走了
mistake-at-once-why = 九宫格放满或没有待拆的盲盒时才结算。提前结算会改变得到的奖励。
mistake-short-grid = 在待拆的盲盒放不满九宫格时就结束了
mistake-short-grid-why = 九宫格没放满也要结算，其中的对对碰会奖励盲盒，让游戏继续。
mistake-last-grid = 没有算上最后留在九宫格里的乌龟
mistake-last-grid-why = 游戏结束时剩下的也归你，所以答案就是拆开的盲盒总数。
mistake-boxes-first = 把两行读反了，先读了盲盒
mistake-boxes-first-why = 那是洛谷的顺序，按那种顺序给出简单输入时它能通过。要按洛谷格式评判，请加上 `--judge luogu`，或在应用中勾选“洛谷格式”。
mistake-purchase-first = 把两行读反了，先读了购买数
mistake-purchase-first-why = 按那种顺序给出简单输入时它能通过，但洛谷是先给出盲盒。

## Triples

triples-title = 三角牌
triples-summary = 两人轮流摸牌，把能组成三角形的三张牌打出。谁打出的更多？
triples-question = 谁打出的三角形更多？
triples-rules = 两位玩家轮流从牌堆摸牌，点数从 A（1）到 K（13），并打出三元组：能作为三角形三条边的三张牌。三张相同的是完美三元组，其他三角形是普通三元组。完美三元组多者获胜；一样多时，普通三元组多者获胜。
triples-format = 每组数据两行：第一行是牌数，第二行按摸牌顺序给出各张牌，写作 1 到 13，或 A、J、Q、K。单独一行 0 表示输入结束。每组的答案是获胜者 1 或 2，平局为 0。
triples-sample-close = 势均力敌的一局
triples-sample-greedy = 让贪心出错的一手牌
triples-sample-perfect = 一个完美胜过三个普通
triples-sample-flat = 退化三角形不算数
triples-tie = 平局
triples-win = 玩家 { $winner } 获胜
triples-verdict-tie = 平局：双方各打出 { PLAIN($perfect) } 个完美三元组和 { $common } 个普通三元组。
triples-verdict-common = 完美三元组各有 { PLAIN($perfect) } 个，玩家 { $winner } 凭普通三元组以 { $more } 比 { $fewer } 获胜。
triples-verdict-perfect = 玩家 { $winner } 凭完美三元组以 { PLAIN($more) } 比 { PLAIN($fewer) } 获胜，不必再比普通三元组。
triples-drops = 玩家 { $player }：完美 { $perfect }；普通 { $common }；剩余 { $leftovers }
triples-judge-answer = { $verdict }对第 { $case } 组数据，程序应输出 { $answer }。
triples-add-card = 添加一张 { $card }
triples-change-to = 改为 { $card }
triples-deal-to = 发给玩家 { $player }
triples-card-of = 玩家 { $player } 的第 { $place } 张：{ $card }
triples-insert = 插入
triples-remove = 移除
triples-clear = 清空
triples-editor-in-turn = 选一个点数即轮流发牌。先选玩家可只发给一方，先选一张牌可修改它。牌可以拖动。
triples-editor-deal-to = 选点数，发给玩家 { $player }。
triples-editor-change = 为这张牌选一个点数。“插入”会在它前面再放一张。
triples-editor-too-long = 这组数据超过 { $most } 张牌，请在文本中编辑。
triples-editor-empty = 一组数据不能为空，所以在玩家 1 有牌之前，文本保持不变。
triples-editor-waiting = 双方轮流摸牌，所以在给玩家 { $player } 补牌之前，{ $cards } 张灰色的牌不计入输入。
triples-case = 第 { PLAIN($case) } 组，共 { $cards } 张牌
triples-who-wins = 谁赢？
triples-ties = 平局
triples-column-cards = 张数
margin-level = 持平
margin-common = { $triples } 个普通
margin-perfect = { $triples } 个完美
margins-any = 任意差距
margins-one-common = 至多差 1 个普通
margins-perfect-level = 完美持平
margins-one-perfect = 至多差 1 个完美
draw-makes-nothing = 这张 { $card } 没有带来新的三元组。
draw-makes = 这张 { $card } 凑成了 { $made }。
draw-breaks-up = 这张 { $card } 拆开 { $broken }，凑成了 { $made }。
draw-levels = { $change }双方打平。
draw-takes-the-lead = { $change }玩家 { $player } 领先。
triples-cards = { $cards } 张牌
triples-player = 玩家 { $player }
triples-owner = P{ $player }
triples-score = 完美 { $perfect }，普通 { $common }
triples-drawn = 第 { $drawn } 张，共 { $cards } 张：玩家 { $player } 摸到 { $card }。
triples-none-drawn = 共 { $cards } 张，还没开始摸牌。
triples-row-left-over = 剩余
triples-row-drawn = 已摸
triples-row-threes = 各点数的完美三元组
triples-pile = 牌 { $card } ×{ $copies }
triples-perfect = 完美
triples-common = 普通
triples-times = { $kind } ×{ $times }
triples-triple = 三元组 { $cards }，{ $kind }
triples-axis-value = 点数
triples-chart-lead = 每摸一张牌之后谁领先，靠哪种三元组？
triples-chart-lead-won = 从第 { $draw } 张起，玩家 { $player } 一直领先到最后。
triples-chart-lead-level = 从第 { $draw } 张起，双方一直持平到最后。
triples-chart-lead-never = 双方始终持平。
triples-chart-lead-sampled = 牌堆太长，每摸 { $stride } 张取一个点。
triples-chart-cards = 哪些牌凑成三张相同，哪些留下来决定胜负？
triples-axis-lead = 领先：玩家 1 上，2 下
triples-axis-held = 牌：玩家 1 上，2 下
triples-marker-draw = 决定胜负的一张：第 { $draw } 张
triples-marker-card = 决定胜负的一张：{ $card }
triples-series-leads-perfect = 玩家 { $player } 靠完美领先
triples-series-leads-common = 玩家 { $player } 靠普通领先
triples-series-in-common = 玩家 { $player } 用于普通三元组
triples-series-left-over = 玩家 { $player } 剩余
triples-series-threes = 玩家 { $player } 三张相同
triples-axis-drawn = 已摸张数
triples-series-perfect = 玩家 { $player }：完美
triples-series-common = 玩家 { $player }：普通
fairness-deck = 一副 52 张的牌
fairness-random = 每张独立随机
fairness-cards = 牌数（N）
fairness-deal = 发一局牌
fairness-odd = { $cards } 张牌时，每 100 局玩家 1 赢 { $first } 局，玩家 2 赢 { $second } 局
fairness-odd-reason = 牌数是奇数，玩家 1 多摸一张。这张牌恰好够多凑一个三元组时，优势最大。
fairness-even = { $cards } 张牌时，游戏是公平的
fairness-even-reason = 双方摸的牌一样多，所以下面的差距纯属偶然。
fairness-part = 玩家 { $player } 胜 { $percent }%
fairness-part-short = P{ $player } { $percent }%
fairness-part-tie = 平局 { $percent }%
fairness-chart-odd = 奇数张时谁赢？
fairness-chart-odd-note = 多出的一张对玩家 1 有利，11、17、23… 张时最明显。
fairness-chart-even = 偶数张时谁赢？
fairness-chart-even-note = 双方胜率相同。
fairness-method = 模拟结果，每种牌数各模拟 { $games } 局。
fairness-chart-edge = 多摸一张牌有多大优势？
fairness-axis-games = 局数占比（%）
fairness-axis-lead = 玩家 1 领先（百分点）
fairness-series-tie = 平局
fairness-series-odd = N 为奇数
fairness-series-even = N 为偶数
fairness-band = 95% 置信区间

## Maximus

maximus-title = 马克西姆斯
maximus-summary = 一种汉诺塔：每支军队只能朝一个方向绕行。最少要走多少步？
maximus-question = 行军多少步才能见到马克西姆斯？
maximus-rules = 1 到 N 号军队要全部从 C0 国到达 C2 国，每次一支军队走一步。只有出发国和目的国都没有编号更大的军队时，它才能行军。1 号和质数号军队顺行（C0、C1、C2、C0），合数号军队逆行。答案是最少步数。
maximus-format = 每行一组数据：军队数，最多 1,000,000。单独一行 0 表示输入结束。每组的答案是最少步数。
maximus-sample-four = 四支军队，一支逆行
maximus-sample-bits = 32 位和 64 位何时不够用
maximus-sample-statement-limit = 题面的上限：N = 5,000
maximus-sample-our-limit = 本程序的上限：N = 1,000,000
maximus-explanation = { $armies } 支军队。{ $reason }
maximus-reason-one = 1 号军队只能顺行，所以要经 C1 到达 C2。
maximus-reason = 1 号军队必须走两步。在这两步的前、中、后，{ $armies ->
    [2] 2 号军队
   *[other] 其余军队
}要依次逆向、顺向、再逆向转移：{ $sum }。
maximus-sum = 2 × { $back } + { $forwards } + 2 步
maximus-sum-in-words = 2 × 逆向 + 顺向 + 2 步
maximus-march = { PLAIN($army) } 号军队从 C{ $from } 行军到 C{ $to }
maximus-numbered-move = { $number }. { $march }
maximus-traps-forwards = { PLAIN($army) } 是 1 或质数，所以这支军队顺行。步数占 { PLAIN($bits) } 个二进制位。
maximus-traps-backwards = { PLAIN($army) } 是合数，所以这支军队逆行。步数占 { PLAIN($bits) } 个二进制位。
maximus-illegal-move = { PLAIN($army) } 号军队不能前往 C{ $to }：{ $rule }。
maximus-rule-not-the-biggest = 一国之中只有编号最大的军队能离开，而 { PLAIN($other) } 号还在那里
maximus-rule-wrong-way = 军队只能按自己的方向行军，它的下一站是 C{ $country }
maximus-rule-blocked = 军队不能进入有更大编号军队的国家，而 { PLAIN($other) } 号正在那里
maximus-rule-no-such-army = 没有这支军队
maximus-answer = { $armies } 支军队需要 { $moves } 步
maximus-armies = 军队数（N）
maximus-army = 军队
maximus-one-fewer = 少一支
maximus-one-more = 多一支
maximus-case = N = { $armies }
maximus-digits = { $digits } 位
maximus-too-many-to-show = N 不超过 { $most } 时才会画出军队。
maximus-axis-digits = 位数
maximus-axis-bits = 步数的二进制位数
maximus-chart-bits = 步数怎样增长，N 为多少时超过 32、64 和 128 位？
maximus-chart-bits-note = 每多一支军队，增加一到两位。N = { $first } 时超过 32 位，N = { $second } 时超过 64 位，N = { $third } 时超过 128 位。
maximus-chart-bits-sampled = { $note }N 超过 5,000 之后只取 50 个点。
maximus-crossing = N = { $armies } 时超过 { $bits } 位
maximus-chart-steps = 什么会让增长更快？
maximus-chart-steps-note = 与下面一支军队同向行军。每个点表示前 { $last } 支军队中的一支使步数变为几倍。
maximus-series-same-way = 同向
maximus-series-turns = 换向
maximus-marker-first-turn = 第一次换向
maximus-how-many = { $armies } 支军队要走多少步？
maximus-column-moves = 步数
maximus-fits = { $bits } 位
maximus-fits-none = 更大
recursion-none = 向前走一步，即可看到每一步属于递归的哪一部分。
recursion-shift = { $stack } 号军队从 C{ $from } 到 C{ $to }：
recursion-part = { $who } 到 C{ $to }
recursion-left-out = …中间还有 { $levels } 层…
recurrence-near = 近路：`near = 2 × against + 1`
recurrence-far = 远路：`far = 2 × against + along + 2`
recurrence-terms = 近路是沿最下面那支军队的方向转移，远路则相反。`along` 和 `against` 是上一行中顺着和逆着这支军队方向的步数。没有军队时两者都是 0。
recurrence-armies = 军队
recurrence-forwards = 向前转移
recurrence-backwards = 向后转移
recurrence-and-so-on = 依此类推，直到 1 号军队。它的远路步数就是答案。
maximus-axis-factor = 增长倍数
maximus-series-all-forwards = 全部顺行
maximus-series-primes = 质数
maximus-marker-this-case = 本组
machine-bits = { $bits } 位
machine-limbs = 步数，分 { $limbs } 段存放
machine-limb = 第 { $index } 段
machine-limb-name = 第 { $index } 段：{ $digits }
board-start = C0 · 起点
board-middle = C1
board-goal = C2 · 终点
board-forwards = 顺行：C0 到 C1 到 C2 到 C0
board-backwards = 逆行：C0 到 C2 到 C1 到 C0
board-more-below = 下面还有 { $armies } 支
board-country = C{ $country }：{ $armies }
route-go-to = 转到第几步
route-move = 第 { $number } 步：{ $march }。
route-last-move = 上一步：{ $march }。
route-start = 起点：所有军队都在 C0。
route-moves-left = 剩余步数：{ $moves }

## Turtles

turtles-title = 乌龟对对碰
turtles-summary = 直播间里的盲盒游戏：乌龟碰上了就加拆。买一单能得到多少只？
turtles-question = 买一单能得到多少只乌龟？
turtles-rules = 每个盲盒里有一只乌龟，共十种颜色。把盲盒逐个拆开放进九宫格，直到放满或没有待拆的盲盒。凑成组合的乌龟会被拿走，并奖励盲盒：对对碰（两只同色）1 盒，清台（九宫格清空）8 盒，全家福（九色各不相同）10 盒。没有待拆的盲盒时游戏结束，拆出的乌龟全归你。
turtles-format = 第一行是购买的盲盒数。第二行按拆开的顺序，每位数字表示一盒的颜色。洛谷那种盲盒在前的顺序也能读。答案是得到的乌龟数。
turtles-sample-pairs = 先对对碰，再全家福
turtles-sample-cleared = 清台：买 2 得 12
turtles-sample-three-alike = 三只同色，留下最后一只
turtles-sample-luogu = 盲盒在前，与洛谷相同
turtles-round = 第 { PLAIN($round) } 轮：{ $grid } { $events }（已拆 { PLAIN($opened) }，待拆 { PLAIN($owed) }）
turtles-no-match = 没有碰上
turtles-game-ends = 游戏结束
turtles-match-lucky = { $colour } 号色是许愿色（第 { $cell } 格）
turtles-match-line = { $colour } 号色三连（第 { $first }、{ $second }、{ $third } 格）
turtles-match-pair = { $colour } 号色对对碰（第 { $first }、{ $second } 格）
turtles-match-distinct = 全家福
turtles-match-cleared = 清台
turtles-earning = { $pattern }，加 { PLAIN($boxes) } 盒
turtles-statement-rules = 题面规则
turtles-house-rules = 自定规则：{ $changes }
turtles-change-pair = 对对碰加 { $boxes } 盒
turtles-change-distinct = 全家福加 { $boxes } 盒
turtles-change-cleared = 清台加 { $boxes } 盒
turtles-change-line = 三连加 { $boxes } 盒
turtles-change-colours = 共 { $colours } 种颜色
turtles-change-shares = 共 { $colours } 种颜色且占比不等
turtles-change-lucky = { $boxes ->
    [1] 许愿色为 { $colour } 号色
   *[other] 拆出 { $colour } 号色加 { $boxes } 盒
}
turtles-under = 采用{ $rules }。
turtles-count = { $turtles } 只乌龟
turtles-earned = 购买 { $bought } 盒，奖励 { $earned } 盒。
turtles-earned-in-rounds = 购买 { $bought } 盒，{ $rounds } 轮共奖励 { $earned } 盒。
turtles-bought = 购买盒数
turtles-pick-colour = 涂色：
turtles-paint-with = 涂色用 { $colour }
turtles-paint-hint = 点选或划过盒子即可涂色。带下划线的是已拆开的 { $opened } 盒。
turtles-box = 第 { $place } 盒：{ $colour }
turtles-add-box = 添加一盒
turtles-remove-box = 删除末盒
turtles-grid = 九宫格：{ $cells }
turtles-checking = 第 { $round } 轮：结算
turtles-filling = 第 { $round } 轮：拆盒
turtles-progress = 已拆 { $opened } 盒，待拆 { $owed } 盒
turtles-owed = 待拆 { $owed } 盒
turtles-over = 没有待拆的盲盒了，游戏结束，剩下的乌龟也归你。
turtles-waiting-box = { $colour } 号色的盲盒
turtles-more = 还有 { $more } 盒
turtles-more-lacking = 输入中还缺 { $more } 盒
turtles-chart-purchases = 同一串盲盒，换个购买数能得到多少只？
turtles-series-gift = { $source }
turtles-axis-round = 轮次
turtles-axis-boxes = 盒数
turtles-chart-gifts = 每一轮的盒子是哪条规则送的？
turtles-chart-gifts-best = 第 { $round } 轮奖励 { $boxes } 盒，没有哪一轮更多。
turtles-chart-gifts-none = 没有任何规则送盒。
turtles-chart-gifts-cut = 这里是前 { $rounds } 轮。
turtles-axis-won = 得到的乌龟数
turtles-series-owed = 待拆
turtles-marker-best = 最早奖励最多的一轮
turtles-log-round = 第 { $round } 轮：{ $events }（待拆 { $owed } 盒）
turtles-next-round = 下一轮
turtles-case = 买 { $bought } 盒，按{ $rules }
turtles-how-many = 买 { $bought } 盒能得到多少只乌龟？
turtles-series-won = 得到
turtles-series-no-gifts = 没有奖励时
turtles-marker-purchase = 本单
source-bought = 购买
source-lucky = 许愿色
source-bonus = 奖励款
source-pairs = 对对碰
source-lines = 三连
source-all-different = 全家福
source-cleared = 清台
tally-term = { $source } { $boxes }
tally-sum = { $sum } = { $turtles } 只乌龟
tally-round = 第 { $round } 轮，拆到第 { $opened } 盒
rules-title = 自定规则：奖励盒数
rules-pair = 对对碰
rules-distinct = 全家福
rules-cleared = 清台
rules-line = 三连
rules-line-bonus = 三连的奖励
rules-lucky = 许愿色
rules-lucky-bonus = 许愿色的奖励
rules-your-pick = 你的许愿色
rules-apply = 采用这些自定规则
rules-reset = 恢复题面规则
rules-wait-for-check = 规则会保留，但打开“查错”时不生效。

## The odds of Turtles

method-exact = 精确计算
method-simulated = 模拟 { PLAIN($games) } 局，种子为 { $seed }
figure-method = 方法
figure-mean = 平均值
figure-mean-interval = 平均值的 95% 置信区间
figure-standard-deviation = 标准差
figure-percentiles = 百分位数
figure-tail = 因太罕见而未计入的结果的概率
figure-interval = { $low } 至 { $high }
figure-percentile = { $percent }%：{ $turtles }
figure-at-most = 不超过 { $bound }
odds-unfinished = 拆出 { $turtles } 只乌龟后仍未结束的概率：{ $share }
odds-may-never-end = 游戏可能永不结束，所以没有平均值：长期来看，每拆一盒会奖励 { $rate } 盒。{ $unfinished }。
odds-may-never-end-estimated = 游戏可能永不结束，所以没有平均值：长期来看，每拆一盒约奖励 { $rate } 盒。{ $unfinished }。
odds-too-long = 有些局太长，无法算到底，所以不给出平均值。{ $unfinished }。
odds-purchase = 买几盒
odds-of-page = 本页的规则
odds-of-seller = 卖家：{ $name }
odds-finding = 买 { $bought } 盒，多半能得到 { $least } 到 { $most } 只乌龟
odds-finding-one = 买 { $bought } 盒，多半能得到 { $turtles } 只乌龟
odds-finding-unending = 买 { $bought } 盒，常常会拆个没完
odds-finding-detail = 每 100 局约有 { $games } 局如此，平均 { $mean } 只。采用{ $rules }。
odds-shading = 最可能的范围
offers-title = 哪个套餐更划算？
odds-out-of-range = 最多能计算购买 { $most } 盒的概率
odds-at-least = 至少得到
odds-at-least-is = 只乌龟的概率：{ $chance }
odds-chart-histogram = 买 { $bought } 盒能得到多少只？
odds-chart-returns = 每买一盒有多少回报？
odds-chart-means = 各购买数平均能得到多少只？
odds-axis-chance = 概率（%）
odds-axis-returns = 平均每盒得到的只数
odds-series-exact = 精确值
odds-series-simulated = 模拟值
odds-band = 第 10 至第 90 百分位
odds-marker-game = 本局
offer-name = 套餐 { $offer }：
offer-boxes = 套餐 { $offer } 的盒数
offer-boxes-for = 盒，售价
offer-price = 套餐 { $offer } 的价格
offer-worth = 平均得到 { $mean } 只，每只合 { $cost }
offer-no-mean = 没有平均值，无法折算单价
offer-cheaper = 套餐 { $offer } 每只乌龟便宜 { $percent }%。
offers-level = 两个套餐每只乌龟的价格相同。

## Buying from a seller

stock-colour = { $colour } 号色
stock-bad-weight = { $colour } 号色的权重应不小于 0
stock-bad-colours = 库存应有 2 到 { $most } 种颜色，且至少两种的权重大于 0
stock-nothing-left = 各比例合计已达 100%，按数量填写的颜色就没有份额了
stock-no-whole = 各比例合计为 { $sum }%，已按各自所占的部分折算
stock-same-name = 已经有一种颜色叫 `{ $name }`
preset-stream = 直播间常见玩法
preset-statement = 题目的规则
preset-colours = 白、红、橙、黄、绿、青、蓝、紫、粉、棕
preset-hidden = 隐藏
preset-stream-summary = 十种颜色加一款稀有的隐藏，有许愿色和三连。
preset-statement-summary = 十种颜色一样多，没有许愿色和三连。
stock-title = 颜色与占比
stock-name = 名称
stock-weight = 权重
stock-share = 占比
stock-bonus = 奖励
stock-name-of = { $colour } 号色的名称
stock-weight-of = { $colour } 号色的权重
stock-bonus-of = { $colour } 号色的奖励
stock-add = 添加颜色
stock-remove = 删除{ $colour }
stock-removed = 从下一单起删除：{ $colour }。
stock-refused = 未修改：{ $why }。
stock-hint = 权重可以填数量，也可以填 5%、1/12 这样的比例；填数量的颜色分摊剩下的份额。奖励是每次拆出这种颜色都会加的盒数，就像隐藏款那样。
buy-seller = 卖家
buy-live = 跟拆
buy-value = 值不值
buy-audit = 靠谱吗
buy-replaced-seller = 另一个窗口或标签页删除了“{ $name }”。
buy-replaced-terms = 另一个窗口或标签页修改了“{ $name }”的名称、价格或玩法。
buy-replaced-log = 另一个窗口或标签页修改了“{ $name }”的记录。
buy-change-undo = 撤销这次改动
seller-kept = 已保存卖家“{ $name }”。链接里的各单仍是对方的，没有记到你名下。
seller-kept-already = 你已经有卖家“{ $name }”，玩法也相同。
seller-updated = “{ $name }”已改用链接里的玩法，你的记录保持不变。
import-done = 已向“{ $name }”加入 { $added } 单，另有 { $known } 单原本就有。
import-took-terms = { $news }文件中没有玩法，所以按这位卖家的算。
import-refused = 没有导入：{ $why }。
buy-replaced-accept = 好
buy-replaced-undo = 撤销另一个窗口的改动
buy-welcome = 在直播间买乌龟对对碰？
buy-welcome-text = 先填一次卖家的玩法，之后就能跟着直播记下每一单，看看价格划不划算，再检验库存是否如卖家所说。
seller-start-from = 选一个模板
seller-choose = 选择卖家
seller-add = 添加…
seller-delete = 删除…
seller-delete-question = 要删除“{ $name }”及其 { $rounds } 单记录吗？此操作无法撤销。
seller-delete-for-good = 永久删除
seller-keep = 保留
seller-name = 卖家名称
seller-unnamed = 未命名的卖家
seller-prices = 价格
seller-boxes = 每单盒数
seller-price = 每单价格
seller-turtle-price = 单买一只的价格
seller-bonuses = 奖励盒数
live-standing = 已拆 { $opened } 盒，待拆 { $owed } 盒
live-expected = 预计总共约 { $mean } 只乌龟。
live-unending = 这一单可能会拆个没完。
live-due = 你应得 { $turtles } 只乌龟
live-due-colour = { $colour } { $turtles } 只
live-instruction = 主播每拆一盒，就点一下它的颜色。
live-no-match = 没有碰上。
live-surplus = 记录比按规则应拆的多了 { $boxes } 盒。
live-bought = 购买
live-lucky-colour = 许愿色
live-key = 拆出：{ $colour }
live-undo = 撤销
live-redo = 重做
live-redo-name = 重做这一盒
live-next-bought = 下一单买
live-bonus = 奖励款（{ $colour }）：+{ $boxes }
live-import = 导入记录…
live-stopped = 这一单记为没拆完，还欠 { $boxes } 盒。
live-undo-name = 撤销上一盒
live-next = 下一单
live-log = 记录
live-log-size = { $name }：{ $rounds } 单，{ $boxes } 盒
live-log-round = 第 { $number } 单：{ $result }
live-log-result = 购买 { $bought } 盒，已拆 { $opened } 盒
live-log-cut-short = 购买 { $bought } 盒，已拆 { $opened } 盒，还欠 { $owed } 盒
live-log-open = 购买 { $bought } 盒，已拆 { $opened } 盒，待拆 { $owed } 盒
live-log-surplus = 购买 { $bought } 盒，已拆 { $opened } 盒，多了 { $surplus } 盒
round-terms = 当时 { $boxes } 盒售价 { $price }，采用{ $rules }。
round-bought = 本单购买
round-lucky = 本单许愿
round-box = 第 { $number } 盒：{ $colour }
round-box-is = 第 { $number } 盒是
round-choose-box = 点选一盒即可更正。
round-add-box = 在后面加一盒
round-remove-box = 删除这一盒
round-is-closed = 卖家没有拆完
round-has-other-terms = 这一单沿用开始时的玩法，卖家的玩法后来有改动。
round-take-terms = 改按现在的玩法算
round-colour-gone = 未修改：这一单有“{ $colour }”，而现在的库存里没有。
round-delete = 删除这一单
round-deleted = 已删除第 { $number } 单。
round-corrected = 已更正第 { $number } 单。
live-export = 导出记录…
live-may-be-cleared = 浏览器没有承诺保留这份记录，一周不用就可能清除。请把本网站添加到主屏幕，或留一份备份。
live-back-up = 备份
live-stop = 主播拆到这里就停了
luck-unknown = 手气爆棚：这一单长到超出了概率计算的范围。
value-good = 划算：这里每只合 { $cost }，单买要 { $alone }
value-bad = 不划算：这里每只合 { $cost }，单买只要 { $alone }
value-level = 差不多：怎么买每只都合 { $cost }
value-unending = 这套规则没有平均值，无法折算单价
value-mean = 在“{ $name }”买 { $bought } 盒，平均得到 { $mean } 只乌龟。
value-ahead = 至少得到 { $turtles } 只才算赚，{ $rounds ->
    [0] 几乎没有哪一单能达到
    [100] 几乎每一单都能达到
   *[other] 每 100 单约有 { $rounds } 单能达到
}。
value-part-ahead = 赚：{ $rounds }
value-part-not = 没赚：{ $rounds }
value-exact = 只要库存如卖家所说，这些概率就是精确的。
value-simulated = 这些概率是估计值，来自按卖家所说的库存模拟的 { $games } 单。
price-purchase-endless = { $bought } 盒或更多，这样游戏可能永不结束
value-marker = 从这里起算赚
value-advice = 怎么买最划算
value-no-purchase = 有些购买数的局太长，无法比较。
value-best-endless = 买 { $bought } 盒或更多：这样游戏可能永不结束，买得更少都比不上。
value-never-ahead = 按这个单买的价格，没有哪一单能赚。
value-best-purchase = 按每盒这个价格，{ $largest } 盒以内买 { $bought } 盒最划算，每只合 { $cost }。
value-best-within = { $best }如果不想多花钱，就买 { $bought } 盒，每只合 { $cost }。
value-no-pick = 这位卖家没有许愿色可选。
value-any-pick = 许愿色选哪种都一样。
value-own-pick = 你选的许愿色（{ $colour }）已经是最好的。
value-best-pick = { $count ->
    [1] 最好的许愿色：{ $colours }
   *[other] 最好的许愿色：{ $colours }，任选一种
}。
honest-question = 拆出的盲盒与“{ $name }”所说的库存相符吗？
honest-logged = 已记录
honest-typed = 文本
honest-open = 打开记录…
honest-open-short = 打开…
honest-typed-name = 拆出的颜色
honest-typed-hint = 红、蓝、红，或 红×5，或一张表格
honest-no-log = 还没有任何记录。可以跟拆一单，也可以粘贴、输入或打开一份颜色清单。
honest-no-text = 请粘贴、输入或打开拆出的颜色：清单、计数或表格都可以。
honest-read = 读到：{ $counts }
honest-give-names = 如果这是颜色，请在“卖家”页给库存的各颜色起好名称。
honest-replaced = 原来的文本已被替换。
honest-cleared = 文本已清空。
honest-import = 导入其中的各单
honest-only-counts = 记录太长，链接里只带了它的计数。
honest-needs-seller = 请先选择卖家的玩法，随后就按它检验这份记录。
honest-unread = 无法读取这些盲盒：{ $why }
honest-tested = 检验了什么
honest-note = 提示：{ $note }。
honest-chart = 各颜色出现的次数正常吗？
honest-axis-colour = 颜色（按上面列出的顺序）
honest-axis-boxes = 盒数
honest-series-seen = 实际拆出
honest-series-due = 按卖家所说
seller-numbered = 卖家 { $number }
live-lucky = 许愿色（{ $colour }）：+{ $boxes }
live-line = 三连（{ $colour }）：+{ $boxes }
live-pair = 对对碰（{ $colour }）：+{ $boxes }
live-distinct = 全家福：+{ $boxes }
live-cleared = 清台：+{ $boxes }
luck-good = 手气不错：每 100 单有 { $fewer } 单比这少。
luck-bad = 手气欠佳：每 100 单有 { $more } 单比这多。
luck-usual = 手气一般：每 100 单有 { $fewer } 单比这少，{ $more } 单比这多。
price-ahead = { $chance }，需得到至少 { $turtles } 只乌龟
price-purchase = { $bought } 盒，每只合 { $cost }
price-pick = { $colours }，平均 { $mean } 只
price-pick-endless = { $colours }，选它可能会拆个没完
price-pick-any = 任选，各颜色没有差别

## Auditing a seller

log-at = 第 { PLAIN($line) } 行：{ $what }
log-at-cell = 第 { PLAIN($line) } 行第 { PLAIN($column) } 列：{ $what }
log-too-many-boxes = 一份记录最多 { $most } 盒
log-too-large = 记录不能超过 { $megabytes } MB
log-not-text = 这不是文本文件。如果来自电子表格，请另存为 CSV，或直接复制单元格。
log-empty = 记录中没有盲盒
log-open-quote = 有引号没有闭合，后面的各行会被吞掉
log-second-column = `{ $found }` 这一列与前面某一列像是同一类内容。请只保留要用的那一列。
log-doubtful-column = `{ $found }` 是不是每行那种颜色的盒数？如果是，请把表头改为 `数量`，并且只留这一列数量；如果不是，请删掉这一列。
log-odd-column = 这些是盲盒吗？它们更像序号、数量或许愿色。请在最上面加一行表头，如 `序号，颜色`、`颜色，数量` 或 `许愿色，颜色`。
log-boxes-above-headings = 表头上方似乎还有盲盒
log-wide-row = 这一行的单元格比表头多
log-not-in-stock = 没有颜色 `{ $found }`：卖家所说的库存只有 0 到 { $last } 号色
log-not-a-colour = `{ $found }` 既不是颜色编号，也不是颜色名。如果这是备注，请删掉。
log-rounded-digits = `{ $found }` 不是颜色。在电子表格中，长串数字只有放在文本格式的单元格里才不会变样。
log-unknown-name = 没有叫 `{ $found }` 的颜色。如果这是备注，请删掉。
log-doubtful-name = `{ $found }` 是一种颜色吗？它也可能是表头、备注，或连在一起的几个颜色名。如果不是颜色，请删掉，或在颜色名之间加上空格。
log-doubtful-label = `{ $found }` 是一盒、许愿色，还是标签？许愿色请写成 `许愿红`，数量请写成 `红×5`。
log-no-colour = 这一行有数量却没有颜色。如果是合并单元格，请在每一行都写上颜色。
log-other-name = 这里把 { $number } 号色叫作 `{ $name }`，但在卖家所说的库存里那是另一种颜色
log-digits-run-together = `{ $number }` 可能是一种颜色，也可能是两种，所以各盒之间需要用空格或逗号隔开
log-names-run-together = `{ $found }` 有不止一种读法，所以各盒之间需要用空格或逗号隔开，每种颜色也要有自己的名称
log-stray-number = `{ $found }` 是什么的数量？数量请写成 `红×5`，总数请写成 `合计 5`，其他数字请删掉。
log-not-a-count = `{ $found }` 不是盲盒的个数
log-no-count = `{ $found }` 没有像其他颜色那样写出数量
log-counted-twice = `{ $found }` 第二次带着数字出现，这些数字是数量吗？如果是，请写成 `红×5`；如果不是，请删掉。
log-wrong-total = 合计写的是 { $stated }，但实际读到 { $read } 盒
log-no-lucky-colour = “许愿色”后面没有写颜色
log-not-an-export = 这不是 Ternion 导出的记录，其中没有分单。仍可在“靠谱吗”里核查它
log-changed-export = `{ $found }` 与导出时不一致，可能有些行被排序、修改或删除过
log-no-seller = 这份记录不含卖家的玩法。请先添加卖家，再重新导入
log-note-left-out = 以下内容被当作标题、发言人或标签，已略去：{ $texts }
log-note-unused = 以下各列没有计入：{ $headings }
log-note-row-numbers = 每行开头的数字被当作序号
log-note-filled-down = 许愿色为空时沿用上一行（如同合并单元格），最早在第 { PLAIN($line) } 行
log-note-totals = 合计与盲盒数相符，没有重复计入；最早的在第 { PLAIN($line) } 行
log-note-own-terms = 每一单都按导出文件中记下的玩法检验
log-too-many-names = 算上 `{ $found }`，颜色名就超过了卖家所说的 { $colours } 种
log-note-purchase = 第 { PLAIN($line) } 行：按题目的输入格式，{ PLAIN($bought) } 被当作购买数，而不是盲盒
log-note-blank = { $rows ->
    [1] 第 { PLAIN($line) } 行没有颜色，已略去
   *[other] 有 { $rows } 行没有颜色，已略去；最早的是第 { PLAIN($line) } 行
}
audit-surprising = 按卖家所说的库存，这 { $boxes } 盒很反常
audit-consistent = 这 { $boxes } 盒与卖家所说的库存相符
audit-too-little = 只有 { $boxes } 盒，还不足以判断
audit-how-rare = 如果库存如卖家所说且充分混匀，这么反常的记录{ $often }。
audit-one-in = 大约每 { $logs } 份才出现一份
audit-almost-never = 一百万份里也不到一份
audit-loss = { $how }，买 { $bought } 盒平均得到 { $logged } 只乌龟，而不是 { $claimed } 只：同样的钱少得约 { $percent }%。
audit-no-loss = { $how }，买 { $bought } 盒平均得到 { $logged } 只乌龟，按卖家所说则是 { $claimed } 只，你并不吃亏。
audit-in-order = 照这个顺序拆
audit-in-shares = 照这样的占比抽
audit-count = { $colour }×{ PLAIN($boxes) }
audit-each-stock = 各批库存各自的占比。偏差最大的是“{ $colour }”，拆出 { $seen } 只，应有约 { $expected } 只
audit-is-clumped = 不算卖家的问题：{ $what }。整理过顺序的记录，或没混匀的货，都会这样。
audit-no-order = 未检验：同色重复。计数表里没有盲盒的先后顺序。
audit-stocks = 这些单来自 { $stocks } 批不同的库存，各按当时的库存检验。
debt = 卖家还欠 { $boxes } 盒，按当时的价格合 { $money }。{ $rounds } 单中有 { $short } 单没拆完。
debt-none = 记下的 { $rounds } 单中，没有哪一单被少拆。
debt-and-to-come = { $settled }正在进行的单还有 { $boxes } 盒待拆。
audit-caution = 这只是概率，说明不了原因：记录有误，或这批货没混匀，看起来也会是这样。
audit-would-have-shown = 这不能证明卖家所说属实，但有这么多盒，假如某种颜色（如“{ $colour }”）只有应有的一半，多半已经看出来了。
audit-would-do = 目前没有反常之处。大约需要 { $boxes } 盒：到那时，假如“{ $colour }”只有应有的一半，十次有九次能看出来。
audit-is-surprising = 反常：{ $what }。
audit-is-ordinary = 正常波动：{ $what }。
audit-shares = 各颜色的占比。偏差最大的是“{ $colour }”，拆出 { $seen } 只，应有约 { $expected } 只
audit-pick = 许愿色“{ $colour }”拆出 { $seen } 只，应有约 { $expected } 只
audit-picks = 所选的许愿色共拆出 { $seen } 只，应有约 { $expected } 只
audit-bonus = 带奖励的“{ $colour }”拆出 { $seen } 只，应有约 { $expected } 只
audit-repeats = 相隔 { $reach } 盒以内的同色重复有 { $seen } 次，混匀时应有约 { $expected } 次

## Help

help-keys = 快捷键
help-formats = 输入格式
help-rules = 规则
help-forgiven-title = 这些写法也能读
help-forgiven = 任意的空格和换行方式、牌之间的逗号、UTF-8 或 UTF-16 编码，以及“Sample Input 1”之类的标题。有疑问的地方会在文本中标出，并注明行号和列号。
keys-range = { $first } 至 { $last }
keys-focus = Tab 和 Shift+Tab 在控件间移动，Enter 使用控件，Escape 离开控件。控件获得焦点时，空格键和方向键归它使用；在输入框中打字时，单键快捷键不生效。
keys-everywhere = 通用
keys-help = 打开或关闭本帮助
keys-pages = 切换题目
keys-views = 切换视图，并转到它的主要控件
keys-input = 转到输入文本，或返回
keys-open = 打开输入；在“购买”中则打开记录
keys-save-input = 保存输入
keys-save-answers = 保存答案
keys-undo = 撤销对输入的修改，或游戏中的一步
keys-redo = 重做
keys-zoom = 缩小、放大
keys-zoom-reset = 恢复默认大小
keys-in-a-text = 在输入或输出的文本中
keys-select-all = 全选
keys-text-start = 到开头
keys-text-end = 到末尾
keys-in-a-replay = 回放时
keys-play = 播放或暂停
keys-step-back = 后退一步
keys-step-forward = 前进一步
keys-ends = 跳到开头、结尾
keys-leap = 后退、前进十分之一
keys-round = 乌龟：上一轮或下一轮
keys-case = 上一组或下一组数据
keys-present = 演示这组数据，并隐藏答案
keys-reveal = 揭晓答案，或再次隐藏
keys-stop-presenting = 退出演示
keys-speed = 减速、加速
keys-in-a-lesson = 看讲解时
keys-lesson-step = 上一步、下一步
keys-in-a-game = 所有游戏中
keys-new-game = 新游戏
keys-hint = 提示
keys-undo-move = 撤销一步
keys-redo-move = 重做一步
keys-restart = 重新开始
keys-solve = 从这里自动解到底，或停止
keys-mistake = 输了之后，回到出错的那一步
keys-let-go = 取消选择
keys-in-triples = 玩三角牌时
keys-card = 选取该点数的牌
keys-high-card = 选取 10、J、Q、K
keys-take-back = 收回上一个三元组
keys-finish-hand = 完成：结束这手牌
keys-in-maximus = 玩马克西姆斯时
keys-country = 选取 C0、C1、C2 最上面的军队；再按则行军到该国
keys-in-turtles = 玩乌龟对对碰时
keys-prediction = 调低、调高预测
keys-go-on = 预测、拆一盒，或结束本轮
keys-cell = 选取该格的乌龟
keys-all-different = 拿走全家福
keys-in-buy = 购买乌龟时
keys-buy-part = 上一个、下一个标签页
keys-opened = 跟拆时，记下拆出的颜色
keys-opened-high = 10 到 15 号色
keys-undo-box = 撤销上一盒
keys-redo-box = 重做这一盒
keys-next-round = 开始下一单

## Games

difficulty-easy = 简单
difficulty-medium = 中等
difficulty-hard = 困难
game-name = { $difficulty }，种子 { PLAIN($seed) }
game-from-input = 来自你的输入
game-new = 新局…
game-new-of = { $difficulty }模式
game-seed = 本局种子
game-play-input = 用我的输入来玩
game-return-to = 回到：{ $name }，已走 { $moves } 步
game-input-error = 你的输入有错误：{ $error }
game-input-pending = 还在读取你的输入。
game-next = 下一局
game-restart = 重来
game-hint = 提示
game-hint-is = 提示：{ $hint }
game-solve = 自动解
game-stop = 停止
game-solved = 在帮助下完成了
game-mistake = 看看错在哪
game-key = 快捷键：{ $key }
play-not-possible = 现在不能这样做。

table-goal = 凑出最好的三元组
table-instruction = 选三张能作为三角形三条边的牌。三张相同的一组，胜过其他任意多组。
table-card = 第 { $place } 张：{ $card }
table-dropped-card = 第 { $place } 张：{ $card }，已打出
table-no-such-card = 没有 { $card } 可选了。
table-bench = 已选的牌：{ $cards }
table-bench-empty = 点击牌，或把牌拖到这里
table-bench-mistake = 错在这里
table-mistake-drop = 你错在打出了 { $cards }：有了它，就打不出最佳成绩。
table-mistake-finish = 你错在还能打出 { $cards } 时就结束了。
table-take-back = 收回 { $cards }
table-take-back-hint = 点击即可收回
table-finish = 结束这手牌
table-hint-drop = 打出 { $low }、{ $middle } 和 { $high }。
table-hint-take-back = 收回标出的三元组，这几张牌另有用处。
table-hint-finish = 没有更好的打法了，结束这手牌吧。
table-won = 你打出了最佳成绩！
table-lost = 还有更好的打法
table-yours = 你的成绩：{ $score }
table-best = 最佳成绩：{ $score }
table-swap = 你错过的换法：拆开 { $broken }，组成 { $made }。
table-left-in-hand = 你本来还能打出 { $made }。
table-unplayable = 要用你的输入来玩，玩家 1 的手牌须有 3 到 { $most } 张。
sticks-perfect = 三张 { $card }：三边相等，是完美三元组。
sticks-close = { $low } + { $middle } = { $sum }，大于 { $high }。能围成三角形，是普通三元组。
sticks-flat = { $low } + { $middle } 正好等于 { $high }，三边躺成一条线，不是三角形。
sticks-gap = { $low } + { $middle } = { $sum }，小于 { $high }。两条短边接不上。
greedy-bottom = 从小取相邻
greedy-top = 从大取相邻
greedy-first-fit = 能配就配
greedy-bottom-method = 把牌排好序，从小到大，相邻三张能成三角形就打出。
greedy-top-method = 把牌排好序，从大到小，相邻三张能成三角形就打出。
greedy-first-fit-method = 给最小的牌配上最先合适的两张。

campaign-goal = 把所有军队带到 C2，一步也不浪费
campaign-pick-army = 先点军队，再点国家，也可以直接拖动。只有最上面的军队能行军，且不能压在编号更大的军队上。
campaign-pick-country = { PLAIN($army) } 号军队按箭头方向行军，前往 C{ $to }。
campaign-no-army = C{ $country } 没有军队。
campaign-country = C{ $country }
campaign-flip = 调转它的方向
campaign-moves = { $plural ->
   *[other] { $moves } 步
}
campaign-flipped = 调转 { $armies } 号军队后，全程需要 { $moves }。
campaign-left = 最少还需：{ $moves } 步
campaign-made = 已走：{ $moves }
campaign-wasted = 浪费：{ $moves }
campaign-won = 你沿最短路线见到了马克西姆斯！
campaign-lost = 你见到了马克西姆斯，但多走了 { $wasted }
campaign-won-flipping = 你见到了马克西姆斯，按每一步当时的方向，一步也没有浪费
campaign-skipped = 全程太长，无法逐步演示，所以跳过了最后的 { $moves }。
campaign-mistake = 你错在第 { $number } 步，它偏离了最短路线：{ $march }。
campaign-unplayable = 要用你的输入来玩，其中须有一组不超过 { $most } 支军队的数据。

unboxing-goal = 你买了 { $bought } 盒，能得到多少只乌龟？
unboxing-predict-instruction = 卖家会按顺序拆开这些盲盒。在心里推演一遍，预测总数。
unboxing-fill-instruction = 拆开带下划线的盲盒，直到九宫格放满或没有待拆的盲盒。
unboxing-check-instruction = 结算：选两只同色的乌龟，把它们拿走。都拿完后结束本轮。
unboxing-rules = 九宫格放满或没有待拆的盲盒时结算。九色各不相同是全家福，全部拿走并加 10 盒；否则每对同色的对对碰，拿走并加 1 盒，清台再加 8 盒。拆出的乌龟全归你。
unboxing-guess = 预测
unboxing-predict = 预测 { $turtles } 只
unboxing-open = 拆一盒
unboxing-end-round = 结束本轮
unboxing-all-different = 全家福！
unboxing-progress = 第 { $round } 轮：已拆 { $opened } 盒，待拆 { $owed } 盒。你预测的是 { $predicted } 只。
unboxing-cell = 第 { $cell } 格：{ $colour } 号色
unboxing-turtle = { $colour } 号色的乌龟
unboxing-hint-predict = 这一局能得到 { $turtles } 只。
unboxing-hint-open = 拆下一盒。
unboxing-hint-pair = 第 { $one } 格和第 { $other } 格是一对。
unboxing-hint-all-different = 九种颜色各不相同，是全家福。
unboxing-hint-end-round = 没有能碰的了，结束本轮吧。
unboxing-won = 猜中了：正好 { $turtles } 只乌龟！
unboxing-lost = 你预测 { $predicted } 只，实际得到 { $turtles } 只
unboxing-mistake = 你错在预测了 { $predicted } 只。总数在拆盒之前就已由盲盒决定。
unboxing-other-rules = 试玩按题面规则进行，所以可能与“答案”不同：那里用的是你的{ $rules }。
unboxing-unplayable = 要用你的输入来玩，这一局须按题面规则在 { $most } 盒以内结束。
foul-not-alike = 这两只颜色不同。
foul-not-all-different = 全家福要放满九格，且颜色各不相同。
foul-missed-pair = 别急：还有一对 { $colour } 号色没碰。
foul-missed-all-different = 别急：九种颜色各不相同，是全家福。
foul-check-first = 先结算，再拆下一盒。
foul-fill-first = 九宫格放满或没有待拆的盲盒时，才能开始碰。

## Lessons

lesson-sample = 你的输入中没有适合这段讲解的数据，这里改用样例。
lesson-back = 上一步
lesson-next = 下一步
lesson-play = 去试玩
lesson-step = 第 { $step } 步，共 { $steps } 步

learn-triples-1 = 三张牌，一个三角形
learn-triples-1-text = 两位玩家轮流摸牌，三张一组打出。把每张牌看作一根木棍，点数就是长度：两根短的加起来比最长的还长，才能组成三元组。换几张牌试试。
learn-sticks = 把三张牌画成木棍
learn-card = 第 { $place } 张
learn-triples-2 = 完美三元组优先
learn-triples-2-text = 完美三元组多者获胜，普通三元组只在打平时才比较。所以一个完美三元组抵得过任意多个普通的，凑够三张相同的就该打出。这样不管牌堆多大，每种点数最多只剩两张。
learn-perfect-sum = 共 { $cards } 张牌：{ $perfect } 个完美三元组，余 { $spare } 张。任何一手牌的余牌都不超过 26 张。
learn-perfect = 每三张相同的牌
learn-spare = 余牌：每种点数最多两张
learn-triples-3 = 贪心行不通
learn-triples-3-text = 余牌要组成尽可能多的三角形。能配就配看似省事，但现在用掉的牌，也许正是另一张牌唯一的搭档。每种简单的贪心策略都有反例。
learn-another-hand = 换一手牌
learn-greedy-own = 在你的输入中，玩家 { $player } 的余牌就是反例：
learn-greedy-example = 这手牌就是反例：
learn-greedy-finds = 贪心：{ $triples } 组
learn-best-finds = 最优：{ $triples } 组
learn-triples-4 = 那就搜索加回溯
learn-triples-4-text = 牌数够凑几组，就先以几组为目标。最小的牌要么与另外两张成组，要么舍弃，而能舍弃的张数有限。走进死路，就收回上一组。怎么都不行，就把目标减一。
learn-tricky-hand = 一手难缠的牌
learn-search-step = 搜索步骤
learn-search-too-few = 这手牌的余牌不足三张，无需搜索。
learn-search-frame = 第 { $step } 步，共 { $steps } 步：{ $event }{ $end }
learn-search-aim = { $cards } 张牌最多能凑 { $triples } 组，就以此为目标。
learn-search-aim-lower = 怎么都凑不出这么多。从头再来，目标改为 { $triples } 组。
learn-search-drop = 打出 { $cards }。
learn-search-back = 剩下的牌凑不够数，收回 { $cards }。
learn-search-done = 凑出了 { $triples } 组，更高的目标都达不到，所以这就是最优解。
learn-search-none = 一个三角形也凑不出。
learn-search-waiting = 待安排
learn-search-skipped = 已舍弃
learn-search-dropped = 已打出 { $dropped } 组，目标 { $aim } 组
learn-triples-5 = 你的答案
learn-triples-5-text = 一方怎么打，都不影响另一方的牌。所以分别算出两手牌的成绩，先比完美三元组，再比普通三元组。

learn-maximus-1 = 绕圈行军的军队
learn-maximus-1-text = 所有军队都要从 C0 到达 C2。一国之中只有编号最大的军队能离开，而且不能进入有更大编号军队的国家。每支军队只朝一个方向绕行：1 号和质数号顺行，其余逆行。一步步看看两支军队的最短路线。
learn-move = 步数
learn-maximus-2 = 近路与远路
learn-maximus-2-text = 只有其余军队都在第三国等候时，1 号军队才能行军。把一叠军队沿 1 号的方向转移到邻国叫“近路”，1 号只需走一步；反方向叫“远路”，要走两步。在这几步的前后，其余军队也在做这两种转移，只是规模更小。
learn-armies = { $armies } 支军队
learn-near = 近路，到 C{ $to }
learn-far = 远路，到 C{ $to }
learn-near-sum = 其余军队走远路，1 号走一步，其余军队再走远路：{ $sum } = { $moves } 步
learn-far-sum = 其余军队依次走远路、近路、远路，其间 1 号各走一步：{ $sum } = { $moves } 步
learn-leg-near = 近：{ $moves }
learn-leg-far = 远：{ $moves }
learn-leg-army-one = 1 号
learn-maximus-3 = 质数为什么重要
learn-maximus-3-text = 每多一支军队，步数先翻倍，再多出一些。与下面那支方向相反的军队，多出的步数和那支一样，所以连续变向时，倍数逐渐降向 2；方向相同的要绕路，多出的步数大得多，连续同向时倍数趋于 2.73。最初几个倍数偏大，因为总步数还小，多出的部分占比更高。方向在哪里改变，由质数决定。点一支军队，可以调转它的方向。
learn-alternating = 顺逆交替
learn-growth-total = 按这样的方向，{ $armies } 支军队需要 { $moves } 步。
learn-flip = 调转 { $army } 号军队 { $times }
learn-maximus-4 = 当 64 位不够用
learn-maximus-4-text = 从 { $armies } 支军队起，64 位整数就装不下步数了。这时要用压位高精度：把数分段存放，每段九位十进制数字，即 10^9 进制。像列竖式一样逐段相加、进位；输出时，除第一段外都要补齐前导零。
learn-fits = N = { $armies } 时，步数占 { $bits } 个二进制位，装得下。
learn-overflow = N = { $armies } 时，步数占 { $bits } 个二进制位。64 位整数会悄悄溢出，变成 { $wrapped }。
learn-maximus-5 = 你的答案
learn-maximus-5-text = 对 1 号军队来说，去 C2 是远路，所以答案就是整叠军队走远路的步数。从一支军队开始，逐支添加：每次只需用到上一叠的近路和远路步数。

learn-turtles-1 = 一轮是怎样结算的
learn-turtles-1-text = 把盲盒拆开放进九宫格，直到放满或没有待拆的盲盒，然后按固定的顺序结算。凑成组合的乌龟被拿走，奖励的盲盒留到下一轮拆。一轮一轮看看这一局。
learn-round-of = 第 { $round } 轮，共 { $rounds } 轮
learn-check-lucky = 拆出许愿色了吗？
learn-check-all-different = 是全家福（九色各不相同）吗？
learn-check-lines = 有三连吗？
learn-check-pairs = 有对对碰吗？
learn-check-cleared = 清台了吗？
learn-check-owed = 还有待拆的盲盒吗？
learn-check-yes = 是：加 { $boxes } 盒。
learn-check-no = 否。
learn-check-skipped = 全家福之后不判这一项。
learn-check-goes-on = 还有 { $owed } 盒：游戏继续。
learn-check-ends = 没有了：游戏结束，剩下的乌龟也归你。
learn-turtles-2 = 你的答案
learn-turtles-2-text = 不管是中途碰掉的还是留到最后的，拆出的乌龟都归你。所以答案就是拆开的盒数：购买的加上奖励的。
learn-turtles-3 = 十个二进制位就够了
learn-turtles-3-text = 成对的总会被拿走，所以每种颜色最多留下一只。给每种颜色记一个二进制位，每拆出这种颜色就翻转一次：从 1 变 0 就是一次对对碰。还要记下九宫格里有几只，只在满九只或没有待拆的盲盒时结算。此时若有九个位是 1，就是全家福：加 10 盒，全部拿走，所以要把每个位都清零。否则每对拿走并加 1 盒；若没有一个位是 1，就是清台，再加 8 盒。乌龟放在哪一格不影响总数，除非自定规则里有三连。
learn-boxes-opened = 已拆盒数
learn-bit = { $colour } 号色：该位为 { $bit }
learn-bit-on = 第 { $place } 盒是 { $colour } 号色。该位变为 1：这只乌龟还没有伴。
learn-bit-off = 第 { $place } 盒是 { $colour } 号色。该位变为 0：对对碰！
learn-bits-all-different = 第 { $place } 盒是 { $colour } 号色。九个位都是 1，九只乌龟全部拿走，每个位都清零。
learn-turtles-4 = 为什么买 2 盒比买 9 盒划算
learn-turtles-4-text = 两盒有十分之一的机会正好成对，这一对还顺带清台，所以奖励 1 + 8 盒。九只乌龟不可能全部成对，所以第一轮拆九盒永远拿不到清台奖励。买得更多时，轮数多了，回报又会追上来。
learn-return = 买 { $bought } 盒，平均每盒得到 { $chosen } 只乌龟；买 2 盒则是 { $two } 只。
learn-every-two = 前两盒的每种组合各奖励多少

## Languages

language-system = 系统语言
notice-no-chinese-font = 此设备没有中文字体，所以 Ternion 改用英文。请安装一种中文字体（如 Noto Sans CJK），再重新打开 Ternion。

## In a browser

activity-packing = 正在打包测试数据
clipboard = 剪贴板
clipboard-refused = 里面没有文字，或浏览器不允许读取。请点一下输入框，用键盘粘贴
copy-refused = 浏览器拒绝了。请改为保存
copy-by-hand = 浏览器不允许自动复制。请长按下面的内容，或按 Ctrl+C，自己复制。
copy-share = 分享…
worker-not-loaded = 网站的一部分未能加载。请检查网络，然后刷新页面
input-paste = 粘贴
export-too-long = 浏览器最多能保存 { $megabytes } MB 的答案，`ternion solve` 则没有限制
notice-cannot-run = 浏览器无法运行 { $path }。请自行运行，再把它的输出放到这里。
download-title = 测试你的程序
download-text = 包含边界数据、随机数据和最大规模的数据，每组都附有答案。用你的程序运行它们，再把出错的那组连同输出在这里打开，就能看到原因。
download-showcase-text = 最快的办法是用第一组数据，它专为暴露错误而设计。把它交给你的程序，再把输出粘贴到下面。
download-showcase = 载入并复制这组数据
download-tests = 下载测试数据
download-rest-title = 自动找出错误
download-rest = Ternion 的 Windows 版和 Linux 版会编译并运行你的程序，找出让它出错的最小输入，并指出错在哪里。可以向提供本网站的人索取，或用 `cargo run --release` 从 Ternion 的源代码构建。
store-blocked = 浏览器禁止本网站存储数据，所以你的输入和卖家不会被保留。
store-full = 浏览器未能保留最近的改动：{ $why }。请保存或导出需要的内容。
store-out-of-room = 存储空间已满
store-refused = 无法访问它的存储
store-without-long-texts = 浏览器未能保留较长的输入或输出：{ $why }。如有需要请自行保存。卖家和设置都已保留。
menu-share = 分享
link-copied = 已复制本页的链接。{ $contents }
link-copy-by-hand = 浏览器不允许自动复制链接。请长按它，或按 Ctrl+C，自己复制。{ $contents }
link-contents = 本页的内容都在链接里，没有上传任何东西。不含：{ $omissions }。
link-without-history = 撤销历史
link-without-output = “查错”里的输出（只有从“查错”分享的链接才带上它）
link-without-long-output = 输出（太长，链接放不下）
link-without-rounds = 这位卖家之前的各单
link-without-audited = 为核查而输入的文本
link-without-long-log = 逐盒的记录（太多，所以核查只带计数）
link-without-long-input = 输入（太长，链接放不下）
link-without-other-sellers = 你的其他卖家
link-without-sellers = 你的卖家
link-not-made = 无法生成链接：{ $why }。请保存输入，改为发送文件。
link-not-opened = 无法打开这个链接：{ $why }。这里是你自己的内容，没有任何改动。
link-too-long = 内容太长。链接最多 { $characters } 个字符
link-damaged = 链接已损坏，或在转发时被截断了
link-later-version = 它来自更新版本的 Ternion
visit-banner = 来自链接，不影响你自己的内容。
visit-leave = 回到我的
visit-keep-seller = 保存卖家

## Usage errors

usage-unknown-argument = 无法识别参数 '{ $argument }'
usage-unknown-command = 无法识别命令 '{ $command }'
usage-missing = 缺少以下必需的参数：{ $argument }
usage-needs-a-value = '{ $argument }' 需要一个值
usage-bad-choice = 值 '{ $value }' 不能用于 '{ $argument }'
usage-bad-value = 值 '{ $value }' 不能用于 '{ $argument }'：{ $why }
usage-extra-value = 值 '{ $value }' 是多余的，'{ $argument }' 不需要它
usage-repeated = '{ $argument }' 不能重复使用
usage-conflict = '{ $argument }' 不能与 '{ $other }' 同时使用
usage-puzzle-before-command = 命令要写在题目前面，如 `ternion solve { $puzzle }`
usage-out-of-range = { $number } 超出了范围 { $least }..={ $most }
usage-not-whole = 应为非负整数
usage-too-large = 数值太大
usage-choices = {"["}可选值：{ $values }]
usage-similar = 提示：是不是想用 '{ $similar }'？
usage-see-help = 更多信息请见 '--help'。
