// Fetches the player's language, and formats its messages. The build has turned the Fluent
// files into the patterns of words.d.ts; the browser's Intl knows the plurals, numbers and lists.
(function () {
  const SETTING = "patience-language";
  const PATIENCE_MS = 15_000;
  /** @type {Languages} */
  const { folder, languages } = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "");
  const offered = Object.keys(languages);

  function setting() {
    try {
      return offered.find((tag) => tag === localStorage.getItem(SETTING));
    } catch {
      return undefined;
    }
  }

  /** The first of the browser's languages that is on offer, in that variety or another. */
  function automatic() {
    const base = (/** @type {string} */ tag) => tag.split("-")[0];
    const match = (/** @type {string} */ wanted) => offered.find((tag) => tag === wanted) ?? offered.find((tag) => base(tag) === base(wanted));
    return navigator.languages.map(match).find(Boolean) ?? "en";
  }

  let chosen = setting();
  let language = chosen ?? automatic();
  let messages = languages[language];
  /** @type {Intl.PluralRules | undefined} */
  let plurals;
  /** @type {Intl.NumberFormat | undefined} */
  let numbers;

  /** With its region if the browser names one: British and American weeks start on different days. */
  const locale = () => navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

  /** @param {Pattern} pattern @param {Values} values @returns {string | number} */
  function resolve(pattern, values) {
    if (typeof pattern !== "object") return pattern;
    if (Array.isArray(pattern)) return pattern.map((part) => written(resolve(part, values))).join("");
    if ("term" in pattern) return resolve(pattern.term, pattern.with);
    if ("select" in pattern) {
      const key = resolve(pattern.select, values);
      const plural = () => (typeof key === "number" ? pattern.of[(plurals ??= new Intl.PluralRules(language)).select(key)] : undefined);
      return resolve(pattern.of[key] ?? plural() ?? pattern.of[pattern.else], values);
    }
    const value = values[pattern.$] ?? "";
    return typeof value === "object" ? text(value[0], { ...value[1], form: pattern.form ?? "" }) : value;
  }

  /** @param {string | number} value */
  const written = (value) => (typeof value === "number" ? (numbers ??= new Intl.NumberFormat(locale())).format(value) : value);

  /** @param {string} id @param {Values} values */
  function text(id, values = {}) {
    if (!(id in messages)) console.error(`There is no message ${id}`);
    return written(resolve(messages[id] ?? id, values));
  }

  /** Offline, the service worker may answer in the language that it has.
   * @param {string} tag @returns {Promise<Part>} */
  async function download(tag, patient = false) {
    const response = await fetch(`${folder}/${tag}.json`, { signal: patient ? null : AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return response.json();
  }

  /** @param {Part} file */
  function speak(file) {
    language = document.documentElement.lang = file.language;
    messages = file.messages;
    plurals = numbers = undefined;
  }

  let choices = 0;
  /** Changes nothing unless the whole language arrives. @param {string | undefined} tag None follows the browser. */
  async function choose(tag) {
    const [wanted, choice] = [tag ?? automatic(), ++choices];
    const file = await download(wanted);
    if (file.language !== wanted) throw new Error(`${wanted} is not available offline`);
    if (choice !== choices) return;
    chosen = tag;
    speak(file);
    try {
      if (tag) localStorage.setItem(SETTING, tag);
      else localStorage.removeItem(SETTING);
    } catch {
      // The page has already said that this browser does not save.
    }
    dispatchEvent(new Event("newlanguage"));
  }

  document.documentElement.lang = language;
  window.words = {
    // boot.js says if this one stalls, and still starts the game if it comes.
    ready: download(language, true).then(speak),
    text,
    list: (items, type) => new Intl.ListFormat(locale(), { type }).format(items),
    choose,
    locale,
    language: () => language,
    chosen: () => chosen,
    offered: () => offered,
  };
})();
