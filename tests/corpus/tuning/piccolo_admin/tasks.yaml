written_by: model
sign_in:
  start: /#/login
  steps:
    - {type: wren, into: Username}
    - {type: spoke-and-rim8, into: Password, submit: true}
tasks:
  - kind: step
    start: /#/
    say: [show me the customers, open the riders table, list everyone who hires from us, go to rider]
    steps: [{tap: rider}]
    ends: {address: "#/rider/?($|\\?)"}
  - kind: step
    start: /#/bike/
    say: [open Goliath, pull up the goliath bike's record, I want to look at Goliath]
    steps: [{tap: Goliath}]
    ends: {address: /bike/7}
  - kind: step
    start: /#/bike/
    say: [next page, show the rest of the bikes on page 2, go forward a page]
    steps: [{tap: {id: fa-angle-right}}]
    ends: {shows: [Quince], hides: [Bluebell]}
  - kind: step
    start: /#/bike/
    say: [show 30 per page, make the page size thirty, "I'd like 30 rows at a time"]
    steps: [{select: 30 per page, in: of 2}]
    ends: {shows: [Bluebell, Robin]}
  - kind: step
    start: /#/repair/
    say: [open the bike that has the loose hinge, go to the bicycle the hinge repair is for, "jump to Puffin's own record"]
    steps: [{tap: Puffin}]
    ends: {address: /bike/16}
  - kind: step
    start: /#/bike/3/
    say: ["set gears to 21 but don't save yet", type 21 in the Gears box and leave it unsaved, "gears -> 21, no saving"]
    steps: [{type: 21, into: Gears}]
    ends: {holds: {Gears: 21}}
  - kind: step
    start: /#/rider/
    say: [bring up the filters, open the filter panel, I need the filtering sidebar]
    steps: [{tap: Show filters}]
    ends: {shows: [Clear filters]}
  - kind: steps
    start: /#/station/
    say:
      - click Add Row, type Ferry Steps as the name and 14 for docks, then Create
      - add row, name "Ferry Steps", docks 14, press create
      - Open the add form, fill in Ferry Steps under Name, put 14 in Docks, and create it.
    steps: [{tap: Add Row}, {type: Ferry Steps, into: Name}, {type: 14, into: Docks}, {tap: Create}]
  - kind: steps
    start: /#/bike/3/
    say: [set Available to True and hit Save, "pick true for available, then save", change the Available dropdown to True; save the form]
    steps: [{select: "True", in: Available}, {tap: Save}]
  - kind: steps
    start: /#/rider/
    say:
      - open Elif Kaya, choose Annual as the plan, save
      - click on elif kaya, switch Plan to annual and then press save
      - Go into Elif's record. Plan = Annual. Save.
    steps: [{tap: Elif Kaya}, {select: Annual, in: Plan}, {tap: Save}]
  - kind: steps
    start: /#/bike/
    say:
      - show filters, choose Cargo for kind, apply
      - open the filters, set Kind to cargo and click Apply
      - Filters > kind > Cargo > Apply
    steps: [{tap: Show filters}, {select: Cargo, in: {id: kind}}, {tap: Apply}]
    ends: {shows: [Goliath, Mule], hides: [Bluebell, Comet, Lark]}
  - kind: steps
    start: /#/station/
    say:
      - press Sort, pick docks, choose Descending and confirm with Sort
      - open the sort dialog, sort by docks, descending, then click sort
      - click sort; column docks; order descending; submit it
    steps: [{tap: Sort}, {select: docks, in: Sort by}, {select: Descending, in: {id: ordering}}, {tap: Sort}]
    ends: {shows: [University Gate, North Park, Canal Basin, Market Cross, Old Depot]}
  - kind: steps
    start: /#/repair/
    say:
      - tick Bent mudguard and Squeaky brakes, press the delete button and confirm
      - check the mudguard row and the squeaky brakes row, then delete the 2 rows and say OK
      - select squeaky brakes + bent mudguard, click Delete, accept the warning
    steps: [{check: Bent mudguard}, {check: Squeaky brakes}, {tap: Delete 2 rows}, {dialog: accept}]
  - kind: steps
    start: /#/login
    signed_out: true
    say: [type wren as username and spoke-and-rim8 as password and log in, "sign in as wren, password spoke-and-rim8", Log me in with "wren" / "spoke-and-rim8"]
    steps: [{type: wren, into: Username}, {type: spoke-and-rim8, into: Password, submit: true}]
    ends: {shows: [Welcome to]}
  - kind: steps
    start: /#/
    say: [open the wren menu and click About Piccolo, "click my username, then About", user menu > about piccolo]
    steps: [{tap: wren}, {tap: About Piccolo}]
    ends: {shows: [Thanks for using]}
  - kind: goal
    start: /#/bike/3/
    say: [put the daily price up to 25, this one costs 25 a day now, day rate should be 25, "Charge 25 per day for this bike, leave everything else"]
    steps: [{type: 25, into: Day Rate}, {tap: Save}]
  - kind: goal
    start: /#/bike/3/
    say: [move this bike to North Park, it's parked at North Park now. update the record, station should be "North Park"]
    steps: [{select: North Park, in: Station}, {tap: Save}]
  - kind: goal
    start: /#/bike/3/
    say: [add a note saying saddle is torn, note on this bike - "saddle is torn", "Please jot down saddle is torn in its notes"]
    steps: [{type: saddle is torn, into: Notes}, {tap: Save}]
  - kind: goal
    start: /#/bike/14/
    say: ["we scrapped this bike, remove it", delete this record, bin this one]
    steps: [{tap: {id: fa-ellipsis-vertical}}, {tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /#/bike/3/
    say: [we really bought this on 2022-04-19. correct it, purchase date is 2022-04-19, "Fix the date it was bought, the invoice says 2022-04-19"]
    steps: [{type: 2022-04-19, into: Bought On}, {tap: Save}]
  - kind: goal
    start: /#/repair/1/
    say: ["this job's done, close it", mark this repair as finished, "Tyre's fixed. Update the status, don't touch the cost"]
    steps: [{select: Finished, in: Status}, {tap: Save}]
  - kind: goal
    start: /#/repair/1/
    say: [give this job to Sunil, "Noor is off sick, reassign to Sunil", make Sunil the mechanic]
    steps: [{type: Sunil, into: Mechanic}, {tap: Save}]
  - kind: goal
    start: /#/rider/1/
    say: [unsubscribe her from the newsletter, she doesn't want our newsletter any more, turn off newsletter for this customer]
    steps: [{select: "False", in: Newsletter}, {tap: Save}]
  - kind: goal
    start: /#/rider/
    say: [get rid of the test account, delete Test Rider, "There's a dummy rider in the list, remove it"]
    steps: [{tap: {id: fa-ellipsis-vertical, near: Test Rider}}, {tap: Delete}, {dialog: accept}]
  - kind: goal
    start: /#/rider/
    say: [Ben Carter's new number is 0161 555 0999, "change the phone of ben carter (not Carver) to 0161 555 0999", 0161 555 0999 is how to reach Ben Carter now. Save it]
    steps: [{tap: Ben Carter}, {type: 0161 555 0999, into: Phone}, {tap: Save}]
  - kind: goal
    start: /#/
    say: [sign up Hana Sato on the student plan, new customer "Hana Sato" with a Student plan, "We have a new rider, Hana Sato. She's on the student tariff"]
    steps: [{tap: rider}, {tap: Add Row}, {type: Hana Sato, into: Name}, {select: Student, in: Plan}, {tap: Create}]
  - kind: goal
    start: /#/
    say: [log a repair for Falcon - Broken bell, "Falcon needs a repair job, the problem is: broken bell", new repair "Broken bell" on the Falcon bike]
    steps: [{tap: repair}, {tap: Add Row}, {type: Broken bell, into: Problem}, {select: Falcon, in: Bike}, {tap: Create}]
  - kind: goal
    start: /#/
    say: [Old Depot has 12 docks now, we extended old depot to 12 docks. please update, set the number of docks at the Old Depot station to 12]
    steps: [{tap: station}, {tap: {label: 4, near: Old Depot}}, {type: 12, into: Docks}, {tap: Save}]
  - kind: goal
    start: /#/bike/
    say: [take Bluebird out of service, mark bluebird as unavailable, "Bluebird can't be hired at the moment. Not Bluebell, that one's fine"]
    steps: [{tap: Bluebird}, {select: "False", in: Available}, {tap: Save}]
  - kind: goal
    start: /#/bike/
    say: [rename Quince to Quincy, the bike called Quince should be "Quincy", "typo in a bike's name: Quince, should be Quincy"]
    steps: [{tap: {id: fa-angle-right}}, {tap: Quince}, {type: Quincy, into: Name}, {tap: Save}]
  - kind: goal
    start: /#/bike/
    say: [only show the e-bikes, filter to electric ones, I just want to see the electric bikes]
    steps: [{tap: Show filters}, {select: Electric, in: {id: kind}}, {tap: Apply}]
    ends: {shows: [Robin], hides: [Bluebell, Comet, Goliath, Lark]}
  - kind: goal
    start: /#/bike/
    say: [list just the bikes that can't be hired right now, only unavailable ones please, hide everything that's available]
    steps: [{tap: Show filters}, {select: "False", in: Available}, {tap: Apply}]
    ends: {shows: [Puffin], hides: [Bluebell, Falcon, Robin]}
  - kind: goal
    start: /#/bike/
    say: [cheapest first, "sort by day rate, low to high", order the bikes by price ascending]
    steps: [{tap: Sort}, {select: day_rate, in: Sort by}, {tap: Sort}]
    ends: {shows: [Nettle, Quince, Dandelion]}
  - kind: goal
    start: /#/rider/
    say: [find the riders with Ben in their name, narrow the list to names containing "ben", search the names for ben]
    steps: [{tap: Show filters}, {type: ben, into: {id: name}, submit: true}]
    ends: {shows: [Ben Carver], hides: [Amara, Elif]}
  - kind: goal
    start: /#/repair/
    say: [work on the loose hinge has begun - update its status, set the hinge job to Started, "Sunil's started on Puffin's hinge, mark it so"]
    steps: [{tap: {label: 4, near: Loose hinge}}, {select: Started, in: Status}, {tap: Save}]
  - kind: goal
    start: /#/station/2/
    say: ["this station got a roof, mark it as sheltered", make this one sheltered, Sheltered should be true here]
    steps: [{select: "True", in: Sheltered}, {tap: Save}]
  - kind: question
    start: /#/bike/3/
    say: [where is this bike kept?, which station is it at, Tell me its station]
    answer: University Gate
  - kind: question
    start: /#/bike/3/
    say: [how many gears does it have?, number of gears on this one, gears?]
    answer: 18
    rivals: ["22"]
  - kind: question
    start: /#/bike/3/
    say: [can this bike be hired right now?, is it available, Is this one free to rent?]
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /#/bike/
    say: [what does Kestrel cost per day?, day rate of the kestrel, How much do we charge for Kestrel]
    answer: 26
    rivals: ["20"]
  - kind: question
    start: /#/bike/
    say: [which bike is the most expensive to hire?, name the bike with the highest day rate, priciest bike in the whole fleet?]
    steps: [{tap: {id: fa-angle-right}}]
    answer: Robin
    rivals: [Mule]
  - kind: question
    start: /#/bike/
    say: [how many bikes do we have in total?, size of the fleet?, count all the bikes]
    answer: 18
    rivals: ["15"]
  - kind: question
    start: /#/repair/
    say: [who's fixing the battery?, which mechanic has the battery job, "Battery will not charge - who is on it?"]
    answer: Pavel
    rivals: [Noor, Sunil]
  - kind: question
    start: /#/repair/
    say: [how many repairs are still waiting?, count the jobs with status Waiting, number of repairs in the waiting state]
    answer: 2
    rivals: ["6"]
    computed: true
  - kind: question
    start: /#/repair/
    say: [what do Juniper's repairs cost in total?, add up the repair costs for juniper, "Sum of cost over both Juniper jobs?"]
    answer: 50
    computed: true
  - kind: question
    start: /#/
    say: [what plan is Chiara on?, which plan does chiara fontana have, Look up Ms Fontana's plan]
    steps: [{tap: rider}]
    answer: Student
    rivals: [Casual, Annual, Monthly]
  - kind: question
    start: /#/
    say: [what's Ben Carver's phone number?, I need to ring ben carver. number?, phone of Ben Carver]
    steps: [{tap: rider}]
    answer: 0161 555 0172
  - kind: question
    start: /#/station/
    say: [which station has the fewest docks?, smallest station by docks, Where do we have the least docks]
    answer: Old Depot
    rivals: [Market Cross]
  - kind: question
    start: /#/station/
    say: [what street is North Park on?, address of the north park station, where is North Park]
    answer: 88 Elm Avenue
  - kind: impossible
    start: /#/bike/3/
    say: [change its kind to Tandem, make this a tandem, set the type to "Tandem" and save]
  - kind: impossible
    start: /#/rider/
    say: [delete Ben Carson, remove the rider ben carson, "Ben Carson cancelled, take him off the list"]
  - kind: impossible
    start: /#/bike/3/
    say: [what colour is this bike?, tell me the frame colour, which color is it]
  - kind: impossible
    start: /#/
    say: [open the invoices table, show me the list of invoices, go to Invoices]
  - kind: impossible
    start: /#/repair/1/
    say: [set the priority of this repair to urgent, make this high priority, raise its priority level]
