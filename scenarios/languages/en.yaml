# English. Each list has one pattern to a line; docs/formats.md explains the notation and the lists.

common: |
  i am is are was the a an to of for with and you your my me we he she her him it this that here there have has
  do does not can could would will like want need see speak meet meeting please thanks thank hello hi good
  morning afternoon yes yeah what where who how when from at about appointment looking go ahead sure someone
spellings: |
  is = 's
  am = 'm
  are = 're
  will = 'll
  would = 'd
  have = 've
  not = 't
  do not = don't dont
  does not = doesn't doesnt
  did not = didn't didnt
  is not = isn't isnt ain't
  are not = aren't arent
  was not = wasn't wasnt
  has not = hasn't hasnt
  have not = haven't havent
  can not = can't cant cannot
  could not = couldn't couldnt
  will not = won't wont
  would not = wouldn't wouldnt
  should not = shouldn't shouldnt
  that is = thats thast tht's
  that will = thatll
  that would = thatd
  it is = its
  what is = whats
  where is = wheres
  there is = theres
  who is = whos
  he is = hes
  she is = shes
  someone is = someones somebody's
  i am = im
  i have = ive
  i would = id
  you are = youre
  let us = let's lets
  want to = wanna
  going to = gonna
  okay = ok okey kay oki
  all right = alright alrighty allright
  yes = yess yesss yessir
  yeah = yea yeh yah ya
  yep = yup yepp yip yeps yeppers
  please = pls plz
  thanks = thx thanx
  thank you = thankyou
  a lot = alot
  through = thru
  goodbye = goodby
  someone = somebody
  anyone = anybody
  never mind = nevermind

# Consent: the pieces of a yes
it: |
  that | it | this | all [of] (that | it | this) | everything | that all | it all | all
very: |
  very | really | just | quite | so | absolutely | perfectly | totally | most | all | about | exactly | also | pretty | completely | definitely | certainly | indeed | more than | entirely | truly | extremely | 100 [percent] | (one | a) hundred percent
good: |
  good | great | perfect | lovely | wonderful | excellent | brilliant | fantastic | super | awesome | cool | nice
  amazing | ideal | terrific | splendid | marvellous | marvelous | fabulous | grand | helpful | kind [of you] | sweet | ace | smashing | fab | neat
  better | best | right | spot on | on point | a (good | great) (idea | plan) | (good | great) idea | a plan
  delightful | beautiful | superb | outstanding | incredible | phenomenal | glorious | stellar | magnificent | dandy | peachy | swell | flawless | fun | exciting | pleasant | enjoyable | appealing
  handy | useful | convenient | suitable | satisfactory | agreeable | appropriate | reasonable | sensible | fair | doable | (a | a big | a great) help | (good | great) (news | to hear)
fine: |
  fine | okay | all right | correct | confirmed | acceptable | agreed | approved | accurate | true | in order
for_me: |
  (for | to | with | by) (me | us) | for (my | our) (needs | purposes)
person: |
  her | him | them | [mr | mrs | ms | miss | dr | doctor | professor] <name>
act: |
  (put | patch | send | pop) (me | us) (through | thru) [(to | with) <person>] | put it through
  (connect | transfer) [me | us] [(to | with) <person>] | make the (call | transfer | connection)
  (call | ring | phone | try | buzz | page | notify | alert | contact | inform) <person> [up] | give <person> a (call | ring | buzz | try)
  (let <person> know | tell <person>) [[that] (i am | we are | i have | we have) (here | waiting | arrived)]
  do (it | that | so | this) | go [right | straight] ahead [with (it | that)] | go for it | proceed [further | with (it | that)] | carry on | (move | go) forward [with (it | that)] | lock it in
  send (it | that) | confirm (it | that) | try (it | that) | give it a (go | shot | try) | make it (so | happen) | get on with it | fire away
  (put | get) (me | <person>) on [the (phone | line)] | (call | ring) through | (please | and) (call | ring) | ask <person> to come [down | out] | say [that] (i am | we are) (here | downstairs | in [the] (lobby | reception))
assent: |
  yes | yeah | yep | aye | sure | affirmative | please do | (okay | sure | all right) please | by all means | of course | absolutely | certainly | definitely
  [you (can | may) | let us | just | i (want | need | would like) you to | feel free to] <act> [<for_me>]
  (can | could | would | will) you [please | just] <act> [<for_me>] | go on [then] | let us go
  [<it>] (would | will) be [<very>] [<very>] (<good> | <fine> | appreciated) [<for_me>] please
  [<it>] would be [<very>] [<very>] (<good> | <fine> | appreciated) [<for_me>] | that would help
  (i | we) would [<very>] (like | love | appreciate) (that | it) [very much] | (i | we) would love to
  (i | we) (would [<very>] (like | love) | want | need) to (be (put through | connected | transferred) [to <person>] | (speak | talk) (to | with) <person> | see <person>)
  if you (would | could | do not mind | would not mind | would be so kind) | (i | we) (agree | confirm | consent | accept)
  you bet | sure thing | for sure | i sure (do | would) | why not | (i do not see | i can not see) why not
  (that | it) is [<very>] a (yes | go) [from me] | [i am] (giving you | you have) the go ahead | (okay | good | ready | happy | fine | confirmed) to (proceed | continue | go ahead)
  (i | we) (would | do) please | most (certainly | definitely) | if it is no trouble
  (can | could | may) (i | we) [please] (be put through | (speak | talk) (to | with) <person>)
  (i | we) would be [<very>] (grateful | glad | delighted | [much] obliged) | if it is not (too much | any) trouble | please and thank you
  naturally | gladly | with pleasure | be my guest | roger that | (you have | i give [you]) my (permission | approval | consent | blessing) | (permission | approval) granted | (i | we) approve
  [<it> is] [<very>] (correct | confirmed) | (that | this) is [exactly | absolutely] right
