## Start-up

start-name = Noughts
start-title = Noughts：棋盘大小随你选的井字棋
start-description = 从3×3到20×20的井字棋，可以双人玩，也可以和电脑玩。无需账号，没有广告，不做跟踪。
start-summary = 棋盘大小随你选的井字棋，可以双人玩，也可以和电脑玩。
start-loading = 正在摆棋盘……
start-slow = Noughts需要JavaScript和WebAssembly。一直没反应？
start-reload = 刷新
start-missing-file = 部分游戏内容加载失败。请检查网络后刷新。
start-no-wasm = Noughts需要WebAssembly，但此浏览器不支持或已将其关闭。
start-wasm-refused = 浏览器拦截了游戏的WebAssembly。请允许运行，或更新浏览器。
start-old-browser = 浏览器太旧，无法运行Noughts。请更新或换一个浏览器。
start-no-language = 无法加载这种语言。请检查网络或刷新。你仍然可以玩。
start-crashed = 抱歉，出错了。刷新后可从最后保存的一步继续。

## The bar and the tools

pick-a-game = 选个游戏
learn = 学棋
past-games = 对局记录
settings = 设置
new-game = 新一局
undo = 悔棋
redo = 恢复
hint = 提示
share = 分享
close = 关闭
back = 返回
dismiss = 知道了
less = { $what }：减一
more = { $what }：加一

## Games

game-classic = 井字棋
game-vanishing = 消失棋
game-gravity = 四子棋
game-ultimate = 终极井字棋
# Misère is "reverse tic-tac-toe": 反转棋 would be taken for Reversi (翻转棋).
game-misere = 反井字棋
game-renju = 连珠
game-five = 5×5
game-gomoku = 五子棋
game-custom = 自定义
game-custom-tagline = 任意棋盘，最大20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length }子连线
tagline-vanishing = 最早的棋子会消失
tagline-gravity = 往下掉，连成{ $length }个
tagline-ultimate = 九个棋盘合成一个
tagline-misere = 连成{ $length }个就输
tagline-renju = 有禁手的五子棋
goal-free = 连成{ $length }个就赢
goal-exact = 正好连成{ $length }个才赢
goal-vanishing = 每人只有3个棋子
goal-gravity = 往下掉，连{ $length }个
goal-ultimate = 3个小棋盘连成线
goal-misere = 连成{ $length }个就输
goal-renju = 有禁手的五子棋
how-to-play = 怎么玩
how-to-play-game = { $game }怎么玩
play = 开始
rules-free =
    { $pieces ->
        [stones] 轮流把棋子下在交叉点上。
       *[marks] 轮流把棋子下在空格里。
    }横着、竖着、斜着都行，谁先连成{ $length }个谁就赢。
rules-exact =
    { $pieces ->
        [stones] 轮流把棋子下在交叉点上。
       *[marks] 轮流把棋子下在空格里。
    }谁先正好连成{ $length }个谁就赢，多了不算。
rules-vanishing = 每人只有三个棋子，下第四个时，最早的那个就会消失。谁先连成3个谁就赢。
rules-gravity = 轮流选一列，棋子会一直掉到底。横着、竖着、斜着都行，谁先连成{ $length }个谁就赢。
rules-ultimate = 连成3个就拿下小棋盘，3个小棋盘连成线就赢。你下在哪一格，对方就得去对应位置的小棋盘下；如果那个棋盘已经结束，就可以随便选。
rules-misere = 轮流把棋子下在空格里。小心哦：谁连成{ $length }个谁就输。
rules-renju =
    { $pieces ->
        [stones] 白方连成5个或更多就赢，黑方必须正好5个。除非这一步连成五，否则黑方不能下出长连、四四（同时两个四）或三三（同时两个活三）。
       *[marks] O连成5个或更多就赢，X必须正好5个。除非这一步连成五，否则X不能下出长连、四四（同时两个四）或三三（同时两个活三）。
    }
kind-of-game = 游戏
width = 宽
height = 高
length-to-win = 连子数
length-to-lose = 连几个算输
longer-line = 连得更长时
longer-line-wins = 也算赢
longer-line-fails = 不算赢
play-this-board = 用这个棋盘开始
bad-width = 宽必须是3到20。
bad-height = 高必须是3到20。
bad-length = 连子数必须是3到8。
length-does-not-fit = 连子数不能超过棋盘较长的一边。
own-board-only = { $game }只能用它专用的棋盘和连子数。
own-length-only = { $game }的连子数只能是5。

## Gomoku's rules

gomoku-rules = 五子棋规则
gomoku-rule = 规则
freestyle = 自由规则
exactly-five = 正好五子
forbidden = { $side }不能下在那里：会形成{ $foul }。
forbidden-shown = { $side }不能下在红叉上。点一下红叉，看看为什么。
foul-overline = 长连（6个或更多）
foul-double-four = 四四（同时两个四）
foul-double-three = 三三（同时两个活三）
swap2 = Swap2开局
with-swap2 = { $rule }，Swap2
swap2-help = 一方先摆三子。另一方选边，或者再加两子，让对方来选。
swap2-place-three = 用三子摆一个均衡的开局。第{ $number }子属于{ $side }。
swap2-choose-or-add = 选一方，或者再加两子。下一步轮到{ $side }。
swap2-place-two = 摆上第4、第5子。第{ $number }子属于{ $side }。
swap2-choose = 选一方吧。下一步轮到{ $side }。
swap2-opening = 它正在摆开局的棋子。
swap2-choosing = 它正在考虑选哪一方。
swap2-settled = { $x }：{ $first }。{ $o }：{ $second }。
swap2-chose = { $name }选择了{ $side }。
swap2-not-in-link = 链接里有棋子的位置，但没有选边的结果。
take-side = 选{ $side }
add-two = 再加两子

