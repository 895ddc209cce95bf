// What the build puts before sw.js.

/** A fingerprint of the whole site. */
declare const RELEASE: string;
/** Each file but the page, with its integrity hash unless hosts may change it. */
declare const FILES: Record<string, string>;

// What sw.js and src/browser/offline.rs say to each other. They may be of different releases, so fields are only added.

/** It comes with a port for the report. The worker fills its cache, unless it is to leave. */
interface Order {
  /** The page's. */
  release?: string;
  leave?: boolean;
}

interface Findings {
  /** The worker's. */
  release: string;
  whole: boolean;
  /** The host leads to another origin. */
  moved: boolean;
  /** The address has something else now, and the worker has let go. */
  replaced: boolean;
}
