import type { ComponentProps, VNode } from "preact";
import { useLabels } from "./shown";

/** Each icon is a wash of colour and a line drawn over it. */
const ICONS = {
  build: ["M6 11l6-6 6 6v9H6z", "M3.5 12.5L12 4l8.5 8.5M6 10.5V20h12v-9.5M10.2 20v-3.7a1.8 1.8 0 0 1 3.6 0V20M16 7.5V5"],
  erase: ["M9 9l5-5 6.5 6.5-5 5z", "M8.5 19.5l-4.3-4.3a1.2 1.2 0 0 1 0-1.7L14 4l6.5 6.5-9 9zM9 9l6.5 6.5M8.5 19.5H20"],
  paint: ["M9 13c-3 0-2.5 4.5-5.5 6.5 4.5 1.5 8.5 0 8.5-3.5z", "M9 13c-3 0-2.5 4.5-5.5 6.5 4.5 1.5 8.5 0 8.5-3.5zM9 13l9.5-8.7a1.4 1.4 0 0 1 2 2L12 16"],
  inspect: ["M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0", "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.3 15.3l5 5M7.2 10a3.5 3.5 0 0 1 2.8-2.8"],
  shape: ["M3 19v-4h4.5v-4.5H12V6h5l4 13z", "M3 19v-4h4.5v-4.5H12V6h5l4 13zM7.5 15H12M12 10.5h3"],
  pave: ["M6 6h12l3 12H3z", "M6 6h12l3 12H3zM5 10h14M4 14h16M12 6v4M9 10l-.4 4M15 10l.4 4M12 14v4"],
  raise: ["M3 20l3.5-6h11l3.5 6z", "M3 20l3.5-6h11l3.5 6zM12 11V3.5M8.5 7L12 3.5 15.5 7"],
  dig: ["M6.5 16h11l-1.5 4H8z", "M2.5 13h3L8 20h8l2.5-7h3M12 3.5V11M8.5 7.5L12 11l3.5-3.5"],
  undo: ["", "M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3"],
  redo: ["", "M15.5 5L20 9.5 15.5 14M20 9.5H10a5 5 0 0 0 0 10h3"],
  overview: ["M3 12h18l-4 5-3 1-2 3-2-3-3-1z", "M3 12h18l-4 5-3 1-2 3-2-3-3-1zM8 12V7.5L11 4.5l3 3V12M17.5 12V9"],
  menu: ["", "M5 7c4-.8 10 .8 14 0M5 12c4-.8 10 .8 14 0M5 17c4-.8 10 .8 14 0"],
  close: ["", "M6.5 6.5l11 11M17.5 6.5l-11 11"],
  plan: ["M7 15a5 5 0 0 1 10 0z", "M7 15a5 5 0 0 1 10 0M3 15h18M12 4.5v2.5M4.8 7.8l1.7 1.7M19.2 7.8l-1.7 1.7M7 19c2-1 3 1 5 0s3 1 5 0"],
  logbook: ["M12 7c2-2 6-2 8.5-1v12.5c-2.5-1-6.5-1-8.5 1z", "M12 7c2-2 6-2 8.5-1v12.5c-2.5-1-6.5-1-8.5 1-2-2-6-2-8.5-1V6C6 5 10 5 12 7v12.5"],
  sea: ["M3 8l2.5-4h5L13 8l-2.5 4h-5zM11 16l2.5-4h5l2.5 4-2.5 4h-5z", "M3 8l2.5-4h5L13 8l-2.5 4h-5zM11 16l2.5-4h5l2.5 4-2.5 4h-5zM4 17.5h4M16 6.5h4"],
  photo: ["M3.5 8.5h17V19h-17z", "M3.5 8.5h4L9 6h6l1.5 2.5h4V19h-17zM8.5 13.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0"],
  walk: ["M11 8.5h2.5l.5 6h-4z", "M11 4.8a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 0 0-3.6 0M12.3 8.5l-1 6L8 20.5M11.3 14.5l3.2 2.3.7 3.7M7.5 13l1.5-3 3.3-1.5 1.9 3.2 3 1"],
  share: ["M3 11l18-7-5 16-5-6z", "M3 11l18-7-5 16-5-6zM11 14l10-10M11 14l-1 5 3-2.6"],
  hide: ["", "M3 10c4 6 14 6 18 0M6 13.5l-2 3M12 14.5V18M18 13.5l2 3"],
  album: ["M12 3.5l2.4 6.1 6.1 2.4-6.1 2.4-2.4 6.1-2.4-6.1L3.5 12l6.1-2.4z", "M12 3.5l2.4 6.1 6.1 2.4-6.1 2.4-2.4 6.1-2.4-6.1L3.5 12l6.1-2.4zM19 3.5v3M17.5 5h3"],
  timelapse: ["M7 20c0-3 3-5 5-5s5 2 5 5z", "M5.5 4h13M5.5 20h13M7 4c0 8 10 8 10 16M17 4c0 8-10 8-10 16"],
  rulebook: ["M6 3.5h12v17H6z", "M6 3.5h12v17H6zM9 8h6M9 12h6M9 16h3.5"],
  leaf: ["M6 18C4 9 11 4 20 4c0 9-5 16-14 14z", "M6 18C4 9 11 4 20 4c0 9-5 16-14 14zM3.5 20.5L14 10"],
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  const [wash, line] = ICONS[name];
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path class="wash" d={wash} />
      <path class="line" d={line} />
    </svg>
  );
}

/** A round button whose icon and label share a name. */
export function IconButton(props: { name: IconName; onClick: () => void }): VNode {
  const label = useLabels()(props.name);
  return (
    <button class="round" aria-label={label} title={label} onClick={props.onClick}>
      <Icon name={props.name} />
    </button>
  );
}

/** A button with its name under its icon. */
export function NamedButton({ icon, name, children, ...rest }: { icon: IconName; name: string } & ComponentProps<"button">): VNode {
  return (
    <button class="named" {...rest}>
      <Icon name={icon} />
      {name}
      {children}
    </button>
  );
}
