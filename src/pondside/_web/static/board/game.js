/** What the board must be told about a game, and moves as it sees them: paths between cells. */

/** @typedef {{ x: number, y: number }} Point In cell widths, from the middle of the board. */
/** @typedef {{ seat: number, king?: boolean }} Piece */
/** @typedef {{ seat: number, players: number, pieces: Map<string, Piece> }} Position */

/**
 * One game's geometry, look and words.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {Map<string, Point>} cells In reading order.
 * @property {boolean} everyLanding A move is chosen hop by hop, rather than by its two ends.
 * @property {(text: string) => Position} read
 * @property {(position: Position) => string} write
 * @property {(seat: number, players: number) => number} angle Degrees that bring a seat to the bottom.
 * @property {(from: string, to: string) => string | undefined} taken The cell that a hop empties.
 * @property {(piece: Piece, cell: string) => Piece} landed What a piece becomes on a cell.
 * @property {(position: Position, path: string[]) => number} gain Rows forward, for the seat to move.
 * @property {string} paints Gradients and patterns, as SVG.
 * @property {(players: number, angle: number) => string} drawSurface
 * @property {(piece: Piece) => string} drawPiece
 * @property {Words} words
 */

/**
 * @typedef {object} Words
 * @property {string[]} colours By seat.
 * @property {string} piece
 * @property {string} cellNames What the setting that shows them is called.
 * @property {string} example A move, as it is typed.
 * @property {string} prompt How to make a move.
 * @property {(score: number) => string} score
 * @property {string} scoreMeans
 * @property {(position: Position, cell: string) => string} cell What is on a cell.
 * @property {(position: Position, path: string[]) => string} effect What a move achieves, or "".
 * @property {(position: Position, paths: string[][]) => string} duty What the seat has to do, or "".
 * @property {(position: Position, paths: string[][], from: string, to: string) => string} refusal
 *   The rule that keeps a piece from a cell, or "".
 * @property {(position: Position, paths: string[][], path: string[]) => string} tip
 *   Advice on the controls that a move calls for, or "".
 * @property {(position: Position, seat: number) => string} summary
 */

/**
 * A move with all that it does.
 * @typedef {object} Play
 * @property {string} move
 * @property {string[]} path
 * @property {Position} before
 * @property {Position} after
 */

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  return (await import(`./${name}.js`)).default;
}

/** The cell that a piece leaves, then each landing. @param {string} move */
export function pathOf(move) {
  return move === "pass" ? [] : move.split(/[-x]/);
}

/** @param {string[]} path @returns {[string, string][]} */
export function hopsOf(path) {
  return path.slice(1).map((to, index) => [path[index], to]);
}

/** @param {string[]} path */
export function endOf(path) {
  return path[path.length - 1];
}

/** @template T @param {T[]} list @param {T[]} beginning */
export function beginsWith(list, beginning) {
  return beginning.every((item, index) => item === list[index]);
}

/** @param {Game} game @param {string[]} path */
export function takenBy(game, path) {
  return hopsOf(path).flatMap(([from, to]) => game.taken(from, to) ?? []);
}

/** Plays out moves that are known to be legal.
 * @param {Game} game @param {Position} start @param {string[]} moves @returns {Play[]} */
export function replay(game, start, moves) {
  let after = start;
  return moves.map((move) => {
    const before = after;
    const path = pathOf(move);
    const pieces = new Map(before.pieces);
    const piece = pieces.get(path[0]);
    for (const cell of [path[0], ...takenBy(game, path)]) pieces.delete(cell);
    if (piece) pieces.set(endOf(path), game.landed(piece, endOf(path)));
    after = { seat: (before.seat % before.players) + 1, players: before.players, pieces };
    return { move, path, before, after };
  });
}

/** @param {Position} position @param {number} seat */
export function cellsOf(position, seat) {
  return [...position.pieces].filter(([, piece]) => piece.seat === seat).map(([cell]) => cell);
}

/** @param {Piece} a @param {Piece | undefined} b */
export function alike(a, b) {
  return a.seat === b?.seat && !a.king === !b.king;
}

/** The names of cells in some text. @param {string} text @returns {string[]} */
export function cellsIn(text) {
  return text.match(/[a-q]?\d+/g) ?? [];
}
