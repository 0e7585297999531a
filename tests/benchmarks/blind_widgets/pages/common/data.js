export const LANGUAGES = `Arabic, Bengali, Bulgarian, Catalan, Croatian, Czech, Danish, Dutch, English, Estonian,
Finnish, French, German (Swiss), German, Greek, Hebrew, Hindi, Hungarian, Italian, Japanese, Korean, Latin, Latvian,
Malayalam, Malay, Persian, Polish, Portuguese, Romanian, Serbian, Spanish, Swahili, Swedish, Tamil, Thai, Turkish,
Ukrainian, Welsh`.split(/,\s/);
export const LANGUAGE_OPTIONS = LANGUAGES.map((name) => ({ value: name, label: name, disabled: name === "Latin" }));
export const LOCKERS = Array.from({ length: 2000 }, (_, i) => `Locker ${String(i + 1).padStart(4, "0")}`);
export const STREETS = ["Old Mill Road", "Mill Road East", "Mill Road", "Park Lane South", "Hyde Park Lane", "Park Lane"];
export const SHIPPING = ["Standard", "Express", "Overnight"];
export const STAGES = ["Draft", "Layout", "Proofread", "Print", "Deliver"];
export const FILES = ["Agenda.pdf", "Minutes.docx", "Slides.key"];
export const FILE_COMMANDS = ["Preview", "Archive folder", "Archive", "Download"];
export const STOCK = [
  { name: "Toaster", shelf: "Aisle 4", count: "12" },
  { name: "Kettle", shelf: "Aisle 4", count: "30" },
  { name: "Blender", shelf: "Aisle 7", count: "5" },
];

export const node = (name, ...children) => ({ value: name, label: name, ...(children.length && { children }) });
export const CATEGORIES = [
  node("Garden", node("Plants", node("Herbs"), node("Shrubs")), node("Furniture", node("Benches"))),
  node("Tools", node("Hand tools", node("Hammers"), node("Pliers")), node("Power tools", node("Sanders"), node("Drills"))),
];

/** Stands for the record behind a suggestion, which typing its name alone does not give. */
export const streetId = (name) => `street:${name}`;
