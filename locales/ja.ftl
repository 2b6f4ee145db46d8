## Start-up

start-name = Noughts
start-title = Noughts：すきな大きさで三目ならべ
start-description = 3×3から20×20まであそべる三目ならべ。ふたりでも、コンピュータとでも。アカウント不要、広告も追跡もありません。
start-summary = すきな大きさであそべる三目ならべ。ふたりでも、コンピュータとでも。
start-loading = ボードをじゅんび中…
start-slow = NoughtsにはJavaScriptとWebAssemblyが必要です。画面が変わりませんか？
start-reload = 再読み込み
start-missing-file = ゲームの一部を読み込めませんでした。接続を確認して、再読み込みしてください。
start-no-wasm = NoughtsにはWebAssemblyが必要ですが、このブラウザでは未対応か、無効になっています。
start-wasm-refused = ブラウザがWebAssemblyをブロックしました。許可するか、ブラウザを更新してください。
start-old-browser = このブラウザは古いため、Noughtsが動きません。更新するか、別のものをお試しください。
start-no-language = この言語を読み込めませんでした。接続を確認するか、再読み込みしてください。このままでも遊べます。
start-crashed = ごめんなさい、問題が起きました。再読み込みすると、最後に保存した手から続けられます。

## The bar and the tools

pick-a-game = ゲームをえらぶ
learn = まなぶ
past-games = きろく
settings = せってい
new-game = 新ゲーム
undo = もどす
redo = すすむ
hint = ヒント
share = おくる
close = とじる
back = もどる
dismiss = とじる
less = { $what }：1つへらす
more = { $what }：1つふやす

## Games

game-classic = 三目ならべ
game-vanishing = きえる三目
game-gravity = 四目ならべ
game-ultimate = スーパー三目
# Misère has no name that children know: this one means "topsy-turvy".
game-misere = あべこべ
game-renju = 連珠
game-five = 5×5
game-gomoku = 五目ならべ
game-custom = オリジナル
game-custom-tagline = 20×20まで自由に
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length }こならべ
tagline-vanishing = 古いマークがきえる
tagline-gravity = おとして{ $length }こならべ
tagline-ultimate = 9つのボードが1つに
tagline-misere = { $length }こならべたらまけ
tagline-renju = 禁じ手ありの五目ならべ
goal-free = { $length }こならべてかち
goal-exact = ぴったり{ $length }こでかち
goal-vanishing = マークは3こまで
goal-gravity = おとす{ $length }こならべ
goal-ultimate = ボード3つならべ
goal-misere = { $length }こならぶとまけ
goal-renju = 禁じ手あり五目
how-to-play = あそびかた
how-to-play-game = 「{ $game }」のあそびかた
play = あそぶ
rules-free =
    { $pieces ->
        [stones] 線がまじわるところに、こうたいで石をおこう。
       *[marks] あいているマスに、こうたいでマークをおこう。
    }たて・よこ・ななめのどれかに、先に{ $length }こならべたらかち。
rules-exact =
    { $pieces ->
        [stones] 線がまじわるところに、こうたいで石をおこう。
       *[marks] あいているマスに、こうたいでマークをおこう。
    }先にぴったり{ $length }こならべたらかち。それより長いと、かちにならないよ。
rules-vanishing = マークはひとり3こまで。4こ目をおくと、いちばん古いマークがきえるよ。先に3こならべたらかち。
rules-gravity = こうたいで、たてのれつをえらぼう。マークは下までおちるよ。たて・よこ・ななめのどれかに、先に{ $length }こならべたらかち。
rules-ultimate = 3こならべると小さいボードがとれて、ボードを3つならべたらかち。あいては、きみがえらんだマスと同じばしょのボードにおくよ。そのボードがおわっていたら、どこにおいてもいいよ。
rules-misere = あいているマスに、こうたいでマークをおこう。気をつけて！{ $length }こならべた人のまけだよ。
rules-renju =
    { $pieces ->
        [stones] 白は5こ以上、黒はぴったり5こならべたらかち。黒は、その手で5こならぶときをのぞいて、長連（6こ以上）・四四・三三を作れないよ。
       *[marks] Oは5こ以上、Xはぴったり5こならべたらかち。Xは、その手で5こならぶときをのぞいて、長連（6こ以上）・四四・三三を作れないよ。
    }
kind-of-game = ゲーム
width = よこ
height = たて
length-to-win = ならべる数
length-to-lose = まけになる数
longer-line = それより長いとき
longer-line-wins = かち
longer-line-fails = かちにしない
play-this-board = このボードではじめる
bad-width = よこは3〜20にしてください。
bad-height = たては3〜20にしてください。
bad-length = ならべる数は3〜8にしてください。
length-does-not-fit = ならべる数は、ボードの長いほうのマスの数までです。
own-board-only = 「{ $game }」は、ボードの大きさとならべる数がきまっています。
own-length-only = 「{ $game }」でならべる数は5だけです。

## Gomoku's rules

gomoku-rules = 五目ならべのルール
gomoku-rule = ルール
freestyle = 5こ以上
exactly-five = ぴったり5
forbidden = { $foul }になるので、{ $side }はそこにおけないよ。
forbidden-shown = { $side }は赤いバツにはおけないよ。タップすると、わけがわかるよ。
foul-overline = 長連（6こ以上）
foul-double-four = 四四
foul-double-three = 三三
swap2 = Swap2ではじめる
with-swap2 = { $rule }・Swap2
swap2-help = ひとりが石を3こおきます。もうひとりは、どちらかのがわをえらぶか、2こ足してあいてにえらばせます。
swap2-place-three = どちらもゆうりにならないように、石を3こおこう。{ $number }こ目は{ $side }だよ。
swap2-choose-or-add = どちらかをえらぶか、石を2こ足そう。つぎは{ $side }のばん。
swap2-place-two = 4こ目と5こ目をおこう。{ $number }こ目は{ $side }だよ。
swap2-choose = どちらかをえらぼう。つぎは{ $side }のばん。
swap2-opening = はじめの石をおいているよ。
swap2-choosing = どちらにするか考えているよ。
swap2-settled = { $x }は{ $first }、{ $o }は{ $second }。
swap2-chose = { $name }は{ $side }をえらんだよ。
swap2-not-in-link = リンクに石のならびは入るけど、どちらをえらんだかは入らないよ。
take-side = { $side }にする
add-two = 2こ足す

