written_by: model
sign_in:
  start: /login
  steps: [{type: ingrid, into: User ID}, {type: pear-blossom9, into: Password, submit: true}]
tasks:
  - kind: step
    start: /
    say:
      - show the timeline
      - what's been happening lately? open the history of changes
      - Timeline pls
      - go to the project's activity log
    steps: [{tap: Timeline}]
    ends: {address: /timeline}
  - kind: step
    start: /
    say:
      - open the forum
      - take me to the discussions
      - I want to see what people are talking about
      - forum tab
    steps: [{tap: Forum}]
    ends: {address: /forum$}
  - kind: step
    start: /
    say:
      - follow the Installation link
      - how do I install it, open that page
      - Open the instalation guide
      - click installation
    steps: [{tap: Installation}]
    ends: {address: name=Installation}
  - kind: step
    start: /rptview/1
    say:
      - open the rain sensor ticket
      - view "Rain sensor is ignored"
      - Show me the report about watering in the rain
      - read the rain one, don't edit it
    steps: [{tap: 99680aa9e7}]
    ends: {address: tktview/99680aa9e7}
  - kind: step
    start: /rptview/1
    say:
      - sort by status
      - order these tickets by their state
      - Click the status heading
      - group the same statuses together by sorting on that column
    steps: [{tap: {label: status, nth: 1}}]
    ends: {shows: [Log file fills the card, Weekly water report, Pump ran dry]}
  - kind: step
    start: /ticket
    say:
      - search the tickets for valve
      - any bugs mentioning valve? look
      - Find "valve"
      - look up valve
    steps: [{type: valve, into: Search, submit: true}]
    ends: {address: (?i)s=valve}
  - kind: step
    start: /forum
    say:
      - open the thread about clogged drip lines
      - read "Drip lines keep clogging"
      - the clogging one
      - Let me see the drip line discussion
    steps: [{tap: Drip lines keep clogging}]
    ends: {shows: [Our well water is very hard]}
  - kind: step
    start: /reportlist
    say:
      - run the Open Tickets report
      - which tickets are still open? list them
      - show open tickets
      - only the unresolved ones please
    steps: [{tap: Open Tickets}]
    ends: {address: 'rptview(/|.rn=)2'}
  - kind: step
    start: /brlist
    say:
      - show the solar branch
      - click solar
      - What's on the solar branch? Open it.
      - go into solar, not trunk
    steps: [{tap: {label: solar, nth: 1}}]
    ends: {address: r=solar}
  - kind: step
    start: /setup
    say:
      - manage the users
      - open the list of accounts
      - Users
      - I need the page where you grant privileges to people
    steps: [{tap: Users}]
    ends: {address: setup_ulist}
  - kind: step
    start: /tktedit/eadf149321
    say:
      - choose Severe for the severity, don't submit
      - "severity dropdown: severe"
      - Just switch Severity to "Severe" and stop there
      - pick severe as its severity without saving
    steps: [{select: Severe, in: Severity}]
    ends: {holds: {"Severity:": Severe}}
  - kind: step
    start: /wiki?name=Installation
    say:
      - show this page's history
      - who changed this page before? open its revisions
      - History
      - list the earlier versions
    steps: [{tap: History}]
    ends: {address: whistory}
  - kind: steps
    start: /tktview/eadf149321
    say:
      - click Edit, set Status to Verified, Preview, then Submit
      - edit > status verified > preview > submit
      - Open the edit form, choose Verified as the status, preview it and submit
      - hit edit, pick verified, press preview and then submit
    steps: [{tap: Edit}, {select: Verified, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: steps
    start: /
    say:
      - go to Tickets, then Reports, then Feature Requests
      - tickets > reports > feature requests
      - Click Tickets, open the reports and choose the Feature Requests one
      - first tickets, next reports, finally feature requests
    steps: [{tap: Tickets}, {tap: Reports}, {tap: Feature Requests}]
    ends: {address: 'rptview(/|.rn=)3'}
  - kind: steps
    start: /tktnew
    say:
      - type Hose leaks at the joint as the summary, choose Minor severity, preview and submit
      - summary "Hose leaks at the joint", severity Minor, Preview, Submit
      - Enter hose leaks at the joint in the first box, set severity to minor, then press Preview and Submit
      - fill in Hose leaks at the joint, pick Minor, preview, send
    steps:
      - {type: Hose leaks at the joint, into: Enter a one-line summary of the ticket}
      - {select: Minor, in: Severity}
      - {tap: Preview}
      - {tap: Submit}
  - kind: steps
    start: /forum
    say:
      - click New Thread, title it Spare parts, write Where do you buy seals, preview, submit
      - new thread > Title "Spare parts" > Content "Where do you buy seals" > Preview > Submit
      - Start a thread, put Spare parts as title and Where do you buy seals as content, then preview and submit it
      - press new thread, enter spare parts, then where do you buy seals in the big box, preview, then submit
    steps:
      - {tap: New Thread}
      - {type: Spare parts, into: Title}
      - {type: Where do you buy seals, into: Content}
      - {tap: Preview}
      - {tap: Submit}
  - kind: steps
    start: /setup_ulist
    say:
      - click wen, tick Developer, Apply Changes
      - open wen, check the developer box and apply
      - wen > Developer on > apply changes
      - Go into Wen's account, turn on Developer, then press Apply Changes
    steps: [{tap: wen}, {check: Developer}, {tap: Apply Changes}]
  - kind: steps
    start: /setup_ulist
    say:
      - press Add, enter amara as the login and Amara Diop as contact info, then apply
      - add > Login amara > Contact Info "Amara Diop" > Apply Changes
      - Click Add. Type amara for Login, Amara Diop for the contact, and apply the changes.
      - use the add link, fill amara and Amara Diop, hit apply
    steps: [{tap: Add}, {type: amara, into: Login}, {type: Amara Diop, into: Contact Info}, {tap: Apply Changes}]
  - kind: steps
    start: /setup
    say:
      - open Configuration, change Project Name to Orchard Pro and apply
      - configuration > project name "Orchard Pro" > apply changes
      - Click Configuration, type Orchard Pro over the project name, press Apply Changes
      - go in to configuration, put orchard pro as the name, then apply
    steps: [{tap: Configuration}, {type: Orchard Pro, into: Project Name}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: steps
    start: /search
    say:
      - type probe, choose Forum in the dropdown and press Search
      - enter "probe", restrict it to Forum, then hit the search button
      - probe in the box, forum in the list, search
      - Put probe in the search field, select Forum, and click the Search button
    steps: [{type: probe, into: {id: s}}, {select: Forum, in: {id: y}}, {tap: {label: Search, role: Button}}]
    ends: {address: '(?i)s=probe.*y=f'}
  - kind: steps
    start: /
    say:
      - click Wiki, then List, then Meeting Notes
      - wiki > list > meeting notes
      - Open the wiki tab, list the pages and pick Meeting Notes
      - go to wiki, press list and open the meeting notes
    steps: [{tap: Wiki}, {tap: List}, {tap: Meeting Notes}]
    ends: {address: name=Meeting Notes}
  - kind: steps
    start: /wiki?name=Meeting+Notes
    say:
      - click Edit, replace the text with We meet on Fridays, and Save
      - edit > "We meet on Fridays" > save
      - Open the editor, type We meet on Fridays instead of what is there, press Save
      - hit edit, overwrite it with we meet on fridays, then save
    steps: [{tap: Edit}, {type: We meet on Fridays, into: {role: TextField}}, {tap: Save}]
  - kind: steps
    start: /setup_timeline
    say:
      - tick Break comments at newline characters, set Default Number Of Rows to 80, apply
      - check the break at newline box, type 80 for the default rows, then Apply Changes
      - newline breaks on, rows 80, apply
      - Enable breaking comments at newlines, enter 80 as the number of rows and press apply
    steps:
      - {check: Break comments at newline characters}
      - {type: 80, into: Default Number Of Rows}
      - {tap: {label: Apply Changes, nth: 1}}
  - kind: steps
    start: /login
    signed_out: true
    say:
      - type ingrid as User ID and pear-blossom9 as the password, then click Login
      - user ingrid, password pear-blossom9, press login
      - Fill in "ingrid" and "pear-blossom9" and hit the login button
      - ingrid / pear-blossom9, then the button
    steps: [{type: ingrid, into: User ID}, {type: pear-blossom9, into: Password}, {tap: {label: Login, id: in}}]
    ends: {shows: [Chat, Admin]}
  - kind: steps
    start: /tktedit/96c87580b5
    say:
      - set Priority to High and Severity to Severe, but don't submit
      - priority high, severity severe, then stop
      - Choose High for priority and Severe for severity; I'll send it myself
      - pick severe and high in their dropdowns and leave it unsaved
    steps: [{select: High, in: Priority}, {select: Severe, in: Severity}]
    ends: {holds: {"Priority:": High, "Severity:": Severe}}
  - kind: goal
    start: /tktview/5a35768167
    say:
      - close this ticket
      - it's been fine for weeks, set it to closed
      - Mark as Closed
      - clsoe this one and change nothing else
    steps: [{tap: Edit}, {select: Closed, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/6289d99bbf
    say:
      - mark this as fixed, status only
      - Osei repaired the valve, so its status is Fixed
      - status -> fixed
      - Move this to the Fixed status and leave the resolution
    steps: [{tap: Edit}, {select: Fixed, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - defer the gallons request
      - we won't do "Support gallons" this year, mark it deferred
      - Postpone the ticket about gallons
      - put support gallons on hold (deferred)
    steps: [{tap: {label: edit, near: Support gallons}}, {select: Deferred, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - raise valve 8 to high priority
      - '"Valve 8 opens late" should be High priority, not valve 3'
      - Bump the priority of the late valve ticket to high
      - "priority of the valve 8 bug: High"
    steps: [{tap: {label: edit, near: Valve 8 opens late}}, {select: High, in: Priority}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - reopen the log file ticket
      - logs are filling the card again, set that ticket back to Open
      - '"Log file fills the card" isn''t done, make its status open'
      - re-open the closed one about logs
    steps:
      - {tap: {label: edit, near: Log file fills the card}}
      - {select: Open, in: Status}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /rptview/1
    say:
      - the upside down diagram is an important problem, set its severity so
      - make the wiring diagram ticket's severity Important
      - severity important for "Wiring diagram is upside down"
      - Somebody wired it wrong. Raise that diagram ticket's severity to Important.
    steps:
      - {tap: {label: edit, near: Wiring diagram is upside down}}
      - {select: Important, in: Severity}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /tktview/0ac1cac0b0
    say:
      - this is really a code defect, change its type
      - reclassify as Code_Defect
      - Not an incident but a defect in the code. Fix the type.
      - type should be code defect
    steps: [{tap: Edit}, {select: Code_Defect, in: Type}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/6b33abb334
    say:
      - rename this to Frost alerts by SMS
      - 'title: "Frost alerts by SMS"'
      - Could you shorten the heading to Frost alerts by SMS?
      - call it frost alerts by sms instead
    steps: [{tap: Edit}, {type: Frost alerts by SMS, into: Title}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/99680aa9e7
    say:
      - comment Seen again on Monday
      - 'add a remark: "Seen again on Monday"'
      - Note on this ticket that it was seen again on Monday
      - write seen again on monday under it, keep the status
    steps: [{tap: Edit}, {type: Seen again on Monday, into: {id: icomment}}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - on the Pi Zero ticket say Try a swap file
      - comment "Try a swap file" on the build failure
      - Suggest try a swap file in the ticket about the failing build
      - add Try a swap file to Build fails on the Pi Zero
    steps:
      - {tap: {label: edit, near: Build fails on the Pi Zero}}
      - {type: Try a swap file, into: {id: icomment}}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /tktview/eadf149321
    say:
      - this was found in 1.5, correct the version
      - version found in should be 1.5
      - Set the affected version to 1.5
      - it's a 1.5 bug, update that
    steps: [{tap: Edit}, {type: "1.5", into: Version Found In}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/eadf149321
    say:
      - close it as works as designed
      - "that delay is intended: status Closed, resolution Works_As_Designed"
      - Close this with the resolution "works as designed"
      - closed, works as designed
    steps:
      - {tap: Edit}
      - {select: Closed, in: Status}
      - {select: Works_As_Designed, in: Resolution}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /tktview/6b33abb334
    say:
      - reject this request, resolution only
      - "resolution: Rejected"
      - We've decided against it. Record the resolution as rejected but keep the status.
      - set its resolution to rejcted
    steps: [{tap: Edit}, {select: Rejected, in: Resolution}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - "file a bug: Display freezes at night"
      - new ticket "Display freezes at night"
      - Please report that the display freezes at night
      - open a ticket titled Display freezes at night
    steps:
      - {tap: Tickets}
      - {tap: New}
      - {type: Display freezes at night, into: Enter a one-line summary of the ticket}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /rptview/1
    say:
      - request a feature called Holiday mode
      - I'd like a Holiday mode, log it as a feature request
      - 'new Feature_Request ticket: "Holiday mode"'
      - add holiday mode as a feature request, not a defect
    steps:
      - {tap: New Ticket}
      - {type: Holiday mode, into: Enter a one-line summary of the ticket}
      - {select: Feature_Request, in: Type}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /tktview/6289d99bbf
    say:
      - log a cosmetic documentation ticket, Typo in the manual
      - new ticket "Typo in the manual", type Documentation, severity Cosmetic
      - There's a typo in the manual. File that under documentation, it's only cosmetic.
      - create Typo in the manual (docs, cosmetic)
    steps:
      - {tap: New Ticket}
      - {type: Typo in the manual, into: Enter a one-line summary of the ticket}
      - {select: Documentation, in: Type}
      - {select: Cosmetic, in: Severity}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /forumpost/2bb77b6be6
    say:
      - reply Flush them with vinegar
      - answer this with "Flush them with vinegar"
      - "Tell Dmitri: flush them with vinegar"
      - post flush them with vinegar as a response
    steps: [{tap: Reply}, {type: Flush them with vinegar, into: Content}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /forum
    say:
      - answer the clogging thread with Fit a finer filter
      - reply "Fit a finer filter" to Drip lines keep clogging
      - In the drip line discussion, say fit a finer filter
      - dmitri's clogged lines - respond Fit a finer filter
    steps:
      - {tap: Drip lines keep clogging}
      - {tap: Reply}
      - {type: Fit a finer filter, into: Content}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /
    say:
      - start a discussion called Winter storage saying Drain the pipes first
      - new forum thread "Winter storage", text "Drain the pipes first"
      - "Post on the forum under the title Winter storage: Drain the pipes first"
      - make a topic winter storage with the message drain the pipes first
    steps:
      - {tap: Forum}
      - {tap: New Thread}
      - {type: Winter storage, into: Title}
      - {type: Drain the pipes first, into: Content}
      - {tap: Preview}
      - {tap: Submit}
  - kind: goal
    start: /forumpost/ef32713882
    say:
      - change my announcement to say It adds night watering
      - 'edit the first post: "It adds night watering"'
      - My opening post should read It adds night watering. Leave Dmitri's alone.
      - reword ingrid's post to it adds night watering
    steps: [{tap: {label: Edit, nth: 1}}, {type: It adds night watering, into: Content}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /wiki?name=Old+Roadmap
    say:
      - this page should just say Cancelled
      - replace the text with "Cancelled"
      - Overwrite the roadmap with the word cancelled
      - rewrite it as Cancelled
    steps: [{tap: Edit}, {type: Cancelled, into: {role: TextField}}, {tap: Save}]
  - kind: goal
    start: /wcontent
    say:
      - make the release checklist read Ask Osei first
      - set the content of Release Checklist to "Ask Osei first"
      - Replace everything on the checklist page with Ask Osei first
      - release checklist -> ask osei first
    steps: [{tap: Release Checklist}, {tap: Edit}, {type: Ask Osei first, into: {role: TextField}}, {tap: Save}]
  - kind: goal
    start: /wcontent
    say:
      - create a page Suppliers that says Buy valves from Hydra
      - new wiki page "Suppliers" with the text "Buy valves from Hydra"
      - "We need a Suppliers page. Content: Buy valves from Hydra"
      - "add page suppliers: buy valves from hydra"
    steps:
      - {tap: New}
      - {type: Suppliers, into: Name of new wiki page}
      - {tap: Create}
      - {type: Buy valves from Hydra, into: {role: TextField}}
      - {tap: Save}
  - kind: goal
    start: /info/trunk
    say:
      - fix the typo in this commit message, it should be Rotate the logs
      - change the check-in comment to "Rotate the logs"
      - "Reword it: Rotate the logs"
      - comment should say rotate the logs
    steps: [{tap: edit}, {type: Rotate the logs, into: Comment}, {tap: Preview}, {tap: Apply Changes}]
  - kind: goal
    start: /info/trunk
    say:
      - this was really osei's commit, change the author
      - attribute this check-in to osei
      - Set its user to "osei"
      - credit osei for it instead of me
    steps: [{tap: edit}, {type: osei, into: User}, {tap: Preview}, {tap: Apply Changes}]
  - kind: goal
    start: /info/trunk
    say:
      - tag this check-in v1.4
      - add the tag "v1.4"
      - This is the release, so label it v1.4
      - put a v1.4 tag on it, no new branch
    steps:
      - {tap: edit}
      - {check: Add the following new tag name to this check-in}
      - {type: v1.4, into: Tags}
      - {tap: Preview}
      - {tap: Apply Changes}
  - kind: goal
    start: /setup_ulist
    say:
      - make lucia an admin
      - give Lucia Ferrari the Admin capability
      - Lucia will run the site while I'm away, grant her admin
      - admin rights for lucia, but not setup
    steps: [{tap: lucia}, {check: Admin}, {tap: Apply Changes}]
  - kind: goal
    start: /setup_ulist
    say:
      - osei is no longer a developer
      - take the Developer role away from Osei
      - Revoke osei's developer capability, keep the account
      - remove developer from Osei Mensah
    steps: [{tap: osei}, {uncheck: Developer}, {tap: Apply Changes}]
  - kind: goal
    start: /setup
    say:
      - let dmitri moderate the forum
      - give Dmitri the Moderate Forum permission
      - Dmitri volunteered as forum moderator, set him up
      - dmitri needs forum moderation rights
    steps: [{tap: Users}, {tap: dmitri}, {check: Moderate Forum}, {tap: Apply Changes}]
  - kind: goal
    start: /setup_ulist
    say:
      - change wen's contact info to Wen Zhao-Berg
      - Wen got married, her contact details should say "Wen Zhao-Berg"
      - "contact info of wen: Wen Zhao-Berg"
      - update the wen account's contact to Wen Zhao-Berg, same login
    steps: [{tap: wen}, {type: Wen Zhao-Berg, into: Contact Info}, {tap: Apply Changes}]
  - kind: goal
    start: /setup
    say:
      - add a user pablo who is a reader
      - create the account "pablo" with the Reader capability
      - New colleague, login pablo. Reader role only.
      - set up pablo as reader
    steps: [{tap: Users}, {tap: Add}, {type: pablo, into: Login}, {check: Reader}, {tap: Apply Changes}]
  - kind: goal
    start: /
    say:
      - change the project description to Smart watering for orchards
      - describe the project as "Smart watering for orchards"
      - Our tagline is now Smart watering for orchards, update the description
      - project description = smart watering for orchards
    steps:
      - {tap: Admin}
      - {tap: Configuration}
      - {type: Smart watering for orchards, into: Project Description}
      - {tap: {label: Apply Changes, nth: 1}}
  - kind: goal
    start: /setup
    say:
      - make the compact view the timeline's default
      - the timeline should use Compact View by default for everyone
      - Set the site's timeline style to compact
      - "default timeline style: compact"
    steps: [{tap: {label: Timeline, nth: 2}}, {select: Compact View, in: Style}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: goal
    start: /setup_timeline
    say:
      - stop using UTC
      - show local times and not UTC
      - Turn off Universal Coordinated Time
      - disable utc on the timeline
    steps: [{uncheck: Use Universal Coordinated Time (UTC)}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: goal
    start: /reportlist
    say:
      - rename the Open Tickets report to Backlog
      - '"Open Tickets" should be called Backlog'
      - "Retitle the report of open tickets: Backlog"
      - call the open tickets report backlog
    steps: [{tap: {label: edit, nth: 3}}, {type: Backlog, into: Report Title}, {tap: Apply Changes}]
  - kind: goal
    start: /
    say:
      - show me every ticket
      - list all the bugs and requests
      - I want the full table of tickets
      - open the All Tickets report
    steps: [{tap: Tickets}, {tap: Reports}, {tap: All Tickets}]
    ends: {address: 'rptview(/|.rn=)1'}
  - kind: goal
    start: /
    say:
      - find the wiki page on supported hardware
      - which boards do we support? bring up that page
      - Open "Supported Hardware"
      - go to the suported hardware page
    steps: [{tap: Wiki}, {tap: List}, {tap: Supported Hardware}]
    ends: {address: name=Supported Hardware}
  - kind: goal
    start: /timeline
    say:
      - only show wiki changes
      - filter the timeline to wiki edits
      - I just want the Wiki events here
      - hide everything but wiki activity
    steps: [{select: Wiki, in: {id: y}}]
    ends: {address: y=w}
  - kind: question
    start: /tktview/6289d99bbf
    say:
      - how severe is this?
      - severity?
      - What severity was this ticket given?
      - tell me its severity level
    answer: Critical
    rivals: [Immediate]
  - kind: question
    start: /tktview/99680aa9e7
    say:
      - what's the status of this ticket
      - where does this one stand?
      - status?
      - Which state is it in?
    answer: Verified
    rivals: [Severe, High]
  - kind: question
    start: /tktview/6b33abb334
    say:
      - what priority does this have?
      - how urgent is it
      - Priority of this request?
      - tell me the prio
    answer: High
    rivals: [Important]
  - kind: question
    start: /rptview/1
    say:
      - what's the status of the weekly water report?
      - where are we with "Weekly water report"
      - State of the water report ticket?
      - status of the weekly report request
    answer: Deferred
    rivals: [Open]
  - kind: question
    start: /rptview/1
    say:
      - how many tickets are feature requests?
      - count the feature requests
      - Number of tickets of type Feature_Request
      - how many feature reqs do we have
    answer: 3
    computed: true
  - kind: question
    start: /rptview/1
    say:
      - which ticket is an incident?
      - what's the title of the only Incident
      - Name the incident ticket
      - what was the incident about
    answer: Pump ran dry at Elm Farm
  - kind: question
    start: /rptview/1
    say:
      - what severity is the Pi Zero build failure?
      - how severe is "Build fails on the Pi Zero"
      - Look up the severity of the failing build ticket
      - severity of the pi zero ticket
    steps: [{tap: 96c87580b5}]
    answer: Important
    rivals: [Medium]
  - kind: question
    start: /wiki?name=Supported+Hardware
    say:
      - how much is the Grove?
      - price of the grove board
      - What does a Grove cost?
      - Grove price pls
    answer: 140
    rivals: [59, 385, 12]
  - kind: question
    start: /wiki?name=Supported+Hardware
    say:
      - which board has the most valves?
      - what's the biggest board by valves
      - Name the board that drives the largest number of valves
      - board with max valves?
    answer: Estate
    rivals: [Grove, Sprout]
  - kind: question
    start: /
    say:
      - what port does the controller listen on?
      - which port, according to the installation page
      - Find the controller's port number
      - controller port?
    steps: [{tap: Installation}]
    answer: 7450
  - kind: question
    start: /timeline
    say:
      - who added the valve scheduler?
      - author of the valve scheduler check-in
      - Which user committed "Add the valve scheduler"?
      - who wrote the scheduler
    answer: osei
    rivals: [lucia, ingrid]
  - kind: question
    start: /brlist
    say:
      - how many check-ins does trunk have?
      - number of commits on trunk
      - Trunk's check-in count?
      - how many commits in trunk
    answer: 5
    rivals: [1]
  - kind: question
    start: /setup_ulist
    say:
      - what's dmitri's full name?
      - who is the user dmitri
      - Give me the name behind the dmitri login
      - dmitri's contact info
    answer: Dmitri Volkov
  - kind: question
    start: /forum
    say:
      - which thread has no replies?
      - what's the unanswered topic
      - Name the discussion nobody has responded to
      - which one is still without an answer
    answer: Drip lines keep clogging
  - kind: impossible
    start: /rptview/1
    say:
      - close the ticket about the broken thermometer
      - mark "Thermometer is broken" as fixed
      - the thermometer bug is done, close it
      - set the thermometer ticket to Closed
  - kind: impossible
    start: /tktview/6289d99bbf
    say:
      - assign this to Lucia
      - make lucia the assignee
      - Set the "Assigned to" field to Lucia
      - who owns it? put Lucia in as owner
  - kind: impossible
    start: /tktview/eadf149321
    say:
      - set the status to Blocked
      - mark this as blocked
      - Change its state to "Blocked"
      - status -> blocked
  - kind: impossible
    start: /setup_ulist
    say:
      - make farid an admin
      - give Farid's account admin rights
      - grant the existing user farid the Admin capability
      - promote farid
  - kind: impossible
    start: /forum
    say:
      - give the cider fair thread a thumbs up
      - upvote "Meetup at the cider fair"
      - Like the meetup post
      - add a heart reaction to the meetup thread
  - kind: impossible
    start: /wiki?name=Supported+Hardware
    say:
      - how much does the Meadow board cost?
      - price of the Meadow
      - What's the Meadow's price?
      - meadow board price
