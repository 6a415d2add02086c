import type { Plugin, Rolldown } from 'vite';

const WORKER_QUERY = '?worker&url';

/** A module, and all that lead to it by these kinds of import. */
function leadingTo(
  module: string,
  graph: Rolldown.ChunkingContext,
  kinds: ('importers' | 'dynamicImporters')[],
): string[] {
  const found = new Set([module]);
  for (const id of found) {
    for (const importer of kinds.flatMap((kind) => graph.getModuleInfo(id)?.[kind] ?? [])) found.add(importer);
  }
  return [...found];
}

/**
 * Vite bundles a worker apart from the page, so whatever both use is downloaded twice: comlink on the first screen, and
 * every decoder and encoder in the offline cache. This makes the worker one more entry of the page's build.
 */
export function workerInMainBuild(): Plugin {
  let workerEntry = '';

  /** Sorts the modules that load at the start, so that the worker never needs the page's chunk. */
  function chunkOf(module: string, graph: Rolldown.ChunkingContext): string | null {
    // WebKit evaluates a worker's entry anew when a lazy chunk imports it, which would start a second engine.
    // So the entry holds nothing that another chunk could need.
    if (graph.getModuleInfo(module)?.isEntry) return null;
    if (!leadingTo(module, graph, ['importers']).some((id) => id.endsWith('.html'))) return 'engine';
    return leadingTo(module, graph, ['importers', 'dynamicImporters']).includes(workerEntry) ? 'common' : 'page';
  }

  const groups = [
    { name: chunkOf, debugName: 'start', tags: ['$initial' as const], includeDependenciesRecursively: false },
  ];
  return {
    name: 'worker-in-main-build',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      // Vite's helper for dynamic imports runs in the worker too, which has no `window` and no <link> to preload with.
      define: { 'window.dispatchEvent': 'self.dispatchEvent' },
      build: { modulePreload: false, rolldownOptions: { output: { codeSplitting: { groups } } } },
    }),
    load(id) {
      if (!id.endsWith(WORKER_QUERY)) return null;
      workerEntry = id.slice(0, -WORKER_QUERY.length);
      const chunk = this.emitFile({ type: 'chunk', name: 'worker', id: workerEntry });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
