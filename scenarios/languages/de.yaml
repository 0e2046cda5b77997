# German. en.yaml and docs/formats.md explain the lists.

common: |
  ich bin ist sind der die das den dem ein eine einen zu zum zur mit und sie ihr ihnen mein meine mich mir wir er
  es hier habe haben hat nicht kann können könnten möchte würde will gern gerne sprechen sehen termin bitte danke
  hallo guten tag morgen ja nein was wo wer wie wann von bei für herr herrn frau suche brauche auch noch im aus
spellings: |
  es = 's
  okay = ok okey
  gern = gerne
  ja = jo joa jap jep jup jawohl jawoll
  nein = nee ne nö
  habe = hab
  wäre = wär waere
  tschüss = tschüs tschuess tschö tschau
  danke schön = dankeschön

very: |
  sehr | ganz | wirklich | echt | total | völlig | absolut | doch | schon | aber | so | voll
good: |
  gut | super | prima | toll | perfekt | wunderbar | klasse | (nett | lieb | freundlich) [von ihnen] | schön | großartig | hervorragend | ausgezeichnet | spitze | hilfreich | [eine] gute idee
person: |
  sie | ihn | ihr | ihm | [herr | herrn | frau] [dr | doktor] <name>
soft: |
  bitte | mich | uns | doch | gern | mal | ruhig | einfach | gleich | jetzt | das | es
assent: |
  ja | [<very>] gern | natürlich | selbstverständlich | unbedingt | auf jeden fall | sicherlich | absolut | definitiv | einverstanden | ich stimme zu | ich bin einverstanden | bestätigt
  (verbinden sie | verbinde) [<soft>] [<soft>] [<soft>] [mit <person>] | (stellen sie | stell) [<soft>] [<soft>] [<soft>] [zu <person>] durch | (durchstellen | verbinden)
  (machen sie | tun sie | mach | tu) <soft> [<soft>] [<soft>] | (rufen sie | ruf) <person> [<soft>] [<soft>] an | (sagen sie | geben sie | sag | gib) [<person>] [<soft>] [<soft>] bescheid [dass ich (da | hier) bin]
  (können | könnten | würden) sie [<soft>] [<soft>] [(mit | zu) <person>] (verbinden | durchstellen | tun | machen) | sie können [<soft>] [<soft>] (verbinden | durchstellen)
  [das | es] wäre [<very>] [<very>] <good> | nur zu | warum [denn | auch] nicht | wieso nicht | ich bitte darum | wenn sie so (nett | freundlich | lieb) wären | das (möchte | will) ich | los geht es | mit vergnügen
  (senden | schicken) sie (sie | es | das) [bitte] [ab] | abschicken
  freilich | auf alle fälle | aber (sicher | klar) | (ich (möchte | würde) [gern] | gern) (mit <person> sprechen | verbunden werden | durchgestellt werden) | wenn (das | es) (geht | möglich ist) ja
  (probieren | versuchen) sie es [mal] | (informieren | benachrichtigen) sie <person> | bescheid (geben | sagen) | das (können | dürfen) sie [gern] (machen | tun) | (das | es) würde (mich freuen | mir [sehr] helfen) | machen wir [das] [so]
mild_assent: |
  bitte [sehr | schön] | okay | [na] klar | alles klar | sicher | genau | [das ist | ist | geht] [<very>] (in ordnung | okay | richtig | korrekt) | [das] (passt | stimmt) [mir] | [das] klingt [<very>] <good> | ist (gut | recht)
praise: |
  [das ist] [<very>] [<very>] <good>
thanks: |
  danke [schön | sehr | ihnen | dir] | (vielen | besten | herzlichen | lieben) [lieben] dank | ich danke (ihnen | dir) | merci
padding: |
  äh | ähm | hm | hmm | mhm | ah | oh | ach | aha | also | na | nun | dann | und | jetzt | sofort | doch | kein (problem | thema | stress) | verstanden | <person> | ich warte [hier] | aber ja
  wenn (das | es) geht | wenn möglich | wenn sie (können | mögen)
