"""What each sentence about checkers means, worked out afresh from the plain rules."""

import re
from functools import lru_cache

from pondside._coach.hints import analyse
from pondside._coach.thought import finish
from pondside._engines.checkers.endgames import verdict
from pondside._engines.engine import Budget
from pondside._rules.checkers.board import row_and_column
from pondside._rules.checkers.position import CheckersPosition, captured_by, squares_of
from tests.coach.claims import Claims, hint_for

claim = Claims()
RIVAL = "(?:Black|Red)"
SQUARES = r"pieces? on ([0-9, and]+?)"
MIDDLE = {s for s in range(1, 33) if all(2 <= line <= 5 for line in row_and_column(s))}
HEART = {14, 15, 18, 19}


class Case:
    def __init__(self, game, move, line=()):
        self.game, self.move, self.line = game, move, line
        self.seat, self.before = game.seat, game.position
        self.after = self.before.after(move)
        self.start, *_, self.end = squares_of(move)
        self.others = [other for other in self.before.moves if other != move]
        self.own, self.foe = ("b", "r") if self.seat == 1 else ("r", "b")
        self.rival = "Red" if self.seat == 1 else "Black"
        self.far_row = 7 if self.seat == 1 else 0


def listed(squares):
    return tuple(map(int, re.findall("[0-9]+", str(squares))))


def lead(position, seat):
    return position.scores[seat - 1] - position.scores[2 - seat]


def passed(position):
    return CheckersPosition(position.squares, 3 - position.seat)


def jumps(position):
    return [move for move in position.moves if "x" in move]


@lru_cache(maxsize=20_000)
def forced_lead(position, seat, offers=2):
    """The lead that `seat` can be sure of, by jumps and at most `offers` moves that force one."""
    now = lead(position, seat)
    leads = [forced_lead(position.after(move), seat, offers) for move in jumps(position)]
    if position.seat != seat:
        return min(leads, default=now)
    if not leads and offers:
        leads = [now] + [forced_lead(position.after(m), seat, offers - 1) for m in position.moves]
    return max(leads, default=now)


def wins_a_piece(position):
    return forced_lead(position, position.seat) > lead(position, position.seat)


def move_of(position, start, end):
    return [m for m in position.moves if (squares_of(m)[0], squares_of(m)[-1]) == (start, end)]


def gives_to_take(position, start, end, given, won):
    (offer,) = move_of(position, start, end)
    seat, after = position.seat, position.after(offer)
    nearest = min(len(captured_by(jump)) for jump in jumps(after))
    return (
        nearest <= given < won and forced_lead(after, seat, 1) - lead(position, seat) == won - given
    )


def counts(line):
    return tuple(sum(len(captured_by(move)) for move in line[side::2]) for side in (0, 1))


def loses_a_piece(line):
    return any(won < given for won, given in (counts(line[: at + 1]) for at in range(len(line))))


def can_win(position, moves):
    return moves > 0 and any(must_lose(position.after(move), moves - 1) for move in position.moves)


def must_lose(position, moves):
    return all(can_win(position.after(reply), moves) for reply in position.moves)


claim.advice(
    "Start with this one.",
    "Hops likes it best.",
    "A king is hard to trap there.",
    "Hops likes this move best.",
    "There is no special trick here.",
    "Pieces in the middle can help on both sides.",
    "A king can move and jump backwards too.",
    "The fewer pieces are left, the more your lead counts.",
)


@claim(rf"This wins the game! {RIVAL} will have no (way to move|pieces left)\.")
def _(case, lack):
    return not case.after.moves and (lack == "pieces left") == (0 in case.after.scores)


@claim(
    r"This draws the game: (the same position comes up a third time|only kings [^.]* 40 [^.]*)\."
)
def _(case, how):
    reason = "repetition" if "same" in how else "forty-moves"
    return case.game.play(case.move).outcome.reason == reason


@claim(r"Hops knows this ending by heart\.")
def _(case):
    return sum(case.before.scores) <= 4


@claim(rf"You can win within (\d+) moves?, whatever {RIVAL} does\.")
def _(case, moves):
    if moves <= 3:
        return must_lose(case.after, moves - 1)
    # The engine's own tests hold its tables against the plain rules.
    if known := verdict(case.after):
        return known.result == "loss" and known.moves <= 2 * (moves - 1)
    game = case.game.play(case.move)
    while not game.outcome:
        game = game.play(hint_for(game, nodes=30_000).move)
    return game.outcome.winner == case.seat and len(game.moves) - len(case.game.moves) < 2 * moves


@claim(r"With best play it is a draw, and this move keeps it one\.")
def _(case):
    results = {verdict(case.before.after(move)).result for move in case.before.moves}
    return verdict(case.after).result == "draw" and "loss" not in results


@claim(r"Careful: (\d+) other moves? would lose!")
def _(case, losing):
    return losing == sum(verdict(case.before.after(move)).result == "win" for move in case.others)


