"""Made by scripts/make_phrase_model.py. Do not edit."""

# ruff: noqa: E501

COMMANDS = """
yes no repeat stop wait misheard help more rules attempts_left give_up new_game cancel quit what_now
well_placed misplaced why_that_score how_long which_symbols can_repeat ask_digit what_i_know
the_code thanks history row first_row last_row last_two_rows best_row previous_row next_row
previous_position next_position position digit untried reuse same_again swap change read_draft send
delete clear rule_out rule_in place unplace notes undo clear_notes could_it_be how_many hint
check_notes review games preset length symbols attempts no_repeats repeats custom two_players
match_score one_player online_secrets local_secrets watch keep_score strategies strategy next_move
score correct mistake mend reveal clock_on clock_off time_left pause resume more_time clock_stretch
save save_as saves open_save remove_save export import players player new_player rename
remove_player leaderboard my_scores how_to_play practice learn_sounds keys help_on set_up hello
slower faster rate louder quieter cues_louder cues_quieter earlier later spell beginner normal terse
tones_only voice system_voice recorded_voice reader_voice google_voice speaker echo_on echo_off
settings sleep wake push_to_talk listen always_listen confirm_always confirm_unsure one_at_a_time
whole_codes take_turns barge_in better_hearing basic_hearing online_hearing microphone keep_it
voice_mode keyboard_mode reader_mode reader_microphone_on reader_microphone_off reader_cues_on
reader_cues_off braille_on braille_off larger_text smaller_text light_theme dark_theme yellow_theme
set
"""

WORDS = """
the i to it me a is my do what on have go that of want with you one use are can not play for game
give switch in tell make there number turn code time how this say guess change am did get read let
start be was try back up all again got digits help which more mode first at so last second does your
out numbers about no now any talk list show and row scores right well will need wrong bit keep digit
board too as down off score set by through us new high third voice good hear speak stop know next
explain we far much put fourth speech would over thing take work before move leader leaderboard said
were should going many everything from placed colours position preset think just different guessed
playing answer when place only them choose has played way instead clock microphone mean another
other come listening repeat understand else had pegs open check little player listen pick meant ok
sounds sure correct could run talking never those like type words continue level using round where
misplaced colour an end tried note disable enable strategy save beeps sound see enough yet yourself
already speaking something here difficulty attempt goes guesses still begin match leave done games
must if option been very every previous rows enter delete remove rid write rate less longer while
screen confirm quite rather some ask part moment thinking minute allowed things anything rest doing
left remaining times turns solve throw win top finish black peg ones colors name same two used
earlier look remind best slot draft reuse but definitely remember rule notes answers better version
prefer own players who tones keys loud cues effects hearing ahead exactly heard might thats totally
why yes really send submit catch once quiet quit reading fast hold oops sorry wait cancel undo kind
forgot rules moves crack restart scratch step then call later whats white feedback nothing big long
positions size duplicates possible repeats unique contain somewhere hints secret most close swap
letter count forget mark against fit without getting break difficult easy hard lower raise bulls
total allow add timer load saved profile reduce speed increase each key always theme agree fine nice
perfect proceed ready works changed mind mistake thank thanks today missed past question saying shut
properly told choices control carry attempts chance chances nearly running stand giving solution
mastermind reset drop ignore day ta tomorrow comes happens lost meaning means between result length
available include zero repeated than they anywhere clues found after anyway lot describe old review
whole opening highest scored forward find test edit except places current lock space away clear
erase redo wipe cross eliminated ruled front marked noted wrote consistent guessing sense verify
codes winning idea point small mistakes faster improve overall solved walk normal standard usual
beginner expert cows shorter per friend mum our single online secrets maker spot none won limit
minutes seconds pause short resume create saves file user record points teach keyboard press
questions display pace quickly slow slowly louder volume quieter detail verbose wordy reader device
speaker echo push setting braille font text zoom dark accept bang correctly happy lets love lovely
may naturally okay seems true y yeah yep disagree false maybe n nah nope pass please attention beg
eh excuse huh pardon paying pipe silence zip hang sec whoops misheard misunderstood commands h menu
options phrases sort page almost lives rounds status taken tries admit beat beaten defeat defeated
lose misery reveal surrender towel afresh deal fresh abort escape matter skip straight app bed bye
dash exit finished goodbye kill leaving night program q sign tonight completely confused happening
shall supposed waiting whose bull cow difference biggest lowest maximum range smallest valid doubles
repetition twice figured learned sum worked appreciate appreciated bunch cheers fun great helps
history recap story summary until initial original starting ago latest previously recent couple few
came closest scoring successful above below column ever often search havent missing tested touched
untried unused bring copy around exchange flip middle swapped switched into replace stick building
entered making typed final backspace line retype scrap absent exclude impossible neither nor or
strike contains included includes keeper least present uses begins ends equals finishes pencil sits
starts belong eliminate isnt crossed written even fits possibility possibly whether wonder worth
candidates closer combinations narrowed near odds possibilities remain solving warm warmer bone clue
direction hand hint ideas nowhere nudge recommend steer stuck stumped suggest errors analyse
differently performance sooner difficulties kinds levels modes presets sorts types variants versions
default medium ordinary regular easier kids challenge challenging harder hardest toughest symbols
ban custom customise both brother dad head join multiplayer people person sister versus lead leading
alone myself solo local watch breaker codemaker guesser hide ill mine picks reverse roles sets sides
algorithms methods strategies knuth entropy genetic random brute force also blacks exact plus whites
fat hits luck matches miles miss these bingo bullseye congratulations cracked jackpot nailed counted
error fix gave made mend messed mucked screwed actually chose race timed hate timing untimed
breather freeze halt quick unpause extend extra progress store under export import profiles users
rename champion fame hall holds rank rankings table ten average figures general results statistics
stats streak aim goal instructions object objective example practice practise trial tutorial learn
noises buttons shortcuts basics drafts coach cost saving learning setup anybody anyone awake
computer evening hello hey hi mic morning testing working follow slower barely hardly higher low
pump soft ears hurting quietly shout shouting softer softly tone annoying message spell spelled
detailed explanations full fuller normally wording brief chatter fewer messages replies terse male
mans voices womans system recorded google audio headphones output speakers letters echoing settings
mute nap sleep someone asleep wake wakey bar button constantly double sending asking checking
confirming unsure separately together interrupting cut interrupt download install mishearing
misunderstanding model recognition stronger upgrade whisper basic sphinx input microphones free
hands typing jaws narrator nvda orca voiceover unmute bigger enlarge large larger print decrease
smaller brighter light bright darker contrast strongest yellow believe choice choosing feel feeling
gets gives he hope hunch reckon says settled she shot spin thinks wants whirl three four five six
seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
thirty forty fifty sixty seventy eighty ninety fifth sixth seventh eighth ninth tenth eleventh
twelfth life stab entry box location hole numeral figure symbol color combination combo sequence
password pattern tip pointer suggestion advice advise assist assistance guidance aid summarise
summarize rundown log overview grid spoke recite announce state mention view refresh prior preceding
remainder spare greatest nearest goodest bestest slowlier rapid rapidly quicker speedier loudly
noisy deafening blaring faint gentler yell scream boost crank lessen huge enormous magnify tiny
shrink tinier writing simple simpler tough tricky tougher trickier goodnight farewell cya byebye
adios ciao concede forfeit resign rematch replay began begun launch puzzle application programme
preserve bookmark restore discard bin ditch scrub alter modify substitute amend trade interchange
transpose discount jot memo countdown stopwatch suspend unfreeze mo min clarify define instruction
manual guide definition understood struggling clueless puzzled viable feasible plausible candidate
compatible duplicate permit legal incorrect analyze analysis debrief critique evaluate statistic
stat ranking standings scoreboard highscore mom wife husband partner son daughter grandson
granddaughter lesson training demo mike headphone headset loudspeaker cue beep chime shortcut hotkey
preference configuration scheme background lighter wish fancy certainly surely suspect suppose bet
entire untested hush shush shh shhh sh concise briefer thx ty given gotten caught chosen select
forgotten yup yea aye alright im ive id youre youve youd youll weve its theres whos hows wheres
heres theyre dont doesnt didnt arent aint wasnt werent hasnt cant cannot couldnt wont wouldnt
shouldnt mustnt whatd howd wanna gonna gotta gimme lemme dunno idk u ya ur r wat wot wut whut wats
wots da teh abt bout cos cuz nvm prev pos num vol anymore gtg brb hav wuz agen bad badly elsewhere
green greens hit incorrectly mis order others partial pin pins positioned red reds spots their
wrongly yellows yeh yah okey dokey course absolutely indeed affirmative uh mhm mm hmm confirmed
problem gladly agreed naw negative bother perhaps alexa siri cortana voicemind master dear yo oi
righto righty kindly ooh hm mmm uhh ummm hmmm pls plz mate buddy man dude sir wondering able wow
forgive pretty curiosity thought goodness sake honest distracted track english terrible memory dog
crying baby barking doorbell rang door driving mad taking ages sitting hour based teacher dinner
late asked though trouble because since decide plan sleeping helpful grateful oh ugh pain curious
interest case thoughts thread tired phone kettle boiling concentrating concentrate family him her
his whom hat hot job men map met mix net odd oil pay pen pet pot ran rat sad sat sea sit sky sun tea
tie toy van war wet bag boy bus buy car cat cup die dry ear eat egg eye fly god gun ice kid law leg
lie hunt hind mint tint held hell helm quilt suit quiz role roll rose rope safe sale sand sent shop
snow soon star stay stir such tall team thin till took tool town tree trip wall wash wear week went
west wild wind wine wood word yard year sheep sweep steep cause house mouse horse worse nurse shore
chair clean cream dream queen blue pink purple brown weather traffic news date temperature football
outside lunch train breakfast fetch salt milk coffee remote glasses sandwich water window curtains
fridge gate lights tv telly radio oven heating music fan tap song beatles jazz alarm oclock hours
ring doctor shoes coat book children homework address seen fed washed paid called bins dishes bill
medicine cake soup tom mary john anna girl woman king mother home school student singer park zoo
garden kitchen years peter lucy nobody everyone somebody knew wanted saw stopped started helped draw
likes loves needs ball money walked drove beach cinema station toilet drink london yesterday bought
ate pizza chocolate bread eggs cold headache shower film coming raining live living careful somehow
important strange beautiful real season decision sunny hers yours fair fault funny cute brew ounce
triple roast iced latte mocha espresso cappuccino americano beer burger sugar sweetener soy sugars
room flight postcode costs owes pounds dollars euros chairs tickets born moved died meet days apples
weeks chapter channel platform cars hitting fighting hurry tidy bless birthday father weekend eating
watching drive happened mess shame surprise calling laughing election lift biscuit world government
company looked turned stood seemed returned fell grew became himself sight joke sing favourite robot
married capital france pod bay doors blah la ha damn ouch whatever interesting b c d e f g j k l m o
t p s v w x z nature economy market future truth takes mystery gift side decided nth sensible trying
contradict earliest gone belongs solutions classic hides complete personal female cover recogniser
beginning cheerio appear occur learnt established actual hidden afternoon
"""

LABELS = """
yes:accept agre ahead as bang by confirm correctly exactly fin game go good happy hear lov lovely mean might naturally nic not perfect play proce quite ready right seem sound sur totally tru up why work y yes
no:# all another change disagre enough exactly fals mean mistake n no not pass play quite rather right send som submit tim today use wrong
repeat:# again ask attention beg by com eh excus go hear huh last listen miss mor not onc over pardon part past pay question quite repeat run through tim understand
stop:#th already down enough hear hush minute mor no not pip quiet quit shut stop talk ther up yes zip
wait:# #th fast hang hold minute no not oop ther wait whoop
that's not what i said:#code another back cancel code digit els go guess hear last misheard misunderstood not properly someth tak turn undo wrong
help:all allow ask choic command control els h help kind know menu not option out phras som sort talk ther type understand use word
more:anyth carry continu els go hear help keep mor next pag rest ther
rules:again difficulty explain forget game go level mod play repeat rules through use
attempts left:almost chance digit enough go guess last leaderboard left make many mor mov much nearly out run status still taken ther tim turn use wher
give up:admit already answer beat beaten code crack defeat game go los misery not out put reveal surrender throw tim towel up win work
new game:# afresh again all another best code deal digit from game go guess make mastermind match mor new next over play restart scratch start turn
cancel:abort back cancel change drop escap game go ignor matter not out question quit skip step straight
quit:# all bed bye call dark dash day don down end enough game go good hear kill later mor must no not off out play program q quit run shut sign stop switch ta ther tim today tomorrow tonight turn
what do i do now:#th com completely from go guess happen know lost make mean must next not start totally turn wait wher whos
what does well placed mean:# black bull by digit explain know mean not position understand when
what does misplaced mean:# between by cow differenc digit explain know mean misplac not position understand when whit wrong
why that score:# colour com digit explain feedback good last mean misplac not nothing only position result right scor theme understand why wrong
how long is the code:# big code colour digit guess length long many much position siz ther type
which digits are there:# again allow availabl biggest choose colour contain digit from game go guess high lowest many maximum nam option play rang smallest start ther up use
can digits repeat:# all allow another code colour com digit duplicate mor must onc possible repeat repetition sam than ther they uniqu up use
is there a {digit}:# anywher code contain know part right somewher theme ther
what do i know:already digit find hint know learn out sum sur up work
what was the code:after all answer anyway code digit end know right
thank you very much:# appreciat bunch fun game good great help kind lot many much nic ta
history:#code again all already back befor best board don earlier explain from game go guess hear history look mov old past play previous repeat review row run scor story theme through turn until up
row {row}:# #th again digit go guess hear mov play put remind row scor tim turn
first row:#th back best board go guess initial mov open original row start
last row:again ago befor code digit enter forget go guess hear last many minute misplac most mov play position previous previously put remind result right row scor tim turn
last two rows:# coupl few go guess last previous repeat row
best row:# best cam com go guess most mov position quit remind right row scor successful when
previous row:# abov back befor go guess mov previous row step up
next row:# after below down forward go guess mov next row step
previous position:position previous
next position:next position
position {position}:# #th as colour digit end go guess last play position put start through use
where did i try {digit}:# already befor contain digit ever find guess look many often play position put row search theme tim use when wher
untried:colour digit guess left miss not play still test ther touch untried use
reuse row {row}:# #th again as back bring change copy draft from guess reus row start use work
swap {first} and {second}:# #th again another around as befor digit except last middl over position reus row sam swap switch turn way
change position {position} to {digit}:# #th again by change digit end except guess instead into keep last make mean no only oop position put rather rest reus row sam set start stick swap switch than turn use
same again:again as befor change code from guess last reus row sam start tim use
read it back:back build code current draft enter guess make type
send:answer anyway check confirm draft enter go guess last lock off play scor send submit through use
delete:# back backspac colour delete digit drop go last position text undo up
clear:again all away clear delete digit draft guess lot over redo retyp row scratch start throw
rule out {digits}:# #code absent all anywher as code contain count delete digit down eliminate forget good impossibl make must no not note off out part quit remember rules tak ther use write wrong
{digits} is in:# #code as code contain count down keep keeper least make must note part present rules somewher sur theme ther use write
position {position} is {digit}:# #th as code colour com digit end equal front go last lock make must note pencil position remember sit start ther write
position {position} is not {digit}:# #th belong code colour com digit eliminate end from front go last must no not note off out position remember rules start ther
my notes:again back digit down eliminate go hear note off open out remind rules through write
undo:back cancel change delete forget last note scratch tak undo wrong
forget notes:again all away clear delete down forget note over restart start throw write
could it be {code}:#code against agre all answer check code even fit good guess hint know make match might option possible possibly right row scor sens still verify whether without wonder work worth
how many are left:another answer choic closer code count crack digit down fit left many much narrow near nearly odd possible quit still ther warm warmer win
hint:# #th another best bon chance code crack digit good guess hand help hint idea instruction kind know mor mov next no not nowher out play point recommend right small som someth steer stuck throw totally work
check notes:check fit look make mistake note over right sens ther verify wrong
review:back better break crack differently don down faster feedback game go good improv last look make mistake mov over overall performanc play rat review sooner talk through walk wher wrong
list games:another availabl change choose difficulty els game kind level mod play preset sort ther type variant version
play standard:again back colour default difficulty digit game go instead level medium new normal ordinary play preset regular rules standard switch usual
play easy:# beginner change code decrease difficulty easier easy game guess hard kid less level make mod new next play preset put set someth start switch tim too version
play hard:change code difficulty easy game go guess hard harder increase level make mod mor new next play preset set someth start switch tim too turn up version
play expert:# expert game guess hard hardest level mod most new play preset switch toughest
play pegs:digit game guess mod new play preset start switch version
play colours:change colour digit game guess instead mod new not play preset start switch tim use version
play unique:# game guess mod new play preset start switch uniqu
play bulls:bull cow game guess new play preset start switch
play number:# digit game guess new play preset start switch
{small} digits:# brief change code digit game guess length long longer make play set switch use
{small} symbols:# another choose colour digit from only play use
{number} attempts:# chance change digit game go guess instead make per play set total turn
no repeats:all allow another ban digit disabl duplicate make no not off play repeat turn without
allow repeats:allow digit duplicate enabl play repeat ther turn
custom rules:change choose custom customis game make own rules set
two players:# #th against as both friend game go head join match mod multiplayer peopl person play player start switch ther too versus
match score:ahead between lead match scor who win
one player:# alon back by end go match mod own play player singl solo stop
online secrets:answer onlin
local secrets:answer local
break my code:# break code crack hear listen play type watch
you guess:# another answer breaker change choose code codemaker com crack digit find go guess guesser hid instead keep make maker not out own play position rol scor set sid swap switch tim turn up way who why work
list strategies:algorithm know method strategy ther use
strategy best:best strategy use
strategy knuth:knuth strategy use
strategy entropy:entropy strategy use
strategy genetic:genetic strategy use
strategy random:random strategy use
strategy brute force:brut forc strategy use
go on:again ahead another continu go guess keep make mov next proce
{well} and {misplaced}:# also black bull digit els exact misplac not only plus position quit right somewher ther whit wrong
none:# all anyth big code digit fat hit luck match mil miss no non not nothing off right singl theme ther tim total way wrong
correct:all bingo bullsey code congratulation crack digit don exactly find guess jackpot nail perfect position right theme they win yes
i made a mistake:# answer befor change count earlier feedback fix last make mend mess mistake muck oop put right scor screw tim up write wrong
row {row} was {well} and {misplaced}:# misplac position row
row {row} was {well} well placed:# position row
row {row} was {misplaced} misplaced:# misplac row
row {row} was none:# non nothing row
my code was {code}:#code answer choose code digit
clock on:add against clock enabl game limit play put rac set start switch tim turn
clock off:clock delete disabl hat limit no not off play stop switch tak tim turn untim without
time left:check clock go left long longer many minute much out run second ther tim
pause:#th all back break breather brief clock fast hold minute out pause rest right small stop tak tim wait whil
resume:again back carry clock continu game play ready restart resume run start
more time:add clock extend extra longer minute mor second small som tim
clock times {small}:# clock longer tim
save game:back com continu creat end game keep later make next position progress remember save tim tomorrow wher
save as:as game nam save under
list saves:back continu earlier game go old open save ther
open save {number}:# #th back continu digit game go open resume save
remove save {number}:# #th delete digit game save
export game:as export fil game save write
import game:fil from game import open
list players:all as change play player profil switch ther user who
player {number}:# change digit go player profil switch
new player:add another creat make new player profil set up user
change my name:call change els enter nam not renam set someth wrong
remove player {number}:# delete player
leader board:# #th best board champion digit fam hall high hold leader leaderboard player scor tabl wher who write
leader board for standard:board high leader leaderboard scor standard
leader board for easy:board easy high leader leaderboard scor
leader board for hard:board hard high leader leaderboard scor
leader board for expert:board expert high leader leaderboard scor
leader board for pegs:board digit high leader leaderboard scor
leader board for colours:board colour high leader leaderboard scor
leader board for unique:board high leader leaderboard scor uniqu
leader board for bulls:board bull cow high leader leaderboard scor
leader board for number:board digit high leader leaderboard scor
my scores:averag digit don game general lost many over overall play point rat result scor statistic streak tim total win write
how to play:# #th aim befor explain forget game goal idea instruction know mastermind new not object objectiv play point sur tim understand win work
practice:exampl game run start tak ther through trial turn tutorial walk
learn sounds:all explain go learn mean nois play sound through
list keys:button key keyboard press ther use
help basics:basic help
help questions:help question
help rows:help row
help drafts:draft help
help notes:explain help make note tak use work write
help coach:anyth coach cost explain help hint point work
help games:game help
help code maker:code help maker
help clock:clock explain help work
help saves:explain help save work
help players:help player
help learning:help learn
help speech:help speech
help listening:help listen
help display:help
set up again:#th again go open question redo restart run set setup through up
hello:anybody anyon awak check computer even game good hear hello hi listen microphone morn still test ther work
slower:decrease down fast go keep less make mor much not pac rat slow slower small spe speech tak talk tim too turn understand up voic way
faster:choose fast faster go increase less make mor mov much not pac rat slow small spe speech talk too turn up voic way
rate {rate}:#code change minute per put rat set spe speech talk word
louder:all anyth barely enough hardly hear higher increase loud louder low make mor much not properly pump quiet small sound talk too turn up voic volum way
quieter:decrease down ear hurt keep less loud make mor much no not quiet quieter shout small sound talk too turn voic volum way
sounds louder:cu effect hear louder make not quiet sound too turn up
sounds quieter:annoy cu down effect loud make quieter sound too turn
earlier:back befor earlier go messag repeat
later:forward go later
spell it:by code digit nam out spell text
beginner:all answer beginner detail explain explanation full fuller longer mor scor speech verbos wordy
normal:again answer back go normal normally speech talk use usual word
terse:answer brief chatter detail digit fewer keep less make messag mor much only reply scor speech talk too verbos word wordy
tones only:instead only scor sound speech use word
list voices:another change choose guess mal man not switch ther use voic woman
voice {number}:# #th change choose digit guess use voic
system voice:system voic
recorded voice:voic write
screen reader voice:reader screen voic
google voice:googl voic
list speakers:audio change choose devic output play speaker switch ther through use
speaker {small}:# #th choose digit speaker use
key echo on:as echo enabl key text turn type when whil
key echo off:all disabl echo key not off stop text turn type
my settings:current open set setting up
go to sleep:by call els friend go hush ignor leaderboard listen microphone minute mod nap not pause quit rest sleep stop tak talk whil
wake up:again asleep listen start tim up wak wakey
push to talk:bar button hold key listen only position press push switch talk turn use when whil
listen now:listen
always listen:all alway constantly keep listen microphone off open push quit talk tim turn
always confirm:#th all alway ask befor check confirm duplicate guess play send tim
confirm when unsure:all ask check confirm guess keep not only stop sur tim unsur when
one at a time:# by digit enter separately theme tim
whole codes:# all code digit go onc together
take turns:hear interrupt keep listen not stop tak talk turn when whil
let me interrupt:allow cut interrupt over talk
better hearing:alway better download hear improv install keep mishear misunderstand model not recognition speech stronger understand upgrad use whisper wrong
basic hearing:basic hear sphinx use
online hearing:hear onlin
list microphones:another change choose devic input microphone switch ther use
microphone {small}:# #th choose digit microphone switch use
keep it:better change keep much quit setting way
voice:# by change control fin fre go good hand instead loud microphone mod option out play rather speech switch talk use voic
keyboard:by change go instead key keyboard mod option play rather speech switch type use
reader:# by change go jaw mod narrator nvda option orca over own play reader screen switch through use voic voiceover
microphone on:enabl microphone switch turn unmut
microphone off:disabl microphone off switch turn
sounds on:back cu effect enabl sound switch turn
sounds off:cu disabl effect mor no off sound stop switch turn
braille on:braill enabl mod use
braille off:braill disabl mod no off stop turn use
larger text:all big bigger board increase make not screen siz small text too word zoom
smaller text:all big board decrease make out siz smaller text too word zoom
light theme:dark day light make mod screen switch theme too turn use whit
dark theme:black dark light make mod screen switch theme too turn use
yellow on black:best better black contrast high mod mor switch theme use yellow
change a setting:change setting
-:
{code}:#code #th answer chance change choic choose code down enter feel friend go good guess happen he hop hunch last make mean might mov next no not put quite scor send settl she spin submit sur turn use wait whirl wrong
"""

WEIGHTS = """
#:0 -3 9 -2 19 4 21 8 26 4 28 -3 29 3 36 8 40 7 46 12 47 10 48 7 49 4 63 -2 64 -2 68 6 69 4 70 6 89 8 90 4 91 -2 96 2 108 3 113 3 189 2 206 7
#+#:39 9 40 20 46 3 48 11 49 10 89 7 93 10 94 9 95 9 181 7 206 5
#+#th:4 8 39 7 40 16 48 20 49 16 206 -6
#+abov:31 14 206 -3
#+absent:46 18 206 -5
#+again:26 10 38 13 39 5 40 4 206 -3
#+alarm:206 10
#+all:46 9 90 6 182 9
#+allow:19 18 206 -3
#+already:36 13 206 -4
#+also:89 9 206 5
#+anna:206 4
#+another:39 5 69 14
#+anywher:21 6 46 5 206 -4
#+around:39 8 206 -3
#+as:38 6 46 2
#+back:31 11 38 5 44 10 108 8
#+befor:36 12
#+belong:49 6 206 -3
#+best:30 13 117 6 206 -4
#+big:90 11 206 2
#+black:89 9
#+brief:68 3
#+bring:38 7
#+bull:89 14
#+burger:206 3
#+bus:206 12
#+by:40 6 181 16 206 5
#+cam:206 8
#+car:206 4
#+chair:206 5
#+chance:70 14
#+change:38 6 40 18 68 9 70 12 113 10 164 3
#+channel:206 13
#+chapter:206 18
#+choose:69 7 80 8 170 10 189 12
#+clock:104 19 206 9
#+code:11 6 21 9 46 6 47 13 48 7 68 11 90 6 206 -3
#+colour:35 6 48 7 49 5 69 20 206 -3
#+com:48 10 49 7 206 -4
#+contain:19 8 21 7 36 8 47 10 206 -4
#+continu:108 10
#+copy:38 6
#+cost:206 5
#+count:46 5 47 12 92 5 206 -6
#+crack:79 13 80 4 206 -4
#+dark:206 3
#+day:13 10 206 10
#+delete:44 7 46 16 109 15 116 16 206 -3
#+digit:18 11 26 9 36 6 40 5 44 4 48 6 49 6 55 9 67 2 68 19 69 12 90 3 108 5 117 4 164 7 170 4 181 4 189 5
#+dinner:206 8
#+dollar:206 5
#+down:32 7 46 6 47 4 206 -4
#+draft:38 8
#+egg:206 7
#+eliminate:46 17 49 12 206 -4
#+els:89 6
#+end:40 6 48 20 49 12 206 -5
#+enough:13 6 206 -3
#+enter:181 5
#+equal:48 12
#+espresso:206 3
#+euro:206 7
#+ever:36 6
#+exact:89 10
#+except:39 5 40 6 206 -2
#+fat:90 9
#+find:36 21 206 -8
#+forget:46 7
#+forward:32 6
#+fridg:206 4
#+from:19 5 38 7 49 2 69 8
#+front:48 6 49 6 206 -2
#+game:68 10 70 11 74 9 108 15 109 9
#+go:11 4 19 4 26 12 29 6 31 4 32 10 44 5 48 5 49 4 70 10 108 6 113 8 182 9
#+good:46 4 206 -5
#+guess:26 11 29 9 36 12 38 11 40 7 65 5 67 8 68 5 70 20 164 5 206 -3
#+hardest:62 14 206 -3
#+hint:55 4
#+hour:206 7
#+hous:206 4
#+how:26 8 36 13 128 6
#+i:19 7 21 9 26 5 36 9 55 4 68 3 69 6 70 7 74 4 113 4 117 3
#+impossibl:46 10 206 -4
#+instead:40 15 70 10
#+into:40 11
#+keep:40 9 47 8
#+keeper:47 9
#+kid:60 11
#+know:21 8 206 -3
#+last:2 -5 29 19 40 12 48 16 49 15 206 -4
#+latt:206 3
#+length:68 23 206 -4
#+light:206 4
#+listen:79 9 206 4
#+lock:48 11
#+long:18 4 68 8
#+longer:68 3 104 16 206 -5
#+look:36 11 206 -4
#+make:40 13 47 5 48 5 68 10 70 11 206 -5
#+many:36 10
#+mean:15 8 16 7 40 7
#+meet:206 6
#+microphone:189 29
#+middl:39 3
#+minute:4 16 206 13
#+misplac:16 2 89 17 93 7 95 18 206 -2
#+mod:74 6
#+mor:2 9 11 22 55 7 206 -5
#+mov:31 5
#+must:46 9 47 12 48 14 206 -6
#+nic:24 17 206 -4
#+no:40 4 46 23 49 16 206 -12
#+non:96 19
#+not:46 20 49 19 89 2 90 6 206 -7
#+note:46 7 47 15 48 11 49 6 206 -3
#+nothing:96 18
#+oclock:206 12
#+off:46 10 49 6 206 -4
#+often:36 7
#+old:206 4
#+only:17 10 40 10 69 12 89 9 206 -3
#+oop:40 9
#+open:108 30 206 -4
#+option:19 17 206 -4
#+ounc:206 5
#+out:46 17 49 4 80 8 206 -9
#+over:39 5
#+own:80 5
#+pag:206 18
#+paid:206 6
#+part:21 12 46 3 47 8 206 -5
#+pencil:48 8
#+peopl:74 7 206 9
#+per:70 4
#+platform:206 13
#+play:36 7 65 6 67 8 68 13 69 5 70 7 74 14 128 7 206 -7
#+player:74 18 76 16 113 20 116 17 206 -4
#+plus:89 15 206 5
#+point:206 8
#+position:35 15 39 8 40 9 44 4 48 12 49 12 89 11 93 4 94 11 206 -2
#+present:47 16 206 -5
#+previous:29 13
#+profil:113 19
#+put:26 5 40 14 206 -4
#+quit:46 14 89 5
#+rather:40 11
#+reader:193 8
#+remember:46 2 48 11
#+repeat:29 11
#+rest:40 4
#+resume:108 17
#+reus:38 14 39 7 40 4
#+right:21 13 89 13 90 13 206 -3
#+roast:206 5
#+room:206 18
#+row:26 13 29 8 32 3 36 5 38 8 93 14 94 11 95 12 96 13
#+rules:46 10 47 9 49 6 206 -4
#+sam:20 8 39 13 40 7
#+save:108 18 109 17 206 -3
#+scor:26 13 30 4
#+screen:193 8
#+search:36 17 206 -5
#+set:40 10 68 12 70 12 80 3 206 12
#+sit:48 8
#+somewher:21 5 47 10 89 3 206 -4
#+speaker:170 23 206 -3
#+start:11 -4 19 10 38 5 40 11 48 18 49 12 65 8 74 4
#+step:31 8
#+stick:40 9
#+sugar:206 6
#+sur:47 9
#+swap:39 16 40 7 206 -2
#+switch:39 13 40 7 67 8 68 6 74 10 113 10 189 9 206 -5
#+tabl:117 3 206 12
#+tak:46 11 206 -5
#+than:40 8 206 -2
#+theme:21 10 36 6 47 8 206 4
#+ther:21 14 46 7 47 14 48 7 49 3 74 7 89 6 206 2
#+through:35 9
#+ticket:206 6
#+tim:2 11 36 8 104 20 181 17 206 13
#+total:70 10
#+turn:11 5 26 15 39 6 40 5 70 18 206 -7
#+uniqu:65 21 206 -4
#+up:19 10 31 17 44 10 206 -5
#+use:19 15 35 4 36 8 38 8 40 5 46 3 47 7 68 4 69 2 164 6 170 8 189 9 206 -2
#+voic:164 23 191 9 206 -4
#+way:39 4
#+week:206 14
#+what:15 4 16 3 21 15 26 12 30 4 35 10 36 16 206 2
#+when:36 11 206 -3
#+wher:36 25 206 -11
#+whit:89 19 206 -2
#+who:117 13 206 -5
#+why:17 16 206 -6
#+work:38 7 206 -4
#+write:46 8 47 10 48 5 92 7 206 -6
#+wrong:46 5 89 8 92 14 206 -5
#+year:206 4
#+you:80 -5 89 10
#_#:21 8 39 3 40 8 89 15 93 29 206 -7
#_#th:4 11 40 7 48 9 206 -4
#_$:19 8 21 6 26 10 35 6 36 10 40 9 46 10 47 9 48 5 49 8 80 3 89 3 93 9 104 3 108 7 113 8 116 3 117 3 164 7 170 5 181 3 189 6 206 6
#_abov:31 17 206 -3
#_absent:46 5
#_again:26 12 38 15 206 -4
#_allow:19 20 206 -4
#_already:36 9 206 -2
#_and:39 12 46 10 47 9 80 4 89 9 93 11 206 10
#_another:39 5 69 12
#_anywher:21 6 46 6 206 -4
#_around:39 7
#_as:38 9 46 4 47 9 206 -6
#_at:40 12 46 4 48 7 49 6 90 10 181 19 206 -13
#_befor:36 12 206 -3
#_black:89 11 206 -1
#_bull:89 14
#_but:39 6 40 6
#_by:40 9 181 16 206 -8
#_can:46 10 49 16 206 -9
#_car:206 4
#_chair:206 4
#_chance:70 13 206 -2
#_colour:69 24 206 -3
#_com:48 14 206 -3
#_day:13 14 206 7
#_digit:18 20 44 12 55 12 68 25 69 17 181 4 206 -3
#_do:26 6 49 13 206 -5
#_dollar:206 6
#_egg:206 6
#_equal:48 12
#_euro:206 10
#_exact:89 11 206 -4
#_far:30 9 35 10
#_for:40 21 49 8 206 -1
#_from:49 7
#_go:29 11 48 7 70 18 182 12 206 -3
#_guess:29 15 40 3 70 23
#_had:30 3
#_have:47 5 48 21 206 -2
#_hour:206 11
#_in:21 14 36 9 40 13 46 3 47 8 48 4 49 5 89 -4 206 -6
#_instead:40 13
#_into:40 10
#_is:46 17 47 20 48 9 49 15 89 -2 93 11 94 8 95 9 96 12 206 -7
#_last:40 8
#_minute:4 18 206 10
#_misplac:16 2 89 13 93 8 95 17
#_mor:2 7 11 23 55 8 206 -5
#_must:47 7 48 10 206 -3
#_not:46 16
#_oclock:206 12
#_of:20 9 21 5 55 15 74 15 90 12 117 2
#_off:46 10 206 -3
#_okay:19 15
#_option:19 16 206 -4
#_or:46 11 206 10
#_ounc:206 5
#_out:46 12
#_part:21 16 206 -4
#_peopl:74 10 206 9
#_play:128 6
#_player:74 25 76 21 206 -5
#_plus:206 6
#_point:206 6
#_position:39 10 44 12 89 6 206 -4
#_present:47 14
#_put:40 4
#_quit:89 7
#_rather:40 11
#_right:21 13 89 4 90 10 206 -4
#_row:29 16 31 11 32 12 206 -3
#_scor:26 5
#_sit:48 10
#_somewher:21 4 47 10 206 -6
#_sugar:206 4
#_switch:39 5
#_this:206 -4
#_ticket:206 7
#_tim:104 11 206 17
#_to:40 24
#_turn:39 5 70 12
#_up:31 17 206 -4
#_use:40 11
#_want:74 10
#_was:36 10 93 9 94 10 95 11 96 13 206 -6
#_way:206 10
#_week:206 10
#_well:15 3 89 9 93 6 94 16
#_whit:89 18 206 -2
#_with:39 15 40 4 206 -4
#_wrong:92 14 206 -3
#_year:206 6
#_yet:30 4 36 12
#code:5 4 23 -2 25 13 53 20 91 -2 97 20 151 15 157 -3 206 14 207 25
#code+#code:206 -10 207 21
#code+#th:206 -4 207 15
#code+address:206 7
#code+against:53 5
#code+agre:53 9
#code+all:53 6 206 -13
#code+already:25 4 206 3
#code+answer:53 7 97 11 206 -9 207 7
#code+back:206 10
#code+befor:25 8 206 7
#code+born:206 7
#code+brew:206 3
#code+bus:206 12
#code+by:206 8
#code+call:206 10
#code+chair:206 6
#code+chance:207 9
#code+change:151 9 206 -5 207 15
#code+check:53 16 206 -9
#code+choic:206 -6 207 14
#code+choose:97 7 206 -3 207 8
#code+code:97 16 206 -6
#code+coffe:206 3
#code+cost:206 4
#code+digit:97 9 206 13
#code+dollar:206 7
#code+down:206 -6 207 9
#code+dy:206 7
#code+egg:206 5
#code+enter:207 6
#code+espresso:206 3
#code+euro:206 6
#code+even:53 9 206 -2
#code+feel:207 6
#code+fit:53 12
#code+flight:206 8
#code+friend:207 9
#code+go:206 5 207 22
#code+good:53 11 206 -7 207 5
#code+guess:25 12 53 6 206 -5 207 9
#code+happen:206 -2 207 4
#code+he:206 -4 207 10
#code+hint:53 14 206 -8
#code+his:206 8
#code+hop:206 -2 207 7
#code+how:206 -5 207 16
#code+i:5 9 25 14 53 12 97 16 206 5 207 16
#code+know:53 12 206 -8
#code+last:207 11
#code+later:206 9
#code+least:47 8 206 -5
#code+light:206 4
#code+make:207 15
#code+match:53 11 206 -5
#code+mean:206 -4 207 11
#code+might:53 10 206 -7
#code+minute:151 7
#code+mov:206 9 207 7
#code+must:47 3
#code+next:206 -3 207 12
#code+no:206 3 207 11
#code+not:5 14 206 8 207 3
#code+ounc:206 5
#code+out:46 8
#code+ow:206 1
#code+paid:206 6
#code+per:151 4
#code+phon:206 8
#code+pin:206 8
#code+play:25 15 206 -6
#code+possible:53 16 206 -11
#code+possibly:53 11 206 -3
#code+postcod:206 13
#code+pound:206 7
#code+put:151 10 206 -11 207 4
#code+quite:206 -4 207 11
#code+rat:151 21 206 -6
#code+right:53 7
#code+ring:206 8
#code+roast:206 4
#code+room:206 6
#code+row:53 5
#code+rules:46 8
#code+scor:25 10 53 4 207 3
#code+send:207 10
#code+sens:53 5
#code+set:151 7 206 -3
#code+settl:206 -4 207 10
#code+she:206 3 207 9
#code+somewher:47 3
#code+spe:151 14 206 -6
#code+speech:151 8
#code+spin:207 7
#code+start:206 5
#code+still:53 15 206 -4
#code+submit:206 -3 207 9
#code+sur:206 -5 207 8
#code+talk:151 16 206 -5
#code+text:206 11
#code+ther:47 4 206 -5
#code+they:206 4
#code+tomorrow:206 9
#code+turn:207 5
#code+use:206 -3 207 10
#code+verify:53 10 206 -3
#code+wait:206 -3 207 7
#code+what:25 16 53 13 206 -9 207 8
#code+whether:53 11 206 -3
#code+whirl:206 -2 207 7
#code+without:53 6
#code+wonder:53 5 206 -6
#code+word:151 9
#code+work:53 11 206 1
#code+worth:53 4
#code+wrong:206 15 207 5
#code_$:5 4 25 7 46 3 53 14 97 15 151 15 206 6 207 21
#code_against:53 4
#code_agre:53 10
#code_already:206 4
#code_and:206 -3 207 10
#code_any:53 5
#code_befor:25 8 206 6
#code_but:206 -5 207 9
#code_chair:206 5
#code_chance:206 -4 207 9
#code_do:206 -3 207 9
#code_dollar:206 7
#code_egg:206 6
#code_euro:206 6
#code_fit:53 10
#code_for:207 3
#code_get:25 6 206 -4 207 9
#code_give:206 -3 207 7
#code_go:206 -5 207 11
#code_guess:207 7
#code_he:206 6
#code_i:207 6
#code_in:47 5
#code_is:53 20 206 5 207 4
#code_later:206 6
#code_make:53 4
#code_match:53 7 206 -3
#code_no:206 11
#code_ounc:206 4
#code_possible:53 13 206 -8
#code_pound:206 9
#code_scor:25 8 207 6
#code_she:206 7
#code_should:206 -2 207 7
#code_somewher:47 3
#code_sorry:207 9
#code_spin:206 -2 207 7
#code_still:53 10
#code_they:206 6
#code_tomorrow:206 6
#code_war:206 3
#code_was:206 9
#code_whirl:207 7
#code_without:53 5
#code_word:151 7
#code_work:53 13 206 -7
#code_yet:25 8
#th:4 14 14 3 19 -2 23 -2 26 18 27 7 28 -3 35 7 38 7 39 5 40 7 46 -4 47 -3 48 13 49 8 53 -2 55 2 88 -2 101 3 107 -6 108 7 109 5 128 5 147 5 163 -2 164 12 169 -3 170 6 179 4 188 -2 189 7 191 -3 206 -2 207 4
#th+#th:39 7
#th+again:26 6 38 9 40 4 147 8 206 -2
#th+against:74 4
#th+all:179 7
#th+alway:179 14
#th+answer:206 -3 207 5
#th+around:39 6
#th+as:35 7 38 3 39 3 48 4
#th+ask:179 9
#th+back:38 4
#th+befor:39 2
#th+bring:38 4
#th+change:38 15 40 6 164 11
#th+check:179 12
#th+choic:207 5
#th+choose:164 11 170 9 189 12
#th+clock:101 4
#th+code:55 10
#th+colour:35 3 48 9 49 5
#th+delete:109 17
#th+digit:35 8 39 4 40 8 48 5 49 5 55 13
#th+draft:38 4
#th+eliminate:49 7
#th+except:39 3 40 5 206 -2
#th+game:108 17 109 9
#th+go:26 14 35 8 49 5 206 -4
#th+guess:26 23 164 10 207 6
#th+hear:26 13
#th+hold:4 5 101 7
#th+how:26 6
#th+i:4 10 14 6 26 17 35 6 179 4 206 -7
#th+instead:40 5
#th+into:40 5
#th+last:39 8
#th+lock:48 11 206 -3
#th+make:48 5 206 -2
#th+mean:40 8
#th+microphone:189 21
#th+mov:26 6 207 8
#th+must:14 5 48 9 49 5
#th+no:49 9
#th+not:49 15 206 -3
#th+note:48 10 49 5
#th+off:49 3
#th+only:40 7
#th+oop:40 8
#th+open:108 21
#th+over:39 3
#th+pencil:48 6
#th+play:26 12 74 5
#th+player:74 6
#th+position:35 14 40 8 49 7
#th+put:35 4 40 13 206 -4
#th+question:147 16
#th+quiet:3 8
#th+redo:147 11
#th+remember:48 10 206 -1
#th+remind:26 7
#th+restart:147 10
#th+row:26 10 27 13 38 13
#th+run:147 6
#th+sam:39 12
#th+save:108 17 109 13
#th+scor:26 9
#th+set:40 3
#th+speaker:170 19
#th+stick:40 4
#th+stop:101 10
#th+swap:39 11
#th+switch:39 9 40 5
#th+ther:48 6 49 7
#th+through:35 8
#th+tim:26 6 101 6 128 15 179 8 206 -9
#th+turn:26 7 39 5 40 6
#th+use:35 3 38 14 164 14 170 12 189 13
#th+voic:164 20
#th+way:39 5
#th+what:14 5 26 21 35 8 55 12 206 -4
#th+who:117 10
#th_#:39 12 40 2
#th_$:3 6 4 18 14 9 26 5 48 10 49 11 101 9 179 9 206 -6
#th_and:39 7
#th_answer:206 -3 207 5
#th_choic:207 4
#th_colour:48 10 49 4
#th_digit:35 5 40 10 49 3 55 12
#th_go:26 11
#th_guess:26 22 207 8
#th_instead:40 7
#th_is:40 3 49 7 206 -2
#th_microphone:189 21
#th_mov:26 5 207 9
#th_of:117 7
#th_player:74 6
#th_position:35 15 40 6 48 3 49 6
#th_question:147 16
#th_row:26 12 27 9 38 13
#th_save:108 18 109 14
#th_speaker:170 18
#th_thing:26 15 40 11 48 10
#th_tim:26 5 128 11 206 -6
#th_turn:26 9
#th_voic:164 24
#th_was:40 5
#th_with:39 7
*:0 3 2 3 11 2 13 2 206 8
=#code:5 5 25 12 53 22 97 21 151 16 206 15 207 26
=1:2 2 4 8 11 7 24 6 26 -4 30 3 31 11 32 2 40 4 44 6 48 5 55 10 65 4 67 5 68 -2 69 4 70 -2 76 12 80 5 89 7 90 5 92 5 93 5 94 3 164 6 181 9 189 6 191 2
=2:18 3 21 6 29 11 35 4 36 4 39 3 40 4 46 5 48 6 49 4 68 -3 69 11 74 21 93 5 94 11 96 3 104 6 170 6 189 4 206 4
=a:4 9 11 3 13 -2 14 2 21 7 40 9 44 2 47 2 48 9 49 2 55 5 61 3 68 2 74 4 79 2 80 3 92 3 98 4 101 9 110 3 114 7 129 5 149 5 150 3 163 3 174 6 198 3 205 5 206 5
=abort:12 21 206 -3
=about:0 7 4 4 21 16 26 -2 31 12 32 3 35 10 46 5 55 -3 128 10 136 11 137 14 140 10 141 11 206 3 207 10
=above:31 19
=absent:46 18 206 -4
=accept:0 13 206 -2
=actually:97 14 206 -3
=add:98 8 103 16 114 9 206 5
=address:206 12
=admit:10 11
=afresh:11 11
=after:23 8 32 22
=again:2 13 11 14 19 4 26 5 28 6 38 6 41 6 45 3 50 4 59 3 88 6 102 6 147 5 160 4 175 5
=against:74 9 98 9
=ago:28 9 206 -3
=agree:0 13 53 8 206 -4
=ahead:0 13 75 8 88 12 206 -3
=aim:128 12 206 -3
=alarm:206 11
=algorithms:81 19 206 -3
=all:1 5 6 3 11 2 13 4 20 6 25 12 52 4 90 10 91 6 112 7 130 3 178 6 179 4 182 6 206 -3
=allow:71 9 72 15 184 8 206 -1
=allowed:6 9 19 15 20 14 72 10 206 -5
=almost:9 9
=alone:76 16 206 -2
=already:3 8 10 6 25 6 36 5
=also:89 6 206 1
=always:178 18 179 19 185 12
=am:0 4 8 5 9 9 10 7 13 10 14 8 54 8 55 8 100 4 102 6 105 3 112 7 113 7 117 5 127 4 128 6 159 5 193 5 206 -2 207 3
=americano:206 5
=an:19 11 21 4 60 14 92 4 129 7
=analyse:57 5
=and:14 7 31 5 39 12 40 -2 46 9 47 7 66 3 88 10 89 12 93 10 125 4 206 7 207 3
=anna:206 4
=annoying:155 17
=another:1 14 11 22 55 6 88 16 114 9 163 14 188 6 206 -5
=answer:23 19 43 10 53 6 92 5 206 1 207 14
=answers:54 10 159 18 160 14 161 14
=any:3 6 9 7 13 5 20 11 21 11 36 4 37 3 46 7 50 5 53 5 55 12 56 6 57 16 90 8 107 5 206 6
=anybody:148 17
=anyone:148 18 206 8
=anything:7 14 90 11 137 2 152 10 206 12
=anyway:23 12 43 18 206 4
=anywhere:21 6 46 5 206 -3
=app:13 9 206 -2
=appreciate:24 8 206 -6
=appreciated:24 19
=are:6 4 8 7 9 6 14 4 19 11 20 5 37 5 46 9 47 5 54 13 56 4 58 4 74 2 81 4 91 3 112 4 130 2 131 6 148 4 150 2 152 5 153 3 154 3 155 5 163 3 173 6 175 5 180 2 206 2
=around:39 10 206 -2
=as:41 3 106 8 110 4 206 4
=ask:2 14 6 12 179 10 180 6 206 3
=asking:180 14
=asleep:175 18 206 -5
=at:19 2 35 6 48 5 49 3 100 3 151 8 181 6 206 4
=ate:206 13
=attempt:9 8 26 22 28 19 30 5 70 14 206 -4
=attempts:9 20 70 16 206 -3
=attention:2 6 206 -2
=audio:169 15
=available:19 5 58 6
=average:127 13 206 -6
=awake:148 19 206 -6
=away:45 10 52 4 206 4
=b:206 5
=back:5 10 12 8 25 3 27 2 31 7 38 3 42 14 44 13 50 6 51 3 57 3 59 9 76 3 101 10 102 14 105 4 108 4 156 13 160 5 196 3 206 8
=backspace:44 20 206 -3
=bad:206 9
=bag:206 7
=ban:71 14
=bang:0 11
=barely:152 4
=basic:186 25 206 -2
=basics:132 31 206 -2
=be:0 -3 3 7 13 -2 20 4 40 2 46 7 47 3 49 4 53 12 60 6 61 3 80 6 152 5 159 4 161 6 206 4
=beat:10 13
=beaten:10 14
=beatles:206 5
=beautiful:206 9
=bed:13 9
=been:23 2 30 6 40 2
=beeps:130 14 154 18 155 17 162 17 196 13 197 19 206 -6
=beer:206 5
=before:25 3 31 16 36 3 41 3 92 3 156 12
=beg:2 11 206 -4
=begin:11 7 14 6 27 5 45 17 49 11 206 -4
=beginner:60 15 159 30 206 -6
=begins:48 17 206 -8
=believe:206 -3 207 6
=belong:49 5
=below:32 15
=best:30 16 55 10 82 28 117 14 206 -3
=better:57 11 185 16 190 23 204 9 206 7
=between:16 3 75 10
=big:18 10 90 9 201 18 206 -5
=bigger:200 20 206 -4
=biggest:19 9
=bill:206 5
=bingo:91 18
=bins:206 5
=birthday:206 11
=bit:2 10 3 5 14 6 55 6 61 6 101 6 103 9 149 16 150 8 152 13 153 16 174 9 206 -2
=black:15 19 89 9 203 17 204 14 206 -4
=bless:206 13
=board:25 18 27 9 117 8 118 4 119 6 120 6 121 6 122 6 123 4 124 5 125 4 126 4 200 5 201 4 206 -3
=bone:55 9
=book:206 6
=born:206 6
=both:74 6
=bought:206 9
=braille:198 29 199 24 206 -3
=break:57 6 79 15 101 17 206 -7
=breaker:80 7
=breakfast:206 11
=breather:101 14 206 -4
=brew:206 8
=brief:161 17
=bright:203 21 206 -3
=brighter:202 16
=bring:38 6 206 4
=brother:74 11
=brute:87 17
=building:42 7
=bull:15 17 206 -3
=bulls:66 28 89 8 125 22 206 -3
=bullseye:91 16
=bunch:24 14
=burger:206 6
=bus:206 15
=but:39 3 40 2 89 7 206 3
=button:176 6
=buttons:131 17 206 -3
=buy:206 5
=by:0 4 15 3 40 5 76 5 158 13 174 12 181 13 191 5 192 4 206 6
=bye:13 21 206 -3
=c:206 4
=call:13 9 115 8 174 6 206 12
=called:206 8
=came:206 9
=can:6 5 10 3 19 3 20 4 74 3 175 4
=cancel:5 12 12 26 51 16 206 -5
=candidates:54 5
=capital:206 8
=car:206 12
=carry:7 11 102 17 206 -4
=cars:206 4
=cat:206 9
=catch:2 19 13 11 25 12 206 -3
=chairs:206 8
=challenge:61 14 206 -4
=challenging:61 7
=champion:117 9
=chance:9 10 55 6 206 -4
=chances:9 19 70 13 206 -5
=change:40 9 51 6 58 12 64 3 68 5 70 7 73 6 80 4 92 7 112 9 113 5 115 7 151 3 164 6 169 11 188 13 190 9 191 5 205 17 206 -3 207 5
=changed:1 9 12 16 206 11
=channel:206 15
=chapter:206 18
=chatter:161 12
=check:43 10 53 7 56 8 100 8 148 5 179 7
=checking:180 6
=cheers:24 18
=children:206 11
=choice:206 -4 207 11
=choices:6 17 54 5
=choose:69 5 73 9 80 6 163 12 169 18 188 18 206 -3
=choosing:207 12
=chose:97 16
=cinema:206 6
=clean:206 8
=clear:45 24 52 15 206 10
=clock:98 19 99 23 100 18 101 13 102 19 103 3 104 13 140 22 206 -5
=close:30 13 54 11 206 -5
=closer:54 12 206 -3
=closest:30 26 206 -3
=clue:55 10 206 11
=clues:22 11 53 12 206 -6
=coach:137 30 206 -2
=coat:206 10
=code:5 2 10 8 11 6 18 8 20 4 21 4 23 14 41 5 42 2 46 4 47 7 48 4 60 4 68 5 79 11 80 10 90 3 91 10 97 7 139 7 158 5 206 -4
=codemaker:80 15 206 -4
=codes:54 16 182 15
=coffee:206 6
=cold:206 11
=colors:19 7 20 10 64 18 123 18 206 -3
=colour:17 7 44 8 48 8 49 5 64 25 206 -3
=colours:18 5 19 18 20 8 35 4 37 12 59 3 64 21 69 18 123 17 206 -3
=column:35 13
=combinations:54 19 206 -2
=come:2 8 17 15 30 4 49 4 80 5 105 6
=comes:14 6 48 13 206 -5
=coming:206 15
=commands:6 20 206 -4
=company:206 6
=completely:14 10 206 -2
=confirm:0 9 43 10 179 22 180 13 206 -4
=confirming:180 19 206 -3
=confused:14 18 206 -4
=congratulations:91 17 206 -3
=consistent:53 3 56 11
=constantly:178 19
=contain:21 13 36 10 46 3 206 -4
=contains:47 10
=continue:7 16 88 25 102 18 105 10 107 11 108 8 206 -5
=contrast:204 23
=control:6 11 191 10
=copy:38 6
=correct:1 3 56 10 89 7 90 11 91 19 92 10 206 -5
=correctly:0 15 206 -5
=cost:137 16 206 8
=costs:206 9
=could:53 9 55 -3 57 5 206 3
=count:47 11 54 8
=counted:92 4
=couple:29 13
=cow:16 13 206 -3
=cows:66 9 125 9
=crack:10 9 79 9 80 15 206 -4
=cracked:91 11
=create:105 10 114 20 206 -2
=cross:46 5 49 7
=crossed:50 9
=cues:154 18 155 18 196 19 197 15 206 -6
=cup:206 4
=current:42 17 173 14 206 -2
=curtains:206 9
=custom:73 23
=customise:73 13
=cut:184 14
=d:206 7
=dad:74 16 206 11
=dark:202 14 203 21
=darker:203 14
=dash:13 16 206 -3
=date:206 6
=day:13 16 202 17 206 10
=days:206 15
=deal:11 4
=decrease:201 8
=default:59 8
=defeat:10 13
=defeated:10 11
=definitely:46 10 47 6 48 7 206 -5
=delete:44 26 45 10 51 7 109 14 206 6
=describe:25 10 128 15
=detail:159 13 161 8
=detailed:159 13
=device:169 13 188 11 206 -4
=did:1 3 2 9 5 8 17 2 22 4 25 8 26 10 27 7 28 9 35 6 36 6 37 2 42 3 46 3 50 7 51 3 57 13 90 5 156 4 206 6
=died:206 7
=difference:16 5
=different:5 5 11 4 20 6 54 3 69 11 71 9 163 8 188 6 206 7
=differently:57 11
=difficult:60 12 61 10 62 15 206 -3
=difficulties:58 17
=difficulty:8 16 58 8 59 12 60 12 61 17 206 -7
=digit:17 5 19 8 20 5 35 2 36 13 40 7 44 12 46 4 48 9 49 9 55 9 68 13 158 9 181 11 206 -4
=digits:17 4 18 15 19 13 20 9 37 12 45 9 50 8 59 9 64 4 68 14 71 11 72 7 181 8 182 7 206 -3
=dinner:206 6
=direction:55 10 206 -2
=disable:71 13 99 15 172 8 195 15 197 14 199 10 206 -3
=disagree:1 13 206 -3
=display:146 34 198 10 206 -3
=do:0 7 1 5 3 4 6 8 10 4 11 5 13 3 14 9 25 2 28 -3 42 3 57 5 71 4 81 2 99 5 137 3 149 -2 172 4 174 3 181 2 206 3 207 3
=doctor:206 11
=does:12 14 15 6 16 6 17 9 18 2 19 13 21 11 25 3 46 4 49 12 100 10 130 5 140 8 141 7 207 4
=doing:9 9 14 11 100 3 127 13 206 -6
=dollars:206 10
=done:13 6 25 6 57 14 91 12 127 9 206 3
=double:179 11 206 7
=doubles:20 12 206 -3
=down:3 9 13 8 32 7 46 4 47 3 50 5 52 3 54 7 57 2 149 14 153 15 155 13 206 8 207 6
=download:185 8
=draft:38 6 42 27 43 8 45 19 206 -5
=drafts:135 31
=drive:206 13
=drop:12 21 44 10 206 -3
=drove:206 6
=duplicates:20 17 71 21 72 23 206 -6
=e:206 11
=each:159 14 179 5 180 13
=earlier:25 6 92 5 107 10 156 27 206 -5
=ears:153 7
=easier:60 27 206 -2
=easy:60 28 61 17 119 24 206 -4
=eat:206 7
=echo:171 17 172 11 206 -3
=echoing:172 7
=edit:38 15 41 12
=effects:154 6 155 9 196 10 197 8
=eggs:206 10
=eh:2 16 206 -3
=eliminate:49 13
=eliminated:46 10 50 12
=else:5 6 6 7 7 22 58 9 89 4 115 7 174 4 206 -6
=enable:72 13 98 10 171 6 194 14 196 17 198 16 206 -4
=end:23 10 35 3 40 8 48 6 49 11 76 11 206 -6
=ends:48 14
=enlarge:200 22 206 -4
=enough:1 5 3 20 13 9 152 5
=enter:28 4 43 5 115 13 181 11 207 6
=entered:42 10
=entropy:84 29
=equals:48 11
=erase:45 18 52 13 206 -4
=error:92 7
=errors:56 6
=escape:12 22 206 -4
=espresso:206 7
=euros:206 10
=even:53 9 206 -2
=evening:148 12 206 -3
=ever:36 6
=every:25 15 71 5 172 11 179 14
=everyone:206 11
=everything:11 9 25 10 45 17 52 6 53 9 91 8 101 9 200 6 201 7 206 10
=exact:89 11 206 -3
=exactly:0 7 1 9 91 20 206 -5
=example:129 12
=except:39 6 40 6 206 -2
=exchange:39 13
=exclude:46 14 206 -4
=excuse:2 7 206 -3
=exit:13 23 206 -4
=expert:62 31 121 24 206 -3
=explain:8 7 15 10 16 11 17 18 128 5 130 10 136 12 137 15 140 14 141 14 159 13 206 -4
=explanations:159 16
=export:110 33 206 -4
=extend:103 30 206 -5
=extra:103 16 206 -4
=f:206 4
=false:1 15 206 -2
=fame:117 8
=far:9 8 22 11 25 15 30 9 35 6 37 4 42 18 50 11 54 3 150 8 206 -8
=fast:4 8 149 22 150 12 206 4
=faster:57 13 150 28 206 -4
=fat:90 12 206 -3
=fed:206 9
=feedback:17 18 57 18 92 8 206 -6
=feel:206 6 207 7
=feeling:207 5
=fell:206 5
=fetch:206 6
=few:29 15
=fewer:161 18 206 -4
=figured:22 7
=figures:127 25
=file:110 21 111 11
=film:206 8
=final:43 14
=find:36 20 80 11 206 5
=fine:0 10 191 10 206 5
=finish:13 15 49 10 76 13 105 13 206 -2
=finished:13 15 206 -3
=finishes:48 9
=first:14 7 26 8 27 13 35 7 39 5 40 5 48 8 49 4 55 6 109 2 117 3 128 8 147 10 164 10 170 4 179 12 206 -4 207 2
=fit:53 6 54 3 56 11
=fits:53 6
=fix:92 7
=flight:206 11
=flip:39 4
=follow:149 17
=font:200 6 201 11 206 -2
=football:206 11
=for:13 5 36 4 40 4 101 6 105 3 118 2 119 3 120 3 121 2 122 4 123 3 124 3 125 3 126 5 149 3 174 4
=force:87 18
=forget:46 11 51 11 52 16
=forgot:8 4 28 7 128 8 206 -3
=forward:32 14 157 24 206 -4
=found:22 7 91 8 206 9
=france:206 6
=free:191 10 206 -2
=freeze:101 12
=fresh:11 21
=fridge:206 16
=friend:74 16 206 -5 207 9
=from:11 6 14 3 19 6 38 4 41 5 69 3 111 12 206 -4
=front:48 7 49 7 206 -4
=full:159 12
=fuller:159 19
=fun:24 3 206 -6
=g:206 8
=game:8 5 11 8 12 7 13 5 24 6 25 3 57 8 59 8 60 5 62 7 63 7 64 5 65 4 66 4 67 7 68 2 70 3 73 7 98 5 102 5 105 8 106 8 107 3 108 4 110 7 111 8 128 9 129 4 148 5
=games:13 5 58 25 107 21 127 7 138 29 206 -4
=gate:206 11
=gave:92 6 206 8
=general:127 9
=genetic:85 32 206 -3
=get:2 12 3 4 6 6 10 8 11 10 12 9 13 12 15 4 17 5 25 6 28 17 45 6 46 6 52 4 55 -2 90 6 102 9 109 7 150 9 185 11
=gets:207 9
=getting:54 12 55 4 185 8 206 -4
=girl:206 14
=give:2 7 4 4 5 7 6 7 10 15 22 4 25 4 28 7 55 3 57 7 59 7 60 5 61 5 62 6 68 5 79 8 88 4 98 3 101 6 103 7 106 6 127 3 128 4 129 4 162 4 182 6 206 3 207 4
=gives:207 4
=giving:10 7 206 -4 207 12
=glasses:206 11
=go:0 7 11 8 13 4 14 5 19 3 26 10 27 3 28 6 30 4 32 7 43 6 44 6 50 3 80 7 88 12 113 3 149 5 156 6 157 10 182 2 192 3 193 3 207 5
=goal:128 6
=god:206 8
=goes:9 23 25 13 29 13 48 8 70 19 206 -5
=going:7 10 13 7 14 4 88 6 207 6
=good:0 9 13 6 17 10 24 10 53 4 55 4 57 2 148 9 191 8
=goodbye:13 16
=google:168 28
=got:0 4 1 4 9 5 21 4 30 7 42 5 47 4 90 3 91 9 92 7 100 2 117 4
=government:206 5
=great:24 6 206 3
=greens:206 9
=guess:5 11 9 2 14 3 18 4 25 -5 26 10 27 6 28 7 30 6 31 9 32 8 38 4 41 9 42 8 43 11 45 7 55 8 67 6 80 14 88 16 179 7 206 -4
=guessed:5 7 25 11 26 6 28 7 35 4 36 2 37 -6 91 11
=guesser:80 12 206 -3
=guesses:9 19 25 21 29 18 36 13 70 12 206 -3
=guessing:53 5 67 19
=h:6 14 206 9
=had:13 10 22 9 25 8 30 6 35 4 36 9 97 14 206 9
=hall:117 8
=halt:101 8 206 -2
=hand:55 10 206 7
=hands:191 12 206 8
=hang:4 25 206 -4
=happened:206 13
=happening:14 11 206 -3
=happens:14 12 206 -4 207 6
=happy:0 6 206 16
=hard:60 6 61 26 120 21
=harder:61 24
=hardest:62 23 206 -4
=hardly:152 10
=has:21 8 30 4 36 11 46 6 47 21 48 12 117 5 206 10 207 5
=hate:99 9 206 4
=have:2 4 21 2 25 3 36 3 37 3 42 3 47 -3 58 -3 88 2 90 4 91 3 107 4 174 4 188 2 198 3 206 4
=he:206 24 207 8
=head:74 5 206 -4
=headphones:169 17
=hear:2 7 7 7 26 7 28 3 50 5 79 11 148 16 152 17 154 13 185 8
=heard:0 12 3 10 5 16 206 -3
=hearing:183 7 185 13 186 14 187 18 206 -2
=heating:206 13
=hello:148 17 206 4
=help:6 14 7 3 55 6 132 9 133 10 134 12 135 9 136 7 137 5 138 13 139 6 140 9 141 7 142 11 143 9 144 12 145 11 146 13
=helps:24 15
=her:206 27
=here:6 4 13 9 14 5 128 4
=hers:206 18
=hey:148 8 206 2
=hi:148 7
=hide:80 8
=high:19 6 117 9 118 6 119 5 120 6 121 5 122 5 123 6 124 5 125 7 126 9 204 8
=higher:152 11
=highest:30 15
=him:206 17
=hint:55 31 206 -9
=hints:22 11 55 4 137 27
=his:206 17
=history:25 19 206 7
=hits:90 7 206 -2
=hitting:206 14
=hold:4 17 101 25 176 4 206 -4
=holds:117 5
=home:206 13
=homework:206 11
=hope:206 -2 207 7
=hot:206 11
=hours:206 10
=house:206 8
=how:6 4 9 6 14 6 17 3 18 7 19 3 26 3 28 6 30 5 54 8 57 10 79 3 100 9 127 5 128 12 129 4 136 5 137 3 140 2 141 2 158 11 173 4 206 4
=huh:2 16 206 -2
=hunch:206 -2 207 6
=hurting:153 7
=i:2 2 57 2
=iced:206 8
=idea:55 3 128 7 206 7
=ideas:55 16 206 -2
=if:53 2
=ignore:12 20 174 19 206 -5
=import:111 39 206 -8
=important:206 6
=impossible:46 12 206 -3
=improve:57 9 185 10 206 -3
=in:10 8 17 4 21 2 36 3 40 4 43 8 46 6 47 10 48 6 49 2 56 4 57 3 64 4 75 3 89 3 90 3 101 3 159 3 184 5 200 8 206 3
=include:19 12 46 8
=included:47 5
=includes:47 7
=increase:150 17 152 12 200 6 206 -4
=initial:27 20
=input:188 14
=install:185 7
=instead:40 13 59 4 64 8 70 7 162 8 191 9 192 6
=instructions:128 27 206 -6
=interesting:206 16
=interrupt:184 23 206 -3
=interrupting:183 12
=into:40 12 206 2
=is:7 3 15 3 18 4 21 4 26 -3 48 4 88 2 91 3 97 2 128 3 148 4 206 4
=it:0 5 1 4 2 3 3 4 4 3 11 4 12 5 14 2 18 3 21 3 23 4 43 6 45 4 46 3 60 3 80 4 91 4 97 4 158 5 190 5
=jackpot:91 15
=jaws:193 19 206 -3
=jazz:206 13
=job:206 11
=john:206 11
=join:74 10
=just:2 -3 4 11 10 3 28 16 89 8 161 13 162 7
=k:206 6
=keep:7 11 40 5 47 4 80 6 88 14 105 11 149 6 153 4 161 9 178 15 180 6 183 11 185 8 190 20
=keeper:47 6
=kettle:206 15
=key:171 14 172 12 176 6 206 -2
=keyboard:131 18 192 24 206 -6
=keys:131 23 171 9 172 17 192 20 206 5
=kids:60 15
=kill:13 15
=kind:6 9 24 17 206 -3
=kinds:58 8
=king:206 7
=knew:206 11
=know:22 4
=knuth:83 30 206 -3
=l:206 8
=la:206 9
=large:200 14 206 8
=larger:200 21
=last:2 8 5 5 9 10 17 4 28 14 29 14 35 5 39 6 40 8 41 9 44 9 48 9 49 9 51 7 57 6 92 6 207 2
=late:206 3
=later:13 4 105 16 157 38
=latest:28 8
=latte:206 3
=lead:75 11 206 -4
=leader:117 13 118 6 119 6 120 6 121 4 122 6 123 5 124 7 125 7 126 8
=leaderboard:117 16 118 14 119 12 120 15 121 16 122 14 123 16 124 15 125 13 126 14 206 -2
=leading:75 14 206 -2
=learn:130 16
=learned:22 19 206 -6
=learning:143 31
=least:47 7 206 -5
=leave:12 14 13 10 46 11 178 14 190 29 206 4
=leaving:13 12 206 -3
=left:9 15 37 12 54 13 100 13 206 4
=length:18 16 68 20 206 -4
=less:60 14 149 5 150 9 153 15 161 28 206 -4
=let:0 6 4 9 11 8 13 6 26 3 45 8 70 2 72 13 79 4 80 3 92 6 101 4 102 6 129 3 181 6 182 2 184 5 192 3 206 1
=letter:44 14 158 12 172 8 206 -2
=letters:171 9
=level:8 13 58 6 59 14 60 10 61 12 62 12 206 -6
=levels:58 21 206 -2
=life:206 12
=light:202 22
=lights:206 12
=like:6 4 163 3 190 3 206 6
=likes:206 6
=limit:98 16 99 13 206 -5
=line:45 12
=list:6 12 7 14 19 14 25 13 37 4 58 17 81 11 107 8 112 15 117 9 131 14 163 11 169 8 188 8 206 -2
=listen:79 3 175 11 176 4 177 32 178 16 183 3 206 -3
=listening:2 7 145 26 148 11 174 18 175 15 178 5 183 7 206 -4
=little:55 6 101 9 103 7 149 6 150 4 152 10 153 5 206 -2
=live:206 10
=lives:9 10
=load:107 16 108 15 111 4 206 -5
=local:78 25
=lock:43 17 48 11 206 8
=london:206 10
=long:18 13 68 7 100 12 206 5
=longer:100 6 103 19 104 14 159 17 206 -6
=look:25 6 36 10 56 9 57 8 206 11
=looked:206 7
=lose:10 14
=lost:14 4 127 -2
=lot:24 14 45 16 206 -5
=loud:152 14 153 22 155 12 191 3 206 -4
=louder:152 26 154 21 206 -3
=love:0 4 206 -4
=lovely:0 17 206 -3
=low:152 19 206 -3
=lower:60 10 149 10 153 14 206 -2
=lowest:19 10
=luck:90 12 206 -3
=lunch:206 9
=m:206 8
=made:92 14 206 7
=make:14 3 40 7 47 3 56 2 60 6 68 4 70 5 71 6 73 6 88 4 105 5 114 14 149 3 150 5 152 5 154 7 155 6 161 5 200 10 201 11 202 8 203 9 207 7
=maker:80 11 139 16
=making:42 8
=male:163 13
=man:206 11
=mans:163 12
=many:9 11 18 7 19 6 24 10 28 7 36 4 54 12 100 3 127 7
=mark:46 6 47 10 48 6
=marked:50 10 92 8
=married:206 12
=mary:206 10
=mastermind:11 5 128 10
=match:11 7 53 9 74 9 75 18 76 20 206 8
=matches:90 16 206 -7
=matter:12 17 206 -4
=maximum:19 9
=may:0 8 206 -4
=maybe:1 8 206 -3
=me:0 2 2 3 4 4 7 2 8 2 10 3 25 2 26 3 28 3 42 2 45 4 55 9 57 2 58 5 59 3 98 3 99 4 112 2 115 5 127 3 129 4 185 4 206 5
=mean:0 2 1 6 15 9 16 7 17 10 130 8 206 8 207 4
=meaning:15 4 16 14 206 -3
=means:15 6 16 10 206 11
=meant:0 5 14 9 16 4 40 8 206 -8 207 5
=medicine:206 6
=medium:59 10 206 4
=meet:206 7
=mend:92 11
=menu:6 20 206 -4
=mess:206 15
=message:156 9
=messages:161 14 206 -3
=messed:92 11 206 -4
=methods:81 18 206 -3
=mic:148 7
=microphone:148 15 174 16 178 15 188 15 189 18 191 6 194 21 195 20 206 -3
=microphones:188 28 206 -3
=middle:39 4
=might:0 9 53 11
=miles:90 9
=milk:206 13
=mind:1 -3 12 10
=mine:80 4 206 19
=minute:4 14 101 18 151 6 174 5 206 -11
=minutes:100 8 103 16 206 11
=misery:10 7 206 -2
=misheard:5 21 206 -5
=mishearing:185 11
=misplaced:16 18 17 3 28 6 89 15 93 7 95 15 206 -2
=miss:90 11
=missed:2 19 90 9 206 -5
=missing:37 13
=mistake:1 11 92 19 206 -4
=mistakes:56 12
=misunderstanding:185 14 206 -3
=misunderstood:5 12
=mode:8 8 60 9 61 9 62 5 63 5 64 4 65 6 74 8 174 5 191 7 192 8 193 5 198 7 199 9 202 12 203 12 204 4 206 -3
=model:185 15
=modes:58 15
=moment:3 7 4 17 28 8 101 11 206 -12
=money:206 10
=more:2 8 3 8 7 19 9 8 11 13 13 7 55 5 61 9 103 13 149 7 150 9 152 10 153 6 159 19 161 4 197 6 204 5
=morning:148 12
=most:28 9 30 12 62 11
=move:26 3 27 11 28 11 31 5 32 10 55 11 88 17 150 12 206 -6 207 4
=moved:206 10
=moves:9 9 25 9 57 10 206 -2
=much:24 6 150 4 152 5 153 5 190 4 206 -2
=mucked:92 11
=multiplayer:74 14 206 -2
=mum:74 -3 206 5 207 5
=music:206 19
=must:13 10 14 8 20 7 47 13 48 12
=mute:174 18 206 -3
=my:5 2 6 3 17 3 25 3 30 3 42 3 43 5 52 3 53 -2 74 2 91 2 97 2 107 4 115 2 127 9 169 3
=myself:76 14
=mystery:206 7
=n:1 15 206 9
=nah:1 11 206 -2
=nailed:91 11
=name:19 9 106 26 115 24 158 3 206 -3
=nap:174 21 206 -5
=narrator:193 17 206 -3
=narrowed:54 11
=naturally:0 17
=nature:206 15
=near:54 9
=nearly:9 10 54 5 206 -3
=need:6 6 13 9 18 3 101 9 103 10 136 4 140 4 141 4 153 7 174 4 206 8
=neither:46 16
=never:5 16 10 14 12 25 128 13 185 12 206 11
=new:11 13 59 4 60 7 61 8 62 4 63 5 64 4 65 3 66 7 67 3 114 14 128 14 206 4
=news:206 13
=next:7 9 11 13 14 12 32 19 34 18 55 8 60 4 61 9 88 18 105 4 206 -5 207 6
=nice:0 11 24 20 206 3
=night:13 13 206 9
=no:1 16 3 5 4 8 13 3 40 3 46 17 49 11 71 15 90 13 99 13 153 5 197 8 199 7 206 15 207 8
=nobody:206 10
=noises:130 16 206 -2
=none:90 23 96 14 206 -5
=nope:1 26 206 -5
=nor:46 14
=normal:59 9 160 29 206 -4
=normally:160 27 206 -2
=not:1 13 2 3 5 4 6 -2 37 3 46 7 49 6 71 3 90 3 153 4 180 2 200 3 206 7
=note:46 7 47 14 48 9 49 4 50 -2 51 32 206 -4
=noted:50 7 52 8
=notes:50 28 52 25 56 25 136 22 206 -3
=nothing:17 10 90 21 96 16 206 -4
=now:1 6 3 6 13 9 14 12 55 5 80 6 105 4 112 3 148 5 174 3 175 5 177 7
=nowhere:55 15 206 -2
=nudge:55 5
=number:9 14 11 4 20 3 23 6 26 12 44 4 46 -2 54 5 55 5 67 31 80 7 91 10 97 4 108 6 109 4 113 3 117 3 126 31 164 8 170 5 189 6 206 1
=numbers:19 15 20 8 35 8 37 15 50 4 55 3 59 14 64 4 68 3 72 9 90 9 161 20 181 4 206 -3
=nvda:193 17 206 -3
=o:206 10
=object:128 11 206 -5
=objective:128 12 206 -5
=oclock:206 11
=odds:54 16 206 -5
=of:6 8 8 5 9 3 11 2 17 3 21 4 25 4 27 4 29 3 40 4 45 4 46 -2 47 3 52 4 54 4 55 7 70 3 74 7 80 6 90 6 97 3 100 2 117 3 162 3
=off:13 12 43 10 46 7 49 2 50 4 71 10 90 12 99 12 172 8 178 6 195 15 197 18 199 14 206 7
=often:36 9
=oh:206 16
=ok:0 9 3 8 19 7 20 5 57 8
=okay:0 13 206 4
=old:25 10 107 15 206 9
=on:0 3 4 6 7 5 10 3 12 2 25 3 32 2 57 2 72 6 88 3 98 6 102 6 117 2 133 3 134 3 135 3 142 3 144 2 145 2 146 2 148 4 150 3 171 3 184 2 192 4 193 3 194 8 196 11 198 5 204 5
=once:2 20 20 7 182 11 206 5
=online:77 24 187 25 206 -3
=only:17 8 40 7 69 7 89 5 161 11 162 12 176 8 180 9
=oops:4 19 40 7 92 15 206 -4
=open:27 8 50 6 108 16 111 5 173 13 178 11 206 6
=opening:27 14 147 5
=option:19 18 191 12 192 10 193 6 206 -6
=options:6 25 206 -4
=or:46 11 206 10
=orca:193 17 206 -3
=order:206 9
=ordinary:59 9
=original:27 17
=other:1 6 11 4 39 4 58 11 80 9 188 9 206 -3
=ounce:206 5
=our:76 12 105 4 206 7
=out:9 4 12 4 13 7 46 10 50 3 101 6 158 7 201 9 206 4
=output:169 17
=outside:206 16
=oven:206 10
=over:2 8 11 15 39 3 45 13 52 4 56 8 57 10 127 5 184 10 193 9 206 2
=overall:57 5 127 11
=owes:206 5
=own:73 7 76 9 80 10 193 6 206 -3
=p:206 4
=pace:149 10 150 18 206 -5
=page:7 15 206 13
=paid:206 12
=pardon:2 12
=part:2 6 21 10 46 2 47 9 206 -4
=pass:1 14
=past:2 3 25 17
=pause:101 23 174 17 206 9
=paying:2 6 206 -2
=peg:15 6 44 11
=pegs:15 10 16 9 18 4 63 40 68 15 89 7 122 37
=pencil:48 7
=people:74 10 206 13
=per:70 4 151 4
=perfect:0 11 91 14
=performance:57 6
=person:74 11
=peter:206 12
=phone:206 20
=phrases:6 10 206 -3
=pick:150 4 164 11 170 14 189 14 207 9
=picks:80 8
=pin:206 12
=pipe:3 15 206 -3
=pizza:206 17
=place:16 3 17 4 35 -5 40 11 48 -2 49 2 89 7 105 6 206 7
=placed:15 13 17 8 28 6 30 2 89 9 91 7 93 5 94 13 206 -4
=places:39 6 80 16
=platform:206 15
=play:1 4 11 15 43 7 55 9 57 7 58 5 59 8 60 3 61 3 62 8 63 6 64 8 65 7 66 5 67 9 68 6 69 2 72 5 74 8 76 8 79 7 98 4 99 3 128 9 130 8 169 3 191 8 192 8 206 6
=played:25 13 28 4 35 3 37 4 57 11 127 4 128 16 206 8
=player:74 10 76 20 112 7 113 19 114 20 116 15 117 3 206 -5
=players:74 14 112 26 117 10 142 26 206 -3
=playing:8 12 13 7 59 5 76 7 102 11 112 13 206 -3
=plus:89 10 206 7
=point:55 6 128 11
=points:127 12 137 5
=position:33 20 34 21 35 20 39 3 40 4 48 10 49 12 105 4
=positions:18 10 36 4 39 11
=possibilities:54 13
=possible:20 -1 53 9 54 7
=possibly:53 8 206 -2
=postcode:206 11
=pounds:206 9
=practice:129 28 206 -4
=practise:129 14
=prefer:64 2 191 19 192 16 193 22 206 -6
=present:47 13 206 -3
=preset:59 9 60 8 61 5 62 13 63 11 64 11 65 10 66 8 67 10 206 -4
=presets:58 23 206 -3
=press:131 6 176 8
=previous:25 12 28 21 29 11 31 19 33 21 206 -3
=previously:28 13
=print:200 12
=problem:206 7
=proceed:0 9 88 23 206 -6
=profile:112 14 113 15 114 23 206 -4
=profiles:112 25 206 -5
=program:13 15
=progress:105 11
=properly:5 9 152 5
=pump:152 10
=push:176 18 178 8
=put:10 4 26 4 28 8 35 3 40 11 60 6 92 4 98 11 151 10 206 12 207 5
=q:13 16
=question:2 12 12 11
=questions:133 28 147 15 206 -2
=quick:101 10
=quickly:149 3 150 12
=quiet:3 29 152 20 154 10 206 -4
=quieter:153 24 155 21 206 -5
=quietly:153 11
=quit:3 28 13 19 174 13 206 11
=quite:0 11 1 8 2 6 206 -7 207 9
=race:98 10
=radio:206 16
=raining:206 10
=raise:61 12 152 16 200 9 206 -3
=random:86 30
=range:19 16
=rank:117 15 206 -5
=rankings:117 8
=rate:57 7 127 7 149 11 150 12 151 17 206 -8
=rather:1 9 40 11 191 8 192 7 206 -3
=read:6 3 7 10 25 13 26 11 27 8 29 9 30 3 31 8 32 13 35 9 42 15 50 11 100 17 107 6 117 14 127 9 128 7 158 7 171 6 173 9 200 14 206 -6
=reader:167 17 193 26 206 -2
=reading:3 12 7 25 172 15 206 -5
=ready:0 3 102 6 206 -4
=real:206 15
=really:1 10 55 10 97 23 206 9
=recap:25 17 206 2
=recent:28 16
=reckon:207 8
=recognition:185 11
=recommend:55 19
=record:117 9 127 11
=recorded:166 29
=redo:45 14 147 20 206 -4
=reduce:149 13 153 14 201 9 206 -4
=regular:59 16 206 -3
=remain:54 3
=remaining:9 16 37 9 54 17 100 13 206 -6
=remember:48 4 105 3
=remind:26 5 28 7 30 3 50 6
=remote:206 8
=remove:44 3 46 14 51 10 109 6 116 18 206 -3
=rename:115 20 206 -3
=repeat:2 26 8 7 20 18 29 6 72 10 156 19 206 -2
=repeated:20 11 71 17
=repeats:20 19 71 24 72 28 206 -6
=repetition:20 11 206 -4
=replace:40 20
=replies:161 10
=reset:11 22 52 12 206 -2
=rest:7 21 40 4 101 13 174 15 206 -5
=restart:11 21 102 10 147 10 206 -4
=result:17 15 28 7
=results:127 8
=resume:102 28 108 15 206 -8
=returned:206 7
=retype:45 16
=reuse:38 12 39 6 40 5 41 10
=reveal:10 20 206 -2
=reverse:80 16 206 -4
=review:25 7 57 24 206 -5
=rid:45 7 46 12 52 6 99 8 109 7 206 -2
=right:0 12 1 5 17 13 21 15 28 3 55 7 56 8 89 7 90 7 91 13 101 12 206 -6
=ring:206 17
=roast:206 7
=roles:80 15 206 -3
=room:206 19
=round:9 6 11 7 26 10 39 10 80 9 129 8 206 -3
=rounds:9 4
=row:25 -2 26 16 27 11 28 6 30 7 31 18 32 18 38 11 41 4 93 12 94 11 95 10 96 11
=rows:25 25 29 14 36 13 134 28 206 -4
=rule:46 12 47 12 49 3 50 13 206 -5
=ruled:46 4 50 12
=rules:8 30 59 7 73 21 206 -3
=run:2 7 13 15 25 6 102 8 129 10 147 7 206 -5
=running:9 7 100 8
=said:0 7 2 8 5 17 25 8 26 10 28 14 92 3 156 8 206 -4 207 11
=salt:206 7
=same:20 12 39 11 40 6 41 28
=sat:206 7
=save:105 30 106 22 107 -2 108 12 109 11 110 13
=saved:107 14 108 10 109 10
=saves:107 30 141 27 206 -4
=saving:141 22 206 -3
=say:2 13 5 14 6 13 7 4 18 4 19 -2 42 7 50 2 100 5 149 9 150 4 153 3 156 9 158 9 159 10 161 18 171 6 181 3 182 7 191 6 206 -3 207 3
=saying:2 9 172 14 206 -3
=says:206 3 207 8
=school:206 15
=score:17 14 25 4 26 7 28 11 43 13 75 13 80 8 92 19 117 2 127 4 159 9 161 11 162 4 206 -3
=scored:30 2 92 7
=scores:53 8 117 18 118 6 119 6 120 6 121 6 122 5 123 6 124 5 125 4 126 7 127 12 159 9 206 -2
=scoring:30 8
=scrap:45 22
=scratch:11 10 45 19 51 10 206 -3
=screen:167 14 193 10 200 7 202 5 203 9 206 -2
=screwed:92 10
=search:36 19 206 -4
=season:206 7
=sec:4 13
=second:3 4 4 23 26 8 38 16 39 5 40 2 74 2 101 6 109 5 164 5 170 6 189 5 206 -4 207 3
=seconds:100 15 103 11
=secret:23 14 80 7 97 16 206 -5
=secrets:77 23 78 23
=see:0 7 13 4 79 14 200 21 206 13 207 17
=seemed:206 9
=seems:0 8
=seen:206 8
=send:1 11 43 26 206 -7 207 6
=sending:179 7
=sense:53 6 56 8
=separately:181 19
=set:40 9 68 8 70 10 98 5 114 10 115 4 147 15 151 5 173 9 206 6
=sets:80 7
=setting:190 14 205 28 206 -4
=settings:173 35 206 -4
=settled:206 -3 207 10
=setup:147 28 206 -3
=shall:14 15 206 -3
=she:206 23 207 9
=shop:206 5
=short:101 12 161 21 206 -3
=shortcuts:131 23 206 -4
=shorter:161 21 206 -5
=shot:206 9 207 7
=should:6 9 14 10 18 11 23 9 40 13 55 10 57 11 128 4 206 -6 207 8
=shout:153 18 206 -8
=shouting:153 12 206 -3
=show:6 9 10 9 26 3 28 9 50 5 58 12 79 10 107 9 112 12 117 10 127 4 129 13 173 9 206 -7
=shut:3 20 13 13 206 3
=side:206 9
=sides:80 18 206 -6
=sign:13 12 206 -2
=silence:3 17 206 6
=simple:206 9
=since:206 4
=sing:206 10
=single:76 15 90 9 206 5
=sister:74 11 206 13
=sits:48 13 206 -4
=size:18 14 200 10 201 9 206 -5
=skip:12 30 206 -6
=sleep:174 27 206 -3
=slot:35 -4 40 5 48 10 49 6
=slow:149 24 150 24 206 -5
=slower:149 30 206 -4
=slowly:149 15 150 7
=small:55 7 200 18 206 -4
=smaller:201 25 206 -4
=smallest:19 10
=so:4 3 25 4 42 6 149 5 150 3 153 3 206 2
=soft:152 10
=softer:153 10
=softly:153 18
=solo:76 15
=solution:10 16 23 4
=solve:10 9 55 8 79 11 80 3 206 -4
=solved:57 5 91 7
=solving:54 5
=some:1 5 6 9 55 4 103 2 206 8
=somebody:206 13
=someone:206 -5
=something:5 10 55 8 60 12 61 6 115 8 206 4
=somewhere:21 4 47 12 89 4 206 -5
=song:206 15
=sooner:57 12
=sorry:4 9 40 5 206 -4
=sort:6 5
=sorts:58 6
=sound:152 16 153 15 154 -7 155 -1 196 6 197 6 206 -3
=sounds:0 9 130 19 154 7 155 10 196 24 197 17 206 -6
=soup:206 6
=space:44 21 176 6 206 -4
=speak:3 12 149 8 150 18 151 14 152 16 153 12 160 18 161 5 171 8 183 7 191 15 206 -8
=speaker:169 16 170 26 206 -3
=speakers:169 32 206 -4
=speaking:3 9 149 6 150 8 172 16 191 26 206 -7
=speech:144 25 149 12 150 4 151 6 159 8 160 13 161 7 162 4 185 4 191 11 192 7 206 -3
=speed:149 8 150 23 151 10 206 -6
=spell:158 33 206 -5
=spelled:158 10 206 -4
=sphinx:186 25
=spin:206 -3 207 9
=spot:89 8 91 14 206 -3
=stand:9 11 174 16 206 -3
=standard:59 29 118 25 206 -4
=start:11 16 14 4 19 8 27 7 35 2 40 9 45 5 48 5 49 7 52 10 60 5 61 6 63 6 64 6 65 9 66 3 67 3 74 11 98 9 102 5 129 5 175 13
=starting:27 10
=starts:48 8 206 18
=station:206 4
=statistics:127 17
=stats:127 20 206 -5
=status:9 14
=steer:55 4
=step:12 16 31 6 32 8 206 -3
=stick:40 10
=still:9 5 37 8 53 11 54 4 148 12 206 -5
=stood:206 8
=stop:3 23 13 9 76 10 99 11 101 11 172 11 174 6 180 11 183 5 197 13 199 11 206 5
=store:105 17
=story:25 12 206 11
=straight:12 18 206 -2
=strange:206 8
=strategies:81 33 206 -9
=strategy:82 16 83 14 84 14 85 15 86 15 87 5
=streak:127 13 206 -4
=strike:46 6
=stronger:185 18
=strongest:204 17
=stuck:55 12 206 -3
=stumped:55 14
=submit:1 12 43 24 206 -4 207 10
=successful:30 6
=sugar:206 3
=suggest:55 17
=sum:22 8
=summary:25 13 206 -2
=sunny:206 16
=supposed:14 14
=sure:0 6 22 3
=surprise:206 14
=surrender:10 25 206 -5
=swap:39 17 40 11 80 9 206 -4
=swapped:39 4
=switch:13 4 39 6 40 3 59 5 62 6 63 5 64 4 65 3 74 3 80 8 98 5 112 11 113 6 163 7 169 9 188 8 191 3 192 5 193 4 194 8 195 3 196 6 197 3 203 4 206 5
=switched:39 6
=symbols:69 28
=system:165 27
=t:206 10
=ta:13 9 24 17 206 -3
=table:117 7 206 13
=take:5 11 46 9 51 8 99 7 101 10 129 6 136 4 149 11 174 13 183 15 206 7
=taken:9 3 206 6
=takes:206 14
=talk:3 7 6 6 57 6 149 6 150 10 151 8 152 10 153 6 160 10 161 13 176 12 178 6 183 2 184 9 206 -4
=talking:3 12 149 11 150 -2 183 7 191 17
=tap:206 11
=tea:206 13
=teach:128 10 130 6
=team:206 11
=tell:2 -7 6 6 7 7 8 6 10 9 19 5 22 8 23 6 25 -4 26 5 27 5 28 4 30 3 35 2 42 5 55 4 58 7 79 4 107 6 112 8 117 3 131 9 136 7 137 7 140 6 141 6 161 6
=telly:206 15
=temperature:206 8
=terse:161 24 206 -4
=test:37 3 148 10
=tested:37 6
=testing:148 21 206 -3
=text:200 18 201 17 206 9
=than:20 5 40 7 206 -6
=thank:1 4 24 14 206 -4
=thanks:1 7 24 14 206 -4
=that:0 5 1 6 2 6 5 5 12 3 17 2 24 3 32 2 43 3 51 3 57 4 91 6 156 2 158 4 190 6 206 5
=the:2 -2 12 2 19 2 25 3 32 3 40 3 46 2 48 2 100 3 112 3 117 3 128 3 161 2 172 2 206 5
=them:17 5 21 7 25 5 36 3 47 9 90 9 181 4 206 6
=theme:202 16 203 18 204 10 206 -5
=then:12 3 23 7 88 9
=there:3 7 4 6 6 5 7 6 19 4 20 5 21 5 47 8 48 4 74 3 81 5 90 6 112 5 129 4 131 3 148 5 169 3 188 4 206 6
=these:90 15
=they:20 8 91 7 206 18
=thing:0 5 1 4 6 -4 10 6 11 11 17 10 25 3 26 8 28 10 30 8 31 10 32 10 39 4 40 7 41 9 48 4 51 5 55 4 60 8 61 10 64 5 80 3 88 5 148 8 156 9 206 -4
=things:6 18 150 10 159 8 161 7 206 -3
=think:1 3 4 9 11 4 55 -2 80 2
=thinking:3 12 23 4 80 10 97 5
=thinks:206 -9 207 12
=this:6 6 8 6 10 8 12 10 13 4 17 5 43 5 45 2 55 4 61 -3 64 3 76 3 80 3 101 5 102 7 105 8 106 5 110 3 128 13 148 3 190 3
=those:5 5 17 11 45 7 52 15 90 5 130 14 206 -4
=thought:206 6
=through:2 7 8 4 25 10 35 9 43 4 50 6 57 8 129 9 130 9 147 6 169 9 206 -5
=throw:10 6 45 13 52 8 55 8 206 -6
=tickets:206 6
=tidy:206 6
=time:1 7 2 6 10 3 61 3 64 3 80 3 98 12 99 9 100 20 101 12 103 15 127 2 128 5 149 6 178 5 179 4 180 3 181 9 206 9
=timed:98 18
=timer:98 20 100 20 103 17 206 6
=times:9 7 36 5 104 21 127 5 206 13
=timing:99 13 206 -2
=to:13 2 32 2 73 2 110 2 151 2 191 3 206 3
=today:1 8 13 16 206 8
=together:182 11
=told:5 8 92 5
=tom:206 5
=tomorrow:105 13 206 11
=tone:153 13
=tones:130 11 154 16 155 14 162 21 206 -3
=tonight:13 10
=too:61 10 150 4 152 8 154 5 155 3 161 4 200 7 201 8 202 8 203 8 206 -3
=top:11 9 27 11 117 20 206 -4
=total:70 8 90 11 127 7 206 -3
=totally:0 13 14 9 55 7 206 -3
=touched:37 10
=toughest:62 20 206 -2
=towel:10 7 206 7
=town:206 5
=traffic:206 12
=train:206 4
=trial:129 10
=tried:25 6 28 8 35 8 36 10 37 17 206 5
=tries:9 13
=true:0 16
=try:9 -5 11 14 26 -4 35 7 36 -2 37 6 40 12 55 11 60 5 61 6 62 8 63 5 64 9 65 10 68 8 163 6 164 11 206 -4 207 6
=turn:5 4 9 4 13 6 14 12 26 7 28 2 40 7 61 4 72 7 80 5 98 7 149 4 150 4 152 7 153 6 154 7 155 9 171 3 178 3 194 9 195 4 196 7 197 4 199 4 202 4 206 4
=turned:206 9
=turns:9 15 25 6 70 18 183 17 206 -6
=tutorial:129 27 206 -5
=tv:206 12
=twice:20 13
=type:6 11 18 2 58 7 79 8 171 14 172 8
=typed:42 14
=types:58 8
=typing:192 28 206 -5
=under:106 8
=understand:2 11 6 10 16 8 17 11 128 5 185 13 206 -8
=undo:5 14 44 12 51 29 206 -4
=unique:20 9 65 32 124 23 206 -3
=unmute:194 17
=unpause:102 18
=unsure:180 12
=until:25 7
=untimed:99 21 206 -2
=untried:37 25 206 -3
=unused:37 14
=up:3 10 10 10 19 4 25 8 31 16 44 5 61 5 92 9 114 6 147 13 149 5 150 15 152 16 154 9 173 7 175 9 206 6
=upgrade:185 13
=us:0 4 6 8 11 10 74 11 75 4 101 3 102 4 174 9 192 4 206 6
=use:19 7 38 4 41 4 43 9 68 3 82 9 83 9 84 6 85 9 86 9 87 3 131 2 160 7 162 8 163 4 164 5 169 3 170 4 185 6 186 9 189 5 191 3 198 9 202 4 203 4 207 3
=used:20 7 35 7 36 12 37 12
=user:112 17 114 19 206 -3
=users:112 18 206 -3
=uses:47 14
=using:8 5 64 8 191 15 192 12 193 12 199 15 206 -2
=usual:59 18 160 19 206 -2
=valid:19 9
=variants:58 18
=verbose:159 14 161 9
=verify:53 8 56 15
=version:60 10 61 10 63 8 64 10 206 -3
=versions:58 15 206 -3
=versus:74 13
=very:24 -2 149 10 150 8 152 10 153 8 206 14
=voice:149 3 152 10 153 10 163 8 164 14 165 11 166 15 167 8 168 13 191 19 206 -2
=voiceover:193 22 206 -3
=voices:163 31 206 -5
=volume:152 23 153 22 206 -8
=w:206 3
=wait:4 27 101 13 206 -9 207 6
=waiting:14 9 206 -3
=wake:175 35 206 -5
=wakey:175 21 206 -2
=walk:57 5 129 6
=walked:206 8
=want:0 3 1 -3 11 7 13 -4 14 4 25 5 59 5 62 6 63 5 68 3 69 3 70 3 71 3 72 8 73 6 76 3 80 5 98 4 99 2 105 2 129 4 182 5 184 3 191 -3 204 2 206 -3 207 3
=wanted:206 11
=wants:207 5
=warm:54 14 206 -2
=warmer:54 13 206 -4
=was:2 3 17 3 23 9 24 3 28 5 51 3 57 8 93 2 96 2 97 5 130 3 206 8
=wash:206 7
=watch:79 22 206 11
=watching:206 5
=water:206 5
=way:39 3 80 5 90 8 152 10 153 8 190 5
=we:8 5 9 7 13 9 14 6 22 11 54 11 64 2 101 6 128 3 206 17
=weather:206 5
=weekend:206 8
=weeks:206 13
=well:0 7 15 10 17 5 57 9 74 2 89 6 91 7 93 3 94 8 152 7 206 7 207 5
=went:206 2
=were:2 8 8 4 14 11 17 7 23 9 25 3 28 9 29 11 53 8 206 6
=what:2 4 6 6 14 10 15 3 16 4 19 4 21 3 22 6 23 10 25 5 27 3 28 7 35 3 37 2 42 4 50 4 55 3 100 4 128 4 130 5 206 5
=whatever:206 18
=when:30 4 36 6 171 5 176 2 180 6 183 5 206 6
=where:9 13 14 12 36 18 57 5 105 8 117 5 206 11
=whether:53 10 206 -3
=which:6 6 8 10 9 13 17 12 19 8 30 8 36 11 37 9 50 4 55 7 58 11 81 6 107 5 112 3 131 5 163 3 188 6 206 -3
=while:171 5 183 5
=whirl:206 -2 207 9
=whisper:185 15
=white:16 15 89 11 202 13 206 -3
=whites:89 16
=who:75 14 80 7 112 16 117 20 206 9
=whole:25 10 182 18
=whoops:4 21 206 -4
=whose:14 16 206 -3
=why:0 14 17 21 80 8 206 12
=will:0 6 10 7 20 3 46 5 79 4 80 4 191 6 206 11 207 3
=win:10 15 91 8 127 7 128 10 206 5
=winning:54 4 75 9 206 -3
=wipe:45 14 52 12
=wish:206 12
=with:0 4 7 5 12 5 27 6 39 5 40 5 43 7 48 3 49 2 53 4 55 3 59 7 63 4 69 2 72 4 74 4 80 4 98 5 106 2 132 3 133 4 134 4 135 3 136 3 137 2 138 3 139 3 140 3 141 3 142 4 143 3 144 2 145 4 146 5 191 7 192 3 206 -4
=without:53 6 71 13 99 11
=womans:163 13
=won:91 11 127 6 206 12
=wonder:53 7 206 8
=wording:160 13
=words:6 10 151 6 161 13 162 8 200 9 201 9 206 -3
=wordy:159 16 161 15 206 -4
=work:10 1 53 5 136 3 137 5 140 2 141 5 206 4
=worked:22 12
=working:148 22 206 -6
=works:0 12 128 17 206 -5
=worth:53 5 206 3
=write:46 7 47 4 50 -3 110 12 136 8 206 -4
=written:50 9
=wrong:1 15 5 7 16 4 17 3 46 4 51 10 56 11 57 9 89 5 90 8 92 20 115 7 185 4 206 6
=wrote:50 8 52 6 206 -3
=y:0 12 206 7
=yeah:0 6 206 -1
=year:206 13
=years:206 4
=yellow:204 15 206 -3
=yep:0 19 206 -2
=yes:0 17 3 8 91 19 206 -5
=yesterday:206 7
=yet:1 12 25 6 30 8 36 6 37 17 206 -3
=you:80 3 91 4 206 4
=your:2 4 6 5 23 5 24 6 80 17 88 11 149 12 150 3 151 5 152 10 153 9 163 8 174 7 185 11 206 13
=yours:206 12
=yourself:2 10 13 5 152 10 153 7 183 16 206 -6
=z:206 8
=zip:3 14 206 -4
=zoom:200 19 201 23 206 -6
^_#:2 2 4 13 31 9 40 -2 46 9 47 8 48 4 68 7 69 12 70 13 74 10 76 9 89 21 181 10 206 9
^_#code:206 11 207 13
^_#th:4 9 26 12 27 13 48 8 49 11 206 -2 207 5
^_abort:12 17
^_add:98 10 103 11 114 5 206 4
^_again:2 15 11 7
^_all:25 11 90 8 91 15 179 4 182 10 206 -2
^_allow:72 15 184 3
^_alway:178 15 179 12
^_and:14 14 31 9 32 3 88 12
^_anna:206 4
^_another:1 13 11 14 55 3
^_answer:23 12 97 8 206 -3 207 -2
^_any:37 4 55 19 57 14 206 -7
^_anyon:148 12
^_anyth:7 7
^_ask:2 7 206 -2
^_b:206 3
^_back:12 7 44 11 59 11 101 5 206 7
^_backspac:44 16
^_ban:71 12
^_bang:0 10
^_basic:186 14
^_befor:206 7
^_beg:2 6
^_beginner:159 15
^_best:30 14 117 13
^_better:185 9 204 7
^_big:90 8 200 14 206 -3
^_bigger:200 17
^_bingo:91 9
^_bless:206 11
^_board:25 9
^_both:74 3
^_braill:198 16 199 10 206 -2
^_break:57 3 79 9
^_brew:206 6
^_brief:161 24
^_bring:38 4
^_bull:66 22
^_bullsey:91 15
^_bus:206 10
^_bye:13 14
^_c:206 4
^_call:115 7 206 10
^_can:0 7 19 3 20 5 53 3 74 2 80 3 105 4 129 3 148 4 184 3 206 6
^_cancel:5 12 12 24 51 12 206 -4
^_carry:7 14 102 11
^_chance:9 8 206 6
^_change:38 5 40 7 41 5 58 11 60 5 64 5 68 3 70 6 80 4 112 6 113 4 151 3 163 3 164 5 169 7 188 7 191 5 193 3 205 9 207 5
^_channel:206 11
^_chapter:206 15
^_check:43 18 53 12 56 12 100 10 148 9 206 -6
^_children:206 7
^_choose:150 2 163 9 164 6 169 6 170 8 188 5 189 9 207 3
^_clear:45 19 52 10 206 -5
^_clock:98 8 99 5 104 11
^_code:18 9 23 13 46 3 47 10 48 5 49 11 54 10 80 7 97 11 206 -4
^_colour:64 20
^_command:6 9
^_company:206 7
^_confirm:43 3 179 14 180 3
^_congratulation:91 9
^_continu:7 10 88 14 102 10 107 10 108 6
^_copy:38 3
^_count:47 12 54 6
^_creat:105 6 114 12
^_cu:154 5 155 7 196 14 197 11 206 -2
^_custom:73 19
^_dark:203 12
^_deal:11 5
^_decrease:60 8 149 10 153 12 201 8
^_delete:44 15 45 18 46 7 51 8 52 10 109 9 116 10 206 -2
^_digit:9 14 36 10 48 12 49 10 54 4 63 16 67 16 181 10 206 -3
^_disabl:71 12 99 10 172 6 195 12 197 12 199 6
^_do:0 8 1 4 3 7 11 8 19 8 21 6 50 3 55 -7 56 3 64 6 71 5 99 3 172 8 174 4 180 6 183 4 206 8
^_dog:206 -7
^_download:185 4
^_draft:42 18
^_drop:12 10 44 7
^_duplicate:179 6
^_e:206 4
^_earlier:156 19
^_easier:60 16
^_easy:60 20
^_eat:206 5
^_eh:2 10
^_eliminate:46 13 49 9 206 -3
^_enabl:72 6 98 8 171 7 194 10 196 7 198 15
^_end:76 12
^_enough:3 16
^_enter:43 5 207 4
^_escap:12 15
^_everyon:206 8
^_exactly:91 8
^_excus:206 -5
^_expert:62 18
^_explain:8 3 15 6 16 10 17 12 25 4 128 13 130 8 136 8 137 8 140 10 141 13 159 13 206 -2
^_export:110 23
^_extend:103 22 206 -2
^_f:206 6
^_fals:1 10
^_faster:150 14
^_fewer:161 13
^_find:36 15 206 -2
^_for:206 7
^_forget:46 11 51 7 52 11
^_friend:206 -8 207 3
^_fuller:159 14
^_g:206 5
^_game:25 8 58 16 64 4
^_get:6 9 11 11 12 6 13 11 52 3 99 7 102 10 109 8 150 5 185 7 206 5
^_give:2 5 5 8 10 7 25 5 28 3 55 8 57 5 59 2 60 3 61 5 62 6 70 4 88 4 98 5 101 4 103 5 106 5 127 4 128 8 129 2 162 3 207 10
^_go:0 10 2 4 7 3 8 2 12 3 25 3 26 4 31 4 32 8 35 3 43 8 44 3 57 4 88 13 107 2 108 4 113 4 149 4 150 8 156 8 157 10 174 5 191 5 192 3 206 -4 207 4
^_good:13 10 24 10 148 12 206 14
^_googl:168 16
^_guess:9 14 11 13 26 6 32 4 40 8 60 5 61 4 62 6 63 5 64 7 65 9 67 -4 68 4 80 14 88 9 163 3 164 5
^_h:6 12 206 3
^_had:25 8 36 11 56 4 57 12 206 13
^_hand:191 7
^_hang:4 16
^_happy:206 6
^_hard:61 17
^_harder:61 12
^_have:2 13 9 3 11 5 21 9 25 5 36 7 40 4 54 4 88 11 174 14 206 8
^_he:206 11 207 9
^_head:74 10
^_hear:2 11 13 15 25 8 206 -2
^_hello:148 11
^_help:6 6 55 7 132 6 133 8 134 10 135 8 136 5 137 6 138 8 139 4 140 7 141 7 142 9 143 5 144 7 145 8 146 10
^_her:206 6
^_hey:206 6
^_hi:148 5 206 3
^_high:118 6 119 3 120 6 121 3 122 3 123 6 124 4 126 2 204 11
^_higher:152 10
^_hint:55 24 206 -4
^_his:206 5
^_history:25 12 206 8
^_hold:4 13 101 17
^_how:6 7 9 5 13 3 14 3 17 3 18 8 28 5 30 5 54 6 57 6 100 8 127 5 128 10 136 6 137 3 140 3 158 10 173 4 206 7
^_huh:2 9
^_hush:3 10 174 11
^_i:0 4 2 4 6 3 10 3 13 3 55 3 80 2 206 5
^_ignor:12 19 174 19 206 -3
^_import:111 25
^_improv:185 5
^_in:36 9 206 6
^_increase:61 4 150 16 152 15 200 9
^_install:185 6
^_instead:40 10
^_instruction:128 10
^_interest:206 10
^_is:3 7 7 5 9 8 14 10 18 9 19 11 20 15 21 21 53 7 54 9 56 11 101 4 117 4 148 20 152 3 153 3 159 3 161 10 175 7 206 3
^_it:0 7 46 15 47 9 48 4 49 1 60 -2 80 9 91 10 97 11 153 11 201 9 202 4 203 4 206 16
^_jackpot:91 15
^_jaw:193 8
^_john:206 8
^_k:206 4
^_keep:7 9 40 5 47 5 88 8 105 10 153 6 161 8 178 11 190 19 206 -3
^_key:131 10 171 9 172 4
^_keyboard:131 12 192 11
^_kill:13 14
^_king:206 4
^_l:206 6
^_la:206 13
^_last:28 18 29 11 48 6 49 7
^_later:157 31 206 -6
^_leader:117 5 118 4 119 4 120 3 122 7 123 4 124 5 125 5
^_leaderboard:118 9 119 9 120 11 121 6 122 12 123 12 124 9 125 9 126 7 174 10
^_learn:130 10
^_left:9 11 37 13
^_length:68 7
^_less:153 9 161 19
^_let:4 9 13 3 45 3 70 4 72 7 79 4 80 6 92 6 101 3 102 2 181 4 184 5 206 4
^_light:202 11
^_listen:177 17 178 7 206 7
^_local:78 17
^_lock:43 10 48 5
^_longer:159 14
^_look:36 8 56 8 57 6 206 12
^_louder:152 12
^_m:206 4
^_make:11 5 40 7 60 6 61 8 70 9 71 4 88 4 105 4 114 8 149 6 150 3 154 5 155 3 161 4 200 10 201 7 202 7 203 9 207 4
^_man:206 6
^_many:24 12
^_mary:206 6
^_match:75 10
^_mean:15 3 16 8
^_meet:206 2
^_microphone:188 10 189 14 194 16 195 6
^_might:0 7 53 8
^_mil:90 8
^_minute:4 16
^_misplac:16 11
^_money:206 9
^_mor:7 15 55 6 103 16 149 5 150 13 152 4 159 8 206 -5
^_most:28 13
^_mov:9 6 31 4 32 8
^_much:24 11
^_multiplayer:74 9
^_music:206 11
^_must:20 8
^_my:26 2 28 2 92 4 97 2 107 3 127 5
^_n:1 9 206 -2
^_nam:19 9 106 15
^_natur:206 14
^_naturally:0 10
^_new:11 12 59 3 60 3 61 4 62 7 64 7 65 4 66 5 67 8 114 12 206 -6
^_next:7 10 11 9 32 7 34 15 61 5 88 13 207 4
^_nic:24 13 206 -2
^_no:1 20 3 2 4 7 13 8 46 6 49 5 71 3 90 4 99 9 153 6 197 8 199 7 206 10 207 4
^_nobody:206 5
^_non:90 14
^_normal:160 17
^_not:1 23 4 4 12 20 90 12 149 7 150 5 152 4 153 4 206 9 207 10
^_note:46 4 47 7 48 8 49 5 50 13
^_nothing:90 12
^_now:14 10 80 9
^_nvda:193 10
^_oh:206 12
^_okay:0 15 3 5 206 7
^_on:192 9
^_onlin:77 15 187 16
^_only:89 6 161 9 162 4 176 6 180 6
^_oop:4 9 40 6 92 15 206 -2
^_open:50 4 107 13 108 13 111 4 173 10
^_option:6 9
^_orca:193 9
^_order:206 7
^_pag:206 16
^_pardon:2 5
^_past:25 9
^_pause:101 24 174 12 206 -4
^_pencil:48 5
^_peopl:206 4
^_perfect:91 16
^_peter:206 8
^_phon:206 8
^_pip:3 9
^_platform:206 14
^_play:11 7 43 9 59 8 60 4 61 7 62 5 63 10 64 8 65 6 66 7 67 6 68 4 69 3 70 3 72 7 74 5 76 6 98 6 99 3 130 7 169 3 191 6 206 14
^_player:112 18 113 10
^_point:55 5
^_position:35 7 48 14 49 3 91 10 206 -2
^_possible:54 11
^_postcod:206 6
^_preset:58 12 59 5 60 5 61 6 62 10 63 5 64 4 65 8 66 7 67 6
^_previous:25 6 28 11 31 19 33 13
^_proce:88 16
^_pump:152 10
^_push:176 9
^_put:10 5 40 10 60 7 98 7 151 4 206 14
^_q:13 6
^_quiet:3 12
^_quieter:153 9
^_quit:3 16 12 14 13 14 46 4 174 13 178 10 190 10 206 -5
^_rac:98 7
^_rat:57 7 151 7
^_reader:193 9
^_ready:102 9
^_recommend:55 9
^_redo:147 12
^_remember:46 8 48 5 49 6 105 19 206 -3
^_remind:26 6 28 7 50 4
^_renam:115 12
^_repeat:2 22 8 7 29 4 71 5 72 12 156 13
^_restart:11 19 52 5 102 11 147 9 206 -2
^_resume:102 18 108 13
^_reus:38 13 39 4 40 2 41 5
^_reveal:10 19
^_review:25 4 57 16
^_right:91 9
^_ring:206 14
^_room:206 9
^_row:25 6 26 5 31 5 32 7 93 9 94 8 95 10 96 8
^_rules:8 20 46 12 47 8 49 3 206 -4
^_run:2 9 25 3 102 4 129 8 147 3
^_sam:39 6 40 3 41 21
^_save:105 22 106 15 107 7 110 11 206 -3
^_school:206 8
^_scor:43 17 117 8
^_scratch:45 15 51 7
^_screen:167 10 193 5 202 5
^_search:36 11
^_second:100 10
^_send:43 17 207 8
^_set:40 3 60 3 61 3 68 6 70 9 98 5 114 6 147 10 151 4 206 6
^_setting:173 13
^_setup:147 16
^_she:206 11 207 7
^_should:57 13
^_show:6 10 10 10 13 6 19 13 25 9 50 3 58 12 79 3 81 8 107 9 112 12 117 3 129 6 131 10 163 6 169 4 173 6 188 3 206 3 207 7
^_shut:3 9 13 14 206 -3
^_sign:13 8
^_sinc:206 7
^_sing:206 9
^_singl:76 9
^_skip:12 22
^_sleep:174 20
^_slow:149 18
^_slower:149 14
^_smaller:201 12
^_som:1 4
^_somebody:206 7
^_someth:60 4
^_sorry:4 13
^_sound:153 3 154 10 155 11 162 11 196 11 197 4
^_spe:150 13
^_speaker:169 14 170 10
^_speech:151 5
^_spell:158 21
^_standard:59 15
^_start:11 14 41 4 45 8 52 7 60 6 61 4 63 5 65 4 66 4 67 3 74 12 98 10 129 3 175 12 206 -5
^_statistic:127 15
^_status:9 18 206 -3
^_steer:55 4
^_step:31 4 32 3
^_stick:40 6
^_stop:3 13 13 7 76 5 99 9 101 6 172 4 174 9 180 6 183 7 197 10 199 8 206 7
^_story:25 12 206 -4
^_straight:12 13
^_strategy:81 15 82 8 83 9 84 9 85 6 86 12 87 4
^_submit:43 15 207 5
^_sum:22 4
^_sur:0 24 206 -3
^_surrender:10 16
^_swap:39 10 40 8 80 13 206 -2
^_switch:13 5 39 3 59 4 60 3 62 2 63 3 64 3 65 3 67 2 68 4 80 9 98 4 112 8 113 3 163 4 169 5 188 8 189 2 191 3 192 3 193 2 194 3 196 6 206 5
^_system:165 19
^_ta:13 5 24 15 206 -3
^_tabl:206 13
^_tak:5 10 46 6 51 10 99 6 101 9 129 5 149 11 174 7 183 10 206 -11
^_talk:57 5 149 8 150 7 151 9 152 5 153 6 160 11 161 4 191 10 206 -3
^_team:206 10
^_tell:2 13 6 3 7 6 8 5 10 4 19 2 22 4 25 5 27 6 29 3 31 6 32 3 35 5 42 7 50 7 58 7 100 6 112 3 117 5 127 5 128 4 131 4 141 3 149 3 150 5 152 4 153 7 158 5 159 2 160 5 161 6 171 5 173 4 207 2
^_test:148 22 206 -3
^_text:200 2 206 14
^_thanks:24 25 206 -5
^_then:206 8
^_ther:46 5 47 10 48 6 49 3 74 7 206 11
^_they:91 6 206 6
^_thing:31 10 32 10
^_think:11 13
^_this:0 14 1 3 5 5 13 6 24 7 43 5 51 5 61 -4 90 8 115 4 190 3 206 7
^_throw:45 10 52 4 55 5
^_tidy:206 4
^_tim:13 9 98 18 100 14 101 10 175 4
^_to:206 9
^_tom:206 5
^_too:149 7 150 6 152 7 153 7
^_total:90 8
^_totally:0 10
^_tru:0 9
^_turn:13 11 40 7 61 6 72 7 98 4 99 3 149 5 152 7 153 2 154 6 176 3 194 7 196 3 202 5 203 3 206 9
^_tutorial:129 16
^_type:192 10
^_undo:5 12 44 10 51 19
^_uniqu:65 21
^_unmut:194 11
^_untim:99 14
^_untried:37 16
^_upgrad:185 6
^_use:38 4 41 6 43 12 64 2 68 3 82 7 83 4 84 6 85 7 86 9 160 6 162 5 163 4 164 5 170 3 185 8 186 6 188 4 191 3 198 7 202 7
^_verify:53 7 56 13
^_versus:74 9
^_voic:152 3 164 4 191 11 206 4
^_voiceover:193 8
^_volum:152 6 153 5
^_wait:4 15 101 8
^_wak:175 17
^_wakey:175 18
^_walk:57 4 129 6
^_was:17 10 57 14 206 -5
^_wash:206 7
^_watch:79 18 206 7
^_way:90 13
^_well:15 2 91 6 206 5
^_what:2 6 6 6 8 4 9 3 14 4 15 4 17 6 19 7 21 3 22 4 23 9 25 3 27 2 28 6 30 3 37 3 42 3 50 3 55 3 58 3 81 4 107 3 127 3 128 5 130 4 131 4 173 3 206 9
^_whatever:206 10
^_when:36 8 206 4
^_wher:9 7 14 12 36 12 117 5 206 10
^_whil:206 9
^_who:75 9 112 16 117 11 206 12
^_whoop:4 17
^_whos:14 12
^_why:0 5 17 13 80 5 206 17
^_will:53 4 206 2
^_with:191 6 193 4
^_without:71 10
^_word:200 3 201 4
^_work:38 4 206 11
^_write:46 7 47 7 110 5 166 19 206 -3
^_wrong:92 4 206 -4 207 11
^_y:0 12 206 -3
^_yellow:204 10
^_yes:0 15 3 4 206 5
^_you:0 13 1 10 3 5 5 17 10 11 80 13 89 6 90 13 91 14 115 2 150 2 153 6 161 5 175 10 183 5 185 13 206 5
^_your:80 5
^_zip:3 10
^_zoom:200 12 201 10
abort:0 -3 12 22 206 -3
abort_$:12 16 206 -2
about:0 4 2 -3 4 7 6 -3 7 -2 10 -2 11 -2 14 -3 19 -3 21 18 22 -7 23 -3 25 -2 26 -2 28 -3 31 9 32 3 35 11 36 -3 45 -3 46 7 49 -3 50 -7 52 -3 55 -3 58 -3 98 -4 99 -3 100 -3 107 -4 128 10 136 13 137 12 140 11 141 10 148 -3 156 -3 161 -2 177 -3 178 -3 206 6 207 10
about_#:21 23 206 -8
about_#code:206 -4 207 14
about_#th:35 16
about_$:128 10 206 -2
about_clock:140 17
about_coach:137 13
about_digit:46 11
about_fin:0 5
about_good:0 5
about_guess:31 8 32 7
about_hint:137 17 206 -5
about_how:128 4
about_it:4 12 206 11
about_lovely:0 7
about_my:26 3
about_note:136 15
about_okay:0 10
about_position:35 8
about_row:31 7
about_save:141 16
about_som:55 5
about_thing:31 12
about_this:128 11
about_tim:206 12
abov:2 -4 11 -3 26 -3 31 23 32 -3 46 -2 55 -5 70 -3 89 -3 206 -2
abov+row:31 11
abov_$:31 15
absent:13 -2 46 17 47 -5 48 -2 164 -2 190 -2 206 -5
absent+as:46 8
absent+note:46 10
absent+quit:46 4
absent_$:46 13
accept:0 16 206 -3
accept+i:0 13 206 -2
accept_$:0 9
actually:23 -3 53 -3 97 14 207 -8
actually_#code:97 15
add:98 8 99 -4 100 -6 102 -2 103 16 114 10 206 5
add+clock:98 8 103 12
add+extra:103 4
add+limit:98 9
add+milk:206 10
add+minute:103 4
add+new:114 11
add+player:114 5
add+small:103 4
add+tim:98 7 103 12 206 -4
add+user:114 9 206 -2
add_clock:98 14
add_milk:206 8
add_new:114 9
add_small:103 4
add_tim:98 7
add_to:103 21 206 -4
address:80 -2 97 -7 206 12
address+what:206 6
address_$:206 4
address_was:206 9
admit:10 11 24 -2
admit+defeat:10 9
admit+i:10 11
admit_defeat:10 9
afresh:11 13 24 -3
afresh+start:11 13
afresh_$:11 8
after:0 4 1 -4 2 -2 3 -4 4 -3 5 -2 6 -3 10 -2 11 -3 12 -2 13 -2 14 -3 21 -2 23 5 24 4 28 4 31 -4 32 22 38 -2 42 4 44 7 45 3 48 -2 59 -3 61 3 68 6 80 4 88 -3 91 3 93 5 99 5 100 -2 112 3 117 4 139 -3 148 -2 152 -2 175 3 191 4 206 -8
after+all:23 12
after+answer:23 4
after+guess:32 21 206 -4
after+right:23 3
after+row:32 10
after+what:23 11 32 7 206 -5
after_$:32 14
after_all:23 11
after_it:32 15
after_this:32 22
again:0 -4 1 4 2 13 4 5 5 -2 6 3 10 -2 11 11 19 5 23 8 26 3 28 6 38 5 41 9 45 3 46 -2 47 2 49 -2 51 4 53 2 55 -2 57 3 58 2 80 -2 88 8 98 -2 101 -4 102 5 111 5 126 -3 128 -2 147 6 160 4 174 4 175 5 177 -3 190 4 206 3 207 -1
again+again:11 12
again+all:11 6 25 6
again+as:41 3 206 -4
again+ask:2 5 206 -7
again+back:38 6 59 5
again+bring:38 7
again+by:206 -5
again+change:38 10 40 5 41 5
again+clock:102 18
again+code:41 6
again+colour:19 14
again+com:2 11 206 -3
again+digit:19 13 26 5 59 9
again+draft:45 9
again+except:40 8 206 -2
again+explain:8 11
again+from:38 6
again+go:2 10 11 -8 25 5 26 11 206 -3
again+guess:11 9 28 4 38 13 41 4 45 7 88 10 206 -3
again+hear:2 5 26 4 28 5 50 7 206 -2
again+i:2 7 11 -1 19 6 26 5 28 4 50 7 206 5
again+instead:40 2
again+last:2 -6 28 5 40 8 41 8 206 -3
again+listen:175 14
again+make:40 4
again+mor:206 9
again+most:28 3
again+mov:28 5 206 3
again+nam:19 9
again+normally:160 16
again+note:50 12 52 8 206 -3
again+onc:2 10
again+only:40 2 206 8
again+open:50 6 147 7
again+over:2 11 11 4
again+part:2 3
again+past:2 6
again+play:11 20 59 12 206 -5
again+previous:25 3 28 11
again+question:147 11
again+redo:147 7
again+remind:50 7
again+repeat:2 6
again+restart:147 4
again+reus:38 6
again+row:28 6 38 8 41 6
again+rules:8 10
again+run:2 6 102 9 147 8
again+sam:39 6 40 3 41 17
again+scor:28 8
again+set:40 4 147 12
again+somebody:206 8
again+start:11 -6 45 12 52 10 102 11 175 9
again+swap:39 8
again+switch:59 3
again+tak:206 9
again+talk:160 7
again+through:2 9
again+turn:26 7 28 6 206 -3
again+up:147 10
again+use:38 11 41 7
again+way:206 -3
again+what:25 7 26 7 28 10 206 -7
again+work:38 6 206 9
again+you:175 9
again_$:2 7 11 10 19 5 28 5 38 4 41 4 45 5 88 4 102 6 147 4 160 3 175 3 206 6
again_again:11 14
again_but:39 3
again_except:40 7
again_only:40 8
again_set:40 4
again_swap:39 6
against:25 -2 53 3 74 9 76 -2 98 11 99 -3
against+clock:98 12
against+friend:74 6
against+i:74 6
against+limit:98 5
against+person:74 5
against+play:74 10 98 9
against+player:74 6
against+rac:98 7
against+row:53 4
against+tim:98 5
against+verify:53 5
against_#th:74 5
against_clock:98 12
against_friend:74 4
against_my:53 4 74 7
against_tim:98 6
ago:25 -6 28 10 206 -2
ago+guess:28 4
ago+i:28 9
ago+minute:28 7
ago+put:28 4 206 -3
ago+what:28 8 206 -3
ago_$:28 4
agre:0 13 53 9 61 -3 117 -5 206 -2
agre+i:0 15 206 -4
agre+scor:53 10
agre_$:0 7
agre_with:53 10
ahead:0 13 11 -2 12 -2 13 -2 32 -2 43 -2 75 6 88 12 112 -2 117 -2 157 -2 191 -3 206 -4
ahead+go:0 11 88 13
ahead+match:75 8 206 -2
ahead+who:75 7
ahead+yes:0 7
ahead_$:88 9
ahead_match:75 10
ahead_with:0 10
aim:8 -2 23 -2 128 12 206 -2
aim+game:128 2
aim+what:128 12 206 -3
aim_$:128 7 206 -2
aim_of:128 4
alarm:40 -3 206 7
alarm+hour:206 5
alarm+minute:206 5
alarm+oclock:206 4
alarm+set:206 9
alarm_for:206 8
algorithm:6 -3 14 -3 19 -2 81 19
algorithm+know:81 13
algorithm+ther:81 15
algorithm+use:81 10
algorithm+what:81 22 206 -4
algorithm+you:81 16 206 -3
algorithm_do:81 18 206 -3
algorithm_is:81 15 206 -3
all:0 -3 2 -2 4 -2 11 6 20 4 25 15 45 9 52 4 71 3 90 7 91 9 97 4 100 -3 101 6 112 5 130 2 152 3 159 6 172 3 177 4 178 4 179 8 180 5 182 9 198 -3 201 2 206 2
all+already:25 2
all+another:20 11 71 11
all+answer:23 4
all+ask:179 4 180 9
all+away:45 8 206 6
all+befor:179 9
all+best:25 4
all+bigger:200 8
all+board:25 11
all+check:179 12 180 6
all+clear:45 7 52 9 206 4
all+code:182 20
all+confirm:179 14 180 7
all+delete:45 12 52 8
all+digit:20 11 71 10 182 9 206 -3
all+down:52 6 206 -6
all+duplicate:179 9
all+earlier:25 3
all+echo:172 6
all+explain:25 3 159 3
all+fit:53 6
all+forget:52 5 206 4
all+from:25 3
all+full:159 5
all+go:11 2 25 13 182 11 206 4
all+guess:11 4 25 14 179 13 180 10
all+hear:152 9
all+history:206 11
all+hold:101 16
all+how:25 3
all+i:25 4 112 6 152 6 179 4 180 4 182 13 206 5
all+keep:178 4 180 9
all+key:172 11
all+listen:178 12 206 -3
all+look:25 3
all+make:71 11 200 8 201 8
all+match:53 7 206 -2
all+mean:130 4
all+menu:6 8
all+must:20 9
all+natur:206 10
all+no:1 9 46 9 206 -4
all+non:90 8
all+not:1 11 46 6 90 -2 152 8 172 5 180 6 206 -8
all+note:52 16
all+onc:182 9 206 -2
all+option:6 7
all+over:11 9
all+past:25 5
all+pause:101 6
all+play:179 6
all+player:112 7
all+position:91 11
all+previous:25 8
all+profil:112 7
all+repeat:25 5
all+restart:11 16 206 -4
all+right:1 8 23 3 91 18 206 -3
all+row:25 17
all+scor:159 18
all+scratch:45 15
all+send:179 4
all+smaller:201 10
all+sound:130 10
all+start:11 8
all+still:53 4
all+stop:172 11 180 15
all+text:172 10
all+theme:25 7
all+ther:46 11
all+they:20 8 91 6 206 -4
all+through:25 9
all+throw:45 10
all+tim:178 10 179 9 180 11
all+today:13 9 206 -4
all+together:182 10
all+turn:25 3 206 -2
all+uniqu:20 11 206 -2
all+user:112 9
all+what:6 6 23 7 25 11 130 8 206 -2
all+whil:101 4
all+work:53 4
all+write:52 7
all+wrong:90 16 206 -2
all+you:90 8 206 -10
all_$:1 6 25 -15 45 9 46 4 53 4 101 7 152 5 206 6
all_another:20 6
all_at:182 10 206 -3
all_bigger:200 11
all_board:25 12
all_code:182 18
all_digit:71 10 182 14
all_far:25 5
all_for:13 12 101 6 206 -4
all_guess:25 14 179 10 180 12
all_have:25 4
all_i:25 3 52 9 206 -3
all_in:182 12
all_is:20 13 91 12 206 -4
all_key:172 8
all_menu:6 6
all_my:25 7 179 13
all_note:52 12
all_of:25 5 45 4 52 3 90 -4 91 7
all_option:6 5
all_over:11 8
all_player:112 7
all_previous:25 9
all_profil:112 8
all_right:90 2 91 11 206 -3
all_row:25 16
all_scor:159 14
all_smaller:201 11
all_sound:130 12
all_text:172 10
all_thing:25 11
all_this:25 15
all_tim:178 15 179 8 180 11 206 -3
all_uniqu:20 8
all_user:112 9
all_well:91 13 206 9
all_what:25 15 206 -3
all_wrong:90 15
allow:0 -5 1 -3 2 -3 3 -2 6 8 13 -4 14 -2 19 15 20 9 21 -4 46 -2 48 -2 54 -2 71 9 72 14 184 7 191 -2 206 -5
allow+digit:20 1 71 4
allow+duplicate:20 9 71 6 72 11 206 -3
allow+i:6 6 184 6 206 -3
allow+interrupt:184 6
allow+not:71 16
allow+over:184 4
allow+repeat:20 6 71 6 72 12 206 -1
allow+talk:184 5
allow+ther:20 4
allow+what:6 10
allow+you:184 9 206 -3
allow_$:19 9 20 11 72 6
allow_duplicate:71 5 72 13
allow_i:184 7
allow_repeat:71 8 72 10 206 -1
allow_to:6 9
almost:9 9
almost+chance:9 5
almost+i:9 8
almost+out:9 8
almost_out:9 8
alon:11 -2 76 15
alon+back:76 8
alon+go:76 8
alon+play:76 16 206 -2
alon_$:76 15
already:0 -5 1 -4 3 4 5 3 10 6 11 -2 13 -3 14 -3 20 -2 21 -3 23 -2 25 5 28 4 36 7 44 5 48 -2 54 4 55 3 57 -3 58 -2 80 -3 88 4 91 5 93 -3 99 3 128 4 131 4 134 3 146 2 148 -2 149 5 150 -6 159 3 161 3 169 5 177 3 185 2 188 5 191 -3 192 -2 200 6
already+already:25 4 36 8 206 -2
already+answer:10 10
already+befor:25 5 36 4
already+code:10 9
already+don:25 4
already+enough:3 14 206 -3
already+find:22 7 206 -3
already+guess:25 8 36 9
already+i:10 5 25 12 36 9 206 -2
already+out:22 7 206 -2
already+play:25 12 206 -2
already+put:36 3
already+reveal:10 8
already+talk:3 5
already+until:25 4
already+up:25 6
already+use:36 8
already+what:22 4 25 10 206 -6
already+when:36 6
already_$:10 2 25 -10 36 -3
already_don:25 4
already_guess:25 6 36 6
already_had:25 9 36 4
already_play:25 6
already_put:36 3
already_tell:25 4
already_use:36 7
also:0 -9 1 -5 2 -3 3 -4 4 4 5 -4 6 -3 9 -4 10 -2 11 6 12 3 13 -6 14 -8 16 -3 17 4 19 2 21 -2 22 3 24 3 35 -3 37 -2 43 5 45 6 47 -5 49 -2 54 -3 55 3 63 -4 67 3 76 3 80 -4 84 2 88 -3 89 3 90 -2 91 -2 93 -2 97 7 101 -2 102 3 105 -2 115 3 127 3 130 2 135 2 136 2 146 -4 147 6 148 -2 149 -2 150 -2 152 -3 153 8 160 3 174 3 177 -2 181 -3 185 4 193 -3 198 2 207 -3
also+black:89 3
also+bull:89 6
also+digit:89 5
also+plus:89 7
also+position:89 5
also+ther:89 5 206 3
also+whit:89 4
also+you:206 -5
also_#:89 4
also_$:89 6
alway:0 -3 1 -6 4 -2 24 -5 92 -2 177 -7 178 18 179 20 185 15 206 -3
alway+ask:179 8
alway+check:179 11
alway+confirm:179 14
alway+guess:179 5
alway+i:179 14
alway+keep:178 6
alway+listen:178 20
alway+mishear:185 8
alway+misunderstand:185 9
alway+send:179 3
alway+wrong:185 8
alway+you:185 16 206 -3
alway_$:178 6 179 9
alway_ask:179 10
alway_check:179 12
alway_confirm:179 12
alway_get:185 11
alway_listen:178 18
alway_mishear:185 9
alway_misunderstand:185 8
americano:206 2
americano+chance:206 5
americano+duplicate:206 5
americano+i:206 5
americano+make:206 4
americano_$:206 5
and:14 9 21 -3 31 6 39 10 40 -3 46 5 47 8 48 -5 49 -4 66 7 88 12 89 9 93 10 94 -3 95 -4 125 5 206 6 207 3
and_#:39 11 46 6 47 12 89 7 93 13 206 13
and_#th:39 10
and_$:89 6
and_also:89 5
and_cow:66 11 125 9
and_government:206 3
and_guess:31 9 32 8
and_hop:206 -2 207 7
and_it:89 14 206 -5
and_last:39 4
and_make:40 2
and_misplac:16 4
and_no:46 7 206 -2
and_now:14 15
and_row:31 11
and_show:206 -2 207 7
and_then:88 18 206 -5
and_with:40 4
and_you:80 10 206 -2
anna:206 4
anna+old:206 4
anna+year:206 4
anna_will:206 4
annoy:130 -2 154 -3 155 15 196 -3 197 -4
annoy+effect:155 8
annoy+sound:155 12
annoy_$:155 12
another:0 -3 1 13 5 3 11 19 19 -2 20 5 55 3 58 6 64 -4 69 9 71 6 74 -2 80 5 88 12 100 -3 103 -2 114 8 163 13 188 10 189 -2 191 -4
another+answer:54 5
another+change:163 15
another+choose:58 3 163 6
another+code:11 13
another+colour:69 10
another+creat:114 9
another+deal:11 8
another+difficulty:58 7
another+digit:11 5 20 6 69 8 71 12
another+game:11 10
another+go:11 9 88 9
another+guess:88 14 163 6
another+hint:55 9
another+how:54 4
another+i:5 5 11 16 58 4 69 7 88 7 163 9 206 4
another+left:54 5
another+make:71 11 88 8 114 8
another+many:54 2
another+microphone:188 17
another+mov:88 8
another+must:20 4
another+next:88 5
another+play:69 11 80 6
another+player:114 12
another+preset:58 8
another+profil:114 7
another+sam:39 6
another+som:1 7
another+someth:5 8
another+sort:58 5
another+start:11 3
another+switch:163 9
another+ther:54 4 58 3 163 5
another+they:20 4
another+tim:1 19 206 -3
another+turn:39 4 80 12 206 -2
another+type:58 4
another+use:188 15
another+variant:58 4
another+version:58 4
another+voic:163 19
another+way:39 6 80 11 206 -2
another+what:58 12 88 8 163 6
another+you:58 7 206 8
another_$:5 4 11 13 20 4 71 7 206 10
another_answer:54 3
another_code:11 12
another_colour:69 11
another_difficulty:58 6
another_digit:11 6 69 8
another_game:11 9
another_go:11 12 88 9
another_guess:88 13
another_hint:55 11 206 -2
another_microphone:188 16
another_mov:88 9
another_next:88 6
another_player:114 11
another_preset:58 7
another_profil:114 9
another_sort:58 6
another_thing:11 15
another_tim:1 22 206 -4
another_voic:163 21
another_way:39 5 80 11 206 -2
answer:0 -2 2 -3 9 -2 10 10 13 -3 23 16 43 6 54 10 77 17 78 19 97 5 103 -2 159 14 160 7 161 8 187 -2 207 6
answer+answer:23 6
answer+anyway:23 4
answer+back:160 11
answer+befor:92 6
answer+brief:161 13
answer+com:80 3
answer+count:54 8
answer+digit:54 10
answer+fuller:159 13
answer+gat:206 8
answer+go:160 11 207 6
answer+guess:80 4
answer+hid:80 6
answer+how:54 6
answer+hunch:206 -2 207 6
answer+i:10 13 23 4 54 7 80 6 92 4 206 -4 207 5
answer+know:23 7
answer+last:43 10 206 -3 207 7
answer+left:54 10
answer+local:78 24
answer+longer:159 15
answer+make:80 3
answer+many:54 5
answer+might:53 7
answer+next:207 4
answer+normal:160 6
answer+onlin:77 25
answer+out:80 2 206 3
answer+own:80 3
answer+phon:206 5
answer+possible:54 10
answer+possibly:53 8
answer+reveal:10 4
answer+right:23 4
answer+still:53 5
answer+ther:54 3
answer+tim:80 8
answer+up:10 5 80 5
answer+use:160 10
answer+usual:160 11
answer+what:23 21 206 -5
answer+wrong:92 7 206 -1
answer+you:92 5 206 6
answer_$:10 6 23 11 43 7 53 2 54 8 77 15 78 10 159 10 160 6 161 7 206 -5 207 5
answer_after:23 4
answer_already:10 11
answer_and:80 2
answer_answer:23 6
answer_anyway:23 3
answer_befor:92 8
answer_digit:23 3
answer_gat:206 10
answer_i:10 4
answer_is:54 3 97 7 206 -8 207 5
answer_phon:206 7
answer_possibly:53 9
answer_still:53 4
answer_then:23 2
answer_this:80 7
answer_was:23 16 97 11 206 -4
answer_will:206 -4 207 13
any:0 -2 1 -6 2 -5 3 7 6 -3 7 -6 9 7 11 -4 13 4 17 -2 19 -3 20 9 21 8 25 -6 36 3 37 2 46 7 47 -4 49 -4 50 6 52 -3 53 5 55 9 56 5 57 14 64 -2 90 7 107 5 128 -3 136 -3 137 -2 141 -2 206 7 207 -2
any_#:21 16 36 6 46 9 206 -7
any_$:90 6
any_chance:55 7 206 -2
any_colour:37 6
any_duplicate:20 2
any_feedback:57 14
any_go:9 3
any_good:53 10 57 12 206 -3
any_guess:9 4
any_help:206 9
any_hint:55 6 206 12
any_history:206 8
any_idea:55 12
any_mistake:56 4 57 6
any_mor:3 12 9 9 13 7 206 -6
any_new:206 6
any_note:50 12
any_of:56 10
any_repeat:20 12
any_repetition:20 8 206 -4
any_review:57 10
any_right:90 5
any_save:107 11
anybody:145 -3 148 15 177 -2
anybody+awak:148 8
anybody+listen:148 12
anybody+still:148 8 206 -3
anybody+ther:148 6 206 -3
anybody+work:148 6
anybody_awak:148 8
anybody_listen:148 9
anybody_still:148 7 206 -3
anybody_work:148 7
anyon:0 -3 1 -3 145 -5 148 15 174 -3 175 -4 177 -3 206 10
anyon+awak:148 8 206 -2
anyon+listen:148 13
anyon+still:148 4
anyon+when:206 10
anyon+work:148 5
anyon_awak:148 9 206 -3
anyon_do:206 10
anyon_listen:148 13
anyon_still:148 5
anyth:1 -2 2 -11 7 16 90 10 137 3 148 -2 152 10 177 -7 206 8
anyth+change:206 8
anyth+cost:137 4
anyth+els:7 13
anyth+hardly:152 3
anyth+he:206 7
anyth+hear:152 11
anyth+hint:137 3
anyth+i:152 10 206 1
anyth+know:206 8
anyth+miss:90 7
anyth+no:206 8
anyth+not:90 6 152 10 206 3
anyth+properly:152 3
anyth+right:90 2
anyth+theme:90 2
anyth+ther:7 4 206 -1
anyth+what:137 5
anyth+you:90 13 206 7
anyth_$:90 8 137 4 152 3 206 4
anyth_els:7 17 206 -3
anyth_of:90 4
anyth_properly:152 4
anyth_well:152 9
anyway:0 -6 11 -2 14 -5 23 15 43 22 45 -2 128 -2 179 -3 206 -3
anyway+better:206 6
anyway+confirm:43 11
anyway+digit:23 6
anyway+draft:43 10
anyway+i:206 5
anyway+liv:206 6
anyway+lock:43 6
anyway+play:43 9 206 -2
anyway+send:43 6
anyway+use:43 9
anyway+what:23 15 206 -5
anyway_$:23 8 43 12 206 5
anywher:21 6 46 5 206 -3
anywher+no:46 3
anywher+not:46 6 206 -3
anywher+ther:21 7 46 6 206 -4
anywher_$:21 6 46 3
appreciat:1 6 2 -3 3 -5 4 3 9 -2 10 -5 12 -2 14 -6 17 -3 18 2 21 -2 23 -4 24 13 26 -3 27 -2 28 3 34 2 35 -2 40 -2 42 -2 43 -9 44 1 45 -5 46 -2 48 -3 55 -1 57 4 58 -2 60 -2 61 -3 62 2 72 4 73 3 79 -3 80 -2 86 2 88 -4 89 3 91 -5 97 -2 98 -3 101 -5 108 5 110 2 112 5 117 -4 121 2 122 5 126 -6 127 -2 136 -2 144 3 146 4 148 -3 149 -2 152 5 153 -3 158 -4 165 7 169 2 171 -3 177 -3 178 2 188 -3 190 -4 195 3 206 -4
appreciat+i:24 11 206 -4
appreciat+much:24 17
appreciat_$:24 12
appreciat_it:24 7 206 -5
around:39 9 40 -4 206 -3
around+around:39 6
around+last:39 6
around+position:39 3
around+swap:39 6
around+switch:39 8 206 -4
around+turn:39 5
around_#th:39 3
around_$:39 7
around_last:39 6
as:1 5 3 -2 10 -2 11 -2 13 -4 14 -3 19 -2 23 2 24 -4 28 -4 32 3 34 3 36 3 41 3 51 2 60 3 61 -3 69 2 74 3 85 3 88 -2 90 8 91 3 97 2 102 -3 105 -3 106 6 107 -3 110 5 126 -2 128 -4 152 -2 156 2 158 4 191 -2 198 -2
as+back:38 4 206 2
as+befor:39 2 41 9 206 -4
as+bring:38 2
as+copy:38 6
as+count:46 10 47 3
as+digit:35 9
as+down:206 3
as+draft:38 9
as+end:35 4
as+export:110 12
as+fil:110 14
as+friend:74 9 206 -5
as+from:38 4
as+game:106 8 110 6
as+go:74 4 206 -5
as+guess:35 5 38 3
as+he:206 5
as+i:171 3
as+join:74 4
as+key:171 8
as+last:48 5
as+might:0 9
as+not:46 -11
as+note:46 3 47 5 48 5
as+off:46 8 206 -3
as+out:46 10 206 4
as+pencil:48 7
as+play:35 4 112 5 206 7
as+position:35 4
as+present:47 5
as+put:35 7
as+quit:46 9 206 -3
as+row:38 10
as+rules:46 3 47 4
as+sam:41 15
as+save:106 18 110 7
as+start:38 5
as+swap:39 4
as+tak:46 6 206 -4
as+text:171 5
as+tim:41 6 206 3
as+type:171 13
as+use:35 4 38 7
as+what:35 9 171 8 206 -5
as+who:112 7 206 -3
as+work:38 4
as+write:47 7
as_#:48 15
as_#th:35 10
as_$:106 19 110 9 112 4
as_absent:46 10
as_befor:39 3 41 9
as_draft:38 9
as_end:35 4
as_fil:110 12
as_he:206 3
as_i:171 3
as_in:47 16
as_last:41 6
as_not:46 7 206 -3
as_off:46 7
as_out:46 12
as_position:35 4
as_present:47 5
as_start:38 7
as_well:0 19 74 8 206 -4
ask:0 -3 1 -3 2 7 4 5 5 4 6 5 10 2 14 -5 17 -1 20 2 21 5 23 7 25 -2 26 -2 28 -4 30 -3 32 2 48 2 49 -5 50 -2 51 -4 52 4 58 3 61 -2 63 3 67 -4 68 -2 74 -5 76 4 82 3 91 4 127 -4 150 -3 152 3 174 -2 179 4 180 9 188 5 192 4 194 -3 206 -2 207 -4
ask+befor:179 7
ask+command:6 3
ask+confirm:180 6
ask+els:6 -3
ask+guess:179 3 180 4
ask+help:206 7
ask+i:2 3 6 6 180 5 206 3
ask+keep:180 8
ask+know:6 7 206 2
ask+not:6 5 180 7 206 5
ask+only:180 9
ask+play:179 4 206 -2
ask+quit:206 5
ask+send:179 4
ask+sort:6 3
ask+stop:180 8 206 -2
ask+sur:180 6
ask+tim:179 3 180 7
ask+unsur:180 5
ask+what:2 5 6 11 206 -9
ask+when:180 4
ask+you:2 7 180 6 206 -9
ask_#th:179 6
ask_$:2 7 6 13 206 -4
ask_all:180 11
ask_for:206 7
ask_her:6 4
ask_i:2 12 180 4 206 -2
ask_if:180 8
ask_to:180 5 206 5
ask_when:180 4
ask_with:179 6
asleep:148 -3 175 22 206 -8
asleep+you:175 18 206 -8
asleep_$:175 15 206 -3
at:4 -2 6 3 14 3 17 2 23 -2 25 -4 28 -2 35 4 40 4 43 2 46 -2 48 6 49 4 53 -3 61 4 84 2 91 -5 100 3 140 -2 151 7 157 3 175 3 177 7 181 6 198 -2 203 3 206 5 207 -2
at_#:19 9 206 12
at_#code:151 22 206 9
at_#th:26 6 35 -3 206 -3
at_$:100 14
at_all:1 8 90 8 152 6 206 -2
at_best:117 5
at_end:40 7 48 12 206 -4
at_front:48 8 49 7 206 -4
at_go:26 2
at_hom:206 9
at_last:35 10 49 5 206 4
at_least:47 7 206 -5
at_onc:182 14 206 -5
at_play:57 10 206 -5
at_position:35 5 49 6
at_row:26 4
at_start:35 7 40 13 48 11 49 9 206 -11
at_this:57 -3 206 5
at_tim:181 23 206 -9
at_work:206 12
ate:206 10
ate+cup:206 2
ate+him:206 6
ate+i:206 12
ate+tea:206 4
ate_cup:206 4
ate_her:206 9
ate_him:206 6
attention:2 6 206 -2
attention+i:2 6 206 -1
attention+not:2 5 206 -1
attention+pay:2 7 206 -2
attention_$:2 5 206 -1
audio:169 15 188 -6
audio+change:169 5
audio+choose:169 9
audio+devic:169 15
audio+switch:169 9
audio_devic:169 14
availabl:19 3 37 -2 58 8
availabl+colour:19 6
availabl+difficulty:58 5
availabl+kind:58 5
availabl+type:58 5
availabl+variant:58 4
availabl+what:19 6 58 5
availabl_$:19 3 58 6
averag:14 -2 28 -2 127 12 128 -2 206 -5
averag+scor:127 5
averag+what:127 11 206 -4
averag_$:127 5 206 -2
averag_scor:127 6
awak:102 -3 148 15 206 -3
awak+still:148 3
awak+you:148 12 206 -4
awak_$:148 11
away:0 -4 3 -1 4 7 9 -2 10 -3 11 -2 12 -2 13 5 14 -2 17 -4 20 -2 22 3 23 -3 24 -2 25 -2 28 -3 30 -1 37 -2 42 -2 45 9 46 3 47 -2 52 6 57 -3 58 3 61 -2 64 -4 75 4 90 -4 91 -2 92 -2 95 -3 97 -4 98 6 99 -2 100 10 101 -3 103 -2 125 -2 148 5 149 5 150 -5 152 4 159 -1 161 5 169 3 192 2 197 5 206 5
away+company:206 8
away+note:52 10
away+sat:206 8
away+throw:45 13 52 8
away_$:206 6
away_all:45 6
away_it:45 14 206 -5
away_of:52 5
away_this:52 7 206 -6
b:206 5
b+e:206 4
b+h:206 3
b+t:206 5
b+w:206 3
b_e:206 3
b_t:206 4
back:0 -4 2 -2 5 10 12 12 13 -3 24 -2 27 3 31 7 32 -3 38 3 42 13 44 13 50 6 51 3 57 4 59 8 64 -2 76 4 101 8 102 17 105 3 108 3 156 11 157 -2 160 4 196 3 200 -2 206 8 207 -3
back+back:42 7
back+befor:156 9 206 -2
back+best:27 5
back+board:27 10
back+bring:38 7
back+build:42 6
back+by:76 6 206 6
back+clock:102 10
back+code:42 11
back+colour:59 4
back+com:105 9
back+current:42 6
back+default:59 7
back+difficulty:59 7
back+digit:44 15 59 7 108 7
back+down:50 3
back+draft:38 4 42 4
back+earlier:25 4
back+fell:206 9
back+game:12 10 57 4 59 8 102 9 107 5 206 -2
back+go:5 7 12 11 25 4 27 4 31 9 44 9 59 4 76 7 107 3 108 5 156 17 160 9 206 -5
back+guess:5 13 38 6 42 3
back+hour:206 7
back+i:5 12 42 14 50 7 102 12 105 5
back+instead:59 3
back+last:5 4 57 5
back+later:105 6
back+level:59 11
back+look:57 10 206 -4
back+make:42 9
back+medium:59 12
back+minute:101 10 206 -4
back+mov:25 6 31 6
back+normal:160 10
back+not:206 3
back+note:50 11 51 9
back+old:25 9 206 -2
back+out:12 17 50 3 206 -5
back+play:57 6 59 10 76 10
back+position:44 19 206 -4
back+put:206 10
back+regular:59 5
back+review:25 8
back+right:101 17 206 -4
back+ring:206 4
back+row:31 18 38 2
back+rules:50 2
back+run:25 7
back+save:107 6 108 10
back+scor:25 6
back+seem:206 7
back+she:206 4
back+solo:76 5
back+sound:196 10
back+speech:160 3
back+standard:59 4
back+start:27 5
back+step:31 6
back+switch:59 4 196 5
back+tak:5 14 51 9 206 -4
back+they:206 2
back+through:25 9
back+tomorrow:105 7 206 -3
back+turn:5 10 196 7 206 -3
back+up:44 11
back+usual:59 9 160 7
back+what:50 9 206 -3
back+whil:206 7
back+word:160 6
back+write:50 3
back+you:156 10 206 4
back_#:31 12 44 10
back_$:5 11 25 11 42 12 50 5 101 6 102 8 156 17 206 13
back_at:57 11 206 -5
back_by:206 8
back_code:42 10
back_digit:44 17
back_guess:5 6 38 6
back_in:101 8 206 10
back_last:5 2
back_my:38 3 42 6 51 9
back_note:50 5
back_on:196 11
back_out:12 20 206 -4
back_position:44 16 206 -2
back_row:31 15
back_this:5 3 206 -4
back_to:12 7 27 6 42 10 59 12 76 6 102 11 105 4 107 4 108 6 156 3 160 8 206 -3
back_up:44 11
back_what:50 7 206 -2
backspac:32 -3 44 22 206 -4
backspac_$:44 19 206 -3
bad:49 -2 206 11
bad+not:206 7
bad+problem:206 5
bad+start:206 5
bad_problem:206 7
bad_start:206 7
bag:206 9
bag+bring:206 4
bag+i:206 7
bag+som:206 5
bag+wher:206 5
bag+you:206 7
bag_$:206 6
ban:2 -2 20 -3 71 13 72 -4
ban+digit:71 6
ban+repeat:71 15
ban_repeat:71 16
bang:0 13 24 -4 196 -3 206 -2
bang_on:0 15 206 -3
bar:176 4
bar+i:176 4
bar+listen:176 4
bar+only:176 4
bar+position:176 4
bar+press:176 3
barely:152 5
barely+hear:152 4
barely+i:152 4
barely+properly:152 3
barely+you:152 5
barely_hear:152 5
basic:6 -4 132 29 133 -2 134 -3 135 -2 138 -2 142 -2 143 -2 144 -2 145 -2 146 -3 148 -4 185 -3 186 23 187 -3 206 -3
basic+hear:186 25 206 -2
basic+help:132 30
basic_$:132 19
basic_hear:186 25 206 -2
beat:0 -2 10 11 80 -2 206 -3
beat+i:10 13 206 -3
beat+tim:10 4
beat+you:10 15 206 -4
beat_i:10 14 206 -3
beaten:0 -5 10 12 102 -6
beaten+i:10 15
beaten_$:10 9
beatl:76 -2 191 -1 206 7
beatl+by:206 6
beatl+play:206 7
beatl+someth:206 7
beatl_$:206 5
beautiful:206 8
beautiful+dark:206 7
beautiful+match:206 5
beautiful+not:206 6
beautiful+ther:206 5
beautiful_dark:206 7
beautiful_match:206 6
bed:13 10
bed+don:13 6
bed+end:13 4
bed+i:13 8
bed_$:13 9
beer:206 5
beer+brew:206 5
beer+dark:206 5
beer+roast:206 4
beer_$:206 5
befor:0 -6 4 -2 6 4 7 -6 9 -2 11 -3 13 -4 14 -2 25 4 30 -4 31 12 32 -3 36 4 41 3 44 5 45 2 55 4 57 -3 62 3 64 2 65 3 88 -9 92 3 96 2 98 -3 102 -12 129 3 148 7 156 10 158 -3 161 3 166 3 179 2 181 4 188 3 191 -2 194 -7 201 3 204 2
befor+check:179 8 206 -3
befor+digit:36 4 206 3
befor+down:206 9
befor+ever:36 5
befor+feedback:92 5
befor+forget:28 7
befor+go:156 2 206 5
befor+guess:28 7 31 17 36 3 179 3 206 -2
befor+i:25 3 36 3 92 2 179 2
befor+messag:156 7
befor+not:128 7 206 7
befor+play:36 4 128 8 179 5 206 -4
befor+put:92 6
befor+remind:28 3
befor+repeat:156 21
befor+row:31 10
befor+sam:39 3 41 7
befor+send:179 7
befor+swap:39 4
befor+tim:179 8 206 3
befor+use:36 8
befor+what:25 8 28 3 31 11 156 13
befor+wrong:92 10
befor+you:92 5 156 11 206 2
befor_$:28 3 31 7 36 8 41 6 92 7 128 6 156 11 206 -3
befor_again:41 2
befor_but:39 3
befor_it:31 9
befor_now:25 15 206 -4
befor_play:179 6
befor_send:179 8
befor_this:31 23 156 15 206 -5
befor_you:206 11
beg:2 7
beg+i:2 9 206 -4
beg+pardon:2 11 206 -4
beg_your:2 13 206 -5
beginner:0 -3 11 -8 13 -2 40 -2 60 17 61 -3 91 -2 98 -2 144 -4 159 24 206 -5
beginner+change:60 3
beginner+code:60 12
beginner+i:159 17 206 -3
beginner+new:60 10 206 -4
beginner+next:60 7
beginner+put:60 8 206 -3
beginner+speech:159 14
beginner+start:60 12
beginner+switch:60 4
beginner+tim:60 5
beginner+version:60 3
beginner_$:159 20 206 -4
beginner_code:60 10
beginner_speech:159 12
beginner_version:60 3
belong:46 -2 49 6 206 -3
belong+end:49 3
belong+front:49 4 206 -2
belong+not:49 5
belong_at:49 6 206 -3
below:31 -3 32 15
below+row:32 13
below_$:32 14
best:11 5 14 -2 26 -2 27 4 28 -4 30 29 55 7 81 -2 82 25 88 -6 112 -5 117 21 142 -2 156 -2 204 7 206 -3
best+board:27 11
best+cam:30 3
best+com:30 6 206 -3
best+contrast:204 13
best+from:11 9 25 4
best+go:27 13 30 15
best+guess:30 16 55 8
best+hold:117 5
best+i:30 18 117 12 204 10 206 -6
best+mod:204 2
best+mov:55 9
best+next:55 5
best+player:117 18
best+previous:25 4
best+remind:30 6
best+row:30 14
best+scor:30 7 117 15 206 -2
best+start:11 10
best+strategy:82 23
best+switch:204 6
best+tabl:117 4
best+theme:204 5
best+use:82 27
best+what:30 19 55 11 117 4 206 -3
best+when:30 7
best+who:117 18
best+write:117 8
best_#:30 12 117 10 206 -2
best_$:11 7 30 11 82 21 117 7 206 -2
best_contrast:204 14
best_go:30 11
best_guess:30 13 55 7
best_have:30 7
best_i:30 9
best_mov:55 7
best_next:55 6
best_of:27 12
best_player:117 17
best_row:30 10
best_scor:30 4 117 17 206 -2
best_thing:30 14
best_write:117 9
better:0 -4 1 -2 13 -5 43 -2 57 10 91 -3 185 14 186 -2 187 -3 190 22 204 10 206 4
better+contrast:204 11
better+don:57 5
better+hear:185 15
better+how:57 8
better+i:57 15 206 8
better+install:185 3
better+liv:206 6
better+look:206 3
better+mod:204 10
better+model:185 7
better+much:190 14 206 -3
better+must:206 9
better+play:57 5
better+recognition:185 7
better+speech:185 8
better+tak:206 10
better+theme:204 6
better+use:185 9 204 10
better+what:57 6
better_$:57 12 190 17
better_anyway:206 6
better_contrast:204 11
better_hear:185 14
better_model:185 7
better_now:206 6
better_speech:185 7
between:16 4 28 -4 75 9
between+differenc:16 5
between+i:75 11
between+misplac:16 4
between+position:16 4
between+scor:75 9
between+what:16 5 75 11
between_i:75 8
between_well:16 4
big:0 -4 9 -3 18 11 43 -3 61 -2 90 7 128 -2 158 -2 200 10 201 17 206 3
big+burger:206 6
big+chance:206 3
big+code:18 5
big+digit:18 5
big+espresso:206 3
big+fat:90 11 206 -3
big+guess:18 9
big+how:18 14 206 -2
big+i:206 6
big+iced:206 7
big+pizza:206 3
big+singl:206 3
big+sugar:206 3
big+text:200 9 201 5 206 -2
big+too:201 19
big+word:201 8
big_$:201 14
big_fat:90 9 206 -3
big_iced:206 6
big_is:18 14 206 -2
big_singl:206 3
big_text:200 15
bigger:60 -2 61 -2 161 -2 200 32 201 -4 203 -2 206 -4
bigger+board:200 10
bigger+make:200 22
bigger+screen:200 7
bigger+text:200 18 206 -7
bigger+word:200 6
bigger_$:200 23 206 -2
bigger_text:200 12 206 -3
biggest:19 8
biggest+digit:19 8
biggest+what:19 8
biggest_digit:19 9
bill:206 6
bill+seen:206 4
bill+you:206 4
bill_$:206 4
bingo:13 -5 91 18
bingo_$:91 10
birthday:206 11
birthday+happy:206 11
birthday_$:206 8
black:0 -3 1 -2 14 -3 15 18 16 -6 17 -2 63 -4 89 10 128 -2 198 -2 202 -3 203 20 204 13 206 -5
black+by:15 5
black+digit:15 17
black+explain:15 6
black+i:15 12 203 11 206 -4
black+mean:15 11
black+mod:203 15
black+not:15 11
black+switch:203 8
black+theme:203 14
black+understand:15 5
black+use:203 15
black+what:15 14
black+whit:89 3
black+yellow:204 16 206 -3
black+you:89 3 206 -3
black_$:15 6 204 11
black_but:89 12 206 -1
black_digit:15 15
black_mean:15 4
black_mod:203 15
black_theme:203 13
bless:206 12
bless+you:206 10
bless_you:206 12
board:0 -2 23 -2 25 22 27 10 60 -2 61 -2 66 -3 117 7 118 5 119 7 120 6 121 3 122 4 123 7 124 4 125 5 126 8 128 -3 156 -2 200 4 201 3 206 -3
board+bull:125 14
board+colour:123 16
board+cow:125 5
board+digit:122 10 126 12
board+easy:119 15
board+expert:121 13
board+explain:25 11
board+go:27 16
board+hard:120 14
board+how:25 9
board+i:25 11 117 3 206 -4
board+leader:117 11 118 6 119 6 120 6 121 6 122 6 123 7 124 7 125 7 126 8
board+look:25 9
board+make:200 9 201 9
board+smaller:201 10
board+standard:118 14
board+start:27 9
board+uniqu:124 13
board+what:25 11 206 -4
board_$:25 21 27 8 117 15 206 -2
board_bigger:200 10
board_for:118 7 119 7 120 6 121 6 122 6 123 8 124 7 125 6 126 7
board_smaller:201 7
bon:55 10 206 -3
bon+i:55 8
bon+throw:55 9
bon_$:55 7
book:206 6
book+his:206 4
book+what:206 6
book_$:206 6
born:206 7 207 -2
born+dy:206 3
born+she:206 5
born+start:206 2
born+war:206 3
born_in:206 5
both:11 -6 43 -3 74 10
both+i:74 7
both+peopl:74 3
both+play:74 9
both_of:74 10
bought:206 8
bought+film:206 8
bought+i:206 9
bought_this:206 10
braill:0 -2 1 -3 3 -2 13 -3 24 -3 146 -2 198 29 199 24 206 -2
braill+disabl:199 12
braill+enabl:198 18
braill+i:198 18 206 -4
braill+mod:198 10 199 12
braill+no:199 14
braill+off:199 23 206 -5
braill+stop:199 15
braill+turn:199 14
braill+use:198 15 199 9
braill_$:198 16 199 13
braill_mod:198 10 199 11
braill_off:199 18 206 -2
braill_on:198 19 206 -3
braill_show:198 12
break:57 6 79 13 80 -2 91 -6 97 -2 101 12 149 -1 206 -5
break+code:79 16
break+down:57 5
break+fast:101 7
break+game:57 6
break+i:79 7 101 12 206 -4
break+last:57 4
break+small:101 3
break+tim:101 4
break+you:79 6
break_$:101 12
break_down:57 7
break_my:79 12
breaker:80 8
breaker+code:80 7
breaker+tim:80 6
breaker+you:80 6
breaker_this:80 6
breakfast:6 -2 23 -4 128 -2 206 10
breakfast+what:206 12
breakfast_$:206 6
breather:101 14 149 -2 161 -3 183 -2 206 -4
breather+brief:101 6
breather+i:101 8
breather+tak:101 9 206 -3
breather+tim:101 4
breather_$:101 12
brew:206 8
brew+chance:206 3
brew+coffe:206 3
brew+dark:206 5
brew+iced:206 4
brew+medium:206 5
brew+ounc:206 3
brew+pizza:206 4
brew+roast:206 5
brew_#code:206 3
brew_dark:206 5
brew_medium:206 4
brief:7 -3 23 -3 101 9 148 -2 159 -3 161 38 190 -3 206 -8
brief+code:68 3
brief+digit:68 3
brief+i:101 11 206 -4
brief+keep:161 15
brief+make:161 16
brief+messag:161 16 206 -3
brief+mor:161 16 206 -2
brief+reply:161 9
brief+rest:101 11 206 -2
brief+speech:161 11
brief+switch:68 3
brief+tak:101 4
brief_$:161 22
brief_answer:161 15
brief_breather:101 7
brief_code:68 3
brief_messag:161 14 206 -3
brief_reply:161 11
brief_rest:101 10 206 -2
brief_speech:161 12
bring:26 -2 38 9 42 -4 206 4
bring+draft:38 4
bring+guess:38 6
bring+row:38 4
bring+som:206 3
bring+you:206 3
bring_back:38 7
bring_i:206 4
brut:81 -3 87 17
brut+forc:87 18
brut+strategy:87 14
brut+use:87 12
brut_forc:87 19
build:42 5
build+code:42 5
build+i:42 7
bull:0 -3 15 12 16 -2 66 26 89 7 117 -3 125 21 206 -3
bull+by:15 7
bull+cow:66 9 125 8
bull+digit:89 6
bull+game:66 16
bull+guess:66 4
bull+high:125 15
bull+i:66 16 206 -5
bull+leader:125 13
bull+leaderboard:125 24
bull+mean:15 8
bull+new:66 10
bull+play:66 17
bull+preset:66 12
bull+scor:125 13
bull+start:66 7
bull+switch:66 11
bull+ther:89 6
bull+what:15 18 206 -3
bull+you:15 5 89 7 206 -3
bull_$:15 7 66 17 125 17
bull_and:66 9 89 8 125 8
bull_digit:89 4
bull_game:66 17
bull_mean:15 5
bullsey:91 17 206 -2
bullsey_$:91 8
bunch:24 16
bunch+many:24 8
bunch+ta:24 14
bunch_$:24 16
burger:206 6
burger+dark:206 3
burger+i:206 8
burger+iced:206 5
burger+roast:206 3
burger+sugar:206 3
burger_$:206 4
burger_with:206 3
bus:53 -5 97 -7 206 14 207 -6
bus+digit:206 6
bus_#:206 11
bus_digit:206 8
bus_is:206 7
but:0 -5 2 -10 4 -4 5 -2 10 -2 11 -3 12 -2 13 4 14 5 17 -2 21 -3 24 3 25 -2 38 -3 39 4 41 -2 46 4 47 -2 48 -2 50 4 51 3 55 -2 56 -3 58 3 61 -3 72 3 76 4 80 -2 88 -2 89 8 90 -2 91 -3 97 3 98 -3 105 3 112 -3 122 -3 123 2 126 3 148 -2 149 5 150 -2 153 3 156 -2 159 3 164 5 171 3 174 -2 184 -2 188 7 193 3 194 -3 198 3 199 2 200 -3 201 2 206 1
but_#code:206 -5 207 8
but_$:89 11
but_also:89 3
but_change:40 8
but_in:89 7
but_last:39 3
but_set:40 3
but_start:40 8
but_swap:39 9
but_switch:39 5
but_they:206 5
button:6 -5 14 -2 19 -6 22 -2 131 18 176 6 206 -3
button+hold:176 3
button+i:131 13 176 6
button+listen:176 7
button+only:176 7
button+press:131 5 176 3
button+ther:131 9 206 -2
button+use:131 7
button+what:131 17 206 -2
button+when:176 3
button_$:176 4
button_can:131 11
button_do:131 6
button_is:131 8
buy:206 6
buy+glass:206 4
buy+i:206 7
buy+you:206 8
buy_i:206 6
by:1 -2 3 3 4 -3 5 -2 6 -2 10 2 12 3 13 -5 15 3 19 3 21 -2 24 3 36 2 40 3 45 -2 49 -6 50 -2 55 4 57 3 67 -3 74 -3 76 5 80 -4 90 -3 91 -2 102 -2 112 6 128 -2 131 4 148 -2 152 -5 158 14 164 3 174 12 181 13 191 3 192 5 200 -2 206 5 207 -2
by+change:40 8
by+cow:16 4
by+digit:158 13 181 15 206 -3
by+dinner:206 4
by+enter:181 5
by+exactly:0 3
by+go:2 6 76 6 206 -3
by+good:0 5
by+hour:206 5
by+i:0 7 76 7 191 6 192 4
by+leaderboard:174 17
by+make:40 10 206 -3
by+mean:15 7 16 4
by+minute:206 7
by+misplac:16 3
by+mov:206 4
by+play:76 7 191 8 192 7 206 5
by+reader:193 4
by+right:0 3
by+run:2 6
by+screen:193 2
by+seem:0 7
by+someth:206 7
by+sound:0 6
by+speech:192 7
by+start:206 7
by+talk:191 4 206 5
by+text:158 12 206 4
by+ther:206 5
by+they:206 4
by+turn:40 10 206 -5
by+type:192 9 206 -1
by+what:16 5
by+whil:174 7 206 -2
by+whit:16 4
by+you:15 5
by_#:40 9 181 17 206 9
by_#code:206 7
by_$:174 15
by_beatl:206 7
by_black:15 4
by_bull:15 6
by_cow:16 5
by_digit:158 13 181 13
by_for:174 10
by_i:0 12 2 8 76 14 206 -5
by_key:192 5
by_misplac:16 3
by_talk:191 6
by_tell:191 12
by_text:158 12
by_type:192 9 206 -1
by_whit:16 4
by_your:193 4
bye:13 27 24 -9 148 -2 206 -4
bye+good:13 9
bye_$:13 14
bye_for:13 10
c:206 4
c+e:206 4
c+h:206 4
call:4 -3 5 -3 7 -2 13 10 25 -3 115 8 131 -3 151 -3 157 -3 174 4 206 12 207 -4
call+day:13 10 206 -9
call+els:115 10 206 -3
call+friend:206 14
call+go:174 3
call+i:13 10 115 8 174 6 206 5
call+key:206 9
call+later:206 6
call+listen:174 5 206 -4
call+not:174 7 206 3
call+someth:115 9 206 -2
call+tak:174 6 206 -5
call+ther:13 5 206 -2
call+tomorrow:206 7
call+you:206 6
call_do:174 6 206 -6
call_friend:206 15
call_i:115 7 206 7
call_it:13 10 206 -9
call_key:206 7
call_your:206 3
cam:21 -2 30 3 47 -3 90 -2 206 10
cam+row:30 3
cam+theme:206 10
cam+what:30 3
cam_$:206 10
can:1 -4 20 5 25 -2 31 2 200 3
can_#:74 11 206 -6
can_#code:53 16 206 -5
can_answer:53 9
can_as:0 15 206 -4
can_barely:152 5
can_call:13 8 206 -7
can_code:20 12 53 5
can_colour:20 18
can_digit:20 25
can_do:55 5
can_end:13 6 206 -3
can_hardly:152 11
can_i:6 9 19 8 57 8 58 4 73 3 79 4 80 3 92 3 103 3 105 8 131 2 163 4 184 5 206 -3
can_is:53 5
can_it:20 10 53 10 54 12 60 12 61 10 206 -6
can_listen:175 26
can_liv:206 12
can_mastermind:128 7
can_my:74 21 206 -10
can_not:2 -3 10 11 49 6 55 8 149 8 152 4 154 6 185 6 200 15
can_sam:20 4
can_she:206 4
can_stop:3 11 13 12 206 -8
can_ther:20 10
can_this:53 10 206 -7
can_use:19 11
can_you:6 5 80 2 206 4
cancel:0 -3 1 -3 2 -3 3 -2 4 -2 5 15 9 -2 10 -2 12 27 25 -2 28 -3 41 -3 43 -7 45 -3 46 -2 51 13 52 -3 53 -2 56 -3 80 -4 88 -2 91 -3 149 -2 153 -2 161 -3 190 -2 206 -5
cancel+change:51 6
cancel+guess:5 18
cancel+last:5 5 51 8
cancel+note:51 15
cancel+step:12 5
cancel_$:12 11
cancel_it:12 19 206 -4
cancel_my:5 11 51 13
cancel_this:5 9 12 9 51 8
capital:206 5
capital+franc:206 6
capital+what:206 6
capital_of:206 5
car:47 -4 206 14
car+he:206 2
car+lock:206 5
car+not:206 3
car+open:206 6
car+ther:206 4
car+wher:206 9
car+you:206 8
car_$:206 8
car_in:206 4
carry:0 -8 2 2 3 3 4 -7 6 -3 7 5 8 -2 10 5 11 -5 12 6 13 -5 14 -2 17 4 19 -3 24 -2 25 -7 26 9 27 -2 31 -7 32 -3 36 -4 45 -2 48 -2 50 3 54 4 55 -3 57 -2 62 5 66 2 72 -5 88 -2 91 -2 92 -2 97 -4 98 -5 99 3 101 -2 102 18 111 3 117 -2 120 4 128 -2 129 3 131 -4 133 4 138 -2 148 3 152 -3 154 3 156 -4 158 -5 172 4 175 3 181 7 192 -2 194 -4 196 -7 198 -3 199 3 206 -8 207 7
carry+game:102 9
carry+go:7 5
carry+i:206 -3
carry+ready:102 8
carry_on:7 11 102 16 206 -4
cat:206 9
cat+guess:206 5
cat+paid:206 3
cat+seen:206 5
cat+wher:206 4
cat+you:206 9
cat_$:206 8
chair:206 7 207 -3
chair+cost:206 4
chair+i:206 5
chair+paid:206 7
chair_$:206 7
champion:75 -4 112 -7 117 11 206 -2
champion+tabl:117 7 206 -3
champion+who:117 11 206 -2
champion_$:117 4
champion_of:117 7
chance:0 -3 9 21 28 -2 36 -3 40 -4 54 -6 55 6 57 -1 70 15 100 -3 127 -2 206 10 207 7
chance+change:206 10
chance+digit:9 8
chance+duplicate:206 7
chance+espresso:206 4
chance+hint:55 6 206 -5
chance+how:9 11
chance+i:9 15 70 13 206 3
chance+instead:70 9
chance+last:9 9
chance+left:9 16
chance+make:70 4 206 5
chance+many:9 6
chance+mor:9 6
chance+much:9 5
chance+out:9 4
chance+singl:206 6
chance+small:55 3
chance+still:9 7
chance+ther:9 6
chance_$:9 11 70 10 206 -4 207 3
chance_americano:206 5
chance_coffe:206 4
chance_espresso:206 5
chance_have:9 6
chance_i:9 3
chance_instead:70 8
chance_is:9 7 206 9
chance_left:9 13
chance_of:55 7 206 -5
change:0 -2 8 -3 9 -3 12 8 13 -2 26 -8 28 -3 38 7 40 11 41 4 44 -4 48 -2 51 8 58 13 64 3 68 2 70 5 73 4 92 5 112 7 113 4 115 6 148 -2 164 6 169 9 173 -2 188 12 190 9 191 4 205 16 206 4 207 8
change+code:61 7 68 6
change+colour:64 7
change+control:191 5
change+delete:51 9
change+devic:169 4 188 8
change+difficulty:58 12
change+digit:70 7 113 5 164 8
change+easier:60 7
change+except:40 3
change+game:58 9 60 8
change+guess:38 10 41 10 70 12
change+hard:61 5
change+he:206 9
change+i:1 4 12 13 73 8 80 5 92 8 115 5 206 -2
change+input:188 10
change+instead:64 3
change+into:40 6
change+keyboard:192 11
change+last:40 4 41 10 51 16
change+length:68 12
change+level:58 15 206 -2
change+microphone:188 18
change+mod:191 7 192 4
change+mor:61 6
change+nam:115 15
change+next:60 3
change+no:1 5 206 5
change+not:64 4 206 3
change+only:40 5
change+output:169 12
change+own:73 7
change+player:113 7
change+position:40 14 80 11
change+profil:112 12 113 10
change+quit:190 18 206 -4
change+rat:151 6
change+reader:193 6
change+reus:40 4
change+row:38 15 41 6
change+rules:73 13
change+sam:40 8
change+scor:92 14
change+scratch:51 7
change+screen:193 5
change+setting:205 27 206 -3
change+spe:151 7
change+speaker:169 14
change+speech:151 7
change+talk:151 3
change+turn:70 10
change+type:58 10
change+user:112 14
change+voic:163 8 164 10 191 9
change_#:40 22 206 -3
change_#th:40 8
change_$:51 14 190 15 206 7
change_another:163 6
change_anyth:206 8
change_code:68 7
change_difficulty:58 15
change_digit:70 13
change_game:58 9
change_guess:38 9 70 8
change_i:206 9
change_input:188 6
change_it:206 -3 207 10
change_last:40 7
change_length:68 13
change_level:58 13
change_microphone:188 13
change_my:1 5 12 14 38 10 41 12 73 4 92 5 115 9 169 12 188 9 206 -3
change_position:40 8 80 8
change_profil:112 14
change_rules:73 11
change_scor:92 11
change_setting:205 26
change_speaker:169 11
change_speech:151 3
change_this:92 6 206 -2 207 13
change_to:60 6 61 4 64 8 113 12 163 3 164 10 191 9 192 10 193 3
change_turn:70 7
change_user:112 14
change_your:151 8
channel:4 -3 11 -3 181 -2 206 13
channel_#:206 13
chapter:46 -2 206 19
chapter_#:206 19
chatter:161 12
chatter+less:161 13
chatter_$:161 7
check:0 -2 3 -1 5 -2 6 -3 12 -2 13 4 14 -2 18 4 23 -3 25 -3 32 3 43 7 47 -2 49 2 50 -3 52 -2 53 6 56 7 57 -2 61 -4 67 6 68 -3 85 2 91 5 98 -3 100 7 101 -2 103 4 107 3 110 5 112 -4 114 3 122 5 126 -4 136 -2 142 2 148 5 154 -4 161 2 173 2 175 -2 179 5 180 4 188 -3 200 -2 207 -4
check+clock:100 14
check+duplicate:179 11
check+guess:43 8 179 8 180 7 206 -4
check+microphone:148 18
check+mistake:56 5
check+not:180 6 206 3
check+note:56 20
check+only:180 9
check+play:179 4 206 -3
check+possible:53 3 206 -3
check+send:179 5
check+stop:180 13
check+sur:180 9
check+tim:100 11 179 10 206 -6
check+unsur:180 5
check+whether:53 6 206 -3
check+without:53 5
check+you:180 7 206 2
check_#code:53 11
check_#th:179 8
check_all:179 8 180 10
check_befor:179 4
check_clock:100 16
check_i:179 7
check_if:53 11 180 10 206 -5
check_it:43 18 206 -6
check_microphone:148 12
check_my:43 12 56 11 148 12
check_note:56 18
check_tim:100 14 206 -6
check_whether:53 6 206 -3
check_with:179 13
children:206 9
children+his:206 6
children+stop:206 7
children+thought:206 9
children+wher:206 6
children_thought:206 9
choic:6 16 9 -3 53 -4 54 5 88 -1 97 -3 127 -2 206 -4 207 11
choic+fit:54 3
choic+go:207 3
choic+how:54 6
choic+many:54 7
choic+possible:54 3
choic+still:54 5
choic+ther:54 6
choic_#code:207 8
choic_$:6 10 206 -4 207 8
choic_is:54 6 207 3
choic_will:207 5
choose:8 -4 13 -2 53 -2 69 4 73 9 80 10 97 2 150 3 163 7 164 7 169 12 170 7 188 13 189 10 194 -2 206 -4 207 5
choose+code:80 5
choose+colour:69 7
choose+devic:169 8 188 5
choose+digit:19 5 69 3 170 6 189 4
choose+find:80 2
choose+from:69 8
choose+guess:80 3
choose+i:69 3 73 8 80 12 97 8 163 4 206 -4
choose+input:188 7
choose+microphone:188 12 189 16
choose+out:80 2
choose+output:169 12
choose+own:73 3 80 5
choose+pac:150 7
choose+rules:73 14
choose+speaker:169 9 170 15
choose+up:150 6
choose+use:69 6
choose+voic:163 13 164 12
choose+what:19 4 58 3 163 4
choose+who:80 7
choose+you:80 4 206 -4
choose_#:80 12
choose_#code:97 10 206 -3
choose_#th:164 12 170 9 189 10
choose_$:58 3
choose_another:163 10
choose_audio:169 5
choose_code:80 5
choose_from:69 7
choose_it:80 7
choose_microphone:188 10 189 8
choose_my:169 12 188 14 206 -3
choose_rules:73 14
choose_speaker:169 14 170 5
choose_up:150 8
choose_your:163 14 206 -3
cinema:206 5
cinema+drov:206 5
cinema+i:206 5
cinema+yesterday:206 5
clean:206 7
clean+fridg:206 8
clean+you:206 4
clean_fridg:206 6
clear:0 -3 1 -6 2 -3 3 -2 10 -2 12 -2 13 -3 14 -2 24 -2 25 -2 43 -2 45 27 46 -2 50 -5 51 -2 52 15 56 -5 80 -2 91 -2 136 -4 153 -2 200 -2 206 8
clear+down:52 8 206 -3
clear+go:206 6
clear+i:52 8 206 6
clear+lot:45 13 206 -4
clear+not:206 11
clear+note:52 17
clear+write:52 5
clear_$:45 12
clear_all:52 10 206 -3
clear_it:45 14 206 10
clear_lot:45 11 206 -3
clear_my:52 13
clear_note:52 12
clock:0 -2 1 -2 3 -2 11 -2 12 -3 13 -3 24 -2 61 -4 98 23 99 20 100 21 101 11 102 19 103 14 104 12 128 -2 140 23 206 -2
clock+continu:102 17
clock+disabl:99 12 206 -3
clock+enabl:98 14
clock+explain:140 18
clock+extend:103 18
clock+help:140 29
clock+hold:101 10
clock+hour:206 5
clock+how:140 13
clock+i:98 17 99 12 140 16 206 -6
clock+left:100 8
clock+longer:104 5
clock+minute:101 6 206 6
clock+no:99 18 206 -2
clock+not:99 5 206 -6
clock+oclock:206 6
clock+off:99 22
clock+pause:101 15
clock+play:98 13 99 6
clock+put:98 13 206 -6
clock+rac:98 6
clock+restart:102 17
clock+resume:102 14
clock+run:102 10
clock+set:206 12
clock+start:98 17 102 9
clock+stop:99 10 101 11
clock+switch:98 14 99 11 206 -4
clock+tak:99 11
clock+tim:104 17 206 -2
clock+turn:98 15 99 10 206 -3
clock+what:100 27 206 -5
clock+without:99 11
clock+work:140 9 206 -5
clock_#:104 7
clock_$:98 18 99 17 100 15 101 7 102 15 103 9 140 17 206 -4
clock_again:102 16
clock_at:100 16 206 -3
clock_for:101 14 206 10
clock_off:99 18
clock_on:98 23 206 -6
clock_tell:100 14
clock_tim:104 18 206 -3
clock_work:140 13
closer:9 -2 54 15
closer+i:54 13 206 -3
closer_$:54 8 206 -3
coach:6 -3 132 -3 133 -3 134 -3 135 -3 136 -2 137 28 138 -3 140 -3 141 -2 142 -3 143 -3 144 -3 145 -3 146 -4 206 -3
coach+explain:137 13
coach+help:137 22
coach+i:137 18 206 -2
coach_$:137 20
coat:206 9
coat_on:206 8
code:2 -2 5 2 6 -3 10 7 11 7 18 9 19 -3 20 3 21 4 23 15 40 -2 41 4 46 5 47 7 48 2 54 11 60 3 68 5 79 9 80 8 91 11 97 6 139 9 158 4 182 6 206 -5
code+colour:18 7 20 3
code+com:80 7
code+contain:21 4 46 6 47 5
code+count:54 10
code+crack:79 2 91 6
code+digit:18 7 20 -1 55 3 68 15 90 4
code+duplicate:20 7
code+end:48 6 49 8
code+even:53 8
code+feel:207 6
code+find:91 9 206 -2
code+guess:28 4 80 10 91 5
code+hard:61 6
code+help:139 21
code+how:18 9 54 10
code+i:5 4 10 8 11 3 23 2 28 4 42 5 68 5 79 11 80 7 182 8 206 -6
code+last:28 11
code+left:54 17
code+length:18 15 68 3 206 -1
code+listen:79 3
code+long:18 6 68 3
code+longer:68 5
code+make:42 9 68 4
code+maker:80 12 139 15
code+many:18 6 54 7
code+mor:11 6 61 6
code+much:18 5
code+must:47 8 48 8
code+new:11 9
code+next:60 5
code+no:46 6
code+non:90 5
code+not:5 9 46 15 49 7 80 5 90 7 206 -4
code+onc:20 3 182 3
code+out:158 5
code+own:80 2
code+play:68 2
code+possible:54 12
code+possibly:53 5
code+remember:46 3
code+repeat:20 10
code+reveal:10 11
code+right:91 4
code+sam:20 3 41 14
code+set:68 6
code+siz:18 8
code+somewher:47 4
code+spell:158 15
code+start:48 10 49 10 60 7 206 -3
code+still:53 3
code+switch:68 3
code+than:20 3
code+theme:90 5
code+ther:46 5
code+tim:60 5 80 6
code+together:182 6
code+type:79 9
code+up:10 2 80 8
code+use:46 6 47 8
code+watch:79 3
code+what:18 9 23 17 28 7 55 8 206 -5
code+yes:91 4
code+you:79 15 80 3 91 12 206 -4
code_$:10 3 11 11 18 6 21 5 23 8 41 7 53 4 54 7 55 4 60 3 79 9 80 6 90 7 91 15 158 3 182 10 206 -4
code_again:41 5
code_already:10 10
code_and:80 2
code_at:182 3
code_breaker:80 6
code_can:46 3 49 15
code_contain:21 8 47 7
code_do:46 10 49 8
code_end:48 7
code_even:53 6
code_for:80 4
code_had:46 7
code_have:20 12 21 4 47 8
code_i:5 8 10 6 28 7 42 10 206 -4
code_is:18 3 97 11 206 -5 207 4
code_left:54 18 206 -3
code_length:18 10 68 4
code_maker:80 14 139 16
code_must:47 10 48 6
code_next:60 4
code_of:68 7
code_out:158 7
code_possibly:53 6
code_right:91 4
code_start:48 13
code_still:53 3
code_to:79 9
code_together:182 6
code_use:47 12
code_was:23 20 97 18 206 -6
code_will:46 13
codemaker:0 -2 80 16 206 -6
codemaker+i:80 16 206 -4
codemaker_$:80 11 206 -3
coffe:206 6
coffe+duplicate:206 3
coffe+i:206 4
coffe+pass:206 4
coffe+som:206 6
coffe+you:206 5
coffe_$:206 4
cold:206 9
cold_$:206 6
colour:2 -2 11 -3 17 3 18 4 19 17 20 12 37 10 44 4 48 3 54 -3 59 3 64 26 69 17 117 -3 122 -2 123 22 206 -2
colour+delete:44 7
colour+digit:59 9 64 8 206 -4
colour+duplicate:20 6
colour+end:35 4
colour+from:19 2 69 7
colour+game:19 6 64 18
colour+guess:18 6 37 6 64 15
colour+high:123 14
colour+how:18 9 19 11
colour+i:18 6 19 12 20 9 35 5 37 11 64 17 69 7 206 -3
colour+instead:59 7 64 8
colour+last:44 9 48 4
colour+leader:123 15
colour+leaderboard:123 26
colour+left:37 3
colour+many:18 7 19 13
colour+mod:64 14
colour+mor:20 3
colour+much:18 5
colour+must:48 5
colour+nam:19 9
colour+new:64 10
colour+not:37 10 49 5 64 10 206 -3
colour+onc:20 3
colour+play:19 3 35 4 37 6 59 9 64 12 69 4 206 -2
colour+position:35 10
colour+preset:64 11
colour+repeat:20 18
colour+right:17 9
colour+sam:20 4
colour+scor:123 15
colour+start:64 11
colour+still:37 6
colour+switch:59 5 64 5
colour+ther:18 5 19 12 37 3 206 -2
colour+tim:64 10
colour+touch:37 6
colour+untried:37 11
colour+use:20 5 35 5 37 5 64 12 69 5 206 -2
colour+version:64 11
colour+what:17 8 19 18 35 7 37 10 206 -2
colour+you:19 7 206 -3
colour_$:19 8 44 7 59 3 64 18 69 13 123 17 206 -3
colour_again:19 12
colour_can:19 11
colour_do:19 11 37 6
colour_game:64 20
colour_had:35 10
colour_have:37 5
colour_i:19 2 37 9
colour_instead:64 15
colour_is:17 7 18 5 19 11 20 9 37 7 48 9 49 4 206 -2
colour_mod:64 13
colour_mor:20 3
colour_must:48 3
colour_not:64 11 206 -4
colour_repeat:20 15
colour_should:18 8
colour_thing:64 12
colour_this:37 12 64 9 206 -2
colour_to:69 7
colour_version:64 13
colour_was:17 6
com:0 -4 1 -2 2 6 4 -2 5 -2 6 -3 8 -2 10 -3 11 -3 12 -2 13 -4 14 13 17 10 21 -4 23 -3 24 4 28 -2 30 4 35 -2 40 -3 44 5 48 7 49 4 53 -3 57 -3 80 4 82 5 88 -4 91 -2 98 -2 100 -2 102 -2 105 5 106 1 115 -2 117 -3 118 2 119 3 122 -3 128 3 134 3 137 -1 146 -2 147 3 148 3 149 -4 152 2 157 -2 158 2 163 3 170 3 193 -2 196 -3 206 6 207 3
com+front:49 5
com+how:17 11 30 5 206 -4
com+i:30 4 80 4 105 8
com+last:48 11 206 -3
com+later:105 6
com+not:49 7
com+own:80 3
com+position:48 5
com+quit:30 6 206 -2
com+they:206 11
com+thought:206 1
com+tim:80 3 206 4
com+tomorrow:105 7
com+up:80 8
com+what:14 15 30 9 206 3
com+wonder:206 9
com_$:17 16 30 4
com_again:2 13 206 -3
com_at:49 6
com_back:105 9 206 -3
com_friend:206 2
com_in:48 4
com_it:206 7
com_last:48 11 206 -4
com_now:14 8 206 -2
com_up:80 6
command:6 25 19 -3 58 -3 112 -2 206 -6
command+i:6 13
command+know:6 6 206 -3
command+not:6 7 206 -3
command+use:6 4
command+what:6 8
command_$:6 21 206 -5
command_can:6 5
company:206 7
company+sat:206 7
company_sat:206 8
completely:14 9
completely+i:14 9 206 -2
completely+lost:14 11 206 -2
completely_lost:14 10
computer:1 5 2 -2 3 6 4 6 5 -4 6 4 9 -3 11 -4 13 -3 14 -2 17 -3 19 -5 20 -3 21 2 23 -3 24 -5 25 4 26 2 30 -2 32 -2 35 -2 37 5 40 -3 42 -3 45 5 47 -5 49 -3 50 -2 51 -3 54 -2 55 -4 57 7 58 -2 61 3 64 -4 70 -3 71 -2 74 -3 80 -4 88 -3 89 -2 91 -3 97 -3 99 -3 100 -2 102 -2 105 4 106 -2 111 9 112 6 114 -2 117 -2 120 -2 123 4 127 -3 130 4 138 3 148 6 149 -4 153 -2 156 -2 158 -5 163 -3 164 4 174 -3 175 -3 177 3 181 4 185 2 190 -3 191 -4 200 -2 207 8
computer+hello:148 12 206 -2
computer_$:148 11
confirm:0 10 1 -4 3 -3 23 -2 24 -4 25 -6 43 7 80 -2 178 -2 179 19 180 17 191 -2 206 -4
confirm+confirm:180 11 206 -2
confirm+guess:179 14
confirm+i:0 11 206 -2
confirm+keep:180 10
confirm+not:180 11
confirm+stop:180 13
confirm+tim:180 10
confirm+unsur:180 9
confirm+when:180 11
confirm_$:0 13 179 8 180 9 206 -3
confirm_all:179 14 180 7
confirm_alway:179 12
confirm_it:43 11
confirm_to:180 13 206 -2
confirm_when:180 9
congratulation:91 14 206 -2
congratulation_$:91 11
constantly:177 -11 178 16
constantly+keep:178 6
constantly+listen:178 19
constantly_$:178 12
contain:0 -5 19 9 21 5 25 -2 26 -2 36 8 40 -3 47 10 48 -3 49 -5 93 -2 206 -6
contain+guess:36 7
contain+must:47 4
contain+not:46 8
contain+row:36 9
contain+sur:47 7
contain+what:36 10
contain_#:19 10 21 3 36 9 47 6 206 -4
contain_any:21 11
contain_for:47 7
continu:0 -7 2 -3 3 -3 4 -2 6 -2 7 15 8 -2 10 -2 11 -3 12 -2 13 -4 14 -2 19 -2 20 -2 22 -2 23 -2 24 -2 25 -2 26 -2 43 -2 46 -2 47 -2 55 -2 57 -3 58 -2 59 -2 74 -2 76 -2 80 -3 88 25 91 -2 98 -4 99 -4 100 -3 101 -2 102 21 103 -2 105 9 106 -2 107 12 108 6 109 -3 110 -2 112 -2 128 -3 129 -2 140 -4 146 -3 148 -5 150 -2 153 -2 157 -6 159 -2 161 -2 164 -2 174 -3 191 -4 200 -2 206 -7
continu+digit:108 10
continu+earlier:107 6
continu+game:107 14
continu+go:7 9
continu+i:105 9 206 -3
continu+later:105 10
continu+old:107 7
continu+play:102 16
continu+ready:102 12
continu+save:107 9 108 8
continu+tomorrow:105 9
continu_$:88 25 102 6 206 -2
continu_clock:102 11
continu_go:7 7
continu_it:105 7
continu_my:102 10 107 8
continu_old:107 5
continu_play:102 16
continu_save:107 10 108 7
continu_tell:7 13
continu_this:105 10 206 -2
contrast:204 23
contrast+high:204 13
contrast+i:204 16
contrast+mod:204 14
contrast+mor:204 9
contrast+switch:204 9
contrast+theme:204 13
contrast+use:204 9
contrast_$:204 12
contrast_mod:204 13
contrast_theme:204 13
control:6 11 13 -4 14 -7 128 -4 163 -3 164 -2 191 10
control+go:191 7
control+how:6 11
control+i:6 10
control+switch:191 6
control+voic:191 10
control+you:6 6
control_$:191 8
control_this:6 8
control_you:6 7
copy:38 6
copy+draft:38 6
copy+row:38 7
copy_row:38 7
correctly:0 14 1 -2 91 -9
correctly+i:0 6
correctly+you:0 13
correctly_$:0 10
cost:14 -3 18 -2 21 -2 55 -2 100 -3 137 14 206 11
cost+hint:137 13 206 -2
cost+how:206 7
cost+much:206 11
cost+point:137 7
cost+ticket:206 7
cost+what:137 9 206 -3
cost_#:206 8
cost_#code:206 4
cost_$:137 11 206 7
cost_anyth:137 5
cost_point:137 7
count:0 -4 1 -4 2 -4 3 -3 6 -7 9 -2 10 -4 11 -2 12 -3 14 -8 17 -3 19 6 20 -2 21 -3 23 4 25 4 30 5 36 -3 40 2 42 -2 45 7 46 4 47 8 48 -2 50 -3 51 6 52 2 54 10 55 4 61 -3 66 -6 68 -6 70 3 79 -3 80 -3 88 -3 90 -3 91 6 92 3 93 2 98 -3 99 -3 100 -2 117 -4 122 5 125 5 126 -5 128 -2 135 3 136 -2 137 -2 140 4 142 4 144 2 148 -2 150 4 159 6 173 2 177 -4 195 4
count+i:92 3
count+left:54 6
count+out:46 6
count+possible:54 11
count+wrong:92 7
count_#:46 9 47 12 92 5 206 -3
count_left:54 9
count_possible:54 10
coupl:9 -2 25 -5 28 -6 29 13
coupl+go:29 7
coupl+guess:29 10
coupl+i:29 9
coupl+last:29 10
coupl+previous:29 10
coupl+row:29 4
coupl+what:29 7
coupl_of:29 13
cow:15 -2 16 9 66 10 125 9
cow+game:66 9
cow+guess:66 4
cow+high:125 4
cow+i:66 5
cow+leader:125 6
cow+leaderboard:125 17
cow+mean:16 10 206 -3
cow+new:66 5
cow+play:66 6
cow+preset:66 4
cow+scor:125 5
cow+start:66 7
cow+switch:66 10
cow+what:16 10
cow_$:16 3 66 10 125 4
cow_game:66 5
cow_mean:16 10
crack:0 -5 1 -3 3 -2 6 -4 10 11 24 -3 46 -4 54 3 55 8 57 4 79 13 80 11 91 8 200 -2 206 -6
crack+digit:91 10
crack+hear:79 5
crack+help:55 9
crack+how:54 4 79 3
crack+i:10 10 54 3 55 7 57 4 79 13 206 -5
crack+instead:80 5
crack+listen:79 10
crack+near:54 2
crack+not:10 15 80 4 206 -5
crack+out:80 3 206 -2
crack+quit:54 4
crack+right:91 8
crack+set:80 7 206 -2
crack+sooner:57 5
crack+tim:80 5
crack+watch:79 5
crack+why:80 6 206 -1
crack+you:79 11 80 11 91 10 206 -5
crack_#:79 13
crack_$:80 13
crack_code:79 5
crack_instead:80 5
crack_it:10 12 54 4 55 9 57 4 79 8 91 4 206 -4
crack_my:91 13
crack_out:80 8 206 -3
crack_this:80 6 206 -1
creat:105 9 107 -2 112 -4 114 18 141 -2 206 -2
creat+new:114 6
creat+profil:114 14
creat+save:105 11
creat+user:114 15
creat_another:114 9
creat_new:114 6
creat_profil:114 13
creat_save:105 10
creat_user:114 15
cu:0 -5 2 -3 4 -2 10 -2 13 -5 14 -2 24 -2 25 -1 80 -2 88 -2 148 -3 149 -2 150 -2 152 -10 153 -5 154 18 155 17 191 -2 195 -2 196 19 197 13 206 -6
cu+down:155 14 206 -3
cu+hear:154 11 206 -2
cu+i:154 11 206 -4
cu+louder:154 17
cu+make:154 3 155 10
cu+not:154 10 206 -2
cu+off:197 18
cu+quieter:155 18
cu+turn:154 15 155 9 206 -3
cu+up:154 10
cu_$:154 5
cu_down:155 15 206 -5
cu_louder:154 19
cu_off:197 18
cu_on:196 22 206 -2
cu_quieter:155 16
cu_up:154 11
cup:206 3
cup+i:206 4
cup+tea:206 2
cup_of:206 2
current:5 -5 13 -2 25 -2 42 18 55 -2 80 -3 88 -3 127 -2 161 -2 173 14
current+guess:42 21
current+i:42 7 173 5
current+open:173 4
current+setting:173 13
current+what:42 9
current_guess:42 18
current_setting:173 16
curtain:206 8
curtain+shut:206 7
curtain+you:206 8
curtain_$:206 4
custom:1 -2 8 -4 24 -3 58 -2 73 23 128 -4 148 -3
custom+game:73 18 206 -3
custom+rules:73 12
custom_game:73 18 206 -3
custom_rules:73 12
customis:8 -6 73 13
customis+i:73 12
customis+rules:73 13
customis_rules:73 12
cut:184 13 206 -3
cut+i:184 13 206 -3
cut+you:184 14 206 -3
cut_in:184 14 206 -3
d:206 7
d+e:206 6
d+g:206 3
d+l:206 4
d+n:206 3
dark:0 -4 1 -2 13 12 55 -2 61 -2 191 -3 200 -4 201 -2 202 13 203 25 206 6
dark+go:206 4
dark+good:13 13 206 -3
dark+i:203 14
dark+last:206 4
dark+make:203 23 206 -4
dark+mod:203 18
dark+not:206 6
dark+ounc:206 3
dark+roast:206 5
dark+school:206 4
dark+screen:202 8 203 6 206 -3
dark+sugar:206 3
dark+switch:203 6
dark+theme:203 16 206 -2
dark+too:202 20 206 -2
dark+turn:203 8
dark+use:203 10
dark_$:13 7 202 13 203 3 206 6
dark_for:13 4
dark_mod:203 18
dark_roast:206 5
dark_theme:203 17
dash:13 14
dash+i:13 14 206 -2
dash_$:13 10 206 -2
dat:206 7
dat+how:206 6
dat+today:206 10
dat+what:206 3
dat_today:206 8
day:0 -4 4 -2 13 16 14 -6 19 -2 21 -3 23 -6 28 -3 39 -2 46 -3 47 -8 48 -3 62 -1 89 -3 202 16 203 -3 206 12
day+enough:13 6 206 -3
day+how:206 8
day+i:13 10 202 11 206 11
day+important:206 7
day+mod:202 13
day+nic:206 8
day+no:206 5
day+strang:206 7
day+theme:202 10 206 -3
day+ther:13 3 206 10
day+use:202 11
day+what:206 16
day_$:13 12 206 11
day_her:206 9
day_is:206 11
day_mod:202 14
day_theme:202 9
day_ther:13 7 206 -4
deal:11 10
deal_another:11 8
decrease:2 -2 12 -2 13 -2 58 -4 60 12 61 -3 80 -3 144 -2 149 12 150 -7 151 -4 152 -5 153 24 163 -8 164 -3 165 -2 166 -2 168 -2 191 -5 200 -6 201 11 206 -8
decrease+difficulty:60 13 206 -3
decrease+pac:149 10
decrease+rat:149 10
decrease+siz:201 11
decrease+spe:149 9
decrease+speech:149 13
decrease+talk:149 5
decrease+text:201 14
decrease+voic:153 20 206 -2
decrease+volum:153 11 206 -3
decrease_difficulty:60 13 206 -3
decrease_speech:149 13
decrease_text:201 14
decrease_voic:153 13
decrease_volum:153 9
decrease_your:149 8 153 10 206 -3
default:59 8 156 -5
default+difficulty:59 7
default+go:59 7
default_difficulty:59 7
defeat:10 19 13 -2 24 -2 55 -2 174 -3 206 -2
defeat+i:10 18 206 -2
defeat_$:10 12
delete:0 -5 32 -4 44 20 45 26 46 14 50 -3 51 11 52 13 56 -2 64 -3 68 -2 99 3 105 -2 107 -2 108 -6 109 13 113 -9 116 13 136 -3
delete+digit:44 15 45 13 46 15 109 8
delete+draft:45 15
delete+game:109 14
delete+guess:206 8
delete+i:52 7 206 -8
delete+last:44 15 51 12
delete+limit:99 9
delete+lot:45 11
delete+no:206 11
delete+note:51 11 52 17 206 -2
delete+player:116 20
delete+position:44 7
delete+row:45 12
delete+save:109 22
delete+text:44 10
delete+tim:99 8
delete_#:44 12 46 12 206 -3
delete_#th:109 10
delete_$:44 14 206 7
delete_all:52 11
delete_digit:46 12
delete_draft:45 13
delete_it:45 22 206 7
delete_last:44 13
delete_lot:45 9
delete_my:44 5 51 13 109 13
delete_note:52 13 206 -3
delete_of:45 9 46 7 52 8 99 7 109 10 206 -3
delete_player:116 25
delete_row:45 16
delete_save:109 14
delete_this:45 11 51 5 52 11
detail:2 -2 7 -8 13 -2 159 18 161 8
detail+explain:159 4
detail+less:161 9
detail+mor:159 22
detail_$:159 14 161 5
devic:169 13 188 14 206 -3
devic+input:188 16
devic+switch:169 8 188 8
devic_$:169 7 188 8
differenc:16 5 93 -2
differenc+misplac:16 5
differenc+position:16 5
differenc+what:16 4
differenc_between:16 4
differently:57 10
differently+don:57 8
differently+i:57 10
differently+what:57 4
differently_$:57 8
difficulty:0 -4 1 -2 2 -2 6 -3 7 -2 8 10 9 -2 10 -4 12 -2 13 -2 14 -2 17 -2 19 -2 25 -2 40 -3 42 -2 55 -2 58 20 59 13 60 13 61 17 80 -2 112 -3 128 -3 149 -2 150 -5 152 -6 153 -5 154 -2 156 -3 161 -4 200 -2 205 -3 206 -7
difficulty+easy:60 7
difficulty+game:58 9
difficulty+go:59 8
difficulty+harder:61 7
difficulty+i:8 5 58 15 59 7 60 12 206 -7
difficulty+increase:61 10
difficulty+play:8 5
difficulty+set:61 7
difficulty+standard:59 8
difficulty+switch:59 9
difficulty+turn:61 11 206 -3
difficulty+type:58 5
difficulty+up:61 11 206 -3
difficulty+usual:59 8
difficulty+what:8 10 58 6
difficulty+you:58 4
difficulty_$:58 17 59 10 60 7 61 12 206 -3
difficulty_do:58 7
difficulty_is:8 16
digit:0 -3 2 -3 18 7 19 8 20 8 26 4 37 8 44 5 55 5 59 3 63 14 67 13 68 9 69 4 80 2 91 3 108 2 122 9 126 8 127 3 161 4 181 4
digit+digit:35 6 68 15 158 14 181 11
digit+disabl:71 10
digit+drop:44 6
digit+duplicate:20 11
digit+eliminate:46 10 50 11
digit+enter:181 6
digit+equal:48 8
digit+ever:36 5
digit+except:40 3
digit+explain:15 8 16 7
digit+find:36 9
digit+forget:46 8
digit+from:19 7 69 3
digit+game:63 19 67 19 68 12 109 5
digit+go:9 10 44 14 59 4 108 8 182 6
digit+guess:9 7 19 3 26 10 28 4 35 3 63 2 67 10 68 8 70 4 80 9 164 6
digit+high:19 3 122 13 126 10
digit+his:206 3
digit+how:18 17 19 3
digit+i:15 3 17 3 18 2 19 6 20 4 35 3 36 3 37 4 55 7 63 9 68 3 69 6 71 3 80 5 127 2 161 7 181 5 182 4 206 -3
digit+instead:59 8 64 2
digit+into:40 5
digit+know:16 4 206 -2
digit+last:28 3 39 5 40 8 44 17 49 7
digit+leader:122 12 126 10
digit+leaderboard:122 22 126 22
digit+left:37 19 54 6
digit+long:18 10 68 6 206 -4
digit+longer:68 5
digit+lowest:19 10
digit+make:40 6 68 10 71 10 80 5 206 3
digit+many:18 15
digit+maximum:19 9
digit+mean:15 8 16 5 40 6
digit+microphone:189 15
digit+miss:37 11
digit+mod:63 14
digit+mor:20 9
digit+much:18 3 206 -2
digit+must:20 6 48 10 49 5
digit+nam:19 9
digit+new:11 4 63 6 67 7
digit+non:90 7
digit+not:5 7 15 6 16 6 37 8 49 14 64 6 90 10 206 -5
digit+off:50 11 71 8
digit+onc:20 9 182 6
digit+only:69 14 161 9
digit+oop:40 3
digit+open:108 10
digit+out:22 6 46 4 50 5 206 -3
digit+over:39 3
digit+own:80 7
digit+peter:206 8
digit+phon:206 8
digit+play:59 20 63 11 64 -2 67 16 68 11 69 3 206 -3
digit+player:113 10
digit+position:17 11 89 4
digit+possible:54 11 206 -5
digit+postcod:206 11
digit+preset:63 13 67 16
digit+profil:113 7
digit+put:35 8
digit+rang:19 11 206 -4
digit+repeat:20 16 71 12 72 15 206 -2
digit+resume:108 2
digit+right:17 12 89 9 90 3
digit+room:206 5
digit+row:26 13
digit+rules:50 11
digit+sam:20 12 40 3
digit+save:108 11 109 11
digit+scor:122 12 126 10
digit+search:36 4
digit+separately:181 14
digit+set:40 11 68 6 70 7
digit+smallest:19 11
digit+speaker:170 15
digit+start:35 7 63 9 67 6
digit+sur:22 7
digit+swap:39 5 40 3
digit+switch:59 4 63 11 64 -3 67 6 68 9 113 7 189 8
digit+tabl:117 4
digit+tak:46 5
digit+test:37 3
digit+than:20 4
digit+theme:90 9
digit+ther:18 2 19 15 20 5 89 4 90 6 206 -4
digit+tim:181 14 206 -3
digit+together:182 10
digit+touch:37 8
digit+turn:9 10 26 5 39 3 40 -4 70 5 71 6
digit+understand:15 6 16 6
digit+undo:44 13
digit+uniqu:20 11
digit+untried:37 16
digit+up:20 5 44 10
digit+use:19 1 20 6 35 5 36 3 64 9 68 7 164 8 170 8 189 7
digit+version:63 11
digit+voic:164 15
digit+what:9 10 16 3 17 9 19 18 22 2 23 6 26 -4 35 6 37 6 50 10 55 5 206 -6
digit+whit:16 14 89 6
digit+who:117 12 206 -4
digit+win:206 9
digit+without:71 8
digit+wrong:17 4
digit+yes:91 6
digit+you:89 3 91 6 206 -4
digit_#:26 15 36 14 40 8 46 5 48 9 49 7 67 -2 108 6 109 3 113 6 117 8 164 7 170 7 181 5 189 9 206 -3
digit_$:11 4 15 5 16 4 18 10 19 8 23 3 37 5 44 12 45 5 55 10 59 6 63 11 64 6 67 12 68 13 69 9 71 6 80 5 91 7 122 7 126 12 127 12 161 11 181 5 206 -3
digit_again:19 13 59 9
digit_all:20 14
digit_allow:20 3
digit_and:89 6
digit_another:71 13
digit_anyway:23 7
digit_at:181 9 182 5
digit_but:89 9
digit_by:158 13 181 12
digit_can:19 18 49 4
digit_code:68 13
digit_digit:68 15
digit_do:18 7 19 10
digit_duplicate:20 11
digit_for:80 7
digit_game:63 19 67 17 68 12
digit_go:19 4
digit_guess:67 18
digit_had:35 3 37 -2 50 8
digit_have:35 2 37 5 48 5 50 5
digit_i:5 5 28 5 35 9 37 7 206 -4
digit_in:182 8
digit_instead:59 12
digit_is:9 8 17 6 18 8 19 6 20 8 37 7 48 3 49 3 50 9 90 13 97 8 206 8
digit_long:18 6 68 8
digit_mean:15 5
digit_mod:63 11
digit_mor:20 3
digit_must:48 11
digit_of:9 16 54 12 55 7 70 11
digit_out:22 9
digit_over:39 3
digit_possible:20 5
digit_repeat:20 14 72 18
digit_right:91 3
digit_separately:181 10
digit_should:18 6 40 8
digit_this:37 9 206 -3
digit_to:40 3 69 4
digit_together:182 9
digit_version:63 11
digit_was:17 15 40 7 97 10 206 -3
digit_will:49 8
dinner:0 -9 1 -3 2 -4 3 8 6 -7 9 -3 10 5 11 7 14 -2 19 -2 20 -3 21 -2 23 -2 24 4 25 -2 31 5 33 -3 36 5 48 -3 54 3 58 -2 60 4 62 -2 65 -4 80 -2 82 5 90 9 91 -2 100 -5 101 -2 102 -3 103 -2 117 -2 124 2 127 -3 129 -2 132 5 145 3 148 10 149 -4 152 -2 159 4 172 3 174 3 177 6 188 -3 206 9 207 4
dinner+don:206 8
dinner+minute:206 8
dinner+tim:206 2
dinner+what:206 8
dinner_$:206 14
disabl:0 -4 20 -7 71 14 72 -5 98 -7 99 13 100 -2 130 -3 140 -3 148 -2 162 -2 171 -9 172 10 174 -2 177 -2 188 -5 189 -3 194 -4 195 13 196 -4 197 15 198 -13 199 12 206 -3
disabl+duplicate:71 13
disabl+echo:172 14
disabl+effect:197 7
disabl+key:172 11
disabl+limit:99 7
disabl+microphone:195 19
disabl+mod:199 13
disabl+repeat:71 7
disabl+sound:197 17
disabl+tim:99 8
disabl_braill:199 11
disabl_clock:99 10
disabl_duplicate:71 11
disabl_key:172 14
disabl_microphone:195 19
disabl_repeat:71 8
disabl_sound:197 17
disabl_tim:99 7
disagre:1 12 206 -2
disagre+i:1 13
disagre_$:1 9
do:0 5 1 4 3 4 5 -3 6 4 9 3 10 4 13 4 14 9 17 4 19 3 21 5 23 -2 25 3 42 3 46 -2 64 2 71 2 72 -4 98 -4 99 3 101 -2 110 2 137 2 149 -2 174 4 177 -3 180 2 200 3 206 3 207 3
do_#:11 4 15 7 16 6 128 6
do_#code:53 10 206 -4
do_#th:14 11
do_$:0 16 6 8 9 10 14 16 26 8 28 2 206 -7
do_all:130 7
do_clock:100 13 140 13 206 -4
do_code:21 15
do_colour:64 7
do_digit:19 3 20 2 181 14 206 -3
do_feedback:17 6
do_for:9 5 100 12
do_game:128 5
do_harder:61 1
do_he:206 6
do_her:14 14 206 -7
do_hint:137 17 206 -4
do_history:25 17 206 -6
do_i:6 10 9 7 13 7 14 15 19 5 21 9 22 15 37 1 42 7 55 4 100 7 107 11 117 -2 127 6 136 5 188 9
do_in:26 5 127 5
do_it:0 10 10 5 11 10 15 6 16 7 18 4 19 16 21 14 25 7 64 9 79 12 207 5
do_left:100 7
do_mastermind:128 7
do_misplac:16 2
do_my:25 9 50 7 56 12
do_new:11 10
do_next:14 13
do_not:0 -3 1 7 2 5 3 11 13 3 14 -3 15 4 16 5 17 4 46 2 49 4 71 8 80 4 99 10 128 3 150 4 152 7 153 4 163 6 172 10 174 9 180 5 183 4 206 9
do_note:136 11 206 -3
do_now:14 17
do_okay:57 19 206 -6
do_over:127 9
do_overall:127 9
do_result:17 6
do_save:141 16
do_scor:17 9
do_she:206 10
do_shop:206 5
do_sound:130 11
do_they:206 8
do_this:0 5 1 5 10 16 11 12 17 9 130 12 206 6
do_tutorial:129 19 206 -4
do_well:15 4 57 10 206 -5
do_what:131 16
do_with:55 6 206 -2
do_wrong:57 11 206 -3
do_you:6 6 14 2 19 3 42 4 55 7 58 4 81 11 128 3 148 8 158 3 206 -7
doctor:206 12
doctor+ring:206 6
doctor+text:206 11
doctor_$:206 13
dog:0 -6 1 -4 2 2 4 -2 5 -3 6 -3 10 -2 11 5 12 -3 13 -3 14 -2 17 -4 19 -3 23 -2 24 -2 25 8 26 -2 27 -3 28 -5 31 5 32 -2 35 -2 42 2 43 3 46 -2 47 -4 49 -3 50 -2 51 -2 52 2 57 -4 61 3 66 -2 72 -3 74 4 79 2 80 -3 90 3 91 -2 97 -3 98 -2 100 -2 102 -2 105 3 112 3 117 -3 122 -3 126 4 127 3 128 6 129 -3 134 -4 140 4 141 -2 144 3 148 4 149 7 150 -6 152 -2 153 9 155 -3 156 5 159 4 192 4
dog+fed:206 4
dog+wher:206 9
dog+work:206 7
dog+you:206 5
dog_$:206 11
dog_will:206 12
dollar:53 -3 206 10 207 -4
dollar+i:206 8
dollar+ow:206 1
dollar+paid:206 6
dollar_$:206 8
don:4 -3 6 -7 13 6 19 -2 22 -5 25 5 36 -3 42 -5 57 12 91 15 100 -4 127 9 206 4
don+faster:57 8
don+general:127 5
don+how:127 8
don+i:13 7 25 7 57 13 127 10
don+over:127 2
don+overall:127 5
don+sooner:57 5
don+tim:127 4
don+today:13 4
don+until:25 4
don+what:25 9 57 14 206 -2
don+you:206 5
don_$:57 8 91 13 206 -3
don_better:57 6
don_differently:57 7
don_far:25 9
don_faster:57 6
don_for:13 3
don_in:127 5
don_my:206 8
don_over:127 2
don_overall:127 5
don_sooner:57 5
don_to:13 7
don_until:25 4
door:1 -3 3 -3 4 -3 8 -2 10 4 14 5 18 -2 21 5 23 -4 31 -2 35 -3 37 2 40 2 43 -3 44 -2 45 8 47 -3 48 -8 50 4 51 -3 52 -3 54 -3 57 -2 58 -4 59 -3 60 4 61 7 69 3 72 6 74 -6 88 -4 89 -2 90 -2 91 -4 98 2 100 -3 102 4 106 -3 112 -2 114 2 117 -3 127 -2 128 -5 140 -2 146 3 151 -4 152 -3 155 2 156 4 159 -2 164 3 169 3 175 2 177 3 181 -3 190 -3 191 2 192 -2 200 -2 201 -2 203 6 205 2
door+lock:206 10
door+open:206 10
door+you:206 4
down:0 -3 3 9 13 11 25 -2 31 -2 32 6 45 -3 47 4 48 -2 50 4 52 4 53 -2 54 7 57 3 130 -2 149 13 150 -4 151 -3 152 -4 153 17 154 -6 155 14 196 -4 197 -2 206 7 207 6
down+effect:155 5
down+game:57 6
down+go:32 10
down+he:206 4
down+heat:206 5
down+how:54 5
down+i:50 8 52 6 54 8 206 3
down+keep:153 8
down+last:57 6
down+look:206 3
down+make:155 15
down+much:54 3
down+narrow:54 10
down+no:46 6
down+not:206 10
down+note:50 5
down+out:46 5 50 2 206 -5
down+oven:206 5
down+pac:149 3
down+pip:3 11 206 -4
down+program:13 4
down+put:206 5 207 8
down+quiet:3 9
down+rat:149 12
down+row:32 9
down+rules:50 7
down+shut:13 16 206 -3
down+slow:149 18 206 -3
down+small:149 4 153 8
down+sound:153 15 155 12 206 -3
down+spe:149 5
down+speech:149 6
down+switch:206 8
down+talk:149 7
down+tap:206 7
down+telly:206 7
down+ther:47 7 206 -6
down+turn:149 7 153 14 155 14
down+voic:149 6 153 2
down+volum:153 11 206 -3
down+what:50 11
down+write:46 6 47 6 50 4 52 7 206 -6
down+you:153 3
down_#:32 6
down_#code:206 -7 207 11
down_$:3 8 13 5 50 4 52 4 54 8 149 7 153 12 155 10 206 8
down_far:50 7
down_now:3 7 13 5 206 -2
down_oven:206 5
down_rat:149 10
down_row:32 10
down_small:149 3 153 10
down_sound:153 6
down_talk:149 7
down_tap:206 8
down_ther:46 4 47 4 206 -4
down_this:13 -3 46 7 57 6
down_volum:153 6
down_your:149 5
download:0 -3 185 5
download+hear:185 6
download+stronger:185 5
download_stronger:185 8
draft:6 -3 11 -4 38 5 42 25 43 5 45 16 127 -2 134 -2 135 28 138 -2 146 -2 206 -4
draft+enter:42 4
draft+from:38 4
draft+guess:38 4
draft+help:135 29
draft+i:42 17 206 -5
draft+over:45 9
draft+row:38 8
draft+start:45 16 206 -2
draft+type:42 4
draft+use:43 11
draft+what:42 18 206 -4
draft+work:38 4
draft_$:38 5 42 19 45 12 135 19 206 -3
draft_again:45 10
draft_anyway:43 10
draft_back:42 9 206 -2
draft_over:45 11 206 -2
driv:0 -7 1 3 3 -2 4 2 7 3 8 -2 9 -2 10 -3 11 -5 12 6 13 -3 17 -2 18 -6 20 7 21 -3 24 -2 25 5 28 -3 30 3 35 -3 37 2 42 -2 43 -4 48 -3 49 4 50 2 53 -2 55 -4 57 -4 58 -3 60 -2 63 -4 67 4 68 2 71 -2 80 -2 86 4 88 -2 90 -2 91 -3 92 -4 97 -3 100 -7 101 -5 104 1 105 -3 115 -2 129 5 143 2 149 5 153 -2 163 -2 170 4 190 -3 191 9 193 4 201 -3 202 -5 203 4 206 4
driv+how:206 9
driv+long:206 12
driv+what:206 -2
driv_$:206 8
drop:0 -3 2 -3 5 -2 12 24 44 9 133 -4 190 -2 206 -3
drop+last:44 10
drop+question:12 11
drop+text:44 8
drop_my:44 6
drop_question:12 12
drop_this:12 19 44 5 206 -3
drov:206 7
drov+i:206 6
drov+last:206 3
drov+london:206 3
drov+year:206 3
drov+yesterday:206 4
drov_for:206 3
drov_to:206 5
duplicate:0 -5 1 -3 3 -2 11 -2 13 -4 19 -5 20 23 25 -3 43 -3 54 -2 59 -4 64 -2 71 20 72 24 74 -4 80 -2 98 -2 148 -2 179 6 191 -4 196 -2 206 -4
duplicate+guess:179 10
duplicate+i:20 14 71 12 72 17 206 2
duplicate+make:71 6 206 4
duplicate+no:71 13
duplicate+not:71 10
duplicate+ounc:206 3
duplicate+play:71 10 72 8
duplicate+possible:20 7 206 -3
duplicate+sam:20 4
duplicate+ther:20 4 72 12 206 -4
duplicate+turn:72 11
duplicate+use:20 12
duplicate+without:71 12
duplicate_$:20 15 71 17 72 15 206 -4
duplicate_allow:20 13 206 -3
duplicate_chance:206 6
duplicate_check:179 10
duplicate_okay:20 9
duplicate_possible:20 8
dy:206 7 207 -5
dy+he:206 4
dy+i:206 4
dy+she:206 2
dy+sinc:206 7
dy+war:206 3
dy_$:206 8
e:206 13
e+e:206 4
e+g:206 8
e+h:206 6
e+i:206 5
e+l:206 6
e+n:206 5
e+p:206 4
e+t:206 8
e+y:206 7
e+z:206 4
e_i:206 4
e_is:206 5
e_n:206 4
e_p:206 4
e_t:206 6
e_w:206 3
e_y:206 4
ear:91 -2 153 10
ear+hurt:153 8
ear+you:153 9
ear_$:153 8
earlier:0 -3 2 -3 4 -4 11 -3 13 -2 25 4 43 -2 92 5 102 -3 107 10 108 -3 128 -2 156 26 206 -5
earlier+feedback:92 3 206 -2
earlier+game:107 10
earlier+go:25 6
earlier+i:92 5 206 -4
earlier+open:107 6
earlier+scor:25 6 92 4
earlier+through:25 7
earlier+what:156 9 206 -2
earlier+wrong:92 4
earlier+you:92 3 156 9 206 -4
earlier_$:92 3 156 22 206 -3
earlier_game:107 11
earlier_scor:25 6
earlier_turn:25 3
easier:0 -3 11 -2 12 -2 13 -4 20 -2 58 -3 60 29 61 -6 203 -2 206 -3
easier+game:60 11
easier+hard:60 11
easier+i:60 14 206 -3
easier+level:60 8
easier+make:60 13 206 -2
easier+mod:60 9
easier+someth:60 8 206 -1
easier+too:60 10
easier_$:60 18
easier_game:60 13
easier_level:60 7
easier_mod:60 10
easier_thing:60 10
easy:0 -3 11 -2 13 -2 25 -3 57 -2 58 -2 60 25 61 18 117 -6 118 -3 119 26 120 -4 121 -4 122 -4 123 -4 124 -4 125 -3 126 -4 128 -2 206 3
easy+game:60 16
easy+high:119 15
easy+i:60 16
easy+leader:119 14
easy+leaderboard:119 24
easy+level:60 9
easy+mod:60 12
easy+natur:206 10
easy+new:60 7
easy+next:60 6
easy+play:60 10
easy+preset:60 9
easy+put:60 3
easy+scor:119 14
easy+switch:60 9
easy+tim:60 7
easy+too:61 21
easy+version:60 9
easy_$:60 11 61 14 119 17 206 4
easy_difficulty:60 5
easy_game:60 17
easy_level:60 11
easy_mod:60 11
easy_thing:60 13
easy_version:60 9
eat:206 8
eat+green:206 9
eat_your:206 7
echo:13 -2 131 -4 171 13 172 15 177 -3 196 -3 197 -2 206 -3
echo+enabl:171 9
echo+i:172 3
echo+key:171 17 172 14 206 -3
echo+off:172 15
echo+stop:172 6
echo+turn:171 8 172 6
echo+type:172 4
echo_$:171 8 172 9
echo_all:172 6
echo_off:172 9
echo_on:171 16
echo_what:172 5
effect:3 -2 152 -3 153 -4 154 6 155 7 196 8 197 8
effect+loud:155 8
effect+make:155 9
effect+mor:197 4
effect+no:197 4
effect+off:197 7
effect+quiet:154 8
effect+quieter:155 3
effect+sound:154 6 155 9 196 5 197 9
effect+stop:197 7
effect+switch:196 6 197 2
effect+too:154 5 155 5
effect+turn:196 10 197 -4
effect_$:196 6 197 8
effect_down:155 5
effect_is:154 8 155 8
effect_quieter:155 4
egg:21 -3 206 9 207 -3
egg+he:206 3
egg+i:206 8
egg+paid:206 4
egg+ther:206 6
egg_$:206 6
egg_her:206 6
eh:2 14 206 -2
eh_$:2 15 206 -2
eliminate:19 -6 25 -4 26 -2 35 -6 37 -3 39 -2 40 -6 42 -3 46 18 47 -5 48 -5 49 9 50 12 89 -2 93 -2 206 -3
eliminate+from:49 4
eliminate+i:50 12
eliminate+last:49 6
eliminate+must:46 6
eliminate+off:49 7 50 6
eliminate+out:46 9 50 6
eliminate+position:49 13
eliminate+what:50 13
eliminate_#:46 11 49 11 206 -3
eliminate_$:46 9 50 3
eliminate_digit:46 9
eliminate_far:50 7
eliminate_off:49 6 50 7
eliminate_out:46 4 50 6
els:5 5 6 7 7 19 8 -3 11 -2 14 -5 19 -3 23 -3 25 -2 28 -3 47 -4 55 -3 57 -2 58 11 74 -3 89 4 115 4 128 -4 174 4 177 -5 206 -4
els+friend:174 4
els+go:174 4
els+i:5 5 6 10 58 12 115 6 174 4 206 -5
els+listen:174 4
els+not:174 5
els+play:58 16
els+position:89 6
els+right:89 6
els+someth:5 8 115 9 206 -3
els+somewher:89 4
els+talk:174 5
els+ther:7 13 206 -3
els+what:6 8 7 18 58 12 206 -4
els_$:5 3 7 15 115 6 206 -2
els_can:6 10 58 15
els_do:174 4
els_is:7 11
enabl:0 -3 2 -2 20 -3 71 -3 72 10 98 11 99 -3 100 -3 102 -2 130 -8 131 -2 140 -3 148 -5 171 7 172 -6 174 -3 188 -7 189 -3 191 -2 194 17 195 -3 196 15 197 -3 198 13 199 -4 206 -4
enabl+key:171 9
enabl+microphone:194 17
enabl+mod:198 5
enabl+repeat:72 11
enabl+sound:196 17 206 -2
enabl_braill:198 15
enabl_clock:98 13
enabl_key:171 9
enabl_microphone:194 16
enabl_repeat:72 13
enabl_sound:196 17
end:0 -5 4 -3 10 -2 11 -3 13 15 14 -3 19 -3 21 -3 23 8 40 5 43 -2 45 -2 46 -9 47 -5 48 16 49 12 55 -2 76 18 80 -3 105 9 157 -4
end+except:40 2
end+go:49 8
end+guess:40 11
end+i:13 17 35 3 105 12
end+keep:40 7
end+later:105 9
end+match:76 23 206 -5
end+must:48 10
end+not:49 12 206 -3
end+note:48 7
end+only:40 5
end+play:35 3
end+position:35 5
end+remember:48 5
end+rest:40 5
end+sam:40 3
end+sit:48 4
end+ther:48 9
end+tim:206 8
end+tomorrow:105 8
end+what:23 12 35 5 206 6
end_$:13 14 23 6 40 5 48 3 49 4 206 6
end_for:13 5
end_her:13 9
end_in:49 6
end_it:105 13
end_match:76 18 206 -5
end_my:76 8
end_now:13 5
end_on:48 10 49 10
end_this:76 10 105 5
end_to:13 4
end_with:48 15 49 6
enough:0 -9 1 5 3 16 4 -2 5 -2 6 -5 7 4 8 -2 9 2 10 -2 11 -3 12 -3 13 5 14 3 17 -2 19 -3 20 -5 24 -4 26 -3 28 -3 35 1 37 -2 42 -2 43 -2 46 -3 47 -2 53 -3 55 -2 57 -4 58 3 60 7 61 -2 64 7 71 -3 72 9 79 -3 80 -6 88 2 90 -2 93 -3 94 2 100 -3 101 -2 102 4 112 -1 115 5 128 -2 129 -1 133 2 135 2 148 -7 149 -3 150 4 151 -3 152 6 153 -6 158 -2 161 -2 163 1 173 2 174 -2 190 -3 191 -6 193 7 194 5 198 3
enough+go:9 3
enough+hear:3 8
enough+i:3 15
enough+left:9 5
enough+loud:152 12
enough+mor:9 2
enough+no:1 8 206 -4
enough+not:152 9 206 10
enough+talk:3 11
enough+tim:206 11
enough+today:13 5
enough+tonight:13 10
enough+turn:9 4
enough+work:206 8
enough_$:1 4 3 21 152 9 206 6
enough_already:3 11
enough_for:13 15 206 -7
enough_mor:9 3
enough_talk:3 11
enough_turn:9 4
enter:0 -3 25 -4 28 3 42 8 43 5 50 -2 53 -3 97 -2 115 10 181 10 206 -3 207 6
enter+guess:43 7
enter+i:42 9 115 10 181 11 206 -3
enter+nam:115 11
enter+off:43 8
enter+previously:28 6
enter+separately:181 12
enter+theme:181 6
enter+what:28 5 42 12
enter_#code:206 -2 207 8
enter_digit:181 7
enter_far:42 11
enter_in:42 3
enter_it:181 6
enter_my:43 6 115 11
enter_previously:28 5
enter_theme:181 7
entropy:81 -2 82 -3 84 29 186 -3 206 -2
entropy+strategy:84 21
entropy+use:84 23
entropy_$:84 22
equal:40 -4 48 14 49 -7
equal+position:48 7
equal_#:48 13
escap:0 -3 12 21 153 -2 206 -4
escap_$:12 15
espresso:206 7 207 -2
espresso+i:206 6
espresso+ounc:206 4
espresso+roast:206 3
espresso+singl:206 6
espresso+sugar:206 3
espresso_$:206 5
espresso_with:206 3
euro:53 -2 206 12 207 -5
euro+i:206 10
euro_$:206 8
even:13 -2 53 7 97 -4 148 13 206 -4 207 -3
even+good:148 12 206 -3
even+might:53 2
even_$:148 12 206 -3
even_is:53 9 206 -2
ever:19 -3 26 -3 36 9 57 -3
ever+i:36 8
ever+play:36 5
ever+use:36 4
ever_play:36 4
ever_use:36 6
everyon:57 -2 128 -2 206 13
everyon+i:206 13
everyon+play:206 8
everyon_play:206 10
exact:89 13 206 -5
exact+plus:89 11 206 -4
exact_plus:89 11 206 -4
exactly:0 7 1 8 91 19 130 -4 206 -5
exactly+good:0 9
exactly+i:0 7 206 -3
exactly+not:1 11 206 -2
exactly+right:0 8
exactly+sound:0 6
exactly+yes:0 -2 91 4
exactly_$:1 12 91 15 206 -4
exactly_good:0 7
exactly_it:91 14
exactly_okay:0 7
exactly_right:0 9
exampl:10 -5 57 -1 58 -4 129 17 200 -3 206 -3
exampl+i:129 15 206 -2
exampl+tak:129 6
exampl+through:129 9
exampl+walk:129 4
exampl_$:129 10
except:2 -4 39 6 40 7 41 -4 48 -5 49 -3 206 -2
except+keep:40 6
except+last:39 4 40 3
except+make:40 4 206 -2
except+sam:39 5
except+switch:39 6
except_#th:39 3
except_change:40 3
except_end:40 3
except_last:39 5
except_make:40 5 206 -2
except_with:40 6
excus:0 2 1 -4 2 6 3 10 4 -4 5 -5 7 8 8 -2 10 -3 11 -3 13 -6 14 9 15 4 17 6 19 -2 21 5 25 -3 26 -4 27 -2 28 -4 31 3 32 3 36 -2 40 -3 46 -2 48 5 55 -6 58 -2 62 6 63 5 66 5 67 -4 72 -4 73 2 77 2 88 -3 89 -2 91 -4 99 -2 101 6 102 -3 103 -2 105 -2 107 -5 108 3 112 -2 114 5 117 -2 127 -4 128 -4 131 -3 135 2 147 -4 148 -2 150 -2 151 5 152 -2 156 -4 157 3 161 -2 172 3 173 -2 174 -2 175 -2 177 -2 181 -3 184 -2 185 -2 191 -2 196 4 200 -2 206 -3
excus+i:2 7
excus_i:2 6
expert:0 -3 11 -3 12 -2 13 -2 62 33 117 -4 118 -3 119 -3 120 -3 121 25 122 -3 123 -3 124 -3 125 -2 126 -3 128 -2 206 -3
expert+game:62 19
expert+guess:62 7
expert+high:121 16
expert+leader:121 14
expert+leaderboard:121 24
expert+level:62 7
expert+mod:62 7
expert+new:62 9
expert+play:62 18
expert+preset:62 15
expert+scor:121 13
expert+switch:62 6
expert_$:62 15 121 19
expert_game:62 20
expert_level:62 8
expert_mod:62 8
explain:0 -3 2 -2 7 -5 8 8 11 -3 12 -2 13 -2 15 10 16 11 17 12 25 5 28 -2 43 -2 50 -4 52 -4 55 -2 56 -3 57 -2 63 -3 91 -3 92 -3 94 -3 98 -3 99 -3 100 -2 102 -3 107 -3 117 -5 127 -4 128 15 130 9 136 11 137 16 140 11 141 12 148 -3 159 17 161 -2 162 -2 196 -2 197 -2 206 -4
explain+feedback:17 13
explain+full:159 6
explain+game:8 3 128 16
explain+hint:137 15 206 -1
explain+how:128 9
explain+i:8 6 128 13 130 9 206 -3
explain+last:17 9
explain+mastermind:128 9
explain+misplac:16 11
explain+mor:159 15
explain+note:136 14
explain+play:128 5
explain+position:15 14
explain+result:17 9
explain+rules:8 12
explain+save:141 19
explain+scor:17 11 159 15
explain+sound:130 17
explain+whit:16 8
explain+work:128 8
explain_all:25 4 159 4
explain_black:15 7
explain_board:25 10
explain_clock:140 20
explain_coach:137 15
explain_game:128 14
explain_hint:137 13
explain_how:128 7
explain_i:128 8 130 6
explain_misplac:16 10
explain_mor:159 11
explain_my:17 18
explain_note:136 13
explain_rules:8 12
explain_save:141 18
explain_scor:159 16
explain_sound:130 19
explain_thing:159 10
explain_this:17 9 128 7
explain_well:15 13
explain_whit:16 8
explanation:103 -5 159 18
explanation+fuller:159 13
explanation+longer:159 13
explanation_$:159 15
export:0 -2 2 -3 11 -2 13 -2 24 -2 110 35 177 -3 206 -4
export+fil:110 5
export+game:110 22
export_$:110 19 206 -3
export_as:110 11
export_game:110 21
export_it:110 5
export_to:110 19 206 -2
extend:98 -6 99 -5 100 -7 102 -2 103 28 140 -6 206 -4
extend+tim:103 13 206 -4
extend_$:103 16
extend_clock:103 18
extend_my:103 12
extend_tim:103 9 206 -2
extra:100 -2 101 -3 103 15 206 -3
extra+i:103 16 206 -4
extra+minute:103 11 206 -3
extra+small:103 8
extra+tim:103 14
extra_minute:103 10 206 -2
extra_tim:103 13
f:206 6
f+g:206 6
f+you:206 4
f+z:206 4
f_you:206 6
fals:1 14 24 -1
fals_$:1 10
fam:6 -3 58 -2 117 8
fam+hall:117 8
fam+i:117 7
fam_$:117 6
far:0 -2 2 -2 6 -4 9 9 13 -2 14 -6 19 -4 22 9 25 11 28 -4 30 8 35 7 37 4 42 14 50 11 55 -3 56 -3 100 -3 127 -7 149 3 150 9 156 -3 206 -6
far_$:9 9 22 8 25 14 30 9 35 5 37 4 42 12 50 9 206 -2
far_back:25 6
far_fast:149 8
far_have:54 4
far_is:54 8
far_slow:150 12 206 -2
far_too:149 4
fast:0 -3 1 -5 2 -4 3 -3 4 7 7 -4 11 -2 12 -2 13 -2 42 -3 101 9 149 20 150 20 152 -5 153 -3 159 -3 161 -4 174 -3 191 -4 200 -2
fast+go:149 17 206 -6
fast+i:101 9 149 13 206 -5
fast+john:206 9
fast+less:149 12
fast+mor:150 15
fast+much:149 9 150 13 206 -2
fast+not:4 8 149 13 206 -9
fast+rest:101 5
fast+small:150 14
fast+tak:101 5
fast+talk:149 6 150 5
fast+tim:101 3
fast+too:149 14 206 -1
fast+voic:149 6
fast+wait:4 8
fast+way:149 8
fast+you:149 13 206 -4
fast_$:149 11 150 18
fast_break:101 8
fast_breather:101 5
fast_for:149 20 206 -2
fast_rest:101 5
fast_wait:4 11
faster:0 -3 2 -2 3 -2 7 -3 13 -2 57 13 61 -5 88 -3 91 -2 128 -2 149 -2 150 28 152 -2 153 -2 159 -2 191 -2 206 -3
faster+go:150 8
faster+i:57 12 206 -2
faster+make:150 13
faster+mor:150 13
faster+much:150 9
faster+play:57 11
faster+talk:150 8
faster+voic:150 10
faster_$:57 9 150 23
fat:90 10 206 -2
fat_#:90 10 206 -3
fed:206 9
fed+homework:206 5
fed+you:206 9
fed_my:206 7
feedback:2 -4 5 -2 10 -2 16 -3 17 16 55 -2 57 15 92 6 128 -2 130 -2 185 -1 206 -5
feedback+game:57 4
feedback+i:17 6 57 13 92 8 206 -4
feedback+last:17 6 92 5
feedback+mean:17 6
feedback+not:17 9
feedback+put:92 6 206 -2
feedback+tim:92 5
feedback+understand:17 7
feedback+what:17 4
feedback+wrong:92 7
feedback+you:92 5 206 -2
feedback_$:17 10 57 12
feedback_befor:92 3
feedback_earlier:92 4 206 -2
feedback_last:92 5
feedback_mean:17 4
feedback_on:57 6
feel:0 -2 53 -2 97 -6 206 6 207 8
feel+good:207 5
feel+i:206 5 207 7
feel+tru:206 5
feel+you:206 7
feel_about:207 4
feel_this:207 7
feel_you:206 6
fell:206 9
fell+whil:206 9
fell_back:206 10
fetch:206 6
fetch+i:206 6
fetch+tea:206 4
fetch+you:206 6
fetch_i:206 3
few:25 -7 28 -9 29 16 31 -2
few+go:29 11
few+guess:29 8
few+last:29 7
few+previous:29 14
few+repeat:29 6
few+row:29 9
few+what:29 11
few_go:29 11
few_guess:29 9
few_row:29 9
fewer:6 -2 161 19
fewer+word:161 12
fewer+wordy:161 13 206 -3
fewer_word:161 12
fewer_wordy:161 13 206 -3
fil:105 -8 106 -6 107 -6 108 -3 110 18 111 9
fil+from:111 11
fil+game:110 12 111 10
fil+import:111 4
fil+open:111 10
fil+save:110 19
fil+write:110 13
fil_$:110 14 111 7
film:206 7
film+i:206 9
film_$:206 7
fin:0 12 24 -3 53 -2 163 -4 191 10 206 7
fin+i:0 11 206 8
fin+know:206 4
fin+might:206 4
fin+quite:0 7 206 -3
fin+she:206 3
fin+they:206 4
fin+voic:191 9 206 -3
fin+wonder:206 5
fin+you:206 6
fin_$:0 6 191 6 206 9
fin_to:0 13 206 -6
find:2 -2 13 -3 22 5 36 18 40 -2 43 -5 46 -4 79 -1 80 9 91 5 100 -2 206 11
find+hush:206 9
find+i:22 6 80 8 206 13
find+medicin:206 6
find+mor:206 6
find+onc:206 4
find+only:206 6
find+out:22 6 206 5
find+own:80 2
find+sur:22 2 206 3
find+theme:206 4
find+tim:206 6
find+what:22 7 206 -3
find+when:206 5
find+you:80 9 91 6 206 5
find_#:36 18 206 -7
find_digit:36 7
find_in:206 5
find_it:80 13 206 -5
find_mor:206 7
find_my:91 7 206 5
find_out:22 7 206 4
find_theme:206 5
fit:50 -5 52 -6 53 9 54 2 56 15 136 -3 206 -3
fit+how:54 3
fit+many:54 4
fit+note:56 14
fit+still:54 4
fit+ther:54 4
fit+verify:53 6
fit+whether:53 1
fit_$:53 7 54 2 56 11
fit_all:53 6
fit_with:53 4
fix:28 -6 92 6
fix+i:92 9
fix+last:92 7
fix+scor:92 6
fix_last:92 9
flight:2 -2 25 -1 97 -7 206 11 207 -4
flight+his:206 4
flight_is:206 4
flight_was:206 10
football:75 -2 206 16
football+play:206 11
football+scor:206 6
football+tomorrow:206 7
football+what:206 7
football_$:206 10
football_scor:206 7
for:0 3 11 -2 13 4 28 -2 36 3 39 -3 40 4 55 -2 101 4 110 2 117 -2 118 2 119 3 120 2 121 3 122 4 123 3 124 4 126 5 174 4
for_#:13 10 36 18 40 20
for_#code:25 12 206 -6 207 7
for_#th:3 7 26 -3 49 2 101 15
for_$:4 9 14 9 101 9 130 18 174 12 206 -5
for_any:206 5
for_breakfast:206 10
for_bull:125 22
for_colour:123 25
for_digit:122 17 126 20
for_dinner:206 9
for_easy:119 22
for_expert:121 25
for_fast:101 5
for_game:24 13
for_go:9 7
for_guess:9 5 26 6
for_hard:120 27
for_he:206 6
for_help:206 6
for_i:149 12 206 3
for_it:0 22 206 -3
for_last:35 11
for_later:105 13
for_london:206 7
for_lunch:206 10
for_minute:3 4 101 7 174 5
for_mistake:56 7
for_my:26 4 207 9
for_next:105 9
for_now:1 9 13 23 101 8 174 11 206 -7
for_position:35 9 49 7
for_row:26 8
for_school:206 9
for_scor:162 14
for_she:206 5
for_small:101 5
for_standard:118 23
for_station:206 3
for_sur:22 14 47 12 206 -3
for_tea:206 8
for_tim:100 12
for_today:13 18 206 -7
for_tomorrow:105 9
for_tonight:13 9
for_uniqu:124 24
for_whil:101 -2 174 2 206 -6
for_you:80 10 206 5
for_your:24 9 206 -2
forc:87 15
forc+strategy:87 12
forc+use:87 14
forc_$:87 13
forget:1 -2 2 -3 7 -2 14 -3 17 -3 24 4 34 2 43 3 47 -4 49 3 50 -3 51 6 52 6 54 3 57 -3 60 3 62 5 64 -3 65 4 69 3 88 -4 90 3 100 -2 101 -1 102 2 103 -2 105 4 106 -6 107 -2 117 4 152 -2 156 3 157 -2 163 4 190 4 191 -2 198 -3 199 2 207 3
forget+game:128 13
forget+guess:28 5 206 -2
forget+i:128 4
forget+last:28 -2 51 5
forget+note:51 15 52 12 206 -3
forget+rules:8 14
forget+tim:28 2 206 -3
forget+what:28 9
forget_about:46 11
forget_all:52 6
forget_game:128 12
forget_my:52 9 206 -2
forget_note:51 13 52 7 206 -2
forget_of:52 6
forget_rules:8 8
forget_this:51 5 128 7 206 6
forget_what:28 15 206 -3
forward:0 -3 13 -3 14 -2 26 -2 27 -2 31 -3 32 13 88 -3 157 24 206 -4
forward+go:32 8 157 24 206 -4
forward+mov:32 8
forward+row:32 18
forward_#:32 6
forward_$:157 21
forward_row:32 13
franc:206 8
franc+what:206 5
franc_$:206 5
fre:0 -3 191 14 206 -4
fre+hand:191 14 206 -4
fre_$:191 12 206 -4
fridg:6 -1 206 11
fridg+milk:206 2
fridg+no:206 2
fridg+shut:206 4
fridg+ther:206 3
fridg+you:206 13
fridg_$:206 12
friend:0 6 1 -2 2 -4 4 4 5 2 6 -3 20 -2 21 5 25 6 28 -3 30 -3 42 -3 44 5 45 3 46 -2 49 -2 55 2 57 -3 61 3 67 3 68 -3 69 2 72 3 74 9 91 3 93 -2 97 -2 127 -3 128 -2 129 3 149 -2 194 -3 196 -2 203 3 206 7
friend+go:74 13 174 5 206 -10
friend+guess:206 -3 207 6
friend+i:74 8 206 -3
friend+join:74 10 206 -2
friend+listen:174 6 206 -3
friend+not:174 4 206 -5
friend+phon:206 13
friend+play:74 14 206 -6
friend+ring:206 8
friend+talk:174 4
friend+text:206 6
friend+they:206 6
friend+too:74 4
friend_$:74 12 206 18
friend_do:174 5
friend_els:174 5
friend_have:74 17 206 -6
friend_join:74 10 206 -2
friend_play:74 10
friend_tell:206 3 207 4
friend_think:207 4
friend_want:206 -4 207 11
from:0 4 1 -4 3 3 6 -2 11 7 12 -2 13 6 19 4 20 -2 26 2 28 -2 36 4 38 3 41 5 43 4 45 -2 52 -3 55 -14 69 4 102 7 106 3 110 -2 111 11 117 -3 121 3 123 4 128 9 137 -5 148 4 155 3 162 3 181 5 190 -2 201 3 206 -3 207 3
from+game:111 11
from+guess:11 10 38 6 41 5
from+i:14 4 19 3 69 4 206 -5
from+import:111 13
from+last:41 10
from+open:111 11
from+position:49 6
from+previous:25 4
from+row:41 6
from+scratch:11 10
from+start:11 4 19 7 41 10
from+ther:19 6
from+use:19 -4 69 5
from+what:14 7 19 7 206 3
from+work:38 6
from+you:14 7 206 -7
from_#:19 7
from_$:19 3 69 5 111 12
from_best:11 8 25 4
from_fil:111 12
from_guess:38 7
from_i:14 6
from_my:41 9
from_position:49 4
from_scratch:11 9
front:46 -3 48 7 49 8 206 -5
front+not:49 7 206 -3
front+sit:48 7
front_$:48 4 49 6 206 -3
full:2 -3 7 -8 159 13
full+mor:159 11
full+scor:159 5
full_$:159 10
fuller:23 -2 159 17
fuller_answer:159 15
fuller_explanation:159 12
fun:1 -6 3 -3 5 -4 6 6 7 4 8 -2 10 6 11 -4 12 -6 14 -3 17 -5 18 -2 19 2 21 -3 23 -4 24 7 26 -3 32 -2 42 -3 43 -6 46 -3 47 -3 48 -3 50 8 51 4 53 3 56 -5 57 -7 60 -2 61 -2 63 -2 64 -4 67 7 71 -3 72 5 73 3 74 3 79 -3 80 2 81 -2 88 7 91 -4 93 -3 97 -5 98 -2 100 -2 101 -7 102 4 107 -2 112 -2 117 3 126 -3 128 -1 129 -2 152 9 153 -2 154 -4 157 5 158 -3 165 5 172 -2 185 4 188 2 190 -5 191 4 192 -2 196 -3 200 -2 203 4 206 -5 207 -6
fun_$:24 15 206 -4
g:206 9
g+h:206 4
g+n:206 2
g+t:206 5
g+you:206 6
g+z:206 6
g_$:206 4
g_e:206 6
g_n:206 3
game:3 -2 6 -3 8 4 11 7 12 6 13 6 24 3 25 4 42 -3 55 -3 57 6 58 14 59 6 60 5 61 4 62 6 63 7 64 4 65 4 66 3 67 6 73 4 98 4 102 6 105 7 106 8 107 10 108 5 110 5 111 8 128 10 129 4 138 14 148 4 177 -2 206 -3
game+game:57 4
game+go:12 15 70 11 107 10 206 -3
game+goal:128 6
game+good:24 20 148 4
game+guess:62 8 63 4 64 3 65 6 66 3 67 9 70 3
game+hard:61 15 62 4 206 -3
game+harder:61 4
game+hardest:62 9
game+hello:148 8 206 -4
game+help:138 35 206 -3
game+how:57 13 127 9 128 6 206 -3
game+i:0 4 8 6 11 4 57 3 58 11 59 6 63 5 68 4 70 3 107 9 127 3 128 8 129 7
game+idea:128 7 206 -3
game+import:111 23
game+keep:105 5
game+kill:13 13
game+know:128 10 206 -7
game+last:57 13
game+level:58 7
game+look:57 6
game+make:11 6
game+many:127 11
game+medium:59 9
game+mor:11 7 13 10
game+morn:148 8
game+most:62 10
game+nam:106 25
game+new:59 7 61 6 62 5 64 6 65 6 66 8 67 11 206 7
game+next:60 3 61 4 105 8
game+no:13 10
game+not:128 9 206 8
game+old:107 18
game+open:107 16 108 11 111 7
game+overall:57 7
game+per:70 5
game+play:8 11 11 12 62 5 68 8 74 2
game+player:74 11
game+put:60 5
game+quit:13 21 206 -3
game+rat:57 8
game+regular:59 15 206 -3
game+remember:105 6
game+repeat:8 6
game+restart:11 14
game+resume:102 16 108 12
game+review:57 14
game+rules:8 16
game+save:105 12 106 6 107 6 108 5 109 11 110 5
game+set:70 9
game+standard:59 17
game+start:11 16 61 2 63 6 64 4 65 4 67 4 206 6
game+straight:12 16 206 -2
game+sur:128 6 206 -7
game+surrender:10 11
game+switch:59 5 60 3 62 7 63 7 67 4 74 5
game+tak:129 6
game+talk:57 6
game+ther:129 3 148 5
game+through:57 3 129 9
game+tim:60 3 61 3 98 17 105 4 206 -2
game+trial:129 9
game+turn:70 3
game+tutorial:129 16
game+type:58 10
game+under:106 3
game+understand:128 9
game+uniqu:65 22 206 -2
game+up:10 6
game+use:64 6
game+usual:59 12
game+variant:58 6
game+walk:129 11
game+what:8 9 19 4 58 11 107 10 128 14 206 -7
game+work:128 7
game+write:110 4
game+you:24 3 206 -9
game_#:108 17 109 8
game_$:0 7 11 9 12 9 13 5 24 10 57 3 58 13 59 6 60 5 62 7 63 5 64 2 65 5 66 4 67 5 68 3 98 4 102 8 105 4 107 9 108 -3 110 3 111 3 128 9 129 5 138 11 148 11
game_about:128 8
game_as:106 11 110 4 206 -4
game_difficulty:58 9
game_digit:108 3 109 5
game_do:107 10 127 13
game_far:25 15
game_for:105 7
game_from:111 12
game_had:107 5
game_have:107 14
game_in:57 4
game_is:8 14 58 -3
game_level:58 7
game_next:60 4 61 4
game_of:66 5
game_overall:57 7
game_play:128 9
game_to:110 11
game_type:58 7
game_under:106 3
game_use:64 7
game_variant:58 6
game_with:106 5
game_work:128 8
gat:206 10
gat+lock:206 6
gat+you:206 11
gat_$:206 8
general:9 -4 36 -2 57 -3 127 8
general+how:127 9
general+i:127 10
general_$:127 10
genetic:19 -3 43 -3 81 -2 82 -3 83 -2 84 -2 85 31 86 -2 206 -2
genetic+strategy:85 22 206 -2
genetic+use:85 24 206 -1
genetic_$:85 22
get:0 2 2 5 11 3 13 3 14 -4 21 3 22 -2 28 4 30 5 36 -2 43 -2 44 3 50 -2 90 4 91 3 93 -3 97 -2 98 -2 101 3 102 3 107 -3 117 4 150 4 152 3 153 3 155 -2 161 2 177 3 185 5
get_#:11 10 21 14 47 11 89 7 92 9 206 -6
get_$:25 4 28 17 30 6 100 3 127 8 206 -4 207 4
get_another:11 12
get_any:9 5 90 16 206 -6
get_anyth:90 8 206 -4
get_back:102 18
get_best:30 3 117 9
get_better:57 10 185 6
get_black:15 8
get_closer:54 10
get_delete:45 8 46 8 52 9 99 8 109 9 206 -4
get_enough:9 3
get_far:42 18
get_for:25 8
get_fridg:206 8
get_help:6 13
get_how:128 4
get_i:0 12 13 13 206 6 207 7
get_in:17 7 42 6
get_it:2 3 3 12 10 9 57 12 91 15 185 9 206 -10
get_last:28 -2 92 9
get_left:9 10 100 -7
get_many:9 4
get_minute:28 4
get_misplac:28 6
get_most:30 13
get_mov:150 14 206 -2
get_my:5 7 91 16
get_nearly:54 9 206 -2
get_next:55 8
get_no:90 4
get_non:90 4
get_nowher:55 15
get_on:12 17 25 8 57 6 206 -3
get_out:13 9
get_previously:28 6
get_quit:54 8
get_right:17 3 28 4
get_singl:90 6
get_small:55 6
get_som:6 7
get_still:9 2
get_stronger:185 13
get_theme:90 5
get_this:0 6 2 21 92 12 206 -8
get_to:13 17 100 5 206 -6
get_warmer:54 5 206 -3
get_well:28 4
get_what:2 6
get_wrong:17 7
get_your:206 11
girl:24 -2 148 -3 206 14
girl+good:206 13
girl_$:206 9
give:0 -2 2 6 4 3 5 7 6 6 8 -4 10 15 11 -3 13 -2 19 -2 22 4 28 6 53 -3 55 4 57 5 59 5 60 4 61 4 62 5 68 3 70 3 79 5 88 4 92 -2 98 4 99 -2 101 5 103 6 106 6 127 6 128 5 129 3 130 -2 156 -3 161 3 162 4 182 5 206 4 207 9
give_#code:206 -7 207 19
give_all:182 9
give_best:117 9
give_digit:181 5
give_i:2 8 4 8 5 10 6 6 10 -8 22 6 25 4 26 -3 28 6 55 7 57 6 59 8 60 5 61 7 62 5 64 4 68 2 70 5 88 6 98 7 101 6 103 9 127 8 128 6 129 6 161 3 162 7
give_in:10 21 206 -7
give_it:182 9 206 8
give_nam:106 15
give_this:206 10
give_to:206 9
give_up:10 25 206 -6
give_wrong:92 6
give_you:79 15
glass:127 -2 206 11
glass+i:206 6
glass+what:206 8
glass+you:206 5
glass_$:206 10
go:0 5 1 -2 9 7 11 5 12 3 13 5 14 7 26 4 28 4 32 3 43 4 44 3 57 3 70 4 88 11 91 -2 102 -3 149 4 156 4 157 5 158 -2 172 2 174 3 196 -2 204 2 206 3
go+go:7 9 26 4 28 6 206 -4 207 2
go+guess:26 6 80 8 206 -1
go+hard:61 8
go+hear:28 4
go+high:19 13
go+hom:206 6
go+how:9 7 19 11 28 7 100 10 206 -2
go+i:9 7 13 8 25 -3 57 4 70 4 174 3 182 3
go+instead:70 5
go+keep:7 9 88 16 206 -2
go+keyboard:192 8
go+last:9 5 28 3 29 10 206 2 207 5
go+left:9 12
go+less:149 4 150 7
go+level:59 6
go+listen:174 7 206 -3
go+london:206 10
go+long:100 8 206 -4
go+make:9 3 70 11 206 -4
go+many:100 9
go+mod:191 6 192 5 193 3
go+mor:9 4 11 7 61 7 149 7 206 -3
go+most:28 5 30 13
go+mov:57 10
go+much:9 3 100 4 150 11 206 -3
go+must:13 8 48 4 206 -3
go+nearly:9 4
go+next:11 13 32 9 206 -3 207 8
go+no:206 7
go+nobody:206 10
go+normal:160 8
go+not:49 6 149 7 174 6 206 12
go+note:50 13
go+old:25 7
go+out:206 -6
go+over:2 4 11 9 57 13 206 -3
go+past:2 3 25 4
go+play:57 10 59 5 76 10
go+player:113 9
go+position:30 4 35 12 48 3 206 -3
go+previous:28 14 29 12
go+profil:113 9
go+put:26 2
go+quit:206 -2
go+reader:193 13
go+regular:59 5
go+remind:30 5
go+repeat:25 4 29 9
go+review:25 9 206 -2
go+row:26 2 31 13 32 17 206 -3
go+rules:8 7
go+save:107 4 108 5 206 -5
go+school:206 10
go+scor:25 4 30 6
go+second:100 9
go+set:70 3 147 5 206 2
go+sleep:174 15 206 -4
go+slow:149 5 150 11
go+slower:149 7
go+small:149 6
go+solo:76 5
go+sound:130 11
go+speech:160 3
go+standard:59 9
go+start:27 8 48 8 49 3 206 -4
go+station:206 3
go+straight:12 7
go+successful:30 4
go+talk:174 5
go+theme:25 4
go+ther:100 6 206 -7
go+through:2 7 8 5 25 10 35 10 50 5 130 8 147 6
go+throw:10 8 206 -3
go+tim:13 13 206 1
go+today:13 -7 206 11
go+tom:206 5
go+tomorrow:206 4
go+towel:10 7 206 -2
go+town:206 5
go+turn:25 3 26 9 206 -4
go+type:192 10
go+up:10 6 19 8 31 10 147 4 206 -6
go+use:206 4
go+usual:160 9
go+voic:191 11 206 -2
go+way:150 4
go+what:9 12 25 7 26 7 28 -3 29 4 30 9 57 7 156 -1 206 -4
go+wher:57 7 206 -4
go+whos:14 13 206 -2
go+word:160 6
go+wrong:57 12
go+year:206 2
go+yes:0 5
go+yesterday:206 4
go+you:150 4 206 -5
go_#:26 17 206 4
go_#code:207 7
go_#th:48 3 49 7 206 -3
go_$:9 6 11 13 13 16 19 7 25 3 26 2 28 8 29 8 30 7 70 8 74 6 80 6 88 14 100 5 182 6 206 7 207 5
go_again:25 7 26 6 28 4
go_ahead:0 14 88 14 206 -2
go_all:11 8
go_as:74 6
go_at:48 10 49 6 206 -1
go_back:5 7 12 6 25 3 27 6 31 9 44 9 59 5 76 7 107 4 108 6 156 18 160 9 206 -6
go_digit:9 5 26 4
go_do:28 7
go_down:32 12
go_far:9 4 30 6 150 6
go_fast:149 7 206 -4
go_for:0 16 13 -5 206 10 207 10
go_forward:32 10 157 23 206 -3
go_game:70 11
go_get:30 11 206 -3
go_go:28 5
go_had:9 5 30 4
go_have:9 4 206 -2
go_hom:206 6
go_i:9 6
go_in:48 6
go_instead:70 4
go_is:9 13 14 15 206 -4 207 5
go_left:9 14
go_less:149 8 150 5
go_mor:61 8 149 6
go_much:150 12
go_now:14 11 80 10 206 -6
go_on:0 9 7 5 14 4 32 7 88 14
go_over:2 7 11 7 57 14 206 -2
go_scor:28 4
go_slow:149 12
go_slower:149 5
go_small:149 3
go_straight:12 7
go_this:2 5 206 4
go_through:2 5 8 5 25 12 35 8 50 7 130 10 147 6
go_to:10 6 26 11 27 8 32 11 80 7 113 12 174 14 191 10 192 11 193 11 206 9 207 4
go_up:19 9 31 8
go_was:30 4
go_way:150 2
go_with:7 18 43 22 206 -7 207 9
go_wrong:57 8 206 -3
go_yet:30 4
goal:55 -3 128 7
goal+what:128 5
goal_of:128 6
god:206 8
god_$:206 8
good:0 8 1 -9 2 -5 3 -7 4 -2 5 -2 6 -2 9 -2 10 -2 11 -3 12 -3 13 4 16 -3 17 14 19 -2 23 -2 24 11 26 -3 31 -2 37 -2 43 -3 45 -2 47 -3 49 -4 50 -3 51 4 55 5 57 3 60 6 64 3 71 -2 72 3 74 -2 79 -2 80 -6 89 3 90 -2 91 -3 95 -2 105 -2 107 -2 112 -3 114 4 115 4 117 -2 122 -3 127 -3 128 2 148 9 152 -4 153 -2 157 4 161 -2 172 -2 173 5 174 -2 177 3 178 -2 187 2 191 7 193 5 194 3 199 2 200 -3 202 2 206 2
good+guess:53 6 55 5 206 -3
good+hint:53 3
good+i:0 -2 53 5 57 8 206 -10
good+idea:206 9
good+know:206 -6
good+morn:148 13
good+mov:55 7
good+must:46 4
good+next:55 9
good+no:46 6 206 3
good+quite:0 10
good+seem:0 5
good+still:53 6
good+voic:191 10
good+what:53 4 55 7
good_$:0 6 17 17 53 2 57 8 191 5 206 -4
good_by:0 5
good_bye:13 10
good_dark:13 17 206 -3
good_even:148 12 206 -2
good_feel:207 4
good_game:24 19
good_girl:206 12
good_guess:53 5 55 4
good_idea:206 9
good_morn:148 15
good_mov:55 8
good_next:55 8
good_to:0 8
good_with:53 9
googl:152 -2 163 -8 164 -3 165 -2 166 -2 168 28 191 -6
googl+voic:168 30
googl_voic:168 27
government:7 -2 206 5
government+look:206 5
government+mor:206 5
government+no:206 6
government_look:206 5
great:0 -5 1 -5 3 -5 4 -2 8 -2 10 3 12 6 13 3 17 3 18 3 19 4 20 -4 22 -3 24 6 26 1 31 -4 35 -2 37 -3 47 3 53 -3 54 -2 55 -3 58 3 61 2 64 -3 66 -3 67 -3 71 -3 74 -4 80 -4 84 3 88 -3 89 -4 90 3 97 3 100 -4 101 -3 105 -3 106 4 107 -2 114 2 122 2 123 3 124 2 125 2 126 -4 127 -2 128 5 138 4 146 -2 148 -3 154 2 158 -2 161 -2 177 -3 185 2 186 3 190 -2 198 4 200 5 201 -2 202 3 207 4
great+match:206 9
great+season:206 9
great+ther:206 5
great+tim:206 9
great+you:24 8
great_$:24 5 206 -8
great_match:206 9
great_season:206 7
great_tim:206 12
green:206 8
green_$:206 4
guess:0 -3 4 -3 5 8 9 12 12 -3 23 -3 25 8 26 9 27 2 28 8 29 4 30 4 31 5 32 4 35 2 36 4 37 4 41 5 43 7 45 3 51 -3 55 5 64 2 67 3 70 9 80 8 88 9 128 -2 179 3 206 -3
guess+guess:26 6 55 7 67 15 80 10
guess+hard:60 4 61 8 62 6
guess+harder:61 8
guess+hardest:62 7
guess+he:207 5
guess+help:55 12
guess+hint:53 2 55 5
guess+history:25 3
guess+how:9 8 14 15 18 13 28 -2 36 8 206 -3
guess+i:9 6 25 9 26 3 35 7 36 4 37 5 55 3 70 2 80 5 88 6 206 -3
guess+idea:55 5
guess+initial:27 15
guess+instead:40 10
guess+keep:180 6
guess+know:55 8 206 3
guess+last:5 9 9 6 28 5 29 14 35 10 41 13
guess+left:9 14 37 10 206 -2
guess+less:60 8
guess+level:62 8
guess+lock:43 8
guess+long:18 13
guess+make:14 7 88 9
guess+man:163 10
guess+many:9 16 18 3 36 7
guess+minute:28 6
guess+mod:64 5 65 6
guess+mor:9 3 61 5
guess+most:28 5 30 7 62 6
guess+much:9 5 18 4 206 -3
guess+new:61 3
guess+next:55 12 88 14
guess+no:55 3
guess+not:5 5 37 14 55 11 80 2 206 -6
guess+off:43 7
guess+often:36 6
guess+original:27 12
guess+out:206 -2
guess+over:45 16
guess+past:25 12
guess+per:70 4
guess+play:67 13 179 3 206 -2
guess+position:35 10 40 3
guess+previous:25 2 28 10 29 9
guess+put:26 5
guess+recommend:55 12
guess+remind:28 8
guess+reus:38 7 41 11
guess+right:30 8
guess+sam:41 15
guess+scor:26 5 28 -4 30 4 43 14
guess+scratch:11 7
guess+send:179 4
guess+set:70 13
guess+she:207 4
guess+someth:60 8 61 4
guess+start:35 6 40 10 41 5 45 18 67 7 206 -3
guess+still:53 7
guess+stop:180 15
guess+submit:43 8
guess+switch:67 10
guess+tak:5 11
guess+theme:25 5 36 3
guess+ther:18 8 37 6
guess+through:25 3
guess+tim:9 5 36 6 61 2 64 4 80 6 179 3 206 -2
guess+turn:26 1 80 8
guess+undo:5 14
guess+uniqu:65 16
guess+untried:37 3
guess+up:25 5 80 4
guess+use:41 6
guess+version:61 8
guess+voic:163 10 164 15
guess+what:9 3 25 6 26 6 27 6 28 11 29 3 32 2 35 10 36 6 37 10 55 13 80 2 88 12 206 -4
guess+wher:36 3
guess+why:80 6
guess+without:53 6
guess+work:38 7
guess+worth:53 6
guess+wrong:5 10
guess+you:5 6 55 4 80 12
guess_#:26 3 36 6 38 14 40 14 67 12 68 11 206 -3
guess_#code:25 12 206 -4 207 4
guess_#th:26 6 164 11
guess_$:5 11 9 6 14 6 18 3 25 15 26 10 27 8 28 10 29 8 30 6 37 8 41 7 42 5 43 10 55 9 70 7 88 13 179 6 180 4 206 -4
guess_after:32 21
guess_again:11 7 26 2 28 7 41 8 45 5 88 16 206 -3
guess_all:11 5
guess_another:163 7
guess_any:36 5
guess_as:35 2
guess_at:35 14
guess_back:5 8
guess_befor:28 7 31 16
guess_colour:64 11
guess_contain:36 7
guess_digit:9 12 26 16 63 7 67 12
guess_do:9 6 26 5
guess_expert:62 7
guess_far:9 3 30 6 37 3
guess_for:26 8 35 8
guess_from:11 9 25 4
guess_game:66 3 67 7
guess_get:30 6
guess_guess:67 10
guess_had:36 7
guess_harder:61 7
guess_hardest:62 8
guess_have:9 -2 36 11
guess_i:9 -2
guess_in:35 10
guess_is:9 11 18 10 206 -4
guess_it:64 11 80 8 206 -5
guess_last:28 4
guess_left:9 15
guess_man:163 9
guess_minute:28 6
guess_most:62 6
guess_my:80 15 91 2 206 9
guess_new:61 3
guess_next:55 12
guess_now:28 5 55 10
guess_off:43 8
guess_on:26 4
guess_over:45 17
guess_per:70 4
guess_scor:26 2 28 3 30 4
guess_someth:60 7 61 6
guess_this:80 3
guess_to:25 5 55 4 70 17 80 12
guess_uniqu:65 17
guess_up:25 6
guess_voic:164 11
guess_what:80 9
guess_will:207 9
guess_with:53 4
guess_wrong:5 10
guess_yet:37 11
guesser:80 10 206 -3
guesser+you:80 11 206 -3
guesser_it:80 9
h:6 15 206 4
h+l:206 4
h+m:206 6
h+n:206 4
h+t:206 7
h+w:206 3
h+you:206 6
h_$:6 16 206 -3
h_t:206 6
had:0 -3 2 5 5 6 6 -5 8 -3 14 -2 19 -4 22 7 23 -3 25 9 26 10 27 7 28 8 30 2 35 6 36 8 37 3 46 3 50 6 51 2 53 -4 55 -2 57 12 90 4 97 5 128 -4 149 -2 152 -3 156 6 185 -3 206 9 207 -7
had_#:36 15 206 -1
had_#code:25 11 97 17 206 -12
had_$:22 7 28 4 51 8
had_again:206 9
had_befor:25 12
had_best:30 14 206 -2
had_digit:36 3
had_enough:13 8
had_far:22 8
had_for:35 9
had_he:206 11
had_her:206 8
had_i:9 4 17 6 22 4 25 9 26 12 27 11 28 6 35 7 36 9 42 6 50 7 57 18 127 3 206 -8
had_it:13 7
had_last:28 6
had_my:26 6 28 6
had_not:1 5 2 11 5 14 37 12 46 5 90 11 206 2
had_previous:28 5
had_row:26 9
had_she:206 10
had_they:206 6
had_this:28 8 206 13
had_to:206 5
had_you:2 6 22 9 156 15 206 13
hall:6 -2 58 -2 117 8
hall+i:117 7
hall_of:117 6
hand:0 -4 5 -2 10 -3 13 -2 55 12 131 -8 174 -2 191 11 206 11
hand+i:55 14 206 6
hand+key:206 8
hand+remot:206 4
hand+som:206 2
hand+tea:206 2
hand+towel:206 6
hand+wash:206 7
hand+you:206 12
hand_$:55 8 206 7
hand_fre:191 11 206 -2
hand_i:206 10
hang:0 -4 4 25 12 -4 24 -3 98 -2 194 -2 196 -4 206 -5
hang+minute:4 4
hang+ther:4 10 206 -4
hang_on:4 25 206 -6
happen:14 14 22 -4 23 -3 128 -4 206 7 207 7
happen+how:206 11
happen+next:14 5
happen+what:14 14 206 -5 207 6
happen_$:14 13 206 8
happen_next:14 5
happen_now:14 10
happy:0 10 206 15
happy+i:0 9
happy+king:206 5
happy_$:206 6
happy_birthday:206 8
happy_with:0 9
hard:0 -4 1 -4 7 -2 9 -3 11 -4 13 -3 22 2 24 -2 25 3 37 2 42 5 43 -3 53 -2 58 -2 60 10 61 26 62 8 79 -2 90 -2 97 2 98 -2 100 5 101 3 120 18 122 3 126 -2 128 -2 152 -2 161 -2 174 4 186 5 197 3 201 3 206 3
hard+high:120 13
hard+i:60 5 61 13 206 -3
hard+leader:120 12
hard+leaderboard:120 24
hard+less:60 17
hard+level:61 5
hard+make:60 12 206 -3
hard+mod:61 8 62 5
hard+mor:61 18
hard+most:62 15
hard+music:206 10
hard+new:61 11
hard+next:61 8
hard+play:61 9 62 7 206 -4
hard+preset:61 5
hard+scor:120 12 206 -3
hard+someth:60 12 61 4
hard+start:61 6
hard+switch:61 6 62 8 206 -2
hard+tak:206 12
hard+tim:61 6
hard+too:60 11 206 -2
hard+version:61 6
hard+work:206 10
hard_$:60 10 61 19 62 4 120 19 206 8
hard_code:61 7
hard_for:60 5 206 -2
hard_game:61 14 62 8
hard_i:60 3 206 -5
hard_level:61 3
hard_make:60 5
hard_mod:61 7 62 5
hard_next:61 3
hard_thing:61 14
hard_version:61 9
harder:0 -4 1 -4 2 -4 3 -3 4 6 6 -5 7 -2 8 -3 10 -4 11 -4 12 4 13 -5 14 3 19 -2 20 -5 21 5 22 -3 24 -2 25 -3 28 3 32 -2 40 -6 43 -3 45 -3 46 -2 49 -2 50 -3 53 -2 54 -2 58 -2 60 -3 61 22 64 3 80 -4 88 -3 89 -2 90 -5 91 -5 98 -4 99 -2 100 6 105 -2 112 -2 128 -2 132 2 133 5 137 3 140 -2 141 4 144 -3 149 4 153 -2 161 3 166 4 179 2 182 3 190 -9 191 -3 200 -3 202 -2 203 -3 206 -2 207 3
harder+i:61 12
harder+level:61 9
harder+make:61 8 206 4
harder+mod:61 10
harder+new:61 6
harder+next:61 5
harder+set:61 7
harder+start:61 3
harder+switch:61 7
harder+tim:61 9
harder+version:61 7
harder_$:61 12
harder_difficulty:61 7
harder_game:61 4
harder_level:61 9
harder_mod:61 11
harder_next:61 6
harder_thing:61 13
harder_version:61 9
hardest:55 -3 59 -2 62 23 63 -2 202 -2 206 -4
hardest+i:62 19 206 -3
hardest+level:62 13
hardest+mod:62 10
hardest+play:62 8
hardest+switch:62 9
hardest_#:62 15 206 -3
hardest_game:62 10
hardest_level:62 12
hardest_mod:62 9
hardly:2 -3 152 10
hardly+hear:152 7
hardly+i:152 10
hardly_hear:152 7
hat:98 -9 99 8 206 4
hat+i:99 9 206 5
hat+limit:99 8
hat+milk:206 5
hat+som:206 6
hat+tim:99 5
hat_som:206 5
hat_tim:99 9
have:14 -4 21 3 25 5 36 5 37 2 42 3 47 4 58 -3 73 2 88 3 90 2 163 3 174 3 188 2 198 3
have_#:1 5 11 5 20 7 21 8 36 16 40 3 47 11 48 3 55 3 70 10 89 8 90 4 206 -4
have_#code:207 12
have_$:19 7 58 6 81 10 100 4 107 8 127 10 163 9 188 6 206 -4
have_about:206 9
have_all:206 10
have_already:25 13
have_another:11 7 88 9 163 7 206 -2
have_any:9 8 21 5 50 11 107 8 206 -3
have_best:117 8
have_braill:198 21 206 -4
have_brief:101 7
have_change:12 12
have_com:30 7
have_crack:57 5 91 6
have_don:57 17 206 -4
have_duplicate:20 15
have_enough:9 4
have_extra:103 8
have_far:42 20
have_fast:101 8
have_get:30 6 47 17 57 13 91 12
have_go:74 14 206 -5
have_good:207 5
have_had:13 11 25 4 206 -3
have_hear:3 10
have_help:6 8
have_her:206 12
have_hunch:207 3
have_i:9 4 22 14 25 15 28 5 30 10 35 3 36 12 37 7 42 9 50 7 54 2 100 5 107 12 127 9 206 -6
have_it:0 11 1 8 2 10 21 22 206 -7
have_left:9 6
have_man:163 7
have_many:9 4
have_mor:103 13 206 -3
have_my:36 5 206 -2
have_nap:174 16 206 -2
have_no:46 15 55 4 90 5 206 -5
have_non:90 10
have_not:37 20 90 11 128 13 206 9
have_note:50 7
have_on:206 10
have_play:25 6 57 13 206 -2
have_repeat:20 9
have_rest:174 17 206 -2
have_right:0 12
have_rules:50 4 206 -2
have_sam:20 5
have_settl:206 -4 207 11
have_small:55 5 101 8
have_som:6 4 55 7 103 4 206 6
have_still:9 2
have_ther:107 6
have_this:1 8 2 13 206 -4
have_to:10 10 13 12 37 4 47 14 48 12 100 9 207 5
have_trial:129 11
have_tutorial:129 11
have_was:30 3 40 2
have_write:50 4
have_wrong:115 10
have_you:206 18
he:25 -2 206 24 207 8
he+hear:206 7
he+i:206 12
he+know:206 10
he+last:206 6
he+lat:206 9
he+look:206 4
he+mor:206 5
he+mov:206 2
he+not:206 4
he+ow:206 5
he+quit:206 4
he+ready:206 6
he+return:206 8
he+sinc:206 4
he+som:206 4
he+wher:206 11
he+who:206 5
he+wrong:206 6
he_$:206 11
he_change:206 9
he_do:206 3
he_dy:206 5
he_have:206 3
he_hear:206 6
he_is:206 9
he_know:206 7
he_lik:206 5
he_look:206 3
he_mov:206 2
he_ow:206 4
he_quit:206 4
he_return:206 7
he_show:206 6
he_tell:207 5
he_think:206 -6 207 8
he_want:206 8
he_was:206 11
head:1 -3 2 -5 3 -3 4 6 5 -3 7 -3 9 -4 11 -4 12 5 13 -6 17 -4 18 -2 19 -2 20 4 23 2 25 -3 26 -5 27 -2 28 -3 31 -4 35 3 38 3 43 -3 46 -4 49 -3 50 -3 52 -3 53 3 56 -2 60 -2 61 2 64 -3 72 -3 74 6 80 -4 88 3 89 2 90 -2 93 -2 97 -3 98 -3 99 -3 100 3 107 4 112 2 117 -3 120 2 122 -6 126 6 128 2 134 2 139 4 140 -3 141 -2 144 3 149 3 150 -5 153 -2 154 3 156 5 161 6 169 -2 174 -3 177 4 183 -2 187 2 188 -2 190 -2 191 5 193 4 196 3 198 3 200 -3 206 -3 207 -6
head+head:74 15 206 -7
head_$:74 12
head_to:74 16
hear:1 -7 2 9 6 -4 7 4 10 -2 14 -2 17 -2 23 -10 25 5 46 -5 49 2 55 -3 60 4 69 4 77 -3 79 6 80 -2 88 -2 91 -3 93 2 97 -2 103 3 106 4 108 -2 114 2 128 -2 143 2 147 5 148 5 152 8 154 5 155 -3 157 -2 158 -3 159 6 181 4 183 5 185 13 186 14 187 16 200 -2 206 -3
hear+i:0 3 2 6 3 4 5 4 7 5 25 7 28 3 50 4 79 7 148 13 152 8 154 11 185 4 206 -6
hear+improv:185 8 206 -2
hear+keep:183 12 206 -5
hear+last:2 5 28 3
hear+later:13 14
hear+mor:7 11
hear+mov:26 6 28 3
hear+not:2 10 5 -4 152 11 154 11 185 8 206 -5
hear+note:50 5
hear+onc:2 6
hear+onlin:187 27
hear+part:2 4
hear+play:79 15 206 -2
hear+previous:28 5
hear+properly:5 7 152 8
hear+quite:2 9
hear+right:0 15
hear+som:206 2
hear+sound:154 13
hear+still:148 6
hear+stronger:185 12
hear+tea:206 3
hear+turn:26 7
hear+up:25 14
hear+upgrad:185 10
hear+use:185 2
hear+what:2 -4 206 -5
hear+wrong:5 15 206 -3
hear+you:0 4 2 2 5 12 13 9 79 9 148 15 152 5 183 7 185 7
hear_#th:26 7
hear_$:2 6 185 15 186 12 187 17 206 -3
hear_anyth:152 12
hear_cu:154 8
hear_enough:3 9
hear_her:206 8
hear_i:5 12 25 12 148 21 185 15 206 -6
hear_it:0 2 2 18 152 15 206 -5
hear_last:2 5
hear_mor:7 10
hear_my:26 9
hear_note:50 6
hear_previous:28 4
hear_som:206 2
hear_sound:154 12
hear_this:0 7 2 12 206 -2
hear_what:2 4
hear_wrong:5 13
hear_you:13 12 79 15 152 12 183 12 206 -6
heat:13 -5 150 -2 152 -4 154 -2 195 -3 197 -4 206 14
heat+off:206 10
heat+put:206 8
heat+turn:206 11
heat+up:206 6
heat_down:206 5
heat_off:206 6
heat_up:206 6
hello:0 6 1 -7 2 -6 3 -3 4 3 5 2 6 -3 7 -3 8 -2 9 -3 11 6 13 -6 14 -3 16 3 17 -2 18 -3 19 -3 20 -2 23 -3 24 5 25 -3 26 -3 32 -2 33 3 42 5 43 -3 44 -3 45 -5 46 4 47 -5 50 -3 52 3 53 -2 54 -2 57 -3 58 -3 59 -2 60 -2 62 -2 63 -3 67 3 68 4 72 -2 73 3 74 -2 80 -4 88 -5 89 3 91 -2 94 -2 97 -2 100 -2 101 3 102 3 103 -2 105 -4 106 6 107 -4 109 -3 110 -3 112 -2 115 -2 117 -2 122 2 126 -6 127 -3 129 -2 137 -2 141 4 148 19 150 -2 153 -5 158 -2 161 4 165 4 169 3 174 2 175 -2 177 5 190 -3 194 3 197 3 200 5 201 -2 206 3
hello+ther:148 15 206 -4
hello_$:148 14 206 -2
hello_computer:148 12
hello_game:148 9
hello_ther:148 13 206 -3
help:0 -2 6 15 7 4 24 3 55 6 80 -2 98 -3 112 -5 132 10 133 11 134 10 135 11 136 6 137 4 138 12 139 5 140 9 141 8 142 11 143 10 144 10 145 10 146 13 206 4
help+i:6 17 55 12 136 6 140 5 141 4
help+learn:143 31 206 -2
help+listen:145 32 206 -3
help+maker:139 20
help+many:24 7
help+menu:6 6
help+mor:7 16
help+next:55 12
help+no:206 20
help+not:206 8
help+note:136 23
help+out:6 9 55 9 206 -4
help+player:142 30
help+question:133 28 206 -3
help+row:134 30
help+save:141 26
help+som:6 11 206 -5
help+speech:144 33 206 -2
help+ta:24 11 206 -3
help+work:55 12 206 -3
help+you:6 6 206 -7
help_$:6 28 7 10 24 11 206 16
help_basic:132 19
help_clock:140 16
help_coach:137 18
help_code:139 17
help_draft:135 22
help_game:138 21 206 -3
help_i:6 24 55 21 206 -6
help_learn:143 19
help_listen:145 24 206 -4
help_menu:6 8
help_note:136 13
help_on:132 8 133 8 134 9 135 8 136 7 137 4 138 9 139 6 140 10 141 7 142 10 143 9 144 9 145 8 146 10 206 -4
help_player:142 22
help_question:133 20 206 -2
help_row:134 24
help_save:141 16 206 -3
help_show:146 25 206 -3
help_speech:144 23
help_with:132 7 133 7 134 7 135 5 136 6 137 6 138 9 139 6 140 7 141 6 142 6 143 8 144 8 145 10 146 11
her:6 5 7 4 10 -2 12 3 13 7 14 4 21 -3 23 -3 24 -2 25 3 26 -3 27 4 42 -2 46 -3 47 -3 48 -3 59 3 80 -3 85 2 88 3 93 3 98 -2 101 -2 115 2 126 -3 128 4 144 2 148 3 152 -4 153 -4 161 4 174 -3 177 -4 191 -3 198 -3 199 3 200 4 206 14
her_$:6 6 13 9 14 3 128 8 206 11
her_cat:206 4
her_flight:206 4
her_for:206 -4
her_pin:206 3
her_room:206 5
hey:1 7 2 4 3 4 4 5 5 -2 6 -4 7 -6 9 -3 12 -2 13 -2 14 5 18 -2 19 -3 20 -2 21 -4 23 -4 24 -2 26 3 28 3 31 6 32 -2 35 -2 37 4 39 -2 42 -2 43 -4 50 -2 51 -2 56 -2 57 -2 60 -2 62 -2 64 -3 67 -3 68 -2 79 -3 80 6 81 -2 88 3 89 2 90 -3 91 -4 92 -2 93 -3 98 8 99 -2 100 -2 101 3 102 -3 103 -3 126 -2 127 -2 130 2 139 -3 142 2 148 13 149 -2 152 4 153 -3 156 -2 157 5 158 -4 161 -3 162 3 164 -2 174 6 175 4 177 -3 179 -3 181 4 185 3 188 -2 190 -2 191 5 193 4 194 3 198 -2 200 5
hey_$:148 12
hey_game:148 17
hi:0 -2 1 5 4 4 5 6 6 -5 8 4 10 -2 11 -7 12 -3 13 -5 15 -6 17 3 19 -2 20 -2 21 -3 22 -2 23 5 24 10 28 -4 31 -2 35 3 43 -6 45 -2 46 5 47 -4 48 3 50 -4 52 3 56 -2 57 6 58 -2 60 -2 61 -2 63 5 66 -2 67 -4 70 -2 73 -3 74 -3 79 -2 81 4 88 -3 90 -2 91 -3 98 -3 99 -2 101 9 102 -3 105 -2 107 -2 108 3 112 4 114 -2 117 -2 125 2 126 -3 128 -2 147 4 148 9 149 5 158 6 163 -2 164 -2 173 -2 175 -2 177 3 179 -3 190 7 192 -3 193 -2 196 -2 200 -4 201 2 203 -5 207 -3
hi_$:148 13
hid:80 7
hid+i:80 8
hid+tim:80 6
hid_answer:80 6
high:9 -2 19 5 24 -3 117 4 118 5 119 6 120 7 121 5 122 7 123 7 124 7 125 6 126 7 127 -2 204 10
high+how:19 13
high+i:19 5 117 5 204 5
high+scor:117 8 118 5 119 7 120 7 121 7 122 5 123 5 124 7 125 8 126 9
high+standard:118 15
high+switch:204 4
high+tabl:117 4
high+theme:204 6
high+uniqu:124 14
high+what:117 6
high+wher:117 5
high_can:19 7
high_contrast:204 17
high_do:19 8
high_scor:117 8 118 7 119 7 120 8 121 7 122 6 123 7 124 7 125 5 126 6
higher:152 10 153 -3
higher+volum:152 9
higher_volum:152 8
him:10 -3 13 -3 206 19 207 -2
him+i:206 14
him+keep:206 9
him+somebody:206 5
him_$:206 12
him_now:206 10
hint:1 -5 3 5 6 -2 7 -2 11 -5 12 -2 14 -4 20 -2 22 8 24 -2 25 -2 36 4 43 4 52 -3 53 8 55 26 57 -3 101 -2 102 7 111 -3 121 3 123 3 128 4 137 19 148 3 152 -1 153 -2 181 5 190 -3 206 5
hint+how:55 2 137 13
hint+i:22 11 55 15 137 13 206 3
hint+instruction:55 4
hint+kind:55 4
hint+make:53 4
hint+match:53 5
hint+mor:55 13
hint+mov:55 8
hint+next:55 8
hint+no:206 12
hint+not:206 14
hint+point:137 8
hint+right:55 5
hint+sens:53 4
hint+small:55 11 206 -4
hint+som:55 8 206 -2
hint+someth:55 9
hint+what:22 15 55 4 137 7
hint+work:53 6 137 13 206 -5
hint+you:22 14 55 6 206 -6
hint_$:53 10 55 22 137 13 206 13
hint_cost:137 15 206 -3
hint_guess:55 7
hint_had:22 13 206 -5
hint_have:22 15
hint_i:206 3
hint_mov:55 7
hint_next:55 4
hint_someth:55 10
hint_what:206 3
hint_work:137 11
his:97 -2 206 18 207 -5
his+phon:206 3
his+postcod:206 3
his+what:206 4
his+wher:206 6
his_$:206 7
his_book:206 6
his_children:206 6
his_flight:206 4
his_key:206 2
his_phon:206 2
his_postcod:206 6
history:0 -3 1 -3 2 -2 3 -2 5 -2 6 -2 10 -3 12 -2 13 -2 14 -2 21 -2 23 -3 25 31 30 -2 42 -2 45 -5 55 -2 57 -2 91 -2 127 -2 185 -2 206 8
history+i:25 20 206 5
history+not:206 3
history_$:25 26
history_far:25 10
history_is:206 11
history_of:25 11
hit:1 -2 3 -10 13 -2 90 5 172 -2 206 12
hit+no:90 6 206 -2
hit+stop:206 14
hit+tim:90 5
hit+you:90 7 206 -3
hit_$:206 9
hit_this:90 5 206 -2
hold:0 -3 1 -3 2 -2 4 17 12 -2 13 -4 43 -2 45 -2 91 -2 98 -3 99 -3 101 23 102 -2 117 3 140 -3 148 -4 176 3 206 -4
hold+i:176 5
hold+listen:176 5
hold+minute:4 8 206 -3
hold+only:176 5
hold+position:176 4
hold+ther:4 9 206 -3
hold+wait:4 14
hold+when:176 5
hold+who:117 5
hold+write:117 3
hold_all:101 11
hold_best:117 5
hold_button:176 3
hold_clock:101 11
hold_it:4 16 101 8 206 -3
hold_on:4 6 101 11
hold_position:176 3
hold_this:101 14
hom:206 10
hom+mary:206 10
hom+tom:206 5
hom_$:206 9
homework:6 -2 23 -3 206 12
homework+what:206 12
homework+you:206 10
homework_$:206 7
hop:206 -3 207 8
hop_$:207 5
hot:206 10
hot_$:206 8
hour:0 -6 2 -4 10 -4 11 -4 12 -6 13 -6 14 -2 24 5 25 -3 26 7 30 -2 37 -2 40 -3 42 -2 43 -2 47 -1 48 5 49 -3 55 -3 57 -4 62 7 63 -3 70 -2 71 -2 75 4 78 2 79 5 84 5 88 -2 90 -2 91 -2 99 2 104 2 105 -2 110 7 111 5 115 -2 117 4 121 -3 122 -4 131 -2 148 -4 149 -2 150 4 153 -3 163 4 166 4 174 -3 181 -4 191 -2 194 3 200 -1 207 2
hour+set:206 9
hour_$:206 9
hous:47 -7 48 -3 206 9
hous+no:206 4
hous+point:206 7
hous+ther:206 8
hous+way:206 4
hous_$:206 6
how:0 -4 6 4 9 5 17 4 18 7 19 5 24 -2 28 7 30 4 54 7 57 10 79 4 100 7 127 6 128 13 129 5 136 6 137 3 140 3 141 2 147 -2 158 13 173 4 206 6
how+i:6 7 9 5 13 3 14 7 18 7 30 7 36 3 54 7 57 6 79 6 100 8 127 10 128 9 129 9 136 7 206 -3 207 4
how+improv:57 8
how+job:206 5
how+kind:55 5
how+last:28 13
how+left:100 13 206 -2
how+long:18 11 100 10
how+longer:100 9 206 -3
how+look:25 9
how+lost:206 -2
how+make:9 7 14 8 136 10
how+many:9 9 18 8 19 4 28 6 36 4 54 10 100 3 127 8 206 -2
how+mastermind:128 7
how+minute:100 9
how+misplac:28 10
how+mor:9 14
how+much:9 7 18 7 54 5 100 9 206 4
how+narrow:54 5
how+near:54 10
how+new:206 15
how+nic:206 8
how+not:128 8 206 -3
how+note:136 19
how+often:36 7
how+out:13 10 206 -4
how+outsid:206 3
how+over:127 11
how+overall:57 8 127 7
how+play:79 2 127 1 128 24 206 -5
how+point:127 16
how+position:18 9 28 11 206 -5
how+possible:54 6
how+previous:28 8
how+quit:13 7 30 15 54 4 206 -4
how+right:28 9
how+row:26 13
how+save:141 14 206 -2
how+scor:26 4 28 4 127 4 207 7
how+second:100 10
how+set:173 17 206 -5
how+som:55 4
how+spell:158 11 206 -4
how+start:14 15
how+still:9 6 54 6
how+sur:128 3
how+tak:136 7
how+taken:9 4
how+talk:6 11
how+ther:18 3 19 4 54 -1 100 6 206 -4
how+they:206 4
how+tim:9 6 28 -1 36 6 100 14 127 10 206 -9
how+today:206 7
how+tomorrow:206 5
how+traffic:206 8
how+turn:9 9
how+type:18 3
how+understand:128 3
how+up:173 17 206 -5
how+use:6 11 9 4 36 7 136 11
how+watch:206 4
how+win:54 3 127 6 128 11 206 -4
how+work:128 16 136 6 137 8 140 10 141 12 206 -8
how+write:136 9
how+you:6 7 79 8 128 10 173 7
how_#code:206 -4 207 12
how_$:129 16 206 -3
how_about:55 4 206 -3 207 9
how_big:18 15 206 -2
how_can:57 13 128 13 136 12 206 -7
how_com:17 14 206 -3
how_do:6 15 13 13 14 13 25 5 128 7 136 7 137 10 140 9 141 10 158 4 206 -7
how_far:54 4
how_had:26 12 28 11 57 5 206 -4
how_happen:206 12
how_have:127 10
how_high:19 12
how_i:128 14
how_is:9 11 100 12 127 10 128 2 158 23 173 12 206 10
how_it:128 14
how_long:18 11 100 12 206 4
how_many:9 9 18 7 19 6 28 10 36 3 54 12 100 4 127 8 206 -3
how_much:9 6 18 5 54 -2 100 10 206 4
how_near:54 8
how_nic:206 9
how_often:36 7
how_quit:30 15 54 6 206 -2
how_should:128 9
how_this:128 6
how_to:128 22 206 -2
how_was:57 21 206 -6
how_well:57 10
how_you:79 17 206 -3
huh:0 -2 2 16 206 -2
huh_$:2 9
hunch:53 -2 97 -3 206 -2 207 6
hunch+i:206 -2 207 5
hunch_this:206 -2 207 6
hurt:91 -2 153 8
hurt+you:153 9
hurt_my:153 7
hush:0 -4 3 17 13 -2 148 -2 174 18 178 -2 188 -9 189 -4 194 -6 195 -4 206 3
hush+i:206 4
hush+microphone:174 20 206 -3
hush_$:3 15 206 4
hush_microphone:174 15
hush_my:174 11 206 -2
hush_your:174 10 206 -2
i:0 3 10 3 13 3 206 4
i+i:10 2 28 2 50 3
i+iced:206 6
i+idea:55 14
i+ignor:174 21 206 -4
i+improv:57 10 206 -2
i+instead:64 9 70 3 162 4 191 11 192 8
i+instruction:55 10 128 17 206 -5
i+interrupt:184 22 206 -4
i+jaw:193 14 206 -3
i+job:206 12
i+keep:80 11 149 8 180 3 206 2
i+key:131 18 171 13 176 5 192 7
i+keyboard:131 11 192 20 206 -4
i+kid:60 10
i+kind:206 -2
i+knew:206 8
i+know:22 5 23 2
i+last:2 6 28 12 35 11 92 7
i+later:105 14
i+latt:206 3
i+leader:117 7
i+leaderboard:117 11 206 -5
i+learn:22 15 206 -7
i+left:9 15 100 5
i+level:8 10 58 18 59 15 61 8 206 -7
i+light:202 12 206 6
i+limit:98 9 99 8 206 -3
i+listen:2 7 79 3 174 9 176 7 206 -3
i+liv:206 10
i+london:206 11
i+long:100 7
i+longer:103 20 206 -6
i+los:10 14
i+lost:14 12
i+loud:191 3 206 -9
i+lov:0 5
i+lovely:0 12
i+make:14 4 42 3 60 4 73 6 92 6 136 5
i+maker:80 8
i+mal:163 10
i+man:163 9 206 4
i+many:9 9 18 4 28 4 36 5 100 -4 127 10 206 -3
i+mastermind:11 7 128 4
i+mean:0 6 1 8 206 4 207 4
i+meet:206 6
i+mend:92 10
i+menu:6 18 206 -4
i+mess:92 10 206 4
i+microphone:188 14 191 11 206 -8
i+might:207 5
i+milk:206 10
i+minute:4 10 28 2 101 15 103 13 174 4
i+misery:10 9 206 -4
i+misheard:5 9
i+misplac:16 12 28 4 206 -4
i+miss:2 20 206 -4
i+mistake:56 6 57 6 92 9 206 -3
i+mod:8 11 58 12 62 7 63 5 198 4 202 9 203 10 204 5 206 -5
i+money:206 6
i+mor:2 8 7 17 9 8 11 6 13 5 55 3 61 7 103 7 204 4
i+mov:9 4 25 8 26 6 27 7 28 8 206 5
i+much:9 4 100 3 150 6 206 -4
i+muck:92 11
i+must:13 10 14 5 206 4
i+n:206 3
i+nam:115 15 206 -3
i+narrator:193 13
i+narrow:54 11
i+near:54 10
i+nearly:9 10 54 6 206 -2
i+new:11 7 60 6 128 13 206 5
i+next:55 7 60 4 61 7 88 9 206 -7
i+no:1 17 71 13 207 11
i+normal:59 11 206 -3
i+not:0 -3 1 5 2 5 5 8 6 -2 10 6 13 -4 17 2 37 5 99 4 128 6 163 2 185 3 200 5
i+note:50 16 52 12 56 13 136 20 206 -3
i+nowher:55 14 206 -3
i+nvda:193 10
i+off:13 6 50 6
i+often:36 8
i+old:25 6 107 8
i+onc:2 11 20 4 182 10 206 7
i+only:69 9 161 10 162 9 176 9 206 7
i+oop:92 3
i+open:27 13
i+orca:193 14 206 -3
i+ordinary:59 9
i+original:27 13
i+ounc:206 4
i+out:9 2 13 10 22 6 191 3 206 -5
i+over:127 9 184 12 193 9 206 -4
i+overall:57 5 127 13
i+ow:206 3
i+own:73 9 76 11 80 8 193 4
i+paid:206 9
i+pardon:2 6
i+part:2 3 206 -3
i+pass:1 15 206 3
i+past:2 4 25 10
i+pause:101 19 206 4
i+pay:2 6 206 -1
i+peopl:74 6 206 10
i+per:70 5
i+performanc:57 5
i+person:74 5
i+phon:206 9
i+phras:6 7 206 -3
i+pizza:206 12
i+play:8 5 11 6 13 6 25 8 26 4 55 4 57 6 58 5 64 3 74 5 76 6 79 8 128 5 130 4 191 4 192 5 206 -5
i+player:74 8 112 13 113 12 206 -5
i+point:55 5 127 13 206 -5
i+position:15 5 17 3 18 4 28 -4 35 11 80 8 176 3
i+pound:206 8
i+press:131 4 176 8
i+previous:25 -3 28 15 29 7 206 -3
i+previously:28 13
i+profil:112 15 206 -4
i+properly:5 7 152 10
i+push:176 9
i+put:10 4 26 4 28 11 35 5 92 5
i+quit:13 10 30 11 54 9 174 7 206 2
i+quite:2 6 206 -4 207 3
i+rain:206 10
i+rather:1 7 191 9 192 7 206 -3
i+ready:0 2 206 -6
i+recommend:55 8
i+redo:45 15 206 -4
i+regular:59 11 206 -3
i+remember:105 3
i+remind:26 5 28 8 30 2 50 6
i+remot:206 8
i+renam:115 21 206 -3
i+repeat:8 5 20 10 71 12 72 18 206 -4
i+rest:7 16 101 14 206 -5
i+result:17 8 28 4 127 7 206 -2
i+retyp:45 17 206 -2
i+reveal:10 11
i+review:57 18 206 -4
i+right:0 3 17 5 28 2 55 6 92 9 206 -7
i+ring:206 14
i+roast:206 6
i+row:25 3 27 13 28 6 206 -5
i+rules:8 19 50 12 59 8 73 20 206 -4
i+run:9 8 13 12 100 7 206 -4
i+salt:206 5
i+sam:20 6 206 -4
i+save:107 11 141 16
i+school:206 13
i+scor:17 7 26 4 28 3 75 12 80 6 92 17 117 8 127 7 161 9 162 4 206 -4
i+screen:200 8 206 -4
i+screw:92 11
i+second:100 9 103 10
i+seem:0 5 206 3
i+send:179 6
i+separately:181 22
i+set:73 3 80 6 115 7
i+setting:173 20 206 -5
i+settl:207 6
i+she:206 15
i+singl:206 7
i+slow:150 14 206 -4
i+small:55 8 101 6 103 6 206 -2
i+solo:76 11
i+som:6 10 103 4 206 3
i+someth:5 8 60 6 115 9
i+sooner:57 10
i+sort:6 4 58 6
i+sound:0 3 130 14 154 9 162 13 206 -6
i+speech:192 8 206 -3
i+start:11 10 14 8 27 14 35 3 206 3
i+station:206 3
i+statistic:127 13 206 -3
i+steer:55 5
i+still:9 3 37 7 148 10
i+stop:3 12 13 8 99 6 172 9 174 7 180 6 206 2
i+story:206 13
i+stuck:55 20 206 -4
i+sum:22 6
i+sur:22 3
i+surrender:10 19 206 -5
i+swap:80 10 206 -6
i+tabl:117 7 206 -4
i+tak:129 6 136 3 174 6 206 5
i+taken:9 3 206 4
i+talk:6 6 57 6 150 9 174 5 184 9 191 3 206 -6
i+tea:206 9
i+text:171 8 200 9 206 8
i+theme:17 6 25 3 181 4 202 8 203 6 204 5
i+ther:54 3 74 7 107 3 206 4
i+they:206 9
i+thought:206 -3
i+through:8 4 57 10 129 9 193 4 206 -3
i+throw:10 6 55 9 206 -6
i+tim:9 -2 36 3 64 3 80 2 98 12 99 12 100 11 103 8 127 4 181 7
i+today:13 7 206 9
i+together:182 11
i+tomorrow:105 13 206 4
i+tonight:13 4
i+too:150 3 206 -5
i+total:70 7
i+totally:14 9 55 6
i+touch:37 12
i+toughest:62 16 206 -2
i+towel:10 7 206 7
i+town:206 5
i+trial:129 12
i+tru:206 4
i+turn:5 7 9 13 26 13 28 4 70 4 129 5
i+tutorial:129 30 206 -5
i+type:6 9 42 9 79 6 171 14 172 9 192 15 206 -2
i+understand:2 6 16 7 17 10 128 7 149 13 185 11 206 -6
i+undo:51 20 206 -5
i+until:25 6
i+up:0 4 10 11 22 3 25 8 80 5 92 16 149 7
i+use:6 7 19 10 20 2 36 6 37 6 131 3 136 3 163 4 191 10 192 2 193 8 206 -3
i+user:112 20 206 -6
i+usual:59 18 206 -2
i+variant:58 12
i+version:58 8 60 4
i+voic:149 5 163 14 191 4 193 4 206 -4
i+voiceover:193 14
i+walk:57 5 129 7 206 7
i+warm:54 13
i+warmer:54 14 206 -2
i+watch:79 14 206 6
i+way:149 5 206 -2
i+went:206 4
i+what:6 6 8 4 14 7 15 2 17 3 22 7 23 4 25 2 27 4 28 7 35 4 37 2 42 5 50 5 55 3 107 4
i+when:30 7 36 9 171 6 176 4 206 -3
i+wher:9 12 14 13 36 7 57 6 105 9 117 8 206 -3
i+whether:53 7 206 -3
i+whil:171 5
i+whit:16 9
i+who:80 8 112 13 206 6
i+why:0 6 17 7 206 4
i+win:54 3 127 6 128 11
i+wonder:53 6
i+word:6 8 162 3 206 -3
i+work:10 6 128 4 206 2
i+worth:206 3
i+write:50 16 52 5 92 8 127 10 136 7 206 -5
i+wrong:5 5 17 4 57 10 92 19 206 3 207 6
i+year:206 4
i+yes:0 13 3 7 206 -4
i+yesterday:206 9
i+you:79 6 184 3 191 3
i+z:206 4
i_#:55 23 68 6 70 3 206 -7
i_#code:206 5
i_#th:4 13 26 9 179 8
i_$:0 9 2 14 6 11 8 6 9 6 14 6 22 2 54 6 74 4 75 3 76 7 80 8 98 8 99 7 107 5 112 3 115 8 148 8 174 7 185 11 207 3
i_about:35 8 128 11 136 14 137 13 140 14 141 14 206 -4
i_accept:0 13 206 -2
i_admit:10 7
i_again:2 23 206 -4
i_agre:0 14 206 -3
i_all:25 7 112 7 180 7
i_allow:6 10
i_almost:9 9
i_already:25 7 36 12 206 -4
i_another:88 11
i_answer:10 18
i_any:57 6 206 14
i_appreciat:24 22 206 -2
i_ask:6 12
i_at:206 14
i_ate:206 12
i_back:42 5 206 8
i_bag:206 3
i_befor:179 7
i_beg:2 5
i_best:30 8 117 13 206 -2
i_big:206 3
i_bon:55 10 206 -3
i_bought:206 5
i_call:13 8
i_can:13 4 149 5 152 4 200 6
i_change:1 8 12 8 73 4 92 11 115 7 206 -3
i_choose:58 3 73 11 97 15 163 4
i_clock:98 11
i_closer:54 7 206 -3
i_code:10 20 68 4
i_colour:19 18 37 5
i_com:30 8 80 5 105 7
i_confirm:0 16
i_continu:105 11
i_control:6 10
i_correctly:0 6
i_count:92 6
i_crack:55 9
i_customis:73 8
i_cut:184 16
i_difficulty:58 17
i_digit:22 8 37 4 161 17
i_disagre:1 17 206 -4
i_do:0 4 1 6 2 8 6 7 9 6 13 5 14 18 15 6 16 6 17 4 26 -1 55 5 57 14 71 8 99 8 127 9 128 7 129 9 152 9 163 9 181 6 206 3
i_don:25 9 127 8
i_draft:42 14
i_drov:206 7
i_duplicate:206 5
i_dy:206 4
i_eliminate:50 10
i_end:13 8 105 9 206 3
i_enter:28 4 42 10 115 9 181 9
i_ever:36 8
i_exampl:129 14 206 -2
i_far:22 5
i_feedback:57 14
i_feel:206 6 207 7
i_find:22 6 206 5
i_fix:92 9
i_for:174 13 206 -2
i_forget:28 6 128 8
i_game:58 14
i_get:3 3 13 5 25 2 28 8 42 4 54 5 92 5
i_give:10 9 79 7 92 3 181 3 182 3 206 -7
i_glass:206 2
i_go:19 6 57 5 206 -2
i_guess:9 -4 14 8 25 10 26 6 28 7 35 10 36 3
i_had:1 7 2 13 5 10 22 6 28 2 35 3 37 10 51 7 97 13 206 7
i_hall:117 6
i_hand:55 12 206 -8
i_hard:61 11 206 -3
i_harder:61 6
i_hardest:62 16 206 -3
i_hat:99 9 206 5
i_have:42 2 57 5 70 2 103 5 198 4
i_hear:26 11 28 7 50 9 79 11
i_help:6 6 206 -7
i_her:206 13
i_hid:80 8
i_high:117 3
i_hint:55 7 206 8
i_history:25 10
i_hold:176 5
i_how:79 15 128 -3 129 16
i_i:206 6
i_improv:57 9
i_in:55 11 206 5
i_instruction:128 14 206 -3
i_interrupt:184 21 206 -2
i_is:0 7 10 5 13 11 14 12 55 8 80 9 102 4 105 3 113 5 128 6 159 4 193 8 207 4
i_it:2 13 206 -8
i_key:131 17 206 -3
i_keyboard:131 7
i_kid:60 9
i_know:21 9 22 22
i_last:28 16 206 -3
i_leader:117 7
i_leaderboard:9 13 117 3 206 -4
i_learn:22 17 206 -5
i_level:58 18
i_lik:191 14 206 10
i_listen:79 6 206 -3
i_liv:206 6
i_longer:103 13
i_los:10 16
i_make:9 6 14 8 57 2 60 4 80 4 92 9 136 6 206 -5
i_mastermind:128 11
i_mean:0 7 14 9 206 10 207 7
i_mend:92 12
i_mess:92 8
i_minute:4 4 101 11 206 -3
i_miss:2 19
i_mod:58 15
i_mor:7 13 61 6
i_most:28 5
i_mov:206 7
i_muck:92 11
i_must:13 13 206 10
i_my:5 10 6 7 27 4 28 12 29 3 30 7 107 6 127 19 173 3 206 7
i_narrow:54 12
i_nearly:9 12
i_new:60 4
i_next:88 10
i_not:5 15 37 19 206 9
i_note:50 14 52 6
i_now:148 11
i_of:6 10 26 6 30 5 50 4
i_okay:148 10 206 -4
i_old:107 10
i_on:8 13 9 9 117 17 206 3
i_onc:2 10
i_only:69 10 206 10
i_open:27 14 206 -3
i_ordinary:59 9
i_original:27 10
i_out:6 14 10 7 13 22 206 -6
i_paid:206 10
i_past:25 8
i_pause:101 13 206 -5
i_peopl:74 4
i_phon:206 4
i_play:8 11 11 8 25 13 26 7 28 8 36 7 55 9 57 3 58 9 64 4 74 7 112 3 191 6 192 3 206 -7
i_player:112 13
i_press:131 5 176 11
i_previous:28 10
i_profil:112 15
i_properly:5 9
i_push:176 6
i_put:26 7 28 11 35 6 92 5 206 -6
i_quit:13 7 54 8
i_recommend:55 8
i_redo:45 16
i_repeat:20 13
i_rest:7 15
i_retyp:45 17 206 -3
i_review:57 8
i_right:0 11 92 9
i_rules:8 8 50 13
i_run:9 6 100 10
i_save:107 3
i_scor:17 6 25 9 28 -2 127 5 161 13 206 -2
i_screw:92 10
i_set:80 6 115 6
i_setting:173 13
i_show:79 14 206 12 207 8
i_singl:206 6
i_small:55 4
i_som:206 8
i_someth:115 9 206 -3
i_sound:130 12 162 13
i_start:11 17 14 15 27 10 206 -6
i_still:37 6
i_story:206 14
i_surrender:10 8
i_tak:101 5 136 5 206 5
i_taken:9 4
i_talk:6 9 184 13
i_tea:206 4
i_tell:0 3 5 16 6 14 18 6 25 7 26 15 28 10 92 7 181 11 182 5 206 -6 207 9
i_ther:107 5 206 4
i_think:4 11 10 7 207 3
i_this:2 11 5 8 10 6 206 -2
i_through:57 10 129 8
i_tim:98 9
i_to:14 4 54 8 184 6 206 5
i_towel:206 10
i_turn:26 13 206 -4
i_tutorial:129 19 206 -4
i_type:6 12 18 2 42 8 79 5 171 13 172 10
i_up:25 13
i_use:6 8 8 3 19 16 20 5 36 7 37 -4 131 8 136 6 163 2 193 6 198 8
i_usual:59 12 206 -2
i_walk:206 6
i_want:1 -3 6 4 11 5 59 4 61 3 62 6 63 3 64 3 66 4 70 3 72 5 73 4 80 3 98 4 101 3 103 4 163 3 192 4 193 6 204 2 206 -3
i_warm:54 13
i_warmer:54 11
i_was:2 11 30 5 97 6 206 -7
i_went:206 3
i_what:22 11 23 11 28 6 50 7
i_will:0 3 1 6 10 5 192 3 193 -2
i_win:127 6 128 12 206 -3
i_with:55 16
i_wonder:53 8 206 8
i_work:22 13 55 11 128 10 206 -5
i_write:50 14 52 4 92 8 136 9 206 -4
i_wrong:5 7
i_yet:37 8
i_your:88 10
i_z:206 4
iced:206 9
iced+medium:206 4
iced+pizza:206 5
iced_burger:206 6
iced_pizza:206 5
idea:0 -2 13 -8 55 15 57 -3 128 6 206 7
idea+no:55 4
idea+out:55 8
idea+totally:55 5
idea+what:55 4 128 6
idea_$:55 11 206 5
idea_of:128 6
idea_what:55 5
if:0 -4 4 5 5 -4 6 -2 8 2 17 -3 19 -3 21 4 23 -3 24 3 25 3 46 -1 47 2 49 -5 53 8 61 -3 62 3 63 2 81 7 90 -2 98 3 99 -2 100 3 107 3 110 3 111 2 135 3 149 -3 152 -3 157 8 177 4 190 -2 197 3 198 2
if_#:16 3
if_#code:53 12
if_i:176 8
if_it:53 14 206 -4
if_misplac:16 3
if_you:180 5 206 3
ignor:0 -3 2 -5 11 -2 12 20 13 -4 24 -3 133 -2 148 -2 174 21 190 -2 206 -6
ignor+question:12 12
ignor_i:174 22 206 -4
ignor_question:12 14
ignor_this:12 18
import:2 -4 11 -4 13 -2 23 -3 59 -2 102 -4 111 34 128 -4 206 -6
import_$:111 16
import_from:111 11
import_game:111 25
important:206 8
important+story:206 3
important+ther:206 3
important_day:206 5
important_story:206 3
impossibl:14 -2 46 11 47 -3 206 -3
impossibl_$:46 8
improv:6 -3 57 9 128 -2 152 -1 185 8 206 -2
improv_$:57 5
improv_your:185 10 206 -2
in:0 4 4 -2 9 -2 10 5 12 3 13 -2 14 -3 16 -2 17 5 21 5 36 3 40 3 43 7 46 4 47 10 48 6 49 2 56 2 60 2 75 3 89 3 90 5 101 3 128 -4 153 -3 159 3 182 3 184 6 200 8 206 3 207 -2
in_#:48 9 49 8 182 12 206 14
in_#code:206 18
in_#th:40 6 48 7
in_$:0 8 10 9 43 14 47 21 200 12 206 -7
in_car:206 2
in_code:18 5 21 12 46 11 47 6
in_colour:64 13
in_draft:42 9
in_end:23 11 206 -3
in_fridg:206 4
in_full:159 14
in_game:19 8
in_general:127 10
in_go:26 6
in_guess:18 9 26 6
in_hous:206 8
in_hush:206 6
in_it:20 10 21 8 36 8 46 15 47 8 90 4 206 -7
in_last:48 5 49 6
in_lead:75 10 206 -5
in_match:75 7 206 -1
in_minute:101 10 206 -4
in_misplac:17 12
in_mor:159 3
in_my:26 3 42 8 43 8 50 4 56 8 90 10 206 -3
in_on:10 11 184 13 206 -4
in_play:19 10
in_position:40 10 48 8 49 14
in_right:17 5 55 9 89 12
in_row:26 7
in_somewher:47 8
in_theme:36 6
in_ther:21 5 46 11 47 5 206 -4
in_this:43 12 48 2 57 10 206 -5
in_total:70 8
in_towel:10 7 206 -3
in_what:36 10
in_wrong:17 6 89 8
increase:3 -2 58 -5 59 -2 61 11 80 -2 149 -9 150 20 151 -3 152 20 153 -5 163 -6 164 -3 165 -3 166 -2 168 -2 191 -3 200 10 201 -6 206 -6
increase+pac:150 8
increase+rat:150 10
increase+siz:200 13
increase+spe:150 13
increase+speech:150 10
increase+talk:150 10
increase+text:200 10
increase+voic:152 19
increase+volum:152 14 206 -3
increase_difficulty:61 12
increase_pac:150 7
increase_spe:150 9
increase_speech:150 5
increase_talk:150 7
increase_text:200 13
increase_voic:152 14
increase_volum:152 8
increase_your:150 8 152 10
initial:23 -4 25 -2 26 -2 27 18 28 -5 42 -3
initial+mov:27 8
initial+row:27 11
initial+what:27 14
initial_guess:27 14
initial_mov:27 8
initial_row:27 10
input:169 -6 188 14
input+switch:188 9
input_devic:188 14
install:185 7
install+recognition:185 6
install+speech:185 7
install+stronger:185 6
install_better:185 3
install_stronger:185 4
instead:19 -4 40 14 59 4 64 7 70 7 162 9 191 10 192 6
instead+into:40 4
instead+keyboard:192 5
instead+last:40 8
instead+make:70 8
instead+microphone:191 4
instead+not:80 5
instead+only:40 4
instead+play:59 7 64 -6 70 6
instead+position:40 6
instead+put:40 5
instead+rather:191 8 192 3
instead+set:40 3
instead+sound:162 13
instead+speech:162 12
instead+stick:40 2
instead+swap:40 7
instead+switch:59 6 64 -3
instead+turn:40 -4 70 8
instead+type:192 9
instead+use:40 10 64 8 191 4
instead+voic:191 3
instead+why:80 5
instead+word:162 9
instead+you:80 4
instead_$:40 3 64 7 70 7 80 4 191 7 192 5
instead_of:40 13 59 3 64 5 162 10
instruction:0 -6 2 -2 7 -2 10 -3 17 -3 19 -2 23 -3 25 -2 28 -2 55 10 57 -2 88 -2 100 -2 127 -2 128 28 206 -5
instruction+point:55 9
instruction+right:55 10 206 -2
instruction+steer:55 4
instruction+what:128 9 206 -2
instruction_$:55 8 128 24 206 -5
interest:206 14
interest_$:206 11
interrupt:0 -7 4 -2 13 -2 45 -2 79 -1 80 -2 175 -2 177 -5 183 9 184 25 185 -2 206 -4
interrupt+keep:183 11
interrupt+you:183 10 184 17 206 -4
interrupt_$:184 10
interrupt_you:183 9 184 17 206 -4
into:26 -5 40 11 68 -2 206 3
into+last:40 3
into+position:40 3
into+set:40 7
into+swap:40 3
into+they:206 4
into+turn:40 7 206 5
into+water:206 4
into_#:40 10
into_water:206 5
is:9 3 18 2 20 2 47 2 54 2 91 3 161 2 206 5
is_#:19 18 21 14 46 -6 47 10 48 18 74 5 90 6 93 10 94 9 95 10 206 3
is_#code:53 20 97 16 206 5 207 10
is_#th:26 3 48 13 49 4 55 16 117 8 206 -4
is_$:0 5 18 12 54 12 105 6 206 19
is_about:0 11 206 -3
is_absent:46 16 206 -3
is_actually:97 15 206 -3
is_ahead:75 8 206 -2
is_aim:128 13 206 -4
is_all:1 5 6 5 13 14 25 -3 91 5 130 8 206 5
is_allow:19 4
is_annoy:155 15
is_another:20 7 88 9 206 9
is_answer:23 20 53 8 206 -5
is_any:20 7 46 7 53 5 56 9 206 -4
is_anybody:148 17 206 -4
is_at:48 -3 206 1
is_availabl:19 6 58 4
is_back:102 22 206 -8
is_bad:206 7
is_beaten:10 14
is_beginner:159 15 206 -2
is_best:30 8 55 14 117 13 206 -5
is_better:190 20 206 -9
is_biggest:19 7
is_black:15 16 206 -3
is_brief:161 17 206 -3
is_build:42 7
is_bull:15 14 206 -3
is_by:206 4
is_can:54 4
is_capital:206 6
is_car:206 6
is_champion:117 11
is_change:206 8
is_choose:207 13
is_clock:100 20 206 -4
is_code:18 8 23 17 53 9 80 9 91 16 206 -6
is_codemaker:80 15 206 -4
is_colour:19 6
is_com:206 6
is_completely:14 10 206 -2
is_contain:47 7
is_cow:16 7
is_dat:206 9
is_defeat:10 11
is_differenc:16 4
is_digit:18 6 19 14 20 12 117 13 206 -6
is_dinner:206 4
is_do:14 16 206 -4
is_don:13 9 206 -2
is_driv:206 8
is_duplicate:20 17 206 -5
is_easier:60 12
is_eliminate:46 5 50 9
is_end:13 13
is_enough:1 5 3 13 13 12 206 -8
is_exactly:0 4 91 9 206 -2
is_far:150 10 206 -2
is_fast:149 3 206 7
is_fin:0 6 191 10 206 8
is_football:206 8
is_for:206 20
is_game:0 17 128 11 206 -3
is_give:10 6
is_go:10 5 13 5 149 2 150 -3 206 -3 207 5
is_goal:128 6
is_good:55 9 191 6 206 -3
is_great:24 7
is_guess:18 6 88 21 206 -5
is_guesser:80 11 206 -3
is_happen:14 11 206 -4
is_happy:0 9 206 5
is_hard:61 -4 206 2
is_he:206 4
is_her:206 14
is_high:117 9
is_him:206 5
is_his:206 9
is_homework:206 10
is_hurt:153 8
is_i:8 16 9 22 37 5 54 24 100 6 112 10 117 9 127 9 206 -3
is_idea:128 8 206 -3
is_important:206 4
is_impossibl:46 11 206 -3
is_in:0 13 18 3 19 6 26 7 46 5 47 17 50 4 75 8 89 10 90 10 206 -5
is_instruction:128 8 206 -3
is_it:9 17 13 9 14 17 17 12 18 19 23 17 53 4 148 4 158 14 173 9
is_keeper:47 2
is_key:131 13 206 -5
is_keyboard:131 7
is_kind:24 14
is_last:28 8 48 6
is_lat:206 -6
is_lead:75 14
is_left:9 -4 37 13 54 5 100 6
is_length:18 13 206 -3
is_less:60 7
is_lost:14 23 206 -4
is_loud:153 9 206 -8
is_lovely:0 8
is_low:152 5
is_lowest:19 11
is_make:42 10
is_mastermind:128 13 206 -5
is_match:75 9
is_maximum:19 8
is_mean:15 7 16 8 206 -3
is_microphone:148 12
is_misplac:16 12 89 8 206 -5
is_miss:37 11
is_mistake:1 12
is_mor:152 9 159 18 161 6
is_much:149 7 152 9 153 16 190 14 206 -6
is_must:46 12 47 5 48 5 49 5 206 -5
is_my:18 5 42 8 43 16 54 8 56 8 91 15 117 8 127 18 128 8 206 12 207 14
is_new:128 16 206 11
is_next:14 10 88 8 206 -2
is_nic:0 14 206 -6
is_no:46 6 49 15 90 7 206 4
is_non:90 10 96 15
is_not:1 5 5 6 46 7 49 7 89 2 115 8 128 4
is_note:56 23 206 -4
is_nothing:90 11 96 16 206 -3
is_object:128 12 206 -6
is_objectiv:128 12 206 -4
is_odd:54 11 206 -2
is_off:13 16 206 -6
is_okay:0 -4 206 -3
is_on:25 11 193 15 206 4
is_option:6 11
is_out:13 17 46 25 55 5 206 -6
is_part:47 16
is_perfect:0 6
is_play:112 17 206 -4
is_player:112 8 113 21
is_point:128 14 206 -5
is_possible:53 9 206 -6
is_present:47 5 206 -2
is_quiet:3 20 152 17 206 -4
is_quit:13 11 206 -3
is_quite:0 11
is_rain:206 10
is_rang:19 11
is_ready:0 5 206 -3
is_real:206 6
is_repeat:20 24
is_right:0 3 17 13 53 5 91 20 101 12 206 -7
is_rules:8 11 50 7 206 -3
is_sam:20 6
is_scor:75 14 206 -3
is_setting:173 19 206 -5
is_shout:153 12 206 -3
is_siz:18 18 206 -5
is_smallest:19 10
is_somewher:89 4
is_sound:130 7
is_still:53 5 54 3 206 -3
is_strang:206 8
is_stuck:55 21 206 -4
is_sunny:206 10
is_sur:206 -5 207 13
is_talk:149 7 150 -2 183 10
is_tell:149 4 150 12
is_temperatur:206 8
is_ther:6 4 7 10 9 3 19 8 20 8 21 18 47 -6 56 4 58 3 81 8 89 3 90 3 100 3 112 12 129 8 131 4 163 7 169 4 188 6 206 3
is_they:20 7 206 10
is_thing:0 9 28 15 80 10 91 10 206 -4
is_think:80 18
is_this:8 14 9 16 15 8 16 7 17 8 128 8 130 12 148 10 158 17 206 -11
is_tim:100 16 206 -3
is_too:61 11 153 4 154 11 155 8 200 11 201 15 202 10 203 8 206 -5
is_totally:14 7 55 8
is_traffic:206 14
is_tru:206 3
is_tutorial:206 6
is_uniqu:20 11
is_unsur:180 6
is_untried:37 13
is_up:0 11 206 -2
is_use:20 8 193 11
is_way:152 16 153 10 206 -4
is_weather:206 3
is_well:15 10 17 11 206 -4
is_what:0 17 206 -4
is_whit:16 5
is_win:75 10 206 -3
is_wrong:1 12 51 7 206 8
is_you:14 6 148 17 173 7 175 16 206 13
is_your:80 19 88 11 206 9
it:0 4 1 4 3 5 4 3 6 -2 11 3 14 2 21 3 23 5 43 7 45 6 47 3 60 2 80 4 91 4 105 2 149 3 153 3 158 4 190 5
it_#:17 11 18 22 70 12 206 -8
it_#code:207 13
it_$:0 9 1 9 2 10 3 6 9 3 10 13 11 5 12 13 14 6 21 2 24 5 32 4 43 16 45 9 46 6 51 5 53 -2 54 -2 79 7 80 5 91 9 101 3 105 2 128 7 152 -2 158 9 190 12 200 7 206 7
it_after:23 11
it_again:2 20 11 13 206 -6
it_all:45 14 182 12 206 -5
it_another:80 7 206 -1
it_anyway:23 10 43 8 206 -2
it_as:110 11 206 -5
it_at:152 15 206 5
it_back:42 21
it_better:57 4
it_bigger:200 14
it_brief:161 15
it_can:49 12 206 7
it_contain:19 10 21 4 47 6
it_correctly:0 9
it_cost:206 15
it_dark:203 19
it_day:13 11 206 -9
it_differently:57 7
it_digit:158 17
it_do:12 14 46 9 49 10 206 -8
it_down:54 11 153 16 206 -4
it_easier:60 12 206 -2
it_end:48 13
it_faster:57 7 150 9
it_fell:206 9
it_for:13 15 47 5 101 15 206 -8
it_get:21 22 206 -5
it_go:14 13 19 12 206 -4
it_had:46 9 206 -2
it_harder:61 17 206 -5
it_have:18 3 20 15 21 13 23 13 46 10 47 16 206 -9 207 4
it_in:23 11 43 13 64 15 206 -6
it_instead:191 8
it_is:0 10 46 11 53 6 54 3 60 4 61 5 80 5 91 8 97 6 153 4 202 3 203 3 206 -2
it_later:105 11
it_less:60 8 153 11
it_light:202 16
it_lik:190 18 206 -2
it_look:25 9
it_mean:15 8 16 8
it_might:206 -4 207 11
it_minute:4 18
it_mor:61 4 161 8
it_much:150 7 153 6
it_must:47 8 48 7
it_my:9 15 14 19 206 -5
it_no:71 10
it_nothing:17 8
it_on:60 9 206 -4
it_onc:2 11
it_out:55 4 158 -3
it_play:128 10 206 -3
it_possible:53 5
it_properly:152 7
it_quit:206 7
it_right:0 7 91 7
it_sam:40 7
it_seem:0 6
it_separately:181 13
it_set:173 14 206 -2
it_slow:149 20
it_slower:149 11
it_small:149 -5 150 8 152 7
it_smaller:201 11
it_somewher:47 4
it_sooner:57 5
it_sound:0 12
it_spell:158 9
it_start:19 13 48 5 206 10
it_still:53 5 54 6
it_stop:3 12
it_text:158 9 206 -1
it_then:23 17 206 -4
it_ther:4 14
it_this:17 14 190 8
it_to:60 5 61 6 68 5 70 5 191 15 206 7 207 13
it_tomorrow:105 12
it_turn:14 10
it_under:106 5
it_up:150 10 152 14 206 -4
it_use:64 3
it_wait:4 11
it_was:23 8 53 11 60 -3 61 5 97 12 206 11
it_well:152 9
it_will:46 9
it_with:0 12 64 10 106 10
it_work:128 13 148 14 206 -5
it_wrong:1 14 185 14 206 -4
it_yet:1 8
jackpot:91 16
jackpot_$:91 9
jaw:14 -2 148 -2 193 19 206 -4
jaw_$:193 15
jazz:53 -2 206 12
jazz+play:206 13
jazz_$:206 11
job:206 13
job_$:206 10
john:149 -2 206 10
john+work:206 9
john_was:206 7
john_will:206 8
join:74 11
join_$:74 5
join_as:74 6
k:206 8
k+n:206 8
k+o:206 6
k_o:206 6
keep:0 -3 1 -5 2 -3 3 -2 7 14 10 -5 13 -3 24 -2 25 -2 40 3 43 -2 47 3 48 -2 80 9 88 14 91 -2 92 -3 105 14 148 -2 149 7 152 -2 153 5 159 -2 161 9 173 -3 178 12 179 -2 180 6 183 10 184 -5 185 7 188 -2 190 20 191 -2 194 -7 205 -3
keep+last:40 5
keep+later:105 4
keep+listen:178 11
keep+microphone:178 18 206 -3
keep+mishear:185 11
keep+misunderstand:185 10 206 -3
keep+mor:161 10
keep+next:105 4
keep+not:149 12 180 8 206 -4
keep+only:40 5
keep+open:178 7
keep+position:105 15
keep+present:47 8
keep+progress:105 8
keep+rest:40 5
keep+sam:40 7
keep+scor:80 13 206 -2
keep+setting:190 16
keep+tim:105 5 178 3 180 6
keep+tomorrow:105 6
keep+up:149 13 206 -3
keep+voic:153 10
keep+wrong:185 10 206 -1
keep+you:149 4 183 14 185 13 206 -7
keep_#:47 7
keep_ask:180 8
keep_confirm:180 9
keep_get:185 11 206 -1
keep_go:7 6 88 19
keep_hear:183 15
keep_him:206 7
keep_interrupt:183 11
keep_it:40 6 161 9 190 23 206 -4
keep_listen:178 11
keep_microphone:178 20 206 -3
keep_mishear:185 10
keep_misunderstand:185 9
keep_my:105 11
keep_rest:40 5
keep_scor:80 13
keep_setting:190 16
keep_tell:7 13 206 -2
keep_thing:161 11
keep_this:105 12
keep_up:149 13 206 -4
keep_your:153 8
keeper:46 -2 47 9 48 -2
keeper+must:47 8
keeper_$:47 6
keeper_somewher:47 2
kettl:112 -2 150 -2 152 -3 206 15
kettl+off:206 8
kettl+switch:206 10
kettl+turn:206 11
kettl+up:206 11
kettl_$:206 8
kettl_off:206 8
kettl_up:206 7
key:3 -6 6 -2 131 29 171 15 172 19 176 3 177 -2 191 -3 192 13 206 4
key+keyboard:131 16 206 -3
key+listen:176 7
key+not:172 16
key+off:172 12
key+only:176 7
key+play:192 14 206 -3
key+press:176 7
key+push:176 4
key+speech:192 5
key+stop:172 16
key+taken:206 7
key+ther:131 11 206 -3
key+turn:171 7 172 6
key+type:171 13
key+use:131 -4 192 14
key+what:131 20 206 -7
key+when:206 5
key+wher:206 2
key+whil:171 8 176 5
key+you:206 9
key_$:131 20 172 17 176 4 192 18
key_as:171 10
key_can:131 8
key_do:131 13
key_echo:171 15 172 13 206 -3
key_is:131 8
key_whil:171 7
key_with:192 5
keyboard:0 -2 6 -2 13 -2 19 -3 74 -4 131 17 144 -3 149 -2 191 -3 192 28 206 -5
keyboard+mod:192 11
keyboard+option:192 10
keyboard+play:192 2
keyboard+rather:192 8
keyboard+speech:192 9
keyboard+switch:192 12
keyboard+use:192 5
keyboard+what:131 6
keyboard_$:192 20 206 -3
keyboard_instead:192 3
keyboard_key:131 17 206 -3
keyboard_mod:192 13
keyboard_option:192 6
keyboard_with:192 12
kid:60 14 61 -2
kid+new:60 4
kid+next:60 3
kid+set:60 5
kid+tim:60 4
kid+version:60 10
kid_#:60 11
kid_version:60 8
kill:13 17 58 -1 128 -2
kill+program:13 9
kill_game:13 10
kill_program:13 8
kind:0 -4 1 -3 3 -2 5 -2 6 5 12 3 13 -2 20 -2 24 15 25 -3 30 4 31 4 32 -2 40 4 42 -3 43 -2 44 -3 46 -3 47 6 51 3 54 -3 57 6 58 5 63 3 74 3 76 -1 80 -4 90 5 91 -6 122 -4 126 3 128 -2 129 -2 133 3 148 -2 149 2 150 -4 153 -2 156 -3 160 3 163 -2 164 3 165 4 174 -3 190 -2 191 -3 194 4 196 5 200 4 201 -2 202 2 206 -4
kind+many:24 5
kind+som:55 4
kind+ther:58 5
kind+variant:58 4
kind+version:58 4
kind+what:6 4 58 8
kind+you:24 3
kind_$:24 15
kind_of:6 5 55 3 58 6
king:206 7
king_is:206 7
knew:206 12
knew+peopl:206 7
knew+team:206 9
knew_$:206 8
knew_i:206 9
know:3 3 9 -4 10 -3 12 6 13 -7 14 -2 19 4 22 5 28 -2 32 3 43 -2 50 -3 59 3 66 2 74 -2 83 2 93 -2 97 -4 102 -2 111 3 143 2 147 5 148 5 161 4 177 7 185 2 190 2 191 -4 206 3
know+might:206 4
know+misplac:16 6
know+next:206 -4
know+not:6 11 14 3 55 5 128 5 206 -3
know+phras:6 7 206 -3
know+play:206 7
know+position:206 -3
know+sum:22 8
know+sur:22 7
know+they:206 9
know+type:6 8
know+up:22 4 206 6
know+what:21 6 22 14 23 5 81 3
know+whit:16 5
know+worth:206 3
know+you:6 -2 206 -2
know_$:6 7 22 9
know_about:21 13 206 -5
know_anyth:206 6
know_command:6 5 206 -3
know_far:22 16 206 -3
know_for:22 11
know_game:128 9
know_they:206 6
know_this:128 8
know_what:6 3 14 2 15 5 16 3 23 9 206 -4
knuth:0 -2 61 -3 81 -2 82 -3 83 31 84 -2 85 -2 86 -2 206 -3
knuth+strategy:83 20
knuth+use:83 25 206 -4
knuth_$:83 21
l:206 7
l+p:206 4
l+t:206 3
l_e:206 4
l_h:206 4
l_t:206 5
la:206 11
la+la:206 13
la_$:206 9
la_la:206 13
last:2 8 5 5 9 12 12 -2 13 -2 17 4 28 18 29 11 35 6 38 -2 39 5 40 7 41 9 43 4 44 9 46 -4 47 -3 48 10 49 8 51 9 57 7 92 5 207 3
last+london:206 3
last+look:57 5
last+make:40 11
last+many:28 4
last+mean:40 5
last+mend:92 4
last+miss:2 7
last+mor:2 4
last+most:28 15
last+mov:28 16
last+must:48 13
last+no:40 12
last+not:17 3 49 16
last+note:48 3 49 6 51 7
last+off:49 5
last+onc:2 6
last+only:40 7
last+oop:40 6
last+out:49 9
last+over:39 4
last+part:2 5
last+pencil:48 7 206 -2
last+performanc:57 5
last+play:57 9
last+position:28 -7 35 3 40 -2 48 10 49 5
last+quite:2 4
last+rat:57 5
last+remember:49 8
last+remind:28 5
last+repeat:2 8 29 7
last+result:17 4 28 5
last+return:206 5
last+reus:41 11
last+review:57 9
last+right:92 6
last+row:28 10 29 15 41 14
last+rules:49 8
last+sam:39 4 40 5 41 3
last+school:206 2
last+scor:17 5 28 11 92 6
last+scratch:51 6
last+set:40 2
last+start:41 9
last+station:206 3
last+swap:39 9 40 3
last+switch:39 5
last+tak:5 5
last+text:44 14
last+through:57 6
last+tim:2 3 28 8 41 5 92 4
last+turn:9 11 28 5 39 7 206 -5
last+understand:17 6
last+undo:5 13 44 14
last+use:41 12
last+walk:57 6
last+way:39 3
last+what:2 8 29 10 35 12 206 -3
last+write:48 6
last+wrong:92 10
last+year:206 5
last+you:92 3 206 -4
last_#:29 21 39 8
last_$:2 9 35 7 39 2 40 3 48 8 49 7 206 4
last_and:39 5
last_answer:43 12 206 -3 207 7
last_as:48 9
last_can:49 6
last_chance:9 10
last_change:51 15
last_code:28 9
last_colour:44 9
last_coupl:29 10
last_dark:206 5
last_digit:28 5 40 5 44 16 49 6
last_feedback:17 6
last_few:29 8
last_game:57 12
last_go:9 7 28 8 207 6
last_guess:5 12 9 9 28 12 41 11
last_instead:40 5
last_into:40 3
last_is:48 11
last_mov:28 15
last_note:51 9
last_onc:2 4
last_part:2 5
last_performanc:57 6
last_play:57 7
last_position:35 4 48 5 49 6
last_result:17 3 28 5
last_row:28 15 41 15
last_scor:17 6 28 7 92 7
last_should:40 12
last_text:44 14
last_thing:2 10 28 4 40 9 49 9 51 12 92 6
last_tim:28 8 41 6 92 6
last_turn:9 10 28 5 206 -3
last_year:206 5
lat:0 -11 1 5 2 -5 3 -2 4 -4 6 3 7 4 8 3 9 -4 11 6 12 -3 13 9 14 -3 17 6 18 -4 21 -5 22 -2 23 -4 24 -3 25 -3 28 -3 32 3 35 5 43 -5 45 -4 46 -2 47 -3 49 -4 52 1 58 6 60 -3 61 -3 70 3 74 7 79 -3 80 -6 91 -8 93 -2 97 -2 98 -3 99 3 100 -3 101 7 107 4 108 -3 117 -3 121 3 128 -2 148 -3 150 -2 152 -2 153 6 157 4 159 -2 160 4 161 4 163 2 177 5 181 -2 190 -3 191 -3 193 4 195 -2 201 -3 206 4
lat+they:206 11
lat+wher:206 3
lat_$:206 3
later:0 -3 1 -2 2 -3 7 -2 10 -2 12 -3 13 6 25 -2 46 -2 53 -2 80 -2 91 -2 105 17 148 -2 152 -2 157 33 183 -2 191 -2 200 -2 207 -3
later+position:105 4
later+ring:206 6
later+save:105 11
later+text:206 3
later+you:13 10 206 -4
later_$:13 4 105 12 157 23 206 6
latt+light:206 3
latt+ounc:206 3
latt+roast:206 3
lead:75 18 112 -7 117 -5 206 -5
lead+match:75 5
lead+who:75 20 206 -5
lead_$:75 15 206 -4
lead_match:75 6
leader:25 -9 61 -3 63 -2 66 -3 117 10 118 7 119 7 120 7 121 6 122 6 123 8 124 6 125 6 126 5
leader+standard:118 14
leader+uniqu:124 17
leader_board:117 12 118 5 119 7 120 6 121 6 122 5 123 8 124 6 125 6 126 7
leaderboard:0 -2 9 5 13 -2 14 -4 59 -3 60 -4 61 -5 62 -4 63 -4 64 -3 65 -4 66 -8 117 20 118 13 119 13 120 13 121 14 122 15 123 15 124 13 125 12 126 14 174 9 206 -2
leaderboard+leaderboard:117 6
leaderboard+standard:118 22
leaderboard+uniqu:124 26
leaderboard+what:117 10 206 -3
leaderboard+wher:9 9 117 3 206 -4
leaderboard+whil:174 7
leaderboard_$:9 10 117 27 206 -4
leaderboard_bull:125 18
leaderboard_by:174 20 206 -2
leaderboard_colour:123 20
leaderboard_digit:122 17 126 17
leaderboard_easy:119 20
leaderboard_expert:121 20
leaderboard_for:118 6 119 9 120 7 121 8 122 8 123 7 124 9 125 9 126 5
leaderboard_hard:120 21
leaderboard_on:117 8
leaderboard_standard:118 21
leaderboard_uniqu:124 21
learn:0 -2 6 -7 14 -6 22 15 25 -3 42 -3 130 13 132 -2 133 -6 134 -3 135 -2 138 -3 142 -3 143 29 144 -2 145 -3 146 -3 196 -3 206 -6
learn+sound:130 17
learn+sur:22 4
learn+what:22 16 206 -3
learn_$:22 6 143 21
learn_far:22 8
learn_for:22 4
learn_sound:130 12
least:47 8 206 -5 207 -4
least+somewher:47 3
least+ther:47 7 206 -5
least_#code:47 8 206 -5
left:0 -2 9 19 18 -3 19 -2 37 20 54 21 55 -4 100 20 161 -2
left+long:100 7
left+longer:100 9 206 -3
left+many:54 5 100 8
left+minute:100 11
left+mor:9 9
left+mov:9 10
left+much:9 3 100 4 206 -3
left+no:206 6
left+peter:206 7
left+possible:54 15
left+second:100 15
left+ther:54 3 206 6
left+tim:100 16 206 -2
left+turn:9 13
left+use:37 4
left+way:206 7
left+what:37 14 100 7 206 -2
left_$:9 14 37 2 54 12 100 13
left_answer:54 7
left_chance:9 7
left_code:54 4
left_digit:37 16
left_go:9 8
left_guess:9 12
left_her:206 9
left_on:100 7
left_to:37 14 206 -2
length:13 -4 18 19 19 -2 23 -5 28 -2 40 -7 46 -3 47 -2 68 21 70 -5 80 -2 91 -2 100 -2 128 -3 206 -6
length+make:68 3
length+set:68 11
length+what:18 15
length_#:68 12 206 -3
length_$:18 10
length_of:18 6 206 -1
length_to:68 16
less:0 -3 3 -2 6 -2 13 -2 43 -2 60 16 61 -9 62 -2 91 -2 120 -2 148 -2 149 4 150 10 152 -4 153 14 159 -2 160 -2 161 26 174 -2 185 -1 191 -2 206 -5
less+loud:153 13
less+make:60 10 153 5
less+much:153 3
less+slow:150 15
less+someth:60 8
less+talk:161 15
less+verbos:161 13
less+voic:153 5
less+volum:153 10
less+word:161 11
less+wordy:161 10
less_$:161 19
less_chatter:161 13
less_detail:161 10
less_fast:149 10
less_hard:60 18
less_loud:153 13
less_slow:150 15
less_talk:161 11
less_verbos:161 11
less_volum:153 11
less_word:161 12
less_wordy:161 12
let:0 5 2 -3 3 8 4 8 5 -2 6 -2 9 -2 10 -3 11 7 13 5 20 -9 22 -4 26 3 45 8 53 -3 58 -2 59 3 63 3 70 3 72 8 74 -2 79 3 80 3 91 3 92 5 97 -3 102 7 115 3 128 -2 130 2 148 3 156 4 168 2 174 -3 181 3 183 3 184 6 192 2 195 3 200 -2
let_digit:72 22
let_i:0 5 4 8 11 6 13 6 26 3 45 8 70 4 79 4 80 5 92 4 102 5 129 3 181 6 182 2 184 6 192 3
let_ther:72 16 206 -3
level:0 -3 2 -3 3 -3 6 -2 7 -2 8 13 9 -2 10 -2 11 -3 12 -3 13 -3 14 -2 22 -2 25 -2 32 -3 34 -3 55 -2 58 22 59 15 60 11 61 13 62 9 80 -2 88 -3 112 -3 128 -2 156 -3 160 -3 206 -6
level+mor:61 3
level+new:61 2
level+next:61 14
level+normal:59 11
level+ordinary:59 7
level+play:8 3 62 8
level+regular:59 4
level+standard:59 4
level+start:61 2
level+switch:62 7
level+usual:59 8
level+what:8 15 206 -3
level_$:58 17 59 13 60 10 61 10 62 8 206 -3
level_is:8 17 206 -5
level_next:61 2
light:0 -5 13 -3 24 -2 60 -2 61 -2 80 -2 91 -2 150 -3 152 -3 153 -2 197 -2 200 -4 201 -4 202 24 203 16 206 9 207 -2
light+make:202 22 206 -4
light+mod:202 14
light+off:206 9
light+ounc:206 5
light+roast:206 2
light+screen:202 7 203 9
light+switch:202 9 206 8
light+theme:202 15 206 -2
light+too:203 21
light+turn:202 10 206 9
light+up:206 11
light+use:202 8
light_$:202 10 203 14 206 6
light_mod:202 16
light_roast:206 5
light_theme:202 14
lik:2 5 3 -3 4 -3 6 4 10 -3 11 6 12 -2 14 -2 21 -5 22 -6 61 4 85 2 88 2 90 4 93 -2 101 5 102 -1 103 3 108 -2 111 3 112 -1 113 -2 126 -3 143 2 147 6 158 3 168 2 177 3 188 -3 190 4 206 5
lik_$:206 9
lik_anyth:206 13
lik_help:6 14
lik_her:206 7
lik_him:206 6
lik_it:206 8
lik_outsid:206 7
lik_pizza:206 10
lik_som:6 6 206 4
lik_this:163 8 190 16 206 -4
lik_to:191 5 206 -5
lik_today:206 3
lik_voic:163 12 206 -4
lik_your:163 9 206 -3
limit:1 -2 98 15 99 13 100 -3 103 -3 206 -4
limit+no:99 12 206 -3
limit+not:99 8
limit+play:98 7 99 3
limit+rac:98 5
limit+set:98 8
limit+tim:98 13 99 13 206 -5
limit+without:99 7
limit_$:98 10 99 10 206 -3
listen:0 -3 2 6 6 -3 7 3 13 -4 31 3 47 3 59 5 80 -2 145 19 148 8 174 13 175 17 176 2 177 26 178 16 183 7
listen+minute:174 5
listen+not:2 10 174 12 183 12 206 -7
listen+only:176 11
listen+position:176 5
listen+press:176 8
listen+push:176 4
listen+quit:174 19
listen+start:175 22
listen+still:148 4
listen+stop:174 14 183 11
listen+tak:174 6 206 -7
listen+talk:174 4 183 13
listen+tim:178 12 206 7
listen+when:176 4 183 10
listen+whil:176 3 183 14 206 5
listen+you:79 5 175 15 183 13 206 -4
listen_$:2 11 145 14 148 12 174 13 175 7 177 29 178 6 206 -6
listen_again:175 14
listen_all:178 18 206 -3
listen_alway:178 7
listen_constantly:178 18
listen_for:174 11
listen_if:176 7 206 -4
listen_now:175 17 177 22 206 -4
listen_to:79 9 174 17 206 -2
listen_when:176 5 183 9
listen_whil:176 3 183 14
liv:13 -4 206 10
liv_better:206 6
liv_this:206 11
local:10 -2 23 -2 77 -5 78 25
local_answer:78 25
lock:4 -3 10 -2 35 -3 40 -5 43 17 47 -4 48 11 49 -4 206 7
lock+position:48 8
lock+you:206 12
lock_#:48 5
lock_car:206 5
lock_door:206 8
lock_gat:206 5
lock_in:43 11 206 -4
lock_it:43 15
lock_this:48 8
london:13 -6 206 9
london+today:206 5
london+tomorrow:206 4
london+year:206 3
london_$:206 6
london_today:206 5
london_tomorrow:206 5
long:9 -4 14 -2 18 9 19 -2 54 -3 57 -2 68 8 100 14 127 -2 128 -4 206 4
long+make:68 8
long+set:68 10
long+ther:100 8 206 -4
long+what:206 5
long_$:18 4 68 9
long_do:100 14 206 -4
long_is:18 8 100 4 206 9
long_should:18 8 206 -2
longer:0 -2 2 -3 5 -3 9 -4 10 -3 13 -2 23 -8 54 -2 55 -1 57 -2 68 2 100 5 103 16 104 13 159 19 206 -4
longer+much:100 9 206 -3
longer+switch:68 3
longer+tim:104 15 206 -3
longer+use:68 2
longer_$:103 18 104 13 206 -4
longer_answer:159 13
longer_code:68 5
longer_explanation:159 12
longer_left:100 9 206 -3
look:0 -2 1 -2 2 -5 3 -2 5 -2 7 -2 9 -1 12 -6 13 -3 24 -3 25 5 36 11 40 -2 42 -2 50 -2 52 -5 56 10 57 10 102 -2 128 -3 136 -3 206 14
look+mor:206 10
look+must:206 8
look+no:206 5
look+not:206 9
look+note:56 12 206 -3
look+onc:206 5
look+over:56 9
look+play:57 10 206 -5
look_at:206 11
look_back:57 11 206 -4
look_down:206 3
look_for:36 12 206 -4
look_mor:206 6
look_no:206 5
look_on:25 6
look_over:56 12 206 -2
los:10 12
los_$:10 12
lost:1 -3 3 5 6 -6 11 -3 12 -2 14 9 17 -2 18 -2 21 -2 22 -2 23 2 24 -4 25 -4 26 -3 28 -2 32 2 35 -4 36 6 43 3 45 7 46 4 47 -6 49 -5 52 3 53 -2 59 2 61 -2 62 4 64 5 66 -4 68 -4 71 3 77 2 80 3 89 3 90 -3 91 4 92 -2 97 -2 99 3 102 -2 105 -3 117 -3 122 4 125 2 127 -2 128 -4 132 2 140 2 141 2 150 7 151 4 152 -2 155 4 159 4 163 -2 185 -2 188 4 192 3 193 4 194 -2
lost+point:127 4
lost+she:206 7
lost+totally:14 8
lost_$:14 19 127 3 206 -3
lost_her:206 4
lot:24 12 45 15 206 -3
lot_$:24 9 45 9 206 -3
loud:0 -5 3 -4 5 3 8 3 10 -3 12 7 13 -3 14 -4 15 4 18 -2 19 5 23 -4 25 4 28 3 37 2 40 1 41 3 42 -2 43 -6 46 -6 47 -6 48 -2 56 5 58 -3 60 2 63 2 67 -3 80 -4 85 3 89 -4 93 4 97 -2 102 -2 108 3 118 3 128 -4 148 -4 149 -2 152 13 153 21 155 8 159 -3 163 3 184 2 199 2 200 -1 206 -7
loud+make:152 3 206 -4
loud+mor:152 21
loud+much:152 7 153 7 206 -3
loud+not:152 7 153 8 206 -7
loud+out:191 5
loud+rather:191 3
loud+small:152 5
loud+sound:155 15 206 -4
loud+talk:152 9 206 -3
loud+too:153 12 155 11
loud+use:191 5
loud+voic:152 4 153 6 191 3
loud+volum:153 7
loud+way:153 13
loud+you:153 10 206 -8
loud_$:152 10 153 22 155 10 206 -4
loud_enough:152 12
louder:0 -3 3 -2 12 -2 24 -2 130 -3 150 -3 152 27 153 -2 154 19 155 -3 161 -2 163 -2 191 -2 196 -5 197 -3 206 -4
louder+make:152 9 154 8
louder+much:152 15
louder+small:152 6
louder+sound:154 19
louder+talk:152 11
louder+turn:154 12
louder+voic:152 8
louder_$:152 23 154 15 206 -3
lov:1 3 2 -7 3 10 5 -4 7 4 8 -2 9 -3 11 7 12 -3 13 -3 17 -3 19 2 21 -4 24 5 25 -3 27 -2 29 3 36 -3 42 3 43 -3 45 -4 46 8 54 3 57 -3 58 4 59 -3 61 -2 63 -3 64 4 67 2 70 -4 71 3 72 -2 74 -3 76 -2 79 -3 80 -7 82 3 88 -5 89 -3 91 -5 93 1 95 -3 97 -2 100 -4 102 5 103 -2 105 -2 110 -3 112 -2 113 -3 119 2 121 -3 132 2 148 -4 149 -5 151 2 153 -3 154 3 160 8 161 -2 164 -2 167 2 175 4 177 -6 190 -2 191 -10 193 -5 197 4 200 -2 205 2 206 -7 207 -2
lov_to:0 10 206 -4
lovely:0 16 196 -2 206 -3
lovely+sound:0 11
lovely_$:0 10
lovely_with:0 6
low:149 -2 152 19 153 -3 190 -2
low+much:152 10
low+too:152 13
low+voic:152 7
low+volum:152 5
low+way:152 12
low_$:152 16 206 -2
lowest:19 10
lowest+what:19 10
lowest_digit:19 6
lowest_of:19 7
luck:1 -8 46 -2 71 -3 90 14 206 -4
luck+no:90 12 206 -4
luck_$:90 7 206 -2
lunch:0 -2 128 -4 206 9
lunch+what:206 8
lunch_$:206 5
m:206 8
m+n:206 4
m+o:206 6
m+p:206 2
m+t:206 6
m+y:206 4
m+you:206 7
m_n:206 4
m_you:206 3
make:0 -3 3 -2 8 -2 12 4 13 -2 14 3 18 -5 28 -2 40 7 60 5 61 3 68 3 70 3 71 4 73 5 88 3 92 4 101 -4 105 3 112 -2 114 11 127 -3 149 5 150 3 154 5 155 7 163 -2 191 3 200 8 201 9 202 7 203 8 207 6
make+many:9 12
make+match:11 6
make+mistake:56 4 57 5 92 11
make+mor:9 3 61 3 152 5 161 7 206 -2
make+mov:9 3 88 8
make+much:9 3 152 5
make+new:11 11
make+next:88 9
make+no:46 4 71 10
make+note:46 3 47 7 48 8 56 7 136 9
make+out:80 2 206 -3
make+own:80 7
make+player:114 19
make+profil:114 15
make+quiet:153 11 206 -3
make+quieter:153 7 155 6
make+repeat:71 3
make+rules:73 12 206 -2
make+salt:206 7
make+save:105 11 206 4
make+screen:200 5 202 5 203 12 206 -3
make+sens:53 7 56 7
make+slower:149 16 206 -3
make+small:152 7
make+smaller:201 20 206 -3
make+sound:154 12 155 13 206 -4
make+still:53 5
make+text:200 2 201 3
make+ther:47 7 206 -3
make+tim:9 8 80 5
make+too:60 8 206 -3
make+towel:206 7
make+up:80 4 154 14 206 -4
make+voic:149 3 150 7 152 7 153 6 206 -3
make+who:206 9
make+word:200 4 201 8
make+you:80 3 206 6
make_#:40 15 206 -6
make_#th:40 3 206 -2
make_$:9 8 42 7
make_all:71 12 200 8 201 8
make_another:88 7 114 8
make_any:57 8
make_back:42 5
make_board:200 7 201 8
make_cu:154 5 155 9
make_digit:40 8
make_guess:14 8
make_i:206 13
make_it:60 9 61 8 68 8 70 10 71 5 149 6 150 6 152 4 153 4 161 10 200 7 201 4 202 8 203 15 206 -6 207 5
make_last:40 9
make_left:9 3
make_mistake:56 7 92 13
make_my:80 9
make_new:11 10
make_next:88 8
make_note:46 4 47 7 48 7 136 9
make_player:114 15
make_profil:114 14
make_rules:73 13
make_save:105 11
make_screen:200 4 202 8 203 9
make_sens:53 6 56 7
make_sound:154 12 155 9
make_text:201 4
make_this:206 -3 207 11
make_up:80 4
make_voic:149 5 150 5 153 6
make_word:200 5 201 5
make_you:206 10
make_your:152 7 153 5 206 -3
maker:6 -5 80 11 139 16
maker_$:80 12 139 5
mal:163 12 164 -4 191 -4
mal+use:163 10
mal+voic:163 11
mal_voic:163 12
man:163 11 191 -2 206 5
man+not:206 6
man+voic:163 10
man_do:206 7
man_voic:163 13
man_want:206 6
many:6 -3 9 12 17 -3 18 7 19 5 24 10 25 -2 28 7 36 4 54 11 57 -4 100 3 127 6 128 -5 158 -2 206 -3
many+minute:100 7
many+misplac:28 11
many+mor:9 14
many+much:24 11
many+play:127 5
many+point:127 11
many+position:18 8 28 12
many+possible:54 7
many+right:28 11
many+scor:127 6
many+second:100 12
many+still:9 4 54 7
many+taken:9 4
many+ther:19 6
many+tim:9 10 28 -3 36 8 127 8 206 -3
many+turn:9 5
many+type:18 4
many+use:9 5 36 4
many+win:127 9
many+you:24 5
many_$:54 15
many_another:54 6
many_can:54 13
many_chance:9 6
many_choic:54 4
many_code:54 11
many_colour:18 6 19 12
many_digit:18 16
many_do:9 6
many_game:127 13
many_go:9 8
many_guess:9 18
many_had:28 9
many_have:9 11
many_is:54 10
many_left:54 11
many_minute:100 11
many_mor:9 13
many_point:127 14
many_position:18 11
many_possible:54 7
many_second:100 10
many_thanks:24 16
many_tim:9 4 36 8 127 7 206 -2
many_turn:9 8
many_was:28 16
marry:206 10
marry+you:206 10
marry_$:206 8
mary:206 10
mary_was:206 10
mastermind:0 -6 1 3 3 3 4 -2 6 -3 7 -2 9 -3 10 4 11 5 12 -3 13 3 14 4 16 -3 19 -3 21 -4 23 -2 24 -2 29 2 40 3 45 -2 48 -2 49 -2 50 -2 53 4 57 -3 64 -3 70 -3 74 -2 80 -3 88 8 89 5 95 -4 102 -6 103 2 105 -2 117 -2 123 6 128 10 129 3 148 -2 149 -6 150 4 152 -2 153 3 155 -2 156 -3 161 4 163 3 169 4 177 3 184 3 188 5 189 -2 194 -3 196 6 198 3 206 -3 207 -2
mastermind+mastermind:128 7
mastermind+play:128 4
mastermind+start:11 9
mastermind+what:128 11
mastermind+work:206 4
mastermind_$:11 6 128 15
mastermind_about:128 8 206 -2
mastermind_work:128 9
match:0 -2 1 -3 3 -4 11 5 13 -3 17 -3 22 -3 28 -2 49 -4 53 6 74 12 75 19 76 19 90 13 92 -4 112 -2 114 -2 117 -3 148 -2 175 -2 206 6
match+mor:11 4
match+new:11 12
match+no:90 13 206 -6
match+not:206 7
match+nothing:90 8
match+play:11 8 206 -2
match+scor:75 19 206 -3
match+start:74 15 206 -5
match+still:53 5
match+stop:76 16 206 -5
match+ther:206 6
match+tim:90 8 206 -3
match+what:75 13 206 -2
match+wher:206 6
match+who:75 14 206 -4
match+why:206 8
match+win:75 8 206 9
match+you:90 7 206 -8
match_$:11 7 74 5 75 7 76 16 90 13 206 4
match_all:53 9 206 -2
match_hint:53 7 206 -4
match_scor:75 19
match_this:90 8 206 -5
matter:1 -6 12 19 17 -1 21 -2 46 -3 49 -2 206 -4
matter+not:12 17 206 -4
matter_$:12 12 206 -2
maximum:19 9 23 -2
maximum+what:19 9
maximum_digit:19 7
mayb:1 7 2 7 3 -5 4 -3 5 -2 7 3 10 4 11 -5 12 -2 13 -3 20 -2 22 -2 24 -2 25 -2 31 5 42 -2 45 -2 55 5 57 4 58 -2 62 4 63 -3 68 -3 72 -2 74 -4 76 4 79 -2 80 -3 85 2 88 3 97 4 100 -2 105 -2 107 4 115 2 117 -2 121 -3 126 -2 129 4 140 -3 148 7 149 -1 150 3 153 -4 154 3 157 -3 158 -2 172 -3 174 -3 177 -2 178 2 185 -3 186 3 188 -4 200 -2 201 3 206 -2
mayb_$:1 -4 206 1
mean:0 4 1 6 2 -4 5 -3 6 -3 15 11 16 17 17 12 28 -3 40 4 48 -2 55 -3 130 7 206 5 207 5
mean+mean:15 6 16 5
mean+misplac:16 16
mean+money:206 5
mean+music:206 5
mean+nois:130 9
mean+not:1 9 206 -5
mean+oop:40 7
mean+over:206 6
mean+position:15 18 16 4
mean+result:17 6
mean+school:206 7
mean+scor:17 9
mean+sound:130 10
mean+what:15 11 16 16 17 14 130 6 206 -9
mean+when:15 6 16 3
mean+whit:16 11
mean+wrong:16 8 207 6
mean+yes:0 8
mean+you:15 7 16 6 17 8 206 -3
mean_#code:206 -2 207 10
mean_$:15 4 16 5 17 12 130 7 206 10
mean_black:15 8
mean_by:15 6 16 5
mean_cow:16 5
mean_if:15 5 16 7
mean_it:0 7
mean_money:206 5
mean_of:15 5 16 11
mean_over:206 5
mean_this:0 4 1 11 206 -6
mean_to:14 10 40 8 206 -7
mean_what:16 5
mean_when:15 5 16 2
mean_whit:16 8
medicin:206 5
medicin+you:206 3
medicin_$:206 2
medium:12 -2 59 12 102 -4 206 4
medium+pizza:206 4
medium_game:59 11
medium_iced:206 4
meet:4 -2 206 8
meet+minute:206 8
meet_i:206 6
mend:28 -2 92 7
mend+scor:92 10
mend_last:92 2
mend_scor:92 7
mend_this:92 5
menu:6 19 10 -4 25 -2 58 -1 112 -3 127 -5 156 -2 206 -4
menu_$:6 15
mess:10 -5 92 9 206 9
mess+up:92 11 206 -4
mess+what:206 12
mess_$:206 9
mess_up:92 11 206 -4
messag:2 -4 23 -2 24 -3 156 9 161 13 206 -3
messag+repeat:156 9
messag_$:161 9
messag_befor:156 10
method:6 -4 19 -4 81 16 131 -2 206 -2
method+ther:81 11 206 -2
method+what:81 16 206 -2
method+you:81 11
method_do:81 10
method_is:81 13 206 -3
microphone:0 -3 13 -4 43 -2 101 -6 148 16 174 17 177 -2 178 15 188 23 189 20 191 7 194 23 195 19 196 -3 206 -4
microphone+off:195 29
microphone+open:178 11
microphone+pause:174 21
microphone+quit:178 17 206 -2
microphone+switch:188 13 189 7 194 14 195 11 206 -4
microphone+test:148 9
microphone+ther:188 15
microphone+turn:194 18 195 15 206 -3
microphone+unmut:194 16
microphone+use:188 8 189 15 191 15
microphone+what:188 19 206 -5
microphone+work:148 9
microphone_#:189 24
microphone_$:148 15 174 14 188 23 189 4 191 13 194 13 195 8 206 -3
microphone_digit:189 16
microphone_do:188 15
microphone_instead:191 4
microphone_is:188 11
microphone_off:195 23
microphone_on:148 12 178 19 194 24 206 -7
microphone_open:178 13 206 -2
microphone_work:148 10
middl:39 4
middl+position:39 3
middl+swap:39 4
middl_#:39 4
might:0 8 53 8 97 -6
might+she:206 3
might+they:206 6
might_answer:53 9
might_as:0 10 206 -2
might_is:206 7
might_this:53 9 206 -4
might_well:207 7
mil:0 -4 3 -2 4 9 6 -2 7 -2 9 -4 10 -3 11 -2 12 -2 13 7 14 -3 17 -5 22 4 23 -3 24 -2 28 -3 30 -1 42 -2 45 -5 47 -2 52 -2 55 3 57 -3 58 3 61 -2 64 -4 75 2 90 11 92 -2 95 -3 97 -4 98 6 99 -2 100 6 101 -3 103 -2 124 2 131 3 137 -3 148 5 149 5 150 -6 152 6 159 -2 161 7 169 3 178 2 192 3 197 4 207 2
mil+off:90 12 206 -2
mil_off:90 13 206 -3
milk:103 -3 206 16
milk+no:206 2
milk+som:206 9
milk+ther:206 2
milk_$:206 7
milk_to:206 10
mind:0 -3 2 -3 4 5 5 -4 8 3 10 -3 11 5 12 11 14 -6 17 -3 18 -4 19 -3 21 2 24 3 25 7 31 -3 34 4 45 6 47 5 51 3 54 2 55 -3 57 -2 60 3 62 4 63 -2 71 -2 79 -2 90 -2 95 -3 100 -2 101 -3 102 6 105 4 110 5 112 3 114 3 130 -2 148 -2 149 -3 150 3 154 3 155 6 157 5 163 -8 164 -4 172 -2 174 -2 180 -2 191 -10 193 8 200 4 206 -6
mind_$:1 -12 12 6
mind_then:12 14 206 -3
mind_this:12 9 206 -3
minute:2 -2 3 4 4 22 7 -2 9 -4 24 -2 25 -5 28 4 40 -2 54 -5 55 -2 98 -3 100 6 101 14 103 9 151 4 152 -2 174 2 206 6 207 -3
minute+mor:103 13 206 -4
minute+not:174 4 206 4
minute+pause:101 6
minute+per:151 4
minute+put:28 4 206 -3
minute+quiet:3 6
minute+set:206 9
minute+small:103 6
minute+som:103 8 206 -2
minute+stop:101 5
minute+talk:151 3
minute+ther:206 5
minute+tim:101 4 206 -1
minute+wait:101 15
minute+what:28 9 206 3
minute+word:151 7
minute_$:4 21 101 16 103 9 151 4 206 2
minute_ago:28 8 206 -3
minute_left:100 11
misery:10 8 13 -3
misery+out:10 9 206 -4
misery+put:10 8
misery_$:10 4
mishear:183 -3 185 13 206 -4
mishear+you:185 12
mishear_$:185 12
misheard:1 -2 5 16 24 -3 206 -4
misheard+you:5 20 206 -4
misheard_$:5 15
misheard_i:5 9
misplac:14 -2 15 -3 16 21 17 4 24 -4 28 6 46 -2 89 18 93 7 94 -16 95 17 128 -2 206 -3
misplac+not:16 8
misplac+only:89 11
misplac+position:16 4 93 25
misplac+row:93 10 95 22
misplac+tim:28 3
misplac+understand:16 8
misplac+what:16 21 17 7 206 -4
misplac+when:16 6
misplac+you:16 11 206 -4
misplac_$:16 12 17 4 28 5 89 14 93 4 95 11 206 -3
misplac_last:28 3
misplac_mean:16 12
misplac_what:16 10 206 -2
miss:0 -3 2 18 6 -2 19 -7 24 -4 37 10 90 13 91 -2 206 -4
miss+right:90 5
miss+singl:90 3
miss+total:90 12
miss+use:37 5
miss+what:37 8
miss+you:2 5 90 13 206 -2
miss_$:2 12 37 7 90 11
miss_anyth:90 8 206 -1
miss_it:2 9
miss_last:2 5
miss_singl:90 5
miss_this:2 11
miss_to:37 5
miss_what:2 2
mistake:1 11 4 -2 17 -2 21 -2 47 -2 50 -5 52 -3 56 13 57 4 92 19 136 -2 206 -4
mistake+no:1 13 206 -3
mistake+note:56 13
mistake+oop:92 3
mistake+scor:92 7
mistake+ther:56 8
mistake+verify:56 2
mistake_$:1 8 56 3 57 3 92 16 206 -3
mistake_in:56 9
misunderstand:183 -3 185 15 206 -3
misunderstand+you:185 13 206 -3
misunderstand_$:185 6
misunderstood:5 13
misunderstood+you:5 13
misunderstood_$:5 11
mod:0 -2 1 -2 8 7 13 -3 58 6 60 8 61 8 62 8 63 4 64 4 65 8 74 10 76 3 174 7 191 8 192 8 193 9 198 7 199 7 202 11 203 12 204 6 206 -4
mod+mor:204 7
mod+most:62 5
mod+no:199 12
mod+off:199 5
mod+play:8 6 62 8
mod+player:74 6 76 7
mod+reader:193 14
mod+screen:193 5
mod+singl:76 9
mod+sleep:174 14
mod+start:63 9 65 5
mod+stop:199 13
mod+switch:65 9 191 5 192 4 193 3
mod+turn:199 5 202 7 203 8
mod+type:192 7
mod+uniqu:65 13
mod+use:198 8 202 11 203 8 204 3
mod+versus:74 14
mod+voic:191 15
mod+what:8 14 206 -3
mod+whit:202 9
mod_$:58 5 60 7 61 7 62 6 63 6 64 4 65 8 74 9 174 7 191 5 192 4 193 6 198 7 199 4 202 8 203 9 204 5
mod_is:8 16 206 -2
model:19 -3 185 16
model+stronger:185 13
model+use:185 11
model_$:185 10
money:206 12
money+mystery:206 8
money+som:206 4
money+tak:206 7
money_$:206 5
money_tak:206 6
mor:1 -5 2 8 3 8 6 -5 7 21 9 8 11 15 13 6 21 -2 46 -2 55 3 61 9 100 -3 103 12 149 6 150 7 152 11 153 6 159 19 161 6 197 5 204 5
mor+mor:159 4
mor+mov:9 3
mor+much:9 5 150 3 152 3
mor+must:206 8
mor+no:3 17 13 14 197 10
mor+not:3 11 13 6
mor+onc:2 17 20 7 206 5
mor+only:206 8
mor+play:11 7 13 12 206 -6
mor+quiet:153 18 206 -3
mor+repeat:2 4
mor+sam:20 5
mor+second:103 8
mor+slow:149 15
mor+slower:149 10
mor+small:149 6 152 5
mor+som:103 7 206 4
mor+someth:61 4
mor+sound:197 12
mor+start:11 6
mor+still:9 5
mor+switch:204 7
mor+talk:3 4 149 4 152 5 153 7 206 -2
mor+than:20 9
mor+theme:204 9
mor+ther:7 11 9 7 206 -4
mor+tim:2 17 103 11 206 -6
mor+turn:9 10 11 7
mor+up:20 6
mor+use:20 4 204 5
mor+verbos:159 16
mor+voic:153 4 206 -3
mor+volum:152 11
mor+wordy:159 15
mor+work:206 5
mor_$:2 10 3 12 7 22 9 3 11 12 159 4
mor_again:206 8
mor_brief:161 18 206 -2
mor_chance:9 4
mor_code:11 10
mor_contrast:204 10
mor_detail:159 19
mor_do:9 7
mor_fast:150 17
mor_faster:150 11
mor_game:11 9 13 10
mor_go:9 4 11 11
mor_guess:9 6
mor_hard:61 17
mor_help:7 17
mor_hint:55 15 206 -2
mor_in:159 10
mor_loud:152 19
mor_minute:103 12 206 -4
mor_mov:9 3
mor_now:206 7
mor_of:61 9
mor_onc:206 6
mor_play:13 9
mor_quiet:153 17 206 -2
mor_second:103 10
mor_slow:149 13
mor_slower:149 9
mor_sound:197 15
mor_talk:3 6
mor_than:20 9
mor_tim:2 15 103 8 206 -3
mor_turn:9 13 11 7
mor_verbos:159 18
mor_volum:152 13
mor_wordy:159 15
morn:24 -2 148 11
morn_$:148 4
morn_game:148 8
most:11 -2 15 -4 17 -3 28 12 30 13 61 -6 62 13 206 -3
most+play:62 10
most+position:30 6
most+remind:28 3
most+result:28 6
most+right:30 6
most+row:28 2 30 6
most+scor:28 6
most+successful:30 6
most+switch:62 10
most+what:30 13
most_$:30 8
most_hard:62 16 206 -2
most_last:28 13
most_right:30 8
most_successful:30 5
most_well:30 6
mov:0 -2 2 -4 4 -3 6 -2 7 -2 9 6 11 -4 12 -2 13 -4 14 -6 22 -2 23 -4 25 7 27 11 28 11 31 6 32 7 34 -2 42 -2 53 -2 54 -3 55 12 57 7 88 15 97 -2 100 -3 102 -2 107 -2 117 -2 127 -3 128 -2 134 -2 148 -3 150 12 174 -3 196 -2 206 4
mov+much:9 3
mov+next:88 17
mov+old:25 8
mov+open:27 11
mov+original:27 9
mov+over:57 7
mov+previous:28 2
mov+recommend:55 10
mov+row:31 8 32 13
mov+run:25 7
mov+scor:30 3
mov+she:206 4
mov+through:25 7
mov+up:31 9
mov+what:27 8 55 8 88 13 206 -4
mov_#code:206 -2 207 8
mov_$:26 3 27 11 28 7 55 10 57 6 88 12 206 4
mov_again:28 5 206 3
mov_back:25 7 31 7
mov_can:9 3
mov_forward:32 10
mov_left:9 9
mov_now:55 15
mov_on:32 11 150 15 206 -2
mov_to:25 7
mov_up:31 8
mov_yet:30 5
much:1 -5 2 -3 6 3 7 -3 12 5 13 4 19 -2 21 -2 24 7 28 3 43 -3 46 -4 47 5 49 -4 53 -4 57 4 68 3 80 -2 88 5 89 3 91 -4 93 -2 98 3 101 6 102 5 128 -2 135 2 136 2 149 5 150 3 152 4 153 3 155 3 175 2
much+narrow:54 4
much+quiet:153 10
much+quieter:153 14
much+slow:149 12
much+still:9 3
much+talk:149 10 152 5 161 9 206 3
much+ther:18 6 206 -3
much+tim:100 13 206 -3
much+too:152 -4 161 7
much+turn:9 5 206 -3
much+voic:149 4 152 3
much+volum:153 5
much+you:153 2 161 6
much_$:24 -12 161 5
much_appreciat:24 12
much_better:190 15 206 -5
much_chance:9 4
much_colour:18 6
much_digit:18 7
much_do:206 10
much_fast:150 13
much_faster:150 6
much_go:9 6
much_have:54 4
much_less:153 4
much_longer:100 7 206 -3
much_loud:153 12
much_louder:152 15
much_low:152 5
much_mor:9 6 150 7 152 5
much_quieter:153 14
much_slow:149 10
much_tim:100 12 206 -2
much_too:149 4 152 4
muck:10 -3 92 10
muck+scor:92 4
muck+up:92 9
muck_up:92 10
multiplayer:13 -3 74 15 206 -3
multiplayer_$:74 16 206 -4
music:61 -7 98 -2 120 -5 194 -3 196 -5 206 20
music+put:206 3
music+switch:206 7
music+turn:206 7
music_$:206 5
music_is:206 12
music_mean:206 4
music_on:206 11
must:2 -4 13 10 14 4 20 7 21 -3 26 -3 40 -3 46 3 47 14 48 12 55 -2 89 -3 190 -2
must+no:46 3
must+not:49 4
must+off:13 6
must+onc:206 5
must+out:46 5
must+part:46 6 47 -5
must+position:48 8
must+present:47 6 206 -3
must+rules:46 3
must+somewher:47 6
must+start:48 6
must+tak:206 8
must+theme:47 5
must+ther:47 15 206 -4
must+they:20 5
must+uniqu:20 9
must+use:47 12
must+what:14 8
must+wrong:46 11
must_#:47 8 48 11
must_contain:47 4
must_digit:20 5
must_eliminate:46 6
must_end:48 9
must_go:13 9 48 5
must_have:47 11
must_i:14 6
must_is:13 7 47 9 48 9 206 -5
must_keeper:47 9
must_look:206 5
must_no:46 4
must_not:46 7 49 8
must_part:47 2
must_start:48 6
must_tak:206 8
must_ther:47 5
must_they:20 6
must_use:47 10
must_wrong:46 10
my:4 3 6 3 28 2 30 2 41 2 42 3 43 5 52 2 53 -2 56 2 74 2 76 2 91 3 97 3 101 -2 107 3 115 2 127 7 136 -3 169 3 206 3
my_#:36 13 206 -7
my_#th:26 21 38 17 108 11 109 10 128 10 206 -3 207 5
my_$:80 3 206 16
my_address:206 9
my_another:188 8
my_answer:97 10 206 -6 207 5
my_audio:169 9
my_averag:127 12 206 -3
my_best:30 26
my_bus:206 6
my_cat:206 7
my_choic:6 13 206 -3 207 10
my_clock:102 15 103 15
my_code:79 9 80 4 90 9 91 17 97 15 206 -5
my_current:42 14 173 10
my_delete:206 8
my_digit:80 12 91 19 97 20 127 21 206 -12
my_dinner:206 7
my_dog:206 10
my_draft:42 24 206 -3
my_ear:153 9
my_earlier:25 3 107 8
my_feedback:17 9
my_flight:206 9
my_friend:74 10 206 -4 207 4
my_game:57 17 102 12 106 11 107 9
my_glass:206 8
my_go:5 10 14 17 25 7 206 -4
my_god:206 7
my_guess:5 14 18 8 25 12 28 4 43 25 45 9 179 10 206 -5
my_history:25 13 206 -4
my_homework:206 6
my_initial:27 18
my_input:188 11
my_job:206 13
my_key:206 10
my_keyboard:192 5
my_last:5 4 9 20 17 3 28 5 29 3 41 18 43 5 44 9 51 7 206 -4 207 5
my_leaderboard:117 10 206 -3
my_match:76 12 206 -3
my_medicin:206 6
my_menu:6 10 206 -3
my_microphone:148 13 174 14 188 13 194 12 195 9 206 -4
my_mind:1 9 12 15 206 -4
my_misery:10 8 206 -4
my_mistake:92 16
my_most:28 3 30 3
my_mov:25 4 57 8
my_nam:115 23
my_next:207 10
my_note:50 17 51 16 52 13 56 17 206 -4
my_odd:54 10 206 -3
my_old:25 9 107 6
my_open:27 11
my_option:6 7
my_original:27 7
my_output:169 18
my_own:73 9 76 9 80 8
my_past:25 5
my_person:74 12
my_phon:206 8
my_pin:206 10
my_play:57 6
my_point:127 8
my_position:105 15 206 -4
my_previous:28 13 29 14
my_remot:206 6
my_result:17 11 127 6
my_row:53 5
my_salt:206 6
my_save:106 13 107 20 206 -4
my_scor:17 10 28 12 92 6 127 17 206 -4
my_screen:193 4
my_setting:173 22
my_show:206 10
my_sid:206 8
my_speaker:169 22
my_speech:191 9 192 12
my_start:27 9
my_statistic:127 18 206 -4
my_streak:127 13 206 -3
my_talk:191 8
my_tell:191 14
my_tim:103 13 206 -3
my_total:127 6
my_turn:5 7 14 14 206 -4
my_type:192 3
my_voic:191 8
my_win:127 9 206 -2
my_write:127 11
mystery:206 8
mystery+tak:206 5
mystery_$:206 7
n:1 14 206 8
n+n:206 5
n+o:206 8
n+t:206 5
n+z:206 4
n_$:1 15 206 2
n_b:206 4
n_g:206 3
n_n:206 4
nail:91 12
nail+you:91 10
nail_it:91 14
nam:1 -4 12 -2 19 9 105 -6 106 25 107 -4 115 24 128 -2 158 3 206 -3
nam+not:115 18 206 -4
nam+out:158 7
nam+save:106 21
nam+set:115 11
nam+spell:158 5
nam+under:106 7
nam+wrong:115 10
nam+you:115 14 206 -6
nam_$:106 10 115 21 206 -3
nam_colour:19 9
nam_digit:19 7
nam_my:106 17
nam_out:158 6
nam_save:106 10
nam_this:106 16
nam_to:106 16
nap:4 -2 5 -3 43 -2 80 -3 88 -3 101 -3 149 -2 174 22 206 -3
nap+tak:174 16 206 -3
nap_$:174 16 206 -3
narrator:193 17 206 -3
narrator+use:193 6
narrator_$:193 13
narrow:54 13 153 -5
narrow_it:54 12
natur:206 13
natur+sid:206 7
natur_have:206 8
natur_was:206 9
natur_will:206 7
naturally:0 15
naturally_$:0 18
near:9 -3 54 11 128 -4
near+win:54 5
near_is:54 9
nearly:9 10 13 -3 54 6 206 -4
nearly+out:9 13 206 -2
nearly+ther:54 7 206 -2
nearly_out:9 10
nearly_ther:54 8
new:0 -4 1 -3 4 -3 10 -2 11 22 12 -2 13 -4 14 -2 24 -4 55 -2 57 -3 58 -2 59 4 60 7 61 7 62 6 63 4 64 4 65 5 66 6 67 5 76 -3 80 -3 102 -3 107 -2 112 -3 114 16 128 10 129 -2 148 -2 159 -2 206 9
new+next:60 7
new+not:206 10
new+outsid:206 4
new+play:11 11 206 -2
new+player:114 17
new+profil:114 5
new+put:60 8 206 -3
new+standard:59 9
new+start:206 8
new+switch:61 7
new+tim:60 5
new+tomorrow:206 5
new+turn:11 13 206 -3
new+uniqu:65 9
new+user:114 9 206 -2
new+version:60 5
new+win:206 10
new_$:11 15 128 4 206 6
new_beginner:60 8 206 -2
new_bull:66 12
new_code:11 8
new_colour:64 10
new_digit:11 4 63 5 67 8
new_easy:60 8
new_expert:62 11
new_game:11 13 206 11
new_hard:61 10
new_harder:61 8
new_her:128 13 206 -7
new_kid:60 4
new_lik:206 3
new_match:11 11
new_player:114 16
new_profil:114 6
new_standard:59 10
new_thing:11 16
new_tomorrow:206 6
new_turn:11 11 206 -2
new_uniqu:65 11
new_user:114 10 206 -2
new_win:206 10
next:0 -4 6 -4 7 9 11 12 14 12 23 -2 28 -2 30 -2 32 20 33 -2 34 19 35 -3 55 10 60 5 61 8 80 -2 88 15 97 -3 105 4 206 -3 207 7
next+not:55 7
next+pag:7 19 206 -5
next+position:34 26 105 2
next+recommend:55 5
next+row:32 13
next+save:105 5
next+start:60 3
next+switch:60 7
next+tim:60 9 61 9 105 7
next+turn:207 7
next+version:60 4 61 3
next+what:14 19 55 12 206 -4
next+you:55 3 206 -4
next_$:14 12 32 20 55 6 206 -2
next_answer:207 7
next_choic:207 3
next_go:11 14 207 7
next_guess:55 6 88 15
next_hint:55 10
next_level:61 13
next_mov:88 15
next_pag:7 18 206 -4
next_position:34 30
next_row:32 18
next_thing:11 7 32 7 55 4 88 16
next_tim:60 8 61 11 105 7
next_turn:207 7
nic:0 13 4 -2 13 -2 21 -2 24 21 36 -2 40 -3 46 -3 55 -2 89 -4 181 -5
nic_#:24 18 206 -8
nic_$:0 9
nic_day:206 8
no:0 -2 1 25 3 9 4 6 6 -4 7 -3 11 -3 12 -5 13 5 24 -3 40 2 46 17 47 -6 48 -6 49 11 53 -2 55 -3 71 10 72 -7 90 11 97 -2 98 -4 99 13 140 -2 148 -2 153 5 177 -6 197 4 198 -5 199 7 206 13 207 6
no+no:1 10 46 7 206 -4
no+not:1 21 206 -4
no+note:46 6
no+pass:1 6
no+peopl:206 3
no+play:13 9 71 10 206 -3
no+position:49 17
no+remember:46 10
no+repeat:71 18 206 -2
no+right:1 3
no+shout:153 10 206 -7
no+sound:197 13
no+start:49 16 206 -5
no+talk:3 8
no+ther:46 7 49 15 206 3
no+tim:90 10 99 11 206 -7
no+use:1 9
no+wait:4 13 206 -6 207 8
no+way:206 8
no+what:1 6 55 4
no+write:46 11
no+wrong:1 8 206 -5
no+you:1 5 90 7 206 -10
no_#:46 25 49 17 206 -12
no_#code:206 -5 207 9
no_$:1 14 206 7
no_any:206 12
no_braill:199 15
no_clock:99 19 206 -2
no_day:206 5
no_do:1 3
no_duplicate:71 13
no_good:46 7 206 -5
no_help:206 17
no_hint:206 8
no_hit:90 7 206 -3
no_i:1 20 206 -9 207 9
no_idea:55 5
no_it:1 5 206 -8 207 9
no_last:40 11
no_luck:90 14 206 -4
no_match:90 11 206 -4
no_mistake:1 6
no_mor:3 15 13 11 197 10
no_no:1 9 206 -3
no_not:1 10
no_peopl:206 3
no_repeat:71 18
no_thanks:1 15 206 -6
no_this:1 19 206 -7
no_tim:99 12 206 -3
no_wait:4 11 206 -6 207 8
no_want:153 10 206 16
no_way:206 7
nobody:13 -3 206 10
nobody_give:206 11
nois:14 -5 16 -3 17 -6 128 -2 130 15 206 -2
nois+what:130 15 206 -2
nois_$:130 11
nois_mean:130 10
non:0 -4 1 -2 17 -3 26 -5 31 -6 32 -3 90 25 91 -4 93 -4 94 -2 95 -3 96 16 100 -2 206 -4
non+right:90 10
non+row:96 21
non+theme:90 7
non+ther:90 7
non+tim:90 7
non+you:90 20 206 -4
non_$:90 10 96 12
non_at:90 10
non_of:90 9
non_right:90 10
non_this:90 8
normal:0 -3 22 -2 58 -2 59 8 88 -2 144 -5 160 28 206 -3
normal+speech:160 14
normal+use:160 10
normal+word:160 10
normal_$:160 13
normal_answer:160 5
normal_level:59 9
normal_speech:160 13
normal_word:160 11
normally:2 -6 3 -2 150 -3 152 -2 160 25 161 -2 191 -2 206 -2
normally+talk:160 13
normally_$:160 16 206 -2
normally_again:160 13
not:0 -3 1 11 2 3 3 3 5 5 10 3 11 -4 12 5 14 -3 36 2 37 2 46 6 47 -3 48 -4 49 7 71 3 72 -4 90 2 91 -2 98 -3 105 -2 110 2 114 2 128 3 147 3 148 -2 153 4 157 3 177 -3 200 3 206 9
not+not:46 11 206 7
not+note:46 -1 49 8 206 -3
not+only:180 10
not+out:10 8 80 4 206 -4
not+part:2 3 46 7
not+pause:206 12
not+pay:2 6 206 -1
not+play:1 10 13 16 128 8 206 -7
not+position:15 4 49 15 89 6 206 -5
not+properly:5 7 152 7
not+quit:206 21
not+quite:1 7 2 5 206 -7 207 11
not+rather:1 8
not+remember:46 -9 49 -3
not+repeat:71 15 206 -5
not+result:17 7
not+right:1 14 89 9 90 5 206 -3
not+rules:46 6 206 -3
not+save:206 10
not+scor:17 8
not+screen:200 10 206 -3
not+send:1 13
not+she:206 4
not+shout:153 12 206 -3
not+singl:90 6
not+slow:150 16 206 -2
not+sound:154 14 206 -3
not+start:49 11 206 6
not+submit:1 15 206 -3
not+sur:128 2 206 -2
not+tak:46 8 174 6 206 -2
not+talk:3 13 150 7 174 4 183 8 206 -4
not+test:37 7
not+text:200 4 206 -4
not+theme:90 8
not+ther:37 7 46 15 90 3 206 -4
not+tim:80 2 99 15 180 6 206 -4
not+today:1 11 206 -4
not+touch:37 12
not+type:6 2 172 8
not+understand:2 7 15 5 16 9 17 8 128 6 149 14 185 8 206 -5
not+up:149 12 206 -6
not+use:37 10 46 6 64 5 206 -4
not+voic:163 14 206 -8
not+wait:4 11
not+what:1 -7 2 -5 5 6 37 12 55 6 172 5 206 -6
not+when:180 4 183 6
not+whil:183 11 206 -7
not+whit:16 9
not+why:0 15 80 11 206 -10
not+win:206 4
not+work:10 8 80 5 128 3
not+write:46 8
not+you:2 2 80 2 90 8 149 4 152 5 180 4 183 4 185 12 206 -7
not_#:46 23 49 17 90 14 206 -11
not_#code:206 15 207 5
not_#th:49 14
not_$:0 14 1 11 89 9 206 -8
not_allow:71 15
not_any:46 7
not_ask:206 11
not_at:1 12 206 -2
not_back:206 5
not_bad:206 8
not_beautiful:206 3
not_belong:49 5
not_clear:206 10
not_code:5 10
not_com:49 6
not_confirm:180 11
not_contain:46 16
not_crack:10 15 206 -3
not_digit:5 8 64 12
not_do:1 7 10 20 206 -9
not_down:206 11
not_echo:172 5
not_end:49 17 206 -3
not_enough:206 13
not_exactly:1 10 206 -3
not_fast:4 9 149 4 206 -3
not_for:1 12 206 -2
not_get:2 20 10 12 15 7 90 17 128 2 206 -12
not_give:206 19
not_go:49 9 149 7 206 11
not_great:206 12
not_guess:37 19 206 -2
not_have:1 8 46 10 206 -6
not_hear:2 15 152 13 154 13 185 12 206 -8
not_i:37 17 206 -2
not_in:46 19 49 8
not_is:46 18 49 19 206 6
not_it:1 19 206 -5
not_keep:149 14 180 9 206 -4
not_know:6 9 14 8 15 7 55 6 128 10 206 -7
not_last:49 13
not_lik:163 18 206 4
not_listen:2 8 174 16 183 14 206 -6
not_look:206 3
not_loud:152 7 153 8
not_matter:12 20 206 -5
not_mean:1 9 206 -4
not_mind:12 14
not_my:5 12 115 11 206 -4
not_nam:115 18 206 -3
not_now:1 17 206 -2
not_part:46 7
not_pause:206 13
not_pay:2 6 206 -2
not_play:1 16 128 11 206 -5
not_quit:206 19
not_quite:1 8 2 5 206 -4 207 9
not_right:1 16 206 -2
not_send:1 9
not_shout:153 9 206 -3
not_show:0 9 200 20
not_slow:150 9
not_start:49 17 206 9
not_submit:1 16 206 -3
not_sur:128 3
not_talk:3 14 150 5 206 -4
not_tell:3 14 5 18 150 4 172 18 200 21 206 -11
not_test:37 5
not_think:1 15 55 10 206 -10
not_this:1 16 206 -8
not_tim:99 15 206 -10
not_today:1 12 206 -6
not_touch:37 11
not_understand:2 6 16 7 17 12 128 6 149 13 185 11 206 -6
not_use:1 8 37 13 46 8
not_want:1 3 13 10 71 13 99 16 206 14
not_was:37 7
not_what:5 15 206 -5
not_work:10 11 206 -2
not_you:80 11 206 -6
note:1 -2 5 -2 6 -3 12 -3 42 -5 45 -4 47 8 48 3 50 23 51 21 52 17 56 21 91 -2 128 -2 136 23 206 -3
note+open:50 10
note+over:52 5 56 9
note+position:49 5
note+present:47 7
note+remind:50 8
note+restart:52 10
note+right:56 17
note+scratch:51 9
note+sens:56 6
note+start:52 15
note+tak:51 9 136 7
note+ther:47 10 56 7
note+through:50 9
note+throw:52 9
note+undo:51 7
note+use:136 10
note+verify:56 15
note+what:50 17
note+work:136 13 206 -3
note+write:136 8
note+wrong:51 15 56 12 206 -4
note_#:47 12 48 7 49 7
note_#th:48 6
note_$:50 12 51 16 52 18 56 10 136 19
note_again:50 13 52 9
note_back:50 11
note_down:50 5
note_far:50 13
note_fit:56 16
note_for:56 6
note_is:51 8
note_it:47 5
note_last:48 7
note_make:56 8
note_no:46 3
note_over:52 10
note_right:56 18
note_tell:50 7
note_ther:47 11
note_this:47 5
note_was:51 10
note_work:136 11 206 -3
note_wrong:56 15 206 -3
nothing:0 -5 17 10 26 -6 31 -2 46 -3 47 -3 74 -2 76 -2 80 -4 90 20 93 -5 94 -3 95 -4 96 17 206 -5
nothing+row:96 19
nothing+ther:90 12 206 -3
nothing+why:17 11
nothing_$:17 6 90 15 96 10 206 -3
nothing_match:90 12
now:0 -4 1 8 3 6 10 -2 11 3 13 10 14 13 15 -2 22 -2 24 7 30 -2 40 -2 48 4 54 -3 55 6 57 -3 80 3 88 -2 91 -3 100 -2 105 4 110 3 113 -2 127 3 148 4 156 -2 157 3 174 3 175 6 177 9 191 4 207 4
now_$:3 6 13 9 14 6 25 5 28 3 55 6 80 5 101 4 105 3 112 6 148 7 175 4 177 9 206 3
now_it:80 11
now_what:14 13 206 -5
nowher:13 -2 55 16 206 -3
nowher+totally:55 4
nowher_$:55 17
nvda:193 19 206 -2
nvda_$:193 20 206 -2
o:206 9
o+o:206 7
o+t:206 2
o+y:206 3
o+you:206 2
o_n:206 11
o_o:206 6
o_t:206 3
object:14 -2 23 -2 128 11 206 -5
object+what:128 12 206 -6
object_$:128 10 206 -3
objectiv:6 -2 14 -2 23 -3 128 14 206 -6
objectiv+what:128 11 206 -6
objectiv_$:128 8 206 -2
oclock:21 -5 40 -3 47 -2 206 12
oclock+set:206 6
oclock+ther:206 8
oclock_$:206 11
odd:14 -3 15 -2 19 -4 23 -3 54 18 91 -5 127 -4 128 -3 206 -7
odd+what:54 16 206 -5
odd_$:54 15 206 -3
of:6 6 8 3 9 4 11 3 12 -2 13 3 16 3 17 3 20 3 21 4 25 4 27 5 28 -3 29 2 40 4 45 3 47 4 52 4 54 3 55 6 67 -4 74 6 80 6 90 6 91 4 97 4 109 3 117 3 162 2
of_#:40 18 46 2 68 7 80 11 206 -3
of_#code:97 15 206 -8
of_$:23 11
of_all:6 7 25 6 45 12 206 -2
of_another:11 8
of_any:55 6 206 -5
of_black:15 6
of_board:27 16
of_bull:66 5
of_chance:9 10
of_code:18 11 55 8 80 8 206 -1
of_colour:59 13
of_command:6 6
of_cow:16 5
of_difficulty:58 5
of_digit:19 6 46 12 55 12 64 14 80 10
of_fam:117 7
of_franc:206 5
of_game:8 12 128 6 206 -3
of_go:9 10 29 6
of_guess:9 8 29 8 70 11
of_hard:61 8
of_her:13 9 206 -3
of_hint:55 5
of_i:74 19 206 -6
of_idea:55 9
of_it:21 10 45 5 46 3 47 6 206 -4
of_left:54 6
of_menu:6 11
of_misplac:16 7
of_my:6 9 10 8 25 2 26 7 30 5 52 4 56 6 206 -4
of_new:11 13
of_note:50 6 52 8
of_possible:54 10
of_row:29 2
of_sam:20 9
of_save:109 13 206 -3
of_show:117 12
of_small:55 3
of_speech:162 11
of_tabl:117 7 206 -3
of_tea:206 4
of_theme:17 6 21 8 25 5 47 7 90 6 91 3 206 4
of_thing:6 7
of_this:8 5 13 13 17 9 52 10 90 15 128 4
of_tim:99 8 100 8 206 3
of_turn:9 5 70 9
of_variant:58 5
of_version:58 10
of_well:15 3
of_whit:16 6
of_word:162 9
of_wrong:16 5
of_your:6 10
off:13 17 24 -2 43 9 46 6 50 4 71 11 72 -2 90 13 98 -3 99 13 171 -5 172 7 176 -7 178 5 188 -5 194 -6 195 13 196 -6 197 15 198 -6 199 16 206 5
off+play:43 15
off+position:49 7
off+program:13 11 206 -3
off+push:178 14
off+put:206 9
off+quit:46 7
off+radio:206 5
off+repeat:71 19
off+rules:46 8 50 5 206 -2
off+sign:13 11 206 -2
off+sound:197 24 206 -3
off+switch:13 12 99 13 195 12 197 8 206 2
off+tak:99 9
off+talk:178 15
off+turn:13 11 71 5 99 7 172 7 178 8 195 12 197 10 199 5 206 8
off+tv:206 12
off+way:90 14
off+what:50 10
off+you:13 7
off_#:49 9
off_$:13 10 43 10 46 6 50 3 71 5 90 8 99 9 195 10 197 12 199 7 206 3
off_braill:199 13
off_clock:99 14
off_far:50 7
off_her:13 8 206 -5
off_key:172 9
off_light:206 7
off_microphone:195 15
off_my:195 13
off_now:13 14 206 -3
off_program:13 6
off_push:178 11
off_repeat:71 8
off_sound:197 15
off_this:13 8
off_tv:206 9
often:19 -2 26 -3 36 9
often+use:36 5
often_had:36 4
often_have:36 4
oh:0 -3 91 -2 206 14
oh_my:206 7
oh_well:206 13
okay:0 16 1 2 2 -6 3 4 7 -3 20 2 23 -3 31 -3 33 2 40 2 50 -2 51 -2 55 3 61 -4 63 -2 68 2 81 3 89 3 90 -2 91 -2 93 -2 100 4 107 3 128 -1 129 4 149 -2 153 3 158 -2 161 2 163 2 177 10 178 -2 188 5 191 -2 196 2 197 2 206 -3
okay_$:20 4 206 -3
okay_by:0 11
okay_do:0 12 206 -3
okay_good:0 11
okay_i:0 13 3 7
okay_it:0 12
okay_let:0 14 206 -2
okay_play:0 12 206 -2
okay_thing:0 15
okay_this:0 7 206 -3
okay_to:0 7 19 14 206 -3
old:0 2 1 -2 2 -4 3 4 5 -3 6 -4 7 -2 9 -3 10 -4 12 -2 13 -7 14 -3 17 -4 18 -2 24 4 25 7 27 -2 28 -2 40 -2 42 -2 48 2 53 3 54 -5 55 -7 57 4 58 -10 61 -2 64 2 66 3 67 -3 71 2 80 4 88 -2 90 -2 91 -4 93 -4 95 3 97 -2 101 -2 102 -3 105 2 106 2 107 14 112 -2 114 3 117 5 125 2 127 -3 128 -5 138 -3 140 6 149 -2 150 -2 152 3 153 -3 156 -2 161 3 163 6 168 3 169 4 177 7 183 2 185 -5 191 -2 193 -2 200 9 206 7
old+review:25 8
old+row:25 5
old+they:206 3
old+what:206 7
old+you:206 5
old_$:206 6
old_game:107 19
old_go:25 8 206 -2
old_is:206 7
old_mov:25 8
old_row:25 6
on:0 4 1 -2 3 -2 4 5 6 -4 7 5 10 2 12 3 23 -2 28 -3 31 -4 32 3 36 -2 57 3 72 5 88 6 98 7 102 3 117 4 131 -4 133 3 134 3 135 2 138 3 143 3 145 2 146 4 148 5 149 -2 156 -3 171 4 172 -3 178 3 188 -4 191 -2 192 5 193 3 194 9 196 12 197 -2 198 3 201 2 204 3 206 4
on_#:32 12 48 14 49 13 206 -4
on_#code:25 9 206 9
on_#th:4 13
on_$:0 9 4 6 8 4 10 8 14 3 72 6 91 6 98 9 102 11 148 10 171 6 178 8 194 8 196 12 198 6 206 7
on_all:25 5 206 -2
on_basic:132 20
on_black:204 17 206 -4
on_board:25 15 206 -4
on_clock:98 14 100 5 140 17 206 -2
on_coach:137 11
on_code:139 18
on_dark:203 8
on_digit:89 5
on_draft:135 19
on_duplicate:72 13 206 -2
on_easy:60 5
on_game:57 5 138 21
on_go:7 15 26 3
on_guess:26 4
on_high:117 10
on_key:171 12 192 22 206 -8
on_keyboard:192 4
on_leaderboard:117 15
on_learn:143 21
on_light:202 6
on_listen:145 18
on_microphone:194 18 206 -2
on_minute:4 2 101 8
on_music:206 7
on_my:26 3 57 6 76 8 194 17 206 8
on_narrator:193 10
on_new:60 5 206 -1
on_note:136 14
on_overall:57 6
on_player:142 22
on_plus:89 7
on_push:176 12
on_question:133 17
on_repeat:72 10
on_row:26 5 32 16 134 17 206 -2
on_save:141 14
on_show:146 23 206 -2
on_sound:196 19
on_speech:144 19
on_tap:206 9
on_tell:7 14
on_then:88 14 206 -2
on_ther:4 12
on_this:10 5 206 4
on_voiceover:193 10
on_wait:4 10
on_whit:202 10
on_with:0 12 12 18 102 8
on_you:184 13 206 -3
onc:2 17 7 -13 10 -2 13 -2 20 5 182 9 206 5
onc+part:2 3
onc+repeat:2 6
onc+sam:20 5
onc+tak:206 6
onc+than:20 9 206 -1
onc+theme:206 7
onc+ther:20 4
onc+up:20 6
onc+use:20 3
onc+you:2 9
onc_$:20 5 182 10 206 8
onc_again:2 10
onc_mor:2 17
onlin:77 23 78 -3 185 -3 187 21 206 -2
onlin_answer:77 24
onlin_hear:187 26
only:2 -4 11 -2 17 6 40 7 41 -3 48 -2 49 -2 68 -2 69 9 89 7 95 -3 161 11 162 9 176 6 180 9
only+position:40 4 89 3 176 7
only+press:176 13
only+push:176 6
only+rest:40 5
only+sam:40 8
only+scor:161 15 162 4
only+sound:162 19
only+sur:180 12 206 -4
only+unsur:180 6
only+use:162 4
only+when:176 6 180 4
only+whil:176 5
only+whit:89 3
only+why:17 12 206 -5
only+word:162 3
only+work:206 7
only+wrong:89 3
only+you:180 12 206 -6
only_#:17 11 69 12 89 11 206 -3
only_$:162 11
only_ask:180 10
only_change:40 6
only_check:180 13 206 -3
only_end:40 2
only_find:206 5
only_give:161 9 162 9
only_listen:176 11
only_tell:161 13
only_use:162 4
only_with:40 7
only_work:206 9
oop:0 -2 4 20 14 -1 40 7 48 -5 74 -2 91 -2 92 15 206 -4
oop_#th:40 8
oop_$:4 14 92 15
oop_i:92 4
oop_last:40 5
open:0 -2 11 -2 24 -2 25 -2 27 13 50 5 56 -3 105 -4 106 -2 107 15 108 21 109 -2 110 -3 111 5 147 3 173 10 178 7 206 6
open+phon:206 5
open+question:147 6
open+quit:178 11
open+redo:147 6
open+row:27 8
open+save:107 8 108 16
open+setting:173 13
open+what:27 9 206 -3
open+you:206 10
open_#:108 22 206 -6
open_#th:108 15
open_$:178 9
open_car:206 6
open_door:206 13
open_earlier:107 6
open_game:107 10 108 7 111 9
open_mov:27 9
open_my:50 6 107 5 108 7 173 11 206 -2
open_note:50 7
open_phon:206 5
open_question:147 6
open_row:27 9
open_save:107 13 206 -2
open_setting:173 11
open_with:27 10
option:0 -3 6 24 13 -3 14 -3 19 14 21 -5 23 -4 25 -4 46 -3 47 -2 48 -3 58 -2 80 -2 130 -2 131 -2 149 -2 152 -2 153 -3 167 -5 191 10 192 6 193 5 206 -8
option+reader:193 6
option+screen:193 7
option+voic:191 13
option+what:6 12
option_$:6 17 19 10 191 7 192 5 193 7 206 -3
or:21 -2 40 -3 46 8 49 -3 90 -2 104 -2 206 10
or_#:46 11 206 8
orca:0 -2 3 -4 13 -6 193 19 206 -4
orca+use:193 8
orca_$:193 13
order:206 9
order+pizza:206 6
order_pizza:206 8
ordinary:58 -3 59 8 62 -2
ordinary_level:59 7
original:23 -4 26 -2 27 18 28 -9 55 -3 88 -2
original+row:27 8
original+what:27 13
original_guess:27 12
original_mov:27 7
original_row:27 7
ounc:55 -1 206 8 207 -2
ounc+roast:206 5
ounc+sugar:206 3
ounc_light:206 4
out:0 -2 1 -2 3 3 4 3 7 4 9 4 11 -2 12 4 13 8 19 -3 21 -3 43 -2 45 -2 46 11 50 3 54 -2 57 -2 61 -2 72 2 74 -3 79 -2 88 -2 91 3 101 7 102 -4 112 3 128 -5 137 -2 148 -2 152 -1 153 -3 158 6 174 3 175 -2 193 5 200 -2 201 6 205 3 206 2
out+out:158 7
out+own:80 2
out+play:13 6
out+position:49 3 206 -2
out+put:10 6 206 -4
out+quit:46 9
out+remember:46 8
out+rules:46 13 49 8 50 6 206 -3
out+run:9 7 100 9
out+set:80 5 206 -2
out+spell:158 17
out+sur:22 10
out+tak:46 7
out+tim:100 5 101 13 206 8
out+totally:55 7
out+turn:206 4
out+up:80 4
out+voic:191 4
out+watch:206 12
out+what:22 10 50 9 206 -3
out+when:206 7
out+why:80 5 206 4
out+work:80 2
out+write:50 5
out+you:80 7 158 4
out+zoom:201 16
out_#:49 9
out_#code:46 10
out_$:9 6 12 10 46 3 101 4 201 5
out_already:22 6 206 -2
out_digit:46 9
out_down:50 4
out_far:22 9 50 3
out_for:22 8
out_it:10 11 80 7 158 6 206 -5
out_loud:191 6
out_now:13 11
out_of:10 4 13 6 100 7 206 6
out_play:13 9
out_this:158 11
output:13 -2 169 15 188 -2
output_$:169 11
outsid:1 -2 11 -2 13 -3 23 -3 128 -5 206 16
outsid+play:206 9
outsid+traffic:206 5
outsid+weather:206 5
outsid+what:206 9
outsid_$:206 8
oven:206 8
oven+put:206 5
oven+switch:206 8
oven+up:206 6
oven_$:206 5
oven_up:206 7
over:2 9 9 -3 11 16 24 -3 25 -2 39 3 43 -3 45 11 52 5 56 6 57 6 80 -2 88 -4 100 -10 127 9 128 -2 163 -2 184 10 191 -4 193 6
over+over:39 7
over+play:11 4 57 10 206 -3
over+position:39 4
over+run:2 5
over+school:206 8
over+start:11 5 45 12 52 9 206 -2
over+swap:39 7
over+talk:184 14
over+tim:127 9
over+voic:193 12
over+you:184 11 206 -2
over_$:11 14 39 3 45 11 52 7 193 6 206 7
over_again:11 10
over_last:39 5
over_middl:39 3
over_my:56 8 57 9
over_note:56 8
over_this:2 10 57 9
over_tim:127 12
over_you:184 13
overall:9 -5 14 -5 28 -5 54 -2 57 6 100 -3 127 12 128 -4 206 -2
overall+result:127 8
overall_$:57 7 127 8
ow:206 4
ow_i:206 5
own:8 -3 13 -2 73 8 74 -2 76 7 80 10 181 -3 193 7 206 -4
own+play:76 12
own+reader:193 9
own+rules:73 12
own+screen:193 8
own+set:73 5
own+tim:80 6
own+up:80 3
own+use:193 6
own+you:80 6
own_#:80 6
own_$:76 7
own_answer:80 3
own_code:80 2
own_digit:80 8
own_rules:73 9
own_screen:193 8
p:206 3
p+you:206 3
p_o:206 3
pac:80 -2 149 11 150 16 152 -3 153 -5 206 -5
pac+speech:149 6 150 4
pac+turn:149 6 150 6 206 -2
pac+up:150 12 206 -3
pac_$:149 9 150 11 206 -3
pag:7 16 24 -2 32 -3 34 -6 36 -2 46 -2 88 -3 206 14
pag_#:206 19
pag_$:7 11 206 -2
paid:206 11
paid+you:206 6
paid_#:206 7
paid_#code:206 4
paid_cat:206 4
paid_your:206 3
pardon:0 -5 1 -3 2 15 3 -4 4 -3 5 -3 9 -2 12 4 14 8 17 -2 19 3 21 -2 22 -2 23 -4 24 4 25 -4 26 -4 28 -5 29 3 41 5 42 -5 43 -3 45 6 46 4 50 3 54 -2 55 -5 58 8 59 2 60 -2 61 -2 66 -2 70 -2 74 -5 76 5 80 -3 85 5 89 -3 92 3 97 4 98 -4 99 -2 105 -2 107 -4 112 -4 119 2 122 -3 127 -3 129 -2 138 -3 139 2 148 -2 149 -4 152 -3 153 4 161 3 163 -3 164 5 169 3 175 3 177 -3 180 -2 184 -3 185 -3 193 -2 199 6 200 -2 203 2 207 -5
pardon_$:2 20 206 -4
part:0 -3 2 2 21 12 45 -3 46 3 47 10 48 -2 80 -7 206 -5
part+quite:2 4
part+sur:47 3
part_$:2 3
part_of:21 10 46 2 47 10 206 -5
pass:0 -2 1 14
pass+remot:206 6
pass+som:206 6
pass+you:206 8
pass_$:1 14 206 -2
pass_i:206 10
past:2 4 25 18 134 -4
past+repeat:25 5
past+row:25 9
past_go:25 5
past_guess:25 11
past_i:2 6
past_row:25 10
pause:0 -5 1 -4 3 -2 4 -3 6 -2 10 -2 12 -2 13 -6 14 -2 55 -1 57 -1 80 -2 98 -4 99 -4 100 -3 101 27 102 -3 140 -4 148 -4 149 -1 174 18 188 -9 189 -3 194 -5 195 -3 206 8
pause+tim:101 6 206 -2
pause+whil:101 6
pause_$:101 11 206 4
pause_all:101 5
pause_clock:101 14
pause_it:101 18
pause_microphone:174 13
pause_my:174 12
pause_this:101 11
pause_tim:101 6 206 -2
pause_your:174 8
pay:2 6 206 -2
pay_attention:2 7 206 -2
pencil:40 -2 48 9 49 -3
pencil_in:48 7
peopl:39 -2 46 -5 47 -4 74 8 89 -8 93 -3 206 12
peopl+play:74 11 206 -6
peopl+ther:206 7
peopl_$:206 10
peopl_her:206 3
peopl_knew:206 7
peopl_play:74 11 206 -7
per:70 4 151 4
per+word:151 4
per_game:70 5
per_minute:151 3
perfect:0 12 13 -2 91 13
perfect+yes:0 11
perfect_$:0 10 91 8
performanc:57 5 129 -3
performanc+through:57 5
performanc+walk:57 5
performanc_$:57 2
person:59 -3 74 12 191 -3
person+play:74 12
person_$:74 10
peter:9 -2 67 -2 206 10
peter+win:206 9
peter_left:206 8
peter_win:206 9
phon:53 -3 97 -4 206 19 207 -4
phon+wher:206 5
phon+you:206 11
phon_$:206 9
phon_digit:206 7
phon_friend:206 11
phon_your:206 3
phras:6 11 19 -2 22 -2 81 -3 206 -3
phras+ther:6 7
phras+what:6 12
phras+you:6 6 206 -3
phras_can:6 5
phras_do:6 8 206 -3
phras_is:6 8
pin:53 -5 97 -7 206 9 207 -5
pin_was:206 10
pip:3 14 13 -2 149 -2 153 -2 206 -5
pip_down:3 12 206 -3
pizza:4 -1 206 15
pizza+singl:206 3
pizza_$:206 10
platform:206 16
platform_#:206 16
play:2 -4 3 -2 6 -4 7 -3 8 3 11 9 13 6 14 -2 24 -2 25 5 43 6 57 9 59 8 61 2 62 7 63 5 64 5 65 4 66 3 67 5 72 4 74 8 76 10 79 4 91 4 98 4 102 3 112 5 128 10 130 5 131 -3 142 2 148 -4 191 7 192 6 206 6 207 -1
play+player:74 9
play+point:127 6
play+position:35 3
play+previously:28 9
play+radio:206 9
play+reader:193 10
play+repeat:71 8 72 10
play+review:57 11
play+row:36 3
play+screen:193 10
play+solo:76 19 206 -3
play+someth:206 6
play+song:206 10
play+sooner:57 7
play+sound:130 19 206 -2
play+speaker:169 10
play+speech:191 9 192 10
play+standard:59 13
play+still:37 9
play+stop:13 13
play+sur:128 -6 206 3
play+switch:59 6
play+talk:57 6 191 12
play+ther:74 6 206 -2
play+through:25 -2 57 7 169 9 193 6
play+tim:64 6 98 6 99 4 179 5
play+too:74 4
play+total:70 5
play+turn:11 4 70 9 80 6 206 -3
play+type:192 9 206 -1
play+uniqu:65 16 206 -2
play+until:25 4
play+use:64 4 191 10 192 4 193 4
play+version:63 8
play+voic:191 2
play+walk:57 5
play+watch:79 8 206 -2
play+way:80 9
play+what:8 10 19 3 25 10 26 10 28 7 37 4 55 18 58 10 112 3 206 -3
play+when:36 10
play+who:112 16 206 -4
play+without:99 13
play+you:55 11 79 13 128 6 206 -6
play_#:36 10 68 15 74 5
play_#code:25 14 206 -5
play_#th:26 10
play_$:8 8 11 11 13 9 19 3 25 5 55 4 57 10 58 10 74 7 79 10 102 10 112 6 128 16 206 -9
play_again:11 17 206 -2
play_against:74 9 98 9
play_alon:76 17 206 -3
play_already:25 8
play_another:80 8
play_any:13 8
play_as:35 5 112 7
play_befor:128 5
play_bull:66 17
play_by:76 10 191 11 192 7 206 -3
play_colour:64 14
play_digit:36 3 63 21 67 19 206 -4
play_easy:60 12
play_expert:62 16
play_far:37 7
play_faster:57 7
play_football:206 10
play_for:13 -4 26 3
play_game:11 12
play_guess:67 17 179 4
play_hard:61 11
play_hardest:62 9
play_i:130 11 206 7
play_in:57 5
play_it:0 11 1 15 128 15 179 4 206 -6
play_jazz:206 12
play_mastermind:128 4
play_mor:11 9
play_most:62 8
play_new:11 11 206 -2
play_now:13 10 55 17 112 11 206 -5
play_on:76 8 192 12 206 -5
play_outsid:206 12
play_over:11 11 206 -3
play_previously:28 8
play_radio:206 7
play_solo:76 19 206 -3
play_someth:206 7
play_song:206 13
play_sooner:57 7
play_sound:130 15
play_standard:59 12
play_this:11 2 43 23 128 8 206 -9
play_through:169 9 193 6
play_too:74 6
play_uniqu:65 17 206 -3
play_until:25 4
play_use:64 4 191 9 192 5 193 3
play_well:57 11
play_with:59 13 64 3 68 7 69 7 70 5 71 8 72 13 74 14 98 14 191 14 192 2 206 -3
play_without:99 14
player:0 -2 6 -3 46 -3 74 13 76 18 112 22 113 15 114 17 116 13 117 9 142 20 177 -2 206 -4
player+player:112 8 206 -2
player+singl:76 14 206 -2
player+start:74 7
player+switch:74 10 112 12 113 10
player+ther:112 11
player+what:112 19 206 -4
player+who:112 6 117 3
player_#:113 24 116 19
player_$:74 12 76 16 112 18 114 14 117 10 142 17 206 -2
player_digit:113 9
player_game:74 16
player_is:112 16
player_mod:74 7 76 7
plus:19 -4 21 -6 48 -3 89 12 206 7
plus+position:89 7
plus+right:89 3
plus+what:206 7
plus_#:206 9
plus_$:89 6
plus_also:89 6
point:9 -5 10 -3 22 -2 28 -3 47 -6 48 -3 54 -3 55 5 57 -2 127 13 128 9 137 7 206 4
point+right:55 7
point+ther:206 6
point+what:128 13 206 -3
point+win:127 2
point_$:127 6 128 8 137 8 206 -3
point_do:127 6
point_had:127 6
point_have:127 4
point_i:55 7
point_in:206 6
position:0 2 2 3 14 -2 15 7 21 -2 26 -2 33 11 34 13 35 12 39 4 40 6 44 6 46 -7 47 -3 48 8 49 7 80 3 88 -2 89 6 91 8 94 6 95 -5 105 5 169 2
position+press:176 4
position+previous:33 28
position+put:35 4 40 4 206 6
position+quit:89 4
position+real:206 8
position+remember:49 4
position+reus:39 4 40 4
position+right:17 3 89 12
position+row:40 2 93 8 94 17
position+rules:49 8
position+sam:40 6
position+save:105 9
position+set:40 9
position+somewher:89 6
position+stick:40 10
position+swap:39 13 40 -6 80 3
position+switch:39 10 80 4 206 -3
position+theme:17 7
position+ther:48 13 49 5 89 6 206 3
position+through:35 12
position+tim:28 4 105 3
position+tomorrow:105 3
position+turn:39 3 40 8 206 -3
position+type:18 5
position+up:44 9
position+use:35 8 36 4 40 2
position+what:15 14 16 4 17 11 30 2 35 16 206 -3
position+when:15 6 176 3
position+whit:89 5
position+wrong:16 6 17 8 89 9
position+you:89 8 206 -3
position_#:35 21 39 9 40 5 48 14 49 13 93 14 206 -3
position_$:15 6 16 3 17 6 33 15 34 14 35 7 40 -3 44 6 49 6 89 5 91 6 94 10 105 9 206 2
position_and:16 4 89 4 93 13
position_bar:176 4
position_can:49 7
position_do:18 9 206 -2
position_far:35 6
position_for:105 11
position_have:36 6
position_is:49 4
position_last:28 3
position_mean:15 16
position_of:40 14
position_on:89 8 91 17 206 -3
position_over:39 2
position_plus:89 3
position_should:18 3
position_what:15 7 206 4
position_will:48 10 49 -3
position_with:40 8 80 14
possible:0 -7 1 4 2 6 3 -4 4 -3 6 -5 7 -2 9 -6 10 -2 12 -2 14 -3 15 3 18 -4 21 -4 23 -4 24 -3 28 4 35 3 36 4 40 -2 42 -4 43 -3 45 3 53 6 54 12 55 -4 59 -2 61 -2 63 3 68 -3 69 3 71 -3 72 4 74 2 84 3 88 3 90 -2 91 2 97 -3 98 4 102 3 107 3 111 6 121 3 132 3 145 2 148 -3 149 -2 150 -2 153 4 157 4 159 3 177 5 178 3 183 2 188 -2 190 5 193 2 200 -2 206 4 207 -2
possible+possible:54 5
possible+still:54 3
possible+ther:20 9 54 3 206 -7
possible+verify:53 7
possible+whether:53 6 206 -3
possible_$:53 2 54 -4 206 4
possible_answer:54 10
possible_code:54 12
possible_is:54 5
possible_it:53 8 206 -3
possible_left:54 12
possible_possible:54 5
possible_still:54 3
possible_this:53 6 206 -2
possibly:0 6 1 -2 2 -2 6 -3 8 3 10 -2 11 8 13 -2 20 -2 21 4 22 2 25 -2 28 -3 36 3 44 -2 46 -6 47 -3 51 2 53 4 61 -2 65 3 76 3 79 -3 80 -3 88 -2 91 -2 93 -4 95 3 97 -4 98 5 111 8 112 -2 114 -2 122 4 126 -4 128 -4 134 3 136 3 140 3 141 5 149 -1 154 2 161 -2 175 -5 177 6 178 -2 190 3 191 -2 193 4 200 -4 201 2 207 -6
possibly_is:53 11 206 -2
postcod:97 -3 206 6
postcod_digit:206 9
postcod_was:206 4
pound:206 8 207 -5
pound_$:206 7
present:46 -3 47 16 48 -1 51 -3 190 -3
present+rules:47 5
present+write:47 5
present_$:47 9
preset:0 -7 1 -2 2 -2 3 -2 4 -2 5 -2 6 -2 9 -2 10 -3 12 -3 13 -3 18 -2 19 -3 20 -3 24 -3 43 -2 46 -2 53 -3 55 -2 57 -2 58 23 59 6 60 7 61 5 62 12 63 11 64 10 65 13 66 11 67 11 68 -2 69 -2 79 -2 80 -3 81 -2 88 -2 91 -3 101 -2 118 -4 119 -5 120 -4 121 -4 122 -3 123 -4 124 -4 125 -4 126 -5 148 -2 150 -2 158 -2 161 -2 190 -2 206 -8
preset+standard:59 13
preset+uniqu:65 14
preset+what:58 7
preset+you:58 12 206 -4
preset_$:58 18
preset_bull:66 11
preset_colour:64 13
preset_digit:63 13 67 14
preset_do:58 7
preset_easy:60 11
preset_expert:62 16
preset_hard:61 9
preset_standard:59 10
preset_uniqu:65 14
press:131 4 176 8
press+what:131 7
press+whil:176 2
press_$:131 5
press_button:176 2
press_key:176 8
press_position:176 4
previous:0 -3 2 -3 9 -2 24 -3 25 14 26 -2 27 -2 28 16 29 14 31 20 32 -2 33 21 34 -3 35 -3 57 -2 80 -2 134 -3 148 -3 206 -4
previous+repeat:29 6
previous+row:25 9 28 6 29 7 31 7
previous+scor:28 11
previous+turn:25 7
previous+what:25 6 29 8
previous_#:29 11
previous_$:31 16
previous_coupl:29 10
previous_few:29 12
previous_go:25 6 28 17 206 -2
previous_guess:25 3 28 15
previous_mov:28 4
previous_position:33 28 206 -2
previous_row:25 7 28 6 31 9
previous_scor:28 11
previous_thing:28 6
previous_turn:25 7
previously:25 -3 28 12 55 -2 57 -2
previously+what:28 12
previously_$:28 10
problem:206 5
problem_$:206 7
proce:0 10 24 -5 88 22 148 -3 206 -5
proce+sur:0 12
proce_$:0 8 88 13
profil:10 -2 25 -3 26 -2 40 -3 58 -3 80 -2 112 23 113 15 114 22 147 -6 206 -5
profil+set:114 11
profil+switch:112 11 113 6
profil+up:114 11
profil_#:113 16
profil_$:112 23 114 14 206 -4
profil_digit:113 8
program:3 -7 12 -4 13 23 190 -4 197 -3 206 -3
program+quit:13 10
program+shut:13 5
program+stop:13 10
program+switch:13 7
program+turn:13 5
program_$:13 18 206 -3
progress:105 10 190 -3
progress+save:105 7
progress+tomorrow:105 4
progress_$:105 12
progress_for:105 5
properly:2 -8 5 7 148 -2 152 9 185 -6
properly+you:5 9 152 2
properly_$:5 4 152 6
pump:147 -3 152 13
pump+small:152 6
pump+up:152 11
pump_it:152 11
push:13 -3 176 17 178 9 191 -4
push+switch:176 9
push+talk:176 16 178 9
push+turn:176 3 178 12
push+use:176 9
push_button:176 3
push_key:176 3
push_to:176 15 178 10
put:6 -3 10 6 13 -3 25 -3 26 4 28 7 35 4 40 11 42 -3 48 -6 49 -3 53 -3 55 -3 60 7 92 5 98 10 100 -3 102 -2 140 -4 151 9 206 15 207 3
put+radio:206 9
put+rat:151 6 206 -2
put+rather:40 3
put+spe:151 9 206 -4
put+speech:151 4
put+start:40 8 206 -3
put+talk:151 3
put+tap:206 8
put+telly:206 8
put+than:40 3
put+tim:26 5 206 -3
put+tv:206 8
put+up:206 9
put+what:26 4 28 11 35 8 206 -4
put+when:36 3
put+wrong:92 6 206 -2
put_#:36 2 40 14
put_$:28 6
put_as:35 7
put_at:26 5 206 -3
put_clock:98 6 206 -2
put_down:207 11
put_heat:206 8
put_i:10 8
put_it:60 9 206 -4
put_minute:28 4 206 -3
put_music:206 7
put_off:206 6
put_on:26 5 98 11 206 6
put_radio:206 6
put_rat:151 6 206 -3
put_spe:151 8
put_speech:151 4
put_telly:206 6
put_this:206 7
put_up:206 5
put_wrong:92 8 206 -2
put_your:151 5 206 -3
q:13 17
q_$:13 16
question:0 -3 2 6 3 2 4 -3 6 -5 11 -4 12 11 19 -6 23 -4 31 -2 37 4 46 -5 49 -4 70 -2 89 -2 90 6 92 5 97 3 99 3 105 7 107 -3 108 -3 109 -2 112 3 128 2 130 3 133 24 134 3 140 -2 145 -2 147 11 153 2 158 7 172 3 199 3 207 -2
question+redo:147 10
question+repeat:2 7
question+restart:147 11
question+run:147 7
question+what:2 11 206 3
question_$:2 10 12 13 133 21 147 8 206 -3
question_again:147 11
quiet:0 -6 2 -3 3 22 4 -4 6 -2 7 -2 13 -4 24 -4 26 -2 55 -2 80 -2 91 -2 101 -5 148 -2 149 -3 150 -3 152 18 153 14 154 10 155 -8 159 -2 161 -2 163 -3 174 -3 177 -6 191 -4 206 -5
quiet+sound:154 14
quiet+talk:153 9
quiet+too:152 9 154 14
quiet+voic:152 9 153 7
quiet+volum:152 5
quiet+way:152 14 206 -2
quiet+you:152 15 206 -4
quiet_$:3 17 152 14 153 13 154 9 206 -4
quiet_down:3 6
quiet_for:3 16 206 -3
quieter:0 -4 3 -2 12 -3 91 -1 130 -4 149 -2 150 -3 152 -3 153 26 154 -5 155 20 161 -3 196 -5 197 -3 206 -4
quieter+sound:155 19 206 -2
quieter+talk:153 11
quieter+turn:155 8 206 -2
quieter_$:153 22 155 15 206 -2
quit:1 -4 2 -3 3 20 4 -1 5 -3 6 -3 7 -2 9 -4 10 -2 11 -2 12 8 13 18 14 -2 17 -3 21 -2 23 -4 24 -3 25 -3 30 6 36 -2 43 8 45 -2 46 7 54 8 55 -2 57 -3 60 2 64 3 81 3 90 -2 91 -3 94 -2 98 -2 99 4 100 -3 101 -2 102 4 122 -3 128 -3 137 -2 148 -3 149 -2 153 -3 158 -2 163 -3 174 9 177 -4 178 12 185 3 190 20 191 -3 194 -8 206 3
quit+step:12 13
quit+talk:3 7 206 3
quit+ther:3 10 206 -4
quit+tim:206 12
quit+today:13 4
quit+way:190 10
quit+what:206 8
quit+who:206 4
quit+win:206 4
quit+you:89 7 206 -11
quit_#:46 13 206 -3
quit_$:13 22 54 11 89 5 206 15
quit_change:190 16 206 -4
quit_for:13 2
quit_game:13 11
quit_have:30 15
quit_her:13 8 206 -2
quit_i:30 9
quit_is:54 9
quit_it:3 9 190 15 206 -6
quit_listen:174 19
quit_microphone:178 21 206 -3
quit_now:3 12 13 5 206 -4
quit_program:13 10
quit_talk:3 9
quit_tell:3 10 206 -3
quit_ther:3 9
quit_this:3 8 12 16 13 3 190 21 206 3
quit_win:206 4
quite:0 14 1 9 2 5 5 -3 12 -6 46 -3 53 -3 90 -2 91 -2 97 -2 152 -1 206 -9 207 11
quite_#code:207 9
quite_$:1 8
quite_fin:0 7
quite_good:0 11
quite_hear:2 10
quite_i:207 2
quite_it:207 5
rac:98 10 99 -3
rac+tim:98 6
rac_against:98 8
rac_with:98 6
radio:0 -4 206 15
radio+up:206 7
radio_$:206 12
radio_off:206 5
radio_up:206 6
rain:0 -1 206 8
rain_$:206 10
random:0 -2 81 -2 82 -3 83 -2 84 -3 85 -2 86 30 206 -3
random+strategy:86 20
random+use:86 23 206 -2
random_$:86 22
rang:0 -3 1 -2 2 -3 6 9 7 6 8 -2 11 -2 12 -2 13 -3 19 13 20 -3 23 2 27 -2 28 -2 32 -2 40 -2 43 -2 53 -6 55 -4 57 -5 58 -1 59 -3 62 4 63 3 67 -2 73 3 74 -2 76 -2 80 -2 91 8 97 6 98 5 100 7 105 -2 112 -3 113 3 127 -2 128 -3 141 3 142 3 145 -4 147 -2 148 6 151 -2 152 -2 160 7 163 -3 164 -4 174 -3 175 8 177 -5 190 2 191 8 206 -6 207 -4
rang+what:19 16 206 -3
rang_$:19 12
rang_digit:19 7
rang_of:19 4
rat:53 -5 57 8 97 -4 127 7 149 11 150 14 151 15 152 -5 153 -6 206 -8 207 -11
rat+set:151 5
rat+speech:149 6 150 6 151 6
rat+talk:149 6 150 8
rat+turn:149 8 150 11 206 -2
rat+up:150 11
rat+what:127 9
rat+win:127 8
rat_#code:151 16 206 -2
rat_$:127 6 149 5 150 10 206 -3
rat_at:151 5 206 -3
rat_this:57 10
rat_to:151 13 206 -4
rather:1 10 40 9 191 6 192 3 206 -3
rather+than:40 9
rather+type:192 5
rather+use:40 4 191 3
rather+voic:191 3
rather_keyboard:192 6
rather_not:1 9
rather_tell:191 7
rather_than:40 12
rather_type:192 5
reader:24 -3 167 15 174 -2 191 -2 193 22
reader+screen:167 13 193 13
reader+switch:193 12
reader+through:193 5
reader+use:193 8
reader+voic:167 23
reader_#:193 8
reader_$:193 22 206 -2
reader_mod:193 14
reader_option:193 7
reader_voic:167 22
ready:0 8 2 -5 5 -2 6 -6 7 5 9 -2 10 4 11 4 19 -2 21 -2 22 -3 23 -2 26 5 31 5 41 2 44 3 45 -2 51 -2 54 -2 58 -3 60 3 61 -2 64 -2 68 4 69 2 76 3 80 -3 88 -2 90 6 91 -3 93 -2 98 4 100 3 101 -2 102 11 107 -2 110 2 117 -2 123 4 129 5 150 3 152 -3 159 3 161 3 171 -3 172 3 173 4 177 2 180 -3 183 -3 190 -2 206 -5 207 4
ready+she:206 7
ready_$:0 10
ready_to:102 17
real:148 -2 206 14
real+ther:206 7
real+you:206 10
real_$:206 6
real_position:206 6
recognition:185 10
recognition+speech:185 10
recognition+stronger:185 4
recognition+use:185 4
recognition_$:185 7
recommend:14 -7 27 -2 55 18 88 -3 174 -2
recommend+what:55 11
recommend+you:55 7
recommend_guess:55 12
recommend_mov:55 9
recommend_next:55 9
recommend_what:55 3
redo:0 -5 1 -3 4 -2 45 16 147 17 177 -2 206 -4
redo+set:147 4
redo+setup:147 11
redo+up:147 3
redo_#th:147 13
redo_it:45 11
redo_open:147 6
redo_setup:147 13 206 -3
redo_this:45 11
regular:24 -4 59 17 62 -3 63 -2
regular+switch:59 10
regular_game:59 16 206 -3
regular_level:59 5
remember:1 -5 3 -3 4 4 5 -6 6 -1 10 -5 11 -6 19 -3 21 6 24 7 26 -3 28 -2 31 5 36 3 37 -4 41 3 44 7 45 5 47 -2 48 3 49 -3 51 -4 55 4 64 -2 66 5 74 3 76 3 79 4 89 -3 91 5 93 -2 95 2 97 3 99 -4 105 6 106 4 114 3 115 -2 122 -2 128 -3 148 -3 149 -4 152 -3 154 -2 157 4 163 -2 174 -2 177 -2 181 -3 184 2 185 -2 194 3 200 -9 206 -4
remember+wher:105 11 206 -3
remember_#:46 5 48 4 49 10
remember_no:46 7
remember_this:46 2 49 9 105 8 206 -6
remember_wher:105 9
remind:6 -3 25 -2 26 5 28 9 30 5 31 -2 50 8 52 -2
remind+row:28 3
remind+what:28 9
remind_i:26 4 28 11 30 5 50 6
remot:206 9
remot+you:206 8
remot_$:206 6
renam:0 -3 2 -2 3 -2 13 -3 115 21 206 -3
renam_i:115 20 206 -3
repeat:0 -2 1 -2 2 24 8 6 13 -2 19 -2 20 22 28 -2 29 5 31 -3 64 -2 71 23 72 26 156 14 206 -4
repeat+row:29 5
repeat+rules:8 10
repeat+sam:20 7
repeat+ther:20 14
repeat+tim:2 4
repeat+turn:71 7 72 8
repeat+what:2 -3 156 9
repeat+without:71 8
repeat+you:2 14 156 10 206 -6
repeat_#:2 4
repeat_$:2 16 20 15 71 14 72 17 206 -4
repeat_all:25 4
repeat_allow:20 8 72 8
repeat_colour:20 8
repeat_digit:20 9 71 13
repeat_in:20 15
repeat_it:2 13
repeat_last:2 10 29 7
repeat_messag:156 9
repeat_my:29 7
repeat_off:71 14
repeat_okay:20 12
repeat_on:72 19
repeat_question:2 9
repeat_rules:8 10
repeat_thing:156 18
repeat_this:2 15 206 -3
repeat_what:2 -2 156 9
repeat_you:2 10
repetition:20 7 21 -4
repetition+ther:20 11 206 -4
repetition_$:20 7
reply:161 11
reply_$:161 9
rest:0 -3 2 -4 4 -3 6 -2 7 18 11 -2 13 -3 25 -2 40 3 42 -2 48 -2 55 -2 100 -2 101 12 103 -1 129 -2 148 -2 149 -2 161 -4 174 17 206 -5
rest+small:101 11
rest+tak:101 7
rest+whil:174 10
rest_$:7 15 101 9 206 -3
rest_for:174 17 206 -2
rest_only:40 5
restart:0 -3 1 -2 2 -2 3 -2 4 -2 10 -2 11 30 12 -4 13 -2 24 -2 25 -3 43 -3 45 -3 50 -5 51 -2 52 10 56 -5 58 -2 80 -2 91 -2 98 -6 99 -5 100 -4 101 -2 102 12 105 -2 128 -3 129 -2 133 -4 136 -3 140 -5 147 10 148 -3 190 -2 206 -5
restart_#th:147 11
restart_$:11 13 206 -2
restart_all:11 13 206 -3
restart_clock:102 14
restart_game:11 13
restart_it:11 16
restart_my:52 13
restart_this:11 11
result:0 -3 1 -2 2 -4 14 -1 16 -3 17 14 28 7 127 7 206 -2
result+understand:17 7
result+what:17 5 28 7
result_$:17 9 28 3
result_had:28 8
result_mean:17 6
result_overall:127 8
resume:0 -3 12 -4 13 -3 57 -2 59 -2 61 -2 98 -5 99 -6 100 -4 102 29 105 -2 107 -3 108 14 128 -7 140 -4 206 -7
resume+save:108 9
resume_$:102 14
resume_clock:102 15
resume_game:108 13
resume_my:102 15
resume_save:108 7
resume_this:102 17
return:206 7
return_at:206 4
retyp:0 -5 4 -3 45 15
retyp_it:45 12
retyp_this:45 11
reus:5 -3 9 -4 26 -8 28 -5 31 -2 32 -3 38 15 39 6 41 8 93 -5 94 -2 95 -2 96 -3
reus+row:38 13 39 8 40 2
reus+set:40 6
reus+swap:39 6
reus_guess:38 6
reus_my:41 13
reus_row:38 12 39 8 40 5
reveal:10 25 91 -2 206 -3
reveal+up:10 3
reveal_$:10 8
reveal_answer:10 4
reveal_code:10 9
reveal_it:10 11
review:10 -2 12 -3 25 7 57 25 128 -2 156 -4 206 -5
review_$:57 16
review_game:57 10
review_last:57 5
review_my:57 5
review_old:25 7
review_on:57 7
review_this:57 7
right:0 13 1 7 2 -3 5 -2 6 -2 9 -3 12 -2 17 13 19 -6 21 7 25 -2 28 3 30 4 37 -4 46 -4 47 -4 49 -3 50 -3 54 -3 55 3 56 10 63 -2 89 10 90 12 91 20 92 6 101 8 128 -2 148 -4 206 -5
right+scor:92 12
right+singl:90 6
right+somewher:89 6
right+sound:0 3
right+steer:55 5
right+theme:17 3
right+they:91 7 206 -2
right+what:17 19 23 -1 30 7
right+yes:0 7
right+you:0 16 89 9 91 7 206 -6
right_$:0 14 1 6 17 9 21 10 28 5 53 4 56 8 90 13 91 13 206 -4
right_answer:23 4
right_at:1 10
right_back:101 15 206 -3
right_digit:89 9
right_instruction:55 11 206 -2
right_last:92 5
right_my:92 6
right_position:17 3 89 12
right_scor:92 8
ring:157 -2 206 17 207 -6
ring_doctor:206 8
ring_friend:206 7
ring_i:206 11
roast:206 8 207 -2
roast+sugar:206 3
roast_beer:206 5
roast_burger:206 3
roast_espresso:206 4
rol:12 -3 80 14
rol+swap:80 11
rol+switch:80 8
rol_$:80 12
room:24 -3 97 -3 206 19 207 -3
room+tidy:206 4
room_#:206 17
room_$:206 4
room_digit:206 3
row:21 -2 24 -3 25 14 26 15 27 9 28 3 29 7 30 5 31 15 32 14 36 4 38 10 41 4 45 4 46 -2 49 -2 89 -6 90 -2 93 8 94 7 95 9 96 9 134 15 157 -2 206 -2
row+scor:26 13 30 4
row+set:40 4
row+start:27 7 38 7 41 6
row+step:31 7 32 11 206 -3
row+successful:30 2
row+swap:39 7
row+theme:36 6
row+up:31 19
row+use:36 4 38 19 41 8
row+verify:53 4
row+what:26 9 27 5 30 11 31 4 36 16 206 -4
row_#:26 11 38 11 93 14 94 12 95 15 96 13
row_$:25 17 27 11 29 7 30 5 31 9 32 12 38 4 41 6 45 10 134 15
row_abov:31 13
row_after:32 12
row_again:26 -2 28 4 38 5 41 5
row_befor:31 12
row_below:32 15
row_cam:30 3
row_contain:36 8
row_digit:26 15
row_get:30 9
row_had:36 9
row_have:36 13
row_i:36 3 206 -1
row_to:25 5
row_up:31 12
row_use:36 4
row_yet:30 4
rules:2 -3 8 27 10 -2 12 -2 19 -4 22 -2 25 -2 46 10 47 7 48 -2 49 4 50 11 59 8 73 20 80 -2 128 -2 206 -4 207 -4
rules+set:73 5
rules+through:8 8
rules+use:8 5
rules+usual:59 13
rules+what:8 12 50 16 206 -4
rules_#:46 7 47 13 206 -2
rules_$:8 15 50 7 59 7 73 15 206 -3
rules_again:8 9
rules_down:50 4
rules_is:8 7
rules_of:8 16
rules_off:50 8
rules_out:46 9 49 7 50 7
rules_to:8 18
run:0 -3 2 7 9 6 13 9 24 -4 25 4 26 -2 55 -2 88 -2 100 7 102 9 129 10 147 6 206 -4
run+set:147 4
run+through:2 5 25 5
run+tim:100 11
run+tutorial:129 13 206 -2
run+up:147 4
run_#th:147 6
run_$:13 13
run_clock:102 11
run_out:9 9 100 9
run_over:2 6
run_set:147 5
run_this:2 5
run_through:2 5 25 7
run_tutorial:129 12 206 -2
salt:206 6
salt+you:206 5
salt_$:206 6
sam:2 -5 11 -2 20 9 28 -3 39 11 40 7 41 28 48 -3 49 -3 74 -1 80 -2 88 -4
sam+set:40 4
sam+start:40 9
sam+swap:39 10
sam+switch:39 11
sam+than:20 3
sam+tim:41 6
sam+turn:39 6
sam+use:20 4
sam+way:39 6
sam_$:20 12
sam_again:39 7 40 4 41 3
sam_and:40 5
sam_as:41 12
sam_but:39 4
sam_code:41 16
sam_colour:20 4
sam_digit:20 8
sam_except:40 6
sam_guess:41 18
sam_only:40 7
sam_thing:39 7 40 3 41 15
sam_with:39 4
sat:206 8
sat_away:206 9
save:44 -4 46 -4 58 -3 105 24 106 17 107 22 108 13 109 14 110 9 128 -4 141 21 157 -2
save+save:107 5
save+ther:107 9
save+tim:105 7
save+tomorrow:105 5
save+under:106 10
save+what:107 11
save+work:141 14 206 -3
save_#:108 14 109 13
save_$:105 12 106 10 107 23 109 4 141 18 206 -4
save_as:106 20 206 -3
save_digit:108 14 109 7
save_do:107 6
save_for:105 7
save_game:105 8 106 9 107 9 108 7 109 11 110 7
save_had:107 3
save_have:107 9
save_her:105 5
save_it:105 4 106 7 110 6 206 10
save_my:105 9
save_now:105 14
save_this:105 16 106 3 110 9 206 -2
save_work:141 14 206 -2
school:13 -3 206 14
school+today:206 6
school+use:206 4
school+walk:206 6
school+yesterday:206 4
school_$:206 8
school_last:206 4
school_mean:206 10
school_today:206 6
school_yesterday:206 4
scor:0 -3 2 -3 17 9 23 -3 26 4 28 9 43 10 53 4 66 -2 75 10 80 5 92 12 117 14 118 4 119 3 120 3 121 4 122 4 123 4 124 4 125 4 126 4 127 12 159 10 161 9 162 3 206 -3
scor+sound:162 13
scor+standard:118 13
scor+tabl:117 5
scor+through:25 5
scor+tim:26 3 28 -6 92 3 127 5
scor+tomorrow:206 6
scor+total:127 8
scor+understand:17 9
scor+uniqu:124 15
scor+up:92 4
scor+use:162 5
scor+what:25 8 26 10 28 13 30 6 75 11 117 8 127 5
scor+wher:117 5
scor+who:117 2
scor+why:17 10
scor+wrong:92 19 206 -3
scor+you:92 7 206 -4
scor_#:30 5
scor_$:17 7 28 4 53 4 75 8 80 6 92 9 117 21 127 10 159 13 161 11 162 5 206 -4
scor_again:28 7
scor_best:30 4
scor_between:75 9
scor_earlier:92 4
scor_far:25 4
scor_for:25 2 26 5 118 6 119 8 120 5 121 7 122 7 123 7 124 8 125 7 126 7
scor_go:30 5
scor_had:28 6
scor_i:207 4
scor_in:75 8 159 5 206 -1
scor_it:43 17 206 -3
scor_last:28 5 92 5
scor_mean:17 8
scor_my:43 13
scor_of:26 2
scor_on:25 6 26 8
scor_row:30 4
scor_show:117 8
scor_tabl:117 5
scor_this:17 4 92 5 206 -2
scor_tomorrow:206 6
scor_was:92 15
scratch:0 -9 2 -2 11 3 12 -3 25 -2 45 23 51 10 52 -2 164 -2 190 -2 191 -3 206 -3
scratch_$:11 5
scratch_all:45 14
scratch_my:51 9
scratch_this:45 20 51 10 206 -2
screen:167 13 193 12 200 8 202 9 203 4 206 -2
screen+switch:193 4
screen+through:193 6
screen+too:202 4 203 6 206 -2
screen+use:193 6
screen+voic:167 21
screen_$:200 9 206 -3
screen_bigger:200 7
screen_dark:203 13
screen_is:202 8
screen_light:202 14
screen_reader:167 15 193 12
screw:10 -3 92 7
screw+up:92 11
screw_up:92 9
search:36 17 40 -5 206 -5
search_for:36 16 206 -4
season:47 -3 206 7
season+ther:206 8
season_$:206 6
second:2 -3 7 -3 9 -9 13 -3 28 -4 54 -4 100 16 103 11 206 -3
second_$:103 10
second_i:100 9
second_left:100 16
seem:0 6 206 9
seem+up:206 8
seem+when:206 6
seem+you:206 10
seem_about:0 5
seem_back:206 7
seem_okay:0 6
seem_up:206 7
seen:206 8
seen+you:206 7
seen_bill:206 4
seen_my:206 4
send:0 -3 1 11 12 -2 23 -2 43 24 91 -3 179 5 190 -2 206 -5 207 4
send+through:43 10 206 -3
send+tim:179 6
send_#code:207 9
send_$:43 17
send_guess:179 3
send_it:1 8 43 11 179 3 206 -3
send_this:1 4 43 12 206 -3
sens:50 -2 53 7 56 7 207 -3
sens+still:53 6
sens_$:56 8
sens_hint:53 4
separately:0 -5 4 -2 181 19
separately+theme:181 6
separately_$:181 11
set:18 -3 26 -5 40 8 46 -4 60 3 68 6 70 10 80 5 98 5 99 -3 114 9 115 3 147 15 151 5 152 -2 173 9 206 3
set+spe:151 6 206 -4
set+talk:151 4
set+through:147 8
set+tim:98 8
set+turn:70 12 206 -2
set+up:114 15 147 18 173 9 206 -8
set+user:114 13 206 -2
set+version:60 5
set+who:80 8
set+you:80 6 173 5 206 -4
set_#:80 6
set_#th:40 5
set_alarm:206 11
set_clock:206 12
set_code:68 5
set_digit:40 9 70 7
set_guess:70 7
set_it:60 7 61 5 68 7 70 5 80 7 206 -2
set_last:40 4
set_length:68 10
set_my:73 4 115 11
set_position:40 10
set_rat:151 4
set_spe:151 6 206 -4
set_tim:98 11
set_turn:70 8
set_up:114 13 147 17 173 13 206 -8
set_your:151 4
setting:14 -3 23 -2 40 -2 42 -2 58 -2 173 30 190 13 205 23 206 -4
setting+what:173 17 206 -5
setting_$:173 27 190 11 205 17 206 -3
settl:25 -6 206 -4 207 11
settl_on:206 -3 207 8
setup:0 -3 1 -3 2 -4 6 -2 23 -6 25 -1 28 -2 57 -2 147 32 177 -4 185 -2 206 -4
setup_$:147 24 206 -3
she:0 -3 2 -3 6 -3 21 -2 53 -3 97 -2 206 22 207 9
she+start:206 2
she+stood:206 6
she+turn:206 8
she+what:206 8
she_can:206 3
she_have:206 7
she_hear:206 3
she_lik:206 4
she_lost:206 3
she_might:206 3
she_mov:206 7
she_stood:206 8
she_tell:206 8 207 3
she_think:206 -6 207 9
she_turn:206 10
she_will:206 10
shop:100 -1 206 5
shop+start:206 3
shop+tim:206 5
shop+what:206 3
shop_start:206 3
should:0 -3 1 -5 2 -3 4 -2 6 8 9 -3 10 -2 13 -2 14 10 17 -2 18 11 19 -6 21 -2 22 -3 23 8 25 -3 26 -2 28 -4 40 15 42 -2 46 -4 48 -5 49 -4 55 10 57 11 88 -3 91 -2 100 -2 127 -2 128 5 150 -3 164 -3 206 -6 207 8
should_#:128 4
should_digit:18 4 206 -2
should_do:206 -1 207 8
should_game:128 2
should_guess:18 7
should_have:40 12
should_i:6 11 14 12 18 10 55 5 57 12 128 4 206 -3
should_is:40 16
should_it:23 13
should_you:55 11
shout:1 -6 13 -3 91 -2 153 23 206 -13
shout+you:153 10 206 -5
shout_$:153 17 206 -6
show:1 -2 2 -4 5 -2 6 6 7 9 10 5 11 -2 19 8 25 6 28 4 58 16 79 11 80 -3 81 9 88 -3 91 -2 107 9 112 15 117 8 128 -4 129 9 131 8 133 -2 138 -2 141 -2 142 -2 146 25 163 6 169 5 173 5 188 5 192 -2 198 4 200 10 206 7 207 7
show_$:7 12 117 9 146 22 198 5 200 4 206 14
show_all:25 18 112 11 206 -2
show_better:206 7
show_colour:37 4
show_command:6 8
show_digit:19 21 37 7 206 -3
show_game:58 18
show_how:206 -4 207 11
show_i:10 13 25 3 26 7 28 7 50 6 58 11 79 9 117 7 127 5 129 14 173 9 206 -8
show_it:200 14 206 4
show_key:131 17 206 -5
show_keyboard:131 9 206 -2
show_leader:117 9
show_level:58 10
show_microphone:188 12
show_my:6 7 25 10 107 8 173 3
show_of:6 16
show_old:107 8
show_player:112 13
show_profil:112 15 206 -3
show_save:107 12
show_screen:200 6
show_som:206 5
show_speaker:169 13
show_strategy:81 19 206 -2
show_text:200 5
show_this:200 11 206 8
show_up:20 5
show_user:112 12
show_variant:58 14
show_voic:163 14 206 -3
show_what:206 -5 207 13
show_why:0 8 206 -6
show_you:13 9 79 17 206 5
shut:0 -2 3 19 10 -3 13 13 14 -2 24 -3 31 -3 43 -2 45 -2 92 -2 147 -2 149 -3 150 -3 152 -4 153 -3 155 -2 175 -2 191 -2 206 5
shut+up:3 13
shut+you:206 5
shut_curtain:206 7
shut_down:13 16 206 -5
shut_fridg:206 6
shut_it:3 15 206 -5
shut_up:3 13
sid:14 -6 39 -3 80 18 98 -3 206 8
sid+swap:80 13 206 -4
sid+switch:80 13 206 -4
sid+tim:206 7
sid_$:80 15 206 8
sign:13 11 197 -2 206 -2
sign_off:13 9 206 -2
sinc:2 3 5 3 6 -4 8 -2 9 -1 13 -5 14 -2 15 4 17 -2 23 4 25 -4 28 -4 30 -4 40 3 44 6 45 -2 48 -4 49 3 59 3 60 4 61 4 63 2 66 -2 69 5 70 -2 73 2 80 -2 88 5 91 -4 92 -2 94 2 99 -2 100 3 101 -5 102 -2 105 3 107 -4 110 2 117 3 127 5 128 -5 142 3 157 5 164 3 177 -4 188 4 191 -3 192 3 194 -3 201 3 202 -2 203 4
sinc_#code:206 7
sing:206 9
sing+song:206 9
sing_song:206 10
singl:0 -5 2 -2 74 -6 76 15 90 9 91 -2 112 -3 113 -2 114 -3 206 6
singl+sugar:206 3
singl+you:90 9
singl_chance:206 6
singl_player:76 17 206 -2
singl_thing:90 9
sit:1 -3 2 -2 3 9 4 -2 6 4 12 -3 13 -9 14 -2 17 -3 21 -4 24 -3 25 -4 26 -3 27 7 29 3 30 -2 36 -3 45 3 46 -2 48 6 49 -4 57 -2 59 5 61 -3 62 6 74 -2 76 3 91 -2 98 -3 101 -3 103 -2 104 2 105 -2 107 -3 110 4 111 3 112 5 115 2 117 3 135 2 148 7 149 -2 150 3 152 -1 156 2 161 6 174 -5 177 -7 178 -3 188 -2 191 -3 194 4 198 -3 206 -7 207 4
sit+start:48 9
sit_at:48 13 206 -3
siz:14 -3 18 15 19 -2 23 -7 28 -2 128 -4 200 7 201 10 206 -6
siz+text:200 10 201 10
siz+what:18 17 206 -4
siz_$:18 7 200 7 201 7 206 -3
siz_of:18 8
skip:0 -3 12 27 206 -5
skip_$:12 10
skip_it:12 15
skip_this:12 22 206 -4
sleep:0 -3 1 -4 2 5 3 -2 4 -2 7 -3 9 4 10 8 11 -3 12 -2 14 -5 19 -1 21 -2 23 -2 24 -5 26 3 28 -4 32 -3 42 -3 45 -2 46 -3 47 -3 48 -3 49 -2 50 -2 53 2 55 6 56 -2 58 -2 61 -2 65 4 67 -3 72 -4 79 -5 88 3 90 -2 91 -2 93 4 97 -3 99 -3 100 -2 105 -3 107 -2 112 -2 117 -2 123 3 127 6 133 -4 134 6 136 2 140 5 148 -3 150 6 152 -4 153 4 155 -2 159 -2 161 -2 163 -2 174 23 175 -2 177 -2 185 3 187 3 189 4 193 5 194 -2 202 -2 203 -3 206 -6 207 -3
sleep_$:174 9 206 -5
sleep_mod:174 14
slow:0 -7 1 -3 2 -3 3 -2 13 -2 42 -2 144 -2 149 27 150 24 152 -3 153 -5 161 -8 163 -5 191 -4 206 -4
slow+small:149 15
slow+speech:149 15
slow+tak:149 9
slow+talk:149 8 150 4
slow+too:150 17
slow+voic:149 13
slow+way:150 9
slow+you:150 16 206 -3
slow_$:149 19 150 18 206 -3
slow_down:149 11
slow_for:150 14
slow_it:149 5
slow_speech:149 13
slow_voic:149 12
slow_your:149 8
slower:0 -2 2 -4 7 -3 42 -2 149 29 150 -2 152 -2 153 -2 161 -2 200 -2 201 -2 202 -2 203 -2 206 -3
slower+talk:149 11
slower+voic:149 5
slower_$:149 26 206 -3
small:0 -4 55 10 61 -2 101 8 103 5 149 10 150 2 152 10 153 5 154 -3 155 -2 200 16 201 -4 206 -5
small+sound:153 7
small+spe:150 9
small+speech:150 3
small+talk:149 7
small+text:200 6
small+tim:101 3 103 6
small+too:200 21
small+turn:152 2 153 7
small+up:150 4 152 10
small+voic:149 3
small+volum:153 5
small+word:200 7
small+you:152 4 153 5 206 -2
small_$:149 3 152 6 153 5 200 13
small_break:101 5
small_extra:103 8
small_fast:150 10
small_hint:55 13 206 -5
small_louder:152 4
small_mor:149 8 152 3
small_rest:101 8
small_slow:149 11
small_to:200 8
smaller:13 -3 200 -5 201 27 206 -3
smaller+text:201 19 206 -6
smaller+word:201 7 206 -1
smaller_$:201 17
smaller_text:201 16 206 -3
smallest:19 8 23 -2 55 -3
smallest+what:19 10
smallest_digit:19 6
smallest_of:19 7
solo:11 -3 74 -3 76 17 79 -3 206 -3
solo_$:76 12
som:0 5 1 4 2 -2 3 -4 4 -3 5 -2 6 7 7 -2 9 -2 10 -2 11 -3 12 -2 13 -3 14 -2 23 -3 24 3 28 4 32 -8 38 -3 42 3 43 4 44 6 45 3 55 3 57 -2 59 -3 60 -3 61 3 68 4 80 5 88 -2 91 6 93 4 99 3 100 -3 103 3 117 5 131 3 138 4 139 -2 148 -2 152 -2 164 2 173 3 175 4 179 4 181 -3 191 3 206 6 207 -2
som+tea:206 3
som+tim:1 7 206 -7
som+you:55 5
som_another:1 8 206 -2
som_bag:206 5
som_coffe:206 5
som_help:6 12 206 -5
som_hint:55 4
som_kind:55 5
som_milk:206 9
som_money:206 4
som_mor:103 7 206 3
som_tea:206 4
somebody:0 -3 2 -2 206 14
somebody_had:206 9
somebody_lik:206 6
someth:5 10 7 -4 11 -3 55 10 60 13 61 4 76 -2 88 -2 115 6 191 -1 206 4
someth+too:60 4
someth_$:55 5
someth_another:5 8
someth_by:206 4
someth_easier:60 8
someth_els:5 8 115 9 206 -3
someth_hard:61 7
someth_less:60 12
someth_mor:61 4
somewher:21 4 46 -5 47 13 48 -6 89 4 90 -1 206 -7
somewher+theme:47 6
somewher+ther:21 8 47 3 206 -4
somewher_$:21 4 47 8 206 -3
somewher_els:89 6
song:11 -2 206 15
song_$:206 9
sooner:57 12
sooner_$:57 9
sorry:0 -5 1 3 3 5 4 8 5 -3 6 -3 9 -3 10 -2 11 -4 12 3 15 -3 16 -2 17 7 18 -4 21 2 23 3 24 -5 26 2 28 3 32 2 34 -2 35 4 40 3 43 -2 46 3 47 -4 48 -4 49 -2 57 -2 61 -2 68 3 74 -2 88 3 89 3 90 -3 91 -4 94 -4 99 -2 101 5 105 3 110 -2 112 5 127 5 138 3 142 -3 146 2 147 -3 149 3 150 -3 152 -2 153 -2 156 5 170 3 175 -2 182 2 185 -2 192 -2 196 2 206 -2
sorry_#code:207 6
sorry_#th:40 9
sorry_$:4 21
sorry_last:40 10
sort:6 4 58 6 163 -2
sort+ther:58 4
sort+type:6 2
sort+variant:58 4
sort+version:58 3
sort+what:6 4 58 4
sort_of:6 4 58 6
sound:1 -2 13 -2 130 21 153 4 154 16 155 15 162 20 196 23 197 21 206 -3
sound+speech:162 12
sound+stop:197 18
sound+switch:196 16 197 12 206 -4
sound+through:130 11
sound+too:154 13 155 14 206 -2
sound+turn:152 7 153 5 154 5 155 10 196 15 197 11 206 -5
sound+up:152 9 154 14 206 -5
sound+use:162 21
sound+what:130 23 206 -4
sound+word:162 9
sound_$:130 21 152 5 162 13 196 14 197 16 206 -5
sound_about:0 4
sound_back:196 10
sound_down:153 6 155 15 206 -4
sound_effect:154 3 155 11 196 8 197 10
sound_exactly:0 5
sound_for:130 15 162 13
sound_instead:162 12
sound_is:154 9 155 15
sound_it:153 12
sound_louder:154 19
sound_lovely:0 10
sound_mean:130 11
sound_off:197 23 206 -4
sound_on:196 29 206 -3
sound_only:162 14
sound_quieter:155 18 206 -2
sound_up:152 4 154 18
soup:206 5
soup+taken:206 3
soup+you:206 4
soup_$:206 5
spe:10 -3 149 7 150 22 151 10 152 -6 153 -2 206 -8 207 -7
spe+speech:150 7 151 4
spe+talk:149 5 150 3 151 3
spe+turn:149 5 150 5
spe+up:150 24 206 -5
spe+voic:150 5
spe_$:149 11 150 8 206 -2
spe_at:151 8 206 -5
spe_it:150 14
spe_speech:150 8
spe_thing:150 11
spe_to:151 10 206 -2
spe_up:150 11 206 -3
spe_voic:150 5
speaker:19 -5 24 -4 26 -4 36 -2 112 -2 169 36 170 26 177 -3 206 -3
speaker+switch:169 16 206 -3
speaker+ther:169 13 206 -4
speaker+through:169 13
speaker+use:169 14 170 17
speaker+what:169 11 206 -3
speaker_#:170 23 206 -3
speaker_$:169 27 170 7 206 -3
speaker_digit:170 13
speaker_is:169 10 206 -3
speech:6 -4 24 -3 59 -2 74 -2 133 -2 134 -2 138 -2 142 -2 144 22 145 -2 146 -3 149 13 150 7 151 5 152 -2 153 -2 159 8 160 13 161 8 162 5 185 6 191 9 192 8 206 -2 207 -2
speech+stronger:185 5
speech+turn:149 6 150 1
speech+type:192 7
speech+up:150 7
speech+use:160 7 185 2 191 13
speech+usual:160 10
speech_$:144 16 149 5 159 8 160 12 161 9 191 8 192 9
speech_down:149 3
speech_pac:149 3 150 6
speech_rat:149 5 150 7 151 6
speech_recognition:185 9
speech_spe:149 7 151 6
speech_up:150 8
spell:0 -2 12 -2 13 -3 18 -2 46 -2 128 -1 158 34 206 -6
spell+spell:158 6
spell+you:158 17 206 -4
spell_$:158 11
spell_code:158 15
spell_it:158 19
spell_nam:158 6
spell_out:158 10
spell_this:158 17
sphinx:19 -2 24 -2 82 -2 186 23
sphinx+use:186 27
sphinx_$:186 19
spin:53 -5 207 9
spin_$:207 6
standard:11 -4 13 -2 59 28 117 -5 118 23 119 -3 120 -3 121 -3 122 -3 123 -3 124 -3 125 -2 126 -3 128 -3 177 -6 206 -3
standard+switch:59 7
standard_$:59 23 118 20 206 -2
standard_difficulty:59 9
standard_game:59 16
standard_level:59 4
start:0 -3 2 -3 5 -2 11 9 13 -2 14 7 19 6 21 -3 24 -3 25 -2 26 -2 27 11 28 -2 40 6 45 13 46 -8 47 -3 48 9 49 8 50 -5 52 7 56 -2 60 4 61 5 63 5 64 5 65 8 66 3 67 3 70 -3 74 9 98 8 102 5 117 -3 128 -4 129 6 145 -3 174 -2 175 14 177 -3 181 -3 206 10
start+ther:48 8 49 10 206 -6
start+tim:61 5 206 10
start+tutorial:129 12 206 -2
start+uniqu:65 14
start+use:38 6
start+what:27 12 35 7 206 7
start+wher:14 7 206 -3
start+you:206 -5
start_#:11 5 74 6
start_$:11 6 14 7 35 6 38 5 40 8 48 8 49 10 206 6
start_afresh:11 12
start_all:11 5
start_another:11 6
start_at:19 11
start_beginner:60 11
start_bull:66 9
start_by:206 11
start_clock:98 14 102 10
start_colour:64 12
start_digit:63 9
start_draft:45 13
start_from:11 5 19 7 41 10
start_game:11 22 66 3 206 -4
start_guess:45 8 67 10
start_hard:61 7
start_harder:61 5
start_in:48 13 49 8 206 -6
start_listen:175 21
start_mastermind:11 10
start_match:74 14 206 -6
start_my:45 11 52 13
start_new:11 -3 206 11
start_of:27 10
start_on:48 9 49 7 206 -3
start_over:11 11
start_row:27 9
start_this:45 15
start_tutorial:129 10 206 -2
start_uniqu:65 13
start_with:27 14 40 7 49 9 63 7 206 -3
station:206 3
station+year:206 4
station_last:206 4
statistic:6 -2 12 -1 24 -3 102 -2 127 29 174 -2 206 -6
statistic+what:127 7
statistic_$:127 23 206 -3
status:9 18 206 -3
status_$:9 7
steer:55 4
steer_i:55 5
step:5 -2 12 14 13 -4 31 7 32 11 38 -2 134 -2 190 -9 206 -3
step+up:31 4
step_$:12 10
step_back:31 6
step_on:32 12
step_up:31 6
stick:35 -5 40 11 48 -6 49 -5
stick_#:40 10
still:9 5 18 -3 19 -3 25 -4 37 7 53 12 54 5 97 -4 148 10 206 -3 207 -5
still+ther:9 4 148 5 206 -3
still+tim:9 3
still+what:37 9
still+work:53 3 148 7 206 -2
still+you:148 8 206 -3
still_$:9 3
still_awak:148 3
still_can:54 5
still_fit:53 3
still_good:53 6
still_have:37 7
still_hear:148 7
still_is:53 10 54 7
still_left:37 3 54 2
still_listen:148 4
still_make:53 4
still_match:53 5
still_possible:53 2
still_ther:148 6 206 -3
still_will:54 3
still_work:53 3 148 6 206 -2
still_worth:53 5
stood:206 5
stood_$:206 5
stop:0 -5 3 22 6 -2 12 -2 13 10 24 -2 25 -2 76 9 98 -3 99 12 100 -2 101 9 102 -2 130 -2 131 -3 140 -2 171 -3 172 11 174 8 175 -2 179 -6 180 9 183 7 191 -2 197 14 198 -11 199 10 206 4
stop+talk:3 9 183 8
stop+text:172 11
stop+ther:3 10
stop+thought:206 8
stop+tim:99 11 101 8 180 9 206 -3
stop+today:13 6 206 -3
stop+type:172 11
stop+use:199 17
stop+what:172 10
stop+when:183 8
stop+whil:183 9
stop+yes:3 9
stop+you:3 10 183 9 206 -9
stop_$:3 16 206 8
stop_ask:180 11
stop_check:180 9
stop_clock:99 10 101 10
stop_confirm:180 12
stop_echo:172 7
stop_for:13 5
stop_her:13 14 206 -6
stop_hit:206 14
stop_listen:174 13 183 11
stop_my:76 9 206 -2
stop_now:3 15
stop_play:13 15
stop_sound:197 19
stop_talk:3 13
stop_tell:3 8 172 18 206 -2
stop_ther:3 13
stop_think:3 11
stop_this:3 6 13 8 76 11 206 -3
stop_tim:99 10 101 10 206 -3
stop_use:199 16
story:7 -2 25 13 42 -4 206 13
story_$:206 13
story_far:25 14 206 -7
straight:12 16 59 -2 70 -1
straight_to:12 15
strang:206 5
strang_day:206 7
strategy:0 -3 13 -2 24 -2 30 -4 81 30 82 18 83 14 84 16 85 16 86 13 87 7 177 -2 206 -7
strategy+ther:81 8
strategy+what:81 14
strategy+you:81 17 206 -6
strategy_$:81 18
strategy_best:82 21
strategy_brut:87 12
strategy_do:81 8
strategy_entropy:84 22
strategy_genetic:85 20
strategy_is:81 11
strategy_knuth:83 21
strategy_random:86 20
streak:6 -2 14 -3 127 14 206 -5
streak+what:127 13 206 -3
streak_$:127 8
stronger:0 -4 19 -2 185 19
stronger+use:185 8
stronger_hear:185 12
stronger_model:185 13
stronger_speech:185 3
stuck:0 -8 13 -3 55 20 206 -4
stuck_$:55 15
submit:0 -2 1 14 3 -2 5 -3 12 -4 25 -2 43 23 45 -2 53 -3 55 -2 80 -3 90 -2 97 -5 151 -2 206 -6 207 10
submit_#code:206 -3 207 12
submit_$:43 16
submit_it:1 10 206 -3
submit_my:43 10
submit_this:1 9
successful:30 6
successful+what:30 7
successful_go:30 4
successful_row:30 4
sugar:206 3
sugar_$:206 6
sum:22 7 24 -2 28 -2
sum+up:22 8
sum+what:22 7
sum_up:22 7
sunny:0 -2 206 15
sunny_$:206 16
sur:0 7 5 -2 6 -2 7 3 10 -5 11 5 12 3 13 -6 14 -4 21 5 24 -2 26 -3 28 -3 32 -3 34 3 36 3 37 -4 40 3 46 -8 49 -5 53 -3 55 -4 58 6 64 5 73 5 74 4 80 -4 83 2 90 -2 91 -3 92 4 99 -2 100 2 102 -5 103 4 112 -3 114 2 117 -3 121 3 130 3 148 5 149 -1 168 3 172 -3 179 2 181 2 185 -3 188 -3 191 3 192 2 193 -3 198 -2 203 -2 204 2
sur+ther:47 7
sur+what:22 10 206 2
sur+when:180 4 206 3
sur+work:128 2 206 -2
sur+you:180 9
sur_$:22 4
sur_do:0 11
sur_game:128 11 206 -4
sur_how:128 4
sur_i:0 16 206 -6
sur_it:207 11
sur_let:0 13
sur_proce:0 12
sur_this:207 5
surpris:206 10
surpris+what:206 14
surpris_$:206 7
surrender:0 -2 4 -2 10 25 12 -2 102 -2 105 -3 128 -6 196 -2 206 -4
surrender_$:10 13
surrender_on:10 10
surrender_this:10 11
swap:36 -2 39 19 40 9 46 -2 48 -2 49 -3 80 14 89 -4 93 -2 206 -4
swap+turn:39 8
swap_#:39 12 40 12 206 -3
swap_#th:39 9
swap_$:39 3
swap_around:39 5
swap_last:40 6
swap_over:39 6
swap_position:39 15 80 4
swap_rol:80 10
swap_sid:80 13 206 -3
swap_turn:39 4
switch:0 -2 13 3 24 -4 26 -3 39 8 40 3 48 -2 59 5 62 5 63 5 65 3 74 3 76 -2 80 9 98 6 112 12 140 -2 148 -2 163 6 169 8 188 7 189 3 192 5 193 4 194 7 195 2 196 5 197 4 203 3 206 5
switch+talk:176 7
switch+tap:206 9
switch+theme:202 4 203 9 204 7 206 -2
switch+tim:60 5
switch+tv:206 9
switch+type:192 10
switch+uniqu:65 11
switch+up:206 12
switch+user:112 13 206 -2
switch+version:60 9 61 7 63 7 64 4
switch+voic:163 16 191 13
switch_#:39 8 40 10 206 -5
switch_#th:39 8 40 7
switch_$:39 5
switch_another:163 6
switch_around:39 5
switch_audio:169 9
switch_back:59 6
switch_clock:98 5 99 8
switch_down:206 6
switch_input:188 7
switch_kettl:206 6
switch_microphone:188 16 194 2 206 -2
switch_music:206 8
switch_my:169 6 188 11 194 4 195 3
switch_off:13 12 99 7 195 9 197 2 206 8
switch_on:98 8 194 17 196 9 206 -3
switch_oven:206 9
switch_player:112 17 206 -3
switch_position:39 6 80 7
switch_profil:112 12 206 -2
switch_rol:80 13 206 -3
switch_sid:80 10 206 -3
switch_sound:196 15 197 8 206 -4
switch_to:59 8 60 6 61 5 62 10 63 8 64 7 65 5 66 3 67 5 74 6 113 11 163 -3 169 9 176 5 189 7 191 7 192 7 193 6 202 4 203 5 204 5 206 -5
switch_up:206 6
switch_user:112 11 206 -2
switch_voic:163 17
system:24 -3 163 -9 164 -3 165 29 166 -2 168 -2 191 -5
system+voic:165 29
system_voic:165 27
t:206 14
t+y:206 4
t+you:206 6
t_$:206 6
t_e:206 6
t_y:206 5
ta:6 -5 13 8 24 17 206 -5
ta+ta:13 8
ta_bunch:24 14 206 -3
ta_for:13 8 24 11 206 -3
ta_ta:13 9
tabl:117 10 206 8
tabl+wher:117 2
tabl+who:117 9 206 -5
tabl_#:206 12
tabl_$:117 7
tak:0 5 2 -7 5 8 7 2 9 -5 10 -3 13 -6 14 -3 17 -2 18 3 19 -2 23 -3 24 3 25 -2 42 -4 43 -3 46 6 47 -2 49 2 50 -5 51 7 55 -2 57 -2 61 -3 64 3 90 -2 93 -2 99 4 100 -3 101 9 102 -3 120 -2 128 -4 129 4 148 -3 149 10 150 -2 152 -2 174 8 175 -2 177 4 183 12 206 5 207 2
tak+theme:206 7
tak+through:129 9
tak+tim:149 11 206 -4
tak+turn:183 18 206 -4
tak+work:206 5
tak_#:46 9 206 -3
tak_back:5 9 51 10
tak_better:206 6
tak_breather:101 8
tak_call:174 7 206 -5
tak_clock:99 6
tak_fast:101 5
tak_hard:206 12
tak_i:129 8
tak_it:149 6
tak_mystery:206 7
tak_nap:174 13
tak_note:136 5
tak_off:99 6
tak_out:46 7
tak_theme:206 6
tak_this:5 11 206 8
tak_turn:183 19 206 -4
tak_your:149 12 206 -6
taken:9 3 131 -3 206 8
taken+you:206 8
taken_key:206 7
talk:0 8 1 -3 3 12 4 -2 6 4 10 -2 12 -3 13 -5 23 -2 24 -3 25 5 31 5 42 -2 44 5 53 -3 55 4 68 -2 74 -2 93 -2 97 -2 101 4 147 3 149 9 150 7 151 7 152 8 153 6 156 -2 160 7 161 10 173 -2 176 9 177 -3 178 3 183 5 184 4 191 14 196 -3 207 -5
talk+through:57 10
talk+too:150 3 161 10
talk+turn:149 8 176 3 178 11 206 -3
talk+up:150 4
talk+use:176 9 191 7
talk+way:149 3 206 6
talk+when:183 10
talk+whil:183 7
talk+you:6 3 149 4 150 5 161 7 183 9 184 11
talk_$:3 15 161 8 176 11 178 6 183 8 191 18 206 -4
talk_any:3 8
talk_at:151 13
talk_far:149 4
talk_faster:150 7
talk_i:57 10 206 -3
talk_less:161 10
talk_louder:152 10
talk_mor:152 4 153 7
talk_much:149 7 150 2 152 5
talk_normally:160 16
talk_over:184 15
talk_pac:149 4
talk_quieter:153 8
talk_rat:149 6 150 8 206 -4
talk_slow:150 12
talk_slower:149 7
talk_small:149 7
talk_spe:149 5 150 5 151 4
talk_to:6 11 174 6
talk_too:150 5 161 10
talk_way:149 3
tap:98 -2 206 14
tap_$:206 10
tea:6 -2 206 15
tea+what:206 8
tea+you:206 10
tea_$:206 9
team:206 9
team_knew:206 10
tell:0 -4 1 -2 2 10 3 7 5 7 6 5 7 11 14 -3 24 3 25 3 26 6 27 2 42 7 50 4 58 2 61 -2 68 -2 88 -5 91 -2 97 -2 100 4 101 -2 102 -2 107 4 112 4 117 3 127 3 128 3 150 7 152 4 158 3 159 3 160 3 161 8 171 2 172 6 181 -3 191 12 200 5 203 -2 206 -3 207 3
tell_#:15 4
tell_#code:5 11 206 -10 207 10
tell_#th:26 12
tell_$:2 14 3 15 5 9 6 13 7 19 18 3 25 5 26 9 28 5 50 3 100 7 183 5 191 21
tell_again:2 10
tell_all:25 20 159 13 172 10 182 9
tell_already:25 2
tell_any:3 10
tell_at:151 16 206 -7
tell_back:42 5 50 9
tell_befor:156 19 206 -4
tell_best:117 5
tell_board:25 10
tell_clock:100 17
tell_code:42 5
tell_current:42 10 173 8
tell_digit:161 14 181 7
tell_earlier:156 9 206 -2
tell_far:149 5 150 4
tell_fast:150 12
tell_faster:150 14
tell_from:19 10
tell_go:26 11 206 -3
tell_guess:31 15 32 8
tell_her:6 8
tell_i:7 4 8 6 10 6 19 4 22 8 23 6 25 -3 26 5 27 3 28 5 35 2 42 3 55 5 58 6 112 8 117 6 127 7 131 8 136 5 137 9 140 8 141 6 161 3
tell_in:26 6
tell_instead:191 10
tell_instruction:128 17
tell_is:15 2 206 -2
tell_it:0 3 2 6 42 18 149 11 150 7 153 8 158 13 181 7 182 8 191 13 200 12 206 -6
tell_key:171 13 172 19 206 -4
tell_last:2 6 28 8
tell_leader:117 9
tell_leaderboard:117 14
tell_less:150 9 161 17
tell_louder:152 11
tell_misplac:16 5
tell_mor:7 19 152 7 159 3 206 -2
tell_much:150 6 153 10
tell_my:25 4 27 13 29 9 30 9 42 4 50 9 107 3 127 10 173 11
tell_next:32 17
tell_normally:160 21 206 -3
tell_note:50 11
tell_of:6 9
tell_old:107 9
tell_onc:2 7
tell_position:35 14
tell_previous:29 11
tell_quieter:153 15
tell_rest:7 17
tell_row:26 9 31 6 32 6
tell_rules:8 9
tell_save:107 13
tell_scor:161 18
tell_screen:200 8 206 -2
tell_slow:150 15
tell_slower:149 8
tell_small:149 11
tell_someth:5 12
tell_text:171 9
tell_thing:32 11
tell_this:0 6 2 6 5 10 42 15 158 14 200 15 206 4
tell_tim:100 16 206 -2
tell_to:6 8 191 11 206 -3 207 8
tell_too:150 2 161 13
tell_up:152 15
tell_way:149 8
tell_well:15 6
tell_what:2 14 171 11 172 14 206 -5
tell_wrong:92 7
tell_you:2 -4 5 5 79 9 92 5
telly:153 -4 155 -2 206 12
telly+turn:206 10
telly+up:206 4
telly_$:206 4
telly_down:206 9
telly_on:206 9
temperatur:206 8
temperatur+what:206 9
temperatur_lik:206 10
test:19 -2 37 8 148 21 174 -4 177 -5 178 -3 188 -6 194 -4 195 -3 206 -3
test+test:148 12
test+what:37 9
test_$:37 7 148 13
test_my:148 9
test_test:148 11
test_yet:37 5
text:3 -2 12 -2 13 -2 44 12 51 -5 158 8 171 6 172 5 200 20 201 19 206 5 207 -4
text+text:158 11 206 -1
text+tomorrow:206 4
text+too:200 4 201 9 206 -2
text+type:171 10
text+undo:44 8
text+when:171 7
text_$:44 8 158 8 172 5 200 15 201 12 206 -4
text_as:171 6
text_bigger:200 3
text_by:158 13 206 -1
text_doctor:206 10
text_i:206 12
text_is:200 4 201 9 206 -2
text_siz:200 9 201 11
text_smaller:201 5
text_when:171 7
text_your:206 4
than:1 -3 2 -4 3 -3 4 10 6 -3 7 -3 10 -3 12 6 13 -4 14 4 19 -3 20 5 21 4 24 -2 32 -2 40 5 43 -2 49 -3 55 3 61 -13 64 3 72 3 73 2 76 -2 83 3 88 -3 89 -2 90 -4 91 -3 98 -3 108 4 132 3 133 6 137 3 144 -2 154 3 161 4 166 4 190 -8 206 -3 207 3
than+ther:20 4
than+up:20 5
than+use:20 3 40 3 206 3
than_#:40 11
than_onc:20 8
thanks:1 7 2 -2 3 5 4 6 7 -3 8 4 11 -5 13 7 14 -4 16 -2 18 -2 21 -4 24 21 26 3 27 3 28 -3 35 -2 42 -3 43 -2 44 -2 49 -3 52 2 54 4 58 -3 63 -2 64 3 68 3 72 2 80 -3 88 3 89 6 91 -4 96 -2 98 3 100 -2 101 6 102 3 106 -3 112 5 117 -2 126 2 127 3 128 -3 144 3 148 -3 150 -4 152 -3 153 -7 155 3 161 -3 169 -2 170 2 173 -2 174 -2 180 4 181 3 191 -1 193 3 198 -2 199 3 206 -2 207 3
thanks_$:1 7 24 23 206 -4
thanks_bunch:24 9
thanks_lot:24 14
thanks_much:24 8
thanks_this:24 16
thanks_you:1 6 24 17
theme:17 2 21 6 25 4 36 4 40 -3 46 -3 47 5 74 -3 89 -3 90 5 93 -3 202 15 203 14 204 9 206 3
theme+ther:90 3
theme+through:25 4
theme+turn:202 10 206 -3
theme+use:202 9 203 9 204 7
theme+what:17 6 25 5 36 7
theme+whit:202 12
theme+wrong:17 8
theme+you:90 8
theme_$:21 2 36 5 47 5 202 14 203 13 204 7 206 -5
theme_all:90 5
theme_cam:206 11
theme_digit:90 9
theme_had:17 7
theme_i:25 4 206 -4
theme_is:90 -2 91 6
theme_onc:206 7
theme_separately:181 6
theme_somewher:47 4
theme_this:25 3
theme_was:17 4
theme_what:25 5
then:0 -9 1 4 2 -3 3 -2 4 -3 6 3 7 -4 8 2 9 4 10 3 11 -4 12 3 14 -4 15 -3 17 -2 18 -2 19 -2 21 -3 23 7 30 -2 41 3 43 5 46 3 53 -2 54 5 58 -2 59 -2 61 3 63 2 67 -4 72 -3 74 -2 76 2 77 2 79 3 80 3 81 4 82 2 88 13 92 -2 97 -4 98 4 100 7 101 -2 102 4 107 -2 108 2 117 -5 127 -2 131 4 148 -3 149 -2 150 -2 153 -2 156 4 158 4 160 3 191 -2 196 -2 200 -2
then_$:12 8 88 10
then_she:206 7
ther:1 -2 3 6 4 7 7 6 15 -2 20 4 21 6 40 -3 46 3 47 10 48 3 50 -2 58 3 81 5 90 5 112 5 131 3 148 4 157 3 174 5 193 2 206 6
ther+ther:21 8 46 6 47 5
ther+thought:206 8
ther+tim:206 6
ther+touch:37 4
ther+turn:9 9 206 -2
ther+tutorial:129 9
ther+use:37 6
ther+variant:58 4
ther+version:58 16 206 -3
ther+voic:163 13
ther+wait:4 7
ther+way:206 9
ther+what:6 7 7 6 19 9 58 8 81 8 107 4 112 6 131 8 163 7 169 8 188 9 206 -5
ther+wher:206 9
ther+who:112 15 206 -6
ther+why:206 13
ther+word:6 8
ther+write:47 7 206 -6
ther+wrong:89 7
ther+you:148 9
ther_#:21 26 206 -3
ther_$:3 11 4 12 6 9 19 7 21 2 46 3 58 3 81 5 112 11 131 3 148 8 163 8 169 3 188 5 206 2
ther_any:9 6 20 11 21 15 206 -8
ther_anyth:7 4
ther_but:89 7
ther_by:206 7
ther_can:206 4
ther_colour:37 5
ther_digit:37 8
ther_duplicate:20 8
ther_for:47 6
ther_game:148 4
ther_have:47 10
ther_in:18 10 206 8
ther_is:46 9 47 12 48 10 49 5 72 10 74 7 90 5 206 10
ther_left:54 3
ther_many:9 8
ther_mistake:56 9
ther_mor:7 12 20 3 206 -3
ther_must:47 9 206 -2
ther_possible:54 4
ther_repeat:20 6
ther_save:107 7
ther_still:9 5
ther_to:100 8 206 -4
ther_tutorial:129 16 206 -4
ther_was:206 8
they:0 -2 20 8 25 -2 65 -3 91 6 206 16
they+turn:206 5
they+uniqu:20 10 206 -2
they+watch:206 4
they+water:206 5
they+wher:206 4
they+who:206 4
they+worth:206 3
they+year:206 3
they_all:20 9 206 -3
they_com:206 10
they_do:206 7
they_had:206 2
they_is:91 8 206 -3
they_might:206 6
they_turn:206 4
they_was:206 9
they_watch:206 5
thing:0 6 1 3 3 -2 4 -3 5 -2 6 8 7 -4 10 4 11 10 14 -3 15 -4 17 8 19 -2 20 -2 21 -2 24 -2 26 8 28 11 30 6 31 9 32 10 34 -2 39 4 40 4 41 8 48 3 49 3 51 4 55 4 57 -2 60 6 61 9 64 3 80 3 88 7 103 -3 128 -2 133 -3 148 6 150 4 156 7 159 2 161 3 177 -2 206 -4
thing_#:2 5
thing_$:0 3 1 9 10 8 11 16 25 5 30 8 31 3 32 5 51 12 55 7 60 8 61 12 64 9 88 9 91 10 206 -4
thing_after:32 15
thing_again:26 7 28 8 41 11
thing_anyway:43 8
thing_around:39 5
thing_as:48 6
thing_befor:31 16 156 17 206 -2
thing_but:39 2 40 8
thing_can:6 9 49 5
thing_do:6 9 28 4
thing_except:39 6
thing_far:30 7
thing_had:17 4 30 8
thing_have:37 9
thing_i:26 14 28 17 37 3 206 -3
thing_into:40 4
thing_is:6 13 17 13 30 7 48 11 49 5 206 -2
thing_mor:2 11 159 7 161 9
thing_next:60 4
thing_on:148 13
thing_right:90 6
thing_scor:28 2
thing_should:40 9
thing_to:40 10
thing_up:150 13
thing_was:17 10 40 3
thing_who:80 11 206 -1
thing_with:39 9
thing_work:148 6
thing_wrong:92 9
think:1 3 3 5 4 8 6 -1 13 -2 23 4 24 4 26 -3 37 -2 43 -3 46 4 47 3 49 -2 55 -3 72 -2 80 5 83 2 110 2 127 -2 164 2 169 3 174 5 177 3 197 2 207 3
think_#code:206 -9 207 11
think_$:80 4
think_about:4 12 206 -2
think_answer:207 8
think_for:4 17 206 4
think_i:10 8 92 7 206 -6
think_it:206 -9 207 11
think_of:11 15 23 11 80 19 97 12 206 -9
think_she:206 3
think_this:206 2 207 10
think_to:14 11 206 -1 207 3
think_what:55 8 206 -7
think_you:206 13
this:0 3 1 4 2 2 4 3 5 3 12 6 17 3 43 6 45 4 51 3 57 3 88 -2 91 3 158 3 190 4
this_#:46 11 47 2 48 6 49 8 206 -5
this_#code:206 6 207 11
this_$:0 9 1 5 2 7 3 13 6 5 8 6 10 8 11 5 12 15 13 -2 16 5 25 4 31 10 32 7 43 3 45 13 51 8 57 3 101 6 105 5 156 7 158 11 190 16 200 9
this_again:2 16 11 15 40 9 206 5
this_answer:206 -4 207 13
this_anyway:43 10 206 -2
this_back:5 4 42 17 206 8
this_befor:128 7 206 -3
this_by:2 8 206 -3
this_code:207 16
this_correctly:0 8
this_digit:5 6 45 15 90 14 158 12
this_do:12 10
this_draft:45 6
this_even:53 5
this_feedback:17 10
this_film:206 10
this_for:101 3 105 -1 206 -9
this_game:8 5 10 11 13 6 57 7 102 11 105 13 106 9 128 13 206 -4
this_go:5 9
this_good:17 22 206 -4
this_guess:5 13 45 12 55 5
this_had:17 3 206 3
this_have:206 8
this_help:24 15
this_i:37 2
this_in:43 12 57 9 206 -3
this_is:0 3 1 8 3 4 5 4 13 6 24 7 43 3 53 3 61 -4 90 9 91 9 115 4 149 5 150 3 152 5 190 6 206 4
this_it:47 7 53 3 206 -5 207 5
this_last:2 8 5 11 17 5 28 -12 44 9 48 8 51 4 57 10 206 -3
this_later:105 11
this_match:76 15 206 -3
this_mean:17 16 206 -3
this_my:9 18 206 -4
this_no:46 7 206 -5
this_nois:130 16 206 -3
this_note:51 20 52 15 206 -3
this_now:206 10
this_off:43 16
this_onc:2 6
this_out:158 10
this_past:2 5
this_play:57 14 128 9
this_position:206 10
this_possibly:53 5 206 -2
this_previous:28 4
this_program:13 14
this_progress:105 9
this_result:17 6
this_right:0 7
this_save:106 9
this_scor:17 11 92 15 206 -3
this_sound:0 5 130 18 206 -3
this_spell:158 6
this_step:12 13
this_text:158 7
this_ther:46 -3 47 3 206 4
this_thing:1 11 2 8 10 14 31 6 32 10 43 5 55 7 148 15 206 -3
this_through:43 10 206 -3
this_tim:10 10 64 9 80 12 90 11
this_to:110 13 206 6 207 9
this_tomorrow:105 6
this_turn:5 8
this_under:106 5
this_voic:163 10 206 -4
this_was:5 9 24 12 60 5 61 4 206 7
this_way:190 9
this_will:0 10 1 -3 206 -4
this_with:106 9
this_work:0 16 128 4 206 -4
this_wrong:1 13 92 12 206 -3
this_yet:1 10
thought:0 5 1 -5 2 -3 3 -7 4 7 6 -4 7 -2 8 -2 10 -3 11 -3 12 3 13 -5 17 -2 19 -2 20 -5 21 6 23 -3 28 6 32 -10 36 2 38 -3 40 -6 42 5 44 4 46 -3 50 -3 53 -2 60 -3 61 -6 64 2 68 5 76 -2 80 6 88 -3 89 -2 90 -4 91 4 93 3 97 -3 98 -4 99 5 100 3 103 -2 105 -2 114 3 117 4 133 5 137 2 138 3 139 -3 144 -2 148 -2 154 2 166 5 179 4 181 -3 190 -4 191 3 200 -2 206 4 207 3
thought_he:206 1
thought_to:206 6
thought_you:206 5
through:0 -3 2 7 8 5 11 -3 12 -2 13 -2 25 10 26 -2 35 8 43 6 48 -3 50 3 57 7 88 -2 128 -2 129 10 130 7 147 4 156 -4 169 5 206 -3
through+turn:25 3
through+up:147 9
through+walk:57 5 129 5
through+what:25 6
through_#th:35 11
through_$:43 11 206 -3
through_all:25 11
through_earlier:25 6
through_exampl:129 7
through_game:129 10
through_last:57 6
through_my:25 6 57 6 169 11
through_note:50 9
through_position:35 11
through_rules:8 7
through_screen:193 5
through_set:147 9
through_sound:130 11
through_this:2 8 57 5
throw:2 -1 10 4 13 -3 45 13 52 8 55 7 206 -5
throw+towel:10 8 206 -3
throw_away:45 13 52 8
throw_i:55 10 206 -3
throw_in:10 5
ticket:206 5
ticket_$:206 4
tidy:206 4
tidy_your:206 6
tim:0 -2 1 6 2 4 3 -4 11 -5 14 -2 32 -2 54 -3 60 3 64 3 80 5 91 -2 98 15 99 12 100 16 101 10 103 11 104 10 127 4 128 4 177 -3 178 5 179 3 180 2 181 8 206 11
tim+tutorial:206 5
tim+up:80 3 175 8 206 -2
tim+use:36 6 64 6
tim+version:60 4 61 3
tim+wak:175 8 206 -2
tim+what:26 9 28 4 206 19
tim+when:206 5
tim+why:80 5
tim+win:10 9 127 7 206 -4
tim+without:99 8
tim+wrong:92 6
tim+you:10 9 80 6 90 9 206 -5
tim_#:104 21 206 -4
tim_$:1 11 2 8 10 3 28 4 61 4 64 5 80 7 90 6 100 19 103 15 128 9 149 5 178 8 180 4 181 9 206 7
tim_ask:179 6
tim_can:9 10
tim_check:179 8
tim_do:127 3 206 18
tim_far:9 10
tim_for:101 14 206 -3
tim_game:98 18
tim_had:9 5 36 5 127 5 206 -2
tim_have:36 6 100 3 127 8 206 10
tim_her:206 7
tim_i:98 17 99 16 100 -10 206 -11
tim_is:206 10
tim_left:100 18 206 -2
tim_lik:206 8
tim_limit:98 13 99 13 206 -5
tim_longer:104 17 206 -4
tim_mayb:1 11
tim_out:101 14 206 -3
tim_to:13 12 175 7 206 -8
to:13 3 73 2 98 -2 110 3 191 4 192 3
to_#:19 5 40 15 68 14 70 19 74 7 206 -7
to_#code:151 11 206 -8 207 11
to_#th:26 14 164 14
to_$:0 20 110 14 206 -3
to_admit:10 9
to_another:163 10
to_answer:54 6
to_ask:6 8
to_bed:13 8
to_beginner:60 4
to_best:27 12 204 4
to_black:203 9
to_brief:68 3
to_bull:66 7
to_carry:102 10
to_change:73 10 115 5 206 7
to_choose:69 5 73 5 80 9 206 -3
to_cinema:206 5
to_clear:206 9
to_clock:102 9 103 13
to_colour:64 22
to_com:105 7
to_confirm:180 11 206 -2
to_continu:102 15 105 6
to_crack:54 4 79 4
to_customis:73 8
to_dark:203 7
to_dash:13 13 206 -2
to_default:59 8
to_delete:206 12
to_digit:63 11 67 10
to_do:14 21 129 6 181 6 206 -8
to_easier:60 11
to_easy:60 7
to_end:13 8 105 6
to_enter:115 6 181 6
to_expert:62 13
to_fil:110 18
to_friend:174 6 206 -8
to_game:12 18 102 11 106 11 128 5 206 -4
to_give:10 13 182 10 206 -7
to_go:13 17 48 3 100 8 206 16
to_guess:26 4 37 8 55 21 80 15 206 -5 207 7
to_hard:61 7
to_harder:61 5
to_hardest:62 10
to_have:129 15
to_head:74 14
to_hear:7 10 79 9 206 -2
to_her:206 8
to_high:204 4
to_him:206 10
to_i:0 9 8 12 25 6 42 12 174 11
to_interrupt:184 16 206 -2
to_is:14 4 40 4 47 8 48 7 80 11 206 8 207 7
to_it:105 10 128 9
to_keep:206 7
to_keyboard:192 21 206 -5
to_kid:60 8
to_know:23 3 206 -2
to_light:202 8 206 -3
to_listen:79 7
to_london:206 4
to_longer:68 3
to_make:73 11 80 4
to_medium:59 12
to_microphone:189 11
to_mor:61 5 204 5
to_most:62 9
to_my:26 7 102 5 103 14 107 5 169 5
to_new:60 3 61 8
to_next:32 15
to_normal:160 10
to_now:25 3
to_play:11 12 13 14 37 4 59 4 64 4 74 12 76 12 128 7 192 3 193 4 206 -13
to_player:113 19
to_profil:113 18
to_push:176 8
to_quit:13 14 206 8
to_reader:193 18
to_regular:59 12
to_right:92 7
to_run:13 17 206 -3
to_save:106 3 108 10 206 9
to_school:206 7
to_screen:193 8
to_set:73 5 115 6
to_shout:153 10 206 -7
to_show:79 8 200 6 206 6
to_sleep:174 16 206 -3
to_speaker:169 13
to_standard:59 7
to_start:27 9 206 -3
to_stop:13 4 206 5
to_tak:174 7 206 7
to_talk:174 4 176 15 178 8 206 -3
to_tell:6 11 181 5 182 12 191 16 206 -4
to_thing:156 12
to_think:80 10
to_this:6 12 106 7 206 -6
to_throw:10 7 206 -3
to_tim:103 9
to_touch:37 3
to_town:206 5
to_turn:26 9 206 -4
to_tutorial:129 8
to_type:6 7 192 16 206 -3
to_uniqu:65 10
to_use:19 5 37 11 191 14 206 -2
to_usual:59 7 160 6
to_voic:164 9 191 20
to_wak:175 13 206 -3
to_watch:79 5
to_what:156 2
to_win:54 3
to_with:63 5
to_work:206 7
to_you:6 14 79 8 191 15 206 -8
today:1 9 3 -2 13 14 91 -4 206 8
today+town:206 3
today+traffic:206 6
today+use:206 4
today+what:206 3
today_$:1 7 13 11 206 7
together:182 10
together_$:182 6
tom:206 5
tom_will:206 6
tomorrow:7 -2 13 7 25 -4 79 -2 105 13 206 9 207 -5
tomorrow+what:206 4
tomorrow+you:13 8
tomorrow_$:105 15 206 7
tomorrow_for:13 8
tonight:1 -3 3 -3 13 10
tonight_$:13 7
too:1 -6 3 -5 4 -3 5 -4 9 -3 10 -2 12 3 13 -2 25 -2 28 5 36 3 43 -2 46 -11 47 4 49 -4 53 -4 54 -2 55 -2 57 5 58 3 61 11 73 5 81 4 88 4 91 -3 97 -2 119 -4 128 -2 135 4 143 2 149 6 150 5 152 4 153 4 154 5 155 5 161 6 190 -2 191 5 200 6 201 10 202 7 203 8 206 -3
too+voic:149 4
too+volum:153 3
too+way:149 4 152 5
too+word:200 7 201 6
too+you:161 12 206 -3
too_big:201 19 206 -2
too_dark:202 20 206 -2
too_easy:61 22 206 -2
too_fast:149 16
too_hard:60 9
too_light:203 23 206 -3
too_loud:153 11 155 13
too_low:152 13
too_much:161 10
too_quiet:152 8 154 14
too_slow:150 19
too_small:200 20
total:28 -3 55 -2 70 9 75 -2 90 9 117 -2 127 6
total+turn:70 10
total+what:127 7
total_$:70 6
total_miss:90 12
total_scor:127 7
totally:0 13 13 -5 14 8 24 -5 55 9 206 -3
totally_$:0 18
totally_get:55 4
totally_lost:14 8
totally_out:55 6
touch:5 -2 19 -3 37 11
touch_$:37 9
touch_yet:37 4
toughest:62 17 206 -3
toughest_$:62 18 206 -2
towel:10 5 206 8
towel+you:206 7
towel_$:10 4 206 8
town:13 -2 206 5
town_today:206 5
traffic:23 -2 128 -2 206 12
traffic+what:206 6
traffic_$:206 6
traffic_lik:206 3
traffic_outsid:206 5
traffic_today:206 4
trial:11 -2 13 -1 129 11
trial_game:129 11
tru:0 16 206 4
tru+you:206 5
tru_$:0 16
turn:0 -2 2 -3 5 3 9 13 13 3 14 8 26 8 39 3 40 2 70 9 72 6 80 9 98 5 129 2 130 -2 140 -2 148 -3 150 2 152 6 153 6 154 4 155 5 181 -2 183 8 194 7 195 4 196 6 202 3 206 7
turn+tutorial:129 11
turn+up:61 7 150 11 152 13 154 10 206 4
turn+use:9 6
turn+volum:153 4
turn+water:206 5
turn+way:39 5 80 12
turn+what:9 14 26 4 206 -6
turn+whit:202 10
turn+whos:14 7
turn+you:13 4 152 6 206 -4
turn_#:26 17 40 16 206 -8
turn_#th:39 4 40 8
turn_$:9 10 11 9 14 6 39 6 80 7 129 8 183 14
turn_again:28 6 206 -3
turn_back:5 10 206 -3
turn_clock:98 8 99 7 206 -2
turn_cu:154 13 155 10 206 -4
turn_digit:9 6 26 5
turn_down:149 15 153 8 206 -4
turn_far:9 4 25 7
turn_game:70 3
turn_had:9 5
turn_heat:206 9
turn_in:70 8
turn_instead:70 6
turn_into:206 4
turn_is:9 12 14 5 206 -3
turn_it:152 12 153 8 206 -4
turn_kettl:206 7
turn_left:9 13 206 -3
turn_microphone:194 12 195 6 206 -2
turn_my:194 11 195 6
turn_now:14 8 80 9 206 -7
turn_off:13 13 71 4 99 4 172 8 178 12 195 10 197 5 199 10 206 -9
turn_on:72 12 98 12 171 9 176 10 194 10 196 10 202 9 203 5 206 3
turn_sound:152 3 154 9 155 8 196 11 197 7 206 -3
turn_telly:206 11
turn_to:70 14 80 10 206 -4
turn_up:61 8 150 11 206 10
turn_you:13 5 152 7 153 10 206 -3
tutorial:0 -5 10 -2 100 -1 129 38
tutorial+what:206 6
tutorial_$:129 31 206 -3
tutorial_game:129 15
tutorial_turn:129 10
tv:13 -5 195 -4 197 -4 206 11
tv_$:206 9
type:0 -3 6 9 14 -6 25 -4 42 6 50 -2 58 8 76 -3 79 5 171 13 172 8 191 -2 192 25 206 -4
type+type:171 14
type+version:58 9
type+what:6 10 42 11 58 8 171 9 172 12
type+when:171 9
type+whil:171 11
type+word:6 6
type+you:6 4 58 7 79 11
type_$:6 6 58 8 171 13 172 3 192 15 206 -2
type_as:171 10
type_far:42 14
type_her:6 11
type_in:42 4
type_instead:192 10
type_mod:192 8
type_of:58 10
type_to:6 12
type_when:171 8
type_whil:171 12
type_with:192 6
type_you:79 9
under:106 7 115 -3
under_nam:106 5
understand:0 -4 1 -7 2 8 3 -1 5 -5 6 8 10 -3 13 -2 14 -3 15 4 16 6 17 8 24 -2 37 -3 49 -3 57 -3 63 -3 81 -2 90 -2 92 -2 127 -2 128 6 149 12 152 -1 185 11 200 -3 206 -7
understand+what:6 12
understand+whit:16 7
understand+work:128 3
understand+you:2 5 6 9 149 11 185 11 206 -4
understand_$:2 4 6 9 149 8 206 -3
understand_black:15 5
understand_feedback:17 6
understand_how:128 4
understand_i:185 14 206 -4
understand_last:17 4
understand_misplac:16 8
understand_my:17 8
understand_this:2 6 17 6 128 6
understand_whit:16 6
understand_with:149 7
understand_you:2 5 149 9
undo:0 -6 1 -3 2 -3 3 -2 5 13 9 -3 10 -2 12 -4 13 -2 22 -4 28 -8 29 -2 41 -5 43 -2 44 11 45 -2 51 29 80 -2 206 -4
undo+what:51 10
undo_$:51 8
undo_it:51 17 206 -3
undo_last:44 7 51 12
undo_my:5 10 44 10 51 -6
undo_note:51 6
undo_this:5 9 51 17 206 -2
undo_what:51 11
uniqu:11 -3 20 10 61 -1 65 34 117 -4 120 -3 121 -2 122 -2 123 -3 124 23 126 -2 128 -3 206 -2
uniqu_#:65 18 206 -4
uniqu_$:20 11 65 17 124 18 206 -2
uniqu_game:65 20
uniqu_mod:65 11
unmut:148 -2 174 -3 188 -6 194 16 195 -2
unmut_microphone:194 15
unsur:0 -3 180 12
unsur+when:180 10
unsur+you:180 8
unsur_$:180 10
until:25 4
until+what:25 7
until_now:25 6
untim:7 -3 10 -2 99 25 206 -2
untim_$:99 20
untried:19 -10 20 -2 37 30 64 -5 68 -2 206 -3
untried+use:37 5
untried+what:37 13
untried_$:37 14
untried_colour:37 8
untried_digit:37 17
untried_to:37 7
up:2 -3 3 4 10 11 13 -3 19 4 24 -3 25 4 31 14 32 -2 44 5 61 6 80 3 92 10 114 6 147 10 150 13 152 15 154 12 155 -3 158 -2 173 6 175 10 196 -3 206 7
up+user:114 12 206 -3
up+voic:150 4
up+volum:152 8
up+wak:175 17 206 -3
up+what:22 7 25 5
up+when:206 6
up+you:149 4 152 8 173 5 206 -4
up_#:44 12
up_$:3 6 10 10 25 7 31 12 92 10 147 10 149 3 150 2 152 10 154 10 173 10 175 11 206 4
up_again:147 12
up_answer:80 2
up_difficulty:61 8 206 -3
up_for:0 11 206 2
up_kettl:206 8
up_light:206 10
up_mor:20 6
up_on:10 11
up_pac:150 11 206 -3
up_position:44 8
up_profil:114 11
up_radio:206 3
up_rat:150 8
up_row:31 14
up_scor:92 3
up_small:150 5 152 11
up_sound:152 9
up_spe:150 6
up_speech:150 2
up_talk:150 6
up_telly:206 4
up_this:10 3 206 -7
up_to:19 8 25 5
up_user:114 12 206 -3
up_what:22 7
up_with:80 7
up_you:149 8
upgrad:185 11 187 -3
upgrad_your:185 12
use:0 -2 6 3 19 6 24 -2 26 -4 30 -2 36 3 38 5 41 3 43 6 47 2 68 3 82 9 83 8 84 7 85 9 86 8 160 6 162 6 163 3 164 3 169 4 170 3 185 5 186 8 189 3 191 5 192 4 193 4 198 4 202 2 206 -3
use+usual:160 16
use+voic:163 10 164 14 191 6
use+voiceover:193 8
use+what:6 4 19 -2 35 4 36 6 37 11 81 6 131 10 163 7
use+when:36 7
use+whisper:185 17
use+whit:202 9
use+woman:163 11
use+word:6 7 160 12
use+you:6 6 81 5 206 -7
use_#:19 17 36 12 40 9 46 -4 47 8 68 9 69 4 206 -3
use_#code:207 10
use_#th:164 11 170 16 189 13
use_$:6 4 8 3 9 5 19 5 37 9 81 5 131 10 163 6
use_another:188 13
use_any:36 6 46 9
use_best:82 26
use_better:185 9 204 10
use_black:203 15
use_braill:198 15 199 8
use_brut:87 13
use_colour:64 14
use_dark:203 8
use_day:202 11
use_digit:20 8 36 7
use_draft:43 9
use_duplicate:20 5
use_entropy:84 22
use_far:37 5
use_for:35 9
use_genetic:85 23 206 -2
use_it:1 2 43 22
use_key:192 15
use_keyboard:192 5
use_knuth:83 27 206 -2
use_light:202 10
use_longer:68 2
use_mal:163 9
use_microphone:189 12 191 13
use_mor:20 3 204 6
use_my:38 12 41 14 169 13 188 9 191 17
use_narrator:193 9
use_normal:160 7
use_note:136 10
use_orca:193 9
use_own:193 6
use_push:176 9
use_random:86 23 206 -2
use_row:38 12
use_sam:20 4
use_screen:193 2
use_sound:162 23
use_speaker:169 8 170 12
use_sphinx:186 25 206 -3
use_stronger:185 7
use_this:6 8
use_usual:160 15
use_voic:164 10 191 5
use_voiceover:193 7
use_whisper:185 17
use_whit:202 10
use_woman:163 10
use_yet:37 7
use_you:6 8
use_your:193 3
user:25 -3 58 -3 112 24 114 17 147 -6 163 -2 205 -2 206 -4
user_$:112 17 114 14 206 -2
usual:8 -9 10 -3 13 -2 23 -3 59 20 73 -6 102 -2 160 19 186 -2 191 -5 206 -3
usual+word:160 9
usual_answer:160 13
usual_difficulty:59 8
usual_game:59 12
usual_level:59 8
usual_rules:59 12
usual_speech:160 14
usual_word:160 7
variant:6 -2 19 -2 58 17
variant+what:58 7
variant_$:58 12
variant_is:58 4
verbos:7 -6 9 -2 159 13 161 12 206 -3
verbos_$:159 13 161 11
verify:25 -3 50 -6 52 -6 53 10 56 14 136 -5 206 -3 207 -3
verify+whether:53 5
verify_#code:53 8 206 -3
verify_if:53 4
verify_my:56 9
verify_note:56 10
verify_whether:53 5
version:6 -5 19 -3 58 13 60 9 61 10 62 -2 63 10 64 12 80 -3 81 -2 206 -5
version+what:58 14
version+you:58 8 206 -4
version_$:60 7 61 8 63 7 64 10 206 -2
version_do:58 8
version_is:58 14 206 -3
version_next:61 2
versus:74 13 202 -3 203 -4
versus_mod:74 12
voic:0 -4 11 -3 26 -3 60 3 74 3 99 2 122 2 126 -3 149 4 152 10 153 8 154 2 163 21 164 17 165 13 166 13 167 7 168 12 191 18 206 -3
voic+what:163 19 206 -2
voic+woman:163 10
voic+write:166 30
voic+you:163 10 206 -7
voic_#:164 17 191 10 206 -4
voic_$:149 5 152 6 153 5 163 20 164 8 165 12 166 11 167 8 168 10 191 12
voic_can:163 16
voic_control:191 10
voic_digit:164 16
voic_do:163 11
voic_down:153 6
voic_faster:150 7
voic_instead:191 5
voic_is:149 7 152 12 153 7 163 8 191 13 206 -5
voic_less:153 4
voic_louder:152 8
voic_mod:191 15
voic_mor:153 11 206 -3
voic_much:152 6 153 -5
voic_option:191 9
voic_out:191 6
voic_over:193 12
voic_slower:149 8
voic_up:150 5
voiceover:19 -2 193 20
voiceover_$:193 20
volum:4 -2 7 -3 149 -3 150 -2 152 21 153 19 159 -3 161 -8 206 -7
volum_$:152 15 153 11 206 -3
volum_down:153 8
volum_is:152 3 153 7
volum_small:153 5
volum_up:152 7
w:206 3
w_h:206 3
wait:0 -3 1 -7 2 -2 3 -2 4 26 6 -2 12 -2 13 -2 14 7 46 -2 101 11 148 -2 149 -4 206 -7 207 5
wait+wait:4 13
wait+what:14 8
wait+you:14 10 206 -3
wait_#code:206 -3 207 8
wait_$:4 24 206 -2
wait_for:14 9 206 -3
wait_minute:101 15
wait_ther:4 13
wait_wait:4 16
wak:0 -3 1 -2 10 -3 13 -2 31 -2 150 -3 152 -6 175 31 206 -4
wak_$:175 22
wak_up:175 19 206 -3
wakey:175 23 206 -5
wakey+wakey:175 23 206 -4
wakey_$:175 13
wakey_wakey:175 22 206 -4
walk:57 5 129 5 206 7
walk_for:206 8
walk_i:57 4 129 8
want:3 -1 8 -5 9 -3 13 3 14 2 30 -3 47 3 57 -2 62 4 63 4 64 3 68 3 70 2 72 2 73 3 74 3 76 3 80 2 88 -2 103 3 128 -2 148 -2 149 -2 150 3 163 2 174 -1 175 3 192 3 193 6 204 2 206 4
want_#:1 5 68 15 69 8 70 15 206 -4
want_#code:206 6 207 16
want_$:0 14 1 6 14 7 18 6
want_another:11 5 163 9
want_best:204 8
want_big:206 6
want_black:203 10
want_break:101 8
want_brief:101 9 206 -3
want_bull:66 9
want_clock:98 14 99 11 206 -5
want_colour:64 14
want_dark:203 11
want_day:202 10 206 -3
want_digit:63 15
want_duplicate:72 19 206 -2
want_easy:60 4
want_extra:103 10 206 -4
want_from:14 7
want_game:66 3
want_hardest:62 9
want_help:6 10 136 9 140 7 141 10 206 7
want_her:206 13
want_high:204 5
want_hint:55 10 206 -3
want_history:25 13 206 -4
want_i:14 11
want_it:1 4 61 13 206 6
want_jaw:193 7
want_keyboard:192 7 206 -2
want_light:202 6
want_longer:103 16
want_mal:163 6
want_mor:61 6 204 8
want_my:25 5 206 10
want_narrator:193 7
want_new:11 8 60 4
want_next:55 5
want_no:71 14
want_normal:59 11
want_nvda:193 10
want_only:69 9
want_regular:59 11 206 -3
want_repeat:71 8 72 12 206 -4
want_she:206 3
want_small:55 8 103 3 206 -4
want_som:6 9 103 5
want_someth:60 6
want_they:206 2
want_this:1 6 206 -3
want_tim:98 6
want_to:0 5 11 4 13 9 23 5 73 4 74 6 76 3 80 6 105 3 129 6 153 3 182 4 184 2 191 4 192 4 206 6 207 -3
want_toughest:62 15 206 -2
want_type:192 12
want_usual:59 10
want_voic:193 11
want_with:63 14
want_you:80 -6 206 -5
war:206 3
war_dy:206 2
warm:0 -5 9 -2 54 13 206 -2
warm_$:54 11 206 -2
warmer:0 -6 9 -3 13 -2 54 15 206 -4
warmer_$:54 11
was:2 4 17 3 23 9 24 3 25 3 27 3 28 5 46 -2 51 2 57 4 97 3 110 2 147 2 206 5
was_#:36 14 40 6 93 13 94 11 95 12 206 -6
was_#code:53 9 97 19 206 9
was_$:23 23 30 12 36 11 206 -4
was_about:206 14
was_actually:97 8 206 -3
was_all:25 6 206 10
was_answer:23 13
was_beautiful:206 5
was_best:30 11
was_code:23 11
was_cold:206 10
was_com:206 3
was_digit:23 7
was_easy:206 5
was_fun:24 8 206 -6
was_good:206 9
was_great:206 9
was_guess:28 18
was_he:206 9
was_her:206 7
was_his:206 13
was_hot:206 13
was_i:14 10 30 11 57 19 206 -10
was_important:206 3
was_in:17 12
was_initial:27 11
was_it:17 19 23 16 206 -10
was_last:28 5 29 6
was_lat:206 8
was_mean:40 10
was_misplac:28 7
was_mistake:92 9
was_most:30 2
was_my:27 10 28 9 29 4 30 6 36 11 57 9 206 5
was_non:96 16
was_not:2 15 5 18 206 -3
was_nothing:96 13
was_original:27 10
was_previous:29 9
was_question:2 12 206 -4
was_ready:206 8
was_right:17 12 23 -2 28 8
was_rules:8 6
was_scor:26 12 28 12
was_sound:130 11
was_sunny:206 9
was_test:37 5
was_thing:28 17
was_think:97 4
was_this:2 9 57 13 130 10 206 11
was_too:61 13 206 -2
was_well:17 9 28 9
was_what:23 10
was_wrong:51 9 92 4 206 13
was_you:2 8 23 7
was_your:23 10 206 12
wash:174 -2 206 7
wash_your:206 9
watch:9 -2 10 -2 12 -2 13 -2 46 -3 79 22 158 -2 206 13 207 -1
watch+you:79 9 206 3
watch_$:79 12 206 5
watch_out:206 14
watch_you:79 9
water:206 4
water_$:206 5
way:0 -6 1 -3 2 -6 4 -3 5 -2 6 -2 10 4 11 4 12 4 13 -5 18 -2 19 7 21 -4 25 4 28 3 31 -2 32 -3 36 3 40 -4 43 -3 45 -2 46 4 48 3 49 -6 50 -4 55 4 57 3 58 -2 67 -2 68 2 71 -3 72 3 74 -2 76 -3 80 6 86 4 90 9 91 -3 100 -2 102 -2 112 7 117 -2 126 -2 128 -1 131 5 136 3 138 4 148 -2 152 10 153 7 155 4 163 -3 164 4 172 -3 174 -6 181 -10 190 6 191 -4 192 -3 197 -3 199 -2 200 -2 206 -1
way+you:149 6 150 2 152 3 206 -6
way_$:190 9
way_fast:149 8
way_her:206 10
way_in:206 4
way_left:206 6
way_loud:153 12
way_low:152 8
way_off:90 11
way_quiet:152 15
way_slow:150 8
way_too:150 2 152 5
way_turn:39 4 80 11 206 -1
weather:23 -2 206 5
weather+what:206 3
weather_lik:206 4
week:39 -3 40 -2 46 -9 47 -4 89 -5 93 -2 206 13
week_$:206 9
weekend:23 -6 206 9
weekend+what:206 9
weekend_$:206 9
well:0 6 2 -7 3 -2 7 -2 14 -6 15 10 17 4 18 -3 19 5 21 -2 23 -3 26 -2 35 -2 41 2 43 7 45 -2 48 -3 49 -3 53 -4 54 2 55 -3 57 6 59 2 89 4 91 10 93 4 94 7 95 -11 99 2 100 5 110 4 117 -4 131 2 148 -3 152 9 156 4 192 6 206 7 207 5
well_$:0 15 57 7 74 5 152 14 206 18
well_don:91 15 206 -3
well_had:57 8
well_is:206 -4 207 10
well_position:15 16 16 -2 17 4 28 8 30 2 89 5 91 6 93 7 94 11 206 -4
went:206 3
went+work:206 3
went+yesterday:206 3
went_to:206 4
what:2 2 3 -2 6 8 8 4 9 2 14 7 15 3 16 3 17 5 19 5 22 3 23 8 25 5 28 5 30 3 37 3 42 4 50 3 55 4 58 3 81 3 91 -3 100 3 128 3 130 3 131 3 177 -3 206 4
what+what:131 14
what+when:15 4 171 6
what+whil:171 6 206 -5
what+whit:16 11
what+win:127 9
what+word:6 11
what+work:22 7
what+write:50 18
what+wrong:16 7 17 6 57 13 206 -5
what+year:206 11
what+yes:0 3
what+you:2 10 6 5 14 5 17 3 19 1 23 5 42 4 55 4 81 8 156 7
what_#:30 8 206 -2
what_#code:206 -4 207 12
what_$:2 9 14 6 23 11 25 10 131 5 206 -3
what_about:21 19 31 15 32 6 35 9 206 -8 207 6
what_algorithm:81 18 206 -3
what_all:25 5
what_another:58 10 163 6
what_answer:23 7
what_button:131 19 206 -2
what_can:6 23 57 12 206 -4
what_code:23 7
what_colour:17 7 19 16 35 8 37 10 206 -2
what_com:14 9
what_command:6 9
what_day:206 10
what_difficulty:8 16
what_digit:17 13 19 13 35 8 37 10 50 12 206 -2
what_do:6 6 14 6 15 6 16 4 17 13 21 8 22 12 42 13 50 2 55 8 100 12 130 10 137 4 206 -7
what_els:6 7 7 17 58 11 206 -2
what_game:8 10 58 9 107 15
what_go:9 15 30 11
what_guess:9 17 30 7 36 16 206 -4
what_had:2 3 25 11 26 16 27 11 28 -3 35 6 42 7 50 9 57 4 156 7
what_happen:14 12 206 -4 207 4
what_have:22 12 25 13 28 6 35 4 37 13 42 11 50 6 206 -5
what_hint:22 18 206 -4
what_i:0 12 5 15 14 8 22 7 25 6 28 14 35 6 50 8 51 7 80 6 171 8 172 11 206 -8
what_if:53 15 206 -10
what_is:14 10 15 12 16 12 18 11 19 11 23 14 26 4 28 2 42 5 50 -2 54 7 55 5 75 7 88 14 100 9 117 8 127 13 128 19 130 6 131 5 173 6 206 6
what_it:23 8 206 -3
what_key:131 19 206 -3
what_kind:6 5 58 5
what_level:8 16 206 -3
what_long:206 7
what_mean:15 7 16 7
what_mess:206 13
what_method:81 15 206 -2
what_microphone:188 18
what_mod:8 15 206 -2
what_must:14 7
what_next:14 13
what_now:14 17 206 -5
what_of:17 13
what_old:206 9
what_phras:6 10 206 -3
what_player:112 18
what_position:36 5
what_rang:19 15
what_result:28 7
what_row:30 9 36 16 206 -2
what_rules:8 8
what_save:107 13
what_scor:28 7
what_should:6 11 14 12 23 8 55 9 206 -3
what_sort:6 4
what_speaker:169 13 206 -4
what_strategy:81 12
what_surpris:206 13
what_thing:6 16 17 16 30 7 37 9 206 -3
what_tim:206 19
what_to:6 8 14 6 55 17 206 -5
what_turn:9 15 206 -2
what_type:58 7
what_version:58 12 206 -2
what_voic:163 19
what_was:2 13 23 18 26 9 27 15 28 15 29 10 30 4 130 11 206 -3
what_will:14 8 55 15 206 -5
what_word:6 11
what_year:206 10
what_you:2 14 156 11 206 -4
whatever:206 14
whatever_$:206 5
when:0 4 1 5 2 -2 3 -4 6 -2 8 3 9 -2 10 -3 11 -2 13 -2 15 2 17 -3 22 -2 24 -3 25 -2 26 4 30 4 31 -2 36 8 37 2 40 2 41 3 44 3 46 -1 55 -2 57 -2 58 -2 68 2 69 3 80 -2 91 -2 100 5 102 -4 119 3 128 -4 129 4 148 -3 152 -3 171 4 173 3 176 2 180 3 183 6 188 4 206 6
when+you:183 6
when_had:36 7
when_have:36 11 206 -2
when_i:36 2 171 9 176 6
when_is:16 3
when_unsur:180 10
when_was:30 8
when_will:206 7
when_you:183 5 206 3
wher:0 -3 9 10 11 -2 13 -2 14 11 19 -3 21 -2 36 18 46 -2 47 -2 54 -4 57 4 75 -3 76 -2 105 7 117 6 206 11
wher+win:206 6
wher+wrong:57 9 206 -4
wher_do:9 10 14 4 206 -5
wher_had:57 9 206 -4
wher_have:36 12 206 -4
wher_i:105 12
wher_is:9 6 117 8 206 18
wher_was:14 12 36 17 206 -9
wher_win:206 7
whether:53 11 97 -2 206 -3 207 -4
whether+wonder:53 2
whether_#code:53 9 206 -3
whether_it:53 4
whil:1 -2 3 -3 4 -3 6 -4 7 5 9 -2 10 -2 11 -2 13 -3 15 2 16 2 17 2 20 3 23 -2 24 -2 25 -4 28 -3 32 3 34 6 36 -3 40 -5 43 2 48 -1 50 -2 51 -2 52 4 57 -4 58 -2 60 -2 61 3 63 -3 67 -3 72 4 74 -2 79 -3 80 -3 88 6 99 -3 101 -4 126 -3 128 -3 130 -2 137 3 138 4 145 2 148 5 153 -2 157 6 159 4 169 3 170 2 171 3 177 2 183 6 190 2 200 5
whil+you:183 14 206 -4
whil_$:101 1 174 12
whil_i:171 10 176 3 206 -5
whil_it:206 7
whil_you:183 13
whirl:206 -2 207 8
whirl_$:207 10
whisper:82 -2 185 16 186 -2 191 -2
whisper_$:185 13
whit:2 -2 4 -3 15 -5 16 15 17 -2 40 -2 48 -4 63 -3 89 19 98 -3 148 -3 196 -3 202 13 203 -3 206 -4
whit_$:16 5 89 17 206 -3
whit_digit:16 16
whit_mean:16 2
whit_mod:202 9
whit_theme:202 8
who:0 -2 4 -2 9 -2 13 -3 24 -3 30 -3 54 -3 75 17 80 6 112 19 117 17 206 8
who+win:75 10 206 -3
who+write:117 10
who+you:206 11
who_choose:80 9
who_get:117 9
who_had:206 8
who_have:117 10
who_hold:117 5
who_is:75 18 112 19 117 14
who_make:206 10
who_set:80 8
whoop:0 -2 1 -2 4 24 148 -2 206 -6
whoop_$:4 14
whos:9 -2 13 -2 14 15 206 -3
whos_go:14 6
whos_my:14 9 206 -2
whos_turn:14 8
why:0 14 1 -5 2 -3 3 -2 4 -2 10 -2 12 -3 13 -2 14 -3 17 24 18 -3 21 -3 23 -4 28 -2 43 -3 45 -2 46 -3 69 -2 75 -4 76 -2 80 8 89 -2 90 -2 91 -3 92 -3 152 -1 158 -2 161 -2 190 -3 200 -4 206 12
why+win:206 9
why+work:80 7 206 4
why+you:80 9 206 -10
why_$:17 14 206 -3
why_do:80 13 206 -5
why_had:17 11
why_is:17 12 206 7
why_not:0 19 206 -10
why_only:17 12 206 -4
why_this:17 5
why_was:17 11 206 9
why_win:206 8
will:1 3 4 3 13 -2 57 2 88 3 101 3 122 -3
will_#code:53 20 206 -7
will_answer:53 4
will_anyon:206 10
will_choose:80 7
will_code:53 6
will_colour:20 7
will_com:80 3
will_digit:20 11
will_do:0 12 1 6 206 -7
will_find:206 5
will_fit:54 3
will_give:79 11
will_go:206 11
will_have:206 5
will_i:14 8 55 10 206 -3
will_is:206 8 207 5
will_it:53 7
will_keep:80 13
will_lik:191 -3 206 -5
will_lov:0 7
will_not:10 18 46 17 49 7
will_pass:1 14 206 -6
will_play:79 8 191 9 192 10 193 5 206 -7
will_rather:1 7 191 8 192 8
will_sam:20 6
will_surrender:10 4
will_tell:79 14 191 13
will_type:79 7
will_use:192 5
win:0 -4 1 -2 6 -4 9 -4 10 13 13 -4 14 -5 17 -2 24 -3 28 -2 36 -2 57 -2 67 -2 75 6 76 -3 80 -3 90 -2 91 15 100 -3 112 -2 127 8 128 8 206 10
win+you:10 15 91 16 206 -11
win_$:10 6 91 6 127 5 128 5 206 6
win_digit:206 9
win_match:75 6 206 8
win_rat:127 7
win_this:10 12 206 -3
with:0 6 6 -6 7 5 11 -3 12 4 13 -3 27 4 39 6 40 3 43 7 48 3 53 4 55 3 59 6 64 3 68 2 69 2 72 5 74 5 80 3 98 4 99 -2 132 3 133 3 134 3 135 2 136 3 138 3 139 3 140 3 141 3 142 4 143 5 144 2 145 4 146 5 191 8 192 3 206 -4
with_#:39 14 40 13 48 7 49 6 68 9 69 7 70 7
with_#code:206 -3 207 10
with_#th:39 4 179 4
with_$:27 12
with_any:55 7 206 -2
with_basic:132 18
with_befor:179 7
with_clock:98 8 140 16
with_coach:137 14
with_code:80 3 139 14
with_colour:64 20
with_digit:59 25 63 17
with_draft:135 19
with_duplicate:72 12
with_friend:74 18
with_game:12 16 102 7 138 20
with_hint:53 9
with_i:0 3 74 4 80 13 179 11
with_it:0 11
with_last:39 7
with_learn:143 19
with_listen:145 18
with_my:74 8 80 3 191 6 192 11
with_nam:106 14
with_next:55 12
with_no:71 14
with_note:136 17
with_own:193 8
with_player:142 20
with_question:133 18
with_repeat:72 13
with_row:134 20
with_save:141 20
with_scor:53 10
with_show:7 17 146 22 206 -3
with_speech:144 17 191 11
with_sugar:206 3
with_switch:39 6
with_talk:191 10
with_tell:191 11
with_this:0 12 43 18 55 11 206 -3
with_tim:98 12
with_what:53 4
with_you:149 9
with_your:192 6 193 6
without:20 -7 53 4 71 15 72 -6 98 -8 99 12 102 -3
without_clock:99 9
without_duplicate:71 11
without_guess:53 5
without_repeat:71 8
without_tim:99 7
woman:163 9 164 -2 191 -3
woman_voic:163 10
wonder:0 -10 1 -2 2 -5 3 3 4 5 6 -2 10 -3 13 5 24 6 25 8 26 -6 30 -2 42 -3 53 5 56 -4 57 -5 58 -2 67 -3 68 -4 77 2 80 -4 91 7 92 -3 93 6 97 -2 98 9 101 -2 102 -5 108 5 117 3 122 -5 126 4 131 -4 133 2 139 4 140 -4 148 -1 150 4 152 -7 154 5 159 8 161 -3 164 2 172 3 185 -2 197 -3 207 -5
wonder_if:53 5
wonder_whether:53 5
word:0 -3 6 10 19 -4 151 5 160 10 161 16 162 6 200 7 201 8 206 -3 207 -3
word_$:160 8 161 12 162 6
word_bigger:200 7
word_can:6 9
word_is:6 7 200 8 201 7
word_minute:151 8
word_per:151 4
word_smaller:201 7
wordy:0 -6 7 -4 88 -2 159 14 161 17 206 -3
wordy_$:159 13 161 10
work:1 -2 4 6 6 -6 7 4 9 -4 11 -3 12 -7 13 -10 21 -2 23 -2 27 3 35 4 38 2 40 2 43 -2 46 -9 48 3 57 -4 61 -2 63 -2 72 4 91 -3 100 -1 101 -2 112 4 127 3 128 7 137 4 140 4 141 4 148 12 155 2 158 -5 166 3 173 3 190 -2 193 5 200 -2 201 -3 205 4 206 4 207 -2
work+yesterday:206 7
work+you:80 2 128 2 148 4 206 4
work_$:0 10 53 4 136 5 137 6 140 10 141 9 148 16 206 6
work_all:53 4
work_from:38 8
work_have:206 10
work_hint:53 6
work_it:55 3
work_mastermind:128 6
work_mor:206 8
work_out:10 9 22 12 80 4 206 -3
work_tak:206 9
work_this:128 10 206 -2
work_yesterday:206 6
worth:53 5 206 3
worth_guess:53 6
worth_it:206 3
write:1 -2 2 -3 6 -2 22 -2 25 -2 28 -2 42 -3 46 5 47 12 48 3 50 10 52 3 92 6 110 7 117 4 127 8 136 6 163 -4 166 24 191 -3 206 -5
write+wrong:92 11
write_#:47 11 92 7 206 -2
write_$:50 10 117 6 127 5
write_down:46 6 47 7 50 4 52 6 206 -7
write_far:50 5
write_game:110 5
write_it:92 7
write_no:46 4
write_note:136 9
write_out:50 3
write_ther:46 4
write_this:47 5 48 8 110 9
write_voic:166 28
wrong:0 -6 1 17 2 -4 5 9 6 -2 13 -2 14 -3 15 -4 16 4 17 4 21 -3 22 -2 23 -2 24 -2 25 -4 26 -2 28 -7 43 -2 46 2 47 -7 48 -2 50 -4 51 10 52 -3 53 -5 56 11 57 9 80 -2 90 6 91 -7 92 18 97 -6 115 7 148 -3 161 -2 185 6 206 3 207 8
wrong+you:1 17 5 16 92 4 115 10 185 6 206 -4
wrong_$:1 15 5 8 46 6 51 5 56 8 57 7 90 6 92 12 185 10 206 10
wrong_answer:92 6 206 -1
wrong_feedback:92 9 206 -4
wrong_i:5 5 206 -4 207 13
wrong_it:206 -5 207 11
wrong_my:115 6
wrong_nam:115 8
wrong_position:16 8 17 7 89 10 206 -2
wrong_scor:92 10
y:0 16 206 4
y_$:0 14 206 3
year:14 -4 23 -4 206 13
year_$:206 5
year_is:206 11
year_old:206 6
yellow:10 -2 15 -5 203 -4 204 16 206 -3
yellow_on:204 18 206 -3
yes:0 21 1 -4 2 -5 3 5 4 -2 9 -2 10 -2 12 -4 13 -4 14 3 17 -2 18 -2 20 -2 24 -4 31 4 46 -2 47 -2 51 5 54 4 55 -3 57 -2 58 5 61 4 66 -4 76 5 80 5 88 -8 90 -2 91 9 92 -2 97 -3 99 3 100 -3 101 -2 102 -2 113 -3 125 3 127 -2 128 -4 137 4 144 3 147 2 148 -4 149 4 150 -5 152 -2 158 4 162 2 185 4 188 -2 191 -2 194 4 198 -2 200 -2 207 5
yes_$:0 21 206 -3
yes_go:0 6
yes_i:0 14 3 6 206 -5
yes_it:0 18 206 -3
yes_perfect:0 11
yes_this:0 4 91 17 206 -3
yesterday:206 9
yesterday_$:206 9
yet:1 13 9 -2 19 -14 25 6 28 -2 30 8 36 7 37 15 55 -2 80 -1 117 -4 206 -3 207 -3
yet_$:1 9 25 5 30 7 36 5 37 8 206 -2
yet_to:37 10
you:2 2 31 2 80 3 88 4 91 4 174 -2 175 3 206 4
you+you:24 5 183 8 206 7
you+z:206 6
you_$:1 -2 2 3 24 6 183 6 184 8 191 4
you_alway:185 16
you_answer:206 13
you_ask:2 11 206 -4
you_asleep:175 21 206 -7
you_awak:148 10 206 -2
you_beat:10 12 206 -3
you_bring:206 3
you_buy:206 7
you_call:206 9
you_can:3 10 175 21 185 16
you_clean:206 7
you_code:79 21
you_crack:79 15 80 13 91 9 206 -4
you_do:6 10 79 10 206 -6
you_don:206 9
you_down:153 9
you_fast:149 7
you_fed:206 11
you_fetch:206 6
you_find:80 14 91 5 206 4
you_for:24 11 206 -1
you_get:0 16 1 12 5 5 89 8 91 13 206 5
you_give:22 12 206 -6
you_go:150 4 206 -6
you_guess:55 8 80 15 91 10 206 6
you_had:5 9 90 13
you_hand:206 11
you_have:0 11 1 11 19 8 42 8 58 9 81 11 89 10 90 15 91 4 115 9 163 9 206 -3
you_hear:0 9 5 12 148 20 206 -4
you_help:6 11 206 -4
you_hint:55 5
you_in:206 14
you_is:91 3 150 4 152 7 153 10 180 5 206 -9
you_keep:183 12 185 13 206 -7
you_know:206 5
you_later:13 14 206 -2
you_lik:206 11
you_lock:206 11
you_m:206 6
you_make:206 6
you_marry:206 8
you_mean:15 3 17 14
you_misheard:5 18 206 -4
you_miss:90 11 206 -2
you_misunderstood:5 11
you_much:24 -6
you_nail:91 11
you_not:185 13 206 -3
you_off:13 6
you_onc:2 7
you_open:206 12
you_p:206 3
you_paid:206 6
you_pass:206 9
you_play:55 14 79 16 128 9 206 -7
you_properly:152 9
you_quit:206 6
you_real:206 11
you_recommend:55 5
you_repeat:2 12 206 -2
you_seem:206 11
you_seen:206 8
you_set:173 8 206 -2
you_shut:206 12
you_spell:158 16 206 -3
you_start:206 4
you_still:148 9
you_taken:206 7
you_talk:161 10 183 7
you_tell:2 15 15 2 149 -6 150 10 156 14 161 6 183 9
you_ther:148 14 206 -4
you_think:23 14
you_to:206 -4
you_tomorrow:13 9 206 -3
you_understand:6 10
you_up:152 12 206 -3
you_use:81 8
you_wait:14 10 206 -3
you_want:14 18 206 -6
you_well:152 15 206 -3
you_will:79 5 206 6
you_win:10 16 91 15 206 -10
you_work:80 8 128 3 206 -3
you_wrong:92 5
you_you:24 10 206 -6
you_z:206 4
your:0 -3 2 5 5 -2 13 -3 14 -5 23 6 24 7 26 -2 28 -4 55 -6 74 -2 80 15 88 11 91 -2 101 -2 148 -2 149 12 150 3 151 6 152 7 153 10 163 9 164 -2 174 6 185 9 191 -4 192 3 193 3 206 17 207 -3
your_$:206 12
your_address:206 7
your_bag:206 5
your_choic:6 8
your_coat:206 8
your_code:23 7
your_command:6 6
your_day:206 9
your_digit:23 14 206 -6
your_friend:206 10
your_go:80 16 206 -8
your_green:206 7
your_guess:88 14 206 -4
your_hand:206 7
your_hear:185 14 206 -3
your_help:24 11 206 -3
your_job:206 4
your_microphone:174 16 206 -3
your_next:88 13
your_pac:149 8
your_pardon:2 10 206 -3
your_rat:151 6
your_room:206 7
your_screen:193 8
your_soup:206 4
your_spe:150 4 151 4 206 -3
your_speech:149 7 150 6 151 5 192 7
your_talk:149 7 151 4
your_tim:149 12 206 -5
your_turn:80 15 206 -8
your_voic:149 -1 152 10 153 13 163 6 206 -5
your_volum:152 8 153 4 206 -4
your_weekend:206 12
z:206 8
z_g:206 4
z_n:206 4
zip:3 14 80 -2 206 -2
zip_it:3 16 206 -4
zoom:0 -2 9 -2 10 -3 13 -4 43 -3 46 -2 47 -5 88 -2 158 -2 200 16 201 18 206 -3
zoom_in:200 19
zoom_out:201 21 206 -3
"""
