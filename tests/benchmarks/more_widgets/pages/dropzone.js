import { load, mount, place, report } from "./common/plain.js";

load("dropzone/dist/dropzone.css", "dropzone/dist/dropzone.js").then(() => {
  Dropzone.autoDiscover = false;
  mount({
    "drop-zone"() {
      const zone = new Dropzone(place(`<label>Invoice</label><div id="field" class="dropzone"></div>`), { url: "/upload", autoProcessQueue: false });
      zone.on("addedfile", () => report(zone.files.map((file) => file.name)));
    },
  });
});
