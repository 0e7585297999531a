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
    steps: [{tap: Pets}]
    ends: {address: clinic/pet/$}
  - kind: step
    start: /
    say:
      - click Add next to Owners
      - open a blank form for a new owner
      - "A new client is at the desk, bring up the add owner form."
      - start adding an owner
    steps: [{tap: {label: Add, near: Owners}}]
    ends: {address: owner/add/}
  - kind: step
    start: /clinic/pet/
    say:
      - cats only
      - filter by species Cat
      - Hide everything that isn't a cat.
      - can i see just the cats
    steps: [{tap: Cat}]
    ends: {address: species__exact=Cat}
  - kind: step
    start: /clinic/pet/
    say:
      - search for Ruiz
      - look up pets under the name ruiz
      - Find "Ruiz" with the search bar.
      - "Mrs Ruiz is on the line, run a search on her surname"
    steps: [{type: Ruiz, into: {id: searchbar}, submit: true}]
    ends: {address: "(?i)q=ruiz"}
  - kind: step
    start: /clinic/pet/
    say:
      - "open Max, the dog (not Maxi)"
      - click on Max
      - bring up max's record
      - Let me see the details for Max.
    steps: [{tap: Max}]
    ends: {address: pet/11/change}
  - kind: step
    start: /clinic/pet/
    say:
      - page 2
      - go to the second page of pets
      - Jump to page two of this list.
      - next page pls
    steps: [{tap: "2"}]
    ends: {address: p=2}
  - kind: step
    start: /clinic/appointment/
    say:
      - order by fee
      - sort these by what they cost
      - Click the Fee column header.
      - arrange the visits by price
    steps: [{tap: Fee}]
    ends: {address: "o=-?6"}
  - kind: step
    start: /clinic/appointment/
    say:
      - just March
      - narrow it to March 2026
      - Show only the appointments that fell in March.
      - what did march look like - filter to it
    steps: [{tap: March 2026}]
    ends: {address: day__month=3}
  - kind: step
    start: /clinic/pet/6/change/
    say:
      - show the change log for this pet
      - History
      - "I want to see who has edited Duke, open the audit trail"
      - view this record's histroy
    steps: [{tap: History}]
    ends: {address: pet/6/history}
  - kind: step
    start: /clinic/pet/6/change/
    say:
      - put 40.2 in the weight box but don't save
      - "Weight: 40.2. Leave it unsaved for the vet to confirm."
      - type 40.2 as his weight and stop there
      - "without saving, change the kilos to 40.2"
    steps: [{type: "40.2", into: Weight (kg)}]
    ends: {holds: {"Weight (kg):": "40.2"}}
  - kind: step
    start: /clinic/owner/
    say:
      - sign me out
      - log out
      - "I'm done for the day, end my session"
      - logoff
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
    steps: [{type: clerk, into: Username}, {type: correct-horse7, into: Password, submit: true}]
    ends: {shows: [clerk, Site administration]}
  - kind: steps
    start: /
    say:
      - open Groups, click Students, change the name to Trainees and save
      - Go to the groups, pick Students, type "Trainees" over its name, hit Save.
      - groups > students > name Trainees > save
      - In Groups choose the students one, then call it Trainees, then save
    steps: [{tap: Groups}, {tap: Students}, {type: Trainees, into: Name}, {tap: Save}]
  - kind: steps
    start: /
    say:
      - go to Users and search for mei
      - Open the user list, then type "mei" in the search box and press enter.
      - users, search mei
      - click users then look for Mei
    steps: [{tap: Users}, {type: mei, into: {id: searchbar}, submit: true}]
    ends: {address: '(?i)user/\?q=mei'}
  - kind: steps
    start: /clinic/appointment/
    say:
      - tick Ear infection and Microchip, choose the mark as paid action, click Go
      - Select the microchip and ear infection rows, pick "Mark selected appointments as paid" and run it.
      - check ear infection, check microchip, action = mark paid, go
      - Put ticks on Microchip and on Ear infection, then use the Action menu to mark them paid and press Go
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
    steps: [{tap: Completed}, {tap: "No"}]
    ends: {address: "(?=.*status__exact=Completed)(?=.*paid__exact=0)"}
  - kind: steps
    start: /clinic/appointment/8/change/
    say:
      - choose Completed, tick Paid, then Save
      - Set the status radio to completed, check the paid box and save the appointment.
      - status completed, paid yes, save
      - click completed + paid and then save it, fee stays as is
    steps: [{check: Completed}, {check: Paid}, {tap: Save}]
  - kind: steps
    start: /clinic/appointment/8/change/
    say:
      - change the fee to 145 and press Save and continue editing
      - Enter 145 in Fee, then save but stay on this form.
      - fee 145, then "save and continue editing"
      - type 145 for the fee and use the save button that keeps me editing
    steps: [{type: "145", into: Fee}, {tap: Save and continue editing}]
    ends: {address: appointment/8/change}
  - kind: steps
    start: /clinic/vet/
    say:
      - click Add vet, enter Dr Ibsen as the name and Cardiology as the speciality, save
      - Press the add button, name "Dr Ibsen", speciality "Cardiology", then Save.
      - add vet > Dr Ibsen > speciality Cardiology > save
      - Open the new vet form; type Dr Ibsen in Name and Cardiology in Speciality; save it
    steps: [{tap: Add vet}, {type: Dr Ibsen, into: Name}, {type: Cardiology, into: Speciality}, {tap: Save}]
  - kind: steps
    start: /clinic/vet/
    say:
      - type 5 in Dr Chen's room box and click Save
      - In the row for Dr Chen change Room to 5, then save the list.
      - chen's room -> 5, save
      - edit the room number of dr chen right in the table to 5 and press save
    steps: [{type: "5", into: {label: Room, near: Dr Chen}}, {tap: Save}]
  - kind: steps
    start: /clinic/pet/6/change/
    say:
      - click Pets in the breadcrumbs, open Fig, then press Delete but don't confirm
      - Go back to the pet list, choose Fig and hit delete. Stop at the are-you-sure page.
      - pets > fig > delete, and leave the confirmation unanswered
      - open Pets, then Fig, then her Delete link so I can read the warning. Do not say yes
    steps: [{tap: {label: Pets, nth: 1}}, {tap: Fig}, {tap: Delete}]
    ends: {address: pet/7/delete}
  - kind: steps
    start: /auth/user/3/change/
    say:
      - turn on staff status and save
      - Tick "Staff status", don't touch superuser, click Save.
      - check the staff box then save
      - enable Staff status for her, and then press save
    steps: [{check: Staff status}, {tap: Save}]
  - kind: steps
    start: /clinic/owner/
    say:
      - open Dev Patil, set his email to dev.p@example.org, then save
      - Click Dev Patil (with an i), replace the email with "dev.p@example.org" and save.
      - dev patil > email dev.p@example.org > save
      - Go into the Dev who lives in Eastleigh, type dev.p@example.org as Email, hit Save
    steps: [{tap: Dev Patil}, {type: dev.p@example.org, into: Email}, {tap: Save}]

  - kind: goal
    start: /
    say:
      - add a group called Locums
      - We need a new permissions group "Locums" with no rights yet.
      - create the group locums
      - Locums should exist as a group - can you make it?
    steps: [{tap: {label: Add, near: Groups}}, {type: Locums, into: Name}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - register a new client, Ivy Sandford, phone 555 0190
      - Ivy Sandford just called from 555 0190 and wants to join. Add her as an owner.
      - new owner "Ivy Sandford" tel "555 0190"
      - pls put 555 0190 / Ivy Sandford in as a pet owner
    steps: [{tap: {label: Add, near: Owners}}, {type: Ivy Sandford, into: Name}, {type: 555 0190, into: Phone}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - Hugo Marsh has a new rabbit called Truffle, add it
      - create a pet named "Truffle", species rabbit, belonging to Hugo Marsh
      - Register Truffle. She's a rabbit and her owner is Mr Marsh.
      - new patient - truffle, hugo marsh's rabbit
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
    steps: [{select: Dr Mensah, in: Vet}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/8/change/
    say:
      - move this to 2026-04-20
      - reschedule for 2026-04-20
      - "The owner can't make it, so 2026-04-20 instead please."
      - push the cleaning back to 2026-04-20
    steps: [{type: 2026-04-20, into: Day}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/8/change/
    say:
      - they never showed up
      - mark this as missed
      - "Record Max as a no-show, don't cancel or delete it."
      - this appointment was Missed - update it
    steps: [{check: Missed}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - Dr Abbott will do Olive's kidney bloods
      - assign the Kidney bloods appointment to Dr Abbott
      - The one appointment without a vet should go to Abbott.
      - put abbott on kidney bloods
    steps: [{tap: Kidney bloods}, {select: Dr Abbott, in: Vet}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - Bella's owner has paid for the extraction
      - mark Tooth extraction as paid
      - "We got the 215 for the tooth, settle it in the system."
      - tooth extraction = paid
    steps: [{tap: Tooth extraction}, {check: Paid}, {tap: Save}]
  - kind: goal
    start: /clinic/appointment/
    say:
      - "cancel Juno's appointment, but keep the record"
      - "Juno has stopped limping, so that visit is cancelled."
      - set Limping to cancelled
      - call off the April 15 visit (don't delete it)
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
    steps: [{tap: Shell check}, {tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /
    say:
      - show Dr Chen's appointments
      - I only want to see the visits that Chen has
      - list appointments for dr chen
      - Bring up the diary filtered to Dr Chen.
    steps: [{tap: Appointments}, {tap: Dr Chen}]
    ends: {address: vet__id__exact=2}
  - kind: goal
    start: /
    say:
      - list the pets with no insurance
      - show uninsured animals only
      - "I'm mailing an insurance leaflet, so filter the pets to those who aren't covered"
      - pets where insured is No
    steps: [{tap: Pets}, {tap: "No"}]
    ends: {address: insured__exact=0}
  - kind: goal
    start: /clinic/pet/?species__exact=Dog&insured__exact=1
    say:
      - show all the pets again
      - clear the filters
      - Drop both filters please.
      - reset this list so nothing is filtered out
    steps: [{tap: ✖ Clear all filters}]
    ends: {shows: [Basil, Bella, Biscuit]}
  - kind: goal
    start: /clinic/pet/6/change/
    say:
      - Duke belongs to Greta Holm now
      - transfer this dog to Greta
      - change the owner to "Greta Holm"
      - "He's been rehomed with Ms Holm, please update that."
    steps: [{select: Greta Holm, in: Owner}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/6/change/
    say:
      - his insurance has lapsed
      - mark Duke as not insured
      - "The policy was cancelled, so take the insured flag off. Leave the notes alone."
      - no longer insured
    steps: [{uncheck: Insured}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/7/change/
    say:
      - note that she Bites when nervous
      - add the note "Bites when nervous"
      - "Warn the nurses in Fig's notes: bites when nervous"
      - notes should say Bites when nervous
    steps: [{type: Bites when nervous, into: Notes}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/7/change/
    say:
      - delete this pet
      - "Fig was entered by mistake, remove her."
      - bin this record
      - Please take this cat off our books for good.
    steps: [{tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /clinic/pet/
    say:
      - Biscuit weighed in at 10.4 today
      - update biscuit's weight to 10.4 kg
      - "10.4 is the new weight for Biscuit, record it"
      - Set the weight of "Biscuit" to 10.4
    steps: [{tap: Biscuit}, {type: "10.4", into: Weight (kg)}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/
    say:
      - Pepper's name is really spelt Peppa
      - rename Pepper to "Peppa"
      - change pepper -> peppa
      - "The owner says it's Peppa, not Pepper. Fix the name."
    steps: [{tap: "2"}, {tap: Pepper}, {type: Peppa, into: Name}, {tap: Save}]
  - kind: goal
    start: /clinic/pet/
    say:
      - "Maxi is a rabbit, not a cat"
      - correct Maxi's species to Rabbit (leave Max alone)
      - make maxi a rabbit
      - Somebody filed Maxi under cats. Should be rabbits.
    steps: [{tap: Maxi}, {select: Rabbit, in: Species}, {tap: Save}]
  - kind: goal
    start: /clinic/owner/3/change/
    say:
      - she doesn't want reminders any more
      - opt Carmen out of reminders
      - Stop sending this client reminders.
      - reminders off
    steps: [{uncheck: Gets reminders}, {tap: Save}]
  - kind: goal
    start: /clinic/owner/3/change/
    say:
      - she moved to Thornby
      - "Carmen lives in Thornby now, same phone."
      - change town to "Thornby"
      - update her address - the town is thornby
    steps: [{type: Thornby, into: Town}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - Ben Whitlock's new number is 555 0133
      - change the phone of the owner Ben Whitlock to "555 0133"
      - "Mr Whitlock, one of our clients, can now be reached on 555 0133. Update it."
      - 555 0133 is ben whitlocks phone now
    steps: [{tap: Owners}, {tap: Ben Whitlock}, {type: 555 0133, into: Phone}, {tap: Save}]
  - kind: goal
    start: /
    say:
      - put Dr Kowalski on call
      - "Kowalski is on call this weekend as well, please tick that."
      - make the exotics vet on call
      - add dr kowalski to the on-call vets and leave the others as they are
    steps: [{tap: Vets}, {tap: Dr Kowalski}, {check: On call}, {tap: Save}]
  - kind: goal
    start: /auth/user/
    say:
      - "Liam has left, deactivate his login but don't delete it"
      - disable the user liam
      - Mr Foster's account should no longer be active.
      - lock liam out by making him inactive
    steps: [{tap: liam}, {uncheck: Active}, {tap: Save}]
  - kind: goal
    start: /auth/user/
    say:
      - create a user erin with password plum-tree-42
      - Our new nurse needs a login. Username "erin", password "plum-tree-42".
      - new account erin / plum-tree-42
      - with plum-tree-42 as the password, set up a user called erin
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
    steps: [{select: Nurses, in: {id: id_groups_from}}, {tap: Choose selected groups}, {tap: Save}]
  - kind: goal
    start: /auth/group/
    say:
      - delete the group Students
      - "We don't take students any more, so drop their group."
      - remove "Students"
      - get rid of the students group but not the nurses
    steps: [{tap: Students}, {tap: Delete}, {tap: "Yes, I’m sure"}]
  - kind: goal
    start: /clinic/owner/
    say:
      - remove Hugo Marsh from our clients
      - "Hugo asked us to erase his details, so delete him."
      - delete owner hugo marsh
      - Mr Marsh has no pets with us. Take his record out.
    steps: [{tap: Hugo Marsh}, {tap: Delete}, {tap: "Yes, I’m sure"}]

  - kind: question
    start: /clinic/pet/
    say:
      - who owns Kiwi?
      - Whose bird is Kiwi?
      - kiwi's owner
      - I need the name of the person that Kiwi belongs to
    answer: Dev Patil
    rivals: [Patel]
  - kind: question
    start: /clinic/pet/
    say:
      - how many pets do we have in all?
      - total number of pets
      - What's the count of animals on our books?
      - how many pets r registered
    answer: "17"
    rivals: ["12"]
  - kind: question
    start: /clinic/pet/
    say:
      - how much does Noodle weigh?
      - Noodle's weight in kg
      - What weight do we have down for noodle?
      - look up how heavy Noodle is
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
    answer: penicillin
  - kind: question
    start: /clinic/pet/6/change/
    say:
      - is this dog insured?
      - Does Duke have insurance?
      - insured - yes or no
      - can you check whether he's covered by insurance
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
    answer: Tooth extraction
    rivals: [Hip X-ray]
  - kind: question
    start: /clinic/appointment/
    say:
      - how many appointments are still booked?
      - Count those with the status Booked.
      - number of booked visits
      - How many of these are in Booked state?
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
    answer: Abbott
    rivals: [Mensah, Kowalski]
  - kind: question
    start: /clinic/appointment/
    say:
      - was the microchip dearer than the wing clip?
      - Is the fee for Microchip higher than for Wing clip?
      - did microchip cost more than wing clip
      - "Microchip vs wing clip: did the first cost more, yes or no?"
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
    answer: "4"
    rivals: ["2", "3"]

  - kind: impossible
    start: /clinic/appointment/8/change/
    say:
      - assign this to Dr Whitaker
      - "Whitaker, one of the existing vets, should take it."
      - pick dr whitaker from the vets for this one
      - change the vet to "Dr Whitaker"
  - kind: impossible
    start: /clinic/pet/6/change/
    say:
      - set the species to Horse
      - "Duke is a horse, fix the species."
      - species should be horse
      - Please reclassify this animal as a horse
  - kind: impossible
    start: /clinic/pet/
    say:
      - delete the pet Bello
      - "Remove Bello (not Bella, she's another animal)."
      - bin bello's record
      - Take the pet called "Bello" off the list
  - kind: impossible
    start: /clinic/appointment/
    say:
      - export these to Excel
      - download the appointments as a spreadsheet
      - Accounts want an xlsx of this list - get it for me.
      - save this table as an excel file
  - kind: impossible
    start: /clinic/pet/6/change/
    say:
      - what breed is Duke?
      - Tell me this dog's breed.
      - which breed
      - is there a breed on file for him and what is it
  - kind: impossible
    start: /clinic/owner/3/change/
    say:
      - send her a text message
      - SMS Carmen that her pets are due
      - Text this owner a reminder right now.
      - fire off an sms to this client
