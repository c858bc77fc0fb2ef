import type { Backend } from "./backend";
import type { Command } from "./protocol";

const mended = (_key: string, value: unknown): unknown => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, " ") : value);

/** Text that was cut short can end in half an emoji. The game cannot read a command that holds one, so it is sent a space. */
export function sendingWholeCharacters(backend: Backend): Backend {
  return { ...backend, send: (command) => backend.send(JSON.parse(JSON.stringify(command, mended)) as Command) };
}
