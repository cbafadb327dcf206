import { strToU8, zipSync } from 'fflate'
import { writeOds, writeXlsx } from 'hucre'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readRoster } from './read-roster.ts'

const read = (list, fixes) => readRoster(typeof list === 'string' ? Buffer.from(list) : list, fixes)
const briefly = ({ problem, people }) =>
  problem ?? people.map(({ name, id, email }) => [name, id, email].filter(Boolean).join('/')).join('; ')
const peopleIn = async (list, fixes) => briefly(await read(list, fixes))
const refusalOf = (list) =>
  read(list).then(
    (roster) => roster.problem ?? `read as ${briefly(roster)}`,
    ({ message }) => message,
  )

const NAMES = 'Ada Sample; Ben Mock'
const IDS = 'Ada Sample/0041; Ben Mock/0042'
const EMAILS = 'Ada Sample/ada@example.org; Ben Mock/ben@example.org'
const ALL = 'Ada Sample/0041/ada@example.org; Ben Mock/0042/ben@example.org'

describe('exports', () => {
  test.each([
    [
      'Moodle',
      '\ufeff"First name","Last name","ID number","Email address",Groups\nAda,Sample,0041,Ada@Example.org,"A, B"\nBen,Mock,0042,ben@example.org,',
      ALL,
    ],
    [
      'a Moodle upload',
      'username,firstname,lastname,email\nas1,Ada,Sample,ada@example.org\nbm2,Ben,Mock,ben@example.org',
      EMAILS,
    ],
    [
      'Canvas',
      'Student,ID,SIS User ID,SIS Login ID,Section,Exam (77)\n,,,,,Manual Posting\n    Points Possible,,,,,100.00\n"Sample, Ada",501,0041,as,A,\n"Mock, Ben",502,0042,bm,A,\n"Student, Test",599,,0a1b,A,',
      IDS,
    ],
    [
      'Canvas without its SIS column',
      'LastName,FirstName,ID,Section,Exam\n    Points Possible,,,,100\nSample,Ada,501,A,\nMock,Ben,502,A,\nStudent,Test,599,A,',
      NAMES,
    ],
    [
      'Canvas with addresses for logins',
      'Student;ID;SIS User ID;SIS Login ID\nSample, Ada;501;0041;ada@example.org\nMock, Ben;502;0042;ben@example.org\nStudent, Test;599;;0a1b2c',
      ALL,
    ],
    [
      'Canvas with an address for only one login',
      'Student,ID,SIS Login ID\n"Sample, Ada",501,ada@example.org\n"Mock, Ben",502,bmock\n"Student, Test",599,0a1b2c',
      'Ada Sample/ada@example.org; Ben Mock',
    ],
    ...['Promedio de la clase', 'Média da turma', 'Moyenne du groupe', 'Klassendurchschnitt'].map((average) => [
      `a gradebook with “${average}”`,
      `Apellidos,Nombre,Email,Examen\n${average},,,80\nSample,Ada,ada@example.org,\nMock,Ben,ben@example.org,9`,
      EMAILS,
    ]),
    [
      'Google Classroom in Spanish',
      'Apellidos,Nombre,Dirección de correo electrónico,Examen\nFecha,,,1 sept\nPuntos,,,100\nSample,Ada,ada@example.org,\nMock,Ben,ben@example.org,9',
      EMAILS,
    ],
    [
      'Google Classroom in Finnish',
      'Sukunimi,Etunimi,Sähköpostiosoite,Koe\nPäivämäärä,,,1.9.\nPisteet,,,100\nSample,Ada,ada@example.org,\nMock,Ben,ben@example.org,9',
      EMAILS,
    ],
    [
      'Google Classroom’s sheet, with no headings',
      'Lockout,,,1 Sep\n,,,Exam\n,,,100\nClass average,,,88\nSample,Ada,ada@example.org,80\nMock,Ben,ben@example.org,96'.replace(
        'ada@',
        'ada.s@',
      ),
      EMAILS.replace('ada@', 'ada.s@'),
    ],
    [
      'Blackboard',
      '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Total [Total Pts: 100] |123"\n"Sample"\t"Ada"\t"as"\t"0041"\t""\t""\n"Mock"\t"Ben"\t"bm"\t"0042"\t""\t""\n"Pretend_PreviewUser"\t"Pat"\t"pp_previewuser"\t""\t""\t""',
      IDS,
    ],
    [
      'Brightspace',
      'OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n#0041,#as,Sample,Ada,ada@example.org,#\n#0042,#bm,Mock,Ben,ben@example.org,#',
      ALL,
    ],
    [
      'Teams',
      '1. Summary\nMeeting title\tLockout\nAttended participants\t3\n\n2. Participants\nName\tFirst Join\tEmail\tParticipant ID (UPN)\tRole\nPat Pretend\t9:00\tpat@example.org\tpat@example.org\tOrganizer\nAda Sample\t9:01\tada@example.org\tada@example.org\tPresenter\nBen Mock (Guest)\t9:02\t\t\tAttendee\n\n3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\nAda Sample\t9:01\t9:30\t29m\tada@example.org\tPresenter\nBen Mock (Guest)\t9:02\t9:30\t28m\t\tAttendee',
      'Ada Sample/ada@example.org; Ben Mock',
    ],
    [
      'Microsoft Forms',
      'ID,Start time,Completion time,Email,Name\n1,9:00,9:01,ada@example.org,Ada Sample\n2,9:00,9:02,ben@example.org,Ben Mock',
      EMAILS,
    ],
    [
      'an HR report',
      'Headcount report\nRun by:,Pat Pretend\n\n#,Manager Name,Manager Email,Department ID,Emp No.,Legal Name - Last Name,Legal Name - First Name,Preferred Name,Work E-mail\n1,Pat Pretend,pat@example.org,7,0041,Sample,Ada,Addy,ada@example.org\n2,Pat Pretend,pat@example.org,7,0042,Mock,Ben,,ben@example.org\n,,,,Total,2\nPage 1 of 1',
      ALL,
    ],
    [
      'a report by shift',
      'Name,Badge\nDay shift,\nAda Sample,0041\nSubtotal,1\nName,Badge\nNight shift,\nBen Mock,0042\nPrinted 2026-03-01,',
      IDS,
    ],
    ['numbers under "Employee"', 'Employee,Employee Name\n0041,"Sample, Ada"\n0042,"Mock, Ben"', IDS],
    [
      'fields above the list',
      'Course:,Lockout\nName:,Pat Pretend\n\nName,Department\nAda Sample,Stores\nBen Mock,Stores',
      NAMES,
    ],
    [
      'an unusual number beside a phone',
      'Name,Phone number,Contractor ID\nAda Sample,5550101,0041\nBen Mock,5550102,0042',
      IDS,
    ],
    ['whole lines in quotation marks', '"Name,ID"\n"""Sample, Ada"",0041"\n"Ben Mock,0042"', IDS],
    [
      'Canvas in Swedish',
      `Student,ID,SIS User ID,SIS Login ID,Prov\n    Möjliga poäng,,,,100\n"Sample, Ada",1,0041,a,\n"Mock, Ben",2,0042,b,\nProvelev,3,,${'a1'.repeat(20)}`,
      IDS,
    ],
    ['row numbers', 'No.,Name\n1,Ada Sample\n2,Ben Mock', NAMES],
    ['a whole name beside a part', 'Name,Surname\nAda Sample,Sample\nBen Mock,Mock', NAMES],
    [
      'headings on two rows',
      'ID,Name,,Email\n,First,Last,\n0041,Ada,Sample,ada@example.org\n0042,Ben,Mock,ben@example.org',
      ALL,
    ],
    ['sep= and Excel’s text marks', 'sep=|\nName|ID\n="Sample, Ada"|="0041"\nBen Mock|\'0042', IDS],
    ['an unquoted comma', 'Name,ID\nSample, Ada,0041\nBen Mock,0042', IDS],
    ['an unclosed quotation mark', 'Name,ID\n"Ada Sample,0041\nBen Mock,0042', IDS],
    ['old Mac line ends', 'Name,ID\rAda Sample,0041\rBen Mock,0042\r,\r,\r', IDS],
    ['a Markdown table', '| Name | ID |\n|---|---|\n| Ada Sample | 0041 |\n| Ben Mock | 0042 |', IDS],
    [
      'columns of spaces',
      'Name         ID      Email\n----------   ----    -----\nAda Sample           ada@example.org\nBen Mock     0042    ben@example.org',
      ALL.replace('/0041', ''),
    ],
    [
      'no headings',
      '0041\tMaintenance\tAda Sample\tada@example.org\n0042\tMaintenance\tBen Mock\tben@example.org',
      ALL,
    ],
    ['no headings, family name first', 'Sample;Ada;ada@example.org\nMock;Ben;ben@example.org', EMAILS],
    ['no headings, and marks', 'Ada Sample,88\nBen Mock,93', NAMES],
    [
      'headings in no known language',
      'Igama,Inombolo,Ikheli\nAda Sample,0041,ada@example.org\nBen Mock,0042,ben@example.org',
      ALL,
    ],
  ])('%s', async (_, list, people) => expect(await peopleIn(list)).toBe(people))

  test.each([
    'Name;Vorname;Pers.-Nr.;E-Mail-Adresse',
    'Nachname;Vorname;Personalnummer;Mail',
    'NOM;Prénom;Matricule;Adresse de courriel',
    'Nom de famille;Prénom;N° étudiant;Mél',
    'Apellido(s);Nombre(s);Nº de empleado;Correo',
    'Cognome;Nome;Matricola;Indirizzo email',
    'Sobrenome;Nome;Matrícula;Endereço de e-mail',
    'Achternaam;Voornaam;Personeelsnummer;E-mailadres',
    'Efternamn;Förnamn;Anställningsnummer;E-post',
    'Nazwisko;Imię;Nr pracownika;Adres e-mail',
    'Příjmení;Jméno;Osobní číslo;E-mail',
    'Soyadı;Adı;Sicil No;E-posta',
    'Фамилия;Имя;Табельный номер;Эл. почта',
    'Επώνυμο;Όνομα;Αριθμός μητρώου;Email',
    '姓;名;社員番号;メールアドレス',
    'اسم العائلة;الاسم الأول;الرقم الوظيفي;البريد الإلكتروني',
    'last_name;first_name;employee_id;email_address',
    'Surname *;Given name(s) *;Staff #;E-mail (work)',
    'Last name / Nom;First name / Prénom;ID / Matricule;Email / Courriel',
  ])('the headings %s', async (headings) =>
    expect(await peopleIn(`${headings}\nSample;Ada;0041;ada@example.org\nMock;Ben;0042;ben@example.org`)).toBe(ALL),
  )
})

