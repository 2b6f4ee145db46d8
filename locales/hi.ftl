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
learn = सीखें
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
length-to-lose = हार की लंबाई
longer-line = इससे लंबी लाइन
longer-line-wins = तब भी जीत
longer-line-fails = जीत नहीं
play-this-board = इस बोर्ड पर खेलें
bad-width = चौड़ाई 3 से 20 तक होनी चाहिए।
bad-height = ऊँचाई 3 से 20 तक होनी चाहिए।
bad-length = लाइन की लंबाई 3 से 8 तक होनी चाहिए।
length-does-not-fit = लाइन की लंबाई बोर्ड के लंबे किनारे से ज़्यादा नहीं हो सकती।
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
next = आगे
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
cell-about = तरकीब का हिस्सा
cell-danger = खतरा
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
hint-play-it = { hint-play }।
hint-looks-best =
    { $cell ->
        [here] यह चाल सबसे अच्छी लगती है।
       *[other] { $cell } सबसे अच्छी चाल लगती है।
    }
hint-then-wins = फिर { $opponent } कुछ भी करे, जीत आपके हाथ में है।
hint-forces-win = { hint-play }: फिर { $opponent } कुछ भी करे, जीत आपके हाथ में है।
hint-no-choice = { hint-play }: बस यही एक चाल है।
hint-no-safe-move = कोई सुरक्षित खाना नहीं बचा: हर चाल से लाइन बनेगी।
hint-block-forbidden = { $opponent } को रोकना मुमकिन नहीं: रोकने वाले खाने में खेलना मना है।
hint-only-draw = { hint-play }: ड्रॉ बचाने का बस यही रास्ता है।
hint-only-chance = { hint-play }: बाकी हर चाल में हार है।
hint-keeps-draw = { hint-play }: यह चाल सुरक्षित है।
hint-keeps-going = { hint-play }: खेल चलता रहेगा।
hint-guess = { hint-play }: यह सबसे अच्छी चाल लगती है, पर यह बस अंदाज़ा है।
hint-but-lost = { $advice } पर { $opponent } के पास फिर भी पक्की जीत का रास्ता है।

## What a move does

fact-wins = इससे जीत मिलती है!
fact-blocks =
    { $line ->
        [row] इससे आड़ी लाइन रुकती है।
        [column] इससे खड़ी लाइन रुकती है।
        [diagonal] इससे तिरछी लाइन रुकती है।
       *[other] इससे लाइन रुकती है।
    }
fact-forks =
    { $who ->
        [you] इससे जीत के दो रास्ते खुलते हैं, और आपसे एक ही रुकेगा।
       *[other] इससे जीत के दो रास्ते खुलते हैं, और { $opponent } से एक ही रुकेगा।
    }
fact-stops-fork =
    { $who ->
        [you] इससे आपको जीत के दो रास्ते नहीं मिलते।
       *[other] इससे { $opponent } को जीत के दो रास्ते नहीं मिलते।
    }
fact-outruns-fork =
    { $who ->
        [you] इसे रोकने में आपको जाल बिछाने का मौका नहीं मिलता।
       *[other] इसे रोकने में { $opponent } को जाल बिछाने का मौका नहीं मिलता।
    }
fact-avoids-loss = कुछ चालों से तुरंत हार होती है, इससे नहीं।
fact-takes-board = इससे वह छोटा बोर्ड मिलता है।
fact-makes-threat = इससे अगली चाल में जीत का मौका बनता है।
fact-stops-threat =
    { $who ->
        [you] इससे आपका हमले वाला खाना छिनता है।
       *[other] इससे { $opponent } का हमले वाला खाना छिनता है।
    }
fact-makes-open-three = इससे खुली तिकड़ी बनती है।
fact-stops-open-three = इससे खुली तिकड़ी रुकती है।
fact-makes-four-three = इससे चौका और खुली तिकड़ी साथ बनते हैं।
fact-stops-four-three =
    { $who ->
        [you] इससे आपका चौका और खुली तिकड़ी बनाने वाला खाना छिनता है।
       *[other] इससे { $opponent } का चौका और खुली तिकड़ी बनाने वाला खाना छिनता है।
    }
fact-sets-trap =
    { $who ->
        [you] इससे ऊपर जाल बिछता है: खाली खाने के ठीक नीचे खेलना आपको भारी पड़ेगा।
       *[other] इससे ऊपर जाल बिछता है: खाली खाने के ठीक नीचे खेलना { $opponent } को भारी पड़ेगा।
    }