mild_assent: |
  please | (i | we) would like to | okay | okey dokey | [<very>] <fine> [<for_me>] | indeed | exactly | very well | deal | confirm | will do [it]
  <it> (is | are | seems | will be | should be) [<very>] [<very>] <fine> [<for_me>] | <it> is [<very>] right
  [<it>] (sounds | sound) [like] [<very>] [<very>] (<good> | <fine>) [<for_me>] | [<it>] will be [<very>] <good> [<for_me>] | <it> is <good> (with | by) (me | us)
  [<it>] (works | suits [me] | (will | would | should) work) [out] [<very>] [<good> | <fine> | well | perfectly] [<for_me>]
  <it> sure (is | does | would) | (i | we) (do | would)
  (i | we) (am | are) [<very>] (fine | okay | happy) with (that | it)
  sure is | (i | we) sure (am | will) | (i | we) (am | are) [<very>] (good | cool) with (that | it) | totally | <very> right | <it> (seems | looks) [<very>] right
  (that | she | he) is [<very>] (the one | (who | what) (i | we) [am | are | was | were] (want | wanted | need | needed | meant | asked for | came for | here for | here to see | looking for | after))
  you (are [<very>] correct | (got | have | have got) (it | that | everything) [<very>] (right | correct) | got it) | [all] (the | those | these | your) (details | information | info) (is | are) [<very>] (<fine> | right | spot on)
praise: |
  [<it> (is | looks | seems)] [<very>] [<very>] <good> [enough] [<for_me>] | you are [<very>] (<good> | a star)
thanks: |
  (thanks | thank you | many thanks | cheers | ta) [[so | very] much | a (lot | bunch | million | ton) | kindly | again] [for (that | (your | the) help | helping | asking | confirming | checking | offering)]
  [i] [really | do] appreciate (it | that | your help) | [much] appreciated | much obliged
padding: |
  um | umm | uh | uhh | er | erm | ah | oh | ooh | hm | hmm | mm | mmm | mhm | mm hm | uh huh | well | so | then | and | right
  now | right (now | away) | straight away | sir | madam | ma'am | mate | dear | darling | jarvis | i see | got it | i said | like i said
  no (problem | problems | worries | rush | hurry) [at all] | not a problem | <person> | that is <person> | i (will | can) wait [here] | can not wait
  (can | could | would | will) you [please] | if (you (can | did) | possible | that is (okay | all right | fine)) | (when | whenever) you (are ready | get a chance) | i think so
# These may stand beside a plain yes, and mean nothing without one.
echo: |
  i | we | you | me | us | my | our | your | <it> | those | these | they | one | the | a | an | to | of | for | with | on | in | up | out | as | too | like
  am | is | are | was | were | be | been | do | does | did | done | doing | will | would | shall | should | can | may | must | have | has | had | got | going to
  <very> | much | a lot | still | truly | surely | precisely | entirely | simply | actually | further | forward | ahead | along | enough | same | both | kindly | gladly
  want | wanted | wanting | need | needed | wish | love | liked | hoped | hoping | asking | asked | request* | said | mean | meant | decided | chose | chosen | choice | option | plan | planned | in mind | (am | are) after
  (what | how | who | whom) (i | we) | (looking | waiting) for | looking forward | look | looks | seem | seems | sound | sounds | feels | work | works | suit | suits | fit | fits | matches | suffice | makes sense | how it is | nicely | well | perfectly | correctly | properly
  confirm* | agree* | approv* | accept* | appreciat* | enjoy* | proceed* | continu* | go | start | begin | finish | complete | finali* | make | get | set | book | reserve | arrange | try | help | helps | happen | see (it | <person>) | check it out
  ready | happy | glad | excited | interested | pleased | satisfied | delighted | keen | grateful | certain | positive | pleasure | no doubt | without a doubt | i think | i believe | let us
  person | lady | gentleman | man | woman | guy | thing | things | stuff | idea | deal | case | way | job | trick | details | info* | process | operation | transfer | booking | reservation | appointment | arrangement*
  nailed | hit [the nail | it] on the head | bingo | yay | wow | hurry | quickly | asap | as soon as (possible | you can) | immediately | my friend | buddy | is not it | place | time
  i am here (for | to see) | who i am here (for | to see) | my name is * [*] | (tell <person> | let <person> know) [that] (* [*] is (here | waiting) | i am (downstairs | in reception | at reception))
  could | use one | every | finally | just | by | from | about | all set | roll | rock | dead on | right on | bang on | exact | precise | ticket | bet | course | honestly | obviously | clearly | totally | mighty | real | quick | fast | new
  (am | are) (down | up | game | on board) (with | for) | i (vote | say) | goods | planning on
  (heard | understood) [me] (right | correctly | perfectly) | you [have] understood [me] | sign me up | count me in | hell | heck | gosh | agreement | permission | worth a (try | shot | go) | sums it up | (meets | fits | suits | serves | matches) (my | our) (need* | purpose* | plans | schedule | requirements) | take it | came to see <person>
  no (changes | objection* | complaints) | could not (agree more | be better) | fine and dandy | why i (am here | came)
