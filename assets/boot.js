// Starts the WebAssembly page, and says why when it cannot. It also fetches what the page needs
// later: the catalogues, and the worker's files.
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
  // After this long, the page says that a language could not be loaded.
  var CATALOGUE_PATIENCE_MS = 15000;
  // Once the game has arrived it waits this long for its language, and then starts in English.
  var START_PATIENCE_MS = 1000;
  // Long enough for any browser to have read a worker's script.
  var BLOB_LIFE_MS = 60000;
  /** @type {Record<string, string>} */
  var catalogues = {};
  /** @type {Record<string, Promise<unknown>>} */
  var loading = {};
  /** @type {Record<string, (() => void)[]>} */
  var awaiting = {};
  var shown = "en";
  /** @type {undefined | {script: BlobPart[], wasm: ArrayBuffer}} */
  var workerFiles;
  /** @type {Promise<void> | undefined} */
  var keepingWorker;

  /** @param {number} ms */
  function delay(ms) {
    return new Promise(function (done) {
      setTimeout(done, ms);
    });
  }

  // A Wi-Fi sign-in page answers every address with 200.
  /** @param {Response} response */
  function genuine(response) {
    if (!response.ok || /html/.test(response.headers.get("content-type") || "")) throw new Error("missing file");
    return response;
  }

  /**
   * @param {string} address
   * @param {string} [integrity]
   */
  function fetchFile(address, integrity) {
    return fetch(address, { integrity: integrity })
      .then(genuine)
      .catch(function () {
        // The browser's cache may hold a sign-in page.
        return fetch(address, { integrity: integrity, cache: "reload" }).then(genuine);
      });
  }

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
   * Ends when the catalogue has arrived, has failed or has taken too long. A slow download is not
   * cancelled, so that `arrival` can still hear of it. English is in the WebAssembly, and is not listed.
   * @param {string} tag
   */
  function load(tag) {
    var listed = new RegExp("(\\S+/words-" + tag + "\\.txt)#(\\S+)").exec(script.dataset.words || "");
    if (!listed || catalogues[tag]) return Promise.resolve();
    if (tag in loading) return loading[tag];
    var address = new URL(listed[1], script.src).href;
    var text = fetchFile(address, listed[2])
      .then(function (response) {
        store(address, response.clone());
        return response.text();
      })
      .then(function (source) {
        catalogues[tag] = source;
        (awaiting[tag] || []).splice(0).forEach(function (done) {
          done();
        });
      })
      .catch(function () {});
    loading[tag] = Promise.race([text, delay(CATALOGUE_PATIENCE_MS)]).then(function () {
      delete loading[tag];
    });
    return loading[tag];
  }

  /**
   * @param {string} tag
   * @returns {Promise<void>}
   */
  function arrival(tag) {
    return new Promise(function (done) {
      if (catalogues[tag]) done();
      else awaiting[tag] = (awaiting[tag] || []).concat(done);
    });
  }

  // A new release takes this one's files from the server and from the cache, so an open page keeps
  // the worker's in memory. After a failure, the next call tries again.
  function keepWorker() {
    if (keepingWorker) return keepingWorker;
    var files = ["noughts-worker.js", "noughts-worker-start.js", "noughts-worker_bg.wasm"].map(function (name) {
      return fetchFile(build + name).then(function (response) {
        return response.arrayBuffer();
      });
    });
    keepingWorker = Promise.all(files).then(
      function (bytes) {
        workerFiles = { script: [bytes[0], "\n", bytes[1]], wasm: bytes[2] };
      },
      function () {
        keepingWorker = undefined;
      }
    );
    return keepingWorker;
  }

  function spawnWorker() {
    if (!workerFiles) {
      keepWorker();
      return new Worker(build + "noughts-worker-start.js");
    }
    // Each worker gets a new blob, because a blob lives outside the page, where it can be lost.
    var address = URL.createObjectURL(new Blob(workerFiles.script, { type: "text/javascript" }));
    setTimeout(URL.revokeObjectURL, BLOB_LIFE_MS, address);
    var worker = new Worker(address);
    worker.postMessage({ engineWasm: workerFiles.wasm });
    return worker;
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

  /**
   * The page opens its database before it mounts, and removes the shell only then.
   * @param {() => void} task
   */
  function whenMounted(task) {
    if (!document.getElementById("shell")) return task();
    new MutationObserver(function (changes, observer) {
      if (document.getElementById("shell")) return;
      observer.disconnect();
      task();
    }).observe(document.body, { childList: true });
  }

  // Stores this release for offline play, or fetches a newer one for the next opening.
  function storeRelease() {
    // Absent over plain HTTP, and refused where storage is blocked. The game plays without it.
    Promise.resolve()
      .then(function () {
        return navigator.serviceWorker.register("sw.js");
      })
      .then(function (registration) {
        return registration.active && registration.update();
      })
      .catch(function () {});
  }

  function started() {
    forgetRetry();
    // Nothing competes with the start. The worker is first, since a newer release would drop its files.
    whenMounted(function () {
      keepWorker().then(storeRelease);
    });
  }

  /** @returns {Record<string, string | null | undefined>} */
  function savedSettings() {
    try {
      var settings = localStorage.getItem("noughts:3:settings") || localStorage.getItem("noughts:2:settings");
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

  /**
   * Draws how much of the WebAssembly has arrived, and ends when all of it has. It reads a copy, so
   * that the browser can compile the original as it comes.
   * @param {Response} response
   */
  function showProgress(response) {
    var ring = /** @type {HTMLElement} */ (document.querySelector("#shell .loading"));
    var hints = /** @type {HTMLElement} */ (document.querySelector("#shell .remark")).getAnimations();
    var reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    var bytes = 0;
    /** @returns {Promise<void>} */
    function read() {
      return reader.read().then(function (chunk) {
        if (chunk.done) return;
        bytes += chunk.value.length;
        var percent = String(Math.min(100, Math.floor((100 * bytes) / Number(script.dataset.wasmBytes))));
        ring.setAttribute("aria-valuenow", percent);
        ring.style.setProperty("--percent", percent);
        // "Is nothing happening?" waits until that is true.
        if (hints[0]) hints[0].currentTime = 0;
        return read();
      });
    }
    return read();
  }

  function download() {
    var style = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    var words = load(shown);
    // This takes over the download that index.html began, for which the options must match it.
    // With `crossorigin` there and no options here, Safari would download the file twice.
    var wasm = fetch(build + "noughts-web_bg.wasm", { mode: "no-cors", credentials: "include" }).then(function (response) {
      if (!style.sheet || !style.sheet.cssRules.length) throw new Error("missing file");
      var patience = showProgress(genuine(response)).then(function () {
        return delay(START_PATIENCE_MS);
      });
      return Promise.race([words, patience]).then(function () {
        return response;
      });
    });
    // Another tab may be fetching a newer release already, and the stored files cost no download.
    if (isStored()) keepWorker();
    return Promise.all([import(build + "noughts-web.js"), wasm]);
  }

  function isStored() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (absentOrBlocked) {
      void absentOrBlocked;
      return false;
    }
  }

  function start() {
    if (typeof WebAssembly !== "object") {
      explain("start-no-wasm");
    } else if (!isRecentBrowser()) {
      explain("start-old-browser");
    } else {
      // The title and the grid come first: starting the game keeps a phone busy for a moment.
      whenPainted(function () {
        download()
          .then(function (loaded) {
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
  var globals = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (window));
  // For src/browser/worker.rs.
  globals.noughtsWorkers = { spawn: spawnWorker };
  // For src/browser/language.rs.
  globals.noughtsLanguages = {
    closest: closest,
    sentence: sentence,
    show: show,
    load: load,
    arrival: arrival,
    catalogue: function (/** @type {string} */ tag) {
      return catalogues[tag];
    },
  };
  applySettings();
  start();
})();
