// Advice on a loop whose passes wait for each other.
import { advice, type Rule } from "./rule";

/** So many independent chains fill the pipelines of a core. */
const mostChains = 8;

export const recurrence: Rule = ({ verdict, noisy }) => {
  if (verdict?.bottleneck?.kind !== "recurrence" || noisy) return undefined;
  const { evidence } = verdict.bottleneck;
  const room = 1 / verdict.share.value;
  const shorter = /"v?div[sp][sd] /.test(evidence)
    ? "multiply by a reciprocal in place of the divide"
    : "move work out of the chain";
  return advice("recurrence", {
    evidence,
    remedy: `Vectorising this loop cannot help. Run several independent chains in one loop, or ${shorter}.`,
    gain: Math.min(mostChains, room),
    basis:
      room < mostChains ? `It would then meet the ${verdict.roof} roof.` : `That is with ${mostChains} chains at once.`,
  });
};