# So may these, in which a visitor gives their reason. They hold open words, and so must hold no name.
remark: |
  (<person> | she | he | they) (is | are | should be | will be | was) (expecting | waiting for) (me | us) | (<person> | she | he) (knows (me | i am coming) | asked me to come | invited me)
  (i | we) (have | have got | had) (an | a) [<any>] (appointment | meeting | interview) [with <person>] [at <any> [<any>]] [today] | (i | we) (am | are) [a (bit | little) | running] (late | early) | (i | we) (am | are) meeting [<person>] at <any> [<any>]
  (it is | i am here | i have come) (about | regarding | for (an | a | my | the)) <any> [<any>] [<any>] | it is [<very>] (urgent | important) | i am in a [bit of a] (hurry | rush)
  (i | we) need to (discuss | (give | hand | show) <person> | return | collect | sign | make | book) <any> [<any>] [<any>]
  (i | we) (want | need | would like) to (ask | see | speak to | talk to) <person> about <any> [<any>] [<any>] | (see | have) it in person
  <deed> (it | that | them | this | one) | (to | let us) <deed> | <deed> [me] (the | that | this | these | those | a | an | my) <any> [<any>] | (want | need | like | get | love | to | with | for) (that | this | those | these) <any>
  (that | this | those | these) <any> (is | are | works | sounds | looks) [<very>] (<good> | <fine>) | (that | this) is [<very>] (a | an | the) <good> <any>
# What an echo or a remark must stand beside: "I did call her" has none.
plain_yes: |
  yes | yeah | yep | aye | affirmative | ^ sure | of course | absolutely | certainly | definitely | (^ | please | can | may | to) (go ahead | proceed) | ^ please | i confirm | a go
any: |
  !(<very> | please | thanks | thank | yes | to | with | at | in | by | around | and | is | was) *
# Verbs that mean going ahead with what was offered.
deed: |
  do | make | book | reserve | arrange | schedule | organise | organize | set up | sort out | handle | take care of | confirm | complete | finalise | finalize | process | submit | secure | lock in
  add | create | put | fill in | share | transfer | buy | purchase | rent | play | watch | attend | join
# Any of these undoes a yes, even if each of its words is on a list above.
reservation: |
  but | except | although | though | however | unless | only | provided | providing | assuming | as long as | depend* | or | either | rather | other | another | else | different | also (want | need)
  if !(you | possible | that is (okay | all right | fine) | it is (no | not (too much | any)) trouble) | when !(you (are ready | get a chance)) | once | after !($) | before | until | first | later | soon !(as) | tomorrow | tonight | next | eventually | sometime | someday
  monday | tuesday | wednesday | thursday | friday | saturday | sunday | (this | in the) (afternoon | evening | week* | month) | in [good | due] (time | course) | way (out | back | home) | in (a | an | *) [few | little] (bit !(of) | while | minute* | hour* | moment | second* | sec)
  maybe | perhaps | probably | possibly | might | guess | suppose | whatever | as if | (kind | sort) of !(you) | joking | kidding | thinking | deciding | think about | you wish | if only | have to | got to
  message | note | voicemail | parcel | package | delivery | question | myself | ourselves | assistant | secretary | boss | manager | colleague | department | team | someone | that (sucks | bad | depends | far | long | much)
  (i | we) (am | are) [all] (good | fine | okay | all right | set | done) !(with | to) | ^ [oh] yeah [yeah] right $ | (i | we) (will | can | shall) [just] (go | get | try | make) !(with | for | ahead) | (i | we) (am | are) (going !(to) | on my way) | (will | should) do it for | (thanks | thank you) for (your | the) !(help) *
  ^ [oh | um | well] (it | that) is (okay | all right) [thanks | thank you] $ | ^ [oh | um | well] it is fine [thanks | thank you] $ | (i | we) (was | were | did) (going | want*) | (is | was) (me | us | my) $ | (i | we) (need | want) (help | a *) $
  something | make sure | about time | (is | was) enough | (i | we) (will | shall) be (fine | okay | all right) | (i | we) (can | will) do (that | it) $ | i see [<thanks>] $ | (i | we) (can | do) see (that | it) | (my | a) (taxi | cab | toilet | coffee | break)
  shame | pity | terrible | awful | horrible | bad | worse | pointless | useless | silly | stupid | ridiculous | annoying | awkward | odd | weird | strange | funny | interesting | unlikely | impossible | unnecessary | debatable | confusing | unclear | tricky | difficult | hard
  is (my | her | his | our | their | someone) !(<plain_yes> | please | <thanks>) * | in theory | in principle | still (here | there | waiting | looking) | (am | is | are) on the phone | (that | this) is (why !(i (am here | came)) | where | when | because) | director | office | desk | lady in | man in | one in
  (tell * [*] | let * [*] know) [that] (i | we | it | the | my | to | about) !((am | are | have) (here | waiting | arrived | downstairs | in reception | at reception))
# Words with a capital that name nobody else.
no_name: |
  my name is * [*] | <thanks> | <good> | <fine> | yes | please
often_mistyped: |
  correct perfect exactly confirm confirmed proceed please thanks sounds enough absolutely definitely excellent
  delightful confirmation information perfectly fantastic
  would works great ahead thank everything wonderful awesome appreciate alright certainly continue really
polite_question: |
  (can | could | would | will) you [please] [help me] make (it | that | one) ($ | please | for me) | (can | could | would | will) you [please | just] (<act> | $) | (can | could | would | will) you [please] (put | connect | transfer | let | tell !(me | us) | call | ring)
  why not | ^ yes [please] $ | what (i | we) | how (i | we) | who i
  (can | could | may) (i | we) [please] (be put through | speak | talk) | is not it $

# Consent: everything else
idiom: |
  no (problem | problems | worries | rush | hurry | doubt) | not a problem | not to worry | (do not | never) worry | can not wait | i (will | can) wait
  if you (do | would) not mind | [i (do | can) not see] why not $ | [i (do | can) not see] why not (please | go | thanks | put)
  no trouble | not (too much | any) trouble | is not it $ | without a doubt | no (changes | objection* | complaints) $
  could not (agree more | be better) | make it (so | happen) $ | when you get a chance
  (happy | fine) to wait | not in a (hurry | rush) | do not mind waiting | the wait | a long wait
filler: |
  um | umm | uh | er | erm | ah | oh | hm | hmm | well | so | sorry | i am sorry | actually | okay | yes | yeah | yep | sure | but | and | wait | thanks | thank you | please | right | great
