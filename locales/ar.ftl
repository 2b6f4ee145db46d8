## Start-up

# No gendered address: verbal nouns and "we" replace commands. Leave أنت, the suffix ك and the past ت without vowel marks.
start-name = Noughts
start-title = Noughts: لعبة إكس أو على أي لوحة
start-description = لعبة إكس أو من 3×3 إلى 20×20، لشخصين أو ضد الحاسوب. بلا حساب ولا إعلانات ولا تتبع.
start-summary = لعبة إكس أو على أي لوحة، لشخصين أو ضد الحاسوب.
start-loading = نجهّز اللوحة…
start-slow = تحتاج Noughts إلى JavaScript وWebAssembly. ألا يحدث شيء؟
start-reload = إعادة التحميل
start-missing-file = تعذّر تحميل جزء من اللعبة. يرجى فحص الاتصال، ثم إعادة التحميل.
start-no-wasm = تحتاج Noughts إلى WebAssembly، وهي غير متوفرة أو معطّلة في هذا المتصفح.
start-wasm-refused = رفض هذا المتصفح تشغيل WebAssembly للعبة. يرجى السماح بها، أو تحديث المتصفح.
start-old-browser = هذا المتصفح أقدم من أن يشغّل Noughts. يرجى تحديثه، أو تجربة غيره.
start-no-language = تعذّر تحميل هذه اللغة. يرجى فحص الاتصال، أو إعادة التحميل. ما زال بإمكانك اللعب.
start-crashed = عذرًا، حدث خطأ. يرجى إعادة التحميل للمتابعة من آخر حركة محفوظة.

## The bar and the tools

pick-a-game = اختيار لعبة
learn = التعلّم
past-games = ألعاب سابقة
settings = الإعدادات
new-game = لعبة جديدة
undo = تراجع
redo = إعادة
hint = تلميح
share = مشاركة
close = إغلاق
back = رجوع
dismiss = إخفاء
less = { $what }: إنقاص واحد
more = { $what }: زيادة واحد

## Games

game-classic = إكس أو
game-vanishing = الاختفاء
game-gravity = أربعة في صف
game-ultimate = إكس أو الكبرى
game-misere = المعكوسة
game-renju = رينجو
game-five = 5×5
game-gomoku = غوموكو
game-custom = على ذوقك
game-custom-tagline = أي لوحة حتى 20×20
board-size = ⁦{ $width }×{ $height }⁩
variant-on-board = { $game } { $size }
in-a-row = { $length } في صف
tagline-vanishing = أقدم علاماتك تختفي
tagline-gravity = إسقاط { $length } في صف
tagline-ultimate = تسع لوحات في لوحة
tagline-misere = { $length } في صف تخسر
tagline-renju = 5 في صف بشروط
goal-free = { $length } في صف تفوز
goal-exact = { $length } بالضبط في صف تفوز
goal-vanishing = 3 علامات لكل طرف
goal-gravity = إسقاط { $length } في صف
goal-ultimate = 3 لوحات في صف
goal-misere = { $length } في صف تخسر
goal-renju = 5 في صف بشروط
how-to-play = كيف نلعب
how-to-play-game = كيف نلعب { $game }
play = هيا نلعب
rules-free =
    { $pieces ->
        [stones] نتناوب على وضع حجر عند تقاطع خطين.
       *[marks] نتناوب على وضع علامة في مربع فارغ.
    } الفوز لأول من يجمع { $length } في صف أفقي أو عمودي أو مائل.
rules-exact =
    { $pieces ->
        [stones] نتناوب على وضع حجر عند تقاطع خطين.
       *[marks] نتناوب على وضع علامة في مربع فارغ.
    } الفوز لأول من يجمع { $length } بالضبط في صف، والصف الأطول لا يُحسب.
rules-vanishing = لديك ثلاث علامات فقط، وعند وضع الرابعة تختفي أقدمها. الفوز لأول من يجمع 3 في صف.
rules-gravity = نتناوب على اختيار عمود، فتسقط العلامة إلى أسفله. الفوز لأول من يجمع { $length } في صف أفقي أو عمودي أو مائل.
rules-ultimate = نفوز باللوحة الصغيرة بجمع 3 في صف، وباللعبة بجمع 3 لوحات في صف. المربع الذي نختاره يرسل الطرف الآخر إلى اللوحة المطابقة لمكانه، أو إلى أي لوحة إن كانت تلك منتهية.
rules-misere = نتناوب على وضع علامة في مربع فارغ. لكن حذارِ: من يجمع { $length } في صف يخسر.
rules-renju =
    { $pieces ->
        [stones] يفوز الأبيض بجمع 5 أو أكثر في صف، والأسود بجمع 5 بالضبط. لا يجوز للأسود صنع صف أطول، أو رباعيتين معًا، أو ثلاثيتين مفتوحتين معًا، إلا إذا أكملت الحركة خمسة.
       *[marks] يفوز O بجمع 5 أو أكثر في صف، ويفوز X بجمع 5 بالضبط. لا يجوز أن يصنع X صفًا أطول، أو رباعيتين معًا، أو ثلاثيتين مفتوحتين معًا، إلا إذا أكملت الحركة خمسة.
    }
kind-of-game = اللعبة
width = العرض
height = الارتفاع
length-to-win = طول صف الفوز
length-to-lose = طول صف الخسارة
longer-line = الصف الأطول
longer-line-wins = يفوز أيضًا
longer-line-fails = لا يفوز
play-this-board = البدء بهذه اللوحة
bad-width = يجب أن يكون العرض من 3 إلى 20.
bad-height = يجب أن يكون الارتفاع من 3 إلى 20.
bad-length = يجب أن يكون طول الصف من 3 إلى 8.
length-does-not-fit = يجب ألا يزيد طول الصف على الضلع الأطول للوحة.
own-board-only = لعبة { $game } تُلعب فقط على لوحتها، وبطول صف الفوز الخاص بها.
own-length-only = في لعبة { $game } طول صف الفوز 5 فقط.

## Gomoku's rules

gomoku-rules = قواعد غوموكو
gomoku-rule = القاعدة
freestyle = لعب حر
exactly-five = خمسة بالضبط
forbidden = لا يجوز أن يلعب { $side } هنا: سيصنع { $foul }.
forbidden-shown = لا يجوز أن يلعب { $side } على إشارة حمراء. لمسة عليها تُظهر السبب.
foul-overline = ستة أو أكثر في صف
foul-double-four = رباعيتين معًا
foul-double-three = ثلاثيتين مفتوحتين معًا
swap2 = افتتاح Swap2
with-swap2 = { $rule }، Swap2
swap2-help = يضع طرف ثلاثة أحجار. ويختار الآخر جانبًا، أو يضيف حجرين ويترك الاختيار للأول.
swap2-place-three = لنصنع بداية متكافئة بثلاثة أحجار. الحجر { $number }: { $side }.
swap2-choose-or-add = عليك اختيار جانب، أو إضافة حجرين. الدور التالي: { $side }.
swap2-place-two = لنضف الحجرين 4 و5. الحجر { $number }: { $side }.
swap2-choose = عليك اختيار جانب. الدور التالي: { $side }.
swap2-opening = إنه يضع أحجار الافتتاح.
swap2-choosing = إنه يقارن بين الجانبين.
swap2-settled = { $x }: { $first }. { $o }: { $second }.
swap2-chose = اختيار { $name }: { $side }.
swap2-not-in-link = الرابط يحفظ الأحجار، ولا يحفظ اختيار الجانبين.
take-side = أختار { $side }
add-two = إضافة حجرين