describe('typed lists', () => {
  test.each([
    ['  Ada  Sample\n\nBen\u00a0Mock \n', NAMES],
    ['Sample, Ada\nMock, Ben', NAMES],
    ['Name\nSample, Ada\nBen Mock', NAMES],
    ['"Sample, Ada"\n"Mock, Ben"', NAMES],
    ['Lockout class, Monday\nAttendees:\n1. Ada Sample\n2) Ben Mock\n\nTotal: 2', NAMES],
    ['1.\tAda Sample\n2.\tBen Mock', NAMES],
    ['• Ada Sample\n- Ben Mock - welder', NAMES],
    ['Ada Sample, Ben Mock', NAMES],
    ['Ada Sample (0041)\n0042 - Ben Mock', IDS],
    ['0041 Ada Sample\n0042 Mock, Ben', IDS],
    ['Ada Sample, 0041, ada@example.org\nMock, Ben, 0042, ben@example.org', ALL],
    ['Ada Sample <ada@example.org>\nBen Mock ben@example.org', EMAILS],
    ['To: "Sample, Ada" <Ada@example.org>; Ben Mock <ben@example.org>;', EMAILS],
    ['Sample, Ada <ada@example.org>, Mock, Ben <ben@example.org>', EMAILS],
    ['Sample, Ada, Jr.\nBen Mock, Jr.', 'Ada Sample Jr.; Ben Mock, Jr.'],
    ['Monday Sample\nAntal Mock\nMaria Class', 'Monday Sample; Antal Mock; Maria Class'],
    ['Name Email\nAda Sample ada@example.org\nBen Mock ben@example.org', EMAILS],
    ['Trainee 101\nTrainee 102', 'Trainee 101; Trainee 102'],
    [
      'Contoh\n例山 太郎\nمثال تجريبي\nHo\nAda van der Sample\nʻIwa O’Mock',
      'Contoh; 例山 太郎; مثال تجريبي; Ho; Ada van der Sample; ʻIwa O’Mock',
    ],
    ['Zoe\u0301 Sample', 'Zoé Sample'],
    ['=1+1\n<b>x</b>\n@SUM(1,2)\nAda Sample', '=1+1; <b>x</b>; @SUM(1,2); Ada Sample'],
  ])('%j', async (list, people) => expect(await peopleIn(list)).toBe(people))
})

