written_by: model
tasks:
  - kind: step
    start: /
    say: [open the lunch email, read Olek's message about Friday, show me "Lunch on Friday", what did olek say about lunch - open it, 'Open the email "Lunch on Friday"', 'show the message about lunch', 'the friday lunch one pls', "I forgot the plan, pull up Olek's lunch mail"]
    steps: [{tap: {id: m4}}]
    ends: {address: /view/m4$}
  - kind: step
    start: /
    say: [only the billing mail, filter by the Billing tag, show messages labelled billing, "Billing label, please", 'Show the emails tagged "Billing"', 'filter the messages by the tag Billing', 'billing tag pls', "I'm doing the accounts, narrow it to Billing"]
    steps: [{tap: {label: Billing, nth: 1}}]
    ends: {address: "(?i)q=tag:\"?billing"}
  - kind: step
    start: /
    say: [search for refund, find any mail that mentions "refund", "Did somebody write about a refund? Search for it", look up refund, 'Search the emails for "refund"', 'find messages containing refund', 'refund - look that up', 'a customer is chasing, run a search on refund']
    steps: [{type: refund, into: Search, submit: true}]
    ends: {address: "(?i)q=.*refund"}
  - kind: step
    start: /view/m5
    say: ["this is spam, delete it", bin this, trash this mesage, Please get rid of this email., 'Delete this email', 'remove this message', 'obviously a scam, trash it', 'delete this one only pls']
    steps: [{tap: Delete}]
  - kind: step
    start: /view/m2
    say: [mark this as unread, "I'll deal with it later, make it unread again", flag as not read, put it back to unread but don't delete it, 'Mark this email as unread', 'set this message to unread', 'unread again pls', "so I don't forget it, flag it as not read"]
    steps: [{tap: Mark unread}]
  - kind: step
    start: /view/m2
    say: [show the headers, I need to see this mail's headers, headers tab, Switch to the header view, 'Open the "Headers" tab', 'show the headers of this email', 'headers pls', "I'm debugging delivery, bring up its headers"]
    steps: [{tap: Headers}]
    ends: {shows: [Content-Type, Message-Id]}
  - kind: step
    start: /view/m2
    say: [back to the inbox, return to the message list, close this and show all my mail, 'Go back to the inbox', 'close this email and show the inbox', 'inbox pls', 'done reading, take me to the list of mails']
    steps: [{tap: Return to inbox 3}]
    ends: {address: ":\\d+/(\\?.*)?$"}
  - kind: step
    start: /view/m7
    say: ["this isn't urgent any more, drop that tag", remove the Urgent label but keep Orders, untag urgent, Take "Urgent" off this message, 'Remove the tag "Urgent" from this email', 'delete the Urgent label from this message', 'Urgent can come off this one', "they've sorted it, so untag urgent here"]
    steps: [{tap: Remove Urgent}]
  - kind: step
    start: /
    say: [open the settings, bring up preferences, click the gear, I want to change some UI options - open them, 'Open the settings dialog', 'go to the Mailpit settings', 'setings pls', "I'd like to adjust the interface, show me the settings"]
    steps: [{tap: Mailpit UI settings}]
    ends: {shows: [Mailpit theme]}
  - kind: steps
    start: /
    say: [click Mark all read and confirm, "press mark all read, then Confirm in the popup", Hit the mark-all-read button and say yes, 'Click "Mark all read", then click Confirm', 'mark all messages as read and confirm the dialog', 'hit mark all read and agree when it asks', 'First Mark all read; afterwards confirm']
    steps: [{tap: Mark all read}, {tap: Confirm}]
  - kind: steps
    start: /
    say: [open the yacht message and press Delete, "click on You have won a yacht, then delete", Go into the mail from Prize Desk and hit the delete button, 'Open the email "You have won a yacht", then click Delete', 'click the yacht email and delete it', 'go into the yacht mail; after that hit delete', 'First view the Prize Desk message. Then trash it.']
    steps: [{tap: {id: m5}}, {tap: Delete}]
  - kind: steps
    start: /
    say: ["click the Newsletter tag, then Delete all, and confirm", "filter on newsletter, press delete all, confirm the dialog", Choose the Newsletter label and use Delete all on those results. Confirm it., 'Select the tag "Newsletter", click Delete all, then click Delete to confirm', 'filter by the Newsletter tag, choose Delete all and confirm', 'newsletter tag first, delete all next, confirm last', 'Narrow to Newsletter; hit Delete all; agree to it']
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: steps
    start: /
    say: [open Invoice 2042 and go to its Raw tab, "click the 2042 invoice, then Raw", "first open invoice 2042, then switch to raw", 'Open the email "Invoice 2042", then click the Raw tab', 'go to Invoice 2042 and show its raw source', 'invoice 2042 first, raw next', 'Pull up Invoice 2042; once there, switch to Raw']
    steps: [{tap: {id: m3}}, {tap: Raw}]
    ends: {address: /view/m3$, shows: [Content-Type]}
  - kind: steps
    start: /
    say: [open the Tags menu and choose Edit tags, tags > edit tags, "click Tags, then the edit entry", 'Click Tags, then click "Edit tags"', 'open the tags dropdown and select Edit tags', 'tags menu first, edit tags next', 'Drop down Tags; pick the edit option']
    steps: [{tap: Tags}, {tap: Edit tags}]
    ends: {shows: [Edit tags, Close]}
  - kind: steps
    start: /
    say: ["search for Nadia, then open the refund request", type nadia in the search box and click her mail about the refund, Search "Nadia" and pick Refund request from the results, 'Search for "Nadia", then open the email "Refund request"', 'enter Nadia in the search field, press Enter and click Refund request', 'look up nadia and afterwards go into her refund mail', 'First run a search on Nadia; next view the refund one']
    steps: [{type: Nadia, into: Search, submit: true}, {tap: {id: m13}}]
    ends: {address: /view/m13}
  - kind: goal
    start: /view/m2
    say: [tag this as Urgent, "this invoice is overdue, label it urgent", add the Urgent tag and keep Billing, mark it with "Urgent", 'Add the tag "Urgent" to this email', 'label this message as Urgent', 'Urgent should be on this one too', "it's due soon, pls tag it urgent and keep Billing"]
    steps: [{type: Urgent, into: Type a value}]
  - kind: goal
    start: /view/m14
    say: [label this Hiring, give it a new tag called "Hiring", file this application under a Hiring tag, 'Add the tag "Hiring" to this email', 'tag this message with Hiring', 'Hiring is the label for this one', 'so HR can find it, put hiring on it as a tag']
    steps: [{type: Hiring, into: Type a value}]
  - kind: goal
    start: /
    say: [delete the mail about the finished backup, "get rid of Monitor's backup message, not the disk one", bin "Backup finished", I don't need the backup notification. Remove it, 'Delete the email "Backup finished"', 'remove the message saying the backup finished', 'the backup notice can go, trash it', 'backup finished mail: delete pls']
    steps: [{tap: {id: m10}}, {tap: Delete}]
  - kind: goal
    start: /
    say: [make Yara's minutes unread again, mark the planning meeting mail as unread, "I want to come back to the minutes later, set them to unread", 'Mark the email "Minutes of the planning meeting" as unread', 'set the message from Yara Benali to unread', 'unread again pls for the meeting minutes', 'I have to reread the minutes, so flag them as not read']
    steps: [{tap: {id: m8}}, {tap: Mark unread}]
  - kind: goal
    start: /
    say: [tag Nadia's refund request as Urgent, the refund mail needs the urgent label, Add "Urgent" to Refund request, 'Add the tag "Urgent" to the email "Refund request"', 'label the refund request as Urgent', "Urgent should go on Nadia's refund mail", "she's waited a week, pls tag the refund request urgent"]
    steps: [{tap: {id: m13}}, {type: Urgent, into: Type a value}]
  - kind: goal
    start: /
    say: [take the Billing label off invoice 2042 only, "untag Invoice 2042, leave 2041 as it is", remove the tag from the 2042 invoice, 'Remove the tag "Billing" from the email "Invoice 2042"', 'delete the Billing label from the Invoice 2042 message', 'Billing can come off invoice 2042', 'on the 2042 invoice, drop the billing tag but keep the mail']
    steps: [{tap: {id: m3}}, {tap: Remove Billing}]
  - kind: goal
    start: /
    say: [clear the unread count, I've seen everything - mark it all read, nothing should be unread any more, set every message to read, 'Mark all emails as read', 'set every message in the inbox to read', "I've caught up, so all read pls", 'read status for the whole inbox']
    steps: [{tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /
    say: [empty the mailbox, wipe all the messages, "Test run is over, delete every mail in here", 'Delete all emails', 'remove every message from the inbox', 'before the next test run, clear out all the mail', 'trash the lot pls']
    steps: [{tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say: [delete all the newsletters, "get rid of everything tagged Newsletter, keep the rest", purge the mails with the newsletter label, 'Delete all emails tagged "Newsletter"', 'remove every message with the Newsletter tag', 'whatever is labelled Newsletter can be trashed', 'I never read them, so delete the newsletters and nothing else']
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say: [mark just the alerts as read, set everything tagged Alerts to read and leave other mail alone, "I've seen the Alerts messages, mark those read", 'Mark all emails tagged "Alerts" as read', 'mark the messages with the Alerts tag as read', 'ops has seen them, so set the Alerts mail to read', 'read status for all the alerts pls, not the rest']
    steps: [{tap: {label: Alerts, nth: 1}}, {tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /view/m2
    say: [show everything else from this sender, list all mail from the same address, what else has billing sent? show me, 'Show all emails from this sender', 'find the other messages from billing@post.example', 'whatever else this address sent, list it', "I want to see all the mail from this sender's address pls"]
    steps: [{tap: billing@post.example}]
    ends: {address: "(?i)/search.*billing"}
  - kind: goal
    start: /view/m2
    say: [open the other invoice, go to invoice 2042, now show me the 2042 one, 'Open the email "Invoice 2042"', 'switch to the message about invoice 2042', '2042 now pls', 'to compare them, pull up Invoice 2042']
    steps: [{tap: {id: m3}}]
    ends: {address: /view/m3$}
  - kind: goal
    start: /view/m2
    say: [show all the urgent mail, list what's tagged Urgent, I want to see only messages with the urgent label, 'Show the emails tagged "Urgent"', 'filter the inbox by the Urgent tag', 'leave this one and list the urgent messages', 'urgent-tagged mail only pls']
    steps: [{tap: Return to inbox 3}, {tap: {label: Urgent, nth: 1}}]
    ends: {address: "(?i)q=tag:\"?urgent"}
  - kind: goal
    start: /search?q=tag:Billing
    say: [clear the search, drop the filter and show everything, "stop filtering, I want the whole inbox", 'Clear the search and show all emails', 'go back to the full inbox', 'not just billing, I want every message', 'reset the filter pls']
    steps: [{tap: Inbox 3}]
    ends: {shows: [Lunch on Friday]}
  - kind: goal
    start: /
    say: [rename the Orders tag to Deliveries, the orders label should be called "Deliveries" everywhere, "Change the name of the tag Orders, make it Deliveries", 'Rename the tag "Orders" to "Deliveries"', 'change the name of the Orders label to Deliveries', 'Deliveries is the new name for the orders tag', 'pls call the Orders tag deliveries from now on']
    steps: [{tap: Tags}, {tap: Edit tags}, {type: Deliveries, into: {role: TextField, nth: 5}, submit: true}]
  - kind: goal
    start: /
    say: [delete the Support tag but keep its mails, "we don't use the support label any more, remove the label itself", get rid of the tag "Support" without deleting any message, 'Delete the tag "Support"', 'remove the Support label from the list of tags', "the Support tag itself can go, don't delete any messages", 'pls erase the tag called support']
    steps: [{tap: Tags}, {tap: Edit tags}, {tap: {label: Delete, nth: 5}}, {tap: "Confirm?"}]
  - kind: goal
    start: /
    say: [switch to the dark theme, dark mode please, "It's too bright, make the interface dark", 'Change the theme to "Dark theme"', "set the app's theme to dark", "it's too bright, go dark", "Dark theme is what I'd like, turn it on"]
    steps: [{tap: Mailpit UI settings}, {select: Dark theme, in: Mailpit theme}]
    ends: {holds: {Mailpit theme: Dark theme}}
  - kind: goal
    start: /
    say: [turn off the coloured tags, "no automatic tag colours, please", disable tag colors in the settings, 'Disable the setting "Use auto-generated tag colors"', 'turn off automatic tag colors', 'the tag colours are distracting, switch them off', 'plain tags pls, without generated colours']
    steps: [{tap: Mailpit UI settings}, {uncheck: Use auto-generated tag colors}]
    ends: {holds: {Use auto-generated tag colors: unchecked}}
  - kind: question
    start: /view/m2
    say: [how much do we owe?, what's the amount due on this invoice, Tell me the sum to pay, 'What is the amount due in this email?', 'how much is this invoice for?', 'amount due?', "I'm making the transfer, tell me the sum to pay"]
    answer: "318.40"
    rivals: ["96.00"]
  - kind: question
    start: /view/m2
    say: [what address was this sent to?, who's the recipient, which mailbox received it, 'Who is the recipient of this email?', 'what is the "To" address of this message?', 'sent to which address?', 'tell me which of our mailboxes received this']
    answer: accounts@fernworks.example
    rivals: [billing@post.example]
  - kind: question
    start: /view/m2
    say: [what's the attachment called?, name of the attached file, Which file came with this?, 'What is the file name of the attachment?', 'which file is attached to this email?', 'attachment name?', 'tell me what the enclosed file is called']
    answer: invoice-2041.txt
  - kind: question
    start: /view/m2
    say: [what date was this sent?, when did it arrive, Date of this mail?, 'What is the date of this email?', 'when was this message sent?', 'date sent?', 'for the ledger, tell me the day this was sent']
    answer: 3 Jun 2024
  - kind: question
    start: /view/m2
    say: [is this tagged Urgent?, does it have the urgent label, Has anyone marked this one urgent?, 'Does this email have the tag "Urgent"?', 'is this message labelled as urgent?', 'urgent tag on it, yes or no', 'check whether anyone tagged this one Urgent']
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /
    say: [how many unread messages?, number of mails I haven't read, what's the unread count, 'How many emails are unread?', 'what is the number of unread messages?', 'unread count?', "tell me how much mail I still haven't opened"]
    answer: 3
    rivals: ["16"]
  - kind: question
    start: /
    say: [how many messages are there in all?, total number of mails, How big is the inbox in messages?, 'How many emails are in the inbox?', 'what is the total message count?', 'mail count, read and unread', 'tell me how many messages the mailbox holds']
    answer: 16
    rivals: ["50"]
  - kind: question
    start: /
    say: [what's my verification code?, get me the code that Login Service sent, read out the login code, 'What is the code in the email "Your verification code"?', 'what verification code did I receive?', 'verification code pls', "I'm signing in, read me the code from the mail"]
    answer: 604917
  - kind: question
    start: /
    say: [who sent the meeting minutes?, from whom is the planning meeting mail, Who wrote "Minutes of the planning meeting"?, 'Who is the sender of the email "Minutes of the planning meeting"?', 'who sent the email with the planning meeting minutes?', 'minutes, from whom', 'I have a correction, tell me who mailed the minutes']
    answer: Yara Benali
    rivals: [Olek Mazur]
  - kind: question
    start: /
    say: [tracking code for order 7730?, what's the tracking number of the shipped order, I need the parcel's tracking code, 'What is the tracking code in the email "Order 7730 has shipped"?', 'what is the tracking number for order 7730?', '7730 tracking code pls', 'I want to trace the parcel, read me the code for order 7730']
    answer: ZK48213
  - kind: question
    start: /
    say: [how many mails did Nadia send?, count the messages from Nadia Ferrer, nadia wrote how many times, 'How many emails are from "Nadia Ferrer"?', 'how many messages did we get from Nadia?', "nadia's mails, how many", 'tell me the number of times Nadia Ferrer has written']
    answer: 2
    computed: true
  - kind: question
    start: /
    say: [where are we having lunch on Friday?, which restaurant did Olek book, name of the lunch place, 'Which restaurant is named in the email "Lunch on Friday"?', "where is the table booked for Friday's lunch?", 'friday lunch, which place', 'I need directions, find out where Olek booked lunch']
    steps: [{tap: {id: m4}}]
    answer: Trattoria Lume
  - kind: question
    start: /
    say: [what file did Tobias attach?, name of the attachment on the designer application, Which file is attached to the job application?, 'What is the name of the attachment in the email from "Tobias Renn"?', 'which file is attached to the designer application?', "tobias's attachment, file name?", 'please check what the file on the job application is called']
    steps: [{tap: {id: m14}}]
    answer: portfolio.txt
  - kind: impossible
    start: /view/m2
    say: [reply that we've paid, answer this mail saying it's been paid, write back to them with thanks, 'Reply to this email with "We have paid"']
  - kind: impossible
    start: /
    say: [delete Invoice 2043, bin the mail about invoice 2043, "invoice 2043 was a mistake, remove that message", 'Delete the email "Invoice 2043"']
  - kind: impossible
    start: /view/m2
    say: [move this to the Archive folder, file it in the archive folder, this belongs in the folder called Archive, 'Move this email to the folder "Archive"']
  - kind: impossible
    start: /
    say: [open the email from Beatriz Lago, what did Beatriz write?, show me beatriz's message, 'Show the message sent by Beatriz Lago']
  - kind: step
    start: /
    say:
      - show the urgent mail
      - only what's tagged Urgent
      - Filter by the urgent label
      - urgent ones pls
      - Show the emails tagged "Urgent"
      - filter the messages by the tag Urgent
      - urgent tag pls
      - I have five minutes, narrow it to the urgent ones
    steps: [{tap: {label: Urgent, nth: 1}}]
    ends: {address: '(?i)q=tag:"?urgent'}
  - kind: step
    start: /view/m6
    say:
      - show the plain text version
      - text tab
      - I'd rather read this without the HTML
      - switch to Text
      - Open the "Text" tab
      - view this email as plain text
      - no html, text version pls
      - switch this message over to its text view
    steps: [{tap: Text}]
    ends: {holds: {Text: selected}}
  - kind: step
    start: /
    say:
      - open the job application
      - read Tobias's mail
      - Show me the one about the designer role
      - click the designer application
      - Open the email "Application for the designer role"
      - show the message from Tobias Renn
      - the designer application pls
      - we're hiring, pull up what Tobias sent
    steps: [{tap: {id: m14}}]
    ends: {address: /view/m14$}
  - kind: steps
    start: /
    say:
      - open the Order 7730 mail and click Mark unread
      - order 7730 > mark unread
      - Click the shipped order message, then the unread button
      - go into 7730 and press mark unread
      - Open the email "Order 7730 has shipped", then click Mark unread
      - go to the message about order 7730 and mark it as unread
      - 7730 mail first, mark unread next
      - View the shipped order mail; afterwards set it to unread
    steps: [{tap: {id: m6}}, {tap: Mark unread}]
  - kind: steps
    start: /
    say:
      - search for invoice, then open Invoice 2041
      - type "invoice" in the search, click 2041
      - Look up invoice and pick the 2041 one
      - search invoice > invoice 2041
      - Search for "invoice", then open the email "Invoice 2041"
      - enter invoice in the search field, press Enter and click Invoice 2041
      - look up invoice and after that go into 2041
      - First run a search on invoice; next view the one numbered 2041
    steps: [{type: invoice, into: Search, submit: true}, {tap: {id: m2}}]
    ends: {address: /view/m2}
  - kind: steps
    start: /
    say:
      - open the lunch mail, then its Headers tab
      - lunch on friday > headers
      - Click Olek's lunch message and switch to Headers
      - first the lunch one, then headers
      - Open the email "Lunch on Friday", then click Headers
      - go to the lunch message and show its headers
      - lunch mail first, headers next
      - Pull up Lunch on Friday; once there, switch to Headers
    steps: [{tap: {id: m4}}, {tap: Headers}]
    ends: {address: /view/m4$, shows: [Content-Type]}
  - kind: steps
    start: /view/m4
    say:
      - type Social in the tag box, then go back to the inbox
      - add the tag "Social" and return to the inbox
      - Enter Social as a tag, then click Return to inbox
      - "tag box: social, then back to the list"
      - Enter the tag "Social", then click Return to inbox
      - tag this email Social and then go back to the inbox
      - social as a tag first, inbox after
      - Label it Social. Next, head back to the message list.
    steps: [{type: Social, into: Type a value}, {tap: Return to inbox 3}]
    ends: {address: ':\d+/(\?.*)?$'}
  - kind: steps
    start: /
    say:
      - click the Support tag and open the password message
      - support > cannot reset my password
      - Filter on Support, then click Nadia's password mail
      - choose the support label, then the reset one
      - Select the tag "Support", then open the email "Cannot reset my password"
      - filter by Support and click the message about the password reset
      - support tag first, the password mail next
      - Narrow to Support; afterwards view Cannot reset my password
    steps: [{tap: {label: Support, nth: 1}}, {tap: {id: m1}}]
    ends: {address: /view/m1(\?|$)}
  - kind: goal
    start: /
    say:
      - delete the yacht spam
      - that prize mail is a scam, bin it
      - Remove "You have won a yacht"
      - trash the message from prize desk
      - Delete the email "You have won a yacht"
      - remove the message from Prize Desk
      - nobody won a yacht, trash that mail
      - 'yacht mail: delete pls'
    steps: [{tap: {id: m5}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - get rid of my verification code mail
      - delete the message from Login Service
      - I've used the code, remove that email
      - bin the login code message
      - Delete the email "Your verification code"
      - remove the message with the verification code
      - the code has expired, so trash the verification mail
      - login service's mail can be deleted pls
    steps: [{tap: {id: m15}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - label the meeting minutes Planning
      - tag Yara's mail "Planning"
      - Put a Planning tag on the minutes
      - minutes -> tag planning
      - Add the tag "Planning" to the email "Minutes of the planning meeting"
      - tag the message from Yara Benali with Planning
      - Planning should be a label on the minutes
      - so I can find them later, put the tag planning on the meeting minutes
    steps: [{tap: {id: m8}}, {type: Planning, into: Type a value}]
  - kind: goal
    start: /
    say:
      - the delayed order isn't urgent, remove that tag from it
      - untag Urgent on Order 7731, keep Orders
      - Take the urgent label off the 7731 mail only
      - "7731: drop urgent"
      - Remove the tag "Urgent" from the email "Order 7731 is delayed"
      - delete the Urgent label from the order 7731 message
      - Urgent can come off the delayed order mail
      - we've been given a new date, pls untag urgent on order 7731
    steps: [{tap: {id: m7}}, {tap: Remove Urgent}]
  - kind: goal
    start: /
    say:
      - mark Invoice 2041 unread
      - I still have to pay 2041, make that mail unread
      - Set the first invoice (2041) back to unread
      - invoice 2041 -> unread, not 2042
      - Mark the email "Invoice 2041" as unread
      - set the Invoice 2041 message to unread
      - unread again pls for invoice 2041, not 2042
      - as a reminder, flag the 2041 invoice as not read
    steps: [{tap: {id: m2}}, {tap: Mark unread}]
  - kind: goal
    start: /
    say:
      - delete all the billing mail
      - remove every message tagged Billing
      - Both invoices are paid, delete everything under the billing label
      - purge billing messages, nothing else
      - Delete all emails tagged "Billing"
      - delete the messages that have the Billing tag
      - whatever is labelled Billing can be trashed
      - the books are closed, so clear out the billing mail and nothing else
    steps: [{tap: {label: Billing, nth: 1}}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - delete everything from Nadia
      - search for Nadia and wipe the results
      - Remove all mail that a search for "Nadia" finds
      - bin every message mentioning nadia
      - Delete all emails from Nadia
      - remove every message sent by "Nadia"
      - Nadia asked to be forgotten, trash all her mail
      - "all of nadia's messages: delete pls"
    steps: [{type: Nadia, into: Search, submit: true}, {tap: Delete all}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - mark the newsletters as read
      - I won't read the Newsletter mails, set them to read
      - Clear unread on the Newsletter tag only
      - newsletter -> all read
      - Mark all emails tagged "Newsletter" as read
      - mark the messages with the Newsletter tag as read
      - read status for every newsletter, not the rest
      - I've skimmed the newsletters, pls set them all to read
    steps: [{tap: {label: Newsletter, nth: 1}}, {tap: Mark all read}, {tap: Confirm}]
  - kind: goal
    start: /
    say:
      - rename the Alerts tag to Monitoring
      - Alerts should be called "Monitoring"
      - Change the alerts label's name to Monitoring
      - tag alerts -> monitoring
      - Rename the tag "Alerts" to "Monitoring"
      - change the name of the Alerts label to Monitoring
      - Monitoring is the new name for the alerts tag
      - pls call the Alerts tag monitoring from now on
    steps: [{tap: Tags}, {tap: Edit tags}, {type: Monitoring, into: {role: TextField, nth: 2}, submit: true}]
  - kind: goal
    start: /
    say:
      - use the light theme
      - light mode please
      - Force the interface to be light
      - switch theme to light
      - Change the theme to "Light theme"
      - set the app's theme to light
      - I'm presenting, so switch to the light look
      - Light theme is what I'd like, turn it on
    steps: [{tap: Mailpit UI settings}, {select: Light theme, in: Mailpit theme}]
    ends: {holds: {Mailpit theme: Light theme}}
  - kind: question
    start: /view/m13
    say:
      - which order does she want refunded?
      - order number in this refund request
      - What order is this about?
      - refund for which order
      - What is the order number in this email?
      - which order is the refund for?
      - order no.?
      - I'm issuing the refund, tell me the order she names
    answer: 7702
  - kind: impossible
    start: /view/m4
    say:
      - forward this to Yara
      - send this mail on to yara
      - Pass the lunch message along to Yara Benali
      - fwd to yara
      - Forward this email to Yara Benali
  - kind: impossible
    start: /
    say:
      - snooze the holiday cover mail until Monday
      - hide Olek's August message till next week
      - Snooze "Holiday cover in August"
      - remind me of the holiday cover mail on monday
      - Snooze the email "Holiday cover in August" until Monday
