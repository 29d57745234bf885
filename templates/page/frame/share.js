/** @import { App } from "../core/app.js" */
import { presentLink } from "../core/navigation.js";
import { find, onClick, setText, setValue } from "../dom.js";

/** Whether this page's address means anything on another computer. */
function isOnTheWeb() {
  const isServed = /^https?:$/.test(location.protocol);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return isServed && !isLocal;
}

/**
 * Share offers a link where one will work, and else a copy of the page.
 * @param {App} app
 */
export function connectShare(app) {
  /** @type {HTMLInputElement} */
  const field = find("#link");

  const show = () => {
    if (!find("#sharing").hasAttribute("open")) return;
    const link = presentLink(app);
    setValue(field, isOnTheWeb() ? new URL(link, location.href).href : link);
    setText("#share-help", isOnTheWeb() ? app.word("share-link") : app.word("share-file"));
    setText("#link-label", isOnTheWeb() ? app.word("link") : app.word("link-ending"));
  };

  app.listen(show);
  find("#sharing").addEventListener("toggle", show);

  onClick("#copy", async () => {
    show();
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      find("#sharing").removeAttribute("open");
      app.notify(isOnTheWeb() ? "copied" : "copied-ending");
    } catch {
      setText("#share-help", app.word("copy-yourself"));
    }
  });
}
