/** A game's main line, the variations that leave it, and the moves that the reader tries. */

/**
 * Notes are keyed by the number of moves played since the game's start.
 * @typedef {object} Written
 * @property {string[]} moves
 * @property {number | null} [parent] The index of the line that it leaves.
 * @property {number} [after] How many moves come before its first.
 * @property {Record<number, string>} [signs]
 * @property {Record<number, string>} [comments]
 */

export class Line {
  /** @type {Line[]} */
  variations = [];
  /** The reader's own, not the file's. */
  tried = false;

  /** @param {Written} written @param {Line} [parent] */
  constructor({ moves, after = 0, signs = {}, comments = {} }, parent) {
    this.moves = moves;
    this.after = after;
    this.signs = signs;
    this.comments = comments;
    this.parent = parent;
    parent?.variations.push(this);
  }

  get end() {
    return this.after + this.moves.length;
  }

  /** The first `played` moves of the game, along this line. @param {number} played
   * @returns {string[]} */
  movesTo(played) {
    const earlier = this.parent?.movesTo(this.after) ?? [];
    return [...earlier, ...this.moves].slice(0, played);
  }

  /** This line, or the one that it had not yet left by then. @param {number} played
   * @returns {Line} */
  at(played) {
    return this.parent && played <= this.after ? this.parent.at(played) : this;
  }

  /** The lines that go on from there, this one first. @param {number} played @returns {Line[]} */
  waysOn(played) {
    const others = this.variations.filter(({ after }) => after === played);
    return played < this.end ? [this, ...others] : others;
  }

  /** @param {number} played */
  nextMove(played) {
    return this.moves[played - this.after];
  }

  /** Adds a move of the reader's, and gives the line that holds it.
   * @param {number} played @param {string} move @returns {Line} */
  branch(played, move) {
    const goesOn = this.tried && played === this.end;
    const line = goesOn ? this : new Line({ moves: [], after: played }, this);
    line.tried = true;
    line.moves.push(move);
    return line;
  }
}

/** @param {Written[]} written The main line first, and each variation after its parent. */
export function mainLineOf(written) {
  /** @type {Line[]} */
  const lines = [];
  for (const each of written) lines.push(new Line(each, lines[each.parent ?? -1]));
  return lines[0];
}
