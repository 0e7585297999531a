from tests.corpus.django_sites.base import DjangoSite


def _of(table, column, key):
    return f"(select {column} from {table} where id = t.{key}_id)"


PRODUCT, ORDER = _of("catalogue_product", "upc", "product"), _of("order_order", "number", "order")
TITLE, RANGE = _of("catalogue_product", "title", "product"), _of("offer_range", "name", "range")
USER, OWNER = _of("auth_user", "email", "user"), _of("auth_user", "email", "owner")
ADDRESS = "title, first_name, last_name, line1, line2, line3, line4, state, postcode, country_id"


class Oscar(DjangoSite):
    about = "django-oscar 4.2.1, a shop and its dashboard (BSD-3-Clause, PyPI)"
    packages = ("django-oscar==4.2.1", "django==5.2.20", "sorl-thumbnail==12.11.0", "whoosh==2.7.4")
    data_folders = ("index", "media")
    queries = {
        "product": "select title, upc, is_public, is_discountable, description, meta_title from catalogue_product",
        "stock": f"""select {PRODUCT}, partner_id, partner_sku, price, num_in_stock, low_stock_threshold
            from partner_stockrecord t""",
        "attribute value": f"select {PRODUCT}, value_integer from catalogue_productattributevalue t",
        "filing": f"select {PRODUCT}, category_id from catalogue_productcategory t",
        "recommendation": "select primary_id, recommendation_id from catalogue_productrecommendation",
        "category": "select name, depth, is_public, exclude_from_menu, description from catalogue_category",
        "product type": "select name, requires_shipping, track_stock from catalogue_productclass",
        "attribute": "select name, type, required from catalogue_productattribute",
        "option": "select name, type, required from catalogue_option",
        "option group": "select name from catalogue_attributeoptiongroup",
        "basket line": f"""select {OWNER}, {TITLE}, quantity, status
            from (select * from basket_line l join basket_basket b on b.id = basket_id) t
            where status in ('Open', 'Saved')""",
        "basket voucher": f"select {_of('voucher_voucher', 'code', 'voucher')} from basket_basket_vouchers t",
        "order": f"select number, {USER}, status, total_incl_tax from order_order t",
        "order line": f"select {ORDER}, title, quantity, status from order_line t",
        "order note": f"select {ORDER}, message from order_ordernote t where coalesce(note_type, '') != 'System'",
        "delivery address": f"select {ADDRESS}, phone_number, notes from order_shippingaddress",
        "address": f"""select {USER}, {ADDRESS}, phone_number, notes, is_default_for_shipping, is_default_for_billing
            from address_useraddress t""",
        "user": "select email, first_name, last_name, is_active, is_staff from auth_user",
        "password": "select password from auth_user where is_staff",
        "wish list": f"select {OWNER}, name, visibility from wishlists_wishlist t",
        "wish": "select wishlist_id, title, quantity from wishlists_line",
        "review": f"select {PRODUCT}, title, body, score, status from reviews_productreview t",
        "vote": f"select {_of('reviews_productreview', 'title', 'review')}, delta from reviews_vote t",
        "stock alert": f"select {TITLE}, {USER}, email, status from customer_productalert t",
        "partner": "select name from partner_partner",
        "partner's user": f"select partner_id, {USER} from partner_partner_users t",
        "range": "select name, is_public, includes_all_products, description from offer_range",
        "range's product": f"select {RANGE}, {TITLE} from offer_rangeproduct t",
        "offer": f"""select name, description, status, {_of("offer_benefit", "value", "benefit")},
            {_of("offer_condition", "value", "condition")}, end_datetime from offer_conditionaloffer t""",
        "voucher": "select name, code, usage, date(start_datetime), date(end_datetime) from voucher_voucher",
        "page": "select title, url, content from django_flatpage",
    }
