written_by: model
sign_in:
  start: /accounts/login/
  steps: [{type: alma, into: Username}, {type: four-part-song2, into: Password, submit: true}]
tasks:
  - kind: step
    start: /lists/?all-lists
    say:
      - open the altos list
      - go to the alto section's mailing list
      - Altos
      - click on altos pls
      - Open the mailing list "Altos"
      - go to the Altos list
      - altos pls
      - could you pull up the page of the list for the altos
    steps: [{tap: Altos}]
    ends: {address: altos.choir.example}
  - kind: step
    start: /lists/?all-lists
    say:
      - show the domains
      - which mail hosts do we have? open that page
      - Domains tab
      - go to domains
      - Open the list of domains
      - go to the "Domains" page
      - domians
      - I need to check our mail hosts, take me to the domains
    steps: [{tap: Domains}]
    ends: {address: /domains/}
  - kind: step
    start: /lists/?all-lists
    say:
      - only the lists I'm a member of
      - filter by the Member role
      - Which ones am I subscribed to? Show just those.
      - "role: member"
      - Filter the lists by the role "Member"
      - show the mailing lists where I am a member
      - member role only pls
      - narrow this to the ones I belong to as a member
    steps: [{tap: Member}]
    ends: {address: role=member}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - show the held messages
      - what mail is waiting for moderation? open it
      - Go to the moderation queue
      - held msgs
      - Open the "Held messages" page
      - show the messages waiting for moderation
      - held mail pls
      - I have time to moderate, bring up what's being held
    steps: [{tap: Held messages 3}]
    ends: {address: held_messages}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - open this list's settings
      - I need to configure the list
      - Settings
      - take me to its options
      - Go to the settings of this mailing list
      - open "Settings"
      - list setings pls
      - something needs changing, take me to this list's options
    steps: [{tap: Settings}]
    ends: {address: /settings}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - who's banned here? show me
      - open the ban list of this list
      - See the blocked addresses for Singers
      - ban list
      - Open the "Ban List" of this mailing list
      - show the addresses banned from this list
      - this list's bans pls, not the site's
      - someone can't join, let me see the ban list here
    steps: [{tap: Ban List}]
    ends: {address: singers.choir.example/bans}
  - kind: step
    start: /lists/singers.choir.example/settings/
    say:
      - switch to the digest tab
      - show the digest options
      - Digest
      - open the settings for digests
      - Open the "Digest" settings
      - go to the Digest tab
      - digest section pls
      - I want to look at how digests are set up, take me there
    steps: [{tap: Digest}]
    ends: {address: settings/digest}
  - kind: step
    start: /lists/singers.choir.example/members/member/
    say:
      - search the members for farah
      - is farah on this list? search
      - Filter by "farah"
      - look for farah
      - Search the members for "farah"
      - find the member named Farah
      - farah - look her up
      - she says she gets no mail, run a search on farah
    steps: [{type: farah, into: Search box, submit: true}]
    ends: {shows: [Farah Aziz], hides: [Boris Klein]}
  - kind: step
    start: /lists/singers.choir.example/held_messages
    say:
      - open the umbrella message
      - let me read the one about the lost umbrella
      - Preview Jo's mail without accepting it
      - click lost umbrella
      - Open the held message "Lost umbrella at St Anne's"
      - show the message about the lost umbrella
      - the umbrella one, only view it
      - before I decide, pull up Jo's umbrella mail
    steps: [{tap: Lost umbrella at St Anne's}]
    ends: {shows: [It is yellow]}
  - kind: step
    start: /lists/singers.choir.example/bans/
    say:
      - unban troll@anon.example
      - lift the ban on the troll address
      - Let troll@anon.example back in, keep the lotto one banned
      - remove the troll from the bans
      - Remove the ban on troll@anon.example
      - unblock the address "troll@anon.example"
      - troll@anon.example has apologised, take it off the ban list
      - un-ban the troll one only pls
    steps: [{tap: {label: Un-ban this address, near: troll@anon.example}}]
  - kind: step
    start: /lists/singers.choir.example/subscription_requests
    say:
      - accept Ivo
      - let ivo petrov join
      - Approve Ivo's request, not Jo's
      - say yes to ivo@mail.example
      - Accept the subscription request from "Ivo Petrov"
      - approve Ivo Petrov's request to join
      - ivo passed the audition, accept him
      - the request to approve is ivo@mail.example's
    steps: [{tap: {label: Accept, near: '"Ivo Petrov" <ivo@mail.example>'}}]
  - kind: step
    start: /lists/singers.choir.example/members/member/
    say:
      - tick Gus
      - select gus moran's row
      - Check the box beside Gus, nothing more
      - put a tick by gus
      - Select the member "Gus Moran"
      - check the box next to Gus Moran
      - gus, only tick him
      - put a check mark on gus@mail.example pls, nothing more
    steps: [{check: '"Gus Moran" <gus@mail.example>'}]
    ends: {holds: {'"Gus Moran" <gus@mail.example>': checked}}
  - kind: steps
    start: /lists/?all-lists
    say:
      - click Create New List, name it basses, choose choir.example and create it
      - create new list > List Name basses > Mail Host choir.example > Create list
      - Press the new list button, type "basses", pick the host choir.example, then Create list
      - open the create form, enter basses, select choir.example, submit
      - Click "Create New List", enter "basses" in List Name, select choir.example as the mail host and click Create list
      - open the new list form, set the name to basses, set the host to choir.example, then create it
      - new list first, basses for name, choir.example for host, create last
      - Start a list; call it basses; put it on choir.example; press Create list
    steps:
      - {tap: Create New List}
      - {type: basses, into: List Name}
      - {select: choir.example, in: Mail Host}
      - {tap: Create list}
  - kind: steps
    start: /lists/altos.choir.example/
    say:
      - open Settings, set Short Description to Low voices, and save
      - settings > short description "Low voices" > Save changes
      - Click Settings, type Low voices over the short description, press save
      - go to settings, put low voices as short description, then save changes
      - Click Settings, enter "Low voices" in Short Description and click Save changes
      - go to the settings, change the short description to Low voices, then save
      - settings first, low voices as the short description, save last
      - Visit Settings. Overwrite the short description with Low voices. Save.
    steps: [{tap: Settings}, {type: Low voices, into: Short Description}, {tap: Save changes}]
  - kind: steps
    start: /lists/altos.choir.example/settings/
    say:
      - click Archiving, choose Private archives, Save changes
      - archiving tab > private archives > save
      - Go to the Archiving tab, select the private option and save
      - open archiving, tick private, hit save
      - Open the Archiving tab, select "Private archives" and click Save changes
      - go to Archiving, set the policy to private archives, then save
      - archiving, followed by private archives, followed by save
      - First switch to Archiving; next pick the private option; finally save
    steps: [{tap: Archiving}, {check: Private archives}, {tap: Save changes}]
  - kind: steps
    start: /lists/singers.choir.example/
    say:
      - open Ban List, type spam@junk.example and press Ban email
      - ban list > spam@junk.example > ban email
      - Click Ban List, enter "spam@junk.example" in the box, then the ban button
      - go to the ban list, put in spam@junk.example, click ban
      - Click "Ban List", enter "spam@junk.example" and click Ban email
      - go to this list's ban list, type the address spam@junk.example, then ban it
      - ban list first, spam@junk.example in the box, ban email last
      - Visit Ban List; put in spam@junk.example; hit the ban button
    steps: [{tap: Ban List}, {type: spam@junk.example, into: Add ban}, {tap: Ban email}]
  - kind: steps
    start: /lists/singers.choir.example/held_messages
    say:
      - tick the choir robes message and click Discard
      - select Half-price choir robes, then discard
      - Check the box of the mail from sales@robes.example and press Discard
      - robes row > discard
      - Select the message "Half-price choir robes", then click Discard
      - check the box for the robes message and press Discard
      - a tick on the robes one, followed by discard
      - First mark Half-price choir robes. Afterwards discard it.
    steps: [{check: {id: id_choices_1}}, {tap: Discard}]
  - kind: steps
    start: /lists/singers.choir.example/
    say:
      - open the Users menu of the list and choose Moderators
      - list's users dropdown > moderators
      - Click the Users button under Singers, then Moderators
      - expand users, pick moderators
      - Click this list's Users dropdown, then click "Moderators"
      - open the Users menu in the list's tabs and select Moderators
      - the list's users menu first, moderators next
      - Drop down Users for this list; pick Moderators
    steps: [{tap: {label: Users, nth: 2}}, {tap: Moderators}]
    ends: {address: members/moderator}
  - kind: steps
    start: /lists/altos.choir.example/members/owner/
    say:
      - type dana@mail.example as the email address and click Add owner
      - email dana@mail.example, then add owner
      - Enter "dana@mail.example" in Email Address and press the add button
      - put dana@mail.example in, hit Add owner
      - Enter "dana@mail.example" in Email Address and click Add owner
      - type the address dana@mail.example, then press the Add owner button
      - dana@mail.example in the email box, followed by add owner
      - Put in dana@mail.example. Then hit Add owner pls.
    steps: [{type: dana@mail.example, into: Email Address}, {tap: Add owner}]
  - kind: steps
    start: /domains/
    say:
      - click Add Domain, enter band.example as Mail Host and Brass band as description, create
      - add domain > band.example > "Brass band" > Create domain
      - Press Add Domain, type band.example, describe it as Brass band and click Create domain
      - "new domain form: host band.example, description brass band, then create"
      - Click Add Domain, type "band.example" in Mail Host, type "Brass band" in Description and click Create domain
      - open the new domain form, set the mail host to band.example and the description to Brass band, then create it
      - add domain first, band.example for host, brass band for description, create last
      - Start a domain; its host is band.example; describe it as Brass band; submit
    steps:
      - {tap: Add Domain}
      - {type: band.example, into: Mail Host}
      - {type: Brass band, into: Description}
      - {tap: Create domain}
  - kind: steps
    start: /lists/singers.choir.example/members/member/
    say:
      - click Boris, set Delivery mode to MIME Digests, save
      - open boris klein, choose MIME Digests and press the first Save changes
      - boris > delivery mode > mime digests > save
      - Go into Boris's options, pick MIME Digests as the mode, then save
      - Open the member "Boris Klein", select "MIME Digests" in Delivery mode and click Save changes
      - click Boris Klein, change his delivery mode to MIME Digests, then save
      - boris first, mime digests for delivery mode, save last
      - Bring up Boris's options; switch delivery to MIME Digests; save that
    steps:
      - {tap: {label: '"Boris Klein" <boris@mail.example>', role: Button}}
      - {select: MIME Digests, in: Delivery mode}
      - {tap: {label: Save changes, nth: 1}}
  - kind: steps
    start: /lists/tenors.choir.example/mass_subscribe/
    say:
      - type kai@mail.example, tick Pre Verified and press Subscribe users
      - enter kai@mail.example, check pre verified, subscribe
      - 'emails: "kai@mail.example"; Pre Verified on; Subscribe users'
      - Put kai@mail.example in the box, mark it pre-verified, then click the subscribe button
      - Enter "kai@mail.example" in the emails box, check "Pre Verified" and click Subscribe users
      - type the address kai@mail.example, enable Pre Verified, then subscribe
      - kai@mail.example in the box, a tick on pre verified, and subscribe users
      - Put in kai@mail.example. Switch Pre Verified on. Hit Subscribe users.
    steps: [{type: kai@mail.example, into: Emails to mass subscribe}, {check: Pre Verified}, {tap: Subscribe users}]
  - kind: steps
    start: /lists/new/
    say:
      - type parents as the name, choose youth.example and tick Hide this list, but don't create it
      - name parents, host youth.example, hidden, then stop
      - Fill in "parents", select youth.example, pick the hide option; I'll press create
      - enter parents, youth.example, hide in index - no submitting
      - Enter "parents" in List Name, select youth.example in Mail Host and check "Hide this list in list index", without submitting
      - set the name to parents, set the host to youth.example, then tick the hide option and don't create the list
      - parents for name, youth.example for host, hide on, and leave the form open
      - 'Only a draft: call it parents; pick youth.example; next mark it hidden from the index'
    steps:
      - {type: parents, into: List Name}
      - {select: youth.example, in: Mail Host}
      - {check: Hide this list in list index}
    ends: {holds: {List Name: parents, Mail Host: youth.example, Hide this list in list index: checked}}
  - kind: steps
    start: /lists/?all-lists
    say:
      - open Tour2019, click Delete and confirm
      - tour2019 > delete > confirm
      - Click the Prague list, then its Delete tab, then the red button
      - go into tour2019, press delete, and confirm the deletion
      - Open the list "Tour2019", click Delete, then confirm the deletion
      - go to Tour2019, press Delete and click the confirm button
      - tour2019 first, delete next, confirm last
      - Visit Tour2019; hit Delete; agree when it asks
    steps: [{tap: Tour2019}, {tap: Delete}, {tap: Delete tour2019@choir.example}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - make a new list called sopranos on choir.example
      - we need sopranos@choir.example
      - Set up a mailing list "sopranos" in the choir.example domain
      - add list sopranos (choir.example)
      - Create a mailing list "sopranos" on the domain choir.example
      - add a new list named sopranos with the mail host choir.example
      - on choir.example, set up a list and call it sopranos
      - the sopranos want their own list, pls make it at choir.example
    steps:
      - {tap: Create New List}
      - {type: sopranos, into: List Name}
      - {select: choir.example, in: Mail Host}
      - {tap: Create list}
  - kind: goal
    start: /lists/?all-lists
    say:
      - create juniors on youth.example, described as Under twelves
      - new list juniors@youth.example with the description "Under twelves"
      - "The youth.example domain needs a juniors list. Short description: Under twelves"
      - add juniors at youth.example - under twelves
      - Create a mailing list "juniors" on youth.example with the description "Under twelves"
      - add a new list named juniors with mail host youth.example and short description Under twelves
      - Under twelves is the description for a new list, juniors, on youth.example
      - pls set up juniors@youth.example and describe it as under twelves
    steps:
      - {tap: Create New List}
      - {type: juniors, into: List Name}
      - {select: youth.example, in: Mail Host}
      - {type: Under twelves, into: Short Description}
      - {tap: Create list}
  - kind: goal
    start: /lists/?all-lists
    say:
      - create a hidden list auditions on choir.example
      - add auditions@choir.example but keep it out of the index
      - New list "auditions", host choir.example, not advertised
      - make auditions on choir.example and don't show it publicly
      - Create a mailing list "auditions" on choir.example and hide it from the list index
      - add a new hidden list named auditions with the mail host choir.example
      - 'hidden from the index, on choir.example: a new list auditions'
      - it's confidential, so set up auditions@choir.example as a hidden list
    steps:
      - {tap: Create New List}
      - {type: auditions, into: List Name}
      - {select: choir.example, in: Mail Host}
      - {check: Hide this list in list index}
      - {tap: Create list}
  - kind: goal
    start: /lists/tenors.choir.example/
    say:
      - delete this list
      - we have no tenors left, remove the whole list
      - Get rid of this mailing list for good
      - destroy tenors
      - Delete this mailing list
      - remove the "Tenors" list
      - nobody writes to it, erase this list
      - 'tenors list: delete pls'
    steps: [{tap: Delete}, {tap: Delete tenors@choir.example}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - remove the concerts list
      - delete the list for our audience
      - concerts@choir.example isn't used, delete it and keep the others
      - drop Concerts
      - Delete the mailing list "Concerts"
      - remove the list concerts@choir.example
      - we use a newsletter now, so erase the Concerts list
      - the list to delete is concerts, keep the others
    steps: [{tap: Concerts}, {tap: Delete}, {tap: Delete concerts@choir.example}]
  - kind: goal
    start: /lists/tenors.choir.example/
    say:
      - change the short description to High men's voices
      - describe this list as "High men's voices"
      - Its one-line summary should read High men's voices
      - "short description: high men's voices"
      - Set the short description of this list to "High men's voices"
      - update this list's short description to High men's voices
      - High men's voices should be the short description
      - keep the name, but make the short description high men's voices
    steps: [{tap: Settings}, {type: High men's voices, into: Short Description}, {tap: Save changes}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - show the committee list under the name Board
      - change Committee's display name to "Board"
      - The committee is now called Board, update its display name
      - display name of committee -> board
      - Change the display name of the list "Committee" to "Board"
      - set the Committee list's display name to Board
      - Board is the new display name for committee
      - pls have the committee list displayed as board
    steps: [{tap: Committee}, {tap: Settings}, {type: Board, into: Display name}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - make the subject prefix [ALT]
      - mails on this list should start with "[ALT]"
      - Set the tag in front of subjects to [ALT]
      - prefix = [ALT]
      - Set the subject prefix of this list to "[ALT]"
      - change the subject prefix to [ALT]
      - '[ALT] should be the prefix on subjects'
      - the prefix is too long, pls use [ALT]
    steps: [{tap: Settings}, {type: "[ALT]", into: Subject prefix}, {tap: Save changes}]
  - kind: goal
    start: /lists/committee.choir.example/
    say:
      - hide this list from the index page
      - don't advertise this list
      - It's private, so it shouldn't show on the list of lists
      - unlist it
      - Hide this mailing list from the list index
      - stop showing this list on the index page
      - it's confidential, so keep it off the index
      - unlist this one from the index pls, don't delete it
    steps: [{tap: Settings}, {check: "No"}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/
    say:
      - switch the list's language to Dutch
      - "preferred language: dutch"
      - This list should speak Dutch
      - use Dutch here
      - Change the preferred language of this list to Dutch
      - set the language to "Dutch"
      - Dutch should be this list's language
      - most altos are from Utrecht, so make the list dutch
    steps: [{select: Dutch, in: Preferred Language}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - let members see who else is on the list
      - make the member roster visible to administrators and members
      - "Members list visibility: admins and members, not anyone"
      - subscribers should be able to view the members list
      - Set the members list visibility to "Mailinglist administrators and members"
      - make the member list visible to administrators and members
      - administrators and members should both be able to see the roster
      - they want to share lifts, so open the member list to members as well as admins
    steps:
      - {tap: Settings}
      - {select: Mailinglist administrators and members, in: Members List Visibility}
      - {tap: Save changes}
  - kind: goal
    start: /lists/committee.choir.example/
    say:
      - stop archiving this list
      - keep no archive of these mails
      - Turn archives off completely
      - do not archive
      - Turn off archiving for this list
      - set the archive policy to "Do not archive this list"
      - these mails are sensitive, don't archive them any more
      - archiving off pls
    steps: [{tap: Settings}, {tap: Archiving}, {check: Do not archive this list}, {tap: Save changes}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - make the committee's archives private
      - only members should read the archive of Committee
      - Set private archiving on the committee list
      - committee archive -> private
      - Set the archive policy of the list "Committee" to private archives
      - change the Committee list's archives to private
      - Private archives for committee, please
      - outsiders can read the committee's archive, make it private
    steps: [{tap: Committee}, {tap: Settings}, {tap: Archiving}, {check: Private archives}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/
    say:
      - let anyone join without confirmation
      - "subscription policy: open"
      - Make subscribing to this list open
      - set the joining policy to Open, leave unsubscribing as is
      - Set the subscription policy to "Open"
      - change this list's subscription policy to open
      - Open should be the policy for joining
      - we need more tenors, so make subscribing open
    steps: [{tap: Member Policy}, {select: Open, in: Subscription Policy}, {tap: Save changes}]
  - kind: goal
    start: /lists/committee.choir.example/
    say:
      - new subscriptions must be approved by a moderator
      - set the subscription policy to Moderate
      - Nobody joins unless we moderate it, no confirmation step
      - moderate sign-ups
      - Change the subscription policy of this list to "Moderate"
      - require moderator approval for new subscriptions
      - Moderate is the joining policy I want here
      - strangers keep joining, pls make subscriptions moderated
    steps: [{tap: Settings}, {tap: Member Policy}, {select: Moderate, in: Subscription Policy}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/
    say:
      - raise the maximum message size to 500
      - allow mails up to 500 KB
      - People send scores, so the size limit should be 500
      - max message size 500
      - Set the maximum message size to 500
      - change this list's message size limit to "500" KB
      - 500 should be the max size of a message
      - scores keep bouncing, so put the size limit at 500
    steps: [{tap: Message Acceptance}, {type: 500, into: Maximum message size}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/message_acceptance
    say:
      - allow at most 25 recipients
      - "max recipients: 25"
      - Change the recipient limit to 25 and leave the size alone
      - set the maximum number of recipients to 25
      - change the recipient limit to "25"
      - 25 is the new cap on recipients
      - leave the size, but make max recipients 25
      - Limit messages on this list to 25 recipients
    steps: [{type: 25, into: Maximum number of recipients}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/message_acceptance
    say:
      - silently discard posts from non-members
      - mail from outsiders should be discarded without notice
      - "Default action for non-members: discard"
      - drop whatever non-members send, members unchanged
      - Set the default action for non-member posts to "Discard (no notification)"
      - discard messages from non-members without notifying them
      - when a non-member posts, just discard it, no notice
      - 'too much spam: make discard the default for nonmembers'
    steps: [{check: {label: Discard (no notification), nth: 2}}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/message_acceptance
    say:
      - turn on emergency moderation
      - there's a flame war, enable emergency moderation
      - "Emergency Moderation: yes"
      - activate the emergency hold
      - Enable emergency moderation for this list
      - set "Emergency Moderation" to Yes
      - emergency moderation on pls
      - things are getting heated, put the list under emergency moderation
    steps: [{check: {label: "Yes", nth: 3}}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/
    say:
      - start a new digest volume every year
      - digest volume frequency should be yearly
      - Make the digest volumes yearly
      - yearly digest volumes pls
      - Set the digest volume frequency to "Yearly"
      - change this list's digest volume frequency to yearly
      - Yearly is how often a digest volume should start
      - it's a quiet list, so make the digest volumes yearly
    steps: [{tap: Digest}, {check: Yearly}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/digest
    say:
      - disable digests
      - no digests on this list
      - Turn the digest feature off
      - "enable digests: no"
      - Turn off digests for this list
      - set "Enable Digests" to No
      - nobody uses digests, switch them off
      - digests off pls
    steps: [{check: {label: "No", nth: 1}}, {tap: Save changes}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - let Ivo's message through
      - accept the mail about joining the basses
      - Approve "Can I join the basses?" and leave the others held
      - release the basses question
      - Accept the held message from Ivo
      - approve Ivo's message about joining the basses
      - the one from ivo is fine, accept it
      - pls release ivo's mail to the list, leave the others held
    steps: [{check: {id: id_choices_0}}, {tap: Accept}]
  - kind: goal
    start: /lists/singers.choir.example/
    say:
      - throw away the held advert for robes
      - discard the half-price robes spam that's waiting
      - The robes mail in the moderation queue is junk, discard it
      - discard the held message from sales@robes.example
      - Discard the held message "Half-price choir robes"
      - discard the message about choir robes that is waiting for moderation
      - the held robes mail is spam, discard it
      - pls discard what sales@robes.example sent, it's being held
    steps: [{tap: Held messages 3}, {check: {id: id_choices_1}}, {tap: Discard}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - reject the umbrella mail
      - bounce Jo's lost umbrella message back
      - Refuse "Lost umbrella at St Anne's" with a rejection, don't just discard
      - reject the one from jo
      - Reject the held message "Lost umbrella at St Anne's"
      - reject the message about the lost umbrella
      - the umbrella one is off topic, reject it
      - reject, don't discard, the mail on the umbrella
    steps: [{check: {id: id_choices_2}}, {tap: Reject}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - discard everything that's held
      - clear the queue by discarding all three
      - None of these should go out. Discard them all.
      - discard all
      - Discard all held messages
      - discard every message in the moderation queue
      - none of these should go out, discard the lot
      - 'all held mail: discard pls'
    steps: [{check: Select all held messages}, {tap: Discard}]
  - kind: goal
    start: /lists/singers.choir.example/subscription_requests
    say:
      - discard Jo's request
      - drop jo marsh's application without telling her
      - "Ignore Jo's request to join: discard it, keep Ivo's"
      - discard the one from jo@mail.example
      - Discard the subscription request from "Jo Marsh"
      - discard Jo Marsh's request to join
      - jo applied by mistake, discard that request
      - the request to discard is jo@mail.example's, keep Ivo's
    steps: [{tap: {label: Discard, near: '"Jo Marsh" <jo@mail.example>'}}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - ban ads@shop.example from this list
      - block "ads@shop.example" here
      - Make sure ads@shop.example can never join the altos
      - add ads@shop.example to this list's bans
      - Add "ads@shop.example" to this list's ban list
      - ban the address ads@shop.example on this mailing list
      - ads@shop.example keeps spamming the altos, ban it here
      - for this list only, pls block ads@shop.example
    steps: [{tap: Ban List}, {type: ads@shop.example, into: Add ban}, {tap: Ban email}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - ban bot@spam.example on the whole site
      - block bot@spam.example from every list
      - Add a global ban for "bot@spam.example"
      - "sitewide ban: bot@spam.example"
      - Add "bot@spam.example" to the global ban list
      - ban the address bot@spam.example site-wide
      - bot@spam.example is hitting all our lists, ban it everywhere
      - a global ban pls on bot@spam.example
    steps: [{tap: Bans}, {type: bot@spam.example, into: Add ban}, {tap: Ban email}]
  - kind: goal
    start: /lists/singers.choir.example/
    say:
      - lift the ban on prizes@lotto.example
      - unblock the lotto address
      - prizes@lotto.example was banned by mistake, undo that
      - un-ban the prizes address only
      - Remove "prizes@lotto.example" from this list's ban list
      - unban the address prizes@lotto.example
      - prizes@lotto.example was banned here by mistake, undo that
      - pls let the lotto address off the ban list, not the troll
    steps: [{tap: Ban List}, {tap: {label: Un-ban this address, near: prizes@lotto.example}}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - make hana@mail.example a moderator
      - add "hana@mail.example" to this list's moderators
      - hana@mail.example will moderate the altos from now on
      - new moderator hana@mail.example, not owner
      - Add hana@mail.example as a moderator of this list
      - give "hana@mail.example" the moderator role
      - hana@mail.example volunteered to moderate, set her up
      - 'new moderator pls: hana@mail.example'
    steps:
      - {tap: {label: Users, nth: 2}}
      - {tap: Moderators}
      - {type: hana@mail.example, into: Email Address}
      - {tap: Add moderator}
  - kind: goal
    start: /lists/tenors.choir.example/
    say:
      - add emil@mail.example as an owner
      - emil@mail.example should co-own this list
      - Give ownership to "emil@mail.example" as well
      - "another owner: emil@mail.example"
      - Make "emil@mail.example" an owner of this list
      - add emil@mail.example to the list's owners
      - 'new owner pls: emil@mail.example'
      - I need help running it, so give emil@mail.example the owner role
    steps:
      - {tap: {label: Users, nth: 2}}
      - {tap: Owners}
      - {type: emil@mail.example, into: Email Address}
      - {tap: Add owner}
  - kind: goal
    start: /lists/singers.choir.example/members/member/
    say:
      - pause mail delivery for Dana
      - dana's on holiday, set her delivery status to Disabled
      - Disable delivery to Dana Weiss but keep her subscribed
      - "dana: delivery disabled"
      - Set the delivery status of the member "Dana Weiss" to Disabled
      - disable mail delivery for Dana Weiss
      - Disabled should be dana's delivery status
      - Dana is away, stop her deliveries but keep her subscribed
    steps:
      - {tap: {label: '"Dana Weiss" <dana@mail.example>', role: Button}}
      - {select: Disabled, in: Delivery status}
      - {tap: {label: Save changes, nth: 1}}
  - kind: goal
    start: /lists/singers.choir.example/members/member/
    say:
      - Hana wants plain text digests
      - switch hana sato to Plain Text Digests
      - Send Hana a plain text digest instead of every mail
      - "delivery mode for hana: plain text digests"
      - Change the delivery mode of the member "Hana Sato" to Plain Text Digests
      - set Hana Sato's delivery mode to plain text digests
      - Plain Text Digests for hana, please
      - Hana gets too many mails, put her on plain text digests
    steps:
      - {tap: {label: '"Hana Sato" <hana@mail.example>', role: Button}}
      - {select: Plain Text Digests, in: Delivery mode}
      - {tap: {label: Save changes, nth: 1}}
  - kind: goal
    start: /lists/singers.choir.example/members/member/
    say:
      - hold Gus's posts for moderation
      - gus keeps sending jokes, moderate his messages
      - Everything from Gus Moran should be held for approval
      - put gus on hold for moderation
      - Set the moderation of the member "Gus Moran" to Hold for moderation
      - hold messages from Gus Moran for moderation
      - Hold for moderation should apply to gus
      - I want to check Gus's posts first, so have them held
    steps:
      - {tap: {label: '"Gus Moran" <gus@mail.example>', role: Button}}
      - {select: Hold for moderation, in: Moderation}
      - {tap: {label: Save changes, nth: 2}}
  - kind: goal
    start: /lists/tenors.choir.example/
    say:
      - subscribe lena@mail.example, already verified
      - add "lena@mail.example" as a member, pre-verified
      - Put lena@mail.example on this list; her address needs no verifying
      - sign up lena@mail.example (pre verified)
      - Subscribe "lena@mail.example" to this list as pre-verified
      - add the member lena@mail.example with Pre Verified on
      - as a pre verified address, sign lena@mail.example up
      - I've checked her address, so subscribe lena@mail.example as verified
    steps:
      - {tap: Mass operations}
      - {tap: Mass subscribe}
      - {type: lena@mail.example, into: Emails to mass subscribe}
      - {check: Pre Verified}
      - {tap: Subscribe users}
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - take farah@mail.example off this list
      - unsubscribe "farah@mail.example"
      - farah@mail.example has left the altos, remove her
      - remove the member farah@mail.example
      - Remove the member "farah@mail.example" from this list
      - unsubscribe farah@mail.example from Altos
      - farah@mail.example sings soprano now, drop her from this list
      - pls end the membership of farah@mail.example here, no ban
    steps:
      - {tap: Mass operations}
      - {tap: Mass removal}
      - {type: farah@mail.example, into: Emails to Unsubscribe}
      - {tap: Remove listed users}
  - kind: goal
    start: /lists/?all-lists
    say:
      - add the domain gospel.example
      - we bought gospel.example, register it as a mail host
      - 'New domain: "gospel.example"'
      - set up gospel.example for lists
      - Create a domain with the mail host "gospel.example"
      - add a new domain called gospel.example
      - gospel.example should be one of our domains, set it up
      - 'new mail domain pls: gospel.example'
    steps: [{tap: Domains}, {tap: Add Domain}, {type: gospel.example, into: Mail Host}, {tap: Create domain}]
  - kind: goal
    start: /domains/
    say:
      - describe youth.example as Junior singers
      - change the youth domain's description to "Junior singers"
      - The description of youth.example should be Junior singers
      - "youth.example: junior singers"
      - Set the description of the domain "youth.example" to "Junior singers"
      - update youth.example's description to Junior singers
      - Junior singers is the new description for the youth domain
      - on youth.example, pls replace the description with junior singers
    steps: [{tap: {label: Edit, nth: 4}}, {type: Junior singers, into: Description}, {tap: Update}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - show me who's in the tenors
      - list the members of Tenors
      - I want to see the tenor list's subscribers
      - open the tenors' member list
      - Show the members of the list "Tenors"
      - open the member list of Tenors
      - tenors roster pls
      - I'm taking attendance, bring up the Tenors subscribers
    steps: [{tap: Tenors}, {tap: {label: Users, nth: 2}}, {tap: Members}]
    ends: {address: tenors.choir.example/members/member}
  - kind: question
    start: /lists/?all-lists
    say:
      - what's the address of the concerts list?
      - where do I send mail for Concerts
      - Post address for concerts?
      - concerts list email
      - What is the posting address of the list "Concerts"?
      - what is the email address of the Concerts list?
      - concerts, address?
      - I have an announcement, tell me the address for concerts
    answer: concerts@choir.example
  - kind: question
    start: /lists/?all-lists
    say:
      - which list is about money?
      - what list handles money and planning
      - Name the list described as "Money and planning"
      - the list for finances is which
      - Which list has the description about money and planning?
      - which mailing list is for money matters?
      - money and planning, which list
      - I have a budget question, tell me the list for that
    answer: Committee
    rivals: [Concerts]
  - kind: question
    start: /lists/?all-lists
    say:
      - how many lists are there?
      - count the mailing lists
      - Number of lists on this server?
      - how many lists do we run
      - How many mailing lists do we have?
      - what is the total number of lists?
      - list count?
      - tell me how many lists this site hosts
    answer: 6
    computed: true
  - kind: question
    start: /lists/?all-lists
    say:
      - what is Tour2019 for?
      - description of tour2019
      - What's the Tour2019 list about?
      - tour2019's description pls
      - What is the description of the list "Tour2019"?
      - what is the Tour2019 list about?
      - tour2019, its purpose?
      - before I delete it, tell me what Tour2019 was for
    answer: The trip to Prague
  - kind: question
    start: /lists/singers.choir.example/members/member/
    say:
      - how many members does this list have?
      - subscriber count?
      - How many people are on it?
      - number of members
      - What is the number of members of this list?
      - how many people are subscribed to this list?
      - members, how many
      - I'm printing scores, tell me how many members there are
    answer: 8
    rivals: [25]
  - kind: question
    start: /lists/singers.choir.example/members/member/
    say:
      - is Ivo a member?
      - is ivo petrov subscribed here
      - Do we have Ivo on this list?
      - ivo on the list, yes or no
      - Is "Ivo Petrov" a member of this list?
      - is Ivo in the member list?
      - ivo subscribed, yes or no
      - check whether Ivo is among the members
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /lists/singers.choir.example/held_messages
    say:
      - who sent the robes message?
      - sender of "Half-price choir robes"
      - Which address is advertising robes?
      - where did the robes mail come from
      - Who is the sender of the message "Half-price choir robes"?
      - which address sent the held message about robes?
      - robes mail, from whom
      - I may ban them, tell me who the robes advert came from
    answer: sales@robes.example
    rivals: [jo@mail.example]
  - kind: question
    start: /lists/singers.choir.example/
    say:
      - how many messages are held?
      - number of mails awaiting moderation
      - How many held messages have I got?
      - held count
      - How many held messages does this list have?
      - how many messages are waiting for moderation?
      - held count?
      - tell me the number of mails stuck in the queue
    answer: 3
    rivals: [2]
  - kind: question
    start: /lists/singers.choir.example/
    say:
      - who moderates this list?
      - which address is the moderator
      - Find the moderator of Singers
      - name the list's moderator
      - Who is the moderator of this list?
      - what is the email address of this list's moderator?
      - moderator here?
      - my post is stuck, find out who moderates
    steps: [{tap: {label: Users, nth: 2}}, {tap: Moderators}]
    answer: chidi
    rivals: [alma]
  - kind: question
    start: /lists/singers.choir.example/settings/
    say:
      - what's the maximum message size?
      - how big may a mail be
      - Look up the size limit for messages
      - max message size?
      - What is the maximum message size of this list?
      - what is the size limit for messages?
      - I want to send a score, find out how many KB are allowed
      - size cap on mails, what is it
    steps: [{tap: Message Acceptance}]
    answer: 40
    rivals: [10]
  - kind: question
    start: /lists/singers.choir.example/settings/subscription_policy
    say:
      - what's the subscription policy?
      - how do people get to join
      - Which policy applies to subscribing?
      - current subscription policy
      - What is the subscription policy of this list?
      - which subscription policy is selected?
      - joining policy?
      - tell me what the policy for subscribing is set to
    answer: Moderate
    rivals: [Confirm]
  - kind: question
    start: /domains/
    say:
      - what's the description of choir.example?
      - which choir is behind choir.example
      - How is the choir.example domain described?
      - choir.example description
      - What is the description of the domain "choir.example"?
      - how is choir.example described?
      - choir.example, description?
      - read me what it says about the choir.example domain
    answer: Riverside Choir
    rivals: [Youth choir]
  - kind: question
    start: /lists/singers.choir.example/held_messages
    say:
      - what colour is the lost umbrella?
      - read Jo's mail and tell me the umbrella's colour
      - Umbrella color?
      - which colour did jo say her umbrella is
      - What colour is the umbrella in the message "Lost umbrella at St Anne's"?
      - what colour does the held message say the umbrella is?
      - umbrella colour?
      - I found one at church, check what colour the lost umbrella is
    steps: [{tap: Lost umbrella at St Anne's}]
    answer: yellow
  - kind: impossible
    start: /lists/?all-lists
    say:
      - delete the baritones list
      - remove baritones@choir.example
      - We don't need Baritones, get rid of it
      - drop the baritone list
      - Delete the mailing list "Baritones"
  - kind: impossible
    start: /lists/singers.choir.example/held_messages
    say:
      - accept the message about the raffle
      - release the raffle tickets mail
      - Approve the held raffle message
      - let the raffle one through
      - Accept the held message "Raffle tickets"
  - kind: impossible
    start: /lists/singers.choir.example/members/member/
    say:
      - switch Zoltan to digests
      - give zoltan plain text digests
      - Change Zoltan's delivery mode to digests
      - zoltan wants the digest
      - Set the delivery mode of the member Zoltan to Plain Text Digests
  - kind: impossible
    start: /lists/altos.choir.example/settings/
    say:
      - set the list's language to Klingon
      - "preferred language: klingon"
      - Make this list use Klingon
      - switch to Klingon
      - Change the preferred language of this list to "Klingon"
  - kind: impossible
    start: /lists/singers.choir.example/
    say:
      - text all the members that rehearsal is off
      - send an SMS to everyone on this list
      - Text message the singers about the cancellation
      - sms the members
      - Send a text message to every member's phone
  - kind: impossible
    start: /lists/singers.choir.example/members/member/
    say:
      - what's Boris's home address?
      - which street does boris live in
      - Find Boris Klein's postal address
      - boris's postcode
      - What is the postal address of the member Boris Klein?
