# Dutch. en.yaml and docs/formats.md explain the lists.

common: |
  ik ben is zijn de het een van voor met en u je jij mijn mij me we wij hij zij ze hem haar dat dit hier er heb
  heeft hebben niet kan kunt kun wil zou graag spreken zien afspraak alstublieft alsjeblieft dank bedankt hallo
  goedemorgen goedemiddag ja nee wat waar wie hoe wanneer bij naar meneer mevrouw zoek kom op ook nog maar hoor
spellings: |
  oké = ok okay okee okey
  ja = jawel jazeker yep jep
  alstublieft = alsjeblieft aub alstjeblieft
  dank u = dankuwel dankjewel dankje danku
  nee = neen

very: |
  heel | erg | zeer | helemaal | echt | hartstikke | wel | zeker
good: |
  goed | fijn | mooi | super | top | perfect | geweldig | fantastisch | uitstekend | aardig | lief | handig | [een] goed (idee | plan)
person: |
  haar | hem | hen | [meneer | mevrouw | de heer | dokter] <name>
soft: |
  me | mij | ons | maar | dat | het | even | gerust | alstublieft | nu
assent: |
  ja | [<very>] graag | natuurlijk | uiteraard | absoluut | zeker weten | akkoord | ik ga akkoord | vanzelfsprekend | ik ben het ermee eens | bevestigd
  (verbind | verbindt u | schakel | zet) [<soft>] [<soft>] [<soft>] (door [met <person> | naar <person>] | met <person> door) | doorverbinden | (doe | doet u) <soft> [<soft>] | ga (uw | je) gang | gaat u uw gang
  (bel | belt u) [<person>] <soft> [<soft>] | (laat | laat u) [het] [<person>] [<soft>] [<soft>] weten [dat ik er ben] | (kunt u | kun je | wilt u | u mag | je mag) [<soft>] [<soft>] (doorverbinden | doen)
  [dat] zou [<very>] [<very>] <good> zijn | waarom [ook] niet | dat wil ik [graag] | als (u | je) dat (wilt | wil) doen
  (verstuur | stuur) [het] maar
  jazeker | tuurlijk | ik wil [<person>] [graag] [<person>] spreken | ik wil [graag] doorverbonden worden | probeer [het] maar | (zeg | zegt u) [<person>] [maar] dat ik er ben | (dat | het) mag | dat is de bedoeling | mee eens
mild_assent: |
  alstublieft | oké | zeker | inderdaad | precies | [dat is | is] [<very>] (prima | oké | in orde | juist | correct) | [dat] is [<very>] goed | [dat] klopt | [dat] (klinkt | lijkt me) [<very>] (<good> | prima)
praise: |
  [dat is] [<very>] [<very>] <good>
thanks: |
  [hartelijk | heel erg | alvast] (bedankt | dank [u | je] [wel]) | merci
padding: |
  eh | ehm | uh | uhm | hm | hmm | ah | oh | nou | dan | en | dus | nu | hoor | geen (probleem | punt | haast) | <person> | ik wacht [wel | hier]
  als (dat | het) (kan | mag) | als u wilt
echo: |
  dat (is het | bedoel ik | wilde ik) | dat | <very> | voor mij
  ik | we | u | je | het | is | zou | zijn | wil | mag | kan | doen | ook | zo | maar | klopt | (met <person> | <person>) (spreken | praten) | die (bedoel | zoek | moet) ik [hebben] | (ik heet | mijn naam is) * [*] | snel
  zelfs
remark: |
  (ze | zij | hij | <person>) verwacht (me | mij | ons) [al] | (ik heb | we hebben) [om * [uur]] een afspraak [om * [uur]] | het is [<very>] (dringend | belangrijk)
plain_yes: |
  ja | graag | natuurlijk | alstublieft
reservation: |
  ^ ja ja $ | (is | het is) [wel] goed zo | zal wel
  ^ (ja | oké) maar $
no_name: |
  (ik heet | mijn naam is) * [*]
often_mistyped: |
  alstublieft natuurlijk bedankt doorverbinden
polite_question: |
  (kunt u | kun je | wilt u) ... (doorverbinden | doen) | waarom [ook] niet | ^ ja [graag] $

idiom: |
  geen (probleem | punt | haast | zorgen) | waarom [ook] niet $ | ik wacht
filler: |
  eh | ehm | uh | hm | ah | oh | nou | ja | oké | maar | en | sorry | eigenlijk | bedankt | goed | prima
