import { testSeams } from './support/seams.ts';

testSeams('webgl');