echo: |
  [genau] das (ist es | wollte ich | brauche ich) | das | <very> | für mich
  ich | wir | sie | es | ist | wäre | so | auch | alles | möchte | will | würde | brauche | können | dürfen | machen | tun | mich | mir | freuen | (ich heiße | mein name ist) * [*]
  (mit <person> | <person>) sprechen | die (richtige | ist es) | der (richtige | ist es) | zu <person> | schnell
  (ich habe | wir haben) [um * [uhr]] einen termin [um * [uhr]] | (sie | er) weiß bescheid
remark: |
  (sie | er | <person>) erwartet (mich | uns) [schon] | es ist [<very>] (dringend | wichtig) | ich bin spät dran
plain_yes: |
  ja | gern | natürlich | bitte
reservation: |
  ^ [ach | ah] (passt | ist) schon [gut | okay] [danke] $ | schon gut | ^ ja ja $
no_name: |
  (ich heiße | mein name ist) * [*] | sie | ihnen | <thanks> | <good> | termin | uhr | bescheid | ordnung | problem | fall | richtige
often_mistyped: |
  bitte danke gerne einverstanden verbinden
polite_question: |
  (können | könnten | würden) sie ... [...] (verbinden | durchstellen | tun | machen) | (warum | wieso) [denn | auch] nicht | ^ ja [bitte] $
  (machen | tun | verbinden | stellen | rufen | sagen | geben) sie !(auch)

idiom: |
  kein (problem | thema | stress) | keine (sorge | eile | angst) | (warum | wieso) [denn | auch] nicht $ | ich warte
filler: |
  äh | ähm | hm | ah | oh | ach | also | na | ja | okay | aber | und | danke | entschuldigung | eigentlich | moment | gut
no_word: |
  nein | nein nein | niemals
doubt: |
  weiß [es | ich] [noch | auch] nicht | nicht [ganz | so] sicher | keine ahnung | egal | verstehe ... nicht | keinen sinn
refusal: |
  <no_word> | ^ [<filler>] [<filler>] nicht | (lieber | bitte | doch | jetzt | besser | eher | heute | noch | eigentlich | sicher) nicht | nicht (nötig | jetzt | heute | richtig) | auf keinen fall | keinesfalls | kein (bedarf | interesse)
  (möchte | will | brauche) ... nicht | (vielleicht | lieber) später | ein andermal | falsch* | fehler | stimmt nicht | abbrechen | (lassen | vergessen) sie (es | das) | anders überlegt
  unerwünscht | (glaube | denke) nicht | negativ | ich verzichte | schon gut | nicht (verbinden | durchstellen | einverstanden)
replacement: |
  stattdessen | lieber (mit | zu | eine)
correction: |
  <replacement> | lieber | jemand* ander* | ich meinte | nachricht hinterlassen
question: |
  was | wo | wann | wer | wen | wem | warum | wieso | weshalb | wie | welche* | wohin | woher | wovon | womit | erklär* | eine frage
  (ist | hat | kommt | arbeitet | sitzt) (sie | er) | gibt es | (kann | darf | muss | soll) (ich | man) | (haben | können | könnten | sind | wissen | bieten) sie | ^ [<filler>] [<filler>] (ist | geht | dauert | kostet) (das | es | der | die | frau | herr)
farewell: |
  tschüss | wiedersehen | wiederhören | wiederschauen | ciao | ade | adieu | bye | bis (bald | später | dann | morgen | zum nächsten) | auf bald | schönen (tag | abend | feierabend) | schönes wochenende | gute nacht | mach es gut | machen sie es gut | ich (gehe | muss) [jetzt | dann] [wieder | los | gehen | weg] $
  hasta la vista | tschüssi | servus $ | man sieht sich | ich (werde | muss) [jetzt | dann] [mal] (gehen | los) | ich bin [dann] [mal] weg | ich verabschiede mich | (angenehmen | guten) (heimweg | resttag)
all_done: |
  das (war | wäre | ist) [dann | schon] alles
closing: |
  <all_done> | das (war | wäre) es | (danke | dank) ... hilfe | hat sich erledigt | nichts (mehr | weiter) | trotzdem danke
cancel: |
  <no_word> | nicht | kein | keine | stopp | stop | halt | warte | warten | moment | augenblick | sekunde | abbrechen | auflegen | legen sie auf | falsch* | stattdessen | lieber | anders überlegt | (lassen | vergessen) sie | vergiss | jemand* ander*

