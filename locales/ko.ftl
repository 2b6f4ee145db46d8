## Start-up

start-name = Noughts
start-title = Noughts: 어떤 판에서든 틱택토
start-description = 3×3부터 20×20까지, 둘이서 또는 컴퓨터와 즐기는 틱택토. 계정도, 광고도, 추적도 없어요.
start-summary = 어떤 판에서든 둘이서 또는 컴퓨터와 즐기는 틱택토.
start-loading = 판을 펼치고 있어요…
start-slow = Noughts에는 JavaScript와 WebAssembly가 필요해요. 화면이 그대로인가요?
start-reload = 새로고침
start-missing-file = 게임 일부를 불러오지 못했어요. 연결을 확인하고 새로고침해 주세요.
start-no-wasm = Noughts에 필요한 WebAssembly가 이 브라우저에 없거나 꺼져 있어요.
start-wasm-refused = 브라우저가 게임의 WebAssembly를 막았어요. 허용하거나 브라우저를 업데이트해 주세요.
start-old-browser = 브라우저가 너무 오래됐어요. 업데이트하거나 다른 브라우저를 써 보세요.
start-no-language = 이 언어를 불러오지 못했어요. 연결을 확인하거나 새로고침해 주세요. 게임은 할 수 있어요.
start-crashed = 미안해요, 문제가 생겼어요. 새로고침하면 마지막으로 저장한 수부터 이어져요.

## The bar and the tools

pick-a-game = 게임 고르기
learn = 배우기
past-games = 지난 게임
settings = 설정
new-game = 새 게임
undo = 무르기
redo = 되살리기
hint = 힌트
share = 공유
close = 닫기
back = 뒤로
dismiss = 알림 닫기
less = { $what }: 하나 줄이기
more = { $what }: 하나 늘리기

## Games

game-classic = 틱택토
game-vanishing = 사라지기
game-gravity = 입체 사목
game-ultimate = 얼티밋
game-misere = 거꾸로
game-renju = 렌주
game-five = 5×5
game-gomoku = 오목
game-custom = 내 맘대로
game-custom-tagline = 20×20까지 자유롭게
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length }개 잇기
tagline-vanishing = 가장 오래된 말이 사라져요
tagline-gravity = 떨어뜨려 { $length }개 잇기
tagline-ultimate = 아홉 판이 하나로
tagline-misere = { $length }개 이으면 져요
tagline-renju = 금수가 있는 오목
goal-free = { $length }개 이으면 승리
goal-exact = 딱 { $length }개면 승리
goal-vanishing = 말은 3개씩만
goal-gravity = 쌓아서 { $length }개 잇기
goal-ultimate = 작은 판 3개 잇기
goal-misere = { $length }개 이으면 져요
goal-renju = 금수가 있는 오목
how-to-play = 게임 방법
how-to-play-game = { $game } 게임 방법
play = 시작
rules-free =
    { $pieces ->
        [stones] 두 줄이 만나는 곳에 번갈아 돌을 놓아요.
       *[marks] 빈칸에 번갈아 말을 놓아요.
    } 가로, 세로, 대각선 중 한 줄로 { $length }개를 먼저 이으면 이겨요.
rules-exact =
    { $pieces ->
        [stones] 두 줄이 만나는 곳에 번갈아 돌을 놓아요.
       *[marks] 빈칸에 번갈아 말을 놓아요.
    } 한 줄로 딱 { $length }개를 먼저 이으면 이겨요. 더 길게 이으면 이긴 게 아니에요.
rules-vanishing = 말은 세 개뿐이라, 네 번째 말을 놓으면 가장 오래된 말이 사라져요. 한 줄로 3개를 먼저 이으면 이겨요.
rules-gravity = 번갈아 세로줄을 고르면 말이 아래로 떨어져 쌓여요. 가로, 세로, 대각선 중 한 줄로 { $length }개를 먼저 이으면 이겨요.
rules-ultimate = 말 3개를 이으면 작은 판을 차지하고, 작은 판 3개를 이으면 이겨요. 상대는 내가 고른 칸과 같은 위치의 판에 둬야 해요. 그 판이 끝났다면 어디든 둘 수 있어요.
rules-misere = 빈칸에 번갈아 말을 놓아요. 조심하세요! 한 줄로 { $length }개를 이으면 져요.
rules-renju =
    { $pieces ->
        [stones] 백은 5개 이상, 흑은 딱 5개를 이으면 이겨요. 오목이 되는 수가 아니라면, 흑은 장목(6개 이상), 사사(4가 둘), 삼삼(열린 3이 둘)을 만들 수 없어요.
       *[marks] O는 5개 이상, X는 딱 5개를 이으면 이겨요. 오목이 되는 수가 아니라면, X는 장목(6개 이상), 사사(4가 둘), 삼삼(열린 3이 둘)을 만들 수 없어요.
    }
kind-of-game = 게임
width = 가로
height = 세로
length-to-win = 이을 개수
length-to-lose = 이으면 지는 개수
longer-line = 더 긴 줄
longer-line-wins = 이겨요
longer-line-fails = 못 이겨요
play-this-board = 이 판으로 시작
bad-width = 가로는 3~20이어야 해요.
bad-height = 세로는 3~20이어야 해요.
bad-length = 줄의 길이는 3~8이어야 해요.
length-does-not-fit = 줄의 길이는 판의 긴 쪽 칸 수를 넘을 수 없어요.
own-board-only = { $game } 게임은 판과 이을 개수가 정해져 있어요.
own-length-only = { $game } 게임은 5개 잇기로만 할 수 있어요.

## Gomoku's rules

gomoku-rules = 오목 규칙
gomoku-rule = 규칙
freestyle = 자유룰
exactly-five = 딱 5개
forbidden = { $side } 쪽은 { $foul } 때문에 거기에 둘 수 없어요.
forbidden-shown = { $side } 쪽은 빨간 가위표에 둘 수 없어요. 누르면 이유가 나와요.
foul-overline = 장목(6개 이상)
foul-double-four = 사사(4-4)
foul-double-three = 삼삼(3-3)
swap2 = Swap2 오프닝
with-swap2 = { $rule }, Swap2
swap2-help = 한 사람이 돌 3개를 놓아요. 상대는 편을 고르거나, 2개를 더 놓고 선택을 넘겨요.
swap2-place-three = 양쪽이 비슷하게 돌 3개를 놓으세요. { $number }번째 돌: { $side }.
swap2-choose-or-add = 편을 고르거나 돌 2개를 더 놓으세요. 다음은 { $side } 차례예요.
swap2-place-two = 4번째와 5번째 돌을 놓으세요. { $number }번째 돌: { $side }.
swap2-choose = 편을 고르세요. 다음은 { $side } 차례예요.
swap2-opening = 첫 돌들을 놓고 있어요.
swap2-choosing = 어느 편이 좋을지 따져 보고 있어요.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name }의 선택: { $side }.
swap2-not-in-link = 링크에 돌은 담기지만, 고른 편은 담기지 않아요.
take-side = { $side } 고르기
add-two = 2개 더 놓기

