// What a page has in place of a command line, files and an exit status.

/** @returns {string | undefined} */
export function program() {
  return document.documentElement.dataset.program;
}

/** @param {string} name @returns {string | null} */
export function query(name) {
  return new URLSearchParams(location.search).get(name);
}

/** @param {string} path @returns {Uint8Array | undefined} */
export function download(path) {
  try {
    const address = new URL(path.replace(/[%#?]/g, encodeURIComponent), location.href);
    if (address.origin !== location.origin) return undefined;
    // A level names its tilesets only as it is read, so the reader has to wait for each.
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) return undefined;
    return Uint8Array.from(request.responseText, (byte) => byte.charCodeAt(0));
  } catch {
    return undefined;
  }
}

const STYLE = `
#notice { position: fixed; inset: 0; z-index: 1; display: grid; place-content: safe center;
  justify-items: center; gap: 20px; padding: 24px; overflow: auto; background: #0c0a14e6;
  color: #f2f0ff; font: 16px system-ui, sans-serif }
#notice h1 { margin: 0; font-size: 24px; text-align: center }
#notice[role=alert] h1 { color: #ff8f8f }
#notice pre { margin: 0; max-width: 80ch; white-space: pre-wrap; overflow-wrap: anywhere;
  font-size: 14px; line-height: 1.5 }
#notice pre:empty { display: none }
#notice button { padding: 12px 24px; border: 0; border-radius: 8px; background: #ffd24f;
  color: #14121d; font: inherit; font-weight: 600; cursor: pointer }`;

/** @param {string} heading @param {string} text @param {boolean} failed */
export function stop(heading, text, failed) {
  if (failed) console.error(text);
  dispatchEvent(new Event("playfield-stop"));
  /** @param {string} tag @param {string} textContent */
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const again = make("button", "Start again");
  again.addEventListener("click", () => location.reload());
  const notice = Object.assign(make("div", ""), { id: "notice", role: failed ? "alert" : "status" });
  notice.append(make("style", STYLE), make("h1", heading), make("pre", text), again);
  document.querySelectorAll("#loading, #notice").forEach((old) => old.remove());
  document.body.append(notice);
}
