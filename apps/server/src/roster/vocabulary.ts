/** Without case, accents or punctuation, so that "Prénom*" is "prenom" and "first_name" is "first name". */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ıłøđ]/g, (letter) => 'ilod'.charAt('ıłøđ'.indexOf(letter)))
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
}

export const squash = (text: string): string => fold(text).replaceAll(' ', '')

const terms = (list: string): ReadonlySet<string> => new Set(list.split(',').map(squash))

export const FULL_NAME = terms(`full name, display name, complete name, sortable name, print name, printed name,
  nombre completo, nome completo, nom complet, vollständiger Name, Anzeigename, volledige naam, nominativo,
  fullständigt namn, fullt navn, fulde navn, koko nimi, celé jméno, teljes név, nume complet, ФИО, ПІБ, полное имя,
  ονοματεπώνυμο, nama lengkap, nama penuh, buong pangalan, jina kamili, họ và tên, họ tên, 姓名, 氏名, お名前, 成员, 성명,
  الاسم الكامل, שם מלא, पूरा नाम, نام کامل`)

/** Alone it is the whole name. Beside a given name it is the family name, and the other way round. */
export const NAME = terms(`name, names, nombre, nombres, nom, noms, nome, nomes, naam, namen, namn, navn, nafn, nimi,
  jméno, meno, név, nume, ime, имя, ім'я, име, όνομα, ad, adı, isim, ismi, vardas, vārds, emri, nama, pangalan, jina, tên,
  名前, 이름, الاسم, اسم, שם, नाम, নাম, نام, ชื่อ, பெயர், izena, enw, ainm, სახელი, անուն`)

export const GIVEN = terms(`first name, first names, first, given name, given names, given, forename, forenames, fname,
  christian name, prénom, prénoms, Vorname, Vornamen, voornaam, voornamen, roepnaam, förnamn, fornavn, etunimi, etunimet,
  eesnimi, imię, imiona, křestní jméno, krstné meno, keresztnév, utónév, prenume, primer nombre, nombre de pila,
  primeiro nome, nome próprio, nama depan, jina la kwanza, 名, 名字, الاسم الأول, שם פרטי, पहला नाम, ชื่อจริง`)

export const MIDDLE = terms(`middle name, middle names, middle, middle initial, mi, segundo nombre, nome do meio,
  tussenvoegsel, tussenvoegsels, voorvoegsel, mellannamn, mellomnavn, drugie imię, отчество, по батькові, tên đệm`)

export const FAMILY = terms(`last name, last names, last, surname, surnames, family name, lname, apellido, apellidos,
  primer apellido, segundo apellido, apellido paterno, apellido materno, nom de famille, Nachname, Familienname, Zuname,
  achternaam, familienaam, cognome, cognom, cognoms, sobrenome, apelido, apelidos, último nome, efternamn, etternavn,
  efternavn, eftirnafn, sukunimi, perekonnanimi, perenimi, nazwisko, příjmení, priezvisko, vezetéknév, családnév,
  nume de familie, prezime, priimek, фамилия, прізвище, презиме, επώνυμο, επίθετο, soyad, soyadı, soyisim, pavardė,
  uzvārds, mbiemri, nama belakang, nama keluarga, apelyido, jina la ukoo, jina la mwisho, họ, họ đệm, họ lót, 姓, 姓氏, 苗字, 성,
  اسم العائلة, الاسم الأخير, اللقب, שם משפחה, उपनाम, نام خانوادگی, นามสกุล, abizenak, cyfenw, sloinne, გვარი, ազգանուն`)

/** The people on the list. Alone, one of these heads their names. */
export const PERSON =
  terms(`who, student, students, trainee, trainees, employee, employees, emp, ee, participant, participants,
  attendee, attendees, learner, learners, worker, person, people, staff, personnel, member, associate, delegate, candidate,
  apprentice, pupil, colleague, operator, technician, estudiante, alumno, alumna, alumnos, empleado, trabajador, participante,
  participantes, étudiant, élève, stagiaire, salarié, employé, apprenant, collaborateur, Teilnehmer, Teilnehmende,
  Mitarbeiter, Mitarbeitende, Schüler, Personal, Azubi, deelnemer, medewerker, werknemer, cursist, leerling, personeel,
  studente, dipendente, partecipante, allievo, aluno, estudante, funcionário, colaborador, formando, deltagare, deltaker,
  deltager, anställd, ansatt, medarbejder, elev, opiskelija, työntekijä, pracownik, pracownika, uczestnik, uczestnika,
  studenta, zaměstnanec, zaměstnance, angajat, сотрудник, сотрудника, студент, студента, участник, работник, работника,
  öğrenci, çalışan, personel, katılımcı, karyawan, pegawai, peserta, siswa, 学生, 學生, 员工, 員工, 学员, 學員, 社員, 従業員,
  受講者, 参加者, 학생, 직원, 사원, الموظف, الطالب, المتدرب, עובד, תלמיד, พนักงาน`)

