// Says why the app doesn't start. It is part of the page itself, and is written for any browser, however old.

(function () {
  var SECONDS_OF_PATIENCE = 20;
  var ENGLISH = {
    loading: "Loading Ternion…",
    fromFile:
      "A browser won't run Ternion from a file. Serve its folder instead, " +
      "as with “python3 -m http.server”, and open the address that that gives.",
    wrongType: "The server sends Ternion's scripts as TYPE. A browser runs them only as text/javascript.",
    missing: "The server doesn't have all of Ternion's files (error STATUS).",
    dropped: "Ternion could not be loaded, because the connection failed.",
    stalled: "Ternion is still loading, but nothing has come for a while. Check the connection.",
    tooOld: "This browser is too old for Ternion, which needs Chrome 97, Firefox 114 or Safari 16.4.",
    noWebGl:
      "Ternion draws with WebGL, which this browser lacks or has turned off. " +
      "Turn on hardware acceleration in its settings, or try another browser.",
    notStarted: "Ternion could not start. The browser said: DETAIL",
    crashed: "Ternion has stopped because of a bug. What was kept is unharmed.",
    again: "Open it again",
  };
  /** @type {typeof ENGLISH} */
  var CHINESE = {
    loading: "正在加载 Ternion…",
    fromFile: "浏览器无法直接从文件运行 Ternion。请用服务器提供这个文件夹（如“python3 -m http.server”），再打开它给出的地址。",
    wrongType: "服务器把 Ternion 的脚本标成了 TYPE，而浏览器只运行 text/javascript。",
    missing: "服务器上缺少 Ternion 的文件（错误 STATUS）。",
    dropped: "网络连接失败，Ternion 未能加载。",
    stalled: "Ternion 仍在加载，但已有一阵没有收到数据了。请检查网络。",
    tooOld: "此浏览器版本太旧。Ternion 需要 Chrome 97、Firefox 114 或 Safari 16.4。",
    noWebGl: "Ternion 需要 WebGL，但此浏览器不支持或已将其关闭。请在设置中开启硬件加速，或换一个浏览器。",
    notStarted: "Ternion 无法启动。浏览器的提示是：DETAIL",
    crashed: "Ternion 因程序错误而停止。已保存的内容不受影响。",
    again: "重新打开",
  };
  var isChinese = /^zh\b/i.test(navigator.language);
  var words = isChinese ? CHINESE : ENGLISH;
  var timer = 0;
  var hasEnded = false;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function only(tag) {
    return document.getElementsByTagName(tag)[0];
  }

  /**
   * @param {string} message
   * @param {string} [address] Where trying again leads, if that is offered.
   * @returns {void}
   */
  function say(message, address) {
    only("p").textContent = message;
    only("a").textContent = words.again;
    only("a").hidden = !address;
    only("a").onclick = function (event) {
      event.preventDefault();
      if (address !== location.href) history.replaceState(null, "", address);
      location.reload();
    };
  }

  /** @returns {void} */
  function stopWaiting() {
    hasEnded = true;
    clearTimeout(timer);
  }

  /** @type {Loading["fail"]} */
  function fail(cause, detail) {
    stopWaiting();
    // A link may be the cause of a crash, so it is left behind.
    var address = cause === "crashed" ? location.pathname : location.href;
    say(words[cause].split(/TYPE|STATUS|DETAIL/).join(detail), address);
    only("progress").hidden = true;
    only("main").hidden = false;
  }

  /** @type {Loading["advance"]} */
  function advance(bytes) {
    if (hasEnded) return;
    if (bytes) only("progress").value = bytes;
    say(words.loading);
    clearTimeout(timer);
    timer = setTimeout(say, SECONDS_OF_PATIENCE * 1000, words.stalled, location.href);
  }

  /**
   * A browser doesn't say why a script failed, so each is asked for again.
   * @param {string[]} addresses
   * @returns {void}
   */
  function findCause(addresses) {
    if (!addresses.length) return fail("dropped");
    var request = new XMLHttpRequest();
    request.open("GET", addresses[0]);
    request.onerror = function () {
      fail("dropped");
    };
    request.onload = function () {
      var type = request.getResponseHeader("Content-Type") || "text/plain";
      if (request.status !== 200) fail("missing", String(request.status));
      else if (!/(java|ecma)script/i.test(type)) fail("wrongType", type);
      else findCause(addresses.slice(1));
    };
    request.send();
  }

  /** @returns {void} */
  function load() {
    var script = document.createElement("script");
    if (location.protocol === "file:") return fail("fromFile");
    if (!("noModule" in script) || !("at" in []) || !("findLast" in [])) return fail("tooOld");
    var scripts = ["APP_FOLDER/start.js", "APP_FOLDER/ternion.js"];
    addEventListener("error", function (event) {
      if (!hasEnded && event.error instanceof SyntaxError) fail("tooOld");
    });
    script.onerror = function () {
      findCause(scripts);
    };
    script.type = "module";
    script.src = scripts[0];
    document.head.appendChild(script);
  }

  document.documentElement.lang = isChinese ? "zh-CN" : "en";
  window.loading = { advance: advance, fail: fail, finish: stopWaiting };
  advance(0);
  load();
})();
