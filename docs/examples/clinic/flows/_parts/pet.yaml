steps:
  - flow: owner.yaml
  - http: POST /clinic/pet/add/
    form: {csrfmiddlewaretoken: "{{csrf}}", name: "Pet {{unique}}", species: Dog, owner: "{{owner_id}}", _continue: "1"}
    status: 302
    save: {pet_id: {header: Location, pattern: '\d+'}}
