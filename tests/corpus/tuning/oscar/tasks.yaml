written_by: model
sign_in:
  start: /accounts/login/
  steps:
    - {type: nadia.rahman@example.com, into: {id: id_login-username}}
    - {type: heather-moor-81, into: {id: id_login-password}, submit: true}
tasks:
  - kind: step
    start: /catalogue/
    say:
      - put the foam mat in my cart
      - add Foam Mat to basket
      - I'll take one of those foam mats, chuck it in the bag
      - Foam Mat -> basket please
    steps: [{tap: {label: Add to basket, near: Foam Mat}}]
  - kind: step
    start: /catalogue/
    say:
      - cheapest first
      - sort by price, low to high
      - I'm on a budget, so list the least expensive things at the top
      - Set "Sort by" to "Price low to high"
    steps: [{select: Price low to high, in: Sort by}]
    ends: {address: sort_by=price-asc}
  - kind: step
    start: /catalogue/
    say:
      - search for lantern
      - do they sell a lantern? run a search
      - Look up "lantern" in the shop's search box
      - serach lantern
    steps: [{type: lantern, into: Search, submit: true}]
    ends: {address: "(?i)q=lantern"}
  - kind: step
    start: /catalogue/
    say:
      - next page
      - show me the rest of the products
      - go on to page 2
      - Nothing here that I like, flip to the following page.
    steps: [{tap: next}]
    ends: {address: page=2}
  - kind: step
    start: /catalogue/
    say:
      - open the three-person Ridge Tent 3, not the 2
      - click Ridge Tent 3
      - I'd like to see the details of ridge tent 3
      - ridge tent 3 product page
    steps: [{tap: {label: Ridge Tent 3, nth: 2}}]
    ends: {address: ridge-tent-3_2}
  - kind: step
    start: /basket/
    say:
      - take the torch out
      - remove Head Torch from my basket
      - I already own a head torch so drop that line
      - Don't want the headtorch any more. Keep the other things.
    steps: [{tap: {label: Remove, near: Head Torch}}]
  - kind: step
    start: /basket/
    say:
      - save the socks for later
      - Click "Save for later" on Merino Socks
      - not buying the socks today, park them for later but dont delete them
      - could you move the merino socks to my saved items
    steps: [{tap: {label: Save for later, near: Merino Socks}}]
  - kind: step
    start: /catalogue/ridge-tent-2_1/
    say:
      - mark Freya's review as helpful
      - vote yes on the "Tight for two" review
      - The review that says it's tight for two was useful, give it a thumbs up
      - upvote tight for two
    steps: [{tap: {label: "Yes", nth: 2}}]
  - kind: step
    start: /dashboard/orders/
    say:
      - view order 100005
      - open Isla Munro's order
      - pull up the £448.98 order for me
      - I need the details of 100005, a customer is on the phone
    steps: [{tap: "100005"}]
    ends: {address: orders/100005/}
  - kind: step
    start: /dashboard/offers/1/
    say:
      - pause this offer
      - hit Suspend offer
      - Put the Big spender promo on hold. Do not delete it.
      - we're losing money on this deal, suspend it
    steps: [{tap: Suspend offer}]
  - kind: step
    start: /catalogue/twin-burner-stove_8/
    say:
      - tell me when this is back in stock
      - click notify me
      - It's sold out, so sign me up for a restock alert
      - i want an email once the stove is availble again
    steps: [{tap: Notify me}]

  - kind: steps
    start: /accounts/login/
    signed_out: true
    say:
      - log in as owen.pryce@example.com with password heather-moor-81
      - Enter owen.pryce@example.com and the password heather-moor-81, then press Log In. Don't register.
      - "sign in: owen.pryce@example.com / heather-moor-81"
      - my password is heather-moor-81 and my email is owen.pryce@example.com, get me signed in
    steps:
      - {type: owen.pryce@example.com, into: {id: id_login-username}}
      - {type: heather-moor-81, into: {id: id_login-password}, submit: true}
    ends: {shows: [Logout]}
  - kind: steps
    start: /catalogue/
    say:
      - go to Books, then add Lakeland Walks to the basket
      - Open the books category and put the Lakeland Walks guide in my cart.
      - click books > add to basket on lakeland walks
      - first the Books section, then buy one copy of Lakeland Walks (just basket it, no checkout)
    steps: [{tap: Books}, {tap: {label: Add to basket, near: Lakeland Walks}}]
  - kind: steps
    start: /basket/
    say:
      - click "I have a voucher code", type CLUB15 and press Add voucher
      - open the voucher box, enter CLUB15, add it
      - Expand the promo code bit, put in CLUB15 and then apply it.
      - tap the voucher link then key in club15 and submit
    steps: [{tap: I have a voucher code...}, {type: CLUB15, into: {id: id_code}}, {tap: Add voucher}]
  - kind: steps
    start: /basket/
    say:
      - change the quantity of the enamel mug to 6 and click Update
      - Type 6 in the mugs' quantity box, then update that line.
      - mug qty 6, then update
      - in the Enamel Mug row enter 6 and hit its update button
    steps: [{type: "6", into: {label: Quantity, role: TextField}}, {tap: {label: Update, near: Enamel Mug}}]
  - kind: steps
    start: /accounts/profile/
    say:
      - click Edit profile, set the last name to Rahman-Cole, save
      - Go into edit profile and replace my surname with "Rahman-Cole", then save it.
      - edit profile > last name Rahman-Cole > Save
      - open the profile editor, leave the first name, make the last one Rahman-Cole and save
    steps: [{tap: Edit profile}, {type: Rahman-Cole, into: Last name}, {tap: Save}]
  - kind: steps
    start: /accounts/profile/
    say:
      - go to Wish Lists, click Create a new wish list, name it Festival kit and save
      - Open my wish lists, start a new one, type "Festival kit" for its name, then Save.
      - wish lists, create new, call it festival kit, save
      - Would you open Wish Lists and use the create button, then enter Festival kit and save?
    steps: [{tap: Wish Lists}, {tap: Create a new wish list}, {type: Festival kit, into: Name}, {tap: Save}]
  - kind: steps
    start: /dashboard/catalogue/products/7/
    say:
      - change the title to Pocket Stove Mk2 but don't save yet
      - Click in Title and replace it with "Pocket Stove Mk2". No saving, I want to check it first.
      - type Pocket Stove Mk2 as the title and leave the form open, unsaved
      - without pressing save, overwrite the product's name with pocket stove mk2
    steps: [{type: Pocket Stove Mk2, into: Title}]
    ends: {holds: {Title: Pocket Stove Mk2}}
  - kind: steps
    start: /dashboard/catalogue/products/7/
    say:
      - open the Attributes tab, set the weight to 92 and save
      - Go to Attributes, type 92 into "Weight in grams", then click Save.
      - attributes > weight 92 > save
      - switch to the attributes section, correct the grams to 92, then save the product
    steps: [{tap: Attributes}, {type: "92", into: Weight in grams}, {tap: Save}]
  - kind: steps
    start: /dashboard/orders/100008/
    say:
      - open Notes, write "Customer rang about delivery" and save the note
      - Click the Notes tab, type Customer rang about delivery, press Save note.
      - notes tab, then enter customer rang about delivery, then save
      - Go to this order's notes and put Customer rang about delivery in the message box, then save it
    steps: [{tap: Notes}, {type: Customer rang about delivery, into: Message}, {tap: Save note}]
  - kind: steps
    start: /dashboard/users/
    say:
      - tick Gareth Bell, choose Make active, click Go
      - Select the row of gareth.bell@example.com, pick the "Make active" option and then press Go!
      - check gareth's box, then make active, then go
      - Put a tick by Mr Bell, select make active and run it.
    steps: [{check: {id: selected_user, near: Gareth Bell}}, {check: Make active}, {tap: Go!}]
  - kind: steps
    start: /dashboard/reviews/
    say:
      - set Status to Requires moderation and click Search
      - In the review search pick the "requires moderation" status, then search.
      - choose requires moderation in the status dropdown and run the filter
      - status = Requires moderation, then hit search
    steps: [{select: Requires moderation, in: "Status:"}, {tap: Search}]
    ends: {address: status=0}
  - kind: steps
    start: /dashboard/catalogue/
    say:
      - open the Fulfilment menu and click Partners
      - Fulfilment > Partners
      - Expand Fulfilment in the top bar, then go to partners.
      - click fulfillment then partners
    steps: [{tap: Fulfilment}, {tap: Partners}]
    ends: {address: dashboard/partners/$}

  - kind: goal
    start: /catalogue/
    say:
      - I need a rain jacket, add one to my basket
      - get the Rain Jacket into the cart
      - It's going to pour on Saturday. Basket the rain jacket, but don't check out.
      - add rain jaket to basket
    steps: [{tap: Clothing}, {tap: {label: Add to basket, near: Rain Jacket}}]
  - kind: goal
    start: /catalogue/ridge-tent-2_1/
    say:
      - save this to my Norway trip list
      - add this tent to the "Norway trip" wish list
      - I might want it for Norway, so stick it on that wishlist. Not in the basket.
      - wishlist it under norway trip
    steps: [{tap: Add to wish list}, {tap: Add to 'Norway trip' wish list}]
  - kind: goal
    start: /catalogue/
    say:
      - get the socks out of my basket
      - I've changed my mind about the Merino Socks in my cart, remove them
      - no more socks in the order I'm putting together pls, delete them from the basket
      - Empty the merino socks from my basket and leave everything else in it.
    steps: [{tap: View basket}, {tap: {label: Remove, near: Merino Socks}}]
  - kind: goal
    start: /basket/
    say:
      - use the code HELLO10
      - I was sent a discount coupon, HELLO10. Apply it.
      - redeem hello10 on this basket
      - Can we get the money off with "HELLO10"?
    steps: [{tap: I have a voucher code...}, {type: HELLO10, into: {id: id_code}}, {tap: Add voucher}]
  - kind: goal
    start: /basket/
    say:
      - buy all this and send it to Samir in York
      - Place the order, delivered to the Canal Street address rather than my default one.
      - check out, shipping to samir
      - It's a present for Samir, so complete the purchase with his address
    steps: [{tap: Proceed to checkout}, {tap: Ship to this address}, {tap: Continue}, {tap: Place order}]
  - kind: goal
    start: /basket/
    say:
      - take me through checkout to my own address as far as the preview, but don't place the order
      - Get to the final review of the order with my default address and stop there.
      - checkout with the kendal address, stop right before placing it
      - I want to see the order preview for delivery to Mill Lane. Do NOT order.
    steps: [{tap: Proceed to checkout}, {tap: Ship to your default shipping address}, {tap: Continue}]
    ends: {address: checkout/preview, shows: [4 Mill Lane]}
  - kind: goal
    start: /catalogue/
    say:
      - show my past orders
      - take me to the list of what I've bought before
      - order history
      - I'd like to see my own previous purchases, not the shop's dashboard
    steps: [{tap: Account}, {tap: Order History}]
    ends: {address: accounts/orders/$}
  - kind: goal
    start: /accounts/addresses/
    say:
      - Samir moved down the road, his street address is now 14 Canal Street
      - change the first line of the York address to "14 Canal Street"
      - fix samirs address, should be 14 Canal Street. same postcode
      - Please correct 120 Canal Street to 14 Canal Street.
    steps: [{tap: {label: Edit, near: Samir Rahman}}, {type: 14 Canal Street, into: First line of address}, {tap: Save}]
  - kind: goal
    start: /accounts/addresses/
    say:
      - delete Samir's address
      - I never send anything to York now, get rid of that one
      - remove 120 canal street from my address book, keep mine
      - Bin the address that isn't my default.
    steps: [{tap: {id: dropdown-toggle, near: Samir Rahman}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /accounts/addresses/
    say:
      - add an address for Leila Haddad, 8 Quay Road, Whitby, YO21 3PU, United Kingdom
      - "New UK address please: Leila Haddad at 8 Quay Road in Whitby, postcode YO21 3PU"
      - save my friend's place too. She's Leila Haddad, YO21 3PU, 8 Quay Road, Whitby (United Kingdom)
      - first name Leila, surname Haddad, street 8 Quay Road, city Whitby, zip YO21 3PU, country United Kingdom - put that in the address book
    steps:
      - {tap: Add a new address}
      - {type: Leila, into: First name}
      - {type: Haddad, into: Last name}
      - {type: 8 Quay Road, into: First line of address}
      - {type: Whitby, into: City}
      - {type: YO21 3PU, into: Post/Zip-code}
      - {select: United Kingdom, in: Country}
      - {tap: Save}
  - kind: goal
    start: /accounts/wishlists/
    say:
      - take the beanie off my Norway list
      - Remove Wool Beanie from the wish list "Norway trip"
      - got a hat already, so the wool beanie can come off the norway wishlist
      - norway trip shouldn't have the beanie on it any more
    steps: [{tap: Norway trip}, {tap: {id: dropdown-toggle, near: Wool Beanie}}, {tap: Remove}, {tap: Remove}]
  - kind: goal
    start: /accounts/orders/100001/
    say:
      - I want another kettle like the one in this order, not the mugs
      - re-order just the Trail Kettle
      - put the kettle from this order back in my basket
      - Same kettle again please. Only into the basket.
    steps: [{tap: {label: Re-order, near: Trail Kettle}}]
  - kind: goal
    start: /dashboard/orders/100008/
    say:
      - this one went out today, mark the order shipped
      - set the order's status to Shipped
      - Owen's parcel has been dispatched. Update the order, and leave the individual lines alone.
      - order is shiped now, record that
    steps: [{select: Shipped, in: New order status}, {tap: Change status}]
  - kind: goal
    start: /dashboard/orders/
    say:
      - cancel Isla Monroe's order
      - Order 100007 needs cancelling, she ordered by mistake.
      - call off the £8.99 order
      - mark 100007 as cancelled (Monroe, not Munro)
    steps: [{tap: "100007"}, {select: Cancelled, in: New order status}, {tap: Change status}]
  - kind: goal
    start: /dashboard/orders/
    say:
      - only show the pending orders
      - filter this down to status Pending
      - I just want the orders that are still pending in the list
      - hide everything that isnt pending
    steps: [{tap: Advanced Search}, {select: Pending, in: Status}, {tap: Search}]
    ends: {address: status=Pending}
  - kind: goal
    start: /dashboard/catalogue/products/7/
    say:
      - this should cost 24.50
      - drop the price to 24.50
      - We're matching a competitor, reprice the stove at £24.50 and don't touch the stock count.
      - new price 24.50
    steps: [{tap: Stock and pricing}, {type: "24.50", into: {id: id_stockrecords-0-price}}, {tap: Save}]
  - kind: goal
    start: /dashboard/catalogue/products/7/
    say:
      - hide this from the shop
      - make the Pocket Stove non-public
      - Customers shouldn't see this product for now, but don't delete it.
      - unpublish it
    steps: [{uncheck: Is public}, {tap: Save}]
  - kind: goal
    start: /dashboard/catalogue/
    say:
      - 40 twin burner stoves just arrived, we had none. Update the stock
      - set the number in stock of Twin Burner Stove to 40
      - twin burner inventory should read 40
      - Restock the two-burner stove so that it has 40 units.
    steps:
      - {tap: Twin Burner Stove}
      - {tap: Stock and pricing}
      - {type: "40", into: {id: id_stockrecords-0-num_in_stock}}
      - {tap: Save}
  - kind: goal
    start: /dashboard/catalogue/
    say:
      - delete the foam mat from the catalogue
      - We've discontinued Foam Mat. Remove the product for good.
      - bin the foam mat listing
      - get rid of product 5060602
    steps: [{tap: {label: Actions, near: Foam Mat}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /dashboard/catalogue/
    say:
      - the Wool Beanie is called Lambswool Hat from now on
      - rename the beanie to "Lambswool Hat"
      - marketing wants Lambswool Hat as the title of the wool beanie
      - Lambswool Hat is the new name for Wool Beanie, can you change it
    steps: [{tap: Wool Beanie}, {type: Lambswool Hat, into: Title}, {tap: Save}]
  - kind: goal
    start: /dashboard/catalogue/
    say:
      - create a category called Footwear
      - We're starting to sell boots, so the shop needs a top-level "Footwear" category.
      - new category Footwear
      - add footwear to the categories
    steps: [{tap: Catalogue}, {tap: Categories}, {tap: Create new category}, {type: Footwear, into: Name}, {tap: Save}]
  - kind: goal
    start: /dashboard/reviews/
    say:
      - approve the review about the strap
      - Isla's head torch review is fair, let it through. Not the watches one.
      - publish "Strap snapped"
      - ok the 2 star review
    steps: [{check: {id: selected_review, near: Strap snapped}}, {tap: Update}]
  - kind: goal
    start: /dashboard/reviews/
    say:
      - delete the spam about cheap watches
      - Gareth Bell's review is an advert, remove it entirely rather than rejecting it
      - erase the review "Cheap watches here"
      - that enamel mug review is junk. delete
    steps: [{tap: {label: Actions, near: Cheap watches here}}, {tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /dashboard/
    say:
      - add Pennine Gear as a fulfilment partner
      - We have signed a new supplier, "Pennine Gear". Set them up as a partner.
      - new partner - Pennine Gear
      - can u create a partner named pennine gear
    steps: [{tap: Fulfilment}, {tap: Partners}, {tap: Create new partner}, {type: Pennine Gear, into: Name, submit: true}]
  - kind: goal
    start: /dashboard/vouchers/
    say:
      - the club members' code leaked, change it to CLUB2026
      - make "CLUB2026" the code of the Club members voucher
      - swap CLUB15 for CLUB2026
      - Club voucher needs a new code, CLUB2026. Its name stays.
    steps: [{tap: {label: Actions, near: Club members}}, {tap: Edit}, {type: CLUB2026, into: Code}, {tap: Save}]
  - kind: goal
    start: /dashboard/
    say:
      - take down the summer opening hours page
      - Summer's over. Delete the content page about its opening hours.
      - remove the page "Summer opening hours"
      - we dont need the summer hours page any more, delete it
    steps:
      - {tap: Content}
      - {tap: Pages}
      - {tap: {label: Actions, near: Summer opening hours}}
      - {tap: Delete}
      - {tap: Delete}
  - kind: goal
    start: /dashboard/users/
    say:
      - block Tomas's account
      - deactivate tomas.okafor@example.com
      - Mr Okafor keeps charging back, so make him inactive.
      - disable the customer Tomas Okafor
    steps: [{check: {id: selected_user, near: Tomas Okafor}}, {check: Make inactive}, {tap: Go!}]
  - kind: goal
    start: /dashboard/ranges/
    say:
      - the Clearance range shouldn't be public
      - make clearance private
      - Hide the "Clearance" range from shoppers without deleting it.
      - turn off is public for the clearance range
    steps: [{tap: {label: Actions, near: Clearance}}, {tap: Edit}, {uncheck: Is public?}, {tap: Save}]
  - kind: goal
    start: /dashboard/catalogue/
    say:
      - list the products alphabetically
      - sort by name
      - I can't find anything in this table, order it by title
      - put these in order of their titles
    steps: [{tap: Title}]
    ends: {address: sort=-?title}

  - kind: question
    start: /catalogue/
    say:
      - how much is the titanium mug?
      - price of Titanium Mug
      - What would one titanium mug set me back?
      - whats the titanium mug cost
    answer: "24.00"
    rivals: ["6.50"]
  - kind: question
    start: /catalogue/
    say:
      - which product on this page is sold out?
      - What here is unavailable?
      - one of these can't be bought right now, which
      - name the item that's out of stock
    answer: Twin Burner Stove
    rivals: [Pocket Stove]
  - kind: question
    start: /catalogue/
    say:
      - how heavy is the down sleeping bag, in grams?
      - Find the weight of the Down Sleeping Bag.
      - down sleeping bag weight?
      - I'm counting grams for a hike. What does the down bag weigh?
    steps: [{tap: {label: Down Sleeping Bag, nth: 2}}]
    answer: "980"
    rivals: ["740"]
  - kind: question
    start: /catalogue/ridge-tent-2_1/
    say:
      - who wrote "Dry all week"?
      - Which customer said it stood up to a Welsh August?
      - author of the dry all week review
      - who left the first review here
    answer: Owen
    rivals: [Freya]
  - kind: question
    start: /basket/
    say:
      - what's my total?
      - How much will this order come to?
      - order total
      - tell me what I owe for the lot
    answer: "77.40"
    rivals: ["422.60", "42.00"]
  - kind: question
    start: /basket/
    say:
      - how many pairs of socks am I buying?
      - quantity of Merino Socks in the basket?
      - How many of the socks did I add?
      - socks - how many in my cart
    answer: "3"
    rivals: ["82", "2"]
  - kind: question
    start: /dashboard/orders/
    say:
      - how many orders are pending?
      - Count the orders with status Pending.
      - number of pending orders pls
      - How many of these are still marked as pending?
    answer: "4"
    rivals: ["10"]
    computed: true
  - kind: question
    start: /dashboard/orders/
    say:
      - who placed the biggest order by value?
      - Which customer has the order with the highest total?
      - most expensive order - whose is it
      - Tell me the name of the person behind our largest sale.
    answer: Isla Munro
    rivals: [Monroe, Owen]
  - kind: question
    start: /dashboard/orders/
    say:
      - has order 100006 shipped?
      - Is 100006 marked as Shipped yet?
      - did we ship 100006
      - "Order 100006: shipped, yes or no?"
    answer: "no"
    rivals: ["yes"]
    computed: true
  - kind: question
    start: /dashboard/orders/100008/
    say:
      - what's the supplier SKU of the mug?
      - SKU for Titanium Mug on this order
      - Which SKU do I quote to Northgate for the mugs?
      - titanium mug sku?
    answer: FH-110
    rivals: [FH-107]
  - kind: question
    start: /dashboard/catalogue/
    say:
      - what's the UPC of the Bothy Tarp?
      - Find the barcode number (UPC) for our tarp.
      - bothy tarp upc
      - I need the Bothy Tarp's UPC for a label
    steps: [{tap: next}]
    answer: "5060491"
    rivals: ["5060454", "5060417"]
  - kind: question
    start: /dashboard/
    say:
      - what code do people enter for the welcome gift voucher?
      - Look up the code of the "Welcome gift" voucher.
      - welcome gift coupon code?
      - A new customer wants the welcome voucher, what's its code
    steps: [{tap: Offers}, {tap: Vouchers}]
    answer: HELLO10
    rivals: [CLUB15]
  - kind: question
    start: /dashboard/users/
    say:
      - which customer is inactive?
      - Whose account is switched off?
      - who here isn't active
      - Name the one deactivated user.
    answer: Bell
    rivals: [Rahman, Okafor]

  - kind: impossible
    start: /catalogue/
    say:
      - add a kayak to my basket
      - I'd like to buy the kayak
      - put one Kayak in the cart pls
      - Could you basket a kayak for me?
  - kind: impossible
    start: /catalogue/twin-burner-stove_8/
    say:
      - add this to my basket
      - buy two of these right now
      - put the Twin Burner Stove in my cart
      - I need this stove today so basket it
  - kind: impossible
    start: /basket/
    say:
      - remove the Titanium Mug from my basket
      - take the titanium mug out
      - "Drop the titanium mug, and keep the enamel ones."
      - delete the titanium mug line
  - kind: impossible
    start: /dashboard/orders/100008/
    say:
      - set this order's status to Refunded
      - mark the order as refunded
      - "We gave Owen his money back, so the status should be Refunded."
      - status -> refunded
  - kind: impossible
    start: /dashboard/orders/
    say:
      - cancel order 100042
      - Order 100042 has to be called off.
      - mark 100042 cancelled
      - please cancel number 100042 before it ships
  - kind: impossible
    start: /dashboard/users/
    say:
      - what's Freya's date of birth?
      - When is Freya Lindqvist's birthday?
      - how old is freya
      - Tell me which year Ms Lindqvist was born in.