## Players

two-players = لاعبان
play-the-computer = اللعب ضد الحاسوب
computer = الحاسوب
level-beginner = مبتدئ
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-best = الأقوى
level-buddy = رفيق
buddy-detail = يلعب على مستواك
offer-stronger = ثلاثة انتصارات متتالية! هل نتحدى مستوى «{ $level }»؟
offer-gentler = هذا الروبوت قوي! هل نجرب مستوى «{ $level }»؟
default-name = لاعب { $number }
you = أنت
# "The other side", since صديقك and صديقتك have a gender.
your-friend = الطرف الآخر
friend-number = صديق { $number }
side-x = X
side-o = O
side-black = الأسود
side-white = الأبيض
choose-player = اختيار من يلعب
card-side = الجانب: { $side }.
card-summary = الجانب: { $side }، ومرات الفوز: { $wins }.
who-plays = من يلعب؟
people = الأشخاص
add-person = إضافة
name = الاسم
face = الوجه
face-fox = ثعلب
face-frog = ضفدع
face-owl = بومة
face-bear = دب
face-cat = قطة
face-rabbit = أرنب
face-panda = باندا
face-pig = خنزير
edit-person = تغيير الاسم أو الوجه
name-and-face = الاسم والوجه
remove-someone = إزالة شخص
remove-person = إزالة { $name }
bring-back = إرجاع { $name }

## Matches

match = مباراة
match-length = مرات الفوز
endless = بلا نهاية
first-to = حتى { $wins }
draws = التعادلات
draw-count = التعادلات: { $count }
all-time =
    في كل المباريات: { $first }–{ $second }{ $draws ->
        [0] .
       *[other] ، والتعادلات: { $draws }.
    }
who-starts = من يبدأ؟
take-turns = بالتناوب
help-for = التلميح والتراجع لمن؟
help-both = الطرفان
help-neither = لا أحد
helper-for = مساعد { $name }
helper-help = يمنح المساعد فرصة ثانية قبل حركة تضيّع فوزًا أو تترك صفًا بلا سدّ.
helper-win = لحظة! يمكنك الفوز عند النجمة.
helper-loss = مهلًا! قد تؤدي هذه الحركة إلى الخسارة. النجمة أكثر أمانًا.
play-anyway = ألعبها رغم ذلك
new-match = مباراة جديدة
new-match-begun = مباراة جديدة: عادت النتيجة إلى الصفر.
restore-score = إرجاع النتيجة
match-point = فوز آخر وتصبح المباراة من نصيب { $name }.
your-match-point = فوز آخر وتصبح المباراة لك.
next-win-decides = الفوز التالي يحسم المباراة!
wins-match = المباراة من نصيب { $name }!
you-win-match = فزت بالمباراة!
match-level = تعادل!
match-won = يا لها من مباراة!
thanks = شكرًا على اللعب!
keep-playing = متابعة اللعب
clocks = الساعات
clocks-off = بلا ساعة
clocks-per-move = لكل حركة
clocks-per-game = لكل لعبة
clocks-seconds = الثواني لكل حركة
clocks-minutes = الدقائق
clocks-increment = ثوانٍ تُضاف كل حركة
clocks-differ = وقت مختلف لكل لاعب
resign = استسلام
someone-resigns = استسلام { $name }
offer-draw = عرض التعادل
draw-offered = هناك عرض بالتعادل.
accept-draw = قبول التعادل
draw-declined = رُفض التعادل. اللعب مستمر!
leave-game = ترك هذه اللعبة؟
keep-for-later = حفظها لوقت لاحق
ended-resigned = انتهت باستسلام { $name }.
you-resigned = لقد استسلمت.
ended-on-time = انتهى وقت { $name }.
ended-agreed = اتفق الطرفان على التعادل.
by-resignation = بالاستسلام
on-time = بالوقت
by-agreement = بالاتفاق

## Three or more people, who take turns at one board

group = ثلاثة أو أكثر
group-who = من يشارك؟
group-too-few = نحتاج إلى ثلاثة أشخاص على الأقل.
winner-stays = من يفوز يبقى
winner-stays-help = عند التعادل، يبقى آخر من دخل.
round-robin = الكل ضد الكل
round-robin-help = للفوز نقطتان، وللتعادل نقطة.
scores = النتائج
group-size =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
group-player = الاسم
group-wins = مرات الفوز
group-points = النقاط
up-next = التالي
up-next-one = الدور التالي: { $name }.
up-next-two = الدور التالي: { $first } و{ $second }.
next-game = اللعبة التالية
champion = البطولة من نصيب { $name }!
champions = البطولة من نصيب { $names }!
all-champions = البطولة من نصيب الجميع!
undo-result = إلغاء آخر نتيجة
end-group = عودة إلى لاعبَين
back-to-group = عودة للمجموعة

## What is happening

turn = دور { $name }
your-turn = دورك
thinking = { $name } يفكر…
paused = استراحة
wins = الفوز من نصيب { $name }!
you-win = لقد فزت!
good-game = لعبة جميلة!
draw = إنه تعادل
draw-short = تعادل
starts = هذه المرة { $side } من نصيب { $name }، والبداية أيضًا.
taken = هذا المربع مشغول. لنختر مربعًا فارغًا!
taken-point = هنا حجر. لنختر نقطة فارغة!
aimed = لمسة ثانية على { $cell } للعب، أو سحب إلى مكان آخر.
aimed-here = لمسة ثانية للعب هنا، أو سحب إلى مكان آخر.
aimed-sends = لمسة ثانية للعب. سيكون الرد في اللوحة ذات الإطار المتقطع.
aimed-frees = لمسة ثانية للعب. يجوز الرد في أي لوحة إطارها متقطع.
taken-fading = العلامة الباهتة ما زالت هنا. لنختر مربعًا فارغًا!
column-full = هذا العمود ممتلئ. لنختر غيره!
wrong-board = ليس هنا: الحركة الأخيرة ترسلك إلى اللوحة المضيئة.
closed-board = هذه اللوحة انتهت. لنختر لوحة مضيئة!
faded-goes = تختفي العلامة الباهتة مع هذه الحركة.
faded-goes-later = تختفي العلامة الباهتة مع الحركة التي بعد هذه.
play-lit-board = نلعب في اللوحة المضيئة.
play-any-board = نلعب في أي لوحة مضيئة.
lost-by-line = جمع { $side } صفًا من { $length }، وهذه خسارة في هذه اللعبة.
drawn-by-length = لم يكمل أحد صفًا حتى الحركة { $moves }.
drawn-by-boards = انتهت كل اللوحات، ولم يجمع أحد ثلاثًا في صف.
too-long = هذا الصف أطول من اللازم: الفوز بجمع { $length } بالضبط.
nobody-can-win = لا يمكن لأحد الفوز الآن. نكمل، أم نبدأ لعبة جديدة؟
unbeatable = «الأقوى» لا يُهزم على لوحة 3×3. هل يمكنك التعادل معه؟
three-draws = ثلاثة تعادلات متتالية! هل نجرب لعبة أخرى؟
not-scored-copy = هذه اللعبة للتجربة فقط، ولا تُحسب في النتيجة.
not-scored-link = بدأت هذه اللعبة من وضعية جاهزة، فلا تُحسب في النتيجة.
not-scored-players = تغيّر اللاعبون أثناء اللعبة، فلا تُحسب في النتيجة.
keys-game-over = انتهت هذه اللعبة. زر «مرة أخرى» يبدأ لعبة جديدة.
keys-digits = اللعب بالأرقام من 1 إلى 9، أو بالأسهم ومفتاح Enter.
keys-columns = اللعب بضغط رقم العمود، أو بالأسهم ومفتاح Enter.
keys-arrows = التنقل بالأسهم، واللعب بمفتاح Enter.
keys-boards = اللعب بضغط رقم اللوحة، ثم رقم المربع.
keys-square = والآن رقم المربع، أو 0 لاختيار لوحة أخرى.
keys-more = مفتاح ? يعرض كل المفاتيح.

