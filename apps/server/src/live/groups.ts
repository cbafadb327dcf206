/** Things by a key that many can share. An empty group takes no room. */
export class Groups<Key, Member> {
  readonly #groups = new Map<Key, Set<Member>>()

  add(key: Key, member: Member): void {
    this.#groups.set(key, (this.#groups.get(key) ?? new Set<Member>()).add(member))
  }

  delete(key: Key, member: Member): void {
    const group = this.#groups.get(key)
    if (group?.delete(member) && group.size === 0) this.#groups.delete(key)
  }

  /** In the order in which they were added. */
  of(key: Key): Member[] {
    return [...(this.#groups.get(key) ?? [])]
  }

  keys(): Key[] {
    return [...this.#groups.keys()]
  }
}