/** Words in a heading that do not change what it means. */
export const FILLER = terms(`s, of, the, your, legal, official, primary, work, business, company, school, user, contact,
  de, del, la, l, du, d, do, da, di, des, der, van, in, innen, y, e, et, und, en, and, i, a, och, og, ja, ve, și, ir, и, та, και, و`)

export const ID = terms(`id number, id no, idnumber, identification number, sis id, org defined id, payroll number,
  payroll no, payroll id, payroll, empl id, pernr, pers no, pers nr, clock number, clock no, roll number, roll no, banner id,
  registration number, reg no, enrollment number, enrolment number, matriculation number, Matrikelnummer, Matrikelnr,
  ID-Nummer, Stammnummer, personeelsnummer, studentnummer, matricule, numéro d'identification, matrícula, matricola,
  número de ID, número de identificación, número de identificação, codice identificativo, legajo, nómina, anställningsnummer,
  anställningsnr, ansattnummer, ansattnr, lønnummer, henkilönumero, numer albumu, nr albumu, numer indeksu, nr indeksu,
  numer ewidencyjny, nr ewidencyjny, numer ID, osobní číslo, osobné číslo, törzsszám, marca, табельный номер, таб. номер, таб №,
  табельний номер, индивидуальный номер, αριθμός μητρώου, ΑΜ, sicil, sicil no, sicil numarası, tabelio nr, NIK, NIP, NIM,
  mã nhân viên, mã NV, mã sinh viên, mã số, MSSV, 学号, 學號, 工号, 工號, 学籍番号, 職員番号, IDナンバー, 사번, 학번,
  الرقم الوظيفي, الرقم الجامعي, מספר עובד, รหัสนักศึกษา`)

/** Taken only where the list has nothing better. */
export const OTHER_ID =
  terms(`id, ids, identifier, identifiant, identificador, identificación, identyfikator, azonosító,
  Kennung, badge, badge number, badge no, badge id, external id, unique id, DNI, cédula, RUT, ficha, registro, kimlik no,
  идентификатор, κωδικός, תז, תעודת זהות, รหัส`)

/** A person's number, or only the row's. */
export const NUMBER = terms(`number, no, nr, num, n, nro, nbr, code, código, codice, número, numéro, Nummer, numer,
  número de, číslo, szám, numara, numarası, număr, nomor, номер, 番号, 编号, 編號, コード, 번호, رقم, الرقم, מספר`)

export const EMAIL = terms(`courriel, adresse électronique, correo, correo electrónico, dirección de correo,
  dirección de correo electrónico, correio eletrónico, correu, posta elettronica, e-post, e-postadress, e-postadresse,
  e-posta, e-posta adresi, sähköposti, sähköpostiosoite, netfang, el. paštas, e-pasts, e-pošta, почта, эл. почта,
  электронная почта, адрес электронной почты, електронна пошта, имейл, surel, emel, 邮箱, 电子邮件, 电子邮箱, 電子郵件, 電郵,
  メール, メールアドレス, Eメール, 이메일, البريد الإلكتروني, דואל, אימייל, ईमेल, อีเมล, ایمیل`)

/** Somebody else's name or address, in the trainee's row. */
export const OTHER_PERSON =
  /manager|supervisor|parent|guardian|instructor|teacher|trainer|emergency|approver|vorgesetzt|responsable|jefe|tutor|gestor/

/** Numbers that are not a person's, or are not ours to keep. */
export const OTHER_NUMBER =
  /phone|tel|тел|mobil|cell|fax|handy|contact|course|kurs|curso|class|section|session|group|dep|position|job|cost|site|location|room|lock|order|part|serial|artik|item|asset|zip|post|account|bank|social|insurance|tax|passport|licen|certif|login|pin|attempt|record|row|of/

export const ROLE = terms(
  'role, roles, course role, user role, enrollment type, rol, rôle, Rolle, Rollen, ruolo, papel, роль',
)

export const TEACHER =
  terms(`teacher, editingteacher, non-editing teacher, co-teacher, instructor, ta, teaching assistant,
  organizer, organiser, designer, observer, grader, TeacherEnrollment, profesor, professor, enseignant, formateur, Lehrer,
  Dozent, docent, docente, Organisator, organizador, organisateur, преподаватель`)