## What to do next

play-again = مرة أخرى
review = مراجعة
finish = إنهاء
another-game = اختيار لعبة
pause = استراحة
resume = متابعة
back-to-game = عودة إلى لعبتك
back-to-puzzle = عودة إلى لغزك
back-to-moves = عودة إلى الحركات
try-again = لنحاول ثانية
next-puzzle = اللغز التالي
show-why = لماذا؟
try-from-here = تجربة من هنا
next = التالي
done = تم
cancel = إلغاء

## For screen readers

board = اللوحة، { $width } في { $height }
list = { $list }، { $item }
cell-empty = فارغ
cell-number = الحركة { $number }
cell-last = آخر حركة
cell-winning = صف الفوز
cell-losing = صف الخسارة
cell-fading = العلامة التالية في الاختفاء
cell-forbidden = ممنوع، لأنه يصنع { $foul }
cell-open = يمكن اللعب فيه
cell-in-won-board = في لوحة فاز بها { $side }
cell-in-full-board = في لوحة ممتلئة
cell-hint = تلميح
cell-about = جزء من الفكرة
cell-danger = خطر
cell-mistake = الخطأ الحاسم
cell-better = حركة أفضل
spoken-empty = اللوحة فارغة. يبدأ { $side }.
spoken-move = لعب { $side } في { $cell }.
spoken-better = لعب { $side } في { $cell }. النجمة في { $better }.
spoken-cell = { $cell }.
spoken-gone = اختفت العلامة من { $cell }.
spoken-board-won = فاز { $side } بتلك اللوحة.
spoken-board-full = تلك اللوحة ممتلئة.
spoken-fading = العلامة في { $cell } باهتة.
spoken-board = { $board } مضيئة.
sentences = { $first } { $second }
spoken-hint = التلميح: { $cell }.
column-and-row = العمود { $column }، الصف { $row }
small-board =
    { $place ->
        [top-left] اللوحة العلوية اليسرى
        [top-middle] اللوحة العلوية الوسطى
        [top-right] اللوحة العلوية اليمنى
        [middle-left] اللوحة الوسطى اليسرى
        [middle-right] اللوحة الوسطى اليمنى
        [bottom-left] اللوحة السفلية اليسرى
        [bottom-middle] اللوحة السفلية الوسطى
        [bottom-right] اللوحة السفلية اليمنى
       *[centre] اللوحة المركزية
    }
small-square =
    { $place ->
        [top-left] أعلى اليسار
        [top-middle] أعلى الوسط
        [top-right] أعلى اليمين
        [middle-left] وسط اليسار
        [middle-right] وسط اليمين
        [bottom-left] أسفل اليسار
        [bottom-middle] أسفل الوسط
        [bottom-right] أسفل اليمين
       *[centre] المركز
    }
read-part = { $name }: { $contents }.
row-name = الصف { $row }
column-name = العمود { $column }
column-from-bottom = العمود { $column }، من الأسفل
mark-at = { $side } في { $place }
won-by = فاز بها { $side }
board-is-full = ممتلئة

## The list of keys

keys = المفاتيح
key-arrows = التنقل على اللوحة
key-enter = اللعب في المكان المحدد
key-digits = اللعب في مربع، أو في عمود في «أربعة في صف». عند الاختيار الحر في «إكس أو الكبرى»: رقم اللوحة، ثم رقم المربع.
key-last = قراءة آخر حركة
key-row = قراءة هذا الصف
key-column = قراءة هذا العمود
key-board = قراءة هذه اللوحة الصغيرة
key-position = قراءة الوضعية كلها
key-list = عرض هذه القائمة

## Sharing

copied = نُسخ الرابط. يمكنك لصقه في رسالة!
copied-briefly = نُسخ الرابط.
shared-position = يعرض هذه الوضعية فقط. للعب بالتناوب مع شخص آخر، يمكنك اختيار «{ far-away }».
link-to-game = رابط هذه اللعبة
copy-this-link = يمكنك نسخ هذا الرابط وإرساله لأصدقائك

## Far away: inviting and joining

far-away = عن بُعد
invite-a-friend = دعوة شخص للعب
name-optional = اسمك، إن أردت
play-live = لعب مباشر
play-by-link = لعب بالرابط
relay-notice = للكبار: يمر اللعب المباشر عبر { $relay }، وهو خادم وسيط يرى عنوان هذا الجهاز على الإنترنت وأوقات إرسال الرسائل. لا يمكنه قراءة الأسماء ولا الحركات.
invitation-code = رمز QR للدعوة
invitation-help = يمسح الطرف الآخر هذا الرمز، أو يفتح رابطك.
awaiting-friend = ننتظر انضمام الطرف الآخر.
send-invitation = إرسال الدعوة
see-invitation = عرض الدعوة
invites-you = وصلتك دعوة للعب من { $name }.
join = انضمام
give-name = إضافة اسمك
your-name-and-face = اسمك ووجهك

## Far away: rooms

their-turn = دور الطرف الآخر
list-needs-invitation = تلزم دعوة جديدة
this-room = هذه الغرفة
room-is-live = اللعب مباشر: تظهر الحركات وحدها.
room-is-by-link = اللعب بالرابط: عليك إرسال كل حركة بنفسك.
go-live = لعب مباشر
send-a-link = إرسال اللعبة برابط
new-invitation = دعوة جديدة
new-invitation-help = الدعوة الجديدة تحفظ اللعبة والنتيجة، وتلغي الدعوة القديمة. تفيد إن غيّر أحدكما جهازه.
room-needs-invitation = هذه اللعبة من نسخة احتياطية. عليك إرسال دعوة جديدة للمتابعة.
room-elsewhere = هذه اللعبة مفتوحة في علامة تبويب أخرى.
play-here = اللعب هنا
leave-room = مغادرة هذه الغرفة
leave-room-help = إنهاء اللعب مع { $name }؟ سينسى هذا الجهاز سر الغرفة ونتيجتها. تبقى ألعابك في «ألعاب سابقة».
leave-untold = لن يصل أي إشعار إلى الطرف الآخر.
leave = مغادرة
friend-left = انتهت مشاركة { $name } في هذه الغرفة.
friend-invites-again = دعوة جديدة من { $name }. للمتابعة يلزم فتح رابطها.

## Far away: playing

