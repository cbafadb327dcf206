import { idleMinutes, standingOf, withRuns } from '../../apps/sim/src/console/live/board.ts'

async function accepted(socket, event, message = {}) {
  const answer = await socket.emitWithAck(event, message)
  if (!answer.ok) throw new Error(`${answer.code}: ${answer.message}`)
  return answer
}

/** What an instructor's live page knows, kept by the page's own rules. */
export class Watcher {
  runs = new Map()

  static async of(instructor, classId, options) {
    const watcher = Object.assign(new Watcher(), { classId, socket: instructor.socket(options) })
    watcher.socket
      .on('class:run', ({ run }) => watcher.learn([run]))
      .on('class:state', (state) => Object.assign(watcher, { state }))
      .on('calls:state', (calls) => Object.assign(watcher, { calls }))
    await watcher.catchUp()
    return watcher
  }

  learn(runs) {
    this.runs = withRuns(this.runs, runs)
  }

  async catchUp() {
    this.learn((await accepted(this.socket, 'class:watch', { classId: this.classId })).runs)
    await accepted(this.socket, 'calls:watch')
  }

  tile({ id }) {
    const seat = this.state.seats.find(({ personId }) => personId === id)
    return { ...seat, ...standingOf(seat, this.runs, Date.now()) }
  }

  /** What their tile would say so many minutes from now. */
  idleAfter(person, minutes) {
    const tile = this.tile(person)
    return idleMinutes(tile, tile.run, this.state, Date.now() + minutes * 60_000)
  }

  get waiting() {
    return this.calls.filter(({ acknowledged }) => !acknowledged)
  }
}

/** What a trainee's page knows of the room. */
export async function takesSeat(trainee, socket = trainee.socket()) {
  const seat = { socket, dismisses: (noticeId) => accepted(socket, 'room:dismiss', { noticeId }) }
  socket.on('room:state', (state) => Object.assign(seat, state))
  await accepted(socket, 'room:join')
  return seat
}