## Players

two-players = 둘이서
play-the-computer = 컴퓨터와 하기
computer = 컴퓨터
level-beginner = 입문
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-best = 최강
level-buddy = 단짝
buddy-detail = 내 실력에 맞춰요
offer-stronger = 세 번 연속 이겼어요! ‘{ $level }’에 도전할까요?
offer-gentler = 만만치 않은 로봇이네요! ‘{ $level }’ 단계로 해 볼까요?
default-name = 선수 { $number }
you = 나
your-friend = 친구
friend-number = 친구 { $number }
side-x = X
side-o = O
side-black = 흑
side-white = 백
choose-player = 선수 고르기
# Names, sides and cells are followed by 의, 에, 도 or a noun (쪽, 자리), never by a particle that changes with the last sound.
card-side = { $side } 쪽이에요.
card-summary = { $side } 쪽이고, { $wins }번 이겼어요.
who-plays = 누가 하나요?
people = 사람
add-person = 추가
name = 이름
face = 얼굴
face-fox = 여우
face-frog = 개구리
face-owl = 부엉이
face-bear = 곰
face-cat = 고양이
face-rabbit = 토끼
face-panda = 판다
face-pig = 돼지
edit-person = 이름·얼굴 바꾸기
name-and-face = 이름과 얼굴
remove-someone = 목록에서 빼기
remove-person = { $name } 빼기
bring-back = { $name } 다시 넣기

## Matches

match = 시합
match-length = 길이
endless = 끝없이
first-to = 먼저 { $wins }승
draws = 무승부
draw-count = 무승부 { $count }번
all-time =
    모든 시합 합계: { $first } 대 { $second }{ $draws ->
        [0] .
       *[other] , 무승부 { $draws }번.
    }
who-starts = 먼저 둘 사람
take-turns = 번갈아
help-for = 힌트와 무르기를 쓸 사람
help-both = 둘 다
help-neither = 없음
helper-for = { $name }의 도우미
helper-help = 이길 곳이나 막을 곳을 놓치려 하면 도우미가 기회를 한 번 더 줘요.
helper-win = 잠깐! 별에 두면 이길 수 있어요.
helper-loss = 조심! 거기 두면 질 수도 있어요. 별이 더 안전해요.
play-anyway = 그래도 두기
new-match = 새 시합
new-match-begun = 새 시합이에요. 점수는 0부터 다시 시작해요.
restore-score = 점수 되돌리기
match-point = { $name }, 한 번만 더 이기면 우승이에요.
your-match-point = 한 번만 더 이기면 우승이에요.
next-win-decides = 다음에 이기는 쪽이 우승이에요!
wins-match = { $name } 우승!
you-win-match = 우승했어요!
match-level = 동점이에요!
match-won = 멋진 시합이었어요!
thanks = 함께해 줘서 고마워요!
keep-playing = 계속하기
clocks = 시계
clocks-off = 끔
clocks-per-move = 수마다
clocks-per-game = 판마다
clocks-seconds = 한 수에 쓸 초
clocks-minutes = 분
clocks-increment = 수마다 더할 초
clocks-differ = 사람마다 다른 시간
resign = 기권
someone-resigns = { $name } 기권
offer-draw = 무승부 제안
draw-offered = 무승부 제안이 있어요.
accept-draw = 무승부 수락
draw-declined = 무승부는 거절됐어요. 계속해요!
leave-game = 이 게임을 그만할까요?
keep-for-later = 나중에 이어 하기
ended-resigned = { $name }의 기권이에요.
you-resigned = 내가 기권했어요.
ended-on-time = { $name }의 시간이 다 됐어요.
ended-agreed = 둘 다 무승부에 동의했어요.
by-resignation = 기권
on-time = 시간 초과
by-agreement = 합의

## Three or more people, who take turns at one board

group = 셋 이상
group-who = 누가 함께 하나요?
group-too-few = 적어도 세 명은 있어야 해요.
winner-stays = 이기면 계속
winner-stays-help = 비기면 나중에 들어온 사람이 남아요.
round-robin = 모두와 한 판씩
round-robin-help = 이기면 2점, 비기면 1점이에요.
scores = 점수
group-size = { $count }명
group-player = 선수
group-wins = 이긴 횟수
group-points = 승점
up-next = 다음 차례
up-next-one = 다음 차례: { $name }.
up-next-two = 다음 차례: { $first } 대 { $second }.
next-game = 다음 판
champion = { $name } 우승!
champions = 공동 우승: { $names }!
all-champions = 모두 다 우승이에요!
undo-result = 마지막 결과 취소
end-group = 다시 둘이서
back-to-group = 다시 여럿이서

## What is happening

turn = { $name } 차례
your-turn = 내 차례
thinking = { $name } 생각 중…
paused = 잠깐 멈춤
wins = { $name } 승리!
you-win = 이겼어요!
good-game = 좋은 승부였어요!
draw = 비겼어요
draw-short = 무승부
starts = 이번 판은 { $name }부터 { $side } 쪽으로 시작해요.
taken = 이미 말이 있어요. 빈칸을 고르세요!
taken-point = 이미 돌이 있어요. 빈자리를 고르세요!
aimed = { $cell } 자리를 한 번 더 누르면 놓여요. 밀어서 옮겨도 돼요.
aimed-here = 한 번 더 누르면 놓여요. 밀어서 옮겨도 돼요.
aimed-sends = 한 번 더 누르면 놓여요. 상대는 점선 판에 둬야 해요.
aimed-frees = 한 번 더 누르면 놓여요. 상대는 점선 판 어디든 둘 수 있어요.
taken-fading = 흐린 말이 아직 있어요. 빈칸을 고르세요!
column-full = 그 줄은 꽉 찼어요. 다른 줄을 고르세요!
wrong-board = 거긴 안 돼요. 앞 수에 따라 밝은 판에 둬야 해요.
closed-board = 그 판은 끝났어요. 밝은 판을 고르세요!
faded-goes = 이번 수를 두면 흐린 말이 사라져요.
faded-goes-later = 흐린 말은 이다음 수에 사라져요.
play-lit-board = 밝은 판에 두세요.
play-any-board = 밝은 판 어디든 두세요.
lost-by-line = { $side } 쪽이 { $length }개를 이었어요. 이 게임에서는 그러면 져요.
drawn-by-length = { $moves }수 동안 아무도 줄을 잇지 못했어요.
drawn-by-boards = 모든 판이 끝났는데 아무도 3개를 잇지 못했어요.
too-long = 줄이 너무 길어요. 딱 { $length }개를 이어야 이겨요.
nobody-can-win = 이제 아무도 이길 수 없어요. 계속 두거나 새로 시작하세요.
unbeatable = 3×3에서 ‘최강’은 절대 지지 않아요. 비길 수 있을까요?
three-draws = 세 번 연속 비겼어요! 다른 게임을 해 볼까요?
not-scored-copy = 연습 삼아 두는 게임이라 점수에 넣지 않아요.
not-scored-link = 미리 놓인 판에서 시작해서 점수에 넣지 않아요.
not-scored-players = 도중에 선수가 바뀌어서 점수에 넣지 않아요.
keys-game-over = 게임이 끝났어요. 또 하려면 ‘한 판 더’를 고르세요.
keys-digits = 숫자 키 1~9, 또는 방향키와 Enter 키를 쓰세요.
keys-columns = 세로줄 번호를 누르거나 방향키와 Enter 키를 쓰세요.
keys-arrows = 방향키로 움직이고 Enter 키로 두세요.
keys-boards = 판의 숫자를 누른 다음 칸의 숫자를 누르세요.
keys-square = 이제 칸의 숫자를 누르세요. 다른 판을 고르려면 0을 누르세요.
keys-more = ? 키를 누르면 모든 키가 나와요.

