import flatpickr from "flatpickr";
import "flatpickr/dist/flatpickr.css";
import { German } from "flatpickr/dist/l10n/de.js";
import { Japanese } from "flatpickr/dist/l10n/ja.js";
import { locale } from "./common/page.js";
import { mount, place, report } from "./common/plain.js";

function pick(label, settings, format = "Y-m-d") {
  const onChange = (dates) => report(dates.map((date) => flatpickr.formatDate(date, format)));
  flatpickr(place(`<label for="field">${label}</label><input id="field" type="text">`), { onChange, ...settings });
}

const LOCAL = { de: { locale: German, dateFormat: "d.m.Y" }, ja: { locale: Japanese, dateFormat: "Y年n月j日" } };

mount({
  calendar: () => pick("Delivery date", LOCAL[locale]),
  friendly: () => pick("Delivery date", { altInput: true, altFormat: "F j, Y" }),
  limited: () => pick("Delivery date", { minDate: "today", maxDate: "2027-03-10" }),
  "date-range": () => pick("Stay", { mode: "range" }),
  time: () => pick("Start time", { enableTime: true, noCalendar: true, dateFormat: "h:i K" }, "H:i"),
});
