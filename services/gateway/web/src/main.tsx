import "@fontsource-variable/inter/wght.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { render } from "preact";
import { startSession } from "./account/session";
import { startActivity } from "./activity/activity";
import { socket } from "./api/socket";
import { App } from "./app/App";
import { startLeague } from "./app/league";
import { startRouter } from "./app/router";
import { startTheme } from "./app/theme";
import { startDuels } from "./duels/myDuels";
import { startInbox } from "./inbox/inbox";
import { startRooms } from "./rooms/myRooms";

startTheme();
startRouter();
socket.start();
startLeague();
startSession();
startActivity();
startInbox();
startRooms();
startDuels();

const root = document.getElementById("app");
if (root) render(<App />, root);