test.each([
  ['utf-16', 'Zoé Échantillon'],
  ['utf-16le', 'Иван Примеров'],
  ['utf-16be', 'Zoé Échantillon'],
  ['utf-32', 'Zoé Échantillon'],
  ['cp1252', 'José Sample'],
  ['cp1252', 'Søren Prøvesen; Šimon D’Exemple; João Fictício'],
  ['macintosh', 'Renée Müster; José Modèle'],
  ['cp850', 'Renée Müster; José Modèle'],
  ['cp1250', 'Jiří Příkladný; Tomáš Černý'],
  ['cp1250', 'Łukasz Przykładowy; Małgorzata Próbna'],
  ['cp1251', 'Иван Примеров; Анна Образцова'],
  ['cp1253', 'Νίκος Παράδειγμα; Μαρία Δείγμα'],
  ['cp1254', 'Ayşe Örnek; Çağrı Yalancı'],
  ['cp1255', 'ישראל ישראלי; שרה דוגמה'],
  ['cp1256', 'فلان الفلاني; مثال تجريبي'],
  ['cp1257', 'Rūta Pavyzdytė; Žilvinas Bandomasis'],
  ['shift_jis', '見本 太郎; 例山 花子'],
  ['gbk', '张三; 李四; 王五'],
  ['big5', '陳大文; 林範例'],
  ['euc-kr', '홍길동; 김예시'],
])('%s is told from the bytes of %s', async (encoding, names) => {
  const list = `Name,Crew\r\n${names
    .split('; ')
    .map((name) => `${name},A\r\n`)
    .join('')}`
  expect(await peopleIn(iconv.encode(list, encoding))).toBe(names)
})

