const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** Something in the module's memory. It is released by `dispose`, or else some time after it is out of reach. */
export class Handle {
  readonly #what: string;
  readonly #release: () => void;
  #address: number;

  /** `release` must not refer to the handle's owner, or that would never be out of reach. */
  constructor(what: string, address: number, release: () => void) {
    this.#what = what;
    this.#address = address;
    this.#release = release;
    forgotten.register(this, release, this);
  }

  get address(): number {
    if (this.#address === 0) {
      throw new Error(`This ${this.#what} has been disposed.`);
    }
    return this.#address;
  }

  dispose(): void {
    if (this.#address !== 0) {
      this.#address = 0;
      forgotten.unregister(this);
      this.#release();
    }
  }
}
