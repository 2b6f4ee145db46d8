## Start-up

start-name = Noughts
start-title = Noughts : le morpion sur toutes les grilles
start-description = Le morpion de 3×3 à 20×20, à deux ou contre l’ordinateur. Sans compte, sans pub, sans pistage.
start-summary = Le morpion sur toutes les grilles, à deux ou contre l’ordinateur.
start-loading = On prépare la grille…
start-slow = Noughts a besoin de JavaScript et de WebAssembly. Rien ne se passe ?
start-reload = Recharger
start-missing-file = Une partie du jeu n’a pas pu se charger. Vérifie ta connexion, puis recharge.
start-no-wasm = Noughts a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
start-wasm-refused = Ce navigateur a refusé le WebAssembly du jeu. Autorise-le, ou mets le navigateur à jour.
start-old-browser = Ce navigateur est trop ancien pour Noughts. Mets-le à jour, ou essaies-en un autre.
start-no-language = Cette langue n’a pas pu se charger. Vérifie ta connexion, ou recharge. Tu peux quand même jouer.
start-crashed = Oups, il y a eu un problème. Recharge pour reprendre au dernier coup enregistré.

## The bar and the tools

pick-a-game = Choisis un jeu
learn = Apprendre
past-games = Mes parties
settings = Réglages
new-game = Nouveau
undo = Annuler
redo = Refaire
# "Aide", since "Indice" would overflow the row of tools.
hint = Aide
share = Partager
close = Fermer
back = Retour
dismiss = Masquer
less = { $what } : un de moins
more = { $what } : un de plus

## Games

game-classic = Morpion
game-vanishing = Éphémère
# Not "Puissance 4", which is a trademark.
game-gravity = 4 en ligne
game-ultimate = Ultime
game-misere = Misère
game-renju = Renju
game-five = 5×5
game-gomoku = Gomoku
game-custom = Sur mesure
game-custom-tagline = Ta grille, jusqu’à 20×20
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = { $length } en ligne
tagline-vanishing = Ton plus vieux pion s’efface
tagline-gravity = Fais tomber { $length } pions en ligne
tagline-ultimate = Neuf grilles en une
tagline-misere = Qui en aligne { $length } perd
tagline-renju = 5 en ligne, coups interdits
goal-free = Aligne { $length } pions
goal-exact = Aligne pile { $length } pions
goal-vanishing = 3 pions chacun
goal-gravity = Aligne { $length } pions
goal-ultimate = Aligne 3 grilles
goal-misere = Qui en aligne { $length } perd
goal-renju = Avec coups interdits
how-to-play = Comment jouer
how-to-play-game = { $game } : comment jouer
play = Jouer
rules-free =
    { $pieces ->
        [stones] À ton tour, pose une pierre là où deux lignes se croisent.
       *[marks] À ton tour, pose un pion dans une case vide.
    } Pour gagner, alignes-en { $length } avant l’autre, en largeur, en hauteur ou en diagonale.
rules-exact =
    { $pieces ->
        [stones] À ton tour, pose une pierre là où deux lignes se croisent.
       *[marks] À ton tour, pose un pion dans une case vide.
    } Pour gagner, alignes-en exactement { $length } avant l’autre. Une ligne plus longue ne compte pas.
rules-vanishing = Tu n’as que trois pions : quand tu en poses un quatrième, le plus vieux disparaît. Pour gagner, alignes-en 3 avant l’autre.
rules-gravity = À ton tour, choisis une colonne : ton pion tombe le plus bas possible. Pour gagner, alignes-en { $length } avant l’autre, en largeur, en hauteur ou en diagonale.
rules-ultimate = Aligne 3 pions pour gagner une petite grille, et 3 grilles pour gagner la partie. La case que tu choisis envoie l’autre dans la grille correspondante, ou n’importe où si cette grille est finie.
rules-misere = À ton tour, pose un pion dans une case vide. Attention : si tu en alignes { $length }, tu perds.
rules-renju =
    { $pieces ->
        [stones] Blanc gagne en alignant 5 pierres ou plus, et Noir exactement 5. Sauf si le coup en aligne cinq, Noir ne peut faire ni ligne plus longue, ni double quatre, ni double trois ouvert.
       *[marks] O gagne en alignant 5 pions ou plus, et X exactement 5. Sauf si le coup en aligne cinq, X ne peut faire ni ligne plus longue, ni double quatre, ni double trois ouvert.
    }
kind-of-game = Jeu
width = Largeur
height = Hauteur
length-to-win = Pions à aligner
length-to-lose = Ligne perdante
longer-line = Une ligne plus longue
longer-line-wins = Gagne aussi
longer-line-fails = Ne gagne pas
play-this-board = Jouer sur cette grille
bad-width = La largeur doit être de 3 à 20.
bad-height = La hauteur doit être de 3 à 20.
bad-length = La longueur de la ligne doit être de 3 à 8.
length-does-not-fit = La ligne doit tenir sur le grand côté de la grille.
own-board-only = { $game } ne se joue que sur sa propre grille, avec son propre nombre de pions à aligner.
own-length-only = { $game } ne se joue qu’avec 5 pions à aligner.

## Gomoku's rules

gomoku-rules = Règles du gomoku
gomoku-rule = Règle
freestyle = Libre
exactly-five = Cinq pile
forbidden = { $side } ne peut pas jouer là : cela ferait { $foul }.
forbidden-shown = { $side } ne peut pas jouer sur une croix rouge. Touches-en une pour voir pourquoi.
foul-overline = une ligne de six ou plus
foul-double-four = un double quatre
foul-double-three = un double trois ouvert
swap2 = Ouverture Swap2
with-swap2 = { $rule }, Swap2
swap2-help = Tu poses trois pierres. L’autre choisit un camp, ou ajoute deux pierres et te laisse choisir.
swap2-place-three = Pose trois pierres pour un début équilibré. Pierre { $number } : { $side }.
swap2-choose-or-add = Choisis un camp, ou ajoute deux pierres. Ensuite, { $side } joue.
swap2-place-two = Ajoute les pierres 4 et 5. Pierre { $number } : { $side }.
swap2-choose = Choisis un camp. Ensuite, { $side } joue.
swap2-opening = Il pose les premières pierres.
swap2-choosing = Il compare les deux camps.
swap2-settled = { $x } : { $first }. { $o } : { $second }.
swap2-chose = { $name } a choisi : { $side }.
swap2-not-in-link = Le lien contient les pierres, mais pas le choix des camps.
take-side = Jouer { $side }
add-two = Ajouter deux

