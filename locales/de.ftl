## Start-up

start-name = Noughts
start-title = Noughts: Tic-Tac-Toe in jeder Größe
start-description = Tic-Tac-Toe von 3×3 bis 20×20, zu zweit oder gegen den Computer. Ohne Konto, Werbung und Tracking.
start-summary = Tic-Tac-Toe in jeder Größe, zu zweit oder gegen den Computer.
start-loading = Das Brett wird aufgebaut …
start-slow = Noughts braucht JavaScript und WebAssembly. Tut sich nichts?
start-reload = Neu laden
start-missing-file = Ein Teil des Spiels ließ sich nicht laden. Prüfe deine Verbindung und lade neu.
start-no-wasm = Noughts braucht WebAssembly. In diesem Browser fehlt es oder ist ausgeschaltet.
start-wasm-refused = Dieser Browser hat das WebAssembly des Spiels abgelehnt. Erlaube es oder aktualisiere den Browser.
start-old-browser = Dieser Browser ist zu alt für Noughts. Bitte aktualisiere ihn oder nimm einen anderen.
start-no-language = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung oder lade neu. Spielen kannst du trotzdem.
start-crashed = Leider ist etwas schiefgegangen. Lade neu, dann geht es beim letzten gespeicherten Zug weiter.

## The bar and the tools

pick-a-game = Spiel wählen
learn = Lernen
past-games = Alte Spiele
settings = Optionen
new-game = Neues Spiel
undo = Zurück
redo = Vor
hint = Tipp
share = Teilen
close = Schließen
back = Zurück
dismiss = Ausblenden
less = { $what }: eins weniger
more = { $what }: eins mehr

## Games

game-classic = Tic-Tac-Toe
game-vanishing = Schwuppweg
# Not "Vier gewinnt", which is a trademark.
game-gravity = Viererreihe
game-ultimate = Ultimate
game-misere = Misère
game-renju = Renju
game-five = 5×5
game-gomoku = Gomoku
game-custom = Dein Brett
game-custom-tagline = Jede Größe bis 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } in einer Reihe
tagline-vanishing = Ältestes Zeichen verschwindet
tagline-gravity = Wirf { $length } in eine Reihe
tagline-ultimate = Neun Bretter in einem
tagline-misere = { $length } in einer Reihe verliert
tagline-renju = 5 in einer Reihe, mit Fouls
goal-free = { $length }er-Reihe gewinnt
goal-exact = Genau { $length } in einer Reihe
goal-vanishing = Nur je 3 Zeichen
goal-gravity = Wirf { $length } in eine Reihe
goal-ultimate = 3 Bretter in Reihe
goal-misere = { $length }er-Reihe verliert
goal-renju = 5er-Reihe, mit Fouls
how-to-play = So geht’s
how-to-play-game = So geht { $game }
play = Spielen
rules-free =
    { $pieces ->
        [stones] Setzt abwechselnd einen Stein dorthin, wo sich zwei Linien kreuzen.
       *[marks] Setzt abwechselnd euer Zeichen in ein leeres Feld.
    } Wer zuerst { $length } in einer Reihe hat, quer, senkrecht oder schräg, gewinnt.
rules-exact =
    { $pieces ->
        [stones] Setzt abwechselnd einen Stein dorthin, wo sich zwei Linien kreuzen.
       *[marks] Setzt abwechselnd euer Zeichen in ein leeres Feld.
    } Wer zuerst genau { $length } in einer Reihe hat, gewinnt. Eine längere Reihe zählt nicht.
rules-vanishing = Du hast nur drei Zeichen: Setzt du ein viertes, verschwindet dein ältestes. Wer zuerst 3 in einer Reihe hat, gewinnt.
rules-gravity = Wählt abwechselnd eine Spalte. Euer Zeichen fällt, so tief es kann. Wer zuerst { $length } in einer Reihe hat, quer, senkrecht oder schräg, gewinnt.
rules-ultimate = Mit 3 in einer Reihe gewinnst du ein kleines Brett, mit 3 Brettern in einer Reihe das Spiel. Das Feld, das du wählst, schickt dein Gegenüber ins passende Brett. Ist dieses schon fertig, ist die Wahl frei.
rules-misere = Setzt abwechselnd euer Zeichen in ein leeres Feld. Aber Vorsicht: Wer { $length } in einer Reihe hat, verliert.
rules-renju =
    { $pieces ->
        [stones] Weiß gewinnt mit 5 oder mehr in einer Reihe, Schwarz mit genau 5. Schwarz darf keine längere Reihe, keine Doppelvier und keine offene Doppeldrei bilden, außer der Zug ergibt zugleich fünf.
       *[marks] O gewinnt mit 5 oder mehr in einer Reihe, X mit genau 5. X darf keine längere Reihe, keine Doppelvier und keine offene Doppeldrei bilden, außer der Zug ergibt zugleich fünf.
    }
kind-of-game = Spiel
width = Breite
height = Höhe
length-to-win = Gewinnlänge
length-to-lose = Verlustlänge
longer-line = Eine längere Reihe
longer-line-wins = Gewinnt auch
longer-line-fails = Gewinnt nicht
play-this-board = Mit diesem Brett starten
bad-width = Die Breite muss 3 bis 20 sein.
bad-height = Die Höhe muss 3 bis 20 sein.
bad-length = Die Länge der Reihe muss 3 bis 8 sein.
length-does-not-fit = Die Reihe muss auf die längere Seite des Bretts passen.
own-board-only = { $game } geht nur auf dem eigenen Brett und mit der eigenen Gewinnlänge.
own-length-only = { $game } geht nur mit der Gewinnlänge 5.

## Gomoku's rules

gomoku-rules = Gomoku-Regeln
gomoku-rule = Regel
freestyle = Freestyle
exactly-five = Genau fünf
forbidden = { $side } darf dort nicht setzen: Das wäre { $foul }.
forbidden-shown = { $side } darf auf kein rotes Kreuz setzen. Tippe eins an, dann siehst du, warum.
foul-overline = eine Überlänge (sechs oder mehr)
foul-double-four = eine Doppelvier
foul-double-three = eine offene Doppeldrei
swap2 = Swap2-Eröffnung
with-swap2 = { $rule }, Swap2
swap2-help = Du setzt drei Steine. Dein Gegenüber wählt eine Seite oder setzt zwei dazu und lässt dich wählen.
swap2-place-three = Setze drei Steine für einen fairen Start. Stein { $number }: { $side }.
swap2-choose-or-add = Wähle eine Seite oder setze zwei Steine dazu. Dann zieht { $side }.
swap2-place-two = Setze die Steine 4 und 5. Stein { $number }: { $side }.
swap2-choose = Wähle eine Seite. Dann zieht { $side }.
swap2-opening = Er setzt die ersten Steine.
swap2-choosing = Er wägt beide Seiten ab.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = { $name } hat { $side } gewählt.
swap2-not-in-link = Der Link enthält die Steine, aber nicht die Seitenwahl.
take-side = Nimm { $side }
add-two = Zwei dazu

