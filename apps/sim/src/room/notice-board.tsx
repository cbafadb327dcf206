import './room.css'
import { connect } from '@lockstep/coach-hud'
import { type ReactNode, useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { Notices } from './notices.tsx'
import { type Seat, takeSeat } from './seat.ts'
import { t } from './wording.ts'

/** During a run it hangs from `top`, below the bars. Otherwise it stands in a corner. */
export function NoticeBoard({ seat, top }: { seat: Seat; top?: number | undefined }): ReactNode {
  const paused = useStore(seat.store, (state) => state.paused)
  return (
    <div className="room" data-running={top !== undefined} style={{ top }}>
      {paused && (
        <p className="room-paused" role="status">
          <b>{t('paused')}.</b> {t('pausedAtHome')}
        </p>
      )}
      <Notices seat={seat} />
    </div>
  )
}

/** For a trainee's page that has no connection of its own, so that they stay within the instructor's reach. */
export function ConnectedNoticeBoard({ personId }: { personId: string }): ReactNode {
  const [seat, setSeat] = useState<Seat | null>(null)
  useEffect(() => {
    const socket = connect({ personId })
    setSeat(takeSeat(socket))
    return () => void socket.close()
  }, [personId])
  return seat && <NoticeBoard seat={seat} />
}
