## Start-up
## Shown before the page runs. The build writes these into boot.js,
## so they take no variables.

start-name = Noughts
start-title = Noughts: tic-tac-toe on any grid
start-description = Tic-tac-toe from 3×3 to 20×20, for two players or against the computer. No account, adverts or tracking.
# Shown when installing.
start-summary = Tic-tac-toe on any grid, for two players or against the computer.
start-loading = Setting out the board…
# Shown when loading takes long. A link that says start-reload follows it.
start-slow = Noughts needs JavaScript and WebAssembly. Is nothing happening?
start-reload = Reload
start-missing-file = Part of the game could not be loaded. Check your connection, then reload.
start-no-wasm = Noughts needs WebAssembly, which this browser lacks or has turned off.
start-wasm-refused = This browser refused the game's WebAssembly. Allow it, or update the browser.
start-old-browser = This browser is too old for Noughts. Please update it, or try another.
start-no-language = This language could not be loaded. Check your connection, or reload. You can still play.
start-crashed = Sorry, something went wrong. Reload to carry on from your last saved move.

## The bar and the tools

pick-a-game = Pick a game
learn = Learn
past-games = Past games
settings = Settings
new-game = New game
undo = Undo
redo = Redo
hint = Hint
share = Share
close = Close
back = Back
dismiss = Dismiss
less = { $what }: one less
more = { $what }: one more

## Games

game-classic = Classic
game-vanishing = Vanishing
game-gravity = Gravity
game-ultimate = Ultimate
game-misere = Misère
game-renju = Renju
game-five = 5×5
game-gomoku = Gomoku
game-custom = Your own
game-custom-tagline = Any grid to 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } in a row
tagline-vanishing = Your oldest mark goes
tagline-gravity = Drop { $length } in a row
tagline-ultimate = Nine boards in one
tagline-misere = { $length } in a row loses
tagline-renju = 5 in a row, with fouls
goal-free = { $length } in a row wins
goal-exact = Exactly { $length } in a row wins
goal-vanishing = Only 3 marks each
goal-gravity = Drop { $length } in a row
goal-ultimate = 3 boards in a row
goal-misere = { $length } in a row loses
goal-renju = 5 in a row, with fouls
how-to-play = How to play
how-to-play-game = How to play { $game }
play = Play
rules-free =
    { $pieces ->
        [stones] Take turns to put a stone where two lines cross.
       *[marks] Take turns to put your mark in an empty square.
    } The first to get { $length } in a row, across, down or slanting, wins.
rules-exact =
    { $pieces ->
        [stones] Take turns to put a stone where two lines cross.
       *[marks] Take turns to put your mark in an empty square.
    } The first to get exactly { $length } in a row wins, but a longer line does not count.
rules-vanishing = You have only three marks, so when you play a fourth, your oldest vanishes. The first to get 3 in a row wins.
rules-gravity = Take turns to pick a column, and your mark falls as far as it can. The first to get { $length } in a row, across, down or slanting, wins.
rules-ultimate = Win a small board with 3 in a row, and the game with 3 boards in a row. The square that you pick sends the other player to the matching board, or anywhere if that board is finished.
rules-misere = Take turns to put your mark in an empty square. Be careful: whoever gets { $length } in a row loses.
rules-renju =
    { $pieces ->
        [stones] White wins with 5 or more in a row, and Black with exactly 5. Unless the move makes five, Black may not make a longer line, two fours at once or two open threes at once.
       *[marks] O wins with 5 or more in a row, and X with exactly 5. Unless the move makes five, X may not make a longer line, two fours at once or two open threes at once.
    }
kind-of-game = Game
width = Width
height = Height
length-to-win = Length to win
length-to-lose = Length that loses
longer-line = A longer line
longer-line-wins = Wins too
longer-line-fails = Does not win
play-this-board = Start on this board
bad-width = The width must be 3 to 20.
bad-height = The height must be 3 to 20.
bad-length = The line’s length must be 3 to 8.
length-does-not-fit = The line’s length must fit the board’s longer side.
own-board-only = { $game } is played only on its own board, with its own length to win.
own-length-only = { $game } is played only with 5 to win.

## Gomoku's rules

gomoku-rules = Gomoku rules
gomoku-rule = Rule
freestyle = Freestyle
exactly-five = Exactly five
# $foul is one of the three foul- phrases.
forbidden = { $side } may not play there: it would make { $foul }.
forbidden-shown = { $side } may not play on a red cross. Tap one to see why.
foul-overline = six or more in a row
foul-double-four = two fours at once
foul-double-three = two open threes at once
swap2 = Swap2 opening
with-swap2 = { $rule }, Swap2
swap2-help = One player places three stones. The other chooses a side, or adds two stones and hands the choice back.
swap2-place-three = Make an even start with three stones. Stone { $number } is { $side }.
swap2-choose-or-add = Choose a side, or add two stones. { $side } moves next.
swap2-place-two = Add stones 4 and 5. Stone { $number } is { $side }.
swap2-choose = Choose a side. { $side } moves next.
swap2-opening = It is placing the opening stones.
swap2-choosing = It is weighing the two sides.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } chose { $side }.
swap2-not-in-link = The link holds the stones, but not the choice of sides.
take-side = Play { $side }
add-two = Add two stones

## Players