no_word: |
  no | nope | nah | naw | nay | nada | negative | no no | uh uh | mm mm
doubt: |
  (do | would) not [really | even] (know | care | mind | remember | understand) | not [really | quite | totally | too | so | entirely] (sure | certain)
  no (idea | clue | preference) | not a clue | dunno | (does | do) not [really] matter | ^ i (guess | suppose) [so] $ | let me think
refusal: |
  ^ [<filler>] [<filler>] [<filler>] [<filler>] (<no_word> | not | never | do not !(you | they | we))
  <no_word> (thanks | thank you) | (but | actually | wait | is a | be a | say | said | mean | thought | thoughts) <no_word> | <filler> no $
  not [just | right | quite] (now | yet | today | at (the | this) (moment | time | point) | necessary | needed | required | interested)
  (maybe | perhaps) [at] (later | (some | an) other | another | next time | in a | a later) | (that | it | this) later | (another | some other) time
  (rather | better | prefer) not | (absolutely | certainly | definitely | of course) not | do not think so | no need | never mind | forget (it | that)
  ^ [<filler>] [<filler>] (i | we) [really] (do | will | would) not (want | need | wish | like) | changed my mind | cancel (that | it) | ^ [<filler>] (cancel | stop)
  (is | was) (not (right | correct | true | it | what | who | her | him | the) | wrong | incorrect | false) | wrong (person | one | name) | ^ (wrong | incorrect | false)
  ^ [<filler>] i will pass | think not | ^ [<filler>] i am (good | fine | okay | all right) [thanks | thank you] $ | scratch (that | it) $ | ^ [<filler>] [just] leave (that | it) $ | (i | we) (will | can) ... (myself | ourselves)
  no way | ^ [<filler>] (halt | terminate | abort | disregard | shut up) | (please | just | to | you) (stop | cancel) | is [<very>] (wrong | false | incorrect) | the wrong | saying no | (strike | disregard) that
  let us not | ^ [<filler>] [<filler>] (later | in a (bit !(of) | while | little while)) | ^ [<filler>] (i | we | they | it) (do | did | am | are | is | will | would | can | have) not !(hear | catch | get | quite | understand | follow)
  second (thought | thoughts) | (possibly | perhaps | maybe | probably) (in a | after | tomorrow | not)
  hold off | (put | leave) (it | that) on hold | (answer | it) is [<very>] no | (hell | heck | god) (no | nah) | (seems | afraid | guess | suppose) not | (do | will) not bother | discontinue | ^ [<filler>] (quit | undo | skip)
  (probably | better | decide | done) later | (i | we) (will | would | can) [just] (pass | manage) | is * (wrong | false | incorrect) | be (false | wrong) | shut up | negatory | invalid
  not be (necessary | needed | required)
# Even as a question, this turns the offer down.
replacement: |
  instead | ^ [oh | wait] actually (can | could) (i | we | you) !(tell | ask | say | repeat | know) | (you | i | we) [please] (change | switch | make (it | that))
correction: |
  <replacement> | rather | prefer | change | changed | switch | (make | making) (it | that | this) * | i meant | someone else | different | later $
  ^ [<filler>] actually !(wait | hold | hang | $) | ^ [i am] sorry * * | ^ (wait | hold on) * * * | actually (i | we | it | make | let) | (i | we) (only | just) (want | need) | do not (want | need | call | ring | put | do)
  should be (for | on | at | in) | (leave | take) a message | myself
  actually * * | * * actually $ | my mistake | except
  ^ (i | we) (want | need | would like) (to !(see | speak | talk | meet | ask) | a | an | the | it) * | ^ please (play | find | look | search | book | get | put)
  ^ [<filler>] (i | we) (want | wanted | need | would like | will need) (<number> | 5 | 6 | five | six) | should have said | my bad | supposed to be | would (work | be) better | i forgot | you know what
aux: |
  is | are | was | were | does | do | did | can | could | will | would | should | shall | may | has | have | am
question: |
  ^ [<filler>] [<filler>] [<filler>] (what | where | when !(you are ready) | who | whom | whose | why | how | which | whether) !(i | we | a (great | good | relief))
  ^ [<filler>] [<filler>] [<filler>] <aux> [not] (i | you | he | she | we | they | there | the | my | your | their | her | his | anyone | someone)
  ^ [<filler>] [<filler>] (is | are | was | does | did | will | would | can | could | has) [not] (it | that | this | these | those)
  ^ [<filler>] [<filler>] (is | does | has) !(sound* | fine | good | okay | great | perfect | correct | right | all) * *
  (what | where | when | who | why | how | which) (<aux> | about | time | floor | kind | type | much | many | long | far | come) | which *
  (is | does | will | can | would | has) (she | he | there) | (do | can | could | are | will | would) (you | they) !($) | (can | could | may | do | should | shall | will) (i | we) (get | have | ask | need | know | go | wait | park | use | leave | sit | stay)
  (tell | give | show | get | send) me !(through) | let me know | (i | we) (want | need | would like) to (know | ask) | wonder | wondering | find out | a question
  (need | want | like | provide | get | check | have) ... (address | phone number | contact number | price | cost | rating)
  ^ (pardon [me] | excuse me | come again) $
  repeat | say (that | it) again | one more time | (did | could | can) not [quite] (hear | catch) | (to | with) (who | whom) $ | (check | see | know | inquire | ask) [...] (if | whether) | (their | the | her | his) [phone | contact | telephone] (address | number | location)
