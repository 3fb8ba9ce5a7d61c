// These peers ship no types. Only what the benchmarks call is declared.

declare module 'javascript-astar' {
  class Graph {
    constructor(weights: number[][]);
    grid: object[][];
    markDirty(node: unknown): void;
  }
  const library: {
    Graph: typeof Graph;
    astar: { search(graph: Graph, start: unknown, end: unknown): object[] };
  };
  export default library;
}

declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[]): object;
}

declare module 'l1-path-finder' {
  export default function createPlanner(walls: object): {
    search(fromRow: number, fromColumn: number, toRow: number, toColumn: number, path: number[]): number;
  };
}
