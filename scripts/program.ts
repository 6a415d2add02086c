import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Something outside npm that the tests run. */
export interface Program<Name extends string = string> {
  name: Name;
  isPresent(): boolean;
  /** Whether the tests fail without it, or are skipped. */
  isRequired: boolean;
  debianPackages: string[];
  otherWaysToGet: string[];
}

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** The path in the environment variable if that is set; otherwise one of `names` on PATH, then one of `places`. */
export function findProgram(variable: string, names: string[], places: string[] = []): string | undefined {
  const chosen = process.env[variable];
  return chosen ? [chosen].find(existsSync) : (findOnPath(...names) ?? places.find(existsSync));
}

export function describeAbsence({ name, isRequired, debianPackages, otherWaysToGet }: Program): string {
  const ways = [`sudo apt-get install ${debianPackages.join(' ')}`, ...otherWaysToGet];
  const outcome = isRequired ? 'and the tests need it' : 'so its tests are skipped';
  return [`${name} was not found, ${outcome}. To get it, do one of these:`, ...ways].join('\n  ');
}
