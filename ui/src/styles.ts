import "./style.css";
import "./layout.css";
import "./pages/pages.css";
