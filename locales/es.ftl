## Start-up

start-name = Noughts
start-title = Noughts: tres en raya en cualquier tablero
start-description = Tres en raya de 3×3 a 20×20, para dos o contra la máquina. Sin cuenta, anuncios ni rastreo.
start-summary = Tres en raya en cualquier tablero, para dos o contra la máquina.
start-loading = Preparando el tablero…
start-slow = Noughts necesita JavaScript y WebAssembly. ¿No pasa nada?
start-reload = Recargar
start-missing-file = No se pudo cargar una parte del juego. Revisa tu conexión y recarga.
start-no-wasm = Noughts necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
start-wasm-refused = Este navegador rechazó el WebAssembly del juego. Permítelo o actualiza el navegador.
start-old-browser = Este navegador es demasiado antiguo para Noughts. Actualízalo o prueba con otro.
start-no-language = No se pudo cargar este idioma. Revisa tu conexión o recarga. Puedes seguir jugando.
start-crashed = Lo sentimos, algo salió mal. Recarga para seguir desde tu última jugada guardada.

## The bar and the tools

pick-a-game = Elige un juego
learn = Aprender
past-games = Historial
settings = Ajustes
new-game = Nueva
undo = Deshacer
redo = Rehacer
hint = Pista
share = Enviar
close = Cerrar
back = Atrás
dismiss = Cerrar aviso
less = { $what }: uno menos
more = { $what }: uno más

## Games

game-classic = Tres en raya
game-vanishing = Fantasma
game-gravity = 4 en línea
game-ultimate = Ultimate
game-misere = Al revés
game-renju = Renju
game-five = 5×5
game-gomoku = Gomoku
game-custom = A tu gusto
game-custom-tagline = Tableros de hasta 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } en línea
tagline-vanishing = Tu ficha más vieja se va
tagline-gravity = Deja caer { $length } en línea
tagline-ultimate = Nueve tableros en uno
tagline-misere = Con { $length } en línea pierdes
tagline-renju = 5 en línea, con faltas
goal-free = Haz { $length } en línea
goal-exact = Justo { $length } en línea
goal-vanishing = Solo tienes 3 fichas
goal-gravity = Deja caer { $length } en línea
goal-ultimate = 3 tableros en línea
goal-misere = { $length } en línea pierde
goal-renju = 5 en línea, con faltas
how-to-play = Cómo se juega
how-to-play-game = { $game }: cómo se juega
play = Jugar
rules-free =
    { $pieces ->
        [stones] En tu turno, pon una piedra donde se cruzan dos líneas.
       *[marks] En tu turno, pon tu ficha en una casilla vacía.
    } Gana quien haga primero { $length } en línea: en horizontal, vertical o diagonal.
rules-exact =
    { $pieces ->
        [stones] En tu turno, pon una piedra donde se cruzan dos líneas.
       *[marks] En tu turno, pon tu ficha en una casilla vacía.
    } Gana quien haga primero exactamente { $length } en línea; una línea más larga no cuenta.
rules-vanishing = Solo tienes tres fichas: al poner la cuarta, la más vieja desaparece. Gana quien haga primero 3 en línea.
rules-gravity = En tu turno, elige una columna y tu ficha caerá hasta donde pueda. Gana quien haga primero { $length } en línea: en horizontal, vertical o diagonal.
rules-ultimate = Gana un tablero pequeño con 3 en línea, y la partida con 3 tableros en línea. La casilla que eliges manda a tu rival al tablero que está en esa posición, o a cualquiera si ese ya terminó.
rules-misere = En tu turno, pon tu ficha en una casilla vacía. Cuidado: quien haga { $length } en línea pierde.
rules-renju =
    { $pieces ->
        [stones] Las blancas ganan con 5 o más en línea, y las negras con 5 exactas. Salvo que la jugada forme cinco, las negras no pueden hacer una línea más larga, un doble cuatro ni un doble tres abierto.
       *[marks] O gana con 5 o más en línea, y X con 5 exactas. Salvo que la jugada forme cinco, X no puede hacer una línea más larga, un doble cuatro ni un doble tres abierto.
    }
kind-of-game = Juego
width = Ancho
height = Alto
length-to-win = Línea para ganar
length-to-lose = Línea que pierde
longer-line = Una línea más larga
longer-line-wins = También gana
longer-line-fails = No gana
play-this-board = Jugar en este tablero
bad-width = El ancho debe ser de 3 a 20.
bad-height = El alto debe ser de 3 a 20.
bad-length = El largo de la línea debe ser de 3 a 8.
length-does-not-fit = La línea debe caber en el lado más largo del tablero.
own-board-only = { $game } solo se juega en su propio tablero y con su propia línea para ganar.
own-length-only = { $game } solo se juega a 5 en línea.

## Gomoku's rules

gomoku-rules = Reglas del gomoku
gomoku-rule = Regla
freestyle = Libre
exactly-five = Cinco exactas
forbidden = Con { $side } no se puede jugar ahí: sería { $foul }.
forbidden-shown = Con { $side } no se puede jugar en las cruces rojas. Toca una para ver por qué.
foul-overline = seis o más en línea
foul-double-four = un doble cuatro
foul-double-three = un doble tres abierto
swap2 = Apertura Swap2
with-swap2 = { $rule }, Swap2
swap2-help = Una persona pone tres piedras. La otra elige bando, o añade dos y devuelve la elección.
swap2-place-three = Crea un inicio igualado con tres piedras. Piedra { $number }: { $side }.
swap2-choose-or-add = Elige bando o añade dos piedras. Ahora juega { $side }.
swap2-place-two = Añade las piedras 4 y 5. Piedra { $number }: { $side }.
swap2-choose = Elige bando. Ahora juega { $side }.
swap2-opening = Está poniendo las primeras piedras.
swap2-choosing = Está comparando los dos bandos.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } eligió { $side }.
swap2-not-in-link = El enlace lleva las piedras, pero no la elección de bando.
take-side = Elegir { $side }
add-two = Añadir dos

## Players

