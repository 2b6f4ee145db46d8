## Start-up

start-name = Noughts
start-title = Noughts: jogo da velha em qualquer tabuleiro
start-description = Jogo da velha de 3×3 a 20×20, para dois ou contra o computador. Sem conta, anúncios nem rastreamento.
start-summary = Jogo da velha em qualquer tabuleiro, para dois ou contra o computador.
start-loading = Arrumando o tabuleiro…
start-slow = O Noughts precisa de JavaScript e WebAssembly. Não acontece nada?
start-reload = Recarregar
start-missing-file = Parte do jogo não carregou. Confira sua conexão e recarregue.
start-no-wasm = O Noughts precisa de WebAssembly, que este navegador não tem ou desativou.
start-wasm-refused = Este navegador recusou o WebAssembly do jogo. Dê permissão ou atualize o navegador.
start-old-browser = Este navegador é antigo demais para o Noughts. Atualize ou tente outro.
start-no-language = Este idioma não carregou. Confira sua conexão ou recarregue. Você ainda pode jogar.
start-crashed = Desculpe, algo deu errado. Recarregue para continuar da última jogada salva.

## The bar and the tools

pick-a-game = Escolha um jogo
learn = Aprender
past-games = Histórico
settings = Ajustes
new-game = Novo
undo = Desfazer
redo = Refazer
hint = Dica
share = Enviar
close = Fechar
back = Voltar
dismiss = Fechar aviso
less = { $what }: menos um
more = { $what }: mais um

## Games

game-classic = Jogo da velha
game-vanishing = Fantasma
game-gravity = 4 em linha
game-ultimate = Supervelha
game-misere = Ao contrário
game-renju = Renju
game-five = 5×5
game-gomoku = Gomoku
game-custom = Do seu jeito
game-custom-tagline = Tabuleiros de até 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } em linha
tagline-vanishing = Sua peça mais antiga some
tagline-gravity = Solte { $length } em linha
tagline-ultimate = Nove tabuleiros em um
tagline-misere = Quem faz { $length } em linha perde
tagline-renju = 5 em linha, com faltas
goal-free = Faça { $length } em linha
goal-exact = Alinhe exatamente { $length }
goal-vanishing = Só 3 peças cada
goal-gravity = Solte { $length } em linha
goal-ultimate = 3 tabuleiros em linha
goal-misere = { $length } em linha perde
goal-renju = 5 em linha, com faltas
how-to-play = Como jogar
how-to-play-game = { $game }: como jogar
play = Jogar
rules-free =
    { $pieces ->
        [stones] Na sua vez, coloque uma pedra onde duas linhas se cruzam.
       *[marks] Na sua vez, coloque sua peça em uma casa vazia.
    } Vence quem fizer primeiro { $length } em linha: na horizontal, na vertical ou na diagonal.
rules-exact =
    { $pieces ->
        [stones] Na sua vez, coloque uma pedra onde duas linhas se cruzam.
       *[marks] Na sua vez, coloque sua peça em uma casa vazia.
    } Vence quem fizer primeiro exatamente { $length } em linha; uma linha maior não vale.
rules-vanishing = Você só tem três peças: quando joga a quarta, a mais antiga some. Vence quem fizer primeiro 3 em linha.
rules-gravity = Na sua vez, escolha uma coluna, e sua peça cai até onde der. Vence quem fizer primeiro { $length } em linha: na horizontal, na vertical ou na diagonal.
rules-ultimate = Ganhe um tabuleiro pequeno com 3 em linha, e a partida com 3 tabuleiros em linha. A casa que você escolhe manda a outra pessoa para o tabuleiro na mesma posição, ou para qualquer um, se esse já acabou.
rules-misere = Na sua vez, coloque sua peça em uma casa vazia. Cuidado: quem fizer { $length } em linha perde.
rules-renju =
    { $pieces ->
        [stones] As brancas vencem com 5 ou mais em linha, e as pretas com exatamente 5. A menos que a jogada forme cinco, as pretas não podem fazer uma linha maior, um duplo quatro nem um duplo três aberto.
       *[marks] O vence com 5 ou mais em linha, e X com exatamente 5. A menos que a jogada forme cinco, X não pode fazer uma linha maior, um duplo quatro nem um duplo três aberto.
    }
kind-of-game = Jogo
width = Largura
height = Altura
length-to-win = Linha para vencer
length-to-lose = Linha que perde
longer-line = Uma linha maior
longer-line-wins = Também vence
longer-line-fails = Não vence
play-this-board = Jogar neste tabuleiro
bad-width = A largura deve ser de 3 a 20.
bad-height = A altura deve ser de 3 a 20.
bad-length = O tamanho da linha deve ser de 3 a 8.
length-does-not-fit = A linha deve caber no lado maior do tabuleiro.
own-board-only = { $game } só se joga no próprio tabuleiro, com a própria linha para vencer.
own-length-only = { $game } só se joga com 5 para vencer.

## Gomoku's rules

gomoku-rules = Regras do gomoku
gomoku-rule = Regra
freestyle = Livre
exactly-five = Cinco exatas
forbidden = Com { $side } não vale jogar aí: daria { $foul }.
forbidden-shown = Com { $side } não vale jogar nas cruzes vermelhas. Toque em uma para ver por quê.
foul-overline = seis ou mais em linha
foul-double-four = um duplo quatro
foul-double-three = um duplo três aberto
swap2 = Abertura Swap2
with-swap2 = { $rule }, Swap2
swap2-help = Uma pessoa põe três pedras. A outra escolhe um lado, ou põe mais duas e devolve a escolha.
swap2-place-three = Monte um início equilibrado com três pedras. Pedra { $number }: { $side }.
swap2-choose-or-add = Escolha um lado ou ponha mais duas pedras. { $side } joga em seguida.
swap2-place-two = Coloque as pedras 4 e 5. Pedra { $number }: { $side }.
swap2-choose = Escolha um lado. { $side } joga em seguida.
swap2-opening = Está colocando as primeiras pedras.
swap2-choosing = Está comparando os dois lados.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } escolheu { $side }.
swap2-not-in-link = O link leva as pedras, mas não a escolha dos lados.
take-side = Escolher { $side }
add-two = Pôr mais duas

## Players

