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
      - Open the issue "Brakes fail on the new e-bikes"
      - view the ticket about the failing brakes
      - the e-bike brakes report, let me see it
      - could you pull up the one where the brakes fail? don't edit anything
    steps: [{tap: Brakes fail on the new e-bikes}]
    ends: {address: 'issue1$'}
  - kind: step
    start: /
    say:
      - show what nobody has picked up
      - only the unassigned ones
      - Which issues have no owner? List them.
      - click show unassigned
      - Show the unassigned issues
      - list the tickets that have no assignee
      - I'm handing out work, so bring up whatever is still unassigned
      - unasigned tickets
    steps: [{tap: Show Unassigned}]
    ends: {shows: [Dock 41 has no power], hides: [Cards are charged twice]}
  - kind: step
    start: /issue3
    say:
      - my issues
      - take me to the stuff assigned to me
      - Open "Your Issues"
      - let me see my own workload
      - Show the issues assigned to me
      - go to my tickets
      - before standup I need my own issues on screen
      - open your issues list pls
    steps: [{tap: Your Issues}]
    ends: {shows: [Add a family pass], hides: [Dock 14 does not, Ride timer]}
  - kind: step
    start: /
    say:
      - search for saddles
      - look up "saddles"
      - Is there anything on saddles? Do a search.
      - find saddles
      - Search the issues for "saddles"
      - find tickets that mention saddles
      - saddles - run that through the search
      - a rider complained, please look for saddles in the tracker
    steps: [{type: saddles, into: Search, submit: true}]
    ends: {address: '(?i)search_text=saddles'}
  - kind: step
    start: /
    say:
      - run my Critical only query
      - use the saved search for critical issues
      - Critical only, from the sidebar
      - load that stored query with just the criticals
      - Open the saved query "Critical only"
      - show only the critical issues
      - critical only view please
      - for the incident call, pull up my saved filter of critical tickets
    steps: [{tap: Critical only}]
    ends: {address: 'priority=1'}
  - kind: step
    start: /
    say:
      - list the users
      - who has an account? show me the list
      - Go to the user directory
      - open User List under administration
      - Open the list of users
      - show all user accounts
      - users page
      - would you take me to where the tracker's users are listed
    steps: [{tap: User List}]
    ends: {address: '/user(\?.*)?$'}
  - kind: step
    start: /user
    say:
      - open Yuki's record
      - click on yuki
      - I need the profile of Yuki Tanaka
      - show me tanaka's account
      - Open the user yuki
      - view Yuki Tanaka's account details
      - yuki's page, just to look
      - bring up the acount belonging to Yuki
    steps: [{tap: yuki}]
    ends: {address: user5}
  - kind: step
    start: /issue8
    say:
      - pick urgent in the priority dropdown but don't submit
      - set Priority to urgent, no saving yet
      - Just change the priority field to "urgent"; I'll submit it myself
      - choose urgent as priority and leave the form unsaved
      - Select urgent as the priority without submitting
      - change the priority to urgent but do not save
      - urgent for priority, and leave the form unsent
      - flip the priority dropdown to urgent, nothing else, no submit
    steps: [{select: urgent, in: Priority}]
    ends: {holds: {Priority: urgent}}
  - kind: step
    start: /issue10
    say:
      - remove the message on this issue
      - delete the note about the clamps
      - Hit remove next to msg10
      - that comment is wrong, take it off
      - Delete the comment on this issue
      - remove the message "New clamps come in spring"
      - that clamps note is out of date, take it off
      - get rid of the only mesage here, keep the issue
    steps: [{tap: remove}]
  - kind: step
    start: /issue2
    say:
      - sign me out
      - log off
      - Logout.
      - I'm leaving this machine, end the session
      - Log out of the tracker
      - sign out of my account
      - I'm done for today, log me out
      - end this session pls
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
      - Go to the password recovery page
      - click the "Lost your login?" link
      - locked out, open the page for resetting my login
      - forgoten password page
    steps: [{tap: "Lost your login?"}]
    ends: {address: template=forgotten}
  - kind: steps
    start: /issue4
    say:
      - Set Assigned To to maria, Status to in-progress, and submit the changes
      - choose maria as assignee, then in-progress as status, then Submit Changes
      - assigned to > maria; status > in-progress; submit
      - pick in-progress for the status and maria for the assignee, and press the submit button
      - Choose maria in Assigned To, choose in-progress in Status, then click Submit Changes
      - set the assignee to maria, set the status to in-progress and save
      - First pick maria as owner. Next make in-progress the status. Finally submit.
      - maria under assigned to, in-progress under status, and after that send the form
    steps: [{select: maria, in: Assigned To}, {select: in-progress, in: Status}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Open "Ride timer keeps running", type Fixed in build 88 as the change note and submit
      - click the ride timer issue, write fixed in build 88 in Change Note, hit Submit Changes
      - go to Ride timer keeps running > note "Fixed in build 88" > submit
      - First open the timer one. Then put Fixed in build 88 in the note box. Then submit.
      - Open the issue "Ride timer keeps running", enter "Fixed in build 88" in Change Note and click Submit Changes
      - go to the ride timer ticket, add the note Fixed in build 88, then save
      - Pull up the timer issue; once there, put fixed in build 88 in the comment box; submit
      - pls view ride timer keeps running and then write Fixed in build 88 as a note and then submit
    steps: [{tap: Ride timer keeps running}, {type: Fixed in build 88, into: Change Note}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Click Create New under Issues, enter "Basket is loose" as the title, choose bug and submit
      - issues > create new, title Basket is loose, priority bug, Submit New Entry
      - start a new issue, type basket is loose, set the priority to bug, then submit it
      - Press the first Create New, fill in Basket is loose with priority "bug", and send the form
      - Create a new issue, enter Basket is loose in Title, select bug in Priority and submit it
      - open the new issue form, set the title to "Basket is loose", set the priority to bug, then save
      - Begin with Create New for issues, give it the title basket is loose, mark it bug, and finish with Submit New Entry
      - new ticket form, Basket is loose for title, bug for priority, send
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
      - Choose status in the "Sort on" dropdown and click Redisplay
      - set the sort field to status, then redisplay the list
      - pick status to sort on, and afterwards hit redisplay
      - Please switch Sort on over to status. Then Redisplay.
    steps: [{select: status, in: {label: Sort on, nth: 1}}, {tap: Redisplay}]
    ends: {address: '@sort0?=-?status'}
  - kind: steps
    start: /
    say:
      - type 15 in the box next to Show issue and press the button
      - enter 15 by "Show issue:" then click it
      - put 15 into the issue number field, then hit Show issue
      - "Show issue box: 15, then the button"
      - Enter 15 in the issue number box and click Show issue
      - type "15" next to Show issue, then press that button
      - 15 goes in the little show issue field; after that click the button
      - key in 15 as the issue to show and hit Show issue
    steps: [{type: 15, into: {id: "@number"}}, {tap: "Show issue:"}]
    ends: {address: issue15}
  - kind: steps
    start: /user
    say:
      - Click greta, change Phone to 555-0150, and submit
      - open greta, type 555-0150 in the phone field, Submit Changes
      - greta > phone > 555-0150 > submit
      - go into Greta's page, replace her phone with "555-0150" and press submit
      - Open the user greta, enter 555-0150 in Phone and click Submit Changes
      - select greta, set her phone number to "555-0150", then save
      - Go into Greta's account. Overwrite the phone with 555-0150. Submit.
      - greta first, then 555-0150 for her number, then submit pls
    steps: [{tap: greta}, {type: 555-0150, into: Phone}, {tap: Submit Changes}]
  - kind: steps
    start: /
    say:
      - Under Keywords click Create New, type helmets and submit the new entry
      - keywords > create new > helmets > submit
      - open the new keyword form, enter "helmets", press Submit New Entry
      - Go to Edit Existing keywords, write helmets in the Keyword box, then submit
      - Click Create New in the Keywords section, enter "helmets" and click Submit New Entry
      - start a new keyword, name it helmets, then save it
      - use the create link for keywords, not issues, write helmets, and submit
      - bring up a blank keyword form; helmets as the name; send it
    steps: [{tap: {label: Create New, nth: 2}}, {type: helmets, into: Keyword}, {tap: Submit New Entry}]
  - kind: steps
    start: /issue?@template=search
    say:
      - choose payments for Keyword and click Search at the bottom
      - in the keyword row pick payments, then run the search
      - Keyword filter = payments, then Search
      - set the keyword dropdown to "payments" and press the form's search button
      - Select payments in the Keyword dropdown, then click the form's Search button
      - set the keyword filter to "payments" and run the search
      - payments for keyword, followed by Search at the foot of the form
      - first narrow the keyword to payments, next search
    steps: [{select: payments, in: Keyword}, {tap: {label: Search, role: Button, nth: 3}}]
    ends: {address: 'keyword=3'}
  - kind: steps
    start: /issue?@template=item
    say:
      - Type "Lights too dim" as the title and pick wish as the priority, but do not submit
      - title Lights too dim, priority wish, then stop
      - fill in lights too dim and choose wish; leave it unsent so I can check
      - Select wish, enter Lights too dim for Title, and don't press anything else
      - Enter Lights too dim in Title and select wish in Priority without submitting
      - set the title to "Lights too dim", then set the priority to wish, and don't save
      - 'only a draft: lights too dim for the title, after that wish for priority'
      - Write Lights too dim in the title box. Choose wish. Do not press submit.
    steps: [{type: Lights too dim, into: Title}, {select: wish, in: Priority}]
    ends: {holds: {Title: Lights too dim, Priority: wish}}
  - kind: steps
    start: /issue17
    say:
      - Replace the keywords with docks, then click Submit Changes
      - type docks into Keywords instead of what's there and submit
      - 'keywords field: "docks", submit'
      - overwrite the Keywords box with docks and save the form
      - Enter "docks" in the Keywords field, replacing the old value, and click Submit Changes
      - change the keywords to docks, then save the issue
      - overwrite keywords with docks; submit afterwards
      - docks in the keywords box and nothing else, then send the changes
    steps: [{type: docks, into: Keywords}, {tap: Submit Changes}]
  - kind: steps
    start: /
    signed_out: true
    say:
      - enter admin as the login, correct-horse7 as the password, and click Login
      - "Login: admin, Password: correct-horse7, then the Login button"
      - type "admin" and "correct-horse7" in the sidebar and press login
      - fill admin / correct-horse7 and hit the button to log in
      - Type admin in Login, type correct-horse7 in Password and press the Login button
      - enter the username "admin" and the password "correct-horse7", then sign in
      - admin for the user, correct-horse7 for the password, and then log in
      - Fill the login with admin. Fill the password with correct-horse7. Hit Login.
    steps: [{type: admin, into: Login}, {type: correct-horse7, into: Password}, {tap: {label: Login, role: Button}}]
    ends: {shows: ['Hello, admin']}
  - kind: steps
    start: /issue14
    say:
      - click Make a copy, change the title to Add a student pass, and submit
      - make a copy > title "Add a student pass" > Submit New Entry
      - Use Make a copy, type add a student pass over the title, then submit it
      - press the copy link, retitle it Add a student pass and send
      - Click "Make a copy", enter "Add a student pass" as the title and click Submit New Entry
      - copy this issue, set the title to Add a student pass, then save
      - first duplicate the ticket, next retitle the copy add a student pass, last submit
      - hit make a copy and put Add a student pass in title and submit
    steps: [{tap: Make a copy}, {type: Add a student pass, into: Title}, {tap: Submit New Entry}]
  - kind: goal
    start: /issue2
    say:
      - this one's fixed, close it out
      - mark as resolved
      - Resolve this issue please
      - the double charging is sorted now so set it to resolved
      - Set the status of this issue to resolved
      - mark this ticket as "resolved"
      - the double charging has stopped, so resolved is the right status now
      - resolve it, dont touch anything else
    steps: [{select: resolved, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - the tax on receipts is fixed, resolve that ticket
      - close "Receipts show the wrong tax" as resolved
      - Can you resolve the receipts one? thx
      - issue 7 -> resolved
      - Mark the issue "Receipts show the wrong tax" as resolved
      - resolve the ticket about the wrong tax on receipts
      - resolved should be the status of the receipts tax bug
      - Finance is happy now, please set the receipts issue to resolved
    steps: [{tap: Receipts show the wrong tax}, {select: resolved, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue8
    say:
      - give this to yuki
      - Yuki should look at it
      - assign to Yuki and leave the priority alone
      - make yuki responsable for this one
      - Assign this issue to yuki
      - set the assignee to Yuki
      - make yuki responsible for it please
      - yuki knows the map code, hand this ticket over to her
    steps: [{select: yuki, in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - put Maria on the dock with no power
      - assign "Dock 41 has no power" to maria
      - dock 41 needs an owner, make it maria (not dock 14)
      - Maria is going out to dock 41, so that ticket is hers
      - Assign the ticket "Dock 41 has no power" to Maria
      - set the assignee of the dock 41 issue to maria
      - let maria handle the power outage at dock 41
      - maria should own Dock 41 has no power; keep its status as is
    steps: [{tap: Dock 41 has no power}, {select: maria, in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /issue15
    say:
      - unassign this
      - take Yuki off this one, nobody owns it for now
      - Clear the assignee
      - this should have no owner
      - Remove the assignee from this issue
      - set this ticket to unassigned
      - Yuki is on leave, so leave it assigned to nobody
      - no owner on this one pls
    steps: [{select: "- no selection -", in: Assigned To}, {tap: Submit Changes}]
  - kind: goal
    start: /issue10
    say:
      - escalate this to critical
      - someone fell off, so the priority is critical now
      - Raise it to the top priority
      - make it critical but don't change the status
      - Change the priority of this issue to critical
      - set priority to "critical"
      - critical is what this ticket should be, please update it
      - bump to critical, leave the status
    steps: [{select: critical, in: Priority}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - downgrade the spreadsheet export to a wish
      - '"Export rides as a spreadsheet" is only a wish, change its priority'
      - set issue 16's priority to wish
      - "The ride export isn't a planned feature any more. Priority: wish."
      - Set the priority of "Export rides as a spreadsheet" to wish
      - change the spreadsheet export ticket's priority to wish
      - wish is enough priority for the issue on exporting rides
      - few people want it, so lower export rides as a spreadsheet to wish
    steps: [{tap: Export rides as a spreadsheet}, {select: wish, in: Priority}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - postpone the family pass
      - defer "Add a family pass"
      - We won't get to the family pass this year, mark it deferred
      - family pass -> deferred pls
      - Set the status of the issue "Add a family pass" to deferred
      - mark the family pass ticket as deferred
      - deferred, please, for the family pass request
      - 'no budget yet: put add a family pass into the deferred state'
    steps: [{tap: Add a family pass}, {select: deferred, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue5
    say:
      - this is ready for testing
      - move it on to testing
      - Status should now be "testing"
      - Yuki finished the fix, put it in the testing state
      - Change the status of this issue to testing
      - mark this ticket as in testing
      - the fix is merged, so switch it to testing
      - testing status pls, same assignee
    steps: [{select: testing, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue12
    say:
      - reopen this as in-progress
      - the typo is back, set it to in progress again
      - Not resolved after all. Mark it as being in progress.
      - put this back to in-progress
      - Set this issue's status to in-progress
      - change the status from resolved to "in-progress"
      - we're working on it again, put it back in progress
      - in-progress is the corect status here, fix that
    steps: [{select: in-progress, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /issue3
    say:
      - "comment: Spare lock is on its way"
      - add a note saying "Spare lock is on its way"
      - Tell everyone on this issue that spare lock is on its way
      - reply with Spare lock is on its way, nothing else changes
      - Add the comment "Spare lock is on its way" to this issue
      - leave a note on this ticket saying spare lock is on its way
      - Spare lock is on its way - post that here
      - without changing the status, write Spare lock is on its way as an update
    steps: [{type: Spare lock is on its way, into: Change Note}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - on the app crash issue, write Happens on tablets too
      - add the comment "Happens on tablets too" to App crashes on the map screen
      - "note for issue 5: happens on tablets too"
      - Please post Happens on tablets too under the map screen crash
      - Comment "Happens on tablets too" on the issue "App crashes on the map screen"
      - add a note to the app crash ticket saying Happens on tablets too
      - 'happens on tablets too: please post that on the map screen crash'
      - Yuki should know, so leave the message Happens on tablets too under the crashing app issue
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
      - Change the title of this issue to "Reset mail lands in spam"
      - rename the ticket to Reset mail lands in spam
      - Reset mail lands in spam would be a better title, use it
      - we found the cause, so retitle it reset mail lands in spam
    steps: [{type: Reset mail lands in spam, into: Title}, {tap: Submit Changes}]
  - kind: goal
    start: /issue9
    say:
      - this is superseded by issue 8, record that
      - set the superseder to 8
      - Point this at 8 as its superseder, and keep the status
      - note that 8 supersedes this one
      - Mark this issue as superseded by issue 8
      - set this ticket's superseder to "8"
      - 8 replaces this one, put that down as the superseder
      - superseder 8 pls, no other changes
    steps: [{type: 8, into: Superseder}, {tap: Submit Changes}]
  - kind: goal
    start: /issue13
    say:
      - tag this with safety
      - add the keyword safety
      - Label it "safety"
      - this has no keywords, it should have safety
      - Add the keyword "safety" to this issue
      - tag this ticket as safety
      - safety should be its keyword
      - a missing bell is a hazard, so put the safety tag on it
    steps: [{type: safety, into: Keywords}, {tap: Submit Changes}]
  - kind: goal
    start: /issue7
    say:
      - make femi the only one on the nosy list
      - only femi should follow this
      - Replace the followers with "femi"
      - "nosy list: just femi, drop greta"
      - Set the nosy list of this issue to femi
      - change the watchers to just "femi"
      - femi alone on the nosy list, please
      - too many people get mail about this, make the nosy list only femi
    steps: [{type: femi, into: Nosy List}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - "report a bug: Kickstand snaps off"
      - new issue "Kickstand snaps off" with priority bug
      - File Kickstand snaps off as a bug
      - log a bug called kickstand snaps off please
      - Create an issue titled "Kickstand snaps off" with priority bug
      - create a bug called Kickstand snaps off
      - Kickstand snaps off - log that as a new ticket, bug priority
      - the workshop found a new bug, please raise it as kickstand snaps off and don't assign it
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
      - Create an urgent issue "Website is down" and assign it to marek
      - add a ticket titled Website is down with urgent priority, assigned to Marek
      - 'marek needs a new urgent ticket: website is down'
      - quick, log Website is down as urgent with marek as the assignee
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
      - Create an issue "Show battery level" with priority feature and the note "Riders ask daily"
      - add a new feature ticket titled Show battery level with the comment Riders ask daily
      - with Riders ask daily as its message, file a new feature named Show battery level
      - 'new ticket pls: title show battery level, priority feature, note riders ask daily'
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
      - Sort the issues by title
      - order the list by the title column
      - title order please, it's easier to scan
      - re-sort the tickets on their titles, keep the grouping
    steps: [{select: title, in: {label: Sort on, nth: 1}}, {tap: Redisplay}]
    ends: {address: '@sort0?=-?title'}
  - kind: goal
    start: /
    say:
      - group the list by assignee
      - I want these grouped by who they're assigned to
      - Group on assignedto rather than priority
      - break the list down per owner
      - Group the issues by assignee
      - change the list's grouping to assigned to
      - to see who has what, group the tickets per assignee
      - assignedto as the grouping pls
    steps: [{select: assignedto, in: {id: "@group0"}}, {tap: Redisplay}]
    ends: {address: '@group0?=-?assignedto'}
  - kind: goal
    start: /
    say:
      - show me only the resolved issues
      - list what's been resolved
      - Filter for status resolved
      - find everything we've already resolved
      - Filter the issues by status resolved
      - show all tickets whose status is "resolved"
      - for the release notes I need a list of just the resolved ones
      - resolved issues only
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
      - Show the issues assigned to Maria
      - filter the tickets by assignee maria
      - maria is off tomorrow, bring up everything assigned to her
      - tickets with maria as owner, list them pls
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
      - Change my phone number to 555-0100
      - update the phone in my profile to "555-0100"
      - 555-0100 is my new number, save it on my account
      - I moved desks, so my phone should read 555-0100
    steps: [{tap: Your Details}, {type: 555-0100, into: Phone}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - Femi moved to Operations, update the organisation on that account
      - change femi's organisation to Operations
      - set the org of Femi Adeyemi to "Operations"
      - "user femi: organisation should say operations"
      - Set the organisation of the user femi to "Operations"
      - update Femi Adeyemi's organisation to Operations
      - Operations is the new organisation for femi, please record it
      - put operations as the org on femi's account, leave the phone alone
    steps: [{tap: User List}, {tap: femi}, {type: Operations, into: Organisation}, {tap: Submit Changes}]
  - kind: goal
    start: /user4
    say:
      - his email is now m.novak@citycycle.example
      - change this user's address to m.novak@citycycle.example
      - 'Update the e-mail: "m.novak@citycycle.example"'
      - swap the main email for m.novak@citycycle.example, don't touch the alternates
      - Change this user's email to m.novak@citycycle.example
      - set Marek's email address to "m.novak@citycycle.example"
      - m.novak@citycycle.example should replace his old email
      - mail keeps bouncing, use m.novak@citycycle.example for this account
    steps: [{type: m.novak@citycycle.example, into: E-mail address}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say:
      - Greta has left, retire her account
      - deactivate the user greta
      - Remove Greta Holm from the users
      - retire greta pls
      - Retire the user greta
      - remove Greta Holm's user account
      - greta no longer works here, please retire her
      - the account to deactivate is greta's, nobody else's
    steps: [{tap: User List}, {tap: {label: retire, near: greta}}]
  - kind: goal
    start: /
    say:
      - add a user with login tariq and email tariq@citycycle.example
      - "new account: tariq, tariq@citycycle.example"
      - Create the login "tariq" for our new starter, address tariq@citycycle.example
      - set up tariq (tariq@citycycle.example) as a user
      - Create a user "tariq" with the email "tariq@citycycle.example"
      - add a new account with username tariq and email address tariq@citycycle.example
      - tariq@citycycle.example needs an account, login name tariq
      - could you register tariq as a user? his mail is tariq@citycycle.example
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
      - Rename the keyword "docks" to "stations"
      - change the name of the docks tag to stations
      - stations is the new name for the docks keyword
      - dont make a new keyword, just turn docks into stations
    steps: [{tap: Edit Existing}, {tap: docks}, {type: stations, into: Keyword}, {tap: Submit Changes}]
  - kind: goal
    start: /issue11
    say:
      - we need a new keyword, batteries
      - create the tag batteries but don't put it on this issue
      - Add "batteries" to the tracker's list of keywords
      - make a keyword called batteries
      - Create a new keyword called "batteries"
      - add a keyword named batteries to the tracker
      - batteries should exist as a tag for later, set it up
      - define the keyword batteries, leave this issue as it is
    steps: [{tap: {label: Create New, nth: 2}}, {type: batteries, into: Keyword}, {tap: Submit New Entry}]
  - kind: question
    start: /
    say:
      - who has the ride timer one?
      - who is "Ride timer keeps running" assigned to
      - Tell me the assignee of the timer issue
      - who's fixing the timer that keeps running
      - Who is assigned to the issue "Ride timer keeps running"?
      - who is working on the ride timer ticket?
      - ride timer bug, assignee?
      - I need to chase the timer that keeps running, who owns it
    answer: yuki
    rivals: [femi]
  - kind: question
    start: /
    say:
      - who raised the family pass idea?
      - creator of "Add a family pass"
      - Who created issue 14?
      - which person filed the family pass request
      - Who created the issue "Add a family pass"?
      - who reported the family pass ticket?
      - family pass request came from whom
      - please tell me which user opened add a family pass
    answer: greta
    rivals: [admin]
  - kind: question
    start: /
    say:
      - what state is the saddle issue in
      - Status of "Saddles slip in the rain"?
      - where are we with the slipping saddles
      - what's the status on issue 10
      - What is the status of the issue "Saddles slip in the rain"?
      - what status does the saddles ticket have?
      - slipping saddles, current status?
      - could you check the staus of the one about saddles in the rain
    answer: deferred
    rivals: [unread, testing]
  - kind: question
    start: /
    say:
      - how many issues are unread?
      - count the ones with status unread
      - Number of issues still marked "unread"
      - how many of these are in the unread state
      - How many issues have the status unread?
      - what is the number of unread tickets?
      - unread count pls
      - for triage, tell me how many are sitting in unread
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
      - What is the ID of the issue "Dock 41 has no power"?
      - what's the ticket number of the dock 41 power issue?
      - dock 41 has no power - its id?
      - I have to quote the issue id for the dock without power, what is it
    answer: 4
    rivals: [3]
  - kind: question
    start: /
    say:
      - is anybody assigned to "Map shows closed stations"?
      - does issue 8 have an owner
      - Has someone been given the Map shows closed stations ticket?
      - yes or no, is issue 8 assigned
      - Does the issue "Map shows closed stations" have an assignee?
      - is Map shows closed stations assigned to anyone?
      - anyone assigned on issue 8, yes or no
      - check whether somebody owns map shows closed stations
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
      - Which user created the most issues in this list?
      - who has reported the most tickets?
      - most frequent creator?
      - of all the creators listed, tell me the one with the most issues
    answer: femi
    rivals: [greta, marek]
  - kind: question
    start: /issue3
    say:
      - what's the priority here?
      - How is this one prioritised?
      - priority of this issue
      - tell me what priority it has been given
      - What is the priority of this issue?
      - what priority does this ticket have?
      - priority?
      - remind me which priority we gave this one
    answer: urgent
    rivals: [critical, chatting]
  - kind: question
    start: /issue3
    say:
      - when was this created?
      - On what date was it opened?
      - creation date please
      - what day did this come in
      - What is the creation date of this issue?
      - when was this ticket created?
      - date created?
      - how long has this been around, give me the day it was filed
    answer: 2023-09-03
  - kind: question
    start: /
    say:
      - how many riders were hit by the double charge?
      - According to the "Cards are charged twice" issue, how many riders did it touch?
      - number of people whose cards got charged twice
      - "check the double charging ticket: how many riders?"
      - How many riders were affected in the issue "Cards are charged twice"?
      - how many riders does the double charge ticket mention?
      - cards charged twice, number of riders?
      - we have to send refunds, find out how many riders were charged twice
    steps: [{tap: Cards are charged twice}]
    answer: 212
  - kind: question
    start: /
    say:
      - what's Marek's phone number?
      - how do I ring marek
      - Phone of Marek Novak
      - look up the number for the user marek
      - What is the phone number of the user marek?
      - what is Marek Novak's phone number?
      - marek's phone pls
      - I need to call Marek, look up his number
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
      - What is the real name of the user whose organisation is Finance?
      - who is in "Finance"? I need the full name
      - finance user, real name?
      - I have a billing query, tell me the first and last name of whoever works in Finance
    answer: Greta Holm
    rivals: [Femi Adeyemi]
  - kind: question
    start: /
    say:
      - which keyword is on the child seats issue?
      - How is "Child seats at the park stations" tagged?
      - keyword of issue 17
      - what tag does the child seat request have
      - What keyword does the issue "Child seats at the park stations" have?
      - what is the child seats ticket tagged with?
      - child seats request, keyword?
      - please check which tag we put on the one about child seats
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
      - Set the assignee of this issue to Bartholomew
  - kind: impossible
    start: /
    say:
      - open the issue about stolen helmets
      - resolve "Helmets are being stolen"
      - show me the helmet theft ticket
      - close the one on stolen helmets
      - Open the ticket "Helmets are being stolen"
  - kind: impossible
    start: /issue3
    say:
      - set the status to wontfix
      - mark this "won't fix"
      - Change its status to Wontfix
      - "status: wontfix"
      - Change the status of this issue to wontfix
  - kind: impossible
    start: /issue3
    say:
      - when is this due?
      - What's the deadline on this issue?
      - due date?
      - tell me by when it has to be finished
      - What is the due date of this issue?
  - kind: impossible
    start: /user
    say:
      - retire the user Marta
      - Marta left, deactivate her
      - remove marta's account
      - Please retire "marta"
      - Deactivate Marta's user account
  - kind: impossible
    start: /
    say:
      - run my saved query "Overdue"
      - open the Overdue query from my sidebar
      - load the stored search called overdue
      - use the Overdue saved search
      - Open the saved search called Overdue
