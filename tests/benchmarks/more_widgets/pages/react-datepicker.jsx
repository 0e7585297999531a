import DatePicker from "react-datepicker";
import "react-datepicker/dist/react-datepicker.css";
import { isoDate, mount, PlainForm, useModel } from "./common/react.jsx";

function Field({ label = "Delivery date", initial = null, report = isoDate, ...props }) {
  const [date, set] = useModel(initial, report);
  return <><label htmlFor="field">{label}</label><DatePicker id="field" selected={date} onChange={set} {...props} /></>;
}

function Range() {
  const [[start, end], set] = useModel([null, null], (dates) => dates.map(isoDate));
  return <><label htmlFor="field">Stay</label><DatePicker id="field" selectsRange startDate={start} endDate={end} onChange={set} /></>;
}

const DateButton = ({ id, value, onClick, ref }) => <button type="button" id={id} onClick={onClick} ref={ref}>{value}</button>;
const clockTime = (date) => date?.toTimeString().slice(0, 5);

mount(PlainForm, {
  date: () => <Field />,
  button: () => <Field initial={new Date()} customInput={<DateButton />} />,
  limited: () => <Field minDate={new Date()} maxDate={new Date(2027, 2, 10)} />,
  "date-range": Range,
  time: () => <Field label="Start time" report={clockTime} showTimeSelect showTimeSelectOnly timeIntervals={15} dateFormat="h:mm aa" />,
});
