import { COUNTRY_TAGS, data, isoDate, load, mount, place, report } from "./common/plain.js";

const field = (label, html) => $(place(`<div class="ui form"><div class="field"><label>${label}</label>${html}</div></div>`));
const ITEMS = data.COUNTRIES.map((name) => `<div class="item" data-value="${name}">${name}</div>`).join("");

const dropdown = (label, kind, read = (value) => value) => field(label, `
  <div id="field" class="ui ${kind} selection dropdown">
    <input type="hidden" name="country"><i class="dropdown icon"></i>
    <div class="default text">Select Country</div><div class="menu">${ITEMS}</div>
  </div>`).dropdown({ onChange: (value) => report(read(value)) });

load("fomantic-ui-css/semantic.min.css", "jquery/dist/jquery.min.js", "fomantic-ui-css/semantic.min.js").then(() => mount({
  select: () => dropdown("Country", ""),
  searchable: () => field("Country", `<select id="field" class="ui search dropdown"><option value="">Select Country</option>${COUNTRY_TAGS}</select>`)
    .dropdown({ onChange: report }),
  multiple: () => dropdown("Countries", "multiple search", (value) => value.split(",")),
  suggest: () => field("City", `<div id="field" class="ui search"><input class="prompt" type="text" placeholder="Search..."><div class="results"></div></div>`)
    .search({ source: data.CITIES.map((title) => ({ title })), onSelect: (city) => report(data.cityId(city.title)) }),
  date: () => field("Delivery date", `
    <div id="field" class="ui calendar"><div class="ui input left icon"><i class="calendar icon"></i><input type="text" placeholder="Date"></div></div>`)
    .calendar({ type: "date", onChange: (date) => report(isoDate(date)) }),
  rating: () => field("Quality", `<div id="field" class="ui yellow rating" data-icon="star" data-rating="2" data-max-rating="5"></div>`)
    .rating({ onRate: report }),
}));
