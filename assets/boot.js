// Starts the WebAssembly page, and says why when it cannot.
// The syntax is kept old, so that an old browser gets as far as the message. The address never
// changes, so that HTML cached from an earlier release still finds this file and can recover.
// The build fills in each language's start-up sentences from locales/.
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

  /** @type {Record<string, {direction: string, sentences: Record<string, string>}>} */
  var LANGUAGES = JSON.parse("__LANGUAGES__");
  var CATALOGUE_PATIENCE_MS = 15000;
  /** @type {Record<string, string>} */
  var catalogues = {};
  var shown = "en";

  // Each of the browser's languages in turn, by its first part: es-MX gets es, and pt gets pt-BR.
  function closest() {
    var tags = Object.keys(LANGUAGES);
    var wanted = (navigator.languages || [navigator.language]).map(function (asked) {
      return tags.filter(function (tag) {
        return tag.split("-")[0] === asked.toLowerCase().split(/[-_]/)[0];
      })[0];
    });
    return wanted.filter(Boolean)[0] || "en";
  }

  /**
   * @param {string} tag
   * @param {string} id
   */
  function sentence(tag, id) {
    return LANGUAGES[tag].sentences[id];
  }

  /** @param {string} tag */
  function show(tag) {
    shown = tag;
    document.documentElement.lang = tag;
    document.documentElement.dir = LANGUAGES[tag].direction;
    document.title = sentence(tag, "start-title");
    var description = document.querySelector("meta[name=description]");
    if (description) description.setAttribute("content", sentence(tag, "start-description"));
  }

  /**
   * The page stores a catalogue itself, since on a first visit there is no service worker yet.
   * sw.js names the same cache.
   * @param {string} address
   * @param {Response} response
   */
  function store(address, response) {
    if (!window.caches) return;
    caches
      .open("noughts " + new URL(".", script.src).href + " " + script.dataset.build)
      .then(function (cache) {
        return cache.put(address, response);
      })
      .catch(function () {});
  }

  /**
   * English is in the WebAssembly, and is not listed.
   * @param {string} tag
   */
  function load(tag) {
    var listed = new RegExp("\\S+/words-" + tag + "\\.txt#\\S+").exec(script.dataset.words || "");
    if (!listed || catalogues[tag]) return Promise.resolve();
    var address = new URL(listed[0].split("#")[0], script.src).href;
    /** @param {RequestCache} cache */
    var attempt = function (cache) {
      var integrity = String(listed).split("#")[1];
      return fetch(address, { integrity: integrity, cache: cache, signal: AbortSignal.timeout(CATALOGUE_PATIENCE_MS) });
    };
    return attempt("default")
      .catch(function (error) {
        // The browser's cache may hold a sign-in page.
        return error.name === "TimeoutError" ? Promise.reject(error) : attempt("reload");
      })
      .then(function (response) {
        store(address, response.clone());
        return response.text();
      })
      .then(function (text) {
        catalogues[tag] = text;
      })
      .catch(function () {});
  }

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

  /** @param {string} id */
  function explain(id) {
    whenParsed(function () {
      var page = document.createElement("main");
      page.className = "failure";
      page.appendChild(document.createElement("h1")).textContent = sentence(shown, "start-name");
      var message = page.appendChild(document.createElement("p"));
      message.setAttribute("role", "alert");
      message.textContent = sentence(shown, id);
      var reload = page.appendChild(document.createElement("button"));
      reload.className = "primary";
      reload.textContent = sentence(shown, "start-reload");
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
      explain("start-missing-file");
    } else {
      address.searchParams.set(RETRY, String(Date.now()));
      location.replace(address.href);
    }
  }

  /** @param {unknown} error */
  function failed(error) {
    if (error instanceof WebAssembly.CompileError || error instanceof EvalError) {
      explain("start-wasm-refused");
    } else if (!(error instanceof WebAssembly.RuntimeError)) {
      retryOnce();
    } else {
      crashed();
    }
  }

  function crashed() {
    explain("start-crashed");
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

  /** @returns {Record<string, string | null | undefined>} */
  function savedSettings() {
    try {
      var settings = localStorage.getItem("noughts:2:settings");
      if (settings !== null) return JSON.parse(settings) || {};
      var version1 = / theme=(\w+) /.exec(localStorage.getItem("noughts:save") || "");
      return { theme: version1 && version1[1] };
    } catch (blockedOrDamaged) {
      void blockedOrDamaged;
      return {};
    }
  }

  // The page sets these too, but only once it has loaded: too late to prevent a flash.
  function applySettings() {
    var saved = savedSettings();
    if (saved.theme === "light" || saved.theme === "dark") document.documentElement.className = saved.theme;
    show(saved.language && Object.keys(LANGUAGES).indexOf(saved.language) >= 0 ? saved.language : closest());
    whenParsed(function () {
      var places = document.querySelectorAll("[data-sentence]");
      for (var index = 0; index < places.length; index++) {
        places[index].textContent = sentence(shown, String(places[index].getAttribute("data-sentence")));
      }
    });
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
      explain("start-no-wasm");
    } else if (!isRecentBrowser()) {
      explain("start-old-browser");
    } else {
      // The title and the grid come first: starting the game keeps a phone busy for a moment.
      whenPainted(function () {
        var wasm = fetch(build + "noughts-web_bg.wasm");
        var style = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
        Promise.all([import(build + "noughts-web.js"), wasm, load(shown)])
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
  // For src/browser/language.rs.
  /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (window)).noughtsLanguages = {
    closest: closest,
    sentence: sentence,
    show: show,
    load: load,
    catalogue: function (/** @type {string} */ tag) {
      return catalogues[tag];
    },
  };
  applySettings();
  start();
})();
