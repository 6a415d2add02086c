// eslint-plugin-compat sees only what hangs on a global, so it misses `element.replaceChildren()`. This goes by name.
import type { Rule } from 'eslint';
import { childrenOf, GLOBALS, isEverywhere } from './targets';

const members = GLOBALS.flatMap(([, owner]) =>
  childrenOf(owner).map(([name, member]) => ({
    name: name.replace(/_static$/, ''),
    isOld: isEverywhere(member),
    // An interface that is itself new is caught where it is named.
    hasOldOwner: isEverywhere(owner),
  })),
);
const oldNames = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));

/** Names of one word, such as `take` or `install`, are nearly always the program's own. */
const isDistinctive = (name: string): boolean => /[A-Z]/.test(name);

const newNames = new Set(
  members
    .filter(({ name, hasOldOwner }) => hasOldOwner && isDistinctive(name) && !oldNames.has(name))
    .map(({ name }) => name),
);

export const noNewMethods: Rule.RuleModule = {
  create: (context) => ({
    CallExpression({ callee }) {
      if (callee.type !== 'MemberExpression' || callee.computed || callee.property.type !== 'Identifier') return;
      const { name } = callee.property;
      if (newNames.has(name)) context.report({ node: callee.property, message: `.${name}()` });
    },
  }),
};