your-side = أنت { $side }.
last-game = اللعبة السابقة: { $result }.
next-game-begun = اللعبة التالية مع { $name } جاهزة.
friend-offers-draw = عرض بالتعادل من { $name }.
friends-turn = الدور للطرف الآخر.
move-going = نرسل حركتك…
move-gone = أُرسلت حركتك.
move-not-gone = لم تُرسل حركتك.
no-answer = لا رد منذ 12 ساعة. نرسلها برابط؟
relay-unreachable = تعذّر الاتصال بالوسيط. سنحاول بعد قليل.
relay-busy = الرسائل كثيرة على الوسيط. سنحاول لاحقًا.
send-as-link = إرسال برابط
react = تفاعل
reacted = { $name }: { $reaction }
reaction-hello = مرحبًا!
reaction-well-played = لعب جميل!
reaction-laugh = هاها!
reaction-wow = واو!
reaction-thinking = همم…
reaction-oops = أوه!

## Far away: links

send-move = إرسال حركتك
send-news = إخبار الطرف الآخر
send-again = إعادة الإرسال
link-move = عليك لعب حركتك، ثم إرسالها.
link-send = بقي إرسال حركتك إلى الطرف الآخر.
link-send-news = عليك إرسال رابط ليعرف الطرف الآخر.
link-send-result = بقي إرسال حركتك الأخيرة ليرى الطرف الآخر النهاية.
link-waiting = عليك فتح رابط الطرف الآخر حين يصل.
letter-turn = دورك في لعبة { $game }
letter-invitation = هيا نلعب { $game } معًا!
letter-news = إليك آخر أخبار لعبتنا: { $game }
link-own = هذا رابطك أنت. عليك إرساله إلى الطرف الآخر، ثم فتح الرابط الذي يصلك منه.
link-repeated = لا حركة جديدة في هذا الرابط: لقد رأيته من قبل. هذه هي اللعبة الآن.
link-stale = هذا الرابط قديم: تقدمت اللعبة بعده. وهذه حالها الآن.
link-finished = انتهت هذه اللعبة من قبل. وهكذا كانت نهايتها.
link-damaged = هذا الرابط ناقص أو تالف، فلم يتغير شيء. يمكنك طلب إرساله من جديد.
link-illegal = هذا الرابط يخالف قواعد اللعبة، فلم يتغير شيء.
link-newer = لدى الطرف الآخر إصدار أحدث من Noughts، وتعذّر تحميله. يرجى فحص الاتصال، ثم فتح اللعبة أو الرابط من جديد.
link-not-ours = هذا الرابط لغرفة ليس فيها هذا المتصفح. يمكنك فتحه حيث بدأت اللعب، أو طلب دعوة جديدة من الطرف الآخر.
link-latecomer = استخدم شخص آخر هذه الدعوة من قبل. عليك إرسال دعوة جديدة لمن أرسل الرابط.
invitation-used = هذه الدعوة استُخدمت من قبل أو أُلغيت. يمكنك طلب دعوة جديدة من الطرف الآخر.
room-out-of-step = لم تعد لعبتك تطابق لعبة الطرف الآخر. عليك لمس بطاقته، ثم إرسال دعوة جديدة.

## Hints

hint-play =
    { $cell ->
        [here] نلعب هنا
       *[other] نلعب في { $cell }
    }
hint-waiting = نبحث عن حركة جيدة…
hint-play-it = { hint-play }.
hint-looks-best =
    { $cell ->
        [here] تبدو هذه الأفضل.
       *[other] تبدو { $cell } الأفضل.
    }
hint-then-wins = بعدها يمكنك الفوز مهما كان ردّ { $opponent }.
hint-forces-win = { hint-play }: بعدها يمكنك الفوز مهما فعل { $opponent }.
hint-no-choice = { hint-play }: إنها الحركة الوحيدة.
hint-no-safe-move = لم يبق مربع آمن: كل حركة تكمل صفًا.
hint-block-forbidden = لا يمكنك إيقاف { $opponent }: مربع السدّ ممنوع عليك.
hint-only-draw = { hint-play }: إنها الطريقة الوحيدة لحفظ التعادل.
hint-only-chance = { hint-play }: كل حركة أخرى تخسر.
hint-keeps-draw = { hint-play }: إنها حركة آمنة.
hint-keeps-going = { hint-play }: هكذا تستمر اللعبة.
hint-guess = { hint-play }: تبدو أفضل حركة، لكنه مجرد تخمين.
hint-but-lost = { $advice } لكن ما زال بإمكان { $opponent } ضمان الفوز.

## What a move does

fact-wins = إنها حركة الفوز!
fact-blocks =
    { $line ->
        [row] إنها تسدّ الصف الأفقي.
        [column] إنها تسدّ العمود.
        [diagonal] إنها تسدّ الصف المائل.
       *[other] إنها تسدّ الصف.
    }
fact-forks =
    { $who ->
        [you] إنها تفتح طريقين للفوز، وبإمكانك سدّ واحد فقط.
       *[other] إنها تفتح طريقين للفوز، وبإمكان { $opponent } سدّ واحد فقط.
    }
fact-stops-fork =
    { $who ->
        [you] إنها تمنعك من فتح طريقين للفوز.
       *[other] إنها تمنع { $opponent } من فتح طريقين للفوز.
    }
fact-outruns-fork =
    { $who ->
        [you] إنها تجبرك على السدّ، فلا وقت لنصب فخ.
       *[other] إنها تجبر { $opponent } على السدّ، فلا وقت لنصب فخ.
    }
fact-avoids-loss = إنها لا تخسر فورًا، بخلاف حركات أخرى.
fact-takes-board = إنها تفوز باللوحة الصغيرة.
fact-makes-threat = إنها تهدد بالفوز في الحركة التالية.
fact-stops-threat =
    { $who ->
        [you] إنها تأخذ مربعًا يتيح لك تهديدًا.
       *[other] إنها تأخذ مربعًا يتيح تهديدًا من { $opponent }.
    }
fact-makes-open-three = إنها تصنع ثلاثية مفتوحة.
fact-stops-open-three = إنها تسدّ ثلاثية مفتوحة.
fact-makes-four-three = إنها تصنع رباعية وثلاثية مفتوحة معًا.
fact-stops-four-three =
    { $who ->
        [you] إنها تمنعك من صنع رباعية وثلاثية مفتوحة هناك.
       *[other] إنها تمنع { $opponent } من صنع رباعية وثلاثية مفتوحة هناك.
    }
fact-sets-trap =
    { $who ->
        [you] إنها تنصب فخًا في الأعلى: اللعب تحت الفراغ مباشرة خطر عليك.
       *[other] إنها تنصب فخًا في الأعلى: اللعب تحت الفراغ مباشرة خطر على { $opponent }.
    }
fact-builds-two-lines = إنها تبني صفين معًا.
fact-most-lines = تمر بها أكثر الصفوف المفتوحة.
fact-blocks-most-lines =
    { $who ->
        [you] إنها تسدّ أكبر عدد من صفوفك.
       *[other] إنها تسدّ أكبر عدد من صفوف { $opponent }.
    }
fact-takes-centre = إنها تأخذ المركز.
fact-takes-corner = إنها تأخذ زاوية تلتقي فيها ثلاثة صفوف.
fact-saves-board =
    { $who ->
        [you] إنها تأخذ مربع فوزك بتلك اللوحة الصغيرة.
       *[other] إنها تأخذ مربع فوز { $opponent } بتلك اللوحة الصغيرة.
    }
fact-threatens-board = إنها تهدد بالفوز بتلك اللوحة الصغيرة.
fact-sends-to-no-win =
    { $who ->
        [you] إنها ترسلك إلى لوحة لا يمكن الفوز بها بعد.
       *[other] إنها ترسل { $opponent } إلى لوحة لا يمكن الفوز بها بعد.
    }
