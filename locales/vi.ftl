## Start-up

start-name = Noughts
start-title = Noughts: cờ ca-rô đủ mọi cỡ bàn
start-description = Cờ ca-rô từ 3×3 đến 20×20, chơi hai người hoặc đấu với máy. Không tài khoản, không quảng cáo, không theo dõi.
start-summary = Cờ ca-rô đủ mọi cỡ bàn, chơi hai người hoặc đấu với máy.
start-loading = Đang bày bàn cờ…
start-slow = Noughts cần JavaScript và WebAssembly. Bạn chưa thấy gì à?
start-reload = Tải lại
start-missing-file = Không tải được một phần trò chơi. Hãy kiểm tra mạng rồi tải lại.
start-no-wasm = Noughts cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt.
start-wasm-refused = Trình duyệt đã chặn WebAssembly của trò chơi. Hãy cho phép hoặc cập nhật trình duyệt.
start-old-browser = Trình duyệt này quá cũ để chạy Noughts. Hãy cập nhật hoặc thử trình duyệt khác.
start-no-language = Không tải được ngôn ngữ này. Hãy kiểm tra mạng hoặc tải lại. Bạn vẫn chơi được.
start-crashed = Xin lỗi, có trục trặc rồi. Hãy tải lại để chơi tiếp từ nước đã lưu gần nhất.

## The bar and the tools

pick-a-game = Chọn trò chơi
learn = Học
past-games = Ván cũ
settings = Cài đặt
new-game = Ván mới
undo = Lùi
redo = Tiến
hint = Gợi ý
share = Chia sẻ
close = Đóng
back = Quay lại
dismiss = Bỏ qua
less = { $what }: bớt một
more = { $what }: thêm một

## Games

# Cờ ca-rô alone means five in a row, so the 3×3 game is Cờ XO.
game-classic = Cờ XO
game-vanishing = Biến mất
game-gravity = Cờ thả
game-ultimate = Siêu XO
game-misere = Cờ ngược
game-renju = Renju
game-five = 5×5
game-gomoku = Cờ ca-rô
game-custom = Tự tạo
game-custom-tagline = Bàn tùy ý, tới 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = Nối { $length } quân
tagline-vanishing = Quân cũ nhất biến mất
tagline-gravity = Thả { $length } quân thành hàng
tagline-ultimate = Chín bàn trong một
tagline-misere = Nối { $length } quân là thua
tagline-renju = Nối 5 quân, có nước cấm
goal-free = Nối { $length } là thắng
goal-exact = Nối đúng { $length } quân
goal-vanishing = Mỗi bên 3 quân
goal-gravity = Thả, nối { $length } quân
goal-ultimate = Nối 3 bàn nhỏ
goal-misere = Nối { $length } là thua
goal-renju = Nối 5, có cấm
how-to-play = Cách chơi
how-to-play-game = Cách chơi { $game }
play = Chơi
rules-free =
    { $pieces ->
        [stones] Lần lượt đặt quân vào chỗ hai đường cắt nhau.
       *[marks] Lần lượt đánh vào một ô trống.
    } Ai có { $length } quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng.
rules-exact =
    { $pieces ->
        [stones] Lần lượt đặt quân vào chỗ hai đường cắt nhau.
       *[marks] Lần lượt đánh vào một ô trống.
    } Ai nối đúng { $length } quân thành hàng trước thì thắng, hàng dài hơn không tính.
rules-vanishing = Bạn chỉ có ba quân, nên khi đánh quân thứ tư, quân cũ nhất sẽ biến mất. Ai nối 3 quân thành hàng trước thì thắng.
rules-gravity = Lần lượt chọn một cột, quân sẽ rơi xuống ô trống thấp nhất. Ai có { $length } quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng.
rules-ultimate = Nối 3 quân để thắng một bàn nhỏ, nối 3 bàn nhỏ để thắng cả ván. Bạn chọn ô nào thì bên kia phải đánh ở bàn ứng với ô đó. Nếu bàn ấy đã xong thì đánh đâu cũng được.
rules-misere = Lần lượt đánh vào một ô trống. Cẩn thận nhé: ai nối { $length } quân thành hàng là thua.
rules-renju =
    { $pieces ->
        [stones] Trắng thắng khi nối 5 quân trở lên, Đen phải nối đúng 5. Trừ khi nước đi tạo hàng 5, Đen không được tạo hàng dài hơn, hai hàng 4 hay hai hàng 3 mở cùng lúc.
       *[marks] O thắng khi nối 5 quân trở lên, X phải nối đúng 5. Trừ khi nước đi tạo hàng 5, X không được tạo hàng dài hơn, hai hàng 4 hay hai hàng 3 mở cùng lúc.
    }
kind-of-game = Trò chơi
width = Chiều rộng
height = Chiều cao
length-to-win = Số quân để thắng
length-to-lose = Nối mấy quân thì thua
longer-line = Hàng dài hơn
longer-line-wins = Vẫn thắng
longer-line-fails = Không thắng
play-this-board = Chơi bàn này
bad-width = Chiều rộng phải từ 3 đến 20.
bad-height = Chiều cao phải từ 3 đến 20.
bad-length = Độ dài hàng phải từ 3 đến 8.
length-does-not-fit = Độ dài hàng không được vượt quá cạnh dài của bàn.
own-board-only = { $game } chỉ chơi trên bàn riêng, với số quân để thắng đã định sẵn.
own-length-only = { $game } chỉ chơi theo luật nối 5 quân.

## Gomoku's rules

gomoku-rules = Luật cờ ca-rô
gomoku-rule = Luật
freestyle = Tự do
exactly-five = Đúng 5 quân
forbidden = { $side } không được đánh ở đó vì sẽ tạo { $foul }.
forbidden-shown = { $side } không được đánh vào dấu chéo đỏ. Chạm vào để xem vì sao.
foul-overline = hàng 6 quân trở lên
foul-double-four = nước đôi 4-4
foul-double-three = nước đôi 3-3
swap2 = Khai cuộc Swap2
with-swap2 = { $rule }, Swap2
swap2-help = Một người đặt ba quân. Người kia chọn bên, hoặc thêm hai quân rồi nhường quyền chọn.
swap2-place-three = Đặt ba quân sao cho cân bằng. Quân thứ { $number } là { $side }.
swap2-choose-or-add = Chọn bên hoặc thêm hai quân. { $side } đi tiếp.
swap2-place-two = Thêm quân thứ 4 và 5. Quân thứ { $number } là { $side }.
swap2-choose = Hãy chọn bên. { $side } đi tiếp.
swap2-opening = Máy đang đặt các quân khai cuộc.
swap2-choosing = Máy đang cân nhắc chọn bên.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } đã chọn { $side }.
swap2-not-in-link = Link lưu các quân, nhưng không lưu việc chọn bên.
take-side = Cầm { $side }
add-two = Thêm hai quân

## Players

