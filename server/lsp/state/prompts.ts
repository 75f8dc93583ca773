// Asks the user which program is to run.
import type { Session } from "../session";

const answers = new WeakMap<Session, Map<string, string>>();

/** The same question about a file is asked once. A cancelled run does not wait for its answer. */
export async function askOnce(
  session: Session,
  file: string,
  question: string,
  options: string[],
  signal?: AbortSignal,
): Promise<string | undefined> {
  const known = answers.get(session) ?? new Map<string, string>();
  answers.set(session, known);
  const key = JSON.stringify([file, options]);
  if (known.has(key)) return known.get(key);
  const asked = session.connection.window.showInformationMessage(question, ...options.map((title) => ({ title })));
  const cancelled = new Promise<null>((resolve) => signal?.addEventListener("abort", () => resolve(null)));
  const answer = await Promise.race([asked, cancelled]);
  if (answer) known.set(key, answer.title);
  return answer?.title;
}
