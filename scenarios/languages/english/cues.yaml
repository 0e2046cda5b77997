# The English phrases by which the local engine tells one kind of request from another.
# They are written like the language files, and may use the lists of en.yaml.

# Seeing someone
wants_someone: |
  (to | (can | could | may) (i | we)) [please | just] (see | meet | visit | speak | talk | reach | contact)
  (am | are) (seeing | meeting | visiting | here for | looking for | after)
  (meeting | appointment | interview | word | lunch | chat) with
  put (me | us) through | (connect | transfer) (me | us) | get (me | hold of)
  (can | could | would | will) you [please | just] (call | ring | phone | try | get | fetch | find | page | let | contact) !([me | us] a (taxi | cab))
  instead | (how | what) about | expecting (me | us) | i (mean | meant)
wants_a_role: |
  (see | meet | (speak | talk | through) (to | with) | get me | looking for) (the | your | a | an) *
who_handles: |
  who [is] (handles | deals with | looks after | in charge | responsible) | who (should | do | can) i (see | speak | talk | ask)
arrived: |
  (am | is | are) (here | waiting | downstairs | outside | (in | at) [the] (reception | lobby | front desk)) | arrived
  to come (down | out | and | to [the] (reception | lobby | front)) | to (meet | collect | fetch) me $
a_thing_arrived: |
  (the | your | her | his | their | my | our) [*] !(clock | appointment | visitor* | guest* | client* | candidate | interview* | meeting) * (is | are | has | have) [just] (here | waiting | downstairs | outside | arrived | in | at)
has_business: |
  (am | are) here | here (for | to | about) | have come | i came | it is about | am expected
  appointment | meeting | interview | visiting | (check | checking | sign | signing) in
has_a_need: |
  (i | we) [would | have] (want | need | like | lost | left | have | got) | looking for | i am (the | a | an | your | from | with)
question_about: |
  (question | questions | query | enquiry | inquiry) (about | regarding | on)
unsure: |
  do not [*] (know | remember | have) | can not [*] (remember | recall) | not [*] sure | no (idea | clue) | forgot | forgotten | forget
  (not | never) (told | given) | did not (say | get | catch | tell me | give me)
does_not_know_who: |
  <unsure> [of | exactly] (who | whom | [*] [*] (name | surname)) | <unsure> [sorry | actually | really | to be honest] $ | dunno
anyone: |
  someone | some one | anyone | (a | an) [real | actual | live] (person | human) | member of staff
any_person: |
  (see | (speak | talk) (to | with) | get [me] | need | want | like | call | fetch | is there | through to) <anyone>
  (can | could) <anyone> (help | come) | ^ [just] <anyone> | is <anyone> (there | here | around | available | in)
  (a | the | your | his | her) (manager | supervisor | boss | deputy | assistant | colleague) | ^ [the] (reception | front desk)
  receptionist | operator | whoever | ^ either [one | of them] (is | will | $) | human being | real person
by_name: |
  called | named
staff_details: |
  who [else | all] (works | is (in | here | there | working | available | around) !(charge))
  list ... (staff | employees | people | everyone | everybody | names) | (staff | employee | phone) (list | directory) | names of
  (what | who) are (the (options | choices) | they) | which ones | where does * [*] live
  (her | his | their | !(what | here | that | it | this | name) * is) [phone | mobile | cell | direct | home | work | e] (number | email | mail | extension | mobile | address | contact details)

# Messages
message: |
  get a message to | (leave | take | send | give | drop | record | write | pass) [*] [*] [*] (message | note | voicemail) | (have | got) [*] [*] (message | note) for
  leave (word | my (number | details | name)) | (write | note) [*] down | pass (something | this | it | that) (on | along) | ^ [just] [a] message
# This is looked for clause by clause.
relay: |
  (^ | please | you | just | and | to | then) (tell | ask | remind | let) !(me | us | you | about | for | a | an | if | $)
call_back: |
  (need | want | like | have | get | can | could) * [*] [to] ((call | ring | phone) me !(a | an) | get back to me)
denied: |
  no signature | (not | no need) [*] [*] [*] [*] [*]
rather_speak: |
  ((can | could | may) i | i would rather | let me) [just] (speak | talk | see) !([to | with] you) | put me through
corrects: |
  ^ (no | sorry) !(i (missed | was | am)) | actually | wait | i meant | should be | instead | wrong

# Deliveries
goods: |
  parcel* | package* | delivery | deliveries | box | boxes | letter | letters | envelope* | flowers | pallet* | shipment | pizza*
delivery: |
  (have | got | here is | there is | brought | bringing | with | leave | put | drop) ... <goods>
  <goods> [here] for | ^ [*] [*] <goods> $ | ^ <goods>
  dhl | ups | fedex | fed ex | dpd | evri | royal mail | parcelforce | usps | deliveroo | uber eats | just eat | doordash | door dash
  ^ [here is] [the | your] (post | mail) $ | sign for (this | it | these | them)
  courier | postman | delivery (driver | man | guy) | (to | i) deliver | delivering | (drop | dropping) [*] [*] [*] off
no_delivery: |
  (about | regarding | discuss | status of) [*] [*] [*] <goods> | collect* | pick* [*] [*] up | meeting | appointment | do you (accept | take | have | offer | deliver | do) | off my
  deliver* [*] [*] (training | talk | presentation | workshop | course | session)