two-players = 2 jogadores
play-the-computer = Contra o robô
# “Computador” is cut off on a player’s card, and the levels are drawn as robots.
computer = Robô
level-beginner = Inicial
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-best = Máximo
level-buddy = Amigão
buddy-detail = Joga no seu nível
offer-stronger = Três vitórias seguidas! Vamos para o nível { $level }?
offer-gentler = Esse robô é fera! Que tal o nível { $level }?
default-name = Jogador { $number }
you = Você
# “Rival” here, and “a outra pessoa” in sentences, avoid the gender of amigo / amiga.
your-friend = Rival
friend-number = Rival { $number }
side-x = X
side-o = O
# Singular, not “Pretas” and “Brancas”, so that verbs agree as they do with X and O. Avoid “Ser Preto” and “Preto não pode”, which read as race.
side-black = Preto
side-white = Branco
choose-player = Escolha quem joga
card-side = Joga com { $side }.
# Counts that are often 0 use a label, since the plural rules would give “0 vitória”.
card-summary = Joga com { $side }. Vitórias: { $wins }.
who-plays = Quem vai jogar?
people = Pessoas
add-person = Adicionar
name = Nome
face = Carinha
face-fox = Raposa
face-frog = Sapo
face-owl = Coruja
face-bear = Urso
face-cat = Gato
face-rabbit = Coelho
face-panda = Panda
face-pig = Porquinho
edit-person = Mudar nome ou carinha
name-and-face = Nome e carinha
remove-someone = Remover alguém
remove-person = Remover { $name }
bring-back = Trazer { $name } de volta

## Matches

match = Duelo
match-length = Duração
endless = Sem fim
first-to = Até { $wins }
draws = Empates
draw-count = Empates: { $count }
all-time =
    Em todos os duelos: { $first }–{ $second }{ $draws ->
        [0] .
        [one] , e { $draws } empate.
       *[other] , e { $draws } empates.
    }
who-starts = Quem começa
take-turns = Revezar
help-for = Dicas e desfazer para
help-both = Ambos
help-neither = Ninguém
helper-for = Ajuda para { $name }
helper-help = A ajuda dá uma segunda chance antes de você deixar passar uma vitória ou um bloqueio.
helper-win = Espere! Dá para vencer na estrela.
helper-loss = Cuidado! Aí você pode perder. Prefira uma estrela.
play-anyway = Mesmo assim
new-match = Novo duelo
new-match-begun = Novo duelo: o placar voltou a zero.
restore-score = Recuperar o placar
match-point = Mais uma vitória e { $name } leva o duelo.
your-match-point = Mais uma vitória e o duelo é seu.
next-win-decides = A próxima vitória decide o duelo!
wins-match = { $name } venceu o duelo!
you-win-match = Você venceu o duelo!
match-level = Deu empate!
match-won = Que duelo!
thanks = Valeu por jogar!
keep-playing = Jogar mais
clocks = Relógios
clocks-off = Não
clocks-per-move = Por jogada
clocks-per-game = Por partida
clocks-seconds = Segundos por jogada
clocks-minutes = Minutos
clocks-increment = Segundos extras por jogada
clocks-differ = Um tempo diferente para cada um
resign = Desistir
someone-resigns = { $name } desiste
offer-draw = Propor empate
draw-offered = Há uma proposta de empate.
accept-draw = Aceitar empate
draw-declined = O empate foi recusado. O jogo continua!
leave-game = Sair desta partida?
keep-for-later = Guardar para depois
ended-resigned = { $name } desistiu.
you-resigned = Você desistiu.
ended-on-time = { $name } ficou sem tempo.
ended-agreed = Empate de comum acordo.
by-resignation = por desistência
on-time = por tempo
by-agreement = por acordo

## Three or more people, who take turns at one board