## Players

two-players = 双人对战
play-the-computer = 和电脑玩
computer = 电脑
level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-best = 大师
level-buddy = 小伙伴
buddy-detail = 跟着你的水平下
offer-stronger = 连赢三局！要挑战“{ $level }”吗？
offer-gentler = 这个机器人真厉害！换“{ $level }”试试？
default-name = 玩家{ $number }
you = 你
your-friend = 你的朋友
friend-number = 朋友{ $number }
side-x = X
side-o = O
side-black = 黑方
side-white = 白方
choose-player = 选择玩家
card-side = 是{ $side }。
card-summary = 是{ $side }，已赢{ $wins }局。
who-plays = 谁来玩？
people = 玩家
add-person = 添加
name = 名字
face = 头像
face-fox = 狐狸
face-frog = 青蛙
face-owl = 猫头鹰
face-bear = 小熊
face-cat = 小猫
face-rabbit = 兔子
face-panda = 熊猫
face-pig = 小猪
edit-person = 改名字或头像
name-and-face = 名字和头像
remove-someone = 移除玩家
remove-person = 移除{ $name }
bring-back = 找回{ $name }

## Matches

match = 比赛
match-length = 局数
endless = 不限
first-to = 先赢{ $wins }局
draws = 平局
draw-count = 平{ $count }局
all-time =
    总比分：{ $first }比{ $second }{ $draws ->
        [0] 。
       *[other] ，平{ $draws }局。
    }
who-starts = 谁先下
take-turns = 轮流
help-for = 谁能用提示和悔棋
help-both = 双方
help-neither = 都不能
helper-for = { $name }的小帮手
helper-help = 快要错过赢棋或忘了挡住对方时，小帮手会再给一次机会。
helper-win = 等等！下在星星上就能赢。
helper-loss = 小心！这一步可能会输。下在星星上更安全。
play-anyway = 就下这里
new-match = 新比赛
new-match-begun = 新比赛开始，比分归零。
restore-score = 恢复比分
match-point = { $name }再赢一局就是冠军。
your-match-point = 再赢一局，你就是冠军。
next-win-decides = 谁再赢一局，谁就是冠军！
wins-match = { $name }赢得比赛！
you-win-match = 你赢得了比赛！
match-level = 打成平手！
match-won = 比赛真精彩！
thanks = 谢谢你来玩！
keep-playing = 接着玩
clocks = 计时
clocks-off = 关闭
clocks-per-move = 每步
clocks-per-game = 每局
clocks-seconds = 每步秒数
clocks-minutes = 分钟
clocks-increment = 每步加秒
clocks-differ = 双方用时不同
resign = 认输
someone-resigns = { $name }认输
offer-draw = 提和
draw-offered = 有人提议和棋。
accept-draw = 同意和棋
draw-declined = 对方不同意和棋。继续吧！
leave-game = 离开这一局？
keep-for-later = 留着以后再下
ended-resigned = { $name }认输了。
you-resigned = 你认输了。
ended-on-time = { $name }超时了。
ended-agreed = 双方同意和棋。
by-resignation = 认输
on-time = 超时
by-agreement = 议和

## Three or more people, who take turns at one board

group = 三人或更多
group-who = 谁来参加？
group-too-few = 至少要有三个人。
winner-stays = 赢家守擂
winner-stays-help = 打平时，后上场的人留下。
round-robin = 循环赛
round-robin-help = 赢一局得2分，平局得1分。
scores = 成绩
group-size = { $count }人
group-player = 玩家
group-wins = 胜局
group-points = 积分
up-next = 接下来
up-next-one = 接下来轮到{ $name }。
up-next-two = 接下来轮到{ $first }和{ $second }。
next-game = 下一局
champion = { $name }是冠军！
champions = 并列冠军：{ $names }！
all-champions = 大家都是冠军！
undo-result = 撤销上一局结果
end-group = 回到双人对战
back-to-group = 回到多人赛

## What is happening

turn = 轮到{ $name }了
your-turn = 轮到你了
thinking = { $name }正在想……
paused = 已暂停
wins = { $name }赢了！
you-win = 你赢了！
good-game = 下得不错！
draw = 打平了
draw-short = 平局
starts = 这一局{ $name }是{ $side }，先下。
taken = 这一格有棋子了，选个空格吧！
taken-point = 这里有棋子了，选个空位吧！
aimed = 再点一下{ $cell }落子，或滑到别处。
aimed-here = 再点一下落子，或滑到别处。
aimed-sends = 再点一下落子。对方必须下在虚线棋盘里。
aimed-frees = 再点一下落子。对方可以下在任意虚线棋盘里。
taken-fading = 变淡的棋子还在呢，选个空格吧！
column-full = 这一列满了，换一列吧！
wrong-board = 不能下这里：上一步把你送到了亮着的棋盘。
closed-board = 这个棋盘结束了，选个亮着的吧！
faded-goes = 下完这一步，变淡的棋子就会消失。
faded-goes-later = 变淡的棋子这一步还在，下一步才消失。
play-lit-board = 下在亮着的棋盘里。
play-any-board = 亮着的棋盘都可以下。
lost-by-line = { $side }连成了{ $length }个，在这个游戏里就算输。
drawn-by-length = 下了{ $moves }步，谁也没连成线。
drawn-by-boards = 小棋盘都结束了，谁也没连成三个。
too-long = 连得太长了：正好{ $length }个才算赢。
nobody-can-win = 现在谁也赢不了了。可以接着下，也可以开新一局。
unbeatable = 在3×3上，谁也赢不了“大师”。你能和它打平吗？
three-draws = 连着三局都是平局！换个游戏试试？
not-scored-copy = 这一局只是试着玩，不计分。
not-scored-link = 这一局从摆好的局面开始，所以不计分。
not-scored-players = 中途换了玩家，所以这一局不计分。
keys-game-over = 这一局结束了。还想玩就选“再来一局”。
keys-digits = 用数字键1–9，或方向键和回车键。
keys-columns = 按列号对应的数字键，或用方向键和回车键。
keys-arrows = 用方向键移动，按回车键落子。
keys-boards = 先按棋盘的数字，再按格子的数字。
keys-square = 现在按格子的数字，或按0换个棋盘。
keys-more = 按“?”查看所有按键。