## Players

two-players = ふたりで
play-the-computer = コンピュータとあそぶ
computer = コンピュータ
level-beginner = はじめて
level-easy = やさしい
level-medium = ふつう
level-hard = つよい
level-best = めいじん
level-buddy = なかよし
buddy-detail = きみにあわせるよ
offer-stronger = 3回つづけてかち！「{ $level }」とやってみる？
offer-gentler = てごわいロボットだね！「{ $level }」にしてみる？
# プレイヤー is too wide for the card.
default-name = { $number }人目
you = きみ
your-friend = ともだち
friend-number = ともだち{ $number }
side-x = X
side-o = O
side-black = 黒
side-white = 白
choose-player = あそぶ人をえらぶ
card-side = { $side }をつかいます。
card-summary = { $side }をつかいます。{ $wins }回かっています。
who-plays = だれがあそぶ？
people = メンバー
add-person = ふやす
name = なまえ
face = かお
face-fox = きつね
face-frog = かえる
face-owl = ふくろう
face-bear = くま
face-cat = ねこ
face-rabbit = うさぎ
face-panda = パンダ
face-pig = ぶた
edit-person = なまえやかおをかえる
name-and-face = なまえとかお
remove-someone = メンバーをはずす
remove-person = { $name }をはずす
bring-back = { $name }をもどす

## Matches

match = しあい
match-length = 長さ
endless = ずっと
first-to = 先に{ $wins }回かつ
draws = ひきわけ
draw-count = ひきわけ{ $count }回
all-time =
    これまでの合計：{ $first }対{ $second }{ $draws ->
        [0] 。
       *[other] 、ひきわけ{ $draws }回。
    }
who-starts = 先にはじめる人
take-turns = こうたい
help-for = ヒントと「もどす」をつかえる人
help-both = ふたりとも
help-neither = なし
helper-for = { $name }のおたすけ
helper-help = かてる手や、とめる手を見のがしそうなとき、おたすけがもういちどチャンスをくれるよ。
helper-win = まって！星におけばかてるよ。
helper-loss = 気をつけて！その手はまけるかも。星のほうがあんぜんだよ。
play-anyway = そのままおく
new-match = 新しいしあい
new-match-begun = 新しいしあいだよ。スコアは0から。
restore-score = スコアをもどす
match-point = あと1回かてば、{ $name }のゆうしょう。
your-match-point = あと1回かてば、きみのゆうしょう。
next-win-decides = つぎにかったほうがゆうしょう！
wins-match = { $name }のゆうしょう！
you-win-match = きみのゆうしょう！
match-level = どうてん！
match-won = いいしあいだったね！
thanks = またあそぼうね！
keep-playing = つづける
clocks = とけい
clocks-off = なし
clocks-per-move = 1手ごと
clocks-per-game = 1ゲームごと
clocks-seconds = 1手の秒数
clocks-minutes = 持ち時間（分）
clocks-increment = 1手ごとの加算（秒）
clocks-differ = ひとりずつ時間をかえる
resign = こうさん
someone-resigns = { $name }がこうさん
offer-draw = ひきわけをたのむ
draw-offered = ひきわけにする？
accept-draw = ひきわけにする
draw-declined = ひきわけにはならなかったよ。つづけよう！
leave-game = このゲームをやめる？
keep-for-later = あとでつづける
ended-resigned = { $name }がこうさんしたよ。
you-resigned = きみがこうさんしたよ。
ended-on-time = { $name }の時間ぎれだよ。
ended-agreed = ふたりでひきわけにきめたよ。
by-resignation = こうさん
on-time = 時間ぎれ
by-agreement = 合意

## Three or more people, who take turns at one board

group = 3人以上で
group-who = だれがさんかする？
group-too-few = 3人以上えらんでね。
winner-stays = かちぬき
winner-stays-help = ひきわけなら、あとから入った人がのこるよ。
round-robin = そうあたり
round-robin-help = かちは2点、ひきわけは1点。
scores = スコア
group-size = { $count }人
group-player = なまえ
group-wins = かった数
group-points = 点数
up-next = つぎは
up-next-one = つぎは{ $name }のばん。
up-next-two = つぎは{ $first }と{ $second }のばん。
next-game = つぎへ
champion = { $name }がチャンピオン！
champions = チャンピオンは{ $names }！
all-champions = みんながチャンピオン！
undo-result = さいごのけっかをけす
end-group = ふたりにもどる
back-to-group = みんなであそぶ

## What is happening

turn = { $name }のばん
your-turn = きみのばん
thinking = { $name }が考え中…
paused = ひと休み中
wins = { $name }のかち！
you-win = きみのかち！
good-game = いいしょうぶ！
draw = ひきわけだよ
draw-short = ひきわけ
starts = こんどは{ $name }が{ $side }で、先にはじめるよ。
taken = そこはうまっているよ。あいているマスをえらぼう！
taken-point = そこには石があるよ。あいているところをえらぼう！
aimed = もういちどタップで{ $cell }におくよ。スライドでうごかせるよ。
aimed-here = もういちどタップでおくよ。スライドでうごかせるよ。
aimed-sends = もういちどタップでおくよ。あいては点線のボードにおくよ。
aimed-frees = もういちどタップでおくよ。あいては点線のボードならどこでもOK。
taken-fading = うすいマークがまだあるよ。あいているマスをえらぼう！
column-full = そのれつはいっぱいだよ。ほかをえらぼう！
wrong-board = そこはだめ。前の手できまった、光っているボードにおこう。
closed-board = そのボードはおわったよ。光っているボードをえらぼう！
faded-goes = うすいマークは、この手できえるよ。
faded-goes-later = うすいマークは、このつぎの手できえるよ。
play-lit-board = 光っているボードにおこう。
play-any-board = 光っているボードならどこでもいいよ。
lost-by-line = { $side }が{ $length }こならべたよ。このゲームではまけなんだ。
drawn-by-length = { $moves }手のあいだ、どちらもならべられなかったよ。
drawn-by-boards = ボードはぜんぶおわったけど、どちらも3つならばなかったよ。
too-long = 長すぎるよ。かちになるのは、ぴったり{ $length }こだけ。
nobody-can-win = もうどちらもかてないよ。つづけても、新しくはじめてもいいよ。
unbeatable = 3×3の「めいじん」はぜったいにまけないよ。ひきわけにできるかな？
three-draws = 3回つづけてひきわけ！ほかのゲームもやってみる？
not-scored-copy = これはおためしのゲーム。スコアには入らないよ。
not-scored-link = とちゅうの形からはじめたので、スコアには入らないよ。
not-scored-players = とちゅうで人がかわったので、スコアには入らないよ。
keys-game-over = このゲームはおわり。つづけるなら「もう1回」をえらんでね。
keys-digits = 1〜9のキーか、やじるしキーとEnterをつかってね。
keys-columns = れつの番号をおすか、やじるしキーとEnterをつかってね。
keys-arrows = やじるしキーでうごかして、Enterでおこう。
keys-boards = ボードの数字、マスの数字のじゅんにおしてね。
keys-square = つぎはマスの数字をおしてね。0でボードをえらびなおせるよ。
keys-more = 「?」でキーのいちらんが出るよ。

