import type { FunctionComponent } from "preact";
import type { Command, EarlierSea, Event, PlanPage } from "./protocol";

export type Send = (command: Command) => void;

/** A sea that another has replaced. */
export interface KeptSea {
  serial: number;
  /** Counted from 0. */
  day: number;
  /** Nothing if it cannot be read. */
  looks: EarlierSea | null;
  /** It changes places with the present sea. */
  goBack: () => Promise<unknown>;
  remove: () => Promise<unknown>;
}

/** The sea as it was before an update changed its format. */
export interface OldFormatSea {
  /** Counted from 0. */
  day: number;
  exportIt: () => void;
}

/** What the check of a device needs, besides the game's own drawing. */
export interface Checks {
  drawnIn: "window" | "webview" | "browser";
  /** The system, where more is known of it than the user agent says. */
  system?: () => Promise<string>;
  /** The graphics adapter, where the game is not told its name. */
  adapter?: string;
  /** Writes a scratch save where the real one is kept, and reads it. It fails with the cause. */
  trySaving: () => Promise<void>;
}

/** How safe a browser's storage is. */
export interface Safety {
  standing: "lasting" | "clearable" | "blocked";
  /** Set while the player should be told of it. */
  warning?: { onSeen: () => void; dismiss: () => void };
  /** Whether the warning came so lately that a press cannot be meant for it. */
  isSudden: boolean;
  /** What installs the game, or the label that says how. It is missing where installing would not help. */
  install?: (() => void) | "install-by-menu" | "install-on-apple";
}

/** The controls for asking Claude with a key, which only the app has. */
export interface KeeperViews {
  Asking: FunctionComponent<{ plan: PlanPage }>;
  Progress: FunctionComponent;
  Keeping: FunctionComponent<{ plan: PlanPage }>;
  Settings: FunctionComponent;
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
  /** For a game that has stopped while it held changes that are not saved. */
  rescue?: { isNeeded: () => boolean; exportSea: () => void };
  /** The seas that an import or a new sea replaced, newest first. */
  earlierSeas: () => Promise<KeptSea[]>;
  /** In a browser, where there is no folder to take them from. Newest first. */
  oldFormatSeas?: () => Promise<OldFormatSea[]>;
  /** Whether the player can choose to have the game drawn inside the webview. */
  offersWebview?: boolean;
  checks: Checks;
  keeper?: KeeperViews;
  /** Lets the player keep the app's log. It gives where the file went, or nothing if they have no need to be told. */
  saveLog?: () => Promise<string | null>;
  /** In a browser, tells how safe the sea is, now and whenever that changes. */
  watchSafety?: (listener: (safety: Safety) => void) => void;
}
