import { RuleLink } from "../ui/states";
import { EVENTS, type Numbers } from "./engine/rally";
import { LOOKS } from "./looks";

export function HowToPlay({ numbers }: { numbers: Numbers }) {
  return (
    <details class="card pong-help">
      <summary>How to play</summary>
      <p>
        Move your paddle with the mouse, a finger, the arrow keys or W and S. Its ends send the ball off at an angle.
        The first to {numbers.pong_points} wins, with a lead of {numbers.pong_lead}.{" "}
        <RuleLink rule="pong.play">All rules</RuleLink>
      </p>
      <ul>
        {EVENTS.map((event) => (
          <li key={event}>
            <strong>{LOOKS[event].name}.</strong> <span class="quiet">{LOOKS[event].says}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
