// Views describe the page with h(); patch() changes only what differs. Elements survive, and with them
// the focus, the caret and open folds. Strings only ever become text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";
const FOCUSABLE = "button:enabled, input, select, textarea, summary, a[href]";
const described = new WeakMap();

/** h("p.note", {id: "x"}, "text", [more], condition && child). The attributes are optional. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !("tag" in rest[0]) ? rest.shift() : {};
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: keyed(rest, "") };
}

// A child is known by its place before flattening, so one that comes and goes shifts no other.
function keyed(children, path) {
  return children.flatMap((child, index) => {
    const place = `${path}/${index}`;
    if (Array.isArray(child)) return keyed(child, place);
    if (child === null || child === undefined || child === false || child === "") return [];
    if (typeof child !== "object") return [{ key: place, text: String(child) }];
    return [{ ...child, key: `${child.tag}:${child.props.key ?? child.props.id ?? place}` }];
  });
}

export function patch(root, ...children) {
  const focused = document.activeElement;
  const around = [];
  for (let node = focused; node && node !== root; node = node.parentElement) around.push(node);
  patchChildren(root, keyed(children, ""));
  if (focused && focused !== document.activeElement) {
    const heir = focused.isConnected
      ? focused
      : around.find((node) => node.isConnected && node.querySelector(FOCUSABLE))?.querySelector(FOCUSABLE);
    heir?.focus({ preventScroll: true });
  }
}

function patchChildren(parent, children) {
  const wanted = new Set(children.map((child) => child.key));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = described.get(node)?.key;
    if (wanted.has(key) && !kept.has(key)) kept.set(key, node);
    else node.remove();
  }
  children.forEach((child, index) => {
    const node = kept.get(child.key) ?? create(child, parent);
    kept.delete(child.key);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    // A description that is handed in again, and not made anew, has nothing to change.
    if (child.tag && child.props !== described.get(node)?.props) patchElement(node, child);
    if (!child.tag && node.data !== child.text) node.data = child.text;
    described.set(node, child);
  });
}

function create({ tag }, parent) {
  if (!tag) return document.createTextNode("");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function patchElement(element, { props, children }) {
  const before = described.get(element)?.props ?? {};
  patchChildren(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key") continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "checked") element.checked = Boolean(value);
    else if (name === "value" && element.tagName !== "OPTION") {
      if (element.value !== String(value ?? "")) element.value = value ?? "";
    } else if (value !== before[name]) setAttribute(element, name, value);
  }
}

function setAttribute(element, name, value) {
  const spelled = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelled)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelled ? "" : value);
}

/** Brings an element into view and gives it the focus, opening the folds around it. */
export function reveal(element) {
  if (!element) return;
  unfold(element);
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "center" });
}

export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
}

export const button = (id, label, onclick, props = {}) =>
  h("button", { id, onclick: () => onclick(), ...props }, label);