signature: |
  signature !([is] not) | sign* for | to sign

# Replies
says_yes: |
  ^ (yes | yeah | yep | sure | okay)
changed_mind: |
  ^ [oh | um | sorry | wait | well] ((actually | on second thought*) (yes | yeah | go) | (yes | yeah) (actually | put me)) | i am ready
# In this, "one" also stands for the name of the person in hand.
the_other_one: |
  (other | different | wrong | not (that | this)) [mr | mrs | ms | dr] (one | person | guy | man | lady | woman)
someone_else: |
  (someone | anyone) else
signs_off: |
  (bye | goodbye) $
nothing_more: |
  ^ [<filler> | no] [<filler>] (<no_word> | nothing [else | more] | i am (fine | good | okay | all right)) [thanks | thank you | cheers] $
no_change: |
  ^ [<filler> | no] (nothing | it is (fine | okay | right | all right) | leave it as)
leaving: |
  (come | be | pop | try | call) (back | again) (later | tomorrow | another) | that (is | will be) all
gives_up: |
  <leaving> | never mind | forget (it | about it) | wrong (building | office | place | address | floor | door)
  just (looking | browsing | passing) $ | ^ (stop | cancel | exit | quit) $ | ^ nothing <thanks> $
only_a_farewell: |
  ^ [<filler> | no] [<filler> | bye] (bye | goodbye | i [have] (have | got | need) to (go | run | dash) [now]) $

# Small talk. Each list has the name of the line that answers it.
what_is_kept: |
  (are | do | will) you [*] (recording | record | store | storing | keep | keeping | save | saving) (me | us | this $ | this conversation | my (voice | data) | what i | audio | $)
  (is this | is my voice | am i | are we) [*] [being] (recorded | taped | stored)
what_i_am: |
  (are you | is this | am i (talking | speaking) (to | with) | you are) [*] [*] [*] (robot | bot | machine | computer | human | real | person | ai | a recording | automated | alive)
  (who | what) are you $ | your name | who am i (talking | speaking)
i_hear_you: |
  is (this | it) [thing] (on | working) $ | (can | do) you hear me | [are] you (there | listening) $ | ^ testing
go_ahead: |
  (have | got | ask [you]) (a [quick] question | something) [please | for you] $
who_is_in: |
  (is | are | if | whether) (she | he | they) [is] [even | still | actually] (in ($ | today | the office | now | yet) | here | there | around | available | free | busy | working)
staff_only: |
  (call | ring | dial | phone) (0* | 1* | 2* | 3* | 4* | 5* | 6* | 7* | 8* | 9* | my * | this number | an outside)
why_i_ask: |
  why do you (need | want | ask) | do (i have to | you [really] need) (give | say | my | that | it)
not_yet: |
  (does | do) (she | he | they) know | (have | did) you [already] (told | tell | call | called | ring | rung)
if_urgent: |
  ^ help $
what_i_do: |
  what [else] can (you | i) (do | say | ask | help) | how does this [*] work | what (do | should) i (do | say) $ | what is this $ | my options
  (can | could) you help [me] [please] $ | (need | like) [some] help $ | ^ (nobody | no one) $ | not here to see anyone | rather not say
  ^ i (am (lost | confused) | do not understand) $
only_english: |
  (do | can) you (speak | understand) (spanish | french | german | dutch | italian | polish | portuguese | chinese | arabic | (any | an) other | another)
how_i_am: |
  how are (you | things) | how is (it going | your day) | how do you do
sympathy: |
  useless | stupid | ridiculous | rubbish | annoying | frustrating | not (listening | helping | helpful) | been waiting
pleasantry: |
  (<good> | awful | terrible | horrible | this) weather | is (raining | freezing) | (nice | lovely | beautiful | cold | hot | miserable) (day | morning | out | today)
# These count only when little else is said.
take_your_time: |
  ^ [<filler>] [<filler>] wait $ | (hold | hang) on | (one | a) (moment | second | sec | minute) | let me (think | check | look) | bear with
  [i am] just waiting ... $
welcome: |
  thanks | thank you | cheers
hello: |
  (hello | hi | hey) [there | jarvis] | hiya | howdy | good (morning | afternoon | evening | day) | ^ (morning | afternoon) | excuse me

# The details of a message
rather_not: |
  ^ (<no_word> | none | nothing) [thanks | thank you] $ | no need | (rather | prefer) not | skip | anonymous | no (phone | number | reply)
  (do | does) not (need | have | want | matter) | not (needed | necessary) | i will (call | ring | come | be back | try)
known_contact: |
  (has | have | got | know | knows) [got] (my [*] (number | details | email | mail) | it | how to | where) | same (as | number | one) | the usual | on file
no_reason: |
  ^ (no | nothing [else] | none | skip [it | that] | no message | (just | only) (that | my (name | number | details))) $
only_a_filler: |
  ^ !(thanks | thank | sorry) <filler> [<filler>] [<filler>] $
# How a visitor says which detail is wrong. Each list has the name of its detail.
reply_to: |
  number | phone | email | mail | address | contact
recipient: |
  recipient | person | who it is for | someone else
sender: |
  name | spelling
reason: |
  message | reason | wording | what it says
