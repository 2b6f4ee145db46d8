## Start-up

start-name = Noughts
start-title = Noughts: किसी भी बोर्ड पर ज़ीरो-काटा
start-description = 3×3 से 20×20 तक ज़ीरो-काटा (टिक-टैक-टो), दोस्त या कंप्यूटर के साथ। न खाता, न विज्ञापन, न ट्रैकिंग।
start-summary = किसी भी बोर्ड पर ज़ीरो-काटा, दोस्त या कंप्यूटर के साथ।
start-loading = बोर्ड सज रहा है…
start-slow = Noughts को JavaScript और WebAssembly चाहिए। कुछ नहीं हो रहा?
start-reload = रीलोड करें
start-missing-file = खेल का एक हिस्सा लोड नहीं हुआ। इंटरनेट जाँचें, फिर रीलोड करें।
start-no-wasm = Noughts को WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
start-wasm-refused = इस ब्राउज़र ने खेल का WebAssembly रोक दिया। अनुमति दें या ब्राउज़र अपडेट करें।
start-old-browser = यह ब्राउज़र Noughts के लिए बहुत पुराना है। इसे अपडेट करें या दूसरा आज़माएँ।
start-no-language = यह भाषा लोड नहीं हुई। इंटरनेट जाँचें या रीलोड करें। खेल फिर भी चलेगा।
start-crashed = माफ़ करें, कुछ गड़बड़ हो गई। आखिरी सेव हुई चाल से खेलने के लिए रीलोड करें।

## The bar and the tools

pick-a-game = खेल चुनें
puzzles = पहेलियाँ
past-games = पिछले खेल
settings = सेटिंग
new-game = नया खेल
undo = वापस
redo = आगे
hint = संकेत
share = शेयर
close = बंद करें
back = पीछे
dismiss = हटाएँ
less = { $what }: एक कम
more = { $what }: एक ज़्यादा

## Games

game-classic = ज़ीरो-काटा
game-vanishing = छूमंतर
game-gravity = लाइन में चार
game-ultimate = अल्टीमेट
game-misere = उल्टा खेल
game-renju = रेंजू
game-five = 5×5
game-gomoku = गोमोकू
game-custom = अपना खेल
game-custom-tagline = 20×20 तक कोई भी बोर्ड
board-size = { $width }×{ $height }
variant-on-board = { $game } { $size }
in-a-row = लाइन में { $length }
tagline-vanishing = सबसे पुराना निशान गायब
tagline-gravity = लाइन में { $length } गिराएँ
tagline-ultimate = एक में नौ बोर्ड
tagline-misere = लाइन में { $length } तो हार
tagline-renju = लाइन में 5, शर्तें भी
goal-free = लाइन में { $length } तो जीत
goal-exact = लाइन में ठीक { $length } तो जीत
goal-vanishing = बस 3-3 निशान
goal-gravity = लाइन में { $length } गिराएँ
goal-ultimate = लाइन में 3 बोर्ड
goal-misere = लाइन में { $length } तो हार
goal-renju = लाइन में 5, शर्तें भी
how-to-play = कैसे खेलें
how-to-play-game = { $game } कैसे खेलें
play = खेलें
rules-free =
    { $pieces ->
        [stones] जहाँ दो रेखाएँ मिलती हैं, वहाँ बारी-बारी से गोटी रखें।
       *[marks] बारी-बारी से खाली खाने में अपना निशान लगाएँ।
    } जिसने पहले { $length } की आड़ी, खड़ी या तिरछी लाइन बनाई, जीत उसकी।
rules-exact =
    { $pieces ->
        [stones] जहाँ दो रेखाएँ मिलती हैं, वहाँ बारी-बारी से गोटी रखें।
       *[marks] बारी-बारी से खाली खाने में अपना निशान लगाएँ।
    } जिसने पहले ठीक { $length } की लाइन बनाई, जीत उसकी। इससे लंबी लाइन नहीं गिनी जाती।
rules-vanishing = आपके पास बस तीन निशान हैं। चौथा लगाते ही सबसे पुराना गायब हो जाता है। जिसने पहले 3 की लाइन बनाई, जीत उसकी।
rules-gravity = बारी-बारी से कॉलम चुनें। आपका निशान जितना नीचे जा सके, गिरेगा। जिसने पहले { $length } की आड़ी, खड़ी या तिरछी लाइन बनाई, जीत उसकी।
rules-ultimate = 3 की लाइन बनाकर छोटा बोर्ड जीतें, और 3 बोर्ड की लाइन बनाकर पूरा खेल। आप जिस जगह का खाना चुनें, दूसरे खिलाड़ी को उसी जगह के बोर्ड में खेलना होगा। वह बोर्ड पूरा हो चुका हो, तो कहीं भी।
rules-misere = बारी-बारी से खाली खाने में अपना निशान लगाएँ। ज़रा बचके: जिसने { $length } की लाइन बनाई, हार उसकी।
rules-renju =
    { $pieces ->
        [stones] व्हाइट की जीत 5 या ज़्यादा की लाइन से होती है, और ब्लैक की ठीक 5 से। अगर चाल से पाँच न बनें, तो ब्लैक के लिए इससे लंबी लाइन, एक साथ दो चौके या एक साथ दो खुली तिकड़ियाँ बनाना मना है।
       *[marks] O की जीत 5 या ज़्यादा की लाइन से होती है, और X की ठीक 5 से। अगर चाल से पाँच न बनें, तो X के लिए इससे लंबी लाइन, एक साथ दो चौके या एक साथ दो खुली तिकड़ियाँ बनाना मना है।
    }
