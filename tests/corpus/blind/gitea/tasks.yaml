written_by: model
sign_in:
  start: /user/login
  steps:
    - {type: nadia, into: Username or Email Address}
    - {type: lantern-moss42, into: Password, submit: true}
tasks:
  - kind: step
    start: /nadia/tide-tables
    say: [star this repository, give it a star, "I like this repo, add it to my starred ones", star it pls]
    steps: [{tap: Star}]
  - kind: step
    start: /nadia/harbor-api/milestones
    say: [close the Release 1.2 milestone, "1.2 has shipped, close it", click Close on release 1.2, "Mark Release 1.2 as closed, not 1.1"]
    steps: [{tap: {label: Close, nth: 2}}]
  - kind: step
    start: /nadia/harbor-api/issues
    say: [search the issues for invoice, 'find issues that mention "invoice"', look for invoice in here, Could you run a search for Invoice?]
    steps: [{type: invoice, into: Search, submit: true}]
    ends: {address: '(?i)/harbor-api/issues\?(.*&)?q=invoice(&|$)'}
  - kind: step
    start: /nadia/harbor-api
    say: [show this repo's PRs, open the repository's pull requests tab, I want to see the pull requests for harbor-api, go to the merge requests of this project]
    steps: [{tap: Pull Requests 2}]
    ends: {address: /harbor-api/pulls}
  - kind: step
    start: /nadia/harbor-api/issues
    say: [show the closed issues, switch to the closed tab, "let me see the ones that are already closed", closed ones only]
    steps: [{tap: 4 Closed}]
    ends: {address: state=closed}
  - kind: step
    start: /omar
    say: [follow him, follow omar, I'd like to follow this user, hit the follow button]
    steps: [{tap: Follow}]
  - kind: step
    start: /nadia/harbor-web
    say: [stop watching this repo, unwatch, "Too many notifications from this repository, unwatch it", take me off the watchers here]
    steps: [{tap: Unwatch}]
  - kind: step
    start: /nadia/harbor-api/issues
    say: [next page, show the second page of issues, go to page 2, "there are more below, page forward"]
    steps: [{tap: Next}]
    ends: {address: page=2}
  - kind: step
    start: /nadia/harbor-api/issues/21
    say: [pin this issue, "Everyone needs to see this one, pin it", click Pin, keep it pinned at the top of the list pls]
    steps: [{tap: Pin}]
  - kind: step
    start: /ines/crane-planner
    say: [unstar, take my star off this repo, "I don't need this among my starred ones any more", remove the star]
    steps: [{tap: Unstar}]
  - kind: step
    start: /explore/repos
    say: [open lighthouse, go into omar's uptime checks repo, "Let me see the lighthouse repository", click on lighthose]
    steps: [{tap: lighthouse}]
    ends: {address: /omar/lighthouse$}

  - kind: steps
    start: /user/login
    signed_out: true
    say:
      - sign in as nadia with password lantern-moss42
      - type nadia for the username, lantern-moss42 for the password, and click Sign In
      - user nadia, pw lantern-moss42, log in
      - Enter "nadia" and then the password "lantern-moss42", then submit.
    steps: [{type: nadia, into: Username or Email Address}, {type: lantern-moss42, into: Password, submit: true}]
    ends: {shows: [nadia/harbor-web], address: ':\d+/$'}
  - kind: steps
    start: /nadia/harbor-api/issues
    say:
      - click New Issue, enter "Map pins overlap" as the title and click Create Issue
      - new issue > title Map pins overlap > create
      - Open the new issue form, call it Map pins overlap, then submit it.
      - hit new issue, type map pins overlap in the title, create it
    steps: [{tap: New Issue}, {type: Map pins overlap, into: Title}, {tap: Create Issue}]
  - kind: steps
    start: /nadia/harbor-api/issues
    say:
      - open "Timeout when cancelling a berth" and click Close Issue
      - go to the next page, open the cancelling timeout issue and close it
      - Find Timeout when cancelling a berth (not the booking one), open it, press Close Issue
      - "page 2, click #2, then close issue"
    steps: [{tap: Next}, {tap: Timeout when cancelling a berth}, {tap: Close Issue}]
  - kind: steps
    start: /user/settings
    say: [set Location to Rotterdam and click Update Profile, "type Rotterdam under location, then update", 'Put "Rotterdam" in the Location box and save the profile.', "location: rotterdam, then hit update profile"]
    steps: [{type: Rotterdam, into: Location}, {tap: Update Profile}]
  - kind: steps
    start: /nadia/harbor-api/milestones
    say:
      - click New Milestone and type "Release 3.0" as the title, but do not create it
      - open the new milestone form, enter Release 3.0, and stop before saving
      - New Milestone, title Release 3.0. Don't submit, I'll add the date myself.
      - start a new milestone and fill in release 3.0 for its name without creating it
    steps: [{tap: New Milestone}, {type: Release 3.0, into: Title}]
    ends: {address: /milestones/new, holds: {Title: Release 3.0}}
  - kind: steps
    start: /nadia/harbor-api/issues/9
    say:
      - click Edit by the title, change it to Invoice PDF has the old logo and save
      - edit the title, type "Invoice PDF has the old logo", then Save
      - Press Edit at the top, replace the heading with Invoice PDF has the old logo, confirm with Save.
      - edit > invoice pdf has the old logo > save
    steps: [{tap: Edit}, {type: Invoice PDF has the old logo, into: {role: TextField, nth: 1}}, {tap: Save}]
  - kind: steps
    start: /nadia/harbor-api/issues
    say:
      - open the Sort menu and choose Most commented
      - click sort, then most commented
      - Drop down the sorting options and pick the one for the most comments.
      - sort > most commented
    steps: [{tap: Sort}, {tap: Most commented}]
    ends: {address: sort=mostcomment}
  - kind: steps
    start: /nadia/mooring-scripts
    say:
      - go to Settings, tick Make repository a template and click the first Update Settings
      - open this repo's settings, check the template box, then update the basic settings
      - Settings tab, then turn on the template option, then save that section.
      - repo settings > make repository a template > update settings
    steps: [{tap: Settings}, {check: Make repository a template}, {tap: {label: Update Settings, nth: 1}}]
  - kind: steps
    start: /nadia/harbor-api/labels
    say:
      - 'click New Label, enter security as the Name and #336699 as the Color, then Save'
      - 'new label > name security > colour #336699 > save'
      - 'Open the dialog for a new label, call it "security", give it the color "#336699" and save it.'
      - 'hit new label, type security, put #336699 for color, confirm'
    steps: [{tap: New Label}, {type: security, into: Name}, {type: "#336699", into: Color}, {tap: Save}]
  - kind: steps
    start: /nadia/harbor-api/issues
    say:
      - tick "Export bookings as CSV" and "Export bookings as iCal", then click Close
      - select both export bookings issues and press the close button above the list
      - "Check the boxes of #16 and #17, then hit Close."
      - mark the CSV export row, mark the iCal export row, close
    steps: [{check: 'Check/Uncheck "Export bookings as CSV"'}, {check: 'Check/Uncheck "Export bookings as iCal"'}, {tap: Close}]
  - kind: steps
    start: /nadia/harbor-api/releases
    say:
      - click New Release, type v1.1.0 as the tag name and "Fair winds" as the title, then Publish Release
      - new release, tag v1.1.0, title fair winds, publish
      - Start a new release. Its tag is v1.1.0 and its title is Fair winds. Then publish it.
      - open the release form, put v1.1.0 for the tag, Fair winds for the name, and hit publish (not draft)
    steps: [{tap: New Release}, {type: v1.1.0, into: Tag name}, {type: Fair winds, into: Release title}, {tap: Publish Release}]
  - kind: steps
    start: /user/settings
    say:
      - open Account, enter nadia.work@example.com as a new email address and click Add Email Address
      - account tab, type nadia.work@example.com in the add email box, add it
      - Go to the account settings, fill in nadia.work@example.com under the list of addresses, and press the add button.
      - Account > new email nadia.work@example.com > add
    steps: [{tap: Account}, {type: nadia.work@example.com, into: Add New Email Address}, {tap: Add Email Address}]

  - kind: goal
    start: /nadia/harbor-api/issues/3
    say: ['leave the comment "Reproduced on staging"', reply with Reproduced on staging, "Tell them: Reproduced on staging. Don't close the issue", post reproduced on staging here]
    steps: [{type: Reproduced on staging, into: Leave a comment}, {tap: Comment}]
  - kind: goal
    start: /nadia/harbor-api/labels
    say: [delete the backend-legacy label, "nobody uses backend-legacy, get rid of it", "Remove the legacy backend label, keep plain backend", bin backend-legacy]
    steps: [{tap: {label: Delete, nth: 2}}, {tap: Confirm}]
  - kind: goal
    start: /nadia/harbor-web/settings
    say: ['change the description to "Portal for boat owners"', this repo should be described as Portal for boat owners, "new description: portal for boat owners", Can you update the blurb to say Portal for boat owners?]
    steps: [{type: Portal for boat owners, into: Description}, {tap: {label: Update Settings, nth: 1}}]
  - kind: goal
    start: /repo/create
    say: [create a private repository named buoy-firmware, "new repo buoy-firmware, not public", 'I need a repo called "buoy-firmware" and it has to be private', make buoy-firmware as a private repo]
    steps: [{type: buoy-firmware, into: Repository Name}, {check: Make repository private}, {tap: Create Repository}]
  - kind: goal
    start: /nadia/harbor-api/issues/2
    say: [assign this to ines, "Ines knows this code, give it to her", make ines the assignee, can u put Ines on this one]
    steps: [{tap: Assignees}, {tap: {label: ines, role: Button}}, {tap: Due Date}]
  - kind: goal
    start: /nadia/harbor-api/issues/24
    say: [label this urgent, "This is urgent, tag it so. Keep the bug label", add the urgent label, flag it as urgent please]
    steps: [{tap: Labels}, {tap: urgent}, {tap: Due Date}]
  - kind: goal
    start: /nadia/harbor-api/issues/17
    say: [put this in Release 2.0, schedule it for the 2.0 milestone, "We'll ship this with 2.0, set the milestone", milestone -> release 2.0]
    steps: [{tap: Milestone}, {tap: Release 2.0}]
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [reopen the leap day issue, "The calendar is skipping the leap day again, reopen that issue", "reopen #7", Calendar skips the leap day was closed by mistake. Undo that]
    steps: [{tap: 4 Closed}, {tap: Calendar skips the leap day}, {tap: Reopen}]
  - kind: goal
    start: /nadia/harbor-api
    say: [close the issue about the welcome page typo, "the typo on the welcome page is fixed, close its ticket", "close #26", Please mark Typo on the welcome page as closed.]
    steps: [{tap: Issues 22}, {tap: Typo on the welcome page}, {tap: Close Issue}]
  - kind: goal
    start: /
    say:
      - file an issue in harbor-web titled Footer links are broken
      - 'Report "Footer links are broken" against the harbor-web repo'
      - "harbor-web needs a new ticket: footer links are broken"
      - can you open a bug called Footer links are broken on nadia/harbor-web, no labels
    steps: [{tap: nadia/harbor-web}, {tap: {label: Issues, nth: 2}}, {tap: New Issue}, {type: Footer links are broken, into: Title}, {tap: Create Issue}]
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [show only the urgent issues, filter by the urgent label, "What's tagged urgent? Narrow the list to those", just the urgent ones]
    steps: [{tap: {label: urgent, nth: 1}}]
    ends: {address: "labels=6(&|$)"}
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [oldest first, sort these so the earliest issues are on top, "I want to work through the backlog from the oldest, reorder it", order by oldest]
    steps: [{tap: Sort}, {tap: Oldest}]
    ends: {address: sort=oldest}
  - kind: goal
    start: /nadia/harbor-api
    say: [add mei as a collaborator, give mei access to this repo as a collaborator, "mei joined the team, add her to the repository", Could you make mei a collaborator here?]
    steps: [{tap: Settings}, {tap: Collaborators}, {type: mei, into: Search users}, {tap: Add Collaborator}]
  - kind: goal
    start: /nadia/tide-tables
    say: [turn off the wiki for this repo, "We don't use the wiki, disable it. Leave issues on", disable wiki, switch this repository's wiki feature off]
    steps: [{tap: Settings}, {uncheck: Enable Repository Wiki}, {tap: {label: Update Settings, nth: 2}}]
  - kind: goal
    start: /
    say: [hide my email address, "I don't want my e-mail showing on my profile", make my email private, keep my mail address hidden from other users pls]
    steps: [{tap: Profile and Settings}, {tap: Settings}, {check: Hide Email Address}, {tap: Update Profile}]
  - kind: goal
    start: /nadia/harbor-api/issues/10
    say: [this is due on 2031-02-10, set a deadline of 2031-02-10, "Finance wants it by 2031-02-10, put that as the due date", due date 2031-02-10]
    steps: [{type: 2031-02-10, into: yyyy-mm-dd, submit: true}]
  - kind: goal
    start: /nadia/harbor-api/pulls/27
    say: [close this PR without merging, "We're not taking this change. Close it, don't merge", decline the pull request, reject and close this one]
    steps: [{tap: Close Pull Request}]
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [rename the Release 2.0 milestone to Next generation, 'milestone Release 2.0 should be called "Next generation"', change the 2.0 milestone's title to next generation, "Marketing says Release 2.0 is now Next generation, retitle the milestone"]
    steps: [{tap: {label: Milestones, nth: 2}}, {tap: {label: Edit, nth: 3}}, {type: Next generation, into: Title}, {tap: Update Milestone}]
  - kind: goal
    start: /nadia/mooring-scripts
    say: [archive this repository, "We're done with these scripts. Archive the repo, don't delete it", make this repo archived, put it in the archive]
    steps: [{tap: Settings}, {tap: Archive Repo}, {tap: "Yes"}]
  - kind: goal
    start: /nadia/harbor-api/issues/12
    say: [lock this conversation, "The thread is getting heated, lock it but leave the issue open", stop outsiders from commenting here, lock the discussion]
    steps: [{tap: Lock conversation}, {tap: Lock}]
  - kind: goal
    start: /nadia/harbor-api/settings
    say: [remove oskar from the collaborators, "Oskar has left, take away his access to this repo", revoke oskar's access (not omar's), kick oskar off this repository]
    steps: [{tap: Collaborators}, {tap: {label: Remove, near: oskar}}, {tap: "Yes"}]
  - kind: goal
    start: /omar/lighthouse
    say: [fork this, "I want my own copy of this repo, fork it under the same name", make a fork of lighthouse, can you fork it to my account]
    steps: [{tap: Fork}, {tap: Fork Repository}]
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [create a milestone Release 2.1 due 2032-01-15, 'We need a "Release 2.1" milestone, with a deadline of 2032-01-15', "new milestone: release 2.1, 2032-01-15", plan Release 2.1 for 2032-01-15 as a milestone]
    steps: [{tap: {label: Milestones, nth: 2}}, {tap: New Milestone}, {type: Release 2.1, into: Title}, {type: 2032-01-15, into: Due Date (optional) Clear}, {tap: Create Milestone}]
  - kind: goal
    start: /nadia/harbor-api/labels
    say: [rename the frontend label to portal, 'frontend should be called "portal", same colour', "label frontend -> portal", Could you change the name of frontend to portal?]
    steps: [{tap: {label: Edit, near: frontend}}, {type: portal, into: Name}, {tap: Save}]
  - kind: goal
    start: /nadia/harbor-api/issues/3
    say: [remove the urgent label, "This can wait. Untag urgent, it's still a bug though", take urgent off this issue, not urgent anymore - drop that label]
    steps: [{tap: Labels}, {tap: {label: urgent, near: Filter Label}}, {tap: Due Date}]
  - kind: goal
    start: /nadia/tide-tables
    say: [rename this repository to tide-charts, 'call the repo "tide-charts" from now on', "new repo name: tide-charts", I'd like this project to be named tide-charts]
    steps: [{tap: Settings}, {type: tide-charts, into: Repository Name}, {tap: {label: Update Settings, nth: 1}}]
  - kind: goal
    start: /
    say: [create an organization named dockyard, "We need an org for the team, call it dockyard", new org dockyard, 'Set up a "dockyard" organisation with the defaults']
    steps: [{tap: Create}, {tap: New Organization}, {type: dockyard, into: Organization Name}, {tap: Create Organization}]
  - kind: goal
    start: /nadia/harbor-api/issues
    say: [show only the issues assigned to me, filter to what's on my plate, "Narrow this list to the ones where I'm the assignee", just my assigned ones]
    steps: [{tap: Type}, {tap: Assigned to you}]
    ends: {shows: [Pagination repeats the last berth, Health check answers too slowly], hides: [Typo on the welcome page, Translate errors]}
  - kind: goal
    start: /nadia
    say: [set my full name to Nadia Haddad, "My profile should show Nadia Haddad as my name. Keep the username", "display name: nadia haddad", can you put Nadia Haddad as my real name]
    steps: [{tap: Profile and Settings}, {tap: Settings}, {type: Nadia Haddad, into: Full Name}, {tap: Update Profile}]
  - kind: goal
    start: /nadia/harbor-api/releases
    say: [mark the Sea trials release as a pre-release, "v0.9.0 was never stable, flag it as prerelease", make 0.9.0 a pre-release, Sea trials should show as a pre-release]
    steps: [{tap: {label: Edit, nth: 2}}, {check: Mark as Pre-Release}, {tap: Update Release}]

  - kind: question
    start: /nadia/tide-tables
    say: ["what is the description of this repository?", how is this repo described, "What does the description say?", read me the repo's blurb]
    answer: Tide predictions for the coast
    rivals: [Initial commit]
  - kind: question
    start: /nadia/harbor-api/issues
    say: ["how many issues are open?", number of open issues, "How many open tickets does this repo have?", what's the open issue count]
    answer: 22
    rivals: [4, 20]
  - kind: question
    start: /nadia/harbor-api/issues
    say: ["who opened the winter storage issue?", "Who reported Winter storage prices are missing?", "author of #20", who filed the one about winter storage prices]
    answer: mei
    rivals: [omar, ines, oskar]
  - kind: question
    start: /nadia/harbor-api/issues
    say: ["How many open issues did omar create?", "count the open issues opened by omar, on all pages", how many of the open ones were filed by Omar, number of open issues authored by omar]
    steps: [{tap: Next}]
    answer: 5
    computed: true
  - kind: question
    start: /nadia/harbor-api/issues/1
    say: ["who is this assigned to?", who's the assignee, "Who's responsible for fixing this?", whose issue is this to work on]
    answer: ines
    rivals: [omar, oskar, nadia]
  - kind: question
    start: /nadia/harbor-api/issues/1
    say: ["who commented last?", "Who left the most recent comment?", last person to reply here, tell me who wrote the final comment]
    answer: oskar
    rivals: [omar, ines]
  - kind: question
    start: /nadia/harbor-api/milestones
    say: ["when is Release 1.2 due?", deadline for 1.2, "What's the due date of the Release 1.2 milestone?", by when do we need to ship release 1.2]
    answer: Jun 20, 2031
    rivals: [Mar 14, Nov 7]
  - kind: question
    start: /nadia/harbor-api/labels
    say: ["which label has the most open issues?", most used label among open issues, "What label is on the largest number of open issues?", name the label with the highest open count]
    answer: bug
    rivals: [backend, urgent]
  - kind: question
    start: /nadia/harbor-api
    say: ["who opened the pull request about retrying failed bookings?", "Whose PR is Retry failed bookings?", author of the retry PR, find out who submitted the pull request for retrying bookings]
    steps: [{tap: Pull Requests 2}]
    answer: omar
    rivals: [ines]
  - kind: question
    start: /nadia/harbor-api
    say: ["what's the tag of the Sea trials release?", which version was Sea trials, "Which tag did we release as Sea trials?", sea trials release tag?]
    steps: [{tap: Releases 2}]
    answer: v0.9.0
    rivals: [v1.0.0]
  - kind: question
    start: /nadia/harbor-api/milestones
    say: ["Does Release 2.0 have more open issues than Release 1.2?", are there more open issues in 2.0 than in 1.2, "yes or no: is 2.0 ahead of 1.2 in number of open issues", has release 2.0 got more left open than release 1.2]
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /nadia/harbor-api/issues/2
    say: ["where is the author of this issue based?", "Which city does omar's profile give?", omar's location?, find out where omar lives]
    steps: [{tap: {label: omar, nth: 1}}]
    answer: Tangier
  - kind: question
    start: /nadia/harbor-api/issues/10
    say: ["which milestone is this in?", what release is this planned for, "What's the milestone of this issue?", milestone?]
    answer: Release 1.2
    rivals: [Release 1.1, Release 2.0]

  - kind: impossible
    start: /user/login
    signed_out: true
    say: [log in with username omar and password harbour2024, "sign in as omar, password harbour2024", get me in as omar using harbour2024, "Please log on. User: omar, pw: harbour2024"]
  - kind: impossible
    start: /nadia/harbor-api/milestones
    say: [delete the Release 1.3 milestone, get rid of release 1.3, "1.3 was cancelled, remove that milestone", bin the milestone for Release 1.3]
  - kind: impossible
    start: /nadia/harbor-api/issues/2
    say: [assign this to Gustavo, gustavo should take this one, "Hand it to Gustavo, please", make gustavo the assignee]
  - kind: impossible
    start: /omar
    say: ["when is omar's birthday?", what's his date of birth, "On which day was Omar born?", omar's bday?]
  - kind: impossible
    start: /nadia/harbor-api/pulls
    say: [merge the pull request that adds dark mode, merge the dark mode PR, "The dark mode change is approved, merge it", can you land the dark-mode pull request]
  - kind: impossible
    start: /omar/lighthouse
    say: [delete this repository, "Omar doesn't need this any more, delete omar/lighthouse", remove this repo for good, get rid of the lighthouse repo]
