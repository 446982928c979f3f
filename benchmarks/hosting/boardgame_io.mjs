// The peer for `move_cost.py`: boardgame.io, in memory, with a game that only counts its moves.
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
};

const port = { port: Number(process.argv[2]), host: "127.0.0.1" };
await Server({ games: [game], origins: false }).run({ port });
console.log("ready");
