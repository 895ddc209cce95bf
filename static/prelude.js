// Runs before anything is fetched, and in browsers that cannot read the other scripts, so it keeps to ES2015.
(function () {
  // Some hosts serve a folder without its last slash, and some remove one that is added. So this is not a redirect.
  if (!/\/(index)?$|\.html?$/.test(location.pathname)) {
    history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
  }

  // Of all that the page needs, these came last: in Firefox 121, Chrome 108 and Safari 16.4.
  const isRecent =
    window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh") && matchMedia("(width >= 0px)").matches;
  if (!isRecent) document.documentElement.setAttribute("data-too-old", "");
})();
