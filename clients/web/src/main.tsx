import "@fontsource/source-sans-3/latin-400.css";
import "@fontsource/source-sans-3/latin-600.css";
import "@fontsource/libre-caslon-text/latin-400.css";
import "@fontsource/libre-caslon-text/latin-400-italic.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { connection } from "./net/connection";
import { Screens } from "./screens/routes";

connection.start();
const root = document.getElementById("app");
if (root) render(<Screens />, root);