## Players

two-players = À deux
play-the-computer = Contre l’ordinateur
computer = Ordi
level-beginner = Novice
level-easy = Facile
level-medium = Moyen
level-hard = Fort
level-best = Expert
level-buddy = Copain
buddy-detail = Joue à ton niveau
offer-stronger = Trois victoires de suite ! On passe au niveau { $level } ?
offer-gentler = Ce robot est coriace ! On essaie le niveau { $level } ?
default-name = Joueur { $number }
you = Toi
# "Friend" is "adversaire" in sentences and "L’autre" on the narrow card: neither has a gender.
your-friend = L’autre
friend-number = L’autre { $number }
side-x = X
side-o = O
side-black = Noir
side-white = Blanc
choose-player = Choisis qui joue
card-side = Joue { $side }.
card-summary =
    Joue { $side } et compte { $wins ->
        [one] { $wins } victoire.
       *[other] { $wins } victoires.
    }
who-plays = Qui joue ?
people = Personnes
add-person = Ajouter
name = Nom
face = Avatar
face-fox = Renard
face-frog = Grenouille
face-owl = Hibou
face-bear = Ours
face-cat = Chat
face-rabbit = Lapin
face-panda = Panda
face-pig = Cochon
edit-person = Changer de nom ou d’avatar
name-and-face = Nom et avatar
remove-someone = Retirer quelqu’un
remove-person = Retirer { $name }
bring-back = Faire revenir { $name }

## Matches

match = Match
match-length = Durée
endless = Sans fin
first-to = Jusqu’à { $wins }
draws = Égalités
draw-count =
    { $count ->
        [one] { $count } égalité
       *[other] { $count } égalités
    }
all-time =
    Sur tous les matchs : { $first }–{ $second }{ $draws ->
        [0] .
        [one] , et { $draws } égalité.
       *[other] , et { $draws } égalités.
    }
who-starts = Qui commence
take-turns = Tour à tour
help-for = Aide et annulation pour
help-both = Les deux
help-neither = Personne
helper-for = Coup de pouce pour { $name }
helper-help = Le coup de pouce te laisse une seconde chance si tu oublies de gagner ou de bloquer.
helper-win = Attends ! Tu peux gagner sur l’étoile.
helper-loss = Attention, tu risques de perdre ! Choisis plutôt une étoile.
play-anyway = Jouer quand même
new-match = Nouveau match
new-match-begun = Nouveau match : le score repart de zéro.
restore-score = Rétablir le score
match-point = Encore une victoire et { $name } gagne le match.
your-match-point = Encore une victoire et le match est à toi.
next-win-decides = La prochaine victoire décide du match !
wins-match = { $name } gagne le match !
you-win-match = Tu gagnes le match !
match-level = Égalité !
match-won = Quel match !
thanks = Merci d’avoir joué !
keep-playing = Continuer
clocks = Pendules
clocks-off = Sans
clocks-per-move = Par coup
clocks-per-game = Par partie
clocks-seconds = Secondes par coup
clocks-minutes = Minutes
clocks-increment = Secondes ajoutées par coup
clocks-differ = Un temps différent pour chacun
resign = Abandonner
someone-resigns = { $name } abandonne
offer-draw = Proposer l’égalité
draw-offered = L’égalité est proposée.
accept-draw = Accepter
draw-declined = L’égalité est refusée. On continue !
leave-game = Quitter cette partie ?
keep-for-later = La garder pour plus tard
ended-resigned = { $name } a abandonné.
you-resigned = Tu as abandonné.
ended-on-time = { $name } n’a plus de temps.
ended-agreed = Égalité d’un commun accord.
by-resignation = par abandon
on-time = au temps
by-agreement = par accord

## Three or more people, who take turns at one board

group = Trois ou plus
group-who = Qui participe ?
group-too-few = Il faut être au moins trois.
winner-stays = Qui gagne reste
winner-stays-help = En cas d’égalité, la personne qui vient d’entrer reste.
round-robin = Tout le monde s’affronte
round-robin-help = Une victoire vaut 2 points, une égalité 1.
scores = Scores
group-size =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
group-player = Nom
group-wins = Victoires
group-points = Points
up-next = Ensuite
up-next-one = Ensuite : { $name }.
up-next-two = Ensuite : { $first } et { $second }.
next-game = La suite
champion = { $name } gagne le tournoi !
champions = Victoire partagée : { $names } !
all-champions = Tout le monde a gagné !
undo-result = Annuler le dernier résultat
end-group = Rejouer à deux
back-to-group = Retour au groupe

## What is happening

turn = À { $name } de jouer
your-turn = À toi de jouer
thinking = { $name } réfléchit…
paused = En pause
wins = { $name } gagne !
you-win = Tu as gagné !
good-game = Belle partie !
draw = Égalité !
draw-short = Égalité
starts = Cette fois, { $name } joue { $side } et commence.
taken = Cette case est prise. Choisis une case vide !
taken-point = Il y a déjà une pierre. Choisis un point libre !
aimed = Touche encore { $cell } pour y jouer, ou glisse ailleurs.
aimed-here = Touche encore pour jouer là, ou glisse ailleurs.
aimed-sends = Touche encore pour jouer. L’autre ira dans la grille en pointillés.
aimed-frees = Touche encore pour jouer. L’autre choisira une grille en pointillés.
taken-fading = Le pion pâle est encore là. Choisis une case vide !
column-full = Cette colonne est pleine. Prends-en une autre !
wrong-board = Pas là : le dernier coup t’envoie dans la grille allumée.
closed-board = Cette grille est finie. Choisis une grille allumée !
faded-goes = Le pion pâle s’efface à ce coup.
faded-goes-later = Le pion pâle s’efface au coup suivant.
play-lit-board = Joue dans la grille allumée.
play-any-board = Choisis une grille allumée.
lost-by-line = { $side } a aligné { $length } pions, et à ce jeu, c’est perdu.
drawn-by-length = Personne n’a fait de ligne en { $moves } coups.
drawn-by-boards = Toutes les grilles sont finies, et personne n’en a aligné trois.
too-long = Cette ligne est trop longue : il en faut exactement { $length }.
nobody-can-win = Plus personne ne peut gagner. Continue, ou recommence.
unbeatable = Expert est imbattable en 3×3. Sauras-tu faire égalité ?
three-draws = Trois égalités de suite ! On essaie un autre jeu ?
not-scored-copy = Cette partie sert juste à essayer. Elle ne compte pas.
not-scored-link = Cette partie vient d’une position toute faite : elle ne compte pas.
not-scored-players = Les joueurs ont changé en route : cette partie ne compte pas.
keys-game-over = La partie est finie. Choisis « Rejouer » pour une autre.
keys-digits = Utilise les touches 1 à 9, ou les flèches et Entrée.
keys-columns = Tape le numéro d’une colonne, ou utilise les flèches et Entrée.
keys-arrows = Déplace-toi avec les flèches, et joue avec Entrée.
keys-boards = Tape le chiffre d’une grille, puis celui d’une case.
keys-square = Tape maintenant le chiffre d’une case, ou 0 pour changer de grille.
keys-more = Tape « ? » pour voir toutes les touches.

