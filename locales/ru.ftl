## Start-up

start-name = Noughts
start-title = Noughts: крестики-нолики на любом поле
start-description = Крестики-нолики от 3×3 до 20×20: вдвоём или с компьютером. Без регистрации, рекламы и слежки.
start-summary = Крестики-нолики на любом поле: вдвоём или с компьютером.
start-loading = Готовим поле…
start-slow = Для Noughts нужны JavaScript и WebAssembly. Ничего не происходит?
start-reload = Обновить
start-missing-file = Часть игры не загрузилась. Проверь интернет и обнови страницу.
start-no-wasm = Для Noughts нужен WebAssembly, а в этом браузере его нет или он выключен.
start-wasm-refused = Браузер не дал запустить WebAssembly. Разреши его или обнови браузер.
start-old-browser = Этот браузер слишком стар для Noughts. Обнови его или попробуй другой.
start-no-language = Язык не загрузился. Проверь интернет или обнови страницу. Играть можно и так.
start-crashed = Ой, что-то сломалось. Обнови страницу и продолжай с последнего сохранённого хода.

## The bar and the tools

pick-a-game = Выбери игру
learn = Учёба
past-games = Мои партии
settings = Настройки
# These five share one row: «Подсказка» and «Поделиться» do not fit.
new-game = Заново
undo = Назад
redo = Вперёд
hint = Совет
share = Ссылка
close = Закрыть
back = Назад
dismiss = Скрыть
less = { $what }: на один меньше
more = { $what }: на один больше

## Games

game-classic = Крестики-нолики
game-vanishing = Исчезалки
game-gravity = Четыре в ряд
game-ultimate = Суперполе
game-misere = Поддавки
game-renju = Рэндзю
game-five = 5×5
game-gomoku = Гомоку
game-custom = Своё поле
game-custom-tagline = Любое поле до 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } в ряд
tagline-vanishing = Старый знак исчезает
tagline-gravity = Бросай и собери { $length } в ряд
tagline-ultimate = Девять полей в одном
tagline-misere = { $length } в ряд — проигрыш
tagline-renju = 5 в ряд, с фолами
goal-free = Собери { $length } в ряд
goal-exact = Ровно { $length } в ряд
goal-vanishing = Всего по 3 знака
goal-gravity = Собери { $length } в ряд
goal-ultimate = 3 поля в ряд
goal-misere = { $length } в ряд — проигрыш
goal-renju = 5 в ряд, фолы
how-to-play = Как играть
how-to-play-game = { $game }: как играть
play = Играть
rules-free =
    { $pieces ->
        [stones] По очереди ставьте камни на пересечения линий.
       *[marks] По очереди ставьте свои знаки в пустые клетки.
    } Побеждает тот, кто первым соберёт { $length } в ряд: вдоль, поперёк или наискосок.
rules-exact =
    { $pieces ->
        [stones] По очереди ставьте камни на пересечения линий.
       *[marks] По очереди ставьте свои знаки в пустые клетки.
    } Побеждает тот, кто первым соберёт ровно { $length } в ряд. Ряд длиннее не считается.
rules-vanishing = У тебя всего три знака: ставишь четвёртый — самый старый исчезает. Побеждает тот, кто первым соберёт 3 в ряд.
rules-gravity = По очереди выбирайте столбец, и знак падает вниз до упора. Побеждает тот, кто первым соберёт { $length } в ряд: вдоль, поперёк или наискосок.
rules-ultimate = Собери 3 в ряд — и малое поле твоё. Три поля в ряд — победа. Твоя клетка показывает, на каком поле ходить сопернику: левая верхняя — на левом верхнем. Если оно уже сыграно — на любом другом.
rules-misere = По очереди ставьте свои знаки в пустые клетки. Осторожно: кто соберёт { $length } в ряд, тот проиграет.
rules-renju =
    { $pieces ->
        [stones] Белым для победы нужно 5 или больше в ряд, а чёрным — ровно 5. Если ход не даёт пятёрку, чёрным нельзя строить длинный ряд, две четвёрки сразу или две открытые тройки сразу.
       *[marks] Ноликам для победы нужно 5 или больше в ряд, а крестикам — ровно 5. Если ход не даёт пятёрку, крестикам нельзя строить длинный ряд, две четвёрки сразу или две открытые тройки сразу.
    }
kind-of-game = Игра
width = Ширина
height = Высота
length-to-win = Сколько в ряд
length-to-lose = Проигрышный ряд
longer-line = Длинный ряд
longer-line-wins = Тоже победа
longer-line-fails = Не считается
play-this-board = Играть на этом поле
bad-width = Ширина должна быть от 3 до 20.
bad-height = Высота должна быть от 3 до 20.
bad-length = Длина ряда должна быть от 3 до 8.
length-does-not-fit = Ряд должен помещаться вдоль длинной стороны поля.
own-board-only = У игры «{ $game }» своё поле и своя длина ряда, менять их нельзя.
own-length-only = В игре «{ $game }» собирают только 5 в ряд.

## Gomoku's rules

gomoku-rules = Правила гомоку
gomoku-rule = Правило
freestyle = Пять и больше
exactly-five = Ровно пять
forbidden = { $side } не могут сюда ходить: получится { $foul }.
forbidden-shown = { $side } не могут ходить на красный крестик. Нажми на него и узнай почему.
foul-overline = длинный ряд (6 и больше)
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
swap2 = Дебют Swap2
with-swap2 = { $rule }, Swap2
swap2-help = Один ставит три камня. Другой выбирает сторону или добавляет два камня и передаёт выбор.
swap2-place-three = Поставь три камня, чтобы шансы были равны. { $number }-й камень: { $side }.
swap2-choose-or-add = Выбери сторону или добавь два камня. Ходят { $side }.
swap2-place-two = Добавь 4-й и 5-й камни. { $number }-й камень: { $side }.
swap2-choose = Выбери сторону. Ходят { $side }.
swap2-opening = Расставляет первые камни.
swap2-choosing = Выбирает сторону.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } выбирает: { $side }.
swap2-not-in-link = В ссылке есть камни, но нет выбора сторон.
take-side = Мои — { $side }
add-two = Ещё два камня

## Players

