/** Starts the page's program. wasm-bindgen writes it. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

/** What the build puts in `<meta name="languages">`. */
interface Languages {
  folder: string;
  /** By language, the messages whose ids start with `boot-`. */
  messages: Record<string, Record<string, string>>;
}

/** What boot.js gives to src/browser/language.rs. */
declare var boot: {
  offeredLanguages(): string[];
  automaticLanguage(): string;
  languageFile(tag: string): string;
  firstMessages(): string;
};
