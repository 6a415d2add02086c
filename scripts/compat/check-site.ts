import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { checkScript } from './script';
import { checkStyle } from './style';
import type { Finding } from './targets';

const CHECKS: Record<string, (text: string) => Finding[] | Promise<Finding[]>> = {
  '.js': checkScript,
  '.css': checkStyle,
};

/** Answers with a line for each feature that is used but not allowed, or allowed but not used. */
export async function checkSite(folder: string, allowed: string[]): Promise<string[]> {
  const firstUses = new Map<string, string>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    const findings = (await CHECKS[extname(name)]?.(readFileSync(path, 'utf8'))) ?? [];
    for (const { feature, line, column } of findings) {
      if (!firstUses.has(feature)) firstUses.set(feature, `${path}:${line}:${column}`);
    }
  }
  return [
    ...[...firstUses]
      .filter(([feature]) => !allowed.includes(feature))
      .map(([feature, place]) => `"${feature}" is too new, at ${place}`),
    ...allowed.filter((feature) => !firstUses.has(feature)).map((feature) => `"${feature}" is allowed but not used`),
  ];
}