fact-sends-to-no-threat =
    { $who ->
        [you] إنها ترسلك إلى لوحة لا مجال فيها للتهديد.
       *[other] إنها ترسل { $opponent } إلى لوحة لا مجال فيها للتهديد.
    }
fact-sends-to-empty =
    { $who ->
        [you] إنها ترسلك إلى لوحة فارغة.
       *[other] إنها ترسل { $opponent } إلى لوحة فارغة.
    }
fact-sends-to-fewer-marks =
    { $who ->
        [you] إنها ترسل اللعب إلى لوحة فيها علاماتك أقل.
       *[other] إنها ترسل اللعب إلى لوحة فيها علامات { $opponent } أقل.
    }

## Move values

value =
    { $value ->
        [win] فوز
        [loss] خسارة
       *[draw] تعادل
    }{ $moves ->
        [0] {""}
       *[other] {" "}في { $moves }
    }
value-short =
    { $value ->
        [win] ف
        [loss] خ
       *[draw] ت
    }{ $moves ->
        [0] {""}
       *[other] { $moves }
    }
guess = التخمين { $rank }
guess-short = { $rank }؟
values-key = «ف3» فوز في 3 حركات، و«ت» تعادل، و«خ3» خسارة في 3.
values-key-letters = «ف» فوز، و«ت» تعادل، و«خ» خسارة، مع أفضل لعب.
values-win = «ف» تضمن الفوز. أي حلقة متقطعة مجرد تخمين.
values-draw = «ت» تحفظ التعادل. أي حلقة متقطعة مجرد تخمين.
values-loss = إن لم يخطئ الطرف الآخر فكل الحركات تخسر، حتى التي عليها «خ».
values-guesses = الحلقات المتقطعة تخمينات لأفضل الحركات، وليست مؤكدة.

## Reviews

reviewing = نراجع اللعبة…
review-so-far = مراجعة هذه اللعبة
moves-checked = الحركات المفحوصة
move = الحركة
previous-move = الحركة السابقة
next-move = الحركة التالية
before-first-move = قبل الحركة الأولى
review-move =
    { $who ->
        [you] الحركة { $number }: أنت
       *[other] الحركة { $number }: { $name }
    }{ $cell ->
        [here] {""}
       *[other] ، في { $cell }
    }
moment = حركة { $number }
turning-point = نقطة تحوّل:
done-well = حركة موفقة:
mistake-deciding = هذه الحركة سبب الخسارة.
mistake-probably-deciding = هذه الحركة سبب الخسارة على الأرجح.
mistake = خطأ.
mistake-probably = خطأ على الأرجح.
would-have-saved =
    { $cell ->
        [here] كانت النجمة ستنقذ الموقف.
       *[other] كانت { $cell } ستنقذ الموقف.
    }
looks-better =
    { $cell ->
        [here] النجمة تبدو أفضل.
       *[other] تبدو { $cell } أفضل.
    }
missed-win =
    { $who ->
        [you] ضاع منك
       *[other] ضاع من { $name }
    } فوز { $cell ->
        [here] عند النجمة.
       *[other] في { $cell }.
    }
missed-block =
    { $cell ->
        [here] كانت الخسارة مؤكدة، لكن النجمة كانت ستؤخرها.
       *[other] كانت الخسارة مؤكدة، لكن { $cell } كانت ستؤخرها.
    }
can-force-fork =
    { $who ->
        [you] الآن بإمكانك
       *[other] الآن بإمكان { $name }
    } ضمان طريقين للفوز.
leads-to-fork = إنها تقود إلى طريقين للفوز.
praise-holds = إنها تحفظ التعادل.
praise-guess = تبدو حركة سليمة.
line-was-avoidable =
    { $cell ->
        [here] كانت اللعبة ستستمر باللعب على النجمة.
       *[other] كانت اللعبة ستستمر باللعب في { $cell }.
    }
missed-some-win =
    { $who ->
        [you] ضاع منك
       *[other] ضاع من { $name }
    } فوز.
risked-win =
    { $cell ->
        [here] ربما ضاع الفوز، وكانت النجمة تضمنه.
       *[other] ربما ضاع الفوز، وكانت { $cell } تضمنه.
    }
delayed-win =
    { $cell ->
        [here] كانت النجمة ستفوز فورًا. هذه تفوز أيضًا، لكن لاحقًا.
       *[other] كانت { $cell } ستفوز فورًا. هذه تفوز أيضًا، لكن لاحقًا.
    }
lost-from-start =
    { $who ->
        [you] كانت خسارتك
       *[other] كانت خسارة { $name }
    } مؤكدة من البداية.
board-is-won = على هذه اللوحة يستطيع { $side } دائمًا ضمان الفوز.
set-up-is-won = من هذه الوضعية يستطيع { $side } ضمان الفوز.
perfect = لعب الطرفان بلا خطأ: بقي التعادل قائمًا في كل حركة.
perfect-so-far = لعب الطرفان بلا خطأ حتى الآن.
no-mistake-found = لم نجد خطأً حاسمًا. { $outlook }
ended-in-draw = انتهت بالتعادل.
outlook-won =
    { $who ->
        [you] لقد فزت.
       *[other] الفوز من نصيب { $name }.
    }
outlook-draw = مع اللعب الجيد، النتيجة تعادل.
outlook-forced =
    { $who ->
        [you] بإمكانك
       *[other] بإمكان { $name }
    } ضمان الفوز.
outlook-ahead =
    { $who ->
        [you] يبدو أن فرصك أفضل.
       *[other] يبدو أن فرص { $name } أفضل.
    }
outlook-even = تبدو الفرص متقاربة.
standing = الحركة { $number }. { $outlook }
title-practice = تدريب: أنت { $side }، من الحركة { $number }
title-show-why =
    { $who ->
        [you] طريقك إلى الفوز
       *[other] طريق { $name } إلى الفوز
    }
why-quiet = إنها تُبقي الفوز مضمونًا.
why-defence = إنها تؤخر النهاية فقط.
why-plain =
    { $who ->
        [you] الآن لا شيء يوقفك.
       *[other] الآن لا شيء يوقف { $name }.
    }
why-far-off =
    { $who ->
        [you] النهاية بعيدة، لكن بإمكانك
       *[other] النهاية بعيدة، لكن بإمكان { $name }
    } ضمان الفوز.
side-to-play = دور { $side }
side-wins = فاز { $side }
practice = لنجرب حركة أخرى. التدريب لا يُحسب في النتيجة.
practice-lost = الخسارة هنا مؤكدة: قد ينفع تغيير حركة سابقة.
practice-always-lost = لا نجاة هنا إن لم يخطئ الطرف الآخر. إلى متى يمكنك الصمود؟

## The study board

study = دراسة
studies = دراسات
study-size =
    { $moves ->
        [zero] دراسة بلا حركات
        [one] دراسة من حركة واحدة
        [two] دراسة من حركتين
        [few] دراسة من { $moves } حركات
        [many] دراسة من { $moves } حركة
       *[other] دراسة من { $moves } حركة
    }
