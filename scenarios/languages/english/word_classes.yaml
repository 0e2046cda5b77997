# The classes of words that the judge of moves sees in place of the words themselves.
# Its weights were learned with these classes, so run `python -m training.moves` after any change.

# Each key in capitals is a class.
BE: am is are was were
DO: do does did
HAVE: have has had
MODAL: can could would should shall may might must
WH: what when where who why how which whose
THEY: he she they
THEM: him them
THE: the a an his her their these those some any every each another
OUR: my our
PREP: in on at by for with from of about into over after before through without until as
SOMEONE: someone somebody anyone anybody everyone everybody nobody
THING: something anything everything nothing things stuff
DAY: monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight
NUMBER: two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty
SEEM: sounds sound sounding seems seem looks feels
SORRY: sorry apologise apologize apologies apology regret
GRASP: understand see hear appreciate realise realize recognise recognize imagine know
TELL: tell describe explain share walk talk clarify elaborate
WONDER: wonder wondering curious interested
SAY: saying said mentioned told telling hearing describing described
WANT: want wanted wants need needed needs wish hoping rather prefer
FEEL: feel feeling felt
CONTACT: call ring phone email text message send write update report meet speak
ACT: |
  check review escalate log document file raise book arrange schedule confirm chase investigate draft contact
  submit forward prepare inspect
PROMISE: promise guarantee guaranteed swear assure assured definitely
HEDGE: maybe probably hopefully perhaps try soon sometime eventually shortly
GENERAL: people folks patients usually typically generally often tend tends research studies
FAIR: |
  fair reasonable understandable understandably valid legitimate justified entitled rightly natural acceptable
  deserve deserved deserves serious seriously matters important
JOB: |
  acknowledge acknowledging acknowledged acknowledgement reflect reflecting reflected reflection empathy
  empathise empathize validate validation paraphrase
GOOD: good great wonderful excellent awesome fantastic perfect nice glad
FEELING: |
  angry upset furious frustrated frustration worried worry worries scared afraid frightened hurt annoyed
  disappointed disappointment stressed exhausted anxious embarrassed anger concern concerned concerns nervous
  livid cross unhappy distressed terrified shaken overwhelmed alarmed sad fear fed irritated humiliated
  betrayed ignored drained devastated gutted uneasy wary shocked horrified
BAD: |
  frustrating worrying scary frightening painful annoying disappointing stressful exhausting upsetting awful
  terrible horrible dreadful distressing hard difficult tough unfair embarrassing unacceptable infuriating
  maddening alarming terrifying humiliating rough rotten miserable appalling shocking devastating
  heartbreaking draining overwhelming hurtful nightmare concerning unsettling

# Each of these words is a class of its own.
own_class: |
  i you we it that this there me us your will not to and but so or if because like been be being let going
  then no never always just than up out more else yes yeah okay well right please whether

# The classes of the words that say what a clause is about. Unlisted words have one of the first three.
content_classes: |
  _ _ing _ed DAY NUMBER CONTACT ACT PROMISE GENERAL FAIR GOOD FEELING BAD TELL JOB

# The classes of the small words that hold a sentence together.
glue_classes: |
  i you we it that this us your will to BE DO HAVE MODAL THEY THEM THE OUR PREP

# These say nothing about the subject, whatever their class.
empty: |
  really very quite kind sort bit lot little get got getting feel feeling felt think thinking say saying said
  hearing heard telling mean guess main real basically actually all now still even too also here thing make
  sure understood correctly words one

# These only open a clause.
lead_ins: |
  so and but okay well right yeah yes oh now look then like also sure great good just

# These only add weight.
adverbs: |
  really just actually honestly basically literally very truly totally completely absolutely

# These take back what came before them.
taking_back: |
  but however

# These leave a sentence unfinished, whatever full stop the recogniser puts after them.
dangling: |
  the a an and but or because if my your our i we very really will am