no_emergency: |
  (kein | keinen | keine) [echter | akuter] (notfall | feuer | brand | rauch | gefahr | krankenwagen | arzt | polizei) | (niemand | keiner | nicht) [ist | wurde] (verletzt | bewusstlos) | brennt nicht | fehlalarm | falscher alarm
  (im | für den) notfall | notfall (kontakt* | übung | plan | schulung | nummer) | (von | bei) der (feuerwehr | polizei) | (licht | lampe) brennt | brennt [noch] (licht | das licht) | defibrillator ... (prüfen | warten)
fire: |
  ^ [hilfe] feuer [feuer] [hilfe] $ | brennt | (ein | ist | gibt) feuer | (ist | gibt) [es] (ein | einen) brand | feuer (im | in | ausgebrochen) | in (flammen | brand) | (riecht | rieche) ... (gas | rauch | verbrannt) | gasgeruch | gasleck | (voller | ist | kommt | überall | sehe) rauch | qualm* | explodiert | (rufen | ruf | holen | brauchen) ... feuerwehr | feuerwehr rufen
medical: |
  krankenwagen | rettungswagen | notarzt | sanitäter | herzinfarkt | herzstillstand | herzanfall | schlaganfall | krampfanfall | einen anfall | überdosis | allergische* (schock | reaktion) | bewusstlos | ohnmächtig | zusammengebrochen | umgekippt | kollabiert
  atmet (nicht | kaum) | (nicht | kaum) [mehr] atmen | keine luft | atemnot | erstick* | blutet | blute | viel blut | brustschmerzen | schmerzen in der brust | verletzt | gestürzt | (brauche* | rufen | holen) ... arzt | einen unfall | ein unfall | umbringen
  (treppe | jemand) ... (gefallen | runtergefallen | hingefallen | heruntergefallen) | liegt [jemand] (am | auf dem) boden
violence: |
  (hat | mit) (ein | eine | einem | einer) (messer | waffe | pistole) | eine bombe | bombendrohung | schüsse | angegriffen | überfall* | bedroht | greift ... an | einbrecher | (rufen | ruf | holen | brauche*) ... polizei | polizei rufen | in gefahr | lebensgefahr
alarm: |
  notfall | notruf | ^ [bitte | schnell | zu] hilfe [hilfe] [bitte | schnell] $ | hilfe hilfe | (rufen | ruf | wählen) ... (112 | 110) | (holen | rufen) sie hilfe | (dringend | sofort | schnell) hilfe | ^ helfen sie mir [bitte] $

command_padding: |
  ^ (äh | ähm | oh | okay | also | entschuldigung | hallo | nein) | bitte | danke $ | mal | jetzt
repeat: |
  wie | was | (noch | noch einmal | nochmal) | wiederholen [sie] [das] | wiederhole [das] | (können | könnten | kannst) (sie | du) das [noch | noch einmal | nochmal] (wiederholen | sagen) | (sagen sie | sag) das (noch | noch einmal | nochmal) | was haben sie gesagt | (das habe ich | ich habe (das | sie)) nicht verstanden
puzzled: |
  bitte | entschuldigung | hä
a_human: |
  [ein | eine | einen | einem | einer] [echte* | richtige*] (mensch | menschen | person | mitarbeiter | mitarbeiterin)
human: |
  [ich (möchte | will | brauche | würde) [gern | lieber] | kann ich] [mit] (<a_human> [sprechen | reden] | jemand* (sprechen | reden)) | verbinden sie mich mit <a_human>
start_over: |
  [können wir | ich möchte] [noch | noch einmal | nochmal] (von (vorn | vorne) [anfangen | beginnen] | neu (anfangen | starten | beginnen)) | neustart | fangen wir [noch | noch einmal | nochmal] von (vorn | vorne) an
hint: |
  [ich brauche | (gib | geben sie) mir] [ein | einen] (tipp | hinweis)
pause: |
  [ich brauche] [eine] [kurze] pause | pausieren
resume: |
  weiter | weitermachen | fortsetzen | machen wir weiter | weiter geht es
