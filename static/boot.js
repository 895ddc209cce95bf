// Fetches the program, and does what has to work even when the program does not: saying so.
(function () {
  /** With no byte for this long, the download has stalled. If it goes on after all, the message goes. */
  const PATIENCE_MS = 10_000;
  let playable = false;
  let stall = 0;

  /** @param {string} cause A message's id. */
  function fail(cause) {
    if (document.querySelector("div.failure") || document.documentElement.hasAttribute("data-too-old")) return;
    const notice = document.createElement("div");
    const reload = document.createElement("button");
    notice.className = "failure";
    notice.setAttribute("role", "alert");
    reload.className = "button primary";
    reload.textContent = words.text("boot-reload");
    reload.onclick = () => location.reload();
    notice.append(words.text(cause), reload);
    if (playable) document.getElementById("app")?.replaceChildren();
    // The page itself may have stalled before its body.
    (document.body ?? document.documentElement).append(notice);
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
    showProgress(response.clone()).catch(onError);
    return response;
  }

  /** @param {() => void} action */
  const whenParsed = (action) => (document.readyState === "loading" ? document.addEventListener("readystatechange", action, { once: true }) : action());

  function greet() {
    document.title = words.text("boot-title");
    document.querySelector("#dealing")?.replaceChildren(words.text("boot-dealing"));
    document.querySelector("#too-old")?.replaceChildren(words.text("boot-too-old"));
    if (typeof WebAssembly !== "object") fail("boot-no-webassembly");
  }

  words.ready.then(() => whenParsed(greet), onError);
  if (document.documentElement.hasAttribute("data-too-old")) return;

  expectProgress();
  const program = Promise.all([fetchProgram(), words.ready]);
  // The program's script is deferred, so it has run by then.
  addEventListener("DOMContentLoaded", async () => {
    if (!document.getElementById("end")) return fail("boot-not-loaded");
    return wasm_bindgen({ module_or_path: (await program)[0] });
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
