import { useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { search } from "./data.js";
import { choosePage } from "./page.js";

/** `useState`, with the value (as `report` puts it) kept on `window.state`. */
export function useModel(initial, report = (value) => value) {
  const [value, setValue] = useState(initial);
  useEffect(() => void (window.state = report(value) ?? null));
  return [value, setValue];
}

/** The names that a slow server found for the latest query, the function that asks it, and whether it is busy. */
export function useSearch(names) {
  const [found, setFound] = useState([]);
  const [loading, setLoading] = useState(false);
  const latest = useRef();
  async function ask(query) {
    latest.current = query;
    setLoading(Boolean(query));
    const answer = query ? await search(names, query) : [];
    if (latest.current !== query) return;
    setFound(answer);
    setLoading(false);
  }
  return [found, ask, loading];
}

export function mount(Form, pages) {
  const Widget = choosePage(pages);
  createRoot(document.getElementById("app")).render(<Form><Widget /></Form>);
}
