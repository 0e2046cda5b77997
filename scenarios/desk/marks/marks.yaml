# How staff files mark someone as hidden, inactive or gone. Every language is tried on every file.
# Case, accents, spaces and punctuation do not count. A ~ stands for any of the language's endings.
#
# columns                   Headings. A * stands for anything.
#   hidden, private         Any mark hides the person. A private column may hold a home number instead.
#   shown, active           Anything but a yes takes the person away.
#   shown_somewhere         The same about some other place, which may or may not be the kiosk.
#   status                  One of the phrases, or something else altogether.
#   leaving                 A yes, or the last day.
#   account_control         Active Directory's bits.
#   groups, notes, roles    Text in which one item may be a mark.
#   filler, date_filler     May stand around a heading: "Is active", "Date de sortie".
#   hints                   Words that make another column worth naming to the operator.
# answers                   Whole cells.
# phrases                   Parts of a cell. The longest counts.
#   left                    Said only of a person who has gone.
#   closed                  Also said of other things: "Archives" and "Retraite" may be departments.
#   member, other           What a status may be that says nothing about having gone.

en:
  endings: s
  columns:
    hidden: >
      unlisted*, hidden*, hide*, ex-directory*, do not list*, not listed*, do not show*, do not display*,
      do not publish*, not visible, not in, directory opt out, invisible, exclude, excluded, ms exch hide*,
      sensitivity
    private: private, confidential
    shown: listed, visible, visibility, public, published, show, display in, include in, directory sharing
    shown_somewhere: show in*, show on*, show to*, display in*, display on*, visible*, listed*, publish*
    active: active, is active, active status, enabled, employed, currently employed, currently active, current
    status: >
      status, employment status, employment state, lifecycle status, lifecycle, hr status, work status,
      position status, assignment status, contract status, sign-in status
    leaving: >
      disabled, inactive, deactivated, suspended, blocked, archived, deleted, block credential, block sign in,
      sign-in blocked, left, left company, leaver, leaving, leave date time, former, ex, terminated,
      termination, resigned, retired, retirement, deceased, exit, departure, separation, end, contract end,
      contract ends, end of contract, employment end, end of employment, end employment, employed until,
      last day, last working day, last day worked, last day of work, last day of employment, account expires,
      account expiration, account expiry, dt contract end
    account_control: user account control
    groups: >
      categories, category, labels, label, tags, tag, group membership, groups, group, member of,
      org unit path, ou, organizational unit, distinguished name, dn, privacy, access, class, classification,
      state, type, affiliation
    notes: notes, note, comments, comment, remarks, remark, description, info
    roles: department, dept, team, division, organization department, job title, title, position, role
    filler: >
      x-, is, has, user, account, employee, worker, staff, member, person, internal, current, flag, y/n,
      yes/no, in, on, from, the, global, address list, address lists, address book, gal, directory, kiosk,
      reception
    date_filler: date, of, at, effective, actual, since
    hints: >
      status, leave, leaving, leaver, left, termination, terminated, term, resignation, exit, end, ends,
      until, expires, expiry, expiration, deletion, deleted, suspension, hide, hidden, visible, visibility,
      active
  answers:
    "yes": yes, y, true, 1, on
    "no": no, n, false, 0, off, ☐
    tick: x, ✓, ✔, ☑, ☒, ✅, √
    nothing: "-, –, —, n/a, na, none, null, never, not set, indefinite, ongoing, open-ended"
  phrases:
    active: >
      active, enabled, activated, employed, current, in post, in service, working, confirmed, rehire, rehired,
      reinstated
    left: >
      left, leaver~, former, formerly, previously, ex, resigned, retired, retiree~, terminated, termed,
      dismissed, fired, laid off, redundant, departed, exited, separated from, offboarded, deceased, gone,
      quit, absconded, past employee~, past staff, garden leave, gardening leave, no longer with,
      no longer here, no longer works here, no longer works
    closed: >
      inactive, disabled, deactivated, deprovisioned, suspended, blocked, archived, deleted, removed, expired,
      ended, finished, withdrawn, resignation, termination, retirement
    hidden: >
      hidden, hide, unlisted, private, confidential, invisible, ex-directory, do not list, do not show,
      do not display, do not publish
    shown: listed, visible, shown, public, published, everyone, normal
    away: >
      leave, leave of absence, loa, maternity, paternity, parental, sabbatical, furlough, furloughed, sick,
      career break, secondment, seconded
    other: >
      full time, part time, ft, pt, permanent, temporary, temp, fixed term, contract, contractor, consultant,
      freelance, freelancer, intern, apprentice, trainee, student, volunteer, casual, seasonal, regular,
      exempt, salaried, hourly, external, faculty, probation, probationary, notice, notice period,
      serving notice, married, single, divorced, widowed, available, busy, away, online, offline,
      do not disturb, in a meeting, remote, hybrid, on site, in office, out of office, holiday, vacation,
      annual leave, ok, zero hours, admin, owner, password expired, locked out, recovery
    member: employee~, staff, user~, account~, member~, colleague~, worker~
    not: not, non
    no_longer: no longer
    filler: >
      a, an, the, on, in, of, as, at, from, since, has, is, us, company, directory, kiosk, voluntary,
      involuntary, paid, unpaid, long term, ou, cn
  months: >
    january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sept sep,
    october oct, november nov, december dec

