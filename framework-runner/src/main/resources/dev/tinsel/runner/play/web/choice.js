// A choice is what the form, a game and a trace are all about: { puzzle, part, example, own }.
//
// - `puzzle` has a `day` and a `source`, which mean the same to any server, and a `label`.
// - `example` is the name of an example, if the user has picked one.
// - `own` is the user's own input, if that is picked: its `name`, its `text` and its request `body`, and whether it
//   `isFile`. A file that is too large to show has no text, and after a reload no body.
//
// With neither, the server decides on the input, and says which it took.

export const puzzleQuery = ({ day, source }) => new URLSearchParams({ day, source }).toString();

/** Returns a choice's query string. Its own input goes in the request's body. */
export function choiceQuery({ puzzle, part, example, own }) {
  const input = own ? { own: own.name } : example ? { example } : {};
  return `${puzzleQuery(puzzle)}&${new URLSearchParams({ part, ...input })}`;
}

/** Returns what to call an input that the server has named. */
export const inputLabel = name => (name === 'sample' ? 'the made-up sample' : name);

export const caption = ({ puzzle }, inputName) => (inputName ? `${puzzle.label}, on ${inputLabel(inputName)}` : puzzle.label);
