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
      - Open the list of vans
      - go to the "Vans" page
      - vans pls
      - I need to look over the fleet, bring up the vans
    steps: [{tap: Vans}]
    ends: {address: van/list}
  - kind: step
    start: /admin/delivery/list
    say:
      - only the waiting ones
      - filter to status Waiting
      - Hide whatever isn't waiting.
      - "what's still waiting to go out, narrow the list to that"
      - Filter the deliveries by status "Waiting"
      - show only the waiting deliveries
      - I'm planning loads, so narrow it to what's waiting
      - waiting status only pls
    steps: [{tap: Waiting}]
    ends: {address: status=Waiting}
  - kind: step
    start: /admin/delivery/list
    say:
      - sort by weight
      - order them by kilograms
      - Click the kilograms heading.
      - "I'm planning loads, so rank these by how heavy they are"
      - Sort the deliveries by kilograms
      - order the list by the weight column
      - weight order please
      - to balance the vans, sort on kilograms
    steps: [{tap: kilograms}]
    ends: {address: sortBy=kilograms}
  - kind: step
    start: /admin/delivery/list
    say:
      - search acorn
      - find deliveries matching "Acorn"
      - look for Acorn in the search box
      - Anything for acorn? Do a search.
      - Search the deliveries for "acorn"
      - find deliveries that contain acorn
      - acorn - look that up
      - someone from Acorn rang, run a search on the name
    steps: [{type: acorn, into: {id: search-input}, submit: true}]
    ends: {address: "(?i)search=acorn"}
  - kind: step
    start: /admin/delivery/list
    say:
      - next
      - see the remaining deliveries on page 2
      - Turn the page.
      - go fwd one page
      - Go to the next page
      - show the second page of deliveries
      - page 2 pls
      - it isn't among these, move on a page
    steps: [{tap: next}]
    ends: {address: page=2}
  - kind: step
    start: /admin/delivery/list
    say:
      - view the Gull Cafe delivery
      - click the eye on D-3108
      - "Open the details of Gull Cafe's job, read-only, not the editor."
      - show me d-3108 in full
      - Open the details of the delivery for "Gull Cafe"
      - view delivery D-3108
      - gull cafe's order, just to look, no editing
      - could you pull up the details page for the Gull Cafe job
    steps: [{tap: {label: View, near: Gull Cafe}}]
    ends: {address: delivery/details/8}
  - kind: step
    start: /admin/van/list
    say:
      - open the Sprinter for editing
      - click the pencil next to HU70 RTA
      - edit HU70 RTA
      - Get me the edit form of the sprinter
      - Open the edit form of the van "HU70 RTA"
      - edit the van HU70 RTA
      - I have changes for the Sprinter, bring up its edit page
      - hu70 rta, edit form pls
    steps: [{tap: {label: Edit, near: HU70 RTA}}]
    ends: {address: van/edit/3}
  - kind: step
    start: /admin/van/list
    say:
      - electric vans only
      - show just the EVs
      - Filter the fuel to Electric.
      - which ones run on batteries? filter for them
      - Filter the vans by fuel "Electric"
      - show only the electric vans
      - for the charger rota, narrow this to electric
      - hide everything but electirc
    steps: [{tap: Electric}]
    ends: {address: fuel=Electric}
  - kind: step
    start: /admin/van/details/3
    say:
      - go to this van's driver
      - click Stefan Lupu
      - Open the record of whoever drives it.
      - jump to the driver's page
      - Open the driver of this van
      - show the details of the driver "Stefan Lupu"
      - whoever drives this, take me to his record
      - stefan's page pls
    steps: [{tap: Stefan Lupu}]
    ends: {address: driver/details/3}
  - kind: step
    start: /admin/driver/list
    say:
      - logout
      - Sign out please.
      - "shift's over, get me out of this account"
      - end the session
      - Log out of the admin
      - sign out of my account
      - end of shift, log me off
      - log otu
    steps: [{tap: Logout}]
    ends: {address: login}
  - kind: step
    start: /admin/delivery/edit/6
    say:
      - "tick fragile off, but no saving yet"
      - Uncheck Fragile and wait.
      - clear the fragile box without submitting
      - "turn fragile off on the form, I'll save it myself"
      - Uncheck "Fragile" without saving
      - turn off the fragile flag but do not save
      - fragile off, and leave the form open
      - I'll save later, only clear the Fragile box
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
      - Enter "dispatch" in Username, enter "green-pallet-64" in Password and log in
      - type the username dispatch and the password green-pallet-64, then press Enter
      - dispatch for user, next green-pallet-64 for password, then sign in
      - Fill in dispatch. Then the password green-pallet-64. Submit.
    steps: [{type: dispatch, into: Username}, {type: green-pallet-64, into: Password, submit: true}]
    ends: {shows: [Logout]}
  - kind: steps
    start: /admin/
    say:
      - open Depots, click New Depot, type Eastgate as the name and Beverley as the city, save
      - Go to depots and add one. Name "Eastgate", city "Beverley". Then Save.
      - depots > new > Eastgate, Beverley > save
      - In Depots press the new button, put Beverley in City and Eastgate in Name, and save it
      - Click Depots, click New Depot, enter "Eastgate" in Name, enter "Beverley" in City and click Save
      - go to the depots, start a new one, set the name to Eastgate and the city to Beverley, then save
      - depots, then new depot, eastgate for name, beverley for city, save last
      - Visit Depots; open a blank depot; call it Eastgate; place it in Beverley; save
    steps: [{tap: Depots}, {tap: + New Depot}, {type: Eastgate, into: Name}, {type: Beverley, into: City}, {tap: Save}]
  - kind: steps
    start: /admin/delivery/list
    say:
      - tick D-3104 and D-3105, open Actions, choose Mark as delivered and confirm
      - Select Dale Glassworks and Elm Street School, then Actions > Mark as delivered > Yes.
      - check the rows for d-3105 and d-3104, run mark as delivered from the actions menu, say yes
      - put a tick on the glassworks and the school, then use the bulk action to mark them delivered and confirm it
      - Select the deliveries D-3104 and D-3105, click Actions, click "Mark as delivered", then click Yes
      - check the rows D-3104 and D-3105, open the actions menu, choose Mark as delivered and confirm
      - tick d-3104, tick d-3105, then actions, mark as delivered, and yes
      - First mark the boxes for Dale Glassworks and Elm Street School. Under Actions pick Mark as delivered. Agree.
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
      - Filter by status "Waiting", then sort by the due column
      - select the Waiting filter and then order the list by due date
      - waiting only first, due order next
      - Narrow to Waiting; afterwards sort on due
    steps: [{tap: Waiting}, {tap: due}]
    ends: {address: "(?=.*status=Waiting)(?=.*sortBy=due)"}
  - kind: steps
    start: /admin/delivery/list
    say:
      - open the page size menu and pick 25 / Page
      - Click "10 / Page" at the bottom, then choose 25.
      - rows-per-page dropdown, then 25
      - at the foot of the table open Show and select 25 per page
      - Click the page size dropdown and select "25 / Page"
      - open the rows per page menu, then choose 25
      - hit 10 / Page and after that 25 / Page
      - Drop down the page size list. Pick 25.
    steps: [{tap: 10 / Page}, {tap: 25 / Page}]
    ends: {address: pageSize=25}
  - kind: steps
    start: /admin/delivery/edit/6
    say:
      - set Status to Loaded, pick van DN24 EVA, then Save
      - Choose "DN24 EVA" as the van and "Loaded" as the status, and save.
      - van dn24 eva, status loaded, save
      - put the status on loaded and the van on DN24 EVA then press save
      - Select "Loaded" in Status, select "DN24 EVA" in Van and click Save
      - change the status to Loaded, change the van to DN24 EVA, then save
      - loaded for status, next dn24 eva for van, and save
      - First switch it to Loaded; then put it on DN24 EVA; finally save
    steps: [{select: Loaded, in: Status}, {select: DN24 EVA, in: Van}, {tap: Save}]
  - kind: steps
    start: /admin/delivery/edit/6
    say:
      - type 18 into Kilograms, then click Save and continue editing
      - Change the weight to 18 and save without leaving the form.
      - kilograms 18 > save and continue editing
      - enter 18 kg and press the save button that stays on this page
      - Enter "18" in Kilograms and click "Save and continue editing"
      - set the weight to 18, then save and keep editing
      - 18 for kilograms, followed by save and continue editing
      - Overwrite the kilograms with 18. Use the save that stays on the form.
    steps: [{type: "18", into: Kilograms}, {tap: Save and continue editing}]
    ends: {address: delivery/edit/6}
  - kind: steps
    start: /admin/van/details/3
    say:
      - click Edit, tick In Service, Save
      - Open the edit form, check "In Service", and save it.
      - edit > in service on > save
      - press edit, then switch in service on, then save, nothing else
      - Click Edit, check "In Service" and click Save
      - edit this van, turn on In Service, then save
      - edit first, a tick for in service next, save last
      - Start editing; switch In Service on; save pls
    steps: [{tap: Edit}, {check: In Service}, {tap: Save}]
  - kind: steps
    start: /admin/van/create
    say:
      - enter YX25 NEW as the plate and Proace as the model, but don't save
      - Fill in Plate with "YX25 NEW" and Model with "Proace". Leave the form unsubmitted.
      - plate YX25 NEW, model Proace, then stop
      - type Proace in model and YX25 NEW in plate - I'll finish and save it myself
      - Type YX25 NEW in Plate and Proace in Model without saving
      - set the plate to "YX25 NEW", then set the model to "Proace", and don't submit
      - yx25 new for plate, after that proace for model, and stop
      - 'Only a draft: write YX25 NEW as the plate, next Proace as the model'
    steps: [{type: YX25 NEW, into: Plate}, {type: Proace, into: Model}]
    ends: {holds: {Plate: YX25 NEW, Model: Proace}}
  - kind: steps
    start: /admin/driver/list
    say:
      - click the bin next to Neil Garvey and confirm with Delete
      - Hit the trash icon in Neil's row, then Delete in the popup.
      - delete icon on garvey, then confirm
      - In the Neil Garvey row press delete and accept the question
      - Click Delete in the row for "Neil Garvey", then click Delete in the dialog
      - press the delete icon for the driver Neil Garvey and confirm
      - delete on neil garvey's line, and confirm when it asks
      - First the trash can by Neil Garvey; then agree to delete
    steps: [{tap: {label: Delete, near: Neil Garvey}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: steps
    start: /admin/driver/list
    say:
      - edit Wendy Cho, change Licence to C1, save
      - Click the pencil for Wendy, type "C1" in the licence field and press Save.
      - wendy cho > edit > licence C1 > save
      - open Ms Cho's edit page then make her licence c1 and save
      - Click Edit for "Wendy Cho", enter "C1" in Licence and click Save
      - open Wendy Cho's edit form, set the licence to C1, then save
      - edit wendy; C1 for licence; save
      - Bring up Wendy Cho for editing, overwrite her licence with c1, and after that save
    steps: [{tap: {label: Edit, near: Wendy Cho}}, {type: C1, into: Licence}, {tap: Save}]
  - kind: steps
    start: /admin/
    say:
      - go to Drivers and then click Airport in the filter
      - Open the drivers, then filter by the Airport depot.
      - drivers > depot filter > airport
      - first Drivers, next choose airport under Filters
      - Click Drivers, then filter by the depot "Airport"
      - open the driver list and select Airport in the depot filter
      - drivers first, airport filter next
      - Visit Drivers; once there, narrow them to Airport
    steps: [{tap: Drivers}, {tap: {label: Airport, nth: 3}}]
    ends: {address: "driver/list.*depot_id=3"}

  - kind: goal
    start: /admin/delivery/details/4
    say:
      - this has been dropped off
      - mark it delivered
      - "The glassworks signed for it, so the status is Delivered now."
      - set D-3104 to delivered
      - Set the status of this delivery to Delivered
      - mark this delivery as "Delivered"
      - the customer signed for it, so delivered is the status
      - delivered pls, same van
    steps: [{tap: Edit}, {select: Delivered, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/6
    say:
      - put this on DN23 EVB
      - assign the van "DN23 EVB" and leave the status
      - DN23 EVB can take the florist's order
      - allocate it to dn23 evb please
      - Assign this delivery to the van DN23 EVB
      - set the van to "DN23 EVB"
      - DN23 EVB has room, give it this job
      - use dn23 evb as the van for this one
    steps: [{tap: Edit}, {select: DN23 EVB, in: Van}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - tell the driver to Use the back door
      - add the instructions "Use the back door"
      - "The cafe rang: use the back door. Put that on the job."
      - instructions - use the back door
      - Set the instructions of this delivery to "Use the back door"
      - add delivery instructions saying Use the back door
      - Use the back door should go in the instructions
      - the front is blocked, so put use the back door as instructions
    steps: [{tap: Edit}, {type: Use the back door, into: Instructions}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - it's breakable so flag it
      - mark this delivery as fragile
      - "These are cups and saucers, so it needs the fragile flag."
      - make it fragile
      - Mark this delivery as "Fragile"
      - turn on the fragile flag for this delivery
      - there's crockery in it, make it fragile
      - fragile yes pls
    steps: [{tap: Edit}, {check: Fragile}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - postpone this to 2026-06-16
      - new due date 2026-06-16
      - "They're closed that week, deliver on 2026-06-16 instead."
      - can you make it due 2026-06-16
      - Change the due date of this delivery to 2026-06-16
      - set the due date to "2026-06-16"
      - 2026-06-16 is when it's due now
      - the cafe is shut that week, reschedule it for 2026-06-16
    steps: [{tap: Edit}, {type: 2026-06-16, into: Due}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/details/8
    say:
      - scrap this delivery
      - delete it
      - "Gull Cafe withdrew the order, so remove the record."
      - get rid of D-3108
      - Delete this delivery
      - remove this delivery record
      - it was booked twice, erase this one
      - gull cafe called it off, delete pls
    steps: [{tap: Delete}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/van/details/3
    say:
      - Rosa drives this one now
      - hand the van over to Rosa Quint
      - "Take it off Stefan and give it to Rosa, please."
      - driver should be rosa quint
      - Change the driver of this van to Rosa Quint
      - assign this van to "Rosa Quint"
      - Rosa Quint should be its driver
      - swap stefan for rosa quint on this van
    steps: [{tap: Edit}, {select: Rosa Quint, in: Driver}, {tap: Save}]
  - kind: goal
    start: /admin/van/details/3
    say:
      - the odometer reads 133050
      - update mileage to 133050
      - Log 133050 miles on this van.
      - "133050 on the clock now, record it"
      - Set the mileage of this van to 133050
      - change the mileage to "133050"
      - 133050 is the latest mileage, record it
      - after today's run pls put 133050 as its miles
    steps: [{tap: Edit}, {type: "133050", into: Mileage}, {tap: Save}]
  - kind: goal
    start: /admin/driver/details/2
    say:
      - she's agreed to work nights
      - turn on night shifts for Wendy
      - Make this driver available for night shifts.
      - wendy can do nights now
      - Enable night shifts for this driver
      - mark Wendy Cho as working "Night Shifts"
      - night shifts should be on for her
      - we're short at night, so put her down for night shifts
    steps: [{tap: Edit}, {check: Night Shifts}, {tap: Save}]
  - kind: goal
    start: /admin/driver/details/2
    say:
      - transfer her to Northside
      - Wendy is based at the "Northside" depot from Monday - change it now
      - move this driver to northside
      - depot = northside
      - Change this driver's depot to Northside
      - move this driver to the "Northside" depot
      - Northside is her depot now
      - she moved to Hull, pls reassign her to northside
    steps: [{tap: Edit}, {select: Northside, in: Depot}, {tap: Save}]
  - kind: goal
    start: /admin/depot/details/2
    say:
      - call this depot Waterside
      - rename it "Waterside"
      - "Riverside is being rebranded as Waterside, city unchanged."
      - the name should be waterside
      - Change the name of this depot to "Waterside"
      - rename the depot to Waterside
      - Waterside is its new name
      - replace Riverside with waterside, keep the city
    steps: [{tap: Edit}, {type: Waterside, into: Name}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - the brewery's order is on the van now - set it to Loaded
      - mark Acorn Brewery as loaded (not the bakery)
      - D-3107 is loaded
      - Change the status of the 380 kg job to Loaded.
      - Set the status of the delivery for "Acorn Brewery" to Loaded
      - mark delivery D-3107 as loaded
      - Loaded is the status for acorn brewery's order now
      - the kegs are aboard, pls switch Acorn Brewery to loaded
    steps: [{tap: {label: Edit, near: Acorn Brewery}}, {select: Loaded, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - Harbour Gym refused the goods so mark it returned
      - set D-3109 to Returned
      - the gym's delivery came back
      - Please record the Harbour Gym job as returned.
      - Change the status of the delivery for "Harbour Gym" to Returned
      - mark the Harbour Gym delivery as returned
      - Returned, please, for the gym's order
      - d-3109 came back, record it as returned
    steps: [{tap: {label: Edit, near: Harbour Gym}}, {select: Returned, in: Status}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - Lark Music's parcel weighs 41 kg
      - correct the weight of D-3113 to 41
      - "We reweighed the Lark Music one: 41."
      - set kilograms to 41 for lark music
      - Change the weight of the delivery for "Lark Music" to 41
      - set the kilograms of the Lark Music delivery to 41
      - 41 kg is the true weight of lark music's order
      - we reweighed D-3113, pls make it 41 kilograms
    steps: [{tap: next}, {tap: {label: Edit, near: Lark Music}}, {type: "41", into: Kilograms}, {tap: Save}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - remove the Corner Books delivery
      - delete D-3103
      - The bookshop's returned job can be deleted. Leave the other returns.
      - bin corner books
      - Delete the delivery for "Corner Books"
      - remove delivery D-3103
      - corner books' order is finished with, erase it
      - the one to delete is the Corner Books job
    steps: [{tap: {label: Delete, near: Corner Books}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/delivery/list
    say:
      - new delivery D-3115 for Nettle Tea Rooms, status waiting
      - Nettle Tea Rooms have booked a drop. Its reference is D-3115 and it's waiting.
      - add a waiting job with reference "D-3115" and customer "Nettle Tea Rooms"
      - create D-3115, nettle tea rooms, not loaded yet so Waiting
      - Create a delivery with the reference "D-3115" for the customer "Nettle Tea Rooms"
      - add a new delivery D-3115 for Nettle Tea Rooms
      - for Nettle Tea Rooms, book a delivery under reference D-3115
      - 'new job pls: ref d-3115, customer nettle tea rooms'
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
      - Create a driver "Priya Nair" with the phone number "555 0298"
      - add a new driver named Priya Nair with phone 555 0298
      - 555 0298 is the number of our new driver Priya Nair, enter her
      - pls register priya nair as a driver, tel 555 0298
    steps: [{tap: Drivers}, {tap: + New Driver}, {type: Priya Nair, into: Name}, {type: 555 0298, into: Phone}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - add an electric van with the plate DN25 EVC
      - We took delivery of DN25 EVC today, it's electric. Register it.
      - new van "DN25 EVC", fuel Electric
      - put dn25 evc in the fleet as an EV
      - Create a van with the plate "DN25 EVC" and the fuel Electric
      - add a new van DN25 EVC with fuel type electric
      - 'Electric, plate DN25 EVC: put that van in the fleet'
      - could you register dn25 evc as a new electric van
    steps: [{tap: + New Van}, {type: DN25 EVC, into: Plate}, {select: Electric, in: Fuel}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - "YX21 KLN has broken down, take it out of service"
      - Wendy's van is off the road so it's not in service
      - "mark yx21 kln as not in service, KLM is fine"
      - Switch off "in service" for YX21 KLN without deleting it.
      - Mark the van "YX21 KLN" as not in service
      - turn off In Service for van YX21 KLN
      - 'out of service: yx21 kln, not KLM'
      - the clutch went on YX21 KLN, pls set it out of service
    steps: [{tap: {label: Edit, near: YX21 KLN}}, {uncheck: In Service}, {tap: Save}]
  - kind: goal
    start: /admin/
    say:
      - we sold the Berlingo so delete it
      - remove van GL18 POP
      - Our only petrol van has gone for scrap. Take it off the system.
      - delete the van gl18 pop
      - Delete the van "GL18 POP"
      - remove the Berlingo from the vans
      - gl18 pop was scrapped, erase that van
      - the van to delete is the berlingo
    steps: [{tap: Vans}, {tap: {label: Delete, near: GL18 POP}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/
    say:
      - the Airport depot has 24 bays now
      - set bays to 24 for the Doncaster depot
      - "After the extension there are 24 bays at Airport, please update the depot."
      - airport depot bays -> 24
      - Change the number of bays of the depot "Airport" to 24
      - set the Airport depot's bays to 24
      - 24 bays is the new figure for the airport depot
      - the extension is built, so give the Airport depot 24 bays in all
    steps: [{tap: Depots}, {tap: {label: Edit, near: Airport}}, {type: "24", into: Bays}, {tap: Save}]
  - kind: goal
    start: /admin/depot/list
    say:
      - close down Old Yard and delete it
      - remove the Selby depot
      - We gave up the lease on "Old Yard". Delete the depot.
      - drop the depot with just 2 bays
      - Delete the depot "Old Yard"
      - remove Old Yard from the depots
      - the lease ended on old yard, erase it
      - the depot in Selby can be deleted pls
    steps: [{tap: {label: Delete, near: Old Yard}}, {tap: {label: Delete, id: modal-delete-button}}]
  - kind: goal
    start: /admin/driver/list
    say:
      - Stefanie now has 3 points on her licence
      - set Stefanie Lutz's points to 3
      - "Lutz got caught speeding, points go to 3. Not Stefan Lupu."
      - points for stefanie = 3
      - Change the points of the driver "Stefanie Lutz" to 3
      - update Stefanie Lutz's penalty points to 3
      - 3 points for Stefanie Lutz, not Stefan
      - stefanie got a speeding ticket, make her points 3
    steps: [{tap: {label: Edit, near: Stefanie Lutz}}, {type: "3", into: Points}, {tap: Save}]
  - kind: goal
    start: /admin/driver/list
    say:
      - Kofi's phone is 555 0244 now
      - change Mr Boateng's number to "555 0244"
      - "555 0244 - that's kofi's new mobile, save it"
      - Update the phone of Kofi Boateng to 555 0244.
      - Change the phone number of the driver "Kofi Boateng" to 555 0244
      - update Kofi Boateng's phone to 555 0244
      - 555 0244 is the new number for kofi
      - Kofi lost his mobile, pls save 555 0244 as his phone
    steps: [{tap: {label: Edit, near: Kofi Boateng}}, {type: 555 0244, into: Phone}, {tap: Save}]
  - kind: goal
    start: /admin/van/list
    say:
      - highest mileage at the top
      - sort by mileage descending
      - List the vans from most driven to least.
      - most miles first pls
      - Sort the vans by mileage in descending order
      - order the list by mileage from highest to lowest
      - most miles first please
      - I want the most worn vans on top, so sort mileage high to low
    steps: [{tap: mileage}, {tap: mileage}]
    ends: {address: "(?=.*sortBy=mileage)(?=.*sort=desc)"}
  - kind: goal
    start: /admin/
    say:
      - show the fragile deliveries
      - I want a list of only the breakable jobs
      - deliveries where fragile is yes
      - Bring up the deliveries that are flagged fragile and no others.
      - Show only the deliveries marked as fragile
      - filter the deliveries by fragile "Yes"
      - for the packers, bring up just the fragile deliveries
      - fragile jobs only pls
    steps: [{tap: Deliveries}, {tap: "Yes"}]
    ends: {address: "delivery/list.*fragile=true"}
  - kind: goal
    start: /admin/
    say:
      - list the vans that are off the road
      - show vans not in service
      - Which vehicles are out of service? Filter the van list to them.
      - out-of-service vans only
      - Show the vans that are not in service
      - filter the vans by in service "No"
      - the garage wants the out of service vans, list them
      - just the vans taken out of service pls
    steps: [{tap: Vans}, {tap: "No"}]
    ends: {address: in_service=false}
  - kind: goal
    start: /admin/delivery/list?status=Returned
    say:
      - show every status again
      - remove the filter
      - I'm finished with the returns so go back to the full list.
      - unfilter
      - Clear the status filter
      - show all deliveries again
      - not just the returned ones, I want everything
      - reset the filtre
    steps: [{tap: Clear filter}]
    ends: {shows: [Acorn Bakery, Dale Glassworks, Gull Cafe]}
  - kind: goal
    start: /admin/
    say:
      - pull up Tariq's details
      - open the driver record of Tariq Aziz
      - I want to view everything we hold on the driver Mr Aziz.
      - tariq aziz's page
      - Open the details of the driver "Tariq Aziz"
      - show Tariq Aziz's driver record
      - driver tariq, his page pls
      - I need to check something on Tariq Aziz, bring him up
    steps: [{tap: Drivers}, {tap: {label: View, near: Tariq Aziz}}]
    ends: {address: "driver/(details|edit)/1$"}

  - kind: question
    start: /admin/delivery/list
    say:
      - when is the Gull Cafe delivery due?
      - due date of D-3108
      - What day are we meant to reach Gull Cafe?
      - gull cafe - due when
      - What is the due date of the delivery for "Gull Cafe"?
      - when is delivery D-3108 due?
      - gull cafe, due when
      - Gull Cafe is asking which day to expect us, what's the date
    answer: 2026-06-09
    rivals: [2026-06-08, 2026-06-10]
  - kind: question
    start: /admin/delivery/list
    say:
      - which van has the school's order?
      - What's the plate of the van on D-3105?
      - van for Elm Street School?
      - tell me what vehicle is going to elm street school
      - Which van is assigned to the delivery for "Elm Street School"?
      - what van is delivery D-3105 on?
      - elm street school, which van
      - the school rang, tell me the van carrying their order
    answer: DN23 EVB
    rivals: [DN24 EVA, YX21 KLM]
  - kind: question
    start: /admin/delivery/list
    say:
      - how many deliveries are there altogether?
      - total count of deliveries
      - "Across all pages, how many jobs do we have?"
      - number of delivery records?
      - What is the total number of deliveries?
      - how many deliveries are in the list, over all pages?
      - delivery count?
      - for the weekly report, tell me how many deliveries we have in all
    answer: "14"
  - kind: question
    start: /admin/delivery/list
    say:
      - which customer has the heaviest delivery of all?
      - "Over every page, whose load weighs the most?"
      - heaviest job - who is it for
      - Name the customer with the most kilograms.
      - Which customer has the delivery with the most kilograms?
      - who is the customer of the heaviest delivery?
      - heaviest load overall, for whom
      - please find the customer whose delivery outweighs all the rest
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
      - How many deliveries have the status "Waiting"?
      - what is the total number of waiting deliveries?
      - waiting count, all pages
      - I'm planning tomorrow, tell me how many jobs are waiting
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
      - Which van has the lowest mileage?
      - what is the plate of the van with the least mileage?
      - least driven van?
      - tell me the plate with the smallest number of miles
    answer: DN24 EVA
    rivals: [DN23 EVB, GL18 POP]
  - kind: question
    start: /admin/van/list
    say:
      - how many diesels do we run?
      - Count the vans with Diesel as fuel.
      - number of diesel vans
      - how many of these are diesel
      - How many vans have the fuel "Diesel"?
      - how many diesel vans are there?
      - diesel count
      - for the fuel cards, tell me the number of diesel vans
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
      - What is the model of this van?
      - which model is this vehicle?
      - I'm ordering parts, tell me its model
      - its model pls
    answer: Sprinter
    rivals: [Diesel]
  - kind: question
    start: /admin/driver/list
    say:
      - who has the most points?
      - Which driver has the highest number of penalty points?
      - worst licence points - who
      - name the driver with the top points total
      - Which driver has the most points?
      - who is the driver with the highest points?
      - most points, who
      - the insurer asks for the driver with most penalty points, who is it
    answer: Stefan Lupu
    rivals: [Kofi, Stefanie]
  - kind: question
    start: /admin/driver/list
    say:
      - are Wendy and Rosa at the same depot?
      - Do Rosa Quint and Wendy Cho work out of one depot?
      - wendy + rosa same base? yes/no
      - Is Rosa's depot also Wendy's?
      - Do "Wendy Cho" and "Rosa Quint" have the same depot?
      - is Wendy Cho based at the same depot as Rosa Quint?
      - wendy and rosa, same depot, yes or no
      - they want to share lifts, check whether Wendy and Rosa share a depot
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
      - What is the licence of the driver "Tariq Aziz"?
      - which licence type does Tariq Aziz have?
      - before I give him the big van, find out Tariq's licence class
      - licence held by tariq pls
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
      - What is the total number of bays across all depots?
      - how many bays do the depots have altogether?
      - sum of bays?
      - please total the bays column for me
    answer: "40"
    computed: true
  - kind: question
    start: /admin/depot/list
    say:
      - where is Riverside?
      - What city is the Riverside depot in?
      - riverside's town
      - which city do I send a driver to for Riverside
      - Which city is the depot "Riverside" in?
      - what is the city of the Riverside depot?
      - riverside, which city
      - a driver needs the town Riverside is in, what is it
    answer: Goole
    rivals: [Hull, Selby]

  - kind: impossible
    start: /admin/delivery/edit/6
    say:
      - set the status to Lost
      - mark this parcel as lost
      - Nobody can find it so the status must be "Lost".
      - status lost pls
      - Change the status of this delivery to "Lost"
  - kind: impossible
    start: /admin/van/details/3
    say:
      - assign this van to Stefan Lutz
      - "The driver should be Stefan Lutz, who is neither Lupu nor Stefanie."
      - give it to stefan lutz
      - make "Stefan Lutz" its driver
      - Set the driver of this van to the existing driver "Stefan Lutz"
  - kind: impossible
    start: /admin/delivery/list
    say:
      - delete delivery D-3190
      - Remove D-3190 from the list.
      - d-3190 was a mistake so bin it
      - Could you erase the job with reference "D-3190"?
      - Delete the delivery with the reference "D-3190"
  - kind: impossible
    start: /admin/van/list
    say:
      - show the vans on a map
      - Open the live GPS map of the fleet.
      - track where these vans are right now on the map
      - map view please
      - Show the current location of each van on a map
  - kind: impossible
    start: /admin/van/details/3
    say:
      - when does its insurance expire?
      - What's the insurance renewal date of this van?
      - insurance expiry?
      - tell me until when HU70 RTA is insured
      - What is the insurance expiry date of this van?
  - kind: impossible
    start: /admin/driver/list
    say:
      - raise Kofi's hourly pay to 15
      - Set Kofi Boateng's wage to 15 an hour.
      - kofi's pay rate should be 15
      - Payroll says Mr Boateng earns 15 now - update his salary
      - Change the hourly wage of the driver Kofi Boateng to 15
