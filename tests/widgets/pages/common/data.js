export const COUNTRIES = `Argentina, Australia, Austria, Belgium, Brazil, Canada, Chile, China, Denmark, Egypt,
Equatorial Guinea, Estonia, Finland, France, Germany, Ghana, Greece, Guinea-Bissau, Guinea, Iceland, India, Ireland,
Italy, Japan, Kenya, Mexico, Netherlands, New Zealand, Nigeria, Niger, Norway, Papua New Guinea, Peru, Poland,
Portugal, South Sudan, Spain, Sudan, Sweden, Uruguay, Vietnam, Zambia`.split(/,\s/);
export const DISABLED_COUNTRY = "Iceland";
export const CITIES = ["New York", "Yorktown", "York Beach", "York", "Newark", "Oslo", "Porto Alegre", "Porto"];
export const PLANS = ["Daily", "Weekly", "Monthly"];
export const TASKS = ["Plan", "Design", "Build", "Review", "Ship"];
export const BOARD = { Backlog: ["Write copy", "Fix login", "Add search"], Doing: ["Update logo"], Finished: [] };
export const FILES = ["Budget.xlsx", "Notes.txt", "Photo.png"];
export const FILE_COMMANDS = ["Open", "Rename all", "Rename", "Duplicate"];

const numbered = (word, count) => Array.from({ length: count }, (_, i) => `${word} ${String(i + 1).padStart(4, "0")}`);
export const ACCOUNTS = numbered("Account", 3000);
export const orders = (count) => numbered("Order", count).map((name, i) => ({ name, country: COUNTRIES[i % 42] }));

export const toOption = (name) => ({ value: name, label: name });
export const COUNTRY_OPTIONS = COUNTRIES.map((name) => ({ ...toOption(name), disabled: name === DISABLED_COUNTRY }));

const node = (name, ...children) => ({ ...toOption(name), ...(children.length && { children }) });
export const PLACES = [
  node("Asia", node("Japan", node("Kyoto"), node("Osaka")), node("Vietnam", node("Hanoi"))),
  node("Europe", node("France", node("Lyon"), node("Paris")), node("Norway", node("Bergen"), node("Oslo"))),
];

/** Answer late, as a server would. */
export const later = (answer) => new Promise((resolve) => setTimeout(resolve, 300, answer));
export const search = (names, query) => later(names.filter((name) => name.toLowerCase().includes(query.toLowerCase())));

/** Stands for the record behind a suggestion, which typing its name alone does not give. */
export const cityId = (name) => `city:${name}`;