group = Três ou mais
group-who = Quem participa?
group-too-few = Precisa de pelo menos três pessoas.
winner-stays = Quem ganha fica
winner-stays-help = No empate, fica quem acabou de entrar.
round-robin = Todos contra todos
round-robin-help = Vitória vale 2 pontos, e empate vale 1.
scores = Placar
group-size =
    { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
group-player = Nome
group-wins = Vitórias
group-points = Pontos
up-next = Depois
up-next-one = A seguir: { $name }.
up-next-two = A seguir: { $first } e { $second }.
next-game = Próxima
champion = { $name } levou a taça!
champions = A taça vai para: { $names }!
all-champions = A taça é de todo mundo!
undo-result = Anular último resultado
end-group = Voltar a 2 jogadores
back-to-group = Voltar ao grupo

## What is happening

turn = Vez de { $name }
your-turn = Sua vez
thinking = { $name } está pensando…
paused = Em pausa
wins = { $name } venceu!
you-win = Você venceu!
good-game = Boa partida!
draw = Deu empate
draw-short = Empate
starts = Desta vez, { $name } joga com { $side } e começa.
taken = Essa casa está ocupada. Escolha uma vazia!
taken-point = Já tem uma pedra aí. Escolha um ponto vazio!
aimed = Toque de novo em { $cell } para jogar, ou deslize para outro lugar.
aimed-here = Toque de novo para jogar aí, ou deslize para outro lugar.
aimed-sends = Toque de novo para jogar. A resposta será no tabuleiro tracejado.
aimed-frees = Toque de novo para jogar. A resposta vale em qualquer tabuleiro tracejado.
taken-fading = A peça clarinha ainda está aí. Escolha uma casa vazia!
column-full = Essa coluna está cheia. Escolha outra!
wrong-board = Aí não: a última jogada manda você para o tabuleiro aceso.
closed-board = Esse tabuleiro já acabou. Escolha um aceso!
faded-goes = A peça clarinha some nesta jogada.
faded-goes-later = A peça clarinha some na jogada depois desta.
play-lit-board = Jogue no tabuleiro aceso.
play-any-board = Jogue em qualquer tabuleiro aceso.
lost-by-line = { $side } fez { $length } em linha, e neste jogo quem faz isso perde.
drawn-by-length = Ninguém fez uma linha em { $moves } jogadas.
drawn-by-boards = Todos os tabuleiros acabaram, e ninguém tem três em linha.
too-long = Essa linha é longa demais: só vence quem faz exatamente { $length }.
nobody-can-win = Agora ninguém consegue vencer. Continue ou comece outra partida.
unbeatable = O nível Máximo é invencível no 3×3. Você consegue empatar?
three-draws = Três empates seguidos! Que tal outro jogo?
not-scored-copy = Esta partida é só para experimentar. Não vale ponto.
not-scored-link = Esta partida começou de uma posição pronta, então não vale ponto.
not-scored-players = Os jogadores mudaram no meio, então esta partida não vale ponto.
keys-game-over = A partida acabou. Escolha “De novo” para jogar outra.
keys-digits = Use as teclas 1–9, ou as setas e Enter.
keys-columns = Aperte o número de uma coluna, ou use as setas e Enter.
keys-arrows = Mova com as setas e jogue com Enter.
keys-boards = Aperte o número de um tabuleiro e depois o de uma casa.
keys-square = Agora aperte o número de uma casa, ou 0 para trocar de tabuleiro.
keys-more = Aperte ? para ver todas as teclas.

## What to do next

play-again = De novo
review = Rever
finish = Terminar
another-game = Outro jogo
pause = Pausar
resume = Continuar
back-to-game = Voltar ao jogo
back-to-puzzle = Voltar ao desafio
back-to-moves = Voltar às jogadas
try-again = Repetir
next-puzzle = Próximo
show-why = Por quê?
try-from-here = Tentar daqui
next = Avançar
done = Pronto
cancel = Cancelar

## For screen readers

board = Tabuleiro de { $width } por { $height }
list = { $list }, { $item }
cell-empty = livre
cell-number = jogada { $number }
cell-last = última jogada
cell-winning = linha vencedora
cell-losing = linha perdedora
cell-fading = a próxima a sumir
cell-forbidden = jogada proibida: { $foul }
cell-open = dá para jogar
cell-in-won-board = em um tabuleiro ganho por { $side }
cell-in-full-board = em um tabuleiro cheio
cell-hint = dica
cell-about = parte da ideia
cell-danger = perigo
cell-mistake = erro decisivo
cell-better = jogada melhor
spoken-empty = Tabuleiro vazio. { $side } começa.
spoken-move = { $side } jogou: { $cell }.
spoken-better = { $side } jogou: { $cell }. Estrela: { $better }.
spoken-cell = { $cell }.
spoken-gone = A peça em { $cell } sumiu.
spoken-board-won = { $side } ganhou esse tabuleiro.
spoken-board-full = Esse tabuleiro está cheio.
spoken-fading = A peça em { $cell } está clarinha.
spoken-board = O { $board } está aceso.
sentences = { $first } { $second }
spoken-hint = Dica: { $cell }.
column-and-row = coluna { $column }, linha { $row }
small-board =
    { $place ->
        [top-left] tabuleiro superior esquerdo
        [top-middle] tabuleiro superior central
        [top-right] tabuleiro superior direito
        [middle-left] tabuleiro central esquerdo
        [middle-right] tabuleiro central direito
        [bottom-left] tabuleiro inferior esquerdo
        [bottom-middle] tabuleiro inferior central
        [bottom-right] tabuleiro inferior direito
       *[centre] tabuleiro do centro
    }
small-square =
    { $place ->
        [top-left] em cima à esquerda
        [top-middle] em cima no meio
        [top-right] em cima à direita
        [middle-left] no meio à esquerda
        [middle-right] no meio à direita
        [bottom-left] embaixo à esquerda
        [bottom-middle] embaixo no meio
        [bottom-right] embaixo à direita
       *[centre] no centro
    }
read-part = { $name }: { $contents }.
row-name = Linha { $row }
column-name = Coluna { $column }
column-from-bottom = Coluna { $column }, de baixo para cima
mark-at = { $side } { $place }
won-by = ganho por { $side }
board-is-full = cheio

## The list of keys

keys = Teclas
key-arrows = Andar pelo tabuleiro
key-enter = Jogar aí
key-digits = Jogar em uma casa, ou em uma coluna no “4 em linha”. Na Supervelha, se puder escolher o tabuleiro, aperte o número dele e depois o da casa.
key-last = Ler a última jogada
key-row = Ler esta linha
key-column = Ler esta coluna
key-board = Ler este tabuleiro pequeno
key-position = Ler o tabuleiro todo
key-list = Mostrar esta lista

## Sharing

copied = Link copiado. Cole e mande para alguém!
copied-briefly = Link copiado.
shared-position = Ele mostra só esta posição. Para jogar com alguém, cada um na sua vez, escolha “{ far-away }”.
link-to-game = Link desta partida
copy-this-link = Copie este link e mande para alguém

## Far away: inviting and joining

far-away = De longe
invite-a-friend = Convide alguém para jogar
name-optional = Seu nome, se quiser
play-live = Jogar ao vivo
play-by-link = Jogar por link
relay-notice = Para um adulto: o jogo ao vivo passa por { $relay }, um servidor que vê o endereço de internet deste aparelho e quando as mensagens são enviadas. Ele não consegue ler nomes nem jogadas.
invitation-code = Código QR do convite
invitation-help = A outra pessoa escaneia isto ou abre seu link.
awaiting-friend = Esperando a outra pessoa entrar.
send-invitation = Enviar convite
see-invitation = Ver convite
invites-you = { $name } convida você para jogar.
join = Entrar
give-name = Pôr seu nome
your-name-and-face = Seu nome e sua carinha

## Far away: rooms

their-turn = Vez da outra pessoa
list-needs-invitation = Precisa de novo convite
this-room = Esta sala
room-is-live = Você joga ao vivo: as jogadas aparecem sozinhas.
room-is-by-link = Você joga por link: é você quem envia cada jogada.
go-live = Jogar ao vivo
send-a-link = Enviar partida por link
new-invitation = Novo convite
new-invitation-help = Um novo convite mantém a partida e o placar, e cancela o antigo. Use se você ou a outra pessoa trocou de aparelho.
room-needs-invitation = Esta partida veio de um backup. Envie um novo convite para continuar.
room-elsewhere = Esta partida está aberta em outra aba.
play-here = Jogar aqui
leave-room = Sair desta sala
leave-room-help = Parar de jogar com { $name }? Este aparelho esquece o segredo da sala e o placar. Suas partidas ficam no Histórico.
leave-untold = A outra pessoa não será avisada.
leave = Sair
friend-left = { $name } saiu desta sala.
friend-invites-again = { $name } criou um novo convite. Abra o link dele para continuar.

## Far away: playing

your-side = Você joga com { $side }.
last-game = Última partida: { $result }.
next-game-begun = { $name } já quer jogar a próxima.
friend-offers-draw = { $name } propõe empate.
friends-turn = É a vez da outra pessoa.
move-going = Enviando sua jogada…
move-gone = Sua jogada foi enviada.
move-not-gone = Sua jogada não foi enviada.
no-answer = Sem resposta há 12 horas. Enviar por link?
relay-unreachable = O servidor não responde. Nova tentativa já, já.
relay-busy = Servidor lotado. Nova tentativa mais tarde.
send-as-link = Enviar por link
react = Reagir
reacted = { $name }: { $reaction }
reaction-hello = Oi!
reaction-well-played = Mandou bem!
reaction-laugh = Ha ha!
reaction-wow = Uau!
reaction-thinking = Hum…
reaction-oops = Ops!

## Far away: links

send-move = Enviar jogada
send-news = Enviar aviso
send-again = Reenviar
link-move = Faça sua jogada e envie.
link-send = Agora envie sua jogada.
link-send-news = Envie um link para avisar a outra pessoa.
link-send-result = Envie sua última jogada para a outra pessoa ver o final.
link-waiting = Abra o link de resposta quando chegar.
letter-turn = { $game }: é a sua vez
letter-invitation = Vem jogar { $game } comigo!
letter-news = Veja como está nossa partida de { $game }
link-own = Esse é o seu próprio link. Envie à outra pessoa e abra o que ela mandar.
link-repeated = Esse link não traz jogada nova: você já viu. A partida está assim.
link-stale = Esse link é antigo: a partida já avançou. Agora ela está assim.
link-finished = Essa partida já acabou. Veja como foi o final.
link-damaged = Esse link está cortado ou danificado, então nada mudou. Peça para a outra pessoa enviar de novo.
link-illegal = Esse link quebra as regras do jogo, então nada mudou.
link-newer = A outra pessoa tem um Noughts mais novo, que não carregou aqui. Confira sua conexão e abra a partida ou o link de novo.
link-not-ours = Esse link é de uma sala em que este navegador não está. Abra onde você estava jogando ou peça um novo convite.
link-latecomer = Alguém já usou esse convite. Envie um novo para esta pessoa.
invitation-used = Esse convite já foi usado ou foi cancelado. Peça um novo à outra pessoa.
room-out-of-step = Sua partida e a da outra pessoa não batem mais. Toque no cartão dela e envie um novo convite.

## Hints

hint-play =
    { $cell ->
        [here] Jogue aqui
       *[other] Jogue em { $cell }
    }
hint-waiting = Procurando uma boa jogada…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Esta parece a melhor.
       *[other] { $cell } parece a melhor.
    }
