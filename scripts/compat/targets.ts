import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

/** The oldest engines that Carom runs in. Chromium 85 is that of 2022 TVs. */
export const OLDEST_VERSIONS = { chrome: 85, safari: 15 };
export type Engine = keyof typeof OLDEST_VERSIONS;
export const ENGINES = Object.keys(OLDEST_VERSIONS) as Engine[];

export const BROWSERSLIST = ENGINES.map((engine) => `${engine} ${OLDEST_VERSIONS[engine]}`);

/** Something that one of them lacks. */
export interface Finding {
  /** The name by which it can be allowed. */
  feature: string;
  line: number;
  column: number;
}

export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN writes "≤37" where it knows no exact version, and false or "preview" where there is none. */
const asNumber = (version: unknown): number => Number.parseFloat(String(version).replace('≤', ''));

/** Whether the oldest version of an engine has a feature in MDN's tables, under its plain name. */
export function isIn(engine: Engine, { __compat }: Identifier): boolean {
  const version = OLDEST_VERSIONS[engine];
  return [__compat?.support[engine] ?? []]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .some((span) => asNumber(span.version_added) <= version && !(asNumber(span.version_removed) <= version));
}

export const isEverywhere = (feature: Identifier): boolean => ENGINES.every((engine) => isIn(engine, feature));

/** The entries below one in MDN's tables: an interface's members, say. */
export const childrenOf = (parent: Identifier): [string, Identifier][] =>
  Object.keys(parent)
    .filter((name) => name !== '__compat')
    .map((name) => [name, parent[name]]);

/** The web's interfaces and the language's built-ins, by name. */
export const GLOBALS = [...childrenOf(MDN.api), ...childrenOf(MDN.javascript.builtins)];