test('each row that is not a person has its reason, and what is left out of a row is noted', async () => {
  const list = [
    'Crew list',
    'Name,ID,Email,Role',
    'Ada Sample,1,ada@example.org,',
    'ADA SAMPLE,1,,',
    'Ben Mock,1,,',
    ',2,who@example.org,',
    'Pat Pretend,3,,Teacher',
    'Ada Sample,1.23457E+11,ada at work,',
    `${'x'.repeat(121)},4,,`,
  ].join('\n')
  const { people, skipped } = await read(list)
  expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '1 It is above the headings.',
    '4 The same person is on row 3.',
    '5 Somebody else, on row 3, has the same ID.',
    '6 There is no name.',
    '7 The role is Teacher, not trainee.',
    '9 The name is over 120 characters.',
  ])
  expect(people[1]).toMatchObject({ row: 8, id: null, email: null })
  expect(people[1].notes.join(' ')).toMatch(/not one.*rounded the ID.*Row 3 has the same name/)
  expect(await peopleIn(list, { keep: [7], omit: [8] })).toBe('Ada Sample/1/ada@example.org; Pat Pretend/3')
})

test('the headings, columns and code page can be chosen by hand', async () => {
  const list = 'Aa,Bb,Cc\nSample,Ada,x\nMock,Ben,y'
  expect(await peopleIn(list, { header: 1, columns: ['family', 'given', 'id'] })).toBe('Ada Sample/x; Ben Mock/y')
  expect(await peopleIn(list, { columns: ['ignore'] })).toBe('No column is chosen for the names.')
  expect(await peopleIn(iconv.encode('Lučka Vzor', 'cp1250'), { encoding: 'cp1250' })).toBe('Lučka Vzor')
})

describe('workbooks', () => {
  const crew = [
    ['Lockout training'],
    [],
    ['Name', 'Employee ID'],
    ['Sample, Ada', 41],
    ['Ben Mock', 42],
    ['Cleo Filtered', 43],
  ]

  test('the list is found among the sheets, with numbers as they are shown and hidden rows left out', async () => {
    const cells = new Map(['3,1', '4,1'].map((at, i) => [at, { value: 41 + i, style: { numFmt: '0000' } }]))
    const book = await writeXlsx({
      sheets: [
        { name: 'Read me', rows: [['Fill in the next sheet before the course.']] },
        { name: 'Leavers', hidden: true, rows: [['Name'], ['Pat Pretend']] },
        { name: 'Days', rows: crew, cells, rowDefs: new Map([[5, { hidden: true }]]) },
        { name: 'Nights', rows: [['Name'], ['Dev Specimen']] },
      ],
    })
    const roster = await read(book)
    expect(briefly(roster)).toBe(IDS)
    expect(roster.skipped.at(-1)).toMatchObject({ row: 6, reason: 'The row is hidden in the sheet.' })
    expect(roster.notes).toEqual(['Only the sheet “Days” is read. There are names on “Nights” too.'])
    expect(await peopleIn(book, { sheet: 'Nights' })).toBe('Dev Specimen')
    expect(await refusalOf(book.subarray(0, 900))).toMatch('damaged or cut short')
  })

  test('an OpenDocument sheet is read too', async () =>
    expect(await peopleIn(await writeOds({ sheets: [{ name: 'Days', rows: crew.slice(0, 4) }] }))).toBe(
      'Ada Sample/41',
    ))

  test('one that unpacks to too much is refused', async () =>
    expect(await refusalOf(zipSync({ 'xl/workbook.xml': new Uint8Array(31 * 2 ** 20) }, { level: 1 }))).toMatch(
      'Unpacked, this file is over the limit of 30 MB',
    ))
})