two-players = Вдвоём
play-the-computer = Играть с компьютером
computer = Компьютер
level-beginner = Новичок
level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
level-best = Мастер
level-buddy = Дружок
buddy-detail = Играет на равных
offer-stronger = Три победы подряд! Перейдём на уровень «{ $level }»?
offer-gentler = Этот робот силён! Попробуем уровень «{ $level }»?
default-name = Игрок { $number }
you = Ты
your-friend = Друг
friend-number = Друг { $number }
# A side is always nominative and plural: X and O are read as «крестики» and «нолики».
side-x = X
side-o = O
side-black = Чёрные
side-white = Белые
choose-player = Выбрать игрока
card-side = Сторона — { $side }.
card-summary = Сторона — { $side }. Побед: { $wins }.
who-plays = Кто играет?
people = Люди
add-person = Добавить
name = Имя
face = Зверёк
face-fox = Лиса
face-frog = Лягушка
face-owl = Сова
face-bear = Мишка
face-cat = Кошка
face-rabbit = Кролик
face-panda = Панда
face-pig = Свинка
edit-person = Сменить имя или зверька
name-and-face = Имя и зверёк
remove-someone = Убрать игрока
remove-person = Убрать: { $name }
bring-back = Вернуть: { $name }

## Matches

match = Матч
match-length = Длина матча
endless = Без конца
first-to =
    { $wins ->
        [one] До { $wins } победы
        [few] До { $wins } побед
        [many] До { $wins } побед
       *[other] До { $wins } побед
    }
draws = Ничьи
draw-count =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
        [many] { $count } ничьих
       *[other] { $count } ничьей
    }
all-time =
    Во всех матчах — { $first }:{ $second }{ $draws ->
        [0] .
        [one] {" "}и { $draws } ничья.
        [few] {" "}и { $draws } ничьи.
        [many] {" "}и { $draws } ничьих.
       *[other] {" "}и { $draws } ничьей.
    }
who-starts = Кто начинает
take-turns = По очереди
help-for = Советы и отмена ходов
help-both = Обоим
help-neither = Никому
helper-for = { $name }: игра с помощником
helper-help = Помощник даст подумать ещё раз, если ты не замечаешь победу или угрозу.
helper-win = Погоди! Ход на звёздочку — и победа твоя.
helper-loss = Осторожно! Так можно проиграть. Звёздочка надёжнее.
play-anyway = Всё равно сюда
new-match = Новый матч
new-match-begun = Новый матч: счёт снова 0:0.
restore-score = Вернуть счёт
match-point = Ещё одна победа — и { $name } выиграет матч.
your-match-point = Ещё одна победа — и матч твой.
next-win-decides = Следующая победа решит матч!
wins-match = { $name } берёт матч!
you-win-match = Матч за тобой!
match-level = Победила дружба!
match-won = Вот это матч!
thanks = Спасибо за игру!
keep-playing = Играть дальше
clocks = Часы
clocks-off = Нет
clocks-per-move = На ход
clocks-per-game = На партию
clocks-seconds = Секунд на ход
clocks-minutes = Минуты
clocks-increment = Добавка на ход, с
clocks-differ = Разное время у игроков
resign = Сдаться
someone-resigns = Сдаётся: { $name }
offer-draw = Предложить ничью
draw-offered = Предложена ничья.
accept-draw = Принять ничью
draw-declined = Ничья отклонена. Играем дальше!
leave-game = Выйти из партии?
keep-for-later = Отложить на потом
ended-resigned = { $name } сдаётся.
you-resigned = Ты сдаёшься.
ended-on-time = { $name }: время вышло.
ended-agreed = Ничья по согласию.
by-resignation = сдача
on-time = по времени
by-agreement = по согласию

## Three or more people, who take turns at one board

group = Трое и больше
group-who = Кто участвует?
group-too-few = Нужно хотя бы три человека.
winner-stays = Игра на вылет
winner-stays-help = Победитель остаётся, а при ничьей — новый игрок.
round-robin = Каждый с каждым
round-robin-help = За победу — 2 очка, за ничью — 1.
scores = Счёт
group-size =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
group-player = Игрок
group-wins = Победы
group-points = Очки
up-next = Потом
up-next-one = На очереди { $name }.
up-next-two = На очереди { $first } и { $second }.
next-game = Дальше
champion = { $name } берёт кубок!
champions = Кубок берут: { $names }!
all-champions = Все — чемпионы!
undo-result = Отменить итог партии
end-group = Снова вдвоём
back-to-group = Назад к группе

## What is happening

turn = Ходит { $name }
your-turn = Твой ход
thinking = { $name } думает…
paused = Пауза
wins = Побеждает { $name }!
you-win = Твоя победа!
good-game = Хорошая игра!
draw = Ничья
draw-short = Ничья
starts = Начинает { $name } ({ $side }).
taken = Эта клетка занята. Выбери пустую!
taken-point = Тут уже есть камень. Выбери пустое место!
aimed = Нажми на { $cell } ещё раз или передвинь палец.
aimed-here = Нажми ещё раз для хода или передвинь палец.
aimed-sends = Нажми ещё раз. Ответ будет на поле с пунктиром.
aimed-frees = Нажми ещё раз. Ответ — на любом поле с пунктиром.
taken-fading = Бледный знак ещё тут. Выбери пустую клетку!
column-full = Этот столбец полон. Выбери другой!
wrong-board = Не сюда: прошлый ход ведёт на подсвеченное поле.
closed-board = Это поле сыграно. Выбери подсвеченное!
faded-goes = С этим ходом бледный знак исчезнет.
faded-goes-later = Бледный знак исчезнет не сейчас, а ходом позже.
play-lit-board = Ходи на подсвеченное поле.
play-any-board = Ходи на любое подсвеченное поле.
lost-by-line = { $side } собрали { $length } в ряд, а в этой игре это проигрыш.
drawn-by-length = Ряда нет ни у кого. Сделано ходов: { $moves }.
drawn-by-boards = Все поля сыграны, а трёх в ряд ни у кого нет.
too-long = Ряд слишком длинный: нужно ровно { $length }.
nobody-can-win = Уже никому не победить. Доиграй или начни заново.
unbeatable = На 3×3 Мастера не победить. Сможешь сыграть вничью?
three-draws = Три ничьи подряд! Попробуем другую игру?
not-scored-copy = Это пробная партия, она не идёт в счёт.
not-scored-link = Партия началась с готовой позиции и в счёт не идёт.
not-scored-players = Игроки сменились, поэтому партия не идёт в счёт.
keys-game-over = Партия окончена. Для новой нажми «Ещё раз».
keys-digits = Нажимай клавиши 1–9 или стрелки и Enter.
keys-columns = Нажми номер столбца или стрелки и Enter.
keys-arrows = Стрелками выбирай место, а Enter делает ход.
keys-boards = Нажми цифру поля, а потом цифру клетки.
keys-square = Теперь нажми цифру клетки или 0, чтобы сменить поле.
keys-more = Нажми «?», чтобы увидеть все клавиши.

