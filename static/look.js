// Keeps the chosen colours between visits, so that the first paint has them. The page sets them as `data-look`.
(function () {
  const KEY = "patience-look";
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const look = root.dataset.look ?? "system";
    root.classList.toggle("dark", look.includes("system") ? systemIsDark.matches : look.includes("dark"));
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  }

  /** @param {(storage: Storage) => void} use */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {
      // The settings are in the database too; only the first paint is in the usual colours.
    }
  }

  withStorage((storage) => storage[KEY] && (root.dataset.look = storage[KEY]));
  apply();
  systemIsDark.addEventListener("change", apply);
  new MutationObserver(() => {
    apply();
    withStorage((storage) => (root.dataset.look ? storage.setItem(KEY, root.dataset.look) : storage.removeItem(KEY)));
  }).observe(root, { attributeFilter: ["data-look"] });
})();