## What to do next

play-again = 再来一局
review = 复盘
finish = 结束
another-game = 选个游戏
pause = 暂停
resume = 继续
back-to-game = 返回对局
back-to-puzzle = 返回谜题
back-to-moves = 返回棋谱
try-again = 再试一次
next-puzzle = 下一题
show-why = 为什么
try-from-here = 从这里试
next = 继续
done = 完成
cancel = 取消

## For screen readers

board = 棋盘，{ $width }列{ $height }行
list = { $list }，{ $item }
cell-empty = 空
cell-number = 第{ $number }步
cell-last = 最后一步
cell-winning = 获胜的连线
cell-losing = 输棋的连线
cell-fading = 下一个消失
cell-forbidden = 禁手：{ $foul }
cell-open = 可以下
cell-in-won-board = 在{ $side }拿下的棋盘里
cell-in-full-board = 在已满的棋盘里
cell-hint = 提示
cell-about = 与思路有关
cell-danger = 危险
cell-mistake = 关键失误
cell-better = 更好的一步
spoken-empty = 棋盘是空的。{ $side }先下。
spoken-move = { $side }下在{ $cell }。
spoken-better = { $side }下在{ $cell }。星星在{ $better }。
spoken-cell = { $cell }。
spoken-gone = { $cell }的棋子消失了。
spoken-board-won = { $side }拿下了那个棋盘。
spoken-board-full = 那个棋盘满了。
spoken-fading = { $cell }的棋子变淡了。
spoken-board = { $board }亮了。
sentences = { $first }{ $second }
spoken-hint = 提示是{ $cell }。
column-and-row = 第{ $column }列，第{ $row }行
small-board =
    { $place ->
        [top-left] 左上角的棋盘
        [top-middle] 上边中间的棋盘
        [top-right] 右上角的棋盘
        [middle-left] 左边中间的棋盘
        [middle-right] 右边中间的棋盘
        [bottom-left] 左下角的棋盘
        [bottom-middle] 下边中间的棋盘
        [bottom-right] 右下角的棋盘
       *[centre] 正中间的棋盘
    }
small-square =
    { $place ->
        [top-left] 左上角
        [top-middle] 上边中间
        [top-right] 右上角
        [middle-left] 左边中间
        [middle-right] 右边中间
        [bottom-left] 左下角
        [bottom-middle] 下边中间
        [bottom-right] 右下角
       *[centre] 正中间
    }
read-part = { $name }：{ $contents }。
row-name = 第{ $row }行
column-name = 第{ $column }列
column-from-bottom = 第{ $column }列，从下往上
mark-at = { $side }在{ $place }
won-by = 已被{ $side }拿下
board-is-full = 已满

## The list of keys

keys = 按键
key-arrows = 在棋盘上移动
key-enter = 在那里落子
key-digits = 下在对应的格子里，四子棋则是选一列。终极井字棋里可以随便选棋盘时，先按棋盘，再按格子。
key-last = 读出最后一步
key-row = 读出这一行
key-column = 读出这一列
key-board = 读出这个小棋盘
key-position = 读出整个局面
key-list = 显示这个列表

## Sharing

copied = 链接已复制，粘贴给朋友吧！
copied-briefly = 链接已复制。
shared-position = 它只显示这个局面。想和朋友轮流下，请选“{ far-away }”。
link-to-game = 这一局的链接
copy-this-link = 复制这个链接，发给朋友

## Far away: inviting and joining

far-away = 远程
invite-a-friend = 邀请朋友一起玩
name-optional = 你的名字（可不填）
play-live = 实时对战
play-by-link = 用链接玩
relay-notice = 请家长注意：实时对战会经过中转服务器{ $relay }，它能看到这台设备的网络地址和消息的发送时间。它无法读取名字和棋步。
invitation-code = 邀请二维码
invitation-help = 让朋友扫这个码，或打开你的链接。
awaiting-friend = 正在等朋友加入。
send-invitation = 发送邀请
see-invitation = 查看邀请
invites-you = { $name }邀请你一起玩。
join = 加入
give-name = 填写名字
your-name-and-face = 你的名字和头像

## Far away: rooms

their-turn = 轮到对方了
list-needs-invitation = 需要重新邀请
this-room = 这个房间
room-is-live = 你们在实时对战：棋步会自动出现。
room-is-by-link = 你们在用链接玩：每一步都要自己发送。
go-live = 改为实时
send-a-link = 用链接发送对局
new-invitation = 重新邀请
new-invitation-help = 重新邀请会保留对局和比分，旧的邀请会失效。你们有人换了设备时，就用它。
room-needs-invitation = 这一局来自备份。重新邀请朋友就能接着下。
room-elsewhere = 这一局已在另一个标签页打开。
play-here = 在这里玩
leave-room = 离开这个房间
leave-room-help = 不再和{ $name }玩了吗？这台设备会忘掉房间的密钥和比分。你的对局还会留在“对局记录”里。
leave-untold = 朋友不会收到通知。
leave = 离开
friend-left = { $name }已离开这个房间。
friend-invites-again = { $name }发出了新邀请。打开它的链接就能继续。

## Far away: playing

