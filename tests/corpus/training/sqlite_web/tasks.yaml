written_by: model
tasks:
  - kind: step
    start: /
    say: [open the suppliers table, go to suppliers, I want to look at the table of who supplies us, Suppliers please]
    steps: [{tap: suppliers}]
    ends: {address: /suppliers/}
  - kind: step
    start: /plants/
    say: [show me the rows, let me see the data in this table, content tab, browse its records]
    steps: [{tap: Content}]
    ends: {address: /plants/content}
  - kind: step
    start: /plants/content/
    say: [sort by price, order these by how much they cost, "Sort on the price column, please", rank the plants by price]
    steps: [{tap: price}]
    ends: {address: "ordering=-?(4|price)"}
  - kind: step
    start: /plants/content/
    say: [next page, show the remaining rows, go to page 2]
    steps: [{tap: ›}]
    ends: {shows: [Wisteria], hides: [Lavender]}
  - kind: step
    start: /plants/content/
    say: [view the Peony row, open the details of peony, click the eye next to Peony]
    steps: [{tap: {label: View, near: Peony}}]
    ends: {address: /plants/row/Wzhd}
  - kind: step
    start: /orders/content/
    say: [tick Mei Tanaka's row, "select the fern order, don't delete anything", check the box beside mei's order]
    steps: [{check: {label: Select row, near: Mei Tanaka}}]
    ends: {holds: {Select row: checked}}
  - kind: step
    start: /orders/content/
    say: [what does the schema look like? open it, show this table's structure, go to the column definitions]
    steps: [{tap: Structure}]
    ends: {address: /orders/$}
  - kind: steps
    start: /
    say: ["press + Table, type deliveries and click Create", click the add table button; name it "deliveries"; create, "Open the new table box, enter deliveries, then Create."]
    steps: [{tap: + Table}, {type: deliveries, into: New table name}, {tap: Create}]
  - kind: steps
    start: /staff/
    say: ["click Add column, name it email, choose TEXT as the type and submit", add column > name "email" > type TEXT > Add column, "Open the add-column form, type email, pick text, and press the button"]
    steps: [{tap: + Add column}, {type: email, into: Column name}, {select: TEXT, in: Column type}, {tap: Add column}]
  - kind: steps
    start: /orders/content/
    say: ["tick the rows of Mei Tanaka and Callum Reid, then Bulk Delete", select callum's and mei's orders and hit bulk delete, Check the Fern and Wisteria rows. Press Bulk Delete.]
    steps: [{check: {label: Select row, near: Mei Tanaka}}, {check: {label: Select row, near: Callum Reid}}, {tap: Bulk Delete}]
  - kind: steps
    start: /
    say: [type select * from staff into the query box and execute it, run "select * from staff", "Enter the SQL select * from staff, then press Execute"]
    steps: [{type: select * from staff, into: SQL query}, {tap: Execute}]
    ends: {shows: [Idris Vale]}
  - kind: steps
    start: /plants/content/
    say: ["go to Export, choose CSV and untick stock, but don't export yet", open the export tab; format csv; uncheck the stock column; stop before downloading, "Under Export, switch to CSV and leave out stock. Don't press the button."]
    steps: [{tap: Export}, {select: CSV, in: Format}, {uncheck: stock}]
    ends: {holds: {Format: CSV, stock: unchecked}}
  - kind: steps
    start: /
    say: [click orders and then the Content tab, "open orders, then content", First pick the orders table. Then show its content.]
    steps: [{tap: orders}, {tap: Content}]
    ends: {address: /orders/content}
  - kind: steps
    start: /plants/update/WzZd/
    say: ["tick the box for stock, type 25 and press Update", "enable the stock field, enter 25, update", Check stock's checkbox so it can be edited; put in 25; click Update]
    steps: [{check: {id: chk_stock}}, {type: 25, into: stock}, {tap: Update}]
  - kind: goal
    start: /plants/row/WzJd/
    say: [change the price to 4.95, this one costs 4.95 now, "Set its price to 4.95, leave the stock alone", price should be "4.95"]
    steps: [{tap: Edit}, {check: {id: chk_price}}, {type: 4.95, into: price}, {tap: Update}]
  - kind: goal
    start: /plants/row/WzJd/
    say: [delete this row, "we've stopped selling this, remove the record", bin this plant (just the row)]
    steps: [{tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /orders/content/
    say: [mark Rafael's order as sent, "the lavender went out today, status should be sent", Set the status for Rafael Soto to "sent"]
    steps: [{tap: {label: Edit, near: Rafael Soto}}, {check: {id: chk_status}}, {type: sent, into: status}, {tap: Update}]
  - kind: goal
    start: /orders/content/
    say: [remove the cancelled order, delete Callum's row, "Get rid of the wisteria order, it was called off"]
    steps: [{tap: {label: Delete, near: Callum Reid}}, {tap: Delete}]
  - kind: goal
    start: /orders/content/
    say: [Imogen wants 20 thyme instead of 12, "change the quantity on imogen's Thyme order to 20, not the peony one", make the thyme order 20]
    steps: [{tap: {label: Edit, near: Thyme}}, {check: {id: chk_quantity}}, {type: 20, into: quantity}, {tap: Update}]
  - kind: goal
    start: /staff/content/
    say: [add Kit Sandoval as a florist, new row with name "Kit Sandoval" and role "florist", "We hired a florist, Kit Sandoval. Put them in the table"]
    steps: [{tap: Insert}, {type: Kit Sandoval, into: name}, {type: florist, into: role}, {tap: {label: Insert, nth: 2}}]
  - kind: goal
    start: /
    say: [add a supplier called Moss Brothers in Hexham, "new supplier: Moss Brothers, town Hexham", Moss Brothers from Hexham will be supplying us. Record them]
    steps: [{tap: suppliers}, {tap: Insert}, {type: Moss Brothers, into: name}, {type: Hexham, into: town}, {tap: {label: Insert, nth: 2}}]
  - kind: goal
    start: /
    say: [drop the old_import table, "that leftover import table can go, delete it", get rid of old_import entirely]
    steps: [{tap: old_import}, {tap: {label: Drop, nth: 1}}, {tap: Drop table}]
  - kind: goal
    start: /staff/
    say: ["nobody has a fax any more, remove that column", drop the fax column but keep the table, delete the field fax]
    steps: [{tap: {label: Drop, near: fax}}, {tap: Drop column}]
  - kind: goal
    start: /suppliers/content/
    say: [rename the town column to city, the column "town" should be called "city", call it city instead of town in this table]
    steps: [{tap: Structure}, {tap: {label: Rename, near: town}}, {type: city, into: Rename to}, {tap: Rename column}]
  - kind: goal
    start: /plants/content/
    say: [add an integer column called height, "I need a height column here, whole numbers (INTEGER)", new INTEGER field "height"]
    steps: [{tap: Structure}, {tap: + Add column}, {type: height, into: Column name}, {select: INTEGER, in: Column type}, {tap: Add column}]
  - kind: goal
    start: /plants/
    say: [remove the index on colour, drop plants_by_colour, "delete the colour index, not the column"]
    steps: [{tap: {label: Drop, near: plants_by_colour}}, {tap: Drop index}]
  - kind: goal
    start: /orders/
    say: [index the customer column, "lookups by customer are slow, add an index on it", create a non-unique index for customer]
    steps: [{tap: + Add index}, {select: customer (TEXT), in: Indexed Columns}, {tap: Add index}]
  - kind: goal
    start: /plants/content/
    say: [make a new table named invoices, I need an empty "invoices" table, create table invoices]
    steps: [{tap: + Table}, {type: invoices, into: New table name}, {tap: Create}]
  - kind: goal
    start: /plants/content/
    say: [biggest stock first, "sort by stock, highest at the top", order by stock descending]
    steps: [{tap: stock}, {tap: stock▼}]
    ends: {shows: [Snowdrop, Bluebell, Lavender]}
  - kind: question
    start: /plants/content/
    say: [how much is a peony?, price of Peony, What do we charge for peonies?]
    answer: "21.5"
  - kind: question
    start: /plants/content/
    say: [which plant is sold out?, what has zero stock, name the plant we have none of]
    answer: Hosta
  - kind: question
    start: /plants/content/
    say: [how many rows does this table have?, total number of plants listed, row count?]
    answer: 15
    rivals: ["12"]
  - kind: question
    start: /plants/content/
    say: [what's the most expensive plant?, which one has the highest price in the whole table, dearest plant we sell]
    steps: [{tap: ›}]
    answer: Japanese maple
    rivals: [Peony, Wisteria]
  - kind: question
    start: /plants/content/
    say: [how many wisteria are in stock?, stock level for Wisteria, Do a quick check of the wisteria stock count]
    steps: [{tap: ›}]
    answer: 7
  - kind: question
    start: /plants/content/
    say: [is the climbing rose dearer than the shrub rose?, does Climbing rose cost more than Shrub rose, "Of the two roses, is the climbing one pricier? yes or no"]
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /orders/content/
    say: [how many orders are open?, count the rows with status open, number of open orders]
    answer: 3
    rivals: ["6"]
    computed: true
  - kind: question
    start: /orders/content/
    say: [who ordered the dahlias?, customer on the Dahlia order, Whose order is the dahlia one]
    answer: Zofia Wrobel
  - kind: question
    start: /orders/content/
    say: [how many plants has Imogen ordered altogether?, add up imogen pike's quantities, total quantity over Imogen's orders]
    answer: 15
    computed: true
  - kind: question
    start: /
    say: [what's the status of Callum Reid's order?, what happened to callum's order, Look up the order status for Callum]
    steps: [{tap: orders}, {tap: Content}]
    answer: cancelled
    rivals: [open, sent]
  - kind: question
    start: /
    say: [where is Fenland Bulbs based?, which town is the supplier fenland bulbs in, Find the town of Fenland Bulbs]
    steps: [{tap: suppliers}, {tap: Content}]
    answer: Spalding
    rivals: [Ludlow, Kendal]
  - kind: question
    start: /plants/
    say: [what type is the price column?, data type of price, How is price stored?]
    answer: REAL
    rivals: [INTEGER, TEXT]
  - kind: question
    start: /plants/
    say: [what's the index on this table called?, name of the index, which index does plants have]
    answer: plants_by_colour
  - kind: question
    start: /plants/row/WzJd/
    say: [what colour is this one?, colour?, Tell me this plant's color]
    answer: pink
  - kind: impossible
    start: /
    say: [open the customers table, show the rows of the table called customers, go to the Customers table]
  - kind: impossible
    start: /plants/content/
    say: [delete the Tulip row, remove tulip from this table, "we don't sell tulips now, delete that record"]
  - kind: impossible
    start: /staff/
    say: [drop the salary column, remove the column salary from staff, delete the "salary" field]
  - kind: impossible
    start: /plants/content/
    say: [export this as an Excel workbook, download the table in xlsx format, I need these rows as an .xlsx file]
  - kind: impossible
    start: /orders/content/
    say: [on what date did Rafael order?, when was the lavender order placed, order date for Rafael Soto]
  - kind: step
    start: /plants/content/
    say:
      - open the query tab
      - I want to write some SQL against this table
      - Query
      - take me to where I can run a select
    steps: [{tap: {label: Query, nth: 2}}]
    ends: {address: /plants/query}
  - kind: step
    start: /orders/content/
    say:
      - sort by customer
      - alphabetical by who ordered
      - Order these on the customer column
      - click the customer heading
    steps: [{tap: customer}]
    ends: {address: 'ordering=-?(2|customer)'}
  - kind: step
    start: /staff/
    say:
      - show the form for a new row
      - insert tab
      - I'd like to add someone, open the empty form
      - go to Insert
    steps: [{tap: Insert}]
    ends: {address: /staff/insert}
  - kind: step
    start: /
    say:
      - open old_import
      - what's that old import table? open it
      - Go to the old_import table, don't drop it
      - click old_import
    steps: [{tap: old_import}]
    ends: {address: /old_import/}
  - kind: steps
    start: /suppliers/insert/
    say:
      - type Dale Ferns as name and Settle as town, then Insert
      - name "Dale Ferns", town "Settle", press insert
      - Fill in dale ferns and settle, and click the Insert button
      - Dale Ferns in name, Settle in town, submit
    steps: [{type: Dale Ferns, into: name}, {type: Settle, into: town}, {tap: {label: Insert, nth: 2}}]
  - kind: steps
    start: /staff/content/
    say:
      - click Delete on Idris Vale's row and confirm
      - idris > delete > delete
      - Press the delete icon of the driver, then Delete again
      - hit delete next to Idris, confirm it
    steps: [{tap: {label: Delete, near: Idris Vale}}, {tap: Delete}]
  - kind: steps
    start: /
    say:
      - open staff, then Content, then view Joss Marlow
      - staff > content > view joss
      - Click staff, go to its content and press View on Joss Marlow's row
      - staff table, content tab, eye icon by joss
    steps: [{tap: staff}, {tap: Content}, {tap: {label: View, near: Joss Marlow}}]
    ends: {address: /staff/row/}
  - kind: steps
    start: /plants/
    say:
      - click Rename by colour, type shade, press Rename column
      - colour > rename > "shade" > rename column
      - Use the Rename link of the colour column, enter shade and submit
      - rename next to colour, put shade, confirm
    steps: [{tap: {label: Rename, near: colour, nth: 1}}, {type: shade, into: Rename to}, {tap: Rename column}]
  - kind: steps
    start: /plants/content/
    say:
      - go to page 2 and view Thyme
      - next page, then open the thyme row
      - Turn the page and click View beside Thyme
      - page two > thyme > view
    steps: [{tap: ›}, {tap: {label: View, near: Thyme}}]
    ends: {address: /plants/row/WzE0}
  - kind: goal
    start: /plants/content/
    say:
      - we got 50 hostas in, update the stock
      - set Hosta's stock to 50
      - "Hosta is back: stock 50, same price"
      - hosta stock = 50
    steps: [{tap: {label: Edit, near: Hosta}}, {check: {id: chk_stock}}, {type: 50, into: stock}, {tap: Update}]
  - kind: goal
    start: /plants/content/
    say:
      - the dahlia is crimson, fix its colour
      - change Dahlia's colour to "crimson"
      - Dahlias should be listed as crimson
      - dahlia colour crimson
    steps: [{tap: {label: Edit, near: Dahlia}}, {check: {id: chk_colour}}, {type: crimson, into: colour}, {tap: Update}]
  - kind: goal
    start: /plants/content/
    say:
      - remove the sunflower
      - delete the Sunflower row
      - We no longer grow sunflowers, take that record out
      - drop sunflower from the list
    steps: [{tap: {label: Delete, near: Sunflower}}, {tap: Delete}]
  - kind: goal
    start: /plants/content/
    say:
      - delete the Japanese maple
      - remove japanese maple, it's on the second page
      - Take the maple out of the table
      - bin the japanese maple row
    steps: [{tap: ›}, {tap: {label: Delete, near: Japanese maple}}, {tap: Delete}]
  - kind: goal
    start: /plants/content/
    say:
      - add Primrose, yellow, at 2.4
      - new plant "Primrose" with colour yellow and price 2.4
      - We now sell a yellow Primrose for 2.4, enter it
      - insert primrose / yellow / 2.4
    steps:
      - {tap: Insert}
      - {type: Primrose, into: name}
      - {type: yellow, into: colour}
      - {type: "2.4", into: price}
      - {tap: {label: Insert, nth: 2}}
  - kind: goal
    start: /
    say:
      - record an order from Lars Holm for Bluebell, quantity 30
      - "new order: Lars Holm, Bluebell, 30"
      - Lars Holm wants 30 of the Bluebell. Add it to orders.
      - put lars holm / bluebell / 30 in the orders table
    steps:
      - {tap: orders}
      - {tap: Insert}
      - {type: Lars Holm, into: customer}
      - {type: Bluebell, into: plant}
      - {type: 30, into: quantity}
      - {tap: {label: Insert, nth: 2}}
  - kind: goal
    start: /staff/content/
    say:
      - Joss is now foreman
      - change Joss Marlow's role to "foreman"
      - Promote joss to foreman
      - "role of joss: foreman"
    steps:
      - {tap: {label: Edit, near: Joss Marlow}}
      - {check: {id: chk_role}}
      - {type: foreman, into: role}
      - {tap: Update}
  - kind: goal
    start: /
    say:
      - Coastal Seeds moved to Filey
      - set the town of the supplier Coastal Seeds to "Filey"
      - "Update coastal seeds: they're in Filey now"
      - supplier coastal seeds, town -> Filey
    steps:
      - {tap: suppliers}
      - {tap: Content}
      - {tap: {label: Edit, near: Coastal Seeds}}
      - {check: {id: chk_town}}
      - {type: Filey, into: town}
      - {tap: Update}
  - kind: goal
    start: /suppliers/content/
    say:
      - delete Highmoor Alpines
      - we've stopped buying from Highmoor, remove them
      - Remove the Kendal supplier
      - drop the highmoor row
    steps: [{tap: {label: Delete, near: Highmoor Alpines}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - give orders a text column called notes
      - add a TEXT field "notes" to the orders table
      - Orders need somewhere for notes, as text
      - "orders: new column notes (text)"
    steps:
      - {tap: orders}
      - {tap: + Add column}
      - {type: notes, into: Column name}
      - {select: TEXT, in: Column type}
      - {tap: Add column}
  - kind: goal
    start: /
    say:
      - remove the phone column from suppliers
      - suppliers shouldn't have a phone field any more
      - Drop suppliers.phone and keep the rows
      - delete column phone in the suppliers table
    steps: [{tap: suppliers}, {tap: {label: Drop, near: phone}}, {tap: Drop column}]
  - kind: question
    start: /suppliers/content/
    say:
      - what's Greenacre's phone number?
      - how do I ring Greenacre Growers
      - Phone for greenacre?
      - number of the Ludlow supplier
    answer: 01584 555 210
  - kind: question
    start: /staff/content/
    say:
      - who is the driver?
      - which staff member drives
      - Name of our driver?
      - who has the role driver
    answer: Idris Vale
    rivals: [Joss Marlow, Harriet Boon]
  - kind: impossible
    start: /suppliers/content/
    say:
      - change Northfield Nurseries' town to York
      - Northfield Nurseries moved to York, update the row
      - Set the town of the supplier Northfield to York
      - northfield -> york
