import { load, mount, placeInput, report } from "./common/plain.js";

const iso = (day) => day.format("YYYY-MM-DD");

load("daterangepicker/daterangepicker.css", "jquery/dist/jquery.min.js", "moment/moment.js", "daterangepicker/daterangepicker.js").then(() => mount({
  "date-range": () => $(placeInput("Stay")).daterangepicker({}, (start, end) => report([iso(start), iso(end)])),
  date: () => $(placeInput("Date of birth")).daterangepicker({ singleDatePicker: true, showDropdowns: true, minYear: 1901, maxYear: 2026 }, (day) => report(iso(day))),
}));