export const TEST_ACCOUNT = terms(`Test Student, Student Test, Estudiante de prueba, de prueba Estudiante, Teststudent,
  Testteilnehmer, Étudiant test, test Étudiant, Aluno de teste, Studente di prova`)

/** Rows that a gradebook or a report puts among the people. */
export const SUMMARY = terms(`points possible, manual posting, muted, points, date, due date, max points, class average,
  average, overall average, group average, mean, median, count, headcount, sum, suma, antal, end, end of report, end of list, confidential,
  notes, note, signature, fecha, puntos, puntos posibles, promedio, media de la clase, points possibles, moyenne,
  moyenne de la classe, Datum, Punkte, mögliche Punkte, Durchschnitt, data, pontos, pontos possíveis, média, punti,
  punten, poäng, punkty, дата, баллы, 日付, 点数, 日期, 分数, 平均`)

/** A row that starts with one of these, and has no address, is a total or a footer. */
export const FOOTER =
  terms(`total, totals, subtotal, grand total, totale, totales, totaal, totalt, Summe, Gesamt, insgesamt,
  Anzahl, aantal, razem, celkem, összesen, yhteensä, toplam, итого, всего, σύνολο, jumlah, 合計, 合计, 总计, 총계, 합계,
  المجموع, generated, printed, exported, created, prepared, updated, report, erstellt, gedruckt, imprimé, généré, generado, impreso,
  average, promedio, moyenne, media de, média da, media della, Durchschnitt, Klassendurchschnitt, Kursdurchschnitt,
  gemiddelde, klasgemiddelde, średnia, keskiarvo`)

/** Words of titles and of the labels between groups. */
export const LABEL =
  terms(`training, roster, list, class, course, crew, shift, lockout, tagout, loto, attendance, attendees,
  participants, trainees, students, employees, session, group, team, department, dept, sheet, safety, refresher, summary, signature,
  maintenance, production, confidential, monday, tuesday, wednesday, thursday, friday, liste, lista, lijst, Schulung, Kurs,
  Gruppe, Schicht, Teilnehmerliste, Frühschicht, Spätschicht, Nachtschicht, curso, grupo, turno, capacitación, formación,
  participantes, formation, groupe, équipe, corso, turma, treinamento, список, группа, 名簿, 名单`)

/** Labels that are also somebody's name. */
export const ALSO_A_NAME = terms('class, list, crew, monday, friday, corso')

/** Words that sentences and programs have, and names do not. */
export const PROSE =
  terms(`the, is, are, was, were, be, been, and, with, for, from, this, that, these, you, your, we, our,
  it, its, not, have, has, of, on, at, by, if, or, all, each, must, please, thanks, thank, hello, dear, regards, before, after,
  off, out, up, import, return, const, function, def, select, where, lorem, und, ist, nicht, mit, für, les, est, pour, une,
  avec, que, por, para, con, una`)

/** Headings of lists of things. */
export const THING_HEADING =
  terms(`qty, quantity, price, unit price, cost, unit cost, sku, upc, ean, isbn, part, part number,
  part no, part name, product, product name, item name, stock, in stock, on hand, uom, manufacturer, brand, model, serial number,
  asset, asset tag, voltage, pressure, temperature, material, version, population, capital, latitude, longitude, debit, invoice,
  revenue, species, calories, ingredient, Menge, Preis, Artikel, Artikelnummer, cantidad, precio, producto, quantité, prix,
  quantità, prezzo, quantidade, preço, цена, количество, 数量, 価格, 价格`)

/** Headings that a class list can have too, but only beside one for names. */
export const OTHER_HEADING =
  terms(`item, description, category, type, size, unit, amount, balance, supplier, vendor, equipment,
  machine, city, country, title, task, step, question, year, value, Bezeichnung, désignation, descripción`)

/** What a plant keeps lists of, besides people. None is a common name. */
export const THING =
  terms(`bolt, bolts, nut, nuts, washer, washers, screw, screws, bearing, gasket, valve, pump, motor, belt,
  filter, hose, sensor, switch, breaker, fuse, relay, cable, cylinder, coupling, bracket, shaft, gearbox, conveyor, compressor,
  press, lathe, mixer, boiler, grinder, forklift, robot, machine, drill, padlock, padlocks, hasp, hasps, tags, gloves, goggles,
  wrench, pliers, screwdriver, multimeter, tape, oil, grease, widget, gadget, hydraulic, pneumatic, milk, eggs, bread, butter,
  cheese, flour, sugar, coffee, apples, bananas, tomatoes, onions, potatoes, kg, mm, lbs`)
