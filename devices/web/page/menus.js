// Reads the commands of a menu that is in the page but closed, so that one can be chosen without a look at it.

const MENU_HEAD = '[aria-expanded="false"], [aria-haspopup="true"]:not([aria-expanded]), [aria-haspopup="menu"]:not([aria-expanded])';
const MENU = '[role="menu"], [class*="menu" i], [class*="dropdown" i]';
const COMMAND = 'a, button, [role^="menuitem"]';
const MAX_MENUS = 100; // in one capture, since the styles of what is hidden are slow to work out
const MAX_COMMANDS = 30;
const MAX_COMMAND_LENGTH = 60;

function closedMenuOf(item) {
  const { node } = item;
  if (!item.tappable || node.nodeType !== 1 || isField(item) || item.kind === "tab" || !matches(node, MENU_HEAD)) return undefined;
  const menu = node.getRootNode().getElementById(node.getAttribute("aria-controls")) ?? node.nextElementSibling;
  if (!menu || !matches(menu, MENU) || menu.checkVisibility({ visibilityProperty: true })) return undefined;
  const commands = [...menu.querySelectorAll(COMMAND)];
  if (commands.length > MAX_COMMANDS || menu.querySelector('input:not([type="hidden"]), select, textarea')) return undefined; // a panel
  const isOffered = (part) => part === menu || (!matches(part, ':disabled, [aria-disabled="true"], .disabled') && getComputedStyle(part).display !== "none" && isOffered(part.parentElement));
  const names = commands.filter(isOffered).map((command) => tidy([...command.childNodes].map(textWithin).join("")));
  const worded = [...new Set(names.filter((name) => hasWords(name) && name.length <= MAX_COMMAND_LENGTH))];
  return worded.length ? worded : undefined;
}
