// What offline.js and sw.js say to each other.

/** With a port for the answer, it asks the worker to fill its cache. */
interface FillRequest {
  language: string;
  /** The page's. */
  release?: string;
}

interface Filled {
  /** The worker's. */
  release: string;
  whole: boolean;
}