## What to do next

play-again = 한 판 더
review = 돌아보기
finish = 끝내기
another-game = 게임 고르기
pause = 멈추기
resume = 이어 하기
back-to-game = 내 게임으로
back-to-puzzle = 내 퍼즐로
back-to-moves = 수 보러 가기
try-again = 다시 도전
next-puzzle = 다음 퍼즐
show-why = 이유 보기
try-from-here = 여기서 연습
next = 다음
done = 완료
cancel = 취소

## For screen readers

board = 게임판, 가로 { $width }, 세로 { $height }
list = { $list }, { $item }
cell-empty = 빈칸
cell-number = { $number }수째
cell-last = 마지막 수
cell-winning = 이긴 줄
cell-losing = 진 줄
cell-fading = 다음에 사라짐
cell-forbidden = 금수: { $foul }
cell-open = 둘 수 있음
cell-in-won-board = { $side } 쪽이 차지한 판 안
cell-in-full-board = 꽉 찬 판 안
cell-hint = 힌트
cell-about = 작전의 일부
cell-danger = 위험
cell-mistake = 결정적인 실수
cell-better = 더 좋은 수
spoken-empty = 빈 판이에요. { $side }부터 시작해요.
spoken-move = { $side }, { $cell }에 뒀어요.
spoken-better = { $side }, { $cell }에 뒀어요. 별은 { $better }에 있어요.
spoken-cell = { $cell }.
spoken-gone = { $cell }의 말이 사라졌어요.
spoken-board-won = { $side } 쪽이 그 판을 차지했어요.
spoken-board-full = 그 판은 꽉 찼어요.
spoken-fading = { $cell }의 말이 흐려졌어요.
# Every small-board ends in 판, so 이 always fits.
spoken-board = { $board }이 밝아졌어요.
sentences = { $first } { $second }
spoken-hint = 힌트는 { $cell } 자리예요.
column-and-row = { $column }번 세로줄, { $row }번 가로줄
small-board =
    { $place ->
        [top-left] 왼쪽 위 판
        [top-middle] 가운데 위 판
        [top-right] 오른쪽 위 판
        [middle-left] 왼쪽 가운데 판
        [middle-right] 오른쪽 가운데 판
        [bottom-left] 왼쪽 아래 판
        [bottom-middle] 가운데 아래 판
        [bottom-right] 오른쪽 아래 판
       *[centre] 한가운데 판
    }
small-square =
    { $place ->
        [top-left] 왼쪽 위
        [top-middle] 가운데 위
        [top-right] 오른쪽 위
        [middle-left] 왼쪽 가운데
        [middle-right] 오른쪽 가운데
        [bottom-left] 왼쪽 아래
        [bottom-middle] 가운데 아래
        [bottom-right] 오른쪽 아래
       *[centre] 한가운데
    }
read-part = { $name }: { $contents }.
row-name = 가로줄 { $row }
column-name = 세로줄 { $column }
column-from-bottom = 세로줄 { $column }, 아래부터
mark-at = { $place }에 { $side }
won-by = { $side } 쪽이 차지했어요
board-is-full = 꽉 찼어요

## The list of keys

keys = 단축키
key-arrows = 판 위에서 움직이기
key-enter = 그 자리에 두기
key-digits = 칸에 두기. ‘입체 사목’에서는 세로줄을 골라요. ‘얼티밋’에서 판을 고를 수 있을 때는 판, 칸 순서로 눌러요.
key-last = 마지막 수 읽기
key-row = 이 가로줄 읽기
key-column = 이 세로줄 읽기
key-board = 이 작은 판 읽기
key-position = 판 전체 읽기
key-list = 이 목록 보기

## Sharing

copied = 링크를 복사했어요. 친구에게 보내세요!
copied-briefly = 링크를 복사했어요.
shared-position = 지금 판만 보여 주는 링크예요. 친구와 번갈아 두려면 ‘{ far-away }’ 버튼을 누르세요.
link-to-game = 이 게임의 링크
copy-this-link = 이 링크를 복사해서 친구에게 보내세요

## Far away: inviting and joining

far-away = 멀리서
invite-a-friend = 같이 할 친구 초대하기
name-optional = 내 이름 (안 써도 돼요)
play-live = 실시간으로 하기
play-by-link = 링크로 하기
relay-notice = 보호자께: 실시간 게임은 중계 서버({ $relay })를 거치며, 이 서버는 이 기기의 인터넷 주소와 메시지를 보낸 시각을 알 수 있습니다. 이름이나 둔 수는 읽을 수 없습니다.
invitation-code = 초대장 QR 코드
invitation-help = 친구가 이 코드를 찍거나 내 링크를 열면 돼요.
awaiting-friend = 친구가 들어오기를 기다려요.
send-invitation = 초대장 보내기
see-invitation = 초대장 보기
invites-you = { $name }의 초대예요. 같이 해요!
join = 들어가기
give-name = 이름 넣기
your-name-and-face = 내 이름과 얼굴

## Far away: rooms

their-turn = 친구 차례
list-needs-invitation = 새 초대장이 필요해요
this-room = 이 방
room-is-live = 실시간으로 하고 있어요. 둔 수가 저절로 나타나요.
room-is-by-link = 링크로 하고 있어요. 둘 때마다 직접 보내요.
go-live = 실시간으로
send-a-link = 게임을 링크로 보내기
new-invitation = 새 초대장
new-invitation-help = 새 초대장을 만들면 게임과 점수는 그대로이고, 예전 초대장은 못 쓰게 돼요. 둘 중 한 명이 기기를 바꿨을 때 쓰세요.
room-needs-invitation = 백업에서 가져온 게임이에요. 이어 하려면 새 초대장을 보내세요.
room-elsewhere = 이 게임은 다른 탭에 열려 있어요.
play-here = 여기서 하기
leave-room = 이 방 나가기
leave-room-help = { $name }하고 그만할까요? 이 기기에서 방의 비밀 열쇠와 점수가 지워져요. 게임은 ‘지난 게임’에 남아요.
leave-untold = 친구에게는 알리지 않아요.
leave = 나가기
friend-left = { $name } 쪽에서 방을 나갔어요.
friend-invites-again = { $name }: 새 초대가 있어요. 그 링크를 열면 이어서 할 수 있어요.

