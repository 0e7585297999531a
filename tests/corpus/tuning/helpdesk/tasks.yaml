written_by: model
sign_in:
  start: /login/
  steps: [{type: nora, into: Username}, {type: harbour-lights4, into: Password, submit: true}]
tasks:
  - kind: step
    start: /dashboard/
    say:
      - show me every ticket
      - open the full ticket list
      - Go to All Tickets.
      - i want the complete list, not just my dashboard
    steps: [{tap: All Tickets}]
    ends: {address: '/tickets/(\?.*)?$'}
  - kind: step
    start: /tickets/
    say:
      - open the one about the ballroom wifi
      - Wi-Fi drops in the ballroom, pull that up
      - let me see ticket 3
      - Events keep calling about their wireless, so bring up that ticket please
    steps: [{tap: 3. Wi-Fi drops in the ballroom}]
    ends: {address: /tickets/3/$}
  - kind: step
    start: /tickets/
    say:
      - next page
      - show the rest of the tickets
      - Go on to page 2 of the table
      - flip to the second page pls
    steps: [{tap: Next}]
    ends: {shows: [Laundry chute is blocked], hides: [Lift B stops]}
  - kind: step
    start: /dashboard/
    say:
      - search for shower
      - find tickets that mention "shower"
      - anything on shower? look it up
      - Run a search with the word shower
    steps: [{type: shower, into: Search, submit: true}]
    ends: {shows: [Shower leaks in room 212], hides: [Pool heater]}
  - kind: step
    start: /dashboard/
    say:
      - I'll take the pool heater one
      - grab "Pool heater makes a noise" for me
      - hit Take on the noisy heater ticket
      - pick up ticket 10, nobody else has
    steps: [{tap: {label: Take, near: 10. Pool heater makes a noise}}]
  - kind: step
    start: /tickets/
    say:
      - show 25 rows in this table
      - bump entries per page to 25
      - In the dropdown under the list choose 25
      - make this table 25 long, just for now
    steps: [{select: 25, in: entries per page}]
    ends: {shows: [Lift B stops, Laundry chute is blocked]}
  - kind: step
    start: /tickets/9/
    say:
      - assign this one to me
      - I'm taking this
      - make me the owner
      - put my name on this ticket, thanks
    steps: [{tap: Assign this ticket to nora@seaview.example}]
  - kind: step
    start: /kb/guests/
    say:
      - expand the parking article
      - what we say about parking, open it up
      - Unfold "Parking"
      - show the entry on car parking
    steps: [{tap: Parking}]
    ends: {shows: [64 bays]}
  - kind: step
    start: /tickets/1/
    say:
      - switch to the board view
      - kanban please
      - Take me to the Kanban Board
      - i'd like to see the cards in columns
    steps: [{tap: Kanban Board}]
    ends: {address: /kanban/}
  - kind: step
    start: /reports/
    say:
      - list the resolved billing tickets from this table
      - click the Resolved count in the Billing row
      - drill into billing's resolved number
      - Which billing ones got resolved? Open that list.
    steps: [{tap: {label: 1, near: Billing}}]
    ends: {address: 'queue=3&status=3'}
  - kind: step
    start: /
    signed_out: true
    say:
      - go to the sign-in page
      - I work here, take me to the login
      - click log in
      - Staff login screen please
    steps: [{tap: Log In}]
    ends: {address: /login/}
  - kind: steps
    start: /tickets/5/
    say:
      - Choose tomas under Assigned to, then press the save button next to it
      - in the assignee dropdown pick tomas and save the assignment
      - set Assigned to = tomas, then Save ticket assignment
      - first select tomas as assignee, after that confirm with the little save icon
    steps: [{select: tomas, in: Assigned to}, {tap: Save ticket assignment}]
  - kind: steps
    start: /tickets/2/
    say:
      - Open the Respond tab, type "Door sensor ordered" as the comment and click Save
      - respond tab > comment Door sensor ordered > save
      - go to Respond, write door sensor ordered in the box, then save it
      - Click Respond. Enter Door sensor ordered. Save.
    steps: [{tap: Respond}, {type: Door sensor ordered, into: Comment / Resolution}, {tap: Save}]
  - kind: steps
    start: /tickets/
    say:
      - Click Filters, tick Closed, and apply
      - open the filter panel, check the Closed box as well, then hit Apply Filters
      - filters -> also tick closed -> apply
      - In Filters add Closed to the ticked statuses and press apply
    steps: [{tap: Filters}, {check: Closed}, {tap: Apply Filters}]
    ends: {address: 'status=1&status=2&status=4'}
  - kind: steps
    start: /tickets/submit/
    say:
      - Pick the IT queue, enter "Lobby screen is blank" as the summary and "No signal since noon" as the description, then submit
      - queue IT, summary Lobby screen is blank, description No signal since noon, Submit Ticket
      - type Lobby screen is blank in summary, No signal since noon in description, choose IT for the queue and send it off
      - "Fill in the form (IT; Lobby screen is blank; details: no signal since noon) and click submit"
    steps:
      - {select: IT, in: Queue}
      - {type: Lobby screen is blank, into: Summary of the problem}
      - {type: No signal since noon, into: Description of your issue}
      - {tap: Submit Ticket}
  - kind: steps
    start: /tickets/10/
    say:
      - Actions, then Edit, change the priority to 2. High and save changes
      - open the actions menu, click edit, select High priority, save
      - Go into Edit from the Actions dropdown, set Priority to high, then press Save Changes
      - actions > edit > priority high > save
    steps: [{tap: Actions}, {tap: Edit}, {select: 2. High, in: Priority}, {tap: Save Changes}]
  - kind: steps
    start: /settings/
    say:
      - untick "E-mail me on ticket change?" and save
      - Uncheck the email on ticket change box, then click Save Changes
      - clear the checkbox for mails about ticket changes and hit save
      - turn off e-mail me on ticket change, leave the other boxes, save
    steps: [{uncheck: "E-mail me on ticket change?"}, {tap: Save Changes}]
  - kind: steps
    start: /ignore/
    say:
      - Click Add an Email, name it Wine promos, enter offers@cellar.example as the address and save
      - "add an email > Name: Wine promos > E-Mail Address: offers@cellar.example > Save"
      - press add, put offers@cellar.example in the address and "Wine promos" in the name, then save
      - hit Add an Email, type wine promos, then offers@cellar.example, then Save
    steps:
      - {tap: Add an Email}
      - {type: Wine promos, into: Name}
      - {type: offers@cellar.example, into: E-Mail Address}
      - {tap: Save}
  - kind: steps
    start: /tickets/
    say:
      - Tick the minibar ticket, open Actions, choose Delete and press Go
      - check the row for Minibar prices are out of date, then actions > delete > go
      - select ticket 9's checkbox, pick Delete in the Actions menu, click Go
      - mark the minibar row, then use Actions to run Delete on it
    steps:
      - {check: {role: CheckBox, near: 9. Minibar prices are out of date}}
      - {tap: Actions}
      - {select: Delete, in: {id: id_mass_action}}
      - {tap: {label: Go, nth: 2}}
  - kind: steps
    start: /tickets/
    say:
      - Press Queries, type "Morning round" as the query name and click Save
      - queries button, name it Morning round, save
      - open Queries, enter morning round in Query Name, then save without sharing
      - Click on Queries and save under the name Morning round
    steps: [{tap: Queries}, {type: Morning round, into: Query Name}, {tap: Save}]
  - kind: steps
    start: /tickets/submit/
    say:
      - Select Billing as the queue and type "Wrong VAT rate" in the summary, but don't submit
      - choose the billing queue, put Wrong VAT rate as summary, and stop there
      - "summary: Wrong VAT rate, queue: Billing. Do not send it yet"
      - fill in Billing and wrong vat rate for the summary, I'll finish the rest myself
    steps: [{select: Billing, in: Queue}, {type: Wrong VAT rate, into: Summary of the problem}]
    ends: {holds: {Queue: Billing, Summary of the problem: Wrong VAT rate}}
  - kind: steps
    start: /login/
    signed_out: true
    say:
      - Type nora as the username and harbour-lights4 as the password, then log in
      - username nora, password harbour-lights4, enter
      - put in nora / harbour-lights4 and submit the form
      - enter "nora", then "harbour-lights4", then sign in
    steps: [{type: nora, into: Username}, {type: harbour-lights4, into: Password, submit: true}]
    ends: {shows: [All Tickets], hides: [Log In]}
  - kind: steps
    start: /reports/
    say:
      - Click Create new report and pick by Status under the user reports
      - create new report > reports for user > by status
      - open the new report menu, then choose the user one by status
      - Press "Create new report", then "by Status" in the User group
    steps: [{tap: Create new report}, {tap: {label: by Status, nth: 1}}]
    ends: {address: reports/userstatus}
  - kind: goal
    start: /tickets/11/
    say:
      - hand this over to priya
      - Priya should own this one
      - reassign to priya, I'm off tomorrow
      - can you give this tikcet to Priya?
    steps: [{select: priya, in: Assigned to}, {tap: Save ticket assignment}]
  - kind: goal
    start: /tickets/
    say:
      - put elena on the minibar prices ticket
      - The minibar price thing has no owner. Give it to Elena.
      - assign ticket 9 to elena
      - elena takes "Minibar prices are out of date"
    steps: [{tap: 9. Minibar prices are out of date}, {select: elena, in: Assigned to}, {tap: Save ticket assignment}]
  - kind: goal
    start: /tickets/2/
    say:
      - this is fixed, mark it resolved
      - resolve this ticket
      - Set the status to Resolved, not Closed
      - lift door's sorted so flag it as resolved pls
    steps: [{tap: Respond}, {check: Resolved}, {tap: Save}]
  - kind: goal
    start: /tickets/
    say:
      - close the pool heater ticket
      - '"Pool heater makes a noise" can be closed'
      - ticket 10 is done with, set it to closed
      - Spa says the heater stopped rattling. Close that one.
    steps: [{tap: 10. Pool heater makes a noise}, {tap: Respond}, {check: Closed}, {tap: Save}]
  - kind: goal
    start: /tickets/18/
    say:
      - reopen this
      - the lights are flickering again, open the ticket back up
      - Set this one to Reopened
      - this shouldn't have been closed, reopen it please
    steps: [{tap: Respond}, {check: Reopened}, {tap: Save}]
  - kind: goal
    start: /tickets/12/
    say:
      - mark this as a duplicate
      - this is a dupe, set its status accordingly
      - Flag as duplicate but don't delete it
      - we already have this one, so give it the Duplicate status
    steps: [{tap: Respond}, {check: Duplicate}, {tap: Save}]
  - kind: goal
    start: /tickets/12/
    say:
      - delete this ticket
      - bin it
      - Get rid of this ticket for good
      - this was filed by mistake, remove it entirely
    steps: [{tap: Actions}, {tap: Delete}, {tap: Yes I Understand - Delete It Anyway}]
  - kind: goal
    start: /dashboard/
    say:
      - delete "Printer at reception not working"
      - get rid of the unassigned printer ticket, not the one that's mine
      - ticket 12 is junk, remove it
      - Please delete the printer at reception not working ticket
    steps:
      - {tap: {label: Delete, near: 12. Printer at reception not working}}
      - {tap: Yes I Understand - Delete It Anyway}
  - kind: goal
    start: /tickets/5/
    say:
      - make this critical
      - Bump the priority to the highest level
      - water's coming through the ceiling now, priority 1 please
      - set priority to critical and leave the owner alone
    steps: [{tap: Actions}, {tap: Edit}, {select: 1. Critical, in: Priority}, {tap: Save Changes}]
  - kind: goal
    start: /tickets/9/
    say:
      - move this to the housekeeping queue
      - wrong queue, it belongs in Housekeeping
      - Transfer the ticket to Housekeeping
      - this isn't billing, refile it under housekeeping
    steps: [{tap: Actions}, {tap: Edit}, {select: Housekeeping, in: Queue}, {tap: Save Changes}]
  - kind: goal
    start: /tickets/13/
    say:
      - rename this to Order 120 bath towels
      - change the title to "Order 120 bath towels"
      - The subject should read Order 120 bath towels
      - "retitle: order 120 bath towels"
    steps: [{tap: Actions}, {tap: Edit}, {type: Order 120 bath towels, into: Title}, {tap: Save Changes}]
  - kind: goal
    start: /tickets/7/
    say:
      - put this on hold
      - pause this ticket until the bank answers
      - Hold it for now
      - we're waiting on someone else so place it on hold
    steps: [{tap: Actions}, {tap: Hold}]
  - kind: goal
    start: /tickets/
    say:
      - take the Dahl wedding invoice off hold
      - unhold ticket 8
      - The wedding invoice can go ahead again, lift the hold
      - release the hold on "Invoice for the Dahl wedding"
    steps: [{tap: 8. Invoice for the Dahl wedding}, {tap: Actions}, {tap: Unhold}]
  - kind: goal
    start: /tickets/4/
    say:
      - add a comment saying New encoder arrives Friday
      - reply with "New encoder arrives Friday"
      - "let them know: new encoder arrives friday"
      - Post the update New encoder arrives Friday and keep the status as it is
    steps: [{tap: Respond}, {type: New encoder arrives Friday, into: Comment / Resolution}, {tap: Save}]
  - kind: goal
    start: /tickets/7/
    say:
      - "leave a private note: Second charge is real"
      - add "Second charge is real" as an internal comment, the guest mustn't see it
      - comment second charge is real, not public
      - Staff-only note please, saying Second charge is real
    steps:
      - {tap: Respond}
      - {type: Second charge is real, into: Comment / Resolution}
      - {uncheck: "Is this update public? (Optional)"}
      - {tap: Save}
  - kind: goal
    start: /dashboard/
    say:
      - log a maintenance ticket "Sauna is cold" with the description Stays at 40 degrees
      - new ticket for Maintenance, title Sauna is cold, details stays at 40 degrees
      - 'Sauna is cold: raise that with maintenance and describe it as "Stays at 40 degrees"'
      - Could you file one in the Maintenance queue? Summary Sauna is cold, description Stays at 40 degrees
    steps:
      - {tap: New Ticket}
      - {select: Maintenance, in: Queue}
      - {type: Sauna is cold, into: Summary of the problem}
      - {type: Stays at 40 degrees, into: Description of your issue}
      - {tap: Submit Ticket}
  - kind: goal
    start: /tickets/
    say:
      - create a high priority IT ticket for priya called Phones are down, description No dial tone
      - "Phones are down / No dial tone: new ticket, IT queue, priority high, owner Priya"
      - open a ticket "Phones are down" in IT with details "No dial tone", make it High and give it to priya
      - need an IT ticket, high prio, assigned to priya. title phones are down, body no dial tone
    steps:
      - {tap: New Ticket}
      - {select: IT, in: Queue}
      - {type: Phones are down, into: Summary of the problem}
      - {type: No dial tone, into: Description of your issue}
      - {select: 2. High, in: Priority}
      - {select: priya, in: Case owner (Optional)}
      - {tap: Submit Ticket}
  - kind: goal
    start: /
    signed_out: true
    say:
      - report "No hot water" to maintenance, details Room 118 since 6am, my email is kim@guest.example
      - "I'm kim@guest.example and want a Maintenance ticket: summary No hot water, description Room 118 since 6am"
      - submit no hot water (room 118 since 6am) to the maintenance queue from kim@guest.example
      - "File a ticket with Maintenance titled No hot water. Description: Room 118 since 6am. Contact: kim@guest.example"
    steps:
      - {select: Maintenance, in: Queue}
      - {type: No hot water, into: Summary of the problem}
      - {type: Room 118 since 6am, into: Description of your issue}
      - {type: kim@guest.example, into: {label: Your E-Mail Address, nth: 1}}
      - {tap: Submit Ticket}
  - kind: goal
    start: /tickets/
    say:
      - sort by priority
      - order the list by how urgent they are
      - I want these arranged by priority
      - priority order please
    steps: [{tap: Filters}, {select: Priority, in: Sorting}, {tap: Apply Filters}]
    ends: {address: 'sort=priority'}
  - kind: goal
    start: /tickets/
    say:
      - only show tomas's tickets
      - filter to what Tomas owns
      - narrow this down to the ones assigned to tomas
      - I just want to see what's on Tomas's plate
    steps: [{tap: Filters}, {tap: {label: Owner, role: Button}}, {check: tomas}, {tap: Apply Filters}]
    ends: {shows: [Laundry chute is blocked], hides: [Wi-Fi drops, Pool heater, Key cards fail]}
  - kind: goal
    start: /tickets/
    say:
      - just the billing queue
      - Filter the list to Billing
      - hide everything that isn't in billing
      - show me billing tickets only
    steps: [{tap: Filters}, {tap: {label: Queue, role: Button}}, {check: Billing}, {tap: Apply Filters}]
    ends: {shows: [Guest charged twice], hides: [Lift B stops, Wi-Fi drops, Order more bath towels]}
  - kind: goal
    start: /tickets/
    say:
      - add the due date column to the table
      - I can't see deadlines here, show that column
      - Make Due Date visible in this list
      - turn on the due date column
    steps: [{tap: Columns}, {tap: Due Date}]
    ends: {shows: [May 4]}
  - kind: goal
    start: /dashboard/
    say:
      - stop emailing me when a ticket gets assigned to me
      - turn off assignment notifications
      - I don't want a mail every time I'm given a ticket
      - Disable "E-mail me when assigned a ticket", keep the other mails
    steps: [{tap: Nora}, {tap: User Settings}, {uncheck: "E-mail me when assigned a ticket?"}, {tap: Save Changes}]
  - kind: goal
    start: /dashboard/
    say:
      - change my settings so ticket lists always show 50 per page
      - make 50 tickets a page my default
      - In my preferences set the page size to 50
      - i always want fifty tickets per page, save that to my account
    steps:
      - {tap: Nora}
      - {tap: User Settings}
      - {select: 50, in: Number of tickets to show per page}
      - {tap: Save Changes}
  - kind: goal
    start: /system_settings/
    say:
      - stop ignoring the travel newsletter
      - take news@travelweek.example off the ignore list
      - Remove Travel newsletter from the ignored addresses, but keep the linen one
      - unblock the travelweek mails
    steps:
      - {tap: E-Mail Ignore list}
      - {tap: {label: Remove email from ignored list, near: Travel newsletter}}
      - {tap: Delete}
  - kind: goal
    start: /tickets/1/cc/
    say:
      - stop copying safety on this
      - remove safety@seaview.example from the CC list
      - Safety doesn't need these updates any more. The manager stays.
      - drop the safety address
    steps: [{tap: {label: Delete, near: safety@seaview.example}}, {tap: Yes I Understand - Delete}]
  - kind: goal
    start: /tickets/1/cc/
    say:
      - copy owner@seaview.example in on this ticket
      - cc owner@seaview.example
      - Add "owner@seaview.example" to the people who get updates
      - owner@seaview.example wants to be kept in the loop, add that address
    steps:
      - {tap: Add an Email or Helpdesk User}
      - {type: owner@seaview.example, into: E-Mail Address}
      - {tap: Save Ticket CC}
  - kind: goal
    start: /tickets/3/
    say:
      - tick off "Order an access point" on the checklist
      - the access point is ordered, mark that task done
      - Complete the checklist item about ordering an access point
      - check off order an access point in the network survey
    steps: [{tap: Respond}, {tap: Update checklists}, {check: Order an access point}, {tap: Save}]
  - kind: goal
    start: /kanban/
    say:
      - move the pool heater card to Resolved
      - Pool heater makes a noise is resolved now
      - resolve the heater ticket
      - put the pool heater one in the resolved column
    steps: [{tap: "#10"}, {tap: Respond}, {check: Resolved}, {tap: Save}]
  - kind: goal
    start: /tickets/1/
    say:
      - log me out
      - sign out
      - I'm done for today, end my session
      - Logout please
    steps: [{tap: Nora}, {tap: Logout}]
    ends: {shows: [Log In], hides: [All Tickets]}
  - kind: question
    start: /tickets/3/
    say:
      - who is this assigned to?
      - who's working on it
      - Tell me the owner of this ticket
      - whose ticket is this?
    answer: priya
    rivals: [nora, tomas, elena]
  - kind: question
    start: /tickets/3/
    say:
      - how much time has been spent on this?
      - time logged so far?
      - What does Time spent say
      - how long have we worked on this one
    answer: 01h:30m
  - kind: question
    start: /tickets/1/
    say:
      - which queue is this in?
      - what department has this ticket
      - Queue?
      - tell me where this one is filed
    answer: Maintenance
    rivals: [Billing, Housekeeping]
  - kind: question
    start: /tickets/1/
    say:
      - who said the signs are up?
      - Which colleague wrote the comment about signs on every floor?
      - author of the follow-up about the signs
      - who posted "Signs are up on every floor"
    answer: nora
    rivals: [tomas]
  - kind: question
    start: /tickets/
    say:
      - who reported the double parking charge?
      - What's the submitter address on ticket 7?
      - which email did "Guest charged twice for parking" come from
      - who sent in the parking billing complaint
    answer: l.moreau@seaview.example
    rivals: [elena@seaview.example]
  - kind: question
    start: /tickets/
    say:
      - what's the status of the key cards ticket?
      - Key cards fail on floor 4, what state is that in
      - status of ticket 4
      - Where do we stand on the key card problem, status-wise?
    answer: Reopened
    rivals: [Closed, Resolved]
  - kind: question
    start: /tickets/
    say:
      - how many tickets are in this list altogether?
      - total number of entries, over all pages
      - How many tickets are still open or reopened?
      - count the tickets in the current view, both pages
    answer: 14
    rivals: [10, 18]
  - kind: question
    start: /tickets/
    say:
      - who owns the laundry chute ticket?
      - Who's dealing with the blocked chute?
      - owner of "Laundry chute is blocked"
      - which of us has the laundry chute one
    steps: [{tap: Next}]
    answer: tomas
    rivals: [nora, priya]
  - kind: question
    start: /tickets/
    say:
      - what priority is the minibar ticket?
      - How urgent is "Minibar prices are out of date"?
      - priority of ticket 9
      - tell me how the minibar prices one is prioritised
    steps: [{tap: 9. Minibar prices are out of date}]
    answer: Very Low
    rivals: [Normal, High]
  - kind: question
    start: /dashboard/
    say:
      - how many tickets have no owner?
      - count the unassigned ones
      - How many are waiting for somebody to pick them up?
      - number of unassigned tickets
    answer: 4
    rivals: [3, 14]
    computed: true
  - kind: question
    start: /dashboard/
    say:
      - which queue has the most open tickets according to the reports?
      - "Check the statistics: what's the busiest queue by open tickets?"
      - in reports, which queue has the highest Open count
      - look at the stats page and tell me the queue with the most still open
    steps: [{tap: Reports}]
    answer: IT
    rivals: [Maintenance, Billing]
  - kind: question
    start: /reports/
    say:
      - does Billing have more open tickets than Housekeeping?
      - Is billing's open count higher than housekeeping's?
      - more open in billing than in housekeeping, yes or no
      - Would you say Billing has the bigger open backlog of Billing and Housekeeping?
    answer: yes
    rivals: [no]
    computed: true
  - kind: question
    start: /kb/guests/
    say:
      - how much is a late check-out?
      - What do we charge guests for checking out late?
      - price of late checkout
      - a guest wants to leave late, what does it cost
    steps: [{tap: Late check-out}]
    answer: 25
    rivals: [64]
  - kind: impossible
    start: /tickets/5/
    say:
      - assign this to Gregor
      - gregor should handle it
      - Give this ticket to Gregor from night shift
      - "owner: gregor"
  - kind: impossible
    start: /tickets/
    say:
      - open the ticket about the broken piano
      - pull up "Piano is out of tune"
      - show me the piano ticket
      - where's the one on the lobby piano? open it
  - kind: impossible
    start: /tickets/5/edit/
    say:
      - move this to the Security queue
      - change the queue to Security and save
      - This belongs to Security, refile it
      - queue should be security
  - kind: impossible
    start: /settings/
    say:
      - turn on SMS notifications
      - text me instead of emailing
      - Enable alerts by text message
      - i want sms alerts when a ticket changes
  - kind: impossible
    start: /tickets/3/
    say:
      - what's the submitter's phone number?
      - Which number can I ring the reporter on?
      - give me the mobile of whoever reported this
      - phone no. of the person who filed it
  - kind: impossible
    start: /ignore/
    say:
      - remove Casino bonus from the ignore list
      - stop ignoring the casino mails
      - Delete the "Casino bonus" entry
      - unblock the casino sender
