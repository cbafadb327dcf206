import { type Answer, type ClientEvents, PROTOCOL_VERSION, Refusal, type ServerEvents } from '@lockstep/protocol'
import { io, type Socket } from 'socket.io-client'

export type LockstepSocket = Socket<ServerEvents, ClientEvents>

export const ANSWER_WITHIN_MS = 8000

/** As a guest, by their key, or as whoever the session cookie belongs to. */
export function connect(who: string | { personId: string }, url = '/', autoConnect = true): LockstepSocket {
  return io(url, {
    autoConnect,
    auth: { protocolVersion: PROTOCOL_VERSION, ...(typeof who === 'string' ? { guestKey: who } : who) },
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: 3000,
  })
}

export function accepted<T>(answer: Answer<T>): T {
  if (!answer.ok) throw new Refusal(answer.code, answer.message)
  return answer
}
