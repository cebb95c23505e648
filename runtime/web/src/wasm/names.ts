import type { Heap } from "./heap.js";

/** Decodes each of a rig's names once. They stay where they are until the director is given another rig. */
export class Names {
  readonly #heap: Heap;
  readonly #known = new Map<number, string>();

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  at(address: number): string {
    let name = this.#known.get(address);
    if (name === undefined) {
      name = this.#heap.text(address);
      this.#known.set(address, name);
    }
    return name;
  }

  /** The name that a struct's member points to. */
  inMember(member: number): string | null {
    const address = this.#heap.int(member);
    return address === 0 ? null : this.at(address);
  }

  forget(): void {
    this.#known.clear();
  }
}