two-players = Two players
play-the-computer = Play the computer
computer = Computer
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-best = Best
# A friendly robot that grows stronger or gentler with its opponent. Give it a short name.
level-buddy = Buddy
# Under Buddy's name, on a small card.
buddy-detail = Plays to match you
offer-stronger = Three wins in a row! Ready for { $level }?
offer-gentler = That robot is tough! Shall we try { $level }?
default-name = Player { $number }
# Far away, for two people who have given no names.
you = You
your-friend = Your friend
# The second friend with no name, and so on.
friend-number = Friend { $number }
side-x = X
side-o = O
side-black = Black
side-white = White
choose-player = Choose who plays
card-side = Plays { $side }.
card-summary =
    Plays { $side }, and has { $wins ->
        [one] { $wins } win.
       *[other] { $wins } wins.
    }
who-plays = Who is playing?
people = People
add-person = Add
name = Name
face = Face
face-fox = Fox
face-frog = Frog
face-owl = Owl
face-bear = Bear
face-cat = Cat
face-rabbit = Rabbit
face-panda = Panda
face-pig = Pig
edit-person = Change name or face
name-and-face = Name and face
remove-someone = Remove someone
remove-person = Remove { $name }
bring-back = Bring back { $name }

## Matches

match = Match
match-length = Length
endless = Endless
first-to = First to { $wins }
draws = Draws
draw-count =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
all-time =
    In all matches: { $first }–{ $second }{ $draws ->
        [0] .
        [one] , and { $draws } draw.
       *[other] , and { $draws } draws.
    }
who-starts = Who starts
take-turns = Take turns
help-for = Hints and take-backs for
help-both = Both
help-neither = Nobody
helper-for = Helper for { $name }
helper-help = The helper gives a second chance before a move that misses a win or a block.
helper-win = Wait! You can win on the star.
helper-loss = Careful! That move could lose. A star is safer.
play-anyway = Play it anyway
new-match = New match
new-match-begun = A new match: the score is back to zero.
restore-score = Bring back the score
match-point = One more win takes the match for { $name }.
your-match-point = One more win and the match is yours.
next-win-decides = The next win takes the match!
wins-match = { $name } wins the match!
you-win-match = You win the match!
match-level = It’s a tie!
match-won = What a match!
thanks = Thanks for playing!
keep-playing = Keep playing
clocks = Clocks
clocks-off = Off
clocks-per-move = Per move
clocks-per-game = Per game
clocks-seconds = Seconds a move
clocks-minutes = Minutes
clocks-increment = Seconds added each move
clocks-differ = A different time for each player
resign = Resign
someone-resigns = { $name } resigns
offer-draw = Offer a draw
draw-offered = A draw is offered.
accept-draw = Accept the draw
draw-declined = The draw is declined. Play on!
leave-game = Leave this game?
keep-for-later = Keep it for later
ended-resigned = { $name } resigned.
you-resigned = You resigned.
ended-on-time = { $name } ran out of time.
ended-agreed = Both agreed to a draw.
by-resignation = by resignation
on-time = on time
by-agreement = by agreement

## Three or more people, who take turns at one board

group = Three or more
group-who = Who takes part?
group-too-few = It takes at least three people.
winner-stays = Winner stays on
winner-stays-help = After a draw, the newcomer stays.
round-robin = Everyone plays everyone
round-robin-help = A win is 2 points, and a draw 1.
# A short label, in place of "Match".
scores = Scores
# A short label, under "Scores".
group-size =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
group-player = Player
group-wins = Wins
group-points = Points
# A short label, beside the faces of those who are waiting.
up-next = Up next
up-next-one = Up next: { $name }.
up-next-two = Up next: { $first } and { $second }.
next-game = Next game
champion = { $name } is the champion!
champions = Champions: { $names }!
all-champions = Everyone is a champion!
undo-result = Undo the last result
end-group = Back to two players
back-to-group = Back to the group

## What is happening

turn = { $name }’s turn
your-turn = Your turn
thinking = { $name } is thinking…
paused = Paused
wins = { $name } wins!
you-win = You win!
good-game = Good game!
draw = It’s a draw
draw-short = Draw
starts = { $name } is { $side } this round, and starts.
taken = That square is taken. Pick an empty one!
taken-point = There is a stone there. Pick an empty point!
aimed = Tap { $cell } again to play it, or slide to another.
aimed-here = Tap again to play there, or slide to another place.
aimed-sends = Tap again to play. The reply must go in the dashed board.
aimed-frees = Tap again to play. The reply may go in any dashed board.
taken-fading = The faded mark is still there. Pick an empty square!
column-full = That column is full. Pick another!
wrong-board = Not there: the last move sends you to the lit board.
closed-board = That board is finished. Pick a lit one!
faded-goes = The faded mark goes with this move.
faded-goes-later = The faded mark goes with the move after this.
play-lit-board = Play in the lit board.
play-any-board = Play in any lit board.
lost-by-line = { $side } made { $length } in a row, and in this game that loses.
drawn-by-length = Nobody made a line in { $moves } moves.
drawn-by-boards = Every board is finished, and nobody has three in a row.
too-long = That line is too long: only exactly { $length } in a row wins.
nobody-can-win = Nobody can win now. Play on, or start a new game.
unbeatable = Best is unbeatable on 3×3. Can you hold it to a draw?
three-draws = Three draws in a row! Shall we try another game?
not-scored-copy = This game is just for trying things out. It is not scored.
not-scored-link = This game began from a ready-made position, so it is not scored.
not-scored-players = The players changed part way, so this game is not scored.
keys-game-over = This game is over. Choose Play again for another.
keys-digits = Use the keys 1–9, or the arrow keys and Enter.
keys-columns = Press a column’s number, or use the arrow keys and Enter.
keys-arrows = Move with the arrow keys, and play with Enter.
keys-boards = Press a board’s digit, then a square’s.
keys-square = Now press a square’s digit, or 0 for another board.
keys-more = Press ? for all the keys.

