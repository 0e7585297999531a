import noUiSlider from "nouislider";
import "nouislider/dist/nouislider.css";
import { mount, place, report } from "./common/plain.js";

function slide(label, options) {
  const slider = noUiSlider.create(place(`<label>${label}</label><div id="field"></div>`), { step: 1, range: { min: 0, max: 100 }, ...options });
  slider.on("update", (values) => report(values.map(Number)));
}

mount({
  slider: () => slide("Volume", { start: 10 }),
  "slider-range": () => slide("Price", { start: [40, 60], connect: true }),
  "non-linear": () => slide("Budget", { start: 100, step: undefined, range: { min: [0, 10], "50%": [500, 500], max: 10000 } }),
});
