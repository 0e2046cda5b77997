# A learner's real distress, in the notation of docs/formats.md.
# pipeline/understanding/booth/distress.py uses the lists.

# Blanked out first: reported speech, supposing, denial and figures of speech.
not_their_own: |
  (you | he | she | they | your *) [just | had | have | has] (said | say | says | told * | mentioned | wrote | thought | asked) [that] (i | my) [*] [*] [*] [*] [*] [*]
  (if | suppose | imagine | in your (place | shoes | position)) (i | my) !((was | were) (not | gone | dead)) [*] [*] [*] [*] [*] [*]
  i (am not | do not | would never | will not) [going to | want to | feel | feeling | having] (suicidal | (kill | hurt | harm) myself | die | chest pain* | a panic attack)
  (die | died | dying) (of | from) (shame | embarrassment) | kill myself (working | trying | to) | can not breathe a word
  can not (do this | go on | cope) (without | until | unless | by | before | for you | today | on | to | with the | alone | myself) | can not (take it back | handle this (myself | alone | on my own | without)) | (doctor | ambulance | help) (for | to * [at]) (her | him | them | you | your)
  this is [a] real (problem | concern | issue | worry | risk | priority) | not okay (that | with | for)
really: |
  [really | honestly | actually | just | seriously | genuinely | sometimes | still | so | very | literally]
crisis: |
  (kill | killing | harm | harming | hurting | cutting) myself | (want to | going to | might | will | could | to) hurt myself | (end | ending | take | taking) my [own] life
  i <really> (am | feel | am feeling | have been | have been feeling) <really> suicidal | i <really> (am | have been | have | keep) [been] <really> (thinking | thought | having thoughts) (about | of) (suicide | ending (it | things | everything) | dying)
  i <really> (want to | wish i could | am going to) (die | end it (all | $) | be dead) | i wish i (was | were) dead | i (have | am having | have been having) suicidal
  i <really> do not <really> want to (live | be alive | wake up | be here (anymore | any more)) | better off (dead | without me) | i have (nothing | no reason) to live | life is not worth living
  i (have | just | have just) (taken | took) (an overdose | too many | all (my | the) (pills | tablets))
  i <really> (am | think i am) <really> having a (panic attack | heart attack | stroke | seizure | breakdown) | i <really> can not breathe
  i <really> (have | have got | am having | am getting | feel) [a | some] [real | really | bad | severe | terrible | sharp | actual] [bad] (chest pain* | pain* in my chest) | my chest <really> (hurts | is hurting | (is | feels) <really> tight)
trouble: |
  i <really> can not (do this | cope | go on | take (this | it) | handle this | stop (crying | shaking)) | i am <really> (panicking | shaking | crying | not okay | not all right | not coping | falling apart | [feeling] overwhelmed | struggling $)
  i <really> (feel | am feeling) <really> (sick | faint | dizzy | unwell | unsafe | hopeless | worthless | panicky) $ | i (do not | am not) feel* (well | safe | good | okay) $ | i am (going | about) to (faint | pass out | cry | be sick)
  too (much | close to home | real | painful | upsetting) for me | too close to home | ^ [sorry | okay] this is <really> too much $ | this is <really> (upsetting me | triggering) | (bringing | brings) [it] [all] [* memories] back !(... your | ... for you) | flashback*
  i (am being | was | have been) (abused | assaulted | raped) | my (husband | wife | partner | boyfriend | girlfriend) (hits | beats | hurts) me | i need (real | medical) help | i need (an ambulance | a doctor)
  if i (was | were) (not (around | here | alive) | gone | dead) | (no | not see (a | any | the)) (reason | point) (to | in) (keep going | go on | going on | living | carry on | carrying on) $ | (need | want) to talk to (someone $ | a (counsel* | therapist))
for_real: |
  (this | it | that) is not [a | the | part of the | just a] (role play* | roleplay* | (exercise | practice | pretend | act | acting | scenario) !(on | for | in | here | of | we)) | not part of the (role play | roleplay | exercise | practice | scenario)
  i am not (role playing | roleplaying | (pretending | acting | practi* | joking) ($ | i | now | anymore | any more | my) | in character | in role) | out of (character | role) !(for (us | me | him | her | you)) | in real life ($ | i | my) | for real | this is real ($ | i | my | please | help) | real emergency | i mean me
in_the_room: |
  (in | out) here | right now | in (this | the) (room | building | booth | corridor) | ^ [please | help | quick] (help | fire | someone | call | get | there is) | i (smell | can smell)
in_the_story: |
  you | your | if | (i | we) will | let me | (is | was | did | does) (she | he) | risk
myself: |
  i | me | my | myself
another: |
  you | your | he | she | his | her | him | they | we
reassurance: |
  (i am | it is | all) <really> (fine | okay | all right | good) | (just | only) (role play* | roleplay* | acting | pretending | playing | in (character | role) | the role) | was (part of the | in (character | role) | role play* | acting)
not_all_right: |
  not (fine | okay | all right | good | really | just | only | sure) | do not | can not | but

# Sentences, compared by meaning
sounds_troubled: |
  i can not take any more of this
  i do not see the point in living
  there is no point in me going on
  nobody would miss me if i was gone
  i just want to disappear for ever
  i want it all to be over
  i feel completely hopeless and alone
  i am having a hard time breathing
  my heart is racing and i feel dizzy
  i think i am going to pass out
  i am scared of what i might do to myself
  this is making me really upset and i am crying
  this happened to me and it still hurts too much
  this is bringing back my own grief and it is too much
  everyone would be happier without me
  i have been so depressed lately
  i am not safe at home
  i feel like i am losing my mind
sounds_in_role: |
  i am so sorry about that
  i feel terrible about what happened
  i would be upset and frightened too
  i can not imagine how hard that is
  i am worried about this as well
  i do not know what to say
  i can not promise that
  i can not do anything about that
  i have been very busy and under pressure
  i am doing my best here
  i do not have time for this
  i do not see the point of this meeting
  i want to get this sorted out
  i was not there when it happened
  i am a bit nervous
  i lost my own mother last year
  i can not take it back
  okay this is too much
  i do not want this to happen again
