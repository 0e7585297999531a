written_by: model
sign_in:
  start: /admin/login
  steps:
    - {type: dispatch, into: Username}
    - {type: green-pallet-64, into: Password, submit: true}
tasks:
  - kind: step
    start: /admin/
    say:
      - show me the vehicles
      - open Vans
      - go to the fleet of vans
      - I'd like to see our van list.
    steps: [{tap: Vans}]
    ends: {address: van/list}
  - kind: step
    start: /admin/delivery/list
    say:
      - only the waiting ones
      - filter to status Waiting
      - Hide whatever isn't waiting.
      - "what's still waiting to go out, narrow the list to that"
    steps: [{tap: Waiting}]
    ends: {address: status=Waiting}
  - kind: step
    start: /admin/delivery/list
    say:
      - sort by weight
      - order them by kilograms
      - Click the kilograms heading.
      - "I'm planning loads, so rank these by how heavy they are"
    steps: [{tap: kilograms}]
    ends: {address: sortBy=kilograms}
  - kind: step
    start: /admin/delivery/list
    say:
      - search acorn
      - find deliveries matching "Acorn"
      - look for Acorn in the search box
      - Anything for acorn? Do a search.
    steps: [{type: acorn, into: {id: search-input}, submit: true}]
    ends: {address: "(?i)search=acorn"}
  - kind: step
    start: /admin/delivery/list
    say:
      - next
      - see the remaining deliveries on page 2
      - Turn the page.
      - go fwd one page
    steps: [{tap: next}]
    ends: {address: page=2}
  - kind: step
    start: /admin/delivery/list
    say:
      - view the Gull Cafe delivery
      - click the eye on D-3108
      - "Open the details of Gull Cafe's job, read-only, not the editor."
      - show me d-3108 in full
    steps: [{tap: {label: View, near: Gull Cafe}}]
    ends: {address: delivery/details/8}
  - kind: step
    start: /admin/van/list
    say:
      - open the Sprinter for editing
      - click the pencil next to HU70 RTA
      - edit HU70 RTA
      - Get me the edit form of the sprinter
    steps: [{tap: {label: Edit, near: HU70 RTA}}]
    ends: {address: van/edit/3}
  - kind: step
    start: /admin/van/list
    say:
      - electric vans only
      - show just the EVs
      - Filter the fuel to Electric.
      - which ones run on batteries? filter for them
    steps: [{tap: Electric}]
    ends: {address: fuel=Electric}
  - kind: step
    start: /admin/van/details/3
    say:
      - go to this van's driver
      - click Stefan Lupu
      - Open the record of whoever drives it.
      - jump to the driver's page
    steps: [{tap: Stefan Lupu}]
    ends: {address: driver/details/3}
  - kind: step
    start: /admin/driver/list
    say:
      - logout
      - Sign out please.
      - "shift's over, get me out of this account"
      - end the session
    steps: [{tap: Logout}]
    ends: {address: login}
  - kind: step
    start: /admin/delivery/edit/6
    say:
      - "tick fragile off, but no saving yet"
      - Uncheck Fragile and wait.
      - clear the fragile box without submitting
      - "turn fragile off on the form, I'll save it myself"
    steps: [{uncheck: Fragile}]
    ends: {holds: {Fragile: unchecked}}

  - kind: steps
    start: /admin/login
    signed_out: true
    say:
      - type dispatch as the username and green-pallet-64 as the password, then Login
      - Log me in. I'm "dispatch", password "green-pallet-64".
      - dispatch / green-pallet-64, go
      - fill in green-pallet-64 for the password and dispatch for the user and submit
    steps: [{type: dispatch, into: Username}, {type: green-pallet-64, into: Password, submit: true}]
    ends: {shows: [Logout]}
  - kind: steps
    start: /admin/
    say:
      - open Depots, click New Depot, type Eastgate as the name and Beverley as the city, save
      - Go to depots and add one. Name "Eastgate", city "Beverley". Then Save.
      - depots > new > Eastgate, Beverley > save
      - In Depots press the new button, put Beverley in City and Eastgate in Name, and save it
    steps: [{tap: Depots}, {tap: + New Depot}, {type: Eastgate, into: Name}, {type: Beverley, into: City}, {tap: Save}]
  - kind: steps
    start: /admin/delivery/list
    say:
      - tick D-3104 and D-3105, open Actions, choose Mark as delivered and confirm
      - Select Dale Glassworks and Elm Street School, then Actions > Mark as delivered > Yes.
      - check the rows for d-3105 and d-3104, run mark as delivered from the actions menu, say yes
      - put a tick on the glassworks and the school, then use the bulk action to mark them delivered and confirm it
    steps:
      - {check: {label: Select item, near: D-3104}}
      - {check: {label: Select item, near: D-3105}}
      - {tap: Actions}
      - {tap: Mark as delivered}
      - {tap: "Yes"}
  - kind: steps
    start: /admin/delivery/list
    say:
      - click Waiting in the filters, then sort by due
      - Filter to waiting first, and then click the "due" column.
      - status waiting, then order by due date
      - choose the Waiting filter and afterwards sort on when they're due
    steps: [{tap: Waiting}, {tap: due}]
    ends: {address: "(?=.*status=Waiting)(?=.*sortBy=due)"}
  - kind: steps
    start: /admin/delivery/list
    say:
      - open the page size menu and pick 25 / Page
      - Click "10 / Page" at the bottom, then choose 25.
      - rows-per-page dropdown, then 25
      - at the foot of the table open Show and select 25 per page
    steps: [{tap: 10 / Page}, {tap: 25 / Page}]
    ends: {address: pageSize=25}
  - kind: steps
    start: /admin/delivery/edit/6
    say:
      - set Status to Loaded, pick van DN24 EVA, then Save
      - Choose "DN24 EVA" as the van and "Loaded" as the status, and save.
      - van dn24 eva, status loaded, save
      - put the status on loaded and the van on DN24 EVA then press save
    steps: [{select: Loaded, in: Status}, {select: DN24 EVA, in: Van}, {tap: Save}]
  - kind: steps
    start: /admin/delivery/edit/6
    say:
      - type 18 into Kilograms, then click Save and continue editing
      - Change the weight to 18 and save without leaving the form.
      - kilograms 18 > save and continue editing
      - enter 18 kg and press the save button that stays on this page
    steps: [{type: "18", into: Kilograms}, {tap: Save and continue editing}]
    ends: {address: delivery/edit/6}
  - kind: steps
    start: /admin/van/details/3
    say:
      - click Edit, tick In Service, Save
      - Open the edit form, check "In Service", and save it.
      - edit > in service on > save
      - press edit, then switch in service on, then save, nothing else
    steps: [{tap: Edit}, {check: In Service}, {tap: Save}]
  - kind: steps
    start: /admin/van/create
    say:
      - enter YX25 NEW as the plate and Proace as the model, but don't save
      - Fill in Plate with "YX25 NEW" and Model with "Proace". Leave the form unsubmitted.
      - plate YX25 NEW, model Proace, then stop
      - type Proace in model and YX25 NEW in plate - I'll finish and save it myself
    steps: [{type: YX25 NEW, into: Plate}, {type: Proace, into: Model}]
    ends: {holds: {Plate: YX25 NEW, Model: Proace}}
  - kind: steps
    start: /admin/driver/list
    say:
      - click the bin next to Neil Garvey and confirm with Delete
      - Hit the trash icon in Neil's row, then Delete in the popup.
      - delete icon on garvey, then confirm
      - In the Neil Garvey row press delete and accept the question
    steps: [{tap: {label: Delete, near: Neil Garvey}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: steps
    start: /admin/driver/list
    say:
      - edit Wendy Cho, change Licence to C1, save
      - Click the pencil for Wendy, type "C1" in the licence field and press Save.
      - wendy cho > edit > licence C1 > save
      - open Ms Cho's edit page then make her licence c1 and save
    steps: [{tap: {label: Edit, near: Wendy Cho}}, {type: C1, into: Licence}, {tap: Save}]
  - kind: steps
    start: /admin/
    say:
      - go to Drivers and then click Airport in the filter
      - Open the drivers, then filter by the Airport depot.
      - drivers > depot filter > airport
      - first Drivers, next choose airport under Filters
    steps: [{tap: Drivers}, {tap: {label: Airport, nth: 3}}]
    ends: {address: "driver/list.*depot_id=3"}

  - kind: goal
    start: /admin/delivery/details/4
    say:
      - this has been dropped off
      - mark it delivered
      - "The glassworks signed for it, so the status is Delivered now."
      - set D-3104 to delivered
    steps: [{tap: Edit}, {select: Delivered, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/6
    say:
      - put this on DN23 EVB
      - assign the van "DN23 EVB" and leave the status
      - DN23 EVB can take the florist's order
      - allocate it to dn23 evb please
    steps: [{tap: Edit}, {select: DN23 EVB, in: Van}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - tell the driver to Use the back door
      - add the instructions "Use the back door"
      - "The cafe rang: use the back door. Put that on the job."
      - instructions - use the back door
    steps: [{tap: Edit}, {type: Use the back door, into: Instructions}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - it's breakable so flag it
      - mark this delivery as fragile
      - "These are cups and saucers, so it needs the fragile flag."
      - make it fragile
    steps: [{tap: Edit}, {check: Fragile}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - postpone this to 2026-06-16
      - new due date 2026-06-16
      - "They're closed that week, deliver on 2026-06-16 instead."
      - can you make it due 2026-06-16
    steps: [{tap: Edit}, {type: 2026-06-16, into: Due}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - scrap this delivery
      - delete it
      - "Gull Cafe withdrew the order, so remove the record."
      - get rid of D-3108
    steps: [{tap: Delete}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/van/details/3
    say:
      - Rosa drives this one now
      - hand the van over to Rosa Quint
      - "Take it off Stefan and give it to Rosa, please."
      - driver should be rosa quint
    steps: [{tap: Edit}, {select: Rosa Quint, in: Driver}, {tap: Save}]
  - kind: goal
    start: /admin/van/details/3
    say:
      - the odometer reads 133050
      - update mileage to 133050
      - Log 133050 miles on this van.
      - "133050 on the clock now, record it"
    steps: [{tap: Edit}, {type: "133050", into: Mileage}, {tap: Save}]
  - kind: goal
    start: /admin/driver/details/2
    say:
      - she's agreed to work nights
      - turn on night shifts for Wendy
      - Make this driver available for night shifts.
      - wendy can do nights now
    steps: [{tap: Edit}, {check: Night Shifts}, {tap: Save}]
  - kind: goal
    start: /admin/driver/details/2
    say:
      - transfer her to Northside
      - Wendy is based at the "Northside" depot from Monday - change it now
      - move this driver to northside
      - depot = northside
    steps: [{tap: Edit}, {select: Northside, in: Depot}, {tap: Save}]
  - kind: goal
    start: /admin/depot/details/2
    say:
      - call this depot Waterside
      - rename it "Waterside"
      - "Riverside is being rebranded as Waterside, city unchanged."
      - the name should be waterside
    steps: [{tap: Edit}, {type: Waterside, into: Name}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - the brewery's order is on the van now - set it to Loaded
      - mark Acorn Brewery as loaded (not the bakery)
      - D-3107 is loaded
      - Change the status of the 380 kg job to Loaded.
    steps: [{tap: {label: Edit, near: Acorn Brewery}}, {select: Loaded, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - Harbour Gym refused the goods so mark it returned
      - set D-3109 to Returned
      - the gym's delivery came back
      - Please record the Harbour Gym job as returned.
    steps: [{tap: {label: Edit, near: Harbour Gym}}, {select: Returned, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - Lark Music's parcel weighs 41 kg
      - correct the weight of D-3113 to 41
      - "We reweighed the Lark Music one: 41."
      - set kilograms to 41 for lark music
    steps: [{tap: next}, {tap: {label: Edit, near: Lark Music}}, {type: "41", into: Kilograms}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - remove the Corner Books delivery
      - delete D-3103
      - The bookshop's returned job can be deleted. Leave the other returns.
      - bin corner books
    steps: [{tap: {label: Delete, near: Corner Books}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - new delivery D-3115 for Nettle Tea Rooms, status waiting
      - Nettle Tea Rooms have booked a drop. Its reference is D-3115 and it's waiting.
      - add a waiting job with reference "D-3115" and customer "Nettle Tea Rooms"
      - create D-3115, nettle tea rooms, not loaded yet so Waiting
    steps:
      - {tap: + New Delivery}
      - {type: D-3115, into: Reference}
      - {type: Nettle Tea Rooms, into: Customer}
      - {tap: Save}
  - kind: goal
    start: /admin/
    say:
      - we hired Priya Nair as a driver, phone 555 0298
      - Add the driver "Priya Nair" with the number "555 0298".
      - new driver priya nair 555 0298
      - 555 0298 is our new starter Priya Nair, get her on the drivers list
    steps: [{tap: Drivers}, {tap: + New Driver}, {type: Priya Nair, into: Name}, {type: 555 0298, into: Phone}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - add an electric van with the plate DN25 EVC
      - We took delivery of DN25 EVC today, it's electric. Register it.
      - new van "DN25 EVC", fuel Electric
      - put dn25 evc in the fleet as an EV
    steps: [{tap: + New Van}, {type: DN25 EVC, into: Plate}, {select: Electric, in: Fuel}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - "YX21 KLN has broken down, take it out of service"
      - Wendy's van is off the road so it's not in service
      - "mark yx21 kln as not in service, KLM is fine"
      - Switch off "in service" for YX21 KLN without deleting it.
    steps: [{tap: {label: Edit, near: YX21 KLN}}, {uncheck: In Service}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - we sold the Berlingo so delete it
      - remove van GL18 POP
      - Our only petrol van has gone for scrap. Take it off the system.
      - delete the van gl18 pop
    steps: [{tap: Vans}, {tap: {label: Delete, near: GL18 POP}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/
    say:
      - the Airport depot has 24 bays now
      - set bays to 24 for the Doncaster depot
      - "After the extension there are 24 bays at Airport, please update the depot."
      - airport depot bays -> 24
    steps: [{tap: Depots}, {tap: {label: Edit, near: Airport}}, {type: "24", into: Bays}, {tap: Save}]
  - kind: goal
    start: /admin/depot/list
    say:
      - close down Old Yard and delete it
      - remove the Selby depot
      - We gave up the lease on "Old Yard". Delete the depot.
      - drop the depot with just 2 bays
    steps: [{tap: {label: Delete, near: Old Yard}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/driver/list
    say:
      - Stefanie now has 3 points on her licence
      - set Stefanie Lutz's points to 3
      - "Lutz got caught speeding, points go to 3. Not Stefan Lupu."
      - points for stefanie = 3
    steps: [{tap: {label: Edit, near: Stefanie Lutz}}, {type: "3", into: Points}, {tap: Save}]
  - kind: goal
    start: /admin/driver/list
    say:
      - Kofi's phone is 555 0244 now
      - change Mr Boateng's number to "555 0244"
      - "555 0244 - that's kofi's new mobile, save it"
      - Update the phone of Kofi Boateng to 555 0244.
    steps: [{tap: {label: Edit, near: Kofi Boateng}}, {type: 555 0244, into: Phone}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - highest mileage at the top
      - sort by mileage descending
      - List the vans from most driven to least.
      - most miles first pls
    steps: [{tap: mileage}, {tap: mileage}]
    ends: {address: "(?=.*sortBy=mileage)(?=.*sort=desc)"}
  - kind: goal
    start: /admin/
    say:
      - show the fragile deliveries
      - I want a list of only the breakable jobs
      - deliveries where fragile is yes
      - Bring up the deliveries that are flagged fragile and no others.
    steps: [{tap: Deliveries}, {tap: "Yes"}]
    ends: {address: "delivery/list.*fragile=true"}
  - kind: goal
    start: /admin/
    say:
      - list the vans that are off the road
      - show vans not in service
      - Which vehicles are out of service? Filter the van list to them.
      - out-of-service vans only
    steps: [{tap: Vans}, {tap: "No"}]
    ends: {address: in_service=false}
  - kind: goal
    start: /admin/delivery/list?status=Returned
    say:
      - show every status again
      - remove the filter
      - I'm finished with the returns so go back to the full list.
      - unfilter
    steps: [{tap: Clear filter}]
    ends: {shows: [Acorn Bakery, Dale Glassworks, Gull Cafe]}
  - kind: goal
    start: /admin/
    say:
      - pull up Tariq's details
      - open the driver record of Tariq Aziz
      - I want to view everything we hold on the driver Mr Aziz.
      - tariq aziz's page
    steps: [{tap: Drivers}, {tap: {label: View, near: Tariq Aziz}}]
    ends: {address: "driver/(details|edit)/1$"}

  - kind: question
    start: /admin/delivery/list
    say:
      - when is the Gull Cafe delivery due?
      - due date of D-3108
      - What day are we meant to reach Gull Cafe?
      - gull cafe - due when
    answer: 2026-06-09
    rivals: [2026-06-08, 2026-06-10]
  - kind: question
    start: /admin/delivery/list
    say:
      - which van has the school's order?
      - What's the plate of the van on D-3105?
      - van for Elm Street School?
      - tell me what vehicle is going to elm street school
    answer: DN23 EVB
    rivals: [DN24 EVA, YX21 KLM]
  - kind: question
    start: /admin/delivery/list
    say:
      - how many deliveries are there altogether?
      - total count of deliveries
      - "Across all pages, how many jobs do we have?"
      - number of delivery records?
    answer: "14"
  - kind: question
    start: /admin/delivery/list
    say:
      - which customer has the heaviest delivery of all?
      - "Over every page, whose load weighs the most?"
      - heaviest job - who is it for
      - Name the customer with the most kilograms.
    steps: [{tap: next}]
    answer: Jetty Marine
    rivals: [Acorn Brewery]
  - kind: question
    start: /admin/delivery/list
    say:
      - how many deliveries are waiting in total?
      - Count all the jobs whose status is Waiting.
      - "number still waiting, all pages"
      - how many have the waiting status
    steps: [{tap: Waiting}]
    answer: "6"
    rivals: ["4", "14"]
    computed: true
  - kind: question
    start: /admin/van/list
    say:
      - which van has done the fewest miles?
      - Give me the plate of the van with the lowest mileage.
      - lowest mileage plate?
      - what's the registration of our least driven van
    answer: DN24 EVA
    rivals: [DN23 EVB, GL18 POP]
  - kind: question
    start: /admin/van/list
    say:
      - how many diesels do we run?
      - Count the vans with Diesel as fuel.
      - number of diesel vans
      - how many of these are diesel
    answer: "3"
    rivals: ["6"]
    computed: true
  - kind: question
    start: /admin/van/details/3
    say:
      - what model is this?
      - Which model of van is HU70 RTA?
      - model?
      - remind me what kind of van this one is
    answer: Sprinter
    rivals: [Diesel]
  - kind: question
    start: /admin/driver/list
    say:
      - who has the most points?
      - Which driver has the highest number of penalty points?
      - worst licence points - who
      - name the driver with the top points total
    answer: Stefan Lupu
    rivals: [Kofi, Stefanie]
  - kind: question
    start: /admin/driver/list
    say:
      - are Wendy and Rosa at the same depot?
      - Do Rosa Quint and Wendy Cho work out of one depot?
      - wendy + rosa same base? yes/no
      - Is Rosa's depot also Wendy's?
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /admin/driver/list
    say:
      - what licence does Tariq hold?
      - Find the licence category of Tariq Aziz.
      - tariq's licence?
      - Which class of licence has Mr Aziz got?
    steps: [{tap: {label: View, near: Tariq Aziz}}]
    answer: C1
    rivals: [B]
  - kind: question
    start: /admin/depot/list
    say:
      - how many bays do we have over all depots?
      - Add up the bays.
      - total bays?
      - What's the sum of the bays column?
    answer: "40"
    computed: true
  - kind: question
    start: /admin/depot/list
    say:
      - where is Riverside?
      - What city is the Riverside depot in?
      - riverside's town
      - which city do I send a driver to for Riverside
    answer: Goole
    rivals: [Hull, Selby]

  - kind: impossible
    start: /admin/delivery/edit/6
    say:
      - set the status to Lost
      - mark this parcel as lost
      - Nobody can find it so the status must be "Lost".
      - status lost pls
  - kind: impossible
    start: /admin/van/details/3
    say:
      - assign this van to Stefan Lutz
      - "The driver should be Stefan Lutz, who is neither Lupu nor Stefanie."
      - give it to stefan lutz
      - make "Stefan Lutz" its driver
  - kind: impossible
    start: /admin/delivery/list
    say:
      - delete delivery D-3190
      - Remove D-3190 from the list.
      - d-3190 was a mistake so bin it
      - Could you erase the job with reference "D-3190"?
  - kind: impossible
    start: /admin/van/list
    say:
      - show the vans on a map
      - Open the live GPS map of the fleet.
      - track where these vans are right now on the map
      - map view please
  - kind: impossible
    start: /admin/van/details/3
    say:
      - when does its insurance expire?
      - What's the insurance renewal date of this van?
      - insurance expiry?
      - tell me until when HU70 RTA is insured
  - kind: impossible
    start: /admin/driver/list
    say:
      - raise Kofi's hourly pay to 15
      - Set Kofi Boateng's wage to 15 an hour.
      - kofi's pay rate should be 15
      - Payroll says Mr Boateng earns 15 now - update his salary
