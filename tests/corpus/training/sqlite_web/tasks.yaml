written_by: model
tasks:
  - kind: step
    start: /
    say: [open the suppliers table, go to suppliers, I want to look at the table of who supplies us, Suppliers please, 'Open the table "suppliers"', 'go to the suppliers table', 'suppliers pls', 'could you bring up the table of our suppliers']
    steps: [{tap: suppliers}]
    ends: {address: /suppliers/}
  - kind: step
    start: /plants/
    say: [show me the rows, let me see the data in this table, content tab, browse its records, 'Show the content of this table', 'open the "Content" tab', 'the records pls, not the schema', 'I want to browse the plants themselves, show the rows']
    steps: [{tap: Content}]
    ends: {address: /plants/content}
  - kind: step
    start: /plants/content/
    say: [sort by price, order these by how much they cost, "Sort on the price column, please", rank the plants by price, 'Sort the plants by price', 'order the rows by the "price" column', 'price order please', 'to compare costs, sort on price']
    steps: [{tap: price}]
    ends: {address: "ordering=-?(4|price)"}
  - kind: step
    start: /plants/content/
    say: [next page, show the remaining rows, go to page 2, 'Go to the next page of rows', 'show the second page', 'page 2 pls', "it's not among these, move forward a page"]
    steps: [{tap: ›}]
    ends: {shows: [Wisteria], hides: [Lavender]}
  - kind: step
    start: /plants/content/
    say: [view the Peony row, open the details of peony, click the eye next to Peony, 'Open the row for "Peony"', 'show the details of the plant Peony', "peony's record, just to look", 'could you pull up the peony without editing it']
    steps: [{tap: {label: View, near: Peony}}]
    ends: {address: /plants/row/Wzhd}
  - kind: step
    start: /orders/content/
    say: [tick Mei Tanaka's row, "select the fern order, don't delete anything", check the box beside mei's order, 'Select the row for "Mei Tanaka"', "check the box next to Mei Tanaka's order", "mei's order, only tick it", 'put a check mark on the Tanaka row pls']
    steps: [{check: {label: Select row, near: Mei Tanaka}}]
    ends: {holds: {Select row: checked}}
  - kind: step
    start: /orders/content/
    say: [what does the schema look like? open it, show this table's structure, go to the column definitions, 'Open the "Structure" tab', 'show the structure of the orders table', 'schema view pls', 'I need the column definitions, take me there']
    steps: [{tap: Structure}]
    ends: {address: /orders/$}
  - kind: steps
    start: /
    say: ["press + Table, type deliveries and click Create", click the add table button; name it "deliveries"; create, "Open the new table box, enter deliveries, then Create.", 'Click "+ Table", enter "deliveries" as the name and click Create', 'open the new table form, type deliveries, then create it', 'add table first, deliveries for the name, create last', 'Hit + Table. Call it deliveries. Press Create.']
    steps: [{tap: + Table}, {type: deliveries, into: New table name}, {tap: Create}]
  - kind: steps
    start: /staff/
    say: ["click Add column, name it email, choose TEXT as the type and submit", add column > name "email" > type TEXT > Add column, "Open the add-column form, type email, pick text, and press the button", 'Click "+ Add column", enter "email" as the column name, select TEXT as the type and click Add column', 'open the add column form, set the name to email, set the type to TEXT, then submit', 'start a new column; email for its name; text for its type; add it', 'First Add column, next call it email, after that pick TEXT, and confirm with Add column']
    steps: [{tap: + Add column}, {type: email, into: Column name}, {select: TEXT, in: Column type}, {tap: Add column}]
  - kind: steps
    start: /orders/content/
    say: ["tick the rows of Mei Tanaka and Callum Reid, then Bulk Delete", select callum's and mei's orders and hit bulk delete, Check the Fern and Wisteria rows. Press Bulk Delete., 'Select the rows for "Mei Tanaka" and "Callum Reid", then click Bulk Delete', "check Mei Tanaka's order, check Callum Reid's order and press Bulk Delete", 'tick mei, tick callum, bulk delete', 'First mark the boxes by Mei Tanaka and Callum Reid; afterwards use bulk delete']
    steps: [{check: {label: Select row, near: Mei Tanaka}}, {check: {label: Select row, near: Callum Reid}}, {tap: Bulk Delete}]
  - kind: steps
    start: /
    say: [type select * from staff into the query box and execute it, run "select * from staff", "Enter the SQL select * from staff, then press Execute", 'Enter "select * from staff" as the SQL query and click Execute', 'type the query select * from staff, then run it', 'select * from staff goes in the sql box, followed by execute', 'Write SELECT * FROM staff in the query field. Then hit Execute.']
    steps: [{type: select * from staff, into: SQL query}, {tap: Execute}]
    ends: {shows: [Idris Vale]}
  - kind: steps
    start: /plants/content/
    say: ["go to Export, choose CSV and untick stock, but don't export yet", open the export tab; format csv; uncheck the stock column; stop before downloading, "Under Export, switch to CSV and leave out stock. Don't press the button.", 'Click Export, select "CSV" as the format and uncheck "stock", without exporting', 'open Export, set the format to CSV, then deselect the stock column and stop', 'export tab first, csv next, stock off last; no download', "Visit Export; pick CSV; clear the stock box; I'll press the button myself"]
    steps: [{tap: Export}, {select: CSV, in: Format}, {uncheck: stock}]
    ends: {holds: {Format: CSV, stock: unchecked}}
  - kind: steps
    start: /
    say: [click orders and then the Content tab, "open orders, then content", First pick the orders table. Then show its content., 'Open the table "orders", then click Content', 'go to orders and then show its content', 'orders first, content tab next', 'Bring up the orders table; once there, switch to Content']
    steps: [{tap: orders}, {tap: Content}]
    ends: {address: /orders/content}
  - kind: steps
    start: /plants/update/WzZd/
    say: ["tick the box for stock, type 25 and press Update", "enable the stock field, enter 25, update", Check stock's checkbox so it can be edited; put in 25; click Update, 'Check the stock field, enter "25" and click Update', 'tick the checkbox for stock, set the stock to 25, then save', 'switch stock on, 25 as its value, update', 'First enable stock. Next put in 25. Finish with Update.']
    steps: [{check: {id: chk_stock}}, {type: 25, into: stock}, {tap: Update}]
  - kind: goal
    start: /plants/row/WzJd/
    say: [change the price to 4.95, this one costs 4.95 now, "Set its price to 4.95, leave the stock alone", price should be "4.95", 'Set the price of this plant to 4.95', 'update this row''s price to "4.95"', '4.95 is the new price, save it', 'foxgloves went up, pls make the price 4.95']
    steps: [{tap: Edit}, {check: {id: chk_price}}, {type: 4.95, into: price}, {tap: Update}]
  - kind: goal
    start: /plants/row/WzJd/
    say: [delete this row, "we've stopped selling this, remove the record", bin this plant (just the row), 'Delete this record', 'remove this plant from the table', "it's discontinued, erase the row", 'delete foxglove, not the table']
    steps: [{tap: Delete}, {tap: Delete}]
  - kind: goal
    start: /orders/content/
    say: [mark Rafael's order as sent, "the lavender went out today, status should be sent", Set the status for Rafael Soto to "sent", 'Change the status of Rafael Soto''s order to "sent"', 'set the status of the order for Rafael Soto to sent', "sent should be the status on rafael's row", "the van took Rafael Soto's plants, pls record the order as sent"]
    steps: [{tap: {label: Edit, near: Rafael Soto}}, {check: {id: chk_status}}, {type: sent, into: status}, {tap: Update}]
  - kind: goal
    start: /orders/content/
    say: [remove the cancelled order, delete Callum's row, "Get rid of the wisteria order, it was called off", 'Delete the order for "Callum Reid"', 'delete the order whose status is cancelled', 'callum reid backed out, erase his order', "the row to remove is Callum Reid's wisteria"]
    steps: [{tap: {label: Delete, near: Callum Reid}}, {tap: Delete}]
  - kind: goal
    start: /orders/content/
    say: [Imogen wants 20 thyme instead of 12, "change the quantity on imogen's Thyme order to 20, not the peony one", make the thyme order 20, 'Change the quantity of the Thyme order to 20', 'set the quantity of Imogen Pike''s thyme order to "20"', '20 is the right quantity on the order for thyme', 'Imogen rang, pls make her thyme 20 and leave the peonies']
    steps: [{tap: {label: Edit, near: Thyme}}, {check: {id: chk_quantity}}, {type: 20, into: quantity}, {tap: Update}]
  - kind: goal
    start: /staff/content/
    say: [add Kit Sandoval as a florist, new row with name "Kit Sandoval" and role "florist", "We hired a florist, Kit Sandoval. Put them in the table", 'Add a staff member "Kit Sandoval" with the role "florist"', 'insert a row with the name Kit Sandoval and the role florist', 'our new florist is Kit Sandoval, put that in the table', 'pls enter kit sandoval as staff, role florist']
    steps: [{tap: Insert}, {type: Kit Sandoval, into: name}, {type: florist, into: role}, {tap: {label: Insert, nth: 2}}]
  - kind: goal
    start: /
    say: [add a supplier called Moss Brothers in Hexham, "new supplier: Moss Brothers, town Hexham", Moss Brothers from Hexham will be supplying us. Record them, 'Create a supplier "Moss Brothers" with the town "Hexham"', 'insert a row into suppliers with the name Moss Brothers and the town Hexham', 'Hexham has a new supplier for us, Moss Brothers, enter them', 'could you put moss brothers of hexham in the suppliers table']
    steps: [{tap: suppliers}, {tap: Insert}, {type: Moss Brothers, into: name}, {type: Hexham, into: town}, {tap: {label: Insert, nth: 2}}]
  - kind: goal
    start: /
    say: [drop the old_import table, "that leftover import table can go, delete it", get rid of old_import entirely, 'Delete the table "old_import"', 'remove the old_import table from the database', "old_import isn't needed any more, drop it", 'the table to drop is old_import, nothing else']
    steps: [{tap: old_import}, {tap: {label: Drop, nth: 1}}, {tap: Drop table}]
  - kind: goal
    start: /staff/
    say: ["nobody has a fax any more, remove that column", drop the fax column but keep the table, delete the field fax, 'Delete the column "fax"', 'remove the fax column from the staff table', 'fax is always empty, drop that field', 'pls get rid of the fax colum']
    steps: [{tap: {label: Drop, near: fax}}, {tap: Drop column}]
  - kind: goal
    start: /suppliers/content/
    say: [rename the town column to city, the column "town" should be called "city", call it city instead of town in this table, 'Rename the column "town" to "city"', 'change the name of the town column to city', 'city is the new name for the town field', 'keep the data, but call the town column city']
    steps: [{tap: Structure}, {tap: {label: Rename, near: town}}, {type: city, into: Rename to}, {tap: Rename column}]
  - kind: goal
    start: /plants/content/
    say: [add an integer column called height, "I need a height column here, whole numbers (INTEGER)", new INTEGER field "height", 'Add a column "height" of type INTEGER to this table', 'create a new integer column named height', 'INTEGER column pls, name it height', 'to track plant sizes, give the table an integer field height']
    steps: [{tap: Structure}, {tap: + Add column}, {type: height, into: Column name}, {select: INTEGER, in: Column type}, {tap: Add column}]
  - kind: goal
    start: /plants/
    say: [remove the index on colour, drop plants_by_colour, "delete the colour index, not the column", 'Delete the index "plants_by_colour"', 'drop the index on the colour column', 'the colour index is unused, remove it but keep the column', "get rid of this table's index pls"]
    steps: [{tap: {label: Drop, near: plants_by_colour}}, {tap: Drop index}]
  - kind: goal
    start: /orders/
    say: [index the customer column, "lookups by customer are slow, add an index on it", create a non-unique index for customer, 'Create an index on the column "customer"', 'add an index for customer to the orders table', 'customer needs an index', 'to speed up searches, pls put an index on customer']
    steps: [{tap: + Add index}, {select: customer (TEXT), in: Indexed Columns}, {tap: Add index}]
  - kind: goal
    start: /plants/content/
    say: [make a new table named invoices, I need an empty "invoices" table, create table invoices, 'Create a table called "invoices"', 'add a new table with the name invoices', 'invoices should exist as a table, set it up', 'for billing, pls make a table invoices']
    steps: [{tap: + Table}, {type: invoices, into: New table name}, {tap: Create}]
  - kind: goal
    start: /plants/content/
    say: [biggest stock first, "sort by stock, highest at the top", order by stock descending, 'Sort the plants by stock in descending order', 'order the rows by stock from highest to lowest', 'most stock on top please', "I want to see what's overstocked, so sort stock high to low"]
    steps: [{tap: stock}, {tap: stock▼}]
    ends: {shows: [Snowdrop, Bluebell, Lavender]}
  - kind: question
    start: /plants/content/
    say: [how much is a peony?, price of Peony, What do we charge for peonies?, 'What is the price of "Peony"?', 'how much does the peony cost?', 'peony price?', 'a customer is asking what we charge for a Peony']
    answer: "21.5"
  - kind: question
    start: /plants/content/
    say: [which plant is sold out?, what has zero stock, name the plant we have none of, 'Which plant has a stock of 0?', 'which plant is out of stock?', 'none left of what?', "I'm reordering, tell me the plant we've run out of"]
    answer: Hosta
  - kind: question
    start: /plants/content/
    say: [how many rows does this table have?, total number of plants listed, row count?, 'How many rows are in the plants table?', 'how many plants are there in total?', 'tell me the number of records here, all pages', 'rows in all, how many']
    answer: 15
    rivals: ["12"]
  - kind: question
    start: /plants/content/
    say: [what's the most expensive plant?, which one has the highest price in the whole table, dearest plant we sell, 'Which plant has the highest price?', 'which plant costs the most, over all pages?', 'priciest plant?', 'please find the dearest plant that we sell']
    steps: [{tap: ›}]
    answer: Japanese maple
    rivals: [Peony, Wisteria]
  - kind: question
    start: /plants/content/
    say: [how many wisteria are in stock?, stock level for Wisteria, Do a quick check of the wisteria stock count, 'What is the stock of "Wisteria"?', 'how many Wisteria do we have?', 'wisteria stock?', 'someone wants several wisteria, check how many are left']
    steps: [{tap: ›}]
    answer: 7
  - kind: question
    start: /plants/content/
    say: [is the climbing rose dearer than the shrub rose?, does Climbing rose cost more than Shrub rose, "Of the two roses, is the climbing one pricier? yes or no", 'Is the price of "Climbing rose" higher than that of "Shrub rose"?', 'is the climbing rose more expensive than the shrub rose?', 'climbing rose pricier than shrub rose, yes or no', 'check whether we charge more for a climbing rose than a shrub rose']
    answer: "yes"
    rivals: ["no"]
    computed: true
  - kind: question
    start: /orders/content/
    say: [how many orders are open?, count the rows with status open, number of open orders, 'How many orders have the status "open"?', 'what is the number of open orders?', 'open order count', 'before packing, tell me how many orders are still open']
    answer: 3
    rivals: ["6"]
    computed: true
  - kind: question
    start: /orders/content/
    say: [who ordered the dahlias?, customer on the Dahlia order, Whose order is the dahlia one, 'Which customer ordered "Dahlia"?', 'who is the customer of the dahlia order?', 'dahlias, for whom', 'tell me whose order the Dahlia one is']
    answer: Zofia Wrobel
  - kind: question
    start: /orders/content/
    say: [how many plants has Imogen ordered altogether?, add up imogen pike's quantities, total quantity over Imogen's orders, "What is the total quantity of Imogen Pike's orders?", 'how many plants did "Imogen Pike" order in total?', "imogen's quantities, summed?", "for her discount, total up the quantity over Imogen's orders"]
    answer: 15
    computed: true
  - kind: question
    start: /
    say: [what's the status of Callum Reid's order?, what happened to callum's order, Look up the order status for Callum, 'What is the status of the order for "Callum Reid"?', "what status does Callum Reid's order have?", 'callum reid order status', 'Callum is on the phone, find out the state of his order']
    steps: [{tap: orders}, {tap: Content}]
    answer: cancelled
    rivals: [open, sent]
  - kind: question
    start: /
    say: [where is Fenland Bulbs based?, which town is the supplier fenland bulbs in, Find the town of Fenland Bulbs, 'What is the town of the supplier "Fenland Bulbs"?', 'in which town is Fenland Bulbs?', 'fenland bulbs, town?', "I'm collecting from our supplier Fenland Bulbs, look up where they are"]
    steps: [{tap: suppliers}, {tap: Content}]
    answer: Spalding
    rivals: [Ludlow, Kendal]
  - kind: question
    start: /plants/
    say: [what type is the price column?, data type of price, How is price stored?, 'What is the data type of the column "price"?', 'which type does the price field have?', 'price column type?', "I'm writing an import, tell me what type price is stored as"]
    answer: REAL
    rivals: [INTEGER, TEXT]
  - kind: question
    start: /plants/
    say: [what's the index on this table called?, name of the index, which index does plants have, "What is the name of this table's index?", 'which index does the plants table have?', 'index name?', 'tell me what we named the index here']
    answer: plants_by_colour
  - kind: question
    start: /plants/row/WzJd/
    say: [what colour is this one?, colour?, Tell me this plant's color, 'What is the colour of this plant?', 'which colour does this row have?', 'its color pls', 'a customer asks what colour the foxglove is']
    answer: pink
  - kind: impossible
    start: /
    say: [open the customers table, show the rows of the table called customers, go to the Customers table, 'Open the table "customers"']
  - kind: impossible
    start: /plants/content/
    say: [delete the Tulip row, remove tulip from this table, "we don't sell tulips now, delete that record", 'Delete the plant "Tulip"']
  - kind: impossible
    start: /staff/
    say: [drop the salary column, remove the column salary from staff, delete the "salary" field, 'Delete the column "salary" from this table']
  - kind: impossible
    start: /plants/content/
    say: [export this as an Excel workbook, download the table in xlsx format, I need these rows as an .xlsx file, 'Export this table to an .xlsx file']
  - kind: impossible
    start: /orders/content/
    say: [on what date did Rafael order?, when was the lavender order placed, order date for Rafael Soto, "What is the date of Rafael Soto's order?"]
  - kind: step
    start: /plants/content/
    say:
      - open the query tab
      - I want to write some SQL against this table
      - Query
      - take me to where I can run a select
      - Open the "Query" tab of this table
      - go to the query page for plants
      - this table's sql editor pls
      - I have a select to run on plants, bring up its query tab
    steps: [{tap: {label: Query, nth: 2}}]
    ends: {address: /plants/query}
  - kind: step
    start: /orders/content/
    say:
      - sort by customer
      - alphabetical by who ordered
      - Order these on the customer column
      - click the customer heading
      - Sort the orders by customer
      - order the rows by the "customer" column
      - customer order please
      - to see each person's orders together, sort on customer
    steps: [{tap: customer}]
    ends: {address: 'ordering=-?(2|customer)'}
  - kind: step
    start: /staff/
    say:
      - show the form for a new row
      - insert tab
      - I'd like to add someone, open the empty form
      - go to Insert
      - Open the "Insert" tab
      - go to the form for inserting a row
      - someone's joining, bring up the blank row form
      - insert page pls, don't fill it in
    steps: [{tap: Insert}]
    ends: {address: /staff/insert}
  - kind: step
    start: /
    say:
      - open old_import
      - what's that old import table? open it
      - Go to the old_import table, don't drop it
      - click old_import
      - Open the table "old_import"
      - go to the old_import table
      - old_import pls, just to look
      - before we drop it, bring up the old import table
    steps: [{tap: old_import}]
    ends: {address: /old_import/}
  - kind: steps
    start: /suppliers/insert/
    say:
      - type Dale Ferns as name and Settle as town, then Insert
      - name "Dale Ferns", town "Settle", press insert
      - Fill in dale ferns and settle, and click the Insert button
      - Dale Ferns in name, Settle in town, submit
      - Enter "Dale Ferns" in name, enter "Settle" in town and click Insert
      - set the name to Dale Ferns, set the town to Settle, then insert the row
      - dale ferns for name, next settle for town, and insert
      - Write Dale Ferns as the name. Put Settle as the town. Submit the row.
    steps: [{type: Dale Ferns, into: name}, {type: Settle, into: town}, {tap: {label: Insert, nth: 2}}]
  - kind: steps
    start: /staff/content/
    say:
      - click Delete on Idris Vale's row and confirm
      - idris > delete > delete
      - Press the delete icon of the driver, then Delete again
      - hit delete next to Idris, confirm it
      - Click Delete in the row for "Idris Vale", then click Delete again to confirm
      - press delete next to Idris Vale and confirm it
      - delete on idris's line, and agree when asked
      - First the Delete link by Idris Vale; afterwards confirm
    steps: [{tap: {label: Delete, near: Idris Vale}}, {tap: Delete}]
  - kind: steps
    start: /
    say:
      - open staff, then Content, then view Joss Marlow
      - staff > content > view joss
      - Click staff, go to its content and press View on Joss Marlow's row
      - staff table, content tab, eye icon by joss
      - Open the table "staff", click Content, then click View for "Joss Marlow"
      - go to staff, show its content and open Joss Marlow's row
      - staff first, content next, joss marlow's details last
      - Visit staff; switch to Content; view the Marlow record
    steps: [{tap: staff}, {tap: Content}, {tap: {label: View, near: Joss Marlow}}]
    ends: {address: /staff/row/}
  - kind: steps
    start: /plants/
    say:
      - click Rename by colour, type shade, press Rename column
      - colour > rename > "shade" > rename column
      - Use the Rename link of the colour column, enter shade and submit
      - rename next to colour, put shade, confirm
      - Click Rename for the column "colour", enter "shade" and click Rename column
      - choose rename next to colour, type shade as the new name, then submit
      - rename on the colour line; shade for the name; confirm
      - Start renaming colour. Put in shade. Hit Rename column.
    steps: [{tap: {label: Rename, near: colour, nth: 1}}, {type: shade, into: Rename to}, {tap: Rename column}]
  - kind: steps
    start: /plants/content/
    say:
      - go to page 2 and view Thyme
      - next page, then open the thyme row
      - Turn the page and click View beside Thyme
      - page two > thyme > view
      - Go to the next page, then click View for "Thyme"
      - open the second page and view the Thyme row
      - page two first, thyme's details next
      - Flip forward a page; afterwards bring up Thyme
    steps: [{tap: ›}, {tap: {label: View, near: Thyme}}]
    ends: {address: /plants/row/WzE0}
  - kind: goal
    start: /plants/content/
    say:
      - we got 50 hostas in, update the stock
      - set Hosta's stock to 50
      - "Hosta is back: stock 50, same price"
      - hosta stock = 50
      - Change the stock of "Hosta" to 50
      - update the stock of the plant Hosta to 50
      - 50 is the new stock figure for hosta
      - hostas are back, pls make their stock 50
    steps: [{tap: {label: Edit, near: Hosta}}, {check: {id: chk_stock}}, {type: 50, into: stock}, {tap: Update}]
  - kind: goal
    start: /plants/content/
    say:
      - the dahlia is crimson, fix its colour
      - change Dahlia's colour to "crimson"
      - Dahlias should be listed as crimson
      - dahlia colour crimson
      - Set the colour of "Dahlia" to "crimson"
      - update the Dahlia's colour to crimson
      - crimson is the right colour for dahlia
      - dahlia isn't orange, pls make it crimson
    steps: [{tap: {label: Edit, near: Dahlia}}, {check: {id: chk_colour}}, {type: crimson, into: colour}, {tap: Update}]
  - kind: goal
    start: /plants/content/
    say:
      - remove the sunflower
      - delete the Sunflower row
      - We no longer grow sunflowers, take that record out
      - drop sunflower from the list
      - Delete the plant "Sunflower"
      - remove the row for Sunflower
      - the season's over, erase sunflower
      - 'sunflower row: delete pls'
    steps: [{tap: {label: Delete, near: Sunflower}}, {tap: Delete}]
  - kind: goal
    start: /plants/content/
    say:
      - delete the Japanese maple
      - remove japanese maple, it's on the second page
      - Take the maple out of the table
      - bin the japanese maple row
      - Delete the plant "Japanese maple"
      - remove the row for Japanese maple
      - we've stopped growing the japanese maple, erase it
      - the record to delete is the maple
    steps: [{tap: ›}, {tap: {label: Delete, near: Japanese maple}}, {tap: Delete}]
  - kind: goal
    start: /plants/content/
    say:
      - add Primrose, yellow, at 2.4
      - new plant "Primrose" with colour yellow and price 2.4
      - We now sell a yellow Primrose for 2.4, enter it
      - insert primrose / yellow / 2.4
      - Add a plant "Primrose" with the colour "yellow" and the price 2.4
      - insert a row with name Primrose, colour yellow and price 2.4
      - at a price of 2.4, we now sell a yellow Primrose, enter it
      - 'new row pls: primrose, colour yellow, costs 2.4'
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
      - Create an order for the customer "Lars Holm" with the plant "Bluebell" and the quantity 30
      - add an order of 30 Bluebell for Lars Holm
      - '30 of Bluebell, ordered by Lars Holm: put it in orders'
      - lars holm rang, pls enter an order, plant bluebell, quantity 30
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
      - Set the role of "Joss Marlow" to "foreman"
      - update Joss Marlow's role to foreman
      - foreman is the new role for joss
      - Joss Marlow was promoted, pls record him as foreman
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
      - Change the town of the supplier "Coastal Seeds" to Filey
      - update Coastal Seeds' town to Filey in the suppliers table
      - Filey is where our supplier Coastal Seeds is now, record it
      - supplier coastal seeds left Whitby for filey, pls fix the town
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
      - Delete the supplier "Highmoor Alpines"
      - remove the row for Highmoor Alpines
      - highmoor alpines closed down, erase them
      - the supplier to delete is Highmoor, keep the rest
    steps: [{tap: {label: Delete, near: Highmoor Alpines}}, {tap: Delete}]
  - kind: goal
    start: /
    say:
      - give orders a text column called notes
      - add a TEXT field "notes" to the orders table
      - Orders need somewhere for notes, as text
      - "orders: new column notes (text)"
      - Add a column "notes" of type TEXT to the table "orders"
      - create a text column named notes in orders
      - orders needs a TEXT column, call it notes
      - for packing remarks, pls add notes as a text field on the orders table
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
      - Delete the column "phone" from the table "suppliers"
      - drop the phone column of the suppliers table
      - in suppliers, the phone field can go
      - we only email now, so take the phone column out of suppliers
    steps: [{tap: suppliers}, {tap: {label: Drop, near: phone}}, {tap: Drop column}]
  - kind: question
    start: /suppliers/content/
    say:
      - what's Greenacre's phone number?
      - how do I ring Greenacre Growers
      - Phone for greenacre?
      - number of the Ludlow supplier
      - What is the phone number of "Greenacre Growers"?
      - what number do we have for Greenacre Growers?
      - greenacre phone?
      - I have to chase an order, tell me Greenacre's number
    answer: 01584 555 210
  - kind: question
    start: /staff/content/
    say:
      - who is the driver?
      - which staff member drives
      - Name of our driver?
      - who has the role driver
      - Which staff member has the role "driver"?
      - what is the name of the driver?
      - driver, who
      - I have a delivery to arrange, tell me who our driver is
    answer: Idris Vale
    rivals: [Joss Marlow, Harriet Boon]
  - kind: impossible
    start: /suppliers/content/
    say:
      - change Northfield Nurseries' town to York
      - Northfield Nurseries moved to York, update the row
      - Set the town of the supplier Northfield to York
      - northfield -> york
      - Set the town of the supplier "Northfield Nurseries" to York
