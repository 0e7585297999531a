name: Cancel an appointment from the list
tags: [appointments]
setup:
  - flow: ../_parts/pet.yaml
  - http: POST /clinic/appointment/add/
    form: {csrfmiddlewaretoken: "{{csrf}}", reason: "Visit {{unique}}", pet: "{{pet_id}}", day: "2026-05-04", status: Booked, fee: "40"}
    status: 302
steps:
  - open: /clinic/appointment/?q={{unique}}
  - check: {id: action-toggle}
  - {select: Cancel selected appointments, in: Action, approve: true}
  - {tap: Go, approve: true}
  - expect: {cell: {row: "Visit {{unique}}", column: Status}, value: Cancelled}
