const FAULTS = {
  foreign: 'it is not a replay',
  damaged: 'it is damaged or cut off',
  newer: 'a newer version of the game made it',
  oversized: 'it is larger than a replay can be, which is 64 MB unpacked',
};

export type ReplayFault = keyof typeof FAULTS;

export class ReplayError extends Error {
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, cause?: unknown) {
    super(FAULTS[fault], { cause });
    this.fault = fault;
  }
}