kind-of-game = खेल
width = चौड़ाई
height = ऊँचाई
length-to-win = जीत की लंबाई
longer-line = इससे लंबी लाइन
longer-line-wins = तब भी जीत
longer-line-fails = जीत नहीं
play-this-board = इस बोर्ड पर खेलें
bad-width = चौड़ाई 3 से 20 तक होनी चाहिए।
bad-height = ऊँचाई 3 से 20 तक होनी चाहिए।
bad-length = जीत की लंबाई 3 से 8 तक होनी चाहिए।
length-does-not-fit = जीत की लंबाई बोर्ड के लंबे किनारे से ज़्यादा नहीं हो सकती।
own-board-only = { $game } सिर्फ़ अपने बोर्ड पर, अपनी तय जीत की लंबाई के साथ खेला जाता है।
own-length-only = { $game } में जीत की लंबाई सिर्फ़ 5 हो सकती है।

## Gomoku's rules

gomoku-rules = गोमोकू के नियम
gomoku-rule = नियम
freestyle = फ़्रीस्टाइल
exactly-five = ठीक पाँच
forbidden = { $side } के लिए वहाँ खेलना मना है। वजह: { $foul }।
forbidden-shown = { $side } के लिए लाल क्रॉस पर खेलना मना है। वजह जानने के लिए उसे छुएँ।
foul-overline = छह या ज़्यादा की लाइन
foul-double-four = एक साथ दो चौके
foul-double-three = एक साथ दो खुली तिकड़ियाँ
swap2 = Swap2 ओपनिंग
with-swap2 = { $rule }, Swap2
swap2-help = पहला खिलाड़ी तीन गोटियाँ रखे। दूसरा खिलाड़ी अपना पक्ष चुने, या दो और रखकर पहले को चुनने दे।
swap2-place-three = तीन गोटियों से बराबरी की शुरुआत करें। गोटी { $number }: { $side }।
swap2-choose-or-add = पक्ष चुनें या दो गोटियाँ और रखें। अगली चाल { $side } की है।
swap2-place-two = चौथी और पाँचवीं गोटी रखें। गोटी { $number }: { $side }।
swap2-choose = पक्ष चुनें। अगली चाल { $side } की है।
swap2-opening = शुरू की गोटियाँ रखी जा रही हैं।
swap2-choosing = दोनों पक्ष परखे जा रहे हैं।
swap2-settled = { $x }: { $first }। { $o }: { $second }।
swap2-chose = { $name } ने { $side } चुना।
swap2-not-in-link = लिंक में गोटियाँ हैं, पर पक्ष का चुनाव नहीं।
take-side = { $side } चुनें
add-two = दो और रखें

## Players

two-players = दो खिलाड़ी
play-the-computer = कंप्यूटर के साथ खेलें
computer = कंप्यूटर
level-beginner = शुरुआती
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
level-best = उस्ताद
level-buddy = यार
buddy-detail = आपकी टक्कर का
offer-stronger = लगातार तीन जीत! अब “{ $level }” से खेलें?
offer-gentler = यह रोबोट तो तगड़ा है! “{ $level }” आज़माएँ?
default-name = खिलाड़ी { $number }
# आप, दोस्त, ब्लैक and व्हाइट stay unchanged before की/ने/को; तुम, आपका दोस्त and काला would not.
you = आप
your-friend = दोस्त
friend-number = दोस्त { $number }
side-x = X
side-o = O
side-black = ब्लैक
side-white = व्हाइट
choose-player = खिलाड़ी चुनें
card-side = पक्ष: { $side }।
card-summary = पक्ष: { $side }, जीत: { $wins }।
who-plays = कौन खेलेगा?
people = लोग
add-person = जोड़ें
name = नाम
face = चेहरा
face-fox = लोमड़ी
face-frog = मेंढक
face-owl = उल्लू
face-bear = भालू
face-cat = बिल्ली
face-rabbit = खरगोश
face-panda = पांडा
face-pig = सूअर
edit-person = नाम या चेहरा बदलें
name-and-face = नाम और चेहरा
remove-someone = किसी को हटाएँ
remove-person = { $name } को हटाएँ
bring-back = { $name } को वापस लाएँ

## Matches

match = मैच
match-length = मैच कब तक
endless = चलता रहे
first-to = { $wins } जीत तक
draws = ड्रॉ
draw-count = { $count } ड्रॉ
all-time =
    सभी मैचों में: { $first }–{ $second }{ $draws ->
        [0] ।
        [one] , और { $draws } ड्रॉ।
       *[other] , और { $draws } ड्रॉ।
    }
who-starts = पहली चाल किसकी
take-turns = बारी-बारी
help-for = संकेत और चाल वापस लेने की छूट
help-both = दोनों
help-neither = कोई नहीं
helper-for = { $name } के लिए मददगार
helper-help = जीतने या लाइन रोकने का मौका छूट रहा हो, तो मददगार दोबारा सोचने देता है।
helper-win = रुकें! तारे पर खेलें तो जीत आपकी।
helper-loss = ज़रा बचके! इस चाल से हार हो सकती है। तारा ज़्यादा सुरक्षित है।
play-anyway = फिर भी खेलें
new-match = नया मैच
new-match-begun = नया मैच: स्कोर फिर 0 से शुरू।
restore-score = स्कोर वापस लाएँ
match-point = बस एक जीत और, फिर मैच { $name } का।
your-match-point = बस एक जीत और, फिर मैच आपका।
next-win-decides = अगली जीत जिसकी, मैच उसका!
wins-match = { $name } ने मैच जीता!
you-win-match = आपने मैच जीता!
match-level = मैच बराबर रहा!
match-won = क्या मैच था!
thanks = खेलने के लिए शुक्रिया!
keep-playing = खेल जारी रखें
clocks = घड़ियाँ
clocks-off = बंद
clocks-per-move = हर चाल
clocks-per-game = हर खेल
clocks-seconds = हर चाल के सेकंड
clocks-minutes = मिनट
clocks-increment = हर चाल पर जुड़ते सेकंड
clocks-differ = हर खिलाड़ी का अलग समय
resign = हार मानें
someone-resigns = { $name } की हार मानें
offer-draw = ड्रॉ का प्रस्ताव दें
draw-offered = ड्रॉ का प्रस्ताव है।
accept-draw = ड्रॉ मानें
draw-declined = ड्रॉ नहीं माना गया। खेलते रहें!
leave-game = यह खेल छोड़ें?
keep-for-later = बाद के लिए रखें
ended-resigned = { $name } ने हार मानी।
you-resigned = आपने हार मानी।
ended-on-time = { $name } का समय खत्म हो गया।
ended-agreed = दोनों ने ड्रॉ मान लिया।
by-resignation = हार मानने से
on-time = समय से
by-agreement = सहमति से