two-players = Hai người
play-the-computer = Chơi với máy
computer = Máy
level-beginner = Tập chơi
level-easy = Dễ
level-medium = Vừa
level-hard = Khó
level-best = Cao thủ
level-buddy = Bạn thân
buddy-detail = Chơi vừa sức bạn
offer-stronger = Thắng ba ván liền! Lên mức { $level } nhé?
offer-gentler = Rô-bốt này giỏi quá! Mình thử mức { $level } nhé?
default-name = Kỳ thủ { $number }
you = Bạn
your-friend = Bạn ấy
friend-number = Bạn số { $number }
side-x = X
side-o = O
side-black = Đen
side-white = Trắng
choose-player = Chọn người chơi
card-side = Cầm quân { $side }.
card-summary = Cầm quân { $side }, đã thắng { $wins } ván.
who-plays = Ai chơi nào?
people = Người chơi
add-person = Thêm
name = Tên
face = Hình
face-fox = Cáo
face-frog = Ếch
face-owl = Cú
face-bear = Gấu
face-cat = Mèo
face-rabbit = Thỏ
face-panda = Gấu trúc
face-pig = Heo
edit-person = Đổi tên hoặc hình
name-and-face = Tên và hình
remove-someone = Xóa người chơi
remove-person = Xóa { $name }
bring-back = Thêm lại { $name }

## Matches

match = Trận đấu
match-length = Độ dài trận
endless = Chơi mãi
first-to = Thắng { $wins } ván
draws = Hòa
draw-count = { $count } ván hòa
all-time =
    Tính mọi trận: { $first }–{ $second }{ $draws ->
        [0] .
       *[other] , và { $draws } ván hòa.
    }
who-starts = Ai đi trước
take-turns = Thay phiên
help-for = Ai được gợi ý và lùi nước
help-both = Cả hai
help-neither = Không ai
helper-for = Nhắc nước cho { $name }
helper-help = Khi sắp bỏ lỡ nước thắng hoặc nước chặn, bạn sẽ được nhắc để chọn lại.
helper-win = Khoan đã! Đánh vào ngôi sao là thắng đấy.
helper-loss = Cẩn thận! Nước đó có thể thua. Chọn ngôi sao an toàn hơn.
play-anyway = Vẫn đánh
new-match = Trận mới
new-match-begun = Trận mới: tỉ số trở về 0.
restore-score = Lấy lại tỉ số
match-point = Thắng một ván nữa là { $name } thắng cả trận.
your-match-point = Thắng một ván nữa là bạn thắng cả trận.
next-win-decides = Ai thắng ván tới sẽ thắng cả trận!
wins-match = { $name } thắng cả trận!
you-win-match = Bạn thắng cả trận!
match-level = Hai bên hòa nhau!
match-won = Trận đấu hay quá!
thanks = Cảm ơn bạn đã chơi!
keep-playing = Chơi tiếp
clocks = Đồng hồ
clocks-off = Tắt
clocks-per-move = Mỗi nước
clocks-per-game = Mỗi ván
clocks-seconds = Số giây mỗi nước
clocks-minutes = Số phút
clocks-increment = Giây cộng thêm mỗi nước
clocks-differ = Mỗi người một thời gian riêng
resign = Xin thua
someone-resigns = { $name } xin thua
offer-draw = Xin hòa
draw-offered = Có lời xin hòa.
accept-draw = Đồng ý hòa
draw-declined = Lời xin hòa bị từ chối. Chơi tiếp nào!
leave-game = Rời ván này?
keep-for-later = Để dành chơi sau
ended-resigned = { $name } đã xin thua.
you-resigned = Bạn đã xin thua.
ended-on-time = { $name } đã hết giờ.
ended-agreed = Hai bên đồng ý hòa.
by-resignation = do xin thua
on-time = do hết giờ
by-agreement = thỏa thuận

## Three or more people, who take turns at one board

group = Chơi nhóm
group-who = Ai tham gia nào?
group-too-few = Cần ít nhất ba người.
winner-stays = Ai thắng ở lại
winner-stays-help = Nếu hòa, người mới vào được ở lại.
round-robin = Đấu vòng tròn
round-robin-help = Thắng được 2 điểm, hòa được 1 điểm.
scores = Bảng điểm
group-size = { $count } người
group-player = Người chơi
group-wins = Ván thắng
group-points = Điểm
up-next = Kế tiếp
up-next-one = Sắp đến lượt { $name }.
up-next-two = Sắp đến lượt { $first } và { $second }.
next-game = Ván tiếp
champion = { $name } vô địch rồi!
champions = Đồng vô địch: { $names }!
all-champions = Ai cũng vô địch!
undo-result = Hủy kết quả vừa rồi
end-group = Về chơi hai người
back-to-group = Về lại nhóm

## What is happening

turn = Đến lượt { $name }
your-turn = Đến lượt bạn
thinking = { $name } đang nghĩ…
paused = Đang tạm dừng
wins = { $name } thắng rồi!
you-win = Bạn thắng rồi!
good-game = Ván hay lắm!
draw = Hòa rồi
draw-short = Hòa
starts = Ván này { $name } cầm quân { $side } và đi trước.
taken = Ô đó có quân rồi. Chọn ô trống nhé!
taken-point = Chỗ đó có quân rồi. Chọn điểm trống nhé!
aimed = Chạm lại { $cell } để đánh, hoặc trượt sang chỗ khác.
aimed-here = Chạm lại để đánh, hoặc trượt sang chỗ khác.
aimed-sends = Chạm lại để đánh. Bên kia phải đi ở bàn viền nét đứt.
aimed-frees = Chạm lại để đánh. Bên kia được chọn bàn nét đứt bất kỳ.
taken-fading = Quân mờ vẫn còn đó. Chọn ô trống nhé!
column-full = Cột đó đầy rồi. Chọn cột khác nhé!
wrong-board = Không phải ở đó: nước vừa rồi đưa bạn tới bàn đang sáng.
closed-board = Bàn đó xong rồi. Chọn bàn đang sáng nhé!
faded-goes = Đi nước này thì quân mờ sẽ biến mất.
faded-goes-later = Quân mờ sẽ biến mất ở nước sau.
play-lit-board = Đánh vào bàn đang sáng.
play-any-board = Đánh vào bàn sáng nào cũng được.
lost-by-line = { $side } đã nối { $length } quân, mà ở trò này thế là thua.
drawn-by-length = Sau { $moves } nước, không ai nối được hàng.
drawn-by-boards = Mọi bàn đã xong mà không ai nối được ba bàn.
too-long = Hàng đó dài quá: phải đúng { $length } quân mới thắng.
nobody-can-win = Giờ không ai thắng được nữa. Chơi tiếp hoặc mở ván mới nhé.
unbeatable = Không ai thắng nổi Cao thủ ở bàn 3×3. Bạn hòa được không?
three-draws = Hòa ba ván liền! Mình thử trò khác nhé?
not-scored-copy = Ván này chỉ để chơi thử, không tính điểm.
not-scored-link = Ván này bắt đầu từ thế cờ có sẵn nên không tính điểm.
not-scored-players = Ván này đổi người chơi giữa chừng nên không tính điểm.
keys-game-over = Hết ván rồi. Chọn Chơi lại để chơi ván nữa.
keys-digits = Dùng phím 1–9, hoặc phím mũi tên và Enter.
keys-columns = Nhấn số của cột, hoặc dùng phím mũi tên và Enter.
keys-arrows = Di chuyển bằng phím mũi tên, đánh bằng Enter.
keys-boards = Nhấn số của bàn, rồi số của ô.
keys-square = Giờ nhấn số của ô, hoặc 0 để chọn bàn khác.
keys-more = Nhấn ? để xem tất cả các phím.

