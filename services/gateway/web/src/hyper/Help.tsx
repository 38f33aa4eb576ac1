import { Dialog } from "../ui/Dialog";
import { RuleLink } from "../ui/states";
import { SPACES } from "./atlas";
import { BANK, MINE } from "./WorldMap";

const BONUSES: Record<string, string> = {
  dollar: "more fiat",
  "south-america": "more fiat",
  pound: "leftover fiat grows",
  euro: "cheaper plebs",
  swiss: "its bank holds even against ASICs",
  rouble: "better defence",
  yuan: "free plebs for buying",
  yen: "leftover fiat keeps",
  africa: "free plebs",
  oceania: "better defence",
};

const KEYS = {
  "Tab, Enter": "Go to a territory, and pick it",
  Esc: "Drop what is picked",
  "R, A": "Roll once; attack until won",
  M: "Move the troops",
  "N, E": "Go on to the next phase; end the turn",
  "+, −": "Zoom",
  S: "Colour the map by currency spaces",
  "←, →": "Step through the game",
  "H, ?": "This help",
};

const sign = (path: string) => (
  <svg class="hyper-sign" viewBox="-8 -8 16 16" aria-hidden="true">
    <path d={path} />
  </svg>
);

export function Help({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="hyper-help stack">
        <p>
          Be the last one standing, or hold the most central banks at the round limit.{" "}
          <RuleLink rule="hyper.map">All the rules</RuleLink>
        </p>
        <h3>A turn</h3>
        <p>
          <strong>1. Recruit.</strong> Choose a unit and how many at a time, then tap your glowing territories. Plebs
          cost fiat. Maxis defend better and ASICs attack better; they are on offer once you have the sats.
        </p>
        <p>
          <strong>2. Attack.</strong> Tap a glowing territory, then a pulsing neighbour, and read the odds. Roll once,
          or attack until won: that goes on until the territory falls or you have one unit left. Then choose who moves
          in.
        </p>
        <p>
          <strong>3. Fortify.</strong> Move troops once between two neighbouring territories of yours, or just end the
          turn. It ends by itself when the timer runs out.
        </p>
        <p>
          <strong>Cards.</strong> Tap one in your turn to play it. Some then ask for a territory.
        </p>
        <h3>The map</h3>
        <p>
          Drag to pan; pinch or scroll to zoom. Territories touch along a border or a dashed sea lane. Each faction has
          its own shape. {sign(BANK)} is a central bank and {sign(MINE)} a mine; M and A count the maxis and ASICs among
          the units, and ◆ is Diamond Hands. The slider above the log looks back, and Replay plays from there.
        </p>
        <p>
          Thick lines part the <RuleLink rule="hyper.spaces">currency spaces</RuleLink>. A whole one yields sats, and:
        </p>
        <dl>
          {SPACES.map(({ id, name, members }) => (
            <div key={id}>
              <dt>
                {name} ({members.length})
              </dt>
              <dd>{BONUSES[id]}</dd>
            </div>
          ))}
        </dl>
        <h3>Keys</h3>
        <dl>
          {Object.entries(KEYS).map(([keys, does]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <p>Leave gives your seat to a bot, and you take the last place.</p>
      </div>
    </Dialog>
  );
}