## What to do next

play-again = Ещё раз
review = Разбор
finish = Хватит
another-game = Другая игра
pause = Пауза
resume = Дальше
back-to-game = К моей игре
back-to-puzzle = К задаче
back-to-moves = Назад к ходам
try-again = Ещё раз
next-puzzle = Ещё задача
show-why = Почему?
try-from-here = Пойти иначе
next = Дальше
done = Готово
cancel = Отмена

## For screen readers

board = Поле, { $width } на { $height }
list = { $list }, { $item }
cell-empty = пусто
cell-number = ход { $number }
cell-last = последний ход
cell-winning = победный ряд
cell-losing = проигрышный ряд
cell-fading = исчезнет следующим
cell-forbidden = нельзя: { $foul }
cell-open = можно ходить
cell-in-won-board = на поле, которое выиграли { $side }
cell-in-full-board = на заполненном поле
cell-hint = совет
cell-about = часть замысла
cell-danger = опасность
cell-mistake = решающая ошибка
cell-better = ход получше
spoken-empty = Поле пустое. Начинают { $side }.
spoken-move = { $side } сделали ход: { $cell }.
spoken-better = { $side } сделали ход: { $cell }. Звёздочка: { $better }.
spoken-cell = { $cell }.
spoken-gone = Знак на { $cell } исчез.
spoken-board-won = Это поле выиграли { $side }.
spoken-board-full = Это поле заполнено.
spoken-fading = Знак на { $cell } побледнел.
spoken-board = Подсвечено { $board }.
sentences = { $first } { $second }
spoken-hint = Совет: { $cell }.
column-and-row = столбец { $column }, строка { $row }
small-board =
    { $place ->
        [top-left] левое верхнее поле
        [top-middle] среднее верхнее поле
        [top-right] правое верхнее поле
        [middle-left] левое среднее поле
        [middle-right] правое среднее поле
        [bottom-left] левое нижнее поле
        [bottom-middle] среднее нижнее поле
        [bottom-right] правое нижнее поле
       *[centre] центральное поле
    }
small-square =
    { $place ->
        [top-left] слева вверху
        [top-middle] вверху посередине
        [top-right] справа вверху
        [middle-left] слева посередине
        [middle-right] справа посередине
        [bottom-left] слева внизу
        [bottom-middle] внизу посередине
        [bottom-right] справа внизу
       *[centre] в центре
    }
read-part = { $name }: { $contents }.
row-name = Строка { $row }
column-name = Столбец { $column }
column-from-bottom = Столбец { $column }, снизу вверх
mark-at = { $side } { $place }
won-by = выиграли { $side }
board-is-full = заполнено

## The list of keys

keys = Клавиши
key-arrows = Двигаться по полю
key-enter = Сделать ход
key-digits = Сделать ход в клетку, а в игре «Четыре в ряд» — в столбец. Если в «Суперполе» можно выбрать поле, нажми его цифру, а потом цифру клетки.
key-last = Прочитать последний ход
key-row = Прочитать эту строку
key-column = Прочитать этот столбец
key-board = Прочитать это малое поле
key-position = Прочитать всю позицию
key-list = Показать этот список

## Sharing

copied = Ссылка скопирована. Отправь её другу!
copied-briefly = Ссылка скопирована.
shared-position = В ней только эта позиция. Чтобы ходить с другом по очереди, выбери «{ far-away }».
link-to-game = Ссылка на эту партию
copy-this-link = Скопируй ссылку и отправь другу

## Far away: inviting and joining

far-away = По сети
invite-a-friend = Позови друга играть
name-optional = Твоё имя, если хочешь
play-live = Играть онлайн
play-by-link = Играть по ссылке
relay-notice = Для взрослых: игра онлайн идёт через { $relay } — сервер, который видит интернет-адрес этого устройства и время отправки сообщений. Прочитать имена и ходы он не может.
invitation-code = QR-код приглашения
invitation-help = Пусть друг отсканирует код или откроет твою ссылку.
awaiting-friend = Ждём, когда придёт друг.
send-invitation = Пригласить
see-invitation = К приглашению
invites-you = { $name } зовёт тебя играть.
join = Войти
give-name = Ввести имя
your-name-and-face = Твоё имя и зверёк

## Far away: rooms

their-turn = Ход друга
list-needs-invitation = Нужно новое приглашение
this-room = Эта комната
room-is-live = Вы играете онлайн: ходы появляются сами.
room-is-by-link = Вы играете по ссылке: каждый ход нужно отправлять.
go-live = Играть онлайн
send-a-link = Отправить партию ссылкой
new-invitation = Позвать заново
new-invitation-help = С новым приглашением партия и счёт сохранятся, а старое перестанет работать. Оно нужно, если у кого-то из вас новое устройство.
room-needs-invitation = Эта партия из резервной копии. Чтобы продолжить, отправь новое приглашение.
room-elsewhere = Эта партия открыта в другой вкладке.
play-here = Играть здесь
leave-room = Выйти из комнаты
leave-room-help = { $name } и ты больше не играете? Это устройство забудет секрет комнаты и счёт. Партии останутся в «Моих партиях».
leave-untold = Друг об этом не узнает.
leave = Выйти
friend-left = { $name } больше не в этой комнате.
friend-invites-again = { $name }: есть новое приглашение. Открой его ссылку, чтобы продолжить.

## Far away: playing