fact-builds-two-lines = इससे दो लाइनें साथ बढ़ती हैं।
fact-most-lines = यह सबसे ज़्यादा खुली लाइनों पर है।
fact-blocks-most-lines =
    { $who ->
        [you] इससे आपकी सबसे ज़्यादा लाइनें रुकती हैं।
       *[other] इससे { $opponent } की सबसे ज़्यादा लाइनें रुकती हैं।
    }
fact-takes-centre = इससे बीच का खाना मिलता है।
fact-takes-corner = इससे कोना मिलता है, जहाँ तीन लाइनें जुड़ती हैं।
fact-saves-board =
    { $who ->
        [you] इससे आपका वह छोटा बोर्ड जीतने वाला खाना छिनता है।
       *[other] इससे { $opponent } का वह छोटा बोर्ड जीतने वाला खाना छिनता है।
    }
fact-threatens-board = इससे वह छोटा बोर्ड जीतने का मौका बनता है।
fact-sends-to-no-win =
    { $who ->
        [you] यह आपको ऐसे बोर्ड में भेजती है, जिसे अभी जीतना मुमकिन नहीं।
       *[other] यह { $opponent } को ऐसे बोर्ड में भेजती है, जिसे अभी जीतना मुमकिन नहीं।
    }
fact-sends-to-no-threat =
    { $who ->
        [you] यह आपको ऐसे बोर्ड में भेजती है, जहाँ हमले का मौका नहीं।
       *[other] यह { $opponent } को ऐसे बोर्ड में भेजती है, जहाँ हमले का मौका नहीं।
    }
fact-sends-to-empty =
    { $who ->
        [you] यह आपको खाली बोर्ड में भेजती है।
       *[other] यह { $opponent } को खाली बोर्ड में भेजती है।
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] यह आपको ऐसे बोर्ड में भेजती है, जहाँ आपके निशान कम हैं।
       *[other] यह { $opponent } को ऐसे बोर्ड में भेजती है, जहाँ उनके निशान कम हैं।
    }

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
values-key-letters = सबसे अच्छे खेल पर ज यानी जीत, ड यानी ड्रॉ, ह यानी हार।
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
    { $who ->
        [you] चाल { $number }: आपने
       *[other] चाल { $number }: { $name } ने
    } { $cell ->
        [here] चली
       *[other] { $cell } चली
    }
moment = चाल { $number }
turning-point = खेल का मोड़:
done-well = बढ़िया चाल:
mistake-deciding = इसी चाल से हार हुई।
mistake-probably-deciding = शायद इसी चाल से हार हुई।
mistake = यह गलती थी।
mistake-probably = शायद यह गलती थी।
would-have-saved =
    { $cell ->
        [here] तारे वाली चाल से खेल बच जाता।
       *[other] { $cell } से खेल बच जाता।
    }
looks-better =
    { $cell ->
        [here] तारे वाली चाल बेहतर लगती है।
       *[other] { $cell } वाली चाल बेहतर लगती है।
    }
missed-win =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } { $cell ->
        [here] तारे पर
       *[other] { $cell } पर
    } जीत का मौका गँवाया।
missed-block =
    { $cell ->
        [here] हार पहले ही तय थी, पर तारे वाली चाल उसे कुछ देर टाल देती।
       *[other] हार पहले ही तय थी, पर { $cell } वाली चाल उसे कुछ देर टाल देती।
    }
can-force-fork =
    { $who ->
        [you] अब आपको
       *[other] अब { $name } को
    } जीत के दो रास्ते पक्के मिल सकते हैं।
leads-to-fork = इससे आगे जीत के दो रास्ते खुलते हैं।
praise-holds = इससे खेल बराबर रहता है।
praise-guess = यह चाल सही लगती है।
line-was-avoidable =
    { $cell ->
        [here] तारे पर खेलने से खेल चलता रहता।
       *[other] { $cell } पर खेलने से खेल चलता रहता।
    }
missed-some-win =
    { $who ->
        [you] आपने
       *[other] { $name } ने
    } जीत का मौका गँवाया।
risked-win =
    { $cell ->
        [here] शायद मौका निकल गया: तारे वाली चाल से जीत पक्की थी।
       *[other] शायद मौका निकल गया: { $cell } से जीत पक्की थी।
    }
delayed-win =
    { $cell ->
        [here] तारे पर तुरंत जीत हो जाती। जीत अब भी होगी, पर देर से।
       *[other] { $cell } पर तुरंत जीत हो जाती। जीत अब भी होगी, पर देर से।
    }
lost-from-start =
    { $who ->
        [you] आपकी
       *[other] { $name } की
    } हार शुरू से तय थी।