## Players

two-players = Zu zweit
play-the-computer = Gegen den Computer
computer = Computer
level-beginner = Neuling
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-best = Profi
level-buddy = Kumpel
buddy-detail = Passt sich dir an
offer-stronger = Drei Siege in Folge! Bereit für die Stufe „{ $level }“?
offer-gentler = Der Roboter ist stark! Lust auf die Stufe „{ $level }“?
default-name = Spieler { $number }
you = Du
# "Gegenüber" stands for "friend" throughout, since it has no gender.
your-friend = Gegenüber
friend-number = Gast { $number }
side-x = X
side-o = O
side-black = Schwarz
side-white = Weiß
choose-player = Wähle, wer spielt
card-side = Spielt { $side }.
card-summary =
    Spielt { $side } und hat { $wins ->
        [one] { $wins } Sieg.
       *[other] { $wins } Siege.
    }
who-plays = Wer spielt?
people = Personen
add-person = Neu
name = Name
face = Gesicht
face-fox = Fuchs
face-frog = Frosch
face-owl = Eule
face-bear = Bär
face-cat = Katze
face-rabbit = Hase
face-panda = Panda
face-pig = Schwein
edit-person = Name/Gesicht ändern
name-and-face = Name und Gesicht
remove-someone = Jemanden entfernen
remove-person = { $name } entfernen
bring-back = { $name } zurückholen

## Matches

match = Match
match-length = Länge
endless = Endlos
first-to = Bis { $wins }
draws = Remis
draw-count = { $count } Remis
all-time =
    In allen Matches: { $first }:{ $second }{ $draws ->
        [0] .
       *[other] , dazu { $draws } Remis.
    }
who-starts = Wer beginnt
take-turns = Im Wechsel
help-for = Tipps und Zurücknehmen für
help-both = Beide
help-neither = Niemanden
helper-for = Hilfe für { $name }
helper-help = Die Hilfe gibt dir eine zweite Chance, bevor du einen Sieg oder eine Gefahr übersiehst.
helper-win = Warte! Auf dem Stern kannst du gewinnen.
helper-loss = Vorsicht! So könntest du verlieren. Ein Stern ist sicherer.
play-anyway = Trotzdem
new-match = Neues Match
new-match-begun = Ein neues Match: Es steht wieder null zu null.
restore-score = Spielstand zurückholen
match-point = Noch ein Sieg, dann gewinnt { $name } das Match.
your-match-point = Noch ein Sieg, dann gehört das Match dir.
next-win-decides = Der nächste Sieg entscheidet das Match!
wins-match = { $name } holt das Match!
you-win-match = Du gewinnst das Match!
match-level = Gleichstand!
match-won = Was für ein Match!
thanks = Danke fürs Spielen!
keep-playing = Weiterspielen
clocks = Uhren
clocks-off = Aus
clocks-per-move = Pro Zug
clocks-per-game = Pro Spiel
clocks-seconds = Sekunden pro Zug
clocks-minutes = Minuten
clocks-increment = Sekunden dazu pro Zug
clocks-differ = Verschiedene Zeiten für beide
resign = Aufgeben
someone-resigns = { $name } gibt auf
offer-draw = Remis anbieten
draw-offered = Es wird Remis angeboten.
accept-draw = Remis annehmen
draw-declined = Das Remis ist abgelehnt. Weiter geht’s!
leave-game = Dieses Spiel verlassen?
keep-for-later = Für später aufheben
ended-resigned = { $name } hat aufgegeben.
you-resigned = Du hast aufgegeben.
ended-on-time = { $name } hat keine Zeit mehr.
ended-agreed = Beide haben sich auf Remis geeinigt.
by-resignation = durch Aufgabe
on-time = auf Zeit
by-agreement = vereinbart

## Three or more people, who take turns at one board

group = Drei oder mehr
group-who = Wer macht mit?
group-too-few = Ihr müsst mindestens zu dritt sein.
winner-stays = Wer siegt, bleibt
winner-stays-help = Bei Remis bleibt, wer neu dazukam.
round-robin = Jeder gegen jeden
round-robin-help = Ein Sieg bringt 2 Punkte, ein Remis 1.
scores = Tabelle
group-size =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
group-player = Name
group-wins = Siege
group-points = Punkte
up-next = Danach
up-next-one = Gleich dran: { $name }.
up-next-two = Gleich dran: { $first } und { $second }.
next-game = Weiter
champion = { $name } holt den Pokal!
champions = Der Pokal geht an: { $names }!
all-champions = Alle haben gewonnen!
undo-result = Letztes Spiel streichen
end-group = Wieder zu zweit
back-to-group = Zurück zur Gruppe

## What is happening

turn = { $name } ist dran
your-turn = Du bist dran
thinking = { $name } überlegt …
paused = Pause
wins = { $name } gewinnt!
you-win = Du gewinnst!
good-game = Gut gespielt!
draw = Unentschieden
draw-short = Remis
starts = { $name } spielt diesmal { $side } und beginnt.
taken = Das Feld ist besetzt. Nimm ein leeres!
taken-point = Da liegt schon ein Stein. Nimm einen freien Punkt!
aimed = Tippe zum Setzen noch mal auf { $cell } oder schiebe weiter.
aimed-here = Tippe zum Setzen noch mal oder schiebe weiter.
aimed-sends = Zum Setzen noch mal tippen. Weiter geht’s im gestrichelten Brett.
aimed-frees = Zum Setzen noch mal tippen. Dann ist jedes gestrichelte Brett erlaubt.
taken-fading = Das blasse Zeichen ist noch da. Nimm ein leeres Feld!
column-full = Die Spalte ist voll. Nimm eine andere!
wrong-board = Nicht da: Der letzte Zug schickt dich ins leuchtende Brett.
closed-board = Das Brett ist fertig. Nimm ein leuchtendes!
faded-goes = Das blasse Zeichen verschwindet mit diesem Zug.
faded-goes-later = Das blasse Zeichen verschwindet erst einen Zug später.
play-lit-board = Setze ins leuchtende Brett.
play-any-board = Wähle ein leuchtendes Brett.
lost-by-line = { $side } hat { $length } in einer Reihe, und damit verliert man hier.
drawn-by-length = In { $moves } Zügen gab es keine Reihe.
drawn-by-boards = Alle Bretter sind fertig, und niemand hat drei in einer Reihe.
too-long = Die Reihe ist zu lang: Es müssen genau { $length } sein.
nobody-can-win = Niemand kann mehr gewinnen. Spiel weiter oder fang neu an.
unbeatable = Profi ist auf 3×3 unschlagbar. Schaffst du ein Unentschieden?
three-draws = Schon dreimal unentschieden! Lust auf ein anderes Spiel?
not-scored-copy = Dieses Spiel ist nur zum Ausprobieren. Es zählt nicht.
not-scored-link = Dieses Spiel begann mit einer fertigen Stellung und zählt darum nicht.
not-scored-players = Mittendrin hat jemand anderes übernommen, darum zählt das Spiel nicht.
keys-game-over = Das Spiel ist aus. Wähle „Noch mal“ für ein neues.
keys-digits = Nimm die Tasten 1–9 oder die Pfeiltasten und Enter.
keys-columns = Drücke die Nummer einer Spalte oder nimm Pfeiltasten und Enter.
keys-arrows = Wähle mit den Pfeiltasten und setze mit Enter.
keys-boards = Drücke erst die Ziffer eines Bretts, dann die eines Felds.
keys-square = Drücke jetzt die Ziffer eines Felds oder 0 für ein anderes Brett.
keys-more = Mit ? siehst du alle Tasten.

