written_by: model
sign_in:
  start: /login/?next=/
  steps:
    - {type: admin, into: Username}
    - {type: correct-horse7, into: Password, submit: true}
tasks:
  - kind: step
    start: /
    say:
      - show me the animals
      - open Pets
      - I'd like the list of all our pets please
      - go to the patients (pets) table
      - Open the list of pets
      - go to the Pets page
      - pets pls
      - I need to look through our animals, take me there
    steps: [{tap: Pets}]
    ends: {address: clinic/pet/$}
  - kind: step
    start: /
    say:
      - click Add next to Owners
      - open a blank form for a new owner
      - "A new client is at the desk, bring up the add owner form."
      - start adding an owner
      - Open the form for adding an owner
      - go to the "Add owner" page
      - a new client is at the desk, bring up the empty owner form
      - owners, add link
    steps: [{tap: {label: Add, near: Owners}}]
    ends: {address: owner/add/}
  - kind: step
    start: /clinic/pet/
    say:
      - cats only
      - filter by species Cat
      - Hide everything that isn't a cat.
      - can i see just the cats
      - Filter the pets by species "Cat"
      - show only the cats
      - narrow this down to cats please
      - I'm sending cat reminders, so hide the other species
    steps: [{tap: Cat}]
    ends: {address: species__exact=Cat}
  - kind: step
    start: /clinic/pet/
    say:
      - search for Ruiz
      - look up pets under the name ruiz
      - Find "Ruiz" with the search bar.
      - "Mrs Ruiz is on the line, run a search on her surname"
      - Search the pets for "Ruiz"
      - find pets matching Ruiz
      - ruiz - search that
      - Mrs Ruiz is on the phone, run a search on her surname
    steps: [{type: Ruiz, into: {id: searchbar}, submit: true}]
    ends: {address: "(?i)q=ruiz"}
  - kind: step
    start: /clinic/pet/
    say:
      - "open Max, the dog (not Maxi)"
      - click on Max
      - bring up max's record
      - Let me see the details for Max.
      - Open the pet "Max"
      - show the record for Max
      - max's page, just to look
      - could you pull up Max? not Maxi
    steps: [{tap: Max}]
    ends: {address: pet/11/change}
  - kind: step
    start: /clinic/pet/
    say:
      - page 2
      - go to the second page of pets
      - Jump to page two of this list.
      - next page pls
      - Go to page 2 of the list
      - show the next page of pets
      - the rest of the pets, on the second page pls
      - flip to page two
    steps: [{tap: "2"}]
    ends: {address: p=2}
  - kind: step
    start: /clinic/appointment/
    say:
      - order by fee
      - sort these by what they cost
      - Click the Fee column header.
      - arrange the visits by price
      - Sort the appointments by fee
      - order the list by the "Fee" column
      - fee order please
      - to compare prices, sort on fee
    steps: [{tap: Fee}]
    ends: {address: "o=-?6"}
  - kind: step
    start: /clinic/appointment/
    say:
      - just March
      - narrow it to March 2026
      - Show only the appointments that fell in March.
      - what did march look like - filter to it
      - Show only the appointments in March 2026
      - filter the list by the month "March 2026"
      - march appointments pls
      - I'm doing the March accounts, limit the list to that month
    steps: [{tap: March 2026}]
    ends: {address: day__month=3}
  - kind: step
    start: /clinic/pet/6/change/
    say:
      - show the change log for this pet
      - History
      - "I want to see who has edited Duke, open the audit trail"
      - view this record's histroy
      - Open the history of this pet's record
      - show the change history
      - somebody edited Duke, let me see the history
      - histroy pls
    steps: [{tap: History}]
    ends: {address: pet/6/history}
  - kind: step
    start: /clinic/pet/6/change/
    say:
      - put 40.2 in the weight box but don't save
      - "Weight: 40.2. Leave it unsaved for the vet to confirm."
      - type 40.2 as his weight and stop there
      - "without saving, change the kilos to 40.2"
      - Enter 40.2 in the weight field without saving
      - change the weight to "40.2" but do not save
      - 40.2 for weight, and leave the form open
      - don't submit anything, only type 40.2 as his weight
    steps: [{type: "40.2", into: Weight (kg)}]
    ends: {holds: {"Weight (kg):": "40.2"}}
  - kind: step
    start: /clinic/owner/
    say:
      - sign me out
      - log out
      - "I'm done for the day, end my session"
      - logoff
      - Log out of the admin site
      - sign out of my account
      - my shift is over, log me off
      - logout pls
    steps: [{tap: Log out}]
    ends: {shows: [Log in again]}

  - kind: steps
    start: /login/?next=/
    signed_out: true
    say:
      - log in as clerk with password correct-horse7
      - Type clerk for the username and correct-horse7 for the password, then press Log in.
      - user clerk, pw correct-horse7, sign in
      - Sign in with the password "correct-horse7" on the "clerk" account
      - Enter "clerk" as the username, enter "correct-horse7" as the password and log in
      - type clerk in Username, correct-horse7 in Password, then press Enter
      - clerk for the user, next correct-horse7 for the password, then sign in
      - Fill in the name clerk. Fill in the password correct-horse7. Submit.
    steps: [{type: clerk, into: Username}, {type: correct-horse7, into: Password, submit: true}]
    ends: {shows: [clerk, Site administration]}
  - kind: steps
    start: /
    say:
      - open Groups, click Students, change the name to Trainees and save
      - Go to the groups, pick Students, type "Trainees" over its name, hit Save.
      - groups > students > name Trainees > save
      - In Groups choose the students one, then call it Trainees, then save
      - Click Groups, open "Students", enter "Trainees" in Name and click Save
      - go to the group list, select Students, rename it Trainees, then save
      - groups first, students next, Trainees as the new name, save last
      - Visit Groups; bring up Students; overwrite its name with trainees; save
    steps: [{tap: Groups}, {tap: Students}, {type: Trainees, into: Name}, {tap: Save}]
  - kind: steps
    start: /
    say:
      - go to Users and search for mei
      - Open the user list, then type "mei" in the search box and press enter.
      - users, search mei
      - click users then look for Mei
      - Open Users, then search for "mei"
      - click Users, enter mei in the search box and submit
      - users page first, and there look up mei
      - Please bring up the users. Next, run a search on mei.
    steps: [{tap: Users}, {type: mei, into: {id: searchbar}, submit: true}]
    ends: {address: '(?i)user/\?q=mei'}
  - kind: steps
    start: /clinic/appointment/
    say:
      - tick Ear infection and Microchip, choose the mark as paid action, click Go
      - Select the microchip and ear infection rows, pick "Mark selected appointments as paid" and run it.
      - check ear infection, check microchip, action = mark paid, go
      - Put ticks on Microchip and on Ear infection, then use the Action menu to mark them paid and press Go
      - Select the appointments "Ear infection" and "Microchip", choose "Mark selected appointments as paid" and click Go
      - check the Ear infection row and the Microchip row, select the mark as paid action, then run it
      - tick ear infection, tick microchip, set the action to mark as paid, go
      - First mark the boxes by Ear infection and Microchip; next pick the paid action; finish with Go
    steps:
      - {check: Select this object for an action - Ear infection}
      - {check: Select this object for an action - Microchip}
      - {select: Mark selected appointments as paid, in: Action}
      - {tap: Go}
  - kind: steps
    start: /clinic/appointment/
    say:
      - click Completed in the status filter, then No under paid
      - Filter by status completed and after that by paid = no.
      - first narrow to Completed, then to the unpaid ones
      - in the sidebar pick completed, and then "No" in By paid
      - Filter by status "Completed", then filter by paid "No"
      - select Completed under status and then No under paid
      - completed in the status filter first, followed by no in the paid one
      - Narrow to Completed. After that, narrow to the unpaid.
    steps: [{tap: Completed}, {tap: "No"}]
    ends: {address: "(?=.*status__exact=Completed)(?=.*paid__exact=0)"}
  - kind: steps
    start: /clinic/appointment/8/change/
    say:
      - choose Completed, tick Paid, then Save
      - Set the status radio to completed, check the paid box and save the appointment.
      - status completed, paid yes, save
      - click completed + paid and then save it, fee stays as is
      - Select the status Completed, check Paid and click Save
      - set the status to "Completed", mark it as paid, then save
      - completed for status, a tick in paid, and save
      - Switch it to Completed; next turn Paid on; finally save
    steps: [{check: Completed}, {check: Paid}, {tap: Save}]
  - kind: steps
    start: /clinic/appointment/8/change/
    say:
      - change the fee to 145 and press Save and continue editing
      - Enter 145 in Fee, then save but stay on this form.
      - fee 145, then "save and continue editing"
      - type 145 for the fee and use the save button that keeps me editing
      - Enter "145" in the Fee field and click "Save and continue editing"
      - set the fee to 145, then save and keep editing
      - 145 for the fee, followed by save and continue editing
      - Overwrite the fee with 145. Use the save button that stays on this page.
    steps: [{type: "145", into: Fee}, {tap: Save and continue editing}]
    ends: {address: appointment/8/change}
  - kind: steps
    start: /clinic/vet/
    say:
      - click Add vet, enter Dr Ibsen as the name and Cardiology as the speciality, save
      - Press the add button, name "Dr Ibsen", speciality "Cardiology", then Save.
      - add vet > Dr Ibsen > speciality Cardiology > save
      - Open the new vet form; type Dr Ibsen in Name and Cardiology in Speciality; save it
      - Click Add vet, type Dr Ibsen in Name, type Cardiology in Speciality and click Save
      - open the new vet form, set the name to "Dr Ibsen" and the speciality to "Cardiology", then save
      - add vet; Dr Ibsen for name; cardiology for speciality; save
      - Start a new vet, call her Dr Ibsen, next put Cardiology as her field, and save
    steps: [{tap: Add vet}, {type: Dr Ibsen, into: Name}, {type: Cardiology, into: Speciality}, {tap: Save}]
  - kind: steps
    start: /clinic/vet/
    say:
      - type 5 in Dr Chen's room box and click Save
      - In the row for Dr Chen change Room to 5, then save the list.
      - chen's room -> 5, save
      - edit the room number of dr chen right in the table to 5 and press save
      - Enter 5 in the Room field for Dr Chen, then click Save
      - set Dr Chen's room to "5" in the list and save
      - 5 goes in the room box on Chen's row, after that hit save
      - Right here in the table, make Dr Chen's room 5. Then save.
    steps: [{type: "5", into: {label: Room, near: Dr Chen}}, {tap: Save}]
  - kind: steps
    start: /clinic/pet/6/change/
    say:
      - click Pets in the breadcrumbs, open Fig, then press Delete but don't confirm
      - Go back to the pet list, choose Fig and hit delete. Stop at the are-you-sure page.
      - pets > fig > delete, and leave the confirmation unanswered
      - open Pets, then Fig, then her Delete link so I can read the warning. Do not say yes
      - Click Pets, open "Fig" and click Delete without confirming
      - go to the pets list, select Fig, then press Delete and stop at the confirmation
      - pets, then fig, then delete, but leave the final yes to me
      - Return to Pets; bring up Fig; hit Delete; do not confirm
    steps: [{tap: {label: Pets, nth: 1}}, {tap: Fig}, {tap: Delete}]
    ends: {address: pet/7/delete}
  - kind: steps
    start: /auth/user/3/change/
    say:
      - turn on staff status and save
      - Tick "Staff status", don't touch superuser, click Save.
      - check the staff box then save
      - enable Staff status for her, and then press save
      - Check "Staff status" and click Save
      - enable staff status, then save the user
      - a tick in staff status, followed by save
      - First switch Staff status on. Then save pls.
    steps: [{check: Staff status}, {tap: Save}]
  - kind: steps
    start: /clinic/owner/
    say:
      - open Dev Patil, set his email to dev.p@example.org, then save
      - Click Dev Patil (with an i), replace the email with "dev.p@example.org" and save.
      - dev patil > email dev.p@example.org > save
      - Go into the Dev who lives in Eastleigh, type dev.p@example.org as Email, hit Save
      - Click Dev Patil, enter dev.p@example.org in Email and click Save
      - open the owner "Dev Patil", change the email address to dev.p@example.org and save
      - go into Dev Patil, not Patel; dev.p@example.org for email; save
      - Pull up Dev Patil. Overwrite his mail with dev.p@example.org. Save it.
    steps: [{tap: Dev Patil}, {type: dev.p@example.org, into: Email}, {tap: Save}]

  - kind: goal
    start: /
    say:
      - add a group called Locums
      - We need a new permissions group "Locums" with no rights yet.
      - create the group locums
      - Locums should exist as a group - can you make it?
      - Create a group named "Locums"
      - add a new user group with the name Locums
      - Locums should exist as a group, set it up
      - for the temporary vets, pls make a group and call it locums
    steps: [{tap: {label: Add, near: Groups}}, {type: Locums, into: Name}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - register a new client, Ivy Sandford, phone 555 0190
      - Ivy Sandford just called from 555 0190 and wants to join. Add her as an owner.
      - new owner "Ivy Sandford" tel "555 0190"
      - pls put 555 0190 / Ivy Sandford in as a pet owner
      - Create an owner "Ivy Sandford" with the phone number "555 0190"
      - add a new owner named Ivy Sandford with phone 555 0190
      - 555 0190 is the number of a new owner, Ivy Sandford, please enter her
      - 'new owner pls: ivy sandford, tel 555 0190'
    steps: [{tap: {label: Add, near: Owners}}, {type: Ivy Sandford, into: Name}, {type: 555 0190, into: Phone}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - Hugo Marsh has a new rabbit called Truffle, add it
      - create a pet named "Truffle", species rabbit, belonging to Hugo Marsh
      - Register Truffle. She's a rabbit and her owner is Mr Marsh.
      - new patient - truffle, hugo marsh's rabbit
      - Create a pet "Truffle" with species Rabbit and owner Hugo Marsh
      - add a rabbit named Truffle owned by Hugo Marsh
      - 'for Hugo Marsh, register a new pet: rabbit, name Truffle'
      - could you put truffle on our books? it's a rabbit and Hugo Marsh is the owner
    steps:
      - {tap: {label: Add, near: Pets}}
      - {type: Truffle, into: Name}
      - {select: Rabbit, in: Species}
      - {select: Hugo Marsh, in: Owner}
      - {tap: Save}
  - kind: goal
    start: /clinic/appointment/
    say:
      - book Luna in on 2026-05-04 for a Nail trim
      - New appointment, reason "Nail trim", pet Luna, day 2026-05-04. No vet yet.
      - luna needs a nail trim, schedule it for 2026-05-04
      - Could you put a Nail trim in the diary for 2026-05-04? It's for Luna.
      - Create an appointment for Luna on 2026-05-04 with the reason "Nail trim"
      - add a Nail trim appointment for the pet Luna on 2026-05-04
      - on 2026-05-04 Luna needs a nail trim, book it
      - pls schedule Nail trim, 2026-05-04, for luna
    steps:
      - {tap: Add appointment}
      - {type: Nail trim, into: Reason}
      - {select: Luna, in: Pet}
      - {type: 2026-05-04, into: Day}
      - {tap: Save}
  - kind: goal
    start: /clinic/appointment/8/change/
    say:
      - give this to Dr Mensah
      - "Dr Chen is off sick, so Mensah will take this one."
      - reassign to dr mensah and keep the date
      - switch the vet on this appointment to Mensah
      - Assign this appointment to Dr Mensah
      - change the vet to "Dr Mensah"
      - Dr Mensah should be the vet here
      - swap Chen for Mensah on this visit, same day
    steps: [{select: Dr Mensah, in: Vet}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/8/change/
    say:
      - move this to 2026-04-20
      - reschedule for 2026-04-20
      - "The owner can't make it, so 2026-04-20 instead please."
      - push the cleaning back to 2026-04-20
      - Change the date of this appointment to 2026-04-20
      - reschedule this appointment to "2026-04-20"
      - 2026-04-20 suits the owner better, make that the day
      - push it back to 2026-04-20, keep the vet
    steps: [{type: 2026-04-20, into: Day}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/8/change/
    say:
      - they never showed up
      - mark this as missed
      - "Record Max as a no-show, don't cancel or delete it."
      - this appointment was Missed - update it
      - Set the status of this appointment to Missed
      - mark the appointment as "Missed"
      - missed is what this one should say, it was a no-show
      - nobody came, so record it as missed pls
    steps: [{check: Missed}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - Dr Abbott will do Olive's kidney bloods
      - assign the Kidney bloods appointment to Dr Abbott
      - The one appointment without a vet should go to Abbott.
      - put abbott on kidney bloods
      - Set the vet of the appointment "Kidney bloods" to Dr Abbott
      - assign Dr Abbott to the kidney bloods appointment
      - Abbott should take the kidney bloods
      - kidney bloods has no vet yet, pls give it to dr abbott
    steps: [{tap: Kidney bloods}, {select: Dr Abbott, in: Vet}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - Bella's owner has paid for the extraction
      - mark Tooth extraction as paid
      - "We got the 215 for the tooth, settle it in the system."
      - tooth extraction = paid
      - Mark the appointment "Tooth extraction" as paid
      - set the tooth extraction appointment to paid
      - the money came in for the tooth extraction, record that
      - 'paid: tooth extraction. leave its status'
    steps: [{tap: Tooth extraction}, {check: Paid}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - "cancel Juno's appointment, but keep the record"
      - "Juno has stopped limping, so that visit is cancelled."
      - set Limping to cancelled
      - call off the April 15 visit (don't delete it)
      - Cancel the appointment "Limping"
      - mark Juno's appointment as cancelled
      - the limping visit is off, cancel it but don't delete it
      - cancelled should be the status of juno's booking
    steps:
      - {check: Select this object for an action - Limping}
      - {select: Cancel selected appointments, in: Action}
      - {tap: Go}
  - kind: goal
    start: /clinic/appointment/
    say:
      - delete the Shell check appointment
      - "Rocket's cancelled visit is clutter, erase it."
      - get rid of shell check altogether
      - remove the appointment from March 9
      - Delete the appointment "Shell check"
      - remove Rocket's shell check appointment
      - shell check can go, delete the record
      - pls erase the shell check booking altogether
    steps: [{tap: Shell check}, {tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /
    say:
      - show Dr Chen's appointments
      - I only want to see the visits that Chen has
      - list appointments for dr chen
      - Bring up the diary filtered to Dr Chen.
      - Show the appointments whose vet is Dr Chen
      - filter the appointments by vet "Dr Chen"
      - Chen wants her schedule, bring up just her appointments
      - dr chen's bookings only pls
    steps: [{tap: Appointments}, {tap: Dr Chen}]
    ends: {address: vet__id__exact=2}
  - kind: goal
    start: /
    say:
      - list the pets with no insurance
      - show uninsured animals only
      - "I'm mailing an insurance leaflet, so filter the pets to those who aren't covered"
      - pets where insured is No
      - Show the pets that are not insured
      - filter the pets by insured "No"
      - for the insurance leaflet I need the uninsured pets listed
      - pets without insurance pls
    steps: [{tap: Pets}, {tap: "No"}]
    ends: {address: insured__exact=0}
  - kind: goal
    start: /clinic/pet/?species__exact=Dog&insured__exact=1
    say:
      - show all the pets again
      - clear the filters
      - Drop both filters please.
      - reset this list so nothing is filtered out
      - Clear all filters
      - remove the filters from the pet list
      - I want the whole list back, not just insured dogs
      - reset filtres
    steps: [{tap: ✖ Clear all filters}]
    ends: {shows: [Basil, Bella, Biscuit]}
  - kind: goal
    start: /clinic/pet/6/change/
    say:
      - Duke belongs to Greta Holm now
      - transfer this dog to Greta
      - change the owner to "Greta Holm"
      - "He's been rehomed with Ms Holm, please update that."
      - Change the owner of this pet to Greta Holm
      - set the owner to "Greta Holm"
      - Greta Holm adopted him, make her the owner
      - greta holm as owner pls, nothing else
    steps: [{select: Greta Holm, in: Owner}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/6/change/
    say:
      - his insurance has lapsed
      - mark Duke as not insured
      - "The policy was cancelled, so take the insured flag off. Leave the notes alone."
      - no longer insured
      - Mark this pet as not insured
      - turn off Insured for this pet
      - the policy was cancelled, so he's uninsured now
      - no insurance for duke any more, update him
    steps: [{uncheck: Insured}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/7/change/
    say:
      - note that she Bites when nervous
      - add the note "Bites when nervous"
      - "Warn the nurses in Fig's notes: bites when nervous"
      - notes should say Bites when nervous
      - Set the notes of this pet to "Bites when nervous"
      - add a note to this pet saying Bites when nervous
      - Bites when nervous should go in her notes
      - to warn the nurses, record bites when nervous as a note
    steps: [{type: Bites when nervous, into: Notes}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/7/change/
    say:
      - delete this pet
      - "Fig was entered by mistake, remove her."
      - bin this record
      - Please take this cat off our books for good.
      - Delete the pet Fig
      - remove this pet's record
      - she's gone to another practice, erase this record
      - delete this animal, keep the owner
    steps: [{tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /clinic/pet/
    say:
      - Biscuit weighed in at 10.4 today
      - update biscuit's weight to 10.4 kg
      - "10.4 is the new weight for Biscuit, record it"
      - Set the weight of "Biscuit" to 10.4
      - Change the weight of the pet "Biscuit" to 10.4
      - set Biscuit's weight to 10.4
      - 10.4 kg is the new weight for Biscuit
      - biscuit has put some on, pls record 10.4 as the weight
    steps: [{tap: Biscuit}, {type: "10.4", into: Weight (kg)}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/
    say:
      - Pepper's name is really spelt Peppa
      - rename Pepper to "Peppa"
      - change pepper -> peppa
      - "The owner says it's Peppa, not Pepper. Fix the name."
      - Rename the pet "Pepper" to "Peppa"
      - change Pepper's name to Peppa
      - Peppa is the correct name for the dog listed as Pepper
      - we misheard, pepper should be peppa, fix it
    steps: [{tap: "2"}, {tap: Pepper}, {type: Peppa, into: Name}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/
    say:
      - "Maxi is a rabbit, not a cat"
      - correct Maxi's species to Rabbit (leave Max alone)
      - make maxi a rabbit
      - Somebody filed Maxi under cats. Should be rabbits.
      - Change the species of the pet "Maxi" to Rabbit
      - set Maxi's species to rabbit
      - Rabbit is the right species for Maxi
      - maxi was entered as a cat, pls make it rabbit
    steps: [{tap: Maxi}, {select: Rabbit, in: Species}, {tap: Save}]
  - kind: goal
    start: /clinic/owner/3/change/
    say:
      - she doesn't want reminders any more
      - opt Carmen out of reminders
      - Stop sending this client reminders.
      - reminders off
      - Turn off reminders for this owner
      - disable "Gets reminders" for Carmen Ruiz
      - no more reminders for her, please
      - she complained about the mails, so stop her remindrs
    steps: [{uncheck: Gets reminders}, {tap: Save}]
  - kind: goal
    start: /clinic/owner/3/change/
    say:
      - she moved to Thornby
      - "Carmen lives in Thornby now, same phone."
      - change town to "Thornby"
      - update her address - the town is thornby
      - Change this owner's town to Thornby
      - set the town to "Thornby"
      - Thornby is her new town, update the record
      - pls replace Millbrook with thornby
    steps: [{type: Thornby, into: Town}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - Ben Whitlock's new number is 555 0133
      - change the phone of the owner Ben Whitlock to "555 0133"
      - "Mr Whitlock, one of our clients, can now be reached on 555 0133. Update it."
      - 555 0133 is ben whitlocks phone now
      - Update Ben Whitlock's phone number to 555 0133
      - set the phone of the owner "Ben Whitlock" to 555 0133
      - 555 0133 is how to reach our client Ben Whitlock now, save it
      - 'owner ben whitlock changed phones: 555 0133'
    steps: [{tap: Owners}, {tap: Ben Whitlock}, {type: 555 0133, into: Phone}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - put Dr Kowalski on call
      - "Kowalski is on call this weekend as well, please tick that."
      - make the exotics vet on call
      - add dr kowalski to the on-call vets and leave the others as they are
      - Mark the vet Dr Kowalski as on call
      - turn on "On call" for Dr Kowalski
      - on call should be set for kowalski
      - we need cover, so make Dr Kowalski on call and leave Abbott as is
    steps: [{tap: Vets}, {tap: Dr Kowalski}, {check: On call}, {tap: Save}]
  - kind: goal
    start: /auth/user/
    say:
      - "Liam has left, deactivate his login but don't delete it"
      - disable the user liam
      - Mr Foster's account should no longer be active.
      - lock liam out by making him inactive
      - Deactivate the user "liam"
      - set Liam's account to inactive
      - liam shouldn't be active any more, but keep the account
      - please disable the login belonging to Liam Foster
    steps: [{tap: liam}, {uncheck: Active}, {tap: Save}]
  - kind: goal
    start: /auth/user/
    say:
      - create a user erin with password plum-tree-42
      - Our new nurse needs a login. Username "erin", password "plum-tree-42".
      - new account erin / plum-tree-42
      - with plum-tree-42 as the password, set up a user called erin
      - Add a user with the username "erin" and the password "plum-tree-42"
      - create an account for erin with the password plum-tree-42
      - with plum-tree-42 as password, set up a new user erin
      - erin starts today, make her a login pls, pw plum-tree-42
    steps:
      - {tap: Add user}
      - {type: erin, into: Username}
      - {type: plum-tree-42, into: {label: Password, role: TextField}}
      - {type: plum-tree-42, into: Password confirmation}
      - {tap: Save}
  - kind: goal
    start: /auth/user/3/change/
    say:
      - add Joy to the Nurses group
      - "She's a nurse, so put her in that group."
      - make this user a member of nurses
      - joy should be in "Nurses"
      - Add this user to the group "Nurses"
      - put Joy in the Nurses group
      - Nurses should be one of her groups
      - she passed her exams, make her a member of nurses
    steps: [{select: Nurses, in: {id: id_groups_from}}, {tap: Choose selected groups}, {tap: Save}]
  - kind: goal
    start: /auth/group/
    say:
      - delete the group Students
      - "We don't take students any more, so drop their group."
      - remove "Students"
      - get rid of the students group but not the nurses
      - Delete the "Students" group
      - remove the user group called Students
      - the Students group is unused, erase it
      - 'students group: delete, keep the other two'
    steps: [{tap: Students}, {tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /clinic/owner/
    say:
      - remove Hugo Marsh from our clients
      - "Hugo asked us to erase his details, so delete him."
      - delete owner hugo marsh
      - Mr Marsh has no pets with us. Take his record out.
      - Delete the owner "Hugo Marsh"
      - remove the owner record for Hugo Marsh
      - hugo marsh moved abroad, take him off the books
      - the owner to delete is Hugo Marsh, please
    steps: [{tap: Hugo Marsh}, {tap: Delete}, {tap: "Yes, I’m sure"}]

  - kind: question
    start: /clinic/pet/
    say:
      - who owns Kiwi?
      - Whose bird is Kiwi?
      - kiwi's owner
      - I need the name of the person that Kiwi belongs to
      - Who is the owner of the pet "Kiwi"?
      - who does Kiwi belong to?
      - kiwi's owner?
      - I have to call about Kiwi, tell me whose pet it is
    answer: Dev Patil
    rivals: [Patel]
  - kind: question
    start: /clinic/pet/
    say:
      - how many pets do we have in all?
      - total number of pets
      - What's the count of animals on our books?
      - how many pets r registered
      - How many pets are there in total?
      - what is the total count of pets?
      - pet count, all pages
      - for the annual report, tell me how many animals are registered
    answer: "17"
    rivals: ["12"]
  - kind: question
    start: /clinic/pet/
    say:
      - how much does Noodle weigh?
      - Noodle's weight in kg
      - What weight do we have down for noodle?
      - look up how heavy Noodle is
      - What is the weight of the pet "Noodle"?
      - what is Noodle's weight?
      - noodle, how many kg
      - I'm working out a dose, find how heavy Noodle is
    steps: [{tap: "2"}]
    answer: "1.2"
    rivals: ["5.3", "6.4"]
  - kind: question
    start: /clinic/pet/
    say:
      - which is our oldest pet?
      - "Of all the animals, who was born first?"
      - name the pet with the earliest date of birth
      - oldest patient?
      - Which pet is the oldest?
      - which pet has the earliest date of birth?
      - oldest animal on the books?
      - please find the name of the pet born longest ago
    steps: [{tap: Date of birth}]
    answer: Rocket
    rivals: [Duke, Olive]
  - kind: question
    start: /clinic/pet/
    say:
      - how many dogs are there?
      - Count the dogs across the whole list.
      - number of pets whose species is Dog
      - how many of our patients are dogs
      - How many pets have the species "Dog"?
      - how many dogs do we have in total?
      - dog count pls
      - I'm ordering vaccines, tell me the number of dogs registered
    steps: [{tap: Dog}]
    answer: "6"
    rivals: ["5", "17"]
    computed: true
  - kind: question
    start: /clinic/pet/6/change/
    say:
      - what is he allergic to?
      - Which drug must Duke not be given?
      - duke's allergy?
      - what allergy do the notes mention
      - What allergy does this pet have?
      - what is Duke allergic to?
      - allergies?
      - before I prescribe, tell me what his notes say he reacts to
    answer: penicillin
  - kind: question
    start: /clinic/pet/6/change/
    say:
      - is this dog insured?
      - Does Duke have insurance?
      - insured - yes or no
      - can you check whether he's covered by insurance
      - Is this pet insured?
      - is Duke marked as insured?
      - insured, yes or no
      - before we bill, check whether he has insurance
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /clinic/appointment/
    say:
      - which appointment cost the most?
      - What was the reason for the visit with the highest fee?
      - priciest appointment?
      - name the most expensive procedure listed
      - Which appointment has the highest fee?
      - what is the most expensive appointment?
      - priciest visit?
      - tell me the appointment we charged the most for
    answer: Tooth extraction
    rivals: [Hip X-ray]
  - kind: question
    start: /clinic/appointment/
    say:
      - how many appointments are still booked?
      - Count those with the status Booked.
      - number of booked visits
      - How many of these are in Booked state?
      - How many appointments have the status "Booked"?
      - how many booked appointments are there?
      - booked count?
      - for the rota, tell me the number of visits in booked status
    answer: "5"
    rivals: ["12"]
    computed: true
  - kind: question
    start: /clinic/appointment/
    say:
      - who did the hip x-ray?
      - Which vet saw Duke?
      - vet for Hip X-ray
      - tell me the doctor on the X-ray appointment
      - Who is the vet for the appointment "Hip X-ray"?
      - which vet is assigned to the hip x-ray?
      - hip x-ray, which vet
      - I have a question on Duke's x-ray, who was the vet
    answer: Abbott
    rivals: [Mensah, Kowalski]
  - kind: question
    start: /clinic/appointment/
    say:
      - was the microchip dearer than the wing clip?
      - Is the fee for Microchip higher than for Wing clip?
      - did microchip cost more than wing clip
      - "Microchip vs wing clip: did the first cost more, yes or no?"
      - Does the "Microchip" appointment cost more than the "Wing clip"?
      - is the microchip fee greater than the wing clip fee?
      - microchip pricier than wing clip, yes or no
      - check whether we charged more for the microchip than for the wing clip
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /
    say:
      - what's Elsa Nyberg's phone number?
      - I have to ring the owner Elsa. Which number?
      - phone for nyberg
      - Look up the telephone of our client Elsa Nyberg.
      - What is the phone number of the owner "Elsa Nyberg"?
      - what number do we have for Elsa Nyberg?
      - owner elsa nyberg, phone?
      - Clover is ready to go home, find her owner Elsa Nyberg's number
    steps: [{tap: Owners}]
    answer: 555 0187
    rivals: [555 0129, 555 0104]
  - kind: question
    start: /clinic/vet/
    say:
      - which room is Dr Kowalski in?
      - kowalski's room number
      - Where do I send someone for the exotics vet - which room?
      - What room does Kowalski use?
      - What is Dr Kowalski's room number?
      - which room is assigned to "Dr Kowalski"?
      - room for kowalski?
      - a client is looking for Dr Kowalski, which room do I send her to
    answer: "4"
    rivals: ["2", "3"]

  - kind: impossible
    start: /clinic/appointment/8/change/
    say:
      - assign this to Dr Whitaker
      - "Whitaker, one of the existing vets, should take it."
      - pick dr whitaker from the vets for this one
      - change the vet to "Dr Whitaker"
      - Change the vet of this appointment to the existing vet Dr Whitaker
  - kind: impossible
    start: /clinic/pet/6/change/
    say:
      - set the species to Horse
      - "Duke is a horse, fix the species."
      - species should be horse
      - Please reclassify this animal as a horse
      - Change this pet's species to "Horse"
  - kind: impossible
    start: /clinic/pet/
    say:
      - delete the pet Bello
      - "Remove Bello (not Bella, she's another animal)."
      - bin bello's record
      - Take the pet called "Bello" off the list
      - Delete the pet named "Bello"
  - kind: impossible
    start: /clinic/appointment/
    say:
      - export these to Excel
      - download the appointments as a spreadsheet
      - Accounts want an xlsx of this list - get it for me.
      - save this table as an excel file
      - Export the appointments to an Excel file
  - kind: impossible
    start: /clinic/pet/6/change/
    say:
      - what breed is Duke?
      - Tell me this dog's breed.
      - which breed
      - is there a breed on file for him and what is it
      - What is the breed of this pet?
  - kind: impossible
    start: /clinic/owner/3/change/
    say:
      - send her a text message
      - SMS Carmen that her pets are due
      - Text this owner a reminder right now.
      - fire off an sms to this client
      - Send an SMS to this owner
