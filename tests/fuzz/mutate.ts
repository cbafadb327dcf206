import fc from 'fast-check'

const NUMBERS = [
  0,
  -0,
  1,
  -1,
  2,
  0.5,
  1e-9,
  90,
  360,
  1000,
  19_999,
  20_000,
  2 ** 31,
  2 ** 32,
  2 ** 53 - 1,
  1 - 2 ** 53,
  1e308,
]
const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  'length',
  'a\0b',
  '\ud800',
  '{part}',
  '{x',
  '$&',
  '%_\\',
]
const word = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.string({ unit: 'binary', maxLength: 30 }),
  fc
    .tuple(fc.constantFrom('a', 'a ', '李', '.', '-', '\n', '['), fc.constantFrom(40, 64, 200, 2000, 4000))
    .map(([one, times]) => one.repeat(times / one.length)),
)
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], [])

const isBranch = (value) => typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)

/** Every place in a document: what holds it, under which key, and the name of the field that it belongs to. */
function placesIn(holder, field = '', found = [], depth = 0) {
  for (const key of Object.keys(holder)) {
    const name = Array.isArray(holder) ? `${field}[]` : key
    found.push({ holder, key, name })
    if (isBranch(holder[key]) && depth < 12) placesIn(holder[key], name, found, depth + 1)
  }
  return found
}

/** What each field holds anywhere in these sound documents. A value from here mostly gets past the schema. */
export function poolOf(documents) {
  const places = documents.flatMap((document) => placesIn({ document }))
  const byName = Map.groupBy(places, ({ name }) => name)
  return new Map([...byName].map(([name, all]) => [name, all.map(({ holder, key }) => holder[key])]))
}

const choose = (all, n) => all[n % all.length]
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true })

const EDITS = {
  borrow: ({ holder, key, name }, { pick }, pool) =>
    put(holder, key, structuredClone(choose(pool.get(name) ?? [null], pick))),
  strain({ holder, key }, { number, text, pick }) {
    const was = holder[key]
    if (ArrayBuffer.isView(was))
      return put(holder, key, Buffer.alloc(choose([0, 1, 3201, 640_000, 640_002], pick), pick))
    if (typeof was === 'number' && pick % 3 === 0) return put(holder, key, was + choose([1, -1, was], pick >> 2))
    const strained = { number, string: text, boolean: !was }
    put(holder, key, strained[typeof was] ?? (Array.isArray(was) ? [] : {}))
  },
  remove: ({ holder, key }) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  repeat({ holder, key }, { pick, text }) {
    if (!Array.isArray(holder)) return put(holder, text, holder[key])
    const copies = Array.from({ length: choose([1, 1, 2, 30, 150], pick) }, () => structuredClone(holder[key]))
    holder.splice(key, 0, ...copies)
  },
  graft({ holder }, { pick }, pool) {
    // A field that is sound in something of the same shape.
    const alike = [...pool.values()]
      .flat()
      .filter((one) => isBranch(one) && Object.keys(one).join().startsWith(Object.keys(holder).slice(0, 2).join()))
    const [key, value] = choose(Object.entries(choose(alike, pick) ?? {}), pick >> 8) ?? []
    if (key && !Array.isArray(holder)) put(holder, key, structuredClone(value))
  },
  swap({ holder, key }, { pick }) {
    const other = choose(Object.keys(holder), pick)
    const was = holder[key]
    put(holder, key, holder[other])
    put(holder, other, was)
  },
  spoil: ({ holder, key }, { junk }) => put(holder, key, structuredClone(junk)),
}

/** fast-check leans to small numbers, which would leave most of a document untouched. */
export const anyPlace = fc.noBias(fc.nat())

const edit = fc.record({
  how: fc.constantFrom('borrow', 'borrow', 'strain', 'strain', ...Object.keys(EDITS)),
  field: anyPlace,
  where: anyPlace,
  pick: anyPlace,
  number: fc.constantFrom(...NUMBERS),
  text: word,
  junk: fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(null, nested(500), { toString: 1 }, { length: 1e9 })),
})
export const edits = fc.oneof(fc.tuple(edit), fc.array(edit, { minLength: 1, maxLength: 4 }))

export const manyEdits = fc.array(fc.tuple(edit), { minLength: 5, maxLength: 20 })

/** A copy with these edits. Each field is as likely as any other, however often it comes. */
export function mutate(document, changes, pool) {
  const root = { document: structuredClone(document) }
  for (const change of changes) {
    const fields = [...Map.groupBy(placesIn(root), ({ name }) => name).values()]
    if (fields.length > 0) EDITS[change.how](choose(choose(fields, change.field), change.where), change, pool)
  }
  return root.document
}

/** Damage to a file's bytes, with the `tokens` that mean something in its format. */
export function damages(tokens) {
  const piece = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom('', ...tokens).map((token) => Buffer.from(token)) },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
  )
  const times = fc.constantFrom(1, 1, 1, 1, 1, 1, 2, 50, 290, 3000, 40_000)
  const cut = fc.constantFrom(0, 0, 0, 1, 1, 2, 8, 60, 1e9)
  return fc.noBias(fc.array(fc.record({ where: anyPlace, cut, piece, times }), { minLength: 1, maxLength: 4 }))
}

export function damage(bytes, changes) {
  return changes.reduce((before, { where, cut, piece, times }) => {
    const at = where % (before.length + 1)
    const added = Buffer.alloc(piece.length * times, piece.length > 0 ? piece : 0)
    return Buffer.concat([before.subarray(0, at), added, before.subarray(at + cut)])
  }, Buffer.from(bytes))
}