## What to do next

play-again = Noch mal
review = Rückblick
finish = Ende
another-game = Spiel wählen
pause = Pause
resume = Weiter
back-to-game = Zu deinem Spiel
back-to-puzzle = Zu deinem Rätsel
back-to-moves = Zu den Zügen
try-again = Noch mal
next-puzzle = Neues Rätsel
show-why = Warum?
try-from-here = Ab hier üben
next = Weiter
done = Fertig
cancel = Abbrechen

## For screen readers

board = Brett, { $width } mal { $height }
list = { $list }, { $item }
cell-empty = leer
cell-number = Zug { $number }
cell-last = letzter Zug
cell-winning = Gewinnreihe
cell-losing = Verlustreihe
cell-fading = verschwindet als Nächstes
cell-forbidden = verboten: { $foul }
cell-open = spielbar
cell-in-won-board = in einem von { $side } gewonnenen Brett
cell-in-full-board = in einem vollen Brett
cell-hint = Tipp
cell-about = Teil der Idee
cell-danger = Gefahr
cell-mistake = entscheidender Fehler
cell-better = besserer Zug
spoken-empty = Leeres Brett. { $side } beginnt.
spoken-move = { $side } hat gesetzt: { $cell }.
spoken-better = { $side } hat gesetzt: { $cell }. Stern: { $better }.
spoken-cell = { $cell }.
spoken-gone = Das Zeichen auf { $cell } ist weg.
spoken-board-won = { $side } hat dieses Brett gewonnen.
spoken-board-full = Dieses Brett ist voll.
spoken-fading = Das Zeichen auf { $cell } ist blass.
spoken-board = Das { $board } leuchtet.
sentences = { $first } { $second }
spoken-hint = Tipp: { $cell }.
column-and-row = Spalte { $column }, Zeile { $row }
small-board =
    { $place ->
        [top-left] Brett oben links
        [top-middle] Brett oben in der Mitte
        [top-right] Brett oben rechts
        [middle-left] Brett links in der Mitte
        [middle-right] Brett rechts in der Mitte
        [bottom-left] Brett unten links
        [bottom-middle] Brett unten in der Mitte
        [bottom-right] Brett unten rechts
       *[centre] Brett in der Mitte
    }
small-square =
    { $place ->
        [top-left] oben links
        [top-middle] oben Mitte
        [top-right] oben rechts
        [middle-left] Mitte links
        [middle-right] Mitte rechts
        [bottom-left] unten links
        [bottom-middle] unten Mitte
        [bottom-right] unten rechts
       *[centre] Mitte
    }
read-part = { $name }: { $contents }.
row-name = Zeile { $row }
column-name = Spalte { $column }
column-from-bottom = Spalte { $column }, von unten
mark-at = { $side } { $place }
won-by = von { $side } gewonnen
board-is-full = voll

## The list of keys

keys = Tasten
key-arrows = Feld auswählen
key-enter = Dort setzen
key-digits = Auf ein Feld setzen, bei Viererreihe in eine Spalte. Hast du bei Ultimate freie Wahl, drücke erst die Ziffer des Bretts, dann die des Felds.
key-last = Letzten Zug vorlesen
key-row = Diese Zeile vorlesen
key-column = Diese Spalte vorlesen
key-board = Dieses kleine Brett vorlesen
key-position = Ganzes Brett vorlesen
key-list = Diese Liste zeigen

## Sharing

copied = Link kopiert. Füge ihn in eine Nachricht ein!
copied-briefly = Link kopiert.
shared-position = Er zeigt nur diese Stellung. Um abwechselnd mit jemandem zu spielen, wähle „{ far-away }“.
link-to-game = Link zu diesem Spiel
copy-this-link = Kopiere diesen Link und verschicke ihn

## Far away: inviting and joining

far-away = Fernspiel
invite-a-friend = Lade jemanden zum Spielen ein
name-optional = Dein Name, wenn du magst
play-live = Live spielen
play-by-link = Per Link spielen
relay-notice = Für Erwachsene: Live-Spiele laufen über { $relay }, einen Server, der die Internetadresse dieses Geräts sieht und weiß, wann Nachrichten gesendet werden. Namen und Züge kann er nicht lesen.
invitation-code = QR-Code der Einladung
invitation-help = Dein Gegenüber scannt das hier oder öffnet deinen Link.
awaiting-friend = Wir warten auf dein Gegenüber.
send-invitation = Einladung senden
see-invitation = Zur Einladung
invites-you = { $name } lädt dich zum Spielen ein.
join = Mitspielen
give-name = Name eingeben
your-name-and-face = Dein Name und Gesicht

## Far away: rooms

their-turn = Gegenüber ist dran
list-needs-invitation = Braucht eine neue Einladung
this-room = Dieser Raum
room-is-live = Ihr spielt live: Die Züge erscheinen von selbst.
room-is-by-link = Ihr spielt per Link: Du schickst jeden Zug selbst.
go-live = Live spielen
send-a-link = Spiel als Link senden
new-invitation = Neue Einladung
new-invitation-help = Mit einer neuen Einladung bleiben Spiel und Spielstand erhalten, und die alte gilt nicht mehr. Nutze sie, wenn jemand von euch das Gerät gewechselt hat.
room-needs-invitation = Das Spiel stammt aus einer Sicherung. Schick eine neue Einladung, um weiterzuspielen.
room-elsewhere = Das Spiel ist in einem anderen Tab offen.
play-here = Hier spielen
leave-room = Raum verlassen
leave-room-help = Nicht mehr mit { $name } spielen? Dieses Gerät vergisst das Geheimnis des Raums und den Spielstand. Deine Spiele bleiben unter „Alte Spiele“.
leave-untold = Dein Gegenüber erfährt nichts davon.
leave = Verlassen
friend-left = { $name } hat den Raum verlassen.
friend-invites-again = Neue Einladung von: { $name }. Öffne ihren Link, um weiterzuspielen.

## Far away: playing

