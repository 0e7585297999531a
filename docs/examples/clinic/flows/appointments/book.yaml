name: Book an appointment with the locum
tags: [appointments]
setup: [{flow: ../_parts/pet.yaml}]
steps:
  - open: /clinic/appointment/add/?pet={{pet_id}}&day=2026-05-04
  - {type: "Visit {{unique}}", into: Reason}
  - {select: "{{locum}}", in: Vet}
  - tap: Save
  - expect: {cell: {row: "Visit {{unique}}", column: Vet}, value: "{{locum}}"}
