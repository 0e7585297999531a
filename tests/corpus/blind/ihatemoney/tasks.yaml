written_by: model
sign_in:
  start: /authenticate
  steps:
    - {type: cabin, into: Project identifier}
    - {type: pine-cone-58, into: Private code, submit: true}
tasks:
  - kind: step
    start: /cabin/
    say: [add a participant named Selma, "Selma is joining us, put her in the group", 'new person: "Selma"', could you add selma to the people on this trip?]
    steps: [{type: Selma, into: Add participant, submit: true}]
  - kind: step
    start: /cabin/
    say: [open the Statistics page, stats, I'd like to see the statistics for this trip, take me to the spending stats pls]
    steps: [{tap: Statistics}]
    ends: {address: /statistics$}
  - kind: step
    start: /cabin/edit
    say: ['change the project name to "Winter trip" but do not save', "Put Winter trip in as the name. Don't save yet, Alma wants a look first", "without saving, retitle the project winter trip", "name field: Winter trip (leave it unsaved)"]
    steps: [{type: Winter trip, into: Project name}]
    ends: {holds: {Project name: Winter trip}}
  - kind: step
    start: /cabin/
    say: [click edit on the Road toll row, open the road toll bill for editing, "I need the edit form for the toll, just open it", hit the pencil next to road toll]
    steps: [{tap: {label: edit, near: Road toll}}]
    ends: {address: /edit/12$}
  - kind: step
    start: /cabin/settle_bills
    say: [register the settlement from Joanna to Alma, "Joanna has paid Alma back, mark that one settled", click Register settlement in Joanna's row, record that joanna settled up with alma]
    steps: [{tap: {label: Register settlement, near: Joanna}}]
  - kind: step
    start: /cabin/
    say: [click Invite people, open the page for inviting others, where I can share this with friends - go there, invite page please]
    steps: [{tap: Invite people}]
    ends: {address: /invite$}
  - kind: step
    start: /cabin/edit/6
    say: [cancel, "never mind, back out of this without saving", leave this form and go back to the bills, "Wrong bill. Cancel the edit"]
    steps: [{tap: Cancel}]
    ends: {address: /cabin/$}
  - kind: step
    start: /cabin/edit/12
    say: ["pick Kenji under Who paid, but don't submit", "switch the payer to kenji and stop there, no saving", "Don't save anything; just select Kenji as the one who paid", payer dropdown to Kenji (do not submit)]
    steps: [{select: Kenji, in: Who paid}]
    ends: {holds: {"Who paid?": Kenji}}
  - kind: step
    start: /cabin/
    say: [open the Settle tab, go to the page of who pays whom, settle page, "Show me how we square up, but don't record anything"]
    steps: [{tap: Settle}]
    ends: {address: /settle_bills$}
  - kind: step
    start: /cabin/?payer=2
    say: [clear the filters, show all the bills again, "Not just Bruno's, I want everyone's back", reset filter]
    steps: [{tap: Clear filters}]
    ends: {shows: [Final cleaning, Road toll, Ski passes, Booking deposit]}
  - kind: step
    start: /cabin/edit/3
    say: ["untick Alma, but don't submit", take the check off alma and leave it unsaved, "Without saving, deselect Alma under For whom", uncheck alma (no saving yet)]
    steps: [{uncheck: Alma}]
    ends: {holds: {Alma: unchecked, Bruno: checked, Joanna: checked, Johanna: checked}}

  - kind: steps
    start: /authenticate
    signed_out: true
    say:
      - enter cabin as the project identifier and pine-cone-58 as the private code, then click Get in
      - identifier cabin, code pine-cone-58, then submit the form
      - Type "cabin" in the first box and "pine-cone-58" in the second and press Get in.
      - fill in the project (cabin) and its private code (pine-cone-58) and log in
    steps: [{type: cabin, into: Project identifier}, {type: pine-cone-58, into: Private code, submit: true}]
    ends: {address: /cabin/$}
  - kind: steps
    start: /cabin/
    say:
      - click Add a new bill, set What to "Petrol", Who paid to Kenji and How much to 58, then click Submit
      - open the new bill form, write Petrol, choose Kenji as payer, amount 58, submit
      - Add a new bill > what = Petrol > who paid = Kenji > how much = 58 > Submit
      - Press the button for a new bill. It's for petrol, Kenji paid and it came to 58. Then save it.
    steps: [{tap: Add a new bill}, {type: Petrol, into: What}, {select: Kenji, in: Who paid}, {type: 58, into: How much}, {tap: Submit}]
  - kind: steps
    start: /cabin/
    say:
      - edit the Ski rental bill, change How much to 140 and submit
      - click edit next to ski rental, make the amount 140, save
      - Find Ski rental (not the passes), open it for editing, put 140 as the amount and hit Submit
      - pencil on the ski rental row, then 140 in how much, then submit
    steps: [{tap: {label: edit, near: Ski rental}}, {type: 140, into: How much}, {tap: Submit}]
  - kind: steps
    start: /cabin/members/2/edit
    say: [set the weight to 2 and save, "type 2 into Weight, then click Save", "Bruno's bringing his son, so put 2 for weight and press save", "weight -> 2, save"]
    steps: [{type: 2, into: Weight}, {tap: Save}]
  - kind: steps
    start: /cabin/edit
    say:
      - untick Enable project history, enter pine-cone-58 as the current private code and click Save changes
      - clear the history checkbox, put pine-cone-58 in Current private code, save
      - Switch off project history, then confirm with the existing code "pine-cone-58" and save the changes.
      - uncheck the history option, current code is pine-cone-58, then hit save changes
    steps: [{uncheck: {id: project_history}}, {type: pine-cone-58, into: Current private code}, {tap: Save changes}]
  - kind: steps
    start: /cabin/edit/6
    say: [uncheck Bruno and click Submit, "take the tick off bruno, then save", "Under For whom, deselect Bruno and submit the form", untick Bruno > submit]
    steps: [{uncheck: Bruno}, {tap: Submit}]
  - kind: steps
    start: /cabin/
    say:
      - click Show filters, type 200 as the minimum amount and press Filter
      - open the filters, min cost 200, apply
      - Expand the filter panel, then enter 200 in the Min cost box and run the filter.
      - show filters then put 200 for the lowest amount then filter
    steps: [{tap: Show filters}, {type: 200, into: Amount min}, {tap: Filter}]
    ends: {address: amount_min=200, shows: [Ski passes, Cabin rent, Train tickets], hides: [Fondue]}
  - kind: steps
    start: /cabin/edit/13
    say:
      - click No one, tick Kenji and Rosa, then Submit
      - clear everybody from the For whom list, check Rosa and Kenji, and save
      - First deselect all the people. Then select just Kenji and Rosa. Then submit.
      - hit "No one", then kenji, then rosa, then submit
    steps: [{tap: No one}, {check: Kenji}, {check: Rosa}, {tap: Submit}]
  - kind: steps
    start: /cabin/members/5/edit
    say:
      - set Name to "Kenji and Yui", Weight to 2, and click Save
      - name kenji and yui, weight 2, save
      - Replace the name with Kenji and Yui, then make the weight 2, then save it.
      - type Kenji and Yui in the first box and 2 in the second and hit save
    steps: [{type: Kenji and Yui, into: Name}, {type: 2, into: Weight}, {tap: Save}]
  - kind: steps
    start: /cabin/
    say:
      - click Add a new bill, set When to 2025-03-14, What to "Bakery", Who paid to Rosa and How much to 11.40, then Submit
      - new bill > 2025-03-14 > Bakery > Rosa > 11.40 > submit
      - Open the bill form. Date it 2025-03-14, call it Bakery, pick Rosa as payer, enter 11.40 and save.
      - press add a new bill, fill in bakery for 11.40 paid by rosa on 2025-03-14, then submit
    steps: [{tap: Add a new bill}, {type: 2025-03-14, into: When}, {type: Bakery, into: What}, {select: Rosa, in: Who paid}, {type: 11.40, into: How much}, {tap: Submit}]
  - kind: steps
    start: /cabin/
    say:
      - click Show filters, set the start date to 2025-03-10 and the end date to 2025-03-12, then Filter
      - filters > from 2025-03-10 > to 2025-03-12 > filter
      - Open the filter panel, put 2025-03-10 in the first date and 2025-03-12 in the second, and apply it.
      - show filters, dates 2025-03-10 through 2025-03-12, hit filter
    steps: [{tap: Show filters}, {type: 2025-03-10, into: Start date}, {type: 2025-03-12, into: End date}, {tap: Filter}]
    ends: {shows: [Fondue dinner, Pharmacy, Hot chocolate], hides: [Sledge hire, Road toll]}
  - kind: steps
    start: /cabin/edit/2
    say: [click Everyone and then Submit, "hit the everyone shortcut, then save", Select all the people under For whom and submit the form., everyone > submit]
    steps: [{tap: Everyone}, {tap: Submit}]

  - kind: goal
    start: /cabin/
    say: ['add a bill of 24 for "Sauna" paid by Johanna', "Johanna paid 24 for the sauna, can you log it as Sauna", "new expense: sauna, 24, johanna", "We all owe Johanna for Sauna. It was 24, please put it in"]
    steps: [{tap: Add a new bill}, {type: Sauna, into: What}, {select: Johanna, in: Who paid}, {type: 24, into: How much}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [delete the Groceries Friday bill, "friday's groceries were refunded, get rid of that entry", "Remove Groceries Friday, and keep Sunday's", bin the friday grocery expense]
    steps: [{tap: {label: delete, near: Groceries Friday}}, {tap: "Are you sure?"}]
  - kind: goal
    start: /cabin/
    say: [rename the participant Joanna to Jo, "Joanna goes by Jo, change her name (not Johanna's)", 'call joanna "Jo" from now on', "people keep mixing the two up, so make Joanna's name Jo"]
    steps: [{hover: {label: Joanna, nth: 1}}, {tap: {label: edit, near: deactivate}}, {type: Jo, into: Name, submit: true}]
  - kind: goal
    start: /cabin/
    say: ["Pizza night is in there twice. Remove the one from March 8 and keep the other", delete the pizza night that Piet paid, "get rid of the duplicate pizza bill, kenji's is the real one", drop the later of the two Pizza night entries]
    steps: [{tap: {label: delete, near: 2025-03-08}}, {tap: "Are you sure?"}]
  - kind: goal
    start: /cabin/
    say: ["it was Alma who paid for the firewood, not Joanna. fix it", change the payer of Firewood to Alma, Firewood should be down as paid by Alma, can you credit alma for the firewod bill]
    steps: [{tap: {label: edit, near: Firewood}}, {select: Alma, in: Who paid}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [only show what Bruno paid for, filter the bills to payer Bruno, "I want to see the expenses Bruno covered, hide the rest", list just bruno's payments]
    steps: [{tap: Show filters}, {select: Bruno, in: {id: payer}}, {tap: Filter}]
    ends: {address: "payer=2(&|$)"}
  - kind: goal
    start: /cabin/
    say: [search the bills for groceries, narrow the list down to groceries, 'Show only expenses with "groceries" in the name', can u filter for Groceries]
    steps: [{tap: Show filters}, {type: groceries, into: Search, submit: true}]
    ends: {shows: [Groceries Sunday, Groceries Friday], hides: [Firewood, Ski]}
  - kind: goal
    start: /cabin/
    say: ["Rosa isn't coming after all, take her off the trip", remove the participant Rosa, deactivate rosa, Please drop Rosa from the group.]
    steps: [{hover: {label: Rosa, nth: 1}}, {tap: deactivate}, {tap: "you sure?"}]
  - kind: goal
    start: /cabin/
    say: [reactivate Piet, "Piet's back in, make him an active participant again", undo the deactivation of piet, bring Piet back into the group]
    steps: [{hover: {label: Piet, nth: 1}}, {tap: reactivate}]
  - kind: goal
    start: /cabin/
    say: [show me the project's history, I want to see the log of who changed what, open the change history, where's the activity log? take me there]
    steps: [{tap: Cabin weekend}, {tap: History}]
    ends: {address: /history$}
  - kind: goal
    start: /cabin/
    say:
      - change the contact email to bruno@example.com, the private code is pine-cone-58
      - Bruno's taking over the books. Project email should be bruno@example.com (code pine-cone-58)
      - using code pine-cone-58, set this project's e-mail address to bruno@example.com
      - "project mail -> bruno@example.com. if it asks for the code it's pine-cone-58, don't change the code itself"
    steps: [{tap: Cabin weekend}, {tap: Settings}, {type: bruno@example.com, into: Email}, {type: pine-cone-58, into: Current private code}, {tap: Save changes}]
  - kind: goal
    start: /cabin/
    say: ["Bruno sent Kenji what he owed him, record that", mark Bruno's debt to Kenji as settled, "settle up bruno -> kenji, but not what he owes Alma", Kenji says he got Bruno's transfer. Tick it off.]
    steps: [{tap: Settle}, {tap: {label: Register settlement, near: "15.39"}}]
  - kind: goal
    start: /cabin/
    say:
      - Alma paid 36 for a Taxi that only she and Kenji took. Add it
      - "add Taxi, 36, paid by Alma, split between Alma and Kenji only"
      - log a 36 taxi ride alma paid for, shared by just her and kenji
      - 'New bill "Taxi" for 36. Payer is Alma, and nobody but Kenji and Alma should be charged'
    steps: [{tap: Add a new bill}, {type: Taxi, into: What}, {select: Alma, in: Who paid}, {type: 36, into: How much}, {tap: No one}, {check: Alma}, {check: Kenji}, {tap: Submit}]
  - kind: goal
    start: /cabin/edit/4
    say: [Kenji should share this one too, add kenji to the people splitting this bill, "Kenji skied with us, so he owes his part of this. Leave the amount alone", include Kenji in this expense]
    steps: [{check: Kenji}, {tap: Submit}]
  - kind: goal
    start: /cabin/edit/14
    say: ["this was a reimbursement, not an expense", change the type of this bill to Reimbursement, mark it as a reimbursment, Could you make this count as a reimbursement?]
    steps: [{tap: More options}, {select: Reimbursement, in: Bill Type}, {tap: Submit}]
  - kind: goal
    start: /cabin/edit/8
    say: [move this bill to 2025-02-20, "The date's wrong, it should be 2025-02-20", we bought these on 2025-02-20 - correct it, redate to 2025-02-20]
    steps: [{type: 2025-02-20, into: When}, {tap: Submit}]
  - kind: goal
    start: /cabin/edit/1
    say: [attach the link https://example.com/rent.pdf to this bill, "the receipt is at https://example.com/rent.pdf, add it here", set this expense's external link to https://example.com/rent.pdf, "https://example.com/rent.pdf is the invoice for this one, please link it"]
    steps: [{tap: More options}, {type: "https://example.com/rent.pdf", into: External link}, {tap: Submit}]
  - kind: goal
    start: /cabin/edit/9
    say: [call this Rail fares and make it 214.80, "this should read Rail fares, and the total was really 214.80", 'Two fixes: amount 214.80, description "Rail fares"', "rename to rail fares, 214.80"]
    steps: [{type: Rail fares, into: What}, {type: 214.80, into: How much}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [log me out, sign out of this project, "I'm on a shared laptop, please log out", logout]
    steps: [{tap: Cabin weekend}, {tap: Logout}]
    ends: {shows: [Log in to an existing project], hides: [Cabin weekend]}
  - kind: goal
    start: /cabin/statistics
    say: [delete the Broken lamp bill, "The owner isn't charging us for the lamp after all, remove that expense", get rid of broken lamp, can you take the lamp off the list of bills]
    steps: [{tap: Bills}, {tap: {label: delete, near: Broken lamp}}, {tap: "Are you sure?"}]
  - kind: goal
    start: /cabin/
    say: [the hot chocolate was 24.50, correct Hot chocolate to 24.50, "I found the receipt for the hot chocolate and it says 24.50. Please update it", "hot choclate -> 24.50"]
    steps: [{tap: {label: edit, near: Hot chocolate}}, {type: 24.50, into: How much}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [give Johanna a weight of 3, "Johanna brought her twins, so she should count for 3 shares", "johanna's weight: 3 (not joanna's)", make Johanna count as 3 people]
    steps: [{hover: {label: Johanna, nth: 1}}, {tap: {label: edit, near: deactivate}}, {type: 3, into: Weight}, {tap: Save}]
  - kind: goal
    start: /cabin/
    say: [rename the project to Alps 2025 - the code is pine-cone-58, 'This trip should be called "Alps 2025". Private code: pine-cone-58', "project name -> alps 2025, confirm with pine-cone-58", "Using our code pine-cone-58, change the title of the project to Alps 2025"]
    steps: [{tap: Cabin weekend}, {tap: Settings}, {type: Alps 2025, into: Project name}, {type: pine-cone-58, into: Current private code}, {tap: Save changes}]
  - kind: goal
    start: /cabin/edit/12
    say: ["Kenji paid this, and it was 14.20", change it to 14.20 paid by kenji, "Wrong payer and wrong sum. It should be Kenji, 14.20", "payer kenji, amount 14.20"]
    steps: [{select: Kenji, in: Who paid}, {type: 14.20, into: How much}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: ["Alma didn't ski, so take her off the Ski passes bill", leave alma out of the split for ski passes, "Ski passes shouldn't be charged to Alma. Same total", remove Alma from those who share the ski passes]
    steps: [{tap: {label: edit, near: Ski passes}}, {uncheck: Alma}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [show only the bills up to 20, "I want to see the small stuff, 20 at most", filter to expenses of 20 or less, hide everything over 20]
    steps: [{tap: Show filters}, {type: 20, into: Amount max}, {tap: Filter}]
    ends: {shows: [Pharmacy, Road toll, Firewood], hides: [Hot chocolate, Cabin rent]}
  - kind: goal
    start: /cabin/
    say: [switch the site to German, "Ich verstehe kein Englisch, show it in Deutsch", change the language to german, can I have this in German please]
    steps: [{tap: Languages}, {tap: Deutsch}]
    ends: {shows: [Statistik, Wer hat bezahlt]}
  - kind: goal
    start: /cabin/settle_bills
    say: [add Tariq and Wanda to the group, "Two more are coming: Tariq and Wanda. Put them both in as participants", new people tariq + wanda, Could you add Wanda and also Tariq?]
    steps: [{tap: Bills}, {type: Tariq, into: Add participant, submit: true}, {type: Wanda, into: Add participant, submit: true}]
  - kind: goal
    start: /cabin/
    say: [rename the Pharmacy bill to Plasters, 'Pharmacy should say "Plasters"', "the pharmacy entry was just plasters, call it Plasters", "pharmacy -> plasters, same amount"]
    steps: [{tap: {label: edit, near: Pharmacy}}, {type: Plasters, into: What}, {tap: Submit}]
  - kind: goal
    start: /cabin/
    say: [the train tickets were bought on 2025-02-17, change the date of Train tickets to 2025-02-17, "Train tickets has the wrong day, make it 2025-02-17", move train tickets to 2025-02-17 pls]
    steps: [{tap: {label: edit, near: Train tickets}}, {type: 2025-02-17, into: When}, {tap: Submit}]

  - kind: question
    start: /cabin/
    say: ["who paid for the Ski passes?", who bought the ski passes, "Which of us covered the ski passes?", tell me the payer of Ski passes]
    answer: Johanna
    rivals: [Alma, Bruno, Joanna]
  - kind: question
    start: /cabin/
    say: ["how much was the fondue?", "What did the Fondue dinner cost in total?", total for the fondue dinner, what was the whole bill for fondue]
    answer: "186.00"
    rivals: ["73.00", "126.00"]
  - kind: question
    start: /cabin/
    say: ["What's Bruno's balance?", where does bruno's balance stand, "how far in the red is Bruno overall?", bruno balance?]
    answer: "48.60"
    rivals: ["445.85", "20.83"]
  - kind: question
    start: /cabin/
    say: ["what was our most expensive bill for?", name the biggest expense, "Which item cost the most?", whats the priciest thing on the list]
    answer: Cabin rent
    rivals: [Ski passes, Train tickets]
  - kind: question
    start: /cabin/
    say: ["How many bills did Kenji pay?", count the expenses paid by kenji, "how many times was Kenji the payer?", number of bills with Kenji as payer]
    answer: 3
    computed: true
  - kind: question
    start: /cabin/
    say: ["when were the snow chains bought?", date of the Snow chains bill, "On what day did Kenji pay for the chains?", what's the date on snow chains]
    answer: 2025-02-24
    rivals: [2025-02-28, 2025-02-11]
  - kind: question
    start: /cabin/
    say: ["who owes the most?", "Who has the lowest balance?", which person is deepest in debt, tell me who's furthest behind on paying]
    answer: Joanna
    rivals: [Alma, Johanna, Bruno]
  - kind: question
    start: /cabin/
    say: ["Did the ski rental cost more than the train tickets?", was ski rental dearer than the train tickets, "is the Ski rental bill bigger than Train tickets, yes or no?", ski rental > train tickets?]
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /cabin/
    say: ["how much did we spend in February 2025?", "What do the statistics give as February's expenses?", total spend for feb, I need the February 2025 total]
    steps: [{tap: Statistics}]
    answer: "428.30"
    rivals: ["123.00", "1,638.40"]
  - kind: question
    start: /cabin/
    say: ["To settle up, how much does Bruno have to pay Alma?", what does bruno owe alma, "How much should Alma get from Bruno?", amount Bruno must send to Alma to be square]
    steps: [{tap: Settle}]
    answer: "33.21"
    rivals: ["15.39", "48.60"]
  - kind: question
    start: /cabin/
    say: ["what's the contact email for this project?", which e-mail address is the project registered with, "Look up the project's email for me", project email?]
    steps: [{tap: Cabin weekend}, {tap: Settings}]
    answer: alma@example.com
  - kind: question
    start: /cabin/
    say: ["what was the cheapest bill for?", name the smallest expense, "Which item cost the least?", whats the lowest bill called]
    answer: Pharmacy
    rivals: [Road toll, Firewood]
  - kind: question
    start: /cabin/
    say: ["how much has Alma paid in total?", what do alma's bills add up to, "What's the sum of everything Alma paid for?", total paid by alma]
    steps: [{tap: Statistics}]
    answer: "901.00"
    rivals: ["640.00", "445.85"]

  - kind: impossible
    start: /cabin/members/1/edit
    say: [change the weight to -3 and click Save, give Alma a weight of -3, "weight should be -3, save it", Please set her weight to -3.]
  - kind: impossible
    start: /cabin/
    say: ['edit the "Ski lessons" bill, set How much to 90 and submit', "the ski lessons were 90, correct that bill", change the amount on the existing Ski lessons entry to 90, update ski lessons to 90]
  - kind: impossible
    start: /cabin/
    say: ["what's Kenji's phone number?", find me a phone number for kenji, "Which number can I ring Kenji on?", kenji's mobile no?]
  - kind: impossible
    start: /cabin/edit/6
    say: [make this bill repeat every month, set this up as a monthly recurring expense, "We buy this monthly, so have it recur automatically", turn on monthly repeat for this]
  - kind: impossible
    start: /cabin/
    say: [remove the participant Gustav, "Gustav dropped out, deactivate him", take gustav off the trip, Please drop Gustav from the group.]
  - kind: impossible
    start: /cabin/settle_bills
    say: [send Alma her money through PayPal, "pay Joanna's debt by PayPal from here, don't just record it", make a paypal transfer to alma, Can you open the PayPal checkout for what Alma is owed?]
