create table suppliers (id integer primary key, name text, town text, phone text);
insert into suppliers (name, town, phone) values
    ('Greenacre Growers', 'Ludlow', '01584 555 210'), ('Fenland Bulbs', 'Spalding', '01775 555 934'),
    ('Highmoor Alpines', 'Kendal', '01539 555 477'), ('Coastal Seeds', 'Whitby', '01947 555 068');

create table plants (id integer primary key, name text, colour text, price real, stock integer);
insert into plants (name, colour, price, stock) values
    ('Lavender', 'purple', 6.5, 120), ('Foxglove', 'pink', 4.25, 45), ('Climbing rose', 'red', 18.75, 14),
    ('Shrub rose', 'white', 15.5, 22), ('Snowdrop', 'white', 2.1, 300), ('Hosta', 'green', 7.95, 0),
    ('Bluebell', 'blue', 2.6, 210), ('Peony', 'pink', 21.5, 9), ('Sunflower', 'yellow', 1.8, 85),
    ('Fern', 'green', 8.4, 37), ('Dahlia', 'orange', 5.75, 64), ('Gentian', 'blue', 9.2, 18),
    ('Japanese maple', 'red', 48.5, 5), ('Thyme', 'green', 3.3, 96), ('Wisteria', 'purple', 32.5, 7);
create index plants_by_colour on plants (colour);

create table orders (id integer primary key, customer text, plant text, quantity integer, status text);
insert into orders (customer, plant, quantity, status) values
    ('Imogen Pike', 'Peony', 3, 'sent'), ('Rafael Soto', 'Lavender', 40, 'open'), ('Mei Tanaka', 'Fern', 6, 'open'),
    ('Callum Reid', 'Wisteria', 1, 'cancelled'), ('Imogen Pike', 'Thyme', 12, 'open'), ('Zofia Wrobel', 'Dahlia', 25, 'sent');

create table staff (id integer primary key, name text, role text, fax text);
insert into staff (name, role, fax) values
    ('Harriet Boon', 'manager', null), ('Idris Vale', 'driver', null), ('Joss Marlow', 'grower', null);

create table old_import (id integer primary key, line text);
insert into old_import (line) values ('left over from the spreadsheet');
