written_by: model
sign_in:
  start: /_admin/login
  steps:
    - {type: admin, into: Username}
    - {type: Slack-tide7, into: Password, submit: true}
tasks:
  - kind: step
    start: /
    say: [what's waiting on me? open my PRs, go to My Pull Requests, "bring up the page with my own pull reqs, the ones I made or have to review"]
    steps: [{tap: My Pull Requests 2}]
    ends: {address: /my_pullrequests}
  - kind: step
    start: /
    say: [star the sandbox repo, follow sandbox, "I want to keep an eye on sandbox, start following it (not the atom feed)"]
    steps: [{tap: {label: Follow, near: sandbox}}]
  - kind: step
    start: /backend/ticketing
    say: [browse the source tree, show me the files in this repo, files tab pls]
    steps: [{tap: Files}]
    ends: {address: /backend/ticketing/files/}
  - kind: step
    start: /backend/timetable/changelog
    say: [open the commit where the summer sailings went in, show changeset 360fbe0231d1, "I need the diff of Bjorn's summer commit, not the winter one"]
    steps: [{tap: Add the summer sailings}]
    ends: {address: /changeset/360fbe0231d1}
  - kind: step
    start: /_admin/users
    say: [edit dolores, hit Edit on the Quill row, "Open Dolores Quill's account for editing, don't change anything yet"]
    steps: [{tap: {label: Edit, near: dolores}}]
    ends: {address: /users/6/edit}
  - kind: step
    start: /_admin/repos
    say: [filter the table by timetable, narrow this list down to "timetable", type timetable in the grid's filter box]
    steps: [{type: timetable, into: "Search:"}]
    ends: {address: /_admin/repos, shows: [timetable-experiments], hides: [old-website]}
  - kind: step
    start: /_admin/users
    say: [sort by surname A-Z, order these people by last name ascending, click the Last Name colum header once]
    steps: [{tap: Last Name}]
    ends: {shows: [Ashdown, Hart, Lindqvist, Moss, Nwosu, Pellerin, Quill, Tamm, Weiss]}
  - kind: step
    start: /backend/timetable/files/tip/sailings.csv
    say: [blame this file, show the annotated view, "who wrote which line? switch to annotation"]
    steps: [{tap: Show Annotation}]
    ends: {address: /annotate/.*sailings.csv}
  - kind: step
    start: /backend/timetable/pull-request
    say: [include the closed ones too, also list closed PRs, "This only has open pull requests, I want to see finished ones as well"]
    steps: [{tap: Show closed pull requests (in addition to open pull requests)}]
    ends: {address: closed=1}
  - kind: step
    start: /handbook/settings/advanced
    say: [add it to the public journal, make this repo's activity show up in the public journal, "Publish handbook in the public journal. Careful, don't delete it"]
    steps: [{tap: Add to Public Journal}]
  - kind: step
    start: /backend/timetable
    say: [who forked this? open the list, show the forks of this repo, "go to the existing forks, I don't want to make a new one"]
    steps: [{tap: Forks 1}]
    ends: {address: /timetable/forks}
  - kind: step
    start: /_admin/users/9/edit
    say: [switch to his IP whitelist tab, open the page with the addresses gus may connect from, ip allowlist for this user]
    steps: [{tap: IP Whitelist}]
    ends: {address: /users/9/edit/ips}
  - kind: step
    start: /_admin/gists
    say: [open the snippet about restarting the kiosk, show gist 1, take me to the "Restart the pier kiosk" gist]
    steps: [{tap: "gist: 1"}]
    ends: {address: /gists/1$}
  - kind: steps
    start: /
    say:
      - click Add Repository, name it harbour-map, description Piers and moorings, then Add
      - 'Add Repository > Name "harbour-map" > Description "Piers and moorings" > Add'
      - Open the new repo form (not a group). Put harbour-map for the name and Piers and moorings for the description, and submit it.
    steps: [{tap: Add Repository}, {type: harbour-map, into: "Name:"}, {type: Piers and moorings, into: "Description:"}, {tap: Add}]
  - kind: steps
    start: /_admin/users
    say:
      - press Delete on the intern row and confirm
      - find Ivo Tamm, hit his delete button, OK the popup
      - Click delete next to "intern", then say yes when it asks. Nobody else!
    steps: [{tap: {label: Delete, near: intern}}, {tap: OK}]
  - kind: steps
    start: /backend/timetable/settings/permissions
    say:
      - pick Write on chen's row, then Save
      - in the chen line click the write radio and save the form
      - Move chen's dot from Read to Write; save. Leave the other rows as they are.
    steps: [{tap: {label: Write, near: chen}}, {tap: Save}]
  - kind: steps
    start: /backend/timetable/pull-request/1
    say:
      - type Checked against the tide tables in the comment box, choose Approved, press Comment
      - 'write "Checked against the tide tables", vote approved and submit. don''t tick close'
      - Scroll down, enter the comment Checked against the tide tables, set the vote to Approved, then post it
    steps:
      - {type: Checked against the tide tables, into: Comments are in plain text. Use @username to notify another user.}
      - {tap: Approved}
      - {tap: {label: Comment, role: Button}}
  - kind: steps
    start: /_admin/my_account
    say:
      - open Email Addresses, enter robin@harbour.example as a new one, click Add
      - email addresses tab, new address robin@harbour.example, add
      - Go to the e-mail tab on the left, type "robin@harbour.example" and add it. My primary address stays the same.
    steps: [{tap: Email Addresses}, {type: robin@harbour.example, into: "New email address:"}, {tap: Add}]
  - kind: steps
    start: /handbook
    say:
      - Options > Settings, tick Enable downloads, Save
      - open the options menu, go to settings, check the downloads box and save
      - "From the repo's Options pick Settings. Then switch on downloads (not statistics), then save."
    steps: [{tap: Options}, {tap: Settings}, {check: "Enable downloads:"}, {tap: Save}]
  - kind: steps
    start: /_admin/user_groups
    say:
      - click Add User Group, group name designers, description Draw the screens, save
      - 'add a user group, fill in "designers" as name and "Draw the screens" as description, then hit Save'
      - New user group first. Name = designers, Description = Draw the screens. Save it.
    steps: [{tap: Add User Group}, {type: designers, into: "Group name:"}, {type: Draw the screens, into: "Description:"}, {tap: Save}]
  - kind: steps
    start: /_admin/permissions
    say:
      - set Registration to Disabled and press Save
      - in the registration dropdown choose disabled, then save
      - Pick "Disabled" for Registration, only that one, and save the page
    steps: [{select: Disabled, in: "Registration:"}, {tap: Save}]
  - kind: steps
    start: /_admin/login
    signed_out: true
    say:
      - username farida, password Slack-tide7, sign in
      - type farida and Slack-tide7 into the login form and submit it
      - Enter "farida" as the user, then "Slack-tide7" as the password, then log in
    steps: [{type: farida, into: Username}, {type: Slack-tide7, into: Password, submit: true}]
    ends: {shows: [My Pull Requests, farida, Add Repository], hides: [Not Logged In]}
  - kind: steps
    start: /_admin/users/new
    say:
      - fill in username hanne and first name Hanne, untick Active, but do NOT save
      - Type hanne as the username, Hanne as first name, clear the active checkbox and stop there
      - "username: hanne, first name: Hanne, active off. leave the form unsubmitted"
    steps: [{type: hanne, into: "Username:"}, {type: Hanne, into: "First Name:"}, {uncheck: "Active:"}]
    ends: {holds: {"Username:": hanne, "First Name:": Hanne, "Active:": unchecked}}
  - kind: steps
    start: /backend/timetable
    say:
      - go to Files, open the conf folder, then service.ini
      - files > conf > service.ini
      - Click the files tab, step into conf and view the ini file in there
    steps: [{tap: Files}, {tap: conf}, {tap: service.ini}]
    ends: {address: /files/.*/conf/service.ini}
  - kind: steps
    start: /backend/ticketing/pull-request/3
    say:
      - click Edit, change the title to Seven-day refunds, Save Changes
      - hit edit by the description, overwrite the title with "Seven-day refunds" and save the changes
      - edit > title Seven-day refunds > save changes. description stays
    steps: [{tap: Edit}, {type: Seven-day refunds, into: "Title:"}, {tap: Save Changes}]
  - kind: steps
    start: /_admin/settings
    say:
      - open Global, put Skerry Ferries in Site branding, save settings
      - Go to the global tab, type "Skerry Ferries" as the site branding and then save
      - global -> branding = Skerry Ferries -> Save Settings (dont touch the realm)
    steps: [{tap: Global}, {type: Skerry Ferries, into: "Site branding:"}, {tap: Save Settings}]
  - kind: steps
    start: /_admin/user_groups/2/edit
    say:
      - select emeka under Available members, move him over with the arrow, Save
      - pick emeka in the right-hand list, press the button that adds him to the chosen members, then save
      - Highlight emeka among the available members, shift him into the group and save. Keep the two who are in it.
    steps: [{select: emeka, in: {label: Available members, id: available_members}}, {tap: Choose selected available}, {tap: Save}]
  - kind: steps
    start: /backend/timetable/changelog
    say:
      - open the branch filter and choose winter
      - click the Branch filter dropdown, then the winter branch
      - Drop down the branch filter above the commits; pick "winter".
    steps: [{tap: None}, {tap: {label: winter, nth: 2}}]
    ends: {address: "changelog.*branch=winter"}
  - kind: goal
    start: /_admin/users
    say: ["Gus's contract ended. Disable his account but don't delete it", deactivate gus, make the user Gus Pellerin inactive]
    steps: [{tap: gus}, {uncheck: "Active:"}, {tap: Save}]
  - kind: goal
    start: /
    say: [make amara a site administrator, Amara Nwosu needs the global admin flag on her account, "promote amara to admin of the whole server, pls"]
    steps: [{tap: Admin}, {tap: Users}, {tap: amara}, {check: "Admin:"}, {tap: Save}]
  - kind: goal
    start: /backend/timetable/settings
    say: [revoke gus's access entry on this repo, take gus off this repository's permission list altogether, "Gus still has his own write grant here, remove that grant"]
    steps: [{tap: Permissions}, {tap: {label: Revoke, near: gus}}, {tap: OK}]
  - kind: goal
    start: /apps/kiosk
    say: [make this repo private, "kiosk shouldn't be public, mark it as a private repository", flip this one to privte]
    steps: [{tap: Options}, {tap: Settings}, {check: "Private repository:"}, {tap: Save}]
  - kind: goal
    start: /_admin/repos
    say: [rename sandbox to playground, the sandbox repo should be called "playground" from now on, "Change the name of the Scratch space repo to playground, nothing else"]
    steps: [{tap: {label: Edit, near: sandbox}}, {type: playground, into: "Name:"}, {tap: Save}]
  - kind: goal
    start: /old-website/settings
    say: [move this repo into the attic group, "Nobody uses it any more, file it under attic. Don't delete it", this should live at attic/old-website]
    steps: [{tap: -- top level --}, {tap: attic}, {tap: Save}]
  - kind: goal
    start: /_admin/repos
    say: [delete the timetable-experiments repo, "get rid of Bjorn's fork of timetable, but NOT backend/timetable itself", the planner trials are over so remove that repository]
    steps: [{tap: {label: Delete, near: timetable-experiments}}, {tap: OK}]
  - kind: goal
    start: /handbook
    say: [fork this as handbook-draft, I want my own fork named "handbook-draft" with the default options, "Create a fork of the handbook, call it handbook-draft"]
    steps: [{tap: Options}, {tap: Fork}, {type: handbook-draft, into: "Fork name:"}, {tap: Fork this Repository}]
  - kind: goal
    start: /backend/timetable/pull-request/2
    say: [add farida as a reviewer, Farida should review this too, "put Farida Moss on the reviewer list, keep the others"]
    steps: [{tap: Type name of reviewer to add}, {type: farida}, {tap: Farida Moss (farida)}, {tap: Save Changes}]
  - kind: goal
    start: /backend/timetable/pull-request/2
    say: [drop gus from the reviewers, "Gus Pellerin has left, he shouldn't be reviewing this PR any more", only Robin and Dolores should stay as reviewers here]
    steps: [{tap: {label: Remove reviewer, nth: 3}}, {tap: Save Changes}]
  - kind: goal
    start: /my_pullrequests
    say: ["vote Not approved on the night boats PR, no comment text, and leave it open", give Emeka's pull request a thumbs down without writing anything or closing it, "Night boats to Holm: my vote is not approved. Just the vote"]
    steps: [{tap: Night boats to Holm}, {tap: Not approved}, {tap: {label: Comment, role: Button}}]
  - kind: goal
    start: /_admin/my_account
    say: ["my old laptop got stolen, kill its API key", remove the api token labelled old laptop, revoke the laptop key but leave the build server one working]
    steps: [{tap: API Keys}, {tap: {label: Remove, near: old laptop}}, {tap: OK}]
  - kind: goal
    start: /_admin/gists
    say:
      - 'new public gist: description Wifi notes, file wifi.txt, content Use channel 11'
      - Share a public snippet described as "Wifi notes". The file is called wifi.txt and just says "Use channel 11"
      - I need a gist everyone can see, with Use channel 11 in a file named wifi.txt, and Wifi notes for its description
    steps:
      - {tap: Create New Gist}
      - {type: Wifi notes, into: Gist description ...}
      - {type: wifi.txt, into: Name this gist ...}
      - {type: Use channel 11, into: {css: .CodeMirror}}
      - {tap: Create Public Gist}
  - kind: goal
    start: /_admin/gists
    say: [delete the lunch order gist, "lunch is over, bin that snippet", remove my gist about lunch]
    steps: [{tap: "gist: 3"}, {tap: Delete}, {tap: OK}]
  - kind: goal
    start: /backend/timetable/files/default/
    say: [remove NOTES.txt from the repo, "the notes file is obsolete, commit its deletion", delete notes.txt on default. any commit message will do]
    steps: [{tap: NOTES.txt}, {tap: Delete}, {tap: Commit Changes}]
  - kind: goal
    start: /_admin/users
    say:
      - 'create a user: hanne, Hanne Brekke, hanne@ferries.example, password North-pier3'
      - Hanne Brekke starts Monday. Set her up with the login hanne, password "North-pier3" and mail hanne@ferries.example
      - new account pls - username hanne / pw North-pier3 / first name Hanne / last name Brekke / hanne@ferries.example
    steps:
      - {tap: Add User}
      - {type: hanne, into: "Username:"}
      - {type: North-pier3, into: "Password:"}
      - {type: North-pier3, into: "Password confirmation:"}
      - {type: Hanne, into: "First Name:"}
      - {type: Brekke, into: "Last Name:"}
      - {type: hanne@ferries.example, into: "Email:"}
      - {tap: Save}
  - kind: goal
    start: /_admin/repo_groups
    say: [new repositories should be private by default, "change the server's repo defaults so that Private is pre-ticked", Make private the default for any repo created from now on]
    steps: [{tap: {label: Admin, nth: 1}}, {tap: Repository Defaults}, {check: "Private repository:"}, {tap: Save}]
  - kind: goal
    start: /backend
    say: [change this group's description to Booking and timetable services, the blurb of the backend folder should read "Booking and timetable services", "describe backend as Booking and timetable services, keep its name"]
    steps: [{tap: Edit Repository Group}, {type: Booking and timetable services, into: "Description:"}, {tap: Save}]
  - kind: goal
    start: /backend/ticketing
    say: [log me out, "I'm done for today, sign off", end my session]
    steps: [{tap: {label: admin, role: Button, nth: 2}}, {tap: Log Out}]
    ends: {shows: [Not Logged In]}
  - kind: question
    start: /backend
    say: [who owns the ticketing repo? username please, which login is the owner of ticketing, "Fares and bookings belongs to which user name?"]
    answer: chen
    rivals: [farida, amara]
  - kind: question
    start: /_admin/user_groups
    say: [how many members does developers have?, size of the developers group?, how many people are in the team that writes the services]
    answer: 4
    rivals: ["1", "2"]
  - kind: question
    start: /backend/timetable
    say: [what port does this service listen on?, "according to the readme, which port does timetable use", which port number is in the README]
    answer: 8417
  - kind: question
    start: /backend/ticketing/changeset/1
    say: [what was the adult fare raised to?, what's the new value of ADULT in this diff, "After this commit, how much is an adult ticket?"]
    answer: 460
    rivals: ["210", "150"]
  - kind: question
    start: /_admin/users
    say: [what's bjorn's email address?, find the e-mail on Lindqvist's account, which address do we have on file for Bjorn]
    steps: [{tap: bjorn}]
    answer: bjorn@ferries.example
  - kind: question
    start: /my_pullrequests
    say: [what time did Chen say the first boat should leave in the winter PR?, "On Winter sailings, which departure time does chen's comment ask for?", look at the comments on Bjorn's pull request - when should the first boat go]
    steps: [{tap: Winter sailings}]
    answer: "08:10"
    rivals: ["08:30"]
  - kind: question
    start: /backend/timetable/files/tip/
    say: [who last touched sailings.csv?, last committer of the sailings file?, which user made the latest change to sailings.csv]
    answer: bjorn
    rivals: [amara, dolores]
  - kind: question
    start: /_admin/repos
    say: [how many repositories does admin own?, count the repos whose owner is admin, "Of the repos in this table, how many belong to the admin user?"]
    answer: 2
    rivals: ["1", "3"]
    computed: true
  - kind: question
    start: /_admin/users/9/edit
    say: ["which network is gus allowed to connect from, in CIDR form?", what subnet is on this user's IP whitelist, tell me the CIDR block his account is restricted to]
    steps: [{tap: IP Whitelist}]
    answer: 192.0.2.0/24
  - kind: impossible
    start: /_admin/users
    say: [deactivate the user marguerite, "Marguerite left, disable her login", switch off marguerite's account]
  - kind: impossible
    start: /backend/timetable/pull-request/1
    say: [re-run the CI build for this PR, "the pipeline flaked, restart its checks", trigger the automated tests on this pull request again]
  - kind: impossible
    start: /_admin/my_account
    say: [turn on two-factor authentication for my account, set up 2FA for me, I want an authenticator app code required at login]
  - kind: impossible
    start: /backend/ticketing/changelog
    say: [show only the existing loyalty-cards branch, filter the log to branch loyalty-cards, open the latest commit on the loyalty-cards branch]
  - kind: impossible
    start: /_admin/users/3/edit
    say: [what's amara's phone number?, find me a mobile number for this user, which number can I ring Amara on]