study-help = لنجرب أي حركة: تبقى اللعبة كما كانت.
study-variation = هذا تفريع.
moves = الحركات
first-move = إلى البداية
last-move = إلى النهاية
remove-move = حذف
branch-game = اللعبة
branch-variation = تفريع
variation-removed = حُذفت الحركة وكل ما بعدها.
illegal-under-rule = هذه القاعدة لا تسمح ببعض هذه الحركات.
has-comment = عليها تعليق.
annotate = تعليق
comment = تعليق على هذه الحركة
study-name = اسم الدراسة
put-labels = وضع علامات على اللوحة
labelling-help = لمسة لوضع علامة، وأخرى لإزالتها.
cell-label = علامة { $text }
make-main-line = جعله الخط الرئيسي
turn-board = تدوير
mirror-board = عكس
aimed-to-change = لمسة ثانية على { $cell } لتغييرها.
change-cell = تغيير { $cell }
worth-in = { $worth } في { $moves }
side-named = { $side }: { $name }
facts = { $first } · { $second }
best-moves = أفضل الحركات
play-line = لعب التكملة بعد { $cell }:
worth-proved =
    { $value ->
        [win] فوز مؤكد
        [loss] خسارة مؤكدة
       *[draw] تعادل مؤكد
    }
worth-guessed = نحو { $percent }%
think-longer = تفكير أطول
stop = إيقاف
effort-thinking =
    { $seconds ->
        [0] نفكر…
       *[other] نفكر… { $seconds } ث حتى الآن.
    }
effort-guessed =
    { $seconds ->
        [0] الحلقات المتقطعة تخمينات.
       *[other] الحلقات المتقطعة تخمينات، بعد { $seconds } ث.
    }
effort-proved = هذه النتائج مؤكدة.
play-from-here = اللعب من هنا
play-from-here-help = أنت { $side }. لا تُحسب اللعبة في النتيجة، والدراسة تنتظرك في «ألعاب سابقة».
games-in-file = الألعاب في هذا الملف
numbered-game = { $number }. { $game }
open-file = فتح ملف
file = ملف
save-sgf = حفظ بصيغة SGF
save-psq = حفظ بصيغة psq
save-picture = حفظ صورة
save-help = صيغة SGF تحفظ كل التفريعات والتعليقات. وصيغة psq تحفظ المسار المعروض دون قاعدته، وهي لألعاب الخمسة في صف فقط.
set-up = إعداد وضعية
setup-help = لمسة تضع علامة، ولمسة ثانية تزيلها.
setup-place = نضع
setup-board = اللوحة
setup-turn = الدور
setup-clear = مسح
setup-other-game = لا يمكن بدء لعبة { $game } من وضعية مُعدّة.
setup-off-board = في الوضعية مكان خارج لوحة { $width }×{ $height }، وهو { $cell }.
setup-twice = في الوضعية علامتان على { $cell }.
setup-won = في هذه الوضعية يكون { $side } قد فاز أصلًا.
setup-full = هذه الوضعية لا تترك أي حركة للعب.

## Learn

learn-game = نتعلّم { $game }
who-learns = من يتعلّم؟
lessons = الدروس
stars-count = النجوم: { $count } من 3
do-this-next = نبدأ من هنا
robots-beaten = روبوتات هزمتها
robot-beaten = { $name }: هزمته
robot-unbeaten = { $name }: لم يُهزم بعد
buddy-dial = قوة «رفيق»
buddy-dial-range = من { $first } إلى { $last }، من أصل 100
buddy-dial-empty = هيا نلعب مع «رفيق»، وسيزداد قوة معك.
from-your-games = من ألعابك
mistakes-due = حركات نبحث عنها ثانية: { $count }
mistakes-searching = نراجع ألعابك…
mistakes-none = الحركات التي تفوتك في اللعب تعود هنا.
own-mistake = الوضعية { $number } من ألعابك
play-the-star = نلعب على النجمة
see-the-reply = والآن لنرَ الرد
that-is-the-idea = هذه هي الفكرة!
now-you-try = الآن دورك
find-the-move = لنجد الحركة
lesson-done = أكملت الدرس!
stars-won =
    { $count ->
        [zero] لا نجوم هذه المرة.
        [one] ربحت نجمة واحدة.
        [two] ربحت نجمتين.
        [few] ربحت { $count } نجوم.
        [many] ربحت { $count } نجمة.
       *[other] ربحت { $count } نجمة.
    }
stars-help = نجمة لكل وضعية تُحل من أول مرة بلا تلميح.
next-lesson = الدرس التالي

## Lessons

lesson-classic-three = ثلاثة في صف
idea-classic-three = للفوز، عليك جمع ثلاث من علاماتك في صف.
lesson-classic-block = لنسدّ الصف
idea-classic-block = للخصم علامتان في صف. لنأخذ المربع الأخير قبله.
lesson-classic-win-first = الفوز أولًا
idea-classic-win-first = إن أمكنك الفوز الآن، فلا حاجة إلى السدّ. عليك إكمال صفك.
lesson-classic-fork = طريقان معًا
idea-classic-fork = لنجد حركة تفتح طريقين للفوز. لن يسدّ الخصم إلا واحدًا.
lesson-classic-stop-fork = لنمنع الفخ
idea-classic-stop-fork = يوشك الخصم أن يفتح طريقين للفوز. لنمنعه الآن.
lesson-classic-first-reply = ردّك الأول
idea-classic-first-reply = إن بدأ الخصم في زاوية، نأخذ المركز. وإن بدأ في المركز، نأخذ زاوية.
lesson-classic-trap = لننصب فخًا
idea-classic-trap = نجبر الخصم على السدّ، ثم نفتح طريقين للفوز.

lesson-gravity-four = أربعة في صف
idea-gravity-four = للفوز، عليك جمع أربع من علاماتك في صف.
lesson-gravity-block = لنسدّ الصف
idea-gravity-block = للخصم ثلاث علامات في صف. لنأخذ المربع الأخير قبله.
lesson-gravity-slanting = الصف المائل
idea-gravity-slanting = أربعة في صف مائل تفوز أيضًا. لنبحث عن درج يصعد أو ينزل.
lesson-gravity-fork = طريقان معًا
idea-gravity-fork = لنجد حركة تفتح طريقين للفوز. لن يسدّ الخصم إلا واحدًا.
lesson-gravity-keep-empty = لنتركه فارغًا
idea-gravity-keep-empty = لا نلعب مباشرة تحت مربع يفوز به الخصم. لنختر عمودًا آمنًا.
lesson-gravity-stack = واحد فوق الآخر
idea-gravity-stack = نجهّز مربعين للفوز، أحدهما فوق الآخر. حين يسدّ الخصم الأول، نلعب في الثاني.
lesson-gravity-odd-even = فردي وزوجي
idea-gravity-odd-even = البداية لنا، فلنجهّز مربع فوز في الصف 3 أو 5 من الأسفل. في النهاية سيضطر الخصم إلى اللعب تحته.

lesson-ultimate-small-board = الفوز بلوحة صغيرة
idea-ultimate-small-board = نجمع ثلاثة في صف داخل لوحة صغيرة، فتصبح لنا.
lesson-ultimate-send = إلى أين نرسله؟
idea-ultimate-send = مربعك يرسل الخصم إلى اللوحة المطابقة لمكانه. لنرسله إلى لوحة لا يستطيع الفوز بها.
lesson-ultimate-free-choice = لا اختيار حر
idea-ultimate-free-choice = إن أرسلنا الخصم إلى لوحة منتهية، لعب حيث يشاء. لنرسله إلى لوحة لم تنتهِ بعد.
lesson-ultimate-three-boards = ثلاث لوحات في صف
idea-ultimate-three-boards = نفوز بثلاث لوحات صغيرة في صف، فنفوز باللعبة.
lesson-ultimate-keep-out = لنُبعد الخصم
idea-ultimate-keep-out = تنقص الخصم لوحة واحدة ليفوز باللعبة. لا نرسله إليها، ولا إلى لوحة منتهية.
lesson-ultimate-no-way-out = لا مفرّ
idea-ultimate-no-way-out = لنرسل الخصم إلى لوحة كل مربع فيها يوصلنا إلى اللوحة التي تحسم اللعبة.