nl:
  endings: e, s, en
  columns:
    hidden: >
      verborgen*, verberg*, niet tonen*, niet vermelden*, niet zichtbaar, niet in, niet op, onzichtbaar,
      afgeschermd, afschermen, gevoeligheid
    private: privé, vertrouwelijk, geheim
    shown: zichtbaar, zichtbaarheid, tonen, weergeven, vermelden, openbaar
    shown_somewhere: zichtbaar*, tonen*, weergeven*, vermelden*
    active: actief, ingeschakeld, in dienst, werkzaam
    status: >
      dienstverband, status dienstverband, dienstverband status, arbeidsstatus, medewerkersstatus,
      gebruikersstatus
    leaving: >
      inactief, niet actief, uitgeschakeld, geblokkeerd, gearchiveerd, aanmelden blokkeren,
      referentie blokkeren, uit dienst, uitdiensttreding, vertrokken, vertrek, ontslag, gepensioneerd, eind,
      einde, einde contract, einde dienstverband, contract tot, in dienst tot, einddatum contract,
      einddatum dienstverband, laatste werkdag
    groups: categorieën, categorie, groepen, groep, soort
    notes: notities, notitie, opmerkingen, opmerking, bijzonderheden, toelichting, omschrijving
    roles: afdeling, functie
    filler: >
      medewerker, werknemer, gebruiker, j/n, ja/nee, op, adresboek, adreslijst, adreslijsten, telefoonlijst,
      smoelenboek
    date_filler: datum, per, van
    hints: dienst, eind, einde, einddatum, tot, vertrek, verborgen, zichtbaar, actief
  answers:
    "yes": ja, j, waar
    "no": nee, neen, onwaar
    nothing: n.v.t., geen, nooit, onbepaald, onbepaalde tijd
  phrases:
    active: actief, actieve, in dienst, werkzaam, werkend, lopend, ingeschakeld
    left: >
      uit dienst, vertrokken, ontslagen, gepensioneerd~, met pensioen, overleden, voormalig~, oud-medewerker~,
      oud-collega~, oud-werknemer~, oud-personeel, vrijgesteld van werk
    closed: >
      inactief, inactieve, uitgeschakeld~, gedeactiveerd~, geblokkeerd~, geschorst, gearchiveerd, verwijderd,
      beëindigd, verlopen, opgezegd, ontslag, ontslag genomen, pensioen
    hidden: >
      verborgen, verbergen, privé, vertrouwelijk, geheim, afgeschermd, onzichtbaar, niet tonen, niet vermelden
    shown: zichtbaar, openbaar, normaal
    away: verlof, zwangerschapsverlof, ouderschapsverlof, ziek, ziekteverlof, re-integratie, gedetacheerd
    other: >
      voltijd~, deeltijd~, vast, tijdelijk, stagiair~, oproepkracht, uitzendkracht, inhuur, zzp, extern,
      proeftijd, gehuwd, ongehuwd, samenwonend, gescheiden, beschikbaar, bezet, aanwezig, afwezig, vakantie
    member: collega~, medewerker~, werknemer~, gebruiker~
    not: niet
    no_longer: niet meer, niet langer
    filler: per, sinds, met, op, vanaf, langdurig, onbetaald
  months: >
    januari, februari, maart mrt, april, mei, juni, juli, augustus, september, oktober okt, november, december

