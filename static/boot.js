// Fetches the program and the player's language, and does what has to work even when they do not: saying so.
(function () {
  /** With no byte for this long, the download has stalled. If it goes on after all, the message goes. */
  const PATIENCE_MS = 10_000;
  const root = document.documentElement;
  /** @type {Languages} */
  const { folder, messages } = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "");
  const offered = Object.keys(messages);
  let firstMessages = "";
  let playable = false;
  let stall = 0;

  function chosenLanguage() {
    try {
      return offered.find((tag) => tag === localStorage.getItem("patience-language"));
    } catch {
      return undefined;
    }
  }

  /** The first of the browser's languages that is on offer, in that variety or another. */
  function automaticLanguage() {
    const base = (/** @type {string} */ tag) => tag.split(/[^a-z]/)[0];
    const match = (/** @type {string} */ wanted) => offered.find((tag) => tag === wanted) ?? offered.find((tag) => base(tag) === base(wanted));
    return navigator.languages.map(match).find(Boolean) ?? "en";
  }

  /** @param {string} id */
  const text = (id) => (messages[root.lang] ?? messages.en)[id];
  /** @param {string} tag */
  const languageFile = (tag) => `${folder}/${tag}.txt`;

  /** @param {string} cause A message's id. */
  function fail(cause) {
    if (document.querySelector("div.failure") || root.hasAttribute("data-too-old")) return;
    const notice = document.createElement("div");
    const reload = document.createElement("button");
    notice.className = "failure";
    notice.setAttribute("role", "alert");
    reload.className = "button primary";
    reload.textContent = text("boot-reload");
    reload.onclick = () => location.reload();
    notice.append(text(cause), reload);
    if (playable) document.getElementById("app")?.replaceChildren();
    // The page itself may have stalled before its body.
    (document.body ?? root).append(notice);
  }

  /** @param {unknown} error */
  function onError(error) {
    if (typeof WebAssembly !== "object") return;
    if (error instanceof WebAssembly.RuntimeError) fail("boot-crashed");
    else if (!playable) fail("boot-not-loaded");
  }

  function expectProgress() {
    clearTimeout(stall);
    stall = window.setTimeout(() => document.querySelector("#app main") || fail("boot-not-loaded"), PATIENCE_MS);
  }

  /** @param {Response} response A copy of the program's. */
  async function showProgress(response) {
    const reader = response.body?.getReader();
    for (let bytes = 0, chunk; (chunk = (await reader?.read())?.value); ) {
      document.querySelector("progress")?.setAttribute("value", `${(bytes += chunk.length)}`);
      expectProgress();
    }
  }

  async function fetchProgram() {
    const response = await fetch(document.querySelector("link[as=fetch]")?.getAttribute("href") ?? "");
    // From the service worker it comes at once, and the copy would only cost time.
    if (!navigator.serviceWorker?.controller) showProgress(response.clone()).catch(onError);
    return response;
  }

  async function fetchMessages() {
    const response = await fetch(languageFile(root.lang));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    firstMessages = await response.text();
  }

  function translateFrame() {
    document.title = text("boot-title");
    for (const element of document.querySelectorAll("[data-message]")) element.textContent = text(element.getAttribute("data-message") ?? "");
    if (typeof WebAssembly !== "object") fail("boot-no-webassembly");
  }

  root.lang = chosenLanguage() ?? automaticLanguage();
  window.boot = { offeredLanguages: () => offered, automaticLanguage, languageFile, firstMessages: () => firstMessages };
  document.addEventListener("readystatechange", translateFrame, { once: true });
  if (root.hasAttribute("data-too-old")) return;

  expectProgress();
  const downloads = Promise.all([fetchProgram(), fetchMessages()]);
  // The program's script is deferred, so it has run by then.
  addEventListener("DOMContentLoaded", async () => {
    if (!document.getElementById("end")) return fail("boot-not-loaded");
    return wasm_bindgen({ module_or_path: (await downloads)[0] });
  });

  // Captured, since the error of a script that does not load does not bubble.
  addEventListener("error", (event) => event.target instanceof HTMLLinkElement || onError(event.error), true);
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener("playable", () => {
    playable = true;
    // An error from an extension may have come first.
    document.querySelector("div.failure")?.remove();
  });
})();
