# Closed lists of English words that several rules share. They are in lower case, with no apostrophes.

# The small words that hold a sentence together, with greetings and days.
grammar: |
  a about after again ah all also am an and any anybody anyone anything are arent as at be because been before
  being but by can cannot cant could couldnt did didnt do does doesnt dont er erm for from had has have having
  he hello her here heres hers hes hey hi him his hm hmm how i id if ill im in into is isnt it its ive just me
  mm my myself no nobody nope nor not nothing now of off oh ok okay on or our ours out over please re she shes
  should so some somebody someone something sorry than thank thanks that thats the their them then there
  theres these they theyre this those to too uh um up us very was wasnt we well were weve what whats when
  where wheres which while who whoever whom whos whose why with without would yeah yep yes yet you your youre
  yours monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight yesterday oclock pm

# The other words that are common at a front desk, and so are not taken for a name.
everyday: |
  actually afternoon ago ahead already alright always another anymore anyway anywhere apparently appointment
  around arranged arrive arrived ask asked asking asap available away back believe best better bit book booked
  both bring brought building business busy bye call called calling came cancel certain chance chat check
  cheers coffee colleague come coming company concerning confirm contact correct course day days definitely
  deliver delivering delivery department desk directly discuss does done door down downstairs drop dropping
  due earlier early eight either eleven else evening ever everyone everything exactly excuse expect expected
  expecting fine find first five floor forget forgot four free friend front get give go going good goodbye got
  great guess guy half hang happen hear help himself herself hold home hope hoping hour hours idea immediately
  inside instead interview invited kindly know known lady last late later leave left let lets like little
  lives look looking lovely lunch make man many mate may maybe mean meant meet meeting message might mind
  minute minutes moment more morning much must name named names need needed needs never new next nice nine
  noon number office once one only other owe package pardon parcel past people perfect perhaps person phone
  pick plz pls possible possibly probably put question quick quickly quite rather reach ready really reception
  regarding remember repeat right ring room said same say says scheduled second see seeing send sent seven
  shall shortly since sit six soon speak speaking spelled spelt start still stop such suppose supposed sure
  take talk talking team tell ten think though thought three through thx till time told try trying twelve two
  until upstairs urgent urgently visit visiting visitor wait waiting want wanted wants way week welcome
  whether will wish woman wonder wondering work working works wrong

# These stand before a name, inside it and after it, and are no name on their own.
honorifics: |
  mr mrs ms mx miss mister missus dr doctor prof professor sir dame rev reverend herr frau meneer mevrouw
  monsieur madame senor senora
particles: |
  al bin da de del della den der di do dos du el la le st ten ter van von
suffixes: |
  jr sr ii iii phd md mba obe mbe esq cpa

# These are in order, so that a word's place is its value.
numbers: |
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty
