/**
 * The workshop in metres. The job stands against the wall at z = 0, and a storage bay opens to its left.
 * `front` is the least: the room is deeper for a machine that has to be seen from further back.
 */
export const ROOM = { left: -7.6, right: 4.2, back: -2.7, front: 6.2, bayEdge: -1.4, height: 4.2 } as const
