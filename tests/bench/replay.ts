/** The classroom's figures. Each part gives its own rows. */
const PARTS = []

export async function replay() {
  const rows = []
  for (const part of PARTS) rows.push(...(await part()))
  return rows
}