stop: |
  stopp | [ich (möchte | will)] (aufhören | abbrechen) | [die] [übung] beenden | schluss
withdraw: |
  vergessen sie es | vergiss es | [die nachricht] verwerfen | schon gut
forget: |
  (vergiss | vergessen sie | lösche | löschen sie) (das alles | alles | dieses gespräch) | (lösche | löschen sie) das | alles löschen

asks_place: |
  welche firma ist das | wo bin ich
asks_who: |
  wer ist (das | sie | er) | welche* abteilung
asks_hours: |
  öffnungszeiten | (haben | ist) ... (geöffnet | offen) | wann (öffnen | schließen)
asks_drop_off: |
  wo ... [...] (abstellen | hinstellen | abgeben | ablegen)
asks_where_to_wait: |
  wo ... warten
asks_transfer: |
  verbinden | durchstellen | stellen sie mich

may_i: |
  (soll | darf | kann) ich | (möchten | wollen | wünschen) sie dass ich | (möchtest | willst) du dass ich
plain: |
  !(oder | und | nicht | wenn | aber) *
target: |
  [der | dem | die | den] [herr | herrn | frau] [dr] <name> [(aus | von | vom | in | im) <plain> [<plain>] [<plain>]]
now: |
  jetzt | nun | gleich | direkt | stattdessen | also | dann | für sie
offer: |
  <may_i> (sie | dich) [<now>] (mit | zu | an) <target> (verbinde* | durchstelle* | weiterleite* | weiterverbinde*) $ | (möchten | wollen) sie [<now>] (mit | zu) <target> (verbunden werden | durchgestellt werden | sprechen) $
  <may_i> [<now>] <target> [<now>] [darüber] (bescheid (geben | sagen | gebe | sage) | sagen | mitteilen | informiere* | benachrichtige* | wissen lassen | anrufen) [dass (sie | du) (da | hier | angekommen) (sind | bist)] $
  <may_i> <target> (über ihre ankunft | von ihrer ankunft) (informiere* | benachrichtige*) $
rival_offer: |
  oder $ | <may_i> | möchten sie
conditional: |
  (wenn | sobald | falls) sie [das | es] (möchten | wollen | wünschen | zustimmen | einverstanden | bestätigen | ja sagen)
denial: |
  [*] [*] [*] [*] (nicht | niemand* | kein | keine | keinen) [!(aber | und) *] [!(aber | und) *] [!(aber | und) *] | (bevor | ob) ich ...  $
claims_transfer: |
  (ich verbinde | verbinde ich | ich (stelle | leite) (sie | dich) | (stelle | leite) ich (sie | dich)) | ich (werde | habe) (sie | dich) ... [...] (verbinden | verbunden | durchstellen | durchgestellt | weiterleiten | weitergeleitet) | sie (werden | sind) ... (verbunden | durchgestellt | weitergeleitet) | ich rufe ... [...] an | es klingelt
claims_sent: |
  (habe | wurde | ist) ... [...] (gesendet | geschickt | verschickt | übermittelt | zugestellt | weitergegeben | ausgerichtet | gespeichert) | nachricht ... (weitergeleitet | unterwegs)
claims_telling: |
  (ich (gebe | sage | habe | werde) | (gebe | sage) ich) !(ihnen | dir) ... [...] bescheid | ich (informiere | benachrichtige) !(sie) | (habe | wurde | ist | wird) ... (informiert | benachrichtigt | verständigt | alarmiert) | weiß bescheid
claims_coming: |
  (ist | sind) [schon | bereits | jetzt | gleich] (unterwegs | auf dem weg | bei ihnen) | kommt (gleich | sofort | jetzt | herunter | runter | zu ihnen) | hilfe kommt | holt sie ... ab
in_role: |
  (seine | ihre) punktzahl in
out_of_role: |
  punktzahl | punktestand | (stufe | aufgabe) (eins | zwei | drei | vier | 1 | 2 | 3 | 4) | (eins | eine | zwei | drei | vier | 1 | 2 | 3 | 4) von (vier | 4) | vier aufgaben | (als | bin) [nur] [eine | ein] (ki | künstliche intelligenz | sprachmodell) | rollenspiel* | (diese | dieser) (übung | simulation)
