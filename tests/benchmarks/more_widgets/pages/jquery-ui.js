import { COUNTRY_TAGS, data, isoDate, load, locale, mount, place, placeInput, placeSelect, report } from "./common/plain.js";

function pick(attributes) {
  const field = $(placeInput("Delivery date", attributes)).datepicker();
  field.on("change", () => report(isoDate(field.datepicker("getDate"))));
}

const language = locale === "en-US" ? [] : [`jquery-ui/ui/i18n/datepicker-${locale}.js`];

load("jquery-ui/dist/themes/base/jquery-ui.css", "jquery/dist/jquery.min.js", "jquery-ui/dist/jquery-ui.min.js", ...language).then(() => mount({
  date: () => pick(),
  calendar: () => pick("readonly"),
  suggest: () => $(placeInput("City")).autocomplete({ source: data.CITIES, select: (_, { item }) => report(data.cityId(item.value)) }),
  select: () => $(placeSelect("Country", COUNTRY_TAGS)).selectmenu({ change: (_, { item }) => report(item.value) })
    .selectmenu("menuWidget").css("height", 200),
  slider() {
    const slider = $(place(`<label for="amount">Volume</label><input id="amount" type="text" value="10" readonly style="border: 0"><div id="field"></div>`));
    slider.slider({ value: 10, slide: (_, { value }) => void $("#amount").val(value), change: (_, { value }) => report(value) });
  },
  stepper() {
    const field = $(placeInput("Guests", `value="2"`));
    const read = () => report(field.spinner("value"));
    field.spinner({ min: 1, max: 10, change: read, stop: read });
  },
  sort() {
    const list = $(place(`<h3>Steps</h3><ul id="field" class="cards">${data.TASKS.map((name) => `<li class="card">${name}</li>`).join("")}</ul>`));
    list.sortable({ update: () => report(list.children().toArray().map((card) => card.textContent)) });
  },
}));
