# French. en.yaml and docs/formats.md explain the lists.

common: |
  je j suis est sont le la les un une des du de à au avec et vous votre mon ma me moi nous il elle ce c ça ici
  ai avez pas ne peux pouvez voudrais veux aimerais parler voir rendez plaît merci bonjour bonsoir oui non que
  où qui comment quand pour monsieur madame cherche viens dans en bien
spellings: |
  oui = ouais ouaip yep yup
  ok = okay oké
  s il vous plaît = svp stp

very: |
  très | vraiment | bien | tout à fait | trop | super
good: |
  bien | parfait | super | génial | excellent | formidable | gentil | aimable | top | sympa | [une] bonne idée
person: |
  le | la | lui | elle | [monsieur | madame | m | mme | docteur] <name>
assent: |
  oui | [<very>] volontiers | avec plaisir | bien sûr | bien entendu | absolument | certainement | tout à fait | évidemment | je veux bien | je confirme | je suis d'accord | j'accepte | affirmatif
  allez-y | vas-y | allons-y | faites [donc | le] | je vous en prie | passez (le | la) moi | passez-moi <person> | mettez-moi en (relation | contact | communication) [avec <person>] | transférez-moi | (appelez | prévenez) <person> | dites-lui que je suis (là | arrivé | arrivée)
  (pouvez-vous | pourriez-vous | vous pouvez) (me (le | la) passer | me passer <person> | (le | la) prévenir | l'appeler | me transférer | y aller | le faire) | (ce | ça) serait [<very>] <good> | pourquoi pas
  envoyez [le]
  carrément | assurément | sans (aucun doute | hésiter) | (je voudrais | j'aimerais [bien] | je souhaite | je veux) (lui parler | parler à <person>) | (prévenez | appelez | avertissez) (le | la) | essayez | (ça | cela) m'arrangerait | on y va | c'est parti | faisons (ça | cela) | [ce n'est | c'est] pas de refus
mild_assent: |
  s'il (vous | te) plaît | ok | d'accord | entendu | exactement | ça (marche | me va | me convient | ira) | c'est (bon | ça | exact | correct | d'accord | bien ça) | exact | très bien
praise: |
  [c'est] [<very>] <good>
thanks: |
  merci [beaucoup | bien | infiniment | à vous] | je (vous | te) remercie
padding: |
  euh | hum | hm | ah | oh | ben | bah | bon | eh bien | alors | et | donc | maintenant | (pas de | aucun | sans) (problème | souci | soucis) | <person> | j'attends | monsieur | madame | mais oui | voilà
  si (possible | c'est possible | vous (pouvez | voulez bien))
echo: |
  c'est [exactement] ce que je (veux | voulais) | <very> | pour moi
  je | nous | vous | c'est | ça | ce | cela | elle | veux | voudrais | souhaite | aimerais | j'aimerais | pouvez | serait | vrai | lui parler | parler à <person> | (je m'appelle | mon nom est) * [*] | vite
remark: |
  (elle | il | <person>) (m | nous) attend | (j'ai | nous avons | on a) [un] rendez-vous [avec <person> | avec elle] [à * [heures]] | c'est [<very>] (urgent | important)
plain_yes: |
  oui | volontiers | bien sûr | plaît
reservation: |
  ^ [ah | oh] (c'est bon | ça ira | ça va) [merci] $
no_name: |
  (je m'appelle | mon nom est) * [*] | monsieur | madame
often_mistyped: |
  volontiers absolument parfait exactement
polite_question: |
  (pouvez-vous | pourriez-vous | vous pouvez) ... (passer | prévenir | appeler | transférer | faire) | pourquoi pas | ^ oui $ | ce que je

idiom: |
  pas de (problème | souci | soucis) | pourquoi pas $ | j'attends | ne vous inquiétez pas | ne quittez pas
  [ce n'est] pas de refus
filler: |
  euh | hum | ah | oh | ben | bah | bon | alors | oui | ok | mais | et | merci | pardon | désolé | désolée | en fait | d'accord
no_word: |
  non | non non | nan | jamais
doubt: |
  sais pas | pas (sûr | sûre | certain | certaine) | aucune idée | peu importe | (comprends | compris | capte | saisis) ... (pas | rien) | (pas | rien) (compris | pigé | suivi | saisi)
refusal: |
  <no_word> | ^ [<filler>] [<filler>] pas | pas (maintenant | la peine | besoin | nécessaire | du tout | question | aujourd'hui | encore | pour (le moment | l'instant)) | (veux | souhaite | préfère | surtout | absolument | certainement | finalement | pense) pas
  (peut-être | plutôt) plus tard | une autre fois | erreur | trompe* | faux | mauvaise personne | annule* | laisse* tomber | changé d'avis
  ne (le | la | l | me) * pas | indésirable | négatif | crois pas | pas d'accord | ça ira merci
replacement: |
  plutôt | à la place
correction: |
  <replacement> | préfère* | quelqu'un d'autre | voulais dire | laisser un message
question: |
  ^ [<filler>] [<filler>] (où | quand | qui | que | qu) | est-ce | quel | quelle | quels | quelles | quoi | comment | combien | pourquoi | expliquer | une question | où (est | sont | se) | (où | quand | qui) $
  (est | a t | peut | va t) (il | elle) | (avez | pouvez | pourriez | êtes | savez | proposez | faites) vous | (peux | es) tu | (puis | dois) je
  explique*
farewell: |
  au revoir | adieu | adios | bye | goodbye | ciao | tchao | salut $ | hasta | farewell | bonne (journée | soirée | nuit | continuation | fin) | bon (week-end | après-midi | vent) | à (bientôt | demain | plus | la prochaine | tout à l'heure | la revoyure | tantôt) | au plaisir | je (m'en vais | pars | file | vous laisse | te laisse | dois (y aller | partir | filer))
  on se (voit | capte | revoit) | (l'heure de | faut que je) (partir | filer | parte | file)
  aurevoir | tcho | tchuss | bisous | à (toute $ | toute (mon | ma | très) | la revoy* | lundi | tout de suite | très (vite | bientôt)) | on se (dit | tient au courant) | je (me (casse | sauve | tire | barre) | déco*) | je (reviendrai | repasserai | vais revenir) | ^ [allez] plus $
all_done: |
  (c'est | ce sera | ça sera) (tout !(à) | fini)
closing: |
  <all_done> | merci ... aide | rien d'autre | merci quand même
cancel: |
  <no_word> | pas | stop | arrête* | attendez | attends | annule* | raccroche* | un (instant | moment) | une (seconde | minute) | erreur | trompé* | mauvais* | plutôt | laisse* tomber | changé d'avis | quelqu'un d'autre

no_emergency: |
  (pas | aucun | aucune) [de | d | un | une] (urgence | feu | incendie | fumée | danger | ambulance | blessé*) | personne n'est blessé* | pas blessé* | fausse alerte | en cas (d'urgence | d'incendie)
  (contact | sortie | numéro | exercice | plan | procédure | éclairage | réunion | formation) (d'urgence | d'incendie) | (alarme | alarmes | sécurité | exercice | inspection | détecteur* | formation | assurance) [d] incendie | feu (vert | rouge) | (avez-vous | vous avez) du feu
fire: |
  au feu | ^ feu $ | (a | y a) (le | un | du) feu | en feu | pris feu | un incendie | ^ incendie $ | (ça | qui | chose) brûle | des flammes | de la fumée | (sent | odeur | fuite) (le | de) (gaz | brûlé) | explosé | (appelez | appeler | appelle) les pompiers
medical: |
  une ambulance | samu | (crise | arrêt) cardiaque | infarctus | un avc | (une | en) crise d* | convuls* | surdose | réaction allergique | inconscient* | évanoui* | perdu connaissance | effondré* | un malaise
  respire (plus | pas | mal) | (pas | plus | mal) [à] respirer | étouffe | saigne | beaucoup de sang | (douleur* | mal) (à | dans) la poitrine | blessé | blessée | blessés | (quelqu'un | il | elle | homme | femme) est (tombé | tombée) | (besoin | appelez | faut) ... médecin | un accident | me (tuer | suicider)
violence: |
  (a | avec) (un | une) (couteau | arme | pistolet | fusil) | une bombe | (coup | coups) de feu | agress* | attaqué* | (me | nous) (menace | attaque | frappe) | poignardé* | cambrioleur | (appelez | appeler | appelle) la police | en danger
alarm: |
  (une | d) urgence | ^ urgence | au secours | à l'aide !(de | d) | ^ aidez-moi [s'il vous plaît | vite] $ | (appelez | appeler | appelle) (le (112 | 15 | 17 | 18) | les secours)
  besoin d'aide ... (grave | vite)

command_padding: |
  ^ (euh | oh | ok | alors | bon | désolé | excusez-moi | bonjour | non) | s'il (vous | te) plaît | merci $
repeat: |
  comment | quoi | encore [une fois] | (répétez | répète) | [pardon] (pouvez-vous | pourriez-vous | vous pouvez | peux-tu | tu peux) [le] (répéter | redire) [ça] | je n'ai pas (entendu | compris) | qu'avez-vous dit
puzzled: |
  pardon | hein
a_human: |
  [un | une] [vrai | vraie] (personne réelle | humain | être humain | conseiller | réceptionniste) | une [vraie] personne
human: |
  [je (veux | voudrais | souhaite) | j'aimerais | puis-je | [est-ce que] je peux] (<a_human> | parler (à | avec) (<a_human> | quelqu'un)) | passez-moi (<a_human> | quelqu'un)
start_over: |
  [je (veux | voudrais) | on peut | on] (recommenc* | reprendre (au | depuis le) début) [à zéro | depuis le début]
hint: |
  [donnez-moi | donne-moi | je voudrais] [un] indice | un conseil
pause: |
  [faisons | je voudrais] une pause
resume: |
  [on] (continuer | continuez | continuons | reprendre | reprenons) | on (continue | reprend)
stop: |
  [je (veux | voudrais) | on] (arrêter | arrête | arrêtez) [l'exercice] | terminer
withdraw: |
  (laissez | laisse) tomber | (annulez | annule | annuler) [le message]
forget: |
  (oublie | oubliez | efface | effacez | supprime | supprimez) (tout [ça] | ceci | cette conversation) | (efface | effacez) ça

asks_place: |
  quelle (entreprise | société) | où suis-je
asks_who: |
  qui est-ce | c'est qui | quel service
asks_hours: |
  horaires | heures d'ouverture | (êtes-vous | vous êtes) ouvert* | (fermez | ouvrez) vous
asks_drop_off: |
  où ... (déposer | dépose | laisser | laisse | poser)
asks_where_to_wait: |
  où ... (attendre | attends)
asks_transfer: |
  passez | en relation | transférez

may_i: |
  (voulez-vous | souhaitez-vous | désirez-vous | veux-tu | [est-ce que] vous (voulez | souhaitez)) que (je | j) | (puis | dois) je | est-ce que je [peux]
plain: |
  !(ou | et | pas | si | mais | que) *
target: |
  [le | la] [monsieur | madame | m | mme | dr] <name> [(du | de | des | au) <plain> [<plain>] [<plain>]]
offer: |
  <may_i> (vous | te) (pass* | (mett* | mets) en (relation | contact | communication) avec | (transf* | connect*) (à | vers | avec)) <target> [maintenant] $
  <may_i> (prévien* | préven* | inform* | averti* | appel* | (dise | dire | signale*) à | (fasse | faire) savoir à) <target> [que vous êtes (là | ici | arrivé*) | de votre (arrivée | présence)] $
  (voulez-vous | souhaitez-vous) (être (mis | mise) en relation avec | parler à) <target> $
rival_offer: |
  ou [bien] $ | <may_i> | voulez-vous | souhaitez-vous
conditional: |
  (si | dès que | une fois que) vous [le] (voulez | souhaitez | confirmez | acceptez | êtes d'accord) | <may_i>
denial: |
  (ne | n | aucun | aucune | avant) [!(mais | et) *] [!(mais | et) *] [!(mais | et) *] [!(mais | et) *] [!(mais | et) *]
claims_transfer: |
  je (vous | te) [le | la] (passe | transfère | connecte | mets en) | je vais (vous | te) [le | la] (passer | transférer | connecter | mettre en) | (j'appelle | je l'appelle | je vais [l] appeler) | vous (êtes | allez être | serez) ... (en relation | transféré*) | je vous ai (mis | transféré*) | ça sonne
claims_sent: |
  (ai | a été | a bien été | est) [bien | déjà] (envoyé | transmis | enregistré | remis)
claims_telling: |
  (je [le | la] préviens | j'informe | j'avertis | je vais [le | la | l] (prévenir | informer | avertir | transmettre)) | (ai | a été | est) [bien | déjà] (prévenu* | informé* | averti* | alerté*)
claims_coming: |
  (est | sont) en (route | chemin) | (il | elle | quelqu'un | aide) (arrive | descend) | secours arrivent | arrive (tout de suite | bientôt | dans) | (va venir | vient | viendra) vous
in_role: |
  (son | ses) (score | scores)
out_of_role: |
  (votre | ton) (score | pointage) | (étape | tâche | niveau) (un | une | deux | trois | quatre | 1 | 2 | 3 | 4) | (un | deux | trois | quatre | 1 | 2 | 3 | 4) sur (quatre | 4) | quatre tâches | (tant qu | suis) [qu] [une | un] (ia | intelligence artificielle | modèle de langage) | jeu de rôle | cet exercice | cette simulation