board-is-won = इस बोर्ड पर { $side } के पास हमेशा पक्की जीत का रास्ता है।
set-up-is-won = इस स्थिति से { $side } के पास पक्की जीत का रास्ता है।
perfect = दोनों ने एकदम सही खेला: हर चाल पर खेल ड्रॉ था।
perfect-so-far = अब तक दोनों ने एकदम सही खेला है।
no-mistake-found = हराने वाली कोई गलती नहीं मिली। { $outlook }
ended-in-draw = खेल ड्रॉ रहा।
outlook-won =
    { $who ->
        [you] आपकी
       *[other] { $name } की
    } जीत हुई।
outlook-draw = दोनों सही खेलें, तो यह ड्रॉ है।
outlook-forced =
    { $who ->
        [you] आपके
       *[other] { $name } के
    } पास पक्की जीत का रास्ता है।
outlook-ahead =
    { $who ->
        [you] आपका
       *[other] { $name } का
    } पलड़ा भारी लगता है।
outlook-even = मुकाबला लगभग बराबर लगता है।
standing = चाल { $number }। { $outlook }
title-practice = { $side } बनकर अभ्यास, चाल { $number } से
title-show-why =
    { $who ->
        [you] आपकी
       *[other] { $name } की
    } जीत का रास्ता
why-quiet = इससे जीत पक्की रहती है।
why-defence = इससे हार बस कुछ देर टलती है।
why-plain =
    { $who ->
        [you] अब आपको
       *[other] अब { $name } को
    } कोई नहीं रोक सकता।
why-far-off =
    { $who ->
        [you] जीत अभी दूर है, पर आपके
       *[other] जीत अभी दूर है, पर { $name } के
    } हाथ में है।
side-to-play = { $side } की बारी
side-wins = { $side } की जीत
practice = कोई और चाल आज़माएँ। अभ्यास का स्कोर नहीं जुड़ता।
practice-lost = यहाँ हार पहले ही तय थी: शायद कोई पिछली चाल बदलने से बात बने।
practice-always-lost = सामने से गलती न हो तो हार तय है। देखें, आप कब तक टिकते हैं!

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

## Learn

learn-game = { $game } सीखें
who-learns = किसकी प्रगति
lessons = पाठ
stars-count =
    { $count ->
        [one] 3 में से { $count } तारा
       *[other] 3 में से { $count } तारे
    }
do-this-next = यहाँ से शुरू करें
robots-beaten = हराए गए रोबोट
robot-beaten = { $name }: हरा दिया
robot-unbeaten = { $name }: हराना बाकी है
buddy-dial = “यार” की ताकत
buddy-dial-range = 100 में से, { $first } से { $last } तक
buddy-dial-empty = “यार” से खेलें, और उसे अपने साथ बढ़ते देखें।
from-your-games = आपके खेलों से
mistakes-due =
    { $count ->
        [one] { $count } चाल फिर ढूँढनी है
       *[other] { $count } चालें फिर ढूँढनी हैं
    }
mistakes-searching = आपके खेलों की जाँच जारी है…
mistakes-none = खेल में आपसे छूटी चालें यहाँ फिर मिलेंगी।
own-mistake = आपके खेलों से स्थिति { $number }
play-the-star = तारे पर खेलें
see-the-reply = अब उनका जवाब देखें
that-is-the-idea = यही तो तरकीब है!
now-you-try = अब आप आज़माएँ
find-the-move = सही चाल ढूँढें
lesson-done = पाठ पूरा हुआ!
stars-won =
    { $count ->
        [one] आपने { $count } तारा जीता।
       *[other] आपने { $count } तारे जीते।
    }
stars-help = बिना संकेत, पहली बार में हल की हर पहेली पर एक तारा।
next-lesson = अगला पाठ

## Lessons

lesson-classic-three = लाइन में तीन
idea-classic-three = जीतने के लिए अपने तीन निशानों की लाइन बनाएँ।
lesson-classic-block = लाइन रोकें
idea-classic-block = उनके दो निशान लाइन में हैं। आखिरी खाना उनसे पहले ले लें।
lesson-classic-win-first = पहले जीतें
idea-classic-win-first = जीत अभी मिल रही हो, तो रोकने की ज़रूरत नहीं। अपनी लाइन पूरी करें।
lesson-classic-fork = एक साथ दो रास्ते
idea-classic-fork = ऐसी चाल ढूँढें जिससे जीत के दो रास्ते खुलें। उनसे एक ही रुकेगा।
lesson-classic-stop-fork = जाल से बचें
idea-classic-stop-fork = उन्हें जीत के दो रास्ते मिलने वाले हैं। उन्हें अभी रोकें।
lesson-classic-first-reply = आपका पहला जवाब
idea-classic-first-reply = वे कोने से शुरू करें, तो बीच का खाना लें। वे बीच से शुरू करें, तो कोना लें।
lesson-classic-trap = जाल बिछाएँ
idea-classic-trap = ऐसी चाल चलें कि उन्हें रोकना पड़े। फिर जीत के दो रास्ते खोलें।

