export { PlainForm } from "../../../../widgets/pages/common/plain-form.jsx";
export { mount, useModel, useSearch } from "../../../../widgets/pages/common/react.jsx";
export { data, isoDate, locale } from "./plain.js";
