import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeviceCheck } from "./about/DeviceCheck";
import { Notices } from "./about/Notices";
import { useBackButton } from "./back";
import type { Backend, Safety } from "./backend";
import { CardView } from "./CardView";
import { ClearPart } from "./ClearPart";
import { EarlierSeas } from "./EarlierSeas";
import { useGamepad } from "./gamepad/playing";
import { Menu, type SheetName } from "./Menu";
import { PageView } from "./pages/PageView";
import { Pins } from "./pages/Pins";
import { Palette } from "./Palette";
import { PhotoBar } from "./PhotoBar";
import type { Panel } from "./protocol";
import { SafetyCard } from "./SafetyView";
import type { Shown } from "./shown";
import { AwayBar, OverToolbar, Toolbar } from "./Toolbar";
import { TopBar } from "./TopBar";
import { WalkBar } from "./WalkBar";
import { useMedia } from "./window";

/** A screen with room for the tools beside a page, and for every colour. It is measured in letters, which may be large. */
const ROOMY = "(min-width: 47em) and (min-height: 37.5em)";

export function Controls({ shown, panel, backend }: { shown: Shown; panel: Panel; backend: Backend }): VNode {
  const { send } = backend;
  const { page } = shown;
  const [sheet, setSheet] = useState<SheetName>();
  const [wantsTray, setWantsTray] = useState(false);
  const [safety, setSafety] = useState<Safety>();
  useLayoutEffect(() => backend.watchSafety?.(setSafety), [backend]);

  const isRoomy = useMedia(ROOMY);
  const isBuilding = panel.mode === "building";
  const hasFoot = isBuilding && (isRoomy || !page);
  const hasTools = hasFoot && panel.isAtHome;
  const hasTray = wantsTray && hasTools && !isRoomy;
  const storageWarning = isBuilding && !panel.card && !page && !panel.isVisiting ? safety?.warning : undefined;
  useLayoutEffect(() => setWantsTray(hasTray), [hasTray, wantsTray]);

  // While there is something to put away, a tap on the scene does that and builds nothing.
  const closePage = (): void => send({ open: null });
  const dismissWarning = safety?.isSudden ? undefined : storageWarning?.dismiss;
  const putAway = hasTray ? () => setWantsTray(false) : isBuilding && !hasFoot ? closePage : dismissWarning;
  useLayoutEffect(() => send({ holdTaps: putAway !== undefined }), [putAway !== undefined]);
  useLayoutEffect(() => (shown.tapsAway > 0 ? putAway?.() : undefined), [shown.tapsAway]);

  const closeSheet = (): void => setSheet(sheet === "menu" ? undefined : "menu");
  const back = sheet ? closeSheet : hasTray ? () => setWantsTray(false) : () => send("back");
  useBackButton(!isBuilding || !panel.isAtHome || hasTray || Boolean(sheet ?? page ?? panel.card), back);

  const prompt = useGamepad(panel, send, () => setSheet(sheet ? undefined : "menu"));

  const clearPart = <ClearPart key="clear" panel={panel} notice={shown.notice} prompt={prompt} send={send} />;
  if (panel.mode === "photo") {
    return (
      <div class="controls">
        {clearPart}
        <PhotoBar panel={panel} send={send} />
      </div>
    );
  }

  const palette = <Palette palette={shown.palette} panel={panel} send={send} onChoice={() => setWantsTray(false)} />;
  return (
    <div class={["controls", isRoomy ? "roomy" : "compact", page ? `with-page with-${page.type}` : ""].join(" ")}>
      {page?.type === "sea" && <Pins islands={page.with.islands} pins={shown.pins ?? []} send={send} />}
      <TopBar panel={panel} open={page?.type} isRoomy={isRoomy} send={send} onMenu={() => setSheet("menu")} />
      {clearPart}
      <div class="cards">
        {panel.warning && (
          <p class="warning paper" role="alert">
            {panel.warning}
          </p>
        )}
        {panel.card && !hasTray && <CardView key={panel.card.title} card={panel.card} send={send} />}
        {safety && storageWarning && !hasTray && <SafetyCard safety={safety} hasTown={panel.hasTown} backend={backend} />}
        {page && <PageView page={page} panel={panel} shown={shown} backend={backend} />}
      </div>
      {hasTools && isRoomy && palette}
      {hasFoot && (
        <div class="foot">
          {hasTray && palette}
          {hasTools && !hasTray && <OverToolbar panel={panel} isRoomy={isRoomy} send={send} />}
          {hasTools ? (
            <Toolbar panel={panel} palette={shown.palette} tray={isRoomy ? undefined : [hasTray, setWantsTray]} send={send} />
          ) : (
            <AwayBar panel={panel} send={send} />
          )}
        </div>
      )}
      {panel.street && <WalkBar street={panel.street} send={send} />}
      {sheet === "menu" && <Menu panel={panel} safety={safety} backend={backend} onOpen={setSheet} />}
      {sheet === "earlier" && <EarlierSeas isUnkept={safety?.standing === "blocked"} backend={backend} onOpen={setSheet} />}
      {sheet === "check" && <DeviceCheck drawing={shown.checked} panel={panel} safety={safety} backend={backend} onClose={closeSheet} />}
      {sheet === "notices" && <Notices onClose={closeSheet} />}
    </div>
  );
}