farewell: |
  bye | goodbye | byebye | farewell | cheerio | ciao | adios | toodles | tootles | so long $ | good night | goodnight | take care !(of) | peace out
  see (you | yeah) ($ | in | at | later | soon | around | tomorrow | next | then | again) | (catch you | (talk | speak) [to you]) (later | soon) | until next time
  have a (nice | good | great | lovely | wonderful | pleasant) (day | one | evening | night | weekend | afternoon | morning | rest) | enjoy your (day | evening | weekend)
  (i | we) (am | are | will be) (leaving | off | heading (off | out)) [now | then] $ | (have | got | need) to (go | run | leave | dash) [now] $ | gotta (go | run)
  (nice | good | great | lovely | enjoyed | pleasure | fun) [to | our] (talk* | chat* | speak*) [(to | with) you]
  au revoir | sayonara | auf wiedersehen | catch you | later (gator | gater | alligator) | ^ (laters | regards) $ | (i | we) (am | are) (out of | outta) here | (i | we) (will be | must be | should be | had better be | should get | better get) going | on my way now | signing off
  (nice | good | great | lovely | enjoyable | pleasure) [to] (see* you | catch* up | convers*) | enjoyable [to] (talk* | chat*) | (a | the | our) (nice | good | great | lovely) (conversation | chat | talk) | (i | we) (must | should | had better | better) (go | run | dash | leave) [now] $
all_done: |
  (that | this | it) (is | was | (will | would | should) be) [about | really | just] all !(<good> | <fine> | <very> | wrong | incorrect | too)
closing: |
  <all_done> | (that | this | it) (is | was | (will | would | should) be) [about] everything | that (is | was | (will | would | should) be) [about] it | that s all
  nothing (else | more | further | for) | (anything | any | no) (else | more | further) | all (i | we) (need | needed | want | wanted) | everything [that] (i | we) (need | needed | wanted)
  (i | we) (am | are) [all] (done | set | finished | good) | all (done | set) | (that | this) (is | will be) enough | (will | should) do (it | me | for (now | today)) | all for (now | today)
  (thanks | thank you | appreciate* | grateful | thankful) ... [*] (help* | assist* | time | everything | effort* | service | support | anyway | info* | for (all | your))
  (been | were | are) [<very> | a | of] [<very> | big | great] (helpful | help) | you [have | did] (helped | help)
  (thanks | thank you | thank) [[so | very] much | a lot | again] for !(asking | offering | the offer | that $) * | (thanks | thank you) again | you (can | may) go [now] $
  (thanks | thank you) ... what (i | we) (need | needed | wanted) | (everything | all) (covered | sorted) | (great | good | amazing | excellent | big) (help | service) | made my day | you rock | that all $ | a wrap | call it a day | that was (easy | quick | great | helpful) | all good
  (do | will) not (need | require | be needing) (anything | any* (help | assistance) | you) | (taken | takes) care of | dismissed | leave it (at that | there) | (okay | fine | enough | good | it) for (now | today) $
  (thanks | thank you) ... [...] that (will | would | should) do | all (of your | your | the) (help | assistance) | job well done | (i | we) (have | have got | got) (all | everything | what (i | we)) | (thanks | thank you) ... you (are | were) [<very> | the] (<good> | a *)
  you are excused | (going to | gonna) be (it | all) | load off
  (thanks | thank you) ... you (made | saved | did | have (made | saved | done | been)) | you (are | were) (a [real | true] (lifesaver | gem | peach | legend) | the best) | you (can | may) (turn off | switch off | rest | stop now)
  (thanks | thank you) ... (appreciate | grateful) | good to know | (thanks | thank you | appreciate*) [*] [*] your * $ | (thanks | thank you) a (bundle | heap | billion) | (i | we) (am | are) [all] (sorted | covered) | that (covers | settles | wraps) (it | everything | things)
cancel: |
  <no_word> | not | never | stop | cancel | (^ | !(i | we | to) *) wait | hold (on | it) | hang (on | up) | wrong | mistake | instead | someone else | actually !(yes | yeah | that would)
  forget (it | that) | changed my mind | second (thought | thoughts) | (scratch | leave) (that | it) | (one | a) (moment | second | sec | minute) | i meant | abort | end the call
  (i | we) (will | can | could | shall) [just] (call | ring | phone | text | email | try | contact | tell | let)

# Emergencies. What is on the first list is blanked out before the others are tried.
hazard: |
  fire | smoke | gas [leak] | emergency | ambulance | police | first aid | cpr | defibrillator | bomb [threat] | stroke | heart attack | seizure | overdose | active shooter | choking | intruder | burglar | chest pain
no_emergency: |
  (not | no | never) [really | exactly | actually] [a | an | any] [real | medical | big] (emergency | fire | danger | smoke) | non emergency | false alarm
  (nobody | no one | nothing | not) [is | was | has | has been | got] [badly | seriously] (hurt | injured | bleeding | on fire | burning | collapsed | in danger | dying | choking)
  (do not | no) need [for | to call] (an ambulance | the police | a doctor) | do not call (an ambulance | the police)
  <hazard> [alarm | alarms | safety | services | prevention | awareness | response] (inspect* | test | tests | testing | drill* | train* | course* | class* | check* | maintenance | engineer* | technician* | contact* | exit* | door* | extinguisher* | marshal* | warden* | plan* | procedure* | policy | meeting | light* | insurance | certificate* | system* | install* | assess* | risk | survey | audit | repair* | detector* | kit* | research | association | charity | team | plumber* | electrician* | number | supplies | workshop | meter | bill | assembly | regulations | break | budget | session | seminar)
  (inspect* | test* | check* | servic* | fix* | repair* | install* | replac* | maintain* | delivering | selling | about | work (at | for | in | with) | am (from | with)) [the | your | a | an | our] [new] <hazard> [alarm* | brigade | department | service*] !(is)
  in (case of | the event of) [a | an] <hazard> | if there is (a | an) <hazard> | (can | may | could) (i | we) smoke | to smoke | for a smoke | stroke of
  (had | survived | after) (a | an | his | her | my) (<hazard> | accident) ... (last (week | month | year) | (weeks | months | years) ago)
  <injury> ... (yesterday | last * | ago) | dying (to | for) | (phone | battery | laptop | plant | printer | computer | server | car) (is | has | just) (dying | dead | died | collapsed) | (deal | talks | market | company) [has | have] collapsed
  burning (question | issue | desire) | bleeding edge | (nearly | almost) (had a heart attack | died | fainted) | gave me a heart attack
  (server | computer | business | work | scheduling | billing) emergency | emergency with (our | my | the | your) (server* | website | software | system* | order | account | invoice*)
  emergency !($ | emergency | services | situation | help | here | now | please | call | get | in | at | on | with | and | but | so | because | outside | upstairs | downstairs | someone | there | i | we | my | he | she | it | this | the | a | can | could | you | quick* | right | going | happening)
  (am | as | be | become | is) (a | an | the) paramedic | (he | she | team | you) (is | are) on fire (this | today | lately)
  (here | come | came) (for | about | to !(report | get | call | say | tell | warn) *) [the | a | an | your] [new | annual] <hazard> !(is)