## What to do next

play-again = もう1回
review = 見なおす
finish = おわる
another-game = べつのゲーム
pause = とめる
resume = つづける
back-to-game = ゲームにもどる
back-to-puzzle = パズルにもどる
back-to-moves = 手順にもどる
try-again = もういちど
next-puzzle = つぎのパズル
show-why = なぜ？
try-from-here = ためす
next = つぎへ
done = おわり
cancel = やめる

## For screen readers

board = ボード、よこ{ $width }、たて{ $height }
list = { $list }、{ $item }
cell-empty = あき
cell-number = { $number }手目
cell-last = 最後の手
cell-winning = 勝ちのならび
cell-losing = 負けのならび
cell-fading = 次に消える
cell-forbidden = 禁じ手：{ $foul }
cell-open = 置ける
cell-in-won-board = { $side }が取ったボードの中
cell-in-full-board = うまったボードの中
cell-hint = ヒント
cell-about = ねらいに関係するマス
cell-danger = あぶないマス
cell-mistake = 勝負を決めたミス
cell-better = もっといい手
spoken-empty = ボードはからっぽです。{ $side }から始めます。
spoken-move = { $side }が{ $cell }に置きました。
spoken-better = { $side }が{ $cell }に置きました。星は{ $better }にあります。
spoken-cell = { $cell }。
spoken-gone = { $cell }のマークが消えました。
spoken-board-won = { $side }がそのボードを取りました。
spoken-board-full = そのボードはいっぱいです。
spoken-fading = { $cell }のマークがうすくなっています。
spoken-board = { $board }が光っています。
sentences = { $first }{ $second }
spoken-hint = ヒントは{ $cell }です。
column-and-row = { $column }列目、{ $row }段目
small-board =
    { $place ->
        [top-left] 左上のボード
        [top-middle] 上のボード
        [top-right] 右上のボード
        [middle-left] 左のボード
        [middle-right] 右のボード
        [bottom-left] 左下のボード
        [bottom-middle] 下のボード
        [bottom-right] 右下のボード
       *[centre] まんなかのボード
    }
small-square =
    { $place ->
        [top-left] 左上のマス
        [top-middle] 上のマス
        [top-right] 右上のマス
        [middle-left] 左のマス
        [middle-right] 右のマス
        [bottom-left] 左下のマス
        [bottom-middle] 下のマス
        [bottom-right] 右下のマス
       *[centre] まんなかのマス
    }
read-part = { $name }：{ $contents }。
row-name = { $row }段目
column-name = { $column }の列
column-from-bottom = { $column }列目、下から
mark-at = { $place }に{ $side }
won-by = { $side }が取りました
board-is-full = いっぱいです

## The list of keys

keys = キーそうさ
key-arrows = ボードの上をうごく
key-enter = そこにおく
key-digits = マスにおく。「四目ならべ」では、れつをえらぶ。「スーパー三目」でボードをえらべるときは、ボード、マスのじゅんにおす。
key-last = さいごの手をよむ
key-row = このよこのれつをよむ
key-column = このたてのれつをよむ
key-board = この小さいボードをよむ
key-position = ボードぜんたいをよむ
key-list = このいちらんを出す

## Sharing

copied = リンクをコピーしたよ。はりつけて、ともだちにおくろう！
copied-briefly = リンクをコピーしたよ。
shared-position = 見せられるのは、いまの形だけだよ。ともだちとじゅんばんにあそぶなら「{ far-away }」をえらんでね。
link-to-game = このゲームのリンク
copy-this-link = このリンクをコピーして、ともだちにおくろう

## Far away: inviting and joining

far-away = はなれて
invite-a-friend = ともだちをさそおう
name-optional = なまえ（なくてもいいよ）
play-live = ライブであそぶ
play-by-link = リンクであそぶ
relay-notice = おうちの方へ：ライブ対戦は中継サーバー{ $relay }を経由し、この端末のIPアドレスと送信時刻がサーバーに伝わります。名前や手の内容は読み取られません。
invitation-code = しょうたいのQRコード
invitation-help = これをよみとるか、リンクをひらいてもらおう。
awaiting-friend = ともだちが入るのをまっているよ。
send-invitation = しょうたいする
see-invitation = しょうたいを見る
invites-you = { $name }から、あそぼうっておさそいだよ。
join = さんかする
give-name = なまえを入れる
your-name-and-face = きみのなまえとかお

## Far away: rooms

their-turn = あいてのばん
list-needs-invitation = しょうたいしなおしてね
this-room = このへや
room-is-live = ライブであそんでいるよ。手はじどうでとどくよ。
room-is-by-link = リンクであそんでいるよ。1手ずつじぶんでおくろう。
go-live = ライブにする
send-a-link = ゲームをリンクでおくる
new-invitation = さそいなおす
new-invitation-help = さそいなおすと、ゲームとスコアはそのままで、前のしょうたいはつかえなくなるよ。どちらかがスマホなどをかえたときにつかってね。
room-needs-invitation = バックアップからもどしたゲームだよ。つづけるには、さそいなおしてね。
room-elsewhere = このゲームは、べつのタブでひらいているよ。
play-here = ここであそぶ
leave-room = このへやを出る
leave-room-help = { $name }とあそぶのをやめる？へやのひみつのカギとスコアは、ここからきえるよ。ゲームは「きろく」にのこるよ。
leave-untold = 相手には知らされません。
leave = 出る
friend-left = { $name }がへやを出たよ。
friend-invites-again = { $name }から新しい招待があります。そのリンクを開くと続けられます。