your-side = Du spielst { $side }.
last-game = Letztes Spiel – { $result }.
next-game-begun = { $name } ist bereit fürs nächste Spiel.
friend-offers-draw = { $name } bietet Remis an.
friends-turn = Dein Gegenüber ist dran.
move-going = Dein Zug wird gesendet …
move-gone = Dein Zug wurde gesendet.
move-not-gone = Dein Zug wurde nicht gesendet.
no-answer = Seit 12 Stunden keine Antwort. Als Link senden?
relay-unreachable = Server nicht erreichbar. Neuer Versuch gleich.
relay-busy = Server überlastet. Neuer Versuch später.
send-as-link = Als Link senden
react = Emoji
reacted = { $name }: { $reaction }
reaction-hello = Hallo!
reaction-well-played = Gut gespielt!
reaction-laugh = Haha!
reaction-wow = Wow!
reaction-thinking = Hmm …
reaction-oops = Hoppla!

## Far away: links

send-move = Zug senden
send-news = Bescheid geben
send-again = Erneut senden
link-move = Mach deinen Zug und schick ihn ab.
link-send = Schick den Zug deinem Gegenüber.
link-send-news = Gib mit einem Link Bescheid.
link-send-result = Schick deinen letzten Zug, damit dein Gegenüber das Ende sieht.
link-waiting = Öffne den Antwort-Link, wenn er kommt.
letter-turn = Du bist dran bei { $game }
letter-invitation = Spiel { $game } mit mir!
letter-news = Schau, wie es bei unserem Spiel { $game } steht
link-own = Das ist dein eigener Link. Verschicke ihn und öffne den, der zurückkommt.
link-repeated = Der Link enthält keinen neuen Zug: Du kennst ihn schon. So steht das Spiel jetzt.
link-stale = Der Link ist alt: Das Spiel ist schon weiter. So steht es jetzt.
link-finished = Das Spiel ist schon aus. So ging es zu Ende.
link-damaged = Der Link ist abgeschnitten oder beschädigt, darum wurde nichts geändert. Lass ihn dir noch mal schicken.
link-illegal = Der Link verstößt gegen die Spielregeln, darum wurde nichts geändert.
link-newer = Dein Gegenüber hat ein neueres Noughts, das sich nicht laden ließ. Prüfe die Verbindung und öffne das Spiel oder den Link noch mal.
link-not-ours = Der Link gehört zu einem Raum, in dem dieser Browser nicht ist. Öffne ihn dort, wo du gespielt hast, oder bitte um eine neue Einladung.
link-latecomer = Die Einladung hat schon jemand anderes benutzt. Schick dieser Person eine neue.
invitation-used = Die Einladung wurde schon benutzt oder zurückgezogen. Bitte dein Gegenüber um eine neue.
room-out-of-step = Eure Spiele passen nicht mehr zusammen. Tippe auf die Karte deines Gegenübers und schick eine neue Einladung.

## Hints

hint-play =
    { $cell ->
        [here] Setz hier
       *[other] Setz auf { $cell }
    }
hint-waiting = Ich suche einen guten Zug …
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Hier ist es wohl am besten.
       *[other] { $cell } ist wohl am besten.
    }
hint-then-wins = Dann kannst du gewinnen, egal was { $opponent } tut.
hint-forces-win = { hint-play }: Dann kannst du gewinnen, egal was { $opponent } tut.
hint-no-choice = { hint-play }: Das ist der einzige Zug.
hint-no-safe-move = Kein Feld ist mehr sicher: Jeder Zug ergibt eine Reihe.
hint-block-forbidden = Du kannst { $opponent } nicht stoppen: Das Feld zum Blockieren ist verboten.
hint-only-draw = { hint-play }: Nur so hältst du das Unentschieden.
hint-only-chance = { hint-play }: Jeder andere Zug verliert.
hint-keeps-draw = { hint-play }: Der Zug ist sicher.
hint-keeps-going = { hint-play }: So geht das Spiel weiter.
hint-guess = { hint-play }: Das sieht am besten aus, ist aber nur eine Vermutung.
hint-but-lost = { $advice } Doch { $opponent } kann den Sieg trotzdem erzwingen.

## What a move does

fact-wins = Das gewinnt!
fact-blocks =
    { $line ->
        [row] Das blockiert die Zeile.
        [column] Das blockiert die Spalte.
        [diagonal] Das blockiert die schräge Reihe.
       *[other] Das blockiert die Reihe.
    }
fact-forks =
    { $who ->
        [you] Das gibt zwei Wege zum Sieg, und du stoppst nur einen.
       *[other] Das gibt zwei Wege zum Sieg, und { $opponent } stoppt nur einen.
    }
fact-stops-fork =
    { $who ->
        [you] So bekommst du keine zwei Wege zum Sieg.
       *[other] So bekommt { $opponent } keine zwei Wege zum Sieg.
    }
fact-outruns-fork =
    { $who ->
        [you] So musst du abwehren, ohne Zeit für eine Falle.
       *[other] So muss { $opponent } abwehren, ohne Zeit für eine Falle.
    }
fact-avoids-loss = Das verliert nicht sofort, manch anderer Zug schon.
fact-takes-board = Das gewinnt das kleine Brett.
fact-makes-threat = So droht der Sieg im nächsten Zug.
fact-stops-threat =
    { $who ->
        [you] Das besetzt ein Feld, auf dem du drohen könntest.
       *[other] Das besetzt ein Feld, auf dem { $opponent } drohen könnte.
    }
fact-makes-open-three = Das gibt eine offene Drei.
fact-stops-open-three = Das stoppt eine offene Drei.
fact-makes-four-three = Das gibt eine Vier und eine offene Drei.
fact-stops-four-three =
    { $who ->
        [you] Das besetzt das Feld, wo du eine Vier und eine offene Drei bekämst.
       *[other] Das besetzt das Feld, wo { $opponent } eine Vier und eine offene Drei bekäme.
    }
fact-sets-trap =
    { $who ->
        [you] Das stellt eine Falle: Du darfst nicht direkt unter die Lücke setzen.
       *[other] Das stellt eine Falle: { $opponent } darf nicht direkt unter die Lücke setzen.
    }
fact-builds-two-lines = Das baut zwei Reihen zugleich.
fact-most-lines = Dort sind die meisten Reihen offen.
fact-blocks-most-lines =
    { $who ->
        [you] Das blockiert die meisten deiner Reihen.
       *[other] Das blockiert die meisten Reihen von { $opponent }.
    }
fact-takes-centre = Das besetzt die Mitte.
fact-takes-corner = Das besetzt eine Ecke: Sie liegt in drei Reihen.
fact-saves-board =
    { $who ->
        [you] Das besetzt das Feld, mit dem du das kleine Brett bekämst.
       *[other] Das besetzt das Feld, mit dem { $opponent } das kleine Brett bekäme.
    }
