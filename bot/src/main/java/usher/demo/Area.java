package usher.demo;

import static usher.demo.Team.ADA;
import static usher.demo.Team.BRUNO;
import static usher.demo.Team.CHEN;
import static usher.demo.Team.DALIA;
import static usher.demo.Team.EMIL;
import static usher.demo.Team.FARAH;

import java.util.List;
import java.util.Locale;
import usher.report.Person;

/**
 * A feature of the made-up shop: one class, and the words that people use for it. A component has
 * two, in different hands, so the component alone does not tell who fixes a report.
 *
 * @param things what reporters call it, between bars
 * @param actions what they were doing, between bars
 */
record Area(
    String component,
    String className,
    Person owner,
    Person deputy,
    String things,
    String actions,
    List<String> methods) {

  static final List<Area> ALL =
      List.of(
          new Area(
              "Checkout",
              "Basket",
              ADA,
              BRUNO,
              "basket|cart|basket total|voucher|discount code|order total",
              "applying a voucher|changing the quantity|removing an item from the basket"
                  + "|adding a second discount code|emptying the cart|merging a guest basket",
              List.of("total", "applyVoucher", "setQuantity", "remove", "merge")),
          new Area(
              "Search",
              "QueryParser",
              CHEN,
              DALIA,
              "search box|search results|autocomplete|search query|spelling suggestion",
              "searching for a quoted phrase|typing in the search box|searching with an accent"
                  + "|picking a suggestion|searching by article number|paging through results",
              List.of("parse", "tokenize", "suggest", "normalize", "page")),
          new Area(
              "Checkout",
              "CardPayment",
              BRUNO,
              ADA,
              "card payment|payment form|refund|card details|payment confirmation",
              "paying by card|confirming the payment with the bank|asking for a refund"
                  + "|saving a card|retrying a declined payment|paying in instalments",
              List.of("authorize", "capture", "refund", "storeCard", "retry")),
          new Area(
              "Accounts",
              "SignIn",
              EMIL,
              FARAH,
              "login|sign-in page|password reset|session|two-factor code",
              "signing in|resetting my password|entering the two-factor code|signing out"
                  + "|following the reset link|ticking remember me",
              List.of("verify", "resetPassword", "checkCode", "signOut", "renewSession")),
          new Area(
              "Catalog",
              "Gallery",
              DALIA,
              CHEN,
              "product photo|image gallery|thumbnail|zoom view|product video",
              "zooming into a photo|uploading a product image|swiping through the gallery"
                  + "|reordering thumbnails|playing the product video|cropping a picture",
              List.of("scale", "upload", "next", "reorder", "crop")),
          new Area(
              "Shipping",
              "ParcelTracking",
              FARAH,
              EMIL,
              "parcel tracking|tracking number|delivery date|shipping label|carrier status",
              "tracking a parcel|printing a shipping label|choosing a delivery slot"
                  + "|switching the carrier|splitting a shipment|booking a return pickup",
              List.of("status", "printLabel", "estimate", "switchCarrier", "split")),
          new Area(
              "Search",
              "Facets",
              DALIA,
              CHEN,
              "brand filter|price slider|filter sidebar|sort order|facet count",
              "filtering by brand|dragging the price slider|clearing all filters"
                  + "|sorting by rating|combining two filters|filtering by size",
              List.of("count", "narrow", "clear", "sort", "combine")),
          new Area(
              "Catalog",
              "StockImport",
              CHEN,
              BRUNO,
              "stock level|supplier feed|CSV import|inventory|price list",
              "importing the supplier feed|uploading a CSV of prices|restocking an article"
                  + "|running the nightly inventory sync|archiving a product|reserving stock",
              List.of("readRow", "updatePrices", "restock", "sync", "reserve")),
          new Area(
              "Accounts",
              "Profile",
              FARAH,
              EMIL,
              "profile page|address book|wish list|newsletter setting|order history",
              "editing my profile|adding an address|sharing the wish list|changing my e-mail"
                  + "|unsubscribing from the newsletter|exporting my order history",
              List.of("update", "addAddress", "share", "changeEmail", "export")),
          new Area(
              "Shipping",
              "Customs",
              BRUNO,
              ADA,
              "customs form|import duty|VAT rate|postage|tariff code",
              "ordering from abroad|calculating postage|filling in the customs form"
                  + "|entering a VAT number|shipping to an island|declaring a gift",
              List.of("duty", "postage", "declare", "checkVatNumber", "zoneOf")));

  String packageName() {
    return "shop." + component.toLowerCase(Locale.ROOT);
  }
}
