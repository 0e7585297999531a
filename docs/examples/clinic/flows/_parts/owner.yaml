steps:
  - flow: tidy.yaml
  - http: POST /clinic/owner/add/
    form:
      csrfmiddlewaretoken: "{{csrf}}"
      name: Owner {{unique}}
      phone: 555 0100
      pet_set-TOTAL_FORMS: "0"
      pet_set-INITIAL_FORMS: "0"
      _continue: "1"
    status: 302
    save: {owner_id: {header: Location, pattern: '\d+'}}
