# At the end, delete every owner whose name has this case's unique value. Their pets and appointments go with them.
steps:
  - {http: GET /password_change/, save: {csrf: {cookie: csrftoken}}}
teardown:
  - http: POST /clinic/owner/?q={{unique}}
    form: {csrfmiddlewaretoken: "{{csrf}}", action: delete_selected, select_across: "1", _selected_action: "0", post: "yes"}
    status: 302
