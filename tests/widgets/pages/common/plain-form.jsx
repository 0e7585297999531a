import "./plain.css";

export const PlainForm = ({ children }) => (
  <form className="plain">
    <div><label htmlFor="reference">Reference</label><input id="reference" type="text" /></div>
    <div>{children}</div>
    <button type="submit">Submit</button>
  </form>
);
