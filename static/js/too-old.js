// Tells a browser that it is too old for the other scripts and the styles. So this keeps to the oldest syntax.
// The newest thing that they need is :has(), which came with Safari 15.4, Chrome 105 and Firefox 121.

if (!(window.CSS && CSS.supports && CSS.supports("selector(:has(a))"))) {
  var notice = document.createElement("p");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Thrice, so some things will not work. Update it, or use another device. " +
    "An iPhone or iPad needs iOS 15.4 or later: look under Settings, General, Software Update.";

  var dismiss = document.createElement("button");
  dismiss.className = "button";
  dismiss.textContent = "Dismiss";
  dismiss.onclick = function () {
    document.body.removeChild(notice);
  };

  notice.appendChild(dismiss);
  document.body.insertBefore(notice, document.body.firstChild);
}