hint-then-wins = Aí você pode vencer, faça { $opponent } o que fizer.
hint-forces-win = { hint-play }: assim você pode vencer, não importa o que { $opponent } faça.
hint-no-choice = { hint-play }: é a única jogada.
hint-no-safe-move = Não sobrou casa segura: toda jogada forma uma linha.
hint-block-forbidden = Não dá para parar { $opponent }: a casa que bloquearia é proibida.
hint-only-draw = { hint-play }: é o único jeito de segurar o empate.
hint-only-chance = { hint-play }: todas as outras jogadas perdem.
hint-keeps-draw = { hint-play }: é uma jogada segura.
hint-keeps-going = { hint-play }: assim a partida continua.
hint-guess = { hint-play }: parece a melhor jogada, mas é só um palpite.
hint-but-lost = { $advice } Mas { $opponent } ainda pode forçar a vitória.

## What a move does

fact-wins = Isso vence!
fact-blocks =
    { $line ->
        [row] Isso bloqueia a fileira.
        [column] Isso bloqueia a coluna.
        [diagonal] Isso bloqueia a diagonal.
       *[other] Isso bloqueia a linha.
    }
fact-forks =
    { $who ->
        [you] Isso dá dois jeitos de vencer, e você só bloqueia um.
       *[other] Isso dá dois jeitos de vencer, e { $opponent } só bloqueia um.
    }
fact-stops-fork =
    { $who ->
        [you] Isso impede você de ter dois jeitos de vencer.
       *[other] Isso impede { $opponent } de ter dois jeitos de vencer.
    }
fact-outruns-fork =
    { $who ->
        [you] Isso faz você bloquear, sem tempo para armadilha.
       *[other] Isso faz { $opponent } bloquear, sem tempo para armadilha.
    }
fact-avoids-loss = Isso não perde na hora, como outras jogadas.
fact-takes-board = Isso ganha esse tabuleiro.
fact-makes-threat = Isso ameaça vencer na próxima jogada.
fact-stops-threat =
    { $who ->
        [you] Isso ocupa uma casa onde você podia ameaçar.
       *[other] Isso ocupa uma casa onde { $opponent } podia ameaçar.
    }
fact-makes-open-three = Isso faz um três aberto.
fact-stops-open-three = Isso barra um três aberto.
fact-makes-four-three = Isso faz um quatro e um três aberto juntos.
fact-stops-four-three =
    { $who ->
        [you] Isso ocupa a casa onde você faria um quatro e um três aberto.
       *[other] Isso ocupa a casa onde { $opponent } faria um quatro e um três aberto.
    }
fact-sets-trap =
    { $who ->
        [you] É uma armadilha no alto: você não deve jogar logo abaixo do vão.
       *[other] É uma armadilha no alto: { $opponent } não deve jogar logo abaixo do vão.
    }
fact-builds-two-lines = Isso monta duas linhas juntas.
fact-most-lines = Por ali passam mais linhas livres.
fact-blocks-most-lines =
    { $who ->
        [you] É a que bloqueia mais linhas suas.
       *[other] É a que bloqueia mais linhas de { $opponent }.
    }
fact-takes-centre = Isso ocupa o centro.
fact-takes-corner = Isso ocupa um canto, que une três linhas.
fact-saves-board =
    { $who ->
        [you] Isso ocupa a casa onde você ganharia esse tabuleiro.
       *[other] Isso ocupa a casa onde { $opponent } ganharia esse tabuleiro.
    }
