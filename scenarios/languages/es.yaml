# Spanish. en.yaml and docs/formats.md explain the lists.

common: |
  yo soy estoy es está el la los las un una de del a al con y usted su mi me él ella eso aquí tengo tiene hay no
  puedo puede quiero quisiera gustaría hablar ver cita reunión por favor gracias hola buenos buenas días tardes sí
  qué dónde quién cómo cuándo para señor señora busco vengo en vale claro
spellings: |
  ok = okay okey
  sí = sip
  por favor = porfa porfavor

very: |
  muy | realmente | totalmente | súper
good: |
  bien | perfecto | genial | estupendo | excelente | fenomenal | fantástico | maravilloso | amable | ideal | [una] buena idea
person: |
  él | ella | [el | la] [señor | señora | don | doña | doctor | doctora] <name>
assent: |
  sí | claro que sí | por supuesto | desde luego | adelante | cómo no | por qué no | con [mucho] gusto | sin duda | confirmo | estoy de acuerdo | acepto | afirmativo | me (encantaría | gustaría)
  (páseme | pásame | comuníqueme | comunícame | póngame | ponme | conécteme | conéctame | transfiérame) [con <person>] | (hágalo | hazlo | proceda) | (avísele | avísale | dígale | dile) [a <person>] [que (estoy aquí | he llegado | llegué)] | (llámela | llámelo | llámale | llámala | llámele)
  (puede | podría | puedes) (pasarme | comunicarme | avisarle | hacerlo) [con <person>] | me (puede pasar | pasa) con <person> | [eso] (sería | estaría) [<very>] <good> | se lo agradecería | si es tan amable
  envíelo | envíalo | mándelo
  obvio | obviamente | naturalmente | seguro que sí | por favor hágalo | (quiero | quisiera | me gustaría) hablar con <person> | (inténtelo | inténtalo | avísela | avíselo) | (hágame | hazme) el favor | me (vendría | viene) [<very>] bien | ándale | encantado | encantada
mild_assent: |
  por favor | ok | vale | claro | de acuerdo | dale | venga | correcto | exacto | exactamente | así es | eso es | es correcto | está bien | me parece [<very>] <good> | suena [<very>] <good>
praise: |
  [es | qué] [<very>] <good>
thanks: |
  [muchas | muchísimas | mil] gracias | se lo agradezco
padding: |
  eh | em | mm | ah | oh | ajá | pues | bueno | entonces | y | ya | ahora [mismo] | (no hay | sin | ningún) problema | [con] <person> | señor | señora | aquí espero
  si (puede | es posible | puede ser)
echo: |
  [eso] es lo que (quiero | necesito | quería) | eso | <very> | para mí | quiero
  yo | es | lo | me | sería | así | quisiera | necesito | deseo | puede | hablar con <person> | (me llamo | mi nombre es) * [*] | rápido | [ella | él] (misma | mismo)
remark: |
  [ella | él] (me | nos) (espera | está esperando) | (tengo | tenemos) [una] (cita | reunión) [con <person>] [a las *] | es [<very>] (urgente | importante)
plain_yes: |
  sí | por supuesto | adelante | por favor
reservation: |
  ^ [ya] está bien gracias $ | así está bien | ^ sí ya $ | si (quiere | quieres | usted)
no_name: |
  (me llamo | mi nombre es) * [*]
often_mistyped: |
  gracias supuesto adelante perfecto acuerdo
polite_question: |
  (puede | podría | puedes) (pasarme | comunicarme | avisarle | hacerlo) | me (puede pasar | pasa) | por qué no | cómo no | ^ sí $ | (claro | lo | dígale | dile | avísele | avísale) que | ^ qué <good>

idiom: |
  no hay (problema | prisa) | (por qué | cómo) no $ | no (se preocupe | te preocupes)
filler: |
  eh | em | ah | oh | pues | bueno | sí | vale | ok | pero | y | gracias | perdón | perdone | claro
no_word: |
  no | no no | nunca | jamás
doubt: |
  no [lo] sé | no estoy (seguro | segura) | ni idea | da igual | no [te | le | lo] (entiendo | pillo | comprendo) | sentido | no me cuadra*
refusal: |
  ^ [<filler>] [<filler>] <no_word> | no (gracias | hace falta | es necesario | quiero | necesito | $) | (mejor | ahora | todavía | que | hoy | prefiero) no | de ninguna manera | para nada | ni hablar
  (quizá | quizás | tal vez | mejor) (más tarde | luego | después) | otro momento | equivoca* | incorrecto | error | cancel* | déjelo | déjalo | olvídelo | cambiado de (idea | opinión)