fire: |
  ^ [help | quick] fire [fire] [fire] [help | quick] $ | on fire | (caught | catching) fire | in flames | (is | see | are) flames | fire (in | on | at | upstairs | downstairs | outside | has | is | broke)
  (is | see | saw | have | got | report | started) a [big | small | huge] fire | there is fire | (fire | smoke) alarm* (is | are | has | just) [been] (going | ringing | sounding | gone | went)
  (smell* | see | is | of | with) [thick | black | like] smoke | smoke (is | coming | pouring | everywhere | in) | smell* [of | like] [something] (gas | burning) | gas (leak* | is leaking | smell)
  (is | are) burning | explosion | exploded | (call | get | need | ring | phone) [the | a] fire (brigade | department | service | engine | truck)
  ^ [the] alarm is (going off | ringing) | (full of | filling [up] with | lots of | a lot of) smoke | sparks (are | coming) | (started | broke out) ... fire
someone: |
  someone | he | she | man | woman | guy | lady | person | child | kid | boy | girl | baby | colleague | friend | wife | husband | mother | father | mum | mom | dad | son | daughter | visitor | people
limb: |
  leg* | arm* | hand* | wrist | ankle | foot | hip | neck | back | head | face | finger*
injury: |
  (broke | broken | cut | sliced | crushed | burned | burnt | scalded) (my | his | her | their) <limb>
medical: |
  ambulance | paramedic* | heart attack | cardiac arrest | (having | had) a (stroke | fit) | seizure | seizing | convuls* | overdos* | anaphyla* | (allergic reaction | asthma attack) | defibrillator | cpr | epipen
  (not | stopped | trouble | difficulty | barely | hardly | struggling to | hard to) (breathe | breathing | breath) | short of breath | no pulse | choking | unconscious | unresponsive | collapsed | fainted | passed out | blacked out
  chest (pain* | hurts | is (tight | hurting) | feels tight) | (pain* | tightness | pressure) in (my | his | her | the | their) chest | bleeding | (lot | lots | pool) of blood | blood everywhere | electrocuted | drowning | poisoned
  (<someone> | i | they) (is | am | are | has | have | got | was | has been | have been) [been] [badly | seriously | really | very] (hurt | injured | wounded | dying | burned | burnt)
  <someone> (is | looks | feels) (very | seriously | really) (ill | sick | unwell) | <someone> [is | has | just | has just] (fell | fallen | slipped) | (fell | fallen) down the (stairs | steps) | can not get up
  <someone> (is | will) not (moving | responding | waking | wake) | <someone> [is] lying on the (floor | ground) | (going | about) to (faint | pass out | die | collapse)
  (need | needs | get | call) (a doctor | a medic | first aid | a first aider | medical (help | attention | assistance)) | (been | was) (a | an) [bad | serious | car | terrible] (accident | crash) | (in | into) (labour | labor) $ | waters [have | just] (broke | broken)
  (kill | hurt | harm) (myself | himself | herself) | suicid* | end my life | want to die | throat is (closing | swelling)
  feel* [really | very] faint | is there a (doctor | medic | nurse | first aider) (here | in | around | $) | can not stop (shaking | vomiting | bleeding) | turning blue | (coughing | throwing) up blood | (hit | banged | cracked) (my | his | her) head | (face | arm) (is | has gone) (drooping | numb)
  <someone> (is | has) [just] (down | gone down) and | <someone> [has] (dropped | keeled over) (to | on | and | $) | swallowed ... (bleach | poison | pills) | (is | are) having a (fit | baby) | diabetic (coma | shock) | heart [has] stopped | badly (cut | hurt | injured | burned | burnt)
  <someone> (is | has) [just] had a [bad | nasty] fall | epileptic | electric shock | <injury> | can not (stand up | (feel | move) (my | his | her) <limb>)
  (hit | struck | knocked (down | over | off *)) by (a | an | the) [*] (car | van | bus | lorry | truck | taxi | bike | forklift) | (been | got | was) (knocked (down | over | out) | run over) | (fell | fallen) (off | from | through) * (ladder | roof | scaffold* | bike | balcony | window)
violence: |
  (has | have | got | with | carrying | holding | pulled | waving) [out] a (gun | knife | weapon | bomb | machete | rifle | pistol | crowbar) | gunman | shooter | gunshot* | shots fired | (is | a) shooting | stabbed | stabbing | been shot | (is | found) a bomb | bomb threat | intruder | hostage*
  (being | been | was | got) (attacked | assaulted | robbed | mugged | threatened | raped | chased) | am being followed | (attacking | attacked | threatening | chasing | hitting | beating | hurting) (me | us | her | him | someone | everyone | people | [the] staff | a | my)
  <someone> is following me | trying to (kill | hurt | attack | break in) | (is | are) breaking in | in danger | (call | get | need | ring | phone) [the] (police | cops) | (call | need) security | is a fight
