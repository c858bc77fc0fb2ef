// A gamepad with the standard mapping, as the Gamepad API would give it to a page.
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS", "Up", "Down", "Left", "Right"];

export async function plugIn(page) {
  await page.evaluate(() => {
    const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    let reads = 0;
    navigator.getGamepads = () => (reads++, [null, pad]);
    // A change counts once the game has read it, however slowly it runs.
    window.movePad = async (change) => {
      change(pad);
      for (const known = reads; reads < known + 1; ) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  const set = (name, pressed) => page.evaluate(([index, pressed]) => window.movePad((pad) => (pad.buttons[index] = { pressed, value: Number(pressed) })), [BUTTONS.indexOf(name), pressed]);
  const press = async (...names) => {
    for (const name of names) {
      await page.evaluate(async (index) => {
        for (const pressed of [true, false]) await window.movePad((pad) => (pad.buttons[index] = { pressed, value: Number(pressed) }));
      }, BUTTONS.indexOf(name));
    }
  };
  const focused = () => page.evaluate(() => (document.activeElement.getAttribute("aria-label") ?? document.activeElement.labels?.[0]?.textContent ?? document.activeElement.textContent).trim());
  return {
    press,
    focused,
    hold: (name) => set(name, true),
    release: (name) => set(name, false),
    /** Left across and down, then right across and down. */
    sticks: (axes) => page.evaluate((axes) => window.movePad((pad) => (pad.axes = axes)), axes),
    /** Steers the focus to a control, as someone who can see it would. */
    async goTo(control) {
      for (let moves = 0; moves < 60; moves++) {
        const way = await control.evaluate((goal) => {
          const [here, there] = [document.activeElement.getBoundingClientRect(), goal.getBoundingClientRect()];
          if (goal === document.activeElement) return undefined;
          if (there.top >= here.bottom - 4) return "Down";
          if (there.bottom <= here.top + 4) return "Up";
          return there.left > here.left ? "Right" : "Left";
        });
        if (!way) return;
        await press(way);
      }
      throw new Error(`the D-pad does not lead to ${control}, but stays near "${await focused()}"`);
    },
  };
}