## What to do next

play-again = Rejouer
review = Revoir
finish = Finir
another-game = Autre jeu
pause = Pause
resume = Reprendre
back-to-game = Retour au jeu
back-to-puzzle = Retour au défi
back-to-moves = Retour aux coups
try-again = Réessayer
next-puzzle = Défi suivant
show-why = Pourquoi ?
try-from-here = Essayer ici
next = Suivant
done = Fini
cancel = Annuler

## For screen readers

board = Grille de { $width } sur { $height }
list = { $list }, { $item }
cell-empty = vide
cell-number = coup { $number }
cell-last = dernier coup
cell-winning = ligne gagnante
cell-losing = ligne perdante
cell-fading = prochain à s’effacer
cell-forbidden = interdit : { $foul }
cell-open = jouable
cell-in-won-board = dans une grille gagnée par { $side }
cell-in-full-board = dans une grille pleine
cell-hint = coup conseillé
cell-about = fait partie de l’idée
cell-danger = danger
cell-mistake = erreur décisive
cell-better = meilleur coup
spoken-empty = Grille vide. { $side } commence.
spoken-move = { $side } a joué : { $cell }.
spoken-better = { $side } a joué : { $cell }. Étoile : { $better }.
spoken-cell = { $cell }.
spoken-gone = Le pion en { $cell } a disparu.
spoken-board-won = { $side } a gagné cette grille.
spoken-board-full = Cette grille est pleine.
spoken-fading = Le pion en { $cell } est pâle.
spoken-board = La { $board } est allumée.
sentences = { $first } { $second }
spoken-hint = Coup conseillé : { $cell }.
column-and-row = colonne { $column }, ligne { $row }
small-board =
    { $place ->
        [top-left] grille en haut à gauche
        [top-middle] grille en haut au milieu
        [top-right] grille en haut à droite
        [middle-left] grille au milieu à gauche
        [middle-right] grille au milieu à droite
        [bottom-left] grille en bas à gauche
        [bottom-middle] grille en bas au milieu
        [bottom-right] grille en bas à droite
       *[centre] grille du centre
    }
small-square =
    { $place ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
        [bottom-right] en bas à droite
       *[centre] au centre
    }
read-part = { $name } : { $contents }.
row-name = Ligne { $row }
column-name = Colonne { $column }
column-from-bottom = Colonne { $column }, de bas en haut
mark-at = { $side } { $place }
won-by = gagnée par { $side }
board-is-full = pleine

## The list of keys

keys = Touches
key-arrows = Se déplacer sur la grille
key-enter = Jouer là
key-digits = Jouer dans une case, ou dans une colonne à « 4 en ligne ». À « Ultime », si tu peux choisir la grille, tape son chiffre, puis celui de la case.
key-last = Lire le dernier coup
key-row = Lire cette ligne
key-column = Lire cette colonne
key-board = Lire cette petite grille
key-position = Lire toute la grille
key-list = Afficher cette liste

## Sharing

copied = Lien copié. Colle-le dans un message !
copied-briefly = Lien copié.
shared-position = Il ne montre que cette position. Pour jouer tour à tour avec quelqu’un, choisis « { far-away } ».
link-to-game = Lien vers cette partie
copy-this-link = Copie ce lien et envoie-le à quelqu’un

## Far away: inviting and joining

far-away = À distance
invite-a-friend = Invite quelqu’un à jouer
name-optional = Ton nom, si tu veux
play-live = Jouer en direct
play-by-link = Jouer par lien
relay-notice = Pour un adulte : le jeu en direct passe par { $relay }, un relais qui voit l’adresse Internet de cet appareil et l’heure d’envoi des messages. Il ne peut lire ni les noms ni les coups.
invitation-code = Code QR de l’invitation
invitation-help = Ton adversaire scanne ce code, ou ouvre ton lien.
awaiting-friend = On attend ton adversaire.
send-invitation = Envoie l’invitation
see-invitation = Voir l’invitation
invites-you = { $name } t’invite à jouer.
join = Rejoindre
give-name = Ajoute ton nom
your-name-and-face = Ton nom et ton avatar

## Far away: rooms

their-turn = À l’autre de jouer
list-needs-invitation = Invitation à refaire
this-room = Ce salon
room-is-live = Tu joues en direct : les coups arrivent tout seuls.
room-is-by-link = Tu joues par lien : tu envoies chaque coup toi-même.
go-live = Jouer en direct
send-a-link = Envoyer par lien
new-invitation = Réinviter
new-invitation-help = Une nouvelle invitation garde la partie et le score, et annule l’ancienne. Utilise-la si toi ou ton adversaire avez changé d’appareil.
room-needs-invitation = Cette partie vient d’une sauvegarde. Envoie une nouvelle invitation pour continuer.
room-elsewhere = Cette partie est ouverte dans un autre onglet.
play-here = Jouer ici
leave-room = Quitter ce salon
leave-room-help = { $name } et toi, vous arrêtez de jouer ? Cet appareil oubliera le secret du salon et son score. Tes parties restent dans « Mes parties ».
leave-untold = L’autre personne n’en saura rien.
leave = Quitter
friend-left = { $name } a quitté ce salon.
friend-invites-again = { $name } a créé une nouvelle invitation. Ouvre son lien pour continuer.

## Far away: playing

