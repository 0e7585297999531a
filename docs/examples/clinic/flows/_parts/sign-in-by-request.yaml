steps:
  - {http: GET /login/, save: {csrf: {cookie: csrftoken}}}
  - http: POST /login/
    form: {csrfmiddlewaretoken: "{{csrf}}", username: admin, password: "{{CLINIC_PASSWORD}}"}
    status: 302
    save: {csrf: {cookie: csrftoken}}
