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
      - Open the project timeline
      - go to the timeline page
      - I was away, let me see the timeline of recent activity
      - timline tab
    steps: [{tap: Timeline}]
    ends: {address: /timeline}
  - kind: step
    start: /
    say:
      - open the forum
      - take me to the discussions
      - I want to see what people are talking about
      - forum tab
      - Go to the forum
      - show the forum threads
      - forum pls
      - could you bring up the discussion board
    steps: [{tap: Forum}]
    ends: {address: /forum$}
  - kind: step
    start: /
    say:
      - follow the Installation link
      - how do I install it, open that page
      - Open the instalation guide
      - click installation
      - Open the "Installation" page
      - go to the installation instructions
      - I'm setting up a controller, show me Installation
      - installation link
    steps: [{tap: Installation}]
    ends: {address: name=Installation}
  - kind: step
    start: /rptview/1
    say:
      - open the rain sensor ticket
      - view "Rain sensor is ignored"
      - Show me the report about watering in the rain
      - read the rain one, don't edit it
      - Open the ticket "Rain sensor is ignored"
      - show the details of the rain sensor bug
      - the ignored rain sensor one, view it but don't edit
      - pull up the rain sensor tiket please
    steps: [{tap: 99680aa9e7}]
    ends: {address: tktview/99680aa9e7}
  - kind: step
    start: /rptview/1
    say:
      - sort by status
      - order these tickets by their state
      - Click the status heading
      - group the same statuses together by sorting on that column
      - Sort the tickets by status
      - order the table by the "status" column
      - status order please
      - so that the open ones sit together, sort on status
    steps: [{tap: {label: status, nth: 1}}]
    ends: {shows: [Log file fills the card, Weekly water report, Pump ran dry]}
  - kind: step
    start: /ticket
    say:
      - search the tickets for valve
      - any bugs mentioning valve? look
      - Find "valve"
      - look up valve
      - Search for tickets containing "valve"
      - find tickets about a valve
      - valve - search that
      - before I file a duplicate, run a search on valve
    steps: [{type: valve, into: Search, submit: true}]
    ends: {address: (?i)s=valve}
  - kind: step
    start: /forum
    say:
      - open the thread about clogged drip lines
      - read "Drip lines keep clogging"
      - the clogging one
      - Let me see the drip line discussion
      - Open the forum thread "Drip lines keep clogging"
      - show the discussion about drip lines
      - I'd like to read the post on clogging, bring it up
      - drip lines thread pls
    steps: [{tap: Drip lines keep clogging}]
    ends: {shows: [Our well water is very hard]}
  - kind: step
    start: /reportlist
    say:
      - run the Open Tickets report
      - which tickets are still open? list them
      - show open tickets
      - only the unresolved ones please
      - Open the report "Open Tickets"
      - show the list of open tickets
      - the open tickets report, view it, don't edit it
      - let me see the tickets that are still open
    steps: [{tap: Open Tickets}]
    ends: {address: 'rptview(/|.rn=)2'}
  - kind: step
    start: /brlist
    say:
      - show the solar branch
      - click solar
      - What's on the solar branch? Open it.
      - go into solar, not trunk
      - Open the branch "solar"
      - view the check-ins on the solar branch
      - solar branch pls
      - I want to look at solar, not trunk
    steps: [{tap: {label: solar, nth: 1}}]
    ends: {address: r=solar}
  - kind: step
    start: /setup
    say:
      - manage the users
      - open the list of accounts
      - Users
      - I need the page where you grant privileges to people
      - Go to the user list
      - open the Users page
      - somebody needs new rights, take me to the users
      - user acounts
    steps: [{tap: Users}]
    ends: {address: setup_ulist}
  - kind: step
    start: /tktedit/eadf149321
    say:
      - choose Severe for the severity, don't submit
      - "severity dropdown: severe"
      - Just switch Severity to "Severe" and stop there
      - pick severe as its severity without saving
      - Select Severe as the severity without submitting
      - set the severity to "Severe" but don't save
      - severe in the severity list, and leave it at that
      - I'll submit later, only change severity to Severe
    steps: [{select: Severe, in: Severity}]
    ends: {holds: {"Severity:": Severe}}
  - kind: step
    start: /wiki?name=Installation
    say:
      - show this page's history
      - who changed this page before? open its revisions
      - History
      - list the earlier versions
      - Open the history of this wiki page
      - show the revision history
      - earlier versions of this page, list them pls
      - let me see how this page was edited over time
    steps: [{tap: History}]
    ends: {address: whistory}
  - kind: steps
    start: /tktview/eadf149321
    say:
      - click Edit, set Status to Verified, Preview, then Submit
      - edit > status verified > preview > submit
      - Open the edit form, choose Verified as the status, preview it and submit
      - hit edit, pick verified, press preview and then submit
      - Click Edit, select Verified in Status, click Preview and then Submit
      - edit this ticket, change the status to "Verified", preview it, then save
      - Start editing. Verified goes in status. After a preview, submit.
      - hit edit and pick verified for the status and preview and submit
    steps: [{tap: Edit}, {select: Verified, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: steps
    start: /
    say:
      - go to Tickets, then Reports, then Feature Requests
      - tickets > reports > feature requests
      - Click Tickets, open the reports and choose the Feature Requests one
      - first tickets, next reports, finally feature requests
      - Open Tickets, click Reports, then open "Feature Requests"
      - go to the tickets tab, then the report list, then the Feature Requests report
      - tickets first, reports next, feature requests last
      - Please visit Tickets; from there Reports; and finally run Feature Requests
    steps: [{tap: Tickets}, {tap: Reports}, {tap: Feature Requests}]
    ends: {address: 'rptview(/|.rn=)3'}
  - kind: steps
    start: /tktnew
    say:
      - type Hose leaks at the joint as the summary, choose Minor severity, preview and submit
      - summary "Hose leaks at the joint", severity Minor, Preview, Submit
      - Enter hose leaks at the joint in the first box, set severity to minor, then press Preview and Submit
      - fill in Hose leaks at the joint, pick Minor, preview, send
      - Enter "Hose leaks at the joint" as the summary, select Minor for Severity, click Preview, then click Submit
      - set the title to Hose leaks at the joint, set the severity to Minor, preview, then submit the ticket
      - hose leaks at the joint goes in the summary, minor in severity; preview it and send it
      - Write Hose leaks at the joint for the summary. Pick Minor. Preview. Submit.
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
      - Click New Thread, enter "Spare parts" as the title, enter "Where do you buy seals" as the content, then Preview and Submit
      - start a new thread, set the title to Spare parts, type Where do you buy seals in the body, preview and post it
      - new thread, then spare parts for a title, then where do you buy seals for the text, then preview, then submit
      - Open a blank thread; call it Spare parts; ask Where do you buy seals; preview before you submit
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
      - Open the user wen, check "Developer" and click Apply Changes
      - select wen, enable the Developer capability, then save
      - go into wen's account, put a tick on developer, and finish by applying
      - First wen. Then switch Developer on. Then apply.
    steps: [{tap: wen}, {check: Developer}, {tap: Apply Changes}]
  - kind: steps
    start: /setup_ulist
    say:
      - press Add, enter amara as the login and Amara Diop as contact info, then apply
      - add > Login amara > Contact Info "Amara Diop" > Apply Changes
      - Click Add. Type amara for Login, Amara Diop for the contact, and apply the changes.
      - use the add link, fill amara and Amara Diop, hit apply
      - Click Add, type "amara" in Login, type "Amara Diop" in Contact Info and click Apply Changes
      - add a user, set the login to amara, set the contact info to Amara Diop, then save
      - hit add; amara as login; Amara Diop as contact; apply
      - Open the new user form, fill the login with amara and afterwards the contact with Amara Diop, and apply
    steps: [{tap: Add}, {type: amara, into: Login}, {type: Amara Diop, into: Contact Info}, {tap: Apply Changes}]
  - kind: steps
    start: /setup
    say:
      - open Configuration, change Project Name to Orchard Pro and apply
      - configuration > project name "Orchard Pro" > apply changes
      - Click Configuration, type Orchard Pro over the project name, press Apply Changes
      - go in to configuration, put orchard pro as the name, then apply
      - Go to Configuration, enter "Orchard Pro" in Project Name and click Apply Changes
      - open the configuration page, set the project name to Orchard Pro, then save
      - configuration first, next Orchard Pro as the project's name, and apply
      - pls visit Configuration, overwrite the project name with orchard pro, apply that
    steps: [{tap: Configuration}, {type: Orchard Pro, into: Project Name}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: steps
    start: /search
    say:
      - type probe, choose Forum in the dropdown and press Search
      - enter "probe", restrict it to Forum, then hit the search button
      - probe in the box, forum in the list, search
      - Put probe in the search field, select Forum, and click the Search button
      - Enter "probe" in the search box, select Forum and click Search
      - type probe as the search term, set the scope to Forum, then run the search
      - write probe, then switch the dropdown to forum, and only then search
      - Put probe in the field; limit to Forum; press the Search button
    steps: [{type: probe, into: {id: s}}, {select: Forum, in: {id: y}}, {tap: {label: Search, role: Button}}]
    ends: {address: '(?i)s=probe.*y=f'}
  - kind: steps
    start: /
    say:
      - click Wiki, then List, then Meeting Notes
      - wiki > list > meeting notes
      - Open the wiki tab, list the pages and pick Meeting Notes
      - go to wiki, press list and open the meeting notes
      - Go to Wiki, click List and open "Meeting Notes"
      - open the wiki, show the list of pages, then open the Meeting Notes page
      - wiki, followed by list, followed by meeting notes
      - First the Wiki tab. Next List. Then view Meeting Notes.
    steps: [{tap: Wiki}, {tap: List}, {tap: Meeting Notes}]
    ends: {address: name=Meeting Notes}
  - kind: steps
    start: /wiki?name=Meeting+Notes
    say:
      - click Edit, replace the text with We meet on Fridays, and Save
      - edit > "We meet on Fridays" > save
      - Open the editor, type We meet on Fridays instead of what is there, press Save
      - hit edit, overwrite it with we meet on fridays, then save
      - Click Edit, enter "We meet on Fridays" as the whole text and click Save
      - edit this page, change its content to We meet on Fridays, then save it
      - go to the editor, overwrite everything with we meet on fridays, and save
      - Press Edit; We meet on Fridays replaces the old text; Save
    steps: [{tap: Edit}, {type: We meet on Fridays, into: {role: TextField}}, {tap: Save}]
  - kind: steps
    start: /setup_timeline
    say:
      - tick Break comments at newline characters, set Default Number Of Rows to 80, apply
      - check the break at newline box, type 80 for the default rows, then Apply Changes
      - newline breaks on, rows 80, apply
      - Enable breaking comments at newlines, enter 80 as the number of rows and press apply
      - Check "Break comments at newline characters", enter 80 in Default Number Of Rows and click Apply Changes
      - enable breaking comments at newlines, set the default number of rows to 80, then save
      - switch on the newline break option, next put 80 for default rows, lastly apply
      - Turn on Break comments at newline characters; 80 as the default row count; apply pls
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
      - Enter "ingrid" in User ID, enter "pear-blossom9" in Password and click Login
      - type the username ingrid and the password pear-blossom9, then sign in
      - ingrid for user, pear-blossom9 for password, and log in
      - Put ingrid in the ID box. Put pear-blossom9 in the password box. Press Login.
    steps: [{type: ingrid, into: User ID}, {type: pear-blossom9, into: Password}, {tap: {label: Login, id: in}}]
    ends: {shows: [Chat, Admin]}
  - kind: steps
    start: /tktedit/96c87580b5
    say:
      - set Priority to High and Severity to Severe, but don't submit
      - priority high, severity severe, then stop
      - Choose High for priority and Severe for severity; I'll send it myself
      - pick severe and high in their dropdowns and leave it unsaved
      - Select High in Priority, then select Severe in Severity, without submitting
      - change the priority to "High" and the severity to "Severe", and don't save
      - high for priority, after that severe for severity, leave the form open
      - 'no submit please: just pick High priority and next Severe severity'
    steps: [{select: High, in: Priority}, {select: Severe, in: Severity}]
    ends: {holds: {"Priority:": High, "Severity:": Severe}}
  - kind: goal
    start: /tktview/5a35768167
    say:
      - close this ticket
      - it's been fine for weeks, set it to closed
      - Mark as Closed
      - clsoe this one and change nothing else
      - Set the status of this ticket to Closed
      - change this ticket's status to "Closed"
      - closed is the status I want here
      - nothing left to do on it, please close the ticket
    steps: [{tap: Edit}, {select: Closed, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/6289d99bbf
    say:
      - mark this as fixed, status only
      - Osei repaired the valve, so its status is Fixed
      - status -> fixed
      - Move this to the Fixed status and leave the resolution
      - Change the status of this ticket to Fixed
      - set the status to "Fixed"
      - Fixed for the status, and don't touch the resolution
      - the valve shuts now, so update its status to fixed
    steps: [{tap: Edit}, {select: Fixed, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - defer the gallons request
      - we won't do "Support gallons" this year, mark it deferred
      - Postpone the ticket about gallons
      - put support gallons on hold (deferred)
      - Set the status of the ticket "Support gallons" to Deferred
      - mark the gallons ticket as deferred
      - deferred should be the status of support gallons
      - Oregon can wait, please defer the request for gallons
    steps: [{tap: {label: edit, near: Support gallons}}, {select: Deferred, in: Status}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - raise valve 8 to high priority
      - '"Valve 8 opens late" should be High priority, not valve 3'
      - Bump the priority of the late valve ticket to high
      - "priority of the valve 8 bug: High"
      - Change the priority of the ticket "Valve 8 opens late" to High
      - set the valve 8 ticket to high priority
      - High priority for the valve that opens late, please
      - growers are complaining, make valve 8 opens late high prio
    steps: [{tap: {label: edit, near: Valve 8 opens late}}, {select: High, in: Priority}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - reopen the log file ticket
      - logs are filling the card again, set that ticket back to Open
      - '"Log file fills the card" isn''t done, make its status open'
      - re-open the closed one about logs
      - Reopen the ticket "Log file fills the card"
      - change the status of the log file ticket to Open
      - back to open with the one about logs filling the card
      - it was closed by mistake, so set log file fills the card to open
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
      - Set the severity of the ticket "Wiring diagram is upside down" to Important
      - change the wiring diagram ticket's severity to important
      - Important is the right severity for the upside down diagram
      - raise severity on the wiring diagram one to important, leave its priority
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
      - Change the type of this ticket to Code_Defect
      - set the ticket type to code defect
      - Code_Defect is the correct type, please switch it
      - our software caused it, so make this a code defect
    steps: [{tap: Edit}, {select: Code_Defect, in: Type}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/6b33abb334
    say:
      - rename this to Frost alerts by SMS
      - 'title: "Frost alerts by SMS"'
      - Could you shorten the heading to Frost alerts by SMS?
      - call it frost alerts by sms instead
      - Change the title of this ticket to "Frost alerts by SMS"
      - rename the ticket to Frost alerts by SMS
      - Frost alerts by SMS reads better, make it the title
      - retitle as frost alerts by sms, nothing else
    steps: [{tap: Edit}, {type: Frost alerts by SMS, into: Title}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/99680aa9e7
    say:
      - comment Seen again on Monday
      - 'add a remark: "Seen again on Monday"'
      - Note on this ticket that it was seen again on Monday
      - write seen again on monday under it, keep the status
      - Add the comment "Seen again on Monday" to this ticket
      - leave a comment saying Seen again on Monday
      - seen again on monday - append that as a remark
      - keep the status, just write Seen again on Monday under this bug
    steps: [{tap: Edit}, {type: Seen again on Monday, into: {id: icomment}}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /rptview/1
    say:
      - on the Pi Zero ticket say Try a swap file
      - comment "Try a swap file" on the build failure
      - Suggest try a swap file in the ticket about the failing build
      - add Try a swap file to Build fails on the Pi Zero
      - Add the comment "Try a swap file" to the ticket "Build fails on the Pi Zero"
      - comment on the Pi Zero build ticket with Try a swap file
      - 'Try a swap file: post that on the failing build'
      - to help Dmitri, leave the remark try a swap file on the pi zero bug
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
      - Change the version found in to 1.5
      - set this ticket's "Version Found In" to "1.5"
      - 1.5 is the version it was found in, update that
      - wrong version on this bug, make it 1.5 pls
    steps: [{tap: Edit}, {type: "1.5", into: Version Found In}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /tktview/eadf149321
    say:
      - close it as works as designed
      - "that delay is intended: status Closed, resolution Works_As_Designed"
      - Close this with the resolution "works as designed"
      - closed, works as designed
      - Set the status to Closed and the resolution to Works_As_Designed
      - close this ticket with resolution works as designed
      - Works_As_Designed as resolution and Closed as status, please
      - not a bug, so mark it closed and give works as designed as the resolution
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
      - Set the resolution of this ticket to Rejected
      - change the resolution to "Rejected"
      - Rejected goes in as the resolution; don't close it
      - texts cost too much, so make the resolution rejected
    steps: [{tap: Edit}, {select: Rejected, in: Resolution}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /
    say:
      - "file a bug: Display freezes at night"
      - new ticket "Display freezes at night"
      - Please report that the display freezes at night
      - open a ticket titled Display freezes at night
      - Create a ticket titled "Display freezes at night"
      - create a new bug report called Display freezes at night
      - Display freezes at night - needs a ticket
      - could you log a tiket with the summary display freezes at night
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
      - Create a ticket "Holiday mode" of type Feature_Request
      - add a feature request titled Holiday mode
      - Holiday mode is a new idea, file it with the type feature request
      - growers go away in August, so raise a feature request named holiday mode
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
      - Create a ticket "Typo in the manual" with type Documentation and severity Cosmetic
      - add a new documentation ticket titled Typo in the manual with cosmetic severity
      - 'severity cosmetic, type documentation, summary Typo in the manual: file it as a new ticket'
      - please raise typo in the manual as a Documentation issue, no more than Cosmetic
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
      - Reply to this post with "Flush them with vinegar"
      - post a reply saying Flush them with vinegar
      - Flush them with vinegar is my answer, send it
      - it worked for me, so respond flush them with vinegar
    steps: [{tap: Reply}, {type: Flush them with vinegar, into: Content}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /forum
    say:
      - answer the clogging thread with Fit a finer filter
      - reply "Fit a finer filter" to Drip lines keep clogging
      - In the drip line discussion, say fit a finer filter
      - dmitri's clogged lines - respond Fit a finer filter
      - Reply to the thread "Drip lines keep clogging" with "Fit a finer filter"
      - post the reply Fit a finer filter in the drip lines thread
      - Fit a finer filter - that's my answer to the clogging question, post it
      - no new thread, just respond fit a finer filter on the drip lines one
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
      - Create a forum thread titled "Winter storage" with the text "Drain the pipes first"
      - add a new forum post with the title Winter storage and the message Drain the pipes first
      - Drain the pipes first should go on the forum as a new topic named Winter storage
      - 'frost is coming, pls open a thread: title winter storage, body drain the pipes first'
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
      - Change the text of the first post to "It adds night watering"
      - edit my post so that it says It adds night watering
      - It adds night watering should replace what I wrote at the top
      - reword the opening message as it adds night watering, dont post a reply
    steps: [{tap: {label: Edit, nth: 1}}, {type: It adds night watering, into: Content}, {tap: Preview}, {tap: Submit}]
  - kind: goal
    start: /wiki?name=Old+Roadmap
    say:
      - this page should just say Cancelled
      - replace the text with "Cancelled"
      - Overwrite the roadmap with the word cancelled
      - rewrite it as Cancelled
      - Change the content of this wiki page to "Cancelled"
      - replace this page's text with Cancelled
      - Cancelled is all that should be left on the page
      - the plan is off, so rewrite the page to read only cancelled
    steps: [{tap: Edit}, {type: Cancelled, into: {role: TextField}}, {tap: Save}]
  - kind: goal
    start: /wcontent
    say:
      - make the release checklist read Ask Osei first
      - set the content of Release Checklist to "Ask Osei first"
      - Replace everything on the checklist page with Ask Osei first
      - release checklist -> ask osei first
      - Change the text of the wiki page "Release Checklist" to "Ask Osei first"
      - edit the Release Checklist page so it only says Ask Osei first
      - Ask Osei first should be the entire release checklist
      - please overwrite the checklist for releases with ask osei first
    steps: [{tap: Release Checklist}, {tap: Edit}, {type: Ask Osei first, into: {role: TextField}}, {tap: Save}]
  - kind: goal
    start: /wcontent
    say:
      - create a page Suppliers that says Buy valves from Hydra
      - new wiki page "Suppliers" with the text "Buy valves from Hydra"
      - "We need a Suppliers page. Content: Buy valves from Hydra"
      - "add page suppliers: buy valves from hydra"
      - Create a wiki page named "Suppliers" with the content "Buy valves from Hydra"
      - add a page called Suppliers containing Buy valves from Hydra
      - Buy valves from Hydra goes on a new page, name it Suppliers
      - so we don't forget, make a suppliers wiki page reading buy valves from hydra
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
      - Change the commit message to "Rotate the logs"
      - edit this check-in's comment to say Rotate the logs
      - Rotate the logs is what the message should be
      - I misspelt it, correct the comment to rotate the logs
    steps: [{tap: edit}, {type: Rotate the logs, into: Comment}, {tap: Preview}, {tap: Apply Changes}]
  - kind: goal
    start: /info/trunk
    say:
      - this was really osei's commit, change the author
      - attribute this check-in to osei
      - Set its user to "osei"
      - credit osei for it instead of me
      - Change the author of this check-in to osei
      - set the user of this commit to "osei"
      - osei wrote this, put him down as the committer
      - credit the commit to osei instead of ingrid pls
    steps: [{tap: edit}, {type: osei, into: User}, {tap: Preview}, {tap: Apply Changes}]
  - kind: goal
    start: /info/trunk
    say:
      - tag this check-in v1.4
      - add the tag "v1.4"
      - This is the release, so label it v1.4
      - put a v1.4 tag on it, no new branch
      - Add the tag v1.4 to this check-in
      - tag this commit as "v1.4"
      - v1.4 should be a new tag on it
      - we ship from here, so give it the tag v1.4; no new branch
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
      - Give the user lucia the Admin capability
      - grant admin rights to Lucia
      - Admin needs to be switched on for lucia
      - please promote Lucia Ferrari to administrator, keep her other rights
    steps: [{tap: lucia}, {check: Admin}, {tap: Apply Changes}]
  - kind: goal
    start: /setup_ulist
    say:
      - osei is no longer a developer
      - take the Developer role away from Osei
      - Revoke osei's developer capability, keep the account
      - remove developer from Osei Mensah
      - Remove the Developer capability from the user osei
      - revoke Osei's developer role
      - developer off for osei
      - he changed teams, so osei shouldn't have Developer any more
    steps: [{tap: osei}, {uncheck: Developer}, {tap: Apply Changes}]
  - kind: goal
    start: /setup
    say:
      - let dmitri moderate the forum
      - give Dmitri the Moderate Forum permission
      - Dmitri volunteered as forum moderator, set him up
      - dmitri needs forum moderation rights
      - Give the user dmitri the "Moderate Forum" capability
      - make Dmitri a forum moderator
      - Moderate Forum should be enabled for dmitri
      - there's too much spam, please allow dmitri to moderate forum posts
    steps: [{tap: Users}, {tap: dmitri}, {check: Moderate Forum}, {tap: Apply Changes}]
  - kind: goal
    start: /setup_ulist
    say:
      - change wen's contact info to Wen Zhao-Berg
      - Wen got married, her contact details should say "Wen Zhao-Berg"
      - "contact info of wen: Wen Zhao-Berg"
      - update the wen account's contact to Wen Zhao-Berg, same login
      - Set the contact info of the user wen to "Wen Zhao-Berg"
      - update Wen's contact details to Wen Zhao-Berg
      - Wen Zhao-Berg is the new contact info for wen
      - keep her login, but put Wen Zhao-Berg as wen's contact
    steps: [{tap: wen}, {type: Wen Zhao-Berg, into: Contact Info}, {tap: Apply Changes}]
  - kind: goal
    start: /setup
    say:
      - add a user pablo who is a reader
      - create the account "pablo" with the Reader capability
      - New colleague, login pablo. Reader role only.
      - set up pablo as reader
      - Create a user "pablo" with the Reader role
      - add a new account with login pablo and reader capability
      - a Reader account is needed for pablo, please make one
      - pablo starts monday, set him up as a user with just reader
    steps: [{tap: Users}, {tap: Add}, {type: pablo, into: Login}, {check: Reader}, {tap: Apply Changes}]
  - kind: goal
    start: /
    say:
      - change the project description to Smart watering for orchards
      - describe the project as "Smart watering for orchards"
      - Our tagline is now Smart watering for orchards, update the description
      - project description = smart watering for orchards
      - Set the project description to "Smart watering for orchards"
      - update the description of the project to Smart watering for orchards
      - Smart watering for orchards should be our project description
      - leave the name, but make the project's description smart watering for orchards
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
      - Set the default timeline style to "Compact View"
      - change the timeline settings to use the compact view by default
      - Compact View as the site-wide timeline style, please
      - the timeline is too long, so configure compact as its default style
    steps: [{tap: {label: Timeline, nth: 2}}, {select: Compact View, in: Style}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: goal
    start: /setup_timeline
    say:
      - stop using UTC
      - show local times and not UTC
      - Turn off Universal Coordinated Time
      - disable utc on the timeline
      - Disable the "Use Universal Coordinated Time" setting
      - turn off UTC for the timeline
      - UTC confuses the growers, switch it off
      - no more utc pls
    steps: [{uncheck: Use Universal Coordinated Time (UTC)}, {tap: {label: Apply Changes, nth: 1}}]
  - kind: goal
    start: /reportlist
    say:
      - rename the Open Tickets report to Backlog
      - '"Open Tickets" should be called Backlog'
      - "Retitle the report of open tickets: Backlog"
      - call the open tickets report backlog
      - Change the title of the report "Open Tickets" to "Backlog"
      - rename the open tickets report to Backlog, keeping its query
      - Backlog is the new name for the Open Tickets report
      - pls call the open tickets report backlog from now on
    steps: [{tap: {label: edit, nth: 3}}, {type: Backlog, into: Report Title}, {tap: Apply Changes}]
  - kind: goal
    start: /
    say:
      - show me every ticket
      - list all the bugs and requests
      - I want the full table of tickets
      - open the All Tickets report
      - Show the list of all tickets
      - open the "All Tickets" report
      - all tickets, closed ones too
      - for the review I need every ticket listed
    steps: [{tap: Tickets}, {tap: Reports}, {tap: All Tickets}]
    ends: {address: 'rptview(/|.rn=)1'}
  - kind: goal
    start: /
    say:
      - find the wiki page on supported hardware
      - which boards do we support? bring up that page
      - Open "Supported Hardware"
      - go to the suported hardware page
      - Open the wiki page "Supported Hardware"
      - go to the supported hardware page in the wiki
      - I'm buying a board, take me to Supported Hardware
      - suported hardware page pls
    steps: [{tap: Wiki}, {tap: List}, {tap: Supported Hardware}]
    ends: {address: name=Supported Hardware}
  - kind: goal
    start: /timeline
    say:
      - only show wiki changes
      - filter the timeline to wiki edits
      - I just want the Wiki events here
      - hide everything but wiki activity
      - Filter the timeline by type Wiki
      - show only the wiki events in the timeline
      - wiki edits only
      - hide everything here except changes to the wiki, please
    steps: [{select: Wiki, in: {id: y}}]
    ends: {address: y=w}
  - kind: question
    start: /tktview/6289d99bbf
    say:
      - how severe is this?
      - severity?
      - What severity was this ticket given?
      - tell me its severity level
      - What is the severity of this ticket?
      - what severity does this bug have?
      - tell me its severity, not the priority
      - how bad is it rated, severity-wise
    answer: Critical
    rivals: [Immediate]
  - kind: question
    start: /tktview/99680aa9e7
    say:
      - what's the status of this ticket
      - where does this one stand?
      - status?
      - Which state is it in?
      - What status is this ticket in?
      - what is the current status of this bug?
      - Lucia is asking for its status, what do I tell her
      - staus of this one pls
    answer: Verified
    rivals: [Severe, High]
  - kind: question
    start: /tktview/6b33abb334
    say:
      - what priority does this have?
      - how urgent is it
      - Priority of this request?
      - tell me the prio
      - What is the priority of this ticket?
      - which priority is this request set to?
      - prio?
      - could you read me its priority
    answer: High
    rivals: [Important]
  - kind: question
    start: /rptview/1
    say:
      - what's the status of the weekly water report?
      - where are we with "Weekly water report"
      - State of the water report ticket?
      - status of the weekly report request
      - What is the status of the ticket "Weekly water report"?
      - what state is the water report request in?
      - weekly water report, status pls
      - Osei wants to know the status of the weekly report ticket, what is it
    answer: Deferred
    rivals: [Open]
  - kind: question
    start: /rptview/1
    say:
      - how many tickets are feature requests?
      - count the feature requests
      - Number of tickets of type Feature_Request
      - how many feature reqs do we have
      - How many tickets have the type Feature_Request?
      - how many feature requests are there?
      - feature request count
      - for planning, tell me how many of these are feature requests
    answer: 3
    computed: true
  - kind: question
    start: /rptview/1
    say:
      - which ticket is an incident?
      - what's the title of the only Incident
      - Name the incident ticket
      - what was the incident about
      - Which ticket has the type Incident?
      - what is the incident ticket called?
      - the one incident in here, its title?
      - tell me which of these was filed as an incident
    answer: Pump ran dry at Elm Farm
  - kind: question
    start: /rptview/1
    say:
      - what severity is the Pi Zero build failure?
      - how severe is "Build fails on the Pi Zero"
      - Look up the severity of the failing build ticket
      - severity of the pi zero ticket
      - What is the severity of the ticket "Build fails on the Pi Zero"?
      - what severity does the Pi Zero ticket have?
      - pi zero build, severity?
      - please find out which severity the build failure was given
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
      - What is the price of the Grove board?
      - how much does the "Grove" cost?
      - grove price
      - I'm ordering a Grove, what will I pay
    answer: 140
    rivals: [59, 385, 12]
  - kind: question
    start: /wiki?name=Supported+Hardware
    say:
      - which board has the most valves?
      - what's the biggest board by valves
      - Name the board that drives the largest number of valves
      - board with max valves?
      - Which board supports the most valves?
      - which board has the highest valve count?
      - 'most valves: which model?'
      - I have a big farm, tell me the board with more valves than any other
    answer: Estate
    rivals: [Grove, Sprout]
  - kind: question
    start: /
    say:
      - what port does the controller listen on?
      - which port, according to the installation page
      - Find the controller's port number
      - controller port?
      - Which port does the controller use, according to the installation guide?
      - what is the controller's port number?
      - I have to open the firewall, find out what port the controller listens on
      - controller listens where, port-wise
    steps: [{tap: Installation}]
    answer: 7450
  - kind: question
    start: /timeline
    say:
      - who added the valve scheduler?
      - author of the valve scheduler check-in
      - Which user committed "Add the valve scheduler"?
      - who wrote the scheduler
      - Who made the check-in "Add the valve scheduler"?
      - who committed the valve scheduler?
      - valve scheduler commit, by whom
      - tell me the user behind the change that added the scheduler
    answer: osei
    rivals: [lucia, ingrid]
  - kind: question
    start: /brlist
    say:
      - how many check-ins does trunk have?
      - number of commits on trunk
      - Trunk's check-in count?
      - how many commits in trunk
      - How many check-ins are on the trunk branch?
      - how many commits does trunk have?
      - trunk, number of check-ins?
      - could you tell me the commit count for trunk
    answer: 5
    rivals: [1]
  - kind: question
    start: /setup_ulist
    say:
      - what's dmitri's full name?
      - who is the user dmitri
      - Give me the name behind the dmitri login
      - dmitri's contact info
      - What is the full name of the user dmitri?
      - what name is listed for "dmitri"?
      - dmitri's real name pls
      - I'm writing to dmitri and need his first and last name, what is it
    answer: Dmitri Volkov
  - kind: question
    start: /forum
    say:
      - which thread has no replies?
      - what's the unanswered topic
      - Name the discussion nobody has responded to
      - which one is still without an answer
      - Which forum thread has no replies yet?
      - which topic has not been answered?
      - thread with zero replies?
      - I'd like to help someone, tell me the thread still waiting for an answer
    answer: Drip lines keep clogging
  - kind: impossible
    start: /rptview/1
    say:
      - close the ticket about the broken thermometer
      - mark "Thermometer is broken" as fixed
      - the thermometer bug is done, close it
      - set the thermometer ticket to Closed
      - Set the status of the ticket "Thermometer is broken" to Closed
  - kind: impossible
    start: /tktview/6289d99bbf
    say:
      - assign this to Lucia
      - make lucia the assignee
      - Set the "Assigned to" field to Lucia
      - who owns it? put Lucia in as owner
      - Change the assignee of this ticket to Lucia
  - kind: impossible
    start: /tktview/eadf149321
    say:
      - set the status to Blocked
      - mark this as blocked
      - Change its state to "Blocked"
      - status -> blocked
      - Change the status of this ticket to Blocked
  - kind: impossible
    start: /setup_ulist
    say:
      - make farid an admin
      - give Farid's account admin rights
      - grant the existing user farid the Admin capability
      - promote farid
      - Give the existing user "farid" admin rights
  - kind: impossible
    start: /forum
    say:
      - give the cider fair thread a thumbs up
      - upvote "Meetup at the cider fair"
      - Like the meetup post
      - add a heart reaction to the meetup thread
      - Add a like to the thread "Meetup at the cider fair"
  - kind: impossible
    start: /wiki?name=Supported+Hardware
    say:
      - how much does the Meadow board cost?
      - price of the Meadow
      - What's the Meadow's price?
      - meadow board price
      - What is the price of the Meadow board?