## What to do next

play-again = Play again
review = Review
finish = Finish
another-game = Pick a game
pause = Pause
resume = Resume
back-to-game = Back to your game
back-to-puzzle = Back to your puzzle
back-to-moves = Back to the moves
try-again = Try again
next-puzzle = Next puzzle
show-why = Show why
try-from-here = Try from here
next = Next
done = Done
cancel = Cancel

## For screen readers

board = Board, { $width } by { $height }
# A cell's name is its coordinates, with details added one at a time.
list = { $list }, { $item }
cell-empty = empty
cell-number = move { $number }
cell-last = last move
cell-winning = winning line
cell-losing = losing line
cell-fading = goes next
cell-forbidden = forbidden: { $foul }
cell-open = can be played
cell-in-won-board = in a board won by { $side }
cell-in-full-board = in a full board
cell-hint = hint
cell-about = part of the idea
cell-danger = danger
cell-mistake = deciding mistake
cell-better = better move
spoken-empty = Empty board. { $side } starts.
spoken-move = { $side } played { $cell }.
spoken-better = { $side } played { $cell }. The star is on { $better }.
spoken-cell = { $cell }.
spoken-gone = The mark on { $cell } has gone.
spoken-board-won = { $side } has won that board.
spoken-board-full = That board is full.
spoken-fading = The mark on { $cell } is faded.
# $board is small-board.
spoken-board = The { $board } is lit.
sentences = { $first } { $second }
spoken-hint = The hint is { $cell }.
# A cell in Gravity. It stands wherever $cell does.
column-and-row = column { $column }, row { $row }
# A cell in Ultimate is its board and then its square, joined by list.
small-board =
    { $place ->
        [top-left] top left board
        [top-middle] top middle board
        [top-right] top right board
        [middle-left] middle left board
        [middle-right] middle right board
        [bottom-left] bottom left board
        [bottom-middle] bottom middle board
        [bottom-right] bottom right board
       *[centre] centre board
    }
small-square =
    { $place ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
        [bottom-right] bottom right
       *[centre] centre
    }
# $name is a row, a column, a small board or a side, and $contents a list of what is there.
read-part = { $name }: { $contents }.
row-name = Row { $row }
column-name = Column { $column }
column-from-bottom = Column { $column }, from the bottom
# $place is a cell such as h8, or small-square.
mark-at = { $side } { $place }
won-by = won by { $side }
board-is-full = full

## The list of keys

keys = Keys
key-arrows = Move over the board
key-enter = Play there
key-digits = Play a square, or a column in Gravity. On a free choice in Ultimate, press the board and then the square.
key-last = Read the last move
key-row = Read this row
key-column = Read this column
key-board = Read this small board
key-position = Read the whole position
key-list = Show this list

## Sharing

copied = Link copied. Paste it to a friend!
copied-briefly = Link copied.
shared-position = It shows only this position. To take turns with a friend, choose { far-away }.
link-to-game = Link to this game
copy-this-link = Copy this link, and send it to a friend

## Far away: inviting and joining
## A room is one friend and one score. The relay is the server that passes live moves on.

# A short label, beside "Two players" and "Computer".
far-away = Far away
invite-a-friend = Invite a friend to play
name-optional = Your name, if you like
play-live = Play live
play-by-link = Play by link
# $relay is its address, such as ntfy.sh.
relay-notice = For a grown-up: live play goes through { $relay }, a relay that sees this device’s internet address and when messages are sent. It cannot read names or moves.
invitation-code = QR code of the invitation
invitation-help = They scan this, or open your link.
awaiting-friend = Waiting for your friend to join.
send-invitation = Send the invitation
see-invitation = See the invitation
invites-you = { $name } invites you to play.
join = Join
give-name = Add your name
your-name-and-face = Your name and face

## Far away: rooms

their-turn = Their turn
list-needs-invitation = Needs a new invitation
this-room = This room
room-is-live = You play live: moves appear by themselves.
room-is-by-link = You play by link: you send each move yourself.
go-live = Go live
send-a-link = Send the game as a link
new-invitation = New invitation
new-invitation-help = A new invitation keeps the game and the score, and stops the old one working. Use it if one of you has changed device.
room-needs-invitation = This game came from a backup. Send a new invitation to go on.
room-elsewhere = This game is open in another tab.
play-here = Play here
leave-room = Leave this room
leave-room-help = Stop playing with { $name }? This device forgets the room’s secret and its score. Your games stay in Past games.
leave-untold = Your friend will not be told.
leave = Leave
friend-left = { $name } has left this room.
friend-invites-again = { $name } has made a new invitation. Open its link to go on.

## Far away: playing

