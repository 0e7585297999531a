// What the driver may call.

Object.defineProperty(window, "__anyscreen", {
  value: Object.freeze({
    read, settle, awaitChange, aim, aimThrough, scroller, refOf, adoptRoot, focusedElement, hitAt, toShown, fromShown, nextFrame,
    languageOf, takeMessages, elementOf: (ref) => elementOf(nodeOf(ref)),
    widgetAt, widgetState, textAt, boxAt, focusedField, isDeafToKeys, blankPoint, holdSubmits, handlesOf, siblingParts, sectionsOf, pasteText, copiedText,
    choicesOf, popupOf, adoptCalendar, hasNewText, uploadInputOf, acceptsDrop, dragPlan, hasMoved, editButtonOf,
  }),
});
