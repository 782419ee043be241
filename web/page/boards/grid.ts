// A grid of cells that is one stop for the Tab key, with one cell active at a time.

import { make } from "../dom.ts";
import { phrase } from "../words/index.ts";

export const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

export class Grid {
  readonly element = make("div", { className: "grid", role: "grid", tabIndex: 0 });
  readonly cells: HTMLElement[];
  /** May take a key for itself, by returning true. */
  intercept?: (event: KeyboardEvent) => boolean;
  onActive?: (cell: number) => void;
  private active = 0;

  /** `origin` is the number of the first row and column. */
  constructor(
    private readonly columns: number,
    count: number,
    private readonly origin: number,
    private readonly choose: (cell: number) => void,
  ) {
    this.cells = Array.from({ length: count }, (_, cell) =>
      make("div", { id: `cell-${cell}`, role: "gridcell", onclick: () => choose(cell) }),
    );
    for (let first = 0; first < count; first += columns) {
      this.element.append(
        make("div", { role: "row" }, ...this.cells.slice(first, first + columns)),
      );
    }
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(count / columns));
    this.element.dataset.label = "board";
    this.element.ariaLabel = phrase("board");
    this.element.onkeydown = (event) => {
      if (!event.altKey && (this.intercept?.(event) || this.press(event.key))) {
        event.preventDefault();
        this.cells[this.active]?.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    };
    this.activate(0);
  }

  activate(cell: number): void {
    this.cells[this.active]?.removeAttribute("data-active");
    this.active = cell;
    this.cells[cell]?.setAttribute("data-active", "");
    this.element.setAttribute("aria-activedescendant", `cell-${cell}`);
    this.reveal(cell);
  }

  /** Scrolls a wide grid sideways until a cell and its neighbours show. The page stays still. */
  reveal(cell: number): void {
    const box = this.cells[cell]?.getBoundingClientRect();
    if (!box) return;
    const { left, right } = this.element.getBoundingClientRect();
    const pastLeft = Math.min(0, box.left - box.width - left);
    const pastRight = Math.max(0, box.right + box.width - right);
    this.element.scrollLeft += pastLeft + pastRight;
  }

  name(cell: number): string {
    const [row, column] = [Math.floor(cell / this.columns), cell % this.columns];
    return phrase("cell", row + this.origin, column + this.origin);
  }

  /** Names a cell for a screen reader, by its place and whichever of these facts hold. */
  label(element: HTMLElement, cell: number, facts: (string | false)[]): void {
    element.ariaLabel = `${this.name(cell)}: ${facts.filter(Boolean).join(", ")}`;
  }

  private press(key: string): boolean {
    const { active, columns } = this;
    if (key === "Enter" || key === " ") {
      this.choose(active);
      return true;
    }
    const [back, forth] = [active % columns > 0, active % columns < columns - 1];
    const step = [-columns, columns, back ? -1 : 0, forth ? 1 : 0][ARROWS.indexOf(key)];
    if (step === undefined) return false;
    if (this.cells[active + step]) this.activate(active + step);
    this.onActive?.(this.active);
    return true;
  }
}