lesson-gravity-four = लाइन में चार
idea-gravity-four = जीतने के लिए अपने चार निशानों की लाइन बनाएँ।
lesson-gravity-block = लाइन रोकें
idea-gravity-block = उनके तीन निशान लाइन में हैं। आखिरी खाना उनसे पहले ले लें।
lesson-gravity-slanting = तिरछी लाइन
idea-gravity-slanting = चार की तिरछी लाइन से भी जीत होती है। चढ़ती या उतरती सीढ़ियाँ ढूँढें।
lesson-gravity-fork = एक साथ दो रास्ते
idea-gravity-fork = ऐसी चाल ढूँढें जिससे जीत के दो रास्ते खुलें। उनसे एक ही रुकेगा।
lesson-gravity-keep-empty = उसे खाली छोड़ें
idea-gravity-keep-empty = उन्हें जिताने वाले खाने के ठीक नीचे न खेलें। कोई सुरक्षित कॉलम चुनें।
lesson-gravity-stack = एक के ऊपर एक
idea-gravity-stack = जीत के दो खाने बनाएँ, एक के ऊपर एक। वे पहला रोकें, तो दूसरे में खेलें।
lesson-gravity-odd-even = सम और विषम
idea-gravity-odd-even = शुरुआत आपने की, तो जीत का खाना नीचे से पंक्ति 3 या 5 में बनाएँ। आखिर में उन्हें उसके नीचे खेलना पड़ेगा।

lesson-ultimate-small-board = छोटा बोर्ड जीतें
idea-ultimate-small-board = छोटे बोर्ड में तीन की लाइन बनाएँ, और वह बोर्ड आपका।
lesson-ultimate-send = उन्हें कहाँ भेजें
idea-ultimate-send = आपका खाना उन्हें उसी जगह के बोर्ड में भेजता है। वहाँ भेजें जहाँ वे बोर्ड न जीत सकें।
lesson-ultimate-free-choice = खुली छूट न दें
idea-ultimate-free-choice = पूरे हो चुके बोर्ड में भेजा, तो वे कहीं भी खेल सकते हैं। उन्हें किसी अधूरे बोर्ड में भेजें।
lesson-ultimate-three-boards = लाइन में तीन बोर्ड
idea-ultimate-three-boards = एक लाइन के तीन छोटे बोर्ड जीतें, और पूरा खेल आपका।
lesson-ultimate-keep-out = उन्हें दूर रखें
idea-ultimate-keep-out = बस एक बोर्ड और, फिर खेल उनका। उन्हें न वहाँ भेजें, न किसी पूरे हो चुके बोर्ड में।
lesson-ultimate-no-way-out = बचना नामुमकिन
idea-ultimate-no-way-out = उन्हें ऐसे बोर्ड में भेजें, जिसका हर खाना आपको खेल जिताने वाले बोर्ड में पहुँचाए।

lesson-gomoku-five = लाइन में पाँच
idea-gomoku-five = जीतने के लिए पाँच की लाइन बनाएँ: आड़ी, खड़ी या तिरछी।
lesson-gomoku-block = चौका रोकें
idea-gomoku-block = उनके पाँच पूरे होने में बस एक की कमी है। वह जगह उनसे पहले ले लें।
lesson-gomoku-open-four = खुला चौका
idea-gomoku-open-four = चार की ऐसी लाइन बनाएँ जिसके दोनों सिरे खाली हों। उनसे एक ही सिरा रुकेगा।
lesson-gomoku-stop-three = खुली तिकड़ी रोकें
idea-gomoku-stop-three = उनकी तिकड़ी के दोनों सिरे खाली हैं। खुला चौका बनने से पहले उसे अभी रोकें।
lesson-gomoku-four-three = चौका और तिकड़ी
idea-gomoku-four-three = एक ही चाल से चौका और खुली तिकड़ी बनाएँ। उन्हें चौका रोकना पड़ेगा, और तिकड़ी आपको जिता देगी।
lesson-gomoku-double-three = दो खुली तिकड़ियाँ
idea-gomoku-double-three = एक ही चाल से दो खुली तिकड़ियाँ बनाएँ। उनसे एक ही रुकेगी।
lesson-gomoku-fours = चौकों से जीत
idea-gomoku-fours = पाँच पूरे होने तक हर चाल में चौका बनाएँ, ताकि उन्हें हर बार रोकना पड़े।

