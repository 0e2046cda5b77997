# What the kiosk knows of names in general. A person's other nicknames go in the staff list.

# Commas part the groups. Each group is a full name, and then its short forms.
nicknames: |
  abigail abby gail, abraham abe, adrian ade, albert al bert, alexander alex sandy sasha xander,
  alexandra alex lexi sandra sasha, alejandro alex, alfred alf alfie fred, alison ali, alistair al ali,
  amanda mandy, andrea andy, andrew andy drew, angela angie, ann annie, anna annie, anne annie, anthony tony,
  antonio tony, archibald archie, arthur art, barbara barb babs, beatrice bea, benedict ben,
  benjamin ben benny benji, bernard bernie, beverley bev, bradley brad, cameron cam, caroline carrie caz,
  cassandra cassie, catherine cat cathy kate katie, charles charlie chuck, charlotte charlie lottie,
  christian chris, christina chris tina, christine chris chrissie, christopher chris kit, clifford cliff,
  cynthia cindy, daniel dan danny, danielle dani, david dave davy, deborah deb debbie, dennis denny,
  desmond des, dominic dom, donald don, dorothy dot dottie, douglas doug, edmund ed eddie,
  edward ed eddie ted ned, eleanor ellie nora, elisabeth liz beth lisa,
  elizabeth liz lizzie beth betty libby eliza, emily em emmy, eugene gene, florence flo, frances fran,
  francesca fran, francis frank, francisco paco fran, frederick fred freddie, gabriel gabe, gabriella gabby,
  gabrielle gabby, geoffrey geoff, georgina georgie gina, gerald gerry, gillian gill, giuseppe beppe,
  gregory greg, gwendolyn gwen, harold harry, harriet hattie, henry harry hank, isabel izzy bella,
  isabella izzy bella, isabelle izzy, jacob jake, jacqueline jackie, james jim jimmy jamie, janet jan,
  jeffrey jeff, jennifer jen jenny, jeremy jerry, jessica jess jessie, joanna jo, joanne jo,
  johannes hans jan, john johnny jack, jonathan jon jonny, jose pepe, joseph joe joey, josephine jo josie,
  joshua josh, judith judy, katarzyna kasia, katherine kate katie kathy kat, kathleen kathy kate,
  kathryn kate katie kathy, kenneth ken kenny, kevin kev, kimberly kim, laurence larry laurie, lawrence larry,
  leonard leo len, madeleine maddie, margaret maggie meg peggy, matilda tilly, matthew matt, maximilian max,
  maxwell max, megan meg, melanie mel, melissa mel, michael mike mick mikey, michelle shelly, mohammed mo,
  muhammad mo, natalie nat, natasha tash, nathan nate, nathaniel nate nathan, nicholas nick nicky,
  nicola nicky, nicole nicky, oliver ollie, olivia liv, pamela pam, patricia pat trish tricia,
  patrick pat paddy, penelope penny, peter pete, philip phil, philippa pippa, rajesh raj, raymond ray,
  rebecca becky becca, reginald reg, richard rich rick dick richie ricky, robert rob bob bobby robbie,
  rodney rod, ronald ron ronnie, rosemary rosie, russell russ, samantha sam, samuel sam sammy, sandra sandy,
  sebastian seb, stanley stan, stephanie steph, stephen steve, steven steve, stuart stu, susan sue susie,
  suzanne sue suzy, terence terry, theodore theo ted, theresa tess terry, thomas tom tommy, timothy tim,
  tobias toby, valerie val, veronica ronnie, victor vic, victoria vicky tori, vincent vince, virginia ginny,
  walter walt, william will bill billy liam, zachary zach

# A recogniser spells these well, so one of them is seldom a slip for a different name.
common: |
  aaron adam ahmed alan alice amy brian bruce carl carlos carol claire colin craig dean diana diane emma eric
  fatima fiona gary george grace graham hannah helen ian jane jason jean joan juan julia julie karen keith
  kelly kyle laura lauren linda louise lucy luis luke marco maria marie mario marion mark martha martin mary
  nancy neil nina omar paul paula rachel roger rose roy ruth ryan sara sarah scott sean sharon simon sofia
  sophie wendy adams allen anderson bailey baker bell bennett brooks brown butler campbell carter chan chang
  chen cheng clark collins cook cooper cox davies davis diaz edwards evans fernandez fisher foster garcia
  gomez gonzalez gray green gupta hall harris harrison hernandez hill hughes jackson jenkins johnson jones
  khan kim king kumar lee lewis lopez martinez miller mitchell moore morgan morris murphy murray nelson nguyen
  palmer park parker patel perez perry peterson phillips powell price ramirez reed richardson roberts robinson
  rodriguez rogers ross sanchez shah sharma shaw singh smith stewart sullivan tanner taylor thompson torres
  turner walker wang ward watson white williams wilson wong wood wright yang young zhang

# These follow "I'm" or "this is" as a name would, but are none.
no_names: |
  lost afraid glad happy sad unsure unable able ready done interested confused angry upset hungry tired cold
  stuck ridiculous useless stupid silly important terrible awful annoying available free ill sick outside
  unwell keen new nearly almost currently visitor delivery courier parcel package someone wrong incorrect
  spelled spelt misspelled
