// Stands in for Node's types in tsconfig.headless.json. A library's types may ask for them, as papaparse's do,
// and the real ones would let `process` and `Buffer` into every file.