lesson-gomoku-five = خمسة في صف
idea-gomoku-five = للفوز، عليك جمع خمسة في صف أفقي أو عمودي أو مائل.
lesson-gomoku-block = سدّ الرباعية
idea-gomoku-block = ينقص الخصم حجر واحد ليكمل خمسة. لنأخذ تلك النقطة قبله.
lesson-gomoku-open-four = الرباعية المفتوحة
idea-gomoku-open-four = لنجمع أربعة في صف طرفاه فارغان. لن يسدّ الخصم إلا طرفًا واحدًا.
lesson-gomoku-stop-three = سدّ الثلاثية المفتوحة
idea-gomoku-stop-three = للخصم ثلاثية طرفاها فارغان. لنسدّها الآن، قبل أن تصبح رباعية مفتوحة.
lesson-gomoku-four-three = رباعية وثلاثية
idea-gomoku-four-three = لنصنع رباعية وثلاثية مفتوحة بحركة واحدة. سيضطر الخصم إلى سدّ الرباعية، فنفوز بالثلاثية.
lesson-gomoku-double-three = ثلاثيتان مفتوحتان
idea-gomoku-double-three = لنصنع ثلاثيتين مفتوحتين بحركة واحدة. لن يسدّ الخصم إلا واحدة.
lesson-gomoku-fours = الفوز بالرباعيات
idea-gomoku-fours = نصنع رباعية في كل حركة، فيضطر الخصم إلى السدّ كل مرة، حتى نكمل خمسة.

lesson-vanishing-oldest = أقدم علاماتك تختفي
idea-vanishing-oldest = تختفي علامتك الباهتة عند اللعب. لنكمل صفًا بالعلامتين الباقيتين.
lesson-vanishing-real-threat = سدّ الصف الحقيقي
idea-vanishing-real-threat = علامة الخصم الباهتة توشك أن تختفي. لنسدّ الصف الذي لا يحتاج إليها.
lesson-vanishing-blocker = انتظار الفراغ
idea-vanishing-blocker = نضع علامتنا الجديدة في صف مع علامتنا السابقة وعلامة الخصم الباهتة. حين تختفي، نفوز في مربعها.

lesson-misere-avoid-three = لا نجمع ثلاثة
idea-misere-avoid-three = ثلاثة في صف تخسر. لنجد مربعًا لا يكمل لنا صفًا.
lesson-misere-no-safe-square = لا مربع آمن
idea-misere-no-safe-square = لنأخذ آخر مربع آمن للخصم. بعدها كل حركة تكمل له ثلاثة في صف.
lesson-misere-mirror = المرآة
idea-misere-mirror = على لوحة 3×3 نبدأ في المركز. ثم نلعب دائمًا مقابل آخر حركة للخصم، فلا نخسر أبدًا.

lesson-renju-forbidden = النقاط الممنوعة
idea-renju-forbidden = لا يجوز للأسود صنع ستة في صف، أو رباعيتين، أو ثلاثيتين مفتوحتين. هدفك الفوز بلا نقطة ممنوعة.
lesson-renju-four-three = رباعية وثلاثية للأسود
idea-renju-four-three = يجوز للأسود صنع رباعية وثلاثية مفتوحة معًا. يضطر الأبيض إلى سدّ الرباعية، فتفوز الثلاثية.
lesson-renju-trap = فخ الأبيض
idea-renju-trap = نلعب بالأبيض، ونصنع رباعية لا يسدّها الأسود إلا في نقطة ممنوعة.

## Puzzles