## What to do next

play-again = Chơi lại
review = Xem lại
finish = Nghỉ
another-game = Chọn trò
pause = Tạm dừng
resume = Tiếp tục
back-to-game = Về ván của bạn
back-to-puzzle = Về lại câu đố
back-to-moves = Về các nước đi
try-again = Thử lại
next-puzzle = Câu đố tiếp
show-why = Vì sao?
try-from-here = Thử từ đây
next = Tiếp
done = Xong
cancel = Hủy

## For screen readers

board = Bàn cờ, { $width } cột, { $height } hàng
list = { $list }, { $item }
cell-empty = trống
cell-number = nước { $number }
cell-last = nước vừa đi
cell-winning = hàng thắng
cell-losing = hàng thua
cell-fading = sắp biến mất
cell-forbidden = cấm: { $foul }
cell-open = đánh được
cell-in-won-board = trong bàn { $side } đã thắng
cell-in-full-board = trong bàn đã đầy
cell-hint = gợi ý
cell-about = một phần của ý tưởng
cell-danger = nguy hiểm
cell-mistake = sai lầm quyết định
cell-better = nước hay hơn
spoken-empty = Bàn trống. { $side } đi trước.
spoken-move = { $side } đã đánh ở { $cell }.
spoken-better = { $side } đã đánh ở { $cell }. Ngôi sao ở { $better }.
spoken-cell = { $cell }.
spoken-gone = Quân ở { $cell } đã biến mất.
spoken-board-won = { $side } đã thắng bàn đó.
spoken-board-full = Bàn đó đã đầy.
spoken-fading = Quân ở { $cell } đã mờ đi.
spoken-board = Đang sáng: { $board }.
sentences = { $first } { $second }
spoken-hint = Gợi ý là { $cell }.
column-and-row = cột { $column }, hàng { $row }
small-board =
    { $place ->
        [top-left] bàn trên bên trái
        [top-middle] bàn trên ở giữa
        [top-right] bàn trên bên phải
        [middle-left] bàn giữa bên trái
        [middle-right] bàn giữa bên phải
        [bottom-left] bàn dưới bên trái
        [bottom-middle] bàn dưới ở giữa
        [bottom-right] bàn dưới bên phải
       *[centre] bàn chính giữa
    }
small-square =
    { $place ->
        [top-left] ô trên bên trái
        [top-middle] ô trên ở giữa
        [top-right] ô trên bên phải
        [middle-left] ô giữa bên trái
        [middle-right] ô giữa bên phải
        [bottom-left] ô dưới bên trái
        [bottom-middle] ô dưới ở giữa
        [bottom-right] ô dưới bên phải
       *[centre] ô chính giữa
    }
read-part = { $name }: { $contents }.
row-name = Hàng { $row }
column-name = Cột { $column }
column-from-bottom = Cột { $column }, từ dưới lên
mark-at = { $side } ở { $place }
won-by = { $side } đã thắng
board-is-full = đã đầy

## The list of keys

keys = Phím tắt
key-arrows = Di chuyển trên bàn cờ
key-enter = Đánh vào đó
key-digits = Đánh vào một ô, hoặc một cột trong Cờ thả. Trong Siêu XO, khi được chọn bàn, hãy nhấn số của bàn rồi số của ô.
key-last = Đọc nước vừa đi
key-row = Đọc hàng này
key-column = Đọc cột này
key-board = Đọc bàn nhỏ này
key-position = Đọc cả bàn cờ
key-list = Hiện danh sách này

## Sharing

copied = Đã chép link. Dán gửi bạn bè nhé!
copied-briefly = Đã chép link.
shared-position = Link chỉ cho xem thế cờ này. Để thay phiên đi với bạn bè, hãy chọn { far-away }.
link-to-game = Link của ván này
copy-this-link = Chép link này rồi gửi cho bạn bè

## Far away: inviting and joining

far-away = Chơi xa
invite-a-friend = Mời bạn bè cùng chơi
name-optional = Tên bạn, nếu muốn
play-live = Chơi trực tiếp
play-by-link = Chơi qua link
relay-notice = Dành cho người lớn: khi chơi trực tiếp, dữ liệu đi qua { $relay }, một máy chủ trung chuyển thấy được địa chỉ Internet của thiết bị này và thời điểm gửi tin. Máy chủ không đọc được tên hay nước đi.
invitation-code = Mã QR của lời mời
invitation-help = Bạn ấy quét mã này hoặc mở link của bạn.
awaiting-friend = Đang chờ bạn ấy vào.
send-invitation = Gửi lời mời
see-invitation = Xem lời mời
invites-you = { $name } mời bạn cùng chơi.
join = Tham gia
give-name = Thêm tên
your-name-and-face = Tên và hình của bạn

## Far away: rooms

their-turn = Lượt bạn ấy
list-needs-invitation = Cần lời mời mới
this-room = Phòng này
room-is-live = Bạn đang chơi trực tiếp: nước đi tự hiện ra.
room-is-by-link = Bạn đang chơi qua link: bạn tự gửi từng nước đi.
go-live = Chơi trực tiếp
send-a-link = Gửi ván bằng link
new-invitation = Lời mời mới
new-invitation-help = Lời mời mới giữ nguyên ván cờ và tỉ số, còn lời mời cũ sẽ hết dùng được. Hãy dùng khi một trong hai bạn đổi thiết bị.
room-needs-invitation = Ván này lấy từ bản sao lưu. Gửi lời mời mới để chơi tiếp nhé.
room-elsewhere = Ván này đang mở ở thẻ khác.
play-here = Chơi ở đây
leave-room = Rời phòng này
leave-room-help = Thôi chơi với { $name }? Thiết bị này sẽ quên mã bí mật và tỉ số của phòng. Các ván của bạn vẫn còn trong Ván cũ.
leave-untold = Người kia sẽ không được báo.
leave = Rời phòng
friend-left = { $name } đã rời phòng này.
friend-invites-again = { $name } đã tạo lời mời mới. Mở liên kết đó để chơi tiếp.

## Far away: playing