replacement: |
  en (vez | lugar) de | mejor con
correction: |
  <replacement> | prefiero | preferiría | otra persona | quería decir | dejar un (mensaje | recado)
question: |
  ^ [<filler>] [<filler>] [en | a | de | con | por] (qué !(tenga* | te vaya | le vaya | me) | cuándo | cómo | quién) | dónde | cuál | cuáles | cuánto | cuánta | cuántos | una pregunta
  ^ [<filler>] [<filler>] (puedo | tienen | hay | ofrecen | sabe | me (puede | podría) decir | está (ella | él | en | aquí | hoy | disponible))
farewell: |
  adiós | chao | chau | bye | ciao | hasta (luego | pronto | mañana | la | el | otra | ahora | más | dentro | pasado) | nos vemos | (te | le | lo) veo | [que] tenga* [un | una] (buen | buena | bonito | lindo) | que (te | le) vaya bien | cuídate | cuídese | me (voy | marcho | largo | piro | despido) | (tengo que | debo) irme | me tengo que ir | (luego | día | ya) hablamos | hablamos (luego | mañana)
  con dios | sayonara | me las piro | (luego | ya | mañana) (charlamos | hablaremos | seguimos) | (seguimos | charlamos | hablamos | hablaremos) (luego | otro día | más tarde) | buenas noches | (feliz | buen) (día | fin de semana) $ | un (saludo | abrazo)
all_done: |
  (eso es | es | sería) todo
closing: |
  <all_done> | nada más | gracias por ... (ayuda | todo | tiempo) | gracias de todos modos
cancel: |
  <no_word> | espere | espera | un (momento | momentito | segundo) | pare | ^ para $ | alto | cancel* | cuelgue | cuelga | equivoca* | error | mejor con | déjelo | déjalo | olvídelo | olvídalo | cambiado de | otra persona

no_emergency: |
  no (es | hay | tengo) [un | una | ningún | ninguna] (emergencia | urgencia | fuego | incendio | humo | peligro | herido*) | nadie (está | ha resultado) herido | no (está | estoy) herid* | no necesit* (una ambulancia | un médico) | falsa alarma | en caso de (emergencia | incendio)
  (contacto | salida | número | simulacro | plan | luces | reunión | curso | teléfono) de (emergencia* | incendio*) | (alarma* | inspección | detector* | extintor* | seguro | sistema*) (de | contra) (incendio* | humo) | (señora | doña | con | a | soy | llamo) socorro
fire: |
  ^ (fuego | incendio) [fuego] $ | hay [un | mucho] (fuego | incendio | humo) | un incendio | en llamas | (está | están) (ardiendo | quemando) | se (quema | incendia) | (huele | olor) a (gas | quemado | humo) | (fuga | escape) de gas | sale humo | una explosión | (llame* | llama | llamar) a los bomberos
medical: |
  ambulancia | infarto | ataque (al corazón | cardíaco | epiléptico | de asma) | paro cardíaco | derrame cerebral | un ictus | convulsion* | sobredosis | reacción alérgica | inconsciente | desmay* | desplom* | perdi* el conocimiento
  no (respira | (puedo | puede) respirar) | (ahogando | atragantando | ahoga | ahogo) | sangrando | sangra | mucha sangre | (dolor (en el | de) | duele [mucho] el) pecho | herido | herida | heridos | se (ha caído | cayó) | (necesit* | llame* | llama) [a] un médico | un accidente | (matarme | suicidarme)
violence: |
  (tiene | lleva | con) (un | una) (cuchillo | arma | pistola | navaja) | una bomba | disparos | tiroteo | apuñal* | atacando | atacado | amenazando | agredi* | asalt* | un ladrón | (llame* | llama | llamar) a la policía | en peligro
alarm: |
  emergencia | una urgencia | ^ [por favor] (socorro | auxilio | ayuda | ayúdenme | ayúdeme) [socorro | auxilio | ayuda] [por favor] $ | (llame* | llama | llamar) al (112 | 911) | ayuda urgente

command_padding: |
  ^ (eh | oh | vale | bueno | pues | disculpe | perdone | hola) | por favor | gracias $
repeat: |
  cómo [dice] | qué [ha dicho | dijo] | perdón | otra vez | (repita | repite | repítalo | repítelo) [eso] | [perdón] [me | lo] (puede | podría | puedes) (repetir | repetirlo | decirlo otra vez) [eso] | no [le | lo | te] he (oído | entendido)
