name: Create a pet
tags: [pets]
setup: [{flow: ../_parts/owner.yaml}]
steps:
  - open: /clinic/pet/add/?owner={{owner_id}}
  - {type: "Pet {{unique}}", into: Name}
  - {select: Cat, in: Species}
  - tap: Save
  - open: /clinic/pet/?q={{unique}}
  - expect: {cell: {row: "Pet {{unique}}", column: Species}, value: Cat}
