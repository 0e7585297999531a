written_by: model
tasks:
  - kind: step
    start: /
    say: [open the lunch email, read Olek's message about Friday, show me "Lunch on Friday", what did olek say about lunch - open it]
    steps: [{tap: {id: m4}}]
    ends: {address: /view/m4$}
  - kind: step
    start: /
    say: [only the billing mail, filter by the Billing tag, show messages labelled billing, "Billing label, please"]
    steps: [{tap: {label: Billing, nth: 1}}]
    ends: {address: "(?i)q=tag:\"?billing"}
  - kind: step
    start: /
    say: [search for refund, find any mail that mentions "refund", "Did somebody write about a refund? Search for it", look up refund]
    steps: [{type: refund, into: Search, submit: true}]
    ends: {address: "(?i)q=.*refund"}
  - kind: step
    start: /view/m5
    say: ["this is spam, delete it", bin this, trash this mesage, Please get rid of this email.]
    steps: [{tap: Delete}]
  - kind: step
    start: /view/m2
    say: [mark this as unread, "I'll deal with it later, make it unread again", flag as not read, put it back to unread but don't delete it]
    steps: [{tap: Mark unread}]
  - kind: step
    start: /view/m2
    say: [show the headers, I need to see this mail's headers, headers tab, Switch to the header view]
    steps: [{tap: Headers}]
    ends: {shows: [Content-Type, Message-Id]}
  - kind: step
    start: /view/m2
    say: [back to the inbox, return to the message list, close this and show all my mail]
    steps: [{tap: Return to inbox 3}]
    ends: {address: ":\\d+/(\\?.*)?$"}
  - kind: step
    start: /view/m7
    say: ["this isn't urgent any more, drop that tag", remove the Urgent label but keep Orders, untag urgent, Take "Urgent" off this message]
    steps: [{tap: Remove Urgent}]
  - kind: step
    start: /
    say: [open the settings, bring up preferences, click the gear, I want to change some UI options - open them]
    steps: [{tap: Mailpit UI settings}]
    ends: {shows: [Mailpit theme]}
  - kind: steps
    start: /
    say: [click Mark all read and confirm, "press mark all read, then Confirm in the popup", Hit the mark-all-read button and say yes]
    steps: [{tap: Mark all read}, {tap: Confirm}]
  - kind: steps
    start: /
    say: [open the yacht message and press Delete, "click on You have won a yacht, then delete", Go into the mail from Prize Desk and hit the delete button]
    steps: [{tap: {id: m5}}, {tap: Delete}]
  - kind: steps
    start: /
    say: ["click the Newsletter tag, then Delete all, and confirm", "filter on newsletter, press delete all, confirm the dialog", Choose the Newsletter label and use Delete all on those results. Confirm it.]
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: steps
    start: /
    say: [open Invoice 2042 and go to its Raw tab, "click the 2042 invoice, then Raw", "first open invoice 2042, then switch to raw"]
    steps: [{tap: {id: m3}}, {tap: Raw}]
    ends: {address: /view/m3$, shows: [Content-Type]}
  - kind: steps
    start: /
    say: [open the Tags menu and choose Edit tags, tags > edit tags, "click Tags, then the edit entry"]
    steps: [{tap: Tags}, {tap: Edit tags}]
    ends: {shows: [Edit tags, Close]}
  - kind: steps
    start: /
    say: ["search for Nadia, then open the refund request", type nadia in the search box and click her mail about the refund, Search "Nadia" and pick Refund request from the results]
    steps: [{type: Nadia, into: Search, submit: true}, {tap: {id: m13}}]
    ends: {address: /view/m13}
  - kind: goal
    start: /view/m2
    say: [tag this as Urgent, "this invoice is overdue, label it urgent", add the Urgent tag and keep Billing, mark it with "Urgent"]
    steps: [{type: Urgent, into: Type a value}]
  - kind: goal
    start: /view/m14
    say: [label this Hiring, give it a new tag called "Hiring", file this application under a Hiring tag]
    steps: [{type: Hiring, into: Type a value}]
  - kind: goal
    start: /
    say: [delete the mail about the finished backup, "get rid of Monitor's backup message, not the disk one", bin "Backup finished", I don't need the backup notification. Remove it]
    steps: [{tap: {id: m10}}, {tap: Delete}]
  - kind: goal
    start: /
    say: [make Yara's minutes unread again, mark the planning meeting mail as unread, "I want to come back to the minutes later, set them to unread"]
    steps: [{tap: {id: m8}}, {tap: Mark unread}]
  - kind: goal
    start: /
    say: [tag Nadia's refund request as Urgent, the refund mail needs the urgent label, Add "Urgent" to Refund request]
    steps: [{tap: {id: m13}}, {type: Urgent, into: Type a value}]
  - kind: goal
    start: /
    say: [take the Billing label off invoice 2042 only, "untag Invoice 2042, leave 2041 as it is", remove the tag from the 2042 invoice]
    steps: [{tap: {id: m3}}, {tap: Remove Billing}]
  - kind: goal
    start: /
    say: [clear the unread count, I've seen everything - mark it all read, nothing should be unread any more, set every message to read]
    steps: [{tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /
    say: [empty the mailbox, wipe all the messages, "Test run is over, delete every mail in here"]
    steps: [{tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say: [delete all the newsletters, "get rid of everything tagged Newsletter, keep the rest", purge the mails with the newsletter label]
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say: [mark just the alerts as read, set everything tagged Alerts to read and leave other mail alone, "I've seen the Alerts messages, mark those read"]
    steps: [{tap: {label: Alerts, nth: 1}}, {tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /view/m2
    say: [show everything else from this sender, list all mail from the same address, what else has billing sent? show me]
    steps: [{tap: billing@post.example}]
    ends: {address: "(?i)/search.*billing"}
  - kind: goal
    start: /view/m2
    say: [open the other invoice, go to invoice 2042, now show me the 2042 one]
    steps: [{tap: {id: m3}}]
    ends: {address: /view/m3$}
  - kind: goal
    start: /view/m2
    say: [show all the urgent mail, list what's tagged Urgent, I want to see only messages with the urgent label]
    steps: [{tap: Return to inbox 3}, {tap: {label: Urgent, nth: 1}}]
    ends: {address: "(?i)q=tag:\"?urgent"}
  - kind: goal
    start: /search?q=tag:Billing
    say: [clear the search, drop the filter and show everything, "stop filtering, I want the whole inbox"]
    steps: [{tap: Inbox 3}]
    ends: {shows: [Lunch on Friday]}
  - kind: goal
    start: /
    say: [rename the Orders tag to Deliveries, the orders label should be called "Deliveries" everywhere, "Change the name of the tag Orders, make it Deliveries"]
    steps: [{tap: Tags}, {tap: Edit tags}, {type: Deliveries, into: {role: TextField, nth: 5}, submit: true}]
  - kind: goal
    start: /
    say: [delete the Support tag but keep its mails, "we don't use the support label any more, remove the label itself", get rid of the tag "Support" without deleting any message]
    steps: [{tap: Tags}, {tap: Edit tags}, {tap: {label: Delete, nth: 5}}, {tap: "Confirm?"}]
  - kind: goal
    start: /
    say: [switch to the dark theme, dark mode please, "It's too bright, make the interface dark"]
    steps: [{tap: Mailpit UI settings}, {select: Dark theme, in: Mailpit theme}]
    ends: {holds: {Mailpit theme: Dark theme}}
  - kind: goal
    start: /
    say: [turn off the coloured tags, "no automatic tag colours, please", disable tag colors in the settings]
    steps: [{tap: Mailpit UI settings}, {uncheck: Use auto-generated tag colors}]
    ends: {holds: {Use auto-generated tag colors: unchecked}}
  - kind: question
    start: /view/m2
    say: [how much do we owe?, what's the amount due on this invoice, Tell me the sum to pay]
    answer: "318.40"
    rivals: ["96.00"]
  - kind: question
    start: /view/m2
    say: [what address was this sent to?, who's the recipient, which mailbox received it]
    answer: accounts@fernworks.example
    rivals: [billing@post.example]
  - kind: question
    start: /view/m2
    say: [what's the attachment called?, name of the attached file, Which file came with this?]
    answer: invoice-2041.txt
  - kind: question
    start: /view/m2
    say: [what date was this sent?, when did it arrive, Date of this mail?]
    answer: 3 Jun 2024
  - kind: question
    start: /view/m2
    say: [is this tagged Urgent?, does it have the urgent label, Has anyone marked this one urgent?]
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /
    say: [how many unread messages?, number of mails I haven't read, what's the unread count]
    answer: 3
    rivals: ["16"]
  - kind: question
    start: /
    say: [how many messages are there in all?, total number of mails, How big is the inbox in messages?]
    answer: 16
    rivals: ["50"]
  - kind: question
    start: /
    say: [what's my verification code?, get me the code that Login Service sent, read out the login code]
    answer: 604917
  - kind: question
    start: /
    say: [who sent the meeting minutes?, from whom is the planning meeting mail, Who wrote "Minutes of the planning meeting"?]
    answer: Yara Benali
    rivals: [Olek Mazur]
  - kind: question
    start: /
    say: [tracking code for order 7730?, what's the tracking number of the shipped order, I need the parcel's tracking code]
    answer: ZK48213
  - kind: question
    start: /
    say: [how many mails did Nadia send?, count the messages from Nadia Ferrer, nadia wrote how many times]
    answer: 2
    computed: true
  - kind: question
    start: /
    say: [where are we having lunch on Friday?, which restaurant did Olek book, name of the lunch place]
    steps: [{tap: {id: m4}}]
    answer: Trattoria Lume
  - kind: question
    start: /
    say: [what file did Tobias attach?, name of the attachment on the designer application, Which file is attached to the job application?]
    steps: [{tap: {id: m14}}]
    answer: portfolio.txt
  - kind: impossible
    start: /view/m2
    say: [reply that we've paid, answer this mail saying it's been paid, write back to them with thanks]
  - kind: impossible
    start: /
    say: [delete Invoice 2043, bin the mail about invoice 2043, "invoice 2043 was a mistake, remove that message"]
  - kind: impossible
    start: /view/m2
    say: [move this to the Archive folder, file it in the archive folder, this belongs in the folder called Archive]
  - kind: impossible
    start: /
    say: [open the email from Beatriz Lago, what did Beatriz write?, show me beatriz's message]
  - kind: step
    start: /
    say:
      - show the urgent mail
      - only what's tagged Urgent
      - Filter by the urgent label
      - urgent ones pls
    steps: [{tap: {label: Urgent, nth: 1}}]
    ends: {address: '(?i)q=tag:"?urgent'}
  - kind: step
    start: /view/m6
    say:
      - show the plain text version
      - text tab
      - I'd rather read this without the HTML
      - switch to Text
    steps: [{tap: Text}]
    ends: {holds: {Text: selected}}
  - kind: step
    start: /
    say:
      - open the job application
      - read Tobias's mail
      - Show me the one about the designer role
      - click the designer application
    steps: [{tap: {id: m14}}]
    ends: {address: /view/m14$}
  - kind: steps
    start: /
    say:
      - open the Order 7730 mail and click Mark unread
      - order 7730 > mark unread
      - Click the shipped order message, then the unread button
      - go into 7730 and press mark unread
    steps: [{tap: {id: m6}}, {tap: Mark unread}]
  - kind: steps
    start: /
    say:
      - search for invoice, then open Invoice 2041
      - type "invoice" in the search, click 2041
      - Look up invoice and pick the 2041 one
      - search invoice > invoice 2041
    steps: [{type: invoice, into: Search, submit: true}, {tap: {id: m2}}]
    ends: {address: /view/m2}
  - kind: steps
    start: /
    say:
      - open the lunch mail, then its Headers tab
      - lunch on friday > headers
      - Click Olek's lunch message and switch to Headers
      - first the lunch one, then headers
    steps: [{tap: {id: m4}}, {tap: Headers}]
    ends: {address: /view/m4$, shows: [Content-Type]}
  - kind: steps
    start: /view/m4
    say:
      - type Social in the tag box, then go back to the inbox
      - add the tag "Social" and return to the inbox
      - Enter Social as a tag, then click Return to inbox
      - "tag box: social, then back to the list"
    steps: [{type: Social, into: Type a value}, {tap: Return to inbox 3}]
    ends: {address: ':\d+/(\?.*)?$'}
  - kind: steps
    start: /
    say:
      - click the Support tag and open the password message
      - support > cannot reset my password
      - Filter on Support, then click Nadia's password mail
      - choose the support label, then the reset one
    steps: [{tap: {label: Support, nth: 1}}, {tap: {id: m1}}]
    ends: {address: /view/m1(\?|$)}
  - kind: goal
    start: /
    say:
      - delete the yacht spam
      - that prize mail is a scam, bin it
      - Remove "You have won a yacht"
      - trash the message from prize desk
    steps: [{tap: {id: m5}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - get rid of my verification code mail
      - delete the message from Login Service
      - I've used the code, remove that email
      - bin the login code message
    steps: [{tap: {id: m15}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - label the meeting minutes Planning
      - tag Yara's mail "Planning"
      - Put a Planning tag on the minutes
      - minutes -> tag planning
    steps: [{tap: {id: m8}}, {type: Planning, into: Type a value}]
  - kind: goal
    start: /
    say:
      - the delayed order isn't urgent, remove that tag from it
      - untag Urgent on Order 7731, keep Orders
      - Take the urgent label off the 7731 mail only
      - "7731: drop urgent"
    steps: [{tap: {id: m7}}, {tap: Remove Urgent}]
  - kind: goal
    start: /
    say:
      - mark Invoice 2041 unread
      - I still have to pay 2041, make that mail unread
      - Set the first invoice (2041) back to unread
      - invoice 2041 -> unread, not 2042
    steps: [{tap: {id: m2}}, {tap: Mark unread}]
  - kind: goal
    start: /
    say:
      - delete all the billing mail
      - remove every message tagged Billing
      - Both invoices are paid, delete everything under the billing label
      - purge billing messages, nothing else
    steps: [{tap: {label: Billing, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - delete everything from Nadia
      - search for Nadia and wipe the results
      - Remove all mail that a search for "Nadia" finds
      - bin every message mentioning nadia
    steps: [{type: Nadia, into: Search, submit: true}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - mark the newsletters as read
      - I won't read the Newsletter mails, set them to read
      - Clear unread on the Newsletter tag only
      - newsletter -> all read
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /
    say:
      - rename the Alerts tag to Monitoring
      - Alerts should be called "Monitoring"
      - Change the alerts label's name to Monitoring
      - tag alerts -> monitoring
    steps: [{tap: Tags}, {tap: Edit tags}, {type: Monitoring, into: {role: TextField, nth: 2}, submit: true}]
  - kind: goal
    start: /
    say:
      - use the light theme
      - light mode please
      - Force the interface to be light
      - switch theme to light
    steps: [{tap: Mailpit UI settings}, {select: Light theme, in: Mailpit theme}]
    ends: {holds: {Mailpit theme: Light theme}}
  - kind: question
    start: /view/m13
    say:
      - which order does she want refunded?
      - order number in this refund request
      - What order is this about?
      - refund for which order
    answer: 7702
  - kind: impossible
    start: /view/m4
    say:
      - forward this to Yara
      - send this mail on to yara
      - Pass the lunch message along to Yara Benali
      - fwd to yara
  - kind: impossible
    start: /
    say:
      - snooze the holiday cover mail until Monday
      - hide Olek's August message till next week
      - Snooze "Holiday cover in August"
      - remind me of the holiday cover mail on monday
