import type { Command, Event } from "./protocol";

export type Send = (command: Command) => void;

export interface EarlierSea {
  /** Counted from 0. */
  day: number;
  goBack: () => void;
}

/** The interface's only way to the game, and to the device. */
export interface Backend {
  /** Starts listening. The game answers with everything that is to be shown. */
  connect: (listener: (event: Event) => void) => void;
  /** Commands arrive in the order in which they were sent. */
  send: Send;
  /** Asks for a file, and goes on with the sea in it. */
  importSea: () => void;
  copy: (text: string) => Promise<void>;
  /** Opens the system's share sheet, where there is one. */
  share?: (link: string) => void;
  /** A light tap of the device's motor, where there is one. */
  buzz?: () => void;
  /** Starts the game afresh, where that can be done from inside it. */
  restart?: () => void;
  /** The seas that an import or a new sea replaced, newest first. */
  earlierSeas: () => Promise<EarlierSea[]>;
  /** Whether the player can choose to have the game drawn inside the webview. */
  offersWebview?: boolean;
}
