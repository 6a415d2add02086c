import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import { noNewMethods } from './new-methods';
import { BROWSERSLIST, type Finding } from './targets';

/** Both engines have all of ES2021, but for lookbehind, which Safari got in 16.4. */
const LANGUAGE: Linter.Config = esX.configs['flat/restrict-to-es2021'];

/** Iterators' new methods share these names with arrays' old ones, so they count only where the type is plain to see. */
const ITERATOR_RULES = ['every', 'filter', 'find', 'flatmap', 'foreach', 'map', 'reduce', 'some'].map(
  (method) => `es-x/no-iterator-prototype-${method}`,
);

const CONFIG: Linter.Config[] = [
  LANGUAGE,
  {
    linterOptions: { noInlineConfig: true },
    plugins: { compat, mdn: { rules: { 'no-new-methods': noNewMethods } } },
    settings: {
      // Built code has no types, so any `.at()` is taken for an array's.
      'es-x': { aggressive: true },
      targets: BROWSERSLIST,
      lintAllEsApis: true,
      // By default anything inside any `if` passes as feature-detected.
      ignoreConditionalChecks: true,
    },
    rules: {
      ...Object.fromEntries(ITERATOR_RULES.map((rule) => [rule, ['error', { aggressive: false }]])),
      'es-x/no-regexp-lookbehind-assertions': 'error',
      'compat/compat': 'error',
      'mdn/no-new-methods': 'error',
    },
  },
];

const featureOf = ({ ruleId, message }: Linter.LintMessage): string =>
  ruleId?.startsWith('es-x/') ? ruleId : message.replace(/(\(\))? is not supported in .*/, '');

/** The syntax, built-ins and web APIs in a script that the oldest engines lack. */
export function checkScript(code: string): Finding[] {
  return new Linter()
    .verify(code, CONFIG)
    .map((message) => ({ feature: featureOf(message), line: message.line, column: message.column }));
}