two-players = 2 jugadores
play-the-computer = Contra la máquina
# «Máquina» avoids the regional ordenador / computadora.
computer = Máquina
level-beginner = Inicial
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-best = Máximo
level-buddy = Compi
buddy-detail = Juega a tu nivel
offer-stronger = ¡Tres victorias seguidas! ¿Pasamos al nivel { $level }?
offer-gentler = ¡Ese robot es duro! ¿Probamos el nivel { $level }?
default-name = Jugador { $number }
you = Tú
# «Rival» has no gender, unlike amigo / amiga.
your-friend = Tu rival
friend-number = Rival { $number }
side-x = X
side-o = O
# Singular, not «Negras» and «Blancas», so that verbs agree as they do with X and O. Avoid «Ser Negro» and «Negro no puede», which read as race.
side-black = Negro
side-white = Blanco
choose-player = Elige quién juega
card-side = Juega con { $side }.
card-summary =
    Juega con { $side } y lleva { $wins ->
        [one] { $wins } victoria.
       *[other] { $wins } victorias.
    }
who-plays = ¿Quién juega?
people = Personas
add-person = Añadir
name = Nombre
face = Cara
face-fox = Zorro
face-frog = Rana
face-owl = Búho
face-bear = Oso
face-cat = Gato
face-rabbit = Conejo
face-panda = Panda
face-pig = Cerdito
edit-person = Cambiar nombre o cara
name-and-face = Nombre y cara
remove-someone = Quitar a alguien
remove-person = Quitar a { $name }
bring-back = Recuperar a { $name }

## Matches

match = Duelo
match-length = Duración
endless = Sin fin
first-to = Hasta { $wins }
draws = Empates
draw-count =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
all-time =
    En todos los duelos: { $first }–{ $second }{ $draws ->
        [0] .
        [one] , y { $draws } empate.
       *[other] , y { $draws } empates.
    }
who-starts = Quién empieza
take-turns = Por turnos
help-for = Pistas y deshacer para
help-both = Ambos
help-neither = Nadie
helper-for = Ayuda para { $name }
helper-help = La ayuda te da otra oportunidad si vas a dejar pasar una victoria o un bloqueo.
helper-win = ¡Espera! Puedes ganar en la estrella.
helper-loss = ¡Cuidado! Ahí podrías perder. Mejor en una estrella.
play-anyway = Jugar igual
new-match = Nuevo duelo
new-match-begun = Nuevo duelo: el marcador vuelve a cero.
restore-score = Recuperar el marcador
match-point = Una victoria más y el duelo es para { $name }.
your-match-point = Una victoria más y el duelo es tuyo.
next-win-decides = ¡La próxima victoria decide el duelo!
wins-match = ¡{ $name } gana el duelo!
you-win-match = ¡Ganaste el duelo!
match-level = ¡Hay empate!
match-won = ¡Qué gran duelo!
thanks = ¡Gracias por jugar!
keep-playing = Seguir jugando
clocks = Relojes
clocks-off = No
clocks-per-move = Por jugada
clocks-per-game = Por partida
clocks-seconds = Segundos por jugada
clocks-minutes = Minutos
clocks-increment = Segundos extra por jugada
clocks-differ = Un tiempo distinto para cada uno
resign = Rendirse
someone-resigns = { $name } se rinde
offer-draw = Ofrecer empate
draw-offered = Hay una oferta de empate.
accept-draw = Aceptar empate
draw-declined = No se acepta el empate. ¡A seguir!
leave-game = ¿Dejar esta partida?
keep-for-later = Guardarla para después
ended-resigned = { $name } se rindió.
you-resigned = Te rendiste.
ended-on-time = { $name } se quedó sin tiempo.
ended-agreed = Empate de común acuerdo.
by-resignation = por abandono
on-time = por tiempo
by-agreement = por acuerdo

## Three or more people, who take turns at one board

group = Tres o más
group-who = ¿Quiénes juegan?
group-too-few = Hacen falta al menos tres personas.
winner-stays = Quien gana sigue
winner-stays-help = Si hay empate, sigue quien acaba de entrar.
round-robin = Todos contra todos
round-robin-help = Ganar da 2 puntos, y empatar, 1.
scores = Marcador
group-size =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
group-player = Nombre
group-wins = Victorias
group-points = Puntos
up-next = Después
up-next-one = Después juega { $name }.
up-next-two = Después: { $first } contra { $second }.
next-game = Siguiente
champion = ¡{ $name } gana el torneo!
champions = ¡Ganan el torneo: { $names }!
all-champions = ¡Todo el mundo gana!
undo-result = Anular último resultado
end-group = Volver a 2 jugadores
back-to-group = Volver al grupo

## What is happening

turn = Turno de { $name }
your-turn = Tu turno
thinking = { $name } está pensando…
paused = En pausa
wins = ¡Gana { $name }!
you-win = ¡Ganaste!
good-game = ¡Buena partida!
draw = ¡Empate!
draw-short = Empate
starts = Esta vez empieza { $name }, con { $side }.
taken = Esa casilla está ocupada. ¡Elige una vacía!
taken-point = Ahí hay una piedra. ¡Elige un punto libre!
aimed = Toca { $cell } otra vez para jugar, o desliza a otro lugar.
aimed-here = Toca otra vez para jugar ahí, o desliza a otro lugar.
aimed-sends = Toca otra vez para jugar. Tu rival irá al tablero punteado.
aimed-frees = Toca otra vez para jugar. Tu rival podrá ir a cualquier tablero punteado.
taken-fading = La ficha pálida sigue ahí. ¡Elige una casilla vacía!
column-full = Esa columna está llena. ¡Elige otra!
wrong-board = Ahí no: la última jugada te manda al tablero iluminado.
closed-board = Ese tablero ya terminó. ¡Elige uno iluminado!
faded-goes = La ficha pálida se va con esta jugada.
faded-goes-later = La ficha pálida se irá una jugada después de esta.
play-lit-board = Juega en el tablero iluminado.
play-any-board = Juega en cualquier tablero iluminado.
lost-by-line = { $side } hizo { $length } en línea, y en este juego eso es perder.
drawn-by-length = Nadie hizo línea en { $moves } jugadas.
drawn-by-boards = Todos los tableros terminaron y nadie tiene tres en línea.
too-long = Esa línea es demasiado larga: hay que hacer justo { $length }.
nobody-can-win = Ya nadie puede ganar. Sigue o empieza otra partida.
unbeatable = El nivel Máximo es invencible en 3×3. ¿Lograrás empatar?
three-draws = ¡Tres empates seguidos! ¿Probamos otro juego?
not-scored-copy = Esta partida es solo para probar. No da puntos.
not-scored-link = Esta partida empezó en una posición preparada, así que no da puntos.
not-scored-players = Hubo un cambio de jugadores, así que esta partida no da puntos.
keys-game-over = La partida terminó. Elige «Otra vez» para jugar otra.
keys-digits = Usa las teclas 1–9, o las flechas y Enter.
keys-columns = Presiona el número de una columna, o usa las flechas y Enter.
keys-arrows = Muévete con las flechas y juega con Enter.
keys-boards = Presiona el número de un tablero y luego el de una casilla.
keys-square = Ahora presiona el número de una casilla, o 0 para cambiar de tablero.
keys-more = Presiona ? para ver todas las teclas.

