import { writeFileSync } from 'node:fs';
import { FIELD_REFERENCE, fieldReference } from './field-reference.ts';

writeFileSync(FIELD_REFERENCE, fieldReference());
