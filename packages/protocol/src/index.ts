export * from './coach.ts'
export * from './tenant.ts'
export * from './wire.ts'
