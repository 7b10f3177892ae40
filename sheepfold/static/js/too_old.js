// Puts a plain message in place of the page in a browser that cannot parse our scripts. This one is in the oldest syntax.
(function () {
  var notice = document.getElementById("too-old");
  var head = document.getElementsByTagName("head")[0];
  var probe = document.createElement("script");
  probe.src = notice.getAttribute("data-probe");
  // Only a probe that arrived and did not run is evidence. One lost on the Wi-Fi never gets here.
  probe.onload = function () {
    if (window.isNewEnough) return;
    var styles = document.createElement("link");
    styles.rel = "stylesheet";
    styles.href = notice.getAttribute("data-styles");
    head.appendChild(styles);
  };
  head.appendChild(probe);
})();
