name: The clerk reads a pet and cannot change it
tags: [access, smoke]
role: clerk
steps:
  - open: /clinic/pet/?q=Duke
  - tap: Duke
  - expect: {visible: Allergic to penicillin, absent: Save}
