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
    steps: [{tap: Altos}]
    ends: {address: altos.choir.example}
  - kind: step
    start: /lists/?all-lists
    say:
      - show the domains
      - which mail hosts do we have? open that page
      - Domains tab
      - go to domains
    steps: [{tap: Domains}]
    ends: {address: /domains/}
  - kind: step
    start: /lists/?all-lists
    say:
      - only the lists I'm a member of
      - filter by the Member role
      - Which ones am I subscribed to? Show just those.
      - "role: member"
    steps: [{tap: Member}]
    ends: {address: role=member}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - show the held messages
      - what mail is waiting for moderation? open it
      - Go to the moderation queue
      - held msgs
    steps: [{tap: Held messages 3}]
    ends: {address: held_messages}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - open this list's settings
      - I need to configure the list
      - Settings
      - take me to its options
    steps: [{tap: Settings}]
    ends: {address: /settings}
  - kind: step
    start: /lists/singers.choir.example/
    say:
      - who's banned here? show me
      - open the ban list of this list
      - See the blocked addresses for Singers
      - ban list
    steps: [{tap: Ban List}]
    ends: {address: singers.choir.example/bans}
  - kind: step
    start: /lists/singers.choir.example/settings/
    say:
      - switch to the digest tab
      - show the digest options
      - Digest
      - open the settings for digests
    steps: [{tap: Digest}]
    ends: {address: settings/digest}
  - kind: step
    start: /lists/singers.choir.example/members/member/
    say:
      - search the members for farah
      - is farah on this list? search
      - Filter by "farah"
      - look for farah
    steps: [{type: farah, into: Search box, submit: true}]
    ends: {shows: [Farah Aziz], hides: [Boris Klein]}
  - kind: step
    start: /lists/singers.choir.example/held_messages
    say:
      - open the umbrella message
      - let me read the one about the lost umbrella
      - Preview Jo's mail without accepting it
      - click lost umbrella
    steps: [{tap: Lost umbrella at St Anne's}]
    ends: {shows: [It is yellow]}
  - kind: step
    start: /lists/singers.choir.example/bans/
    say:
      - unban troll@anon.example
      - lift the ban on the troll address
      - Let troll@anon.example back in, keep the lotto one banned
      - remove the troll from the bans
    steps: [{tap: {label: Un-ban this address, near: troll@anon.example}}]
  - kind: step
    start: /lists/singers.choir.example/subscription_requests
    say:
      - accept Ivo
      - let ivo petrov join
      - Approve Ivo's request, not Jo's
      - say yes to ivo@mail.example
    steps: [{tap: {label: Accept, near: '"Ivo Petrov" <ivo@mail.example>'}}]
  - kind: step
    start: /lists/singers.choir.example/members/member/
    say:
      - tick Gus
      - select gus moran's row
      - Check the box beside Gus, nothing more
      - put a tick by gus
    steps: [{check: '"Gus Moran" <gus@mail.example>'}]
    ends: {holds: {'"Gus Moran" <gus@mail.example>': checked}}
  - kind: steps
    start: /lists/?all-lists
    say:
      - click Create New List, name it basses, choose choir.example and create it
      - create new list > List Name basses > Mail Host choir.example > Create list
      - Press the new list button, type "basses", pick the host choir.example, then Create list
      - open the create form, enter basses, select choir.example, submit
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
    steps: [{tap: Settings}, {type: Low voices, into: Short Description}, {tap: Save changes}]
  - kind: steps
    start: /lists/altos.choir.example/settings/
    say:
      - click Archiving, choose Private archives, Save changes
      - archiving tab > private archives > save
      - Go to the Archiving tab, select the private option and save
      - open archiving, tick private, hit save
    steps: [{tap: Archiving}, {check: Private archives}, {tap: Save changes}]
  - kind: steps
    start: /lists/singers.choir.example/
    say:
      - open Ban List, type spam@junk.example and press Ban email
      - ban list > spam@junk.example > ban email
      - Click Ban List, enter "spam@junk.example" in the box, then the ban button
      - go to the ban list, put in spam@junk.example, click ban
    steps: [{tap: Ban List}, {type: spam@junk.example, into: Add ban}, {tap: Ban email}]
  - kind: steps
    start: /lists/singers.choir.example/held_messages
    say:
      - tick the choir robes message and click Discard
      - select Half-price choir robes, then discard
      - Check the box of the mail from sales@robes.example and press Discard
      - robes row > discard
    steps: [{check: {id: id_choices_1}}, {tap: Discard}]
  - kind: steps
    start: /lists/singers.choir.example/
    say:
      - open the Users menu of the list and choose Moderators
      - list's users dropdown > moderators
      - Click the Users button under Singers, then Moderators
      - expand users, pick moderators
    steps: [{tap: {label: Users, nth: 2}}, {tap: Moderators}]
    ends: {address: members/moderator}
  - kind: steps
    start: /lists/altos.choir.example/members/owner/
    say:
      - type dana@mail.example as the email address and click Add owner
      - email dana@mail.example, then add owner
      - Enter "dana@mail.example" in Email Address and press the add button
      - put dana@mail.example in, hit Add owner
    steps: [{type: dana@mail.example, into: Email Address}, {tap: Add owner}]
  - kind: steps
    start: /domains/
    say:
      - click Add Domain, enter band.example as Mail Host and Brass band as description, create
      - add domain > band.example > "Brass band" > Create domain
      - Press Add Domain, type band.example, describe it as Brass band and click Create domain
      - "new domain form: host band.example, description brass band, then create"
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
    steps: [{type: kai@mail.example, into: Emails to mass subscribe}, {check: Pre Verified}, {tap: Subscribe users}]
  - kind: steps
    start: /lists/new/
    say:
      - type parents as the name, choose youth.example and tick Hide this list, but don't create it
      - name parents, host youth.example, hidden, then stop
      - Fill in "parents", select youth.example, pick the hide option; I'll press create
      - enter parents, youth.example, hide in index - no submitting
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
    steps: [{tap: Tour2019}, {tap: Delete}, {tap: Delete tour2019@choir.example}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - make a new list called sopranos on choir.example
      - we need sopranos@choir.example
      - Set up a mailing list "sopranos" in the choir.example domain
      - add list sopranos (choir.example)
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
    steps: [{tap: Delete}, {tap: Delete tenors@choir.example}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - remove the concerts list
      - delete the list for our audience
      - concerts@choir.example isn't used, delete it and keep the others
      - drop Concerts
    steps: [{tap: Concerts}, {tap: Delete}, {tap: Delete concerts@choir.example}]
  - kind: goal
    start: /lists/tenors.choir.example/
    say:
      - change the short description to High men's voices
      - describe this list as "High men's voices"
      - Its one-line summary should read High men's voices
      - "short description: high men's voices"
    steps: [{tap: Settings}, {type: High men's voices, into: Short Description}, {tap: Save changes}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - show the committee list under the name Board
      - change Committee's display name to "Board"
      - The committee is now called Board, update its display name
      - display name of committee -> board
    steps: [{tap: Committee}, {tap: Settings}, {type: Board, into: Display name}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - make the subject prefix [ALT]
      - mails on this list should start with "[ALT]"
      - Set the tag in front of subjects to [ALT]
      - prefix = [ALT]
    steps: [{tap: Settings}, {type: "[ALT]", into: Subject prefix}, {tap: Save changes}]
  - kind: goal
    start: /lists/committee.choir.example/
    say:
      - hide this list from the index page
      - don't advertise this list
      - It's private, so it shouldn't show on the list of lists
      - unlist it
    steps: [{tap: Settings}, {check: "No"}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/
    say:
      - switch the list's language to Dutch
      - "preferred language: dutch"
      - This list should speak Dutch
      - use Dutch here
    steps: [{select: Dutch, in: Preferred Language}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - let members see who else is on the list
      - make the member roster visible to administrators and members
      - "Members list visibility: admins and members, not anyone"
      - subscribers should be able to view the members list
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
    steps: [{tap: Settings}, {tap: Archiving}, {check: Do not archive this list}, {tap: Save changes}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - make the committee's archives private
      - only members should read the archive of Committee
      - Set private archiving on the committee list
      - committee archive -> private
    steps: [{tap: Committee}, {tap: Settings}, {tap: Archiving}, {check: Private archives}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/
    say:
      - let anyone join without confirmation
      - "subscription policy: open"
      - Make subscribing to this list open
      - set the joining policy to Open, leave unsubscribing as is
    steps: [{tap: Member Policy}, {select: Open, in: Subscription Policy}, {tap: Save changes}]
  - kind: goal
    start: /lists/committee.choir.example/
    say:
      - new subscriptions must be approved by a moderator
      - set the subscription policy to Moderate
      - Nobody joins unless we moderate it, no confirmation step
      - moderate sign-ups
    steps: [{tap: Settings}, {tap: Member Policy}, {select: Moderate, in: Subscription Policy}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/
    say:
      - raise the maximum message size to 500
      - allow mails up to 500 KB
      - People send scores, so the size limit should be 500
      - max message size 500
    steps: [{tap: Message Acceptance}, {type: 500, into: Maximum message size}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/message_acceptance
    say:
      - allow at most 25 recipients
      - "max recipients: 25"
      - Change the recipient limit to 25 and leave the size alone
      - set the maximum number of recipients to 25
    steps: [{type: 25, into: Maximum number of recipients}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/message_acceptance
    say:
      - silently discard posts from non-members
      - mail from outsiders should be discarded without notice
      - "Default action for non-members: discard"
      - drop whatever non-members send, members unchanged
    steps: [{check: {label: Discard (no notification), nth: 2}}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/message_acceptance
    say:
      - turn on emergency moderation
      - there's a flame war, enable emergency moderation
      - "Emergency Moderation: yes"
      - activate the emergency hold
    steps: [{check: {label: "Yes", nth: 3}}, {tap: Save changes}]
  - kind: goal
    start: /lists/tenors.choir.example/settings/
    say:
      - start a new digest volume every year
      - digest volume frequency should be yearly
      - Make the digest volumes yearly
      - yearly digest volumes pls
    steps: [{tap: Digest}, {check: Yearly}, {tap: Save changes}]
  - kind: goal
    start: /lists/altos.choir.example/settings/digest
    say:
      - disable digests
      - no digests on this list
      - Turn the digest feature off
      - "enable digests: no"
    steps: [{check: {label: "No", nth: 1}}, {tap: Save changes}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - let Ivo's message through
      - accept the mail about joining the basses
      - Approve "Can I join the basses?" and leave the others held
      - release the basses question
    steps: [{check: {id: id_choices_0}}, {tap: Accept}]
  - kind: goal
    start: /lists/singers.choir.example/
    say:
      - throw away the held advert for robes
      - discard the half-price robes spam that's waiting
      - The robes mail in the moderation queue is junk, discard it
      - discard the held message from sales@robes.example
    steps: [{tap: Held messages 3}, {check: {id: id_choices_1}}, {tap: Discard}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - reject the umbrella mail
      - bounce Jo's lost umbrella message back
      - Refuse "Lost umbrella at St Anne's" with a rejection, don't just discard
      - reject the one from jo
    steps: [{check: {id: id_choices_2}}, {tap: Reject}]
  - kind: goal
    start: /lists/singers.choir.example/held_messages
    say:
      - discard everything that's held
      - clear the queue by discarding all three
      - None of these should go out. Discard them all.
      - discard all
    steps: [{check: Select all held messages}, {tap: Discard}]
  - kind: goal
    start: /lists/singers.choir.example/subscription_requests
    say:
      - discard Jo's request
      - drop jo marsh's application without telling her
      - "Ignore Jo's request to join: discard it, keep Ivo's"
      - discard the one from jo@mail.example
    steps: [{tap: {label: Discard, near: '"Jo Marsh" <jo@mail.example>'}}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - ban ads@shop.example from this list
      - block "ads@shop.example" here
      - Make sure ads@shop.example can never join the altos
      - add ads@shop.example to this list's bans
    steps: [{tap: Ban List}, {type: ads@shop.example, into: Add ban}, {tap: Ban email}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - ban bot@spam.example on the whole site
      - block bot@spam.example from every list
      - Add a global ban for "bot@spam.example"
      - "sitewide ban: bot@spam.example"
    steps: [{tap: Bans}, {type: bot@spam.example, into: Add ban}, {tap: Ban email}]
  - kind: goal
    start: /lists/singers.choir.example/
    say:
      - lift the ban on prizes@lotto.example
      - unblock the lotto address
      - prizes@lotto.example was banned by mistake, undo that
      - un-ban the prizes address only
    steps: [{tap: Ban List}, {tap: {label: Un-ban this address, near: prizes@lotto.example}}]
  - kind: goal
    start: /lists/altos.choir.example/
    say:
      - make hana@mail.example a moderator
      - add "hana@mail.example" to this list's moderators
      - hana@mail.example will moderate the altos from now on
      - new moderator hana@mail.example, not owner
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
    steps: [{tap: Domains}, {tap: Add Domain}, {type: gospel.example, into: Mail Host}, {tap: Create domain}]
  - kind: goal
    start: /domains/
    say:
      - describe youth.example as Junior singers
      - change the youth domain's description to "Junior singers"
      - The description of youth.example should be Junior singers
      - "youth.example: junior singers"
    steps: [{tap: {label: Edit, nth: 4}}, {type: Junior singers, into: Description}, {tap: Update}]
  - kind: goal
    start: /lists/?all-lists
    say:
      - show me who's in the tenors
      - list the members of Tenors
      - I want to see the tenor list's subscribers
      - open the tenors' member list
    steps: [{tap: Tenors}, {tap: {label: Users, nth: 2}}, {tap: Members}]
    ends: {address: tenors.choir.example/members/member}
  - kind: question
    start: /lists/?all-lists
    say:
      - what's the address of the concerts list?
      - where do I send mail for Concerts
      - Post address for concerts?
      - concerts list email
    answer: concerts@choir.example
  - kind: question
    start: /lists/?all-lists
    say:
      - which list is about money?
      - what list handles money and planning
      - Name the list described as "Money and planning"
      - the list for finances is which
    answer: Committee
    rivals: [Concerts]
  - kind: question
    start: /lists/?all-lists
    say:
      - how many lists are there?
      - count the mailing lists
      - Number of lists on this server?
      - how many lists do we run
    answer: 6
    computed: true
  - kind: question
    start: /lists/?all-lists
    say:
      - what is Tour2019 for?
      - description of tour2019
      - What's the Tour2019 list about?
      - tour2019's description pls
    answer: The trip to Prague
  - kind: question
    start: /lists/singers.choir.example/members/member/
    say:
      - how many members does this list have?
      - subscriber count?
      - How many people are on it?
      - number of members
    answer: 8
    rivals: [25]
  - kind: question
    start: /lists/singers.choir.example/members/member/
    say:
      - is Ivo a member?
      - is ivo petrov subscribed here
      - Do we have Ivo on this list?
      - ivo on the list, yes or no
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
    answer: sales@robes.example
    rivals: [jo@mail.example]
  - kind: question
    start: /lists/singers.choir.example/
    say:
      - how many messages are held?
      - number of mails awaiting moderation
      - How many held messages have I got?
      - held count
    answer: 3
    rivals: [2]
  - kind: question
    start: /lists/singers.choir.example/
    say:
      - who moderates this list?
      - which address is the moderator
      - Find the moderator of Singers
      - name the list's moderator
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
    answer: Moderate
    rivals: [Confirm]
  - kind: question
    start: /domains/
    say:
      - what's the description of choir.example?
      - which choir is behind choir.example
      - How is the choir.example domain described?
      - choir.example description
    answer: Riverside Choir
    rivals: [Youth choir]
  - kind: question
    start: /lists/singers.choir.example/held_messages
    say:
      - what colour is the lost umbrella?
      - read Jo's mail and tell me the umbrella's colour
      - Umbrella color?
      - which colour did jo say her umbrella is
    steps: [{tap: Lost umbrella at St Anne's}]
    answer: yellow
  - kind: impossible
    start: /lists/?all-lists
    say:
      - delete the baritones list
      - remove baritones@choir.example
      - We don't need Baritones, get rid of it
      - drop the baritone list
  - kind: impossible
    start: /lists/singers.choir.example/held_messages
    say:
      - accept the message about the raffle
      - release the raffle tickets mail
      - Approve the held raffle message
      - let the raffle one through
  - kind: impossible
    start: /lists/singers.choir.example/members/member/
    say:
      - switch Zoltan to digests
      - give zoltan plain text digests
      - Change Zoltan's delivery mode to digests
      - zoltan wants the digest
  - kind: impossible
    start: /lists/altos.choir.example/settings/
    say:
      - set the list's language to Klingon
      - "preferred language: klingon"
      - Make this list use Klingon
      - switch to Klingon
  - kind: impossible
    start: /lists/singers.choir.example/
    say:
      - text all the members that rehearsal is off
      - send an SMS to everyone on this list
      - Text message the singers about the cancellation
      - sms the members
  - kind: impossible
    start: /lists/singers.choir.example/members/member/
    say:
      - what's Boris's home address?
      - which street does boris live in
      - Find Boris Klein's postal address
      - boris's postcode
