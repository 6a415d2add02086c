// Node runs no TypeScript from an installed package, so the command ships compiled.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'cli/carom.ts', outDir: 'bin', target: 'node20' },
});