your-side = Tu es { $side }.
last-game = Dernière partie : { $result }.
next-game-begun = { $name } t’attend pour rejouer.
friend-offers-draw = { $name } propose l’égalité.
friends-turn = C’est à ton adversaire.
move-going = Envoi de ton coup…
move-gone = Ton coup est envoyé.
move-not-gone = Ton coup n’a pas été envoyé.
no-answer = Pas de réponse depuis 12 h. L’envoyer par lien ?
relay-unreachable = Relais injoignable. On réessaie bientôt.
relay-busy = Relais débordé. On réessaie plus tard.
send-as-link = Envoyer par lien
react = Réagir
reacted = { $name } : { $reaction }
reaction-hello = Salut !
reaction-well-played = Bien joué !
reaction-laugh = Ha ha !
reaction-wow = Waouh !
reaction-thinking = Hum…
reaction-oops = Oups !

## Far away: links

send-move = Envoie ton coup
send-news = Préviens l’autre
send-again = Renvoyer
link-move = Joue ton coup, puis envoie-le.
link-send = Envoie ton coup à ton adversaire.
link-send-news = Envoie un lien pour prévenir l’autre.
link-send-result = Envoie ton dernier coup pour que ton adversaire voie la fin.
link-waiting = Ouvre son lien dès qu’il arrive.
letter-turn = { $game } : à toi de jouer
letter-invitation = { $game } : viens jouer avec moi !
letter-news = { $game } : regarde où en est notre partie
link-own = C’est ton propre lien. Envoie-le à ton adversaire, puis ouvre celui qui revient.
link-repeated = Pas de nouveau coup dans ce lien : tu l’as déjà vu. Voici où en est la partie.
link-stale = Ce lien est ancien : la partie a avancé. Voici où elle en est.
link-finished = Cette partie est déjà terminée. En voici la fin.
link-damaged = Ce lien est coupé ou abîmé : rien n’a changé. Demande à ton adversaire de le renvoyer.
link-illegal = Ce lien ne respecte pas les règles du jeu : rien n’a changé.
link-newer = Ton adversaire a un Noughts plus récent, qui n’a pas pu se charger. Vérifie ta connexion, puis rouvre la partie ou le lien.
link-not-ours = Ce lien mène à un salon dont ce navigateur ne fait pas partie. Ouvre-le là où tu jouais, ou demande une nouvelle invitation.
link-latecomer = Quelqu’un d’autre a déjà utilisé cette invitation. Envoies-en une nouvelle à cette personne.
invitation-used = Cette invitation a déjà servi, ou a été annulée. Demandes-en une nouvelle à ton adversaire.
room-out-of-step = Ta partie et celle de ton adversaire ne sont plus les mêmes. Touche sa carte, puis envoie une nouvelle invitation.

## Hints

hint-play =
    { $cell ->
        [here] Joue ici
       *[other] Joue en { $cell }
    }
hint-waiting = Je cherche un bon coup…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] Ce coup semble le meilleur.
       *[other] { $cell } semble le meilleur coup.
    }
hint-then-wins = Tu pourras gagner, quoi que fasse { $opponent }.
hint-forces-win = { hint-play } : tu pourras gagner, quoi que fasse { $opponent }.
hint-no-choice = { hint-play } : c’est le seul coup possible.
hint-no-safe-move = Plus aucune case sûre : chaque coup fait une ligne.
hint-block-forbidden = Tu ne peux pas arrêter { $opponent } : la case pour bloquer est interdite.
hint-only-draw = { hint-play } : c’est le seul moyen de faire égalité.
hint-only-chance = { hint-play } : tous les autres coups perdent.
hint-keeps-draw = { hint-play } : c’est un coup sûr.
hint-keeps-going = { hint-play } : comme ça, la partie continue.
hint-guess = { hint-play } : ça semble le mieux, mais ce n’est pas sûr.
hint-but-lost = { $advice } Mais { $opponent } peut encore forcer la victoire.

## What a move does

fact-wins = Ça gagne !
fact-blocks =
    { $line ->
        [row] Ça bloque la rangée.
        [column] Ça bloque la colonne.
        [diagonal] Ça bloque la diagonale.
       *[other] Ça bloque la ligne.
    }
fact-forks =
    { $who ->
        [you] Ça fait deux façons de gagner, et tu n’en bloques qu’une.
       *[other] Ça fait deux façons de gagner, et { $opponent } n’en bloque qu’une.
    }
fact-stops-fork =
    { $who ->
        [you] Ça te prive de deux façons de gagner.
       *[other] Ça prive { $opponent } de deux façons de gagner.
    }
fact-outruns-fork =
    { $who ->
        [you] Ça te force à bloquer : pas le temps de piéger.
       *[other] Ça force { $opponent } à bloquer : pas le temps de piéger.
    }
fact-avoids-loss = Ça ne perd pas tout de suite, d’autres coups si.
fact-takes-board = Ça gagne cette petite grille.
fact-makes-threat = Ça menace de gagner au prochain coup.
fact-stops-threat =
    { $who ->
        [you] Ça prend une case où tu pouvais menacer.
       *[other] Ça prend une case où { $opponent } pouvait menacer.
    }
fact-makes-open-three = Ça fait un trois ouvert.
fact-stops-open-three = Ça bloque un trois ouvert.
fact-makes-four-three = Ça fait à la fois un quatre et un trois ouvert.
fact-stops-four-three =
    { $who ->
        [you] Ça prend la case où tu pouvais faire un quatre et un trois ouvert.
       *[other] Ça prend la case où { $opponent } pouvait faire un quatre et un trois ouvert.
    }
fact-sets-trap =
    { $who ->
        [you] Ça tend un piège : tu ne dois pas jouer juste sous le trou.
       *[other] Ça tend un piège : { $opponent } ne doit pas jouer juste sous le trou.
    }
fact-builds-two-lines = Ça prépare deux lignes à la fois.
fact-most-lines = Ça ouvre le plus de lignes.
fact-blocks-most-lines =
    { $who ->
        [you] Ça bloque le plus de tes lignes.
       *[other] Ça bloque le plus de lignes lancées par { $opponent }.
    }
fact-takes-centre = Ça prend le centre.
fact-takes-corner = Ça prend un coin, où passent trois lignes.
fact-saves-board =
    { $who ->
        [you] Ça prend la case où tu pouvais gagner cette petite grille.
       *[other] Ça prend la case où { $opponent } pouvait gagner cette petite grille.
    }
fact-threatens-board = Ça menace de gagner cette petite grille.
fact-sends-to-no-win =
    { $who ->
        [you] Ça t’envoie là où il n’y a encore rien à gagner.
       *[other] Ça envoie { $opponent } là où il n’y a encore rien à gagner.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] Ça t’envoie dans une grille sans menace possible.
       *[other] Ça envoie { $opponent } dans une grille sans menace possible.
    }
