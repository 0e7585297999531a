import Tagify from "@yaireo/tagify";
import "@yaireo/tagify/dist/tagify.css";
import { data, mount, placeInput, report } from "./common/plain.js";

function enhance(label, settings) {
  const tagify = new Tagify(placeInput(label), settings);
  tagify.on("change", () => report(tagify.value.map((tag) => tag.value)));
}

mount({
  tags: () => enhance("Tags"),
  whitelist: () => enhance("Countries", { whitelist: data.COUNTRIES, enforceWhitelist: true, dropdown: { enabled: 0 } }),
});