your-side = You are { $side }.
# $result is past-won, past-you-won or draw-short.
last-game = Last game: { $result }.
next-game-begun = { $name } is ready for the next game.
friend-offers-draw = { $name } offers a draw.
friends-turn = It is your friend’s turn.
move-going = Sending your move…
move-gone = Your move has been sent.
move-not-gone = Your move has not been sent.
no-answer = No answer for 12 hours. Send it as a link?
relay-unreachable = The relay cannot be reached. Trying again soon.
relay-busy = The relay has had too many messages. Trying again later.
send-as-link = Send it as a link
# A short label under an icon. It opens the six pictures below.
react = React
reacted = { $name }: { $reaction }
reaction-hello = Hello!
reaction-well-played = Well played!
reaction-laugh = Ha ha!
reaction-wow = Wow!
reaction-thinking = Hmm…
reaction-oops = Oops!

## Far away: links

send-move = Send your move
# For a resignation, an offer of a draw or a new game.
send-news = Tell your friend
send-again = Send it again
link-move = Make your move, then send it.
link-send = Now send your move to your friend.
link-send-news = Send a link, so that your friend knows.
link-send-result = Send your last move, so that your friend sees how it ended.
link-waiting = Open your friend’s link when it comes.
# These three are the message that goes with a link.
letter-turn = Your turn in { $game }
letter-invitation = Play { $game } with me!
letter-news = See how our game of { $game } stands
link-own = That is your own link. Send it to your friend, and open the one that comes back.
link-repeated = That link holds no new move: you have seen it already. Here is the game as it stands.
link-stale = That link is old: the game has moved on. Here it is as it stands.
link-finished = That game is already finished. Here is how it ended.
link-damaged = That link is cut off or damaged, so nothing has changed. Ask your friend to send it again.
link-illegal = That link breaks the rules of the game, so nothing has changed.
link-newer = Your friend has a newer Noughts, which could not be fetched. Check the connection, and open the game or the link again.
link-not-ours = That link is for a room that this browser is not in. Open it where you were playing, or ask your friend for a new invitation.
link-latecomer = That invitation has already been used by someone else. Send this friend a new one.
invitation-used = That invitation has already been used, or has been withdrawn. Ask your friend for a new one.
room-out-of-step = Your game and your friend’s no longer match. Press your friend’s card, and send a new invitation.

## Hints
## On small boards $cell is "here", and a star on the board shows where. Elsewhere it is a name: h8.

hint-play =
    { $cell ->
        [here] Play here
       *[other] Play { $cell }
    }
hint-waiting = Looking for a good move…
hint-play-it = { hint-play }.
# The move is not proved to be best, so this must read as a guess. A fact- sentence follows it.
hint-looks-best =
    { $cell ->
        [here] This looks best.
       *[other] { $cell } looks best.
    }
hint-then-wins = Then you can win, whatever { $opponent } does.
hint-forces-win = { hint-play }: then you can win, whatever { $opponent } does.
hint-no-choice = { hint-play }: it is the only move.
hint-no-safe-move = No safe square is left: every move makes a line.
hint-block-forbidden = You cannot stop { $opponent }: the square that would block is forbidden.
hint-only-draw = { hint-play }: it is the only way to keep the draw.
hint-only-chance = { hint-play }: every other move loses.
hint-keeps-draw = { hint-play }: it is a safe move.
hint-keeps-going = { hint-play }: it keeps the game going.
hint-guess = { hint-play }: it looks best, but that is only a guess.
hint-but-lost = { $advice } But { $opponent } can still force a win.

## What a move does
## "It" is the move, which the sentence before has named. $opponent is a name.

fact-wins = It wins!
fact-blocks =
    { $line ->
        [row] It blocks the row.
        [column] It blocks the column.
        [diagonal] It blocks the slanting line.
       *[other] It blocks the line.
    }
fact-forks =
    { $who ->
        [you] It makes two ways to win, and you can block only one.
       *[other] It makes two ways to win, and { $opponent } can block only one.
    }
fact-stops-fork =
    { $who ->
        [you] It stops you from getting two ways to win.
       *[other] It stops { $opponent } from getting two ways to win.
    }
fact-outruns-fork =
    { $who ->
        [you] It makes you block, with no time for a trap.
       *[other] It makes { $opponent } block, with no time for a trap.
    }
fact-avoids-loss = It does not lose at once, as some other moves do.
fact-takes-board = It wins that small board.
fact-makes-threat = It threatens to win on the next move.
fact-stops-threat =
    { $who ->
        [you] It takes a square where you could make a threat.
       *[other] It takes a square where { $opponent } could make a threat.
    }
# An open three can become four in a row with both ends free. Use gomoku's own terms.
fact-makes-open-three = It makes an open three.
fact-stops-open-three = It blocks an open three.
fact-makes-four-three = It makes a four and an open three at once.
fact-stops-four-three =
    { $who ->
        [you] It takes the square where you could make a four and an open three.
       *[other] It takes the square where { $opponent } could make a four and an open three.
    }
# In Gravity. The gap is the one empty square of the line that is shown.
fact-sets-trap =
    { $who ->
        [you] It sets a trap higher up: you must not play just under the gap.
       *[other] It sets a trap higher up: { $opponent } must not play just under the gap.
    }
fact-builds-two-lines = It builds two lines at once.
fact-most-lines = It is on the most open lines.
fact-blocks-most-lines =
    { $who ->
        [you] It blocks the most lines that you have started.
       *[other] It blocks the most lines that { $opponent } has started.
    }