de:
  endings: e, er, es, en, in, innen
  columns:
    hidden: >
      verborgen*, verbergen*, versteckt*, ausgeblendet*, ausblenden*, nicht anzeigen*, nicht sichtbar,
      unsichtbar, nicht im, nicht in, auskunftssperre, vertraulichkeit
    private: privat, vertraulich
    shown: sichtbar, sichtbarkeit, anzeigen, öffentlich, veröffentlichen
    shown_somewhere: sichtbar*, anzeigen*, im * anzeigen, in * anzeigen, auf * anzeigen
    active: aktiv, aktiviert, beschäftigt
    status: >
      status beschäftigung, beschäftigungsstatus, anstellungsstatus, arbeitsstatus, personalstatus,
      vertragsstatus
    leaving: >
      inaktiv, nicht aktiv, deaktiviert, gesperrt, archiviert, gelöscht, anmeldung blockieren,
      anmeldung blockiert, anmeldeinformationen blockieren, ausgeschieden, ausgetreten, ehemalig, austritt,
      austritts, ende, vertrag endet, vertragsende, beschäftigungsende, ende der beschäftigung,
      letzter arbeitstag, befristet bis, beschäftigt bis, gekündigt zum
    groups: kategorien, kategorie, gruppen, gruppe, mitglied von, typ
    notes: notizen, notiz, bemerkungen, bemerkung, anmerkungen, anmerkung, kommentar, hinweis, beschreibung
    roles: abteilung, funktion
    filler: >
      ist, mitarbeiter, benutzer, konto, ja/nein, im, aus, adressbuch, adressliste, adresslisten, telefonbuch,
      telefonliste
    date_filler: am, zum, seit
    hints: ende, endet, bis, austritt, kündigung, kündigungsdatum, ablaufdatum, sichtbar, aktiv
  answers:
    "yes": ja, wahr, ein
    "no": nein, falsch, aus
    nothing: nie, keine, unbefristet
  phrases:
    active: aktiv~, aktiviert, beschäftigt, angestellt, im dienst, tätig
    left: >
      ausgeschieden~, ausgetreten~, gekündigt, gekuendigt, entlassen, pensioniert~, pensionär~, a. D.,
      ruhestand, in rente, rentner~, verstorben, ehemalig~, freigestellt, verlassen,
      nicht mehr im unternehmen, nicht mehr im haus
    closed: >
      inaktiv~, deaktiviert~, gesperrt~, archiviert, gelöscht, beendet, abgelaufen, suspendiert, austritt,
      rente
    hidden: verborgen, versteckt, ausgeblendet, ausblenden, privat, vertraulich, unsichtbar, nicht anzeigen
    shown: sichtbar, öffentlich
    away: elternzeit, mutterschutz, karenz, beurlaubt, ruhend, auszeit, krank, langzeitkrank
    other: >
      vollzeit, teilzeit, befristet, unbefristet, festangestellt, minijob, aushilfe, azubi, auszubildend~,
      praktikant~, werkstudent~, probezeit, verheiratet, ledig, geschieden, verwitwet, verfügbar, anwesend,
      abwesend, urlaub, homeoffice
    member: kolleg~, mitarbeiter~, mitarbeitend~, benutzer, konto, konten
    not: nicht
    no_longer: nicht mehr
    filler: im, am, zum, seit, ab, ist
  months: >
    januar jänner, februar, märz mär mrz, april, mai, juni, juli, august, september, oktober, november,
    dezember dez

fr:
  endings: e, s, es
  columns:
    hidden: >
      masqué*, caché, ne pas afficher*, ne pas publier*, ne pas diffuser*, non visible, liste rouge,
      critère de diffusion, sensibilité
    private: privé, confidentiel
    shown: visibilité, afficher, affiché, publié, publier
    shown_somewhere: afficher*, publier*
    active: actif, activé, en poste, en activité
    status: statut, état, situation, position administrative, statut d'emploi, statut du contrat
    leaving: >
      inactif, désactivé, bloqué, suspendu, archivé, supprimé, bloquer la connexion, connexion bloquée, sorti,
      parti, a quitté la société, a quitté l'entreprise, sortie, départ, fin, fin de contrat, fin du contrat,
      dernier jour, dernier jour travaillé
    groups: catégories, catégorie, groupes, groupe, étiquettes, libellés, confidentialité
    notes: remarques, remarque, commentaires, commentaire, observations
    roles: service, département, fonction, poste
    filler: >
      est, compte, utilisateur, salarié, employé, collaborateur, o/n, oui/non, du, de, dans, l', annuaire
    date_filler: le
    hints: statut, état, fin, sortie, départ, radiation, jusqu, masqué, actif
  answers:
    "yes": oui, o, vrai
    "no": non, faux
    nothing: aucun, aucune, jamais, néant, indéterminée
  phrases:
    active: actif~, activé~, en poste, en activité, en fonction, présent~, dans les effectifs, en cours
    left: >
      démissionnaire~, démissionné, licencié~, décédé~, ancien~, ancienne~, à la retraite, en retraite,
      quitté, rupture conventionnelle, ne travaille plus, sorti~ des effectifs, ne fait plus partie
    closed: >
      inactif~, désactivé~, bloqué~, suspendu~, archivé~, supprimé~, expiré~, terminé~, clôturé~, rompu,
      radié~, parti~, sorti~, retraité~, démission, licenciement, départ, fin de contrat
    hidden: masqué~, masquer, caché~, privé~, confidentiel, confidentielle, liste rouge, ne pas afficher
    shown: publique, affiché~, normale
    away: congé, maternité, paternité, sabbatique, maladie, arrêt, détaché~, disponibilité
    other: >
      temps plein, temps partiel, cdi, cdd, cadre, etam, agent de maîtrise, ouvrier, ouvrière, stagiaire,
      alternant~, apprenti~, intérimaire, prestataire, titulaire, contractuel, contractuelle, période d'essai,
      préavis, marié~, célibataire, pacsé~, divorcé~, veuf, veuve, disponible, occupé~, absent~, télétravail
    member: collègue~, salarié~, employé~, collaborateur~, collaboratrice~, utilisateur~, compte~
    not: pas, plus
    filler: e, en, le, la, l', de, depuis, est, n', société, entreprise
  months: >
    janvier janv, février févr fév, mars, avril avr, mai, juin, juillet juil, août, septembre, octobre,
    novembre, décembre

