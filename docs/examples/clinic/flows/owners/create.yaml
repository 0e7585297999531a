name: Create an owner
tags: [owners, smoke]
setup: [{flow: ../_parts/tidy.yaml}]
steps:
  - open: /clinic/owner/add/
  - {type: "Owner {{unique}}", into: Name}
  - {type: "{{unique}}@example.com", into: Email}
  - tap: Save
  - expect: was added successfully
  - open: /clinic/owner/?q={{unique}}
  - expect: {cell: {row: "Owner {{unique}}", column: Email}, value: "{{unique}}@example.com"}
