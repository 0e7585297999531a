name: Write, find and revise a note
vars: {title: Tide tables, text: High water at six}
steps:
  - do: click new tiddler
  - {type: "{{title}}", into: "Draft of 'New Tiddler'"}
  - {type: harbour, into: tag name}
  - tap: {label: add, near: tag name}
  - do: type "{{text}}" into Type the text for this tiddler
  - tap: Confirm changes to this tiddler
  - expect: {visible: "{{text}}", absent: Draft of}
  - do: click close all
  - expect: {absent: "{{text}}"}
  - tap: Recent
  - tap: "{{title}}"
  - expect: "{{text}}"
  - tap: Edit this tiddler
  - {type: status, into: field name}
  - {type: checked, into: field value}
  - tap: {label: add, near: field value}
  - tap: Confirm changes to this tiddler
  - expect: {visible: "{{text}}", absent: Draft of}
  - wait: 2  # the wiki saves in the background, a second after the last change