your-side = Bạn cầm { $side }.
last-game = Ván trước: { $result }.
next-game-begun = { $name } đã sẵn sàng chơi ván mới.
friend-offers-draw = { $name } xin hòa.
friends-turn = Đến lượt bạn ấy.
move-going = Đang gửi nước đi…
move-gone = Đã gửi nước đi.
move-not-gone = Chưa gửi được nước đi.
no-answer = 12 giờ rồi chưa có trả lời. Gửi bằng link nhé?
relay-unreachable = Chưa nối được máy chủ. Sắp thử lại.
relay-busy = Máy chủ quá tải. Sẽ thử lại sau.
send-as-link = Gửi bằng link
react = Cảm xúc
reacted = { $name }: { $reaction }
reaction-hello = Xin chào!
reaction-well-played = Chơi hay lắm!
reaction-laugh = Ha ha!
reaction-wow = Oa!
reaction-thinking = Hừm…
reaction-oops = Ối!

## Far away: links

send-move = Gửi nước đi
send-news = Báo cho bạn ấy
send-again = Gửi lại
link-move = Đi một nước rồi gửi nhé.
link-send = Giờ hãy gửi nước đi cho bạn ấy.
link-send-news = Gửi link để bạn ấy biết nhé.
link-send-result = Gửi nước cuối để bạn ấy xem kết quả nhé.
link-waiting = Khi bạn ấy gửi link, hãy mở ra nhé.
letter-turn = Đến lượt bạn trong ván { $game }
letter-invitation = Chơi { $game } với mình nhé!
letter-news = Xem ván { $game } của chúng mình đến đâu rồi nhé
link-own = Đó là link của chính bạn. Hãy gửi cho bạn ấy, rồi mở link được gửi lại.
link-repeated = Link đó bạn xem rồi, không có nước mới. Đây là ván cờ hiện tại.
link-stale = Link đó cũ rồi, ván cờ đã đi tiếp. Đây là ván cờ hiện tại.
link-finished = Ván đó xong rồi. Đây là kết quả.
link-damaged = Link đó bị thiếu hoặc hỏng nên không có gì thay đổi. Nhờ bạn ấy gửi lại nhé.
link-illegal = Link đó sai luật chơi nên không có gì thay đổi.
link-newer = Bạn ấy dùng bản Noughts mới hơn, mà ở đây chưa tải được. Hãy kiểm tra mạng rồi mở lại ván cờ hoặc link.
link-not-ours = Link đó thuộc một phòng mà trình duyệt này chưa vào. Hãy mở ở nơi bạn đã chơi, hoặc xin bạn ấy lời mời mới.
link-latecomer = Lời mời đó đã có người khác dùng rồi. Hãy gửi cho người bạn này lời mời mới.
invitation-used = Lời mời đó đã được dùng hoặc bị hủy. Hãy xin bạn ấy lời mời mới.
room-out-of-step = Ván của bạn và của bạn ấy không còn khớp nhau. Hãy nhấn vào thẻ của bạn ấy rồi gửi lời mời mới.

## Hints

hint-play =
    { $cell ->
        [here] Đánh ở đây
       *[other] Đánh { $cell }
    }
hint-waiting = Đang tìm nước hay…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Chỗ này có vẻ hay nhất.
       *[other] { $cell } có vẻ hay nhất.
    }
hint-then-wins = Rồi { $opponent } đi thế nào bạn cũng thắng được.
hint-forces-win = { hint-play }: dù { $opponent } đi thế nào, bạn cũng thắng được.
hint-no-choice = { hint-play }: chỉ còn nước này thôi.
hint-no-safe-move = Hết ô an toàn rồi: đánh đâu cũng thành hàng.
hint-block-forbidden = Bạn không chặn được { $opponent }: ô cần chặn là ô cấm.
hint-only-draw = { hint-play }: đây là cách duy nhất để giữ hòa.
hint-only-chance = { hint-play }: mọi nước khác đều thua.
hint-keeps-draw = { hint-play }: nước này an toàn.
hint-keeps-going = { hint-play }: ván cờ sẽ còn tiếp tục.
hint-guess = { hint-play }: có vẻ hay nhất, nhưng chỉ là đoán thôi.
hint-but-lost = { $advice } Nhưng { $opponent } vẫn có cách chắc thắng.

## What a move does

fact-wins = Thắng luôn!
fact-blocks =
    { $line ->
        [row] Nó chặn hàng ngang.
        [column] Nó chặn hàng dọc.
        [diagonal] Nó chặn hàng chéo.
       *[other] Nó chặn hàng đó.
    }
fact-forks =
    { $who ->
        [you] Nó tạo hai đường thắng, mà bạn chỉ chặn được một.
       *[other] Nó tạo hai đường thắng, mà { $opponent } chỉ chặn được một.
    }
fact-stops-fork =
    { $who ->
        [you] Nó không cho bạn có hai đường thắng.
       *[other] Nó không cho { $opponent } có hai đường thắng.
    }
fact-outruns-fork =
    { $who ->
        [you] Nó buộc bạn phải chặn, không kịp gài bẫy.
       *[other] Nó buộc { $opponent } phải chặn, không kịp gài bẫy.
    }
fact-avoids-loss = Nó không thua ngay như vài nước khác.
fact-takes-board = Nó thắng bàn nhỏ đó.
fact-makes-threat = Nó dọa thắng ở nước sau.
fact-stops-threat =
    { $who ->
        [you] Nó chiếm ô mà bạn có thể dùng để dọa thắng.
       *[other] Nó chiếm ô mà { $opponent } có thể dùng để dọa thắng.
    }
fact-makes-open-three = Nó tạo hàng 3 mở.
fact-stops-open-three = Nó chặn hàng 3 mở.
fact-makes-four-three = Nó tạo hàng 4 và hàng 3 mở cùng lúc.
fact-stops-four-three =
    { $who ->
        [you] Nó chiếm ô mà bạn có thể tạo hàng 4 và hàng 3 mở.
       *[other] Nó chiếm ô mà { $opponent } có thể tạo hàng 4 và hàng 3 mở.
    }
fact-sets-trap =
    { $who ->
        [you] Nó gài bẫy phía trên: bạn không được đánh ngay dưới chỗ trống.
       *[other] Nó gài bẫy phía trên: { $opponent } không được đánh ngay dưới chỗ trống.
    }
fact-builds-two-lines = Nó xây hai hàng cùng lúc.
fact-most-lines = Nó nằm trên nhiều hàng mở nhất.
fact-blocks-most-lines =
    { $who ->
        [you] Nó chặn được nhiều hàng của bạn nhất.
       *[other] Nó chặn được nhiều hàng của { $opponent } nhất.
    }
fact-takes-centre = Nó chiếm ô giữa.
fact-takes-corner = Nó chiếm ô góc, nơi ba hàng gặp nhau.
fact-saves-board =
    { $who ->
        [you] Nó chiếm ô mà bạn cần để thắng bàn nhỏ đó.
       *[other] Nó chiếm ô mà { $opponent } cần để thắng bàn nhỏ đó.
    }