## Three or more people, who take turns at one board

group = तीन या ज़्यादा
group-who = कौन-कौन खेलेगा?
group-too-few = कम से कम तीन लोग चाहिए।
winner-stays = जो जीते, वो टिके
winner-stays-help = ड्रॉ होने पर, जो बाद में आए वही टिके।
round-robin = सबका सबसे मुकाबला
round-robin-help = जीत के 2 अंक, ड्रॉ का 1।
scores = स्कोर
group-size = { $count } खिलाड़ी
group-player = खिलाड़ी
group-wins = जीत
group-points = अंक
up-next = अगली बारी
up-next-one = अगली बारी: { $name }।
up-next-two = अगली बारी: { $first } और { $second }।
next-game = अगला खेल
champion = { $name } के सिर जीत का ताज!
champions = चैंपियन: { $names }!
all-champions = सभी चैंपियन हैं!
undo-result = पिछला नतीजा हटाएँ
end-group = फिर से दो खिलाड़ी
back-to-group = टोली में लौटें

## What is happening

turn = { $name } की बारी
your-turn = आपकी बारी
thinking = { $name } सोच में है…
paused = खेल रुका है
wins = { $name } की जीत!
you-win = आपकी जीत!
good-game = बढ़िया खेल!
draw = खेल ड्रॉ रहा
draw-short = ड्रॉ
starts = इस बार { $name } को { $side } मिला है, और पहली चाल भी।
taken = वह खाना भरा है। कोई खाली खाना चुनें!
taken-point = वहाँ गोटी है। कोई खाली जगह चुनें!
aimed = खेलने के लिए { $cell } फिर छुएँ, या उँगली सरकाएँ।
aimed-here = वहाँ खेलने के लिए फिर छुएँ, या उँगली सरकाएँ।
aimed-sends = खेलने के लिए फिर छुएँ। जवाबी चाल डैश वाले बोर्ड में ही होगी।
aimed-frees = खेलने के लिए फिर छुएँ। जवाबी चाल डैश वाले किसी भी बोर्ड में हो सकती है।
taken-fading = फीका निशान अभी वहीं है। कोई खाली खाना चुनें!
column-full = वह कॉलम भरा है। दूसरा चुनें!
wrong-board = वहाँ नहीं: पिछली चाल ने आपको चमकते बोर्ड में भेजा है।
closed-board = वह बोर्ड पूरा हो चुका। चमकता बोर्ड चुनें!
faded-goes = फीका निशान इस चाल पर गायब होगा।
faded-goes-later = फीका निशान इसके बाद वाली चाल पर गायब होगा।
play-lit-board = चमकते बोर्ड में खेलें।
play-any-board = किसी भी चमकते बोर्ड में खेलें।
lost-by-line = { $side } ने { $length } की लाइन बनाई, और इस खेल में यही हार है।
drawn-by-length = { $moves } चालों में किसी की लाइन नहीं बनी।
drawn-by-boards = सारे बोर्ड पूरे हो गए, पर किसी की तीन की लाइन नहीं बनी।
too-long = यह लाइन ज़्यादा लंबी है: जीत ठीक { $length } की लाइन से ही होती है।
nobody-can-win = अब कोई नहीं जीत सकता। आगे खेलें या नया खेल शुरू करें।
unbeatable = 3×3 पर उस्ताद को हराना नामुमकिन है। ड्रॉ करके दिखाएँ!
three-draws = लगातार तीन ड्रॉ! कोई और खेल खेलें?
not-scored-copy = यह खेल बस आज़माने के लिए है। इसका स्कोर नहीं जुड़ेगा।
not-scored-link = यह खेल पहले से सजे बोर्ड से शुरू हुआ, इसलिए स्कोर नहीं जुड़ेगा।
not-scored-players = बीच में खिलाड़ी बदल गए, इसलिए स्कोर नहीं जुड़ेगा।
keys-game-over = यह खेल खत्म हुआ। अगले के लिए “फिर खेलें” चुनें।
keys-digits = 1–9 दबाएँ, या तीर के बटन और Enter।
keys-columns = कॉलम का नंबर दबाएँ, या तीर के बटन और Enter।
keys-arrows = तीर के बटनों से जगह चुनें, Enter से खेलें।
keys-boards = पहले बोर्ड का नंबर दबाएँ, फिर खाने का।
keys-square = अब खाने का नंबर दबाएँ, या दूसरे बोर्ड के लिए 0।
keys-more = सारे बटन देखने के लिए ? दबाएँ।

## What to do next

play-again = फिर खेलें
review = जाँचें
finish = खत्म करें
another-game = खेल चुनें
pause = रोकें
resume = जारी रखें
back-to-game = खेल पर लौटें
back-to-puzzle = पहेली पर लौटें
back-to-moves = चालों पर लौटें
try-again = फिर आज़माएँ
next-puzzle = अगली पहेली
show-why = क्यों?
try-from-here = यहाँ से आज़माएँ
done = हो गया
cancel = रद्द करें

## For screen readers

