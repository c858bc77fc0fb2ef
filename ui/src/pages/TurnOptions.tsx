import type { VNode } from "preact";
import type { Named, PlanPage, Turn } from "../protocol";
import { useLabels } from "../shown";

type Option = [value: string, text: string];

export function Select(props: { label: string; value: string; options: Option[]; onChange: (value: string) => void }): VNode {
  return (
    <label class="select">
      {props.label}
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The parts of a turn that most players never open: the order of the Mandatory Actions, and the Optional ones. */
export function TurnOptions({ plan, turn, onChange }: { plan: PlanPage; turn: Turn; onChange: (turn: Turn) => void }): VNode {
  const label = useLabels();
  const order = turn.order.length > 0 ? turn.order : plan.actions.map((action) => action.name);
  const moveEarlier = (index: number) => () => {
    const moved = [...order];
    moved.splice(index - 1, 0, ...moved.splice(index, 1));
    onChange({ ...turn, order: moved });
  };
  const named = (effects: Named[]): Option[] => [...new Map(effects.map((effect) => [effect.name, effect.label]))];
  const none: Option = ["", label("plan-none")];
  const { rewrite, sail } = turn;
  const otherThan = (old: string): Named[] => plan.effects.filter((effect) => effect.name !== old);
  const purpose = (option: string): VNode => (
    <p class="purpose">
      <b>{label(`plan-${option}-name`)}</b> {label(`plan-${option}-about`)}
    </p>
  );
  return (
    <details>
      <summary>{label("plan-more")}</summary>
      {purpose("order")}
      {order.map((name, index) => (
        <div key={name} class="row step">
          {index + 1}. {plan.actions.find((action) => action.name === name)?.label}
          {index > 0 && <button onClick={moveEarlier(index)}>{label("plan-earlier")}</button>}
        </div>
      ))}
      {purpose("rewrite")}
      {plan.lists.length > 1 && (
        <Select
          label={label("plan-list")}
          value={String(turn.list ?? "")}
          options={[["", label("plan-any-list")], ...plan.lists.map(([name], index): Option => [String(index), name])]}
          onChange={(list) => onChange({ ...turn, list: list ? Number(list) : null, rewrite: null })}
        />
      )}
      {plan.effects.length === 0 ? (
        <p class="faint">{label("plan-rewrite-wait")}</p>
      ) : (
        <div class="row">
          <Select
            label={label("plan-rewrite")}
            value={rewrite?.[0] ?? ""}
            options={[none, ...named(plan.lists[turn.list ?? 0]?.[1] ?? [])]}
            onChange={(old) => onChange({ ...turn, rewrite: old ? [old, otherThan(old)[0]?.name ?? old] : null })}
          />
          {rewrite && (
            <Select
              label={label("plan-rewrite-as")}
              value={rewrite[1]}
              options={named(otherThan(rewrite[0]))}
              onChange={(effect) => onChange({ ...turn, rewrite: [rewrite[0], effect] })}
            />
          )}
        </div>
      )}
      {purpose("sail")}
      {plan.ports.length === 0 ? (
        <p class="faint">{label("plan-sail-wait")}</p>
      ) : (
        <div class="row">
          <Select
            label={label("plan-sail")}
            value={String(sail?.[0] ?? "")}
            options={[none, ...plan.ports.map(([id, name]): Option => [String(id), name])]}
            onChange={(id) => onChange({ ...turn, sail: id ? [Number(id), sail?.[1] ?? "tree"] : null })}
          />
          {sail && (
            <Select
              label={label("plan-sail-with")}
              value={sail[1]}
              options={["tree", "animal"].map((gift) => [gift, label(`gift-${gift}`)])}
              onChange={(gift) => onChange({ ...turn, sail: [sail[0], gift] })}
            />
          )}
        </div>
      )}
    </details>
  );
}