const latin1 = (text) => Buffer.from(text, 'latin1')
const many = (count) => Array.from({ length: count }, (_, i) => `Sample Trainee,${1000 + i}`).join('\n')

test.each([
  ['nothing', ' \n,,\n', 'empty'],
  ['headings alone', 'Name,Email\n', 'nobody under them'],
  ['a picture', latin1('\x89PNG\r\n\x1a\n\0\0'), 'a picture'],
  ['a PDF', '%PDF-1.7\nAda Sample', 'a PDF'],
  ['an old workbook', latin1('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 'Save it as xlsx or CSV'],
  ['a Word document', zipSync({ 'word/document.xml': strToU8('<w/>') }), 'a Word document'],
  ['noise', Uint8Array.from({ length: 3000 }, (_, i) => (i * i * 31 + i * 7) % 251), 'not text'],
  ['JSON', '[{"name": "Ada Sample"}]', 'JSON'],
  ['a web page', '<!DOCTYPE html>\n<p>Ada Sample</p>', 'a web page'],
  ['addresses alone', 'ada@example.org\nben@example.org', 'no names'],
  [
    'prose',
    'Before any work starts, the machine is stopped.\nEach source of energy is isolated, locked and tagged.\nThen try to start it.',
    'not look like a class list',
  ],
  [
    'a letter',
    'Dear all,\n\nPlease bring your own locks on Monday\nand be on time.\n\nBest regards,\nPat Pretend',
    'not look like a class list',
  ],
  ['a program', 'import os\n\ndef main():\n    name = os.getenv("USER")\n    print(name, 1)\n    return', 'a program'],
  [
    'a program that handles names',
    'import { db } from "db"\nexport function add(\n  name, id, email\n) {\n  return db.put(name, id)\n}',
    'a program',
  ],
  ['a procedure', 'Stop the line\nIsolate energy\nApply lock\nVerify zero energy', 'sentences'],
  ['settings', 'name: lockstep\nport: 4147\nhost: localhost', 'not look like a class list'],
  ['a log', '2026-03-01 09:00:01 INFO Server started\n2026-03-01 09:00:02 WARN Disk low', 'not look like a class list'],
  ['a parts list', 'Part No,Name,Qty,Price\n1001,Drive Chain,4,0.20\n1002,Idler Wheel,5,1.10', 'the heading “Part No”'],
  ['a parts list with no headings', 'Hex bolt\nBall valve\nDrive belt', 'things, not people'],
  ['machines', 'ID,Name,Location\n101,Hydraulic Press,Hall A\n102,Belt Conveyor,Hall B', 'things, not people'],
  ['towns', 'City,Country,Founded\nSampleton,Ruritania,1201\nMockburg,Freedonia,1450', 'not look like a class list'],
  [
    'accounts',
    'Date,Payee,Amount\n2026-03-01,Sample Supplies,12.50\n2026-03-02,Mock Motors,80.00',
    'not look like a class list',
  ],
  ['readings', 'time,bar\n0,6.1\n1,5.2', 'not look like a class list'],
  ['5,001 people', `Name,ID\n${many(5001)}`, 'over the limit of 5000 people'],
  ['a great many rows', many(100_000), 'over the limit of 5000 people'],
  ['one endless line', 'a,'.repeat(1e6), 'far too long'],
  ['too many bytes', Buffer.alloc(5 * 2 ** 20 + 1, 'a\n'), 'over the limit of 5 MB'],
])('%s is refused', async (_, list, why) => expect(await refusalOf(list)).toMatch(why))