## Far away: playing

your-side = きみは{ $side }だよ。
last-game = 前のゲーム：{ $result }。
next-game-begun = { $name }がつぎのゲームをまっているよ。
friend-offers-draw = { $name }がひきわけにしたいって。
friends-turn = ともだちのばんだよ。
move-going = 手をおくっているよ…
move-gone = 手をおくったよ。
move-not-gone = 手はまだおくれていないよ。
no-answer = 12時間へんじがないよ。リンクでおくる？
relay-unreachable = サーバーにつながらないよ。すぐまたためすね。
relay-busy = サーバーがこんでいるよ。あとでためすね。
send-as-link = リンクでおくる
react = きもち
reacted = { $name }：{ $reaction }
reaction-hello = やっほー！
reaction-well-played = うまい！
reaction-laugh = あはは！
reaction-wow = すごい！
reaction-thinking = うーん…
reaction-oops = しまった！

## Far away: links

send-move = 手をおくる
send-news = しらせる
send-again = またおくる
link-move = 1手おいたら、おくろう。
link-send = いまの手をともだちにおくろう。
link-send-news = リンクでともだちにしらせよう。
link-send-result = さいごの手をおくって、ともだちにけっかを見せよう。
link-waiting = リンクがとどいたらひらこう。
letter-turn = 「{ $game }」、きみのばんだよ
letter-invitation = いっしょに「{ $game }」であそぼう！
letter-news = ふたりの「{ $game }」、いまはこうなっているよ
link-own = それはきみのリンクだよ。ともだちにおくって、へんじのリンクをひらこう。
link-repeated = もう見たリンクなので、新しい手はないよ。いまのゲームはこうだよ。
link-stale = それは古いリンクだよ。ゲームはすすんで、いまはこうなっているよ。
link-finished = そのゲームはもうおわったよ。さいごはこうなったよ。
link-damaged = そのリンクは、きれているか、こわれているよ。なにもかわっていないよ。もういちどおくってもらおう。
link-illegal = そのリンクはゲームのルールにあわないよ。なにもかわっていないよ。
link-newer = ともだちのNoughtsのほうが新しいけど、よみこめなかったよ。ネットをたしかめて、ゲームかリンクをひらきなおしてね。
link-not-ours = このブラウザが入っていないへやのリンクだよ。前にあそんでいたところでひらくか、さそいなおしてもらおう。
link-latecomer = そのしょうたいは、もうほかの人がつかったよ。このともだちには、新しいしょうたいをおくろう。
invitation-used = そのしょうたいは、もうつかわれたか、とりけされたよ。さそいなおしてもらおう。
room-out-of-step = きみとともだちのゲームが、あわなくなったよ。ともだちのカードをおして、さそいなおしてね。

## Hints

hint-play =
    { $cell ->
        [here] ここにおこう
       *[other] { $cell }におこう
    }
hint-waiting = いい手をさがしているよ…
hint-play-it = { hint-play }。
hint-looks-best =
    { $cell ->
        [here] ここがいちばんよさそう。
       *[other] { $cell }がいちばんよさそう。
    }
hint-then-wins = あとは{ $opponent }がどこにおいても、かてるよ。
hint-forces-win = { hint-play }。{ $opponent }がどこにおいても、かてるよ。
hint-no-choice = { hint-play }。おけるのはそこだけだよ。
hint-no-safe-move = あんぜんなマスはもうないよ。どこにおいても、ならんでしまうんだ。
hint-block-forbidden = { $opponent }をとめられないよ。とめるマスが禁じ手なんだ。
hint-only-draw = { hint-play }。ひきわけにできるのは、この手だけだよ。
hint-only-chance = { hint-play }。ほかの手はぜんぶまけだよ。
hint-keeps-draw = { hint-play }。あんぜんな手だよ。
hint-keeps-going = { hint-play }。ゲームをつづけられるよ。
hint-guess = { hint-play }。いちばんよさそうだけど、ただのよそうだよ。
hint-but-lost = { $advice }でも、{ $opponent }にはかならずかてる手があるよ。

## What a move does

fact-wins = それでかちだよ！
fact-blocks =
    { $line ->
        [row] よこのならびをとめる手だよ。
        [column] たてのならびをとめる手だよ。
        [diagonal] ななめのならびをとめる手だよ。
       *[other] ならびをとめる手だよ。
    }
fact-forks =
    { $who ->
        [you] リーチが2つできて、きみは1つしかとめられないよ。
       *[other] リーチが2つできて、{ $opponent }は1つしかとめられないよ。
    }
fact-stops-fork =
    { $who ->
        [you] きみのダブルリーチをふせぐ手だよ。
       *[other] { $opponent }のダブルリーチをふせぐ手だよ。
    }
fact-outruns-fork =
    { $who ->
        [you] きみはとめるしかなく、わなを作れないよ。
       *[other] { $opponent }はとめるしかなく、わなを作れないよ。
    }
fact-avoids-loss = すぐまける手もあるけど、これはちがうよ。
fact-takes-board = 小さいボードをとる手だよ。
fact-makes-threat = リーチをかける手だよ。
fact-stops-threat =
    { $who ->
        [you] きみがリーチにできるマスをとる手だよ。
       *[other] { $opponent }がリーチにできるマスをとる手だよ。
    }
fact-makes-open-three = 活三を作る手だよ。
fact-stops-open-three = 活三をとめる手だよ。
fact-makes-four-three = 四と活三で、四三になる手だよ。
fact-stops-four-three =
    { $who ->
        [you] きみが四三にできるマスをとる手だよ。
       *[other] { $opponent }が四三にできるマスをとる手だよ。
    }
fact-sets-trap =
    { $who ->
        [you] 上にわなができて、きみはあきマスのすぐ下におくとまけだよ。
       *[other] 上にわなができて、{ $opponent }はあきマスのすぐ下におくとまけだよ。
    }
fact-builds-two-lines = ならびを2つのばす手だよ。
fact-most-lines = ねらえるならびがいちばん多いよ。
fact-blocks-most-lines =
    { $who ->
        [you] きみのならびをいちばん多くとめる手だよ。
       *[other] { $opponent }のならびをいちばん多くとめる手だよ。
    }
