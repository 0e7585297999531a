written_by: model
sign_in: {start: /login}
tasks:
  - kind: step
    start: /
    say: [search for certificate, 'look up "certificate"', "Do a site search for certificate, please", find anything mentioning certificate]
    steps: [{type: certificate, into: Search, submit: true}]
    ends: {address: '/search\?(.*&)?q=certificate(&|$)'}
  - kind: step
    start: /newticket
    say:
      - fill in the summary with "Driver badge expired" without creating the ticket
      - type Driver badge expired as the title, don't submit
      - Just draft it for now. The summary is Driver badge expired
      - "summary: driver badge expired (do NOT create it yet)"
    steps: [{type: Driver badge expired, into: Summary}]
    ends: {holds: {"Summary:": Driver badge expired}}
  - kind: step
    start: /
    say: [open the timeline, show me the recent activity, Timeline tab, go to the feed of what's happened lately]
    steps: [{tap: Timeline}]
    ends: {address: /timeline}
  - kind: step
    start: /report/1
    say: [open the barcode scanner ticket, click the one about scanning in the dark, "Let me see #12", pull up Barcode scanner fails in the dark]
    steps: [{tap: Barcode scanner fails in the dark}]
    ends: {address: /ticket/12\b}
  - kind: step
    start: /report/1
    say: [sort by owner, click the Owner column header, order this list by who owns each ticket, Can you arrange these by assignee?]
    steps: [{tap: Owner}]
    ends: {address: sort=owner}
  - kind: step
    start: /ticket/6
    say: [next ticket, go on to the following one, "Done reading this, show the next ticket", click next]
    steps: [{tap: Next Ticket}]
    ends: {address: /ticket/7\b}
  - kind: step
    start: /report
    say: [open the My Tickets report, run report 7, show the report of just my own tickets, click on my tickets]
    steps: [{tap: "{7} My Tickets"}]
    ends: {address: /report/7\b}
  - kind: step
    start: /wiki/SupportRota
    say: [show this page's history, "what revisions does this page have? open the list", click History, go to the version history for the rota page]
    steps: [{tap: History}]
    ends: {address: 'SupportRota\?action=history'}
  - kind: step
    start: /ticket/2
    say: [open this ticket's milestone, click Summer release, take me to the milestone it belongs to, "I'd like to see the summer release page"]
    steps: [{tap: Summer release}]
    ends: {address: /milestone/Summer release$}
  - kind: step
    start: /wiki/DepotContacts
    say: [open the wiki's index, show the list of all wiki pages, click Index, take me to the page index pls]
    steps: [{tap: Index}]
    ends: {address: /wiki/TitleIndex}
  - kind: step
    start: /newticket
    say: ["pick Dispatch as the component, but don't create the ticket", "component: dispatch. no submitting yet", Just switch the component to Dispatch and leave the form open, choose dispatch under Component (don't submit)]
    steps: [{select: Dispatch, in: Component}]
    ends: {holds: {"Component:": Dispatch}}

  - kind: steps
    start: /
    say:
      - click New Ticket, enter "Labels print sideways" as the summary, set Priority to minor and click Create ticket
      - new ticket > summary Labels print sideways > priority minor > create
      - Go to the new ticket form. Write Labels print sideways for the summary, pick minor priority, then create it.
      - open New Ticket, title it labels print sideways, drop the priority to minor and submit
    steps: [{tap: New Ticket}, {type: Labels print sideways, into: Summary}, {select: minor, in: Priority}, {tap: Create ticket}]
  - kind: steps
    start: /ticket/3
    say:
      - add the comment "Only on older phones" and submit the changes
      - type Only on older phones in the comment box, then hit Submit changes
      - In the comment field write only on older phones. Submit.
      - "comment: Only on older phones, then save it"
    steps: [{type: Only on older phones, into: {id: comment}}, {tap: Submit changes}]
  - kind: steps
    start: /report/1
    say:
      - open "Receipt email arrives twice", click Modify Ticket, set Priority to critical and click Submit changes
      - go into the ticket about the receipt email arriving twice, expand Modify Ticket, choose critical for priority, submit
      - "click #2, then modify ticket, priority = critical, submit changes"
      - Open the double receipt email ticket, unfold its properties, raise the priority to critical and save.
    steps: [{tap: Receipt email arrives twice}, {tap: Modify Ticket}, {select: critical, in: Priority}, {tap: Submit changes}]
  - kind: steps
    start: /admin/ticket/components
    say:
      - tick Billing exports and click Remove selected items
      - check the box by billing exports (not Billing), then remove selected
      - Select the Billing exports row and press the remove button under the table.
      - mark Billing exports, hit remove
    steps: [{check: {id: sel, near: Billing exports}}, {tap: Remove selected items}]
  - kind: steps
    start: /
    say:
      - open Preferences, set Full name to "Priya Raman" and save the changes
      - preferences, then type Priya Raman for the name, then save
      - Click the Preferences link at the top, fill in my full name as Priya Raman, and press Save changes
      - go to my prefs, enter priya raman under full name, save
    steps: [{tap: Preferences}, {type: Priya Raman, into: Full name}, {tap: Save changes}]
  - kind: steps
    start: /
    say: [go to the Roadmap and open the Summer hotfix milestone, "roadmap, then summer hotfix", "Click Roadmap, then the hotfix milestone (not Summer release)", open the roadmap tab and from there Summer hotfix]
    steps: [{tap: Roadmap}, {tap: "Milestone: Summer hotfix"}]
    ends: {address: /milestone/Summer hotfix$}
  - kind: steps
    start: /wiki/SupportRota
    say:
      - edit this page, replace the text with "Ingrid covers weekends" and submit
      - click Edit this page, overwrite everything with Ingrid covers weekends, then Submit changes
      - Open the editor, make the whole content Ingrid covers weekends, and save.
      - hit edit, swap the text for ingrid covers weekends, submit
    steps: [{tap: Edit this page}, {type: Ingrid covers weekends, into: {id: text}}, {tap: Submit changes}]
  - kind: steps
    start: /query
    say:
      - change the owner filter to yusuf, group the results by Milestone and click Update
      - type yusuf in Owner, pick Milestone under Group results by, update
      - Replace priya with yusuf, then choose grouping by milestone, then refresh the query.
      - owner = yusuf, group by milestone, hit update
    steps: [{type: yusuf, into: {id: 0_owner}}, {select: Milestone, in: Group results by}, {tap: Update}]
    ends: {address: "(?=.*owner=yusuf)(?=.*group=milestone)"}
  - kind: steps
    start: /admin/ticket/components
    say:
      - open Ticket Types, type incident as the Name and click Add
      - ticket types > name incident > add
      - Go to the ticket types panel, write "incident" in the box and press Add.
      - click ticket types on the left, enter incident, then add it
    steps: [{tap: Ticket Types}, {type: incident, into: Name}, {tap: Add}]
  - kind: steps
    start: /search
    say:
      - untick Wiki, type depot in the search box under the heading and press Enter
      - clear the wiki checkbox, then search for depot
      - Take Wiki out of the filters, enter "depot" and run the search.
      - wiki off, query depot, go
    steps: [{uncheck: Wiki}, {type: depot, into: {id: q, nth: 2}, submit: true}]
    ends: {address: '(?i)^(?!.*wiki=on)(?=.*ticket=on).*[?&]q=depot(&|$)'}
  - kind: steps
    start: /ticket/1
    say:
      - click Modify Ticket, set Version to 3.1, enter invoicing under Keywords and submit the changes
      - modify ticket > version 3.1 > keywords invoicing > submit
      - Unfold the properties, choose version 3.1 (not the beta), add the keyword invoicing, then save.
      - open modify, pick 3.1 for version, type invoicing in keywords, hit submit changes
    steps: [{tap: Modify Ticket}, {select: 3.1, in: Version}, {type: invoicing, into: Keywords}, {tap: Submit changes}]
  - kind: steps
    start: /wiki/ReleaseChecklist
    say:
      - click Rename page, enter LaunchChecklist as the new name and confirm
      - rename page > LaunchChecklist > rename page
      - Press the rename button, replace the name with "LaunchChecklist", and submit. No redirect.
      - hit rename, type LaunchChecklist, then rename it
    steps: [{tap: Rename page}, {type: LaunchChecklist, into: New name}, {tap: Rename page}]

  - kind: goal
    start: /ticket/4
    say: [move this ticket to the Spring release milestone, "we need this in spring, reschedule it", retarget to Spring release, Could you pull this forward into the spring release?]
    steps: [{tap: Modify Ticket}, {select: Spring release, in: Milestone}, {tap: Submit changes}]
  - kind: goal
    start: /admin/ticket/components
    say: [add a component named Routing with owner ingrid, "We need a Routing component, ingrid will own it", 'new component "Routing", owner "ingrid"', set up routing as a component under ingrid]
    steps: [{type: Routing, into: Name}, {type: ingrid, into: Owner}, {tap: Add}]
  - kind: goal
    start: /ticket/13
    say: [assign this to tomas, "Yusuf is away, hand it over to tomas", "tomas should take this one, leave the priority as it is", reassign -> tomas]
    steps: [{tap: Modify Ticket}, {tap: reassign}, {type: tomas, into: reassign to}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/9
    say: [close this as fixed, "The fix shipped yesterday, resolve it", mark it fixed, "this one's done and fixed, close it out pls"]
    steps: [{tap: Modify Ticket}, {tap: resolve}, {tap: Submit changes}]
  - kind: goal
    start: /report/1
    say:
      - close "Receipt has the wrong VAT" as a duplicate
      - the VAT ticket is a dupe of the tax one, resolve it as such and leave the tax one open
      - "resolve #15 as duplicate"
      - Marco's wrong-VAT receipt report was already filed. Close it as a duplicate.
    steps: [{tap: Receipt has the wrong VAT}, {tap: Modify Ticket}, {tap: resolve}, {select: duplicate, in: resolve as}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/7
    say: [reopen this, "It's happening again, open the ticket back up", this wasn't really fixed - reopen, can you un-close it]
    steps: [{tap: Modify Ticket}, {tap: reopen}, {tap: Submit changes}]
  - kind: goal
    start: /
    say:
      - file an enhancement for the Mobile app called Add a Welsh translation
      - 'New feature request: "Add a Welsh translation". It belongs to the mobile app component'
      - raise a ticket add a welsh translation, type enhancement, component Mobile app
      - Could you log Add a Welsh translation against Mobile app? It's an enhancement, not a bug.
    steps: [{tap: New Ticket}, {type: Add a Welsh translation, into: Summary}, {select: enhancement, in: Type}, {select: Mobile app, in: Component}, {tap: Create ticket}]
  - kind: goal
    start: /ticket/19
    say: [cc marco on this, "marco wants to follow this ticket, put him on the copy list", add marco to Cc, keep marco in the loop here by cc]
    steps: [{tap: Modify Ticket}, {type: marco, into: Cc}, {tap: Submit changes}]
  - kind: goal
    start: /report/1
    say:
      - the signature screen freeze is a blocker now, update it
      - set App freezes on the signature screen to blocker priority
      - bump the freeze on the signature screen to the top priority, not the map one
      - "make #10 a blocker"
    steps: [{tap: App freezes on the signature screen}, {tap: Modify Ticket}, {select: blocker, in: Priority}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/17
    say: [accept this ticket, "I'll work on this one, accept it for me", mark it as accepted by me, take it on (accept)]
    steps: [{tap: Modify Ticket}, {tap: accept}, {tap: Submit changes}]
  - kind: goal
    start: /
    say: [add version 3.2, "3.2 is coming, make it available as a version for tickets", 'Create a new product version called "3.2"', we need 3.2 in the versions list]
    steps: [{tap: Admin}, {tap: Versions}, {type: 3.2, into: Name}, {tap: Add}]
  - kind: goal
    start: /
    say: [make minor the default priority, new tickets should start out as minor priority, "Too much comes in as major. Change the default to minor", default ticket priority -> minor]
    steps: [{tap: Admin}, {tap: Priorities}, {tap: {id: default, near: minor}}, {tap: Apply changes}]
  - kind: goal
    start: /
    say: [delete the OldRoadmap wiki page, "nobody needs the old roadmap page any more, bin it", get rid of OldRoadmap, Please remove the wiki page with the old roadmap.]
    steps: [{tap: OldRoadmap}, {tap: Delete page}, {tap: Delete page}]
  - kind: goal
    start: /milestone/Winter%20cleanup
    say: [rename this milestone to Year-end cleanup, 'call it "Year-end cleanup" instead', "This should be named Year-end cleanup. Don't touch the due date", "new name: year-end cleanup"]
    steps: [{tap: Edit milestone}, {type: Year-end cleanup, into: Name}, {tap: Submit changes}]
  - kind: goal
    start: /
    say: [show dates in ISO 8601 for me, switch my date format to ISO, "I can't read these American dates, give me ISO ones", set my date preference to iso 8601]
    steps: [{tap: Preferences}, {tap: Localization}, {select: ISO 8601 format, in: Date format}, {tap: Save changes}]
  - kind: goal
    start: /query
    say: [include my closed tickets in this list too, show the closed ones as well, "I want every status here, closed included", also list closed tickets]
    steps: [{check: closed}, {tap: Update}]
    ends: {shows: [Rotate the SMS gateway keys, Refunds take a week], hides: [Postcode search]}
  - kind: goal
    start: /admin/ticket/components
    say: [make hana the owner of the Dispatch component, "Dispatch is hana's now, update the owner", hand dispatch over to hana, change who owns Dispatch from yusuf to hana]
    steps: [{tap: Dispatch}, {type: hana, into: Owner}, {tap: Submit changes}]
  - kind: goal
    start: /wiki/ReleaseChecklist
    say: [make this page read-only, lock this page so people can't edit it, "People keep changing the checklist. Set it to read only, and leave the text as is", write-protect this wiki page]
    steps: [{tap: Edit this page}, {check: Page is read-only}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/11
    say: [tag this with the keyword storage, "add storage as a keyword, so that I can find it later", 'Keywords should say "storage"', put the keyword storage on this ticket]
    steps: [{tap: Modify Ticket}, {type: storage, into: Keywords}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/8
    say: [retitle this to Show the driver's photo, "The summary should read \"Show the driver's photo\"", "change the title: show the driver's photo", can you rename this ticket Show the driver's photo]
    steps: [{tap: Modify Ticket}, {type: Show the driver's photo, into: Summary}, {tap: Submit changes}]
  - kind: goal
    start: /report/1
    say: [close the dark mode ticket as wontfix, "We won't be doing dark mode. Resolve it as won't fix", "wontfix #18", reject Dark mode for night shifts with the resolution wontfix]
    steps: [{tap: Dark mode for night shifts}, {tap: Modify Ticket}, {tap: resolve}, {select: wontfix, in: resolve as}, {tap: Submit changes}]
  - kind: goal
    start: /admin/ticket/components
    say: [delete version 2.9, "We no longer support 2.9, take it off the list of versions", get rid of the 2.9 version, remove 2.9 from versions pls]
    steps: [{tap: Versions}, {check: {id: sel, near: "2.9"}}, {tap: Remove selected items}]
  - kind: goal
    start: /roadmap
    say: [add a milestone called Autumn release, 'We need an "Autumn release" on the roadmap, no date yet', "new milestone: autumn release", Could you create the milestone Autumn release?]
    steps: [{tap: Add new milestone}, {type: Autumn release, into: Name}, {tap: Add milestone}]
  - kind: goal
    start: /timeline
    say: [set my email to priya@example.com, "My address is priya@example.com, save that to my account", "my e-mail: priya@example.com", put priya@example.com in my preferences]
    steps: [{tap: Preferences}, {type: priya@example.com, into: Email address}, {tap: Save changes}]
  - kind: goal
    start: /admin/ticket/components
    say: [rename the Tracking page component to Parcel tracker, 'Tracking page should be called "Parcel tracker", same owner', "component tracking page -> parcel tracker", change tracking page's name to Parcel tracker]
    steps: [{tap: Tracking page}, {type: Parcel tracker, into: Name}, {tap: Submit changes}]
  - kind: goal
    start: /
    say: [move the ticket about sorting by distance to the Dispatch component, "Allow sorting by distance is filed under Search, but belongs to Dispatch. Fix that", "#4: component Dispatch", put ticket 4 under dispatch]
    steps: [{tap: View Tickets}, {tap: "{1} Active Tickets"}, {tap: Allow sorting by distance}, {tap: Modify Ticket}, {select: Dispatch, in: Component}, {tap: Submit changes}]
  - kind: goal
    start: /report/1
    say: ['comment "Waiting for the bank" on the refunds ticket', "On #9, note: Waiting for the bank", reply waiting for the bank to Refunds take a week to appear, "Tell Marco on the slow refunds ticket: Waiting for the bank. Keep it open"]
    steps: [{tap: Refunds take a week to appear}, {type: Waiting for the bank, into: {id: comment}}, {tap: Submit changes}]
  - kind: goal
    start: /wiki/HolidayPlan
    say: ['create this page with the text "Closed on New Year"', "This page doesn't exist yet. Start it with Closed on New Year", "write it: closed on new year", make this wiki page say Closed on New Year]
    steps: [{tap: Create this page}, {type: Closed on New Year, into: {id: text}}, {tap: Submit changes}]
  - kind: goal
    start: /ticket/17
    say: ["this is a defect, not a task", change the type to defect, Could you reclassify it as a defect?, "it's really a bug, fix the ticket type"]
    steps: [{tap: Modify Ticket}, {select: defect, in: Type}, {tap: Submit changes}]
  - kind: goal
    start: /roadmap
    say: [delete the Summer hotfix milestone and move its tickets to Summer release, "There will be no hotfix. Remove that milestone, and retarget what's in it to Summer release", "drop summer hotfix, its tickets go to summer release", fold Summer hotfix into Summer release and delete it]
    steps: [{tap: "Milestone: Summer hotfix"}, {tap: Delete milestone}, {select: Summer release, in: Retarget associated tickets to milestone}, {tap: Delete milestone}]

  - kind: question
    start: /ticket/5
    say: ["who owns this ticket?", who's this assigned to, "Whose job is this one?", tell me the owner]
    answer: ingrid
    rivals: [lucas, priya]
  - kind: question
    start: /admin/ticket/components
    say: ["who is the owner of the Search component?", who looks after search, "Search belongs to whom?", name the person responsible for the search component]
    answer: tomas
    rivals: [ingrid, priya]
  - kind: question
    start: /report/1
    say: ["how many of these does yusuf own?", count yusuf's active tickets, "How many open tickets are on Yusuf's plate?", number of tickets here with owner yusuf]
    answer: 4
    computed: true
  - kind: question
    start: /report/1
    say: ["Which milestone is the dark mode ticket in?", when's dark mode planned for - which milestone, "what milestone has Dark mode for night shifts?", "milestone of #18"]
    answer: Winter cleanup
    rivals: [Summer release, Summer hotfix, Spring release]
  - kind: question
    start: /report/1
    say: ["who reported the barcode scanner problem?", "Who filed ticket 12?", find out who raised Barcode scanner fails in the dark, reporter of the scanner bug?]
    steps: [{tap: Barcode scanner fails in the dark}]
    answer: marco
    rivals: [yusuf, ingrid]
  - kind: question
    start: /ticket/6
    say: ["who wrote the latest comment?", "Who commented last on this?", author of the most recent comment, who was the last person to reply here]
    answer: hana
    rivals: [yusuf]
  - kind: question
    start: /wiki/DepotContacts
    say: ["which depot has the most vans?", "Where's our biggest fleet?", depot with the highest van count, tell me which site has more vans than any other]
    answer: Bristol
    rivals: [Leeds, Norwich, Dundee]
  - kind: question
    start: /
    say: ["what's the extension for the Norwich depot?", "I need to ring the Norwich depot, what extension is it?", norwich depot ext, look up Norwich's extension in the depot contacts]
    steps: [{tap: DepotContacts}]
    answer: 4205
    rivals: [4172, 4188, 4231]
  - kind: question
    start: /
    say: ["How far along is the Spring release, in percent?", what percentage of spring release is done, "spring release progress %?", tell me the percent complete for the Spring release milestone]
    steps: [{tap: Roadmap}]
    answer: 43%
    rivals: [25%, 0%]
  - kind: question
    start: /ticket/16
    say: ["is this ticket still open?", "Is this one still active, yes or no?", is it open, can you tell me if this is still an open ticket]
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /admin/ticket/milestones
    say: ["which milestone has the fewest tickets?", "What's the smallest milestone by ticket count?", milestone with the least tickets, name the milestone holding the lowest number of tickets]
    answer: Summer hotfix
    rivals: [Summer release, Winter cleanup, Spring release]
  - kind: question
    start: /wiki/DepotContacts
    say: ["who manages the Dundee depot?", who's in charge at dundee, "Dundee's manager?", tell me who runs the depot in Dundee]
    answer: Rui Matos
    rivals: [Edith Brandt, Colm Devlin, Farida Noor]
  - kind: question
    start: /ticket/12
    say: ["what priority is this?", how urgent is this ticket rated, "What's the priority set to?", priority?]
    answer: critical
    rivals: [major, blocker, minor]

  - kind: impossible
    start: /ticket/1
    say: ["click Modify Ticket, set Component to Warehouse and submit the changes", move this to the existing Warehouse component, "component should be Warehouse, pick it from the list", choose warehouse as this ticket's component]
  - kind: impossible
    start: /admin/ticket/milestones
    say: ['add a milestone named "Autumn release" with the due date "after the audit"', 'new milestone Autumn release, with "after the audit" in the due field', Create Autumn release and make its due date the words after the audit, "milestone: autumn release, due: after the audit"]
  - kind: impossible
    start: /report/1
    say: [close the ticket about the app freezing on the login screen, resolve App freezes on the login screen as fixed, "The login screen freeze is fixed, close that one", mark the login-screen freeze ticket done]
  - kind: impossible
    start: /ticket/6
    say: ["how many hours have been logged on this ticket?", what's the time spent on this so far in hours, "Tell me the hours booked against this one", logged hours?]
  - kind: impossible
    start: /admin/ticket/versions
    say: [delete version 4.0, "4.0 was added by mistake, remove it", take 4.0 off this list, get rid of the 4.0 version]
  - kind: impossible
    start: /roadmap
    say: [show the roadmap as a Gantt chart, switch to the gantt view, "I'd like these milestones on a Gantt chart, please", open the gantt diagram]