fact-threatens-board = Das droht, das kleine Brett zu holen.
fact-sends-to-no-win =
    { $who ->
        [you] So musst du in ein Brett, wo noch nichts zu holen ist.
       *[other] So muss { $opponent } in ein Brett, wo noch nichts zu holen ist.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] So musst du in ein Brett und kannst dort nicht drohen.
       *[other] So muss { $opponent } in ein Brett und kann dort nicht drohen.
    }
fact-sends-to-empty =
    { $who ->
        [you] So musst du in ein leeres Brett.
       *[other] So muss { $opponent } in ein leeres Brett.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] So musst du in ein Brett mit weniger eigenen Zeichen.
       *[other] So muss { $opponent } in ein Brett mit weniger eigenen Zeichen.
    }

## Move values

value =
    { $value ->
        [win] Sieg
        [loss] Verlust
       *[draw] Remis
    }{ $moves ->
        [0] {""}
       *[other] {" "}in { $moves }
    }
value-short =
    { $value ->
        [win] S
        [loss] V
       *[draw] R
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = Vermutung { $rank }
guess-short = { $rank }?
values-key = S3 heißt Sieg in 3 Zügen, R Remis und V3 Verlust in 3.
values-key-letters = S heißt Sieg, R Remis und V Verlust, bei bestem Spiel.
values-win = S erzwingt den Sieg. Gestrichelte Ringe sind nur Vermutungen.
values-draw = R hält das Remis. Gestrichelte Ringe sind nur Vermutungen.
values-loss = Gegen bestes Spiel verliert jeder Zug, auch der mit V.
values-guesses = Gestrichelte Ringe zeigen die wohl besten Züge, ohne Beweis.

## Reviews

reviewing = Das Spiel wird geprüft …
review-so-far = Rückblick auf dieses Spiel
moves-checked = Geprüfte Züge
move = Zug
previous-move = Voriger Zug
next-move = Nächster Zug
before-first-move = Vor dem ersten Zug
review-move =
    { $who ->
        [you] Zug { $number }, von dir
       *[other] Zug { $number }, von { $name }
    }{ $cell ->
        [here] {""}
       *[other] : { $cell }
    }
moment = Zug { $number }
turning-point = Wendepunkt:
done-well = Gut gespielt:
mistake-deciding = Der Zug hat das Spiel gekostet.
mistake-probably-deciding = Der Zug hat wohl das Spiel gekostet.
mistake = Ein Fehler.
mistake-probably = Wohl ein Fehler.
would-have-saved =
    { $cell ->
        [here] Der Stern war die Rettung.
       *[other] { $cell } war die Rettung.
    }
looks-better =
    { $cell ->
        [here] Der Stern wirkt besser.
       *[other] { $cell } wirkt besser.
    }
missed-win =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } den Sieg { $cell ->
        [here] auf dem Stern
       *[other] mit { $cell }
    } verpasst.
missed-block =
    { $cell ->
        [here] Es war schon verloren, doch der Stern hätte länger gehalten.
       *[other] Es war schon verloren, doch { $cell } hätte länger gehalten.
    }
can-force-fork =
    { $who ->
        [you] Nun kannst du
       *[other] Nun kann { $name }
    } zwei Wege zum Sieg erzwingen.
leads-to-fork = So entstehen zwei Wege zum Sieg.
praise-holds = So bleibt es ausgeglichen.
praise-guess = Das ist wohl ein guter Zug.
line-was-avoidable =
    { $cell ->
        [here] Mit dem Stern wäre es weitergegangen.
       *[other] Mit { $cell } wäre es weitergegangen.
    }
missed-some-win =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } einen Sieg verpasst.
risked-win =
    { $cell ->
        [here] Der Sieg kann entwischen. Der Stern hätte sicher gewonnen.
       *[other] Der Sieg kann entwischen. { $cell } hätte sicher gewonnen.
    }
delayed-win =
    { $cell ->
        [here] Der Stern hätte sofort gewonnen. So klappt es auch, nur später.
       *[other] { $cell } hätte sofort gewonnen. So klappt es auch, nur später.
    }
lost-from-start =
    { $who ->
        [you] Du hattest
       *[other] { $name } hatte
    } nie eine Chance.
board-is-won = Hier kann { $side } den Sieg immer erzwingen.
set-up-is-won = In dieser Stellung kann { $side } den Sieg erzwingen.
perfect = Beide haben perfekt gespielt: Es stand immer unentschieden.
perfect-so-far = Bisher haben beide perfekt gespielt.
no-mistake-found = Kein entscheidender Fehler gefunden. { $outlook }
ended-in-draw = Es endete unentschieden.
outlook-won =
    { $who ->
        [you] Du hast
       *[other] { $name } hat
    } gewonnen.
outlook-draw = Bei gutem Spiel endet es unentschieden.
outlook-forced =
    { $who ->
        [you] Du kannst
       *[other] { $name } kann
    } den Sieg erzwingen.
outlook-ahead =
    { $who ->
        [you] Du liegst
       *[other] { $name } liegt
    } wohl vorn.
outlook-even = Es sieht etwa ausgeglichen aus.
standing = Zug { $number }. { $outlook }
title-practice = Üben mit { $side }, ab Zug { $number }
title-show-why =
    { $who ->
        [you] So kannst du gewinnen
       *[other] So kann { $name } gewinnen
    }
why-quiet = So bleibt der Sieg sicher.
why-defence = Das verzögert nur das Ende.
why-plain =
    { $who ->
        [you] Nun bist du nicht mehr zu stoppen.
       *[other] Nun ist { $name } nicht mehr zu stoppen.
    }
why-far-off =
    { $who ->
        [you] Das Ende ist fern, doch du kannst
       *[other] Das Ende ist fern, doch { $name } kann
    } es erzwingen.
side-to-play = { $side } ist dran
side-wins = { $side } gewinnt
practice = Probier einen anderen Zug. Üben zählt nicht.
practice-lost = Das war schon verloren: Vielleicht hilft ein früherer Zug.
practice-always-lost = Gegen bestes Spiel ist das verloren. Wie lange hältst du durch?

## The study board

study = Studie
studies = Studien
study-size =
    { $moves ->
        [one] Studie mit { $moves } Zug
       *[other] Studie mit { $moves } Zügen
    }
