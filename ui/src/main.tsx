import { render } from "preact";
import { App } from "./App";
import { tauriBackend } from "./tauri";
import "./style.css";
import "./pages/pages.css";

render(<App backend={tauriBackend()} />, document.body);
