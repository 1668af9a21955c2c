// The script of sandbox.html. A worker made from a blob inherits the frame's policy and its lack of
// an origin.

addEventListener("message", ({ source, data, ports }: MessageEvent<ArrayBuffer | null>) => {
  if (source !== parent) {
    return;
  }
  if (data === null) {
    ports[0].postMessage(null);
  } else {
    new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" }))).postMessage(null, [...ports]);
  }
});
