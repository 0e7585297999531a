import * as data from "../../../../widgets/pages/common/data.js";
import { place } from "../../../../widgets/pages/common/plain.js";

export * from "../../../../widgets/pages/common/page.js";
export * from "../../../../widgets/pages/common/plain.js";
export { data };

export const COUNTRY_TAGS = data.COUNTRY_OPTIONS.map((o) => `<option value="${o.value}" ${o.disabled ? "disabled" : ""}>${o.label}</option>`).join("");
export const OLD_SCRIPT = "// Write your script here\nlet total = 0;";

export const placeInput = (label, attributes = "") => place(`<label for="field">${label}</label><input id="field" type="text" ${attributes}>`);
export const placeSelect = (label, options, attributes = "") => place(`<label for="field">${label}</label><select id="field" ${attributes}>${options}</select>`);

const pad = (number) => String(number).padStart(2, "0");
export const isoDate = (date) => (date ? `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}` : null);

/** Add installed files to the page by tags, in order, for libraries that are used so and fetch their own images and fonts. */
export async function load(...paths) {
  for (const path of paths) {
    const url = `node_modules/${path}`;
    const [tag, properties] = path.endsWith(".css") ? ["link", { rel: "stylesheet", href: url }] : ["script", { src: url }];
    await new Promise((onload, fail) => {
      const onerror = () => fail(new Error(`${url} did not load`));
      document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
    });
  }
}
