// What `crates/release` makes of the Fluent files, and what words.js gives to boot.js and the programs.

type Pattern =
  | string
  | number
  | Pattern[]
  | { $: string; form?: string }
  | { term: Pattern; with: Values }
  | { select: Pattern; of: Record<string, Pattern>; else: string };

/** A pair is a phrase: another message's id, and its values. */
interface Values {
  [name: string]: string | number | [string, Values];
}

interface Part {
  language: string;
  messages: Record<string, Pattern>;
}

/** Each language has here only what must be said if its file does not come. */
interface Languages {
  folder: string;
  languages: Record<string, Part["messages"]>;
}

declare var words: {
  ready: Promise<void>;
  text(id: string, values?: Values): string;
  list(items: string[], type: Intl.ListFormatType): string;
  choose(tag: string | undefined): Promise<void>;
  locale(): string;
  language(): string;
  chosen(): string | undefined;
  offered(): string[];
};