## What to do next

play-again = Otra vez
review = Repasar
finish = Terminar
another-game = Otro juego
pause = Pausa
resume = Seguir
back-to-game = A tu partida
back-to-puzzle = Volver a tu reto
back-to-moves = Ver las jugadas
try-again = Repetir
next-puzzle = Otro reto
show-why = ¿Por qué?
try-from-here = Probar aquí
next = Siguiente
done = Listo
cancel = Cancelar

## For screen readers

board = Tablero de { $width } por { $height }
list = { $list }, { $item }
cell-empty = libre
cell-number = jugada { $number }
cell-last = última jugada
cell-winning = línea ganadora
cell-losing = línea perdedora
cell-fading = la próxima en irse
cell-forbidden = jugada prohibida: { $foul }
cell-open = se puede jugar
cell-in-won-board = en un tablero ganado por { $side }
cell-in-full-board = en un tablero lleno
cell-hint = pista
cell-about = parte de la idea
cell-danger = peligro
cell-mistake = error decisivo
cell-better = jugada mejor
spoken-empty = Tablero vacío. Empieza { $side }.
spoken-move = { $side } jugó: { $cell }.
spoken-better = { $side } jugó: { $cell }. Estrella: { $better }.
spoken-cell = { $cell }.
spoken-gone = La ficha de { $cell } desapareció.
spoken-board-won = { $side } ganó ese tablero.
spoken-board-full = Ese tablero está lleno.
spoken-fading = La ficha de { $cell } está pálida.
spoken-board = El { $board } está iluminado.
sentences = { $first } { $second }
spoken-hint = Pista: { $cell }.
column-and-row = columna { $column }, fila { $row }
small-board =
    { $place ->
        [top-left] tablero superior izquierdo
        [top-middle] tablero superior central
        [top-right] tablero superior derecho
        [middle-left] tablero central izquierdo
        [middle-right] tablero central derecho
        [bottom-left] tablero inferior izquierdo
        [bottom-middle] tablero inferior central
        [bottom-right] tablero inferior derecho
       *[centre] tablero del centro
    }
small-square =
    { $place ->
        [top-left] arriba a la izquierda
        [top-middle] arriba en el centro
        [top-right] arriba a la derecha
        [middle-left] en medio a la izquierda
        [middle-right] en medio a la derecha
        [bottom-left] abajo a la izquierda
        [bottom-middle] abajo en el centro
        [bottom-right] abajo a la derecha
       *[centre] en el centro
    }
read-part = { $name }: { $contents }.
row-name = Fila { $row }
column-name = Columna { $column }
column-from-bottom = Columna { $column }, desde abajo
mark-at = { $side } { $place }
won-by = ganado por { $side }
board-is-full = lleno

## The list of keys

keys = Teclas
key-arrows = Moverse por el tablero
key-enter = Jugar ahí
key-digits = Jugar en una casilla, o en una columna en «4 en línea». En Ultimate, si puedes elegir tablero, presiona su número y luego el de la casilla.
key-last = Leer la última jugada
key-row = Leer esta fila
key-column = Leer esta columna
key-board = Leer este tablero pequeño
key-position = Leer todo el tablero
key-list = Mostrar esta lista

## Sharing

copied = Enlace copiado. ¡Pégalo en un mensaje!
copied-briefly = Enlace copiado.
shared-position = Solo muestra esta posición. Para jugar por turnos con alguien, elige «{ far-away }».
link-to-game = Enlace a esta partida
copy-this-link = Copia este enlace y envíaselo a alguien

## Far away: inviting and joining

far-away = En línea
invite-a-friend = Invita a alguien a jugar
name-optional = Tu nombre, si quieres
play-live = Jugar en vivo
play-by-link = Jugar por enlace
relay-notice = Para una persona adulta: el juego en vivo pasa por { $relay }, un servidor que ve la dirección de internet de este dispositivo y cuándo se envían los mensajes. No puede leer los nombres ni las jugadas.
invitation-code = Código QR de la invitación
invitation-help = Tu rival escanea esto o abre tu enlace.
awaiting-friend = Esperando a que entre tu rival.
send-invitation = Enviar invitación
see-invitation = Ver invitación
invites-you = { $name } te invita a jugar.
join = Unirme
give-name = Pon tu nombre
your-name-and-face = Tu nombre y tu cara

## Far away: rooms

their-turn = Su turno
list-needs-invitation = Necesita otra invitación
this-room = Esta sala
room-is-live = Juegas en vivo: las jugadas aparecen solas.
room-is-by-link = Juegas por enlace: tú envías cada jugada.
go-live = Jugar en vivo
send-a-link = Enviar como enlace
new-invitation = Nueva invitación
new-invitation-help = Una invitación nueva conserva la partida y el marcador, y anula la anterior. Úsala si alguien cambió de dispositivo.
room-needs-invitation = Esta partida viene de una copia de seguridad. Envía otra invitación para seguir.
room-elsewhere = Esta partida está abierta en otra pestaña.
play-here = Jugar aquí
leave-room = Salir de esta sala
leave-room-help = ¿Dejar de jugar con { $name }? Este dispositivo olvidará el secreto de la sala y su marcador. Tus partidas quedan en el Historial.
leave-untold = La otra persona no recibirá ningún aviso.
leave = Salir
friend-left = { $name } salió de esta sala.
friend-invites-again = { $name } ha creado otra invitación. Abre su enlace para seguir.

## Far away: playing

