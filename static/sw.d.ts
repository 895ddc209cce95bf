// What the build puts before sw.js.

/** A fingerprint of the whole site. */
declare const RELEASE: string;
/** The integrity hash of each file but the page. */
declare const FILES: Record<string, string>;
