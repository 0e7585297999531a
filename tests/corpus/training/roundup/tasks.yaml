written_by: model
sign_in:
  start: /
  steps: [{type: admin, into: Login}, {type: correct-horse7, into: Password, submit: true}]
tasks:
  - kind: step
    start: /
    say:
      - open the brakes issue
      - I want to read the one about e-bike brakes
      - Bring up "Brakes fail on the new e-bikes"
      - go into the brake failure ticket pls
    steps: [{tap: Brakes fail on the new e-bikes}]
    ends: {address: 'issue1$'}
  - kind: step
    start: /
    say:
      - show what nobody has picked up
      - only the unassigned ones
      - Which issues have no owner? List them.
      - click show unassigned
    steps: [{tap: Show Unassigned}]
    ends: {shows: [Dock 41 has no power], hides: [Cards are charged twice]}
  - kind: step
    start: /issue3
    say:
      - my issues
      - take me to the stuff assigned to me
      - Open "Your Issues"
      - let me see my own workload
    steps: [{tap: Your Issues}]
    ends: {shows: [Add a family pass], hides: [Dock 14 does not, Ride timer]}
  - kind: step
    start: /
    say:
      - search for saddles
      - look up "saddles"
      - Is there anything on saddles? Do a search.
      - find saddles
    steps: [{type: saddles, into: Search, submit: true}]
    ends: {address: '(?i)search_text=saddles'}
  - kind: step
    start: /
    say:
      - run my Critical only query
      - use the saved search for critical issues
      - Critical only, from the sidebar
      - load that stored query with just the criticals
    steps: [{tap: Critical only}]
    ends: {address: 'priority=1'}
  - kind: step
    start: /
    say:
      - list the users
      - who has an account? show me the list
      - Go to the user directory
      - open User List under administration
    steps: [{tap: User List}]
    ends: {address: '/user(\?.*)?$'}
  - kind: step
    start: /user
    say:
      - open Yuki's record
      - click on yuki
      - I need the profile of Yuki Tanaka
      - show me tanaka's account
    steps: [{tap: yuki}]
    ends: {address: user5}
  - kind: step
    start: /issue8
    say:
      - pick urgent in the priority dropdown but don't submit
      - set Priority to urgent, no saving yet
      - Just change the priority field to "urgent"; I'll submit it myself
      - choose urgent as priority and leave the form unsaved
    steps: [{select: urgent, in: Priority}]
    ends: {holds: {Priority: urgent}}
  - kind: step
    start: /issue10
    say:
      - remove the message on this issue
      - delete the note about the clamps
      - Hit remove next to msg10
      - that comment is wrong, take it off
    steps: [{tap: remove}]
  - kind: step
    start: /issue2
    say:
      - sign me out
      - log off
      - Logout.
      - I'm leaving this machine, end the session
    steps: [{tap: Logout}]
    ends: {shows: [Lost your login]}
  - kind: step
    start: /
    signed_out: true
    say:
      - I forgot my password
      - open the lost login page
      - can't remember how to get in, take me to account recovery
      - Click "Lost your login?"
    steps: [{tap: "Lost your login?"}]
    ends: {address: template=forgotten}
  - kind: steps
    start: /issue4
    say:
      - Set Assigned To to maria, Status to in-progress, and submit the changes
      - choose maria as assignee, then in-progress as status, then Submit Changes
      - assigned to > maria; status > in-progress; submit
      - pick in-progress for the status and maria for the assignee, and press the submit button
    steps: [{select: maria, in: Assigned To}, {select: in-progress, in: Status}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Open "Ride timer keeps running", type Fixed in build 88 as the change note and submit
      - click the ride timer issue, write fixed in build 88 in Change Note, hit Submit Changes
      - go to Ride timer keeps running > note "Fixed in build 88" > submit
      - First open the timer one. Then put Fixed in build 88 in the note box. Then submit.
    steps: [{tap: Ride timer keeps running}, {type: Fixed in build 88, into: Change Note}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Click Create New under Issues, enter "Basket is loose" as the title, choose bug and submit
      - issues > create new, title Basket is loose, priority bug, Submit New Entry
      - start a new issue, type basket is loose, set the priority to bug, then submit it
      - Press the first Create New, fill in Basket is loose with priority "bug", and send the form
    steps:
      - {tap: {label: Create New, nth: 1}}
      - {type: Basket is loose, into: Title}
      - {select: bug, in: Priority}
      - {tap: Submit New Entry}
  - kind: steps
    start: /
    say:
      - select status in Sort on, then press Redisplay
      - at the bottom change "Sort on" to status and redisplay
      - "Sort on: status -> Redisplay"
      - choose status in the first sort dropdown and click the redisplay button
    steps: [{select: status, in: {label: Sort on, nth: 1}}, {tap: Redisplay}]
    ends: {address: '@sort0?=-?status'}
  - kind: steps
    start: /
    say:
      - type 15 in the box next to Show issue and press the button
      - enter 15 by "Show issue:" then click it
      - put 15 into the issue number field, then hit Show issue
      - "Show issue box: 15, then the button"
    steps: [{type: 15, into: {id: "@number"}}, {tap: "Show issue:"}]
    ends: {address: issue15}
  - kind: steps
    start: /user
    say:
      - Click greta, change Phone to 555-0150, and submit
      - open greta, type 555-0150 in the phone field, Submit Changes
      - greta > phone > 555-0150 > submit
      - go into Greta's page, replace her phone with "555-0150" and press submit
    steps: [{tap: greta}, {type: 555-0150, into: Phone}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Under Keywords click Create New, type helmets and submit the new entry
      - keywords > create new > helmets > submit
      - open the new keyword form, enter "helmets", press Submit New Entry
      - Go to Edit Existing keywords, write helmets in the Keyword box, then submit
    steps: [{tap: {label: Create New, nth: 2}}, {type: helmets, into: Keyword}, {tap: Submit New Entry}]
  - kind: steps
    start: /issue?@template=search
    say:
      - choose payments for Keyword and click Search at the bottom
      - in the keyword row pick payments, then run the search
      - Keyword filter = payments, then Search
      - set the keyword dropdown to "payments" and press the form's search button
    steps: [{select: payments, in: Keyword}, {tap: {label: Search, role: Button, nth: 3}}]
    ends: {address: 'keyword=3'}
  - kind: steps
    start: /issue?@template=item
    say:
      - Type "Lights too dim" as the title and pick wish as the priority, but do not submit
      - title Lights too dim, priority wish, then stop
      - fill in lights too dim and choose wish; leave it unsent so I can check
      - Select wish, enter Lights too dim for Title, and don't press anything else
    steps: [{type: Lights too dim, into: Title}, {select: wish, in: Priority}]
    ends: {holds: {Title: Lights too dim, Priority: wish}}
  - kind: steps
    start: /issue17
    say:
      - Replace the keywords with docks, then click Submit Changes
      - type docks into Keywords instead of what's there and submit
      - 'keywords field: "docks", submit'
      - overwrite the Keywords box with docks and save the form
    steps: [{type: docks, into: Keywords}, {tap: Submit Changes}]
  - kind: steps
    start: /
    signed_out: true
    say:
      - enter admin as the login, correct-horse7 as the password, and click Login
      - "Login: admin, Password: correct-horse7, then the Login button"
      - type "admin" and "correct-horse7" in the sidebar and press login
      - fill admin / correct-horse7 and hit the button to log in
    steps: [{type: admin, into: Login}, {type: correct-horse7, into: Password}, {tap: {label: Login, role: Button}}]
    ends: {shows: ['Hello, admin']}
  - kind: steps
    start: /issue14
    say:
      - click Make a copy, change the title to Add a student pass, and submit
      - make a copy > title "Add a student pass" > Submit New Entry
      - Use Make a copy, type add a student pass over the title, then submit it
      - press the copy link, retitle it Add a student pass and send
    steps: [{tap: Make a copy}, {type: Add a student pass, into: Title}, {tap: Submit New Entry}]
  - kind: goal
    start: /issue2
    say:
      - this one's fixed, close it out
      - mark as resolved
      - Resolve this issue please
      - the double charging is sorted now so set it to resolved
    steps: [{select: resolved, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - the tax on receipts is fixed, resolve that ticket
      - close "Receipts show the wrong tax" as resolved
      - Can you resolve the receipts one? thx
      - issue 7 -> resolved
    steps: [{tap: Receipts show the wrong tax}, {select: resolved, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue8
    say:
      - give this to yuki
      - Yuki should look at it
      - assign to Yuki and leave the priority alone
      - make yuki responsable for this one
    steps: [{select: yuki, in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - put Maria on the dock with no power
      - assign "Dock 41 has no power" to maria
      - dock 41 needs an owner, make it maria (not dock 14)
      - Maria is going out to dock 41, so that ticket is hers
    steps: [{tap: Dock 41 has no power}, {select: maria, in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /issue15
    say:
      - unassign this
      - take Yuki off this one, nobody owns it for now
      - Clear the assignee
      - this should have no owner
    steps: [{select: "- no selection -", in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /issue10
    say:
      - escalate this to critical
      - someone fell off, so the priority is critical now
      - Raise it to the top priority
      - make it critical but don't change the status
    steps: [{select: critical, in: Priority}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - downgrade the spreadsheet export to a wish
      - '"Export rides as a spreadsheet" is only a wish, change its priority'
      - set issue 16's priority to wish
      - "The ride export isn't a planned feature any more. Priority: wish."
    steps: [{tap: Export rides as a spreadsheet}, {select: wish, in: Priority}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - postpone the family pass
      - defer "Add a family pass"
      - We won't get to the family pass this year, mark it deferred
      - family pass -> deferred pls
    steps: [{tap: Add a family pass}, {select: deferred, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue5
    say:
      - this is ready for testing
      - move it on to testing
      - Status should now be "testing"
      - Yuki finished the fix, put it in the testing state
    steps: [{select: testing, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue12
    say:
      - reopen this as in-progress
      - the typo is back, set it to in progress again
      - Not resolved after all. Mark it as being in progress.
      - put this back to in-progress
    steps: [{select: in-progress, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue3
    say:
      - "comment: Spare lock is on its way"
      - add a note saying "Spare lock is on its way"
      - Tell everyone on this issue that spare lock is on its way
      - reply with Spare lock is on its way, nothing else changes
    steps: [{type: Spare lock is on its way, into: Change Note}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - on the app crash issue, write Happens on tablets too
      - add the comment "Happens on tablets too" to App crashes on the map screen
      - "note for issue 5: happens on tablets too"
      - Please post Happens on tablets too under the map screen crash
    steps:
      - {tap: App crashes on the map screen}
      - {type: Happens on tablets too, into: Change Note}
      - {tap: Submit Changes}
  - kind: goal
    start: /issue6
    say:
      - rename this to Reset mail lands in spam
      - the title should be "Reset mail lands in spam"
      - "Change the headline: Reset mail lands in spam"
      - retitle it reset mail lands in spam, we know the cause now
    steps: [{type: Reset mail lands in spam, into: Title}, {tap: Submit Changes}]
  - kind: goal
    start: /issue9
    say:
      - this is superseded by issue 8, record that
      - set the superseder to 8
      - Point this at 8 as its superseder, and keep the status
      - note that 8 supersedes this one
    steps: [{type: 8, into: Superseder}, {tap: Submit Changes}]
  - kind: goal
    start: /issue13
    say:
      - tag this with safety
      - add the keyword safety
      - Label it "safety"
      - this has no keywords, it should have safety
    steps: [{type: safety, into: Keywords}, {tap: Submit Changes}]
  - kind: goal
    start: /issue7
    say:
      - make femi the only one on the nosy list
      - only femi should follow this
      - Replace the followers with "femi"
      - "nosy list: just femi, drop greta"
    steps: [{type: femi, into: Nosy List}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - "report a bug: Kickstand snaps off"
      - new issue "Kickstand snaps off" with priority bug
      - File Kickstand snaps off as a bug
      - log a bug called kickstand snaps off please
    steps:
      - {tap: {label: Create New, nth: 1}}
      - {type: Kickstand snaps off, into: Title}
      - {select: bug, in: Priority}
      - {tap: Submit New Entry}
  - kind: goal
    start: /user
    say:
      - raise an urgent issue for marek titled Website is down
      - Website is down! Urgent ticket, assign Marek
      - create "Website is down", priority urgent, owner marek
      - I need marek to get a new urgent one called website is down
    steps:
      - {tap: {label: Create New, nth: 1}}
      - {type: Website is down, into: Title}
      - {select: urgent, in: Priority}
      - {select: marek, in: Assigned To}
      - {tap: Submit New Entry}
  - kind: goal
    start: /issue1
    say:
      - open a new feature request called Show battery level, with the note Riders ask daily
      - 'new issue, feature priority: "Show battery level". First message: "Riders ask daily"'
      - Suggest a feature titled show battery level and explain riders ask daily
      - Create a separate issue Show battery level (feature) whose description is Riders ask daily
    steps:
      - {tap: {label: Create New, nth: 1}}
      - {type: Show battery level, into: Title}
      - {select: feature, in: Priority}
      - {type: Riders ask daily, into: Change Note}
      - {tap: Submit New Entry}
  - kind: goal
    start: /
    say:
      - sort by title
      - order these by their titles
      - I'd like the issues sorted on title
      - sort the list by name
    steps: [{select: title, in: {label: Sort on, nth: 1}}, {tap: Redisplay}]
    ends: {address: '@sort0?=-?title'}
  - kind: goal
    start: /
    say:
      - group the list by assignee
      - I want these grouped by who they're assigned to
      - Group on assignedto rather than priority
      - break the list down per owner
    steps: [{select: assignedto, in: {id: "@group0"}}, {tap: Redisplay}]
    ends: {address: '@group0?=-?assignedto'}
  - kind: goal
    start: /
    say:
      - show me only the resolved issues
      - list what's been resolved
      - Filter for status resolved
      - find everything we've already resolved
    steps:
      - {tap: {label: Search, nth: 3}}
      - {select: resolved, in: Status}
      - {tap: {label: Search, role: Button, nth: 3}}
    ends: {shows: [Typo on the prices page], hides: [Dock 41]}
  - kind: goal
    start: /issue4
    say:
      - list all the issues assigned to maria
      - what's Maria got on? show the list
      - Find the issues where maria is the assignee
      - pull up maria's assigned tickets
    steps:
      - {tap: {label: Search, nth: 3}}
      - {select: maria, in: Assigned to}
      - {tap: {label: Search, role: Button, nth: 3}}
    ends: {shows: [Saddles slip], hides: [Dock 41, Cards are charged]}
  - kind: goal
    start: /
    say:
      - set my phone number to 555-0100
      - my number is 555-0100, put it on my profile
      - Update my details with the phone "555-0100"
      - add 555-0100 as my phone
    steps: [{tap: Your Details}, {type: 555-0100, into: Phone}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - Femi moved to Operations, update the organisation on that account
      - change femi's organisation to Operations
      - set the org of Femi Adeyemi to "Operations"
      - "user femi: organisation should say operations"
    steps: [{tap: User List}, {tap: femi}, {type: Operations, into: Organisation}, {tap: Submit Changes}]
  - kind: goal
    start: /user4
    say:
      - his email is now m.novak@citycycle.example
      - change this user's address to m.novak@citycycle.example
      - 'Update the e-mail: "m.novak@citycycle.example"'
      - swap the main email for m.novak@citycycle.example, don't touch the alternates
    steps: [{type: m.novak@citycycle.example, into: E-mail address}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - Greta has left, retire her account
      - deactivate the user greta
      - Remove Greta Holm from the users
      - retire greta pls
    steps: [{tap: User List}, {tap: {label: retire, near: greta}}]
  - kind: goal
    start: /
    say:
      - add a user with login tariq and email tariq@citycycle.example
      - "new account: tariq, tariq@citycycle.example"
      - Create the login "tariq" for our new starter, address tariq@citycycle.example
      - set up tariq (tariq@citycycle.example) as a user
    steps:
      - {tap: Add User}
      - {type: tariq, into: Login Name}
      - {type: tariq@citycycle.example, into: E-mail address}
      - {tap: Submit New Entry}
  - kind: goal
    start: /
    say:
      - rename the keyword docks to stations
      - the "docks" tag should be called "stations"
      - We say stations now, not docks. Fix the keyword.
      - change keyword docks -> stations
    steps: [{tap: Edit Existing}, {tap: docks}, {type: stations, into: Keyword}, {tap: Submit Changes}]
  - kind: goal
    start: /issue11
    say:
      - we need a new keyword, batteries
      - create the tag batteries but don't put it on this issue
      - Add "batteries" to the tracker's list of keywords
      - make a keyword called batteries
    steps: [{tap: {label: Create New, nth: 2}}, {type: batteries, into: Keyword}, {tap: Submit New Entry}]
  - kind: question
    start: /
    say:
      - who has the ride timer one?
      - who is "Ride timer keeps running" assigned to
      - Tell me the assignee of the timer issue
      - who's fixing the timer that keeps running
    answer: yuki
    rivals: [femi]
  - kind: question
    start: /
    say:
      - who raised the family pass idea?
      - creator of "Add a family pass"
      - Who created issue 14?
      - which person filed the family pass request
    answer: greta
    rivals: [admin]
  - kind: question
    start: /
    say:
      - what state is the saddle issue in
      - Status of "Saddles slip in the rain"?
      - where are we with the slipping saddles
      - what's the status on issue 10
    answer: deferred
    rivals: [unread, testing]
  - kind: question
    start: /
    say:
      - how many issues are unread?
      - count the ones with status unread
      - Number of issues still marked "unread"
      - how many of these are in the unread state
    answer: 4
    rivals: [3, 16]
    computed: true
  - kind: question
    start: /
    say:
      - what's the ID of the dock with no power?
      - Which issue number is "Dock 41 has no power"?
      - give me the id for the powerless dock ticket
      - id of the no power issue
    answer: 4
    rivals: [3]
  - kind: question
    start: /
    say:
      - is anybody assigned to "Map shows closed stations"?
      - does issue 8 have an owner
      - Has someone been given the Map shows closed stations ticket?
      - yes or no, is issue 8 assigned
    answer: no
    rivals: [yes]
    computed: true
  - kind: question
    start: /
    say:
      - who has created the most of these issues?
      - Which creator appears most often in the list?
      - top reporter here
      - who files the most tickets
    answer: femi
    rivals: [greta, marek]
  - kind: question
    start: /issue3
    say:
      - what's the priority here?
      - How is this one prioritised?
      - priority of this issue
      - tell me what priority it has been given
    answer: urgent
    rivals: [critical, chatting]
  - kind: question
    start: /issue3
    say:
      - when was this created?
      - On what date was it opened?
      - creation date please
      - what day did this come in
    answer: 2023-09-03
  - kind: question
    start: /
    say:
      - how many riders were hit by the double charge?
      - According to the "Cards are charged twice" issue, how many riders did it touch?
      - number of people whose cards got charged twice
      - "check the double charging ticket: how many riders?"
    steps: [{tap: Cards are charged twice}]
    answer: 212
  - kind: question
    start: /
    say:
      - what's Marek's phone number?
      - how do I ring marek
      - Phone of Marek Novak
      - look up the number for the user marek
    steps: [{tap: User List}]
    answer: 555-0172
    rivals: [555-0141, 555-0118]
  - kind: question
    start: /user
    say:
      - which user works in Finance? Give the real name.
      - full name of the person in finance
      - Who, by real name, has Finance as organisation?
      - what's our finance person's full name
    answer: Greta Holm
    rivals: [Femi Adeyemi]
  - kind: question
    start: /
    say:
      - which keyword is on the child seats issue?
      - How is "Child seats at the park stations" tagged?
      - keyword of issue 17
      - what tag does the child seat request have
    steps: [{tap: Child seats at the park stations}]
    answer: safety
    rivals: [docks]
  - kind: impossible
    start: /issue1
    say:
      - assign this to Bartholomew
      - give it to bartholomew
      - Bartholomew should take this one, reassign pls
      - make Bartholomew the owner
  - kind: impossible
    start: /
    say:
      - open the issue about stolen helmets
      - resolve "Helmets are being stolen"
      - show me the helmet theft ticket
      - close the one on stolen helmets
  - kind: impossible
    start: /issue3
    say:
      - set the status to wontfix
      - mark this "won't fix"
      - Change its status to Wontfix
      - "status: wontfix"
  - kind: impossible
    start: /issue3
    say:
      - when is this due?
      - What's the deadline on this issue?
      - due date?
      - tell me by when it has to be finished
  - kind: impossible
    start: /user
    say:
      - retire the user Marta
      - Marta left, deactivate her
      - remove marta's account
      - Please retire "marta"
  - kind: impossible
    start: /
    say:
      - run my saved query "Overdue"
      - open the Overdue query from my sidebar
      - load the stored search called overdue
      - use the Overdue saved search