your-side = 你是{ $side }。
last-game = 上一局：{ $result }。
next-game-begun = { $name }准备好下一局了。
friend-offers-draw = { $name }提议和棋。
friends-turn = 轮到朋友了。
move-going = 正在发送这一步……
move-gone = 这一步已发出。
move-not-gone = 这一步还没发出。
no-answer = 12小时没有回应了。用链接发送吗？
relay-unreachable = 连不上服务器，马上再试。
relay-busy = 服务器太忙了，稍后再试。
send-as-link = 用链接发送
react = 表情
reacted = { $name }：{ $reaction }
reaction-hello = 你好！
reaction-well-played = 下得好！
reaction-laugh = 哈哈！
reaction-wow = 哇！
reaction-thinking = 嗯……
reaction-oops = 哎呀！

## Far away: links

send-move = 发送这一步
send-news = 告诉朋友
send-again = 再发一次
link-move = 下一步棋，再发出去。
link-send = 把这一步发给朋友吧。
link-send-news = 发个链接，告诉朋友吧。
link-send-result = 把最后一步发给朋友，让对方也看看结果。
link-waiting = 收到朋友的链接后就打开它。
letter-turn = { $game }：轮到你了
letter-invitation = 来和我玩{ $game }吧！
letter-news = 看看我们这局{ $game }下得怎么样了
link-own = 这是你自己的链接。把它发给朋友，再打开对方发回的链接。
link-repeated = 这个链接你看过了，没有新的棋步。这是现在的局面。
link-stale = 这是旧链接，后来又下过了。这是现在的局面。
link-finished = 这一局已经结束了。这是最后的局面。
link-damaged = 这个链接不完整或已损坏，所以什么都没变。请朋友再发一次吧。
link-illegal = 这个链接不符合游戏规则，所以什么都没变。
link-newer = 朋友的Noughts版本更新，但这里没能加载。请检查网络，再重新打开对局或链接。
link-not-ours = 这个浏览器不在链接所属的房间里。请在你原来玩的地方打开，或请朋友重新邀请你。
link-latecomer = 这个邀请已经被别人用过了。给这位朋友发个新的吧。
invitation-used = 这个邀请已经用过或被撤回了。请朋友发个新的吧。
room-out-of-step = 你和朋友的对局对不上了。点一下朋友的卡片，重新发送邀请吧。

## Hints

hint-play =
    { $cell ->
        [here] 下这里
       *[other] 下在{ $cell }
    }
hint-waiting = 正在找好棋……
hint-play-it = { hint-play }。
hint-looks-best =
    { $cell ->
        [here] 这里看起来最好。
       *[other] { $cell }看起来最好。
    }
hint-then-wins = 之后不管{ $opponent }怎么下，你都能赢。
hint-forces-win = { hint-play }：不管{ $opponent }怎么下，你都能赢。
hint-no-choice = { hint-play }：只有这一步能下。
hint-no-safe-move = 没有安全的格子了：下哪里都会连成线。
hint-block-forbidden = 你挡不住{ $opponent }了：要挡的位置是禁手点。
hint-only-draw = { hint-play }：只有这样才能保住平局。
hint-only-chance = { hint-play }：下别处都会输。
hint-keeps-draw = { hint-play }：这一步很安全。
hint-keeps-going = { hint-play }：这样还能接着下。
hint-guess = { hint-play }：看起来最好，不过只是猜的。
hint-but-lost = { $advice }不过{ $opponent }还是有必胜的办法。

## What a move does

fact-wins = 这样就赢了！
fact-blocks =
    { $line ->
        [row] 这样能挡住这一行。
        [column] 这样能挡住这一列。
        [diagonal] 这样能挡住这条斜线。
       *[other] 这样能挡住这条线。
    }
fact-forks =
    { $who ->
        [you] 这样有两条路能赢，你只能挡住一条。
       *[other] 这样有两条路能赢，{ $opponent }只能挡住一条。
    }
fact-stops-fork =
    { $who ->
        [you] 这样你就不会有两条路能赢。
       *[other] 这样{ $opponent }就不会有两条路能赢。
    }
fact-outruns-fork =
    { $who ->
        [you] 这样你必须来挡，没空设陷阱。
       *[other] 这样{ $opponent }必须来挡，没空设陷阱。
    }
fact-avoids-loss = 有些下法马上就输，这样下不会。
fact-takes-board = 这样能拿下这个小棋盘。
fact-makes-threat = 这样一来，下一步就有机会赢。
fact-stops-threat =
    { $who ->
        [you] 这样能抢走你进攻的位置。
       *[other] 这样能抢走{ $opponent }进攻的位置。
    }
fact-makes-open-three = 这样能形成活三。
fact-stops-open-three = 这样能挡住活三。
fact-makes-four-three = 这样能同时形成四和活三。
fact-stops-four-three =
    { $who ->
        [you] 这样能抢走你做四三的位置。
       *[other] 这样能抢走{ $opponent }做四三的位置。
    }
fact-sets-trap =
    { $who ->
        [you] 这样上面就有了陷阱：你不能下在空位正下方。
       *[other] 这样上面就有了陷阱：{ $opponent }不能下在空位正下方。
    }
fact-builds-two-lines = 这样能同时发展两条线。
fact-most-lines = 这个位置能连的线最多。
fact-blocks-most-lines =
    { $who ->
        [you] 这样挡住你的线最多。
       *[other] 这样挡住{ $opponent }的线最多。
    }
fact-takes-centre = 这样能占住中心。
fact-takes-corner = 这样能占住角，有三条线经过那里。
fact-saves-board =
    { $who ->
        [you] 这样能抢走你拿下这个小棋盘的位置。
       *[other] 这样能抢走{ $opponent }拿下这个小棋盘的位置。
    }