fact-takes-centre = まんなかをとる手だよ。
fact-takes-corner = 3方向をねらえる、かどをとる手だよ。
fact-saves-board =
    { $who ->
        [you] その小さいボードをきみからまもる手だよ。
       *[other] その小さいボードを{ $opponent }からまもる手だよ。
    }
fact-threatens-board = 小さいボードでリーチになるよ。
fact-sends-to-no-win =
    { $who ->
        [you] きみを、まだとれないボードにおくる手だよ。
       *[other] { $opponent }を、まだとれないボードにおくる手だよ。
    }
fact-sends-to-no-threat =
    { $who ->
        [you] きみを、リーチにできないボードにおくる手だよ。
       *[other] { $opponent }を、リーチにできないボードにおくる手だよ。
    }
fact-sends-to-empty =
    { $who ->
        [you] きみをからのボードにおくる手だよ。
       *[other] { $opponent }をからのボードにおくる手だよ。
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] きみのマークが少ないボードにおくる手だよ。
       *[other] { $opponent }のマークが少ないボードにおくる手だよ。
    }

## Move values

value =
    { $moves ->
        [0] {""}
       *[other] { $moves }手で
    }{ $value ->
        [win] かち
        [loss] まけ
       *[draw] ひきわけ
    }
value-short =
    { $value ->
        [win] 勝
        [loss] 負
       *[draw] 分
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = よそう{ $rank }位
guess-short = { $rank }?
values-key = 「勝3」は3手でかち、「分」はひきわけ、「負3」は3手でまけ。
values-key-letters = いちばんよい手なら、「勝」はかち、「分」はひきわけ、「負」はまけ。
values-win = 「勝」ならかならずかてるよ。点線のまるは、ただのよそう。
values-draw = 「分」ならひきわけにできるよ。点線のまるは、ただのよそう。
values-loss = あいてがまちがえなければ、「負」の手もふくめて、どの手もまけだよ。
values-guesses = 点線のまるは、いちばんいい手のよそうだよ。たしかではないよ。

## Reviews

reviewing = ゲームを見なおし中…
review-so-far = このゲームを見なおす
moves-checked = しらべた手
move = 手
previous-move = 前の手
next-move = つぎの手
before-first-move = 1手目の前
review-move =
    { $who ->
        [you] { $number }手目：きみ
       *[other] { $number }手目：{ $name }
    }{ $cell ->
        [here] {""}
       *[other] が{ $cell }
    }
moment = { $number }手目
turning-point = しょうぶのわかれ目：
done-well = いい手：
mistake-deciding = この手でまけがきまったよ。
mistake-probably-deciding = たぶん、この手でまけがきまったよ。
mistake = これはミス。
mistake-probably = たぶんミス。
would-have-saved =
    { $cell ->
        [here] 星なら、たすかったよ。
       *[other] { $cell }なら、たすかったよ。
    }
looks-better =
    { $cell ->
        [here] 星のほうがよさそう。
       *[other] { $cell }のほうがよさそう。
    }
missed-win =
    { $who ->
        [you] きみ
       *[other] { $name }
    }は{ $cell ->
        [here] 星
       *[other] { $cell }
    }におけばかてたよ。
missed-block =
    { $cell ->
        [here] もうまけていたけど、星ならもっとねばれたよ。
       *[other] もうまけていたけど、{ $cell }ならもっとねばれたよ。
    }
can-force-fork =
    { $who ->
        [you] これできみ
       *[other] これで{ $name }
    }はダブルリーチにもちこめるよ。
leads-to-fork = ダブルリーチにつながる手だよ。
praise-holds = ひきわけの形をまもる手だよ。
praise-guess = しっかりした手みたい。
line-was-avoidable =
    { $cell ->
        [here] 星におけば、ゲームはつづいたよ。
       *[other] { $cell }におけば、ゲームはつづいたよ。
    }
missed-some-win =
    { $who ->
        [you] きみ
       *[other] { $name }
    }はかちをのがしたよ。
risked-win =
    { $cell ->
        [here] かちをのがしたかも。星ならかならずかてたよ。
       *[other] かちをのがしたかも。{ $cell }ならかならずかてたよ。
    }
delayed-win =
    { $cell ->
        [here] 星ならすぐかてたよ。この手でもかてるけど、遠回りだね。
       *[other] { $cell }ならすぐかてたよ。この手でもかてるけど、遠回りだね。
    }
lost-from-start =
    { $who ->
        [you] きみ
       *[other] { $name }
    }は、はじめからまけの形だったんだ。
board-is-won = このボードでは、{ $side }にかならずかてる手があるよ。
set-up-is-won = この形では、{ $side }にかならずかてる手があるよ。
perfect = どちらもかんぺき！さいしょからさいごまで、ひきわけの形だったよ。
perfect-so-far = ここまで、どちらもかんぺきだよ。
no-mistake-found = しょうぶをきめたミスは見つからなかったよ。{ $outlook }
ended-in-draw = ひきわけでおわったよ。
outlook-won =
    { $who ->
        [you] きみ
       *[other] { $name }
    }がかったよ。
outlook-draw = どちらもまちがえなければ、ひきわけだよ。
outlook-forced =
    { $who ->
        [you] きみ
       *[other] { $name }
    }にはかならずかてる手があるよ。
outlook-ahead =
    { $who ->
        [you] きみ
       *[other] { $name }
    }がリードしているみたい。
outlook-even = いいしょうぶみたい。
standing = { $number }手目。{ $outlook }
title-practice = { $number }手目から{ $side }でれんしゅう
title-show-why =
    { $who ->
        [you] きみ
       *[other] { $name }
    }はこうすればかてる
why-quiet = かちをのがさない手だよ。
why-defence = まけをおくらせるだけだよ。
why-plain =
    { $who ->
        [you] もうきみ
       *[other] もう{ $name }
    }をとめられないよ。
why-far-off =
    { $who ->
        [you] 先は長いけど、きみ
       *[other] 先は長いけど、{ $name }
    }はかならずかてるよ。
side-to-play = { $side }のばん
side-wins = { $side }のかち
practice = ほかの手をためそう。れんしゅうはスコアに入らないよ。
practice-lost = ここではもうまけていたよ。もっと前の手をかえるといいかも。
practice-always-lost = あいてがまちがえなければ、まけてしまう形だよ。どこまでねばれるかな？

## The study board

study = 検討
studies = 検討
study-size = { $moves }手の検討
study-help = 自由に試せます。元の対局は変わりません。
study-variation = これは変化手順です。
moves = 棋譜
first-move = 最初へ
last-move = 最後へ
remove-move = 削除
branch-game = 本譜
branch-variation = 変化
variation-removed = その手と、以降の手を削除しました。
illegal-under-rule = そのルールでは打てない手が含まれています。
has-comment = コメントがあります。
annotate = 書きこむ
comment = この手へのコメント
study-name = 検討の名前
put-labels = ボードに記号を置く
labelling-help = タップで記号を置き、もう一度で消します。
cell-label = 記号 { $text }
make-main-line = 本譜にする
turn-board = 回転
mirror-board = 左右反転
aimed-to-change = もう一度タップで{ $cell }を変更します。
change-cell = { $cell }を変更
worth-in = { $worth }（{ $moves }手）
side-named = { $side }：{ $name }
facts = { $first } · { $second }
best-moves = 候補手
play-line = { $cell }以降の読み筋を並べる：
worth-proved =
    { $value ->
        [win] 勝ち確定
        [loss] 負け確定
       *[draw] 引き分け確定
    }
worth-guessed = 約{ $percent }%
think-longer = さらに読む
stop = 停止
effort-thinking =
    { $seconds ->
        [0] 思考中…
       *[other] 思考中… { $seconds }秒経過。
    }
effort-guessed =
    { $seconds ->
        [0] 点線の丸は推測です。
       *[other] 点線の丸は、{ $seconds }秒読んだ時点の推測です。
    }
effort-proved = すべて読み切りです。
play-from-here = ここから対局
play-from-here-help = { $side }を持って対局します。スコアには入らず、検討は「きろく」に残ります。
games-in-file = このファイルの対局
numbered-game = { $number }. { $game }
open-file = ファイルを開く
file = ファイル
save-sgf = SGFで保存
save-psq = psqで保存
save-picture = 画像を保存
save-help = SGFはすべての変化とコメントを保存します。psqは五目ならべ専用で、表示中の手順だけを保存し、ルールは残りません。
set-up = 局面を作る
setup-help = タップで置き、もう一度タップで取り除きます。
setup-place = 置くもの
setup-board = ボード
setup-turn = 手番
setup-clear = 全消去
setup-other-game = 「{ $game }」は、作った局面からは始められません。
setup-off-board = 配置にある{ $cell }は、{ $width }×{ $height }のボードの外です。
setup-twice = 配置で{ $cell }にマークが2つ重なっています。
setup-won = その局面では、すでに{ $side }が勝っています。
setup-full = その局面では、打てる手がありません。

## Learn

learn-game = 「{ $game }」をまなぶ
who-learns = まなぶ人
lessons = レッスン
stars-count = 星3こ中{ $count }こ
do-this-next = ここからはじめよう
robots-beaten = たおしたロボット
robot-beaten = { $name }：たおした
robot-unbeaten = { $name }：まだたおしていない
buddy-dial = 「なかよし」のつよさ
buddy-dial-range = 100のうち、{ $first }から{ $last }へ
buddy-dial-empty = 「なかよし」とあそぼう。きみといっしょにつよくなるよ。
from-your-games = きみのゲームから
mistakes-due = もういちどさがす手が{ $count }こ
mistakes-searching = きみのゲームを見なおし中…
mistakes-none = ゲームで見のがした手が、ここに出てくるよ。
own-mistake = きみのゲームから：{ $number }もん目
play-the-star = 星におこう
see-the-reply = あいての手を見よう
that-is-the-idea = これがコツだよ！
now-you-try = やってみよう
find-the-move = いい手を見つけよう
lesson-done = レッスンクリア！
stars-won = 星を{ $count }こもらったよ。
stars-help = ヒントなしで1回でとけたら、1もんにつき星1こ。
next-lesson = つぎのレッスン

## Lessons

lesson-classic-three = 3こならべよう
idea-classic-three = じぶんのマークを3こならべたらかちだよ。
lesson-classic-block = とめよう
idea-classic-block = あいてが2こならべているよ。のこりのマスを先にとろう。
lesson-classic-win-first = 先にかとう
idea-classic-win-first = いまかてるなら、とめなくていいよ。じぶんのマークをそろえよう。
lesson-classic-fork = ダブルリーチ
idea-classic-fork = リーチが2つできる手をさがそう。あいては1つしかとめられないよ。
lesson-classic-stop-fork = わなをふせごう
idea-classic-stop-fork = あいてがダブルリーチをねらっているよ。いまのうちにじゃましよう。
lesson-classic-first-reply = さいしょのうけかた
idea-classic-first-reply = あいてがかどからはじめたら、まんなかへ。まんなかからはじめたら、かどにおこう。
lesson-classic-trap = わなをしかけよう
idea-classic-trap = まずリーチをかけて、あいてにとめさせよう。つぎにダブルリーチを作ろう。

lesson-gravity-four = 4こならべよう
idea-gravity-four = じぶんのマークを4こならべたらかちだよ。
lesson-gravity-block = とめよう
idea-gravity-block = あいてが3こならべているよ。のこりのマスを先にとろう。
lesson-gravity-slanting = ななめ
idea-gravity-slanting = ななめに4こならべてもかちだよ。上りや下りのかいだんをさがそう。
lesson-gravity-fork = ダブルリーチ
idea-gravity-fork = リーチが2つできる手をさがそう。あいては1つしかとめられないよ。
lesson-gravity-keep-empty = そこはあけておこう
idea-gravity-keep-empty = あいてがかてるマスのすぐ下には、おかないで。あんぜんなれつをえらぼう。
lesson-gravity-stack = 上と下でねらおう
idea-gravity-stack = かてるマスを、上下に2つかさねて作ろう。下をとめられたら、上におこう。
lesson-gravity-odd-even = きすうとぐうすう
idea-gravity-odd-even = 先にはじめたら、下から3だん目か5だん目にかてるマスを作ろう。さいごに、あいてはその下におくしかなくなるよ。

lesson-ultimate-small-board = 小さいボードをとろう
idea-ultimate-small-board = 小さいボードの中で3こならべると、そのボードはきみのものだよ。
lesson-ultimate-send = 行き先をきめよう
idea-ultimate-send = あいては、きみがおいたマスと同じばしょのボードに行くよ。とられないボードにおくろう。
lesson-ultimate-free-choice = 自由にさせない
idea-ultimate-free-choice = おわったボードにおくると、あいてはどこにでもおけるよ。まだおわっていないボードにおくろう。
lesson-ultimate-three-boards = ボード3つならべ
idea-ultimate-three-boards = 小さいボードをとって3つならべたら、きみのかちだよ。
lesson-ultimate-keep-out = 入らせない
idea-ultimate-keep-out = あいてはボードあと1つでかちだよ。そのボードにも、おわったボードにも、おくらないで。
lesson-ultimate-no-way-out = にげ道なし
idea-ultimate-no-way-out = あいてがどのマスにおいても、きみがかちをきめるボードに入れる。そんなボードにおくろう。

lesson-gomoku-five = 5こならべよう
idea-gomoku-five = たて・よこ・ななめのどれかに、5こならべたらかちだよ。
lesson-gomoku-block = 四をとめよう
idea-gomoku-block = あいてはあと1こで5こならぶよ。これが「四」。そのばしょを先にとろう。
lesson-gomoku-open-four = 達四を作ろう
idea-gomoku-open-four = りょうはしをあけて4こならべよう。これが達四（たつし）。あいては、かたほうしかとめられないよ。
lesson-gomoku-stop-three = 活三をとめよう
idea-gomoku-stop-three = あいてに、りょうはしがあいた3こ、活三（かつさん）があるよ。達四になる前に、いまとめよう。
lesson-gomoku-four-three = 四三
idea-gomoku-four-three = 1手で四と活三を作るのが四三（しさん）。あいては四をとめるしかないから、三をのばしてかとう。
lesson-gomoku-double-three = 三三
idea-gomoku-double-three = 1手で活三を2つ作ろう。あいては1つしかとめられないよ。
lesson-gomoku-fours = 四追いでかとう
idea-gomoku-fours = 四を作りつづけるのが四追い（しおい）。あいてにずっととめさせて、5こならべよう。

lesson-vanishing-oldest = 古いマークがきえる
idea-vanishing-oldest = つぎにおくと、きみのうすいマークはきえるよ。のこりの2こをつかってならべよう。
lesson-vanishing-real-threat = ほんもののリーチ
idea-vanishing-real-threat = あいてのうすいマークはもうすぐきえるよ。それがなくてもそろうならびをとめよう。
lesson-vanishing-blocker = あくのをまとう
idea-vanishing-blocker = 新しいマークと1つ前のマークを、あいてのうすいマークと1れつにしよう。きえたら、そこにおいてかち。

lesson-misere-avoid-three = 3こならべない
idea-misere-avoid-three = 3こならべたらまけだよ。おいてもならばないマスをさがそう。
lesson-misere-no-safe-square = にげ場をなくそう
idea-misere-no-safe-square = あいてのさいごのあんぜんなマスをとろう。あいてはどこにおいても、3こならんでしまうよ。
lesson-misere-mirror = かがみ作戦
idea-misere-mirror = 3×3では、まんなかからはじめよう。あとはいつも、あいてがおいたはんたいがわにおけば、まけないよ。

lesson-renju-forbidden = 禁じ手
idea-renju-forbidden = 黒は、長連（6こ以上）・四四・三三を作れないよ。禁じ手をよけてかとう。
lesson-renju-four-three = 黒の四三
idea-renju-four-three = 黒も、四と活三ならいちどに作っていいよ。白は四をとめるしかないから、三をのばしてかとう。
lesson-renju-trap = 白のわな
idea-renju-trap = きみは白だよ。黒がとめようとすると禁じ手になる、そんな四を作ろう。

## Puzzles

puzzles = パズル
win-in = { $moves }手でかとう
win-by-fours = 四追いでかとう
stop-them = あいてをとめよう
puzzles-solved = { $count }もんクリア
daily-puzzle = きょうのパズル
daily-small = 小さめ
daily-big = 大きめ
daily-solved = きょうはクリア
title-setting = パズル
title-puzzle = パズル：{ $side }が{ $moves }手でかち
title-daily = きょうのパズル：{ $side }が{ $moves }手でかち
setting-puzzle = パズルをじゅんび中…
win-in-moves = { $moves }手でかとう
solved = クリア！
not-quite = おしい！
puzzle-start =
    { $moves ->
        [1] きみは{ $side }だよ。かてる手を見つけられるかな？
       *[other] きみは{ $side }だよ。コンピュータがじゃましてくるよ。
    }
puzzle-start-no-safe-move = きみは{ $side }だよ。{ $defender }のあんぜんなマスをなくそう！
puzzle-start-stop = きみは{ $side }だよ。あいてがかちそう！ふせぐ手を見つけよう。
puzzle-start-fours = きみは{ $side }だよ。かちがきまるまで、四を作りつづけよう。
puzzle-stopped = やったね！あいてをとめたよ。
puzzle-found = やったね！その手がせいかい。
puzzle-not-stopped = その手では{ $defender }をとめられないよ。もういちど！
puzzle-not-found = もっといい手があるよ。もういちど！
puzzle-no-fours = 四追いでは、もうまにあわないよ。もういちど！
puzzle-keep-going = いい手だね。そのちょうし！
puzzle-solved = やったね！コンピュータにもとめられなかったよ。
puzzle-missed = その手ではかてないよ。もういちど！
puzzle-lost = { $side }がかったよ。
puzzle-refuted =
    { $cell ->
        [here] { $defender }にこうされると、{ $side }はもうまにあわないよ。
       *[other] { $defender }が{ $cell }におくと、{ $side }はもうまにあわないよ。
    }
puzzle-false = そのパズルは、リンクに書いてあることとちがうよ。ゲームはそのままだよ。
puzzle-unchecked = そのパズルはたしかめられないので、ひらかなかったよ。ゲームはそのままだよ。

## Past games

finished = おわったゲーム
unfinished = とちゅうのゲーム
no-past-games = あそんだゲームがここにならぶよ。
past-won = { $name }のかち
past-you-won = きみのかち
past-players = { $first } 対 { $second }
past-details = { $game }・{ $moves }手
delete = 削除
deleted = 削除しました。
deleted-from-score = 削除して、スコアからも除きました。
show-more = もっと見る
paste-a-game = ゲームを貼り付け
paste-label = リンク、手順、または棋譜
paste-help = 「15×15: h8 i9 h9」のように先頭にサイズがなければ、今のボードに並べます。
open = 開く

## Settings

language = ことば
language-automatic = 自動
sounds = 音
read-aloud = よみあげ
animal-marks = マークをどうぶつにする
table-mode = むかいあってあそぶ
show-stones = 五目ならべで石をつかう
show-numbers = 石に手の番号を出す
show-values = 手のよしあしを出す
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
digit-keys = 数字キー
digit-keys-numpad = 上が 7 8 9
digit-keys-reading = 上が 1 2 3
digit-keys-off = オフ
keys-help = 数字キーがオフのとき、文字キーはボードにフォーカスがあるあいだだけつかえます。
back-up = バックアップを保存
restore = バックアップを復元
backup-help = ゲームとスコアはこのブラウザにだけ保存されます。Safariでは1週間使わないと消え、インストールしたアプリにも引き継がれないので、バックアップを取っておきましょう。
restored =
    { $count ->
        [0] バックアップを復元しました。ゲームはすべて、すでにここにありました。
       *[other] バックアップを復元し、ゲームを{ $count }件追加しました。
    }
restored-studies = 追加した検討：{ $count }件。
restored-people = 追加した人：{ $count }人。
restored-progress = 「まなぶ」の進み具合を追加しました。
restored-settings = 取り込んだ設定：{ $count }件。
restored-settings-kept = ここで変更した設定はそのままです。
backup-busy = バックアップを処理しています…
backup-no-room = バックアップを復元できませんでした。このブラウザの保存領域が使えないか、いっぱいです。ここにあるものは失われていません。
no-backup = バックアップを保存できませんでした。このブラウザの保存領域を読めません。再読み込みして、もう一度お試しください。
backup-other-file = そのファイルはNoughtsのバックアップではありません。何も変更していません。
backup-damaged = バックアップが壊れているか、途中で切れています。何も変更していません。
backup-newer = 新しい版のNoughtsのバックアップです。オンラインで再読み込みして、もう一度お試しください。何も変更していません。

## Problems

worker-failed = コンピュータが止まったか、読み込めませんでした。ゲームは無事です。
not-saved = 一部が保存されていません。このブラウザの保存領域が使えないか、いっぱいです。このまま遊べます。保存は引き続き試みます。
unreadable = 保存したゲームとスコアをいま読み込めません。このまま遊べます。読み込みは引き続き試みます。
damaged-save = 保存データの一部が壊れていたので、別に保管しました。続けて遊べます。
newer-save = 新しい版のNoughtsで保存したゲームは、そのまま残してあります。オンラインで再読み込みすると戻ります。
bad-link = リンクを開けませんでした。{ $cause }今のゲームはそのままです。
bad-paste = 開けませんでした。{ $cause }
bad-file = 「{ $name }」を開けませんでした。{ $cause }今のゲームはそのままです。
file-too-large = 上限の1 MBを超えています。
file-too-deep = 変化の入れ子が{ $depth }段を超えています。
file-other-kind = これは{ $kind }ファイルです。Noughtsが読めるのはSGF、psq、PlayOKのテキストです。
file-unknown = SGF、psq、PlayOKのテキスト、手順のどれでもありません。
file-go = 囲碁の棋譜のようです。
file-other-game = 別のゲーム（{ $game }）の棋譜です。
chess = チェス
file-malformed = { $line }行目が壊れています。
file-marks-among-moves = 対局の途中で石が追加または削除されています。
file-in-game = { $number }局目に問題があります。{ $cause }
file-no-encoding = ファイルに文字コードの指定がなく、UTF-8でもありません。
file-bad-encoding = ファイルに指定された文字コード{ $encoding }では読めません。
file-garbled = 棋譜は開きましたが、一部が文字化けしています。元のファイルは残してください。
file-unknown-rule = ルール「{ $word }」は不明なため、{ $rule }で開きました。「ファイル」で変更できます。
saved-too-large = 保存しましたが、1 MBを超えるため、ほかのソフトでしか開けません。検討はここに残ります。
refused-colour = { $key }は「{ $word }」ではなく、BかWにしてください。
refused-other-site = そのサイトのリンクは読めないか、ゲームが入っていません。読めるのは、Noughtsとgomocalc.comのリンク、手順のリスト、SGF、psq、PlayOKです。
refused-turn = { $key }には「{ $word }」ではなく、xかoを指定してください。
refused-too-long = 上限の16 kBを超えています。
refused-no-game = ゲームが含まれていません。
refused-cut-off = 途中で切れています。
refused-key = 「{ $word }」は、boardやmovesのようなキーではありません。
refused-twice = { $key }が2回指定されています。
refused-size = { $key }には「{ $word }」ではなく、15x15のようなサイズを指定してください。
refused-length = { $key }には「{ $word }」ではなく、3〜8の数を指定してください。
refused-rule = { $key }には「{ $word }」ではなく、{ $rules }のどれかを指定してください。
refused-seat = { $key }には「{ $word }」ではなく、human、beginner、easy、medium、hard、best、buddyのどれかを指定してください。
refused-puzzle = { $key }には「{ $word }」ではなく、1、2、3、4、fours、stopのどれかを指定してください。
refused-word = 「{ $word }」は、b2のようなマスの名前ではありません。
refused-number = 手の番号「{ $word }」が合いません。手が抜けているか、余分にあります。
move-not-a-cell = { $number }手目：「{ $word }」は、b2のようなマスの名前ではありません。
move-out-of-turn = { $number }手目：{ $word }は{ $side }の手とされていますが、{ $other }の手番です。
move-taken = { $number }手目：{ $word }はすでに埋まっています。
move-floating = { $number }手目：{ $word }の下のマスが空いています。
move-column-full = { $number }手目：{ $word }の列はいっぱいです。
move-wrong-board = { $number }手目：{ $word }は、直前の手で決まったボードの外です。
move-closed-board = { $number }手目：{ $word }は、終わったボードの中です。
move-forbidden = { $number }手目：{ $word }は{ $foul }になるため禁じ手です。
move-off-board = { $number }手目：{ $word }は{ $width }×{ $height }のボードの外です。
move-after-end = { $number }手目：{ $word }の前に対局が終わっています。
