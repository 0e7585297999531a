# yaml-language-server: $schema=../../project.schema.json
# A suite for Django's admin, over a veterinary practice. docs/guides/suites.md says how to serve the site.
version: 1
base_url: http://127.0.0.1:8765
secrets: [CLINIC_PASSWORD]
vars: {locum: "Locum {{unique}}"}
defaults: {role: admin}

roles:
  admin: [{flow: flows/_parts/sign-in.yaml, with: {user: admin}}]
  clerk: [{flow: flows/_parts/sign-in.yaml, with: {user: clerk}}]

setup:
  - flow: flows/_parts/sign-in-by-request.yaml
  - http: POST /clinic/vet/add/
    form: {csrfmiddlewaretoken: "{{csrf}}", name: "{{locum}}", _continue: "1"}
    status: 302
    save: {locum_id: {header: Location, pattern: '\d+'}}
teardown:
  - flow: flows/_parts/sign-in-by-request.yaml
  - {http: "POST /clinic/vet/{{locum_id}}/delete/", form: {csrfmiddlewaretoken: "{{csrf}}", post: "yes"}, status: 302}
