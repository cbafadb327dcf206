/** The heap's hard limit, which ends the process. */
export const HEAP_MEGABYTES = 512
/** All the memory that the process may ever have held. */
export const MOST_MEGABYTES = 1024
/** For one case. Unlike time on the clock, it does not depend on how busy the machine is. */
export const MOST_CPU_SECONDS = 15
/** A case that has not ended by then has hung. */
export const HUNG_SECONDS = 120