fact-sends-to-empty =
    { $who ->
        [you] Ça t’envoie dans une grille vide.
       *[other] Ça envoie { $opponent } dans une grille vide.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] Ça t’envoie là où tes pions sont moins nombreux.
       *[other] Ça envoie { $opponent } là où ses pions sont moins nombreux.
    }

## Move values

value =
    { $value ->
        [win] victoire
        [loss] défaite
       *[draw] égalité
    }{ $moves ->
        [0] {""}
       *[other] {" "}en { $moves }
    }
value-short =
    { $value ->
        [win] V
        [loss] D
       *[draw] É
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = hypothèse { $rank }
guess-short = { $rank } ?
values-key = V3 : victoire en 3 coups. É : égalité. D3 : défaite en 3.
values-key-letters = Au mieux, V : victoire. É : égalité. D : défaite.
values-win = V force la victoire. Les ronds en pointillés sont des hypothèses.
values-draw = É assure l’égalité. Les ronds en pointillés sont des hypothèses.
values-loss = Face au meilleur jeu, tous les coups perdent, même celui marqué D.
values-guesses = Les ronds en pointillés semblent les meilleurs coups, sans preuve.

## Reviews

reviewing = J’examine la partie…
review-so-far = Revoir cette partie
moves-checked = Coups vérifiés
move = Coup
previous-move = Coup précédent
next-move = Coup suivant
before-first-move = Avant le premier coup
review-move =
    { $who ->
        [you] Coup { $number }, par toi
       *[other] Coup { $number }, par { $name }
    }{ $cell ->
        [here] {""}
       *[other] {" "}: { $cell }
    }
moment = Coup { $number }
turning-point = Moment clé :
done-well = Bien joué :
mistake-deciding = Ce coup a fait perdre.
mistake-probably-deciding = Ce coup a probablement fait perdre.
mistake = Une erreur.
mistake-probably = Probablement une erreur.
would-have-saved =
    { $cell ->
        [here] L’étoile sauvait la partie.
       *[other] { $cell } sauvait la partie.
    }
looks-better =
    { $cell ->
        [here] L’étoile semble meilleure.
       *[other] { $cell } semble mieux.
    }
missed-win =
    { $who ->
        [you] Tu pouvais
       *[other] { $name } pouvait
    } gagner { $cell ->
        [here] avec l’étoile.
       *[other] avec { $cell }.
    }
missed-block =
    { $cell ->
        [here] C’était déjà perdu, mais l’étoile résistait plus longtemps.
       *[other] C’était déjà perdu, mais { $cell } résistait plus longtemps.
    }
can-force-fork =
    { $who ->
        [you] Là, tu peux
       *[other] Là, { $name } peut
    } forcer deux façons de gagner.
leads-to-fork = Ça mène à deux façons de gagner.
praise-holds = Ça maintient l’égalité.
praise-guess = Ça semble un bon coup.
line-was-avoidable =
    { $cell ->
        [here] Avec l’étoile, la partie aurait continué.
       *[other] Avec { $cell }, la partie aurait continué.
    }
missed-some-win =
    { $who ->
        [you] Tu as
       *[other] { $name } a
    } raté une victoire.
risked-win =
    { $cell ->
        [here] La victoire peut filer. L’étoile gagnait à coup sûr.
       *[other] La victoire peut filer. { $cell } gagnait à coup sûr.
    }
delayed-win =
    { $cell ->
        [here] L’étoile gagnait tout de suite. Ce coup gagne, mais plus tard.
       *[other] { $cell } gagnait tout de suite. Ce coup gagne, mais plus tard.
    }
lost-from-start =
    { $who ->
        [you] Pour toi
       *[other] Pour { $name }
    }, c’était perdu d’avance.
board-is-won = Ici, { $side } peut toujours forcer la victoire.
set-up-is-won = Avec ce départ, { $side } peut forcer la victoire.
perfect = Un jeu parfait des deux côtés : égalité à chaque coup.
perfect-so-far = Jusqu’ici, un jeu parfait des deux côtés.
no-mistake-found = Aucune erreur décisive trouvée. { $outlook }
ended-in-draw = La partie a fini à égalité.
outlook-won =
    { $who ->
        [you] Tu as
       *[other] { $name } a
    } gagné.
outlook-draw = En jouant bien, on finit à égalité.
outlook-forced =
    { $who ->
        [you] Tu peux
       *[other] { $name } peut
    } forcer la victoire.
outlook-ahead =
    { $who ->
        [you] Tu sembles
       *[other] { $name } semble
    } avoir l’avantage.
outlook-even = Ça semble à peu près égal.
standing = Coup { $number }. { $outlook }
title-practice = Essai avec { $side }, dès le coup { $number }
title-show-why =
    { $who ->
        [you] Comment tu peux gagner
       *[other] Comment { $name } peut gagner
    }
why-quiet = La victoire reste assurée.
why-defence = Ça retarde juste la fin.
why-plain =
    { $who ->
        [you] Plus rien ne peut t’arrêter.
       *[other] Plus rien ne peut arrêter { $name }.
    }
why-far-off =
    { $who ->
        [you] La fin est loin, mais tu peux
       *[other] La fin est loin, mais { $name } peut
    } la forcer.
side-to-play = À { $side } de jouer
side-wins = { $side } gagne
practice = Tente un autre coup. Les essais ne comptent pas.
practice-lost = C’était déjà perdu : changer un coup plus tôt aidera peut-être.
practice-always-lost = Contre un jeu parfait, c’est perdu. Combien de temps tiendras-tu ?

## The study board

study = Étude
studies = Études
study-size =
    { $moves ->
        [one] Étude de { $moves } coup
       *[other] Étude de { $moves } coups
    }
study-help = Essaie tout : la partie ne change pas.
study-variation = C’est une variante.
moves = Coups
first-move = Au début
last-move = À la fin
remove-move = Retirer
branch-game = la partie
branch-variation = variante
variation-removed = Ce coup est retiré, avec toute sa suite.
illegal-under-rule = Cette règle interdit certains de ces coups.
has-comment = Avec un commentaire.
annotate = Annoter
comment = Commentaire sur ce coup
study-name = Nom de l’étude
put-labels = Poser des repères sur la grille
labelling-help = Touche pour poser un repère, et encore pour l’enlever.
cell-label = repère { $text }
make-main-line = En faire la ligne principale
turn-board = Tourner
mirror-board = Miroir
aimed-to-change = Touche encore { $cell } pour la modifier.
change-cell = Modifier { $cell }
worth-in = { $worth } en { $moves }
side-named = { $side } : { $name }
facts = { $first } · { $second }
best-moves = Meilleurs coups
play-line = Jouer la suite après { $cell } :
worth-proved =
    { $value ->
        [win] victoire sûre
        [loss] défaite sûre
       *[draw] égalité sûre
    }
worth-guessed = environ { $percent } %
think-longer = Chercher encore
stop = Arrêter
effort-thinking =
    { $seconds ->
        [0] Je réfléchis…
       *[other] Je réfléchis… depuis { $seconds } s.
    }
effort-guessed =
    { $seconds ->
        [0] En pointillés : des hypothèses.
       *[other] En pointillés : des hypothèses, après { $seconds } s.
    }
effort-proved = C’est prouvé.
play-from-here = Jouer d’ici
play-from-here-help = Tu joues { $side }. La partie ne compte pas, et l’étude t’attend dans « Mes parties ».
games-in-file = Parties de ce fichier
numbered-game = { $number }. { $game }
open-file = Ouvrir un fichier
file = Fichier
save-sgf = Enregistrer en SGF
save-psq = Enregistrer en psq
save-picture = Enregistrer une image
save-help = SGF garde toutes les variantes et tous les commentaires. psq garde la suite affichée, sans sa règle, et seulement pour le cinq en ligne.
set-up = Créer une position
setup-help = Touche pour poser un pion ou pour l’enlever.
setup-place = Poser
setup-board = Grille
setup-turn = Qui joue
setup-clear = Vider
setup-other-game = { $game } ne peut pas partir d’une position créée.
setup-off-board = La position contient { $cell }, hors de la grille { $width }×{ $height }.
setup-twice = La position a deux pions en { $cell }.
setup-won = Dans cette position, { $side } aurait déjà gagné.
setup-full = Cette position ne laisserait aucun coup à jouer.

## Learn

learn-game = Apprendre : { $game }
who-learns = Qui apprend
lessons = Leçons
stars-count =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
do-this-next = Commence ici
robots-beaten = Robots battus
robot-beaten = { $name } : battu
robot-unbeaten = { $name } : pas encore battu
buddy-dial = Force de Copain
buddy-dial-range = De { $first } à { $last }, sur 100
buddy-dial-empty = Joue contre Copain, et regarde-le progresser avec toi.
from-your-games = Dans tes parties
mistakes-due =
    { $count ->
        [one] { $count } coup à retrouver
       *[other] { $count } coups à retrouver
    }
mistakes-searching = J’examine tes parties…
mistakes-none = Les coups que tu rates en jouant reviennent ici.
own-mistake = Position { $number } de tes parties
play-the-star = Joue sur l’étoile
see-the-reply = Regarde sa réponse
that-is-the-idea = C’est ça, l’idée !
now-you-try = À toi !
find-the-move = Trouve le bon coup
lesson-done = Leçon terminée !
stars-won =
    { $count ->
        [one] Tu as gagné { $count } étoile.
       *[other] Tu as gagné { $count } étoiles.
    }
stars-help = Une par position réussie du premier coup et sans aide.
next-lesson = Leçon suivante

## Lessons

lesson-classic-three = Trois en ligne
idea-classic-three = Aligne trois de tes pions pour gagner.
lesson-classic-block = Bloque !
idea-classic-block = L’autre a deux pions alignés. Prends vite la dernière case.
lesson-classic-win-first = Gagne d’abord
idea-classic-win-first = Si tu peux gagner tout de suite, pas besoin de bloquer. Finis ta ligne.
lesson-classic-fork = Double menace
idea-classic-fork = Trouve un coup qui te donne deux façons de gagner. L’autre ne peut en bloquer qu’une.
lesson-classic-stop-fork = Évite le piège
idea-classic-stop-fork = L’autre va avoir deux façons de gagner. Barre-lui la route maintenant.
lesson-classic-first-reply = Ta première réponse
idea-classic-first-reply = Si l’autre commence dans un coin, prends le centre. Si l’autre commence au centre, prends un coin.
lesson-classic-trap = Tends un piège
idea-classic-trap = Oblige l’autre à te bloquer. Puis crée deux façons de gagner.

lesson-gravity-four = Quatre en ligne
idea-gravity-four = Aligne quatre de tes pions pour gagner.
lesson-gravity-block = Bloque !
idea-gravity-block = L’autre a trois pions alignés. Prends vite la dernière case.
lesson-gravity-slanting = En diagonale
idea-gravity-slanting = Quatre en diagonale, ça gagne aussi. Cherche un escalier qui monte ou qui descend.
lesson-gravity-fork = Double menace
idea-gravity-fork = Trouve un coup qui te donne deux façons de gagner. L’autre ne peut en bloquer qu’une.
lesson-gravity-keep-empty = Ne joue pas là
idea-gravity-keep-empty = Ne joue pas juste sous une case où l’autre gagnerait. Choisis une colonne sûre.
lesson-gravity-stack = L’une sur l’autre
idea-gravity-stack = Crée deux cases gagnantes, l’une sur l’autre. Quand la première est bloquée, joue la seconde.
lesson-gravity-odd-even = Pair et impair
idea-gravity-odd-even = Tu as commencé : crée une case gagnante en rangée 3 ou 5 depuis le bas. À la fin, l’autre devra jouer dessous.

lesson-ultimate-small-board = Gagne une petite grille
idea-ultimate-small-board = Aligne trois pions dans une petite grille, et elle est à toi.
lesson-ultimate-send = Choisis sa grille
idea-ultimate-send = Ta case envoie l’autre dans la grille correspondante. Choisis-en une que l’autre ne peut pas gagner.
lesson-ultimate-free-choice = Pas de choix libre
idea-ultimate-free-choice = Si tu l’envoies dans une grille finie, l’autre joue n’importe où. Choisis une grille encore ouverte.
lesson-ultimate-three-boards = Trois grilles en ligne
idea-ultimate-three-boards = Gagne trois petites grilles alignées, et tu gagnes la partie.
lesson-ultimate-keep-out = Entrée interdite
idea-ultimate-keep-out = Encore une grille, et l’autre gagne la partie. Ne l’envoie ni là, ni dans une grille finie.
lesson-ultimate-no-way-out = Sans issue
idea-ultimate-no-way-out = Envoie l’autre dans une grille où chaque case te mène à la grille de la victoire.

lesson-gomoku-five = Cinq en ligne
idea-gomoku-five = Aligne cinq pierres pour gagner : en largeur, en hauteur ou en diagonale.
lesson-gomoku-block = Bloque un quatre
idea-gomoku-block = Encore une pierre, et l’autre en aligne cinq. Prends vite ce point.
lesson-gomoku-open-four = Le quatre ouvert
idea-gomoku-open-four = Aligne quatre pierres avec les deux bouts libres. L’autre ne peut bloquer qu’un bout.
lesson-gomoku-stop-three = Bloque un trois ouvert
idea-gomoku-stop-three = L’autre a un trois avec les deux bouts libres. Bloque-le vite, avant qu’il devienne un quatre ouvert.
lesson-gomoku-four-three = Le quatre-trois
idea-gomoku-four-three = Fais un quatre et un trois ouvert d’un seul coup. L’autre doit bloquer le quatre, et le trois gagne.
lesson-gomoku-double-three = Double trois ouvert
idea-gomoku-double-three = Fais deux trois ouverts d’un seul coup. L’autre ne peut en bloquer qu’un.
lesson-gomoku-fours = Suite de quatre
idea-gomoku-fours = Fais un quatre à chaque coup, pour obliger l’autre à bloquer sans arrêt, jusqu’à en aligner cinq.

lesson-vanishing-oldest = Le plus vieux s’efface
idea-vanishing-oldest = Ton pion pâle s’efface quand tu joues. Fais une ligne avec les deux autres.
lesson-vanishing-real-threat = Bloque la vraie ligne
idea-vanishing-real-threat = Le pion pâle de l’autre va s’effacer. Bloque la ligne qui n’en a pas besoin.
lesson-vanishing-blocker = Attends la place
idea-vanishing-blocker = Aligne ton nouveau pion et le précédent avec le pion pâle de l’autre. Quand il s’efface, gagne sur sa case.

lesson-misere-avoid-three = N’en aligne pas trois
idea-misere-avoid-three = Qui en aligne trois perd. Trouve une case qui ne te fait pas de ligne.
lesson-misere-no-safe-square = Plus de case sûre
idea-misere-no-safe-square = Prends la dernière case sûre de l’autre. Ensuite, tous ses coups alignent trois pions.
lesson-misere-mirror = Le miroir
idea-misere-mirror = En 3×3, commence au centre. Puis joue toujours à l’opposé de son dernier coup : tu ne peux pas perdre.

lesson-renju-forbidden = Points interdits
idea-renju-forbidden = Noir ne peut faire ni ligne de six, ni double quatre, ni double trois ouvert. Gagne sans point interdit.
lesson-renju-four-three = Le quatre-trois de Noir
idea-renju-four-three = Noir peut faire à la fois un quatre et un trois ouvert. Blanc doit bloquer le quatre, et le trois gagne.
lesson-renju-trap = Le piège de Blanc
idea-renju-trap = Avec Blanc, fais un quatre que Noir ne pourrait bloquer que sur un point interdit.

## Puzzles

puzzles = Défis
win-in =
    { $moves ->
        [one] En { $moves } coup
       *[other] En { $moves } coups
    }
win-by-fours = Suite de quatre
stop-them = Défends-toi
puzzles-solved =
    { $count ->
        [one] { $count } réussi
       *[other] { $count } réussis
    }
daily-puzzle = Défi du jour
daily-small = Petit
daily-big = Grand
daily-solved = Réussi aujourd’hui
title-setting = Défi
title-puzzle = Défi : { $side } gagne en { $moves }
title-daily = Défi du jour : { $side } gagne en { $moves }
setting-puzzle = Je prépare un défi…
win-in-moves =
    { $moves ->
        [one] Gagne en { $moves } coup
       *[other] Gagne en { $moves } coups
    }
solved = Réussi !
not-quite = Pas tout à fait
puzzle-start =
    { $moves ->
        [1] Tu es { $side }. Trouveras-tu le coup gagnant ?
       *[other] Tu es { $side }. L’ordinateur va essayer de t’arrêter.
    }
puzzle-start-no-safe-move = Tu es { $side }. Ne laisse aucune case sûre à { $defender } !
puzzle-start-stop = Tu es { $side }. L’autre va gagner : trouve la défense.
puzzle-start-fours = Tu es { $side }. Fais un quatre à chaque coup, jusqu’à un cinq imparable.
puzzle-stopped = Bravo ! C’est la bonne défense.
puzzle-found = Bravo ! C’est le bon coup.
puzzle-not-stopped = Ça n’arrête pas { $defender }. Réessaie !
puzzle-not-found = Il y a un meilleur coup. Réessaie !
puzzle-no-fours = Les quatre ne gagnent plus à temps. Réessaie !
puzzle-keep-going = Bien joué. Continue !
puzzle-solved = Bravo ! L’ordinateur n’a pas pu t’arrêter.
puzzle-missed = Ce coup ne gagne pas. Réessaie !
puzzle-lost = { $side } a gagné.
puzzle-refuted =
    { $cell ->
        [here] { $defender } a répondu, et { $side } ne peut plus gagner à temps.
       *[other] { $defender } répond en { $cell }, et { $side } ne peut plus gagner à temps.
    }
puzzle-false = Ce défi n’est pas ce qu’annonce son lien. Ta partie n’a pas changé.
puzzle-unchecked = Impossible de vérifier ce défi : il n’a pas été ouvert. Ta partie n’a pas changé.

## Past games

finished = Terminées
unfinished = En cours
no-past-games = Tes parties seront ici quand tu auras joué.
past-won = { $name } a gagné
past-you-won = Tu as gagné
past-players = { $first } – { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
delete = Supprimer
deleted = Supprimée.
deleted-from-score = Supprimée, et retirée du score.
show-more = Afficher plus
paste-a-game = Coller une partie
paste-label = Un lien, une liste de coups ou une partie notée
paste-help = Les coups vont sur cette grille, sauf si une taille les précède, comme dans « 15×15: h8 i9 h9 ».
open = Ouvrir

## Settings

language = Langue
language-automatic = Automatique
sounds = Sons
read-aloud = Lire à voix haute
animal-marks = Pions animaux
table-mode = Mode table : face à face
show-stones = Gomoku avec des pierres
show-numbers = Numéros sur les pierres
show-values = Voir la valeur des coups
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
digit-keys = Touches 1 à 9
digit-keys-numpad = 7 8 9 en haut
digit-keys-reading = 1 2 3 en haut
digit-keys-off = Aucune
keys-help = Sans les touches 1 à 9, les lettres ne marchent que si la grille est sélectionnée.
back-up = Faire une sauvegarde
restore = Restaurer une sauvegarde
backup-help = Les parties et les scores ne sont que dans ce navigateur. Safari les efface après une semaine d’absence, et une appli installée démarre vide : garde une sauvegarde.
restored =
    { $count ->
        [0] Sauvegarde restaurée. Toutes ses parties étaient déjà là.
        [one] Sauvegarde restaurée, avec { $count } partie de plus.
       *[other] Sauvegarde restaurée, avec { $count } parties de plus.
    }
restored-studies = Études ajoutées : { $count }.
restored-people = Personnes ajoutées : { $count }.
restored-progress = Les progrès dans « Apprendre » sont ajoutés.
restored-settings = Réglages repris : { $count }.
restored-settings-kept = Les réglages que tu as changés ici sont conservés.
backup-busy = Sauvegarde en cours de traitement…
backup-no-room = Cette sauvegarde n’a pas pu être restaurée : le stockage de ce navigateur est bloqué ou plein. Rien n’est perdu ici.
no-backup = Aucune sauvegarde n’a été faite : le stockage de ce navigateur est illisible. Recharge la page, puis réessaie.
backup-other-file = Ce fichier n’est pas une sauvegarde de Noughts. Rien n’a changé.
backup-damaged = Cette sauvegarde est abîmée ou incomplète. Rien n’a changé.
backup-newer = Cette sauvegarde vient d’un Noughts plus récent. Recharge avec Internet, puis réessaie. Rien n’a changé.

## Problems

worker-failed = L’ordinateur s’est arrêté ou n’a pas pu se charger. Ta partie est toujours là.
not-saved = Tout n’est pas enregistré : le stockage de ce navigateur est bloqué ou plein. Tu peux quand même jouer, et Noughts continuera d’essayer.
unreadable = Tes parties et tes scores enregistrés sont illisibles pour l’instant. Tu peux quand même jouer, et Noughts continuera d’essayer.
damaged-save = Certaines données enregistrées sont abîmées et ont été mises de côté. Tu peux continuer à jouer.
newer-save = Certaines parties viennent d’un Noughts plus récent et restent intactes. Recharge avec Internet pour les retrouver.
bad-link = Impossible d’ouvrir ce lien. { $cause } Ta partie n’a pas changé.
bad-paste = Impossible d’ouvrir ce texte. { $cause }
bad-file = Impossible d’ouvrir « { $name } ». { $cause } Ta partie n’a pas changé.
file-too-large = Il dépasse la limite de 1 Mo.
file-too-deep = Ses variantes s’imbriquent sur plus de { $depth } niveaux.
file-other-kind = C’est un fichier { $kind }. Noughts lit le SGF, le psq et le texte PlayOK.
file-unknown = Ce n’est ni du SGF, ni du psq, ni du texte PlayOK, ni une liste de coups.
file-go = On dirait une partie de go.
file-other-game = Il contient un autre jeu : { $game }.
chess = les échecs
file-malformed = Il est abîmé à la ligne { $line }.
file-marks-among-moves = Il ajoute ou retire des pierres en pleine partie.
file-in-game = L’erreur est dans la partie { $number }. { $cause }
file-no-encoding = Le fichier n’indique pas son encodage, et n’est pas en UTF-8.
file-bad-encoding = Le fichier ne se lit pas dans l’encodage qu’il indique, { $encoding }.
file-garbled = Les coups sont ouverts, mais une partie du texte est abîmée : garde l’original.
file-unknown-rule = La règle « { $word } » est inconnue, donc celle-ci s’applique : { $rule }. Change-la dans Fichier.
saved-too-large = Le fichier est enregistré, mais dépasse 1 Mo : seuls d’autres programmes l’ouvriront. L’étude reste ici.
refused-colour = Son { $key } doit être B ou W, pas « { $word } ».
refused-other-site = Noughts ne lit pas les liens de ce site, ou celui-ci ne contient aucune partie. Il lit les siens, ceux de gomocalc.com, les listes de coups, et le texte SGF, psq et PlayOK.
refused-turn = La clé { $key } doit valoir x ou o, pas « { $word } ».
refused-too-long = Il dépasse la limite de 16 ko.
refused-no-game = Il ne contient aucune partie.
refused-cut-off = Il est coupé avant la fin.
refused-key = « { $word } » n’est pas une clé comme board ou moves.
refused-twice = Il donne { $key } deux fois.
refused-size = La clé { $key } doit être une taille comme 15x15, pas « { $word } ».
refused-length = La clé { $key } doit être un nombre de 3 à 8, pas « { $word } ».
refused-rule = La clé { $key } doit avoir une valeur parmi { $rules }, pas « { $word } ».
refused-seat = La clé { $key } doit valoir human, beginner, easy, medium, hard, best ou buddy, pas « { $word } ».
refused-puzzle = La clé { $key } doit valoir 1, 2, 3, 4, fours ou stop, pas « { $word } ».
refused-word = « { $word } » n’est pas une case comme b2.
refused-number = Le numéro de coup « { $word } » ne va pas : il y a un coup en moins ou en trop.
move-not-a-cell = Au coup { $number } : « { $word } » n’est pas une case comme b2.
move-out-of-turn = Au coup { $number } : { $word } est noté pour { $side }, mais c’est à { $other } de jouer.
move-taken = Au coup { $number } : la case { $word } est déjà prise.
move-floating = Au coup { $number } : il y a une case vide sous { $word }.
move-column-full = Au coup { $number } : { $word } est dans une colonne pleine.
move-wrong-board = Au coup { $number } : { $word } n’est pas dans la grille désignée par le dernier coup.
move-closed-board = Au coup { $number } : { $word } est dans une grille finie.
move-forbidden = Au coup { $number } : { $word } est interdit, car cela fait { $foul }.
move-off-board = Au coup { $number } : { $word } est hors de la grille { $width }×{ $height }.
move-after-end = Au coup { $number } : la partie est déjà finie avant { $word }.