## Far away: playing

your-side = 나는 { $side } 쪽이에요.
last-game = 지난 판: { $result }.
next-game-begun = { $name } 쪽은 다음 판 준비가 됐어요.
friend-offers-draw = { $name }의 무승부 제안이에요.
friends-turn = 친구 차례예요.
move-going = 둔 수를 보내는 중…
move-gone = 둔 수를 보냈어요.
move-not-gone = 둔 수를 아직 못 보냈어요.
no-answer = 12시간째 답이 없어요. 링크로 보낼까요?
relay-unreachable = 서버에 연결이 안 돼요. 곧 다시 해 볼게요.
relay-busy = 서버가 붐벼요. 나중에 다시 해 볼게요.
send-as-link = 링크로 보내기
react = 반응
reacted = { $name }: { $reaction }
reaction-hello = 안녕!
reaction-well-played = 잘했어!
reaction-laugh = 하하!
reaction-wow = 우와!
reaction-thinking = 음…
reaction-oops = 앗!

## Far away: links

send-move = 내 수 보내기
send-news = 친구에게 알리기
send-again = 다시 보내기
link-move = 한 수 두고 보내 주세요.
link-send = 이제 둔 수를 친구에게 보내세요.
link-send-news = 링크를 보내 친구에게 알려 주세요.
link-send-result = 친구도 결과를 볼 수 있게 마지막 수를 보내세요.
link-waiting = 친구의 링크가 오면 열어 보세요.
letter-turn = { $game } 게임, 네 차례야
letter-invitation = 나랑 { $game } 게임 하자!
letter-news = 우리 { $game } 게임이 어떻게 됐는지 봐
link-own = 내가 만든 링크예요. 친구에게 보내고, 답으로 온 링크를 여세요.
link-repeated = 이미 본 링크라 새로운 수가 없어요. 지금 판을 보여 줄게요.
link-stale = 예전 링크예요. 그 뒤로 더 진행된 지금 판을 보여 줄게요.
link-finished = 이미 끝난 게임이에요. 이렇게 끝났어요.
link-damaged = 링크가 잘렸거나 망가져서 바뀐 것은 없어요. 친구에게 다시 보내 달라고 하세요.
link-illegal = 게임 규칙에 어긋나는 링크라 바뀐 것은 없어요.
link-newer = 친구가 쓰는 더 새로운 Noughts를 불러오지 못했어요. 연결을 확인하고 게임이나 링크를 다시 여세요.
link-not-ours = 이 브라우저가 들어가 있지 않은 방의 링크예요. 게임하던 곳에서 열거나 친구에게 새 초대장을 부탁하세요.
link-latecomer = 그 초대장은 이미 다른 사람이 썼어요. 이 친구에게 새 초대장을 보내세요.
invitation-used = 이미 썼거나 취소된 초대장이에요. 친구에게 새 초대장을 부탁하세요.
room-out-of-step = 내 게임과 친구의 게임이 서로 달라졌어요. 친구의 카드를 누르고 새 초대장을 보내세요.

## Hints

hint-play =
    { $cell ->
        [here] 여기에 두세요
       *[other] { $cell }에 두세요
    }
hint-waiting = 좋은 수를 찾고 있어요…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] 여기가 가장 좋아 보여요.
       *[other] { $cell } 자리가 가장 좋아 보여요.
    }
hint-then-wins = 그러면 { $opponent } 쪽이 어떻게 두든 이길 수 있어요.
hint-forces-win = { hint-play }. { $opponent } 쪽이 어떻게 두든 이길 수 있어요.
hint-no-choice = { hint-play }. 둘 곳이 하나뿐이에요.
hint-no-safe-move = 안전한 칸이 없어요. 어디에 둬도 줄이 이어져요.
hint-block-forbidden = { $opponent } 쪽을 막을 수 없어요. 막을 자리가 금수예요.
hint-only-draw = { hint-play }. 비길 수 있는 단 하나의 수예요.
hint-only-chance = { hint-play }. 다른 수는 모두 져요.
hint-keeps-draw = { hint-play }. 안전한 수예요.
hint-keeps-going = { hint-play }. 게임을 이어 갈 수 있어요.
hint-guess = { hint-play }. 가장 좋아 보이지만 짐작일 뿐이에요.
hint-but-lost = { $advice } 그래도 { $opponent } 쪽이 잘 두면 반드시 이겨요.

## What a move does

fact-wins = 이기는 수예요!
fact-blocks =
    { $line ->
        [row] 가로줄을 막는 수예요.
        [column] 세로줄을 막는 수예요.
        [diagonal] 대각선을 막는 수예요.
       *[other] 줄을 막는 수예요.
    }
fact-forks =
    { $who ->
        [you] 이길 길이 둘 생기고, 내 쪽은 하나만 막을 수 있어요.
       *[other] 이길 길이 둘 생기고, { $opponent } 쪽은 하나만 막을 수 있어요.
    }
fact-stops-fork =
    { $who ->
        [you] 내 쪽에 이길 길이 둘 생기는 걸 막아요.
       *[other] { $opponent } 쪽에 이길 길이 둘 생기는 걸 막아요.
    }
fact-outruns-fork =
    { $who ->
        [you] 내 쪽은 막느라 함정을 팔 틈이 없어요.
       *[other] { $opponent } 쪽은 막느라 함정을 팔 틈이 없어요.
    }
fact-avoids-loss = 바로 지는 수도 있는데, 이 수는 아니에요.
fact-takes-board = 작은 판을 차지하는 수예요.
fact-makes-threat = 바로 다음에 승리를 노리는 수예요.
fact-stops-threat =
    { $who ->
        [you] 내 쪽이 공격할 자리를 막는 수예요.
       *[other] { $opponent } 쪽이 공격할 자리를 막는 수예요.
    }
fact-makes-open-three = 열린 3을 만드는 수예요.
fact-stops-open-three = 열린 3을 막는 수예요.
fact-makes-four-three = 4와 열린 3을 함께 만드는 수예요.
fact-stops-four-three =
    { $who ->
        [you] 내 쪽이 사삼(4-3)을 만들 자리를 막는 수예요.
       *[other] { $opponent } 쪽이 사삼(4-3)을 만들 자리를 막는 수예요.
    }
fact-sets-trap =
    { $who ->
        [you] 위에 함정을 파요. 내 쪽은 그 빈칸 바로 밑에 두면 안 돼요.
       *[other] 위에 함정을 파요. { $opponent } 쪽은 그 빈칸 바로 밑에 두면 안 돼요.
    }
fact-builds-two-lines = 두 줄을 함께 키우는 수예요.
fact-most-lines = 열린 줄이 가장 많은 자리예요.
fact-blocks-most-lines =
    { $who ->
        [you] 내 줄을 가장 많이 막는 수예요.
       *[other] { $opponent }의 줄을 가장 많이 막는 수예요.
    }
