// Starts the WebAssembly page, and says why when it cannot.
// The syntax is kept old, so that an old browser gets as far as the message. The address never
// changes, so that HTML cached from an earlier release still finds this file and can recover.
// The build fills in the sentences from locales/.
(function () {
  "use strict";

  var RETRY = "retry";
  // Together: Chrome 109, Safari 16.4 and Firefox 121, as docs/deploying.md says.
  var NEEDED_CSS = [
    "(height: 1dvh)",
    "(container-type: size)",
    "selector(:has(a))",
    // Stands for Safari 16.4. Earlier ones accept WebAssembly's reference types, then fail on them.
    "(height: 1lh)",
  ];
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var build = new URL(script.dataset.build + "/", script.src).href;

  /** @param {() => void} task */
  function whenParsed(task) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", task);
    else task();
  }

  /**
   * A page in the background is never painted, so this does not wait for long.
   * @param {() => void} task
   */
  function whenPainted(task) {
    new Promise(function (done) {
      new PerformanceObserver(done).observe({ type: "paint", buffered: true });
      setTimeout(done, 500);
    }).then(function () {
      whenParsed(task);
    });
  }

  /** @param {string} sentence */
  function explain(sentence) {
    whenParsed(function () {
      var page = document.createElement("main");
      page.className = "failure";
      page.appendChild(document.createElement("h1")).textContent = "{{start-name}}";
      var message = page.appendChild(document.createElement("p"));
      message.setAttribute("role", "alert");
      message.textContent = sentence;
      var reload = page.appendChild(document.createElement("button"));
      reload.className = "primary";
      reload.textContent = "{{start-reload}}";
      reload.onclick = function () {
        forgetRetry();
        location.reload();
      };
      document.body.textContent = "";
      document.body.appendChild(page);
    });
  }

  function forgetRetry() {
    var address = new URL(location.href);
    if (!address.searchParams.has(RETRY)) return;
    address.searchParams.delete(RETRY);
    history.replaceState(null, "", address.href);
  }

  // The HTML may be a cached copy that names files since replaced. A new address gets past caches.
  function retryOnce() {
    var address = new URL(location.href);
    if (address.searchParams.has(RETRY)) {
      explain("{{start-missing-file}}");
    } else {
      address.searchParams.set(RETRY, String(Date.now()));
      location.replace(address.href);
    }
  }

  /** @param {unknown} error */
  function failed(error) {
    if (error instanceof WebAssembly.CompileError || error instanceof EvalError) {
      explain("{{start-wasm-refused}}");
    } else if (!(error instanceof WebAssembly.RuntimeError)) {
      retryOnce();
    } else {
      crashed();
    }
  }

  function crashed() {
    explain("{{start-crashed}}");
  }

  function started() {
    forgetRetry();
    // Absent over plain HTTP, and refused where storage is blocked. The game plays without it.
    Promise.resolve()
      .then(function () {
        return navigator.serviceWorker.register("sw.js");
      })
      .catch(function () {});
  }

  /** @returns {unknown} */
  function savedTheme() {
    var settings = localStorage.getItem("noughts:2:settings");
    if (settings !== null) return JSON.parse(settings).theme;
    var version1 = / theme=(\w+) /.exec(localStorage.getItem("noughts:save") || "");
    return version1 && version1[1];
  }

  // The page sets this too, but only once it has loaded: too late to prevent a flash.
  function applySavedTheme() {
    try {
      var theme = savedTheme();
      if (theme === "light" || theme === "dark") document.documentElement.className = theme;
    } catch (blockedOrDamaged) {
      void blockedOrDamaged;
    }
  }

  function isRecentBrowser() {
    return window.HTMLDialogElement && window.CSS && CSS.supports(NEEDED_CSS.join(" and "));
  }

  // A Wi-Fi sign-in page answers every address with 200.
  /** @param {Response} response */
  function arrived(response) {
    return response.ok && !/html/.test(response.headers.get("content-type") || "");
  }

  function start() {
    if (typeof WebAssembly !== "object") {
      explain("{{start-no-wasm}}");
    } else if (!isRecentBrowser()) {
      explain("{{start-old-browser}}");
    } else {
      // The title and the grid come first: starting the game keeps a phone busy for a moment.
      whenPainted(function () {
        var wasm = fetch(build + "noughts-web_bg.wasm");
        var style = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
        Promise.all([import(build + "noughts-web.js"), wasm])
          .then(function (loaded) {
            if (!arrived(loaded[1]) || !style.sheet || !style.sheet.cssRules.length) throw new Error("missing file");
            return loaded[0].default({ module_or_path: loaded[1] });
          })
          .then(started, failed);
      });
    }
  }

  // A Rust panic surfaces as a trap, in an event handler or in a promise.
  window.addEventListener("error", function (event) {
    if (event.error instanceof WebAssembly.RuntimeError) crashed();
  });
  window.addEventListener("unhandledrejection", function (event) {
    if (event.reason instanceof WebAssembly.RuntimeError) crashed();
  });
  applySavedTheme();
  start();
})();
