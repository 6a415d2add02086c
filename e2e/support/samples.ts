import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Public test files with their right answers in expected.json. They are not part of the project. */
const FOLDER = process.env.CAROM_SAMPLES ?? '../shared/samples';

export const hasSamples = existsSync(join(FOLDER, 'expected.json'));
export const NO_SAMPLES = 'The folder of sample files is absent; set CAROM_SAMPLES.';

export const readSample = (name) => readFileSync(join(FOLDER, name));
export const samples = () => Object.entries(JSON.parse(readSample('expected.json')));