puzzles = ألغاز
win-in =
    فوز في { $moves ->
        [zero] { $moves } حركة
        [one] حركة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
win-by-fours = فوز بالرباعيات
stop-them = إيقاف الخصم
puzzles-solved = المحلولة: { $count }
daily-puzzle = لغز اليوم
daily-small = صغير
daily-big = كبير
daily-solved = تم حله اليوم
title-setting = لغز
title-puzzle =
    لغز: يفوز { $side } في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
title-daily =
    لغز اليوم: يفوز { $side } في { $moves ->
        [zero] { $moves } حركة
        [one] حركة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
setting-puzzle = نجهّز لغزًا…
win-in-moves =
    { $moves ->
        [zero] فوز في { $moves } حركة
        [one] فوز في حركة واحدة
        [two] فوز في حركتين
        [few] فوز في { $moves } حركات
        [many] فوز في { $moves } حركة
       *[other] فوز في { $moves } حركة
    }
solved = تم الحل!
not-quite = لم ننجح بعد
puzzle-start =
    { $moves ->
        [1] أنت { $side }. هل يمكنك إيجاد حركة الفوز؟
       *[other] أنت { $side }. سيحاول الحاسوب منعك.
    }
puzzle-start-no-safe-move = أنت { $side }. هدفك ألا يجد { $defender } أي مربع آمن!
puzzle-start-stop = أنت { $side }. الخصم يوشك أن يفوز: كيف نوقفه؟
puzzle-start-fours = أنت { $side }. عليك صنع رباعية في كل حركة، حتى يستحيل منع الخمسة.
puzzle-stopped = أحسنت! هذا يوقف الخصم.
puzzle-found = أحسنت! هذه هي الحركة.
puzzle-not-stopped = هذه الحركة لا توقف { $defender }. لنحاول ثانية!
puzzle-not-found = هناك حركة أفضل. لنحاول ثانية!
puzzle-no-fours = لم تعد الرباعيات تفوز في الوقت المناسب. لنحاول ثانية!
puzzle-keep-going = حركة جيدة. هيا نكمل!
puzzle-solved = أحسنت! لم يستطع الحاسوب منعك.
puzzle-missed = هذه الحركة لا تفوز. لنحاول ثانية!
puzzle-lost = فاز { $side }.
puzzle-refuted =
    { $cell ->
        [here] ردّ { $defender }، ولم تعد الحركات الباقية تكفي لفوز { $side }.
       *[other] ردّ { $defender } في { $cell }، ولم تعد الحركات الباقية تكفي لفوز { $side }.
    }
puzzle-false = هذا اللغز لا يطابق ما يقوله رابطه. لعبتك لم تتغير.
puzzle-unchecked = لا يمكن التحقق من هذا اللغز، فلم يُفتح. لعبتك لم تتغير.

## Past games

finished = منتهية
unfinished = غير منتهية
no-past-games = ستظهر ألعابك هنا بعد اللعب.
past-won = فوز { $name }
past-you-won = لقد فزت
past-players = { $first } ضد { $second }
past-details = { $game } · الحركات: { $moves }
delete = حذف
deleted = تم الحذف.
deleted-from-score = حُذفت اللعبة ولم تعد تُحسب في النتيجة.
show-more = عرض المزيد
paste-a-game = لصق لعبة
paste-label = رابط، أو قائمة حركات، أو سجل لعبة
# The example sits between U+2066 and U+2069, so that it reads left to right.
paste-help = توضع الحركات على هذه اللوحة إلا إذا سبقها مقاس، مثل «⁦15×15: h8 i9 h9⁩».
open = فتح

## Settings

language = اللغة
language-automatic = تلقائي
sounds = الأصوات
read-aloud = القراءة بصوت عالٍ
animal-marks = حيوانات بدل العلامات
table-mode = وضع الطاولة: وجهًا لوجه
show-stones = غوموكو بالأحجار
show-numbers = أرقام الحركات على الأحجار
show-values = إظهار تقييم الحركات
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
digit-keys = مفاتيح الأرقام
digit-keys-numpad = ⁦7 8 9⁩ فوق
digit-keys-reading = ⁦1 2 3⁩ فوق
digit-keys-off = معطّلة
keys-help = عند تعطيل مفاتيح الأرقام، تعمل الحروف فقط حين يكون التركيز على اللوحة.
back-up = حفظ نسخة احتياطية
restore = استعادة نسخة احتياطية
backup-help = تُحفظ الألعاب والنتائج في هذا المتصفح فقط. يمسحها Safari بعد غياب أسبوع، والتطبيق المثبّت يبدأ فارغًا، لذا يُنصح بحفظ نسخة احتياطية.
restored =
    { $count ->
        [0] استُعيدت النسخة الاحتياطية. كل ألعابها كانت هنا من قبل.
       *[other] استُعيدت النسخة الاحتياطية. الألعاب المضافة: { $count }.
    }
restored-studies = الدراسات المضافة: { $count }.
restored-people = الأشخاص المضافون: { $count }.
restored-progress = أُضيف التقدم في «التعلّم».
restored-settings = الإعدادات المأخوذة: { $count }.
restored-settings-kept = الإعدادات التي غُيّرت هنا باقية.
backup-busy = جارٍ العمل على النسخة الاحتياطية…
backup-no-room = تعذّرت استعادة النسخة الاحتياطية: تخزين هذا المتصفح محظور أو ممتلئ. لم يضِع شيء هنا.
no-backup = لم تُحفظ نسخة احتياطية: تعذّرت قراءة تخزين هذا المتصفح. يرجى إعادة التحميل ثم المحاولة من جديد.
backup-other-file = هذا الملف ليس نسخة احتياطية من Noughts. لم يتغير شيء.
backup-damaged = هذه النسخة الاحتياطية تالفة أو ناقصة. لم يتغير شيء.
backup-newer = هذه النسخة من إصدار أحدث من Noughts. يرجى إعادة التحميل عند الاتصال بالإنترنت، ثم المحاولة ثانية. لم يتغير شيء.

## Problems

worker-failed = توقف الحاسوب أو تعذّر تحميله. لعبتك في أمان.
not-saved = لا يُحفظ كل شيء: تخزين هذا المتصفح محظور أو ممتلئ. ما زال اللعب ممكنًا، وسيواصل Noughts المحاولة.
unreadable = تتعذّر الآن قراءة ألعابك ونتائجك المحفوظة. ما زال اللعب ممكنًا، وسيواصل Noughts المحاولة.
damaged-save = بعض ما حُفظ تالف، فوضعناه جانبًا. يمكنك متابعة اللعب.
newer-save = بعض الألعاب المحفوظة من إصدار أحدث من Noughts، فتركناها كما هي. لاستعادتها يرجى إعادة التحميل عند الاتصال بالإنترنت.
bad-link = تعذّر فتح الرابط. { $cause } لعبتك لم تتغير.
bad-paste = تعذّر فتح هذا النص. { $cause }
bad-file = تعذّر فتح «{ $name }». { $cause } لعبتك لم تتغير.
file-too-large = حجمه يتجاوز حد 1 ميغابايت.
file-too-deep = عمق تداخل تفريعاته يزيد على { $depth }.
file-other-kind = إنه ملف { $kind }. تقرأ Noughts ملفات SGF وpsq ونصوص PlayOK.
file-unknown = إنه ليس SGF ولا psq ولا نص PlayOK ولا قائمة حركات.
file-go = يبدو أنه للعبة «غو».
file-other-game = فيه لعبة أخرى: { $game }.
chess = الشطرنج
file-malformed = فيه تلف عند السطر { $line }.
file-marks-among-moves = إنه يضيف أحجارًا أو يزيلها في وسط اللعبة.
file-in-game = الخلل في اللعبة { $number }. { $cause }
file-no-encoding = الملف لا يذكر ترميزه، وليس UTF-8.
file-bad-encoding = تتعذّر قراءة الملف بالترميز الذي يذكره، { $encoding }.
file-garbled = فُتحت حركاته، لكن بعض النص مشوّه، فيُستحسن الاحتفاظ بالأصل.
file-unknown-rule = القاعدة «{ $word }» غير معروفة، فاستُخدمت هذه: { $rule }. يمكن تغييرها من «ملف».
saved-too-large = حُفظ الملف، لكنه يتجاوز 1 ميغابايت، فلا تفتحه إلا برامج أخرى. الدراسة باقية في الألعاب السابقة.
refused-colour = يجب أن تكون قيمة { $key } إما B أو W، لا «{ $word }».
refused-other-site = لا يقرأ Noughts روابط ذلك الموقع، أو أن هذا الرابط بلا لعبة. يقرأ روابطه وروابط gomocalc.com وقوائم الحركات ونصوص SGF وpsq وPlayOK.
refused-turn = يجب أن تكون قيمة { $key } إما x وإما o، لا «{ $word }».
refused-too-long = طوله يتجاوز حد 16 كيلوبايت.
refused-no-game = ليس فيه لعبة.
refused-cut-off = إنه مقطوع قبل نهايته.
refused-key = «{ $word }» ليس مفتاحًا مثل board أو moves.
refused-twice = ورد فيه { $key } مرتين.
refused-size = يجب أن تكون قيمة { $key } مقاسًا مثل 15x15، لا «{ $word }».
refused-length = يجب أن تكون قيمة { $key } عددًا من 3 إلى 8، لا «{ $word }».
refused-rule = يجب أن تكون قيمة { $key } واحدة من { $rules }، لا «{ $word }».
refused-seat = يجب أن تكون قيمة { $key } واحدة من human أو beginner أو easy أو medium أو hard أو best أو buddy، لا «{ $word }».
refused-puzzle = يجب أن تكون قيمة { $key } إما 1 أو 2 أو 3 أو 4 أو fours أو stop، لا «{ $word }».
refused-word = «{ $word }» ليس اسم مربع مثل b2.
refused-number = رقم الحركة «{ $word }» لا يطابق الترتيب: هناك حركة ناقصة أو زائدة.
move-not-a-cell = في الحركة { $number }: «{ $word }» ليس اسم مربع مثل b2.
move-out-of-turn = في الحركة { $number }: سُجّل { $word } باسم { $side }، لكنه دور { $other }.
move-taken = في الحركة { $number }: المربع { $word } مشغول.
move-floating = في الحركة { $number }: تحت { $word } مربع فارغ.
move-column-full = في الحركة { $number }: المربع { $word } في عمود ممتلئ.
move-wrong-board = في الحركة { $number }: المربع { $word } ليس في اللوحة التي حددتها الحركة السابقة.
move-closed-board = في الحركة { $number }: المربع { $word } في لوحة منتهية.
move-forbidden = في الحركة { $number }: اللعب في { $word } ممنوع، لأنه يصنع { $foul }.
move-off-board = في الحركة { $number }: المربع { $word } خارج لوحة { $width }×{ $height }.
move-after-end = في الحركة { $number }: اللعبة منتهية قبل { $word }.
