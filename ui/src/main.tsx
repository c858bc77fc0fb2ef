import { render } from "preact";
import { App } from "./App";
import { tauriBackend } from "./tauri";
import "./styles";

render(<App backend={await tauriBackend()} />, document.body);