no_word: |
  nee | nee nee | nooit
doubt: |
  weet (het | ik) [nog] niet | niet zeker | geen idee | maakt [me | mij] niet uit | (begrijp | snap) ... niet
refusal: |
  <no_word> | ^ [<filler>] [<filler>] niet | (liever | toch | nu | nog | eigenlijk | zeker | absoluut | vandaag | maar) niet | niet (nodig | nu | juist | goed | doen) | (hoeft | klopt) niet | (wil | hoef) ... niet | laat maar [zitten] $
  (misschien | liever) later | andere keer | verkeerd* | vergissing | fout | annuleer* | annuleren | me bedacht | geen (interesse | behoefte)
  oneens | niet mee eens | denk (het niet | van niet) | dacht het niet | ongewenst | negatief | doe [het | dat] [maar] niet
  even niet
replacement: |
  in plaats | liever (met | naar | een)
correction: |
  <replacement> | liever | iemand anders | ik bedoelde | bericht achterlaten
question: |
  wat | waar | wanneer | wie | waarom | hoe | hoelang | hoeveel | welk | welke | een vraag | (is | heeft | komt | werkt | zit) (ze | zij | hij | er) | (kan | mag | moet) ik | (hebben | bieden | zijn | doen) jullie | (heeft | hebt | kunt | weet | bent) u | ^ [<filler>] [<filler>] (is | duurt | kost) (dat | het)
farewell: |
  doei | doeg | dag $ | daag | houdoe | bye | tot (ziens | later | straks | morgen | kijk | de volgende) | (fijne | prettige | goede) (dag | avond | middag) | (fijn | prettig) weekend | ik (ga | moet) [nu | weer] (weg | gaan | ervandoor)
  de groeten | ajuus | tabee | tot (snel | gauw | zo) | ik (ga | stap) [maar] (weer | op) [eens] $ | werk ze
all_done: |
  dat (was | is) alles
closing: |
  <all_done> | dat was het | (bedankt | dank) ... (hulp | moeite) | (niets | niks) meer | verder (niets | niks) | toch bedankt
cancel: |
  <no_word> | niet | geen | stop | wacht | ho | moment* | ogenblik* | annuleer* | annuleren | hang op | ophangen | verkeerd* | liever | laat maar (zitten | $) | me bedacht | iemand anders

no_emergency: |
  geen [echt | echte] (noodgeval | nood | spoed | brand | rook | gevaar | ambulance | dokter | politie) | (niemand | niet) [is] (gewond | bewusteloos) | (vals | loos) alarm | (in | bij) geval van (nood | brand) | van de (brandweer | politie | ambulance) | (licht | lamp) brandt
fire: |
  ^ [help] brand [brand] [help] $ | er is [een] (brand | vuur) | (staat | staan) ... (in brand | in de fik) | brand (uitgebroken | in de | in het | op de) | brandt | vlammen | (ruik | ruikt) ... (gas | rook | brand*) | gaslek | gaslucht | (vol | komt | zie | overal) rook | ontploffing | ontploft | explosie | (bel | bellen) ... brandweer | brandweer bellen
medical: |
  ziekenwagen | (bel | een) ambulance | hartaanval | hartinfarct | hartstilstand | beroerte | epileptische | overdosis | allergische reactie | bewusteloos | buiten bewustzijn | flauwgevallen | flauw gevallen | in elkaar gezakt | onwel
  ademt (niet | nauwelijks) | niet [meer] ademen | geen (lucht | adem) | stikt | bloedt | ik bloed | veel bloed | pijn (op | in) (de | mijn | zijn | haar) borst | gewond | (iemand | hij | ze | zij | man | vrouw) ... gevallen | (dokter | arts) nodig | bel een (dokter | arts) | een ongeluk | zelfmoord
  (ligt iemand | iemand ligt) op de grond
violence: |
  (heeft | met) een (mes | wapen | pistool | geweer) | een bom | bommelding | geschoten | neergestoken | aangevallen | overval* | bedreig* | inbreker | (bel | haal) ... politie | politie bellen | in gevaar | levensgevaar
alarm: |
  noodgeval | noodsituatie | spoedgeval | ^ help [me | mij] alstublieft $ | ^ help mij $ | bel ... 112 | 112 bellen | haal hulp | (dringend | snel | direct) hulp

