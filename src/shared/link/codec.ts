import { formatNumber, shorten } from '../format';
import { MAX_LINK_BYTES } from '../limits';
import type { Remark } from '../result';
import { findSetting, readParameters, writeScene } from '../settings/parameters';
import { SETTINGS, type Settings } from '../settings/table';
import { type Field, isTracker, splitAddress } from './address';

export const LINK_VERSION = 1;

/** A mangled link can hold thousands of unknown names; the first few tell the story. */
const MAX_UNKNOWN_NAMES = 5;

export interface Link {
  settings: Partial<Settings>;
  /** The link has a scene parameter, so what it leaves out takes the default and not the saved value. */
  describesScene: boolean;
  remarks: Remark[];
}

const isVersion = (field: Field): boolean => field.name.toLowerCase() === 'v';

export function isSceneField(field: Field): boolean {
  const name = findSetting(field.name);
  return name ? SETTINGS[name].scope === 'scene' : isVersion(field);
}

function versionRemarks(field: Field | undefined): Remark[] {
  if (!field || Number(field.value) === LINK_VERSION) return [];
  const given = `v=${shorten(field.value)}`;
  const message =
    Number(field.value) > LINK_VERSION
      ? `This link is from a newer Carom (“${given}”), so parts of it may be missing. Update the app to see it all.`
      : `Could not read “${given}”. It takes the link format’s version, which is ${LINK_VERSION}.`;
  return [{ subject: 'v', message }];
}

export function readLink(href: string): Link {
  // Browsers escape an address to ASCII, so its length is its size.
  if (href.length > MAX_LINK_BYTES) {
    const message = `This link is ${formatNumber(Math.ceil(href.length / 1024))} kB; the limit is ${MAX_LINK_BYTES / 1024} kB, so it was not opened. Ask for a shorter one.`;
    return { settings: {}, describesScene: false, remarks: [{ subject: 'link', message }] };
  }
  const { query, fragment } = splitAddress(href);
  const fields = [...query, ...fragment].filter((field) => !isTracker(field));
  const { settings, problems } = readParameters(
    fields.filter((field) => !isVersion(field)).map((field) => [field.name, field.value]),
  );
  const remarks = [
    ...versionRemarks(fields.filter(isVersion).pop()),
    ...problems.filter((problem) => problem.kind !== 'unknown'),
    ...problems.filter((problem) => problem.kind === 'unknown').slice(0, MAX_UNKNOWN_NAMES),
  ];
  return { settings, describesScene: fields.some(isSceneField), remarks };
}

function escapeValue(name: string, value: string): string {
  if (name !== 'text') return value;
  // Chat apps cut trailing punctuation off a link.
  const escapePunctuation = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(value)
    .replace(/[!'()*~]|[._-]$/g, escapePunctuation)
    .replace(/%20/g, '+');
}

/** A link to the scene: in the fragment, which no server sees, and without defaults or view settings. */
export function writeLink(href: string, settings: Partial<Settings>): string {
  const fields = Object.entries(writeScene(settings)).map(([name, value]) => `${name}=${escapeValue(name, value)}`);
  return `${href.split(/[?#]/, 1)[0]}#${fields.join('&')}`;
}
