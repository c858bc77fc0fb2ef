import type { VNode } from "preact";
import type { Send } from "./backend";
import { NamedButton } from "./Icon";
import type { StreetPanel } from "./protocol";
import { useLabels } from "./shown";

/** In the tools' place while the player is in the street. */
export function WalkBar({ street, send }: { street: StreetPanel; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="foot walk-bar paper">
      <p dir="auto">{street.caption}</p>
      {street.isFollowing && <NamedButton icon="close" name={label("walk-stop-following")} onClick={() => send({ follow: null })} />}
      <NamedButton icon="photo" name={label("photo")} onClick={() => send({ enter: "photo" })} />
      <NamedButton icon="overview" name={label("walk-leave")} onClick={() => send({ enter: "building" })} />
    </div>
  );
}