fact-takes-centre = 가운데를 잡는 수예요.
fact-takes-corner = 세 줄이 만나는 구석을 잡는 수예요.
fact-saves-board =
    { $who ->
        [you] 내 쪽이 그 작은 판을 차지할 자리를 막는 수예요.
       *[other] { $opponent } 쪽이 그 작은 판을 차지할 자리를 막는 수예요.
    }
fact-threatens-board = 그 작은 판을 노리는 수예요.
fact-sends-to-no-win =
    { $who ->
        [you] 내 쪽을 아직 차지할 수 없는 판으로 보내요.
       *[other] { $opponent } 쪽을 아직 차지할 수 없는 판으로 보내요.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] 내 쪽을 공격할 곳이 없는 판으로 보내요.
       *[other] { $opponent } 쪽을 공격할 곳이 없는 판으로 보내요.
    }
fact-sends-to-empty =
    { $who ->
        [you] 내 쪽을 빈 판으로 보내요.
       *[other] { $opponent } 쪽을 빈 판으로 보내요.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] 내 말이 더 적은 판으로 보내요.
       *[other] { $opponent }의 말이 더 적은 판으로 보내요.
    }

## Move values

value =
    { $moves ->
        [0] {""}
       *[other] { $moves }수{" "}
    }{ $value ->
        [win] 승리
        [loss] 패배
       *[draw] 무승부
    }
value-short =
    { $value ->
        [win] 승
        [loss] 패
       *[draw] 무
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = 짐작 { $rank }순위
guess-short = { $rank }?
values-key = ‘승3’은 3수 만에 승리, ‘무’는 무승부, ‘패3’은 3수 만에 패배예요.
values-key-letters = 최선으로 두면 ‘승’은 승리, ‘무’는 무승부, ‘패’는 패배예요.
values-win = ‘승’은 반드시 이길 수 있는 수예요. 점선 원은 짐작일 뿐이에요.
values-draw = ‘무’는 무승부를 지키는 수예요. 점선 원은 짐작일 뿐이에요.
values-loss = 상대가 최선으로 두면 어디에 둬도 져요. ‘패’ 자리도요.
values-guesses = 점선 원은 좋은 수를 짐작한 것일 뿐, 확실하지 않아요.

## Reviews

reviewing = 게임을 돌아보고 있어요…
review-so-far = 이 게임 돌아보기
moves-checked = 살펴본 수
move = 수
previous-move = 이전 수
next-move = 다음 수
before-first-move = 첫 수를 두기 전
review-move =
    { $who ->
        [you] { $number }수째: 나
       *[other] { $number }수째: { $name }
    }{ $cell ->
        [here] {""}
       *[other] , { $cell }
    }
moment = { $number }수째
turning-point = 승부처:
done-well = 잘 둔 수:
mistake-deciding = 이 수 때문에 졌어요.
mistake-probably-deciding = 이 수 때문에 진 것 같아요.
mistake = 실수예요.
mistake-probably = 실수인 것 같아요.
would-have-saved =
    { $cell ->
        [here] 별에 뒀다면 안 졌어요.
       *[other] { $cell }에 뒀다면 안 졌어요.
    }
looks-better =
    { $cell ->
        [here] 별 자리가 나아 보여요.
       *[other] { $cell } 자리가 나아 보여요.
    }
missed-win =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } { $cell ->
        [here] 별에
       *[other] { $cell }에
    } 뒀다면 이길 수 있었어요.
missed-block =
    { $cell ->
        [here] 이미 진 판이었지만, 별에 뒀다면 더 버텼어요.
       *[other] 이미 진 판이었지만, { $cell }에 뒀다면 더 버텼어요.
    }
can-force-fork =
    { $who ->
        [you] 이제 내가
       *[other] 이제 { $name } 쪽이
    } 잘 두면 이길 길이 둘 생겨요.
leads-to-fork = 나중에 이길 길이 둘 생겨요.
praise-holds = 균형을 지키는 수예요.
praise-guess = 탄탄한 수 같아요.
line-was-avoidable =
    { $cell ->
        [here] 별에 뒀다면 게임을 이어 갈 수 있었어요.
       *[other] { $cell }에 뒀다면 게임을 이어 갈 수 있었어요.
    }
missed-some-win =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } 이길 기회를 놓쳤어요.
risked-win =
    { $cell ->
        [here] 기회를 놓쳤을지도 몰라요. 별에 뒀다면 꼭 이겼어요.
       *[other] 기회를 놓쳤을지도 몰라요. { $cell }에 뒀다면 꼭 이겼어요.
    }
delayed-win =
    { $cell ->
        [here] 별에 뒀다면 바로 이겼어요. 이 수도 이기지만 더 오래 걸려요.
       *[other] { $cell }에 뒀다면 바로 이겼어요. 이 수도 이기지만 더 오래 걸려요.
    }
lost-from-start =
    { $who ->
        [you] 처음부터 내가
       *[other] 처음부터 { $name } 쪽이
    } 지는 판이었어요.
board-is-won = 이 판에서는 { $side } 쪽이 잘 두면 늘 이겨요.
set-up-is-won = 이 배치에서는 { $side } 쪽이 잘 두면 꼭 이겨요.
perfect = 둘 다 완벽했어요. 처음부터 끝까지 무승부였어요.
perfect-so-far = 지금까지 둘 다 완벽하게 뒀어요.
no-mistake-found = 결정적인 실수는 찾지 못했어요. { $outlook }
ended-in-draw = 무승부로 끝났어요.
outlook-won =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } 이겼어요.
outlook-draw = 서로 잘 두면 비겨요.
outlook-forced =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } 잘 두면 꼭 이겨요.
outlook-ahead =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } 유리해 보여요.
outlook-even = 비슷해 보여요.
standing = { $number }수째. { $outlook }
title-practice = { $number }수째부터 { $side } 쪽으로 연습
title-show-why =
    { $who ->
        [you] 내가
       *[other] { $name } 쪽이
    } 이기는 방법
why-quiet = 승리를 지키는 수예요.
why-defence = 시간을 끌 뿐이에요.
why-plain =
    { $who ->
        [you] 이제 나를
       *[other] 이제 { $name } 쪽을
    } 막을 수 없어요.
why-far-off =
    { $who ->
        [you] 끝은 멀지만, 내가
       *[other] 끝은 멀지만, { $name } 쪽이
    } 잘 두면 꼭 이겨요.
side-to-play = { $side } 차례
side-wins = { $side } 승리
practice = 다른 수를 둬 보세요. 연습은 점수에 넣지 않아요.
practice-lost = 이미 진 판이었어요. 더 앞의 수를 바꾸면 나을지도 몰라요.
practice-always-lost = 상대가 최선으로 두면 질 수밖에 없어요. 얼마나 버틸 수 있을까요?

## The study board

