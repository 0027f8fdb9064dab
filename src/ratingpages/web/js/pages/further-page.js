/** A further page of a long table. From a disk, further-rows.js can get it only in a frame. */

if (location.protocol === "file:" && parent !== window)
  parent.postMessage(document.body.innerHTML, "*");
