// Saves a drawing as a picture. Its colours and type must be attributes, since no style sheet goes with it.
import { h } from "./dom.js";

export const FONT = { "font-family": "Ubuntu, 'Segoe UI', Roboto, Arial, sans-serif", "font-weight": 700 };

/**
 * Downloads it as a PNG, at twice the size of its `viewBox`.
 * @param {SVGSVGElement} drawing
 */
export async function savePicture(drawing, name) {
  const [width, height] = [2 * drawing.viewBox.baseVal.width, 2 * drawing.viewBox.baseVal.height];
  const sheet = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
  sheet.setAttribute("width", String(width));
  sheet.setAttribute("height", String(height));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(sheet)], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  const href = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob((png) => png && resolve(png))));
  h("a", { href, download: `${name}.png` }).click();
}