fact-threatens-board = Nó dọa thắng bàn nhỏ đó.
fact-sends-to-no-win =
    { $who ->
        [you] Nó đưa bạn đến bàn chưa thể thắng được.
       *[other] Nó đưa { $opponent } đến bàn chưa thể thắng được.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] Nó đưa bạn đến bàn không thể dọa thắng.
       *[other] Nó đưa { $opponent } đến bàn không thể dọa thắng.
    }
fact-sends-to-empty =
    { $who ->
        [you] Nó đưa bạn đến bàn trống.
       *[other] Nó đưa { $opponent } đến bàn trống.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] Nó đưa bạn đến bàn mà bạn có ít quân hơn.
       *[other] Nó đưa { $opponent } đến bàn mà bên đó có ít quân hơn.
    }

## Move values

value =
    { $value ->
        [win] thắng
        [loss] thua
       *[draw] hòa
    }{ $moves ->
        [0] {""}
       *[other] {" "}sau { $moves }
    }
# Thắng and thua share an initial, so a loss is B (bại), as in league tables.
value-short =
    { $value ->
        [win] T
        [loss] B
       *[draw] H
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = dự đoán thứ { $rank }
guess-short = { $rank }?
values-key = T3 là thắng sau 3 nước, H là hòa, B3 là bại sau 3 nước.
values-key-letters = Nếu đánh tốt nhất, T là thắng, H là hòa, B là bại.
values-win = T là chắc thắng. Vòng nét đứt, nếu có, chỉ là dự đoán.
values-draw = H là giữ hòa. Vòng nét đứt, nếu có, chỉ là dự đoán.
values-loss = Nếu bên kia đi đúng thì nước nào cũng thua, kể cả nước ghi B.
values-guesses = Vòng nét đứt là dự đoán nước hay nhất, chưa chắc chắn.

## Reviews

reviewing = Đang xem lại ván cờ…
review-so-far = Xem lại ván này
moves-checked = Số nước đã xét
move = Nước
previous-move = Nước trước
next-move = Nước sau
before-first-move = Trước nước đầu tiên
review-move =
    { $who ->
        [you] Nước { $number } của bạn
       *[other] Nước { $number } của { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
moment = Nước { $number }
turning-point = Bước ngoặt:
done-well = Nước hay:
mistake-deciding = Thua là vì nước này.
mistake-probably-deciding = Có lẽ thua là vì nước này.
mistake = Nước này sai.
mistake-probably = Có lẽ nước này sai.
would-have-saved =
    { $cell ->
        [here] Đánh ở ngôi sao thì đã cứu được.
       *[other] Đánh { $cell } thì đã cứu được.
    }
looks-better =
    { $cell ->
        [here] Ngôi sao có vẻ hay hơn.
       *[other] { $cell } có vẻ hay hơn.
    }
missed-win =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } lỡ nước thắng ở { $cell ->
        [here] ngôi sao.
       *[other] { $cell }.
    }
missed-block =
    { $cell ->
        [here] Đã thua sẵn rồi, nhưng đánh ở ngôi sao thì cầm cự lâu hơn.
       *[other] Đã thua sẵn rồi, nhưng đánh { $cell } thì cầm cự lâu hơn.
    }
can-force-fork =
    { $who ->
        [you] Giờ bạn
       *[other] Giờ { $name }
    } có thể ép ra hai đường thắng.
leads-to-fork = Nó dẫn tới hai đường thắng.
praise-holds = Nó giữ thế cân bằng.
praise-guess = Có vẻ là một nước tốt.
line-was-avoidable =
    { $cell ->
        [here] Đánh vào ngôi sao thì ván cờ vẫn tiếp tục.
       *[other] Đánh { $cell } thì ván cờ vẫn tiếp tục.
    }
missed-some-win =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } bỏ lỡ cơ hội thắng.
risked-win =
    { $cell ->
        [here] Nước này chưa chắc thắng. Đánh ở ngôi sao là chắc thắng.
       *[other] Nước này chưa chắc thắng. Đánh { $cell } là chắc thắng.
    }
delayed-win =
    { $cell ->
        [here] Đánh ở ngôi sao là thắng ngay. Nước này vẫn thắng, nhưng lâu hơn.
       *[other] Đánh { $cell } là thắng ngay. Nước này vẫn thắng, nhưng lâu hơn.
    }
lost-from-start =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } ở thế thua từ đầu.
board-is-won = Trên bàn này { $side } luôn có cách chắc thắng.
set-up-is-won = Từ thế cờ này { $side } có cách chắc thắng.
perfect = Hai bên chơi hoàn hảo: nước nào cũng giữ thế hòa.
perfect-so-far = Đến giờ hai bên đều chơi hoàn hảo.
no-mistake-found = Không tìm thấy sai lầm quyết định nào. { $outlook }
ended-in-draw = Ván cờ kết thúc hòa.
outlook-won =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } đã thắng.
outlook-draw = Nếu hai bên đi đúng thì sẽ hòa.
outlook-forced =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } có cách chắc thắng.
outlook-ahead =
    { $who ->
        [you] Bạn
       *[other] { $name }
    } có vẻ đang có lợi thế.
outlook-even = Hai bên có vẻ ngang nhau.
standing = Nước { $number }. { $outlook }
title-practice = Tập cầm { $side }, từ nước { $number }
title-show-why =
    { $who ->
        [you] Cách để bạn thắng
       *[other] Cách để { $name } thắng
    }
why-quiet = Nó giữ thế chắc thắng.
why-defence = Nó chỉ kéo dài ván cờ.
why-plain =
    { $who ->
        [you] Giờ không gì cản được bạn.
       *[other] Giờ không gì cản được { $name }.
    }
why-far-off =
    { $who ->
        [you] Còn lâu mới xong, nhưng bạn
       *[other] Còn lâu mới xong, nhưng { $name }
    } có cách chắc thắng.
side-to-play = Đến lượt { $side }
side-wins = { $side } thắng
practice = Thử nước khác nhé. Ván tập không tính điểm.
practice-lost = Đến đây thì đã thua rồi: thử đổi một nước trước đó xem sao.
practice-always-lost = Bên kia đi đúng thì hết cứu. Bạn cầm cự được bao lâu?

## The study board