board = बोर्ड, { $width } गुणा { $height }
list = { $list }, { $item }
cell-empty = खाली
cell-number = चाल { $number }
cell-last = पिछली चाल
cell-winning = जीत की लाइन
cell-losing = हार की लाइन
cell-fading = अब यह गायब होगा
cell-forbidden = मना है: { $foul }
cell-open = यहाँ खेल सकते हैं
cell-in-won-board = { $side } के जीते हुए बोर्ड में
cell-in-full-board = भरे बोर्ड में
cell-hint = संकेत
cell-about = संकेत का हिस्सा
cell-mistake = हराने वाली गलती
cell-better = बेहतर चाल
spoken-empty = खाली बोर्ड। पहली चाल { $side } की।
spoken-move = { $side } की चाल: { $cell }।
spoken-better = { $side } की चाल: { $cell }। तारे की जगह: { $better }।
spoken-cell = { $cell }।
spoken-gone = { $cell } का निशान गायब हो गया।
spoken-board-won = { $side } ने वह बोर्ड जीत लिया।
spoken-board-full = वह बोर्ड भर गया।
spoken-fading = { $cell } का निशान फीका है।
spoken-board = { $board } चमक रहा है।
sentences = { $first } { $second }
spoken-hint = संकेत: { $cell }।
column-and-row = कॉलम { $column }, पंक्ति { $row }
small-board =
    { $place ->
        [top-left] ऊपर का बायाँ बोर्ड
        [top-middle] ऊपर का बीच वाला बोर्ड
        [top-right] ऊपर का दायाँ बोर्ड
        [middle-left] बीच का बायाँ बोर्ड
        [middle-right] बीच का दायाँ बोर्ड
        [bottom-left] नीचे का बायाँ बोर्ड
        [bottom-middle] नीचे का बीच वाला बोर्ड
        [bottom-right] नीचे का दायाँ बोर्ड
       *[centre] ठीक बीच का बोर्ड
    }
small-square =
    { $place ->
        [top-left] ऊपर बाएँ
        [top-middle] ऊपर बीच में
        [top-right] ऊपर दाएँ
        [middle-left] बीच में बाएँ
        [middle-right] बीच में दाएँ
        [bottom-left] नीचे बाएँ
        [bottom-middle] नीचे बीच में
        [bottom-right] नीचे दाएँ
       *[centre] ठीक बीच में
    }
read-part = { $name }: { $contents }।
row-name = पंक्ति { $row }
column-name = कॉलम { $column }
column-from-bottom = कॉलम { $column }, नीचे से
mark-at = { $side } { $place }
won-by = { $side } ने जीता
board-is-full = भर गया

## The list of keys

keys = कीबोर्ड
key-arrows = बोर्ड पर जगह चुनें
key-enter = वहाँ खेलें
key-digits = खाने में खेलें, या “लाइन में चार” में कॉलम चुनें। “अल्टीमेट” में बोर्ड चुनने की छूट हो, तो पहले बोर्ड का नंबर दबाएँ, फिर खाने का।
key-last = पिछली चाल सुनें
key-row = यह पंक्ति सुनें
key-column = यह कॉलम सुनें
key-board = यह छोटा बोर्ड सुनें
key-position = पूरा बोर्ड सुनें
key-list = यह सूची देखें

## Sharing

copied = लिंक कॉपी हो गया। दोस्त को भेजें!
copied-briefly = लिंक कॉपी हो गया।
shared-position = इसमें सिर्फ़ यही स्थिति दिखती है। दोस्त के साथ बारी-बारी खेलने के लिए “{ far-away }” चुनें।
link-to-game = इस खेल का लिंक
copy-this-link = यह लिंक कॉपी करके दोस्त को भेजें

## Far away: inviting and joining

far-away = दूर से
invite-a-friend = दोस्त को खेलने बुलाएँ
name-optional = आपका नाम, अगर चाहें
play-live = लाइव खेलें
play-by-link = लिंक से खेलें
relay-notice = बड़ों के लिए: लाइव खेल { $relay } से होकर जाता है, जो एक रिले सर्वर है और इस डिवाइस का इंटरनेट पता और संदेश भेजने का समय देख सकता है। वह नाम या चालें नहीं पढ़ सकता।
invitation-code = न्योते का QR कोड
invitation-help = दोस्त से इसे स्कैन करने या आपका लिंक खोलने को कहें।
awaiting-friend = दोस्त के जुड़ने का इंतज़ार है।
send-invitation = न्योता भेजें
see-invitation = न्योता देखें
invites-you = { $name } ने आपको खेलने बुलाया है।
join = जुड़ें
give-name = नाम लिखें
your-name-and-face = आपका नाम और चेहरा

## Far away: rooms

their-turn = उनकी बारी
list-needs-invitation = नया न्योता चाहिए
this-room = यह रूम
room-is-live = खेल लाइव है: चालें अपने आप दिखती हैं।
room-is-by-link = खेल लिंक से है: हर चाल आपको खुद भेजनी है।
go-live = लाइव खेलें
send-a-link = खेल का लिंक भेजें
new-invitation = नया न्योता
new-invitation-help = नए न्योते से खेल और स्कोर बने रहते हैं, और पुराना न्योता बंद हो जाता है। आप में से किसी ने डिवाइस बदला हो, तो इसे भेजें।
room-needs-invitation = यह खेल बैकअप से आया है। आगे खेलने के लिए नया न्योता भेजें।
room-elsewhere = यह खेल दूसरे टैब में खुला है।
play-here = यहाँ खेलें
leave-room = यह रूम छोड़ें
leave-room-help = { $name } के साथ खेलना बंद करें? यह डिवाइस रूम का गुप्त कोड और स्कोर भूल जाएगा। आपके खेल “पिछले खेल” में रहेंगे।
leave-untold = दोस्त को इसकी ख़बर नहीं मिलेगी।
leave = छोड़ें
friend-left = { $name } ने यह रूम छोड़ दिया है।
friend-invites-again = { $name } ने नया न्योता बनाया है। आगे खेलने के लिए उसका लिंक खोलो।

## Far away: playing

your-side = आप { $side } हैं।
last-game = पिछला खेल: { $result }।
next-game-begun = { $name } अगले खेल के लिए तैयार है।
friend-offers-draw = { $name } ने ड्रॉ का प्रस्ताव दिया है।
friends-turn = अब दोस्त की बारी है।
move-going = आपकी चाल जा रही है…
move-gone = आपकी चाल भेज दी गई।
move-not-gone = आपकी चाल नहीं भेजी गई।
no-answer = 12 घंटे से जवाब नहीं आया। लिंक से भेजें?
relay-unreachable = रिले से संपर्क नहीं हुआ। जल्द फिर कोशिश होगी।
relay-busy = रिले व्यस्त है। बाद में फिर कोशिश होगी।
send-as-link = लिंक से भेजें
react = इमोजी
reacted = { $name }: { $reaction }
reaction-hello = नमस्ते!
reaction-well-played = बढ़िया खेल!
reaction-laugh = हा हा!
reaction-wow = वाह!
reaction-thinking = हम्म…
reaction-oops = उफ़!