@claim(rf"{RIVAL} can win it, but might slip, and this move holds out the longest\.")
def _(case):
    ends = [verdict(case.before.after(move)) for move in case.before.moves]
    return {end.result for end in ends} == {"win"} and verdict(case.after) == max(ends)


@claim(r"This is the only move you have\.")
def _(case):
    return not case.others


@claim(r"You must jump(?: when you can|, and there are (\d+) ways)\.")
def _(case, ways):
    return len(jumps(case.before)) == (ways or 1)


@claim(rf"This (?:one )?takes the {SQUARES}\.")
def _(case, squares):
    return listed(squares) == captured_by(case.move)


@claim(r"This one takes the most: (\d+) pieces\.")
def _(case, pieces):
    return len(captured_by(case.move)) == pieces > max(len(captured_by(m)) for m in case.others)


@claim(rf"Only this one leaves {RIVAL} no jump back\.")
def _(case):
    return [move for move in case.before.moves if not jumps(case.before.after(move))] == [case.move]


@claim(r"When all the jumping is over, this one leaves you best off\.")
def _(case):
    others = max(forced_lead(case.before.after(move), case.seat) for move in case.others)
    return forced_lead(case.after, case.seat) > others


@claim(r"This one takes a king\.")
def _(case):
    return case.after.squares.count(case.foe.upper()) < case.before.squares.count(case.foe.upper())


@claim(r"This (?:one )?makes your piece a king[.!]")
def _(case):
    return (case.before.at(case.start), case.after.at(case.end)) == (case.own, case.own.upper())


@claim(r"Give (\d+) pieces? to take (\d+)!")
def _(case, given, won):
    gain = forced_lead(case.after, case.seat) - lead(case.before, case.seat)
    return counts(case.line) == (won, given) and gain == won - given > 0


@claim(rf"{RIVAL} must jump your {SQUARES}, and then you jump the {SQUARES}\.")
def _(case, mine, theirs):
    (reply,) = case.after.moves
    answers = map(captured_by, case.after.after(reply).moves)
    return captured_by(reply) == listed(mine) and listed(theirs) in answers


@claim(rf"{RIVAL} must jump, and cannot stop you from winning a piece\.")
def _(case):
    return jumps(case.after) and forced_lead(case.after, case.seat) > lead(case.before, case.seat)


@claim(rf"{RIVAL} is in a trap! Whatever {RIVAL} does next, you can win a piece\.")
def _(case):
    return all(wins_a_piece(case.after.after(reply)) for reply in case.after.moves)


@claim(
    rf"{RIVAL} wants to jump your {SQUARES}\. (?:This (moves it out of danger)|This stops that"
    rf"|This fills (\d+), so there is nowhere to land|After this move, {RIVAL} wins nothing by"
    r" jumping)\."
)
def _(case, squares, flees, filled):
    threats = [m for m in jumps(passed(case.before)) if captured_by(m) == listed(squares)]
    return (
        threats
        and wins_a_piece(passed(case.before))
        and not wins_a_piece(case.after)
        and (not flees or (listed(squares) == (case.start,) and not jumps(case.after)))
        and (not filled or filled == case.end in [squares_of(threat)[1] for threat in threats])
    )


@claim(
    rf"{RIVAL} has a trick ready: moving (\d+) to (\d+) gives (\d+) pieces? to take (\d+)\."
    r" This stops that\."
)
def _(case, *trick):
    return gives_to_take(passed(case.before), *trick) and not wins_a_piece(case.after)


@claim(
    rf"(?:You are (\d+) pieces? ahead, so trade|Hops likes this fair trade): {RIVAL} must jump,"
    r" and you jump back\."
)
def _(case, ahead):
    now = lead(case.before, case.seat)
    return jumps(case.after) and forced_lead(case.after, case.seat, 0) == now == (ahead or now)


@claim(
    r"This starts a plan to win a piece\. In the best play that Hops can see, you take (\d+) and"
    r" lose (\d+|none) in your next (\d+) moves\."
)
def _(case, won, given, moves):
    given = 0 if given == "none" else given
    return counts(case.line) == (won, given) and won > given and len(case.line[::2]) == moves


@claim(rf"Careful! Every other move lets {RIVAL} win a piece\.")
def _(case):
    losing = [move for move in case.before.moves if wins_a_piece(case.before.after(move))]
    return losing == case.others


@claim(rf"Careful! (\d+) of your (\d+) moves let {RIVAL} win a piece, such as (\d+) to (\d+)\.")
def _(case, bad, moves, start, end):
    losing = [move for move in case.before.moves if wins_a_piece(case.before.after(move))]
    return (bad, moves) == (len(losing), len(case.before.moves)) and f"{start}-{end}" in losing


@claim(
    r"This keeps you out of trouble\. After the next best move, (\d+) to (\d+), Hops sees"
    rf" {RIVAL} winning a piece a little later\."
)
def _(case, start, end):
    line = finish(analyse(case.game, Budget(40_000), case.others)).line
    return line[0] == f"{start}-{end}" and loses_a_piece(line) and not wins_a_piece(case.after)


@claim(r"This one is safe\.|This move is safe, and Hops likes it best\.")
def _(case):
    return not wins_a_piece(case.after)


