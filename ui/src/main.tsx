import { render } from "preact";
import { App } from "./App";
import { tauriBackend } from "./tauri";
import "./style.css";

render(<App backend={tauriBackend()} />, document.body);
