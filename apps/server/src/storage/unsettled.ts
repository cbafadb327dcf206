import { DatabaseDown } from './group-commits.ts'

/** The database went away during a commit and stayed away, so the write may or may not have been saved. */
export class Unsettled extends DatabaseDown {}
