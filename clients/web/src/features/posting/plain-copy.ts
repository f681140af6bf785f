// Reads a rendered page by its elements and how they are laid out, and knows nothing of what a
// report says. So the Markdown follows whatever the report becomes.

export interface CopyOptions {
  /** Whether links are kept, or only their text. */
  linked: boolean;
  /** Where a drawing or a photograph is to be found, or undefined to leave it out. */
  fileFor(picture: Element): string | undefined;
}

/** The elements that Markdown has a form for. */
const BLOCKS = "h1,h2,h3,h4,h5,h6,p,blockquote,ul,ol,li,table,thead,tbody,tfoot,tr,th,td";
const PHRASES = "b,strong,i,em,del,br";
/** Those that hold one run of text, however their parts are laid out. */
const RUNS = "h1,h2,h3,h4,h5,h6,p,dt,th,td,a";
/** Controls, and what is there only for a screen reader and is more than a phrase. */
const LEFT_OUT =
  "form,dialog,input,select,textarea,progress,caption,button:not(:has(img)),.unseen:not(span),.button,[role=status],[role=alert]";

const create = (tag: string, ...children: (Node | string)[]): HTMLElement => {
  const element = inert().createElement(tag);
  element.append(...children);
  return element;
};

let inertDocument: Document | undefined;
/** An image in this document fetches nothing. */
function inert(): Document {
  inertDocument ??= document.implementation.createHTMLDocument();
  return inertDocument;
}

function copyOfText(text: string, parent: Element): (Node | string)[] {
  if (!getComputedStyle(parent).whiteSpace.startsWith("pre")) return [text];
  // Two breaks running would end the paragraph, and leave a line of spaces.
  return text.split(/\s*\n\s*/).flatMap((line, at) => (at > 0 ? [create("br"), line] : [line]));
}

function copyOfPicture(picture: Element, options: CopyOptions): Node[] {
  const file = options.fileFor(picture);
  if (!file) return [];
  const image = create("img");
  const caption = picture.closest("figure")?.querySelector("h2,h3,h4,b");
  const named = picture.getAttribute("alt") ?? picture.getAttribute("aria-label");
  const isKey = picture.closest("figcaption") !== null;
  image.setAttribute("src", file);
  image.setAttribute("alt", named ?? (isKey ? "" : (caption?.textContent ?? "")));
  return [image];
}

function copyOfElement(element: Element, options: CopyOptions): (Node | string)[] {
  const { display } = getComputedStyle(element);
  if (display === "none" || element.matches(LEFT_OUT)) return [];
  const inRun = element.parentElement?.closest(RUNS) !== null;
  const isInline = display.startsWith("inline") || display === "contents";
  if (element.matches("svg,img")) {
    const image = copyOfPicture(element, options);
    return inRun || isInline || element.closest("figcaption")
      ? [...image, " "]
      : [create("div", ...image)];
  }
  const children = copyOfChildren(element, options);
  const copy = shellFor(element, options);
  copy?.append(...children);
  const contents = copy ? [copy] : children;
  if (isInline || element.matches(BLOCKS)) return contents;
  return inRun || element.matches("span") ? [" ", ...contents, " "] : [create("div", ...contents)];
}

/** The empty element that stands for this one, if Markdown has any form for it. */
function shellFor(element: Element, { linked }: CopyOptions): HTMLElement | undefined {
  if (element.matches("dt")) return create("strong");
  const isLink = linked && element instanceof HTMLAnchorElement && element.hash === "";
  if (!isLink && !element.matches(`${BLOCKS},${PHRASES}`)) return undefined;
  const shell = create(element.localName);
  if (isLink) shell.setAttribute("href", element.href);
  for (const name of ["colspan", "rowspan"])
    if (element.hasAttribute(name)) shell.setAttribute(name, element.getAttribute(name) ?? "");
  return shell;
}

function copyOfChildren(parent: Element, options: CopyOptions): (Node | string)[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Element) return copyOfElement(node, options);
    return node instanceof Text ? copyOfText(node.data, parent) : [];
  });
}

/** A copy of what is on show in the element, with only the markup that Markdown can say. */
export function plainCopyOf(root: Element, options: CopyOptions): HTMLElement {
  const copy = create("div", ...copyOfChildren(root, options));
  // Text is escaped a node at a time, so a mark must not be split between two.
  copy.normalize();
  return copy;
}