es:
  endings: o, a, os, as
  columns:
    hidden: oculto*, oculta*, no mostrar*, no publicar*, no visible, confidencialidad, sensibilidad, carácter
    private: privado, privada, confidencial, reservado
    shown: visibilidad, mostrar, público, publicar
    shown_somewhere: mostrar*, publicar*
    active: activo, activa, habilitado, habilitada, en activo, vigente
    status: >
      estado, estatus, situación, estado laboral, situación laboral, situación administrativa,
      estado del contrato
    leaving: >
      inactivo, inactiva, deshabilitado, deshabilitada, desactivado, desactivada, bloqueado, bloqueada,
      suspendido, archivado, eliminado, bloquear credencial, bloquear inicio de sesión, baja, dado de baja,
      cese, salida, egreso, retiro, jubilado, finalización, terminación, fin de contrato, fin contrato,
      finalización del contrato, último día, último día de trabajo
    groups: categorías, categoría, grupos, grupo, etiquetas, privacidad, tipo
    notes: notas, nota, observaciones, comentarios, comentario, descripción
    roles: departamento, puesto, cargo
    filler: es, está, cuenta, usuario, empleado, trabajador, s/n, sí/no, del, la, el, en, directorio
    date_filler: fecha, f.
    hints: estado, situación, baja, cese, hasta, vencimiento, oculto, activo
  answers:
    "yes": sí, s, verdadero
    "no": falso
    nothing: ninguno, ninguna, nunca, indefinido, indefinida
  phrases:
    active: activ~, alta, habilitad~, vigente, en plantilla, contratad~, reingreso
    left: >
      jubilad~, prejubilad~, despedid~, cesad~, retirad~, pensionad~, desvinculad~, fallecid~, antigu~,
      exemplead~, dad~ de baja, baja voluntaria, baja definitiva, renunció, dimitió, ya no trabaja,
      ya no está, finiquitad~
    closed: >
      inactiv~, deshabilitad~, desactivad~, bloquead~, suspendid~, archivad~, eliminad~, finalizad~,
      terminad~, baja, bajas, cese, despido, renuncia, dimisión, jubilación, fin de contrato
    hidden: ocult~, ocultar, privad~, confidencial, no mostrar, no publicar
    shown: públic~
    away: >
      excedencia, permiso, licencia, maternidad, paternidad, incapacidad temporal, baja médica, baja it,
      baja temporal, baja maternal, baja paternal, baja por maternidad, baja por paternidad,
      baja por enfermedad
    other: >
      tiempo completo, tiempo parcial, jornada completa, media jornada, fij~, indefinid~, temporal, eventual,
      becari~, prácticas, autónom~, extern~, periodo de prueba, casad~, solter~, divorciad~, viud~, ocupad~,
      ausente, vacaciones, teletrabajo, fij~ discontinu~, baja california
    member: compañer~, emplead~, trabajador, trabajadora, trabajadores, usuari~, cuenta, cuentas
    not: "no"
    no_longer: ya no
    filler: el, por, desde, aquí, empresa
  months: >
    enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto ago, septiembre, octubre, noviembre,
    diciembre dic
