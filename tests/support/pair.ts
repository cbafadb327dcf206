import { Postgres } from './postgres.ts'
import { Site } from './site.ts'
import { Wire } from './wire.ts'

const isUp = ({ process }) => process.exitCode === null && process.signalCode === null

/** Two servers on a PostgreSQL of their own, each with its own data folder. */
export class Pair {
  postgres = new Postgres()
  sites = []
  #balancers = []

  /** Both start at the same moment, on an empty database. */
  async start() {
    const DATABASE_URL = (await this.postgres.start()).database()
    this.sites = [new Site({ DATABASE_URL }), new Site({ DATABASE_URL })]
    await Promise.all(this.sites.map((site) => site.start()))
    return this
  }

  /** A loopback balancer that gives each new connection to the next server that is up. */
  async balancer(first = this.sites[0]) {
    const { sites } = this
    let turn = sites.indexOf(first)
    const wire = await new Wire().plugInto({
      get port() {
        const inTurn = [sites[turn % 2], sites[++turn % 2]]
        return (inTurn.find(isUp) ?? inTurn[0]).port
      },
    })
    this.#balancers.push(wire)
    return wire
  }

  /** Cuts the connections on which the servers hear each other. They take a second or more to come back. */
  deafen() {
    return this.sites[0].sql("select pg_terminate_backend(pid, 5000) from pg_stat_activity where query like 'LISTEN %'")
  }

  async remove() {
    for (const wire of this.#balancers) wire.unplug()
    await Promise.all(this.sites.map((site) => site.remove()))
    await this.postgres.remove()
  }
}