your-side = Твоя сторона — { $side }.
last-game = Прошлая партия — { $result }.
next-game-begun = { $name } ждёт новую партию.
friend-offers-draw = { $name } предлагает ничью.
friends-turn = Очередь друга.
move-going = Отправляем твой ход…
move-gone = Твой ход отправлен.
move-not-gone = Твой ход не отправлен.
no-answer = Ответа нет 12 часов. Отправить ссылкой?
relay-unreachable = Нет связи с сервером. Скоро повторим.
relay-busy = Сервер перегружен. Повторим позже.
send-as-link = Послать ссылкой
react = Смайл
reacted = { $name }: { $reaction }
reaction-hello = Привет!
reaction-well-played = Отличная игра!
reaction-laugh = Ха-ха!
reaction-wow = Ого!
reaction-thinking = Хм…
reaction-oops = Ой!

## Far away: links

send-move = Отправить ход
send-news = Сообщить другу
send-again = Отправить ещё
link-move = Сделай ход и отправь его.
link-send = Теперь отправь ход другу.
link-send-news = Отправь ссылку, чтобы сообщить другу.
link-send-result = Отправь последний ход: пусть друг увидит, чем всё кончилось.
link-waiting = Придёт ссылка от друга — открой её.
letter-turn = Твой ход в игре «{ $game }»
letter-invitation = Сыграй со мной в игру «{ $game }»!
letter-news = Посмотри, как идёт наша игра «{ $game }»
link-own = Это твоя же ссылка. Отправь её другу и открой ту, что придёт в ответ.
link-repeated = Эту ссылку уже открывали, нового хода в ней нет. Вот партия сейчас.
link-stale = Ссылка старая: игра ушла вперёд. Вот партия сейчас.
link-finished = Эта партия уже сыграна. Вот чем она кончилась.
link-damaged = Ссылка обрезана или повреждена, поэтому ничего не изменилось. Попроси друга прислать её ещё раз.
link-illegal = В ссылке нарушены правила игры, поэтому ничего не изменилось.
link-newer = У друга более новая версия Noughts, а здесь она не загрузилась. Проверь интернет и снова открой партию или ссылку.
link-not-ours = Это ссылка в комнату, где этого браузера нет. Открой её там, где шла игра, или попроси у друга новое приглашение.
link-latecomer = Это приглашение уже использовал кто-то другой. Отправь этому другу новое.
invitation-used = Это приглашение уже использовано или отменено. Попроси у друга новое.
room-out-of-step = Партии у тебя и у друга больше не совпадают. Нажми на карточку друга и отправь новое приглашение.

## Hints

hint-play =
    { $cell ->
        [here] Ходи сюда
       *[other] Ходи на { $cell }
    }
hint-waiting = Ищем хороший ход…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Кажется, лучше всего сюда.
       *[other] Кажется, лучший ход — { $cell }.
    }
hint-then-wins = Потом сможешь победить, и { $opponent } не помешает.
hint-forces-win = { hint-play }: сможешь победить, и { $opponent } не помешает.
hint-no-choice = { hint-play }: других ходов нет.
hint-no-safe-move = Безопасных клеток нет: любой ход соберёт ряд.
hint-block-forbidden = { $opponent } побеждает: закрыть ряд можно лишь запрещённым ходом.
hint-only-draw = { hint-play }: только так удержишь ничью.
hint-only-chance = { hint-play }: все другие ходы проигрывают.
hint-keeps-draw = { hint-play }: это надёжный ход.
hint-keeps-going = { hint-play }: так игра продолжится.
hint-guess = { hint-play }: кажется, так лучше всего, но это лишь догадка.
hint-but-lost = { $advice } Но при верной игре { $opponent } всё равно победит.

## What a move does

fact-wins = Это победа!
fact-blocks =
    { $line ->
        [row] Это закрывает ряд.
        [column] Это закрывает столбец.
        [diagonal] Это закрывает косой ряд.
       *[other] Это закрывает линию.
    }
fact-forks =
    { $who ->
        [you] Это два пути к победе, а ты закроешь лишь один.
       *[other] Это два пути к победе, а { $opponent } закроет лишь один.
    }
fact-stops-fork =
    { $who ->
        [you] Так ты не получишь двух путей к победе.
       *[other] Так { $opponent } не получит двух путей к победе.
    }
fact-outruns-fork =
    { $who ->
        [you] Так ты защищаешься и не успеваешь с ловушкой.
       *[other] Так { $opponent } защищается и не успевает с ловушкой.
    }
fact-avoids-loss = Некоторые ходы сразу проигрывают, а этот нет.
fact-takes-board = Это берёт малое поле.
fact-makes-threat = Это угроза победить следующим ходом.
fact-stops-threat =
    { $who ->
        [you] Так ты не создашь угрозу в этой клетке.
       *[other] Так { $opponent } не создаст угрозу в этой клетке.
    }
fact-makes-open-three = Это открытая тройка.
fact-stops-open-three = Это блок открытой тройки.
fact-makes-four-three = Это четвёрка и открытая тройка сразу.
fact-stops-four-three =
    { $who ->
        [you] Так ты не построишь тут четвёрку с открытой тройкой.
       *[other] Так { $opponent } не построит тут четвёрку с открытой тройкой.
    }
fact-sets-trap =
    { $who ->
        [you] Это ловушка: ты проиграешь, если пойдёшь прямо под пробел в ряду.
       *[other] Это ловушка: { $opponent } проиграет, если пойдёт прямо под пробел в ряду.
    }
fact-builds-two-lines = Так растут сразу два ряда.
fact-most-lines = Там больше всего открытых линий.
fact-blocks-most-lines =
    { $who ->
        [you] Так ты теряешь больше всего начатых рядов.
       *[other] Так { $opponent } теряет больше всего начатых рядов.
    }
fact-takes-centre = Это захват центра.
fact-takes-corner = Это угол, где сходятся три линии.
fact-saves-board =
    { $who ->
        [you] Так ты не возьмёшь малое поле ходом в эту клетку.
       *[other] Так { $opponent } не возьмёт малое поле ходом в эту клетку.
    }
fact-threatens-board = Это угроза взять малое поле.
fact-sends-to-no-win =
    { $who ->
        [you] Так ты попадёшь на поле, где пока ничего не выиграешь.
       *[other] Так { $opponent } попадёт на поле, где пока ничего не выиграет.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] Так ты попадёшь на поле, где не создашь угрозы.
       *[other] Так { $opponent } попадёт на поле, где не создаст угрозы.
    }
