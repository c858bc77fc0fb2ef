import type { Command, Event } from "./protocol";

export type Send = (command: Command) => void;

/** The interface's only way to the game. */
export interface Backend {
  /** Starts listening. The game answers with everything that is to be shown. */
  connect: (listener: (event: Event) => void) => void;
  /** Commands arrive in the order in which they were sent. */
  send: Send;
  exportSea: () => void;
  importSea: () => void;
}