command_padding: |
  ^ (eh | ehm | oh | oké | nou | sorry | hallo | nee) | alstublieft | graag | bedankt $ | even
repeat: |
  wat | wablief | nog (een keer | eens) | herhaal [dat] | (kunt u | kun je | wilt u | wil je) (dat | het) [nog (een keer | eens)] (herhalen | zeggen) | zeg dat nog (eens | een keer) | wat (zei | zegt | zeg) (u | je) | ik (verstond | versta) (u | je | het | dat) niet
puzzled: |
  sorry | hè
a_human: |
  [een] [echt | echte] (mens | persoon | medewerker | receptionist | receptioniste)
human: |
  [ik wil | (kan | mag) ik] [met] (<a_human> [spreken | praten] | iemand (spreken | praten))
start_over: |
  [ik wil | kunnen we | laten we] (opnieuw [beginnen] | overnieuw [beginnen] | van voren af aan) | begin opnieuw
hint: |
  [geef [me | mij] | ik wil | mag ik] een (hint | tip)
pause: |
  pauze | pauzeer | pauzeren
resume: |
  [ga] verder | doorgaan | ga door | hervat | hervatten
stop: |
  [ik wil] stoppen | stop (de oefening | maar)
withdraw: |
  laat maar [zitten] | annuleer [dat] | annuleren
forget: |
  (vergeet | wis | verwijder) (dit [gesprek] | alles)

asks_place: |
  welk bedrijf is dit | waar ben ik
asks_who: |
  wie is (dat | zij | ze | hij) | welke afdeling
asks_hours: |
  openingstijden | (zijn | bent) (jullie | u) ... open | hoe laat ... (open | dicht | sluiten)
asks_drop_off: |
  waar ... [...] (neerzetten | afgeven | achterlaten)
asks_where_to_wait: |
  waar ... wachten
asks_transfer: |
  doorverbind* | verbind*

may_i: |
  (zal | mag | kan | moet) ik | (wilt u | wil je) dat ik
plain: |
  !(of | en | niet | als | maar) *
target: |
  [de] [meneer | mevrouw | heer | dr] <name> [(van | uit) <plain> [<plain>] [<plain>]]
offer: |
  <may_i> (u | je) [nu | dan] ((doorverbind* | verbind* | doorschakel* | door verbinden) (met | naar) <target> | (met | naar) <target> (doorverbind* | verbind* | doorschakel*)) $
  <may_i> [nu | dan] [aan] <target> [nu | even | dan] (laten weten | laat weten | vertellen | melden | doorgeven | bellen | waarschuwen) [dat (u | je) (er | hier) (bent | is)] $
  (wilt u | wil je) (doorverbonden worden | worden doorverbonden) met <target> $
rival_offer: |
  of $ | <may_i> | wilt u
conditional: |
  (als | zodra | indien) (u | je) [dat] (wilt | wil | wenst | akkoord | bevestigt | ja zegt)
denial: |
  [*] [*] [*] [*] (niet | niemand | geen) [!(maar | en) *] [!(maar | en) *] [!(maar | en) *] | voordat ik ... $
claims_transfer: |
  (ik (verbind | schakel) | (verbind | schakel) ik) (u | je) | ik (ga | zal | heb) (u | je) ... [...] (doorverbinden | doorverbonden | verbinden) | (wordt | bent) ... (doorverbonden | verbonden) | ik bel | ik ga ... bellen
claims_sent: |
  (heb | is | werd) ... [...] (verstuurd | verzonden | gestuurd | doorgegeven | doorgestuurd | opgeslagen | afgeleverd)
claims_telling: |
  ik (laat | heb | zal) !(u | je) ... [...] weten | (heb | is | wordt) ... (gewaarschuwd | ingelicht | geïnformeerd | op de hoogte) | ik (waarschuw | informeer) | ik geef ... door
claims_coming: |
  (is | zijn) [al | nu] onderweg | komt (eraan | er [zo] aan | zo | naar beneden | naar u | u [zo] (halen | ophalen))
in_role: |
  (zijn | haar | cito) score
out_of_role: |
  (je | uw | jouw) (score | puntenaantal) | (fase | taak | niveau) (een | twee | drie | vier | 1 | 2 | 3 | 4) | (twee | drie | vier | 1 | 2 | 3 | 4) van de (vier | 4) | vier taken | (als | ben) [maar] [een] (ai | taalmodel | kunstmatige intelligentie) | rollenspel | deze (oefening | simulatie)
