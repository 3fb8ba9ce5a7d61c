/** Keeps what lies behind each handle out of a caller's reach. */
export class Handles<Handle extends object, Hidden> {
  private readonly hidden = new WeakMap<Handle, Hidden>();
  private readonly expected: string;

  constructor(expected: string) {
    this.expected = expected;
  }

  issue(handle: Handle, hidden: Hidden): Handle {
    this.hidden.set(Object.freeze(handle), hidden);
    return handle;
  }

  open(handle: Handle): Hidden {
    const hidden = this.hidden.get(handle);
    if (hidden === undefined) throw new TypeError(`Expected ${this.expected}.`);
    return hidden;
  }
}