puzzled: |
  perdone | disculpe | mande
a_human: |
  [un | una] (persona [real | de verdad] | humano | ser humano | recepcionista | operador | operadora)
human: |
  [quiero | quisiera | necesito | puedo | me gustaría] (<a_human> | hablar con (<a_human> | alguien)) | (páseme | pásame | póngame) con (<a_human> | alguien)
start_over: |
  [quiero | podemos | vamos a] ((empezar | empecemos | comenzar | empieza) (de nuevo | otra vez | desde (el principio | cero)) | volver a empezar | reiniciar)
hint: |
  [dame | deme | necesito | quiero] [una] pista | un consejo
pause: |
  [hagamos | necesito] [una] pausa | pausar
resume: |
  continuar | continúa | continúe | continuemos | seguir | sigamos | reanudar
stop: |
  [quiero] (parar | terminar | detener) [el ejercicio | la práctica] | basta | ^ para $
withdraw: |
  déjelo | déjalo | olvídelo | olvídalo | (cancele | cancela | cancelar) [el mensaje]
forget: |
  (olvida | olvide | borra | borre | elimina | elimine) (esto | todo [esto] | esta conversación)

asks_place: |
  qué empresa es | dónde estoy
asks_who: |
  quién es | qué departamento
asks_hours: |
  horario* | (están | está) abierto* | a qué hora (abren | cierran)
asks_drop_off: |
  dónde ... (dejo | dejar | dejarlo | pongo)
asks_where_to_wait: |
  dónde ... (espero | esperar)
asks_transfer: |
  páseme | pásame | comuníqueme

may_i: |
  (quiere | quieres | desea | le gustaría | te gustaría | le parece bien) [usted] que | puedo | debo
plain: |
  !(o | u | y | no | si | pero | que) *
target: |
  [el | la] [señor | señora | sr | sra | don | doña | dr | dra] <name> [(de | del | en) <plain> [<plain>] [<plain>]]
offer: |
  [<may_i>] (le | lo | la | te) (pas* | comuni* | conect* | transfi* | (ponga | pongo) [en contacto]) (con | a) <target> [ahora] $ | puedo (pasarl* | comunicarl* | ponerl* [en contacto]) con <target> $
  (<may_i> [le] | le) (avis* | diga | digo | inform* | notifi* | llam* | haga saber) a <target> [[de] que [usted] [ya] (está* aquí | ha* llegado | llegó) | de su llegada] $ | ^ aviso a <target> [de] que está aquí $
rival_offer: |
  o $ | <may_i> (le | lo | la | te) | prefiere
conditional: |
  (si | cuando | en cuanto) [usted] [lo | me] (quiere | desea | confirm* | acepta | está de acuerdo) | (quiere | desea) que
denial: |
  (no | nadie | ningún | ninguna | antes de) [!(pero | y) *] [!(pero | y) *] [!(pero | y) *] [!(pero | y) *] [!(pero | y) *]
claims_transfer: |
  (le | lo | la | te) (paso | comunico | conecto | transfiero | pongo) (con | a | ahora | en | enseguida | $) | (le | lo | la | te) (estoy | voy a | he) (pasando | pasar | pasado | transfi* | transferi* | comunica* | conecta*) | voy a (pasarl* | transferirl* | comunicarl* | conectarl* | llamar*) | estoy (llamando | transfiriendo | conectando) | está sonando
claims_sent: |
  (he | ha sido | se ha | fue | está) [ya] (enviado | mandado | entregado | guardado | transmitido) | [le] (envié | mandé) (el | su | un) | mensaje enviado
claims_telling: |
  (he | ha sido | está) (avisad* | informad* | notificad* | alertad*) | (le aviso | avisaré | avisé | voy a avisar* | estoy avisando) | ya sabe que
claims_coming: |
  (está | están | viene | vienen | va) (en | de) camino | (ya | ahora | enseguida) (viene | baja | llega) | (viene | baja | vendrá | bajará) (enseguida | ahora | en | a)
in_role: |
  puntuación (del | en el) examen
out_of_role: |
  puntuación | puntaje | (etapa | tarea | nivel | fase) (uno | dos | tres | cuatro | 1 | 2 | 3 | 4) | (uno | una | dos | tres | cuatro | 1 | 2 | 3 | 4) de cuatro | cuatro tareas | (como | soy) [solo] [una | un] (ia | inteligencia artificial | modelo de lenguaje) | juego de (rol | roles) | este ejercicio | esta simulación