fact-sends-to-empty =
    { $who ->
        [you] Так ты попадёшь на пустое поле.
       *[other] Так { $opponent } попадёт на пустое поле.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] Так ты попадёшь на поле, где у тебя меньше знаков.
       *[other] Так { $opponent } попадёт на поле, где имеет меньше знаков.
    }

## Move values

# Soft hyphens let «выигрыш» and «проигрыш» break inside a square.
value =
    { $value ->
        [win] вы­игрыш
        [loss] про­игрыш
       *[draw] ничья
    }{ $moves ->
        [0] {""}
        [one] {" "}в { $moves } ход
        [few] {" "}в { $moves } хода
        [many] {" "}в { $moves } ходов
       *[other] {" "}в { $moves } хода
    }
value-short =
    { $value ->
        [win] В
        [loss] П
       *[draw] Н
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = догадка { $rank }
guess-short = { $rank }?
values-key = В3 — выигрыш в 3 хода, Н — ничья, П3 — проигрыш в 3 хода.
values-key-letters = При лучшей игре В — выигрыш, Н — ничья, П — проигрыш.
values-win = «В» — верный выигрыш. Пунктирные круги — лишь догадки.
values-draw = «Н» держит ничью. Пунктирные круги — лишь догадки.
values-loss = При лучшей игре соперника проигрывают все ходы, даже «П».
values-guesses = Пунктирные круги — догадки о лучших ходах, они не доказаны.

## Reviews

reviewing = Разбираем партию…
review-so-far = Разобрать эту партию
moves-checked = Проверено ходов
move = Ход
previous-move = Предыдущий ход
next-move = Следующий ход
before-first-move = До первого хода
review-move =
    { $who ->
        [you] Ход { $number }, твой
       *[other] Ход { $number }, { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
moment = Ход { $number }
turning-point = Поворотный момент:
done-well = Отличный ход:
mistake-deciding = Этот ход привёл к проигрышу.
mistake-probably-deciding = Похоже, этот ход привёл к проигрышу.
mistake = Ошибка.
mistake-probably = Похоже, ошибка.
would-have-saved =
    { $cell ->
        [here] Спасал ход на звёздочку.
       *[other] Спасал ход { $cell }.
    }
looks-better =
    { $cell ->
        [here] Кажется, звёздочка лучше.
       *[other] Кажется, { $cell } лучше.
    }
missed-win =
    { $who ->
        [you] Ты упускаешь
       *[other] { $name } упускает
    } победу { $cell ->
        [here] на звёздочке.
       *[other] на { $cell }.
    }
missed-block =
    { $cell ->
        [here] Уже не спастись, но звёздочка помогла бы держаться дольше.
       *[other] Уже не спастись, но ход { $cell } помог бы держаться дольше.
    }
can-force-fork =
    { $who ->
        [you] Теперь ты можешь
       *[other] Теперь { $name } может
    } получить два пути к победе.
leads-to-fork = Это даст два пути к победе.
praise-holds = Так игра остаётся равной.
praise-guess = Похоже, это надёжный ход.
line-was-avoidable =
    { $cell ->
        [here] С ходом на звёздочку игра бы продолжилась.
       *[other] С ходом { $cell } игра бы продолжилась.
    }
missed-some-win =
    { $who ->
        [you] Ты упускаешь
       *[other] { $name } упускает
    } победу.
risked-win =
    { $cell ->
        [here] Так победу можно упустить. Звёздочка вела к верной победе.
       *[other] Так победу можно упустить. Ход { $cell } вёл к верной победе.
    }
delayed-win =
    { $cell ->
        [here] Звёздочка давала победу сразу. Так тоже победа, но позже.
       *[other] Ход { $cell } давал победу сразу. Так тоже победа, но позже.
    }
lost-from-start =
    { $who ->
        [you] У тебя изначально не было шансов.
       *[other] { $name } с самого начала без шансов.
    }
board-is-won = Тут { $side } при верной игре всегда побеждают.
set-up-is-won = В этой позиции { $side } при верной игре побеждают.
perfect = Игра без ошибок: каждый ход держал ничью.
perfect-so-far = Пока обе стороны играют без ошибок.
no-mistake-found = Решающей ошибки не нашлось. { $outlook }
ended-in-draw = Вышла ничья.
# On the study board $name is a side, which is plural, so no verb agrees with it in an outlook.
outlook-won =
    { $who ->
        [you] Твоя победа.
       *[other] { $name }: победа.
    }
outlook-draw = При верной игре это ничья.
outlook-forced =
    { $who ->
        [you] При верной игре победа твоя.
       *[other] { $name }: победа при верной игре.
    }
outlook-ahead =
    { $who ->
        [you] Кажется, ты
       *[other] Кажется, { $name }
    } впереди.
outlook-even = Похоже, шансы равны.
standing = Ход { $number }. { $outlook }
title-practice = Тренировка: { $side }, с хода { $number }
title-show-why =
    { $who ->
        [you] Твой путь к победе
       *[other] { $name }: путь к победе
    }
why-quiet = Так победа не ускользнёт.
why-defence = Это лишь отсрочка.
why-plain =
    { $who ->
        [you] Теперь тебя не остановить.
       *[other] Теперь { $name } точно победит.
    }
why-far-off =
    { $who ->
        [you] До конца далеко, но победа в твоих руках.
       *[other] До конца далеко, но { $name } побеждает при верной игре.
    }
side-to-play = Ходят { $side }
side-wins = Побеждают { $side }
practice = Попробуй другой ход. Это не идёт в счёт.
practice-lost = Тут уже не спастись. Может, поможет другой ход пораньше.
practice-always-lost = Против верной игры тут не спастись. Сколько ты продержишься?

## The study board

study = Анализ
studies = Анализы партий
study-size =
    { $moves ->
        [one] Анализ: { $moves } ход
        [few] Анализ: { $moves } хода
        [many] Анализ: { $moves } ходов
       *[other] Анализ: { $moves } хода
    }
study-help = Пробуй любой ход: партия не изменится.
study-variation = Это вариант.
moves = Ходы
first-move = В начало
last-move = В конец
remove-move = Убрать
branch-game = партия
branch-variation = вариант
variation-removed = Этот ход и все после него убраны.
illegal-under-rule = Это правило запрещает часть этих ходов.
has-comment = Есть комментарий.
annotate = Пометки
comment = Комментарий к этому ходу
study-name = Название анализа
put-labels = Поставить метки на поле
labelling-help = Нажми, чтобы поставить метку, и ещё раз, чтобы убрать.
cell-label = метка { $text }
make-main-line = Сделать главной линией
turn-board = Повернуть
mirror-board = Отразить
aimed-to-change = Нажми на { $cell } ещё раз, чтобы изменить.
change-cell = Изменить { $cell }
worth-in = { $worth } в { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Лучшие ходы
play-line = Разыграть вариант после { $cell }:
worth-proved =
    { $value ->
        [win] точно выигрыш
        [loss] точно проигрыш
       *[draw] точно ничья
    }
worth-guessed = около { $percent }%
think-longer = Подумать ещё
stop = Стоп
effort-thinking =
    { $seconds ->
        [0] Думаю…
       *[other] Думаю… Уже { $seconds } с.
    }
effort-guessed =
    { $seconds ->
        [0] Пунктирные круги — догадки.
       *[other] Пунктирные круги — догадки за { $seconds } с.
    }
effort-proved = Это доказано.
play-from-here = Играть отсюда
play-from-here-help = Твоя сторона — { $side }. Игра не идёт в счёт, а анализ ждёт в «Моих партиях».
games-in-file = Партии в этом файле
numbered-game = { $number }. { $game }
open-file = Открыть файл
file = Файл
save-sgf = Сохранить в SGF
save-psq = Сохранить в psq
save-picture = Сохранить картинку
save-help = SGF хранит все варианты и комментарии. psq — только текущий вариант, без правила и лишь для игры «пять в ряд».
set-up = Расставить позицию
setup-help = Нажми: поставить. Ещё раз: убрать.
setup-place = Ставить
setup-board = Поле
setup-turn = Ходят
setup-clear = Очистить
setup-other-game = Игру «{ $game }» нельзя начать со своей позиции.
setup-off-board = В позиции есть { $cell }, а это за краем поля { $width }×{ $height }.
setup-twice = В позиции два знака на { $cell }.
setup-won = В такой позиции { $side } уже победили бы.
setup-full = В такой позиции некуда будет ходить.

## Learn

learn-game = Учёба: { $game }
who-learns = Кто учится
lessons = Уроки
stars-count = Звёзд: { $count } из 3
do-this-next = Начни отсюда
robots-beaten = Победы над роботами
robot-beaten = { $name }: побеждён
robot-unbeaten = { $name }: ещё не побеждён
buddy-dial = Сила Дружка
buddy-dial-range = От { $first } до { $last } из 100
buddy-dial-empty = Играй с Дружком, и он будет расти вместе с тобой.
from-your-games = Из твоих партий
mistakes-due =
    { $count ->
        [one] Найди заново { $count } ход
        [few] Найди заново { $count } хода
        [many] Найди заново { $count } ходов
       *[other] Найди заново { $count } хода
    }
mistakes-searching = Разбираем твои партии…
mistakes-none = Здесь появятся ходы, упущенные в твоих партиях.
own-mistake = Позиция { $number } из твоих партий
play-the-star = Ходи на звёздочку
see-the-reply = Теперь смотри ответ
that-is-the-idea = В этом и замысел!
now-you-try = Теперь ты
find-the-move = Найди ход
lesson-done = Урок пройден!
stars-won =
    { $count ->
        [one] У тебя { $count } звезда.
        [few] У тебя { $count } звезды.
        [many] У тебя { $count } звёзд.
       *[other] У тебя { $count } звезды.
    }
stars-help = По одной за позицию, решённую с первого раза и без совета.
next-lesson = Ещё урок

## Lessons

lesson-classic-three = Три в ряд
idea-classic-three = Поставь три своих знака в ряд — и победишь.
lesson-classic-block = Закрой ряд
idea-classic-block = У соперника два в ряд. Займи последнюю клетку раньше него.
lesson-classic-win-first = Сначала победа
idea-classic-win-first = Если можно победить сразу, защищаться не нужно. Дострой свой ряд.
lesson-classic-fork = Два пути сразу
idea-classic-fork = Найди ход, который даст два пути к победе. Соперник закроет только один.
lesson-classic-stop-fork = Сорви ловушку
idea-classic-stop-fork = Соперник вот-вот получит два пути к победе. Помешай ему сейчас.
lesson-classic-first-reply = Твой первый ответ
idea-classic-first-reply = Соперник начал с угла — займи центр. Начал с центра — займи угол.
lesson-classic-trap = Поставь ловушку
idea-classic-trap = Заставь соперника защищаться. А потом получи два пути к победе.

lesson-gravity-four = Четыре в ряд
idea-gravity-four = Поставь четыре своих знака в ряд — и победишь.
lesson-gravity-block = Закрой ряд
idea-gravity-block = У соперника три в ряд. Займи последнюю клетку раньше него.
lesson-gravity-slanting = Наискосок
idea-gravity-slanting = Четыре наискосок — тоже победа. Ищи лесенки вверх или вниз.
lesson-gravity-fork = Два пути сразу
idea-gravity-fork = Найди ход, который даст два пути к победе. Соперник закроет только один.
lesson-gravity-keep-empty = Сюда не ходи
idea-gravity-keep-empty = Не ходи прямо под клетку, где соперник победит. Выбери безопасный столбец.
lesson-gravity-stack = Одна над другой
idea-gravity-stack = Получи две победные клетки, одну над другой. Соперник закроет первую — ходи во вторую.
lesson-gravity-odd-even = Чёт и нечет
idea-gravity-odd-even = Первый ход был твой: готовь победную клетку в 3-й или 5-й строке снизу. В конце сопернику придётся пойти под неё.

lesson-ultimate-small-board = Возьми малое поле
idea-ultimate-small-board = Собери три в ряд на малом поле — и оно твоё.
lesson-ultimate-send = Направь соперника
idea-ultimate-send = Твоя клетка показывает, на каком поле ходить сопернику. Отправь его туда, где он не возьмёт поле.
lesson-ultimate-free-choice = Не давай выбора
idea-ultimate-free-choice = Отправишь соперника на сыгранное поле — он пойдёт куда захочет. Отправь его туда, где игра ещё идёт.
lesson-ultimate-three-boards = Три поля в ряд
idea-ultimate-three-boards = Возьми три малых поля в ряд — и партия твоя.
lesson-ultimate-keep-out = Не пускай
idea-ultimate-keep-out = Сопернику до победы осталось одно поле. Не отправляй его ни туда, ни на сыгранное поле.
lesson-ultimate-no-way-out = Выхода нет
idea-ultimate-no-way-out = Отправь соперника на поле, где любая клетка ведёт тебя на победное поле.

lesson-gomoku-five = Пять в ряд
idea-gomoku-five = Для победы собери пять в ряд: вдоль, поперёк или наискосок.
lesson-gomoku-block = Закрой четвёрку
idea-gomoku-block = Сопернику не хватает одного камня до пятёрки. Займи это место раньше него.
lesson-gomoku-open-four = Открытая четвёрка
idea-gomoku-open-four = Построй четыре в ряд так, чтобы оба конца были свободны. Соперник закроет только один.
lesson-gomoku-stop-three = Закрой открытую тройку
idea-gomoku-stop-three = У соперника тройка, и оба конца свободны. Закрой её, пока она не стала открытой четвёркой.
lesson-gomoku-four-three = Вилка 4×3
idea-gomoku-four-three = Построй одним ходом четвёрку и открытую тройку. Сопернику придётся закрыть четвёрку, а тройка победит.
lesson-gomoku-double-three = Вилка 3×3
idea-gomoku-double-three = Построй одним ходом две открытые тройки. Соперник закроет только одну.
lesson-gomoku-fours = Победа четвёрками
idea-gomoku-fours = Каждым ходом строй четвёрку, чтобы соперник всё время защищался, пока не соберёшь пять в ряд.

lesson-vanishing-oldest = Старый знак исчезает
idea-vanishing-oldest = С твоим ходом бледный знак исчезнет. Собери ряд с двумя другими.
lesson-vanishing-real-threat = Настоящая угроза
idea-vanishing-real-threat = Бледный знак соперника вот-вот исчезнет. Закрой ряд, которому этот знак не нужен.
lesson-vanishing-blocker = Дождись места
idea-vanishing-blocker = Поставь новый знак на одну линию с прошлым и с бледным знаком соперника. Тот исчезнет — ходи туда и побеждай.

lesson-misere-avoid-three = Не собирай три
idea-misere-avoid-three = Три в ряд — проигрыш. Найди клетку, где у тебя не получится ряд.
lesson-misere-no-safe-square = Ходить некуда
idea-misere-no-safe-square = Займи последнюю безопасную клетку соперника. Тогда любой его ход соберёт три в ряд.
lesson-misere-mirror = Зеркало
idea-misere-mirror = На 3×3 начни с центра. Потом всегда ходи напротив последнего хода соперника — и не проиграешь.

lesson-renju-forbidden = Запрещённые ходы
idea-renju-forbidden = Чёрным нельзя строить шесть в ряд, две четвёрки или две открытые тройки. Победи без фола.
lesson-renju-four-three = Вилка 4×3 за чёрных
idea-renju-four-three = Чёрным можно строить четвёрку и открытую тройку сразу. Белым придётся закрыть четвёрку, а тройка победит.
lesson-renju-trap = Ловушка белых
idea-renju-trap = Построй за белых четвёрку, которую чёрные могли бы закрыть только запрещённым ходом.

## Puzzles

puzzles = Задачи
win-in =
    { $moves ->
        [one] В { $moves } ход
        [few] В { $moves } хода
        [many] В { $moves } ходов
       *[other] В { $moves } хода
    }
win-by-fours = Серия четвёрок
stop-them = Найди защиту
puzzles-solved = Решено: { $count }
daily-puzzle = Задача дня
daily-small = Малая
daily-big = Большая
daily-solved = Сегодня решена
title-setting = Задача
title-puzzle =
    Задача: { $side }, победа в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
title-daily =
    Задача дня: { $side }, в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
setting-puzzle = Готовим задачу…
win-in-moves =
    { $moves ->
        [one] Выиграй в { $moves } ход
        [few] Выиграй в { $moves } хода
        [many] Выиграй в { $moves } ходов
       *[other] Выиграй в { $moves } хода
    }
solved = Решено!
not-quite = Не совсем
puzzle-start =
    { $moves ->
        [1] Твоя сторона — { $side }. Найдёшь победный ход?
       *[other] Твоя сторона — { $side }. Компьютер будет мешать.
    }
puzzle-start-no-safe-move = Твоя сторона — { $side }. Пусть { $defender } останутся без безопасных клеток!
puzzle-start-stop = Твоя сторона — { $side }. Соперник вот-вот победит: найди защиту.
puzzle-start-fours = Твоя сторона — { $side }. Каждым ходом строй четвёрку, пока не выйдет пятёрка.
puzzle-stopped = Молодец! Соперник остановлен.
puzzle-found = Молодец! Это тот самый ход.
puzzle-not-stopped = Так { $defender } всё равно победят. Попробуй ещё!
puzzle-not-found = Есть ход получше. Попробуй ещё!
puzzle-no-fours = Четвёрками уже не успеть победить. Попробуй ещё!
puzzle-keep-going = Хороший ход. Продолжай!
puzzle-solved = Молодец! Компьютер не смог тебе помешать.
puzzle-missed = Так не выиграть. Попробуй ещё!
puzzle-lost = Победили { $side }.
puzzle-refuted =
    { $cell ->
        [here] { $defender } ответили, и теперь { $side } не успеют победить.
       *[other] { $defender } отвечают { $cell }, и теперь { $side } не успеют победить.
    }
puzzle-false = Эта задача не такая, как сказано в ссылке. Твоя партия не изменилась.
puzzle-unchecked = Эту задачу не проверить, поэтому она не открыта. Твоя партия не изменилась.

## Past games

finished = Сыгранные
unfinished = Недоигранные
no-past-games = Сыграй — и здесь появятся твои партии.
past-won = { $name }: победа
past-you-won = Твоя победа
past-players = { $first } — { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
delete = Удалить
deleted = Удалено.
deleted-from-score = Удалено и убрано из счёта.
show-more = Показать ещё
paste-a-game = Вставить партию
paste-label = Ссылка, список ходов или запись партии
paste-help = Ходы встанут на это поле. Для другого начни с размера: «15×15: h8 i9 h9».
open = Открыть

## Settings

language = Язык
language-automatic = Как в браузере
sounds = Звуки
read-aloud = Читать вслух
animal-marks = Зверьки вместо знаков
table-mode = За столом: лицом к лицу
show-stones = Гомоку с камнями
show-numbers = Номера ходов на камнях
show-values = Показывать оценки ходов
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
digit-keys = Клавиши с цифрами
digit-keys-numpad = 7 8 9 сверху
digit-keys-reading = 1 2 3 сверху
digit-keys-off = Выкл.
keys-help = Если клавиши с цифрами выключены, буквы работают, только пока поле в фокусе.
back-up = Сохранить копию
restore = Загрузить копию
backup-help = Партии и счёт хранятся только в этом браузере. Safari стирает их, если не заходить неделю, а в установленном приложении их не будет, так что сохрани копию.
restored =
    { $count ->
        [0] Копия загружена. Все партии из неё здесь уже были.
       *[other] Копия загружена. Добавлено партий: { $count }.
    }
restored-studies = Добавлено анализов: { $count }.
restored-people = Добавлено игроков: { $count }.
restored-progress = Успехи в учёбе добавлены.
restored-settings = Взято настроек: { $count }.
restored-settings-kept = Настройки, изменённые здесь, остались.
backup-busy = Идёт работа с копией…
backup-no-room = Копию не удалось загрузить: хранилище браузера заблокировано или заполнено. Здесь ничего не пропало.
no-backup = Копия не сохранена: не удалось прочитать хранилище браузера. Обнови страницу и повтори.
backup-other-file = Это не резервная копия Noughts. Ничего не изменилось.
backup-damaged = Копия повреждена или обрезана. Ничего не изменилось.
backup-newer = Копия из более новой версии Noughts. Обнови страницу, когда будет интернет, и повтори. Ничего не изменилось.

## Problems

worker-failed = Компьютер остановился или не загрузился. Твоя партия цела.
not-saved = Сохраняется не всё: хранилище браузера заблокировано или заполнено. Играть можно, а Noughts будет пробовать снова.
unreadable = Сохранённые партии и счёт сейчас не читаются. Играть можно, а Noughts будет пробовать снова.
damaged-save = Часть сохранённого повреждена и отложена в сторону. Можно играть дальше.
newer-save = Часть партий сохранена в более новой версии Noughts, они не тронуты. Чтобы вернуть их, обнови страницу, когда будет интернет.
bad-link = Ссылка не открылась. { $cause } Твоя партия не изменилась.
bad-paste = Не получилось открыть. { $cause }
bad-file = Файл «{ $name }» не открылся. { $cause } Твоя партия не изменилась.
file-too-large = Он больше допустимого 1 МБ.
file-too-deep = Глубина вложения вариантов больше { $depth }.
file-other-kind = Это файл { $kind }. Noughts читает SGF, psq и текст PlayOK.
file-unknown = Это не SGF, не psq, не текст PlayOK и не список ходов.
file-go = Похоже, это партия в го.
file-other-game = Там другая игра: { $game }.
chess = шахматы
file-malformed = Повреждена строка { $line }.
file-marks-among-moves = Посреди партии добавляются или убираются камни.
file-in-game = Ошибка в партии { $number }. { $cause }
file-no-encoding = В файле не указана кодировка, и это не UTF-8.
file-bad-encoding = Файл не читается в указанной в нём кодировке { $encoding }.
file-garbled = Ходы открыты, но часть текста искажена, поэтому сохрани оригинал.
file-unknown-rule = Правило «{ $word }» неизвестно, поэтому выбрано: { $rule }. Сменить его можно в меню «Файл».
saved-too-large = Файл сохранён, но он больше 1 МБ, и открыть его смогут только другие программы. Анализ остаётся здесь.
refused-colour = Значение { $key } должно быть B или W, а не «{ $word }».
refused-other-site = Noughts не читает ссылки этого сайта, или в этой нет партии. Он читает свои ссылки, ссылки gomocalc.com, списки ходов, SGF, psq и текст PlayOK.
refused-turn = В { $key } должно быть x или o, а не «{ $word }».
refused-too-long = Длина больше допустимых 16 кБ.
refused-no-game = Там нет партии.
refused-cut-off = Конец обрезан.
refused-key = «{ $word }» — не ключ вроде board или moves.
refused-twice = Ключ { $key } указан дважды.
refused-size = В { $key } должен быть размер вроде 15x15, а не «{ $word }».
refused-length = В { $key } должно быть число от 3 до 8, а не «{ $word }».
refused-rule = В { $key } должно быть одно из значений { $rules }, а не «{ $word }».
refused-seat = В { $key } должно быть human, beginner, easy, medium, hard, best или buddy, а не «{ $word }».
refused-puzzle = В { $key } должно быть 1, 2, 3, 4, fours или stop, а не «{ $word }».
refused-word = «{ $word }» — не клетка вроде b2.
refused-number = Номер хода «{ $word }» не подходит: какой-то ход пропущен или лишний.
move-not-a-cell = Ход { $number }: «{ $word }» — не клетка вроде b2.
move-out-of-turn = Ход { $number }: по записи на { $word } ходят { $side }, а должны ходить { $other }.
move-taken = Ход { $number }: клетка { $word } уже занята.
move-floating = Ход { $number }: под { $word } пустая клетка.
move-column-full = Ход { $number }: { $word } — в полном столбце.
move-wrong-board = Ход { $number }: { $word } — не на том поле, куда вёл прошлый ход.
move-closed-board = Ход { $number }: { $word } — на уже сыгранном поле.
move-forbidden = Ход { $number }: на { $word } ходить нельзя, получится { $foul }.
move-off-board = Ход { $number }: { $word } — за краем поля { $width }×{ $height }.
move-after-end = Ход { $number }: партия закончилась ещё до { $word }.
