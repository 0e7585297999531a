import dayjs from "dayjs";
import { createApp, ref, watchEffect } from "vue/dist/vue.esm-bundler.js";
import { search } from "../../../../widgets/pages/common/data.js";
import { choosePage } from "../../../../widgets/pages/common/page.js";
import * as data from "./data.js";

export const isoDate = (date) => date && dayjs(date).format("YYYY-MM-DD");
export const isoRange = (dates) => dates && [dates[0], dates.at(-1)].map(isoDate);

/** The streets that a slow server found for the latest query, and the function that asks it. */
export function useStreets() {
  const streets = ref([]);
  let latest;
  async function ask(query) {
    latest = query;
    const names = query ? await search(data.STREETS, query) : [];
    if (latest === query) streets.value = names.map((name) => ({ name, id: data.streetId(name) }));
  }
  return { streets, ask };
}

/**
 * Make the app that shows the chosen page inside `form(widget)`. A page has a template, `widget`, and may have the
 * model's first value, `initial`, a `report` that turns the model into `window.state`, and a `setup` of its own.
 */
export function createPage(form, pages) {
  const { widget, initial = null, report = (value) => value, setup } = choosePage(pages);
  return createApp({
    template: form(widget),
    setup() {
      const value = ref(initial);
      watchEffect(() => (window.state = JSON.parse(JSON.stringify(report(value.value) ?? null))));
      return { data, value, reference: ref(""), ...setup?.(value) };
    },
  });
}