fact-threatens-board = Isso ameaça ganhar esse tabuleiro.
fact-sends-to-no-win =
    { $who ->
        [you] Isso leva você a um tabuleiro onde ainda não ganha nada.
       *[other] Isso leva { $opponent } a um tabuleiro onde ainda não ganha nada.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] Isso leva você a um tabuleiro onde não pode ameaçar.
       *[other] Isso leva { $opponent } a um tabuleiro onde não pode ameaçar.
    }
fact-sends-to-empty =
    { $who ->
        [you] Isso leva você a um tabuleiro vazio.
       *[other] Isso leva { $opponent } a um tabuleiro vazio.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] Isso leva você a um tabuleiro onde tem menos peças.
       *[other] Isso leva { $opponent } a um tabuleiro onde tem menos peças.
    }

## Move values

value =
    { $value ->
        [win] vitória
        [loss] derrota
       *[draw] empate
    }{ $moves ->
        [0] {""}
       *[other] {" "}em { $moves }
    }
value-short =
    { $value ->
        [win] V
        [loss] D
       *[draw] E
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = palpite { $rank }
guess-short = { $rank }?
values-key = V3 é vitória em 3 jogadas, E é empate e D3 é derrota em 3.
values-key-letters = Com o melhor jogo, V é vitória, E é empate e D é derrota.
values-win = V força a vitória. Os anéis tracejados são só palpites.
values-draw = E segura o empate. Os anéis tracejados são só palpites.
values-loss = Contra um jogo perfeito, toda jogada perde, até a marcada com D.
values-guesses = Os anéis tracejados parecem as melhores jogadas, mas são só palpites.

## Reviews

reviewing = Revendo a partida…
review-so-far = Rever esta partida
moves-checked = Jogadas conferidas
move = Jogada
previous-move = Jogada anterior
next-move = Próxima jogada
before-first-move = Antes da primeira jogada
review-move =
    { $who ->
        [you] Jogada { $number }, sua
       *[other] Jogada { $number }, { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
moment = Jogada { $number }
turning-point = Momento decisivo:
done-well = Boa jogada:
mistake-deciding = Esta jogada custou a partida.
mistake-probably-deciding = Esta jogada deve ter custado a partida.
mistake = Um erro.
mistake-probably = Provavelmente um erro.
would-have-saved =
    { $cell ->
        [here] A estrela salvava o jogo.
       *[other] { $cell } salvava o jogo.
    }
looks-better =
    { $cell ->
        [here] A estrela parece melhor.
       *[other] { $cell } parece melhor.
    }
missed-win =
    { $who ->
        [you] Você
       *[other] { $name }
    } podia vencer { $cell ->
        [here] com a estrela.
       *[other] com { $cell }.
    }
missed-block =
    { $cell ->
        [here] Já estava perdido, mas a estrela resistiria mais.
       *[other] Já estava perdido, mas { $cell } resistiria mais.
    }
can-force-fork =
    { $who ->
        [you] Agora você
       *[other] Agora { $name }
    } pode forçar dois jeitos de vencer.
leads-to-fork = Isso leva a dois jeitos de vencer.
praise-holds = Isso segura o empate.
praise-guess = Parece uma boa jogada.
line-was-avoidable =
    { $cell ->
        [here] Com a estrela, a partida teria continuado.
       *[other] Com { $cell }, a partida teria continuado.
    }
missed-some-win =
    { $who ->
        [you] Você
       *[other] { $name }
    } deixou passar uma vitória.
risked-win =
    { $cell ->
        [here] A vitória pode escapar. A estrela vencia com certeza.
       *[other] A vitória pode escapar. { $cell } vencia com certeza.
    }
delayed-win =
    { $cell ->
        [here] A estrela vencia na hora. Esta ainda vence, mas depois.
       *[other] { $cell } vencia na hora. Esta ainda vence, mas depois.
    }
lost-from-start =
    { $who ->
        [you] Você
       *[other] { $name }
    } perdia desde o início.
board-is-won = Aqui, { $side } sempre pode forçar a vitória.
set-up-is-won = Nesta posição, { $side } pode forçar a vitória.
perfect = Jogo perfeito dos dois lados: era empate a cada jogada.
perfect-so-far = Até aqui, jogo perfeito dos dois lados.
no-mistake-found = Nenhum erro decisivo foi encontrado. { $outlook }
ended-in-draw = Terminou em empate.
outlook-won =
    { $who ->
        [you] Você
       *[other] { $name }
    } venceu.
outlook-draw = Jogando bem, dá empate.
outlook-forced =
    { $who ->
        [you] Você
       *[other] { $name }
    } pode forçar a vitória.
outlook-ahead =
    { $who ->
        [you] Você
       *[other] { $name }
    } parece estar na frente.
outlook-even = O jogo parece equilibrado.
standing = Jogada { $number }. { $outlook }
title-practice = Treino com { $side }, desde a jogada { $number }
title-show-why =
    { $who ->
        [you] Como você pode vencer
       *[other] Como { $name } pode vencer
    }
why-quiet = A vitória segue garantida.
why-defence = Isso só adia o fim.
why-plain =
    { $who ->
        [you] Agora nada segura você.
       *[other] Agora nada segura { $name }.
    }
why-far-off =
    { $who ->
        [you] O fim está longe, mas você
       *[other] O fim está longe, mas { $name }
    } pode forçá-lo.
side-to-play = Vez de { $side }
side-wins = { $side } vence
practice = Tente outra jogada. Treino não vale ponto.
practice-lost = Aqui já estava perdido: talvez seja melhor mudar uma jogada anterior.
practice-always-lost = Contra um jogo perfeito, não tem saída. Quanto você aguenta?

## The study board

study = Estudo
studies = Estudos
study-size =
    { $moves ->
        [one] Estudo de { $moves } jogada
       *[other] Estudo de { $moves } jogadas
    }
study-help = Teste qualquer jogada: a partida não muda.
study-variation = Esta é uma variante.
moves = Jogadas
first-move = Para o início
last-move = Para o fim
remove-move = Tirar
branch-game = a partida
branch-variation = variante
variation-removed = Essa jogada e as seguintes foram removidas.
illegal-under-rule = Essa regra não permite algumas destas jogadas.
has-comment = Tem um comentário.
annotate = Anotar
comment = Comentário desta jogada
study-name = Nome do estudo
put-labels = Pôr rótulos no tabuleiro
labelling-help = Toque para pôr um rótulo, e de novo para tirá-lo.
cell-label = rótulo { $text }
make-main-line = Tornar linha principal
turn-board = Girar
mirror-board = Espelhar
aimed-to-change = Toque de novo em { $cell } para mudar.
change-cell = Mudar { $cell }
worth-in = { $worth } em { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Melhores jogadas
play-line = Jogar a sequência após { $cell }:
worth-proved =
    { $value ->
        [win] vitória provada
        [loss] derrota provada
       *[draw] empate provado
    }
worth-guessed = cerca de { $percent }%
think-longer = Pensar mais
stop = Parar
effort-thinking =
    { $seconds ->
        [0] Pensando…
       *[other] Pensando… { $seconds } s até agora.
    }
effort-guessed =
    { $seconds ->
        [0] Anéis tracejados são palpites.
       *[other] Anéis tracejados são palpites, após { $seconds } s.
    }
effort-proved = Isto está provado.
play-from-here = Jogar daqui
play-from-here-help = Você joga com { $side }. A partida não vale ponto, e o estudo fica no Histórico.
games-in-file = Partidas neste arquivo
numbered-game = { $number }. { $game }
open-file = Abrir um arquivo
file = Arquivo
save-sgf = Salvar como SGF
save-psq = Salvar como psq
save-picture = Salvar imagem
save-help = O SGF guarda todas as variantes e os comentários. O psq guarda a sequência exibida, mas não a regra, e só serve para cinco em linha.
set-up = Montar uma posição
setup-help = Um toque põe a peça, outro tira.
setup-place = Colocar
setup-board = Tabuleiro
setup-turn = Vez de
setup-clear = Limpar
setup-other-game = { $game } não pode começar de uma posição montada.
setup-off-board = A posição inclui { $cell }, que fica fora do tabuleiro de { $width }×{ $height }.
setup-twice = A posição tem duas peças em { $cell }.
setup-won = Nessa posição, { $side } já teria vencido.
setup-full = Nessa posição, não sobraria nenhuma jogada.

## Learn

learn-game = Aprenda: { $game }
who-learns = Quem aprende
lessons = Lições
stars-count = Estrelas: { $count } de 3
do-this-next = Comece aqui
robots-beaten = Robôs vencidos
robot-beaten = { $name }: vencido
robot-unbeaten = { $name }: falta vencer
buddy-dial = Força do Amigão
buddy-dial-range = De { $first } a { $last }, em 100
buddy-dial-empty = Jogue com o Amigão e veja como ele cresce com você.
from-your-games = Das suas partidas
mistakes-due =
    { $count ->
        [one] { $count } jogada para rever
       *[other] { $count } jogadas para rever
    }
mistakes-searching = Revendo suas partidas…
mistakes-none = As jogadas que você deixar passar voltam aqui.
own-mistake = Posição { $number } das suas partidas
play-the-star = Jogue na estrela
see-the-reply = Agora veja a resposta
that-is-the-idea = Essa é a ideia!
now-you-try = Agora é você
find-the-move = Ache a jogada
lesson-done = Lição concluída!
stars-won = Estrelas que você ganhou: { $count }.
stars-help = Cada posição vale uma, se você acertar de primeira e sem dica.
next-lesson = Próxima lição

## Lessons

lesson-classic-three = Três em linha
idea-classic-three = Ponha três peças suas em linha para vencer.
lesson-classic-block = Bloqueie!
idea-classic-block = O outro lado tem duas em linha. Ocupe antes a casa que falta.
lesson-classic-win-first = Vença primeiro
idea-classic-win-first = Se dá para vencer agora, não precisa bloquear. Complete a sua linha.
lesson-classic-fork = Ameaça dupla
idea-classic-fork = Ache uma jogada que dê dois jeitos de vencer. O outro lado só pode bloquear um.
lesson-classic-stop-fork = Evite a armadilha
idea-classic-stop-fork = O outro lado está quase conseguindo dois jeitos de vencer. Impeça isso agora.
lesson-classic-first-reply = Sua primeira resposta
idea-classic-first-reply = Se o outro lado começar no canto, ocupe o centro. Se começar no centro, ocupe um canto.
lesson-classic-trap = Monte uma armadilha
idea-classic-trap = Obrigue o outro lado a bloquear. Depois, consiga dois jeitos de vencer.

lesson-gravity-four = Quatro em linha
idea-gravity-four = Ponha quatro peças suas em linha para vencer.
lesson-gravity-block = Bloqueie!
idea-gravity-block = O outro lado tem três em linha. Ocupe antes a casa que falta.
lesson-gravity-slanting = Na diagonal
idea-gravity-slanting = Quatro na diagonal também vencem. Procure escadinhas que sobem ou descem.
lesson-gravity-fork = Ameaça dupla
idea-gravity-fork = Ache uma jogada que dê dois jeitos de vencer. O outro lado só pode bloquear um.
lesson-gravity-keep-empty = Não jogue aí
idea-gravity-keep-empty = Não jogue logo abaixo de uma casa onde o outro lado venceria. Escolha uma coluna segura.
lesson-gravity-stack = Uma sobre a outra
idea-gravity-stack = Consiga duas casas de vitória, uma sobre a outra. Quando bloquearem a primeira, jogue na segunda.
lesson-gravity-odd-even = Par e ímpar
idea-gravity-odd-even = Você começou: crie uma casa de vitória na fileira 3 ou 5, de baixo para cima. No fim, terão que jogar abaixo dela.

lesson-ultimate-small-board = Ganhe um tabuleiro
idea-ultimate-small-board = Faça três em linha dentro de um tabuleiro pequeno, e ele é seu.
lesson-ultimate-send = Escolha o destino
idea-ultimate-send = Sua casa manda o outro lado para o tabuleiro na mesma posição. Escolha um que ele não possa ganhar.
lesson-ultimate-free-choice = Sem escolha livre
idea-ultimate-free-choice = Se o outro lado cair em um tabuleiro que já acabou, joga onde quiser. Mande-o para um ainda aberto.
lesson-ultimate-three-boards = Três tabuleiros em linha
idea-ultimate-three-boards = Ganhe três tabuleiros pequenos em linha, e a partida é sua.
lesson-ultimate-keep-out = Não deixe entrar
idea-ultimate-keep-out = Com mais um tabuleiro, o outro lado vence. Não o mande para lá, nem para um tabuleiro que já acabou.
lesson-ultimate-no-way-out = Sem saída
idea-ultimate-no-way-out = Mande o outro lado para um tabuleiro onde toda casa leve você ao tabuleiro da vitória.

lesson-gomoku-five = Cinco em linha
idea-gomoku-five = Faça cinco em linha para vencer: na horizontal, na vertical ou na diagonal.
lesson-gomoku-block = Bloqueie um quatro
idea-gomoku-block = Só falta uma para o outro lado fazer cinco. Ocupe esse ponto antes.
lesson-gomoku-open-four = O quatro aberto
idea-gomoku-open-four = Faça quatro em linha com as duas pontas livres. O outro lado só pode bloquear uma.
lesson-gomoku-stop-three = Pare um três aberto
idea-gomoku-stop-three = O outro lado tem um três com as duas pontas livres. Bloqueie já, antes que vire um quatro aberto.
lesson-gomoku-four-three = Quatro e três
idea-gomoku-four-three = Faça um quatro e um três aberto em uma jogada. O outro lado tem que bloquear o quatro, e o três vence.
lesson-gomoku-double-three = Duplo três aberto
idea-gomoku-double-three = Faça dois três abertos em uma só jogada. O outro lado só pode parar um.
lesson-gomoku-fours = Vença com quatros
idea-gomoku-fours = Faça um quatro a cada jogada, obrigando o outro lado a bloquear sempre, até você fazer cinco.

lesson-vanishing-oldest = A mais antiga some
idea-vanishing-oldest = Sua peça clarinha some quando você joga. Faça uma linha com as outras duas.
lesson-vanishing-real-threat = O perigo de verdade
idea-vanishing-real-threat = A peça clarinha do outro lado já vai sumir. Bloqueie a linha que não precisa dela.
lesson-vanishing-blocker = Espere a vaga
idea-vanishing-blocker = Alinhe sua nova peça e a anterior com a peça clarinha do outro lado. Quando ela sumir, vença naquela casa.

lesson-misere-avoid-three = Não faça três
idea-misere-avoid-three = Quem faz três em linha perde. Ache uma casa onde você não forme linha.
lesson-misere-no-safe-square = Sem casa segura
idea-misere-no-safe-square = Ocupe a última casa segura do outro lado. Aí, qualquer jogada dele faz três em linha.
lesson-misere-mirror = O espelho
idea-misere-mirror = No 3×3, comece no centro. Depois, jogue sempre na casa oposta à última jogada, e você não tem como perder.

lesson-renju-forbidden = Pontos proibidos
idea-renju-forbidden = As pretas não podem fazer seis em linha, duplo quatro nem duplo três aberto. Vença sem usar um ponto proibido.
lesson-renju-four-three = Quatro-três das pretas
idea-renju-four-three = As pretas podem fazer um quatro e um três aberto juntos. As brancas têm que bloquear o quatro, e o três vence.
lesson-renju-trap = Armadilha das brancas
idea-renju-trap = Com as brancas, faça um quatro que as pretas só possam bloquear em um ponto proibido.

## Puzzles

puzzles = Desafios
win-in = Vença em { $moves }
win-by-fours = Vença com quatros
stop-them = Defenda-se
puzzles-solved = Resolvidos: { $count }
daily-puzzle = Desafio do dia
daily-small = Pequeno
daily-big = Grande
daily-solved = Resolvido hoje
title-setting = Desafio
title-puzzle = Desafio: { $side } vence em { $moves }
title-daily = Desafio do dia: { $side } vence em { $moves }
setting-puzzle = Preparando um desafio…
win-in-moves =
    { $moves ->
        [one] Vença em { $moves } jogada
       *[other] Vença em { $moves } jogadas
    }
solved = Resolvido!
not-quite = Quase!
puzzle-start =
    { $moves ->
        [1] Você joga com { $side }. Consegue achar a jogada que vence?
       *[other] Você joga com { $side }. O robô vai tentar parar você.
    }
puzzle-start-no-safe-move = Você joga com { $side }. Deixe { $defender } sem casa segura!
puzzle-start-stop = Você joga com { $side }. O outro lado está quase vencendo: ache a defesa.
puzzle-start-fours = Você joga com { $side }. Faça um quatro a cada jogada, até garantir o cinco.
puzzle-stopped = Muito bem! Essa é a defesa.
puzzle-found = Muito bem! Essa é a jogada.
puzzle-not-stopped = Isso não segura { $defender }. Tente de novo!
puzzle-not-found = Existe uma jogada melhor. Tente de novo!
puzzle-no-fours = Os quatros já não vencem a tempo. Tente de novo!
puzzle-keep-going = Boa jogada. Continue!
puzzle-solved = Muito bem! O robô não conseguiu parar você.
puzzle-missed = Essa jogada não vence. Tente de novo!
puzzle-lost = { $side } venceu.
puzzle-refuted =
    { $cell ->
        [here] { $defender } respondeu, e agora { $side } não consegue vencer a tempo.
       *[other] { $defender } responde em { $cell }, e agora { $side } não consegue vencer a tempo.
    }
puzzle-false = Esse desafio não é o que o link diz. Sua partida não mudou.
puzzle-unchecked = Não dá para conferir esse desafio, então ele não foi aberto. Sua partida não mudou.

## Past games

finished = Terminadas
unfinished = Em andamento
no-past-games = Depois que você jogar, suas partidas aparecem aqui.
past-won = { $name } venceu
past-you-won = Você venceu
past-players = { $first } vs. { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
delete = Excluir
deleted = Item excluído.
deleted-from-score = Jogo excluído e retirado do placar.
show-more = Mostrar mais
paste-a-game = Colar uma partida
paste-label = Um link, uma lista de jogadas ou o registro de uma partida
paste-help = As jogadas vão para este tabuleiro, a menos que venha um tamanho antes, como em “15×15: h8 i9 h9”.
open = Abrir

## Settings

language = Idioma
language-automatic = Automático
sounds = Sons
read-aloud = Ler em voz alta
animal-marks = Peças de bichinhos
table-mode = Modo mesa: frente a frente
show-stones = Gomoku com pedras
show-numbers = Numerar as pedras
show-values = Mostrar o valor das jogadas
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
digit-keys = Teclas numéricas
digit-keys-numpad = 7 8 9 em cima
digit-keys-reading = 1 2 3 em cima
digit-keys-off = Não usar
keys-help = Sem as teclas numéricas, as letras só funcionam quando o foco está no tabuleiro.
back-up = Salvar um backup
restore = Restaurar um backup
backup-help = As partidas e os placares ficam só neste navegador. O Safari apaga tudo após uma semana sem uso, e um app instalado começa vazio, então guarde um backup.
restored =
    { $count ->
        [0] Backup restaurado. Todas as partidas dele já estavam aqui.
        [one] Backup restaurado, com mais { $count } partida.
       *[other] Backup restaurado, com mais { $count } partidas.
    }
restored-studies = Estudos adicionados: { $count }.
restored-people = Pessoas adicionadas: { $count }.
restored-progress = O progresso em Aprender foi adicionado.
restored-settings = Ajustes recuperados: { $count }.
restored-settings-kept = Os ajustes que você mudou aqui continuam.
backup-busy = Processando o backup…
backup-no-room = Não foi possível restaurar o backup: o armazenamento deste navegador está bloqueado ou cheio. Nada se perdeu aqui.
no-backup = Nenhum backup foi salvo: não foi possível ler o armazenamento deste navegador. Recarregue e tente de novo.
backup-other-file = Esse arquivo não é um backup do Noughts. Nada mudou.
backup-damaged = Esse backup está danificado ou incompleto. Nada mudou.
backup-newer = Esse backup é de um Noughts mais novo. Recarregue quando tiver internet e tente de novo. Nada mudou.

## Problems

worker-failed = O robô parou ou não carregou. Sua partida está a salvo.
not-saved = Nem tudo está sendo salvo: o armazenamento deste navegador está bloqueado ou cheio. Você ainda pode jogar, e o Noughts continuará tentando.
unreadable = Não é possível ler agora seus jogos e placares salvos. Você ainda pode jogar, e o Noughts continuará tentando.
damaged-save = Parte do que foi salvo está danificada e ficou guardada à parte. Você pode continuar jogando.
newer-save = Algumas partidas salvas são de um Noughts mais novo e ficam como estão. Recarregue quando tiver internet para recuperá-las.
bad-link = Não foi possível abrir esse link. { $cause } Sua partida não mudou.
bad-paste = Não foi possível abrir. { $cause }
bad-file = Não foi possível abrir “{ $name }”. { $cause } Sua partida não mudou.
file-too-large = Ele passa do limite de 1 MB.
file-too-deep = As variantes têm mais de { $depth } níveis.
file-other-kind = É um arquivo { $kind }. O Noughts lê SGF, psq e texto do PlayOK.
file-unknown = Não é SGF, psq, texto do PlayOK nem uma lista de jogadas.
file-go = Parece uma partida de go.
file-other-game = Ele contém outro jogo: { $game }.
chess = xadrez
file-malformed = Ele está danificado na linha { $line }.
file-marks-among-moves = Ele põe ou tira pedras no meio de uma partida.
file-in-game = O erro está na partida { $number }. { $cause }
file-no-encoding = O arquivo não indica a codificação, e não é UTF-8.
file-bad-encoding = O arquivo não pode ser lido na codificação que indica, { $encoding }.
file-garbled = As jogadas abriram, mas parte do texto está ilegível: guarde o original.
file-unknown-rule = A regra “{ $word }” não é conhecida, então vale esta: { $rule }. Mude em Arquivo.
saved-too-large = O arquivo foi salvo, mas passa de 1 MB, e só outros programas podem abri-lo. O estudo continua aqui.
refused-colour = O { $key } deve ser B ou W, não “{ $word }”.
refused-other-site = O Noughts não lê os links desse site, ou este não contém uma partida. Ele lê os seus, os de gomocalc.com, listas de jogadas e texto SGF, psq e PlayOK.
refused-turn = O valor de { $key } deve ser x ou o, não “{ $word }”.
refused-too-long = Ele passa do limite de 16 kB.
refused-no-game = Não há nenhuma partida aí.
refused-cut-off = Ele está cortado antes do fim.
refused-key = “{ $word }” não é uma chave como board ou moves.
refused-twice = Ele traz { $key } duas vezes.
refused-size = O valor de { $key } deve ser um tamanho como 15x15, não “{ $word }”.
refused-length = O valor de { $key } deve ser um número de 3 a 8, não “{ $word }”.
refused-rule = O valor de { $key } deve ser um destes: { $rules }; não “{ $word }”.
refused-seat = O valor de { $key } deve ser human, beginner, easy, medium, hard, best ou buddy, não “{ $word }”.
refused-puzzle = O valor de { $key } deve ser 1, 2, 3, 4, fours ou stop, não “{ $word }”.
refused-word = “{ $word }” não é uma casa como b2.
refused-number = O número de jogada “{ $word }” não bate: falta ou sobra uma jogada.
move-not-a-cell = Na jogada { $number }: “{ $word }” não é uma casa como b2.
move-out-of-turn = Na jogada { $number }: { $word } consta como de { $side }, mas é a vez de { $other }.
move-taken = Na jogada { $number }: a casa { $word } já está ocupada.
move-floating = Na jogada { $number }: { $word } tem uma casa vazia embaixo.
move-column-full = Na jogada { $number }: { $word } está em uma coluna cheia.
move-wrong-board = Na jogada { $number }: { $word } não está no tabuleiro indicado pela jogada anterior.
move-closed-board = Na jogada { $number }: { $word } está em um tabuleiro que já acabou.
move-forbidden = Na jogada { $number }: é proibido jogar em { $word }, pois forma { $foul }.
move-off-board = Na jogada { $number }: { $word } fica fora do tabuleiro de { $width }×{ $height }.
move-after-end = Na jogada { $number }: a partida já tinha acabado antes de { $word }.
