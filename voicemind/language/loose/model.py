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
the i to it me a is my do on what have of go that with one want you use are play can not for give
game turn switch in tell make there number time this guess code get how let read try am did say
start change be was up back again all got so at digits help out which mode more numbers first about
last your second does now talk list and right no bit any show put row scores as will need wrong keep
set off board too us well down new digit score high fourth by good hear over speech stop take third
voice move thing through going speak know next explain we far much would work everything before
leader leaderboard said think just repeat were guessed should playing many place colours position
way preset different like type answer from placed when only them choose pick has played instead
check clock microphone mean ok another other come listening understand else those using had pegs
open best little player listen meant sounds sure correct leave could run talking never words
continue level round used where must misplaced colour an end very tried rid note write disable
enable strategy save beeps sound see enough yet already speaking something here difficulty remind
attempt goes guesses still begin match done games if option been every look previous rows delete
remove remember rate version less longer screen carry confirm quite send rather some ask part sorry
yourself moment thinking minute allowed things anything doing left remaining times turns solve throw
win scratch forget close finish long black peg feedback ones secret colors name possible same two
earlier enter slot reuse but definitely rule notes guessing answers allow own players who while
tones keys loud cues effects hearing ahead heard might ready thats totally why yes really submit
catch once quiet quit reading fast hold oops wait cancel undo kind rest forgot rules moves crack
restart drop step then call later whats white nothing big positions size highest duplicates repeats
unique anywhere contain somewhere hints top whole most points draft swap away letter count mark
ruled against fit without getting better break difficult easy hard lower raise prefer bulls cows
total add timer load saved profile reduce speed increase each key always theme agree exactly fine
great nice works changed mind mistake thank thanks today message missed past question saying shut
hang properly told choices control options attempts chance chances made nearly running stand giving
solution mastermind reset ignore day ta comes completely happens lost shall meaning means between
result length available include zero repeated than they clues found after anyway describe old
results review opening scored forward find test copy edit except places stick current entered typed
lock space clear erase redo wipe cross eliminate eliminated marked noted wrote consistent sense
verify codes warm winning bigger idea point small mistakes faster improve overall solved walk normal
standard usual beginner expert shorter per friend mum our single online secrets maker spot none won
limit minutes seconds pause short resume create saves file user record teach keyboard press
questions display pace quickly slow slowly louder volume ears quieter detail verbose wordy reader
device speaker echo push setting braille font text zoom dark accept bang correctly course happy lets
love lovely may naturally okay perfect seems suppose true y yeah yep disagree false maybe n nah nope
pass please attention beg eh excuse huh pardon paying hush silence zip sec whoops misheard
misunderstood commands h menu phrases sort page state almost lives status tries admit beat beaten
defeat defeated lose misery reveal surrender towel afresh beginning deal fresh puzzle abort escape
matter skip straight app bed bye cheerio dash exit finished goodbye kill leaving log night program q
soon tonight confused happening supposed waiting whose bull cow difference biggest lowest maximum
range smallest valid appear doubles repetition twice established figured learned learnt sum worked
actual hidden appreciate appreciated bunch cheers fun helpful helps lot history recap story summary
their until earliest initial original starting ago latest previously recent couple few came closest
scoring successful above below column ever often search havent missing tested touched untried unused
bring around exchange flip middle swapped switched into replace building making final backspace
retype scrap absent exclude gone impossible neither nor or strike contains included includes keeper
least present uses begins belongs ends equals finishes pencil sits starts belong front isnt crossed
contradict even fits possibility possibly sensible whether wonder worth candidates closer
combinations narrowed near odds possibilities remain solutions solving warmer bone clue direction
hand hint ideas nowhere nudge recommend steer stuck stumped suggest errors analyse differently
performance sooner difficulties kinds levels modes presets sorts types variants versions classic
default medium ordinary regular easier kids challenge challenging harder hardest toughest symbols
ban custom customise both brother dad head join multiplayer people person sister versus lead leading
alone myself solo local watch breaker codemaker guesser hide hides ill mine picks reverse roles sets
sides algorithms methods strategies knuth entropy genetic random brute force also blacks exact plus
whites complete fat hits luck matches miles miss these bingo bullseye congratulations cracked
jackpot nailed counted error fix gave mend messed mucked screwed actually chose race timed hate
timing untimed breather freeze halt quick unpause extend extra progress store tomorrow under export
import profiles users rename champion fame hall holds rank rankings table ten average figures
general personal statistics stats streak aim goal instructions object objective example practice
practise trial tutorial learn noises buttons shortcuts basics drafts coach cost saving learning
setup afternoon anybody anyone awake computer hello hey hi mic morning testing working follow slower
hurry barely hardly higher low pump soft hurting quietly shout shouting softer softly tone yelling
annoying spell spelled detailed explanations full fuller normally wording brief chatter fewer
messages replies terse female male mans voices womans system recorded google audio headphones output
speakers letters echoing settings cover mute nap sleep someone asleep wake wakey bar button
constantly double sending asking checking confirming unsure separately together interrupting cut
interrupt download install mishearing misunderstanding model recogniser recognition stronger upgrade
whisper basic sphinx input microphones free hands typing jaws narrator nvda orca voiceover unmute
enlarge large larger print decrease smaller brighter light bright darker contrast strongest yellow
believe choice choosing decided feel feeling gets gives he hope hunch reckon says settled she shot
spin thinks wants whirl three four five six seven eight nine eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety fifth
sixth seventh eighth ninth tenth eleventh twelfth life stab line entry box location hole numeral
figure symbol color combination combo sequence password pattern tip pointer suggestion advice advise
assist assistance guidance aid summarise summarize rundown overview grid spoke recite announce
mention view refresh prior preceding remainder spare greatest nearest goodest bestest slowlier rapid
rapidly quicker speedier loudly noisy deafening blaring faint gentler yell scream boost crank lessen
huge enormous magnify tiny shrink tinier writing simple simpler tough tricky tougher trickier
goodnight farewell cya byebye adios ciao concede forfeit resign rematch replay began begun launch
application programme preserve bookmark restore discard bin ditch scrub alter modify substitute
amend trade interchange transpose discount jot memo written countdown stopwatch suspend unfreeze mo
min clarify define instruction manual guide definition understood struggling clueless puzzled viable
feasible plausible candidate compatible duplicate permit legal incorrect analyze analysis debrief
critique evaluate statistic stat ranking standings scoreboard highscore mom wife husband partner son
daughter grandson granddaughter lesson training demo mike headphone headset loudspeaker cue beep
chime shortcut hotkey preference configuration scheme background lighter wish fancy certainly surely
suspect bet entire untested shush shh shhh sh concise briefer thx ty given gotten caught chosen
select forgotten yup yea aye alright im ive id youre youve youd youll weve its theres whos hows
wheres heres theyre dont doesnt didnt arent aint wasnt werent hasnt cant cannot couldnt wont wouldnt
shouldnt mustnt whatd howd wanna gonna gotta gimme lemme dunno idk u ya ur r wat wot wut whut wats
wots da teh abt bout cos cuz nvm prev pos num vol anymore gtg brb hav wuz agen bad badly elsewhere
green greens hit incorrectly mis order others partial pin pins positioned red reds spots wrongly
yellows yeh yah okey dokey absolutely indeed affirmative uh mhm mm hmm confirmed problem gladly
agreed naw negative bother perhaps alexa siri cortana voicemind master dear yo oi righto righty
kindly ooh hm mmm uhh ummm hmmm pls plz mate buddy man dude sir wondering able oh wow forgive pain
pretty thoughts honest goodness sake case thought curious trouble track distracted thread terrible
memory english baby crying kettle phone rang barking doorbell boiling door taking ages driving mad
hour sitting based late dinner teacher though concentrating because since tired plan concentrate
decide family sleeping ugh interest curiosity dog asked grateful sixes zeroes treble triple
quadruple niner hundred thousand nought him her his whom hat hot job men map met mix net odd oil pay
pen pet pot ran rat sad sat sea sit sky sun tea tie toy van war wet bag boy bus buy car cat cup die
dry ear eat egg eye fly god gun ice kid law leg lie hunt hind mint tint held hell helm quilt suit
quiz role roll rose rope safe sale sand sent shop snow star stay stir such tall team thin till took
tool town tree trip wall wash wear week went west wild wind wine wood word yard year sheep sweep
steep cause house mouse horse worse nurse shore chair clean cream dream queen blue pink purple brown
looks telling weather traffic news date temperature football outside lunch train breakfast fetch
salt milk coffee remote glasses sandwich water window curtains fridge gate lights tv telly radio
oven heating music fan tap song beatles jazz alarm oclock hours ring doctor shoes coat book children
homework address seen fed taken washed paid called bins dishes bill medicine cake soup tom mary john
anna girl woman king mother home school student singer park zoo garden kitchen years peter lucy
nobody everyone somebody knew wanted saw stopped started helped draw likes loves needs ball money
walked drove beach cinema station toilet drink london yesterday bought ate pizza chocolate bread
eggs cold headache shower film coming raining live living careful somehow important strange
beautiful real season decision sunny hers yours fair fault funny cute brew ounce roast iced latte
mocha espresso cappuccino americano beer burger sugar sweetener soy sugars room flight postcode
costs owes pounds dollars euros chairs tickets born moved died meet days apples weeks chapter
channel platform cars hitting fighting tidy bless birthday father weekend eating watching drive
happened mess shame surprise calling laughing election lift biscuit world government company looked
turned stood seemed returned fell grew became himself sight joke sing favourite robot married
capital france pod bay doors blah la ha damn ouch whatever interesting b c d e f g j k l m o t p s v
w x z nature economy market future truth takes mystery gift side nth trying proceed pipe rounds sign
occur evening
"""

LABELS = """
yes:accept agre ahead as bang by carry confirm correctly cours exactly fin game go good great guess happy hear lov lovely mean might naturally nic not perfect play quite ready right seem send sound sur totally tru up why work y yes
no:# all another change disagre enough fals good mean mistake n no not pass play quit quite rather ready right send som submit tim today use wrong
repeat:# again ask attention beg by com eh excus go guess hear huh last listen messag miss mor mov not onc over pardon part past pay play question quite repeat run through tim understand
stop:#th already down enough go hear hush minute mor no not quiet quit shut speech stop talk ther up yes zip
wait:# #th fast hang hold minute no not oop ther wait whoop
that's not what i said:#code another back cancel code digit els go guess hear last misheard misunderstood not properly right someth tak turn undo wrong
help:all allow ask choic command control els h help kind know menu not option out phras som sort talk ther type understand use word
more:anyth carry continu els go hear help keep mor next pag rest ther
rules:again difficulty explain forget game go level mod over play remind repeat rules statistic use
attempts left:almost chance digit enough go guess last leaderboard left make many mor mov much nearly out run status still ther tim turn use wher
give up:admit already answer beat beaten code crack defeat game go los misery not out put reveal surrender throw tim towel up win work
new game:# afresh again all another code deal digit from game go guess lost make match mor new next over play restart scratch set start turn up
cancel:abort back cancel change drop escap forget game go ignor matter not out question quit skip step straight
quit:# all bed bye call cheerio dark dash day don down end enough game go good hear history kill later long mor must no not off out play program q quit run shut soon stop switch ta ther tim today tonight turn
what do i do now:#th com completely go guess happen know lost make mean must next not start totally turn wait wher whos
what does well placed mean:# black bull by digit explain know mean not position right understand when
what does misplaced mean:# between by cow differenc digit explain know mean misplac not position understand when whit wrong
why that score:# colour com digit explain feedback good last mean misplac not nothing only position result right scor theme understand why wrong
how long is the code:# answer big code colour digit guess length long many much position siz ther type
which digits are there:# again allow availabl best biggest choose colour contain digit from go guess high lowest many maximum nam option possible rang smallest start ther up use
can digits repeat:# again all allow another appear code colour com digit duplicate mor must onc possible repeat repetition sam than ther they uniqu up use
is there a {digit}:# anywher code contain know part right somewher theme ther
what do i know:already digit establish find hint know learn learnt out sum sur up work
what was the code:actual after all answer anyway code digit end hidden know right
thank you very much:# appreciat bunch fun game good great help helpful kind lot many much nic ta
history:#code again all already back befor best board don earlier explain from game go guess hear history look mov old over past play previous put remind repeat result review row run scor start story their theme through turn until up
row {row}:# #th again digit go guess hear mov out play put repeat row scor tim turn
first row:#th back best board earliest go guess initial mov open original row start
last row:again ago back befor code digit enter feedback forget go guess hear last many minute misplac most mov out play position previous previously put remind repeat result right row scor tim turn type
last two rows:# coupl few go guess last previous repeat row
best row:# best cam com go guess most mov point quit remind row scor successful when
previous row:# abov back befor go guess mov previous row step up
next row:# after below down forward go guess mov next row step
previous position:position previous
next position:next position
position {position}:# #th as colour digit end go guess last play position put start through use
where did i try {digit}:# already anywher befor contain digit ever find guess look many often play position put row search theme tim use when wher
untried:colour digit guess left miss not play still test ther touch untried use
reuse row {row}:# #th again as back bring change copy draft from guess reus row start use work
swap {first} and {second}:# #th again another around as befor digit except last middl over position reus row sam swap switch tim turn way
change position {position} to {digit}:# #th again as befor by change digit end except guess instead into last make mean no only oop position put rather reus row sam set start stick swap switch than tim turn use
same again:again as change code copy from guess last reus row sam start tim use
read it back:back build code current draft enter guess make type
send:answer anyway check code confirm enter go guess last lock off play scor send submit through use
delete:# away back backspac colour delete digit drop go last off position tak text undo up
clear:again all away clear delete digit draft enter guess over put redo retyp scratch start throw type
rule out {digits}:# #code absent all anywher as code contain count delete digit down drop eliminate forget gon good impossibl make must no not note off out part quit remember rules scratch tak ther use write wrong
{digits} is in:# #code as code contain count down keep keeper least make must note part present remember rules somewher sur theme ther use write
position {position} is {digit}:# #th as belong code colour com digit down end equal go last lock make must note pencil position remember sit start ther write
position {position} is not {digit}:# #th belong code colour com digit eliminate end from front go last must no not note off out position remember rules start ther
my notes:again back digit down eliminate go hear note off open out remind rules through write
undo:back cancel change delete forget last note scratch tak undo wrong
forget notes:again all away clear delete down forget note over restart start throw write
could it be {code}:#code against agre all answer check code contradict even fit good guess hint know make match might option out play possible possibly right row rules scor sens sensibl still turn use verify whether without wonder work worth
how many are left:another answer choic closer code count crack digit down fit left many much narrow near nearly odd option possible quit still ther warm warmer win
hint:# #th another best bigger bon chance code completely crack digit good guess hand help hint idea instruction kind know mor mov next no not nowher out play point recommend right small som someth steer stuck throw totally use work
check notes:check fit look make mistake note over right sens ther verify wrong
review:back better break crack differently don down faster feedback game go good improv last look make mistake mov over overall performanc play rat review sooner talk through walk wher wrong
list games:another availabl change choose difficulty els game kind level mod play preset sort ther type variant version
play standard:# again back classic colour default difficulty digit game go instead level medium new normal ordinary play preset regular rules standard switch usual version
play easy:# beginner change code decrease difficulty easier easy game go guess hard kid less level make mod much new next play preset put set someth start switch tim too version way
play hard:change code difficulty easy game go guess hard harder increase level make mod mor new next play preset put set someth start tim too turn up version
play expert:# expert game guess hard hardest level mod most new play preset switch toughest
play pegs:digit game guess mod new play preset start switch version
play colours:change colour digit game guess instead mod new not play preset start switch tim use version
play unique:# game guess mod new play preset start switch uniqu
play bulls:bull cow game guess new play preset start switch
play number:# digit game guess new play preset start switch
{small} digits:# brief change code digit game guess length long longer make play set switch use
{small} symbols:# another choose colour digit from only play use
{number} attempts:# allow chance change digit game go guess instead make per play set total turn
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
go on:again ahead another carry continu go guess keep make mov next tak turn
{well} and {misplaced}:# also black bull cow digit els exact misplac not only plus position quit right somewher ther whit wrong
none:# all anyth big code complet digit fat hit luck match mil miss no non not nothing off right singl theme ther tim total way wrong
correct:all bingo bullsey code congratulation crack digit don exactly find guess jackpot nail position right theme they win yes
i made a mistake:# answer befor change count earlier feedback fix last make mend mess mistake muck oop put right scor screw tim up write wrong
row {row} was {well} and {misplaced}:# misplac position row
row {row} was {well} well placed:# position row
row {row} was {misplaced} misplaced:# misplac row
row {row} was none:# non nothing row
my code was {code}:#code answer choose code digit
clock on:add against clock enabl game limit mod play put rac set start switch tim turn
clock off:clock delete disabl hat limit no not off play stop switch tak tim turn untim without
time left:check clock go left long longer many minute much out run second ther tim
pause:# #th all back break breather brief clock fast game hang hold minute out pause put rest right small stop tak tim wait whil
resume:again back carry clock continu game go keep play ready restart resume run start
more time:add clock extend extra longer minute mor second small som tim
clock times {small}:# clock longer tim
save game:all back com continu creat end game keep later make next position progress remember save tim tomorrow wher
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
my scores:averag best digit don game general high lost many over overall personal play point rat result scor statistic streak tim total win write
how to play:# #th aim befor explain forget game goal idea instruction know mastermind new not object objectiv play point sur tim understand win work
practice:exampl game run start tak ther through trial turn tutorial up walk warm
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
hello:afternoon anybody anyon awak check game good hear hello hi listen microphone morn still test ther work
slower:decrease down fast go keep less make mor much not pac rat slow slower small spe speech tak talk tim too turn understand up voic way
faster:choose fast faster go hurry increase less make mor mov much not pac rat slow small spe speech talk too turn up voic way
rate {rate}:#code change minute per put rat set spe speech talk word
louder:all anyth barely enough hardly hear higher increase loud louder low make mor much not properly pump quiet small sound talk too turn up voic volum way
quieter:decrease down ear hurt keep less loud make mor much no not quiet quieter shout small sound stop talk too turn voic volum way
sounds louder:cu effect hear louder make not quiet sound too turn up
sounds quieter:annoy cu down effect loud make quieter sound too turn
earlier:back befor earlier go messag repeat
later:forward go later
spell it:by code digit nam out spell text
beginner:all answer beginner detail explain explanation full fuller longer mor scor speech verbos wordy
normal:again answer back go normal normally speech talk use usual word
terse:answer brief chatter detail digit fewer keep less make messag mor much only reply scor speech talk too verbos word wordy
tones only:instead only play scor sound speech use word
list voices:another change choose femal guess mal man not switch ther use voic woman
voice {number}:# #th change choose digit guess switch use voic
system voice:system voic
recorded voice:voic write
screen reader voice:reader screen voic
google voice:voic
list speakers:audio change choose devic output play speaker switch ther through use
speaker {small}:# #th choose digit speaker switch use
key echo on:as echo enabl key text turn type when whil
key echo off:all disabl echo key not off stop text turn type
my settings:check current open set setting up
go to sleep:by call cover ear els friend go hush ignor leaderboard listen microphone minute mod nap not pause quit rest sleep stop tak talk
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
better hearing:alway better download hear improv install keep mishear misunderstand model not recogniser recognition speech stronger understand upgrad use whisper wrong
basic hearing:basic hear sphinx use
online hearing:hear onlin
list microphones:another change choose devic input microphone switch ther use
microphone {small}:# #th choose digit microphone switch use
keep it:change keep new quit setting way
voice:best by change control fin fre go good hand instead loud microphone mod option out play rather speech switch talk use voic
keyboard:# by change go instead key keyboard mod option play rather speech switch type use
reader:# by change go jaw mod narrator nvda option orca over own play reader screen switch through use voic voiceover
microphone on:enabl microphone switch turn unmut
microphone off:disabl microphone off switch turn
sounds on:back cu effect enabl sound switch turn
sounds off:cu disabl effect mor no off sound stop switch turn
braille on:braill enabl mod turn use
braille off:braill disabl mod no off stop turn use
larger text:all big bigger board increase make not screen siz small text too word zoom
smaller text:all big board decrease make out siz smaller text too word zoom
light theme:dark day light make mod screen switch theme too turn use whit
dark theme:black dark light make mod screen switch theme too turn use
yellow on black:best better black contrast high mod mor switch theme turn use yellow
change a setting:change setting
-:
{code}:#code #th answer best chance change choic choose code decid feel friend go good guess happen he hop hunch last look make mean might mov must next no not play put quite scor send settl she spin stick submit sur tim turn use wait whirl wrong
"""

WEIGHTS = """
#:0 -4 12 -3 19 5 21 13 26 7 28 -3 36 11 38 4 39 6 40 10 46 13 47 9 48 9 49 7 68 7 69 7 70 6 74 3 89 11 90 4 103 -2 108 5 112 -3 113 6 164 5 168 -4 170 3 189 4 206 7
#&:21 22 47 17 74 5 89 16
#&#th&:4 13 48 9 206 -2
#&#th&again&except&sam&switch&:39 2
#&#th&again&make&sam&:40 6
#&#th&again&sam&switch&:39 4
#&#th&as&down&write&:48 3
#&#th&as&last&only&position&sam&tim&:40 4
#&#th&change&:40 7
#&#th&colour&:48 7
#&#th&colour&not&:49 5
#&#th&com&:48 6
#&#th&digit&:48 6
#&#th&digit&make&:40 7
#&#th&digit&must&not&:49 10
#&#th&digit&not&:49 12 206 -4
#&#th&digit&set&:40 9
#&#th&eliminate&off&position&:49 3
#&#th&go&:48 11
#&#th&go&not&:49 9
#&#th&guess&:40 5
#&#th&instead&turn&:40 4
#&#th&lock&:48 6
#&#th&must&:48 7
#&#th&must&not&:49 4
#&#th&no&:40 6
#&#th&no&position&:49 5
#&#th&no&position&ther&:49 6
#&#th&not&:49 4
#&#th&not&note&:49 9
#&#th&not&position&:49 13
#&#th&not&remember&:49 9
#&#th&note&position&:48 4
#&#th&out&position&rules&:49 5
#&#th&position&:48 5
#&#th&position&stick&:40 4
#&#th&position&swap&:40 8
#&#th&position&ther&:48 10
#&#th&put&:40 6
#&#th&sam&:40 4
#&#th&swap&:39 7
#&#th&switch&:39 6
#&#th&write&:48 6
#&abov&:31 11
#&absent&:46 6
#&absent&as&count&:46 6
#&absent&note&:46 7
#&absent&quit&:46 6
#&again&back&bring&row&:38 2
#&again&change&row&:38 5
#&again&digit&go&repeat&:26 5
#&again&end&:40 5
#&again&guess&:26 15
#&again&guess&reus&:38 5
#&again&last&:40 8
#&again&last&sam&:40 4
#&again&position&sam&set&:40 5
#&again&position&sam&swap&:39 5
#&again&repeat&turn&:26 7
#&again&row&:26 11
#&again&row&use&:38 6
#&again&sam&start&:40 5
#&again&sam&swap&:39 5
#&alarm&hour&set&:206 2
#&all&delete&:46 7
#&all&forget&:46 6
#&all&not&ther&:46 5
#&allow&:19 14 206 -4
#&allow&go&instead&:70 5
#&already&digit&play&wher&:36 5
#&already&digit&row&use&:36 2
#&already&play&:36 8
#&already&use&when&:36 5
#&also&black&:89 8
#&also&bull&quit&:89 5
#&also&cow&right&:89 4
#&another&colour&only&:69 5
#&another&colour&use&:69 5
#&another&digit&:69 8
#&anywher&no&ther&:46 2
#&anywher&not&ther&:46 9
#&anywher&ther&:21 6
#&appl&:206 5
#&around&position&switch&:39 5
#&as&count&present&:47 5
#&as&digit&position&use&:35 6
#&as&draft&reus&row&:38 5
#&as&end&guess&last&sam&:40 5
#&as&keep&:47 4
#&as&last&make&note&:48 6
#&as&note&:47 8
#&as&out&tak&:46 4
#&as&rules&:47 7
#&back&:206 12
#&back&bring&guess&:38 6
#&back&digit&go&:44 5
#&back&game&go&save&:108 9
#&back&go&position&:44 6
#&back&go&row&:31 5
#&back&go&save&:108 5
#&back&go&standard&:59 4
#&back&minute&:206 3
#&back&mov&row&:31 7
#&befor&ever&play&:36 3
#&befor&except&last&:40 3
#&befor&only&start&:40 6
#&befor&use&:36 3
#&belong&last&:48 3
#&belong&position&:48 2
#&best&:30 8 117 8
#&best&scor&:30 4
#&big&fat&:90 13
#&big&iced&tea&:206 5
#&black&cow&digit&:89 3
#&brief&code&digit&use&:68 5
#&bus&:206 9
#&by&:181 14 206 -5
#&by&digit&:181 7
#&by&hour&ther&:206 5
#&by&oclock&start&:206 4
#&by&start&:206 6
#&by&theme&:181 1
#&by&turn&:40 5
#&cam&theme&:206 10
#&car&ther&:206 9
#&chair&paid&:206 3
#&chance&:70 8
#&chance&espresso&singl&small&:206 5
#&chance&game&make&:70 7
#&chance&instead&:70 2
#&chance&latt&make&ounc&sugar&tripl&:206 5
#&chance&play&total&:70 4
#&change&:40 20
#&change&code&length&:68 4
#&change&digit&:40 9
#&change&digit&guess&:70 8
#&change&digit&player&:113 6
#&change&digit&voic&:164 5
#&change&guess&:70 4
#&change&length&:68 8
#&change&player&:113 7
#&change&position&:40 6
#&change&position&reus&row&:40 3
#&change&turn&:70 6
#&change&voic&:164 7
#&channel&:206 11
#&chapter&:206 13
#&choose&colour&from&:69 5
#&choose&digit&from&play&:69 7
#&choose&digit&speaker&:170 4
#&choose&digit&voic&:164 8
#&choose&microphone&:189 7
#&choose&speaker&:170 7
#&choose&voic&:164 6
#&clock&hour&set&:206 9
#&clock&minute&set&:206 5
#&clock&tim&:104 13
#&code&:21 12 47 5
#&code&contain&:21 10 47 3
#&code&contain&not&:46 5
#&code&digit&:68 6
#&code&digit&guess&:68 4
#&code&digit&make&:68 2
#&code&digit&not&:90 5
#&code&digit&play&:68 4
#&code&digit&set&:68 2
#&code&end&must&:48 5
#&code&end&not&:49 5
#&code&least&ther&:47 5
#&code&must&:47 6
#&code&must&start&:48 5
#&code&must&sur&:47 5
#&code&must&use&:47 5
#&code&no&:46 8
#&code&no&ther&:46 8
#&code&not&:46 14
#&code&not&start&:49 6
#&code&not&use&:46 6
#&code&start&:48 4
#&code&ther&:47 3
#&code&use&:47 5
#&coffe&iced&make&small&:206 4
#&colour&:69 12
#&colour&last&:48 5
#&colour&last&not&:49 5
#&com&last&:48 9
#&contain&:19 7 21 5 206 -3
#&contain&not&:46 15
#&contain&row&:36 2
#&contain&sur&:47 5
#&continu&digit&game&save&:108 5
#&continu&digit&save&:108 7
#&continu&game&save&:108 9
#&continu&save&:108 7
#&copy&guess&:38 6
#&copy&row&:38 7
#&cost&egg&:206 3
#&cost&pound&:206 4
#&count&not&:46 5
#&count&off&:46 5
#&count&wrong&:92 5
#&crack&hear&:79 6
#&cream&iced&make&mocha&ounc&:206 3
#&day&:13 6 206 13
#&day&enough&:13 6 206 -5
#&day&hom&:206 5
#&day&hom&make&must&:206 3
#&delete&digit&:44 1 46 5
#&delete&digit&game&save&:109 8
#&delete&digit&save&:109 9
#&delete&game&save&:109 7
#&delete&player&:116 13
#&delete&save&:109 7
#&digit&:18 11 48 10 55 19 69 8 206 -3
#&digit&drop&:46 6
#&digit&eliminate&:46 9
#&digit&exact&position&ther&wrong&:89 5
#&digit&find&:36 4
#&digit&game&:68 8
#&digit&game&open&:108 4
#&digit&game&play&:68 5
#&digit&game&resume&:108 11
#&digit&go&:26 6
#&digit&go&profil&:113 4
#&digit&guess&:26 9 67 6 68 10
#&digit&guess&play&:67 8
#&digit&guess&repeat&:26 5
#&digit&guess&set&:70 3
#&digit&guess&start&:67 4
#&digit&guess&switch&:67 12
#&digit&guess&when&:36 5
#&digit&last&:40 -4 48 10
#&digit&last&mean&:40 5
#&digit&last&must&not&:49 4
#&digit&last&no&:40 5
#&digit&last&not&:49 10
#&digit&last&swap&:39 5
#&digit&last&turn&:40 5
#&digit&length&set&:68 5
#&digit&long&:18 8
#&digit&long&make&:68 6
#&digit&long&set&:68 5
#&digit&look&:36 8 206 -3
#&digit&make&:40 6 68 11
#&digit&microphone&switch&:189 7
#&digit&microphone&use&:189 8
#&digit&middl&swap&:39 5
#&digit&middl&switch&:39 4
#&digit&must&:48 9
#&digit&not&:49 12 90 8
#&digit&only&:69 4
#&digit&play&:68 13
#&digit&player&switch&:113 5
#&digit&position&:89 4
#&digit&profil&switch&:113 5
#&digit&right&ther&:89 6
#&digit&row&:26 9
#&digit&scratch&:46 8
#&digit&search&:36 6
#&digit&set&:40 9
#&digit&set&turn&:70 7
#&digit&speaker&switch&:170 5
#&digit&speaker&use&:170 8
#&digit&switch&:68 9
#&digit&switch&voic&:164 6
#&digit&tim&:181 6
#&digit&turn&:26 15
#&digit&use&:68 15
#&digit&use&wher&:36 3
#&digit&who&:117 8 206 -4
#&dollar&:206 5
#&down&go&row&:32 4
#&down&mov&row&:32 4
#&down&no&ther&write&:46 7
#&down&out&write&:46 5
#&down&position&write&:48 6
#&down&ther&write&:47 8
#&down&write&:47 10
#&drop&:46 9
#&egg&ther&:206 6
#&eliminate&:46 8
#&eliminate&from&last&position&:49 6
#&eliminate&must&:46 4
#&eliminate&off&:46 10
#&eliminate&off&position&:49 6
#&eliminate&position&:49 8
#&els&position&right&somewher&:89 6
#&end&:48 17 206 -3
#&end&go&:48 5
#&end&go&not&:49 6
#&end&guess&:40 8
#&end&lock&:48 5
#&end&no&:49 9
#&end&no&ther&:49 12
#&end&not&:49 7
#&end&note&:48 5
#&end&ther&:48 9
#&end&write&:48 2
#&enter&tim&:181 5 206 -1
#&equal&position&:48 10
#&euro&:206 5
#&ever&play&:36 5
#&except&sam&start&:40 5
#&expert&:62 9 206 -2
#&find&:36 10
#&forget&:46 16 206 -3
#&from&guess&work&:38 3
#&from&start&:19 5 206 -3
#&front&not&:49 3
#&game&mor&:11 7
#&game&open&:108 7
#&game&player&:74 6
#&go&:26 9
#&go&guess&:26 6
#&go&instead&:70 5
#&go&instead&set&:70 7
#&go&last&:29 5
#&go&mor&:11 9 206 -2
#&go&position&through&:35 9
#&go&previous&:29 4
#&go&previous&repeat&:29 5
#&go&profil&:113 7
#&go&row&:32 6
#&go&row&up&:31 6
#&go&start&:48 10
#&go&up&:19 6
#&gon&must&:46 7
#&good&must&no&:46 3
#&good&no&:46 7 206 -7
#&guess&:36 11 70 13 80 4
#&guess&instead&:40 3
#&guess&kid&next&tim&:60 5
#&guess&last&:29 8
#&guess&last&repeat&:29 5
#&guess&many&tim&:36 11
#&guess&often&:36 5
#&guess&position&:35 6 36 -3 40 -3
#&guess&previous&:29 6
#&guess&repeat&:26 8
#&guess&reus&:38 6
#&guess&set&:70 8
#&guess&start&:40 7
#&guess&theme&:36 4
#&guess&total&:70 5
#&guess&uniqu&:65 5
#&guess&use&:36 4 38 7
#&guess&voic&:164 8
#&guess&when&:36 7
#&guess&wher&:36 6
#&hardest&play&:62 5
#&hint&mor&:55 6
#&hour&:206 7
#&hour&ther&:206 4
#&impossibl&:46 8 206 -3
#&impossibl&must&:46 5
#&instead&:40 6
#&instead&last&put&:40 5
#&instead&use&:40 7
#&into&make&:40 4
#&into&turn&:40 8
#&keep&:47 6
#&keep&present&:47 5
#&keyboard&:192 12 206 -3
#&king&:206 8
#&know&:21 8
#&last&:48 9
#&last&mean&:40 4
#&last&must&position&:48 5
#&last&not&:49 11
#&last&not&note&:49 4
#&last&not&remember&:49 12 206 -2
#&last&oop&:40 5
#&last&out&position&rules&:49 4
#&last&position&:48 3
#&last&position&switch&:40 9
#&last&remember&:48 8
#&last&repeat&row&:29 4
#&last&row&:29 12
#&last&swap&:39 7
#&last&switch&turn&:39 4
#&left&ther&tim&:206 10
#&length&:68 7
#&length&set&:68 5 206 -3
#&lock&position&:48 2
#&longer&tim&:104 11 206 -3
#&look&:36 9
#&make&:40 8 80 7
#&make&no&note&:46 5
#&make&no&note&ther&:46 5
#&make&not&note&:46 8
#&make&note&:47 8
#&make&position&:40 8
#&many&tim&use&:36 7
#&mean&misplac&:16 8
#&mean&position&:15 10
#&mean&position&when&:15 5
#&meet&:206 6
#&microphone&:189 16
#&microphone&switch&:189 8
#&middl&swap&:39 5
#&middl&switch&:39 5
#&milk&ther&:206 3
#&minute&:4 10 101 9 206 -8
#&misplac&:89 15 206 -2
#&misplac&only&:89 4
#&misplac&position&:89 11
#&misplac&position&row&:93 18
#&misplac&row&:95 19
#&mod&player&start&:74 5
#&mod&player&switch&:74 5
#&mor&:11 11
#&mor&set&up&:11 7
#&mor&tim&:2 19
#&mor&turn&:11 5
#&most&successful&:30 3
#&mov&row&:32 3
#&must&:47 9
#&must&out&:46 6
#&must&position&:48 5
#&must&somewher&:47 5
#&must&start&:48 7
#&must&theme&:47 4
#&must&use&:47 4
#&nic&:24 16 206 -6
#&no&:46 20 206 -7
#&no&not&:1 11
#&no&not&use&:1 4
#&no&note&:46 6
#&no&position&:49 7
#&no&position&ther&:49 7
#&no&remember&:46 5
#&no&remember&ther&:46 8
#&no&start&:49 7
#&no&start&ther&:49 7
#&no&ther&:46 12 206 -3
#&no&write&:46 3
#&non&row&:96 13
#&normal&:59 6
#&not&:46 24 206 -11
#&not&note&position&:49 6
#&not&part&:46 8
#&not&position&:49 14
#&not&position&remember&:49 9
#&not&position&right&:89 7
#&not&start&:49 11
#&not&tak&:46 5
#&not&ther&:46 12 90 12 206 -9
#&not&use&:46 4
#&not&write&:46 2
#&note&off&:46 6
#&note&out&:46 8
#&note&present&:47 6
#&note&ther&:47 8
#&nothing&row&:96 9
#&oclock&:206 5
#&often&use&:36 5
#&only&position&ther&wrong&:89 2
#&only&why&:17 7
#&open&:108 8
#&open&save&:108 3
#&option&:19 12
#&ordinary&:59 5
#&out&:46 13
#&out&position&rules&:49 3
#&out&quit&:46 6
#&out&rules&:46 7
#&out&write&:46 8
#&over&swap&:39 6
#&over&switch&:39 6 206 -4
#&pag&:206 9
#&paid&pound&:206 5
#&part&:21 13
#&peopl&:206 10
#&peopl&play&:74 6
#&platform&:206 13
#&play&:36 5 74 11 128 8
#&play&player&:74 5
#&play&position&:36 3
#&play&ther&:74 8
#&player&:74 3 76 15 113 12
#&player&start&:74 8
#&player&switch&:74 4 113 5
#&plus&:206 5
#&position&:35 15 48 11 89 10 206 -4
#&position&put&:40 3
#&position&remember&:48 7
#&position&reus&row&set&:40 3
#&position&row&:94 21
#&position&set&:40 8
#&position&swap&:39 8
#&position&ther&:48 12
#&position&ther&whit&:89 4
#&position&use&:35 5 40 4
#&position&wrong&:89 3
#&pound&:206 2
#&present&write&:47 7
#&profil&switch&:113 12
#&put&:36 6
#&rather&than&:40 6
#&rather&than&use&:40 5
#&reader&screen&:193 8
#&remember&:47 5
#&remember&ther&:47 8
#&repeat&row&:26 5
#&reus&row&:38 6
#&reus&row&swap&:39 7
#&right&:21 9 90 8 206 -3
#&right&ther&:90 8 206 -2
#&room&:206 12
#&row&:26 18 36 5 93 20
#&row&scor&:26 10
#&row&step&:32 3
#&row&step&up&:31 6
#&row&theme&:36 5
#&sam&:20 7
#&sam&start&:40 4
#&sam&ther&:20 7
#&search&:36 10
#&set&:80 10 206 -4
#&somewher&ther&:21 9
#&speaker&:170 14
#&speaker&switch&:170 8
#&speaker&use&:170 7
#&standard&switch&:59 6
#&start&:19 9 48 14 206 -9
#&start&ther&:48 12 206 -3
#&start&uniqu&:65 7
#&swap&:40 7 206 -3
#&switch&:40 8
#&switch&turn&:39 5
#&switch&uniqu&:65 8
#&tabl&:206 15
#&theme&:21 11 47 8 206 -5
#&ther&:21 11 47 10 74 8 206 -7
#&ther&tim&:206 6
#&ther&way&:206 7
#&ther&write&:47 10 206 -4
#&tim&:181 7 206 11
#&turn&:26 5 40 8 70 10 206 -3
#&up&:31 12 206 -5
#&use&:19 20 47 8
#&use&voic&:164 8
#&voic&:164 12
#&walk&:206 6
#&week&:206 9
#&wher&:36 18 206 -9
#&whit&:89 14
#&why&:17 11
#&work&:128 11 206 -6
#&write&:47 8
#&wrong&:92 7
#+#:11 5 39 11 40 21 46 4 47 9 48 16 49 14 89 9 93 10 94 9 95 12 181 8 206 8
#+#th:4 13 39 7 40 17 48 21 49 17 206 -12
#+abov:31 11
#+absent:46 18 206 -4
#+again:26 12 38 9 39 10 40 7 206 -7
#+alarm:206 6
#+all:13 3 46 18 182 13 206 -7
#+allow:19 21 70 8 206 -6
#+already:36 14
#+also:89 12 206 3
#+another:39 4 69 12
#+anywher:21 8 36 8 46 6 206 -6
#+appl:206 10
#+around:39 9
#+as:38 5 39 3 40 7 46 5 47 7 48 7 206 1
#+back:31 9 38 4 44 10 108 12 206 17
#+befor:36 9 39 7 40 7 206 4
#+belong:48 9 49 2 206 -2
#+best:30 15 117 9
#+big:90 9 206 4
#+black:89 9
#+brief:68 5
#+bring:38 5
#+bull:89 5
#+bus:206 16
#+by:40 11 181 17 206 5
#+cam:206 15
#+cappuccino:206 5
#+car:206 8
#+chair:206 7
#+chance:55 -1 70 18
#+change:38 6 40 16 68 6 70 14 113 9 164 13 206 -5
#+channel:206 15
#+chapter:206 19
#+choose:69 10 164 10 170 10 189 9
#+clock:104 20 206 11
#+code:20 5 21 14 46 12 47 11 48 7 68 16 90 2 206 -4
#+colour:48 8 49 6 69 25 206 -4
#+com:48 11 206 -7
#+contain:19 10 21 3 36 4 46 9 47 11 206 -8
#+continu:108 15
#+copy:38 16
#+cost:206 10
#+count:46 7 47 10 206 1
#+cow:89 9
#+crack:79 9
#+cream:206 3
#+day:13 13 206 11
#+delete:46 11 109 17 116 24
#+digit:18 12 26 11 36 9 39 2 40 6 44 3 48 11 49 6 55 10 67 3 68 17 69 13 89 6 90 5 108 5 117 3 164 4 170 4 189 3 206 -7
#+dinner:206 8
#+dollar:206 4
#+down:32 8 46 7 47 8 48 4 206 -4
#+draft:38 5
#+drop:46 14 206 -2
#+egg:206 9
#+eliminate:46 22 49 10
#+els:89 5
#+end:40 15 48 18 49 13 206 -7
#+enough:13 5 206 -6
#+enter:181 8 206 -1
#+equal:48 13
#+espresso:206 5
#+euro:206 8
#+ever:36 10 206 -2
#+exact:89 6
#+except:40 6
#+expert:62 13 206 -4
#+fat:90 10
#+find:36 21 206 -5
#+forget:46 12
#+forward:32 8
#+from:19 7 38 11 69 10 206 -6
#+front:49 7
#+game:68 8 70 14 74 9 108 16 109 13 206 -4
#+go:11 7 19 3 26 10 29 6 44 6 48 10 49 3 59 2 70 10 108 10 113 10 182 8 206 -3
#+gon:46 13 206 -5
#+good:46 3 206 -7
#+guess:26 12 29 15 36 13 38 14 40 9 60 4 65 6 67 11 68 6 70 23 80 -5 164 7 206 -8
#+hardest:62 7
#+he:206 5
#+hear:79 6
#+hint:55 9
#+hom:206 11
#+hour:206 8
#+how:26 11 36 15 55 4 128 6 206 -3
#+i:13 -5 19 8 21 9 36 10 55 6 59 4 62 3 68 6 69 8 70 6 74 3 113 6 117 4 206 5
#+iced:206 8
#+impossibl:46 13 206 -4
#+instead:40 19 70 12
#+into:40 15 206 -3
#+keep:47 17
#+keeper:47 11
#+keyboard:192 15 206 -3
#+kid:60 5
#+king:206 9
#+know:21 3 206 -6
#+last:29 15 39 5 40 17 48 19 49 15 206 -9
#+latt:206 5
#+least:47 9
#+left:206 11
#+length:68 22 206 -3
#+light:206 6
#+listen:206 -7
#+lock:48 14 206 -2
#+long:18 2 68 8
#+longer:104 17 206 -7
#+look:36 17 206 -7
#+make:40 12 46 3 68 8 70 5 80 7
#+many:36 14
#+mean:15 10 16 8 40 15 206 -7
#+meet:206 9
#+microphone:189 29
#+middl:39 15
#+milk:206 6
#+minute:4 18 101 8 206 12
#+misplac:16 2 89 23 93 10 95 18 206 -5
#+mocha:206 3
#+mod:74 13
#+mor:2 15 11 21 55 7 206 -5
#+most:30 7
#+mov:32 5
#+must:46 7 47 13 48 14 206 -9
#+next:60 5
#+nic:24 20 206 -7
#+no:1 3 40 9 46 24 49 14 206 -19
#+non:96 26
#+normal:59 14
#+not:46 19 49 19 89 13 90 7 206 -8
#+note:46 9 47 11 48 10 49 7 206 -5
#+nothing:96 19
#+oclock:206 13
#+off:46 17 49 8
#+often:36 10
#+only:17 10 40 7 69 10 89 9 206 -6
#+oop:40 16
#+open:108 30 206 -11
#+option:19 17 206 -6
#+ordinary:59 5
#+ounc:206 7
#+out:46 16 49 9 206 2
#+over:39 8
#+own:80 5
#+pag:206 16
#+paid:206 8
#+part:21 10 46 4 47 3 206 -4
#+pencil:48 10
#+peopl:74 6 206 13
#+per:70 9 206 -5
#+platform:206 16
#+play:36 11 62 7 65 5 67 6 68 14 69 5 70 7 74 13 128 5 206 -13
#+player:74 20 76 14 113 20 116 19 206 -6
#+plus:89 10 206 11
#+position:35 14 39 8 40 7 48 13 49 15 89 12 93 6 94 12 206 -2
#+pound:206 10
#+present:47 18
#+previous:29 14
#+profil:113 23
#+put:36 8 40 10 206 -5
#+question:2 2
#+quit:46 11 89 5 206 -16
#+rather:40 11
#+reader:193 6
#+remember:46 5 47 10 48 6 49 -3 206 -2
#+repeat:2 -5 26 16 29 8
#+resume:108 11
#+reus:38 16 39 6 40 2
#+right:21 13 89 12 90 12 206 -5
#+roast:206 7
#+room:206 18
#+row:26 14 29 7 32 3 36 7 38 12 40 -3 93 15 94 14 95 12 96 14 206 -3
#+rules:46 4 47 10 49 11
#+sam:20 12 39 8 40 10
#+save:108 21 109 19 206 -3
#+scor:26 11
#+scratch:46 9
#+screen:193 8
#+search:36 20 206 -4
#+set:40 11 68 9 70 10 80 11 206 16
#+singl:206 4
#+sit:48 8 206 -12
#+small:206 8
#+somewher:21 6 47 10 206 -7
#+speaker:170 25
#+standard:59 10 206 -4
#+start:19 12 38 3 40 10 48 20 49 17 65 4 67 5 74 6
#+step:31 5 32 7
#+stick:40 12
#+successful:30 8
#+sugar:206 6
#+sur:47 12
#+swap:39 26 40 9 206 -8
#+switch:39 18 40 11 59 4 67 12 68 5 74 8 113 14 164 5 170 7 189 13 206 -10
#+tabl:206 13
#+tak:46 8 206 -6
#+than:40 11
#+theme:21 9 36 6 47 15 206 3
#+ther:21 14 46 7 47 14 48 9 49 -3 74 6 89 5 90 8 206 3
#+through:35 10
#+tim:2 18 36 9 39 -2 60 5 104 21 181 18 206 13
#+total:70 10
#+tripl:206 5
#+turn:26 16 39 7 40 11 70 18 206 -4
#+uniqu:65 19
#+up:11 9 19 12 31 22 44 8 206 -8
#+use:1 6 19 18 36 11 38 12 40 5 47 9 68 11 69 5 164 7 170 14 189 7 206 -5
#+voic:164 32 206 -3
#+walk:206 8
#+way:39 6 206 5
#+week:206 13
#+what:2 -6 15 6 16 6 21 20 26 15 29 5 30 6 35 9 36 17 206 7
#+when:36 12 206 -4
#+wher:36 25 206 -14
#+whit:89 24 206 -4
#+who:117 14 206 -4
#+why:17 14 206 -4
#+work:38 10 128 7 206 2
#+write:46 7 47 19 48 10 92 6 206 -11
#+wrong:89 9 92 14 206 -4
#+you:2 -4 89 4 206 -4
#_#:21 20 40 17 47 -8 89 17 93 28 206 -15
#_#th:4 19 40 13 206 -5
#_$:19 8 21 11 24 7 26 10 36 13 38 5 39 5 40 10 46 12 47 5 48 8 49 10 59 3 62 3 67 2 89 4 93 9 108 9 109 3 113 11 164 9 170 8 189 6 206 8
#_abov:31 16
#_absent:46 12 206 -2
#_again:26 10 38 12
#_allow:19 19 206 -5
#_already:36 11
#_and:39 17 46 13 47 11 89 5 93 11 206 10
#_another:39 5 69 13
#_anywher:21 8 36 10 206 -4
#_appl:206 12
#_around:39 8
#_as:38 7 46 6 47 12 206 -10
#_at:40 11 46 -8 48 12 49 14 181 17 206 -13
#_befor:36 9 206 4
#_belong:48 13
#_big:206 5
#_black:89 10
#_bull:89 6
#_but:39 7 40 4
#_by:40 10 181 20 206 -17
#_cam:30 5
#_can:46 19 49 17 206 -12
#_car:206 10
#_chair:206 7
#_chance:70 16 206 -3
#_colour:69 28 206 -2
#_com:48 15
#_cow:89 9
#_day:13 14 206 5
#_digit:18 20 39 8 44 9 55 13 68 28 69 18 181 9 206 -4
#_do:26 8 49 15
#_dollar:206 9
#_egg:206 10
#_equal:48 11
#_euro:206 10
#_exact:89 5
#_far:30 10
#_for:40 25 49 9 80 6 206 -9
#_from:49 9
#_go:26 -4 29 10 48 16 70 13 182 8
#_guess:29 19 40 3 70 20 206 -6
#_have:47 6 48 24 206 -12
#_hour:206 17
#_in:21 15 36 12 40 10 47 6 49 4 206 -9
#_instead:40 19
#_into:40 12 206 -2
#_is:30 3 46 18 47 24 48 11 49 22 89 -3 93 14 94 7 95 11 96 11 206 -14
#_last:40 13
#_medium:206 5
#_milk:206 7
#_minute:4 10 101 13 206 9
#_misplac:89 16 93 9 95 21 206 -2
#_mor:2 13 11 24 55 10 206 -7
#_must:47 13 48 9 206 -6
#_next:60 8
#_not:46 23
#_oclock:206 10
#_of:20 14 47 12 55 15 74 16 90 8 117 4 206 -2
#_off:46 14
#_okay:19 13 206 -5
#_option:19 17 206 -5
#_or:46 14 206 14
#_ounc:206 7
#_out:46 18 206 -2
#_over:39 8
#_part:21 18 206 -6
#_peopl:74 11 206 6
#_play:128 8
#_player:74 26 76 20
#_plus:206 12
#_position:39 13 44 3 89 11
#_pound:206 12
#_present:47 16
#_quit:89 6
#_rather:40 13
#_right:21 17 89 5 90 15 206 -10
#_row:29 17 31 11 32 13 206 -1
#_scor:26 8
#_sit:48 10
#_small:206 5
#_somewher:21 9 47 10 206 -6
#_sugar:206 5
#_swap:39 7
#_switch:39 6
#_this:206 2
#_tim:104 14 206 20
#_to:40 26 206 -6
#_turn:39 14 70 14 206 -2
#_up:31 17 206 -9
#_use:40 8
#_want:74 12 206 -3
#_was:36 13 93 11 94 11 95 13 96 13 206 -7
#_way:206 12
#_week:206 12
#_well:89 9 93 8 94 12 206 -3
#_whit:89 24 206 -4
#_with:39 19
#_work:128 11 206 -4
#_wrong:92 13
#_yet:36 12
#code:0 -3 1 -4 5 7 25 14 28 -4 46 5 48 4 53 21 92 -3 97 23 151 16 157 -3 206 14 207 27
#code&:25 6 53 15 97 14 206 -11 207 11
#code&#th&answer&:207 9
#code&#th&go&:207 6
#code&#th&go&guess&:207 2
#code&#th&guess&:207 14
#code&#th&mov&:207 5
#code&all&match&:53 4
#code&all&work&:53 4
#code&already&guess&:25 5
#code&already&play&:25 5
#code&answer&:53 6 97 10 206 -7
#code&answer&might&possibly&:53 4
#code&answer&still&:53 4
#code&answer&sur&:207 6
#code&befor&guess&:25 6 206 -1
#code&befor&play&:25 6
#code&best&:207 5
#code&bus&:206 5
#code&bus&digit&:206 4
#code&call&:206 5
#code&call&later&:206 4
#code&chair&:206 8
#code&chance&:207 8
#code&change&:207 6
#code&change&rat&:151 7
#code&change&spe&:151 3
#code&check&:53 6 206 -3
#code&check&guess&without&:53 3
#code&check&whether&:53 5
#code&choic&:207 4
#code&choose&:97 4
#code&code&:97 6 207 6
#code&code&might&still&:53 5
#code&code&sur&:207 10
#code&contradict&:53 4
#code&contradict&hint&:53 5
#code&decid&:206 -8 207 5
#code&digit&:97 13 206 -10
#code&digit&flight&:206 7
#code&digit&his&pin&:206 5
#code&digit&order&:206 5
#code&digit&phon&:206 5
#code&dy&he&sinc&:206 3
#code&egg&he&ow&:206 3
#code&even&:53 5 206 -2
#code&feel&:206 -3 207 10
#code&feel&good&:207 3
#code&fit&row&:53 2
#code&flight&:206 11
#code&friend&:206 -4 207 12
#code&friend&guess&:207 5
#code&go&:206 -2 207 17
#code&go&last&mov&:207 5
#code&go&mov&next&:207 7
#code&good&:53 11 206 -4
#code&guess&:25 12 207 4
#code&guess&he&:207 5
#code&guess&sensibl&still&:53 4
#code&guess&she&:206 -2 207 3
#code&he&:206 -5 207 8
#code&he&mov&:206 3
#code&he&sinc&:206 2
#code&his&hous&:206 5
#code&his&order&:206 5
#code&his&room&:206 2
#code&hunch&might&:206 -5 207 5
#code&last&mov&:207 7
#code&later&ring&:206 5
#code&later&text&:206 4
#code&least&must&ther&:47 5
#code&least&somewher&ther&:47 5
#code&look&:206 -4 207 5
#code&make&:207 7
#code&match&scor&still&:53 4
#code&mean&:206 -3 207 5
#code&might&:53 4
#code&minute&word&:151 5
#code&mov&she&:206 2
#code&mov&sinc&:206 6
#code&mov&they&:206 6
#code&must&sur&:206 -3 207 8
#code&no&:206 4 207 3
#code&not&:5 10 206 9 207 4
#code&not&quite&:207 8
#code&out&rules&:46 10
#code&out&rules&still&:53 5
#code&pin&:206 9
#code&play&:25 5 206 -7 207 10
#code&play&verify&without&:53 3
#code&possible&:53 10 206 -4
#code&possibly&:53 6
#code&postcod&:206 7
#code&put&:206 -11 207 12
#code&put&rat&:151 5
#code&put&rat&talk&:151 4
#code&put&spe&:151 6 206 -4
#code&put&spe&talk&:151 5
#code&rat&:151 15
#code&rat&speech&:151 5
#code&right&:53 2
#code&room&:206 5
#code&scor&:25 7
#code&send&:207 3
#code&set&spe&:151 6
#code&settl&:206 -4 207 9
#code&she&:206 -6 207 7
#code&sinc&:206 8
#code&spin&:207 6
#code&stick&:207 3
#code&still&:53 5
#code&submit&:207 6
#code&talk&:151 10
#code&text&:206 3
#code&text&tomorrow&:206 4
#code&tim&:207 4
#code&turn&:207 5
#code&use&:207 10
#code&verify&:53 8
#code&whether&wonder&:53 8 206 -4
#code&whirl&:207 8
#code&wonder&:53 6
#code&work&:53 4
#code&wrong&:206 14 207 5
#code+#code:206 -17 207 26
#code+#th:206 -10 207 12
#code+against:53 7
#code+agre:53 6
#code+all:53 14 206 -3
#code+already:25 11
#code+answer:53 6 97 11 206 -12 207 10
#code+back:206 6
#code+befor:25 9 206 -8
#code+best:206 -4 207 9
#code+born:206 4
#code+bus:206 14
#code+by:206 5
#code+call:206 13
#code+chair:206 12
#code+chance:207 3
#code+change:151 10 206 -3 207 14
#code+check:53 10 206 -10
#code+choic:206 -4 207 10
#code+choose:97 3 206 -5 207 11
#code+code:97 18 206 -10
#code+coffe:206 4
#code+contradict:53 10 206 -7
#code+decid:206 -5
#code+digit:97 7 206 19
#code+dinner:206 7
#code+dollar:206 7
#code+dy:206 8
#code+egg:206 5
#code+even:53 9
#code+feel:206 -6 207 13
#code+fit:53 16 206 -3
#code+flight:206 16
#code+friend:207 12
#code+go:206 -13 207 16
#code+good:53 9 206 -5 207 4
#code+guess:25 13 53 5 206 -2 207 14
#code+happen:207 5
#code+he:206 -5 207 15
#code+hint:53 12 206 -8
#code+his:206 14
#code+hop:206 -4 207 9
#code+hous:206 8
#code+how:206 -4 207 16
#code+hunch:206 -5 207 9
#code+i:5 7 25 14 53 10 97 16 206 5 207 21
#code+iced:206 3
#code+know:53 8 206 -2
#code+last:206 -4 207 5
#code+later:206 12
#code+least:47 11
#code+look:206 -6 207 9
#code+make:53 8 206 -8 207 18
#code+match:53 9 206 -4
#code+mean:206 -5 207 9
#code+might:53 7 206 -6 207 5
#code+minute:151 6
#code+mov:206 12 207 10
#code+must:47 5 207 3
#code+next:206 -3 207 15
#code+no:207 16
#code+not:5 10 206 10 207 10
#code+option:53 7
#code+order:206 12
#code+ounc:206 4
#code+out:46 15 53 6
#code+phon:206 5
#code+pin:206 11
#code+play:25 8 207 13
#code+possible:53 15 206 -6
#code+possibly:53 8 206 3
#code+postcod:206 10
#code+put:151 12 206 -15 207 9
#code+quite:206 -5 207 14
#code+rat:151 22 206 -7
#code+right:53 6 206 -6
#code+ring:206 11
#code+room:206 6
#code+row:53 8
#code+rules:46 13 206 -2
#code+scor:25 12 206 -5 207 7
#code+send:207 11
#code+sens:53 7 206 -2
#code+sensibl:53 4
#code+set:151 10 206 -5
#code+settl:206 -4 207 9
#code+she:206 -10 207 12
#code+sinc:206 11
#code+spe:151 14 206 -5
#code+speech:151 8
#code+spin:206 -3 207 8
#code+start:206 4
#code+stick:206 -5 207 7
#code+still:53 18 206 -5
#code+submit:207 9
#code+sur:206 6 207 4
#code+talk:151 13
#code+text:206 10
#code+ther:47 8 206 -2
#code+they:206 6
#code+tim:207 9
#code+tomorrow:206 10
#code+turn:53 4 206 -3 207 10
#code+use:207 11
#code+verify:53 14
#code+wait:207 5
#code+war:206 11
#code+what:25 13 53 15 206 -5 207 11
#code+whether:53 12 206 -5
#code+whirl:207 9
#code+without:53 9
#code+wonder:53 9
#code+word:151 7
#code+work:53 14
#code+worth:53 3
#code+wrong:206 13 207 8
#code_$:5 5 25 8 46 8 53 13 97 17 151 12 206 12 207 23
#code_against:53 7
#code_agre:53 7
#code_already:25 8
#code_and:206 -8 207 13
#code_any:53 11 206 -4
#code_befor:25 9 206 -6
#code_but:206 -12 207 12
#code_chair:206 11
#code_chance:207 8
#code_contradict:53 10 206 -6
#code_do:207 4
#code_dollar:206 5
#code_egg:206 5
#code_fit:53 13 206 -3
#code_for:206 -2 207 15
#code_get:25 11 206 -6 207 6
#code_give:207 7
#code_go:207 7
#code_guess:207 9
#code_he:206 9
#code_i:206 3
#code_is:53 18
#code_later:206 15
#code_make:53 5
#code_match:53 4
#code_no:206 14 207 -6
#code_option:53 5
#code_possible:53 8 206 -4
#code_scor:25 5 207 13
#code_she:206 6
#code_should:206 -4 207 10
#code_somewher:47 6
#code_sorry:206 -1 207 8
#code_spin:206 -3 207 8
#code_still:53 11
#code_they:206 6
#code_this:206 -2 207 10
#code_tomorrow:206 10
#code_war:206 9
#code_was:206 8
#code_whirl:207 8
#code_without:53 9
#code_word:151 7
#code_work:53 12
#code_yet:25 9
#th:1 -3 4 12 6 -5 11 -4 13 -4 19 -3 21 -2 23 -2 25 -6 26 20 27 11 28 -2 35 9 38 9 39 8 40 9 43 -2 46 -8 47 -6 48 12 49 8 53 -2 80 -2 88 -4 91 -4 98 -2 99 -3 101 11 107 -7 108 7 109 4 112 -3 128 7 147 9 163 -2 164 10 168 -3 169 -4 170 6 186 3 188 -5 189 8 206 -3 207 8
#th&:4 19 14 7 26 4 101 7 206 -2
#th&again&:26 7
#th&again&another&except&sam&turn&way&:39 4
#th&again&back&bring&row&:38 3
#th&again&from&guess&start&:38 5
#th&again&go&:26 6
#th&again&guess&:26 8
#th&again&mov&:26 4
#th&again&row&:26 7
#th&again&turn&:26 5
#th&all&ask&tim&:179 4
#th&all&check&tim&:179 5
#th&alway&ask&:179 6
#th&alway&check&:179 6
#th&as&colour&guess&position&:35 5
#th&as&last&sam&switch&tim&:39 5
#th&ask&tim&:206 5
#th&back&bring&row&:38 5
#th&change&voic&:164 7
#th&choose&microphone&:189 10
#th&choose&speaker&:170 5
#th&choose&voic&:164 6
#th&copy&guess&:38 4
#th&delete&game&save&:109 6
#th&delete&save&:109 9
#th&digit&:55 8
#th&game&open&save&:108 13
#th&go&:26 7
#th&go&guess&:26 3
#th&go&position&through&:35 3
#th&go&row&:26 5
#th&guess&:26 24 27 3
#th&guess&reus&:38 8
#th&guess&scor&:26 10
#th&guess&use&:38 4
#th&hang&:101 12
#th&hear&:26 13
#th&hold&:101 9
#th&john&not&:206 7
#th&last&position&switch&:39 4
#th&microphone&switch&:189 7
#th&microphone&use&:189 6
#th&mother&:206 11
#th&mov&:26 4
#th&mov&out&:26 8
#th&open&save&:108 11
#th&play&:26 7
#th&play&player&:74 5
#th&position&:35 13
#th&position&use&:35 2
#th&question&run&:147 6
#th&repeat&row&:26 6
#th&repeat&turn&:26 7
#th&row&:26 18 27 8
#th&scor&turn&:26 5
#th&she&tim&:206 4
#th&speaker&switch&:170 10
#th&speaker&use&:170 11
#th&stop&tim&:101 7
#th&swap&:39 3
#th&switch&voic&:164 7
#th&tim&:26 8 128 10
#th&use&voic&:164 12
#th&who&:117 7 206 -2
#th&woman&:206 10
#th+#th:39 10
#th+again:26 5 38 9 40 3 147 10 206 -5
#th+all:101 -2 179 5 206 -8
#th+alway:179 10
#th+another:39 6
#th+answer:207 12
#th+around:39 4
#th+as:40 2 48 8 206 -12
#th+ask:179 10 206 6
#th+back:38 9
#th+belong:48 4 49 7
#th+bring:38 10
#th+change:40 7 164 9
#th+check:179 8
#th+choose:164 10 170 7 189 14
#th+clock:101 9 206 -2
#th+code:55 9
#th+colour:35 5 48 6 49 4 206 -2
#th+com:48 12
#th+copy:38 12
#th+delete:109 17
#th+digit:35 -3 48 6 49 8 55 18 206 -6
#th+down:48 4
#th+eliminate:49 6
#th+except:40 2
#th+from:38 8
#th+game:108 14 109 8
#th+go:26 8 35 4 48 10 49 6 207 11
#th+guess:26 23 27 6 35 4 38 15 40 9 206 -6 207 9
#th+hang:101 9
#th+hear:26 11
#th+him:206 5
#th+hold:101 17
#th+how:26 5 206 2
#th+i:4 8 14 4 26 19 27 5 35 4 101 4 179 7 206 -3
#th+instead:40 5
#th+john:206 10
#th+last:39 9 40 4
#th+lock:48 7
#th+make:48 6 206 -6
#th+mean:40 10 206 -5
#th+microphone:189 23
#th+mother:206 8
#th+mov:26 9 27 10 207 5
#th+must:48 4 49 7
#th+no:40 8 49 10 206 -5
#th+not:49 13 206 -8
#th+note:48 16 49 9
#th+off:49 6
#th+only:40 5
#th+oop:40 7
#th+open:108 20
#th+out:49 4
#th+over:39 6
#th+pause:101 6 206 -2
#th+play:26 5 74 6
#th+player:74 12
#th+position:35 16 40 9 48 6 49 5
#th+put:40 6
#th+question:147 15 206 -3
#th+quiet:3 9
#th+redo:147 8
#th+remember:49 12
#th+repeat:26 12
#th+restart:147 7
#th+reus:38 14
#th+row:26 16 27 14 38 7
#th+rules:49 5
#th+run:147 6
#th+sam:39 9
#th+save:108 18 109 14
#th+scor:26 6
#th+set:40 10
#th+she:206 4
#th+speaker:170 19 206 -3
#th+start:38 7
#th+stick:40 11
#th+stop:101 12 206 -3
#th+swap:39 12 40 7
#th+switch:39 13 40 -6 164 13 170 12 189 8 206 -6
#th+tabl:117 5 206 -3
#th+ther:48 5 49 3
#th+through:35 7
#th+tim:39 4 128 16 179 8 206 5
#th+turn:26 9 39 7 40 5
#th+use:35 6 38 14 164 15 170 10 189 11
#th+voic:164 25
#th+way:39 7 206 -8
#th+what:14 11 26 21 27 6 35 6 55 11 206 -6
#th+who:117 18 206 -11
#th+woman:206 13
#th+write:48 14
#th_#:39 22 40 -3 206 -5
#th_$:3 6 4 14 14 5 26 3 40 6 48 10 49 9 101 22 117 12 179 10 206 4
#th_and:39 12
#th_answer:207 16
#th_colour:48 7 49 3
#th_digit:40 8 48 10 49 3 55 17 206 -4
#th_go:26 20 206 -7 207 5
#th_guess:26 21 27 7 38 15 206 -5 207 11
#th_instead:40 3
#th_is:48 7 49 8
#th_microphone:189 22
#th_mov:26 13 27 6 207 6
#th_must:48 6
#th_of:117 4 206 -3
#th_over:39 3
#th_player:74 9
#th_position:35 17 40 11 48 7 49 3
#th_question:147 16
#th_row:26 16 27 12 38 5
#th_save:108 19 109 16
#th_should:40 10 206 -2
#th_speaker:170 21 206 -4
#th_swap:39 2
#th_switch:39 5
#th_thing:26 20 39 7 40 5 48 10 206 -7
#th_tim:128 18 206 7
#th_turn:26 11 206 -1
#th_voic:164 22
#th_was:40 8
#th_will:48 11 206 -6
#th_with:40 3
&:0 22 2 18 4 17 6 10 10 8 13 3 14 19 23 10 24 17 25 8 28 9 42 7 54 -5 57 13 88 11 91 23 101 14 128 8 129 5 148 14 158 15 191 10 206 24
*:0 5 1 3 2 4 3 3 11 3 13 3 88 3 206 11
=#code:5 7 25 15 46 5 53 26 97 22 151 17 206 17 207 27
=1:1 2 4 11 11 11 19 -6 24 6 26 -3 30 7 31 10 32 3 39 4 44 4 55 13 59 5 62 4 65 6 67 10 69 4 76 13 80 5 89 9 93 4 94 4 101 7 108 3 164 6 181 13 189 6 192 6 206 -4
=2:20 4 21 8 26 6 29 13 38 4 39 11 40 9 46 8 47 6 48 7 49 4 69 13 70 3 74 21 89 6 93 8 94 10 96 4 104 6 170 9 206 6
=a:4 10 13 -3 20 3 21 9 24 5 40 13 47 8 48 13 55 5 59 3 61 4 68 6 74 7 80 4 92 3 98 9 101 14 107 6 110 4 111 2 114 9 129 6 149 4 150 6 152 7 153 8 163 5 174 7 198 4 205 4 206 7
=abort:12 20
=about:0 8 4 12 12 11 21 23 26 -4 31 10 35 13 46 6 101 9 128 15 136 12 137 10 140 13 141 14 206 -10 207 14
=above:31 26 206 -5
=absent:46 18 206 -5
=accept:0 13
=actual:23 5
=actually:97 8
=add:98 10 103 19 114 16 206 7
=address:206 10
=admit:10 12
=afresh:11 11
=after:23 9 32 23
=afternoon:148 16
=again:2 16 8 6 11 13 19 2 25 6 26 5 28 7 39 3 41 9 50 -1 52 3 88 8 102 8 147 6 160 7 175 4
=against:53 6 74 13 98 8
=ago:28 6
=agree:0 15 53 7 206 -5
=ahead:0 12 75 8 88 13 206 -7
=aim:128 12
=alarm:206 11
=algorithms:81 23 206 -3
=all:1 5 6 5 13 6 20 9 23 4 25 13 46 8 52 5 71 3 90 12 91 7 112 11 130 8 152 5 178 7 182 9 206 7
=allow:70 8 72 20 184 10 206 -5
=allowed:6 11 19 13 20 13 72 8 206 -5
=almost:9 14 206 -3
=alone:76 7 206 9
=already:3 11 10 10 22 7 25 9 36 13 206 -3
=also:89 6 206 -4
=always:178 23 179 21 185 14 206 -7
=am:0 5 1 3 6 6 8 4 9 8 10 7 13 7 54 13 55 4 100 3 102 5 105 7 112 11 113 8 127 6 128 6 159 7 193 8 207 1
=an:19 11 21 3 53 4 60 10 129 9 206 9
=analyse:57 5
=and:14 14 31 7 32 5 39 12 46 8 47 9 66 6 88 11 89 10 93 9 125 4 207 4
=annoying:155 13
=another:1 15 11 27 55 5 88 16 114 12 163 12 188 3 206 -7
=answer:10 16 23 19 43 12 53 6 92 11 97 3 206 6 207 12
=answers:54 13 159 20 160 14 161 12 206 -4
=any:3 6 9 9 20 14 21 12 36 8 37 3 46 10 50 7 53 4 55 17 56 10 57 17 90 10 107 9
=anybody:148 15 206 -4
=anyone:148 13 206 5
=anything:7 19 90 14 137 9 152 7 206 9
=anyway:23 13 43 15 206 4
=anywhere:21 6 36 8 46 7 206 -6
=app:13 12
=appear:20 9
=apples:206 11
=appreciate:24 8 206 -6
=appreciated:24 14
=are:6 6 8 10 9 5 19 13 20 13 21 3 24 4 37 7 46 5 47 4 50 4 54 11 56 8 58 6 74 4 81 5 91 5 112 11 127 7 128 -2 130 4 131 7 148 7 149 -3 150 -3 152 4 153 6 154 4 155 8 163 6 169 6 173 7 175 9 180 3 188 3 206 12
=around:39 10
=as:0 4 106 8 110 7
=ask:6 7 179 8
=asked:206 18
=asking:180 12 206 -6
=asleep:175 12 206 -7
=at:1 5 19 5 25 -4 35 5 40 4 48 4 49 5 100 3 151 13 153 7 181 9 182 3 206 -3
=ate:206 10
=attempt:9 11 26 23 28 23 30 11 70 12 206 -6
=attempts:9 28 70 15 206 -3
=attention:2 10
=audio:169 17
=available:19 8 58 11 206 -2
=average:127 13 206 -4
=awake:148 16 206 -6
=away:44 3 45 15 52 9
=b:206 9
=back:5 9 12 11 25 4 27 5 31 11 38 6 42 15 44 14 50 7 51 5 57 3 59 13 76 7 101 8 102 15 105 4 107 3 108 6 156 13 160 4 196 5 206 11
=backspace:44 16 206 -4
=bad:206 6
=bag:206 11
=ban:71 16
=bang:0 21
=barely:152 9
=basic:186 30
=basics:132 32 206 -5
=bay:206 5
=be:3 6 14 7 18 4 20 6 46 4 47 3 49 4 53 21 60 4 61 6 72 6 80 6 101 5 159 6 161 7 206 9
=beach:206 3
=beat:10 11 206 -2
=beaten:10 11
=beatles:206 8
=beautiful:206 7
=bed:13 12
=been:36 4
=beeps:130 21 154 17 155 17 162 15 196 13 197 23 206 -9
=beer:206 6
=before:25 -3 31 17 39 3 128 4 156 9
=beg:2 13 206 -4
=began:206 11
=begin:11 18 14 9 27 11 45 14 49 15 206 -13
=beginner:60 18 159 28 206 -5
=beginning:11 7
=begins:48 17 206 -4
=believe:207 10
=belong:49 9
=belongs:48 13 206 -2
=below:32 17
=best:30 19 55 12 82 26 117 16 127 5 191 8 207 6
=better:57 14 185 18 204 15 206 14
=between:16 6 75 11
=big:18 16 90 8 201 17
=bigger:200 20
=biggest:19 11
=bill:206 8
=bingo:91 17
=bins:206 10
=birthday:206 10
=bit:2 12 3 3 4 13 12 8 14 10 60 16 61 10 101 17 103 9 149 13 150 16 152 22 153 22 174 14 206 -14
=black:15 19 89 10 203 20 204 9 206 -3
=blah:206 15
=board:25 23 27 10 117 10 118 7 119 3 120 7 121 7 122 6 123 5 124 9 125 6 126 5 201 5 206 -7
=bone:55 10
=book:206 13
=born:206 4
=both:74 8
=bought:206 11
=boy:206 4
=braille:198 32 199 32 206 -7
=bread:206 7
=break:57 15 79 16 101 18 206 -7
=breaker:80 5
=breakfast:206 6
=breather:101 21 206 -6
=brew:206 5
=brief:161 22 206 -7
=bright:203 25 206 -6
=brighter:202 15 206 -3
=bring:38 11 206 7
=brute:87 19
=building:42 13
=bull:15 18
=bulls:66 30 89 3 125 23 206 -5
=bullseye:91 18 206 -3
=bunch:24 15
=burger:206 4
=bus:206 25
=but:39 5 40 9 89 8 206 7 207 2
=button:176 4
=buttons:131 18 206 -3
=buy:206 6
=by:0 8 16 6 40 5 76 8 158 13 174 12 181 15 191 12 192 6 206 7
=bye:13 22 206 -5
=c:206 8
=cake:206 9
=call:13 7 115 8 174 5 206 10
=called:206 5
=came:30 9 206 11
=can:6 7 13 3 19 6 20 7 53 -3 55 4 61 4 74 7 80 3 92 -2 175 4 200 3
=cancel:5 17 12 22 51 13 206 -4
=candidates:54 8
=capital:206 7
=cappuccino:206 7
=car:206 12
=careful:206 15
=carry:7 6 88 9 102 15 206 4
=cars:206 10
=cat:206 13
=catch:2 20 13 8 25 14 206 -3
=chairs:206 11
=challenge:61 17
=challenging:61 11
=champion:117 10 206 -4
=chance:9 7
=chances:9 17 70 16 206 -8
=change:40 9 51 11 58 12 61 5 64 6 68 6 70 10 73 9 80 10 92 5 112 14 113 7 115 7 151 5 164 6 169 10 188 10 190 5 191 7 192 7 205 16 206 -4 207 7
=changed:1 13 12 11 206 11
=channel:206 10
=chapter:206 16
=chatter:161 11
=check:43 11 53 6 56 8 100 11 148 3 173 9 179 9 180 2
=checking:180 8
=cheerio:13 20 206 -6
=cheers:24 16
=children:206 13
=chocolate:206 13
=choice:206 -3 207 8
=choices:6 25 54 7 206 -6
=choose:69 7 73 12 80 6 163 11 169 21 188 19 206 -6
=choosing:207 11
=chose:97 18 206 -4
=cinema:206 4
=classic:59 13
=clean:206 11
=clear:45 24 52 18 206 4
=clock:98 24 99 26 100 16 101 18 102 23 103 5 104 14 140 25 206 -10
=close:13 -7 30 13 54 13 89 4 206 11
=closer:54 15 206 -5
=closest:30 25 206 -4
=clue:55 13
=clues:22 10 53 9 206 -5
=coach:137 31 206 -3
=coat:206 8
=code:10 9 11 9 18 14 21 6 23 15 41 9 42 6 46 8 47 8 68 7 79 11 80 11 91 12 97 10 139 9 158 3 206 -6
=codemaker:80 16 206 -4
=codes:54 20 182 18
=coffee:206 8
=cold:206 12
=colors:19 10 20 5 64 15 123 18 206 -3
=colour:17 13 20 7 44 10 48 7 49 8 64 23
=colours:18 7 19 18 20 13 35 6 37 16 59 5 64 21 69 18 123 19 206 -6
=column:35 13
=combinations:54 18
=come:2 11 17 12 105 4
=comes:14 15 48 19 206 -3
=coming:206 14
=commands:6 27 206 -6
=company:206 6
=complete:90 7
=completely:14 13 55 10 206 -4
=confirm:0 8 43 15 179 19 180 9 206 -6
=confirming:180 21
=confused:14 20 206 -5
=congratulations:91 18
=consistent:53 3 56 5
=constantly:178 19
=contain:21 17 36 6 46 13 206 -4
=contains:47 17
=continue:7 15 88 19 102 22 105 9 107 14 108 11 206 -9
=contradict:53 11 206 -7
=contrast:204 26
=control:6 10 191 12
=copy:38 19 41 13
=correct:1 15 56 12 89 7 90 12 91 23 92 11 206 -11
=correctly:0 17 206 -2
=cost:137 15 206 6
=costs:206 10
=could:20 2 53 13 54 5 57 3
=count:46 10 47 8 54 10 206 -6
=counted:92 10
=couple:29 15
=course:0 13
=cover:174 13 206 -5
=cow:16 19 206 -6
=cows:66 15 89 8 125 10
=crack:10 12 79 12 80 9
=cracked:91 8
=create:105 14 114 21 206 -4
=cross:46 15 49 6 206 -4
=crossed:50 18
=cues:154 21 155 16 196 21 197 17 206 -12
=current:42 15 173 11 206 -3
=curtains:206 10
=custom:73 26
=customise:73 10
=cut:184 16 206 -4
=d:206 12
=dad:74 17 206 15
=damn:206 13
=dark:202 16 203 19 206 -2
=darker:203 17 206 -3
=dash:13 18
=date:206 11
=day:13 15 202 17 206 11
=days:206 21
=deal:11 9
=decided:206 -9 207 13
=decision:206 7
=decrease:201 8
=default:59 6
=defeat:10 11
=defeated:10 12
=definitely:46 6 47 6 48 6 49 10 206 -10
=delete:44 26 45 13 51 15 52 3 109 16 206 4
=describe:25 12 128 16 206 -6
=detail:159 16 161 15 206 -2
=detailed:159 20
=device:169 16 188 15 206 -5
=did:1 4 2 12 5 9 22 9 25 10 26 13 27 9 28 12 35 4 37 5 42 7 46 6 50 5 51 7 57 11 90 8 91 7 107 4 127 6 156 10 206 9
=died:206 8
=difference:16 5
=different:5 11 11 4 20 9 54 8 69 12 71 12 163 8 188 10 206 -7
=differently:57 11
=difficult:60 14 61 8 62 16 206 -4
=difficulties:58 21
=difficulty:8 17 58 6 59 17 60 19 61 18 206 -8
=digit:17 10 19 5 20 12 36 18 40 8 44 15 46 -2 48 12 49 8 55 10 68 14 158 9 181 13 206 -6
=digits:17 -3 18 18 19 16 20 6 37 13 39 7 45 8 50 4 59 13 68 18 71 13 72 8 90 6 182 8 206 -7
=dinner:206 8
=direction:55 13 206 -3
=disable:71 19 99 17 172 14 195 21 197 13 199 19 206 -7
=disagree:1 15 206 -4
=dishes:206 6
=display:146 34 198 15 206 -5
=do:0 10 1 7 3 4 6 9 10 3 11 5 13 5 14 11 16 1 25 5 28 -3 42 2 50 3 55 3 57 4 81 4 99 6 107 4 117 -3 131 5 136 3 137 4 163 2 172 5 207 6
=doctor:206 17
=does:12 13 15 8 16 12 17 7 18 12 19 12 21 15 46 5 49 12 53 4 100 10 130 8 140 10 141 7 206 8
=dog:206 13
=doing:9 12 14 13 100 10 127 12 206 17
=dollars:206 12
=done:13 14 25 7 57 12 91 18 127 8 206 4
=doors:206 5
=double:179 8 206 6
=doubles:20 17
=down:3 4 13 11 32 11 47 5 48 4 50 7 52 5 54 8 57 9 149 12 153 19 155 11 206 14
=download:185 14
=draft:42 26 45 18 206 -8
=drafts:135 32 206 -3
=drink:206 4
=drop:12 19 44 10 46 16 206 -6
=drove:206 9
=duplicates:20 15 71 23 72 26 206 -10
=e:206 12
=each:159 15 179 6 180 13
=earlier:25 11 92 8 107 16 156 26 206 -8
=earliest:27 21 206 -4
=ears:153 8 174 10 206 -5
=easier:60 33 206 -3
=easy:60 31 61 19 119 23 206 -8
=eat:206 11
=eating:206 8
=echo:171 15 172 13 206 -3
=echoing:172 10
=economy:206 7
=edit:38 11 41 15 206 -3
=effects:154 7 155 11 196 7 197 12 206 -4
=eggs:206 12
=eh:2 21
=election:206 7
=eliminate:46 14 49 7
=eliminated:46 5 50 14
=else:5 7 6 6 7 26 58 9 89 5 115 7 174 3 206 -10
=enable:72 19 98 12 171 11 194 22 196 18 198 13 206 -4
=end:23 10 35 5 40 14 48 10 49 11 76 11 206 -8
=ends:48 19
=enlarge:200 25 206 -4
=enough:1 4 3 22 9 5 152 7 206 -4
=enter:28 11 43 20 115 7 181 8 206 -4
=entered:42 12 45 6
=entropy:84 34 206 -4
=equals:48 11
=erase:45 11 52 20
=error:92 10
=errors:56 7
=escape:12 20 206 -3
=espresso:206 5
=established:22 17 206 -3
=euros:206 10
=even:53 10 206 -4
=ever:36 8
=every:25 17 71 8 172 13 179 13 206 -9
=everyone:206 16
=everything:11 11 25 15 45 3 52 8 53 12 91 8 101 17 105 15 200 6 201 4
=exactly:0 15 91 22 206 -6
=example:129 15 206 -3
=except:40 4
=exchange:39 9
=exclude:46 11
=excuse:2 6
=exit:13 30 206 -6
=expert:62 31 121 23 206 -4
=explain:8 8 15 10 16 13 17 16 128 12 130 13 136 8 137 21 140 14 141 16 159 18 206 -10
=explanations:159 18
=export:110 31 206 -7
=extend:103 32 206 -8
=extra:103 19 206 -2
=false:1 24 206 -5
=fame:117 10
=family:206 3
=fan:206 13
=far:9 6 22 11 25 17 30 11 35 13 37 4 42 20 50 12 54 9 149 4 150 11 206 -4
=fast:4 9 149 25 150 13 206 -7
=faster:57 12 150 31 206 -5
=fat:90 11
=favourite:206 9
=fed:206 10
=feedback:17 18 28 8 57 17 92 8 206 -5
=feel:207 12
=feeling:207 4
=fell:206 9
=female:163 10
=fetch:206 10
=few:29 15
=fewer:161 23
=fighting:206 12
=figured:22 10
=figures:127 27
=file:110 21 111 11 206 -3
=film:206 9
=final:43 14
=find:36 24 80 11 206 -10
=fine:0 16 191 10 206 8
=finish:13 19 49 12 76 13 105 15 206 -12
=finished:13 13 206 6
=finishes:48 14 206 -3
=first:14 10 27 22 35 3 39 13 48 9 49 -5 55 10 117 10 128 11 147 13 170 6 179 8 189 14 206 2 207 2
=fit:53 11 54 5 56 14 206 -3
=fix:92 13 206 -1
=flight:206 15
=flip:39 11
=follow:149 16
=font:200 8 201 17 206 -5
=football:206 16
=for:9 -3 13 8 24 5 36 3 40 4 101 4 105 3 118 4 119 4 120 3 121 4 122 7 123 4 124 5 125 4 126 8 130 4 174 10 206 5
=force:87 19
=forget:12 20 46 12 51 5 52 18 206 -8
=forgot:8 3 28 3 128 8 206 -2
=forward:32 13 157 22 206 -4
=found:22 7 91 8 206 7
=france:206 6
=free:191 11
=freeze:101 16
=fresh:11 22 206 -6
=fridge:206 11
=friend:74 15 206 -7 207 7
=from:11 4 19 6 25 7 38 6 69 3 111 13 206 -2
=front:49 8
=full:159 14
=fuller:159 18
=fun:24 6
=g:206 7
=game:8 8 10 4 11 8 12 6 13 5 24 8 25 9 57 7 59 7 60 7 61 6 62 7 63 4 64 5 65 7 66 9 67 7 70 5 73 8 102 8 105 9 106 8 108 3 110 6 111 10 128 8 129 5 148 8
=games:13 10 58 28 107 21 127 12 138 29 206 -9
=gate:206 14
=gave:92 10 206 7
=general:127 8
=genetic:85 30 206 -3
=get:2 10 3 5 6 17 10 9 11 14 12 5 13 7 15 7 16 9 17 10 25 9 28 14 44 4 45 -2 46 6 90 6 99 6 102 6 109 6 128 8 150 10 185 8 206 14
=gets:206 -2 207 7
=getting:54 15 55 11 185 11 206 -8
=girl:206 18
=give:4 4 5 9 6 5 7 6 10 14 11 3 25 4 28 4 57 9 59 7 60 3 61 6 62 6 64 3 68 9 69 4 70 7 79 8 88 5 98 4 101 7 103 8 106 6 117 4 127 11 129 -2 161 4 162 3 181 5 182 8 206 5 207 4
=gives:207 13
=giving:10 9 206 -7 207 13
=glasses:206 14
=go:0 7 11 6 12 3 13 5 14 8 19 5 26 7 27 5 28 10 30 5 32 6 43 8 57 6 59 3 60 5 80 7 88 16 100 4 107 3 108 4 130 3 149 4 156 5 157 12 206 -6 207 8
=goal:128 4
=god:206 12
=goes:9 26 25 9 29 15 48 17 70 10 206 -6
=going:3 6 7 12 10 3 13 6 14 8 88 5 102 6 150 7 206 16 207 6
=gone:46 14 206 8
=good:0 3 1 -8 17 7 24 7 148 8
=goodbye:13 16
=got:0 6 1 12 3 6 9 6 21 9 30 7 42 8 90 7 91 7 92 7 100 7 127 6 206 -3
=government:206 12
=great:0 5 206 -3
=grew:206 10
=guess:0 5 2 5 5 11 14 4 18 5 25 -9 26 12 27 11 28 6 30 5 31 6 32 9 36 -4 38 12 40 -3 41 6 42 3 43 9 45 7 53 -2 55 6 67 9 80 16 88 12 179 7 180 3 206 -5
=guessed:5 15 9 -6 25 11 26 5 28 7 35 4 36 9 37 5 91 25
=guesser:80 9
=guesses:9 22 25 30 29 22 36 14 70 20 206 -5
=guessing:53 6 67 15 80 11 88 13 206 -4
=h:6 16 206 10
=had:13 16 22 4 25 10 30 10 35 -2 36 10 97 16 206 9
=hall:117 12
=halt:101 7
=hand:55 21 206 6
=hands:191 11 206 6
=hang:4 12 101 18 206 -5
=happened:206 11
=happening:14 13 206 -8
=happens:14 14 206 -6 207 4
=happy:0 7 206 14
=hard:60 13 61 24 120 21 206 7
=harder:61 27 206 -11
=hardest:62 26 206 -4
=hardly:152 13 206 -2
=has:21 11 30 7 36 12 46 8 47 23 48 18 117 10 206 16 207 11
=hate:99 12 206 7
=have:0 5 9 3 20 4 25 5 30 2 36 3 37 2 42 4 47 -5 50 4 54 -2 81 4 91 -4 100 3 115 3 127 2 129 4 193 4 198 6 206 2
=he:206 24 207 17
=head:74 9 206 -6
=headphones:169 21
=hear:2 9 7 14 25 -2 26 6 28 3 50 5 79 10 148 21 152 20 154 12 185 7 206 8
=heard:0 16 3 14 5 13 206 4
=hearing:183 5 185 12 186 14 187 15 206 -5
=heating:206 15
=hello:148 17
=help:6 18 7 8 55 11 132 14 133 14 134 14 135 14 136 9 137 9 138 15 139 8 140 12 141 10 142 13 143 14 144 16 145 15 146 18
=helpful:24 14 206 -3
=helps:24 18
=her:206 30
=here:6 9 13 11 105 6
=hers:206 21
=hey:148 12 206 6
=hi:148 17 206 -3
=hidden:23 5
=hide:80 8 206 -3
=hides:80 7 206 -3
=high:19 6 117 6 118 8 119 6 120 7 121 7 123 7 124 6 125 8 126 9 127 4 204 7 206 -3
=higher:152 14 206 -2
=highest:19 13 30 15 117 7 206 -6
=him:206 25
=himself:206 5
=hint:55 33 206 -9
=hints:22 13 55 -4 137 27 206 9
=his:206 15
=history:25 25 206 8
=hits:90 14 206 -3
=hold:4 22 101 21 176 6 206 -7
=holds:117 5
=home:206 19
=homework:206 10
=hope:206 8 207 8
=hot:206 10
=hours:206 18
=house:206 9
=how:6 6 9 9 13 5 14 4 17 7 18 9 19 5 25 -3 28 7 30 5 36 3 54 8 57 9 100 8 127 5 128 15 129 9 136 6 137 3 140 4 141 6 158 11 173 6 206 7 207 5
=huh:2 31 206 -6
=hunch:206 -5 207 10
=hurry:150 27
=hurting:153 7
=hush:3 28 206 -6
=i:0 5 6 3 191 3 193 3
=iced:206 15
=idea:128 15
=ideas:55 18
=if:53 7 206 -2
=ignore:12 19 174 14 206 -5
=import:111 34 206 -8
=important:206 9
=impossible:46 11
=improve:57 11 185 13 206 -3
=in:0 6 10 13 17 6 18 3 21 4 23 4 26 3 35 -3 36 5 40 5 43 6 46 5 47 9 48 5 49 4 101 5 127 3 159 6 182 5 184 6 200 5 206 6
=include:19 13 46 4 206 -2
=included:47 12 206 -6
=includes:47 13
=increase:150 18 152 18 200 12 206 -6
=initial:27 20
=input:188 17
=install:185 13
=instead:40 13 59 6 64 9 70 13 80 7 162 11 191 9 192 8 206 -5
=instructions:128 25
=interesting:206 15
=interrupt:184 20 206 -4
=interrupting:183 10
=into:40 13
=is:7 4 9 3 14 4 15 2 18 3 21 5 40 -3 48 4 53 -3 54 -2 88 3 97 5 128 7 148 6 206 3 207 4
=it:0 3 1 3 2 3 11 3 12 7 18 4 23 6 43 6 45 4 46 5 48 3 49 -3 61 3 80 4 91 6 97 5 101 4 105 3 149 5 150 4 152 4 153 5 158 6 190 4 206 5
=j:206 9
=jackpot:91 19 206 -7
=jaws:193 23 206 -3
=jazz:206 10
=job:206 8
=john:206 20
=join:74 13 206 -2
=joke:206 14
=just:2 -4 4 15 10 6 28 21 89 10 101 4 161 16 162 13 206 3
=k:206 11
=keep:7 12 47 11 80 5 88 14 102 9 105 18 153 13 161 9 178 11 180 7 183 12 185 10 190 23 206 -3
=keeper:47 12
=kettle:206 6
=key:171 17 172 14 176 7 206 -3
=keyboard:131 19 192 30 206 -9
=keys:131 21 171 9 172 17 192 19 206 7
=kids:60 17
=kill:13 15
=kind:6 4 24 6
=kinds:58 8
=king:206 8
=kitchen:206 8
=knew:206 12
=know:21 -3 22 6
=knuth:83 30 206 -2
=l:206 14
=la:206 13
=large:200 15
=larger:200 17
=last:2 5 5 5 9 8 17 5 28 14 29 13 35 3 39 7 40 9 41 13 44 12 48 14 49 10 51 10 57 8 92 6 206 -2
=late:206 8
=later:13 11 105 17 157 34
=latest:28 30
=latte:206 6
=lead:75 11 206 -3
=leader:117 11 118 8 119 9 120 7 121 5 122 7 123 8 124 7 125 5 126 7
=leaderboard:117 18 118 13 119 18 120 14 121 17 122 16 123 17 124 15 125 15 126 12 206 -5
=leading:75 16 206 -5
=learn:130 19
=learned:22 16
=learning:143 31
=learnt:22 14
=least:47 15 206 -4
=leave:1 6 12 19 13 5 46 10 178 16 190 26 206 6
=leaving:13 19 206 -4
=left:9 16 37 13 54 15 100 8 206 8
=leg:206 11
=length:18 21 68 20 206 -9
=less:60 15 149 8 150 5 153 17 161 23 206 -6
=let:4 12 11 3 13 7 25 -4 45 6 55 -2 70 4 72 11 73 3 79 7 80 7 92 6 101 9 102 5 129 4 182 5 184 8 191 3 207 3
=letter:44 12 158 13 172 12 206 -6
=letters:171 12
=level:8 12 58 8 59 15 60 12 61 17 62 12 206 -9
=levels:58 15
=life:206 21
=light:202 23 206 3
=lights:206 18
=like:13 4 40 5 163 5 190 8 191 6 192 5 206 4
=likes:206 16
=limit:98 13 99 12 206 -5
=list:6 6 7 15 19 19 25 21 50 7 58 16 81 15 107 13 112 11 117 8 131 12 163 9 169 12 173 7 188 10
=listen:79 7 175 16 176 6 177 35 178 20 183 5
=listening:2 14 145 28 148 16 174 22 175 13 178 4 183 9 206 -7
=little:55 10 101 6 103 8 149 13 150 6 152 13 153 7 206 -8
=lives:9 10
=living:206 11
=load:107 19 108 14 111 6 206 -5
=local:78 26
=lock:43 20 48 10
=log:13 14
=london:206 9
=long:13 9 18 14 68 6 100 14
=longer:100 10 103 22 104 14 159 21 206 -11
=look:25 12 36 15 56 10 57 8 206 -11 207 9
=looked:206 9
=looks:206 16
=lose:10 21 206 -4
=lot:24 17
=loud:152 11 153 27 155 13 191 8 206 -6
=louder:152 32 154 23 206 -5
=love:0 4
=lovely:0 7
=loves:206 11
=low:152 18 206 -6
=lower:60 15 149 14 153 12
=lowest:19 12
=luck:90 17 206 -7
=lucy:206 17
=lunch:206 13
=m:206 12
=made:9 11 92 12 206 9
=make:9 4 11 5 14 4 40 6 60 8 61 5 68 7 71 8 73 4 80 12 88 9 105 9 114 14 136 3 149 9 150 8 153 7 154 9 155 6 161 5 200 9 201 10 202 7 203 8 206 3 207 7
=maker:80 12 139 16
=making:42 8
=male:163 8
=man:206 9
=mans:163 13
=many:9 8 18 9 19 5 24 9 28 9 36 5 54 13 100 5 127 7 206 -2
=mark:47 15 48 7 206 5
=marked:50 8 92 9
=market:206 8
=mastermind:128 23
=match:53 4 74 13 75 19 76 20 206 12
=matches:90 20 206 -5
=matter:12 20 206 -7
=maximum:19 10
=may:0 8
=maybe:1 2
=me:4 8 7 4 10 6 13 3 25 3 26 2 55 10 57 4 88 6 98 5 99 4 115 5 129 6 148 5 184 3 185 4
=mean:1 12 15 9 16 11 17 15 130 9 206 5
=meaning:15 9 16 14 206 -4
=means:16 11 206 18
=meant:0 5 14 10 15 5 16 4 40 10 206 -10 207 5
=medicine:206 5
=medium:59 12 206 4
=meet:206 10
=mend:92 11
=menu:6 26 206 -8
=message:2 5 156 12
=messages:161 11 206 -4
=messed:92 15 206 -4
=methods:81 18
=mic:148 15
=microphone:148 15 174 19 178 18 188 15 189 21 191 8 194 24 195 23 206 -12
=microphones:188 32 206 -5
=middle:39 13
=might:0 9 53 7 206 11
=miles:90 11
=milk:206 16
=mind:1 2 12 12 206 -3
=mine:80 9 206 12
=minute:4 15 101 15 151 6 174 8 206 -12
=minutes:100 14 103 18 206 18
=misery:10 11
=misheard:5 21 206 -5
=mishearing:185 16
=misplaced:16 22 17 5 28 3 89 21 93 9 95 16 206 -6
=miss:90 18 206 -3
=missed:2 17 90 14 206 -6
=missing:37 14
=mistake:1 11 92 23 206 -10
=mistakes:56 9 57 7
=misunderstanding:185 13
=misunderstood:5 19 206 -6
=mocha:206 7
=mode:8 10 60 8 61 14 62 9 63 9 64 9 65 6 74 10 76 5 98 9 174 8 191 8 192 9 193 7 198 7 199 7 202 14 203 12 204 7 206 -6
=model:185 16
=modes:58 22
=moment:3 7 4 12 28 4 101 19 206 -12
=money:206 18
=more:2 11 3 10 7 19 9 11 11 13 13 5 55 8 61 10 103 12 149 12 150 10 152 12 153 5 159 22 161 7 197 7 204 10 206 3
=morning:148 13 206 -4
=most:28 10 30 14 62 19 206 -3
=mother:206 7
=move:2 4 26 8 27 12 28 12 31 7 32 7 55 10 88 18 150 13 206 -15 207 14
=moved:206 12
=moves:9 15 25 7 57 13
=much:9 4 24 10 100 5 149 9 150 6 152 11 153 5 161 6
=mucked:92 14 206 -5
=multiplayer:74 16 206 -2
=mum:206 2 207 3
=music:206 15
=must:13 11 14 8 20 8 47 17 48 14 206 -2 207 8
=mute:174 15
=my:1 -3 12 4 14 3 25 2 28 3 30 4 42 4 43 6 45 3 52 2 56 3 91 5 92 3 97 4 102 4 107 3 127 10 128 -3 169 4 206 4
=myself:76 18 206 -5
=mystery:206 10
=n:1 19 206 8
=nah:1 19 206 -3
=nailed:91 15 206 -4
=name:19 10 106 29 115 22 158 6 206 5
=nap:174 17 206 -5
=narrator:193 18 206 -6
=narrowed:54 15
=naturally:0 24 206 -7
=nature:206 16
=near:54 11
=nearly:9 11 54 10 206 -5
=need:1 4 6 -4 13 8 18 3 37 -2 92 9 101 18 103 12 136 5 141 7 153 4 174 4 204 5 206 10
=needs:206 10
=neither:46 23 206 -2
=never:5 16 10 24 12 26 37 4 128 14 185 19
=new:11 16 59 8 60 8 61 7 62 7 63 6 64 6 65 4 66 11 67 7 114 16 128 13 190 6
=news:206 19
=next:7 13 11 14 14 12 32 17 34 18 55 11 60 6 61 15 88 16 105 5 206 -7 207 11
=nice:0 13 24 14 206 7
=night:13 12 206 11
=no:1 16 40 5 46 15 49 10 55 -4 71 11 90 15 99 10 153 6 197 7 199 11 206 14 207 6
=nobody:206 11
=noises:130 23 206 -4
=none:90 27 96 16
=nope:1 25 206 -9
=nor:46 15
=normal:59 16 160 32 206 -4
=normally:160 27 206 -5
=not:0 -3 1 12 2 5 3 5 37 2 46 6 49 9 206 4
=note:46 9 47 16 48 10 49 6 51 28 206 -6
=noted:50 11 52 8 206 -1
=notes:50 27 52 25 56 29 136 26 206 -5
=nothing:17 8 90 28 96 16 206 -4
=now:14 10 80 8
=nowhere:55 18 206 -8
=number:5 3 9 16 11 8 19 -4 20 8 23 7 26 18 44 11 46 6 54 7 55 6 67 31 68 4 80 13 91 11 108 6 109 6 113 5 117 3 126 36 164 7 170 4 189 5 206 3
=numbers:5 4 17 4 18 2 19 16 20 12 35 6 37 15 45 10 50 8 55 3 59 16 64 10 68 8 72 4 90 6 161 21 181 10 206 -5
=nvda:193 23 206 -5
=o:206 14
=object:128 13 206 -5
=objective:128 14 206 -5
=oclock:206 12
=odds:54 24 206 -9
=of:0 4 3 3 6 7 13 -1 15 4 17 4 21 3 27 5 29 6 40 4 45 5 47 4 50 -2 52 7 55 5 56 5 58 5 59 3 68 -3 70 5 74 10 80 8 90 7 91 -2 100 3 109 4 117 6 128 4 162 4 207 -4
=off:13 17 43 11 46 9 49 4 50 5 71 14 90 15 99 15 172 11 178 9 195 16 197 19 199 14 206 8
=often:36 8
=oh:206 5
=ok:0 11 3 5 19 6
=okay:0 22 206 5
=old:25 10 107 16 206 9
=on:4 4 7 4 8 5 9 3 10 6 12 5 14 -4 25 5 32 4 72 4 76 4 88 6 91 4 98 8 101 6 135 3 138 3 139 3 141 4 142 3 143 3 145 4 146 4 148 9 171 3 178 3 184 4 192 4 194 11 196 14 198 4 204 5 206 3
=once:2 18 20 5 182 11 206 8
=online:77 24 187 26 206 -4
=only:17 13 69 7 89 7 161 14 162 14 176 8 180 10 206 8
=oops:4 28 40 9 92 15 206 -6
=open:27 8 50 10 107 6 108 16 111 5 173 11 178 10 206 9
=opening:27 16 147 15 206 -6
=option:19 18 53 7 191 12 192 10 193 6 206 -6
=options:6 27 54 16 206 -5
=or:46 13 206 6
=orca:193 24 206 -9
=order:206 9
=ordinary:59 19 206 -5
=original:27 12
=other:1 8 11 9 39 5 58 14 80 13 163 5 188 5 206 -5
=others:206 10
=ounce:206 9
=our:76 12 105 17
=out:6 5 9 7 10 5 12 8 13 10 22 4 26 3 46 14 49 7 50 5 55 5 80 4 101 5 158 6 201 15
=output:169 16 206 -7
=outside:206 19
=oven:206 19
=over:2 12 8 5 11 9 39 8 45 8 52 6 56 6 57 12 127 6 184 8 193 10 206 10
=overall:57 9 127 11
=owes:206 6
=own:73 10 76 12 80 10 193 7
=p:206 5
=pace:149 11 150 17 206 -5
=page:7 19 206 13
=paid:206 13
=pardon:2 15 206 -1
=park:206 9
=part:2 9 21 11 46 4 206 -7
=pass:1 11 206 7
=past:2 7 25 18
=pause:101 25 174 13 206 12
=paying:2 8
=peg:15 5 16 3 40 11
=pegs:15 12 16 7 18 8 63 42 68 26 89 13 122 43 206 -4
=pencil:48 9
=people:74 10 206 18
=per:70 9 206 -5
=perfect:0 9
=performance:57 16
=person:74 11
=personal:127 12 206 -3
=peter:206 5
=phone:206 11
=phrases:6 11 206 -5
=pick:80 7 150 5 163 5 164 11 170 13 189 16 206 -3 207 10
=picks:80 7
=pin:206 12
=pizza:206 4
=place:15 5 16 12 17 5 40 9 48 4 49 8 89 11 105 13
=placed:15 13 17 7 28 9 89 7 91 10 93 6 94 12 206 -6
=places:39 9 80 17
=platform:206 18
=play:0 -2 1 6 11 14 26 4 43 10 55 6 57 9 58 8 59 10 60 4 61 4 62 8 63 8 64 10 65 9 66 5 67 6 68 4 72 5 74 12 76 8 79 7 98 5 128 10 130 9 162 7 169 4 191 11 192 6 193 5 206 7 207 4
=played:25 10 28 3 35 8 36 9 37 9 57 9 127 13 128 19 206 4
=player:74 12 76 20 112 9 113 18 114 20 116 16
=players:74 14 112 31 117 12 142 28 206 -10
=playing:8 11 13 9 74 -7 76 6 102 8 112 12 179 3 206 -5
=plus:89 9 206 11
=pod:206 5
=point:55 5 128 16 206 7
=points:30 3 127 17 137 4 206 -4
=position:33 21 34 22 35 20 39 3 40 7 48 14 49 15 105 6 206 -3
=positions:18 13 36 15 39 10
=possibilities:54 21
=possibility:53 12 206 -2
=possible:53 3 206 -4
=possibly:53 8
=postcode:206 12
=pounds:206 11
=practice:129 27 206 -5
=practise:129 10
=prefer:64 9 191 13 192 15
=present:47 18
=preset:59 9 60 5 61 5 62 10 63 8 64 12 65 9 66 17 67 15 206 -4
=presets:58 16
=press:131 8 176 7
=previous:25 15 28 22 29 11 31 24 33 23 206 -6
=previously:28 13
=print:200 16 206 -7
=problem:206 5
=profile:112 17 113 21 114 21 206 -7
=profiles:112 20 206 -4
=program:13 18 206 -3
=progress:105 19 206 -5
=properly:5 8
=pump:152 14
=push:176 20 178 12
=put:10 7 25 4 28 7 35 5 36 5 40 10 45 3 61 2 92 6 98 10 101 9 151 13 206 11 207 4
=puzzle:11 17 206 -3
=q:13 17
=question:2 17 12 10 206 8
=questions:133 30 147 19 206 -6
=quick:101 16
=quickly:149 -9 150 13
=quiet:3 30 152 15 154 11 206 -7
=quieter:153 22 155 24 206 -3
=quietly:153 13
=quit:3 28 13 15 174 13 206 2
=quite:0 16 1 7 2 12 206 -8 207 12
=race:98 14
=radio:206 17
=raining:206 18
=raise:61 18 152 14 200 9
=random:86 31 206 -3
=range:19 20 206 -4
=rank:117 21 206 -5
=rankings:117 19 206 -6
=rate:57 7 127 5 149 13 150 16 151 18 206 -11
=rather:1 9 40 8 191 11 192 5 206 -4
=read:2 -5 6 13 7 7 8 6 25 12 26 8 27 11 28 9 29 5 30 7 31 8 32 12 35 15 42 17 50 10 100 14 107 15 117 11 127 10 128 8 149 -2 150 11 158 7 171 9 173 3 200 20 206 -11
=reader:167 15 193 21
=reading:3 15 7 34 172 17 206 -9
=ready:1 5 102 11 206 -6
=real:206 13
=really:1 7 55 11 97 32 206 15
=recap:25 11 206 13
=recent:28 17
=reckon:207 15
=recogniser:185 17 206 -5
=recognition:185 10
=recommend:55 24
=record:117 3 127 23 206 -7
=recorded:166 31
=redo:45 14 147 13 206 -6
=reduce:149 16 153 19 201 10 206 -5
=regular:59 10
=remain:54 5
=remaining:9 16 37 14 54 20 100 17 206 -7
=remember:47 5 48 6 49 -3 105 12
=remind:8 3 25 -3 30 3 50 4 206 2
=remote:206 6
=remove:44 5 51 11 99 16 109 4 116 25
=rename:115 25 206 -3
=repeat:2 26 8 6 20 16 25 6 26 15 28 5 29 9 72 8 156 17 206 6
=repeated:20 13 71 17 206 -4
=repeats:20 19 71 26 72 29 206 -12
=repetition:20 10 206 -4
=replace:40 19 206 -4
=replies:161 10
=reset:11 27 52 12 206 -5
=rest:7 26 101 16 174 15 206 -8
=restart:11 23 102 18 147 15 206 -7
=result:17 15 28 16 206 -5
=results:25 11 127 7
=resume:102 26 108 12 206 -5
=retype:45 14 206 -2
=reuse:38 19 39 6 41 14
=reveal:10 32 206 -7
=reverse:80 14
=review:25 7 57 27 206 -3
=rid:44 6 45 4 46 10 52 3 99 12 109 8 206 -4
=right:0 12 1 5 5 -3 15 7 17 9 21 11 23 5 28 7 89 7 90 6 91 8 101 9 206 5
=ring:206 15
=roast:206 8
=robot:206 8
=roles:80 19
=room:206 18
=round:9 5 11 16 26 14 39 12 80 10 129 13 206 -6
=row:25 -5 26 17 27 14 28 5 30 10 31 21 32 22 38 12 41 7 93 13 94 11 95 13 96 12 206 -5
=rows:25 26 29 17 36 15 53 5 134 28 206 -3
=rule:46 8 47 10 49 8 50 5 206 -3
=ruled:46 4 50 20 53 7
=rules:8 33 59 14 73 24 206 -5
=run:2 5 13 15 25 5 102 11 129 11 147 17 206 -8
=running:9 9 100 12
=sad:206 12
=said:0 10 2 12 5 20 25 15 26 5 28 9 92 6 156 9 206 14 207 13
=salt:206 8
=same:20 17 39 9 40 10 41 30
=sandwich:206 9
=sat:206 6
=save:105 29 106 22 107 -5 108 16 109 15 110 12 206 -6
=saved:107 18 108 11 109 12
=saves:107 30 141 25 206 -4
=saving:141 22
=saw:206 9
=say:2 13 5 18 6 13 7 7 16 2 25 7 26 5 28 7 42 4 50 5 100 10 149 3 150 9 152 -4 153 9 156 12 158 12 159 16 161 19 171 5 181 6 182 8 191 5 206 -4
=saying:2 13 172 19 206 -9
=says:206 -4 207 11
=school:206 18
=score:17 9 26 6 28 15 43 13 75 18 80 7 92 17 117 5 127 5 159 8 161 9 162 7
=scored:30 12 92 14
=scores:53 6 117 22 118 5 119 6 120 6 121 5 122 5 123 8 124 6 125 5 126 10 127 15 159 14 206 -4 207 7
=scoring:30 10
=scrap:45 17
=scratch:11 9 45 20 46 9 51 13 206 -5
=screen:167 16 193 14 200 10 202 8 203 6 206 -4
=screwed:92 13 206 -4
=search:36 18 206 -4
=season:206 6
=sec:4 22
=second:3 4 4 14 26 10 40 8 49 6 74 5 101 15 109 6 164 10 170 5 207 5
=seconds:100 18 103 16 206 -3
=secret:18 8 23 15 80 11 97 16 206 -6
=secrets:77 26 78 23 206 -3
=see:0 7 13 23 79 15 200 21 206 13 207 15
=seemed:206 5
=seems:0 7
=seen:206 6
=send:0 6 1 10 43 18 206 -6 207 5
=sending:179 6 206 -2
=sense:53 7 56 8
=sensible:53 4
=separately:181 24 206 -2
=set:11 3 40 10 68 7 70 12 73 9 80 7 98 10 114 9 115 5 147 16 151 4 173 11 206 4
=sets:80 5
=setting:190 13 205 28 206 -6
=settings:173 37 206 -7
=settled:207 10
=setup:147 26 206 -3
=shall:14 12 55 15 206 -3
=she:206 24 207 14
=shoes:206 12
=short:101 12 161 20 206 7
=shortcuts:131 29 206 -10
=shorter:68 5 161 22 206 -5
=shot:206 8 207 5
=should:6 8 14 11 18 11 23 9 40 17 55 12 57 13 128 5 206 9 207 6
=shout:153 19 206 -8
=shouting:153 15 206 -4
=show:6 11 10 11 20 4 25 12 26 10 58 9 79 13 107 6 112 14 117 12 127 12 129 13 173 6 206 -13
=shower:206 10
=shut:3 16 13 11 206 7
=side:206 8
=sides:80 21 206 -4
=silence:3 15 206 -8
=sing:206 9
=single:76 20 90 9
=sister:74 12 206 21
=sits:48 7
=size:18 16 200 9 201 11 206 -6
=skip:12 30 206 -6
=sleep:174 31
=slot:40 6 48 6 49 4
=slow:149 22 150 26 206 -11
=slower:149 34 206 -7
=slowly:149 18 150 -2
=small:55 8 200 19 206 5
=smaller:201 26 206 -5
=smallest:19 12
=so:0 4 1 3 13 4 22 4 25 4 35 2 42 4 50 3 150 5 152 5 153 5 174 5 206 8
=soft:152 20 206 -4
=softer:153 21 206 -3
=softly:153 14
=solo:76 14
=solution:10 15 23 9 206 -3
=solutions:54 5
=solve:10 12 55 11 79 14 80 3 206 -8
=solved:57 7 91 14
=solving:54 5
=some:1 10 6 11 103 7 206 5
=somebody:206 14
=somehow:206 5
=someone:174 5 206 -4
=something:5 16 55 13 60 14 61 6 115 6 206 2
=somewhere:21 8 47 11 89 6 206 -6
=song:206 19
=soon:13 6
=sooner:57 13
=sorry:2 9 40 6 207 5
=sort:6 8
=sorts:58 11
=sound:152 10 153 10 155 6 196 4 197 11 206 -8
=sounds:0 12 130 19 154 7 155 10 196 28 197 19 206 -6
=space:44 21 176 6
=speak:3 13 149 15 150 11 151 16 152 24 153 5 160 20 161 5 171 13 183 15 191 11 206 -3
=speaker:169 16 170 29 206 -7
=speakers:169 32 206 -5
=speaking:3 12 149 9 150 11 172 14 191 25 206 -14
=speech:3 9 144 26 149 11 150 6 151 6 159 10 160 13 161 7 162 4 185 7 191 12 192 9 206 -6
=speed:149 17 150 19 151 9 206 -8
=spell:158 31 206 -4
=spelled:158 12 206 -1
=sphinx:186 27
=spin:206 -3 207 7
=spoke:206 14
=spot:89 12 91 14 206 -2
=stand:9 18 174 13 206 -4
=standard:59 27 118 26 206 -5
=start:11 10 14 6 19 10 27 7 35 10 38 5 40 8 41 7 45 9 49 5 52 11 60 3 63 8 64 5 65 7 66 3 67 4 74 11 98 12 102 8 129 5 175 12
=started:206 12
=starting:27 10
=starts:48 15 206 10
=state:8 10
=statistics:127 23 206 -5
=stats:127 22 206 -3
=status:9 27 206 -4
=steer:55 6
=step:12 8 31 14 32 12
=stick:40 12 206 -4 207 7
=still:37 7 53 16 54 5 148 16 206 -6
=stood:206 10
=stop:3 26 13 19 76 11 99 10 101 8 153 12 172 11 174 10 180 11 183 9 197 17 199 8 206 -2
=stopped:206 8
=store:105 14
=story:25 14 206 10
=straight:12 15
=strange:206 7
=strategies:81 31 206 -7
=strategy:82 21 83 17 84 16 85 15 86 16 87 9 206 -5
=streak:127 12 206 -6
=strike:46 9
=stronger:185 22 206 -5
=strongest:204 11
=stuck:55 9
=student:206 9
=stumped:55 14 206 -3
=submit:1 13 43 22 206 -7 207 8
=successful:30 11
=sugar:206 10
=sugars:206 5
=suggest:55 22
=sum:22 8 206 -4
=summary:25 19 206 -4
=sunny:206 13
=suppose:0 5 206 5
=supposed:14 15 206 -6
=sure:0 8 47 5 180 3
=surprise:206 12
=surrender:10 28 206 -6
=swap:39 17 40 12 80 12 206 -6
=swapped:39 8
=switch:13 2 39 10 40 8 59 6 60 6 62 8 63 7 64 6 65 5 66 4 67 6 80 6 98 9 112 10 113 8 163 6 164 4 169 10 170 5 176 3 188 9 189 4 191 4 192 4 193 4 194 11 195 7 196 10 202 7 204 2 206 6
=switched:39 9
=symbols:69 27
=system:165 31
=t:206 9
=ta:13 14 24 25 206 -5
=table:117 17 206 13
=take:5 11 44 4 46 7 51 9 88 12 99 4 101 8 129 6 136 4 149 17 174 13 183 13 206 -3
=taken:206 8
=takes:206 8
=talk:3 10 6 4 57 6 149 8 150 10 151 6 152 11 153 7 160 15 161 13 174 5 176 14 178 7 183 3 184 9 191 4 206 -8
=talking:3 10 149 8 150 7 151 5 183 7 191 17 206 5
=tap:206 10
=tea:206 12
=teach:128 11 130 8
=team:206 7
=tell:2 -3 7 6 8 3 10 10 19 7 22 12 23 3 25 4 26 6 27 6 28 5 29 6 35 4 37 3 42 3 50 6 58 6 88 12 112 8 117 8 127 4 128 8 131 8 136 5 137 6 140 7 141 5 161 6 173 4 206 4
=telling:206 15
=telly:206 12
=temperature:206 11
=terse:161 18 206 -2
=test:37 4 148 16 206 -5
=tested:37 7
=testing:148 26
=text:200 17 201 15 206 15
=than:20 5 40 8 206 3
=thank:24 24 206 -7
=thanks:24 21 206 -2
=that:0 9 1 7 2 6 3 4 5 8 12 3 17 6 25 -4 31 3 32 4 42 2 43 4 44 6 45 5 51 3 53 -4 57 4 91 7 105 -3 115 3 149 3 158 5 190 8 200 4
=the:25 4 31 4 32 2 36 3 40 5 46 3 58 3 67 3 88 3 100 3 102 4 112 3 117 6 128 3 130 3 154 3 178 3 191 -3 206 8
=their:25 7
=them:17 5 21 8 25 20 36 7 47 7 90 4 91 7 181 9 206 10
=theme:202 19 203 19 204 12 206 -8
=then:206 6
=there:3 6 4 8 6 4 7 8 19 4 20 10 21 9 46 3 47 9 54 5 58 4 72 3 74 5 81 7 89 3 90 9 112 4 129 6 131 4 148 8 169 6 188 4 206 10
=these:90 16
=they:20 10 91 8 206 29
=thing:0 5 1 8 10 6 11 11 17 12 26 12 28 11 30 9 31 15 32 11 37 9 40 5 41 10 43 10 48 4 51 5 60 4 61 4 64 6 80 5 88 10 90 4 91 8 148 4 156 4 206 -3 207 3
=things:6 16 150 6 159 19 161 7 206 11
=think:4 12 10 5 11 6 55 5 80 4 92 5 101 10 206 7
=thinking:3 5 23 14 80 14 97 4 206 -5
=thinks:206 -9 207 13
=this:6 3 8 7 9 5 10 17 11 4 12 11 13 5 17 3 43 9 45 4 51 5 61 -7 64 3 76 4 80 4 90 -1 102 4 105 9 110 5 128 15 190 8 206 3
=those:5 9 17 8 25 29 45 14 52 21 90 9 130 13 206 -6
=thought:206 -8
=through:2 6 25 11 35 10 43 14 50 6 57 9 129 8 130 6 147 3 169 9 206 -6
=throw:10 11 45 13 52 9 55 11 206 -7
=tidy:206 9
=time:1 6 2 8 13 8 60 7 64 6 80 4 90 4 98 12 99 8 100 16 101 13 103 13 128 6 149 9 178 6 180 8 181 11 206 7 207 5
=timed:98 22 206 -4
=timer:98 23 100 12 103 13 206 10
=times:9 9 36 7 104 26 127 7 206 11
=timing:99 15
=to:12 4 13 4 59 3 110 4 113 3 163 -3 191 3
=today:1 14 13 12 206 9
=together:182 12
=toilet:206 7
=told:5 12 92 8 206 6
=tom:206 15
=tomorrow:105 16 206 13
=tone:153 15
=tones:154 11 155 14 162 26 206 -7
=tonight:13 15 206 -6
=too:60 8 61 13 153 -3 154 3 155 5 200 7 201 9 202 12 203 7
=took:206 7
=top:27 8 117 22 206 -5
=total:70 7 90 11 127 8
=totally:0 21 14 11 55 8 206 -5
=touched:37 11
=toughest:62 17
=towel:10 11 206 -5
=town:206 8
=traffic:206 13
=train:206 6
=trial:129 20 206 -3
=tried:25 12 26 7 28 14 35 10 37 20 206 8
=tries:9 21
=triple:206 5
=true:0 26
=try:9 -7 11 11 25 -8 26 -11 36 -7 37 7 40 15 55 15 60 10 62 17 63 9 64 10 65 10 66 4 67 10 68 10 80 -4 88 9 163 9 164 9 206 -1 207 11
=turn:5 5 13 8 14 16 26 9 40 13 61 3 71 5 72 6 80 11 88 9 98 4 152 4 153 4 154 8 155 7 171 4 194 11 195 4 196 7 198 5 202 7 203 6 204 3 206 7
=turned:206 7
=turns:9 22 25 13 70 21 183 18 206 -8
=tutorial:129 27 206 -7
=tv:206 14
=twice:20 15 206 -2
=type:6 13 18 6 28 9 58 5 79 7 171 15 172 7 192 12 206 -5
=typed:42 13 45 6
=types:58 10
=typing:192 31 206 -5
=under:106 10
=understand:2 10 6 16 15 7 17 12 128 7 185 15 206 -10
=undo:5 18 44 13 51 31 206 -8
=unique:20 11 65 35 124 26 206 -7
=unmute:194 19
=unpause:102 20
=unsure:180 15 206 -7
=until:25 11
=untimed:99 33 206 -11
=untried:37 26 206 -3
=unused:37 17
=up:3 6 10 9 11 4 19 3 20 4 25 7 31 17 44 5 61 7 80 6 92 12 114 6 129 4 147 12 150 15 152 16 154 7 173 7 175 12 206 13
=upgrade:185 13
=us:0 10 6 7 11 14 13 3 74 11 75 6 102 13 129 7 174 12 191 3 206 9 207 8
=use:6 3 19 11 36 -3 38 8 43 7 46 5 64 5 68 4 82 14 83 11 84 12 85 12 86 11 87 6 136 3 160 7 162 6 163 4 164 9 169 7 170 6 176 4 185 13 186 14 188 3 189 5 193 3 198 7 202 4 203 4 204 4 206 -6
=used:9 -4 20 4 35 10 36 15 37 12 47 11 206 2
=user:112 16 114 21 206 -8
=users:112 23 206 -3
=uses:47 13
=using:8 8 53 4 64 10 191 16 192 10 193 8 199 11
=usual:59 9 160 19 206 -1
=v:206 5
=valid:19 15 206 -3
=variants:58 20 206 -3
=verbose:159 17 161 12
=verify:53 13 56 11 206 -4
=version:59 7 60 14 61 7 63 13 64 8 206 -4
=versions:58 14
=versus:74 13
=very:24 3 27 31 149 9 150 14 152 16 153 17 206 18
=voice:149 9 150 6 152 11 153 14 163 11 164 22 165 17 166 18 167 11 168 35 191 20
=voiceover:193 21
=voices:163 30 206 -4
=volume:152 24 153 21 206 -8
=w:206 8
=wait:4 29 101 22 206 -11
=waiting:14 11 206 -6
=wake:175 36 206 -12
=wakey:175 24 206 -6
=walk:57 6 129 7 206 8
=walked:206 8
=want:1 -3 6 -9 7 4 11 9 13 5 14 3 23 6 55 -2 59 6 60 6 61 2 62 7 63 6 68 7 69 7 70 4 71 3 72 9 73 4 74 5 76 3 80 8 98 5 105 7 129 3 163 5 181 6 184 5 203 4
=wants:207 16
=war:206 11
=warm:54 15 129 9
=warmer:54 16 206 -5
=was:17 4 23 9 27 6 28 7 57 11 92 3 93 2 97 9 206 8
=wash:206 10
=washed:206 5
=watch:79 22 206 8
=water:206 10
=way:60 12 80 12 90 13 149 6 150 5 152 7 153 6 190 11
=we:8 10 9 5 13 6 14 9 22 14 54 10 101 3 128 8 206 23
=weather:206 8
=week:206 5
=weekend:206 13
=weeks:206 15
=well:0 12 15 12 16 -1 17 4 28 4 57 12 74 4 89 8 91 12 93 5 94 10 152 12 206 12
=were:2 7 8 4 14 16 17 10 23 10 25 3 28 3 29 11 53 10 206 11
=what:0 -4 2 10 6 7 7 6 8 3 14 10 15 5 16 6 19 5 22 6 23 11 25 4 26 3 27 3 28 11 30 3 42 6 50 6 54 3 55 6 100 6 107 3 127 4 128 7 130 4
=when:15 3 30 6 36 9 171 5 180 6 183 6 206 12
=where:9 13 14 11 36 22 57 5 105 13 117 6 206 10
=whether:53 10
=which:6 8 8 13 9 10 17 18 19 9 30 11 35 9 36 12 37 11 50 3 55 9 58 6 81 11 107 -4 112 5 131 9 163 7 169 5 206 -7
=while:101 -9 171 6 176 3 183 5 206 -3
=whirl:207 5
=whisper:185 18
=white:16 20 89 16 202 16 206 -5
=whites:89 12
=who:75 18 80 9 112 15 117 22 206 18
=whole:25 7 45 5 182 20 206 -4
=whoops:4 27 206 -3
=whose:14 24
=why:0 16 17 25 80 10 206 3
=will:0 3 1 4 10 7 20 6 48 6 49 4 53 5 80 3 191 6 192 5 206 10 207 7
=win:10 17 91 8 127 7 128 14 206 -3
=wind:206 5
=window:206 13
=winning:54 7 75 17 206 -10
=wipe:45 17 52 8
=wish:206 4
=with:0 9 7 5 12 6 27 7 39 12 40 5 43 8 48 6 49 3 59 7 63 7 68 3 72 4 74 10 80 4 98 5 132 5 133 4 134 4 135 6 136 3 137 4 138 4 140 4 141 5 142 3 143 4 144 4 145 4 146 7 179 3 191 8 192 5 206 -8
=without:53 10 71 17 99 10
=woman:206 11
=womans:163 11
=won:91 16 206 13
=wonder:53 10 206 2
=wording:160 14
=words:6 11 151 6 161 13 162 8 200 8 201 9 206 -4
=wordy:159 18 161 12 206 -6
=work:38 4 53 7 80 3 128 7 136 5 137 6 140 8 141 10 206 13
=worked:22 12
=working:148 27 206 -11
=works:0 17 128 17 206 -4
=worse:206 11
=worth:53 3 206 5
=would:55 5 206 -3
=write:46 7 47 6 110 12 136 9 206 -4
=wrong:1 16 5 10 16 9 17 6 46 5 51 12 56 6 57 12 89 5 90 8 92 18 115 7 185 8 206 3 207 7
=wrote:50 13 52 8
=x:206 6
=y:0 19 206 9
=yeah:0 30 206 -6
=year:206 17
=yelling:153 10
=yellow:204 14
=yep:0 15
=yes:0 20 3 6 91 16 206 -8
=yesterday:206 8
=yet:1 13 25 4 30 5 36 11 37 16 206 -4
=you:5 3 14 -2 24 4 91 3 148 4 150 4 175 5 206 7
=your:2 19 6 6 23 13 24 3 80 14 88 18 149 14 150 7 151 9 152 8 153 9 163 3 174 11 185 13 192 7 206 13
=yours:206 15
=yourself:2 7 13 7 153 12 183 18 206 -10
=z:206 8
=zip:3 16 206 -6
=zoo:206 5
=zoom:200 16 201 20 206 -6
^_#:4 10 31 11 40 -7 46 10 47 9 48 5 55 -5 68 10 69 9 70 8 74 11 76 8 89 23 101 12 104 5 181 10 206 12
^_#code:206 10 207 24
^_#th:4 8 26 6 27 8 48 10 49 10 101 5 206 -5 207 4
^_$:206 21
^_abort:12 11
^_add:98 7 103 16 114 10 206 5
^_after:206 -4
^_again:2 18 11 8 206 -4
^_all:25 13 90 9 91 17 179 7 182 9 206 -5
^_allow:70 4 72 11 184 6
^_alway:178 9 179 12
^_and:14 9 31 9 32 8 88 7 206 5
^_another:1 11 11 15 55 3
^_answer:23 6 97 6
^_any:37 6 55 11 57 12 206 -4
^_anyon:148 14
^_anyth:7 10
^_as:206 11
^_ask:2 8 206 -2
^_b:206 3
^_back:12 12 44 11 59 4 101 5 206 12
^_backspac:44 13
^_ban:71 13
^_bang:0 18
^_basic:186 12
^_befor:206 9
^_beg:2 4
^_beginner:159 16
^_best:30 14 117 16
^_better:185 13
^_big:90 6 200 9
^_bigger:200 13
^_bingo:91 11
^_blah:206 9
^_board:25 7
^_born:206 4
^_both:74 5
^_braill:198 12 199 9
^_break:57 10 79 12
^_brief:161 24 206 -4
^_bring:38 13
^_bull:66 22
^_bullsey:91 17
^_bus:206 15
^_but:206 3
^_by:191 2 192 4 206 -7
^_bye:13 17
^_c:206 6
^_call:115 7 206 13
^_can:0 5 2 9 6 -4 19 -3 20 7 53 6 55 -5 60 3 61 3 101 5 105 5 158 3 184 3
^_cancel:5 10 12 18 51 8
^_carry:7 7 88 16 102 15 206 -5
^_chance:9 9 206 15
^_change:38 6 40 5 41 6 58 14 61 6 64 3 70 6 80 8 112 7 164 3 188 10 191 7 192 5 193 5 205 6 207 4
^_channel:206 11
^_chapter:206 15
^_check:43 13 53 11 56 10 100 9 148 16 173 11 206 -2
^_cheerio:13 13
^_choose:150 4 163 8 164 6 169 10 170 6 188 12 189 5 207 7
^_clear:45 18 52 13 206 -5
^_clock:98 11 99 6 104 13
^_code:18 14 23 8 46 9 47 3 49 4 54 10 80 8 97 12
^_colour:64 17
^_com:2 13 206 9
^_command:6 11
^_complet:90 6
^_confirm:43 8 179 11 206 -2
^_congratulation:91 12
^_continu:7 14 88 18 102 9 107 12 108 5 206 -5
^_copy:38 9 41 10
^_count:46 5 47 8 54 10 206 -3
^_cover:174 6
^_creat:105 10 114 10
^_cu:154 4 155 6 196 14 197 9
^_custom:73 17
^_damn:206 14
^_dark:203 14
^_deal:11 6
^_decrease:60 12 149 13 153 19 201 9 206 -3
^_delete:44 11 45 16 51 10 52 11 99 8 109 10 116 11
^_digit:9 13 36 5 48 10 49 11 54 9 63 12 67 14 181 19 206 -3
^_disabl:71 11 99 8 172 8 195 12 197 11 199 9
^_do:0 9 1 5 3 8 9 3 11 8 19 10 21 10 50 5 55 -9 64 7 99 9 147 6 149 7 153 6 172 5 180 7
^_dog:206 6
^_download:185 8
^_draft:42 9
^_drop:12 8 46 8
^_duplicate:179 7
^_e:206 8
^_earlier:156 12
^_easier:60 15
^_easy:60 20
^_eat:206 5
^_economy:206 5
^_eh:2 11
^_eliminate:46 11 49 10
^_enabl:72 15 98 10 171 7 194 11 196 12 198 11
^_end:76 16
^_enough:3 14
^_enter:43 12
^_escap:12 9
^_everyon:206 14
^_exactly:91 19
^_excus:2 -3 206 -5
^_expert:62 14
^_explain:8 7 15 8 16 11 17 6 25 10 128 18 130 10 136 13 137 7 140 8 141 11 159 11 206 -4
^_export:110 21
^_extend:103 24 206 -3
^_fals:1 22
^_fast:150 9
^_faster:150 10
^_fewer:161 22
^_find:36 14 206 -3
^_flight:206 3
^_football:206 15
^_for:206 8
^_forget:12 16 46 17 51 9 52 10 206 -3
^_friend:206 -3
^_fuller:159 11
^_game:25 16 58 18
^_get:6 3 11 9 12 6 13 8 44 3 46 11 52 -6 55 8 99 6 102 7 109 4 150 14 185 8 206 8
^_girl:206 7
^_give:4 4 5 6 6 11 7 4 10 6 25 5 28 4 57 5 59 4 62 5 64 3 69 4 70 4 88 4 98 -2 101 10 103 5 106 4 117 7 127 4 128 3 129 4 161 9 206 -8 207 12
^_go:0 9 2 5 7 5 11 2 27 7 31 5 32 9 35 5 43 13 44 3 57 4 60 7 61 13 88 9 107 6 113 4 130 3 149 3 156 11 157 6 174 5 193 6 206 -5 207 4
^_good:13 8 24 12 148 20 206 -5
^_guess:9 9 11 4 31 5 32 9 40 8 60 10 62 9 63 5 64 12 65 5 68 9 80 5 88 27 163 6 206 -7 207 10
^_h:6 18
^_had:25 13 36 13 56 5 57 8 206 11
^_hand:191 13
^_hang:4 13 101 4
^_happy:206 7
^_hard:61 20
^_harder:61 19
^_have:2 13 9 8 11 9 21 12 25 7 36 7 40 9 88 9 174 16 206 4 207 -3
^_he:206 8 207 13
^_head:74 11
^_hear:2 10 13 3 25 11 206 -2
^_hello:148 5 206 1
^_help:6 11 55 9 132 6 133 8 134 9 135 8 136 5 137 6 138 7 139 3 140 9 141 8 142 7 143 7 144 5 145 7 146 5
^_her:206 10
^_hey:148 9 206 9
^_hi:148 7 206 6
^_high:118 5 120 6 121 5 122 4 124 4 125 3
^_higher:152 10
^_hint:55 28 206 -6
^_his:206 12
^_history:13 12 25 12 206 7
^_hold:4 14 101 15
^_how:6 6 9 9 13 4 14 9 17 6 18 9 19 5 28 6 30 5 54 3 57 6 100 8 127 7 128 10 136 5 137 3 140 4 141 3 158 8 173 4 206 6 207 3
^_huh:2 20
^_hurry:150 17 206 4
^_hush:3 13 174 8
^_i:0 10 2 7 10 6 11 3 13 4 14 4 25 -3 28 3 68 3 74 -3 80 2 92 4 191 2 192 3 206 11
^_ignor:12 12 174 9 206 -4
^_import:111 22
^_improv:185 12
^_in:36 11 206 12
^_increase:61 8 150 16 152 14 200 12
^_install:185 6
^_instead:40 9
^_instruction:128 8
^_interest:206 12
^_is:3 15 7 6 9 8 14 16 17 6 18 9 19 10 20 17 21 20 53 9 54 12 56 15 100 3 129 5 148 20 159 4 161 10 206 4
^_it:0 7 12 4 46 15 47 11 48 7 49 3 80 14 91 11 97 17 150 7 152 10 153 5 200 5 201 8 203 5 206 23
^_j:206 9
^_jackpot:91 10
^_jaw:193 10
^_john:206 14
^_k:206 9
^_keep:7 10 47 12 88 20 105 13 153 11 161 7 178 14 190 14 206 -5
^_key:131 15 171 8
^_keyboard:131 13 192 12
^_kill:13 7
^_king:206 8
^_l:206 3
^_la:206 7
^_last:28 24 29 9 48 5 49 5 206 -4 207 11
^_later:157 23
^_leader:117 8 118 3 119 6 121 3 122 3 123 4 125 5 126 6
^_leaderboard:117 3 118 10 119 7 120 12 121 8 122 13 123 8 124 11 125 8 126 8 174 7
^_learn:130 15
^_left:9 6 37 15
^_length:68 6
^_less:60 3 153 10 161 16
^_let:11 3 45 3 70 4 72 9 73 4 80 6 92 4 101 9 181 -2 184 3 206 6
^_light:202 13
^_lik:40 8
^_listen:177 13 178 8
^_local:78 14
^_lock:43 16 48 7 206 -1
^_long:13 10
^_longer:159 11
^_look:36 10 56 7 57 6 206 -3
^_louder:152 16 206 -1
^_lucy:206 16
^_m:206 7
^_make:11 4 40 11 46 7 47 -3 61 4 68 6 70 4 88 5 105 6 114 8 149 5 150 6 153 8 155 5 161 4 200 7 201 7 202 10 203 7 207 7
^_man:206 5
^_many:24 3
^_market:206 4
^_match:75 10
^_mean:15 11
^_meet:206 9
^_menu:6 12
^_microphone:188 8 189 11 194 13 195 3
^_might:0 10 53 9 206 -5
^_mil:90 5
^_minute:4 18
^_misplac:16 7
^_money:206 11
^_mor:7 13 55 9 103 15 149 6 150 8 152 9 159 8 206 -6
^_most:28 7
^_mov:9 7 31 10 32 3
^_much:24 9
^_multiplayer:74 11
^_must:20 6
^_my:25 5 26 6 28 5 80 -2 97 5 107 -3 206 7
^_n:1 11
^_nam:19 11 106 14
^_natur:206 6
^_naturally:0 16
^_new:11 5 59 7 61 3 62 3 63 3 64 5 65 8 66 5 67 5 114 4 206 -5
^_next:7 14 11 17 32 14 34 12 61 8 88 9 206 -3
^_nic:24 12
^_no:1 24 3 10 4 10 13 7 46 4 49 6 99 8 153 6 197 5 199 10 206 14 207 10
^_nobody:206 4
^_non:90 16
^_normal:160 17
^_not:1 21 4 8 12 17 90 12 149 5 152 5 153 2 206 9 207 6
^_note:46 6 47 6 48 4 50 9
^_nothing:90 8
^_now:14 9 80 14 206 6
^_nvda:193 9
^_of:206 20
^_oh:206 8
^_okay:0 17 3 4 206 -5
^_on:192 19 206 2
^_onc:2 12
^_onlin:77 16 187 13
^_only:89 6 161 11 162 8 176 7 180 7 206 -4
^_oop:4 20 40 7 92 17 206 -6
^_open:50 10 107 13 108 13 111 6 173 7
^_option:6 15 54 9
^_orca:193 14
^_pag:206 7
^_pardon:206 2
^_past:25 10
^_pause:101 29 174 9 206 -5
^_pencil:48 10
^_peter:206 5
^_phon:206 4
^_pin:206 9
^_platform:206 10
^_play:11 6 43 13 59 9 60 6 61 6 62 12 63 4 64 4 65 6 66 6 67 7 68 5 71 6 72 6 74 5 76 7 98 4 162 6 169 4 191 5 206 12 207 9
^_player:112 18 113 15
^_position:35 7 48 10 49 10 91 9 206 -3
^_possible:54 9
^_postcod:206 8
^_preset:58 17 59 7 60 4 61 4 62 11 63 10 64 8 65 6 67 3 206 -3
^_previous:25 5 28 4 31 17 33 13
^_pump:152 12
^_push:176 7
^_put:10 6 40 5 61 2 98 5 101 4 151 7 206 15 207 5
^_q:13 17
^_quiet:3 19
^_quieter:153 10
^_quit:3 12 12 18 13 21 46 5 174 6 178 14 190 12
^_rac:98 8
^_rat:151 14
^_reader:193 14
^_ready:102 12
^_recommend:55 13
^_redo:147 7
^_remember:46 7 47 10 48 2 49 8 105 20 206 -4
^_remind:8 4 28 -3 30 4
^_renam:115 12
^_repeat:2 16 8 6 25 6 26 13 28 7 29 7 71 4 72 9 156 10 206 -7
^_restart:11 16 52 6 102 11 147 11 206 -4
^_resume:102 23 108 10
^_reus:38 12 39 6 40 -2 41 8
^_reveal:10 21
^_review:25 5 57 20
^_right:206 -1
^_ring:206 14
^_room:206 15
^_row:25 7 26 11 31 8 32 5 93 9 94 8 95 8 96 12
^_rules:8 16 46 7 47 4 49 10 206 -2
^_run:2 7 25 3 102 9 147 6
^_sam:39 12 40 7 41 21
^_save:105 21 106 14 107 8 110 8
^_school:206 12
^_scor:43 16 117 14
^_scratch:45 18 46 6 51 13 206 -4
^_screen:167 5 193 6 202 3
^_search:36 10
^_second:100 10
^_send:43 16 206 -3 207 10
^_set:11 6 40 3 60 6 68 7 70 9 98 5 114 4 147 12 151 4 206 8
^_setting:173 7
^_setup:147 12
^_she:206 10 207 11
^_should:57 13
^_show:6 8 10 10 13 15 19 12 25 8 37 3 50 7 58 16 79 7 81 6 107 5 112 10 117 7 127 5 129 13 131 9 163 4 169 5 188 5 206 5 207 5
^_shut:3 21 13 15 206 -10
^_sinc:206 12
^_sing:206 10
^_singl:76 14
^_skip:12 17
^_sleep:174 16
^_slow:149 21 206 -4
^_slower:149 13 206 -3
^_smaller:201 10
^_som:1 8
^_somebody:206 13
^_someth:60 14
^_sorry:2 7 4 14 206 -4
^_sound:153 -3 154 13 155 16 162 11 196 10 197 3
^_spe:150 17 206 -4
^_speaker:169 12 170 9
^_speech:151 6
^_spell:158 25
^_standard:59 17
^_start:11 18 45 14 52 10 60 5 63 8 64 5 65 3 66 4 67 5 74 8 98 6 102 4 129 11 175 12 206 -10
^_statistic:8 7 127 14
^_status:9 19
^_steer:55 3
^_step:31 7 32 7
^_stick:40 7
^_stop:3 17 13 -7 76 10 99 11 101 6 153 7 172 7 174 14 180 7 183 7 197 9 199 9 206 4
^_story:25 12
^_straight:12 11
^_strategy:81 17 82 7 83 9 84 8 85 13 86 13 87 6 206 -4
^_submit:43 17 207 4
^_sur:0 27 206 -4
^_surrender:10 13
^_swap:39 13 40 8 80 14
^_switch:40 9 59 6 62 6 65 4 67 3 68 4 80 7 98 6 99 4 112 8 113 5 163 6 169 8 170 3 176 3 188 9 189 4 191 4 192 7 195 3 196 3 202 3 206 7
^_system:165 20
^_ta:13 13 24 21 206 -4
^_tabl:206 15
^_tak:5 9 44 7 46 7 88 11 99 7 101 5 129 6 149 8 174 5 183 11 206 -8
^_talk:57 8 149 10 150 3 151 8 152 5 153 5 160 7 191 15
^_team:206 7
^_tell:2 8 6 7 7 3 10 12 19 7 25 12 26 4 27 6 29 4 32 6 35 7 42 9 58 8 88 5 100 5 112 4 117 7 127 5 128 4 136 3 137 4 140 4 141 3 149 4 150 7 151 7 152 11 153 3 158 8 159 3 160 5 171 5 206 5
^_test:148 20
^_text:200 2 201 4 206 18
^_thanks:24 17 206 -3
^_then:206 5
^_ther:46 7 47 11 48 10 49 5 74 7 89 7 90 10 206 12
^_they:91 7 206 7
^_thing:31 18 206 10
^_think:11 16
^_this:0 14 1 5 3 4 5 6 12 -3 13 5 24 11 51 4 61 -4 89 5 92 4 115 6 150 5 152 4 153 5 206 10
^_throw:45 12 52 2 55 5
^_tim:13 13 98 19 100 9 101 13 175 5 206 7
^_to:206 4
^_tom:206 12
^_too:60 7 149 8 150 7 152 5 153 10
^_total:90 5
^_totally:0 25 206 -2
^_tru:0 17
^_turn:9 5 13 12 26 4 40 10 61 8 72 8 98 11 150 4 152 4 153 9 154 4 155 5 171 3 176 3 198 4 199 4 202 4 203 4 204 3 206 11
^_tutorial:129 19
^_type:192 10
^_undo:5 11 44 12 51 20 206 -4
^_uniqu:65 20
^_unmut:194 14
^_untim:99 18
^_untried:37 19
^_upgrad:185 10
^_use:38 8 41 3 43 10 64 7 68 4 69 3 82 8 83 6 84 5 85 9 86 10 87 3 160 6 162 5 163 3 169 8 170 8 176 4 185 6 186 9 188 5 189 3 191 4 198 4 203 4 204 5 207 5
^_verify:53 12 56 5
^_versus:74 12
^_voic:149 7 152 -5 163 6 164 6 168 23 191 24 206 -5
^_voiceover:193 16
^_volum:152 11 153 7 206 -5
^_wait:4 9 101 13
^_wak:175 24 206 -3
^_wakey:175 12
^_walk:57 8
^_was:17 15 57 23 206 -6
^_wash:206 8
^_watch:79 18 206 8
^_way:90 12
^_well:15 6 91 11 206 -5
^_what:2 9 6 11 8 6 9 6 14 9 17 5 19 4 22 4 23 7 25 6 26 5 27 3 28 5 35 5 37 4 42 6 50 5 54 4 55 8 58 3 81 3 107 3 128 5 130 3 131 3 163 3 206 9 207 -3
^_when:30 5 36 6 206 5
^_wher:9 12 14 10 36 8 117 4 206 19
^_whil:206 9
^_who:75 10 112 15 117 12 206 12
^_whoop:4 19
^_whos:14 20
^_why:0 10 17 17 80 10 206 9
^_will:20 6 53 3
^_with:191 12 192 4
^_without:71 11
^_woman:206 10
^_word:200 6
^_work:38 3 206 13
^_wow:206 13
^_write:46 5 47 8 48 5 110 6 166 16 206 7
^_wrong:92 2 206 -8 207 16
^_y:0 11 206 -4
^_yellow:204 7
^_yes:0 19 3 7 91 14 206 -3
^_you:0 19 1 9 3 7 5 13 10 12 80 6 89 6 90 18 91 11 115 3 149 -3 150 10 152 4 153 10 161 8 175 18 183 6 185 18
^_your:88 20
^_zip:3 9
^_zoom:200 15 201 10
abort:12 14
abort&:12 11
abort_$:12 16
about:0 6 1 -3 2 -8 3 -2 4 8 6 -4 7 -4 8 -2 10 -4 11 -3 12 10 14 -5 17 -3 19 -3 21 15 22 -8 23 -3 24 -2 25 -6 27 -4 28 -7 31 9 35 10 36 -5 37 -2 43 -3 46 10 48 -3 49 -6 50 -11 53 -4 58 -3 80 -3 88 -4 91 -8 97 -3 98 -4 99 -4 100 -4 101 9 102 -3 107 -7 117 -2 128 12 136 10 137 14 140 13 141 12 148 -3 150 -2 156 -2 161 -3 190 -4 206 -3 207 10
about_#:21 26 46 7 55 3 206 -6
about_#code:207 19
about_#th:35 8
about_$:128 20
about_all:46 7
about_another:55 4
about_clock:140 18
about_coach:137 10 206 -2
about_digit:46 7
about_fin:0 12 206 -3
about_good:0 11
about_guess:31 3
about_hint:137 17
about_how:128 2
about_it:4 12 12 18 101 12
about_lovely:0 8
about_my:26 5
about_next:55 8
about_note:136 19
about_position:35 15
about_right:0 13
about_row:31 7 32 3
about_save:141 19
about_small:55 3
about_thing:31 10
about_this:128 9
abov:28 -2 31 27 41 -7 89 -3 206 -3
abov&row&:31 7
abov+row:31 16 206 -3
abov_$:31 16
absent:13 -3 46 20 47 -7 206 -4
absent+as:46 8
absent+count:46 5
absent+eliminate:46 4 206 -2
absent+must:46 6
absent+note:46 7
absent+quit:46 6
absent_$:46 13 206 -2
accept:0 15
accept&:0 11
accept+i:0 12
accept_$:0 14
actual:23 5
actual+answer:23 5
actual+what:23 5
actual_answer:23 5
actually:1 -6 3 -4 5 6 7 10 9 -2 10 -2 11 -3 12 -2 13 4 14 -3 21 -5 22 -4 23 -4 24 4 28 6 36 -3 40 -3 42 -3 43 -5 45 3 49 -8 52 -4 53 -1 55 5 58 -3 59 -3 60 -3 62 -3 64 -5 66 3 67 -3 71 -3 72 -3 79 -3 80 -2 86 3 88 -3 89 10 90 -3 92 -5 93 -5 95 3 97 8 98 3 99 -3 100 -3 101 -4 102 -4 103 -9 105 -2 111 4 115 5 116 -3 127 -6 128 -2 129 -3 131 11 135 8 137 -2 145 3 148 -5 149 3 153 -3 154 -3 158 -4 159 -2 161 -2 162 2 164 -3 168 4 173 6 174 -2 177 -3 181 -2 188 -3 190 -3 191 -6 194 6 195 3 196 -3 206 -3 207 4
actually_#code:97 18 206 -6
add:11 -4 76 -2 88 -4 98 9 99 -6 100 -4 101 -4 102 -5 103 20 112 -3 114 14
add&another&player&:114 8
add&clock&:98 6 103 8 206 -2
add&extra&minute&:103 3
add&limit&tim&:98 6
add&milk&:206 10
add&minute&mor&:103 5
add&minute&mor&som&:103 4
add&player&:114 8
add&tim&:103 7
add+another:114 6
add+clock:98 10 103 8 206 -3
add+extra:103 3
add+limit:98 8
add+milk:206 12
add+minute:103 7 206 -2
add+mor:103 10 206 -2
add+new:114 6
add+player:114 14
add+second:103 4
add+som:103 4
add+tim:98 6 103 12 206 -4
add+user:114 3
add_another:114 6
add_clock:98 20 206 -3
add_milk:206 8
add_mor:103 4
add_new:114 5
add_player:114 15
add_som:103 8 206 -2
add_tim:98 8
add_to:103 20 206 -2
address:6 -2 19 -2 191 -5 206 14
address&:206 5
address&his&:206 5
address+his:206 5
address+what:206 13
address+wher:206 5
address_$:206 8
admit:10 11 13 -2
admit&defeat&:10 8
admit+defeat:10 11
admit+i:10 11
admit_defeat:10 12
afresh:11 14 79 -3
afresh&play&:11 7
afresh+play:11 14
afresh_$:11 7
after:1 4 2 -3 3 -4 6 -8 7 -2 9 -3 10 -2 11 -4 12 -2 13 4 17 -3 19 -3 23 9 28 -2 31 -9 32 19 36 -3 40 -5 43 -4 46 5 48 4 55 -5 58 -2 62 6 80 -4 88 5 90 8 91 -4 97 5 103 -2 112 4 135 3 140 3 148 -3 149 -3 152 -2 158 -3 159 -2 182 3 186 3 191 7 198 -5 199 6 200 -1 201 -2 206 3 207 -2
after&:32 14
after&all&:23 5
after&all&digit&:23 6 206 -3
after&dark&find&into&:206 4
after&down&fell&:206 5
after&guess&:32 11
after&mor&no&seem&she&:206 5
after&row&:32 8
after+all:23 13 206 -3
after+answer:23 5
after+dark:206 5
after+digit:23 7 206 -3
after+down:206 7
after+fell:206 8
after+find:206 7
after+guess:32 21 206 7
after+no:206 5
after+row:32 14
after+seem:206 5
after+she:206 5
after+what:23 14 206 6
after+you:206 -5
after_$:32 13
after_all:23 10
after_it:32 9 206 6
after_she:206 5
after_this:32 20
after_you:206 6
afternoon:0 -4 24 -3 148 13
afternoon&game&good&:148 7
afternoon&good&:148 10
afternoon+game:148 6
afternoon+good:148 16
afternoon_$:148 9
afternoon_game:148 6
again:2 12 5 -4 6 -2 7 -3 8 4 9 -6 11 12 13 -4 19 5 21 5 25 6 26 4 27 -6 28 4 30 -4 31 -6 38 5 39 4 41 6 42 4 46 3 48 -4 54 3 55 -6 57 -2 60 4 63 -2 67 -3 80 -6 88 4 90 7 93 -3 98 -7 101 4 102 6 105 -3 129 4 132 3 135 2 137 3 147 6 152 -2 156 -3 175 4 179 -2 184 3 190 7 192 5 206 5 207 -2
again&:2 20 11 14 25 6 206 5
again&all&go&over&:11 5
again&all&guess&over&:11 8
again&all&old&repeat&result&:25 2
again&all&over&start&:11 3
again&all&theme&:25 5
again&ask&:2 7 206 -2
again&back&note&:50 5
again&by&go&:2 10 206 -3
again&careful&:206 6
again&clock&run&:102 7
again&clock&start&:102 22
again&colour&nam&:19 8
again&colour&sam&up&:20 5 206 -2
again&com&:2 13
again&copy&last&row&:41 3
again&digit&:19 12
again&digit&play&:59 10
again&draft&start&:45 11
again&forget&rules&:8 5
again&go&:11 17
again&go&not&start&:206 8
again&go&open&question&through&:147 5
again&go&over&:2 5
again&go&over&theme&:25 5
again&go&past&:2 5
again&go&theme&through&:25 6
again&go&through&:2 8
again&grew&she&:206 5
again&guess&:28 8 88 18 206 -7
again&guess&last&reus&:41 5
again&guess&last&use&:41 4
again&guess&repeat&:2 4
again&guess&sam&:41 3
again&guess&start&:45 12
again&guess&write&:206 14
again&hear&:2 10
again&him&not&:206 5
again&last&:28 4
again&last&mov&remind&:28 6
again&last&onc&part&:2 5
again&listen&:175 7
again&listen&start&:175 8
again&must&:206 8
again&normally&:160 6
again&normally&talk&:160 5
again&note&:50 5
again&note&open&:50 6
again&note&start&:52 10
again&old&turn&:25 5
again&past&run&:2 5
again&play&:11 7
again&previous&:28 8
again&question&:2 5
again&redo&setup&:147 6
again&remind&rules&:8 5 206 -2
again&restart&setup&:147 8
again&row&:25 4
again&rules&:8 8
again&run&through&:2 7
again&sam&:41 15 206 -5
again&scor&:28 6
again&set&up&:147 5
again&start&:11 18 206 -3
again&theme&:25 3
again&they&:206 3
again+again:11 23 206 -8
again+all:11 9
again+another:39 4
again+as:41 6 206 -5
again+ask:2 11 206 -10
again+back:38 9 50 5
again+bring:38 8
again+by:2 10 206 -3
again+careful:206 9
again+change:38 9
again+clock:102 18 206 -4
again+code:41 6
again+colour:19 11
again+com:2 14 206 -4
again+copy:41 9
again+digit:19 13 20 11 59 11 206 -4
again+draft:45 14 206 -4
again+end:40 12
again+except:39 7
again+explain:8 5 206 -5
again+forget:8 3 206 -2
again+from:38 6 41 -8
again+go:2 13 11 7 26 9 147 3
again+guess:2 -5 11 -18 26 -1 38 -5 41 5 45 6 88 7 206 5
again+hear:2 9
again+him:206 5
again+i:2 7 8 3 19 3 26 8 28 3 206 9
again+last:2 -4 28 8 39 -2 40 10 41 11
again+listen:175 16
again+make:40 8
again+most:28 5
again+mov:2 5 26 9 28 5
again+must:206 10
again+nam:19 9
again+normally:160 15 206 -3
again+note:50 8 52 12
again+old:25 8
again+onc:2 7
again+only:206 4
again+open:50 4 147 8
again+over:2 9 11 6 25 4
again+part:2 5
again+past:2 7
again+play:11 16 59 12 206 -7
again+position:39 6
again+previous:28 11 206 -5
again+question:2 5 147 11 206 -3
again+redo:147 7
again+remind:8 6 206 4
again+repeat:8 7 26 8 206 -5
again+restart:147 10
again+reus:38 7 41 3
again+row:25 10 26 5 38 10 41 7
again+rules:8 17 206 -3
again+run:2 8 102 15 147 4 206 -3
again+sam:20 8 39 7 40 6 41 19 206 -1
again+scor:28 12
again+set:40 6 147 9
again+setup:147 17 206 -3
again+she:206 8
again+start:11 3 38 4 40 4 41 -3 45 15 52 11 102 15 175 10
again+swap:39 13
again+talk:160 7 206 10
again+theme:25 15
again+ther:206 -5
again+they:206 10
again+through:2 9 147 4
again+tim:41 1
again+turn:25 5 26 11 39 -2 206 -5
again+up:20 5 147 8 206 -4
again+use:38 7 41 11
again+way:206 -2
again+what:2 5 8 7 26 7 28 12
again+write:206 14
again+you:2 8 175 5 206 -13
again_$:2 10 8 3 11 10 26 3 28 5 41 4 45 5 88 3 102 5 147 3 175 4 206 9
again_again:11 21 206 -7
again_and:40 15
again_but:39 4 40 8 206 -5
again_except:39 7
again_swap:39 4
again_with:39 5
against:11 -3 25 -3 53 7 74 14 98 11 99 -6 102 -3 206 -5
against&friend&play&:74 4
against&limit&play&tim&:98 6
against&play&:74 10
against+clock:98 8
against+friend:74 7
against+i:74 10 206 -4
against+limit:98 9
against+person:74 5
against+play:74 14 98 7
against+rac:98 9
against+row:53 4
against+tim:98 8
against+verify:53 4
against_$:74 12
against_clock:98 11
against_friend:74 6
against_my:53 4 74 6 206 -4
against_person:74 3
against_tim:98 10
ago:14 -5 22 -4 25 -2 28 12 101 -2
ago&enter&minute&:28 5
ago+i:28 11
ago+minute:28 9
ago+put:28 6
ago+what:28 11
ago_$:28 8
agre:0 13 2 -5 11 -3 53 5 206 -4
agre&:0 8
agre+i:0 14 206 -4
agre+scor:53 8
agre_$:0 7
agre_with:53 7
ahead:0 14 13 -3 24 -4 43 -3 75 7 88 12 206 -4
ahead&go&:0 16 88 3 206 -4
ahead&match&who&:75 6
ahead+go:0 11 88 11 206 -5
ahead+match:75 9
ahead+who:75 10
ahead_$:0 5 88 9 206 -4
ahead_match:75 10
ahead_with:0 13
aim:128 10
aim&:128 11 206 -5
aim+game:128 6
aim+what:128 15 206 -8
aim_$:128 10 206 -5
aim_of:128 6
alarm:40 -2 206 11
alarm+hour:206 4
alarm+minute:206 5
alarm+set:206 7
alarm_for:206 9
algorithm:6 -6 14 -3 19 -4 81 17 206 -3
algorithm&:81 6
algorithm&know&:81 3
algorithm&ther&:81 7
algorithm+know:81 9 206 -2
algorithm+ther:81 9
algorithm+use:81 5
algorithm+what:81 16 206 -4
algorithm+you:81 14 206 -3
algorithm_do:81 17 206 -4
algorithm_is:81 11
all:0 -4 1 3 2 -4 3 -3 4 -2 5 -3 6 4 10 -2 11 5 13 3 15 -6 20 6 23 4 25 14 26 -3 27 -8 39 -2 40 -4 41 4 42 -3 43 -4 45 10 46 4 48 -3 51 -4 52 8 53 4 55 -5 57 -3 71 3 82 5 88 -3 90 11 91 11 92 -5 99 -3 101 7 105 7 112 6 117 -2 130 4 147 3 159 7 172 6 178 6 179 9 180 8 182 11 186 3 200 6 206 4
all&:13 15 25 21 206 2
all&another&digit&:20 5
all&another&digit&make&:71 8
all&another&digit&must&:20 5
all&ask&befor&guess&play&tim&:179 3
all&ask&guess&not&:180 6
all&ask&keep&not&tim&:180 5 206 -4
all&ask&stop&tim&:180 2
all&back&earlier&repeat&result&:25 6
all&back&hear&previous&turn&:25 4
all&barely&hear&:152 5
all&bigger&make&:200 7
all&board&explain&:25 5
all&board&look&:25 3
all&check&duplicate&guess&:179 7
all&check&guess&not&:180 5
all&check&guess&stop&:180 5
all&check&stop&tim&:180 5
all&choic&:6 8
all&code&:182 9
all&confirm&guess&:179 8
all&confirm&not&tim&:180 8
all&delete&:45 12
all&delete&note&:52 11
all&digit&must&uniqu&:20 5
all&digit&onc&:182 5
all&digit&together&:182 5
all&don&:206 6
all&earlier&go&:25 5
all&echo&key&stop&:172 4
all&echo&not&text&:172 4
all&explain&scor&:159 5
all&football&mean&:206 3
all&go&through&:25 5
all&gon&:206 9
all&guess&:25 13
all&hear&not&:152 8
all&history&:25 5
all&hit&no&:90 9
all&hold&:101 5
all&key&stop&:172 4
all&listen&tim&:178 8
all&make&smaller&:201 3
all&menu&:6 6
all&miss&theme&:90 5
all&not&:1 9
all&not&right&:1 5
all&not&theme&:90 5
all&note&restart&:52 5
all&onc&:182 7
all&option&:6 6
all&pause&:101 4
all&play&:25 9
all&player&:112 5
all&position&:91 13
all&profil&:112 5
all&restart&:11 6
all&result&:25 5
all&review&turn&:25 4
all&right&:91 11
all&right&theme&:91 6
all&right&they&:91 8 206 -7
all&row&:25 9
all&save&:105 9
all&scor&:159 15
all&scratch&:45 13
all&sound&:130 6
all&stop&text&:172 5
all&theme&:25 8
all&they&uniqu&:20 5
all&today&:13 4
all&together&:182 4
all&tonight&:13 9
all&user&:112 8
all&wrong&:90 7
all+already:25 5
all+another:20 11 71 11 206 -6
all+answer:23 6
all+ask:179 7 180 9 206 -9
all+away:52 6
all+back:25 11
all+barely:152 5
all+befor:179 5
all+best:25 -3
all+bigger:200 11 206 -3
all+board:25 8 206 -4
all+by:206 4
all+chance:206 5
all+check:179 11 180 9 206 -2
all+choic:6 12
all+clear:52 8
all+code:182 21 206 -1
all+confirm:179 14 180 7
all+delete:45 15 46 10 52 16 206 -4
all+digit:20 11 23 5 71 12 182 12 206 -2
all+don:25 2 206 11
all+down:52 8
all+duplicate:179 13
all+earlier:25 8
all+echo:172 8
all+enough:206 4
all+explain:159 8
all+fit:53 8
all+football:206 6
all+forget:46 9 206 -2
all+from:25 4 206 -1
all+go:25 9 182 11
all+gon:206 11
all+guess:11 6 25 12 179 15 180 10
all+he:206 3
all+hear:25 8 152 12
all+him:206 4
all+history:25 8 206 -4
all+hit:90 9
all+hold:101 13
all+i:6 4 13 -3 25 10 52 6 112 6 152 7 179 7 180 6 182 13 206 -4
all+keep:178 5 180 5 206 -4
all+key:172 6
all+listen:178 16
all+look:25 6
all+make:53 5 71 10 200 10 201 7 206 -4
all+match:53 4
all+mean:130 5 206 6
all+menu:6 11
all+miss:90 8
all+must:20 8
all+no:1 3 90 6 206 -5
all+nois:130 9
all+not:1 6 46 -4 152 5 172 6 180 12
all+note:52 21
all+old:25 7
all+onc:182 16 206 -1
all+option:6 7
all+over:11 11
all+past:25 2
all+pause:101 13
all+play:25 4 179 5 206 -3
all+player:112 9
all+position:91 7
all+previous:25 10
all+profil:112 9
all+repeat:25 10
all+restart:11 13 52 2
all+result:25 10
all+review:25 7
all+right:1 8 91 20 206 -11
all+row:25 17
all+save:105 16
all+scor:159 21
all+scratch:45 13
all+sens:53 5
all+she:206 6
all+smaller:201 7
all+sound:130 8
all+start:11 6
all+still:53 5
all+stop:172 13 180 14
all+text:172 11
all+their:25 4
all+theme:25 14 90 4 91 7 206 -5
all+ther:46 6 206 -4
all+they:20 9 91 7 206 -9
all+through:25 11
all+throw:52 6
all+tim:178 14 179 10 180 13 206 -10
all+today:206 5
all+together:182 13
all+tonight:13 8
all+turn:25 7
all+uniqu:20 12
all+user:112 12
all+way:206 6
all+what:23 8 25 20 130 12 206 -8
all+whil:101 10
all+work:53 6
all+write:52 8
all+wrong:90 13
all+you:90 4 206 -7
all_#:46 11
all_$:1 9 23 10 25 12 45 16 46 4 53 7 101 6 105 8 152 9
all_again:25 7
all_another:20 13 206 -5
all_at:182 14
all_bigger:200 8
all_board:25 11 206 -4
all_choic:6 12
all_code:182 18 206 -1
all_digit:71 14 182 10
all_don:206 10
all_earlier:25 11
all_for:13 17 101 14 206 -9
all_guess:25 14 179 5 180 11
all_have:25 11
all_i:25 4 52 10 206 4
all_in:182 6 206 -1
all_is:20 11 91 5 206 5
all_key:172 6
all_menu:6 10
all_my:25 11 52 4 179 11
all_nois:130 5
all_note:52 11
all_of:25 4 45 11 52 4 91 7 206 -5
all_option:6 7
all_over:11 13 206 2
all_player:112 7
all_previous:25 6
all_profil:112 11
all_right:91 19 206 -9
all_row:25 15
all_scor:25 3 159 16
all_smaller:201 7
all_sound:130 11
all_text:172 13
all_thing:25 16 45 10 206 -3
all_this:25 18 52 4 206 -4
all_tim:178 14 179 7 180 15 206 -9
all_together:182 8
all_uniqu:20 14
all_user:112 13
all_well:91 5 206 15
all_what:25 15
all_wrong:90 17
allow:2 -4 6 10 9 -3 14 -2 19 19 20 6 21 -9 25 -2 40 -6 48 -5 54 -3 70 5 72 18 148 -3 184 8 206 -7
allow&best&digit&:19 4
allow&cut&:184 5
allow&digit&not&repeat&:71 8
allow&duplicate&:20 7 72 9
allow&repeat&:20 4 72 9
allow+best:19 4
allow+cut:184 5
allow+digit:19 7 71 8
allow+duplicate:20 8 72 16
allow+go:70 9
allow+i:6 10 184 5 206 -5
allow+instead:70 9
allow+interrupt:184 8 206 -2
allow+lowest:19 4
allow+not:71 7
allow+over:184 5
allow+repeat:71 6 72 12
allow+repetition:20 7
allow+talk:184 5
allow+ther:20 8
allow+what:6 13
allow+you:184 5 206 -4
allow_#:70 9
allow_$:19 13 20 10 72 4 206 -4
allow_duplicate:72 14
allow_i:184 12 206 -3
allow_repeat:71 9 72 9
allow_to:6 13
almost:9 9 54 -3
almost&out&:9 6
almost+go:9 5
almost+i:9 14 206 -3
almost+out:9 9
almost_out:9 13 206 -3
alon:59 -4 76 7 206 7
alon&back&go&play&:76 8
alon&cat&quit&:206 7
alon&him&quit&:206 7
alon+back:76 7
alon+cat:206 8
alon+go:76 6
alon+him:206 6
alon+play:76 8
alon+quit:206 12
alon_$:76 7 206 11
already:3 11 10 10 19 -2 22 3 25 12 28 -9 36 13 50 -2 148 -3 206 -3 207 -3
already&answer&:10 8
already&answer&reveal&:10 5
already&befor&don&:25 2
already&befor&put&:25 5
already&code&:10 8
already&digit&out&:22 7
already&enough&:3 6
already&find&out&:22 5
already&game&:25 5
already&game&put&:25 4
already&learnt&:22 4
already&out&work&:22 5
already&play&:25 4
already&until&:25 4
already+already:25 4 36 4
already+answer:10 10
already+befor:25 8
already+code:10 9
already+digit:22 6 36 6
already+don:25 4
already+enough:3 13 206 -1
already+find:22 5
already+game:25 8 206 -1
already+guess:25 12 36 2
already+i:10 12 22 7 25 10 36 12 206 -3
already+learnt:22 7
already+out:22 10
already+play:25 5 36 10
already+put:25 8 36 4
already+reveal:10 5
already+row:36 2
already+until:25 4
already+use:36 6
already+what:22 9 25 13 36 -4
already+when:36 6
already+wher:36 5
already+work:22 5
already_$:3 12 10 10 22 7 25 4 36 6 206 -2
already_don:25 3
already_guess:25 6
already_had:25 6
already_play:25 4 36 5
already_put:25 11
already_tell:25 4
already_use:36 7
also:0 14 1 -4 2 7 3 -3 4 6 5 -3 7 -4 10 4 11 7 14 -7 19 -3 20 -3 21 -3 22 -3 24 -2 25 -4 26 4 27 3 28 7 30 -3 32 -3 38 5 40 -5 42 -3 46 -4 47 -3 49 -3 54 -4 55 -5 57 -3 59 6 60 -3 61 4 68 -5 72 -3 77 3 79 -3 80 -8 88 -9 89 7 90 -3 93 -6 99 -3 101 -4 102 -3 105 -6 118 -6 121 4 141 3 146 3 148 -3 149 -4 152 8 153 4 155 -4 159 -3 177 -3 190 5 207 -3
also+black:89 5
also+bull:89 6
also+cow:89 6
also+digit:89 5
also+misplac:89 4
also+plus:89 5
also+quit:89 6
also+right:89 10
also+you:89 7 206 -5
also_#:89 10
also_$:89 6
alway:0 -4 1 -4 2 -2 24 -4 175 -3 177 -15 178 21 179 21 185 13 206 -6
alway&ask&befor&play&:179 6
alway&befor&check&send&:179 5
alway&confirm&:179 11
alway&keep&listen&:178 5
alway&listen&:178 14
alway&mishear&:185 8
alway&misunderstand&:185 5
alway&wrong&:185 7
alway+ask:179 10 206 -2
alway+befor:179 10 206 -2
alway+check:179 9
alway+confirm:179 15
alway+guess:179 4
alway+i:179 15 206 -3
alway+listen:178 24
alway+mishear:185 8
alway+misunderstand:185 7
alway+play:179 9
alway+send:179 6 206 -2
alway+wrong:185 9
alway+you:185 18
alway_$:178 13 179 5
alway_ask:179 12
alway_check:179 10
alway_confirm:179 11
alway_get:185 5
alway_listen:178 20
alway_mishear:185 8
alway_misunderstand:185 10
and:0 -4 1 -6 2 -9 14 14 21 -5 25 4 26 -5 29 -2 31 8 32 6 39 12 41 -3 46 6 47 7 48 -9 49 -4 66 7 83 4 88 14 89 13 91 -4 93 10 94 -4 95 -3 98 4 105 3 125 3 148 -2 168 5 204 5 207 7
and_#:39 13 40 -7 46 10 47 13 89 5 93 14 206 12
and_#th:39 12
and_$:14 27 88 11 89 5 206 -8
and_also:89 13
and_cow:66 11 125 7
and_guess:31 10 32 10
and_hop:206 -6 207 11
and_i:206 11
and_it:89 12
and_make:40 8
and_misplac:16 6
and_no:46 11 206 -4
and_row:31 4 32 6
and_show:206 -2 207 8
and_their:25 7
and_thing:31 11 32 7
and_with:40 10
and_you:80 11
anna:206 4
anna&go&zoo&:206 4
anna+go:206 4
anna+zoo:206 4
anna_will:206 2
annoy:154 -3 155 13 162 -2 197 -5
annoy&effect&sound&:155 4
annoy&sound&:155 9
annoy+effect:155 9
annoy+sound:155 13
annoy_$:155 7
another:0 -3 1 14 2 -3 5 6 9 -3 10 -2 11 24 13 -4 14 -2 19 -6 20 5 25 -2 28 -5 41 -3 58 6 64 -3 69 9 71 10 76 -2 80 8 88 16 98 -3 100 -4 101 -2 103 -3 112 -2 114 12 128 -2 148 -4 163 16 164 -3 168 -4 188 13 191 -3 206 -6
another&:11 17
another&availabl&kind&version&:58 5
another&change&voic&:163 7
another&choose&voic&:163 6
another&code&:11 10
another&code&play&:11 7
another&creat&user&:114 5
another&deal&:11 10
another&difficulty&kind&:58 4
another&digit&:11 9
another&game&:11 8
another&go&:11 2 88 9
another&guess&:88 8
another&guess&make&:88 7
another&guess&next&:88 4
another&guess&voic&:163 9
another&himself&stood&:206 5
another&hint&:55 11
another&lost&:11 8
another&lost&make&:11 5
another&make&turn&:11 4
another&match&:11 6
another&microphone&use&:188 9
another&play&turn&:11 9
another&player&set&up&:114 4
another&someth&:5 4
another&switch&voic&:163 3
another&tim&:1 14
another&turn&:11 9
another&turn&way&:80 12
another&use&voic&:163 5
another&voic&:163 6
another+as:39 4
another+availabl:58 5
another+back:206 8
another+befor:39 2 206 7
another+change:163 11
another+choose:69 5 163 6
another+code:11 18
another+colour:69 11
another+creat:114 6
another+deal:11 9
another+difficulty:58 6
another+digit:11 5 20 6 69 9 71 10
another+except:39 6
another+from:69 4
another+game:11 9 58 7
another+go:11 4 88 13 206 -4
another+guess:88 14 163 6
another+himself:206 6
another+hint:55 11
another+how:54 10 55 3
another+i:5 9 11 8 58 6 69 11 88 10 163 11
another+kind:58 7
another+lost:11 14 206 -8
another+make:71 12 88 4
another+many:54 8
another+match:11 9
another+microphone:188 19
another+mov:88 10
another+must:20 5
another+next:88 9
another+only:69 6
another+play:80 8
another+player:114 15
another+possible:54 7
another+sam:39 6
another+set:114 7
another+som:1 10
another+someth:5 11
another+still:54 7
another+stood:206 7
another+switch:163 5
another+ther:54 4 58 5 163 1
another+they:20 8 206 -5
another+tim:1 20 206 -4
another+turn:11 6 39 6 80 13
another+up:114 7
another+use:69 8 163 5 188 16
another+user:114 10
another+version:58 5
another+voic:163 19
another+way:39 7 80 16
another+what:58 8 88 16 163 7
another+you:58 8 163 5 206 -4
another_$:5 6 11 13 20 7 206 -3
another_code:11 17 54 4
another_colour:69 10
another_digit:11 10 69 7
another_game:11 9 58 9
another_go:11 8 88 6 206 -4
another_guess:88 14
another_hint:55 15
another_kind:58 5
another_lost:11 14
another_match:11 11
another_microphone:188 17
another_mov:88 9
another_next:88 9
another_player:114 14
another_sort:58 4
another_stood:206 7
another_thing:11 14
another_tim:1 21 206 -4
another_turn:11 16
another_user:114 10
another_voic:163 19
another_way:39 6 80 13
another_will:206 8
answer:0 -3 2 -4 4 -2 9 -3 10 10 13 -2 14 -3 18 5 19 -2 23 16 25 -4 28 -3 43 7 54 8 55 -2 58 -3 77 19 78 18 80 3 91 -2 92 8 97 9 100 -5 103 -2 128 -3 153 -1 159 13 160 9 161 8 175 -2 187 -3 206 -3 207 2
answer&:10 16 23 15 54 3 206 -5
answer&back&go&normal&:160 4
answer&back&go&usual&:160 6
answer&befor&put&wrong&:92 5
answer&big&:18 4
answer&brief&:161 8
answer&brief&keep&mor&:161 5
answer&count&possible&:54 6
answer&fridg&:206 6
answer&fuller&:159 12
answer&last&:43 8
answer&last&put&tim&wrong&:92 4
answer&left&many&possible&:54 4
answer&local&:78 14
answer&longer&:159 8
answer&make&tim&up&:80 2
answer&many&ther&:54 5
answer&normal&use&:160 3
answer&onlin&:77 15
answer&play&team&:206 7
answer&use&usual&:160 3
answer&wrong&:92 6
answer+answer:23 8
answer+anyway:23 5
answer+back:160 10
answer+befor:206 -4
answer+big:18 6
answer+brief:161 15
answer+choose:80 5
answer+count:54 9
answer+digit:23 5 54 8
answer+end:23 5
answer+feel:207 5
answer+find:80 5
answer+fridg:206 9
answer+fuller:159 15
answer+gat:206 6
answer+go:160 8 206 -3 207 11
answer+guess:80 5
answer+hidden:23 5
answer+how:18 4 54 10
answer+hunch:207 2
answer+i:10 17 23 8 54 8 80 7 92 9 206 -8 207 4
answer+keep:161 6
answer+know:23 7 206 9
answer+last:43 15 206 -3
answer+left:54 12
answer+local:78 26
answer+long:18 8
answer+longer:159 16
answer+make:80 7
answer+many:54 7
answer+might:53 5
answer+mor:161 5
answer+near:54 2
answer+normal:160 11
answer+onlin:77 29 206 -4
answer+own:80 5
answer+play:206 7
answer+possible:54 5
answer+possibly:53 10
answer+put:92 7
answer+quit:206 -3
answer+reveal:10 5
answer+right:23 6
answer+sur:206 -5 207 -5
answer+team:206 10
answer+ther:54 7
answer+up:10 -1 80 5
answer+use:160 13
answer+usual:160 12 206 -1
answer+what:23 25 206 -6
answer+wrong:92 14
answer+you:80 9 92 10 206 9
answer_$:10 14 18 4 23 10 43 5 53 -2 54 5 77 13 78 14 92 4 159 15 160 9 161 6 207 5
answer_already:10 13
answer_and:80 9
answer_answer:23 8
answer_anyway:23 5
answer_brief:161 3
answer_digit:23 5
answer_earlier:92 4
answer_for:80 2
answer_fridg:206 11
answer_gat:206 9
answer_i:10 4 206 -3
answer_in:23 5
answer_is:18 4 53 -1 54 7 97 7 206 -8 207 4
answer_last:92 5
answer_mor:161 5
answer_possibly:53 10
answer_still:53 3
answer_was:23 14 97 17 206 -11
answer_will:207 6
any:0 -9 1 -6 2 -6 3 8 5 -3 6 -9 7 -5 9 9 10 -3 11 -7 17 -5 19 -3 20 10 21 12 22 -3 24 -3 25 -5 36 7 40 -2 46 8 47 -6 49 -9 50 10 52 -4 53 7 55 11 56 7 57 17 71 -3 72 -5 90 6 91 -2 101 -2 107 7 136 -5 137 -7 141 -2 148 -3 149 -2 150 -3 159 -2 175 -5 177 -3 206 7 207 -4
any_#:21 19 36 9 46 13 206 -14
any_$:90 7
any_colour:37 6
any_duplicate:20 10
any_feedback:57 17
any_go:9 11 206 -3
any_good:53 8 57 15 206 -8
any_help:206 13
any_hint:55 13 206 11
any_idea:55 13
any_mistake:56 6 57 10
any_mor:3 13 9 7 13 7 206 -3
any_note:50 13
any_of:56 15 90 5
any_repeat:20 19 206 -5
any_repetition:20 7
any_review:57 11
any_right:90 3
any_save:107 13
anybody:145 -3 148 18 175 -1 206 -4
anybody&awak&still&:148 4
anybody&listen&:148 4
anybody&work&:148 4
anybody+awak:148 9
anybody+listen:148 10 206 -3
anybody+still:148 7 206 -2
anybody+ther:148 8
anybody+work:148 8
anybody_awak:148 6
anybody_listen:148 5
anybody_still:148 8 206 -3
anybody_ther:148 6
anybody_work:148 6
anyon:0 -3 145 -3 148 13 206 7
anyon&still&ther&:148 5
anyon&who&:206 5
anyon&work&:148 8
anyon+listen:148 8
anyon+still:148 11
anyon+ther:148 5
anyon+who:206 8
anyon+work:148 9
anyon_do:206 5
anyon_still:148 9
anyon_work:148 9
anyth:0 -3 1 -4 2 -5 7 16 10 -5 17 -3 46 -1 55 -2 90 12 97 -2 137 7 148 -5 152 3 206 11
anyth&change&not&:206 6
anyth&cost&hint&:137 6
anyth&els&:7 8
anyth&els&ther&:7 3
anyth&hear&:206 9
anyth&hear&not&:152 11 206 -7
anyth&miss&:90 4
anyth&not&:90 4
anyth&not&right&:90 5 206 -2
anyth+change:206 6
anyth+cost:137 9 206 -6
anyth+els:7 16 206 -7
anyth+hardly:152 5
anyth+hear:152 8 206 8
anyth+hint:137 10 206 -7
anyth+i:152 3 206 11
anyth+miss:90 10 206 -3
anyth+not:90 8 152 7 206 3
anyth+right:90 5 206 -2
anyth+she:206 5
anyth+theme:90 7 206 -7
anyth+ther:7 7
anyth+what:137 5
anyth+you:90 15 206 5
anyth_$:90 7 206 11
anyth_els:7 19 206 -9
anyth_of:90 7 206 -7
anyth_well:152 14 206 -10
anyway:0 -7 1 -3 14 -6 23 14 38 -3 43 15 128 -2 206 4
anyway&:23 4 206 8
anyway&go&:43 6
anyway&guess&use&:43 6
anyway+go:43 11
anyway+guess:43 9
anyway+i:206 9
anyway+play:43 4
anyway+send:43 8
anyway+submit:43 7
anyway+use:43 5
anyway+what:23 14 206 -7
anyway_$:23 9 43 10 206 -2
anywher:21 7 36 7 46 4 47 -4 49 -3 90 -3 206 -6
anywher+ever:36 5 206 -2
anywher+guess:36 6
anywher+i:36 8 206 -5
anywher+no:46 4
anywher+not:46 9 206 -4
anywher+put:36 3 206 -2
anywher+ther:21 7 46 8 206 -4
anywher_$:21 9 36 4 46 8 206 -3
appear:19 -3 20 8 41 -5
appear+digit:20 9
appear+duplicate:20 6
appear+sam:20 3
appear_again:20 8
appear_duplicate:20 3
appl:39 -4 46 -6 47 -4 89 -7 93 -3 206 12
appl_$:206 8
appreciat:0 -9 1 -2 2 -7 3 -6 4 -2 5 -3 6 -8 10 -6 11 -6 12 -8 13 -4 18 -7 20 -3 21 -7 22 6 23 -3 24 18 26 -4 28 -8 30 -4 31 -4 36 -7 37 3 38 3 39 3 40 -3 42 -4 43 -13 45 -7 46 -7 47 8 48 -4 49 3 50 4 51 3 54 5 57 5 60 -2 61 -3 70 -4 71 2 74 -3 76 4 79 -4 80 -4 82 4 85 3 88 -4 91 -11 92 -3 97 -6 98 3 99 -5 100 3 101 -8 102 -3 103 -2 107 -4 112 -2 113 -7 115 3 116 5 120 3 122 -3 124 -3 125 -3 127 -5 128 9 129 8 131 -5 140 6 143 3 148 -4 150 6 153 -7 154 2 158 -5 160 3 161 -3 163 -5 168 12 169 6 171 7 175 8 177 8 178 -3 181 -2 190 -8 192 -6 203 -2 206 -5
appreciat&:24 14 206 13
appreciat&much&:24 10
appreciat+i:24 9
appreciat+much:24 9 206 -4
appreciat_$:24 13
appreciat_it:24 10
around:39 11 40 -5
around+last:39 5
around+position:39 5
around+swap:39 9
around+switch:39 5
around_$:39 6
around_last:39 6
as:0 3 1 -6 2 8 5 -3 8 -3 9 -5 10 -7 12 -4 17 -4 19 5 21 -5 23 -4 28 -7 32 5 36 4 37 -4 43 5 48 4 49 -7 50 5 52 -4 55 -3 61 -4 63 -4 80 -3 81 -2 88 8 89 -3 90 6 91 -3 92 -3 98 -2 101 -2 103 5 105 -7 106 9 107 -3 110 4 111 6 117 -3 122 4 126 -3 127 5 128 -8 135 -3 136 -3 148 6 150 -2 151 4 154 2 157 4 164 4 172 -3 175 -4 177 7 181 3 185 -3 188 -5 191 -7 194 4 196 3
as&:0 11
as&fil&save&:110 6
as&fil&write&:110 8
as&friend&go&:74 7
as&game&save&:106 11
as&government&:206 8
as&key&type&:171 5
as&might&:0 10 206 -5
as&play&who&:112 3
as&position&start&:35 4
as&save&:106 16
as&text&type&:171 4
as&type&:171 7
as+befor:39 1 206 -2
as+colour:35 5
as+copy:38 3
as+count:46 4 47 5
as+digit:35 8 206 -6
as+down:48 4
as+draft:38 5
as+eliminate:46 6
as+end:35 6 40 8
as+except:39 -4 40 5
as+export:110 15
as+fil:110 12
as+friend:74 8 206 5
as+from:38 4
as+game:106 3 110 6 206 -5
as+go:74 8
as+government:206 13
as+guess:35 6 40 5 206 -6
as+i:171 4
as+join:74 5
as+keep:47 5
as+key:171 7
as+last:39 4 40 -1 41 7 48 7 206 -5
as+lock:48 5 206 -2
as+make:48 -3 206 3
as+might:0 11 206 -4
as+note:47 6 48 7
as+off:46 6 206 4
as+only:40 4 206 5
as+pencil:48 5
as+play:112 8 206 -7
as+position:35 6 206 5
as+present:47 5
as+quit:46 7
as+reus:38 5
as+row:38 5
as+rules:47 7
as+sam:40 7 41 9
as+save:106 19 110 6 206 -2
as+start:35 5 38 7 206 -2
as+swap:39 8
as+switch:39 3
as+tak:46 7 206 6
as+text:171 8 206 -3
as+tim:39 -1 41 10
as+type:171 16
as+use:35 6
as+way:39 4 206 3
as+what:35 8 171 11
as+who:112 7
as+work:38 4 206 7
as+write:47 6 110 8
as_#:48 12 206 -3
as_#th:35 5
as_$:106 22 110 5 112 5
as_absent:46 8
as_befor:39 3
as_end:35 5
as_fil:110 10
as_government:206 10
as_i:171 4 206 2
as_in:47 18
as_last:39 4 41 4
as_my:40 5
as_not:46 10
as_out:46 7
as_position:35 6
as_present:47 5
as_start:38 8
as_well:0 23 74 13 206 -11
ask:1 -5 3 -2 4 -2 6 3 11 -4 13 -4 14 -2 17 -2 18 2 27 -4 28 -3 32 5 36 4 45 6 48 -2 49 2 52 -5 53 -5 55 -8 60 4 66 2 80 -3 88 -3 89 7 91 -4 94 -4 97 -3 100 -3 101 -5 104 3 107 3 127 6 149 -4 150 7 153 4 156 -4 157 8 163 5 168 -5 169 -2 174 -2 179 7 180 8 185 4 188 4 205 3 206 9
ask&:2 5 6 12 206 -4
ask&go&not&:206 6
ask&he&tim&:206 6
ask&hint&not&:206 7
ask&history&not&:206 6
ask&know&not&:6 9
ask&last&she&tim&:206 3
ask&last&tim&:206 5
ask&nobody&:206 8
ask&not&only&sur&:180 5
ask&not&only&sur&when&:180 6
ask&not&quit&:206 8
ask+befor:179 10 206 -3
ask+confirm:180 5
ask+els:6 6
ask+guess:180 6
ask+he:206 6
ask+hint:206 11
ask+history:206 5
ask+i:2 -3 6 6 179 5 180 4 206 10
ask+keep:180 5
ask+know:6 6 206 -8
ask+last:206 7
ask+mor:206 -3
ask+nobody:206 14
ask+not:6 10 180 15 206 9
ask+only:180 11 206 -4
ask+play:179 6
ask+quit:206 12
ask+send:179 3 206 -2
ask+she:206 4
ask+sur:180 6 206 -2
ask+tim:180 9 206 6
ask+what:2 5 6 14 206 -11
ask+when:180 5 206 -2
ask+you:2 7 6 4 179 4 180 5
ask_$:2 7 6 12 206 3
ask_all:180 5 206 -3
ask_befor:179 8
ask_for:206 15
ask_her:6 7 206 -3
ask_i:2 10 179 7 180 8
ask_if:180 7 206 5
ask_tim:206 9
ask_to:6 8 206 9
ask_when:180 5 206 -3
ask_with:179 9 206 -2
asleep:0 13 1 4 2 3 3 -5 4 4 5 -5 6 9 7 -3 10 -5 11 -4 12 7 13 -5 14 6 18 -4 19 -5 20 -4 22 -3 23 -4 24 -6 25 -6 26 -3 28 6 31 3 32 -4 36 -4 44 -4 46 -1 47 -3 48 -6 49 4 53 -2 54 -6 55 -5 60 -2 65 -2 68 -9 69 7 72 3 79 3 80 -6 85 4 88 -5 89 -3 91 -6 97 -5 102 -3 107 -3 112 -3 117 -4 128 4 129 -3 130 -3 131 -2 135 3 148 -10 153 -5 154 -3 155 -2 156 -4 159 3 161 -6 162 2 174 7 175 14 177 -2 181 3 182 3 184 -3 189 1 190 -2 194 -2 196 6 200 -2 201 3 203 5 206 -6
asleep&:175 16 206 -5
asleep+you:175 18 206 -9
asleep_$:175 7 206 -5
at:0 1 1 9 3 -3 4 -4 9 -3 10 -6 11 8 12 6 13 -7 21 -3 24 -4 27 -4 29 -2 31 5 36 -3 40 6 42 -3 43 -3 46 -2 47 -2 48 4 49 8 53 -2 63 5 64 3 74 -3 80 2 81 3 88 -5 89 -2 93 4 95 -3 100 4 101 -5 128 -2 140 -2 145 5 150 3 151 10 157 -4 168 -3 174 -3 181 12 182 4 190 7 206 -5 207 -7
at_#:19 11 206 25
at_#code:151 22 206 8
at_#th:49 4
at_$:100 13
at_all:1 14 25 -4 46 5 90 7 152 6 206 -5
at_best:117 6
at_board:25 8
at_end:40 12 48 11 49 11 206 -3
at_front:49 7
at_go:26 8
at_her:206 4
at_i:153 8
at_last:57 7
at_least:47 15 206 -4
at_my:26 5 57 5
at_onc:182 15 206 5
at_position:35 3 49 7
at_start:35 13 40 7 48 13 49 12 206 -10
at_tim:181 19 206 -5
ate:2 -4 206 9
ate&chocolat&:206 4
ate+him:206 6
ate+i:206 10
ate+pizza:206 5
ate_chocolat:206 4
ate_him:206 6
ate_pizza:206 5
attention:0 -3 2 10
attention&not&pay&:2 5
attention+i:2 9
attention+not:2 9
attention+pay:2 8
attention_$:2 7
audio:0 -2 169 17 188 -11
audio&change&devic&:169 7
audio&choose&devic&:169 4
audio+change:169 12
audio+choose:169 7
audio+devic:169 15
audio+switch:169 9
audio_devic:169 13
availabl:19 9 37 -4 50 -4 58 12
availabl&preset&:58 5
availabl+difficulty:58 5
availabl+digit:19 8
availabl+kind:58 5
availabl+preset:58 8
availabl+type:58 5
availabl+version:58 5
availabl+what:19 8 58 13 206 -3
availabl_$:58 11 206 -3
averag:54 -1 127 15 206 -4
averag&:127 11
averag&scor&:127 3
averag+scor:127 4
averag+what:127 12 206 -2
averag_$:127 9
averag_scor:127 4
awak:148 17 206 -7
awak&:148 7 206 -4
awak+still:148 4
awak+you:148 12 206 -6
awak_$:148 12 206 -4
away:0 -3 10 -2 44 6 45 14 52 7 55 -5
away&colour&last&tak&:44 4
away&guess&throw&:45 5
away&throw&:45 5
away+colour:44 5
away+guess:45 9
away+last:44 2
away+note:52 12
away+tak:44 6
away+throw:45 14 52 7
away_all:52 6
away_my:44 5 45 7
away_this:45 9 52 6
b:206 10
b&k&:206 5
b&m&o&:206 3
b+d:206 5
b+i:206 4
b+m:206 6
b+o:206 6
b+you:206 5
b_d:206 5
b_i:206 4
b_is:206 5
back:0 -4 2 -7 4 -6 5 12 9 -2 10 -5 11 -4 12 12 13 -6 14 -3 25 5 26 -6 31 10 32 -7 38 5 42 16 44 16 50 9 52 -3 56 -3 57 4 59 10 61 -2 80 -3 88 -6 91 -3 92 -2 101 8 102 16 107 4 108 5 127 -5 148 -3 149 -3 156 15 157 -4 160 3 196 4 200 -3 206 10
back&:42 13 102 17 206 -8
back&befor&go&:156 4
back&befor&go&messag&:156 5
back&board&go&start&:27 5
back&build&code&:42 5
back&change&last&tak&:51 5
back&classic&rules&:59 5
back&clock&:102 8
back&colour&digit&go&instead&play&:59 3
back&com&later&:105 7
back&com&tomorrow&:105 5 206 -4
back&current&guess&:42 6
back&default&level&:59 5
back&difficulty&go&normal&:59 5
back&difficulty&go&regular&:59 4
back&digit&go&:44 9
back&digit&last&tak&:44 5
back&digit&up&:44 8
back&draft&:42 8
back&earlier&game&go&:107 8
back&game&:102 8
back&game&go&:12 9
back&game&go&save&:107 6
back&go&:5 7 156 14
back&go&level&ordinary&:59 4
back&go&normal&speech&:160 5
back&go&normal&word&:160 6
back&go&own&play&:76 5
back&go&position&:44 5
back&go&row&:31 9
back&guess&:5 6
back&guess&last&tak&:5 7
back&guess&tak&:5 8
back&last&look&play&:57 6
back&last&result&:28 5
back&last&tak&text&:44 11
back&last&turn&:28 5
back&minute&:101 9 206 -5
back&mov&row&:31 5
back&note&:50 10
back&note&open&:50 5
back&note&remind&:50 5
back&out&:12 13
back&past&row&scor&their&:25 4
back&past&turn&:25 6
back&position&:44 9
back&put&:206 14
back&right&:101 16 206 -7
back&row&step&:31 5
back&sound&switch&:196 3
back&sound&turn&:196 5
back&stood&:206 7
back&tak&:5 6
back&text&:206 6
back&turn&:5 6
back+back:42 7 50 6
back+befor:156 6 206 2
back+best:27 7
back+board:27 11
back+bring:38 12
back+build:42 10
back+by:76 5 206 8
back+change:51 8
back+classic:59 12
back+clock:102 11 206 -2
back+code:42 10
back+colour:59 5
back+com:105 8
back+current:42 10
back+default:59 4
back+difficulty:59 9
back+digit:44 16 59 7 108 10
back+down:50 2
back+draft:42 6
back+dy:206 5
back+earlier:25 5 107 7
back+game:12 8 59 5 102 7 107 10 108 11 206 -5
back+go:5 10 12 12 27 6 31 8 44 9 59 5 76 5 107 5 108 9 156 19 160 11 206 -5
back+guess:5 14 25 -1 38 4 42 9 206 -3
back+hear:25 4
back+i:5 12 42 9 50 7 76 -4 102 11 105 6 206 4
back+instead:59 5
back+last:28 9 44 3 51 6 57 12 206 -5
back+later:105 7
back+level:59 9
back+look:57 12
back+messag:156 7
back+minute:101 5 206 10
back+mov:31 13
back+normal:59 6 160 5
back+note:50 16 51 5 206 -2
back+open:50 6
back+ordinary:59 8
back+out:12 15 50 3 206 -5
back+own:76 5
back+past:25 12
back+play:57 8 59 5 76 11
back+position:44 18 206 -3
back+put:206 11
back+regular:59 4
back+remind:50 5
back+repeat:25 8
back+result:25 4 28 10
back+right:101 14 206 -5
back+row:25 3 31 17 38 8
back+rules:59 7
back+save:108 7
back+scor:25 5
back+sound:196 11
back+speech:160 8
back+standard:59 4
back+start:27 6
back+step:31 11
back+stood:206 8
back+switch:59 6 196 7
back+tak:5 16 44 5 51 7 206 -6
back+text:44 8 206 13
back+tomorrow:105 5 206 -4
back+turn:5 9 25 8 28 7 196 10 206 -4
back+up:44 13
back+usual:160 14
back+war:206 5
back+what:50 5 156 5 206 5
back+word:160 8
back_#:31 12 44 9 206 -1
back_$:5 19 25 4 42 10 50 8 101 8 102 12 156 10 206 10
back_all:25 7
back_at:57 8 206 14
back_by:206 9
back_current:42 9
back_digit:44 10
back_guess:5 11 38 6
back_in:101 9 206 9
back_last:28 12 44 1 51 5
back_my:5 3 25 2 38 7 42 5 44 5 50 5 51 6 206 -9
back_note:50 7
back_on:196 9
back_out:12 15 206 -2
back_position:44 20
back_row:31 18
back_this:5 7
back_to:12 8 27 10 42 8 59 14 76 11 102 6 105 5 107 9 108 9 160 10 206 -9
back_up:44 10
back_what:50 8
backspac:44 21 91 -4 148 -4 206 -7
backspac&:44 13
backspac_$:44 9
bad:206 6
bad&match&not&ther&:206 5
bad+match:206 6
bad+not:206 5
bad+ther:206 5
bad_match:206 6
bag:206 11
bag&bring&:206 5
bag&som&:206 4
bag&wher&:206 5
bag+bring:206 5
bag+hand:206 3
bag+i:206 10
bag+som:206 4
bag+wher:206 6
bag+you:206 7
bag_$:206 12
ban:20 -5 71 16 72 -6
ban&digit&repeat&:71 4
ban&duplicate&:71 8
ban&repeat&:71 6
ban+digit:71 10
ban+duplicate:71 12
ban+repeat:71 11
ban_duplicate:71 11
ban_repeat:71 10
bang:0 21 194 -3 196 -5 206 -4
bang&:0 17
bang_on:0 19
bar:176 5
bar&listen&only&position&push&whil&:176 5
bar+i:176 5
bar+listen:176 5
bar+position:176 5
bar+push:176 5
bar+whil:176 5
bar_$:176 5
barely:25 -1 152 8
barely&hear&properly&:152 5
barely+hear:152 8
barely+i:152 7
barely+properly:152 5
barely_hear:152 10
basic:0 -6 2 -2 6 -5 23 -2 55 -3 132 31 133 -3 134 -3 135 -3 138 -4 140 -2 142 -3 144 -3 145 -3 146 -3 148 -4 186 25 187 -3 206 -6
basic&hear&:186 12
basic&help&:132 21
basic+hear:186 26
basic+help:132 30 206 -3
basic_$:132 20 206 -3
basic_hear:186 26
bay:2 -1 12 -3 206 6
bay&door&open&pod&:206 3
bay+door:206 6
bay+open:206 6
bay+pod:206 6
bay_door:206 6
beach:206 4
beach+i:206 4
beach+tomorrow:206 4
beat:2 -2 5 -1 10 17 25 -2 148 -2 206 -4
beat&:10 8
beat&tim&:10 6 206 -2
beat+i:10 17 206 -4
beat+tim:10 5 206 -2
beat+you:10 13 206 -2
beat_i:10 15 206 -3
beaten:0 -4 10 12 206 -5
beaten&:10 8 206 -2
beaten+i:10 15 206 -6
beaten_$:10 15 206 -4
beatl:76 -6 191 -3 206 8
beatl&by&play&someth&:206 5
beatl+by:206 5
beatl+someth:206 8
beatl_$:206 5
beautiful:206 7
beautiful&not&question&ther&:206 5
beautiful+match:206 7
beautiful+not:206 5
beautiful+question:206 5
beautiful+ther:206 5
beautiful_match:206 6
beautiful_question:206 5
bed:13 8
bed&out&:13 6
bed+don:13 5
bed+i:13 7
bed+out:13 3
bed_$:13 8
beer:206 6
beer+i:206 6
beer+iced:206 5
beer+sugar:206 4
beer_with:206 5
befor:0 -2 2 -7 4 -4 5 -5 6 8 7 -7 8 -3 9 -5 20 -3 21 5 22 -8 26 -10 28 3 30 -4 31 15 32 -4 41 -8 42 3 43 -7 45 -4 46 1 49 4 50 -4 52 -3 55 -3 56 3 70 -3 74 3 76 6 83 4 88 -24 90 3 91 -2 96 2 98 -3 99 2 101 -2 102 -6 107 4 110 2 117 -3 132 4 133 3 135 4 138 -2 148 -4 149 -3 150 5 156 10 159 5 161 5 163 3 168 -6 169 4 179 4 188 3 190 6 196 -7 207 -4
befor&:28 11 31 22 156 6 206 -2
befor&fell&they&up&:206 3
befor&forget&:28 7
befor&forget&guess&:28 5
befor&guess&:31 16
befor&messag&repeat&:156 6
befor&not&play&:128 7
befor&put&:28 6
befor&repeat&:156 13
befor&row&:31 12
befor+change:40 4 206 -5
befor+check:179 8
befor+don:25 8
befor+ever:36 8
befor+except:40 4
befor+fell:206 3
befor+forget:28 -5
befor+guess:28 -9 31 10 179 -2
befor+i:25 -5 28 4 128 8
befor+messag:156 8
befor+not:128 6
befor+only:40 8
befor+play:25 4 36 6 128 5 179 10 206 -4
befor+put:25 2 28 3 92 5
befor+remind:28 6
befor+repeat:156 21 206 -3
befor+row:31 10 206 -3
befor+sam:39 2
befor+scor:206 -4
befor+send:179 6
befor+start:40 6 206 -5
befor+swap:39 5
befor+they:206 6
befor+tim:179 6 206 -3
befor+turn:206 -6
befor+up:206 3
befor+use:36 11
befor+way:39 2 206 -2
befor+what:25 3 28 10 31 4 156 16 206 -5
befor+wrong:92 9
befor+you:156 13 179 2
befor_$:25 9 28 15 31 5 36 6 92 6 128 5 156 11 206 -4
befor_another:206 8
befor_but:39 3
befor_except:40 3
befor_it:31 24 206 -2
befor_only:40 7 206 -5
befor_play:179 8
befor_send:179 5 206 -2
befor_they:206 3
befor_this:31 21 156 20 206 -5
beg:2 11 206 -4
beg&pardon&:2 7
beg+i:2 8
beg+pardon:2 10 206 -4
beg_your:2 8
beginner:0 -6 4 -2 11 -4 13 -3 55 -4 60 19 61 -3 62 -2 80 -3 88 -3 101 -2 102 -2 144 -4 159 29 206 -10
beginner&:159 18
beginner&difficulty&next&tim&:60 5
beginner&game&:60 5
beginner&level&new&:60 5
beginner&set&version&:60 8
beginner&speech&:159 8
beginner+code:60 8
beginner+difficulty:60 5
beginner+game:60 13
beginner+i:60 14 159 26 206 -7
beginner+level:60 6 206 -3
beginner+new:60 4
beginner+next:60 10
beginner+set:60 10
beginner+speech:159 13
beginner+tim:60 9
beginner+version:60 4
beginner_$:159 24
beginner_code:60 6
beginner_difficulty:60 5
beginner_game:60 10
beginner_level:60 6
beginner_speech:159 11
beginner_version:60 9
belong:35 -3 40 -5 46 -5 48 14 49 -5 206 -2
belong+last:48 9
belong+position:48 5 206 -2
belong_#th:48 8
belong_in:48 3 49 4 206 -2
belong_last:48 8
below:0 -1 4 -4 26 -7 27 -3 32 18
below&row&:32 11
below+row:32 15
below_$:32 13
best:0 -2 2 -3 9 -3 14 -4 19 5 23 -3 26 -3 27 6 28 -3 30 29 37 -2 42 -2 43 -2 55 7 75 -2 80 -2 82 25 88 -4 112 -5 117 21 156 -4 168 -3 204 8
best&:30 22
best&board&go&:27 8
best&cam&guess&:30 4
best&com&:30 3
best&contrast&mod&:204 4
best&contrast&switch&:204 7
best&contrast&theme&use&:204 6
best&contrast&turn&:204 4
best&digit&:19 10
best&earlier&from&mov&:25 8
best&go&:30 16
best&go&scor&:30 5
best&guess&:30 8 55 8
best&guess&next&:55 6
best&guess&remind&:30 5
best&guess&scor&:30 4
best&hold&who&:117 4
best&john&not&:206 6
best&mov&:55 9
best&mov&scor&:30 5
best&personal&:127 5 206 -2
best&player&:117 11
best&player&who&:117 4
best&row&:30 11
best&scor&:117 12
best&scor&who&:117 5
best&strategy&:82 12
best&use&:82 14
best&voic&:191 10
best&when&:30 8
best&who&:117 9
best&who&write&:117 6 206 -2
best+board:27 13
best+cam:30 6
best+com:30 8
best+contrast:204 11
best+digit:19 17
best+earlier:25 5
best+from:25 6
best+go:27 14 30 14
best+guess:25 -2 30 17 55 11
best+hold:117 9
best+hop:206 -4 207 5
best+i:30 18 117 12 204 5 206 -11
best+john:206 8
best+mod:204 4
best+mov:25 8 55 7
best+next:55 7
best+not:206 7
best+personal:127 10
best+player:117 21
best+remind:30 7
best+row:30 20
best+scor:30 10 117 15
best+strategy:82 32
best+switch:204 6
best+turn:204 7
best+use:82 29 204 4
best+voic:191 10
best+what:19 10 30 19 55 9 127 6 206 -6
best+when:30 12 206 -4
best+who:117 22 206 -12
best+write:117 5
best_#:30 12 117 18 206 -3
best_$:25 6 30 11 82 18 117 6 127 3 191 6 206 4
best_contrast:204 11
best_digit:19 14
best_go:30 15
best_guess:30 20 55 5
best_have:30 11
best_i:30 9 206 -5
best_mov:55 12
best_next:55 5
best_of:19 7 27 12 117 -7
best_player:117 16
best_row:30 12
best_scor:117 17
best_thing:30 14
best_write:117 6 206 -2
better:6 -2 13 -5 55 -1 57 13 128 -3 149 -1 185 20 187 -3 203 -2 204 11 206 9
better&:57 6 206 4
better&chance&:206 4
better&contrast&:204 5
better&contrast&switch&theme&:204 3
better&contrast&theme&use&:204 4
better&contrast&use&:204 5
better&crack&:57 6
better&he&:206 5
better&he&might&:206 5
better&hear&:185 11
better&make&only&:206 3
better&model&use&:185 4
better&play&:57 6
better&recogniser&use&:185 5
better+chance:206 4
better+contrast:204 16
better+don:57 7 206 -2
better+download:185 12
better+he:206 8
better+hear:185 15
better+how:57 12 206 -9
better+i:57 14 204 8 206 7
better+install:185 8
better+make:206 6
better+might:206 4
better+mod:204 5
better+model:185 13
better+only:206 6
better+play:57 9
better+recogniser:185 10
better+recognition:185 5
better+speech:185 5
better+switch:204 5
better+theme:204 7
better+use:185 13 204 6
better+what:57 4
better_$:57 13 206 8
better_contrast:204 16 206 -3
better_hear:185 11
better_model:185 13
better_recogniser:185 10
between:15 -2 16 5 28 -6 75 10 117 -3
between&differenc&misplac&position&:16 5
between&scor&:75 8
between+differenc:16 6
between+i:75 10
between+misplac:16 4
between+position:16 6
between+scor:75 9
between+what:16 6 75 9
between_i:75 11
between_well:16 4
big:9 -4 18 17 26 -3 36 -3 46 -3 54 -4 57 -2 60 -1 90 10 128 -3 190 -2 200 9 201 14 203 -2 206 3
big&:18 10 206 -4
big&guess&:18 7
big&text&:200 13
big&text&too&:201 5
big&too&:201 12 206 -2
big&too&word&:201 3
big&way&:206 7
big+fat:90 12
big+guess:18 11
big+how:18 17 206 -6
big+i:206 2
big+iced:206 5
big+tea:206 6
big+text:200 10 201 7 206 -6
big+ther:206 5
big+tim:206 5
big+too:201 19 206 -9
big+way:206 6
big+word:201 6
big_$:201 15 206 -3
big_fat:90 10
big_iced:206 5
big_is:18 16 206 -5
big_should:18 11
big_text:200 18 206 -7
big_tim:206 5
big_way:206 9
bigger:55 6 88 -3 101 -2 149 -2 200 32 201 -3 206 -5
bigger&:200 11
bigger&board&make&:200 8
bigger&make&:200 11
bigger&make&screen&:200 5
bigger&make&word&:200 5
bigger&text&:200 9
bigger+board:200 8
bigger+hint:55 8
bigger+i:55 3 206 -4
bigger+make:200 21 206 -4
bigger+screen:200 11
bigger+text:200 18 206 -7
bigger+word:200 7
bigger_$:200 21
bigger_hint:55 5
bigger_text:200 18 206 -5
biggest:19 12
biggest&digit&:19 8
biggest+digit:19 9
biggest+what:19 13
biggest_digit:19 10
biggest_of:19 5
bill:206 9
bill&fed&:206 4
bill&seen&:206 3
bill+fed:206 4
bill+seen:206 5
bill+you:206 8
bill_$:206 7
bingo:91 18
bingo&:91 17
bingo_$:91 16
birthday:206 11
birthday&happy&:206 7
birthday+happy:206 8
birthday_$:206 11
black:14 -4 15 18 16 -6 17 -4 19 -7 63 -5 68 -3 89 8 122 -3 130 -3 202 -8 203 19 204 12 206 -3
black&by&digit&mean&:15 1
black&digit&:15 5
black&digit&explain&:15 9
black&digit&mean&:15 7
black&digit&not&understand&:15 3
black&mean&:15 11
black&mod&:203 7
black&mod&switch&:203 7
black&mod&turn&:203 7
black&theme&:203 6
black&theme&use&:203 5
black&yellow&:204 10
black+by:15 1
black+cow:89 7
black+digit:15 19 89 7
black+explain:15 6
black+i:15 10 203 13 206 -2
black+know:15 5
black+mean:15 14
black+mod:203 15
black+not:15 8
black+switch:203 10
black+theme:203 15
black+turn:203 11
black+understand:15 2
black+use:203 10
black+what:15 15
black+yellow:204 17
black+you:15 5
black_$:15 6 204 11
black_and:89 8
black_digit:15 19 89 9
black_mean:15 11
black_mod:203 19
black_theme:203 14
blah:206 12
blah&:206 7
blah+blah:206 15
blah_$:206 13
blah_blah:206 13
board:0 -3 6 -2 10 -2 13 -3 23 -2 25 23 27 10 30 -3 63 -3 66 -4 101 -2 117 9 118 7 119 5 120 9 121 7 122 8 123 4 124 5 125 6 126 6 128 -3 177 -4 200 4 201 5 206 -6
board&:25 12
board&bull&cow&leader&:125 6
board&bull&leader&:125 10
board&colour&leader&:123 8
board&digit&leader&:122 8 126 5
board&easy&leader&:119 8
board&expert&leader&:121 7
board&explain&:25 11
board&go&start&:27 3
board&hard&leader&:120 12
board&leader&:117 20
board&leader&standard&:118 7
board&leader&uniqu&:124 9
board&look&:25 6
board+bull:125 15
board+colour:123 15
board+cow:125 4
board+digit:122 9 126 11
board+easy:119 19
board+expert:121 12
board+explain:25 9
board+go:27 19
board+hard:120 11
board+how:25 6
board+i:25 14 117 -4 206 -4
board+leader:117 11 118 5 119 5 120 8 121 5 122 9 123 7 124 5 125 8 126 4 206 -3
board+look:25 12
board+make:200 8 201 7
board+smaller:201 6
board+standard:118 15
board+start:27 8
board+uniqu:124 14 206 -1
board+what:25 14 206 -6
board_$:25 21 27 13 117 13 206 -5
board_bigger:200 8
board_for:118 7 119 8 120 7 121 8 122 9 123 9 124 8 125 8 126 6 206 -3
board_smaller:201 8
bon:55 12 206 -2
bon&throw&:55 8
bon+i:55 11 206 -2
bon+throw:55 11
bon_$:55 11
book:14 -4 128 -3 206 13
book&:206 8
book+what:206 10
book_$:206 12
born:206 4
born+start:206 4
born+war:206 4
born_in:206 4
both:11 -2 74 7
both&peopl&play&:74 5
both+i:74 8
both+peopl:74 6
both+play:74 8
both_of:74 8
bought:174 -3 206 13
bought&sleep&som&:206 7
bought+i:206 13
bought+shower:206 7
bought+sleep:206 7
bought+som:206 8
bought_shower:206 7
bought_som:206 6
boy:206 4
boy&car&:206 6
boy+car:206 4
boy_was:206 5
braill:1 -3 3 -5 13 -4 146 -6 198 26 199 28 206 -5
braill&:198 21 206 -3
braill&disabl&:199 7
braill&disabl&mod&:199 6
braill&enabl&:198 11
braill&mod&no&:199 6
braill&mod&off&turn&:199 5
braill&mod&stop&use&:199 4
braill&mod&turn&:198 13
braill&mod&use&:198 13
braill&no&:199 11
braill&off&:199 9
braill&off&turn&:199 7
braill&stop&use&:199 11
braill&turn&:198 10
braill&use&:198 13
braill+disabl:199 21
braill+enabl:198 18
braill+i:198 22 206 -3
braill+mod:198 11 199 9
braill+no:199 18
braill+off:199 22 206 -6
braill+stop:199 12
braill+turn:198 11 199 11
braill+use:198 14 199 9
braill_$:198 18 199 19 206 -4
braill_mod:198 10 199 13
braill_off:199 19 206 -5
braill_on:198 16 206 -2
braill_show:198 18
bread:2 -3 206 6
bread&som&:206 5
bread+i:206 7
bread+lov:206 4
bread+som:206 9
bread_$:206 9
break:0 -5 11 -3 13 -5 57 14 79 12 80 -4 91 -2 101 18 103 -3 206 -5
break&:101 6
break&brief&tak&:101 3
break&code&:79 11
break&down&game&:57 3
break&down&mov&:57 5
break&down&play&:57 7
break&small&:101 5
break&small&tak&:101 4
break&tim&:101 9 206 -2
break+brief:101 5
break+code:79 20
break+down:57 14 206 -5
break+game:57 8 206 -3
break+i:79 12 101 17
break+mov:57 7
break+performanc:57 6
break+play:57 6
break+small:101 9
break+tak:101 8
break+tim:101 5
break+you:79 6
break_$:79 5 101 16 206 -3
break_down:57 17 206 -5
break_my:79 14
breaker:80 5 91 -4
breaker&code&tim&:80 5
breaker+code:80 6
breaker+tim:80 6
breaker+you:80 5
breakfast:206 9
breakfast&:206 9
breakfast+what:206 8
breakfast_$:206 8
breather:101 19 103 -2 206 -6
breather&:101 8
breather&brief&:101 5 206 -2
breather&fast&tak&:101 4
breather&small&:101 7
breather+brief:101 6 206 -3
breather+fast:101 12
breather+i:101 21 206 -6
breather+small:101 9
breather+tak:101 11
breather_$:101 19 206 -5
brew:206 5
brew+iced:206 5
brew+medium:206 5
brew+milk:206 5
brew_medium:206 5
brief:0 -3 2 -6 7 -3 9 -2 11 -2 61 -2 80 -3 88 -5 101 9 129 -2 144 -3 149 -2 153 -2 159 -5 161 36 177 -3 190 -5 206 8
brief&:161 15 206 -4
brief&football&:206 6
brief&keep&:161 9
brief&make&:161 8
brief&make&mor&:161 8
brief&messag&:161 7
brief&mor&:161 10
brief&reply&:161 7
brief&rest&tim&:101 5
brief&speech&:161 8
brief&work&:206 9
brief+code:68 5
brief+digit:68 5
brief+football:206 7
brief+i:101 6
brief+keep:161 16
brief+make:161 12
brief+messag:161 10
brief+mor:161 17 206 -4
brief+reply:161 11
brief+rest:101 5
brief+speech:161 10
brief+tak:101 5
brief+tim:101 5
brief+use:68 5
brief+work:206 8
brief_$:161 22 206 12
brief_answer:161 12
brief_break:101 6
brief_breather:101 7 206 -3
brief_code:68 5
brief_messag:161 11
brief_reply:161 13
brief_rest:101 5
brief_speech:161 8
bring:26 -7 31 -5 36 -3 38 11 206 6
bring+guess:38 4
bring+i:206 5
bring+row:38 10
bring_back:38 13
bring_i:206 4
brut:87 18
brut&forc&strategy&:87 7
brut&forc&use&:87 9
brut+forc:87 19
brut+strategy:87 12
brut+use:87 15
brut_forc:87 17
build:10 -2 42 13 80 -3
build+code:42 13
build+i:42 11
build_$:42 7
build_back:42 8
bull:0 -5 11 -5 14 -3 15 14 16 -3 66 30 89 3 117 -4 118 -3 119 -3 120 -4 121 -3 122 -3 123 -3 124 -3 125 23 126 -3 128 -7 206 -6
bull&:15 10 66 13
bull&by&mean&:15 5
bull&cow&:66 13
bull&cow&guess&:66 6
bull&cow&leaderboard&:125 6
bull&cow&play&:66 3
bull&cow&preset&:66 3
bull&cow&start&:66 6
bull&cow&switch&:66 3
bull&game&:66 9
bull&game&new&:66 7
bull&high&scor&:125 12
bull&leaderboard&:125 17
bull&mean&:15 5
bull&play&:66 13
bull&preset&:66 10
bull+by:15 8
bull+cow:66 14 125 7
bull+game:66 20 206 -2
bull+guess:66 11
bull+high:125 13
bull+i:66 13 206 -4
bull+leader:125 13
bull+leaderboard:125 25 206 -3
bull+mean:15 9
bull+new:66 10
bull+play:66 20
bull+preset:66 10
bull+quit:89 5
bull+scor:125 11
bull+start:66 7
bull+switch:66 8
bull+what:15 15 206 -4
bull+you:15 5
bull_$:15 16 66 23 125 17 206 -5
bull_and:66 11 125 10
bull_but:89 6
bull_game:66 18
bull_mean:15 7
bullsey:91 18
bullsey&:91 12
bullsey_$:91 12
bunch:24 15
bunch&:24 8
bunch&ta&:24 10
bunch+many:24 6
bunch+ta:24 12
bunch+you:24 7
bunch_$:24 14
burger:206 4
burger+dark:206 4
burger+roast:206 3
bus:36 -2 46 -3 49 -3 89 -1 97 -6 206 24 207 -7
bus+digit:206 5
bus+his:206 2
bus+tim:206 3
bus+what:206 7
bus_#:206 16
bus_$:206 3
bus_digit:206 7
bus_is:206 13
bus_was:206 4
but:0 -6 1 5 2 -5 4 8 6 -5 7 4 9 -3 10 -6 11 3 12 3 13 -3 14 5 20 -2 21 -7 24 -2 26 -4 28 -4 36 5 38 -8 39 5 40 6 41 -7 42 -2 46 -2 48 -3 53 7 57 -4 74 4 79 -2 89 9 90 -6 91 11 93 -4 97 -3 101 -6 117 -2 127 -3 135 3 148 -3 149 4 152 -5 153 -3 157 3 161 -4 163 4 168 -3 177 -3 187 5 191 3 192 3 193 5 206 6 207 4
but_#:89 5
but_#code:206 -10 207 12
but_#th:39 4
but_$:89 5
but_also:89 4
but_another:206 6
but_change:40 5
but_end:40 11
but_i:206 5
but_in:89 9
but_last:40 9
but_set:40 9 206 -3
but_start:40 10
but_swap:39 12
but_they:206 4
but_wind:206 5
but_with:40 7
button:6 -6 14 -2 19 -7 81 -2 131 19 176 5 206 -4
button&:131 5
button&press&:131 5
button&ther&:131 11
button&use&:131 5
button+hold:176 2
button+i:131 14 176 4
button+listen:176 5
button+only:176 5
button+press:131 6
button+ther:131 11 206 -2
button+use:131 10
button+what:131 18
button_$:176 5
button_can:131 15
button_do:131 11
button_is:131 9
buy:206 10
buy&glass&:206 5
buy&som&tea&:206 5
buy+glass:206 5
buy+i:206 9
buy+sandwich:206 2
buy+you:206 9
buy_i:206 7
by:0 10 4 -7 6 -4 7 -2 9 -3 11 -1 12 -3 13 -6 15 5 17 -7 18 -4 19 -3 24 -3 28 -2 36 -3 40 10 43 -4 45 -2 46 -5 47 -6 48 -4 49 -4 57 -3 59 -2 60 4 68 -4 74 -3 76 8 80 -4 89 3 91 -3 94 -4 97 -3 101 5 111 6 117 -3 126 -6 128 -3 137 4 148 -2 152 -4 153 -3 158 13 163 -4 164 -2 174 12 181 15 190 3 191 10 192 6 195 3 200 -4 206 5 207 -5
by&:0 8
by&digit&:158 11 181 9
by&digit&mean&whit&:16 4
by&good&:0 9
by&key&play&:192 5
by&key&speech&:192 4
by&keyboard&play&speech&:192 2
by&leaderboard&:174 10
by&mean&position&right&:15 6
by&mean&position&wrong&:16 5
by&play&:76 13 191 3
by&play&reader&screen&:193 8
by&play&speech&:191 7
by&text&:158 7
by&voic&:191 13
by+chance:206 5
by+change:40 3
by+cow:16 2
by+digit:158 9 181 18
by+dinner:206 5
by+don:206 4
by+enter:181 5
by+exactly:0 5
by+go:2 8 76 4
by+gon:206 2
by+good:0 13 206 -8
by+he:206 5
by+hour:206 7
by+i:2 6 76 11 181 12 193 3 206 -3
by+key:192 10 206 -2
by+leaderboard:174 17
by+lovely:0 2 206 -4
by+make:40 3
by+mean:15 9
by+minute:206 11
by+oclock:206 3
by+over:206 5
by+play:76 10 191 9 192 5 193 7
by+position:16 4
by+reader:193 8
by+right:15 8
by+screen:193 10
by+seem:0 3
by+someth:206 8
by+speech:191 7 192 3
by+start:206 16
by+switch:40 13 206 -3
by+text:158 13 206 -3
by+theme:181 5 206 -3
by+ther:206 7
by+turn:40 8
by+type:192 8
by+voic:191 11
by+what:15 7 16 7 206 -5
by+whit:16 8
by+you:15 7
by_#:40 7 181 17 206 13
by_#code:206 9
by_$:174 8 206 4
by_beatl:206 8
by_black:15 1
by_bull:15 6
by_cow:16 3
by_digit:158 12 181 11
by_i:0 13 2 7 76 19 206 -10
by_key:192 12
by_keyboard:192 3
by_own:193 3
by_right:15 9
by_screen:193 4
by_speech:191 10
by_tell:191 13 206 -4
by_text:158 15
by_type:192 7
by_voic:191 14
by_whit:16 8
by_wrong:16 7
bye:0 -2 13 23 206 -5
bye&:13 14
bye&good&:13 3
bye+good:13 8
bye_$:13 12
bye_for:13 14 206 -1
c:206 7
c&d&t&:206 4
c+d:206 4
c+n:206 5
c+t:206 7
c+z:206 5
c_is:206 4
c_n:206 4
cak:206 6
cak&call&:206 5
cak+wash:206 5
cak+you:206 9
cak_$:206 8
call:0 -3 5 -3 7 -4 13 9 115 10 174 5 177 -3 206 11 207 -9
call&day&:13 5 206 -4
call&doctor&:206 6
call&els&someth&:115 6
call&friend&:206 11
call&go&listen&not&tak&:174 5 206 -2
call+day:13 11 206 -9
call+dinner:206 5
call+doctor:206 6
call+els:115 12
call+friend:206 15
call+go:174 5 206 -2
call+i:13 10 115 11 174 5 206 2
call+later:206 8
call+listen:174 5 206 -2
call+not:206 7
call+someth:115 11
call+tak:174 6 206 -2
call+tomorrow:206 5
call+you:206 8
call_do:174 5 206 -2
call_doctor:206 6
call_friend:206 11
call_i:115 10 206 10
call_it:13 12 206 -10
call_my:206 5
cam:30 11 46 -6 47 -13 55 -3 206 16
cam+go:30 5
cam+guess:30 5
cam+theme:206 15
cam+what:30 10
cam_$:206 8
cam_best:30 11
can:0 4 5 -4 11 3 19 3 20 5 28 -3 35 -2 43 -3 74 4 152 5 168 4 177 -3
can_#:74 13 206 -3
can_#code:53 21 206 -8
can_all:206 4
can_answer:53 15
can_as:0 19 206 -6
can_barely:152 8
can_better:206 5
can_call:13 8 206 -7
can_code:20 8
can_colour:20 17
can_digit:20 23
can_don:206 5
can_end:13 16 206 -3
can_get:206 11
can_hardly:152 9
can_i:6 12 19 9 55 7 57 5 58 5 73 3 79 2 80 6 101 8 105 6 115 3 129 5 181 5 184 4 206 -4
can_is:53 10 206 9
can_it:20 10 53 12 54 18 60 9 61 16 206 -13
can_listen:175 29
can_make:206 12
can_my:74 23 206 -5
can_not:2 4 10 10 46 6 49 9 149 14 152 11 154 6 185 4 200 18
can_sam:20 11
can_show:206 6
can_stop:3 10 13 7 206 -4
can_ther:20 16
can_they:206 6
can_this:53 13 128 3 206 -11
can_use:19 11 55 13 206 -2
can_wors:206 6
can_you:6 9 148 6 158 7 206 3
cancel:0 -9 1 -2 2 -3 5 20 9 -3 12 29 13 -3 28 -5 41 -4 43 -4 51 12 57 -3 80 -3 88 -4 91 -3 175 -5 206 -6
cancel&:12 19
cancel&change&last&:51 9
cancel&guess&:5 14 206 -1
cancel&guess&last&:5 4
cancel&note&:51 5
cancel+change:51 8
cancel+guess:5 20 206 -1
cancel+last:5 5 51 10
cancel+note:51 8
cancel_$:12 16
cancel_guess:5 7 206 -1
cancel_it:12 18 206 -4
cancel_my:5 13 51 3
cancel_this:5 5 12 14 51 11
capital:206 7
capital&franc&:206 7
capital+franc:206 7
capital+what:206 8
capital_of:206 6
cappuccino:20 -3 202 -3 206 9
cappuccino&chance&duplicate&:206 7
cappuccino+chance:206 7
cappuccino+duplicate:206 4
cappuccino+i:206 5
cappuccino+medium:206 5
cappuccino+milk:206 5
cappuccino_$:206 6
cappuccino_with:206 5
car:47 -3 48 -2 206 20
car&:206 5
car&his&:206 4
car&open&:206 5
car+his:206 4
car+open:206 5
car+ther:206 10
car+what:206 11
car+you:206 11
car_$:206 15
careful:2 -2 206 16
careful&:206 8
careful+i:206 9
careful_$:206 9
careful_again:206 9
carry:0 -4 1 -4 2 5 4 -10 5 4 6 4 7 7 8 -3 9 -2 11 4 12 -3 13 -5 14 8 21 3 25 -4 26 -3 27 4 28 -3 31 -8 32 -3 36 -5 37 2 42 -4 46 6 47 -6 54 -3 56 3 57 -4 59 -6 64 -4 67 9 68 -6 76 -4 78 4 79 -4 80 -3 83 3 88 15 89 7 91 -6 97 -3 98 -10 99 4 101 -9 102 11 110 4 113 4 114 -3 117 -4 118 3 120 3 124 -3 126 -5 127 -3 128 -6 132 -3 134 -3 136 -3 138 -5 140 -3 144 -3 145 -4 148 -13 149 -3 150 5 152 4 156 -8 159 8 160 7 161 -2 168 -4 171 -4 177 5 178 -5 184 -3 188 4 190 -3 191 5 192 -3 193 -4 194 -8 196 -11 198 -5 203 -2 204 -4
carry&:88 14 102 14 206 -4
carry&clock&:102 6
carry&game&:102 7
carry&go&:7 5
carry&ready&:102 9
carry&yes&:0 5
carry+clock:102 3
carry+game:102 13
carry+go:7 6 206 -8
carry+i:102 8 206 5
carry+ready:102 11
carry+yes:0 11
carry_on:7 7 88 13 102 16
cat:14 -2 42 -1 127 -3 206 15
cat&eat&:206 5
cat+eat:206 5
cat+quit:206 8
cat+what:206 8
cat+you:206 7
cat_$:206 7
cat_alon:206 7
chair:46 -1 48 -1 206 13 207 -7
chair+cost:206 5
chair+i:206 12
chair+paid:206 5
chair_$:206 8
champion:112 -3 117 13 206 -4
champion&who&:117 9
champion+who:117 12 206 -4
champion_$:117 10 206 -4
champion_of:117 5
chance:9 19 13 -2 20 -4 36 -2 49 -4 57 -2 67 -2 70 14 100 -5 206 18 207 4
chance&digit&:9 7
chance&don&soon&:206 3
chance&enough&mor&:9 5
chance&good&:206 6
chance&last&:9 5
chance&left&:9 10
chance&left&many&:9 5
chance&left&much&:9 5
chance&left&much&ther&:9 5
chance&mystery&:206 5
chance+digit:9 9
chance+don:206 10
chance+duplicate:206 7
chance+enough:9 5
chance+espresso:206 5
chance+game:70 9
chance+go:9 4
chance+gon:206 3
chance+good:206 11
chance+how:9 8
chance+i:9 17 70 11 206 11
chance+instead:70 6
chance+last:9 6
chance+latt:206 5
chance+left:9 17 206 -5
chance+make:70 9
chance+many:9 5
chance+much:9 7
chance+mystery:206 8
chance+ounc:206 5
chance+over:206 5
chance+play:70 5
chance+singl:206 5
chance+small:206 4
chance+soon:206 6
chance+sugar:206 5
chance+total:70 5
chance+tripl:206 5
chance_$:9 15 70 4 206 -5 207 7
chance_can:206 5
chance_cappuccino:206 5
chance_espresso:206 4
chance_game:70 8
chance_have:9 4
chance_i:206 -3
chance_in:70 5
chance_is:9 7 206 7
chance_left:9 15 206 -4
chance_was:206 9
chance_will:206 8
change:0 -4 1 5 2 -3 5 -2 8 -3 10 -2 12 7 13 -4 26 -6 28 -8 36 -3 38 4 40 12 41 7 44 -3 48 -5 49 -3 51 10 53 -7 58 12 61 4 64 6 68 5 70 10 73 3 76 -3 80 4 92 6 101 -3 112 12 113 5 114 -3 115 7 151 4 164 4 168 -8 169 9 173 -2 188 11 190 11 191 4 192 7 205 16 207 7
change&:12 17
change&colour&:64 5
change&control&voic&:191 7
change&delete&last&:51 7
change&difficulty&:58 8
change&game&kid&next&tim&:60 5
change&game&type&:58 12
change&guess&last&:41 11
change&hard&:61 8
change&hard&mor&:61 4
change&harder&level&:61 5
change&last&row&:41 6
change&last&scor&:92 2
change&last&scratch&:51 5
change&level&:58 10
change&lucy&:206 9
change&microphone&:188 12
change&mod&reader&screen&:193 4
change&nam&:115 9
change&no&:1 5
change&own&rules&:73 5
change&player&:112 10
change&position&:80 8
change&profil&:112 8
change&quit&:190 11 206 9
change&reader&:193 7
change&reader&screen&:193 4
change&rol&:80 5
change&rules&:73 6
change&scor&:92 3
change&setting&:205 18
change&sid&:80 7
change&speaker&:169 9
change&type&:192 9
change&user&:112 12
change&voic&:191 11
change+code:68 5
change+colour:64 10
change+control:191 7
change+delete:51 11
change+devic:169 9 188 10
change+difficulty:58 12
change+digit:40 6 64 3 70 8 113 5 164 4
change+game:58 10 60 5
change+guess:41 15 70 15
change+hard:61 6
change+harder:61 8
change+him:206 6
change+i:1 8 12 8 73 8 92 8 115 5
change+input:188 9
change+instead:40 4
change+into:40 4
change+keyboard:192 10
change+kid:60 6
change+last:40 -3 41 12 51 19 92 5
change+length:68 15
change+level:58 13
change+lucy:206 8
change+microphone:188 17
change+mod:191 3 192 7 193 4
change+mor:61 4
change+nam:115 15
change+next:60 3
change+no:1 15
change+not:206 8
change+only:40 5 206 -5
change+own:73 2
change+player:112 15 113 11 206 -2
change+position:40 9 80 8
change+profil:112 12 113 4
change+quit:190 13 206 9
change+rat:151 10 206 -2
change+reader:193 11
change+reus:40 4
change+rol:80 8
change+row:38 8 40 4 41 7 206 -3
change+rules:73 16
change+scor:92 15 206 -5
change+scratch:51 9
change+screen:193 4
change+setting:205 27
change+sid:80 9
change+spe:151 7
change+speaker:169 15
change+tak:51 9
change+talk:151 6 206 -3
change+they:206 7
change+tim:60 3
change+turn:70 13
change+type:58 9 192 9
change+user:112 12 206 -5
change+version:61 5
change+voic:163 6 164 15 191 11 206 -3
change_#:40 28 206 -5
change_#th:40 8
change_$:51 15 190 11 206 8
change_another:163 6
change_anyth:206 7
change_audio:169 10
change_code:68 6
change_difficulty:58 14
change_digit:40 12 70 9
change_game:58 10
change_guess:70 17
change_him:206 6
change_input:188 11
change_it:206 -7 207 10
change_last:92 7
change_length:68 14
change_level:58 13
change_microphone:188 13
change_my:1 9 12 16 41 10 73 4 115 13 169 11 188 10 206 -5
change_player:112 12
change_position:40 8 80 4
change_profil:112 14
change_rat:151 7 206 -3
change_rol:80 9
change_row:38 13
change_rules:73 9
change_scor:92 7
change_setting:205 25 206 -5
change_sid:80 11
change_speaker:169 10
change_this:92 10 207 12
change_to:61 12 64 7 113 12 164 12 191 7 192 10 193 7 206 -3
change_turn:70 12
change_user:112 9 206 -2
change_your:151 8
channel:206 11
channel_#:206 13
chapter:46 -4 206 20
chapter_#:206 17
chatter:161 14 206 -1
chatter&fewer&:161 6
chatter&less&:161 10
chatter+fewer:161 9
chatter+less:161 10
chatter_$:161 12
check:0 -3 3 -6 5 -6 6 -7 9 5 10 5 11 -4 12 4 14 4 17 -5 18 4 20 -5 21 -4 24 -3 25 -5 26 -3 31 -4 32 -3 34 -3 35 -3 36 -4 37 4 38 -3 43 8 47 -7 48 4 50 -6 51 -3 52 -6 53 5 54 6 55 -2 56 7 58 -3 59 -4 62 -3 63 -4 65 3 67 3 68 -4 69 -3 70 -5 72 -3 74 6 79 -3 80 -2 88 8 91 5 97 -7 98 -3 100 6 101 -2 103 4 105 -2 106 -3 112 -3 113 3 117 -3 122 6 124 -3 126 -6 127 -3 128 -4 134 2 136 -4 138 -3 144 -3 146 -3 148 9 150 -4 152 -4 153 -3 157 5 158 -5 160 5 161 -5 163 -4 168 4 169 -4 171 -3 174 -4 177 5 179 6 180 7 185 -4 188 -6 189 -3 191 -10 192 -3 193 -3 194 -2 202 -3 207 4
check&:43 11 206 10
check&clock&:100 9
check&guess&:43 10
check&microphone&:148 13
check&note&:56 13
check&only&unsur&:180 5 206 -4
check&setting&:173 4
check&tim&:100 7
check+clock:100 10
check+duplicate:179 9
check+guess:43 10 53 5 179 7 180 8
check+hint:206 -3
check+microphone:148 18
check+mistake:56 6
check+not:180 9 206 -10
check+note:56 16
check+only:180 10 206 -6
check+play:179 5
check+possible:53 -6
check+send:179 5
check+setting:173 12
check+stop:180 8
check+tim:100 11 179 8 180 2 206 -11
check+turn:53 3 206 -3
check+unsur:180 9 206 -6
check+use:53 4
check+whether:53 10
check+without:53 8
check+you:180 8
check_#code:53 14 206 -5
check_#th:179 11
check_all:179 7 180 10
check_befor:179 9
check_clock:100 13
check_i:179 3
check_if:53 4 180 8 206 -5
check_it:43 16 206 -4
check_microphone:148 14
check_my:43 10 56 11 148 10 173 4
check_note:56 16 206 -2
check_setting:173 11
check_tim:100 13 206 -9
check_when:180 5
check_whether:53 10
check_with:179 5
cheerio:0 -6 13 21 206 -6
cheerio&:13 6
cheerio_$:13 18 206 -4
cheerio_for:13 11 206 -3
children:127 -7 128 -3 206 15
children&:206 8
children&wher&:206 6
children+his:206 4
children+what:206 11
children+wher:206 6
children_$:206 12
chocolat:0 -6 206 14
chocolat&:206 6
chocolat+i:206 12
chocolat_$:206 12
choic:6 21 10 -2 25 -7 53 -3 54 7 58 -4 206 -5 207 7
choic&:6 16
choic&many&ther&:54 4
choic+go:207 2
choic+how:54 7
choic+i:6 18 206 -3
choic+many:54 8
choic+ther:54 6
choic_$:6 20 206 -4
choic_ther:54 6
choose:0 -5 8 -5 19 4 53 -3 68 -3 69 5 73 8 80 7 97 7 153 -2 163 15 164 5 168 -9 169 15 170 11 188 11 189 10 195 -3 206 -9
choose&colour&:19 5
choose&devic&input&:188 3
choose&digit&turn&:80 8
choose&game&type&:58 5
choose&microphone&:188 10
choose&output&:169 9
choose&pac&up&:150 5
choose&rules&:73 9
choose&speaker&:169 5
choose&voic&:163 13
choose&who&:80 5
choose+code:80 7
choose+colour:19 5 69 4
choose+devic:169 6 188 9
choose+digit:69 4 80 7 164 6 170 7
choose+find:80 5
choose+from:19 4 69 9
choose+game:58 5
choose+i:58 3 69 6 73 12 80 10 97 12 206 -7
choose+input:188 11
choose+microphone:188 12 189 14
choose+output:169 15
choose+pac:150 6
choose+play:69 8
choose+rules:73 13
choose+speaker:169 6 170 15
choose+ther:19 5
choose+turn:80 15
choose+type:58 5
choose+up:150 6
choose+voic:163 17 164 11
choose+what:19 11 58 4 163 5
choose+who:80 9
choose+you:80 3 206 -5
choose_#code:97 8 206 -5 207 6
choose_#th:164 5 170 8 189 12
choose_$:19 6 58 4 163 5
choose_another:163 4
choose_answer:80 5
choose_audio:169 4
choose_code:80 6
choose_digit:80 10
choose_from:19 4 69 10
choose_input:188 9
choose_it:80 9
choose_microphone:188 11 189 6
choose_my:169 12 188 5
choose_output:169 18 206 -7
choose_rules:73 12
choose_speaker:170 9
choose_to:163 6
choose_up:150 6
choose_voic:163 13 164 4
choose_your:163 5
cinema:206 6
cinema&go&tomorrow&:206 5
cinema+go:206 5
cinema+i:206 6
cinema_tomorrow:206 6
classic:8 -2 50 -3 59 13 102 -5
classic&difficulty&switch&:59 5
classic+difficulty:59 8
classic+game:59 6
classic+go:59 7
classic+level:59 4
classic+rules:59 6
classic+switch:59 5
classic_difficulty:59 8
classic_game:59 8
classic_level:59 3
classic_rules:59 7
clean:206 8
clean&door&:206 5
clean&window&:206 3
clean+curtain:206 6
clean+door:206 11
clean+window:206 3
clean+you:206 14
clean_curtain:206 3
clean_door:206 12
clean_window:206 3
clear:0 -8 1 -4 10 -5 12 -3 13 -7 14 -3 25 -3 28 -5 45 24 50 -7 52 17 56 -6 91 -4 136 -6 206 4
clear&:45 15
clear&not&:206 9
clear&note&:52 14
clear&put&:45 6
clear+down:52 6
clear+go:206 5
clear+i:45 21 52 8 206 8
clear+not:206 10
clear+note:52 21
clear+put:45 6
clear+what:45 6
clear+write:52 3
clear_$:45 9
clear_all:52 7
clear_it:45 12 206 9
clear_my:52 9
clear_note:52 13
clear_of:52 7
clear_this:45 9 206 -4
clear_what:45 5
clock:0 -3 1 -3 2 -4 3 -3 6 -4 9 -2 11 -11 13 -6 14 -3 24 -3 40 -4 74 -3 98 24 99 20 100 21 101 14 102 21 103 14 104 16 128 -7 140 24 150 -2 174 -3 196 -3 206 -3
clock&:98 14 100 20 140 7 206 -3
clock&continu&:102 9
clock&delete&:99 13
clock&disabl&:99 8
clock&enabl&:98 13
clock&explain&:140 11
clock&extend&:103 10
clock&hat&:99 7
clock&help&:140 19
clock&hold&:101 13
clock&left&:100 8
clock&minute&stop&:101 7
clock&no&:99 10
clock&not&:99 10 206 -2
clock&off&:99 12
clock&off&switch&:99 10
clock&off&tak&:99 8
clock&off&turn&:99 9
clock&pause&:101 14
clock&play&:98 10
clock&put&:98 11 206 -4
clock&rac&:98 6
clock&restart&:102 17
clock&resume&:102 9
clock&set&:98 8 206 -4
clock&start&:98 15
clock&stop&:99 7 101 6
clock&switch&:98 10
clock&turn&:98 16
clock&work&:140 12
clock+continu:102 12
clock+delete:99 20
clock+disabl:99 19
clock+enabl:98 17
clock+explain:140 23
clock+extend:103 16
clock+hat:99 10
clock+help:140 28
clock+hold:101 12
clock+how:140 19 206 -4
clock+i:98 16 99 17 140 17 206 -8
clock+left:100 12
clock+longer:104 6
clock+minute:206 7
clock+no:99 13
clock+not:99 12 206 -6
clock+off:99 23 206 -5
clock+pause:101 14
clock+play:98 17
clock+put:98 15 206 -7
clock+rac:98 13
clock+restart:102 16
clock+resume:102 18
clock+run:102 12 206 -3
clock+set:98 13 206 12
clock+start:98 16 102 12 206 -4
clock+stop:99 8 101 14 206 -3
clock+switch:98 13 99 10 206 -4
clock+tak:99 10
clock+tim:104 20 206 -4
clock+turn:98 15 99 11 206 -5
clock+what:100 30 206 -6
clock+work:140 14
clock_#:104 6
clock_$:98 18 99 18 100 16 101 8 102 15 103 19 140 17 206 -10
clock_again:102 23 206 -4
clock_at:100 12
clock_for:101 12 206 13
clock_off:99 21 206 -3
clock_on:98 23 206 -9
clock_tell:100 14
clock_tim:104 21 206 -6
clock_work:140 16 206 -4
closer:54 16 206 -5
closer&:54 8 206 -4
closer+i:54 14 206 -5
closer_$:54 9
coach:4 -4 6 -4 133 -3 134 -3 135 -3 137 28 138 -3 142 -3 144 -3 145 -2 146 -3 159 -2 206 -2
coach&:137 8
coach&explain&:137 11
coach&help&:137 17
coach+explain:137 12
coach+help:137 22 206 -4
coach+i:137 24 206 -5
coach_$:137 21
coat:206 8
coat&:206 8
coat+wher:206 5
coat_on:206 9
code:0 -6 1 -2 2 -3 6 -3 9 -2 10 7 11 8 18 11 19 -2 21 7 23 12 25 -2 40 -3 41 7 42 5 47 10 54 12 68 7 79 14 80 13 91 10 97 7 139 7 158 3 182 11 206 -5 207 3
code&:10 10 23 18 79 7 80 4 91 15 206 -5
code&count&possible&:54 7
code&crack&:79 5
code&crack&right&:91 5
code&crack&type&:79 5
code&digit&left&:54 4
code&digit&many&:18 5
code&digit&much&:18 4
code&digit&much&ther&:18 3
code&digit&possible&:54 10
code&find&right&:91 5
code&guess&:80 8
code&guesser&:80 6
code&help&maker&:139 15
code&know&:23 3
code&last&:28 8
code&left&:54 10
code&length&:18 11
code&make&:42 8
code&make&up&:80 7
code&maker&:80 18
code&many&:54 6
code&nail&:91 4
code&new&:11 9
code&not&:5 5
code&out&spell&:158 9
code&repeat&ther&:20 8
code&right&:91 -6
code&sam&:41 8
code&submit&:43 6
code&type&:79 5
code&up&:10 4
code&yes&:91 4
code+colour:18 4
code+contain:21 9 47 7
code+count:54 11
code+crack:79 7 91 5
code+digit:18 6 54 8 55 4 68 15 90 8
code+end:49 10
code+find:91 5
code+go:182 5
code+guess:68 4 80 7 91 3
code+guesser:80 8
code+hard:61 5
code+help:139 25
code+hid:80 2
code+how:18 9 54 8
code+hunch:207 3
code+i:5 6 10 9 11 6 23 3 42 10 68 5 79 14 80 8 182 8 206 -8 207 11
code+know:206 -7
code+last:28 11
code+left:54 18
code+length:18 16
code+long:68 7
code+longer:68 7
code+make:42 9 68 4 80 9
code+maker:80 14 139 15
code+many:54 8
code+might:53 5
code+much:18 7
code+must:47 13 48 10
code+nail:91 3
code+new:11 14 61 5
code+no:46 13
code+non:90 2
code+not:5 8 46 10 49 9 90 4 206 -8
code+onc:182 5
code+out:158 10
code+play:11 6 68 7
code+possible:54 11
code+repeat:20 4
code+right:23 10 91 5
code+sam:20 6 41 18
code+set:11 4 68 7
code+siz:18 9
code+somewher:47 4
code+spell:158 10
code+start:48 10 49 10
code+still:53 5
code+submit:43 8 206 -3
code+sur:47 4 207 8
code+ther:18 3 20 8 21 -3 46 7 47 -7
code+tim:60 -2 61 5 80 8
code+together:182 6
code+turn:80 12
code+type:79 11
code+up:10 4 11 3 80 11
code+use:46 -2 47 13 68 -4
code+what:18 8 23 18 28 6 55 8 206 -5
code+yes:91 12
code+you:79 13 91 10 206 -6
code_#:68 3
code_$:10 5 11 16 18 8 21 6 23 3 41 10 46 3 47 10 53 6 54 10 55 3 68 8 79 10 80 9 91 11 182 5 206 -6
code_again:41 5
code_already:10 9
code_at:182 4
code_breaker:80 3
code_can:46 3 49 10 54 4
code_contain:21 8 47 8
code_do:46 7 49 4
code_for:47 4 80 10
code_have:20 6 21 11 47 -6
code_i:5 9 28 10 42 15 206 -3
code_in:43 9 182 7
code_is:97 10 206 -3 207 6
code_left:54 17
code_length:18 14 68 3
code_maker:80 14 139 15
code_must:48 10
code_of:68 8
code_out:158 6
code_right:91 7
code_start:48 12
code_to:68 7 79 9
code_together:182 6
code_use:47 9
code_was:23 19 97 11 206 -6
code_will:46 8
code_with:68 7
codemaker:80 13 206 -4
codemaker&:80 12
codemaker+i:80 17 206 -5
codemaker_$:80 16 206 -5
coffe:206 9
coffe+i:206 8
coffe+iced:206 7
coffe+make:206 5
coffe+ounc:206 4
coffe+small:206 4
coffe+you:206 3
coffe_$:206 8
cold:206 11
cold&:206 10
cold_$:206 10
colour:0 -4 2 -4 6 -3 9 -4 10 -2 11 -3 17 7 18 4 19 19 20 14 25 -3 28 -3 35 4 37 12 44 7 48 5 49 2 54 -6 55 -4 59 4 64 30 69 16 74 -2 80 -2 81 -3 117 -5 123 22 127 -4 148 -2 190 -5 206 -5
colour&:19 11 64 17
colour&delete&last&:44 3
colour&digit&guess&instead&:64 6
colour&digit&instead&:64 5
colour&digit&instead&use&:64 4
colour&digit&not&:64 7
colour&digit&not&use&:64 5
colour&end&use&:35 3
colour&favourit&:206 5
colour&game&:64 12
colour&game&new&:64 6
colour&game&play&:64 3
colour&game&switch&:64 5
colour&guess&:19 5 37 -4 64 6
colour&guess&not&:37 6
colour&guess&start&:35 6
colour&high&scor&:123 10
colour&instead&:64 4
colour&instead&play&:64 3
colour&last&off&tak&:44 3
colour&leaderboard&:123 15
colour&left&:37 8
colour&left&still&test&:37 4
colour&many&:18 5 19 6
colour&many&ther&:19 7
colour&many&type&:18 8
colour&mod&:64 8
colour&mod&play&:64 5
colour&mod&start&:64 5
colour&mod&switch&:64 4
colour&nam&use&:19 5
colour&not&touch&:37 5
colour&not&use&:37 7
colour&play&:64 12
colour&play&tim&:64 7
colour&play&use&:64 5
colour&play&version&:64 4
colour&possible&:19 6
colour&preset&:64 11
colour&repeat&:20 15
colour&repeat&sam&:20 5
colour&right&:17 6
colour&start&version&:64 3
colour&switch&:64 4
colour&ther&:19 8
colour&untried&:37 11
colour&use&:19 4 64 13
colour&version&:64 4
colour+delete:44 9
colour+digit:59 11 64 13
colour+duplicate:20 6
colour+end:35 9
colour+favourit:206 10
colour+from:69 4
colour+game:64 18
colour+guess:19 4 35 6 64 14
colour+high:123 17
colour+how:18 10 19 10
colour+i:19 9 20 6 35 5 37 7 64 19 69 13 206 -10
colour+instead:59 9 64 13
colour+last:35 3 44 11 49 6
colour+leader:123 15
colour+leaderboard:123 27
colour+left:37 14
colour+many:18 9 19 12
colour+mod:64 16
colour+much:18 2
colour+nam:19 11
colour+new:64 8
colour+not:37 6 49 9 64 12 206 -4
colour+off:44 7
colour+only:69 7
colour+play:59 9 64 18 206 -5
colour+position:35 5
colour+possible:19 5
colour+preset:64 11
colour+repeat:20 21
colour+right:17 10
colour+sam:20 12 206 -3
colour+scor:123 16
colour+start:35 9 64 11
colour+still:37 5
colour+switch:59 4 64 11
colour+tak:44 7
colour+test:37 6
colour+ther:19 19 37 -3 206 -2
colour+tim:64 13
colour+touch:37 7
colour+type:18 9
colour+untried:37 18
colour+up:20 6 206 -2
colour+use:35 5 37 4 64 13 69 7
colour+version:64 12
colour+what:17 11 19 19 35 8 37 6
colour+you:19 9 206 -7
colour_$:19 12 20 5 37 7 44 5 59 6 64 19 69 15 123 21
colour_again:19 8
colour_can:19 17
colour_do:18 20
colour_game:64 19
colour_had:35 5
colour_have:35 6 37 7 48 7
colour_i:19 8 35 7 37 6
colour_instead:64 21
colour_is:17 11 18 12 19 6 20 6 37 5 48 5 49 3 206 -3
colour_mod:64 13
colour_not:64 13
colour_repeat:20 15
colour_show:20 6 206 -2
colour_thing:64 15
colour_this:37 10 64 8 206 -2
colour_to:69 5
colour_version:64 14
colour_was:17 6
colour_will:49 7
com:0 -7 1 -5 2 6 3 -3 4 -7 7 -3 8 -3 9 -5 11 -7 12 -5 13 4 14 6 15 -4 17 11 18 -4 19 -4 21 6 22 -4 23 4 25 4 30 6 32 -3 40 -5 42 -3 43 -4 45 9 46 3 48 10 55 -5 57 -4 61 -5 74 11 76 -3 79 -3 80 3 90 -2 91 -4 98 -4 99 8 100 -4 101 -6 102 -4 103 -2 105 6 112 -3 117 -3 128 -4 129 -3 131 4 132 -2 134 -3 135 -3 136 -3 140 -3 141 -3 144 -3 145 -3 146 -4 148 -7 150 -5 153 -3 154 -3 157 -6 158 -4 161 -2 163 -3 168 5 175 3 177 -3 191 4 192 -3 193 -5 194 -3 198 -4 199 4 200 -3 206 3 207 -8
com&:14 5 17 13 206 16
com&good&they&:206 6
com&he&:206 9
com&quit&:30 8
com&tim&up&:80 3
com+he:206 10
com+how:17 19 30 4 206 6
com+i:30 4 80 3 105 7
com+last:48 17
com+later:105 8 206 -4
com+mor:20 5
com+next:14 4
com+not:49 5
com+onc:206 5
com+quit:30 11
com+she:206 11
com+than:20 4
com+they:206 8
com+tim:80 7 206 -4
com+tomorrow:105 6 206 -4
com+up:80 7 206 -4
com+what:14 10 30 3 206 -6
com+why:206 6
com+you:206 -3
com_#th:48 8
com_$:14 13 17 12 30 8 206 7
com_again:2 21 206 -7
com_at:49 6
com_back:105 9 206 -5
com_her:206 20
com_in:49 6
com_last:48 14
com_next:14 7
com_up:80 7
command:2 -2 6 28 14 -4 19 -3 54 -3 88 -5 206 -8
command&:6 19 206 -3
command&ther&:6 11 206 -3
command+i:6 17 206 -3
command+know:6 8
command+ther:6 11 206 -3
command+what:6 15 206 -6
command+you:6 6
command_$:6 22 206 -5
command_is:6 8 206 -3
company:153 -5 206 7
company+down:206 6
company+turn:206 6
company_turn:206 5
complet:90 10
complet&miss&:90 10
complet+miss:90 11
complet_miss:90 8
completely:0 -3 13 -3 14 8 55 8
completely&lost&:14 6
completely&nowher&:55 5
completely&stuck&:55 5
completely+i:14 13 55 7
completely+idea:55 4
completely+lost:14 11
completely+nowher:55 6
completely+out:55 4
completely+stuck:55 6
completely_get:55 7
completely_lost:14 13
completely_out:55 4
completely_stuck:55 6
confirm:0 9 1 -6 3 -5 5 -3 12 -4 13 -6 24 -3 25 -5 43 16 45 -3 91 -5 99 -4 178 -3 179 20 180 16 190 -2 206 -7
confirm&:0 9 43 6
confirm&keep&not&:180 5
confirm&stop&:180 8
confirm&unsur&when&:180 6
confirm+confirm:180 15
confirm+guess:179 17 180 -4
confirm+i:0 12 180 4 206 -6
confirm+keep:180 8
confirm+not:180 9 206 -5
confirm+off:43 6
confirm+stop:180 13
confirm+tim:180 14
confirm+unsur:180 10 206 -2
confirm+when:180 10 206 -1
confirm_$:0 10 180 10
confirm_all:179 12 180 8
confirm_alway:179 10
confirm_it:43 12 206 -4
confirm_my:43 6
confirm_to:180 15
confirm_when:180 9 206 -2
congratulation:91 18 206 -3
congratulation&:91 10
congratulation_$:91 15
constantly:177 -12 178 18
constantly&keep&listen&:178 6
constantly&listen&:178 11
constantly+keep:178 7
constantly+listen:178 18
constantly_$:178 17
contain:0 -4 2 -3 11 -3 19 10 21 6 26 -2 40 -4 46 6 47 16 48 -5 49 -6 55 -1 206 -12
contain+guess:206 -6
contain+must:47 5
contain+not:46 17
contain+row:36 7
contain+sur:47 7
contain+theme:36 3
contain+what:36 8
contain_#:19 9 21 3 36 3 47 12 206 -5
contain_any:21 8
contain_for:47 13 206 -7
continu:0 -6 1 -2 2 -3 3 -3 4 -4 6 -2 7 19 10 -2 11 -5 12 -3 13 -7 24 -4 25 -3 55 -2 57 -3 60 -2 67 -3 80 -3 88 14 98 -3 99 -4 101 -3 102 22 105 7 106 -3 107 15 108 9 109 -5 128 -5 148 -3 149 -2 157 -6 206 -8
continu&:7 5 88 18
continu&earlier&game&:107 3
continu&game&:102 16
continu&game&old&:107 3
continu&game&save&:107 9
continu&go&:7 4
continu&later&:105 12
continu&play&:102 10
continu&ready&:102 9
continu&tomorrow&:105 8 206 -4
continu+digit:108 6
continu+earlier:107 9
continu+game:102 12 107 11 108 8
continu+go:7 9
continu+i:102 14 105 10 206 -7
continu+later:105 14
continu+old:107 8
continu+play:102 17 206 -4
continu+ready:102 9 206 -4
continu+save:107 6 108 11
continu+tomorrow:105 13 206 -6
continu_$:88 20 102 8
continu_clock:102 7
continu_earlier:107 9
continu_game:102 10
continu_go:7 9
continu_it:105 11 206 -5
continu_my:102 5 107 7
continu_old:107 5
continu_play:102 17
continu_save:108 14
continu_tell:7 14 206 -3
continu_this:102 15 105 6
contradict:53 11 206 -7 207 -5
contradict+hint:53 6 206 -4
contradict_$:53 4
contradict_hint:53 6 206 -5
contrast:7 -3 82 -4 149 -1 202 -3 203 -4 204 27 206 -2
contrast&high&theme&use&:204 5
contrast&high&turn&:204 6
contrast&mod&mor&:204 5
contrast&mod&mor&use&:204 5
contrast&mor&:204 8
contrast+high:204 10
contrast+i:204 20 206 -5
contrast+mod:204 15
contrast+mor:204 19
contrast+switch:204 11
contrast+theme:204 12
contrast+turn:204 12
contrast+use:204 13
contrast_$:204 17 206 -4
contrast_mod:204 16
contrast_theme:204 11
control:6 11 128 -6 164 -5 191 10
control&:6 8
control&go&voic&:191 5
control+go:191 6
control+how:6 13
control+i:6 11
control+voic:191 9
control+you:6 7
control_$:191 10
control_this:6 7
control_you:6 6
copy:13 -1 26 -10 28 -7 38 18 41 12
copy&guess&last&:41 9
copy+guess:38 13 41 12
copy+last:41 17
copy+row:38 11 41 3
copy_guess:38 12
copy_my:38 8 41 15
copy_row:38 12
correctly:0 19 90 -2 91 -4 148 -1 185 -2 206 -5
correctly&:0 14
correctly&hear&:0 5
correctly+hear:0 8
correctly+you:0 21 206 -6
correctly_$:0 18 206 -4
cost:18 -6 22 -3 46 -1 55 -3 137 14 206 14
cost&hint&:137 8
cost&hint&point&:137 5
cost&much&:206 5
cost+dollar:206 3
cost+egg:206 3
cost+hint:137 15 206 -7
cost+how:206 11
cost+much:206 7
cost+point:137 6
cost+pound:206 4
cost+what:137 9
cost_#:206 10
cost_#code:206 5
cost_$:137 7 206 7
cost_anyth:137 8 206 -2
cost_point:137 6
count:1 -3 2 -4 3 -3 4 5 5 -3 6 -3 7 -2 9 -5 10 -3 13 5 14 2 15 8 18 -3 19 -3 21 -3 22 6 23 3 25 6 36 -2 37 -6 41 -4 42 -3 45 -2 46 4 47 5 48 -3 50 -5 53 3 54 7 57 -3 60 -2 61 5 67 -4 68 1 80 5 81 -2 92 9 101 -7 107 -3 108 3 110 3 127 -3 149 -6 150 3 159 -2 164 4 170 -3 177 6 191 3 193 -4 205 1 207 -5
count+i:92 10 206 -6
count+last:92 7
count+left:54 8
count+not:46 4 206 -4
count+off:46 10
count+possible:54 11
count+present:47 8
count+wrong:92 13
count_#:46 8 47 9 92 5 206 -3
count_last:92 5
count_left:54 8
count_possible:54 12
count_this:92 7
coupl:25 -9 28 -5 29 13
coupl&go&last&:29 7
coupl&guess&last&:29 5
coupl&previous&row&:29 7
coupl+go:29 9
coupl+guess:29 5
coupl+i:29 15
coupl+last:29 12
coupl+previous:29 10
coupl+repeat:29 4
coupl+row:29 10
coupl+what:29 7
coupl_of:29 14
cours:0 9
cours&yes&:0 6
cours+yes:0 9
cours_$:0 9
cover:88 -3 174 11
cover&ear&:174 8
cover+ear:174 13 206 -5
cover_your:174 11 206 -4
cow:6 -2 14 -3 15 -3 16 16 17 -3 19 -4 48 -2 66 8 89 8 91 -2 125 8 206 -5
cow&:16 8
cow&mean&:16 5
cow+digit:89 10
cow+game:66 7
cow+guess:66 11
cow+high:125 4
cow+i:66 4 206 -1
cow+leader:125 8
cow+leaderboard:125 15
cow+mean:16 13 206 -5
cow+play:66 6
cow+preset:66 3
cow+right:89 4
cow+scor:125 6
cow+start:66 6
cow+switch:66 11
cow+what:16 19 206 -6
cow+you:16 2 89 4
cow_$:16 5 66 6 89 8 125 6
cow_mean:16 6
crack:0 -10 1 -4 2 -6 6 -5 10 16 12 -3 13 -3 17 -5 54 5 55 8 57 5 79 13 80 6 91 11 138 -5 150 -3 152 -3 177 -4 182 -1 200 -4 206 -5
crack&:54 7 91 7
crack&help&:55 6
crack&listen&:79 6
crack&not&:10 12 206 -4
crack&not&why&:80 6
crack+faster:57 8
crack+hear:79 9
crack+help:55 10
crack+how:54 4 79 4
crack+i:10 13 54 3 55 10 57 7 79 17 206 -6
crack+listen:79 9
crack+make:80 5
crack+not:10 20 80 9 206 -4
crack+right:91 8
crack+type:79 5
crack+why:80 9
crack+you:79 12 80 8 91 12 206 -2
crack_#:79 10
crack_$:80 9
crack_it:10 9 54 6 55 8 57 8 79 11 91 10 206 -8
crack_my:91 5
crack_this:10 9
cream:206 5
cream+i:206 3
cream+iced:206 3
cream+mocha:206 3
cream+ounc:206 5
cream_$:206 5
creat:4 -5 13 -2 101 -4 105 15 106 -2 107 -4 112 -5 114 19 206 -5
creat&profil&:114 5
creat&save&:105 9
creat&user&:114 6
creat+new:114 10
creat+player:114 6
creat+profil:114 18 206 -2
creat+save:105 12
creat+user:114 13
creat_another:114 7
creat_new:114 10
creat_profil:114 12
creat_save:105 17
creat_user:114 10
cu:0 -4 1 -2 2 -7 4 -2 6 -3 13 -10 14 -3 24 -2 57 -2 91 -4 99 -2 148 -3 152 -9 153 -9 154 19 155 18 196 20 197 18 206 -12
cu&:196 10
cu&down&turn&:155 9
cu&hear&not&:154 9
cu&louder&:154 7
cu&louder&turn&:154 7
cu&make&up&:154 6
cu&off&:197 8
cu&quieter&:155 7
cu&quieter&turn&:155 4
cu&turn&up&:154 4
cu+down:155 13 206 -6
cu+hear:154 13
cu+i:154 14 206 -5
cu+louder:154 17
cu+make:154 11
cu+not:154 15 206 -7
cu+off:197 16
cu+quieter:155 13
cu+turn:154 11 155 13 206 -7
cu+up:154 14 206 -4
cu_$:154 9
cu_down:155 10 206 -5
cu_louder:154 14
cu_off:197 18
cu_on:196 20 206 -2
cu_quieter:155 15
cu_up:154 12
current:5 -7 27 -2 28 -2 42 13 127 -5 173 14 206 -3
current&guess&:42 12
current&setting&:173 12
current+guess:42 19
current+i:173 9
current+setting:173 12
current+what:42 12 173 5
current_guess:42 14
current_setting:173 11
curtain:206 16
curtain&lock&:206 5
curtain&shut&:206 3
curtain+lock:206 10
curtain+shut:206 5
curtain+you:206 13
curtain_$:206 12
custom:8 -3 11 -3 13 -3 60 -1 73 25 128 -3 206 -3
custom&game&:73 14
custom&rules&:73 11
custom+game:73 23 206 -4
custom+rules:73 15
custom_game:73 23 206 -3
custom_rules:73 12
customis:8 -6 73 12
customis&rules&:73 6
customis+i:73 11
customis+own:73 4
customis+rules:73 15
customis_my:73 5
customis_rules:73 9
cut:2 -5 10 -3 13 -4 184 16
cut&:184 8
cut+i:184 18 206 -4
cut+you:184 16 206 -4
cut_in:184 13
d:206 12
d+h:206 7
d+i:206 5
d+l:206 5
d+m:206 5
d+n:206 5
d+o:206 5
d+t:206 4
d+x:206 8
d_$:206 11
damn:206 14
damn&:206 16
damn_$:206 18
dark:0 -3 2 -3 13 15 28 -3 60 -2 61 -2 74 -2 198 -3 200 -3 201 -2 202 15 203 23 204 -2
dark&drink&go&last&:206 5
dark&good&:13 6
dark&make&:203 11
dark&make&screen&:203 10
dark&mod&:203 12
dark&mod&turn&:203 4
dark&mod&use&:203 7
dark&screen&too&:202 7
dark&strang&:206 4
dark&theme&:203 9
dark&theme&turn&:203 8
dark&too&:202 13
dark+drink:206 5
dark+game:206 5
dark+good:13 16 206 -8
dark+i:203 16
dark+into:206 5
dark+last:206 8
dark+make:203 24 206 -4
dark+mod:203 22
dark+roast:206 6
dark+screen:202 12 203 5
dark+strang:206 3
dark+theme:203 16
dark+too:202 25
dark+turn:203 12
dark+use:203 10
dark+who:206 5
dark+win:206 5
dark_$:13 6 202 18 203 5 206 4
dark_for:13 11 206 -4
dark_mod:203 19
dark_roast:206 5
dark_theme:203 17
dash:13 16 55 -1
dash&:13 10
dash+i:13 16
dash_$:13 12
dat:158 -3 206 11
dat+how:206 12
dat+outsid:206 4
dat+tomorrow:206 6
dat_$:206 9
dat_lik:206 6
day:0 -3 2 -3 13 15 14 -4 23 -3 36 -2 39 -5 45 -1 46 -10 47 -6 89 -7 93 -2 101 -3 202 17 203 -5 206 13
day&:206 7
day&mod&turn&:202 7
day&nic&:206 9
day&theme&use&:202 7
day+enough:13 6 206 -5
day+hom:206 13
day+i:13 11 202 13 206 4
day+important:206 2
day+make:206 5
day+mod:202 8
day+must:206 5
day+nic:206 7
day+switch:202 7
day+theme:202 15 206 -6
day+turn:202 14 206 -5
day+use:202 10
day+what:206 16
day_$:13 13 206 7
day_her:13 8 206 -7
day_is:206 13
day_mod:202 8
day_theme:202 14 206 -7
deal:11 8
deal_another:11 8
decid:0 -4 2 6 3 8 4 4 5 -7 6 -8 9 -2 11 -8 12 4 16 -4 17 -4 18 3 19 2 20 -6 21 -2 23 -4 24 9 25 -4 31 -3 35 -4 36 -4 42 -7 44 5 45 -6 48 -2 49 6 54 -3 57 -8 59 -3 60 -5 62 11 63 -3 68 -3 69 -3 70 -3 71 -6 72 -4 73 -2 75 -3 76 -3 78 2 79 -5 88 -6 91 -4 92 -2 93 -3 97 6 98 -4 101 3 102 3 103 -2 105 -3 106 3 107 -5 111 4 115 -3 128 -2 129 -3 130 -3 132 3 136 -3 138 -6 142 4 146 -3 148 -6 149 -5 152 -8 153 6 154 -3 158 -3 161 -4 163 -3 168 -12 171 -3 175 -3 177 -5 178 3 181 -4 185 -4 190 -8 191 10 193 -4 200 -6 202 -3 206 -4
decid+i:206 -8
decid_on:206 -8 207 11
decision:206 7
decision&real&ther&:206 7
decision+real:206 7
decision+ther:206 4
decision_$:206 3
decrease:0 -6 2 -2 8 -2 12 -1 13 -3 58 -3 59 -3 60 18 61 -4 91 -5 149 17 150 -10 151 -4 152 -4 153 25 163 -5 164 -3 165 -3 168 -11 191 -6 200 -8 201 12 206 -7
decrease&difficulty&:60 13
decrease&pac&speech&:149 5
decrease&pac&talk&:149 6
decrease&rat&speech&:149 8
decrease&rat&talk&:149 5
decrease&siz&text&:201 11
decrease&spe&:149 5
decrease&spe&talk&:149 4
decrease&voic&:153 17
decrease&volum&:153 9
decrease+difficulty:60 16
decrease+pac:149 6
decrease+rat:149 15
decrease+siz:201 12
decrease+spe:149 18
decrease+speech:149 13
decrease+talk:149 10
decrease+text:201 15
decrease+voic:153 21
decrease+volum:153 13 206 -2
decrease_difficulty:60 21 206 -2
decrease_spe:149 9 206 -2
decrease_speech:149 9
decrease_talk:149 12
decrease_text:201 15
decrease_voic:153 16
decrease_volum:153 7
decrease_your:149 12 153 14 206 -3
default:59 6
default+level:59 5
default_level:59 6
defeat:10 19 13 -3
defeat&:10 12
defeat+i:10 16 206 -3
defeat_$:10 20 206 -4
delete:0 -2 1 -2 6 -2 25 -2 28 -4 42 -2 44 23 45 23 46 7 50 -4 51 16 52 15 55 -2 67 -6 68 -5 90 -2 91 -2 98 -4 99 12 105 -6 107 -3 108 -9 109 17 113 -8 116 14 190 -2 206 3
delete&:44 7 45 12
delete&digit&:44 4 45 10
delete&digit&last&:44 8
delete&draft&:45 10
delete&enter&:45 8
delete&fed&:206 5
delete&limit&tim&:99 7
delete&not&:206 12
delete&note&:51 8 52 13
delete&position&:44 8
delete&type&:45 3
delete+digit:44 13 45 12 46 7 109 7
delete+down:52 7
delete+draft:45 11
delete+enter:45 7
delete+fed:206 10
delete+game:109 13
delete+i:45 8 52 6
delete+last:44 16 51 8
delete+limit:99 11 206 -1
delete+not:206 9
delete+note:51 17 52 19
delete+player:116 21
delete+position:44 10
delete+save:109 24
delete+text:44 9 206 -4
delete+tim:99 13
delete+type:45 9
delete+what:45 12
delete+write:52 7
delete+you:206 5
delete_#:44 10
delete_#th:109 16
delete_$:44 12 206 7
delete_all:45 13 52 14
delete_anyth:206 5
delete_clock:99 15
delete_digit:44 14
delete_it:45 18 206 8
delete_last:44 3
delete_my:51 8 109 15
delete_note:51 21
delete_of:44 4 45 5 46 9 52 14 99 9 109 8 206 -3
delete_player:116 22
delete_position:44 13
delete_save:109 17
delete_this:44 -3 45 22 51 6 206 -4
delete_tim:99 9 206 -1
delete_what:45 14
detail:7 -9 61 -4 159 20 161 12 206 -3
detail&explain&mor&scor&:159 5
detail&less&:161 6
detail&mor&:159 12
detail+explain:159 5
detail+fewer:161 12
detail+less:161 6
detail+mor:159 24
detail+scor:159 8
detail_$:159 13 161 10
devic:0 -3 40 -3 115 -1 169 14 188 16 206 -4
devic&input&switch&:188 8
devic+input:188 16
devic+switch:169 6 188 7
devic_$:169 11 188 10
differenc:15 -3 16 6 89 -3 93 -3
differenc+misplac:16 6
differenc+position:16 6
differenc+what:16 5
differenc_between:16 5
differently:6 -2 37 -2 57 12
differently&don&:57 5
differently&play&:57 4
differently+don:57 9
differently+i:57 9
differently+play:57 8
differently+what:57 7
differently_$:57 13 206 -4
difficulty:0 -8 4 -2 6 -7 7 -2 8 11 9 -5 10 -3 11 -3 13 -5 14 -2 19 -4 25 -4 55 -2 58 24 59 17 60 17 61 17 80 -3 81 -3 101 -2 112 -4 131 -2 148 -3 149 -2 150 -3 152 -6 153 -4 160 -7 163 -3 169 -2 200 -2 206 -8
difficulty&:8 9 58 11 206 -3
difficulty&game&:58 5
difficulty&increase&:61 12
difficulty&medium&switch&:59 5
difficulty&ordinary&switch&:59 5
difficulty&play&:8 7
difficulty&play&sort&:58 5
difficulty&turn&up&:61 12 206 -3
difficulty+easy:60 3
difficulty+go:59 4
difficulty+hard:61 6
difficulty+i:8 8 58 12 59 13 60 13 206 -6
difficulty+increase:61 17
difficulty+kind:58 4
difficulty+medium:59 6
difficulty+mor:61 3
difficulty+new:60 -3 61 3
difficulty+normal:59 10
difficulty+ordinary:59 5
difficulty+play:8 6 58 7
difficulty+regular:59 4
difficulty+sort:58 6
difficulty+start:61 3
difficulty+switch:59 7
difficulty+ther:58 11
difficulty+turn:61 14 206 -3
difficulty+type:58 5
difficulty+up:61 13 206 -3
difficulty+what:8 17 58 9 206 -4
difficulty+you:58 14
difficulty_$:58 13 59 12 60 8 61 18 206 -5
difficulty_do:58 4
difficulty_is:8 12 58 4
difficulty_next:61 1
digit:0 -2 2 -5 4 -2 12 -2 15 3 17 4 18 9 19 14 20 10 25 -3 26 7 36 5 37 8 44 9 46 -2 48 6 51 -3 55 6 59 5 63 18 67 15 68 11 69 7 71 4 72 4 80 6 91 5 102 -2 112 -2 120 -4 122 12 126 9 127 6 161 4 181 7 191 -3 206 -3 207 -3
digit&:19 15 23 7 63 14 67 17 80 10 91 17 127 10 161 12 206 -6
digit&disabl&repeat&:71 5
digit&drop&last&:44 6
digit&duplicate&:20 4
digit&eliminate&:50 10
digit&eliminate&off&:50 6
digit&explain&whit&:16 3
digit&game&:63 -5 67 13
digit&game&guess&:63 2
digit&game&guess&play&:67 5
digit&game&guess&start&:67 6
digit&game&guess&switch&:67 5
digit&game&new&:63 4 67 4
digit&game&switch&:63 10
digit&go&:9 6
digit&go&high&:19 6
digit&guess&:9 16 80 7
digit&guess&last&:28 3
digit&guess&mod&:63 5
digit&guess&not&:37 9
digit&guess&untried&:37 5
digit&guess&version&:63 7
digit&hid&turn&:80 7 206 -3
digit&high&scor&:122 8 126 8
digit&last&:28 3
digit&last&undo&:44 3
digit&leaderboard&:122 11 126 10
digit&left&:37 7
digit&many&:18 9
digit&maximum&:19 8
digit&mean&whit&:16 8
digit&miss&:37 6
digit&mod&start&:63 8
digit&mor&onc&sam&than&use&:20 5
digit&much&:18 8
digit&much&ther&:18 1
digit&nam&use&:19 5
digit&new&:11 4
digit&non&:90 2
digit&non&right&:90 4
digit&not&:5 12
digit&not&play&:37 8
digit&not&test&:37 4
digit&not&ther&use&:37 5
digit&not&use&:37 8
digit&off&repeat&turn&:71 6
digit&off&rules&:50 3
digit&only&:161 9
digit&out&rules&:50 7
digit&out&sur&:22 5
digit&own&set&:80 4
digit&play&:59 10 63 11 67 5
digit&play&version&:63 7
digit&position&right&:17 5
digit&position&wrong&:17 6
digit&possible&:19 6
digit&preset&:63 6 67 11
digit&rang&:19 6
digit&repeat&:20 14 72 8
digit&repeat&ther&:20 4
digit&right&:17 9
digit&rules&:50 4
digit&scratch&:45 6
digit&separately&:181 7
digit&smallest&:19 4
digit&start&:63 8
digit&switch&version&:63 5
digit&ther&:19 12
digit&turn&:9 13 80 -3
digit&untried&:37 13
digit&use&:19 13
digit&version&:63 5
digit+digit:68 20 158 11 181 13 206 6
digit+disabl:71 9
digit+drop:44 10 46 10
digit+duplicate:20 12
digit+eliminate:46 13 50 14
digit+end:35 5
digit+enter:181 6
digit+equal:48 6
digit+exact:89 6
digit+explain:15 8 16 8
digit+find:36 7
digit+flight:206 9
digit+forget:46 5 206 -4
digit+from:19 6 69 7
digit+game:63 18 67 16 68 8 108 7 109 5 206 -4
digit+go:9 11 19 6 26 4 44 11 108 5 113 7 182 5 206 -4
digit+guess:9 8 26 9 28 5 35 5 36 2 37 8 63 10 67 13 68 10 70 3
digit+hid:80 6 206 -2
digit+high:19 4 122 10 126 13
digit+his:206 8
digit+hous:206 3
digit+how:18 19 19 -2
digit+i:5 6 9 6 15 3 17 6 18 7 19 9 20 4 35 4 37 5 55 8 63 12 64 3 68 8 69 3 80 4 127 4 161 9 181 9 206 -6
digit+instead:40 4 59 11 64 3
digit+last:28 5 39 5 40 9 44 17 49 9 206 -3
digit+leader:122 7 126 11
digit+leaderboard:122 19 126 21 206 -3
digit+left:37 13 54 7
digit+length:68 5
digit+long:18 8
digit+longer:68 8
digit+look:36 10 206 -3
digit+lowest:19 14
digit+make:40 12 68 13 71 9 80 9
digit+many:18 18
digit+maximum:19 14
digit+mean:15 3 16 9 40 5
digit+microphone:189 12
digit+middl:39 9
digit+misplac:17 7 89 5
digit+miss:37 11
digit+mod:63 16
digit+mor:20 7
digit+much:18 10 206 -2
digit+must:20 9 48 4 49 10
digit+nam:19 5
digit+new:63 9 67 10 206 -3
digit+no:40 8
digit+non:90 14
digit+not:5 11 15 6 16 4 37 7 49 13 64 9 71 9 90 10 206 -8
digit+off:50 8 71 5
digit+onc:20 4 182 6
digit+only:69 7 161 9
digit+oop:40 5
digit+open:108 8
digit+order:206 8
digit+out:22 7 46 4
digit+own:80 10
digit+phon:206 7
digit+pin:206 5
digit+play:36 4 37 6 59 15 63 18 64 -7 67 21 68 12 69 5 206 -3
digit+player:113 10
digit+plus:89 5
digit+position:17 11 36 7 89 8
digit+possible:19 11 54 8
digit+preset:63 10 67 18
digit+profil:113 14
digit+put:35 8
digit+rang:19 5
digit+repeat:20 19 26 6 71 12 72 14 206 -4
digit+resume:108 11
digit+right:17 11 89 12 91 -3 206 -5
digit+row:26 14 36 -6
digit+rules:50 10
digit+sam:20 9
digit+save:109 11
digit+scor:122 12 126 10
digit+scratch:45 7 46 10
digit+search:36 11
digit+separately:181 17
digit+set:40 17 68 11 70 6
digit+smallest:19 16
digit+speaker:170 10
digit+start:35 8 63 8 67 12
digit+still:37 4
digit+sur:22 3
digit+swap:39 7
digit+switch:39 4 40 -4 63 10 67 9 68 8 113 7 164 8 189 6 206 -2
digit+tak:44 5
digit+test:37 3
digit+than:20 4
digit+theme:90 5
digit+ther:18 7 19 14 89 11 206 -8
digit+tim:80 5 181 11
digit+together:182 8
digit+touch:37 8
digit+turn:9 12 26 14 39 3 70 7 71 3 80 7
digit+understand:15 7
digit+undo:44 10
digit+uniqu:20 9
digit+untried:37 16
digit+up:44 11 80 11
digit+use:19 -4 20 8 64 7 68 9 69 3 164 4 170 5 189 13
digit+version:63 16
digit+voic:164 16
digit+what:9 7 15 6 16 -5 17 11 19 22 23 10 26 -6 35 8 36 3 37 9 50 11 206 -7
digit+when:36 7
digit+wher:36 6
digit+whit:16 14 89 4
digit+who:117 13 206 -5
digit+wrong:17 9 89 4
digit+you:16 5 89 3 91 3 206 -2
digit_#:26 18 36 13 40 11 46 8 48 10 49 10 108 8 109 6 113 8 117 9 164 10 170 6 189 11 206 -5
digit_$:11 7 15 8 16 5 18 7 19 12 23 6 37 6 39 4 44 12 45 6 55 11 63 15 64 10 67 12 68 12 69 9 71 7 80 9 91 10 122 12 126 12 127 9 158 4 161 11 181 5 206 -7
digit_after:23 8 206 -3
digit_again:19 14 59 13
digit_all:20 12
digit_allow:19 5
digit_and:89 7
digit_another:71 11
digit_appear:20 8
digit_at:181 14 182 6
digit_but:89 10
digit_by:158 12 181 11
digit_can:19 3 49 9 206 -3
digit_code:68 17
digit_com:20 4
digit_digit:68 29 206 6
digit_do:18 13 19 13
digit_duplicate:20 8
digit_for:80 13
digit_game:63 17 67 20 68 16
digit_go:19 6
digit_guess:67 17
digit_had:17 9 35 7 50 7
digit_have:37 5 48 7 50 5
digit_i:5 9 19 8 28 5 35 9 37 10 206 -6
digit_in:182 8
digit_instead:59 10
digit_is:9 13 17 7 18 4 19 5 20 9 37 5 48 7 49 4 50 12 90 15 97 9 206 7
digit_long:18 9
digit_mean:15 2
digit_mod:63 15
digit_of:9 16 54 13 55 8 70 11
digit_out:22 7
digit_plus:89 5
digit_repeat:20 14 72 15
digit_right:91 5
digit_separately:181 16
digit_should:18 6 40 10
digit_this:37 16 80 1 206 -4
digit_to:40 12 69 9
digit_together:182 8
digit_version:63 16
digit_was:17 9 40 5
digit_will:48 6 49 9 206 -3
digit_with:40 11
dinner:0 -6 1 -6 4 -2 6 3 9 -3 10 -2 11 -4 14 -7 17 -3 18 -7 20 -5 21 -4 24 7 26 -4 28 -5 32 -2 35 2 36 -3 43 -3 49 -3 55 9 56 -3 57 -3 59 -4 60 7 61 7 63 -5 69 -3 71 2 74 -3 80 -5 83 3 88 7 91 -2 92 6 97 -3 98 -5 101 -2 105 4 106 -3 108 -6 112 7 113 -2 115 -5 117 -3 122 -5 126 4 127 3 128 -3 137 3 140 5 148 5 149 -3 152 -2 153 6 155 -3 157 -3 161 -3 168 -4 169 -2 174 -3 175 6 177 6 178 -3 186 3 193 -3 201 -2 206 10 207 -4
dinner&:206 5
dinner&eat&:206 5
dinner&guess&:206 7
dinner&paid&:206 4
dinner+eat:206 5
dinner+guess:206 6
dinner+hour:206 8
dinner+lock:206 6
dinner+oclock:206 7
dinner+tim:206 7
dinner+what:206 7
dinner+you:206 8
dinner_$:206 17
dinner_is:206 4
disabl:0 -2 2 -2 20 -6 71 15 72 -6 98 -8 99 17 102 -3 130 -4 140 -4 148 -3 171 -9 172 10 177 -5 188 -4 194 -3 195 19 196 -5 197 15 198 -7 199 13 206 -4
disabl&duplicate&:71 7
disabl&echo&key&:172 7
disabl&effect&sound&:197 5
disabl&limit&tim&:99 5
disabl&microphone&:195 13
disabl&repeat&:71 6
disabl&sound&:197 12
disabl+duplicate:71 12
disabl+echo:172 12
disabl+effect:197 7
disabl+key:172 13
disabl+limit:99 10
disabl+microphone:195 21 206 -3
disabl+mod:199 11
disabl+repeat:71 18
disabl+sound:197 15
disabl+tim:99 9
disabl_braill:199 18
disabl_clock:99 17
disabl_duplicate:71 11
disabl_key:172 13 206 -1
disabl_microphone:195 24 206 -3
disabl_repeat:71 18
disabl_sound:197 13
disabl_tim:99 9
disagre:1 17 206 -4
disagre&:1 10
disagre+i:1 14 206 -4
disagre_$:1 15 206 -4
dish:206 5
dish&end&:206 5
dish+end:206 6
dish+you:206 7
dish_$:206 6
do:0 8 1 7 2 -4 5 -3 6 7 7 -3 9 5 13 4 14 4 15 3 16 4 17 3 18 3 19 6 21 6 25 3 28 -3 46 -2 48 -4 53 -3 54 -3 57 3 98 -3 99 6 100 3 101 -3 105 -2 117 -3 127 3 130 4 149 -2 158 -3 163 3 168 -2 177 -3 192 -2 206 5
do_#:15 13 16 5 128 10 206 -5
do_#code:206 -7 207 12
do_#th:14 12 147 5
do_$:0 24 1 9 6 12 9 6 14 17 28 8 57 7 206 -4
do_all:130 9
do_another:11 14
do_at:26 5
do_beginner:60 5
do_black:15 6
do_clock:100 12 140 14
do_code:18 4 21 19
do_colour:64 14
do_cow:16 14
do_digit:20 5 181 8
do_feedback:17 6 206 -2
do_for:9 5 100 14 206 5
do_game:128 7
do_guess:80 15 206 -4
do_hard:61 5
do_harder:61 5
do_her:14 19 206 5
do_hint:137 19 206 -6
do_history:25 17 206 -8
do_hom:206 6
do_i:6 10 13 11 14 14 18 4 19 7 21 10 22 17 42 10 50 5 100 8 107 12 128 13 136 4 188 9 206 -10
do_in:57 6 127 7
do_it:0 16 10 10 11 12 15 6 16 4 18 7 19 14 21 19 64 6 79 13 80 6 207 6
do_kid:60 10
do_left:100 2
do_mastermind:128 5
do_misplac:16 7
do_mor:206 12
do_my:50 11 56 14 206 -9
do_new:61 2
do_next:14 13
do_not:1 12 3 14 6 5 13 4 15 8 16 8 17 3 46 -2 49 5 71 10 99 13 128 5 153 4 163 8 172 11 174 9 180 9 183 5 206 6
do_note:136 16
do_on:26 8 206 -6
do_open:147 13 206 -5
do_over:127 8
do_overall:57 -4 127 11
do_result:17 8
do_sam:20 5
do_save:141 17 206 -4
do_scor:17 8
do_shop:206 5
do_sound:130 7
do_this:0 -4 1 12 10 9 11 18 17 13 128 -1 130 15 206 12
do_tutorial:129 11 206 -3
do_well:15 11 57 9 206 -5
do_what:131 15 206 -2
do_whit:16 6
do_wrong:57 13 206 -3
do_you:6 5 14 -5 17 7 42 4 55 8 58 6 81 7 128 4 148 5
doctor:206 14
doctor&phon&:206 7
doctor&text&:206 5
doctor+phon:206 8
doctor+ring:206 5
doctor+text:206 8
doctor_$:206 16
dog:57 -3 92 -4 206 14
dog&find&:206 6
dog&walk&:206 5
dog&wrong&:206 7
dog+find:206 7
dog+walk:206 5
dog+wher:206 5
dog+wrong:206 9
dog+you:206 6
dog_$:206 9
dog_was:206 11
dollar:206 11
dollar+i:206 10
dollar_$:206 7
don:0 -4 2 -2 6 -6 9 -2 13 13 14 -4 25 9 28 -5 37 -2 50 -3 55 -5 57 11 91 12 100 -4 107 -3 127 8 128 -6 150 -5 193 -2 206 6
don&:13 8 57 6 91 6
don&faster&:57 9
don&game&:25 10
don&overall&:127 7
don&play&:13 5
don+faster:57 9
don+game:25 8
don+general:127 3
don+how:127 8
don+i:13 16 25 8 57 15 127 9
don+overall:127 7
don+play:13 5
don+soon:206 7
don+tim:127 5
don+what:25 5 57 17
don_$:13 9 57 7 91 13 206 12
don_befor:25 7
don_better:57 9 206 -5
don_differently:57 9
don_faster:57 6
don_her:13 9 206 -3
don_in:25 10 127 4
don_overall:127 4
don_play:13 7
don_soon:206 5
don_to:13 5
door:0 -9 1 -2 3 -5 4 -4 6 -6 7 -4 9 3 10 -3 11 4 12 -2 17 4 19 -5 21 5 23 -5 24 -2 28 -4 30 2 31 3 32 -3 35 -3 40 -5 45 3 46 8 47 -7 48 -6 49 -6 51 -5 52 5 55 6 58 -4 61 -3 64 -3 68 1 74 -5 79 -3 80 -4 81 6 85 6 88 8 90 -2 91 5 97 -4 99 -2 100 7 101 -6 103 -3 107 5 108 -4 112 -3 114 -3 117 -1 124 2 126 -4 127 -5 130 -8 131 -2 141 -2 145 3 148 4 151 -7 154 -4 162 7 168 -2 169 -2 174 -3 177 -3 181 -6 193 3 198 -4 200 2 206 7
door&:206 6
door&lucy&stop&:206 7
door&open&:206 5
door&quit&:206 4
door&shut&:206 4
door+fed:206 6
door+lucy:206 8
door+open:206 10
door+pod:206 3
door+quit:206 8
door+shut:206 11
door+stop:206 7
door+you:206 10
door_$:206 5
down:0 -3 2 -3 3 9 9 -4 11 -3 13 7 14 -3 25 -3 26 -3 28 -3 31 -5 32 9 40 -3 42 -3 45 -4 47 8 49 -2 50 6 52 5 54 4 57 10 80 -3 88 -3 101 -3 128 -3 149 16 150 -7 152 -5 153 20 154 -7 155 13 190 -6 196 -5 197 -3 206 14
down&:206 8
down&eliminate&:50 4
down&game&shut&:13 5
down&go&row&:32 6
down&keep&:153 11
down&keep&voic&:153 2
down&kettl&turn&:206 8
down&light&switch&:206 3
down&make&sound&:155 8
down&mov&row&:32 4
down&much&narrow&:54 7
down&narrow&:54 7
down&pac&turn&:149 7 206 -3
down&put&radio&:206 5
down&quiet&:3 7
down&rat&turn&:149 5
down&shut&:13 10 206 -4
down&slow&:149 9 206 -2
down&slow&speech&:149 4
down&slow&voic&:149 5
down&small&sound&:153 5
down&small&sound&turn&:153 3
down&small&turn&:153 4
down&small&turn&voic&:153 2
down&sound&:153 6
down&sound&turn&:155 3 206 -3
down&spe&speech&turn&:149 5
down&spe&talk&turn&:149 6
down&tap&turn&:206 8
down&turn&:153 8 206 -4
down&turn&tv&:206 4
down&turn&volum&:153 5
down&volum&:153 5
down&write&:50 5
down+effect:155 12
down+eliminate:50 5
down+fell:206 7
down+game:13 4 57 8
down+go:32 10
down+heat:206 14
down+how:54 6
down+i:50 6 52 6 54 12
down+keep:153 19
down+kettl:206 7
down+light:206 9
down+make:155 13
down+mov:32 8 57 8
down+much:54 7
down+narrow:54 16 206 -4
down+no:46 5
down+note:50 6
down+out:46 6
down+pac:149 7
down+performanc:57 6
down+play:57 7
down+position:48 13
down+put:206 10
down+quiet:3 11
down+radio:206 5
down+rat:149 8 206 -5
down+row:32 14
down+rules:50 4
down+shut:13 15 206 -7
down+slow:149 16
down+small:153 9
down+sound:153 14 155 12 206 -5
down+spe:149 8
down+speech:149 7
down+step:32 4
down+switch:206 12
down+talk:149 8
down+tap:206 8
down+ther:46 6 47 5 206 -2
down+turn:149 10 153 14 155 9 206 9
down+tv:206 13
down+voic:153 8
down+volum:153 14 206 -3
down+what:50 10
down+write:46 8 47 5 48 5 52 8 206 -6
down+you:153 10
down_#:32 10 48 5
down_$:13 6 50 6 52 6 54 12 149 6 153 6 155 14 206 17
down_game:57 9 206 -3
down_heat:206 6
down_it:47 8
down_light:206 6
down_my:57 4
down_oven:206 3
down_performanc:57 5
down_play:57 6
down_row:32 12
down_small:149 8 153 6 206 -4
down_sound:153 14 206 -5
down_speech:149 5
down_talk:149 6
down_tap:206 9
down_this:13 5 46 7 48 3 206 -3
down_tv:206 8
down_volum:153 8
down_your:149 11 206 -6
download:185 14
download&recognition&speech&stronger&:185 6
download+model:185 7
download+recogniser:185 4
download+recognition:185 7
download+speech:185 7
download+stronger:185 7
download_better:185 11
download_stronger:185 3
draft:0 -3 2 -4 6 -11 11 -8 13 -3 28 -4 38 3 42 25 45 16 55 -3 127 -2 132 -3 133 -3 134 -3 135 29 138 -4 140 -3 142 -3 143 -3 144 -3 145 -3 146 -3 148 -4 156 -1 206 -7
draft&:42 19 206 -4
draft&enter&:42 5
draft&help&:135 12
draft&over&start&:45 8
draft+enter:42 5
draft+help:135 33 206 -4
draft+i:42 19 206 -10
draft+over:45 8
draft+reus:38 5
draft+start:45 18
draft+throw:45 5
draft+what:42 15 206 -4
draft_$:38 4 42 22 45 5 135 20
draft_again:45 13
draft_back:42 8
draft_over:45 8
drink:13 -4 206 6
drink&go&last&use&year&:206 3
drink+go:206 5
drink+i:206 5
drink+last:206 7
drink+use:206 4
drink+year:206 3
drink_last:206 7
drop:12 18 26 -3 28 -5 39 -4 43 -2 44 12 46 12 47 -4 57 -4 93 -5 177 -4 206 -7
drop&:12 8
drop+last:44 11
drop_#:46 11 206 -2
drop_about:12 11
drop_digit:46 11
drop_it:12 14
drop_last:44 4
drop_my:44 11
drov:13 -2 206 9
drov&town&:206 4
drov+i:206 15
drov+london:206 6
drov+today:206 3
drov+town:206 6
drov_for:206 5
drov_to:206 8
duplicate:0 -9 1 -3 6 -3 9 -2 10 -2 11 -2 13 -7 14 -2 17 -2 19 -4 20 24 21 -5 25 -3 54 -3 59 -4 71 23 72 22 74 -6 80 -3 88 -2 90 -2 92 -2 99 -3 179 6 180 -5 191 -3 206 -4
duplicate&:20 11 72 13 206 -5
duplicate&enabl&:72 9
duplicate&no&:71 3
duplicate&no&play&:71 11
duplicate&not&:71 6
duplicate&off&turn&:71 9
duplicate&play&:72 9
duplicate&possible&:20 4
duplicate&possible&ther&:20 5
duplicate&ther&:206 -3
duplicate&turn&:72 12
duplicate&without&:71 6
duplicate+enabl:72 14
duplicate+guess:179 9
duplicate+i:20 18 71 16 72 17
duplicate+make:71 7
duplicate+no:71 14
duplicate+not:71 11
duplicate+off:71 17
duplicate+play:71 5 72 12
duplicate+possible:20 12
duplicate+ther:20 12 206 -3
duplicate+turn:71 14 72 9
duplicate+up:20 5
duplicate+use:20 6
duplicate+without:71 11
duplicate_$:20 17 71 20 72 19 206 -6
duplicate_allow:20 10
duplicate_chance:206 6
duplicate_check:179 11
duplicate_possible:20 11
dy:206 8 207 -5
dy+sinc:206 3
dy_$:206 7
e:206 6
e&j&n&z&:206 4
e&w&y&:206 5
e&y&:206 3
e+e:206 7
e+i:206 4
e+n:206 4
e+w:206 5
e+y:206 6
e+z:206 4
e_is:206 8
e_w:206 5
e_y:206 5
e_z:206 4
ear:13 -4 88 -2 148 -1 153 9 174 10 206 -7
ear&hurt&:153 9 206 -4
ear+hurt:153 8
ear+you:153 9 206 -5
ear_$:153 8 174 8 206 -5
ear_for:174 3
earlier:0 -5 2 -8 4 -5 12 -4 13 -3 24 -1 25 9 28 -3 92 4 101 -3 102 -5 107 14 156 29 206 -8
earlier&:156 16
earlier&feedback&wrong&:92 3
earlier&game&open&:107 5
earlier+feedback:92 3
earlier+from:25 8
earlier+game:107 18
earlier+go:25 5 107 8
earlier+i:25 8 92 9 206 -8
earlier+mov:25 5
earlier+open:107 10
earlier+put:92 3
earlier+repeat:25 8
earlier+result:25 8
earlier+what:156 11 206 -2
earlier+wrong:92 9
earlier+you:92 5 156 13 206 -3
earlier_$:92 7 156 16 206 -6
earlier_game:107 17
earlier_go:25 5
earlier_mov:25 6
earlier_result:25 7
earliest:25 -4 26 -4 27 19 28 -3 31 -4 32 -5
earliest&guess&:27 13
earliest&row&:27 12
earliest+guess:27 15
earliest+i:27 15 206 -4
earliest+row:27 12
earliest+what:27 6
earliest_guess:27 17
earliest_row:27 11
easier:0 -3 11 -5 14 -1 55 -1 60 32 61 -3 62 -4 80 -2 88 -3
easier&:60 6
easier&game&:60 5
easier&go&:60 11
easier&guess&:60 5
easier&guess&someth&:60 5
easier&hard&make&too&:60 7
easier&hard&someth&too&:60 2
easier&level&:60 7
easier&level&start&:60 4
easier&mod&:60 3
easier&mod&play&:60 6
easier&new&next&play&tim&:60 5
easier&next&set&tim&version&:60 5
easier&next&switch&tim&:60 1
easier&someth&:60 6
easier&switch&:60 5
easier+game:60 9
easier+go:60 11
easier+guess:60 14
easier+hard:60 5
easier+i:60 18
easier+level:60 12
easier+make:60 7
easier+mod:60 7
easier+new:60 5
easier+next:60 9
easier+play:60 8
easier+set:60 5
easier+someth:60 14
easier+start:60 9
easier+switch:60 11
easier+tim:60 9
easier+too:60 8
easier_$:60 21
easier_game:60 10
easier_level:60 9
easier_mod:60 11
easier_next:60 5
easier_thing:60 1
easier_version:60 5
easy:0 -4 1 -3 2 -5 11 -6 12 -2 13 -3 25 -4 53 -3 60 29 61 21 62 -4 80 -2 117 -6 118 -4 119 24 120 -4 121 -4 122 -4 123 -5 124 -4 125 -3 126 -4 128 -3 200 -2 206 -6
easy&:60 17
easy&game&:60 9
easy&game&new&:60 5
easy&go&:60 5
easy&guess&mod&:60 7
easy&guess&someth&:60 2
easy&high&scor&:119 9
easy&leaderboard&:119 17
easy&level&:60 8
easy&make&:60 6
easy&mod&:60 4
easy&play&:60 11
easy&preset&:60 10
easy&someth&:60 6
easy&too&:61 18
easy+game:60 12
easy+go:60 12
easy+guess:60 9
easy+high:119 15
easy+i:60 16
easy+leader:119 14
easy+leaderboard:119 28
easy+level:60 10
easy+make:60 9
easy+mod:60 13
easy+new:60 11
easy+next:60 8
easy+play:60 11
easy+preset:60 8
easy+put:60 1
easy+scor:119 14
easy+someth:60 10
easy+tim:60 6
easy+too:61 26
easy_$:60 17 61 22 119 19 206 -6
easy_difficulty:60 3
easy_game:60 8
easy_level:60 10
easy_mod:60 13
easy_thing:60 12
eat:131 -3 206 16
eat&:206 4
eat+how:206 5
eat+key:206 6
eat+they:206 8
eat+what:206 8
eat+you:206 10
eat_$:206 5
eat_cat:206 5
eat_my:206 5
eat_your:206 8
echo:13 -4 22 -2 131 -3 171 13 172 17 206 -3
echo&enabl&key&:171 9
echo&key&:171 9
echo&key&off&:172 8
echo&key&off&turn&:172 10
echo&key&stop&:172 6
echo&key&turn&:171 11
echo&stop&type&:172 5
echo+enabl:171 12
echo+i:172 9 206 -3
echo+key:171 15 172 14 206 -2
echo+not:172 9 206 -1
echo+off:172 14
echo+stop:172 9
echo+text:172 5
echo+turn:171 7 172 6
echo+type:172 5
echo+what:172 5
echo_$:171 13 172 6
echo_all:172 5
echo_key:172 9
echo_off:172 12
echo_on:171 14 206 -2
echo_what:172 5
economy:206 7
economy&good&mean&:206 5
economy+good:206 8
economy+mean:206 8
economy_mean:206 7
effect:152 -4 153 -7 154 7 155 11 196 7 197 10
effect&loud&sound&too&:155 7
effect&louder&make&sound&:154 7
effect&off&sound&switch&:197 5
effect&off&sound&turn&:197 4
effect&quiet&sound&too&:154 6
effect&sound&stop&:197 5
effect&sound&switch&:196 6
effect&sound&turn&:196 5
effect+loud:155 5
effect+louder:154 10
effect+make:155 6
effect+mor:197 7
effect+no:197 2
effect+off:197 7
effect+quiet:154 7
effect+quieter:155 7
effect+sound:154 8 155 10 196 8 197 11
effect+stop:197 11
effect+switch:196 7
effect+too:154 9 155 -5
effect+turn:155 5 196 4 197 -5
effect_$:196 11 197 6
effect_down:155 9
effect_is:154 7 155 9
effect_louder:154 8
effect_quieter:155 6
egg:21 -4 46 -4 47 -3 206 14 207 -2
egg&no&ther&:206 3
egg+he:206 3
egg+i:206 11
egg+left:206 5
egg+no:206 7
egg+ow:206 3
egg+paid:206 3
egg+ther:206 12
egg_$:206 11
egg_left:206 5
eh:2 16
eh&:2 10
eh_$:2 14
election:206 6
election&when&win&:206 6
election+when:206 6
election+win:206 7
election_$:206 6
eliminate:19 -9 22 -4 25 -2 26 -3 28 -3 35 -5 36 -4 37 -4 39 -5 40 -7 46 20 47 -3 48 -8 49 10 50 15 93 -3 206 -5
eliminate&:50 8
eliminate&out&:50 6
eliminate+from:49 8
eliminate+i:50 15 206 -6
eliminate+last:49 7
eliminate+not:46 8
eliminate+off:46 6 49 11 50 6
eliminate+out:46 8 50 9
eliminate+position:49 19
eliminate+what:50 20
eliminate_#:46 13 49 11 206 -3
eliminate_$:46 5 50 12
eliminate_all:46 3
eliminate_digit:46 15
eliminate_down:50 3
eliminate_far:50 7
eliminate_off:49 9 50 5
eliminate_out:46 4 50 10
els:0 -2 2 -5 4 -3 5 10 6 4 7 23 11 -3 13 -2 14 -5 19 -3 28 -4 47 -4 55 -5 58 14 74 -3 101 -5 115 8 128 -3 171 -2 174 4 180 -1 206 -7
els&:6 3 7 15
els&friend&go&listen&not&talk&:174 5
els&play&:58 15
els&someth&:5 9
els&ther&:7 8
els&type&:6 5
els+friend:174 5
els+i:5 6 6 9 58 13 115 7 174 4 206 -8
els+listen:174 5
els+play:58 18
els+position:89 7
els+right:89 7
els+someth:115 11
els+somewher:89 7
els+talk:174 5
els+ther:7 15
els+type:6 6
els+what:6 10 7 20 58 11
els_$:5 8 7 16 89 5 115 9 206 -4
els_can:6 13 58 13
els_do:174 5
els_is:7 9
enabl:0 -3 20 -4 55 -3 71 -5 72 14 98 14 99 -7 102 -5 130 -6 140 -5 148 -3 150 -2 171 7 172 -5 174 -2 188 -5 189 -3 194 21 195 -4 196 14 197 -3 198 12 199 -5 206 -3
enabl&microphone&:194 17
enabl&repeat&:72 13
enabl&sound&:196 16
enabl+key:171 11
enabl+microphone:194 23
enabl+mod:198 8
enabl+repeat:72 13
enabl+sound:196 20
enabl_braill:198 15
enabl_clock:98 13
enabl_duplicate:72 14
enabl_key:171 12
enabl_microphone:194 20
enabl_repeat:72 10
enabl_sound:196 19
end:0 -6 1 -3 4 -3 11 -3 13 20 14 -3 19 -4 21 -3 23 10 35 6 37 -3 39 -3 40 9 46 -10 47 -9 48 18 49 10 55 -3 76 16 80 -3 90 -3 105 13 157 -4 206 -8
end&:13 17 23 9 206 -5
end&go&:13 3
end&later&:105 11
end&match&:76 15
end&today&:13 5
end&tomorrow&:105 5
end+go:48 6 49 5
end+guess:35 5 40 13
end+hidden:23 5
end+i:13 18 35 8 105 12 206 -6
end+last:40 5
end+later:105 16
end+lock:48 5
end+match:76 20 206 -6
end+must:48 11
end+no:49 15
end+not:49 19 206 -7
end+note:48 11
end+sam:40 10
end+ther:48 11 49 11 206 -3
end+today:13 5
end+tomorrow:105 10 206 -4
end+use:35 5
end+what:23 13 35 9
end+write:48 8
end+you:206 4
end_$:13 15 23 11 40 7 48 9 49 6 206 -5
end_far:35 9
end_for:13 8
end_her:13 16 206 -4
end_in:40 7 49 3
end_it:105 15 206 -8
end_match:76 14 206 -4
end_my:76 11 206 6
end_on:48 8 49 12
end_this:76 12 105 7
end_with:40 -6 48 13 49 11 206 -3
enough:0 -15 1 5 3 18 4 3 5 -3 6 -3 8 -3 10 7 11 -3 12 -2 13 3 17 -7 19 -4 20 -4 21 -4 24 -7 25 -6 26 -4 28 7 36 -5 37 -2 40 -3 43 -3 45 -2 46 5 47 -3 48 4 49 3 53 -6 55 -9 60 -2 61 4 71 5 73 2 78 3 79 -3 80 -5 90 -4 91 -2 101 -5 102 -4 105 10 107 3 110 -2 112 1 121 4 122 -3 126 3 127 7 128 -2 135 3 148 -8 149 -3 150 -4 152 10 153 -7 159 5 160 -2 161 -2 174 -2 177 -2 186 3 190 -3 191 -4 197 10 198 5 206 -4 207 6
enough&:3 16 206 -3
enough&go&mor&:9 7
enough&hear&:3 8
enough&him&might&way&:206 5
enough&loud&not&:152 8
enough&no&:1 5
enough&talk&:3 10
enough&today&:13 8 206 -2
enough&tonight&:13 9
enough+go:9 7
enough+guess:206 -3
enough+hear:3 14
enough+him:206 6
enough+i:3 13 9 5 13 4 206 -6
enough+loud:152 12
enough+mor:9 9
enough+no:1 10 206 5
enough+not:152 11 206 -4
enough+talk:3 14 206 5
enough+ther:206 5
enough+today:13 9 206 -2
enough+tonight:13 7
enough+way:206 5
enough_$:1 9 3 14 152 10 206 -5
enough_already:3 13 206 -1
enough_for:13 19 206 5
enough_mor:9 10
enough_of:3 10
enough_talk:3 12
enter:0 -5 2 -3 12 -2 22 -3 25 -9 28 8 42 9 43 17 50 -3 57 -2 80 -3 101 -3 115 11 128 -2 181 11 206 -4
enter&:28 4 43 9
enter&guess&through&:43 5
enter&nam&:115 7
enter&through&:43 9
enter+guess:43 5
enter+i:28 11 42 8 45 6 115 9 181 11 206 -3
enter+minute:28 5
enter+nam:115 13
enter+separately:181 7
enter+through:43 10
enter+tim:181 5 206 -1
enter+what:28 9 42 7 45 7
enter_$:45 7
enter_digit:181 5
enter_far:42 9
enter_in:42 5
enter_it:43 15 181 9 206 -3
enter_minute:28 5
enter_my:43 4 115 11
enter_this:43 5
entropy:19 -3 81 -3 84 32 206 -2
entropy&strategy&:84 13
entropy&use&:84 17
entropy+strategy:84 22
entropy+use:84 22 206 -1
entropy_$:84 23
equal:40 -8 48 12 49 -5
equal+position:48 8
equal_#:48 13
escap:12 15
escap&:12 11
escap_$:12 18 206 -3
espresso:206 2
espresso+i:206 2
espresso+singl:206 5
espresso+small:206 5
espresso_$:206 5
establish:6 -6 14 -4 22 16 25 -3 28 -3 42 -4
establish&:22 12
establish+i:22 18
establish+what:22 17 206 -3
establish_$:22 10
establish_far:22 8
euro:48 -2 206 8
euro+i:206 8
euro_$:206 7
even:53 7 97 -2 207 -3
even_is:53 11 206 -3
ever:36 10 206 -2
ever+i:36 10 206 -2
ever+play:36 7
ever+put:36 4 206 -2
ever+use:36 5
ever_play:36 6
ever_put:36 4 206 -2
everyon:13 -7 206 19
everyon&:206 6
everyon&lov&:206 7
everyon&quit&saw&:206 5
everyon+lov:206 8
everyon+quit:206 8
everyon+saw:206 7
everyon_had:206 11
everyon_lov:206 8
everyon_saw:206 9
exact+position:89 5
exact+wrong:89 5
exact_digit:89 5
exactly:0 15 13 -2 46 -2 91 20 206 -8
exactly&:0 6 91 7
exactly&lovely&seem&:0 4
exactly&right&:91 2
exactly&yes&:91 10
exactly+i:0 8 206 -2
exactly+lovely:0 11
exactly+seem:0 4
exactly+sound:0 5
exactly+yes:91 9
exactly_$:0 17
exactly_it:91 19 206 -3
exactly_lovely:0 7
exactly_okay:0 8
exactly_right:91 7
exampl:55 -4 57 -3 129 16 206 -4
exampl&:129 7
exampl+i:129 13 206 -4
exampl+tak:129 6
exampl+through:129 8
exampl+walk:129 5
exampl_$:129 12 206 -3
except:40 6 48 -7
except+guess:40 5
except+last:40 5
except+sam:40 5
except+start:40 4
except+swap:39 3
except+switch:39 2
except+turn:39 7
except+way:39 6
except_#th:39 5
except_last:39 3
except_start:40 4
except_with:40 7
excus:2 6 3 10 4 -6 6 -14 8 -3 9 -3 10 -1 11 -5 14 4 17 -4 20 -5 22 4 26 -5 27 7 28 -5 29 -3 31 -3 32 7 38 -4 41 4 42 -4 43 -4 44 -3 46 10 47 -4 49 -5 51 4 52 -4 53 -3 55 -10 57 7 59 9 62 -3 63 3 67 -5 68 -6 72 -3 74 -6 76 -3 79 -5 80 -5 88 -7 89 -3 90 -3 91 -2 92 -5 98 -6 100 -3 101 5 103 -3 105 -3 106 2 107 3 112 3 114 3 115 -3 119 -3 122 -3 127 3 128 5 129 -5 132 3 137 -3 148 -6 149 -6 152 -4 154 -4 155 4 156 4 158 6 159 -3 163 -2 168 8 169 4 177 6 178 -3 179 -5 180 -4 181 -3 184 -3 190 -3 191 -5 193 -3 198 -4 206 -3
excus&:2 13
excus+i:2 5
excus_i:2 4 206 2
expert:11 -6 13 -3 62 30 117 -6 118 -4 119 -5 120 -5 121 27 122 -4 123 -5 124 -4 125 -4 126 -4 128 -3 192 -2 206 -4
expert&:62 15
expert&game&:62 10
expert&game&new&:62 5
expert&high&scor&:121 9
expert&leaderboard&:121 16
expert&level&switch&:62 6
expert&mod&:62 4
expert&play&:62 5
expert&preset&:62 12
expert+game:62 22
expert+guess:62 14
expert+high:121 14
expert+i:62 18 206 -5
expert+leader:121 16
expert+leaderboard:121 25
expert+level:62 6
expert+mod:62 8
expert+new:62 9
expert+play:62 14
expert+preset:62 11
expert+scor:121 16
expert+switch:62 6
expert_#:62 11
expert_$:62 24 121 20 206 -3
expert_game:62 18
expert_level:62 6
expert_mod:62 7
explain:0 -5 1 -3 2 -3 3 -4 4 -2 7 -4 8 10 9 -2 10 -3 11 -3 12 -3 13 -5 14 -2 15 11 16 12 17 13 22 -4 25 4 28 -6 43 -4 44 -2 46 -3 50 -5 52 -4 55 -6 56 -4 57 -3 63 -4 73 -3 80 -2 88 -2 89 -3 91 -3 92 -6 98 -4 99 -5 100 -3 101 -2 102 -8 105 -3 107 -5 117 -7 122 -3 127 -3 128 22 130 10 136 9 137 16 140 13 141 14 148 -3 153 -2 159 18 161 -2 162 -3 190 -2 196 -3 197 -3 206 -8
explain&:128 18
explain&feedback&:17 3
explain&feedback&last&:17 4
explain&full&mor&:159 3
explain&game&:128 13
explain&hint&:137 13
explain&last&scor&:17 9
explain&misplac&:16 13
explain&mor&:159 9
explain&note&:136 11
explain&play&:128 4
explain&position&:15 9
explain&result&:17 5
explain&rules&:8 11
explain&save&:141 13
explain&scor&:159 8
explain&sound&:130 14
explain+feedback:17 13
explain+full:159 9
explain+game:128 17
explain+hint:137 13 206 -5
explain+how:128 7
explain+i:8 7 128 11 130 13 206 -5
explain+last:17 14
explain+misplac:16 12
explain+mor:159 17
explain+note:136 19
explain+play:128 6
explain+position:15 9
explain+result:17 10
explain+rules:8 13
explain+save:141 22
explain+scor:17 11 159 15
explain+sound:130 15
explain+whit:16 5
explain+work:128 -1
explain_$:128 14
explain_all:25 3 159 5
explain_black:15 9
explain_board:25 8
explain_clock:140 21
explain_coach:137 14
explain_game:128 11 206 -3
explain_hint:137 16 206 -6
explain_how:128 6
explain_i:128 13 130 7
explain_last:17 11
explain_misplac:16 15
explain_mor:159 16
explain_my:17 10
explain_note:136 17
explain_rules:8 13
explain_save:141 19
explain_scor:159 17
explain_sound:130 14
explain_thing:159 7
explain_this:17 11 128 8 206 -3
explain_well:15 11
explain_whit:16 6
explanation:28 -1 103 -4 159 18
explanation&fuller&:159 10
explanation&longer&:159 8
explanation+fuller:159 12
explanation+longer:159 14
explanation_$:159 14
export:0 -6 2 -3 5 -4 12 -3 13 -4 110 38 128 -2 129 -3 206 -9
export&:110 17 206 -2
export&game&:110 14
export+fil:110 8
export+game:110 18
export_$:110 8
export_as:110 12
export_game:110 18
export_it:110 6
export_this:110 20 206 -4
export_to:110 16
extend:98 -9 99 -6 100 -5 102 -4 103 31 140 -5 148 -2 206 -9
extend&:103 12
extend&tim&:103 10
extend+tim:103 15 206 -5
extend_$:103 12
extend_clock:103 17
extend_my:103 8
extend_tim:103 8 206 -5
extra:4 -3 100 -3 101 -5 103 21 148 -1 206 -3
extra&minute&:103 7
extra&minute&small&:103 2
extra&second&:103 5
extra&som&tim&:103 5
extra&tim&:103 6
extra+i:103 17
extra+minute:103 12
extra+second:103 10
extra+small:103 7
extra+som:103 6 206 -2
extra+tim:103 11 206 -2
extra_minute:103 12
extra_second:103 12
extra_tim:103 11 206 -2
f:206 5
f&g&m&t&:206 5
f+i:206 5
f+m:206 5
f_i:206 5
fals:1 25 9 -1 149 -3 150 -5 152 -3 206 -7
fals&:1 18
fals_$:1 14
fam:5 -1 117 12
fam&hall&:117 10
fam+hall:117 14
fam+i:117 8
fam_$:117 10
family:0 -8 1 -6 3 -4 4 8 5 -2 6 5 8 -2 9 8 11 -6 12 -2 14 2 19 -3 21 -3 23 -2 24 -1 25 -7 26 -2 28 -3 32 -3 34 -3 36 -5 40 -4 41 1 42 5 43 3 45 -3 46 -4 47 -2 50 -3 53 -3 54 -4 55 -4 56 4 59 -2 60 5 61 6 65 4 67 -4 68 2 70 5 74 3 79 3 83 6 88 -5 90 -2 95 -3 100 3 102 -3 105 -3 106 3 112 -3 117 -2 127 -3 128 -5 129 -2 148 -4 149 6 150 -3 152 -2 153 6 158 -3 169 -2 170 4 173 3 174 -15 175 5 177 -8 178 4 179 -3 190 -2 200 -2 203 3 205 3 207 -3
family&lov&:206 8
family+lov:206 10
family_$:206 6
fan:206 9
fan&off&put&:206 3
fan&switch&:206 6
fan+off:206 7
fan+put:206 4
fan+switch:206 9
fan_$:206 12
far:0 -5 2 -5 3 -3 6 -5 9 8 10 -2 11 -2 14 -8 19 -7 22 13 25 14 28 -7 30 14 35 11 37 6 42 16 50 14 54 7 55 -3 56 -4 57 -3 58 -2 64 -2 91 -2 100 -3 127 -10 128 -5 148 -2 149 10 150 4 168 -4 191 -7
far_$:9 10 22 6 25 15 30 9 35 9 37 7 42 18 50 10 206 -11
far_fast:149 22
far_have:54 8
far_is:54 21
far_it:206 7
far_of:206 13
far_slow:150 19 206 -3
far_to:25 8
far_too:149 1
fast:0 10 2 -6 3 -3 5 -3 6 -5 7 -9 8 -3 12 -3 14 6 17 -7 18 -3 19 -5 21 4 22 -5 24 -3 25 -6 26 -5 27 -3 28 3 30 -3 32 -3 35 -3 37 -3 38 -3 39 -3 42 -3 43 -3 45 -3 51 -3 54 -3 55 -11 57 -3 58 3 59 -3 60 -4 61 -4 64 -4 68 -3 69 3 70 6 74 -2 79 -3 88 -4 89 -4 90 -3 91 -8 92 -2 98 6 99 -4 100 -3 102 -5 112 -4 117 -3 122 4 127 -3 128 4 131 4 134 4 140 -3 148 -2 149 19 150 17 158 -3 159 -4 161 -6 163 -4 164 -6 165 -3 166 -3 168 8 171 -3 174 -3 177 7 186 3 188 -2 190 -2 194 5 196 -3 200 -3 202 -3
fast&:150 12 206 -5
fast&go&:149 6
fast&go&less&small&:149 4
fast&go&mor&:150 7
fast&go&mor&much&:150 10
fast&go&much&:149 2
fast&go&much&too&:149 4
fast&go&not&:149 4
fast&go&too&:149 5
fast&less&much&:149 10
fast&less&small&:149 5
fast&mor&:150 13
fast&mor&much&:150 5
fast&much&:149 -3 150 3
fast&much&talk&:150 6
fast&much&talk&voic&:149 8
fast&much&too&:149 5
fast&not&:149 9 206 -3
fast&not&talk&:149 7
fast&not&wait&:4 10
fast&small&:150 3
fast&talk&:149 6
fast&talk&too&:149 3
fast&talk&voic&:149 4
fast&too&:149 11
fast&voic&:149 8
fast&way&:149 5
fast+go:149 16 150 8 206 -5
fast+i:206 -13
fast+less:149 23
fast+mor:150 20
fast+much:149 11 150 7 206 -4
fast+not:4 11 149 17 206 -11
fast+rest:101 8
fast+small:149 9 150 9
fast+tak:101 8
fast+talk:149 14
fast+tim:101 8
fast+too:149 19 206 -6
fast+voic:149 13
fast+wait:4 15
fast+way:149 13
fast+you:149 10 206 -2
fast_$:149 16 150 12 206 5
fast_breather:101 10
fast_rest:101 9
fast_wait:4 9
faster:0 -3 2 -5 6 -3 7 -3 13 -6 25 -2 57 14 61 -2 88 -3 149 -5 150 35 152 -7 153 -4 159 -3 160 -2 168 -3 191 -2 200 -3 202 -2 206 -7
faster&:150 14
faster&go&:150 9
faster&make&:150 10
faster&make&voic&:150 7
faster&mor&:150 9
faster&play&:57 9
faster+go:150 12 206 -3
faster+i:57 15 206 -7
faster+make:150 17
faster+mor:150 8
faster+play:57 7
faster+small:150 7
faster+talk:150 7
faster+voic:150 10
faster_$:57 14 150 24 206 -4
fat:36 -3 90 12
fat_#:90 11
favourit:64 -6 206 7
favourit+what:206 7
favourit_colour:206 9
fed:206 9
fed+you:206 7
fed_my:206 12
fed_your:206 4
feedback:1 -3 10 -3 17 12 25 -2 28 6 57 20 79 -3 92 6 107 -1 127 -3 206 -4
feedback&:57 10
feedback&game&:57 6
feedback&hear&last&:28 5
feedback&last&:28 5
feedback&last&not&understand&:17 5
feedback&not&understand&:17 4
feedback&put&wrong&:92 3
feedback+game:57 9
feedback+hear:28 9
feedback+i:17 12 28 3 57 14 92 5 206 -5
feedback+last:17 5 28 8
feedback+mean:17 6 206 -2
feedback+not:17 11
feedback+put:92 6
feedback+understand:17 9
feedback+what:17 6 28 7 206 -2
feedback+wrong:92 11
feedback+you:92 6 206 -3
feedback_$:17 12 28 8 57 9
feedback_earlier:92 6
feedback_mean:17 7 206 -2
feedback_on:57 10
feel:53 -4 207 13
feel+good:207 3
feel+i:207 13
feel+ther:206 5
feel_it:207 7
feel_she:206 5
feel_this:206 -4 207 10
fell:153 -1 206 8
fell+they:206 3
fell+up:206 3
fell+you:206 5
fell_up:206 3
femal:163 15 168 -9
femal&voic&:163 8
femal+i:163 10
femal+voic:163 12
femal_voic:163 10
fetch:206 7
fetch&glass&som&:206 5
fetch+i:206 7
fetch+remot:206 6
fetch+som:206 5
fetch+you:206 10
fetch_i:206 10
few:2 -3 9 -4 28 -8 29 13
few&go&last&:29 6
few&go&last&repeat&:29 5
few&guess&last&repeat&:29 2
few+go:29 11
few+guess:29 5
few+i:29 9
few+last:29 13
few+previous:29 6
few+repeat:29 6
few+row:29 5
few+what:29 12
few_go:29 8
few_guess:29 3
few_row:29 7
fewer:0 -3 159 -4 161 26 206 -4
fewer&verbos&:161 6
fewer&word&:161 7
fewer&wordy&:161 9
fewer+verbos:161 14 206 -3
fewer+word:161 8
fewer+wordy:161 12
fewer_chatter:161 11
fewer_detail:161 11
fewer_verbos:161 10 206 -2
fewer_word:161 10
fewer_wordy:161 10
fight:3 -7 13 -4 206 8
fight&stop&:206 11
fight+stop:206 10
fight_her:206 12
fil:105 -14 106 -6 107 -6 110 22 111 10 206 -3
fil&from&game&open&:111 6
fil&game&save&:110 6
fil&save&:110 6
fil&write&:110 7
fil+from:111 12
fil+game:110 9 111 8
fil+open:111 12
fil+save:110 19
fil+write:110 12
fil_$:110 15 111 6
film:0 -2 110 -1 190 -4 206 10
film&:206 8
film+i:206 12
film_$:206 8
fin:0 14 1 -2 4 -1 53 -3 153 -2 163 -2 168 -7 191 11 206 4
fin&:0 4
fin&voic&:191 8
fin&wonder&:206 8
fin&yes&:0 9
fin+i:206 8
fin+quite:0 4
fin+voic:191 14 206 -4
fin+wonder:206 13
fin+yes:0 14
fin_$:0 9 191 7 206 11
fin_to:0 6
find:0 -7 2 -3 13 -3 14 -2 17 -3 22 9 24 -5 36 19 40 -3 46 -3 50 -5 80 18 91 4 153 -2 174 -2 206 4
find&:80 7 206 -3
find&not&why&:80 5
find&out&:22 3
find&right&:91 7
find+i:22 9 80 8
find+into:206 9
find+not:80 7 206 -4
find+out:22 7
find+right:91 8
find+room:206 5
find+what:22 7
find+why:80 4
find+you:80 16 91 7
find_#:36 19 206 -9
find_$:80 9 206 -5
find_digit:36 6
find_into:206 8
find_it:80 4 91 5
find_my:91 5
find_out:22 10
find_your:206 7
fit:25 -6 50 -8 52 -4 53 13 56 12 207 -4
fit&note&:56 8
fit+hint:53 4 206 -2
fit+i:53 11 206 -3
fit+many:54 5
fit+note:56 16
fit+possible:54 4
fit+row:53 6
fit+still:53 5
fit+ther:54 5
fit_$:54 4 56 11
fit_all:53 8
fit_row:53 8
fix:92 8
fix&last&scor&:92 7
fix&scor&:92 10
fix+i:92 14 206 -1
fix+last:92 10
fix+scor:92 13 206 -1
fix_last:92 4
fix_my:92 6
fix_this:92 11
flight:53 -11 97 -9 206 17 207 -14
flight_digit:206 9
flight_is:206 13
football:127 -1 161 -6 206 17
football&money&:206 5
football&play&:206 7
football&scor&today&:206 5
football+mean:206 5
football+money:206 4
football+play:206 9
football+scor:206 5
football+today:206 5
football+what:206 12
football_$:206 8
football_mean:206 4
football_scor:206 5
football_was:206 10
for:4 5 6 -2 7 -3 9 -3 13 7 19 -5 23 -3 24 5 26 4 28 4 37 -3 39 -4 40 4 48 -3 50 -2 55 -3 57 -2 66 -3 67 -3 68 2 88 -2 99 -2 101 4 117 -6 118 3 119 4 120 3 121 4 122 4 123 5 124 3 125 5 126 8 127 -4 129 -2 152 -4 153 4 156 4 164 3 174 8 191 -3 193 -3 195 3 206 4
for_#:13 14 36 22 40 24
for_#code:25 16 206 -8
for_#th:3 5 101 6 206 15
for_$:1 14 3 6 13 21 101 8 130 13 174 17 206 -3
for_best:206 -4 207 6
for_breakfast:206 9
for_brief:101 5
for_bull:125 23
for_colour:123 25
for_digit:36 12 122 19 126 18 206 -5
for_dinner:206 5
for_easy:119 24
for_end:35 7
for_expert:121 22
for_fast:101 8
for_go:9 10 26 3 206 -2
for_guess:9 2 26 10
for_hard:120 24
for_help:206 7
for_him:206 6
for_hint:206 6
for_history:206 6
for_i:60 5
for_it:0 24 206 -13
for_last:206 9
for_later:105 7
for_london:206 6
for_lunch:206 11
for_minute:3 5 101 10 174 7 206 -3
for_mistake:56 9
for_my:26 8 206 -2 207 11
for_next:105 7
for_park:206 9
for_position:49 14
for_row:26 5
for_school:206 9
for_scor:162 14 206 -2
for_standard:118 26
for_start:35 6
for_sur:22 10 47 14 206 -7
for_tea:206 9
for_this:24 15 206 -6 207 13
for_tim:100 12 206 -2
for_today:13 18 206 -14
for_tomorrow:105 10 206 -5
for_tonight:13 16 206 -6
for_town:206 7
for_uniqu:124 25 206 -4
for_walk:206 4
for_whil:101 -10
for_you:80 21 206 8
for_your:24 10
forc:87 17
forc+strategy:87 11
forc+use:87 18
forc_$:87 13
forget:0 7 1 -3 3 8 5 -3 11 11 12 11 13 -2 16 3 18 -5 19 5 20 -3 21 -5 22 -7 25 -3 28 -3 31 -4 37 -3 39 -4 43 -4 46 5 47 -4 49 4 50 -3 51 6 52 8 56 -5 57 -4 58 -4 61 -3 64 -5 66 4 68 -3 70 -3 72 -3 73 -3 74 -3 88 7 90 -3 91 -3 92 -2 98 -3 99 -4 102 5 103 -3 110 -5 111 4 113 3 127 6 129 -4 130 -3 133 4 134 4 136 -3 141 -3 143 4 148 -4 149 -3 150 6 153 -4 156 -4 162 3 168 9 171 -3 172 -3 174 -4 177 -4 186 4 191 -8 193 -6 196 4 197 -2 198 -3 200 8 206 6 207 -3
forget&:12 16 28 5 206 4
forget&game&:128 10
forget&note&:52 15
forget&rules&:8 9
forget&step&:12 5
forget+game:128 9
forget+guess:28 7
forget+how:206 8
forget+last:51 14
forget+note:51 14 52 17
forget+play:206 -4
forget+rules:8 11
forget+step:12 9
forget+what:28 4 206 -9
forget+work:206 6
forget_#:46 10 206 -6
forget_about:12 13 46 15 206 -4
forget_how:206 11
forget_it:12 18 206 -5
forget_last:51 6
forget_my:51 8 52 10 206 -5
forget_note:52 15
forget_of:52 11
forget_rules:8 9
forget_this:12 14 128 11 206 -6
forget_what:28 9 206 -5
forward:0 -4 11 -2 13 -6 31 -6 32 13 88 -2 157 21 206 -4
forward&go&:157 19
forward&go&row&:32 3
forward+go:32 9 157 26 206 -6
forward+mov:32 6
forward+row:32 15
forward+step:32 6
forward_#:32 7
forward_$:157 23 206 -3
forward_row:32 11
franc+what:206 7
franc_$:206 7
fre:191 11
fre&hand&:191 14
fre+hand:191 13
fre_$:191 14
fridg:79 -1 175 -4 206 12
fridg&:206 3
fridg+you:206 10
fridg_$:206 6
friend:0 7 1 6 3 -5 6 -4 9 6 10 7 11 6 13 10 14 -2 18 -3 19 -4 20 -3 24 5 25 -3 28 -8 31 4 35 -3 36 -3 40 -3 42 -4 46 4 49 -3 50 -5 51 -5 52 -4 54 -2 58 3 59 -3 60 -9 61 6 64 5 74 7 76 -3 85 4 90 5 91 -3 92 -4 96 -3 97 -6 98 -3 99 -3 101 3 102 -2 103 5 106 -3 107 -3 108 -3 117 -4 126 -4 127 -5 128 4 130 -5 136 -4 145 4 150 -4 151 -4 152 -5 158 -3 161 -2 162 4 169 -3 172 -4 173 -2 181 -4 183 -3 184 -3 191 -5 199 -3 201 4 206 7
friend&:206 3
friend&go&:74 7
friend&go&too&:74 8
friend&help&:206 7
friend&join&:74 8
friend&lat&:206 10
friend&listen&not&talk&:174 11
friend&phon&:206 9
friend&play&:74 12
friend&right&:206 5
friend&ring&:206 5
friend&text&:206 12
friend&they&:206 4
friend+go:74 14 174 5 206 -10
friend+guess:207 -1
friend+help:206 7
friend+i:74 8 206 -3
friend+join:74 12
friend+lat:206 12
friend+listen:174 9
friend+not:174 7
friend+phon:206 14
friend+play:74 16 206 -16
friend+right:206 8
friend+ring:206 10
friend+talk:174 8
friend+text:206 12
friend+they:206 4
friend+too:74 9 206 6
friend_$:74 11 206 21
friend_do:174 9
friend_els:174 5
friend_have:74 14 206 -3
friend_is:206 -5
friend_join:74 13 206 -3
friend_play:74 12
friend_tell:207 4
friend_think:207 8
friend_want:206 -8 207 7
from:1 3 2 -10 3 -5 4 -2 5 8 9 -3 11 7 12 6 13 4 17 -5 19 4 21 7 24 -4 26 -7 28 -18 31 4 35 5 37 -2 38 6 40 -6 41 4 43 -5 45 -4 47 -2 48 -3 51 -4 55 -12 57 -4 68 -6 69 6 70 2 71 4 75 -7 81 3 88 -4 91 -4 92 -11 97 -2 102 8 106 3 108 -3 110 5 111 16 117 -9 126 -4 127 -4 128 -5 131 5 137 -4 143 3 148 6 159 -4 161 2 169 -3 171 2 177 7 184 -3 191 6 200 -3 205 3 207 -4
from&go&previous&review&start&:25 5
from&guess&last&start&:41 5
from&import&:111 5
from&last&row&start&:41 6
from&play&scratch&:11 8
from&scratch&start&:11 8
from+game:111 8
from+go:25 3 206 -6
from+guess:38 12 41 8
from+i:19 4
from+import:111 17 206 -5
from+last:41 6 49 -2 206 -7
from+mov:25 9
from+off:49 5
from+old:25 3
from+open:111 10
from+play:11 6 69 5
from+position:49 5
from+previous:25 8
from+remind:25 4
from+result:25 5
from+review:25 6
from+row:41 7
from+scratch:11 14
from+start:11 7 19 7 25 10 38 9 41 10 206 -6
from+use:69 5
from+what:19 10 206 8
from+work:38 15
from_#:19 11 206 -5
from_$:19 6 69 9 111 7
from_best:25 6
from_fil:111 11
from_guess:38 9
from_last:206 -8
from_my:38 7 41 12
from_position:49 5
from_row:38 4
from_scratch:11 13
from_start:11 4 25 9
front:46 -5 49 8
front+not:49 9
front_$:49 7
full:7 -6 159 14
full&mor&:159 6
full+mor:159 11
full+scor:159 7
full_$:159 9
fuller:23 -3 159 18
fuller_answer:159 14
fuller_explanation:159 13
fun:0 -10 2 -5 3 10 4 5 5 -6 6 6 7 -3 8 -3 9 -5 10 -8 11 -6 12 -5 14 5 17 -7 19 1 20 3 21 -5 23 -5 24 9 27 -4 28 -8 30 5 31 -6 32 7 38 4 40 -5 42 -3 43 -6 44 -3 45 -4 47 -5 49 3 51 -4 59 3 61 -3 62 3 68 3 69 -3 80 5 88 7 89 -3 90 -3 91 -9 93 -3 97 8 98 -6 99 -5 101 -13 102 4 104 5 105 -6 112 -2 115 -3 127 -3 128 -8 129 5 131 4 138 -3 148 -6 150 -4 152 -4 153 -5 158 -3 159 -2 160 6 168 7 169 5 170 -3 174 -6 175 -4 177 6 178 5 190 -5 194 -3 195 7 196 3 206 -2
fun&:24 14 206 3
fun+many:24 7
fun_$:24 17 206 -6
g:206 6
g&m&:206 4
g+i:206 5
g+m:206 8
g+t:206 5
g_is:206 6
g_t:206 5
game:1 -3 2 -5 4 -2 7 -2 8 8 10 4 11 7 12 5 13 10 14 -3 24 5 25 6 28 -4 47 -3 54 -3 57 8 58 15 59 5 60 5 61 7 63 5 64 6 65 7 66 8 67 6 73 5 88 -2 102 8 105 8 106 6 107 10 108 3 110 7 111 7 128 6 129 5 138 13 156 -3 192 -3
game&:0 13 8 6 12 14 25 15 57 5 58 16 107 4 148 9 206 -10
game&go&last&over&:57 4
game&go&new&not&start&:206 9
game&go&over&rules&:8 4
game&go&straight&:12 7
game&good&:24 15
game&hard&:61 8
game&hard&much&too&:60 3
game&hard&new&:61 6
game&hard&too&:60 5
game&harder&:61 4
game&harder&next&play&tim&:61 5
game&harder&next&tim&:61 5
game&hello&:148 10
game&help&:138 22
game&hi&:148 10 206 -2
game&history&:25 11
game&hold&put&:101 8 206 -3
game&import&:111 13
game&keep&:105 11
game&kill&:13 9
game&know&not&:128 8 206 -3
game&last&talk&through&:57 3
game&level&:58 4
game&make&new&:11 11
game&many&play&:127 6
game&mod&:58 7
game&mor&no&:13 9
game&nam&:106 13
game&natur&:206 10
game&new&:11 14 206 -4
game&new&no&:206 6
game&new&not&:206 7
game&new&standard&:59 9
game&new&start&:11 5
game&new&uniqu&:65 5
game&next&:11 11
game&not&:128 17 206 -6
game&not&sur&:128 15
game&object&:128 4
game&off&turn&:13 8
game&old&:107 8
game&old&open&:107 9
game&open&:107 14 206 -4
game&open&save&:107 6
game&overall&:57 3
game&pause&:101 7
game&play&:8 5 11 8 128 3
game&point&:128 5
game&quit&:13 18
game&remember&:105 12
game&restart&:11 8
game&resume&:102 11
game&review&:57 8
game&rules&:8 10
game&save&:105 11 107 13
game&school&tak&:206 6
game&sort&:58 5
game&standard&:59 7
game&start&:11 15
game&straight&:12 10
game&surrender&:10 7
game&tak&through&:129 5
game&through&walk&:129 5
game&tim&:98 10
game&tutorial&:129 11
game&uniqu&:65 10
game&up&:10 7
game&variant&:58 10
game&work&:128 6 206 -1
game+game:57 11 128 -4 206 -3
game+go:8 5 12 7 57 8 70 5 107 5 108 13 206 10
game+goal:128 6
game+good:24 21 206 -10
game+guess:62 6 63 -2 65 6 67 13 70 7 206 -6
game+hard:60 3 61 14 62 4 206 -5
game+harder:61 13
game+hello:148 10
game+help:138 32 206 -6
game+hi:148 6
game+history:25 11
game+hold:101 7 206 -3
game+how:57 11 127 9 128 5 206 -3
game+i:8 7 25 5 58 3 60 8 66 4 68 7 107 10 127 3 128 10 129 6 206 -2
game+idea:128 5
game+import:111 23 206 -2
game+keep:105 11
game+kid:60 2
game+kill:13 11
game+know:128 9 206 -12
game+last:57 8
game+level:58 9
game+look:57 6
game+make:11 10 70 7
game+many:127 9
game+mod:58 11
game+mor:11 7 13 14 206 -8
game+most:62 5
game+much:60 4 206 -6
game+nam:106 22 206 -4
game+natur:206 11
game+new:11 6 59 9 61 3 62 6 63 6 64 7 65 8 66 4 67 11 206 11
game+next:11 9 60 -1 61 4
game+no:13 15 206 9
game+not:128 15 206 5
game+objectiv:128 7
game+off:13 11 206 -5
game+old:107 17
game+open:107 11 108 12 111 7 206 -3
game+ordinary:59 6
game+over:8 6 57 7
game+overall:57 4
game+pause:101 9
game+per:70 6 206 -5
game+play:8 8 11 8 57 -8 61 7 65 4 66 5 67 -3 68 6 70 4 128 2 206 -6
game+player:74 10
game+point:128 6
game+put:25 4 101 6 206 -3
game+quit:13 22 206 -11
game+remember:105 16 206 -6
game+repeat:8 4 206 2
game+restart:11 11
game+resume:102 18 108 10
game+review:57 17
game+rules:8 16
game+save:105 12 106 5 107 11 108 10 109 14
game+school:206 8
game+shut:13 5
game+sort:58 5
game+standard:59 17
game+start:11 16 64 6 67 6
game+straight:12 16
game+sur:128 6 206 -4
game+surrender:10 18
game+switch:63 7 64 5 65 7 66 4 206 2
game+tak:129 6 206 8
game+talk:206 6
game+ther:58 13 107 4 129 6 148 5 206 -6
game+through:57 -2 129 11
game+tim:60 2 64 5 98 17 206 -8
game+tomorrow:105 5
game+too:60 8 206 -4
game+trial:129 3
game+turn:13 9 70 5 206 -3
game+tutorial:129 14
game+type:58 9
game+understand:128 8
game+uniqu:65 22
game+up:10 10 206 -3
game+variant:58 10
game+walk:129 12
game+warm:129 6
game+what:8 14 25 4 58 11 107 14 128 11
game+win:127 6 206 1
game+work:128 6 206 -4
game+write:110 5
game+you:58 6 206 -10
game_#:108 16 109 9 206 3
game_$:11 11 12 10 13 8 24 11 57 7 58 10 59 4 60 5 61 6 62 6 63 7 64 6 65 8 66 6 67 8 68 5 70 4 73 7 98 6 102 8 105 7 106 5 107 11 111 5 128 11 129 3 138 12 148 18
game_about:128 11
game_as:106 11 110 7 206 -5
game_can:206 -4
game_difficulty:58 5
game_digit:108 12 109 6
game_do:58 5 107 9 206 -2
game_far:25 21
game_for:105 6
game_from:111 13 206 -3
game_had:107 4 127 11 206 -1
game_have:107 14 127 6
game_in:57 5 64 7
game_is:8 16 60 5 206 -4
game_last:206 5
game_level:58 9
game_mod:58 10
game_next:61 9
game_of:66 6
game_on:101 8
game_overall:57 4
game_play:128 9
game_to:110 14
game_type:58 12
game_variant:58 9
game_with:64 3 106 4
game_work:128 9 206 -2
gat:168 -2 206 10
gat&open&:206 6
gat+open:206 3
gat+you:206 14
gat_$:206 10
general:9 -3 54 -5 57 -2 127 8
general&:127 7
general+how:127 7
general+i:127 9
general_$:127 9
genetic:2 -2 19 -4 81 -2 82 -3 84 -3 85 32 86 -3 206 -3
genetic&strategy&:85 18
genetic&use&:85 11
genetic+strategy:85 22 206 -3
genetic+use:85 25 206 -4
genetic_$:85 22
get:1 3 4 7 10 7 11 4 13 9 18 -3 22 -4 23 -3 24 -2 30 6 32 -3 42 3 44 -2 45 5 47 -3 48 5 49 -4 53 -3 54 -2 55 6 57 5 59 -3 60 -2 69 -3 80 -4 82 3 90 6 91 4 100 3 101 -5 107 -2 109 3 128 5 130 4 148 -3 149 -3 152 -3 153 5 158 5 161 4 168 -3 181 -3 185 5 193 6 200 -3 206 4
get_#:11 8 21 15 47 6 55 2 89 9 90 11 92 6 206 -9
get_$:25 9 28 8 30 10 100 -3 127 6 206 -5
get_another:11 15 55 9 206 -5
get_any:9 7 55 10 90 9 206 -11
get_anyth:90 11 206 -7
get_back:102 15 206 -3
get_best:30 8 117 3 206 -1
get_better:57 9
get_black:15 3
get_car:206 4
get_closer:54 7
get_correctly:0 9 206 -3
get_delete:44 5 45 7 46 11 99 10 109 9 206 -4
get_door:206 9
get_down:206 13
get_duplicate:206 4
get_far:42 21
get_for:25 12 206 -4
get_fridg:206 5
get_game:128 12 206 -6
get_gat:206 11
get_help:6 14
get_him:206 5
get_how:128 6
get_i:13 14 206 8 207 3
get_in:17 4 26 3 42 9
get_it:0 -8 1 -4 2 17 3 11 6 18 57 8 91 15 185 12 206 -19
get_last:28 7 92 6
get_left:9 8 100 7
get_many:9 9
get_minute:28 5
get_misplac:16 6 17 7 28 6
get_most:30 6
get_mov:150 13 206 -4
get_my:5 9 91 8 206 -4
get_nearly:54 7
get_next:55 3
get_no:90 6
get_nothing:90 5
get_nowher:55 19 206 -8
get_on:12 17 26 1 57 7
get_out:13 10
get_right:17 1 28 5
get_singl:90 10
get_small:55 9
get_som:6 5
get_stronger:185 16 206 -7
get_theme:90 5
get_this:0 5 1 1 10 15 92 9 128 7
get_to:13 15 100 5 206 -3
get_warm:54 13
get_warmer:54 5
get_well:15 7 28 5
get_what:2 11
get_whit:16 3
get_window:206 5
get_wrong:17 11
get_your:206 11
girl:206 15
girl&:206 13
girl_lik:206 14
girl_want:206 9
give:0 -5 1 -2 4 7 5 7 6 6 7 6 10 17 12 -2 13 -4 14 -2 17 -3 18 3 19 -4 22 6 27 -3 28 4 30 -2 31 -2 42 -2 55 6 57 6 59 7 61 3 62 8 63 -3 64 3 67 -3 68 5 69 3 70 5 79 6 80 -4 88 3 91 -2 99 -3 101 6 102 -3 103 9 105 -3 106 5 117 7 127 5 130 -3 148 -2 150 -2 152 -2 156 -5 161 5 162 6 181 5 182 9 206 5 207 10
give_#code:206 -7 207 21
give_$:18 10 206 10 207 5
give_all:182 12 206 -1
give_digit:181 7
give_hall:117 5
give_i:4 9 5 14 6 7 7 5 10 -5 11 8 22 8 25 5 28 5 55 8 57 6 59 7 61 5 62 8 64 2 68 6 69 4 70 7 88 6 98 6 101 7 103 11 117 6 128 5 161 5 162 9 206 -2
give_in:10 27 206 -9
give_it:181 11 182 13 206 -3
give_my:127 16
give_nam:106 19 206 -4
give_theme:181 6 206 -4
give_up:10 23 206 6
give_wrong:92 8
give_you:79 19 92 6
glass:2 -5 206 13
glass&:206 8
glass&wher&:206 5
glass+i:206 10
glass+som:206 5
glass+what:206 7
glass+wher:206 7
glass+you:206 7
glass_$:206 10
go:0 3 4 -3 6 4 7 4 9 9 11 9 12 4 13 7 14 6 19 4 24 -3 25 4 26 5 28 5 29 4 30 4 32 6 46 -3 53 -2 57 5 60 3 70 3 76 5 80 5 82 3 88 10 91 -3 92 -2 101 -4 102 -2 112 -6 113 4 117 -3 127 -3 146 -4 148 -5 149 5 152 -3 156 5 157 6 162 3 177 4 190 -3 196 -4 206 4 207 7
go&:0 15 7 12 9 4 10 -4 13 21 14 16 43 4 80 13 88 11 206 -17
go&guess&:80 7
go&guess&previous&:28 5
go&hard&:61 9
go&hard&mor&:61 5
go&harder&:61 8
go&high&:19 5
go&hom&john&:206 3
go&john&out&:206 6
go&keep&:88 13 102 8 206 -3
go&keyboard&:192 5
go&keyboard&mod&:192 4
go&last&:9 7 28 8
go&last&most&:28 5
go&last&repeat&:28 8
go&left&:9 8
go&london&yesterday&:206 2
go&long&:100 3
go&many&:9 7
go&many&minute&:100 3
go&many&use&:9 5
go&mod&voic&:191 5
go&mor&much&slow&:149 7
go&mov&over&:57 9
go&much&slow&:149 4
go&much&slower&:149 4
go&much&tim&:100 5
go&must&:13 13
go&next&:11 14 32 6
go&next&row&:32 3
go&not&repeat&:206 5
go&note&through&:50 7
go&off&:43 4
go&over&play&:57 8
go&over&theme&:25 7
go&park&:206 3
go&past&run&through&:25 7
go&previous&:28 8
go&quit&:13 11
go&reader&:193 7
go&row&up&:31 8
go&school&yesterday&:206 5
go&she&wher&:206 5
go&sleep&:174 6
go&slow&:150 6
go&slow&too&way&:150 3
go&slower&:149 9
go&sound&through&:130 9
go&stop&:3 15 13 -4
go&surrender&:10 5
go&theme&through&:25 3
go&ther&:9 11 206 -3
go&tim&:13 14 206 -3
go&toilet&:206 6
go&up&:10 8 206 -5
go&wher&:206 12
go&who&:206 9
go&whos&:14 11
go&wrong&:57 9
go+go:7 8 9 2 28 3 206 4 207 9
go+guess:25 7 207 -7
go+hard:61 15 206 -5
go+harder:61 10
go+he:206 4
go+high:19 15
go+hom:206 5
go+how:9 7 19 12 26 1 28 8 100 8 206 -8
go+i:2 4 9 10 10 3 13 9 26 4 102 4 182 4 206 4
go+instead:59 3 70 13
go+john:206 6
go+keep:7 3 88 16 102 14 206 -5
go+keyboard:192 12
go+last:9 7 28 17 29 7 48 8 207 6
go+left:9 17
go+less:149 9
go+level:59 4
go+listen:174 8 206 -5
go+london:206 5
go+long:100 6
go+make:9 9
go+many:9 7 100 5
go+messag:156 7
go+minute:100 6 206 -5
go+mod:191 8 192 7
go+mor:11 11 61 5 149 -6 150 6 206 4
go+most:28 6
go+mov:57 14 206 -4 207 9
go+much:9 3 100 6 149 10 206 -4
go+must:13 12 48 8 206 -4
go+new:206 7
go+next:11 12 32 17 207 5
go+normal:59 6 160 6
go+not:49 6 149 -2 174 8 206 5
go+note:50 9
go+off:43 11
go+old:25 2 107 4
go+open:147 3
go+ordinary:59 9
go+out:9 3 206 2
go+over:2 5 8 4 25 7 57 19 206 -8
go+own:76 4
go+park:206 9
go+past:2 3 25 4
go+per:70 6
go+play:57 8 76 10
go+position:35 10 44 11
go+previous:25 4 28 10 29 11
go+profil:113 18 206 -2
go+put:26 7
go+question:147 5
go+quit:13 12
go+reader:193 14
go+repeat:26 6 28 11 29 7 206 3
go+review:25 5
go+row:26 2 31 13 32 12
go+rules:8 8
go+run:25 5
go+save:107 11 108 7
go+school:206 12
go+scor:28 7 30 5 206 -6
go+screen:193 4
go+second:100 6
go+set:70 5
go+she:206 5
go+sleep:174 9 206 -7
go+slow:149 3 150 8
go+slower:149 12
go+small:149 6
go+solo:76 5
go+sound:130 13 206 -4
go+speech:160 8
go+standard:59 5
go+start:25 4 27 10 48 7 49 4 206 7
go+stop:3 8 206 -4
go+straight:12 10
go+surrender:10 5
go+tak:206 2
go+talk:206 -2
go+theme:25 18
go+ther:9 7 100 6 206 -6
go+through:2 5 25 10 35 6 50 10 130 11 147 4 206 -5
go+tim:13 16 100 4 206 -14
go+today:13 -6 206 7
go+toilet:206 8
go+tomorrow:206 8
go+too:74 5 206 -4
go+towel:10 5
go+turn:26 4 206 -5
go+type:192 6
go+up:10 5 19 9 31 5 206 -8
go+use:9 4 206 5
go+usual:160 10
go+voic:191 10
go+way:150 6
go+what:9 14 14 7 25 -5 26 11 28 -4 29 10 30 10 57 5 206 -8
go+wher:57 4 206 10
go+who:206 15
go+whos:14 20
go+word:160 11
go+wrong:57 13 206 -2
go+year:206 4
go+yesterday:206 8
go+you:150 6 206 -5
go+zoo:206 5
go_#:26 17 206 -5
go_#code:207 12
go_#th:48 10 49 4
go_$:9 17 11 11 13 19 14 14 19 6 26 9 28 13 29 11 30 6 80 6 88 10 102 7 182 5 206 4
go_again:11 15 26 4 206 -5
go_ahead:0 6 88 16 206 -2
go_all:11 6
go_as:74 9 206 -5
go_at:48 10 49 4
go_back:5 7 12 4 27 10 31 8 44 8 59 6 76 10 107 7 108 8 156 17 160 12 206 -9
go_cam:30 6
go_can:9 5
go_digit:9 9 26 12
go_do:28 6
go_down:32 13
go_easier:60 12
go_easy:60 10
go_far:9 6 30 5 149 5 150 6
go_fast:149 9
go_faster:150 11 206 -2
go_for:0 20 13 -10 206 10 207 9
go_forward:32 9 157 27 206 -5
go_from:25 6
go_get:30 4
go_go:28 5
go_had:9 10
go_hard:61 9
go_harder:61 10
go_her:13 11 206 -6
go_i:9 4 206 -6
go_in:49 6
go_instead:70 11
go_is:9 23 14 4 30 4 206 -4 207 6
go_last:48 12
go_left:9 11
go_mor:61 7 150 7
go_much:149 17 150 -3 206 -2
go_on:0 10 3 6 7 8 32 -4 88 17 206 -3
go_out:206 5
go_over:2 8 8 7 25 9 57 16
go_per:70 6
go_scor:30 6
go_slower:149 7
go_small:149 4
go_straight:12 14
go_this:2 10 206 -10
go_through:2 6 25 9 35 11 50 9 130 12 147 4 206 -5
go_to:10 11 26 5 27 10 32 12 113 12 174 13 191 8 192 9 193 10 206 17 207 12
go_too:74 8 149 7
go_up:19 9 31 8
go_way:150 6
go_will:206 -7 207 10
go_with:7 18 43 22 74 4 206 -5 207 5
go_wrong:57 11
goal:13 -4 128 7
goal+what:128 5
goal_of:128 7
god:206 11
god&:206 11
god_$:206 13
gon:20 -3 46 11 47 -9 206 8
gon&might&she&:206 5
gon+might:206 5
gon+must:46 10
gon+she:206 4
gon+way:206 4
gon_$:46 5 206 9
gon_by:206 2
gon_this:206 4
good:0 6 1 -3 3 -10 4 9 5 -5 6 -5 7 -2 8 -4 11 3 12 -5 13 10 14 -2 17 12 18 -4 19 3 21 3 24 9 28 4 29 -3 37 -3 38 -3 41 4 42 -4 44 -2 46 -5 47 -1 48 3 49 -6 50 -3 51 -3 53 4 54 -2 56 -2 59 -3 60 -2 61 5 64 -4 67 -3 69 4 80 -4 81 -2 88 -7 89 -3 90 -4 91 4 94 -6 97 -3 98 -3 100 7 101 -6 103 -4 105 4 106 -3 110 -2 120 -4 122 -5 127 5 128 -7 141 -3 147 -2 148 8 149 -3 152 -4 158 5 159 -2 161 6 163 -5 173 -2 175 -2 177 5 181 -7 185 -5 188 -3 190 6 193 -2 194 -2 195 -4 196 -4 198 3 199 -3 200 -3 207 -6
good&:17 18 57 9 206 8
good&guess&next&:55 4
good&idea&wonder&:206 5
good&look&:206 6
good&market&:206 6
good&match&:206 5
good&money&:206 4
good&morn&:148 13
good&mov&:55 8
good&no&:1 8
good&player&she&:206 4
good&quite&seem&:0 5
good&sound&:0 9
good&sur&:0 12
good&they&wonder&:206 3
good&tim&:206 10
good&voic&:191 8
good&yes&:0 10
good+guess:55 7
good+he:206 7
good+how:206 12
good+i:0 6 57 7 206 -3
good+idea:206 7
good+look:206 9
good+market:206 8
good+match:206 5
good+mean:206 8
good+money:206 9
good+morn:148 14 206 -3
good+mov:55 9
good+must:46 4
good+next:55 8
good+no:1 10 46 10 206 -4
good+quite:0 6
good+seem:0 6
good+she:206 14
good+sound:0 10
good+sur:206 1
good+they:206 3
good+tim:206 8
good+voic:191 9 206 -5
good+what:55 11 206 -6
good+yes:0 10
good_$:0 13 17 13 46 -2 53 6 57 4 191 13 206 3
good_afternoon:148 16
good_by:0 13 206 -4
good_bye:13 9
good_dark:13 16 206 -10
good_feel:207 4
good_game:24 23
good_guess:55 6
good_idea:206 8
good_it:206 4
good_match:206 5
good_morn:148 13
good_mov:55 10
good_next:55 9
good_player:206 3
good_they:206 3
good_thing:206 7
good_to:0 13
good_with:0 2
government:191 -3 206 9
government_tell:206 10
great:0 3 1 -4 2 3 3 -3 5 -4 6 -2 7 7 11 -2 14 -3 15 3 16 -2 17 -4 19 -1 20 -3 22 4 25 -4 26 -5 30 -4 31 -4 39 1 40 7 43 2 46 -13 47 3 48 5 49 -9 51 -3 54 -4 55 5 56 -4 57 -3 58 -3 59 -3 60 -2 61 -3 63 3 68 -5 74 -8 76 6 79 3 88 -7 90 -6 91 -6 93 -4 94 2 97 -4 100 4 101 3 102 -1 103 -1 105 6 107 -3 108 -2 112 4 115 -4 122 -3 123 -3 127 -9 129 -3 130 8 134 3 137 3 142 -4 144 -3 146 -3 147 2 148 -5 149 -4 150 -2 152 3 156 -4 158 -3 160 6 161 6 163 -4 164 -3 168 3 173 -2 180 -5 183 -3 188 -3 190 5 191 -3 192 -3 193 4 195 -3 197 -3 198 -3 200 -3 201 6 202 -2 204 1
great&:0 7
great&not&season&:206 4
great&tim&:206 7
great+not:206 2
great+season:206 6
great+tim:206 13
great+you:206 -6
great_$:0 11 206 -9
great_season:206 9
great_tim:206 9
grew:2 -4 206 9
grew+i:206 6
grew+she:206 5
grew_again:206 5
grew_at:206 6
guess:4 -4 5 8 6 -3 9 12 11 -5 22 -2 23 -3 25 10 26 9 27 4 28 6 30 4 32 3 36 4 37 5 38 8 40 3 41 6 43 6 48 -4 55 6 62 6 67 5 70 9 80 11 88 7 117 -3 123 2 127 -2 164 3 168 -5 179 3 207 6
guess&:0 11 2 9 9 16 25 11 28 10 43 9 55 12 80 12 88 8 206 -5
guess&hard&mor&someth&:61 4
guess&hard&most&:62 3
guess&hard&someth&:61 4
guess&hardest&:62 6
guess&help&:55 7
guess&him&:206 9
guess&hint&:206 -2
guess&history&:25 6
guess&idea&no&:55 5
guess&initial&:27 9
guess&instead&:80 9
guess&instead&not&why&:80 4
guess&keep&:88 11
guess&know&next&not&:55 5
guess&know&not&:55 10
guess&last&:9 7 28 14
guess&last&most&:28 5
guess&last&position&:35 7
guess&last&reus&:41 4
guess&last&undo&:5 9
guess&left&:9 6 37 7
guess&level&toughest&:62 4
guess&long&:18 7
guess&make&:14 6 88 6
guess&make&many&:9 3
guess&mal&voic&:163 3
guess&man&voic&:163 5
guess&many&:9 15
guess&many&still&tim&:9 6
guess&many&tim&:9 6
guess&mod&toughest&:62 6
guess&mod&uniqu&:65 6
guess&much&:9 6
guess&much&still&ther&:9 2
guess&next&:55 9 88 10
guess&next&tak&:88 4
guess&not&:5 15 37 9
guess&open&:27 7
guess&original&:27 8
guess&over&:11 16
guess&over&start&:45 11
guess&past&:25 7
guess&previous&:25 9 28 6
guess&recommend&:55 6
guess&remind&:28 -4
guess&repeat&:2 5
guess&sam&:41 11
guess&scor&:43 10
guess&send&through&:43 8
guess&still&:37 5
guess&tak&:88 14
guess&turn&:80 13
guess&undo&:5 8
guess&up&:25 4
guess&wrong&:5 7
guess+guess:55 4 67 23 80 8 206 -4
guess+hard:61 14 62 8
guess+hardest:62 11
guess+he:207 6
guess+help:55 14
guess+him:206 11
guess+hint:53 5 206 -2
guess+history:25 7
guess+how:9 9 14 21 18 8 26 4 36 9
guess+i:0 3 9 6 25 8 26 2 27 4 29 3 35 4 36 4 37 7 55 5 80 4 88 9 206 -2
guess+idea:55 6
guess+initial:27 11
guess+instead:40 8 64 5 80 9
guess+keep:88 13
guess+kid:60 4
guess+know:55 9 206 -7
guess+last:5 13 9 7 28 14 29 16 35 4 41 10
guess+left:9 16 37 10
guess+level:61 5 62 5
guess+long:18 7
guess+make:9 -5 14 10 80 -9 88 12
guess+mal:163 8
guess+man:163 3 206 4
guess+many:9 15 36 7
guess+miss:37 5
guess+mod:60 6 62 6 63 8 64 4 65 9
guess+mor:9 6 206 8
guess+most:28 5 62 11
guess+much:9 12 206 -1
guess+next:55 11 60 8 88 15 207 6
guess+no:206 -8
guess+not:5 8 37 15 55 10 80 7 180 5 206 -4
guess+off:43 6 206 -2
guess+often:36 5
guess+open:27 11
guess+original:27 11
guess+out:9 -7 80 -4
guess+over:11 8 45 11
guess+past:25 9
guess+play:43 -5 67 13 70 4 179 5 206 -4
guess+position:35 10 36 -3 40 -6
guess+previous:25 8 28 5 29 8
guess+recommend:55 12
guess+remind:28 3 30 5
guess+repeat:2 8 25 3 26 10 29 7
guess+reus:38 17 41 13
guess+right:91 3 206 -2
guess+sam:40 8 41 18 206 6
guess+scor:26 8 28 -5 30 3 43 7
guess+set:70 11
guess+she:206 4 207 4
guess+someth:61 10
guess+start:35 7 38 5 40 7 41 6 45 22 67 10 206 -3
guess+still:9 10 37 8 53 7
guess+stop:180 10
guess+switch:67 20
guess+tak:5 9 88 15 206 -6
guess+their:25 4
guess+theme:36 7
guess+ther:9 8
guess+through:43 7
guess+throw:45 8
guess+tim:9 6 28 -1 36 8 60 8
guess+total:70 5
guess+toughest:62 8
guess+turn:9 -7 80 10 206 -2
guess+undo:5 21
guess+uniqu:65 14
guess+up:25 4 80 4
guess+use:36 4 38 16 41 9
guess+version:63 9 64 5
guess+voic:163 10 164 14
guess+what:2 6 5 6 9 8 25 8 26 6 27 7 28 16 30 -2 35 9 36 8 37 11 42 4 55 18 88 -5 206 -2
guess+when:36 13
guess+wher:36 11
guess+whether:53 5
guess+why:80 4
guess+work:38 7 206 -3
guess+worth:53 6
guess+write:206 10
guess+wrong:5 11 206 -4
guess+you:2 7 80 11 91 11 206 -9
guess_#:26 8 36 8 38 16 40 17 67 9 68 11
guess_#code:25 19 206 -7 207 12
guess_#th:26 10
guess_$:0 5 2 7 5 14 9 12 14 5 25 12 26 12 27 9 28 13 29 8 30 7 37 9 38 3 41 6 42 5 43 10 55 11 70 3 80 7 88 16 179 8 180 5 206 -3
guess_after:32 16
guess_again:2 -5 26 -11 38 -2 41 4 45 7 88 7
guess_all:11 6
guess_and:25 4
guess_another:163 7
guess_any:36 6
guess_anyway:43 9
guess_as:35 6 206 -3
guess_at:26 5 35 10
guess_back:42 6
guess_befor:25 -5 28 10 31 19 206 -2
guess_bull:66 10
guess_cam:30 5
guess_code:68 5
guess_colour:64 15
guess_contain:36 3
guess_digit:9 9 26 15 63 8 67 12
guess_do:9 7 26 5 28 5
guess_easier:60 10
guess_easy:60 6
guess_expert:62 9
guess_far:9 2 30 14 37 6
guess_for:26 7
guess_game:66 3 67 11 70 12
guess_go:26 5 28 5
guess_guess:67 19
guess_had:9 2 30 6 36 10
guess_hardest:62 11
guess_have:36 13
guess_i:9 1 36 5
guess_in:35 13 70 5
guess_instead:80 15
guess_is:9 25 18 11 206 -4 207 8
guess_it:64 7 80 11 91 11 206 -6
guess_kid:60 7
guess_last:28 10
guess_left:9 15
guess_mal:163 8
guess_man:163 9
guess_mor:61 5
guess_most:62 12
guess_my:80 22 91 4
guess_next:55 16
guess_off:43 6
guess_over:11 10 45 12
guess_per:70 5 206 -5
guess_scor:26 3 30 4
guess_someth:61 10
guess_through:43 9
guess_to:55 12 70 20 80 10
guess_toughest:62 10
guess_uniqu:65 13
guess_up:25 5
guess_use:36 10
guess_voic:164 12
guess_what:80 14
guess_will:207 10
guess_with:53 5 63 15
guess_wrong:5 10 206 -4
guess_yet:30 4 37 9
guesser:79 -4 80 8
guesser+i:80 7
guesser+you:80 7
guesser_my:80 6
h:6 17 206 9
h&:6 18 206 -6
h&j&w&:206 7
h&n&o&:206 4
h+j:206 7
h+m:206 5
h+n:206 5
h+o:206 3
h+v:206 5
h+w:206 5
h+x:206 6
h_$:6 17 206 5
h_is:206 8
had:0 -4 1 4 2 10 5 9 6 -9 9 -3 10 -2 14 -6 16 -3 19 -6 21 -2 22 10 25 9 26 11 27 7 28 14 30 3 35 4 36 9 37 4 42 5 46 5 50 3 53 -3 54 -2 55 -8 57 13 80 -4 90 5 91 7 97 9 101 -3 107 4 128 -10 149 -4 152 -7 156 6 185 -3 206 9 207 -13
had_#:36 10
had_#code:25 13 97 14 206 -11
had_$:22 6 25 5 28 12 51 10
had_all:13 6
had_as:35 4 206 9
had_best:30 17
had_digit:36 6
had_enough:13 11 206 -5
had_far:22 5 25 12
had_he:206 4
had_her:206 9
had_i:9 6 17 10 22 7 25 11 26 16 27 11 28 10 35 7 36 10 42 12 50 3 57 18 107 6 127 4 206 -10
had_in:25 5
had_it:13 6 91 11 206 -7
had_last:28 14
had_my:26 8 28 5 91 9
had_not:1 11 2 15 5 19 37 8 46 10 90 14 206 2
had_previous:28 8
had_row:26 11
had_sam:206 10
had_she:206 14
had_they:206 11
had_this:28 9 206 3
had_up:25 7 206 -2
had_you:2 21 22 10 156 17 206 15
hall:5 -1 117 14
hall+i:117 8
hall_of:117 7
hand:4 -3 10 -4 25 -2 55 17 88 -2 101 -5 103 -2 184 -1 191 8 206 12
hand&:55 12
hand&sandwich&:206 5
hand&wash&:206 7
hand+i:55 20 206 5
hand+salt:206 5
hand+sandwich:206 5
hand+wash:206 6
hand+you:206 9
hand_$:55 17 206 7
hand_fre:191 12
hand_i:206 9
hang:0 -6 3 -3 4 15 6 4 7 -3 8 -2 9 9 12 3 13 -5 19 6 20 -3 23 -4 25 -3 26 -3 30 -2 36 -3 37 -5 38 3 41 4 43 -3 45 -2 46 -4 47 -2 49 -3 54 -2 55 -4 60 -2 61 7 72 -3 74 -5 76 7 78 3 79 10 88 -4 91 -4 92 6 93 3 95 -3 97 -2 98 -6 99 -3 101 10 102 -5 103 -2 108 -2 112 -4 117 -3 138 -3 140 -2 142 -2 143 -2 145 -3 146 -3 148 -7 150 -2 152 -3 156 7 159 -2 163 -2 164 2 168 -4 171 -3 174 -2 177 -4 178 -3 187 3 191 -3 192 -3 193 -2 194 -10 195 6 196 -9 198 -4 200 2 201 -2 202 -2 203 -2 204 -3 207 4
hang&:4 8 101 18 206 5
hang&minute&:4 5
hang&ther&:4 8
hang&wait&:4 4
hang+minute:4 13 101 -5 206 -4
hang+ther:4 12
hang+wait:4 10
hang_on:4 11 101 11 206 -6
happen:2 -3 4 -4 6 -3 14 15 23 -3 55 -2 128 -3 148 -3 206 10 207 4
happen&:14 9 206 7
happen+hop:207 5
happen+next:14 4
happen+what:14 18 206 10 207 4
happen+you:206 12
happen_$:14 9 206 -9 207 4
happen_next:14 6
happen_to:206 16
happy:0 8 206 13 207 -2
happy&:0 6 206 4
happy&might&she&thought&:206 3
happy+i:0 8 206 11
happy+might:206 4
happy+she:206 3
happy_$:206 7
happy_birthday:206 9
happy_with:0 8 206 -3
hard:0 -5 1 -4 2 6 3 -5 5 -3 6 -3 7 -4 9 -4 10 -3 11 -4 12 -6 13 -5 14 -2 16 -3 18 -3 21 5 24 -4 25 -6 28 3 30 3 36 3 37 4 41 -2 43 -7 47 -3 53 -3 54 -3 58 3 60 17 61 28 62 11 65 -3 66 4 74 3 82 -3 88 -4 89 -3 98 4 101 -5 102 -3 105 -3 117 -3 119 -3 120 20 122 -4 123 -3 125 -3 128 -4 131 -6 148 -2 149 -2 152 3 153 -5 157 7 161 -5 168 -2 177 5 185 9 190 -4 191 -4 195 2 196 6
hard&:61 23 206 -5
hard&high&scor&:120 8
hard&leaderboard&:120 20
hard&less&:60 9
hard&less&make&:60 6
hard&level&most&:62 5
hard&make&:61 7
hard&make&mor&:61 6
hard&mean&work&:206 5
hard&mod&:61 5
hard&mod&mor&next&set&tim&:61 3
hard&mor&:61 4
hard&mor&new&version&:61 5
hard&mor&put&version&:61 6
hard&most&play&:62 7
hard&much&too&:60 10
hard&play&:61 10
hard&preset&:61 2
hard&question&:206 7
hard&too&:60 17
hard&too&way&:60 10
hard&work&:206 10
hard+high:120 17
hard+i:60 6 61 16 62 5 206 -4
hard+leader:120 17
hard+leaderboard:120 22
hard+less:60 18
hard+level:61 8 62 5
hard+make:60 10 61 8
hard+mean:206 4
hard+mod:61 15
hard+mor:61 20
hard+most:62 16
hard+much:60 11
hard+new:61 9
hard+next:61 8
hard+play:61 11 62 5 206 -9
hard+preset:61 8
hard+put:61 4
hard+question:206 8
hard+scor:120 13
hard+set:61 3
hard+someth:61 9
hard+start:61 6
hard+tim:61 9 206 6
hard+too:60 29 206 -4
hard+version:61 6
hard+way:60 10
hard+work:206 13
hard_$:60 22 61 22 62 4 120 18 206 6
hard_code:61 5
hard_difficulty:61 5
hard_for:60 5
hard_game:61 15 62 4
hard_i:60 6 206 7
hard_level:61 5 62 7
hard_make:60 5
hard_mod:61 15
hard_question:206 11
hard_thing:61 13 62 8 206 -6
hard_version:61 8
harder:0 -6 1 -9 2 -3 3 4 4 6 5 -2 6 4 9 -1 10 -4 11 -4 12 -7 13 -9 14 -2 16 3 19 3 20 -5 24 -3 28 -5 35 4 36 2 40 -4 43 -3 45 -2 46 -6 47 2 51 3 54 -3 55 -3 60 -5 61 28 65 3 74 1 80 -5 88 -3 89 -2 90 -5 91 -4 93 4 97 -2 98 6 99 -5 100 -3 101 -3 105 -2 122 6 126 -4 127 -5 128 -8 148 -3 153 -4 158 4 168 -3 171 6 172 -6 174 6 190 -2 191 -5 193 4 199 7 200 -4 201 4 206 -7
harder&:61 17
harder&make&:61 7
harder&mod&:61 8
harder&new&next&tim&version&:61 4
harder+i:61 11 206 -11
harder+level:61 10
harder+make:61 8
harder+mod:61 14
harder+new:61 7
harder+next:61 11
harder+play:61 11
harder+tim:61 14 206 -7
harder+version:61 5
harder_$:61 21
harder_game:61 10
harder_level:61 10
harder_mod:61 14
harder_next:61 7
harder_thing:61 8
harder_version:61 6
hardest:11 -7 62 30 65 -2 74 -3 88 -3 148 -3 206 -4
hardest&mod&:62 5
hardest&play&:62 12
hardest&switch&:62 7
hardest+i:62 17
hardest+mod:62 8
hardest+play:62 19
hardest+switch:62 13
hardest_#:62 10
hardest_$:62 17
hardest_mod:62 8
hardly:152 12 206 -2
hardly&hear&:152 7
hardly+hear:152 10
hardly+i:152 11 206 -1
hardly+you:152 8
hardly_hear:152 10
hat:98 -8 99 13 102 -3 140 -4 206 8
hat&job&:206 3
hat&limit&tim&:99 4
hat+i:99 13 206 11
hat+job:206 7
hat+limit:99 6
hat+song:206 6
hat+tim:99 5
hat_clock:99 11
hat_my:206 9
hat_this:206 5
hat_tim:99 5
have:0 6 7 -2 9 3 13 -4 14 -5 17 -2 20 4 21 3 25 6 30 4 36 4 37 3 42 5 44 4 47 7 50 3 54 -2 67 -3 92 -3 102 -3 107 4 115 2 127 3 129 5 150 -4 153 3 161 -2 164 3 193 3 195 3 198 4 206 5
have_#:11 10 20 9 21 4 36 13 47 14 48 10 70 10 89 8 206 -16
have_#code:206 -5 207 16
have_$:18 8 19 8 58 8 100 7 107 10 127 8 163 7 188 14
have_again:206 3
have_already:25 12
have_another:11 8 88 19 163 4 206 -2
have_any:9 3 21 7 46 4 50 11 55 9 107 13 206 -6
have_back:206 8
have_best:117 13 206 -8
have_braill:198 22 206 -2
have_break:101 10
have_breather:101 8
have_brief:101 6
have_change:12 19
have_com:30 8 206 11
have_correctly:0 7
have_crack:57 8 91 6
have_decid:206 -4 207 10
have_digit:20 4
have_don:25 7 57 20 206 -7
have_duplicate:20 18
have_enough:9 8
have_enter:45 8
have_extra:103 15
have_far:42 28 206 -5
have_femal:163 14
have_game:206 15
have_get:30 8 47 7 57 6 91 13 206 -3
have_go:74 15 206 -4
have_good:206 13 207 3
have_guess:25 6 91 10
have_had:13 19 25 9 206 -8
have_hear:3 12
have_help:6 12
have_her:206 7
have_him:206 9
have_hint:55 3
have_hunch:206 -6 207 10
have_i:9 5 22 15 25 21 28 4 30 10 35 7 36 13 37 5 42 6 50 12 100 5 107 8 127 11 206 -8
have_it:0 5 1 9 2 12 21 23 206 3
have_jaw:193 12
have_left:9 9
have_man:163 8
have_many:9 4
have_money:206 13
have_mor:103 9
have_my:36 6 193 5
have_nap:174 13 206 -3
have_narrator:193 14 206 -5
have_no:46 21 55 5 90 12 206 -9
have_not:37 23 90 6 128 19 206 -5
have_note:50 6
have_nothing:90 7 206 -3
have_orca:193 14 206 -7
have_play:25 5 57 17
have_repeat:20 19
have_rest:174 11
have_right:0 15
have_rules:50 5
have_save:107 5
have_screen:193 6
have_small:55 6
have_som:6 5 55 8 206 -6
have_tell:25 14
have_this:0 3 1 10 2 15 206 -4
have_to:9 -6 10 10 13 13 18 9 37 5 47 15 48 13 100 7 206 8 207 7
have_trial:129 21 206 -6
have_voic:193 12
have_warm:129 10
have_was:23 5 30 4 40 2
have_write:50 9
have_wrong:115 10 206 -3
have_you:206 22
he:0 -6 1 -2 2 -2 53 -6 148 -3 206 27 207 13
he&:206 9
he&hear&:206 9
he&not&right&:206 3
he&sat&whil&:206 6
he&who&:206 12
he&wors&:206 4
he+hear:206 10
he+hop:206 5
he+how:206 6
he+i:206 16
he+kitchen:206 4
he+might:206 5
he+mov:206 4
he+not:206 5
he+over:206 3
he+ow:206 8
he+right:206 5
he+sat:206 7
he+sinc:206 7
he+tim:206 8
he+tru:206 6
he+way:206 5
he+when:206 5
he+wher:206 4
he+whil:206 9
he+who:206 12
he+wors:206 7
he+worth:206 5
he_$:206 12
he_ask:206 7
he_can:206 7
he_com:206 9
he_do:206 9
he_go:206 4
he_have:206 5
he_hear:206 10
he_is:206 18
he_lik:206 7
he_might:206 5
he_mov:206 4
he_ow:206 7
he_sat:206 7
he_should:206 5
he_tell:206 -8 207 9
he_think:206 -2 207 6
he_want:206 -8 207 9
he_was:206 4
he_will:206 1
head:1 -2 2 -8 4 5 7 -2 9 -7 11 8 13 -3 14 -4 15 -5 17 -5 18 -3 23 -4 24 -9 25 6 27 -5 28 -3 29 -3 31 -3 33 5 37 -5 41 -4 42 -4 43 6 44 -4 45 -5 49 -3 51 -2 52 2 56 -4 60 -2 63 2 64 1 68 -3 69 -5 70 3 72 1 74 4 76 -3 80 -2 88 -7 90 -1 93 3 95 -3 97 -8 99 -2 100 6 101 -5 102 7 103 -3 105 -5 106 5 107 -4 110 8 112 -2 115 -3 117 -3 122 -3 127 -6 135 3 137 -1 138 4 145 -3 149 -5 152 3 154 -4 156 -5 157 6 160 -2 161 -6 162 2 168 -3 169 -2 172 -2 173 -2 174 -3 177 8 178 2 181 -7 190 -5 191 -2 193 -3 196 5 197 -3 206 -5 207 2
head&:74 15
head+head:74 15
head_$:74 15
head_to:74 14
hear:1 -6 2 4 5 4 6 -4 7 4 9 -3 17 -4 19 -2 23 -4 27 -4 30 -3 42 4 45 7 48 -5 49 -3 57 -4 63 -4 67 5 80 -4 88 6 91 -5 97 6 101 -3 102 -3 108 5 117 4 127 -4 140 5 147 4 148 7 149 -3 152 7 153 7 154 4 175 3 183 6 185 9 186 14 187 15 188 5 190 6 196 4 206 -4 207 -10
hear&:148 19 206 -2
hear&improv&:185 9
hear&install&stronger&:185 4
hear&keep&:183 10
hear&last&not&:2 7
hear&last&not&quite&:2 3
hear&later&:13 4
hear&mor&:7 7
hear&mor&onc&:2 5
hear&not&:2 8 152 17 185 7 206 -5
hear&not&properly&:5 6
hear&not&quite&:2 7
hear&not&right&:5 4
hear&not&sound&:154 14
hear&note&:50 6
hear&onlin&:187 17
hear&play&:79 13
hear&rest&:7 7
hear&right&:0 15
hear&still&:148 8
hear&stronger&:185 6
hear&they&up&:206 6
hear&up&:25 13
hear&upgrad&:185 8
hear&wrong&:5 10
hear+i:0 -3 2 6 3 5 5 4 7 7 25 7 28 -2 79 7 148 10 152 10 154 7 185 5 206 -9
hear+improv:185 16
hear+install:185 8
hear+keep:183 18
hear+last:2 13 28 8 206 -1
hear+later:13 10
hear+mor:2 3 7 7
hear+most:28 6
hear+not:2 7 152 9 154 11 185 4 206 -4
hear+onc:2 6
hear+onlin:187 27
hear+play:79 12
hear+previous:25 4
hear+properly:5 7 152 6
hear+quite:2 12
hear+rest:7 14
hear+right:0 13 5 5 206 -6
hear+she:206 10
hear+sound:154 14
hear+still:148 8
hear+stronger:185 11
hear+they:206 4
hear+turn:25 5 206 -4
hear+up:25 16 206 5
hear+upgrad:185 13
hear+way:206 6
hear+what:2 -7 206 -4
hear+wrong:5 16
hear+you:0 8 5 9 79 8 148 14 152 7 183 13 185 5
hear_#th:26 11
hear_$:152 14 185 18 186 15 187 18 206 -7
hear_about:206 7
hear_all:25 6
hear_anyth:152 2 206 12
hear_correctly:0 7
hear_cu:154 10
hear_enough:3 10
hear_i:0 3 5 10 25 16 148 19 185 13 206 -9
hear_it:2 18 152 14 206 -6
hear_last:2 15
hear_mor:7 11
hear_my:28 9 50 6
hear_note:50 6
hear_rest:7 12
hear_right:0 9
hear_sound:154 16
hear_this:0 7 2 14 206 3
hear_up:206 6
hear_way:206 6
hear_what:2 7
hear_wrong:5 12
hear_you:13 8 79 13 152 16 183 10 206 -3
heat:153 -7 196 -4 206 16
heat&turn&:206 7
heat&turn&up&:206 5
heat+put:206 3
heat+turn:206 14
heat+up:206 7
heat_$:206 9
heat_down:206 7
heat_up:206 6
hello:0 -5 1 6 2 -8 3 -5 10 -3 11 -5 12 -3 13 3 14 -7 17 -4 24 -3 25 -4 26 -7 27 -3 28 7 35 -3 40 6 42 -3 43 -3 47 -3 50 -3 53 -3 54 -7 55 -2 57 -3 58 -3 61 -2 63 7 67 4 71 -4 72 6 74 -5 80 -3 82 6 90 -6 91 -4 98 4 101 -3 102 -10 103 8 105 -3 107 11 112 -2 122 -4 135 2 140 -3 141 -5 148 22 149 -4 153 -3 161 -4 163 -3 164 -3 168 11 177 -3 183 3 185 5 190 -2 191 -4 193 5 194 6 198 -3 200 -4 201 3 207 -5
hello&:148 19
hello&ther&:148 9
hello+ther:148 8
hello_$:148 22 206 -4
hello_game:148 12
hello_ther:148 12
help:0 -5 2 -3 6 17 7 6 10 -3 12 -3 13 -2 24 6 25 -3 50 -3 55 7 56 -3 80 -5 98 -4 107 -4 112 -3 132 14 133 13 134 14 135 14 136 10 137 9 138 16 139 9 140 10 141 10 142 14 143 11 144 13 145 14 146 18 177 -4 191 -2
help&:6 26 24 12 146 19 206 -6
help&learn&:143 16
help&listen&:145 23
help&menu&:6 6
help&mor&:7 17
help&next&:55 6
help&not&:206 16
help&note&:136 17
help&out&:6 13
help&out&work&:55 3
help&player&:142 21
help&question&:133 20
help&row&:134 18
help&save&:141 19
help&small&:55 5
help&som&:6 9 206 -3
help&speech&:144 20
help&ta&:24 7
help+i:6 13 55 11 136 5 140 5 141 7 206 4
help+learn:143 31 206 -4
help+listen:145 32 206 -3
help+maker:139 22
help+menu:6 6
help+mor:7 18 206 -8
help+next:55 9
help+not:206 13
help+note:136 20
help+out:6 14 55 5 206 -3
help+player:142 32
help+question:133 28 206 -4
help+row:134 35
help+save:141 25 206 -2
help+small:55 7
help+som:6 13 206 -6
help+speech:144 30 206 -3
help+ta:24 13
help+work:55 8 206 -3
help+you:6 8 24 9 206 -13
help_$:6 26 7 13 24 15 206 15
help_basic:132 20 206 -4
help_clock:140 18
help_coach:137 7
help_code:139 17
help_draft:135 19
help_game:138 21 206 -5
help_i:6 20 55 25 206 -4
help_learn:143 19 206 -3
help_listen:145 24
help_menu:6 9
help_note:136 14
help_on:132 12 133 9 134 12 135 11 136 7 137 6 138 13 139 8 140 9 141 8 142 9 143 9 144 13 145 9 146 11 206 -5
help_player:142 26
help_question:133 21 206 -4
help_row:134 24
help_save:141 15
help_show:146 25 206 -5
help_speech:144 21 206 -2
help_with:132 10 133 6 134 9 135 9 136 7 137 7 138 9 139 6 140 10 141 7 142 9 143 8 144 12 145 9 146 10 206 -3
help_your:206 11
helpful:0 -6 1 -7 2 -11 3 -6 4 -3 5 -4 6 3 7 -3 8 -3 9 9 10 -3 11 -7 12 -4 13 6 14 8 17 4 18 -3 19 -2 21 -3 23 -6 24 13 28 -4 30 5 32 -4 34 3 35 3 37 -3 40 4 42 3 43 -7 44 4 45 -5 48 -8 49 -6 50 -6 51 -2 53 -5 54 -4 56 3 57 -5 58 3 59 -3 60 5 61 -8 64 -3 71 -5 72 7 74 -4 80 -7 88 -3 89 2 91 -9 95 -2 98 -3 99 9 100 -7 101 -7 102 7 103 -3 105 3 107 -3 111 3 113 3 114 -3 115 -3 117 -5 119 4 126 -3 128 -4 129 6 130 -3 134 -3 136 5 137 -3 140 3 141 -3 142 -2 144 -3 148 -4 149 -5 152 6 156 -6 157 3 158 -6 159 7 160 5 161 -4 168 -3 173 4 174 -2 175 5 177 -2 186 7 190 -4 191 3 192 -4 200 -3 206 -2 207 -4
helpful&:24 15 206 6
helpful&ta&:24 7
helpful+ta:24 10
helpful_$:24 11 206 -1
her:0 -2 1 -4 2 -2 6 8 10 -8 12 -4 13 7 18 -4 19 -5 21 -6 22 -3 24 6 26 -4 28 3 36 -3 37 5 41 -4 44 -2 47 -4 48 -3 49 2 53 -4 55 -2 59 -4 61 -3 64 -2 71 -4 74 -2 79 -2 80 -4 84 3 89 -3 97 -3 98 4 100 -4 101 -1 102 -3 103 6 105 6 107 -2 112 -3 120 3 122 -5 131 6 150 -4 152 -9 153 -3 155 -4 156 5 159 -1 161 4 163 -2 168 -4 171 -3 172 -3 174 5 191 -3 196 5 200 -1 203 -2 206 11
her_$:6 5 13 4 105 -4 128 5 206 11
her_address:206 5
her_bus:206 5
her_coat:206 5
her_for:206 -4
her_order:206 7
her_pin:206 8
her_postcod:206 7
her_room:206 2
hey:1 -4 2 -3 4 -3 5 -6 7 -4 8 -5 9 8 11 -6 12 -6 14 -9 16 -3 18 2 19 5 20 -4 21 -1 22 -3 23 -3 24 -6 28 -6 29 -4 32 -3 33 -3 34 2 35 -3 36 5 37 4 41 -3 45 -3 48 -3 50 -4 53 5 55 5 57 -6 58 -7 60 -5 63 -3 64 -9 65 -3 66 -3 67 -4 68 -10 70 -4 71 5 72 -3 73 -3 74 -4 75 5 76 -2 88 -4 91 -2 95 -5 97 10 98 -2 101 -4 105 3 106 -3 110 -3 112 -3 120 -3 122 -4 123 -4 124 4 127 -8 128 -7 130 -7 132 3 133 -2 137 -3 138 -4 141 -3 142 3 144 -4 147 2 148 16 150 6 152 -3 155 -2 158 -2 159 5 160 -4 168 -2 171 -3 174 -3 175 -3 176 7 177 4 181 5 190 -4 191 -4 193 -2 194 -4 197 3 198 6 202 -3 206 7
hey_$:148 11 206 -3
hey_game:206 4
hi:1 -4 2 6 5 -5 6 7 8 -5 10 -6 12 -4 13 6 16 -5 17 3 18 -8 20 -3 21 5 24 12 25 -4 26 -2 27 -3 28 -5 30 -3 31 -3 35 -3 36 11 42 -5 43 5 44 12 46 -8 47 -3 48 3 49 -5 50 -5 53 -3 54 -7 58 -5 60 -3 63 -6 65 -3 66 -3 68 -9 73 -3 75 -3 79 -3 80 -3 81 -3 88 -4 90 -3 94 -4 97 -3 98 -6 101 -7 102 -5 104 -3 105 -4 106 -4 107 -4 108 -9 109 -3 112 -3 115 -3 117 -4 122 -4 128 -11 129 -4 131 -3 132 -3 133 4 134 -3 135 -3 138 -4 140 -3 142 3 143 -3 145 -3 146 3 148 9 149 6 150 -3 153 7 155 -4 156 4 158 -3 160 -3 161 5 164 -3 166 -3 168 5 169 -3 172 3 174 -3 175 -3 179 -3 181 4 182 -3 190 4 192 -4 193 -3 194 -3 198 -3 202 -3 203 -3 206 3 207 3
hi&:148 13 206 -4
hi&ther&:148 6
hi+ther:148 11 206 -5
hi_$:148 23 206 -4
hi_game:148 6
hi_ther:148 15 206 -6
hid:80 11 206 -3
hid&who&:80 4 206 -3
hid+i:80 6
hid+turn:80 7 206 -2
hid+who:80 7 206 -3
hid_code:80 5
hid_digit:80 3
hid_it:80 5
hidden:23 5 55 -3
hidden+what:23 5
hidden_answer:23 5
high:0 -2 9 -6 13 -4 17 -4 18 -3 19 9 26 -2 28 -3 60 -3 61 -4 63 -3 64 -3 66 -4 80 -3 117 10 118 7 119 6 120 8 121 7 122 4 123 11 124 6 125 6 126 11 127 3 128 -3 159 -3 204 6 206 -5
high&scor&:117 14
high&scor&standard&:118 12
high&scor&uniqu&:124 12
high+how:19 11
high+i:19 8 117 4
high+scor:117 10 118 6 119 7 120 6 121 8 122 7 123 8 124 6 125 7 127 4 206 -3
high+standard:118 12
high+theme:204 5
high+turn:204 7
high+uniqu:124 14
high+use:204 6
high+what:127 11
high+wher:117 6
high_can:19 6
high_contrast:204 9
high_do:19 7
high_scor:117 10 118 7 119 5 120 7 121 6 122 3 123 8 124 7 125 7 126 9 127 5 206 -4
higher:152 15 153 -3 206 -1
higher&volum&:152 8
higher+volum:152 9
higher_volum:152 15 206 -2
him:2 -5 100 -1 101 -3 206 25
him&:206 8
him&lov&:206 5
him&remember&she&:206 5
him+i:206 19
him+lov:206 5
him+might:206 6
him+not:206 6
him+quit:206 6
him+they:206 7
him+tim:206 5
him+up:206 3
him+way:206 5
him+you:206 7
him_$:206 15
him_alon:206 7
him_for:206 5
him_guess:206 11
him_this:206 7
himself:206 6
himself+stood:206 7
himself_$:206 7
hint:0 4 2 -8 3 -3 4 -2 5 3 6 -4 9 -3 10 -2 12 -3 13 5 14 -2 17 3 19 -3 22 10 28 -16 29 -7 31 6 39 -3 40 -4 41 -11 44 -4 46 3 48 -6 49 -9 51 -3 53 6 55 27 57 -6 61 -2 64 4 69 -2 88 -4 91 -3 92 -4 93 3 106 3 110 5 111 -5 128 -8 131 6 137 24 140 -2 141 -3 146 3 148 -3 149 -2 159 -3 171 5 175 -5 177 -3 184 -2 191 4 194 5 196 -2 202 -3 206 11 207 -3
hint&:22 13 55 16 137 9 206 -6
hint&kind&som&:55 4
hint&mor&:55 9
hint&next&:55 9
hint&no&:206 15
hint&not&:206 11
hint&small&:55 10
hint&som&:55 3
hint&someth&:55 11
hint&use&:55 5
hint&work&:137 9
hint+how:55 11 137 10
hint+i:22 14 55 15 137 13 206 6
hint+mor:55 15 206 -3
hint+mov:55 9
hint+next:55 15
hint+no:206 21
hint+not:206 9
hint+point:137 4
hint+small:55 12 206 -2
hint+som:55 6
hint+someth:55 7
hint+use:55 15
hint+what:22 14 55 9 137 7 206 -8
hint+work:137 13 206 -3
hint+worth:53 5
hint+you:22 14 55 8 206 -8
hint_$:53 9 55 28 137 16 206 15
hint_cost:137 15 206 -5
hint_had:22 13 206 -4
hint_have:22 16 206 -3
hint_i:55 14
hint_mov:55 7
hint_next:55 7
hint_someth:55 10
hint_what:55 -4 206 -3
hint_work:137 14 206 -3
his:97 -4 128 -3 206 19 207 -7
his&:206 9
his+hous:206 9
his+order:206 5
his+pin:206 8
his+room:206 2
his+what:206 8
his_$:206 7
his_address:206 5
his_bus:206 2
his_hous:206 9
his_pin:206 5
his_room:206 2
history:0 -5 1 -6 2 -3 5 -3 6 -3 10 -2 13 11 25 34 46 -3 57 -3 80 -3 90 -2 99 -3 101 -2 127 -3 148 -2 153 -2 206 10
history&:25 22 206 -5
history&mean&sid&:206 6
history&mor&tak&than&:206 3
history&no&:206 11
history&off&:13 12
history+i:25 22
history+mean:206 7
history+mor:206 7
history+no:206 13
history+not:206 -2
history+off:13 13
history+sid:206 8
history+tak:206 7
history+than:206 9
history_$:25 17 206 5
history_far:25 13 206 -3
history_mean:206 8
history_of:25 16 206 -5
history_off:13 15 206 -4
history_tak:206 9
hit:1 -13 46 -3 90 18 91 -2 206 -4
hit&no&right&:90 5
hit&no&ther&tim&:90 5 206 -4
hit&no&tim&:90 4
hit+no:90 20 206 -6
hit+ther:90 5 206 -4
hit+tim:90 4
hit+you:90 9
hit_$:90 6
hit_at:90 4
hit_right:90 6
hit_this:90 10 206 -4
hold:0 -5 3 -2 4 22 13 -4 25 -3 98 -5 99 -5 101 20 102 -3 117 4 140 -5 148 -2 171 -2 176 7 206 -7
hold&:4 17
hold&minute&:101 20
hold&put&:101 5
hold&ther&:4 11
hold&wait&:4 11
hold+i:176 8
hold+key:176 5
hold+listen:176 9
hold+minute:101 20
hold+only:176 8
hold+position:176 4
hold+put:101 11 206 -4
hold+ther:4 15 206 -3
hold+wait:4 12
hold+whil:176 4
hold+who:117 2
hold_$:101 14 206 -5
hold_all:101 14
hold_best:117 5
hold_clock:101 10
hold_it:4 12 101 3 206 -3
hold_key:176 5
hold_on:4 20 101 5
hold_position:176 4
hom:13 -7 190 -2 206 15
hom&keep&:206 8
hom+i:206 14
hom+john:206 5
hom+keep:206 11
hom+make:206 3
hom+must:206 5
hom_#:206 15
hom_$:206 9
homework:206 7
homework&wher&:206 4
homework+wher:206 10
homework_$:206 3
hop:0 -3 14 -4 91 -6 206 6 207 10
hop&might&right&they&:206 3
hop&right&:206 6
hop+i:206 5
hop+might:206 3
hop+right:206 12
hop+they:206 3
hop+what:207 5
hop+worth:206 5
hop+you:206 12
hop_for:206 -4 207 5
hop_he:206 5
hop_they:206 3
hop_you:206 5
hot:206 14
hot&:206 8
hot_$:206 7
hour:1 -6 2 7 4 -6 6 -13 8 -2 11 -6 12 5 13 -15 14 -4 17 5 18 -4 21 -3 22 -3 23 -3 24 -4 25 -8 26 5 27 -5 29 -3 30 -5 32 -3 35 -5 36 -1 37 -2 39 6 40 -5 41 5 45 -3 46 2 47 -6 51 -2 53 3 58 4 59 -4 60 2 63 4 67 -2 79 -3 81 4 88 10 89 -2 90 7 92 -7 97 7 99 -4 100 -4 102 -5 103 -3 104 3 106 -4 107 -3 110 3 115 3 119 -3 121 -4 122 -4 125 -3 128 6 129 -6 130 -3 131 -2 146 4 148 10 149 12 150 -13 152 -2 154 3 156 3 158 4 168 -6 171 -5 173 6 174 -6 175 6 188 -4 190 4 191 -6 192 4 196 -4 198 -5 201 3 205 3 206 -5 207 -10
hour+i:206 -6
hour+set:206 13
hour+you:206 -6
hour_$:206 18
hous:90 -4 97 -5 206 11
hous&no&peopl&ther&:206 2
hous&no&point&ther&:206 5
hous+no:206 7
hous+ther:206 2
hous_$:206 7
hous_was:206 6
how:0 -9 2 -6 6 5 9 8 10 -2 11 -3 17 8 18 8 19 7 26 4 28 5 54 12 57 11 79 5 91 -3 100 13 127 7 128 13 129 7 136 8 137 3 140 6 141 5 147 -3 148 -2 158 15 173 6 206 5
how+i:6 6 9 6 14 9 18 7 30 8 36 5 54 8 57 11 79 7 100 5 127 8 128 7 129 12 136 8 206 -7 207 4
how+improv:57 11
how+kind:206 5
how+know:128 9
how+last:28 17
how+left:9 5 54 5 100 9
how+leg:206 7
how+long:18 16 100 16 206 -6
how+longer:100 9
how+look:25 6 206 14
how+lost:127 7 206 4
how+make:9 7 14 10 136 10
how+many:9 6 18 7 19 10 28 9 36 4 54 12 100 7 127 9 206 -6
how+mastermind:128 7
how+minute:100 16
how+misplac:28 8
how+mor:9 18 55 4
how+mov:9 9
how+much:9 11 18 11 100 7
how+narrow:54 9
how+near:54 3
how+new:206 7
how+next:55 8
how+nic:206 5
how+not:128 4 206 -10
how+note:136 25
how+often:36 9
how+old:206 5
how+out:13 11
how+outsid:206 10
how+over:127 10 206 -4
how+overall:57 8 127 11
how+play:57 5 127 7 128 25 206 -8
how+point:127 11
how+position:18 14 28 13
how+possible:54 9
how+previous:28 10
how+quit:13 5 30 15 54 3 206 -5
how+right:28 14 206 4
how+row:26 13
how+save:141 15
how+scor:26 11 28 -4 207 7
how+second:100 12
how+set:173 18 206 -11
how+she:206 6
how+small:55 5
how+spell:158 14 206 -5
how+start:14 16 206 -2
how+still:9 5 54 10
how+sur:128 5
how+tak:136 8
how+talk:6 11
how+temperatur:206 4
how+ther:19 7 54 5 100 9 206 -5
how+they:206 8
how+tim:9 8 36 6 100 14 127 12 206 -9
how+today:206 3
how+tomorrow:206 8
how+traffic:206 11
how+turn:9 7
how+type:18 9
how+understand:128 2
how+up:173 16 206 -7
how+use:6 14 9 11 136 10
how+win:54 6 127 5 128 11
how+work:128 18 136 6 137 9 140 14 141 13 206 -13
how+write:136 9
how+you:6 8 79 12 128 5 158 6 173 6 206 10
how_#code:206 -2 207 7
how_$:129 15
how_about:55 12 207 8
how_big:18 18 206 -7
how_can:57 14 128 7 136 12 206 -6
how_com:17 22 206 -9
how_do:6 13 13 15 14 18 25 4 128 12 136 13 137 10 140 11 141 11
how_far:54 14 206 15
how_good:206 10
how_had:26 11 28 12 57 15 206 4
how_have:127 10
how_high:19 14
how_i:128 9
how_is:9 9 100 10 127 11 158 29 173 17
how_it:128 17
how_long:18 13 100 17 206 -6
how_many:9 9 18 6 19 7 28 7 36 6 54 13 100 6 127 7 206 -6
how_much:9 8 18 9 100 10 206 4
how_near:54 8
how_nic:206 7
how_often:36 9
how_old:206 4
how_quit:30 16 54 8 206 -2
how_should:128 12 206 -6
how_this:128 9
how_to:128 19 206 -2
how_was:57 19 206 -5
how_well:57 15 206 14
how_you:79 18 128 9 206 -6
huh:1 -3 2 29 12 -5 152 -4 206 -6
huh&:2 14
huh_$:2 25 206 -3
hunch:53 -4 97 -10 206 -6 207 12
hunch+i:206 -5 207 10
hunch+might:206 -5 207 5
hunch_code:207 8
hunch_it:207 5
hunch_this:206 -5 207 5
hurry:1 -3 31 -3 150 25 175 -3 206 -4
hurry&:150 19
hurry&lat&up&:206 12
hurry&up&:150 12 206 -6
hurry+i:206 12
hurry+lat:206 14
hurry+up:150 13
hurry_$:150 23 206 -7
hurry_up:150 14
hurt:153 7
hurt+you:153 10 206 -4
hurt_my:153 7 206 -4
hush:3 31 10 -2 13 -4 148 -7 174 13 188 -6 189 -3 194 -5 195 -5 206 -10
hush&:3 18 206 -5
hush&microphone&:174 8
hush+microphone:174 19
hush_$:3 26 206 -6
hush_microphone:174 12
hush_my:174 10
hush_your:174 6
i:0 5 91 3 157 3 168 5
i+i:22 4 25 3 28 4 207 4
i+iced:206 12
i+idea:55 13 206 4
i+ignor:174 21 206 -3
i+improv:57 13 206 -4
i+initial:27 18
i+instead:64 3 70 4 191 8 192 10 206 -3
i+instruction:55 13 128 12 206 -3
i+interrupt:184 20 206 -4
i+jaw:193 14 206 -2
i+job:206 4
i+join:74 7 206 -2
i+jok:206 14
i+keep:80 4 102 12 149 11 180 -2
i+key:131 24 171 10 176 6
i+keyboard:131 11 192 21 206 -6
i+kind:206 -9
i+know:21 -4 22 8 55 -3
i+last:17 4 28 14 29 6 35 4 57 5 92 12
i+later:105 14
i+latt:206 6
i+leader:117 5 206 -2
i+leaderboard:9 7 117 13 206 -7
i+learn:22 18 206 -5
i+learnt:22 16
i+left:9 11 100 7 206 -2
i+less:60 7 206 -3
i+level:8 13 58 15 59 5 60 7 62 10 206 -9
i+light:202 17 206 9
i+limit:98 10 99 5
i+listen:2 12 79 4 174 8 176 6 206 -12
i+liv:206 13
i+london:206 9
i+long:100 18 206 -6
i+longer:100 4 103 21 206 -9
i+look:206 -4 207 9
i+los:10 22 206 -4
i+lost:14 10 127 -5
i+loud:191 13
i+lov:0 6
i+lovely:0 7 206 -3
i+lowest:19 12
i+m:206 8
i+make:42 5 56 4 57 3 73 8 80 9 92 5 136 4 206 6
i+man:163 7 206 3
i+many:9 12 18 7 28 5 36 6 127 10 206 4
i+match:11 7 206 -3
i+mean:0 5 1 12 14 10 206 11 207 5
i+meet:206 10
i+mend:92 11
i+menu:6 15 206 -4
i+mess:92 15 206 -4
i+microphone:188 16 191 8 206 -10
i+might:206 -2 207 7
i+minute:4 15 28 6 100 9 101 14 103 13 174 4 206 -6
i+misery:10 9
i+misheard:5 17
i+misplac:16 6 17 6 28 7
i+miss:2 16 206 -5
i+mistake:56 10 57 8 92 14 206 -11
i+misunderstood:5 13 206 -4
i+mocha:206 7
i+mod:8 8 58 13 60 2 62 9 202 9 203 9 204 4 206 -8
i+money:206 3
i+mor:2 6 7 17 9 11 11 7 61 7 103 6 204 4 206 8
i+most:28 3 62 9
i+mov:9 3 25 3 26 8 27 12 28 7 57 5 88 18
i+much:18 7 100 -3
i+muck:92 13
i+must:13 11 14 10 206 5 207 8
i+n:206 6
i+nam:19 8 115 22 206 -7
i+narrator:193 19 206 -5
i+narrow:54 13
i+near:54 10
i+nearly:9 10 54 10 206 -6
i+new:11 10 60 8 61 -4 128 16 206 6
i+next:14 6 55 9 61 8 206 -5
i+no:1 15 71 11 206 7 207 3
i+normal:59 12 206 -7
i+not:1 4 2 3 5 5 10 4 15 3 37 5 99 5 128 5 185 4 200 6 207 -4
i+note:50 20 52 7 56 12 136 21 206 -4
i+nothing:17 4 206 -5
i+nowher:55 18 206 -7
i+nvda:193 13 206 -2
i+o:206 9
i+off:13 4 50 7
i+often:36 10
i+old:25 7 107 8 206 5
i+onc:2 14 182 11 206 5
i+only:69 9 161 8 162 11 176 11 206 13
i+oop:92 12 206 -5
i+open:27 10
i+option:53 7 206 -7
i+orca:193 22 206 -7
i+ordinary:59 18
i+ounc:206 8
i+out:6 4 9 7 10 7 13 11 22 6 50 4 80 -3 100 6 191 7 206 -7
i+over:127 9 184 13 193 15 206 -3
i+overall:57 8 127 16 206 -5
i+ow:206 5
i+own:73 11 80 7 193 4
i+paid:206 9
i+pardon:2 4
i+park:206 9
i+part:2 5 206 -4
i+pass:1 14 206 11
i+past:2 9 25 6
i+pause:101 16 206 4
i+pay:2 10
i+peopl:74 8 206 14
i+per:70 6 206 -5
i+performanc:57 13
i+person:74 8
i+phon:206 2
i+phras:6 9 206 -1
i+pizza:206 6
i+play:8 4 11 9 25 6 26 5 36 4 37 -2 55 -2 57 9 58 6 64 4 74 9 76 10 79 10 112 3 128 3 191 5 192 6 206 -8
i+player:74 3 113 11 206 -9
i+point:55 9 127 17
i+position:15 9 17 4 18 6 28 -3 35 11 80 11 176 4 206 -5
i+possible:53 6
i+pound:206 10
i+press:131 6 176 8
i+previous:25 11 28 7 29 9 206 -7
i+previously:28 13
i+profil:112 18 206 -4
i+properly:5 8 152 5
i+push:176 11
i+put:10 8 25 7 28 8 35 6 36 6 45 5 92 7 206 -3
i+quit:13 14 30 11 54 15 174 6
i+quite:0 9 2 12 206 -6 207 8
i+rain:206 7
i+rather:1 10 191 8 192 5 206 -4
i+reader:193 10
i+ready:0 11 1 8 206 -9
i+recommend:55 16
i+redo:45 16 206 -5
i+regular:59 10
i+remember:206 5
i+remind:25 -2 28 5 30 3 50 4 206 -5
i+remot:206 6
i+renam:115 24
i+repeat:20 15 71 14 72 9 206 9
i+rest:7 20 101 15 206 -5
i+result:17 11 25 9 28 6 127 5
i+retyp:45 15 206 -2
i+reveal:10 5
i+review:57 18
i+right:0 2 5 4 17 4 55 7 92 7 206 -3
i+ring:206 11
i+roast:206 7
i+row:25 5 26 7 27 7 29 7 30 4 206 -8
i+rules:8 20 50 13 59 8 73 22 206 -7
i+run:9 9 13 12 25 3 100 9 129 6 206 -6
i+salt:206 6
i+sam:20 12
i+sandwich:206 9
i+save:105 12 107 14 141 19 206 -5
i+school:206 13
i+scor:17 6 25 5 28 -3 75 12 80 10 92 15 117 4 127 6 161 10 207 -2
i+screen:193 4 200 7 206 -5
i+screw:92 9 206 -2
i+second:100 8 103 15
i+seem:0 6
i+sensibl:53 4
i+separately:181 20
i+set:73 6 80 12 115 10 206 -2
i+setting:173 25 206 -6
i+settl:206 -4 207 6
i+she:206 16
i+shout:153 15 206 -4
i+shower:206 7
i+sleep:206 -8
i+small:55 9 101 5 103 12 206 5
i+smallest:19 5
i+solo:76 13
i+som:6 9 55 6 103 4 206 12
i+somehow:206 5
i+someth:5 16 60 8 115 10
i+song:206 14
i+sooner:57 11
i+sort:6 9 58 5
i+sound:130 15 154 10 162 14 206 -8
i+speech:192 6 206 -4
i+start:11 14 14 13 27 11 35 13 206 -6
i+statistic:8 4 127 25 206 -6
i+steer:55 6
i+stick:206 -5 207 7
i+still:9 5 37 8 53 11 148 9 206 -5
i+stop:3 12 13 22 99 9 153 6 172 14 174 3 180 7 206 -7
i+story:206 7
i+stuck:55 18 206 -5
i+sugar:206 9
i+sum:22 8 206 -4
i+sur:128 -5
i+surrender:10 18 206 -5
i+swap:80 10 206 -4
i+switch:80 8
i+t:206 6
i+tabl:117 14 206 6
i+tak:129 6 136 6 174 7 206 4
i+talk:6 6 174 6 184 6 191 17 206 5
i+tea:206 12
i+test:37 8 206 -5
i+text:171 8 200 13 206 12
i+theme:25 15 181 9 202 11 203 9 204 6
i+ther:13 8 37 6 54 5 74 9 107 4
i+they:206 13
i+thought:206 -6
i+through:57 9 129 11
i+throw:10 8 55 11 206 -6
i+tim:36 6 64 4 80 5 98 15 99 14 100 8 103 8 127 8 180 3 181 8
i+today:13 8 206 7
i+together:182 13
i+toilet:206 9
i+tomorrow:105 15 206 18
i+tonight:13 11 206 -5
i+too:60 2 206 6
i+total:70 5
i+totally:14 10 55 7 206 -5
i+touch:37 13
i+toughest:62 15
i+towel:10 12 206 -5
i+town:206 7
i+trial:129 20 206 -3
i+turn:5 7 9 11 11 3 25 4 26 8 70 8 129 5 206 -5
i+tutorial:129 32 206 -8
i+type:6 12 18 5 28 11 42 4 45 7 58 4 79 9 171 14 172 8 192 18 206 -4
i+understand:2 8 6 9 15 6 17 11 128 7 149 14 185 11 206 -7
i+undo:51 17 206 -6
i+until:25 10
i+up:0 5 10 11 22 4 25 14 80 8 92 15 129 7 149 11 206 3
i+use:6 4 9 4 19 11 20 4 35 5 37 9 64 3 131 6 191 8 192 5 193 9 198 2 206 -4
i+user:112 21 206 -7
i+variant:58 15
i+version:59 4 61 6 63 7
i+voic:163 11 191 7 206 -3
i+voiceover:193 15
i+walk:57 5 129 7 206 9
i+warm:54 18 129 9 206 -5
i+warmer:54 14 206 -6
i+watch:79 12
i+water:206 10
i+week:206 8
i+what:0 -5 2 3 6 7 8 6 9 4 14 9 17 4 22 9 23 3 25 3 26 5 27 3 28 9 30 4 35 4 37 4 42 5 50 6 55 5 58 4 107 5 131 4 172 3 206 -2
i+when:30 11 36 10 171 6 176 4 206 -1
i+wher:9 15 14 13 36 8 57 5 105 14 117 10
i+whether:53 8 206 -4
i+whil:171 4 206 -5
i+whit:16 15
i+who:80 9 112 18 206 6
i+why:0 11 17 15
i+win:127 7 128 12
i+woman:163 7
i+wonder:206 -2
i+work:10 4 128 6 206 3
i+worth:206 5
i+write:50 14 52 4 92 8 127 9 136 8 206 -7
i+wrong:5 12 57 10 92 21 206 -8 207 11
i+y:206 4
i+year:206 4
i+yes:0 10 3 8 206 -2
i+yesterday:206 10
i+you:2 -2 79 8 80 3 184 6
i_#:55 26 69 -7 70 11 206 5
i_#th:4 12 26 10 27 17 101 6 179 11 206 -9
i_$:0 18 2 6 5 12 6 7 8 3 9 7 10 -2 14 11 22 5 42 3 54 4 55 -8 74 10 76 5 80 8 98 9 99 11 101 8 107 12 112 13 115 13 128 6 148 15 153 6 174 15 185 14 206 -8 207 4
i_about:35 11 128 16 136 15 137 18 140 15 141 14 206 -3
i_accept:0 11
i_admit:10 6
i_again:2 23 206 -6
i_agre:0 16 206 -5
i_all:6 7 25 15 112 7 180 10 206 -5
i_allow:6 12
i_almost:9 11
i_already:25 10 36 12
i_another:88 10
i_answer:10 21 206 -2
i_any:57 10 206 14
i_appreciat:24 23 206 -9
i_ask:6 18
i_at:206 13
i_ate:206 10
i_back:206 12
i_bag:206 5
i_beg:2 5
i_beginner:60 4
i_best:30 11 117 18 206 -4
i_bigger:55 7 206 -2
i_board:25 13
i_bon:55 10 206 -2
i_bought:206 8
i_by:206 2
i_can:2 4 13 4 149 6 152 7 200 8
i_carry:102 -5
i_change:1 13 12 6 73 11 92 5 206 -4
i_choic:6 10
i_choose:19 6 58 4 73 11 97 18 206 -7
i_closer:54 13 206 -4
i_code:10 28 42 2
i_colour:37 8 64 9
i_com:30 8 80 6 105 6 206 -6
i_confirm:0 15 206 -4
i_continu:102 8 105 11 206 -3
i_control:6 12
i_count:92 9
i_crack:55 12
i_customis:73 12
i_cut:184 11
i_difficulty:58 10
i_digit:19 19 22 9 161 15 206 -4
i_disagre:1 13 206 -3
i_do:2 8 6 12 9 8 13 6 14 22 15 9 16 8 17 4 26 3 57 19 71 10 99 10 127 9 128 9 129 7 152 4 163 10 181 6 206 5
i_don:25 4 127 11
i_draft:42 14 206 -5
i_drov:206 10
i_earliest:27 10
i_easier:60 3
i_easy:60 6
i_eliminate:50 17
i_end:13 16 105 12 206 -7
i_enter:28 10 42 9 115 9 181 8 206 -2
i_establish:22 18 206 -3
i_ever:36 10 206 -3
i_exampl:129 12 206 -3
i_expert:62 16
i_extra:103 7
i_far:22 4
i_feedback:57 15
i_feel:207 10
i_find:22 10
i_fix:92 14 206 -1
i_for:174 12
i_forget:8 3 28 2
i_game:58 12
i_get:3 7 17 4 25 -5 28 6 30 -3 42 6 54 3 92 7 100 6 127 6 207 3
i_give:10 10 18 4 79 8 92 8 181 13 182 10 206 -9
i_glass:206 6
i_go:9 -13 19 5 26 -9 57 3 206 5
i_grew:206 7
i_guess:0 11 9 -4 14 2 25 9 35 5 36 9 37 -3 55 12
i_had:1 9 2 16 5 12 22 9 28 7 35 -1 37 5 51 8 97 17 206 5
i_hall:117 7
i_hand:55 19 206 -8
i_hard:61 12
i_hardest:62 8
i_hat:99 14 206 5
i_have:6 3 19 6 25 3 30 3 37 -3 45 4 55 6 57 9 100 2 107 4 129 3 193 6 198 8
i_hear:25 5 26 13 28 7 50 9 79 10
i_help:206 -6
i_hint:55 10
i_history:25 8
i_hold:176 9
i_hop:206 10
i_how:79 15 128 -6 129 18 206 -5
i_i:60 3 206 4
i_improv:57 10
i_in:55 8 206 5
i_instruction:128 11 206 -2
i_interrupt:184 20
i_is:0 6 1 6 10 6 13 13 14 13 55 10 80 13 102 8 105 6 113 6 128 9 159 10 193 5 206 2
i_it:2 19 206 6
i_jok:206 14
i_keep:102 16 206 7
i_key:131 19 206 -4
i_keyboard:131 7 206 -5
i_know:21 6 22 20 53 5 206 9
i_last:29 9 206 -3
i_leader:117 7
i_leaderboard:9 13 206 -1
i_learn:22 15
i_learnt:22 16
i_left:9 6
i_level:58 7
i_lik:191 18 192 10 206 13 207 7
i_listen:79 6
i_longer:103 20
i_los:10 20 206 -5
i_lov:206 23
i_m:206 5
i_make:14 4 57 6 80 3 92 5 136 7 206 -10
i_mean:0 7 14 14 206 9 207 8
i_mend:92 12
i_mess:92 10
i_minute:4 14 101 6 206 -2
i_miss:2 24 206 -3
i_mocha:206 5
i_mod:58 13
i_mor:7 17 61 5 103 7 206 -6
i_most:28 8
i_mov:88 15 206 3
i_muck:92 9 206 -2
i_must:13 18 206 11
i_my:5 10 25 5 26 9 27 11 28 10 29 10 30 5 42 4 127 17 173 5 206 10
i_narrow:54 14
i_near:54 7
i_nearly:9 11 54 6
i_new:11 14 206 -9
i_next:88 11
i_normal:59 7
i_not:5 15 37 23 206 10
i_note:50 19 52 5
i_of:6 6 8 3 25 3 28 2 30 7 50 7 206 -4
i_old:107 8
i_on:8 17 9 8 117 18 206 8
i_onc:2 8
i_only:69 8 206 9
i_open:27 11 206 -2
i_ordinary:59 10
i_out:6 8 10 4 13 25 206 -6
i_overall:57 8
i_paid:206 10
i_past:25 9
i_pause:101 11 206 -10
i_peopl:74 7
i_play:8 9 11 11 25 14 26 9 28 3 35 5 36 3 57 5 58 12 64 3 112 4 127 9 191 8
i_press:131 10 176 7
i_previous:28 -4 206 -5
i_profil:112 11
i_properly:5 8
i_push:176 11
i_put:28 11 35 5 36 5 92 7 206 -7
i_quit:13 -8 54 16 206 -8
i_recommend:55 8
i_redo:45 13 206 -4
i_regular:59 10
i_remot:206 5
i_repeat:20 12 206 -3
i_rest:7 15
i_retyp:45 14 206 -2
i_review:57 13
i_right:0 9 5 7 92 14
i_row:25 9
i_rules:8 2 50 18
i_run:9 7 100 10
i_salt:206 6
i_sandwich:206 8
i_save:107 14
i_scor:17 6 25 8 26 3 92 3 117 8 127 4 161 17 206 -4
i_screw:92 13 206 -4
i_set:73 9 80 6 115 7 206 4
i_setting:173 14
i_should:206 8
i_show:79 20 206 -7 207 11
i_small:55 10 103 4
i_som:6 3 206 9
i_someth:115 12
i_sound:130 16 162 10
i_start:11 14 14 13 27 11 206 -11
i_still:9 4 37 8
i_stop:13 22 206 -3
i_story:206 13
i_tak:101 9 136 7
i_talk:6 13 184 7 206 -2
i_tell:0 7 5 19 6 15 26 16 28 15 79 6 92 9 181 8 182 4 206 3 207 11
i_theme:25 12 206 -2
i_ther:107 6 206 5
i_think:4 10 10 -2 14 6 92 4 101 9 207 12
i_this:2 14 5 14 10 -2 25 14 206 -2
i_thought:206 -2
i_through:25 -4 57 11 129 13
i_tim:98 11
i_to:9 -3 14 9 54 1 206 -5
i_tomorrow:206 11
i_toughest:62 8
i_turn:26 13
i_tutorial:129 14
i_type:6 11 28 5 42 6 45 6 79 7 171 17 172 10
i_up:25 18 206 -3
i_use:6 9 8 3 9 6 19 15 20 9 35 10 37 -4 131 9 136 8 193 11 198 11
i_user:112 9
i_variant:58 10
i_walk:206 11
i_want:6 7 11 4 23 3 55 5 59 3 60 5 61 3 62 3 63 4 64 4 69 3 72 10 73 3 80 5 98 5 101 10 103 8 115 3 181 3 191 4 192 7 203 5 204 3 206 -3
i_warm:54 11 206 -3
i_warmer:54 12
i_was:30 3 97 -2 206 -4
i_watch:79 7 206 -1
i_what:22 12 23 11 28 9 50 11 206 6
i_will:1 6 10 5 79 5 191 5 192 6
i_win:127 8 128 12
i_with:55 17
i_wonder:53 6 206 7
i_work:22 11 55 15 128 13 206 14
i_write:50 11 52 7 92 10 136 10
i_wrong:5 10
i_yet:37 15
i_your:6 12 88 15 206 -4
iced:206 8
iced+make:206 7
iced+milk:206 5
iced+mocha:206 3
iced+ounc:206 6
iced+small:206 5
iced+tea:206 8
iced_beer:206 5
iced_coffe:206 7
iced_mocha:206 3
iced_tea:206 8
idea:13 -5 14 -4 55 15 57 -3 128 14 206 -4
idea&:55 8 128 8 206 -4
idea&out&:55 10
idea+no:55 6
idea+out:55 16
idea+what:55 3 128 13 206 -8
idea+wonder:206 4
idea_$:55 13 128 8 206 3
idea_of:128 6
idea_what:55 5
if:0 -5 1 -13 2 -2 5 -3 6 -5 12 -14 14 -3 17 -4 18 -4 23 2 24 -6 25 4 26 5 27 3 28 1 32 3 36 -3 40 -3 43 -4 44 5 46 -8 49 -5 52 4 53 6 54 5 58 2 67 7 69 3 72 3 74 -4 79 -3 80 -6 88 6 89 -4 90 -3 91 -4 93 -3 97 -6 100 -4 101 3 128 -3 130 4 138 -3 149 -1 152 -5 153 -5 158 -2 161 -5 163 -4 168 6 175 -2 187 4 188 3 190 -4 194 -3 201 -2 203 -4
if_#code:53 7
if_i:176 7
if_it:53 13 206 -7
if_she:206 3
if_they:206 3
if_you:180 4 206 -3
ignor:0 -7 12 19 43 -2 101 -6 174 17 206 -4
ignor&:12 19 174 16 206 -3
ignor_i:174 21 206 -4
ignor_it:12 13
ignor_this:12 10
import:0 -5 11 -3 13 -3 57 -2 111 36 206 -9
import&:111 15
import_$:111 20
import_from:111 18
import_game:111 26 206 -4
important:206 10
important&not&problem&ther&:206 5
important&win&:206 7
important+problem:206 5
important+ther:206 5
important+win:206 8
important_day:206 3
important_win:206 8
impossibl:46 10 47 -7 89 -2 206 -4
impossibl+must:46 8
impossibl_$:46 9
improv:2 -8 57 13 88 -4 185 19 206 -6
improv&:57 11
improv_$:57 10
improv_your:185 14
in:2 -4 6 -1 10 9 11 -3 14 -3 15 -3 17 7 19 -9 21 8 36 3 43 6 46 8 47 12 48 3 49 4 53 -3 54 -3 80 -2 105 -3 107 3 115 4 120 2 128 -4 137 3 148 -5 149 3 152 -3 153 -7 175 3 177 -4 182 4 184 4 200 5 206 6
in_#:40 5 48 11 49 12 182 12 206 22
in_#code:206 21
in_#th:35 4 40 2 48 3 49 6
in_$:0 8 10 12 43 12 46 12 47 18 74 5 200 16 206 -13
in_car:206 6
in_code:18 4 20 7 21 12 46 6 47 5
in_colour:64 14
in_draft:42 11
in_end:23 13
in_full:159 15
in_general:127 8
in_go:26 10
in_guess:26 8
in_hous:206 7
in_it:18 11 21 10 36 10 46 15 47 7 90 10 206 -14
in_kitchen:206 6
in_last:35 1 48 -2 49 8
in_lead:75 10 206 -3
in_match:75 8
in_minute:101 15 206 -7
in_misplac:17 9
in_mor:159 10
in_my:42 7 56 9 90 10 206 -5
in_on:10 16 184 16 206 -6
in_position:35 6 40 9 48 9 49 15 206 -4
in_right:17 7 55 11 89 12 206 -3
in_somewher:47 4 206 -2
in_theme:36 12
in_ther:21 11 46 5 47 9 206 -7
in_this:10 8 25 9 57 8 206 -5
in_too:74 5
in_total:70 10
in_towel:10 10 206 -2
in_well:17 12
in_what:36 24
in_wrong:17 5 89 11
increase:0 -9 58 -4 59 -4 60 -4 61 20 149 -10 150 15 151 -3 152 24 153 -6 163 -7 164 -3 166 -3 168 -11 191 -3 200 12 201 -7 206 -9
increase&pac&:150 11
increase&pac&speech&:150 5
increase&rat&:150 4
increase&rat&speech&:150 5
increase&rat&talk&:150 4
increase&siz&text&:200 10
increase&voic&:152 15
increase&volum&:152 9
increase+pac:150 15
increase+rat:150 15 206 -2
increase+siz:200 14 206 -2
increase+spe:150 9
increase+speech:150 10
increase+talk:150 9
increase+text:200 13 206 -3
increase+voic:152 20
increase+volum:152 11
increase_difficulty:61 19
increase_pac:150 7
increase_rat:150 12 206 -2
increase_speech:150 6
increase_text:200 15 206 -3
increase_voic:152 16
increase_volum:152 10
increase_your:150 11 152 15 206 -7
initial:26 -4 27 19 28 -3 43 -3 55 -2 88 -5
initial&mov&:27 5
initial&row&:27 7
initial+mov:27 14
initial+row:27 11
initial+what:27 13
initial_guess:27 12
initial_mov:27 10
initial_row:27 11
input:169 -5 188 18
input+switch:188 8
input_devic:188 18
install:185 12
install+recogniser:185 7
install+recognition:185 2
install+speech:185 2
install+stronger:185 6
install_better:185 5
install_stronger:185 10
instead:0 -3 19 -5 26 -6 40 15 48 -6 64 8 70 9 80 7 162 11 191 12 192 5 206 -5
instead&:191 5
instead&keyboard&:192 6
instead&rather&:191 5
instead&sound&speech&:162 7
instead&sound&word&:162 3
instead+into:40 2
instead+keyboard:192 8
instead+last:40 12
instead+not:80 4
instead+only:162 5
instead+play:59 8 64 -5
instead+position:40 5
instead+put:40 5
instead+rather:191 7 192 4
instead+sam:40 4
instead+set:70 8
instead+sound:162 11
instead+speech:162 9
instead+stick:40 6
instead+turn:40 9 70 6
instead+type:192 7 206 -2
instead+use:40 11 64 8 191 -4 192 4
instead+voic:191 5
instead+why:80 5
instead+word:162 10
instead+you:80 14
instead_$:64 10 70 11 80 9 191 5 192 5
instead_of:40 15 59 11 162 12 206 -2
instruction:0 -4 4 -3 10 -3 17 -4 25 -3 55 11 89 -2 101 -3 128 27 206 -9
instruction&:128 23 206 -6
instruction&point&right&:55 6
instruction&right&steer&:55 3
instruction+point:55 9
instruction+right:55 10
instruction+steer:55 3
instruction+what:128 10 206 -3
instruction_$:55 8 128 26
interest:206 14
interest&:206 12
interest_$:206 15
interrupt:0 -3 4 -4 13 -4 79 -3 183 10 184 20 206 -4
interrupt&:184 18 206 -3
interrupt&keep&:183 6
interrupt+keep:183 10
interrupt+you:183 10 184 16 206 -5
interrupt_$:184 14
interrupt_you:183 12 184 13 206 -3
into:26 -2 40 14 48 -4 206 7
into+last:40 2
into+make:40 9 206 -2
into+position:40 4
into+set:40 5
into+turn:40 5
into+wind:206 5
into_#:40 16 206 -3
into_room:206 5
is:0 3 9 3 12 -2 13 3 46 3 54 4 101 4 122 -3 148 4 194 -3 206 6
is_#:19 22 21 18 40 2 47 15 48 23 49 4 74 4 90 4 93 14 94 9 95 10 206 6
is_#code:53 24 97 15 206 4 207 11
is_#th:48 7 49 7 55 21 117 13 206 7
is_$:0 -3 14 6 18 9 54 11 105 10 128 15 206 14
is_about:0 19
is_absent:46 9 206 -3
is_actual:23 5
is_actually:97 12 206 -5
is_address:206 10
is_ahead:75 11 206 -4
is_aim:128 12
is_all:1 6 13 11 130 6 206 5
is_annoy:155 14
is_another:20 9 88 15 206 -5
is_answer:18 11 23 19 53 8 206 -6
is_any:20 17 46 12 56 12 206 -5
is_anybody:148 17 206 -4
is_at:48 5 49 -4 206 -8
is_availabl:19 7 58 10
is_b:206 9
is_back:102 21 206 -12
is_beaten:10 15 206 -5
is_beginner:159 25 206 -7
is_best:19 13 30 7 55 15 117 14 191 8 206 -7
is_better:206 6
is_biggest:19 10
is_black:15 9
is_book:206 11
is_brief:161 18
is_build:42 14
is_bull:15 13
is_bus:206 3
is_by:206 6
is_capital:206 4
is_careful:206 13
is_champion:117 14 206 -4
is_children:206 4
is_choose:207 10
is_clock:100 23 206 -6
is_code:23 18 53 9 80 8 91 10 206 -3
is_codemaker:80 17 206 -4
is_cold:206 12
is_colour:19 14 206 -6
is_com:206 7
is_command:6 11 206 -3
is_completely:14 11 55 8 206 -3
is_contain:47 8
is_dat:206 10
is_defeat:10 9
is_differenc:16 6
is_digit:19 14 20 12 117 11 206 -3
is_do:14 20 206 -9
is_don:13 15 206 6
is_duplicate:20 9 72 6 206 -4
is_easy:60 12
is_eliminate:50 17
is_end:13 10
is_enough:1 6 3 6 13 10
is_exactly:0 14 91 10 206 -6
is_far:150 9
is_fin:0 6 191 10
is_football:206 5
is_for:206 18
is_game:0 19 128 12 206 -6
is_get:55 7 206 -15
is_give:10 9 206 -3
is_go:10 5 13 10 14 10 149 8 174 6 207 5
is_goal:128 7
is_gon:206 12
is_good:0 4 1 11 55 6 191 9 206 10
is_great:0 12 24 7 206 7
is_guess:18 7
is_guesser:80 7
is_happen:14 12 206 -8
is_happy:0 7 206 9
is_hard:61 -12
is_harder:206 -6
is_he:206 19
is_helpful:24 8 206 -3
is_her:206 18
is_hidden:23 5
is_high:117 14
is_his:206 12
is_homework:206 9
is_hot:206 12
is_hurt:153 8 206 -4
is_i:6 4 8 20 9 25 14 9 37 8 54 28 100 9 112 16 117 10 127 10 206 -5
is_idea:128 11 206 -7
is_impossibl:46 5
is_in:0 13 17 8 18 8 46 2 47 20 48 7 49 -17 75 11 89 10 90 12 206 -4
is_instruction:128 9 206 -3
is_is:206 9
is_it:9 14 13 3 14 20 17 14 18 19 23 9 53 4 91 10 148 8 158 11 173 12 206 4
is_keeper:47 8
is_key:131 15 206 -8
is_keyboard:131 3
is_kind:24 9
is_last:28 10 48 17
is_lat:206 -3
is_lead:75 13 206 -5
is_left:9 -13 37 15 54 4 100 8 206 -4
is_length:18 15 206 -4
is_less:153 3
is_lost:14 27 206 -9
is_loud:153 12 206 -13
is_louder:152 9
is_lovely:0 -5 206 -7
is_lowest:19 12
is_lunch:206 5
is_make:42 9
is_match:75 12 206 -3
is_maximum:19 10
is_mean:15 9 16 9 206 -5
is_menu:6 12 206 -6
is_microphone:148 20
is_misplac:16 14 89 9 206 -6
is_miss:37 13
is_mistake:1 11
is_money:206 4
is_mor:152 12 159 19 161 10
is_most:30 5
is_mov:88 20 206 -4
is_much:60 12 149 -3 150 9 152 10 153 13 206 -6
is_must:46 10 49 9 206 -8
is_my:18 6 28 -5 42 6 43 21 50 -6 54 10 56 16 91 20 117 7 127 21 128 8 148 12 173 8 206 14 207 14
is_new:128 26 206 7
is_next:14 7
is_nic:0 17 206 -9
is_no:46 6 49 12 90 4
is_nois:130 6
is_non:90 15 96 12 206 -5
is_not:1 4 5 5 46 4 49 6 115 7
is_note:56 20
is_nothing:90 12 96 18 206 -9
is_o:206 5
is_object:128 14 206 -8
is_objectiv:128 13 206 -5
is_odd:54 19 206 -8
is_off:13 19 206 -5
is_okay:0 -8
is_on:25 11 26 7 193 16 206 -7
is_out:46 22 55 11 206 -3
is_play:112 13
is_player:112 10 113 21 206 -7
is_point:128 18 206 -8
is_possible:19 14 53 8
is_present:47 3
is_quiet:3 20 152 18 206 -6
is_quieter:153 14 206 -3
is_quit:13 16 206 -7
is_quite:0 16 206 -4
is_rain:206 17
is_rang:19 6
is_ready:0 4 206 -5
is_repeat:20 17 206 -6
is_right:15 9 17 12 53 5 91 19 101 9 206 3
is_rules:8 9 46 8 50 8 206 -5
is_sad:206 11
is_sam:20 5
is_save:107 7
is_scor:75 14 206 -4
is_setting:173 9 206 -6
is_she:206 8
is_shout:153 9 206 -4
is_siz:18 15 206 -4
is_slow:150 14 206 -4
is_smallest:19 12
is_somewher:89 7
is_still:37 7 53 7 54 3
is_strang:206 5
is_stuck:55 19 206 -7
is_sunny:206 14
is_sur:206 7 207 8
is_t:206 4
is_talk:149 6 150 11 183 8 206 -3
is_tell:149 13 150 9 206 9
is_temperatur:206 12
is_theme:206 9
is_ther:6 7 7 14 9 5 19 9 20 10 21 17 47 -2 54 -6 58 8 81 9 90 6 100 5 112 8 129 11 131 5 163 7 169 7 188 7 206 6
is_they:20 13 206 6
is_thing:0 10 28 10 80 11 91 13 206 -14
is_think:80 25
is_this:8 19 9 18 15 5 16 8 17 16 130 15 148 9 158 23 206 11
is_tim:100 11
is_too:61 7 150 -3 152 9 154 9 155 5 200 10 201 12 202 11 203 13 206 -5
is_totally:14 12 55 7
is_traffic:206 12
is_tru:206 8
is_tutorial:206 4
is_uniqu:20 6
is_unsur:180 9 206 -3
is_untried:37 13
is_up:0 11
is_use:20 4 47 14 193 9 206 -3
is_way:60 11 152 12 153 14 206 -9
is_weather:206 8
is_well:15 5 17 7
is_what:0 18
is_whit:16 11
is_win:75 18 206 -10
is_wors:206 4
is_worth:53 3 206 5
is_wrong:1 18 16 7 17 3 51 12 206 13
is_x:206 8
is_y:206 6
is_you:148 24 173 10 175 17 206 19
is_your:2 21 80 24 206 11
it:0 5 1 4 2 3 3 5 5 -4 12 7 13 -3 14 5 18 5 23 5 28 -4 31 3 40 -3 43 9 45 6 49 -3 51 3 80 4 91 9 97 4 100 -2 101 5 107 -2 112 -3 129 -3 152 4 153 4 156 3 158 6 177 -3 190 7 206 4
it_#:2 6 17 4 18 21 70 7 181 7 206 -8
it_#code:206 -4 207 15
it_$:0 9 1 6 2 4 3 10 6 12 10 13 11 7 12 20 18 3 21 5 31 10 36 3 43 15 45 11 46 5 51 7 79 6 91 17 158 3 190 7 200 10 206 13 207 -3
it_after:23 9 206 -3
it_again:2 25 11 14 206 -12
it_all:45 12 182 17 206 -3
it_another:80 9
it_anyway:23 11 206 -4
it_as:110 7 206 -4
it_at:1 5 152 8
it_back:42 17
it_better:57 6
it_bigger:200 12
it_brief:161 16
it_but:89 3
it_can:46 14 49 16 53 -8 206 8
it_contain:19 7 21 15 47 5 206 -4
it_correctly:0 15
it_cost:206 16
it_dark:203 19 206 -4
it_day:13 13 206 -11
it_digit:158 14
it_do:12 14 46 12 49 8 206 -10
it_down:54 11 153 21 206 -13
it_easier:60 12
it_easy:60 13
it_end:48 23
it_even:53 8
it_fast:150 16
it_faster:57 5 150 14
it_find:206 8
it_for:13 20 101 12 105 4
it_get:21 24 206 -11
it_go:14 12 19 12 206 -6
it_had:46 18 206 -4
it_hard:61 12
it_harder:61 10
it_have:18 15 20 17 21 19 23 14 46 6 47 21 207 12
it_in:23 11 43 15 206 -4
it_instead:191 13
it_is:0 5 46 9 53 11 61 4 80 10 89 3 91 8 97 7 149 5 153 -4 201 4 202 6
it_later:105 13 206 -4
it_less:60 11 153 10
it_light:202 19 206 -5
it_lik:190 19 206 -9
it_look:25 6 206 18
it_louder:152 7
it_mean:15 7 16 6
it_might:206 -2 207 6
it_mor:61 5 149 3 153 15 161 9 206 -2
it_much:149 -4 150 11 152 7 153 7
it_must:47 13 48 4 206 -7 207 8
it_my:9 18 14 22 206 -8
it_no:71 8
it_nothing:17 7
it_off:43 10
it_on:101 6 148 14 206 -7
it_onc:2 8
it_open:206 4
it_out:55 3 80 -5 206 -6
it_play:128 23 206 -5
it_possible:53 3
it_quit:206 8
it_right:0 7 91 11 206 -5
it_separately:181 17
it_set:173 17
it_should:206 19
it_slow:149 18
it_slower:149 13 206 -2
it_small:149 16
it_smaller:201 15
it_sooner:57 11 206 -4
it_sound:0 14
it_spell:158 7
it_start:19 20 48 16 206 5
it_still:54 5
it_stop:3 17
it_tell:206 13
it_text:158 9
it_ther:4 12 206 -3
it_this:17 15 190 10 206 -11
it_through:43 14
it_to:60 6 68 11 70 7 110 10 206 -3 207 11
it_tomorrow:105 12 206 -8
it_turn:14 22 206 -4
it_under:106 3
it_up:150 5 152 11 206 -3
it_use:64 11
it_wait:4 9
it_was:53 11 97 8 206 7
it_well:152 13
it_will:46 11 206 12
it_with:0 10 64 5 106 3
it_work:128 17 148 9 206 -5
it_wrong:1 14 185 14 206 -6
it_yet:1 16 206 -1
j:206 10
j+n:206 4
j+o:206 3
j+w:206 7
j+z:206 4
j_e:206 4
j_o:206 4
j_w:206 5
jackpot:4 -4 91 19 206 -4
jackpot&:91 13
jackpot_$:91 10
jaw:193 23 206 -3
jaw&:193 14
jaw&use&:193 6
jaw+use:193 6
jaw_$:193 20
jazz:206 9
jazz&play&:206 11
jazz+play:206 11
jazz_$:206 10
job:206 6
job_$:206 2
john:30 -4 49 -6 82 -7 117 -3 206 18
john&lat&:206 5
john&right&:206 8
john+lat:206 8
john+not:206 10
john+out:206 5
john+right:206 8
john_is:206 12
john_was:206 8
john_will:206 9
join:0 -5 74 11 206 -2
join_as:74 2
join_in:74 10
jok:0 -3 206 14
jok&:206 11
jok_$:206 7
k:206 10
k&l&:206 8
k&o&y&:206 4
k+l:206 10
k+o:206 5
k+y:206 5
k+you:206 7
k_is:206 5
k_l:206 12
k_you:206 5
keep:0 -7 1 -5 2 -5 3 -4 4 -2 5 -3 6 -2 7 15 9 -3 10 -6 11 -5 12 -5 13 -6 14 -2 17 -3 21 -3 24 -2 25 -3 28 -3 33 -2 43 -6 45 -4 46 -3 47 9 57 -2 60 -3 61 -2 75 -3 80 5 88 14 91 -5 92 -9 101 -2 102 8 105 16 128 -3 146 -3 148 -5 150 -3 152 -5 153 9 158 -2 159 -3 161 8 173 -5 174 -2 178 14 180 5 183 11 184 -4 185 10 190 26 191 -3 194 -8 195 -3 200 -3 205 -3 206 -3 207 -3
keep&:7 6 190 25 206 -3
keep&microphone&:178 15
keep&microphone&open&:178 6
keep&mishear&:185 9
keep&misunderstand&:185 8
keep&new&setting&:190 8
keep&not&up&:149 10 206 -2
keep&position&:105 12
keep&progress&:105 10
keep&scor&:80 16
keep&setting&:190 10
keep&wrong&:185 8
keep+listen:178 12
keep+microphone:178 20
keep+mishear:185 9
keep+misunderstand:185 10
keep+mor:161 7
keep+new:190 7 206 -2
keep+next:105 5
keep+not:149 10 180 10
keep+open:178 7
keep+position:105 18
keep+present:47 9
keep+progress:105 15
keep+scor:80 13
keep+setting:190 20 206 -3
keep+small:153 5
keep+tim:105 5 178 4
keep+tomorrow:105 5
keep+up:149 13 206 -2
keep+voic:153 9
keep+way:190 8
keep+wrong:185 9
keep+you:149 6 183 14 185 11 206 -10
keep_#:47 14
keep_ask:180 5 206 -4
keep_get:185 12
keep_go:7 8 88 13 102 14 206 -5
keep_guess:88 14
keep_hear:183 15
keep_hom:206 12
keep_interrupt:183 11
keep_it:153 14 161 11 190 24 206 -8
keep_listen:178 10
keep_microphone:178 22
keep_mishear:185 9
keep_misunderstand:185 10
keep_my:105 16
keep_new:190 10 206 -2
keep_position:105 11
keep_progress:105 5
keep_scor:80 13
keep_setting:190 15
keep_tell:7 14
keep_thing:161 11
keep_this:105 13 190 25 206 -8
keep_up:149 15 206 -3
keep_your:153 10 161 6
keeper:47 11 48 -7
keeper+must:47 11
keeper_$:47 3
kettl:0 4 2 8 3 2 4 8 5 10 6 7 7 -3 8 -2 10 -6 11 -5 12 10 13 -11 14 -1 15 -5 19 -4 21 -3 23 -7 25 -6 28 -4 29 -4 30 -2 31 4 32 -3 38 3 43 -5 44 -3 45 -4 47 3 48 -10 51 -4 53 -3 54 -4 55 4 57 -8 59 -3 60 -1 62 -3 63 6 64 -3 67 -4 68 -4 71 -4 72 4 75 6 88 -5 90 -4 91 11 92 -3 93 -4 97 -7 98 -3 99 10 101 -11 102 -4 103 -2 107 -5 117 -8 120 -3 128 -5 129 -2 130 -3 131 -2 138 -3 146 -3 148 -4 149 -3 153 -3 154 -3 155 -3 159 -3 161 -2 168 -5 169 -3 174 7 175 3 177 8 178 -3 185 -3 190 8 191 -2 192 -2 194 -2 195 -6 196 -2 197 -4 202 4 203 -5 207 4
kettl&off&switch&:206 9
kettl&off&turn&:206 9
kettl&put&:206 8
kettl&put&up&:206 5
kettl+off:206 14
kettl+put:206 15
kettl+switch:206 15
kettl+turn:206 13
kettl+up:206 2
kettl_$:206 17
kettl_down:206 8
kettl_off:206 10
kettl_on:206 9
kettl_up:206 5
key:0 -4 3 -5 6 -4 13 -7 14 -3 19 -3 28 -2 76 -3 127 -4 131 28 171 16 172 20 176 5 191 -6 192 15 195 -2 206 5
key&:131 21 192 15 206 4
key&keyboard&:131 13
key&not&:172 12 206 -6
key&pass&:206 5
key&stop&:172 6
key&ther&:131 7
key&type&when&:171 3
key&type&whil&:171 6
key&use&:131 7
key+keyboard:131 20
key+listen:176 9
key+not:172 13 206 -7
key+off:172 17
key+only:176 8
key+pass:206 7
key+play:192 14
key+press:176 5
key+speech:192 9
key+stop:172 14
key+ther:131 10
key+turn:171 9 172 5
key+type:171 12
key+use:131 10 192 6
key+what:131 20 206 5
key+when:171 5 176 3
key+whil:171 6 176 5
key_$:131 19 172 13 176 4 192 13 206 10
key_as:171 8 206 5
key_can:131 12
key_do:131 14 206 -2
key_echo:171 16 172 9
key_is:131 10
key_when:171 6
key_whil:171 6
key_with:192 9
keyboard:24 -2 40 -3 46 -2 131 19 144 -3 191 -6 192 32 206 -9
keyboard&:192 9
keyboard&mod&:192 13
keyboard&option&:192 4
keyboard&play&:192 4
keyboard&speech&:192 7
keyboard&switch&:192 3
keyboard&use&:192 7 206 -2
keyboard+mod:192 13
keyboard+option:192 9
keyboard+play:192 11
keyboard+speech:192 11
keyboard+switch:192 6
keyboard+use:192 16 206 -2
keyboard_#:192 13 206 -3
keyboard_$:192 24 206 -3
keyboard_instead:192 9
keyboard_key:131 20 206 -6
keyboard_mod:192 15
keyboard_option:192 9
keyboard_with:192 15
kid:55 -4 60 16 61 -4 64 -2
kid&version&:60 9
kid+mod:60 3
kid+new:60 3
kid+next:60 6
kid+switch:60 2
kid+tim:60 9
kid+version:60 9
kid_#:60 7
kid_game:60 5
kid_mod:60 4
kid_version:60 10
kill:13 15 128 -3
kill&program&:13 5
kill+program:13 7
kill_this:13 16
kind:0 6 2 -3 4 -2 6 -6 7 -2 10 -5 11 6 12 2 13 -10 14 4 17 -2 24 5 25 -4 27 -4 32 2 35 -3 36 10 40 -5 43 -2 46 4 47 -5 49 -3 50 7 51 5 52 -4 53 -5 58 8 63 7 66 6 67 -4 68 -6 72 8 80 -11 81 -3 89 -5 90 -1 91 -2 92 3 103 6 106 -3 108 1 110 -3 148 -4 150 -6 153 -8 154 5 163 -3 168 -3 181 7 191 4 196 6 197 5 200 4 202 6 203 -6 207 -3
kind&:24 6
kind&ther&variant&:58 5
kind&type&:6 2
kind+som:55 5
kind+ta:24 7
kind+ther:58 6 206 -5
kind+type:6 4
kind+version:58 5
kind+what:6 3 58 10
kind+you:24 7 58 1 206 -6
kind_$:24 7
kind_of:6 4 55 4 58 7
king:19 -2 21 -4 36 -2 46 -5 48 -3 206 13
king_is:206 11
kitchen:206 8
kitchen&tom&:206 5
kitchen+not:206 4
kitchen+they:206 4
kitchen+tom:206 5
kitchen_$:206 8
knew:206 11
knew&man&:206 6
knew&somebody&theme&:206 5
knew+man:206 7
knew+somebody:206 6
knew+theme:206 5
knew_it:206 7
knew_theme:206 7
know:0 -6 3 -6 4 5 5 -2 6 -2 11 -8 12 -2 13 -5 22 3 24 -2 25 -2 27 -4 28 -7 30 2 36 -3 39 -4 41 -2 42 -4 44 -3 47 5 49 -3 50 -3 57 6 58 -4 59 -3 60 -1 61 3 63 5 69 3 70 -3 72 -6 74 -5 80 -3 88 3 90 -4 92 -4 95 -3 103 -2 113 -2 122 3 126 -5 130 -3 131 4 133 4 135 3 136 -4 138 3 140 2 147 7 152 5 153 3 156 -2 160 8 161 -5 168 -7 172 -3 174 -1 177 -3 185 -4 188 5 189 -2 191 -10 192 -5 193 6 194 -4 206 5 207 -3
know&:22 13 23 10 206 13
know&method&:81 4
know&misplac&not&:16 6
know&next&not&:14 1
know&not&:14 8
know&not&type&:6 8
know&phras&:6 5
know&right&:206 7
know&strategy&:81 5
know&sum&up&:22 5
know&word&:6 4
know+method:81 8
know+misplac:16 5
know+next:55 6
know+not:14 4 15 2 55 7 128 6 206 -6
know+option:53 7
know+phras:6 6
know+play:128 9 206 5
know+position:15 1
know+possible:53 2 206 10
know+right:206 5
know+still:53 3
know+sum:22 7
know+type:6 5 206 -1
know+up:22 5 206 -5
know+what:6 4 21 11 22 11 23 6 81 5 206 -2
know+whit:16 1
know+word:6 10
know+you:81 4
know_$:22 10
know_about:21 16
know_far:22 15
know_game:128 15 206 -5
know_how:128 8
know_it:206 12
know_what:6 6 14 4 15 2 23 6 206 5
knuth:4 -4 82 -3 83 32 84 -3 85 -3 86 -3 206 -4
knuth&strategy&:83 12
knuth&use&:83 12
knuth+strategy:83 18 206 -1
knuth+use:83 23
knuth_$:83 24 206 -2
l:206 13
l+n:206 5
l+p:206 5
l+y:206 7
l_$:206 12
l_n:206 5
l_p:206 5
la:206 13
la&:206 11
la+la:206 13
la_$:206 17
la_la:206 12
last:2 8 5 5 9 8 12 -3 14 -3 17 5 19 -3 26 -5 27 -2 28 21 29 11 32 -2 35 3 38 -3 39 8 40 7 41 10 43 3 44 12 46 -3 47 -3 48 14 49 7 51 8 55 -11 57 4 88 -4 92 7 102 3 110 4 131 5 137 -3 152 -3 191 3 194 4 206 -2 207 5
last&:28 8
last&many&position&tim&:28 5
last&many&right&tim&:28 5
last&mend&scor&:92 6
last&messag&repeat&:2 7
last&miss&:2 6
last&most&:28 6
last&most&result&:28 5
last&most&scor&:28 4
last&mov&:28 10
last&not&result&understand&:17 6
last&not&scor&understand&:17 6
last&out&turn&:28 9
last&part&repeat&:2 5
last&performanc&rat&:57 4
last&play&:28 5
last&play&review&:57 8
last&repeat&:2 15
last&result&:28 4
last&result&tim&:28 4
last&reus&row&:41 4
last&right&scor&:92 4
last&row&:28 14
last&row&use&:41 8
last&scor&:28 10
last&text&undo&:44 9
last&town&walk&week&:206 5
last&turn&:9 9
last&undo&:51 11
last&wrong&:92 5
last+lock:48 5 206 -2
last+look:57 9
last+make:48 4
last+many:28 7
last+mean:40 8
last+mend:92 12
last+messag:2 8
last+miss:2 4 206 -2
last+most:28 16
last+mov:28 11 207 10
last+must:48 5
last+no:40 8 206 -5
last+not:2 10 17 9 49 19 206 -6
last+note:49 11 51 12
last+off:44 5
last+onc:2 5
last+only:40 4
last+oop:40 12
last+out:28 6 49 8
last+over:39 5 57 6
last+part:2 9
last+pencil:48 4
last+performanc:57 11
last+play:28 4 57 7
last+position:28 -2 35 9 40 6 48 5
last+put:40 5
last+quite:2 4
last+rat:57 7
last+remember:48 12 49 2 206 -6
last+remind:28 6
last+repeat:2 9 28 6 29 11
last+result:28 14
last+reus:41 15
last+review:57 9
last+right:28 -5 92 8
last+row:28 8 29 13 41 14 206 -3
last+rules:49 4
last+sam:39 3 40 6 41 7
last+scor:17 13 28 8 92 9
last+scratch:51 8
last+she:206 6
last+sit:48 12 206 -5
last+start:41 13
last+swap:39 13
last+switch:39 7 40 9
last+tak:5 4 44 8 51 10 206 -3
last+talk:57 5 206 -3
last+text:44 16
last+through:57 6
last+tim:28 9 39 3 41 7 92 4 206 7
last+town:206 5
last+turn:9 13 28 10 39 9
last+understand:17 10
last+undo:5 14 44 13
last+use:41 17 206 3
last+walk:206 5
last+way:39 2
last+week:206 5
last+what:28 12 29 13 35 4 206 -3
last+who:206 5
last+win:206 5
last+write:92 7
last+wrong:92 13
last+year:206 4
last+you:206 -11
last_#:29 25 39 16 40 -5
last_$:2 17 28 9 48 11 49 12
last_and:39 10
last_answer:43 15
last_as:48 6 206 -2
last_chance:9 7
last_change:51 21
last_code:28 11
last_colour:44 11 48 11 49 5
last_coupl:29 11
last_dark:206 5
last_digit:28 5 40 9 44 16 48 6 49 6 206 -3
last_feedback:17 8 28 8
last_few:29 12
last_game:57 12
last_go:9 12 28 17 206 -2 207 6
last_guess:5 15 9 9 28 11 40 6 41 14
last_have:48 7
last_instead:40 8
last_is:48 8 49 5 206 -3
last_messag:2 7
last_mov:28 13 207 12
last_note:51 16 206 -1
last_onc:2 2
last_part:2 10
last_performanc:57 10
last_play:57 13
last_position:35 3 40 9 48 5
last_result:17 3 28 15 206 -5
last_row:28 18 41 16 206 -3
last_scor:17 11 28 10 92 11
last_should:40 8 206 -5
last_text:44 15 206 -4
last_thing:2 11 28 4 40 8 49 7 51 12 92 8 206 -4
last_tim:28 4 39 4 41 6 206 8
last_turn:9 11 28 6
last_year:206 3
lat:0 -8 2 -9 3 6 4 7 5 -3 6 -7 9 -5 10 4 11 -15 12 -6 13 3 14 4 16 5 17 -2 18 -6 20 -4 21 -2 22 -4 24 -4 25 -6 26 3 30 -3 31 -4 32 -4 36 3 38 -3 42 -3 43 -7 44 -4 46 -7 48 -3 53 4 54 -3 55 -5 57 -5 58 -3 60 -3 61 -5 62 3 64 -2 67 -4 69 3 71 -3 72 3 73 2 76 -3 80 -8 81 6 83 5 88 5 89 -4 90 -3 91 -3 92 5 93 3 95 -3 96 -3 97 -6 98 -2 100 -5 101 -4 102 5 105 4 108 6 112 -2 117 6 126 -3 127 -5 131 2 144 2 149 4 150 -12 152 -7 153 -4 154 2 156 11 157 9 158 -5 160 7 161 3 163 -3 165 7 168 -3 171 -3 175 9 185 -4 190 -5 192 -4 196 3 198 -3 199 2 200 -5 202 -4 203 -3 207 -2
lat&thought&:206 6
lat&tom&:206 6
lat&too&:206 8
lat+thought:206 9
lat+tom:206 7
lat+too:206 14
lat+up:206 12
lat+wher:206 7
lat+you:206 9
lat_$:206 10
later:0 -6 1 -4 2 -5 3 -3 4 -2 10 -3 11 -2 12 -2 13 11 24 -2 25 -3 43 -3 53 -3 57 -2 79 -2 80 -3 91 -3 102 -5 105 16 128 -2 148 -2 149 -2 151 -3 152 -5 157 37 161 -3 200 -2 207 -5
later&:13 8 157 22
later&position&save&:105 5
later&save&:105 9
later+position:105 5
later+ring:206 7
later+save:105 10
later+text:206 8
later+you:13 14 206 -6
later_$:105 16 157 29
later_for:13 11
latt:206 5
latt+ounc:206 5
latt+roast:206 3
latt+small:206 3
latt+sugar:206 5
latt+tripl:206 5
latt_with:206 5
lead:75 19 112 -7 117 -5 206 -6
lead&match&who&:75 5
lead&who&:75 11
lead+match:75 5
lead+who:75 18 206 -7
lead_$:75 15 206 -5
lead_match:75 6 206 -3
leader:25 -15 27 -3 62 -3 63 -3 66 -5 117 11 118 5 119 6 120 7 121 7 122 4 123 8 124 9 125 6 126 9 177 -4 206 -3
leader+standard:118 16
leader+uniqu:124 12 206 -1
leader_board:117 12 118 6 119 8 120 9 121 5 122 5 123 5 124 4 125 7 126 3 206 -2
leaderboard:0 -6 1 -3 2 -3 4 -2 6 -2 9 7 10 -2 12 -2 13 -4 14 -7 19 -5 36 -3 44 -2 55 -2 59 -3 60 -7 61 -9 62 -6 63 -6 64 -6 65 -7 66 -9 67 -4 80 -2 91 -2 101 -2 117 25 118 14 119 14 120 15 121 14 122 20 123 15 124 13 125 14 126 19 127 -6 128 -3 148 -2 174 7 181 -2 206 -12
leaderboard&:117 20 206 -3
leaderboard&standard&:118 14
leaderboard&uniqu&:124 14
leaderboard&wher&:9 9
leaderboard+leaderboard:117 9
leaderboard+standard:118 22
leaderboard+uniqu:124 24 206 -3
leaderboard+what:117 17 206 -6
leaderboard+wher:9 13 117 7 206 -4
leaderboard_$:9 9 117 26 206 -5
leaderboard_bull:125 22
leaderboard_by:174 14
leaderboard_colour:123 22
leaderboard_digit:122 15 126 17
leaderboard_easy:119 19
leaderboard_expert:121 24
leaderboard_for:118 11 119 8 120 6 121 8 122 4 123 5 124 10 125 7 126 9 206 -5
leaderboard_hard:120 22 206 -2
leaderboard_on:117 9
leaderboard_standard:118 18
leaderboard_uniqu:124 16
learn:0 -3 1 -2 6 -7 14 -4 22 12 25 -4 42 -3 130 12 132 -3 133 -3 134 -4 135 -4 138 -4 142 -3 143 27 144 -3 145 -3 146 -4 196 -3
learn&:22 9
learn&sound&:130 10
learn+sound:130 15
learn+what:22 17
learn_$:22 11 143 23
learn_far:22 8
learn_sound:130 17
learnt:2 -2 22 16 25 -10 42 -4
learnt&:22 11
learnt+what:22 16
learnt_$:22 7
learnt_already:22 7
learnt_far:22 13
least:21 -6 46 -3 47 11 207 -2
least+must:47 3
least+somewher:47 5
least+ther:47 13 206 -4
least_#:47 9
least_#code:47 7
left:0 -3 6 -2 9 24 10 -2 18 -4 19 -6 25 -2 36 -2 37 22 46 -3 54 22 55 -3 64 -4 80 -3 90 -4 98 -3 100 19 127 -4 206 5
left&long&:100 5
left&longer&much&:100 7
left&many&:9 6 54 3
left&many&minute&:100 9
left&many&minute&ther&:100 5
left&many&second&:100 8
left&mov&:9 11
left&much&tim&:100 7
left&no&point&ther&:206 4
left&option&:54 10
left&possible&:54 10
left&second&:100 12
left&tim&:100 12
left&turn&:9 8
left&use&:37 5
left+long:100 13
left+longer:100 8
left+many:9 3 54 4 100 4
left+milk:206 2
left+minute:100 12
left+mov:9 13
left+much:100 9
left+no:206 10
left+option:54 14 206 -2
left+peopl:206 4
left+point:206 7
left+possible:54 10
left+second:100 17
left+still:37 8
left+test:37 4
left+ther:9 5 54 -7 100 4 206 10
left+tim:100 13 206 6
left+turn:9 18 206 -5
left+use:37 8 206 -3
left+what:37 19 100 10 206 -4
left_$:9 19 37 7 54 16 100 12 206 6
left_answer:54 9
left_chance:9 5
left_code:54 11
left_colour:37 13
left_digit:37 14
left_go:9 9
left_guess:9 9
left_on:100 11
left_to:37 15 206 -3
left_turn:9 13
leg:2 -3 158 -3 206 12
leg&:206 7
leg+what:206 6
leg_$:206 8
length:10 -1 18 19 21 -3 23 -5 40 -9 46 -4 68 24 70 -4 80 -3 91 -1 113 -3 128 -2 206 -8
length&:18 8
length+set:68 10 206 -4
length+what:18 15 206 -4
length_#:68 12 206 -3
length_$:18 18 206 -5
length_of:18 6
length_to:68 16
less:0 -3 3 -3 6 -2 17 -4 24 -3 60 13 61 -10 149 7 150 7 152 -9 153 16 159 -3 160 -2 161 24 191 -4 206 -6
less&:161 11
less&loud&make&:153 6
less&loud&small&talk&:153 4
less&much&slow&:150 6
less&much&slow&talk&:150 8
less&slow&:150 7
less&slow&small&:150 4
less&talk&:161 10
less&verbos&:161 6
less&volum&:153 8
less&word&:161 7
less+loud:153 13
less+make:60 9 153 4
less+much:149 8
less+slow:150 22
less+small:150 8
less+someth:60 4
less+talk:150 6 161 12
less+verbos:161 9
less+volum:153 14
less+word:161 12
less_$:161 17
less_chatter:161 7
less_detail:161 6
less_fast:149 22
less_hard:60 17
less_loud:153 13
less_slow:150 19
less_talk:161 8
less_verbos:161 9
less_volum:153 13
less_word:161 9
let:1 -3 2 4 3 -3 4 9 5 -2 6 4 7 -4 9 -4 10 -2 11 10 13 3 14 -4 17 4 20 -12 21 -3 22 -10 23 -2 24 4 25 -3 35 3 36 -4 37 2 43 -3 45 6 49 -3 57 -4 62 4 68 -5 70 3 71 -3 72 12 73 4 74 -4 79 6 82 5 88 -4 89 -3 90 -3 91 -4 97 -3 101 9 102 9 126 -3 127 -3 128 -3 129 4 135 6 139 -3 143 5 150 -4 174 -4 181 4 182 3 184 6 190 -2 195 3
let_digit:72 25
let_him:206 9
let_i:0 4 4 11 11 9 13 5 45 10 70 5 73 3 79 7 80 5 101 6 102 11 115 5 129 5 181 6 182 5 184 6 191 -2 206 -2
let_ther:72 16 206 -7
level:0 -3 5 -1 6 -3 7 -3 8 9 9 -5 10 -3 11 -5 13 -4 14 -3 19 -2 25 -4 34 -6 40 -2 55 -3 58 17 59 12 60 12 61 18 62 11 79 -4 88 -6 112 -4 129 -4 205 -3 206 -8
level&:8 9 58 12 206 -6
level&next&:61 9
level&ordinary&:59 5
level&play&:8 5
level&regular&:59 5
level&switch&toughest&:62 5
level&toughest&:62 7
level+mor:61 5
level+most:62 8
level+new:60 8 206 -3
level+next:61 17
level+ordinary:59 10 206 -4
level+play:8 5
level+put:60 4
level+regular:59 9
level+start:60 8
level+switch:62 11
level+tim:60 5
level+toughest:62 17
level+what:8 14 206 -3
level_$:58 14 59 15 60 10 61 15 62 12 206 -6
level_can:58 5
level_is:8 13 206 -6
level_next:60 3
light:0 -3 6 -2 10 -3 13 -2 17 -2 25 -3 60 -2 61 -2 80 -4 152 -3 153 -2 194 -2 196 -2 200 -5 201 -2 202 24 203 18 206 9
light&make&:202 11
light&make&screen&:202 11
light&mod&:202 12
light&mod&turn&:202 3
light&screen&too&:203 11
light&switch&:206 5
light&theme&use&:202 5
light&too&:203 9 206 -4
light&turn&:206 6
light+make:202 22 206 -4
light+medium:206 5
light+milk:206 5
light+mod:202 19 206 -5
light+roast:206 6
light+screen:202 3 203 9 206 -4
light+small:206 2
light+switch:202 8 206 12
light+theme:202 16
light+too:203 23
light+turn:206 9
light+up:206 5
light+use:202 7
light_$:202 9 203 14
light_down:206 5
light_mod:202 22 206 -4
light_on:206 13
light_roast:206 6
light_theme:202 14
light_up:206 6
lik:0 -2 3 -4 7 1 11 5 12 -10 14 -7 17 -4 18 -3 19 -3 22 -8 23 -7 25 -2 26 -7 37 -3 39 -5 42 -2 43 -5 44 -3 45 9 49 -4 51 -5 55 -4 56 -3 58 -3 61 -3 63 -3 64 3 71 4 72 -3 74 -3 80 -4 91 7 92 -3 93 4 94 -4 95 -6 97 -4 99 3 103 -2 107 -3 110 -1 112 -3 113 -3 117 -5 127 -3 132 -3 135 -3 140 -4 143 -3 146 -4 147 5 149 -9 150 6 151 4 152 -2 157 4 158 -4 161 -3 163 5 168 -2 171 -3 172 -3 173 6 177 -3 185 -3 186 5 189 -3 190 7 191 4 192 7 195 3 198 -3 200 -2 206 4
lik_#code:206 3
lik_$:206 9
lik_anyth:206 5
lik_befor:40 9 206 -5
lik_friend:206 9
lik_help:6 10
lik_him:206 4
lik_i:206 8
lik_look:206 -5 207 7
lik_outsid:206 7
lik_som:6 5 206 6
lik_this:163 9 190 18 206 8
lik_to:13 7 191 9 206 -7
lik_today:206 7
lik_tomorrow:206 12
lik_type:192 11
lik_use:192 5 206 -2
lik_voic:163 7
lik_your:163 7
limit:1 -2 74 -4 98 14 99 8 101 -4 103 -4 206 -4
limit&no&tim&:99 9
limit&not&tim&:99 9
limit&play&tim&:98 9
limit&play&tim&without&:99 5
limit&set&tim&:98 9
limit&tim&:98 11
limit+no:99 9
limit+play:98 3 99 5
limit+rac:98 4
limit+set:98 9
limit+tim:98 11 99 16 206 -6
limit+without:99 8
limit_$:98 8 99 14
listen:0 -5 1 -4 2 7 4 -3 5 -2 6 -5 10 -2 11 -5 12 4 13 -7 14 -4 21 7 26 -3 27 6 40 -2 43 -2 47 -3 55 4 71 4 72 4 79 4 80 -3 88 -5 90 -3 91 -4 101 -3 102 -3 122 -4 145 20 146 -3 148 8 161 -2 164 3 168 -3 174 15 175 19 176 5 177 34 178 21 183 10 195 4 207 -6
listen&:148 10 175 12 177 23 206 -3
listen&minute&stop&:174 7
listen&not&:2 16
listen&not&talk&when&:183 4
listen&not&when&:183 5
listen&not&whil&:183 5
listen&play&:79 8
listen&quit&:174 12
listen&start&:175 16
listen&still&:148 5
listen&stop&:174 11
listen&stop&talk&when&:183 4
listen&stop&when&:183 6
listen&stop&whil&:183 5
listen+minute:174 8
listen+not:2 12 174 13 183 10
listen+only:176 13
listen+play:79 9 206 -4
listen+position:176 6
listen+press:176 8
listen+push:176 5
listen+quit:174 15
listen+start:175 20
listen+still:148 9 206 -3
listen+stop:174 16 183 12
listen+tak:174 5 206 -2
listen+talk:174 8 183 14
listen+tim:178 13
listen+when:176 4 183 14
listen+whil:176 4 183 15 206 -3
listen+you:79 10 148 10 175 17 183 13 206 -11
listen_$:2 10 145 18 148 10 174 11 175 21 177 30 178 7 206 -9
listen_again:175 18
listen_all:178 12
listen_alway:178 11
listen_constantly:178 14
listen_for:174 15
listen_if:176 6
listen_to:79 14 174 14
listen_when:176 5 183 13
listen_whil:176 7 183 13
liv:206 9
liv&make&somehow&:206 2
liv+make:206 6
liv+somehow:206 5
liv+tak:206 7
liv_$:206 4
liv_somehow:206 5
local:10 -2 77 -4 78 26 206 -3
local_answer:78 26 206 -3
lock:4 -1 43 19 47 -2 48 12 49 -7
lock&:43 10
lock&off&:43 5
lock+off:43 7
lock+position:48 4
lock_curtain:206 8
lock_in:43 9 206 -2
lock_it:43 13
lock_this:48 13 206 -2
london:13 -3 206 12
london+walk:206 4
london+yesterday:206 9
london_at:206 7
london_yesterday:206 9
long:9 -9 13 13 18 12 54 -6 57 -2 68 10 100 14 127 -2 128 -6 174 -4 206 5
long&:13 7 100 5
long&not&start&:206 7
long+make:68 13
long+many:18 5
long+not:206 8
long+set:68 9
long+start:206 4
long_$:68 7
long_do:100 16
long_for:13 12
long_have:100 14
long_i:100 6
long_is:18 18 206 -3
long_left:100 4
long_should:18 11
long_start:206 10
longer:0 -4 1 -4 4 -2 9 -6 10 -5 13 -4 18 -3 36 -3 88 -2 100 10 101 -5 103 25 104 16 159 18 191 -3 206 -11
longer&:103 19
longer&much&:100 4
longer+much:100 12
longer+play:68 4
longer+tim:104 18 206 -6
longer_$:103 17 104 9 206 -3
longer_answer:159 12
longer_code:68 5
longer_explanation:159 11
longer_is:100 9
look:0 -3 3 -4 13 -4 19 -3 25 11 28 -3 36 15 40 -6 44 -3 46 -4 52 -4 56 8 57 9 74 -3 80 -2 102 -3 128 -3 158 -3 206 11 207 8
look&:206 5
look&nic&:206 3
look&note&over&:56 5
look&up&whil&:206 5
look+nic:206 5
look+note:56 8
look+over:56 10
look+play:57 9
look+up:206 9
look+whil:206 5
look_$:206 9
look_at:25 12
look_back:57 11
look_for:36 16 206 -9
look_of:206 -4 207 7
look_on:25 6
look_over:56 8
look_up:206 5
los:0 -7 10 19 206 -4
los&:10 12
los_$:10 15
lost:0 -4 1 -4 3 6 6 -3 8 -3 11 7 12 5 14 7 15 3 18 -4 28 -3 29 -3 30 -3 31 -2 36 -7 37 -3 43 -6 44 5 50 -4 51 -3 52 3 57 -2 58 -5 61 -3 63 -2 69 -3 70 -3 76 -3 77 4 79 -4 80 6 91 4 92 -4 93 -6 99 5 100 -4 103 -1 106 -4 107 -4 111 -3 117 3 119 -3 120 2 123 -3 125 -3 126 -4 128 -3 131 -4 138 -5 140 -4 143 -2 149 4 150 -2 153 -4 154 -3 157 7 158 -3 159 8 168 -5 170 -4 173 -3 174 -2 185 -2 189 3 190 -8 192 -2 195 -2 200 5 204 5
lost&:14 16 206 -2
lost&many&tim&:127 10
lost&new&set&up&:11 3
lost&new&start&:11 4 206 -2
lost&totally&:14 9
lost+make:11 7 206 -5
lost+many:127 7
lost+new:11 12 206 -4
lost+set:11 4 206 -6
lost+start:11 4
lost+tim:127 9 206 -3
lost+totally:14 13
lost+up:11 4 206 5
lost_$:11 12 14 19 127 5
lot:24 17
lot&:24 10
lot_$:24 10
lot_of:206 6
loud:0 -14 1 -6 2 -7 3 -10 4 -6 5 -3 9 7 10 -7 11 -5 12 -5 17 -1 18 -6 21 -6 24 -3 27 4 28 9 31 -3 36 -3 37 7 40 -3 41 -4 42 -2 45 -4 46 -7 47 -5 48 -3 49 -2 51 5 53 -5 54 -4 55 -2 56 -2 57 -4 61 -4 64 -2 72 3 75 -2 79 -3 81 9 88 -4 89 -3 90 -2 92 2 93 5 95 -4 98 9 99 -3 100 -5 101 5 105 -7 112 -5 117 4 122 -5 126 4 134 3 148 -9 149 4 150 -6 152 12 153 22 155 9 159 -2 161 7 173 -2 174 3 176 -3 177 -7 182 -3 184 -3 188 3 191 10 196 -3 200 -5 201 -3 202 -6 206 -18 207 10
loud&:153 13 206 8
loud&make&mor&much&:152 5
loud&make&mor&small&voic&:152 5
loud&mor&:152 9
loud&mor&much&talk&:152 5
loud&mor&small&:152 5
loud&much&:153 5
loud&not&:153 8
loud&out&:191 6
loud&sound&too&:155 9
loud&too&:153 8
loud&too&volum&way&:153 4
loud&too&way&:153 6
loud&way&:153 8
loud+make:152 10 206 -5
loud+mor:152 21
loud+much:152 7 153 5
loud+not:153 11
loud+out:191 13
loud+rather:191 5
loud+small:152 7 153 -4
loud+sound:155 13 206 -1
loud+talk:152 7 191 10
loud+too:153 19 155 6
loud+use:191 5
loud+voic:152 4 153 -4 191 6
loud+volum:153 4
loud+way:153 15
loud+you:153 5 206 -6
loud_$:152 8 153 21 155 12 191 9 206 -4
loud_enough:152 11
louder:0 -5 2 -3 3 -2 14 -2 101 -3 149 -3 150 -2 152 28 153 -3 154 20 155 -8 159 -2 191 -2 196 -4 197 -4 206 -5
louder&:152 17
louder&make&much&:152 5
louder&make&small&:152 3
louder&much&:152 6
louder&much&talk&:152 3
louder&small&talk&:152 5
louder&sound&:154 8
louder&sound&turn&:154 7
louder&talk&:152 6
louder+make:152 5 154 9
louder+much:152 13
louder+small:152 8
louder+sound:154 19
louder+talk:152 14
louder+turn:154 12
louder_$:152 23 154 17
lov:2 -5 3 -3 4 10 5 -6 8 -2 10 -6 12 6 13 -11 14 3 18 4 19 -5 21 4 26 -3 27 1 28 -6 29 -4 30 -3 31 8 32 -4 36 4 38 -3 40 -3 43 -3 44 4 45 7 47 -6 48 -7 49 4 50 -5 54 -4 55 -6 59 -3 61 -4 63 -4 69 3 74 -3 76 -2 79 -6 88 -3 89 -4 90 6 92 -2 93 -4 95 2 100 -3 101 -11 102 -8 105 -3 107 5 113 3 114 4 117 -3 122 5 127 4 128 -4 129 -3 131 -2 137 5 140 3 146 -3 147 -3 148 9 149 -7 150 8 153 -3 157 -2 158 -5 159 -3 160 -2 161 3 168 9 169 -2 171 2 172 -4 173 -3 174 -3 175 -4 177 4 181 6 184 -3 185 -3 190 -5 191 -11 192 -4 193 -3 206 9 207 5
lov&:0 15 206 6
lov&lucy&theme&:206 5
lov+lucy:206 7
lov+song:206 6
lov+theme:206 4
lov+you:206 5
lov_$:206 8
lov_him:206 6
lov_my:206 8
lov_som:206 5
lov_theme:206 5
lov_to:206 -6
lov_you:206 5
lovely:0 11 1 -2 2 3 3 -4 4 -5 5 -5 6 -6 7 -3 8 3 9 -5 10 -3 11 -4 13 12 17 -6 18 -3 20 -3 25 4 26 6 28 -3 31 -4 32 -3 35 -3 38 -6 40 -2 42 5 43 -5 44 -6 45 -4 46 -6 47 -4 48 -5 51 -4 53 -7 54 -6 55 -9 57 -6 58 -3 59 5 60 7 61 6 66 3 72 -4 80 2 82 5 84 3 85 6 86 4 88 -3 90 7 93 -7 94 2 97 -3 98 -5 99 8 100 -3 101 9 102 -2 103 9 107 -2 108 5 110 7 115 -2 122 -7 124 4 126 5 127 4 129 -2 130 -3 133 5 137 2 148 -5 150 -4 152 5 153 -3 157 -2 158 -4 159 -3 160 -3 161 -3 164 2 173 -2 174 -2 177 -2 190 -5 196 -3 197 -2 200 -3 202 -2 205 5 207 -6
lovely&:0 14 206 -6
lovely&sound&:0 8
lovely+seem:0 4
lovely+sound:0 8
lovely_$:0 -9
lovely_by:0 5
lovely_to:0 10
lovely_with:0 8
low:91 -2 149 -4 150 -5 152 18 153 -3 206 -6
low&too&:152 5
low&way&:152 10 206 -5
low+too:152 11 206 -4
low+way:152 15 206 -6
low+you:152 13 206 -4
low_$:152 12 206 -5
lowest:19 14 177 -3
lowest+use:19 3
lowest+what:19 13
lowest_digit:19 12
lowest_of:19 4
luck:1 -7 90 12 206 -5
luck&no&:90 8
luck+no:90 14 206 -6
luck_$:90 10 206 -3
lucy:206 16
lucy+nothing:206 6
lucy+start:206 6
lucy+stop:206 5
lucy+theme:206 6
lucy_change:206 8
lucy_lov:206 4
lucy_start:206 6
lucy_stop:206 6
lunch:206 10
lunch&tim&:206 5
lunch+tim:206 5
lunch+what:206 6
lunch_$:206 12
m:206 11
m+n:206 5
m+o:206 5
m+t:206 5
m+v:206 5
m_g:206 8
m_n:206 5
m_o:206 4
make:0 -7 1 -3 2 -5 3 -3 5 -2 7 -2 8 -3 10 -6 11 5 12 -2 13 -5 18 -10 19 -2 24 -4 25 -4 28 -4 31 6 40 7 42 3 43 -3 49 -3 50 -4 54 7 55 -2 60 7 63 -4 68 6 71 8 73 4 76 -2 80 4 88 6 89 3 91 -3 92 5 97 -3 101 -8 105 6 107 -3 112 -4 114 12 127 -8 128 -5 149 5 150 6 153 4 154 9 155 5 157 5 161 5 166 3 168 -5 173 3 181 -4 185 3 191 5 200 11 201 7 202 9 203 10 207 8
make&:206 13
make&many&tim&:9 8
make&mistake&:57 8 92 4
make&mistake&note&:56 8
make&mistake&oop&:92 4
make&mor&quiet&:153 9
make&mor&quiet&voic&:153 4
make&much&quieter&:153 3
make&new&player&:114 5
make&no&repeat&:71 5
make&note&:136 7
make&note&sens&:56 7
make&own&rules&:73 7
make&player&:114 9
make&profil&:114 5
make&quieter&sound&:155 4
make&rules&:73 6
make&save&:105 13
make&she&:206 9
make&slower&:149 9
make&slower&voic&:149 6
make&smaller&:201 4
make&smaller&text&:201 3
make&smaller&word&:201 7
make&som&water&:206 4
make&sound&up&:154 8
make&user&:114 13
make&who&:206 8
make+many:9 9
make+mistake:56 4 57 4 92 13 206 -3
make+mocha:206 3
make+mor:9 -4 153 10 161 7
make+mov:88 5 206 -1
make+much:152 10
make+must:206 5
make+new:11 8 114 4
make+next:88 8 206 -1
make+no:46 8 71 8 206 -3
make+not:46 4 206 -3
make+note:46 6 47 7 48 5 56 13 136 7
make+only:206 5
make+oop:92 4
make+ounc:206 6
make+out:46 8
make+own:73 3 80 6
make+player:114 12
make+position:40 11
make+profil:114 16
make+quiet:153 13
make+quieter:153 9 155 13
make+repeat:71 5
make+roast:206 3
make+row:53 2
make+rules:73 13
make+sam:40 7
make+save:105 14
make+screen:200 7 202 10 203 7 206 -4
make+sens:53 7 56 9
make+she:206 8
make+slower:149 13
make+small:152 6 206 4
make+smaller:201 20 206 -5
make+som:206 5
make+somehow:206 4
make+sound:154 13 155 13 206 -3
make+still:53 5
make+text:200 4 201 4
make+ther:47 5
make+tim:9 16 80 5
make+too:60 5
make+tripl:206 5
make+turn:11 6 80 6
make+up:80 14 154 15 206 -4
make+user:114 14
make+voic:149 4 150 8 152 6 153 7 206 -4
make+water:206 5
make+who:206 8
make+word:200 5 201 7
make+you:206 4
make_#:40 11 80 13 206 -9
make_#th:40 12
make_$:9 13 42 10
make_all:71 11 200 10 201 7 206 -3
make_another:11 11 206 -3
make_answer:80 2
make_any:57 10
make_better:206 6
make_board:200 8 201 6
make_code:68 5
make_cu:154 10
make_digit:40 9
make_guess:14 10
make_hom:206 5
make_i:206 11
make_it:60 12 61 7 68 11 70 4 71 5 150 5 152 7 153 9 161 8 200 8 201 7 202 11 203 12 206 4 207 10
make_liv:206 4
make_mistake:56 3 92 16 206 -3
make_my:73 7 80 5 206 -4
make_new:11 13 114 4
make_next:88 5
make_note:46 12 47 8 48 5 136 8
make_player:114 10
make_position:40 10
make_profil:114 14
make_rules:73 10
make_save:105 15 206 -5
make_screen:200 5 202 9 203 10 206 -4
make_sens:53 6 56 7 206 -2
make_sound:154 13 155 13 206 -3
make_text:200 4 201 4
make_this:207 9
make_to:9 2
make_up:80 13
make_user:114 13
make_voic:149 11 150 11 152 4 206 -3
make_word:200 7 201 8
make_you:206 10
make_your:88 15 153 7
maker:6 -4 11 -2 80 13 117 -2 139 13
maker_$:80 12 139 11
mal:163 11 164 -3 168 -5 191 -5
mal&use&voic&:163 5
mal+use:163 7
mal+voic:163 11
mal_voic:163 10
man:31 -1 163 11 168 -6 206 8
man&voic&:163 9
man+voic:163 12
man_knew:206 7
man_voic:163 10
many:6 -5 9 11 14 -3 15 -4 17 -3 18 5 19 5 24 9 28 9 54 11 57 -10 64 -4 127 10 128 -6 158 -3 192 -3
many&:54 16 206 -4
many&misplac&:28 7
many&mor&:9 11
many&mor&ther&turn&:9 4
many&much&:24 6
many&peopl&:206 5
many&play&point&:127 5
many&play&tim&:127 6
many&point&:127 2
many&position&:28 7
many&possible&:54 5
many&right&:28 11
many&scor&tim&:127 6
many&second&:100 4
many&still&:54 4
many&tim&:9 4 127 9
many&tim&use&:9 7
many&tim&win&:127 5
many&turn&use&:9 3
many+minute:100 19
many+misplac:28 8
many+mor:9 18
many+much:24 6
many+peopl:206 10
many+play:127 15
many+point:127 10
many+position:28 13
many+possible:54 12
many+right:28 12
many+scor:206 9
many+second:100 15
many+still:9 6 54 8
many+ther:9 -3 19 5 54 6 100 11 206 -4
many+tim:9 7 36 12 127 7 206 -3
many+turn:9 15
many+type:18 8
many+use:9 9 36 7
many+what:206 8
many+win:127 11
many_$:54 15
many_another:54 8
many_answer:54 7
many_can:54 21 206 -7
many_chance:9 5
many_choic:54 3
many_code:54 10
many_colour:18 11 19 13
many_digit:18 15
many_do:9 15
many_game:127 15
many_go:9 19
many_guess:9 24
many_had:28 14
many_have:9 17
many_is:54 10
many_left:54 12
many_minute:100 15
many_mor:9 17
many_peopl:206 9
many_point:127 8
many_position:18 6
many_possible:54 8
many_second:100 13
many_thanks:24 17
many_tim:9 12 36 6 127 10
many_turn:9 11
many_was:28 14
market:206 9
market_have:206 8
mastermind:0 -8 1 4 2 -4 3 5 11 -3 24 -3 31 -2 43 10 46 -5 48 -3 59 6 64 4 93 -2 97 4 102 -5 128 21 183 4
mastermind&:128 5
mastermind+play:128 5
mastermind+what:128 6
mastermind+work:128 5
mastermind_about:128 6
match:0 -5 1 -7 3 -9 4 -3 5 -2 11 9 12 -3 13 -6 17 -5 24 -3 25 -4 28 -3 53 6 74 14 75 19 76 21 80 -3 90 17 92 -3 101 -4 112 -3 117 -4 127 -2 128 -2 152 -3 206 10
match&new&:206 10
match&new&start&:11 6
match&no&:90 5 206 -4
match&nothing&:90 8
match&scor&:75 14
match&start&:74 10
match&stop&:76 11
match&who&win&:75 7
match&why&win&:206 11
match+new:11 -3 206 11
match+nic:206 7
match+no:90 9 206 -4
match+not:206 6
match+nothing:90 7
match+quit:206 9
match+scor:53 6 75 22 206 -5
match+start:74 15 206 -6
match+still:53 6
match+stop:76 19 206 -5
match+ther:90 4 206 4
match+tim:90 8
match+what:75 12 206 -5
match+who:75 14 206 -8
match+why:206 12
match+win:75 8
match+you:90 8 206 -8
match_$:11 10 74 8 75 9 76 22 90 8 206 7
match_all:53 4
match_scor:53 5 75 22 206 -4
match_this:90 8
matter:1 -8 12 20 49 -5 206 -7
matter&not&:12 13
matter+not:12 22 206 -7
matter_$:12 14
maximum:19 14 55 -2 128 -3
maximum+what:19 13
maximum_digit:19 7
maximum_of:19 5
mayb:0 5 1 4 2 -8 3 -4 4 -4 6 -6 7 -3 9 -7 10 3 13 7 16 4 17 -4 18 -3 19 7 20 -6 21 -5 23 3 24 -2 25 6 27 2 31 -4 36 -3 39 5 40 -5 42 4 43 4 45 -3 46 -3 47 -3 49 7 50 -4 57 3 60 4 61 -6 65 3 68 -2 69 -3 84 3 88 -7 89 -2 90 -3 91 -6 93 -3 97 8 99 -2 100 -3 103 -4 105 -3 107 -4 117 8 122 -3 127 -6 129 5 130 -3 137 -3 148 5 149 -6 150 6 153 7 156 -5 159 -2 161 5 163 -3 168 3 175 4 183 -3 190 -3 191 -4 192 -3 194 -6 197 -3 207 -7
mayb_$:1 3 206 7
mean:1 8 2 -8 5 -2 6 -3 11 -3 15 14 16 15 17 14 19 -4 22 -2 25 -4 28 -2 40 10 48 -4 49 -6 55 -2 89 -2 91 -2 127 -1 130 9 206 12 207 4
mean&:14 5 17 13 206 10
mean&misplac&:16 17
mean&next&:14 5
mean&nois&:130 7
mean&not&:1 11 206 -6
mean&over&tim&:206 6
mean&position&:15 12
mean&position&wrong&:16 7
mean&result&:17 7
mean&scor&:17 10
mean&sound&:130 11
mean&yes&:0 6
mean+mean:15 7 16 7
mean+misplac:16 19
mean+next:14 5
mean+no:40 8
mean+nois:130 14
mean+not:1 15
mean+over:206 7
mean+position:15 12 16 7 206 -2
mean+result:17 7
mean+right:15 9
mean+scor:17 8 206 5
mean+sid:206 7
mean+sound:130 15
mean+tim:206 8
mean+what:14 6 15 10 16 11 17 15 130 10 206 -13
mean+when:16 5
mean+whit:16 14
mean+work:206 6
mean+wrong:16 13
mean+yes:0 10
mean+you:15 8 16 5 17 14
mean_#code:206 -3 207 7
mean_$:15 7 16 8 17 11 130 7 206 7
mean_all:206 7
mean_black:15 5
mean_by:15 5 16 9
mean_cow:16 8 206 -4
mean_good:206 6
mean_hard:206 7
mean_if:15 8 16 5
mean_it:0 7
mean_of:15 9 16 14
mean_on:206 8
mean_over:206 8
mean_this:0 5 1 15 206 -8
mean_to:14 12 40 14 206 -5
mean_what:15 4
mean_when:15 4 16 5
mean_whit:16 1
medicin:206 5
medicin+taken:206 5
medicin+you:206 5
medium:59 12 63 -2 202 -4 206 8
medium&play&version&:59 8
medium+milk:206 5
medium+play:59 9
medium+roast:206 5
medium+switch:59 6
medium+tea:206 5
medium+version:59 7
medium_difficulty:59 7
medium_iced:206 5
medium_light:206 5
medium_version:59 10
meet:36 -2 206 11
meet_i:206 10
mend:28 -4 92 7
mend+scor:92 10
mend_last:92 6
mend_my:92 4
mend_this:92 5
menu:6 27 25 -5 58 -3 117 -2 206 -10
menu&:6 15 206 -5
menu+what:6 12 206 -6
menu_$:6 22 206 -5
mess:24 -2 31 -4 92 14 206 -4
mess&up&:92 6
mess+scor:92 6
mess+up:92 11
mess_up:92 10
messag:2 5 31 -2 156 11 161 11 206 -5
messag+repeat:2 4 156 9
messag_$:2 8 161 11 206 -3
messag_befor:156 12
method:19 -3 23 -2 81 17 131 -1 188 -1 206 -4
method&ther&:81 12
method&use&:81 5
method+ther:81 13
method+use:81 6
method+what:81 19 206 -6
method+you:81 16 206 -7
method_do:81 10
method_is:81 13
microphone:0 -3 4 -2 6 -3 7 -2 12 -3 13 -8 14 -3 19 -6 26 -2 36 -2 40 -2 46 -2 80 -2 88 -3 101 -3 148 18 169 -3 174 17 177 -4 178 18 188 26 189 24 190 -2 191 7 194 24 195 21 196 -3 197 -2 206 -6
microphone&:148 9 188 19 194 8 206 -3
microphone&off&:195 10
microphone&off&switch&:195 13
microphone&off&turn&:195 10
microphone&open&quit&:178 5
microphone&pause&:174 15
microphone&quit&:178 11
microphone&switch&:188 15 194 6 206 -2
microphone&test&:148 9
microphone&ther&:188 7
microphone&turn&:194 15
microphone&unmut&:194 16
microphone&use&:191 10
microphone&work&:148 3
microphone+off:195 29
microphone+open:178 11
microphone+pause:174 17
microphone+quit:178 18
microphone+switch:188 12 189 14 194 16 195 16 206 -7
microphone+test:148 12 206 -4
microphone+ther:188 13 206 -2
microphone+turn:194 19 195 17 206 -4
microphone+unmut:194 17
microphone+use:188 9 189 13 191 14
microphone+what:188 17 206 -6
microphone+work:148 6 206 -3
microphone+you:191 4 206 -8
microphone_#:189 26
microphone_$:148 14 174 17 188 24 189 5 191 7 194 11 195 13 206 -7
microphone_digit:189 15
microphone_do:188 12
microphone_is:188 12 206 -1
microphone_off:195 26
microphone_on:148 8 178 20 194 21 206 -4
microphone_open:178 10
microphone_to:191 8
microphone_work:148 10
middl:39 13 68 -7
middl+swap:39 8
middl+switch:39 10
middl_#:39 13
might:0 10 53 6 97 -3 148 -1 206 8 207 4
might&over&:206 9
might+over:206 8
might+possibly:53 8
might+rain:206 5
might+right:206 3
might+she:206 8
might+still:53 6
might+they:206 3
might+thought:206 4
might+way:206 6
might+wonder:206 3
might_answer:53 2
might_as:0 14 206 -8
might_code:53 5
might_enough:206 5
might_gon:206 5
might_is:206 7
might_it:53 6
might_over:206 10
might_this:53 5
might_well:206 -5 207 6
mil:13 -11 90 15 197 -4 206 -2
mil&off&:90 13 206 -2
mil+off:90 14 206 -2
mil_off:90 15 206 -2
milk:47 -3 103 -3 146 -3 206 15
milk+roast:206 6
milk+tea:206 6
milk+ther:206 6
milk_$:206 10
milk_left:206 2
milk_to:206 9
mind:0 -7 2 9 3 -3 4 -6 5 -5 6 -5 9 -3 10 3 12 12 14 -2 15 -3 17 -3 21 5 22 5 27 4 28 -3 30 3 35 6 36 -4 41 5 42 -3 45 -4 47 -5 49 -12 50 4 54 4 56 -5 64 -4 67 6 69 5 71 -2 72 2 76 5 79 -4 80 -7 81 -3 88 4 89 -5 90 -4 91 -3 97 3 99 -5 100 -4 102 -3 107 -3 108 4 122 6 126 -6 128 4 138 2 145 4 146 3 147 -2 149 -5 150 8 153 -3 161 -4 168 -10 172 -3 174 -1 176 -3 180 -3 183 -2 187 3 188 -3 190 8 191 -5 206 -3
mind_$:1 -3 12 18 206 -9
mind_this:12 16 206 -2
minute:0 -4 3 5 4 17 5 -2 7 -6 9 -9 10 -2 11 -2 13 -3 14 -4 21 -4 22 -4 28 7 40 -4 47 -2 54 -8 55 -3 89 -4 98 -5 99 -3 100 10 101 22 103 17 151 4 174 5 181 -3 206 4
minute&:4 12 101 3 206 -2
minute&mor&:103 10
minute&mor&small&:103 6
minute&mor&som&:103 3
minute&pause&tim&:101 5
minute&wait&:4 -3 101 7
minute+mor:103 14
minute+not:206 4
minute+pause:101 8 206 -3
minute+per:151 3
minute+put:28 6
minute+quiet:3 6
minute+set:206 11
minute+small:103 8
minute+som:103 5
minute+stop:101 6 174 7
minute+talk:151 3
minute+ther:100 8 206 7
minute+tim:101 5
minute+wait:101 8
minute+what:28 11
minute+word:151 6
minute_$:3 5 4 24 101 14 103 12 151 4 174 1
minute_ago:28 11
minute_have:100 8
minute_is:100 9
minute_left:100 5
misery:10 8
misery&out&put&:10 5
misery+out:10 13
misery+put:10 12
misery_$:10 5
mishear:183 -5 185 15
mishear+you:185 13
mishear_$:185 9
misheard:0 -3 5 20 148 -3 185 -3 206 -4
misheard&:5 13
misheard+you:5 22 206 -5
misheard_$:5 14
misheard_i:5 12
misplac:1 -2 6 -5 14 -5 15 -3 16 23 17 7 19 -2 28 4 31 -3 36 -2 46 -6 54 -3 89 16 93 7 94 -15 95 16 127 -4 206 -5
misplac&:16 12 206 -3
misplac&not&:16 11
misplac&not&understand&:16 4
misplac&theme&:17 5
misplac+not:16 15
misplac+only:89 8
misplac+plus:89 5
misplac+position:16 5 89 -3 93 23
misplac+right:89 4
misplac+row:93 13 95 25
misplac+theme:17 4
misplac+understand:16 8
misplac+what:16 22 17 11 206 -4
misplac+when:16 7
misplac+you:16 8 89 11 206 -6
misplac_$:16 15 17 6 89 15 93 6 95 12 206 -2
misplac_mean:16 13
misplac_what:16 7 206 -2
miss:0 -5 2 14 6 -2 17 -2 19 -11 25 -6 28 -3 37 12 50 -3 55 -5 80 -3 90 26 91 -5 101 -2 206 -8
miss&:2 18 90 -1 206 -2
miss&theme&:90 5
miss&total&:90 5
miss+right:90 5
miss+singl:90 5
miss+theme:90 10
miss+total:90 14
miss+use:37 6
miss+what:2 -4 37 12
miss+you:2 9 90 20 206 -6
miss_$:37 8 90 15 206 -3
miss_any:90 7
miss_anyth:90 8 206 -2
miss_it:2 10
miss_last:2 6
miss_singl:90 5
miss_theme:90 9
miss_this:2 11
miss_to:37 9
miss_what:2 7 206 -5
mistake:1 12 21 -3 50 -3 52 -3 56 13 57 8 92 22 127 -3 206 -10
mistake&:92 10
mistake&no&:1 12
mistake&note&ther&:56 5
mistake&note&verify&:56 5
mistake&scor&:92 5 206 -2
mistake+no:1 15 206 -7
mistake+note:56 13
mistake+oop:92 6 206 -3
mistake+scor:92 10 206 -2
mistake+ther:56 7
mistake+verify:56 5
mistake_$:1 13 56 7 57 7 92 14 206 -5
mistake_in:56 11
misunderstand:24 -3 183 -4 185 14
misunderstand+you:185 17
misunderstand_$:185 14
misunderstood:5 19 206 -6
misunderstood&:5 10
misunderstood+you:5 17 206 -3
misunderstood_$:5 15 206 -4
misunderstood_i:5 11 206 -4
mocha:206 8
mocha&sugar&:206 7
mocha+sugar:206 7
mocha_with:206 8
mod:0 -4 1 -2 6 -2 8 9 9 -2 11 -2 13 -3 14 -2 17 -3 25 -3 55 -3 58 10 60 8 61 6 62 10 63 8 64 8 65 9 74 10 91 -2 98 6 113 -3 149 -1 168 -7 174 11 191 8 192 8 193 8 198 6 199 6 202 14 203 14 204 5 206 -7
mod&:8 9 58 11
mod&play&:8 4 58 6
mod&play&toughest&:62 7
mod&play&uniqu&:65 5
mod&player&singl&:76 5
mod&reader&:193 7
mod&reader&screen&:193 3
mod&reader&switch&:193 6
mod&sleep&:174 10
mod&start&uniqu&:65 4
mod&switch&type&:192 6
mod&switch&whit&:202 5
mod&tim&:98 12
mod&toughest&:62 7
mod&turn&whit&:202 6
mod&versus&:74 8
mod&voic&:191 6
mod+mor:204 11
mod+new:60 3
mod+next:60 3 61 -1
mod+no:199 10
mod+off:199 8
mod+play:8 8 58 3 60 7 65 4 74 -5
mod+player:76 9
mod+reader:193 15
mod+screen:193 6
mod+singl:76 10
mod+sleep:174 16 206 -3
mod+start:61 5 63 7 64 4 65 11
mod+stop:199 10
mod+switch:63 10 74 5 192 4 193 5 202 8 203 6 204 3
mod+tim:98 12
mod+toughest:62 11
mod+turn:199 2 202 10 203 9
mod+type:192 10
mod+uniqu:65 15
mod+use:198 6 203 7 204 4
mod+versus:74 14
mod+voic:191 15
mod+what:8 11 58 5
mod+whit:202 14
mod+you:58 4 206 -5
mod_$:58 12 60 9 61 10 62 7 63 10 64 8 65 5 74 6 76 4 98 5 174 6 191 10 192 10 193 4 198 7 199 5 202 10 203 14 204 6 206 -4
mod_can:58 11
mod_is:8 16
mod_next:61 4
model:185 14
model&stronger&:185 6
model+stronger:185 10
model+use:185 12
model_$:185 11
money:14 -4 103 -3 206 19
money&:206 10
money&som&:206 5
money&work&:206 4
money+money:206 10
money+natur:206 6
money+som:206 4
money+work:206 4
money_$:206 11
money_have:206 9
money_was:206 10
mor:0 -4 1 -10 2 10 3 8 4 -3 6 -6 7 21 9 9 10 -3 11 14 13 7 25 -5 55 9 60 -3 61 12 80 -3 100 -3 101 -4 103 14 127 -2 137 -3 147 -3 148 -2 149 6 150 11 152 12 159 18 161 9 181 -2 190 -2 197 7 204 9
mor&:7 23 159 7
mor&no&:3 18 206 -4
mor&no&not&:206 10
mor&no&play&:13 12
mor&no&sound&:197 9
mor&not&:3 5
mor&not&play&:13 7
mor&not&talk&:3 5
mor&onc&:2 18
mor&only&:206 9
mor&play&:11 4
mor&quiet&:153 5
mor&second&:103 4
mor&slow&:149 10
mor&slow&small&:149 6
mor&slower&:149 9
mor&small&tim&:103 5
mor&som&tim&:103 2
mor&ther&:7 15 206 -5
mor&ther&turn&:9 4
mor&tim&:2 -2 103 11
mor&verbos&:159 12
mor&volum&:152 9
mor&wordy&:159 11 206 -4
mor&work&:206 5
mor+mor:159 6
mor+mov:9 6
mor+much:9 5 150 2 152 8
mor+no:3 16 13 17 197 9 206 7
mor+not:3 8 13 11
mor+onc:2 21 20 6 206 -5
mor+only:206 12
mor+play:11 11 13 16 206 -6
mor+put:61 3
mor+question:2 4
mor+quiet:153 20
mor+repeat:2 6
mor+sam:20 5
mor+scor:159 8
mor+second:103 11
mor+seem:206 5
mor+set:11 8 61 3
mor+she:206 5
mor+slow:149 22
mor+slower:149 7
mor+small:103 8 149 5 152 7
mor+som:103 7 206 -3
mor+someth:61 4
mor+sound:197 18 206 -3
mor+tak:206 9
mor+talk:3 5 152 7
mor+than:20 5 206 9
mor+theme:204 2
mor+ther:7 14 9 10 206 -6
mor+tim:2 16 103 14 206 -8
mor+turn:9 11 11 4
mor+up:11 9 20 4
mor+use:20 5 55 3 204 5
mor+verbos:159 16
mor+version:61 6
mor+voic:152 7 153 -6
mor+volum:152 15
mor+wordy:159 17 206 -3
mor+work:206 6
mor+you:2 5
mor_#:11 15
mor_$:2 10 3 10 7 23 9 3 11 12 159 10 206 9
mor_brief:161 15 206 -3
mor_chance:9 6
mor_contrast:204 13
mor_detail:159 20 206 -2
mor_do:9 7
mor_fast:150 26
mor_faster:150 11
mor_game:11 5 13 16 206 -7
mor_go:9 4 11 5
mor_guess:9 10
mor_hard:61 15 206 -1
mor_help:7 20 206 -8
mor_hint:55 16 206 -3
mor_in:159 11
mor_loud:152 21
mor_minute:103 14
mor_mov:9 5
mor_of:61 7
mor_play:13 12
mor_quiet:153 17
mor_second:103 12
mor_slow:149 25
mor_slower:149 9
mor_sound:197 16
mor_than:20 7 206 7
mor_tim:2 16 103 12 206 -7
mor_turn:9 12 11 5
mor_verbos:159 19
mor_volum:152 14
mor_wordy:159 17 206 -5
morn:148 17 206 -4
morn_$:148 10
most:2 -3 23 -2 26 -3 28 12 30 15 31 -3 41 -4 60 -3 61 -13 62 16 80 -1 177 -3 206 -3
most&row&:30 7
most&row&successful&:30 6
most+play:62 8 206 -2
most+point:30 6
most+row:30 12
most+scor:28 6 30 6
most+successful:30 11
most+what:30 15
most_$:30 9
most_hard:62 15
most_last:28 15
most_point:30 5
most_successful:30 11
mother:206 7
mother_have:206 9
mov:0 -4 2 4 4 -4 6 -4 7 -3 9 10 10 -3 11 -6 12 -2 13 -4 14 -8 17 -2 19 -4 23 -8 26 6 27 10 28 8 30 -8 31 7 32 10 38 -3 53 -3 54 -4 55 14 57 7 80 -4 88 19 97 -3 100 -4 101 -3 102 -3 117 -5 127 -4 128 -5 129 -3 148 -3 149 -3 150 12 153 -2 207 6
mov&:2 13 88 10 150 10 206 -7
mov&next&:88 11
mov&previous&:28 10
mov&recommend&:55 6
mov&row&:32 6
mov&row&up&:31 8
mov&start&:27 7
mov+much:9 9
mov+next:88 14 206 -1
mov+out:26 8
mov+over:57 8
mov+previous:28 14
mov+recommend:55 11
mov+remind:28 7
mov+row:31 9 32 15
mov+scor:30 5
mov+she:206 2
mov+sinc:206 4
mov+start:27 11
mov+talk:57 7
mov+ther:9 3
mov+they:206 6
mov+through:57 7
mov+up:31 11
mov+what:2 15 26 10 55 10 88 7 206 -11
mov_#code:207 10
mov_$:2 3 26 4 27 7 28 10 55 11 57 11 88 22
mov_again:2 4 26 12
mov_back:31 11
mov_down:32 8
mov_far:30 5
mov_forward:32 5
mov_from:25 5
mov_i:206 -4
mov_is:9 3 207 14
mov_left:9 12
mov_on:32 11 150 17 206 -5
mov_up:31 12
much:0 -8 1 -5 3 -4 4 -3 5 -4 7 5 10 -2 11 5 13 4 14 -3 18 6 21 -2 24 17 28 -3 31 6 41 5 45 -2 46 -4 47 -2 49 -3 61 -7 80 -3 90 -2 91 -4 97 -3 100 7 101 4 102 -2 115 4 127 -3 147 3 148 -3 149 6 150 9 152 9 153 8 154 -4 158 -4 160 5 161 4 162 -4 168 5 190 -4 191 -3 195 3 200 -4 201 -4 202 -2 203 -5 207 2
much&:24 10
much&position&:18 5
much&quiet&:152 6
much&quiet&too&:152 8
much&quiet&voic&:152 3
much&quieter&:153 5
much&quieter&talk&:153 5
much&slow&:150 6
much&slow&talk&:150 3
much&slow&too&:150 8
much&slow&voic&:150 3
much&slower&talk&:149 5
much&talk&too&:161 11
much&tim&:100 7 206 -2
much&too&:161 6
much+narrow:54 7
much+position:18 11
much+quiet:152 18
much+quieter:153 13
much+slow:149 5 150 9 206 -2
much+slower:149 7
much+still:9 2
much+talk:150 7 161 7
much+ther:9 5 18 7 206 -3
much+tim:100 13 206 -2
much+too:60 4 150 -5 152 -3 153 -7 161 6
much+voic:149 5 206 -2
much+you:24 10 150 4 161 15 206 -9
much_$:24 15 161 12 206 -5
much_appreciat:24 13
much_chance:9 7
much_colour:18 4
much_digit:18 12
much_do:206 9
much_fast:150 13 206 -2
much_guess:9 11
much_have:54 7
much_less:149 7
much_longer:100 13
much_loud:153 15
much_louder:152 11
much_mor:149 -4 150 7 152 7
much_mov:9 5
much_position:18 11
much_quiet:152 13
much_quieter:153 15
much_slow:149 4 150 8
much_slower:149 10
much_tim:100 13 206 -1
much_too:60 11 149 4 150 8 152 4 153 2 206 -5
muck:10 -6 25 -5 92 14 150 -3 152 -3 206 -5
muck&up&:92 5 206 -3
muck+scor:92 4
muck+up:92 11 206 -5
muck_up:92 14 206 -5
multiplayer:74 16 206 -2
multiplayer&:74 15
multiplayer_$:74 15
music:13 -8 206 14
music&off&turn&:206 10
music&play&som&:206 3
music&turn&up&:206 4
music+off:206 7
music+play:206 7
music+som:206 8
music+turn:206 12
music+up:206 4
music_$:206 14
music_up:206 5
must:2 -3 11 -3 13 12 14 10 20 7 21 -5 40 -4 46 8 47 13 48 13 53 -3 89 -3 181 -1 206 -5
must&:14 7
must&off&:13 5
must+no:46 4
must+not:49 3 206 -3
must+off:13 10 206 -4
must+part:47 5
must+position:48 17
must+present:47 4
must+somewher:47 10
must+start:48 15
must+sur:207 5
must+theme:47 6
must+ther:47 13 206 -3
must+uniqu:20 5
must+use:47 8
must+what:14 16 206 -4
must+wrong:46 10
must_#:47 10 48 12
must_absent:46 6
must_at:47 8 206 -2
must_digit:20 9
must_eliminate:46 6
must_end:48 10
must_go:13 15 48 9
must_gon:46 12 206 -5
must_have:47 14 206 -4
must_i:14 15 206 -4
must_impossibl:46 5
must_is:13 7 47 10 48 12 206 3 207 9
must_make:206 2
must_no:46 6
must_not:49 20
must_out:46 6
must_part:47 5
must_start:48 13
must_use:47 10
must_wrong:46 10
my:1 -3 14 3 19 -2 23 -3 24 -3 25 3 36 4 43 4 45 4 46 -5 49 -5 52 3 56 4 60 -3 66 3 88 -3 91 3 92 3 122 -4 127 8 131 -3 149 -2 161 4 169 3 177 4 186 -3 188 3 190 3
my_#:36 13 206 -6
my_#th:26 19 38 20 74 6 108 11 109 10 128 12 206 -10 207 13
my_$:80 9 206 9
my_another:188 6
my_answer:97 10 206 -4
my_audio:169 9
my_averag:127 13 206 -3
my_bag:206 8
my_best:30 27
my_bus:206 7
my_cak:206 5
my_car:206 8
my_cat:206 8
my_children:206 8
my_choic:6 7 206 -4 207 11
my_clock:102 13 103 10
my_code:42 12 79 10 80 9 90 5 91 16 97 16 206 -6
my_current:42 10 173 15
my_delete:206 10
my_digit:17 8 80 14 91 17 97 14 127 20 206 -12
my_dinner:206 12
my_dish:206 5
my_dog:206 5
my_draft:42 15 45 11 206 -5
my_ear:153 8 206 -4
my_earlier:25 8 107 9
my_earliest:27 6
my_family:206 6
my_feedback:17 8
my_flight:206 9
my_friend:74 11 206 5
my_game:57 15 102 10 105 7 106 13 107 9 206 -3
my_go:5 11 14 19 206 -3 207 4
my_god:206 12
my_guess:5 16 18 15 25 11 28 12 43 25 45 11 179 10 206 -7
my_high:127 16
my_history:25 16 206 -7
my_initial:27 18
my_input:188 10
my_job:206 9
my_key:192 4 206 21
my_keyboard:192 4
my_last:9 19 17 3 28 9 29 8 40 4 41 18 43 9 44 9 51 10 92 4 206 -6
my_leaderboard:117 18 206 -6
my_match:76 14 206 -3
my_medicin:206 5
my_menu:6 5
my_microphone:148 15 174 7 188 8 194 12 195 9 206 -7
my_mind:1 11 12 15
my_misery:10 10
my_mistake:92 14
my_most:28 9 30 8
my_mother:206 11
my_mov:57 7
my_nam:115 21 206 9
my_next:207 6
my_note:50 21 51 7 52 18 56 18 206 -3
my_odd:54 17 206 -3
my_old:25 8 107 12
my_open:27 16
my_option:6 14
my_original:27 12
my_own:73 9 76 17 80 9 206 -2
my_personal:127 8
my_play:57 11
my_point:127 16
my_position:105 13
my_previous:25 -6 28 20 29 15
my_progress:105 9 206 -4
my_result:17 5 25 5 127 8
my_row:53 4
my_salt:206 5
my_save:106 9 107 21
my_scor:28 14 92 1 127 20 206 -5
my_screen:193 10
my_setting:173 21 206 -3
my_show:206 11
my_sid:206 8
my_speaker:169 22 206 -1
my_speech:191 3 192 8
my_start:27 11
my_statistic:127 18
my_streak:127 13 206 -6
my_talk:191 15
my_tell:191 10
my_tim:103 13 206 -2
my_total:127 8
my_turn:5 10 14 20 25 4 80 13 206 -9
my_type:192 8
my_voic:191 12
my_water:206 6
my_win:127 8
my_write:127 16 206 -4
mystery:206 10
mystery_$:206 8
n:0 -2 1 19 11 -4 28 -3 88 -2 206 7
n&:1 13 206 -3
n+o:206 7
n+t:206 5
n+v:206 5
n+y:206 5
n+z:206 7
n_$:1 11
n_v:206 5
n_y:206 5
nail:0 -3 91 15 206 -4
nail&:91 4
nail+right:91 5 206 -3
nail+you:91 14 206 -5
nail_it:91 11 206 -4
nail_my:91 5
nam:0 -4 1 -5 2 -6 5 -2 10 -1 12 -2 19 9 80 -3 91 -2 105 -9 106 25 107 -3 115 21 127 -3 148 -1 158 6 206 8
nam&:206 13
nam&not&:115 9
nam&save&:106 14
nam&save&under&:106 5
nam&set&:115 6
nam&spell&:158 9
nam&wrong&:115 12
nam+not:115 19 206 -9
nam+save:106 28 206 -3
nam+set:115 10
nam+spell:158 11 206 -3
nam+under:106 9
nam+use:19 10
nam+what:206 16
nam+wrong:115 10 206 -4
nam+you:115 11 158 10 206 -8
nam_$:106 7 115 16 158 9 206 12
nam_colour:19 13
nam_digit:19 4
nam_game:106 14
nam_my:106 13 206 -4
nam_save:106 12
nam_this:106 8
nam_to:106 20
nap:4 -3 13 -2 101 -7 149 -3 174 21 206 -4
nap&:174 9
nap&tak&:174 9
nap+tak:174 14
nap_$:174 8
nap_for:174 16 206 -4
narrator:193 19 206 -4
narrator&:193 11
narrator&use&:193 6
narrator+use:193 10
narrator_$:193 12
narrow:9 -2 18 -4 54 14
narrow_it:54 13
natur:14 -4 206 12
natur_have:206 10
natur_will:206 5
naturally:0 22 206 -3
naturally&:0 14
naturally_$:0 20
near:54 12
near&:54 10
near_$:54 8
near_is:54 8
nearly:9 11 13 -4 54 8 192 -1
nearly&out&:9 8
nearly&ther&:54 11
nearly+out:9 13
nearly+ther:54 15
nearly_out:9 14
nearly_ther:54 11
new:0 -6 1 -4 4 -3 5 -2 9 -3 10 -3 11 25 12 -3 13 -6 14 -2 20 -3 21 -2 54 -3 55 -4 57 -3 59 7 60 7 61 7 62 6 63 6 65 6 66 9 67 4 68 -3 74 -4 76 -5 79 -3 80 -7 98 -2 99 -2 101 -3 102 -3 105 -3 107 -2 111 -2 112 -3 114 14 126 -3 128 11 129 -3 138 -3 147 -5 148 -3 173 -3 190 5 206 12
new&:11 10 128 12 206 -6
new&play&:206 14
new&player&:114 13
new&today&:206 5
new&turn&:11 6
new+next:60 -1 61 3
new+no:206 11
new+not:206 13
new+play:60 4 61 -5 206 16
new+player:114 17
new+profil:114 8
new+put:60 1
new+set:11 7
new+setting:190 9 206 -2
new+standard:59 10
new+start:206 2
new+switch:60 2
new+tim:60 -3 61 5
new+today:206 8
new+tomorrow:206 2
new+turn:11 13
new+uniqu:65 14
new+up:11 8
new+user:114 9
new+version:61 6
new+what:206 7
new_$:11 10 128 13 206 7
new_beginner:60 5
new_bull:66 12
new_code:11 15
new_colour:64 11
new_digit:11 4 63 3 67 5
new_easier:60 5
new_easy:60 11
new_expert:62 10
new_game:11 16 206 13
new_hard:61 9
new_harder:61 7
new_her:128 15 206 -11
new_kid:60 4
new_lik:206 5
new_lost:11 8 206 -2
new_match:11 4 206 4
new_mor:61 5
new_player:114 15
new_profil:114 8
new_setting:190 11 206 -2
new_standard:59 9
new_to:128 12
new_today:206 4
new_tomorrow:206 5
new_turn:11 11
new_uniqu:65 11
new_user:114 11
next:0 -4 1 -3 2 -3 6 -4 7 14 10 -2 11 16 13 -5 14 12 25 -2 26 -3 27 -2 28 -3 31 -3 32 16 33 -3 34 20 35 -4 37 -3 41 -3 53 -4 55 10 60 10 61 13 80 -3 88 17 128 -3 206 -5 207 6
next&:14 18 32 16 88 7
next&pag&:7 12
next&position&:34 18
next&progress&save&tim&:105 5
next&recommend&:55 8
next&row&:32 8
next&turn&:11 5
next+not:55 -3
next+pag:7 20
next+play:55 3 61 6
next+position:34 28
next+put:60 4 61 -3
next+recommend:55 9
next+row:32 14
next+save:105 7
next+set:60 5
next+start:61 5
next+switch:60 4
next+tak:88 6
next+tim:60 13 61 13 105 7 206 -3
next+turn:11 11
next+version:61 4
next+what:14 19 55 12
next+you:55 4 206 -5
next_$:14 16 32 9 55 12
next_game:11 13
next_go:11 15
next_guess:88 18 207 6
next_hint:55 7
next_level:61 17
next_mov:88 13 206 -1 207 4
next_pag:7 20
next_position:34 31
next_row:32 15
next_thing:11 5 32 4 55 4 88 17 206 -3 207 8
next_tim:60 12 61 6 105 9
next_turn:11 11
nic:0 12 21 -5 24 19 36 -3 46 -4 55 -3 128 -2 206 8
nic+not:206 9
nic+ther:206 4
nic+what:206 8
nic+year:206 4
nic_#:24 19 206 -8
nic_$:0 12 206 -5
nic_day:206 6
nic_it:206 5
nic_match:206 7
nic_year:206 4
no:1 19 2 -3 3 5 4 5 10 -4 11 -11 12 -8 13 6 17 -1 21 -1 24 -4 25 -4 26 -6 46 14 47 -10 48 -7 49 12 53 -5 54 -2 55 -4 60 -1 61 -3 71 13 72 -6 74 -2 88 7 90 13 92 -3 97 -5 98 -4 99 10 101 4 102 -2 137 -4 148 -2 153 5 168 3 190 -6 191 -3 197 8 198 -7 199 12 200 6 206 12
no&:1 22 206 -8
no&not&:1 9 206 -4
no&not&right&:1 4 206 -4
no&pause&:206 4
no&play&repeat&:71 11
no&point&ther&:206 2
no&quit&:1 9 206 6
no&repeat&:71 7 206 5
no&shout&:153 7
no&ther&way&:206 3
no&up&:206 7
no&wait&:4 7
no&wrong&:1 9
no+no:1 7 46 12
no+not:1 12 206 -7
no+note:46 10
no+pause:206 9
no+peopl:206 6
no+play:13 13 71 14 206 2
no+point:206 10
no+position:49 17
no+quit:1 9 206 8
no+remember:46 12 206 -4
no+repeat:71 16 206 4
no+right:1 -6 90 5
no+seem:206 5
no+she:206 5
no+shout:153 10 206 -5
no+sound:197 17 206 -3
no+start:49 17
no+ther:46 10 49 15 90 -3 206 -4
no+tim:90 10 99 9 206 -5
no+up:206 6
no+use:1 10
no+wait:4 14 206 -8
no+way:206 4
no+what:55 5 206 -2
no+write:46 7
no+wrong:1 11 206 -3
no+you:90 14 206 -16
no_#:46 24 49 20 206 -15
no_#code:206 -3 207 7
no_#th:40 11
no_$:1 26 206 6
no_any:206 8
no_braill:199 20
no_clock:99 17
no_duplicate:71 16
no_egg:206 7
no_good:46 8 206 -5
no_hint:206 19
no_history:206 13
no_hit:90 17 206 -3
no_i:1 30 206 -12 207 9
no_idea:55 6
no_it:1 5 206 -13 207 14
no_last:40 10
no_luck:90 15 206 -4
no_match:90 13 206 -4
no_mistake:1 12 206 -6
no_mor:3 15 13 18 197 13 206 6
no_new:206 13
no_no:1 17 206 -5
no_not:1 12
no_peopl:206 6
no_point:206 9
no_quit:1 12
no_repeat:71 21 206 -4
no_this:1 22 206 -7
no_tim:99 11
no_wait:4 14 206 -8 207 4
no_want:153 10 206 20
no_way:206 8
no_wrong:1 11 206 -3
nobody:163 -5 168 -8 206 14
nobody_ask:206 13
nois:16 -5 17 -6 25 -4 130 17
nois&:130 9
nois+what:130 22 206 -5
nois_$:130 10
nois_for:130 14 206 -4
nois_mean:130 12
non:0 -6 3 -2 17 -3 26 -4 31 -9 42 -1 90 28 91 -4 93 -4 95 -4 96 17 206 -5
non&:90 16
non&right&:90 3
non&right&ther&:90 5 206 -4
non+right:90 12 206 -4
non+row:96 20
non+theme:90 6
non+ther:90 5 206 -4
non_$:90 14 96 11
non_of:90 18
non_right:90 10 206 -4
normal:0 -5 13 -3 23 -1 59 16 61 -3 74 -3 76 -2 101 -4 102 -6 144 -3 160 31 191 -3 206 -5
normal&:160 14
normal&speech&:160 7
normal&use&word&:160 6
normal+speech:160 16 206 -2
normal+use:160 13 206 -2
normal+word:160 9
normal_#:59 12
normal_$:160 18
normal_answer:160 11
normal_difficulty:59 11
normal_speech:160 20 206 -2
normal_word:160 9
normally:2 -7 3 -4 7 -2 149 -4 150 -4 152 -4 160 32 161 -4 184 -4 191 -8 206 -7
normally&:160 9
normally&talk&:160 13
normally+talk:160 19
normally_$:160 11
normally_again:160 18 206 -3
not:0 -3 1 9 2 4 3 5 5 6 10 5 12 4 14 -4 24 -2 37 3 46 7 47 -4 48 -6 49 4 53 -4 57 -3 67 4 91 -2 97 -3 105 -3 112 5 113 -2 115 3 148 -2 150 5 152 4 168 6 191 -3 206 4
not&:1 21 2 7 3 5 5 9 6 12 10 13 12 15 200 16 206 -5
not&onc&they&:206 6
not&out&work&:10 9 206 -5
not&pause&:206 13
not&play&:1 11 13 9 37 4
not&play&sur&:128 4
not&play&understand&:128 2
not&position&real&:206 5
not&quite&:1 5 2 8
not&rather&:1 11
not&ready&:1 8
not&repeat&:206 9
not&result&understand&:17 9
not&right&:1 14 206 -3
not&scor&understand&:17 5
not&screen&:200 7 206 -1
not&send&:1 11
not&shout&:153 14
not&slow&:150 15
not&slow&talk&:150 5
not&submit&:1 12
not&talk&:3 14
not&ther&:206 10
not&tim&:99 11
not&today&:1 11 206 -5
not&touch&:37 5
not&type&:172 8
not&understand&:2 10 6 11 149 10 185 6 206 -5
not&up&:206 9
not&use&:37 6
not&voic&:163 11 206 -2
not&why&:0 15
not&work&:128 5
not+not:46 16 206 -3
not+note:49 10 206 -2
not+onc:206 3
not+only:180 12
not+out:10 9
not+part:46 8
not+pause:206 16
not+pay:2 9
not+play:1 11 13 14 37 4 128 15 206 -12
not+position:15 11 49 16 89 7 206 4
not+problem:206 5
not+properly:5 8
not+question:206 -2
not+quit:46 7
not+quite:1 11 2 7 206 -6 207 11
not+rather:1 9
not+ready:1 7 206 -4
not+real:206 11
not+remember:206 -5
not+repeat:71 10 206 10
not+result:17 11 206 -4
not+right:1 10 5 8 89 7 90 6
not+rules:46 5
not+scor:17 5 206 -10
not+screen:200 9 206 -1
not+season:206 7
not+send:1 11 206 -4
not+shout:153 15 206 -3
not+singl:90 9
not+slow:150 6 206 -4
not+sound:154 9 206 -5
not+start:49 21 206 8
not+submit:1 16 206 -4
not+sur:206 -6
not+switch:64 5 206 -5
not+tak:46 5 174 5 206 -5
not+talk:3 12 149 -5 150 8 174 7 183 6 206 -7
not+test:37 5
not+text:172 6 200 8 206 -5
not+theme:90 7 206 -9
not+ther:37 6 46 14 90 8 206 9
not+tim:99 14 180 11
not+today:1 14 206 -4
not+touch:37 12
not+type:172 9
not+understand:6 7 15 6 16 6 17 14 128 5 149 13 185 10 206 -10
not+up:149 13 206 5
not+use:37 11 46 11 206 -5
not+voic:163 7 206 -4
not+wait:4 13
not+way:206 6
not+what:2 -8 5 6 6 -3 37 12 172 6 206 -4
not+when:180 8 183 10 206 5
not+whil:183 9
not+whit:16 11
not+why:0 22 80 13 206 -6
not+work:10 10
not+year:206 9
not+you:2 -3 5 3 80 6 90 10 149 7 183 3 185 14
not_#:46 22 49 22 90 15 206 -14
not_#code:206 15 207 5
not_#th:49 22 206 7
not_$:0 17 1 26 89 9 206 -9
not_allow:71 10
not_any:46 18 206 -8
not_ask:180 14 206 16
not_at:1 8 49 14 206 2
not_bad:206 5
not_beautiful:206 5
not_belong:49 8
not_best:206 11
not_change:206 7
not_check:180 9
not_clear:206 10
not_code:5 11 206 -3
not_com:49 8
not_confirm:180 10
not_contain:46 15
not_crack:10 17 206 -4
not_delete:206 11
not_digit:5 14 64 12 206 -2
not_do:1 12 10 16 206 -8
not_echo:172 6
not_end:49 18
not_fast:4 12 149 12 206 -5
not_for:1 17 206 -5
not_get:2 13 6 17 10 13 15 10 16 14 90 19 128 9 206 -21
not_give:206 25
not_go:49 10 149 9 206 14
not_guess:37 21
not_have:1 8 46 18
not_hear:2 14 5 4 152 17 154 18 185 12 206 -9
not_i:37 17
not_important:206 5
not_in:46 20 49 7
not_is:46 23 49 22 206 13
not_it:1 16 206 -7
not_keep:149 14 180 11 206 -6
not_know:6 6 16 4 55 12 128 9 206 -5
not_last:49 15
not_lik:163 13
not_listen:2 19 174 15 183 12 206 -7
not_long:206 4
not_loud:152 12 153 5
not_matter:12 20 206 -7
not_mean:1 17 206 -9
not_mind:12 14 206 -7
not_my:5 18 115 12 206 -7
not_nam:115 10
not_nic:206 7
not_no:206 9
not_part:46 9
not_pause:206 20
not_pay:2 10
not_play:1 17 37 9 128 11
not_quit:206 5
not_quite:1 12 2 10 206 -7 207 9
not_ready:1 17
not_real:206 8
not_right:1 20 206 3
not_send:1 21
not_shout:153 14
not_show:0 12 200 22 206 -5
not_slow:150 10
not_start:49 20 206 -8
not_submit:1 15 206 -3
not_sur:128 2 180 4
not_talk:3 13
not_tell:3 14 5 23 150 6 172 19 200 25 206 -12
not_test:37 5
not_thing:1 18 206 -3
not_think:1 14 55 14 206 -4
not_this:1 15
not_tim:99 20 206 -4
not_today:1 12 206 -6
not_touch:37 9
not_understand:2 11 6 7 15 5 16 6 17 8 128 5 149 13 185 7 206 -9
not_use:1 8 37 19 46 15
not_want:1 10 13 15 71 14 99 17 206 15
not_was:37 8
not_what:5 18
not_work:10 14 206 -3
not_you:80 13
note:0 -7 1 -3 5 -4 6 -3 11 -3 21 -3 25 -4 28 -2 40 -6 45 -9 46 4 47 9 48 7 49 4 50 28 51 23 52 22 55 -1 56 24 57 -2 91 -5 92 -3 128 -3 136 22 206 -6
note&:50 19 56 7 136 4 206 -3
note&open&:50 8
note&over&start&:52 9
note&restart&:52 13
note&right&:56 10
note&scratch&:51 12
note&tak&:136 4
note&undo&:51 5
note&use&:136 7
note&verify&:56 7
note&work&:136 10
note&write&:136 5
note&wrong&:51 13 56 9 206 -4
note+off:46 8
note+open:50 14
note+out:46 6 50 -3
note+over:52 10 56 8
note+position:48 10
note+present:47 6
note+remind:50 10
note+restart:52 16
note+right:56 14
note+scratch:51 9
note+sens:56 9
note+start:52 16
note+tak:51 6 136 7 206 -1
note+ther:47 13 56 9
note+through:50 11
note+throw:52 7
note+undo:51 5
note+use:136 13
note+verify:56 13
note+what:50 17 206 -3
note+work:136 12
note+write:136 11
note+wrong:51 16 56 12 206 -4
note_#:46 13 47 7 48 7 49 5
note_#th:48 12
note_$:50 16 51 15 52 16 56 12 136 20 206 -4
note_again:50 10 52 9
note_back:50 14
note_down:50 4
note_far:50 18 206 -2
note_fit:56 16
note_for:56 8
note_is:51 13 206 -3
note_it:47 8
note_make:56 10
note_no:46 7
note_over:52 12
note_right:56 17
note_tell:50 12
note_ther:47 7
note_this:46 3 47 8 48 3 49 6 206 -2
note_was:51 15
note_work:136 11
note_wrong:56 13
nothing:0 -7 17 12 25 -2 26 -4 31 -2 32 -2 36 -2 46 -3 90 22 91 -6 93 -5 94 -4 95 -4 96 14
nothing&:90 11
nothing&right&:90 7
nothing&scor&why&:17 4
nothing&ther&:90 6 206 -4
nothing&why&:17 5
nothing+right:90 9
nothing+row:96 20
nothing+scor:17 8
nothing+start:206 7
nothing+ther:90 10 206 -5
nothing+why:17 13
nothing+you:90 8
nothing_$:17 8 90 11 96 12 206 2
nothing_match:90 10
nothing_right:90 8 206 -3
now:0 -7 1 -3 2 -5 4 -5 7 -6 8 -3 10 -2 11 -2 13 8 14 13 17 -4 21 -3 22 -2 24 -12 30 -3 31 -2 38 4 42 -3 43 6 46 -3 47 6 48 -5 51 -2 53 8 55 4 57 -3 58 -2 60 -3 61 3 72 -3 74 6 80 7 88 -11 89 -4 90 -3 91 -3 92 3 97 -2 98 -4 99 5 101 -11 107 -4 112 4 113 -3 122 -3 149 4 150 -4 153 3 156 7 171 -2 174 4 175 5 177 20 190 -3 192 5 194 -5
now_it:80 16
now_what:206 8
now_you:80 18 206 -4
nowher:0 -3 13 -3 55 17 206 -8
nowher&:55 11
nowher&totally&:55 5
nowher+totally:55 5
nowher_$:55 12
nvda:2 -2 22 -2 185 -2 193 20 206 -4
nvda&:193 17 206 -4
nvda_$:193 13
o:206 15
o+p:206 5
o+y:206 9
o_is:206 6
o_n:206 4
o_y:206 5
object:128 12 206 -5
object&:128 6 206 -4
object+what:128 17 206 -8
object_$:128 8 206 -4
object_of:128 3
objectiv:58 -2 128 13 206 -5
objectiv&:128 7
objectiv+what:128 14 206 -5
objectiv_$:128 9 206 -4
objectiv_of:128 6
oclock:48 -2 181 -2 206 12
oclock+set:206 5
oclock+start:206 4
oclock+you:206 7
oclock_$:206 12
odd:6 -3 14 -9 19 -2 22 -2 23 -4 54 23 127 -6 128 -4 206 -8
odd&:54 14 206 -4
odd+what:54 25 206 -7
odd_$:54 16 206 -5
of:3 3 4 -2 6 7 8 5 11 5 17 5 20 3 21 3 29 7 40 6 42 -3 45 3 48 -6 49 -4 50 -3 52 8 54 4 55 7 56 3 58 4 67 -8 68 -3 70 5 74 5 80 4 82 4 89 -3 90 7 97 4 99 4 100 4 101 -3 109 3 117 5 161 -3 162 3 177 -2 186 3 206 3
of_#:40 20 55 -5 68 7 80 5 206 -5
of_#code:97 14 206 -12
of_$:23 16 206 6
of_all:46 10 52 -4 206 -4
of_another:11 14
of_black:15 12
of_board:27 16
of_bull:15 5 66 6
of_chance:9 9
of_choic:6 15
of_clock:99 11
of_code:18 10 55 9 80 15
of_colour:59 11
of_cours:0 11
of_cow:16 6
of_cream:206 5
of_difficulty:58 9
of_digit:19 8 46 8 55 12 64 13 80 17
of_fam:117 13
of_franc:206 7
of_game:8 12 25 10 128 10 206 -5
of_go:9 8 29 9
of_guess:9 12 29 7 70 7
of_hard:61 10
of_her:13 10 206 -1
of_hint:55 5
of_i:74 24 206 -7
of_idea:55 15
of_it:21 9 45 12 46 6 206 -4
of_last:44 5
of_left:54 11
of_menu:6 5
of_misplac:16 5
of_my:6 8 10 9 17 5 26 5 30 4 44 6 45 9 50 -5 56 10 206 -5
of_new:11 12
of_note:52 17
of_possible:54 9
of_row:26 6 29 10
of_rules:8 3
of_sam:20 15
of_save:109 12
of_show:117 8 206 -3
of_speech:162 7
of_tabl:117 8 206 -6
of_theme:17 7 21 12 25 3 47 11 91 7
of_thing:6 14
of_this:3 11 13 11 17 9 52 9 90 18 128 6 206 8
of_tim:99 6 100 13
of_turn:9 11 70 8
of_variant:58 6
of_version:58 7
of_well:15 12
of_whit:16 8
of_word:162 9
of_wrong:16 5
of_you:206 15
of_your:6 5 206 -3
off:0 -6 2 -3 9 -2 13 18 14 -6 24 -2 25 -6 40 -4 43 8 46 10 47 -2 48 -2 49 4 50 3 71 13 72 -5 80 -4 88 -3 90 15 98 -7 99 15 101 -2 102 -6 128 -3 130 -3 148 -2 154 -4 155 -3 171 -8 172 10 176 -8 178 7 188 -7 194 -7 195 20 196 -7 197 17 198 -7 199 10 206 5
off&:13 5
off&oven&switch&:206 3
off&program&switch&:13 5
off&program&turn&:13 5
off&push&talk&turn&:178 11
off&put&telly&:206 4
off&radio&turn&:206 6
off&repeat&:71 15
off&sound&:197 5
off&sound&switch&:197 11
off&sound&turn&:197 12
off&switch&:13 12 206 -5
off&turn&:13 19 206 -5
off&way&:90 8
off&write&:50 6
off+oven:206 7
off+position:49 13
off+program:13 12
off+push:178 15
off+put:206 6
off+radio:206 8
off+repeat:71 15
off+rules:50 7
off+sound:197 26
off+switch:13 15 99 9 195 15 197 11 206 10
off+tak:44 5 99 7
off+talk:178 18
off+telly:206 4
off+turn:13 14 71 11 99 8 172 8 178 12 195 9 197 15 199 12 206 5
off+way:90 14 206 -2
off+what:50 12 206 -5
off+write:50 4
off+you:13 2 206 -5
off_#:46 3 49 9
off_$:13 13 43 10 46 11 50 7 71 10 90 12 99 8 172 7 195 12 197 11 199 8
off_braill:199 14
off_clock:99 14
off_duplicate:71 13
off_fan:206 6
off_far:50 4
off_game:13 11 206 -4
off_her:13 4 206 -4
off_kettl:206 17
off_key:172 11
off_microphone:195 12 206 -3
off_music:206 8
off_my:195 20
off_program:13 7
off_push:178 16
off_repeat:71 7
off_sound:197 17
off_telly:206 5
off_this:13 5 44 6
often:19 -5 36 9
often+use:36 11
often_had:36 11
often_have:36 3
oh:1 4 3 -3 4 -2 5 -3 6 5 7 -3 11 -6 12 -3 14 4 17 -3 21 -4 22 -3 24 -2 25 -7 26 -3 28 -6 30 -2 31 -3 32 -3 35 4 37 -6 39 4 42 9 43 -4 45 -3 46 5 47 -4 55 -3 57 -5 59 4 60 3 74 -3 79 -3 88 -2 91 -6 97 7 101 -3 102 -3 105 9 107 4 108 7 109 3 110 3 113 3 118 -4 127 -3 128 -3 148 5 150 7 152 -4 156 -3 159 12 161 -3 178 3 200 6 201 -3 206 8 207 -6
oh_my:206 13
oh_well:206 15
okay:0 16 1 3 2 -3 3 7 5 -4 11 -8 12 -4 17 -5 19 4 20 3 22 -2 25 -5 26 -4 28 -5 30 -3 31 -3 36 -6 38 -2 39 -3 42 -3 43 5 44 -3 49 -3 50 -4 53 -4 54 -5 55 -1 57 4 59 3 60 4 71 -3 73 -4 74 -3 79 -6 80 -5 81 6 89 -3 90 -3 92 -3 93 -3 99 -3 101 -3 102 -5 103 -3 107 -2 109 -4 115 -3 127 4 128 -1 130 -3 131 -6 136 4 137 3 148 3 150 5 151 -3 152 -3 153 -3 157 8 158 -4 160 -2 163 -3 164 -3 168 7 169 6 170 -5 172 4 177 6 181 -3 192 -3 194 -3 195 2 197 -3 198 -3 207 -8
okay_by:0 6
okay_do:0 7
okay_good:0 15
okay_i:0 14 3 12 206 -9
okay_it:0 18 206 -4
okay_let:0 14 206 -6
okay_of:0 6
okay_this:0 12 206 -5
okay_to:19 15 206 -6
okay_what:0 11
okay_with:0 6
old:2 -3 25 9 26 -3 58 -3 102 -8 107 17 129 -3 206 7
old&:206 7
old+open:107 9
old+repeat:25 3
old+result:25 3
old+start:25 3
old+turn:25 7
old+what:206 9
old+you:206 10
old_game:107 16
old_go:25 3
old_is:206 9
old_result:25 3
old_turn:25 6
on:0 6 3 -2 4 8 5 -2 7 5 8 5 10 7 11 -2 12 7 13 -3 17 -3 19 -1 28 -3 31 -5 32 4 43 -4 55 -3 57 3 58 -3 71 -2 72 5 76 4 80 -3 88 6 91 4 97 4 98 10 101 4 102 3 103 -2 105 -2 114 3 117 5 128 -1 130 -4 131 -3 134 3 138 3 142 2 143 3 148 8 154 -4 157 -3 163 -2 168 4 171 4 174 -2 178 5 188 -7 190 -3 192 4 193 4 194 9 196 11 197 -2 198 6 199 -3 204 3 207 -2
on_#:32 15 48 14 49 13 206 -5
on_#code:206 11 207 5
on_#th:26 -6 101 9
on_$:3 6 4 8 9 6 10 8 14 5 72 3 88 7 91 7 98 8 101 7 102 4 148 6 171 5 178 7 194 8 196 10 198 7 206 4
on_all:25 3
on_and:89 5
on_basic:132 19 206 -3
on_best:204 5
on_better:204 3
on_black:203 10 204 15
on_board:25 11 206 -4
on_braill:198 19
on_clock:98 19 100 10 140 13 206 -6
on_coach:137 12
on_code:139 13
on_dark:203 12
on_day:202 13 206 -5
on_draft:135 20
on_duplicate:72 10
on_fan:206 13
on_game:57 10 138 21
on_go:7 12 26 8
on_heat:206 8
on_high:117 8 204 6
on_hold:101 11
on_in:57 7
on_kettl:206 9
on_key:171 14 192 15 206 -4
on_leaderboard:117 16
on_learn:143 17
on_light:202 5
on_listen:145 22
on_microphone:194 24
on_minute:4 3 101 12 206 -5
on_mor:61 5
on_my:26 5 57 5 76 12 194 19 206 3
on_narrator:193 9
on_new:60 4 61 -3
on_note:136 16
on_nvda:193 11 206 -3
on_oven:206 14
on_overall:57 3
on_player:142 20
on_plus:89 7
on_push:176 13
on_question:133 19
on_repeat:72 9
on_row:26 4 32 11 134 21
on_save:141 12
on_show:146 21 206 -4
on_sound:196 22
on_speech:144 20
on_tell:7 24 206 -5
on_telly:206 5
on_ther:4 16
on_this:10 8 206 -8
on_type:192 5
on_voic:193 9
on_wait:4 17
on_whit:202 12
on_with:0 16 12 3 102 14
on_you:184 16 206 -4
onc:1 -2 2 18 7 -12 20 4 25 -3 159 -2 182 12 206 8
onc&theme&:206 7
onc+part:2 5
onc+sam:20 5
onc+than:20 7
onc+theme:206 8
onc+they:206 7
onc+up:20 5
onc+use:20 5
onc+what:2 -1
onc+you:2 6
onc_$:20 6 182 8 206 9
onc_again:2 6
onc_mor:2 21 206 -4
onlin:0 -2 2 -3 10 -3 77 23 80 -2 148 -5 185 -3 187 30
onlin_answer:77 27 206 -4
onlin_hear:187 29
only:0 -3 7 -6 17 9 40 5 48 -5 68 -3 69 5 89 7 130 -5 131 -3 161 10 162 14 171 -1 176 9 180 9 206 3
only&play&sound&:162 5
only&scor&:161 11
only&sound&:162 11
only&why&:17 8
only+play:162 8
only+position:40 3 89 6 176 9
only+press:176 8
only+push:176 5
only+right:89 3
only+sam:40 5
only+scor:161 7 162 3
only+sound:162 21
only+start:40 4
only+sur:180 9 206 -4
only+ther:89 5
only+tim:40 4
only+unsur:180 8
only+use:162 5
only+when:176 5 180 6 206 -6
only+whil:176 8 206 -3
only+why:17 17 206 -3
only+word:162 5
only+wrong:89 7
only+you:180 9
only_#:17 10 69 11 89 9
only_$:162 10
only_ask:180 8 206 -2
only_change:40 5 206 -5
only_check:180 9 206 -6
only_do:206 11
only_give:161 5 162 11
only_listen:176 13
only_make:206 6
only_nothing:17 3
only_play:162 8
only_start:40 2
only_tell:161 13
only_this:17 10
only_with:40 5
oop:0 -3 1 -3 4 25 13 -3 40 10 48 -5 49 -5 92 18 148 -2 206 -6
oop&:4 15 92 15
oop_#th:40 6
oop_$:4 23 92 11 206 -3
oop_i:92 8 206 -3
oop_last:40 8
open:0 -3 2 -6 5 -3 11 -3 12 -2 13 -3 21 -3 22 -4 24 -2 25 -5 26 -5 27 16 28 -7 36 -3 42 -3 46 -5 50 9 55 -3 57 -3 80 -2 91 -2 105 -6 106 -3 107 19 108 20 109 -3 110 -4 111 5 127 -3 128 -2 133 -5 141 -3 147 14 148 -3 152 -2 173 9 178 8 190 -3
open&:27 7
open&question&:147 5
open&question&redo&:147 5
open&row&:27 6
open&save&:107 9
open&setting&:173 12
open&shop&tim&:206 4
open+question:147 17 206 -6
open+quit:178 9 206 4
open+redo:147 6
open+row:27 8
open+run:147 5
open+save:108 14 206 -3
open+setting:173 11
open+shop:206 4
open+through:147 4
open+tim:206 8
open+what:27 8 206 4
open+you:206 11
open_#:108 23 206 -12
open_#th:108 18
open_$:178 6 206 8
open_car:206 5
open_door:206 8
open_game:107 11 108 11 111 10
open_gat:206 6
open_guess:27 12
open_my:50 6 107 8 108 6
open_note:50 8
open_old:107 5
open_pod:206 6
open_question:147 16 206 -5
open_row:27 8
open_save:107 14 108 7 206 -1
open_setting:173 9
open_with:27 9
option:0 -3 6 27 7 -2 9 -8 12 -4 19 16 21 -6 24 -3 25 -7 28 -2 30 -2 42 -6 48 -5 53 6 54 14 100 -3 102 -3 107 -2 127 -5 148 -3 150 -2 167 -6 168 -10 177 -3 191 11 192 9 193 7 206 -10 207 -2
option&:6 16
option&reader&screen&:193 3
option&voic&:191 8
option+reader:193 8
option+screen:193 7
option+still:53 3
option+voic:191 9
option+what:6 10 53 5
option_$:6 20 19 12 191 8 192 7 193 5 206 -3
option_left:54 16
option_with:53 5
or:1 -3 40 -3 46 16 47 -4 48 -4 49 -8 104 -4 181 -6 206 10
or_#:46 12 206 10
orca:193 22 206 -8
orca&:193 14
orca&use&:193 5
orca+use:193 8
orca_$:193 20
order:0 -1 53 -8 97 -8 206 13 207 -10
order_digit:206 11
order_is:206 5
order_was:206 5
ordinary:8 -6 59 20 62 -2 73 -3 206 -4
ordinary&play&rules&:59 4
ordinary&rules&:59 8
ordinary&version&:59 7
ordinary+play:59 6
ordinary+rules:59 8
ordinary+switch:59 5
ordinary+version:59 9
ordinary_#:59 9
ordinary_difficulty:59 5
ordinary_game:59 6
ordinary_level:59 10 206 -4
ordinary_rules:59 9
ordinary_version:59 7
original:2 -3 27 11 28 -7 55 -4
original+what:27 11
original_guess:27 11
ounc:206 8
ounc+roast:206 4
ounc+sugar:206 6
ounc+tripl:206 5
ounc_iced:206 3
ounc_tripl:206 5
out:0 -5 1 -5 3 -4 4 -3 5 -3 8 4 9 7 10 5 11 -5 12 7 13 11 14 -5 17 4 19 -3 20 -3 21 4 22 5 23 -3 24 -2 25 -5 31 -2 38 -2 42 -4 43 -5 44 -2 46 12 47 -2 48 1 49 3 50 5 51 -3 54 -1 55 4 57 -4 71 3 72 -3 74 4 79 -7 88 -3 89 -2 90 7 91 3 92 -2 97 -5 98 5 101 9 102 -6 105 -3 112 -2 117 -3 122 5 126 -5 128 -13 140 -6 141 -4 148 -7 149 -3 150 -2 152 -2 153 -3 156 -5 158 9 159 5 168 -3 172 3 178 2 185 4 195 3 200 -2 201 13 206 -4 207 5
out&:13 20 206 -4
out&rules&:50 6
out&run&:9 10
out&run&tim&:100 7
out&spell&:158 13
out&tim&:101 7
out&tim&work&:80 9
out&watch&:206 9
out&work&:22 1 80 6
out&zoom&:201 10
out+out:158 8
out+position:49 12
out+put:10 12
out+quit:46 9
out+rather:191 5
out+rules:46 15 49 10 50 7 206 -4
out+run:9 9 100 13
out+spell:158 16
out+still:53 7
out+sur:22 9
out+tak:46 8
out+tim:80 8 100 5 101 15 206 -3
out+turn:28 7 206 -3
out+voic:191 5
out+watch:206 18
out+what:22 10 50 12 206 -5
out+work:10 7 55 1 206 -12
out+write:46 10 50 5
out+you:80 9 158 5 206 -7
out+zoom:201 21 206 -2
out_#:46 -3 49 13
out_#code:46 17 206 -3
out_#th:26 11
out_$:6 4 9 8 12 4 22 -3 46 4 50 3 53 3 55 -6 80 -5 101 8 158 8 201 5
out_already:22 9
out_code:158 6
out_digit:46 7
out_far:22 6
out_for:22 8
out_it:10 10
out_last:28 10
out_loud:191 11
out_my:80 9 206 -4
out_of:9 -1 10 6 13 14 55 8 100 12 206 -5
out_this:10 2 80 7 158 14 206 -6
out_to:13 8
output:80 -5 169 14
output_$:169 11 206 -4
outsid:101 -2 128 -3 206 17
outsid&play&:206 8
outsid&tim&:206 2
outsid&weather&:206 6
outsid+play:206 9
outsid+temperatur:206 6
outsid+traffic:206 6
outsid+weather:206 6
outsid+what:206 7
outsid_$:206 18
oven:13 -3 194 -2 196 -4 206 18
oven&put&:206 5
oven&switch&:206 5
oven&turn&:206 8
oven+put:206 6
oven+switch:206 12
oven+turn:206 12
oven+up:206 8
oven_$:206 10
oven_off:206 7
oven_on:206 5
oven_up:206 8
over:0 -6 2 5 8 5 9 -4 11 14 12 -3 13 -4 25 5 28 -2 39 8 43 -3 45 9 52 6 56 6 57 13 62 -3 73 -3 80 -3 88 -7 100 -10 102 -4 127 7 148 -2 163 -4 168 -6 184 12 191 -7 193 12 206 8 207 -2
over&:206 9
over&school&:206 6
over&start&:11 7
over&talk&:184 8
over&tim&:127 10 206 -4
over&voic&:193 9
over+play:11 -3 57 12
over+rules:8 7
over+run:2 8
over+school:206 10
over+start:11 11 45 14 52 9 206 -7
over+swap:39 6
over+switch:39 10 206 -4
over+talk:184 14 206 -3
over+theme:25 13
over+tim:127 12
over+voic:193 15
over+you:184 14 206 -3
over_$:11 12 39 9 45 9 52 8 193 13 206 12
over_again:11 13
over_by:206 5
over_last:57 7
over_mov:57 8
over_my:56 5 57 12
over_note:56 7
over_rules:8 7
over_theme:25 12
over_this:2 12 57 4
over_tim:127 10
over_you:184 12
overall:9 -6 28 -2 54 -5 57 6 127 16 128 -5
overall&:57 6
overall&play&:57 5
overall&result&:127 5
overall+play:57 6
overall+result:127 9
overall_$:57 9 127 8
ow:206 6 207 -3
ow_i:206 8
own:4 -4 12 -4 57 -2 73 10 76 14 80 11 206 -2
own&play&:76 7
own&play&reader&screen&use&:193 2
own&rules&set&:73 5
own+play:76 14 193 5
own+reader:193 9
own+rules:73 9
own+screen:193 10
own+set:73 3 80 7
own+tim:80 10
own+use:193 4
own_#:80 5
own_$:76 12
own_answer:80 5
own_code:80 5
own_digit:80 9
own_rules:73 12
own_screen:193 10
pac:149 12 150 17 152 -5 153 -7 206 -6
pac&turn&up&:150 5
pac+speech:150 7
pac+talk:149 6
pac+turn:149 7 150 9 206 -3
pac+up:150 12 206 -2
pac_$:149 10 150 13 206 -5
pag:7 18 11 -5 32 -3 34 -8 55 -3 61 -4 88 -5 206 12
pag_#:206 16
pag_$:7 15
paid:206 13 207 -4
paid+pound:206 5
paid+you:206 8
paid_#:206 8
paid_#code:206 6
pardon:0 -13 2 13 3 9 4 -7 5 4 6 -4 7 9 8 3 9 -6 10 -3 11 -5 12 -5 13 -19 15 -7 21 -4 22 -4 23 -3 24 -3 30 -3 31 -3 32 -2 33 4 36 3 37 -3 40 -6 42 -5 45 -4 47 -3 48 -7 51 8 56 -2 58 -3 61 -2 72 -4 74 -3 76 -3 80 4 88 12 89 6 90 -3 93 -4 94 -5 97 -3 98 -3 99 -4 101 -1 103 -3 107 -3 112 -2 117 -3 120 3 127 -3 128 3 129 -5 136 2 138 4 148 -6 149 -6 150 6 152 -5 153 -5 157 -4 159 -3 161 -2 164 -3 166 8 168 4 174 -4 175 -2 177 5 179 -3 185 -3 187 5 190 6 192 -5 193 8 194 -2 197 4
pardon&:2 24 206 -6
pardon_$:2 12 206 -3
park:13 -5 206 9
park+yesterday:206 2
park_$:206 7
park_yesterday:206 4
part:2 10 20 -3 21 10 46 4 47 3 206 -6
part+repeat:2 7
part+somewher:47 5
part_$:2 3
part_of:21 12 46 4 206 -7
part_onc:2 5
pass:1 15 131 -6 206 10
pass&:1 8
pass+phon:206 8
pass+salt:206 4
pass+you:206 12
pass_$:1 15 206 -10
pass_i:206 12
past:2 8 5 -5 9 -4 25 19 206 -1
past&row&:25 6
past+row:25 11
past+run:2 3 25 5
past+their:25 4
past+through:25 6
past+turn:25 10
past_go:25 5
past_guess:25 11
past_i:2 6
past_row:25 11
past_turn:25 10
pause:0 -4 1 -5 4 -2 10 -2 12 -3 13 -4 98 -3 99 -4 101 30 102 -3 140 -4 148 -5 174 13 188 -6 189 -3 194 -6 195 -5 206 7
pause&:101 19 206 -4
pause&tim&:101 4
pause&whil&:101 5
pause+tim:101 7
pause+whil:101 6
pause_$:101 8 206 14
pause_all:101 13
pause_clock:101 12
pause_game:101 8
pause_it:101 14
pause_microphone:174 11
pause_my:174 9
pause_this:101 18
pause_tim:101 7
pause_your:174 6
pay:0 -3 2 9
pay_attention:2 9
pencil:46 -4 48 10
pencil_in:48 7
peopl:39 -3 46 -4 47 -6 74 9 89 -7 90 -2 127 -1 206 18
peopl+play:74 10 206 -4
peopl+ther:206 6
peopl+what:206 7
peopl_$:206 10
peopl_do:206 5
peopl_left:206 4
peopl_play:74 9 206 -4
per:70 7 151 3 206 -5
per+play:70 5 206 -5
per_game:70 9 206 -5
perfect:0 11
perfect+yes:0 9
perfect_$:0 9
performanc:2 -2 57 16 101 -2
performanc+rat:57 8
performanc+review:57 2
performanc+talk:57 5
performanc+through:57 6
performanc_$:57 12
person:59 -4 74 9
person&play&:74 7
person+play:74 10
person_$:74 8
personal:30 -7 127 10 206 -4
personal+what:127 11 206 -4
personal_best:127 10 206 -4
peter:206 5
peter&took&:206 7
peter+took:206 7
peter_took:206 7
phon:0 3 1 7 2 -3 4 7 6 -6 9 4 11 2 12 5 13 -6 14 -3 16 -3 17 7 18 -3 19 -1 25 2 27 -3 28 6 36 3 38 -3 40 -4 46 4 47 -2 48 4 49 -6 53 -5 55 -3 57 -5 68 2 70 3 80 -2 90 -3 91 -4 92 -3 97 6 100 -2 107 -6 112 7 141 7 148 4 152 -3 169 3 175 6 192 6 202 -4 203 3 206 8 207 -6
phon&quit&:206 4
phon&tomorrow&:206 5
phon+quit:206 8
phon+tomorrow:206 9
phon+you:206 8
phon_$:206 8
phon_digit:206 9
phon_doctor:206 9
phon_friend:206 12
phon_i:206 8
phras:6 14 19 -3 22 -2 81 -4 177 -4 206 -2
phras&ther&:6 5
phras+ther:6 6
phras+what:6 15 206 -5
phras+you:6 9
phras_can:6 5 206 -1
phras_do:6 6
phras_is:6 6
pin:97 -9 206 13 207 -9
pin_digit:206 8
pin_is:206 8
pin_was:206 9
pizza:2 -4 206 6
platform:36 -3 46 -3 49 -2 206 19
platform_#:206 17
play:0 -3 2 -2 6 -4 7 -6 10 -2 11 8 12 4 13 6 14 -4 19 -5 28 -2 40 -2 43 8 55 4 57 7 58 5 59 9 60 4 61 4 62 8 63 3 64 8 65 6 67 8 74 12 76 10 79 3 88 -2 98 4 101 -3 102 4 112 5 128 9 129 -4 130 7 144 -2 149 4 150 -7 157 4 158 -4 162 7 168 4 177 5 191 8 206 4 207 5
play&:2 6 11 12 25 6 43 12 55 16 57 5 74 9 79 4 128 11 191 -6 206 -8
play&player&:112 8
play&radio&:206 8
play&reader&screen&:193 5
play&reader&screen&use&:193 5
play&repeat&:72 7
play&rules&:8 3
play&rules&usual&:59 9
play&scor&sound&:162 7
play&solo&:76 12
play&song&:206 7
play&sooner&:57 8
play&sound&:130 12 162 3
play&speaker&through&:169 8
play&speech&:191 10
play&speech&type&:192 5
play&speech&use&:191 3
play&standard&:59 6
play&start&:35 6
play&stop&:13 11
play&talk&:191 3
play&talk&use&:191 5
play&through&:43 7
play&through&walk&:57 4
play&type&:192 7
play&uniqu&:65 5
play&use&:191 7
play&watch&:79 6
play&who&:112 11
play&yes&:0 5
play+player:74 15 112 11
play+point:127 5
play+position:36 1
play+radio:206 14
play+reader:193 18
play+repeat:71 6 72 10
play+review:57 9
play+row:206 -3
play+rules:8 -6 59 11
play+scor:162 10 206 -2
play+scratch:11 6
play+screen:193 14
play+solo:76 17
play+som:206 8
play+song:206 13
play+sooner:57 7
play+sort:58 6
play+sound:130 19 162 17 206 -4
play+speaker:169 12
play+speech:191 13 192 5
play+standard:59 11
play+start:35 9
play+stop:13 17
play+sur:128 -7
play+switch:59 6
play+talk:191 5 206 -3
play+team:206 11
play+ther:74 5 206 -5
play+through:25 -2 43 6 57 7 169 15 193 3
play+tim:61 6 64 6 99 3 179 5
play+total:70 5
play+toughest:62 7
play+turn:80 7
play+type:192 14
play+understand:128 2
play+uniqu:65 22
play+use:64 4 191 7 192 5 193 4
play+usual:59 10
play+verify:53 5
play+version:59 5 63 9
play+voic:191 2
play+walk:57 7
play+watch:79 11 206 -2
play+way:80 7 206 -4
play+what:2 6 8 12 26 10 28 5 35 7 37 10 55 17 58 12 112 7
play+when:36 7
play+who:112 18 206 -9
play+without:53 6 99 12
play+yes:0 12
play+you:2 3 55 9 79 11 128 5 206 -4
play_#:36 19 68 11 74 5
play_#code:25 12 206 -4 207 7
play_#th:26 9
play_$:8 7 11 14 13 17 25 11 55 11 57 8 58 9 74 5 79 13 102 9 112 8 127 5 128 14 206 -9
play_afresh:11 14
play_again:11 14 206 -6
play_against:74 15 98 6
play_alon:76 7
play_already:25 6
play_another:80 8
play_answer:206 10
play_any:13 10 36 3
play_as:112 7
play_befor:128 4 206 -3
play_better:57 6
play_bull:66 19
play_by:76 14 191 8 192 10 193 8 206 -5
play_colour:64 16
play_differently:57 9 206 -4
play_digit:36 8 63 16 67 18 206 -3
play_easier:60 8
play_easy:60 9
play_expert:62 10
play_far:37 7
play_faster:57 10
play_football:206 10
play_for:13 -14 26 3 35 4 206 -4
play_from:11 8
play_game:11 13
play_guess:67 12 179 6
play_hard:61 12
play_harder:61 10
play_hardest:62 17
play_i:130 17 206 -3
play_in:57 10 64 9
play_it:0 10 1 13 11 7 43 6 53 5 128 14 179 7 206 -8
play_jazz:206 10
play_last:28 10
play_medium:59 7
play_mor:11 12 206 -4
play_most:62 9 206 -2
play_my:43 4
play_new:60 4 61 -5 206 10
play_next:55 4
play_on:76 12 192 7
play_ordinary:59 6
play_outsid:206 10
play_overall:57 5
play_radio:206 13
play_solo:76 19
play_som:206 8
play_someth:206 5
play_song:206 10
play_sooner:57 8
play_sound:130 15 162 14 206 -4
play_standard:59 12
play_this:1 11 11 5 43 18 128 13 206 -8
play_through:169 13 193 4
play_toughest:62 7
play_uniqu:65 17
play_use:64 5 191 6 192 8 193 3
play_usual:59 10
play_well:57 12
play_with:59 13 64 5 68 8 69 6 70 8 71 7 72 13 74 12 98 16 191 13 192 7 193 6 206 -7
play_without:99 11
player:0 -5 4 -4 6 -5 11 -4 13 -2 19 -3 25 -3 30 -3 36 -2 40 -3 46 -4 48 -2 55 -3 74 17 76 21 88 -4 101 -3 112 28 113 16 114 19 116 13 117 12 142 22 191 -2 206 -7
player&:112 18
player&singl&:76 17
player&switch&:112 11
player&ther&:112 4
player+player:112 9
player+set:114 3
player+she:206 4
player+singl:76 15
player+start:74 9
player+switch:74 11 112 11 113 7
player+ther:112 10
player+up:114 5
player+what:112 16 206 -3
player+who:112 8 117 6 206 -8
player_#:113 25 116 20 206 -4
player_$:74 12 76 16 112 21 114 17 117 11 142 17
player_digit:113 7
player_game:74 9
player_is:112 18
player_mod:74 11 76 9
plus:2 -3 19 -5 21 -5 26 -7 36 -2 46 -1 49 -5 89 10 177 -2 183 -4 206 11
plus+position:89 7
plus+right:89 5
plus+what:206 10
plus+you:89 6
plus_#:206 11
plus_also:89 5
pod:2 -1 12 -3 206 5
pod_bay:206 6
point:6 -3 9 -6 10 -3 14 -3 17 -4 18 -4 25 -3 28 -5 30 5 36 -3 46 -4 47 -4 54 -4 55 6 57 -1 89 -1 90 -5 127 20 128 9 137 5 206 3
point&:127 14 128 8 206 -5
point+right:55 8
point+scor:30 6
point+ther:206 12
point+what:30 6 127 10 128 11 206 -9
point_$:30 5 127 10 128 9 137 4 206 -5
point_do:127 9
point_had:127 7
point_have:127 5
point_her:206 5
point_i:55 8
point_in:206 5
point_left:206 10
point_of:128 6
position:0 -2 6 -2 15 9 16 3 17 5 21 -4 26 -3 28 -1 33 15 34 13 35 18 39 4 40 7 44 14 46 -10 47 -7 48 9 49 8 80 4 89 11 91 13 94 7 95 -8 105 7 176 3 206 -3
position&:15 5 17 11 91 8
position&previous&:33 17
position&right&:15 8 17 3
position&save&:105 4
position&swap&:80 8
position&switch&:80 5
position&wrong&:17 6
position+press:176 5
position+previous:33 33
position+push:176 5
position+put:40 7
position+real:206 8
position+remember:48 7 49 5
position+reus:40 8
position+right:15 11 17 6 89 11
position+row:40 4 93 8 94 18
position+rules:49 12
position+sam:40 4
position+save:105 10
position+set:40 15
position+somewher:89 8
position+start:35 6
position+stick:40 13
position+swap:39 10 40 -4 80 7
position+switch:39 7 40 4 80 8
position+theme:17 4
position+ther:48 15 49 8 89 6 206 -3
position+through:35 10
position+tim:28 5 105 5
position+tomorrow:105 2
position+understand:15 6
position+use:35 11 40 7
position+what:15 16 16 6 17 11 35 16 36 3 206 -4
position+when:15 7 206 -2
position+whil:176 5
position+whit:89 5
position+write:48 8
position+wrong:16 10 17 8 89 9
position+you:15 9 89 6 206 -6
position_#:35 21 39 6 40 9 48 15 49 13 89 -4 93 16
position_$:15 11 17 6 33 17 34 14 35 8 39 7 40 -3 44 14 49 3 89 10 91 7 94 12 105 12
position_and:16 4 89 9 93 14
position_bar:176 5
position_can:49 3
position_digit:89 4
position_do:18 8
position_far:35 11
position_for:105 7
position_have:36 5
position_i:36 11 206 -2
position_instead:40 5
position_is:18 6 48 4 49 -3
position_last:28 5
position_mean:15 10 16 11
position_of:40 19
position_on:89 11 91 22 206 -4
position_should:18 5
position_what:15 10
position_will:48 7
position_with:80 17
possible:0 -7 1 2 2 -4 3 2 4 6 6 7 7 -8 9 -9 10 5 11 8 12 -6 13 -6 14 -11 17 -3 18 -10 21 -12 23 -4 24 8 25 4 27 2 30 3 31 -3 36 4 37 -4 40 6 41 6 43 -5 45 -7 49 4 51 5 52 4 53 7 54 14 55 5 56 -3 57 -4 58 3 60 1 61 -3 67 -6 68 -3 70 -2 74 -3 77 5 80 -5 88 -7 90 -3 91 -8 97 -7 98 2 100 -3 102 7 105 -2 112 -6 117 -3 118 2 120 -3 124 2 129 -4 136 4 146 6 148 -5 149 -3 150 -6 158 -4 160 4 161 -3 168 6 175 -2 177 4 182 -1 187 2 191 -4 198 2 200 -2 207 -1
possible&repeat&:20 5
possible+possible:54 4
possible+repeat:20 8
possible+still:53 5 54 4
possible+ther:20 4 206 10
possible+what:19 9 206 5
possible_$:19 8 20 15 53 7 54 6 206 -7
possible_answer:54 5
possible_code:54 14
possible_is:54 5
possible_it:53 10 206 -4
possible_left:54 9
possible_possible:54 4
possible_ther:54 4
possible_this:53 15 206 -5
possibly:0 -12 2 -6 4 6 5 8 9 -3 10 -2 11 -4 13 -4 14 -3 17 3 18 3 19 -4 20 -4 21 7 23 -5 25 -4 28 -6 30 -3 36 3 37 -3 40 7 43 -2 44 -2 46 -7 48 -4 53 8 57 -3 60 4 61 5 63 9 67 -6 68 -5 79 -4 80 -9 88 6 91 7 92 -4 97 -4 101 -4 114 4 117 -4 128 -4 149 -8 150 4 152 -2 153 3 159 6 161 6 174 4 175 -5 177 5 183 -2 189 4 191 -5 205 4 206 3
possibly_is:53 10 206 -4
postcod:53 -7 97 -4 151 -3 206 12 207 -9
postcod_is:206 14
pound:206 11
pound_$:206 6
present:46 -2 47 17 48 -2 51 -5
present+rules:47 12
present+write:47 5
present_$:47 15
preset:0 -3 13 -2 19 -4 20 -3 44 -3 58 16 59 7 60 5 61 7 62 10 63 10 64 10 65 8 66 15 67 12 68 -2 80 -4 91 -2 118 -4 119 -4 120 -3 121 -3 122 -5 123 -5 124 -6 125 -5 126 -6 187 -2 206 -5
preset&:58 17
preset&standard&:59 5
preset&uniqu&:65 9
preset+standard:59 10
preset+uniqu:65 9
preset+what:58 7
preset_$:58 18
preset_bull:66 15
preset_colour:64 14
preset_digit:63 11 67 19
preset_easy:60 8
preset_expert:62 12
preset_hard:61 10
preset_is:58 5
preset_standard:59 10
preset_uniqu:65 13
press:6 -3 14 -3 131 10 176 8
press+what:131 8
press+whil:176 4
press_$:131 7
press_key:176 7
press_position:176 5
previous:0 -4 2 -3 4 -2 5 -2 9 -5 10 -3 11 -5 13 -3 25 14 26 -6 27 -3 28 17 29 13 30 -2 31 23 32 -3 33 23 34 -3 35 -6 41 -2 43 -3 49 -3 57 -6 80 -4 88 -5 91 -2 92 -2 127 -3 134 -3 161 -2 206 -6
previous&:31 18
previous&remind&:28 7
previous&row&:25 7
previous&row&run&through&:25 5
previous&scor&:28 13
previous+remind:25 4 28 7
previous+repeat:29 5
previous+result:25 4
previous+review:25 6
previous+row:25 5 29 7 31 12
previous+run:25 5
previous+scor:28 16
previous+start:25 9
previous+through:25 2
previous+turn:25 3
previous+what:29 12
previous_#:29 16
previous_$:31 22
previous_coupl:29 12
previous_few:29 6
previous_go:25 8 28 9
previous_guess:25 12 28 15
previous_mov:28 14
previous_position:33 26
previous_result:25 1
previous_row:25 7 31 12
previous_scor:28 12
previous_thing:28 11 206 -4
previous_turn:25 6
previously:6 -4 25 -2 28 11
previously&:28 6
previously&scor&:28 2
previously+scor:28 8
previously+what:28 12
previously_$:28 6
problem:206 5
problem+ther:206 5
problem_$:206 5
profil:4 -6 10 -2 11 -3 12 -2 25 -4 26 -6 40 -3 49 -3 58 -2 67 -3 80 -4 88 -3 101 -4 112 25 113 22 114 21 147 -7 173 -3 189 -2 206 -7
profil&:112 13
profil&set&up&:114 8
profil&switch&:112 9
profil+set:114 10
profil+switch:112 13 113 12 206 -3
profil+up:114 10
profil_#:113 20 206 -2
profil_$:112 23 114 17 206 -6
profil_digit:113 16
program:3 -4 13 22 99 -1 190 -3 195 -2 197 -3 199 -2 206 -4
program&quit&:13 10
program&stop&:13 6
program+quit:13 13
program+shut:13 5
program+stop:13 10
program+switch:13 5
program+turn:13 9
program_$:13 19
progress:60 -4 105 16 190 -9 206 -4
progress&save&:105 4
progress+save:105 10 206 -4
progress+tim:105 5
progress+tomorrow:105 5 206 -4
progress_$:105 11
progress_for:105 11 206 -4
properly:2 -4 5 6 185 -3
properly+you:5 7
properly_$:5 6 152 6
properly_i:5 4
pump:150 -5 152 15
pump&small&up&:152 3
pump&up&:152 8
pump+small:152 6
pump+up:152 12
pump_it:152 11
push:13 -4 160 -1 176 18 178 9 191 -7
push&switch&talk&:176 9
push&talk&:176 6
push&talk&turn&:176 11
push&talk&use&:176 6
push+switch:176 7
push+talk:176 17 178 10 206 -4
push+turn:176 5 178 11
push+use:176 11
push+whil:176 5
push_position:176 5
push_to:176 11 178 10
put:0 -3 2 -3 4 -3 5 -2 10 3 13 -5 14 -5 19 -4 25 3 26 2 28 6 35 3 36 5 40 9 42 -3 45 3 48 -6 49 -3 53 -3 57 -5 92 6 97 -3 98 11 101 5 102 -2 148 -2 151 10 156 -3 206 13 207 11
put&:28 7
put&telly&:206 6
put&until&:25 3
put+radio:206 7
put+rat:151 11 206 -3
put+spe:151 10 206 -6
put+start:35 7
put+talk:151 7
put+telly:206 7
put+tim:60 3 61 -2 92 5
put+tv:206 8
put+until:25 8
put+up:206 10
put+version:61 3
put+what:25 10 26 6 28 9 35 5 45 6 206 -5
put+wrong:92 7
put_#:36 4 40 12 206 -4
put_$:45 5
put_any:36 7
put_at:35 8
put_befor:25 3 28 6 206 -3
put_clock:98 5 206 -3
put_down:206 7
put_far:25 2
put_game:101 7 206 -3
put_i:10 10
put_in:25 4 26 5 206 -11 207 13
put_it:61 4 101 7
put_kettl:206 12
put_minute:28 5
put_off:206 8
put_on:98 9 206 11
put_oven:206 5
put_radio:206 6
put_rat:151 11
put_spe:151 7 206 -3
put_talk:151 6
put_this:206 13
put_until:25 7
put_up:206 7
put_wrong:92 9
put_your:151 8 206 -6
q:13 17
q&:13 15
q_$:13 15
question:0 5 1 -3 2 12 4 4 6 -7 11 -5 12 9 14 -2 18 -1 19 -3 20 -2 21 -5 23 -4 25 -3 26 -3 27 -2 31 -5 40 -6 46 -7 47 -4 48 -6 49 -6 51 5 52 4 55 -5 66 6 68 -3 70 -3 74 -3 76 -3 89 -8 101 -5 102 -3 106 5 132 -2 133 27 134 -3 135 -3 138 -3 142 -3 145 -5 146 -3 147 21 153 -2 181 -3 188 4 199 -3 203 5 206 7
question&:2 9
question&quit&:12 10
question&repeat&:2 3
question&skip&:12 9
question+quit:12 10 206 -3
question+redo:147 12 206 -2
question+repeat:2 10
question+restart:147 3
question+run:147 9
question+skip:12 8
question+ther:206 5
question+through:147 5
question+tim:2 3 206 -2
question+what:2 9 206 -2
question_#:2 5
question_$:2 10 12 14 133 22 147 13
question_again:147 12
quiet:0 -5 2 -5 3 25 4 -6 7 -6 11 -3 13 -3 54 -4 61 -4 91 -2 101 -10 102 -4 148 -2 149 -5 150 -5 152 19 153 13 154 12 155 -7 159 -3 161 -4 197 -2 200 -2 206 -10
quiet&:3 12 152 17 206 -5
quiet&sound&too&:154 9
quiet&too&:152 16
quiet&volum&:152 5
quiet&volum&way&:152 4 206 -3
quiet&way&:152 5 206 -2
quiet+sound:154 22
quiet+too:152 17 154 13 206 -5
quiet+voic:152 5 153 4
quiet+volum:152 7 206 -3
quiet+way:152 8 206 -5
quiet+you:152 16 206 -6
quiet_$:152 24 153 7 154 10 206 -9
quiet_down:3 11 206 -4
quiet_for:3 19 206 -5
quieter:0 -4 3 -3 4 -2 13 -3 91 -4 130 -6 148 -2 149 -6 150 -4 152 -3 153 33 154 -8 155 23 161 -2 196 -5 197 -3 206 -5
quieter&:153 20
quieter&sound&:155 9
quieter&sound&turn&:155 4
quieter&talk&:153 5
quieter+small:153 6
quieter+sound:155 18
quieter+talk:153 12
quieter+turn:155 11
quieter+voic:153 8
quieter_$:153 28 155 17 206 -4
quit:0 -8 2 -8 3 19 5 -4 6 -5 7 -3 8 -2 10 -4 12 16 13 22 14 -3 17 -4 18 -4 19 5 20 -3 21 -6 23 -4 24 -4 25 -4 28 -9 30 7 31 -4 36 4 37 4 40 -4 41 -2 43 -5 44 -2 45 -4 46 6 47 -6 48 -3 51 -3 54 10 55 -2 57 -5 60 -2 61 -3 64 5 66 -8 67 -3 76 -4 79 -3 80 -4 86 3 88 -4 90 -2 91 -4 92 -2 97 -7 100 -3 101 7 102 -3 105 -3 112 -2 122 -5 125 3 126 4 128 -5 129 -3 134 2 145 -4 148 -9 149 -3 150 -3 158 -3 159 -2 161 -2 168 -7 169 -2 171 -4 174 9 175 -5 177 -3 178 12 188 -3 190 22 191 -5 194 -10 205 -3 207 5
quit&:3 17 12 10 13 13 30 7 54 10 190 9 206 -11
quit&step&:12 6
quit&talk&:3 6
quit&ther&:3 8
quit&tim&:206 5
quit&way&:190 6
quit&win&:54 5
quit&window&:206 5
quit+saw:206 7
quit+step:12 10
quit+talk:3 6
quit+ther:3 14
quit+tim:206 7
quit+tonight:13 5
quit+way:190 13 206 5
quit+what:206 9
quit+win:54 4
quit+window:206 7
quit+you:206 -3
quit_#:46 14
quit_$:3 6 13 27 54 10 89 5 206 13
quit_about:12 14 206 -3
quit_cat:206 8
quit_change:190 17 206 7
quit_door:206 10
quit_for:13 6
quit_game:13 14
quit_have:30 11
quit_him:206 8
quit_i:30 13 206 -9
quit_is:54 12
quit_it:1 10 12 11 190 12 206 -19
quit_listen:174 17 206 -2
quit_match:206 8
quit_microphone:178 19
quit_phon:206 6
quit_program:13 5
quit_question:12 10
quit_talk:3 7
quit_tell:3 20
quit_ther:3 10 206 -2
quit_this:12 11 13 11 190 24 206 -9
quit_window:206 5
quite:0 11 1 13 2 8 3 -4 6 -5 28 -3 53 -4 149 -2 152 -3 206 -8 207 13
quite&:0 11
quite+seem:0 5
quite+sound:0 5
quite+what:2 5
quite+you:2 9 206 -4
quite_#code:207 4
quite_$:0 9 1 13
quite_fin:0 3
quite_get:2 14 206 -1
quite_good:0 9
quite_hear:2 10
quite_i:207 7
quite_it:207 7
rac:98 14 99 -5 102 -4 140 -3
rac+tim:98 4
rac_against:98 9
rac_with:98 14
radio:13 -5 74 -2 206 18
radio+turn:206 5
radio+up:206 3
radio_$:206 7
radio_down:206 5
radio_off:206 9
rain:177 -2 206 18
rain&:206 8
rain&they&wonder&:206 5
rain+they:206 5
rain+wonder:206 5
rain_$:206 17
random:13 -4 82 -3 84 -3 85 -3 86 29 191 -2
random&strategy&:86 15
random&use&:86 14
random+strategy:86 25
random+use:86 24
random_$:86 21
rang:0 2 1 11 2 -6 4 3 5 4 6 -4 7 -3 10 -3 13 3 14 4 18 -3 19 12 20 -3 22 -3 23 -4 24 -2 27 -4 28 5 30 -4 31 -5 32 -2 35 -3 38 -5 39 3 40 -7 42 -3 43 -5 45 -4 46 -2 47 -4 48 -4 51 -3 54 -3 55 7 56 -2 57 -5 60 -3 61 -2 70 4 79 -4 80 -8 84 3 88 7 90 -4 91 8 92 -3 93 -4 95 4 96 3 97 4 99 -5 100 -5 102 -3 103 -3 105 -5 107 3 108 -4 112 5 121 6 127 -3 128 -4 129 -2 131 -3 137 -5 141 3 148 7 149 -5 150 4 152 -4 153 -2 158 -3 161 -2 163 3 168 -4 174 8 175 8 178 -3 181 -3 190 -3 191 -4 194 -6 200 -3 207 -6
rang&:19 12
rang+what:19 20 206 -2
rang_$:19 19 206 -3
rat:25 -5 53 -4 57 6 80 -2 97 -4 127 4 149 11 150 19 151 17 152 -3 153 -5 206 -10 207 -12
rat&win&:127 8
rat+set:151 6 206 -4
rat+speech:149 5 150 6 151 5
rat+talk:149 5 150 10 151 5
rat+turn:150 9 206 -6
rat+up:150 7
rat+what:127 8
rat+win:127 7
rat_#code:151 21
rat_$:127 6 149 10 150 15 206 -4
rat_at:151 9 206 -5
rat_this:57 8
rat_to:151 16 206 -3
rather:1 9 19 -3 36 -4 40 10 191 8 192 4 206 -5
rather+than:40 12 206 -3
rather+type:192 7
rather+use:40 4 191 5 192 5
rather+voic:191 5
rather_not:1 10
rather_tell:191 9
rather_than:40 12
rather_type:192 6
rather_use:191 5 192 5
reader:0 -2 92 -1 167 18 168 -8 191 -2 192 -2 193 26 202 -2 206 -3
reader&:193 11
reader&screen&:193 9
reader&screen&voic&:167 13
reader&switch&:193 9
reader+screen:167 18 193 14
reader+switch:193 12
reader+through:193 3
reader+use:193 7
reader+voic:167 20
reader_#:193 7
reader_$:193 26
reader_mod:193 15
reader_option:193 5
reader_voic:167 23
ready:0 6 1 5 4 -5 5 -3 7 -2 8 -3 9 -5 10 -5 12 -4 13 -6 14 5 16 -2 17 -3 18 -9 19 5 20 -4 21 -4 25 7 27 -3 28 -5 30 -6 31 1 32 -3 35 8 36 -8 40 3 42 -3 43 -3 45 4 46 -5 48 -2 51 -2 53 4 54 -2 55 5 57 -3 59 -4 60 8 62 -3 63 -5 66 -3 69 -3 70 2 71 3 72 -5 74 -4 75 -3 76 -2 80 -2 81 -3 88 5 91 -4 92 3 97 -3 98 -5 99 5 101 3 102 10 105 4 106 -3 108 -5 112 6 115 -5 117 -3 118 3 122 -4 127 4 128 -4 134 -3 136 5 138 -3 146 -3 148 5 149 -3 152 -3 153 5 155 -3 157 -3 159 -4 160 -1 163 4 168 -4 172 -3 174 -2 180 -5 183 -6 191 2 193 -3 206 -11 207 -3
ready&:0 12
ready_$:0 12 206 -4
ready_to:102 19
ready_yet:1 6
real:49 -2 80 -4 206 11
real_decision:206 4
real_position:206 4
recogniser:185 18 206 -5
recogniser&stronger&use&:185 6
recogniser+stronger:185 14 206 -5
recogniser+use:185 7
recogniser_$:185 13 206 -3
recognition:185 6
recognition+speech:185 10
recognition+stronger:185 7
recognition_$:185 8
recommend:14 -8 55 22 88 -3
recommend&:55 5
recommend&someth&:55 4
recommend+someth:55 12
recommend+what:55 18
recommend+you:55 10
recommend_$:55 5
recommend_guess:55 7
recommend_mov:55 11
recommend_someth:55 12
recommend_what:55 4
redo:0 -3 45 14 133 -5 147 13 206 -6
redo&:45 16
redo+setup:147 4
redo_#th:147 7
redo_it:45 13 206 -4
redo_open:147 8 206 -1
redo_setup:147 3
redo_this:45 9
regular:59 6 62 -5
regular_difficulty:59 4
regular_level:59 10
remember:1 -9 2 -9 3 -6 5 -3 6 -3 10 -5 13 -2 19 -3 20 -4 22 -2 35 -3 36 4 37 -4 38 3 43 7 46 -5 47 4 49 -5 54 5 55 -1 58 -3 64 -4 65 -3 67 -3 71 -2 76 -2 82 4 89 7 90 -4 91 4 93 -6 97 4 98 -2 99 -2 101 -5 103 5 105 9 107 -3 110 -3 112 5 115 -3 120 4 128 -6 129 6 131 3 141 2 142 -3 144 3 146 3 148 -4 149 -6 152 -8 154 -3 156 5 157 5 159 5 163 -4 171 -4 173 4 177 8 178 1 185 -4 191 4 196 7 200 -13
remember&wher&:105 8
remember+she:206 5
remember+ther:46 7 47 5 206 -2
remember+they:206 4
remember+wher:105 9 206 5
remember_#:48 6 49 4 206 -5
remember_her:206 6
remember_him:206 5
remember_it:47 11
remember_last:48 7 206 -3
remember_ther:46 14
remember_this:46 3 47 11 48 -8 49 11 105 15 206 -3
remember_wher:105 17 206 -6
remind:1 7 2 -3 3 -2 4 6 5 -4 6 -2 7 -3 8 -5 10 -4 11 -7 13 3 14 -5 15 2 17 5 19 -6 20 4 24 -2 25 -3 26 -7 27 4 28 8 31 -6 40 4 42 -2 43 -4 45 -2 46 4 48 8 49 -10 50 5 52 -5 54 4 55 -8 60 3 65 7 68 4 72 -8 73 4 74 -5 79 -3 80 -3 88 -5 90 -2 91 -4 93 -4 94 2 97 -3 100 -4 101 -10 102 -3 113 -3 115 -2 117 5 121 2 125 4 128 -4 135 3 146 3 148 5 151 -5 152 -3 153 4 158 -3 161 7 171 3 172 -4 175 -3 177 4 185 -4 188 4 190 4 191 -2 194 -5 195 -2 207 9
remind+rules:8 6 206 -3
remind+what:28 7 206 4
remind_i:8 2 25 -6 28 6 30 3 206 -6
remot:185 -1 206 7
remot+you:206 6
remot_$:206 6
renam:115 20 206 -3
renam&:115 14
renam_i:115 23
repeat:0 -7 1 -7 2 24 3 -2 4 -2 9 -3 11 -2 12 -2 13 -5 14 -3 19 -6 20 25 21 -3 24 -3 25 5 26 12 28 4 29 5 31 -7 38 -3 40 -3 41 -3 64 -4 71 21 72 26 74 -4 80 -3 88 -2 148 -3 156 14 177 -5 184 -3
repeat&:2 22 20 7 72 9 206 -4
repeat&ther&:20 4 72 5
repeat&turn&:72 6
repeat&use&:20 10
repeat&without&:71 8
repeat+result:25 8
repeat+row:26 12 29 3
repeat+rules:8 10
repeat+scor:25 5
repeat+their:25 3
repeat+ther:20 18 72 7 206 -8
repeat+tim:2 5
repeat+turn:26 10 71 4 72 12 206 -2
repeat+use:20 7
repeat+what:2 -10 156 14
repeat+without:71 13
repeat+you:2 14 156 7 206 -7
repeat_#th:26 8
repeat_$:2 15 20 19 71 16 72 18 206 -9
repeat_all:25 10
repeat_allow:20 3 72 13
repeat_colour:20 8
repeat_digit:20 10 71 13
repeat_go:26 9
repeat_guess:26 8
repeat_in:20 9
repeat_it:2 6 206 6
repeat_last:2 11 28 8 29 -3
repeat_messag:156 10
repeat_my:29 12
repeat_off:71 15
repeat_on:72 18
repeat_possible:20 8 206 -3
repeat_question:2 7
repeat_row:26 10
repeat_rules:8 10
repeat_thing:156 14
repeat_this:2 13 206 15
repeat_turn:26 5
repeat_what:156 9 206 -4
repeat_you:2 9
repeat_your:2 7
repetition:20 12 21 -4 148 -3 206 -4
repetition&ther&:20 8 206 -3
repetition+ther:20 14 206 -8
repetition_$:20 9 206 -4
repetition_allow:20 6
reply:161 13
reply_$:161 5
rest:0 -3 2 -3 6 -3 7 23 10 -3 25 -3 100 -2 101 15 117 -2 149 -4 174 14 206 -10
rest&:7 13 174 12
rest+small:101 10
rest+tak:101 10
rest+tim:101 11
rest_$:7 20 101 12 206 -5
rest_for:174 12
restart:0 -3 1 -3 2 -7 10 -2 11 34 12 -5 17 -3 23 -3 25 -6 43 -4 45 -3 46 -3 49 -4 50 -4 52 12 56 -4 57 -2 91 -3 97 -3 98 -6 99 -8 100 -3 101 -2 102 15 140 -9 147 14 190 -3 206 -11
restart&:11 25 206 -3
restart&set&up&:147 5
restart+set:147 10
restart+setup:147 9
restart+up:147 10
restart_#th:147 6
restart_$:11 20
restart_all:11 12
restart_clock:102 20
restart_game:11 11
restart_it:11 19 206 -7
restart_my:52 16
restart_set:147 9
restart_setup:147 9
restart_this:11 18
result:2 -3 5 -2 6 -4 16 -4 17 15 25 7 28 16 100 -2 127 5 130 -2 206 -4
result&:28 7
result+start:25 5
result+understand:17 10
result+what:17 6 25 4
result_$:17 11 28 12 206 -4
result_back:25 5
result_from:25 1
result_had:28 9
result_mean:17 7
result_overall:127 8
result_to:25 7
resume:13 -3 67 -3 68 -2 98 -3 99 -4 102 29 108 11 128 -4 140 -3 206 -6
resume&:102 13
resume+save:108 5
resume_$:102 18 206 -5
resume_clock:102 18
resume_game:102 9 108 10
resume_my:102 11
resume_save:108 5
resume_this:102 11
retyp:0 -3 4 -2 45 13
retyp&:45 13
retyp_it:45 7
retyp_this:45 9
reus:5 -1 26 -12 28 -9 31 -2 32 -3 36 -3 38 16 39 4 40 7 41 11 93 -6 95 -2 96 -3
reus+row:38 12 39 4 41 7
reus+set:40 6
reus+swap:39 8
reus_guess:38 9
reus_my:38 10 41 14
reus_row:38 8 39 6 40 3
reveal:0 -3 3 -4 4 -4 10 30 12 -5 91 -3 206 -7
reveal&:10 19
reveal_$:10 20 206 -5
reveal_it:10 18
review:10 -2 11 -5 13 -3 25 8 57 26 101 -2 110 -2 206 -3
review&:57 17
review+start:25 6
review+turn:25 6
review_$:57 14
review_all:25 7
review_game:57 8
review_my:57 10
review_on:57 7
review_previous:25 5
review_this:57 5
right:0 9 1 7 2 -4 3 -5 6 -3 10 3 11 -4 13 -5 14 -5 15 4 17 8 20 -3 21 9 22 -3 24 -3 25 -7 28 7 37 -5 40 -2 42 -3 43 -3 45 6 46 -4 47 -6 48 -10 52 -5 54 -2 55 4 56 7 61 -2 64 -4 66 3 74 -2 76 -3 79 -4 80 -5 89 9 90 11 91 20 92 3 94 -3 101 4 102 -5 113 -3 127 9 138 3 148 -3 150 -2 153 -3 168 -2 174 4 175 -2 177 4 179 3 185 -4 190 -2
right&:0 14 17 8 91 13
right&scor&:92 12
right&sur&:0 4
right+scor:92 13
right+singl:90 10
right+somewher:89 7
right+sound:0 4
right+steer:55 6
right+sur:0 5 206 -3
right+theme:91 8
right+ther:89 7 90 17 206 -1
right+they:91 5 206 2
right+tim:28 5 206 -3
right+what:15 11 17 17 206 -11
right+wrong:89 5
right+yes:0 7 91 7 206 -5
right+you:0 9 5 4 15 3 89 2 90 11 91 11
right_$:0 20 1 4 17 11 21 12 28 4 53 5 56 9 90 12 91 13 206 8
right_and:89 6
right_answer:23 6
right_at:1 12
right_back:101 13 206 -5
right_but:89 4
right_digit:89 12 206 -3
right_i:5 5 206 -6
right_instruction:55 11 206 -3
right_last:92 4
right_my:92 10
right_position:15 9 17 8 89 11
right_scor:92 7
right_this:92 6 206 -5
right_to:0 4
ring:80 -2 206 16 207 -4
ring_doctor:206 6
ring_friend:206 7
ring_i:206 11
ring_your:206 6
roast:202 -4 206 7
roast+small:206 6
roast_burger:206 4
roast_cappuccino:206 5
roast_latt:206 3
robot:148 -4 206 8
robot&:206 9
robot+you:206 7
robot_$:206 8
rol:80 18 205 -2
rol&swap&:80 10
rol&switch&:80 10
rol+swap:80 10
rol+switch:80 10
rol_$:80 23
room:97 -2 206 21
room&tidy&:206 6
room+tidy:206 6
room+wind:206 5
room_#:206 16
room_$:206 10
room_was:206 5
row:0 -3 2 -4 6 -2 21 -5 25 16 26 14 27 12 28 5 29 7 30 8 31 19 32 16 36 6 38 12 41 5 46 -4 47 -4 48 -5 49 -2 88 -2 89 -10 90 -3 93 9 94 9 95 10 96 9 134 18 157 -3 206 -4
row&:25 11
row&step&:32 6
row&step&up&:31 7
row&up&:31 7
row+run:25 5
row+scor:25 -3 26 12
row+set:40 4
row+start:38 5 41 12
row+step:31 9 32 14
row+still:53 2
row+successful:30 8
row+swap:39 8
row+their:25 4
row+theme:36 7
row+through:25 5
row+up:31 19
row+use:36 5 38 8 41 12
row+what:25 -5 26 11 27 3 29 6 30 10 31 -3 32 5 36 13
row+work:38 4
row_#:26 11 38 14 93 15 94 15 95 17 96 17 206 -3
row_$:25 20 26 10 27 8 29 11 30 8 31 10 32 13 38 -2 41 8 53 3 134 12 206 -4
row_abov:31 18 206 -3
row_after:32 16
row_again:25 6 26 5 41 11
row_befor:31 17
row_below:32 16
row_contain:36 7
row_digit:26 15
row_far:25 3
row_get:30 9
row_had:36 9
row_have:36 9
row_to:25 5
row_up:31 13
row_use:36 4
row_yet:30 4
rules:0 -3 2 -5 6 -2 8 31 11 -3 12 -1 19 -7 22 -3 24 -3 25 -6 28 -5 40 -4 42 -4 46 10 47 7 48 -3 49 7 50 15 57 -4 59 9 73 22 80 -5 97 -3 128 -4 206 -8 207 -6
rules&:8 16 50 8
rules&set&:73 3
rules&statistic&:8 4
rules+set:73 14
rules+statistic:8 8
rules+still:53 7
rules+use:8 7
rules+usual:59 7
rules+what:8 14 50 19 206 -2
rules_#:47 10
rules_$:8 12 50 4 59 11 73 16 206 -2
rules_again:8 21 206 -4
rules_down:50 4
rules_far:50 7
rules_is:8 8
rules_of:8 17
rules_off:50 7
rules_out:46 12 49 13 50 8 53 2 206 -4
rules_to:8 17
run:0 -3 2 9 9 11 11 -5 13 9 14 -2 25 6 26 -2 46 -3 54 -3 100 9 102 9 129 8 147 14 206 -8
run&:13 12
run&set&up&:147 5
run&setup&:147 7
run&tutorial&:129 9
run+set:147 6
run+setup:147 14
run+through:2 3 25 5
run+tim:100 12
run+tutorial:129 12
run+up:147 9
run_#th:147 10
run_$:13 16
run_clock:102 15 206 -4
run_i:25 5
run_open:147 5
run_out:9 9 100 9
run_over:2 7
run_set:147 8
run_setup:147 13
run_this:2 6
run_through:2 3 25 6
run_tutorial:129 9
sad:206 10
sad&:206 11
sad_$:206 14
salt:206 8
salt+you:206 7
salt_$:206 7
sam:2 -5 11 -4 19 -3 20 17 21 -5 26 -4 39 5 40 11 41 28 47 -4 48 -6 74 -3 80 -4 91 -2
sam&:41 20 206 -3
sam&they&:206 6
sam+sam:20 5
sam+set:40 5
sam+start:40 10
sam+swap:39 16
sam+switch:39 6
sam+than:20 5
sam+ther:20 6
sam+they:206 10
sam+tim:39 4 41 6 206 -3
sam+up:20 6 206 -2
sam+use:20 5
sam+way:39 5
sam_$:20 11
sam_again:39 10 40 4 41 9 206 -5
sam_as:40 3 41 2
sam_code:41 18
sam_colour:20 9 206 -2
sam_digit:20 9
sam_except:39 4 40 3
sam_guess:41 20 206 -4
sam_thing:40 6 41 20 206 9
sandwich:206 9
sandwich+you:206 7
sandwich_$:206 7
sat:206 4
sat+whil:206 4
sat_$:206 6
save:0 -5 6 -3 10 -2 14 -4 25 -2 26 -2 58 -2 102 -2 105 26 106 23 107 26 108 15 109 17 110 10 128 -6 141 24 206 -6
save&:105 19 107 22 141 9
save&wher&:105 5
save&work&:141 10
save+save:107 10
save+ther:107 7
save+tim:105 6
save+tomorrow:105 9 206 -5
save+under:106 7
save+what:107 15 206 -4
save+wher:105 6
save+work:141 17 206 -4
save_#:108 11 109 16 206 -3
save_$:105 11 106 9 107 26 109 10 141 19 206 -6
save_all:105 14
save_as:106 15
save_digit:108 7 109 15
save_do:107 5
save_game:105 3 106 6 107 12 108 11 109 10 110 5
save_had:107 7
save_her:105 13 206 -6
save_is:107 6
save_it:105 9 106 6 110 11
save_my:105 14 206 -5
save_progress:105 5
save_this:105 14 110 10
save_wher:105 5
save_work:141 19 206 -5
saw:13 -6 206 7
saw_to:206 7
school:13 -10 206 18
school+tak:206 10
school+than:206 5
school+tomorrow:206 5
school+yesterday:206 5
school_tak:206 10
school_today:206 10
school_tomorrow:206 5
school_was:206 10
school_will:206 4
school_yesterday:206 5
scor:0 -7 1 -3 2 -5 3 -3 4 -2 6 -2 9 -3 12 6 13 -2 14 -3 16 -2 17 8 19 -5 21 3 23 -2 28 13 42 -3 43 8 61 -2 64 -2 66 -3 75 12 80 4 90 -2 91 -4 92 10 101 -2 117 15 118 3 119 3 120 3 121 3 122 6 123 7 124 3 125 3 126 4 127 11 128 -3 130 -5 159 13 161 10 162 5 203 -3 206 -5
scor&:28 7 43 9 117 2 127 12 161 12 206 -3
scor&tabl&:117 7
scor&total&:127 5
scor&why&:17 7
scor&wrong&:92 15
scor+sound:162 14 206 -2
scor+standard:118 10
scor+still:53 7
scor+tabl:117 15
scor+their:25 7
scor+tim:127 5 206 -4
scor+today:206 8
scor+total:127 4
scor+turn:26 5
scor+understand:17 15
scor+uniqu:124 17
scor+up:92 9
scor+use:162 5
scor+what:25 6 26 9 28 11 30 10 75 13 117 5 127 8
scor+wher:117 5
scor+who:117 4
scor+why:17 14
scor+wrong:92 18 206 -2
scor+you:92 6 206 -3
scor_#:30 5 92 2
scor_$:17 10 25 3 26 4 28 8 53 6 75 4 80 7 92 11 117 17 127 14 159 7 161 16 162 6 206 -6
scor_again:28 13
scor_befor:92 -1
scor_best:30 10
scor_between:75 11
scor_far:25 6
scor_for:25 5 26 6 118 7 119 4 120 7 121 7 122 7 123 11 124 8 125 6 126 7
scor_go:30 5
scor_guess:30 4
scor_had:28 8
scor_i:206 -5 207 -3
scor_in:75 8 159 12 206 -3
scor_it:43 11 92 1 206 -4
scor_last:28 2
scor_mean:17 9
scor_most:30 3
scor_mov:30 5
scor_my:43 12
scor_nothing:17 8
scor_of:26 10
scor_on:25 8 26 8
scor_previously:28 7
scor_show:117 8
scor_tabl:117 16
scor_this:17 5 92 7
scor_today:206 8
scor_was:92 17 206 -5
scor_with:25 5
scratch:0 -3 2 -3 11 12 12 -2 19 -4 25 -4 28 -2 39 -5 45 22 46 9 47 -4 50 -2 51 12 52 -4 56 -4 67 -3 91 -3 191 -1 206 -6
scratch&:45 9
scratch+start:11 9
scratch_$:11 11
scratch_all:45 15
scratch_digit:46 9
scratch_it:45 16 206 -4
scratch_last:51 7
scratch_my:51 13
scratch_this:45 9 51 7
screen:0 -2 74 -3 167 15 168 -4 191 -3 192 -1 193 13 200 11 202 8 203 12 206 -6
screen+switch:193 6
screen+through:193 5
screen+too:202 7 203 4 206 -4
screen+use:193 7
screen+voic:167 22
screen_$:200 10
screen_bigger:200 10
screen_dark:203 15
screen_is:202 9 203 4 206 -5
screen_light:202 16
screen_reader:167 15 193 17
screw:10 -2 31 -4 92 12 206 -4
screw&up&:92 9
screw+up:92 8 206 -3
screw_up:92 12 206 -4
search:26 -2 36 15 40 -4 206 -4
search_for:36 16 206 -4
season:206 6
second:7 -2 9 -8 18 -3 54 -4 100 20 103 16 127 -4 206 -3
second+som:103 5
second+ther:100 7
second_$:103 14
second_do:100 7
second_is:100 6
second_left:100 16
seem:0 5
seem+she:206 5
seem_exactly:0 5
seem_no:206 5
seem_quite:0 5
seen:206 5
seen+you:206 7
seen_bill:206 7
send:0 5 1 10 2 -5 3 -3 11 -4 12 -3 31 -2 43 26 53 -5 91 -4 97 -3 179 6 206 -13 207 10
send&:43 13
send&through&:43 5
send&yes&:0 3
send+through:43 8
send+yes:0 9
send_#code:207 9
send_$:43 13 179 5
send_guess:43 5
send_it:0 5 1 8 43 14 206 -7
send_this:1 13 43 6
sens:50 -3 53 5 56 8
sens+still:53 5
sens_$:56 6
sens_all:53 5
sensibl:53 4 207 -2
sensibl+still:53 4
sensibl_guess:53 4
separately:5 -3 6 -4 19 -3 25 -5 149 -1 181 22 191 -5
separately&:181 10
separately&theme&:181 7
separately+theme:181 9
separately_$:181 19
set:0 -3 8 -6 10 -2 11 5 14 -2 18 -8 21 -3 24 -3 25 -4 26 -4 31 -5 36 -4 38 -4 40 7 48 -6 55 -3 60 5 68 6 70 12 73 10 80 9 98 8 99 -3 101 -10 112 -1 114 9 115 7 147 15 150 -3 151 7 152 -3 158 -4 173 10 206 6
set&up&:147 6 173 10 206 -9
set&who&:80 4
set+spe:151 9
set+speech:151 5
set+tim:60 5 98 7
set+turn:11 4 70 12
set+up:11 8 114 11 147 20 173 12 206 -14
set+user:114 8
set+version:60 9
set+who:80 7
set+you:80 5 173 11 206 -9
set_#:80 14 206 -7
set_#th:40 9
set_alarm:206 11
set_clock:98 6 206 12
set_code:68 5
set_digit:40 12 70 9
set_guess:70 9
set_it:60 9 61 2 68 14 70 5
set_length:68 10 206 -4
set_my:73 3 80 5 115 11
set_position:40 11
set_rat:151 4 206 -3
set_rules:73 19
set_tim:98 6
set_turn:70 6
set_up:11 7 114 9 147 17 173 12 206 -12
set_your:151 6
setting:0 -6 7 -2 13 -4 14 -2 40 -3 42 -3 101 -2 112 -2 127 -4 173 33 190 15 205 22 206 -9
setting&:173 16 206 -5
setting+what:173 13 206 -4
setting_$:173 25 190 10 205 18 206 -7
settl:4 -3 25 -3 206 -4 207 9
settl_on:206 -4 207 9
setup:0 -3 2 -4 11 -5 25 -4 45 -2 90 -2 147 32 179 -4 206 -4
setup&:147 12
setup_$:147 18
setup_again:147 14
she:0 -4 17 -5 28 -4 53 -2 148 -4 206 24 207 13
she&:206 13
she&start&theme&:206 4
she&when&:206 3
she&wher&:206 7
she&who&:206 4
she&wors&:206 3
she+soon:206 5
she+start:206 5
she+theme:206 4
she+ther:206 5
she+thought:206 4
she+tim:206 8
she+tru:206 3
she+way:206 11
she+when:206 3
she+wher:206 7
she+who:206 6
she+why:206 9
she+wors:206 4
she+you:206 12
she_$:206 8
she_ask:206 6
she_can:206 15
she_com:206 6
she_go:206 5
she_grew:206 5
she_had:206 5
she_hear:206 5
she_is:206 8
she_lik:206 6
she_make:206 9
she_might:206 3
she_mov:206 2
she_remember:206 5
she_seem:206 5
she_start:206 8
she_tell:207 12
she_think:206 -9 207 9
she_want:206 -10 207 10
she_was:206 6
she_will:206 5
sho:150 -3 206 9
sho&:206 8
sho+what:206 4
sho_$:206 3
sho_on:206 8
shop:206 5
shop+tim:206 5
shop+what:206 4
shop_open:206 5
should:0 -11 2 -6 3 -1 4 -3 6 9 9 -4 11 -2 14 4 17 -3 18 13 23 9 25 -5 26 -5 28 -7 37 -3 38 -2 40 14 46 -4 48 -7 49 -8 53 -3 55 13 57 15 58 -3 80 -5 88 -2 91 -3 100 -5 128 5 150 -6 192 -3 206 4 207 7
should_do:206 -3 207 7
should_game:128 8 206 -1
should_guess:18 8
should_have:40 12 206 -5
should_i:6 11 14 10 18 7 55 13 57 18 206 -9
should_is:40 13 206 14
should_it:18 9 23 15 206 -6
should_my:18 3
should_tak:206 7
should_you:55 16 128 9 206 -6
shout:1 -9 3 -9 13 -6 99 -3 153 28 172 -2 206 -9
shout&:153 3
shout&stop&:153 9
shout+stop:153 16
shout+you:153 9 206 -4
shout_$:153 20 206 -7
shout_at:153 5
show:1 -4 2 -10 3 -2 4 -2 5 -4 6 5 7 9 9 -3 11 -10 12 -2 13 13 14 -3 17 -5 19 9 24 -2 25 13 27 -3 45 -2 50 4 55 -3 57 -3 58 15 79 13 81 11 88 -5 90 -2 91 -3 101 -2 102 -4 107 11 112 15 117 6 127 7 128 -6 129 14 131 10 138 -3 141 -4 142 -3 146 27 148 -2 157 -8 163 3 168 -4 169 5 173 7 188 7 192 -2 198 8 200 14 207 11
show_$:7 12 117 9 146 24 198 14 206 5 207 4
show_all:25 14 112 16 206 -5
show_board:25 11
show_colour:37 3
show_difficulty:58 9
show_digit:19 20 37 6
show_for:207 6
show_friend:206 3
show_game:58 15
show_high:117 8
show_how:206 -3 207 10
show_i:10 13 25 5 26 7 28 2 50 4 58 12 79 15 107 9 117 4 127 5 129 15 173 7
show_it:200 18 206 -3
show_key:131 19 206 -4
show_keyboard:131 9
show_leaderboard:117 9
show_level:58 8
show_microphone:188 13
show_my:127 15 173 7
show_note:50 6
show_of:6 16 206 -5
show_player:112 20 206 -1
show_profil:112 12
show_save:107 17
show_scor:117 7
show_screen:200 6
show_speaker:169 14
show_strategy:81 22 206 -2
show_text:200 5
show_theme:25 7
show_ther:206 6
show_this:25 9 200 15 206 11
show_up:20 6
show_user:112 13
show_variant:58 7
show_voic:163 11
show_what:207 17
show_why:0 12 206 -3
show_you:13 26 79 21 206 12
show_your:6 9
shower:206 7
shower_$:206 5
shut:3 17 12 -3 13 16 128 -2 147 -3 153 -3 206 6
shut&:3 11
shut&up&:3 9 206 -3
shut&window&:206 2
shut+up:3 15 206 -5
shut+you:206 12
shut_curtain:206 8
shut_door:206 12
shut_down:13 19 206 -9
shut_it:3 17
shut_up:3 13 206 -5
sid:25 -4 39 -3 80 23 205 -3 206 5
sid&swap&:80 12
sid&switch&:80 6
sid+swap:80 12
sid+switch:80 10
sid_$:80 19 206 4
sinc:0 6 2 -5 4 -6 5 -2 10 -1 11 -5 12 6 13 -3 14 -11 17 4 19 7 21 2 22 -3 23 -5 24 -2 27 -3 28 3 30 -5 32 -3 39 -3 40 6 42 -6 43 -4 47 -4 49 -9 50 -4 53 -6 55 -5 58 -5 60 10 63 -3 64 -6 65 -3 71 -2 72 -3 74 -6 76 -3 77 4 79 3 80 -10 82 3 88 -8 89 -2 91 5 92 -2 93 -4 95 3 97 -6 103 -2 105 3 106 -3 107 -3 110 -2 122 3 126 -5 127 5 128 -4 129 -2 130 5 131 3 135 3 136 -3 138 -2 143 4 144 -3 146 -4 148 -7 150 -7 153 -3 154 -4 155 1 156 -3 157 8 159 -4 161 -3 162 -4 168 -3 169 -4 174 -3 175 3 176 3 177 -3 181 -2 185 -3 190 -5 191 7 196 5 197 4 198 -3 200 -5 201 -3 202 -3 203 4
sinc_#code:206 18
sing:206 10
sing&song&:206 9
sing+song:206 9
sing_song:206 7
singl:2 -6 74 -3 76 21 90 10 91 -4 112 -3 114 -3 206 3
singl+small:206 4
singl+you:90 11
singl_chance:206 5
singl_player:76 22
singl_thing:90 8
sit:4 6 5 -3 6 6 8 8 9 -4 10 -2 12 -2 13 -20 14 -5 16 5 17 5 19 -5 21 -4 23 -3 24 6 26 -3 28 4 30 -4 36 -2 38 3 42 2 47 5 48 5 49 -2 50 -3 59 -5 64 -6 68 -3 70 3 71 -4 72 -5 73 -4 80 -5 84 7 88 9 90 -2 92 -2 93 -7 95 4 101 -9 103 -2 105 4 107 -3 110 4 111 3 112 -3 117 7 120 -3 122 -4 123 -4 126 -3 128 -4 129 -3 135 3 143 5 149 -3 152 -3 153 3 156 9 157 -3 163 -2 164 3 167 2 168 -5 173 5 174 -6 175 -2 177 -3 188 -3 192 2 193 -5 194 4 206 -7 207 -4
sit_last:48 12
siz:14 -3 18 12 23 -5 55 -2 128 -5 200 9 201 12 206 -6
siz&:18 14 206 -8
siz+text:200 13 201 10 206 -3
siz+what:18 16 206 -5
siz_$:18 10 200 3 201 13 206 -7
siz_of:18 9
skip:0 -4 1 -4 2 -9 3 -2 10 -4 11 -3 12 34 31 -5 43 -3 45 -2 88 -5 91 -6 147 -2 190 -3 206 -9
skip&:12 15
skip_$:12 7
skip_about:12 3
skip_it:12 19 206 -3
skip_question:12 9
skip_this:12 13
sleep:0 -12 1 -6 3 -5 4 9 5 -3 6 4 8 -4 9 9 10 -2 11 -7 12 -2 13 -3 17 -4 18 6 19 -5 21 -4 23 -3 24 -2 25 -5 26 -3 27 -3 28 -1 30 3 32 -4 34 -3 40 -4 42 5 43 2 45 -4 46 -4 47 -3 48 5 49 -4 50 -3 53 -3 54 -4 55 -5 58 -4 59 -3 61 5 62 -3 63 -2 65 4 67 -3 68 1 79 4 83 5 88 -6 90 -3 93 -5 94 2 95 -3 100 -3 101 4 102 -3 105 -4 112 -3 113 -3 114 -3 117 -3 127 -4 128 -6 129 -3 144 2 148 -4 149 5 150 -5 152 -3 153 6 157 -3 158 -4 168 -2 169 -2 170 3 173 4 174 31 177 -5 179 -4 190 -2 191 -3 193 -4 200 -2 207 -4
sleep&:174 11
sleep+som:206 7
sleep_$:174 13 206 4
sleep_for:174 13
sleep_mod:174 15 206 -3
slow:0 -5 1 -2 2 -4 3 -4 7 -5 13 -3 24 -2 60 -2 91 -4 101 -4 149 28 150 25 152 -7 153 -9 159 -3 161 -6 163 -5 168 -7 191 -4 206 -8
slow&:149 17 206 -5
slow&small&:149 5
slow&small&speech&:149 5
slow&small&talk&:149 7
slow&speech&:149 8
slow&tak&:149 7
slow&talk&:149 10 206 -1
slow&talk&too&:150 5
slow&too&:150 7
slow&voic&:149 4 150 9
slow&voic&way&:150 5
slow+small:149 15
slow+speech:149 18 206 -3
slow+tak:149 9
slow+talk:149 3 150 9 206 -1
slow+too:150 10
slow+voic:149 7 150 14 206 -4
slow+way:150 10 206 -3
slow+you:150 12 206 -8
slow_$:149 16 150 27 206 -7
slow_down:149 14 206 -4
slow_speech:149 16 206 -3
slow_voic:149 15
slow_your:149 9
slower:0 -3 2 -2 7 -3 149 32 150 -3 152 -3 159 -3 191 -2 206 -4
slower&:149 13
slower+talk:149 9
slower+voic:149 11
slower_$:149 24 206 -3
small:0 -4 6 -4 7 -3 10 -2 55 9 60 -1 101 10 102 -5 103 8 149 7 150 8 152 12 153 10 174 -2 200 15 201 -2 202 -2 206 -5
small&sound&turn&up&:152 5
small&spe&up&:150 9
small&text&too&:200 7
small&too&:200 9 206 -2
small&too&word&:200 7
small&turn&up&:152 7
small+sound:152 4 153 8
small+spe:150 10
small+speech:149 8
small+tak:101 12
small+talk:149 6 152 4 153 6
small+text:200 12 206 -4
small+tim:101 3 103 7 206 -1
small+too:200 19 206 -6
small+turn:152 9 153 8 206 -3
small+up:150 6 152 9
small+voic:149 5 152 3
small+word:200 10
small+you:55 7 206 -6
small_$:55 5 149 7 150 5 200 14 206 -6
small_break:101 6
small_breather:101 9
small_extra:103 6
small_fast:150 14
small_faster:150 4
small_hint:55 13 206 -5
small_iced:206 5
small_less:150 7
small_louder:152 8
small_mor:103 8 149 8 206 -1
small_quieter:153 6
small_rest:101 11
small_singl:206 4
small_slow:149 15
small_to:200 11
smaller:71 -2 88 -3 153 -1 200 -9 201 27 206 -6
smaller&text&:201 9
smaller+text:201 19 206 -7
smaller+word:201 9
smaller_$:201 16
smaller_text:201 16
smallest:19 13
smallest+what:19 12
smallest_digit:19 13
solo:11 -7 13 -3 59 -2 74 -5 76 21 191 -2
solo_$:76 14
som:0 4 1 11 2 -3 3 -3 6 9 7 -3 11 -5 17 -2 23 -4 24 -2 28 -3 32 -12 36 -2 40 -3 46 2 54 4 55 4 62 5 80 -3 88 4 90 7 97 5 98 5 99 -3 100 -3 101 -4 103 7 135 3 140 3 148 -3 149 -3 174 -4 182 3 186 4 191 10 206 6 207 -2
som+tea:206 5
som+tim:1 13 103 6 206 -6
som+water:206 4
som+you:206 9
som_another:1 11 206 -3
som_bag:206 4
som_bread:206 8
som_extra:103 7 206 -2
som_glass:206 5
som_help:6 15 206 -5
som_hint:55 9 206 -7
som_kind:55 5
som_money:206 6
som_mor:103 11 206 -3
som_music:206 8
som_sleep:206 5
som_tea:206 5
som_water:206 4
somebody:206 16
somebody&:206 13
somebody+theme:206 6
somebody_give:206 8
somebody_knew:206 6
somehow:206 6
somehow_$:206 2
someth:0 -3 5 14 7 -8 28 -3 54 -1 55 12 60 13 61 7 76 -3 115 7 191 -3 206 2
someth_$:55 11
someth_another:5 10
someth_by:206 8
someth_easier:60 4
someth_easy:60 12
someth_els:5 10 115 11
someth_hard:61 8
someth_less:60 5
someth_mor:61 4
somewher:21 8 46 -12 47 14 48 -4 89 6 206 -5
somewher+ther:21 10 206 -5
somewher+use:47 6
somewher_$:21 5 47 10 206 -4
somewher_els:89 8
song:102 -3 206 18
song&:206 5
song_$:206 19
soon:13 6 206 5
soon&:13 5
soon+you:13 6 206 -3
soon_$:206 5
soon_for:13 6 206 -3
sooner:6 -3 57 17 206 -4
sooner&:57 5
sooner_$:57 13
sorry:0 4 1 -5 2 7 4 14 6 -5 8 -2 10 -9 12 2 14 7 16 -3 17 -6 19 -4 22 -4 23 -4 24 15 28 -7 31 -3 32 -3 35 -3 36 -3 37 -3 38 -2 41 -2 42 -5 43 -6 44 -3 45 -4 46 -6 48 -3 49 -4 51 -3 53 -9 55 3 59 -3 61 -3 62 -3 63 -3 64 -4 65 -3 68 -4 69 6 70 -3 71 -4 73 4 75 -3 79 -5 81 -3 88 -11 89 -5 90 -4 91 5 92 -4 94 -3 97 3 98 -3 101 6 102 -2 104 3 106 -2 107 3 108 -4 110 -3 111 -3 112 -4 114 6 115 -3 117 10 118 -3 124 -3 125 -3 126 -5 127 -5 128 -3 129 -3 130 -3 134 -3 138 -3 141 -3 144 -3 145 -3 149 -2 151 -3 152 -4 153 6 155 -3 159 -5 160 -2 163 5 164 -3 165 -3 168 3 169 5 173 -3 174 -4 175 -4 177 11 179 -3 180 -4 183 -3 184 3 185 -3 186 -3 187 -4 188 -3 189 -3 191 -7 193 -3 194 6 196 -4 197 -3 198 -3 201 -3 206 -8
sorry_#code:206 -1 207 8
sorry_#th:40 7 206 -4
sorry_$:4 20 206 -6
sorry_last:40 12 206 -5
sorry_what:2 24
sort:6 7 17 -3 28 -3 58 8 171 -2
sort+type:6 4
sort+what:6 6 58 7
sort+you:58 6
sort_of:6 6 58 9
sound:0 6 3 -6 13 -8 17 -2 128 -6 130 23 150 -3 153 3 154 16 155 22 162 23 196 26 197 24 206 -10
sound&:130 12 196 9 206 -4
sound&stop&:197 9
sound&switch&:196 11
sound&turn&:196 13
sound&turn&up&:152 3 154 6
sound&use&:162 10
sound+speech:162 8
sound+stop:197 17
sound+switch:196 18 197 13 206 -5
sound+through:130 13
sound+too:154 12 155 7 206 -4
sound+turn:152 10 153 5 154 6 155 7 196 18 197 13 206 -11
sound+up:152 13 154 14 206 -6
sound+use:162 18
sound+what:130 21 206 -3
sound+word:162 10
sound_$:130 19 152 9 153 7 154 3 162 12 196 10 197 19 206 -4
sound_about:0 6
sound_back:196 12
sound_down:155 17 206 -4
sound_effect:154 9 155 12 196 7 197 12 206 -3
sound_exactly:0 5
sound_for:130 13 162 14 206 -6
sound_good:0 8
sound_instead:162 9
sound_is:154 10 155 15
sound_it:153 11
sound_louder:154 19
sound_mean:130 17
sound_off:197 25 206 -2
sound_okay:0 5
sound_on:196 29 206 -5
sound_only:162 14
sound_quieter:155 19
sound_small:152 5
sound_up:154 21 206 -4
spe:25 -5 31 -3 91 -4 149 15 150 21 151 13 152 -5 153 -5 155 -2 206 -10 207 -8
spe&talk&turn&up&:150 6
spe&up&:150 12
spe&up&voic&:150 8
spe+speech:149 6 150 8 151 5
spe+talk:149 7 150 6 151 5
spe+turn:149 9 150 10
spe+up:150 25 206 -5
spe+voic:150 11
spe_$:149 14 150 7
spe_at:151 6
spe_it:150 13
spe_speech:150 4
spe_thing:150 9
spe_to:151 15 206 -8
spe_up:150 9 206 -4
spe_voic:150 9
speaker:0 -3 6 -4 12 -3 19 -7 20 -3 24 -8 36 -2 169 38 170 26 189 -3 191 -2 206 -9
speaker&:169 19
speaker&switch&:169 14
speaker&ther&:169 10
speaker&use&:169 13
speaker+switch:169 17 170 15 206 -6
speaker+ther:169 15
speaker+through:169 10
speaker+use:169 16 170 17
speaker+what:169 14 206 -3
speaker_#:170 21
speaker_$:169 25 170 15 206 -7
speaker_digit:170 13
speaker_is:169 18 206 -3
speech:0 -4 3 7 6 -6 11 -4 13 -4 24 -3 55 -3 59 -5 64 -2 74 -5 76 -5 101 -2 132 -3 133 -6 134 -3 135 -3 138 -5 142 -3 143 -3 144 22 145 -3 146 -4 149 13 150 6 151 6 152 -3 159 6 160 16 161 7 162 5 185 7 191 14 192 11 206 -7 207 -4
speech&stop&:3 12
speech&use&usual&:160 3
speech+stop:3 9
speech+stronger:185 7
speech+turn:149 4 150 3
speech+type:192 5
speech+up:150 7
speech+use:160 9 191 2 206 -2
speech+usual:160 12
speech_$:3 11 144 16 149 4 159 9 160 13 162 5 191 12
speech_down:149 7
speech_pac:149 5 150 4
speech_rat:149 10 150 5 151 4
speech_recognition:185 6
speech_small:149 5
speech_spe:149 3 150 6 151 5
spell:2 -2 13 -3 46 -2 91 -4 158 34 206 -6
spell&:158 22
spell+you:158 24 206 -7
spell_$:158 16 206 -1
spell_code:158 7
spell_it:158 26 206 -6
spell_nam:158 7
spell_out:158 14
spell_this:158 16 206 -4
sphinx:19 -4 186 28
sphinx&use&:186 15
sphinx+use:186 26
sphinx_$:186 19
spin:207 7
spin_$:207 6
standard:0 -2 11 -11 13 -2 59 30 102 -2 113 -3 117 -7 118 26 119 -6 120 -7 121 -4 122 -4 123 -5 124 -5 125 -4 126 -4 128 -4 129 -1 206 -8
standard&:59 7
standard+switch:59 6
standard_#:59 14
standard_$:59 19 118 18 206 -3
standard_game:59 16
start:0 -5 1 -3 2 -8 6 -2 11 15 14 5 19 9 21 -3 26 -7 27 12 28 -3 35 9 38 4 39 -4 40 5 45 13 46 -12 47 -4 48 15 49 9 52 8 56 -2 59 -2 63 6 65 7 66 3 67 5 74 9 76 -4 80 -2 88 -4 98 9 99 -3 101 -2 128 -3 129 4 140 -2 145 -2 148 -3 175 12 177 -3 181 -2 206 10 207 -3
start&:11 11 14 7 27 9 206 -3
start&they&:206 6
start&tim&:206 8
start&tutorial&:129 10
start&wher&:14 7 206 -2
start+start:11 7
start+theme:206 7
start+ther:48 16 49 4 206 -5
start+they:206 6
start+tim:206 7
start+tutorial:129 14
start+uniqu:65 15
start+use:35 1 38 2
start+version:64 4
start+war:206 4
start+what:27 11 35 17 206 7
start+wher:14 10 206 -2
start+work:206 -2
start_#:74 10
start_$:11 15 14 11 35 5 38 6 40 7 48 11 49 7 206 6
start_again:11 8 206 11
start_all:11 6
start_at:19 11 206 -2
start_bull:66 6
start_by:206 16
start_clock:98 15 102 14 206 -4
start_colour:64 9
start_digit:63 7 67 8
start_draft:45 12
start_easier:60 7
start_far:35 11
start_from:11 9 19 7 38 6 41 13 206 -4
start_game:11 23 206 -5
start_guess:67 7
start_in:48 12 49 12
start_listen:175 23 206 -3
start_match:74 17 206 -5
start_mor:61 3
start_mov:27 10
start_my:45 15 52 17
start_new:206 5
start_nothing:206 6
start_of:27 10
start_on:48 7 49 12 206 -4
start_over:11 16 206 -5
start_position:35 6
start_theme:206 8
start_this:45 15
start_to:206 6
start_tutorial:129 11
start_uniqu:65 12
start_with:27 12 40 8 48 16 49 4 63 9 206 -7
statistic:0 -9 8 9 10 -2 73 -3 127 33 206 -6
statistic&:127 18
statistic+what:127 6
statistic_$:127 21 206 -3
statistic_rules:8 8
status:6 -2 9 25
status&:9 21
status_$:9 20
steer:17 -2 55 6
steer_i:55 4
step:12 13 13 -4 26 -4 31 10 32 15 102 -4 190 -6 206 -2
step+up:31 12
step_$:12 10
step_back:31 11
step_down:32 4
step_forward:32 7
step_on:32 15
step_up:31 9
stick:40 12 48 -5 49 -8 207 3
stick_#:40 15
stick_with:206 -4 207 7
still:0 -2 2 -2 9 6 19 -2 25 -3 37 8 46 -3 53 18 54 5 75 -3 97 -4 145 -2 148 16 177 -2 206 -7 207 -8
still&ther&:148 3 206 -3
still&work&:148 5
still+test:37 4
still+ther:9 3 54 7 148 7 206 -3
still+tim:9 6
still+what:37 9
still+work:53 5
still+worth:53 5
still+you:148 11 206 -4
still_$:9 6 54 -3
still_awak:148 4
still_fit:53 5
still_guess:9 6
still_have:37 8
still_hear:148 7
still_is:53 8 54 6
still_left:37 6
still_listen:148 8
still_make:53 5
still_match:53 8
still_option:53 3
still_rules:53 5
still_sensibl:53 4
still_ther:148 10 206 -3
still_will:54 4
still_worth:53 5
stood:206 10
stood+you:206 9
stood_back:206 6
stood_to:206 6
stop:0 -9 1 -2 2 -4 3 25 4 -2 6 -3 7 -2 10 -2 12 -2 13 19 22 -2 25 -3 76 11 88 -2 98 -4 99 13 100 -2 101 7 102 -3 130 -4 131 -3 140 -3 144 -3 148 -3 153 8 171 -3 172 12 174 9 175 -3 177 -5 178 -2 179 -5 180 10 183 8 191 -3 196 -2 197 13 198 -7 199 9
stop&:3 21 13 19 206 -4
stop&talk&:3 6
stop&ther&:3 3 13 6
stop&tim&:99 9
stop&type&:172 6
stop&yes&:3 8
stop+stop:3 13
stop+talk:3 8 183 9
stop+text:172 16
stop+ther:13 12
stop+tim:99 14 101 5 180 10 206 -3
stop+type:172 10
stop+use:199 14
stop+what:172 10
stop+when:183 10
stop+whil:183 7
stop+yes:3 6
stop+you:3 8 183 15 206 -5
stop_$:3 19 13 22 206 -4
stop_ask:180 5
stop_check:180 10
stop_clock:99 14 101 11
stop_confirm:180 13
stop_echo:172 10
stop_fight:206 8
stop_for:13 5
stop_go:3 7
stop_her:13 17
stop_it:3 12
stop_listen:174 16 183 12
stop_match:76 8
stop_my:76 9 206 -2
stop_play:13 15
stop_program:13 10
stop_shout:153 18
stop_sound:197 19
stop_speech:3 10
stop_stop:3 17
stop_talk:3 10
stop_tell:3 9 172 19
stop_ther:3 7 13 8
stop_think:3 15
stop_this:3 6 76 12
stop_tim:99 17 101 3
stop_use:199 14
story:25 17 35 -3 42 -6 206 11
story&:25 6 206 10
story_$:206 16
story_far:25 17 206 -8
straight:12 17 13 -6 102 -2 148 -2
straight_to:12 20 206 -4
strang:206 6
strang+year:206 5
strang_dark:206 6
strang_year:206 5
strategy:0 -6 6 -3 13 -3 14 -3 30 -5 55 -2 81 31 82 17 83 17 84 14 85 15 86 17 87 8 88 -2 148 -3 206 -8
strategy&:81 14
strategy&ther&:81 9
strategy&use&:81 4
strategy+ther:81 16
strategy+use:81 7
strategy+what:81 15
strategy+you:81 18 206 -8
strategy_$:81 23 206 -4
strategy_best:82 26
strategy_brut:87 13
strategy_do:81 12
strategy_entropy:84 20
strategy_genetic:85 21 206 -2
strategy_is:81 15
strategy_knuth:83 24 206 -3
strategy_random:86 20
streak:5 -1 43 -4 127 10 206 -5
streak&:127 7
streak+what:127 9 206 -4
streak_$:127 9
stronger:185 21 206 -6
stronger+use:185 12
stronger_hear:185 12
stronger_model:185 13
stronger_recogniser:185 10 206 -2
stronger_speech:185 6
stuck:0 -7 13 -5 14 -5 55 20 206 -6
stuck&:55 17
stuck&totally&:55 6
stuck+totally:55 7
stuck_$:55 21 206 -7
student:206 7
student+tom:206 5
student_$:206 6
submit:0 -4 1 12 10 -3 43 23 47 -2 53 -7 97 -4 99 -2 190 -3 206 -7 207 10
submit&:43 19 206 -2
submit_#code:207 10
submit_$:43 14
submit_code:43 11 206 -3
submit_it:1 12 206 -3
submit_this:43 16
successful:23 -3 28 -5 30 9
successful+what:30 11
successful_#:30 8
successful_row:30 8
sugar:206 11
sugar_$:206 11
sum:22 8 28 -2 206 -4
sum+up:22 8 206 -4
sum+what:22 8 206 -3
sum_up:22 7
sunny:0 -2 102 -2 149 -1 206 15
sunny&:206 10
sunny_$:206 11
sur:0 5 1 -6 2 4 4 11 5 -5 6 6 7 -5 8 -3 9 -6 10 -6 11 8 13 -8 14 -11 16 -5 17 -4 18 3 20 3 21 -4 24 9 26 -4 28 4 31 4 32 -4 37 -4 41 -3 42 -4 47 6 48 8 49 -10 51 3 55 -6 56 -4 60 -2 68 -3 79 3 80 -5 85 4 91 -5 92 -4 93 5 97 -6 99 -2 102 -3 105 -4 106 -3 108 -4 109 2 110 4 111 -3 112 -5 113 -4 115 -3 122 5 127 -3 138 5 142 2 148 9 149 -1 152 -2 153 6 158 -3 159 -5 160 3 161 -3 168 5 172 3 173 7 174 -5 175 -3 177 -6 180 3 185 -2 188 4 190 -2 191 -6 193 -5 194 -1 202 -4
sur&:0 16 206 4
sur+ther:206 -2
sur+what:0 -7 22 3
sur+when:180 6
sur+work:22 6 206 -3
sur+you:180 8 206 -4
sur_code:207 9
sur_do:0 12
sur_game:128 16 206 -2
sur_how:128 4 206 4
sur_i:0 12
sur_it:0 16
sur_let:0 13
sur_this:0 8 207 7
surpris:14 -5 206 12
surpris&:206 11
surpris+what:206 12
surpris_$:206 13
surrender:2 -4 4 -3 10 29 13 -4 102 -2 128 -6 206 -5
surrender&:10 16
surrender_$:10 11 206 -3
surrender_on:10 13
surrender_this:10 17 206 -2
swap:4 -3 35 -7 39 23 40 10 41 -3 46 -6 47 -3 48 -7 49 -4 68 -4 80 17 206 -5
swap+turn:39 8
swap_#:39 12 40 11 206 -6
swap_#th:39 10 40 9
swap_$:39 6
swap_around:39 5
swap_last:39 12
swap_middl:39 8
swap_position:39 9 80 8
swap_rol:80 13
swap_sid:80 11
swap_turn:39 4
switch:0 -6 12 -2 13 5 24 -6 26 -3 39 13 40 7 41 -3 46 -3 48 -8 49 -3 59 9 61 -3 62 4 64 6 65 3 66 3 67 5 68 3 76 -2 80 8 98 5 112 12 113 5 148 -8 163 8 164 4 168 -8 169 10 170 3 176 3 177 -3 178 -4 181 -5 188 9 189 8 191 4 192 7 193 5 194 5 195 5 196 6 202 3 203 3 206 8
switch&telly&up&:206 5
switch&theme&whit&:202 5
switch&type&:192 4
switch&user&:112 10
switch&voic&:163 7 191 8
switch+talk:176 11
switch+telly:206 6
switch+theme:202 7 203 5
switch+toughest:62 7
switch+turn:39 12
switch+tv:206 5
switch+type:192 13
switch+uniqu:65 12 206 -1
switch+up:206 11
switch+user:112 12
switch+version:63 5 64 4
switch+voic:163 14 164 10 191 12 206 -3
switch+whit:202 9
switch_#:39 14 40 11 206 -7
switch_#th:39 8 40 -3
switch_$:39 9
switch_audio:169 8
switch_back:59 6
switch_clock:98 10 99 5
switch_down:206 8
switch_input:188 7
switch_kettl:206 10
switch_last:39 5 40 8
switch_light:206 11
switch_microphone:188 16 194 5 195 6 206 -5
switch_middl:39 10
switch_my:169 8 188 11 194 4
switch_off:13 15 195 11 197 6
switch_on:98 11 194 18 196 12 206 7
switch_oven:206 7
switch_player:112 16
switch_position:39 3 80 10
switch_profil:112 15
switch_rol:80 9
switch_sid:80 11 206 -3
switch_sound:196 15 197 10 206 -4
switch_speaker:169 16
switch_telly:206 5
switch_to:59 6 60 7 62 9 63 4 64 7 65 8 66 3 67 7 68 5 74 8 113 9 163 -7 164 8 170 10 176 5 189 13 191 8 192 10 193 7 202 9 203 5 204 5 206 -8
switch_up:206 9
switch_user:112 12
switch_voic:163 15
system:163 -5 164 -5 165 27 168 -16 191 -4
system&voic&:165 16
system+voic:165 30
system_voic:165 33
t:206 8
t+z:206 4
t_$:206 7
t_d:206 4
ta:0 -4 13 14 14 -2 24 25 55 -2 174 -2 206 -4
ta&:13 12 24 9
ta+ta:13 21
ta+you:24 11
ta_$:13 4 24 13
ta_bunch:24 11
ta_for:13 8
ta_ta:13 17
ta_this:24 11
ta_you:24 8
tabl:46 -2 117 14 206 15
tabl+who:117 8 206 -5
tabl_#:206 16
tabl_$:117 13
tak:2 -5 3 -3 4 10 5 7 6 -2 9 -6 10 -3 12 -6 13 -7 14 -2 21 5 24 -4 28 -6 40 -4 42 -4 44 7 45 -3 46 4 48 -4 50 -3 51 5 53 -3 60 3 61 -2 63 5 64 -4 67 -4 71 -2 80 -7 88 10 90 -2 91 -7 99 5 101 6 102 -4 103 -2 112 -3 117 -2 120 4 128 -8 129 4 134 3 136 3 148 -3 149 13 150 -4 152 -3 153 -3 160 6 161 -3 168 5 174 10 175 5 177 -3 183 11 190 -3 191 -3 206 6
tak&tim&:149 8 206 -4
tak&turn&:183 15
tak+text:44 10
tak+than:206 8
tak+through:129 9
tak+tim:149 14 206 -5
tak+turn:183 17
tak_#:46 12
tak_away:44 6
tak_back:5 11 44 6 51 10 206 -3
tak_brief:101 6
tak_call:174 6 206 -2
tak_clock:99 5
tak_fast:101 9
tak_game:206 9
tak_guess:88 14 206 -1
tak_i:129 8
tak_it:149 12
tak_liv:206 6
tak_mor:206 8
tak_nap:174 15 206 -6
tak_next:88 5
tak_note:136 8
tak_off:44 6 99 5
tak_small:101 12
tak_this:5 14 206 -4
tak_turn:183 19
tak_your:149 15 206 -6
taken:206 8
taken+you:206 5
taken_my:206 5
talk:0 -7 1 4 2 -5 3 15 4 -2 6 5 7 -2 9 -3 10 4 11 -5 12 -3 13 -8 14 -3 17 -3 23 -3 25 -4 26 5 27 -3 28 -3 41 3 43 -3 45 6 48 -4 49 -4 51 -5 68 -3 74 -3 80 -3 88 -4 90 4 91 -2 97 -2 101 -3 105 -3 149 10 150 13 151 5 152 8 160 12 161 10 168 5 170 3 176 10 177 -4 178 6 183 4 184 4 190 -3 191 18 194 4 206 -4 207 -4
talk&:6 9 191 21
talk&use&:191 6
talk+through:57 9
talk+too:149 4 150 5 161 9
talk+turn:150 6 176 4 178 11
talk+up:150 10 206 -7
talk+use:176 10 191 6
talk+voic:149 17
talk+way:149 6
talk+when:183 10
talk+whil:183 9
talk+word:151 3
talk+you:3 4 6 2 149 10 150 -4 161 7 183 11 184 8 206 -4
talk_$:3 16 161 8 176 11 178 9 183 7 191 17 206 -4
talk_any:3 8
talk_at:151 13
talk_far:150 8
talk_fast:149 12
talk_faster:150 8
talk_i:57 9 206 6
talk_less:161 9
talk_louder:152 14
talk_much:149 5 150 9 152 4 153 7
talk_normally:160 20
talk_over:184 13 206 -2
talk_pac:149 6
talk_quieter:153 6
talk_rat:149 5 150 7 151 5
talk_slow:149 7 150 7
talk_slower:149 5
talk_small:149 6 152 4 153 6
talk_spe:149 7 150 7
talk_to:6 11 174 10 191 4 206 -3
talk_too:150 -3 161 9
talk_way:149 5
tap:149 -2 153 -5 206 7
tap+turn:206 8
tap_$:206 8
tea:206 16
tea&:206 5
tea+what:206 9
tea+you:206 6
tea_$:206 6
tea_with:206 6
team:206 8
team_play:206 10
tell:0 -4 1 -6 2 8 3 8 4 -2 5 9 6 8 7 17 11 -7 14 -4 21 -4 24 5 25 9 26 8 27 6 28 7 35 5 36 -3 38 -3 40 -3 42 9 43 -2 44 -2 48 -2 50 6 52 -3 53 -3 56 -4 57 -2 58 5 64 3 68 -6 74 -3 80 -2 91 -3 98 -3 99 -2 100 5 101 -2 102 -5 117 5 148 -2 149 11 150 8 151 6 152 5 153 4 158 4 159 6 160 5 161 9 171 5 172 6 177 5 191 14 192 -3 200 5
tell_#:15 3 16 4
tell_#code:5 16 206 -12 207 9
tell_#th:27 11 35 18
tell_$:2 10 3 21 5 10 6 10 7 18 28 9 50 6 100 7 183 11 191 21 200 3 206 6
tell_again:2 15 206 -3
tell_all:6 6 25 21 159 15 172 11 182 7 206 -4
tell_any:3 10 206 -1
tell_at:151 22
tell_back:25 4 28 11 50 11
tell_befor:28 17 156 16 206 -6
tell_best:117 8
tell_board:25 17
tell_clock:100 14
tell_code:42 4
tell_digit:161 15 181 10
tell_draft:42 6
tell_earlier:156 12 206 -3
tell_earliest:27 14
tell_far:25 12 149 10
tell_fast:149 11 150 12 206 -3
tell_faster:150 11
tell_for:206 13
tell_guess:31 15
tell_her:6 18
tell_i:6 5 8 4 10 8 19 4 22 7 23 5 25 3 26 7 27 7 29 5 35 2 37 4 50 7 55 4 58 7 88 8 107 4 112 10 127 7 128 6 131 8 136 4 137 9 140 5 141 7 161 7 173 5
tell_in:25 9 26 10
tell_instruction:128 12
tell_is:15 4 206 -3
tell_it:2 3 42 16 149 8 150 9 153 9 158 14 181 -4 182 7 191 8 200 12 207 14
tell_key:171 12 172 19 206 -7
tell_last:2 4 28 8 29 6
tell_leader:117 6
tell_leaderboard:117 16 206 -5
tell_less:150 12 161 17 206 -3
tell_louder:152 12
tell_mor:7 18 150 9 206 -5
tell_much:149 7 150 -4 152 8 153 8
tell_my:6 3 27 9 29 10 30 10 42 11 50 8 107 9 127 12 173 4 206 4
tell_next:32 20
tell_no:206 8
tell_normally:160 24 206 -4
tell_note:50 12
tell_of:6 9
tell_option:6 14
tell_out:26 13 28 7 191 6
tell_position:35 16
tell_previously:28 9
tell_question:2 8
tell_quieter:153 10
tell_rest:7 21
tell_row:26 12 31 8 32 6
tell_rules:8 15
tell_save:107 18
tell_scor:161 16
tell_screen:200 10 206 -1
tell_slow:150 13
tell_slower:149 10
tell_small:150 15 152 6
tell_someth:5 13
tell_text:171 10 206 -2
tell_theme:25 7 181 8
tell_thing:31 8 32 11 159 19
tell_this:5 13 25 9 42 13 158 13 200 12 206 -5
tell_tim:100 8 206 -3
tell_to:6 7 191 10 206 8 207 8
tell_too:161 13
tell_until:25 4
tell_up:25 -3 152 21 206 13
tell_way:149 8 150 3
tell_well:15 3
tell_what:2 19 171 13 172 16
tell_wrong:92 8
tell_you:5 10 79 12 92 10
tell_your:2 22
telly:206 13
telly&turn&up&:206 5
telly+turn:206 8
telly+up:206 8
telly_$:206 7
telly_up:206 9
temperatur:206 9
temperatur&today&:206 3
temperatur+today:206 4
temperatur+tomorrow:206 4
temperatur+what:206 4
temperatur_lik:206 6
temperatur_today:206 4
test:0 -3 19 -4 23 -3 37 8 50 -3 148 32 194 -3 206 -6
test&:148 19
test+test:148 16
test+what:37 6
test_$:37 4 148 25
test_far:37 7
test_microphone:148 13
test_my:148 6 206 -4
test_test:148 19
text:2 -3 3 -5 4 -2 5 -5 6 -3 13 -5 25 -3 44 13 51 -9 102 -5 157 -5 158 11 171 5 172 9 200 22 201 22 206 9 207 -5
text&tomorrow&:206 4
text&type&whil&:171 4
text+text:158 13 206 -3
text+tomorrow:206 5
text+too:200 5 201 6 206 -3
text+type:171 12
text+undo:44 8
text+whil:171 4
text_$:44 15 158 9 172 6 200 15 201 12 206 -3
text_as:171 7
text_by:158 11 206 -3
text_doctor:206 6
text_friend:206 13
text_i:206 12
text_is:200 7 201 6 206 -5
text_siz:200 12 201 7 206 -3
text_smaller:201 7
text_whil:171 5
than:0 -6 1 -6 2 -5 3 8 4 5 6 5 10 -3 12 -3 13 -10 19 4 20 3 23 2 24 -3 25 -4 28 -5 35 5 40 7 43 -3 46 -6 54 -2 55 -3 61 -14 65 4 68 3 78 3 80 -3 90 -3 91 -5 98 6 99 -3 101 -2 107 4 122 3 126 -4 127 -5 128 -5 141 3 148 -2 153 -4 158 5 160 6 168 -3 174 5 177 6 187 3 190 -3 191 -5 193 4 199 3 200 -2
than+up:20 5
than+use:20 5 40 4
than_#:40 8
than_onc:20 7
than_this:206 10
thanks:0 -5 1 7 2 -2 3 -2 4 -2 6 -4 10 -3 13 -4 14 -7 19 -4 21 6 24 36 25 -5 28 -4 31 -2 36 -4 40 3 41 2 55 -5 58 -4 72 -3 76 4 79 -4 80 -8 91 -4 99 4 101 -2 108 3 128 -2 144 2 148 -4 150 -3 153 -2 154 3 161 -2 174 -3 192 6 196 6 206 -9 207 3
thanks_$:24 11
thanks_bunch:24 5
thanks_for:24 9 206 -2
thanks_lot:24 14
thanks_much:24 15
thanks_this:24 13
thanks_you:24 24 206 -8
their:25 4
theme:0 -3 2 -6 6 -5 10 -2 11 -3 13 -3 16 -4 17 4 19 -3 21 11 25 14 36 7 40 -5 46 -10 47 11 48 -4 55 -3 57 -2 74 -5 82 -4 89 -3 90 11 93 -3 101 -3 177 -4 181 8 202 16 203 17 204 8 206 5
theme&:25 10
theme&turn&whit&:202 6
theme&use&whit&:202 7
theme+theme:90 2
theme+they:206 3
theme+through:25 10
theme+turn:202 9 203 7 206 -5
theme+use:202 12 203 9 204 8
theme+what:17 8 36 11 206 3
theme+whit:202 14
theme+you:90 14 206 -12
theme_#:181 6 206 -4
theme_$:21 6 25 7 36 9 47 9 202 14 203 14 204 9 206 3
theme_again:25 14
theme_all:25 6 90 11
theme_cam:206 13
theme_digit:90 4
theme_is:91 10
theme_onc:206 8
theme_separately:181 10
theme_this:25 5
theme_was:17 10 206 -2
then:0 -9 1 9 2 -11 3 8 7 5 9 -2 10 5 11 5 12 6 13 -4 14 4 15 -4 17 -5 24 9 25 -3 28 7 31 -2 35 -3 36 -3 41 -3 42 -3 43 -4 44 -3 47 -2 48 -3 53 -5 54 -3 56 -4 59 4 60 -3 61 4 66 5 67 -4 74 -5 79 -4 80 -1 81 6 82 -3 88 18 89 -5 92 -5 93 -3 97 -6 100 3 101 -3 102 -3 106 -3 107 -3 117 -5 118 -4 122 -8 126 3 127 3 129 -3 130 -3 145 -5 146 4 148 7 150 3 151 -3 157 6 158 -3 159 -3 164 4 168 -6 169 4 170 -4 173 -2 174 -2 175 -10 177 -27 178 -8 180 -4 183 -5 188 -2 190 4 191 -3 192 5 206 7 207 -3
then_company:206 6
then_they:206 8
ther:1 -2 3 7 4 6 6 7 7 13 11 -4 17 -3 19 6 20 8 21 7 40 -6 46 4 47 9 49 3 54 4 58 5 72 4 74 3 81 4 89 3 90 10 101 -2 129 5 131 3 148 11 163 6 169 6 188 4 206 7
ther&:6 10 148 3
ther&turn&tutorial&:129 7
ther&tutorial&:129 9
ther&voic&:163 10
ther&when&:206 6
ther&who&:112 8
ther&word&:6 8
ther+ther:46 -3 47 12
ther+tim:90 6 206 10
ther+touch:37 7
ther+turn:9 9 129 4
ther+tutorial:129 14
ther+type:58 2
ther+use:37 5
ther+variant:58 4
ther+voic:163 15
ther+way:206 13
ther+what:6 7 7 7 19 12 58 9 81 12 107 5 112 5 131 7 163 9 169 12 188 9 206 -8
ther+when:206 14
ther+who:112 6 206 7
ther+word:6 10
ther+write:46 6 47 11 206 -6
ther+wrong:89 6
ther+year:206 4
ther+you:3 3 148 11 206 -10
ther_#:21 30 206 -11
ther_$:3 7 4 16 6 10 9 -3 13 3 19 6 58 8 81 10 90 5 112 7 131 3 148 14 163 7 169 6 188 7 206 -5
ther_any:9 12 20 6 21 18 56 3 206 -11
ther_anyth:7 5
ther_but:89 2
ther_by:206 8
ther_colour:37 2
ther_digit:37 10 206 -4
ther_duplicate:20 11 206 -2
ther_for:47 3 206 -2
ther_game:148 8 206 -3
ther_have:47 16 206 -7
ther_in:18 9 206 16
ther_is:46 11 47 13 48 10 49 5 72 12 74 5 89 7 90 14 206 7
ther_left:9 4 54 -4 100 4
ther_many:9 7
ther_mistake:56 6
ther_mor:7 23 206 -8
ther_must:47 5
ther_possible:54 1
ther_repeat:20 13
ther_repetition:20 11 206 -4
ther_save:107 6
ther_still:54 5
ther_to:19 4 100 6
ther_tutorial:129 14 206 -4
ther_was:206 11
they:2 -6 11 -2 20 8 23 -2 25 -2 28 -3 31 -2 41 -12 91 6 156 -1 190 -2 206 29 207 -4
they&:206 11
they&tru&:206 5
they+tru:206 5
they+uniqu:20 4
they+up:206 7
they+what:206 12
they+wonder:206 6
they_all:20 15 206 -7
they_can:206 5
they_change:206 6
they_eat:206 4
they_had:206 10
they_have:206 9
they_hear:206 6
they_is:91 10 206 -9
they_lik:206 9
they_might:206 3
they_mov:206 3
they_should:206 3
they_show:206 3
they_start:206 7
they_tell:206 11
they_want:206 6
they_will:206 12
thing:0 -4 1 7 2 -5 3 -2 4 -3 5 -6 6 6 7 -9 9 -3 10 6 11 5 12 -2 13 -3 14 -4 15 -9 17 11 19 -3 20 -3 21 -2 23 -3 26 7 27 -3 28 8 30 8 31 11 32 11 34 -3 37 7 40 5 41 11 42 -3 43 10 44 -3 46 -4 47 -3 48 5 51 4 53 -3 57 -6 58 -3 60 6 61 5 64 7 80 5 88 9 90 4 91 7 101 -3 117 -2 128 -3 148 7 156 6 159 9 190 -3 206 -6 207 3
thing_#:40 8
thing_$:0 9 1 7 2 8 10 9 11 7 26 3 28 -3 32 8 41 13 45 7 51 10 55 11 61 10 64 14 88 7 91 9 206 4 207 -3
thing_after:32 16
thing_again:26 9 28 11 41 5 206 -5
thing_and:40 4
thing_anyway:43 10
thing_as:48 11
thing_befor:31 26 156 10
thing_brief:161 9
thing_but:40 7
thing_can:6 13 206 -5
thing_do:28 10 37 7
thing_far:30 6
thing_get:30 5
thing_had:17 4 30 13 37 7
thing_have:37 10
thing_i:26 11 28 19 206 -7
thing_into:40 2
thing_is:6 15 17 17 37 9 40 -3 48 9 49 10 206 -5
thing_mor:2 13 159 15 161 4 206 -2
thing_next:60 2
thing_on:148 15
thing_right:90 10
thing_scor:28 -3 30 6
thing_should:40 12 206 -3
thing_this:25 8 80 6 206 -8
thing_through:43 10
thing_up:150 9
thing_was:17 8 40 11 206 4
thing_who:80 13 206 -4
thing_will:48 5
thing_with:39 4 40 4
thing_work:148 11 206 -4
thing_wrong:92 12
think:0 -6 2 -4 5 -1 6 -4 9 -2 11 -2 17 -5 20 -5 24 -3 28 -3 32 4 36 -3 37 -2 42 -3 45 -3 46 3 57 -3 62 -2 63 -3 67 5 68 -4 80 4 88 -2 89 3 93 -3 97 -3 101 10 102 -5 105 -3 112 5 114 2 148 5 155 -2 159 4 161 4 168 7 177 10 183 3 191 -3 195 4 207 4
think_$:0 7 4 3
think_about:4 6 101 12 206 -2
think_answer:206 -4 207 9
think_code:207 17
think_he:206 6
think_i:10 9 92 9
think_it:207 22
think_of:11 22 23 10 80 20 97 16 206 -11
think_this:206 -7 207 -4
think_to:14 13 206 -6 207 5
think_what:55 11 206 7
think_you:206 13
this:1 4 8 3 12 5 14 -3 17 4 22 -3 25 4 28 -3 43 6 45 5 51 3 55 -1 91 4 100 -3 157 3 158 3 181 -3 190 6
this_#:47 4 48 13 49 10
this_#code:206 -5 207 14
this_#th:48 9
this_$:0 5 1 7 2 4 3 10 5 6 6 8 8 10 9 8 10 12 11 5 12 11 13 -8 15 2 25 14 31 4 43 15 45 15 51 12 57 11 105 3 156 10 158 10 190 21 200 10 206 12
this_again:2 15 11 12 25 14 40 12
this_answer:207 13
this_anyway:206 9
this_as:110 6 206 2
this_back:5 6 42 18 206 9
this_befor:206 -10
this_by:2 6 206 -6
this_clock:102 6
this_correctly:0 8
this_digit:5 11 45 16 90 15 158 13
this_do:12 16 206 -6
this_draft:45 6
this_even:53 6 206 -2
this_film:206 8
this_for:101 7 206 -7
this_game:10 18 13 17 25 12 57 4 60 4 102 15 105 18 128 15 206 -10
this_go:5 9 206 -6 207 3
this_good:17 29 206 -8
this_guess:5 11 45 11 55 5
this_had:17 6
this_have:206 14
this_help:24 18 206 -3
this_i:25 3 37 6
this_is:1 12 3 4 5 5 13 5 17 -3 24 10 43 8 53 4 60 -1 61 -5 89 7 90 11 91 17 115 5 128 -2 150 5 152 7 153 9 206 -1
this_it:47 11 53 4 207 7
this_last:17 7 44 12 48 10 51 7 57 8 206 -4
this_later:105 11
this_match:76 17 206 -3
this_mean:17 18 206 -5
this_might:206 11
this_mov:57 7
this_my:9 19 206 -3
this_no:46 12 206 4
this_nois:130 18 206 -5
this_note:51 21 52 20 206 -4
this_off:43 10
this_onc:2 13
this_out:158 9
this_past:2 6
this_play:128 7
this_position:105 7
this_possibly:53 6
this_previous:28 7
this_program:13 15
this_progress:105 6
this_result:17 10
this_right:0 14 206 -5
this_save:106 13
this_scor:17 7 92 13 206 5
this_seem:0 7
this_song:206 12
this_sound:0 9 130 19 206 -5
this_spell:158 10 206 -1
this_step:12 12
this_talk:3 7
this_text:158 8
this_ther:46 4 47 8 206 -5
this_thing:1 12 2 11 10 15 31 14 32 5 43 18 55 12 148 15 206 -7
this_through:43 8
this_tim:10 7 64 12 80 17 90 10 206 -13 207 12
this_to:110 14 207 12
this_tomorrow:105 11
this_turn:5 6 206 -4 207 10
this_under:106 7
this_voic:163 4
this_was:5 14 24 15 60 -5 61 5 206 6
this_way:190 11 206 4
this_will:0 4 1 4
this_with:106 7
this_work:0 12 128 5
this_wrong:1 8 92 18 206 -3
this_yet:1 10
this_you:2 5
thought:0 -6 1 -2 2 -3 4 -7 5 -1 7 3 10 -5 11 -5 12 -11 17 -3 18 -3 20 -4 22 -3 24 -4 25 8 26 -13 27 -5 28 -6 31 -3 32 -4 35 2 38 -3 40 -6 43 -4 44 -2 45 7 53 10 55 -7 58 -4 60 -2 61 -12 62 5 74 2 76 -4 77 -3 80 -4 88 5 89 -3 90 10 91 -6 97 6 98 10 99 -3 100 -3 101 -14 102 6 103 -3 105 -3 107 3 111 -4 117 -3 120 3 121 -5 122 4 126 -4 127 -6 128 4 138 -3 140 2 147 5 152 -2 153 -3 155 3 156 -3 158 -2 160 6 161 -3 164 -3 168 -3 171 3 174 9 175 -3 179 -3 181 -3 190 -3 191 8 193 3 196 -4 198 -5 199 7 201 3 202 5 203 -5 207 -10
thought_it:206 3
thought_she:206 4
through:0 -4 1 -3 2 6 11 -5 12 -3 13 -4 25 9 26 -3 35 10 43 14 48 -5 49 -3 50 8 52 -4 57 8 80 -3 88 -3 129 8 130 9 147 3 149 -2 169 12 206 -5
through&use&:43 6
through+use:43 5
through+walk:57 6 129 9
through+what:25 8
through_#th:35 7
through_$:43 15
through_all:25 8
through_exampl:129 8
through_game:129 12
through_last:57 6
through_my:50 6 169 4
through_note:50 8
through_open:147 6
through_past:25 5
through_play:57 9
through_position:35 10
through_screen:193 3
through_sound:130 13 206 -4
through_speaker:169 11
through_theme:25 10
through_this:2 13 57 6
throw:10 8 45 9 52 10 55 10 136 -3 206 -4
throw&towel&:10 8 206 -1
throw+towel:10 9 206 -4
throw_away:45 11 52 10
throw_i:55 9
throw_in:10 12 206 -5
tidy:206 6
tidy_your:206 9
tim:0 -3 1 10 2 5 3 -2 7 -3 11 -7 14 -3 19 -3 24 -3 41 3 46 -3 48 -3 49 -3 54 -4 55 -2 60 5 61 4 64 4 68 -6 80 7 88 -7 98 18 99 15 100 15 101 11 103 14 104 18 127 4 149 5 159 -4 178 5 179 4 180 4 181 9 206 13
tim&:98 17 100 18
tim&tomorrow&:206 2
tim&tutorial&:206 6
tim&up&wak&:175 9
tim&win&:10 8
tim+tomorrow:206 3
tim+tutorial:206 7
tim+up:80 6 175 6 206 -4
tim+use:9 7 36 7
tim+version:61 3
tim+wak:175 7
tim+what:2 -5 26 10 206 18
tim+win:10 8 127 7
tim+without:99 11
tim+work:80 9 206 -1
tim+wrong:92 4
tim+you:10 9 80 8 179 2
tim_#:104 16 206 5
tim_$:1 7 2 8 10 5 41 5 60 7 61 6 64 6 80 8 90 4 100 17 103 16 105 5 128 3 149 11 178 5 180 9 181 9 206 6 207 6
tim_ask:179 12 206 -2
tim_but:39 5
tim_can:9 12
tim_check:179 9
tim_do:127 11 206 15
tim_far:9 11
tim_for:101 17 206 -5
tim_game:98 20 206 -4
tim_had:9 4 36 6
tim_have:9 -7 36 7 127 8 206 12
tim_her:206 5
tim_i:98 16 99 20 100 8 206 -7
tim_is:206 16
tim_left:100 14 206 6
tim_lik:206 2
tim_limit:98 13 99 16 206 -6
tim_longer:104 17 206 -7
tim_mayb:1 11 206 9
tim_mean:206 9
tim_mod:98 17
tim_only:40 1
tim_out:101 16
tim_to:13 16 175 7 206 -7
tim_tomorrow:206 3
to:2 -4 4 4 6 -1 13 4 17 -3 32 3 98 -2 102 3 152 -3 157 3 159 4 163 -3 186 3 191 3
to_#:19 9 40 15 68 18 70 21 74 10 206 -11
to_#code:151 16 206 -7 207 9
to_#th:26 10 164 18 170 16 189 13 206 -4
to_$:0 23 1 4 25 6 110 13 206 -8
to_admit:10 6
to_another:163 11
to_answer:54 7
to_ask:6 -3 206 -5
to_beach:206 3
to_bed:13 8
to_beginner:60 9
to_best:27 15 204 7
to_better:204 4
to_black:203 10
to_break:79 7
to_bull:66 8
to_carry:102 13
to_change:92 12 115 5 206 -3
to_choose:19 3 69 8 80 11
to_cinema:206 4
to_classic:59 12
to_clock:102 10 103 14 206 -3
to_colour:64 18 206 -3
to_com:105 10 206 -8
to_confirm:180 14
to_continu:102 3 105 12
to_crack:54 7 79 6
to_customis:73 7
to_cut:184 10
to_dash:13 15
to_day:202 8
to_default:59 6
to_digit:63 19
to_do:14 19 80 11 206 -5
to_drink:206 7
to_earlier:107 8
to_easier:60 11
to_end:13 9 105 9
to_enter:115 7
to_expert:62 5
to_fil:110 21 206 -2
to_find:80 7 206 -9
to_friend:174 9 206 -11
to_game:12 23 66 4 106 7 108 9 206 -4
to_get:206 9
to_give:10 15 18 8 182 7 206 -5
to_go:9 -4 13 22 100 9 206 11
to_guess:37 13 55 18 67 14 80 21 206 -5 207 11
to_hard:61 10
to_harder:61 6
to_hardest:62 10
to_have:129 10 206 4
to_head:74 13
to_hear:7 14 79 10
to_hid:80 10
to_him:206 3
to_himself:206 4
to_i:0 9 8 13 25 1 42 5 174 12 206 -7
to_interrupt:184 12 206 -3
to_is:47 5 48 4 80 -1 206 -5
to_it:105 9 128 6 206 11
to_keyboard:192 17
to_kid:60 5
to_know:23 6 206 -3
to_light:202 11
to_listen:79 11
to_london:206 8
to_make:73 12 80 14 206 -7
to_medium:59 6
to_messag:156 8
to_microphone:189 17
to_mor:61 4 204 4
to_my:102 11 103 9 106 9 107 5 169 3
to_new:60 3 61 4
to_next:32 18
to_normal:160 8
to_old:107 4
to_ordinary:59 11
to_park:206 3
to_pause:206 8
to_play:11 12 13 11 74 13 76 12 128 9 192 3 193 3 206 -13
to_player:113 24
to_profil:113 21
to_push:176 8
to_quit:13 14 206 9
to_reader:193 17
to_regular:59 4
to_repeat:206 19
to_right:92 7
to_run:13 16
to_save:106 6 108 11
to_school:206 4
to_screen:193 12
to_set:73 7 80 10 115 6 206 -6
to_shout:153 11 206 -4
to_show:79 7 200 5 206 15
to_sleep:174 10
to_speaker:169 8 170 10
to_standard:59 7
to_start:27 11 206 10
to_stop:13 24 206 -4
to_surrender:10 12 206 -4
to_tak:174 5 206 -7
to_talk:174 8 176 16 178 11 184 4 191 12 206 -7
to_tell:6 9 181 13 182 8 191 20 200 5 206 4
to_test:37 5
to_think:101 17 206 -12
to_this:6 9 105 7 128 5 206 -2
to_throw:10 6
to_tim:103 11 206 -4
to_toilet:206 9
to_toughest:62 7
to_turn:26 6
to_type:6 5 18 7 192 21
to_uniqu:65 17
to_use:37 12 191 6 192 6 206 -8
to_usual:160 9
to_voic:164 10 191 22 206 -4
to_wak:175 7
to_walk:206 6
to_what:156 4 206 -8
to_whit:202 9
to_win:54 8
to_with:63 6
to_work:80 11 206 12
to_you:6 16 79 10 191 21
to_zoo:206 6
today:0 -2 1 11 13 13 25 -4 75 -3 117 -2 127 -3 128 -3 206 11
today&:13 9 206 -5
today+what:206 12
today_$:1 11 13 13
together:4 -2 182 10
together_$:182 9
toilet:206 5
tom:206 14
tom&:206 4
tom_was:206 9
tom_will:206 7
tomorrow:0 -3 13 -6 25 -2 80 -2 102 -5 105 17 128 -3 206 12 207 -4
tomorrow+use:206 5
tomorrow+work:206 6
tomorrow_$:105 15 206 12
tonight:0 -3 13 14 91 -4 206 -3
tonight_$:13 13 206 -2
too:0 -9 3 -5 4 -5 5 -3 7 5 9 -6 10 -2 11 6 12 -3 14 -5 18 -6 21 -2 24 -7 28 -2 30 4 41 5 45 -3 46 -4 47 -2 48 -3 53 -3 54 -2 57 3 60 10 61 10 76 -4 80 -4 88 -4 90 -2 91 -5 97 -3 101 2 115 4 119 -3 128 -2 130 5 132 3 148 -3 152 -1 153 6 154 5 155 4 158 -2 160 5 161 4 162 -5 168 10 190 -3 191 -4 195 3 200 8 201 10 202 11 203 10 207 5
too+voic:206 -4
too+volum:153 4
too+way:60 9 149 3 150 6 153 7
too+word:200 8 201 6 206 -4
too+you:149 -1 150 7 153 5 161 15 206 -13
too_$:74 10
too_big:201 20 206 -10
too_dark:202 25 206 -5
too_easy:61 28
too_fast:149 23
too_hard:60 32 206 -7
too_lat:206 17
too_light:203 25 206 -9
too_loud:153 13 155 15
too_low:152 9 206 -4
too_much:161 6 206 -4
too_quiet:152 16 154 15 206 -5
too_slow:150 23
too_small:200 18 206 -3
took:206 7
took_her:206 7
total:2 -7 49 -4 70 9 75 -3 90 11 127 8
total+what:127 8
total_$:70 7
total_miss:90 13
totally:0 21 5 -3 14 10 55 8 206 -4
totally&:0 13
totally_$:0 12
totally_lost:14 16
totally_stuck:55 5
touch:19 -2 37 13 64 -3 90 -2
touch+what:37 5
touch_$:37 9
touch_far:37 5
touch_yet:37 2
toughest:59 -2 62 18 64 -2 203 -3
toughest_level:62 17
toughest_mod:62 15
towel:10 7 206 -1
towel_$:10 9 206 -1
town:206 5
town+walk:206 5
town+week:206 5
town_$:206 6
town_last:206 5
traffic:128 -3 206 10
traffic&:206 7
traffic+what:206 4
traffic_lik:206 9
traffic_outsid:206 6
trial:0 -6 4 -2 11 -1 102 -3 129 21 206 -6
trial&:129 12
trial&turn&:129 5
trial+turn:129 2
trial_$:129 17
trial_game:129 4
trial_turn:129 6
tripl:206 5
tripl_chance:206 5
tru:0 23 28 -1
tru&:0 17 206 -2
tru+wonder:206 3
tru_$:0 14 206 6
turn:0 -3 2 -3 9 17 11 8 14 14 26 10 28 3 39 3 40 6 42 -2 68 -1 70 7 72 7 80 12 88 7 98 6 101 -2 128 -2 129 6 148 -4 152 4 153 5 154 7 155 4 176 -2 178 4 183 9 191 -5 194 7 195 3 196 8 198 5 202 4 203 5 206 3
turn&:9 6 14 13 88 13 206 -11
turn&up&volum&:152 3
turn&up&warm&:129 5
turn&whos&:14 4
turn+tutorial:129 13
turn+tv:206 13
turn+up:11 3 61 12 150 9 152 13 154 12 206 4
turn+use:9 2 53 5
turn+voic:153 5
turn+volum:152 3 153 5
turn+warm:129 7
turn+way:39 7 80 15
turn+what:9 15 26 -2 206 -5
turn+whit:202 12
turn+whos:14 16
turn+without:53 2
turn+you:153 9
turn_#:26 16 40 21 206 -6
turn_#th:40 9
turn_$:9 10 11 16 14 8 28 6 39 9 70 8 80 5 88 9 129 13 183 7 206 -12 207 8
turn_again:25 6 26 5 206 -1
turn_back:5 9 25 8 206 -2
turn_clock:98 10 99 12 206 -4
turn_cu:154 11 155 15 206 -5
turn_digit:9 11 26 13
turn_down:149 15 153 11 206 9
turn_far:25 5
turn_game:70 5 206 -1
turn_heat:206 8
turn_is:9 13 14 11 206 -5
turn_it:152 7 153 9 206 -6
turn_kettl:206 8
turn_last:39 4 40 11
turn_left:9 13 206 -5
turn_light:206 10
turn_microphone:194 12 195 5
turn_music:206 5
turn_my:194 9 195 7
turn_off:13 13 71 13 99 5 172 10 178 11 195 7 197 5 199 11 206 9
turn_on:72 13 98 10 171 11 176 10 194 10 196 12 198 11 202 10 203 8 204 6 206 4
turn_oven:206 8
turn_radio:206 8
turn_sound:154 16 155 13 196 13 197 9 206 -8
turn_telly:206 9
turn_to:70 16 80 25 206 -4
turn_tv:206 6
turn_up:61 13 150 17 152 17 206 -7
turn_voic:153 8
turn_you:13 11 153 13 206 -10
tutorial:0 -5 11 -4 13 -5 21 -3 129 34
tutorial&:129 24 206 -4
tutorial+what:206 7
tutorial_$:129 23
tutorial_game:129 14
tutorial_run:129 3
tutorial_turn:129 8
tv:80 -2 149 -3 153 -5 206 16
tv+up:206 8
tv_$:206 10
tv_down:206 3
type:0 -4 1 -3 2 -5 3 -3 6 8 7 -3 13 -4 14 -13 18 5 19 -6 22 -10 23 -4 24 -3 25 -6 28 9 42 3 45 6 50 -4 55 -5 57 -3 58 7 59 -2 74 -6 79 8 80 -3 91 -3 127 -4 128 -2 171 12 172 11 191 -5 192 28 193 -2 202 -2 206 -6
type&:6 11 28 15 42 7 192 14 206 -3
type&whil&:171 10
type+type:171 19
type+use:192 5
type+variant:58 2
type+version:58 4
type+what:6 12 28 11 42 5 45 6 58 5 171 9 172 12
type+when:171 12
type+whil:171 13
type+you:6 -4 58 4 79 11 206 -3
type_$:6 8 18 7 28 9 45 3 58 6 171 12 172 10 192 19 206 -5
type_as:171 13
type_far:42 9
type_her:6 9
type_instead:192 8
type_mod:192 10
type_of:58 11
type_to:6 9
type_when:171 5
type_whil:171 10
type_with:192 5
type_you:79 14
under:105 -6 106 10
under_nam:106 7
understand:0 -7 1 -9 2 10 5 -5 6 12 10 -4 12 -3 13 -8 14 -4 15 5 16 5 17 9 26 -1 28 -7 57 -5 74 -4 92 -4 99 -3 128 6 149 11 185 13 200 -4 206 -10
understand&:6 7
understand+what:6 12 206 -3
understand+word:6 5
understand+you:6 9 149 8 185 14 206 -7
understand_$:6 20 149 14 206 -6
understand_black:15 8
understand_feedback:17 10
understand_how:128 2
understand_i:185 17
understand_last:17 5
understand_misplac:16 8
understand_my:17 9
understand_result:17 4
understand_scor:17 12
understand_this:2 7 128 6
understand_well:15 7
understand_with:149 8
understand_you:2 11 149 6 206 -3
undo:0 -4 1 -4 2 -5 5 18 6 -3 9 -2 12 -3 14 -3 22 -4 28 -15 41 -7 43 -4 44 12 45 -2 46 -2 51 26 80 -3 88 -2 91 -3 206 -7
undo&:51 23 206 -2
undo+what:51 10
undo_$:51 15
undo_guess:5 11
undo_it:51 16
undo_last:5 9 44 5 51 11
undo_my:5 14
undo_note:51 5
undo_this:44 12 51 18 206 -3
undo_what:51 15 206 -2
uniqu:0 -3 11 -4 13 -3 19 -2 20 11 48 -2 58 -2 60 -2 62 -2 65 35 74 -4 79 -3 117 -3 118 -3 119 -4 120 -4 121 -3 122 -3 123 -3 124 27 126 -3 206 -8
uniqu&:65 22
uniqu_#:65 19
uniqu_$:20 8 65 17 124 23 206 -4
uniqu_game:65 21 206 -6
uniqu_mod:65 12
unmut:148 -2 174 -2 188 -5 191 -2 194 21 195 -4
unmut_microphone:194 18
unsur:179 -2 180 14 206 -7
unsur+when:180 12 206 -2
unsur+you:180 9 206 -3
unsur_$:180 10 206 -4
until:22 -4 25 10 28 -6
until+what:25 10
until_$:25 9
untim:0 -4 2 -2 14 -2 24 -6 99 34 206 -12
untim&:99 18
untim_$:99 26 206 -4
untried:0 -4 13 -3 19 -11 37 32 64 -7 74 -2 102 -2 206 -4
untried&:37 9
untried+use:37 3
untried+what:37 11
untried_$:37 17
untried_colour:37 10
untried_digit:37 23
untried_to:37 4
up:1 -4 2 -5 3 6 4 -3 6 -2 7 -2 9 -3 10 6 12 -2 13 -8 14 -3 19 5 20 5 24 -4 25 6 26 -3 28 -3 31 15 32 -4 40 -3 44 4 46 -3 55 -3 61 7 80 7 88 -4 91 -2 92 13 101 -3 112 -2 114 6 128 -3 147 11 148 -3 150 13 152 20 153 -4 154 11 155 -5 158 -3 173 8 175 8 196 -4 206 9
up&:0 10 10 18 25 4 152 8
up&volum&:152 9
up&wak&:175 7
up+user:114 7
up+voic:150 8
up+volum:152 9
up+wak:175 18 206 -6
up+warm:129 11
up+what:22 6 25 9
up+whil:206 9
up+you:149 7 173 9 206 13
up_#:11 11 31 4 44 8
up_$:3 5 10 12 25 8 31 12 92 7 147 8 149 4 150 10 152 6 154 17 173 9 175 10 206 7
up_again:20 6 147 9 206 -5
up_another:114 7
up_answer:80 5
up_code:80 12
up_difficulty:61 12 206 -4
up_digit:80 8
up_for:0 15 206 -11
up_game:129 8
up_i:206 9
up_kettl:206 9
up_mor:20 5
up_my:206 -8
up_new:11 8
up_on:10 12 206 -8
up_pac:150 10 206 -2
up_profil:114 9
up_radio:206 3
up_row:31 15
up_scor:92 10
up_small:150 6 152 9
up_sound:152 15
up_speech:150 8
up_talk:150 7
up_this:10 9
up_to:19 12 25 10 206 11
up_turn:129 7
up_tv:206 11
up_volum:152 6
up_what:22 7 206 -3
up_with:80 7 149 6
up_you:149 5
up_your:150 13 206 -3
upgrad:185 12
upgrad_your:185 13
use:0 -4 6 3 14 -4 19 7 26 -8 28 -3 30 -4 37 6 38 7 41 3 43 7 46 -1 47 7 64 5 68 5 82 13 83 12 84 12 85 8 86 8 87 4 88 -3 127 -3 128 -3 160 8 162 7 164 6 168 -4 169 5 170 3 176 2 185 9 186 10 189 3 191 9 192 5 193 5 198 3 203 4 204 3 206 -6
use&:6 10 43 11
use&usual&word&:160 7
use&voic&:191 11
use&voic&woman&:163 7
use&voiceover&:193 7
use&whisper&:185 10
use+usual:160 13 206 -1
use+voic:163 11 164 19 191 12
use+voiceover:193 8
use+what:8 4 35 10 36 4 37 4 81 6 131 10 163 7 206 -4
use+when:36 3
use+wher:36 3
use+whisper:185 16
use+whit:202 8
use+without:53 5
use+woman:163 6
use+word:160 8 162 4
use+year:206 3
use+yesterday:206 4
use+you:6 9 81 8 191 6 206 -8
use_#:1 6 19 19 36 11 40 8 46 4 47 6 68 12 69 4 206 -3
use_#code:207 6
use_#th:164 15 170 12 189 10
use_$:9 8 19 10 37 10 47 9 81 8 131 7 163 3
use_another:163 6 188 15
use_any:55 9
use_as:35 6
use_at:35 2
use_best:82 29 204 4
use_better:185 9 204 10
use_black:203 8
use_braill:198 14 199 7
use_brief:68 5
use_brut:87 14
use_colour:64 22
use_dark:203 10
use_day:202 7
use_digit:20 6 36 6
use_entropy:84 23 206 -1
use_for:35 7
use_genetic:85 24
use_guess:38 17
use_high:204 6
use_hint:55 10
use_in:35 5
use_jaw:193 5
use_key:192 3
use_keyboard:192 16 206 -2
use_knuth:83 24
use_light:202 6
use_mal:163 7
use_microphone:189 11 191 14
use_mor:20 5 204 5
use_my:38 13 41 15 43 6 169 9 188 5 191 15 193 2
use_narrator:193 7
use_normal:160 13 206 -2
use_note:136 11
use_orca:193 5
use_push:176 12
use_random:86 27
use_repeat:20 11
use_row:38 7
use_screen:193 5
use_sound:162 19
use_speaker:169 17 170 14
use_sphinx:186 28
use_stronger:185 11
use_this:1 -3 6 11 43 18
use_to:206 8
use_turn:53 5
use_type:192 5
use_usual:160 13 206 -1
use_voic:164 11 191 11
use_voiceover:193 8
use_whisper:185 16
use_whit:202 9
use_woman:163 8
use_yet:37 11 206 -3
use_you:6 14
user:11 -5 13 -3 25 -8 55 -2 58 -3 112 28 114 19 206 -7
user&:112 13
user_$:112 24 114 17 206 -5
usual:8 -5 59 8 73 -4 156 -3 160 19 206 -1
usual+word:160 9
usual_answer:160 12 206 -1
usual_rules:59 9
usual_speech:160 8
usual_word:160 12
v:206 5
v_h:206 5
variant:6 -5 10 -2 19 -3 25 -2 58 19 206 -3
variant&:58 14
variant+what:58 6
variant_$:58 15 206 -3
variant_is:58 4
verbos:7 -6 9 -2 159 16 161 17 206 -4
verbos_$:159 11 161 13
verify:25 -3 52 -3 53 14 56 12 97 -3 136 -3 206 -4 207 -6
verify+without:53 5
verify_#code:53 12
verify_if:53 5
verify_note:56 14 206 -2
version:0 -5 2 -3 6 -8 13 -3 14 -2 17 -2 37 -2 42 -5 55 -2 58 13 59 10 60 14 61 7 63 12 64 11 79 -2 81 -3 206 -7
version&:58 7
version+what:58 13
version+you:58 14 206 -4
version_$:59 10 60 6 61 9 63 11 64 10 206 -4
version_do:58 14
version_is:58 5
version_next:61 3
versus:74 12
versus_mod:74 15
voic:0 -6 1 -3 2 -4 3 4 4 -2 6 -2 10 -2 11 -3 12 -3 13 -4 19 -3 24 -2 40 -3 61 -2 80 -3 88 -3 101 -2 149 8 150 5 152 9 153 13 163 24 164 20 165 18 166 17 167 13 168 29 191 25 193 -3 206 -4
voic&:163 13 168 23 191 6
voic&write&:166 23
voic+way:149 -4 150 5
voic+what:163 19 206 -2
voic+woman:163 13
voic+write:166 30
voic+you:163 1 191 -4
voic_#:164 31 206 -2
voic_$:149 7 152 10 153 11 163 22 164 5 165 18 166 16 167 10 168 24 191 9 206 -6
voic_can:163 10
voic_control:191 11
voic_digit:164 15
voic_do:163 13
voic_down:149 6
voic_faster:150 14
voic_is:150 10 152 5 163 9 191 16 206 -8
voic_mod:191 15
voic_mor:153 5
voic_much:152 3
voic_option:191 8
voic_out:191 6
voic_over:193 14
voic_quieter:153 7
voic_slower:149 12
voic_small:152 5
voic_to:191 4
voic_up:150 11
voiceover:19 -3 193 18
voiceover&:193 17
voiceover_$:193 16
volum:0 -3 2 -5 7 -8 11 -3 13 -3 103 -3 149 -4 150 -3 152 29 153 22 159 -4 161 -3 206 -10
volum+way:153 4 206 -2
volum_$:152 18 153 17 206 -4
volum_down:153 10 206 -3
volum_is:152 9 153 3 206 -4
volum_up:152 8
w:206 6
w+y:206 5
w_h:206 7
wait:0 -6 1 -7 2 -6 4 26 6 -4 13 -3 14 11 19 -3 101 18 149 -6 153 -2 174 -2 206 -12
wait&:4 15 14 9 101 14 206 -6
wait+wait:4 10
wait+what:14 8 206 -5
wait+you:14 11 206 -8
wait_$:4 27 101 10 206 -3
wait_for:14 15 206 -7
wait_minute:4 -4 101 10
wait_wait:4 11
wak:0 -4 3 -2 11 -2 24 -4 150 -2 175 32 206 -9
wak&:175 14
wak_$:175 26 206 -6
wak_up:175 18 206 -6
wakey:175 23 206 -8
wakey&:175 14
wakey+wakey:175 27 206 -8
wakey_$:175 18 206 -4
wakey_wakey:175 21 206 -6
walk:57 4 129 9 206 9
walk+walk:206 8
walk+week:206 5
walk+yesterday:206 4
walk+you:206 5
walk_at:206 9
walk_dog:206 5
walk_for:206 7
walk_i:57 4 129 10
want:0 5 2 -4 3 -4 8 -3 10 -4 13 4 18 -3 19 -3 20 -5 24 -3 26 -2 40 -3 61 5 62 4 63 4 64 4 68 7 69 3 71 5 72 7 76 2 80 4 90 4 97 -3 98 4 101 8 102 -3 103 5 112 3 126 -5 127 -2 128 -3 133 4 144 -5 159 -3 163 2 168 -3 169 3 174 -2 184 3 191 4 203 3 206 6 207 7
want_#:1 7 68 15 69 16 70 14 206 5
want_#code:206 -5 207 15
want_$:0 12 14 7 18 6 206 -8
want_another:11 9 163 8
want_any:206 6
want_beginner:60 12
want_best:204 4
want_better:204 10
want_black:203 13
want_breather:101 6
want_brief:101 5 206 -2
want_chocolat:206 12
want_clock:98 13 99 15 206 -7
want_colour:64 18
want_dark:203 12
want_day:202 9 206 -4
want_digit:63 17
want_duplicate:71 10 72 13 206 -9
want_expert:62 13 206 -4
want_femal:163 4
want_hard:61 8
want_help:6 12 136 8 140 7 141 7 206 6
want_her:206 11
want_hint:55 9 206 -2
want_history:25 5
want_i:14 1
want_iced:206 4
want_it:60 11 61 4 206 2 207 14
want_keyboard:192 5
want_light:202 9
want_longer:68 3 103 18 206 -3
want_minute:101 14 206 -4
want_mor:61 7 204 12
want_most:62 7
want_my:25 10 206 -6
want_new:11 3 206 8
want_no:71 11
want_normal:59 15
want_only:69 3
want_ordinary:59 9
want_repeat:72 15
want_rest:101 15 206 -3
want_she:206 7
want_small:103 7
want_som:6 5 55 4 103 5 206 3
want_tim:98 3
want_to:0 7 1 -5 11 3 13 7 23 4 73 7 74 5 76 5 79 5 80 4 92 4 101 4 105 5 129 7 153 4 181 5 182 5 184 5 191 8 192 5 207 -3
want_toughest:62 14
want_type:192 15
want_with:63 5
want_woman:163 6
want_you:80 9 206 5
war:206 8
war_dy:206 5
war_had:206 6
war_start:206 4
warm:9 -3 13 -2 54 15 129 8 206 -5
warm&:54 10 206 -2
warm_$:54 14 206 -3
warm_up:129 9
warmer:54 14 206 -6
warmer&:54 7
warmer_$:54 11 206 -4
was:3 -2 9 -2 13 -3 14 -3 17 6 23 8 28 5 31 3 35 -4 37 -2 45 3 49 -3 55 -2 57 4 74 -2 88 3 89 -3 91 -4 93 2 97 5 99 4 107 -3 110 4 128 -3 148 4 149 -1 163 -3 164 2 168 6 195 3 206 4 207 -5
was_#:36 10 40 6 93 12 94 12 95 14 206 -3
was_#code:53 10 97 24
was_#th:27 11 206 9
was_$:23 30 30 8 36 8
was_actually:97 7
was_all:25 3 130 7 206 12
was_answer:23 9
was_beautiful:206 7
was_best:30 9
was_big:206 7
was_brief:206 10
was_code:23 11
was_fin:206 12
was_fun:24 14
was_good:206 11
was_guess:28 19
was_hard:206 13
was_he:206 5
was_helpful:24 6
was_her:206 13
was_his:206 8
was_i:14 18 30 12 57 27 206 -14
was_important:206 10
was_in:17 13 26 5 206 6
was_initial:27 7
was_is:206 7
was_it:17 14 23 14 206 6
was_last:28 4 29 10
was_mean:40 16 206 -7
was_mistake:92 10 206 -2
was_money:206 3
was_my:27 13 28 10 29 11 30 7 36 13 57 11 206 -11
was_mystery:206 8
was_non:96 15
was_not:2 15 5 14
was_nothing:96 13
was_on:26 7
was_open:27 7 206 -4
was_over:206 14
was_previous:29 7
was_question:2 15 206 -3
was_quit:206 -3
was_rain:206 7
was_real:206 7
was_right:17 8 23 3 28 6 206 14
was_rules:8 7
was_scor:26 11 28 11 206 -1
was_she:206 11
was_strang:206 8
was_student:206 8
was_thing:28 14 206 -5
was_think:97 6
was_this:2 26 17 17 57 12 130 5 206 8
was_too:60 -10 61 14 206 11
was_up:206 9
was_well:28 9
was_what:23 11 206 -6
was_wrong:51 15 92 9 206 14
was_you:2 5 23 8 206 -12
was_your:2 9 23 16 206 13
wash:206 10
wash+you:206 5
wash_your:206 11
watch:0 -3 1 -3 4 -9 9 -3 11 -4 12 -2 13 -4 46 -3 53 -2 54 -3 79 29 101 -7 128 -3 175 -6 200 -1 206 15
watch&:79 12 206 -3
watch+you:79 12 206 -2
watch_$:79 17
watch_out:206 14
watch_you:79 12 206 -2
water:206 12
water&:206 4
water+you:206 11
water_$:206 11
way:1 -3 2 -7 4 -3 5 4 6 -3 7 -3 11 -3 12 -5 13 -5 15 -9 18 -4 28 -3 39 4 43 -4 46 -4 47 -6 49 -2 53 5 58 -2 60 8 63 2 74 -3 76 -7 80 8 88 -3 89 11 90 8 91 -4 94 -6 101 7 111 7 117 -2 122 5 126 -7 128 -2 131 5 137 5 146 3 148 -4 150 5 152 11 153 9 158 -6 168 3 174 -4 177 -2 178 5 181 -9 183 2 190 9 191 -10 192 -4 206 5
way+you:149 9 153 4 206 -7
way_$:190 6 206 11
way_fast:149 10
way_her:206 15
way_loud:153 10
way_low:152 14 206 -6
way_off:90 14 206 -2
way_quiet:152 6 206 -2
way_slow:150 10 206 -2
way_too:60 8 149 4 153 6
way_turn:39 6 80 14
weather:128 -2 206 9
weather+what:206 7
weather_lik:206 5
weather_outsid:206 5
week:39 -4 46 -11 47 -5 48 -2 49 -2 89 -11 93 -3 206 18
week_$:206 10
weekend:2 -9 23 -8 206 11
weekend&:206 6
weekend+what:206 11
weekend_$:206 8
well:0 11 1 -2 2 -5 6 -4 11 -3 13 -4 14 -4 15 14 16 -3 17 6 25 -3 35 -3 46 -2 48 -3 49 -5 53 -3 57 15 74 5 89 7 91 15 94 10 95 -17 127 -3 128 -8 148 -5 152 11 206 9 207 4
well_$:0 10 57 12 74 10 152 11 206 12
well_don:91 14 206 -8
well_had:57 17 206 -2
well_he:206 3
well_is:206 -5 207 6
well_of:206 9
well_position:15 16 17 5 28 6 89 7 91 8 93 5 94 11 206 -6
well_they:206 5
what:1 -3 2 10 6 7 7 4 8 5 9 5 13 -4 14 12 15 4 16 4 17 6 19 6 22 6 23 6 25 5 26 3 27 3 28 7 30 4 36 3 37 4 42 3 50 5 55 7 58 3 69 3 81 3 91 -3 97 -3 101 -4 128 5 130 4 131 4 148 -3 163 3 192 -2 193 3
what+what:131 13 206 -13
what+when:15 5 171 4
what+whil:171 10 206 -3
what+whit:16 19
what+win:127 5
what+word:6 14
what+work:22 9 206 -4
what+write:50 17 127 8 206 -3
what+wrong:16 6 17 12 57 16 206 -4
what+year:206 11
what+you:2 11 6 9 17 3 19 4 23 5 42 3 58 5 81 11 156 12
what_#:30 13
what_#code:207 19
what_$:2 29 14 12 23 9 25 13 131 9 206 -12
what_about:21 22 31 11 32 2 35 9 206 -6 207 13
what_algorithm:81 19 206 -4
what_all:25 10
what_another:58 14 163 7
what_answer:23 7
what_button:131 20 206 -3
what_can:6 24 55 24 57 14 206 -9
what_code:23 6
what_colour:17 8 19 20 35 8 37 8 206 -2
what_com:14 18 206 -3
what_command:6 7
what_day:206 15
what_difficulty:8 15 206 -3
what_digit:17 14 19 10 35 10 37 12 50 16 206 -4
what_do:6 9 14 8 15 10 16 8 17 12 21 10 22 14 42 12 55 14 100 13 130 12 137 6 206 -3
what_els:6 6 7 26 58 14 206 -2
what_game:8 17 58 9 107 15 206 -9
what_go:9 24 30 12 206 -4
what_guess:9 22 30 8 36 23 206 -2
what_had:2 8 22 7 25 11 26 14 27 7 35 4 42 11 50 6 57 4 156 13 206 -5
what_happen:206 15 207 4
what_have:22 13 25 14 28 8 30 5 35 7 37 14 42 12 50 13 206 -3
what_hint:22 20 206 -6
what_i:0 13 5 17 14 16 22 9 25 10 28 21 35 5 45 10 50 9 51 9 80 6 171 11 172 12 206 -6 207 3
what_if:53 18 206 -5
what_is:6 5 14 14 15 15 16 11 18 13 19 13 23 12 25 -2 28 2 30 -4 50 -3 54 11 55 6 75 8 88 6 100 14 117 11 127 18 128 24 130 6 173 6 206 13
what_it:206 -7
what_key:131 21 206 -3
what_kind:6 9
what_level:8 14 206 -3
what_many:206 7
what_mean:15 4 16 9 206 -4
what_method:81 17
what_microphone:188 18 206 -4
what_mod:8 10 58 8
what_must:14 13 206 -3
what_next:14 19
what_nic:206 8
what_of:17 15
what_old:206 6
what_phras:6 14 206 -4
what_player:112 20
what_position:36 17
what_preset:58 8
what_rang:19 20 206 -3
what_result:28 7
what_row:30 8 36 16
what_rules:8 10
what_save:107 19
what_scor:28 10
what_should:6 6 14 12 23 13 55 17 57 8 206 -10
what_sort:6 7 58 8
what_speaker:169 16 206 -3
what_strategy:81 18
what_surpris:206 12
what_thing:6 17 17 19 30 12 37 15 206 -4
what_tim:206 17
what_to:6 5 14 10 55 20 206 -3
what_turn:9 17
what_type:58 11
what_version:58 11
what_voic:163 16 206 -2
what_was:2 19 8 3 23 21 26 11 27 19 28 17 29 12 130 6 206 -5
what_will:14 11 55 23 206 -4
what_word:6 13
what_year:206 15
what_you:2 19 156 10 206 -9
when:0 -6 1 -10 2 -7 3 -7 4 -5 5 -3 6 -6 7 -5 9 -2 11 5 13 -2 14 9 15 3 17 -4 20 2 21 -3 24 -4 25 5 26 -3 28 -4 30 7 36 7 45 -5 46 -6 48 -2 49 4 55 -3 67 -5 72 -6 81 -3 89 4 91 -3 99 4 101 3 102 9 103 4 128 -2 131 -2 134 -3 136 4 148 -5 152 -3 161 4 163 5 171 5 172 -3 174 -2 175 -4 177 -4 179 -2 180 8 183 8 201 3 206 12 207 -2
when&:206 9
when+win:206 7
when+you:16 3 180 3 183 6
when_#:15 5 16 -1
when_had:36 7 206 5
when_have:36 9
when_i:36 10 171 9 176 5
when_is:206 15
when_it:206 10
when_unsur:180 9 206 -1
when_was:30 10
when_win:206 7
when_you:183 8 206 -5
wher:0 -6 1 -4 2 -6 5 -2 6 -2 9 16 11 -3 12 -2 13 -4 14 15 17 -4 19 -3 26 -3 28 -2 36 16 43 -2 46 -4 47 -3 54 -3 57 5 105 11 117 6 127 -3 148 -3 190 -3 191 -4 206 10
wher&:9 13 14 13 206 7
wher&wrong&:57 7 206 -5
wher+wrong:57 10 206 -6
wher+you:206 5
wher_do:9 9 14 5 117 6 206 -2
wher_had:57 7 206 11
wher_have:36 21 206 -9
wher_i:105 14 206 -3
wher_is:9 9 117 12 206 15
wher_was:14 19 36 15 206 5
whether:53 12 207 -3
whether+without:53 5
whether+wonder:53 8 206 -5
whether_#code:53 9
whether_it:53 8 206 -4
whil:2 -5 4 8 5 6 6 4 9 -8 10 -5 11 1 12 -6 13 -10 16 2 21 -2 23 -4 24 8 25 -8 26 -5 27 -4 29 3 30 -5 31 3 36 -6 38 -4 40 -5 42 -4 44 -2 45 -3 46 6 48 -4 49 -5 51 7 53 3 54 5 57 -7 62 3 63 4 68 -4 71 -3 72 -5 74 -6 79 -3 80 -7 83 5 88 -4 91 -8 92 -3 93 5 97 -4 100 -3 101 -6 105 -5 112 -3 114 -3 119 3 120 -3 122 -5 123 -4 128 -5 129 -2 130 2 131 -3 144 9 148 -3 149 -7 152 -6 156 7 157 6 158 -3 160 6 161 -3 162 -1 163 -4 164 3 168 3 171 5 174 -9 175 6 177 13 183 5 188 -2 190 2 193 -5 194 2 197 5 198 -5 206 -6
whil+you:183 13 206 -5
whil_$:101 8 206 -6
whil_he:206 7
whil_i:171 10 176 7 206 3
whil_it:206 11
whil_you:183 13
whirl:207 5
whirl_$:207 9
whisper:185 13
whisper_$:185 9
whit:15 -5 16 20 17 -2 19 -3 46 -5 49 -2 63 -8 74 -2 89 23 122 -3 128 -3 202 15 203 -3 204 -3 206 -7
whit&:16 12
whit+you:16 11 89 5
whit_$:16 12 89 14 206 -5
whit_digit:16 16
whit_mean:16 7
whit_mod:202 13
whit_theme:202 13
who:0 -7 1 -3 4 -2 9 -4 13 -3 14 -2 20 -3 30 -3 54 -5 75 20 80 10 91 -3 101 -2 112 17 117 21 148 -4 206 11
who&:112 12 206 9
who&win&:75 8
who+win:75 17
who+write:117 7 206 -3
who_choose:80 11
who_get:117 4
who_have:117 11
who_hid:80 5 206 -3
who_hold:117 9
who_is:75 18 112 25 117 17
who_make:206 8
who_set:80 5
who_was:206 7
who_will:206 7
who_win:206 5
whoop:0 -4 1 -3 3 -3 4 35 13 -4 91 -3 148 -3 206 -6
whoop&:4 21 206 -3
whoop_$:4 24
whos:9 -4 11 -5 12 -4 13 -8 14 26 43 -3 80 -3 88 -3 206 -4
whos_go:14 15
whos_my:14 14
whos_turn:14 14
why:0 13 1 -6 2 -3 4 -2 10 -4 12 -3 13 -3 17 24 18 -3 21 -2 43 -3 46 -3 55 -2 75 -6 79 -5 80 11 90 -2 91 -2 101 -2 158 -3 190 -5 200 -3 206 4
why&:17 13
why+win:206 12
why+you:80 15
why_$:17 14
why_do:80 16
why_had:17 -6 206 9
why_is:17 18 206 -5
why_not:0 25 206 -4
why_only:17 16
why_this:17 8
why_was:17 11
why_win:206 9
will:0 4 3 -4 19 -2 24 -7 46 3 47 -2 72 3 88 -2 100 -2 101 6 102 3 105 3 122 -2 150 4 157 3 175 -3 190 -2 206 4
will_#code:53 21 206 -7
will_$:0 5
will_all:206 11
will_answer:53 4
will_anyon:206 5
will_colour:20 8
will_digit:20 11
will_do:0 10 1 12
will_fit:54 4
will_give:79 11 206 -5
will_go:206 5
will_have:206 9
will_he:206 5
will_i:14 12 55 18 206 -4
will_is:0 2 48 10 206 11 207 7
will_keep:80 16
will_keyboard:192 5
will_lik:192 -1 206 -8
will_lov:0 5 206 -6
will_make:80 9
will_not:10 19 46 13 49 16 206 14
will_over:206 5
will_pass:1 15 206 -9
will_play:79 12 191 12 192 12
will_rather:1 8 191 9 192 7 206 -2
will_sam:20 8 206 -2
will_stick:206 -5 207 8
will_tell:79 5
will_this:53 9 206 -7
will_throw:10 5 206 -3
will_type:79 11 192 10
will_use:191 6
will_you:55 5 206 -3
win:0 -4 2 -2 6 -3 9 -5 10 17 13 -6 14 -3 17 -5 30 -2 31 -2 43 -3 54 4 57 -2 60 -1 75 15 76 -4 80 -4 90 -2 91 14 100 -3 112 -7 117 -5 127 9 128 9 175 -2 191 -3 206 4
win&:10 8 91 12 128 11 206 -7
win+you:10 20 91 12
win_$:10 -3 54 4 75 11 91 16 127 7 128 8 206 -7
win_election:206 7
win_game:206 5
win_match:75 6 206 7
win_rat:127 8
win_this:10 10
wind:206 5
wind_find:206 5
window:206 12
window&:206 6
window+you:206 12
window_$:206 10
with:0 7 2 -3 6 -10 7 7 11 -7 12 7 13 -4 26 -4 27 7 39 8 40 4 41 -3 43 6 48 6 50 -2 59 9 63 8 67 -3 74 11 80 3 88 -7 98 8 99 -3 106 3 133 3 134 5 135 5 136 5 138 4 139 3 140 5 141 4 142 4 143 3 144 3 145 5 148 -2 177 -3 179 3 191 10 192 5 206 -2
with_#:39 12 40 16 48 11 49 5 68 13 69 5 70 6 206 -3
with_#code:25 5 206 -6 207 11
with_#th:39 9 179 6
with_$:27 15 74 19
with_basic:132 21
with_befor:179 4 206 -2
with_clock:98 19 140 17
with_coach:137 12
with_code:80 -4 139 13
with_colour:64 16
with_digit:59 25 63 19 206 -2
with_draft:135 19
with_duplicate:72 14
with_friend:74 6
with_game:12 14 102 5 138 17 206 -4
with_i:0 4 74 6 80 15 179 6
with_it:0 12 43 11
with_keyboard:192 5
with_last:39 6
with_learn:143 16
with_listen:145 23
with_longer:68 4
with_milk:206 8
with_my:102 5 191 10 192 14 193 7 206 -4
with_nam:106 11
with_next:55 7
with_no:71 16
with_note:136 15
with_of:206 3
with_person:74 7
with_player:142 19
with_question:133 19
with_repeat:72 11
with_row:134 19
with_save:141 18
with_scor:53 7
with_show:7 18 146 23 206 -5
with_speech:144 16 191 13
with_sugar:206 10
with_talk:191 12
with_tell:191 15
with_thing:80 7
with_this:0 15 43 13 55 15 206 -7
with_tim:98 9
with_type:192 8
with_what:53 6
with_you:149 9
with_your:192 13 193 5
without:20 -4 53 7 71 18 72 -6 92 -2 98 -10 99 10 177 -5 207 -3
without_duplicate:71 10
without_guess:53 6
without_play:53 6
without_repeat:71 15
without_tim:99 8
without_use:53 5
woman:117 -2 163 12 164 -2 191 -3 206 8
woman_is:206 12
woman_voic:163 13
wonder:2 -11 5 -2 6 -10 8 5 12 -6 14 7 17 -5 18 -5 20 -3 21 -5 23 -7 24 -5 27 -5 30 -5 34 3 35 -3 36 -3 37 3 43 -5 44 -2 47 6 49 4 50 7 55 -5 57 -7 58 -4 60 -5 67 -3 68 -5 71 3 72 3 73 -3 74 -7 79 -5 80 -5 88 -2 90 -3 92 -3 97 -8 98 -6 100 -6 101 -11 105 4 107 -2 108 3 112 8 113 -6 114 -3 125 3 127 2 133 -3 136 -5 138 -3 139 3 141 -4 146 4 151 4 153 -4 155 5 156 -3 157 -2 161 8 164 2 169 -2 174 7 175 -6 177 -2 180 -3 181 -2 184 -5 185 -4 190 -3 193 -3 194 -2 195 -4 196 -3 197 -2 199 -4 202 4 203 -4 206 -3 207 -4
wonder_if:206 -6
wonder_whether:53 5
word:6 12 14 -3 17 -2 81 -3 151 6 160 14 161 11 162 8 200 10 201 7 206 -4
word+you:6 5
word_$:160 12 161 15 162 5
word_bigger:200 5
word_do:6 10
word_is:6 7 200 8 201 9 206 -5
word_minute:151 6
word_per:151 3
word_smaller:201 7
wordy:7 -4 159 18 161 10 206 -4
wordy_$:159 14 161 4
work:0 6 1 -6 3 -3 4 -2 6 -4 7 -3 8 4 9 -12 11 -7 12 -10 13 -9 14 -8 17 5 20 -3 23 -4 24 -1 25 -3 26 -7 27 4 31 -2 38 7 43 -5 46 -18 47 4 50 -7 51 -2 53 6 55 -2 57 -4 58 -2 60 -3 61 -5 68 3 74 5 75 4 80 5 88 -5 90 7 97 -4 98 7 100 -3 105 -4 112 -2 120 -3 122 5 126 -5 127 4 128 10 136 7 137 7 140 8 141 8 148 16 149 -3 150 -2 153 -2 156 -4 158 -7 161 -4 165 4 168 -3 172 3 178 4 185 3 190 3 191 -5 195 2 200 -2 201 -6 206 7
work&:0 5 128 13 148 7 206 11
work+you:80 11 128 5 148 10 206 -3
work_$:0 15 53 5 128 7 136 5 137 8 140 9 141 9 148 17 206 -13
work_all:53 8
work_from:38 11
work_have:206 6
work_it:128 6 206 6
work_mean:206 7
work_mor:206 6
work_out:10 10 22 12 80 15 206 -8
work_this:128 7 206 -5
work_tomorrow:206 3
work_was:206 13
work_will:206 9
wors:206 6
wors_$:206 10
worth:53 6 206 5 207 -2
worth_guess:53 3
worth_it:206 5
wow:1 7 2 -7 3 -5 4 -2 5 10 7 -3 9 4 10 -2 11 -5 12 -3 13 3 14 4 17 -3 20 -4 24 -2 25 3 27 4 28 -3 30 -3 31 -3 32 -2 35 -2 37 -3 41 -2 42 -3 45 -2 46 -3 48 -3 49 -3 50 -2 57 -2 60 -3 63 -4 67 6 71 -3 72 5 74 2 76 3 80 5 81 8 88 -5 90 -3 91 -13 92 -2 100 -5 101 -2 102 4 105 -2 111 7 112 -3 117 -3 121 -3 122 -3 127 -3 141 3 144 -3 145 -4 146 4 148 -2 149 -4 152 -4 153 -3 159 6 164 -3 168 8 174 6 175 -5 177 -3 178 -3 190 -3 191 3 200 8 205 3 206 10 207 -8
wow&:206 13
wow_$:206 13
write:0 -3 2 -3 6 -2 10 -4 13 -3 14 -3 21 -5 22 -4 25 -7 28 -8 36 -2 40 -4 42 -4 45 -4 46 6 47 13 48 8 49 -3 50 13 52 5 92 5 101 -2 110 12 117 3 127 16 136 5 153 -2 163 -5 166 26 168 -12 191 -3
write&:50 10 127 9
write+wrong:92 10
write_#:47 14 48 8 92 6 206 -4
write_$:50 10 117 5 127 14 206 -5
write_down:47 7 48 7 50 4 52 7 206 -5
write_far:50 5
write_game:110 5
write_guess:206 11
write_it:110 2
write_note:136 10
write_off:50 7
write_out:50 8
write_ther:47 13 206 -6
write_this:46 6 48 4 110 12
write_voic:166 30
wrong:0 -10 1 11 2 -4 4 -1 5 10 10 -3 11 -2 13 -2 14 -5 15 -8 16 7 17 7 19 -2 25 -5 26 -4 28 -8 43 -4 47 -6 48 -2 51 11 53 -5 56 9 57 9 80 -2 89 5 90 11 91 -6 92 19 97 -5 115 5 148 -7 152 -2 185 7 190 -3 207 6
wrong&:1 19 17 8 57 3 206 -4
wrong+you:1 16 5 15 115 8 206 -1
wrong_#code:206 -6 207 10
wrong_$:1 15 5 7 17 4 51 12 56 9 57 8 90 14 92 12 185 5 206 11
wrong_answer:92 13 206 -3
wrong_feedback:92 11
wrong_i:5 8 207 12
wrong_it:206 -5 207 7
wrong_my:115 5 206 -3
wrong_nam:115 10
wrong_position:16 13 89 9
wrong_scor:92 12
x:206 4
x_d:206 7
y:0 16 25 -3 48 -3 90 -3 112 -3 206 12
y&:0 14 206 -5
y_$:0 11 206 9
y_d:206 5
y_e:206 5
year:14 -4 206 18
year&:206 11
year_$:206 7
year_is:206 15
yellow:203 -5 204 13
yellow_on:204 15
yes:0 32 1 -5 2 -3 3 7 5 -4 6 -2 10 -2 11 -4 12 -3 13 -5 14 -2 17 -3 25 -2 43 -9 88 -3 91 17 101 -3 102 -5 148 -2 153 -2 206 -8
yes&:0 16 206 -1
yes_$:0 14 206 -5
yes_carry:0 13
yes_fin:0 8
yes_good:0 11
yes_i:0 10 3 8 206 -3
yes_it:0 18
yes_let:0 2
yes_of:0 11
yes_perfect:0 9
yes_play:0 9
yes_right:0 13
yes_send:0 6
yes_thing:0 16
yes_this:91 15 206 -3
yesterday:13 -3 206 10
yesterday_$:206 6
yet:0 -3 1 17 9 -5 19 -6 25 5 30 6 36 12 37 15 53 -3 57 -2 64 -2 128 -2 206 -4 207 -6
yet_$:1 13 25 6 30 6 36 8 37 11 206 -3
yet_to:37 15
you:24 3 43 3 53 -3 67 3 69 3 79 4 80 4 91 5 97 3 149 3 168 4 206 7
you+you:24 10 183 8
you_$:5 4 6 3 13 4 149 5 152 9 183 5 184 12 191 6 206 9
you_alway:185 16
you_answer:206 11
you_ask:2 8 206 -5
you_asleep:175 25 206 -9
you_at:206 16
you_awak:148 9 206 -5
you_beat:10 17 206 -4
you_bring:206 7
you_bunch:24 7
you_buy:206 6
you_call:206 2
you_can:3 13 175 21 185 15
you_clean:206 10
you_code:79 21
you_crack:79 12 80 6 91 13 206 -3
you_do:6 4 79 11 206 7
you_down:153 13
you_eat:206 10
you_end:206 6
you_fed:206 10
you_fell:206 9
you_fetch:206 10
you_find:80 14 91 5
you_for:24 7
you_get:0 9 1 11 5 8 89 6 90 14 91 14 206 14
you_give:22 11 206 -6
you_go:150 6 206 7
you_guess:2 13 55 8 80 22 91 10
you_had:5 11 90 15 91 17 206 -13
you_hand:206 9
you_have:0 11 1 4 19 7 42 11 55 4 58 14 81 10 89 8 90 15 91 4 115 7 163 9 206 6
you_hear:0 10 5 9 148 21 206 8
you_help:6 19 206 -5
you_hint:55 13
you_in:206 11
you_is:24 6 149 -5 150 4 152 7 153 8 180 5 206 -4
you_keep:183 17 185 14
you_know:81 5 206 6
you_lat:206 4
you_later:13 17 206 -6
you_lik:206 7
you_listen:148 13 206 -3
you_lock:206 13
you_make:206 -1
you_mean:17 16 206 -4
you_misheard:5 19 206 -4
you_miss:90 18 206 -4
you_misunderstood:5 18 206 -6
you_much:24 7
you_nail:91 15 206 -4
you_not:185 17
you_off:13 13 206 -4
you_open:206 11
you_paid:206 4
you_pass:206 12
you_play:2 12 55 17 79 17 128 8 206 -7
you_quit:206 9
you_recommend:55 10
you_repeat:2 20 206 -4
you_robot:206 7
you_seen:206 6
you_set:173 9 206 -5
you_show:206 8
you_shut:206 12
you_soon:13 4 206 -3
you_spell:158 23 206 -5
you_still:148 15 206 -4
you_stood:206 8
you_taken:206 8
you_talk:149 10 150 -8 161 9 183 8
you_tell:2 12 15 2 150 -7 156 19 161 6 183 12 206 -3
you_ther:148 11
you_think:23 16 206 22
you_to:80 6 206 -17
you_understand:6 14
you_use:81 11
you_wait:14 9 206 -4
you_walk:206 5
you_want:14 22 206 -10
you_wash:206 5
you_well:152 10
you_will:79 6
you_win:10 18 91 13 206 -9
you_work:80 9 128 10 148 5 206 -5
you_wrong:92 13
you_you:24 11 206 -3
your:0 -5 2 16 5 -4 6 9 9 -3 10 -2 11 -3 13 -5 14 -6 17 -2 19 -4 23 7 25 -3 26 -3 27 -3 28 -8 55 -4 64 -6 80 13 88 17 128 -2 148 -3 149 15 150 8 151 7 152 10 163 4 168 -6 174 11 185 10 188 -5 191 -5 192 3 200 -3 206 17 207 -5
your_$:206 13
your_answer:161 6
your_bill:206 5
your_choic:6 6
your_coat:206 9
your_code:23 9
your_command:6 11 206 -2
your_digit:23 17 206 -5
your_dinner:206 7
your_dog:206 7
your_ear:174 11 206 -4
your_favourit:206 10
your_friend:206 12
your_glass:206 6
your_go:80 19 88 8 206 -12
your_guess:2 24 88 13 206 -6
your_hand:206 10
your_hear:185 19 206 -4
your_help:24 9 206 -4
your_leg:206 11
your_menu:6 5 206 -3
your_microphone:174 11
your_mov:2 16 88 3 206 -6
your_nam:206 12
your_next:88 5
your_pac:149 7 150 6 206 -3
your_pardon:2 8
your_rat:149 9 151 5 206 -4
your_room:206 3
your_screen:193 6
your_sho:206 12
your_spe:149 8 150 1 151 12 206 -6
your_speech:149 6 150 4 151 4 192 8
your_talk:149 3 150 7
your_tim:149 17 206 -6
your_turn:80 18 88 10 206 -12
your_voic:152 9 153 14 163 6 206 -5
your_volum:152 8 153 10 206 -3
your_weekend:206 14
z:206 9
z_n:206 4
z_t:206 5
zip:3 12 91 -2
zip&:3 17 206 -6
zip_it:3 16 206 -5
zoo_$:206 7
zoom:2 -4 10 -3 13 -5 46 -5 47 -4 80 -5 200 13 201 24 206 -6
zoom&:200 18
zoom_in:200 19
zoom_out:201 26 206 -5
"""