study = Phân tích
studies = Bản phân tích
study-size = Bản phân tích { $moves } nước
study-help = Cứ đi thử: ván cờ vẫn giữ nguyên.
study-variation = Đây là một biến (cách đi khác).
moves = Các nước đi
first-move = Về đầu
last-move = Đến cuối
remove-move = Xóa
branch-game = ván chính
branch-variation = biến
variation-removed = Đã xóa nước đó và mọi nước theo sau.
illegal-under-rule = Luật đó không cho phép một số nước ở đây.
has-comment = Có lời bình.
annotate = Chú giải
comment = Lời bình cho nước này
study-name = Tên bản phân tích
put-labels = Đặt nhãn lên bàn
labelling-help = Chạm để đặt nhãn, chạm lại để xóa.
cell-label = nhãn { $text }
make-main-line = Đặt làm biến chính
turn-board = Xoay
mirror-board = Lật
aimed-to-change = Chạm lại { $cell } để thay đổi.
change-cell = Đổi { $cell }
worth-in = { $worth } trong { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Nước hay nhất
play-line = Đi theo biến sau { $cell }:
worth-proved =
    { $value ->
        [win] chắc chắn thắng
        [loss] chắc chắn thua
       *[draw] chắc chắn hòa
    }
worth-guessed = khoảng { $percent }%
think-longer = Nghĩ thêm
stop = Dừng
effort-thinking =
    { $seconds ->
        [0] Đang nghĩ…
       *[other] Đang nghĩ… được { $seconds } giây.
    }
effort-guessed =
    { $seconds ->
        [0] Vòng nét đứt là dự đoán.
       *[other] Vòng nét đứt là dự đoán sau { $seconds } giây.
    }
effort-proved = Đã được chứng minh.
play-from-here = Chơi từ đây
play-from-here-help = Bạn cầm { $side }. Ván này không tính điểm, còn bản phân tích được giữ trong Ván cũ.
games-in-file = Các ván trong tệp
numbered-game = { $number }. { $game }
open-file = Mở tệp
file = Tệp
save-sgf = Lưu dạng SGF
save-psq = Lưu dạng psq
save-picture = Lưu ảnh
save-help = SGF giữ mọi biến và lời bình. psq giữ biến đang xem, không kèm luật, và chỉ dùng cho cờ nối 5.
set-up = Xếp thế cờ
setup-help = Chạm để đặt quân, chạm lại để bỏ.
setup-place = Đặt
setup-board = Bàn cờ
setup-turn = Lượt đi
setup-clear = Xóa hết
setup-other-game = { $game } không thể bắt đầu từ thế cờ xếp sẵn.
setup-off-board = Thế cờ có { $cell }, nằm ngoài bàn { $width }×{ $height }.
setup-twice = Thế cờ có hai quân ở { $cell }.
setup-won = Ở thế cờ đó { $side } đã thắng rồi.
setup-full = Thế cờ đó không còn nước nào để đi.

## Learn

learn-game = Học chơi { $game }
who-learns = Ai đang học
lessons = Bài học
stars-count = { $count } trên 3 sao
do-this-next = Bắt đầu ở đây
robots-beaten = Rô-bốt đã bị hạ
robot-beaten = { $name }: đã bị hạ
robot-unbeaten = { $name }: chưa bị hạ
buddy-dial = Sức cờ của Bạn thân
buddy-dial-range = Từ { $first } đến { $last }, trên 100
buddy-dial-empty = Chơi với Bạn thân và xem bạn ấy giỏi lên cùng bạn nhé.
from-your-games = Từ các ván của bạn
mistakes-due = { $count } nước cần tìm lại
mistakes-searching = Đang xem lại các ván của bạn…
mistakes-none = Những nước bạn bỏ lỡ khi chơi sẽ hiện lại ở đây.
own-mistake = Thế cờ { $number } từ các ván của bạn
play-the-star = Đánh vào ngôi sao
see-the-reply = Giờ xem bên kia đáp lại
that-is-the-idea = Chính là như vậy!
now-you-try = Bạn thử nhé
find-the-move = Tìm nước đi đúng
lesson-done = Học xong bài rồi!
stars-won = Bạn được { $count } sao.
stars-help = Mỗi thế cờ được một sao, nếu giải đúng ngay mà không cần gợi ý.
next-lesson = Bài tiếp

## Lessons

lesson-classic-three = Nối ba quân
idea-classic-three = Nối ba quân của bạn thành hàng để thắng.
lesson-classic-block = Chặn lại
idea-classic-block = Bên kia có hai quân cùng hàng. Hãy chiếm ô còn lại trước.
lesson-classic-win-first = Thắng trước đã
idea-classic-win-first = Nếu thắng được ngay thì không cần chặn. Hãy nối nốt hàng của bạn.
lesson-classic-fork = Nước đôi
idea-classic-fork = Tìm nước cho bạn hai đường thắng. Bên kia chỉ chặn được một.
lesson-classic-stop-fork = Phá bẫy
idea-classic-stop-fork = Bên kia sắp có hai đường thắng. Hãy cản lại ngay.
lesson-classic-first-reply = Nước đáp đầu tiên
idea-classic-first-reply = Bên kia mở đầu ở góc thì bạn chiếm ô giữa. Bên kia mở đầu ở giữa thì bạn chiếm góc.
lesson-classic-trap = Gài bẫy
idea-classic-trap = Buộc bên kia phải chặn bạn. Rồi tạo hai đường thắng.

lesson-gravity-four = Nối bốn quân
idea-gravity-four = Nối bốn quân của bạn thành hàng để thắng.
lesson-gravity-block = Chặn lại
idea-gravity-block = Bên kia có ba quân cùng hàng. Hãy chiếm ô còn lại trước.
lesson-gravity-slanting = Hàng chéo
idea-gravity-slanting = Bốn quân hàng chéo cũng thắng. Hãy tìm những bậc thang đi lên hoặc đi xuống.
lesson-gravity-fork = Nước đôi
idea-gravity-fork = Tìm nước cho bạn hai đường thắng. Bên kia chỉ chặn được một.
lesson-gravity-keep-empty = Đừng lấp ô đó
idea-gravity-keep-empty = Đừng đánh ngay dưới ô mà bên kia sẽ thắng. Hãy chọn cột an toàn.
lesson-gravity-stack = Ô trên ô dưới
idea-gravity-stack = Tạo hai ô thắng chồng lên nhau. Khi bên kia chặn ô dưới, bạn đánh ô trên.
lesson-gravity-odd-even = Chẵn và lẻ
idea-gravity-odd-even = Bạn đi trước, nên hãy tạo ô thắng ở hàng 3 hoặc 5 từ dưới lên. Cuối cùng bên kia sẽ phải đánh ngay dưới ô đó.

lesson-ultimate-small-board = Thắng một bàn nhỏ
idea-ultimate-small-board = Nối ba quân trong một bàn nhỏ là bàn đó thuộc về bạn.
lesson-ultimate-send = Chọn bàn cho họ
idea-ultimate-send = Bạn đánh ô nào, bên kia phải đến bàn ứng với ô đó. Hãy đưa họ đến bàn họ không thắng được.
lesson-ultimate-free-choice = Đừng cho tự chọn
idea-ultimate-free-choice = Nếu bị đưa đến bàn đã xong, bên kia đánh đâu cũng được. Hãy đưa họ đến bàn chưa xong.
lesson-ultimate-three-boards = Nối ba bàn
idea-ultimate-three-boards = Thắng ba bàn nhỏ thẳng hàng là bạn thắng cả ván.
lesson-ultimate-keep-out = Đừng cho vào
idea-ultimate-keep-out = Thêm một bàn nữa là bên kia thắng cả ván. Đừng đưa họ đến đó, hay đến bàn đã xong.
lesson-ultimate-no-way-out = Hết đường thoát
idea-ultimate-no-way-out = Đưa bên kia đến bàn mà ô nào cũng dẫn bạn vào bàn giúp bạn thắng cả ván.

lesson-gomoku-five = Nối năm quân
idea-gomoku-five = Nối năm quân theo hàng ngang, dọc hoặc chéo để thắng.
lesson-gomoku-block = Chặn hàng 4
idea-gomoku-block = Bên kia chỉ thiếu một quân là đủ năm. Hãy chiếm điểm đó trước.
lesson-gomoku-open-four = Hàng 4 mở
idea-gomoku-open-four = Nối bốn quân mà hai đầu đều trống. Bên kia chỉ chặn được một đầu.
lesson-gomoku-stop-three = Chặn hàng 3 mở
idea-gomoku-stop-three = Bên kia có ba quân mà hai đầu đều trống. Hãy chặn ngay, kẻo thành hàng 4 mở.
lesson-gomoku-four-three = Nước đôi 4-3
idea-gomoku-four-three = Tạo hàng 4 và hàng 3 mở bằng một nước. Bên kia phải chặn hàng 4, và bạn thắng nhờ hàng 3.
lesson-gomoku-double-three = Nước đôi 3-3
idea-gomoku-double-three = Tạo hai hàng 3 mở bằng một nước. Bên kia chỉ chặn được một.
lesson-gomoku-fours = Thắng bằng hàng 4
idea-gomoku-fours = Nước nào cũng tạo hàng 4 để bên kia phải chặn mãi, cho đến khi bạn nối đủ năm.

lesson-vanishing-oldest = Quân cũ biến mất
idea-vanishing-oldest = Quân mờ của bạn biến mất khi bạn đánh. Hãy nối hàng với hai quân còn lại.
lesson-vanishing-real-threat = Chặn đúng hàng
idea-vanishing-real-threat = Quân mờ của bên kia sắp biến mất. Hãy chặn hàng không cần đến quân đó.
lesson-vanishing-blocker = Chờ ô trống
idea-vanishing-blocker = Đặt quân mới thẳng hàng với quân bạn vừa đi và quân mờ của bên kia. Khi quân mờ mất, đánh vào đó để thắng.

lesson-misere-avoid-three = Đừng nối ba
idea-misere-avoid-three = Nối ba quân là thua. Hãy tìm ô không làm quân bạn thành hàng.
lesson-misere-no-safe-square = Hết ô an toàn
idea-misere-no-safe-square = Chiếm ô an toàn cuối cùng của bên kia. Khi đó họ đánh đâu cũng thành hàng ba.
lesson-misere-mirror = Soi gương
idea-misere-mirror = Trên bàn 3×3, hãy mở đầu ở ô giữa. Rồi luôn đánh đối diện nước bên kia vừa đi, bạn sẽ không thể thua.

lesson-renju-forbidden = Điểm cấm
idea-renju-forbidden = Đen không được tạo hàng 6, hai hàng 4 hay hai hàng 3 mở. Hãy thắng mà không đánh vào điểm cấm.
lesson-renju-four-three = Nước 4-3 của Đen
idea-renju-four-three = Đen được tạo hàng 4 và hàng 3 mở cùng lúc. Trắng phải chặn hàng 4, và Đen thắng nhờ hàng 3.
lesson-renju-trap = Bẫy của Trắng
idea-renju-trap = Cầm Trắng, hãy tạo hàng 4 mà Đen chỉ có thể chặn ở điểm cấm.

## Puzzles

puzzles = Câu đố
win-in = Thắng sau { $moves } nước
win-by-fours = Thắng bằng hàng 4
stop-them = Chặn bên kia
puzzles-solved = Đã giải { $count } câu
daily-puzzle = Câu đố hôm nay
daily-small = Bàn nhỏ
daily-big = Bàn lớn
daily-solved = Hôm nay đã giải
title-setting = Câu đố
title-puzzle = Câu đố: { $side } thắng sau { $moves } nước
title-daily = Đố hôm nay: { $side } thắng sau { $moves } nước
setting-puzzle = Đang ra câu đố…
win-in-moves = Thắng sau { $moves } nước
solved = Giải được rồi!
not-quite = Chưa đúng rồi
puzzle-start =
    { $moves ->
        [1] Bạn cầm { $side }. Đố bạn tìm ra nước thắng!
       *[other] Bạn cầm { $side }. Máy sẽ tìm cách chặn bạn.
    }
puzzle-start-no-safe-move = Bạn cầm { $side }. Đừng chừa cho { $defender } ô an toàn nào!
puzzle-start-stop = Bạn cầm { $side }. Bên kia sắp thắng: hãy tìm cách đỡ.
puzzle-start-fours = Bạn cầm { $side }. Nước nào cũng tạo hàng 4, đến khi chắc chắn nối được 5.
puzzle-stopped = Giỏi quá! Chặn được rồi.
puzzle-found = Giỏi quá! Đúng nước đó.
puzzle-not-stopped = Nước đó không chặn được { $defender }. Thử lại nhé!
puzzle-not-found = Còn nước hay hơn đấy. Thử lại nhé!
puzzle-no-fours = Các hàng 4 không kịp thắng nữa. Thử lại nhé!
puzzle-keep-going = Nước hay đấy. Tiếp nào!
puzzle-solved = Giỏi quá! Máy không chặn nổi bạn.
puzzle-missed = Nước đó không thắng được. Thử lại nhé!
puzzle-lost = { $side } đã thắng.
puzzle-refuted =
    { $cell ->
        [here] { $defender } đã đáp trả, giờ { $side } không kịp thắng nữa.
       *[other] { $defender } đáp ở { $cell }, giờ { $side } không kịp thắng nữa.
    }
puzzle-false = Câu đố đó không đúng như link ghi. Ván của bạn vẫn nguyên.
puzzle-unchecked = Không kiểm tra được câu đố đó nên chưa mở. Ván của bạn vẫn nguyên.

## Past games

finished = Đã xong
unfinished = Chưa xong
no-past-games = Các ván bạn chơi sẽ hiện ở đây.
past-won = { $name } thắng
past-you-won = Bạn thắng
past-players = { $first } – { $second }
past-details = { $game } · { $moves } nước
delete = Xóa
deleted = Đã xóa.
deleted-from-score = Đã xóa và không còn tính vào tỉ số.
show-more = Xem thêm
paste-a-game = Dán ván cờ
paste-label = Link, danh sách nước đi hoặc biên bản ván cờ
paste-help = Các nước sẽ đặt lên bàn này, trừ khi có ghi cỡ bàn ở đầu, như “15×15: h8 i9 h9”.
open = Mở

## Settings

language = Ngôn ngữ
language-automatic = Tự động
sounds = Âm thanh
read-aloud = Đọc thành tiếng
animal-marks = Quân hình con vật
table-mode = Ngồi đối diện nhau
show-stones = Cờ ca-rô dùng quân đen trắng
show-numbers = Hiện số thứ tự trên quân
show-values = Hiện đánh giá nước đi
theme = Giao diện
theme-system = Hệ thống
theme-light = Sáng
theme-dark = Tối
digit-keys = Phím số
digit-keys-numpad = 7 8 9 ở trên
digit-keys-reading = 1 2 3 ở trên
digit-keys-off = Tắt
keys-help = Khi tắt phím số, các phím chữ chỉ dùng được lúc bàn cờ đang được chọn.
back-up = Sao lưu
restore = Khôi phục bản sao lưu
backup-help = Ván cờ và tỉ số chỉ nằm trong trình duyệt này. Safari sẽ xóa sau một tuần bạn không ghé, còn ứng dụng mới cài thì chưa có dữ liệu, nên hãy sao lưu nhé.
restored =
    { $count ->
        [0] Đã khôi phục. Mọi ván trong bản sao lưu đều có sẵn ở đây rồi.
       *[other] Đã khôi phục bản sao lưu, thêm { $count } ván.
    }
restored-studies = Bản phân tích đã thêm: { $count }.
restored-people = Người chơi đã thêm: { $count }.
restored-progress = Đã thêm tiến độ trong mục Học.
restored-settings = Cài đặt đã lấy: { $count }.
restored-settings-kept = Những cài đặt bạn đã đổi ở đây được giữ nguyên.
backup-busy = Đang xử lý bản sao lưu…
backup-no-room = Không khôi phục được bản sao lưu: bộ nhớ của trình duyệt bị chặn hoặc đã đầy. Dữ liệu ở đây không mất gì.
no-backup = Chưa lưu được bản sao lưu: không đọc được bộ nhớ của trình duyệt. Hãy tải lại rồi thử lại.
backup-other-file = Tệp đó không phải bản sao lưu Noughts. Không có gì thay đổi.
backup-damaged = Bản sao lưu đó bị hỏng hoặc bị thiếu. Không có gì thay đổi.
backup-newer = Bản sao lưu đó là của Noughts mới hơn. Hãy tải lại khi có mạng rồi thử lại. Không có gì thay đổi.

## Problems

worker-failed = Máy đã dừng hoặc không tải được. Ván của bạn vẫn an toàn.
not-saved = Không phải mọi thứ đều được lưu: bộ nhớ của trình duyệt bị chặn hoặc đã đầy. Bạn vẫn chơi được, và Noughts sẽ tiếp tục thử lưu.
unreadable = Hiện chưa đọc được các ván và tỉ số đã lưu. Bạn vẫn chơi được, và Noughts sẽ tiếp tục thử.
damaged-save = Một phần dữ liệu đã lưu bị hỏng nên được cất riêng. Bạn cứ chơi tiếp nhé.
newer-save = Vài ván được lưu từ Noughts mới hơn và vẫn giữ nguyên. Hãy tải lại khi có mạng để lấy lại.
bad-link = Không mở được link đó. { $cause } Ván của bạn vẫn nguyên.
bad-paste = Không mở được. { $cause }
bad-file = Không mở được “{ $name }”. { $cause } Ván của bạn vẫn nguyên.
file-too-large = Tệp vượt giới hạn 1 MB.
file-too-deep = Các biến lồng nhau quá { $depth } tầng.
file-other-kind = Đây là tệp { $kind }. Noughts đọc được SGF, psq và văn bản PlayOK.
file-unknown = Đây không phải SGF, psq, văn bản PlayOK hay danh sách nước đi.
file-go = Có vẻ đây là một ván cờ vây.
file-other-game = Tệp chứa trò chơi khác: { $game }.
chess = cờ vua
file-malformed = Tệp bị hỏng ở dòng { $line }.
file-marks-among-moves = Tệp thêm hoặc bớt quân giữa ván.
file-in-game = Lỗi nằm ở ván { $number }. { $cause }
file-no-encoding = Tệp không ghi bảng mã, và không phải UTF-8.
file-bad-encoding = Không đọc được tệp theo bảng mã mà nó ghi, { $encoding }.
file-garbled = Các nước đi đã mở, nhưng một số chữ bị lỗi, nên hãy giữ tệp gốc.
file-unknown-rule = Không biết luật “{ $word }”, nên dùng luật: { $rule }. Có thể đổi trong Tệp.
saved-too-large = Tệp đã lưu, nhưng quá 1 MB nên chỉ chương trình khác mở được. Bản phân tích vẫn còn ở đây.
refused-colour = { $key } phải là B hoặc W, không phải “{ $word }”.
refused-other-site = Noughts không đọc được liên kết của trang đó, hoặc liên kết này không có ván nào. Nó đọc liên kết của mình, của gomocalc.com, danh sách nước đi, SGF, psq và PlayOK.
refused-turn = { $key } phải là x hoặc o, không phải “{ $word }”.
refused-too-long = Nội dung dài quá giới hạn 16 kB.
refused-no-game = Trong đó không có ván cờ nào.
refused-cut-off = Nội dung bị mất phần cuối.
refused-key = “{ $word }” không phải một khóa như board hay moves.
refused-twice = { $key } xuất hiện hai lần.
refused-size = { $key } phải là cỡ bàn như 15x15, không phải “{ $word }”.
refused-length = { $key } phải là số từ 3 đến 8, không phải “{ $word }”.
refused-rule = { $key } phải là một trong { $rules }, không phải “{ $word }”.
refused-seat = { $key } phải là human, beginner, easy, medium, hard, best hoặc buddy, không phải “{ $word }”.
refused-puzzle = { $key } phải là 1, 2, 3, 4, fours hoặc stop, không phải “{ $word }”.
refused-word = “{ $word }” không phải tên ô như b2.
refused-number = Số thứ tự “{ $word }” không khớp: thiếu hoặc thừa một nước.
move-not-a-cell = Ở nước { $number }: “{ $word }” không phải tên ô như b2.
move-out-of-turn = Ở nước { $number }: { $word } được ghi cho { $side }, nhưng đang là lượt của { $other }.
move-taken = Ở nước { $number }: { $word } đã có quân.
move-floating = Ở nước { $number }: bên dưới { $word } còn ô trống.
move-column-full = Ở nước { $number }: { $word } nằm trong cột đã đầy.
move-wrong-board = Ở nước { $number }: { $word } không nằm trong bàn mà nước trước chỉ định.
move-closed-board = Ở nước { $number }: { $word } nằm trong bàn đã xong.
move-forbidden = Ở nước { $number }: { $word } bị cấm vì tạo { $foul }.
move-off-board = Ở nước { $number }: { $word } nằm ngoài bàn { $width }×{ $height }.
move-after-end = Ở nước { $number }: ván cờ đã kết thúc trước { $word }.
