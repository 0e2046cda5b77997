# The words by which a visitor's question is compared with the questions in the operator's list.

# The first of each line stands for the rest. The embeddings know the commoner synonyms by themselves.
same_thing: |
  toilet, loo, lavatory, restroom, rest room, bathroom, washroom, wc, gents, ladies room, mens room, the ladies
  wifi, wi fi, wireless, internet, wlan, online, guest network
  parking, i park, we park, to park, visitors park, guests park, car park, parking lot, parking space
  parking, leave my car, leave the car, put my car, put the car, park my car, park the car
  lift, elevator
  bike, bicycle, cycle, pushbike
  taxi, cab
  train, railway, rail
  course, training
  badge, visitor pass, guest pass, a pass, lanyard
  sign in, check in, register
  food, eat, lunch, bite, snack, sandwich, hungry
  cafe, cafeteria, canteen
  smoke, cigarette, vape
  company, firm, business, organisation, organization
  pharmacy, chemist, drugstore
  phone, mobile, cellphone, cell phone, telephone
  luggage, suitcase, baggage, bag
  vacancy, vacancies, job opening, jobs, open position, hiring, recruiting
  fire exit, emergency exit, fire escape
  cash machine, atm, cashpoint
  identification, identity, passport
  coat, jacket, cloakroom
  photo, picture, photograph, photography
  apply, application
  electric car, ev, electric vehicle
  bin, rubbish, trash, garbage
  wheelchair, step free, disabled
  accessible, access
  wifi password, wifi code, wi fi code, wifi key, wi fi key
  meeting room, conference room, boardroom
  refund, money back, refund policy
  support, customer support, technical support, tech support
  pet, animal
  address, postal address, street address

# These must match exactly, because the embeddings put each of them next to its opposite.
exact: |
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august
  september october november december men mens women womens male female north south east west first second
  third fourth fifth breakfast dinner

# These could be in a question about anything, as could the words of grammar.
general: |
  able accept actually allow anywhere area around ask available bay borrow box bring building buy called
  chance close closest come connect cost cup direction dock document drop else expensive facilities far fee
  find free get give glass go good got grab guest hall hang happen help hour join keep kind kit know leave let
  like locate location lock long look make many may might much must near nearby nearest need network offer ok
  one open option pay permit place point possible premises price provide put quick really require right room
  rule see send service shall show site somewhere sort spot start still store supplies take tell thing time
  try use visitor want way will catch detail exactly going include included info information level possibly
  quickly urgently usually welcome work