study = 연구
studies = 연구
study-size = { $moves }수짜리 연구
study-help = 마음껏 둬 보세요. 원래 게임은 그대로예요.
study-variation = 변화도예요.
moves = 수순
first-move = 처음으로
last-move = 끝으로
remove-move = 지우기
branch-game = 실전
branch-variation = 변화도
variation-removed = 그 수와 뒤따르는 수를 모두 지웠어요.
illegal-under-rule = 그 규칙으로는 둘 수 없는 수가 있어요.
has-comment = 해설이 있어요.
annotate = 주석
comment = 이 수의 해설
study-name = 연구 이름
put-labels = 판에 표시하기
labelling-help = 누르면 표시되고, 다시 누르면 지워져요.
cell-label = 표시 { $text }
make-main-line = 주 수순으로
turn-board = 회전
mirror-board = 좌우 반전
aimed-to-change = { $cell } 자리를 한 번 더 누르면 바뀌어요.
change-cell = { $cell } 바꾸기
worth-in = { $worth } ({ $moves }수)
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = 가장 좋은 수
play-line = { $cell } 다음 수순 둬 보기:
worth-proved =
    { $value ->
        [win] 승리 확정
        [loss] 패배 확정
       *[draw] 무승부 확정
    }
worth-guessed = 약 { $percent }%
think-longer = 더 생각하기
stop = 그만
effort-thinking =
    { $seconds ->
        [0] 생각 중…
       *[other] 생각 중… { $seconds }초째
    }
effort-guessed =
    { $seconds ->
        [0] 점선 원은 짐작이에요.
       *[other] 점선 원은 { $seconds }초 생각한 짐작이에요.
    }
effort-proved = 증명된 결과예요.
play-from-here = 여기부터 두기
play-from-here-help = { $side } 쪽으로 둬요. 점수에는 넣지 않고, 연구는 ‘지난 게임’에 남아요.
games-in-file = 이 파일의 게임
numbered-game = { $number }. { $game }
open-file = 파일 열기
file = 파일
save-sgf = SGF로 저장
save-psq = psq로 저장
save-picture = 그림으로 저장
save-help = SGF는 변화도와 해설을 모두 담아요. psq는 오목 전용이고, 규칙 없이 지금 보는 수순만 담아요.
set-up = 판 배치하기
setup-help = 누르면 말이 놓이고, 또 누르면 없어져요.
setup-place = 놓을 말
setup-board = 판
setup-turn = 둘 차례
setup-clear = 비우기
setup-other-game = { $game } 게임은 미리 배치한 판에서 시작할 수 없어요.
setup-off-board = 배치한 { $cell } 자리는 { $width }×{ $height } 판 밖이에요.
setup-twice = { $cell }에 말이 두 개 배치돼 있어요.
setup-won = 그 배치는 { $side } 쪽이 이미 이긴 판이에요.
setup-full = 그 배치에서는 둘 곳이 없어요.

## Learn

learn-game = { $game } 배우기
who-learns = 배우는 사람
lessons = 수업
stars-count = 별 3개 중 { $count }개
do-this-next = 여기서 시작
robots-beaten = 내가 이긴 로봇
robot-beaten = { $name }: 이겼어요
robot-unbeaten = { $name }: 아직 못 이겼어요
buddy-dial = 단짝의 실력
buddy-dial-range = 100점 만점에 { $first }점에서 { $last }점으로
buddy-dial-empty = 단짝과 둬 보세요. 나와 함께 실력이 자라요.
from-your-games = 내 게임에서
mistakes-due = 다시 찾아볼 수 { $count }개
mistakes-searching = 내 게임을 돌아보고 있어요…
mistakes-none = 게임에서 놓친 수가 여기에 다시 나와요.
own-mistake = 내 게임에서 나온 { $number }번 문제
play-the-star = 별에 두세요
see-the-reply = 이제 상대의 수를 보세요
that-is-the-idea = 바로 그거예요!
now-you-try = 직접 해 보기
find-the-move = 좋은 수를 찾으세요
lesson-done = 수업 끝!
stars-won = 별을 { $count }개 받았어요.
stars-help = 힌트 없이 한 번에 풀면 문제마다 별 하나예요.
next-lesson = 다음 수업

## Lessons

lesson-classic-three = 3개 잇기
idea-classic-three = 내 말 3개를 한 줄로 이으면 이겨요.
lesson-classic-block = 막기
idea-classic-block = 상대 말 2개가 한 줄에 있어요. 남은 칸에 먼저 두세요.
lesson-classic-win-first = 먼저 이기기
idea-classic-win-first = 지금 이길 수 있다면 막지 않아도 돼요. 내 줄을 완성하세요.
lesson-classic-fork = 한 번에 두 길
idea-classic-fork = 이기는 길이 두 개 생기는 수를 찾으세요. 상대는 하나만 막을 수 있어요.
lesson-classic-stop-fork = 함정 막기
idea-classic-stop-fork = 상대에게 이길 길이 둘 생기려고 해요. 지금 막으세요.
lesson-classic-first-reply = 첫 수 받기
idea-classic-first-reply = 상대가 구석에서 시작하면 가운데에, 가운데에서 시작하면 구석에 두세요.
lesson-classic-trap = 함정 파기
idea-classic-trap = 상대가 막을 수밖에 없게 두세요. 그다음 이길 길을 둘 만드세요.

lesson-gravity-four = 4개 잇기
idea-gravity-four = 내 말 4개를 한 줄로 이으면 이겨요.
lesson-gravity-block = 막기
idea-gravity-block = 상대 말 3개가 한 줄에 있어요. 남은 칸에 먼저 두세요.
lesson-gravity-slanting = 대각선
idea-gravity-slanting = 대각선으로 4개를 이어도 이겨요. 올라가거나 내려가는 계단 모양을 찾으세요.
lesson-gravity-fork = 한 번에 두 길
idea-gravity-fork = 이기는 길이 두 개 생기는 수를 찾으세요. 상대는 하나만 막을 수 있어요.
lesson-gravity-keep-empty = 거긴 비워 두기
idea-gravity-keep-empty = 상대가 이기는 칸 바로 밑에는 두지 마세요. 안전한 세로줄을 고르세요.
lesson-gravity-stack = 위아래로 노리기
idea-gravity-stack = 이기는 칸 두 개를 위아래로 붙여 만드세요. 상대가 아래를 막으면 위에 두세요.
lesson-gravity-odd-even = 홀수와 짝수
idea-gravity-odd-even = 먼저 시작했으니 밑에서 3번째나 5번째 줄에 이기는 칸을 만드세요. 결국 상대가 그 밑에 둬야 해요.

lesson-ultimate-small-board = 작은 판 차지하기
idea-ultimate-small-board = 작은 판 안에서 3개를 이으면 그 판은 내 것이 돼요.
lesson-ultimate-send = 보낼 곳 고르기
idea-ultimate-send = 상대는 내가 둔 칸과 같은 위치의 판으로 가요. 상대가 차지할 수 없는 판으로 보내세요.
lesson-ultimate-free-choice = 선택권 주지 않기
idea-ultimate-free-choice = 끝난 판으로 보내면 상대는 어디든 둘 수 있어요. 아직 안 끝난 판으로 보내세요.
lesson-ultimate-three-boards = 작은 판 3개 잇기
idea-ultimate-three-boards = 작은 판 3개를 한 줄로 차지하면 게임에서 이겨요.
lesson-ultimate-keep-out = 못 들어가게 하기
idea-ultimate-keep-out = 상대는 판 하나만 더 차지하면 이겨요. 그 판이나 끝난 판으로 보내지 마세요.
lesson-ultimate-no-way-out = 막다른 길
idea-ultimate-no-way-out = 상대가 어느 칸에 둬도 나는 승부를 끝낼 판으로 가요. 그런 판을 찾아 상대를 보내세요.

