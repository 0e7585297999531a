name: Change an owner's phone
tags: [owners]
setup: [{flow: ../_parts/owner.yaml}]
steps:
  - open: /clinic/owner/{{owner_id}}/change/
  - do: set Phone to 555 0199 and save
  - expect: {visible: was changed successfully, url: /clinic/owner/}
  - expect: {cell: {row: "Owner {{unique}}", column: Phone}, value: 555 0199}
