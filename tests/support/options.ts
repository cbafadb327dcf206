import { parseArgs } from 'node:util'

/** A task's flags, by their defaults: a whole number, a switch, or a list that the flag narrows to one of its items. */
export function readOptions(task, defaults) {
  const flags = Object.entries(defaults)
  const hintOf = (usual) => (usual === false ? '' : Array.isArray(usual) ? ` ${usual.join('|')}` : ' N')
  function read(name, usual, given) {
    if (given === undefined || given === true) return given ?? usual
    if (Array.isArray(usual) ? !usual.includes(given) : !/^\d{1,9}$/.test(given))
      throw new Error(`--${name} cannot be ${given}`)
    return Array.isArray(usual) ? [given] : Number(given)
  }
  try {
    const types = flags.map(([name, usual]) => [name, { type: usual === false ? 'boolean' : 'string' }])
    const { values } = parseArgs({ options: Object.fromEntries(types) })
    return Object.fromEntries(flags.map(([name, usual]) => [name, read(name, usual, values[name])]))
  } catch (error) {
    const usage = flags.map(([name, usual]) => `[--${name}${hintOf(usual)}]`).join(' ')
    console.error(`${error.message}\nUsage: npm run ${task} -- ${usage}`)
    process.exit(2)
  }
}
