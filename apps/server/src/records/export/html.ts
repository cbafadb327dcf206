import { escaped } from '../../scenarios/procedure-page.ts'

export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export type Piece = Markup | string | number | false | null | undefined | readonly Piece[]

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source
  if (typeof piece === 'string' || typeof piece === 'number') return escaped(String(piece))
  return piece ? piece.map(sourceOf).join('') : ''
}

/** Whatever is put in stays text, unless it was made here too. */
export function html(literals: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(String.raw({ raw: literals }, ...pieces.map(sourceOf)))
}

export function table(heads: readonly Piece[], rows: readonly (readonly Piece[])[], className = ''): Markup {
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)
  const head = heads.map((cell) => html`<th scope="col">${cell}</th>`)
  return html`<table class="${className}"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`
}

/** Labelled values. An empty one is a line to write on. */
export function facts(pairs: readonly (readonly [string, Piece])[], className = ''): Markup {
  const items = pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd><bdi>${value}</bdi></dd></div>`)
  return html`<dl class="${className}">${items}</dl>`
}

export function link(path: string, text: string): Markup {
  return html`<a href="${encodeURI(path)}"><bdi>${text}</bdi></a>`
}

export const fine = (text: Piece): Piece => text && html`<small>${text}</small>`
