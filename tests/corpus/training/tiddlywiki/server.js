// `server.js PACKAGE HOST PORT` serves the wiki in the working folder, and keeps changes in memory only.
// On the next port, GET lists its tiddlers and POST puts them back as they were loaded.
const http = require("node:http");

const [folder, host, port] = process.argv.slice(2);
const $tw = require(folder).TiddlyWiki();

function serveRecords() {
  const loaded = $tw.wiki.allTitles().map((title) => $tw.wiki.getTiddler(title));
  const isWritten = (tiddler) => !tiddler.isPlugin() && !/^\$:\/(boot|library)\//.test(tiddler.fields.title);
  const current = () => $tw.wiki.allTitles().map((title) => $tw.wiki.getTiddler(title));
  http
    .createServer((request, response) => {
      if (request.method === "POST") {
        for (const tiddler of current()) if (!loaded.includes(tiddler)) $tw.wiki.deleteTiddler(tiddler.fields.title);
        for (const tiddler of loaded) if (!$tw.wiki.tiddlerExists(tiddler.fields.title)) $tw.wiki.addTiddler(tiddler);
      }
      response.end(JSON.stringify(current().filter(isWritten).map((tiddler) => tiddler.getFieldStrings())));
    })
    .listen(Number(port) + 1, host);
}

$tw.boot.argv = [".", "--listen", `host=${host}`, `port=${port}`];
$tw.boot.boot(serveRecords);