study-help = Probier ruhig: Das Spiel bleibt, wie es war.
study-variation = Das ist eine Variante.
moves = Züge
first-move = Zum Anfang
last-move = Zum Ende
remove-move = Löschen
branch-game = das Spiel
branch-variation = Variante
variation-removed = Der Zug und alle danach sind gelöscht.
illegal-under-rule = Diese Regel erlaubt manche der Züge nicht.
has-comment = Mit Kommentar.
annotate = Notizen
comment = Kommentar zu diesem Zug
study-name = Name der Studie
put-labels = Das Brett beschriften
labelling-help = Tippe zum Beschriften, und noch mal zum Entfernen.
cell-label = Beschriftung { $text }
make-main-line = Zur Hauptvariante machen
turn-board = Drehen
mirror-board = Spiegeln
aimed-to-change = Tippe zum Ändern noch mal auf { $cell }.
change-cell = { $cell } ändern
worth-in = { $worth } in { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = Beste Züge
play-line = Zugfolge nach { $cell } spielen:
worth-proved =
    { $value ->
        [win] sicherer Sieg
        [loss] sicher verloren
       *[draw] sicheres Remis
    }
worth-guessed = etwa { $percent } %
think-longer = Länger denken
stop = Stopp
effort-thinking =
    { $seconds ->
        [0] Ich überlege …
       *[other] Ich überlege … seit { $seconds } s.
    }
effort-guessed =
    { $seconds ->
        [0] Gestrichelte Ringe sind Vermutungen.
       *[other] Gestrichelte Ringe sind Vermutungen, nach { $seconds } s.
    }
effort-proved = Das ist bewiesen.
play-from-here = Ab hier spielen
play-from-here-help = Du spielst { $side }. Das Spiel zählt nicht, und die Studie wartet unter „Alte Spiele“.
games-in-file = Spiele in dieser Datei
numbered-game = { $number }. { $game }
open-file = Datei öffnen
file = Datei
save-sgf = Als SGF speichern
save-psq = Als psq speichern
save-picture = Bild speichern
save-help = SGF behält alle Varianten und Kommentare. psq behält die gezeigte Zugfolge, aber nicht ihre Regel, und geht nur bei fünf in einer Reihe.
set-up = Stellung aufbauen
setup-help = Tippen setzt, noch mal tippen löscht.
setup-place = Setzen
setup-board = Brett
setup-turn = Am Zug
setup-clear = Leeren
setup-other-game = { $game } kann nicht mit einer aufgebauten Stellung beginnen.
setup-off-board = Die Stellung enthält { $cell }, das liegt außerhalb des { $width }×{ $height }-Bretts.
setup-twice = Die Stellung hat zwei Zeichen auf { $cell }.
setup-won = In dieser Stellung hätte { $side } schon gewonnen.
setup-full = In dieser Stellung gäbe es keinen Zug mehr.

## Learn

learn-game = { $game } lernen
who-learns = Wer lernt
lessons = Lektionen
stars-count = { $count } von 3 Sternen
do-this-next = Fang hier an
robots-beaten = Besiegte Roboter
robot-beaten = { $name }: besiegt
robot-unbeaten = { $name }: noch nicht besiegt
buddy-dial = Kumpels Stärke
buddy-dial-range = Von { $first } auf { $last }, bei höchstens 100
buddy-dial-empty = Spiel gegen Kumpel und sieh, wie er mit dir wächst.
from-your-games = Aus deinen Spielen
mistakes-due =
    { $count ->
        [one] { $count } Zug zum Wiederholen
       *[other] { $count } Züge zum Wiederholen
    }
mistakes-searching = Deine Spiele werden geprüft …
mistakes-none = Züge, die du im Spiel übersiehst, kommen hier wieder.
own-mistake = Stellung { $number } aus deinen Spielen
play-the-star = Setz auf den Stern
see-the-reply = Sieh dir die Antwort an
that-is-the-idea = Genau so geht’s!
now-you-try = Jetzt du
find-the-move = Finde den Zug
lesson-done = Lektion geschafft!
stars-won =
    { $count ->
        [one] Du hast { $count } Stern gewonnen.
       *[other] Du hast { $count } Sterne gewonnen.
    }
stars-help = Es gibt einen pro Stellung, die du auf Anhieb ohne Tipp löst.
next-lesson = Nächste Lektion

## Lessons

lesson-classic-three = Drei in einer Reihe
idea-classic-three = Bring drei deiner Zeichen in eine Reihe, dann gewinnst du.
lesson-classic-block = Blockieren
idea-classic-block = Dein Gegenüber hat zwei in einer Reihe. Schnapp dir das letzte Feld zuerst.
lesson-classic-win-first = Gewinnen geht vor
idea-classic-win-first = Wenn du jetzt gewinnen kannst, musst du nicht blockieren. Mach deine Reihe voll.
lesson-classic-fork = Zwei Wege zugleich
idea-classic-fork = Finde einen Zug, der dir zwei Wege zum Sieg gibt. Dein Gegenüber kann nur einen blockieren.
lesson-classic-stop-fork = Stoppe die Falle
idea-classic-stop-fork = Gleich hat dein Gegenüber zwei Wege zum Sieg. Geh jetzt dazwischen.
lesson-classic-first-reply = Deine erste Antwort
idea-classic-first-reply = Beginnt dein Gegenüber in einer Ecke, nimm die Mitte. Beginnt es in der Mitte, nimm eine Ecke.
lesson-classic-trap = Stell eine Falle
idea-classic-trap = Zwing dein Gegenüber zum Blockieren. Hol dir dann zwei Wege zum Sieg.

lesson-gravity-four = Vier in einer Reihe
idea-gravity-four = Bring vier deiner Zeichen in eine Reihe, dann gewinnst du.
lesson-gravity-block = Blockieren
idea-gravity-block = Dein Gegenüber hat drei in einer Reihe. Schnapp dir das letzte Feld zuerst.
lesson-gravity-slanting = Schräg
idea-gravity-slanting = Auch eine schräge Viererreihe gewinnt. Such nach Treppen, die rauf- oder runtergehen.
lesson-gravity-fork = Zwei Wege zugleich
idea-gravity-fork = Finde einen Zug, der dir zwei Wege zum Sieg gibt. Dein Gegenüber kann nur einen blockieren.
lesson-gravity-keep-empty = Lass das frei
idea-gravity-keep-empty = Setz nicht direkt unter ein Feld, auf dem dein Gegenüber gewinnen würde. Nimm eine sichere Spalte.
lesson-gravity-stack = Übereinander
idea-gravity-stack = Hol dir zwei Gewinnfelder direkt übereinander. Wird das erste blockiert, setz auf das zweite.
lesson-gravity-odd-even = Gerade und ungerade
idea-gravity-odd-even = Du hast begonnen: Bau ein Gewinnfeld in Zeile 3 oder 5 von unten. Am Ende muss dein Gegenüber darunter setzen.

lesson-ultimate-small-board = Hol ein kleines Brett
idea-ultimate-small-board = Schaff in einem kleinen Brett drei in einer Reihe, dann gehört es dir.
lesson-ultimate-send = Du bestimmst, wohin
idea-ultimate-send = Dein Feld schickt dein Gegenüber ins passende Brett. Wähle eins, das es nicht gewinnen kann.
lesson-ultimate-free-choice = Keine freie Wahl
idea-ultimate-free-choice = Schickst du dein Gegenüber in ein fertiges Brett, darf es überall setzen. Wähle eins, das noch offen ist.
lesson-ultimate-three-boards = Drei Bretter in Reihe
idea-ultimate-three-boards = Gewinne drei kleine Bretter in einer Reihe, dann gewinnst du das Spiel.
lesson-ultimate-keep-out = Kein Zutritt
idea-ultimate-keep-out = Deinem Gegenüber fehlt nur ein Brett zum Sieg. Schick es nicht dorthin und auch in kein fertiges Brett.
lesson-ultimate-no-way-out = Kein Ausweg
idea-ultimate-no-way-out = Schick dein Gegenüber in ein Brett, wo jedes Feld dich in das Brett bringt, mit dem du das Spiel gewinnst.

lesson-gomoku-five = Fünf in einer Reihe
idea-gomoku-five = Mit fünf in einer Reihe gewinnst du: quer, senkrecht oder schräg.
lesson-gomoku-block = Blockiere eine Vier
idea-gomoku-block = Deinem Gegenüber fehlt nur ein Stein zur Fünf. Schnapp dir den Punkt zuerst.
lesson-gomoku-open-four = Die offene Vier
idea-gomoku-open-four = Bilde eine Vier, bei der beide Enden frei sind. Dein Gegenüber kann nur eins blockieren.
lesson-gomoku-stop-three = Stoppe die offene Drei
idea-gomoku-stop-three = Dein Gegenüber hat eine Drei mit zwei freien Enden. Blockiere sie jetzt, bevor sie zur offenen Vier wird.
lesson-gomoku-four-three = Vier und Drei
idea-gomoku-four-three = Bilde mit einem Zug eine Vier und eine offene Drei. Dein Gegenüber muss die Vier stoppen, und die Drei gewinnt.
lesson-gomoku-double-three = Die offene Doppeldrei
idea-gomoku-double-three = Bilde mit einem Zug zwei offene Dreien. Dein Gegenüber kann nur eine stoppen.
lesson-gomoku-fours = Sieg mit Vieren
idea-gomoku-fours = Bilde mit jedem Zug eine Vier. So muss dein Gegenüber immer blockieren, bis du fünf hast.

lesson-vanishing-oldest = Das älteste geht
idea-vanishing-oldest = Dein blasses Zeichen verschwindet, wenn du setzt. Bilde eine Reihe mit den beiden anderen.
lesson-vanishing-real-threat = Die echte Gefahr
idea-vanishing-real-threat = Das blasse Zeichen deines Gegenübers verschwindet gleich. Blockiere die Reihe, die es nicht braucht.
lesson-vanishing-blocker = Warte auf die Lücke
idea-vanishing-blocker = Ziel mit deinem neuen und deinem letzten Zeichen auf das blasse des Gegenübers. Ist es weg, gewinnst du dort.

lesson-misere-avoid-three = Bloß keine drei
idea-misere-avoid-three = Drei in einer Reihe verlieren. Finde ein Feld, mit dem du keine Reihe bildest.
lesson-misere-no-safe-square = Kein sicheres Feld
idea-misere-no-safe-square = Nimm deinem Gegenüber das letzte sichere Feld. Dann ergibt jeder seiner Züge drei in einer Reihe.
lesson-misere-mirror = Der Spiegel
idea-misere-mirror = Beginne auf 3×3 in der Mitte. Setz dann immer genau gegenüber vom letzten Zug. So kannst du nicht verlieren.

lesson-renju-forbidden = Verbotene Punkte
idea-renju-forbidden = Schwarz darf keine Sechserreihe, Doppelvier oder offene Doppeldrei bilden. Gewinne ohne verbotenen Punkt.
lesson-renju-four-three = Vier-Drei für Schwarz
idea-renju-four-three = Schwarz darf eine Vier und eine offene Drei zugleich bilden. Weiß muss die Vier blockieren, und die Drei gewinnt.
lesson-renju-trap = Die Falle von Weiß
idea-renju-trap = Bilde mit Weiß eine Vier, die Schwarz nur auf einem verbotenen Punkt blockieren könnte.

## Puzzles

puzzles = Rätsel
win-in = Sieg in { $moves }
win-by-fours = Sieg mit Vieren
stop-them = Wehr dich
puzzles-solved = { $count } gelöst
daily-puzzle = Tagesrätsel
daily-small = Klein
daily-big = Groß
daily-solved = Heute gelöst
title-setting = Rätsel
title-puzzle = Rätsel: { $side } gewinnt in { $moves }
title-daily = Tagesrätsel: { $side } gewinnt in { $moves }
setting-puzzle = Gleich kommt ein Rätsel …
win-in-moves =
    { $moves ->
        [one] Gewinne in { $moves } Zug
       *[other] Gewinne in { $moves } Zügen
    }
solved = Gelöst!
not-quite = Nicht ganz
puzzle-start =
    { $moves ->
        [1] Du spielst { $side }. Findest du den Gewinnzug?
       *[other] Du spielst { $side }. Der Computer will dich aufhalten.
    }
puzzle-start-no-safe-move = Du spielst { $side }. Lass für { $defender } kein sicheres Feld übrig!
puzzle-start-stop = Du spielst { $side }. Die andere Seite gewinnt gleich: Finde die Abwehr.
puzzle-start-fours = Du spielst { $side }. Bilde mit jedem Zug eine Vier, bis die Fünf sicher ist.
puzzle-stopped = Super! Das ist die Abwehr.
puzzle-found = Super! Das ist der Zug.
puzzle-not-stopped = Das hält { $defender } nicht auf. Versuch’s noch mal!
puzzle-not-found = Es gibt einen besseren Zug. Versuch’s noch mal!
puzzle-no-fours = Die Vieren gewinnen nicht mehr rechtzeitig. Versuch’s noch mal!
puzzle-keep-going = Guter Zug. Weiter so!
puzzle-solved = Super! Der Computer konnte dich nicht aufhalten.
puzzle-missed = Der Zug gewinnt nicht. Versuch’s noch mal!
puzzle-lost = { $side } hat gewonnen.
puzzle-refuted =
    { $cell ->
        [here] { $defender } hat geantwortet. Nun kann { $side } nicht mehr rechtzeitig gewinnen.
       *[other] { $defender } antwortet mit { $cell }. Nun kann { $side } nicht mehr rechtzeitig gewinnen.
    }
puzzle-false = Das Rätsel ist nicht das, was sein Link sagt. Dein Spiel bleibt, wie es war.
puzzle-unchecked = Das Rätsel ist nicht prüfbar und wurde nicht geöffnet. Dein Spiel bleibt, wie es war.

## Past games

finished = Beendet
unfinished = Angefangen
no-past-games = Sobald du gespielt hast, findest du hier deine Spiele.
past-won = Sieg: { $name }
past-you-won = Dein Sieg
past-players = { $first } – { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
delete = Löschen
deleted = Gelöscht.
deleted-from-score = Gelöscht und aus dem Punktestand entfernt.
show-more = Mehr zeigen
paste-a-game = Spiel einfügen
paste-label = Ein Link, eine Zugliste oder eine Partienotation
paste-help = Die Züge kommen auf dieses Brett, außer vorn steht eine Größe wie in „15×15: h8 i9 h9“.
open = Öffnen

## Settings

language = Sprache
language-automatic = Automatisch
sounds = Töne
read-aloud = Vorlesen
animal-marks = Tiere als Zeichen
table-mode = Tischmodus: einander gegenüber
show-stones = Gomoku mit Steinen
show-numbers = Zugnummern auf Steinen
show-values = Zugwerte zeigen
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
digit-keys = Zifferntasten
digit-keys-numpad = 7 8 9 oben
digit-keys-reading = 1 2 3 oben
digit-keys-off = Aus
keys-help = Sind die Zifferntasten aus, wirken die Buchstaben nur, solange das Brett den Fokus hat.
back-up = Sicherung speichern
restore = Sicherung laden
backup-help = Spiele und Spielstände gibt es nur in diesem Browser. Safari löscht sie nach einer Woche ohne Besuch, und eine installierte App beginnt leer. Speichere also eine Sicherung.
restored =
    { $count ->
        [0] Die Sicherung ist geladen. Alle ihre Spiele waren schon da.
        [one] Die Sicherung ist geladen, mit { $count } weiteren Spiel.
       *[other] Die Sicherung ist geladen, mit { $count } weiteren Spielen.
    }
restored-studies = Neue Studien: { $count }.
restored-people = Neue Personen: { $count }.
restored-progress = Der Lernfortschritt ist übernommen.
restored-settings = Übernommene Einstellungen: { $count }.
restored-settings-kept = Was du hier eingestellt hast, bleibt.
backup-busy = Die Sicherung wird bearbeitet…
backup-no-room = Die Sicherung ließ sich nicht laden: Der Speicher dieses Browsers ist gesperrt oder voll. Hier ist nichts verloren.
no-backup = Es wurde keine Sicherung gespeichert: Der Speicher dieses Browsers war nicht lesbar. Lade neu und versuche es noch einmal.
backup-other-file = Die Datei ist keine Noughts-Sicherung. Nichts wurde geändert.
backup-damaged = Die Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.
backup-newer = Die Sicherung stammt aus einem neueren Noughts. Lade neu, wenn du online bist, und versuch es noch mal. Nichts wurde geändert.

## Problems

worker-failed = Der Computer hat aufgehört oder ließ sich nicht laden. Dein Spiel ist noch da.
not-saved = Nicht alles wird gespeichert: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, und Noughts versucht es weiter.
unreadable = Deine gespeicherten Spiele und Punkte lassen sich gerade nicht lesen. Du kannst weiterspielen, und Noughts versucht es weiter.
damaged-save = Ein Teil des Gespeicherten ist beschädigt und wurde beiseitegelegt. Du kannst weiterspielen.
newer-save = Einige Spiele stammen aus einem neueren Noughts und bleiben unberührt. Lade neu, wenn du online bist, dann sind sie wieder da.
bad-link = Der Link ließ sich nicht öffnen. { $cause } Dein Spiel bleibt, wie es war.
bad-paste = Das ließ sich nicht öffnen. { $cause }
bad-file = „{ $name }“ ließ sich nicht öffnen. { $cause } Dein Spiel bleibt, wie es war.
file-too-large = Die Datei ist größer als das Limit von 1 MB.
file-too-deep = Die Varianten sind mehr als { $depth } Ebenen tief verschachtelt.
file-other-kind = Das ist eine { $kind }-Datei. Noughts liest SGF, psq und PlayOK-Text.
file-unknown = Das ist weder SGF noch psq, PlayOK-Text oder eine Zugliste.
file-go = Das sieht nach einer Go-Partie aus.
file-other-game = Darin steht ein anderes Spiel: { $game }.
chess = Schach
file-malformed = Zeile { $line } ist beschädigt.
file-marks-among-moves = Mitten im Spiel werden Steine hinzugefügt oder entfernt.
file-in-game = Der Fehler steckt in Spiel { $number }. { $cause }
file-no-encoding = Die Datei nennt keine Kodierung und ist nicht UTF-8.
file-bad-encoding = Die Datei passt nicht zu der Kodierung, die sie nennt: { $encoding }.
file-garbled = Die Züge sind geöffnet, aber mancher Text ist entstellt. Behalte das Original.
file-unknown-rule = Die Regel „{ $word }“ ist unbekannt, daher gilt: { $rule }. Unter „Datei“ lässt sie sich ändern.
saved-too-large = Die Datei ist gespeichert, aber über 1 MB groß, also öffnen sie nur andere Programme. Die Studie bleibt hier.
refused-colour = { $key } muss B oder W sein, nicht „{ $word }“.
refused-other-site = Noughts kann die Links dieser Seite nicht lesen, oder dieser enthält kein Spiel. Es liest eigene Links, die von gomocalc.com, Zuglisten sowie SGF, psq und PlayOK-Text.
refused-turn = Bei { $key } muss x oder o stehen, nicht „{ $word }“.
refused-too-long = Der Text ist länger als die erlaubten 16 kB.
refused-no-game = Darin steht kein Spiel.
refused-cut-off = Das Ende ist abgeschnitten.
refused-key = „{ $word }“ ist kein Schlüssel wie board oder moves.
refused-twice = Die Angabe { $key } kommt zweimal vor.
refused-size = Bei { $key } muss eine Größe wie 15x15 stehen, nicht „{ $word }“.
refused-length = Bei { $key } muss eine Zahl von 3 bis 8 stehen, nicht „{ $word }“.
refused-rule = Bei { $key } muss einer der Werte { $rules } stehen, nicht „{ $word }“.
refused-seat = Bei { $key } muss human, beginner, easy, medium, hard, best oder buddy stehen, nicht „{ $word }“.
refused-puzzle = Bei { $key } muss 1, 2, 3, 4, fours oder stop stehen, nicht „{ $word }“.
refused-word = „{ $word }“ ist kein Feld wie b2.
refused-number = Die Zugnummer „{ $word }“ passt nicht: Ein Zug fehlt oder ist zu viel.
move-not-a-cell = Bei Zug { $number }: „{ $word }“ ist kein Feld wie b2.
move-out-of-turn = Bei Zug { $number }: { $word } ist für { $side } notiert, aber { $other } ist dran.
move-taken = Bei Zug { $number }: { $word } ist schon besetzt.
move-floating = Bei Zug { $number }: Unter { $word } ist ein leeres Feld.
move-column-full = Bei Zug { $number }: { $word } liegt in einer vollen Spalte.
move-wrong-board = Bei Zug { $number }: { $word } liegt nicht in dem Brett, das der letzte Zug vorgibt.
move-closed-board = Bei Zug { $number }: { $word } liegt in einem fertigen Brett.
move-forbidden = Bei Zug { $number }: { $word } ist verboten, denn das wäre { $foul }.
move-off-board = Bei Zug { $number }: { $word } liegt außerhalb des { $width }×{ $height }-Bretts.
move-after-end = Bei Zug { $number }: Das Spiel ist schon vor { $word } zu Ende.