fact-takes-centre = It takes the centre.
# The rest are about Ultimate's small boards.
fact-takes-corner = It takes a corner, where three lines meet.
fact-saves-board =
    { $who ->
        [you] It takes the square where you could win that small board.
       *[other] It takes the square where { $opponent } could win that small board.
    }
fact-threatens-board = It threatens to win that small board.
fact-sends-to-no-win =
    { $who ->
        [you] It sends you to a board where you can win nothing yet.
       *[other] It sends { $opponent } to a board where they can win nothing yet.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] It sends you to a board where you cannot make a threat.
       *[other] It sends { $opponent } to a board where they cannot make a threat.
    }
fact-sends-to-empty =
    { $who ->
        [you] It sends you to an empty board.
       *[other] It sends { $opponent } to an empty board.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] It sends you to a board where you are behind in marks.
       *[other] It sends { $opponent } to a board where they are behind in marks.
    }

## Move values

value =
    { $value ->
        [win] win
        [loss] loss
       *[draw] draw
    }{ $moves ->
        [0] {""}
       *[other] {" "}in { $moves }
    }
value-short =
    { $value ->
        [win] W
        [loss] L
       *[draw] D
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = guess { $rank }
guess-short = { $rank }?
values-key = W3 is a win in 3 moves, D a draw and L3 a loss in 3.
values-key-letters = With best play, W is a win, D a draw and L a loss.
values-win = W forces a win. Any dashed rings are only guesses.
values-draw = D holds the draw. Any dashed rings are only guesses.
values-loss = Against best play every move loses, even the one marked L.
values-guesses = The dashed rings are guesses at the best moves, not proofs.

## Reviews
## $cell is "here" on small boards, as in hints. $who is "you" for someone who plays alone at this
## device, and otherwise the sentence uses $name. One of the fact- sentences often comes next.

reviewing = Looking over the game…
review-so-far = Look over this game
moves-checked = Moves checked
move = Move
previous-move = Previous move
next-move = Next move
before-first-move = Before the first move
review-move =
    { $who ->
        [you] Move { $number }, by you
       *[other] Move { $number }, by { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
# A short label under an icon, and what a screen reader says before it.
moment = Move { $number }
turning-point = Turning point:
done-well = Well played:
mistake-deciding = This move lost the game.
mistake-probably-deciding = This move probably lost the game.
mistake = A mistake.
mistake-probably = Probably a mistake.
would-have-saved =
    { $cell ->
        [here] The star would have saved it.
       *[other] { $cell } would have saved it.
    }
looks-better =
    { $cell ->
        [here] The star looks better.
       *[other] { $cell } looks better.
    }
missed-win =
    { $who ->
        [you] You
       *[other] { $name }
    } missed a win { $cell ->
        [here] on the star.
       *[other] with { $cell }.
    }
missed-block =
    { $cell ->
        [here] It was lost already, but the star would have held out longer.
       *[other] It was lost already, but { $cell } would have held out longer.
    }
can-force-fork =
    { $who ->
        [you] Now you
       *[other] Now { $name }
    } can force two ways to win.
leads-to-fork = It leads to two ways to win.
praise-holds = It keeps the game level.
praise-guess = It looks like a sound move.
line-was-avoidable =
    { $cell ->
        [here] The star would have kept the game going.
       *[other] { $cell } would have kept the game going.
    }
missed-some-win =
    { $who ->
        [you] You
       *[other] { $name }
    } missed a win.
risked-win =
    { $cell ->
        [here] This may let the win slip. The star was sure to win.
       *[other] This may let the win slip. { $cell } was sure to win.
    }
delayed-win =
    { $cell ->
        [here] The star would have won at once. This still wins, but later.
       *[other] { $cell } would have won at once. This still wins, but later.
    }
lost-from-start =
    { $who ->
        [you] You were
       *[other] { $name } was
    } lost from the start.
board-is-won = On this board { $side } can always force a win.
set-up-is-won = From this set-up { $side } can force a win.
perfect = Both played perfectly: it was a draw at every move.
perfect-so-far = Both have played perfectly so far.
no-mistake-found = No deciding mistake was found. { $outlook }
ended-in-draw = It ended in a draw.
outlook-won =
    { $who ->
        [you] You
       *[other] { $name }
    } won.
outlook-draw = With good play, this is a draw.
outlook-forced =
    { $who ->
        [you] You
       *[other] { $name }
    } can force a win.
outlook-ahead =
    { $who ->
        [you] You seem
       *[other] { $name } seems
    } to be ahead.
outlook-even = It looks about even.
standing = Move { $number }. { $outlook }
title-practice = Practice as { $side }, from move { $number }
title-show-why =
    { $who ->
        [you] How you can win
       *[other] How { $name } can win
    }
# These two are about the move that has just been shown.
why-quiet = It keeps the win certain.
why-defence = It only puts off the end.
why-plain =
    { $who ->
        [you] Now nothing can stop you.
       *[other] Now nothing can stop { $name }.
    }
why-far-off =
    { $who ->
        [you] The end is far off, but you
       *[other] The end is far off, but { $name }
    } can force it.
side-to-play = { $side } to play
side-wins = { $side } wins
practice = Try another move. Practice is not scored.
practice-lost = This was already lost: an earlier move may do better.
practice-always-lost = Against best play this cannot be saved. How long can you hold out?

## The study board

study = Study
studies = Studies
study-size =
    { $moves ->
        [one] Study of { $moves } move
       *[other] Study of { $moves } moves
    }
study-help = Try any move: the game stays as it was.
study-variation = This is a variation.
moves = Moves
first-move = To the start
last-move = To the end
# Removes a move of a variation.
remove-move = Remove
# After the first moves of another line in the list.
branch-game = the game
branch-variation = variation
variation-removed = That move is removed, with all that followed it.
illegal-under-rule = That rule does not allow some of these moves.
has-comment = It has a comment.
annotate = Annotate
comment = Comment on this move
study-name = Name of the study
put-labels = Put labels on the board
labelling-help = Tap to put a label, and again to remove it.
cell-label = label { $text }
make-main-line = Make it the main line
turn-board = Turn
mirror-board = Mirror
aimed-to-change = Tap { $cell } again to change it.
change-cell = Change { $cell }
worth-in = { $worth } in { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Best moves
play-line = Play the line after { $cell }:
worth-proved =
    { $value ->
        [win] proved win
        [loss] proved loss
       *[draw] proved draw
    }
worth-guessed = about { $percent }%
think-longer = Think longer
stop = Stop
effort-thinking =
    { $seconds ->
        [0] Thinking…
       *[other] Thinking… { $seconds } s so far.
    }
effort-guessed =
    { $seconds ->
        [0] Dashed rings are guesses.
       *[other] Dashed rings are guesses, after { $seconds } s.
    }
effort-proved = These are proved.
play-from-here = Play from here
play-from-here-help = You play { $side }. The game is not scored, and the study waits in Past games.
games-in-file = Games in this file
numbered-game = { $number }. { $game }
open-file = Open a file
# The button that leads to saving and opening.
file = File
save-sgf = Save as SGF
save-psq = Save as psq
save-picture = Save a picture
save-help = SGF keeps every variation and comment. psq keeps the line in view, but not its rule, and only for five in a row.
set-up = Set up a position
setup-help = Tap to place a mark, and again to remove it.
setup-place = Place
setup-board = Board
setup-turn = To play
setup-clear = Clear
setup-other-game = { $game } cannot start from a set-up position.
setup-off-board = The set-up has { $cell }, which is off the { $width }×{ $height } board.
setup-twice = The set-up has two marks on { $cell }.
setup-won = In that position { $side } would have won already.
setup-full = That position would leave no move to play.

## Learn

learn-game = Learn { $game }
who-learns = Whose progress
lessons = Lessons
stars-count =
    { $count ->
        [one] { $count } star of 3
       *[other] { $count } stars of 3
    }
# For screen readers, on the first lesson that has not been done.
do-this-next = Start here
robots-beaten = Robots beaten
robot-beaten = { $name }: beaten
robot-unbeaten = { $name }: not beaten yet
buddy-dial = Buddy’s strength
buddy-dial-range = From { $first } to { $last }, out of 100
buddy-dial-empty = Play Buddy, and watch it grow with you.
from-your-games = From your games
mistakes-due =
    { $count ->
        [one] { $count } move to find again
       *[other] { $count } moves to find again
    }
mistakes-searching = Looking over your games…
mistakes-none = Moves that you miss in a game come back here.
own-mistake = Position { $number } from your games
play-the-star = Play on the star
see-the-reply = Now see their reply
that-is-the-idea = That is the idea!
now-you-try = Now you try
find-the-move = Find the move
lesson-done = Lesson done!
stars-won =
    { $count ->
        [one] You have won { $count } star.
       *[other] You have won { $count } stars.
    }
stars-help = Each position gives one, if solved first time with no hint.
next-lesson = Next lesson

## Lessons
## Each has a short title, and an idea that also says what to do. "They" are the opponent.

lesson-classic-three = Three in a row
idea-classic-three = Get three of your marks in a line to win.
lesson-classic-block = Block it
idea-classic-block = They have two in a line. Take the last square before they do.
lesson-classic-win-first = Win first
idea-classic-win-first = If you can win now, there is no need to block. Finish your own line.
lesson-classic-fork = Two ways at once
idea-classic-fork = Find a move that gives you two ways to win. They can block only one.
lesson-classic-stop-fork = Stop the trap
idea-classic-stop-fork = They are about to get two ways to win. Get in their way now.
lesson-classic-first-reply = Your first reply
idea-classic-first-reply = If they start in a corner, take the middle. If they start in the middle, take a corner.
lesson-classic-trap = Set a trap
idea-classic-trap = Make them block you. Then get two ways to win.

lesson-gravity-four = Four in a row
idea-gravity-four = Get four of your marks in a line to win.
lesson-gravity-block = Block it
idea-gravity-block = They have three in a line. Take the last square before they do.
lesson-gravity-slanting = Slanting
idea-gravity-slanting = A slanting line of four wins too. Look for steps that go up or down.
lesson-gravity-fork = Two ways at once
idea-gravity-fork = Find a move that gives you two ways to win. They can block only one.
lesson-gravity-keep-empty = Do not help them
idea-gravity-keep-empty = Do not play just under a square where they would win. Pick a safe column.
lesson-gravity-stack = One above another
idea-gravity-stack = Get two winning squares, one on top of the other. When they block the first, play the second.
lesson-gravity-odd-even = Odd and even
idea-gravity-odd-even = You started, so make a winning square in row 3 or 5 from the bottom. In the end they must play under it.

lesson-ultimate-small-board = Win a small board
idea-ultimate-small-board = Get three in a row inside a small board, and that board is yours.
lesson-ultimate-send = Choose where they go
idea-ultimate-send = Your square sends them to the matching board. Send them where they cannot win a board.
lesson-ultimate-free-choice = No free choice
idea-ultimate-free-choice = If you send them to a finished board, they may play anywhere. Send them to one that is still open.
lesson-ultimate-three-boards = Three boards in line
idea-ultimate-three-boards = Win three small boards in a row, and you win the game.
lesson-ultimate-keep-out = Keep them out
idea-ultimate-keep-out = They need one more board to win. Do not send them to that board, or to a finished one.
lesson-ultimate-no-way-out = No way out
idea-ultimate-no-way-out = Send them to a board where every square lets you into the board that wins the game.

lesson-gomoku-five = Five in a row
idea-gomoku-five = Get five in a line to win: across, down or slanting.
lesson-gomoku-block = Block a four
idea-gomoku-block = They need just one more to make five. Take that point before they do.
lesson-gomoku-open-four = The open four
idea-gomoku-open-four = Make four in a row with both ends free. They can block only one end.
lesson-gomoku-stop-three = Stop an open three
idea-gomoku-stop-three = They have three with both ends free. Block it now, before it becomes an open four.
lesson-gomoku-four-three = Four and three
idea-gomoku-four-three = Make a four and an open three with one move. They must block the four, and the three wins.
lesson-gomoku-double-three = Two open threes
idea-gomoku-double-three = Make two open threes with one move. They can stop only one.
lesson-gomoku-fours = Win by fours
idea-gomoku-fours = Make a four with every move, so that they must keep blocking, until you have five.

lesson-vanishing-oldest = Your oldest mark goes
idea-vanishing-oldest = Your faded mark goes when you play. Make a line with the other two.
lesson-vanishing-real-threat = Block the real line
idea-vanishing-real-threat = Their faded mark is about to go. Block the line that does not need it.
lesson-vanishing-blocker = Wait for the gap
idea-vanishing-blocker = Line up your new mark and your last one with their faded mark. When it goes, win on its square.

lesson-misere-avoid-three = Do not make three
idea-misere-avoid-three = Three in a row loses. Find a square that does not give you a line.
lesson-misere-no-safe-square = Leave nothing safe
idea-misere-no-safe-square = Take their last safe square. Then every move gives them three in a row.
lesson-misere-mirror = The mirror
idea-misere-mirror = On 3×3, start in the middle. Then always play opposite their last move, and you cannot lose.

lesson-renju-forbidden = Forbidden points
idea-renju-forbidden = Black may not make six in a row, two fours or two open threes. Win without a forbidden point.
lesson-renju-four-three = Black’s four and three
idea-renju-four-three = Black may make a four and an open three at once. White must block the four, and the three wins.
lesson-renju-trap = White’s trap
idea-renju-trap = As White, make a four that Black could block only on a forbidden point.

## Puzzles

puzzles = Puzzles
win-in = Win in { $moves }
# A four is a line that one more stone would make five.
win-by-fours = Win by fours
stop-them = Stop them
puzzles-solved = { $count } solved
daily-puzzle = Daily puzzle
# These two follow "Daily puzzle".
daily-small = Small
daily-big = Big
daily-solved = Solved today
title-setting = Puzzle
title-puzzle = Puzzle: { $side } to win in { $moves }
title-daily = Daily puzzle: { $side } to win in { $moves }
setting-puzzle = Setting a puzzle…
win-in-moves =
    { $moves ->
        [one] Win in { $moves } move
       *[other] Win in { $moves } moves
    }
solved = Solved!
not-quite = Not quite
puzzle-start =
    { $moves ->
        [1] You are { $side }. Can you find the winning move?
       *[other] You are { $side }. The computer will try to stop you.
    }
puzzle-start-no-safe-move = You are { $side }. Leave { $defender } no safe square!
puzzle-start-stop = You are { $side }. The other side is about to win: find the defence.
puzzle-start-fours = You are { $side }. Make a four with every move, until five cannot be stopped.
puzzle-stopped = Well done! That stops them.
puzzle-found = Well done! That is the move.
puzzle-not-stopped = That does not stop { $defender }. Try again!
puzzle-not-found = There is a better move. Try again!
puzzle-no-fours = The fours no longer win in time. Try again!
puzzle-keep-going = Good move. Keep going!
puzzle-solved = Well done! The computer could not stop you.
puzzle-missed = That move does not win. Try again!
puzzle-lost = { $side } won.
puzzle-refuted =
    { $cell ->
        [here] { $defender } has answered, and now { $side } cannot win in time.
       *[other] { $defender } answers { $cell }, and now { $side } cannot win in time.
    }
puzzle-false = That puzzle is not what its link says. Your game is unchanged.
puzzle-unchecked = That puzzle cannot be checked, so it was not opened. Your game is unchanged.

## Past games

finished = Finished
unfinished = Unfinished
no-past-games = Your games will be here once you have played.
past-won = { $name } won
past-you-won = You won
past-players = { $first } v { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
delete = Delete
deleted = Deleted.
deleted-from-score = Deleted, and taken out of the score.
show-more = Show more
paste-a-game = Paste a game
paste-label = A link, a list of moves or a game record
paste-help = Moves go on this board unless a size comes first, as in “15×15: h8 i9 h9”.
open = Open

## Settings

language = Language
# Follows the browser's language.
language-automatic = Automatic
sounds = Sounds
read-aloud = Read aloud
animal-marks = Animals as marks
table-mode = Table mode: face to face
show-stones = Gomoku with stones
show-numbers = Move numbers on stones
show-values = Show move values
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
digit-keys = Digit keys
digit-keys-numpad = 7 8 9 on top
digit-keys-reading = 1 2 3 on top
digit-keys-off = Off
keys-help = With digit keys off, the letters work only while the board has the focus.
back-up = Save a backup
restore = Restore a backup
backup-help = Games and scores live in this browser only. Safari clears them after a week away, and an installed app starts empty, so keep a backup.
restored =
    { $count ->
        [0] The backup is restored. All of its games were here already.
        [one] The backup is restored, with { $count } more game.
       *[other] The backup is restored, with { $count } more games.
    }
restored-studies = Studies added: { $count }.
restored-people = People added: { $count }.
restored-progress = Progress in Learn was added.
restored-settings = Settings taken: { $count }.
restored-settings-kept = The settings that you had changed here stay.
backup-busy = Working on the backup…
backup-no-room = That backup could not be restored: this browser’s storage is blocked or full. Nothing here is lost.
no-backup = No backup was saved: this browser’s storage could not be read. Reload, then try again.
backup-other-file = That file is not a Noughts backup. Nothing has changed.
backup-damaged = That backup is damaged or cut short. Nothing has changed.
backup-newer = That backup comes from a newer Noughts. Reload when online, then try again. Nothing has changed.

## Problems

worker-failed = The computer stopped or could not load. Your game is safe.
not-saved = Not everything is being saved: this browser’s storage is blocked or full. You can still play, and Noughts will keep trying.
unreadable = Your saved games and scores cannot be read just now. You can still play, and Noughts will keep trying.
damaged-save = Some of what was saved is damaged, so it has been kept aside. You can play on.
newer-save = Some saved games come from a newer Noughts, and are left as they are. Reload when online to get them back.
# $cause is one of the sentences below, or of the bad- sentences about boards.
bad-link = That link could not be opened. { $cause } Your game is unchanged.
bad-paste = That could not be opened. { $cause }
bad-file = “{ $name }” could not be opened. { $cause } Your game is unchanged.
file-too-large = It is over the limit of 1 MB.
file-too-deep = Its variations are nested more than { $depth } deep.
file-other-kind = It is a { $kind } file. Noughts reads SGF, psq and PlayOK text.
file-unknown = It is not SGF, psq, PlayOK text or a list of moves.
file-go = It looks like a game of Go.
file-other-game = It holds another game: { $game }.
chess = chess
file-malformed = It is damaged at line { $line }.
file-marks-among-moves = It adds or removes stones in the middle of a game.
file-in-game = The fault is in game { $number }. { $cause }
file-no-encoding = The file names no encoding, and is not UTF-8.
file-bad-encoding = The file cannot be decoded in the encoding that it names, { $encoding }.
file-garbled = Its moves have opened, but some text is garbled, so keep the original.
file-unknown-rule = The rule “{ $word }” is not known, so this one is used: { $rule }. File can change it.
saved-too-large = The file is saved, but is over 1 MB, so only other programs can open it. The study stays in Past games.
refused-colour = Its { $key } must be B or W, not “{ $word }”.
refused-other-site = Noughts cannot read that site’s links, or this one holds no game. It reads its own, those of gomocalc.com, lists of moves, and SGF, psq and PlayOK text.
refused-turn = Its { $key } must be x or o, not “{ $word }”.
refused-too-long = It is longer than the limit of 16 kB.
refused-no-game = There is no game in that.
refused-cut-off = It is cut off before its end.
refused-key = “{ $word }” is not a key such as board or moves.
refused-twice = It gives { $key } twice.
refused-size = Its { $key } must be a size such as 15x15, not “{ $word }”.
refused-length = Its { $key } must be a number from 3 to 8, not “{ $word }”.
refused-rule = Its { $key } must be one of { $rules }, not “{ $word }”.
refused-seat = Its { $key } must be human, beginner, easy, medium, hard, best or buddy, not “{ $word }”.
refused-puzzle = Its { $key } must be 1, 2, 3, 4, fours or stop, not “{ $word }”.
refused-word = “{ $word }” is not a cell such as b2.
refused-number = The move number “{ $word }” does not fit: a move is missing or extra.
move-not-a-cell = At move { $number }: “{ $word }” is not a cell such as b2.
move-out-of-turn = At move { $number }: { $word } is listed for { $side }, but it is { $other }’s turn.
move-taken = At move { $number }: { $word } is already taken.
move-floating = At move { $number }: { $word } has an empty square below it.
move-column-full = At move { $number }: { $word } is in a full column.
move-wrong-board = At move { $number }: { $word } is not in the board that the last move named.
move-closed-board = At move { $number }: { $word } is in a finished board.
move-forbidden = At move { $number }: { $word } is forbidden, since it makes { $foul }.
move-off-board = At move { $number }: { $word } is off the { $width }×{ $height } board.
move-after-end = At move { $number }: the game is already over before { $word }.