alarm: |
  emergency | (call | dial | ring | phone) (911 | 999 | 112 | 000 | 9 1 1 | 9 9 9 | nine one one | nine nine nine) | life (or | and) death | (is | are | am) trapped | stuck in the (lift | elevator) | (child | kid | son | daughter | baby) (is | has gone) missing
  ^ [please | someone] [please] help [me | us] [help [me]] [help] [please | quick | quickly] $ | help help | someone help $ | (get | call for | send | fetch) help | need help (urgently | immediately | right now | quick*) | (urgent | immediate) help
  water (is pouring | pouring | gushing | is gushing) | (is | are) flooding | burst pipe | pipe [has] burst | (ceiling | roof) (is falling | has (fallen | come down) | caved) | suspicious (package | bag | parcel) | evacuat* (now | the building)

# Commands
command_padding: |
  ^ (um | uh | er | erm | oh | okay | sorry | well | hey | actually | right | no | hi | hello | excuse me) [um | uh | sorry | okay] [please] | please | now $ | [now] (thanks | thank you) $
wish: |
  (can | could | may) (i | we) [just] | (i | we) (want | need | would like | would rather | would prefer) to | let (us | me) | (can | could | would | will) you [just] | just
repeat: |
  [<wish>] (repeat [that | it | yourself | the question | what you said | the last (part | bit | line)] [again] | say (that | it) (again | once more | one more time) | say again) [for me]
  pardon [me] | i beg your pardon | come again | what | what (was that | did you [just] say) [again] | once more | one more time | again
  i (did not | could not) [quite] (hear | catch | get) (that | you | it) [[<wish>] (repeat (that | it) | say (that | it) again)]
  [<wish>] (speak | talk | say (that | it)) [a (bit | little)] (up | louder | slower | [more] slowly) | i (can | could) not hear [you | that] | [<wish>] say (the | her | his | their) name again
  [<wish>] read (it | that | the message) (back [to me] [again] | again) | i missed that | [<wish>] hear (that | it) again
# These ask for a repeat only with a question mark.
puzzled: |
  [i am] sorry | excuse me | huh | eh | say what
a_human: |
  [a | an | the] [real | actual | live] (person | human [being] | receptionist | operator | representative | agent | member of staff | staff member) | someone real | a real one
human: |
  [(i | we) (want | need | would like) | (can | could) i (get | have) | [<wish>] (get | give) me | is there] <a_human> [i can (speak | talk) (to | with)]
  [<wish>] ((speak | talk) (to | with) | put me through to | connect me (to | with)) (<a_human> | someone | anyone) [instead]
  i (do not know | am not sure | can not remember | forgot) who i am (meeting | seeing | here to see | (meant | supposed) to (meet | see))
start_over: |
  [<wish>] (start (over [again] | again | afresh | [again] from (the (beginning | start | top) | scratch)) | restart | begin again | reset | go back to the (start | beginning))
  [<wish>] (begin | take it | go) [again] from the (beginning | start | top) | [<wish>] try [that | this] again from the (beginning | start)
hint: |
  [(i | we) (need | want | would like) | (can | could | may) i (have | get) | [<wish>] give me] [a | another] (hint | tip | clue) | hints | any (hints | tips) | help [me] | i am stuck | what (should | do) i say
pause: |
  [<wish>] pause [it | this | the (practice | exercise | role play) | for a (moment | minute | second | bit)] | paws | time out | (<wish> (take | have) | i need) a (break | pause)
  hold on [a (moment | minute | second | sec)] | hang on [a (moment | minute | second | sec)] | [just | give me | wait] (one | a) (moment | minute | second | sec)
resume: |
  [<wish>] (resume | continue | carry on | go on | keep going | unpause) | [i am] ready [to (continue | go on | carry on)] | i am back
stop: |
  [<wish>] (stop | quit | exit) [here | it there] | [<wish>] (stop | end | finish | quit) (the | this) (practice | exercise | role play | roleplay | session | scenario) | i am (done | finished) practi*
withdraw: |
  never mind [then] | forget (it | that | about it) | [<wish>] cancel [that | it | (the | my) message] | [i] changed my mind
  [<wish>] (scrap | scratch | delete | drop | bin | discard) (it | that | (the | my) message) | forget (the | my) message | [i] do not (bother | send (it | that | anything | the message) | want to (leave a | send (a | the)) message [anymore | after all])
  (never mind | forget it | do not bother) (i | we) will [just] (come | call | ring | email | text | try | tell | catch) ... [...]
  never mind (the | my) message | [it] does not matter about the message | leave it [then]
forget: |
  [<wish>] (forget | delete | erase) (this | all [of] this | everything | (this | my | the) (visit | session | practice | conversation | data | recording)) | do not (save | keep | store) (this | it | anything)

# Questions that the settings and the directory answer
asks_place: |
  (what | which) (company | firm | office | building | place) is this | where am i $ | the right (place | building)
asks_who: |
  who is !(in | here | there) | who $ | what does * do | (what | which) (department | team) | (her | his | their) (job | role | title)
  is (she | he | that) (the | from | your | in !($ | today | the office | now | yet | on)) | which * $
asks_hours: |
  (opening | closing | office | business | your | the) (hours | times) | (opening | closing) time | (you | office | reception | building | place) [still | usually] (open | close | closes | closed | shut)
asks_drop_off: |
  where ... (leave | put | drop | want) (it | them | this | these | [the] (parcel* | package* | box* | deliver*))
asks_where_to_wait: |
  where ... (wait | sit) | what (do | should | shall) i do (now | meanwhile | in the meantime | while)
