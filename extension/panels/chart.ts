// A chart that the server drew, with tooltips that come at once and for the keyboard too.
import { element } from "./dom";

const tooltip = element("div", { id: "tooltip", role: "tooltip", hidden: true });
document.body.append(tooltip);

function showTooltip({ target }: Event): void {
  const owner = target instanceof Element ? target.closest("[data-tooltip]") : null;
  tooltip.hidden = owner === null;
  if (owner === null) return;
  tooltip.textContent = owner.getAttribute("data-tooltip");
  const near = (target as Element).getBoundingClientRect();
  const { width, height } = tooltip.getBoundingClientRect();
  const fitsBelow = near.bottom + 8 + height < window.innerHeight;
  tooltip.style.left = `${Math.max(4, Math.min(near.left, document.body.clientWidth - width - 4))}px`;
  tooltip.style.top = `${fitsBelow ? near.bottom + 8 : Math.max(4, near.top - 8 - height)}px`;
}

for (const type of ["pointerover", "focusin"]) document.addEventListener(type, showTooltip);
document.addEventListener("scroll", () => (tooltip.hidden = true));

export function chart(svg: string): Element {
  const root = document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  for (const title of root.querySelectorAll("title")) {
    title.parentElement?.setAttribute("data-tooltip", title.textContent);
    title.remove();
  }
  return root;
}