your-side = Juegas con { $side }.
last-game = Última partida: { $result }.
next-game-begun = { $name } ya quiere jugar otra.
friend-offers-draw = { $name } ofrece empate.
friends-turn = Le toca a tu rival.
move-going = Enviando tu jugada…
move-gone = Tu jugada se envió.
move-not-gone = Tu jugada no se ha enviado.
no-answer = 12 horas sin respuesta. ¿La envías como enlace?
relay-unreachable = El servidor no responde. Se reintentará pronto.
relay-busy = Servidor saturado. Se reintentará más tarde.
send-as-link = Enviar como enlace
react = Emoji
reacted = { $name }: { $reaction }
reaction-hello = ¡Hola!
reaction-well-played = ¡Bien jugado!
reaction-laugh = ¡Ja, ja!
reaction-wow = ¡Guau!
reaction-thinking = Mmm…
reaction-oops = ¡Uy!

## Far away: links

send-move = Enviar jugada
send-news = Avisar a tu rival
send-again = Reenviar
link-move = Haz tu jugada y envíala.
link-send = Ahora envía la jugada a tu rival.
link-send-news = Envía un enlace para avisar a tu rival.
link-send-result = Envía tu última jugada para que tu rival vea el final.
link-waiting = Abre el enlace de tu rival cuando llegue.
letter-turn = Te toca en { $game }
letter-invitation = ¡Juega conmigo a { $game }!
letter-news = Mira cómo va nuestra partida de { $game }
link-own = Ese enlace es el tuyo. Envíaselo a tu rival y abre el que te mande.
link-repeated = Ese enlace no trae jugadas nuevas: ya lo viste. Así va la partida.
link-stale = Ese enlace es antiguo: la partida ya avanzó. Así va ahora.
link-finished = Esa partida ya terminó. Este fue el final.
link-damaged = Ese enlace está cortado o dañado, así que nada ha cambiado. Pide a tu rival que lo reenvíe.
link-illegal = Ese enlace no cumple las reglas del juego, así que nada ha cambiado.
link-newer = Tu rival tiene un Noughts más nuevo, que no se pudo cargar. Revisa tu conexión y abre otra vez la partida o el enlace.
link-not-ours = Ese enlace es de una sala en la que no está este navegador. Ábrelo donde estabas jugando o pide otra invitación a tu rival.
link-latecomer = Alguien más ya usó esa invitación. Envía una nueva a esta persona.
invitation-used = Esa invitación ya se usó o fue anulada. Pide otra a tu rival.
room-out-of-step = Tu partida y la de tu rival ya no coinciden. Toca su tarjeta y envía una invitación nueva.

## Hints

hint-play =
    { $cell ->
        [here] Juega aquí
       *[other] Juega en { $cell }
    }
hint-waiting = Buscando una buena jugada…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Esta parece la mejor.
       *[other] { $cell } parece lo mejor.
    }
hint-then-wins = Luego puedes ganar, haga lo que haga { $opponent }.
hint-forces-win = { hint-play }: así puedes ganar, haga lo que haga { $opponent }.
hint-no-choice = { hint-play }: es la única jugada.
hint-no-safe-move = No quedan casillas seguras: todas forman una línea.
hint-block-forbidden = No puedes parar a { $opponent }: la casilla para bloquear está prohibida.
hint-only-draw = { hint-play }: es la única forma de mantener el empate.
hint-only-chance = { hint-play }: todas las demás jugadas pierden.
hint-keeps-draw = { hint-play }: es una jugada segura.
hint-keeps-going = { hint-play }: así la partida sigue.
hint-guess = { hint-play }: parece lo mejor, pero no es seguro.
hint-but-lost = { $advice } Pero { $opponent } aún puede forzar la victoria.

## What a move does

fact-wins = ¡Así se gana!
fact-blocks =
    { $line ->
        [row] Eso bloquea la fila.
        [column] Eso bloquea la columna.
        [diagonal] Eso bloquea la diagonal.
       *[other] Eso bloquea la línea.
    }
fact-forks =
    { $who ->
        [you] Da dos formas de ganar, y solo puedes tapar una.
       *[other] Da dos formas de ganar, y { $opponent } solo puede tapar una.
    }
fact-stops-fork =
    { $who ->
        [you] Así no logras dos formas de ganar.
       *[other] Así { $opponent } no logra dos formas de ganar.
    }
fact-outruns-fork =
    { $who ->
        [you] Así debes bloquear, sin tiempo para trampas.
       *[other] Así { $opponent } debe bloquear, sin tiempo para trampas.
    }
fact-avoids-loss = No pierde al instante, como otras jugadas.
fact-takes-board = Eso gana ese tablero pequeño.
fact-makes-threat = Amenaza con ganar en la próxima jugada.
fact-stops-threat =
    { $who ->
        [you] Ocupa una casilla donde podías amenazar.
       *[other] Ocupa una casilla donde { $opponent } podía amenazar.
    }
fact-makes-open-three = Eso crea un tres abierto.
fact-stops-open-three = Eso tapa un tres abierto.
fact-makes-four-three = Crea un cuatro y un tres abierto a la vez.
fact-stops-four-three =
    { $who ->
        [you] Ocupa la casilla donde podías hacer un cuatro y un tres abierto.
       *[other] Ocupa la casilla donde { $opponent } podía hacer un cuatro y un tres abierto.
    }
fact-sets-trap =
    { $who ->
        [you] Pone una trampa arriba: no debes jugar justo bajo el hueco.
       *[other] Pone una trampa arriba: { $opponent } no debe jugar justo bajo el hueco.
    }
fact-builds-two-lines = Prepara dos líneas a la vez.
fact-most-lines = Por ahí pasan más líneas libres.
fact-blocks-most-lines =
    { $who ->
        [you] Es la que tapa más líneas tuyas.
       *[other] Es la que tapa más líneas de { $opponent }.
    }
fact-takes-centre = Eso ocupa el centro.
fact-takes-corner = Ocupa una esquina, donde se unen tres líneas.
fact-saves-board =
    { $who ->
        [you] Ocupa la casilla donde podías ganar ese tablero.
       *[other] Ocupa la casilla donde { $opponent } podía ganar ese tablero.
    }
