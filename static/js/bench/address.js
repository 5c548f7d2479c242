// A bench's address, with the trail of earlier ones for undo. An edit joins the address at once, as `edit=…`,
// and the server's answer later replaces it with its result. So a reload, Back or Share never loses one.

const OF_THE_SEARCH = ["maze", "start", "goal", "moves", "find", "algo", "prune", "bug", "edit"];
const OF_THE_VIEW = ["panes", "lang", "mode", "view"];

/** Sends "move" when it has become the address of another maze or search. */
export class Address extends EventTarget {
  /** @param {string} query */
  constructor(query) {
    super();
    this.values = new URLSearchParams(query);
    /** @type {string[]} */
    this.trail = [];
    this.index = 0;
    this.top = 0;
  }

  toString() {
    return String(this.values).replaceAll("%2C", ",").replaceAll("%3A", ":");
  }

  /** @param {string} name */
  number(name) {
    const value = this.values.get(name);
    return value === null ? null : BigInt(value);
  }

  /** Change one value in place, with no new entry in the trail. @param {string} name @param {string | bigint | null} value */
  set(name, value) {
    if (this.values.get(name) === (value === null ? null : String(value))) return;
    if (value === null) this.values.delete(name);
    else this.values.set(name, String(value));
    this.changed();
  }

  /** Replace the maze, the search and their edits with what the server says that they come to. @param {string} query */
  settle(query) {
    const others = [...this.values].filter(([name]) => !OF_THE_SEARCH.includes(name));
    this.values = new URLSearchParams([...new URLSearchParams(query), ...others]);
    this.changed();
  }

  /** @param {string} edit */
  edit(edit) {
    const values = [...this.values].filter(([name]) => OF_THE_SEARCH.includes(name));
    this.visit(String(new URLSearchParams([...values, ["edit", edit]])));
  }

  /** Go on to another maze or search, in the same view. @param {string} query */
  visit(query) {
    this.top = this.index + 1;
    this.arrive(this.top, query);
  }

  /** Undo (-1) or redo (1). @param {number} by */
  travel(by) {
    if (this.trail[this.index + by] !== undefined && this.index + by <= this.top)
      this.arrive(this.index + by, this.trail[this.index + by]);
  }

  /** @protected @param {number} index @param {string} query */
  arrive(index, query) {
    this.trail[this.index] = String(this);
    const view = [...this.values].filter(([name]) => OF_THE_VIEW.includes(name));
    const rest = [...new URLSearchParams(query)].filter(([name]) => !OF_THE_VIEW.includes(name));
    [this.index, this.values] = [index, new URLSearchParams([...rest, ...view])];
    this.changed();
    this.dispatchEvent(new Event("move"));
  }

  /** @protected */
  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