fact-threatens-board = 这样就有机会拿下这个小棋盘。
fact-sends-to-no-win =
    { $who ->
        [you] 这样能把你送到暂时拿不下的棋盘。
       *[other] 这样能把{ $opponent }送到暂时拿不下的棋盘。
    }
fact-sends-to-no-threat =
    { $who ->
        [you] 这样能把你送到没法进攻的棋盘。
       *[other] 这样能把{ $opponent }送到没法进攻的棋盘。
    }
fact-sends-to-empty =
    { $who ->
        [you] 这样能把你送到空棋盘。
       *[other] 这样能把{ $opponent }送到空棋盘。
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] 这样你就得去自己棋子较少的棋盘。
       *[other] 这样{ $opponent }就得去自己棋子较少的棋盘。
    }

## Move values

value =
    { $moves ->
        [0] {""}
       *[other] { $moves }步
    }{ $value ->
        [win] 胜
        [loss] 负
       *[draw] 平
    }
value-short =
    { $value ->
        [win] 胜
        [loss] 负
       *[draw] 平
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = 猜测第{ $rank }名
guess-short = { $rank }?
values-key = “胜3”是3步获胜，“平”是平局，“负3”是3步输棋。
values-key-letters = 双方都下得最好时，“胜”是获胜，“平”是平局，“负”是输棋。
values-win = 下在“胜”上，就有必胜的办法。虚线圈只是猜测。
values-draw = 下“平”能保住平局。虚线圈只是猜测。
values-loss = 只要对方不出错，怎么下都会输，标着“负”的那步也一样。
values-guesses = 虚线圈是猜测的最佳下法，还没有证实。

## Reviews

reviewing = 正在复盘……
review-so-far = 复盘这一局
moves-checked = 已检查的步数
move = 棋步
previous-move = 上一步
next-move = 下一步
before-first-move = 第一步之前
review-move =
    { $who ->
        [you] 第{ $number }步：你
       *[other] 第{ $number }步：{ $name }
    }{ $cell ->
        [here] {""}
       *[other] 下在{ $cell }
    }
moment = 第{ $number }步
turning-point = 转折点：
done-well = 好棋：
mistake-deciding = 这一局就输在这一步。
mistake-probably-deciding = 这一局很可能输在这一步。
mistake = 这一步下错了。
mistake-probably = 这一步很可能下错了。
would-have-saved =
    { $cell ->
        [here] 要是下在星星上，就不会输。
       *[other] 要是下在{ $cell }，就不会输。
    }
looks-better =
    { $cell ->
        [here] 下在星星上看起来更好。
       *[other] 下在{ $cell }看起来更好。
    }
missed-win =
    { $who ->
        [you] 你
       *[other] { $name }
    }本来下在{ $cell ->
        [here] 星星上
       *[other] { $cell }
    }就能赢。
missed-block =
    { $cell ->
        [here] 本来就输定了，不过下在星星上能撑得更久。
       *[other] 本来就输定了，不过下在{ $cell }能撑得更久。
    }
can-force-fork =
    { $who ->
        [you] 现在你
       *[other] 现在{ $name }
    }一定能下出两条赢棋的路。
leads-to-fork = 接下来会有两条路能赢。
praise-holds = 这样能保持平局。
praise-guess = 这一步看起来很稳。
line-was-avoidable =
    { $cell ->
        [here] 要是下在星星上，就还能接着下。
       *[other] 要是下在{ $cell }，就还能接着下。
    }
missed-some-win =
    { $who ->
        [you] 你
       *[other] { $name }
    }错过了赢的机会。
risked-win =
    { $cell ->
        [here] 机会可能溜走了：本来下在星星上一定能赢。
       *[other] 机会可能溜走了：本来下在{ $cell }一定能赢。
    }
delayed-win =
    { $cell ->
        [here] 下在星星上就直接赢了。这一步也能赢，只是慢一些。
       *[other] 下在{ $cell }就直接赢了。这一步也能赢，只是慢一些。
    }
lost-from-start =
    { $who ->
        [you] 你
       *[other] { $name }
    }从一开始就输定了。
board-is-won = 在这个棋盘上，{ $side }总有必胜的办法。
set-up-is-won = 从这个局面开始，{ $side }有必胜的办法。
perfect = 双方都下得很完美：每一步都保持着平局。
perfect-so-far = 到现在为止，双方都下得很完美。
no-mistake-found = 没有找到关键失误。{ $outlook }
ended-in-draw = 最后是平局。
outlook-won =
    { $who ->
        [you] 你
       *[other] { $name }
    }赢了。
outlook-draw = 双方都不出错的话，就是平局。
outlook-forced =
    { $who ->
        [you] 你
       *[other] { $name }
    }有必胜的办法。
outlook-ahead =
    { $who ->
        [you] 你
       *[other] { $name }
    }似乎占上风。
outlook-even = 看起来不相上下。
standing = 第{ $number }步。{ $outlook }
title-practice = 从第{ $number }步起，用{ $side }练习
title-show-why =
    { $who ->
        [you] 看看你
       *[other] 看看{ $name }
    }怎样能赢
why-quiet = 这样下仍然稳赢。
why-defence = 这样只是输得晚一点。
why-plain =
    { $who ->
        [you] 现在怎么也挡不住你了。
       *[other] 现在怎么也挡不住{ $name }了。
    }
why-far-off =
    { $who ->
        [you] 离结束还早，不过你
       *[other] 离结束还早，不过{ $name }
    }有必胜的办法。
side-to-play = 轮到{ $side }
side-wins = { $side }获胜
practice = 换一步试试。练习不计分。
practice-lost = 到这里已经输定了，改改前面的棋也许更好。
practice-always-lost = 只要对方不出错，这局就救不回来。你能撑多久？

## The study board

study = 研究
studies = 研究
study-size = 研究（{ $moves }步）
study-help = 随意试下，原对局不会改变。
study-variation = 这是一路变化。
moves = 棋谱
first-move = 到开头
last-move = 到结尾
remove-move = 删除
branch-game = 实战
branch-variation = 变化
variation-removed = 已删除这一步及其后续着法。
illegal-under-rule = 其中有些着法不符合该规则。
has-comment = 有评注。
annotate = 标注
comment = 这一步的评注
study-name = 研究名称
put-labels = 在棋盘上加标记
labelling-help = 点一下加标记，再点一下去掉。
cell-label = 标记 { $text }
make-main-line = 设为主线
turn-board = 旋转
mirror-board = 镜像
aimed-to-change = 再点一下{ $cell }即可修改。
change-cell = 修改{ $cell }
worth-in = { $worth }（{ $moves }步）
side-named = { $side }：{ $name }
facts = { $first } · { $second }
best-moves = 最佳着法
play-line = 摆出{ $cell }之后的变化：
worth-proved =
    { $value ->
        [win] 已证必胜
        [loss] 已证必败
       *[draw] 已证平局
    }
worth-guessed = 约{ $percent }%
think-longer = 继续计算
stop = 停止
effort-thinking =
    { $seconds ->
        [0] 正在计算……
       *[other] 正在计算……已用{ $seconds }秒。
    }
effort-guessed =
    { $seconds ->
        [0] 虚线圈只是猜测。
       *[other] 虚线圈是计算{ $seconds }秒后的猜测。
    }
effort-proved = 这些结果已证实。
play-from-here = 从这里下
play-from-here-help = 你是{ $side }。这一局不计分，研究会保留在“对局记录”里。
games-in-file = 文件中的对局
numbered-game = { $number }. { $game }
open-file = 打开文件
file = 文件
save-sgf = 存为SGF
save-psq = 存为psq
save-picture = 保存图片
save-help = SGF会保存所有变化和评注。psq只适用于五子棋，只保存当前这路变化，不保存规则。
set-up = 摆局面
setup-help = 点一下放上棋子，再点一下拿走。
setup-place = 放置
setup-board = 棋盘
setup-turn = 轮到
setup-clear = 清空
setup-other-game = { $game }不能从摆好的局面开始。
setup-off-board = 所摆局面中的{ $cell }在{ $width }×{ $height }棋盘之外。
setup-twice = 所摆局面在{ $cell }有两个棋子。
setup-won = 在这个局面里，{ $side }已经赢了。
setup-full = 这个局面已经无处可下。

## Learn

learn-game = 学下{ $game }
who-learns = 谁的进度
lessons = 课程
stars-count = 3颗星中得了{ $count }颗
do-this-next = 从这里开始
robots-beaten = 打败的机器人
robot-beaten = { $name }：已打败
robot-unbeaten = { $name }：还没打败
buddy-dial = 小伙伴的棋力
buddy-dial-range = 从{ $first }到{ $last }，满分100
buddy-dial-empty = 和小伙伴下棋，看它和你一起进步。
from-your-games = 来自你的对局
mistakes-due = 有{ $count }步棋等你再找一次
mistakes-searching = 正在查看你的对局……
mistakes-none = 对局中错过的好棋，会出现在这里。
own-mistake = 来自你的对局：第{ $number }题
play-the-star = 下在星星上
see-the-reply = 看看对方怎么应
that-is-the-idea = 就是这个思路！
now-you-try = 你来试试
find-the-move = 找出那步好棋
lesson-done = 这一课学完啦！
stars-won = 你得到了{ $count }颗星。
stars-help = 不用提示、一次做对，每题就得一颗星。
next-lesson = 下一课

## Lessons

lesson-classic-three = 三子连线
idea-classic-three = 把你的三个棋子连成一条线就赢了。
lesson-classic-block = 挡住对方
idea-classic-block = 对方在一条线上有两个棋子了。抢先占住最后一格吧。
lesson-classic-win-first = 能赢就先赢
idea-classic-win-first = 现在就能赢的话，就不用去挡。把自己的线连起来吧。
lesson-classic-fork = 一步两条路
idea-classic-fork = 找一步棋，让你同时有两条路能赢。对方只能挡住一条。
lesson-classic-stop-fork = 破解陷阱
idea-classic-stop-fork = 对方马上就有两条路能赢了。现在就去拦住吧。
lesson-classic-first-reply = 第一步怎么应
idea-classic-first-reply = 对方先下角上，你就下中间。对方先下中间，你就下角上。
lesson-classic-trap = 设个陷阱
idea-classic-trap = 先逼对方来挡你，再让自己有两条路能赢。

lesson-gravity-four = 四子连线
idea-gravity-four = 把你的四个棋子连成一条线就赢了。
lesson-gravity-block = 挡住对方
idea-gravity-block = 对方在一条线上有三个棋子了。抢先占住最后一格吧。
lesson-gravity-slanting = 斜着连
idea-gravity-slanting = 斜着连成四个也算赢。找找往上或往下的“台阶”。
lesson-gravity-fork = 一步两条路
idea-gravity-fork = 找一步棋，让你同时有两条路能赢。对方只能挡住一条。
lesson-gravity-keep-empty = 别给对方垫脚
idea-gravity-keep-empty = 对方能赢的那一格，别下在它的正下方。选安全的一列吧。
lesson-gravity-stack = 上下叠着赢
idea-gravity-stack = 做出两个能赢的格子，一上一下紧挨着。对方挡住下面的，你就下上面的。
lesson-gravity-odd-even = 单数和双数
idea-gravity-odd-even = 你是先手，就在从下往上第3或第5行做出能赢的格子。到最后，对方只能下在它下面。

lesson-ultimate-small-board = 拿下小棋盘
idea-ultimate-small-board = 在小棋盘里连成三个，这个棋盘就是你的了。
lesson-ultimate-send = 把对方送到哪
idea-ultimate-send = 你下在哪一格，对方就得去对应的小棋盘。把对方送到拿不下的棋盘吧。
lesson-ultimate-free-choice = 别让对方随便选
idea-ultimate-free-choice = 送到已结束的棋盘，对方就能随便下。把对方送到还没结束的棋盘吧。
lesson-ultimate-three-boards = 三盘连成线
idea-ultimate-three-boards = 拿下连成一条线的三个小棋盘，你就赢了这一局。
lesson-ultimate-keep-out = 别放对方进去
idea-ultimate-keep-out = 对方再拿下一个棋盘就赢了。别把对方送到那里，也别送到已结束的棋盘。
lesson-ultimate-no-way-out = 无路可逃
idea-ultimate-no-way-out = 把对方送到这样的棋盘：不管下哪一格，都会让你进入决胜的棋盘。

lesson-gomoku-five = 五子连线
idea-gomoku-five = 横着、竖着、斜着都行，连成五个就赢了。
lesson-gomoku-block = 挡住冲四
idea-gomoku-block = 对方再下一个就连成五个了。抢先占住那个点吧。
lesson-gomoku-open-four = 活四
idea-gomoku-open-four = 连成四个，两头都空着，就是活四。对方只能挡住一头。
lesson-gomoku-stop-three = 挡住活三
idea-gomoku-stop-three = 对方连了三个，两头都空着，这是活三。趁它还没变成活四，快挡住。
lesson-gomoku-four-three = 四三
idea-gomoku-four-three = 一步同时下出四和活三。对方必须挡四，你就能靠活三赢。
lesson-gomoku-double-three = 双活三
idea-gomoku-double-three = 一步同时下出两个活三。对方只能挡住一个。
lesson-gomoku-fours = 连续冲四胜
idea-gomoku-fours = 每一步都冲四，让对方只能一直挡，直到你连成五个。

lesson-vanishing-oldest = 最早的棋子会消失
idea-vanishing-oldest = 你一落子，变淡的棋子就会消失。用另外两个来连线吧。
lesson-vanishing-real-threat = 挡住真威胁
idea-vanishing-real-threat = 对方变淡的棋子快消失了。挡住不靠它也能连成的那条线。
lesson-vanishing-blocker = 等它空出来
idea-vanishing-blocker = 让你的新棋子、上一个棋子和对方变淡的棋子排成一条线。等它消失，下在那一格就赢了。

lesson-misere-avoid-three = 别连成三个
idea-misere-avoid-three = 连成三个就输。找一个不会让你连成线的格子。
lesson-misere-no-safe-square = 不留安全格
idea-misere-no-safe-square = 占住对方最后一个安全的格子。这样对方下哪里都会连成三个。
lesson-misere-mirror = 照镜子
idea-misere-mirror = 在3×3上，先下中间。之后对方下哪里，你就下在正对面，这样就不会输。

lesson-renju-forbidden = 禁手点
idea-renju-forbidden = 黑方不能下出长连、四四或三三。避开禁手点，赢下这一局吧。
lesson-renju-four-three = 黑方的四三
idea-renju-four-three = 黑方可以同时下出四和活三。白方必须挡四，黑方就能靠活三赢。
lesson-renju-trap = 白方的陷阱
idea-renju-trap = 你是白方。冲一个四，让黑方要挡的位置正好是禁手点。

## Puzzles

puzzles = 谜题
win-in = { $moves }步取胜
win-by-fours = 连续冲四胜
stop-them = 挡住对方
puzzles-solved = 已解{ $count }题
daily-puzzle = 每日一题
daily-small = 小棋盘
daily-big = 大棋盘
daily-solved = 今天已解开
title-setting = 谜题
title-puzzle = 谜题：{ $side }用{ $moves }步取胜
title-daily = 每日一题：{ $side }用{ $moves }步取胜
setting-puzzle = 正在出题……
win-in-moves = { $moves }步取胜
solved = 解开啦！
not-quite = 还差一点
puzzle-start =
    { $moves ->
        [1] 你是{ $side }。能找到获胜的那一步吗？
       *[other] 你是{ $side }。电脑会想办法拦住你。
    }
puzzle-start-no-safe-move = 你是{ $side }。让{ $defender }没有安全的格子可下！
puzzle-start-stop = 你是{ $side }。对方快要赢了，找出防守的那一步吧。
puzzle-start-fours = 你是{ $side }。每一步都冲四，直到对方挡不住你连成五个。
puzzle-stopped = 真棒！这样就挡住了。
puzzle-found = 真棒！就是这一步。
puzzle-not-stopped = 这一步挡不住{ $defender }，再试试！
puzzle-not-found = 还有更好的一步，再试试！
puzzle-no-fours = 这样连续冲四就来不及赢了，再试试！
puzzle-keep-going = 好棋，继续！
puzzle-solved = 真棒！电脑也拦不住你。
puzzle-missed = 这一步赢不了，再试试！
puzzle-lost = { $side }赢了。
puzzle-refuted =
    { $cell ->
        [here] { $defender }这样一应，{ $side }就来不及赢了。
       *[other] { $defender }应在{ $cell }，{ $side }就来不及赢了。
    }
puzzle-false = 这道题和链接里说的不一样。你的对局没有变。
puzzle-unchecked = 这道题无法验证，所以没有打开。你的对局没有变。

## Past games

finished = 已结束
unfinished = 没下完
no-past-games = 玩过的对局会出现在这里。
past-won = { $name }赢了
past-you-won = 你赢了
past-players = { $first } 对 { $second }
past-details = { $game } · { $moves }步
delete = 删除
deleted = 已删除。
deleted-from-score = 已删除，并从比分中去掉。
show-more = 显示更多
paste-a-game = 粘贴对局
paste-label = 链接、着法列表或棋谱
paste-help = 着法会摆在当前棋盘上，除非开头写明大小，如“15×15: h8 i9 h9”。
open = 打开

## Settings

language = 语言
language-automatic = 自动
sounds = 音效
read-aloud = 朗读
animal-marks = 用动物当棋子
table-mode = 面对面模式
show-stones = 五子棋用黑白棋子
show-numbers = 在棋子上显示步数
show-values = 显示每步的评估
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
digit-keys = 数字键
digit-keys-numpad = 7 8 9 在上
digit-keys-reading = 1 2 3 在上
digit-keys-off = 关闭
keys-help = 关闭数字键后，只有焦点在棋盘上时，字母键才有效。
back-up = 保存备份
restore = 恢复备份
backup-help = 对局和比分只存在这个浏览器里。一周不用，Safari就会清除它们，新安装的应用里也没有这些数据，所以请留好备份。
restored =
    { $count ->
        [0] 备份已恢复。其中的对局这里原本都有。
       *[other] 备份已恢复，新增{ $count }局。
    }
restored-studies = 新增研究：{ $count }。
restored-people = 新增玩家：{ $count }。
restored-progress = 已添加“学棋”的进度。
restored-settings = 采用的设置：{ $count }。
restored-settings-kept = 你在这里改过的设置保持不变。
backup-busy = 正在处理备份…
backup-no-room = 无法恢复备份：此浏览器的存储被禁用或已满。这里的内容都还在。
no-backup = 没有保存备份：无法读取此浏览器的存储。请刷新后再试。
backup-other-file = 这个文件不是Noughts的备份。未做任何更改。
backup-damaged = 备份已损坏或不完整。未做任何更改。
backup-newer = 备份来自较新版本的Noughts。请联网刷新后再试。未做任何更改。

## Problems

worker-failed = 电脑对手停止了运行或未能加载。你的对局还在。
not-saved = 有些内容没有保存：此浏览器的存储被禁用或已满。你仍然可以玩，Noughts 会继续尝试保存。
unreadable = 暂时无法读取已保存的对局和比分。你仍然可以玩，Noughts 会继续尝试。
damaged-save = 部分存档已损坏，已另行保留。你可以接着玩。
newer-save = 部分对局来自较新版本的Noughts，已原样保留。联网刷新即可找回。
bad-link = 无法打开链接。{ $cause }你的对局没有变。
bad-paste = 无法打开。{ $cause }
bad-file = 无法打开“{ $name }”。{ $cause }你的对局没有变。
file-too-large = 文件超过1 MB上限。
file-too-deep = 变化嵌套超过{ $depth }层。
file-other-kind = 这是{ $kind }文件。Noughts能读取SGF、psq和PlayOK文本。
file-unknown = 它不是SGF、psq、PlayOK文本或着法列表。
file-go = 这看起来是围棋棋谱。
file-other-game = 里面是另一种游戏：{ $game }。
chess = 国际象棋
file-malformed = 第{ $line }行已损坏。
file-marks-among-moves = 它在对局中途添加或移除了棋子。
file-in-game = 问题出在第{ $number }局。{ $cause }
file-no-encoding = 文件没有注明编码，也不是 UTF-8。
file-bad-encoding = 无法按文件注明的编码 { $encoding } 读取。
file-garbled = 棋谱已打开，但部分文字是乱码，请保留原文件。
file-unknown-rule = 无法识别规则“{ $word }”，因此采用：{ $rule }。可在“文件”中更改。
saved-too-large = 文件已保存，但超过 1 MB，只能用其他程序打开。研究仍保留在这里。
refused-colour = { $key } 必须是 B 或 W，而不是“{ $word }”。
refused-other-site = Noughts 无法读取该网站的链接，或此链接不含对局。它能读取自己的和 gomocalc.com 的链接、着法列表，以及 SGF、psq 和 PlayOK 文本。
refused-turn = { $key }必须是x或o，不能是“{ $word }”。
refused-too-long = 长度超过16 kB上限。
refused-no-game = 里面没有对局。
refused-cut-off = 内容被截断了。
refused-key = “{ $word }”不是board、moves这样的参数名。
refused-twice = { $key }出现了两次。
refused-size = { $key }必须是15x15这样的尺寸，不能是“{ $word }”。
refused-length = { $key }必须是3到8的数字，不能是“{ $word }”。
refused-rule = { $key }必须是{ $rules }之一，不能是“{ $word }”。
refused-seat = { $key }必须是human、beginner、easy、medium、hard、best或buddy，不能是“{ $word }”。
refused-puzzle = { $key }必须是1、2、3、4、fours或stop，不能是“{ $word }”。
refused-word = “{ $word }”不是b2这样的坐标。
refused-number = 步数编号“{ $word }”对不上：少了或多了一步。
move-not-a-cell = 第{ $number }步：“{ $word }”不是b2这样的坐标。
move-out-of-turn = 第{ $number }步：{ $word }记为{ $side }所下，但此时轮到{ $other }。
move-taken = 第{ $number }步：{ $word }已有棋子。
move-floating = 第{ $number }步：{ $word }下方还有空格。
move-column-full = 第{ $number }步：{ $word }所在的列已满。
move-wrong-board = 第{ $number }步：{ $word }不在上一步指定的棋盘里。
move-closed-board = 第{ $number }步：{ $word }在已结束的棋盘里。
move-forbidden = 第{ $number }步：{ $word }会形成{ $foul }，是禁手。
move-off-board = 第{ $number }步：{ $word }在{ $width }×{ $height }棋盘之外。
move-after-end = 第{ $number }步：对局在{ $word }之前已经结束。
