import "./figures.css";
import { chosenFigure, FIGURES, ownFigure } from "./figures";

export function FigurePicker() {
  return (
    <fieldset class="pong-figures">
      <legend>
        Your figure: <strong>{FIGURES[ownFigure()].name}</strong>
      </legend>
      {Object.entries(FIGURES).map(([id, { name, shapes }]) => (
        <label key={id} title={name}>
          <input
            type="radio"
            name="pong-figure"
            aria-label={name}
            checked={id === ownFigure()}
            onChange={() => {
              chosenFigure.value = id;
            }}
            // After a click, the arrow keys are for the paddle again.
            onClick={(event) => event.detail > 0 && event.currentTarget.blur()}
          />
          <svg viewBox="0 0 48 48" aria-hidden="true">
            {shapes.map(([colour, path]) => (
              <path key={path} fill={colour} d={path} />
            ))}
          </svg>
        </label>
      ))}
    </fieldset>
  );
}
