import { useDropzone } from "react-dropzone";
import { PlainForm } from "./common/plain-form.jsx";
import { mount, useModel } from "./common/react.jsx";

function Zone({ text, ...options }) {
  const [names, set] = useModel([]);
  const { getRootProps, getInputProps } = useDropzone({ onDrop: (files) => set(files.map((file) => file.name)), ...options });
  return (
    <>
      <div {...getRootProps({ className: "drop-zone" })}><input {...getInputProps()} /><p>{text}</p></div>
      <ul>{names.map((name) => <li key={name}>{name}</li>)}</ul>
    </>
  );
}

mount(PlainForm, {
  "drop-zone": () => <Zone text="Drop files here, or click" />,
  "drop-only": () => <Zone text="Drop files here" noClick noKeyboard />,
});