## Far away: links

send-move = चाल भेजें
send-news = दोस्त को बताएँ
send-again = फिर भेजें
link-move = अपनी चाल चलें, फिर उसे भेजें।
link-send = अब अपनी चाल दोस्त को भेजें।
link-send-news = लिंक भेजें, ताकि दोस्त को पता चले।
link-send-result = अपनी आखिरी चाल भेजें, ताकि दोस्त को नतीजा दिखे।
link-waiting = दोस्त का लिंक आए, तो उसे खोलें।
letter-turn = { $game } में आपकी बारी
letter-invitation = मेरे साथ { $game } खेलें!
letter-news = देखें, हमारा { $game } का खेल कहाँ तक पहुँचा
link-own = यह आपका ही लिंक है। इसे दोस्त को भेजें, और जवाब में आया लिंक खोलें।
link-repeated = इस लिंक में नई चाल नहीं है: यह आपने पहले देखा है। खेल अभी यहाँ तक पहुँचा है।
link-stale = यह लिंक पुराना है: खेल आगे बढ़कर यहाँ तक पहुँचा है।
link-finished = वह खेल खत्म हो चुका है। यह रहा उसका नतीजा।
link-damaged = यह लिंक अधूरा या खराब है, इसलिए कुछ नहीं बदला। दोस्त से इसे फिर भेजने को कहें।
link-illegal = यह लिंक खेल के नियम तोड़ता है, इसलिए कुछ नहीं बदला।
link-newer = दोस्त के पास Noughts का नया वर्शन है, जो लोड नहीं हुआ। इंटरनेट जाँचें, फिर खेल या लिंक दोबारा खोलें।
link-not-ours = यह लिंक ऐसे रूम का है जिसमें यह ब्राउज़र नहीं है। इसे वहीं खोलें जहाँ खेल चल रहा था, या दोस्त से नया न्योता माँगें।
link-latecomer = यह न्योता किसी और ने इस्तेमाल कर लिया है। इस दोस्त को नया न्योता भेजें।
invitation-used = यह न्योता इस्तेमाल हो चुका है या वापस ले लिया गया है। दोस्त से नया माँगें।
room-out-of-step = आपका और दोस्त का खेल अब मेल नहीं खाता। दोस्त का कार्ड दबाएँ और नया न्योता भेजें।

## Hints

hint-play =
    { $cell ->
        [here] यहाँ खेलें
       *[other] { $cell } पर खेलें
    }
hint-waiting = अच्छी चाल की खोज जारी है…
hint-wins = { hint-play }: जीत पक्की!
hint-blocks =
    { $line ->
        [row] { hint-play }: आड़ी लाइन रुक जाएगी।
        [column] { hint-play }: खड़ी लाइन रुक जाएगी।
        [diagonal] { hint-play }: तिरछी लाइन रुक जाएगी।
       *[other] { hint-play }: लाइन रुक जाएगी।
    }
hint-forks = { hint-play }: जीत के दो रास्ते खुलेंगे, और { $opponent } से एक ही रुकेगा।
hint-forces-win = { hint-play }: फिर { $opponent } कुछ भी करे, जीत आपके हाथ में है।
hint-stops-fork = { hint-play }: { $opponent } को जीत के दो रास्ते नहीं मिलेंगे।
hint-outruns-fork = { hint-play }: { $opponent } को आपको रोकना पड़ेगा, जाल बिछाने का मौका नहीं मिलेगा।
hint-takes-board = { hint-play }: वह छोटा बोर्ड आपका हो जाएगा।
hint-avoids-loss = { hint-play }: कुछ दूसरी चालों से तुरंत हार होगी, इससे नहीं।
hint-no-choice = { hint-play }: बस यही एक चाल है।
hint-no-safe-move = कोई सुरक्षित खाना नहीं बचा: हर चाल से लाइन बनेगी।
hint-only-draw = { hint-play }: ड्रॉ बचाने का बस यही रास्ता है।
hint-only-chance = { hint-play }: बाकी हर चाल में हार है।
hint-keeps-draw = { hint-play }: यह चाल सुरक्षित है।
hint-keeps-going = { hint-play }: खेल चलता रहेगा।
hint-guess = { hint-play }: यह सबसे अच्छी चाल लगती है, पर यह बस अंदाज़ा है।
hint-but-lost = { $advice } पर { $opponent } के पास फिर भी पक्की जीत का रास्ता है।

## Move values

value =
    { $moves ->
        [0] {""}
       *[other] { $moves } चाल में{" "}
    }{ $value ->
        [win] जीत
        [loss] हार
       *[draw] ड्रॉ
    }
