import { isoDate, load, mount, placeInput, report } from "./common/plain.js";

const pick = (attributes) => new Pikaday({ field: placeInput("Delivery date", attributes), format: "D MMM YYYY", onSelect: (date) => report(isoDate(date)) });

load("pikaday/css/pikaday.css", "moment/moment.js", "pikaday/pikaday.js").then(() => mount({ date: () => pick(), calendar: () => pick("readonly") }));
