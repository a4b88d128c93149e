// An <img> whose request hangs never fails, so the app never tries it again.

/** For when the offline copy is whole. The worker ignores the query, which makes the browser ask anew. */
export function reloadHungImages() {
  for (const image of document.images) {
    if (!image.complete && image.src.startsWith(location.origin)) image.src += "?again";
  }
}