@claim(rf"This attacks the {SQUARES}\. If {RIVAL} does nothing about it, you win a piece\.")
def _(case, squares):
    again = passed(case.after)
    return listed(squares) in map(captured_by, again.moves) and wins_a_piece(again)


@claim(
    rf"This sets a trap\. If {RIVAL} does nothing about it, moving (\d+) to (\d+) gives (\d+)"
    r" pieces? to take (\d+)\."
)
def _(case, *trick):
    return gives_to_take(passed(case.after), *trick)


@claim(
    r"Run for a king! After this, your piece is (\d+) steps? from the far row,"
    r" and the way is open\."
)
def _(case, steps):
    def runs(position, square):
        """Left alone, it can walk there without once standing where it could be jumped."""
        if any(square in captured_by(jump)[:1] for jump in jumps(position)):
            return False
        if position.at(square).isupper():
            return True
        row, column = row_and_column(square)
        ahead = {(row + (1 if case.far_row else -1), column + side) for side in (-1, 1)}
        onward = [s for s in range(1, 33) if row_and_column(s) in ahead and position.at(s) == "."]
        return any(
            runs(passed(position).after(type(case.move)(f"{square}-{s}")), s) for s in onward
        )

    return abs(row_and_column(case.end)[0] - case.far_row) == steps and runs(case.after, case.end)


@claim(r"This takes the centre with your (piece|king) on (\d+)\.")
def _(case, piece, square):
    is_king = case.before.at(case.start).isupper()
    return case.start not in HEART and square == case.end in HEART and is_king == (piece == "king")


@claim(r"This brings your (piece|king) towards the centre\.")
def _(case, piece):
    is_king = case.before.at(case.start).isupper()
    return case.start not in MIDDLE and case.end in MIDDLE and is_king == (piece == "king")


@claim(
    rf"This backs up your piece on (\d+)\. If {RIVAL} comes to (\d+), there is nowhere to land"
    r" behind it\."
)
def _(case, friend, attacker):
    places = zip(*map(row_and_column, (case.end, friend, attacker)), strict=True)
    return (
        case.after.at(friend).lower() == case.own
        and attacker in [squares_of(reply)[-1] for reply in case.after.moves]
        and all(behind - middle == middle - front for behind, middle, front in places)
    )


@claim(r"Kings are for hunting\. This brings yours closer to the (piece|king) on (\d+)\.")
def _(case, piece, prey):
    def steps(square):
        places = zip(row_and_column(square), row_and_column(prey), strict=True)
        return max(abs(here - there) for here, there in places)

    return (
        case.before.at(case.start).isupper()
        and case.after.at(prey) == (case.foe.upper() if piece == "king" else case.foe)
        and steps(case.end) < steps(case.start)
    )


@claim(
    rf"This move is safe, and it leaves your {SQUARES} at home\. A guarded back row makes it hard"
    rf" for {RIVAL} to get a king\."
)
def _(case, squares):
    home = [s for s in range(1, 33) if row_and_column(s)[0] == 7 - case.far_row]
    guards = tuple(square for square in home if case.after.at(square) == case.own)
    return (
        listed(squares) == guards
        and case.foe in case.after.squares
        and not wins_a_piece(case.after)
    )


@claim(
    r"You have fewer pieces, so (head for|hide in) the double corner, squares (1|28) and (5|32)\."
)
def _(case, how, *corner):
    def steps(square):
        places = (zip(row_and_column(square), row_and_column(c), strict=True) for c in corner)
        return min(max(abs(here - there) for here, there in pair) for pair in places)

    arrives = case.end in corner if how == "hide in" else steps(case.end) < steps(case.start)
    return lead(case.before, case.seat) < 0 and case.before.at(case.start).isupper() and arrives


@claim(r"With few pieces left, kings matter most\. This marches [^.]* it has (\d+) steps? to go\.")
def _(case, steps):
    is_man = case.after.at(case.end) == case.own
    to_go = abs(row_and_column(case.end)[0] - case.far_row)
    return is_man and to_go == steps and sum(case.before.scores) <= 12


@claim(rf"This lets {RIVAL} win a piece, but Hops thinks that is worth it here\.")
def _(case):
    return wins_a_piece(case.after)


@claim(rf"This is a hard spot: {RIVAL} can win a piece whatever you do\.")
def _(case):
    return all(wins_a_piece(case.before.after(move)) for move in case.before.moves)


@claim(rf"It lets {RIVAL} jump your {SQUARES}\.")
def _(case, squares):
    return listed(squares) in map(captured_by, case.after.moves)


@claim(rf"It lets {RIVAL} move (\d+) to (\d+), and give (\d+) pieces? to take (\d+)\.")
def _(case, *trick):
    return gives_to_take(case.after, *trick)


@claim(rf"Hops sees {RIVAL} winning a piece a little later, starting with (\d+) to (\d+)\.")
def _(case, start, end):
    return case.line[1] in move_of(case.after, start, end) and loses_a_piece(case.line)
