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
the i to it me a is my do what on have of go that one with want you are use play can not give for
game switch turn in tell make there number time this guess code get how let read try am say start
change did be was up back again all got so at digits help out which mode first more numbers about
last your second does now talk list and right any put row scores as will need no wrong bit show keep
set off board too us well down new digit score hear over through speech stop take high fourth third
voice by good move speak know next explain we far much would going thing playing work everything
before leader leaderboard said think just repeat were guessed should many answer from place colours
position way preset different like type placed when only them choose pick has played instead check
clock microphone mean meant ok another other listening understand else those using had pegs open
best little player listen sounds sure correct leave could run talking never words continue level
round used where end must misplaced colour come an very tried rid note write disable enable strategy
save beeps sound see enough yet yourself already speaking something here difficulty remind attempt
goes guesses still begin match done games if enter option been every look previous rows delete
remove remember version less longer while screen confirm quite rather some ask part sorry moment
thinking minute allowed things anything doing left remaining times turns solve throw win scratch top
forget close finish long black peg feedback ones colors name possible same two earlier slot reuse
but definitely rule notes guessing answers prefer allow own players who rate tones keys loud cues
effects hearing ahead exactly fine heard might ready thats totally why yes really send submit catch
once quiet quit reading fast hold oops wait cancel undo rest forgot rules moves crack restart drop
step then call later whats white nothing big positions size highest duplicates repeats unique
anywhere contain somewhere hints secret whole most points draft swap away letter count mark ruled
against fit without getting better break difficult easy hard lower raise bulls cows total timer load
saved profile reduce speed increase each key always theme agree great nice proceed works changed
mind mistake thank thanks today missed past question saying shut hang properly told choices control
kind options sort carry attempts chance chances made nearly running stand giving solution mastermind
reset ignore day ta comes completely happens lost shall meaning means between result length include
zero repeated than they clues found after anyway describe old results review opening scored forward
find test copy edit except places stick current entered typed lock space clear erase redo cross
eliminate eliminated front marked noted wrote consistent sense verify codes warm winning bigger idea
point small mistakes faster improve overall solved walk normal standard usual beginner expert
shorter per friend mum our single online secrets maker spot none won add limit minutes seconds pause
short resume create saves file user record teach keyboard press questions display pace quickly slow
slowly louder volume ears quieter detail verbose wordy reader device speaker echo push setting
braille font text zoom dark accept bang correctly course happy lets love lovely may naturally okay
perfect seems suppose true y yeah yep disagree false maybe n nah nope pass please attention beg eh
excuse huh pardon paying hush pipe silence zip sec whoops misheard misunderstood commands h menu
phrases page state almost lives rounds status taken tries admit beat beaten defeat defeated lose
misery reveal surrender towel afresh beginning deal fresh puzzle abort escape matter skip straight
app bed bye cheerio dash exit finished goodbye kill leaving log program q sign soon tonight confused
happening supposed waiting whose bull cow difference biggest lowest maximum range smallest valid
doubles repetition twice established figured learned learnt sum worked actual hidden real appreciate
appreciated bunch cheers fun helps lot history recap story summary their until earliest initial
original starting ago latest previously recent couple few came closest scoring successful above
below column ever often search havent missing tested touched untried unused bring around exchange
flip middle swapped switched into replace building making final backspace retype scrap wipe absent
exclude gone impossible neither nor or strike contains included includes keeper least present uses
begins belongs ends equals finishes pencil sits starts belong isnt crossed written contradict even
fits possibility possibly sensible whether wonder worth candidates closer combinations narrowed near
odds possibilities remain solutions solving warmer bone clue direction hand hint ideas nowhere nudge
recommend steer stuck stumped suggest errors analyse differently performance sooner available
difficulties kinds levels modes presets sorts types variants versions classic default ordinary
regular easier kids challenge challenging harder hardest toughest symbols ban custom customise both
brother dad head join multiplayer people person sister versus lead leading alone myself solo local
watch breaker codemaker hide hides ill mine reverse roles sets sides algorithms methods strategies
knuth entropy genetic random brute force also blacks exact plus whites complete fat hits luck
matches miles miss these bingo bullseye congratulations cracked jackpot nailed counted error fix
gave mend messed mucked screwed actually chose race timed hate timing untimed breather freeze halt
quick unpause extend extra progress store tomorrow under export import profiles users rename
champion fame hall holds rank rankings table ten average figures general statistics stats streak aim
goal instructions object objective example practice practise trial tutorial learn noises buttons
shortcuts basics drafts coach cost saving learning setup afternoon anybody anyone awake computer
evening hello hey hi mic morning testing working follow slower hurry barely hardly higher low pump
soft hurting quietly shout shouting softer softly tone yelling annoying message spell spelled
detailed explanations full fuller normally wording brief chatter fewer messages replies terse female
male voices womans system recorded google audio headphones output speakers letters echoing settings
cover mute nap sleep someone asleep wake wakey bar button constantly double sending asking checking
confirming unsure separately together interrupting cut interrupt download install mishearing
misunderstanding model recogniser recognition stronger upgrade whisper basic sphinx input
microphones free hands typing jaws narrator nvda orca voiceover unmute enlarge large larger print
decrease smaller brighter light bright darker contrast strongest yellow believe choice choosing
decided feel feeling gets gives he hope hunch reckon says settled she shot spin thinks wants whirl
three four five six seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen
eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety fifth sixth seventh eighth
ninth tenth eleventh twelfth life stab line entry box location hole numeral figure symbol color
combination combo sequence password pattern tip pointer suggestion advice advise assist assistance
guidance aid summarise summarize rundown overview grid spoke recite announce mention view refresh
prior preceding remainder spare greatest nearest goodest bestest slowlier rapid rapidly quicker
speedier loudly noisy deafening blaring faint gentler yell scream boost crank lessen huge enormous
magnify tiny shrink tinier writing simple simpler tough tricky tougher trickier goodnight farewell
cya byebye adios ciao concede forfeit resign rematch replay began begun launch application programme
preserve bookmark restore discard bin ditch scrub alter modify substitute amend trade interchange
transpose discount jot memo countdown stopwatch suspend unfreeze mo min clarify define instruction
manual guide definition understood struggling clueless puzzled viable feasible plausible candidate
compatible duplicate permit legal incorrect analyze analysis debrief critique evaluate statistic
stat ranking standings scoreboard highscore mom wife husband partner son daughter grandson
granddaughter lesson training demo mike headphone headset loudspeaker cue beep chime shortcut hotkey
preference configuration scheme background night lighter wish fancy certainly surely suspect bet
entire untested shush shh shhh sh concise briefer thx ty given gotten caught chosen select forgotten
yup yea aye alright im ive id youre youve youd youll weve its theres whos hows wheres heres theyre
dont doesnt didnt arent aint wasnt werent hasnt cant cannot couldnt wont wouldnt shouldnt mustnt
whatd howd wanna gonna gotta gimme lemme dunno idk u ya ur r wat wot wut whut wats wots da teh abt
bout cos cuz nvm prev pos num vol anymore gtg brb hav wuz agen bad badly elsewhere green greens hit
incorrectly mis order others partial pin pins positioned red reds spots wrongly yellows yeh yah okey
dokey absolutely indeed affirmative uh mhm mm hmm confirmed problem gladly agreed naw negative
bother perhaps alexa siri cortana voicemind master dear yo oi righto righty kindly ooh hm mmm uhh
ummm hmmm pls plz mate buddy man dude sir wondering able oh wow forgive pain pretty thoughts honest
goodness sake case thought curious trouble track distracted thread terrible memory english baby
crying kettle phone rang barking doorbell boiling door taking ages driving mad hour sitting based
late dinner teacher though concentrating because since tired plan concentrate decide family sleeping
helpful ugh interest curiosity dog asked grateful sixes zeroes treble triple quadruple niner hundred
thousand nought him her his whom hat hot job men map met mix net odd oil pay pen pet pot ran rat sad
sat sea sit sky sun tea tie toy van war wet bag boy bus buy car cat cup die dry ear eat egg eye fly
god gun ice kid law leg lie hunt hind mint tint held hell helm quilt suit quiz role roll rose rope
safe sale sand sent shop snow star stay stir such tall team thin till took tool town tree trip wall
wash wear week went west wild wind wine wood word yard year sheep sweep steep cause house mouse
horse worse nurse shore chair clean cream dream queen blue pink purple brown looks telling weather
traffic news date temperature football outside lunch train breakfast fetch salt milk coffee remote
glasses sandwich water window curtains fridge gate lights tv telly radio oven heating music fan tap
song beatles jazz alarm oclock hours ring doctor shoes coat book children homework address seen fed
washed paid called bins dishes bill medicine cake soup tom mary john anna girl woman king mother
home school student singer park zoo garden kitchen years peter lucy nobody everyone somebody knew
wanted saw stopped started helped draw likes loves needs ball money walked drove beach cinema
station toilet drink london yesterday bought ate pizza chocolate bread eggs cold headache shower
film coming raining live living careful somehow important strange beautiful season decision sunny
hers yours fair fault funny cute brew medium ounce roast iced latte mocha espresso cappuccino
americano beer burger sugar sweetener soy sugars room flight postcode costs owes pounds dollars
euros chairs tickets born moved died meet days apples weeks chapter channel platform cars hitting
fighting tidy bless birthday father weekend eating watching drive happened mess shame surprise
calling laughing election lift biscuit world government company looked turned stood seemed returned
fell grew became himself sight joke sing favourite robot married capital france pod bay doors blah
la ha damn ouch whatever interesting b c d e f g j k l m o t p s v w x z nature economy market
future truth takes mystery gift side nth trying guesser picks personal mans appear occur
"""

LABELS = """
yes:accept agre ahead as bang by confirm correctly cours exactly fin game go good great guess happy hear lov lovely mean might naturally nic not perfect play proce quite ready right seem sound sur totally tru up why work y yes
no:# all another change disagre enough exactly fals fin mean mistake n no not pass play quit quite rather ready right send som submit tim today use wrong
repeat:# again ask attention beg by eh excus go guess hear huh last listen miss mor mov not onc over pardon part past pay play question quite repeat run through tim understand
stop:#th already down enough go hear hush minute mor no not pip quiet quit shut speech stop talk ther up yes zip
wait:# #th fast hang hold minute no not oop ther wait whoop
that's not what i said:#code another back cancel code digit els go guess hear last misheard misunderstood not properly right someth tak turn undo wrong
help:all allow ask choic command control els h help kind know menu not option out phras som sort talk ther type understand use word
more:anyth carry continu els go hear help keep mor next pag rest ther
rules:again difficulty explain forget game go level mod over play remind repeat rules statistic through use
attempts left:almost chance digit enough go guess last leaderboard left make many mor mov much nearly out run status still taken ther tim turn use wher
give up:admit already answer beat beaten code crack defeat game go los misery not out put reveal surrender throw tim towel up win work
new game:# afresh again all another best code deal digit from game go guess lost make match mor new next over play restart scratch set start turn up
cancel:abort back cancel change drop escap forget game go ignor matter not out question quit skip step straight
quit:# all bed bye call cheerio dash day don down end enough game go good hear history kill later long mor must no not off out play program q quit run shut sign soon stop switch ta ther tim today tonight turn
what do i do now:#th com completely from go guess happen know lost make mean must next not start totally turn wait wher whos
what does well placed mean:# black bull by digit explain know mean not position right understand when
what does misplaced mean:# between by cow differenc digit explain know mean misplac not position understand when whit wrong
why that score:# colour com digit explain feedback good last mean misplac not nothing only position result right scor theme understand why wrong
how long is the code:# big code colour digit enter guess length long many much position siz ther type
which digits are there:# again allow best biggest choose colour contain digit from go guess high lowest many maximum nam option possible rang smallest start ther up use
can digits repeat:# again all allow another code colour com digit duplicate mor must onc possible repeat repetition sam than ther they uniqu up use
is there a {digit}:# anywher code contain know part right somewher theme ther
what do i know:already digit establish find hint know learn learnt out sum sur up work
what was the code:actual after all answer anyway code digit hidden know real right
thank you very much:# appreciat bunch fun game good great help kind lot many much nic play ta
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
position {position} is {digit}:# #th as belong code colour com digit down end equal front go last lock make must note pencil position remember sit start ther write
position {position} is not {digit}:# #th belong code colour com digit eliminate end from front go last must no not note off out position remember rules start ther
my notes:again back digit down eliminate go hear note off open out remind rules through write
undo:back cancel change delete forget last note scratch tak undo wrong
forget notes:again all away clear delete down forget note over restart start throw write
could it be {code}:#code against agre all answer check code contradict even fit good guess hint know make match might option out play possible possibly right row rules scor sens sensibl still turn use verify whether without wonder work worth
how many are left:another answer choic closer code count crack digit down fit left many much narrow near nearly odd option possible quit still ther warm warmer win
hint:# #th another best bigger bon chance code completely crack digit good guess hand help hint idea instruction know mor mov next no not nowher out play point recommend right small som someth sort steer stuck throw totally work
check notes:check fit look make mistake note over right sens ther verify wrong
review:back better break crack differently don down faster feedback game go good improv last look make mistake mov over overall performanc play review sooner talk through walk wher wrong
list games:another availabl change choose difficulty els game kind level mod play preset sort ther type variant version
play standard:# again back classic colour default difficulty digit game go instead level new normal ordinary play preset regular rules standard switch usual version
play easy:# beginner change code decrease difficulty easier easy game go guess hard kid less level make mod much new next play preset put set someth start switch tim too version way
play hard:change code difficulty easy game go guess hard harder increase level make mod mor new next play preset put set someth start switch tim too turn up version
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
you guess:# another answer breaker change choose code codemaker com crack digit find go guess hid instead keep make maker not out own play position rol scor set sid swap switch tim turn up way who why work
list strategies:algorithm know method strategy ther use
strategy best:best strategy use
strategy knuth:knuth strategy use
strategy entropy:entropy strategy use
strategy genetic:genetic strategy use
strategy random:random strategy use
strategy brute force:brut forc strategy use
go on:again ahead another continu go guess keep make mov next proce tak
{well} and {misplaced}:# also black bull cow digit els exact misplac not only plus position quit right somewher ther whit wrong
none:# all anyth big code complet digit fat hit luck match mil miss no non not nothing off right singl theme ther tim total way wrong
correct:all answer bingo bullsey code congratulation crack digit don exactly find guess jackpot nail position right theme they win yes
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
new player:another creat make new player profil set up user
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
my scores:averag best digit don game general lost many over overall play point rat result scor statistic streak tim total win write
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
hello:afternoon anybody anyon awak check even game good hear hello hi listen microphone morn still test ther work
slower:decrease down fast go keep less make mor much not pac rat slow slower small spe speech tak talk tim too turn understand up voic way
faster:choose fast faster go hurry increase less make mor mov much not pac rat slow small spe speech talk too turn up voic way
rate {rate}:#code change minute per put rat set spe speech talk word
louder:all anyth barely enough hardly hear higher increase loud louder low make mor much not properly pump quiet small sound talk too turn up voic volum way
quieter:decrease down ear hurt keep less loud make mor much not quiet quieter shout small sound stop talk too turn voic volum way
sounds louder:cu effect hear louder make not quiet sound too turn up
sounds quieter:annoy cu down effect loud make quieter sound too turn
earlier:back befor earlier go messag repeat
later:forward go later
spell it:by code digit nam out spell text
beginner:all answer beginner detail explain explanation full fuller longer mor scor speech verbos wordy
normal:again answer back go normal normally speech talk use usual word
terse:answer brief chatter detail digit fewer keep less make messag mor much only reply scor speech talk too verbos word wordy
tones only:instead only play scor sound speech use word
list voices:another change choose femal guess mal not switch ther use voic woman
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
go to sleep:by call cover ear els friend go hush ignor leaderboard listen microphone minute mod nap not pause quit rest sleep stop tak talk whil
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
reader:# change go jaw mod narrator nvda option orca over own play reader screen switch through use voic voiceover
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
#:2 -3 9 -2 12 -2 19 6 21 11 25 -3 26 6 28 -4 29 3 36 11 38 3 39 5 40 9 46 14 47 10 48 9 49 9 68 8 69 5 70 7 74 3 89 13 103 -3 104 3 108 6 112 -3 113 5 164 4 168 -3 191 -2 206 9
#&:21 24 47 4 89 15
#&#th&:4 9 48 5
#&#th&again&except&sam&switch&:39 3
#&#th&again&sam&switch&:39 5
#&#th&as&except&guess&last&sam&:40 2
#&#th&as&remember&:48 9
#&#th&belong&:48 5
#&#th&change&:40 3
#&#th&change&instead&:40 5
#&#th&colour&:48 5
#&#th&colour&must&:48 5
#&#th&colour&must&not&:49 7
#&#th&colour&not&:49 4
#&#th&com&:48 7
#&#th&digit&:48 6
#&#th&digit&make&:40 7
#&#th&digit&not&:49 11
#&#th&digit&set&:40 5
#&#th&down&position&write&:48 5
#&#th&eliminate&position&:49 5
#&#th&go&not&:49 7
#&#th&go&position&:48 5
#&#th&guess&:40 11
#&#th&guess&instead&position&:40 5
#&#th&mean&:40 5
#&#th&mean&no&:40 4
#&#th&must&:48 5
#&#th&no&:40 4
#&#th&no&position&:49 8
#&#th&no&position&ther&:49 8
#&#th&not&:49 13
#&#th&not&note&:49 9
#&#th&not&position&:49 3
#&#th&not&remember&:49 7
#&#th&note&:48 9
#&#th&oop&:40 5
#&#th&position&:48 9
#&#th&position&sam&:40 5
#&#th&position&stick&:40 5
#&#th&position&swap&:40 9
#&#th&position&ther&:48 9
#&#th&put&:40 7 206 -3
#&#th&remember&:48 7
#&#th&sam&swap&:39 5
#&#th&stick&:40 3
#&#th&swap&:39 5
#&#th&switch&:39 4
#&#th&write&:48 8
#&abov&:31 9
#&absent&:46 6
#&absent&as&count&:46 7
#&absent&must&:46 6
#&absent&quit&:46 7
#&again&change&position&sam&:40 4
#&again&change&row&:38 11
#&again&digit&guess&:26 6
#&again&end&:40 4
#&again&end&except&sam&:40 5
#&again&go&repeat&:26 6
#&again&guess&:26 9
#&again&guess&reus&:38 3
#&again&instead&:40 5
#&again&last&:40 6
#&again&last&sam&:40 6
#&again&last&sam&swap&:39 4
#&again&position&sam&set&:40 4
#&again&position&sam&swap&:39 7
#&again&row&:26 9
#&again&row&use&:38 9
#&again&sam&swap&:39 3
#&alarm&hour&set&:206 5
#&all&day&:13 7 206 -5
#&all&delete&:46 11
#&all&digit&go&:182 5
#&all&eliminate&:46 3
#&all&forget&:46 6
#&allow&:19 16 206 -3
#&allow&game&go&:70 3
#&already&anywher&guess&:36 4
#&already&play&:36 5
#&already&use&when&:36 5
#&also&black&cow&:89 2
#&also&black&digit&:89 5
#&also&black&plus&:89 3
#&also&position&:89 5
#&another&colour&play&:69 5
#&another&colour&use&:69 5
#&another&digit&only&:69 5
#&another&digit&use&:69 4
#&another&except&last&sam&turn&way&:39 5
#&anywher&ever&put&:36 5
#&anywher&no&ther&:46 2
#&anywher&not&ther&:46 7
#&anywher&ther&:21 8
#&appl&:206 8
#&around&last&swap&:39 5
#&as&count&:47 6
#&as&count&present&:47 3
#&as&end&guess&last&sam&:40 5
#&as&from&row&start&work&:38 5
#&as&keep&:47 6
#&as&keep&present&:47 4
#&as&last&lock&:48 5
#&as&last&remember&:48 5
#&as&not&rules&:46 4
#&as&not&tak&:46 4
#&as&note&:47 5
#&as&rules&:47 2
#&back&:206 12
#&back&bring&guess&:38 5
#&back&by&minute&:206 3
#&back&classic&go&:59 5
#&back&digit&game&go&:108 5
#&back&digit&go&:44 11
#&back&digit&up&:44 5
#&back&game&go&:108 7
#&back&go&row&:31 8
#&back&minute&:206 5
#&back&row&step&:31 2
#&befor&ever&use&:36 2
#&befor&except&last&:40 4
#&befor&only&start&:40 5
#&befor&use&:36 11
#&beginner&:60 8
#&belong&last&:48 9
#&belong&last&not&:49 6
#&belong&position&:48 5
#&best&:30 10 117 6
#&big&fat&:90 7
#&big&iced&tea&:206 3
#&bus&:206 12
#&by&:181 18 206 -5
#&by&change&:40 5
#&by&hour&ther&:206 4
#&by&make&:40 3
#&by&minute&ther&:206 6
#&by&start&:206 10
#&by&switch&:40 7
#&by&turn&:40 4 206 -3
#&cam&theme&:206 9
#&car&ther&:206 3
#&chair&cost&:206 5
#&chance&:70 9 206 -3
#&chance&espresso&singl&small&:206 4
#&chance&game&make&:70 5
#&chance&play&:70 6
#&chance&total&:70 6
#&change&:40 13
#&change&code&length&:68 7
#&change&digit&:40 10
#&change&digit&guess&:70 5
#&change&digit&player&:113 5
#&change&digit&voic&:164 5
#&change&guess&:70 8
#&change&length&:68 7
#&change&player&:113 6
#&change&position&:40 4
#&change&profil&:113 8
#&change&turn&:70 7
#&channel&:206 10
#&chapter&:206 9
#&choose&digit&microphone&:189 8
#&choose&digit&speaker&:170 9
#&choose&digit&voic&:164 5
#&choose&microphone&:189 7
#&choose&voic&:164 4
#&clock&longer&tim&:104 4
#&clock&minute&set&:206 9
#&clock&tim&:104 8
#&code&:21 12 47 5
#&code&contain&:21 9
#&code&contain&not&:46 5
#&code&digit&:68 11
#&code&digit&long&make&:68 5
#&code&end&:48 8
#&code&end&must&:48 7
#&code&end&not&:49 6
#&code&mor&:11 6
#&code&must&start&:48 8
#&code&must&sur&:47 5
#&code&no&:46 10
#&code&no&ther&:46 8
#&code&not&:46 12
#&code&not&start&:49 10
#&code&not&use&:46 6
#&code&somewher&use&:47 3
#&code&start&:48 8
#&code&ther&:21 5 47 2
#&code&use&:47 5
#&colour&:69 12
#&colour&only&:69 5
#&com&front&not&:49 5
#&com&last&:48 4
#&com&last&not&:49 4
#&contain&:19 4 21 12 206 -3
#&contain&not&:46 11
#&contain&sur&:47 6
#&continu&digit&game&:108 7
#&continu&digit&save&:108 5
#&continu&game&save&:108 4
#&copy&guess&:38 8
#&copy&row&:38 6
#&cost&egg&:206 5
#&count&not&:46 3
#&count&off&:46 5
#&count&present&:47 3
#&crack&watch&:79 5
#&cream&iced&make&mocha&ounc&:206 3
#&day&:206 13
#&day&enough&:13 3 206 -3
#&delete&digit&:46 10
#&delete&digit&game&save&:109 7
#&delete&digit&save&:109 8
#&delete&game&save&:109 8
#&delete&player&:116 13
#&delete&save&:109 11
#&digit&:18 12 36 14 48 8 55 17 69 13
#&digit&drop&:46 10
#&digit&eliminate&:46 9
#&digit&ever&play&:36 3
#&digit&game&:68 16
#&digit&game&open&:108 5
#&digit&game&play&:68 9
#&digit&go&:26 7
#&digit&go&player&:113 5
#&digit&go&turn&:26 5
#&digit&guess&:26 8 67 8 68 6
#&digit&guess&play&:36 3 67 6
#&digit&guess&set&:70 8
#&digit&guess&start&:67 5
#&digit&guess&switch&:67 9
#&digit&guess&voic&:164 6
#&digit&guess&when&:36 6
#&digit&into&set&:40 4
#&digit&last&:48 8
#&digit&last&not&:49 8
#&digit&last&turn&:40 3
#&digit&long&:18 6
#&digit&long&set&:68 8
#&digit&look&:36 7
#&digit&make&:40 7 68 5
#&digit&microphone&switch&:189 5
#&digit&microphone&use&:189 8
#&digit&middl&swap&:39 5
#&digit&middl&switch&:39 3
#&digit&must&:48 5
#&digit&not&:49 18 90 6
#&digit&play&:68 9
#&digit&player&switch&:113 4
#&digit&profil&switch&:113 6
#&digit&row&:26 10
#&digit&scratch&:46 5
#&digit&search&:36 6
#&digit&set&:40 7
#&digit&set&turn&:70 7
#&digit&speaker&use&:170 7
#&digit&switch&:68 10
#&digit&switch&voic&:164 5
#&digit&tabl&who&:117 5
#&digit&tim&:181 9
#&digit&turn&:26 12
#&digit&use&:68 13
#&digit&who&:117 7
#&dinner&hour&:206 5
#&dinner&oclock&:206 7
#&down&end&write&:48 3
#&down&no&ther&write&:46 7 206 -4
#&down&out&write&:46 6
#&down&row&step&:32 5
#&down&ther&write&:47 6 206 -3
#&down&write&:47 8 206 -2
#&drop&:46 6 206 -3
#&eliminate&:46 3
#&eliminate&from&last&position&:49 5
#&eliminate&must&:46 7
#&eliminate&off&:46 13 206 -3
#&eliminate&off&position&:49 6
#&eliminate&out&:46 6
#&eliminate&position&:49 7
#&els&position&right&somewher&:89 5
#&end&:48 16
#&end&guess&:40 7
#&end&make&note&:48 2
#&end&must&:48 5
#&end&no&:49 4
#&end&no&ther&:49 8
#&end&not&:49 9
#&end&note&:48 7
#&end&ther&:48 4
#&end&write&:48 5
#&equal&position&:48 4
#&euro&:206 8
#&exact&:89 9
#&expert&:62 7
#&find&:36 15 206 -4
#&forget&:46 15 206 -7
#&from&guess&work&:38 3
#&from&start&:19 6
#&front&:48 5
#&game&go&per&:70 4
#&game&mor&:11 8
#&game&mor&start&:11 2
#&game&open&:108 7
#&game&per&turn&:70 4
#&game&play&player&:74 5
#&game&player&:74 5
#&game&player&start&:74 3
#&game&set&turn&:70 2
#&go&:26 6
#&go&guess&:26 5
#&go&instead&:70 7
#&go&instead&make&:70 7
#&go&last&:48 8
#&go&last&not&:49 5
#&go&london&:206 5
#&go&mor&:11 3
#&go&player&:113 7
#&go&position&through&:35 7
#&go&previous&:29 8
#&go&previous&repeat&:29 2
#&go&profil&:113 4
#&go&row&:26 3 32 4
#&go&row&up&:31 5
#&go&start&:48 6
#&go&up&:19 8
#&gon&must&:46 9
#&good&must&no&:46 5
#&good&no&:46 7
#&guess&:26 -5 36 10 70 17
#&guess&last&:29 12
#&guess&many&tim&:36 5
#&guess&often&:36 4
#&guess&play&:26 6
#&guess&position&:35 4
#&guess&previous&:29 13
#&guess&repeat&:26 6
#&guess&reus&:38 3
#&guess&set&:70 7
#&guess&start&:40 8
#&guess&uniqu&:65 7
#&guess&use&:36 5 38 9
#&guess&when&:36 5
#&hardest&:62 6
#&hint&mor&:55 5
#&hour&ther&:206 5
#&impossibl&:46 6
#&impossibl&must&:46 5
#&instead&:40 7
#&instead&last&stick&:40 5
#&instead&use&:40 10
#&into&make&:40 3
#&into&turn&:40 3
#&keep&:47 4
#&keeper&must&:47 5
#&keeper&must&sur&:47 5
#&keyboard&:192 9
#&kid&play&:60 6
#&king&:206 7
#&know&:21 9
#&last&:40 4 48 10
#&last&make&note&:48 5
#&last&must&position&:48 5
#&last&not&:49 4
#&last&not&note&:49 3
#&last&not&position&:49 5
#&last&not&remember&:49 9
#&last&oop&:40 5
#&last&out&position&rules&:49 4
#&last&position&:48 7
#&last&position&sit&:48 4
#&last&position&switch&:40 7
#&last&remember&:48 6
#&last&row&:29 8
#&last&swap&:39 4
#&least&ther&:47 4
#&left&milk&ther&:206 3
#&left&ther&tim&:206 9
#&length&:68 8
#&length&set&:68 7
#&light&medium&roast&tea&:206 5
#&lock&position&:48 7
#&longer&tim&:104 7
#&look&:36 9
#&make&:80 8
#&make&no&note&ther&:46 5
#&make&not&note&:46 6
#&make&note&:47 6
#&make&note&ther&:47 7
#&make&position&:40 8
#&many&tim&use&:36 3
#&mean&misplac&:16 7
#&mean&misplac&when&:16 6
#&mean&position&:15 6
#&meet&:206 5
#&microphone&:189 15
#&microphone&use&:189 11
#&middl&swap&:39 5
#&milk&ther&:206 3
#&minute&:4 13 101 6 206 -10
#&misplac&:17 11 89 11
#&misplac&only&:89 4
#&misplac&position&:89 10
#&misplac&position&row&:93 19
#&misplac&row&:95 19
#&mocha&ounc&sugar&:206 2
#&mod&play&player&:74 5
#&mor&:11 12 206 -5
#&mor&repeat&tim&:2 6
#&mor&tim&:2 4
#&mor&turn&:11 3
#&most&successful&:30 5
#&mov&row&:32 3
#&must&:47 8
#&must&out&:46 5
#&must&position&:48 6
#&must&theme&:47 4
#&must&ther&:47 6
#&must&wrong&:46 9
#&nic&:24 15 206 -3
#&no&:46 18 206 -7
#&no&not&:1 6
#&no&not&use&:1 7
#&no&note&:46 2
#&no&position&:49 3
#&no&position&ther&:49 7
#&no&remember&:46 4
#&no&remember&ther&:46 5
#&no&start&:49 9
#&no&ther&:46 14 206 -8
#&non&row&:96 11 206 -3
#&normal&play&:59 4
#&not&:46 22 206 -6
#&not&note&position&:49 13
#&not&part&:46 8
#&not&position&:49 13
#&not&position&remember&:49 6
#&not&position&right&:89 10
#&not&right&theme&:90 6
#&not&start&:49 10
#&not&tak&:46 2
#&not&ther&:46 11 206 -5
#&not&use&:46 4
#&not&write&:46 6
#&note&off&:46 12
#&note&position&:48 4
#&note&ther&:47 11
#&nothing&row&:96 17
#&often&use&:36 6
#&open&:108 14
#&open&save&:108 6
#&option&:19 13 206 -3
#&ordinary&play&:59 8
#&ounc&pizza&sugar&:206 5
#&out&:46 13
#&out&position&rules&:49 5
#&out&quit&:46 6
#&out&rules&:46 11
#&out&tak&:46 5
#&out&work&:80 9
#&out&write&:46 5
#&over&switch&:39 5 206 -5
#&own&tim&:80 4
#&pag&:206 10
#&part&:21 9
#&peopl&:206 9
#&peopl&play&:74 5
#&platform&:206 12
#&play&:36 4 74 10 128 8 206 -5
#&play&position&:36 3
#&play&ther&:74 2
#&play&uniqu&:65 4
#&play&when&:36 8 206 -4
#&player&:74 6 76 11 113 15 206 -4
#&player&start&:74 6
#&player&switch&:74 3 113 3
#&plus&:206 7
#&position&:35 18 40 2 48 6 89 8
#&position&put&:40 5
#&position&reus&row&set&:40 2
#&position&reus&row&swap&:39 5
#&position&row&:94 19
#&position&set&:40 7
#&position&swap&:39 10
#&position&switch&:39 7
#&position&ther&:48 6 89 7 206 -1
#&position&use&:35 8
#&position&wrong&:89 6 206 -3
#&pound&:206 8
#&present&rules&:47 7
#&profil&switch&:113 10
#&put&:36 7
#&rather&than&:40 5
#&reader&screen&:193 10
#&remember&:47 10
#&remember&ther&:47 10 206 -2
#&repeat&row&:26 5
#&resume&save&:108 8
#&reus&row&:38 12
#&right&:21 14 90 7
#&room&:206 15
#&row&:26 15 36 5 93 19
#&row&scor&:26 7
#&row&step&:32 5
#&row&theme&:36 7 206 -3
#&sam&:20 5
#&sam&start&:40 5
#&sam&ther&:20 6 206 -4
#&sam&use&:20 9
#&search&:36 12
#&set&turn&:70 8
#&sit&start&:48 6
#&somewher&ther&:47 6
#&speaker&:170 8
#&speaker&switch&:170 10
#&speaker&use&:170 8
#&standard&switch&:59 5
#&start&:19 8 48 10 206 -6
#&start&ther&:48 8
#&start&uniqu&:65 7
#&sur&ther&:47 4
#&swap&:40 13
#&switch&:39 7 40 7
#&switch&uniqu&:65 6
#&switch&voic&:164 10
#&tabl&:206 10
#&theme&:47 12 206 -8
#&theme&tim&:181 7
#&ther&:21 13 47 11 74 5
#&ther&tim&:206 5
#&ther&way&:206 7
#&ther&write&:47 9
#&tim&:90 6 181 8 206 9
#&turn&:26 6 40 7 206 -2
#&up&:31 10 206 -4
#&use&:19 22 47 5
#&use&voic&:164 11
#&voic&:164 13
#&week&:206 12
#&wher&:36 15 206 -8
#&whit&:89 10
#&why&:17 12 206 -3
#&write&:47 7
#&wrong&:17 9 92 4
#+#:39 9 40 21 46 3 47 7 48 15 49 13 89 11 93 9 94 9 95 14 181 9 206 6
#+#code:206 4
#+#th:4 11 39 8 40 18 48 23 49 18 206 -8
#+abov:31 16
#+absent:46 22 206 -4
#+again:26 9 38 7 39 5 40 8 206 -6
#+alarm:206 7
#+all:13 5 46 16 182 11 206 -9
#+allow:19 20 70 11 206 -5
#+already:36 14
#+also:89 9
#+another:39 4 69 19
#+anywher:21 8 36 5 46 8 206 -4
#+appl:206 13
#+around:39 8
#+as:35 3 38 3 39 3 40 7 47 5
#+back:31 10 38 8 44 10 59 3 108 14 206 15
#+befor:36 7 39 8 40 7
#+beginner:60 8
#+belong:48 14
#+best:30 14 117 12 206 -3
#+big:90 10
#+black:89 8
#+brief:68 6
#+bring:38 10
#+bus:206 14
#+by:40 12 181 17 206 4
#+cam:206 12
#+car:206 13
#+chair:206 7
#+chance:70 18
#+change:38 8 40 18 68 8 70 12 113 12 164 7 206 -5
#+channel:206 14
#+chapter:206 18
#+choose:69 8 80 2 164 11 170 9 189 10
#+classic:59 7
#+clock:104 20 206 14
#+code:21 13 46 10 47 10 48 8 68 13 182 6 206 -5
#+coffe:206 5
#+colour:49 6 69 26 206 -5
#+com:48 11 49 6 206 -15
#+contain:19 7 21 8 36 3 46 4 47 11 206 -7
#+continu:108 16 206 -4
#+copy:38 19
#+cost:206 6
#+count:46 8 47 8
#+cow:89 3
#+crack:79 9 206 -2
#+cream:206 4
#+day:13 6 206 15
#+delete:44 4 46 8 109 18 116 21 206 -5
#+digit:18 11 26 11 36 6 40 8 44 4 48 10 49 5 55 10 67 4 68 18 69 13 90 6 108 6 109 5 113 4 117 9 164 6 170 5 189 8 206 -3
#+dinner:206 4
#+dollar:206 6
#+down:32 7 46 5 47 9 48 4 206 -7
#+draft:38 5
#+drop:46 17 206 -8
#+drov:206 3
#+egg:206 10
#+eliminate:46 20 49 13 206 -5
#+els:89 6
#+end:40 12 48 19 49 17 206 -9
#+enter:181 4
#+equal:48 8
#+espresso:206 4
#+euro:206 12
#+ever:36 8
#+exact:89 13
#+except:39 5 40 8 206 -1
#+expert:62 12
#+fat:90 10
#+find:36 23 206 -6
#+forget:46 10 206 -3
#+from:19 4 38 7 49 3 69 6
#+front:48 15 49 -2
#+game:68 13 70 12 74 9 108 13 109 10 128 -3
#+go:11 3 19 6 26 8 29 7 31 5 32 5 44 4 48 7 49 4 70 11 108 13 113 10 182 10 206 -6
#+gon:46 11
#+good:46 -5
#+guess:26 16 29 13 35 5 36 13 38 12 40 9 65 6 67 10 68 3 70 22 80 -8 164 6
#+hardest:62 10
#+he:206 5
#+hint:55 5 206 -5
#+hom:206 6
#+hour:206 12
#+how:26 9 36 15 128 10 206 -5
#+i:13 -6 19 10 21 8 26 5 35 3 36 11 55 4 68 6 69 2 70 7 74 4 113 6 117 4
#+iced:206 7
#+impossibl:46 11
#+instead:40 17 70 12
#+into:40 14 206 -3
#+keep:47 15 206 -4
#+keeper:47 11 206 -3
#+keyboard:192 13
#+kid:60 12
#+king:206 13
#+know:21 8 206 -6
#+last:29 15 39 9 40 12 48 15 49 12 206 -6
#+latt:206 7
#+least:47 10
#+left:206 8
#+length:68 22 206 -4
#+light:206 6
#+lock:48 9
#+london:206 7
#+long:18 9 68 5
#+longer:104 21 206 -6
#+look:36 21 206 -8
#+make:40 15 46 4 47 6 68 11 70 5 80 10
#+many:36 11
#+mean:15 8 16 7 40 13
#+medium:206 5
#+meet:206 8
#+microphone:189 28 206 -4
#+middl:39 15 206 -6
#+milk:206 8
#+minute:4 11 101 10 206 12
#+misplac:17 4 89 15 93 8 95 19
#+mocha:206 4
#+mod:74 9
#+mor:2 7 11 24 55 6 206 -5
#+most:30 6
#+must:46 11 47 15 48 15 206 -7
#+nic:24 22 206 -10
#+no:1 4 40 9 46 21 49 15 206 -14
#+non:96 22 206 -3
#+normal:59 11
#+not:46 20 49 23 90 7 206 -4
#+note:46 8 47 13 48 13 206 -3
#+nothing:96 19
#+oclock:206 13
#+off:46 14 49 6 206 -7
#+often:36 10
#+only:40 7 69 8 89 12
#+oop:40 12
#+open:108 19 206 -6
#+option:19 21 206 -5
#+ordinary:59 7
#+ounc:206 7
#+out:46 24 49 6 80 6
#+over:39 10 206 -8
#+ow:206 3
#+own:80 7
#+pag:206 14
#+paid:206 8
#+part:21 13 46 10 206 -3
#+pencil:48 9
#+peopl:74 10 206 10
#+per:70 9
#+platform:206 17
#+play:36 8 59 6 60 12 65 4 67 4 68 13 69 7 70 7 74 13 128 3
#+player:74 17 76 16 113 19 116 19 206 -6
#+plus:89 5 206 10
#+point:206 6
#+position:35 13 39 8 40 10 48 12 49 16 89 15 93 4 94 11 206 -4
#+pound:206 9
#+present:47 20 206 -3
#+previous:29 14
#+profil:113 20 206 -5
#+put:26 6 36 9 40 13 206 -8
#+quit:46 11 206 -8
#+rather:40 13
#+reader:193 5
#+remember:47 11 48 10
#+repeat:26 14 29 7
#+resume:108 12
#+reus:38 19 39 8
#+right:21 12 89 14 90 12 206 -4
#+roast:206 7
#+room:206 17
#+row:26 12 29 8 36 6 38 12 40 -3 93 15 94 15 95 16 96 12 206 -3
#+rules:46 7 47 11 49 6 206 -3
#+sam:20 13 39 9 40 5
#+save:108 18 109 17 206 -4
#+scor:26 12 30 5 92 4 206 -4
#+scratch:46 11
#+screen:193 7
#+search:36 15
#+set:40 13 68 12 70 14 206 16
#+sit:48 6 206 -10
#+small:206 8
#+somewher:21 10 47 12 89 4 206 -6
#+speaker:170 24
#+standard:59 10
#+start:11 -8 19 13 40 9 48 16 49 15 65 10 67 10
#+step:32 6
#+stick:40 16
#+successful:30 8
#+sugar:206 7
#+sur:47 9
#+swap:39 25 40 8 206 -4
#+switch:39 16 40 15 65 7 67 9 68 8 74 10 113 9 164 9 170 15 189 7 206 -13
#+tabl:117 4 206 16
#+tak:46 12 206 -6
#+tea:206 6
#+than:40 12
#+theme:21 13 36 8 47 11 181 8 206 5
#+ther:21 11 46 8 47 10 48 8 49 -1 74 8 89 3 90 7 206 4
#+through:35 8
#+ticket:206 3
#+tim:2 6 36 10 40 -4 90 8 104 22 181 16 206 12
#+total:70 6
#+turn:11 5 26 16 39 9 40 10 70 17 206 -8
#+uniqu:65 18
#+up:19 9 31 21 44 8 80 7 206 -13
#+use:1 3 19 13 20 3 35 4 36 7 38 11 47 13 68 9 69 6 164 7 170 12 189 11 206 -3
#+voic:164 29 206 -2
#+walk:206 6
#+watch:79 6 206 -1
#+way:206 8
#+week:206 12
#+what:2 -7 15 7 16 2 17 5 21 14 26 17 29 5 30 10 35 7 36 14 206 4
#+when:15 4 16 4 36 11 206 -6
#+wher:36 27 206 -14
#+whit:89 28 206 -3
#+who:117 15 206 9
#+why:17 16 206 -6
#+work:38 8 80 6
#+write:46 7 47 17 48 7 206 -11
#+wrong:17 8 89 10 92 9
#+you:2 -3 89 5 90 9 206 -3
#_#:21 17 40 17 47 -8 89 17 93 30 206 -11
#_#th:4 16 40 13 48 3 206 -4
#_$:19 7 21 9 26 10 35 5 36 12 38 6 39 3 40 10 46 10 47 7 48 9 49 6 59 5 65 5 93 6 108 7 113 9 116 5 164 8 170 5 181 5 189 6 206 7
#_abov:31 18 206 -4
#_absent:46 9
#_again:26 13 38 14 206 -7
#_allow:19 24 206 -5
#_already:36 12
#_and:39 14 46 14 47 12 80 5 89 11 93 10 206 9
#_another:39 4 69 16
#_anywher:21 9 36 4 46 10 206 -6
#_appl:206 12
#_around:39 7
#_as:38 7 47 12
#_at:40 9 46 -11 48 7 49 13 181 13 206 -10
#_befor:36 8 206 -7
#_belong:48 16
#_black:89 7
#_but:39 8
#_by:40 12 181 18 206 -15
#_can:46 17 49 15 206 -8
#_car:206 11
#_chair:206 5
#_chance:70 19 206 -7
#_colour:69 20
#_com:48 17
#_cow:89 5
#_day:13 4 206 14
#_digit:18 19 39 6 44 11 55 12 68 27 69 15 181 10 206 -3
#_do:26 13 49 15
#_dollar:206 6
#_egg:206 8
#_equal:48 11
#_euro:206 10
#_exact:89 12
#_far:30 10 35 4
#_for:40 27 49 10 80 7 206 -5
#_from:49 7
#_go:29 10 48 16 70 14 182 11
#_guess:29 17 40 3 70 20 206 -4
#_had:17 13
#_have:47 10 48 24 206 -11
#_hour:206 16
#_in:21 16 36 10 40 9 46 3 47 7 206 -13
#_instead:40 15
#_into:40 13 206 -3
#_is:30 4 46 15 47 20 48 12 49 19 93 11 94 8 95 12 96 11 206 -10
#_last:40 13 206 -3
#_medium:206 5
#_milk:206 11
#_minute:4 14 101 4 206 14
#_misplac:16 4 89 16 93 8 95 19
#_mor:2 6 11 26 55 11 206 -6
#_must:47 12 48 9 206 -5
#_not:46 19
#_oclock:206 10
#_of:20 12 21 7 47 2 55 11 74 16 90 16 117 6
#_off:46 19 206 -5
#_okay:19 15
#_option:19 19 206 -7
#_or:46 11 206 12
#_ounc:206 7
#_out:46 18
#_over:39 10 206 -4
#_part:21 14 206 -4
#_peopl:74 7 206 10
#_play:128 6
#_player:74 23 76 21
#_plus:206 8
#_point:206 6
#_position:39 13 89 12
#_pound:206 11
#_present:47 15 206 -5
#_put:40 3
#_rather:40 11
#_right:21 15 90 18 206 -8
#_row:29 16 31 7 32 9
#_scor:26 5
#_sit:48 10
#_small:206 9
#_somewher:21 7 47 10 206 -5
#_sugar:206 5
#_swap:39 5
#_switch:39 5
#_this:90 10 206 -17
#_ticket:206 3
#_tim:104 15 206 21
#_to:40 31 206 -10
#_turn:39 9 70 9
#_up:31 21 206 -8
#_use:40 12
#_want:74 11 206 -6
#_was:36 12 93 12 94 13 95 13 96 17 206 -7
#_way:206 13
#_week:206 12
#_well:15 -2 89 9 93 9 94 15 206 -2
#_whit:89 26 206 -3
#_with:39 18 40 6 206 -4
#_wrong:92 9
#_yet:36 14
#code:0 -5 1 -4 2 -3 5 8 13 -2 25 13 26 -3 28 -4 53 24 80 -3 88 -2 97 21 151 18 177 -2 206 18 207 26
#code&:25 4 53 15 97 12 151 3 206 -7 207 9
#code&#th&answer&:207 9
#code&#th&go&:206 -3 207 7
#code&#th&guess&:207 6
#code&#th&mov&:207 4
#code&agre&scor&:53 6
#code&all&fit&:53 5
#code&all&match&:53 5
#code&all&still&work&:53 5
#code&all&work&:53 7
#code&already&guess&:25 3
#code&already&play&:25 2
#code&answer&:53 5 97 17 206 -4 207 -10
#code&answer&sur&:207 5
#code&befor&guess&:25 10
#code&befor&play&:25 5
#code&best&:207 4
#code&bus&:206 10
#code&bus&digit&:206 6
#code&by&dinner&:206 4
#code&by&start&:206 3
#code&by&war&:206 4
#code&call&:206 6
#code&call&later&:206 5
#code&chair&:206 5
#code&chance&:207 5
#code&change&:207 17
#code&change&rat&:151 4
#code&change&spe&:151 3
#code&check&:53 5
#code&check&turn&use&without&:53 4
#code&choic&:207 5
#code&choose&:97 6 206 -4 207 5
#code&code&:53 -4 97 10 206 -5
#code&code&hunch&:207 3
#code&code&sur&:207 7
#code&contradict&:53 7 206 -5
#code&decid&:206 -2 207 5
#code&digit&:97 10 206 -6
#code&digit&flight&:206 7
#code&digit&his&hous&:206 2
#code&digit&order&:206 8
#code&digit&phon&:206 3
#code&dy&he&sinc&:206 4
#code&even&:53 5
#code&feel&:207 3
#code&fit&hint&:53 4
#code&fit&still&:53 3
#code&flight&:206 10
#code&friend&:206 -3 207 9
#code&go&:206 -4 207 16
#code&go&last&:207 4
#code&good&:53 8 206 -5
#code&guess&:25 11 207 3
#code&guess&know&sensibl&still&:53 5
#code&guess&next&:207 8
#code&guess&verify&without&:53 5
#code&happen&hop&:207 6
#code&he&:206 -6 207 6
#code&his&hous&:206 4
#code&his&room&:206 4
#code&hop&:207 5
#code&hunch&might&:207 4
#code&know&option&:53 5
#code&last&mov&:207 7
#code&later&ring&:206 6
#code&later&text&:206 4
#code&look&:206 -4 207 5
#code&make&:207 10
#code&make&sens&still&:53 2
#code&match&scor&still&:53 5
#code&mean&:207 4
#code&mean&wrong&:207 6
#code&might&:53 6 206 -8
#code&minute&per&talk&word&:151 2
#code&minute&word&:151 5
#code&mov&sinc&:206 7
#code&mov&war&:206 5
#code&next&:206 -3 207 8
#code&no&:206 8
#code&no&wait&:207 5
#code&not&:5 4 206 16
#code&not&quite&:207 6
#code&order&:206 6
#code&out&rules&:46 8
#code&out&rules&still&:53 5
#code&pin&:206 9
#code&play&:25 3 206 -2 207 9
#code&play&verify&without&:53 5
#code&possible&:53 9
#code&possibly&:53 5
#code&postcod&:206 7
#code&put&:206 -5 207 5
#code&put&spe&speech&:151 4
#code&rat&:151 7
#code&rat&speech&:151 5
#code&right&:53 11
#code&scor&:25 9 207 4
#code&send&:207 8
#code&set&spe&talk&:151 5
#code&settl&:206 -5 207 6
#code&she&:207 9
#code&sinc&:206 5
#code&spin&:206 -4 207 6
#code&stick&:206 -3 207 4
#code&submit&:207 6
#code&talk&:151 6
#code&text&:206 6
#code&text&tomorrow&:206 4
#code&tim&:206 -4 207 10
#code&turn&:207 9
#code&use&:207 8
#code&verify&:53 6
#code&whether&wonder&:53 5
#code&whirl&:207 5
#code&wonder&:53 8 206 -3
#code&work&:53 7 206 -2
#code&wrong&:206 16
#code+#code:206 -13 207 19
#code+#th:206 -7 207 15
#code+against:53 9
#code+agre:53 6
#code+all:53 12 206 -7
#code+already:25 8
#code+answer:53 4 97 14 206 -12 207 5
#code+back:206 4
#code+befor:25 7
#code+best:206 -7 207 9
#code+bus:206 12
#code+by:206 9
#code+call:206 15
#code+chair:206 10
#code+chance:206 -10 207 10
#code+change:151 9 206 -5 207 13
#code+check:53 15 206 -6
#code+choic:206 -3 207 9
#code+choose:97 8 206 -7 207 10
#code+code:97 15 206 -7 207 5
#code+contradict:53 9 206 -5
#code+cost:206 5
#code+decid:206 -8 207 6
#code+digit:97 10 206 17
#code+dinner:206 2
#code+dollar:206 7
#code+dy:206 9
#code+egg:206 6
#code+even:53 10
#code+feel:206 -5 207 10
#code+fit:53 13 206 -3
#code+flight:206 15
#code+friend:207 10
#code+go:206 -11 207 25
#code+good:53 10 206 -6
#code+guess:25 15 53 8 206 -5 207 13
#code+happen:207 4
#code+he:207 16
#code+hint:53 10 206 -2
#code+his:206 11
#code+hop:206 -6 207 11
#code+hous:206 7
#code+how:206 -4 207 19
#code+hunch:207 11
#code+i:5 7 25 18 53 12 97 19 206 5 207 19
#code+know:53 9 206 -11
#code+last:207 8
#code+later:206 14
#code+least:47 12 206 -3
#code+look:206 -6 207 7
#code+make:206 -7 207 10
#code+match:53 8
#code+mean:206 -5 207 12
#code+might:53 5 206 -6
#code+minute:151 9
#code+mov:206 9 207 7
#code+must:47 5 206 -3 207 6
#code+next:206 -4 207 12
#code+no:206 6 207 12
#code+not:5 9 206 9 207 6
#code+option:53 9
#code+order:206 13
#code+out:46 11 53 4 206 4
#code+ow:206 5
#code+paid:206 6
#code+per:151 3
#code+pin:206 12
#code+play:25 10 206 -6 207 10
#code+possible:53 18 206 -9
#code+possibly:53 12 206 -6
#code+postcod:206 16
#code+put:151 6 206 -13 207 12
#code+quite:206 -3 207 10
#code+rat:151 21 206 -6
#code+right:53 8 206 -3
#code+ring:206 10
#code+room:206 5
#code+row:53 12
#code+rules:46 13
#code+scor:25 12 53 4 207 7
#code+send:207 11
#code+sens:53 6
#code+sensibl:53 5
#code+set:151 12 206 -5
#code+settl:206 -5 207 7
#code+she:207 14
#code+sinc:206 4
#code+somewher:47 5 206 -1
#code+spe:151 13 206 -3
#code+speech:151 13 206 -5
#code+spin:206 -4 207 9
#code+start:206 7
#code+stick:206 -4 207 6
#code+still:53 17 206 -5
#code+submit:206 -6 207 10
#code+sur:206 3 207 8
#code+talk:151 14 206 -3
#code+text:206 11
#code+ther:47 12 206 -2
#code+tim:206 -3 207 7
#code+tomorrow:206 8
#code+turn:53 3 207 10
#code+use:207 11
#code+verify:53 18
#code+wait:206 -5 207 9
#code+war:206 9
#code+what:25 17 53 12 207 17
#code+whether:53 10
#code+whirl:207 10
#code+without:53 12
#code+wonder:53 11 206 -2
#code+word:151 8
#code+work:53 7 206 4
#code+worth:53 5 206 -1
#code+wrong:206 10 207 11
#code_$:5 5 25 6 46 8 53 14 97 17 151 9 206 8 207 22
#code_against:53 9
#code_agre:53 6
#code_already:25 7
#code_and:206 -5 207 13
#code_any:53 12 206 -6
#code_befor:25 11
#code_but:206 -8 207 11
#code_chair:206 9
#code_chance:206 -5 207 6
#code_contradict:53 7 206 -5
#code_do:207 6
#code_dollar:206 5
#code_egg:206 5
#code_fit:53 11 206 -2
#code_for:206 -6 207 16
#code_get:25 12 206 -8 207 11
#code_give:207 8
#code_go:207 9
#code_guess:207 11
#code_he:206 7
#code_i:206 9 207 9
#code_is:53 18 206 3 207 4
#code_later:206 16
#code_make:53 5
#code_match:53 5
#code_no:206 13 207 -2
#code_option:53 5
#code_possible:53 7
#code_scor:25 5 206 -4 207 7
#code_she:206 9
#code_should:206 -4 207 9
#code_somewher:47 5 206 -1
#code_sorry:207 10
#code_spin:206 -4 207 6
#code_still:53 15 206 -4
#code_they:206 6
#code_this:206 -5 207 12
#code_tomorrow:206 8
#code_war:206 9
#code_was:206 10
#code_whirl:207 9
#code_without:53 12
#code_word:151 7
#code_work:53 13
#code_yet:25 10
#th:2 -3 3 3 4 8 6 -4 11 -4 13 -4 23 -3 24 -4 25 -4 26 18 27 9 28 -5 31 -2 32 -5 35 9 38 9 39 11 40 11 41 -5 46 -7 47 -4 48 13 49 10 53 -2 54 4 80 -3 88 -3 90 -3 91 -5 92 7 98 -3 101 5 102 -3 107 -10 108 7 109 8 117 -1 121 2 128 4 150 -3 152 -3 164 13 168 -3 169 -5 170 11 179 4 184 3 188 -5 189 11 201 4 207 6
#th&:4 7 26 13 101 8 206 -4
#th&again&:26 4
#th&again&back&bring&row&:38 4
#th&again&from&guess&start&:38 8
#th&again&go&:26 4
#th&again&go&question&through&:147 3
#th&again&guess&:26 8
#th&again&mov&:26 5
#th&again&question&:147 4
#th&again&question&redo&:147 5
#th&again&row&:26 5
#th&again&turn&:26 5
#th&against&play&player&:74 4
#th&all&ask&tim&:179 6
#th&all&check&tim&:179 5
#th&alway&check&:179 6
#th&as&digit&guess&position&:35 3
#th&ask&she&tim&:206 5
#th&ask&tim&:206 8
#th&back&bring&row&:38 3
#th&choose&microphone&:189 12
#th&choose&speaker&:170 8
#th&choose&voic&:164 8
#th&clock&stop&:101 5
#th&code&digit&:55 4
#th&colour&position&:35 4
#th&copy&guess&:38 4
#th&delete&game&save&:109 5
#th&delete&save&:109 9
#th&digit&:55 6
#th&game&open&save&:108 15
#th&game&pause&:101 4
#th&go&:26 9
#th&go&row&:26 6
#th&guess&:26 19 27 10
#th&guess&reus&:38 4
#th&guess&scor&:26 8
#th&guess&use&:38 9
#th&guess&voic&:164 12
#th&hear&:26 4
#th&him&tim&:206 2
#th&hold&:4 3
#th&john&not&:206 5
#th&last&position&switch&:39 6
#th&last&swap&:39 5
#th&microphone&switch&:189 9
#th&microphone&use&:189 12
#th&mother&:206 8
#th&mov&:27 8
#th&mov&out&:26 7
#th&must&:14 4
#th&open&save&:108 5
#th&play&:26 9
#th&position&:35 12
#th&quiet&:3 7
#th&repeat&row&:26 6
#th&repeat&turn&:26 8
#th&row&:26 13 27 9
#th&she&tim&:206 4
#th&speaker&switch&:170 9
#th&speaker&use&:170 8
#th&switch&voic&:164 7
#th&tabl&who&:117 6 206 -3
#th&tim&:26 5 128 8
#th&use&voic&:164 8
#th&wait&:101 7
#th&woman&:206 9
#th+#th:39 14
#th+again:26 13 38 9 39 8 147 14 206 -4
#th+against:74 8
#th+all:179 8 206 -3
#th+alway:179 7
#th+another:39 7
#th+answer:207 11
#th+as:35 5 39 7 40 4 48 -4 206 -2
#th+ask:179 9 206 9
#th+back:38 11 206 -4
#th+befor:39 13 206 -6
#th+belong:48 4
#th+bring:38 10
#th+change:40 10
#th+check:179 11
#th+choose:164 8 170 12 189 11
#th+clock:101 6
#th+code:55 9
#th+colour:35 4 48 10
#th+com:48 9 206 -4
#th+copy:38 7
#th+delete:109 16
#th+digit:39 4 40 6 48 6 49 8 55 18 206 -8
#th+down:48 7
#th+eliminate:49 9
#th+except:39 9
#th+from:38 7
#th+game:101 4 108 17 109 7 206 -5
#th+go:26 12 35 6 48 4 49 4 206 -8 207 6
#th+guess:26 23 27 6 38 15 40 12 164 10 206 -7 207 10
#th+hear:26 10
#th+him:206 12
#th+hold:4 10
#th+how:26 9 206 -3
#th+i:4 3 26 18 27 7 35 4 101 11 206 3
#th+instead:40 9
#th+last:39 14
#th+leaderboard:206 -3
#th+make:40 8 48 9
#th+mean:40 11
#th+microphone:189 23
#th+mother:206 7
#th+mov:26 12 27 10 206 -4 207 5
#th+must:14 7 48 2 49 8
#th+no:40 9 49 11
#th+not:49 21 206 3
#th+note:48 9 49 8
#th+only:40 5
#th+oop:206 -4
#th+open:108 22
#th+out:26 10 49 3
#th+over:39 9
#th+pause:101 10 206 -5
#th+play:26 9 74 9
#th+player:74 9
#th+position:35 15 39 -3 40 8 48 8 49 7 206 -3
#th+put:40 6 206 -3
#th+question:147 15
#th+quiet:3 10
#th+redo:147 5
#th+remember:48 4 49 6 206 -3
#th+repeat:26 8
#th+restart:147 4
#th+reus:38 11
#th+row:26 18 27 10 38 9 206 -5
#th+rules:49 5
#th+sam:39 12
#th+save:108 18 109 17
#th+scor:26 7
#th+set:40 5
#th+she:206 8
#th+speaker:170 21
#th+start:38 10
#th+stick:40 12
#th+stop:101 11 206 -3
#th+swap:39 13
#th+switch:39 15 40 -3 164 13 170 11 189 11 206 -5
#th+tabl:117 6 206 -3
#th+ther:48 12 49 5
#th+through:35 7 147 6
#th+tim:39 6 101 -2 128 14 179 9 206 11
#th+turn:39 9 40 4
#th+use:35 4 38 13 164 11 170 11 189 13
#th+voic:164 26
#th+wait:101 11
#th+way:39 4 206 -6
#th+what:26 18 27 12 35 7 55 13 206 -2
#th+who:117 11 206 -7
#th+woman:206 12
#th+write:48 10
#th+you:206 -5
#th_#:39 16 40 -8 206 -3
#th_$:3 3 4 23 39 -3 40 5 48 11 49 7 101 2 179 9 206 8
#th_and:39 10
#th_another:39 7
#th_answer:206 -2 207 11
#th_as:48 8
#th_can:49 9
#th_colour:48 8
#th_digit:40 10 48 7 49 11 55 18 206 -8
#th_go:26 16 206 -4 207 9
#th_guess:26 20 27 11 38 16 206 -4 207 8
#th_instead:40 4
#th_is:48 15
#th_microphone:189 22
#th_mov:26 13 27 4 206 -3 207 2
#th_player:74 7
#th_position:35 20 39 -6 40 11 48 9 49 6 206 -6
#th_question:147 13
#th_row:26 16 27 13 38 8 206 -5
#th_save:108 19 109 18
#th_should:40 12 206 -5
#th_speaker:170 21
#th_switch:39 7
#th_thing:26 20 39 6 40 2 48 9 49 11 206 -6
#th_tim:26 5 128 17 206 5
#th_turn:26 12
#th_voic:164 24
#th_with:39 8
&:0 20 2 17 4 21 6 7 10 7 14 20 23 17 24 18 25 9 28 8 42 11 54 -3 57 15 88 15 91 16 101 21 128 9 129 7 148 13 158 12 191 12 206 25
*:0 6 1 3 2 4 3 3 4 3 6 3 13 4 24 3 206 10
=#code:5 5 25 15 53 24 97 20 151 18 206 19 207 28
=1:2 -2 4 9 11 7 13 -3 17 4 21 4 24 8 26 -4 30 4 31 13 32 5 35 -4 44 4 47 3 55 14 59 8 62 4 65 9 67 12 68 -4 76 15 80 5 89 6 93 5 94 4 96 5 117 4 164 9 170 3 181 12 189 6 192 3
=2:20 7 21 3 26 5 29 14 35 -3 36 4 38 3 39 15 40 11 46 9 47 6 48 5 69 15 74 24 93 8 94 11 104 7 108 4 170 8 206 6
=a:4 10 11 3 13 -4 16 4 21 9 31 3 32 4 40 14 44 4 47 6 48 11 55 8 59 4 60 5 61 6 68 3 74 7 80 4 98 10 101 14 107 5 110 3 111 4 114 8 129 6 149 3 150 8 153 7 163 4 174 8 198 3 205 4 206 6
=abort:12 17
=about:0 12 4 9 12 14 21 17 31 9 35 10 46 8 101 5 128 14 136 11 137 14 140 13 141 12 206 -7 207 15
=above:31 19
=absent:46 19 206 -3
=accept:0 13 206 -5
=actually:97 9
=add:98 9 103 19 206 5
=address:206 12
=admit:10 11
=afresh:11 21
=after:23 5 32 26
=afternoon:148 17 206 -4
=again:2 15 8 6 11 10 19 5 25 7 26 5 28 9 38 6 39 3 41 7 45 5 52 4 88 8 102 9 147 10 160 3 175 5 206 9
=against:53 5 74 13 98 12 206 -5
=ago:28 9 206 -4
=agree:0 14 53 7 206 -3
=ahead:0 9 75 15 88 11 206 -6
=aim:128 15 206 -3
=alarm:206 7
=algorithms:81 23 206 -4
=all:1 10 6 6 13 10 20 8 23 5 25 13 45 6 46 9 52 4 90 10 91 5 112 9 130 7 178 7 182 8 206 5
=allow:70 10 71 8 72 16 184 8 206 -5
=allowed:6 12 19 14 20 15 72 9 206 -5
=almost:9 13
=alone:76 20 206 8
=already:3 11 10 12 22 8 25 12 36 11 206 -6
=also:89 8
=always:178 19 179 21 185 13 206 -6
=am:0 10 8 4 9 11 10 7 13 8 14 6 54 15 55 9 80 4 102 9 105 3 112 12 113 8 117 4 127 6 128 2 159 4 193 5 206 -4
=an:19 11 21 4 60 16 92 4 129 12 206 10
=analyse:57 13
=and:14 13 16 3 31 10 32 11 39 11 46 7 47 10 66 7 80 5 88 14 89 11 93 8 125 5 206 5 207 6
=anna:206 3
=annoying:155 20
=another:1 13 11 25 55 6 88 17 114 17 163 10 188 5 206 -8
=answer:10 12 23 15 43 15 53 7 91 14 92 9 97 -2 206 4 207 13
=answers:54 12 159 21 160 14 161 11
=any:3 5 9 8 13 4 20 15 21 11 36 10 46 12 50 5 53 7 55 6 56 11 57 17 90 6 107 7 206 8
=anybody:148 16 206 -2
=anyone:148 21 206 3
=anything:7 17 90 13 137 3 152 10 206 5
=anyway:23 13 43 16 206 5
=anywhere:21 9 36 8 46 7 206 -5
=app:13 21 206 -7
=apples:206 11
=appreciate:24 11 206 -3
=appreciated:24 17
=are:6 6 8 4 9 8 17 2 19 9 20 16 24 8 37 6 46 5 54 14 56 10 74 5 81 5 90 -2 91 6 107 7 112 13 127 6 131 8 148 8 150 -5 152 5 153 7 154 4 155 8 163 3 169 3 173 6 175 8 180 3 206 12
=around:39 10
=as:40 -2 106 9 110 4 112 5 171 3 206 4
=ask:2 4 6 5 179 8
=asked:206 16
=asking:180 13 206 -5
=asleep:175 17
=at:1 5 40 5 48 8 49 4 57 5 90 2 100 5 151 11 152 5 181 10
=ate:206 9
=attempt:9 6 26 23 28 22 30 13 70 10 206 -6
=attempts:9 23 70 18 206 -4
=attention:2 10 206 -2
=audio:169 17
=average:127 10 206 -5
=awake:148 15 206 -5
=away:44 5 45 12 52 11
=b:206 8
=back:5 9 12 11 25 3 31 9 38 7 42 17 44 13 50 5 51 5 57 6 59 11 76 4 101 12 102 15 105 4 107 6 108 6 156 15 160 5 196 8 206 10
=backspace:44 20 206 -5
=bad:206 7
=bag:206 12
=ban:71 17
=bang:0 25 206 -6
=bar:176 5
=barely:152 14 206 -3
=basic:186 28
=basics:132 31 206 -3
=bay:206 6
=be:0 -2 3 6 14 4 18 3 20 5 40 4 46 4 49 6 53 17 54 7 60 6 72 3 80 9 153 6 159 5 161 8 206 7 207 -3
=beat:10 13 206 -4
=beaten:10 18
=beatles:206 8
=beautiful:206 8
=bed:13 9
=been:30 4
=beeps:130 16 154 16 155 17 162 22 196 12 197 25 206 -8
=beer:206 3
=before:31 15 36 3 156 10
=beg:2 9 206 -4
=began:206 11
=begin:11 14 14 6 27 10 45 18 49 9 206 -7
=beginner:60 20 159 27 206 -5
=beginning:11 13
=begins:48 11
=believe:206 4 207 10
=belong:49 5
=belongs:48 16
=below:32 15
=best:30 16 55 12 82 26 117 14 127 8 191 12 206 -1 207 5
=better:57 17 185 20 204 6 206 11
=between:16 7 75 10 206 -6
=big:18 12 90 11 201 16
=bigger:55 6 200 19 206 -5
=biggest:19 9
=bill:206 6
=bingo:91 19 206 -6
=bins:206 2
=birthday:206 11
=bit:2 16 3 6 4 -3 14 12 60 14 61 9 101 18 103 10 149 13 150 17 152 17 153 22 174 8 206 -14
=black:15 20 89 7 203 20 204 13 206 -4
=blacks:89 6
=blah:206 15
=board:25 25 27 14 117 9 118 7 119 3 120 8 121 6 122 5 123 6 124 5 125 7 126 9 200 3 201 7 206 -9
=bone:55 9 206 -2
=book:206 11
=both:74 8
=bought:206 10
=boy:206 8
=braille:198 28 199 28 206 -4
=bread:206 9
=break:57 11 79 18 101 19 206 -7
=breaker:80 8
=breakfast:206 11
=breather:101 20 206 -5
=brief:161 23 206 -7
=bright:203 26 206 -5
=brighter:202 16
=bring:38 16 206 5
=brother:74 6
=brute:87 18
=building:42 10
=bull:15 21 206 -4
=bulls:66 30 125 23 206 -3
=bullseye:91 16 206 -5
=bunch:24 19
=bus:206 22
=but:39 7 40 7 89 11
=button:176 6
=buttons:131 23 206 -5
=buy:206 7
=by:0 4 15 3 40 8 76 7 158 14 174 11 181 13 191 13 192 7 206 6
=bye:13 21
=c:206 8
=cake:206 9
=call:13 14 115 10 174 6 206 10
=called:206 8
=came:30 8 206 12
=can:6 9 13 2 19 6 20 5 53 -3 60 3 74 4 101 4 149 -1 158 3 175 4 181 3
=cancel:5 17 12 26 51 19 206 -7
=capital:206 6
=cappuccino:206 8
=car:206 16
=careful:206 14
=carry:7 6 102 16 206 -6
=cars:206 12
=cat:206 17
=catch:2 25 13 16 25 17 206 -9
=chairs:206 10
=challenge:61 19 206 -6
=challenging:61 11
=champion:117 9
=chance:9 10 55 5 206 -3
=chances:9 16 70 19 206 -10
=change:40 7 51 11 58 13 64 6 68 7 70 9 80 9 92 6 112 14 113 6 115 9 151 5 163 10 169 12 188 12 190 14 191 9 192 5 193 4 205 16 207 5
=changed:1 10 12 13 206 8
=channel:206 11
=chapter:206 14
=chatter:161 11 206 -4
=check:43 9 53 3 56 8 100 9 148 11 173 5 179 8 180 -3 206 -2
=checking:180 11 206 10
=cheerio:13 17 206 -4
=cheers:24 24 206 -8
=children:206 11
=chocolate:206 10
=choice:206 -5 207 10
=choices:6 23 206 -5
=choose:19 4 58 6 69 4 73 13 80 6 163 15 169 17 188 19 206 -4
=choosing:207 13
=chose:97 19
=cinema:206 3
=classic:59 14
=clean:206 13
=clear:45 24 52 15 206 7
=clock:98 19 99 25 100 17 101 15 102 25 103 5 104 15 140 22 206 -11
=close:13 -9 30 12 54 9 206 4
=closer:54 14 206 -3
=closest:30 27 206 -7
=clue:55 11 206 4
=clues:22 14 53 8 206 -3
=coach:137 29
=coat:206 10
=code:5 3 10 7 11 10 18 12 20 3 21 8 23 12 41 11 42 6 46 4 47 9 48 5 60 6 68 6 79 12 80 13 91 10 97 9 139 8 206 -7
=codemaker:80 19 206 -6
=codes:54 19 182 16
=coffee:206 7
=cold:206 19
=colors:19 9 20 8 64 21 123 22 206 -4
=colour:17 9 20 6 44 11 48 6 64 26 206 3
=colours:18 7 19 19 20 14 35 6 37 15 59 5 64 23 69 19 123 15 206 -6
=column:35 17
=combinations:54 15
=come:17 12 20 6 30 5 80 -1 105 6 206 5
=comes:14 13 48 19 206 -7
=coming:206 12
=commands:6 22 206 -5
=company:206 9
=complete:90 9
=completely:14 11 55 8
=confirm:0 9 43 18 179 21 180 12 206 -9
=confirming:180 18 206 -2
=confused:14 18 206 -3
=congratulations:91 19 206 -2
=consistent:56 6
=constantly:178 16 206 -6
=contain:21 16 36 7 46 14
=contains:47 19 206 -6
=continue:7 17 88 23 102 24 105 7 107 14 108 10 206 -8
=contradict:53 8 206 -5
=contrast:204 26 206 -3
=control:6 10 191 12
=copy:38 19 41 11
=correct:1 10 56 8 90 10 91 24 92 13 206 -10
=correctly:0 18 206 -5
=cost:137 16 206 6
=costs:206 11
=could:53 11 54 8 57 8 206 3
=count:46 5 47 6 54 10
=counted:92 9
=couple:29 15
=course:0 6
=cover:174 12
=cow:16 18
=cows:66 12 89 5 125 9
=crack:10 11 79 7 80 13 206 -2
=cracked:91 18 206 -9
=cream:206 3
=create:105 18 114 22 206 -7
=cross:46 12 49 5 206 -4
=crossed:50 17
=cues:154 21 155 16 196 18 197 16 206 -10
=current:42 13 173 15 206 -3
=curtains:206 13
=custom:73 26 206 -3
=customise:73 14
=cut:184 14 206 -3
=d:206 13
=dad:74 14 206 15
=damn:206 16
=dark:202 18 203 19
=darker:203 15
=dash:13 16 206 -3
=date:206 11
=day:13 11 202 17 206 9
=days:206 15
=deal:11 10
=decided:206 -4 207 12
=decision:206 5
=decrease:201 11
=default:59 10
=defeat:10 9
=defeated:10 14 206 -3
=definitely:46 13 47 7 48 10 49 4 206 -9
=delete:44 29 45 11 51 9 52 15 109 19
=describe:25 15 128 16 206 -3
=detail:159 13 161 16 206 -3
=detailed:159 17
=device:169 11 188 12
=did:2 12 5 11 9 -2 17 6 22 5 25 10 26 11 27 5 28 13 35 4 36 5 37 5 42 8 46 6 50 9 51 6 57 15 90 7 107 7 127 6 156 10 206 9
=died:206 8
=difference:16 4
=different:5 9 11 14 20 9 54 4 69 15 71 10 163 11 188 5 206 -8
=differently:57 12 206 -4
=difficult:60 16 61 9 62 17 206 -5
=difficulties:58 21 206 -5
=difficulty:8 9 58 10 59 10 60 20 61 24 206 -12
=digit:17 14 19 7 20 13 36 17 40 10 44 13 46 -5 48 11 49 9 55 4 68 14 158 11 181 13 206 -5
=digits:18 18 19 17 20 7 35 4 37 18 39 7 45 6 50 5 59 9 64 -2 68 16 71 11 72 8 90 5 181 6 182 6 206 -7
=dinner:206 10
=direction:55 10 206 -2
=disable:71 15 99 14 172 10 195 20 197 13 199 17 206 -5
=disagree:1 15 206 -3
=dishes:206 9
=display:146 37 198 18 206 -7
=do:0 12 1 4 3 4 6 7 10 4 11 5 13 4 14 9 18 2 37 -2 42 3 55 5 57 5 60 3 64 3 71 3 81 3 99 5 100 -2 137 3 147 6 163 4 172 4 174 4 188 4 207 5
=doctor:206 16
=does:12 11 15 13 16 11 17 8 19 10 21 15 25 4 46 4 49 13 53 5 100 11 128 4 130 4 140 10 141 5 206 7
=dog:206 13
=doing:9 14 14 10 100 7 127 13 206 21
=dollars:206 10
=done:13 15 25 9 57 8 91 14 127 9 206 7
=door:206 4
=doors:206 5
=double:179 11 206 8
=doubles:20 21 206 -3
=down:3 12 13 11 32 9 47 8 50 5 54 8 57 9 149 18 153 18 155 13 206 13
=download:185 10
=draft:38 4 42 27 45 18 206 -8
=drafts:135 31 206 -6
=drink:206 8
=drop:12 22 44 8 46 16 206 -7
=drove:206 11
=duplicates:20 12 71 27 72 25 206 -11
=e:206 9
=each:159 14 179 8 180 11
=earlier:25 8 92 9 107 15 156 24 206 -6
=earliest:27 23
=ears:153 8 174 10
=easier:60 31 206 -5
=easy:60 28 61 21 119 26 206 -6
=eat:206 12
=eating:206 7
=echo:171 17 172 13 206 -4
=echoing:172 11
=economy:206 7
=edit:38 8 41 20
=effects:154 10 155 9 196 6 197 12
=eggs:206 11
=eh:2 21 206 -4
=election:206 6
=eliminate:46 7 49 10
=eliminated:46 5 50 14
=else:6 7 7 22 58 12 89 4 115 8 174 4 206 -6
=enable:72 19 98 13 171 9 194 18 196 21 198 12 206 -4
=end:13 11 35 10 40 13 48 8 49 10 76 16 206 -6
=ends:48 16 206 -4
=enlarge:200 20 206 -3
=enough:3 19 9 11 13 7 152 8 206 -5
=enter:18 4 28 9 43 17 115 10 181 9 206 -8
=entered:42 9 45 8
=entropy:84 31 206 -4
=equals:48 10
=erase:45 9 52 8
=error:92 13 206 -4
=errors:56 9
=escape:12 19 206 -4
=espresso:206 7
=established:22 13
=euros:206 11
=even:53 16 206 -8
=evening:148 15 206 -5
=ever:36 13
=every:25 16 71 6 172 12 179 11 206 -5
=everyone:206 16
=everything:11 9 25 18 45 7 52 9 53 9 91 9 101 15 105 4 200 8 201 6
=exact:89 13
=exactly:0 9 1 10 91 24 206 -7
=example:129 11 206 -2
=except:39 5 40 9 206 -1
=exchange:39 13
=exclude:46 11 206 -6
=excuse:2 5 206 3
=exit:13 27 206 -5
=expert:62 33 121 30 206 -6
=explain:15 11 16 10 17 19 128 4 130 11 136 13 137 18 140 14 141 16 159 19 206 -7
=explanations:159 19 206 -3
=export:110 31 206 -6
=extend:103 32 206 -7
=extra:103 18 206 -5
=f:206 5
=false:1 25 206 -4
=fame:117 10
=fan:206 12
=far:9 4 22 12 25 18 30 12 35 12 37 4 42 17 50 9 54 4 150 11
=fast:4 9 149 24 150 16 206 -10
=faster:57 13 150 28 206 -4
=fat:90 10
=favourite:206 10
=fed:206 9
=feedback:17 17 28 9 57 19 92 7 206 -6
=feel:206 3 207 11
=feeling:207 2
=fell:206 6
=female:163 13
=fetch:206 10
=few:29 17
=fewer:161 26 206 -5
=fighting:206 9
=figured:22 10
=figures:127 23
=file:110 24 111 11 206 -3
=film:206 14
=final:43 15
=find:36 19 80 13
=fine:0 17 1 6 191 10 206 6
=finish:13 13 49 16 76 14 105 13 206 -10
=finished:13 12 206 8
=finishes:48 13
=first:27 19 35 5 39 12 48 4 49 8 55 6 109 4 128 12 147 7 164 3 170 4 179 7 189 2 206 7 207 -2
=fit:53 10 54 4 56 10
=fix:92 13
=flight:206 15
=flip:39 18
=follow:149 18
=font:200 5 201 13
=football:206 18
=for:0 5 13 11 24 5 25 -5 26 3 36 6 40 7 60 -2 101 7 118 4 119 2 120 4 121 4 122 11 123 5 124 4 125 3 126 5 130 4 174 10 206 5 207 3
=force:87 18
=forget:12 25 46 11 51 10 52 14
=forgot:128 8 206 4
=forward:32 15 157 28 206 -5
=found:22 13 91 7 206 9
=france:206 3
=free:191 10
=freeze:101 22
=fresh:11 22 206 -5
=fridge:206 12
=friend:74 15 206 -8 207 13
=from:11 10 14 5 19 3 25 4 38 3 49 -3 111 11
=front:48 11 49 4
=full:159 8
=fuller:159 22
=fun:24 8
=g:206 7
=game:0 4 8 9 10 7 11 6 12 8 24 5 25 9 57 8 59 7 60 5 61 6 62 5 63 4 64 5 65 6 66 5 67 9 73 11 98 5 102 5 105 10 106 10 108 7 110 7 111 12 128 11 129 7 148 4
=games:13 10 58 24 107 22 127 10 138 28 206 -7
=gate:206 14
=gave:92 10 206 10
=general:127 10
=genetic:85 31
=get:2 5 6 19 9 -6 10 6 11 14 12 4 13 13 17 9 25 8 28 13 44 5 45 4 90 10 99 4 102 8 109 5 128 4 150 11 185 11 206 12 207 -6
=gets:206 -5 207 11
=getting:54 16 55 8 185 11 206 -10
=girl:206 14
=give:4 3 5 7 6 6 7 8 10 18 11 4 18 -2 22 5 25 5 57 7 62 4 64 4 68 4 69 3 79 6 88 7 98 8 101 5 103 7 106 8 117 11 127 6 128 5 129 4 161 6 162 11 181 6 182 7
=gives:207 6
=giving:10 11 206 -12 207 16
=glasses:206 10
=go:0 9 8 3 9 -3 11 12 13 4 14 7 26 9 27 5 28 8 30 5 32 6 43 4 44 7 60 5 80 4 88 9 100 5 108 2 113 3 149 8 156 6 157 12 206 -5 207 4
=goal:128 13 206 -5
=god:206 14
=goes:9 27 25 13 29 15 48 14 70 10 206 -5
=going:3 3 7 10 10 7 13 7 88 4 102 8 150 11 206 9 207 7
=gone:46 11 206 9
=good:0 10 13 3 17 10 24 11 46 -4 55 7 57 5 148 8 191 5
=goodbye:13 7
=got:0 9 1 4 21 7 30 8 42 8 47 3 57 4 90 6 91 11 92 9 100 6 127 5 206 -4
=government:206 10
=great:0 8 24 -1
=grew:206 7
=guess:0 4 5 10 14 4 18 3 25 -5 26 9 27 7 28 5 30 4 31 7 32 9 36 -4 38 12 40 -3 41 10 42 6 43 14 45 6 55 7 67 11 80 15 88 11 179 6 180 4 206 -4
=guessed:5 11 9 -6 25 9 26 5 28 3 35 6 36 9 37 8 91 21 206 -2
=guesses:9 22 25 28 29 20 36 15 70 14 206 -3
=guessing:53 6 67 20 80 10 88 17 206 -4
=h:6 19 206 4
=had:13 19 22 7 30 10 36 13 97 17 206 14
=hall:117 11
=halt:101 7
=hand:55 17 206 4
=hands:191 11 206 8
=hang:4 15 101 9 206 3
=happened:206 13
=happening:14 12 206 -6
=happens:14 13 206 -4 207 7
=happy:0 6 206 16
=hard:60 13 61 23 120 21 206 8
=harder:61 34 206 -7
=hardest:62 22 206 -3
=hardly:152 10
=has:21 11 36 12 46 5 47 22 48 21 117 3 206 16 207 4
=hate:99 14 206 8
=have:0 5 9 4 20 4 25 6 30 3 37 5 42 6 47 -4 50 5 88 3 90 3 107 3 198 5 206 3
=he:206 22 207 12
=head:74 10 206 -3
=headphones:169 23 206 -3
=hear:2 14 5 3 7 12 26 6 28 5 50 6 79 9 148 19 152 18 154 15 185 11 206 4
=heard:0 22 3 13 5 10
=hearing:183 7 185 12 186 13 187 17 206 -4
=heating:206 18
=hello:148 20
=help:6 21 7 9 55 10 132 14 133 11 134 16 135 11 136 8 137 9 138 15 139 10 140 12 141 10 142 14 143 12 144 14 145 12 146 16 206 2
=helps:24 13
=her:206 29
=here:6 8 13 7 14 5 128 6
=hers:206 18
=hey:148 19 206 5
=hi:148 13 206 2
=hidden:23 9
=hide:80 11
=hides:80 8 206 -2
=high:19 11 117 5 118 9 119 7 120 7 121 5 122 10 123 8 124 6 125 6 126 6 204 13 206 -5
=higher:152 13
=highest:19 15 30 14 117 6
=him:206 24
=himself:206 6
=hint:55 33 206 -8
=hints:22 12 55 -10 137 28 206 13
=his:206 21
=history:25 26 206 6
=hits:90 7
=hold:4 24 101 20 176 6 206 -7
=holds:117 5
=home:206 18
=homework:206 11
=hope:206 9 207 9
=hot:206 13
=hours:206 17
=house:206 11
=how:6 5 9 7 14 6 17 5 18 9 19 6 26 5 28 6 30 5 54 9 57 9 79 4 100 10 127 6 128 12 129 7 136 9 137 3 140 6 141 4 158 12 173 10 206 5 207 4
=huh:2 30 206 -6
=hunch:207 10
=hurry:150 25 206 6
=hurting:153 6
=hush:3 27 206 -6
=i:3 3 10 3 13 3 14 3 23 -3 24 3 57 3 159 3
=iced:206 9
=idea:128 15
=ideas:55 20 206 -6
=if:53 4 176 4 206 -6
=ignore:12 26 174 19 206 -9
=import:111 34 206 -6
=important:206 11
=impossible:46 13
=improve:57 12 185 12 206 -6
=in:0 6 10 10 17 8 18 5 21 3 26 5 36 3 42 4 43 6 46 7 47 8 48 6 49 5 55 3 57 2 75 5 89 5 90 3 159 5 184 4 200 5 206 4 207 -5
=include:19 17 46 5
=included:47 8
=includes:47 10
=increase:150 20 152 17 200 11 206 -3
=initial:27 20
=input:188 16
=install:185 13
=instead:40 14 59 7 64 7 70 9 162 8 192 9 206 -4
=instructions:128 28 206 -5
=interesting:206 18
=interrupt:184 24 206 -5
=interrupting:183 11
=into:40 11 206 4
=is:2 2 9 3 13 3 14 6 18 5 21 5 28 -3 48 4 91 4 97 4 117 3 128 4 158 3 206 4 207 3
=it:0 6 2 3 10 3 12 5 13 -3 18 3 21 5 23 4 43 7 45 5 46 5 47 4 49 -6 91 5 149 4 152 6 158 5 190 4 191 4 200 3 202 3 203 3 206 5
=j:206 10
=jackpot:91 19
=jaws:193 25 206 -5
=jazz:206 10
=job:206 4
=john:206 21
=join:74 14 206 -3
=joke:206 12
=just:4 10 10 15 28 22 89 11 101 7 161 17 162 18 206 -4
=k:206 14
=keep:7 13 47 8 80 6 88 14 102 7 105 18 153 13 161 9 178 14 180 6 183 13 185 12 190 25 206 -4
=keeper:47 11
=kettle:206 6
=key:171 16 172 14 176 7
=keyboard:131 19 192 30 206 -7
=keys:131 24 171 8 172 16 192 17 206 9
=kids:60 16
=kill:13 14
=kind:6 7 24 12 206 3
=kinds:58 13 206 -3
=king:206 13
=kitchen:206 9
=knew:206 11
=know:14 -2 53 3 128 4
=knuth:83 31
=l:206 13
=la:206 13
=large:200 19 206 2
=larger:200 18
=last:2 5 5 5 9 12 17 8 28 13 29 12 39 8 40 12 41 11 44 10 48 13 49 8 51 11 57 5 92 8 206 -3
=late:206 6
=later:13 8 105 16 157 37
=latest:28 29
=latte:206 5
=lead:75 12 206 -5
=leader:117 14 118 8 119 6 120 7 121 6 122 6 123 6 124 7 125 6 126 5 206 -3
=leaderboard:117 25 118 14 119 16 120 17 121 16 122 17 123 17 124 16 125 17 126 17 206 -7
=leading:75 15 206 -7
=learn:130 16
=learned:22 12
=learning:143 30 206 -4
=learnt:22 15 206 -2
=least:47 14
=leave:1 7 12 16 13 7 46 9 178 15 190 28 206 6
=leaving:13 15 206 -4
=left:9 17 37 14 54 14 100 9 206 6
=leg:206 11
=length:18 20 68 20 206 -7
=less:60 13 149 5 150 10 153 16 161 25 206 -6
=let:4 11 11 10 13 5 45 6 72 11 73 6 79 5 80 6 92 4 101 6 102 5 129 6 181 4 182 5 184 5 191 5 206 2
=letter:44 12 158 14 172 7 206 -6
=letters:171 12
=level:8 14 58 4 59 17 60 11 61 21 62 12 206 -8
=levels:58 20 206 -5
=life:206 21
=light:202 27
=lights:206 17
=like:163 4 190 6 206 8
=likes:206 13
=limit:98 15 99 14 206 -6
=list:6 7 7 13 19 15 25 19 50 9 58 19 81 13 107 15 112 12 117 3 131 17 163 10 169 10 173 4 188 11 206 -2
=listen:79 7 175 14 176 5 177 35 178 23 183 6
=listening:2 13 145 26 148 12 174 21 175 14 178 6 183 5 206 -6
=little:55 11 101 11 103 10 149 8 152 14 153 5 206 -6
=lives:9 10
=living:206 6
=load:107 21 108 13 111 5 206 -6
=local:78 26 206 -2
=lock:43 19 48 9 206 4
=log:13 8 206 -3
=london:206 11
=long:13 16 18 17 68 5 100 11
=longer:100 11 103 19 104 17 159 18 206 -10
=look:25 10 36 17 56 10 57 11 206 -7 207 4
=looked:206 6
=looks:206 14
=lose:10 18 206 -3
=lost:206 3
=lot:24 22
=loud:152 15 153 24 155 13 191 6 206 -5
=louder:152 30 154 22 206 -7
=love:0 4 206 7
=lovely:0 8
=loves:206 12
=low:152 25 206 -8
=lower:60 16 149 11 153 16 206 -5
=lowest:19 10
=luck:90 15 206 -4
=lucy:206 18
=lunch:206 13
=m:206 14
=made:92 12 206 12
=make:40 8 48 -3 56 4 60 4 68 6 70 3 71 8 73 8 80 12 88 8 105 8 114 15 149 6 150 6 153 5 154 7 155 10 161 7 200 10 201 13 202 5 203 11 207 7
=maker:80 11 139 16
=making:42 9
=male:163 13
=man:206 10
=many:9 12 18 8 19 10 24 20 28 6 36 5 54 10 127 9
=mark:46 6 47 14 206 10
=marked:50 10 92 13
=market:206 11
=mastermind:128 18 206 -8
=match:11 8 53 7 74 12 75 20 76 25 206 9
=matches:90 15 206 -5
=matter:12 19 206 -7
=maximum:19 9
=may:0 8
=me:4 8 5 2 23 4 25 3 26 2 50 4 55 7 58 4 61 3 79 4 88 4 99 2 103 4 115 6 128 4 129 6 130 2 148 3 153 -2 161 6 174 3 184 2 185 7 206 4
=mean:1 10 15 11 16 9 17 13 130 8
=meaning:15 12 16 14 206 -5
=means:16 9 206 19
=meant:0 4 14 11 40 14 206 -9 207 5
=medicine:206 4
=medium:206 5
=meet:206 10
=mend:92 11
=menu:6 24 206 -7
=message:156 14
=messages:161 12
=messed:92 12
=methods:81 18
=mic:148 15 206 -3
=microphone:148 17 174 19 178 18 188 13 189 23 191 9 194 25 195 25 206 -7
=microphones:188 35 206 -4
=middle:39 12 206 -6
=might:0 9 53 5 206 9 207 2
=miles:90 11
=milk:206 17
=mind:12 12
=mine:80 6 206 18
=minute:4 11 101 17 151 8 174 3 206 -11
=minutes:100 13 103 20 206 17
=misery:10 11
=misheard:5 20 206 -4
=mishearing:185 14
=misplaced:16 22 17 5 28 4 89 20 93 7 95 16 206 -7
=miss:90 17
=missed:2 17 90 15 206 -7
=missing:37 13
=mistake:1 16 92 19 206 -6
=mistakes:56 13 57 6
=misunderstanding:185 17
=misunderstood:5 16 206 -7
=mocha:206 6
=mode:8 9 60 12 61 11 62 7 63 6 64 8 65 6 74 12 76 4 98 8 174 8 191 9 192 9 193 6 198 8 199 6 202 12 203 16 204 7 206 -7
=model:185 17 206 -6
=modes:58 14
=moment:4 8 28 10 101 25 206 -13
=money:206 19
=more:2 14 3 10 7 23 9 11 11 13 13 9 55 6 61 11 103 11 149 5 150 7 152 12 153 6 159 18 161 7 197 7 204 5 206 -2
=morning:148 16
=most:28 11 30 13 62 16 206 -4
=mother:206 10
=move:26 7 27 12 28 10 31 7 32 14 55 16 88 17 150 12 206 -14 207 7
=moved:206 15
=moves:9 15 25 6 57 17 206 -5
=much:9 7 18 6 24 10 54 3 100 7 149 4 150 10 152 8 153 7 161 3
=mucked:92 12 206 -4
=multiplayer:74 16
=mum:74 -4 206 4
=music:206 14
=must:13 10 14 6 20 10 47 16 48 11 206 2 207 5
=mute:174 16
=my:26 3 41 4 42 5 43 6 52 3 56 3 91 3 102 2 103 4 107 4 127 10 169 4
=myself:76 18
=mystery:206 10
=n:1 17 206 10
=nah:1 17 206 -5
=nailed:91 15 206 -3
=name:19 13 106 27 115 22 158 14 206 7
=nap:174 19 206 -4
=narrator:193 17 206 -7
=narrowed:54 12 206 -3
=naturally:0 23 206 -7
=nature:206 12
=near:54 8
=nearly:9 12 54 7 206 -5
=need:6 4 13 7 18 7 92 7 101 18 103 8 136 3 141 4 174 4 204 5 206 11
=needs:206 13
=neither:46 17
=never:5 17 10 21 12 33 128 15 185 13 206 7
=new:11 18 59 3 60 10 61 8 62 5 63 10 64 5 65 4 66 7 67 6 114 15 128 9 190 5 206 5
=news:206 20
=next:7 14 11 15 14 11 32 21 34 22 55 10 60 5 61 15 88 17 105 4 206 -7 207 6
=nice:0 11 24 20 206 5
=night:206 9
=no:1 15 3 5 4 5 13 6 40 8 46 14 49 10 71 12 90 10 99 12 197 9 199 10 206 13 207 4
=nobody:206 10
=noises:130 23 206 -4
=none:90 28 96 21 206 -7
=nope:1 27 206 -8
=nor:46 16
=normal:59 18 160 31 206 -6
=normally:160 29 206 -5
=not:1 16 3 5 37 2 46 7 49 8 90 4 149 5 174 4 206 5
=note:46 12 47 16 48 6 49 4 51 30 206 -4
=noted:50 9 52 8
=notes:50 27 52 23 56 27 136 28 206 -8
=nothing:17 11 90 22 96 16 206 -6
=now:14 11 80 7
=nowhere:55 10
=nudge:55 6
=number:9 13 11 5 19 -5 20 4 23 11 26 14 44 12 46 8 48 3 54 7 55 8 67 28 68 -3 70 4 80 13 91 10 97 5 108 5 109 4 113 6 117 4 126 34 164 7 170 7 189 7
=numbers:5 4 19 17 20 11 35 6 37 11 45 12 50 9 59 15 64 6 68 7 72 9 90 6 161 19 206 -5
=nvda:193 25 206 -3
=o:206 12
=object:128 3
=objective:128 6
=oclock:206 8
=odds:54 21 206 -8
=of:0 2 3 4 6 6 8 3 9 5 11 3 13 4 15 3 16 3 17 5 20 5 21 4 28 -3 29 6 40 6 45 3 52 4 54 4 55 7 58 6 68 -3 70 3 74 7 80 8 90 6 91 -3 97 4 99 3 117 7 162 3
=off:13 19 43 8 46 8 49 4 50 5 71 12 90 15 99 14 172 9 178 9 195 16 197 21 199 12 206 9
=often:36 11
=oh:206 9
=ok:0 8 3 5 19 9
=okay:0 20
=old:25 11 107 18 206 7
=on:0 4 4 6 7 4 12 4 14 -3 32 5 72 6 76 4 88 3 91 5 98 6 102 3 117 3 132 3 134 4 138 3 140 3 142 3 145 4 148 7 150 4 171 3 184 3 194 9 196 10 198 6 204 4
=once:2 21 20 5 182 10 206 8
=online:77 28 187 26 206 -7
=only:17 10 40 5 69 8 89 9 161 9 162 13 176 7 180 10 206 4
=oops:4 20 40 8 92 19 206 -8
=open:27 9 50 10 107 4 108 19 111 7 173 13 178 9 206 10
=opening:27 15 147 12 206 -4
=option:19 17 53 5 191 12 192 10 193 9 206 -7
=options:6 24 54 17 206 -4
=or:46 12 206 10
=orca:193 15
=order:206 14
=ordinary:59 18 206 -2
=original:27 13
=other:1 10 11 13 39 4 58 13 80 11 188 8 206 -6
=others:206 12
=ounce:206 9
=our:76 10 105 10
=out:9 3 12 6 13 9 22 8 26 4 28 6 46 17 49 6 50 7 101 9 158 9 191 3 201 11
=output:169 25 206 -6
=outside:206 19
=oven:206 21
=over:2 7 8 4 11 15 25 8 39 10 45 11 52 3 56 6 57 10 127 9 184 12 193 7 206 10
=overall:57 9 127 11
=owes:206 6
=own:73 10 76 12 80 10 193 5 206 -4
=pace:149 14 150 16 206 -11
=page:7 22 206 13
=paid:206 11
=pardon:2 12
=park:206 9
=part:2 6 21 11 206 -5
=pass:1 15 206 8
=past:2 8 25 19 206 -6
=pause:101 24 174 15 206 10
=paying:2 10 206 -2
=peg:15 10 16 6 40 8
=pegs:15 11 16 10 18 4 63 43 68 25 89 11 122 45 206 -4
=pencil:48 9
=people:74 12 206 18
=per:70 9 151 3
=perfect:0 9 206 -3
=performance:57 14
=person:74 11
=peter:206 8
=phone:206 11
=phrases:6 14
=pick:19 4 80 7 150 9 163 3 164 11 170 12 189 14 206 -6 207 15
=pin:206 11
=pipe:3 14 206 -6
=pizza:206 8
=place:15 4 16 7 40 10 48 6 49 6 89 11 105 18 206 2
=placed:15 18 17 6 89 9 91 5 94 9 206 -6
=places:39 4 80 14
=platform:206 16
=play:1 2 11 15 25 -2 26 4 43 10 55 5 57 7 58 8 59 13 60 8 61 5 62 6 63 5 64 7 65 10 66 8 67 9 68 6 70 3 72 8 74 14 76 9 79 8 98 6 128 10 130 7 162 4 169 4 191 9 192 6 206 4
=played:25 10 35 6 36 12 37 10 57 4 127 12 128 17 206 5
=player:74 14 76 21 112 11 113 19 114 23 116 15 117 5
=players:74 12 112 30 117 12 142 28 206 -7
=playing:8 12 13 14 24 2 59 5 74 -6 76 6 102 6 112 11
=plus:89 6 206 10
=pod:206 6
=point:55 6 128 14 206 5
=points:30 6 127 17 137 6 206 -4
=position:33 23 34 24 35 22 40 9 48 13 49 12 105 9 206 -4
=positions:18 14 36 12 39 12
=possibilities:54 14
=possibility:53 10 206 -4
=possible:19 10 20 5 53 8 54 7 206 -2
=possibly:53 9 206 -5
=postcode:206 15
=pounds:206 10
=practice:129 26 206 -5
=practise:129 9
=prefer:64 7 191 10 192 13 193 11 206 -7
=present:47 19 206 -4
=preset:59 12 60 5 61 8 62 13 63 13 64 13 65 10 66 13 67 12 206 -8
=presets:58 21
=press:131 10 176 8
=previous:25 15 28 21 29 14 31 20 33 21 206 -5
=previously:28 7
=print:200 17 206 -4
=proceed:0 7 88 24 206 -3
=profile:112 17 113 20 114 22 206 -9
=profiles:112 21 206 -5
=program:13 17
=progress:105 12
=properly:5 9 152 11 206 -4
=pump:152 12
=push:176 19 178 12
=put:10 4 28 3 35 3 36 8 40 10 45 5 60 4 61 7 98 7 101 5 151 5 206 14 207 10
=puzzle:11 17 206 -5
=q:13 20 206 -3
=question:2 11 12 14 206 6
=questions:133 30 147 18 206 -6
=quick:101 11
=quickly:149 -5 150 4 206 8
=quiet:3 26 152 19 154 15 206 -9
=quieter:153 30 155 26 206 -6
=quietly:153 16
=quit:3 32 13 17 174 13
=quite:0 9 1 12 2 7 206 -5 207 10
=race:98 12
=radio:206 18
=raining:206 18
=raise:61 13 152 13 200 11 206 -3
=random:86 31
=range:19 18
=rank:117 20 206 -5
=rankings:117 11
=rate:127 5 149 11 150 13 151 20 206 -9
=rather:1 8 40 12 191 8 192 5 206 -4
=read:2 -4 6 7 7 10 8 6 25 11 26 9 27 10 29 9 30 9 31 10 32 8 35 17 42 14 50 15 100 14 107 9 117 13 127 9 128 8 149 -3 150 16 158 7 171 10 173 15 200 18 206 -13
=reader:167 15 193 28 206 -4
=reading:3 10 7 32 172 10 206 -4
=ready:0 9 102 13 206 -4
=real:23 9 206 9
=really:1 15 55 15 97 36 206 15
=recap:25 10 206 11
=recent:28 15
=reckon:206 1 207 10
=recogniser:185 19 206 -4
=recognition:185 9
=recommend:55 23 206 -3
=record:117 7 127 19 206 -9
=recorded:166 28 206 -2
=redo:45 12 147 12 206 -4
=reduce:149 15 153 17 201 9
=regular:59 11
=remaining:9 14 37 17 54 16 100 20 206 -9
=remember:46 -4 47 5 105 12 206 -2
=remind:50 5
=remote:206 7
=remove:44 6 51 4 99 17 109 5 116 21 206 -4
=rename:115 22 206 -4
=repeat:2 27 8 11 20 15 25 4 26 13 28 8 29 7 72 9 156 19 206 8
=repeated:20 14 71 15
=repeats:20 15 71 26 72 33 206 -12
=repetition:20 16 206 -2
=replace:40 14
=replies:161 14
=reset:11 22 52 13 206 -4
=rest:7 22 101 13 174 13 206 -6
=restart:11 26 102 16 147 12 206 -11
=result:17 18 28 16 206 -6
=results:25 11 127 11 206 -2
=resume:102 26 108 14 206 -3
=retype:45 14
=reuse:38 13 39 8 41 14
=reveal:10 30 206 -9
=reverse:80 12
=review:25 6 57 23 206 -6
=rid:44 7 45 7 46 11 99 8 109 9 206 -4
=right:0 15 1 4 15 5 17 10 21 7 53 4 56 4 89 5 90 4 91 4 101 8
=ring:206 14
=roast:206 8
=robot:206 10
=roles:80 18
=room:206 24
=round:9 10 11 19 26 10 39 12 80 5 129 14 206 -8
=rounds:9 7
=row:25 -4 26 19 27 12 28 8 30 8 31 19 32 19 38 12 40 -2 41 7 93 15 94 9 95 15 96 15 206 -4
=rows:25 29 29 18 36 15 53 7 134 28 206 -6
=rule:46 12 47 11 49 9 50 4
=ruled:50 20 53 8 206 -4
=rules:8 34 59 7 73 24 206 -7
=run:2 9 13 15 25 6 102 11 129 12 147 13 206 -7
=running:9 7 100 13
=sad:206 15
=said:0 11 2 10 5 15 25 14 26 10 28 11 92 5 156 8 206 13 207 11
=salt:206 5
=same:20 17 39 12 40 9 41 27 206 2
=sandwich:206 8
=sat:206 7
=save:105 32 106 24 108 14 109 16 110 15 206 -9
=saved:107 15 108 11 109 11
=saves:107 29 141 26
=saving:141 28
=saw:206 7
=say:2 18 5 12 6 16 15 1 18 2 25 6 26 3 28 10 42 5 50 3 100 6 149 6 150 5 152 4 153 9 156 15 158 8 159 16 161 15 171 9 181 7 182 7 191 16 206 -5
=saying:2 11 172 21 206 -5
=says:206 -5 207 12
=school:206 20
=score:17 10 26 6 28 12 43 15 75 14 80 5 92 17 127 6 159 4 161 14 162 6
=scored:30 10 92 9
=scores:53 5 117 22 118 7 119 6 120 9 121 8 122 6 123 8 124 6 125 5 126 6 127 13 159 20 206 -8 207 9
=scoring:30 17
=scrap:45 14
=scratch:11 12 45 22 46 6 51 15 206 -8
=screen:167 16 193 16 200 11 202 9 203 10 206 -6
=screwed:92 13 206 -4
=search:36 18 206 -6
=season:206 8
=sec:4 19
=second:3 6 4 19 26 7 35 5 38 1 39 -5 40 5 49 5 74 3 101 14 109 4 164 11 170 3 189 4 207 6
=seconds:100 15 103 16
=secret:23 16 80 5 97 19 206 -7
=secrets:77 24 78 21 206 -4
=see:0 6 13 19 79 17 200 20 206 11 207 18
=seemed:206 5
=seems:0 19 206 -3
=seen:206 6
=send:1 15 43 18 206 -5 207 12
=sending:179 7
=sense:53 6 56 6
=sensible:53 5
=separately:181 25 206 -3
=set:40 8 60 6 61 4 68 9 70 12 73 7 98 9 114 14 115 7 147 11 151 6 173 10 206 7
=sets:80 10
=setting:190 16 205 24 206 -5
=settings:173 34 206 -10
=settled:206 -5 207 7
=setup:147 33 206 -8
=shall:14 17 55 9 206 -4
=she:206 26 207 13
=shoes:206 11
=shop:206 7
=short:101 15 161 21 206 12
=shortcuts:131 25 206 -6
=shorter:68 5 161 25 206 -6
=shot:206 8 207 9
=should:6 9 14 10 18 19 23 9 40 15 55 11 57 13 128 6 206 13 207 8
=shout:153 16 206 -3
=shouting:153 14
=show:6 13 10 9 25 9 58 7 79 13 107 4 112 12 117 17 127 8 129 17 206 -14
=shower:206 7
=shut:3 11 13 19 206 5
=side:206 7
=sides:80 20 206 -7
=sign:13 12 206 -3
=silence:3 14
=sing:206 8
=single:76 22 90 8
=sister:74 16 206 22
=sits:48 10
=size:18 18 200 6 201 11 206 -5
=skip:12 28 206 -5
=sleep:174 28 206 3
=slot:40 7 48 4 49 10
=slow:149 19 150 27 206 -10
=slower:149 33 206 -3
=slowly:149 26 206 -4
=small:55 3 200 20 206 6
=smaller:201 26 206 -7
=smallest:19 11
=so:0 7 1 4 9 4 13 3 25 7 42 7 149 5 150 9 152 7 153 9 206 5
=soft:152 14
=softer:153 21
=softly:153 18
=solo:76 17
=solution:10 11 23 5
=solutions:54 6
=solve:10 11 55 10 79 13 206 -6
=solved:57 8 91 16
=solving:54 5
=some:1 5 6 11 55 9 103 7
=somebody:206 13
=somehow:206 5
=someone:174 6 206 -6
=something:5 12 55 7 60 14 61 11 115 10
=somewhere:21 10 47 12 89 4 206 -5
=song:206 20
=soon:13 12
=sooner:57 17 206 -2
=sorry:2 8 4 8 40 4
=sort:55 6
=sorts:58 7
=sound:152 17 153 11 196 5 197 8 206 -7
=sounds:0 8 130 21 154 9 155 11 196 28 197 17 206 -10
=soy:206 4
=space:44 24 176 6 206 -6
=speak:3 15 149 19 150 11 151 17 152 17 153 7 160 21 161 4 171 7 183 12
=speaker:169 15 170 28 206 -7
=speakers:169 33 206 -7
=speaking:3 12 149 14 150 3 172 11 191 25 206 -12
=speech:3 3 144 23 149 9 150 8 151 9 159 8 160 13 161 7 162 4 185 6 191 11 192 10 206 -6
=speed:149 12 150 21 151 13 206 -8
=spell:158 38 206 -9
=spelled:158 11
=sphinx:186 25
=spin:207 5
=spoke:206 16
=spot:89 10 91 19
=stand:9 19 174 14
=standard:59 32 118 27 206 -6
=start:11 12 14 6 19 4 27 5 35 8 38 6 40 9 41 3 45 6 48 5 49 9 52 11 60 3 63 8 64 5 65 11 66 5 67 8 74 10 98 9 102 11 129 6 175 16
=started:206 13
=starting:27 10
=starts:48 7 206 11
=state:8 6
=statistics:127 25 206 -4
=stats:127 18 206 -4
=status:9 23
=steer:55 6
=step:12 11 31 7 32 13
=stick:40 15 206 -4 207 6
=still:9 4 37 8 53 12 54 7 148 14 206 -4
=stood:206 9
=stop:3 22 13 20 76 13 99 11 101 8 153 10 172 14 174 9 180 11 183 9 197 15 199 9 206 -4
=stopped:206 4
=store:105 15 206 -3
=story:25 10 206 13
=straight:12 19 206 -4
=strange:206 9
=strategies:81 34 206 -5
=strategy:82 19 83 17 84 19 85 19 86 17 87 8 206 -6
=streak:127 15 206 -4
=strike:46 6
=stronger:185 22 206 -4
=strongest:204 13
=stuck:55 16
=student:206 8
=stumped:55 16 206 -2
=submit:1 13 43 23 206 -9 207 10
=successful:30 10
=sugar:206 10
=suggest:55 23 206 -4
=sum:22 10
=summary:25 16 206 -5
=sunny:206 13
=supposed:14 16 206 -10
=sure:0 9 22 2 47 5 180 5
=surprise:206 15
=surrender:10 26 206 -4
=swap:39 16 40 13 80 14 206 -5
=swapped:39 5
=switch:39 9 40 6 59 8 60 4 62 5 64 4 65 6 67 9 68 5 80 8 98 7 99 5 112 14 163 7 164 6 169 15 170 7 188 6 189 6 192 5 194 7 196 5 197 3 203 4 206 8
=switched:39 7
=symbols:69 22
=system:165 33
=t:206 11
=ta:13 14 24 25 206 -6
=table:117 16 206 14
=take:5 12 44 5 46 10 51 11 88 17 99 4 101 12 129 7 136 5 149 15 174 11 183 15 206 -3
=taken:9 6 206 7
=takes:206 12
=talk:3 6 6 8 57 7 149 9 150 11 151 8 153 6 160 13 161 13 174 4 176 11 178 8 183 6 184 10 206 -8
=talking:3 12 149 8 150 5 151 3 183 3 191 22
=tap:206 9
=tea:206 12
=teach:128 10 130 9
=team:206 13
=tell:2 -2 7 5 8 4 10 7 19 6 22 10 23 4 25 8 26 5 27 7 28 7 29 4 37 3 50 4 58 7 79 10 88 8 112 9 128 8 131 8 136 4 137 8 140 8 141 7 161 8
=telling:206 12
=telly:206 17
=temperature:206 7
=terse:161 20 206 -6
=test:37 6 148 15
=tested:37 6
=testing:148 31 206 -5
=text:200 19 201 18 206 15
=than:20 6 40 7 206 4
=thank:24 18 206 -7
=thanks:24 17 206 -2
=that:0 6 1 10 2 3 3 5 5 6 17 6 24 6 31 4 45 4 57 5 91 8 92 4 105 4 115 3 153 4 158 7 190 6 206 3
=the:0 -3 2 -3 8 3 12 3 21 3 28 3 31 3 40 5 58 4 80 3 100 4 112 3 117 7 128 3 130 5 155 3 161 4 162 -4 169 4 178 2 181 -3 206 8
=their:25 7
=them:17 5 21 11 25 19 36 9 47 8 90 9 91 7 181 8 206 12
=theme:202 19 203 20 204 8 206 -9
=there:3 5 4 6 6 5 7 10 9 5 19 5 20 5 21 6 37 -4 47 8 48 4 54 3 58 4 72 6 81 6 90 8 112 7 129 5 148 12 163 3 169 6 188 7 206 6
=these:90 12
=they:20 10 91 5 206 28
=thing:0 4 1 3 10 9 11 10 17 9 26 11 28 7 30 11 31 11 32 9 37 9 39 2 40 6 41 10 43 10 45 3 48 8 49 4 51 7 60 6 64 7 80 6 88 10 90 4 91 4 148 5 156 7 206 -8
=things:6 15 150 6 159 19 161 9 206 8
=think:4 12 10 2 101 13
=thinking:3 5 23 6 80 11 97 6 206 -7
=thinks:206 -7 207 11
=this:8 9 9 6 10 13 11 4 12 9 17 3 25 3 43 7 51 2 55 6 61 -6 76 5 80 2 90 3 101 7 102 8 105 8 106 4 110 4 128 17 190 5
=those:5 8 17 5 25 29 45 10 52 19 90 11 130 19 206 -9
=thought:206 -6
=through:2 6 8 4 25 9 35 9 43 16 50 4 57 6 129 9 130 7 147 11 169 12 206 -6
=throw:10 6 45 12 52 9 55 13 206 -5
=tickets:206 3
=tidy:206 12
=time:1 8 2 4 10 4 13 5 60 6 61 4 64 5 80 4 90 6 98 11 99 11 100 20 101 16 103 12 105 4 128 8 149 6 178 9 179 5 180 6 181 10 206 6
=timed:98 23 206 -5
=timer:98 26 100 15 103 15 206 5
=times:9 8 36 7 104 22 127 6 206 11
=timing:99 17
=to:10 3 13 5 102 4 110 2 113 2 163 -3 174 4 206 2
=today:1 9 13 15 206 10
=together:182 14
=toilet:206 8
=told:5 6 92 7 206 7
=tom:206 13
=tomorrow:105 15 206 15
=tone:153 10 206 -4
=tones:130 14 154 12 155 18 162 22 206 -6
=tonight:13 14 206 -4
=too:60 8 61 8 74 3 150 7 152 5 153 7 200 8 201 10 202 9 203 10
=took:206 10
=top:11 10 25 4 27 10 117 21 206 -6
=total:70 6 90 11 127 7 206 -4
=totally:0 25 14 8 55 7 206 -8
=touched:37 13
=toughest:62 21
=towel:10 9
=town:206 6
=traffic:206 10
=train:206 8
=trial:129 15
=tried:25 14 26 4 28 13 35 7 37 19 206 11
=tries:9 14 206 -2
=true:0 22
=try:9 -7 11 8 25 -8 26 -13 28 3 35 4 36 -4 37 3 40 14 55 18 60 4 61 8 62 15 63 12 64 8 65 10 66 4 67 3 68 5 88 16 163 8 164 11 207 9
=turn:5 5 13 5 14 12 26 11 28 4 40 13 61 6 71 5 72 6 80 9 98 6 149 5 150 4 152 11 153 11 155 5 194 10 195 4 196 7 198 3 199 4 202 3 203 5 206 5
=turned:206 11
=turns:9 19 25 8 70 19 183 14 206 -6
=tutorial:129 28 206 -7
=tv:206 14
=twice:20 13
=type:6 15 18 3 28 11 79 6 171 15 172 11 192 7 206 -4
=typed:42 11 45 9
=types:58 8
=typing:192 30 206 -7
=under:106 12
=understand:2 11 6 15 15 4 16 8 17 13 128 8 185 12 206 -6
=undo:5 18 44 9 51 27 206 -6
=unique:20 11 65 35 124 27 206 -10
=unmute:194 21 206 -4
=unpause:102 20 206 -5
=unsure:180 16
=until:25 10
=untimed:99 35 206 -10
=untried:37 24 206 -3
=unused:37 14
=up:3 7 10 12 11 5 20 4 25 9 31 16 44 5 61 5 80 8 92 10 114 6 129 7 147 10 149 6 150 18 152 18 154 9 173 10 175 12 206 11
=upgrade:185 15
=us:0 11 6 7 11 9 13 3 74 12 75 6 102 12 174 10 191 3 206 9
=use:6 6 19 11 20 4 36 -5 37 3 38 9 41 4 43 8 64 3 68 4 82 13 83 9 84 9 85 13 86 11 87 4 160 10 162 6 163 5 164 4 169 7 170 4 185 6 186 10 188 4 189 7 191 6 198 11 202 5 203 4 204 4 206 -4
=used:20 -1 35 9 36 11 37 10 47 13
=user:112 13 114 17 206 -3
=users:112 25 206 -6
=uses:47 12
=using:8 4 64 14 191 6 192 10 193 11 199 16
=usual:59 12 160 18
=v:206 3
=valid:19 16
=variants:58 18
=verbose:159 16 161 11
=verify:53 16 56 13
=version:59 13 60 7 63 12 64 10 206 -4
=versions:58 8
=versus:74 12
=very:24 3 27 28 149 11 150 9 152 23 153 19 206 26
=voice:149 5 150 7 152 12 153 17 163 12 164 21 165 16 166 18 167 9 168 34 191 22 193 -6 206 -5
=voiceover:193 22 206 -4
=voices:163 34
=volume:152 26 153 23 206 -9
=w:206 10
=wait:4 26 101 19 206 -10
=waiting:14 10
=wake:175 33 206 -9
=wakey:175 23 206 -3
=walk:57 7 129 5 206 5
=walked:206 10
=want:1 -2 6 -6 11 7 13 -4 14 5 23 5 59 5 60 5 61 6 62 12 63 6 68 4 71 5 72 8 73 4 74 7 76 4 80 11 98 2 105 9 115 3 129 3 163 5 181 8 182 5 184 4 191 -1 192 5 206 5 207 4
=wants:206 -6 207 14
=war:206 9
=warm:54 14 129 12 206 -6
=warmer:54 16
=was:2 4 17 6 23 7 27 4 28 8 57 5 97 8 130 4 206 5
=wash:206 4
=washed:206 7
=watch:79 22 206 9
=water:206 11
=way:60 3 80 10 90 11 149 5 150 7 152 11 153 5 190 10
=we:8 5 9 7 13 11 14 12 22 13 54 6 64 5 101 5 128 5 206 22
=weather:206 8
=weekend:206 14
=weeks:206 18
=well:0 13 15 15 17 8 28 6 57 8 74 5 89 6 91 14 93 6 94 14 152 13 206 8 207 5
=were:2 4 8 4 14 16 17 9 23 8 28 6 29 13 53 11 206 5
=what:2 11 6 6 7 4 14 10 15 6 16 5 18 4 19 5 21 4 22 8 23 9 25 4 26 5 27 4 28 9 42 6 50 4 54 3 55 5 100 4 107 3 127 5 128 6 130 8 156 3
=when:15 4 30 7 36 9 171 8 176 3 180 8 183 4 206 9
=where:9 12 14 11 36 18 57 7 105 14 117 9 206 14
=whether:53 8
=which:6 5 8 15 9 8 17 16 19 6 30 14 35 7 36 11 37 10 50 5 55 10 58 11 81 10 107 6 112 4 131 11 163 5 169 6 188 7 206 -5
=while:171 3 174 -6 183 8
=whirl:207 10
=whisper:185 18
=white:16 16 89 22 202 15 206 -6
=whites:89 21 206 -3
=who:75 19 80 10 112 20 117 19 206 15
=whole:25 7 45 9 182 20
=whoops:4 29 206 -8
=whose:14 22 206 -6
=why:0 15 17 28 80 10
=will:10 5 20 6 46 4 48 6 80 7 191 9 192 7 206 12 207 5
=win:10 18 91 7 127 4 128 13
=wind:206 4
=window:206 13
=winning:54 7 75 17 206 -9
=wipe:45 21 206 -5
=wish:206 5
=with:0 10 7 6 12 7 27 7 39 7 40 8 43 6 59 6 69 3 71 3 72 8 74 7 80 4 98 7 106 3 132 4 134 4 135 5 138 3 139 3 140 5 141 6 142 5 143 3 145 4 146 6 179 6 191 11 192 14 206 -4
=without:53 10 71 17 99 11
=woman:206 12
=womans:163 11
=won:91 14 127 7 206 15
=wonder:53 9 206 6
=wording:160 14
=words:6 12 151 5 161 12 162 7 200 9 201 9 206 -5
=wordy:159 15 161 12
=work:38 4 53 5 80 4 128 5 136 6 137 5 140 10 141 7 206 9
=worked:22 14
=working:148 27 206 -12
=works:0 16 128 14 206 -3
=worse:206 6
=worth:53 5
=would:0 7 1 4 191 -3
=wow:206 10
=write:46 3 47 8 48 4 50 3 110 14 136 7 206 -6
=written:50 13
=wrong:1 15 5 10 16 9 17 9 51 10 56 8 57 10 89 9 90 8 92 16 115 9 185 9 206 4 207 6
=wrote:50 6 52 7
=x:206 6
=y:0 15 206 9
=yeah:0 25 206 -3
=year:206 17
=yelling:153 13
=yellow:204 18
=yep:0 18 206 -4
=yes:0 12 3 7 91 20 206 -6
=yesterday:206 9
=yet:1 15 25 5 30 6 36 14 37 15 206 -3
=you:5 3 91 5 149 3 175 3 206 6
=your:2 16 6 5 23 8 24 6 80 16 88 13 149 14 150 8 151 7 152 8 153 10 163 7 174 11 185 15 192 7 193 4 206 14
=yours:206 13
=yourself:2 9 152 15 153 13 183 22 206 -12
=z:206 6
=zip:3 19 206 -7
=zoo:206 5
=zoom:200 15 201 21 206 -4
^_#:4 5 11 4 31 11 46 10 47 14 48 7 55 -5 68 12 69 15 70 5 74 9 76 10 89 21 101 12 104 4 181 13 206 10
^_#code:206 10 207 23
^_#th:4 13 26 13 27 4 48 13 49 6 207 5
^_$:101 10 206 17
^_abort:12 17
^_add:98 9 103 9 206 7
^_again:2 16 11 12 206 -4
^_all:25 10 90 13 91 17 179 8 182 9 206 -5
^_allow:70 6 72 18 184 5
^_alway:178 10 179 14
^_and:14 19 31 5 32 13 88 13 206 -6
^_anna:206 4
^_another:1 9 11 17 55 7
^_answer:23 6 97 6
^_any:55 14 57 13 206 -5
^_anyon:148 10
^_anyth:7 11
^_as:206 5
^_ask:2 10 206 -2
^_back:12 14 44 11 101 3 206 13
^_backspac:44 9
^_ban:71 13
^_bang:0 13
^_basic:186 12
^_befor:206 7
^_beg:2 5
^_beginner:159 17
^_best:30 16 117 9
^_better:185 14
^_big:90 5 200 6
^_bigger:200 23
^_bingo:91 20 206 -5
^_blah:206 10
^_board:25 13
^_both:74 5
^_boy:206 5
^_braill:198 12 199 11
^_break:57 7 79 8 206 -2
^_brief:161 25 206 -3
^_bring:38 9
^_bull:66 19
^_bullsey:91 12
^_bus:206 11
^_but:206 11
^_by:191 8 206 -4
^_bye:13 23
^_c:206 8
^_call:115 7 206 12
^_can:0 3 2 9 6 -4 19 -3 20 4 53 4 60 6 74 4 80 6 103 5 181 4 206 3
^_cancel:5 15 12 21 51 8 206 -3
^_carry:7 12 102 11
^_chance:9 8 206 15
^_change:40 5 41 4 58 9 64 6 68 6 70 10 80 7 112 11 113 6 115 6 151 6 163 6 169 7 188 10 191 6 192 5 193 4 205 9 206 -5 207 4
^_channel:206 10
^_chapter:206 15
^_check:43 12 53 15 56 8 100 9 148 12 173 3 206 3
^_cheerio:13 8
^_choose:150 5 163 9 164 7 169 5 170 7 188 11 189 7 206 -3 207 9
^_clear:45 19 52 11 206 -5
^_clock:98 11 99 2 104 13
^_code:18 10 23 9 46 5 47 10 48 5 49 7 54 13 80 9 97 18 206 -4
^_colour:64 20
^_command:6 7
^_complet:90 6
^_confirm:43 11 179 12 180 5 206 -3
^_congratulation:91 11
^_continu:7 11 88 14 102 11 107 8 108 9
^_copy:38 8 41 11
^_count:46 7 47 5 54 9 206 -2
^_cover:174 10
^_creat:105 10 114 13
^_cu:154 3 155 9 196 12 197 13
^_custom:73 15
^_damn:206 12
^_dark:203 14
^_deal:11 8
^_decrease:60 11 149 14 153 12 201 12 206 -3
^_delete:44 12 45 18 51 8 52 13 99 12 109 8 116 10 206 -3
^_digit:9 15 48 10 49 13 54 9 63 6 67 24 181 15 206 -3
^_disabl:71 13 99 10 172 7 195 11 197 12 199 9
^_do:0 18 1 9 3 8 9 4 11 9 19 7 20 5 21 6 25 8 50 4 56 4 60 3 64 5 99 3 148 4 149 3 172 5 174 8 180 7 206 2 207 -3
^_dog:206 9
^_download:185 7
^_draft:42 9
^_drop:12 20 44 5 46 8 206 -4
^_duplicate:179 6
^_e:206 7
^_earlier:156 14
^_easier:60 18
^_easy:60 24
^_eat:206 5
^_economy:206 6
^_eh:2 10
^_eliminate:46 16 49 11 206 -3
^_enabl:72 11 98 8 171 5 194 12 196 10 198 12
^_end:13 9 76 13 206 -3
^_enough:3 22
^_enter:43 13
^_escap:12 7
^_everyon:206 12
^_exactly:91 18
^_expert:62 20
^_explain:15 5 16 14 17 12 25 10 128 17 130 6 136 9 137 12 140 12 141 8 159 14 206 -3
^_export:110 21 206 -4
^_extend:103 17
^_f:206 5
^_fals:1 17
^_fast:150 10
^_faster:150 11
^_fewer:161 19
^_find:36 13 206 -3
^_flight:206 5
^_football:206 12
^_for:206 2
^_forget:12 16 46 16 51 5 52 8 206 -5
^_friend:207 3
^_fuller:159 12
^_game:25 16 58 17 64 5
^_get:6 4 11 8 12 2 13 7 44 5 46 6 52 5 99 5 102 16 150 8 185 8 206 12
^_girl:206 10
^_give:4 -3 5 9 6 10 7 4 10 16 25 4 57 6 60 7 62 4 64 4 68 6 70 5 88 5 98 5 101 9 103 2 106 3 117 5 127 7 128 6 129 4 162 4 206 -6 207 11
^_go:0 9 2 3 7 9 8 4 11 7 12 7 26 -4 32 8 35 3 43 10 60 10 61 9 88 10 107 4 108 6 130 4 147 4 156 8 157 8 191 6 192 3 193 6 207 4
^_good:13 12 24 8 148 17 206 -3
^_guess:9 12 11 7 26 10 32 7 40 11 60 4 61 4 62 12 63 6 64 8 65 9 67 -5 68 7 80 15 88 14 164 5 206 -6 207 13
^_h:6 12 206 6
^_had:25 11 36 13 57 16 206 15
^_hand:191 12
^_hang:4 10 101 10 206 -2
^_happy:206 11
^_hard:61 21
^_harder:61 13
^_have:2 13 9 7 11 12 21 14 25 6 36 9 40 8 54 5 88 9 174 12 206 4 207 -4
^_he:206 13 207 9
^_head:74 9
^_hear:2 12 13 12 25 13 206 -4
^_hello:148 9
^_help:6 11 55 10 132 9 133 4 134 8 135 9 136 4 137 5 138 11 139 4 140 9 141 5 142 7 143 6 144 10 145 7 146 7
^_her:206 15
^_hey:148 4 206 5
^_hi:148 6 206 7
^_high:117 -4 118 6 121 5 122 5 123 5 124 3 126 7 204 6
^_higher:152 10
^_hint:55 25 206 -4
^_his:206 11
^_history:13 8 25 12 206 4
^_hold:4 13 101 14
^_how:9 11 13 3 14 6 17 8 18 7 28 5 30 6 54 7 57 8 100 8 127 5 128 9 136 6 140 3 141 5 158 5 173 4 206 8
^_huh:2 18
^_hurry:150 19 206 5
^_hush:3 21 174 9
^_i:0 7 2 4 6 3 10 4 13 3 24 5 128 4 200 3 206 11
^_ignor:12 14 174 10 206 -2
^_import:111 26
^_improv:185 9
^_in:36 8 206 11
^_increase:61 16 150 13 152 15 200 12 206 -4
^_install:185 8
^_instead:40 11
^_instruction:128 13
^_interest:206 18
^_is:3 6 7 8 9 9 14 10 17 4 18 6 19 8 20 17 21 21 53 9 54 7 56 14 100 5 117 6 129 5 148 22 153 8 159 6 175 7 206 7
^_it:0 3 12 4 46 16 47 7 48 6 49 3 53 10 60 -3 61 1 80 9 91 15 97 13 149 4 152 8 153 6 200 9 201 4 202 4 206 21
^_j:206 10
^_jackpot:91 9
^_jaw:193 8
^_john:206 17
^_k:206 7
^_keep:7 14 47 7 88 19 105 18 153 9 161 10 178 13 190 11 206 -5
^_key:131 15 171 6
^_keyboard:131 12 192 12
^_kill:13 7
^_king:206 7
^_l:206 6
^_la:206 10
^_last:28 19 29 14 48 8 49 8 206 -4 207 7
^_later:157 31 206 -5
^_leader:118 4 119 4 120 4 121 3 122 4 124 7 125 7 126 4
^_leaderboard:118 10 119 9 120 12 121 11 122 9 123 14 124 14 125 8 126 5 174 12 206 -4
^_learn:130 11
^_left:9 12 37 9
^_length:68 9
^_less:60 4 153 14 161 15
^_let:4 5 11 6 25 -2 45 4 50 5 72 5 79 3 80 5 102 7 181 3 182 3 191 4 206 7
^_light:202 14
^_lik:40 7
^_listen:177 25 178 5 206 -5
^_local:78 13
^_lock:43 14 48 6 206 -3
^_long:13 13
^_longer:159 8
^_look:36 9 56 5 57 10
^_louder:152 10
^_lucy:206 18
^_m:206 6
^_make:11 8 40 4 46 4 47 4 61 4 68 5 70 5 71 5 88 6 105 7 114 6 149 7 150 10 152 6 153 4 154 4 155 6 161 6 200 10 201 7 202 6 203 4 207 8
^_man:206 7
^_many:24 14
^_market:206 9
^_match:75 12
^_mean:15 6 16 7
^_meet:206 6
^_menu:6 7
^_microphone:188 11 189 9 194 16 195 7
^_might:0 6 53 8 206 -6
^_mil:90 5
^_minute:4 12 101 7
^_misplac:16 10
^_money:206 12
^_mor:7 15 55 5 103 9 149 12 150 8 152 9 159 12 206 -3
^_most:28 6
^_mov:9 11 31 9 32 10
^_much:24 10
^_multiplayer:74 19
^_must:20 10
^_my:25 7 50 -1 92 4 107 -3 206 4
^_n:1 19 206 -6
^_nam:19 12 106 14
^_natur:206 11
^_naturally:0 16
^_new:11 16 59 5 62 4 65 5 66 7 67 4 114 10 206 -5
^_next:7 9 11 13 34 12 61 8 88 18 207 6
^_nic:24 15 206 -3
^_no:1 22 3 6 4 3 13 5 40 5 46 6 49 6 71 -2 90 3 99 13 197 5 199 9 206 15 207 9
^_nobody:206 8
^_non:90 15
^_normal:160 18
^_not:1 20 4 5 12 17 90 13 149 6 152 4 153 7 206 5 207 12
^_note:47 11 49 7 50 13
^_nothing:90 19
^_now:80 16
^_nvda:193 18
^_of:206 11
^_oh:206 8
^_okay:0 22 3 3
^_on:206 15
^_onc:2 8
^_onlin:77 15 187 14
^_only:89 9 161 11 162 4 176 10 180 10 206 -3
^_oop:4 15 40 6 92 10 206 -2
^_open:50 10 107 12 108 21 111 6 173 6
^_option:6 10 54 5
^_orca:193 9
^_order:206 7
^_pag:206 10
^_pardon:2 7 206 -5
^_past:25 8
^_pause:101 21 174 9 206 -4
^_pencil:48 5
^_peter:206 5
^_pin:206 8
^_pip:3 9
^_platform:206 13
^_play:11 7 43 8 59 12 60 12 61 7 62 6 63 5 65 5 66 7 67 6 68 10 70 3 71 6 72 6 74 7 76 9 98 6 130 6 169 6 191 7 193 4 206 12 207 12
^_player:112 16 113 14
^_position:35 7 48 11 49 6 91 8
^_possible:54 11
^_postcod:206 8
^_preset:58 12 59 9 61 5 62 4 63 8 64 9 65 6 66 5 67 9
^_previous:25 10 28 3 31 14 33 14
^_proce:88 14 206 -2
^_pump:152 9
^_push:176 7
^_put:10 8 40 5 61 10 98 5 101 4 206 9 207 11
^_q:13 12
^_quiet:3 10
^_quieter:153 13
^_quit:3 16 12 9 13 19 46 7 174 11 178 13 190 16
^_rac:98 9
^_rat:151 8
^_reader:193 14
^_ready:102 19
^_recommend:55 12
^_redo:147 7
^_remember:46 6 47 7 48 6 49 10 105 18 206 -6
^_remind:25 -5 28 7 30 5 50 4 206 -10
^_renam:115 19 206 -4
^_repeat:2 16 8 10 25 6 26 15 28 11 29 5 71 5 72 15 156 11 206 -7
^_restart:11 21 52 10 102 14 147 9 206 -3
^_resume:102 24 108 9
^_reus:38 13 39 5 41 7
^_reveal:10 24
^_review:25 5 57 16 206 -3
^_ring:206 12
^_room:206 17
^_row:25 8 26 13 31 4 32 7 93 8 94 9 95 8 96 12
^_rules:8 10 46 9 47 8 49 5
^_run:2 12 102 3 129 7 147 7
^_sam:39 8 40 13 41 21
^_save:105 19 106 13 107 3 110 12
^_school:206 10
^_scor:43 9 117 17
^_scratch:45 21 46 6 51 11
^_screen:167 9 202 7 203 4 206 -3
^_search:36 12
^_second:100 8
^_send:43 13 207 10
^_set:11 6 60 5 61 6 68 5 70 7 98 6 114 6 147 4 206 9
^_setting:173 10
^_setup:147 11
^_she:206 12 207 11
^_should:57 12
^_show:6 8 10 6 13 12 19 14 25 12 26 8 37 6 50 8 58 8 79 7 81 10 107 5 112 15 117 5 127 9 129 4 131 10 163 6 169 5 188 8 206 -7
^_shut:3 12 13 8 206 -8
^_sign:13 12 206 -3
^_sinc:206 16
^_sing:206 8
^_singl:76 12
^_skip:12 21
^_sleep:174 22 206 -3
^_slow:149 15 206 -3
^_slower:149 11
^_smaller:201 10
^_som:1 10
^_somebody:206 12
^_someth:60 7 61 7
^_sorry:2 4 4 10 40 -4
^_sound:154 13 155 11 162 8 196 7 197 4
^_spe:150 16
^_speaker:169 7 170 12
^_spell:158 28
^_standard:59 14
^_start:11 11 38 -3 41 6 45 13 52 11 60 6 63 7 64 6 65 8 67 6 74 9 98 7 102 5 129 6 175 12 206 -6
^_statistic:127 23
^_status:9 23 206 -3
^_step:31 5 32 8
^_stick:40 8
^_stop:3 23 13 -6 76 10 99 10 101 7 153 10 172 9 174 9 180 9 183 11 197 5 199 4
^_story:25 15 206 -6
^_straight:12 6
^_strategy:81 23 82 7 83 9 84 10 85 8 86 9 87 7
^_submit:43 20
^_sum:22 4
^_sur:0 29 206 -5
^_surrender:10 19
^_swap:39 14 40 10 80 12 206 -4
^_switch:13 10 39 8 62 5 63 4 64 4 65 4 67 -3 74 4 80 8 98 7 99 -3 112 13 113 4 163 5 164 4 169 6 170 6 188 9 192 7 193 5 194 7 196 6 203 4 206 8
^_system:165 18
^_ta:13 10 24 17 206 -3
^_tabl:206 17
^_tak:5 7 44 4 46 4 51 7 88 8 101 5 129 3 149 13 174 7 183 9 206 -4
^_talk:57 4 149 5 150 10 151 8 152 9 160 9 161 6 191 9
^_team:206 10
^_tell:2 12 6 3 7 7 8 4 19 4 22 4 25 7 26 6 27 6 28 6 29 5 30 5 31 3 32 8 35 5 42 10 50 7 100 4 107 4 128 5 136 3 137 5 140 4 149 6 150 4 151 3 152 13 153 5 158 5 159 11 160 8 161 5 171 8 173 3 206 3
^_test:148 20
^_text:201 8 206 10
^_thanks:24 18 206 -8
^_ther:47 11 48 3 49 4 74 12 89 4 90 6 206 10
^_they:91 4 206 7
^_thing:31 14 32 7 206 8
^_think:11 15
^_this:0 16 1 -2 5 5 12 -3 13 4 24 5 40 4 43 8 61 -7 91 5 115 7 128 -3 150 5 152 6 153 6 206 9
^_through:193 4
^_throw:45 11 52 8
^_tidy:206 7
^_tim:13 10 98 22 100 9 101 8 175 6 206 9
^_to:206 2
^_tom:206 10
^_too:60 6 149 -2 150 7 152 10 153 12
^_total:90 5
^_totally:0 19
^_tru:0 15
^_turn:13 5 40 6 61 5 72 3 98 5 99 3 150 7 152 8 153 7 154 5 155 7 171 5 176 6 194 5 196 4 198 5 202 4 203 5 206 13
^_tutorial:129 17
^_undo:5 15 44 4 51 21 206 -3
^_uniqu:65 17
^_unmut:194 12
^_untim:99 20
^_untried:37 18
^_upgrad:185 12
^_use:38 9 41 4 43 7 64 5 68 6 82 3 83 7 84 5 85 10 86 6 87 3 160 3 162 7 163 4 164 5 169 6 170 8 185 8 186 11 189 8 198 5 202 3 203 7 204 4 207 4
^_verify:53 10 56 9
^_versus:74 10
^_voic:149 8 150 5 152 5 163 -4 164 10 168 22 191 19 206 -4
^_voiceover:193 10
^_volum:153 6
^_wait:4 8 101 18 206 -4
^_wak:175 23 206 -4
^_wakey:175 14 206 -3
^_walk:129 5
^_was:17 12 57 16 206 -5
^_wash:206 8
^_watch:79 13 206 11
^_way:90 14
^_well:15 8 91 9 206 -4
^_what:2 11 6 8 7 3 8 5 9 5 14 11 16 3 17 5 19 7 22 5 23 6 25 4 26 5 27 4 28 7 30 3 35 3 37 4 42 3 50 4 55 7 81 3 88 -4 107 4 128 5 131 5 206 9 207 -2
^_when:30 5 206 8
^_wher:9 14 14 12 36 11 57 2 117 5 206 17
^_whil:206 10
^_who:75 11 112 13 117 11 206 16
^_whoop:4 20
^_whos:14 14
^_why:0 14 17 13 80 7 206 8
^_will:53 8
^_with:191 12 192 4
^_without:71 12
^_woman:206 8
^_word:200 5
^_work:38 8 206 12
^_wow:206 8
^_write:46 8 47 6 48 5 110 10 166 13 206 5
^_wrong:206 -8 207 14
^_y:0 13 206 -6
^_yellow:204 7
^_yes:0 18 3 6 91 11 206 -4
^_you:0 13 1 15 2 -2 3 8 5 11 10 10 80 6 90 17 91 16 115 3 149 4 150 6 153 12 161 8 175 15 185 14
^_your:80 5 88 10
^_zip:3 9
^_zoom:200 14 201 13
abort:12 20
abort&:12 18
abort_$:12 13
about:0 9 1 -3 2 -6 3 -2 5 -3 6 -6 7 -4 8 -2 10 -3 11 -3 12 16 13 -6 14 -6 17 -4 19 -5 21 17 22 -10 23 -4 24 -2 25 -6 26 -2 27 -3 28 -5 31 10 35 9 36 -5 40 -3 42 -3 43 -2 45 -3 46 12 48 -3 50 -13 53 -5 56 -4 58 -3 79 -2 88 -2 91 -3 97 -3 98 -4 99 -6 100 -3 101 6 102 -2 105 -3 107 -9 112 -3 127 -2 128 15 130 -3 136 12 137 12 140 12 141 12 156 -3 161 -3 190 -5 200 -2 206 -6 207 13
about_#:21 27 46 8 206 -8
about_#code:207 21
about_#th:35 9
about_$:128 22
about_all:46 6
about_another:55 9
about_clock:140 20
about_coach:137 16
about_digit:46 5
about_game:128 12 206 -1
about_good:0 14
about_guess:31 4
about_hint:137 13
about_it:4 4 12 21 101 9
about_lovely:0 6
about_my:26 7
about_note:136 17
about_okay:0 4
about_position:35 16
about_row:31 5 32 3
about_save:141 18
about_thing:31 13
abov:0 -5 26 -2 30 -2 31 27 32 -3 46 -6 49 -4 89 -3 206 -5
abov&row&:31 8
abov+row:31 9
abov_$:31 17
absent:46 19 47 -6 206 -3
absent+as:46 7
absent+count:46 6
absent+must:46 6
absent+note:46 6
absent+quit:46 6
absent_$:46 15
accept:0 16 206 -5
accept&:0 11
accept+i:0 13
accept_$:0 7
actual:23 4
actual&answer&:23 4
actual+answer:23 3
actual+what:23 4
actual_answer:23 4
actually:1 -4 2 -2 4 -3 7 5 12 -5 20 -3 21 8 22 -3 23 -5 24 -4 27 -2 28 6 29 -4 30 -3 31 4 32 -3 42 -2 46 -5 47 -5 48 5 49 3 53 -6 55 -3 56 -4 58 -3 64 -3 67 5 68 -4 71 -5 72 6 74 -5 76 5 79 -3 80 -7 88 11 89 -2 90 -3 91 -6 92 -2 97 8 98 -2 99 3 101 -3 102 4 103 -4 106 -2 107 -2 111 4 112 -3 114 2 115 6 117 -4 123 2 127 -3 129 -3 133 3 136 -3 137 4 146 -3 147 -3 148 -6 149 -4 151 7 153 -3 161 -2 168 -4 169 -3 174 5 178 -3 179 2 188 -2 190 -7 191 -4 192 -5 193 -2 194 -2 197 -3 200 4 202 4 205 -3 206 -5 207 -6
actually_#code:97 19 206 -8
add:13 -3 25 -3 43 -1 98 12 99 -5 100 -3 101 -3 102 -3 103 17 127 -2 146 -6 206 10
add&clock&:98 6 103 3
add&limit&tim&:98 5
add&milk&:206 8
add&mor&second&:103 3
add&tim&:103 10
add+clock:98 6 103 11 206 -7
add+limit:98 8
add+milk:206 12
add+mor:103 8
add+second:103 8
add+tim:98 5 103 10 206 -3
add_clock:98 19 206 -6
add_milk:206 14
add_mor:103 6
add_tim:98 8
add_to:103 27 206 -6
address:127 -2 206 11
address&:206 8
address&his&:206 4
address+his:206 7
address+what:206 11
address_$:206 8
admit:10 9
admit&defeat&:10 8
admit&defeat&go&:10 4
admit+defeat:10 10
admit+go:10 5
admit+i:10 13
admit_defeat:10 13
afresh:11 20 28 -2
afresh&guess&:11 9
afresh&play&:11 6
afresh&start&:11 12
afresh+guess:11 12
afresh+play:11 10
afresh+start:11 14
afresh_$:11 21
after:1 -6 5 -4 6 -2 11 -2 13 5 14 6 17 -9 23 9 25 -5 26 4 30 2 31 -10 32 27 47 -4 48 -4 55 -5 62 4 77 3 80 -7 88 -7 91 4 99 5 100 -2 103 -3 114 4 128 -3 142 2 150 -3 153 -2 158 -3 161 -2 171 4 172 -2 186 4 191 -3
after&:32 14
after&all&digit&right&:23 5
after&dark&find&into&:206 6
after&down&fell&:206 6
after&guess&:32 10
after&mor&no&seem&she&:206 5
after&row&:32 9
after+all:23 11
after+code:23 5
after+dark:206 5
after+digit:23 6
after+down:206 6
after+fell:206 8
after+find:206 6
after+guess:32 17
after+into:206 6
after+no:206 5
after+right:23 6
after+row:32 14
after+seem:206 5
after+she:206 5
after+what:23 10
after+you:206 4
after_$:32 13
after_all:23 12
after_it:32 11 206 4
after_this:32 23
after_you:206 8
afternoon:0 -4 148 14 206 -4
afternoon&good&:148 5
afternoon+good:148 15 206 -4
afternoon_$:148 15
again:0 8 1 -3 2 16 5 -6 6 -3 7 -3 8 5 9 -5 11 13 14 -3 19 5 20 2 21 -4 22 3 23 -2 24 -3 25 4 26 5 28 3 31 -11 32 -3 36 -3 38 3 40 4 41 6 42 -2 43 -4 46 5 48 3 51 -3 54 5 55 -4 57 -2 63 -2 72 -3 80 -3 88 5 91 -3 98 -6 102 6 105 3 106 -2 107 -3 117 -2 128 -2 138 3 147 10 148 -2 160 5 161 -3 174 5 177 4 206 4 207 -3
again&:2 23 11 13 25 11 206 10
again&all&guess&over&:11 3
again&all&over&start&:11 7
again&all&theme&:25 4
again&ask&:2 11
again&back&digit&go&play&:59 2
again&back&note&:50 4
again&by&run&:2 5
again&careful&tak&:206 4
again&clock&run&:102 13
again&clock&start&:102 13
again&colour&:19 11 206 -3
again&colour&com&up&:20 5
again&colour&nam&:19 5
again&digit&:19 16
again&digit&play&:59 10
again&draft&start&:45 12
again&from&last&row&start&:41 5
again&go&:11 5 206 -4
again&go&not&start&:206 5
again&go&over&:2 10
again&go&over&theme&:25 7
again&go&past&:2 5
again&go&through&:2 9
again&grew&she&:206 5
again&guess&:2 8 28 9 88 15 206 -7
again&guess&last&:28 7
again&guess&last&reus&:41 5
again&guess&last&use&:41 4
again&guess&repeat&:2 5
again&guess&sam&:41 7
again&guess&start&:45 11
again&guess&write&:206 10
again&hear&:2 11
again&hear&note&:50 4
again&him&not&:206 5
again&last&:28 6
again&last&mov&:28 2
again&last&row&use&:41 5
again&listen&:175 7
again&listen&start&:175 8
again&mov&:2 3
again&must&:206 11
again&normally&:160 9
again&normally&talk&:160 4
again&note&:50 13
again&note&start&:52 12
again&old&turn&:25 6
again&onc&:2 6
again&onc&repeat&:2 5
again&open&question&run&:147 5
again&over&run&:2 5
again&past&run&:2 4
again&play&:11 13
again&previous&:28 3
again&previous&remind&:28 7
again&repeat&:2 10
again&restart&set&up&:147 5
again&row&:25 6
again&rules&:8 10
again&run&through&:2 5
again&sam&:41 9
again&scor&:28 7
again&set&up&:147 6
again&setup&:147 11 206 -4
again&start&:11 7
again&theme&:25 7
again&they&:206 4
again+again:11 24 206 -4
again+all:11 14
again+another:39 2
again+as:206 -3
again+ask:2 15 206 -9
again+back:38 5 50 5
again+bring:38 7
again+by:2 8 206 2
again+careful:206 11
again+change:38 11 41 4
again+clock:102 19 206 -2
again+code:41 -2
again+colour:19 13 20 6 206 -5
again+com:20 8 206 -7
again+copy:41 7
again+digit:19 14 26 -3 40 -4 59 12
again+draft:45 12
again+end:40 13
again+except:40 2
again+forget:8 3 206 -7
again+from:38 8 41 3 206 -3
again+go:2 9 26 11 147 -2
again+grew:206 6
again+guess:2 -3 11 -11 26 -2 28 3 38 -7 45 8 88 7 206 4
again+hear:2 14 50 5
again+him:206 5
again+i:2 4 8 3 19 3 25 -2 26 8 50 6
again+instead:40 5
again+last:28 6 40 8 41 11 206 -5
again+listen:175 12 206 -4
again+make:40 9
again+most:28 5
again+mov:2 5 26 8 28 4
again+must:206 10
again+nam:19 5
again+normally:160 17 206 -3
again+note:50 13 52 12 206 -3
again+old:25 11
again+onc:2 9
again+open:147 10 206 -3
again+over:2 9 8 5 206 -6
again+past:2 7
again+play:11 19 59 11 206 -8
again+position:39 6
again+previous:28 7
again+question:147 14 206 -4
again+redo:147 5
again+remind:206 -3
again+repeat:26 8 206 -6
again+restart:147 7
again+reus:38 9 41 3
again+row:25 8 38 11 41 7
again+rules:8 16
again+run:2 9 102 12 147 9 206 -3
again+sam:39 7 40 6 41 18
again+scor:206 -5
again+set:40 4 147 11
again+setup:147 18 206 -4
again+she:206 6
again+start:11 2 38 7 45 15 52 13 102 19 175 9
again+statistic:8 6
again+swap:39 12
again+switch:39 7
again+talk:160 6
again+theme:25 17 206 -5
again+they:206 4
again+through:2 8
again+tim:41 3 206 4
again+turn:25 8 26 12
again+up:20 8 147 9 206 -3
again+use:38 5 41 6 206 -2
again+way:39 2 206 -2
again+what:8 12 26 13 28 18 206 -3
again+write:206 10
again+you:175 6 206 -8
again_$:2 6 11 13 19 4 38 3 41 5 52 4 88 4 102 5 147 4 206 7
again_again:11 27 206 -8
again_and:40 10
again_but:39 5 40 9
again_set:40 4
again_swap:39 5
again_with:39 6
against:11 -3 53 2 57 -2 74 11 98 10 99 -4 112 -2 206 -4
against&clock&play&:98 6
against&friend&play&:74 6
against&limit&play&tim&:98 5
against&person&play&:74 5
against&play&:74 5
against+check:53 3
against+clock:98 14
against+friend:74 8
against+hint:53 2
against+i:74 9 206 -4
against+limit:98 6
against+person:74 5
against+play:74 13 98 7
against+player:74 6
against+rac:98 9
against+row:53 4
against+tim:98 6
against+verify:53 7
against_#th:74 4
against_$:74 4
against_clock:98 13
against_friend:74 8 206 -4
against_hint:53 4
against_my:53 7 74 4
against_person:74 6
ago:28 6
ago+enter:28 5
ago+i:28 12 206 -4
ago+minute:28 9
ago+put:28 5 206 -4
ago+what:28 5
ago_$:28 9
agre:0 13 14 -4 53 7 206 -2 207 -5
agre&:0 7
agre+i:0 15 206 -5
agre+scor:53 6
agre_$:0 16 206 -3
agre_with:53 7
ahead:0 14 14 -3 43 -5 61 -3 75 15 88 10 112 -4 117 -4 157 -3 206 -6
ahead&go&:0 5 88 15
ahead&go&sur&:0 4
ahead&who&:75 7
ahead+go:0 15 88 10 206 -6
ahead+match:75 6 206 -4
ahead+sur:0 8
ahead+who:75 16 206 -7
ahead_$:0 14 75 12 88 10
ahead_match:75 7 206 -4
ahead_with:0 7
aim:2 -3 128 13 206 -2
aim&:128 6
aim+game:128 5
aim+what:128 16 206 -3
aim_$:128 5
aim_of:128 5
alarm:40 -2 206 7
alarm+hour:206 5
alarm+minute:206 5
alarm+set:206 7
alarm_for:206 7
algorithm:6 -5 22 -2 81 18 148 -2 206 -2
algorithm&:81 3
algorithm&know&:81 7
algorithm&ther&:81 8
algorithm+know:81 10 206 -1
algorithm+ther:81 10
algorithm+use:81 7
algorithm+what:81 22 206 -4
algorithm+you:81 12 206 -2
algorithm_do:81 16 206 -3
algorithm_is:81 12
all:2 -6 3 -3 11 9 13 5 17 -3 20 6 22 3 25 20 26 -5 27 -6 28 -3 40 -2 43 -3 45 8 46 5 49 -3 52 6 53 5 55 -4 71 3 85 4 90 9 91 10 100 -3 101 9 110 3 112 8 117 -2 126 3 130 6 159 8 172 4 178 6 179 9 180 8 182 13 200 3 201 5
all&:13 5 25 21 206 9
all&another&digit&:20 7
all&another&digit&make&:71 7
all&another&digit&must&:20 4
all&another&must&they&:20 4
all&ask&guess&not&:180 5
all&ask&not&tim&:180 6
all&ask&stop&tim&:180 4
all&back&earlier&repeat&result&:25 3
all&back&scor&:25 6
all&best&from&guess&past&review&:25 5
all&better&she&:206 7
all&bigger&make&:200 5
all&board&explain&:25 5
all&by&chance&don&:206 4
all&check&duplicate&guess&:179 5
all&check&guess&stop&:180 5
all&check&not&tim&:180 5
all&check&stop&tim&:180 4
all&choic&:6 6
all&clear&down&write&:52 5
all&clear&note&:52 5
all&code&:182 13
all&command&:6 6
all&confirm&guess&:179 9
all&confirm&guess&not&:180 6
all&confirm&guess&stop&:180 4
all&confirm&stop&tim&:180 5
all&delete&:45 10
all&delete&note&:52 8
all&digit&together&:182 4
all&digit&uniqu&:20 3
all&don&:206 5
all&earlier&go&:25 4
all&echo&key&stop&:172 5
all&explain&full&scor&:159 5
all&football&mean&:206 10
all&go&theme&through&:25 4
all&gon&:206 4
all&gon&she&way&:206 4
all&guess&:25 10
all&guess&previous&repeat&scor&their&:25 4
all&he&over&way&:206 5
all&hear&not&:152 7
all&history&:25 6
all&hit&no&:90 5
all&hold&:101 5
all&keep&listen&tim&:178 5
all&key&not&:172 4
all&listen&tim&:178 9
all&make&smaller&:201 7
all&mean&nois&:130 5
all&menu&:6 5
all&no&:1 8 206 -4
all&nois&:130 3
all&non&:90 4
all&not&:1 9
all&not&right&:1 8
all&not&right&theme&:90 4
all&not&theme&:90 5
all&onc&:182 6
all&option&:6 5
all&pause&:101 13
all&play&:25 6
all&player&:112 6
all&position&:91 13
all&profil&:112 7
all&restart&:11 12
all&result&:25 6
all&right&:91 12
all&right&theme&:91 6
all&right&they&:91 6 206 -5
all&row&:25 11
all&scor&:159 10
all&scratch&:45 8
all&sound&:130 9 206 -3
all&stop&text&:172 5
all&theme&:25 9
all&they&uniqu&:20 9 206 -7
all&today&:13 4 206 -3
all&together&:182 7
all&tonight&:13 5 206 -3
all&user&:112 5
all&wrong&:90 15
all+already:25 5
all+another:20 14 71 11 206 -8
all+anyth:152 4
all+ask:179 8 180 10 206 -9
all+back:25 9 206 -1
all+befor:25 -2 179 7 206 6
all+best:25 2
all+better:206 5
all+bigger:200 10
all+board:25 8
all+chance:206 9
all+check:179 8 180 10
all+choic:6 10
all+clear:52 9
all+code:23 4 182 19
all+command:6 10
all+confirm:179 14 180 8
all+day:13 7 206 -5
all+delete:45 17 46 12 52 9 206 -4
all+digit:20 9 23 8 71 11 182 12 206 -2
all+don:25 2 206 10
all+down:52 7
all+duplicate:179 11
all+earlier:25 8 206 -1
all+echo:172 5
all+eliminate:46 4
all+explain:25 5 159 7
all+fit:53 4 206 -2
all+football:206 6
all+forget:46 10 52 4 206 -2
all+from:25 6
all+go:25 6 182 12
all+gon:206 14
all+guess:11 9 25 7 179 14 180 9 206 6
all+hardly:152 6
all+hear:25 -11 152 9 206 7
all+him:206 10
all+history:25 10
all+hit:90 8
all+hold:101 10
all+i:6 4 25 12 52 8 112 8 152 6 179 4 180 4 182 13 206 -7
all+keep:178 6 180 5
all+key:172 8
all+later:105 4
all+listen:178 17
all+look:25 5
all+make:53 4 71 11 200 8 201 6
all+match:53 7
all+mean:130 3 206 10
all+menu:6 8
all+minute:101 4
all+miss:90 5
all+must:20 14
all+no:90 8 206 -5
all+nois:130 11
all+not:1 8 46 2 152 8 180 11 206 -6
all+note:52 18
all+old:25 6
all+onc:182 10
all+option:6 6 206 -3
all+over:11 12 206 3
all+pause:101 16
all+play:25 3 179 4 206 6
all+player:112 9
all+position:91 10
all+previous:25 10
all+profil:112 13 206 -3
all+real:23 5
all+remind:25 2
all+repeat:25 9 206 -1
all+restart:11 14
all+result:25 10 206 -1
all+review:25 5
all+right:1 9 23 8 90 -4 91 16 206 -11
all+row:25 15
all+save:105 6
all+scor:25 5 159 14
all+scratch:45 13
all+sens:53 5
all+she:206 5
all+smaller:201 12
all+sound:130 11 206 -3
all+start:11 5 25 5 206 -2
all+still:53 5
all+stop:172 12 180 15
all+text:172 8
all+theme:25 5 90 3 91 8 206 -5
all+ther:46 8
all+they:20 10 91 9 206 -9
all+through:25 10
all+tim:178 14 179 8 180 13 206 -4
all+today:13 11 206 -7
all+together:182 15
all+tonight:13 9
all+turn:25 6
all+uniqu:20 13 206 -4
all+user:112 10
all+way:206 4
all+what:6 -7 23 4 25 13 130 13 206 -5
all+work:53 9
all+write:52 7
all+wrong:90 13
all+you:90 6 152 6 179 7
all_#:46 12
all_$:1 9 11 9 23 3 25 15 45 9 46 -2 53 11 90 9 101 10 152 10
all_again:25 5
all_another:20 12
all_at:182 7
all_better:206 3
all_bigger:200 9
all_board:25 9
all_choic:6 13
all_code:182 21
all_command:6 8
all_digit:71 14 182 14
all_don:206 13
all_earlier:25 7 206 -1
all_for:13 16 101 12 105 5 206 -9
all_guess:25 11 179 10 180 8
all_have:25 7
all_i:52 9
all_is:20 9 91 14 206 5
all_key:172 8
all_menu:6 8
all_my:25 12 52 4 179 12
all_nois:130 13
all_note:52 10
all_of:25 2 45 11 90 -5 91 9 206 -5
all_option:6 9 206 -3
all_over:11 14
all_player:112 11
all_previous:25 7
all_profil:112 13
all_right:90 4 91 18 206 -7
all_row:25 14
all_scor:159 19
all_smaller:201 11
all_sound:130 10 206 -3
all_text:172 8
all_thing:25 18 45 7
all_this:25 13 52 7 206 -3
all_tim:178 14 179 12 180 13 206 -6
all_together:182 14
all_uniqu:20 11 206 -4
all_user:112 12
all_well:91 7 206 14
all_what:25 12
all_wrong:90 12
allow:2 -4 6 8 14 -3 19 18 20 11 21 -4 46 -3 48 -4 70 9 71 7 72 15 89 -2 148 -2 184 5 206 -7
allow&:6 6
allow&best&digit&:19 5
allow&duplicate&:72 15
allow&duplicate&not&:71 10
allow&interrupt&:184 4
allow&repeat&:20 5 72 8
allow&repetition&:20 4
allow+best:19 6
allow+biggest:19 2
allow+chance:70 6
allow+cut:184 3
allow+digit:19 4 71 6
allow+duplicate:71 3 72 11
allow+game:70 10
allow+go:70 9
allow+i:6 10 184 9 206 -7
allow+interrupt:184 5
allow+not:71 13
allow+over:184 5
allow+per:70 5
allow+repeat:20 6 72 15
allow+repetition:20 10
allow+ther:20 9
allow+what:6 12 19 5
allow+you:184 8 206 -3
allow_#:70 9
allow_$:19 18 20 7 72 6
allow_duplicate:71 5 72 12
allow_i:184 9
allow_repeat:71 4 72 15
allow_to:6 14
almost:9 11
almost&out&:9 7
almost&out&turn&:9 1
almost+i:9 13
almost+out:9 13
almost_out:9 13
alon:13 -5 59 -3 76 18 177 -3 178 -3 190 -4 206 6
alon&back&go&play&:76 5
alon&him&quit&:206 6
alon&play&:76 9
alon+back:76 6
alon+cat:206 8
alon+go:76 6
alon+him:206 7
alon+play:76 15 206 -3
alon+quit:206 13
alon_$:76 10 206 8
already:3 10 10 13 13 -4 14 -4 22 8 25 11 28 -8 31 -4 36 12 46 -3 57 -3 79 -3 206 -6 207 -4
already&answer&:10 2
already&befor&don&:25 4
already&code&:10 7
already&enough&:3 4
already&establish&:22 4
already&learn&:22 3
already&play&:25 4
already&put&:25 2
already+already:25 3 36 6
already+answer:10 6
already+anywher:36 4
already+befor:25 6 36 4 206 -5
already+code:10 10
already+digit:36 7
already+don:25 6
already+enough:3 12
already+game:25 5
already+guess:25 7 36 4
already+i:10 8 22 6 25 12 36 11 206 -5
already+learn:22 5
already+learnt:22 7
already+play:25 9 36 4
already+put:25 5 36 4
already+reveal:10 6
already+up:25 4
already+use:36 6
already+what:22 6 25 14
already+when:36 8
already_$:3 3 10 13 22 8 25 -3 36 5
already_don:25 6
already_guess:25 10
already_had:36 4
already_play:25 2
already_put:25 7 36 -1
already_use:36 6
also:0 4 3 -5 4 -3 7 5 10 3 11 10 12 3 14 -10 15 -4 19 6 20 -3 21 6 22 -8 23 -4 24 -3 25 -7 26 6 27 -2 31 -3 37 4 38 -4 41 -3 42 -3 43 -4 45 8 46 -6 48 -4 50 -3 51 -2 53 4 55 -6 57 -4 58 -3 61 -2 63 -4 64 8 65 -2 68 -6 70 -3 74 3 76 -3 79 6 80 -5 88 12 89 6 90 -4 91 -6 92 -4 93 6 97 -2 98 4 99 4 100 -3 101 -3 102 4 103 3 105 -3 112 -4 114 -3 117 -4 123 -3 127 4 129 -2 130 -3 138 2 149 -3 150 -3 156 -5 157 4 158 -4 159 -5 161 7 168 6 169 -2 175 -3 177 -3 184 -3 188 -2 190 3 191 -6 192 3 193 -4 200 -3 203 -3 206 -3 207 -6
also+black:89 6
also+cow:89 3
also+digit:89 10
also+exact:89 5
also+plus:89 7
also+position:89 4
also+right:89 6
also+ther:89 5
also+whit:89 4
also+you:206 -12
also_#:89 7
also_$:89 12
alway:0 -4 2 -4 92 -5 175 -2 177 -15 178 24 179 19 180 -2 185 14 206 -7
alway&befor&check&play&:179 4
alway&confirm&:179 11
alway&keep&listen&:178 3
alway&listen&:178 14
alway&mishear&:185 6
alway&wrong&:185 5
alway+ask:179 11
alway+befor:179 12
alway+check:179 8
alway+confirm:179 14 206 -4
alway+i:179 14 206 -8
alway+keep:178 13
alway+listen:178 24 206 -3
alway+mishear:185 8
alway+misunderstand:185 9
alway+play:179 11
alway+send:179 6
alway+wrong:185 9
alway+you:179 6 185 17
alway_$:178 15 179 7
alway_ask:179 9
alway_check:179 11
alway_confirm:179 11
alway_get:185 9
alway_listen:178 18
alway_mishear:185 9
alway_misunderstand:185 11
and:1 -5 3 -2 11 3 12 -2 14 13 17 -2 21 -5 26 -5 31 9 32 10 39 10 44 -2 46 10 47 6 48 -6 49 -5 66 7 72 3 80 8 84 3 88 8 89 10 93 10 94 -4 95 -3 99 6 103 3 115 4 125 5 147 -3 150 -3 178 3 206 5 207 5
and_#:39 13 40 -10 46 10 47 14 89 8 93 15 206 11
and_#th:39 17
and_$:14 17 88 21 89 13 206 -13
and_also:89 4
and_change:40 2
and_cow:66 12 125 9
and_guess:31 13 32 4
and_hop:206 -5 207 11
and_i:206 6
and_it:89 14 206 -5
and_last:39 5
and_make:40 5
and_misplac:16 6 206 -2
and_no:46 9
and_row:31 4
and_show:206 -6 207 12
and_their:25 5
and_thing:31 15 32 9
and_with:40 11
and_you:80 11 206 -3
anna:206 6
anna&go&zoo&:206 6
anna+go:206 6
anna+zoo:206 4
anna_will:206 6
annoy:130 -3 155 15
annoy&effect&sound&:155 7
annoy&sound&:155 7
annoy+effect:155 11
annoy+sound:155 17
annoy_$:155 11
another:0 -3 1 17 2 -3 5 6 6 -4 9 -3 10 -4 11 24 13 -2 14 -3 19 -7 20 7 55 6 58 9 64 -3 68 -3 69 11 71 5 74 -4 76 -2 80 3 88 17 100 -3 103 -2 114 9 137 -3 163 13 168 -3 188 11 189 -3 191 -4
another&:11 18
another&back&befor&:206 7
another&change&voic&:163 6
another&choose&type&variant&:58 5
another&choose&voic&:163 8
another&code&:11 12
another&deal&lost&:11 6
another&difficulty&ther&:58 5
another&digit&:11 9
another&game&:11 11
another&game&play&:11 6
another&go&:11 4 88 6
another&guess&:88 14
another&guess&make&:88 7
another&guess&voic&:163 6
another&himself&stood&:206 6
another&hint&:55 10
another&lost&:11 3
another&lost&start&:11 7
another&make&:11 11
another&make&player&:114 6
another&make&profil&:114 5
another&make&turn&:11 10
another&make&user&:114 4
another&match&:11 4
another&microphone&use&:188 11
another&mov&tak&:88 6
another&play&turn&way&:80 7
another&play&version&:58 4
another&profil&set&up&:114 5
another&som&tim&:1 5
another&someth&:5 6
another&ther&version&:58 6
another&ther&voic&:163 5
another&tim&:1 16
another&turn&:11 7
another&turn&way&:80 11
another&use&voic&:163 3
another&voic&:163 9
another+back:206 8
another+befor:206 8
another+change:163 7
another+choic:54 5
another+choose:69 4 163 8
another+code:11 16
another+colour:69 11
another+creat:114 7
another+difficulty:58 8
another+digit:11 6 20 9 69 10 71 10 206 -2
another+from:69 8
another+game:11 9 58 4
another+go:11 8 88 9 206 -5
another+guess:88 14 163 8
another+himself:206 6
another+hint:55 13
another+how:54 5 55 9
another+i:5 8 11 8 58 6 69 11 88 16 163 13 206 -5
another+last:39 5
another+lost:11 7
another+make:11 8 71 14 88 4 114 9
another+many:54 8
another+match:11 11 206 -4
another+microphone:188 18
another+mov:88 10
another+must:20 6
another+next:88 7
another+only:69 5
another+play:58 4 69 9 80 10
another+player:114 9
another+profil:114 10
another+sam:39 7
another+set:11 8 114 5
another+som:1 9
another+someth:5 10
another+sort:58 5
another+start:11 7
another+stood:206 7
another+tak:88 6
another+ther:54 3 58 11 163 4
another+they:20 9 206 -5
another+tim:1 20
another+turn:11 5 39 4 80 13
another+type:58 5
another+up:11 8 114 6
another+use:69 11 163 4 188 15
another+user:114 11
another+variant:58 7
another+version:58 9
another+voic:163 17
another+way:39 5 80 13
another+what:58 14 88 12 163 6
another+you:58 4 163 7
another_$:5 9 11 12 20 8 71 10 206 -9
another_choic:54 5
another_code:11 21
another_colour:69 12
another_difficulty:58 7
another_digit:11 9 69 13
another_game:11 14 58 4
another_go:11 5 88 12 206 -5
another_guess:88 16
another_hint:55 12
another_lost:11 11
another_match:11 12 206 -4
another_microphone:188 16
another_mov:88 9
another_next:88 4
another_player:114 9
another_possible:54 2
another_profil:114 11
another_sort:58 3
another_stood:206 7
another_thing:11 15
another_tim:1 18 206 -2
another_turn:11 14
another_type:58 5
another_user:114 8
another_version:58 6
another_voic:163 23
another_way:80 15
another_will:206 9
answer:0 -8 2 -3 5 -3 6 -3 9 -4 10 10 13 -3 14 -2 17 -2 19 -3 23 17 25 -3 28 -5 43 7 53 4 54 10 77 22 78 18 79 -2 88 -2 91 14 92 6 97 7 101 -2 127 -2 128 -3 156 -2 159 15 160 9 161 6 187 -3 206 -2
answer&:10 11 23 7 91 15 206 -6
answer&back&go&normal&:160 5
answer&back&go&usual&:160 6
answer&brief&:161 10
answer&count&left&:54 5
answer&count&possible&:54 6
answer&digit&:23 5
answer&digit&possible&:54 3
answer&fridg&:206 6
answer&fuller&:159 9
answer&gat&:206 7
answer&hidden&:23 4
answer&last&:43 11
answer&local&:78 12
answer&longer&:159 8
answer&make&own&tim&:80 5
answer&normal&use&:160 7
answer&onlin&:77 12
answer&play&team&:206 9
answer&reveal&:10 5
answer&right&:23 5
answer&up&:10 5
answer&use&usual&:160 5
answer&wrong&:92 6
answer+back:160 10
answer+befor:92 8 206 -5
answer+brief:161 13
answer+count:54 8
answer+digit:23 6 54 9
answer+feel:207 5
answer+fridg:206 8
answer+fuller:159 11
answer+gat:206 8
answer+go:160 10 207 4
answer+how:54 10
answer+hunch:207 6
answer+i:10 18 23 8 54 4 80 4 92 7 207 5
answer+keep:161 5
answer+know:23 -1 206 -4
answer+last:43 18
answer+left:54 11
answer+local:78 28 206 -3
answer+longer:159 13
answer+make:80 6
answer+many:54 7
answer+near:54 5
answer+normal:160 11
answer+onlin:77 25 206 -3
answer+own:80 6
answer+play:206 13
answer+possible:54 13
answer+possibly:53 4 206 -4
answer+reveal:10 10
answer+right:23 8
answer+still:53 5
answer+sur:207 5
answer+team:206 13
answer+ther:54 5
answer+tim:80 5
answer+up:10 5 206 -2
answer+use:160 12
answer+usual:160 8
answer+what:23 25 206 -7
answer+wrong:92 11
answer+yes:91 9
answer+you:92 7 206 5
answer_$:10 14 23 10 43 4 54 9 77 13 78 16 91 6 92 2 159 13 160 11 161 8 207 12
answer_already:10 7
answer_befor:92 6
answer_brief:161 5
answer_digit:23 7
answer_earlier:92 4
answer_fridg:206 8
answer_gat:206 8
answer_i:206 -4
answer_is:53 -9 54 7 97 10 206 -8 207 8
answer_possibly:53 5
answer_still:53 5
answer_this:80 5
answer_was:23 18 97 11 206 -6
answer_will:206 -1 207 7
any:0 -4 1 -8 2 -5 3 7 5 -3 6 -13 7 -6 9 7 10 -3 11 -6 13 4 17 -5 19 -4 20 16 21 8 25 -2 36 6 46 12 47 -8 49 -5 50 8 52 -4 53 7 55 4 56 9 57 17 71 -3 72 -4 74 -2 76 -2 80 -2 90 8 91 -2 92 -4 107 7 128 -2 136 -4 137 -2 141 -3 148 -2 206 10 207 -4
any_#:21 16 36 9 46 14 206 -12
any_$:90 10 206 -3
any_colour:37 5
any_duplicate:20 17
any_feedback:57 13
any_go:9 8
any_good:53 6 57 20 206 -7
any_help:206 15
any_hint:206 15
any_idea:55 13 206 -5
any_mistake:56 5 57 9
any_mor:3 8 9 8 13 9 206 -5
any_note:50 15
any_of:56 18
any_repeat:20 6
any_repetition:20 11 206 -3
any_review:57 10
any_right:90 5
any_save:107 13
anybody:12 -4 145 -3 148 14 177 -3
anybody&listen&:148 6
anybody&ther&:148 5 206 -3
anybody+awak:148 6
anybody+listen:148 9
anybody+still:148 8
anybody+ther:148 9 206 -3
anybody+work:148 3
anybody_listen:148 10
anybody_still:148 9
anybody_ther:148 9 206 -3
anyon:0 -4 1 -3 13 -3 145 -5 148 22 174 -4 177 -9 206 3
anyon&listen&:148 5
anyon&ther&:148 9
anyon&who&:206 8
anyon+listen:148 13 206 -3
anyon+still:148 5
anyon+ther:148 14 206 -4
anyon+who:206 8
anyon+work:148 5
anyon_do:206 7
anyon_listen:148 11 206 -3
anyon_still:148 8
anyon_ther:148 9
anyth:0 -4 2 -4 5 -3 7 14 25 -2 90 13 127 -2 137 5 148 -8 152 8 183 -3 185 -2 206 13
anyth&barely&hear&:152 5
anyth&change&not&:206 3
anyth&cost&hint&:137 4
anyth&delete&not&:206 4
anyth&els&:7 9
anyth&els&ther&:7 4
anyth&hardly&hear&:152 4
anyth&hear&:206 8
anyth&she&:206 5
anyth+barely:152 5
anyth+change:206 6
anyth+cost:137 6 206 -3
anyth+delete:206 6
anyth+els:7 18 206 -3
anyth+hardly:152 7
anyth+hear:152 8 206 10
anyth+hint:137 6 206 -2
anyth+i:152 10 206 9
anyth+miss:90 8 206 -6
anyth+not:90 9 152 9
anyth+right:90 7 206 -3
anyth+she:206 5
anyth+ther:7 7
anyth+you:90 14 206 4
anyth_$:90 7 137 3 206 12
anyth_at:152 4
anyth_els:7 21 206 -4
anyth_right:90 6
anyth_well:152 9 206 -7
anyway:0 -3 10 -2 14 -4 23 12 28 -2 43 14 128 -3 206 6
anyway&:23 7 206 7
anyway&go&:43 6
anyway&guess&use&:43 3
anyway&send&:43 5
anyway&submit&:43 3
anyway+code:23 7
anyway+go:43 9
anyway+guess:43 7
anyway+hom:206 4
anyway+i:206 7
anyway+play:43 6
anyway+send:43 5
anyway+submit:43 4
anyway+use:43 6
anyway+what:23 12 206 -2
anyway_$:23 12 43 12
anywher:20 -3 21 6 25 -3 36 9 46 11 47 -5 49 -3 148 -1 206 -7
anywher+ever:36 5
anywher+guess:36 8
anywher+i:36 9 206 -3
anywher+no:46 2
anywher+not:46 10 206 -3
anywher+put:36 5 206 -2
anywher+ther:21 10 46 9
anywher_$:21 7 36 8 46 4 206 -3
appl:46 -4 206 11
appl_$:206 13
appreciat:0 -8 3 -1 4 -3 5 -3 6 -9 10 -11 12 -11 13 -4 14 -5 17 -2 18 -4 19 -5 20 4 21 -7 23 -6 24 16 25 8 27 -5 30 -2 31 -4 36 3 40 -3 43 -10 44 -5 45 -8 47 4 49 4 52 4 53 -3 54 4 55 7 56 -3 58 4 59 -4 60 10 61 -5 67 -3 68 3 70 2 72 -7 73 -2 75 2 78 3 79 -2 80 -6 85 4 88 -4 89 -2 91 -10 92 -2 93 -3 97 -6 99 7 100 -2 101 -3 102 -4 106 7 107 -6 111 3 114 -3 117 2 118 6 119 -3 122 4 126 -8 127 8 128 -8 131 -2 133 3 141 -4 145 -4 148 7 149 -4 153 4 155 -3 156 8 158 -6 159 7 163 -4 170 4 172 2 173 4 174 -2 175 -3 177 -3 178 4 179 4 180 -3 181 -3 190 -5 192 -3 200 -3 201 -2 206 -6 207 5
appreciat&:24 15
appreciat&much&:24 11
appreciat+i:24 5 206 -6
appreciat+much:24 13
appreciat_$:24 8
appreciat_it:24 8 206 -6
around:39 10 40 -4
around+around:39 5
around+digit:39 5
around+last:39 7
around+over:39 5
around+position:39 4
around+swap:39 8
around_$:39 8
around_last:39 5
as:0 5 2 -3 3 4 4 -5 5 -5 12 -4 13 -8 14 -5 18 -3 20 -3 21 4 22 -4 23 4 24 -6 28 -5 33 2 34 5 36 2 43 4 45 -2 49 -4 50 -3 51 4 55 -1 57 -4 60 -4 62 -3 79 -3 80 -3 88 5 92 -3 105 -9 106 7 107 -6 110 3 113 -3 115 -3 117 -1 122 3 126 -5 128 -3 130 -5 152 -4 157 4 161 6 164 -3 168 4 169 -3 174 -2 178 4 181 4 185 -4 188 -3 191 -5 192 -3 196 4 198 3 201 4 206 -2
as&:0 14
as&colour&end&guess&:35 5
as&digit&end&guess&:35 3
as&export&:110 5
as&export&game&:110 5
as&fil&game&save&:110 7
as&fil&save&:110 6
as&fil&write&:110 4
as&friend&go&:74 4
as&game&save&:106 12
as&government&:206 8
as&key&type&:171 6
as&last&sam&tim&:41 7
as&might&:0 10
as&play&who&:112 7
as&save&:106 10
as&text&type&:171 3
as&type&:171 7
as+befor:206 -6
as+colour:35 5 206 -5
as+count:47 6
as+digit:35 9
as+down:206 3
as+eliminate:46 6
as+end:35 7 40 5
as+except:40 2
as+export:110 14
as+fil:110 11
as+friend:74 5 206 -3
as+from:38 5 206 -3
as+game:106 11
as+go:74 6 206 -8
as+government:206 11
as+guess:35 7 40 7 41 4 206 -5
as+join:74 4
as+keep:47 4
as+key:171 6
as+last:39 4 40 10 41 6 48 8
as+lock:48 2
as+might:0 13 206 -7
as+note:47 8
as+off:46 5 206 3
as+only:206 7
as+out:46 7
as+pencil:48 6
as+play:112 8 206 -6
as+position:35 9
as+present:47 10
as+quit:46 6 206 -3
as+remember:48 5
as+reus:38 5
as+row:38 8
as+rules:46 9 47 6
as+sam:40 3 41 8
as+save:106 21 110 9 206 -4
as+start:38 7 206 -4
as+swap:39 8
as+switch:39 6 206 -4
as+tak:46 9
as+text:171 7 206 -2
as+tim:39 5 41 4 206 -4
as+type:171 16
as+use:35 4
as+what:171 13
as+who:112 10 206 -2
as+work:38 5 206 -7
as+write:47 7 110 7 206 -3
as_#:48 15
as_#th:35 5
as_$:106 18 110 9 112 7
as_absent:46 7
as_draft:38 5
as_end:35 5
as_fil:110 12
as_government:206 12
as_i:171 4
as_in:47 20 206 -7
as_last:35 4 39 6 41 6
as_my:40 2
as_not:46 11 206 -5
as_off:46 5
as_out:46 5
as_position:35 5
as_present:47 9
as_start:38 8
as_well:0 19 74 12 206 -8
ask:0 -10 1 -4 3 -3 4 -6 5 -3 6 5 8 -2 11 3 12 -3 13 -8 14 -7 16 -2 19 4 20 -4 21 3 23 6 24 -4 26 -9 27 7 28 -7 40 -3 53 -3 54 -4 56 -1 58 3 61 4 68 4 79 -3 80 -3 88 -3 91 6 100 -3 102 -3 106 5 107 -3 117 7 138 5 150 -3 152 -5 153 -3 156 5 163 -3 168 9 174 -3 178 5 179 6 180 8 188 3 191 -1 194 -5 206 6
ask&:2 10 6 6 206 -6
ask&els&:6 9
ask&go&not&:206 5
ask&help&not&:206 4
ask&hint&not&:206 5
ask&history&not&:206 5
ask&know&not&:6 10 206 -4
ask&mor&onc&:2 4
ask&nobody&:206 11
ask&not&quit&:206 9
ask&only&unsur&:180 3
ask&only&unsur&when&:180 5
ask+befor:179 9
ask+command:6 5
ask+confirm:180 5
ask+els:6 5
ask+go:206 6
ask+guess:180 7
ask+help:206 3
ask+hint:206 5
ask+history:206 5
ask+i:6 8 179 5 180 8 206 5
ask+know:6 4
ask+last:206 3
ask+nobody:206 11
ask+not:180 11 206 4
ask+onc:2 5
ask+only:180 8 206 -3
ask+pause:206 3
ask+play:179 7 206 -2
ask+quit:206 8
ask+send:179 8
ask+she:206 5
ask+sort:6 2
ask+stop:180 12
ask+sur:180 7 206 -6
ask+tim:179 7 180 9 206 10
ask+unsur:180 6
ask+what:6 11 206 -9
ask+when:180 5
ask+you:179 6 180 7
ask_#th:179 8
ask_$:2 9 6 11 206 7
ask_all:180 9
ask_befor:179 7
ask_for:206 19
ask_her:6 12 206 -4
ask_i:179 4 180 10 206 -13
ask_if:180 8
ask_tim:206 6
ask_to:6 10 206 14
ask_with:179 7
ask_you:206 5
asleep:2 15 3 -4 5 7 6 -3 8 -2 11 -5 12 -4 13 -6 15 3 18 -3 19 -4 20 -4 21 -7 22 2 23 -5 25 -5 26 5 27 -6 28 -4 31 -3 32 5 43 -4 45 -3 47 -1 53 -6 54 -3 55 -3 56 -4 60 -2 65 -2 67 -4 68 -3 71 -4 72 7 80 4 88 -3 90 -2 91 5 93 4 95 -4 97 -5 98 -2 100 -3 101 -3 102 -3 105 3 110 5 111 3 117 -4 121 3 122 -7 126 4 127 -2 128 -9 130 4 137 5 144 3 146 -3 149 -6 150 6 151 5 158 3 159 3 161 -2 164 3 169 -2 174 4 175 16 177 -2 183 5 191 -3 192 -2 206 -8 207 5
asleep&:175 17 206 -12
asleep+you:175 17 206 -8
asleep_$:175 4
at:0 -4 1 4 2 4 3 -4 4 -3 6 2 7 5 9 -4 11 -3 13 -5 16 -4 17 -2 18 3 24 5 31 4 32 5 36 -4 42 -3 48 9 49 6 54 5 68 -6 74 -4 88 -4 91 -6 93 -4 98 -3 100 2 105 -3 112 -2 127 4 128 -5 148 -3 151 12 152 5 158 3 159 -2 165 3 169 -3 170 3 173 -3 174 -1 175 -6 176 3 177 6 181 10 182 4 183 3 206 -4 207 -13
at_#:19 9 206 24
at_#code:151 22 206 7
at_#th:49 5
at_$:100 8
at_all:1 12 25 -5 46 4 90 7 152 10 206 -5
at_best:117 7
at_board:25 7
at_end:40 4 48 13 49 9
at_front:48 10 49 4
at_game:57 10
at_go:26 3
at_i:153 10
at_last:35 7
at_least:47 17 206 -4
at_onc:182 10
at_position:35 7 49 8
at_start:35 6 40 7 48 16 49 9 206 -10
at_this:206 -10
at_tim:181 21 206 -4
ate:206 11
ate&pizza&:206 5
ate+him:206 5
ate+i:206 12
ate+pizza:206 8
ate_chocolat:206 3
ate_him:206 6
ate_pizza:206 7
attention:2 10
attention&not&pay&:2 5
attention+i:2 10 206 -2
attention+not:2 10 206 -2
attention+pay:2 8 206 -2
attention_$:2 8 206 -2
audio:112 -3 169 15 188 -5
audio&change&devic&:169 6
audio&choose&devic&:169 3
audio&devic&switch&:169 6
audio+change:169 11
audio+choose:169 10
audio+devic:169 15
audio+switch:169 8
audio_devic:169 16
availabl+kind:58 5 206 -3
availabl+level:58 5 206 -3
availabl+what:58 5 206 -3
availabl_$:58 5 206 -3
averag:127 8 206 -5
averag&:127 10 206 -6
averag+what:127 10 206 -6
averag_$:127 11 206 -5
awak:148 15 206 -7
awak&:148 13 206 -6
awak+still:148 7
awak+you:148 10 206 -6
awak_$:148 7 206 -4
away:44 5 45 12 52 11 55 -4 64 -5
away&draft&throw&:45 5
away&guess&throw&:45 5
away&note&throw&:52 8
away&throw&:45 5
away+colour:44 5
away+draft:45 6
away+guess:45 10
away+last:44 5
away+note:52 11
away+tak:44 5
away+throw:45 14 52 9
away_my:45 12
away_note:52 9
away_of:52 6
away_this:45 11 52 5
b:206 11
b+d:206 5
b+i:206 3
b+k:206 4
b+m:206 5
b+n:206 4
b+o:206 7
b+you:206 6
b_d:206 5
b_i:206 4
b_is:206 4
back:0 -5 1 -3 2 -3 5 12 9 -3 10 -3 11 -4 12 8 13 -4 14 -3 17 -3 24 -8 25 3 26 -9 28 5 31 8 32 -10 38 4 42 15 44 13 50 5 51 6 55 -2 57 6 59 10 64 -2 68 -2 80 -2 88 -5 91 -2 101 11 102 17 105 3 107 5 108 9 117 -2 128 -4 156 13 157 -3 160 4 191 -5 196 6 200 -4 206 10 207 -2
back&:42 11 102 13 206 -4
back&befor&go&:156 9
back&best&board&go&:27 5
back&by&go&play&:76 5
back&classic&game&:59 5
back&code&make&:42 4
back&com&later&:105 7
back&com&tomorrow&:105 6
back&current&guess&:42 6
back&difficulty&go&ordinary&:59 5
back&digit&go&:44 10
back&digit&go&play&:59 5
back&digit&last&tak&:44 3
back&down&note&:50 5
back&draft&:42 6
back&earlier&game&go&:107 11
back&game&:102 13
back&game&go&:12 8
back&game&go&save&:107 4
back&game&look&:57 9
back&go&:5 13 156 16 206 -5
back&go&level&usual&:59 5
back&go&normal&speech&:160 5
back&go&normal&version&:59 3
back&go&normal&word&:160 8
back&go&note&through&:50 6
back&go&own&play&:76 4
back&go&play&solo&:76 6
back&go&position&:44 3
back&go&row&:31 15
back&go&speech&usual&:160 5
back&go&usual&word&:160 5
back&guess&:5 6
back&guess&last&tak&:5 5
back&guess&tak&:5 8
back&last&result&:28 5
back&last&tak&text&:44 5 206 -1
back&last&turn&:28 9
back&minute&:101 6
back&mov&row&:31 6
back&note&remind&:50 3
back&note&tak&:51 9
back&out&:12 17 206 -4
back&past&turn&:25 8 206 -4
back&position&:44 13 206 -2
back&put&:206 7
back&right&:101 10 206 -5
back&row&step&:31 6
back&sound&turn&:196 6
back&stood&:206 6
back&tak&:5 7
back&text&:206 6
back&turn&:5 13 206 -5
back+back:42 6
back+befor:156 16 206 6
back+best:27 8
back+board:27 11
back+bring:38 12
back+build:42 6
back+by:76 6 206 4
back+classic:59 13
back+clock:102 10
back+code:42 8
back+colour:59 2
back+com:105 10 206 -6
back+current:42 11
back+difficulty:59 5
back+digit:44 18 59 8 108 6
back+down:50 6
back+draft:42 10
back+earlier:25 3 107 9
back+game:12 11 57 8 59 5 102 9 107 8 108 7 206 -6
back+go:5 9 12 10 27 8 31 6 44 6 59 5 76 10 107 8 108 10 156 17 160 10 206 -6
back+guess:5 15 42 8
back+hear:25 5 206 -3
back+i:5 13 25 5 42 11 50 7 102 14 105 7 206 6
back+last:28 9 51 5
back+later:105 9 206 -3
back+level:59 7
back+look:57 12
back+make:42 4
back+messag:156 6
back+minute:101 4 206 10
back+mov:31 12
back+normal:59 5 160 5
back+note:50 13 51 10
back+old:107 5
back+ordinary:59 6
back+out:12 14
back+own:76 4
back+past:25 5
back+performanc:57 3
back+play:59 9 76 10
back+position:44 19 206 -4
back+previous:25 3
back+put:206 10
back+remind:50 5
back+repeat:25 6 206 -1
back+result:25 5 28 6 206 -1
back+right:101 14 206 -5
back+row:25 4 31 19 38 12 206 -5
back+save:107 6 108 4
back+scor:25 7
back+solo:76 6
back+sound:196 13
back+speech:160 9
back+start:27 7
back+step:31 10
back+stood:206 6
back+switch:59 6 196 7
back+tak:5 17 44 5 51 12 206 -6
back+text:44 5 206 5
back+their:25 5
back+through:50 7
back+tomorrow:105 7 206 -5
back+turn:5 10 25 7 28 10 196 8 206 -8
back+up:44 9
back+usual:160 11
back+version:59 6
back+what:50 7 156 6 206 -3
back+word:160 9
back+you:156 5 206 8
back_#:31 15 44 11
back_$:5 15 42 12 50 5 101 12 102 15 156 13 206 5
back_all:25 7
back_at:57 9 206 13
back_code:42 5
back_current:42 8
back_digit:44 11
back_guess:5 9 38 6
back_in:101 9 206 8
back_last:28 10 44 6 206 -2
back_my:5 6 25 4 38 11 50 3 51 8 206 -4
back_on:196 12
back_out:12 13
back_position:44 20 206 -5
back_row:31 17 38 5
back_this:5 3 51 8 206 -1
back_to:27 6 42 9 59 18 76 7 102 9 105 8 107 8 108 6 156 6 160 11 206 -9
back_up:44 12
back_what:50 8
backspac:44 17 206 -4
backspac&:44 12
backspac_$:44 21 206 -4
bad:76 -1 206 5
bad+match:206 7
bad+not:206 7
bad+ther:206 5
bad_match:206 5
bag:206 11
bag&bring&:206 6
bag&hand&:206 3
bag&wher&:206 6
bag+bring:206 7
bag+i:206 7
bag+wher:206 6
bag+you:206 9
bag_$:206 10
ban:20 -7 71 20 72 -7 177 -10
ban&duplicate&:71 7
ban&repeat&:71 8
ban+digit:71 7
ban+duplicate:71 14
ban+repeat:71 11
ban_duplicate:71 10
ban_repeat:71 12
bang:0 18 196 -3
bang&:0 16
bang_on:0 21 206 -4
bar:176 5
bar&hold&listen&only&position&when&:176 5
bar+hold:176 5
bar+i:176 5
bar+listen:176 5
bar+when:176 5
bar_$:176 5
barely:152 8
barely&hear&:152 10
barely&hear&properly&:152 4
barely+hear:152 13
barely+i:152 12 206 -2
barely+properly:152 4
barely+you:152 9
barely_hear:152 11
basic:0 -5 6 -8 13 -3 24 -6 55 -3 101 -4 132 30 134 -3 135 -2 138 -3 140 -2 142 -3 144 -3 146 -4 148 -3 185 -4 186 23 187 -4 206 -4
basic&hear&:186 15
basic&help&:132 17
basic+hear:186 27
basic+help:132 31 206 -3
basic_$:132 22 206 -2
basic_hear:186 28
bay:206 6
bay&door&open&pod&:206 6
bay+door:206 6
bay+open:206 6
bay+pod:206 7
bay_door:206 7
beach:206 6
beach&go&tomorrow&:206 6
beach+go:206 6
beach+i:206 6
beach+tomorrow:206 6
beat:1 -2 10 17 90 -4 99 -6 206 -4
beat&:10 11
beat&tim&:10 5 206 -4
beat+i:10 17 206 -4
beat+tim:10 9
beat+you:10 15 206 -4
beat_i:10 14
beaten:2 -3 10 15 14 -3
beaten&:10 7
beaten+i:10 12
beaten_$:10 12
beatl:76 -3 128 -1 206 7
beatl&by&play&someth&:206 4
beatl+by:206 7
beatl+play:206 6
beatl+someth:206 6
beatl_$:206 8
beautiful:206 7
beautiful&match&:206 5
beautiful&not&question&ther&:206 5
beautiful+match:206 4
beautiful+not:206 5
beautiful+ther:206 5
beautiful_match:206 8
beautiful_question:206 5
bed:13 8 55 -2
bed&out&:13 8
bed+don:13 5
bed+i:13 9
bed+out:13 8
bed_$:13 6
beer:206 5
beer+i:206 5
beer+iced:206 4
beer+sugar:206 4
beer_with:206 5
befor:1 -4 2 -10 4 4 5 -6 7 -5 8 -3 9 -6 11 -2 12 -2 13 4 16 4 18 -5 19 -4 21 -3 23 5 24 -4 26 -10 30 -3 31 14 32 -3 35 -2 38 -3 42 -3 43 -3 45 -6 49 5 54 4 55 -5 63 -4 65 4 67 -3 68 5 72 -6 75 7 76 4 79 4 80 -2 88 -17 93 -2 98 -4 100 -2 102 -19 105 6 114 4 121 3 134 4 137 4 142 -3 146 5 147 -5 149 5 150 -3 156 11 161 4 168 -3 177 3 179 4 196 -5 198 -3 207 -6
befor&:28 6 31 17
befor&guess&:31 13
befor&messag&repeat&:156 8
befor&not&play&:128 11
befor&put&:28 5
befor&repeat&:156 16
befor&row&:31 9
befor+check:179 10
befor+don:25 8 206 -2
befor+ever:36 3
befor+except:40 3 206 -1
befor+feedback:92 2
befor+fell:206 4
befor+forget:28 5 206 5
befor+guess:25 -4 28 -6 31 10
befor+last:40 3 206 -6
befor+messag:156 16
befor+not:128 8 206 -6
befor+only:40 6
befor+play:25 7 128 11 179 11 206 5
befor+put:25 5 28 7
befor+remind:28 6 206 -3
befor+repeat:156 26
befor+row:31 10
befor+scor:92 6 206 -9
befor+send:179 6
befor+start:40 5
befor+swap:39 4
befor+they:206 6
befor+tim:179 4 206 2
befor+turn:206 -2
befor+up:206 6
befor+use:36 4
befor+way:206 -2
befor+what:25 -2 28 8 31 6 156 10 206 -8
befor+wrong:92 11
befor+you:92 5 156 13 179 6 206 -10
befor_$:25 9 28 20 31 9 36 8 92 8 128 9 156 8 206 -8
befor_another:206 9
befor_except:40 4
befor_it:31 28 206 -3
befor_only:40 6
befor_play:179 9
befor_send:179 7
befor_they:206 5
befor_this:31 20 156 21
befor_you:179 6
beg:2 12 206 -4
beg&pardon&:2 5
beg+i:2 3
beg+pardon:2 10 206 -4
beg_your:2 12 206 -4
beginner:0 -3 1 -2 10 -3 11 -4 13 -3 14 -4 55 -5 57 -4 59 -4 60 24 61 -6 63 -2 70 -2 80 -4 144 -4 159 27 206 -7
beginner&:159 22 206 -4
beginner&code&next&tim&:60 2
beginner&difficulty&next&tim&:60 5
beginner&game&:60 8
beginner&level&new&play&:60 8
beginner&mod&set&:60 6
beginner&next&tim&version&:60 5
beginner&speech&:159 7
beginner+code:60 5
beginner+game:60 12
beginner+i:60 11 159 24 206 -4
beginner+level:60 8
beginner+mod:60 6
beginner+new:60 9
beginner+next:60 8
beginner+play:60 8
beginner+set:60 5
beginner+speech:159 12
beginner+start:60 5
beginner+tim:60 8
beginner+version:60 8
beginner_#:60 9
beginner_$:159 25
beginner_code:60 5
beginner_difficulty:60 5
beginner_game:60 10
beginner_level:60 7
beginner_mod:60 8
beginner_speech:159 12
beginner_version:60 8
belong:40 -3 48 14 49 3
belong+last:48 8 49 3
belong+not:49 7
belong+position:48 6
belong_#th:48 5
belong_last:48 10 49 4
below:32 12
below&row&:32 16
below+row:32 12
below_$:32 16
best:0 -3 2 -3 9 -3 11 5 14 -4 17 -4 19 5 22 -2 23 -3 26 -4 27 4 28 -3 30 27 42 -2 55 7 75 -3 82 27 88 -4 112 -7 117 20 127 6 168 -4 191 8 204 8 206 -5 207 4
best&:30 16 206 -4
best&board&go&:27 6
best&cam&guess&:30 5
best&com&:30 3
best&contrast&mod&turn&:204 9
best&contrast&theme&:204 6
best&digit&:19 8
best&earlier&from&mov&:25 7
best&go&:30 15
best&go&remind&:30 5
best&guess&:30 8 55 9
best&guess&next&:55 7
best&guess&scor&:30 5
best&hold&player&who&:117 4
best&john&not&:206 8
best&leaderboard&who&:117 3
best&mov&:55 7
best&mov&scor&:30 3
best&player&:117 9
best&row&:30 10
best&scor&:117 13 127 7
best&strategy&:82 14
best&use&:82 16
best&voic&:191 10
best&when&:30 6
best&who&:117 8
best&who&write&:117 3
best+board:27 11
best+cam:30 8
best+com:30 6 206 -4
best+contrast:204 13
best+digit:19 16
best+earlier:25 7
best+from:11 8 25 7 206 -3
best+go:27 8 30 16
best+guess:25 -6 30 21 55 9
best+hold:117 6
best+hop:206 -5 207 5
best+i:30 20 117 14 204 6 206 -5
best+john:206 11
best+mod:204 3
best+mov:25 5 55 8
best+next:55 7
best+past:25 5
best+player:117 20 206 -3
best+remind:30 7
best+review:25 5
best+row:30 14
best+scor:117 13 127 7
best+start:11 10
best+strategy:82 24 206 -1
best+theme:204 5
best+turn:204 9
best+use:82 29
best+voic:191 14
best+what:19 10 30 17 55 12 117 -4 127 10 206 -5
best+when:30 10 206 -3
best+who:117 19 206 -5
best+write:117 9
best_#:30 3 117 14
best_$:11 4 25 6 30 15 82 20 117 4 191 7
best_contrast:204 13
best_digit:19 10
best_go:30 16
best_guess:30 16 55 6
best_have:30 8
best_i:30 5 206 -6
best_mov:55 11
best_of:19 8 27 10
best_player:117 21
best_row:30 14
best_scor:117 16 127 8 206 -2
best_thing:30 11
best_write:117 8
better:6 -3 13 -5 57 12 185 19 186 -2 203 -4 204 9 206 9
better&:57 9 206 5
better&chance&:206 5
better&contrast&mod&turn&:204 5
better&contrast&theme&use&:204 4
better&download&hear&:185 5
better&hear&:185 10
better&install&model&:185 4
better&install&recogniser&:185 4
better&make&only&:206 5
better&model&:185 6
better&model&use&:185 5
better+chance:206 6
better+contrast:204 10
better+don:57 7 206 -3
better+download:185 5
better+he:206 7
better+hear:185 16 206 -6
better+how:57 13 206 -8
better+i:57 14 206 7
better+install:185 14 206 -2
better+make:206 6
better+might:206 6
better+mod:204 5
better+model:185 14 206 -6
better+only:206 6
better+play:57 2
better+recogniser:185 7 206 -1
better+she:206 3
better+theme:204 7
better+turn:204 5
better+use:185 8 204 4
better+what:57 6
better_$:57 11 206 14
better_contrast:204 7
better_hear:185 14
better_model:185 12
better_recogniser:185 4
better_this:206 2
between:15 -4 16 7 26 -6 75 10 89 -4 206 -6
between&differenc&misplac&position&:16 7 206 -2
between&scor&:75 5
between+differenc:16 8 206 -2
between+i:75 10 206 -5
between+misplac:16 3
between+position:16 7 206 -2
between+scor:75 11 206 -5
between+what:16 6 75 13 206 -6
between_i:75 9
big:0 -2 9 -3 18 12 23 -3 43 -5 90 11 91 -2 158 -2 161 -2 200 12 201 17 202 -3
big&:18 8 206 -6
big&code&:18 4
big&guess&:18 6
big&not&ther&tim&:206 3
big&text&:200 7
big&text&too&:201 3
big&too&:201 7
big&way&:206 6
big+code:18 4
big+espresso:206 4
big+fat:90 10
big+guess:18 8
big+how:18 15 206 -6
big+iced:206 4
big+milk:206 4
big+not:206 5
big+tea:206 4
big+text:200 14 201 9
big+ther:206 3
big+too:201 15
big+way:206 4
big+word:201 8
big_$:201 16 206 -5
big_fat:90 10
big_iced:206 4
big_is:18 8
big_should:18 9
big_tea:206 3
big_text:200 15
big_tim:206 4
big_way:206 7
bigger:0 -3 25 -3 55 7 61 -1 200 31 201 -3 206 -6
bigger&:200 15
bigger&board&make&:200 5
bigger&make&:200 8
bigger&make&screen&:200 5
bigger&make&word&:200 7
bigger&text&:200 8
bigger+board:200 7
bigger+hint:55 8
bigger+i:55 5 206 -6
bigger+make:200 22 206 -3
bigger+screen:200 13
bigger+text:200 15
bigger+word:200 10
bigger+you:55 5 206 -4
bigger_$:200 29 206 -5
bigger_hint:55 9
bigger_text:200 14 206 -4
biggest:19 11 35 -1 55 -5
biggest&digit&:19 8 206 -2
biggest&digit&use&:19 5
biggest+digit:19 14 206 -2
biggest+i:19 6
biggest+use:19 5
biggest+what:19 14 206 -2
biggest_digit:19 12
biggest_of:19 7
bill:206 6
bill&seen&:206 5
bill+seen:206 4
bill+you:206 7
bill_$:206 6
bingo:91 18 206 -3
bingo&:91 11
bingo_$:91 13
birthday:206 8
birthday&happy&:206 14
birthday+happy:206 12
birthday_$:206 6
black:15 18 16 -3 17 -6 48 -2 63 -6 89 8 122 -4 196 -2 202 -6 203 16 204 15 206 -4
black&:15 7
black&digit&explain&:15 3
black&digit&mean&:15 6
black&mean&:15 4
black&mod&:203 4
black&mod&switch&:203 4
black&mod&turn&:203 7
black&switch&theme&:203 5
black&theme&use&:203 8
black&yellow&:204 6
black+by:15 4
black+cow:89 4
black+digit:15 16 89 8
black+explain:15 10
black+i:15 12 203 17
black+know:15 5
black+mean:15 11
black+mod:203 16
black+not:15 11
black+plus:89 6
black+switch:203 10
black+theme:203 12
black+turn:203 16
black+understand:15 5
black+use:203 11
black+what:15 19
black+yellow:204 13
black+you:15 8
black_$:15 11 204 11
black_and:89 3
black_digit:15 17 89 8
black_mean:15 7
black_mod:203 15
black_theme:203 12
blah:206 11
blah&:206 9
blah+blah:206 12
blah_$:206 10
blah_blah:206 15
board:0 -3 6 -3 13 -4 25 21 27 12 30 -2 62 -3 65 -3 66 -6 80 -2 101 -2 117 11 118 7 119 5 120 7 121 7 122 8 123 8 124 6 125 7 126 6 128 -5 149 -2 201 6 206 -6
board&:25 14
board&bull&cow&leader&:125 6
board&bull&leader&:125 7
board&colour&leader&:123 7
board&digit&leader&:122 8
board&easy&leader&:119 11
board&expert&leader&:121 17
board&explain&:25 9
board&go&start&:27 5
board&hard&leader&:120 11
board&leader&:117 15
board&leader&standard&:118 7
board&leader&uniqu&:124 8
board&look&:25 7
board+bull:125 17
board+colour:123 17
board+cow:125 5
board+digit:122 14 126 7
board+easy:119 13
board+expert:121 19
board+explain:25 15
board+go:27 18
board+hard:120 15
board+how:25 11 206 -5
board+i:25 11 117 7 206 -6
board+leader:117 13 118 6 119 5 120 7 121 6 122 6 123 9 124 6 125 7 126 8 206 -2
board+look:25 11
board+make:200 7 201 7
board+smaller:201 8
board+standard:118 14
board+start:27 12
board+uniqu:124 12
board+what:25 13
board_$:25 22 27 13 117 16 206 -7
board_bigger:200 6
board_for:118 7 119 7 120 7 121 8 122 8 123 9 124 8 125 8 126 8
board_smaller:201 8
bon:55 12 206 -3
bon&throw&:55 7
bon+i:55 12 206 -3
bon+throw:55 12
bon_$:55 11 206 -3
book:128 -3 206 10
book&:206 8
book+what:206 12
book_$:206 12
both:74 8
both&play&:74 4
both+i:74 6
both+peopl:74 5
both+play:74 8
both_of:74 9
bought:6 -1 174 -8 206 13
bought&sleep&som&:206 6
bought+i:206 10
bought+shower:206 7
bought+sleep:206 7
bought+som:206 12
bought_shower:206 8
bought_som:206 11
boy:206 6
boy&car&:206 5
boy+car:206 8
boy_was:206 5
braill:0 -2 1 -5 13 -6 19 -2 146 -4 148 -3 191 -2 196 -3 197 -2 198 28 199 28 203 -2 206 -8
braill&:198 18
braill&disabl&:199 9
braill&disabl&mod&:199 9
braill&enabl&:198 13
braill&enabl&mod&:198 6
braill&mod&:198 10
braill&mod&no&:199 9
braill&mod&off&turn&:199 5
braill&mod&stop&use&:199 6
braill&mod&use&:198 11
braill&no&:199 9
braill&off&:199 10
braill&off&turn&:199 7
braill&stop&use&:199 6
braill&turn&:198 14
braill&use&:198 14
braill+disabl:199 21
braill+enabl:198 14
braill+i:198 18 206 -4
braill+mod:198 12 199 12
braill+no:199 21 206 -4
braill+off:199 23 206 -4
braill+stop:199 16
braill+turn:198 12 199 11 206 -4
braill+use:198 16 199 9
braill_$:198 18 199 17
braill_mod:198 12 199 10
braill_off:199 20
braill_on:198 19
braill_show:198 20
bread:206 9
bread&som&:206 5
bread+i:206 9
bread+lov:206 3
bread+som:206 8
bread_$:206 8
break:11 -3 18 -4 57 9 79 18 80 -6 91 -3 97 -1 101 16 149 -2 206 -5
break&:101 10
break&code&:79 11
break&down&mov&:57 5
break&down&performanc&:57 4
break&fast&:101 4
break&fast&tak&:101 5
break&fast&tim&:101 5
break&tak&:101 8
break+brief:101 5
break+code:79 21
break+down:57 11 206 -4
break+fast:101 10
break+i:79 4 101 18
break+mov:57 7
break+performanc:57 8
break+tak:101 10
break+you:79 7
break_$:79 6 101 15
break_down:57 12
break_my:79 14
breaker:80 6 91 -3
breaker&code&digit&:80 5
breaker+code:80 8
breaker+digit:80 7
breaker+not:80 5
breaker+you:80 9
breaker_my:80 10
breakfast:101 -1 206 8
breakfast+what:206 10
breakfast_$:206 7
breather:13 -2 101 20 149 -3 161 -1 206 -7
breather&:101 6
breather&small&:101 5
breather&tak&:101 5
breather+brief:101 7
breather+i:101 19 206 -6
breather+small:101 10
breather+tak:101 8
breather_$:101 13
brief:0 -3 7 -7 11 -3 13 -4 18 -4 68 4 80 -8 91 -2 97 -1 101 10 102 -5 129 -3 144 -4 148 -2 152 -3 153 -2 159 -4 161 38 190 -4 206 6
brief&:161 15 206 -4
brief&football&:206 8
brief&keep&:161 5
brief&keep&mor&:161 5
brief&make&:161 10
brief&make&mor&:161 5
brief&messag&:161 10
brief&mor&:161 5
brief&reply&:161 9
brief&rest&:101 7
brief&rest&tak&:101 3
brief&speech&:161 9
brief+code:68 6
brief+digit:68 6
brief+football:206 4
brief+i:68 5 101 10 206 -14
brief+keep:161 20
brief+make:161 17 206 -2
brief+messag:161 18
brief+mor:161 20 206 -3
brief+reply:161 13 206 -4
brief+rest:101 12
brief+speech:161 8
brief+tim:101 5
brief+work:206 9
brief_$:161 22 206 13
brief_answer:161 14
brief_break:101 5
brief_breather:101 6
brief_code:68 3
brief_messag:161 15
brief_reply:161 15 206 -7
brief_rest:101 13
brief_speech:161 8
bring:26 -9 31 -4 36 -3 38 16
bring+guess:38 6
bring+row:38 10
bring+som:206 3
bring+water:206 3
bring+you:206 4
bring_back:38 14 206 -5
bring_i:206 7
brut:87 19
brut&forc&strategy&:87 10
brut&forc&use&:87 8
brut+forc:87 18
brut+strategy:87 12
brut+use:87 13
brut_forc:87 18
build:27 -4 42 12
build&code&:42 6
build+code:42 9
build+i:42 11
build_$:42 8
build_back:42 6
bull:6 -3 11 -5 13 -3 14 -3 15 16 16 -3 23 -2 66 29 117 -8 118 -3 119 -3 120 -4 121 -4 122 -3 123 -5 124 -4 125 21 126 -5 128 -5 206 -6
bull&:15 9 66 7
bull&by&mean&:15 5 206 -2
bull&cow&:66 9
bull&cow&game&play&:66 5
bull&cow&guess&:66 4
bull&cow&leaderboard&:125 9
bull&cow&start&:66 4
bull&cow&switch&:66 5
bull&game&:66 8
bull&game&new&:66 7
bull&high&scor&:125 6
bull&leaderboard&:125 14
bull&play&:66 10
bull&preset&:66 7
bull+by:15 5 206 -2
bull+cow:66 10 125 11
bull+game:66 20 206 -3
bull+high:125 11
bull+i:66 10 206 -4
bull+leader:125 14
bull+leaderboard:125 31
bull+mean:15 13 206 -3
bull+new:66 10 206 -3
bull+play:66 23 206 -3
bull+preset:66 17
bull+scor:125 15
bull+start:66 9
bull+switch:66 8
bull+what:15 20 206 -3
bull+you:15 8 206 -3
bull_$:15 12 66 17 125 16 206 -3
bull_and:66 12 125 9 206 -4
bull_game:66 19 206 -3
bull_mean:15 11
bullsey:91 16 206 -5
bullsey&:91 13
bullsey_$:91 18 206 -6
bunch:24 23
bunch&:24 11
bunch&ta&:24 5
bunch+ta:24 8
bunch_$:24 16
burger:206 3
burger+i:206 3
burger+ounc:206 3
bus:53 -6 97 -3 206 19 207 -6
bus&tim&:206 5
bus+digit:206 6
bus+tim:206 5
bus+what:206 6
bus_#:206 16
bus_$:206 5
bus_is:206 10
but:0 -9 1 10 2 -8 3 5 5 4 6 5 7 -4 8 3 10 -3 12 5 13 -5 14 -5 17 -5 18 3 19 -1 22 -4 23 -2 27 -5 28 -6 29 -3 30 -4 38 -5 39 7 40 7 41 -10 43 5 47 -3 48 -2 52 -4 53 3 55 -5 57 -2 58 -3 60 -3 65 -3 66 -5 68 -5 80 -6 88 6 89 8 90 -5 93 3 100 2 102 -4 107 -2 112 -3 115 3 122 5 126 -6 128 -4 141 3 143 6 144 2 148 -5 149 -7 150 -2 153 -3 156 -3 168 5 174 -4 181 -3 189 3 190 -4 191 -4 193 11 202 -3 207 -4
but_#code:206 -8 207 11
but_#th:39 10
but_$:89 11
but_also:89 8
but_another:206 6
but_change:40 6
but_end:40 9
but_i:206 15
but_in:89 11 206 -6
but_last:40 9
but_set:40 5
but_she:206 7
but_start:40 8
but_swap:39 12
but_they:206 7
but_with:40 11
button:2 -3 6 -8 7 -3 14 -3 19 -4 131 20 176 5 206 -3
button&:131 8
button&hold&listen&only&whil&:176 4
button&press&:131 5
button&ther&:131 8
button+hold:176 4
button+i:131 13 176 6
button+listen:176 6
button+only:176 3
button+press:131 12
button+ther:131 12
button+what:131 20 206 -4
button+whil:176 4
button_$:176 4
button_can:131 5
button_do:131 14 206 -2
button_is:131 11
buy:206 10
buy&glass&:206 4
buy&som&water&:206 4
buy+glass:206 7
buy+i:206 10
buy+som:206 1
buy+water:206 5
buy+you:206 8
buy_i:206 9
by:2 3 3 -3 4 -3 9 -3 14 -3 16 3 19 -2 24 4 25 -7 26 -4 31 -2 36 -3 40 6 41 -2 46 -6 47 -2 48 -5 54 4 61 -3 63 5 67 -3 68 -4 74 -3 76 7 80 -5 81 3 85 3 90 -5 91 6 101 -4 102 5 112 -3 128 -2 130 -3 137 4 149 -3 156 -3 158 11 174 14 181 20 190 -2 191 12 200 -3 206 4 207 -3
by&:191 7
by&cow&mean&:16 4
by&digit&:181 10
by&good&seem&:0 2
by&key&play&speech&:192 5
by&keyboard&play&speech&:192 5
by&leaderboard&:174 8
by&mean&misplac&:16 2
by&mean&position&right&:15 4
by&mean&whit&:16 4
by&play&:76 12 191 1
by&play&speech&:191 8
by&play&type&:192 5
by&play&voic&:191 6
by&talk&:191 8
by&text&:158 11
by+chance:206 8
by+change:40 6
by+cow:16 6
by+digit:158 12 181 9 206 -3
by+dinner:206 8
by+enter:181 4
by+exactly:0 5
by+fin:0 5
by+go:2 4 76 5
by+gon:206 4
by+good:0 2
by+he:206 5
by+hour:206 5
by+i:0 7 2 6 76 7 181 10 191 10 192 9
by+key:192 4
by+keyboard:192 7
by+leaderboard:174 9
by+lovely:0 4 206 -4
by+make:40 5
by+mean:15 4 16 5 206 -7
by+minute:206 8
by+oclock:206 4
by+over:206 3
by+play:76 13 191 9 192 8 206 3
by+position:15 8
by+right:0 3 15 5
by+run:2 6
by+seem:0 6
by+she:206 5
by+someth:206 8
by+sound:0 4
by+speech:191 4 192 9
by+start:206 10
by+switch:40 16 206 -4
by+talk:191 6 206 3
by+text:158 12
by+theme:181 2
by+ther:206 7
by+they:206 4
by+turn:40 9 206 -4
by+type:192 5
by+voic:191 8
by+war:206 3
by+what:15 4 16 7 206 -8
by+whit:16 7
by+you:15 6 206 4
by_#:40 9 181 18 206 6
by_#code:206 10
by_$:174 6 206 5
by_beatl:206 7
by_bull:15 5 206 -2
by_cow:16 6
by_digit:158 15 181 13 206 -3
by_i:0 6 2 10 76 14 206 -7
by_key:192 8
by_keyboard:192 7
by_misplac:16 1
by_right:15 4
by_speech:191 8
by_talk:191 13
by_tell:191 16
by_text:158 12
by_type:192 5
by_voic:191 9
by_well:15 5
by_whit:16 7
bye:0 -4 13 26 148 -2 185 -4 206 -5
bye&:13 19
bye&good&:13 10
bye+bye:13 12
bye+good:13 15
bye_$:13 21 206 -3
bye_bye:13 9
bye_for:13 16
c:206 8
c&d&t&:206 5
c+d:206 5
c+t:206 6
c+z:206 6
c_n:206 5
cak:12 -4 206 9
cak&call&:206 5
cak&wash&:206 3
cak+call:206 5
cak+wash:206 7
cak+you:206 8
cak_$:206 5
call:0 -2 5 -5 13 12 25 -4 53 -2 101 -2 115 10 157 -2 174 6 206 15 207 -5
call&day&:13 6 206 -5
call&day&today&:13 5
call&doctor&:206 5
call&els&someth&:115 7
call&friend&:206 6
call&go&listen&not&tak&:174 5
call+day:13 13 206 -11
call+dinner:206 10
call+doctor:206 7
call+els:115 12 206 -4
call+friend:206 15
call+go:174 5
call+i:13 12 115 9 174 5 206 7
call+later:206 7
call+listen:174 6
call+not:174 6
call+someth:115 10 206 -4
call+tak:174 6 206 -1
call+ther:13 5
call+today:13 5
call+tomorrow:206 5
call+you:206 8
call_do:174 3
call_doctor:206 9
call_friend:206 13
call_i:115 11 206 8
call_it:13 16 206 -14
call_my:206 5
cam:30 6 47 -8 206 11
cam+guess:30 5
cam+theme:206 14
cam+what:30 7
cam_$:206 12
cam_best:30 9
can:1 -2 3 -3 5 -3 17 -3 20 4 40 -3 43 3 49 2 74 3 100 3 111 3 175 4 207 -3
can_#:74 10 206 -2
can_#code:53 23 206 -8
can_all:206 4
can_answer:53 14
can_as:0 17 206 -4
can_barely:152 11 206 -2
can_call:13 10 206 -8
can_code:20 6
can_colour:20 18 206 -3
can_digit:20 23
can_do:55 5 206 -7
can_don:206 7
can_end:13 3
can_game:128 7
can_get:206 14
can_hardly:152 11
can_i:6 9 19 10 20 4 55 4 57 9 58 5 73 7 79 2 80 6 101 4 103 7 105 4 115 3 163 3 184 6 206 -4
can_is:53 6 206 7
can_it:20 14 53 15 54 18 60 13 61 13 206 -12
can_listen:175 28 206 -3
can_make:206 17
can_my:74 22 206 -7
can_not:10 14 46 6 49 10 55 3 149 11 154 8 185 6 200 16
can_she:206 6
can_show:206 5
can_stop:3 11 13 6 206 -6
can_ther:20 8 206 3
can_they:206 12
can_this:53 16 206 -7
can_use:19 16
can_wors:206 5
can_you:6 6 148 9 206 3
cancel:0 -3 5 18 9 -2 12 24 13 -4 28 -7 41 -5 43 -2 50 -4 51 13 52 -4 56 -5 206 -4
cancel&:12 21 206 -3
cancel&guess&:5 8
cancel&guess&last&:5 7
cancel&last&note&:51 5
cancel&note&:51 15 206 -2
cancel&question&:12 5
cancel+guess:5 20
cancel+last:5 14 51 6
cancel+note:51 19 206 -2
cancel+question:12 10
cancel_$:12 6
cancel_about:12 3
cancel_guess:5 11
cancel_it:12 9
cancel_last:5 6
cancel_my:5 8 51 8
cancel_note:51 11 206 -2
cancel_question:12 10
cancel_this:5 9 12 13 51 8 206 -2
capital:23 -2 206 8
capital+franc:206 8
capital+what:206 5
capital_of:206 6
cappuccino:206 8
cappuccino+chance:206 6
cappuccino+duplicate:206 6
cappuccino+i:206 8
cappuccino_$:206 3
car:47 -4 48 -3 206 18
car&:206 4
car+his:206 3
car+open:206 3
car+ther:206 9
car+what:206 6
car+you:206 13
car_$:206 18
car_her:206 7
careful:2 -3 206 15
careful&:206 9
careful+i:206 10
careful+tak:206 6
careful_$:206 11
careful_again:206 10
carry:0 -10 2 -3 3 -4 4 3 6 5 7 12 10 -4 11 11 12 4 13 -6 14 -4 16 4 19 3 23 3 25 -6 28 -2 31 -8 36 -6 37 -5 40 -4 41 2 44 5 45 -4 46 5 49 3 51 2 53 -5 54 -3 57 4 58 -3 59 -2 63 -2 65 6 71 -3 72 -5 73 -2 79 -2 82 -2 83 4 88 -4 89 -4 90 5 91 -5 98 -10 99 -3 101 -9 102 13 103 -2 107 4 115 10 117 -4 122 4 125 4 128 -4 132 -2 134 -3 137 5 138 -3 141 -3 143 3 146 -5 149 -4 150 -4 153 3 154 3 156 -5 161 8 164 4 171 -3 174 3 184 -2 191 -2 193 -2 194 -4 196 -10 203 -2 205 3 206 5
carry&:7 12 102 17 206 -6
carry&clock&:102 7
carry&game&:102 5
carry&go&:7 5
carry&ready&:102 6
carry+clock:102 7
carry+game:102 4
carry+go:7 3 206 -4
carry+i:102 9
carry+ready:102 8
carry_on:7 10 102 15
cat:127 -4 206 18
cat&:206 5
cat&paid&:206 3
cat&taken&:206 4
cat+quit:206 8
cat+taken:206 4
cat+what:206 8
cat+you:206 3
cat_$:206 12
cat_alon:206 9
chair:206 12 207 -8
chair+cost:206 6
chair+i:206 10
chair_$:206 7
champion:75 -4 112 -5 117 10 206 -5
champion&who&:117 5
champion+leaderboard:117 5
champion+who:117 8 206 -5
champion_$:117 8 206 -5
champion_of:117 5
chance:2 -2 9 20 13 -3 19 -2 68 -4 70 19 74 -5 100 -7 206 16 207 6
chance&digit&:9 6
chance&don&soon&:206 5
chance&go&much&:9 5
chance&gon&:206 5
chance&good&:206 7
chance&hint&som&:55 5
chance&last&:9 5 206 -2
chance&left&:9 13
chance&mystery&:206 6
chance&out&run&:9 4
chance+digit:9 8
chance+don:206 11
chance+duplicate:206 9
chance+enough:9 5
chance+game:70 5
chance+go:9 5
chance+gon:206 7
chance+good:206 6
chance+hard:206 9
chance+hint:55 5
chance+how:9 8
chance+i:9 12 70 15 206 7
chance+last:9 10 206 -2
chance+left:9 13
chance+make:70 4
chance+mor:9 7
chance+much:9 9
chance+mystery:206 9
chance+out:9 4
chance+over:206 3
chance+play:70 8 206 3
chance+run:9 4
chance+singl:206 6
chance+small:206 4
chance+som:55 5
chance+soon:206 7
chance+ther:9 4
chance+total:70 4
chance_$:9 12 70 11 206 -6 207 4
chance_can:206 7
chance_espresso:206 4
chance_game:70 5
chance_have:9 7
chance_i:9 5
chance_in:70 6
chance_is:206 10
chance_left:9 11
chance_of:55 5
chance_was:206 10
chance_will:206 10
change:0 -3 1 5 5 -2 11 -3 12 7 13 -4 24 -2 26 -5 28 -7 38 4 40 14 41 5 44 -4 46 -2 47 -3 48 -3 51 9 53 -3 58 11 64 5 70 6 80 11 92 6 97 -3 112 12 113 6 114 -2 115 7 151 4 163 9 168 -7 169 12 173 -5 188 10 190 11 191 6 192 4 194 -2 205 17 207 6
change&:12 16
change&code&easy&next&tim&:60 4
change&colour&:64 4
change&delete&last&:51 12
change&devic&input&:188 6
change&difficulty&:58 12
change&easy&game&new&:60 5
change&forget&last&:51 8
change&game&type&:58 7
change&guess&last&:41 9
change&harder&level&:61 6
change&him&they&:206 3
change&keep&:190 13
change&last&row&:41 7
change&last&scor&:92 6
change&last&scratch&:51 5
change&level&:58 7
change&lucy&:206 8
change&microphone&:188 16
change&mod&reader&:193 4
change&mod&type&:192 4
change&mod&voic&:191 5
change&nam&:115 13
change&no&:1 4
change&output&:169 12
change&player&:112 9
change&position&:80 7
change&profil&:112 8
change&quit&:190 11
change&reader&:193 5
change&reader&screen&:193 6
change&rol&:80 6
change&scor&:92 6
change&setting&:205 14
change&sid&:80 8
change&speaker&:169 5
change&type&:192 8
change&user&:112 8
change&voic&:163 9 191 7
change+code:60 4 68 7
change+colour:64 9
change+delete:51 18
change+devic:169 7 188 12
change+difficulty:58 13
change+digit:40 10 64 3 70 3 113 5 164 7
change+easy:60 5
change+forget:51 9 206 4
change+game:58 9 60 5
change+guess:41 10 70 14
change+harder:61 5
change+i:1 8 12 5 73 4 92 10 115 6
change+input:188 10
change+instead:40 8 64 3
change+into:40 4
change+keep:190 15
change+last:41 13 51 19 92 9
change+length:68 15
change+level:58 12 61 7
change+lucy:206 9
change+microphone:188 22
change+mod:191 5 192 7 193 4
change+nam:115 16
change+new:60 5
change+next:60 4
change+no:1 14
change+not:206 5
change+output:169 17 206 -5
change+own:73 10
change+player:112 16 113 11
change+position:40 10 80 6
change+profil:112 10 113 10
change+quit:190 10 206 7
change+rat:151 7
change+reader:193 12
change+reus:40 4
change+rol:80 9 206 -3
change+row:38 7 41 6
change+rules:73 6
change+sam:40 5
change+scor:92 14 206 -2
change+scratch:51 6
change+screen:193 6
change+setting:205 26 206 -3
change+sid:80 9
change+spe:151 10
change+speaker:169 15
change+speech:151 7
change+tim:60 4
change+turn:70 12
change+type:58 5 192 10
change+undo:51 4
change+user:112 11
change+voic:163 13 164 7 191 10
change_#:40 25 206 -3
change_#th:40 11
change_$:51 14 190 17
change_another:163 6
change_anyth:206 7
change_audio:169 6
change_code:68 8
change_difficulty:58 11
change_digit:40 11 70 4
change_game:58 13
change_guess:70 12
change_input:188 7
change_it:207 12
change_last:40 4 92 7
change_length:68 12
change_level:58 11
change_microphone:188 11
change_my:1 10 12 16 41 12 73 8 92 4 115 13 169 8 188 8 206 -9
change_output:169 14
change_player:112 16
change_position:40 10 80 5
change_profil:112 12
change_rol:80 11
change_row:38 11
change_scor:92 12
change_setting:205 28
change_sid:80 12 206 -4
change_speaker:169 15
change_speech:151 6
change_this:92 5 206 5 207 11
change_to:61 7 64 8 113 14 163 -4 164 6 191 12 192 9 193 10
change_turn:70 13
change_user:112 14
change_voic:163 12
change_your:151 9 163 6
channel:0 -6 206 14
channel_#:206 13
chapter:206 17
chapter_#:206 17
chatter:161 15 206 -4
chatter&fewer&:161 3
chatter&less&:161 7
chatter+fewer:161 9
chatter+less:161 6
chatter_$:161 12 206 -4
check:1 -6 2 -3 3 7 4 -9 9 6 12 -2 13 -7 15 3 20 -4 21 -2 25 -3 28 -4 31 -5 32 -2 37 -4 39 -3 43 9 47 -7 48 -4 49 5 50 -8 51 3 54 -2 56 6 57 -3 58 -2 60 -3 61 3 62 4 66 3 67 -3 68 -3 74 -5 76 6 89 6 90 8 91 -4 93 -4 97 -5 98 -3 99 -6 100 9 103 -2 106 -2 114 3 127 -3 128 -3 140 -5 147 -2 148 5 152 -2 155 3 158 -3 162 -3 163 -3 168 -2 169 3 170 -3 173 3 174 -3 175 -3 177 7 179 6 180 5 183 5 185 5 188 -6 190 -4 191 -1 192 -3 194 4 195 -3 198 -3 202 -4 207 5
check&:43 12 206 -3
check&clock&:100 13
check&current&setting&:173 5
check&guess&:43 5
check&microphone&:148 12
check&note&:56 14
check&only&unsur&:180 4
check&only&unsur&when&:180 3
check&setting&:173 8
check&tim&:100 11 206 -4
check+clock:100 8
check+current:173 6
check+duplicate:179 9
check+guess:43 10 53 5 179 9 206 -2
check+hint:53 4
check+i:206 -3
check+keep:180 6
check+microphone:148 21
check+not:180 9 206 -10
check+note:56 16
check+only:180 9 206 5
check+play:53 -1 179 8 206 3
check+possible:53 3 206 -3
check+setting:173 17 206 -6
check+stop:180 11
check+sur:180 8
check+tim:100 8 179 6 180 8
check+turn:206 -4
check+unsur:180 6
check+when:180 6 206 -2
check+whether:53 9
check+without:53 8
check+you:179 2 180 9
check_#code:53 19 206 -4
check_#th:179 5
check_all:179 8 180 13
check_befor:179 7
check_clock:100 13
check_current:173 5
check_if:53 4 180 9
check_it:43 17 206 -3
check_microphone:148 16
check_my:43 13 56 8 148 13
check_note:56 21
check_setting:173 11 206 -4
check_tim:100 10
check_when:180 4
check_whether:53 7
check_with:179 10
cheerio:0 -4 13 13 88 -4
cheerio&:13 8
cheerio_for:13 13
children:127 -4 206 11
children&:206 6
children&wher&:206 5
children+his:206 3
children+what:206 11
children+wher:206 6
children_$:206 11
chocolat:206 9
chocolat&:206 8
chocolat+i:206 11
chocolat_$:206 10
choic:6 25 25 -6 58 -4 112 -7 117 -3 127 -2 182 -1 206 -8 207 9
choic&:6 14
choic+go:207 5
choic+how:54 5
choic+i:6 15 206 -6
choic+many:54 5
choic+what:6 5
choic_$:6 17 206 -4 207 4
choic_is:207 5
choose:0 -3 8 -4 19 4 24 -5 25 -2 26 -3 36 -2 53 -6 58 4 69 6 73 9 74 -4 80 10 88 -2 97 7 148 -3 150 6 153 -4 163 7 164 7 168 -8 169 17 170 8 174 -2 188 12 189 12 191 -3 194 -3 195 -3 206 -6 207 5
choose&code&turn&:80 3
choose&colour&:19 10
choose&colour&from&ther&:19 4
choose&devic&input&:188 5
choose&digit&:80 6
choose&digit&turn&:80 7
choose&microphone&:188 11
choose&output&:169 11
choose&pac&up&:150 3
choose&rules&:73 9
choose&speaker&:169 7
choose&voic&:163 13
choose+code:80 8
choose+colour:19 10 69 5
choose+devic:169 6 188 8
choose+digit:69 3 80 9 164 6 170 9
choose+from:69 9
choose+guess:80 4
choose+i:19 3 58 6 69 6 73 12 80 7 97 6 163 2 206 -4
choose+input:188 9
choose+microphone:188 18 189 14
choose+only:69 5
choose+output:169 15
choose+pac:150 8
choose+play:69 6
choose+rules:73 12
choose+sort:58 5
choose+speaker:169 10 170 11 206 -3
choose+turn:80 10
choose+up:150 9
choose+voic:163 13 164 15
choose+what:19 8 58 7
choose+you:80 9 206 -5
choose_#:80 5
choose_#code:97 10 206 -5
choose_#th:164 13 170 13 189 11
choose_$:19 5 58 7
choose_another:163 2
choose_code:80 6
choose_digit:80 9
choose_from:19 3 69 9
choose_input:188 8
choose_microphone:188 11 189 8
choose_my:169 11 188 9
choose_output:169 9
choose_rules:73 16
choose_speaker:169 12 170 -3 206 -3
choose_to:163 7
choose_up:150 8
choose_voic:163 11 164 8
choose_your:163 9
cinema:206 3
cinema+go:206 3
cinema+i:206 3
classic:44 -3 59 17 62 -4 102 -6 108 -3 156 -3
classic&level&:59 9
classic+game:59 12
classic+go:59 8
classic+i:59 13
classic+level:59 9
classic_#:59 8
classic_game:59 11
classic_level:59 9
clean:206 9
clean&curtain&:206 5
clean&door&:206 5
clean&window&:206 3
clean+door:206 7
clean+window:206 3
clean+you:206 9
clean_curtain:206 6
clean_door:206 5
clear:0 -4 1 -3 2 -3 8 -1 10 -4 12 -3 25 -4 28 -5 45 24 46 -3 50 -10 51 -2 52 16 56 -6 91 -3 136 -4 206 5
clear&:45 15 206 -3
clear&go&not&:206 6
clear&not&:206 6
clear&note&:52 12
clear+go:206 7
clear+i:45 13 52 13 206 4
clear+not:206 15
clear+note:52 18
clear+put:45 8 206 -3
clear+what:45 6
clear+write:52 6
clear_$:45 12 206 -5
clear_all:52 8
clear_it:45 14 206 11
clear_my:52 10
clear_note:52 13
clear_this:45 13 206 -4
clear_what:45 7
clock:0 -4 1 -3 2 -3 3 -3 6 -4 10 -2 11 -4 13 -5 14 -2 17 -2 40 -4 55 -2 74 -3 98 27 99 22 100 23 101 10 102 19 103 19 104 14 128 -6 140 24 196 -3 197 -3 206 -3
clock&:98 8 100 16 140 5
clock&continu&:102 11
clock&delete&:99 13
clock&disabl&:99 10
clock&enabl&:98 8
clock&explain&:140 11
clock&extend&:103 12
clock&hat&:99 11
clock&help&:140 21
clock&hold&:101 6
clock&left&:100 7
clock&no&:99 10
clock&not&:99 8
clock&off&:99 7
clock&off&switch&:99 7
clock&off&tak&:99 6
clock&off&turn&:99 8
clock&pause&:101 6
clock&play&:98 14
clock&play&without&:99 10
clock&put&:98 13
clock&rac&:98 5
clock&restart&:102 16
clock&resume&:102 11
clock&set&:98 11 206 -2
clock&start&:98 14
clock&stop&:99 13 101 6
clock&switch&:98 9
clock&turn&:98 13
clock&work&:140 9
clock+continu:102 9
clock+delete:99 19
clock+disabl:99 17
clock+enabl:98 16
clock+explain:140 19
clock+extend:103 18 206 -3
clock+hat:99 13
clock+help:140 29
clock+hold:101 9
clock+hour:206 5
clock+how:140 19 206 -3
clock+i:98 12 99 15 140 17 206 -7
clock+left:100 11
clock+longer:104 5
clock+minute:206 14
clock+no:99 17 206 -3
clock+not:99 9 206 -10
clock+oclock:206 4
clock+off:99 23 206 -8
clock+pause:101 12
clock+play:98 14 99 9
clock+put:98 12 206 -5
clock+rac:98 12
clock+restart:102 21
clock+resume:102 20
clock+run:102 13
clock+set:98 8 206 16
clock+start:98 16 102 14 206 -5
clock+stop:99 12 101 12
clock+switch:98 16 99 10 206 -5
clock+tak:99 8
clock+tim:104 21 206 -2
clock+turn:98 16 99 7
clock+what:100 25 206 -6
clock+without:99 16
clock+work:140 15 206 -3
clock_#:104 8
clock_$:98 20 99 19 100 15 101 6 102 11 103 17 140 18 206 -8
clock_again:102 20 206 -4
clock_at:100 16 206 -3
clock_for:101 14 206 14
clock_off:99 15
clock_on:98 27 206 -5
clock_tell:100 11
clock_tim:104 18 206 -6
clock_work:140 16 206 -2
closer:54 11 206 -4
closer&:54 5
closer+i:54 14 206 -5
closer_$:54 10 206 -5
coach:6 -5 134 -2 137 27 138 -3 142 -3 145 -3 146 -3
coach&:137 5
coach&explain&:137 8
coach&help&:137 14
coach+explain:137 17
coach+help:137 20
coach+i:137 21
coach_$:137 24
coat:206 9
coat&:206 8
coat_on:206 11
code:0 -4 2 -4 10 7 11 12 18 11 19 -4 20 4 21 6 23 15 40 -3 41 8 42 6 46 6 47 7 48 4 54 13 60 7 68 6 79 12 80 11 88 -4 91 7 97 10 139 7 177 -2 182 8 206 -7
code&:10 6 23 15 79 11 91 5 206 -5
code&colour&many&ther&:18 5
code&crack&:79 4
code&digit&duplicate&:20 5
code&digit&left&:54 5
code&digit&many&:18 6
code&digit&possible&:54 5
code&digit&repeat&ther&:20 5
code&easier&start&:60 5
code&easy&switch&:60 4
code&find&:80 7
code&find&right&:91 3
code&guess&:80 3 91 4
code&guess&last&:28 7
code&guess&right&:91 4
code&hard&mor&set&:61 2
code&harder&next&play&tim&:61 3
code&help&maker&:139 13
code&hid&turn&:80 5
code&kid&switch&:60 5
code&last&:28 4
code&left&:54 10
code&length&:18 12
code&long&:18 4
code&make&:42 7
code&make&turn&:80 5
code&make&up&:80 3
code&maker&:80 15
code&many&:54 11
code&many&position&:18 5
code&new&:11 7
code&next&:11 10
code&non&theme&:90 4
code&not&:5 5 206 -4
code&out&spell&:158 3
code&repetition&:20 5
code&reveal&:10 6
code&reveal&up&:10 3
code&sam&:41 6
code&siz&:18 5
code&submit&:43 5
code&yes&:91 7
code+colour:18 10
code+com:80 6 206 -3
code+contain:21 3 46 -3 47 10
code+count:54 10
code+crack:79 -3 80 8 91 -4
code+digit:20 6 54 8 55 10 68 16 90 4
code+duplicate:20 5
code+easier:60 7
code+easy:60 6
code+end:48 11 49 8
code+find:80 7
code+go:182 4
code+guess:28 6 80 8 91 12
code+hard:61 8
code+help:139 20
code+hid:80 7
code+how:18 12 54 7
code+hunch:207 8
code+i:5 3 10 7 23 11 42 10 60 5 68 4 79 11 80 10 182 7 206 -9 207 6
code+kid:60 8
code+know:23 7 206 -2
code+last:28 9
code+least:47 6
code+left:54 19
code+length:18 17 68 6
code+long:18 3
code+make:42 13 68 5
code+maker:80 10 139 15
code+many:18 10 54 7
code+mor:11 7 61 5
code+much:18 7
code+must:47 5 48 7
code+nail:91 5
code+new:11 13 60 6
code+next:11 8 60 6 61 5
code+no:46 16 206 -3
code+not:5 10 46 11 49 6 90 3 206 -9
code+out:158 7
code+play:61 3
code+position:18 7
code+possible:54 10
code+real:23 7
code+repeat:20 8
code+repetition:20 8
code+reveal:10 13
code+right:91 9
code+sam:20 -4 41 20
code+set:61 2 68 7
code+siz:18 6
code+somewher:47 10 206 -4
code+spell:158 5
code+start:48 14 49 10 60 7
code+submit:43 11
code+sur:47 5 207 6
code+switch:60 11
code+theme:90 5
code+ther:18 7 54 -3
code+tim:60 7
code+turn:80 13
code+type:79 9
code+up:10 2 80 8 206 -3
code+use:46 8 47 10 68 -4
code+what:23 19 28 8 55 8 206 -6
code+yes:91 9
code+you:79 12 80 6 91 7 206 -7
code_#:68 5
code_$:10 10 11 15 18 5 20 6 21 6 41 8 47 3 53 4 54 4 60 7 79 8 80 14 90 5 91 7 182 10 206 -4
code_after:23 5
code_again:41 6
code_already:10 10
code_anyway:23 3
code_at:182 2
code_breaker:80 8
code_can:46 3 49 11
code_contain:21 5 47 15
code_do:46 3 49 6
code_end:48 11
code_for:47 5 80 9 206 -2
code_have:18 6 20 5 21 13 206 -6
code_i:5 13 10 -3 28 11 42 13 206 -8
code_in:43 12 182 7
code_is:97 15 206 -5 207 3
code_left:54 16
code_length:18 16
code_maker:80 9 139 17
code_must:47 4 48 7
code_next:60 3 61 8
code_of:68 5
code_out:158 8
code_right:91 8
code_start:48 9
code_this:80 2
code_to:68 6 79 11
code_use:47 8
code_was:23 19 97 11 206 -6
code_will:46 11
code_with:68 9
codemaker:13 -2 80 17 206 -7
codemaker&:80 14 206 -5
codemaker+i:80 18 206 -7
codemaker_$:80 11 206 -5
coffe:55 -2 200 -2 206 10
coffe+fetch:206 4
coffe+i:206 10
coffe+iced:206 5
coffe+make:206 4
coffe+small:206 5
coffe_$:206 10
cold:206 16
cold&:206 11
cold_$:206 13
colour:0 -4 2 -4 6 -2 9 -5 11 -3 17 4 18 9 19 19 20 15 22 -2 25 -3 35 5 37 13 40 -3 44 6 46 -4 48 4 54 -6 55 -2 59 5 64 27 69 15 117 -5 120 -4 123 23 126 -3 128 -3
colour&:19 10 64 13
colour&delete&last&:44 3
colour&digit&instead&:64 7
colour&digit&instead&play&:59 5
colour&digit&instead&switch&:64 3
colour&digit&not&:64 4
colour&digit&not&use&:64 5
colour&duplicate&ther&:20 5
colour&end&use&:35 5
colour&favourit&:206 7
colour&game&:64 15
colour&game&guess&:64 5
colour&game&new&:64 6
colour&game&start&:64 4
colour&guess&:19 2 64 4
colour&guess&not&:37 2
colour&guess&start&:35 3
colour&guess&version&:64 5
colour&high&scor&:123 8
colour&instead&switch&:64 5
colour&last&off&tak&:44 3
colour&leaderboard&:123 18
colour&left&:37 8
colour&left&still&test&:37 5
colour&long&many&:18 5
colour&many&:19 9
colour&many&ther&:19 9
colour&mod&:64 6
colour&mod&play&:64 7
colour&mod&start&:64 5
colour&mod&switch&:64 5
colour&much&:18 8
colour&not&test&:37 3
colour&not&touch&:37 5
colour&not&use&:37 7
colour&play&:64 11
colour&play&tim&:64 6
colour&play&use&:64 6
colour&possible&:19 6
colour&preset&:64 11
colour&repeat&:20 13
colour&repeat&sam&:20 6
colour&start&:64 8
colour&ther&:19 8
colour&tim&use&:64 3
colour&untried&:37 8
colour&use&:19 7 64 9
colour&version&:64 7
colour+com:20 8 206 -3
colour+delete:44 8
colour+digit:59 11 64 13
colour+duplicate:20 8
colour+end:35 10
colour+favourit:206 6
colour+from:69 5
colour+game:64 21
colour+guess:19 5 35 5 37 3 64 16
colour+high:123 16
colour+how:18 11 19 16
colour+i:18 4 19 13 20 6 35 8 37 9 64 18 69 12
colour+instead:59 9 64 11
colour+last:44 13 49 6
colour+leader:123 16
colour+leaderboard:123 26
colour+left:37 14
colour+long:18 4
colour+many:18 7 19 15
colour+mod:64 15
colour+much:18 10
colour+must:48 1 49 7
colour+nam:19 5
colour+new:64 6
colour+not:37 13 49 10 64 12 206 -4
colour+off:44 3
colour+onc:20 3
colour+only:69 9
colour+play:59 9 64 16 69 8 206 -3
colour+position:35 8
colour+possible:19 6
colour+preset:64 14
colour+repeat:20 18
colour+right:17 13
colour+sam:20 7
colour+scor:123 17
colour+start:35 3 64 13
colour+still:37 5
colour+switch:64 10
colour+tak:44 7
colour+test:37 7
colour+ther:18 6 19 12 20 3
colour+tim:64 15
colour+touch:37 9
colour+untried:37 15
colour+up:20 9 206 -2
colour+use:19 3 35 6 37 6 64 12 69 4
colour+version:64 11
colour+what:17 12 19 20 35 12 37 5
colour+you:19 8 206 -5
colour_$:19 8 37 12 44 11 64 19 69 18 123 15 206 3
colour_again:19 13 206 -4
colour_can:19 15 49 10
colour_com:20 9 206 -2
colour_do:18 9 19 10 37 1
colour_game:64 21
colour_had:35 5
colour_have:35 9 48 11
colour_i:35 6 37 9
colour_instead:64 16
colour_is:17 7 18 10 19 4 20 5 37 10 48 2
colour_long:18 9
colour_mod:64 15
colour_mor:20 3
colour_must:48 5
colour_not:64 14
colour_repeat:20 14
colour_thing:64 15
colour_this:64 9
colour_to:69 6
colour_version:64 14
colour_was:17 6
com:0 -11 1 -3 3 -3 4 -4 6 -7 8 -2 9 -4 10 -4 12 -4 13 -7 14 9 16 -2 17 8 20 4 21 -4 22 7 23 -4 24 8 26 -3 30 4 31 4 32 -3 36 3 37 -5 40 -4 42 -4 43 -3 46 9 47 -3 48 6 49 4 50 -3 52 4 53 3 54 -4 55 2 57 -4 58 7 61 -3 72 -3 73 6 74 2 79 -6 80 6 88 3 90 -3 91 -5 92 -3 93 -3 98 -6 102 -4 111 5 117 -3 127 -4 130 -2 136 -4 137 -2 138 -3 147 -2 148 -7 149 -5 152 -3 154 -3 155 -3 158 -4 163 -3 164 -3 168 9 192 -3 193 -3 194 -4 196 -6 197 6 198 -3 202 -3 203 4 206 11 207 -7
com&:14 9 17 12 206 14
com&digit&mor&onc&than&up&:20 4
com&good&they&:206 5
com&next&:14 4
com&quit&:30 7
com&she&why&:206 10
com&they&:206 4
com+digit:20 4
com+duplicate:20 4
com+front:49 7
com+he:206 7
com+how:17 20 30 3
com+i:30 9 80 7 105 7
com+last:48 10
com+mor:20 5
com+next:14 5
com+not:49 7
com+onc:20 5
com+quit:30 9
com+she:206 12
com+they:206 9
com+tim:80 5
com+tomorrow:105 7 206 -5
com+up:20 9 80 7 206 -2
com+what:14 9 30 5
com+why:206 7
com+you:80 4
com_#th:48 15 206 -6
com_$:14 12 17 14 30 8
com_at:49 9
com_back:105 9 206 -6
com_her:206 16
com_last:48 11 49 2
com_next:14 7
com_this:206 6
com_up:20 10 80 9 206 -4
command:6 25 25 -6 81 -4 206 -6
command&:6 19
command&know&:6 5
command&know&not&:6 3
command&ther&:6 5
command+i:6 17
command+know:6 6
command+ther:6 11
command+what:6 11 206 -3
command+you:6 10
command_$:6 18
command_do:6 6
command_is:6 10
company:149 -3 206 6
company&down&turn&:206 8
company+down:206 8
company+turn:206 8
company_turn:206 10
complet:90 12
complet&miss&:90 6
complet+miss:90 12
complet_miss:90 13
completely:13 -5 14 8 55 8
completely&idea&out&:55 5
completely&lost&:14 6
completely&stuck&:55 7
completely+i:14 11 55 8
completely+idea:55 5
completely+lost:14 11
completely+out:55 5
completely+stuck:55 7
completely_lost:14 12
completely_out:55 5
completely_stuck:55 8
confirm:0 10 1 -5 11 -3 13 -6 25 -6 43 12 80 -4 149 -3 174 -1 178 -3 179 16 180 17 206 -4
confirm&:0 14 43 6
confirm&guess&off&:43 6
confirm&keep&not&:180 5
confirm&not&:180 4
confirm&unsur&when&:180 10
confirm+confirm:180 12
confirm+guess:43 4 179 13
confirm+i:0 12 180 11 206 -7
confirm+keep:180 8
confirm+not:180 15 206 -3
confirm+off:43 6
confirm+stop:180 14
confirm+tim:180 10
confirm+unsur:180 7
confirm+when:180 11
confirm_$:0 14 179 5 180 12 206 -3
confirm_all:179 15 180 10
confirm_alway:179 8 206 -2
confirm_it:43 16 206 -3
confirm_my:43 6
confirm_to:180 11 206 -2
confirm_when:180 10
congratulation:13 -2 91 17 206 -2
congratulation&:91 13
congratulation_$:91 21 206 -3
constantly:0 -2 2 -4 61 -2 120 -2 177 -9 178 17
constantly&listen&:178 10
constantly+listen:178 21 206 -9
constantly_$:178 14
contain:0 -5 19 7 21 6 24 -2 26 -3 36 4 46 6 47 10 48 -5 49 -5 206 -5
contain+must:47 7
contain+not:46 10
contain+row:36 8
contain+somewher:47 4
contain+sur:47 7
contain+theme:36 5
contain+what:36 8
contain_#:19 6 36 7 47 8 206 -4
contain_any:21 12 46 5 206 -3
contain_for:47 8
continu:0 -7 1 -3 2 -4 3 -4 4 -3 5 -2 7 17 10 -4 11 -4 12 -4 13 -10 24 -4 25 -3 43 -3 53 -3 57 -3 58 -2 59 -2 60 -2 61 -2 67 -3 68 -3 76 -2 79 -2 80 -2 88 25 91 -2 92 -2 98 -3 101 -3 102 23 105 9 106 -3 107 10 108 13 109 -4 112 -2 128 -5 129 -2 146 -4 148 -2 150 -2 152 -2 153 -3 157 -7 161 -4 174 -2 191 -3 206 -9 207 -2
continu&:7 6 88 18 102 6
continu&earlier&game&:107 8
continu&game&:102 10
continu&game&save&:107 8
continu&go&:7 6
continu&later&:105 8
continu&play&:102 10
continu&ready&:102 8
continu&tomorrow&:105 8 206 -3
continu+digit:108 8
continu+earlier:107 12
continu+game:102 8 107 10 108 12
continu+go:7 10
continu+i:102 13 105 10 206 -6
continu+later:105 13
continu+play:102 12
continu+ready:102 13
continu+save:107 10 108 12 206 -5
continu+tomorrow:105 10 206 -4
continu_$:88 27 102 13 206 -3
continu_clock:102 12
continu_earlier:107 4
continu_game:108 10
continu_go:7 9
continu_it:105 14 206 -4
continu_my:107 8
continu_old:107 6
continu_play:102 17
continu_save:107 4 108 12
continu_tell:7 12
continu_this:102 10 105 5
contradict:53 9 206 -5 207 -6
contradict+hint:53 2
contradict_$:53 7 206 -5
contradict_hint:53 2
contrast:202 -4 203 -4 204 26 206 -2
contrast&high&:204 9
contrast&high&mod&:204 5
contrast&high&switch&theme&:204 3
contrast&high&use&:204 3
contrast&mor&:204 6
contrast&mor&theme&:204 5
contrast&mor&use&:204 7
contrast+high:204 17
contrast+i:204 19
contrast+mod:204 13
contrast+mor:204 13
contrast+switch:204 5
contrast+theme:204 10
contrast+turn:204 8
contrast+use:204 10
contrast_$:204 17
contrast_mod:204 12
contrast_theme:204 13
control:6 11 13 -2 79 -3 128 -4 163 -5 164 -6 191 11
control&:6 6
control&switch&voic&:191 7
control+go:191 7
control+how:6 11
control+i:6 11
control+switch:191 9
control+voic:191 14
control+you:6 9
control_$:191 5
control_this:6 10
control_you:6 7
copy:26 -9 28 -4 38 18 41 10 43 -6 88 -3
copy&guess&last&:41 9
copy+guess:38 15 41 10
copy+last:41 12
copy+row:38 7
copy_guess:38 14
copy_my:38 3 41 9
copy_row:38 12
correctly:0 18 5 -2 90 -2 91 -4 206 -4
correctly&:0 11
correctly&hear&:0 5
correctly+hear:0 8
correctly+i:0 16 206 -7
correctly+you:0 22 206 -9
correctly_$:0 15 206 -3
cost:0 -3 18 -4 22 -4 55 -2 100 -4 137 13 206 11
cost&hint&:137 7
cost&hint&point&:137 7
cost&much&:206 5
cost+dollar:206 5
cost+egg:206 7
cost+hint:137 15 206 -6
cost+how:206 10
cost+much:206 12
cost+point:137 7
cost+what:137 9
cost_#:206 9
cost_#code:206 5
cost_$:137 11 206 8
cost_anyth:137 6 206 -3
cost_point:137 6
count:1 -3 2 -3 3 -5 5 -2 6 -4 7 -3 9 -4 10 -4 11 -5 12 -2 13 9 14 -6 17 -3 20 -5 21 8 23 4 25 -1 30 -2 36 -2 40 -4 43 -3 46 6 47 7 48 -2 50 -2 53 6 54 11 57 -4 61 -2 62 2 63 -5 64 3 65 7 67 5 88 -3 91 -4 92 5 98 4 100 -4 101 -2 103 -2 107 5 109 5 112 3 119 3 127 -2 129 5 141 -3 146 3 148 2 152 -7 158 4 174 -2 178 5 188 -3 189 -6 191 6 194 -2 207 -4
count&wrong&:92 7
count+i:92 6
count+left:54 11 206 -2
count+not:46 6
count+possible:54 8
count+present:47 7
count+wrong:92 7
count_#:46 9 47 9
count_it:92 6
count_left:54 7
count_possible:54 11
count_this:92 4
coupl:9 -6 13 -1 25 -4 27 -2 28 -5 29 14
coupl&go&last&:29 7
coupl&go&last&repeat&:29 5
coupl&guess&last&:29 8
coupl&last&repeat&row&:29 5
coupl&previous&row&:29 7
coupl+go:29 13
coupl+guess:29 8
coupl+i:29 11
coupl+last:29 11
coupl+previous:29 6
coupl+repeat:29 3
coupl+row:29 6
coupl_of:29 15
cours:0 6 88 -3
cours&:0 7
cours_$:0 10
cover:80 -2 174 13 177 -2 206 -5
cover&ear&:174 8
cover+ear:174 9
cover+whil:174 5
cover_your:174 12 206 -5
cow:6 -3 15 -6 16 20 17 -2 48 -2 55 -2 66 14 89 5 125 8 128 -2 206 -5
cow&:16 7
cow&mean&:16 8
cow+digit:89 5
cow+game:66 12
cow+guess:66 9
cow+high:125 6
cow+i:66 5
cow+leader:125 6
cow+leaderboard:125 16
cow+mean:16 12
cow+play:66 6
cow+plus:89 5
cow+preset:66 5
cow+scor:125 8
cow+start:66 12
cow+switch:66 8
cow+what:16 16
cow+you:16 8
cow_$:16 7 66 9 125 9
cow_game:66 4
cow_mean:16 8
crack:0 -6 1 -5 2 -2 6 -5 10 13 12 -4 54 6 55 8 57 8 79 8 80 10 91 16 128 -4 148 -3 150 -7 152 -5 161 -1 200 -2 206 -13
crack&:79 7 91 11 206 -2
crack&digit&:91 3
crack&faster&:57 5
crack&hear&:79 11
crack&help&:55 4
crack&listen&:79 7
crack&not&:10 12 206 -3
crack&not&why&:80 6
crack&sooner&:57 3
crack+digit:91 8
crack+faster:57 7
crack+hear:79 11
crack+help:55 9
crack+how:54 8 79 5
crack+i:10 11 54 6 55 9 57 9 79 19 206 -3
crack+listen:79 11
crack+not:10 18 80 4
crack+quit:54 5
crack+right:91 6
crack+sooner:57 4
crack+why:80 10
crack+you:79 15 80 9 91 16 206 -6
crack_#:79 8 206 -1
crack_$:79 5
crack_code:79 3
crack_it:10 9 54 4 55 9 57 7 79 12 80 5 91 6 206 -5
crack_my:80 8 91 5
crack_this:10 10 206 -5
cream:206 5
cream+i:206 4
cream+mocha:206 4
cream+ounc:206 3
cream_$:206 4
creat:11 -3 23 -2 74 -4 105 12 106 -2 112 -6 114 23 206 -6
creat&new&player&:114 2
creat&new&user&:114 2
creat&player&:114 4
creat&profil&:114 7
creat&save&:105 12
creat&user&:114 7
creat+new:114 8 206 -4
creat+player:114 16
creat+profil:114 10
creat+save:105 12 206 -2
creat+user:114 16
creat_another:114 4
creat_new:114 9 206 -4
creat_player:114 10
creat_profil:114 12
creat_save:105 13
creat_user:114 12
cu:0 -5 2 -4 10 -2 13 -9 90 -2 91 -3 98 -2 148 -6 150 -4 152 -11 153 -7 154 18 155 18 194 -2 196 20 197 16 206 -11
cu&:196 14
cu&down&make&:155 7
cu&hear&not&:154 10
cu&louder&:154 10
cu&louder&make&:154 5
cu&louder&turn&:154 8
cu&make&up&:154 6
cu&off&:197 13
cu&quieter&:155 8
cu&quieter&turn&:155 8
cu&turn&up&:154 8
cu+down:155 12
cu+hear:154 8
cu+i:154 11
cu+louder:154 13
cu+make:154 11 155 9 206 -5
cu+not:154 11
cu+off:197 19
cu+quieter:155 19
cu+turn:154 11 155 9 206 -2
cu+up:154 16
cu_$:154 10
cu_down:155 12 206 -5
cu_louder:154 13
cu_off:197 20
cu_on:196 25 206 -7
cu_quieter:155 19
cu_up:154 12 206 -2
current:5 -5 42 13 55 -5 173 14 206 -7
current&guess&:42 8
current&setting&:173 6
current+guess:42 19
current+i:173 6 206 -3
current+open:173 5
current+setting:173 16 206 -7
current+what:42 9 173 5
current_guess:42 18
current_setting:173 12 206 -3
curtain:206 11
curtain&lock&:206 3
curtain+lock:206 9
curtain+shut:206 5
curtain+you:206 13
curtain_$:206 9
custom:0 -3 8 -3 11 -2 57 -4 73 25 102 -2 106 -3 107 -3 111 -2 128 -4 138 -2 206 -4
custom&game&:73 13
custom&rules&:73 9
custom+game:73 22
custom+rules:73 10
custom_game:73 22
custom_rules:73 10
customis:8 -11 73 12
customis&rules&:73 9
customis+i:73 13
customis+rules:73 15
customis_my:73 5
customis_rules:73 17
cut:184 11
cut&:184 9
cut+i:184 13 206 -3
cut+you:184 13 206 -3
cut_in:184 14 206 -3
d:206 9
d&h&x&:206 7
d+h:206 5
d+i:206 5
d+l:206 5
d+m:206 5
d+o:206 5
d+t:206 5
d+x:206 6
d+y:206 5
d_$:206 10
damn:148 -5 206 18
damn&:206 11
damn_$:206 17
dark:0 -3 1 -2 2 -2 24 -6 55 -1 90 -2 152 -1 161 -2 200 -6 201 -2 202 16 203 28 206 4
dark&drink&go&last&:206 3
dark&lot&milk&roast&small&soy&tea&:206 4
dark&make&:203 9
dark&make&screen&:203 11
dark&mod&:203 11
dark&mod&switch&:203 6
dark&mod&use&:203 7
dark&screen&too&:202 8
dark&strang&:206 6
dark&theme&:203 9
dark&theme&turn&:203 8
dark&theme&use&:203 9
dark&too&:202 14
dark+drink:206 3
dark+find:206 6
dark+game:206 6
dark+go:206 3
dark+i:203 9
dark+last:206 7
dark+lot:206 4
dark+make:203 22 206 -5
dark+milk:206 4
dark+mod:203 21
dark+ounc:206 3
dark+roast:206 3
dark+screen:202 11 206 -4
dark+small:206 4
dark+soy:206 4
dark+strang:206 4
dark+switch:203 8
dark+tea:206 4
dark+theme:203 16 206 -2
dark+too:202 26 206 -6
dark+turn:203 12
dark+use:203 11
dark+who:206 6
dark+win:206 6
dark_$:202 12 203 12 206 6
dark_mod:203 21
dark_roast:206 6
dark_theme:203 18 206 -4
dash:13 14 206 -5
dash&:13 12 206 -3
dash+i:13 14 206 -5
dash_$:13 11
dat:206 9
dat&:206 11
dat+how:206 11
dat+outsid:206 3
dat_$:206 11
day:2 -3 13 14 14 -5 23 -3 39 -4 40 -3 46 -9 47 -5 74 -2 89 -5 91 -3 93 -2 101 -2 191 -2 198 -3 202 19 203 -5 206 15
day&:206 14
day&important&:206 2
day&mod&switch&:202 6
day&mod&use&:202 5
day&nic&:206 8
day&switch&theme&:202 6
day&theme&turn&:202 5
day&theme&use&:202 6
day+enough:13 5 206 -5
day+hom:206 6
day+i:13 12
day+make:206 3
day+mod:202 13
day+must:206 3
day+nic:206 8
day+switch:202 14 206 -6
day+theme:202 12 206 -4
day+ther:13 5
day+turn:202 7
day+use:202 13 206 -2
day+what:206 18
day_$:13 8 206 12
day_for:13 5 206 -2
day_her:13 7 206 -7
day_is:206 19
day_mod:202 15 206 -4
day_theme:202 12 206 -5
day_ther:13 4
deal:11 10
deal&match&new&:11 4
deal+lost:11 6
deal+match:11 5
deal+new:11 7
deal_another:11 5
deal_new:11 7
decid:0 -14 1 7 6 -6 10 -8 12 -6 13 4 14 -8 16 3 17 -5 18 4 20 -6 22 -5 23 -3 24 6 25 -4 27 -7 30 -3 31 8 32 -3 35 -3 36 -5 37 -4 39 8 42 -4 43 -5 45 4 46 4 47 -5 49 -4 51 3 55 -8 57 -2 58 -3 59 -3 61 -3 62 -3 64 9 66 -4 67 -4 68 -5 71 -2 72 -3 73 -2 74 -6 76 -3 80 -6 88 -3 90 9 91 4 92 -3 93 -3 99 5 100 -3 101 5 105 -8 106 -2 108 3 110 3 111 3 113 -3 115 3 125 3 130 -3 131 3 132 3 134 -3 138 -3 140 -3 142 -3 143 -3 148 4 149 -6 150 -5 152 -5 155 2 156 -6 157 4 159 -3 161 4 163 -3 168 -3 169 6 173 5 174 -2 177 -5 181 5 182 -3 183 -3 190 -5 191 8 192 -4 193 -2 197 -3 198 -4 200 -5 206 -8 207 8
decid+i:206 -10
decid_on:206 -2 207 8
decision:206 5
decision&real&ther&:206 5
decision+real:206 6
decision+ther:206 5
decrease:2 -5 23 -4 57 -1 58 -3 60 15 61 -6 149 19 150 -6 151 -5 152 -6 153 24 163 -7 166 -3 168 -16 191 -4 200 -9 201 10 206 -10
decrease&difficulty&:60 12
decrease&pac&:149 7
decrease&pac&speech&:149 5
decrease&pac&talk&:149 6
decrease&rat&:149 3
decrease&rat&speech&:149 5
decrease&siz&text&:201 11
decrease&spe&:149 5
decrease&spe&speech&:149 10
decrease&voic&:153 16
decrease&volum&:153 7
decrease+difficulty:60 17
decrease+pac:149 16 206 -3
decrease+rat:149 8
decrease+siz:201 13
decrease+spe:149 16
decrease+speech:149 10
decrease+talk:149 7
decrease+text:201 16
decrease+voic:153 21 206 -3
decrease+volum:153 15 206 -4
decrease_difficulty:60 17 206 -4
decrease_speech:149 8
decrease_talk:149 3
decrease_text:201 14
decrease_voic:153 15
decrease_volum:153 10
decrease_your:149 14 153 17 206 -6
default:59 10 62 -3
default&level&:59 8
default+i:59 10
default+level:59 9
default_level:59 8
defeat:9 -1 10 19 13 -6 206 -6
defeat&:10 11
defeat+go:10 5
defeat+i:10 17
defeat_$:10 13
delete:0 -3 6 -2 40 -2 42 -4 44 21 45 21 46 7 49 -3 50 -7 51 7 52 14 67 -2 68 -3 88 -2 90 -2 98 -4 99 14 105 -3 108 -6 109 17 113 -10 116 16 206 4
delete&:44 10 45 20 206 -8
delete&digit&:44 5 45 4
delete&digit&last&:44 7
delete&draft&:45 7
delete&enter&:45 5
delete&fed&:206 5
delete&last&text&:44 6
delete&limit&tim&:99 6
delete&not&:206 12
delete&note&:52 10
delete&type&:45 7
delete+digit:44 17 45 11 46 4 109 10 206 -4
delete+down:52 5
delete+draft:45 11
delete+enter:45 8
delete+fed:206 5
delete+game:109 16
delete+i:45 12 52 11 206 7
delete+last:44 15 51 13 206 -4
delete+limit:99 12
delete+not:206 12
delete+note:52 21
delete+player:116 23 206 -2
delete+position:44 12
delete+save:109 26
delete+text:44 9
delete+tim:99 11
delete+type:45 9
delete+what:45 9
delete+write:52 5
delete+you:206 -2
delete_#:44 10
delete_#th:109 12
delete_$:44 16
delete_all:45 12 52 11 206 -2
delete_anyth:206 6
delete_clock:99 17
delete_digit:44 16
delete_it:45 16 206 8
delete_last:44 4 51 8
delete_my:44 3 52 13 109 12
delete_note:52 8
delete_of:44 5 45 6 46 12 52 5 99 8 109 10 206 -4
delete_player:116 25 206 -4
delete_position:44 11
delete_save:109 16
delete_this:44 -5 45 22 51 9 52 3 206 -5
delete_tim:99 7
delete_what:45 11
detail:2 -3 7 -5 17 -2 159 19 161 14 206 -3
detail&fewer&:161 3
detail&less&:161 7
detail&mor&:159 12
detail+explain:159 5
detail+fewer:161 9
detail+less:161 10
detail+mor:159 23 206 -3
detail_$:159 15 161 8 206 -3
devic:112 -3 169 10 188 12
devic&input&switch&:188 5
devic+input:188 16
devic+switch:169 7 188 8
devic_$:169 10 188 12
differenc:15 -4 16 6 206 -2
differenc+misplac:16 5 206 -2
differenc+position:16 8 206 -2
differenc+what:16 5 206 -2
differenc_between:16 7 206 -2
differently:57 11 206 -3
differently&don&:57 7
differently+don:57 8 206 -1
differently+i:57 9 206 -4
differently+what:57 5 206 -1
differently_$:57 10
difficulty:0 -2 1 -6 6 -4 7 -2 8 11 9 -5 10 -4 12 -3 13 -3 17 -3 25 -4 55 -3 58 17 59 16 60 14 61 20 80 -5 98 -2 112 -3 128 -4 129 -2 150 -6 152 -9 153 -3 154 -2 206 -9
difficulty&:8 8 58 7
difficulty&game&:58 5
difficulty&increase&:61 6
difficulty&normal&:59 5
difficulty&ordinary&:59 3
difficulty&turn&up&:61 9
difficulty+game:58 8
difficulty+go:59 5
difficulty+hard:61 7
difficulty+harder:61 5
difficulty+i:8 8 58 14 59 13 206 -8
difficulty+increase:61 17 206 -3
difficulty+kind:58 5
difficulty+new:61 5
difficulty+next:60 4
difficulty+normal:59 9
difficulty+ordinary:59 13
difficulty+play:8 5 58 -3 61 8
difficulty+switch:59 6
difficulty+ther:58 9
difficulty+tim:60 5 61 -2
difficulty+turn:61 15 206 -3
difficulty+up:61 16 206 -4
difficulty+what:8 10
difficulty_$:58 16 59 9 60 17 61 11 206 -4
difficulty_is:8 11 58 5
difficulty_next:60 4
digit:2 -6 11 -2 17 3 18 10 19 11 20 9 26 7 37 7 44 8 45 3 48 4 49 4 55 4 59 4 63 18 67 12 68 10 69 8 71 4 72 4 74 -3 80 5 91 3 101 -2 122 9 126 10 127 4 128 -2 161 4 181 8 206 -3 207 -2
digit&:19 11 23 9 63 19 67 20 80 7 91 11 127 10 161 12 206 -5
digit&drop&last&:44 10
digit&duplicate&:20 7
digit&eliminate&:50 8
digit&eliminate&off&:50 6
digit&eliminate&out&:50 6
digit&enter&much&:18 4
digit&explain&whit&:16 5
digit&find&right&:91 3
digit&from&guess&:19 5
digit&game&:63 7 67 8
digit&game&guess&:63 6 67 4
digit&game&guess&play&:67 9
digit&game&guess&start&:67 8
digit&game&guess&switch&:67 9
digit&game&new&:67 11
digit&game&play&:63 10
digit&game&start&:63 10
digit&game&switch&:63 7
digit&go&:9 6
digit&guess&:9 16 80 15
digit&guess&last&:28 7
digit&guess&not&:37 11
digit&guess&not&ther&:37 5
digit&hid&tim&:80 4
digit&high&scor&:122 8 126 3
digit&know&not&whit&:16 5
digit&last&undo&:44 6
digit&leaderboard&:122 11 126 16
digit&left&:37 15
digit&left&still&:37 7
digit&lowest&:19 9
digit&make&turn&:80 5
digit&make&up&:80 3
digit&maximum&:19 7
digit&mean&whit&:16 6
digit&miss&:37 7
digit&mod&:63 7
digit&mod&start&:63 5
digit&much&:18 3
digit&much&type&:18 5
digit&nail&:91 3
digit&nam&:19 6
digit&new&:11 6
digit&non&right&theme&:90 5
digit&not&:5 9 206 -5
digit&not&play&:37 8
digit&not&repeat&:71 7
digit&not&ther&touch&:37 7
digit&not&ther&use&:37 5
digit&not&understand&whit&:16 5
digit&not&use&:37 4
digit&only&:161 8
digit&out&:22 6
digit&out&rules&:50 5
digit&own&set&:80 9
digit&play&:59 7 63 4 67 15
digit&position&:17 10
digit&position&right&:17 5
digit&possible&:19 8
digit&preset&:63 7 67 7
digit&put&start&:35 5
digit&rang&:19 7
digit&repeat&:20 10 72 15
digit&repeat&without&:71 4
digit&right&:17 8 91 5
digit&rules&:50 8
digit&sam&:20 7
digit&scratch&:45 9
digit&separately&:181 7
digit&smallest&:19 10
digit&start&:63 12
digit&switch&:63 10
digit&switch&version&:63 9
digit&test&untried&:37 2
digit&ther&:19 11
digit&turn&:9 9 80 -4
digit&untried&:37 13
digit&use&:19 10
digit&version&:63 7
digit&whit&:16 6
digit&wrong&:17 6
digit+digit:68 20 158 11 181 17 206 4
digit+disabl:71 10
digit+drop:44 12 46 12
digit+duplicate:20 13
digit+eliminate:46 12 50 17
digit+end:35 4
digit+enter:18 5
digit+exact:89 5
digit+explain:15 9 16 9
digit+find:36 5 91 5
digit+flight:206 7
digit+forget:46 5
digit+from:19 7
digit+game:63 17 64 -2 67 18 68 15 108 9 109 3 206 -4
digit+go:9 7 26 4 44 9 59 4 108 4 113 6 182 8 206 -4
digit+guess:9 7 18 4 26 9 37 6 63 6 67 11 68 5 70 4 80 4 164 6
digit+hid:80 6
digit+hidden:23 7
digit+high:19 4 122 4 126 15
digit+his:206 6
digit+hous:206 3
digit+how:18 18 206 -1
digit+i:9 -3 15 4 16 4 18 6 19 9 20 7 35 3 36 6 37 7 55 6 63 9 64 4 68 9 80 7 161 4 181 6 206 -7
digit+instead:59 11 64 4
digit+into:40 5
digit+know:15 4 16 4 206 -4
digit+last:28 4 39 5 40 9 44 14 49 3
digit+leader:122 11 126 10
digit+leaderboard:122 21 126 18
digit+left:37 15 54 9
digit+length:68 4
digit+long:18 7 68 2 206 -3
digit+look:36 7
digit+lowest:19 11
digit+make:40 10 68 15 71 10 80 8
digit+many:18 19
digit+maximum:19 10
digit+mean:15 6 16 7
digit+microphone:189 20
digit+middl:39 9
digit+misplac:89 3
digit+miss:37 12
digit+mod:63 13
digit+mor:20 7
digit+much:18 12
digit+must:20 6 48 9
digit+nail:91 6
digit+nam:19 11
digit+new:63 5 67 14
digit+no:40 4
digit+non:90 9
digit+not:5 10 15 7 16 6 37 8 49 16 64 10 71 5 90 7 206 -10
digit+off:50 7 71 5
digit+onc:182 5
digit+only:69 5 161 10 206 -4
digit+order:206 8
digit+out:22 11 50 7
digit+over:39 5
digit+own:80 6
digit+phon:206 6
digit+pin:206 5
digit+play:36 8 37 9 59 19 63 14 67 16 68 11 69 4
digit+player:113 15
digit+plus:89 10
digit+position:17 11 35 4 36 6 89 6
digit+possible:19 11 20 -4 54 12
digit+preset:63 11 67 13
digit+profil:113 7
digit+put:35 6
digit+quit:206 -3
digit+rang:19 12
digit+repeat:20 18 71 12 72 14 206 -3
digit+resume:108 9
digit+right:17 13 89 5 90 5 91 6
digit+row:26 17
digit+rules:50 17
digit+sam:20 13 206 -2
digit+save:108 7 109 13
digit+scor:122 13 126 12
digit+scratch:45 9 46 9
digit+search:36 7
digit+separately:181 11
digit+set:40 12 68 7 70 7 80 4
digit+smallest:19 11
digit+speaker:170 15
digit+start:35 8 63 15 67 14
digit+still:37 5
digit+swap:39 8
digit+switch:39 4 63 9 67 12 68 10 113 8 189 7 206 -3
digit+tabl:117 5
digit+tak:44 3 206 -2
digit+test:37 5
digit+theme:90 3
digit+ther:19 14 37 -1 90 5 206 -3
digit+tim:80 5 181 11
digit+together:182 5
digit+touch:37 9
digit+turn:9 11 26 14 40 4 70 5 71 4 80 10
digit+type:18 5
digit+understand:15 5 16 5
digit+undo:44 9
digit+uniqu:20 6
digit+untried:37 22 206 -3
digit+up:20 4 44 12 80 5
digit+use:19 -4 20 -3 64 8 68 13 69 6 170 7 189 9
digit+version:63 16
digit+voic:164 17
digit+what:9 9 16 5 17 11 19 19 22 5 23 9 26 -8 35 7 36 6 37 6 50 11 206 -5
digit+when:36 6
digit+wher:36 5
digit+whit:16 14 89 5
digit+who:117 16 206 -3
digit+without:71 9
digit+wrong:17 11 89 4
digit+you:80 5 91 9 206 -6
digit_#:26 16 36 13 40 8 46 7 48 12 49 11 67 4 108 8 109 9 113 6 117 9 164 8 170 8 189 11 206 -3
digit_$:5 5 11 5 15 10 18 8 19 11 23 5 37 8 39 3 44 11 45 8 55 14 59 4 63 15 64 9 67 10 68 14 69 14 71 6 80 9 91 9 122 10 126 12 127 6 158 6 161 10 181 5 206 -7
digit_after:23 8
digit_again:19 13 59 12
digit_all:20 16 206 -2
digit_allow:19 7
digit_and:80 4
digit_another:71 12
digit_around:39 5
digit_at:181 12 182 6
digit_but:89 8
digit_by:158 11 181 12 206 -2
digit_can:19 8 49 8
digit_code:68 10
digit_com:20 5
digit_digit:68 25 206 7
digit_do:18 10 19 13
digit_duplicate:20 12
digit_for:80 11
digit_game:63 16 67 18 68 13
digit_go:19 5
digit_guess:67 21
digit_had:17 3 35 10 50 7
digit_have:37 5 50 6
digit_i:5 7 19 -1 28 7 35 9 37 7 206 -6
digit_in:20 9 182 10
digit_instead:59 12
digit_is:9 10 18 3 19 7 20 7 37 6 48 4 50 13 90 15 97 4 206 11
digit_long:18 12 68 4
digit_mean:15 4
digit_mod:63 13
digit_of:9 15 54 16 55 8 70 12
digit_out:22 12
digit_plus:89 6
digit_repeat:20 8 72 19
digit_right:91 11
digit_separately:181 13
digit_should:18 6 40 10
digit_this:37 8 80 7
digit_to:40 13 69 5
digit_together:182 5
digit_version:63 13
digit_was:17 19 97 14 206 -5
digit_will:48 4 49 8 206 -5
digit_with:40 6
dinner:0 -3 1 -8 2 2 3 -3 6 -5 8 3 9 3 10 -3 11 -4 12 -3 13 4 14 -8 17 9 18 -3 19 -3 20 -1 21 -4 24 -5 26 3 28 -7 39 -5 40 1 41 -2 43 -3 44 2 46 -1 47 -5 50 -2 53 -2 58 -3 59 -2 60 5 61 4 63 5 67 -5 71 -8 72 5 73 5 74 -3 80 4 90 -3 91 8 93 -3 95 -3 97 -4 98 -3 99 -3 100 -4 102 -8 105 -7 107 4 112 -3 113 3 121 4 129 -2 130 -4 135 3 137 3 148 -5 150 -3 152 -7 153 -3 154 4 158 3 161 -2 163 -4 164 -5 168 6 169 -2 174 -3 177 -3 185 -4 191 -2 192 4 196 -4 197 4 202 5 206 9 207 3
dinner&:206 8
dinner&eat&:206 6
dinner&guess&:206 5
dinner&lock&:206 5
dinner+eat:206 8
dinner+guess:206 9
dinner+hour:206 3
dinner+lock:206 5
dinner+oclock:206 7
dinner+you:206 11
dinner_$:206 13
disabl:0 -5 20 -6 71 17 72 -9 98 -5 99 15 101 -2 102 -3 130 -3 140 -4 148 -4 162 -3 171 -9 172 10 174 -3 188 -9 189 -4 194 -8 195 19 197 14 198 -9 199 16 206 -5
disabl&duplicate&:71 6
disabl&echo&key&:172 11
disabl&effect&sound&:197 7
disabl&microphone&:195 13
disabl&repeat&:71 6
disabl&sound&:197 13
disabl+duplicate:71 14
disabl+echo:172 11
disabl+effect:197 7
disabl+key:172 13
disabl+microphone:195 23
disabl+mod:199 9
disabl+repeat:71 14
disabl+sound:197 18
disabl_braill:199 15
disabl_clock:99 13
disabl_duplicate:71 12
disabl_key:172 11
disabl_microphone:195 22
disabl_repeat:71 12
disabl_sound:197 18
disagre:1 16
disagre&:1 9
disagre+i:1 17 206 -4
disagre_$:1 8
dish:206 6
dish&end&:206 6
dish+end:206 6
dish+you:206 8
dish_$:206 6
do:0 5 1 6 5 -3 6 7 9 4 10 4 12 -4 13 5 14 8 16 2 19 9 21 4 22 3 23 -3 28 -3 31 -2 37 -3 46 -3 47 -5 48 -3 54 -4 64 3 68 3 71 5 72 -3 88 -3 99 3 102 -3 111 3 130 4 137 3 147 4 172 3 174 4 200 -2 206 6 207 4
do_#:15 8 16 8
do_#code:53 7 206 -11 207 16
do_#th:14 4 147 8
do_$:0 22 6 13 9 10 14 16 26 7 57 17 206 -5 207 2
do_all:130 6
do_another:11 11
do_at:26 4
do_beginner:60 13
do_black:15 14
do_bull:15 9
do_clock:100 19 140 13 206 -5
do_code:18 7 21 17
do_colour:20 7 64 8
do_cow:16 15
do_digit:181 9
do_feedback:17 9
do_for:9 9 100 10 206 8
do_game:128 8
do_guess:80 15
do_he:206 6
do_her:14 13 206 -3
do_hint:137 22 206 -6
do_history:25 21 206 -6
do_i:6 9 9 7 13 10 14 17 18 2 19 5 21 10 22 17 42 12 55 6 100 -3 107 13 117 -1 127 9 128 7 131 5 136 5 188 11 206 -10
do_in:57 5 127 10
do_it:0 18 1 12 10 15 11 7 15 6 16 5 19 14 21 14 25 5 64 12 79 15 80 8 181 15 206 -4 207 5
do_kid:60 7
do_left:100 6
do_mastermind:128 6
do_mor:206 12
do_my:25 4 56 13 206 -4
do_new:11 4
do_next:14 16
do_not:0 -5 1 13 2 4 3 10 6 7 13 2 15 6 16 4 17 6 49 7 71 13 80 3 99 13 149 -3 150 6 152 7 153 6 163 8 172 9 174 9 180 13 183 3 206 7
do_note:136 13
do_on:26 11 206 -6
do_open:147 6
do_over:127 8
do_overall:127 10
do_result:17 7
do_sam:20 6
do_save:141 14
do_scor:17 6
do_setup:147 11
do_shop:206 5
do_sound:130 11
do_theme:181 6
do_this:0 5 1 9 10 12 11 17 17 7 128 8 130 12 206 7
do_tutorial:129 15
do_well:57 14 206 -3
do_what:131 16 206 -3
do_whit:16 10
do_with:55 5 206 -4
do_wrong:57 12
do_you:6 4 14 -7 16 -5 17 7 42 3 55 7 58 5 81 8 148 10 163 5
doctor:200 -3 206 19
doctor&phon&:206 7
doctor&ring&:206 5
doctor&text&:206 9
doctor+phon:206 10
doctor+ring:206 6
doctor+text:206 9
doctor_$:206 16
dog:17 -3 36 -1 92 -6 206 17
dog&find&:206 3
dog&wrong&:206 7
dog+find:206 8
dog+walk:206 4
dog+wher:206 6
dog+wrong:206 13
dog+you:206 6
dog_$:206 11
dog_was:206 7
dollar:206 11 207 -4
dollar+i:206 9
dollar+paid:206 6
dollar_$:206 5
don:0 -6 2 -3 6 -9 13 11 14 -4 23 -4 25 6 28 -4 55 -5 57 12 91 15 100 -3 127 10 128 -4 152 -2 206 6
don&:13 11 91 9 206 -6
don&game&:25 13
don&overall&:127 5
don&sooner&:57 4
don+game:25 13
don+general:127 7
don+how:127 11
don+i:13 13 25 10 57 10 127 9
don+overall:127 6
don+play:13 7 206 6
don+soon:206 4
don+sooner:57 4
don+tim:127 3
don+what:25 11 57 13 206 -8
don_$:13 2 57 7 91 5 206 13
don_befor:25 7
don_better:57 7 206 -2
don_differently:57 7
don_her:13 7 206 -5
don_in:25 10 127 5
don_over:127 4
don_overall:127 6
don_play:13 8
don_soon:206 6
don_sooner:57 4
don_to:13 5
door:0 -4 2 6 3 -5 4 -5 5 -6 6 3 7 8 8 -3 9 -5 10 5 12 -3 18 5 19 -6 21 10 23 4 24 -3 25 -5 27 -5 28 9 31 6 36 -3 40 -5 41 -4 47 -5 48 -7 49 -7 59 -3 61 -3 67 -2 68 -5 74 -3 80 -5 90 -2 91 -6 93 -4 97 -3 98 -2 100 -4 102 3 103 -2 108 -3 112 -3 117 -5 127 9 128 -4 146 4 148 -2 149 4 151 -6 152 -7 156 -3 159 -4 161 -4 164 3 168 -4 169 -2 176 4 181 -5 193 5 194 2 196 -4 197 4 199 -2 200 3 206 2 207 4
door&:206 7
door&lucy&stop&:206 7
door&open&:206 5
door&quit&:206 9
door&shut&:206 6
door+fed:206 5
door+lucy:206 8
door+open:206 10
door+pod:206 3
door+quit:206 4
door+shut:206 9
door+stop:206 4
door+you:206 13
door_$:206 5
down:0 -4 2 -3 3 13 9 -2 13 13 18 -4 24 -2 25 -3 26 -3 28 -3 31 -6 32 10 45 -3 49 -2 50 5 52 4 54 9 55 -2 57 8 80 -3 88 -3 101 -3 149 16 150 -8 152 -6 153 17 154 -5 155 14 163 -2 190 -4 191 -2 196 -6 197 -3 206 12
down&:206 6
down&effect&sound&turn&:155 10
down&heat&turn&:206 6
down&keep&:153 7
down&keep&voic&:153 5
down&kettl&turn&:206 2
down&light&switch&:206 5
down&make&sound&:155 6
down&mov&row&:32 5
down&much&narrow&:54 6
down&narrow&:54 5
down&oven&put&:206 4
down&pac&turn&:149 8
down&pip&:3 16 206 -7
down&program&shut&:13 5
down&quiet&:3 5
down&rat&turn&:149 6
down&shut&:13 15 206 -10
down&slow&:149 10 206 -3
down&slow&small&:149 7
down&slow&speech&:149 5
down&slow&voic&:149 9
down&sound&:153 10
down&sound&turn&:153 8 155 4
down&spe&turn&:149 7
down&tap&turn&:206 5
down&turn&:153 10 206 -6
down&turn&tv&:206 5
down&turn&voic&:153 3
down&turn&volum&:153 6 206 -3
down&volum&:153 5
down&write&:50 4
down+effect:155 14
down+end:48 4
down+fell:206 8
down+go:32 12
down+heat:206 7
down+how:54 7
down+i:50 9 52 6 54 6
down+keep:153 19
down+kettl:206 8
down+light:206 6
down+make:155 13 206 -7
down+mov:32 3 57 4
down+much:54 5
down+narrow:54 13
down+no:46 6
down+note:50 6
down+out:46 -4 50 2
down+oven:206 4
down+pac:149 11 206 -6
down+performanc:57 10
down+pip:3 8
down+position:48 6
down+program:13 5
down+put:206 9
down+quiet:3 9
down+radio:206 4
down+rat:149 13 206 -5
down+row:32 14
down+rules:50 5 206 -4
down+shut:13 20 206 -11
down+slow:149 21 206 -6
down+small:149 7 153 3
down+sound:153 14 155 11 206 -8
down+spe:149 10 206 -3
down+speech:149 9
down+step:32 5
down+switch:206 10
down+talk:149 8
down+tap:206 11
down+ther:47 9 206 -4
down+turn:149 11 153 12 155 12 206 9
down+tv:206 7
down+voic:153 6 206 6
down+volum:153 14 206 -5
down+what:50 11
down+write:46 6 47 3 48 6 52 7 206 -5
down+you:206 -3
down_#:32 8
down_$:3 13 13 12 50 6 52 5 54 7 149 9 153 12 155 11 206 10
down_far:50 2
down_heat:206 7
down_it:47 7 206 -2
down_light:206 5
down_my:57 9 206 -5
down_oven:206 4
down_pac:149 10 206 -5
down_performanc:57 7
down_rat:149 11 206 -4
down_row:32 12 206 -4
down_small:149 7 153 3
down_sound:153 12
down_spe:149 9 206 -4
down_tap:206 8
down_ther:46 4 47 4 206 -4
down_this:13 4 46 4 48 9 206 -8
down_tv:206 10
down_volum:153 10 206 -4
down_your:149 10
download:185 11
download&hear&stronger&:185 4
download&recogniser&stronger&:185 7
download+hear:185 7
download+recogniser:185 7
download+stronger:185 8
download_better:185 6
download_stronger:185 8
draft:0 -4 6 -8 7 -2 11 -6 13 -3 14 -2 22 -3 23 -6 25 -3 38 2 42 28 45 18 52 -3 127 -4 132 -3 134 -3 135 29 138 -3 142 -3 143 -3 144 -3 145 -3 146 -4 148 -2 206 -9
draft&:42 19
draft&help&:135 20
draft&over&start&:45 5
draft+enter:42 5
draft+help:135 30 206 -5
draft+i:42 18 206 -6
draft+over:45 10
draft+reus:38 5
draft+start:45 15
draft+throw:45 5
draft+type:42 2
draft+what:42 14
draft_$:38 3 42 19 45 10 135 18 206 -5
draft_again:45 12
draft_back:42 9
draft_over:45 10
drink:206 5
drink+go:206 8
drink+i:206 8
drink+use:206 5
drink+year:206 5
drink_last:206 8
drop:0 -4 12 22 28 -3 39 -4 40 -3 44 9 46 15 47 -4 48 -3 206 -8
drop&:12 14
drop+last:44 10
drop_#:46 12 206 -6
drop_about:12 6
drop_digit:46 11
drop_it:12 9
drop_last:44 4
drop_my:44 7
drop_this:12 8
drov:13 -4 206 8
drov&school&today&:206 5
drov&town&:206 5
drov+i:206 10
drov+london:206 5
drov+school:206 5
drov+town:206 7
drov_for:206 6
drov_to:206 8
duplicate:0 -5 1 -4 6 -3 7 -3 9 -4 11 -2 13 -4 14 -3 19 -3 20 23 21 -3 25 -4 43 -2 46 -2 56 -2 71 23 72 28 80 -3 81 -2 98 -3 148 -5 149 -2 150 -2 152 -2 169 -1 177 -6 179 7 180 -4 194 -4 196 -3 206 -7
duplicate&:20 11 72 12
duplicate&enabl&:72 6
duplicate&no&:71 7
duplicate&no&play&:71 7
duplicate&off&turn&:71 9
duplicate&play&:72 11
duplicate&possible&:20 7
duplicate&possible&ther&:20 5
duplicate&ther&:20 6 72 6
duplicate&turn&:72 9
duplicate&without&:71 7
duplicate+enabl:72 13
duplicate+guess:179 10
duplicate+i:20 13 71 13 72 19 206 -5
duplicate+make:71 5
duplicate+no:71 13
duplicate+not:71 14
duplicate+off:71 12
duplicate+play:71 7 72 9 206 3
duplicate+possible:20 13 206 -6
duplicate+ther:20 16 72 8 206 -3
duplicate+turn:71 6 72 14 206 -2
duplicate+without:71 12
duplicate_$:20 18 71 16 72 22 206 -6
duplicate_allow:20 7
duplicate_chance:206 9
duplicate_check:179 13
duplicate_possible:20 13 206 -6
dy:206 8 207 -3
dy+he:206 5
dy+i:206 6
dy+sinc:206 5
dy+war:206 5
dy_$:206 10
e:206 8
e&j&n&z&:206 4
e&w&y&:206 5
e&y&:206 4
e+e:206 8
e+i:206 2
e+j:206 2
e+n:206 4
e+w:206 6
e+y:206 7
e+z:206 4
e_is:206 5
e_w:206 5
e_y:206 5
e_z:206 5
ear:80 -2 91 -3 153 8 174 12 206 -6
ear&hurt&:153 8
ear+hurt:153 8
ear+whil:174 5
ear+you:153 8
ear_$:153 7 174 13
ear_for:174 7
earlier:2 -11 25 10 76 -1 88 -3 92 8 102 -5 107 17 108 -5 112 -2 117 -4 127 -1 156 24 206 -6
earlier&:156 22 206 -3
earlier&feedback&wrong&:92 4
earlier&game&open&:107 5
earlier+feedback:92 5
earlier+from:25 7
earlier+game:107 19
earlier+go:107 10
earlier+i:25 8 92 7 206 -3
earlier+mov:25 7
earlier+open:107 8
earlier+repeat:25 5 206 -1
earlier+result:25 3
earlier+what:156 16 206 -1
earlier+wrong:92 8
earlier+you:92 5 156 17 206 -4
earlier_$:92 4 156 26
earlier_game:107 19
earlier_go:25 5
earlier_mov:25 7
earlier_result:25 5 206 -1
earliest:25 -2 26 -3 27 19 28 -3 30 -2 32 -3 35 -1 88 -3
earliest&guess&:27 14
earliest&row&:27 9
earliest+guess:27 15
earliest+i:27 13
earliest+row:27 13
earliest+what:27 8
earliest_guess:27 17
earliest_row:27 12
easier:0 -3 11 -5 20 -2 60 34 61 -3 200 -2 206 -4
easier&:60 13
easier&game&:60 8
easier&go&:60 5
easier&hard&someth&too&:60 5
easier&level&:60 7
easier&make&:60 6
easier&mod&:60 9
easier&someth&:60 6
easier+game:60 8
easier+go:60 9
easier+guess:60 4
easier+hard:60 5
easier+i:60 21
easier+level:60 5
easier+make:60 6
easier+mod:60 5
easier+new:60 8
easier+next:60 1
easier+someth:60 11
easier+start:60 7
easier+tim:60 2
easier+too:60 5
easier_$:60 22 206 -3
easier_code:60 7
easier_game:60 8
easier_level:60 7
easier_mod:60 8
easier_thing:60 11
easy:0 -3 2 -2 9 -2 11 -5 13 -3 24 -3 58 -2 59 -3 60 30 61 17 88 -2 117 -8 118 -3 119 24 120 -4 121 -4 122 -4 123 -4 124 -4 125 -4 126 -4 174 -2 206 -5
easy&:60 10
easy&game&:60 9
easy&game&new&:60 8
easy&game&set&:60 6
easy&go&:60 5
easy&guess&someth&:60 9
easy&high&scor&:119 10
easy&leaderboard&:119 14
easy&level&:60 7
easy&mod&:60 5
easy&mod&put&:60 7
easy&new&next&tim&version&:60 1
easy&play&:60 5
easy&preset&:60 7
easy&too&:61 21 206 -4
easy+game:60 13
easy+go:60 13
easy+guess:60 10
easy+high:119 15
easy+leader:119 13
easy+leaderboard:119 25
easy+level:60 9
easy+mod:60 13
easy+new:60 11
easy+next:60 5
easy+play:60 11
easy+preset:60 9
easy+put:60 8
easy+scor:119 14
easy+set:60 8
easy+someth:60 13
easy+switch:60 6
easy+tim:60 5
easy+too:61 27 206 -5
easy+version:60 6
easy_$:60 16 61 19 119 19 206 -5
easy_code:60 10
easy_game:60 17 206 -2
easy_level:60 9
easy_mod:60 12
easy_thing:60 14
easy_version:60 6
eat:206 12
eat&:206 4
eat&key&:206 5
eat&they&:206 5
eat+how:206 4
eat+key:206 5
eat+they:206 6
eat+what:206 5
eat+you:206 10
eat_$:206 7
eat_your:206 11
echo:13 -2 131 -3 171 14 172 17 195 -4
echo&enabl&key&:171 7
echo&key&:171 8
echo&key&not&:172 5
echo&key&off&:172 4
echo&key&off&turn&:172 12
echo&key&turn&:171 10
echo+enabl:171 13
echo+i:172 11
echo+key:171 15 172 16 206 -4
echo+not:172 5
echo+off:172 17
echo+stop:172 7
echo+turn:171 8 172 4
echo+type:172 8
echo+what:172 4
echo_$:171 3 172 9
echo_all:172 5
echo_key:172 6
echo_off:172 12
echo_on:171 12
echo_what:172 6
economy:206 6
economy&good&mean&:206 7
economy+good:206 7
economy+mean:206 8
economy_mean:206 6
effect:1 -2 3 -2 13 -5 150 -3 152 -9 153 -8 154 11 155 11 196 5 197 14 206 -3
effect&loud&sound&too&:155 8
effect&mor&no&sound&:197 5
effect&off&sound&switch&:197 2
effect&off&sound&turn&:197 2
effect&quiet&sound&too&:154 7
effect&sound&stop&:197 5
effect&sound&switch&:196 7
effect&sound&turn&:196 8
effect&sound&turn&up&:154 5
effect+loud:155 10
effect+louder:154 5 206 -1
effect+make:154 5 155 3 206 -1
effect+mor:197 5
effect+no:197 8
effect+off:197 13
effect+quiet:154 10
effect+quieter:155 4
effect+sound:154 9 155 9 196 9 197 10
effect+stop:197 8
effect+switch:196 8 197 -5
effect+too:154 7 155 4
effect+turn:154 7 155 6 196 3 197 -3
effect+up:154 10
effect_$:196 11 197 10
effect_down:155 15
effect_is:154 8 155 11
effect_louder:154 6 206 -1
effect_quieter:155 4
effect_up:154 10
egg:47 -3 206 14 207 -4
egg+he:206 5
egg+i:206 9
egg+left:206 5
egg+no:206 7
egg+ow:206 5
egg+paid:206 3
egg+ther:206 9
egg_$:206 11
egg_left:206 5
eh:2 14
eh&:2 12
eh_$:2 15 206 -3
election:206 5
election&when&win&:206 6
election+when:206 8
election+win:206 6
election_$:206 4
eliminate:19 -8 22 -3 25 -3 35 -3 36 -3 37 -3 39 -3 40 -8 46 20 47 -3 48 -7 49 10 50 16 68 -3 89 -3 93 -3 206 -5
eliminate&:50 7
eliminate&out&:50 3
eliminate+from:49 6
eliminate+i:50 16 206 -2
eliminate+last:49 6
eliminate+must:46 6
eliminate+not:46 6
eliminate+off:46 8 49 6 50 4
eliminate+out:46 8 50 8
eliminate+position:49 20
eliminate+what:50 20
eliminate_#:46 14 49 9 206 -6
eliminate_$:46 6 50 11
eliminate_all:46 4
eliminate_digit:46 14
eliminate_far:50 5
eliminate_off:46 -3 49 11 50 7 206 -2
eliminate_out:46 5 50 9
els:0 -4 2 -5 5 11 6 10 7 25 8 -3 13 -3 14 -6 19 -3 22 -4 23 -4 25 -3 28 -6 46 -4 55 -4 58 9 89 4 115 7 128 -3 206 -7
els&:6 13 7 8
els&play&:58 15
els&someth&:5 8
els&ther&:7 9
els&type&:6 5
els+friend:174 7
els+go:174 4
els+i:5 11 6 4 58 13 115 7 174 5 206 -7
els+listen:174 7
els+not:174 4
els+play:58 20
els+position:89 6
els+right:89 6
els+someth:5 8 115 9 206 -3
els+somewher:89 5
els+talk:174 4
els+ther:7 12 206 -4
els+type:6 7
els+what:6 10 7 18 58 11 206 -5
els_$:5 7 7 24 89 5 115 8 206 -3
els_can:6 12 58 15
els_do:174 6
els_is:7 13 206 -4
enabl:0 -3 2 -3 20 -7 71 -4 72 17 98 8 99 -3 130 -9 148 -2 171 11 172 -9 174 -3 188 -7 194 18 195 -4 196 15 198 12 199 -6 206 -3
enabl&microphone&:194 17
enabl&repeat&:72 10
enabl&sound&:196 8
enabl+key:171 14
enabl+microphone:194 19
enabl+mod:198 9
enabl+repeat:72 11
enabl+sound:196 21
enabl_braill:198 14
enabl_clock:98 15
enabl_duplicate:72 12
enabl_key:171 14
enabl_microphone:194 22
enabl_repeat:72 13
enabl_sound:196 22
end:0 -4 1 -3 2 -3 10 -2 11 -4 13 19 19 -4 21 -4 25 -3 35 6 37 -5 39 -4 40 7 46 -13 47 -8 48 18 49 12 55 -2 76 23 80 -2 101 -2 102 -2 105 14 107 -2 128 -2 148 -3 157 -4 206 -6
end&:13 17
end&game&:13 10
end&later&:105 6
end&match&:76 11 206 -2
end&program&:13 9
end&ther&:13 10
end&tomorrow&:105 6
end+except:40 5
end+game:13 13
end+go:49 5 206 -4
end+guess:35 7 40 12
end+i:13 18 35 5 105 12 206 -10
end+last:40 5
end+later:105 15
end+make:48 7
end+match:76 21 206 -3
end+must:48 14
end+no:49 16
end+not:49 18 206 -6
end+note:48 10
end+program:13 9
end+sam:40 9
end+ther:13 5 48 8 49 4
end+tomorrow:105 6
end+use:35 7
end+what:35 10
end+write:48 7
end_$:13 13 35 4 40 6 48 8 49 6
end_far:35 9
end_for:13 10
end_game:13 13
end_her:13 6
end_in:40 8 48 10 49 10 206 -6
end_it:105 8
end_match:76 17 206 -4
end_my:76 9
end_on:48 8 49 6
end_program:13 8
end_ther:13 9
end_this:76 13 105 14 206 -4
end_with:48 14 49 11
enough:0 -13 1 3 2 -7 3 21 4 -3 5 -4 6 3 7 -3 8 -2 9 11 12 -3 13 5 14 -5 17 -9 20 -4 22 -4 23 8 24 -7 25 -7 26 -6 30 6 32 -6 36 -3 37 -2 38 -6 42 -2 43 -3 45 -3 46 -4 47 -3 48 -3 49 4 53 -5 55 -8 72 -2 74 4 81 -2 82 -2 88 -4 90 -4 91 -5 92 6 93 6 101 -3 102 -5 107 8 111 5 112 -2 117 -3 127 5 150 -4 152 8 153 -6 164 4 168 -3 174 -3 191 -8 192 -2 196 -5 197 4 198 -5 206 -12 207 4
enough&:3 18
enough&go&:9 4
enough&guess&:9 9
enough&hear&:3 10
enough&loud&not&:152 14
enough&no&:1 10
enough&talk&:3 9
enough&ther&turn&:9 3
enough&today&:13 5
enough&tonight&:13 5
enough+go:9 8
enough+guess:9 11 206 -4
enough+hear:3 9 206 -2
enough+him:206 6
enough+i:3 14 9 11
enough+loud:152 11
enough+might:206 5
enough+mor:9 7 206 -1
enough+no:1 11 206 -5
enough+not:152 8 206 -4
enough+talk:3 13
enough+ther:9 11
enough+today:13 7
enough+tonight:13 9
enough+turn:9 5
enough+way:206 5
enough_$:1 7 3 12 152 9 206 -2
enough_already:3 10
enough_for:13 22 206 -2
enough_go:9 9
enough_guess:9 12
enough_mor:9 7
enough_of:3 11
enough_talk:3 12
enough_turn:9 8
enter:0 -4 13 -4 18 2 22 -6 23 -4 25 -9 28 5 42 10 43 17 45 6 50 -4 115 9 181 9 191 -1 206 -4
enter&:42 6 43 5
enter&guess&through&:43 4
enter&nam&:115 10
enter&separately&:181 8
enter+guess:43 4
enter+how:18 5
enter+i:28 10 42 8 45 7 115 9 181 10 206 -4
enter+minute:28 5
enter+much:18 5
enter+nam:115 11
enter+separately:181 9
enter+through:43 10
enter+what:28 9 42 8 45 5
enter_$:18 3 28 6 45 5
enter_far:42 8
enter_in:42 5
enter_it:43 16 181 8 206 -4
enter_minute:28 5
enter_my:43 3 115 11
enter_this:43 7
entropy:2 -3 84 30 206 -5
entropy&strategy&:84 15
entropy&use&:84 14
entropy+strategy:84 24
entropy+use:84 29
entropy_$:84 21
equal:40 -3 48 11 49 -2
equal+position:48 13
equal_#:48 11
escap:12 19 206 -4
escap&:12 14
escap_$:12 9
espresso:206 9
espresso+i:206 4
espresso+iced:206 4
espresso+milk:206 4
espresso+singl:206 6
espresso+small:206 6
espresso_with:206 4
establish:14 -3 22 15 42 -3
establish&:22 11
establish+i:22 9
establish+what:22 15
establish_$:22 11
establish_already:22 7
establish_far:22 7
euro:20 -2 48 -3 206 12
euro_$:206 7
even:24 -3 53 12 148 13 206 -9 207 -5
even&good&:148 7
even+good:148 14 206 -4
even_$:148 12 206 -5
even_is:53 13 206 -4
ever:21 -6 36 10 206 -2
ever+i:36 14
ever+play:36 8
ever+put:36 5 206 -2
ever+use:36 5
ever_play:36 8
ever_use:36 6
everyon:13 -6 206 18
everyon&:206 4
everyon&lov&:206 6
everyon&quit&saw&:206 5
everyon+lov:206 6
everyon+quit:206 6
everyon+saw:206 8
everyon_had:206 11
everyon_lov:206 7
everyon_saw:206 8
exact:89 11
exact+position:89 1
exact+whit:89 5
exact+wrong:89 1
exact_and:89 14
exact_digit:89 5
exactly:0 6 1 10 11 -1 43 -3 91 20 130 -5 206 -6
exactly&:91 16
exactly&good&:0 4
exactly&good&sound&:0 2
exactly&not&:1 6
exactly&right&:0 3
exactly&right&yes&:0 -2 91 6
exactly&seem&:0 8
exactly+fin:0 5
exactly+good:0 6
exactly+i:0 8 206 -3
exactly+lovely:0 5
exactly+not:1 11
exactly+right:0 6 91 5
exactly+seem:0 8
exactly+sound:0 8
exactly+yes:0 5 91 -4
exactly_$:1 14 91 9
exactly_fin:0 5
exactly_good:0 6
exactly_it:91 10
exactly_lovely:0 6
exactly_right:91 6
exampl:79 -3 129 13 206 -2
exampl&:129 8
exampl&tak&through&:129 5
exampl&through&walk&:129 5
exampl+i:129 13 206 -2
exampl+tak:129 6
exampl+through:129 8
exampl+walk:129 6
exampl_$:129 14
except:24 -2 39 4 40 6 48 -4 206 -1
except+guess:40 2
except+last:39 5 40 4
except+sam:40 5
except+start:40 5
except+switch:39 7
except+turn:39 5
except+way:39 5
except_last:39 5
except_start:40 5
except_swap:39 2
except_switch:39 5
except_with:40 10 206 -1
excus:0 4 1 8 2 4 3 -3 4 5 6 -7 7 -8 8 -3 9 9 11 6 18 -3 20 -4 23 6 24 4 25 -3 26 -6 27 5 28 -1 31 -4 33 -3 34 3 35 -4 40 -3 43 -4 45 -4 48 -3 50 -5 53 -8 54 -6 55 -4 57 -3 60 4 61 -6 62 -3 63 5 64 -5 67 -6 68 -9 70 -2 71 -4 76 -3 79 -5 80 -5 89 -2 91 -7 92 -3 97 7 99 -4 100 -3 101 -8 103 6 105 -7 107 -5 108 4 112 -4 113 -3 115 -4 127 -3 130 -3 137 -2 140 2 141 -3 149 3 150 -11 152 -6 153 -5 154 4 156 -3 157 8 159 9 160 4 163 -3 168 4 169 -5 170 2 177 -3 179 -4 180 -3 181 -3 184 -4 190 -3 191 -6 192 -3 196 -3 198 -7 202 -3 203 -3
excus&:2 10 206 13
excus+i:2 11 206 -3
excus_i:206 2
expert:0 -2 2 -3 11 -5 25 -3 59 -3 62 29 117 -7 118 -4 119 -4 120 -5 121 27 122 -4 123 -4 124 -3 125 -3 126 -4 206 -5
expert&:62 18
expert&game&:62 6
expert&game&guess&:62 9
expert&game&new&:62 6
expert&high&scor&:121 8
expert&leaderboard&:121 15
expert&mod&play&:62 6
expert&play&:62 7
expert&preset&:62 8
expert+game:62 18 206 -5
expert+guess:62 8 206 -4
expert+high:121 14
expert+i:62 21 206 -6
expert+leader:121 13
expert+leaderboard:121 23
expert+level:62 10
expert+mod:62 8
expert+new:62 10 206 -4
expert+play:62 19
expert+preset:62 12 206 -2
expert+scor:121 14
expert+switch:62 8
expert_#:62 7
expert_$:62 24 121 16
expert_game:62 19 206 -4
expert_level:62 9
expert_mod:62 10
explain:0 -8 1 -3 2 -4 6 -3 7 -3 8 4 10 -3 11 -2 12 -2 13 -4 15 13 16 9 17 15 24 -3 25 6 28 -8 46 -2 50 -5 52 -6 55 -5 56 -5 57 -3 58 -3 60 -2 61 -2 63 -6 73 -2 89 -3 91 -3 92 -9 98 -5 99 -7 101 -3 102 -5 105 -4 106 -2 107 -5 117 -5 122 -3 127 -3 128 22 130 11 136 9 137 17 140 13 141 16 148 -2 152 -2 155 -2 159 17 161 -3 162 -4 196 -3 197 -3 206 -11
explain&:128 12
explain&feedback&:17 6
explain&feedback&last&:17 9
explain&game&:128 14
explain&hint&:137 16
explain&last&result&:17 5
explain&last&scor&:17 8
explain&misplac&:16 10
explain&mor&:159 8
explain&note&:136 11
explain&play&:128 4
explain&position&:15 9
explain&result&:17 8
explain&rules&:8 4
explain&save&:141 16
explain&scor&:17 9 159 7
explain&sound&:130 11
explain+feedback:17 10
explain+full:159 6
explain+game:128 17 206 -3
explain+hint:137 13
explain+how:128 5
explain+i:8 4 128 9 130 10 206 -11
explain+last:17 16
explain+misplac:16 14
explain+mor:159 15 206 -3
explain+note:136 12
explain+position:15 14
explain+result:17 17
explain+rules:8 6
explain+save:141 21
explain+scor:17 10 159 14
explain+sound:130 17 206 -3
explain+whit:16 9
explain_$:128 9
explain_all:159 7
explain_black:15 9
explain_board:25 12
explain_clock:140 15
explain_coach:137 16
explain_feedback:17 7
explain_game:128 14
explain_hint:137 16
explain_how:128 4
explain_i:128 11 130 13
explain_last:17 14
explain_misplac:16 12
explain_mor:159 13
explain_my:17 9
explain_note:136 15
explain_result:17 13
explain_rules:8 7
explain_save:141 19
explain_scor:159 17
explain_sound:130 14 206 -3
explain_thing:159 7
explain_this:17 16 128 10
explain_well:15 14
explain_whit:16 6
explanation:2 -2 3 -2 159 20 206 -4
explanation&fuller&:159 6
explanation&longer&:159 7
explanation+fuller:159 17
explanation+longer:159 14 206 -1
explanation_$:159 15 206 -3
export:0 -3 11 -2 13 -3 25 -2 110 33 128 -3 206 -6
export&:110 20
export&game&:110 9
export+fil:110 9
export+game:110 25 206 -3
export_$:110 13
export_as:110 12
export_game:110 23 206 -3
export_it:110 5
export_this:110 7
export_to:110 12
extend:80 -1 98 -8 99 -7 100 -4 102 -4 103 28 140 -5 206 -9
extend&:103 15
extend&tim&:103 13 206 -3
extend+tim:103 12 206 -3
extend_$:103 18 206 -5
extend_clock:103 24 206 -4
extend_my:103 13
extend_tim:103 8
extra:101 -9 103 19 206 -4
extra&minute&:103 5
extra&second&:103 8
extra&second&small&:103 6
extra&tim&:103 6
extra+i:103 22 206 -5
extra+minute:103 11
extra+second:103 9
extra+small:103 6
extra+som:103 3
extra+tim:103 13
extra_minute:103 9
extra_second:103 12
extra_tim:103 11 206 -4
f:206 5
f&g&m&t&:206 5
f+g:206 5
f+i:206 5
f+t:206 5
f_i:206 5
fals:0 -3 1 26 2 -5 24 -2 206 -4
fals&:1 15
fals_$:1 21 206 -2
fam:25 -2 117 12
fam&hall&:117 7
fam+hall:117 12
fam+i:117 7
fam_$:117 11
family:0 -3 1 -4 3 6 6 -4 11 5 12 -3 13 -4 14 -4 17 -3 20 -3 21 -4 23 -2 26 -3 30 -2 31 4 32 -3 39 -3 43 8 45 7 46 -4 47 -3 48 -5 51 -2 53 -4 54 -3 55 -3 57 -3 58 -3 60 -3 64 5 68 3 70 -3 71 3 72 4 80 4 83 4 84 4 89 -2 91 -4 93 3 99 4 100 -2 108 6 112 -3 117 -3 119 5 121 2 128 -4 130 -2 131 7 146 5 150 4 152 -3 153 -2 155 5 158 -3 159 -2 161 4 171 3 174 -13 175 3 191 -3 193 6 196 -3 202 -3 203 4 206 -5
family&lov&:206 5
family+lov:206 7
family_$:206 5
fan:194 -4 196 -3 206 12
fan&switch&:206 8
fan+off:206 8
fan+put:206 6
fan+switch:206 14
fan_$:206 6
far:0 -5 2 -5 6 -5 9 6 10 -3 11 -5 12 -3 13 -4 14 -8 17 -3 19 -5 22 13 25 16 26 -2 28 -10 30 14 35 11 36 -2 37 7 42 19 50 12 54 5 55 -5 56 -4 100 -4 117 -3 127 -12 128 -6 150 7
far_$:9 8 22 10 25 17 30 7 35 13 37 3 42 19 50 6 206 -10
far_fast:149 20
far_he:206 7
far_is:54 14
far_it:206 3
far_of:206 13
far_slow:150 21
far_they:206 4
far_to:25 6
far_too:150 6
fast:2 -6 4 7 5 3 6 -5 8 -3 9 4 11 4 13 -3 15 -3 17 -5 18 -3 19 -5 20 -4 21 6 22 -3 23 -6 24 -4 25 4 27 -6 28 -5 30 -4 31 -3 32 5 34 -3 35 -4 36 3 38 -3 40 -3 42 -4 43 5 50 -4 52 -2 54 -4 55 -9 58 -3 59 7 60 -2 61 -3 72 6 74 -3 76 -3 79 -3 80 4 82 5 84 -3 85 -3 90 -4 91 -5 92 -3 93 -3 94 -3 95 -3 96 -3 97 -3 98 -3 99 8 100 -3 101 7 102 -3 103 -3 107 -3 112 -3 117 -7 118 -5 122 -3 127 -4 128 -3 131 -2 133 3 147 -3 148 -4 149 18 150 15 151 -3 152 -10 153 -4 154 4 155 4 156 -3 157 -3 158 -3 159 -6 160 -2 162 -3 168 -4 169 -2 172 -3 174 -5 181 -2 183 -3 185 -3 188 -4 189 -4 191 -4 192 -3 194 4 196 -4 198 -3 200 -4 203 -3 207 -8
fast&:149 5 150 7 206 -8
fast&go&mor&:150 5
fast&go&much&:150 11
fast&go&not&:149 10
fast&less&:149 9
fast&less&much&:149 7
fast&less&small&:149 9
fast&mor&:150 12 206 -2
fast&mor&much&:150 7
fast&mor&talk&:150 6
fast&much&:149 9
fast&much&talk&:150 10
fast&much&voic&:149 2
fast&not&:149 16
fast&not&wait&:4 9
fast&talk&:149 16
fast&too&:149 8
fast&voic&:149 8
fast&voic&way&:149 5
fast&way&:149 5
fast+go:149 2 150 12 206 -3
fast+i:206 -4
fast+less:149 24
fast+mor:150 21 206 10
fast+much:149 3 150 12
fast+not:4 12 149 17 206 -5
fast+small:149 10
fast+tak:101 6
fast+talk:149 13 150 5 206 -2
fast+tim:101 5
fast+too:149 21
fast+voic:149 19
fast+wait:4 9
fast+way:149 15
fast+you:149 12 206 -3
fast_$:149 17 150 10
fast_break:101 12
fast_wait:4 13
faster:2 -3 10 -2 57 12 88 -9 149 -3 150 28 152 -2 160 -2 161 -2 200 -3 206 -6
faster&:57 7 150 16
faster&make&:150 8
faster&make&voic&:150 5
faster&mor&:150 8
faster&talk&:150 5
faster+i:57 10 206 -7
faster+make:150 22 206 -6
faster+mor:150 13
faster+much:150 6
faster+small:150 4
faster+talk:150 17
faster+voic:150 7
faster_$:57 13 150 25 206 -3
fat:90 13 206 -4
fat_#:90 11 206 -2
favourit:19 -3 64 -7 206 10
favourit+what:206 10
favourit_colour:206 9
fed:206 8
fed+you:206 9
fed_my:206 8
feedback:0 -3 2 -3 5 -4 6 -5 10 -5 14 -2 15 -3 17 15 25 -2 28 8 57 20 92 9 103 -3 107 -2 127 -3 128 -3 206 -7
feedback&:57 12
feedback&game&:57 6
feedback&hear&last&:28 7
feedback&last&:28 5
feedback&last&put&tim&wrong&:92 5
feedback&mean&:17 8
feedback&not&understand&:17 9
feedback+game:57 11
feedback+hear:28 5
feedback+i:17 13 28 4 57 13 92 9 206 -6
feedback+last:17 10 28 7 92 4
feedback+mean:17 9
feedback+not:17 11
feedback+tim:92 6
feedback+understand:17 11
feedback+what:17 -2 28 8
feedback+wrong:92 10
feedback+you:92 5 206 -4
feedback_$:17 14 28 6 57 8
feedback_earlier:92 7
feedback_last:92 6
feedback_mean:17 8
feedback_on:57 11
feel:0 -3 53 -5 206 2 207 12
feel&she&ther&:206 3
feel+good:207 2
feel+i:207 9
feel+she:206 4
feel+ther:206 5
feel_answer:207 5
feel_it:207 7
feel_she:206 6
feel_this:206 -6 207 9
fell:32 -4 153 -2 206 8
fell+up:206 4
fell+you:206 7
fell_down:206 8
fell_up:206 4
femal:163 8 168 -4
femal&guess&voic&:163 6
femal+guess:163 6
femal+i:163 9
femal+voic:163 14
femal_voic:163 11
fetch:206 9
fetch&remot&:206 5
fetch+i:206 10
fetch+remot:206 6
fetch+you:206 10
fetch_i:206 9
few:28 -7 29 13
few&go&previous&:29 7
few&guess&last&repeat&:29 4
few+go:29 15
few+guess:29 5
few+i:29 8
few+last:29 12
few+previous:29 7
few+repeat:29 6
few+row:29 6
few+what:29 11
few_go:29 9
few_guess:29 5
few_row:29 7
fewer:10 -2 159 -3 161 23 206 -7
fewer&verbos&:161 6
fewer&word&:161 7
fewer&wordy&:161 7
fewer+verbos:161 6 206 -4
fewer+word:161 10
fewer+wordy:161 12
fewer_chatter:161 9
fewer_detail:161 15
fewer_verbos:161 8 206 -4
fewer_word:161 12
fewer_wordy:161 8
fight:3 -7 13 -3 206 11
fight&stop&:206 11
fight+stop:206 7
fight_her:206 11
fil:0 -2 105 -11 106 -10 107 -6 108 -3 110 22 111 9
fil&from&game&import&:111 5
fil&from&game&open&:111 10
fil&game&save&:110 8
fil&save&:110 9
fil&write&:110 8
fil+from:111 10
fil+game:110 10 111 11
fil+import:111 5
fil+open:111 10
fil+save:110 17
fil+write:110 16
fil_$:110 20 111 10 206 -3
film:206 11
film&:206 5
film+i:206 8
film_$:206 5
fin:0 13 91 -5 163 -5 168 -6 191 10 206 5
fin&no&:1 4
fin&sound&:0 5
fin&sur&:0 6
fin&voic&:191 7
fin&wonder&:206 10
fin&yes&:0 6
fin+i:0 5 1 6 206 7
fin+no:1 7 206 -3
fin+sound:0 7
fin+sur:0 13 206 -3
fin+voic:191 11
fin+wonder:206 11
fin+yes:0 9
fin_$:0 5 1 4 191 6 206 11
fin_by:0 5
fin_with:0 6
find:2 -3 10 -2 13 -3 19 -1 22 13 24 -3 25 -3 26 -5 28 -3 36 18 46 -2 50 -6 80 9
find&:80 13 206 -7
find&out&:22 6
find+i:22 12 80 15 206 -4
find+into:206 9
find+out:22 11
find+right:91 7
find+what:22 14
find+wind:206 4
find+you:80 11 91 5
find_#:36 19 206 -6
find_$:80 6
find_digit:36 4
find_into:206 10
find_my:91 4
find_out:22 14
find_your:206 5
fit:25 -6 50 -8 52 -6 53 14 54 4 56 13 136 -3 206 -4
fit&many&option&ther&:54 4
fit&note&:56 7
fit+hint:53 5
fit+how:54 4
fit+i:53 10 206 -2
fit+note:56 15
fit+option:54 4
fit+row:53 6
fit+still:53 5
fit+ther:54 4
fit_$:54 4 56 9
fit_all:53 4 206 -2
fit_hint:53 5
fit_row:53 6
fix:13 -3 28 -3 92 11 206 -3
fix&last&scor&:92 5
fix&scor&:92 3
fix+i:92 12 206 -3
fix+last:92 5
fix+scor:92 10
fix_my:92 9
fix_this:92 3
flight:53 -9 97 -7 206 14 207 -10
flight_digit:206 5
flight_is:206 12
football:11 -3 25 -2 128 -2 161 -5 206 21
football&money&:206 4
football&play&:206 10
football&scor&today&:206 5
football+mean:206 10
football+money:206 4
football+play:206 7
football+scor:206 9
football+today:206 8
football+what:206 8
football_$:206 12
football_mean:206 3
football_scor:206 9
football_was:206 8
for:0 4 4 5 6 3 11 -2 13 6 21 -3 23 -3 24 8 25 -3 30 -3 39 -5 40 5 43 -3 44 3 46 3 48 -3 54 3 57 -4 60 -4 91 -2 99 -3 102 -4 105 5 117 -5 118 4 119 5 120 5 121 3 122 6 123 5 124 4 125 4 126 7 127 -3 128 -4 130 3 150 5 152 -2 174 10 175 -3 177 6 191 -5 206 3 207 4
for_#:13 6 36 18 40 22 206 5
for_#code:25 15 206 -6 207 -2
for_#th:3 10 35 3 101 12 206 15
for_$:4 10 13 20 14 7 101 13 130 14 174 15 206 2
for_best:206 -7 207 9
for_breakfast:206 9
for_brief:101 6
for_bull:125 19
for_colour:123 24
for_digit:36 9 122 20 126 18
for_dinner:206 9
for_easy:119 22
for_end:35 5
for_expert:121 25
for_go:9 8 26 5
for_guess:9 5 26 11
for_hard:120 27
for_help:206 6
for_him:206 6
for_hint:206 8
for_history:206 5
for_i:60 6
for_it:0 22 206 -11
for_last:206 8
for_later:105 12 206 -1
for_london:206 3
for_lunch:206 7
for_minute:3 9 101 17 174 6 206 -7
for_mistake:56 12
for_my:26 10 206 -3 207 9
for_next:105 11
for_park:206 4
for_play:24 8
for_position:35 5 49 11
for_rest:101 10
for_row:26 6
for_school:206 10
for_scor:162 14
for_small:101 3
for_standard:118 25 206 -3
for_start:35 10
for_sur:22 14 47 8 206 -5
for_tea:206 8
for_this:24 9 207 12
for_tim:100 16 206 -6
for_today:13 20 206 -12
for_tomorrow:105 5
for_tonight:13 15
for_town:206 7
for_uniqu:124 26
for_walk:206 5
for_whil:101 -2 174 -4
for_you:80 17
for_your:24 13 206 -4
forc:87 19
forc+strategy:87 11
forc+use:87 16
forc_$:87 13
forget:0 5 1 6 2 -4 5 -4 7 -4 10 -3 11 5 12 7 13 -3 14 5 16 -3 17 7 22 -9 23 -5 24 11 25 -4 30 -4 36 -2 37 -3 38 -3 39 -5 45 -2 48 -3 49 2 50 -4 51 7 52 9 55 -3 56 -3 57 -6 58 -2 59 -4 64 4 67 -3 71 -3 72 -4 73 -3 79 -4 80 -1 91 -4 92 -2 93 -6 95 3 96 2 100 -3 101 -2 106 -2 107 -2 110 -3 113 4 114 3 117 -7 125 -3 126 -4 129 -3 130 -3 132 -3 133 -3 135 -3 137 3 142 3 143 -3 146 6 147 -3 148 5 151 2 152 5 154 -4 156 -3 172 -4 174 -3 175 -3 181 -2 188 6 189 -3 191 -6 193 -1 194 -4 197 4 198 -5 201 4 207 -5
forget&:12 16 28 4
forget&game&:128 16
forget&game&rules&:8 3
forget&note&:52 11
forget&play&:128 7
forget&question&:12 7
forget&rules&:8 3
forget&work&:128 6
forget+game:8 3 128 15 206 -9
forget+guess:28 4 206 -6
forget+how:128 5
forget+i:28 2
forget+last:28 -3 51 16 206 -2
forget+note:51 6 52 20 206 -6
forget+play:128 11
forget+question:12 13 206 -4
forget+rules:8 9
forget+what:28 9
forget+work:128 7 206 -9
forget_#:46 17 206 -6
forget_about:12 12 46 17 206 -4
forget_all:52 4
forget_game:128 10
forget_how:128 -7
forget_it:12 22 206 -6
forget_last:51 7
forget_my:51 3 52 12
forget_note:52 12 206 -2
forget_of:52 10 206 -4
forget_question:12 12 206 -5
forget_rules:8 10
forget_this:12 12 51 8 128 9 206 -6
forget_what:28 12 206 -5
forward:31 -5 32 14 88 -2 157 20 206 -4
forward&go&:157 17
forward&go&row&:32 12
forward&row&step&:32 3
forward+go:32 9 157 25 206 -5
forward+mov:32 5
forward+row:32 11
forward+step:32 9
forward_#:32 6
forward_$:157 22
forward_row:32 8
franc:23 -2 206 4
franc+what:206 8
franc_$:206 8
fre:191 12
fre&hand&:191 7
fre+hand:191 13
fre_$:191 8
fridg:206 11
fridg&:206 6
fridg+you:206 10
fridg_$:206 12
friend:0 5 1 -2 3 -6 5 -4 9 -6 10 10 11 8 12 -5 13 7 16 -3 19 -1 21 3 24 -3 26 -1 30 -5 31 5 34 3 35 -3 40 -1 41 -4 43 -5 45 3 48 -6 50 -4 53 -2 56 -3 63 5 74 11 88 -4 92 -2 93 -3 97 -3 98 -6 99 -3 100 -5 103 4 105 -3 127 4 136 -2 146 6 148 -4 149 -3 151 -4 152 -4 158 -3 159 -3 161 5 176 3 181 -5 184 -3 191 -13 192 5 195 4 196 -3 206 11 207 5
friend&:206 14
friend&go&:74 11
friend&go&too&:74 4
friend&help&:206 5
friend&join&:74 6
friend&join&too&:74 5
friend&lat&:206 8
friend&listen&not&talk&:174 6
friend&phon&:206 11
friend&play&:74 10
friend&right&:206 9
friend&ring&:206 4
friend&text&:206 7
friend+go:74 11 174 6 206 -10
friend+guess:206 -3
friend+help:206 4
friend+i:74 3 206 -3
friend+join:74 15
friend+lat:206 13
friend+listen:174 8 206 -4
friend+not:174 8
friend+phon:206 10
friend+play:74 14 206 -5
friend+right:206 12
friend+ring:206 9
friend+talk:174 4 206 -6
friend+text:206 8
friend+they:206 3
friend+too:74 8 206 -5
friend+you:206 -8
friend_$:74 12 206 21
friend_do:174 7
friend_els:174 7
friend_have:74 15
friend_is:206 -7
friend_join:74 12
friend_play:74 13 206 -3
friend_tell:206 3 207 3
friend_want:206 -10 207 6
friend_was:206 3
from:0 -5 1 3 2 -4 3 -3 5 -4 6 -3 7 5 8 6 11 12 12 6 13 6 14 5 17 -13 18 3 19 6 20 -2 21 1 22 -6 23 3 25 3 26 -3 27 -3 28 -13 29 -4 31 7 33 8 35 -3 36 9 37 -5 38 5 39 -3 40 -5 43 -9 44 -4 45 -4 46 6 48 -9 50 2 51 -4 52 -5 53 -4 55 -11 56 5 57 3 60 -3 61 4 68 3 69 5 74 -4 75 -3 80 -5 91 3 92 -13 97 -3 98 -5 101 6 107 -6 110 -3 111 13 112 5 117 -5 127 -5 128 -3 134 3 137 -4 144 5 149 3 150 -5 151 3 159 -4 161 -8 163 7 168 -3 181 4 190 3 192 5 201 5 205 4 206 5
from&:14 4
from&go&scratch&:11 4
from&guess&start&:11 6
from&import&:111 7
from&last&row&start&:41 6
from&play&scratch&:11 5
from&start&:11 3
from+game:111 11 206 -3
from+go:25 6 206 -8
from+guess:11 2 19 6 25 4 38 10 41 11 206 -4
from+i:14 7 19 4 69 7 206 5
from+import:111 16
from+last:41 8 49 -3 206 2
from+mov:25 7
from+off:206 -4
from+old:25 2
from+only:69 5
from+open:111 15
from+past:25 5
from+play:11 11 69 6
from+position:49 5
from+previous:25 7
from+remind:25 3
from+result:25 3
from+review:25 6
from+row:38 5 41 7
from+scratch:11 11
from+start:11 12 19 10 25 5 38 8 41 12 206 -6
from+ther:19 5
from+what:14 12 19 8
from+work:38 10
from+you:14 10
from_#:19 9 206 -3
from_$:19 7 111 8
from_best:11 11 25 8 206 -3
from_fil:111 12 206 -2
from_guess:38 8
from_i:14 8 206 -4
from_last:49 -5
from_my:38 7 41 12
from_row:38 5
from_scratch:11 11
from_start:11 13 25 8 206 -2
front:46 -4 47 -3 48 13 49 3
front+must:48 5
front+not:49 4
front_$:48 14
full:159 9
full+mor:159 5
full+scor:159 6
full_$:159 5
fuller:2 -2 159 21 206 -4
fuller_answer:159 11
fuller_explanation:159 12
fun:0 -3 1 3 2 -10 4 3 5 -6 6 9 7 -3 9 -6 11 -5 12 -3 13 -6 15 -2 20 5 21 1 24 10 28 -4 32 -2 34 7 39 -6 40 4 42 -3 43 -6 45 -3 46 4 48 -5 49 4 50 4 51 -2 60 3 67 -3 70 6 74 -3 77 5 79 1 90 4 91 -12 92 5 97 -3 99 2 101 -4 102 -3 105 -2 113 -2 115 -3 117 -3 127 -3 128 -5 130 5 132 5 148 -3 149 -3 152 -5 153 -3 156 -2 158 -3 161 6 162 -4 164 4 168 -2 184 4 190 -3 193 6 195 3 196 10 203 4 206 -1
fun&:24 12 206 5
fun_$:24 13 206 -6
g:206 7
g&m&:206 6
g+i:206 6
g+m:206 7
g_is:206 5
g_t:206 5
game:0 -2 1 -4 3 -3 4 5 6 -4 7 -3 8 5 9 -2 11 10 12 5 13 8 24 3 25 7 26 -3 28 -4 35 4 42 -2 57 6 58 16 60 7 61 6 62 5 63 8 64 4 65 7 66 7 67 7 73 7 88 -2 98 4 102 10 103 -2 105 8 106 8 107 14 108 6 110 7 111 9 112 -3 128 9 129 5 138 15 156 -3 160 4
game&:0 8 8 3 12 15 25 6 57 4 58 15 107 8 128 7 148 12 206 -10
game&go&new&not&start&:206 5
game&go&straight&:12 4
game&goal&:128 5
game&good&:24 11
game&guess&toughest&:62 5
game&guess&uniqu&:65 8
game&hard&:61 8
game&hard&new&:61 5
game&hard&play&:61 7
game&hard&too&:60 4
game&hello&ther&:148 5
game&help&:138 22
game&hi&ther&:148 4
game&history&:25 5
game&hold&put&:101 7
game&import&:111 18
game&keep&:105 8
game&kind&:58 5
game&know&not&:128 6
game&lost&many&:127 4
game&many&play&:127 5
game&many&scor&:127 2
game&mor&no&:13 9
game&nam&:106 18 206 -2
game&nam&save&:106 5
game&natur&:206 12
game&new&:11 18
game&new&no&:206 7
game&new&not&:206 8
game&new&set&up&:11 5
game&new&standard&:59 6
game&new&start&:11 8
game&new&uniqu&:65 9
game&next&:11 8
game&not&:128 6
game&not&sur&:128 11
game&not&understand&:128 6
game&object&:128 4
game&objectiv&:128 4
game&off&switch&:13 5
game&old&:107 15
game&old&open&:107 8
game&open&:107 13
game&open&save&:107 7
game&ordinary&play&:59 6
game&overall&:57 6
game&play&:8 7 11 6 57 3 128 5
game&point&:128 5
game&quit&:13 12
game&remember&:105 11
game&restart&:11 11
game&resume&:102 12
game&review&:57 8
game&rules&:8 9
game&run&tutorial&:129 5
game&save&:105 7 107 14
game&school&tak&:206 7
game&standard&:59 6
game&start&:11 16
game&straight&:12 9
game&surrender&:10 8
game&switch&uniqu&:65 5
game&tak&through&:129 5
game&ther&tutorial&:129 4
game&through&walk&:129 4
game&tim&:98 13
game&trial&:129 6
game&tutorial&:129 7
game&uniqu&:65 11
game&up&:10 9
game&variant&:58 5
game&work&:128 5
game+game:206 -5
game+go:12 16 70 9 107 9 108 9 206 7
game+goal:128 6
game+good:24 19 206 4
game+guess:62 7 63 4 64 4 65 5 67 5 206 -4
game+hard:60 6 61 16 206 -3
game+harder:61 8
game+hello:148 3 206 -2
game+help:138 34 206 -2
game+hi:206 11
game+history:25 9
game+hold:101 10 206 -3
game+how:57 11 127 9 128 5 206 -3
game+i:25 5 57 -2 58 4 63 4 66 2 70 3 107 9 127 4 128 8 129 8 206 -2
game+idea:128 5 206 -1
game+import:111 24 206 -4
game+keep:105 14 206 -2
game+kid:60 7
game+kind:58 8
game+know:128 4
game+last:57 5 206 5
game+level:58 5
game+look:57 10
game+lost:127 6 206 7
game+make:70 4 206 -4
game+many:127 14
game+mor:11 10 13 10 206 -6
game+nam:106 24 206 -5
game+natur:206 10
game+new:59 8 60 3 62 7 63 6 64 7 65 5 66 9 67 5 206 9
game+next:11 15 60 5 105 5
game+no:13 14 206 7
game+not:128 15 206 3
game+object:128 5
game+objectiv:128 7
game+off:13 6 206 -3
game+old:107 21 206 -3
game+open:107 14 108 8 111 8 206 -6
game+ordinary:59 9
game+overall:57 6
game+pause:101 6
game+per:70 10
game+play:8 9 11 5 58 -4 59 5 61 7 63 7 66 4 68 8 74 -4 127 8 128 -4
game+player:74 13
game+put:101 8
game+quit:13 17 206 -6
game+remember:105 12 206 -4
game+remind:8 4 206 -3
game+restart:11 14 206 -4
game+resume:102 23 206 -5
game+review:57 15 206 -2
game+rules:8 16
game+run:129 5
game+save:105 10 106 5 107 8 108 5 109 10 110 5
game+school:206 9
game+scor:127 6
game+set:11 9 60 7 70 5 206 -2
game+standard:59 14
game+start:11 16 63 5
game+straight:12 18 206 -4
game+sur:128 15
game+surrender:10 7
game+switch:13 8 63 7 65 7 66 4 74 4 206 -7
game+tak:129 5 206 4
game+ther:58 6 107 -3 148 10 206 9
game+through:129 9
game+tim:60 3 98 14 105 7 206 -3
game+too:60 5
game+toughest:62 6
game+trial:129 9
game+turn:70 7 206 -4
game+tutorial:129 17 206 -3
game+type:58 13
game+under:106 5
game+understand:128 12
game+uniqu:65 23
game+up:10 11 11 8 206 -4
game+variant:58 7
game+walk:129 7
game+warm:129 4
game+way:60 2 206 2
game+what:8 12 25 5 58 10 107 15 128 8 206 -6
game+who:206 12
game+win:206 5
game+work:128 8 206 -5
game+write:110 4
game+you:58 9 128 7 206 -10
game_#:108 23 109 9
game_$:0 7 11 12 12 8 13 10 24 12 25 4 57 6 58 7 59 8 60 4 61 8 62 7 63 9 64 7 65 6 67 7 68 4 70 5 73 5 102 8 105 9 106 5 107 8 108 -4 111 6 128 8 129 5 138 10 148 9
game_about:128 8
game_as:106 13 206 6
game_difficulty:58 10
game_digit:108 9 109 7
game_do:58 4 107 7 127 10 206 1
game_far:25 25 206 -6
game_for:101 5 105 8
game_from:111 12 206 -2
game_had:107 14 127 10 206 3
game_have:107 8
game_in:64 3
game_is:8 15 58 -7 60 9 107 12 206 -6
game_level:58 4
game_next:60 7
game_of:66 7
game_on:101 10 206 -3
game_overall:57 6
game_play:128 15
game_to:110 12
game_type:58 10
game_under:106 5
game_variant:58 7
game_with:64 2 106 5
game_work:128 5
gat:206 12
gat&open&:206 3
gat+open:206 5
gat+you:206 13
gat_$:206 10
general:9 -5 14 -3 30 -1 54 -4 57 -5 127 12
general&:127 8
general+how:127 9
general+i:127 13
general_$:127 6
genetic:13 -2 19 -3 82 -3 83 -3 84 -3 85 34 86 -3 198 -2 206 -3
genetic&strategy&:85 9
genetic&use&:85 16
genetic+strategy:85 23
genetic+use:85 25
genetic_$:85 21
get:1 -3 2 6 5 3 6 6 7 -2 10 4 11 5 12 4 14 6 18 -3 20 -5 25 -3 26 -3 30 5 35 -3 36 -4 37 3 43 -3 46 4 50 -3 55 8 57 6 58 3 60 -4 63 3 67 -4 68 -3 72 -3 74 -3 88 -10 90 5 91 -3 98 -4 100 -3 102 6 103 -2 105 -3 129 4 138 -2 140 -3 148 -1 150 6 159 4 185 8 191 7 198 -3 200 -5 206 6 207 3
get_#:11 12 17 6 21 15 47 3 55 3 89 -3 90 11 92 9 206 -13
get_$:25 9 28 10 30 9 100 2 127 11 206 -6
get_another:11 14
get_any:90 11 206 -5
get_anyth:90 12 206 -7
get_back:102 20 206 -4
get_best:30 6 117 10
get_better:57 9 185 8
get_black:15 7
get_car:206 4
get_closer:54 8
get_correctly:0 3
get_delete:44 6 45 3 46 12 52 7 99 10 109 10 206 -4
get_door:206 9
get_down:206 14
get_duplicate:206 8
get_enough:9 8
get_far:42 15
get_for:25 11
get_fridg:206 6
get_gat:206 7
get_help:6 12
get_him:206 8
get_how:128 9
get_i:0 11 13 13 206 10 207 5
get_in:17 6 42 6
get_it:1 -2 2 6 3 10 6 19 10 11 57 11 91 9 185 10 206 -17
get_last:2 4 28 4 92 6
get_left:9 13
get_many:9 11
get_minute:28 5
get_misplac:17 9 28 5
get_most:30 7
get_mov:150 14
get_my:5 9 91 6 206 -3
get_nearly:54 7
get_no:90 7
get_non:90 3
get_nothing:90 5 206 -4
get_nowher:55 12 206 -2
get_on:12 14 57 15 206 -6
get_out:13 16
get_quit:54 13
get_right:0 13 28 6
get_singl:90 9 206 -4
get_small:55 8 206 -5
get_som:6 4 55 5
get_stronger:185 13
get_theme:90 13 206 -2
get_this:0 -5 1 4 2 4 17 10 128 13 206 6
get_to:13 13 100 5 206 -6
get_warm:54 9 206 -3
get_well:15 9 28 7 206 -4
get_window:206 8
get_wrong:17 6
get_your:206 10
girl:12 -4 206 15
girl&:206 10
girl_lik:206 9
girl_want:206 11
give:0 -5 1 -3 2 3 4 6 5 9 7 9 9 -2 10 19 11 3 13 -4 17 -3 19 -4 22 3 23 -2 31 -2 37 -3 40 -3 55 5 57 8 59 7 61 4 62 5 63 -3 64 6 68 3 79 5 80 -5 88 4 98 7 99 -2 101 3 102 -3 103 9 106 9 117 7 127 9 128 4 129 3 130 -7 150 -3 152 -2 156 -7 159 -3 161 7 162 8 182 6 207 12
give_#code:206 -8 207 22
give_$:206 12
give_all:182 10
give_best:117 5
give_digit:181 7
give_hall:117 4
give_high:117 6
give_i:2 3 4 7 5 10 6 7 7 12 10 -2 11 6 22 5 25 6 55 11 57 13 59 8 60 4 61 7 62 8 64 7 70 3 88 4 98 8 101 10 103 11 128 6 129 5 161 4 162 10
give_in:10 22 206 -5
give_it:181 9 182 10
give_leaderboard:117 11
give_my:127 17
give_nam:106 18 206 -5
give_theme:181 10
give_up:10 18 206 12
give_you:79 16 92 9 206 -2
glass:23 -3 206 11
glass&:206 9
glass+i:206 8
glass+what:206 8
glass+you:206 10
glass_$:206 12
go:1 -2 4 -3 7 5 9 12 11 6 13 4 14 9 15 4 18 -4 19 4 24 -5 26 6 32 4 40 -3 42 -3 43 7 44 4 45 -4 53 -2 59 4 70 3 72 -5 80 6 88 10 92 -2 101 -3 112 -5 117 -4 127 -3 128 -3 146 -2 148 5 149 4 152 -3 153 -2 156 6 157 8 169 3 190 -3 194 -3 196 -3 207 5
go&:0 14 7 15 13 14 14 16 80 16 88 16 206 -16
go&hard&:61 7
go&hard&mor&:61 7
go&harder&:61 8
go&high&:19 7
go&hom&john&:206 4
go&john&out&:206 4
go&keep&:7 5 88 9 102 11
go&keyboard&:192 5
go&keyboard&mod&:192 4
go&last&:9 11 28 5
go&last&mov&over&:57 3
go&last&repeat&:28 6
go&left&:9 10
go&left&much&:9 4
go&london&yesterday&:206 3
go&long&:100 6
go&make&many&:9 6
go&many&:9 10
go&many&minute&:100 10
go&many&mor&tim&:9 5
go&many&second&:100 5
go&mod&reader&:193 8
go&mod&voic&:191 2
go&much&slow&:149 4
go&much&slower&:149 4
go&much&tim&:100 2
go&must&:13 14 206 -4
go&nearly&out&:9 5
go&new&:11 9
go&next&:32 8
go&next&row&:32 5
go&off&:43 6
go&out&run&:9 3
go&over&:11 12
go&over&play&:57 14
go&over&theme&:25 6
go&park&:206 4
go&park&use&yesterday&:206 5
go&past&run&through&:25 6
go&previous&:28 14
go&quit&:13 4 206 -3
go&reader&:193 6
go&ready&:102 10
go&row&up&:31 6
go&rules&through&:8 8
go&school&today&:206 8
go&setup&through&:147 7
go&she&wher&:206 3
go&sleep&:174 7
go&slow&:149 12 150 5
go&slow&voic&:150 7
go&sound&through&:130 11
go&stop&:3 10
go&surrender&:10 5
go&theme&through&:25 8
go&ther&:9 5
go&tim&:13 12
go&toilet&:206 8
go&type&:192 5
go&up&:10 5 206 -3
go&voic&:191 9
go&wher&:206 3
go&wher&wrong&:57 6
go&who&:206 6
go&whos&:14 13
go&wrong&:57 6
go+go:7 10 206 -5 207 9
go+guess:26 6 28 8 80 6 207 -5
go+hard:61 12 206 -5
go+harder:61 10
go+he:206 4
go+high:19 16
go+hom:206 4
go+how:9 6 19 10 26 3 28 5 100 10 206 -6
go+i:2 6 5 6 9 7 13 10 28 -5 29 3 70 3 100 5 174 -3 206 7
go+instead:70 8
go+john:206 9
go+keep:7 8 88 13 102 15 206 -5
go+keyboard:192 9
go+last:9 3 28 15 29 12 49 6 57 6
go+left:9 14 206 4
go+level:59 12
go+listen:174 8
go+london:206 5
go+long:100 9 206 -4
go+longer:100 7
go+make:9 4 70 8
go+many:9 3 100 9
go+messag:156 4
go+minute:100 9
go+mod:191 6 193 9 206 -1
go+mor:9 4 11 6 61 5 150 7
go+most:28 8
go+mov:57 8 207 5
go+much:9 4 149 4 150 7 206 -5
go+must:13 10 206 -4
go+nearly:9 5
go+new:11 1 206 9
go+next:32 16 207 5
go+normal:59 5 160 6
go+not:49 5 149 6 174 5 206 3
go+note:50 6
go+off:43 12 206 -5
go+old:107 5
go+open:147 3
go+ordinary:59 6
go+out:9 7
go+over:2 11 8 5 25 10 57 9 206 -8
go+own:76 4
go+park:206 6
go+past:25 5
go+per:70 6
go+play:13 3 57 11 59 7 76 12 206 -7
go+player:113 15
go+position:35 9 44 8 48 7
go+previous:25 8 28 7 29 9
go+profil:113 10 206 -4
go+put:26 7 206 6
go+question:147 8
go+quit:13 3 206 -5
go+reader:193 18
go+ready:102 12
go+repeat:26 6 28 9 29 6
go+review:25 6
go+row:31 13 32 15
go+rules:8 12
go+run:25 5
go+save:108 4
go+school:206 10
go+scor:26 -4 30 3 206 -8
go+scratch:11 9
go+screen:193 4
go+second:100 7
go+setup:147 12
go+sleep:174 11 206 5
go+slow:149 15 150 6 206 -3
go+slower:149 7
go+solo:76 10
go+sound:130 11
go+speech:160 8
go+start:25 4 27 12 48 8 206 6
go+stop:3 10 13 -5
go+straight:12 8
go+sur:0 -3
go+surrender:10 5
go+tak:174 5 206 -2
go+talk:174 5
go+theme:25 14
go+ther:9 9 206 -14
go+through:2 6 8 10 25 8 35 10 43 -4 50 5 130 10 147 9
go+throw:10 2
go+tim:13 17 100 -11 206 -7
go+today:206 6
go+toilet:206 7
go+tomorrow:206 6
go+too:74 5
go+towel:10 2
go+turn:26 6
go+type:192 6
go+up:10 9 19 7 31 7 206 -9
go+use:206 5
go+usual:59 6 160 10
go+version:59 9
go+voic:150 5 191 11 206 3
go+what:9 15 14 9 26 10 28 -4 29 9 30 11 57 5 206 -13
go+wher:57 6 206 10
go+who:206 7
go+whos:14 15
go+word:160 12
go+work:206 -8
go+wrong:57 12
go+yesterday:206 8
go+you:150 8
go+zoo:206 6
go_#:26 19
go_#code:206 -2 207 9
go_#th:49 10
go_$:9 16 11 7 13 24 14 8 19 4 26 5 28 10 29 11 30 10 74 6 80 10 88 11 100 10 102 6 182 5 206 4 207 5
go_again:11 18 26 7 206 -4
go_ahead:0 18 88 12
go_as:74 4
go_at:48 5 49 5
go_back:5 10 12 6 27 4 31 8 44 8 59 7 76 10 107 8 108 11 156 18 160 10 206 -8
go_digit:9 1 26 12
go_do:28 8
go_down:32 10
go_easier:60 9
go_easy:60 13
go_fast:149 12
go_for:0 19 206 6 207 8
go_forward:32 9 157 27 206 -4
go_from:11 6 25 7 206 -3
go_game:70 7
go_go:28 3
go_had:9 8
go_hard:61 13
go_harder:61 10
go_her:13 12 206 -8
go_hom:206 4
go_in:48 9
go_instead:70 11
go_is:9 15 14 9 30 4 206 -11 207 9
go_last:48 11 49 5
go_left:9 13
go_mor:61 6 150 7
go_much:149 4 150 7
go_on:0 10 3 3 7 7 88 16 102 7 206 3
go_out:206 6
go_over:2 11 8 5 11 4 25 12 57 16 206 -8
go_per:70 5
go_play:13 9
go_slow:149 10 150 9 206 -3
go_straight:12 8
go_this:2 7
go_through:2 6 8 8 25 11 35 9 50 5 130 9 147 13
go_to:10 8 26 9 27 9 32 8 113 11 174 9 191 11 192 9 193 10 206 13 207 9
go_too:74 7
go_up:19 11 31 9 206 -3
go_was:30 8
go_will:207 5
go_with:7 18 43 24 206 -5 207 8
go_wrong:57 11
goal:8 -2 58 -2 128 12 206 -5
goal&:128 7
goal+what:128 16 206 -5
goal_$:128 9
goal_of:128 5
god:206 14
god&:206 8
god_$:206 9
gon:46 12 47 -7 48 -6 206 12
gon&might&she&:206 3
gon+might:206 5
gon+must:46 10 206 -3
gon+she:206 8
gon+way:206 4
gon_$:46 11 206 13
gon_by:206 4
gon_this:206 4
good:0 6 1 -12 3 -15 4 -7 5 -5 6 4 7 -5 9 -6 12 -5 13 2 17 15 19 -3 22 4 23 4 24 9 25 -8 28 -5 31 -4 32 2 35 -5 38 -3 40 -3 42 4 43 -6 46 -4 48 -4 49 -8 50 -3 51 -3 52 -2 55 5 56 -3 59 -3 63 5 64 -2 67 -4 71 -2 72 4 74 -3 76 5 79 -3 80 -3 88 -5 89 -4 90 -4 91 -2 92 4 97 4 98 4 101 11 102 -4 103 -6 106 -3 112 -4 114 -3 115 -3 117 -3 129 -3 130 -3 131 3 143 -2 148 14 149 -2 152 -4 154 -8 156 -3 158 -4 159 4 161 -3 168 -4 169 -2 174 -3 177 -4 183 -3 184 3 185 -7 186 -3 187 -4 190 4 196 -5 206 4
good&:17 18 57 6 206 3
good&guess&:55 6
good&guess&next&:55 7
good&he&:206 3
good&idea&wonder&:206 6
good&look&:206 3
good&market&:206 7
good&money&:206 5
good&morn&:148 5
good&mov&:55 4
good&quite&:0 6
good&seem&:0 5
good&sur&:0 9
good&tim&:206 7
good&voic&:191 10
good+guess:206 -4
good+how:206 8
good+i:0 -5 57 9 206 -4 207 -3
good+idea:206 6
good+look:206 7
good+market:206 11
good+match:206 9
good+money:206 9
good+morn:148 14
good+mov:55 7 206 -5
good+must:46 6
good+no:46 9
good+player:206 6
good+quite:0 7 206 -4
good+seem:0 13
good+she:206 4
good+sound:0 4
good+sur:0 8
good+they:206 8
good+tim:206 10
good+voic:191 13 206 -4
good+what:55 7 206 -7
good+wonder:206 3
good_$:0 15 17 12 46 5 53 4 57 7 206 4
good_afternoon:148 15 206 -4
good_bye:13 13
good_even:148 14 206 -5
good_game:24 21 206 -3
good_guess:55 6
good_he:206 -6
good_idea:206 6
good_it:206 7
good_match:206 9
good_morn:148 14
good_mov:55 11
good_next:55 7
good_player:206 8
good_they:206 5
good_thing:206 13
good_to:0 10
good_with:0 5
government:206 12
government_tell:206 9
great:1 -10 2 -2 3 5 8 -2 9 6 10 2 11 3 12 3 17 4 20 -3 21 -4 23 4 27 -2 28 8 31 6 32 -3 33 -3 36 -3 37 -4 39 4 41 -3 42 -5 45 4 46 -7 48 3 49 -10 51 -2 53 5 55 -9 56 -5 57 -2 58 -4 59 -3 62 6 66 6 71 -6 76 -3 78 4 79 5 80 4 89 -3 92 -3 93 -5 97 -2 98 -6 99 -9 100 -4 101 -2 104 4 106 7 113 2 115 -3 121 -4 123 3 127 -8 128 -3 129 6 130 3 131 5 134 -4 137 4 146 -3 148 -6 150 -11 153 8 155 -3 156 5 157 3 159 -5 161 5 163 -3 168 4 172 -3 176 -3 177 -3 183 -4 191 -2 192 -2 194 4 195 -3 197 -3 200 -4 203 -3
great&:0 9 24 7 206 -3
great&not&season&:206 5
great&tim&:206 10
great+not:206 3
great+season:206 8
great+tim:206 9
great+you:24 12 206 -6
great_$:24 4 206 -4
great_season:206 6
great_tim:206 12
grew:206 8
grew&:206 5
grew+i:206 7
grew+she:206 6
grew_at:206 6
guess:1 -3 3 -2 5 9 6 -5 9 12 10 5 11 -2 12 -4 19 -2 21 -3 23 -4 25 10 26 9 27 5 28 6 29 4 30 7 32 4 36 6 37 5 38 9 41 4 43 5 45 5 49 -3 51 -6 54 -3 55 7 62 4 67 7 70 8 80 8 88 16 91 7 117 -2 127 -3 128 -3 164 4 168 -3 206 -4 207 4
guess&:0 9 2 13 9 13 14 3 25 13 28 11 43 12 55 12 80 17 91 -4 206 -9
guess&hard&level&new&:61 6
guess&hard&mor&someth&:61 5
guess&hard&most&:62 6
guess&hard&someth&:61 5
guess&help&:55 6
guess&him&:206 13
guess&hint&:55 10
guess&history&:25 7
guess&initial&:27 10
guess&keep&:88 7
guess&kid&mod&new&:60 4
guess&know&not&:55 9
guess&last&:9 8 28 18
guess&last&most&:28 5
guess&last&position&:35 5
guess&last&remind&tim&:28 3
guess&last&reus&:41 6
guess&last&turn&:28 5
guess&last&undo&:5 11
guess&left&:9 10 37 6
guess&left&many&:9 6
guess&level&toughest&:62 5
guess&long&:18 4
guess&make&:14 5 88 7
guess&many&:9 11
guess&many&position&:18 9
guess&many&still&tim&:9 3
guess&many&ther&:9 5
guess&many&tim&:9 9
guess&many&use&:9 4
guess&mod&uniqu&:65 6
guess&nearly&out&:9 4
guess&next&:55 7 88 12
guess&not&:5 18 37 9 55 8
guess&not&why&:80 3
guess&open&:27 9
guess&original&:27 7
guess&over&start&:45 6
guess&past&:25 5
guess&previous&:25 4 28 7
guess&recommend&:55 11
guess&right&:91 7
guess&sam&:41 9
guess&scor&:43 6
guess&still&:37 4
guess&tak&:88 12
guess&toughest&:62 8
guess&turn&:80 9
guess&undo&:5 12
guess&up&:25 7
guess&wrong&:5 6
guess+guess:67 20 80 7 206 -4
guess+hard:61 9 62 8 206 -5
guess+harder:61 5
guess+he:207 8
guess+help:55 10
guess+him:206 12
guess+hint:53 5 55 8 206 -2
guess+history:25 8
guess+how:9 10 14 21 18 14 28 -5 36 5 206 -4
guess+i:9 6 14 -3 25 5 26 7 27 3 28 4 36 5 37 7 55 6 80 6 88 3
guess+idea:55 7 206 -1
guess+initial:27 9
guess+instead:40 9 80 4
guess+keep:88 14 180 5 206 9
guess+kid:60 7
guess+know:53 4 55 9 206 -5
guess+last:5 13 9 4 28 10 29 13 35 8 41 10 206 -4
guess+left:9 17 37 9
guess+level:61 5 62 5
guess+long:18 4
guess+make:14 14 80 -11 88 9
guess+many:9 11 18 8 36 7 206 -2
guess+miss:37 4
guess+mod:60 4 65 9
guess+mor:9 9 61 4
guess+most:28 8 62 8
guess+much:9 5
guess+new:60 6 61 5
guess+next:55 15 88 16 206 -3 207 7
guess+no:55 6 206 -5
guess+not:5 9 37 15 55 4 80 1 180 8 206 -13
guess+off:43 6
guess+often:36 4
guess+open:27 15
guess+original:27 9
guess+out:9 4 206 -2
guess+over:11 7 45 7 206 -4
guess+past:25 12
guess+per:70 2
guess+play:36 -5 43 4 67 11 179 3
guess+position:18 12 35 13 36 4
guess+previous:25 12 28 14 29 6
guess+recommend:55 7
guess+remind:28 8 206 -6
guess+repeat:2 8 25 4 26 11 29 5
guess+reus:38 18 41 9
guess+review:25 5
guess+right:91 14
guess+sam:40 5 41 15 206 -4
guess+scor:26 7 28 -11 30 7 43 11 206 -5
guess+send:43 9
guess+sensibl:53 5
guess+set:70 7
guess+she:207 3
guess+someth:60 9 61 5
guess+start:38 5 40 9 41 11 45 18 67 15 206 -3
guess+still:9 4 37 9 53 4
guess+stop:180 12
guess+switch:67 17
guess+tak:5 8 88 14
guess+their:25 5
guess+theme:36 5
guess+ther:9 9 18 1 37 5 206 -3
guess+through:25 2 43 11
guess+throw:45 7
guess+tim:9 4 36 10 64 5 179 -4 206 4
guess+toughest:62 16
guess+turn:26 4 28 4 80 10
guess+undo:5 25
guess+uniqu:65 13
guess+untried:37 4
guess+up:25 9
guess+use:9 6 38 17 41 6
guess+verify:53 5
guess+version:63 5 64 6
guess+voic:163 11 164 19
guess+what:2 10 9 8 25 2 27 13 28 14 35 7 36 12 37 11 42 3 55 14 206 -10
guess+when:36 7
guess+wher:36 7
guess+without:53 6
guess+work:38 6 206 -2
guess+worth:53 5 206 -1
guess+write:206 7
guess+wrong:5 9 206 -2
guess+you:5 4 55 7 80 22 91 12 179 4
guess_#:26 10 36 10 38 19 40 22 67 13 68 9 206 -4
guess_#code:25 19 206 -11 207 9
guess_#th:26 8 164 18
guess_$:0 7 2 5 5 12 9 10 14 6 18 8 25 10 26 10 27 9 28 9 29 11 30 4 37 9 38 5 41 6 42 4 43 9 45 -3 55 12 70 11 80 9 88 15 179 8 206 -2 207 -2
guess_afresh:11 14
guess_after:32 16
guess_again:2 -5 26 -13 28 -3 38 -4 45 9 88 10 206 6
guess_all:11 10 206 -4
guess_another:163 6
guess_any:36 8
guess_anyway:43 10
guess_as:35 9 38 2 206 -3
guess_at:35 13
guess_back:5 9 25 -4 42 4
guess_befor:25 3 28 7 31 20 206 -6
guess_bull:66 7
guess_but:40 5
guess_cam:30 7
guess_colour:64 9
guess_digit:9 12 26 10 63 11 67 15
guess_do:9 5 28 4
guess_expert:62 9
guess_far:30 9 37 12
guess_femal:163 6
guess_for:26 2
guess_from:11 6 19 9 25 4
guess_game:67 9 70 5
guess_guess:67 15
guess_had:9 6 30 6 36 4
guess_harder:61 6
guess_have:9 2 36 14
guess_i:36 7 206 -5
guess_in:35 9
guess_instead:80 6
guess_is:9 17 18 8 207 6
guess_it:53 5 64 5 80 12 91 8 206 -4
guess_last:28 7
guess_left:9 15
guess_most:62 10
guess_my:80 15 91 12 206 8
guess_new:60 6 61 6
guess_next:55 16
guess_off:43 6
guess_over:45 9
guess_per:70 2
guess_scor:26 4 30 4
guess_someth:60 6 61 11
guess_through:43 13
guess_to:9 -3 55 13 70 17 80 8
guess_toughest:62 18
guess_uniqu:65 13
guess_up:25 8
guess_use:36 12
guess_voic:164 11
guess_what:80 13
guess_will:207 10
guess_with:53 5
guess_wrong:5 10
guess_yet:30 4 37 8
h:3 -4 6 16 13 -2 206 4
h&:6 11
h&j&w&:206 6
h+j:206 8
h+m:206 6
h+n:206 7
h+o:206 5
h+v:206 3
h+w:206 6
h+x:206 6
h_$:6 16
h_is:206 6
had:0 -6 1 6 2 7 5 9 6 -5 9 -4 13 3 14 -6 17 4 19 -4 21 -3 22 7 23 -3 25 12 26 11 27 5 28 12 30 8 35 7 36 7 37 4 41 -4 46 4 47 -3 50 8 51 5 53 -3 55 -7 57 13 58 -3 90 6 92 -2 97 6 107 5 127 6 128 -8 149 -4 152 -3 156 9 185 -4 206 9 207 -13
had_#:36 17 206 -2
had_#code:25 15 97 14 206 -10
had_$:22 10 25 5 28 7 51 9 206 9
had_all:13 15 206 -4
had_best:30 13
had_enough:13 8 206 -5
had_far:22 8 25 6
had_for:35 4
had_he:206 6
had_her:206 8
had_i:17 8 25 10 26 14 27 10 28 8 35 5 36 10 42 11 50 11 56 4 57 18 107 10 127 10 206 -18
had_it:13 8 206 -6
had_last:28 8
had_most:30 5
had_my:26 8 28 7
had_not:1 8 2 13 5 18 37 11 46 9 90 12
had_previous:28 4
had_row:26 13
had_sam:206 7
had_she:206 16
had_they:206 11
had_this:28 11 206 3
had_up:25 7
had_you:2 20 22 9 156 19 206 14
hall:25 -2 117 12
hall+i:117 7
hall_of:117 10
hand:4 -2 10 -5 55 18 61 -3 101 -4 191 12 206 9
hand&:55 11
hand&salt&:206 7
hand&sandwich&:206 5
hand&wash&:206 8
hand+i:55 16 206 5
hand+salt:206 4
hand+sandwich:206 3
hand+wash:206 9
hand+you:206 11
hand_$:55 14 206 -3
hand_fre:191 13
hand_i:206 5
hang:0 -9 1 -3 2 -6 3 -6 4 11 6 6 7 -6 11 9 12 -6 13 4 14 -4 17 -3 21 -3 23 -5 24 -3 25 -4 28 10 29 -3 31 -3 32 -4 34 3 36 -3 41 -4 42 -4 43 -2 44 -4 46 -4 48 -6 50 -5 51 -3 53 2 54 -3 55 -4 57 -4 58 -2 60 5 61 -5 64 -2 65 -2 72 -5 76 -5 79 -4 80 4 83 6 85 -3 88 -5 91 -6 92 -3 93 -5 96 5 98 -9 101 15 102 -6 103 6 105 -4 107 9 111 6 117 10 119 -5 120 -3 122 -3 126 -2 127 -5 128 -4 133 -2 134 -3 135 -2 137 -2 138 -4 141 -6 142 -4 143 -3 145 -3 148 -10 149 4 153 -4 155 3 158 8 159 -3 161 -3 163 -3 168 -3 169 -3 171 -4 174 -2 177 -3 178 -3 181 4 184 -3 187 7 191 -6 192 -2 193 -2 194 -8 195 2 196 -6 198 -5 200 4 202 -2 203 -2 204 -3 206 3
hang&:101 22
hang&minute&:4 8 206 -2
hang+minute:4 10 101 -7 206 -2
hang+wait:4 6
hang_on:4 8 101 14 206 -4
happen:2 -3 14 14 23 -3 206 9 207 7
happen&:14 13 206 10
happen&next&:14 5
happen+hop:207 6
happen+next:14 6
happen+what:14 14 206 10 207 5
happen+you:206 9
happen_$:14 13 206 -3
happen_next:14 8
happen_to:206 16
happy:0 5 206 13 207 -3
happy&:0 5 206 10
happy+i:0 6 206 11
happy_$:206 9
happy_birthday:206 9
happy_with:0 10 206 -3
hard:0 -5 1 -6 3 8 5 -3 7 -4 8 -3 10 -5 11 -3 13 -9 14 -3 18 -2 22 2 24 -3 28 -3 43 -7 47 -2 48 -3 53 -3 55 -4 56 -2 57 -3 58 3 60 18 61 28 62 10 63 -4 68 8 72 -7 80 -3 88 5 89 -2 90 -3 91 -6 99 4 102 -3 105 -4 107 4 108 -2 117 -6 119 -2 120 17 121 -3 122 -5 128 -3 148 -4 150 -4 151 3 152 -6 153 7 155 -2 158 5 159 -3 161 -3 177 -4 178 3 185 4 190 -3 191 -2 193 3 194 6 197 4 199 -3 203 -2 207 -2
hard&:61 21 206 -5
hard&high&scor&:120 11
hard&leaderboard&:120 15
hard&less&:60 11
hard&less&someth&:60 7
hard&mean&work&:206 5
hard&mod&:61 6
hard&mod&most&:62 6
hard&mod&most&play&:62 3
hard&mor&:61 9
hard&mor&next&tim&:61 4
hard&most&:62 11
hard&much&too&:60 6
hard&play&:61 8
hard&preset&:61 7
hard&put&:61 9 206 -6
hard&question&:206 5
hard&someth&:61 9
hard&too&:60 22 206 -5
hard&too&way&:60 6
hard&work&:206 8
hard+high:120 18
hard+i:60 7 61 14 62 12
hard+leader:120 14
hard+leaderboard:120 27
hard+less:60 17 206 -2
hard+level:61 5
hard+mean:206 5
hard+mod:61 4 62 7
hard+mor:61 21
hard+most:62 16
hard+much:60 7
hard+new:61 13
hard+next:61 10
hard+play:61 12 62 4
hard+preset:61 10
hard+put:61 10 206 -6
hard+question:206 15
hard+scor:120 17
hard+set:61 2
hard+someth:61 12
hard+tim:61 9 206 -5
hard+too:60 25 206 -5
hard+version:61 7
hard+way:60 8
hard+work:206 17
hard_$:60 21 61 21 62 7 120 17 206 7
hard_code:61 6
hard_difficulty:61 6
hard_for:60 6
hard_game:61 20
hard_i:60 5 206 -7
hard_level:61 4 62 6
hard_mod:61 9 62 6
hard_next:61 5
hard_question:206 17
hard_thing:61 7 62 8
hard_version:61 6
harder:0 -4 1 -5 2 -7 3 -4 4 11 9 -3 10 -4 11 -5 13 -6 21 -3 25 -2 26 -5 28 -3 32 3 36 3 37 4 40 -6 43 -5 45 -3 46 -2 48 6 51 -7 55 -4 58 -5 59 -3 60 -3 61 32 62 -3 80 -5 88 -2 90 -3 91 -5 92 -2 98 -3 101 -6 102 -3 105 -3 124 4 128 -5 132 3 144 3 148 -2 149 -3 150 -3 152 -4 153 -2 159 6 161 6 172 3 173 5 174 -2 176 -2 178 3 181 6 191 -3 192 -2 199 3 200 1 201 -3 203 -3 206 -6 207 -2
harder&:61 17
harder&level&:61 5
harder&make&:61 7
harder&mod&:61 7
harder&next&set&tim&:61 5
harder&next&start&tim&:61 6
harder&switch&:61 4
harder+i:61 5 206 -8
harder+level:61 6
harder+make:61 8
harder+mod:61 11
harder+new:61 5
harder+next:61 12
harder+play:61 6
harder+set:61 5
harder+start:61 5
harder+switch:61 8
harder+tim:61 11
harder_$:61 18
harder_game:61 6
harder_level:61 11
harder_mod:61 11
harder_next:61 7
harder_thing:61 15
hardest:62 19 80 -3
hardest&:62 8
hardest&level&:62 8
hardest+i:62 20 206 -3
hardest+level:62 14
hardest_#:62 10
hardest_$:62 11
hardest_level:62 10
hardly:25 -2 148 -4 152 13
hardly+hear:152 8
hardly+i:152 12
hardly+you:152 9
hardly_hear:152 8
hat:98 -3 99 11 140 -4 206 6
hat&job&:206 4
hat+i:99 13 206 9
hat+job:206 7
hat+song:206 5
hat_clock:99 12 206 -4
hat_my:206 7
hat_this:206 4
have:7 -3 8 -5 9 3 14 -3 20 4 21 5 24 4 25 4 26 -4 28 -4 30 3 37 4 42 6 43 -3 46 4 47 5 48 4 49 -3 50 5 54 -4 57 4 72 -4 76 -2 88 4 90 4 102 -4 105 -4 107 3 127 2 130 -3 148 -2 150 -3 157 3 161 4 174 5 175 -3 177 2 198 3 199 -3 206 5 207 5
have_#:1 5 11 15 20 7 21 5 36 16 47 15 48 11 70 3 89 4 90 12 206 -16
have_#code:206 -8 207 17
have_$:9 -2 18 5 19 12 58 5 81 7 107 4 127 4 163 8 188 10 206 3
have_again:206 4
have_already:25 12
have_another:11 6 88 21 163 6 206 -6
have_any:21 4 46 7 50 15 107 7 206 -9
have_back:206 7
have_best:117 9 206 -3
have_bigger:55 9
have_braill:198 20
have_break:101 14
have_breather:101 7
have_brief:101 11
have_change:12 20 206 -4
have_com:30 4 206 7
have_crack:57 9 91 9
have_decid:206 -4 207 12
have_digit:20 11
have_don:25 7 57 18 206 -5
have_enough:9 8
have_enter:45 8
have_extra:103 5
have_far:42 24 206 -5
have_fast:101 5
have_femal:163 7
have_game:206 11
have_get:30 7 47 10 57 15 206 -6
have_go:74 12
have_good:206 17
have_guess:25 10 91 4
have_had:13 19 25 9 206 -10
have_hear:3 13 206 -2
have_help:6 12
have_her:206 8
have_him:206 12
have_hint:55 11 206 -5
have_hunch:207 8
have_i:0 6 22 17 25 18 28 8 30 10 35 6 36 16 42 7 50 10 100 8 107 7 127 9 206 -11
have_it:0 -2 1 11 2 11 21 22 206 8
have_jaw:193 12
have_left:9 11 100 1
have_mal:163 5
have_many:9 10
have_money:206 10
have_mor:103 16
have_my:36 10 193 6
have_nap:174 15 206 -5
have_narrator:193 12 206 -5
have_new:11 12 206 -4
have_no:46 15 55 8 90 5 206 -10
have_non:90 6
have_not:37 22 90 12 128 18 206 -5
have_note:50 9
have_nothing:90 14 206 -5
have_play:57 10
have_put:45 8 206 -3
have_repeat:20 22
have_rest:174 13 206 -5
have_rules:50 5
have_settl:206 -5 207 5
have_small:55 5 101 9 103 9
have_som:6 6 206 -4
have_still:9 5
have_tell:25 14
have_ther:107 4
have_this:1 13 2 13 206 -2
have_to:9 -4 10 9 13 15 37 3 47 18 48 20 100 5 206 11 207 5
have_trial:129 11
have_tutorial:129 5
have_warm:129 13
have_was:40 -1
have_wrong:115 12
have_you:206 22
he:0 -2 1 -4 2 -5 53 -2 57 -2 97 -1 206 26 207 13
he&:206 10
he&hear&:206 7
he&last&tim&:206 2
he&not&right&:206 6
he&sat&whil&:206 5
he&tru&:206 6
he&when&:206 5
he&who&:206 9
he&wors&:206 5
he+hear:206 8
he+him:206 4
he+how:206 9
he+i:206 13
he+last:206 2
he+might:206 6
he+mov:206 4
he+not:206 6
he+over:206 5
he+ow:206 5
he+right:206 10
he+sat:206 7
he+tim:206 10
he+tru:206 6
he+way:206 9
he+when:206 8
he+wher:206 4
he+whil:206 8
he+who:206 10
he+wors:206 4
he+worth:206 4
he+you:206 9
he_$:206 8
he_ask:206 6
he_can:206 5
he_com:206 7
he_do:206 11
he_dy:206 5
he_go:206 4
he_hear:206 9
he_is:206 14
he_lik:206 5
he_might:206 6
he_mov:206 4
he_ow:206 5
he_sat:206 7
he_should:206 5
he_tell:206 -9 207 11
he_think:206 -4 207 6
he_want:206 -9 207 11
he_was:206 6
he_will:206 4
head:1 -4 3 -5 4 4 6 5 8 -4 14 -2 17 -4 22 -4 23 -5 24 4 25 3 26 -3 27 -1 28 -11 36 3 37 -9 38 -2 40 1 41 4 42 -2 46 -8 48 -3 51 -3 52 -4 53 3 55 4 57 -4 58 -4 61 10 62 3 64 -3 71 -6 72 6 74 12 75 -3 79 -3 80 -2 84 3 88 -6 90 -5 91 -10 92 -3 93 6 97 -5 98 -3 99 -3 101 -3 103 -3 105 -4 106 4 107 -6 112 6 115 -3 117 -4 120 2 121 -4 127 -6 128 -4 131 7 134 -2 142 4 147 3 148 -3 149 -2 150 -5 152 4 156 -2 159 9 161 5 162 -4 168 -5 169 -3 174 -5 175 -6 177 6 179 3 188 -2 190 -3 191 -5 192 -3 193 -2 194 -2 196 3 200 -3 202 -3 206 -4 207 -6
head&:74 8
head+head:74 16
head_$:74 7
head_to:74 16
hear:1 -6 2 4 4 -4 6 -2 7 6 14 -6 17 -3 26 5 32 4 35 3 37 -4 39 -2 44 3 45 -2 49 -4 53 -3 55 -2 57 -3 59 -2 61 -2 63 -1 74 -5 80 -5 88 5 90 -3 91 6 97 4 103 -2 105 5 107 -3 112 -4 126 -4 127 -5 128 -5 138 2 140 -4 143 3 148 6 150 -8 152 5 154 6 155 4 163 -3 168 4 174 -1 177 -2 180 -3 183 4 185 11 186 14 187 13 188 5 189 4 190 -2 207 -7
hear&:148 17
hear&improv&:185 8
hear&keep&:183 11
hear&last&not&:2 7
hear&later&:13 17
hear&mor&:7 8
hear&not&:2 2 152 9 185 11
hear&not&properly&:5 4 152 8 206 -3
hear&not&quite&:2 7
hear&not&right&:5 11
hear&not&sound&:154 13
hear&note&:50 9
hear&onlin&:187 15
hear&rest&:7 9
hear&right&:0 7
hear&she&way&:206 6
hear&still&:148 7
hear&stronger&:185 5
hear&they&up&:206 5
hear&up&:25 9
hear&upgrad&:185 7
hear&wrong&:5 11
hear+i:0 -3 2 12 3 10 7 6 25 5 26 6 28 4 50 8 148 9 152 11 154 9 185 4 206 -8
hear+improv:185 13
hear+install:185 8
hear+keep:183 16 206 -4
hear+last:2 10 28 4 206 -1
hear+later:13 12
hear+mor:7 14 206 4
hear+not:2 8 152 8 154 10 185 6 206 -7
hear+note:50 9
hear+onlin:187 28
hear+previous:25 6
hear+properly:5 6 152 12
hear+quite:2 12
hear+rest:7 10
hear+right:0 13 5 7 206 -7
hear+scor:28 -4 206 -3
hear+she:206 7
hear+sound:154 16
hear+still:148 6
hear+stronger:185 12
hear+they:206 8
hear+turn:25 3
hear+up:25 15 206 5
hear+upgrad:185 13
hear+use:185 7
hear+way:206 8
hear+what:2 -8
hear+wrong:5 16 206 -2
hear+you:0 9 5 10 13 7 148 11 152 -4 183 10 185 9
hear_#th:26 8
hear_$:185 20 186 15 187 17 206 -6
hear_about:206 5
hear_all:25 3
hear_anyth:152 9 206 8
hear_correctly:0 3
hear_cu:154 13
hear_enough:3 12 206 -2
hear_i:5 12 25 15 148 20 185 13 206 -13
hear_it:0 7 2 14 152 18 206 -8
hear_last:2 13
hear_mor:7 11 206 -3
hear_my:28 10 50 6
hear_note:50 11
hear_rest:7 12
hear_right:0 14
hear_sound:154 19
hear_this:2 15 206 5
hear_up:206 7
hear_way:206 8
hear_what:2 7
hear_wrong:5 9 206 -1
hear_you:13 14 79 13 152 19 183 14 206 -5
heat:14 -3 152 -4 194 -3 206 16
heat&turn&:206 5
heat&turn&up&:206 5
heat+put:206 5
heat+turn:206 18
heat+up:206 9
heat_$:206 8
heat_down:206 4
heat_up:206 8
hello:0 -6 2 -7 3 -4 4 -3 6 5 7 -2 10 5 11 -4 12 -3 14 -5 18 -3 19 6 23 -4 24 -3 26 -5 30 -3 31 -2 43 -3 45 -2 46 -4 48 -3 54 -2 60 -3 61 -3 66 6 71 4 72 -2 80 -3 88 -5 90 3 91 -5 93 -7 95 5 99 6 102 -6 103 -4 105 -3 127 9 129 4 134 5 137 4 140 -3 141 3 143 -2 146 -1 148 18 149 10 153 -2 159 4 161 -2 168 -2 169 4 174 -3 186 4 188 12 189 -5 190 -4 191 -3 199 3 200 -2 202 2
hello&:148 17
hello+ther:148 11 206 -6
hello_$:148 27 206 -5
hello_ther:148 12 206 -3
help:0 -4 2 -3 6 17 7 6 11 -2 12 -2 13 -3 24 6 25 -2 31 -3 55 8 80 -4 98 -6 102 -3 112 -4 132 12 133 12 134 17 135 13 136 7 137 9 138 16 139 7 140 11 141 9 142 14 143 15 144 14 145 13 146 15 177 -4
help&:6 30 24 8 146 16 206 -8
help&learn&:143 17
help&listen&:145 18
help&mor&:7 10
help&not&:206 16
help&note&:136 16
help&out&:6 13
help&out&work&:55 6
help&player&:142 16
help&question&:133 18
help&row&:134 21
help&save&:141 18
help&small&:55 5
help&som&:6 9 206 -4
help&speech&:144 19 206 -2
help+i:6 10 55 10 136 7 140 8 141 5 206 7
help+learn:143 29
help+listen:145 30
help+maker:139 21
help+menu:6 9 206 -4
help+mor:7 17 206 -6
help+not:206 14
help+note:136 22
help+out:6 9 55 5 206 -4
help+player:142 35 206 -4
help+question:133 31 206 -7
help+row:134 33 206 -3
help+save:141 25
help+small:55 8
help+som:6 14 206 -5
help+speech:144 33 206 -3
help+ta:24 13
help+work:55 11 206 -4
help+you:6 5 24 10 206 -10
help_$:6 30 7 13 24 9 206 13
help_basic:132 21 206 -2
help_clock:140 18
help_coach:137 16
help_code:139 12
help_draft:135 21
help_game:138 26
help_i:6 25 55 24 206 2
help_learn:143 24 206 -3
help_listen:145 24
help_menu:6 8 206 -4
help_note:136 8
help_on:132 10 133 12 134 10 135 10 136 8 137 8 138 7 139 7 140 11 141 7 142 10 143 8 144 13 145 11 146 15 206 -6
help_player:142 22 206 -4
help_question:133 26 206 -4
help_row:134 22 206 -3
help_save:141 19
help_show:146 26 206 -5
help_speech:144 21 206 -3
help_with:132 8 133 8 134 6 135 6 136 8 137 7 138 9 139 7 140 10 141 10 142 6 143 9 144 9 145 7 146 10 206 -3
help_your:206 13
her:0 -7 2 -5 4 5 5 -5 6 6 7 3 9 -3 10 6 12 3 13 5 14 8 15 -4 17 -3 18 -3 19 -5 20 -4 21 -3 22 -5 23 -3 24 -2 26 -3 31 -3 36 -2 37 -3 39 3 42 -3 43 -6 44 3 45 -3 47 -6 48 -6 53 -3 54 -3 59 -2 61 -4 66 5 67 5 69 4 72 -2 73 5 74 -2 75 -3 80 -2 84 5 88 -4 90 -3 91 -7 93 -3 94 -3 97 -4 98 -2 101 -3 105 5 112 8 117 -4 119 3 128 6 131 3 136 5 137 3 143 3 148 -4 152 -5 153 -12 154 2 155 -3 158 -3 162 3 166 3 168 -2 169 -2 172 -5 177 -3 183 -3 184 -3 185 8 190 -3 202 -3 206 9
her_$:13 9 105 8 206 14
her_bus:206 6
her_for:206 -3
her_order:206 10
her_postcod:206 7
her_room:206 3
hey:0 6 1 -4 2 -6 3 -4 4 9 5 -4 6 -4 8 -4 10 8 11 -7 12 -7 13 -9 14 -4 15 -4 16 -4 20 -3 22 -3 23 -3 24 -10 25 -8 26 2 31 -4 35 3 40 -4 42 -3 43 -5 44 4 45 8 47 7 48 -2 49 -4 50 -5 51 -4 53 -3 55 -7 56 -4 57 7 58 -6 59 -6 60 -1 61 -4 62 -3 65 -3 67 -5 68 -2 70 -3 71 4 73 -4 75 -3 76 -3 83 3 88 -7 89 8 91 -4 93 -5 98 -5 100 -3 101 -2 102 -5 106 -4 107 -5 108 -4 109 -2 111 -4 117 -4 126 5 128 -9 129 -4 130 -4 131 4 136 -3 138 -4 140 -3 148 13 149 8 150 -4 152 8 153 -3 156 8 158 4 159 -3 160 7 161 -3 168 -3 169 -2 174 -5 176 -3 177 10 179 -3 188 -3 191 -4 192 -3 193 -2 199 4 200 -4 202 -2 206 8
hey_$:148 20 206 -5
hey_game:148 11 206 6
hi:1 -5 2 8 3 7 4 9 7 6 10 -1 11 -5 12 10 13 -4 14 8 16 -3 17 -4 18 -4 24 8 25 -3 26 -2 27 -3 30 -5 31 -5 32 -4 35 -3 37 -3 38 -5 39 -5 44 -3 45 5 47 -9 49 3 50 -3 51 -3 52 -3 53 -4 57 -5 58 -5 59 -3 60 -5 61 7 62 4 64 5 65 -3 66 -5 70 -3 71 -2 74 -4 75 -3 80 4 81 -3 82 3 83 -3 85 -3 88 6 89 -3 90 -3 97 -3 98 -8 99 -4 100 3 101 -6 102 -3 103 -3 106 -4 107 -4 108 -4 110 -3 112 3 113 2 117 -5 119 -3 120 -4 121 -3 122 -4 123 -3 127 -6 128 -2 129 -4 131 -3 132 -3 133 -3 134 -3 136 -3 137 -3 138 -5 140 5 141 -3 142 -3 145 -5 146 5 147 -3 148 15 149 -8 150 3 151 -3 153 5 156 2 157 -3 159 -3 161 -3 166 -3 168 4 171 -3 175 -4 177 -5 180 -4 181 4 183 -3 185 -4 191 -5 192 -3 193 -3 194 -4 196 6 198 -3 200 -4 201 -3 203 -3 206 6 207 -4
hi&:148 19 206 -6
hi&ther&:148 11
hi+ther:148 12 206 6
hi_$:148 12 206 -5
hi_ther:148 18 206 -9
hid:80 12 206 -2
hid&who&:80 5
hid+i:80 10 206 -2
hid+turn:80 8
hid+who:80 8 206 -2
hid_code:80 7
hid_digit:80 8
hid_it:80 6 206 -1
hidden:23 10
hidden+what:23 11
hidden_answer:23 5
hidden_digit:23 7
high:0 -3 13 -3 17 -3 18 -2 19 7 30 -3 43 -2 60 -2 61 -3 63 -3 65 -3 117 12 118 6 119 8 120 7 121 7 122 6 123 7 124 7 125 7 126 7 127 -4 159 -3 204 16 206 -3
high&leaderboard&scor&wher&:117 5
high&scor&:117 16
high&scor&standard&:118 9
high&scor&uniqu&:124 9
high+how:19 15
high+i:19 5 117 7 204 4 206 -4
high+leaderboard:117 5
high+mod:204 8
high+scor:117 9 118 7 119 7 120 5 121 8 122 6 123 9 124 7 125 9 126 8
high+standard:118 16
high+switch:204 6
high+theme:204 8
high+uniqu:124 12
high+use:204 6
high+what:117 14 206 -5
high+wher:117 5
high_can:19 9
high_contrast:204 16
high_do:19 10
high_scor:117 12 118 7 119 4 120 9 121 5 122 4 123 9 124 3 125 6 126 10 206 -4
higher:152 12 153 -3
higher&volum&:152 12
higher+volum:152 13
higher_volum:152 14
him:11 -3 13 -4 55 -2 80 -3 101 -3 206 25
him&:206 6
him&know&:206 3
him&lov&:206 4
him&she&:206 4
him+i:206 15
him+know:206 4
him+lov:206 5
him+might:206 5
him+quit:206 9
him+remember:206 4
him+she:206 8
him+they:206 3
him+tim:206 5
him+way:206 5
him+you:206 9
him_$:206 11
him_again:206 5
him_alon:206 9
him_for:206 5
him_guess:206 14
him_this:206 6
himself:206 5
himself+stood:206 6
himself_$:206 6
hint:0 -6 2 -7 7 -3 10 -2 11 -9 12 5 13 -4 14 8 17 -3 19 -7 22 10 23 -3 25 -9 28 -13 29 -4 36 5 39 -3 40 -2 41 -5 44 -5 46 5 48 -5 49 -10 51 -3 53 7 55 27 57 -3 60 -3 61 6 67 3 68 7 69 -3 88 -4 92 -2 101 -3 111 -3 112 6 128 -7 129 5 137 18 144 5 145 3 159 -2 181 3 190 5 191 -3 192 6 206 7 207 -3
hint&:22 12 55 13 137 10 206 -4
hint&instruction&right&:55 5
hint&mor&:55 4
hint&mov&:55 5
hint&next&:55 5
hint&no&:206 15
hint&not&:206 6
hint&small&:55 10
hint&som&:55 6
hint&som&sort&:55 6
hint&someth&:55 9
hint&work&:137 12
hint+how:55 7 137 11
hint+i:22 14 55 18 137 19 206 -4
hint+instruction:55 6
hint+mor:55 17 206 -2
hint+mov:55 7
hint+next:55 10
hint+no:206 17
hint+point:137 6
hint+right:55 4
hint+small:55 11 206 -5
hint+som:55 16 206 -5
hint+sort:55 6
hint+what:22 17 137 7 206 -5
hint+work:53 4 137 14 206 -5
hint+worth:53 5 206 -1
hint+you:22 8 55 9
hint_$:53 6 55 27 137 15 206 11
hint_cost:137 13 206 -4
hint_guess:55 8
hint_had:22 9 206 -4
hint_have:22 13 206 -4
hint_i:206 4
hint_mov:55 7
hint_someth:55 8
hint_what:206 5
hint_work:137 13
his:97 -5 127 -2 206 20 207 -8
his&:206 15
his+hous:206 7
his+order:206 5
his+pin:206 5
his+room:206 5
his+what:206 8
his_$:206 14
his_address:206 5
his_car:206 3
his_hous:206 3
history:0 -3 1 -7 2 -3 6 -4 9 -2 10 -3 11 -3 13 7 25 32 80 -2 88 -4 99 -2 127 -3 128 -2 197 -3 206 13
history&:25 20 206 -6
history&mean&sid&:206 8
history&mor&tak&than&:206 4
history&no&:206 9
history&off&:13 9
history+i:25 23 206 6
history+mean:206 6
history+mor:206 5
history+no:206 12
history+off:13 9
history+sid:206 6
history+tak:206 5
history+than:206 6
history_$:25 20
history_far:25 14 206 -4
history_mean:206 9
history_of:25 19
history_off:13 10 206 -4
history_tak:206 7
hit:1 -10 90 10
hit+no:90 8
hit_at:90 10
hold:0 -5 2 -8 4 26 11 -4 12 -2 13 -10 24 -4 25 -3 80 -2 91 -3 98 -6 99 -5 100 -4 101 22 102 -6 112 -4 117 3 140 -5 148 -3 168 -5 176 8 191 -2 196 -3 206 -9
hold&:4 4 101 13
hold&minute&:4 -10 101 11
hold&ther&:4 11
hold&tim&:101 7
hold+i:176 6 206 -2
hold+key:176 4
hold+listen:176 4
hold+only:176 8
hold+player:117 5
hold+position:176 6
hold+put:101 8
hold+ther:4 14 206 -3
hold+tim:101 14 206 -4
hold+wait:4 8 206 -1
hold+when:176 5
hold+whil:176 5
hold+who:117 5
hold_$:101 9 206 -3
hold_all:101 11
hold_best:117 5
hold_button:176 4
hold_clock:101 13
hold_it:4 16 101 9
hold_key:176 4
hold_on:4 8 101 5 206 -2
hold_tim:101 13
hom:13 -3 80 -4 88 -4 102 -2 190 -2 206 18
hom&keep&:206 5
hom+i:206 20
hom+john:206 4
hom+keep:206 11
hom+make:206 3
hom+must:206 3
hom_#:206 6
hom_$:206 8
homework:3 -4 206 11
homework&wher&:206 5
homework+wher:206 10
homework_$:206 5
hop:0 -3 14 -5 91 -3 206 10 207 9
hop+i:206 5
hop+might:206 4
hop+right:206 10
hop+what:207 6
hop+you:206 5
hop_$:207 5
hop_for:206 -5 207 5
hop_they:206 4
hop_what:207 3
hop_you:206 8
hot:0 -3 61 -3 91 -5 206 14
hot&:206 6
hot_$:206 13
hour:0 -3 1 -2 2 -4 6 -7 8 -5 9 3 10 -3 11 -6 12 -8 13 -14 14 9 17 3 20 -3 23 -1 24 -7 29 2 36 -2 37 -3 39 3 44 5 45 -2 47 -2 52 5 53 -3 57 -6 59 3 61 3 63 -3 64 -3 66 2 73 3 79 -3 80 -2 82 2 89 6 90 -7 91 -4 93 -3 98 3 100 -3 101 -9 102 -4 105 -7 122 -3 128 4 129 -1 145 -3 148 8 149 6 151 -3 153 -3 154 -3 156 5 157 3 158 3 159 4 161 -3 162 -2 174 -3 177 -3 188 -5 190 -3 191 -2 192 -4 193 -4 194 7 196 5 198 -4 200 -3 202 4 207 -1
hour+i:206 -7
hour+set:206 11
hour+ther:206 4
hour+you:206 -3
hour_$:206 15
hous:97 -4 206 9
hous+no:206 3
hous+peopl:206 4
hous+ther:206 5
hous_digit:206 2
hous_was:206 4
how:0 -7 6 6 7 -2 9 7 11 -3 14 4 17 4 18 11 19 5 24 -3 28 8 30 6 43 -3 54 12 57 8 80 -2 88 -2 91 -2 100 10 102 -3 127 8 128 16 129 7 136 8 137 4 140 6 147 -4 148 -3 158 16 173 7 206 5 207 5
how+i:6 4 9 4 14 3 18 5 30 6 36 5 54 2 57 11 79 8 100 9 127 10 128 8 129 10 136 10 206 -4 207 6
how+improv:57 10
how+know:128 -7 206 -7
how+last:28 14
how+left:9 5 54 3 100 6
how+leg:206 8
how+long:18 17 100 13 206 -7
how+longer:100 13
how+look:25 8 206 10
how+lost:127 8
how+make:14 12 136 9
how+many:9 10 18 5 19 8 28 10 36 4 54 14 127 10 206 -7
how+mastermind:128 8
how+minute:100 10
how+misplac:28 10
how+mor:9 19
how+mov:9 6
how+much:18 10 54 3 100 9 206 3
how+narrow:54 7
how+near:54 8
how+new:206 5
how+nic:206 6
how+not:128 8 206 -2
how+note:136 23 206 -3
how+often:36 10
how+old:206 7
how+option:54 6
how+out:13 12
how+outsid:206 7
how+over:127 11
how+overall:57 9 127 4
how+play:57 5 127 10 128 28 206 -6
how+point:127 9
how+position:18 12 28 14
how+possible:54 7 206 10
how+previous:28 9
how+quit:30 15 54 6 206 -11
how+right:28 13 206 -3
how+row:26 13
how+save:141 20
how+scor:26 8 28 -4 127 6 207 8
how+second:100 9
how+set:173 17 206 -7
how+she:206 8
how+spell:158 12
how+start:14 13
how+still:54 9
how+sur:128 -5 206 5
how+tak:136 9 206 -3
how+taken:9 6
how+talk:6 12
how+ther:9 2 18 3 19 5 100 9 206 -6
how+they:206 12
how+tim:9 7 28 2 36 8 100 13 127 9 206 -12
how+today:206 3
how+tomorrow:206 5
how+traffic:206 9
how+turn:9 13
how+type:18 5
how+understand:128 6
how+up:173 19 206 -9
how+use:6 17 9 7 36 9
how+weather:206 5
how+win:54 7 127 4 128 10
how+work:128 19 136 8 137 12 140 14 141 13 206 -16
how+write:136 8
how+you:6 8 79 14 128 9 158 5 173 6 206 4
how_#code:207 9
how_$:129 19 206 -6
how_about:55 5 207 11
how_big:18 17 206 -9
how_can:57 17 128 9 136 8 206 -9
how_com:17 22 206 -11
how_do:6 13 13 12 14 16 25 7 128 10 136 10 137 11 140 13 141 13 158 2
how_far:54 12 206 15
how_good:206 9
how_had:26 16 28 10 57 10 206 2
how_have:127 8
how_high:19 13
how_i:128 11 206 -5
how_is:9 7 100 14 127 11 128 7 158 24 173 16 206 3
how_it:128 16
how_kind:206 5
how_long:18 16 100 12 206 -5
how_many:9 7 18 7 19 11 28 10 36 5 54 13 127 10 206 -9
how_much:9 6 18 12 54 3 100 11 206 5
how_near:54 10
how_nic:206 3
how_often:36 8
how_old:206 6
how_quit:30 15 54 11 206 -3
how_should:128 11 206 -2
how_this:128 12
how_to:128 21
how_was:57 19
how_well:57 11 206 12
how_you:79 15 128 10 206 -6
huh:2 27 128 -2 206 -5
huh&:2 18
huh_$:2 24 206 -2
hunch:53 -3 97 -5 207 13
hunch+i:207 12
hunch+might:207 4
hunch_code:207 7
hunch_it:207 4
hunch_this:207 8
hurry:0 -3 10 -3 12 -5 13 -3 80 -2 150 28 152 -2
hurry&:150 21 206 -4
hurry&lat&up&:206 7
hurry&up&:150 12 206 -3
hurry+lat:206 12
hurry+up:150 15 206 3
hurry_$:150 14
hurry_up:150 9 206 8
hurt:153 8
hurt+you:153 9
hurt_my:153 8
hush:0 -4 3 27 13 -3 80 -4 148 -7 174 17 188 -9 194 -6 195 -5 206 -6
hush&:3 18
hush&microphone&:174 11
hush+microphone:174 18
hush_$:3 24 206 -4
hush_microphone:174 10
hush_my:174 7
hush_your:174 7
i:0 4 2 3 4 3 13 4 55 4 157 3 177 3 206 4
i+i:5 3 28 5 37 4
i+iced:206 11
i+idea:55 15
i+ignor:174 20 206 -6
i+improv:57 13 206 -4
i+initial:27 12
i+instead:64 5 70 6 162 2 191 5 192 11
i+instruction:55 10 128 19 206 -5
i+interrupt:184 24 206 -7
i+jaw:193 20 206 -3
i+job:206 9
i+join:74 8
i+jok:206 14
i+keep:80 8 102 12 149 8 206 3
i+key:131 23 171 10 176 8 192 10
i+keyboard:131 13 192 22 206 -6
i+kind:6 8 58 8
i+know:22 7 23 5 206 4
i+last:28 13 29 6 35 5 57 6 92 10
i+later:105 13 206 6
i+latt:206 6
i+leader:117 10
i+leaderboard:9 8 117 13 206 -8
i+learn:22 13 206 -3
i+learnt:22 17 206 -1
i+left:9 14 100 12 206 7
i+less:60 10 206 -5
i+level:8 9 58 15 59 13 62 12 206 -6
i+light:202 7
i+limit:98 7 206 -5
i+listen:2 12 79 5 174 4 176 10 206 -9
i+liv:206 9
i+london:206 10
i+longer:100 7 103 21 206 -7
i+look:206 -5 207 7
i+los:10 19 206 -3
i+lost:11 -5 14 8
i+lot:206 3
i+loud:191 13
i+lov:0 4 206 7
i+lovely:0 4
i+m:206 8
i+make:9 -4 42 7 73 5 80 11 92 7 136 2 206 5
i+maker:80 5
i+mal:163 14
i+many:9 11 28 6 36 6 100 4 127 6 206 5
i+match:11 14
i+mean:0 6 1 10 14 8 206 9 207 7
i+medium:206 5
i+meet:206 10
i+mend:92 12
i+mess:92 12 206 -4
i+microphone:188 10 191 10 206 -11
i+might:207 7
i+milk:206 4
i+minute:4 12 28 6 100 8 101 15 103 15 174 4 206 -5
i+misery:10 11
i+misheard:5 12
i+misplac:16 13 17 9 206 -7
i+miss:2 15 206 -8
i+mistake:56 6 57 10 92 9 206 -5
i+misunderstood:5 8 206 -5
i+mocha:206 7
i+mod:8 10 58 8 61 4 62 7 198 4 202 10 203 4 204 5 206 -7
i+money:206 10
i+mor:2 8 7 14 9 8 11 8 13 6 61 8 103 14 204 7 206 13
i+most:28 10 62 17 206 -4
i+mov:9 6 26 -2 27 16 28 7 57 7 88 15 206 -3
i+much:9 5 18 7 100 4 206 -10
i+muck:92 11 206 -3
i+must:13 13 14 5 206 3 207 4
i+n:206 7
i+nam:19 5 115 20 206 3
i+narrator:193 20 206 -7
i+narrow:54 13 206 -3
i+near:54 10
i+nearly:9 10 54 12 206 -4
i+new:11 13 60 5 61 6 128 19
i+next:14 6 55 9 61 11 88 9 206 -7
i+no:1 16 71 12 206 5 207 8
i+normal:59 13 206 -4
i+not:0 -3 5 9 10 4 37 4 99 7 128 5 185 4 200 6 206 2 207 -5
i+note:50 19 52 14 56 14 136 22 206 -9
i+nowher:55 14 206 -2
i+nvda:193 10
i+o:206 6
i+off:13 8 50 8 206 -4
i+often:36 9
i+old:25 8 107 7 206 -2
i+onc:2 17 182 10 206 5
i+only:69 6 161 8 162 6 176 11 206 11
i+open:27 18 206 -5
i+option:6 14 53 5 206 -5
i+ordinary:59 11
i+ounc:206 9
i+out:6 3 9 9 10 6 13 12 22 5 50 5 191 4 206 -8
i+over:127 10 184 13 193 10 206 -2
i+overall:57 -3 127 14
i+ow:206 6
i+own:73 10 76 6 80 8 206 -2
i+paid:206 10
i+pardon:2 11
i+park:206 8
i+part:2 8
i+pass:1 21
i+past:2 8 25 10
i+pause:101 19
i+pay:2 11 206 -2
i+peopl:74 5 206 8
i+per:70 9
i+performanc:57 11
i+phon:206 10
i+phras:6 12
i+pizza:206 10
i+play:8 5 11 10 13 5 25 8 36 4 57 5 58 10 74 7 76 5 79 7 128 4 130 6 191 5 206 -4
i+player:74 4 112 14 113 14 206 -5
i+point:55 5 127 15
i+position:15 9 28 -3 35 13 80 10 176 4 206 -6
i+possible:206 2
i+pound:206 8
i+preset:58 5 206 -5
i+press:131 9 176 7
i+previous:28 10 29 6 206 -4
i+previously:28 10
i+properly:5 8 152 9
i+push:176 10
i+put:10 7 25 8 26 4 28 7 35 5 36 5 45 6 92 6 206 8
i+quit:13 12 30 13 54 11 174 7 206 -3
i+quite:0 7 2 16 206 -5 207 8
i+rain:206 6
i+rather:1 7 191 7 192 13 206 -5
i+reader:193 9
i+ready:1 6 206 -9
i+recommend:55 14
i+redo:45 12 206 -3
i+regular:59 11
i+remember:105 4 206 -5
i+remind:28 4 30 3 50 2 206 -8
i+remot:206 6
i+renam:115 22 206 -5
i+repeat:20 14 71 15 72 13
i+rest:7 16 101 12 206 -5
i+result:17 10 25 10 28 11 127 8 206 -5
i+retyp:45 15
i+reveal:10 19 206 -6
i+review:57 18
i+right:5 5 28 -7 55 4 92 13 206 4
i+ring:206 13
i+roast:206 10
i+row:26 7 27 8 29 7 30 6 206 -9
i+rules:8 20 50 14 53 2 73 24 206 -7
i+run:9 10 13 7 100 10 129 8 206 -4
i+salt:206 9
i+sam:20 11 206 -8
i+sandwich:206 7
i+save:105 10 107 11 141 19 206 -8
i+school:206 12
i+scor:17 7 75 11 80 9 92 16 117 3 127 6 161 10 162 3
i+screen:193 6 200 11 206 -5
i+screw:92 14 206 -5
i+second:100 6 103 11
i+seem:0 8
i+sensibl:53 5
i+separately:181 26 206 -3
i+set:73 9 80 8 115 9
i+setting:173 23 206 -10
i+settl:206 -5 207 7
i+she:206 13
i+shout:153 18
i+shower:206 7
i+sleep:206 6
i+small:55 12 101 9 103 10 206 -4
i+solo:76 14
i+som:6 10 55 8 103 8 206 3
i+somehow:206 5
i+someth:5 7 60 4 115 9 206 2
i+song:206 15
i+sooner:57 14 206 -2
i+sort:6 6 55 2 58 6
i+sound:130 13 154 10 162 15 206 -10
i+speech:191 11 206 -7
i+standard:59 11
i+start:11 7 14 11 25 -5 27 17 35 12 206 5
i+statistic:127 18 206 -3
i+steer:55 6
i+stick:206 -7 207 9
i+still:9 3 37 6 53 9 148 10 206 -4
i+stop:3 12 13 21 99 14 153 6 172 7 174 7 180 7 206 -10
i+story:206 15
i+stuck:55 27 206 -5
i+sugar:206 11
i+sum:22 10
i+sur:0 -5 22 2 206 3 207 4
i+surrender:10 26 206 -3
i+swap:80 11 206 -7
i+switch:206 -2
i+t:206 5
i+tabl:206 12
i+tak:129 5 136 7 174 6 206 5
i+taken:9 5
i+talk:6 7 57 5 174 5 184 12 191 18 206 -7
i+tea:206 10
i+test:206 -3
i+text:171 9 200 13 206 10
i+theme:17 5 25 9 181 11 202 9 203 12 204 6 206 -6
i+ther:13 12 37 5 54 9 74 7 107 4 206 -5
i+they:206 10
i+through:8 4 25 5 57 10 129 13 193 4 206 -5
i+throw:10 8 55 11 206 -7
i+ticket:206 3
i+tim:9 -3 26 4 36 5 64 5 80 6 98 17 99 10 100 11 103 8 127 10 181 7 206 -5
i+today:13 12
i+together:182 15
i+toilet:206 7
i+tomorrow:105 15 206 12
i+tonight:13 8
i+too:60 7 206 -6
i+total:70 3
i+totally:14 9 55 7 206 -4
i+touch:37 11
i+toughest:62 12
i+towel:10 10
i+town:206 7
i+trial:129 11
i+turn:5 4 9 13 11 4 25 7 26 8 70 7 129 6
i+tutorial:129 28 206 -8
i+type:6 8 18 3 28 6 42 5 45 6 58 5 79 6 171 12 172 12 192 21 206 -5
i+understand:6 5 15 4 16 5 17 11 128 9 149 13 185 11 206 -8
i+undo:51 22 206 -4
i+until:25 8
i+up:0 8 10 11 25 14 80 9 92 14 129 10 149 7
i+use:6 7 19 14 20 3 35 5 36 4 37 8 131 5 136 6 191 11 192 7 193 11 198 5 206 -3
i+user:112 17 206 -8
i+variant:58 13
i+version:58 7 59 14 61 5 63 11 206 -6
i+voic:163 11 191 7 206 -7
i+voiceover:193 15 206 -3
i+walk:57 6 129 9 206 7
i+warm:54 13 129 13 206 -6
i+warmer:54 11
i+watch:79 18 206 6
i+water:206 11
i+week:206 9
i+what:1 -4 6 5 8 6 14 5 16 2 17 4 19 2 22 10 23 7 25 4 28 9 35 7 37 4 42 6 45 4 50 5 51 4 55 6 58 3 172 4 206 -2
i+when:30 8 36 8 171 10 176 4 206 5
i+wher:9 16 14 16 36 9 57 8 105 15 117 8 206 -13
i+whether:53 8
i+whil:171 4 206 -5
i+whit:16 9 202 12 206 -6
i+who:80 8 112 21 206 1
i+why:0 13 17 14
i+win:54 6 127 7 128 12 206 5
i+woman:163 8
i+word:6 9 206 -3
i+work:55 3 80 5 128 8 206 5
i+worth:206 4
i+write:50 13 52 5 92 10 127 11 136 7
i+wrong:5 5 17 7 57 10 92 22 206 -8 207 7
i+y:206 7
i+year:206 12
i+yes:0 20 3 7 206 -8
i+yesterday:206 10
i+you:2 -1 5 5 79 9 148 6 149 3 152 4 206 3
i_#:55 19 68 7 69 -1 70 8 206 6
i_#th:4 12 26 11 27 8 101 5 179 8 206 -5
i_$:0 11 2 13 5 10 6 13 8 5 9 10 10 5 14 8 42 4 54 5 55 -4 74 8 76 11 80 9 98 13 99 13 107 9 112 13 115 10 148 12 174 10 185 12 206 -6 207 5
i_about:35 7 128 19 136 16 137 15 140 14 141 14 206 -4
i_accept:0 15
i_again:2 30 206 -9
i_agre:0 15 206 -5
i_all:6 11 25 6 112 4 180 7 206 -5
i_allow:6 12
i_almost:9 15
i_already:25 9 36 11 206 -2
i_another:11 6 88 3
i_answer:10 20 206 -4
i_any:57 15 206 20
i_appreciat:24 21 206 -6
i_ask:6 17 206 8
i_at:206 17
i_ate:206 9
i_back:206 10
i_bag:206 7
i_befor:179 7
i_beg:2 6 206 -4
i_beginner:60 7
i_best:30 7 117 15 206 -3
i_big:206 6
i_board:25 3
i_bon:55 13 206 -2
i_bought:206 11
i_brief:68 5
i_call:13 7 206 -6
i_can:10 5 13 3 19 3 55 -2 200 9
i_carry:102 -11 206 7
i_change:1 12 73 5 92 14 115 7 206 -5
i_choic:6 13
i_choose:19 6 58 7 73 12 97 13
i_clock:98 14
i_closer:54 12 206 -5
i_code:10 19
i_colour:19 5 64 14
i_com:30 5 80 7 105 5 206 -3
i_confirm:0 15
i_continu:102 14 105 14 206 -6
i_control:6 12
i_correctly:0 12
i_count:92 10
i_crack:55 10
i_customis:73 11
i_cut:184 14 206 -3
i_default:59 10
i_difficulty:58 14 206 -5
i_digit:19 15 22 9 161 12 206 -5
i_disagre:1 18 206 -3
i_do:1 3 2 6 6 12 9 10 13 4 14 20 15 12 16 8 17 7 55 -5 57 18 71 8 99 8 127 9 128 6 129 3 152 10 163 10 181 12
i_don:127 12
i_draft:42 11
i_drov:206 9
i_dy:206 6
i_earliest:27 9
i_eliminate:50 14
i_end:13 18 105 5 206 -5
i_enter:28 9 42 10 115 8 181 5 206 -3
i_establish:22 12
i_ever:36 14 206 -2
i_exampl:129 12 206 -2
i_expert:62 9
i_extra:103 6
i_far:22 6
i_feedback:57 17
i_feel:207 9
i_find:22 14
i_fix:92 7
i_for:174 11
i_forget:206 5
i_game:58 13 128 7
i_get:3 6 13 5 17 6 25 -8 28 6 30 4 42 7 54 5 55 -3 92 13 100 3
i_give:10 8 79 8 92 6 181 8 182 8 206 -9
i_glass:206 7
i_go:9 -9 57 5 206 9
i_grew:206 4
i_guess:0 9 9 -9 25 9 26 2 28 3 35 10 36 7 37 -4 55 14 206 3
i_had:1 8 2 17 5 7 28 5 37 9 51 10 97 13 206 5
i_hall:117 6
i_hand:55 18 206 -7
i_hard:61 10
i_hardest:62 9
i_hat:99 11 206 7
i_have:9 4 12 5 19 3 42 3 57 5 103 4 107 2 128 4 188 6 193 11 198 5 207 3
i_hear:25 10 26 9 28 10 50 11 79 5 206 -2
i_help:6 8 206 -5
i_hint:55 15
i_history:25 7
i_hold:176 6
i_hop:206 11
i_how:79 15 128 -14 129 17
i_i:206 5
i_improv:57 12 206 -4
i_in:55 7 206 8
i_instruction:128 10
i_interrupt:184 21 206 -4
i_is:0 4 1 4 10 7 13 8 14 11 42 3 55 6 80 10 102 5 105 6 113 6 128 6 159 6 174 3 193 9 207 2
i_it:2 11 206 7
i_jok:206 12
i_keep:102 15 206 7
i_key:131 15
i_keyboard:131 10
i_know:21 8 22 17 53 8 206 6
i_last:28 5 29 8
i_leader:117 10
i_leaderboard:9 16 206 -4
i_learn:22 14
i_learnt:22 14
i_level:58 17
i_lik:191 15 192 8 206 11 207 7
i_listen:79 9
i_longer:103 22
i_los:10 15
i_lov:206 23
i_m:206 8
i_make:14 6 57 6 73 7 80 1 92 9 136 4 206 -13
i_mean:0 7 14 12 206 13 207 7
i_mend:92 13
i_mess:92 9 206 -3
i_minute:4 13 206 -3
i_miss:2 18
i_mocha:206 6
i_mod:58 11
i_mor:7 22 61 9 206 -9
i_most:28 5 62 7
i_mov:88 17 206 5
i_muck:92 10 206 -3
i_must:13 18 206 5
i_my:5 10 26 11 27 9 28 11 29 9 30 6 50 4 107 9 127 22 206 4
i_narrow:54 13 206 -3
i_nearly:9 13 54 4 206 -5
i_new:61 3
i_next:88 8
i_normal:59 8
i_not:5 17 37 24
i_note:50 20 52 6 206 -4
i_of:6 10 8 5 25 2 28 6 30 6 50 11
i_old:107 12 206 -2
i_on:8 11 9 14 117 19 206 12
i_onc:2 9
i_only:69 9 206 14
i_open:27 11 206 -5
i_out:6 12 10 9 13 23 206 -8
i_overall:57 10
i_paid:206 10
i_past:25 12 206 -4
i_pause:101 12 206 -5
i_peopl:74 5
i_phon:206 4
i_play:8 13 11 9 25 13 26 8 28 3 35 5 36 6 57 5 58 14 64 10 74 13 112 4 127 7 128 1 206 -10
i_player:112 13 206 -2
i_press:131 8 176 8
i_previous:28 5
i_properly:5 8
i_push:176 5
i_put:25 6 26 4 28 10 35 3 92 7
i_quit:13 11 206 -6
i_recommend:55 14
i_redo:45 12
i_remot:206 7
i_repeat:20 7
i_rest:7 18 206 -3
i_retyp:45 16
i_review:57 13
i_right:0 15 5 10 92 14 206 -7
i_row:25 10 26 6
i_rules:8 6 50 16
i_run:9 6 100 10
i_salt:206 4
i_sandwich:206 6
i_save:107 12
i_scor:25 12 92 2 127 4 161 19 206 -8
i_screw:92 11
i_set:73 10 80 6 115 6
i_should:206 8
i_show:79 17 206 -8 207 12
i_small:55 7 206 4
i_som:6 6 103 4 206 10
i_someth:115 9
i_sound:130 17 162 10
i_standard:59 6
i_start:11 15 14 13 27 9 206 -9
i_still:9 3 37 9
i_stop:13 16
i_story:206 13
i_surrender:10 9
i_tak:101 9 136 7
i_taken:9 6
i_talk:6 12 184 10
i_tell:0 8 5 21 6 20 18 4 26 13 28 19 79 11 92 9 182 8 207 12
i_theme:25 13
i_ther:107 5 206 3
i_think:4 12 207 7
i_this:2 14 5 8 25 17
i_thought:206 4
i_through:57 12 129 12 206 -3
i_tim:206 -3
i_to:54 4 184 4
i_tomorrow:206 11
i_touch:37 5
i_toughest:62 9
i_turn:26 12
i_tutorial:129 19 206 -5
i_type:6 10 18 3 28 7 42 6 45 6 79 7 171 15 172 10 206 -2
i_up:25 16
i_use:6 9 8 5 9 4 19 19 20 10 35 5 36 5 131 7 136 3 193 10 198 15
i_user:112 10
i_variant:58 8
i_walk:206 6
i_want:6 8 11 6 13 -3 23 4 59 5 61 4 62 7 63 6 68 4 72 7 73 3 80 6 98 3 101 5 103 8 115 3 129 5 140 3 163 5 184 4 204 5 206 -5
i_warm:54 14 206 -4
i_warmer:54 14
i_was:97 -5 206 -2
i_watch:79 5
i_what:22 8 23 5 28 7 50 3 206 3
i_will:0 4 1 7 10 5 79 3 80 7 191 11 192 8 207 5
i_win:127 5 128 15 206 -5
i_with:55 18
i_wonder:53 10 206 6
i_work:22 13 55 9 128 13 206 12
i_write:50 15 52 6 92 9 136 9
i_wrong:5 11
i_yet:37 10
i_your:88 15 206 -4
iced:206 12
iced+make:206 6
iced+milk:206 5
iced+mocha:206 4
iced+ounc:206 4
iced+small:206 5
iced+sugar:206 4
iced+tea:206 5
iced_beer:206 4
iced_coffe:206 5
iced_tea:206 5
idea:2 -3 9 -2 13 -9 23 -5 46 -3 53 -3 55 20 57 -5 128 12
idea&:55 11 128 4
idea&out&:55 8
idea+no:55 9
idea+out:55 13
idea+what:128 11 206 -3
idea+wonder:206 6
idea_$:55 15 128 10 206 4
idea_of:128 5
idea_what:55 11 206 -1
if:0 -7 1 -10 3 -2 5 -2 6 -8 7 5 9 3 10 4 11 6 12 -8 13 -5 17 -3 18 -4 21 4 23 -5 24 -3 25 4 26 10 27 -3 37 -6 43 6 44 -3 46 -13 48 6 49 -10 50 3 53 5 54 -3 56 -3 57 -2 58 -4 59 4 60 -3 67 4 71 -5 72 3 88 6 89 -3 91 -7 93 4 95 -3 97 -7 98 4 99 -3 101 -6 122 4 126 -3 128 -4 129 -4 136 -3 146 -3 147 5 150 -2 151 4 152 -5 153 -1 154 -6 156 -3 157 4 158 -3 169 5 174 4 175 -7 176 2 183 -1 190 -3 191 -4 194 -4 200 -3 206 -5
if_#:16 5
if_#code:53 6
if_i:176 8
if_it:53 11 206 -4
if_they:206 4
if_well:15 2
if_you:15 -2
ignor:0 -7 2 -4 7 -3 9 -2 12 22 13 -4 102 -4 174 18 190 -2 206 -10
ignor&:12 12 174 13
ignor&question&:12 5
ignor+question:12 8
ignor_i:174 24 206 -6
ignor_it:12 14 206 -3
ignor_question:12 9
ignor_this:12 16 206 -3
import:0 -6 11 -4 13 -5 24 -4 57 -2 105 -1 111 39 128 -3 148 -3 206 -7
import&:111 22
import_$:111 23 206 -5
import_from:111 15
import_game:111 27 206 -4
important:11 -2 206 12
important&win&:206 5
important+not:206 5
important+problem:206 4
important+start:206 5
important+win:206 5
important_day:206 4
important_start:206 5
important_win:206 5
impossibl:46 10 47 -5
impossibl+must:46 5
impossibl_$:46 13 206 -4
improv:57 13 185 13 187 -3 206 -5
improv&:57 5
improv_$:57 8
improv_your:185 12
in:0 6 1 -3 2 -4 9 -3 10 8 17 4 18 5 19 -4 21 5 23 -3 36 6 40 3 43 7 46 8 47 11 48 4 49 4 53 -3 54 -3 61 4 72 7 75 4 80 -3 89 4 91 -3 97 -4 100 3 128 -5 152 -2 153 -7 162 3 184 3 190 -3 200 5 206 5
in_#:40 5 48 12 49 11 182 11 206 23
in_#code:206 18
in_#th:48 9 49 10
in_$:0 12 10 13 43 13 46 6 47 17 200 14 206 -11
in_car:206 5
in_code:18 5 20 9 21 12 46 5 47 13
in_colour:64 15
in_draft:42 8
in_full:159 10
in_general:127 12
in_go:26 13
in_guess:18 11 26 4
in_hous:206 5
in_it:21 14 36 7 46 15 47 3 89 4 90 6 206 -12
in_kitchen:206 11
in_last:48 4 49 5
in_lead:75 16 206 -5
in_match:75 11 206 -4
in_minute:101 12 206 -8
in_mor:159 6
in_my:26 4 42 6 56 11 90 8
in_on:10 11 184 15 206 -5
in_position:35 6 40 9 48 13 49 11
in_right:17 7 55 9 89 13 206 -2
in_somewher:47 6
in_theme:36 12 206 -3
in_ther:21 11 46 9 47 5 206 -8
in_this:10 -8 25 11 43 -1 57 9
in_total:70 6
in_towel:10 9
in_well:17 6
in_what:36 16
in_wrong:17 15 89 10 206 -3
increase:2 -4 12 -4 61 16 149 -11 150 19 151 -5 152 22 153 -4 163 -9 168 -10 191 -4 200 14 201 -9 206 -6
increase&pac&speech&:150 5
increase&pac&talk&:150 4
increase&rat&:150 7
increase&rat&speech&:150 5
increase&rat&talk&:150 5
increase&siz&text&:200 15
increase&spe&:150 8
increase&voic&:152 12
increase&volum&:152 8
increase+pac:150 8
increase+rat:150 13
increase+siz:200 15
increase+spe:150 10
increase+speech:150 8
increase+talk:150 13
increase+text:200 17
increase+voic:152 20
increase+volum:152 13
increase_difficulty:61 15
increase_speech:150 10
increase_talk:150 6
increase_text:200 14
increase_voic:152 15
increase_volum:152 11
increase_your:150 14 152 14 206 -3
initial:26 -4 27 19 28 -4 30 -4 127 -3
initial&mov&:27 7
initial&row&:27 4
initial+mov:27 10
initial+row:27 13
initial+what:27 13
initial_guess:27 12
initial_mov:27 11
initial_row:27 11
input:169 -4 188 13
input+switch:188 7
input_devic:188 17
install:185 15 206 -2
install&recognition&speech&stronger&:185 6
install+recogniser:185 8
install+recognition:185 6
install+speech:185 6
install+stronger:185 9
install_better:185 10
install_stronger:185 9
instead:19 -5 26 -4 40 14 59 6 64 6 68 -3 70 11 162 11 192 10 206 -5
instead&keyboard&use&:192 4
instead&not&out&why&work&:80 3
instead&sound&speech&:162 6
instead&sound&word&:162 3
instead&type&:192 8
instead&use&voic&:191 5
instead+keyboard:192 10
instead+last:40 8
instead+make:70 7
instead+only:162 6 206 -2
instead+out:80 5
instead+play:59 10 64 -10 162 3
instead+position:40 6
instead+put:40 6 206 -3
instead+sam:40 4
instead+sound:162 13 206 -1
instead+speech:162 7
instead+stick:40 4
instead+switch:59 -2 64 8
instead+turn:40 7
instead+type:192 9
instead+use:40 9 64 5 162 5 191 5 206 -2
instead+voic:191 6
instead+why:80 3
instead+word:162 9
instead+you:80 6 206 -4
instead_$:40 9 64 7 70 10 80 5 191 4 192 10
instead_of:40 13 59 7 64 4 162 10 206 -2
instruction:0 -4 1 -4 2 -3 6 -3 10 -3 17 -2 25 -2 55 11 90 -2 117 -2 128 27 206 -8 207 -1
instruction&:128 25 206 -5
instruction&point&right&:55 9
instruction+point:55 5
instruction+right:55 10 206 -3
instruction+steer:55 5
instruction+what:128 8
instruction_$:55 8 128 23 206 -4
interest:102 -3 206 16
interest&:206 7
interest_$:206 10
interrupt:0 -4 11 -3 13 -2 80 -2 183 10 184 21 206 -5
interrupt&:184 16
interrupt&keep&:183 8
interrupt+keep:183 12
interrupt+you:183 11 184 19 206 -6
interrupt_$:184 13
interrupt_you:183 12 184 19 206 -9
into:40 15 46 -2 206 7
into+make:40 10
into+room:206 4
into+set:40 5
into+turn:40 3
into+wind:206 4
into_#:40 16 206 -4
into_dark:206 6
into_room:206 4
is:9 4 14 5 28 -3 48 3 91 3 128 3 206 6
is_#:19 21 20 3 21 20 47 12 48 20 74 5 89 7 93 15 94 9 95 11 206 5
is_#code:53 25 97 9 206 6 207 11
is_#th:48 11 55 19 117 6 206 8
is_$:9 -4 14 6 18 10 54 9 107 16 206 19
is_about:0 15 206 -5
is_absent:46 19
is_actually:97 17 206 -9
is_address:206 12
is_ahead:75 16 206 -5
is_aim:128 13
is_all:1 10 13 10 130 4 206 3
is_annoy:155 17
is_another:20 8 88 10 206 -5
is_answer:23 16 53 7 91 21 206 -11
is_any:20 16 46 7 56 15 206 -6
is_anybody:148 14 206 -2
is_at:48 13 117 2 206 -9
is_availabl:58 5 206 -3
is_b:206 6
is_back:102 17 206 -7
is_beaten:10 18
is_beginner:159 19 206 -2
is_best:19 11 30 5 55 9 117 13 191 12 206 -6
is_better:206 5
is_biggest:19 13 206 -2
is_black:15 5
is_book:206 11
is_brief:161 13 206 10
is_build:42 10
is_bull:15 13
is_bus:206 5
is_by:206 7
is_capital:206 8
is_careful:206 12
is_champion:117 10 206 -5
is_children:206 6
is_choose:207 12
is_clock:100 16
is_code:18 9 23 15 53 10 80 12 206 -4
is_codemaker:80 17 206 -7
is_cold:206 9
is_colour:19 9 206 -3
is_com:206 4
is_completely:14 9 55 8
is_contain:47 7
is_current:173 5
is_dat:206 12
is_defeat:10 9 206 -3
is_differenc:16 6 206 -2
is_digit:19 13 20 12 117 11 206 -4
is_do:14 21 206 -9
is_don:13 17 206 4
is_duplicate:20 14 72 6
is_easier:60 12
is_eliminate:50 10
is_end:13 9
is_enough:1 10 3 9 13 15 206 -4
is_exactly:0 9 91 9 206 -4
is_far:150 4
is_fin:0 12 1 6 191 10 206 -6
is_football:206 8
is_for:206 17
is_game:0 16 128 10 206 -3
is_get:55 9 206 -11
is_give:10 11 206 -4
is_go:10 7 13 10 14 6 207 5
is_goal:128 15 206 -5
is_gon:206 8
is_good:55 9 191 10 206 14
is_great:0 16 24 9 206 4
is_happen:14 15 206 -8
is_happy:0 6 206 7
is_harder:61 4 206 -5
is_he:206 14
is_her:206 15
is_high:117 9
is_his:206 14
is_homework:206 11
is_hot:206 14
is_hurt:153 7
is_i:6 5 8 20 9 24 37 7 54 29 100 6 112 16 117 10 127 13 206 -12
is_idea:128 15 206 -3
is_important:206 5
is_impossibl:46 9 206 -4
is_in:0 12 17 12 42 7 46 7 47 22 48 4 49 -16 75 7 89 9 90 8 206 -8
is_instruction:128 8 206 -3
is_is:206 8
is_it:9 14 13 3 14 19 17 13 18 18 23 13 91 13 148 11 158 11 173 9
is_keeper:47 9
is_key:131 15 206 -12
is_keyboard:131 9
is_kind:24 15 206 -4
is_last:28 15 48 13 49 5 206 -5
is_lead:75 14 206 -5
is_left:9 -13 37 22 54 9 100 7 206 -4
is_length:18 13 206 -3
is_less:60 10 206 -4
is_lost:14 26 206 -7
is_loud:153 12 206 -16
is_louder:152 13
is_lovely:0 -5
is_low:152 19 206 -4
is_lowest:19 12
is_lunch:206 5
is_make:42 12
is_mastermind:128 10
is_match:75 12 206 -5
is_maximum:19 8
is_mean:15 7 16 5
is_microphone:148 18
is_misplac:16 15 89 10 206 -5
is_miss:37 14
is_mistake:1 9 206 -5
is_money:206 3
is_mor:61 9 152 8 153 7 159 13 161 8
is_much:60 9 150 16 152 15 153 13 206 -7
is_must:46 15 47 4 48 -1 49 10 206 -7
is_my:26 4 28 -2 30 6 42 8 43 25 50 -5 54 13 56 11 91 12 117 12 127 18 128 4 148 10 173 5 206 19 207 15
is_new:128 23 206 5
is_next:14 7 88 9 206 -4
is_nic:0 10 206 -7
is_no:46 4 49 10 206 -6
is_non:90 15 96 15 206 -6
is_not:46 4 49 6 115 5
is_note:56 16
is_nothing:90 5 96 15
is_o:206 4
is_object:128 3
is_objectiv:128 5
is_odd:54 18 206 -4
is_of:6 12 206 -3
is_off:13 14 206 -6
is_on:25 13 26 7 193 10 206 -5
is_option:6 10
is_out:13 7 46 18 55 8 206 -10
is_perfect:0 14 206 -4
is_play:112 18 206 -3
is_player:112 10 113 24 206 -4
is_point:128 16 206 -5
is_possible:19 11 53 5 206 -2
is_present:47 5
is_quiet:3 21 152 14 206 -6
is_quieter:153 11
is_quit:13 12 206 -4
is_quite:0 10
is_rain:206 12
is_rang:19 7
is_ready:0 5 206 -6
is_real:23 6
is_repeat:20 22 72 -4 206 -5
is_repetition:20 11
is_right:0 5 15 6 17 14 23 5 53 5 91 16 101 15 206 4
is_rules:8 11 46 5 50 7 206 -4
is_sad:206 14
is_sam:20 10 206 -2
is_scor:75 16 206 -6
is_she:206 8
is_shout:153 12 206 -4
is_siz:18 19 206 -4
is_small:152 6 153 5
is_smallest:19 13
is_somewher:89 5
is_sound:130 17 206 -3
is_still:53 3 54 5
is_strang:206 6
is_stuck:55 18 206 -3
is_sunny:206 14
is_sur:206 3 207 9
is_t:206 5
is_talk:149 10 150 8 183 8 206 -2
is_tell:149 18 150 10 206 7
is_temperatur:206 6
is_theme:206 10
is_ther:6 7 7 13 9 6 19 8 20 7 21 20 47 -10 54 -4 56 3 58 9 81 9 90 7 112 12 129 6 131 6 163 4 169 9 206 3
is_they:20 6 206 5
is_thing:0 13 28 16 80 10 91 11 206 -13
is_think:80 22
is_this:8 18 9 23 15 7 16 6 17 16 130 13 148 11 158 21 206 -6
is_tim:100 15
is_to:100 10 206 -4
is_too:60 6 61 8 153 -2 154 14 155 5 200 12 201 12 202 14 203 12
is_totally:14 9 55 8
is_traffic:206 10
is_tru:206 4
is_tutorial:206 9
is_uniqu:20 5
is_unsur:180 8
is_untried:37 12
is_up:0 13 206 4
is_use:47 14 193 15 206 -3
is_way:60 5 150 6 152 13 153 8 206 -7
is_weather:206 6
is_well:15 14 17 4
is_what:0 25 206 -4
is_whit:16 5
is_win:75 21 206 -12
is_wors:206 5
is_worth:53 5
is_wrong:1 16 16 8 51 13 206 7
is_x:206 7
is_y:206 5
is_you:14 -7 148 18 173 9 175 22 206 20
is_your:2 14 6 8 80 22 88 -4 206 9
it:0 7 2 3 3 3 5 -4 10 3 12 5 18 4 23 7 27 -2 40 -2 43 8 45 4 47 3 49 -5 60 4 88 -2 91 8 97 3 128 3 147 -3 152 4 153 6 158 6 168 -3 190 4 191 6 206 4
it_#:17 15 18 25 70 6 181 10 206 -11
it_#code:207 12
it_$:0 10 1 9 2 5 3 9 6 5 9 4 10 9 12 14 23 11 31 9 36 3 43 10 45 11 46 8 47 3 51 7 79 7 91 16 101 4 128 4 158 10 190 9 191 3 200 7 206 10
it_after:23 6
it_again:2 15 11 15 206 -12
it_all:45 8 182 15
it_another:80 9
it_anyway:23 12 43 3 206 -7
it_as:110 10 206 -10
it_at:1 8 152 7
it_back:42 17 206 -4
it_better:57 9 206 -3
it_bigger:200 14
it_brief:161 17 206 -3
it_but:89 9
it_can:46 9 49 10 53 -5 206 13
it_contain:19 8 21 5 47 2 206 -4
it_correctly:0 9
it_cost:206 12
it_dark:203 15
it_day:13 12 206 -10
it_differently:57 6
it_digit:158 21 206 -2
it_do:12 13 46 13 49 8 206 -12
it_down:54 11 149 3 153 20 206 -11
it_easier:60 12
it_end:48 15
it_even:53 5 206 -3
it_faster:57 14 150 12 206 -5
it_find:206 7
it_for:13 15 101 21 105 6 206 -7
it_get:21 21 206 -9
it_go:14 19 19 14 206 -7
it_had:46 14 206 -5
it_hard:61 5
it_harder:61 13
it_have:18 3 20 10 21 14 23 14 47 18 206 -6 207 8
it_in:43 13 64 5 206 -4
it_is:0 5 46 10 53 9 60 3 80 13 89 7 91 9 97 5 149 -1 153 -3 201 5 202 5 206 -3 207 5
it_later:105 14
it_less:60 8
it_light:202 14 206 -6
it_lik:190 19 206 -8
it_look:25 5 206 14
it_louder:152 10
it_mean:15 6 16 7
it_might:207 8
it_mor:152 5 153 7 161 10
it_much:149 4 150 6 152 4 153 4
it_must:47 9 48 7 206 -3 207 6
it_my:9 20 14 18
it_no:71 7
it_nothing:17 13
it_off:43 13
it_on:60 7 61 8 148 15 206 -7
it_onc:2 11
it_open:206 5
it_out:55 5 80 -4 206 -5
it_play:128 13 206 -3
it_possible:53 6 206 3
it_properly:152 8
it_quieter:153 15
it_right:0 5 91 8 206 -3
it_seem:0 15 206 -4
it_separately:181 23
it_set:173 17 206 -5
it_should:206 16
it_slow:149 22 206 -4
it_slower:149 12
it_small:149 4 153 5
it_smaller:201 15
it_somewher:47 4
it_sooner:57 14 206 -1
it_sound:0 8
it_spell:158 8
it_start:19 17 206 8
it_still:54 6
it_stop:3 13
it_tell:206 11
it_text:158 8
it_ther:4 9
it_this:17 17 190 13 206 -13
it_through:43 11
it_to:60 9 61 7 68 9 70 5 110 7 191 10 206 -13 207 11
it_tomorrow:105 9 206 -6
it_turn:14 17
it_under:106 6
it_up:150 12 152 16 206 -7
it_use:64 11
it_wait:4 5
it_was:23 -4 53 2 60 -6 61 9 97 14 206 6
it_well:152 10
it_will:46 6 206 8
it_with:64 14 106 8
it_work:128 14 148 16 206 -10
it_wrong:1 13 92 9 185 10 206 -5
it_yet:1 9
j:206 11
j+n:206 4
j+o:206 5
j+w:206 8
j+z:206 2
j_e:206 4
j_o:206 4
j_w:206 6
jackpot:3 -3 91 19 191 -5
jackpot&:91 14
jackpot_$:91 18
jaw:0 -3 9 -2 193 23 206 -3
jaw&:193 17 206 -3
jaw+use:193 9
jaw_$:193 21 206 -4
jazz:11 -3 74 -6 206 16
jazz&play&:206 8
jazz+play:206 14
jazz_$:206 11
job:206 9
job_$:206 4
john:49 -5 206 16
john&right&:206 9
john+lat:206 6
john+not:206 13
john+out:206 5
john+right:206 7
john_is:206 11
john_was:206 10
john_will:206 10
join:0 -3 74 15 178 -1 206 -4
join+too:74 5
join_$:74 3
join_in:74 12
join_too:74 5
join_with:74 5
jok:206 11
jok&:206 10
jok_$:206 14
k:206 14
k&l&:206 5
k+l:206 12
k+you:206 5
k_l:206 10
k_you:206 5
keep:0 -9 1 -6 2 -6 3 -4 4 -2 5 -4 6 -3 7 9 9 -3 10 -9 11 -4 12 -4 13 -7 14 -3 17 -3 23 -2 24 -3 25 -4 26 -3 28 -4 31 -3 33 -3 34 -3 36 -2 37 -3 43 -4 45 -3 46 -3 47 10 51 -2 55 -3 58 -2 61 -3 80 7 88 13 90 -2 91 -6 92 -7 101 -3 102 11 105 16 128 -3 146 -3 148 -4 149 4 150 -3 152 -3 153 12 158 -3 159 -3 161 10 174 -2 175 -3 178 12 179 -3 180 5 183 11 184 -8 185 11 190 24 191 -3 194 -9 200 -3
keep&:7 13 190 16
keep&microphone&:178 13
keep&microphone&open&:178 6
keep&mishear&:185 6
keep&misunderstand&:185 8
keep&not&up&:149 11
keep&position&:105 15
keep&scor&:80 10
keep&way&:190 5
keep&wrong&:185 6
keep+listen:178 12
keep+microphone:178 19
keep+mishear:185 11
keep+misunderstand:185 10
keep+mor:161 9
keep+next:105 9
keep+not:149 15 180 7 206 -12
keep+open:178 10
keep+position:105 22
keep+present:47 12 206 -5
keep+scor:80 12
keep+small:153 4
keep+tim:105 9 178 6 180 -3
keep+up:149 16 206 -6
keep+voic:153 11
keep+way:190 8
keep+wrong:185 8
keep+you:149 4 183 16 185 15 206 -11
keep_#:47 15 206 -5
keep_change:190 15 206 -5
keep_check:180 6
keep_confirm:180 7
keep_game:105 6
keep_get:185 14
keep_go:7 7 88 11 102 16 206 -5
keep_guess:88 15
keep_hear:183 16
keep_hom:206 11
keep_interrupt:183 10
keep_it:153 9 161 10 190 20 206 -7
keep_listen:178 10
keep_microphone:178 16
keep_mishear:185 14
keep_misunderstand:185 9
keep_my:105 19
keep_position:105 15
keep_scor:80 16 206 -3
keep_tell:7 15
keep_thing:161 11
keep_this:105 9 190 25 206 -5
keep_up:149 13
keep_your:153 9 161 5
keeper:46 -4 47 9 48 -5
keeper+must:47 11
keeper+sur:47 5
keeper_$:47 7
keeper_for:47 5
kettl:0 -4 1 5 3 8 4 -10 7 5 8 -3 9 -4 12 -5 13 -9 14 -4 17 -6 19 -4 20 -5 22 -4 23 -3 24 -3 25 9 26 -4 28 -2 29 -2 30 -3 40 -1 41 5 43 -5 44 8 47 5 48 -2 49 -3 50 6 51 -2 53 3 55 5 56 -3 57 -4 58 -3 66 9 67 -3 71 -4 73 -3 74 9 77 6 89 -3 91 -6 92 -4 93 7 94 -4 95 -3 96 -2 97 -5 98 13 99 -6 100 -5 101 8 105 -3 106 3 107 7 114 -3 117 -3 125 -3 127 -3 130 -6 136 4 141 -3 146 -3 148 -4 150 -6 153 -5 156 -4 158 7 161 -9 166 3 168 -3 170 -3 173 -2 175 6 177 -6 179 -2 180 2 184 3 189 5 190 -2 192 -2 194 -3 195 -6 196 -4 197 -6 199 -2 201 -2 203 5 206 2
kettl&off&switch&:206 10
kettl&off&turn&:206 7
kettl&put&:206 13
kettl&put&up&:206 5
kettl&switch&up&:206 6
kettl+off:206 11
kettl+put:206 14
kettl+switch:206 17
kettl+turn:206 9
kettl+up:206 9
kettl_$:206 14
kettl_down:206 9
kettl_off:206 11
kettl_on:206 12
kettl_up:206 2
key:0 -3 2 -3 3 -8 6 -4 13 -3 14 -2 19 -3 25 -2 28 -2 58 -3 74 -2 127 -3 131 28 171 16 172 19 176 6 191 -7 192 11 206 3
key&:131 15 192 12 206 4
key&keyboard&:131 14
key&listen&only&push&whil&:176 4
key&not&:172 10
key&pass&:206 8
key&play&:192 6
key&play&speech&use&:192 4
key&speech&use&:192 6
key&stop&:172 12
key&ther&:131 3
key&type&when&:171 4
key+keyboard:131 20 206 -5
key+listen:176 9
key+not:172 15 206 -7
key+off:172 15
key+only:176 8
key+pass:206 9
key+play:192 13
key+press:131 7 176 5
key+speech:192 15
key+stop:172 19
key+ther:131 8 206 -4
key+turn:171 7 172 5
key+type:171 12
key+use:131 7 192 7
key+what:131 20
key+when:171 5 176 2
key+whil:176 5 206 -4
key_$:131 20 172 16 176 8 192 9 206 11
key_as:171 8
key_can:131 13 206 -4
key_do:131 3
key_echo:171 15 172 12
key_is:131 7
key_when:171 6
key_with:192 13
keyboard:0 -2 13 -7 19 -2 38 -4 74 -2 131 17 191 -3 192 34 206 -9
keyboard&:192 12
keyboard&mod&:192 3
keyboard&mod&switch&:192 5
keyboard&option&:192 13
keyboard&play&speech&use&:192 5
keyboard&speech&:192 5
keyboard&use&:192 5
keyboard+mod:192 9
keyboard+option:192 5
keyboard+play:192 8
keyboard+speech:192 13
keyboard+switch:192 8
keyboard+use:192 15
keyboard+what:131 9
keyboard_#:192 14
keyboard_$:192 19 206 -2
keyboard_instead:192 10
keyboard_key:131 17 206 -4
keyboard_mod:192 8
keyboard_option:192 10
keyboard_with:192 12
kid:11 -4 60 16 61 -2 62 -3
kid+mod:60 6
kid+new:60 7
kid+next:60 5
kid+play:60 14 206 -3
kid+switch:60 10
kid+tim:60 5
kid_#:60 13 206 -4
kid_code:60 10
kid_game:60 7
kid_mod:60 4
kill:2 -1 13 11 88 -3
kill&program&:13 7
kill+program:13 16
kill_program:13 17 206 -3
kind:0 -11 1 -5 2 -5 3 -3 5 -5 8 -2 9 -5 10 -3 11 6 14 -3 15 3 20 -3 21 2 23 -3 24 20 25 6 27 -2 28 -4 31 -6 33 2 37 7 41 3 42 -3 43 -3 45 -3 47 -8 48 -3 52 3 55 -6 56 3 58 8 79 -5 91 -8 93 -3 96 5 105 11 106 -5 107 -3 110 -4 112 -2 127 6 138 3 145 5 148 -2 152 -3 156 1 159 -2 161 -3 163 -5 164 -3 168 -8 178 -2 181 5 186 4 191 6 193 5 196 3 198 2 200 4 206 -5 207 -7
kind&:6 2 24 15 206 -3
kind+level:58 5 206 -3
kind+ther:58 4
kind+they:206 5
kind+type:6 3
kind+what:6 4 58 8 206 -5
kind_$:24 16 206 -6
kind_of:6 10 58 9
kind_they:206 5
king:21 -5 48 -3 206 12
king_is:206 13
kitchen:206 10
kitchen&tom&:206 5
kitchen+not:206 8
kitchen+tom:206 4
kitchen_$:206 9
knew:206 13
knew&man&:206 9
knew+man:206 9
knew+somebody:206 7
knew+theme:206 8
knew_it:206 9
knew_theme:206 8
know:0 -4 1 4 3 -7 4 -6 7 -3 10 7 11 -4 12 -2 13 -3 14 -2 22 4 25 -6 28 -5 42 -3 43 -4 44 2 46 4 48 5 52 -3 56 -4 59 5 61 -3 68 -3 71 2 74 -4 80 -4 86 4 88 3 90 -3 91 -5 92 -3 93 3 99 5 103 -3 105 -3 108 -5 110 -3 112 5 126 -5 128 8 141 3 142 5 146 5 148 6 157 3 168 5 172 -3 174 -2 184 -2 188 4 190 -4 191 -7 192 -3 193 -2 200 -3 201 5
know&:22 14 206 15
know&misplac&not&:16 5
know&not&:14 9 206 -4
know&not&play&:128 3
know&not&type&:6 8
know&phras&:6 10
know&right&:206 11
know&sum&up&:22 4
know&word&:6 6
know+method:81 6
know+misplac:16 8
know+next:14 5 55 2
know+not:6 8 14 3 15 3 16 4 55 5 128 13 206 -6
know+option:53 5
know+phras:6 10
know+position:15 4
know+possible:53 4 206 3
know+right:206 9
know+sum:22 8
know+sur:22 7
know+type:6 12
know+up:22 7 206 -5
know+what:6 6 16 4 21 8 22 12 23 6 81 5 206 -6
know+whit:16 5
know+word:6 12 206 -3
know+work:128 -4 206 -2
know+you:6 7 81 3 206 8
know_$:22 11 53 5 81 6 206 8
know_about:21 13
know_far:22 15
know_for:22 7
know_game:128 9
know_how:128 2
know_it:206 16
know_this:206 5
know_what:14 5 16 6 23 7 55 6 206 8
knuth:83 31 84 -3 85 -3 206 -3
knuth&strategy&:83 12
knuth&use&:83 12
knuth+strategy:83 23
knuth+use:83 26
knuth_$:83 21
l:206 14
l+n:206 5
l+y:206 6
l_$:206 8
l_n:206 5
la:206 16
la&:206 7
la+la:206 14
la_$:206 13
la_la:206 12
last:1 3 2 8 5 6 9 11 10 -2 11 -3 13 -3 17 7 19 -4 22 -4 25 -3 26 -3 28 20 29 10 33 4 38 -2 39 8 40 8 41 9 43 6 44 8 48 14 49 9 51 8 55 -9 57 5 88 -4 91 -2 92 6 152 -4 192 3 206 -5
last&:2 5 28 9
last&many&position&tim&:28 3
last&many&right&tim&:28 5
last&mend&scor&:92 6
last&miss&:2 6
last&mov&:28 10
last&not&part&:2 5
last&not&scor&understand&:17 5
last&out&turn&:28 6
last&part&repeat&:2 2
last&performanc&review&:57 5
last&play&:28 9
last&repeat&:2 5
last&result&:28 8
last&reus&row&:41 5
last&row&:28 13
last&row&use&:41 13
last&scor&:28 14
last&text&undo&:44 4
last&turn&:9 8
last&undo&:51 12
last&wrong&:92 7
last+lock:48 5
last+make:40 -4 48 5
last+many:28 6
last+mean:40 6
last+mend:92 4
last+miss:2 6
last+most:28 16 206 -4
last+mov:28 13 57 8 207 7
last+must:48 7 49 2
last+no:40 9 206 -7
last+not:2 11 17 7 49 17 206 -2
last+note:49 11 51 12
last+off:44 7
last+only:40 3
last+oop:40 10
last+out:28 7 49 4
last+over:39 8 57 8
last+part:2 12
last+pencil:48 5
last+performanc:57 8
last+play:28 5 57 8
last+position:28 -7 35 6 40 6 48 4
last+put:40 5 92 5
last+remember:49 9 206 -5
last+remind:28 6
last+repeat:2 2 28 10 29 7
last+result:17 6 28 13
last+reus:41 12
last+review:57 11
last+right:28 6 92 4
last+row:28 15 29 14 41 16 206 -4
last+rules:49 4
last+sam:39 7 40 7 41 4
last+scor:17 10 28 10 92 10 206 -3
last+scratch:51 8
last+sit:48 6
last+start:41 12
last+stick:40 6
last+swap:39 21
last+switch:39 8 40 5
last+tak:44 9 51 3 206 -2
last+talk:57 4 206 -2
last+text:44 14 206 -3
last+through:57 5
last+tim:28 5 39 5 41 4 92 5 206 7
last+turn:9 12 28 10 39 7
last+understand:17 10
last+undo:5 12 44 13 51 2
last+use:41 12
last+way:39 5
last+what:28 13 29 11 206 9
last+win:206 5
last+write:48 4
last+wrong:92 9
last+year:206 5
last_#:29 24 39 12
last_$:2 20 48 8 49 12 206 -5
last_and:39 9
last_answer:43 18 206 -6
last_as:48 5
last_chance:9 11 206 -2
last_change:51 19
last_code:28 16
last_colour:44 14 49 7
last_coupl:29 12
last_dark:206 7
last_digit:28 7 39 4 40 8 44 16 49 7
last_feedback:28 11
last_few:29 12
last_game:57 6
last_go:9 14 28 21 206 -2 207 4
last_guess:5 12 9 7 28 18 40 4 41 13
last_have:48 13 206 -4
last_instead:40 8
last_mov:28 10 57 7 206 -5 207 10
last_note:51 15
last_part:2 11
last_performanc:57 8
last_play:57 10
last_position:35 5 40 5 49 7
last_result:17 7 28 12
last_row:28 17 41 15 206 -3
last_scor:17 11 28 4 92 10
last_should:40 8
last_text:44 15
last_thing:28 8 40 5 48 7 49 3 51 11 92 9 206 -3
last_tim:28 2 39 3 41 7 92 5 206 4
last_turn:9 9 28 10
lat:0 -2 3 -5 4 6 5 7 6 -6 7 -3 9 -10 10 -10 11 -4 12 -7 13 7 14 10 17 6 18 -4 19 -5 20 -2 23 -5 24 13 25 4 26 -3 27 3 28 3 31 -5 32 -3 37 5 43 -6 45 -6 46 -2 50 6 54 -2 55 -5 58 -4 59 -2 60 -3 61 -4 65 5 72 4 74 -6 79 -4 80 -9 88 -3 89 -4 90 -3 91 -6 92 4 93 -3 97 -4 100 -3 101 -5 105 -5 117 -3 124 -5 128 -3 133 2 134 2 136 -6 144 4 146 3 148 10 150 -8 152 -4 153 -6 158 -6 159 9 161 -4 162 5 166 1 168 4 175 -3 177 -3 185 -5 188 -3 190 5 193 -3 194 -4 199 3 200 -5 202 -4 203 -2 206 5 207 -6
lat&tom&:206 9
lat&too&:206 12
lat&wher&:206 -5
lat+thought:206 5
lat+tom:206 8
lat+too:206 15
lat+up:206 9
lat+wher:206 -5
lat+you:206 2
lat_$:206 4
later:0 -4 1 -3 2 -4 6 -3 10 -2 11 -2 12 -3 13 4 14 -3 23 -8 25 -3 28 -3 57 -2 80 -2 101 -2 102 -4 105 21 148 -2 152 -3 157 36 163 -4 168 -3 191 -2 207 -3
later&:157 24 206 -3
later&save&:105 9
later+save:105 16 206 -2
later+you:13 8 206 4
later_$:105 16 157 29 206 9
later_for:13 11
latt:206 6
latt+roast:206 3
latt_$:206 3
lead:75 20 112 -7 117 -3 206 -8
lead&who&:75 9
lead+match:75 9 206 -5
lead+who:75 18 206 -7
lead_$:75 14 206 -6
lead_match:75 8 206 -3
leader:25 -13 27 -4 65 -2 66 -6 117 11 118 9 119 7 120 5 121 5 122 3 123 9 124 9 125 5 126 8 206 -3
leader+standard:118 16
leader+uniqu:124 12
leader_board:117 12 118 9 119 7 120 9 121 9 122 5 123 6 124 4 125 6 126 7
leaderboard:0 -4 1 -2 2 -3 4 -3 5 -2 9 10 11 -2 13 -3 14 -7 19 -4 24 -2 59 -5 60 -8 61 -6 62 -6 63 -8 64 -6 65 -5 66 -8 91 -2 101 -4 117 19 118 15 119 18 120 15 121 15 122 16 123 18 124 14 125 13 126 16 127 -4 174 8 206 -9
leaderboard&:117 22
leaderboard&standard&:118 14
leaderboard&uniqu&:124 14
leaderboard&wher&:9 4
leaderboard+scor:117 5
leaderboard+standard:118 24
leaderboard+uniqu:124 24
leaderboard+what:117 23 206 -6
leaderboard+wher:9 10 117 6
leaderboard+who:117 6 206 -2
leaderboard_$:9 8 117 27 206 -6
leaderboard_bull:125 23
leaderboard_by:174 17
leaderboard_colour:123 23 206 -4
leaderboard_digit:122 20 126 17
leaderboard_easy:119 22
leaderboard_expert:121 22
leaderboard_for:118 11 119 5 120 10 121 7 122 9 123 8 124 8 125 9 126 7
leaderboard_hard:120 25
leaderboard_on:117 8
leaderboard_standard:118 21
leaderboard_uniqu:124 20
learn:0 -3 6 -8 13 -1 14 -3 22 8 25 -5 130 15 132 -4 133 -3 134 -3 138 -3 142 -3 143 30 144 -4 145 -3 146 -4 180 -1 196 -4 206 -4
learn&:22 5
learn&sound&:130 9
learn+sound:130 16
learn+what:22 12
learn_$:143 23
learn_already:22 6
learn_far:22 11
learn_sound:130 19
learnt:14 -5 22 14 206 -1
learnt&:22 8
learnt&sur&:22 5
learnt+what:22 16 206 -2
learnt_$:22 7
learnt_already:22 3
least:47 16 48 -3 151 -2 206 -3
least+must:47 7
least+somewher:47 8 206 -1
least+ther:47 15
least_#:47 10
least_#code:47 9 206 -1
left:2 -3 6 -3 9 23 11 -2 14 -2 18 -6 19 -7 37 19 46 -5 54 22 55 -4 64 -5 91 -2 100 20 127 -3 206 6
left&long&:100 6
left&long&ther&:100 6
left&longer&much&:100 5
left&many&:54 8
left&many&minute&:100 6
left&many&second&:100 5
left&mov&:9 11
left&much&tim&:100 3
left&option&:54 8
left&possible&:54 7
left&second&:100 6
left&tim&:100 10 206 -3
left&turn&:9 11
left&use&:37 5
left+long:100 9
left+longer:100 5
left+many:54 3 100 3
left+milk:206 3
left+minute:100 6
left+mov:9 14
left+much:9 -4 100 4
left+no:206 9
left+option:54 14
left+peopl:206 4
left+point:206 9
left+possible:54 13 206 -3
left+second:100 16
left+still:37 7
left+test:37 5
left+ther:206 10
left+tim:100 14 206 -3
left+turn:9 14
left+use:37 7
left+what:37 17 100 14 206 -9
left_$:9 17 37 5 54 15 100 15
left_answer:54 7
left_chance:9 9
left_code:54 10
left_colour:37 12
left_digit:37 11
left_guess:9 11
left_on:100 10
left_to:37 12
left_turn:9 6
leg:2 -6 206 16
leg&:206 7
leg+what:206 9
leg_$:206 12
length:0 -2 10 -3 14 -2 18 22 19 -2 23 -4 36 -2 40 -9 46 -5 68 22 70 -6 128 -4 206 -5
length+long:68 4
length+make:68 4
length+set:68 11 206 -2
length+what:18 14 206 -3
length_#:68 11
length_$:18 16 206 -3
length_of:18 6
length_to:68 19 206 -2
less:0 -4 2 -3 3 -4 6 -2 14 -2 42 -3 43 -2 57 -2 60 16 61 -10 74 -5 101 -2 127 -2 149 10 150 7 152 -6 153 14 158 -2 159 -4 161 27 191 -3 200 -2 206 -7
less&:161 9
less&much&slow&:150 11
less&much&slow&talk&:150 7
less&slow&:150 10
less&slow&small&talk&:150 7
less&slow&talk&:150 7
less&talk&:161 7
less&verbos&:161 8
less&volum&:153 10
less&word&:161 5
less&wordy&:161 3
less+loud:153 9
less+make:153 5
less+much:150 4
less+slow:150 23
less+small:149 7 153 4
less+someth:60 7
less+talk:150 12 161 14
less+verbos:161 7
less+voic:153 5
less+volum:153 18
less+word:161 12
less+wordy:161 7
less_$:161 12
less_chatter:161 8
less_detail:161 11
less_fast:149 23
less_hard:60 16 206 -2
less_loud:153 8
less_slow:150 24
less_talk:161 5
less_verbos:161 6
less_volum:153 17
less_word:161 9
less_wordy:161 7
let:2 -2 4 8 5 3 8 -3 10 -1 11 7 13 6 14 -5 19 -3 20 -8 21 -3 22 -6 24 -2 36 5 45 5 46 4 48 -3 61 -3 62 5 68 -2 71 -5 72 12 73 6 74 -3 79 8 80 3 88 -14 91 -6 92 5 93 -3 97 5 101 10 102 10 117 -2 128 -2 129 7 134 4 145 4 155 -3 161 4 174 -2 181 3 182 4 184 6 185 -3 191 5
let_digit:72 27
let_him:206 9
let_i:4 8 11 8 13 5 45 7 73 5 79 8 80 5 92 7 101 9 102 9 129 7 181 5 182 4 184 7 191 5 206 -5
let_ther:72 15 206 -5
level:0 -3 2 -3 5 -3 6 -3 7 -3 8 11 9 -3 10 -3 11 -7 13 -4 14 -5 19 -3 25 -3 28 -2 34 -4 43 -2 55 -5 58 24 59 15 60 10 61 18 62 12 81 -4 88 -5 112 -6 131 -2 148 -2 160 -2 169 -4 205 -3 206 -7
level&:8 11 58 9
level&next&:61 14
level&normal&:59 6
level&normal&play&:59 5
level&play&:8 5
level&switch&toughest&:62 7
level&ther&:58 11
level+most:62 5
level+new:60 5
level+next:61 19
level+normal:59 9
level+ordinary:59 8 206 -1
level+play:8 7 60 6
level+switch:59 5 62 11 206 -5
level+ther:58 11
level+toughest:62 8
level+usual:59 5
level+what:8 14 58 4 206 -4
level+you:58 11
level_$:58 14 59 11 60 7 61 14 62 13 206 -4
level_is:8 15 58 5 206 -3
light:0 -5 61 -2 98 -2 152 -3 153 -2 194 -2 196 -3 200 -4 202 25 203 19 206 12
light&make&:202 11
light&make&screen&:202 8
light&mod&:202 13
light&mod&turn&:202 7
light&mod&use&:202 4
light&screen&too&:203 9
light&switch&:206 7
light&theme&:202 8
light&theme&turn&:202 6
light&theme&use&:202 3
light&too&:203 14 206 -5
light&turn&:206 10
light&turn&up&:206 7
light+make:202 22 206 -6
light+medium:206 5
light+mod:202 18
light+roast:206 6
light+screen:202 3 203 8
light+small:206 3
light+switch:206 13
light+theme:202 14 206 -4
light+too:203 26 206 -5
light+turn:202 9 206 14
light+up:206 5
light+use:202 8
light_$:202 15 203 11
light_down:206 3
light_mod:202 20
light_on:206 16
light_roast:206 6
light_theme:202 13 206 -4
light_up:206 8
lik:0 -11 2 7 3 -3 5 4 10 -1 11 5 18 2 21 -5 22 -8 24 -4 26 -4 31 -1 36 -3 39 2 42 -4 46 6 47 -3 50 -3 55 -4 56 2 57 -3 66 4 68 -5 72 -3 76 -2 80 -4 88 -1 91 -5 92 -3 97 -6 98 -4 99 -4 101 7 104 4 105 -4 108 -5 128 -2 129 2 148 -3 153 -2 156 -3 163 6 174 4 178 -3 190 5 191 4 192 5 194 5 206 7 207 5
lik_$:206 13
lik_anyth:206 6
lik_befor:40 9 206 4
lik_friend:206 11
lik_help:6 18 206 -3
lik_i:206 10
lik_keyboard:192 5
lik_look:206 -6 207 8
lik_outsid:206 7
lik_som:6 5 206 3
lik_this:163 8 190 18 206 6
lik_to:191 6 206 -6
lik_today:206 4
lik_tomorrow:206 5
lik_type:192 8
lik_voic:163 12
lik_your:163 6 206 -5
limit:1 -4 17 -1 98 15 99 12 100 -3 101 -6 103 -3 206 -6
limit&no&tim&:99 10
limit&play&tim&:98 3
limit&rac&tim&:98 6
limit&set&tim&:98 5
limit&tim&:98 9
limit+no:99 15
limit+play:98 7
limit+rac:98 8
limit+set:98 9
limit+tim:98 14 99 15 206 -7
limit_$:98 12 99 9
listen:0 -4 1 -3 2 4 3 -2 4 4 5 -2 6 -4 7 -6 10 -3 11 -3 13 -5 14 -3 16 -2 24 -3 25 -2 26 3 27 -5 28 4 40 -3 45 -2 53 -2 61 -3 71 5 79 6 80 -3 84 3 91 -2 97 6 101 -3 102 -3 105 -2 117 -2 122 3 126 -4 145 23 146 -3 148 8 168 -2 174 14 175 18 176 4 177 29 178 21 183 10 188 3 206 -7 207 -3
listen&:175 15 177 27
listen&not&:2 13 174 7
listen&not&talk&whil&:183 5
listen&not&when&:183 4
listen&not&whil&:183 4
listen&play&:79 6
listen&quit&:174 10
listen&start&:175 14
listen&still&:148 4
listen&stop&:174 13
listen&stop&talk&when&:183 6
listen+not:2 16 174 14 183 10 206 -7
listen+only:176 11
listen+play:79 12 206 -3
listen+position:176 6
listen+press:176 7
listen+quit:174 19 206 6
listen+start:175 25 206 -2
listen+still:148 7
listen+stop:174 18 183 7
listen+tak:174 6 206 -2
listen+talk:174 7 183 12
listen+tim:178 15
listen+when:176 4 183 12
listen+whil:176 8 183 14
listen+you:79 9 175 17 183 14 206 -6
listen_$:2 16 145 15 148 14 174 7 175 17 177 31 178 6 206 -6
listen_again:175 14 206 -4
listen_all:178 17
listen_alway:178 15 206 -2
listen_constantly:178 26 206 -9
listen_for:174 15
listen_if:176 8
listen_to:79 14 174 11
listen_when:176 5 183 13
listen_whil:176 8 183 12
liv:206 9
liv+make:206 8
liv+somehow:206 5
liv+tak:206 5
liv_$:206 5
liv_somehow:206 5
local:10 -3 77 -4 78 22 206 -2
local_answer:78 25
lock:40 -4 43 18 48 9 49 -5 206 4
lock&:43 13 206 -6
lock&off&:43 7
lock+off:43 7
lock+position:48 7
lock+you:206 5
lock_curtain:206 6
lock_in:43 10 206 -3
lock_it:43 13 206 -5
lock_my:206 5
lock_this:48 9
london:206 11
london+walk:206 5
london+yesterday:206 3
london_at:206 5
london_yesterday:206 6
long:9 -4 13 13 14 -3 18 15 19 -5 46 -2 54 -5 68 5 100 12 128 -6
long&:13 10 18 11 206 -3
long&not&start&:206 8
long+make:68 13
long+many:18 7
long+much:18 4
long+set:68 12
long+start:206 10
long+ther:100 7
long_$:13 12 18 3 68 8
long_is:18 9 100 13 206 -6
long_should:18 13 206 -5
long_start:206 13
longer:0 -3 4 -3 9 -5 10 -6 13 -3 55 -2 100 7 101 -4 103 21 104 16 159 20 161 -2 206 -9
longer&:103 16
longer&much&:100 8
longer+much:100 13
longer+tim:104 17 206 -3
longer_$:100 8 103 19 104 14 206 -4
longer_answer:159 15
longer_explanation:159 13 206 -3
longer_have:100 7
look:4 -2 6 -2 12 -3 18 -3 24 -2 25 11 31 -1 36 20 40 -8 48 -3 50 -2 52 -4 54 -3 56 10 57 10 97 -3 102 -6 128 -4 158 -3 206 6 207 7
look&:206 6
look&nic&:206 4
look&note&over&:56 7
look&up&whil&:206 6
look+mistake:56 4
look+nic:206 4
look+note:56 7
look+over:56 11
look+performanc:57 6
look+up:206 5
look+whil:206 8
look_$:206 14
look_at:25 11
look_back:57 9
look_for:36 15
look_of:206 -6 207 8
look_on:25 8
look_over:56 9
look_up:206 6
los:10 20 148 -3 206 -4
los&:10 13
los_$:10 19
lost:5 -5 8 -3 9 -3 11 7 14 7 21 -3 23 -3 24 -5 26 -4 28 -4 35 -3 39 -1 43 6 46 5 47 5 48 -3 50 -5 54 -6 55 -12 57 -4 59 -4 60 -3 63 -5 72 -2 79 -4 80 -2 82 -3 89 -3 90 -3 91 7 92 -3 93 -5 100 4 102 3 103 -2 107 -3 109 2 110 3 112 5 113 -3 117 -3 119 3 128 -5 130 -4 140 -4 142 -3 147 -3 149 -3 156 -4 161 7 163 -5 164 -2 168 9 169 -3 171 -3 173 2 174 -3 177 4 190 -3 194 -2 197 6 198 -2
lost&:14 16 206 -3
lost&many&point&:127 3
lost&many&tim&:127 5
lost&new&:11 2
lost&new&set&up&:11 4
lost&totally&:14 5
lost+many:127 14
lost+new:11 5 206 5
lost+point:127 5
lost+set:11 8
lost+start:206 -6
lost+tim:127 4 206 -3
lost+totally:14 14
lost+up:11 11
lost_$:11 17 14 23 127 7 206 -9
lot:24 16 161 -1 206 4
lot&:24 11
lot+roast:206 5
lot+soy:206 4
lot+tea:206 4
lot+you:24 10
lot_$:24 11
lot_of:206 5
loud:0 -10 1 -4 2 -7 3 -7 4 -3 6 -2 9 -3 10 -8 11 4 12 3 13 -5 15 -7 19 -5 20 -6 21 -3 23 -4 24 -4 26 -4 28 4 31 -4 35 -3 36 -3 43 -8 46 -7 47 -6 48 -5 53 -5 55 4 60 -5 61 -2 62 6 64 -4 69 6 72 5 75 -4 80 -6 83 4 88 -3 89 6 90 -2 91 -10 93 -3 94 -4 99 3 100 6 101 -2 105 -5 107 4 112 6 115 7 117 -3 125 2 128 -3 129 3 140 -3 148 -3 149 -4 152 9 153 22 155 10 156 4 157 5 158 -4 159 1 161 5 162 4 163 5 168 -3 171 4 172 -5 174 -2 175 5 184 -3 190 -2 191 10 200 -4 202 -3 203 -1 206 -19
loud&:153 12
loud&make&mor&:152 5
loud&make&mor&much&voic&:152 3
loud&make&mor&small&:152 4
loud&mor&:152 12
loud&mor&much&:152 7
loud&mor&much&talk&:152 7
loud&mor&small&:152 6
loud&much&:153 9
loud&much&too&:153 3
loud&much&voic&:153 2
loud&not&:153 9
loud&out&:191 12
loud&sound&too&:155 9
loud&too&:153 14
loud&too&way&:153 6
loud&volum&:153 5 206 -4
loud&way&:153 5
loud+make:152 14 153 -2
loud+mor:152 25
loud+much:152 5 153 10
loud+not:152 14 153 13
loud+out:191 12
loud+small:152 9 153 3
loud+sound:155 15
loud+too:153 16 155 14 206 -3
loud+use:191 4
loud+voic:152 -5 153 11 191 4
loud+volum:153 6 206 -4
loud+way:153 12
loud+you:153 8
loud_$:152 12 153 19 155 13 191 8 206 -6
loud_enough:152 11
louder:0 -3 2 -4 3 -3 130 -6 149 -3 150 -4 152 32 153 -4 154 22 155 -8 158 -2 161 -3 191 -3 196 -6 197 -5 206 -7
louder&:152 21 206 -3
louder&make&sound&:154 4
louder&make&voic&:152 6
louder&much&:152 7
louder&much&talk&:152 4
louder&sound&:154 10
louder&talk&:152 7
louder+make:152 6 154 12 206 -2
louder+much:152 14
louder+sound:154 15 206 -1
louder+talk:152 9
louder+turn:154 7
louder+voic:152 5
louder_$:152 26 154 17 206 -4
lov:0 8 2 -6 3 6 4 -5 5 5 6 -4 8 -2 10 -5 11 -5 12 -3 14 -6 15 4 16 -1 17 -4 19 6 22 -5 23 -3 24 -3 26 3 27 -7 30 -3 31 8 37 -3 45 -2 47 -2 50 -3 55 -5 60 -3 61 -4 65 2 72 7 74 -5 79 -5 80 -8 82 5 88 -2 90 -2 91 4 100 -4 101 4 102 -3 103 -2 113 -3 116 2 122 3 124 4 126 -4 127 -4 128 -3 134 3 139 4 148 -3 149 6 150 -10 159 -3 161 -3 163 2 164 -3 168 7 169 7 174 -2 175 -4 182 2 184 3 185 -2 190 2 191 -12 192 -3 197 -2 203 -3 206 8 207 -7
lov&:0 15 206 8
lov&lucy&theme&:206 7
lov+lucy:206 5
lov+som:206 4
lov+song:206 5
lov+theme:206 7
lov_$:206 8
lov_him:206 5
lov_my:206 11
lov_theme:206 7
lov_this:206 5
lov_to:0 7 206 -7
lovely:1 -8 2 -10 3 -3 4 -12 5 -7 6 -5 7 -3 8 -3 9 -7 10 -5 11 -9 12 -5 13 6 14 5 16 -3 17 -6 20 -5 24 -6 25 -3 26 3 27 2 28 -3 29 -3 31 -8 32 -4 34 -3 36 -3 37 4 40 2 43 4 45 -5 47 -4 48 -3 49 -3 51 -3 52 -3 53 -4 54 -5 55 -6 56 -2 57 -6 58 -3 59 -3 60 7 61 -3 67 -3 68 -3 72 4 74 -3 80 -6 81 8 84 -3 85 4 86 5 88 7 89 -2 90 -6 92 8 99 -3 101 9 105 11 106 -4 112 5 117 -3 120 3 122 -4 126 5 127 -2 128 6 129 -3 130 1 134 -3 139 3 142 2 144 -3 148 -3 150 -2 158 -4 159 -2 162 -5 168 -2 169 -3 174 -3 177 5 181 -6 190 -9 191 -3 192 3 200 -2 201 3 206 2 207 -3
lovely&:0 16 206 7
lovely+sound:0 7
lovely_$:0 -6
lovely_by:0 5
lovely_to:0 6
lovely_with:0 7
low:0 -2 24 -4 91 -4 150 -3 152 26 153 -4 206 -7
low&:152 16
low&much&:152 6
low&much&too&:152 5
low&too&:152 5
low&too&voic&:152 5
low&voic&:152 5
low&voic&way&:152 5
low+much:152 12
low+too:152 13 206 -4
low+voic:152 13
low+way:152 5
low+you:152 14 206 -5
low_$:152 22 206 -7
lowest:19 12
lowest+what:19 12
lowest_digit:19 7
lowest_of:19 6
luck:1 -8 90 12 206 -4
luck&no&:90 9 206 -2
luck+no:90 16 206 -3
luck_$:90 10 206 -2
lucy:3 -3 206 17
lucy&nothing&start&:206 7
lucy+nothing:206 10
lucy+start:206 7
lucy+stop:206 9
lucy+theme:206 7
lucy_change:206 11
lucy_lov:206 5
lucy_start:206 10
lucy_stop:206 9
lunch:100 -2 206 11
lunch&:206 5
lunch&tim&:206 3
lunch+tim:206 5
lunch+what:206 11
lunch_$:206 8
m:206 13
m+n:206 6
m+o:206 6
m+t:206 5
m+v:206 6
m_g:206 4
m_n:206 6
m_o:206 6
make:0 -7 2 -2 3 -3 4 -3 6 -3 8 -4 9 -2 10 -3 12 -4 18 -7 19 -2 20 -4 21 -3 24 -2 25 -6 26 -2 32 5 40 5 43 -4 47 6 49 -6 50 -4 56 4 68 5 70 2 71 5 73 3 80 4 88 3 91 -3 97 -3 101 -3 105 5 112 -2 114 14 127 -3 128 -5 149 4 150 8 151 3 154 4 155 7 161 4 163 -3 168 7 174 6 181 -3 191 4 200 10 201 8 202 10 203 9 206 4 207 5
make&:206 13
make&mistake&:57 11 92 7
make&mistake&note&:56 4
make&mor&quiet&:153 13
make&mor&quiet&voic&:153 9
make&much&quieter&:153 5
make&new&player&:114 3
make&new&profil&:114 4
make&no&repeat&:71 5
make&note&:136 5
make&note&sens&:56 6
make&player&:114 8
make&profil&:114 9
make&quieter&sound&:155 4
make&rules&:73 7
make&save&:105 11
make&she&:206 7
make&slower&:149 7
make&slower&voic&:149 7
make&smaller&:201 8
make&smaller&text&:201 5
make&smaller&word&:201 5
make&tim&:80 6
make&who&:206 7
make+many:9 8
make+mistake:56 7 57 6 92 13 206 -3
make+mocha:206 4
make+mor:152 6 161 10 206 -3
make+mov:88 6
make+much:152 6 153 5
make+new:114 9
make+next:88 7
make+no:46 6 71 6
make+not:46 6 206 -11
make+note:46 10 47 7 48 10 56 9 136 9
make+only:206 7
make+ounc:206 6
make+own:73 4 80 4
make+player:114 22
make+position:40 5
make+profil:114 21 206 -3
make+quiet:153 12
make+quieter:153 7 155 8
make+repeat:71 5
make+roast:206 4
make+rules:73 17
make+sam:40 5
make+save:105 16
make+screen:200 3 202 5 203 10 206 -3
make+sens:53 6 56 5
make+she:206 5
make+slower:149 19
make+small:152 2 153 6 206 5
make+smaller:201 18 206 -6
make+som:206 4
make+somehow:206 5
make+sound:154 8 155 12 206 -8
make+still:53 4
make+text:201 5 206 -4
make+ther:47 5
make+tim:80 12
make+turn:9 5 11 11 80 6
make+up:80 16 154 9 206 -4
make+user:114 9
make+voic:149 7 150 7 152 3 153 5
make+who:206 9
make+word:200 7 201 8 206 -3
make+work:206 -3
make_#:40 15 80 13 206 -7
make_#th:40 9
make_$:9 6 42 11
make_all:71 12 200 11 201 4
make_another:11 11 88 3 114 8
make_any:57 9
make_back:42 4
make_better:206 7
make_board:200 7 201 9
make_code:68 7 80 3
make_cu:154 10 155 8 206 -4
make_digit:40 8 80 7
make_guess:14 8
make_hom:206 2
make_i:206 10
make_it:60 7 61 5 68 11 70 5 71 4 149 9 150 11 153 7 161 10 200 5 201 7 202 10 203 12 207 9
make_liv:206 5
make_mistake:56 3 92 16 206 -4
make_my:73 5 80 -3
make_new:114 9
make_next:88 6
make_note:46 11 47 5 48 6 136 11
make_player:114 18
make_position:40 5
make_profil:114 15
make_rules:73 9
make_save:105 11
make_screen:200 6 202 8 203 8 206 -4
make_sens:53 8 56 10
make_sound:154 8 155 13 206 -9
make_text:201 7 206 -4
make_thing:80 10
make_this:207 9
make_up:80 16
make_voic:149 6 150 6 152 4 153 5
make_word:200 8 201 4 206 -3
make_you:206 8
make_your:88 17
maker:11 -2 41 -2 79 -3 80 15 139 15 146 -3
maker_$:80 13 139 5
mal:163 14 168 -7 191 -3
mal&use&voic&:163 5
mal&voic&:163 7
mal+use:163 6
mal+voic:163 13
mal_voic:163 12
man:206 8
man_knew:206 8
many:0 -2 6 -4 7 -3 9 12 13 -4 14 -4 17 -5 18 4 19 6 24 22 25 -3 28 10 36 4 42 -2 54 13 57 -10 127 7 128 -8 158 -2 206 -3
many&:24 14 54 12
many&misplac&:28 6
many&mor&:9 7
many&option&ther&:54 3
many&peopl&:206 9
many&play&:24 5
many&play&tim&:127 2
many&point&:127 3
many&position&:28 10
many&possible&still&:54 5
many&right&:28 6
many&still&:54 4
many&tim&:9 4 127 11
many&tim&win&:127 6
many&turn&:9 6
many+minute:100 13
many+misplac:28 12
many+mor:9 16
many+much:24 3
many+option:54 6
many+peopl:206 9
many+play:24 8 127 11
many+point:127 10
many+position:18 11 28 13
many+possible:54 10
many+right:28 12
many+scor:127 10
many+second:100 6
many+still:9 2 54 9
many+taken:9 6
many+ther:18 7 19 5
many+tim:9 8 36 8 127 6
many+turn:9 12
many+use:9 8 36 4
many+what:206 8
many+win:127 11
many_$:24 21 54 12
many_another:54 8
many_answer:54 7
many_can:54 14 206 -4
many_code:54 10
many_colour:18 8 19 11
many_digit:18 16
many_do:9 9
many_game:127 14
many_go:9 15
many_guess:9 16 206 -2
many_had:28 20
many_have:9 16
many_is:54 10
many_left:54 13
many_minute:100 13
many_mor:9 13
many_option:54 6
many_peopl:206 9
many_point:127 7
many_position:18 9
many_possible:54 8
many_second:100 10
many_thanks:24 11
many_tim:9 6 36 8 127 9
many_turn:9 12
many_was:28 15 206 -2
market:206 8
market_have:206 8
mastermind:0 -11 1 -2 2 8 4 5 8 -1 11 6 13 -3 17 -5 19 -5 22 -3 36 -4 45 7 48 11 49 -4 55 -3 67 4 79 -4 93 -3 94 2 99 5 128 17 148 -3 178 6 206 3
mastermind&play&:128 6
mastermind+play:128 7
mastermind+what:128 9
mastermind_about:128 3
mastermind_play:128 7
match:0 -4 1 -4 3 -11 11 11 13 -14 17 -9 25 -3 28 -5 48 -2 53 6 74 10 75 20 76 26 88 -2 90 11 91 -4 92 -7 105 -5 112 -2 117 -4 127 -3 161 -3 206 11
match&new&:206 6
match&nic&not&:206 5
match&no&:90 2
match&no&right&:90 5
match&nothing&:90 6
match&quit&:206 6
match&scor&:75 14
match&start&:74 14 206 -7
match&stop&:76 8
match&who&win&:75 4 206 -3
match&why&win&:206 7
match+new:11 12
match+nic:206 5
match+no:90 10 206 -4
match+not:206 9
match+nothing:90 8
match+quit:206 6
match+scor:53 4 75 18 206 6
match+start:74 13 206 -5
match+still:53 4
match+stop:76 19
match+ther:206 5
match+what:75 14 206 -5
match+who:75 15 206 -12
match+why:206 11
match+win:206 8
match+you:90 9 206 -10
match_$:11 8 74 13 75 8 76 17 90 7 206 7
match_all:53 4
match_right:90 5
match_scor:53 4 75 18 206 -2
matter:0 -3 1 -8 12 20 46 -2 49 -3 206 -8
matter&not&:12 14 206 -5
matter+not:12 18 206 -6
matter_$:12 16 206 -5
maximum:16 -1 19 11
maximum+what:19 14
maximum_digit:19 6
maximum_of:19 9
mayb:0 -3 3 -6 4 -5 5 -4 6 -8 8 -3 9 -5 13 5 14 10 15 -3 17 2 18 -4 20 3 21 -9 22 -4 27 3 28 3 31 5 35 -3 36 2 41 -3 43 11 45 -3 50 -4 52 -4 54 4 56 -3 57 -2 58 5 59 -4 62 -3 63 -3 67 6 71 -5 73 -2 74 -4 79 -6 80 -6 81 -3 89 -3 90 -4 91 -3 92 3 93 -3 97 3 98 -5 101 -6 102 -2 105 -9 107 -3 110 4 114 3 118 3 121 2 126 -3 128 -3 129 -2 130 3 134 3 136 2 140 -3 148 -7 149 8 152 7 156 -4 158 -3 160 5 161 -2 168 -3 170 -3 175 -8 176 -3 177 8 183 -3 185 -3 190 -3 191 -8 192 -3 193 5 194 -2 196 -3 200 -3 203 -3 207 -6
mayb_$:1 7
mean:0 3 1 11 2 -6 6 -4 15 14 16 14 17 11 19 -3 25 -3 40 9 48 -5 49 -3 55 -2 128 -2 130 5 206 13 207 5
mean&:14 5 17 15 206 9
mean&misplac&:16 8
mean&no&not&:1 5
mean&not&:1 7 206 -4
mean&over&tim&:206 9
mean&position&:15 10
mean&position&right&:15 5
mean&position&wrong&:16 12
mean&result&:17 4
mean&scor&:17 6
mean&sound&:130 11
mean&yes&:0 7
mean+mean:15 -3 16 7
mean+misplac:16 19
mean+no:1 4 40 6
mean+nois:130 5
mean+not:1 11 207 1
mean+oop:40 5
mean+over:206 7
mean+position:15 17 16 4
mean+quite:207 2
mean+result:17 7
mean+right:15 13
mean+scor:17 7
mean+sid:206 7
mean+sound:130 16
mean+tim:206 6
mean+what:1 -5 15 12 16 15 17 14 130 3 206 -11
mean+when:15 5
mean+whit:16 12
mean+work:206 11
mean+wrong:16 11 207 6
mean+yes:0 9 206 -4
mean+you:15 7 16 7 17 14 206 -4
mean_#code:206 -3 207 7
mean_$:16 6 17 14 130 7 206 8
mean_all:206 8
mean_black:15 5
mean_by:15 7 16 7
mean_cow:16 7
mean_good:206 8
mean_hard:206 8
mean_if:15 5 16 4
mean_it:0 8 206 -4
mean_of:15 9 16 11 206 -1
mean_on:206 8
mean_over:206 9
mean_this:1 14 206 -12
mean_to:14 12 40 14 206 -7
mean_well:15 6
mean_what:16 3
mean_when:16 7
mean_wrong:16 11
medicin:206 5
medicin+taken:206 5
medicin+you:206 4
medicin_$:206 5
medium:206 5
medium+roast:206 5
medium+tea:206 5
meet:36 -2 206 8
meet_i:206 8
mend:17 -2 28 -4 92 10
mend&scor&:92 11
mend+scor:92 10
mend_last:92 6
mend_my:92 8
mend_scor:92 5
menu:2 -4 6 32 13 -4 23 -3 25 -3 112 -3 117 -3 127 -3 206 -10
menu&:6 13
menu+what:6 10 206 -4
menu_$:6 20 206 -7
mess:10 -4 12 -1 31 -4 92 14 150 -4 206 -4
mess&up&:92 8 206 -3
mess+up:92 10
mess_up:92 10 206 -4
messag:13 -4 20 -2 156 11 161 11
messag+repeat:156 11
messag_$:161 10
messag_befor:156 14
method:6 -5 7 -2 19 -5 81 17 112 -1 131 -1
method&:81 7
method&ther&:81 11
method+ther:81 12
method+what:81 18 206 -3
method+you:81 13 206 -3
method_do:81 13 206 -2
method_is:81 14
microphone:0 -3 6 -2 9 -2 12 -2 13 -6 14 -3 19 -3 26 -2 80 -2 98 -2 101 -6 112 -2 128 -3 148 16 164 -2 169 -3 174 17 177 -5 178 17 188 28 189 21 191 8 194 25 195 22 196 -3 206 -7
microphone&:148 14 188 18
microphone&off&:195 11
microphone&off&switch&:195 13
microphone&off&turn&:195 14
microphone&open&quit&:178 3
microphone&pause&:174 15
microphone&quit&:178 12
microphone&rather&use&:191 5
microphone&switch&:188 13 194 13
microphone&test&:148 9
microphone&ther&:188 9
microphone&turn&:194 15
microphone&unmut&:194 12
microphone&use&:191 9
microphone&work&:148 5
microphone+off:195 29
microphone+open:178 14
microphone+pause:174 16
microphone+quit:178 19 206 -3
microphone+rather:191 6
microphone+switch:188 14 189 12 194 14 195 13 206 -7
microphone+test:148 15
microphone+ther:188 10
microphone+turn:194 16 195 15
microphone+unmut:194 21 206 -3
microphone+use:188 9 189 13 191 14
microphone+what:188 20
microphone+work:148 15 206 -5
microphone+you:206 -7
microphone_#:189 27 206 -4
microphone_$:148 13 174 15 188 27 189 7 191 9 194 14 195 13 206 -6
microphone_digit:189 15
microphone_do:188 15
microphone_is:188 15
microphone_off:195 24
microphone_on:148 8 178 22 194 24 206 -4
microphone_open:178 12
microphone_to:191 8
microphone_work:148 11 206 -3
middl:39 13 68 -9 206 -3
middl+swap:39 9
middl+switch:39 12 206 -4
middl_#:39 14 206 -4
might:0 9 13 -2 53 5 206 12
might&over&:206 11
might+over:206 11
might+possibly:53 5
might+she:206 8
might+still:53 3
might+they:206 4
might+tru:206 4
might+way:206 5
might+wonder:206 4
might_as:0 12 206 -5
might_better:206 6
might_enough:206 5
might_gon:206 6
might_is:206 6
might_it:53 8
might_over:206 10
might_this:53 4
might_well:206 -4 207 12
mil:13 -5 90 9 197 -4
mil&off&:90 13 206 -3
mil+off:90 12
mil_off:90 11
milk:103 -7 146 -3 206 19
milk+roast:206 5
milk+soy:206 4
milk+tea:206 5
milk+ther:206 9
milk_$:206 9
milk_left:206 4
milk_to:206 13
mind:0 -3 1 -3 3 -3 4 -6 5 -7 6 -4 7 5 10 -7 12 8 13 3 14 -7 17 -4 22 2 24 7 25 -1 28 5 35 -4 41 -3 42 -4 43 4 45 -3 47 -3 49 -3 53 -2 55 -2 57 -3 60 -3 71 -7 72 6 73 -2 79 -2 80 -4 81 -3 88 -11 90 -3 92 -4 93 -3 101 8 102 -6 105 -7 106 4 107 6 111 6 112 -3 115 -3 117 8 127 -2 135 4 141 -3 148 6 150 9 153 -2 159 5 161 -4 163 -6 168 -3 172 -3 173 -3 174 -5 175 -3 177 -2 180 -4 183 -6 192 -2 199 3 202 5 203 -4
mind_$:1 -4 12 12 206 -6
mind_this:12 7 206 -8
minute:0 -3 2 -3 3 7 4 16 6 -2 7 -5 9 -7 10 -4 11 -3 13 -4 17 -2 21 -4 25 -2 28 6 40 -4 42 -3 46 -3 47 -4 48 -3 55 -3 70 -2 89 -4 92 -1 98 -4 100 9 101 24 103 11 127 -4 129 -2 148 -3 151 5 161 -2 174 6 181 -5 200 -2 204 -2
minute&:4 13
minute&mor&:103 9
minute&mor&small&:103 5
minute&quiet&:3 5
minute&sleep&:174 6
minute&wait&:101 4
minute+mor:103 13 206 -3
minute+pause:101 4
minute+put:28 5 206 -4
minute+quiet:3 7
minute+set:206 13
minute+sleep:174 4
minute+small:103 6
minute+som:103 4 206 -3
minute+stop:101 8 206 -4
minute+talk:151 5
minute+ther:206 7
minute+tim:101 5 206 -4
minute+wait:101 6 206 -3
minute+what:28 6 206 -4
minute+word:151 9
minute_$:4 20 101 16 103 10 151 5 174 4
minute_ago:28 9
minute_have:100 12
minute_to:100 9
misery:10 8 13 -3
misery&out&put&:10 11
misery+out:10 7
misery+put:10 8
misery_$:10 8
mishear:183 -3 185 19 190 -5
mishear+you:185 15
mishear_$:185 8
misheard:0 -2 5 21 206 -5
misheard&:5 14 206 -4
misheard+you:5 19 206 -5
misheard_$:5 14 206 -4
misheard_i:5 10
misplac:0 -3 2 -2 6 -4 14 -3 15 -5 16 22 17 6 19 -2 21 -3 26 -4 28 4 46 -5 48 -4 49 -2 89 21 93 6 94 -14 95 17 128 -3 206 -8
misplac&:16 19
misplac&not&understand&:16 10
misplac&theme&:17 6
misplac+not:16 11
misplac+only:89 9
misplac+plus:89 3
misplac+position:16 6 89 -5 93 23 206 -2
misplac+right:89 8
misplac+row:93 13 95 23
misplac+theme:17 9
misplac+understand:16 6
misplac+what:16 19 17 12 206 -4
misplac+when:16 8
misplac+you:16 11 206 -6
misplac_$:16 15 17 8 89 12 93 7 95 12 206 -3
misplac_mean:16 13
misplac_what:16 11
miss:0 -4 2 15 10 -2 12 -2 19 -10 24 -3 25 -6 37 10 55 -2 90 23 91 -3 127 -2 206 -5
miss&:2 10
miss&right&singl&:90 5
miss&total&:90 10
miss+right:90 9 206 -3
miss+theme:90 7
miss+total:90 14
miss+use:37 5
miss+what:37 13
miss+you:2 4 90 15 206 -6
miss_$:37 6 90 18 206 -5
miss_any:90 6
miss_anyth:90 9 206 -3
miss_it:2 11
miss_last:2 7
miss_singl:90 6
miss_theme:90 6
miss_this:2 11
miss_to:37 10
mistake:1 11 50 -4 52 -3 56 13 57 4 92 21 206 -7
mistake&:92 15
mistake&no&:1 7
mistake&note&ther&:56 5
mistake&note&verify&:56 5
mistake&scor&:92 11
mistake+no:1 15 206 -5
mistake+note:56 15
mistake+over:56 4
mistake+scor:92 13
mistake+ther:56 10
mistake+verify:56 5
mistake_$:1 7 56 6 57 10 92 20 206 -8
mistake_in:56 11
misunderstand:183 -2 185 10
misunderstand+you:185 15
misunderstand_$:185 12
misunderstood:0 -2 5 16 91 -3 206 -7
misunderstood&:5 11
misunderstood+you:5 18 206 -6
misunderstood_$:5 7
misunderstood_i:5 11 206 -5
mocha:97 -1 206 9
mocha&sugar&:206 5
mocha+ounc:206 4
mocha+sugar:206 7
mocha_with:206 10
mod:0 -2 8 8 9 -3 10 -2 11 -3 13 -3 24 -5 25 -2 58 12 60 12 61 9 62 9 63 6 64 8 65 7 74 7 76 3 112 -3 117 -2 129 -3 168 -7 174 6 191 8 192 9 193 8 198 6 199 8 202 11 203 14 204 6 206 -5
mod&:8 9 58 10
mod&play&:8 4
mod&play&uniqu&:65 5
mod&player&singl&:76 5
mod&sleep&:174 11
mod&start&uniqu&:65 7
mod&tim&:98 11
mod&toughest&:62 10
mod&versus&:74 11
mod&voic&:191 6
mod+most:62 5
mod+new:60 7
mod+no:199 10
mod+off:199 10
mod+play:8 8 61 -3 62 9 64 8 65 6 74 4
mod+player:74 8 76 8
mod+put:60 7
mod+reader:193 14
mod+set:60 5
mod+singl:76 11
mod+sleep:174 11
mod+start:63 7 65 7
mod+stop:199 8
mod+switch:64 3 192 8 193 5 202 7 203 11 206 -4
mod+tim:98 15 206 -3
mod+toughest:62 9
mod+turn:199 9 202 4 203 9 204 7
mod+type:192 14
mod+uniqu:65 11
mod+use:198 7 202 9 203 8 204 4
mod+versus:74 12
mod+voic:191 14
mod+what:8 16
mod_$:58 14 60 11 61 6 62 4 63 7 64 5 65 4 74 10 76 3 98 7 174 7 191 7 192 9 193 8 198 7 199 4 202 11 203 8 204 4 206 -5
mod_is:8 14
model:185 15 206 -4
model&stronger&use&:185 5
model+stronger:185 6
model+use:185 12
model_$:185 15 206 -6
money:206 18
money&:206 7
money&som&:206 5
money&work&:206 5
money+money:206 7
money+som:206 6
money+work:206 5
money_$:206 13
money_have:206 5
money_was:206 8
mor:0 -4 1 -10 2 13 3 9 6 -4 7 22 9 8 10 -3 11 16 13 6 21 -2 36 -2 54 -2 55 7 60 -2 61 9 74 -4 100 -3 101 -5 103 14 127 -3 128 -2 137 -3 148 -2 149 8 150 9 152 12 153 5 159 20 161 7 197 8 204 6
mor&:7 20
mor&mov&much&:9 3
mor&much&quiet&talk&:153 6
mor&much&slow&talk&:149 4
mor&much&ther&turn&:9 4
mor&no&:3 12
mor&no&not&:206 6
mor&no&play&:13 10
mor&no&sound&:197 8
mor&no&talk&:3 6
mor&not&:3 -7
mor&not&play&:13 9
mor&not&talk&:3 5
mor&onc&:2 15
mor&onc&repeat&:2 3
mor&only&:206 9
mor&play&:11 6
mor&quiet&:153 14
mor&second&:103 6
mor&second&som&:103 5
mor&slow&:149 9
mor&slower&:149 12
mor&ther&:7 11
mor&tim&:2 9 103 11
mor&turn&:9 5
mor&verbos&:159 13
mor&volum&:152 12
mor&wordy&:159 11
mor&work&:206 7
mor+mor:159 3
mor+mov:9 7
mor+much:9 7 150 5 152 8
mor+new:61 4
mor+no:3 16 13 18 197 14 206 7
mor+not:3 11 13 2 206 4
mor+onc:2 21 20 8 206 -3
mor+only:206 12
mor+play:11 8 13 11 206 -7
mor+question:2 3
mor+quiet:153 21
mor+repeat:2 10
mor+sam:20 7
mor+school:206 7
mor+scor:159 5 206 7
mor+second:103 14
mor+seem:206 5
mor+set:61 6
mor+she:206 5
mor+slow:149 17
mor+slower:149 6
mor+small:103 11 149 3 152 5
mor+som:103 10
mor+someth:61 6
mor+sound:197 16
mor+start:11 5
mor+still:9 5
mor+tak:206 7
mor+talk:3 7 149 5 150 -4 152 -3 153 8
mor+than:20 8 206 10
mor+theme:204 6
mor+ther:7 19 9 6 206 -4
mor+tim:2 12 9 4 103 14 206 -3
mor+turn:11 9
mor+up:20 5
mor+use:204 7
mor+verbos:159 19
mor+version:61 6
mor+volum:152 15
mor+what:2 4 206 -1
mor+wordy:159 18 206 -2
mor+work:206 8
mor+you:2 -2 206 3
mor_#:11 10 206 -4
mor_$:2 9 3 19 7 21 9 4 11 4 13 -4 159 5 206 10
mor_brief:161 16
mor_chance:9 5
mor_code:11 7
mor_contrast:204 12
mor_detail:159 23 206 -4
mor_do:9 9
mor_fast:150 19 206 10
mor_faster:150 14
mor_game:11 8 13 13 206 -7
mor_go:11 8
mor_guess:9 8
mor_hard:61 21
mor_help:7 17 206 -3
mor_hint:55 15 206 -2
mor_in:159 6
mor_loud:152 27
mor_minute:103 14 206 -4
mor_mov:9 6
mor_of:61 5
mor_play:13 13
mor_quiet:153 22
mor_second:103 13 206 -2
mor_slow:149 20
mor_slower:149 9
mor_sound:197 18 206 -2
mor_talk:3 8 206 -4
mor_than:20 9 206 10
mor_tim:2 12 9 7 103 15 206 -3
mor_turn:9 8 11 11
mor_verbos:159 16
mor_volum:152 16
mor_wordy:159 19 206 -2
morn:24 -6 148 8
morn_$:148 7
most:2 -4 5 -2 17 -2 25 -3 26 -3 28 12 30 15 41 -2 60 -5 61 -10 62 14 92 -3 127 -3 206 -4
most&point&row&:30 5
most&point&scor&:30 4
most&row&:30 3
most&row&successful&:30 3
most+point:30 9
most+result:28 5
most+row:30 13
most+scor:28 7 30 6
most+successful:30 7
most+what:30 14
most_$:30 7
most_hard:62 16
most_last:28 15 206 -4
most_point:30 5
most_successful:30 8
mother:206 8
mother_have:206 7
mov:0 -4 2 8 4 -3 6 -3 7 -3 9 10 10 -2 11 -3 14 -7 17 -3 19 -3 23 -6 25 -2 26 9 27 8 28 8 29 -3 30 -4 32 9 41 -3 42 -4 48 -2 50 -2 53 -6 54 -3 55 11 57 13 61 -3 88 21 100 -3 101 -3 102 -3 117 -7 127 -6 128 -5 149 -3 150 12 152 -2 161 -2 177 -4 196 -3 207 5
mov&:2 6 88 12 150 8 206 -3
mov&next&:88 13
mov&next&tak&:88 5
mov&previous&:28 8
mov&recommend&:55 5
mov&review&:57 7
mov&row&:32 11
mov&row&up&:31 7
mov&start&:27 6
mov+much:9 7
mov+next:88 15 207 4
mov+out:26 10
mov+over:57 8
mov+previous:28 9
mov+recommend:55 12
mov+review:57 10
mov+row:31 10 32 15
mov+scor:30 9
mov+she:206 3
mov+sinc:206 7
mov+start:27 12
mov+tak:88 7
mov+talk:57 3
mov+they:206 5
mov+up:31 6
mov+war:206 5
mov+what:2 12 26 7 27 4 30 -4 55 5 88 3 206 -8
mov_#code:207 5
mov_$:2 5 27 13 28 7 55 10 57 7 88 19 206 4
mov_again:2 8 26 10 28 9
mov_back:31 11
mov_down:32 7
mov_far:30 11
mov_forward:32 5
mov_from:25 7
mov_is:9 8 206 -5 207 9
mov_left:9 11
mov_on:32 12 150 12
mov_up:31 8
much:0 -6 1 -4 3 4 4 -2 5 -2 6 -4 7 -5 9 5 10 -3 11 -3 18 6 19 -3 21 4 24 18 26 6 37 -5 46 -4 49 -4 53 -4 60 -1 61 -6 63 -5 64 -3 67 5 71 2 72 -3 80 -3 88 6 91 -3 93 -4 96 3 97 -3 98 7 100 5 120 2 122 -6 126 2 128 -2 140 3 145 4 149 8 150 10 152 9 153 7 154 -6 155 -3 156 -4 158 -3 160 5 161 6 174 -3 191 -3 194 -2 200 -5 201 -4 202 -4 203 -5
much&:24 12
much&quiet&:152 7
much&quiet&too&:152 5
much&quieter&talk&:153 6
much&slow&:149 6 150 4
much&slow&talk&:149 7
much&slow&too&:150 3
much&slow&too&voic&:150 9
much&ta&:24 9
much&talk&too&:161 4
much&ther&tim&:100 6 206 -3
much&tim&:100 5
much&too&:161 5
much+narrow:54 6
much+quiet:152 5
much+quieter:153 9
much+slow:149 10 150 7
much+slower:149 7
much+ta:24 9
much+talk:150 2 153 2 161 10
much+ther:9 6 18 3 100 4 206 -4
much+tim:100 11
much+too:152 -3 153 -8 161 7
much+turn:9 8
much+type:18 5
much+voic:149 5 152 8 153 3
much+volum:153 4
much+you:24 11 150 6 152 -7 153 -6 161 11 206 -10
much_$:24 13 161 14
much_appreciat:24 12
much_chance:9 7
much_colour:18 11
much_digit:18 12
much_do:206 11
much_fast:150 12
much_faster:150 5
much_have:54 6
much_less:150 7
much_longer:100 13
much_loud:153 17
much_louder:152 8
much_low:152 9
much_mor:9 8 149 -5 150 7 152 11 153 -2
much_quiet:152 17 206 -2
much_quieter:153 8
much_slow:149 13 150 -4
much_slower:149 7
much_tim:100 13 206 -6
much_too:60 9 150 10 152 9
much_turn:9 6
muck:10 -3 92 13 206 -3
muck&up&:92 8
muck+scor:92 7
muck+up:92 12
muck_up:92 11 206 -3
multiplayer:74 14
multiplayer&:74 12
multiplayer_$:74 19
music:13 -2 150 -3 158 -2 206 13
music&off&turn&:206 5
music&play&som&:206 5
music&turn&up&:206 2
music+off:206 9
music+play:206 9
music+som:206 8
music+turn:206 13
music+up:206 7
music_$:206 5
music_up:206 6
must:0 -3 2 -4 5 -1 13 12 14 5 20 8 21 -7 26 -3 32 -5 36 -4 40 -4 46 10 47 9 48 10 49 7 53 -6 55 -2 89 -3 206 -2 207 5
must&off&:13 6 206 -2
must+no:46 9
must+not:49 10 206 -4
must+off:13 10 206 -6
must+out:46 5
must+part:47 6
must+position:48 8
must+present:47 5
must+somewher:47 9 206 -4
must+start:48 10
must+sur:47 5 206 -3 207 7
must+theme:47 7
must+ther:47 11
must+they:20 12
must+uniqu:20 5
must+use:47 10
must+what:14 9
must+wrong:46 9
must_#:47 10 48 14 206 -4
must_absent:46 3
must_at:47 6
must_contain:47 7
must_digit:20 9
must_eliminate:46 7
must_end:48 11
must_go:13 10 48 3
must_gon:46 9
must_have:47 17
must_i:14 9
must_impossibl:46 5
must_in:47 5
must_is:47 11 48 8 206 4 207 7
must_keeper:47 5
must_make:206 2
must_no:46 9
must_not:49 12
must_out:46 5
must_part:47 6
must_start:48 10
must_they:20 9
must_use:47 10
must_wrong:46 10
my:2 -4 3 -3 12 4 21 -3 23 -3 24 -3 30 3 41 3 43 3 46 -4 49 -3 50 3 67 -4 88 -2 98 -2 127 11 136 -3 157 3 168 4 169 4
my_#:36 16 206 -4
my_#th:26 18 38 19 108 12 109 7 128 13 206 -11 207 12
my_$:80 9 206 10
my_another:188 9
my_answer:97 15 206 -7
my_audio:169 7
my_averag:127 11 206 -6
my_bag:206 9
my_best:30 22 127 10
my_bus:206 10
my_cak:206 8
my_car:206 6
my_cat:206 8
my_children:206 9
my_choic:6 7 206 -4 207 10
my_clock:102 10 103 11
my_code:42 14 79 4 80 9 90 7 91 15 97 18
my_command:6 6
my_current:42 12 173 9 206 -4
my_delete:206 5
my_digit:80 8 91 17 97 16 127 15 206 -10
my_dinner:206 12
my_dish:206 7
my_dog:206 5
my_door:206 5
my_draft:42 16 45 12
my_ear:153 7
my_earlier:25 5 107 8
my_earliest:27 7
my_family:206 12
my_flight:206 10
my_friend:74 11 206 9
my_game:57 7 102 12 105 13 106 15 107 10 206 -6
my_go:5 12 14 26 206 -9
my_god:206 12
my_guess:5 15 18 7 25 16 28 18 43 27 45 13 179 10 206 -8
my_history:25 17 206 -7
my_initial:27 21
my_input:188 12
my_job:206 9
my_key:192 2 206 19
my_last:5 8 9 18 17 7 28 6 29 9 40 1 41 16 43 8 44 11 51 4 57 8 206 -7
my_leaderboard:117 16 206 -4
my_match:76 14 206 -5
my_medicin:206 5
my_menu:6 9
my_microphone:148 15 174 13 188 14 194 12 195 7 206 -5
my_mind:1 12 12 14 206 -6
my_misery:10 11
my_mistake:92 15
my_most:30 9
my_mother:206 8
my_mov:57 10 206 -2
my_nam:115 23 206 9
my_next:207 8
my_note:50 22 51 8 52 17 56 20 206 -6
my_odd:54 17 206 -6
my_old:25 11 107 5
my_open:27 12
my_option:6 16
my_original:27 13
my_output:169 17 206 -3
my_own:73 9 76 13 80 8 206 -4
my_past:25 8
my_performanc:57 8
my_point:127 18 206 -5
my_position:105 14
my_previous:28 18 29 15
my_progress:105 9
my_result:25 5 127 7
my_row:53 4
my_salt:206 5
my_save:106 8 107 23 206 -4
my_scor:28 8 92 11 127 21 206 -7
my_screen:193 10
my_setting:173 24 206 -5
my_show:206 11
my_sid:206 7
my_speaker:169 21
my_speech:191 10 192 9
my_start:27 14
my_statistic:127 16 206 -4
my_streak:127 12 206 -4
my_talk:191 5
my_tell:191 14
my_tim:103 12
my_total:127 8
my_turn:5 8 14 14 80 15 206 -8
my_type:192 3
my_voic:191 13
my_water:206 8
my_win:127 6 206 -3
my_write:127 16 206 -4
mystery:206 7
mystery_$:206 6
n:1 15 24 -2 206 11
n&:1 10
n&o&y&:206 5
n+o:206 7
n+t:206 5
n+v:206 2
n+y:206 5
n+z:206 7
n_$:1 12 206 5
n_o:206 5
n_v:206 6
n_z:206 5
nail:80 -1 91 11
nail&:91 6
nail&right&:91 5
nail+right:91 5
nail+you:91 16
nail_it:91 13
nail_my:91 8
nam:0 -3 1 -5 2 -6 5 -2 10 -2 12 -3 19 12 22 -3 80 -3 102 -3 105 -8 106 25 107 -5 115 21 127 -3 128 -4 158 11 206 8
nam&:206 13
nam&not&:115 18 206 -6
nam&save&:106 14
nam&save&under&:106 8
nam&set&:115 8
nam&spell&:158 13 206 -2
nam&wrong&:115 8
nam+not:115 13
nam+out:158 5
nam+save:106 23 206 -3
nam+set:115 14 206 -3
nam+spell:158 20 206 -7
nam+under:106 13
nam+use:19 5
nam+what:206 15
nam+wrong:115 13
nam+you:115 6 158 4
nam_$:115 19 158 14
nam_colour:19 8
nam_digit:19 17
nam_game:106 14
nam_my:106 19 206 -4
nam_out:158 7
nam_save:106 13
nam_this:106 4
nam_to:106 17 206 -5
nap:0 -4 48 -2 101 -4 174 22 206 -6
nap&:174 10
nap&tak&:174 12
nap&tak&whil&:174 8
nap+tak:174 14 206 -3
nap+whil:174 6
nap_$:174 17 206 -4
nap_for:174 14
narrator:193 19 206 -7
narrator&:193 10
narrator&use&:193 6
narrator+use:193 6
narrator_$:193 12
narrow:18 -4 54 10 153 -5 206 -3
narrow_it:54 11 206 -3
natur:206 9
natur_have:206 12
natur_will:206 3
naturally:0 28 13 -3 206 -7
naturally&:0 16
naturally_$:0 20 206 -4
near:9 -3 54 8
near&:54 7
near_is:54 7
nearly:9 9 13 -3 54 11 148 -5 206 -6
nearly&out&:9 8
nearly&ther&:54 9
nearly+out:9 15 206 -5
nearly+ther:54 13
nearly_out:9 14 206 -5
nearly_ther:54 14
new:0 -5 1 -3 2 -4 6 -3 9 -3 10 -5 11 22 12 -3 13 -7 14 -4 24 -2 25 -2 55 -3 57 -3 58 -2 59 4 60 11 61 7 62 5 63 3 64 5 65 3 66 4 67 8 68 -2 74 -3 76 -4 80 -7 91 -2 98 -2 102 -3 105 -3 106 -2 107 -3 112 -4 114 13 128 8 129 -2 173 -2 190 5 206 12
new&:11 12 128 19 206 -7
new&play&:206 7
new&player&:114 7
new&quit&setting&:190 4
new&today&:206 6
new&turn&:11 7
new+next:61 8
new+no:206 9
new+not:206 13
new+outsid:206 3
new+play:60 7 61 3 206 10
new+player:114 19
new+profil:114 6
new+quit:190 7
new+set:11 7
new+setting:190 8
new+standard:59 9
new+start:206 7
new+switch:60 4
new+tim:61 6
new+today:206 7
new+tomorrow:206 9
new+turn:11 11
new+uniqu:65 10
new+up:11 10
new+user:114 8 206 -4
new+version:61 4
new+what:206 10
new_$:11 7 128 11 206 8
new_beginner:60 8
new_bull:66 11 206 -3
new_code:11 11
new_colour:64 9
new_digit:11 6 63 7
new_easier:60 6
new_easy:60 11
new_expert:62 8 206 -4
new_game:11 11 206 15
new_go:11 8
new_hard:61 13
new_harder:61 5
new_her:128 12 206 -7
new_kid:60 7
new_lik:206 5
new_lost:11 15 206 -4
new_match:11 10
new_mor:61 4
new_player:114 15
new_profil:114 3
new_setting:190 7
new_standard:59 8
new_thing:11 18
new_to:128 13 206 -5
new_today:206 9
new_tomorrow:206 7
new_turn:11 11
new_uniqu:65 6
new_user:114 7
next:0 -4 2 -7 6 -4 7 14 9 -3 10 -3 11 13 13 -3 14 14 17 -2 19 -2 23 -3 25 -2 26 -3 27 -2 28 -3 30 -4 31 -3 32 19 33 -3 34 17 35 -4 37 -2 41 -3 53 -2 55 9 60 3 61 15 80 -4 88 17 101 -3 103 -3 105 5 128 -3 148 -4 206 -7 207 5
next&:14 16 32 11 88 10
next&pag&:7 12
next&position&:34 16
next&recommend&:55 5
next&row&:32 8
next&turn&:11 8
next+not:55 6
next+pag:7 20
next+play:61 6
next+position:34 30 105 4 206 -4
next+recommend:55 12
next+row:32 13
next+save:105 4
next+set:61 5
next+start:61 6
next+tak:88 6
next+tim:60 11 61 12 105 9
next+turn:11 11
next+version:60 5
next+what:14 19 55 11 88 9 206 -3
next+you:55 2 206 -4
next_$:14 10 32 12 55 9
next_code:11 12
next_game:11 14
next_guess:88 18 206 -4 207 7
next_hint:55 5
next_level:61 19
next_mov:88 16 206 -4 207 4
next_pag:7 21
next_position:34 30 206 -4
next_row:32 11
next_thing:11 12 32 5 88 12 207 4
next_tim:60 12 61 11 105 9
next_turn:11 11
nic:0 13 4 -2 24 16 89 -2 206 6
nic&:0 10 206 -5
nic+not:206 7
nic+ther:206 4
nic+what:206 8
nic+year:206 4
nic_#:24 22 206 -11
nic_$:0 14 206 -4
nic_day:206 8
nic_it:206 6
nic_match:206 5
no:0 -5 1 23 2 -4 3 5 4 6 7 -6 9 -2 10 -1 11 -6 12 -5 14 -3 16 3 21 -3 25 -4 26 2 43 -3 46 14 47 -8 48 -5 49 9 53 -6 59 7 71 12 88 -2 90 14 91 -5 92 -2 93 7 98 -4 99 11 101 -5 102 4 105 3 116 2 128 -3 148 -5 150 -4 176 4 191 -2 197 7 198 -5 199 12 201 4 206 12 207 6
no&:1 23 206 -12
no&not&:1 14 206 -7
no&pause&:206 4
no&play&repeat&:71 3
no&point&ther&:206 7
no&quit&:1 10 206 4
no&repeat&:71 11
no&up&:206 8
no&wait&:4 12 206 -5
no&wrong&:1 12
no+no:1 20 46 8 206 -9
no+not:1 16 206 -4
no+note:46 13
no+pass:1 3
no+pause:206 10
no+peopl:206 5
no+play:13 11 71 15 206 4
no+point:206 11
no+position:49 15
no+quit:1 8 206 11
no+remember:46 14 206 -2
no+repeat:71 14 206 5
no+right:90 6
no+seem:206 5
no+she:206 5
no+sound:197 14
no+start:49 13
no+talk:3 7 206 -4
no+ther:46 16 49 17 206 5
no+tim:99 11 206 -3
no+up:206 14
no+use:1 12
no+wait:4 11 206 -8 207 8
no+way:206 7
no+what:1 4 55 9 206 -5
no+write:46 12 206 -5
no+wrong:1 10 206 -6
no+you:90 5 206 -8
no_#:46 26 49 21 206 -13
no_#code:206 -5 207 6
no_#th:40 12 206 -5
no_$:1 26 206 6
no_any:206 8
no_braill:199 20 206 -5
no_clock:99 20 206 -3
no_do:1 3
no_duplicate:71 19 206 -3
no_egg:206 6
no_good:46 13 206 -5
no_hint:206 19
no_history:206 12
no_hit:90 10
no_i:1 24 206 -11 207 10
no_idea:55 10 206 -1
no_it:1 13 206 -12 207 11
no_last:40 10
no_luck:90 16 206 -4
no_match:90 10 206 -4
no_mistake:1 11
no_mor:3 17 13 20 197 11 206 6
no_new:206 9
no_no:1 20 206 -9
no_not:1 12 206 -4
no_peopl:206 4
no_point:206 10
no_quit:1 11 206 -5
no_repeat:71 25
no_this:1 18 206 -10
no_tim:99 16
no_wait:4 11 207 5
no_want:206 21
no_way:206 7
no_wrong:1 10
nobody:206 8
nobody_ask:206 8
nois:2 -13 23 -3 25 -7 27 -4 28 -5 130 24 206 -4
nois&:130 4
nois+what:130 21
nois_$:130 6
nois_for:130 12
nois_mean:130 6
non:1 -6 5 -3 12 -4 17 -3 26 -4 31 -2 48 -3 90 28 93 -3 96 18 206 -9
non&:90 13
non&right&ther&:90 7
non&tim&:90 2
non+right:90 10
non+row:96 18
non+theme:90 9
non+ther:90 10 206 -3
non+tim:90 6
non+you:90 15 206 -7
non_$:90 12 96 11 206 -4
non_at:90 8
non_of:90 12
non_right:90 9
non_this:90 9 206 -4
normal:0 -4 2 -4 10 -2 13 -3 36 -3 46 -4 55 -2 59 18 61 -4 91 -2 156 -3 160 32 191 -2 206 -4
normal&:160 17
normal&speech&:160 9
normal&use&word&:160 5
normal&version&:59 4
normal+play:59 12
normal+speech:160 14
normal+switch:59 6
normal+use:160 11
normal+version:59 10
normal+word:160 9
normal_#:59 5
normal_$:160 19
normal_answer:160 11
normal_difficulty:59 10
normal_level:59 7
normal_speech:160 16
normal_version:59 12
normal_word:160 8
normally:2 -7 149 -2 160 25 161 -6
normally&:160 9
normally&talk&:160 13
normally+talk:160 15
normally_$:160 17
normally_again:160 15 206 -3
not:0 -2 1 10 2 6 3 5 5 6 6 -3 11 3 12 2 17 -4 21 -4 24 -4 28 -2 35 -2 45 -2 46 7 47 -3 48 -6 49 6 57 -3 61 5 66 3 88 5 90 4 97 -2 105 -1 112 -2 127 -3 148 -1 157 3 200 4 206 4
not&:1 13 5 11 6 11 10 21 12 20 90 3 200 20 206 -8
not&onc&they&:206 3
not&out&tim&why&work&:80 5
not&out&work&:10 7
not&pause&:206 17
not&play&:1 11 13 11 128 3
not&position&:15 5 206 -4
not&quite&:2 8
not&rather&:1 7
not&ready&:1 13
not&repeat&:206 11
not&result&understand&:17 7
not&right&:1 15
not&scor&understand&:17 11
not&screen&:200 9
not&send&:1 11
not&shout&:153 10
not&slow&:150 15
not&slow&talk&:150 6
not&submit&:1 6
not&sur&work&:128 2
not&talk&:3 15
not&text&:200 11 206 -6
not&theme&:90 5
not&ther&:206 4
not&tim&:99 15
not&today&:1 13 206 -8
not&type&:172 9
not&understand&:2 13 6 10 149 9 185 3 206 -4
not&up&:206 13
not&use&:37 5
not&voic&:163 11 206 -5
not&why&:0 18 206 -2
not+not:46 16
not+note:49 11 206 -5
not+onc:206 5
not+only:180 10 206 3
not+out:10 7 80 5
not+part:2 8 46 6
not+pause:206 13
not+pay:2 9 206 -2
not+play:1 8 13 10 37 9 128 7 206 -10
not+position:15 12 49 19 89 5 206 3
not+problem:206 4
not+properly:5 8 152 6 206 -3
not+question:206 1
not+quit:46 5 206 6
not+quite:1 11 2 13 206 -9 207 13
not+rather:1 5
not+ready:1 9 206 -11
not+real:206 9
not+remember:49 -3
not+repeat:71 12 206 12
not+result:17 12
not+right:1 9 5 8 89 7 90 5 206 2
not+rules:46 -1 206 -4
not+scor:17 6
not+screen:200 13 206 -4
not+season:206 10
not+send:1 13 206 -6
not+shout:153 8
not+singl:90 9 206 -4
not+slow:150 10 206 -6
not+sound:154 7 206 -7
not+start:49 14 206 8
not+submit:1 13 206 -1
not+sur:128 2 206 -5
not+tak:46 7 174 5 206 -3
not+talk:3 10 174 5 183 6 206 3
not+test:37 7
not+text:200 9 206 -8
not+theme:90 9 206 -6
not+ther:37 6 46 9 90 7 206 8
not+they:206 5
not+tim:80 3 99 10 180 11
not+today:1 13
not+touch:37 11
not+type:172 17 206 -2
not+understand:2 8 6 5 15 5 16 7 17 12 128 6 149 11 185 9 206 -5
not+up:149 11 206 6
not+use:37 13 46 10 64 4 206 -4
not+voic:163 10 206 -5
not+wait:4 10 206 -6
not+what:2 -4 5 6 6 -6 37 11 172 7
not+when:180 4 183 11 206 4
not+whil:183 8
not+whit:16 9 206 -1
not+why:0 20 80 10 206 -7
not+work:10 11 80 4 206 -6
not+year:206 9
not+you:2 -6 80 5 90 5 183 8 185 9 206 -4
not_#:46 23 49 22 90 19 206 -14
not_#code:206 21
not_#th:49 13 206 6
not_$:0 15 1 31 89 12 206 -15
not_allow:71 20
not_any:46 14 206 -4
not_ask:180 10 206 18
not_at:1 12 49 14
not_bad:206 7
not_beautiful:206 5
not_belong:49 7
not_best:206 10
not_big:206 5
not_change:206 8
not_check:180 6
not_clear:206 12
not_code:5 11 206 -7
not_com:49 10
not_confirm:180 15 206 -2
not_contain:46 21 206 -2
not_crack:10 16 206 -5
not_delete:206 12
not_digit:5 12 64 16 206 -5
not_do:1 23 10 23 206 -16
not_echo:172 9
not_end:49 18 206 -3
not_exactly:1 11
not_fast:4 12 149 5
not_get:2 3 6 16 10 11 15 8 90 17 128 12 206 -7
not_give:206 23
not_go:49 9 149 10 206 15
not_guess:37 20
not_have:1 7 46 14 206 9
not_hear:2 20 152 15 154 17 185 12 206 -13
not_i:37 20
not_important:206 4
not_in:46 22 49 14
not_is:46 18 49 23 206 16
not_it:1 16 206 -3
not_keep:149 14 180 10 206 -4
not_know:6 7 15 4 16 7 55 9 128 10 206 -7
not_last:49 13
not_lik:163 17 206 -8
not_listen:2 18 174 14 183 14 206 -4
not_long:206 13
not_loud:152 12 153 9
not_matter:12 18 206 -5
not_mean:1 18 206 -8
not_mind:12 14 206 -7
not_my:5 16 115 9 206 -3
not_nam:115 15 206 -8
not_nic:206 7
not_no:206 10
not_part:46 11
not_pause:206 15
not_pay:2 9
not_play:1 17 37 7 128 15 206 -4
not_quit:206 6
not_quite:1 12 2 11 206 -7 207 11
not_ready:1 16
not_real:206 9
not_right:1 22 206 7
not_send:1 22 206 -3
not_shout:153 13
not_show:0 9 200 20
not_slow:150 13
not_start:49 20
not_submit:1 19 206 -3
not_sur:128 3 180 4 206 3
not_talk:3 14 150 5
not_tell:3 19 5 24 150 6 172 16 200 25 206 -15
not_test:37 4
not_thing:1 10
not_think:1 19 55 9 206 -8
not_this:1 14
not_tim:99 22 206 -4
not_today:1 13 206 -6
not_touch:37 13
not_understand:2 8 6 7 15 8 16 8 17 11 128 8 149 14 185 9 206 -8
not_use:1 5 37 17 46 11
not_want:1 2 13 21 71 13 99 14 206 15
not_was:37 8
not_what:1 4 5 15
not_work:10 18 206 -8
not_you:80 11
note:0 -5 1 -4 2 -4 5 -3 6 -3 11 -3 12 -3 13 -3 14 -3 25 -3 28 -4 40 -6 45 -7 46 7 47 7 48 8 50 25 51 23 52 23 56 23 57 -2 92 -3 128 -4 136 20 206 -5
note&:50 22 56 5 136 6
note&off&:50 3
note&open&:50 8
note&out&:50 8
note&over&start&:52 7
note&remind&:50 9
note&restart&:52 10
note&right&:56 8
note&scratch&:51 13
note&undo&:51 7
note&use&:136 5
note&verify&:56 6
note&work&:136 7
note&write&:136 6
note&wrong&:51 12 56 10 206 -3
note+off:46 9
note+open:50 9
note+out:46 12 50 8
note+over:52 7 56 5
note+position:48 12 49 -3
note+remind:50 10
note+restart:52 13
note+right:56 16 206 -3
note+scratch:51 16
note+sens:56 9
note+start:52 21
note+tak:51 13 136 10 206 -3
note+ther:46 3 47 12 56 9
note+through:50 7
note+throw:52 10
note+undo:51 9
note+use:136 13
note+verify:56 18
note+what:50 17
note+work:136 13
note+write:136 10
note+wrong:51 19 56 15 206 -4
note_#:46 12 47 5 48 4
note_#th:48 8
note_$:50 14 51 15 52 20 56 16 136 20 206 -4
note_again:50 18 52 8
note_back:50 10
note_down:50 5
note_far:50 16
note_fit:56 10
note_for:56 9
note_is:51 13 206 -3
note_it:47 10 206 -3
note_make:56 10
note_no:46 12
note_off:50 3
note_out:50 3
note_over:52 10
note_right:56 14
note_tell:50 12
note_ther:46 5 47 5
note_this:47 5 48 5 49 5
note_was:51 17
note_work:136 10
note_wrong:56 17
nothing:0 -4 17 8 26 -6 90 20 93 -5 94 -3 95 -3 96 16
nothing&:90 16 206 -3
nothing&right&:90 5
nothing&why&:17 5
nothing+only:17 5
nothing+right:90 11
nothing+row:96 20 206 -2
nothing+start:206 8
nothing+ther:90 7
nothing+tim:90 5 206 -4
nothing+why:17 11
nothing+you:90 12 206 -8
nothing_$:17 5 90 13 96 14
nothing_match:90 8
nothing_right:90 11
nothing_this:90 5 206 -4
now:0 -3 1 -3 3 6 4 -12 5 -2 6 6 9 -4 11 -2 12 -1 13 8 14 12 15 5 17 -4 23 -2 24 -10 25 4 26 -3 29 -2 32 -2 36 -3 40 -4 48 4 51 3 54 -3 55 4 58 -3 61 -3 63 -3 65 3 74 -4 80 4 88 -4 89 -5 90 -4 91 -5 93 -2 97 -4 98 -2 100 -3 122 -4 127 -2 138 -3 143 4 148 9 149 -3 150 5 158 3 174 5 177 13 180 -2 181 3 190 -3 191 4 192 4 196 -3
now_for:105 6 206 -1
now_it:80 12 206 10
now_what:14 11 206 -7
now_you:80 22 206 -2
nowher:55 13 88 -2 206 -1
nowher&:55 11
nowher_$:55 8
nvda:0 -3 193 19 206 -3
nvda&:193 12
nvda_$:193 21 206 -3
o:206 15
o+p:206 4
o+y:206 7
o_is:206 7
o_n:206 6
o_y:206 7
object:128 3
object+what:128 3
object_of:128 5
objectiv:128 9
objectiv+what:128 9
objectiv_of:128 7
oclock:2 -1 206 14
oclock+set:206 5
oclock+start:206 4
oclock+you:206 5
oclock_$:206 11
odd:2 -2 14 -3 28 -2 54 18 127 -5 206 -7
odd&:54 17 206 -6
odd+what:54 25 206 -10
odd_$:54 17 206 -6
of:0 3 1 -3 2 -3 3 3 4 -3 6 9 9 5 11 5 13 6 14 -3 15 3 16 4 19 2 21 5 25 -4 27 5 28 -2 40 5 45 4 46 -2 48 -6 49 -3 52 4 54 4 55 8 56 4 58 4 59 3 67 -6 68 -3 70 3 74 8 80 4 85 3 89 -2 90 6 91 -2 97 4 98 -2 100 3 101 -4 110 3 112 -3 121 3 162 3 201 4 206 4 207 -4
of_#:40 23 68 4 80 8 206 -5
of_#code:97 13 206 -12
of_$:23 14 206 8
of_all:6 4 25 -9 46 8
of_another:11 10
of_black:15 6
of_board:27 17
of_bull:15 5 66 8
of_chance:9 8
of_choic:6 9
of_clock:99 10
of_code:18 7 55 9 80 10
of_colour:59 10
of_cours:0 7
of_cow:16 7
of_cream:206 3
of_difficulty:58 8
of_digit:19 10 46 5 55 12 64 12 80 16 206 -3
of_fam:117 10
of_franc:206 7
of_game:8 13 25 9 58 9 128 9 206 -4
of_go:9 7 29 9
of_guess:9 8 29 9 70 9
of_hard:61 6
of_her:13 10 206 -2
of_hint:55 6
of_i:74 20 206 -7
of_idea:55 13
of_it:21 10 45 6 47 4 206 -4
of_last:44 7
of_leaderboard:117 11 206 -3
of_left:54 10
of_level:58 5 206 -3
of_misplac:16 5
of_my:6 13 10 7 25 7 30 4 45 10 52 4 56 7 80 4 206 -5
of_new:11 12
of_note:50 5 52 9 206 -4
of_possible:54 10
of_right:15 6
of_row:26 5 29 7
of_rules:8 5
of_sam:20 14
of_save:109 15
of_show:117 4
of_som:55 5
of_soy:206 4
of_speech:162 8
of_tabl:117 7
of_theme:17 7 21 11 47 14 90 9 91 5
of_thing:6 16
of_this:3 12 8 6 13 10 17 6 44 4 45 5 52 10 90 15 128 7 206 8
of_tim:99 9 100 12
of_turn:9 10 70 8
of_variant:58 5
of_well:15 4
of_whit:16 7
of_word:162 9 206 -1
of_you:206 15
of_your:6 10
off:0 -3 2 -3 9 -2 13 17 20 -3 25 -2 26 -3 43 11 44 3 46 11 49 4 50 8 71 13 72 -5 80 -4 90 13 98 -7 99 13 102 -2 130 -3 152 -3 153 -2 154 -4 155 -3 171 -8 172 9 176 -9 177 -3 178 6 188 -7 194 -6 195 14 196 -8 197 17 198 -4 199 13 206 11
off&oven&switch&:206 7
off&play&:13 6
off&push&talk&turn&:178 8
off&put&radio&:206 5
off&put&telly&:206 5
off&repeat&:71 11
off&repeat&turn&:71 10
off&rules&:50 2
off&sign&:13 8
off&sound&:197 8
off&sound&switch&:197 10
off&sound&turn&:197 13
off&switch&:13 18 206 -6
off&tonight&:13 5
off&turn&:13 20 206 -8
off&way&:90 8
off+oven:206 8
off+play:13 6
off+position:49 13
off+program:13 5 206 -3
off+push:178 17
off+put:206 10
off+radio:206 10
off+repeat:71 16
off+rules:50 5
off+sign:13 10 206 -3
off+sound:197 27 206 -4
off+switch:13 17 99 11 195 16 197 10 206 9
off+tak:44 5 99 9
off+talk:178 15
off+telly:206 6
off+tonight:13 5
off+turn:13 9 71 10 99 8 172 11 178 12 195 11 197 10 199 11 206 7
off+way:90 13
off+what:50 14
off+you:13 5
off_#:49 7
off_$:13 16 43 8 46 9 50 4 71 9 90 15 99 10 172 5 195 8 197 11 199 8
off_braill:199 14 206 -3
off_clock:99 16 206 -3
off_duplicate:71 12
off_fan:206 7
off_far:50 3
off_for:13 3
off_kettl:206 12
off_key:172 11
off_microphone:195 15
off_music:206 8
off_my:195 12 206 -4
off_play:13 6
off_push:178 16
off_repeat:71 8
off_sound:197 16 206 -2
off_telly:206 6
off_this:13 16 44 5 206 -3
often:19 -2 26 -5 36 9
often+use:36 8
often_had:36 9
oh:0 3 1 -3 2 10 3 -3 4 -3 6 -2 7 -3 9 -4 10 -3 13 3 14 -3 19 -3 22 -5 23 -3 25 -3 26 -2 28 -3 40 4 47 -5 48 -3 50 -3 52 -3 54 8 57 -3 58 -4 60 3 61 7 64 -3 68 -5 88 -2 91 -3 98 -5 99 4 100 -4 101 -3 102 -3 107 2 111 3 127 -3 128 -5 129 -3 130 6 136 3 148 13 150 9 162 -5 174 -4 180 -4 184 3 188 4 191 -2 196 -3 200 -2 201 3 206 8 207 -6
oh_my:206 12
oh_well:206 13
okay:0 10 1 -7 3 3 4 4 5 -5 6 -3 7 -2 8 5 9 -3 12 -6 13 -11 14 -6 15 -5 18 -5 19 8 24 6 25 7 26 -5 28 -4 32 -3 37 -3 39 -4 42 -5 43 -6 47 -4 48 -3 50 -4 53 2 54 -2 57 -4 59 -3 60 -3 61 -5 68 -2 71 -4 73 -3 74 3 80 -10 83 4 88 4 90 -4 91 -3 94 -3 97 -3 99 7 100 -3 101 -11 102 -2 103 -3 105 -2 112 -3 115 -3 126 -5 127 -6 131 4 137 -3 141 3 149 -3 150 6 152 5 154 -7 155 -3 156 9 158 -4 159 4 162 -3 164 -3 168 4 172 -4 174 4 177 -4 181 -5 184 -3 191 -5 193 9 194 -3 196 4 197 4 200 3 201 -3 202 -4 203 8 206 3 207 -4
okay_$:0 3
okay_by:0 3
okay_do:0 7 206 -4
okay_go:0 12
okay_i:0 10 3 10 206 -4
okay_it:0 11
okay_of:0 10
okay_play:0 13 206 -4
okay_this:0 20
okay_to:19 15
old:11 -3 25 9 26 -3 54 -2 58 -5 107 19 108 -3 128 -3 206 5
old&:206 8
old+open:107 11 206 -2
old+row:25 4
old+start:25 3
old+turn:25 7
old+what:25 4 206 6
old+you:206 9
old_game:107 23 206 -4
old_go:25 3
old_is:206 10
old_turn:25 8
on:0 5 1 -3 4 4 5 -2 7 5 10 5 14 -4 17 -5 24 4 26 -4 27 -3 28 -3 30 -3 31 -7 32 3 40 -2 43 -4 47 -2 63 -3 72 5 76 3 80 -5 88 4 91 6 98 6 101 6 102 5 112 -2 117 6 122 4 126 -3 130 -4 138 3 140 3 142 3 148 4 150 5 156 -4 171 3 172 -3 174 -3 188 -10 191 -3 194 10 196 13 198 5 207 -3
on_#:32 13 48 14 49 8
on_#code:206 10 207 7
on_#th:4 -10 26 -8 206 7
on_$:0 5 4 7 9 6 72 9 88 12 98 11 101 13 102 10 148 14 150 6 171 5 178 8 194 9 196 10 198 8
on_all:25 2
on_also:89 5
on_basic:132 24
on_best:204 9
on_better:204 5
on_black:203 10 204 16 206 -2
on_board:25 14 206 -4
on_braill:198 15 206 -2
on_but:89 10
on_clock:98 18 100 7 140 18 206 -7
on_coach:137 18
on_code:139 13
on_dark:203 13
on_day:202 7
on_draft:135 24 206 -2
on_duplicate:72 15
on_easy:60 9
on_fan:206 11
on_game:57 11 138 18 206 -3
on_go:7 11 26 5 206 -4
on_hard:61 7 206 -5
on_heat:206 12
on_high:117 5
on_hold:101 10 206 -3
on_in:57 5
on_jaw:193 11 206 -2
on_kettl:206 10
on_key:171 14
on_keyboard:192 2
on_leaderboard:117 19 206 -4
on_learn:143 18
on_light:202 11
on_listen:145 16
on_microphone:194 19
on_minute:4 11 101 3 206 -3
on_my:26 3 57 6 76 13 193 4 194 17
on_note:136 16
on_oven:206 14
on_player:142 21
on_push:176 13
on_question:133 20 206 -2
on_row:26 10 32 11 134 22
on_save:141 14
on_show:146 20 206 -5
on_sound:196 20 206 -5
on_speech:144 20
on_tell:7 25 206 -9
on_telly:206 10
on_ther:4 9 206 -2
on_this:10 10 206 -3
on_type:192 15 206 -3
on_wait:4 9 206 -1
on_whit:202 8
on_with:0 17 12 13 102 10 206 -2
on_you:184 14 206 -3
onc:2 18 7 -11 20 5 159 -3 182 9 206 8
onc&theme&:206 4
onc+repeat:2 4
onc+sam:20 7
onc+than:20 7
onc+theme:206 10
onc+ther:20 4
onc+they:206 5
onc+up:20 4
onc+what:2 7
onc+you:2 10 206 -3
onc_$:20 6 182 10 206 6
onc_again:2 9
onc_mor:2 19 206 -3
onlin:0 -2 2 -4 10 -3 13 -2 23 -2 77 24 78 -4 91 -2 148 -3 152 -2 185 -4 187 27 206 -4
onlin_answer:77 26 206 -3
onlin_hear:187 27 206 -4
only:0 -3 7 -5 13 -2 17 6 19 -3 40 5 55 -2 64 -3 69 7 89 9 95 -2 130 -4 161 12 162 13 176 10 177 -3 180 10
only&play&sound&:162 7
only&scor&:161 8
only&sound&:162 9
only&why&:17 3
only+play:162 10
only+position:176 7
only+press:176 10
only+push:176 5
only+scor:161 10 162 4
only+sound:162 20 206 -1
only+start:40 5
only+sur:180 10 206 -6
only+unsur:180 8
only+use:162 5 206 -2
only+when:176 6 180 6
only+whil:176 6 206 3
only+whit:89 6
only+why:17 13
only+word:162 3
only+you:180 14 206 -7
only_#:69 11 89 11
only_$:162 10
only_ask:180 11 206 -6
only_check:180 11
only_do:206 9
only_give:161 8 162 -2
only_listen:176 12
only_make:206 7
only_nothing:17 6
only_play:162 10
only_start:40 5
only_tell:161 14 206 -3
only_this:17 9
only_use:162 6 206 -2
oop:0 -5 4 25 13 -3 14 -3 40 9 48 -6 49 -5 92 19 101 -2 148 -5 206 -9
oop&:4 13 92 9
oop_#th:40 6
oop_$:4 18 92 12 206 -3
oop_last:40 11
open:2 -7 11 -3 13 -3 25 -2 26 -5 27 17 28 -2 50 4 52 -4 55 -3 56 -5 105 -7 106 -4 107 18 108 20 109 -4 110 -4 111 6 127 -3 133 -5 147 10 173 9 178 10 206 8
open&:27 4
open&question&redo&:147 6
open&question&run&:147 5
open&row&:27 6
open&save&:107 10
open&setting&:173 7
open+pod:206 5
open+question:147 15 206 -4
open+quit:178 7
open+redo:147 6
open+restart:147 5
open+row:27 8
open+run:147 5
open+save:107 2 108 19
open+setting:173 15 206 -2
open+through:147 2
open+tim:206 6
open+what:27 17 206 6
open+you:206 7
open_#:108 20 206 -6
open_#th:108 15
open_$:178 10 206 4
open_car:206 3
open_door:206 7
open_earlier:107 6
open_game:107 10 108 7 111 8 206 -4
open_gat:206 5
open_guess:27 12
open_my:50 12 107 11 173 8 206 -5
open_old:107 8 206 -2
open_pod:206 4
open_question:147 15 206 -4
open_row:27 8
open_save:107 13 108 7
open_setting:173 10
open_with:27 12 206 -4
option:6 22 9 -5 14 -3 19 19 21 -7 24 -7 25 -5 27 -2 28 -2 42 -3 46 -2 48 -5 53 4 54 15 89 -2 100 -3 101 -3 127 -4 148 -3 164 -2 167 -5 168 -10 191 11 192 7 193 8 206 -12
option&:6 18
option&voic&:191 9
option+reader:193 10
option+screen:193 8
option+still:53 5
option+ther:54 6
option+voic:191 10
option+what:6 7 53 5
option_$:6 20 19 15 53 4 191 8 192 12 206 -6
option_left:54 15
option_ther:54 4
or:26 -2 40 -2 46 15 47 -2 49 -4 104 -4 181 -7 206 8
or_#:46 12 206 9
orca:0 -2 193 15
orca&:193 18 206 -3
orca_$:193 17 206 -2
order:97 -5 206 9 207 -4
order_digit:206 9
order_is:206 5
order_was:206 9
ordinary:11 -3 59 20 61 -5 62 -2 68 -2 128 -3 206 -6
ordinary+play:59 10
ordinary+switch:59 6
ordinary_#:59 6
ordinary_difficulty:59 13
ordinary_game:59 7
ordinary_level:59 8 206 -1
original:2 -3 27 10 28 -7 55 -2
original+what:27 11
original_guess:27 7
ounc:40 -4 206 9
ounc+pizza:206 5
ounc+roast:206 5
ounc+sugar:206 7
ounc_dark:206 3
ounc_iced:206 5
ounc_mocha:206 2
ounc_pizza:206 5
out:1 -4 3 -7 4 -2 5 -2 9 8 10 6 12 4 13 11 14 -3 17 -3 22 8 23 -2 25 -7 26 5 27 -5 35 -2 38 -4 41 2 42 -3 43 -5 45 -3 46 13 47 -4 48 -3 54 -1 55 6 57 -3 67 -4 74 -4 79 -5 80 -2 88 -4 90 -2 91 5 93 5 97 -7 98 -4 101 8 124 4 126 3 127 4 128 -3 140 -4 148 -4 149 -3 152 -4 158 9 160 8 161 6 173 8 174 -3 177 3 183 4 200 -2 201 11
out&:13 20 206 -5
out&play&:13 5
out&rules&:50 5
out&run&:9 5
out&run&tim&:100 6
out&spell&:158 14
out&sur&work&:22 4
out&tim&:101 8
out&watch&:206 13
out&work&:206 -5
out&write&:50 6
out&zoom&:201 10
out+out:158 8
out+play:13 8 206 -8
out+position:49 12
out+put:10 11
out+quit:46 10
out+rules:46 16 49 9 50 11
out+run:9 7 100 12
out+spell:158 20
out+still:53 7
out+sur:22 4 206 -4
out+tak:46 9
out+tim:80 3 100 13 101 13
out+turn:9 3 28 6 206 6
out+voic:191 5
out+watch:206 15
out+what:22 10 50 11 206 -5
out+why:80 6
out+work:55 5 206 -7
out+write:46 9 50 5 206 -6
out+you:80 6 158 5 206 -11
out+zoom:201 22 206 -4
out_#:46 -5 49 10
out_#code:46 15
out_#th:26 8
out_$:6 6 9 8 12 9 13 -5 55 -6 101 9 201 10 206 6
out_code:158 4
out_digit:46 5
out_down:50 2
out_far:22 11 50 6
out_for:22 9
out_instead:80 5
out_it:10 14 158 8 206 -8
out_last:28 6
out_loud:191 13
out_note:50 6
out_of:9 4 10 8 13 11 55 8 100 12 206 -7
out_play:13 9
out_this:10 4 80 4 158 11 206 -6
out_to:13 7
output:0 -3 169 26 188 -2 206 -6
output&switch&:169 5
output+switch:169 12
output_$:169 16
outsid:74 -3 206 19
outsid&play&:206 7
outsid+play:206 9
outsid+weather:206 8
outsid+what:206 5
outsid_$:206 15
oven:10 -4 13 -3 25 -2 152 -3 206 24
oven&put&:206 4
oven&turn&:206 8
oven&turn&up&:206 3
oven+put:206 12
oven+switch:206 12
oven+turn:206 12
oven+up:206 7
oven_$:206 12
oven_off:206 8
oven_on:206 9
oven_up:206 8
over:0 -7 2 6 8 3 9 -3 11 10 13 -3 14 -2 25 6 28 -4 39 10 43 -3 45 9 46 -7 50 -3 52 5 56 7 57 14 74 -3 79 -3 88 -3 98 -3 100 -11 127 10 128 -3 163 -4 164 -4 183 -2 184 10 191 -6 193 6 206 10
over&:206 7
over&play&:11 8
over&school&:206 5
over&talk&:184 9
over&tim&:127 7
over&use&voic&:193 11
over+play:11 10 57 14 206 -9
over+rules:8 6
over+run:2 7
over+school:206 5
over+start:45 11 52 9 206 -2
over+swap:39 7 206 -3
over+switch:39 8
over+talk:184 13 206 -3
over+theme:25 11
over+tim:127 12
over+use:193 7
over+voic:193 11
over+way:206 5
over+you:184 14 206 -6
over_#th:39 6
over_$:11 17 39 7 45 10 52 7 193 5 206 11
over_again:11 17 206 -6
over_by:206 2
over_last:39 5
over_my:56 7 57 10
over_note:56 7
over_play:57 13
over_theme:25 9
over_this:2 19 206 -4
over_tim:127 12 206 -3
over_you:184 14
overall:9 -4 14 -3 28 -2 54 -2 57 11 100 -2 127 13
overall&:57 7 127 5
overall&result&:127 5
overall+result:127 9
overall_$:57 6 127 12
ow:206 5 207 -4
ow+ticket:206 3
ow_i:206 5
own:13 -3 73 9 76 11 80 7 193 6 206 -3
own&play&:76 9
own&play&reader&screen&through&:193 3
own&rules&set&:73 3
own+play:76 13 193 4 206 -3
own+reader:193 7
own+rules:73 12
own+screen:193 7
own+set:80 8
own+through:193 3
own+tim:80 7
own_#:80 7
own_$:76 11 206 -2
own_answer:80 5
own_digit:80 8
own_rules:73 12
own_screen:193 5
p:206 4
p+y:206 6
p_o:206 5
pac:149 13 150 16 152 -6 153 -6 206 -8
pac&turn&up&:150 5
pac+speech:149 4 150 7
pac+talk:149 4 150 4
pac+turn:149 14 206 -8
pac+up:150 12
pac_$:149 10 150 12 206 -5
pag:7 20 11 -2 14 -3 34 -4 55 -3 61 -2 88 -6 206 10
pag_#:206 12
pag_$:7 15 206 -3
paid:206 11
paid+pound:206 3
paid+you:206 6
paid_#:206 9
paid_#code:206 7
paid_your:206 4
pardon:0 -2 1 3 2 11 3 5 4 5 8 13 9 3 10 -4 11 5 12 -4 13 -9 14 -4 22 -3 23 -3 25 -10 28 -13 29 -3 30 -3 31 -3 40 -5 42 -2 43 -3 45 9 47 -5 48 -5 53 -5 55 -5 56 -2 58 3 59 -3 60 -4 66 -3 68 5 79 -3 80 -5 87 1 88 -3 91 5 97 -4 98 4 99 -3 100 -3 101 -5 102 -4 103 5 107 -1 110 -3 115 -4 117 -7 122 4 126 -6 127 5 130 3 135 3 138 3 140 3 141 3 148 -6 149 -4 150 -5 151 7 152 -3 153 -3 159 -3 160 3 163 -7 168 7 174 -4 179 -4 180 -4 181 -4 184 2 185 -3 188 5 191 6 192 -2 193 -3 195 -3 200 -3 207 -10
pardon&:2 19
pardon_$:2 16
pardon_i:206 5
park:206 6
park+use:206 6
park+yesterday:206 3
park_$:206 5
park_yesterday:206 6
part:1 -2 2 11 21 13 28 -7 46 8 49 -2 91 -3 206 -5
part+repeat:2 5
part+somewher:47 5
part_$:2 5
part_of:21 9 46 9 206 -5
pass:1 18 127 -2 131 -8 206 5
pass&:1 6 206 -3
pass&salt&:206 4
pass+phon:206 6
pass+salt:206 4
pass+you:206 13
pass_$:1 12 206 -8
pass_i:206 11
past:2 5 5 -6 9 -4 25 20 55 -1 88 -2 206 -5
past+row:25 8
past+run:2 6 25 5
past+their:25 5
past+through:25 7
past+turn:25 6 206 -4
past_go:25 6
past_guess:25 11
past_i:2 8
past_row:25 10
past_turn:25 6 206 -4
pause:0 -5 1 -8 2 -3 10 -3 12 -5 13 -4 23 -2 24 -3 25 -3 80 -2 91 -2 98 -4 99 -5 101 35 128 -3 140 -4 148 -3 174 15 188 -9 194 -6 195 -6 206 10
pause&:101 17 206 -3
pause&tim&:101 6 206 -2
pause&tim&whil&:101 4
pause&whil&:101 3
pause+tim:101 12 206 -6
pause+whil:101 13 206 -5
pause_$:101 5 206 14
pause_all:101 13
pause_clock:101 12
pause_game:101 6
pause_it:101 14 206 -6
pause_microphone:174 10
pause_my:174 10
pause_this:101 15
pause_tim:101 12 206 -6
pause_your:174 8
pay:2 10 206 -2
pay_attention:2 11 206 -2
pencil:48 8
pencil_in:48 8
peopl:9 -4 14 -4 19 -4 46 -5 47 -4 49 -2 74 7 89 -3 206 14
peopl+play:74 10 206 -5
peopl+ther:206 9
peopl+what:206 6
peopl_$:206 6
peopl_do:206 8
peopl_left:206 5
peopl_play:74 10 206 -5
per:70 8 151 3
per+set:70 3
per+talk:151 2
per+turn:70 5
per+word:151 3
per_game:70 10
per_minute:151 3
perfect:0 13 13 -3 91 -4 206 -4
perfect&yes&:0 4
perfect+sur:0 7
perfect+yes:0 8 206 -2
perfect_$:0 7
performanc:5 -3 57 17 206 -3
performanc&talk&through&:57 4
performanc+review:57 6
performanc+talk:57 7
performanc+through:57 7
performanc_$:57 10
person:59 -3 74 11 98 -4
person&play&:74 5
person+play:74 7
person_$:74 7
peter:206 8
peter&took&:206 7
peter+took:206 8
peter_took:206 10
phon:0 -3 1 -5 2 7 3 -3 5 8 7 -2 11 7 12 -3 13 6 14 -4 18 5 19 -10 21 -2 24 -2 25 3 26 3 39 -4 43 -2 46 -3 49 -4 51 7 53 2 55 -4 58 -3 59 -2 64 -3 68 5 74 -3 76 -2 80 3 88 -3 89 4 91 -3 92 -4 97 -6 98 -5 99 9 100 -3 101 -2 102 -2 103 8 105 -2 112 4 117 -3 127 -2 128 -3 131 4 161 -3 168 7 177 4 179 -6 187 3 191 -3 192 7 200 -2 204 3 206 7
phon&quit&:206 7
phon&tomorrow&:206 8
phon+quit:206 7
phon+tomorrow:206 3
phon_$:206 8
phon_digit:206 8
phon_doctor:206 10
phon_friend:206 8
phon_i:206 7
phon_your:206 6
phras:6 16 7 -2 19 -9 81 -3 131 -2
phras&:6 3
phras&ther&:6 6
phras&use&:6 4
phras+ther:6 6
phras+use:6 6
phras+what:6 15
phras+you:6 7
phras_can:6 9
phras_do:6 7
phras_is:6 6
pin:46 -2 53 -8 97 -7 206 14 207 -8
pin_digit:206 5
pin_was:206 9
pip:3 12 153 -4 206 -5
pip_down:3 12 206 -6
pizza:206 8
pizza_$:206 5
pizza_with:206 5
platform:12 -3 36 -3 40 -2 46 -4 206 19
platform_#:206 17
play:0 -5 3 -3 7 -4 11 12 12 -3 14 -4 16 2 19 -3 21 3 23 -2 24 -3 31 -2 43 5 57 6 59 11 61 3 62 6 63 6 64 7 65 7 66 4 67 8 74 8 76 12 79 5 98 6 112 5 126 -3 128 9 129 -3 130 3 144 -3 158 -3 162 5 191 4 192 6 196 -3 206 5 207 5
play&:0 9 2 7 11 14 25 10 43 18 55 10 57 6 74 5 79 8 128 10 206 -8
play&player&:112 6
play&radio&:206 6
play&reader&screen&:193 5
play&reader&screen&use&:193 3
play&repeat&:72 6
play&rules&:8 5
play&rules&usual&:59 7
play&solo&:76 11
play&song&:206 8
play&sooner&:57 8
play&sound&:130 13 162 6
play&speaker&through&:169 8
play&speech&:191 8
play&speech&type&:192 1
play&speech&use&:191 5
play&standard&:59 5
play&start&:35 7
play&stop&:13 12
play&talk&:191 7
play&talk&use&:191 4
play&through&:43 7
play&through&walk&:57 11
play&type&:192 11
play&type&use&:192 5
play&uniqu&:65 7
play&use&:191 5
play&watch&:79 7
play&who&:112 9
play&yes&:0 7
play+player:74 10 112 10
play+position:36 2
play+preset:58 5
play+quit:13 4
play+radio:206 10
play+reader:193 11
play+repeat:71 9 72 8
play+rules:59 6
play+scor:162 5 206 -4
play+scratch:11 7
play+screen:193 12
play+solo:76 19
play+som:206 8
play+someth:206 8
play+song:206 14
play+sooner:57 7
play+sort:58 4
play+sound:130 16 162 13
play+speaker:169 9
play+speech:191 14 192 5
play+standard:59 8
play+start:11 6 35 7
play+stop:13 11 206 -3
play+switch:59 5
play+talk:57 4 191 5
play+team:206 10
play+ther:74 3 206 11
play+through:43 6 57 13 169 10 193 5
play+tim:61 5 64 6 98 6 127 7 179 6
play+turn:80 7
play+type:58 4 192 14
play+understand:128 3
play+uniqu:65 23
play+use:64 4 191 7 192 4 193 3
play+usual:59 8
play+version:58 6
play+voic:191 9
play+walk:57 9
play+watch:79 9
play+way:80 10
play+what:2 6 8 12 25 8 26 7 35 6 36 -1 37 8 55 18 58 12 112 4 206 -14
play+when:36 8 206 -4
play+who:112 17 206 -4
play+without:53 6 99 15
play+word:162 3
play+yes:0 -4
play+you:2 3 55 12 79 14 128 5 179 5
play_#:36 13 68 9 74 7
play_#code:25 11 206 -4 207 11
play_#th:26 10
play_$:2 2 8 7 11 7 13 19 25 10 55 10 57 9 58 7 74 6 79 13 102 7 112 8 127 7 128 15 179 6 206 -12
play_afresh:11 11
play_again:11 16
play_against:74 14 98 8 206 -5
play_alon:76 20 206 -6
play_already:25 6
play_another:11 -4 80 8
play_answer:206 14
play_any:13 9 36 4
play_as:74 4 112 6
play_befor:128 12 206 -4
play_better:57 5
play_bull:66 18 206 -3
play_by:76 12 191 10 192 5 206 -5
play_colour:64 18
play_digit:36 10 63 13 67 18
play_easy:60 10
play_expert:62 18
play_far:37 5
play_football:206 12
play_for:13 -18 26 7 35 7 206 -6
play_from:11 9
play_game:11 10 66 6
play_guess:67 14 179 3
play_hard:61 15
play_harder:61 5
play_i:130 15 206 -4
play_in:57 8 64 8 206 -2
play_it:0 16 1 4 11 8 43 2 53 5 128 10 179 4 206 -7
play_jazz:206 15
play_kid:60 11
play_last:28 11
play_mor:11 10
play_most:62 3
play_my:43 6
play_new:60 5 61 3 206 13
play_normal:59 13
play_on:76 16 192 15 206 -3
play_ordinary:59 14
play_outsid:206 10
play_over:11 13
play_radio:206 10
play_solo:76 14
play_som:206 9
play_someth:206 7
play_song:206 7
play_sooner:57 8
play_sound:130 5 162 16
play_standard:59 9
play_this:1 8 11 6 43 13 128 9 206 -14
play_through:169 11 193 3
play_uniqu:65 20
play_use:64 6 191 5 192 5 193 5
play_usual:59 8
play_well:57 12
play_with:59 14 68 9 69 5 70 5 71 9 72 15 74 15 98 11 191 8 206 -5
play_without:99 14
player:0 -2 6 -4 11 -5 13 -3 14 -2 25 -2 30 -3 40 -3 46 -4 55 -2 74 15 76 22 112 27 113 17 114 18 116 13 117 11 142 20 146 -2 147 -3 206 -6
player&:112 21
player&set&up&:114 8
player&singl&:76 8
player&switch&:112 9
player&ther&:112 10
player&who&:112 6
player+player:112 6
player+set:114 13
player+she:206 5
player+singl:76 22
player+start:74 9
player+switch:74 14 112 9 113 6
player+ther:112 11
player+up:114 15
player+what:112 13
player+who:117 9
player_#:113 23 116 20 206 -3
player_$:74 12 76 14 112 19 114 20 117 9 142 20
player_digit:113 13
player_game:74 12
player_is:112 19 206 -5
player_mod:74 6 76 5
plus:15 -3 21 -2 46 -3 48 -4 89 10 206 10
plus+what:206 8
plus+you:89 4
plus_#:89 5 206 6
plus_also:89 6
pod:206 5
pod_bay:206 6
point:6 -3 9 -4 10 -2 14 -5 19 -4 25 -2 26 -3 27 -3 28 -5 30 6 46 -2 55 5 58 -2 79 -3 127 19 128 11 137 6
point&:127 9 128 7
point+right:55 8
point+row:30 5
point+scor:30 5
point+ther:206 13
point+what:30 8 127 11 128 13 137 3 206 -8
point_$:30 7 127 11 128 8 137 4 206 -7
point_do:127 8
point_her:206 8
point_i:55 7 206 -3
point_left:206 10
point_of:128 5
position:0 -4 14 -5 15 9 16 5 21 -4 25 -1 26 -2 33 15 34 17 35 15 39 4 40 7 44 9 46 -14 47 -8 48 11 49 9 80 5 89 12 91 9 93 3 94 6 95 -6 105 14 206 -3
position&:15 6 17 9 91 8
position&previous&:33 17
position&save&:105 6
position&swap&:80 4
position&switch&:80 5
position&theme&:17 4
position&wrong&:17 7
position+previous:33 30
position+put:40 8
position+real:206 7
position+remember:49 14
position+reus:39 6 40 7
position+right:15 12 89 15
position+row:39 5 93 9 94 19
position+rules:49 12
position+sam:39 3 40 6
position+save:105 14
position+set:40 14
position+sit:48 6
position+somewher:89 6
position+start:35 5
position+stick:40 10
position+swap:39 11 40 -1 80 8
position+switch:39 4 40 7 80 8
position+theme:17 4
position+ther:18 4 48 13 49 5 89 7 206 -3
position+through:35 12
position+tim:28 4 105 6
position+tomorrow:105 5
position+understand:15 7
position+use:35 5 40 4
position+what:15 14 16 7 17 12 35 14 36 7 206 -5
position+when:15 6
position+whit:89 3
position+write:48 6
position+wrong:16 12 17 3 89 10 206 -3
position+you:15 6 89 5 206 -7
position_#:35 22 39 7 40 10 48 14 49 19 89 -7 93 20 206 -4
position_$:15 6 17 10 28 2 33 12 34 12 35 11 39 4 40 -3 44 15 49 4 89 7 91 9 94 12 105 13
position_also:89 4
position_and:16 5 89 6 93 11 206 -2
position_bar:176 5
position_can:49 4
position_digit:89 6
position_far:35 13
position_for:105 8
position_i:36 10 206 -4
position_instead:40 5
position_is:18 9 48 6
position_last:28 4
position_mean:15 10 16 7
position_must:48 3
position_of:40 16
position_on:89 13 91 15 206 -2
position_what:15 5
position_will:48 8
position_with:80 18
possible:0 -16 2 7 4 7 5 3 6 6 9 -12 10 -4 11 7 12 -6 14 -11 17 -7 18 -6 21 -11 22 2 23 -7 24 3 26 -5 28 2 34 3 37 -3 41 3 43 5 45 -4 50 9 52 -4 53 6 54 12 55 -4 56 -9 59 -2 60 -3 62 3 68 -6 69 2 74 3 76 -3 80 6 84 4 85 3 88 -4 89 -2 91 -4 92 -3 101 -10 105 -3 106 -2 108 -3 112 4 117 7 120 3 122 -5 124 -4 131 3 133 2 136 -3 138 4 148 -5 149 -5 150 -1 152 -6 154 2 158 -7 161 -2 166 5 168 -5 172 2 173 -3 174 4 182 -2 183 9 185 4 187 2 188 -4 190 -3 191 -5 195 -3 198 1 200 -2 203 -2
possible&repetition&:20 6
possible&repetition&ther&:20 6
possible+possible:54 6
possible+repeat:20 2
possible+repetition:20 10 206 -2
possible+still:54 5
possible+ther:20 8 54 3 206 -7
possible+what:53 -6 206 5
possible+whether:53 4
possible_$:19 7 20 13 53 7 206 -4
possible_answer:54 14
possible_code:54 15
possible_is:54 5
possible_it:53 14
possible_left:54 10
possible_possible:54 6
possible_this:53 15 206 -3
possibly:0 -3 1 -3 2 -6 4 -3 7 4 9 4 10 -3 11 3 14 -3 23 7 24 -2 25 -3 28 -3 36 5 38 5 39 -4 40 4 46 -3 51 3 53 7 54 -4 55 3 61 -2 63 4 79 -5 80 -4 84 4 88 9 90 -3 91 -4 102 -5 111 5 127 -3 128 -9 129 -2 130 2 135 6 140 7 147 4 148 -2 152 -2 155 4 163 2 168 -4 173 -4 177 8 178 4 191 -3 194 -4 206 5 207 -2
possibly_is:53 13 206 -10
postcod:53 -4 206 9 207 -6
postcod_is:206 12
pound:206 9
pound_$:206 10
present:36 -1 46 -6 47 17 206 -5
present+rules:47 12
present+sur:47 5
present+write:47 5 206 -3
present_$:47 15 206 -4
preset:0 -4 1 -3 2 -5 3 -2 5 -4 6 -3 11 -2 13 -4 19 -3 20 -2 24 -3 37 -6 58 16 59 6 60 5 61 4 62 15 63 9 64 13 65 11 66 11 67 14 80 -3 88 -2 90 -2 91 -2 119 -5 120 -3 121 -5 122 -4 123 -3 124 -4 125 -6 126 -5 148 -2 174 -2 181 -5 206 -7
preset&:58 14
preset&standard&:59 10
preset&uniqu&:65 8
preset+sort:58 5
preset+standard:59 12
preset+type:58 5
preset+uniqu:65 18 206 -2
preset_$:58 18
preset_bull:66 15
preset_can:58 9
preset_colour:64 15
preset_digit:63 13 67 13
preset_easy:60 8
preset_expert:62 13
preset_hard:61 11
preset_standard:59 16
preset_uniqu:65 15
press:6 -2 14 -3 131 9 176 8
press+what:131 12
press_$:131 6
press_key:176 5
previous:0 -3 2 -3 5 -2 9 -3 11 -5 13 -3 14 -3 25 18 26 -5 27 -3 28 18 29 13 30 -2 31 22 32 -3 33 24 34 -3 35 -4 41 -3 43 -3 49 -2 57 -3 80 -4 88 -4 91 -2 92 -2 127 -3 134 -3 148 -2 206 -4
previous&:31 17
previous&row&:25 6 31 7
previous&row&run&through&:25 5
previous&scor&:28 16
previous+remind:25 3 28 9
previous+repeat:29 6
previous+result:25 3
previous+review:25 6
previous+row:25 9 29 3 31 10
previous+run:25 5
previous+scor:25 4 28 14
previous+start:25 8
previous+their:25 5
previous+through:25 5
previous+turn:25 5
previous+what:29 5
previous_#:29 17
previous_$:31 26 206 -4
previous_coupl:29 7
previous_few:29 5
previous_go:25 7 28 10
previous_guess:25 9 28 16
previous_mov:28 10
previous_position:33 26
previous_result:25 3
previous_row:25 11 31 8
previous_scor:28 16
previous_thing:28 13 206 -2
previous_turn:25 6
previously:26 -2 28 8
previously&:28 7
previously&scor&:28 5
previously+scor:28 6
previously+what:28 11
previously_$:28 9
problem+ther:206 4
proce:0 5 88 27 150 -2 161 -6 206 -4
proce&:88 12
proce&yes&:0 9
proce+yes:0 9
proce_$:0 9 88 12
profil:0 -3 1 -2 11 -2 25 -4 40 -4 46 -2 58 -4 65 -2 112 26 113 19 114 22 147 -5 205 -2 206 -8
profil&:112 11
profil&set&up&:114 12
profil&switch&:112 8
profil+set:114 14
profil+switch:112 11 113 15 206 -5
profil+up:114 13
profil_#:113 20 206 -4
profil_$:112 21 114 18
profil_digit:113 7
program:2 -2 3 -3 10 -1 13 27 31 -3 88 -6 206 -8
program&quit&:13 15
program&stop&:13 5
program+quit:13 18 206 -3
program+shut:13 5
program+stop:13 8
program+switch:13 5 206 -3
program_$:13 24 206 -5
progress:105 9
progress&save&:105 10
progress+save:105 11
progress+tomorrow:105 5
progress_$:105 9
progress_for:105 5
properly:1 -2 2 -9 5 9 46 -4 152 8 185 -3 206 -3
properly+you:5 9 152 4 206 -3
properly_$:5 5
pump:92 -1 150 -6 152 14
pump&small&up&:152 5
pump&up&:152 3
pump+up:152 10
pump_it:152 12
push:1 -2 3 -3 13 -3 176 19 178 10 191 -5
push&switch&talk&:176 6
push&talk&:176 10
push&talk&turn&:176 8
push&talk&use&:176 8
push+switch:176 7
push+talk:176 17 178 11
push+turn:178 12
push+use:176 7
push_to:176 18 178 9
put:0 -3 2 -4 4 -4 5 -2 6 -2 10 6 13 -7 14 -5 17 -2 19 -4 21 -3 22 -2 25 5 26 4 28 5 35 4 36 3 40 9 42 -3 45 5 48 -4 57 -4 60 4 61 7 92 6 98 13 99 -3 102 -5 140 -3 151 5 156 -6 196 -3 206 15 207 10
put&:28 8
put&telly&:206 5
put&until&:25 5
put+radio:206 8
put+rat:151 5
put+spe:151 7 206 -2
put+speech:151 11 206 -2
put+start:35 7
put+telly:206 11
put+tim:92 5
put+until:25 8
put+up:206 9
put+version:60 4
put+what:25 11 26 6 28 4 35 6 45 7 206 -8
put+wrong:92 6
put_#:36 4 40 16 206 -4
put_$:28 3 45 7 206 -6
put_any:36 6
put_at:35 7
put_befor:28 8
put_clock:98 8
put_down:206 6
put_far:25 2
put_game:101 10 206 -3
put_i:10 8
put_in:26 6 206 -11 207 11
put_it:60 6 61 10 206 -7
put_kettl:206 15
put_minute:28 5 206 -4
put_off:206 10
put_on:98 9 206 8
put_oven:206 9
put_radio:206 10
put_speech:151 6
put_this:206 11
put_until:25 8
put_up:206 2
put_wrong:92 6
put_your:151 4
q:13 15 92 -1 206 -2
q&:13 11
q_$:13 15
question:0 8 1 -2 2 9 3 11 4 -3 5 5 6 -8 12 14 13 -4 14 -3 17 -4 21 -5 23 -5 24 -3 26 -4 28 -3 31 -4 40 -5 46 -8 47 -7 48 -4 49 -3 55 -3 60 -5 69 -3 70 -3 75 -3 76 -2 88 6 89 -6 90 -2 91 -5 95 3 107 6 108 -6 110 5 112 -2 117 -5 120 -3 133 25 146 -3 147 17 148 -4 149 -2 152 -4 174 -4 181 -4 186 3 188 7 189 -5 193 -4 200 3 206 3
question&:2 8
question&repeat&:2 7
question&skip&:12 6
question+redo:147 7
question+repeat:2 12
question+restart:147 6
question+run:147 10
question+skip:12 13 206 -2
question+ther:206 4
question+through:147 8
question+what:2 11 206 -1
question_$:2 10 12 11 133 21 147 8
question_again:147 16 206 -4
quiet:0 -5 2 -3 3 26 4 -4 7 -3 9 -3 13 -4 24 -3 40 -3 43 -2 54 -2 60 -3 61 -2 90 -2 91 -4 101 -10 103 -3 149 -4 150 -3 152 18 153 13 154 13 155 -10 159 -6 161 -2 168 -3 174 -3 206 -12
quiet&:3 11 152 12 206 -3
quiet&sound&too&:154 7
quiet&too&:152 8
quiet&too&way&:152 8 206 -3
quiet&way&:152 6
quiet+sound:154 18
quiet+talk:153 10
quiet+too:152 12 154 15 206 -4
quiet+voic:153 5
quiet+way:152 17 206 -6
quiet+you:152 11 206 -6
quiet_$:3 11 152 19 153 17 154 10 206 -6
quiet_down:3 11
quiet_for:3 20
quieter:2 -5 3 -4 10 -1 13 -2 25 -3 130 -3 148 -2 149 -4 150 -4 152 -3 153 29 154 -11 155 28 161 -3 196 -6 206 -5
quieter&:153 23
quieter&small&:153 5
quieter&sound&:155 11
quieter&sound&turn&:155 7
quieter&talk&:153 5
quieter+small:153 12
quieter+sound:155 16
quieter+talk:153 19
quieter+turn:155 12
quieter_$:153 23 155 17 206 -3
quit:0 -9 2 -7 3 24 4 -6 7 -2 9 -4 12 11 13 23 14 -6 18 -3 19 -3 21 -4 23 -3 24 -5 25 -3 27 -3 28 -4 30 9 31 -3 36 -2 37 3 38 3 40 -3 42 -2 43 -6 45 -3 46 4 47 -3 50 2 51 -3 52 -3 54 8 57 -8 58 -3 60 -3 61 -3 72 -3 76 -5 80 -3 81 -2 88 -2 90 -3 91 -4 92 -2 97 -3 100 -4 101 -6 105 -4 122 -5 128 -4 129 -3 136 -3 145 -3 147 -4 148 -4 149 -3 150 -2 154 3 155 -2 158 4 159 -2 161 -2 169 -2 173 -3 174 11 177 -5 178 10 190 19 192 -3 193 -2 194 -8 196 -2 200 7 202 -2 205 -4 206 7 207 -3
quit&:3 12 13 20 30 7 54 4 190 12 206 -15
quit&setting&:190 9
quit&speech&:3 10
quit&step&:12 13
quit&ther&:3 8
quit&tim&:206 7
quit&way&:190 5
quit&win&:54 4
quit&window&:206 4
quit+saw:206 8
quit+setting:190 22 206 -6
quit+shop:206 4
quit+speech:3 7
quit+step:12 12
quit+ther:3 15
quit+tim:206 9
quit+today:13 5 206 -4
quit+way:190 13
quit+what:206 8
quit+win:54 6
quit+window:206 6
quit+you:206 -2
quit_#:46 13 206 -3
quit_$:13 24 54 4 206 17
quit_about:12 12
quit_cat:206 8
quit_change:190 10 206 6
quit_door:206 11
quit_for:13 8 206 -5
quit_game:13 23 206 -6
quit_have:30 10
quit_him:206 9
quit_i:30 14 206 -9
quit_is:54 13
quit_it:1 13 3 12 190 14 206 -15
quit_listen:174 17
quit_match:206 6
quit_microphone:178 20 206 -4
quit_new:190 9
quit_phon:206 10
quit_play:13 6
quit_program:13 13
quit_setting:190 20 206 -4
quit_speech:3 11
quit_tell:3 14 206 -3
quit_ther:3 10 206 -3
quit_this:3 12 12 10 190 10 206 -5
quit_way:206 6
quit_window:206 2
quite:0 11 1 12 2 8 5 -4 10 -3 46 -2 53 -3 55 -1 130 -4 148 -2 149 -2 152 -4 206 -5 207 11
quite&seem&:0 4
quite+seem:0 8
quite+sound:0 6
quite+you:2 3 206 -2
quite_#code:207 3
quite_$:0 6 1 10
quite_get:2 21
quite_good:0 11
quite_hear:2 13
quite_i:206 -2 207 7
quite_it:206 -3 207 7
rac:98 12 99 -3 102 -2 140 -4
rac+tim:98 6
rac_against:98 4
rac_with:98 11
radio:11 -3 13 -3 206 16
radio+turn:206 6
radio+up:206 5
radio_$:206 10
radio_down:206 4
radio_off:206 9
rain:0 -2 1 -4 91 -4 206 17
rain&:206 11
rain+they:206 4
rain_$:206 17
random:85 -2 86 31 191 -2 198 -2
random&strategy&:86 10
random&use&:86 9
random+strategy:86 28 206 -4
random+use:86 24
random_$:86 26
rang:0 -5 1 -6 2 6 3 -4 4 -3 5 4 8 -4 10 8 11 6 12 -3 13 5 14 -3 17 5 19 15 21 -3 22 -3 23 -4 24 -3 31 -3 35 -4 39 -4 40 3 42 -3 43 -3 45 -3 46 -2 47 -3 49 -5 51 6 53 1 58 -5 61 -3 62 -2 64 -3 68 4 70 -3 72 4 73 2 74 -3 79 -3 80 3 83 2 86 5 88 -4 89 2 90 -3 91 -4 92 -6 93 3 95 -6 98 4 100 -4 101 -4 102 -3 103 5 105 -3 107 -3 115 5 127 -4 128 -7 129 -3 130 -3 137 5 140 -3 147 -3 148 -3 150 -3 153 -4 158 -4 159 -4 161 -3 163 -6 168 8 169 -3 174 -3 177 14 178 -4 179 -4 180 -4 185 -3 188 5 189 -3 191 -5 192 6 194 -4 195 -3 200 -3 202 -3 206 -7
rang&:19 17
rang+what:19 15 206 -5
rang_$:19 12
rang_of:19 9
rat:25 -2 53 -6 80 -2 101 -2 127 6 149 10 150 16 151 16 152 -8 153 -6 206 -10 207 -12
rat&turn&up&:150 5
rat&win&:127 7 206 -3
rat+set:151 7
rat+speech:149 4 151 10 206 -4
rat+talk:149 3 150 6
rat+turn:149 11 150 10 206 -9
rat+up:150 13 206 -6
rat+what:127 6 206 -3
rat+win:127 6 206 -3
rat_#code:151 17 206 -5
rat_$:127 5 149 13 150 9 206 -4
rat_at:151 5 206 -5
rat_to:151 13
rather:1 7 2 -2 10 -2 40 9 188 -7 189 -6 191 7 192 9 206 -4
rather&type&:192 5
rather+than:40 12
rather+type:192 6
rather+use:40 6 191 9
rather_keyboard:192 5
rather_not:1 6
rather_than:40 11
rather_type:192 11
rather_use:191 8
reader:0 -3 158 -1 163 -3 167 16 168 -5 191 -2 193 29 206 -4
reader&:193 6
reader&screen&:193 12
reader&screen&voic&:167 12
reader&switch&:193 9
reader+screen:167 15 193 15
reader+switch:193 12
reader+through:193 7
reader+use:193 7
reader+voic:167 24
reader_#:193 10
reader_$:193 22
reader_mod:193 13
reader_option:193 7
reader_voic:167 23
ready:0 4 1 5 2 1 3 -4 4 -10 6 -6 9 -3 10 -5 11 -6 14 5 16 -3 17 6 18 -5 19 -5 21 -4 24 5 25 5 27 2 28 -10 30 -6 31 3 32 -3 36 -4 39 -5 43 -6 45 -3 46 -1 47 -7 49 -1 51 -4 55 -5 56 -4 57 5 58 -4 59 -3 60 4 61 5 63 3 64 2 65 -3 67 -7 68 -3 71 -10 72 6 73 4 74 -4 79 -3 88 -6 90 -4 92 -4 93 -4 97 -4 98 4 99 -4 100 -4 101 12 102 8 103 5 112 -5 114 4 129 -3 130 -4 137 3 146 -3 150 -5 152 -5 153 -5 154 2 157 -2 158 6 159 -3 161 -2 164 -5 168 3 171 -4 173 -3 174 -2 175 -3 177 -3 180 -5 183 -7 188 -3 193 -3 194 -3 196 -5 198 -3 202 5 206 -9 207 7
ready&:0 12
ready_$:0 5 1 8 206 -7
ready_to:102 20
ready_yet:1 9
real:1 -1 23 6 91 -3 105 -2 206 10
real+ther:206 6
real+what:23 9
real_code:23 9 206 -3
real_decision:206 3
real_position:206 9
recogniser:185 16 206 -2
recogniser&stronger&:185 6
recogniser+stronger:185 14
recogniser_$:185 13
recognition:185 8
recognition&speech&stronger&:185 2
recognition&speech&stronger&use&:185 6
recognition+speech:185 9
recognition+stronger:185 9
recognition+use:185 5
recognition_$:185 8
recommend:6 -2 14 -8 55 21 80 -2 88 -3
recommend&:55 6
recommend&someth&:55 8
recommend+someth:55 12
recommend+what:55 13
recommend+you:55 5
recommend_$:55 11
recommend_guess:55 10
recommend_mov:55 10
recommend_next:55 10
recommend_someth:55 9
redo:0 -3 4 -4 5 -1 45 16 79 -3 147 12 206 -4
redo&:45 10
redo&setup&:147 8
redo+set:147 5
redo+setup:147 7
redo+up:147 5
redo_#th:147 5
redo_it:45 7
redo_open:147 6
redo_set:147 5
redo_setup:147 7
redo_this:45 12
regular:59 10 63 -4
regular&version&:59 7
regular+version:59 10
regular_version:59 8
remember:0 4 1 -12 2 -8 3 -2 4 -7 5 -5 6 -8 7 4 10 -8 11 5 13 5 15 -4 17 3 18 -2 19 -2 21 -3 23 8 24 -3 26 -7 27 4 28 -5 32 -3 33 4 37 -5 38 -4 40 -4 42 3 43 -4 44 4 46 -5 47 7 49 -3 55 -2 57 -3 58 5 71 -3 79 -2 85 2 89 -3 90 -3 91 -3 92 -4 98 3 99 -4 100 -3 101 -2 105 9 106 -4 107 3 112 -4 114 4 115 -4 117 6 147 -2 149 -4 152 -2 153 5 154 -8 157 -2 159 5 171 2 172 -3 177 15 179 3 185 -2 200 -11
remember&wher&:105 10
remember+she:206 4
remember+ther:47 7
remember+they:206 4
remember+wher:105 11 206 -6
remember_#:49 10
remember_him:206 4
remember_it:47 11
remember_ther:46 10
remember_this:46 6 47 12 48 9 49 8 105 15 206 6
remember_wher:105 14
remind:0 6 2 11 3 -3 4 -3 5 -2 6 -3 9 -6 10 -2 11 -5 12 -3 13 -5 17 5 19 -6 22 -4 23 -4 25 -3 26 -7 28 5 31 -2 37 12 45 -2 46 -3 49 -5 50 6 52 -7 53 -5 54 2 55 -4 56 -6 57 -4 61 6 63 -4 67 7 73 6 74 -3 76 7 79 -7 80 -6 88 -2 90 -2 91 -5 92 -2 97 7 101 -2 102 -3 103 -2 105 4 112 -2 117 -3 119 -5 121 5 127 -2 128 -8 129 -3 130 6 136 -3 141 -4 149 2 152 -3 153 -3 156 3 158 -4 159 -2 166 4 168 -8 177 -6 178 4 181 7 184 -2 185 -2 188 4 192 3 202 3
remind&:28 8 206 12
remind+result:25 3
remind+row:30 4
remind+rules:8 6
remind+what:28 7 206 -4
remind_i:28 7 30 4 50 6
remot+you:206 5
remot_$:206 5
renam:0 -4 2 -4 13 -4 115 24 206 -6
renam&:115 17
renam_i:115 25 206 -5
repeat:0 -4 1 -5 2 24 3 -3 6 -2 8 9 9 -2 11 -3 13 -5 14 -2 18 -2 19 -4 20 24 25 4 26 12 29 5 31 -7 43 -2 46 -4 64 -5 71 22 72 24 74 -2 80 -3 88 -6 103 -2 148 -2 156 13 196 -3
repeat&:2 23 20 6 72 14 206 -4
repeat&rules&:8 7
repeat&ther&:72 9
repeat&use&:20 6
repeat+result:25 7 206 -1
repeat+row:26 7 29 5
repeat+rules:8 13
repeat+sam:20 6
repeat+scor:25 5
repeat+ther:72 12 206 -5
repeat+tim:2 7
repeat+turn:26 11 71 9
repeat+use:20 10
repeat+what:156 8
repeat+without:71 8
repeat+you:2 14 156 11
repeat_#:2 7
repeat_#th:26 5
repeat_$:2 19 20 20 71 15 72 13 206 -12
repeat_all:25 7 206 -1
repeat_allow:20 5 72 13
repeat_colour:20 6
repeat_digit:20 10 71 15
repeat_go:26 7
repeat_guess:26 13
repeat_it:2 10 206 11
repeat_last:2 3 28 12
repeat_messag:156 11
repeat_my:26 4 29 10
repeat_off:71 20
repeat_on:72 22
repeat_question:2 12
repeat_row:26 6
repeat_rules:8 8
repeat_thing:156 14
repeat_this:2 17 206 7
repeat_turn:26 7
repeat_what:156 9
repeat_you:2 12 206 -3
repeat_your:2 9
repetition:19 -3 20 20 54 -2 206 -3
repetition+ther:20 8 206 -2
repetition_allow:20 11
repetition_in:20 8
repetition_possible:20 10 206 -3
reply:161 13
reply_$:161 12 206 -6
rest:2 -5 5 -3 6 -3 7 23 10 -4 13 -3 23 -3 25 -3 27 -3 42 -3 55 -2 98 -2 101 12 103 -2 129 -2 161 -4 174 13 185 -2 206 -7
rest&:7 15 174 5
rest+small:101 9
rest+tak:101 8
rest+tim:101 14
rest_$:7 23 101 12 206 -5
rest_for:174 12 206 -5
restart:0 -8 1 -3 2 -4 3 -2 10 -4 11 34 12 -4 13 -3 23 -4 25 -5 26 -2 43 -5 50 -6 51 -2 52 12 56 -6 61 -2 91 -3 98 -5 99 -5 101 -2 102 19 107 -4 128 -7 136 -4 140 -6 147 14 149 -2 173 -2 174 -2 190 -3 200 -2 206 -12
restart&:11 21
restart&set&up&:147 7
restart+set:147 11
restart+up:147 11
restart_#th:147 4
restart_$:11 4
restart_all:11 12
restart_clock:102 23
restart_game:11 14
restart_it:11 20 206 -3
restart_of:52 10
restart_open:147 5
restart_set:147 8
restart_this:11 18 52 6
result:2 -7 6 -7 14 -2 17 17 23 -3 25 10 28 10 41 -2 55 -2 127 10 130 -3 149 -3 156 -4 206 -4
result&:28 4
result+start:25 3
result+understand:17 12
result+what:25 9 28 5
result_$:17 12 28 7
result_back:25 6 206 -1
result_from:25 3
result_had:28 15 206 -5
result_mean:17 8
result_overall:127 7
result_to:25 10
resume:10 -3 12 -2 13 -2 98 -3 99 -5 102 33 105 -2 108 10 109 -5 128 -4 140 -7 206 -6
resume&:102 9
resume+save:108 15
resume_$:102 10
resume_clock:102 15
resume_game:102 15
resume_my:102 17
resume_save:108 13
resume_this:102 18 206 -5
retyp:4 -3 45 15
retyp&:45 12
retyp_it:45 10
retyp_this:45 10
reus:5 -4 26 -14 28 -9 31 -1 38 17 39 8 41 12 88 -3 93 -6 94 -3 177 -2
reus+row:38 13 39 8 40 5 41 8
reus+set:40 6
reus+swap:39 7
reus_guess:38 11
reus_my:38 5 41 13
reus_row:38 11 39 7 40 6
reveal:0 -3 10 29 11 -2 43 -2 79 -4 80 -4 91 -3 206 -5
reveal&:10 20
reveal+up:10 3
reveal_$:10 14 206 -3
reveal_answer:10 8
reveal_code:10 10
reveal_it:10 16 206 -3
review:3 -2 4 -2 10 -2 11 -6 25 8 49 -3 55 -3 57 29 88 -1 107 -2 206 -7
review&:57 18 206 -5
review+start:25 6
review_$:57 16
review_all:25 5
review_game:57 9 206 -1
review_mov:57 7
review_my:57 8
review_on:57 6
review_previous:25 6
review_this:57 8
right:0 10 1 6 2 -5 3 -4 4 -4 6 -3 9 -5 10 -4 12 -4 13 4 14 -7 15 3 16 -3 17 9 18 -3 19 -5 20 4 21 8 23 5 28 7 31 -2 40 -3 42 -3 43 -4 46 -5 48 -4 49 -3 54 -6 55 5 56 7 57 4 58 -3 72 -3 74 -4 76 -2 79 -3 80 -6 82 3 88 5 89 7 90 10 91 14 92 6 97 -2 100 -4 101 8 102 -5 105 -2 106 -3 107 -3 122 3 127 -3 128 -4 148 8 149 -8 152 -3 153 -3 156 -2 158 -2 159 -3 166 4 174 -2 185 -4 190 -2 191 9 194 4 200 -3 207 2
right&:0 17 17 11 91 10 206 -7
right&scor&:92 8
right&seem&:0 5 206 -2
right&sur&:0 8
right&theme&:17 5
right&they&:206 5
right&yes&:0 6 91 4
right+scor:92 12
right+seem:0 6 206 -2
right+singl:90 5
right+somewher:89 5
right+steer:55 6
right+sur:0 -4
right+theme:90 9 91 9 206 -3
right+ther:89 3 90 8 206 -6
right+they:91 8
right+tim:28 3 206 7
right+what:15 12 17 16 23 9
right+whit:89 3
right+yes:91 7
right+you:0 12 15 2 90 11 91 13 206 -7
right_$:0 17 1 9 17 11 21 10 28 8 56 13 90 13 91 16 206 7
right_answer:23 9 206 -3
right_at:1 12
right_back:101 13 206 -5
right_but:89 5
right_by:0 4
right_digit:23 8
right_i:206 -4
right_instruction:55 14 206 -3
right_last:28 5
right_my:92 12
right_position:15 11 89 12
right_scor:92 7
right_this:92 5 206 -4
right_with:0 6
ring:151 -5 206 15 207 -6
ring_doctor:206 5
ring_friend:206 9
ring_i:206 12
ring_your:206 5
roast:206 8
roast+small:206 6
roast+tea:206 7
roast_burger:206 3
roast_tea:206 7
robot:206 10
robot&:206 10
robot+you:206 7
robot_$:206 5
rol:39 -3 80 22 112 -3 169 -3 205 -3 206 -6
rol&swap&:80 10
rol&switch&:80 7
rol+swap:80 10
rol+switch:80 13 206 -3
rol_$:80 15
room:40 -2 206 23 207 -5
room&tidy&:206 10
room+tidy:206 10
room+wind:206 4
room_#:206 16
room_$:206 10
room_is:206 6
room_was:206 2
row:1 -3 2 -2 6 -7 21 -4 25 21 26 17 27 12 29 5 30 6 31 18 32 19 38 11 41 6 46 -7 47 -2 48 -3 49 -5 89 -13 90 -2 93 13 94 9 95 11 96 11 134 20 157 -8 206 -5
row&:25 13
row&step&:32 9
row&step&up&:31 5
row&up&:31 8
row+run:25 5
row+scor:26 12
row+sens:53 3
row+set:40 4
row+start:38 5 41 8
row+step:31 6 32 12
row+still:53 3
row+successful:30 6
row+swap:39 9
row+their:25 5
row+theme:36 7
row+through:25 5
row+up:31 22 206 -3
row+use:36 4 38 8 41 11
row+verify:53 7
row+what:25 -7 26 11 27 4 29 6 30 13 36 14 206 -4
row+work:38 5
row_#:26 15 38 13 93 14 94 14 95 16 96 15
row_$:25 14 26 7 27 13 29 10 30 5 31 16 32 14 41 7 134 15
row_abov:31 15
row_after:32 17
row_again:25 7 26 3 41 8
row_and:25 5
row_befor:31 14
row_below:32 15
row_contain:36 8
row_digit:26 15
row_far:25 4
row_get:30 7
row_had:30 5 36 9
row_have:36 10 206 -3
row_to:25 5
row_up:31 12
row_use:36 5
rules:0 -3 2 -10 6 -4 8 29 11 -4 19 -5 22 -4 25 -4 28 -4 40 -3 46 10 47 7 48 -3 49 6 50 14 59 7 73 20 80 -5 127 -2 128 -4 206 -9 207 -5
rules&:8 15 50 3 206 -3
rules&set&:73 3
rules&use&:8 8
rules+set:73 13
rules+statistic:8 6
rules+still:53 9
rules+through:8 12
rules+use:8 8
rules+usual:59 11
rules+what:8 13 50 20 206 -5
rules_#:47 12 206 -3
rules_$:8 11 50 12 59 8 73 21 206 -5
rules_again:8 15
rules_is:8 11
rules_of:8 19
rules_off:50 8
rules_out:46 15 49 9 50 12 53 3 206 -5
rules_to:8 12
run:9 6 11 -2 13 12 17 -2 25 6 54 -2 92 -5 98 -2 99 -2 100 7 101 -2 102 8 129 9 147 11 206 -6
run&:13 12
run&set&up&:147 5
run&turn&tutorial&:129 3
run&tutorial&:129 10
run+set:147 10 206 -5
run+setup:147 10
run+through:2 4
run+tim:100 10
run+turn:129 7
run+tutorial:129 12
run+up:147 10 206 -5
run_$:13 17 129 3
run_clock:102 13
run_open:147 8
run_out:9 11 100 9
run_over:2 7
run_set:147 6
run_setup:147 9
run_this:2 8
run_through:2 5 25 5
run_tutorial:129 10
sad:0 -5 1 -7 3 -2 13 -5 206 15
sad&:206 8
sad_$:206 8
salt:206 5
salt+you:206 7
salt_$:206 5
sam:1 -2 2 -5 11 -3 19 -7 20 17 21 -3 24 -2 28 -3 31 -4 39 11 40 10 41 29 47 -3 48 -6 49 -2 74 -5 80 -7 88 -4
sam&:41 15
sam&they&:206 8
sam+sam:20 6
sam+set:40 4
sam+start:40 9
sam+swap:39 14
sam+switch:39 7
sam+than:20 5
sam+ther:20 11 206 -5
sam+they:206 10
sam+tim:39 6 41 6
sam+turn:39 4
sam+use:20 10
sam+way:39 7
sam_$:20 18 206 -5
sam_again:39 6 40 6 41 6
sam_as:39 5 40 3 41 5
sam_code:41 16
sam_colour:20 8
sam_digit:20 9
sam_except:39 4 40 5
sam_guess:41 20 206 -4
sam_thing:40 7 41 16 206 5
sam_with:39 4
sandwich:206 8
sandwich+som:206 4
sandwich+you:206 7
sandwich_$:206 6
sat:206 5
sat+whil:206 7
sat_$:206 5
save:0 -4 6 -2 25 -2 31 -3 46 -2 58 -3 101 -2 102 -5 105 27 106 23 107 22 108 19 109 16 110 11 128 -4 141 23 206 -6
save&:105 20 107 20 141 5
save&work&:141 9
save+save:107 7
save+ther:107 6
save+tim:105 5
save+under:106 8
save+what:107 9
save+wher:105 5
save+work:141 19
save_#:108 16 109 11 206 -4
save_$:105 13 106 9 107 26 109 8 141 22 206 -5
save_all:105 5
save_as:106 19
save_digit:108 8 109 8
save_do:107 4
save_for:105 5
save_game:105 6 106 5 107 9 108 10 109 11 110 6
save_have:107 7
save_her:105 11
save_is:107 9
save_it:105 10 106 11 110 6
save_my:105 12 206 -4
save_now:105 3
save_position:105 10
save_progress:105 5
save_this:105 17 110 10 206 -4
save_wher:105 5
save_work:141 15
saw:13 -6 206 7
saw_to:206 6
school:13 -9 159 -4 191 -2 206 17
school+tak:206 8
school+than:206 10
school+today:206 9
school+yesterday:206 5
school_tak:206 8
school_today:206 8
school_was:206 5
school_will:206 10
school_yesterday:206 5
scor:0 -4 1 -3 2 -7 5 -3 6 -4 10 -3 11 -3 14 -5 16 -3 17 6 19 -3 26 2 28 11 42 -4 43 13 48 -3 75 8 80 5 92 13 111 -2 117 10 119 5 120 5 121 5 122 4 123 5 124 3 125 3 126 5 127 12 128 -3 130 -3 150 -3 159 12 161 14 162 4 163 5 206 -3
scor&:28 8 43 5 117 4 127 9 159 14 161 10 206 -3
scor&tabl&:117 8
scor&total&:127 5
scor&why&:17 6
scor&wrong&:92 13
scor+scor:17 5
scor+screw:92 4
scor+sound:162 13
scor+standard:118 14
scor+still:53 3
scor+tabl:117 13 206 -5
scor+their:25 7
scor+tim:28 3 206 4
scor+today:206 9
scor+total:127 5
scor+understand:17 11
scor+uniqu:124 13
scor+up:92 8
scor+use:162 6
scor+what:25 10 26 8 28 12 30 6 75 15 117 8 127 9
scor+wher:117 5
scor+who:117 6
scor+why:17 12 206 9
scor+wrong:92 18 206 -3
scor_#:30 6 92 5
scor_$:17 17 28 12 75 11 80 7 92 12 117 19 127 16 159 12 161 13 206 -9 207 3
scor_again:28 10
scor_befor:92 7
scor_best:30 7
scor_between:75 11
scor_far:25 6
scor_for:25 7 26 6 118 9 119 8 120 7 121 8 122 5 123 8 124 8 125 5 126 7
scor_guess:30 6
scor_had:28 9 206 -3
scor_i:206 -7 207 6
scor_in:26 4 75 7 159 6 206 -4
scor_it:43 17 206 -4
scor_last:28 6
scor_mean:17 8
scor_most:30 5
scor_mov:30 9
scor_my:43 10
scor_of:26 8
scor_on:25 7 26 6
scor_tabl:117 12 206 -4
scor_this:17 4 206 -3
scor_today:206 6
scor_was:92 20
scor_with:25 6
scratch:11 11 13 -2 19 -2 25 -4 39 -3 45 20 46 9 47 -4 51 16 52 -3 93 -3 148 -2 206 -8
scratch&:45 7
scratch_$:11 7
scratch_all:45 11
scratch_digit:46 11
scratch_it:45 15 206 -3
scratch_my:51 6
scratch_note:51 12
scratch_this:45 11 51 6
screen:2 -1 163 -3 167 15 168 -6 191 -2 193 12 200 10 202 10 203 8 206 -6
screen+switch:193 6
screen+through:193 7
screen+too:202 9 203 4 206 -3
screen+use:193 6
screen+voic:167 24
screen_$:200 10
screen_bigger:200 12
screen_dark:203 16
screen_is:202 9 206 -2
screen_light:202 16 206 -3
screen_reader:167 16 193 12
screw:10 -2 92 11
screw&up&:92 6 206 -2
screw+up:92 12 206 -3
screw_up:92 11
search:36 18 40 -6
search_for:36 23 206 -6
season:152 -1 206 9
season_$:206 6
second:0 -2 2 -2 7 -2 9 -13 54 -6 88 -4 100 19 103 17 206 -4
second+small:103 6
second+som:103 6
second_$:103 14 206 -2
second_have:100 6
second_left:100 13
seem:0 18 1 -3 91 -2 206 3
seem+she:206 5
seem_about:0 6
seem_exactly:0 8
seem_good:0 9
seem_no:206 5
seem_quite:0 9
seem_right:0 7
seen:206 6
seen+you:206 6
seen_bill:206 5
send:0 -4 1 13 2 -2 3 -2 12 -5 25 -2 28 -1 43 24 53 -4 80 -2 91 -3 179 4 206 -5 207 9
send&:43 11
send&through&:43 3
send+through:43 10
send_#code:207 9
send_$:43 18
send_guess:43 10
send_it:1 7 43 13 179 4 206 -5
send_this:1 8 43 5 206 -1
sens:52 -4 53 6 56 11 136 -2 207 -2
sens+still:53 5
sens_$:53 2 56 8
sens_row:53 2
sensibl:53 5 207 -4
sensibl+still:53 5
sensibl_guess:53 5
separately:0 -3 13 -5 63 -4 181 25 191 -6 206 -3
separately&:181 11
separately&theme&:181 4
separately+theme:181 9
separately_$:181 18
set:8 -3 9 -3 10 -3 11 6 18 -10 19 -2 31 -3 39 -2 40 11 46 -2 48 -3 49 -6 60 6 68 11 70 11 73 7 80 9 99 -2 101 -6 112 -2 114 10 115 7 147 15 150 -4 151 6 152 -3 158 -3 173 11 175 -2 207 -4
set&up&:147 9 173 7 206 -6
set&who&:80 8
set+spe:151 6
set+speech:151 5 206 -5
set+talk:151 5
set+tim:98 5
set+turn:70 13
set+up:11 8 114 13 147 17 173 12 206 -11
set+who:80 8
set+you:173 9 206 -4
set_#th:40 7
set_alarm:206 8
set_clock:98 8 206 15
set_code:68 8
set_digit:40 8 70 11
set_guess:70 8
set_it:60 6 61 7 68 14 70 2 80 8 206 -5
set_length:68 9 206 -2
set_my:80 4 115 12
set_position:40 12
set_rules:73 11
set_spe:151 6
set_speech:151 5 206 -5
set_tim:98 8
set_turn:70 6
set_up:11 9 114 12 147 15 173 15 206 -13
set_your:151 9
setting:0 -5 11 -2 12 -3 13 -7 24 -3 25 -2 40 -3 42 -3 51 -2 55 -2 92 -3 112 -3 127 -2 173 32 190 13 191 -3 205 27 206 -7 207 -1
setting&:173 21
setting+what:173 11 206 -4
setting_$:173 27 190 10 205 17 206 -4
settl:206 -5 207 6
settl_on:206 -5 207 7
setup:2 -3 11 -4 13 -4 20 -2 22 -3 28 -2 147 29 206 -9
setup&:147 15 206 -3
setup+through:147 12
setup_$:147 20 206 -3
setup_again:147 17 206 -4
she:0 -3 2 -3 17 -8 28 -3 53 -3 206 26 207 11
she&:206 12
she&start&theme&:206 5
she&who&:206 4
she&wors&:206 5
she+start:206 8
she+theme:206 6
she+ther:206 6
she+tim:206 6
she+way:206 7
she+when:206 3
she+wher:206 6
she+who:206 4
she+why:206 8
she+wonder:206 4
she+wors:206 3
she+you:206 6
she_$:206 8
she_ask:206 5
she_can:206 6
she_com:206 10
she_grew:206 3
she_had:206 6
she_have:206 4
she_hear:206 4
she_is:206 12
she_lik:206 6
she_make:206 7
she_might:206 8
she_mov:206 3
she_seem:206 5
she_start:206 6
she_tell:206 9 207 7
she_think:206 -5 207 6
she_turn:206 5
she_want:206 -8 207 8
she_was:206 5
she_will:206 8
sho:2 -6 80 -2 196 -3 206 13
sho&:206 8
sho+what:206 13
sho_$:206 7
sho_on:206 7
shop+tim:206 7
shop+what:206 5
shop_quit:206 4
should:0 -5 2 -11 6 7 9 -7 11 -2 14 12 17 -3 18 13 19 -3 23 9 25 -4 26 -3 28 -9 40 16 46 -2 48 -8 49 -6 53 -6 55 11 57 12 80 -6 88 -3 97 -3 127 -3 128 6 150 -8 206 4 207 7
should_#:128 8
should_code:18 4
should_digit:18 6 206 -1
should_do:206 -3 207 9
should_guess:18 8
should_have:40 12
should_i:6 15 14 11 18 7 55 10 57 17 206 -8
should_is:40 14 206 18
should_it:18 8 23 16 206 -9
should_my:18 6
should_tak:206 7
should_this:128 6
should_work:206 4
should_you:55 17
shout:0 -5 1 -6 3 -10 6 -3 13 -7 153 24 206 -4
shout&:153 9
shout&stop&:153 16 206 -2
shout+stop:153 16 206 -2
shout+you:153 11
shout_$:153 20
shout_at:153 10
show:1 -5 2 -9 3 -2 5 -7 6 5 7 10 9 -2 10 4 11 -5 12 -3 13 7 14 -2 17 -3 19 13 23 -3 24 -3 25 10 43 -3 46 -3 50 8 52 -5 53 -2 55 -3 56 -4 57 -2 58 16 64 -6 79 14 80 -3 81 7 88 -4 91 -4 101 -2 102 -3 103 -4 107 7 112 19 117 14 128 -7 129 10 131 12 136 -3 138 -4 141 -3 142 -3 146 27 148 -2 161 -2 163 7 168 -6 169 5 173 4 188 5 192 -2 198 10 200 16 206 5 207 10
show_$:7 17 117 3 146 24 198 14 200 4 206 8
show_all:6 5 25 15 112 14 206 -5
show_best:117 9
show_board:25 9
show_colour:19 8 37 4
show_digit:19 23 37 5
show_for:207 4
show_game:58 14
show_hall:117 5
show_high:117 4
show_hom:206 5
show_how:207 9
show_i:10 10 25 8 26 10 28 4 58 14 79 10 107 12 129 17 206 -8
show_it:200 12 206 -4
show_key:131 22 206 -5
show_keyboard:131 5
show_leader:117 11
show_leaderboard:117 11
show_level:58 11
show_menu:6 9
show_microphone:188 15
show_mod:58 12
show_my:50 12 107 10 173 7
show_note:50 7
show_of:6 15 206 -3
show_old:107 6
show_player:112 12
show_profil:112 14 206 -2
show_save:107 6
show_screen:200 8 206 -3
show_speaker:169 13 206 -3
show_strategy:81 16
show_text:200 8 206 -5
show_theme:25 6
show_ther:206 10
show_this:25 11 200 14 206 10
show_user:112 13
show_variant:58 14
show_voic:163 12
show_what:206 -5 207 17
show_why:0 12 206 -4
show_you:13 20 79 17 206 9
show_your:6 8
shower:206 7
shut:3 13 10 -4 13 12 149 -2 150 -3
shut&up&:3 10
shut&window&:206 3
shut+up:3 15 206 -4
shut+you:206 8
shut_curtain:206 7
shut_door:206 6
shut_down:13 18 206 -10
shut_up:3 15 206 -4
sid:25 -2 80 21 150 -4 206 5
sid&swap&:80 5
sid&switch&:80 10 206 -3
sid+swap:80 11
sid+switch:80 10 206 -3
sid_$:80 20 206 4
sign:13 12
sign_off:13 11 206 -3
sinc:1 -2 2 4 3 4 4 -7 5 -5 7 3 11 -2 12 -3 13 -6 14 -6 15 -3 16 -3 17 3 19 -6 22 -8 26 -8 27 -2 28 -4 38 1 40 2 43 -3 44 -2 46 -2 47 6 48 6 49 -7 50 -4 52 3 54 -4 55 -2 56 -4 58 5 60 -2 62 -3 64 3 65 -6 69 2 72 -2 74 -3 76 -2 79 -4 80 -3 81 -3 88 4 90 3 92 -2 97 -4 98 3 101 4 102 5 105 -9 107 3 108 -3 109 3 112 -3 124 6 128 3 133 4 138 -4 146 -2 147 -2 148 -3 149 -7 150 5 153 5 156 -8 157 3 159 4 161 -5 163 -9 168 -5 169 -3 172 -3 175 -3 177 7 178 -3 179 4 185 -4 191 3 196 2 197 -3 200 -3 201 3 202 -2 203 -3 207 4
sinc+war:206 3
sinc_#code:206 17
sing:206 5
sing&song&:206 8
sing+song:206 8
sing_song:206 8
singl:74 -5 76 18 90 8 112 -3 114 -3
singl+small:206 6
singl+you:90 9 206 -4
singl_chance:206 6
singl_player:76 22 206 -3
singl_thing:90 11 206 -4
sit:0 5 1 -5 3 7 4 5 6 3 7 -3 9 3 10 -5 11 -7 12 -4 13 -14 21 -4 24 -6 25 -8 27 -2 30 -2 32 6 33 3 36 -4 39 4 40 -5 42 -3 44 9 46 8 48 4 49 -2 50 -3 53 4 55 -4 57 -5 58 7 61 -4 63 -6 64 3 71 3 73 9 74 -5 88 -8 92 -3 100 4 101 -14 107 -3 112 8 122 -6 126 2 127 4 128 3 129 -3 131 6 136 4 137 5 145 5 149 5 157 -3 159 -2 163 -7 166 3 168 6 171 -5 180 -3 183 -3 191 -4 200 -2 206 -7
sit+start:48 5
sit_at:48 6
sit_in:48 6
siz:18 10 23 -5 200 8 201 11 206 -3
siz&:18 6
siz+text:200 8 201 11 206 -3
siz+what:18 18 206 -3
siz_$:18 13 200 7 201 9 206 -5
siz_of:18 6
skip:0 -6 10 -2 12 29 91 -2 206 -6
skip&:12 15
skip_$:12 8
skip_about:12 9
skip_it:12 12
skip_question:12 13 206 -2
skip_this:12 16 206 -3
sleep:0 -6 1 -5 3 4 4 -4 6 -4 7 -3 9 5 11 5 12 -6 13 -6 14 -7 17 -4 18 -3 20 -3 21 -3 23 -3 24 -5 25 -1 26 -5 27 -3 28 -2 30 -4 32 -3 35 -4 39 -4 43 7 45 8 46 -3 47 -4 48 -6 51 -3 53 -5 54 -4 55 -4 57 -5 58 -4 60 -4 61 -3 62 3 64 -4 68 3 70 -4 71 5 72 4 73 -3 74 -3 76 -2 80 4 84 5 85 2 88 -3 90 -2 91 -4 97 3 98 -3 99 4 100 -4 101 -6 103 -2 105 -2 107 -3 108 5 112 -4 117 -3 119 6 122 -4 126 4 128 -6 130 -3 147 -2 150 5 152 -3 153 -3 155 5 156 -3 157 -3 158 -5 159 -3 169 -1 173 -2 174 29 175 5 190 -5 191 -5 192 -4 193 4 196 -3 197 -2 202 -4 205 -3 206 -5 207 2
sleep&:174 13
sleep+som:206 11
sleep_$:174 8
sleep_for:174 15 206 -6
sleep_mod:174 13
slow:0 -5 1 -4 2 -9 3 -4 7 -3 9 -3 11 -2 13 -3 24 -2 26 -2 55 -2 60 -2 88 -6 91 -3 97 -2 148 -2 149 32 150 26 152 -6 153 -13 158 -3 159 -2 161 -4 191 -2 206 -12
slow&:149 11
slow&small&talk&:149 6
slow&tak&:149 8
slow&talk&:150 6
slow&talk&voic&:150 5
slow&talk&way&:150 5
slow&too&:150 14 206 -3
slow&voic&:150 10
slow&way&:150 8
slow+small:149 11 150 4
slow+speech:149 6
slow+tak:149 10
slow+talk:150 9
slow+too:150 18 206 -4
slow+voic:149 -7 150 16
slow+way:150 13 206 -5
slow+you:150 16 206 -7
slow_$:149 18 150 19 206 -6
slow_down:149 9
slow_it:149 15 206 -3
slow_speech:149 6
slow_your:149 13
slower:0 -3 2 -2 7 -3 13 -4 101 -3 149 33 150 -3 152 -3 153 -2 159 -3 168 -5 200 -3 206 -6
slower&:149 9
slower&talk&:149 10
slower+talk:149 11
slower+voic:149 11
slower_$:149 22
small:0 -4 6 -3 7 -6 24 -2 50 -1 55 10 60 -2 61 -1 101 7 103 10 149 9 152 9 153 7 161 -4 174 -3 191 -2 200 16 202 -3
small&text&too&:200 6
small&too&:200 16 206 -4
small&too&word&:200 4
small&turn&up&:152 5
small&up&:152 5
small+soy:206 4
small+spe:150 10
small+tak:101 4
small+talk:150 9
small+tea:206 4
small+text:200 7 206 -4
small+tim:103 8
small+too:200 18 206 -3
small+turn:152 4 153 4
small+up:152 13 206 -3
small+voic:153 5
small+volum:153 4
small+word:200 8
small+you:152 8 206 -6
small_$:55 8 149 6 150 5 152 5 200 13 206 -5
small_breather:101 10
small_dark:206 4
small_extra:103 8
small_faster:150 8
small_hint:55 12 206 -5
small_iced:206 5
small_less:150 5 153 4
small_mor:103 10 152 8
small_quieter:153 12
small_rest:101 9
small_singl:206 6
small_slow:149 6
small_to:200 15 206 -4
smaller:25 -3 200 -8 201 26 206 -8
smaller&text&:201 17
smaller+text:201 17 206 -6
smaller+word:201 8 206 -3
smaller_$:201 16
smaller_text:201 14
smallest:19 11 23 -2
smallest+what:19 10
smallest_digit:19 11
smallest_of:19 7
solo:11 -5 59 -2 74 -3 76 15
solo_$:76 9
som:1 8 6 6 7 -2 11 -6 14 6 23 -4 26 4 32 -12 43 5 47 -3 48 -3 49 -2 55 5 62 4 77 3 80 -3 88 -3 91 8 100 -3 103 6 114 3 128 -3 130 3 137 4 150 -3 153 -5 155 3 158 -2 171 4 172 -3 186 4 191 -4 200 7 206 11
som+sort:55 5
som+tea:206 3
som+tim:1 8 103 5
som+water:206 6
som+you:206 5
som_another:1 8
som_bread:206 8
som_help:6 16 206 -5
som_hint:55 7 206 -4
som_money:206 6
som_mor:103 7 206 -3
som_music:206 5
som_sandwich:206 5
som_sleep:206 9
som_sort:55 7
som_water:206 6
somebody:206 14
somebody&:206 10
somebody+theme:206 6
somebody_give:206 12
somebody_knew:206 8
somehow:206 5
somehow_$:206 5
someth:0 -4 2 -3 5 17 6 -4 7 -10 11 -5 13 -3 55 11 60 15 61 11 76 -3 101 -3 115 10 119 -4 128 -2 191 -2
someth+too:60 5
someth_$:55 13
someth_another:5 12
someth_by:206 8
someth_easier:60 10
someth_easy:60 12
someth_els:5 9 115 10 206 -4
someth_hard:61 12
someth_less:60 8
someth_mor:61 6
somewher:21 9 46 -9 47 12 48 -5 206 -5
somewher+ther:21 7 47 9 206 -6
somewher+use:47 6
somewher_$:21 13 47 5 206 -5
song:206 18
song&:206 5
song_$:206 14
soon:13 9 206 4
soon&:13 10 206 -4
soon+you:13 13 206 -5
soon_$:13 11
sooner:57 12 91 -1 206 -2
sooner&:57 3
sooner_$:57 12 206 -1
sorry:0 -10 1 4 2 18 4 10 5 8 7 -4 9 -4 10 3 13 -5 15 -4 20 -3 21 2 22 -7 23 -2 24 -4 28 -6 30 -3 31 -5 32 -4 35 2 36 2 37 -3 40 6 42 5 43 -4 44 -3 47 -5 48 -8 49 -6 50 -3 52 -4 53 -4 56 4 57 -4 58 -4 59 4 60 -2 63 -4 64 -3 65 -3 67 -3 68 -4 70 -3 72 4 74 -3 79 4 80 -4 88 -6 90 -4 95 -3 98 7 103 -3 107 -3 112 -3 113 -4 115 2 127 -4 128 -6 129 -3 130 -3 131 -3 134 4 135 -5 140 -4 146 2 149 2 152 -3 153 -2 156 8 158 4 160 -2 163 -4 165 -3 168 7 170 5 172 -4 173 -2 174 -3 175 -3 177 -3 179 -3 181 -3 183 -3 185 4 188 -4 189 3 190 -3 191 -7 193 -3 196 -3 197 -3 200 -3 202 -3 207 -2
sorry_#code:207 6
sorry_#th:40 6
sorry_$:4 16 206 -5
sorry_last:40 14 206 -2
sorry_what:2 26 206 -10
sort:6 5 55 5 58 5
sort+what:6 7 58 6
sort_of:55 3 58 6
sound:0 6 1 -4 2 -2 3 -4 10 -3 13 -6 17 -3 128 -2 130 24 149 -3 150 -3 154 18 155 18 162 23 196 24 197 24 206 -7
sound&:130 14 162 8 196 10 206 -4
sound&stop&:197 8
sound&switch&:196 11
sound&turn&:196 14
sound&turn&up&:154 9
sound&use&:162 8
sound+speech:162 8
sound+stop:197 19
sound+switch:196 20 197 13 206 -9
sound+through:130 9
sound+too:154 13 155 9
sound+turn:152 11 154 9 155 7 196 17 197 11 206 -9
sound+up:152 10 154 10 206 -3
sound+use:162 14 206 -2
sound+what:130 26 206 -5
sound+word:162 7 206 -1
sound_$:130 24 152 9 153 6 154 5 162 16 196 11 197 13 206 -5
sound_about:0 6
sound_back:196 11
sound_down:155 15 206 -6
sound_effect:154 14 155 11 196 8 197 6 206 -3
sound_exactly:0 9
sound_for:130 15 162 13 206 -5
sound_instead:162 11 206 -1
sound_is:154 11 155 15
sound_it:153 11 206 -4
sound_louder:154 17
sound_mean:130 11
sound_off:197 19 206 -3
sound_on:196 25 206 -3
sound_only:162 10
sound_quieter:155 16
sound_quite:0 6
sound_up:152 3 154 7 206 -4
soup+you:206 5
soy:206 4
soy+tea:206 4
soy_milk:206 4
spe:2 -3 10 -3 11 -1 25 -3 101 -2 149 12 150 23 151 10 152 -11 153 -5 206 -10 207 -7
spe&speech&turn&up&:150 5
spe&speech&up&:150 4
spe&turn&up&:150 5 206 -3
spe&up&:150 12
spe+speech:149 11 150 6 151 7
spe+talk:149 2 150 4 151 5
spe+turn:149 11 150 9 206 -5
spe+up:150 24 206 -7
spe+voic:150 6
spe_$:149 11 150 12 206 -4
spe_at:151 8
spe_it:150 18 206 -3
spe_speech:150 5
spe_thing:150 7
spe_to:151 9
spe_up:150 8
spe_voic:150 7
speaker:0 -4 2 -2 19 -4 24 -5 26 -3 36 -6 40 -2 43 -2 46 -3 88 -2 113 -2 164 -3 169 34 170 29 189 -3 206 -6
speaker&:169 20 206 -6
speaker&switch&:169 13 206 -3
speaker&ther&:169 10
speaker&use&:169 15
speaker+switch:169 17 170 14 206 -5
speaker+ther:169 17
speaker+through:169 11
speaker+use:169 15 170 17
speaker+what:169 14
speaker_#:170 25 206 -3
speaker_$:169 25 170 11 206 -3
speaker_digit:170 16
speaker_is:169 15
speech:0 -3 3 7 6 -5 13 -3 55 -4 59 -3 74 -3 76 -3 132 -3 134 -2 138 -3 142 -3 144 25 146 -4 149 13 150 8 151 7 159 7 160 12 161 7 162 4 185 4 191 13 192 6 206 -6 207 -7
speech&:191 15
speech&use&usual&:160 6
speech+stronger:185 9
speech+turn:150 5
speech+type:192 4
speech+up:150 9
speech+use:160 13 185 1 192 6
speech+usual:160 11
speech_$:3 9 144 13 159 9 160 14 161 6 162 5 191 13 192 7 206 -5
speech_down:149 6
speech_pac:149 4 150 7
speech_rat:149 4 150 5 151 9 206 -5
speech_recognition:185 11
speech_spe:149 9 151 8 206 -2
speech_up:150 3
spell:0 -4 2 -2 4 -4 13 -6 101 -7 148 -2 158 35 206 -6
spell&:158 23
spell+spell:158 8
spell+you:158 19 206 -3
spell_$:158 12
spell_it:158 16
spell_nam:158 18 206 -3
spell_out:158 18
spell_this:158 24 206 -7
sphinx:19 -3 41 -2 43 -3 82 -2 85 -3 186 29 191 -3 202 -2
sphinx&use&:186 14
sphinx+use:186 28
sphinx_$:186 16
spin:206 -4 207 8
spin_$:206 -4 207 8
standard:11 -5 13 -3 55 -2 59 26 117 -6 118 27 119 -4 120 -5 121 -4 122 -4 123 -5 124 -4 125 -3 126 -5 206 -4
standard&:59 9
standard+switch:59 5
standard_#:59 11
standard_$:59 17 118 21
standard_game:59 15
start:0 -3 1 -2 2 -5 4 -2 9 -2 11 18 13 -3 14 6 19 6 21 -5 24 -3 26 -9 27 10 28 -4 35 7 36 -2 38 5 40 4 45 15 46 -8 47 -4 48 12 49 5 50 -5 52 9 56 -4 63 8 64 5 65 7 66 3 67 7 74 9 76 -5 80 -2 88 -3 90 -2 98 10 99 -5 101 -2 102 7 128 -3 129 4 140 -2 145 -3 174 -2 175 12 177 -3 181 -4 206 10
start&:11 13 14 3 27 9 206 -4
start&theme&they&:206 5
start&they&:206 4
start&tim&:206 5
start&tutorial&:129 9
start&wher&:14 8
start+start:11 7
start+theme:206 9
start+ther:48 20 206 -6
start+they:206 14
start+tim:61 7 206 5
start+tutorial:129 10
start+uniqu:65 15
start+use:38 4
start+version:60 5
start+what:27 14 35 15
start+wher:14 6
start+work:38 4
start_#:11 4 74 10
start_$:11 14 14 10 25 6 35 3 40 5 49 11 206 6
start_afresh:11 13
start_again:11 11 206 5
start_all:11 7
start_another:11 7
start_at:19 12 206 -9
start_beginner:60 5
start_bull:66 7
start_by:206 13
start_clock:98 15 102 15 206 -7
start_colour:64 14
start_digit:63 18 67 6
start_draft:45 12
start_easier:60 7
start_far:35 10
start_from:11 3 19 10 38 6 41 10 206 -6
start_game:11 20 206 -3
start_guess:67 11
start_harder:61 6
start_in:48 10 49 6
start_listen:175 25
start_match:74 15 206 -6
start_mov:27 11
start_my:45 19 52 19
start_new:11 -5 206 9
start_nothing:206 9
start_of:27 10
start_on:48 8 49 7
start_position:35 5
start_theme:206 8
start_this:45 14
start_to:206 10
start_tutorial:129 9
start_uniqu:65 13
start_with:27 13 40 9 49 11 206 -4
statistic:0 -3 8 5 14 -3 23 -4 24 -5 30 -2 127 30 206 -7
statistic&:127 23 206 -3
statistic+what:127 8
statistic_$:127 30 206 -4
statistic_rules:8 3
status:9 26 13 -4 148 -1 161 -2 206 -3
status&:9 17
status_$:9 20
steer:55 6
steer_i:55 6
step:12 12 13 -2 31 8 32 8 190 -10 206 -3
step+up:31 6
step_$:12 12
step_back:31 8
step_down:32 5
step_forward:32 10
step_on:32 13
step_up:31 6
stick:40 13 48 -7 49 -4 53 -2 206 -7 207 9
stick_#:40 15
stick_with:206 -4 207 5
still:9 4 19 -3 25 -1 37 8 46 -5 53 17 54 6 127 -3 148 14 175 -4 206 -7 207 -4
still+test:37 5
still+what:37 11 53 6
still+work:53 7 148 6 206 -4
still+you:148 9
still_awak:148 5
still_fit:53 4
still_guess:9 7
still_have:37 6
still_hear:148 7
still_is:53 8 54 5
still_left:37 8
still_listen:148 7
still_make:53 5
still_match:53 3
still_rules:53 8
still_sensibl:53 5
still_ther:148 4
still_want:37 2
still_work:53 5 148 5
stood:206 10
stood+you:206 8
stood_back:206 6
stood_to:206 5
stop:0 -10 1 -2 2 -4 3 23 4 -3 6 -3 7 -3 10 -2 11 -2 13 17 19 -2 20 -2 24 -2 25 -2 28 -4 76 14 91 -2 98 -4 99 12 100 -3 101 6 102 -4 130 -4 131 -4 140 -4 145 -4 148 -4 149 -3 150 -3 153 11 154 -2 162 -3 172 14 174 12 175 -7 177 -5 179 -6 180 7 183 9 191 -3 197 15 198 -11 199 10
stop&:3 21 13 19 206 -3
stop&talk&:3 12
stop&ther&:13 8
stop&tim&:99 12
stop&today&:13 5
stop&type&:172 6
stop&yes&:3 10
stop+stop:3 13
stop+talk:3 11 183 8
stop+text:172 8
stop+ther:3 4 13 12
stop+tim:99 18 101 5 180 10 206 -5
stop+today:13 5
stop+type:172 11
stop+use:199 18
stop+what:172 11
stop+when:183 9
stop+whil:183 14
stop+yes:3 8
stop+you:3 9 183 12
stop_$:3 18 13 20 206 -4
stop_ask:180 11
stop_check:180 8
stop_clock:99 7 101 12
stop_confirm:180 9
stop_door:206 9
stop_echo:172 6
stop_fight:206 6
stop_for:13 9 206 -5
stop_go:3 11
stop_her:13 16
stop_it:3 8
stop_listen:174 18 183 13
stop_match:76 13
stop_my:76 8
stop_play:13 12 206 -3
stop_program:13 4
stop_shout:153 16 206 -2
stop_sound:197 22
stop_stop:3 14
stop_talk:3 11
stop_tell:3 10 172 20
stop_ther:3 3 13 11
stop_think:3 16
stop_this:76 10
stop_tim:99 17 101 6 206 -5
stop_use:199 13
story:25 14 31 -2 42 -7 88 -2 156 -3 206 14
story&:25 10 206 8
story_$:206 11
story_far:25 20 206 -10
straight:12 16 13 -3 206 -3
straight_to:12 19 206 -4
strang:206 7
strang&year&:206 3
strang+year:206 3
strang_dark:206 6
strang_year:206 6
strategy:0 -6 1 -3 2 -3 6 -3 11 -2 13 -3 14 -2 19 -3 21 -2 24 -3 25 -2 30 -8 81 26 82 19 83 17 84 18 85 19 86 19 87 8 101 -4 117 -4 148 -2 177 -6 206 -9
strategy&:81 21 206 -3
strategy&ther&:81 9
strategy&use&:81 5
strategy+ther:81 11 206 -2
strategy+use:81 5
strategy+what:81 19 206 -9
strategy+you:81 10 206 -8
strategy_$:81 21
strategy_best:82 22 206 -1
strategy_brut:87 11
strategy_do:81 12 206 -3
strategy_entropy:84 23
strategy_genetic:85 24 206 -2
strategy_is:81 11 206 -2
strategy_knuth:83 21
strategy_random:86 22
streak:127 12 206 -3
streak&:127 9
streak+what:127 14 206 -4
streak_$:127 10 206 -3
stronger:185 20
stronger+use:185 14
stronger_hear:185 13
stronger_model:185 7
stronger_recogniser:185 14
stronger_speech:185 9
stuck:0 -7 13 -4 14 -6 55 22
stuck&:55 14 206 -2
stuck&totally&:55 3
stuck+totally:55 8
stuck_$:55 18 206 -4
student:206 7
student&tom&:206 6
student+tom:206 6
student_$:206 8
submit:0 -6 1 14 3 -2 12 -2 18 -3 24 -3 43 19 47 -3 53 -3 97 -3 206 -7 207 7
submit&:43 22
submit_#code:207 10
submit_$:43 7
submit_code:43 12
submit_it:1 12
submit_this:1 7 43 11
successful:28 -7 30 10
successful+what:30 8
successful_#:30 7
successful_row:30 6
sugar:97 -1 206 11
sugar_$:206 10
sum:22 10
sum+up:22 10
sum+what:22 8
sum_up:22 10
sunny:0 -6 91 -4 206 13
sunny&:206 7
sunny_$:206 8
sur:0 6 1 -3 3 4 4 -6 5 -9 7 10 8 -5 9 -7 10 -9 11 11 13 -8 14 -11 17 4 18 -3 19 7 20 -3 23 -3 24 -4 25 10 27 -3 30 -3 31 -2 32 4 37 -5 40 8 43 -4 46 -11 47 5 48 6 49 -8 50 -4 53 -3 54 -3 57 -2 59 4 60 -7 61 8 74 5 76 4 91 7 93 -3 97 -8 102 -8 105 5 107 -3 111 3 112 -2 113 -6 117 3 122 -2 127 -3 129 -2 140 4 145 3 147 -3 150 -6 152 -2 155 5 159 -5 161 5 165 3 168 -4 173 3 175 -3 190 4 191 -4 193 -3 200 -4 201 5 206 -3
sur&:0 18 206 -3
sur+ther:206 6
sur+what:0 10 22 8 206 6
sur+when:180 4 206 -2
sur+work:22 3
sur+you:180 8
sur_$:22 5 47 6 206 2
sur_code:207 12
sur_do:0 9 206 -3
sur_fin:0 10
sur_game:128 15
sur_i:0 18
sur_it:0 3 206 -5 207 6
sur_let:0 12
sur_right:0 11 206 -4
sur_this:0 16 128 8 206 -8 207 6
surpris:206 14
surpris&:206 11
surpris+what:206 12
surpris_$:206 10
surrender:0 -3 10 26 13 -4 31 -5 57 -3 148 -4 206 -4
surrender&:10 14
surrender_$:10 17
surrender_on:10 16
surrender_this:10 10
swap:26 -7 35 -3 36 -3 39 18 40 13 46 -5 47 -2 48 -7 49 -7 80 17 89 -3 206 -7
swap+turn:39 7
swap_#:39 15 40 11 206 -7
swap_#th:39 8 40 11
swap_$:39 6
swap_around:39 5
swap_last:39 16
swap_middl:39 8
swap_over:39 3
swap_position:39 10 80 10
swap_rol:80 9
swap_sid:80 10
switch:0 -3 13 5 26 -9 36 -2 39 13 40 5 46 -2 48 -6 49 -3 59 8 62 3 63 8 64 4 65 5 67 7 74 6 76 -2 80 6 89 -4 98 10 101 -2 102 -3 112 9 113 4 140 -3 148 -5 153 -3 163 8 164 8 168 -8 169 12 170 9 174 -2 181 -8 188 10 189 4 191 -2 193 5 194 9 195 4 196 8 197 4 202 5 206 9
switch&telly&up&:206 5
switch&tv&up&:206 5
switch&type&:192 3
switch&user&:112 9
switch&usual&version&:59 6
switch&voic&:163 13
switch+talk:176 10
switch+theme:202 9 203 6 204 7 206 -4
switch+tim:39 3
switch+toughest:62 4
switch+turn:39 9
switch+tv:206 10
switch+type:192 11
switch+uniqu:65 13
switch+up:206 8
switch+user:112 10
switch+usual:59 8
switch+version:59 7 63 9
switch+voic:163 13 164 12 191 6 206 5
switch+whit:202 6
switch_#:39 11 40 14 206 -11
switch_#th:39 13 40 -4
switch_$:39 6
switch_audio:169 5
switch_back:59 6
switch_clock:98 8 99 9 206 -4
switch_down:206 11
switch_kettl:206 10
switch_last:39 8 40 8
switch_light:206 8
switch_microphone:188 18 194 3 206 -4
switch_middl:39 13 206 -7
switch_my:169 12 188 14 206 -4
switch_off:13 14 99 6 195 9 197 7
switch_on:98 9 194 17 196 9 206 12
switch_oven:206 7
switch_over:39 7
switch_player:112 15
switch_position:80 10
switch_profil:112 15
switch_rol:80 12 206 -3
switch_sid:80 8
switch_sound:196 14 197 9 206 -3
switch_speaker:169 15 206 -3
switch_telly:206 5
switch_to:59 7 60 4 61 5 62 6 63 8 64 5 65 6 67 8 68 10 74 8 113 7 164 13 169 3 170 14 176 3 189 9 191 3 192 9 193 5 202 6 203 8 206 -11
switch_up:206 8
switch_user:112 10
switch_voic:163 13
switch_your:163 11 206 -2
system:152 -2 163 -7 164 -3 165 27 168 -13 191 -3
system&voic&:165 18
system+voic:165 31
system_voic:165 30
t:206 8
t_$:206 5
t_d:206 5
ta:6 -6 13 15 24 22 61 -3 206 -5
ta&:13 11 24 3
ta+ta:13 18
ta_$:13 11 24 7
ta_bunch:24 8
ta_much:24 11
ta_ta:13 17
ta_this:24 18 206 -3
tabl:26 -2 75 -3 117 16 159 -3 161 -3 206 15
tabl+who:117 9 206 -7
tabl_#:206 18
tabl_$:117 13 206 -3
tak:0 -5 3 -3 5 7 6 -4 7 -2 8 -3 9 -12 10 -5 11 7 12 -4 13 -8 14 -4 17 -3 19 -4 20 5 21 3 24 -3 25 -3 28 -7 31 -2 37 -2 40 -3 41 -3 43 -13 44 8 46 6 47 -2 51 4 55 4 60 -3 64 -8 69 4 72 -7 80 -8 88 13 90 -4 91 6 100 -4 101 9 102 -4 103 -2 105 -3 117 -3 122 7 126 -7 127 6 128 -7 129 4 132 3 136 6 148 -2 149 11 150 -4 153 -3 169 4 174 12 177 5 179 6 183 17 207 4
tak&tim&:149 11 206 -4
tak&turn&:183 9
tak+text:44 5 206 -1
tak+than:206 6
tak+through:129 5
tak+tim:149 14 206 -5
tak+turn:183 21 206 -4
tak+whil:174 6
tak_#:46 13 206 -4
tak_another:88 6
tak_away:44 6
tak_back:5 13 51 11
tak_break:101 5
tak_breather:101 11
tak_brief:101 5
tak_call:174 6
tak_careful:206 6
tak_clock:99 7
tak_fast:101 6
tak_game:206 9
tak_guess:88 14 206 -2
tak_i:129 9
tak_it:149 12 206 -4
tak_liv:206 5
tak_mor:206 8
tak_nap:174 14
tak_next:88 6
tak_note:136 10 206 -3
tak_off:44 4 99 3
tak_small:101 3
tak_this:5 12 206 -4
tak_turn:183 20
tak_your:88 5 149 13 206 -5
taken:206 8
taken+you:206 8
taken_$:9 5
taken_cat:206 4
taken_my:206 4
talk:1 -7 3 15 4 -3 5 -2 9 -3 10 -3 13 -12 14 -4 17 -3 18 -2 21 -3 23 -4 24 -3 28 -5 31 -3 42 5 45 -3 46 -3 47 5 51 4 74 -3 76 -2 79 -2 88 -8 90 -2 91 6 92 -3 97 -4 101 -4 102 -3 112 -2 115 -3 128 -5 149 13 150 14 151 7 152 7 153 7 158 3 160 8 161 10 163 3 168 -2 176 13 177 -2 178 6 183 5 184 5 191 20 194 -3 206 -4
talk&:6 7 191 17
talk+through:57 8
talk+too:149 4 161 14
talk+turn:150 2 178 12 206 -3
talk+up:150 6
talk+use:176 9
talk+voic:149 4 150 4
talk+way:150 7 206 -3
talk+when:183 10
talk+whil:183 6 206 -2
talk+word:151 5
talk+you:3 -4 6 3 149 3 150 2 161 9 183 9 184 14 206 -4
talk_$:3 19 161 7 176 8 178 5 183 8 191 19 206 -6
talk_any:3 5
talk_at:151 14 206 -2
talk_far:149 7 150 -2
talk_fast:149 16 206 -1
talk_faster:150 12
talk_i:57 10 206 4
talk_less:161 10
talk_louder:152 7
talk_mor:150 7
talk_much:150 3 152 9 153 3
talk_normally:160 17
talk_over:184 14
talk_pac:149 4 150 8
talk_quieter:153 11
talk_rat:150 8
talk_slow:150 8
talk_slower:149 14
talk_small:150 7
talk_spe:149 2 151 5
talk_to:6 11 174 9
talk_too:149 -3 161 12
talk_way:149 5 150 7
tap:149 -5 153 -5 155 -2 206 8
tap+turn:206 10
tap_$:206 5
tea:206 15
tea&:206 4
tea+what:206 8
tea_$:206 10
tea_with:206 7
team:10 -2 206 10
team_play:206 12
tell:0 -5 1 -2 2 8 3 5 5 7 6 8 7 13 9 -2 12 -3 14 -4 21 -3 22 3 24 -2 25 8 26 8 27 7 28 7 29 3 30 4 35 4 42 8 46 -3 48 -1 50 6 55 -1 56 -3 61 4 68 -4 74 -4 80 -4 88 -5 91 -4 98 -5 99 -3 100 7 102 -3 105 -2 112 6 117 5 137 4 148 -3 149 8 150 8 151 4 152 6 156 3 158 5 159 9 160 3 161 7 168 4 171 3 172 7 174 -3 181 -3 183 4 190 -2 191 10 200 7 207 3
tell_#:2 3 15 3 206 7
tell_#code:5 8 206 -15 207 12
tell_#th:27 7 35 13
tell_$:2 10 3 17 5 11 6 13 7 18 18 3 25 -3 26 2 28 8 50 7 100 5 183 7 191 21 206 12
tell_again:2 10
tell_all:25 23 159 11 172 10 182 10
tell_any:3 7
tell_at:151 18 206 -4
tell_back:25 4 28 12 42 6 50 8 206 -3
tell_befor:28 12 156 20 206 -2
tell_board:25 20 206 -2
tell_clock:100 13
tell_current:42 5
tell_digit:161 19 206 -3
tell_earlier:156 14 206 -1
tell_earliest:27 15
tell_far:25 9 150 13
tell_fast:149 8 150 15 206 -5
tell_faster:150 14
tell_for:26 5 206 12
tell_guess:31 11
tell_her:6 13
tell_him:206 6
tell_i:6 8 7 5 8 4 10 7 19 8 22 7 25 5 26 8 27 6 28 4 29 3 58 5 88 8 112 9 117 7 127 13 128 8 131 9 136 5 137 6 140 5 141 7
tell_in:25 9 26 5
tell_instruction:128 16
tell_it:0 4 2 6 42 14 149 9 152 9 153 6 158 16 182 8 191 18 200 11 207 14
tell_key:171 11 172 17 206 -3
tell_last:28 11 29 4
tell_leaderboard:117 11
tell_less:149 6 161 15
tell_louder:152 16
tell_misplac:16 5
tell_mor:7 12 149 5 150 12 152 4 206 -4
tell_much:149 18 150 -4 152 3
tell_my:6 8 27 8 28 6 29 9 30 12 42 15 50 10 107 6 173 11
tell_next:32 15 206 -4
tell_no:206 12
tell_normally:160 24
tell_note:50 13
tell_of:6 8
tell_old:107 6
tell_onc:2 7
tell_out:26 10 28 6 50 8 191 10
tell_position:35 15
tell_previously:28 6
tell_quieter:153 16
tell_rest:7 20 206 -3
tell_row:26 13 31 8
tell_rules:8 13
tell_save:107 10
tell_scor:117 5 159 17 161 12 206 -3
tell_screen:200 10
tell_setting:173 14
tell_slow:149 10 150 2
tell_slower:149 3
tell_small:149 12
tell_someth:5 15
tell_text:171 11 200 6
tell_theme:25 5 181 8
tell_thing:31 10 32 10 159 19 206 -3
tell_this:0 -4 5 15 25 6 42 14 158 10 200 9 206 -11
tell_tim:100 10 206 -2
tell_to:6 7 206 5 207 9
tell_too:149 5 161 14
tell_up:25 -6 152 15 206 15
tell_way:149 3 150 6
tell_well:15 3
tell_what:2 14 171 17 172 11 206 -3
tell_wrong:92 8 206 -6
tell_you:5 6 79 14 92 7 206 -4
tell_your:2 16 6 6
telly:152 -3 206 15
telly&turn&up&:206 3
telly+turn:206 7
telly+up:206 9
telly_$:206 9
telly_up:206 11
temperatur:206 6
temperatur&today&:206 5
temperatur+today:206 7
temperatur+what:206 7
temperatur_lik:206 3
temperatur_today:206 4
test:13 -3 27 -3 37 6 148 33 174 -3 188 -9 189 -3 194 -5 195 -6 202 -2 206 -4
test&:148 17
test+test:148 19
test+what:37 8
test_$:37 5 148 22 206 -3
test_far:37 6
test_microphone:148 12
test_my:148 7
test_test:148 16
text:2 -3 3 -4 5 -3 6 -3 13 -4 28 -2 44 13 51 -8 55 -1 158 10 171 7 172 5 192 -2 200 22 201 19 206 8 207 -4
text&type&whil&:171 5
text+text:158 12
text+too:201 10 206 -5
text+type:171 10
text+undo:44 11
text+when:171 2
text+whil:171 6
text_$:44 12 158 8 172 4 200 18 201 14 206 -5
text_as:171 6
text_by:158 13
text_doctor:206 5
text_friend:206 10
text_i:206 12
text_is:201 8 206 -4
text_siz:200 6 201 13 206 -3
text_smaller:201 7 206 -4
text_when:171 3
text_whil:171 8
text_your:206 5
than:1 -3 2 -8 4 5 9 -3 10 -3 12 -3 13 -6 19 4 21 -3 22 4 25 -5 28 -2 31 4 35 2 36 3 40 9 43 -4 46 -2 47 -2 48 6 51 -6 54 -2 55 -4 60 -1 61 -17 71 3 76 4 80 -4 91 -3 92 -1 93 -3 101 -3 105 -3 124 3 128 -5 144 4 148 -2 149 -2 152 -3 157 5 159 4 161 7 168 -3 173 6 174 -2 176 -2 178 3 181 7 191 -3 192 -2 194 4 199 3 200 3 201 -1 206 4
than+use:20 6 40 6
than_#:40 8
than_onc:20 9
than_this:206 8
thanks:1 -2 2 -4 3 -9 4 -3 5 -3 7 5 9 -6 10 -3 11 -3 12 -3 14 -6 19 -6 22 7 23 -3 24 29 25 -4 28 -8 31 -2 35 -4 38 3 44 -3 50 -4 53 -4 60 -2 63 -4 64 3 66 3 67 4 75 3 78 3 79 -3 80 -5 88 -2 91 -3 93 -5 94 5 100 -4 101 6 105 -3 107 -4 108 4 109 2 125 -4 128 -3 136 4 147 3 148 -3 149 -8 150 6 152 5 156 8 158 -2 159 -2 161 -2 177 -3 179 -3 184 -2 185 -3 191 -3 192 10 200 4 203 5 206 -4 207 -2
thanks_$:24 18
thanks_bunch:24 11
thanks_for:24 17 206 -5
thanks_lot:24 16 206 -3
thanks_much:24 15
thanks_you:24 25 206 -8
their:25 5 55 -1
their_scor:25 7
theme:2 -6 6 -2 11 -3 13 -3 15 -2 16 -5 17 7 21 10 25 16 26 -2 36 7 40 -4 46 -4 47 6 48 -3 74 -3 89 -3 90 8 112 -2 181 6 185 -2 202 18 203 18 204 7 206 6
theme&:25 10
theme&turn&whit&:202 6
theme&use&whit&:202 5
theme&whit&:202 9
theme+theme:90 5
theme+ther:90 5
theme+they:206 7
theme+through:25 14
theme+tim:181 7
theme+turn:202 12 203 10 206 -3
theme+use:202 10 203 10 204 5 206 -2
theme+what:17 12 36 13
theme+whit:202 16 206 -5
theme+you:90 9
theme_#:181 11
theme_$:21 10 25 12 36 6 47 9 90 4 202 13 203 12 204 9
theme_again:25 13 206 -4
theme_all:25 7 90 10 206 -3
theme_cam:206 11
theme_digit:90 5
theme_is:17 5 90 7 91 11
theme_onc:206 7
theme_separately:181 9
theme_was:17 15
then:0 -11 1 -6 2 -4 4 6 5 -4 10 -4 11 7 12 6 13 6 16 -2 17 -4 18 -4 20 -3 21 -7 24 6 27 -3 28 4 29 -3 30 -4 42 -4 43 -4 46 5 54 -5 58 -3 59 -3 61 -5 62 -3 63 -3 64 8 67 -4 70 5 71 4 72 -3 74 4 88 3 89 -8 90 -3 91 -8 93 6 94 -3 95 -3 97 2 98 -3 100 -3 101 -8 109 -3 112 -3 122 6 123 -3 145 -5 146 -3 148 8 149 5 150 -7 152 5 153 -2 154 -3 157 4 158 -3 159 3 162 4 163 -4 164 -3 168 7 174 -4 175 -6 177 -17 178 -8 183 -3 188 3 191 -2 192 4 193 7 194 3 203 -2 206 6 207 -3
then_company:206 9
then_they:206 8
ther:0 -3 1 -2 3 3 4 6 6 4 7 7 9 3 19 5 20 4 21 8 24 -2 40 -5 46 7 47 7 54 4 58 3 72 6 74 4 81 7 90 8 112 7 129 5 131 5 148 11 163 4 188 5 206 9
ther&:6 7 148 5 206 -4
ther&voic&:163 7
ther&wait&:4 8
ther&when&:206 6
ther&who&:112 5 206 9
ther+ther:21 -2 47 10 206 -5
ther+tim:90 6 100 -4 206 9
ther+touch:37 5
ther+turn:9 9
ther+tutorial:129 12 206 -5
ther+type:58 4
ther+use:37 6
ther+version:58 6
ther+voic:163 9
ther+wait:4 13
ther+way:206 17
ther+what:6 6 7 6 19 11 58 9 81 11 107 4 112 8 131 7 163 6 169 9 188 12 206 -12
ther+when:206 15
ther+whit:89 3
ther+who:112 10 206 6
ther+write:46 7 47 10 206 -8
ther+year:206 4
ther+you:3 5 148 10 206 -12
ther_#:21 35 206 -13
ther_$:3 8 4 11 6 5 7 4 13 8 19 5 21 -3 47 6 58 8 81 6 90 4 131 7 148 12 163 8 169 8 188 6
ther_any:9 10 20 2 21 15 56 4 206 -5
ther_anyth:7 5
ther_by:206 8
ther_can:54 5 206 -6
ther_colour:37 2
ther_digit:37 10
ther_duplicate:20 18 206 -3
ther_enough:9 11
ther_for:47 3
ther_game:148 8 206 -4
ther_have:47 17 206 -10
ther_in:18 13 206 18
ther_is:20 4 46 13 47 17 48 9 72 13 74 9 89 6 90 6 206 5
ther_left:100 3
ther_many:9 5
ther_mistake:56 5
ther_mor:7 18 206 -4
ther_must:47 6
ther_repeat:20 5
ther_repetition:20 8
ther_save:107 6
ther_to:9 4 19 5
ther_tutorial:129 15 206 -6
ther_was:206 11
ther_will:54 4
they:2 -4 20 12 25 -2 28 -3 30 -3 40 -1 41 -8 65 -5 91 6 206 27
they&:206 16
they+uniqu:20 7 206 -5
they+up:206 10
they+what:206 13
they+when:206 2
they_all:20 12 206 -8
they_change:206 3
they_eat:206 7
they_fell:206 4
they_had:206 10
they_have:206 9
they_hear:206 8
they_is:91 7 206 -4
they_lik:206 13
they_might:206 4
they_mov:206 5
they_remember:206 5
they_should:206 4
they_start:206 9
they_tell:206 8
they_want:206 6
they_will:206 9
thing:1 8 3 -3 4 -3 5 -3 6 8 7 -7 9 -3 10 8 11 9 12 -3 13 -3 14 -4 15 -7 17 7 19 -5 20 -4 21 -4 23 -3 26 8 27 -3 28 10 30 13 31 10 32 12 34 -3 35 -2 37 7 40 7 41 9 42 -3 43 8 44 -2 46 -4 47 -2 48 6 49 5 51 6 57 -3 60 8 61 8 64 5 80 4 88 10 91 5 102 -2 103 -7 112 -2 114 -4 128 -3 148 6 156 8 158 -2 159 6
thing_$:0 8 1 6 10 12 11 13 25 8 26 4 28 -3 30 4 32 6 41 13 45 6 51 8 55 6 60 9 61 14 64 5 88 9 90 -2 91 8 207 -1
thing_after:32 13
thing_again:26 6 28 9 41 8
thing_and:40 9
thing_anyway:43 11
thing_around:39 3
thing_as:48 12
thing_befor:31 22 156 14 206 -7
thing_brief:161 11
thing_but:39 -2 40 6
thing_can:6 16 49 10
thing_do:28 9 37 7
thing_far:30 13
thing_for:40 6
thing_get:30 6
thing_go:28 5
thing_had:30 7 37 11
thing_have:37 12
thing_i:26 14 28 16 206 -8
thing_is:6 13 17 14 48 15 49 5 206 -7
thing_might:206 5
thing_mor:2 10 159 11 161 3 206 -3
thing_on:148 11
thing_right:90 5
thing_scor:30 7
thing_should:40 9
thing_this:25 9 80 9 206 8
thing_through:43 11
thing_up:150 7
thing_was:17 17 40 10 206 11
thing_who:80 13 206 -4
thing_will:48 12 49 5
thing_with:40 5
thing_work:148 7
thing_wrong:92 8
think:0 -6 1 5 2 -6 4 4 5 -4 6 -3 7 4 9 -5 10 -5 12 -1 13 -2 14 5 17 -4 19 -6 21 -3 25 -2 26 -2 28 -4 34 3 37 -3 41 3 42 -4 49 -6 53 -3 54 4 63 -4 67 5 74 5 75 -4 80 6 91 5 97 -3 99 -3 103 -4 105 -2 112 -4 117 3 127 -2 129 -3 158 -4 168 9 169 3 175 3 178 2 185 -2 207 6
think_#code:206 -5 207 6
think_$:0 4 80 5 101 8
think_about:4 11 101 11 206 -6
think_answer:207 6
think_code:206 -4 207 20
think_for:4 4 101 -4
think_he:206 5
think_i:10 5 92 12 206 1
think_it:207 18
think_of:11 16 23 13 80 22 97 14 206 -13
think_they:206 4
think_this:206 -11
think_to:14 16 206 -11 207 6
think_what:55 11 206 -7
think_you:206 12
this:0 3 1 5 2 4 5 4 6 4 12 5 17 6 23 -4 24 4 25 4 43 6 45 5 51 4 71 -2 90 3 117 -3 130 3 136 -3 148 -2 158 3 168 5 177 4 181 -4 190 4
this_#:46 1 48 12 206 -4
this_#code:206 -4 207 12
this_#th:48 17
this_$:0 11 1 9 2 9 3 4 6 8 8 14 9 6 10 9 11 -2 12 18 13 -2 17 6 24 5 25 10 31 5 32 8 43 16 45 16 51 6 156 14 158 15 190 21 200 10 206 12
this_again:2 14 11 13 25 15 40 16
this_answer:207 9
this_anyway:206 11
this_back:42 11 206 9
this_befor:128 4
this_by:2 10
this_clock:102 9
this_correctly:0 9
this_digit:5 12 45 17 90 12
this_do:12 12
this_draft:45 8
this_even:53 5
this_feedback:17 6
this_film:206 12
this_for:101 7 206 -8
this_game:8 5 10 10 25 8 57 9 60 6 102 17 105 14 106 4 128 15 206 -8
this_go:5 11 207 7
this_good:17 29 206 -11
this_guess:5 14 45 13 55 4 206 -2
this_have:206 17
this_help:24 9
this_i:25 2 37 5 206 -3
this_in:57 11
this_is:0 3 1 10 3 6 5 9 13 10 43 6 61 -5 90 9 91 10 115 6 149 -2 150 8 152 7 153 7
this_it:47 12 53 5
this_last:5 5 17 8 28 -7 44 15 48 10 51 8 57 8
this_later:105 19
this_match:76 21
this_mean:17 15 206 -2
this_might:206 11
this_my:9 16 206 -11
this_no:46 13 206 -9
this_nois:130 11
this_note:51 24 52 19 206 -4
this_off:43 7
this_onc:2 11
this_out:158 8
this_past:2 4
this_performanc:57 7
this_play:57 8 128 13 206 -6
this_position:105 15
this_possibly:53 9 206 -5
this_previous:28 8
this_program:13 13 206 -4
this_result:17 5
this_save:106 8
this_scor:17 8 92 6 206 7
this_seem:0 11
this_song:206 12
this_sound:0 8 130 21 206 -4
this_spell:158 9
this_step:12 15
this_still:53 4
this_talk:3 5
this_text:158 10
this_ther:46 5 47 5
this_thing:1 12 2 8 10 18 31 8 32 8 43 19 55 12 148 12 206 -4
this_through:43 7
this_tim:10 9 64 11 80 14 90 13 206 -11 207 10
this_to:110 12 207 11
this_tomorrow:105 13 206 -4
this_turn:5 5 206 -4 207 10
this_under:106 4
this_voic:163 4 206 -3
this_was:5 13 24 12 60 -4 61 9 206 8
this_way:190 13 206 8
this_will:0 12 206 -4
this_with:106 9 206 -3
this_work:0 16 128 11
this_wrong:1 8 92 10 206 -6
this_yet:1 12
thought:1 -5 3 -4 4 -4 7 -5 9 5 11 -5 12 -3 13 -7 14 5 18 -4 21 -2 23 -4 28 -3 30 2 32 -7 36 2 37 -2 39 -3 43 3 47 -3 49 -2 51 -4 54 10 55 -8 57 -3 60 -2 61 -8 68 7 72 -3 75 4 80 -6 88 -2 90 -2 91 3 92 10 93 -4 95 5 98 -3 99 4 100 -3 101 -12 102 -4 103 4 105 -3 114 3 117 -5 122 10 126 -10 127 -5 128 -4 129 3 130 4 133 -3 137 3 144 2 148 -4 149 5 150 -8 153 -3 157 4 158 -4 161 5 162 4 164 -3 168 -3 171 3 173 5 174 4 175 7 176 -2 184 4 186 3 191 -4 192 -2 196 -6 198 -4 199 2 200 6 202 4 203 -2
thought_it:206 5
through:0 -5 1 -2 2 9 5 -2 6 -2 8 9 9 -4 11 -5 13 -4 25 10 26 -3 35 8 40 -2 43 15 48 -4 49 -3 50 4 57 10 80 -2 88 -4 91 -3 101 -2 102 -2 128 -3 129 10 130 9 147 6 148 -2 157 -2 167 -3 169 9 191 -2 193 4 206 -6
through&use&:43 6
through+use:43 8
through+walk:57 10 129 5
through+what:25 8
through_#th:35 7
through_$:43 17
through_all:25 10
through_exampl:129 8
through_game:129 8
through_my:50 7 57 8 169 8
through_open:147 3
through_past:25 6
through_play:57 7
through_position:35 11
through_rules:8 12
through_screen:193 5
through_setup:147 10
through_sound:130 12
through_speaker:169 8
through_theme:25 10
through_this:2 14 57 9
through_your:193 5
throw:10 9 13 -2 45 11 52 10 55 11 56 -3 191 -2 206 -7
throw&towel&:10 7
throw+towel:10 10
throw_away:45 14 52 8
throw_i:55 13 206 -3
throw_in:10 8
ticket:206 2
tidy:206 12
tidy_your:206 9
tim:0 -3 3 -4 7 -2 9 -3 10 3 11 -6 13 3 17 -1 18 -2 48 -4 54 -3 64 4 68 -3 80 5 88 -2 90 6 98 18 99 12 100 16 101 14 103 9 104 17 127 6 128 4 148 -3 149 6 158 -3 159 -6 178 5 180 6 181 7 206 14
tim&:98 5 100 23 206 -2
tim&tomorrow&:206 5
tim&tutorial&:206 4
tim&up&wak&:175 8
tim&win&:10 10
tim+tomorrow:206 5
tim+tutorial:206 9
tim+up:80 8 175 9
tim+use:36 8 64 6
tim+version:60 5
tim+wak:175 7
tim+what:26 9 28 -4 206 20
tim+whil:101 5
tim+why:80 5
tim+win:10 8 127 9
tim+work:80 5
tim+wrong:92 6
tim+you:10 8 90 12 179 4 206 -9
tim_#:104 16 206 5
tim_$:1 8 2 7 26 5 28 4 41 4 64 6 80 10 90 6 100 13 103 15 105 4 128 3 149 8 178 6 180 7 181 13 207 3
tim_again:41 4
tim_ask:179 12
tim_but:39 7
tim_can:9 16
tim_check:179 11
tim_do:127 14 206 15
tim_far:9 10
tim_for:101 22 206 -12
tim_game:98 17
tim_had:36 8 127 13
tim_have:36 8 100 -3 127 7 206 12
tim_i:98 15 99 19 100 -2 206 -4
tim_is:206 21
tim_left:100 14
tim_limit:98 12 99 12 206 -6
tim_longer:104 16 206 -4
tim_mayb:1 12 206 -3
tim_mean:206 4
tim_mod:98 16 206 -6
tim_out:101 18 206 -4
tim_to:13 19 175 9 206 -4
tim_tomorrow:206 5
to:0 -4 2 -7 10 3 12 5 13 5 53 -3 91 -3 98 -3 102 4 110 2 112 -2 113 3 126 -3 157 3 168 3 177 3 191 4
to_#:19 7 40 12 68 17 70 20 74 14 206 -6
to_#code:151 13 206 -8 207 10
to_#th:26 11 164 12 170 11 189 10 206 -2
to_$:0 14 25 8 110 13 206 -4
to_admit:10 8
to_another:163 8
to_answer:54 6
to_ask:6 -4
to_beach:206 6
to_bed:13 9
to_beginner:60 5
to_best:27 13
to_black:203 11
to_break:79 6
to_bull:66 6
to_carry:102 7
to_change:115 6 206 -4
to_choose:69 8 73 5 80 15 206 -2
to_cinema:206 3
to_classic:59 9
to_clear:206 6
to_clock:102 6 103 12
to_colour:64 15
to_com:105 10 206 -4
to_confirm:180 15 206 -2
to_continu:102 5 105 5
to_crack:54 8 79 7
to_customis:73 8
to_cut:184 5
to_dark:203 10
to_dash:13 15 206 -5
to_day:202 14 206 -5
to_digit:63 14 67 5 206 -4
to_do:14 24 129 8
to_drink:206 4
to_earlier:107 8
to_easy:60 13
to_end:13 11 105 14 206 -7
to_enter:18 5 115 5 181 4
to_expert:62 8
to_fil:110 22
to_find:80 9 206 -5
to_fix:92 9 206 -3
to_friend:174 8
to_game:12 22 102 7 106 5 108 12 128 -1 206 -12
to_get:206 11
to_give:10 5 181 11 182 12 206 -3
to_go:13 14 48 2 100 13 102 15 206 5
to_guess:18 7 37 17 55 21 67 7 80 16 206 -9 207 9
to_harder:61 13
to_have:129 11
to_head:74 16
to_hear:7 15 79 9 206 -4
to_hid:80 9
to_high:204 5
to_himself:206 6
to_i:0 16 8 11 25 11 42 8 174 9 206 -4
to_interrupt:184 15 206 -5
to_is:47 9 48 5
to_it:105 10 128 2 206 11
to_keyboard:192 18 206 -3
to_kid:60 8
to_know:206 -7
to_listen:79 10
to_london:206 8
to_make:80 19 206 -8
to_microphone:189 11
to_mor:61 6
to_my:102 2 103 11 106 7 107 8 169 9 206 -3
to_new:60 6 206 -7
to_next:32 9
to_normal:59 5
to_ordinary:59 10 206 -5
to_park:206 5
to_pause:206 7
to_play:11 12 13 5 64 8 74 6 76 11 128 10 191 4 192 8
to_player:113 23
to_profil:113 23 206 -4
to_push:176 9
to_quit:13 16 206 6
to_reader:193 21
to_repeat:206 20
to_right:92 6
to_run:13 10
to_save:106 -1 108 7
to_school:206 5
to_screen:193 9
to_set:115 9
to_show:200 8 206 14
to_sleep:174 13
to_speaker:169 5 170 15
to_standard:59 7
to_start:27 11 206 15
to_stop:13 23 206 -5
to_surrender:10 13
to_tak:174 4
to_talk:174 6 176 16 178 11 184 7 191 12 206 -4
to_tell:6 8 181 13 182 9 191 13 200 6
to_thing:156 9 206 5
to_think:80 4 101 18 206 -15
to_this:6 7 102 4 105 4 106 11 128 8 206 5
to_throw:10 10
to_tim:103 10 206 -3
to_toilet:206 6
to_toughest:62 8
to_turn:26 5 206 10
to_type:6 5 192 21 206 -5
to_uniqu:65 15
to_use:19 9 37 11 191 11 206 -5
to_usual:59 6 160 12
to_voic:164 21 191 26
to_wak:175 12
to_watch:79 6
to_whit:202 5
to_win:54 8
to_with:63 11
to_work:206 9
to_you:6 17 79 12 191 14 206 5
to_zoo:206 5
today:0 -5 1 13 2 -4 3 -2 5 -3 13 15 14 -2 91 -3 101 -1 128 -5 206 8
today&:13 9 206 -4
today+what:206 14
today_$:1 11 13 10 206 10
together:25 -2 182 14
together_$:182 13
toilet:206 7
toilet_$:206 8
tom:206 14
tom_was:206 12
tom_will:206 9
tomorrow:10 -2 13 -5 102 -6 105 16 206 13
tomorrow&traffic&:206 5
tomorrow+what:206 12
tomorrow+work:206 3
tomorrow_$:105 15 206 12
tonight:13 14 206 -4
tonight&:13 4
tonight_$:13 12 206 -4
too:0 -10 1 -4 4 -2 5 -3 6 -3 10 -3 11 -3 18 -6 23 -3 24 -7 26 3 28 -3 37 -3 46 -5 53 -5 55 5 57 4 60 12 61 9 63 -5 67 5 80 -4 84 4 88 5 91 -7 93 -4 98 7 100 -4 119 -3 122 -5 126 2 128 -2 152 5 155 6 158 -2 160 4 161 8 169 5 174 -3 186 5 191 -3 193 3 200 5 201 8 202 9 203 7
too+voic:152 -3 153 5
too+way:60 6 149 4 152 3 153 8 206 -4
too+word:200 4 201 6
too+you:149 -3 150 2 152 5 161 8
too_$:74 5
too_big:201 18 206 -4
too_dark:202 27 206 -4
too_easy:61 27 206 -5
too_fast:149 16
too_hard:60 28
too_lat:206 13
too_light:203 21 206 -6
too_loud:153 15 155 14 206 -2
too_low:152 11
too_much:161 12
too_quiet:152 12 154 16
too_slow:150 17 206 -3
too_small:200 22 206 -8
took:206 10
took_her:206 8
total:2 -4 28 -4 70 6 90 14 127 5 206 -4
total+what:127 8
total_miss:90 10
total_scor:127 8
totally:0 23 9 -2 12 -3 13 -4 14 8 55 7 206 -6
totally&:0 15
totally_$:0 19 206 -3
totally_lost:14 10
totally_stuck:55 10
touch:25 -3 37 11
touch+what:37 6
touch_$:37 9
touch_far:37 6
touch_yet:37 4
toughest:59 -4 62 22
toughest_$:62 10
toughest_game:62 6
toughest_level:62 11
toughest_mod:62 9
towel:10 10 13 -2
towel_$:10 9
town:206 7
town_$:206 6
traffic:206 11
traffic&:206 8
traffic_lik:206 11
trial:129 14
trial_game:129 10
tru:0 25 13 -6 24 -3 74 -4
tru&:0 13
tru_$:0 18 206 3
turn:0 -3 9 20 11 8 14 9 26 11 39 4 61 4 70 7 71 3 72 5 80 12 88 -2 98 7 127 -2 129 4 130 -4 149 4 152 8 153 8 154 5 172 3 181 -4 183 7 194 6 195 3 196 7 198 3 203 3 206 5
turn&:14 14 80 7 206 -7
turn&tutorial&:129 6
turn&up&:152 9
turn&up&volum&:152 5
turn&up&warm&:129 5
turn&whos&:14 12 206 -4
turn+tutorial:129 13 206 -3
turn+tv:206 6
turn+up:61 10 129 4 150 13 152 20 154 11 206 5
turn+use:53 4
turn+voic:153 10 206 -4
turn+volum:153 9 206 -6
turn+warm:129 5
turn+way:39 6 80 16
turn+what:9 23 28 4 206 -4
turn+whit:202 7
turn+whos:14 13 206 -3
turn+without:53 4
turn+you:13 7 152 4 206 -6
turn_#:26 16 40 15 206 -7
turn_#th:40 8
turn_$:9 10 11 11 14 12 26 7 28 11 39 7 80 14 129 9 183 8 206 -9 207 8
turn_again:25 8 26 6
turn_back:5 11 25 6 206 -5
turn_clock:98 11 99 6
turn_cu:154 10 155 10 206 -2
turn_digit:9 10 26 14
turn_down:149 17 153 9 206 8
turn_far:9 5
turn_game:70 5
turn_had:9 7
turn_have:9 7
turn_heat:206 9
turn_i:9 5
turn_instead:70 5
turn_is:9 20 14 10 206 -9
turn_it:53 4 152 5 153 8 206 -7
turn_kettl:206 7
turn_last:40 8
turn_left:9 12
turn_light:206 12
turn_microphone:194 11 195 5
turn_music:206 7
turn_my:194 6 195 5
turn_off:13 8 71 12 99 5 172 8 178 13 195 8 197 5 199 9 206 10
turn_on:72 15 98 9 171 11 176 11 194 11 196 8 198 8 202 11 203 7 204 5 206 6
turn_oven:206 7
turn_per:70 5
turn_radio:206 6
turn_sound:153 -2 154 14 155 10 196 9 197 11 206 -7
turn_telly:206 8
turn_to:70 16 80 17
turn_tv:206 3
turn_up:61 13 150 15 152 11 206 -8
turn_voic:153 10
turn_volum:153 4
turn_you:13 8 152 11 153 12 206 -10
tutorial:2 -2 9 -2 11 -4 13 -2 129 33 206 -4
tutorial&:129 21
tutorial+what:206 5
tutorial_$:129 33
tutorial_game:129 16 206 -3
tutorial_run:129 4
tutorial_turn:129 10
tv:149 -3 153 -4 191 -2 206 12
tv+up:206 7
tv_$:206 10
tv_down:206 6
type:0 -3 2 -5 3 -4 6 11 7 -3 11 -3 13 -3 14 -5 18 2 22 -5 24 -5 25 -7 28 7 37 -2 42 4 45 7 50 -4 55 -3 58 6 76 -6 79 5 171 12 172 9 191 -4 192 27 200 -3 203 -2 206 -4
type&:6 10 28 13 192 14
type&when&:171 11
type&whil&:171 6
type+type:171 18
type+use:192 6
type+variant:58 5
type+what:6 10 28 13 42 7 45 8 58 5 171 9 172 11 206 -3
type+when:171 10
type+whil:171 12
type+you:79 8 206 -4
type_$:6 4 18 3 28 8 45 8 58 6 171 12 172 9 192 21 206 -4
type_as:171 16
type_far:42 10
type_her:6 6
type_instead:192 9
type_mod:192 13
type_of:58 8
type_to:6 4
type_when:171 12
type_whil:171 13
type_with:192 3
type_you:79 7
under:0 -3 105 -6 106 10 107 -3
under_nam:106 10
understand:0 -5 1 -12 2 8 3 -3 5 -8 6 15 10 -5 11 -3 13 -5 14 -5 15 5 16 8 17 9 28 -3 49 -4 57 -4 92 -4 99 -2 128 9 148 -3 149 9 152 -1 174 -3 177 -3 185 8 200 -4 206 -7
understand&:6 9
understand+what:2 -3 6 17
understand+whit:16 6
understand+you:2 7 6 5 149 11 185 14 206 -5
understand_$:6 18 149 8 206 -4
understand_black:15 5
understand_feedback:17 8
understand_game:128 10
understand_how:128 3
understand_i:185 21
understand_misplac:16 9
understand_my:17 6
understand_result:17 8
understand_scor:17 13
understand_this:2 6 17 7
understand_well:15 7
understand_what:2 3
understand_whit:16 6
understand_with:149 6
understand_you:2 11 149 9 206 -3
undo:0 -6 1 -3 2 -6 5 18 9 -2 10 -2 12 -3 17 -3 19 -3 22 -3 25 -3 28 -13 35 -2 40 -3 41 -4 43 -5 44 12 45 -3 51 33 55 -2 80 -3 88 -4 91 -3 92 -2 206 -6
undo&:51 30
undo+what:51 12
undo_$:51 12
undo_guess:5 10
undo_it:51 15
undo_last:5 10 44 8 51 6
undo_my:5 12
undo_note:51 10
undo_this:5 12 44 9 51 13 206 -3
undo_what:51 12
uniqu:0 -3 11 -4 13 -3 20 10 65 34 67 -2 117 -5 118 -3 119 -3 120 -3 121 -3 122 -3 123 -3 124 25 125 -3 126 -3 206 -10
uniqu&:65 17
uniqu_#:65 21
uniqu_$:20 7 65 20 124 21 206 -6
uniqu_game:65 25
uniqu_mod:65 15
unmut:188 -6 194 18 195 -3 206 -3
unmut_microphone:194 18
unsur:180 13
unsur+when:180 10
unsur+you:180 8
unsur_$:180 13 206 -2
until:2 -3 25 12 26 -3 28 -9
until+what:25 11
until_$:25 6
untim:1 -3 2 -2 5 -2 14 -3 99 31 150 -3 206 -6
untim&:99 19
untim_$:99 21 206 -5
untried:19 -8 37 31 64 -7
untried&:37 12
untried+use:37 1
untried+what:37 16
untried_$:37 10
untried_colour:37 9
untried_digit:37 14
untried_to:37 9
up:1 -2 2 -5 3 7 6 -2 7 -2 9 -3 10 6 12 -3 13 -6 14 -3 19 6 20 3 23 -2 24 -3 25 10 26 -3 28 -2 31 16 32 -5 40 -2 44 4 46 -3 55 -3 61 6 68 -2 92 12 101 -3 114 6 128 -4 147 13 148 -2 150 20 152 16 153 -3 154 11 155 -5 158 -3 161 -2 173 9 175 10 185 -3 190 -2 196 -5 197 -4 206 12 207 -2
up&:0 7 10 14 25 3 152 3 206 9
up&volum&:152 6
up&wak&:175 9
up&warm&:129 8
up+voic:150 6
up+volum:152 10 206 -4
up+wak:175 19 206 -6
up+warm:129 14
up+what:22 5 25 11 206 -8
up+whil:206 5
up+you:149 5 152 6 173 6 206 5
up_#:31 5 44 6 80 4 206 -3
up_$:3 3 10 7 25 7 31 12 92 4 129 9 147 13 149 5 150 7 152 12 154 11 173 4 175 12 206 10
up_again:20 7 147 9 206 -3
up_another:11 8 114 5
up_code:80 6
up_difficulty:61 12
up_digit:44 4 80 9
up_for:0 13 206 -3
up_game:129 4
up_i:206 12
up_mor:20 5
up_my:206 3
up_new:11 10
up_on:10 10 206 -3
up_pac:150 13
up_player:114 10
up_profil:114 11
up_radio:206 7
up_rat:150 7
up_row:31 12
up_scor:92 9
up_small:150 6 152 11
up_sound:152 11
up_spe:150 9 206 -3
up_speech:150 6
up_talk:150 5
up_thing:80 4
up_this:10 11 206 -2
up_to:19 9 25 8 206 12
up_turn:129 6
up_tv:206 5
up_volum:152 6
up_what:22 5
up_with:80 9 149 8 206 -4
up_you:149 7 206 -3
up_your:150 7
upgrad:2 -4 185 11
upgrad_your:185 14
use:6 3 13 -2 19 5 26 -6 28 -3 30 -4 36 4 37 4 38 7 41 3 43 6 47 3 49 -2 64 5 68 3 82 12 83 9 84 10 85 11 86 7 87 3 128 -5 136 3 146 -3 160 8 162 5 164 3 168 -3 169 6 170 6 185 12 186 11 189 4 191 8 193 9 198 7 202 4 203 4 206 -4
use&:6 12 43 10 191 8
use&usual&word&:160 9
use&voic&:191 9
use&voic&woman&:163 4
use&voiceover&:193 6
use&whisper&:185 13
use+usual:160 18
use+voic:163 13 164 13 191 10 193 10
use+voiceover:193 11
use+what:35 8 36 8 37 10 81 7 131 8 163 6 206 -3
use+when:36 5
use+wher:36 5
use+whisper:185 15
use+whit:202 8
use+without:53 4
use+woman:163 9
use+word:160 9 162 6 206 -3
use+year:206 5
use+yesterday:206 6
use+you:6 3 81 6 206 -8
use_#:1 6 19 18 20 4 36 10 40 9 47 4 68 12 69 9 206 -3
use_#code:207 14
use_#th:164 11 170 12 189 14
use_$:6 5 8 6 19 11 37 7 47 9 131 8 163 8 206 -4
use_another:163 4 188 12
use_any:36 5 46 5
use_as:35 5
use_best:82 26
use_better:185 9 204 7
use_black:203 10
use_braill:198 16 199 10
use_brut:87 15
use_code:68 4
use_colour:64 20
use_dark:203 12
use_day:202 10 206 -2
use_digit:36 5
use_entropy:84 24 206 -2
use_for:35 8
use_genetic:85 24
use_guess:38 12
use_high:204 8
use_in:35 5
use_jaw:193 8
use_key:192 7
use_keyboard:192 11
use_knuth:83 21
use_light:202 10
use_mal:163 6
use_microphone:189 9 191 17
use_mor:204 7
use_my:38 9 41 14 43 3 169 9 188 6 191 15 192 6
use_narrator:193 5
use_normal:160 13
use_note:136 4
use_push:176 7
use_random:86 22
use_repeat:20 6
use_row:38 8
use_sound:162 14 206 -2
use_speaker:169 13 170 10
use_speech:191 9
use_sphinx:186 23
use_stronger:185 10
use_this:6 14 43 18
use_to:206 9
use_turn:53 4
use_type:192 5
use_usual:160 13
use_voic:164 10 193 9
use_voiceover:193 12
use_whisper:185 17
use_whit:202 6
use_woman:163 7
use_yet:37 10
use_you:6 9
use_your:193 4
user:11 -8 25 -4 88 -3 112 24 114 19 206 -9
user&:112 20
user_$:112 27 114 9 206 -4
usual:8 -7 59 15 73 -3 74 -3 156 -3 160 13
usual+version:59 10
usual+word:160 11
usual_answer:160 12
usual_level:59 6
usual_rules:59 8
usual_speech:160 14
usual_version:59 8
usual_word:160 10
v:206 6
variant:0 -4 25 -3 58 20 112 -4 129 -2
variant&:58 4
variant+what:58 7
variant+you:58 4
variant_$:58 17
variant_can:58 6
verbos:7 -2 159 15 161 11 206 -6
verbos_$:159 16 161 12 206 -5
verify:50 -5 52 -5 53 10 56 15 136 -5 207 -7
verify+without:53 8
verify_#code:53 15
verify_if:53 5
verify_my:56 12
verify_note:56 9
version:0 -1 6 -4 7 -3 9 -3 11 -4 37 -3 58 7 59 11 60 9 63 15 64 8 101 -2 160 -4 206 -6
version+what:58 9
version_$:59 9 60 8 63 10 64 8
version_can:58 6
version_is:58 6
version_next:60 5
versus:74 15 203 -3
versus_mod:74 14
voic:0 -5 2 -4 6 -3 11 -2 13 -3 19 -4 24 -6 30 -3 55 -3 80 -2 82 -5 88 -4 101 -2 149 8 150 7 152 15 153 14 157 4 163 25 164 21 165 17 166 20 167 11 168 30 191 22 193 -3 206 -5
voic&:163 12 168 24 191 9
voic&woman&:163 10
voic&write&:166 18
voic+way:149 7 152 6 206 -3
voic+what:163 17
voic+woman:163 9
voic+write:166 29
voic+you:163 3 191 3 206 -9
voic_#:164 27 206 -2
voic_$:152 8 153 9 163 24 164 8 165 18 166 18 167 11 168 25 191 10 206 -5
voic_can:163 9
voic_control:191 11
voic_digit:164 14
voic_do:163 15
voic_down:149 4 153 4
voic_faster:150 9
voic_instead:191 6
voic_is:149 8 150 7 152 8 153 11 163 8 191 16 206 -6
voic_louder:152 8
voic_mod:191 19
voic_mor:153 5
voic_much:152 4
voic_option:191 8
voic_out:191 5
voic_over:193 11
voic_slower:149 11
voic_small:153 5
voic_to:191 5
voic_up:150 7
voiceover:193 22 206 -5
voiceover&:193 12
voiceover_$:193 16
volum:2 -3 7 -3 11 -2 13 -4 149 -7 150 -7 152 25 153 24 159 -4 161 -9 206 -11
volum_$:152 13 153 14 206 -3
volum_down:153 10
volum_is:153 5 206 -4
volum_up:152 9
w:206 11
w+y:206 5
w_h:206 7
wait:0 -3 1 -6 2 -4 3 -2 4 24 6 -3 13 -5 14 11 46 -2 48 -2 92 -1 101 18 148 -2 149 -9 150 -2 153 -2 206 -12 207 5
wait&:4 3 14 5 101 9 206 -3
wait+wait:4 13
wait+what:14 12 206 -4
wait+you:14 11 206 -9
wait_#code:206 -5 207 7
wait_#th:101 10
wait_$:4 23 101 8 206 -6
wait_for:14 12 206 -4
wait_minute:101 9 206 -3
wait_ther:4 9
wait_wait:4 9
wak:0 -3 25 -2 150 -4 152 -2 175 34 206 -8
wak&:175 17 206 -3
wak_$:175 21 206 -2
wak_up:175 20 206 -7
wakey:175 24 206 -4
wakey&:175 16
wakey+wakey:175 20
wakey_$:175 17
wakey_wakey:175 20
walk:40 -3 48 -3 57 5 129 7 206 7
walk+walk:206 7
walk+yesterday:206 5
walk_at:206 7
walk_for:206 9
walk_i:57 5 129 4
walk_to:206 5
want:1 2 2 -7 3 3 5 -3 8 -2 9 -5 12 4 13 6 14 5 19 -6 24 -4 27 -3 35 4 40 -3 43 -3 55 4 56 -2 59 7 61 4 62 5 63 5 72 6 88 4 91 -4 93 -3 98 5 101 5 103 6 112 4 115 2 122 3 126 -6 127 -3 128 -5 147 4 149 -2 154 2 157 3 163 3 177 3 181 4 188 -3 204 5 206 4 207 7
want_#:1 6 68 18 69 9 70 11 206 2
want_#code:206 -6 207 15
want_$:0 10 1 5 14 11 18 9 206 -9
want_another:11 5 163 11
want_any:206 9
want_beginner:60 5
want_best:204 11
want_black:203 9
want_breather:101 8 206 -5
want_bull:66 9
want_chocolat:206 7
want_classic:59 6
want_clock:98 9 99 11 206 -5
want_colour:64 13
want_dark:203 10
want_digit:63 16
want_duplicate:72 15 206 -2
want_expert:62 8
want_extra:103 15 206 -3
want_from:14 9 206 -4
want_game:66 5
want_hard:61 12 206 -7
want_hardest:62 22
want_he:206 5
want_help:6 8 136 9 140 7 141 7 206 8
want_her:206 6
want_high:204 5
want_him:206 5
want_hint:55 11 206 -3
want_history:25 3
want_i:14 9 206 -5
want_iced:206 4
want_it:60 6 61 14 206 -4 207 17
want_light:202 9
want_longer:103 18 206 -4
want_mal:163 7
want_minute:101 13
want_mor:103 6 204 9 206 -4
want_most:62 12
want_my:25 10 206 -6
want_new:61 5 206 8
want_next:55 3
want_no:71 14 206 -3
want_normal:59 10
want_nvda:193 12
want_only:69 5
want_ordinary:59 10
want_regular:59 10
want_repeat:71 12 72 14 206 -10
want_screen:193 2
want_she:206 4
want_small:55 4 101 3 103 4
want_som:6 8 55 4 103 9
want_someth:60 5
want_this:1 7 206 6
want_tim:98 11
want_to:7 5 10 2 13 7 23 6 73 3 74 4 76 6 80 6 115 4 129 5 181 8 182 6 191 5 192 9 193 -1 206 -3 207 -3
want_type:192 5
want_use:192 8
want_whit:202 11 206 -4
want_with:63 10
want_woman:163 8
want_you:80 9
war:206 8 207 -2
war_dy:206 4
war_had:206 3
war_mov:206 5
warm:9 -3 10 -3 11 -3 54 15 55 -2 129 13 206 -7
warm&:54 11
warm_$:54 14 206 -4
warm_up:129 19 206 -7
warmer:0 -2 9 -3 54 14
warmer&:54 8
warmer_$:54 10
was:2 4 15 -2 17 5 23 9 27 2 28 3 44 5 45 -3 48 -2 57 3 58 -2 60 -3 66 3 88 6 89 -3 91 3 97 5 105 -3 127 -3 128 -4 150 -2 153 -3 157 6 158 3 161 -2 174 -2 175 -3 185 -3 192 4 206 4 207 -10
was_#:36 10 40 8 93 17 94 12 95 15 206 -7
was_#code:53 5 97 19
was_#th:26 5 27 14 206 6
was_$:23 25 30 12 36 12 206 4
was_actual:23 3
was_actually:97 10
was_all:25 1 130 11 206 12
was_answer:23 10
was_beautiful:206 8
was_best:30 11
was_big:206 7
was_brief:206 11
was_code:23 10
was_fin:206 14
was_fun:24 12
was_good:206 12
was_guess:28 19
was_hard:206 10
was_he:206 5
was_her:206 16
was_hidden:23 10
was_his:206 7
was_i:14 13 30 8 57 31 206 -5
was_important:206 9
was_in:17 4 26 11 206 6
was_initial:27 10
was_is:206 9
was_it:17 16 23 20 206 -10
was_last:28 2 29 8
was_mean:40 15
was_misplac:17 10
was_mistake:92 11
was_money:206 4
was_my:27 13 28 11 29 9 30 10 36 10 57 5 206 -7
was_mystery:206 7
was_non:96 17 206 -3
was_not:5 7 206 5
was_nothing:96 14 206 -3
was_on:26 7
was_open:27 11
was_over:206 13
was_play:206 3
was_previous:29 7
was_question:2 11
was_quit:206 -4
was_rain:206 9
was_real:23 6 206 5
was_right:17 7 28 7 206 14
was_rules:8 10
was_scor:26 17 28 9
was_she:206 11
was_strang:206 6
was_student:206 8
was_test:37 5
was_thing:28 17
was_think:97 5 206 -6
was_this:2 22 17 18 57 5 130 13
was_too:60 -4 61 13 206 10
was_up:206 8
was_well:17 14 206 -8
was_what:23 10
was_wrong:17 4 51 13 92 5 206 17
was_you:2 9 23 12 206 -11
was_your:2 8 23 15 206 21
wash:12 -4 206 12
wash+you:206 7
wash_cak:206 7
wash_your:206 8
watch:0 -3 13 -3 46 -3 79 22 201 -4 206 12
watch&:79 19 206 -3
watch+you:79 18 206 -6
watch_$:79 19 206 -3
watch_out:206 18
watch_you:79 11 206 -3
water:55 -1 206 12
water&:206 4
water+you:206 12
water_$:206 9
way:1 -4 2 -4 3 -6 5 5 7 -2 9 -5 11 -7 14 -3 15 -6 16 -3 17 5 18 -4 21 3 24 7 25 -8 26 -3 31 -2 40 -5 41 -2 43 -4 46 -4 47 -7 48 -4 54 6 58 -3 61 -5 63 6 65 3 76 -4 80 9 81 3 90 11 91 8 101 -2 112 -4 113 3 117 -3 128 -2 137 4 149 7 150 6 152 10 153 7 155 -2 156 -3 158 -6 159 5 161 -3 168 -4 179 3 181 -11 190 10 191 -8 197 -3
way+you:149 4 150 6 153 6
way_$:190 11 206 12
way_fast:149 13 206 -3
way_her:206 14
way_loud:153 12
way_low:152 7 206 -3
way_off:90 12
way_quiet:152 12
way_slow:150 17 206 -5
way_too:60 7 149 5 153 7 206 -3
way_turn:39 6 80 13
weather:206 4
weather+what:206 5
weather_lik:206 5
weather_outsid:206 5
week:46 -5 89 -3 206 10
week_$:206 13
weekend:2 -9 23 -6 206 11
weekend&:206 7
weekend+what:206 11
weekend_$:206 7
well:0 12 1 -2 2 -9 6 -3 9 -3 13 -4 14 -3 15 11 17 7 18 -2 25 -3 26 -3 28 6 35 -6 38 -3 48 -3 53 -5 54 -4 57 12 74 4 89 3 91 15 93 4 94 12 95 -11 127 -5 128 -6 148 -3 152 12 185 -3 206 7 207 5
well_$:0 15 57 17 152 9 206 9
well_don:91 14 206 -6
well_had:57 11
well_is:206 -6 207 9
well_it:206 7
well_of:206 7
well_position:15 15 17 6 28 6 89 7 91 8 93 8 94 11 206 -6
what:2 8 3 -2 4 3 6 8 8 5 9 4 14 11 15 4 16 3 17 6 19 4 22 6 23 8 25 3 26 5 28 8 30 3 35 3 36 3 37 4 42 3 43 -2 46 -2 50 6 55 6 57 -2 58 4 81 4 89 -3 91 -3 97 -3 100 3 101 -2 107 3 127 3 128 3 130 7 131 6 148 -4
what+what:131 7
what+when:15 3 16 4 171 7 206 4
what+whil:171 12 206 -7
what+whit:16 13
what+win:127 7
what+word:6 13 206 -2
what+work:22 5 206 -5
what+write:50 17 127 14 206 -11
what+wrong:16 11 17 13 57 9 206 -3
what+year:206 13
what+yes:0 12
what+you:2 12 6 6 14 6 15 3 19 2 22 3 23 5 42 5 58 4 81 12 156 13 163 7 206 6
what_#:17 18 30 11
what_#code:206 -8 207 17
what_$:2 32 14 10 25 9 131 10 206 -11
what_about:21 25 31 17 32 2 35 13 206 -10 207 15
what_algorithm:81 18 206 -3
what_all:25 7
what_another:58 12 163 7
what_answer:23 5
what_button:131 17 206 -3
what_can:6 28 55 20 57 11 206 -9
what_code:23 6
what_colour:17 10 19 16 35 8 37 9
what_com:14 13 206 -3
what_command:6 14 206 -3
what_day:206 21
what_difficulty:8 11
what_digit:17 17 19 15 35 10 37 9 50 15
what_do:6 7 14 5 15 10 16 8 17 14 21 8 22 10 42 12 50 4 55 15 100 15 130 11 137 4
what_els:6 11 7 19 58 12 206 -5
what_game:8 13 58 8 107 19 206 -3
what_go:9 20 30 11 206 -7
what_guess:9 16 30 11 36 21
what_had:2 9 22 1 25 10 26 17 27 12 28 4 42 11 50 13 57 6 156 16 206 -6
what_happen:14 10 206 13 207 3
what_have:22 15 25 15 28 9 35 9 37 16 42 5 50 8 206 -8
what_hint:22 19 206 -5
what_i:0 10 5 15 14 15 22 8 25 11 28 22 35 3 45 13 50 7 51 7 53 5 80 10 171 9 172 13 206 -4
what_if:53 19 206 -10
what_is:6 3 14 10 15 15 16 11 18 11 19 14 23 18 42 4 50 -2 54 11 55 6 75 11 88 3 100 7 117 13 127 16 128 21 130 11 173 5 206 13
what_it:206 -6
what_key:131 18 206 -5
what_kind:6 8 58 9 206 -3
what_level:8 16 58 3
what_many:206 9
what_mean:15 7 16 9
what_method:81 18 206 -3
what_microphone:188 21
what_mod:8 15
what_must:14 9
what_next:14 20
what_nic:206 8
what_of:17 22 206 -3
what_old:206 6
what_phras:6 16
what_player:112 19 206 -5
what_position:36 12
what_rang:19 21
what_result:28 9
what_row:30 11 36 17 206 -3
what_rules:8 11
what_save:107 15
what_scor:28 11
what_should:6 15 14 13 23 9 55 14 57 7 206 -10
what_sort:6 8 58 4
what_speaker:169 14
what_strategy:81 17 206 -7
what_surpris:206 12
what_thing:6 15 17 18 30 11 37 16 206 -7
what_tim:206 21
what_to:6 9 14 8 55 18 206 -5
what_turn:9 25 206 -6
what_type:58 8
what_voic:163 25 206 -5
what_was:2 17 8 4 23 18 26 10 27 18 28 16 29 11 130 13 206 -3
what_will:14 11 55 18 206 -8
what_word:6 12 206 -2
what_year:206 14
what_you:2 20 156 8 206 -9
when:0 -5 1 -7 2 -6 3 -6 4 -5 6 -5 7 -2 8 -2 9 -8 14 8 16 5 17 -3 19 -3 24 9 26 -5 27 4 28 -3 36 10 40 -2 41 2 49 -2 53 4 55 -4 56 -2 61 3 67 -3 79 -3 80 -5 88 -5 98 7 99 -3 101 11 102 -6 110 2 112 -3 114 3 136 2 145 3 153 -3 170 4 171 5 174 -5 175 -3 176 3 180 6 183 9 185 4 192 -2 202 4 206 12
when&:206 11
when+win:206 7
when+you:15 3 180 2 183 10 206 -9
when_#:15 4
when_had:36 6 206 4
when_have:36 7
when_i:36 7 171 10 176 5 206 -2
when_is:206 13
when_it:206 12
when_unsur:180 7
when_was:30 10
when_win:206 6
when_you:15 1 180 3 183 9 206 -5
wher:0 -6 1 -3 2 -4 6 -2 9 16 11 -4 13 -4 14 13 17 -3 19 -5 21 -2 26 -2 36 20 40 -2 46 -3 47 -3 54 -6 57 6 91 -3 105 11 112 -2 117 10 148 -2 149 -4 206 7
wher&:9 11 14 10 206 6
wher&wrong&:57 5
wher+wrong:57 12 206 -3
wher+you:206 10
wher_do:9 13 14 5
wher_had:57 9 206 12
wher_have:36 17 206 -7
wher_i:105 16 206 -3
wher_is:9 10 117 14 206 14
wher_was:14 18 36 13 206 5
whether:53 11 207 -8
whether+wonder:53 6
whether_#code:53 8
whether_it:53 6
whil:0 -4 3 -9 4 5 6 8 9 -6 10 1 11 -8 12 -6 13 -10 19 5 21 -7 23 -3 25 -8 26 -5 27 2 28 -4 30 -3 31 -2 32 8 33 6 34 4 36 -1 37 -5 40 -5 41 7 42 -4 43 -3 44 -3 48 -3 50 -4 54 8 55 -6 57 -7 58 -2 66 4 68 -3 73 4 74 -4 77 5 79 -3 80 -5 85 3 88 -7 90 -4 91 7 92 -1 93 -3 101 -4 102 3 103 -3 107 -4 112 4 117 4 125 -5 128 -7 129 -2 131 4 135 4 136 4 146 5 150 -3 152 -4 161 6 162 -2 163 -5 166 3 174 -5 175 -4 177 3 182 2 183 8 187 -4 190 5 192 8 193 -2 198 -4
whil+you:183 14 206 -14
whil_$:101 4 174 8
whil_he:206 3
whil_i:171 11 176 5 206 3
whil_it:206 4
whil_you:183 11
whirl:177 -4 207 8
whirl_$:207 9
whisper:6 -1 13 -3 185 16
whisper_$:185 12
whit:2 -3 6 -3 15 -7 16 17 17 -3 19 -6 46 -3 47 -2 89 24 149 -1 202 17 203 -4 206 -6
whit+you:16 8 89 8
whit_$:16 5 89 18
whit_digit:16 18
whit_theme:202 14
who:0 -4 2 -2 9 -5 11 -2 12 -3 13 -4 14 -2 19 -2 28 -3 30 -4 46 -2 48 -3 54 -5 55 -2 75 20 80 7 91 -4 112 17 117 19 148 -6 177 -4 206 15
who&:112 13 206 11
who&win&:75 12 206 -2
who+win:75 15
who+write:117 9
who+you:206 4
who_get:117 11
who_have:117 9 206 -3
who_hid:80 6
who_hold:117 5
who_is:75 20 112 20 117 15 206 6
who_make:206 11
who_set:80 8
who_was:206 8
who_will:206 10
who_win:206 5
whoop:0 -3 2 -4 4 28 14 -3 23 -3 28 -3 206 -8
whoop&:4 15
whoop_$:4 16
whos:9 -3 14 22 43 -3 80 -3
whos_go:14 10
whos_my:14 11
whos_turn:14 9 206 -3
why:0 16 1 -7 2 -5 9 -3 10 -3 12 -4 14 -3 17 28 18 -3 28 -3 43 -3 46 -4 49 -2 75 -8 76 -3 80 10 91 -6 92 -3 190 -3 200 -4 206 5
why&:17 11
why+win:206 15
why+work:80 5
why+you:80 12 206 -5
why_$:17 15
why_do:80 10
why_had:17 12
why_is:17 14 206 -5
why_not:0 24 206 -6
why_only:17 11
why_this:17 8
why_was:17 21 206 -3
why_win:206 11
will:9 3 10 3 11 5 12 -3 13 -1 21 -5 24 -4 27 -2 28 -2 32 -3 46 4 56 3 61 -3 80 -2 88 3 89 -3 91 -3 108 -3 113 -3 127 3 185 -2 191 4
will_#code:53 24 206 -10
will_$:0 16
will_admit:10 6
will_all:206 12
will_answer:53 5
will_anyon:206 6
will_colour:20 9
will_digit:20 16
will_do:0 6 206 12
will_fit:54 4
will_give:79 9 206 -2
will_have:206 12
will_he:206 4
will_i:14 10 55 16 206 -8
will_is:0 5 48 10 206 9 207 5
will_keep:80 16 206 -4
will_keyboard:192 8
will_lik:192 5 206 -5
will_lov:206 -13
will_make:80 12 206 -3
will_not:10 12 46 11 49 16 206 17
will_over:206 3
will_pass:1 15 206 -10
will_play:79 6 192 8 206 -2
will_rather:1 9 191 8 192 9
will_sam:20 6
will_stick:206 -7 207 9
will_tell:79 12 191 13 206 -7
will_think:80 8
will_this:53 13 206 -7
will_throw:10 3
will_type:192 7
will_use:191 13
will_you:206 -4
win:0 -4 6 -3 9 -5 10 13 13 -2 14 -3 17 -7 28 -2 54 3 75 11 90 -2 91 15 100 -4 112 -5 117 -3 127 9 128 5 206 5
win&:54 4 91 6 128 8 206 -3
win+you:10 15 91 15 206 -3
win_$:10 7 54 4 75 8 91 6 127 3 128 7
win_election:206 8
win_match:206 9
win_rat:127 6 206 -3
win_this:10 12
wind_find:206 4
window:206 16
window&:206 2
window+you:206 13
window_$:206 15
with:0 6 2 -4 6 -9 7 8 11 -5 12 4 13 -4 14 -3 26 -2 27 10 28 -2 39 7 40 6 41 -5 43 7 48 4 59 4 64 6 70 2 72 7 74 10 76 -2 80 5 88 -7 91 -5 98 5 99 -2 131 -5 132 4 133 5 134 5 135 5 136 3 137 3 138 5 140 4 142 4 144 5 145 3 146 6 150 -2 179 6 191 10 192 11 206 -2
with_#:39 17 40 15 48 5 49 12 68 9 69 7 70 4 206 -3
with_#code:25 4 206 -4 207 10
with_#th:39 7 74 3 179 9
with_$:27 14 74 18 206 -3
with_basic:132 18
with_befor:179 6
with_clock:98 17 140 16
with_coach:137 9
with_code:80 4 139 16 206 -3
with_colour:64 21
with_digit:59 21 63 16
with_draft:135 16
with_duplicate:72 17
with_friend:74 14
with_game:12 16 138 19 206 -2
with_hint:53 5 206 -1
with_i:0 12 74 6 80 15 179 9 206 -4
with_it:0 18 43 12 206 -3
with_key:192 21
with_last:39 5
with_learn:143 22
with_listen:145 23
with_milk:206 5
with_my:74 6 102 10 191 11 192 7
with_nam:106 12 206 -3
with_no:71 17
with_note:136 12
with_person:74 9
with_player:142 19
with_question:133 20
with_repeat:72 14
with_row:134 20
with_save:141 18
with_scor:53 6
with_screen:193 8
with_show:7 18 146 17 206 -4
with_som:55 5 206 -4
with_speech:144 18 191 9
with_sugar:206 8
with_swap:39 5
with_talk:191 15
with_thing:80 5
with_this:0 14 43 15 55 16 102 9 206 -10
with_tim:98 9
with_type:192 1
with_what:53 8
with_you:149 12
with_your:192 12 193 7
without:20 -6 53 9 71 15 72 -3 98 -8 99 12 102 -3 206 -3 207 -5
without_clock:99 17
without_duplicate:71 13
without_guess:53 4
without_play:53 5
without_repeat:71 6
without_use:53 4
woman:163 11 164 -3 168 -6 191 -3 206 7
woman_is:206 12
woman_voic:163 12
wonder:1 -4 2 -3 3 -1 4 -5 5 -4 6 -7 7 -5 9 5 11 7 12 4 13 -7 14 2 15 2 17 -5 18 -3 19 -3 22 -5 24 -7 25 -6 27 -4 28 3 29 -3 31 -3 38 5 41 -3 43 4 44 -3 48 9 50 -3 53 2 54 4 55 -7 57 -7 58 -5 61 -3 62 4 63 -3 67 5 68 -4 73 4 74 -6 75 4 76 -3 79 6 88 3 89 -2 92 -4 98 -4 99 -3 100 -3 101 3 102 -3 103 -2 105 -6 117 -5 121 -3 122 -4 124 -3 129 -4 130 1 138 -3 148 2 150 -8 153 -4 156 -5 157 4 158 -3 162 3 164 4 166 4 168 -3 173 5 174 -4 175 -3 177 3 179 2 180 -3 184 -2 185 -4 190 -2 191 -4 192 6 193 -2 202 -2 206 -5 207 -4
wonder_whether:53 6
word:2 -2 6 6 59 -5 101 -3 151 5 160 13 161 13 162 7 191 -1 200 9 201 8 206 -7
word+you:6 10 206 -2
word_$:160 12 161 8 162 9
word_bigger:200 9
word_can:6 5
word_do:6 14 206 -2
word_is:200 6 201 7
word_minute:151 8
word_smaller:201 8 206 -3
wordy:0 -3 7 -4 103 -1 159 17 161 12 206 -2
wordy_$:159 10 161 6
work:0 6 1 -5 2 10 3 -8 4 -3 5 -3 6 -11 7 -5 8 2 9 -8 12 -9 13 -14 14 -9 17 -4 20 -3 22 1 23 -3 24 -1 25 -8 28 4 31 -2 32 -2 37 3 41 3 43 -6 45 -4 46 -19 50 -7 53 5 54 4 57 -5 60 -3 61 -7 67 -6 75 3 76 4 88 -2 89 -2 93 6 97 -7 100 -6 101 -8 102 4 103 -3 126 3 128 6 136 4 137 8 140 10 141 8 146 2 148 17 149 -4 152 -4 158 -9 160 8 173 7 174 -4 177 6 183 4 191 -8 196 3 200 -2 201 -2 206 9
work&:0 7 128 13 148 12 206 5
work+you:80 8 148 6 206 -14
work_$:0 15 53 3 80 4 128 8 136 4 137 7 140 9 141 12 148 16 206 -13
work_all:53 6
work_from:38 10
work_hint:53 4 206 -4
work_hom:206 4
work_it:80 -5 128 6
work_mean:206 11
work_mor:206 8
work_out:10 13 22 13 80 6 206 -7
work_this:128 9
work_was:206 9
work_will:206 11
wors:206 7
wors_$:206 7
worth:206 4
worth_it:206 4
wow:1 -3 2 12 3 -5 10 11 11 -4 13 -6 14 6 17 3 18 -5 20 -6 22 -3 24 -3 31 -3 39 4 40 5 41 -3 42 -3 43 -3 46 -3 48 -3 50 -2 53 -3 54 3 55 4 57 -3 58 -3 60 -3 61 -4 68 -5 71 -4 76 8 88 -3 91 9 92 -3 98 -3 101 -2 105 -2 112 -4 115 -3 117 -4 118 -3 121 3 122 4 126 -5 127 6 128 6 149 -3 150 -4 152 3 153 -4 156 -4 159 -2 160 3 161 -2 162 3 171 -6 172 -4 178 4 191 12 192 -3 206 8 207 -7
wow&:206 11
wow_$:206 12
write:0 -3 1 -3 2 -3 14 -2 21 -5 22 -4 25 -6 26 -3 28 -5 36 -3 40 -6 45 -3 46 6 47 12 48 6 49 -4 50 13 52 4 80 -4 88 -3 92 6 110 7 117 5 127 11 136 6 163 -7 166 28 168 -16 177 -2 191 -4 206 2
write&:50 11 127 10 206 -4
write&wrong&:92 9
write+wrong:92 9
write_#:47 13 48 8 206 -5
write_$:50 9 117 8 127 11 206 -6
write_down:46 5 47 11 50 5 52 7 206 -8
write_far:50 8
write_game:110 6
write_guess:206 13
write_it:92 7 110 11
write_note:136 8
write_off:50 9
write_out:50 6
write_ther:47 10
write_this:46 8 48 4 92 5 110 6 206 -5
write_voic:166 32
wrong:0 -9 1 17 2 -5 3 -4 5 13 9 -4 10 -4 13 -3 14 -6 15 -7 16 8 17 9 19 -7 21 -3 23 -3 24 -2 25 -6 26 -6 28 -7 35 -3 36 -3 43 -3 45 -2 47 -11 48 -3 50 -5 51 13 52 -3 53 -7 55 -2 56 12 57 12 80 -2 89 6 90 9 91 -7 92 21 97 -4 115 8 136 -3 148 -7 161 -2 191 -2 206 6 207 9
wrong&:1 16 17 -5 57 5 92 8 206 -5
wrong+you:1 17 5 16 92 3 115 11 185 9
wrong_#code:206 -6 207 7
wrong_$:1 12 5 7 17 8 46 -1 51 9 56 10 57 6 90 5 92 13 185 10 206 12
wrong_answer:92 13
wrong_feedback:92 9
wrong_i:5 3 206 -6 207 9
wrong_it:206 -6 207 10
wrong_my:115 9
wrong_nam:115 10
wrong_position:16 10 89 10 206 -4
wrong_scor:92 9
x_d:206 7
y:0 21 148 -4 206 9
y&:0 8
y_$:0 12 206 8
y_d:206 5
year:14 -3 23 -3 28 -4 91 -3 206 17
year&:206 7
year_$:206 8
year_is:206 14
yellow:15 -5 203 -4 204 16
yellow_on:204 15
yes:0 27 1 -4 2 -5 3 7 5 -4 10 -2 11 -4 12 -3 13 -6 14 -5 23 -3 28 -7 43 -3 80 -3 90 -2 91 20 148 -1 206 -7
yes&:0 17 91 9
yes_$:0 4 91 13
yes_do:0 13
yes_i:0 23 3 8 206 -5
yes_it:0 25 206 -3
yes_let:0 8
yes_play:0 12
yes_proce:0 8
yes_right:0 8
yes_this:0 -4 91 22
yes_what:0 5
yesterday:13 -4 191 -3 206 12
yesterday_$:206 7
yet:1 12 19 -7 26 -2 28 -4 30 7 36 14 37 17 55 -4 57 -3 127 -3 207 -7
yet_$:1 9 25 7 30 7 36 6 37 10
yet_to:37 12
you:40 -3 43 3 45 2 53 -3 57 -3 91 5 97 3 134 4 206 7
you+you:183 8
you_$:13 3 24 -2 149 7 183 7 184 12 191 5 206 7
you_alway:185 15
you_answer:206 13
you_ask:2 15 206 -10
you_asleep:175 21 206 -12
you_at:152 9 206 13
you_awak:148 13 206 -7
you_beat:10 15 206 -4
you_bring:206 3
you_buy:206 11
you_call:206 8
you_can:3 13 175 20 185 11 206 -5
you_clean:206 8
you_code:79 23 206 -3
you_crack:79 16 80 10 91 13 206 -10
you_do:6 12 79 10 80 10
you_down:153 13 206 -4
you_eat:206 10
you_end:206 7
you_far:149 11
you_fed:206 9
you_fell:206 7
you_fetch:206 10
you_find:91 4 206 6
you_for:24 9 206 7
you_get:0 11 1 15 5 5 90 11 91 4 206 12
you_give:22 11 206 -11
you_go:150 14 206 7
you_guess:2 14 55 3 80 20 91 18 206 3
you_had:5 12 90 13 206 -9
you_hand:206 9
you_have:0 9 1 13 19 5 42 11 55 6 58 8 81 12 89 7 90 16 115 11 163 11
you_hear:0 14 5 12 148 16 206 9
you_help:6 16 206 -10
you_hint:55 4
you_in:206 12
you_is:91 6 149 -3 150 3 152 9 153 13 180 3 183 -2 206 -7
you_keep:183 17 185 13 206 -4
you_know:6 -3 81 4
you_lat:206 6
you_later:13 16 206 -5
you_lik:206 10
you_lock:206 6
you_lot:24 9
you_make:206 4
you_mean:17 15 206 -7
you_misheard:5 20 206 -5
you_miss:90 13 206 -5
you_misunderstood:5 16 206 -5
you_much:24 4
you_nail:91 11
you_not:185 17 206 -3
you_off:13 8
you_open:206 9
you_pass:206 10
you_play:2 10 55 20 79 15 128 7 179 5 206 -9
you_quit:206 13
you_recommend:55 5
you_repeat:2 16 206 -6
you_robot:206 7
you_seen:206 7
you_set:173 10
you_show:206 5
you_shut:206 8
you_soon:13 11 206 -5
you_spell:158 19 206 -4
you_still:148 11
you_stood:206 5
you_taken:206 8
you_talk:149 4 161 10 183 7 206 -2
you_tell:2 13 15 2 149 4 156 20 161 11 183 11 206 -4
you_ther:148 15 206 -16
you_think:23 19 206 22
you_to:80 7 206 -12
you_understand:6 15
you_up:152 13
you_use:81 7
you_wait:14 10 206 -6
you_walk:206 4
you_want:14 19 206 -13
you_wash:206 7
you_way:149 7
you_well:152 15
you_what:2 7 206 -9
you_will:79 7 206 9
you_win:10 17 91 18 206 -8
you_work:80 11 128 14 148 10 206 -13
you_wrong:92 12
your:0 -4 2 16 5 -3 6 4 9 -3 13 -3 14 -7 19 -4 23 7 24 6 26 -4 27 -4 28 -6 55 -10 80 13 88 14 91 -3 101 -2 128 -3 149 13 150 7 151 9 152 8 153 8 163 10 168 -8 174 9 185 14 191 -9 192 6 206 16 207 -8
your_$:206 8
your_answer:161 5
your_choic:6 12
your_coat:206 9
your_code:23 12
your_command:6 12
your_digit:23 15
your_dinner:206 6
your_dog:206 8
your_ear:174 13 206 -5
your_favourit:206 10
your_friend:206 16
your_glass:206 7
your_go:80 21 206 -11
your_guess:2 26 88 12 206 -9
your_hand:206 6
your_hear:185 19 206 -5
your_help:24 17 206 -6
your_leg:206 12
your_menu:6 9 206 -4
your_microphone:174 10 206 -3
your_mov:2 17 88 4 206 -12
your_nam:206 12
your_next:88 10
your_pac:149 11 206 -3
your_pardon:2 9 206 -4
your_rat:149 8 150 8 151 6
your_room:206 9
your_screen:193 7
your_sho:206 12
your_soup:206 5
your_spe:149 5 150 7 151 9
your_speech:149 9 150 4 192 11 206 -5
your_talk:149 4 150 6 151 5
your_tim:149 14 206 -5
your_turn:80 19 206 -11
your_voic:152 12 153 5 163 15 206 -8
your_volum:152 9 153 9 206 -6
your_weekend:206 13
z:206 5
z_n:206 4
zip:3 14 79 -1 91 -2 206 -6
zip&:3 16 206 -4
zip_it:3 18 206 -7
zoo:206 7
zoo_$:206 6
zoom:0 -3 9 -2 10 -5 13 -4 43 -2 46 -7 47 -4 200 18 201 19 206 -5
zoom&:200 20
zoom_in:200 16
zoom_out:201 20 206 -3
"""
