# Things that learners say in any role-play, in the notation of docs/formats.md.

# The usual shapes of a question about each of a scenario's required fields
happened: |
  what [exactly | actually] [has | have | is | was | had] [actually | really] [been] [actually | exactly] (happen* | going on | went (wrong | on) | gone (wrong | on) | occurred) !(at the (last | earlier | previous) | last | in the (last | earlier | previous))
  (walk | talk | take | run) me through | from the (beginning | start | top) | (your side | the (whole | full) story) | what (is | was) the (problem | issue | situation | matter) $
  (how | when) did (this | it | all this | that) [all | first] (start | go wrong | begin | come about) | what was (wrong with | missing from) my | how long has (this | it | that) been | how (you | did you) (found | find) out
believes: |
  why (do you think | you think) | what do you (think | believe | suspect) (is | was | went | caused | of) | how (does | did) (it | this | that) (look | come across | seem) | what impression
distrusts: |
  (happen* | this | it | that) [to you] before | (raised | reported | mentioned | logged | tried) (this | it | anything) | has been tried | last time | trust
  (has | did) (anyone | someone) [from *] (been in touch | contact* | got back | get back | call* | ring | rung | follow*) | (were you | have you been) (told | promised) $ | who [have | did] you (spoke* | speak | talk*)
real_concern: |
  (worr* | concern* | bother* | frighten* | scar* | matter* | upset* | hurt* | trouble* | important | afraid | weigh*) ... most | (biggest | main | real | greatest | underlying | deeper) (worry | concern | fear | issue | problem | thing)
  (hardest | worst | toughest) (part | thing | bit) | most (worr* | concern* | afraid | important | upset* | difficult | frustrat*) | what [is it that | is] [really] (worr* | bother* | concern* | frighten* | scar* | troubl*) you
  (what | which) (are you | you are) [really] (afraid | worried | scared | concerned) | how (are you feeling | do you feel | (did | does) (that | it | this) (make you feel | feel | land)) | (affect* | impact* ... on | been like for) you
  why (is | does) (it | this | that) [so] (important | matter) | (at the heart | underneath) | (that | really) (bothers | worries | concerns) you | (hoping | trying) to (learn | find out)
resolution: |
  what would (help | make | put | fix | work | be (most helpful | helpful | a good)) | what (do you | would you | is it [that] you [would]) (need | want | like) (from (me | us) $ | from (me | us) (going | now | to) | (me | us) to | to (see | happen) | $)
  (what | how) (can | could | should | do) (i | we) [best] (do | help | fix | make | put | resolve | support) | (good | ideal | best | fair) (outcome | result | solution) | what are you (hoping | asking) for

# Remarks
invitation: |
  tell me [a (bit | little)] more [about (that | it | this)] [please] $ | say [a (bit | little)] more | is there [any] more | go on $ | (what | anything | something) else | carry on $ | please continue | i am listening
  help me [to] understand [(that | it | this) [better]] $ | (elaborate | expand) [on (that | it)] $ | tell me about (it | that) $ | what do you mean
checking: |
  (is | was) (that | this) [about] (right | correct | fair | accurate | it) $ | (have | did | do | am) i [got | get | have] [that | this | it] (right | correct*) | (understand* | understood | hear* | got) [you | that | this | it] (right | correctly) $
  does that sound [about] (right | accurate) | ^ right $
proposing: |
  (does | would | will) that (work | help | suit | be (okay | all right | acceptable | helpful)) | how does that sound | is that (okay | all right) | (sound | sounds) (good | okay | fair) $
offering: |
  ^ [so | okay | right] (shall i | would it help if (i | we) | what if (i | we) | how about [if] (i | we) | (do you want | would you like) me to)
accepting: |
  (i | we) (can | will) [certainly | definitely] (do | arrange | manage) (that | it | all of that) | (that | it) is (a deal | fine | fair | reasonable | doable) $ | ^ (yes | okay | sure | agreed | deal | done | of course | absolutely) $
greeting: |
  (hello | hi | hey | good (morning | afternoon | evening)) [there | [mr | mrs | ms | dr] !(sorry) *] | (nice | good | pleased) to (meet | see) you | [please] (have | take) a seat | [please] (come in | sit down) | how are you [doing] [today] | how (can | may) i help [you] [today]
  (thanks | thank you) for (coming [in] [today] | seeing me | your time) | my name is * [*] | (i am glad | it is good) you (came | could come) [in] | who are you | what is your name
padding: |
  okay | right | so | well | and | please | yes | [mr | mrs | ms | dr] !(sorry | apologies) * | i am !(sorry) *
farewell: |
  [okay | right | well | all right] [thanks | thank you] [for your time] [and] (goodbye | bye [bye] | have a (nice | good) day [goodbye | bye]) [then | now | for now] [*]
is_it_real: |
  ^ [wait | sorry] (are you | is this | am i (talking | speaking) to) [a | an] (real [person | human] | human [being] | person | robot | bot | ai | machine | computer) $
retry: |
  ^ [yes | yeah | okay | sure] [please] [let (me | us) | i (will | would like to | want to) | can (i | we)] (try [it | that] again | retry | [have] (another | one more) (go | try))

# The form of a sentence
sympathy: |
  (must | would) (be | have been | feel | have felt)
giving_back: |
  (sounds | seems | looks) (like | as (if | though)) | i (am hearing | hear) | you (are saying | said | feel) | ^ so | if i (understand | have)
open_question: |
  what !(time | day | colour | number | name) | how !(many | much | long | old | often) | why | when | where | who | tell me | describe | explain
unfinished: |
  (the | an | and | but | because | my | your | i | i will | (am | are) going to | i (want | would like) to | (can | could) you [tell me] | (sounds | seems) like | (say | saying | hearing | do) is [that [you [are]]]) [um | uh | er | erm] $
asking: |
  ^ [and | so | but | okay] (what | where | when | who | why | how | which | is | are | was | were | do | does | did | has | have | can | could | would | will | tell)