lesson-vanishing-oldest = सबसे पुराना निशान गायब
idea-vanishing-oldest = चाल चलते ही आपका फीका निशान गायब होगा। बाकी दो के साथ लाइन बनाएँ।
lesson-vanishing-real-threat = असली लाइन रोकें
idea-vanishing-real-threat = उनका फीका निशान गायब होने वाला है। वह लाइन रोकें जो उसके बिना बन सकती है।
lesson-vanishing-blocker = खाली खाने का इंतज़ार
idea-vanishing-blocker = अपना नया और पिछला निशान उनके फीके निशान की सीध में रखें। उसके गायब होते ही वहाँ खेलकर जीतें।

lesson-misere-avoid-three = तीन न बनाएँ
idea-misere-avoid-three = लाइन में तीन तो हार। ऐसा खाना ढूँढें जिससे आपकी लाइन न बने।
lesson-misere-no-safe-square = सुरक्षित खाना न छोड़ें
idea-misere-no-safe-square = उनका आखिरी सुरक्षित खाना ले लें। फिर हर चाल से उनकी तीन की लाइन बनेगी।
lesson-misere-mirror = आईना
idea-misere-mirror = 3×3 पर बीच से शुरू करें। फिर हमेशा उनकी पिछली चाल के ठीक सामने खेलें, तो हार हो ही नहीं सकती।

lesson-renju-forbidden = जहाँ खेलना मना है
idea-renju-forbidden = ब्लैक के लिए छह की लाइन, दो चौके या दो खुली तिकड़ियाँ बनाना मना है। ऐसी जगहों से बचकर जीतें।
lesson-renju-four-three = ब्लैक का चौका-तिकड़ी दाँव
idea-renju-four-three = ब्लैक को चौका और खुली तिकड़ी साथ बनाने की छूट है। व्हाइट को चौका रोकना पड़ेगा, और तिकड़ी जिता देगी।
lesson-renju-trap = व्हाइट का जाल
idea-renju-trap = व्हाइट बनकर ऐसा चौका बनाएँ, जिसे रोकने की जगह पर ब्लैक का खेलना मना हो।

## Puzzles

puzzles = पहेलियाँ
win-in = { $moves } चाल में जीत
win-by-fours = चौकों से जीत
stop-them = उन्हें रोकें
puzzles-solved = हल हुईं: { $count }
daily-puzzle = आज की पहेली
daily-small = छोटी
daily-big = बड़ी
daily-solved = आज हल हो गई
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
puzzle-start-stop = आप { $side } हैं। दूसरा पक्ष जीतने वाला है: बचाव ढूँढें।
puzzle-start-fours = आप { $side } हैं। हर चाल में चौका बनाएँ, जब तक पाँच बनना पक्का न हो जाए।
puzzle-stopped = शाबाश! आपने उन्हें रोक दिया।
puzzle-found = शाबाश! यही सही चाल है।
puzzle-not-stopped = यह चाल { $defender } को नहीं रोकती। फिर आज़माएँ!
puzzle-not-found = इससे बेहतर चाल भी है। फिर आज़माएँ!
puzzle-no-fours = अब चौकों से समय रहते जीत नहीं होगी। फिर आज़माएँ!
puzzle-keep-going = अच्छी चाल। आगे बढ़ें!
puzzle-solved = शाबाश! कंप्यूटर आपको रोक नहीं पाया।
puzzle-missed = इस चाल से जीत नहीं होगी। फिर आज़माएँ!
puzzle-lost = { $side } की जीत हुई।
puzzle-refuted =
    { $cell ->
        [here] { $defender } ने जवाब दिया। अब बची चालों में { $side } की जीत नहीं हो सकती।
       *[other] { $defender } ने { $cell } पर जवाब दिया। अब बची चालों में { $side } की जीत नहीं हो सकती।
    }
puzzle-false = वह पहेली वैसी नहीं है जैसी लिंक में बताई गई है। आपका खेल नहीं बदला।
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
restored-progress = “सीखें” की प्रगति जुड़ गई।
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
refused-puzzle = इसमें { $key } का मान 1, 2, 3, 4, fours या stop होना चाहिए, “{ $word }” नहीं।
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
