// The field for a pin expression, which underlines the part that is at fault.
import { explain, type Obstacle } from "../../../server/model/problem";
import { byId, element, typedById } from "../dom";

export class ExpressionField {
  private readonly input = typedById("expression", HTMLInputElement);
  /** An unseen copy of the text, over the field: part of an input's own text cannot be styled. */
  private readonly marks = byId("marks");
  private readonly error = byId("expression-error");

  /** `isFinal` once the user presses Enter or leaves the field. */
  constructor(onEdit: (text: string, isFinal: boolean) => void) {
    this.input.addEventListener("input", () => {
      this.marks.replaceChildren();
      onEdit(this.input.value, false);
    });
    this.input.addEventListener("change", () => onEdit(this.input.value, true));
    this.input.addEventListener("scroll", () => (this.marks.scrollLeft = this.input.scrollLeft));
  }

  show(text: string, obstacle?: Obstacle): void {
    if (this.input.value !== text) this.input.value = text;
    this.input.ariaInvalid = String(obstacle !== undefined);
    this.error.textContent = obstacle ? explain(obstacle) : "";
    if (obstacle === undefined) {
      this.marks.replaceChildren();
      return;
    }
    const characters = Array.from(text);
    const { start, end } = obstacle.span ?? { start: 0, end: characters.length };
    const part = (from: number, to?: number) => characters.slice(from, to).join("");
    // What is missing at the end has no character of its own.
    this.marks.replaceChildren(part(0, start), element("mark", {}, part(start, end) || "\u00a0"), part(end));
    this.marks.scrollLeft = this.input.scrollLeft;
  }
}
