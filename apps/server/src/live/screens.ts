import type { OpenRun } from '../runs/open-run.ts'
import type { Client } from '../serve/sockets.ts'

interface Screen {
  personId: string
  classId: string
  /** The run that it last opened to play. */
  run: OpenRun | null
}

/** The trainees' open connections. It is all that the live class holds outside the database. */
export class Screens {
  readonly #screens = new Map<Client, Screen>()

  /** Gives the class that it is signed in to, if any. */
  add(client: Client): string | null {
    const classId = client.caller?.session.classId ?? null
    if (classId) this.#screens.set(client, { personId: client.owner, classId, run: null })
    return classId
  }

  play(client: Client, run: OpenRun): void {
    const screen = this.#screens.get(client)
    // Set afresh, so that of one person's tabs the last to open a run comes last.
    if (screen && this.#screens.delete(client)) this.#screens.set(client, { ...screen, run })
  }

  remove(client: Client): void {
    this.#screens.delete(client)
  }

  /** Each connected person's run, by their id. */
  in(classId: string): Map<string, OpenRun | null> {
    const people = new Map<string, OpenRun | null>()
    for (const screen of this.#screens.values())
      if (screen.classId === classId) people.set(screen.personId, screen.run ?? people.get(screen.personId) ?? null)
    return people
  }
}