lesson-gomoku-five = 5개 잇기
idea-gomoku-five = 가로, 세로, 대각선 중 한 줄로 5개를 이으면 이겨요.
lesson-gomoku-block = 4 막기
idea-gomoku-block = 상대는 하나만 더 두면 5개가 돼요. 그 자리에 먼저 두세요.
lesson-gomoku-open-four = 열린 4
idea-gomoku-open-four = 양 끝이 비어 있게 4개를 이으세요. 상대는 한쪽 끝만 막을 수 있어요.
lesson-gomoku-stop-three = 열린 3 막기
idea-gomoku-stop-three = 상대에게 양 끝이 빈 3이 있어요. 열린 4가 되기 전에 지금 막으세요.
lesson-gomoku-four-three = 사삼(4-3)
idea-gomoku-four-three = 한 수로 4와 열린 3을 함께 만드세요. 상대는 4를 막아야 하니, 남은 3으로 이겨요.
lesson-gomoku-double-three = 삼삼(3-3)
idea-gomoku-double-three = 한 수로 열린 3을 두 개 만드세요. 상대는 하나만 막을 수 있어요.
lesson-gomoku-fours = 연속 4로 이기기
idea-gomoku-fours = 5개를 이을 때까지 둘 때마다 4를 만드세요. 상대는 계속 막기만 해야 해요.

lesson-vanishing-oldest = 오래된 말은 사라져요
idea-vanishing-oldest = 새 말을 놓으면 내 흐린 말은 사라져요. 나머지 두 말과 한 줄로 이으세요.
lesson-vanishing-real-threat = 진짜 줄 막기
idea-vanishing-real-threat = 상대의 흐린 말은 곧 사라져요. 그 말 없이도 이어지는 줄을 막으세요.
lesson-vanishing-blocker = 빈칸 기다리기
idea-vanishing-blocker = 새 말과 방금 둔 내 말을 상대의 흐린 말과 한 줄에 맞추세요. 흐린 말이 사라지면 그 칸에 둬서 이겨요.

lesson-misere-avoid-three = 3개 잇지 않기
idea-misere-avoid-three = 3개를 이으면 져요. 줄이 이어지지 않는 칸을 찾으세요.
lesson-misere-no-safe-square = 안전한 칸 없애기
idea-misere-no-safe-square = 상대의 마지막 안전한 칸에 두세요. 그러면 상대는 어디에 둬도 3개가 이어져요.
lesson-misere-mirror = 거울 작전
idea-misere-mirror = 3×3에서는 가운데에서 시작하세요. 그다음 늘 상대가 방금 둔 곳의 맞은편에 두면 지지 않아요.

lesson-renju-forbidden = 금수 자리
idea-renju-forbidden = 흑은 장목(6개 이상), 사사(4-4), 삼삼(3-3)을 만들 수 없어요. 금수를 피해서 이겨 보세요.
lesson-renju-four-three = 흑의 사삼(4-3)
idea-renju-four-three = 흑도 4와 열린 3은 함께 만들 수 있어요. 백은 4를 막아야 하니, 남은 3으로 이겨요.
lesson-renju-trap = 백의 함정
idea-renju-trap = 백으로 4를 만드세요. 흑이 막을 자리가 금수가 되게 해야 해요.

## Puzzles

puzzles = 퍼즐
win-in = { $moves }수 승리
win-by-fours = 연속 4 승리
stop-them = 상대 막기
puzzles-solved = { $count }개 풀었어요
daily-puzzle = 오늘의 퍼즐
daily-small = 작은 판
daily-big = 큰 판
daily-solved = 오늘 풀었어요
title-setting = 퍼즐
title-puzzle = 퍼즐: { $side } { $moves }수 만에 이기기
title-daily = 오늘의 퍼즐: { $side } { $moves }수 만에 이기기
setting-puzzle = 퍼즐을 만들고 있어요…
win-in-moves = { $moves }수 만에 이기기
solved = 풀었어요!
not-quite = 아쉬워요
puzzle-start =
    { $moves ->
        [1] 나는 { $side } 쪽이에요. 이기는 수를 찾아볼까요?
       *[other] 나는 { $side } 쪽이에요. 컴퓨터가 막으려고 할 거예요.
    }
puzzle-start-no-safe-move = 나는 { $side } 쪽이에요. { $defender }의 안전한 칸을 모두 없애세요!
puzzle-start-stop = 나는 { $side } 쪽이에요. 상대가 곧 이기려고 해요. 막는 수를 찾으세요.
puzzle-start-fours = 나는 { $side } 쪽이에요. 상대가 오목을 못 막을 때까지 계속 4를 만드세요.
puzzle-stopped = 잘했어요! 상대를 막았어요.
puzzle-found = 잘했어요! 바로 그 수예요.
puzzle-not-stopped = 그 수로는 { $defender } 쪽을 못 막아요. 다시 해 보세요!
puzzle-not-found = 더 좋은 수가 있어요. 다시 해 보세요!
puzzle-no-fours = 이제 연속 4로는 제때 못 이겨요. 다시 해 보세요!
puzzle-keep-going = 좋은 수예요. 계속해 보세요!
puzzle-solved = 잘했어요! 컴퓨터도 막지 못했어요.
puzzle-missed = 그 수로는 못 이겨요. 다시 해 보세요!
puzzle-lost = { $side } 쪽이 이겼어요.
puzzle-refuted =
    { $cell ->
        [here] { $defender } 쪽이 받아쳐서, { $side } 쪽은 정해진 수 안에 못 이겨요.
       *[other] { $defender } 쪽이 { $cell }에 둬서, { $side } 쪽은 정해진 수 안에 못 이겨요.
    }
puzzle-false = 링크에 적힌 것과 다른 퍼즐이에요. 하던 게임은 그대로예요.
puzzle-unchecked = 확인할 수 없는 퍼즐이라 열지 않았어요. 하던 게임은 그대로예요.

## Past games

finished = 끝난 게임
unfinished = 하던 게임
no-past-games = 게임을 하고 나면 여기에 모여요.
past-won = { $name } 승리
past-you-won = 내가 이겼어요
past-players = { $first } 대 { $second }
past-details = { $game } · { $moves }수
delete = 삭제
deleted = 삭제했어요.
deleted-from-score = 삭제했고, 점수에서도 뺐어요.
show-more = 더 보기
paste-a-game = 게임 붙여넣기
paste-label = 링크, 수순 또는 기보
paste-help = “15×15: h8 i9 h9”처럼 크기를 먼저 적지 않으면 지금 판에 놓여요.
open = 열기

## Settings