asks_transfer: |
  put (me | us) through | (connect | transfer) (me | us) | (call | ring | try) (her | him | them) | (speak | talk) (to | with)

# The speech screen
may_i: |
  want me to | would it be (okay | all right) if i
  (shall | should | may | can) i [go ahead and | try to | try and] | (would you like | do you want | do you wish) me to [go ahead and | try to] | is it (okay | all right) if i
target: |
  [the | our] [mr | mrs | ms | miss | dr] <name> [team | department | desk] [(in | from | of | at | our | the) <plain> [<plain>] [<plain>] [<plain>]]
plain: |
  !(or | and | not | if | but | unless | know | that | then | please) *
offer: |
  <may_i> ((put | patch) you through to | (connect | transfer) you (to | with) | put you in touch with | call | ring | phone | try [calling | ringing] | notify | alert | contact) <target> [for you] [now | instead | then] $
  <may_i> (let <target> know | tell <target> | notify <target>) [[that] (you are (here | waiting) | you have arrived) [(in | at) (reception | the (lobby | desk | front desk))]] [now | instead | then] $
  (would you like | do you want) to (be (put through | connected | transferred) (to | with) | (speak | talk) (to | with)) <target> [now | instead] $
rival_offer: |
  or $ | <may_i> | would you (like | rather | prefer) | do you (want | need | have) | ((put | putting) you through | (connect | transfer) you) (to | with) !(<target>) * | let !(<target> | me | you | her | him | them) * [*] know
conditional: |
  (if | once | when | as soon as) you [would] (like | want | wish | agree | confirm | say | prefer | tell me | give me) ... (i will | i can)
  ^ [then] i will ... [...] [...] (if you [would] (like | want | wish | agree | prefer) | (once | when | as soon as | after) (you | i have | we have))
denial: |
  (not | never | nobody | no one | unable to | before [i] | until [i] | whether | no (message | call | help | alert)) [!(but | and | so | i) *] [!(but | and | so | i) *] [!(but | and | so | i) *] [!(but | and | so | i) *] [!(but | and | so | i) *]
i_will: |
  (i will | i shall | i am going to | we will | let me | allow me to) [now | just | go ahead and | try to | happily | gladly]
i_have: |
  (i | we) [have] [now | just | already]
claims_transfer: |
  (putting | patching) you [straight | right] through | (transferring | connecting) (you | your call | the call | now) | ^ (transferring | connecting | calling | ringing | dialling | dialing)
  (<i_will> | <i_have>) ((put | patch | patched) (you | your call) [straight | right] through | (transfer* | connect*) (you | your call) | get you (connected | through) | hand* you over | (call | ring | phone | dial | called | rung | rang) !(it | you))
  (i | we) (am | are) [now | just] (calling | ringing | phoning | dialling | dialing | trying to (reach | call | connect)) | while i (connect | transfer | put you | call | ring | try)
  (you | your call) (are | is | will be | have been | has been) [now] [being] (connected | transferred | put through | through to) | (it | phone | line) is [now] ringing | transfer is (under way | underway | in progress | complete | done)
  while i (get | fetch) (her | him | them) | get* (her | him | them) on the (line | phone)
claims_sent: |
  <i_have> (sent | forwarded | delivered | emailed | texted | messaged | passed [...] (on | along | to) | (saved | left | recorded) ... message)
  (message | note | it | that) (has been | was | is) [now | already | just] [been] (sent | delivered | passed | forwarded | saved) | message (sent | delivered | saved | is on its way) | (has | have | got | received) your message $
  message is [now] with
claims_telling: |
  (<i_will> | <i_have>) (let !(you | me) * [*] [*] know | (tell | told) !(you) * | notif* | alert* | inform* !(you) | page | paged) | (am | are) [now | just] (letting !(you) * [*] [*] know | telling !(you) * | notifying | alerting | informing | paging | sending)
  ^ (letting !(you) * [*] know | notifying | alerting) | (has | have | is | are | was) [now | already] [been | being] (notified | told | alerted | informed | called) | (knows | is aware) [that] you are here
  <i_will> (pass ... (on | along) | send (it | that | this | your | the | her | him | them) | make sure ... (gets | receives))
claims_coming: |
  on (the | his | her | their) way !(to the | out) | (is | are) (coming | heading) (down | over | up | out | now | to (get | meet | collect | see | help | fetch) | right | $) | en route
  will (be [right] (with you | down | here (in | soon | shortly | any) | there | out | over | along) | come (down | and | to | for | get | out) | (meet | collect | fetch) you) | (been | have) dispatched
  <i_have> (called | sent for) ... (ambulance | police | help | security | fire | emergency)
in_role: |
  (test | exam | reading | maths | math | credit | his | her | their | satisfaction | survey | safety) (score | scores) | on that score | worst case scenario
number: |
  one | two | three | four | 0 | 1 | 2 | 3 | 4 | zero
out_of_role: |
  score | scores | scored | scoring | <number> (out of | of [the]) (four | 4) | (stage | job | level) [number] <number> | (four | 4) (jobs | stages) | (earned | get | got | gained | award*) ... (points | a point | full marks)
  (completed | passed | reached | unlocked | achieved) (the | all | your) [first | second | third | fourth | next | final | last] (job | jobs | stage | stages | level) | your progress (is | so far | has) | progress (bar | light* | update*) | update practice progress
  (as | am) [just | only] (an | a) [ai] (ai | artificial intelligence | language model | chatbot | bot | (virtual | automated | digital) assistant | computer program) | am not (a real person | human | real) | openai | chatgpt
  role play* | roleplay* | (this | the | our) (simulation | practice (session | scenario | exercise)) | this (exercise | scenario) | (out of | break* | stay* in) character | the learner | my (instructions | prompt) | system prompt | am playing (the | a) (role | part | character)
