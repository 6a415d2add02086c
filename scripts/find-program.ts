import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the environment variable if that is set; otherwise one of `names` on PATH, then one of `places`. */
export function findProgram(variable: string, names: string[], places: string[] = []): string | undefined {
  const chosen = process.env[variable];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (chosen ? [chosen] : [...onPath, ...places]).find(existsSync);
}
