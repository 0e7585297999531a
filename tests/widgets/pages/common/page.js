export const pageName = new URLSearchParams(location.search).get("case");

/** The language that a page's name ends in, as `date.de` does. */
export const locale = pageName.split(".")[1] ?? "en-US";
document.documentElement.lang = locale;

export function choosePage(pages) {
  const page = pages[pageName.split(".")[0]];
  if (!page) throw new Error(`There is no page "${pageName}". Choose from ${Object.keys(pages).join(", ")}.`);
  return page;
}
