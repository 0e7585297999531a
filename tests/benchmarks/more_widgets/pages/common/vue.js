import { createApp, ref, watchEffect } from "vue/dist/vue.esm-bundler.js";
import { data } from "./plain.js";

/** An app whose template binds `value`, which is kept on `window.state`, and may `ask` a slow server for cities. */
export const formApp = (template, initial = null) => createApp({
  template,
  setup() {
    const value = ref(initial), cities = ref([]);
    const ask = async (query) => void (cities.value = query ? await data.search(data.CITIES, query) : []);
    watchEffect(() => (window.state = JSON.parse(JSON.stringify(value.value ?? null))));
    return { data, value, cities, ask, reference: ref(""), query: ref(""), file: ref(null) };
  },
});
