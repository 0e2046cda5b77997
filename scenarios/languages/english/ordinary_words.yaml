# Words that are no name where a name could stand: after "I'm", "this is" or "call me", or before "here".
# The words of grammar are in word_lists.yaml. A word that is missing here is blanked in a stored quote.

# These stand as they are, or with "un" before them, or with "ly", "er", "est" or "ness" after them.
describing: |
  able absent absolute absurd acceptable accountable accurate active actual adamant adequate afraid aggressive
  alert alive alone alright angry anxious apologetic apparent appropriate apt ashamed asleep available
  avoidable awake aware awful awkward bad bare basic better big bitter bizarre blind blunt brave brief
  brilliant broke brutal busy calm capable careful careless cautious certain cheap chronic classic clean clear
  close clumsy cold comfortable common complete complex confident confidential conscious constant content
  correct costly crazy critical crucial cruel curious current daft dangerous dead deaf decent deep defensive
  definite deliberate desperate different difficult dire direct dirty disgraceful dishonest disloyal
  disrespectful dizzy doable doubtful drastic dreadful due dumb eager early easy effective eligible emotional
  empty enormous entire equal essential evident exact excellent excessive expensive extreme fair false
  familiar fantastic far fast faulty fearful final fine firm fit flexible fond foolish formal fortunate
  frantic free fresh friendly full fundamental funny furious general genuine glad good grateful grave great
  grim guilty happy hard harmful healthy heavy helpful helpless high honest hopeful hopeless horrible
  horrid horrific hot huge human hungry hurtful ideal illegal immediate impatient important impossible
  inappropriate incompetent inconvenient incorrect incredible inexcusable innocent insane intolerable
  invisible irrelevant irresponsible jealous keen kind large late lazy legal legitimate liable likely literal
  livid lonely loud lousy lovely low lucky mad main major mandatory massive mere messy mindful minor miserable
  nasty natural near necessary negative negligent nervous new nice noisy normal obvious odd offensive official
  old open optimistic ordinary outrageous overdue painful part particular pathetic patient perfect permanent
  personal plain pointless polite poor positive possible powerless practical precise pregnant present pretty
  preventable previous private probable professional proper proud public pure quick quiet rare ready real
  realistic reasonable recent reckless regrettable relevant reliable reluctant respectful responsible
  reversible ridiculous right risky rotten rough rude sad safe same scary sceptical selfish senior sensible
  sensitive separate serious severe shameful shocking short shy sick significant silent silly similar simple
  sincere skeptical sloppy slow small smart sore special specific speechless standard straight straightforward
  strange stressful strict stupid sudden sure suspicious sympathetic temporary tense terrible thankful
  thorough thoughtless tight total tough tragic transparent tricky true truthful typical uneasy unfair unique
  unwell upset urgent useful useless usual utter vague valid valuable vital vulnerable wary weak weary weird
  well whole willing wonderful worse worst worth worthwhile wrong

# These stand as they are, or with "s", "ed", "ing" or "able" after them.
doing: |
  accept accuse acknowledge act add address adjust admit advise affect agree aim alarm allow amaze annoy
  answer apologise apologize appal apply appreciate approve argue arrange arrive ask assess assign assume
  assure astonish attach attend authorise avoid baffle become beg begin behave believe bet blame book bore
  bother break bring build bully buy call calm cancel care carry catch cause challenge change charge chat
  check choose clarify close come commit compare complain complete complicate concern confirm confuse connect
  consider contact continue convince cope correct cost count cover credit crush cry cut damage deal decide
  defend delay delight deliver deny depress describe deserve determine devastate die disappoint discuss
  disgust dismay dismiss distract distress disturb do document doubt drag drain draw dread drive drop drown
  eat email embarrass employ encourage end enjoy escalate exaggerate excite exclude excuse exhaust expect
  experience explain face fail fall feel fight figure file fill find finish fire fit fix flag focus follow
  forget forgive freeze frighten frustrate gather get give go grieve grow guarantee guess gut handle hang
  happen hate head hear heartbreak help hide hit hold horrify hound humiliate hurry hurt ignore imagine
  impress improve include inform infuriate insist instruct insult intend interest interrupt investigate invite
  involve irritate issue join joke judge juggle keep kid knock know laugh lead learn leave let lie like limit
  listen live lock log look lose love make manage matter mean meet mention mess miss mistake misunderstand
  mortify move need note notice observe offend offer open organise organize outrage overwhelm overwork owe own
  panic pass pay phone pick pile plan play please point post practice practise prepare prescribe press pretend
  print process promise propose protect protest pull push put puzzle qualify question raise reach read realise
  realize reassure receive recognise recognize recommend record refer reflect refund refuse register regret
  reject relieve rely remember remind remove repeat replace reply report request require resolve respect
  respond rest restrict retire return review ring risk ruin run rush sadden satisfy save say scare schedule
  scream search see seem send sense serve set settle shake share shatter shock shout show sign sit sleep slip
  solve sort sound speak speed spend stall stand start state stay steal step stick sting stop stress stretch
  struggle study stun suffer suggest summarise support suppose surprise suspend swamp tackle take talk teach
  tear tell tempt terrify test text thank think threaten thrill throw tire touch track train transfer treat
  trouble trust try turn type understand update upset urge use value visit wait wake walk want warn waste
  watch wear weigh welcome win wish withdraw wonder work worry wreck write yell

# These stand only as they are.
other: |
  above abroad abuse across advice afternoon afterwards against ahead almost along already although always
  another anymore anytime anyway anywhere around assistant away back beaten behind below beside between beyond
  blown born boss both bought bound broken brought built burnt business came caught chaos children chosen
  class colleague company crept customer dad days dealt deputy director discrimination doctor done down drawn
  driven drunk during duty dying each eight either eleven else enough even evening ever every everybody
  everyone everything everywhere evidence except fault fed feedback felt fifty first five food forbidden
  forgiven forgotten forty found four fraud frozen fun gave given gone gonna got gotten government half
  harassment head heard heartbroken held hidden history home hoping hospital hours however hr indeed
  information inside instead itself kept kinda known last law lead least led left less life lost lunch lying
  made madness management manager many maybe meant met might mine minutes mistaken misunderstood money months
  more morning most mostly much mum must name neglect neither never news next night nine none nonsense nowhere
  nurse office officer often once one only onto other otherwise outside owner paid paperwork parent parents
  past payroll people per perhaps person plus policy pressure principal priority problem procedure progress
  proof protocol quite rather reception receptionist routine rubbish rules safety saw school second security
  seen sent service seven several shaken shall shift shown shut since sister six sixty sold somehow sometimes
  somewhat somewhere spent spoken staff still stolen store stuck stuff such supervisor taken taught teacher
  team ten theft things third thirty though thought three through thrown till time together told took top torn
  towards truly twelve twenty twice two under understood unless unlike until upon ward water way week weeks
  went whatever whenever wherever whether within woken worn written years yourself

# A name after "I'm", but elsewhere only with its capital.
also_names: |
  will may mark bill hope grace faith joy frank rich chase pat sue rob young long best soon harsh said