value-short =
    { $value ->
        [win] ज
        [loss] ह
       *[draw] ड
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = अंदाज़ा { $rank }
guess-short = { $rank }?
values-key = ज3 यानी 3 चाल में जीत, ड यानी ड्रॉ, ह3 यानी 3 चाल में हार।
values-win = ज से जीत पक्की है। डैश वाले घेरे बस अंदाज़े हैं।
values-draw = ड से ड्रॉ बचा रहेगा। डैश वाले घेरे बस अंदाज़े हैं।
values-loss = सामने से गलती न हो तो हर चाल में हार है, ह वाली में भी।
values-guesses = डैश वाले घेरे सबसे अच्छी चालों के अंदाज़े हैं, पक्के नहीं।

## Reviews

reviewing = खेल की जाँच जारी है…
review-so-far = इस खेल को जाँचें
moves-checked = जाँची गई चालें
move = चाल
previous-move = पिछली चाल
next-move = अगली चाल
before-first-move = पहली चाल से पहले
review-move =
    { $cell ->
        [here] चाल { $number }: { $side } ने चली
       *[other] चाल { $number }: { $side } ने { $cell } चली
    }
mistake-deciding = इसी चाल से हार हुई।
mistake-probably-deciding = शायद इसी चाल से हार हुई।
mistake = यह गलती थी।
mistake-probably = शायद यह गलती थी।
would-have-saved =
    { $cell ->
        [here] { $verdict } तारे पर खेलने से खेल बच जाता।
       *[other] { $verdict } { $cell } से खेल बच जाता। अब { $next } के पास पक्की जीत का रास्ता है।
    }
looks-better =
    { $cell ->
        [here] { $verdict } तारे वाली चाल बेहतर लगती है।
       *[other] { $verdict } { $cell } वाली चाल बेहतर लगती है। अब { $next } के पास पक्की जीत का रास्ता है।
    }
threw-win =
    { $cell ->
        [here] { $verdict } { $side } ने तारे पर जीत का मौका गँवाया।
       *[other] { $verdict } { $side } ने { $cell } पर जीत गँवाई। अब पक्की जीत का रास्ता { $next } के पास है।
    }
missed-win =
    { $cell ->
        [here] { $side } ने जीत का मौका गँवाया: रास्ता तारे से शुरू होता था।
       *[other] { $side } ने जीत का मौका गँवाया: { $cell } से जीत पक्की थी।
    }
line-was-avoidable =
    { $cell ->
        [here] तारे पर खेलने से खेल चलता रहता।
       *[other] { $cell } पर खेलने से खेल चलता रहता।
    }
missed-some-win = { $side } ने जीत का मौका गँवाया।
risked-win =
    { $cell ->
        [here] तारे से { $side } की जीत पक्की थी, पर शायद मौका निकल गया।
       *[other] { $cell } से { $side } की जीत पक्की थी, पर शायद मौका निकल गया।
    }
delayed-win =
    { $cell ->
        [here] तारे पर { $side } की जीत हो जाती, पर जीत अब भी हाथ में है।
       *[other] { $cell } पर { $side } की तुरंत जीत हो जाती, पर पक्की जीत का रास्ता अब भी है।
    }
lost-from-start = { $loser } की हार शुरू से तय थी: इस बोर्ड पर { $winner } के पास हमेशा पक्की जीत का रास्ता है।
perfect = दोनों ने एकदम सही खेला: हर चाल पर खेल ड्रॉ था।
perfect-so-far = अब तक दोनों ने एकदम सही खेला है।
no-mistake-found = हराने वाली कोई गलती नहीं मिली। { $outlook }
ended-in-draw = खेल ड्रॉ रहा।
outlook-won = { $side } की जीत हुई।
outlook-draw = दोनों सही खेलें, तो यह ड्रॉ है।
outlook-forced = { $side } के पास पक्की जीत का रास्ता है।
outlook-ahead = { $side } का पलड़ा भारी लगता है।
outlook-even = मुकाबला लगभग बराबर लगता है।
standing = चाल { $number }। { $outlook }
title-practice = { $side } बनकर अभ्यास, चाल { $number } से
title-show-why = जीत कैसे पक्की होती है
side-to-play = { $side } की बारी
side-wins = { $side } की जीत
practice = कोई और चाल आज़माएँ। अभ्यास का स्कोर नहीं जुड़ता।
practice-lost = यहाँ हार पहले ही तय थी: शायद कोई पिछली चाल बदलने से बात बने।

## The study board

study = अध्ययन
studies = अध्ययन
study-size =
    { $moves ->
        [one] { $moves } चाल का अध्ययन
       *[other] { $moves } चालों का अध्ययन
    }
study-help = कोई भी चाल आज़माएँ: खेल नहीं बदलेगा।
study-variation = यह एक वेरिएशन है।
moves = चालें
first-move = शुरू में जाएँ
last-move = आखिर में जाएँ
remove-move = हटाएँ
branch-game = असली खेल
branch-variation = वेरिएशन
variation-removed = वह चाल और उसके बाद की सब चालें हट गईं।
illegal-under-rule = उस नियम में इनमें से कुछ चालें मना हैं।
has-comment = इस पर टिप्पणी है।
annotate = टिप्पणी
comment = इस चाल पर टिप्पणी
study-name = अध्ययन का नाम
put-labels = बोर्ड पर लेबल लगाएँ
labelling-help = लेबल लगाने के लिए छुएँ, हटाने के लिए फिर छुएँ।
cell-label = लेबल { $text }
make-main-line = इसे मुख्य लाइन बनाएँ
turn-board = घुमाएँ
mirror-board = पलटें
aimed-to-change = बदलने के लिए { $cell } फिर छुएँ।
change-cell = { $cell } बदलें
worth-in = { $worth }, { $moves } में
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = सबसे अच्छी चालें
play-line = { $cell } के बाद की चालें चलें:
worth-proved =
    { $value ->
        [win] पक्की जीत
        [loss] पक्की हार
       *[draw] पक्का ड्रॉ
    }
worth-guessed = लगभग { $percent }%
think-longer = और सोचें
stop = रोकें
effort-thinking =
    { $seconds ->
        [0] सोचना जारी है…
       *[other] सोचना जारी है… अब तक { $seconds } सेकंड।
    }
effort-guessed =
    { $seconds ->
        [0] डैश वाले घेरे अंदाज़े हैं।
       *[other] डैश वाले घेरे { $seconds } सेकंड बाद के अंदाज़े हैं।
    }
effort-proved = ये नतीजे पक्के हैं।
play-from-here = यहाँ से खेलें
play-from-here-help = आप { $side } हैं। स्कोर नहीं जुड़ेगा, और अध्ययन “पिछले खेल” में रहेगा।
games-in-file = इस फ़ाइल के खेल
numbered-game = { $number }. { $game }
open-file = फ़ाइल खोलें
file = फ़ाइल
save-sgf = SGF में सेव करें
save-psq = psq में सेव करें
save-picture = तस्वीर सेव करें
save-help = SGF में हर वेरिएशन और टिप्पणी रहती है। psq में सामने दिख रही चालें रहती हैं, नियम नहीं, और वह सिर्फ़ पाँच की लाइन वाले खेलों के लिए है।
set-up = बोर्ड सजाएँ
setup-help = छूकर निशान लगाएँ, दोबारा छूकर हटाएँ।
setup-place = लगाएँ
setup-board = बोर्ड
setup-turn = किसकी बारी
setup-clear = साफ़ करें
setup-other-game = { $game } पहले से सजे बोर्ड से शुरू नहीं हो सकता।
setup-off-board = सजाई गई स्थिति में { $cell } है, जो { $width }×{ $height } बोर्ड से बाहर है।
setup-twice = सजाई गई स्थिति में { $cell } पर दो निशान हैं।
setup-won = उस स्थिति में { $side } की जीत पहले ही हो चुकी होती।
setup-full = उस स्थिति में कोई चाल नहीं बचेगी।

## Puzzles

win-in = { $moves } चाल में जीत
puzzles-solved = हल हुईं: { $count }
daily-puzzle = आज की पहेली
daily-new = आज सबके लिए एक ही पहेली
daily-solved = आज हल हो गई · लगातार { $days } दिन
daily-waiting = अभी हल नहीं हुई · लगातार { $days } दिन
game-waits = पहेली के बाद आपका खेल वहीं मिलेगा।
title-setting = पहेली
title-puzzle = पहेली: { $side } को { $moves } चाल में जिताएँ
title-daily = आज की पहेली: { $moves } चाल में { $side } की जीत
setting-puzzle = पहेली बन रही है…
win-in-moves =
    { $moves ->
        [one] { $moves } चाल में जीतें
       *[other] { $moves } चालों में जीतें
    }
solved = हल हो गई!
not-quite = बात नहीं बनी
puzzle-start =
    { $moves ->
        [1] आप { $side } हैं। जिताने वाली चाल कौन-सी है?
       *[other] आप { $side } हैं। कंप्यूटर आपको रोकने की कोशिश करेगा।
    }
puzzle-start-no-safe-move = आप { $side } हैं। { $defender } के लिए कोई सुरक्षित खाना न छोड़ें!
puzzle-keep-going = अच्छी चाल। आगे बढ़ें!
puzzle-solved = शाबाश! कंप्यूटर आपको रोक नहीं पाया।
puzzle-missed = इस चाल से जीत नहीं होगी। फिर आज़माएँ!
puzzle-lost = { $side } की जीत हुई।
puzzle-refuted =
    { $cell ->
        [here] { $defender } ने जवाब दिया। अब बची चालों में { $side } की जीत नहीं हो सकती।
       *[other] { $defender } ने { $cell } पर जवाब दिया। अब बची चालों में { $side } की जीत नहीं हो सकती।
    }
puzzle-false = उस पहेली में उतनी चालों में पक्की जीत नहीं है। आपका खेल नहीं बदला।
puzzle-unchecked = उस पहेली की जाँच नहीं हो सकती, इसलिए वह नहीं खुली। आपका खेल नहीं बदला।

## Past games

finished = पूरे खेल
unfinished = अधूरे खेल
no-past-games = खेलने के बाद आपके खेल यहाँ दिखेंगे।
past-won = { $name } की जीत
past-you-won = आपकी जीत
past-players = { $first } बनाम { $second }
past-details =
    { $game } · { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
delete = मिटाएँ
deleted = मिटा दिया गया।
deleted-from-score = मिटा दिया गया, और स्कोर से हटा दिया गया।
show-more = और दिखाएँ
paste-a-game = खेल पेस्ट करें
paste-label = लिंक, चालों की सूची या खेल का रिकॉर्ड
paste-help = चालें इसी बोर्ड पर लगेंगी। दूसरे बोर्ड के लिए पहले आकार लिखें, जैसे “15×15: h8 i9 h9”।
open = खोलें

## Settings

language = भाषा
language-automatic = अपने आप
sounds = आवाज़ें
read-aloud = बोलकर सुनाएँ
animal-marks = निशान की जगह जानवर
table-mode = टेबल मोड: आमने-सामने
show-stones = गोटियों से गोमोकू
show-numbers = गोटियों पर चाल के नंबर
show-values = चालों के नतीजे दिखाएँ
theme = थीम
theme-system = सिस्टम
theme-light = हल्की
theme-dark = गहरी
digit-keys = अंकों के बटन
digit-keys-numpad = 7 8 9 ऊपर
digit-keys-reading = 1 2 3 ऊपर
digit-keys-off = बंद
keys-help = अंकों के बटन बंद हों, तो अक्षर तभी काम करते हैं जब फ़ोकस बोर्ड पर हो।
back-up = बैकअप सेव करें
restore = बैकअप वापस लाएँ
backup-help = खेल और स्कोर सिर्फ़ इसी ब्राउज़र में रहते हैं। हफ़्ते भर न खोलने पर Safari उन्हें मिटा देता है, और इंस्टॉल किया ऐप खाली शुरू होता है, इसलिए बैकअप रखें।
restored =
    { $count ->
        [0] बैकअप वापस आ गया। उसके सारे खेल पहले से यहाँ थे।
        [one] बैकअप वापस आ गया। { $count } खेल और जुड़ा।
       *[other] बैकअप वापस आ गया। { $count } खेल और जुड़े।
    }
restored-studies = जोड़े गए अध्ययन: { $count }।
restored-people = जोड़े गए लोग: { $count }।
restored-settings = ली गई सेटिंग: { $count }।
restored-settings-kept = यहाँ बदली हुई सेटिंग वैसी ही रहेंगी।
backup-busy = बैकअप पर काम हो रहा है…
backup-no-room = बैकअप वापस नहीं लाया जा सका: इस ब्राउज़र का स्टोरेज बंद या भरा हुआ है। यहाँ कुछ नहीं खोया।
no-backup = बैकअप सेव नहीं हुआ: इस ब्राउज़र का स्टोरेज पढ़ा नहीं जा सका। रीलोड करके फिर कोशिश करें।
backup-other-file = वह फ़ाइल Noughts का बैकअप नहीं है। कुछ नहीं बदला।
backup-damaged = वह बैकअप खराब या अधूरा है। कुछ नहीं बदला।
backup-newer = वह बैकअप Noughts के नए वर्शन का है। ऑनलाइन होकर रीलोड करें, फिर आज़माएँ। कुछ नहीं बदला।

## Problems

worker-failed = कंप्यूटर रुक गया या लोड नहीं हुआ। आपका खेल सुरक्षित है।
not-saved = सब कुछ सेव नहीं हो रहा: इस ब्राउज़र का स्टोरेज बंद या भरा हुआ है। आप फिर भी खेल सकते हैं, और Noughts कोशिश करता रहेगा।
unreadable = आपके सेव किए खेल और स्कोर अभी पढ़े नहीं जा पा रहे। आप फिर भी खेल सकते हैं, और Noughts कोशिश करता रहेगा।
damaged-save = सेव किया हुआ कुछ डेटा खराब है, इसलिए उसे अलग रखा गया है। खेल जारी रखें।
newer-save = कुछ सेव किए खेल Noughts के नए वर्शन के हैं और जस के तस रखे हैं। उन्हें पाने के लिए ऑनलाइन होकर रीलोड करें।
bad-link = वह लिंक नहीं खुल सका। { $cause } आपका खेल नहीं बदला।
bad-paste = वह नहीं खुल सका। { $cause }
bad-file = फ़ाइल “{ $name }” नहीं खुल सकी। { $cause } आपका खेल नहीं बदला।
file-too-large = इसका आकार 1 MB की सीमा से ज़्यादा है।
file-too-deep = इसमें वेरिएशन के अंदर वेरिएशन की { $depth } से ज़्यादा परतें हैं।
file-other-kind = यह { $kind } फ़ाइल है। Noughts में SGF, psq और PlayOK टेक्स्ट खुलते हैं।
file-unknown = यह SGF, psq, PlayOK टेक्स्ट या चालों की सूची नहीं है।
file-go = यह “गो” का खेल लगता है।
file-other-game = इसमें कोई और खेल है: { $game }।
chess = शतरंज
file-malformed = इसकी पंक्ति { $line } में खराबी है।
file-marks-among-moves = इसमें खेल के बीच गोटियाँ जोड़ी या हटाई गई हैं।
file-in-game = गड़बड़ खेल { $number } में है। { $cause }
file-no-encoding = फ़ाइल में एन्कोडिंग नहीं बताई गई, और वह UTF-8 नहीं है।
file-bad-encoding = फ़ाइल अपनी बताई एन्कोडिंग { $encoding } में नहीं पढ़ी जा सकती।
file-garbled = चालें खुल गईं, पर कुछ लिखावट बिगड़ी है, इसलिए मूल फ़ाइल रखें।
file-unknown-rule = नियम “{ $word }” ज्ञात नहीं है, इसलिए यह लगा है: { $rule }। इसे फ़ाइल में बदलें।
saved-too-large = फ़ाइल सेव हो गई, पर 1 MB से बड़ी है, इसलिए इसे दूसरे प्रोग्राम ही खोल सकते हैं। अध्ययन यहीं रहेगा।
refused-colour = इसका { $key } B या W होना चाहिए, “{ $word }” नहीं।
refused-other-site = Noughts उस साइट के लिंक नहीं पढ़ सकता, या इसमें कोई खेल नहीं है। वह अपने और gomocalc.com के लिंक, चालों की सूची, और SGF, psq व PlayOK पढ़ता है।
refused-turn = इसमें { $key } का मान x या o होना चाहिए, “{ $word }” नहीं।
refused-too-long = इसकी लंबाई 16 kB की सीमा से ज़्यादा है।
refused-no-game = इसमें कोई खेल नहीं है।
refused-cut-off = इसका आखिरी हिस्सा कटा हुआ है।
refused-key = “{ $word }” board या moves जैसी कोई कुंजी नहीं है।
refused-twice = इसमें { $key } दो बार दिया गया है।
refused-size = इसमें { $key } का मान 15x15 जैसा आकार होना चाहिए, “{ $word }” नहीं।
refused-length = इसमें { $key } का मान 3 से 8 तक होना चाहिए, “{ $word }” नहीं।
refused-rule = इसमें { $key } का मान { $rules } में से एक होना चाहिए, “{ $word }” नहीं।
refused-seat = इसमें { $key } का मान human, beginner, easy, medium, hard, best या buddy होना चाहिए, “{ $word }” नहीं।
refused-puzzle = इसमें { $key } का मान 1, 2, 3 या 4 होना चाहिए, “{ $word }” नहीं।
refused-word = “{ $word }” b2 जैसा कोई खाना नहीं है।
refused-number = चाल का नंबर “{ $word }” मेल नहीं खाता: कोई चाल कम या ज़्यादा है।
move-not-a-cell = चाल { $number } पर: “{ $word }” b2 जैसा कोई खाना नहीं है।
move-out-of-turn = चाल { $number } पर: { $word } को { $side } की चाल लिखा है, पर बारी { $other } की है।
move-taken = चाल { $number } पर: { $word } पहले से भरा है।
move-floating = चाल { $number } पर: { $word } के नीचे खाली खाना है।
move-column-full = चाल { $number } पर: { $word } भरे हुए कॉलम में है।
move-wrong-board = चाल { $number } पर: { $word } उस बोर्ड में नहीं है, जो पिछली चाल ने तय किया।
move-closed-board = चाल { $number } पर: { $word } पूरे हो चुके बोर्ड में है।
move-forbidden = चाल { $number } पर: { $word } मना है। वजह: { $foul }।
move-off-board = चाल { $number } पर: { $word }, { $width }×{ $height } बोर्ड से बाहर है।
move-after-end = चाल { $number } पर: खेल { $word } से पहले ही खत्म हो चुका है।
