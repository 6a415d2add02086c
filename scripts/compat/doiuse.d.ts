// The package has types, but its `exports` hides them.
declare module 'doiuse' {
  import type { Node, Plugin } from 'postcss';

  interface Options {
    browsers: string[];
    onFeatureUsage(use: { feature: string; usage: Node }): void;
  }

  const DoIUse: new (options: Options) => Plugin;
  export default DoIUse;
}
