/** The version in package.json, filled in by the build. */
declare const CAROM_VERSION: string;
