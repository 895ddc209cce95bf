// The words of a language, to find a control by.
import { readdirSync, readFileSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);
export const LANGUAGES = readdirSync(LOCALES);

/** A message that is one line of plain text. */
export function message(language, id) {
  const folder = new URL(`${language}/`, LOCALES);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8")).join("\n");
  return source.match(new RegExp(`^${id} = (.+)`, "m"))[1];
}
