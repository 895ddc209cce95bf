// What the build puts before sw.js.

/** A fingerprint of the whole site. */
declare const RELEASE: string;
/** Each file but the page, with its integrity hash unless hosts may change it. */
declare const FILES: Record<string, string>;
