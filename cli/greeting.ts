import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const PLAIN_HTTP_NOTE =
  'Browsers need HTTPS or localhost to install Carom, keep it offline or keep the screen awake. It runs all the same.';

const isLoopback = (address: string): boolean => address === '::1' || address.startsWith('127.');

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** Says where to open the site that was asked for on `host`. */
export function greeting(host: string, { address, port }: AddressInfo): string {
  const urlOf = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  const [first, ...others] = EVERY_ADDRESS.includes(address) ? ['localhost', ...networkAddresses()] : [host];
  return [
    `Carom is at ${urlOf(first)}`,
    ...others.map((name) => `From other devices: ${urlOf(name)}`),
    ...(isLoopback(address) ? [] : [PLAIN_HTTP_NOTE]),
    'Press Ctrl+C to stop.',
  ].join('\n');
}
