name: Delete an owner
tags: [owners]
setup: [{flow: ../_parts/owner.yaml}]
steps:
  - open: /clinic/owner/{{owner_id}}/change/
  - {tap: Delete, approve: true}
  - {tap: "Yes, I’m sure", approve: true}
  - expect: was deleted successfully
  - open: /clinic/owner/?q={{unique}}
  - expect: 0 owners
