import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  url: string;
  /** Serves another folder at the same address, as a new release would. */
  publish(folder: string): void;
  stop(): Promise<void>;
}

/** Serves a folder on a free port of this machine, below `path`. */
export async function serve(folder: string, path = '/'): Promise<Site> {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    publish(next) {
      files = sirv(next, { dev: true });
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