fact-threatens-board = Amenaza con ganar ese tablero pequeño.
fact-sends-to-no-win =
    { $who ->
        [you] Así vas a un tablero donde aún no ganas nada.
       *[other] Así { $opponent } va a un tablero donde aún no gana nada.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] Así vas a un tablero donde no puedes amenazar.
       *[other] Así { $opponent } va a un tablero donde no puede amenazar.
    }
fact-sends-to-empty =
    { $who ->
        [you] Así vas a un tablero vacío.
       *[other] Así { $opponent } va a un tablero vacío.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] Así vas a un tablero donde tienes menos fichas.
       *[other] Así { $opponent } va a un tablero donde tiene menos fichas.
    }

## Move values

value =
    { $value ->
        [win] gana
        [loss] pierde
       *[draw] empata
    }{ $moves ->
        [0] {""}
       *[other] {" "}en { $moves }
    }
value-short =
    { $value ->
        [win] G
        [loss] P
       *[draw] E
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = suposición { $rank }
guess-short = { $rank }?
values-key = G3 gana en 3 jugadas, E empata y P3 pierde en 3.
values-key-letters = Con el mejor juego, G gana, E empata y P pierde.
values-win = G fuerza la victoria. Los aros punteados son solo suposiciones.
values-draw = E asegura el empate. Los aros punteados son solo suposiciones.
values-loss = Ante un juego perfecto, toda jugada pierde, incluso la marcada con P.
values-guesses = Los aros punteados parecen las mejores jugadas, pero no está demostrado.

## Reviews

reviewing = Repasando la partida…
review-so-far = Repasar esta partida
moves-checked = Jugadas revisadas
move = Jugada
previous-move = Jugada anterior
next-move = Jugada siguiente
before-first-move = Antes de la primera jugada
review-move =
    { $who ->
        [you] Tu jugada { $number }
       *[other] Jugada { $number }, { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
moment = Jugada { $number }
turning-point = Momento clave:
done-well = Bien jugado:
mistake-deciding = Esta jugada costó la partida.
mistake-probably-deciding = Parece que esta jugada costó la partida.
mistake = Un error.
mistake-probably = Probablemente un error.
would-have-saved =
    { $cell ->
        [here] La estrella era la salvación.
       *[other] { $cell } era la salvación.
    }
looks-better =
    { $cell ->
        [here] La estrella parece mejor.
       *[other] { $cell } parece mejor.
    }
missed-win =
    { $who ->
        [you] Podías
       *[other] { $name } podía
    } ganar { $cell ->
        [here] con la estrella.
       *[other] con { $cell }.
    }
missed-block =
    { $cell ->
        [here] Ya no había salvación, pero la estrella resistía más.
       *[other] Ya no había salvación, pero { $cell } resistía más.
    }
can-force-fork =
    { $who ->
        [you] Ahora puedes
       *[other] Ahora { $name } puede
    } forzar dos formas de ganar.
leads-to-fork = Lleva a dos formas de ganar.
praise-holds = Eso mantiene el empate.
praise-guess = Parece una buena jugada.
line-was-avoidable =
    { $cell ->
        [here] Con la estrella, la partida habría seguido.
       *[other] Con { $cell }, la partida habría seguido.
    }
missed-some-win =
    { $who ->
        [you] Dejaste
       *[other] { $name } dejó
    } pasar una victoria.
risked-win =
    { $cell ->
        [here] Quizá se escape la victoria. La estrella ganaba seguro.
       *[other] Quizá se escape la victoria. { $cell } ganaba seguro.
    }
delayed-win =
    { $cell ->
        [here] La estrella ganaba al instante. Esta gana, pero más tarde.
       *[other] { $cell } ganaba al instante. Esta gana, pero más tarde.
    }
lost-from-start =
    { $who ->
        [you] Perdías
       *[other] { $name } perdía
    } desde el inicio.
board-is-won = Aquí { $side } siempre puede forzar la victoria.
set-up-is-won = En esta posición { $side } puede forzar la victoria.
perfect = Juego perfecto de ambos lados: fue empate en cada jugada.
perfect-so-far = Hasta ahora, juego perfecto de ambos lados.
no-mistake-found = No se encontró ningún error decisivo. { $outlook }
ended-in-draw = Terminó en empate.
outlook-won =
    { $who ->
        [you] Ganaste.
       *[other] Ganó { $name }.
    }
outlook-draw = Jugando bien, es empate.
outlook-forced =
    { $who ->
        [you] Puedes
       *[other] { $name } puede
    } forzar la victoria.
outlook-ahead =
    { $who ->
        [you] Parece que llevas
       *[other] Parece que { $name } lleva
    } ventaja.
outlook-even = La partida parece igualada.
standing = Jugada { $number }. { $outlook }
title-practice = Práctica con { $side }, jugada { $number }
title-show-why =
    { $who ->
        [you] Cómo puedes ganar
       *[other] Cómo puede ganar { $name }
    }
why-quiet = La victoria sigue segura.
why-defence = Solo retrasa el final.
why-plain =
    { $who ->
        [you] Ya nada puede pararte.
       *[other] Ya nada puede parar a { $name }.
    }
why-far-off =
    { $who ->
        [you] El final está lejos, pero puedes
       *[other] El final está lejos, pero { $name } puede
    } forzarlo.
side-to-play = Juega { $side }
side-wins = Gana { $side }
practice = Prueba otra jugada. La práctica no da puntos.
practice-lost = Aquí la partida ya estaba perdida: quizá ayude cambiar una jugada anterior.
practice-always-lost = Contra un juego perfecto no hay salvación. ¿Cuánto aguantarás?

## The study board

study = Análisis
studies = Análisis
study-size =
    { $moves ->
        [one] Análisis de { $moves } jugada
       *[other] Análisis de { $moves } jugadas
    }
study-help = Prueba jugadas: la partida no cambia.
study-variation = Esta es una variante.
moves = Jugadas
first-move = Al inicio
last-move = Al final
remove-move = Quitar
branch-game = la partida
branch-variation = variante
variation-removed = Se quitó esa jugada y todas las siguientes.
illegal-under-rule = Esa regla no permite algunas de estas jugadas.
has-comment = Tiene un comentario.
annotate = Anotar
comment = Comentario de esta jugada
study-name = Nombre del análisis
put-labels = Poner etiquetas en el tablero
labelling-help = Toca para poner una etiqueta, y otra vez para quitarla.
cell-label = etiqueta { $text }
make-main-line = Hacerla línea principal
turn-board = Girar
mirror-board = Reflejar
aimed-to-change = Toca { $cell } otra vez para cambiarla.
change-cell = Cambiar { $cell }
worth-in = { $worth } en { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Mejores jugadas
play-line = Jugar la continuación de { $cell }:
worth-proved =
    { $value ->
        [win] victoria segura
        [loss] derrota segura
       *[draw] empate seguro
    }
worth-guessed = aprox. { $percent } %
think-longer = Pensar más
stop = Parar
effort-thinking =
    { $seconds ->
        [0] Pensando…
       *[other] Pensando… Lleva { $seconds } s.
    }
effort-guessed =
    { $seconds ->
        [0] Los aros punteados son suposiciones.
       *[other] Los aros punteados son suposiciones, tras { $seconds } s.
    }
effort-proved = Esto está demostrado.
play-from-here = Jugar desde aquí
play-from-here-help = Juegas con { $side }. La partida no da puntos, y el análisis te espera en el Historial.
games-in-file = Partidas de este archivo
numbered-game = { $number }. { $game }
open-file = Abrir un archivo
file = Archivo
save-sgf = Guardar como SGF
save-psq = Guardar como psq
save-picture = Guardar imagen
save-help = SGF guarda todas las variantes y los comentarios. psq guarda la línea que ves, pero no su regla, y solo sirve para cinco en línea.
set-up = Crear una posición
setup-help = Un toque pone una ficha y otro la quita.
setup-place = Poner
setup-board = Tablero
setup-turn = Juega
setup-clear = Vaciar
setup-other-game = { $game } no puede empezar en una posición preparada.
setup-off-board = La posición incluye { $cell }, que queda fuera del tablero de { $width }×{ $height }.
setup-twice = La posición tiene dos fichas en { $cell }.
setup-won = En esa posición { $side } ya habría ganado.
setup-full = En esa posición no quedaría ninguna jugada.

## Learn

learn-game = Aprende: { $game }
who-learns = Quién aprende
lessons = Lecciones
stars-count =
    { $count ->
        [one] { $count } estrella de 3
       *[other] { $count } estrellas de 3
    }
do-this-next = Empieza aquí
robots-beaten = Robots vencidos
robot-beaten = { $name }: vencido
robot-unbeaten = { $name }: aún sin vencer
buddy-dial = Fuerza de Compi
buddy-dial-range = De { $first } a { $last }, sobre 100
buddy-dial-empty = Juega con Compi y mira cómo crece contigo.
from-your-games = De tus partidas
mistakes-due =
    { $count ->
        [one] { $count } jugada por repasar
       *[other] { $count } jugadas por repasar
    }
mistakes-searching = Repasando tus partidas…
mistakes-none = Las jugadas que se te escapen volverán aquí.
own-mistake = Posición { $number } de tus partidas
play-the-star = Juega en la estrella
see-the-reply = Ahora mira su respuesta
that-is-the-idea = ¡Esa es la idea!
now-you-try = Ahora tú
find-the-move = Encuentra la jugada
lesson-done = ¡Lección terminada!
stars-won =
    { $count ->
        [one] Ganaste { $count } estrella.
       *[other] Ganaste { $count } estrellas.
    }
stars-help = Cada posición da una si aciertas a la primera y sin pistas.
next-lesson = Otra lección

## Lessons

lesson-classic-three = Tres en línea
idea-classic-three = Pon tres fichas tuyas en línea para ganar.
lesson-classic-block = ¡Bloquea!
idea-classic-block = Tu rival tiene dos en línea. Ocupa tú antes la casilla que falta.
lesson-classic-win-first = Primero, gana
idea-classic-win-first = Si puedes ganar ya, no hace falta bloquear. Completa tu línea.
lesson-classic-fork = Doble amenaza
idea-classic-fork = Busca una jugada que te dé dos formas de ganar. Tu rival solo puede bloquear una.
lesson-classic-stop-fork = Evita la trampa
idea-classic-stop-fork = Tu rival está a punto de tener dos formas de ganar. Impídelo ahora.
lesson-classic-first-reply = Tu primera respuesta
idea-classic-first-reply = Si tu rival empieza en una esquina, ocupa el centro. Si empieza en el centro, ocupa una esquina.
lesson-classic-trap = Pon una trampa
idea-classic-trap = Obliga a tu rival a bloquearte. Luego consigue dos formas de ganar.

lesson-gravity-four = Cuatro en línea
idea-gravity-four = Pon cuatro fichas tuyas en línea para ganar.
lesson-gravity-block = ¡Bloquea!
idea-gravity-block = Tu rival tiene tres en línea. Ocupa tú antes la casilla que falta.
lesson-gravity-slanting = En diagonal
idea-gravity-slanting = Cuatro en diagonal también ganan. Busca escaleras que suban o bajen.
lesson-gravity-fork = Doble amenaza
idea-gravity-fork = Busca una jugada que te dé dos formas de ganar. Tu rival solo puede bloquear una.
lesson-gravity-keep-empty = Ahí no juegues
idea-gravity-keep-empty = No juegues justo debajo de una casilla donde tu rival ganaría. Elige una columna segura.
lesson-gravity-stack = Una sobre otra
idea-gravity-stack = Consigue dos casillas ganadoras, una sobre otra. Cuando tu rival tape la primera, juega en la segunda.
lesson-gravity-odd-even = Pares e impares
idea-gravity-odd-even = Empezaste tú: crea una casilla ganadora en la fila 3 o 5 desde abajo. Al final, tu rival tendrá que jugar debajo.

lesson-ultimate-small-board = Gana un tablero
idea-ultimate-small-board = Haz tres en línea dentro de un tablero pequeño, y ese tablero será tuyo.
lesson-ultimate-send = Elige adónde va
idea-ultimate-send = Tu casilla manda a tu rival al tablero de esa posición. Elige uno que no pueda ganar.
lesson-ultimate-free-choice = Que no elija
idea-ultimate-free-choice = Si mandas a tu rival a un tablero terminado, juega donde quiera. Elige uno que siga abierto.
lesson-ultimate-three-boards = Tres tableros en línea
idea-ultimate-three-boards = Gana tres tableros pequeños en línea y ganarás la partida.
lesson-ultimate-keep-out = Que no entre
idea-ultimate-keep-out = Con un tablero más, tu rival gana la partida. Que no vaya ahí, ni a un tablero terminado.
lesson-ultimate-no-way-out = Sin salida
idea-ultimate-no-way-out = Manda a tu rival a un tablero donde toda casilla te lleve al tablero que te da la victoria.

lesson-gomoku-five = Cinco en línea
idea-gomoku-five = Haz cinco en línea para ganar: en horizontal, vertical o diagonal.
lesson-gomoku-block = Bloquea un cuatro
idea-gomoku-block = A tu rival le falta solo una para hacer cinco. Ocupa tú antes ese punto.
lesson-gomoku-open-four = El cuatro abierto
idea-gomoku-open-four = Haz cuatro en línea con los dos extremos libres. Tu rival solo puede bloquear uno.
lesson-gomoku-stop-three = Frena un tres abierto
idea-gomoku-stop-three = Tu rival tiene un tres con los dos extremos libres. Bloquéalo ya, antes de que sea un cuatro abierto.
lesson-gomoku-four-three = Cuatro y tres
idea-gomoku-four-three = Haz un cuatro y un tres abierto con una jugada. Tu rival debe bloquear el cuatro, y el tres gana.
lesson-gomoku-double-three = Doble tres abierto
idea-gomoku-double-three = Haz dos treses abiertos con una jugada. Tu rival solo puede parar uno.
lesson-gomoku-fours = Gana con cuatros
idea-gomoku-fours = Haz un cuatro en cada jugada, para que tu rival siempre tenga que bloquear, hasta que hagas cinco.

lesson-vanishing-oldest = Adiós, ficha vieja
idea-vanishing-oldest = Tu ficha pálida se va cuando juegas. Haz línea con las otras dos.
lesson-vanishing-real-threat = El peligro de verdad
idea-vanishing-real-threat = La ficha pálida de tu rival está por irse. Bloquea la línea que no la necesita.
lesson-vanishing-blocker = Espera el hueco
idea-vanishing-blocker = Alinea tu nueva ficha y la anterior con la ficha pálida de tu rival. Cuando se vaya, gana en su casilla.

lesson-misere-avoid-three = No hagas tres
idea-misere-avoid-three = Con tres en línea pierdes. Busca una casilla donde no hagas línea.
lesson-misere-no-safe-square = Sin casillas seguras
idea-misere-no-safe-square = Ocupa la última casilla segura de tu rival. Así, juegue donde juegue, hará tres en línea.
lesson-misere-mirror = El espejo
idea-misere-mirror = En 3×3, empieza en el centro. Luego juega siempre en el lado opuesto a su última jugada, y no podrás perder.

lesson-renju-forbidden = Puntos prohibidos
idea-renju-forbidden = Las negras no pueden hacer seis en línea, doble cuatro ni doble tres abierto. Gana sin usar un punto prohibido.
lesson-renju-four-three = Cuatro-tres con negras
idea-renju-four-three = Las negras sí pueden hacer un cuatro y un tres abierto a la vez. Las blancas tapan el cuatro, y el tres gana.
lesson-renju-trap = Trampa con blancas
idea-renju-trap = Con las blancas, haz un cuatro que las negras solo puedan bloquear en un punto prohibido.

## Puzzles

puzzles = Retos
win-in = Gana en { $moves }
win-by-fours = Gana con cuatros
stop-them = Frena a tu rival
puzzles-solved = Resueltos: { $count }
daily-puzzle = Reto del día
daily-small = Pequeño
daily-big = Grande
daily-solved = Resuelto hoy
title-setting = Reto
title-puzzle = Reto: { $side } gana en { $moves }
title-daily = Reto del día: { $side } gana en { $moves }
setting-puzzle = Preparando un reto…
win-in-moves =
    { $moves ->
        [one] Gana en { $moves } jugada
       *[other] Gana en { $moves } jugadas
    }
solved = ¡Resuelto!
not-quite = Casi, casi
puzzle-start =
    { $moves ->
        [1] Juegas con { $side }. ¿Encuentras la jugada ganadora?
       *[other] Juegas con { $side }. La máquina intentará detenerte.
    }
puzzle-start-no-safe-move = Juegas con { $side }. ¡Deja a { $defender } sin casillas seguras!
puzzle-start-stop = Juegas con { $side }. Tu rival está por ganar: encuentra la defensa.
puzzle-start-fours = Juegas con { $side }. Haz un cuatro en cada jugada, hasta que el cinco sea imparable.
puzzle-stopped = ¡Muy bien! Frenaste a tu rival.
puzzle-found = ¡Muy bien! Esa es la jugada.
puzzle-not-stopped = Eso no frena a { $defender }. ¡Prueba otra vez!
puzzle-not-found = Hay una jugada mejor. ¡Prueba otra vez!
puzzle-no-fours = Los cuatros ya no ganan a tiempo. ¡Prueba otra vez!
puzzle-keep-going = Buena jugada. ¡Sigue así!
puzzle-solved = ¡Muy bien! La máquina no pudo detenerte.
puzzle-missed = Esa jugada no gana. ¡Prueba otra vez!
puzzle-lost = Ganó { $side }.
puzzle-refuted =
    { $cell ->
        [here] { $defender } respondió, y { $side } ya no puede ganar a tiempo.
       *[other] { $defender } responde en { $cell }, y { $side } ya no puede ganar a tiempo.
    }
puzzle-false = Ese reto no es lo que dice su enlace. Tu partida sigue igual.
puzzle-unchecked = Ese reto no se puede comprobar, así que no se abrió. Tu partida sigue igual.

## Past games

finished = Terminadas
unfinished = Sin terminar
no-past-games = Cuando juegues, tus partidas aparecerán aquí.
past-won = Ganó { $name }
past-you-won = Ganaste
past-players = { $first } vs. { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
delete = Borrar
deleted = Se ha borrado.
deleted-from-score = Se ha borrado y ya no cuenta en el marcador.
show-more = Mostrar más
paste-a-game = Pegar una partida
paste-label = Un enlace, una lista de jugadas o el registro de una partida
paste-help = Las jugadas van en este tablero, salvo que antes pongas un tamaño, como en «15×15: h8 i9 h9».
open = Abrir

## Settings

language = Idioma
language-automatic = Automático
sounds = Sonidos
read-aloud = Leer en voz alta
animal-marks = Fichas de animales
table-mode = Modo mesa: cara a cara
show-stones = Gomoku con piedras
show-numbers = Numerar las piedras
show-values = Ver el valor de las jugadas
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
digit-keys = Teclas numéricas
digit-keys-numpad = 7 8 9 arriba
digit-keys-reading = 1 2 3 arriba
digit-keys-off = No usar
keys-help = Sin las teclas numéricas, las letras solo funcionan cuando el tablero tiene el foco.
back-up = Guardar una copia
restore = Restaurar una copia
backup-help = Las partidas y los marcadores solo están en este navegador. Safari los borra si no entras en una semana, y una app instalada empieza vacía, así que guarda una copia de seguridad.
restored =
    { $count ->
        [0] Copia restaurada. Todas sus partidas ya estaban aquí.
        [one] Copia restaurada, con { $count } partida más.
       *[other] Copia restaurada, con { $count } partidas más.
    }
restored-studies = Análisis añadidos: { $count }.
restored-people = Personas añadidas: { $count }.
restored-progress = Se añadió el progreso de «Aprender».
restored-settings = Ajustes recuperados: { $count }.
restored-settings-kept = Los ajustes que cambiaste aquí se mantienen.
backup-busy = Trabajando con la copia…
backup-no-room = No se pudo restaurar la copia: el almacenamiento de este navegador está bloqueado o lleno. No se ha perdido nada.
no-backup = No se guardó ninguna copia: no se pudo leer el almacenamiento de este navegador. Recarga e inténtalo de nuevo.
backup-other-file = Ese archivo no es una copia de seguridad de Noughts. Nada ha cambiado.
backup-damaged = Esa copia está dañada o incompleta. Nada ha cambiado.
backup-newer = Esa copia es de un Noughts más nuevo. Recarga cuando tengas conexión y prueba otra vez. Nada ha cambiado.

## Problems

worker-failed = La máquina se detuvo o no se pudo cargar. Tu partida está a salvo.
not-saved = No se está guardando todo: el almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, y Noughts lo seguirá intentando.
unreadable = Ahora mismo no se pueden leer tus partidas y marcadores guardados. Puedes seguir jugando, y Noughts lo seguirá intentando.
damaged-save = Parte de lo guardado está dañado, así que se conserva aparte. Puedes seguir jugando.
newer-save = Algunas partidas guardadas son de un Noughts más nuevo y quedan como están. Recarga cuando tengas conexión para recuperarlas.
bad-link = No se pudo abrir ese enlace. { $cause } Tu partida sigue igual.
bad-paste = No se pudo abrir. { $cause }
bad-file = No se pudo abrir «{ $name }». { $cause } Tu partida sigue igual.
file-too-large = Supera el límite de 1 MB.
file-too-deep = Sus variantes tienen más de { $depth } niveles.
file-other-kind = Es un archivo { $kind }. Noughts lee SGF, psq y texto de PlayOK.
file-unknown = No es SGF, psq, texto de PlayOK ni una lista de jugadas.
file-go = Parece una partida de go.
file-other-game = Contiene otro juego: { $game }.
chess = ajedrez
file-malformed = Está dañado en la línea { $line }.
file-marks-among-moves = Añade o quita piedras en mitad de una partida.
file-in-game = El error está en la partida { $number }. { $cause }
file-no-encoding = El archivo no indica su codificación, y no es UTF-8.
file-bad-encoding = El archivo no se puede leer con la codificación que indica, { $encoding }.
file-garbled = Las jugadas se abrieron, pero parte del texto está dañado: conserva el original.
file-unknown-rule = No se conoce la regla «{ $word }», así que se usa esta: { $rule }. Cámbiala en Archivo.
saved-too-large = El archivo se guardó, pero supera 1 MB y solo otros programas podrán abrirlo. El análisis sigue aquí.
refused-colour = Su { $key } debe ser B o W, no «{ $word }».
refused-other-site = Noughts no puede leer los enlaces de ese sitio, o este no contiene una partida. Lee los suyos, los de gomocalc.com, listas de jugadas y texto SGF, psq y PlayOK.
refused-turn = El valor de { $key } debe ser x u o, no «{ $word }».
refused-too-long = Supera el límite de 16 kB.
refused-no-game = Ahí no hay ninguna partida.
refused-cut-off = Se corta antes del final.
refused-key = «{ $word }» no es una clave como board o moves.
refused-twice = Incluye { $key } dos veces.
refused-size = El valor de { $key } debe ser un tamaño como 15x15, no «{ $word }».
refused-length = El valor de { $key } debe ser un número del 3 al 8, no «{ $word }».
refused-rule = El valor de { $key } debe ser uno de estos: { $rules }; no «{ $word }».
refused-seat = El valor de { $key } debe ser human, beginner, easy, medium, hard, best o buddy, no «{ $word }».
refused-puzzle = El valor de { $key } debe ser 1, 2, 3, 4, fours o stop, no «{ $word }».
refused-word = «{ $word }» no es una casilla como b2.
refused-number = El número de jugada «{ $word }» no encaja: falta o sobra una jugada.
move-not-a-cell = En la jugada { $number }: «{ $word }» no es una casilla como b2.
move-out-of-turn = En la jugada { $number }: { $word } figura como de { $side }, pero le toca a { $other }.
move-taken = En la jugada { $number }: la casilla { $word } ya está ocupada.
move-floating = En la jugada { $number }: { $word } tiene una casilla vacía debajo.
move-column-full = En la jugada { $number }: { $word } está en una columna llena.
move-wrong-board = En la jugada { $number }: { $word } no está en el tablero que indicó la jugada anterior.
move-closed-board = En la jugada { $number }: { $word } está en un tablero terminado.
move-forbidden = En la jugada { $number }: se prohíbe { $word } porque forma { $foul }.
move-off-board = En la jugada { $number }: { $word } queda fuera del tablero de { $width }×{ $height }.
move-after-end = En la jugada { $number }: la partida ya había terminado antes de { $word }.
