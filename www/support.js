// Shows a notice in a browser too old for the page. Written in ES5, so that such a browser can run it.
(function () {
  // The smallest module that uses SIMD: one function that returns i8x16.splat(0).
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var isSupported =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    typeof HTMLDialogElement === "function" &&
    "roundRect" in CanvasRenderingContext2D.prototype;
  var notice = document.getElementById("unsupported");
  if (notice && !isSupported) notice.removeAttribute("hidden");
})();