language = 언어
language-automatic = 자동
sounds = 소리
read-aloud = 소리 내어 읽기
animal-marks = 동물 말로 두기
table-mode = 테이블 모드: 마주 보고 두기
show-stones = 바둑돌로 오목 두기
show-numbers = 돌에 순서 표시
show-values = 수의 평가 표시
theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
digit-keys = 숫자 키
digit-keys-numpad = 7 8 9가 위
digit-keys-reading = 1 2 3이 위
digit-keys-off = 끄기
keys-help = 숫자 키를 끄면 글자 키는 판에 초점이 있을 때만 쓸 수 있어요.
back-up = 백업 저장
restore = 백업 복원
backup-help = 게임과 점수는 이 브라우저에만 저장돼요. Safari는 일주일 동안 방문하지 않으면 지우고, 설치한 앱은 빈 상태로 시작하니 백업해 두세요.
restored =
    { $count ->
        [0] 백업을 복원했어요. 모두 이미 있던 게임이에요.
       *[other] 백업을 복원해서 게임 { $count }판이 늘었어요.
    }
restored-studies = 추가된 연구: { $count }개.
restored-people = 추가된 사람: { $count }명.
restored-progress = ‘배우기’ 진도를 추가했어요.
restored-settings = 가져온 설정: { $count }개.
restored-settings-kept = 여기서 바꾼 설정은 그대로예요.
backup-busy = 백업을 처리하고 있어요…
backup-no-room = 백업을 복원하지 못했어요. 이 브라우저의 저장 공간이 막혔거나 가득 찼어요. 여기 있던 것은 그대로예요.
no-backup = 백업을 저장하지 못했어요. 이 브라우저의 저장 공간을 읽을 수 없어요. 새로고침한 뒤 다시 해 보세요.
backup-other-file = Noughts 백업 파일이 아니에요. 바뀐 것은 없어요.
backup-damaged = 백업이 손상됐거나 잘렸어요. 바뀐 것은 없어요.
backup-newer = 더 새로운 Noughts의 백업이에요. 온라인에서 새로고침하고 다시 해 보세요. 바뀐 것은 없어요.

## Problems

worker-failed = 컴퓨터가 멈췄거나 준비되지 않았어요. 하던 게임은 안전해요.
not-saved = 일부가 저장되지 않고 있어요. 이 브라우저의 저장 공간이 막혔거나 가득 찼어요. 게임은 계속할 수 있고, 저장은 계속 시도할게요.
unreadable = 저장된 게임과 점수를 지금은 읽을 수 없어요. 게임은 계속할 수 있고, 읽기는 계속 시도할게요.
damaged-save = 저장된 내용 일부가 손상돼서 따로 보관했어요. 계속해도 돼요.
newer-save = 더 새로운 Noughts에서 저장한 게임은 그대로 뒀어요. 온라인에서 새로고침하면 다시 볼 수 있어요.
bad-link = 링크를 열지 못했어요. { $cause } 하던 게임은 그대로예요.
bad-paste = 열지 못했어요. { $cause }
bad-file = “{ $name }” 파일을 열지 못했어요. { $cause } 하던 게임은 그대로예요.
file-too-large = 한도인 1MB를 넘어요.
file-too-deep = 변화도가 { $depth }단계보다 깊어요.
file-other-kind = { $kind } 파일이에요. Noughts는 SGF, psq, PlayOK 텍스트를 읽어요.
file-unknown = SGF, psq, PlayOK 텍스트나 수순 목록이 아니에요.
file-go = 바둑 기보인 것 같아요.
file-other-game = 다른 게임이 들어 있어요: { $game }.
chess = 체스
file-malformed = { $line }번째 줄이 손상됐어요.
file-marks-among-moves = 게임 도중에 돌을 더하거나 빼는 내용이 있어요.
file-in-game = { $number }번째 게임에 문제가 있어요. { $cause }
file-no-encoding = 파일에 인코딩이 적혀 있지 않고, UTF-8도 아니에요.
file-bad-encoding = 파일에 적힌 인코딩 { $encoding }(으)로는 읽을 수 없어요.
file-garbled = 수순은 열었지만 일부 글자가 깨졌으니 원본을 보관하세요.
file-unknown-rule = 규칙 “{ $word }”을(를) 몰라서 이 규칙을 써요: { $rule }. 파일에서 바꿀 수 있어요.
saved-too-large = 저장했지만 1 MB가 넘어서 다른 프로그램에서만 열려요. 연구는 여기에 남아요.
refused-colour = { $key } 값은 “{ $word }”이(가) 아니라 B나 W여야 해요.
refused-other-site = 그 사이트의 링크는 읽을 수 없거나, 게임이 들어 있지 않아요. Noughts와 gomocalc.com 링크, 수순 목록, SGF, psq, PlayOK는 읽을 수 있어요.
refused-turn = { $key } 값은 x 또는 o여야 해요. “{ $word }” 값은 안 돼요.
refused-too-long = 한도인 16kB보다 길어요.
refused-no-game = 게임이 들어 있지 않아요.
refused-cut-off = 끝부분이 잘렸어요.
refused-key = “{ $word }” 부분은 board, moves 같은 키가 아니에요.
refused-twice = { $key } 값이 두 번 나와요.
refused-size = { $key } 값은 15x15 같은 크기여야 해요. “{ $word }” 값은 안 돼요.
refused-length = { $key } 값은 3~8의 숫자여야 해요. “{ $word }” 값은 안 돼요.
refused-rule = { $key } 값은 { $rules } 중 하나여야 해요. “{ $word }” 값은 안 돼요.
refused-seat = { $key } 값은 human, beginner, easy, medium, hard, best, buddy 중 하나여야 해요. “{ $word }” 값은 안 돼요.
refused-puzzle = { $key } 값은 1, 2, 3, 4, fours, stop 중 하나여야 해요. “{ $word }” 값은 안 돼요.
refused-word = “{ $word }” 부분은 b2 같은 칸 이름이 아니에요.
refused-number = “{ $word }” 번호가 맞지 않아요. 빠지거나 더 들어간 수가 있어요.
move-not-a-cell = { $number }수째: “{ $word }” 부분은 b2 같은 칸 이름이 아니에요.
move-out-of-turn = { $number }수째: { $word } 자리가 { $side }의 수로 적혀 있지만 { $other } 차례예요.
move-taken = { $number }수째: { $word } 자리는 이미 차 있어요.
move-floating = { $number }수째: { $word } 아래에 빈칸이 있어요.
move-column-full = { $number }수째: { $word } 자리의 세로줄은 꽉 찼어요.
move-wrong-board = { $number }수째: { $word } 자리는 앞 수가 정한 판에 있지 않아요.
move-closed-board = { $number }수째: { $word } 자리는 끝난 판에 있어요.
move-forbidden = { $number }수째: { $word } 자리는 { $foul } 금수예요.
move-off-board = { $number }수째: { $word } 자리는 { $width }×{ $height } 판 밖이에요.
move-after-end = { $number }수째: { $word }에 두기 전에 게임이 이미 끝났어요.
