// Keeps the chosen colours between visits, so that the first paint has them. The page sets them as `data-theme`.
(function () {
  const KEY = "patience-look";
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  function apply() {
    const theme = root.dataset.theme ?? "system";
    root.classList.toggle("dark", theme.includes("system") ? systemIsDark.matches : theme.includes("dark"));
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

  withStorage((storage) => storage[KEY] && (root.dataset.theme = storage[KEY]));
  apply();
  systemIsDark.addEventListener("change", apply);
  new MutationObserver(() => {
    apply();
    withStorage((storage) => (root.dataset.theme ? storage.setItem(KEY, root.dataset.theme) : storage.removeItem(KEY)));
  }).observe(root, { attributeFilter: ["data-theme"] });
})();
